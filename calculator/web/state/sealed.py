"""The inputs of a request that comes by a sealed link."""

from collections.abc import Mapping

from flask import current_app
from werkzeug.datastructures import MultiDict

from calculator.web.live import seal
from calculator.web.live.seal import CLUB
from calculator.web.state.theme import Look

# Beside the look and the language, this is all that a visitor may add. None of it changes what is read.
VIEWS = ("category", "season")
_FOR_VISITORS = (*VIEWS, "player", "page", "game", "night", "playing", "team", "wall", "format", CLUB)


def secrets() -> tuple[str, ...]:
    found: tuple[str, ...] = current_app.config["HOSTING"].secrets
    return found


def unseal(typed: MultiDict[str, str]) -> dict[str, str]:
    """Leaves in `typed` what the token holds, and only such other inputs as pick a view.

    Returns the kind of game and the season that the visitor asked for, which are not yet among them.
    Raises InputError.
    """
    look = Look.of(typed).params()
    for name in [name for name in typed if name not in _FOR_VISITORS]:
        del typed[name]
    typed.update(look)
    asked = {name: typed.pop(name).strip() for name in VIEWS if name in typed}
    held = seal.opened(typed[CLUB], secrets())
    for name, text in held.items():
        typed[name] = text
    return {name: text for name, text in asked.items() if text and name not in held}


def for_a_link(params: Mapping[str, str]) -> dict[str, str]:
    """Returns a ladder's inputs as one token, if this server has a secret."""
    return {CLUB: seal.sealed(params, secrets())} if secrets() else dict(params)
