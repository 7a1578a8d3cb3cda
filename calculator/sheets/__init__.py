"""Rates a club's sheet of games.

A sheet goes one way: from bytes to `tables`, through one of the `layouts` to games as they are `written`, then to
`players` and an event. Whatever is not used is shown as not used, and doubt is a question. Both go in the `report`.
"""
