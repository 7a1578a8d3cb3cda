"""Results as the named texts that templates place."""
