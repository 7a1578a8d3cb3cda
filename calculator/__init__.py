"""A rating calculator that shows its working."""

from typing import TYPE_CHECKING

from calculator.i18n.messages import InputError
from calculator.interface import system
from calculator.model import Game, Player

if TYPE_CHECKING:
    from flask import Flask

    from calculator.sheets.rate import rate_sheet
    from calculator.web.http.hosting import Hosting

__all__ = ["Game", "InputError", "Player", "create_app", "rate_sheet", "system"]


def create_app(hosting: "Hosting | None" = None) -> "Flask":
    """Returns the WSGI application. Without `hosting`, the environment says where it is served."""
    # Imported here so that the math can be used without loading Flask.
    from calculator.web.app import build

    return build(hosting)


def _load(name: str) -> object:
    """Loads the readers of sheets when they are first asked for, as they take longer to import than the rest."""
    if name != "rate_sheet":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from calculator.sheets.rate import rate_sheet

    return rate_sheet


# A type checker that saw this would accept any misspelt name.
if not TYPE_CHECKING:
    __getattr__ = _load
