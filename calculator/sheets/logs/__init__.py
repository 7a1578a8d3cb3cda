"""A club's own log of games."""
