"""An event's standings, and one player's working in it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from calculator.club.event import Event
from calculator.club.season import Season
from calculator.club.standings import Standing, net_change
from calculator.i18n.messages import COLON, COMMA, NOTHING, Message, Plural, joined, sentences
from calculator.model import Match, Side
from calculator.numbers import fixed, grouped, plain, points, signed
from calculator.player.commentary import overshoot
from calculator.presenters import company, figures, periods
from calculator.presenters.figures import NO_FIGURE, Headline, ShownChange
from calculator.presenters.games import GameTable, game_table
from calculator.presenters.paging import Paging
from calculator.sheets.event_builder import LeftOut
from calculator.sheets.sentences import sentence
from calculator.systems.base import Figure, Working
from calculator.systems.steps import count_games

_FIRST_GAMES = 3


class StandingsRow(NamedTuple):
    """One player in an event's table. `facts` are the figures under the system's own headings, such as RD."""

    rank: str
    name: str
    old_rating: str
    games: str
    score: str
    expected: str
    change: ShownChange
    new_rating: str
    facts: Sequence[Figure]
    performance: str


class Summary(NamedTuple):
    heading: Message
    fact_headings: Sequence[Message]
    footnotes: Sequence[Message]
    rows: Sequence[StandingsRow]
    paging: Paging
    counts: Message
    not_counted: Sequence[Message]
    not_counted_paging: Paging
    net_change: str
    overshoot: Message
    dates: Message
    first_games: Sequence[Message]


class PlayerWorking(NamedTuple):
    name: str
    headline: Headline
    figures: Sequence[Figure]
    working: Working
    games: GameTable
    paging: Paging


class _SkippedByRule(NamedTuple):
    """A game that the rules do not count, for `both` of its players or for the first."""

    name: str
    opponent: str
    reason: Message
    both: bool


def summary(
    season: Season,
    table: Sequence[Standing],
    skipped: Sequence[LeftOut],
    typed: Mapping[str, str],
) -> Summary:
    """Returns an event's tables, on the pages that `typed` chooses."""
    system, event = season.system, season.event
    by_rule = list(_not_counted_by_rule(event, table))
    not_counted: list[LeftOut | _SkippedByRule] = [*skipped, *by_rule]
    paging = Paging.chosen("page.players", len(table), typed)
    not_counted_paging = Paging.chosen("page.not-counted", len(not_counted), typed)
    counted = len(event.matches) - len(by_rule)
    players = Plural("{count} player", "{count} players", len(table))
    counts = Message(
        "{players} and {games}: {counted} counted, {not_counted} not counted.",
        players=players,
        games=count_games(counted + len(not_counted)),
        counted=grouped(counted),
        not_counted=grouped(len(not_counted)),
    )
    rows = [row(standing) for standing in paging.of(table)]
    # Over several periods, passing the performance is no flaw.
    in_one_event = () if season.has_several_periods else table
    warnings = (overshoot(standing.result, standing.name) for standing in in_one_event)
    return Summary(
        heading=heading(season, counted),
        dates=periods.span(event.first_day, event.last_day) or periods.day(date.today()),
        first_games=[_as_a_sentence(event, match) for match in event.matches[:_FIRST_GAMES]],
        fact_headings=[fact.label for first in rows[:1] for fact in first.facts],
        footnotes=list(dict.fromkeys(fact.note for one in rows for fact in one.facts if fact.note)),
        rows=rows,
        paging=paging,
        counts=counts,
        not_counted=[_with_reason(game) for game in not_counted_paging.of(not_counted)],
        not_counted_paging=not_counted_paging,
        net_change=signed(net_change(table), system.scale.change_places),
        overshoot=next(filter(None, warnings), NOTHING),
    )


def heading(season: Season, games: int) -> Message:
    rated = Message(
        "{players}, {games}. {system}: {settings}.",
        players=Plural("{count} player", "{count} players", len(season.event.players)),
        games=count_games(games),
        system=season.system.name,
        settings=season.system.describe(),
    )
    return sentences(rated, periods.summary(season))


def player_working(season: Season, standing: Standing, typed: Mapping[str, str]) -> PlayerWorking:
    event, position = season.event, standing.position
    result = season.replay.result_of(position)
    working = periods.working(season, position) if season.has_several_periods else result.explain()
    matches = [match for match in event.matches if position in match.players]
    steps = [*company.steps(event, position, matches), *working.steps]
    opponents = [name for match in matches for name in company.opponents(event, position, match)]
    paging = Paging.chosen(f"page.games.{position}", len(opponents), typed)
    return PlayerWorking(
        name=standing.name,
        headline=figures.headline(result),
        figures=[*working.figures, *working.performances[:1]],
        working=working._replace(steps=steps),
        games=game_table(result, {at: opponents[at] for at in paging.rows}),
        paging=paging,
    )


def _not_counted_by_rule(event: Event, table: Sequence[Standing]) -> Iterator[_SkippedByRule]:
    """Yields each game once, whether the rules leave it out for one of its players or for both."""
    skipped = Counter(
        (standing.position, opponent, game.reason)
        for standing in table
        for game in standing.result.skipped
        for opponent in game.game.against
    )
    for (player, opponent, reason), games in skipped.items():
        both = (opponent, player, reason) in skipped
        if not both or player < opponent:
            yield from [_SkippedByRule(event.names[player], event.names[opponent], reason, both)] * games


def _as_a_sentence(event: Event, match: Match) -> Message:
    sides = [Side(tuple(event.names[at] for at in players), place, score) for players, place, score in match.sides]
    return joined(COLON, (joined(COMMA, (periods.span(match.date, match.date), match.category)), sentence(sides)))


def _with_reason(game: LeftOut | _SkippedByRule) -> Message:
    if isinstance(game, LeftOut):
        return joined(COLON, [" – ".join(game.names), game.reason])
    values = {"name": game.name, "opponent": game.opponent, "reason": game.reason}
    if game.both:
        return Message("{name} – {opponent}: {reason}", **values)
    return Message("For {name}, against {opponent}: {reason}", **values)


def row(standing: Standing) -> StandingsRow:
    result = standing.result
    return StandingsRow(
        rank=NO_FIGURE if standing.rank is None else plain(standing.rank),
        name=standing.name,
        old_rating=figures.old_rating(result),
        games=plain(result.tally.games),
        score=points(result.tally.score),
        expected=figures.expected_total(result),
        change=figures.change(result.change, result.system.scale.change_places),
        new_rating=figures.new_rating(result),
        facts=result.system.in_standings(result),
        performance=NO_FIGURE if result.performance is None else fixed(result.performance),
    )
