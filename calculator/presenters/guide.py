"""The guide's examples. They come from the code that rates, so the two cannot disagree."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.inputs import Number, Scope
from calculator.model import Facts, Game, Player
from calculator.numbers import plain
from calculator.player.what_if import Pairing
from calculator.presenters.answer import Answer, one_game
from calculator.presenters.gaps import GapLine, full_table
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.base import AnySystem
from calculator.systems.declaration import About, CommonQuestion

_RATING, _OPPONENT = 1500.0, 1600.0
# High enough that an opponent 800 below is still on every system's list.
_TABLE_RATING = 2200.0


class Chapter(NamedTuple):
    """What the guide says of one system. `gaps` is its full table, for the player that `gaps_for` describes."""

    about: About
    questions: Sequence[CommonQuestion]
    gaps: Sequence[GapLine]
    gaps_for: Message


class Guide(NamedTuple):
    """The guide's content. It explains plain Elo first, and each chapter adds what is its system's own."""

    answer: Answer
    example: dict[str, str]
    plain_elo: Chapter
    chapters: Sequence[Chapter]


def guide() -> Guide:
    # Presets share a chapter, which shows the first of them.
    systems: dict[Message, AnySystem] = {}
    for system in SYSTEMS.values():
        systems.setdefault(system.about.title, system)
    chapters = [_chapter(system) for system in systems.values()]
    return Guide(
        answer=one_game(DEFAULT, Player(_RATING), Game(_OPPONENT, "win")),
        example={"rating": plain(_RATING), "opponent": plain(_OPPONENT), "k": plain(DEFAULT.settings.k)},
        plain_elo=chapters[0],
        chapters=chapters,
    )


def _chapter(system: AnySystem) -> Chapter:
    player = Player(_TABLE_RATING, _example_facts(system, Scope.PLAYER))
    game = Game(_TABLE_RATING - (_OPPONENT - _RATING), "win", facts=_example_facts(system, Scope.GAME))
    pairing = Pairing(system, player, game)
    gaps_for = Message(
        "For a player rated {rating}, with {settings}.",
        rating=_TABLE_RATING,
        settings=pairing.rate().explain().used,
    )
    questions = [one for one in system.about.questions if one not in DEFAULT.about.questions]
    return Chapter(system.about, questions, full_table(pairing), gaps_for)


def _example_facts(system: AnySystem, scope: Scope) -> Facts:
    needed = (spec for spec in system.inputs_for(scope) if spec.missing)
    return {spec.name: spec.kind.example for spec in needed if isinstance(spec.kind, Number)}
