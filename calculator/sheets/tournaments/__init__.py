"""Formats that a tournament program fixes, one to a module, and told apart by content."""
