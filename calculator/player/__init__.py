"""What the rules can tell one player, beside their new rating."""
