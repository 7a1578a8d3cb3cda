"""What `rate_sheet` returns."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from calculator.club.ladder import Ladder
from calculator.club.ranking import Ranking
from calculator.club.season import Season
from calculator.club.standings import Standing, standings
from calculator.i18n.messages import Message
from calculator.model import Facts, Match
from calculator.sheets import labels
from calculator.sheets.event_builder import LeftOut
from calculator.sheets.options import ACTIVE_DAYS, CATEGORY, MIN_GAMES, SEASON, SINCE, UNTIL
from calculator.sheets.players.roster import Roster
from calculator.sheets.reading import Reading
from calculator.sheets.report import Problem, Question, Report
from calculator.sheets.selection import of_category
from calculator.sheets.settings import SheetSettings
from calculator.sheets.values import names
from calculator.systems.base import AnySystem


class PlayerInGame(NamedTuple):
    name: str
    before: float | None
    after: float | None


class RatedSide(NamedTuple):
    place: int
    score: float | None
    players: Sequence[PlayerInGame]


class RatedMatch(NamedTuple):
    """A game with its players' names and ratings.

    `line` is its row in the workbook's `tab`, or its line in a text.
    """

    tab: str
    line: int
    date: datetime.date | None
    category: str
    sides: Sequence[RatedSide]


@dataclass
class RatedSheet:
    """A sheet's ratings, or the `questions` and `problems` that stand in their way. Until then it has no `season`.

    `option_questions` and `option_problems` are those that an option settles, and have its name as their id.
    `ranking` says who has a rank on its ladder, and which games are of the season that it shows.
    """

    reading: Reading = field(repr=False)
    options: Facts
    system: AnySystem = field(repr=False)
    settings: SheetSettings = field(repr=False)
    reports: tuple[Report, Report] = field(repr=False)
    as_ladder: bool = False
    season: Season | None = field(default=None, repr=False)
    roster: Roster = field(default_factory=Roster, repr=False)
    left_out: Sequence[LeftOut] = field(default=(), repr=False)
    ranking: Ranking = field(default_factory=Ranking, repr=False)
    option_questions: list[Question] = field(default_factory=list, repr=False)
    option_problems: list[Problem] = field(default_factory=list, repr=False)

    @cached_property
    def players(self) -> list[Standing]:
        """Everyone, the highest rating first. Under a ladder's rules, some have no rank."""
        table = standings(self.season) if self.season else []
        if self.options.keys().isdisjoint((MIN_GAMES.name, ACTIVE_DAYS.name, SEASON.name, SINCE.name)):
            return table
        return [replace(one, rank=self.ladder.careers[one.position].rank) for one in table]

    @cached_property
    def games(self) -> list[RatedMatch]:
        """The games in the order rated."""
        return list(self.each_game())

    @property
    def questions(self) -> list[Question]:
        """The questions that have no answer yet."""
        asked = (question for report in self.reports for question in report.open_questions())
        return [*asked, *self.option_questions]

    @property
    def answers(self) -> dict[str, str]:
        """Every answer and role that the user gave, and that had a use."""
        answers: dict[str, str] = {}
        for report in self.reports:
            answers |= {
                one.id: one.answer for one in (*report.questions.values(), *report.offers.values()) if one.answer
            }
            answers |= {column.control: column.role for column in report.columns if column.chosen and column.role}
        return answers

    @property
    def problems(self) -> list[Problem]:
        found = (one for report in self.reports for one in report.in_order() if one.control not in report.questions)
        return [*found, *self.option_problems]

    @property
    def notes(self) -> list[Message]:
        """What was assumed, and what the user should check."""
        return [*self.reading.notes, *self.settings.notes, *(note for one in self.reports for note in one.notes)]

    @property
    def last_game(self) -> datetime.date | None:
        """The day of the last game that the ratings include, where that is certain."""
        own = self.season.event.last_day if self.season and not self.reading.month_first else None
        return max(filter(None, (own, self.reading.last_game_in_list)), default=None)

    @property
    def day(self) -> datetime.date:
        """The day that the ratings file is named for."""
        is_dated = self.season and self.season.event.last_day and not self.reading.month_first
        return (self.last_game if is_dated else None) or datetime.date.today()

    @property
    def rated_season(self) -> Season:
        if self.season is None:
            raise ValueError("The sheet is not rated, as it has questions or problems")
        return self.season

    @cached_property
    def ladder(self) -> Ladder:
        return Ladder(self.rated_season, self.ranking)

    @cached_property
    def category(self) -> str:
        """The kind of game that was asked for, as the sheet spells it."""
        key = names.key(self.options.get(CATEGORY.name, ""))
        matches = self.season.event.matches if self.season and key else ()
        if matches and names.key(matches[0].category) == key:
            return matches[0].category
        return labels.BY_SIZE.get(key) or self.options.get(CATEGORY.name, "")

    @cached_property
    def seasons(self) -> list[str]:
        """The seasons in the ladder's menu, for the kind of game that is shown."""
        return self.seasons_of(self.options.get(CATEGORY.name, ""))

    @cached_property
    def seasons_of(self) -> Callable[[str], list[str]]:
        """The function that returns one kind of game's seasons. It remembers them, as every live page asks."""
        return cache(self._seasons_of)

    def _seasons_of(self, category: str) -> list[str]:
        games = of_category(self.reading.games, category) if category else self.reading.games
        until = self.options.get(UNTIL.name, datetime.date.max)
        matches = [game for game in games if isinstance(game, Match) and (game.date or until) <= until]
        return labels.seasons(matches, "season" in self.reading.shown_labels)

    def each_game(self) -> Iterator[RatedMatch]:
        if self.season is None:
            return
        replay, named = self.season.replay, self.season.event.names
        for match, before, after in zip(replay.matches, replay.before, replay.after, strict=True):
            ratings = zip(before, after, strict=True)
            sides = [
                RatedSide(place, score, [PlayerInGame(named[player], *next(ratings)) for player in players])
                for players, place, score in match.sides
            ]
            yield RatedMatch(*self.reports[1].place_of(match.line), match.date, match.category, sides)
