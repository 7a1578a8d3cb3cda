"""Reads single cells of a log under a plan: names, figures, and yes or no. A cell that is unclear is a question."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

from calculator.i18n.messages import NOTHING, Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.logs.plan import NAMES, Plan, Role
from calculator.sheets.logs.rank import LEAVE_THESE_OUT, Verdict, unless_skipped
from calculator.sheets.tables.columns import name_of
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import understand, words_of
from calculator.sheets.values.scores import tidy
from calculator.sheets.written import Entries, Entry

# A game as its rows give it: the position of its first row, its sides, and how they did.
# A row that is short of players has no verdict.
Seated: TypeAlias = tuple[int, Sequence[Entries], Verdict | None]

NO_FIGURE = frozenset(("", "-", "–", "—", "x", "n/a", "na", "nan", "null", "dnp"))

_NO_NAME = frozenset(("n/a", "N/A", "NA", "NaN", "nan", "null", "NULL"))
_FORFEIT = re.compile(scores.FORFEIT_WORDS)
_DRAWN = re.compile(r"\b(stalemate|repetition|insufficient material|draw agreed|agreed draw)\b", re.IGNORECASE)
_ORDINAL = re.compile(r"[t=]?(\d{1,3})(?:st|nd|rd|th|er|e|º|=|\.)?")
_WON = re.compile(r" (wins?|won|gewinnt|gagne|gana)$")
_BESIDE_A_LABEL = ("team", "player", "side", "p", "t", "won", "win", "wins")
# The role of a yes-or-no column, the value that stops a game from counting, and why.
_VOIDING = (
    (Role.FORFEIT, True, scores.FORFEIT),
    (Role.RATED, False, scores.UNRATED),
    (Role.UNRATED, True, scores.UNRATED),
)


class Cells:
    """A table under a plan. Its methods raise NoGame where a question has no answer, or leaves the game out."""

    def __init__(self, table: Table, plan: Plan, context: Context) -> None:
        self.table, self.plan, self.context, self.report = table, plan, context, context.report
        # Sheets repeat their names and scores, so each is read once.
        self.player: Callable[[str], Entries] = cache(lambda name: (Entry(name),))
        self.is_nobody: Callable[[str], bool] = cache(lambda name: name in _NO_NAME or names.is_nobody(name))
        self.number = cache(scores.points)

    def names(self, at: int) -> list[str]:
        """Returns a column of names. A column of surnames goes with the nearest one, the left before the right."""
        given = self.table.column(at)
        others = [other for other in self.plan.having(*NAMES) if self.plan.by_column[other] != Role.SURNAME]
        for surnames in self.plan.all(Role.SURNAME):
            if min(others, key=lambda other: abs(other - surnames)) == at:
                given = [" ".join(parts).strip() for parts in zip(given, self.table.column(surnames), strict=True)]
        return ["" if name in _NO_NAME else name for name in given] if _NO_NAME.intersection(given) else given

    def figure(self, row: Row, at: int | None) -> float | None:
        """Returns a score or a place, or None for a blank."""
        text = "" if at is None else row.cells[at]
        number = self.number(text)
        if number is not None or text.casefold() in NO_FIGURE:
            return number
        if ordinal := _ORDINAL.fullmatch(text.casefold()):
            return int(ordinal[1])
        question = Message("{text} is not a number. What does it mean?", text=quoted(text))
        options = {"blank": Message("The same as an empty cell"), "skip": LEAVE_THESE_OUT}
        unless_skipped(self.report.ask(f"number {tidy(text)}", row.line, question, options))
        return None

    def flag(self, row: Row, role: Role) -> bool:
        """Returns what a yes-or-no column says."""
        written = self.plan.cell(row.cells, role)
        text = tidy(written)
        if text in scores.NO:
            return False
        says_so = _FORFEIT.fullmatch(text) if role == Role.FORFEIT else understand(text).meaning == role
        if says_so or text in scores.YES or text in (role, "="):
            return True
        column = name_of(self.table, self.plan.all(role)[0])
        question = Message("Does {text} in column {column} mean yes or no?", text=quoted(written), column=column)
        options = {"yes": Message("Yes"), "no": Message("No")}
        return unless_skipped(self.report.ask(f"{role} {text}", row.line, question, options)) == "yes"

    def not_rated(self, row: Row) -> Message:
        """Returns the reason that the row's own columns give for not counting it."""
        for role, value, outcome in _VOIDING:
            if self.plan.cell(row.cells, role) and self.flag(row, role) is value:
                return outcome.reason
        remark = remark_in(self.plan.cell(row.cells, Role.REMARK))
        return remark.reason if remark else NOTHING


def remark_in(cell: str) -> scores.Outcome | None:
    """Returns what a note says, if it says that the game was drawn, or does not count."""
    if len(cell) < 2:
        return None
    found = scores.DRAW if _DRAWN.search(cell[:100]) else scores.outcome(cell)
    return found if found and not found.figures and (found.reason or found.result == "draw") else None


def named(text: str, teams: Sequence[Entries]) -> list[bool]:
    """Returns which sides a cell names, by any of their players. It names none unless all its names are there."""
    if any(exact := [text == team[0].name for team in teams]):
        return exact
    said = set(names.members(_WON.sub("", names.key(text))))
    present = [{name for entry in team for name in names.members(names.key(entry.name))} for team in teams]
    return [said <= set().union(*present) and not said.isdisjoint(own) for own in present]


def side_labels(headings: Sequence[Sequence[str]]) -> list[set[str]]:
    """Returns, for each side, the words that all of its headings have and that set it apart, such as Red."""
    shared = [set.intersection(*(set(words_of(heading)) for heading in own)) for own in headings]
    return [own - set.intersection(*shared) for own in shared]


def labelled(text: str, labels: Sequence[set[str]]) -> list[bool]:
    """Returns which side a cell names by one of its labels, or by a label's initial."""
    words = [word for word in words_of(text) if word not in _BESIDE_A_LABEL]
    fits = [len(words) == 1 and words[0] in own for own in labels]
    # W and L are a win and a loss before they are anyone's initials.
    if not any(fits) and len(text) == 1 and not scores.own_result(text):
        fits = [any(label[0] == text.casefold() for label in own) for own in labels]
    return fits if sum(fits) == 1 else [False] * len(labels)
