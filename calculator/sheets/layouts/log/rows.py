"""What every shape of log reads alike: dates, categories, yes-or-no columns, and rows that are no game."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from calculator.i18n.messages import NOTHING, Message, quoted
from calculator.sheets.context import Context
from calculator.sheets.layouts.log.roles import NAME_ROLES
from calculator.sheets.logs import lines
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.table import Row, Table
from calculator.sheets.values import dates, names, scores
from calculator.sheets.values.headings import understand
from calculator.sheets.values.scores import tidy
from calculator.sheets.written import Entry, WrittenGame

_FORFEIT = re.compile(scores.FORFEIT_WORDS)
_ABSENT = ("n/a", "na", "null", "nan")
_NO_SCORE = ("", "-", "–", "—", "x", "n/a", "na", "dnp")


class Rows:
    """A log's rows under their roles."""

    def __init__(self, table: Table, roles: Roles, context: Context) -> None:
        self.table, self.roles, self.context, self.report = table, roles, context, context.report
        self._typed = lines.Reader((), context, known=lambda: self._names)
        self._is_a_date = cache(dates.is_full_date)
        self._is_a_sum = cache(names.is_a_sum)
        # Sheets repeat their names and scores, so each is made once.
        self.entry = cache(Entry)
        self.is_nobody = cache(lambda name: names.is_nobody(name) or name.casefold() in _ABSENT)
        self.number = cache(scores.points)

    def __iter__(self) -> Iterator[tuple[Row, str, str, str]]:
        """Yields each row with its date, category and season."""
        table, roles = self.table, self.roles
        labels = (table.column(roles.at(role)) for role in ("category", "season"))
        return zip(table.rows, self._dates(), *labels, strict=True)

    def flag(self, role: str, row: Row) -> bool | None:
        """Returns what a yes-or-no column says, or None while that is a question."""
        written = self.roles.cell(row.cells, role)
        text = tidy(written)
        if text in scores.NO:
            return False
        says_so = _FORFEIT.fullmatch(text) if role == "forfeit" else understand(text).meaning == role or text == "="
        if text in scores.YES or says_so:
            return True
        question = Message(
            "Does {text} in column {column} mean yes or no?",
            text=quoted(written),
            column=columns.name_of(self.table, self.roles.by_column.index(role)),
        )
        answer = self.report.ask(f"{role} {text}", row.line, question, {"yes": Message("Yes"), "no": Message("No")})
        return None if answer is None else answer == "yes"

    def not_rated(self, row: Row) -> Message:
        """Returns the reason that the row's own columns give for not counting it."""
        for role, value, outcome in ("forfeit", True, scores.FORFEIT), ("rated", False, scores.UNRATED):
            if self.roles.cell(row.cells, role):
                flag = self.flag(role, row)
                if flag is None or flag is value:
                    return scores.UNCLEAR.reason if flag is None else outcome.reason
        return NOTHING

    def figure(self, row: Row, at: int | None) -> float | None:
        """Returns a score or a place. Raises UnclearRow for a cell that is neither that nor blank."""
        text = "" if at is None else row.cells[at]
        number = self.number(text) if text else None
        if number is not None or text.casefold() in _NO_SCORE:
            return number
        if ordinal := re.fullmatch(r"[t=]?(\d{1,3})(?:st|nd|rd|th|er|e|º|=|\.)?", text.casefold()):
            return int(ordinal[1])
        question = Message("{text} is not a number. What does it mean?", text=quoted(text))
        options = {"blank": Message("The same as an empty cell"), "skip": Message("Leave these games out")}
        answer = self.report.ask(f"number {tidy(text)}", row.line, question, options)
        if answer != "blank":
            raise UnclearRow(scores.LEFT_OUT.reason if answer else scores.UNCLEAR.reason)
        return None

    def is_a_sum(self, row: Row) -> bool:
        """Whether this is a row of totals, which is then asked about."""
        if not self._is_a_sum(row.cells[0] or next(filter(None, row.cells))):
            return False
        self.report.offer_to_pass_over(row.line, self.table.text_of(row), Message("This is a row of totals"))
        return True

    def odd_row(self, row: Row, date: str, has_a_name: bool) -> Iterator[WrittenGame]:
        """Reads a row that is short of players: a date, a title, a game typed into one cell, or a slip."""
        text, cells = self.table.text_of(row), [cell for cell in row.cells if cell]
        if len(cells) == 1 and self._is_a_date(cells[0]):
            self.report.account_for(row.line)
        elif len(cells) == 1 and row.cells[0]:
            self._typed.date = date
            yield from self._typed.games_in(row.line, cells[0] if self.table.header.line else text)
        elif has_a_name or self.roles.cell(row.cells, "result"):
            self.report.offer_to_pass_over(row.line, text, Message("A name is missing"))
        else:
            self.report.pass_over(row.line, text)

    def _dates(self) -> list[str]:
        """A blank date is that of the row above, which may be a row with nothing but the date."""
        written = self.table.column(self.roles.at("date"))
        if "date" not in self.roles:
            # The date may still stand alone above its games.
            written = [
                cells[0] if not any(cells[1:]) and self._is_a_date(cells[0]) else "" for _, cells in self.table.rows
            ]
        if "" in written and any(written):
            above = ""
            for at, text in enumerate(written):
                above = text if text and self._is_a_date(text) else above
                written[at] = text or above
        if "time" not in self.roles:
            return written
        with_time = cache(lambda date, time: f"{date} {time}" if dates.is_date(f"{date} {time}") else date)
        return list(map(with_time, written, self.table.column(self.roles.at("time"))))

    @cached_property
    def _names(self) -> list[str]:
        places = [at for role in NAME_ROLES for at in self.roles.all(role)]
        return [name for at in places for name, count in self.table.profiles[at].counts.items() if count > 1 or at]


class UnclearRow(Exception):
    def __init__(self, reason: Message) -> None:
        self.reason = reason
