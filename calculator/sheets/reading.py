"""Reads an event from its two texts: the players list and the results."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from functools import cache

from calculator.club.event import Event
from calculator.i18n.messages import Message, quoted
from calculator.sheets.event_builder import EventBuilder, InDoubt, NotCounted
from calculator.sheets.layouts import read_results
from calculator.sheets.layouts.context import Context
from calculator.sheets.limits import MAX_LINE_LENGTH
from calculator.sheets.players import saved_ratings
from calculator.sheets.players.ages import When
from calculator.sheets.players.read_list import PlayersText, open_list
from calculator.sheets.players.roster import Roster
from calculator.sheets.players.split_teams import TeamSplitter
from calculator.sheets.repeats import repeated_run
from calculator.sheets.report import Report
from calculator.sheets.tables.tabs import chosen_sheet
from calculator.sheets.tables.text import unify
from calculator.sheets.timeline import Dating, Timeline, timelines
from calculator.sheets.values import names
from calculator.sheets.written import Order, Pairing, Results
from calculator.systems import DEFAULT, SYSTEMS
from calculator.systems.base import AnySystem

_WHICH_SHEET = Message("More than one sheet could be the results. Choose which")
UNREADABLE = Message("It could not be read as a game")
_BAD_DATE = Message("The date is not clear")
_TOO_LATE = Message("After the last date to count")
_LINE = re.compile(f".{{1,{MAX_LINE_LENGTH}}}")


class Reading:
    """Goes in steps, because the texts may hold the system and settings that they are then read under.

    `answers` are those to earlier questions, by control. `event` stays None while either text has a problem,
    unless the reading is `live`: then it leaves out the lines that have one. `day` is that of the last game,
    where that is certain.
    """

    def __init__(self, players: str, results: str, answers: Mapping[str, str], live: bool = False) -> None:
        self.list_report = Report("players", answers, live)
        self.report = Report("results", answers, live)
        self.dating = Dating()
        self.timelines: dict[str, Timeline] = {}
        self.in_doubt: Sequence[InDoubt] = ()
        self.day = date.today()
        self.roster = Roster()
        self.results = Results(())
        self.not_counted: Sequence[NotCounted] = ()
        self.event: Event | None = None
        self.system_in_question = False
        self._results_text = unify(results)
        self._list = PlayersText()
        with self.list_report.reading():
            self._list = open_list(players, self.list_report)
        self.saved = saved_ratings.how_rated(self._list.table)

    @property
    def reports(self) -> tuple[Report, Report]:
        return self.list_report, self.report

    def choose_system(self, chosen: AnySystem | None) -> AnySystem:
        """The one chosen on the page, or else the ratings file's. Where they differ, it asks."""
        written = self.saved.systems
        own = [system for system in SYSTEMS.values() if any(_is_called(system, text) for text in written)]
        files = own[0] if len(own) == len(written) == 1 else None
        if not written or (files and chosen in (None, files)):
            return files or chosen or DEFAULT
        chosen = chosen or DEFAULT
        question = Message(
            "This list’s System is {written}, but the page has {chosen}. Choose the one to rate with",
            written=files.name if files else quoted(", ".join(written)),
            chosen=chosen.name,
        )
        options = {system.key: system.name for system in (files, chosen) if system}
        answer = None
        with self.list_report.reading():
            answer = self.list_report.ask(f"system {written} {chosen.key}", 0, question, options)
        self.system_in_question = answer is None
        system = SYSTEMS[answer] if answer else chosen
        if system is not files:
            self.saved = saved_ratings.Rated()
        return system

    def read_players(self, system: AnySystem, plays: Callable[[str], bool]) -> None:
        if not self.list_report.stopped:
            with self.list_report.reading():
                self.roster = self._list.roster(system, plays, self.list_report)

    def read_games(self, system: AnySystem) -> None:
        self.read_players(system, _stands_in(self._results_text))
        with self.report.reading():
            text = chosen_sheet(self._results_text, _WHICH_SHEET, self.report)
            self.results = read_results(text, Context(system, self.roster.positions, self.report))
            if not (self.results.games or self.report.problems or self.report.live):
                self.report.add(0, Message("Enter at least one result, or choose a file that has one"))

    def who_plays(self, keys: Collection[str], system: AnySystem) -> set[str]:
        """Those of these names that have a game, or may have while the results cannot be read."""
        if self.report.stopped:
            return set(filter(_stands_in(self._results_text), keys))
        report = Report("results", self.report.answers)
        sides = TeamSplitter(self.results.games, {*keys, *self.roster.positions}, system, report)
        playing: set[str] = set()
        with report.reading():
            for who in sides.everyone().values():
                playing.update(names.key(person.name) for person in who.people)
        return playing.intersection(keys)

    def match_names(self, system: AnySystem, add_newcomers: bool) -> None:
        """`system` now has its settings, and `dating` is set."""
        # Against half a list every name would look unknown, and bury the real problem.
        if self.list_report.stopped or self.report.stopped:
            return
        entries = EventBuilder(system, self.roster, self.list_report, self.report)
        with self.report.reading():
            timeline = self._place_in_time(entries)
            event = entries.event(self._games_to_rate(timeline, entries), add_newcomers, self._when(timeline))
            problems = [*self.list_report.problems, *self.report.problems]
            if all(self.report.live and problem.line for problem in problems):
                self.event = event._replace(days=timeline.days)
        self.not_counted, self.in_doubt = entries.not_counted, entries.in_doubt

    def other_way_round(self, event: Event) -> Event | None:
        """The event with day and month swapped, if the dates allow that and it has the same games."""
        one, *others = (timeline.until(self.dating.until) for timeline in self.timelines.values())
        if not others or set(one.numbers) != set(others[0].numbers):
            return None
        places = {number: place for place, number in enumerate(others[0].numbers)}
        matches = sorted(event.matches, key=lambda match: places[match.number])
        return event._replace(matches=matches, days=others[0].days)

    def _place_in_time(self, entries: EventBuilder) -> Timeline:
        games = self.results.games
        self.timelines = timelines(games, self.dating, self.report)
        self.report.notes += filter(None, [repeated_run(games)])
        whole, *others = self.timelines.values()
        timeline = whole.until(self.dating.until)
        for number in whole.numbers[len(timeline.numbers) :]:
            entries.leave_out(games[number], _TOO_LATE)
        if timeline.days and timeline.numbers and not others:
            self.day = timeline.days[timeline.numbers[-1]]
        return timeline

    def _when(self, timeline: Timeline) -> When:
        if not (timeline.days and timeline.numbers):
            return When(self.day, self.day.year, self.day.year)
        first, last = timeline.days[timeline.numbers[0]], timeline.days[timeline.numbers[-1]]
        return When(self.day, first.year if self.dating.in_periods else last.year, last.year)

    def _games_to_rate(self, timeline: Timeline, entries: EventBuilder) -> dict[int, Pairing | Order]:
        """A live reading sets aside each game whose line or date is bad."""
        games = {number: self.results.games[number] for number in timeline.numbers}
        if not self.report.live:
            return games
        bad_lines = {problem.line for problem in self.report.problems if not problem.control}
        for number, game in list(games.items()):
            if game.date in timeline.refused or game.line in bad_lines:
                reason = _BAD_DATE if game.date in timeline.refused else UNREADABLE
                entries.in_doubt.append(InDoubt(games.pop(number), reason))
        return games

    def let_go_of_the_text(self) -> None:
        """What was written takes as much memory as rating it does, and the event now stands for it."""
        self.results = Results(())
        self._results_text = ""
        self._list = PlayersText()


def _is_called(system: AnySystem, text: str) -> bool:
    return names.letters_and_digits(text[:60]) in map(names.letters_and_digits, (system.key, system.name))


def _stands_in(results: str) -> Callable[[str], bool]:
    """Whether a name's words stand together in the results. Few are asked about, so a search will do."""

    @cache
    def all_words() -> str:
        # A line at a time, as a list of all words would take many times the text's memory.
        lines = (" ".join(names.words(line[0])) for line in _LINE.finditer(results))
        return f" {' '.join(filter(None, lines))} "

    return lambda name: f" {' '.join(names.words(name))} " in all_words()
