"""What a visitor sent, and what follows them from page to page."""
