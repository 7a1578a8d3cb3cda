"""The guide's example. It comes from the code that rates, so the two cannot disagree."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.model import Game, Player
from calculator.numbers import plain
from calculator.presenters.answer import Answer, one_game
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.declaration import About, CommonQuestion

_RATING, _OPPONENT = 1500.0, 1600.0


class Guide(NamedTuple):
    """The guide's content. It explains plain Elo first, and each of the `systems` adds its `own_questions`."""

    answer: Answer
    example: dict[str, str]
    plain_elo: About
    systems: Sequence[About]

    def own_questions(self, about: About) -> list[CommonQuestion]:
        return [question for question in about.questions if question not in self.plain_elo.questions]


def guide() -> Guide:
    by_title = {system.about.title: system.about for system in SYSTEMS.values()}
    return Guide(
        answer=one_game(DEFAULT, Player(_RATING), Game(_OPPONENT, "win")),
        example={"rating": plain(_RATING), "opponent": plain(_OPPONENT), "k": plain(DEFAULT.settings.k)},
        plain_elo=DEFAULT.about,
        systems=list(by_title.values()),
    )
