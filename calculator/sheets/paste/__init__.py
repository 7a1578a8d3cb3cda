"""One player’s games, as pasted on the page for several games."""
