"""A club’s games once they are read: the event, its replay, the standings and the ladder."""
