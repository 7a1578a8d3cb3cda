"""What one cell can hold: a date, a result, a name or a heading."""
