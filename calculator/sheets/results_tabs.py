"""Reads each tab of results by itself, and decides which of them count. Where that is in doubt, it asks once."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import permutations

from calculator.i18n.messages import COMMA, Message, quoted
from calculator.sheets import limits
from calculator.sheets.context import Context
from calculator.sheets.copies import Fingerprint
from calculator.sheets.files.choose_tab import chosen_tab
from calculator.sheets.files.pins import Part
from calculator.sheets.files.tabs import Tab
from calculator.sheets.pinned_tabs import has_the_headings
from calculator.sheets.report import Report, listing
from calculator.sheets.results import read_results
from calculator.sheets.tab_kinds import has_results_header, is_a_form, is_called_a_copy, is_standings
from calculator.sheets.values import names
from calculator.sheets.written import Results

_WHICH_SHEET = Message("More than one sheet could be the results. Choose which")
_USE_OR_SKIP = {"use": Message("Rate its games"), "skip": Message("Leave this sheet out")}
_TICK = "each"  # the answer that the user will say for each tab
_MAX_OPTIONS = 6


class _ReadTab:
    """One tab, with a report of its own that is thrown away unless the tab counts."""

    def __init__(self, tab: Tab, context: Context) -> None:
        self.tab, self.report, self.results = tab, context.report.blank(), Results(())
        with self.report.reading():
            self.results = _read(tab, context._replace(report=self.report))
        rated = sum(not game.not_rated for game in self.results.games)
        self.may_hold_games = bool(rated or self.report.open_questions() or has_results_header(tab))
        if not (rated or self.report.columns or self.report.stopped):
            self.may_hold_games = False  # notes, whose lines are each asked about
        asks_how = self.report.stopped or any(not problem.line for problem in self.report.problems)
        self.is_clear = self.may_hold_games and not asks_how and len(self.report.problems) <= max(rated, 1)

    @cached_property
    def games(self) -> Fingerprint:
        return Fingerprint(self.results.games)


def read_tabs(tabs: Sequence[Tab], context: Context) -> list[Results]:
    """Returns the results of each tab that counts."""
    report = context.report
    filled = _as_an_old_link_chose([tab for tab in tabs if tab.top(1)], report)
    report.tabs = [(tab.offset, tab.name) for tab in tabs]
    if len(filled) < 2:
        return [_read(next(iter(filled), Tab()), context)]

    used = _as_pinned(filled, context) if any(tab.pin for tab in tabs) else _Choice(filled, context).tabs()
    for one in used:
        report.absorb(one.report)
    if len(used) > 1:
        together = listing([quoted(one.tab.name) for one in used])
        report.notes.append(Message("These sheets are rated together: {names}.", names=together))
    if unused := [quoted(tab.name) for tab in filled if all(tab is not one.tab for one in used)]:
        report.notes.append(Message("These sheets were not used: {names}.", names=listing(unused)))
    if report.stopped:
        report.halt()
    return [one.results for one in used]


def _read(tab: Tab, context: Context) -> Results:
    results = read_results(tab, context)
    # JSON is read as a tab of its own, with no name.
    context.report.tables.setdefault(tab.name, ())
    return results


def _read_each(tabs: Sequence[Tab], context: Context) -> Iterator[_ReadTab]:
    games = 0
    for tab in tabs:
        yield (read := _ReadTab(tab, context))
        # Half of them may be in copies.
        limits.check_games((games := games + len(read.results.games)) // 2)


def _as_an_old_link_chose(tabs: list[Tab], report: Report) -> list[Tab]:
    """Returns the one tab that an early link chose, or else all. Only that question had numbers for answers."""
    answers = (value for name, value in report.answers.items() if name.startswith(f"{report.box}.answer."))
    if not any(value.isdecimal() and len(value) < 3 for value in answers) or any(tab.pin for tab in tabs):
        return tabs
    return [chosen_tab(list(filter(has_results_header, tabs)) or tabs, _WHICH_SHEET, report, always=True)]


def _as_pinned(tabs: Sequence[Tab], context: Context) -> list[_ReadTab]:
    """Returns the pinned tabs of games, and any new one that is a form's or has their headings, and is no copy."""
    pinned = [tab for tab in tabs if tab.pin and tab.pin.part is Part.GAMES]
    used = list(_read_each(pinned, context))
    for tab in (tab for tab in tabs if not (tab.pin or tab.hidden or is_standings(tab))):
        pin = next((one.pin for one in pinned if one.pin and has_the_headings(tab, one.pin)), None)
        [new] = _read_each([replace(tab, pin=pin)], context)
        if not is_a_form(tab) and any(new.games.is_mostly_in(one.games) for one in used):
            continue
        if new.is_clear and (pin or is_a_form(tab)) and not is_called_a_copy(tab):
            used.append(new)
        else:
            context.report.uncounted_tabs += new.may_hold_games
    return sorted(used, key=lambda one: one.tab.offset)


