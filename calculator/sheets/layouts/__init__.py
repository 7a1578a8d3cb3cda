"""The reader that `logs` replaces."""
