"""The answer on the three one-player pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calculator.i18n.messages import NOTHING, Message
from calculator.model import NO_FACTS, AnyGame, AnyPlayer, Facts, Game
from calculator.numbers import grouped, percent, points
from calculator.player.commentary import meaning, overshoot
from calculator.player.what_if import Pairing, at_the_start, typical_game
from calculator.presenters import alternatives, figures
from calculator.presenters.alternatives import Option
from calculator.presenters.charts import Chart, expected_curve
from calculator.presenters.figures import Headline, Stake
from calculator.presenters.gaps import GapLine, short_table
from calculator.presenters.needed import needed_figure
from calculator.systems.base import AnyResult, AnySystem, Figure, Working


@dataclass
class Answer:
    """One player's answer. Before a game there is no `headline`.

    `pairing` is the game against the average opponent. The fields from `outcomes` on are for a single game.
    """

    result: AnyResult
    headline: Headline | None
    meaning: Message
    working: Working
    figures: list[Figure]
    notes: list[Message]
    pairing: Pairing | None
    gaps: Sequence[GapLine]
    options: Sequence[Option]
    other_performances: Sequence[Figure] = ()
    outcomes: list[Stake] = field(default_factory=list)
    opponent: Headline | None = None
    opponent_note: Message = NOTHING

    @property
    def curve(self) -> Chart | None:
        return expected_curve(self.pairing) if self.pairing else None

    @property
    def totals(self) -> list[Figure]:
        """The figures that the sums start from."""
        tally = self.result.tally
        expected = Figure(
            "expected", Message("Expected score"), figures.expected_total(self.result, Message("none"))
        )
        if self.headline is None:
            return [expected]
        score = Figure("score", Message("Score"), points(tally.score))
        games = [Figure("games", Message("Games"), grouped(tally.games))] if tally.games != 1 else []
        return [*games, score, *([] if self.result.start is None else [expected])]

    @property
    def worth(self) -> dict[str, str]:
        """The change that each result of a single game would bring."""
        return {outcome.result: outcome.change.text for outcome in self.outcomes}

    @property
    def expected_percent(self) -> Message:
        return Message("{percent}%", percent=percent(self.result.tally.expected))


def one_game(system: AnySystem, player: AnyPlayer, game: Game[float], about_opponent: Facts = NO_FACTS) -> Answer:
    answer = _answer(system, player, [game], about_opponent)
    rated = at_the_start(system, player)
    if rated is None:
        answer.opponent_note = Message("A game against an unrated player does not count for your opponent.")
        return answer
    pairing = Pairing(system, rated, game)
    answer.outcomes = figures.outcomes(pairing)
    if not system.traits.no_opponent_change:
        answer.opponent = figures.headline(pairing.other_side(about_opponent).rate())
    assumed = NOTHING if about_opponent else system.traits.opponent_assumed
    answer.opponent_note = system.traits.no_opponent_change or assumed
    return answer


def before_a_game(system: AnySystem, player: AnyPlayer, game: Game[float], about_opponent: Facts) -> Answer:
    """Returns the stakes, with the working of a win to show where they come from."""
    won = one_game(system, player, game._replace(result="win"), about_opponent)
    if won.outcomes:
        advice = Message("Choose your result to see your new rating.")
    else:
        advice = Message("One game changes nothing for an unrated player.")
    return Answer(
        result=won.result,
        headline=None,
        meaning=advice if won.result.lines else won.meaning,
        working=won.working,
        figures=[],
        notes=won.notes,
        pairing=won.pairing,
        gaps=won.gaps,
        options=alternatives.before_a_game(system, player, game),
        outcomes=won.outcomes,
    )


def several_games(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], target: float | None) -> Answer:
    """Returns the answer for a list of games, with their performance and the score needed."""
    answer = _answer(system, player, games, NO_FACTS)
    answer.figures += answer.working.performances[:1]
    answer.other_performances = answer.working.performances[1:]
    if warning := overshoot(answer.result):
        answer.notes.append(warning)
    if target is not None and answer.options:
        answer.options = [_with_score_needed(option, player, games, target) for option in answer.options]
    elif target is not None:
        answer.figures.insert(0, needed_figure(system, player, games, target))
    return answer


def _with_score_needed(option: Option, player: AnyPlayer, games: Sequence[AnyGame], target: float) -> Option:
    needed = needed_figure(option.system, player, games, target)
    return option._replace(needed=needed._replace(field=needed.field + option.suffix))


def _answer(system: AnySystem, player: AnyPlayer, games: Sequence[AnyGame], about_opponent: Facts) -> Answer:
    result = system.rate(player, games)
    working = result.explain()
    pairing = _typical_pairing(result, player, games)
    return Answer(
        result=result,
        headline=figures.headline(result),
        meaning=meaning(result),
        working=working,
        figures=list(working.figures),
        notes=list(working.notes),
        pairing=pairing,
        gaps=short_table(pairing, about_opponent) if pairing else (),
        options=alternatives.after_games(system, player, games),
    )


def _typical_pairing(result: AnyResult, player: AnyPlayer, games: Sequence[AnyGame]) -> Pairing | None:
    """Returns a game against the average opponent of the games that count, or else of any that might have."""
    skipped = {game.position for game in result.skipped}
    counted = [game for position, game in enumerate(games) if position not in skipped]
    game = typical_game(result.system, counted or [game for game in games if game.result != "unplayed"])
    rated = at_the_start(result.system, player)
    return Pairing(result.system, rated, game) if game and rated else None
