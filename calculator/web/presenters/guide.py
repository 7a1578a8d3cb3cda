"""The guide's figures. They come from the code that rates, so the two cannot disagree."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.meaning import PATTERNS, Pattern
from calculator.model import Game, Player
from calculator.numbers import fixed, plain, rounded
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.declaration import About
from calculator.systems.elo import PROFILES, Elo
from calculator.systems.elo.advice import K_BANDS, Band
from calculator.web.presenters.answer import Answer, one_game

_PLAYER = Player(1500.0)
_OPPONENT = 1600
_GAP = 200
_LADDER_K = 32


class Guide(NamedTuple):
    """The dictionaries hold the values of the sentences that they are named for."""

    answer: Answer
    example: dict[str, str]
    gap: dict[str, str]
    ladder: dict[str, str]
    rounding: dict[str, str]
    systems: Sequence[About]
    profiles: Sequence[Elo] = PROFILES
    bands: Sequence[Band] = K_BANDS
    patterns: Sequence[Pattern] = PATTERNS


def guide() -> Guide:
    by_title = {system.about.title: system.about for system in SYSTEMS.values()}
    return Guide(
        answer=one_game(DEFAULT, _PLAYER, Game(_OPPONENT, "win")),
        example={"rating": plain(_PLAYER.rating), "opponent": plain(_OPPONENT), "k": plain(DEFAULT.settings.k)},
        gap=_gap(),
        ladder=_ladder(),
        rounding=_rounding(),
        systems=list(by_title.values()),
    )


def _gap() -> dict[str, str]:
    """What the gap is worth in 100 games, and how to score that without losing any."""
    points = rounded(100 * DEFAULT.expected(_PLAYER, Game(_PLAYER.rating - _GAP, "win")))
    draws = 2 * (100 - points)
    return {"gap": plain(_GAP), "points": plain(points), "wins": plain(100 - draws), "draws": plain(draws)}


def _ladder() -> dict[str, str]:
    games = [Game(_PLAYER.rating, "win")] * 5 + [Game(_PLAYER.rating, "loss")] * 5
    change = DEFAULT.using(k=_LADDER_K, order="running").rate(_PLAYER, games).change or 0
    return {"k": plain(_LADDER_K), "rating": plain(_PLAYER.rating), "drop": fixed(-change, 1)}


def _rounding() -> dict[str, str]:
    start, up, down = 1000, 1012.5, 987.5
    return {
        "start": plain(start),
        "up": plain(up),
        "up_whole": fixed(up, 0, start),
        "down": plain(down),
        "down_whole": fixed(down, 0, start),
    }
