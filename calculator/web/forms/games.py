"""The form of `/games`. Its rows repeat plain names, since WTForms' FieldList drops surplus rows in silence."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict

from calculator.formats.paste import MOST_GAMES, TOO_MANY, read_paste
from calculator.formats.text import Report
from calculator.inputs import Input, Scope, Text
from calculator.messages import Message
from calculator.model import AnyGame
from calculator.systems.base import AnySystem
from calculator.web.forms.base import Problem
from calculator.web.forms.game_row import GameRow
from calculator.web.forms.player import PlayerForm, own_rating, target
from calculator.web.presets import SYSTEM

_FEWEST_ROWS = 5
_SPARE_ROWS = 2
_MORE_ROWS = 5
_PASTE = Input(
    "paste",
    Message("Your games, one to a line"),
    Text(),
    hint=Message("The opponent’s rating and your result, or a table copied from a results site with its header."),
    placeholder=Message("1620 1\n1710 ½\n1485 loss"),
)


class GamesForm(PlayerForm):
    EXAMPLE: ClassVar[Mapping[str, Sequence[str]]] = {
        "rating": ["1500"],
        "opponent": ["1420", "1610", "1555", "1700", "1480"],
        "result": ["win", "draw", "win", "loss", "win"],
        "paste": [""],
    }

    def __init__(self, typed: MultiDict[str, str]) -> None:
        super().__init__(typed)
        self._row_form = GameRow.under(self.plain_system.key)
        self.blank_row = self._row_form(MultiDict())
        self.rows: list[GameRow] = []

        names = [name for name in typed if name.partition(".")[0] in self.blank_row]
        cells = list(zip_longest(*(typed.getlist(name) for name in names), fillvalue=""))
        self._offered = len(cells)
        while cells and not "".join(cells[-1]).strip():
            cells.pop()
        for texts in cells:
            self._add_row(dict(zip(names, texts, strict=True)))

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [
            SYSTEM,
            own_rating(system),
            _PASTE,
            target(system),
            *system.inputs_for(Scope.SETTING, Scope.SEQUENCE, Scope.PLAYER),
        ]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.submitted:
            self._validate_games()
        return not self.problems

    @property
    def games(self) -> list[AnyGame]:
        return [row.game for row in self.rows if row.filled]

    def params(self) -> list[tuple[str, str]]:
        rows = [row for row in self.rows if row.filled]
        extras = [field.name for field in self.blank_row.extras if field.in_use]
        names = ["opponent", "result", *(name for name in extras if any(row.given(name) for row in rows))]
        return super().params() + [(name, row.field(name).text.strip()) for row in rows for name in names]

    def shown_rows(self) -> list[GameRow]:
        """The rows to show, with some to spare."""
        wanted = max(_FEWEST_ROWS, len(self.rows) + _SPARE_ROWS)
        if "more" in self.typed:
            wanted = max(wanted, min(self._offered + _MORE_ROWS, MOST_GAMES))
        return self.rows + [self.blank_row] * (wanted - len(self.rows))

    def _add_row(self, texts: Mapping[str, str]) -> GameRow:
        row = self._row_form(MultiDict(texts))
        self.rows.append(row)
        row.number = len(self.rows)
        return row

    def _validate_games(self) -> None:
        paste, report = self.field("paste"), Report()
        pasted = read_paste(paste.text, self.rating_system, report) if paste.given else []
        paste.errors = [*paste.errors, *map(str, report.in_order())]
        filled = [row for row in self.rows if row.filled]
        if len(filled) + len(pasted) > MOST_GAMES:
            if not pasted:
                self.form_errors.append(TOO_MANY)
            elif not paste.errors:
                paste.errors = [TOO_MANY]
            return

        for row in filled:
            self._validate_row(row)
        if self.problems:
            return
        paste.text = ""
        for texts in pasted:
            self._validate_row(self._add_row(texts))
        if not filled and not pasted:
            self.form_errors.append(Message("Enter at least one game: an opponent’s rating and your result"))

    def _validate_row(self, row: GameRow) -> None:
        if row.validate():
            row.check_against(self.rating_system, self["rating"].data)

    def _problems(self) -> Iterator[Problem]:
        own = list(super()._problems())
        # In the order of the page, where the rows stand above the box to paste into.
        yield from (problem for problem in own if problem.anchor != "paste")
        yield from (Problem("opponent-1", message) for message in self.form_errors)
        for row in self.rows:
            yield from row.problems()
        yield from (problem for problem in own if problem.anchor == "paste")
