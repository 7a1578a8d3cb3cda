"""Reads the games of every tab that has any. Copies, standings and notes are left out."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets import limits
from calculator.sheets.context import Context
from calculator.sheets.files.choose_tab import chosen_tab
from calculator.sheets.files.tabs import Tab
from calculator.sheets.logs.confirm import TOPIC as SHAPE_TOPIC
from calculator.sheets.logs.table_log import has_known_headings
from calculator.sheets.report import Report, listing
from calculator.sheets.results import is_results_header, read_results
from calculator.sheets.tables.top_rows import known_header
from calculator.sheets.values import names
from calculator.sheets.values.dates import moment_of
from calculator.sheets.written import Results

_WHICH_SHEET = Message("More than one sheet could be the results. Choose which")
_LEAVE_OUT = Message("Leave this sheet out")


class _Read(NamedTuple):
    tab: Tab
    results: Results
    report: Report

    @property
    def is_a_known_log(self) -> bool:
        header = known_header(self.tab)
        return header is not None and has_known_headings(header)

    @property
    def may_hold_games(self) -> bool:
        asks_how = any(question.topic.startswith(SHAPE_TOPIC) for question in self.report.questions.values())
        return asks_how or has_results_header(self.tab) or any(not game.not_rated for game in self.results.games)


def read_tabs(tabs: Sequence[Tab], context: Context) -> list[Results]:
    """Returns the results of each tab that counts."""
    report = context.report
    report.tabs = [(tab.offset, tab.name) for tab in tabs]
    filled = [tab for tab in tabs if tab.top(1)]
    # A link from before tabs were rated together may have chosen one. Only that question had numbers for answers.
    if any(
        name.startswith(f"{report.box}.answer.") and value.isdecimal() and len(value) < 3
        for name, value in report.answers.items()
    ):
        filled = [
            chosen_tab(
                [tab for tab in filled if has_results_header(tab)] or filled, _WHICH_SHEET, report, always=True
            )
        ]
        report.tabs = [(tab.offset, tab.name) for tab in tabs]
    if len(filled) < 2:
        return [read_results(next(iter(filled), Tab()), context)]

    read = [one for one in _each_tab(filled, context) if one.may_hold_games]
    if any(one.is_a_known_log for one in read):
        read = [one for one in read if one.is_a_known_log or _is_wanted(one, report)]
    used = _without_copies(read, report)
    for one in used:
        report.absorb(one.report)
    if len(used) > 1:
        report.notes.append(
            Message("These sheets are rated together: {names}.", names=_names(one.tab for one in used))
        )
    if unused := [tab for tab in filled if all(tab is not one.tab for one in used)]:
        report.notes.append(Message("These sheets were not used: {names}.", names=_names(iter(unused))))
    if report.stopped:
        report.halt()
    return [one.results for one in used]


def has_results_header(tab: Tab) -> bool:
    header = known_header(tab)
    return header is not None and is_results_header(header)


def _each_tab(tabs: Sequence[Tab], context: Context) -> Iterator[_Read]:
    games = 0
    for tab in tabs:
        control = f"{context.report.box}.tab.{names.letters_and_digits(tab.name)}"
        report, results = context.report.blank(), Results(())
        if context.report.answers.get(control) != "skip":
            with report.reading():
                results = read_results(tab, context._replace(report=report))
        read = _Read(tab, results, report)
        if read.may_hold_games or context.report.answers.get(control):
            text = Message("The sheet {name}", name=quoted(tab.name))
            if not context.report.offer(control, text, {"skip": _LEAVE_OUT}):
                limits.check_games((games := games + len(results.games)) // 2)
                yield read


def _is_wanted(read: _Read, report: Report) -> bool:
    """Beside a plain list of games, a table of another shape may only sum up the same games."""
    question = Message("Does the sheet {name} hold more games to rate?", name=quoted(read.tab.name))
    return _ask(f"tab {read.tab.name}", question, report) == "use"


def _ask(topic: str, question: Message, report: Report) -> str | None:
    """A live ladder does not wait for the answer, so that a new tab cannot stop it."""
    options = {"use": Message("Yes, rate them too"), "skip": _LEAVE_OUT}
    return (
        report.offer(report.id_of(topic), question, options)
        if report.policy.takes_usual_answers
        else report.ask(topic, 0, question, options)
    )


def _without_copies(read: Sequence[_Read], report: Report) -> list[_Read]:
    """A tab is a copy when more than half of its games are in another.

    The longer one counts, or else the earlier.
    """
    day_of = cache(lambda text: (moment := moment_of(text, "dmy") or moment_of(text, "mdy")) and moment.day)
    kept: list[tuple[_Read, Counter[Hashable]]] = []
    for one in sorted(read, key=lambda one: -len(one.results.games)):
        is_dated = any(game.date for game in one.results.games)
        games = Counter[Hashable](
            (
                day_of(game.date),
                frozenset((name.casefold(), side.place) for name, side in zip(game.names, game.sides, strict=True)),
            )
            for game in one.results.games
        )
        original = next((other for other, own in kept if 2 * (games & own).total() > games.total()), None)
        if original and not is_dated:
            question = Message(
                "The sheet {name} looks like a copy of {other}. Are its games different ones?",
                name=quoted(one.tab.name),
                other=quoted(original.tab.name),
            )
            original = None if _ask(f"copy {one.tab.name}", question, report) == "use" else original
        if original is None:
            kept.append((one, games))
    return sorted((one for one, _ in kept), key=lambda one: one.tab.offset)


def _names(tabs: Iterator[Tab]) -> Message:
    return listing([quoted(tab.name) for tab in tabs])
