"""The players list, and matching the names in the games to it."""
