"""The guide. Its figures come from the code that rates, so the two cannot disagree."""

from flask import Response

from calculator.meaning import PATTERNS
from calculator.model import Game, Player
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.elo import PROFILES
from calculator.systems.elo_working import K_BANDS
from calculator.web.answer import answer
from calculator.web.pages import page, typed


def view() -> Response:
    return page(
        "guide.html",
        typed(),
        answer=answer(DEFAULT, Player(1500), [Game(1600, "win")]),
        profiles=PROFILES,
        bands=K_BANDS,
        patterns=PATTERNS,
        systems={system.about.title: system.about for system in SYSTEMS.values()}.values(),
    )