class _Choice:
    """Which tabs count, in a workbook that no link has pinned."""

    def __init__(self, tabs: Sequence[Tab], context: Context) -> None:
        self._tabs, self._context, self._report = tabs, context, context.report
        self._topic = f"tabs {[tab.name for tab in tabs]}"
        self._said = {tab: self._said_of(tab) for tab in tabs}

    def tabs(self) -> list[_ReadTab]:
        wanted = [tab for tab, said in self._said.items() if said == "use" or not (said or is_standings(tab))]
        read = [one for one in _read_each(wanted, self._context) if one.may_hold_games or self._said[one.tab]]
        copies, rivals = self._copies([one for one in read if one.is_clear])
        read = [one for one in read if one not in copies]
        sure = [one for one in read if self._said[one.tab] or (one.is_clear and one not in rivals)]
        doubtful = [one for one in read if one not in sure]
        answer = self._report.answers.get(self._report.id_of(self._topic), "")
        chosen = self._ask(sure, doubtful, rivals, answer) if answer or (doubtful and len(read) > 1) else read
        for tab in self._tabs:
            text = Message("The sheet {name}", name=quoted(tab.name))
            self._report.offer(self._control(tab), text, _USE_OR_SKIP)
        return sorted(chosen, key=lambda one: one.tab.offset)

    def _control(self, tab: Tab) -> str:
        return f"{self._report.box}.tab.{names.letters_and_digits(tab.name)}"

    def _said_of(self, tab: Tab) -> str:
        """Returns what the user has said of this one tab. Links from earlier releases hold answers about copies."""
        controls = (self._control(tab), *(self._report.id_of(f"{topic} {tab.name}") for topic in ("tab", "copy")))
        return next((said for one in controls if (said := self._report.answers.get(one, "")) in _USE_OR_SKIP), "")

    def _copies(self, read: Sequence[_ReadTab]) -> tuple[list[_ReadTab], list[_ReadTab]]:
        """Returns the tabs that are surely copies, and those that repeat each other with no sign of which is right.

        Length is no sign, since deleting a wrong row makes the real tab the shorter.
        """
        copies: list[_ReadTab] = []
        rivals: list[_ReadTab] = []
        # Of two equal tabs, the first counts, unless only the other has dates.
        for first, second in permutations(sorted(read, key=lambda one: not one.games.is_dated), 2):
            if first in copies or self._said[second.tab] or is_a_form(second.tab):
                continue
            is_called_so = [is_called_a_copy(one.tab) for one in (first, second)]
            if not second.games.is_mostly_in(first.games, any(is_called_so)):
                continue
            if self._said[first.tab] or is_called_so == [False, True]:
                copies.append(second)
            elif is_called_so == [True, False] and not is_a_form(first.tab):
                copies.append(first)
            elif first.games.games == second.games.games:
                copies.append(second)
            else:
                rivals += [first, second]
        rivals = [one for one in dict.fromkeys(rivals) if one not in copies]
        return copies, rivals if len(rivals) > 1 else []

    def _ask(
        self, sure: list[_ReadTab], doubtful: list[_ReadTab], rivals: Collection[_ReadTab], answer: str
    ) -> list[_ReadTab]:
        doubtful.sort(key=lambda one: (one not in rivals, not has_results_header(one.tab), -len(one.tab)))
        usual = [*sure, *(one for one in doubtful[:1] if one in rivals or not sure)]
        likely = [usual, *([*sure, one] for one in doubtful), [*sure, *doubtful], *([one] for one in doubtful)]
        choices = {self._value(tabs): tabs for tabs in likely}
        # Answering a tab's own question changes the choices, but must not undo the one that was made.
        given = [one for one in (*sure, *doubtful) if self._value([one]) in answer.split("+")]
        choices = dict(list(choices.items())[:_MAX_OPTIONS]) | ({answer: given} if given else {})
        options: dict[str, str] = {
            value: listing([quoted(one.tab.name) for one in tabs], COMMA) for value, tabs in choices.items() if tabs
        }
        options[_TICK] = Message("Let me say for each sheet")
        question = Message("Which sheets hold the games to rate?")
        chosen = (
            self._report.ask(self._topic, 0, question, options, usual=self._value(usual)) or self._report.halt()
        )
        if chosen != _TICK:
            self._report.uncounted_tabs = 0 if chosen == answer else len(sure) + len(doubtful) - len(usual)
            return choices[chosen]
        return self._ask_about_each([*sure, *doubtful])

    def _ask_about_each(self, read: Sequence[_ReadTab]) -> list[_ReadTab]:
        def is_wanted(tab: Tab) -> str | None:
            question = Message("Does the sheet {name} hold games to rate?", name=quoted(tab.name))
            return self._report.ask(f"tab {tab.name}", 0, question, _USE_OR_SKIP)

        answers = {tab: is_wanted(tab) for tab in self._tabs}
        if None in answers.values():
            self._report.halt()
        return [one for one in read if answers[one.tab] == "use"]

    def _value(self, tabs: Sequence[_ReadTab]) -> str:
        return "+".join(
            f"t{number}" for number, tab in enumerate(self._tabs, 1) if any(tab is one.tab for one in tabs)
        )
