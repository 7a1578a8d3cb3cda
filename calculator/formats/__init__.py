"""Text and files in, players and games out, and the ratings CSV."""
