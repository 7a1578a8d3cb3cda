"""Live ladders: fetching a published sheet, and caching it."""
