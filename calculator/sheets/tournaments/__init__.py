"""Formats that a tournament program fixes."""
