"""Templates are indented for their readers, and a visitor need not fetch that."""

import re

from jinja2.ext import Extension

_INDENT = re.compile(r"^ +", re.MULTILINE)


class Unindent(Extension):
    """It changes the source alone, so a user's text keeps its spaces."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _INDENT.sub("", source)
