"""From a file’s bytes to tables of cells."""
