"""From a tab to a table of cells."""
