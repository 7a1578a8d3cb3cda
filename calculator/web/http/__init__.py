"""Serving: the server, its limits, and what every reply carries."""
