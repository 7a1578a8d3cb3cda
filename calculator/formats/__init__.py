"""Reading what people have, and writing the ratings file.

There is one way in: bytes (`files`, `workbook`), text, a grid of cells (`grid`), a layout (`layouts`), games as
written (`written`), and then players (`sides`, `roll`) and an event (`event_reader`). Whatever is not used is shown
as not used, and doubt is a question: both go through the `report`.
"""
