"""One module for each page. A view parses, calls and renders."""
