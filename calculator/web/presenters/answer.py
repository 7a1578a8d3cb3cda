"""The answer on the three one-player pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from calculator.analysis import Pairing, score_needed, typical_game
from calculator.meaning import meaning, overshoot
from calculator.messages import NOTHING, Message, Plural
from calculator.model import NO_FACTS, AnyGame, AnyPlayer, Facts, Game, Player
from calculator.numbers import fixed, plain, points
from calculator.systems.base import AnyResult, AnySystem, Figure, Working
from calculator.web.presenters import figures
from calculator.web.presenters.figures import Change, Headline
from calculator.web.presenters.gaps import Gaps, gaps

_NONE = Message("none")


class Outcome(NamedTuple):
    """What one result of the game is worth, and whether it is the one that happened."""

    result: str
    change: Change
    actual: bool


@dataclass
class Answer:
    """The last three are for a single game."""

    result: AnyResult
    headline: Headline
    meaning: Message
    working: Working
    figures: list[Figure]
    notes: list[Message]
    gaps: Gaps | None
    outcomes: list[Outcome] = field(default_factory=list)
    opponent: Headline | None = None
    opponent_note: Message = NOTHING


def one_game(system: AnySystem, player: AnyPlayer, game: Game[float], about_opponent: Facts = NO_FACTS) -> Answer:
    answer = _answer(system, player, [game], about_opponent)
    if answer.result.start is None:
        answer.opponent_note = Message("A game against an unrated player does not count for your opponent.")
        return answer
    pairing = Pairing(system, Player(answer.result.start, player.facts), game)
    for result, change in pairing.stakes().changes.items():
        shown = figures.change(change, system.scale.change_places)
        answer.outcomes.append(Outcome(result, shown, actual=result == game.result))
    if not system.traits.no_opponent_change:
        answer.opponent = figures.headline(pairing.other_side(about_opponent).rate())
    answer.opponent_note = answer.gaps.opponent_note if answer.gaps else NOTHING
    return answer


def several_games(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], target: float | None) -> Answer:
    """With their performance and the score needed."""
    answer = _answer(system, player, games, NO_FACTS)
    answer.figures += answer.working.performances
    if warning := overshoot(answer.result):
        answer.notes.append(warning)
    if target is not None:
        answer.figures.insert(0, _needed(system, player, games, target))
    return answer


def totals(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], target: float | None) -> Answer:
    answer = several_games(system, player, games, target)
    before_score = [figure.field for figure in answer.figures].index("score")
    answer.figures.insert(before_score, Figure("games", Message("Games"), plain(answer.result.tally.games)))
    return answer


def _answer(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], about_opponent: Facts) -> Answer:
    result = system.rate(player, games)
    working = result.explain()
    score = Figure("score", Message("Score"), points(result.tally.score))
    expected = Figure("expected", Message("Expected"), figures.expected_total(result, otherwise=_NONE))
    pairing = _typical_pairing(result, player, games)
    return Answer(
        result=result,
        headline=figures.headline(result),
        meaning=meaning(result),
        working=working,
        figures=[*working.figures, score, expected],
        notes=list(working.notes),
        gaps=gaps(pairing, about_opponent) if pairing else None,
    )


def _typical_pairing(result: AnyResult, player: AnyPlayer, games: Sequence[AnyGame]) -> Pairing | None:
    """Against the average opponent: in the games that count, or failing those in any that might have."""
    skipped = {game.position for game in result.skipped}
    counted = [game for position, game in enumerate(games) if position not in skipped]
    game = typical_game(result.system, counted or [game for game in games if game.result != "unplayed"])
    if game is None or result.start is None:
        return None
    return Pairing(result.system, Player(result.start, player.facts), game)


def _needed(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], target: float) -> Figure:
    label = Message("Score needed for {target}", target=target)
    if system.traits.no_score_needed:
        return Figure("needed", label, _NONE, system.traits.no_score_needed)
    needed = score_needed(system, player, games, target)
    if needed.score is None:
        best = Message("no rating") if needed.best is None else fixed(needed.best)
        return Figure("needed", label, Message("out of reach"), _at_best(needed.games, needed.remaining, best))
    note = _from_games(needed.games, needed.remaining) if needed.score else Message("Any score is enough.")
    return Figure("needed", label, points(needed.score), note)


def _at_best(games: float, remaining: bool, best: str) -> Message:
    if remaining:
        return Plural(
            "A perfect score from the {count} game still to play gives {best}.",
            "A perfect score from the {count} games still to play gives {best}.",
            games,
            best=best,
        )
    return Plural(
        "A perfect score from the {count} game gives {best}.",
        "A perfect score from the {count} games gives {best}.",
        games,
        best=best,
    )


def _from_games(games: float, remaining: bool) -> Message:
    if remaining:
        return Plural(
            "From the {count} game still to play, rated from the starting rating.",
            "From the {count} games still to play, rated from the starting rating.",
            games,
        )
    return Plural(
        "From the {count} game, rated from the starting rating.",
        "From the {count} games, rated from the starting rating.",
        games,
    )
