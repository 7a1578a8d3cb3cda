"""The form of `/games`, whose rows repeat plain names: WTForms' FieldList drops surplus rows in silence."""

from itertools import zip_longest
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict

from calculator.formats.paste import MOST_GAMES, TOO_MANY, read_paste
from calculator.formats.text import Report
from calculator.inputs import Choice, Scope
from calculator.model import POINTS, AnyGame, Game, InputError, Player
from calculator.web.fields import controls
from calculator.web.forms import Error, Form, Layout

RESULTS = Choice(
    (
        *((result, result.title()) for result in POINTS),
        ("unplayed", "Bye or forfeit"),
        ("pending", "Still to play"),
    )
)
EXTRAS = controls(lambda system: system.inputs_for(Scope.GAME))
_NAMES = ("opponent", "result", *EXTRAS)
_FEWEST_ROWS, _SPARE_ROWS, _MORE_ROWS = 5, 2, 5


class Row(NamedTuple):
    """`errors` are by input name."""

    number: int
    texts: dict[str, str]
    result: str
    errors: dict[str, str]


class GamesForm(Form):
    def __init__(self, layout: Layout, typed: MultiDict[str, str]) -> None:
        super().__init__(layout, typed)
        self._used = ["opponent", "result", *(spec.name for spec in self.system.inputs_for(Scope.GAME))]
        columns = zip_longest(*(typed.getlist(name) for name in _NAMES), fillvalue="")
        self._rows = [dict(zip(_NAMES, texts, strict=True)) for texts in columns]
        self._offered = len(self._rows)
        while self._rows and not "".join(self._rows[-1].values()).strip():
            self._rows.pop()
        self.games: list[AnyGame] = []
        report = Report()
        pasted = read_paste(self.text("paste"), self.system, report) if self.given("paste") else []
        problems = [Error("paste", str(problem)) for problem in report.in_order()]
        if sum(map(self._filled, self._rows)) + len(pasted) > MOST_GAMES:
            self.errors += problems or [Error("paste" if pasted else "opponent-1", TOO_MANY)]
            return
        self._read_rows()
        self.errors += problems
        if pasted and not self.errors:
            self._rows += [dict.fromkeys(_NAMES, "") | row for row in pasted]
            typed["paste"] = ""
            for name in _NAMES:
                typed.setlist(name, [row[name] for row in self._rows])
            self._read_rows()
        if not self.games and not self.errors:
            self.errors.append(Error("opponent-1", "Enter at least one game: an opponent’s rating and your result"))

    def params(self) -> list[tuple[str, str]]:
        rows = [row for row in self._rows if self._filled(row)]
        names = [name for name in self._used if name not in EXTRAS or any(row[name].strip() for row in rows)]
        return super().params() + [(name, row[name].strip()) for row in rows for name in names]

    def rows(self) -> list[Row]:
        """The rows to show, with some to spare."""
        wanted = max(_FEWEST_ROWS, len(self._rows) + _SPARE_ROWS)
        if "more" in self.typed:
            wanted = max(wanted, min(self._offered + _MORE_ROWS, MOST_GAMES))
        texts = self._rows + [dict.fromkeys(_NAMES, "")] * (wanted - len(self._rows))
        wrong = {error.field: error.message for error in self.errors}
        return [
            Row(
                number,
                row,
                RESULTS.find(row["result"]) or "",
                {name: wrong[f"{name}-{number}"] for name in _NAMES if f"{name}-{number}" in wrong},
            )
            for number, row in enumerate(texts, 1)
        ]

    def _filled(self, row: dict[str, str]) -> bool:
        return any(row[name].strip() for name in self._used)

    def _read_rows(self) -> None:
        games = (self._game(number, row) for number, row in enumerate(self._rows, 1) if self._filled(row))
        self.games = [game for game in games if game]

    def _game(self, number: int, row: dict[str, str]) -> AnyGame | None:
        values: dict[str, Any] = {}
        before = len(self.errors)
        for name in self._used:
            try:
                values[name] = self._cell(name, row, values)
            except InputError as error:
                self.errors.append(Error(f"{name}-{number}", f"Game {number}: {error}"))
        if len(self.errors) > before:
            return None
        opponent, result = values.pop("opponent"), values.pop("result")
        game = Game(opponent, result, facts={name: value for name, value in values.items() if value is not None})
        if game.facts and opponent is not None and self.data["rating"] is not None:
            try:
                self.system.expected(Player(self.data["rating"]), game)  # refuses what the rules cannot rate
            except InputError as error:
                self.errors.append(Error(f"{error.field}-{number}", f"Game {number}: {error}"))
        return game

    def _cell(self, name: str, row: dict[str, str], earlier: dict[str, Any]) -> float | str | None:
        text, unplayed = row[name].strip(), RESULTS.find(row["result"]) == "unplayed"
        if name == "result":
            if not text:
                raise InputError("Choose the result")
            return RESULTS.read(text, "The result")
        if name == "opponent":
            if unplayed and text.casefold() in ("", "bye"):
                return None
            if not text:
                raise InputError("Enter the opponent’s rating, or unrated")
            return self.system.read_rating(text, "The opponent’s rating")
        counts = earlier.get("opponent") is not None and not unplayed
        return EXTRAS[name].specs[self.key].read(text) if text or counts else None
