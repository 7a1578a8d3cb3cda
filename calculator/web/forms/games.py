"""The form of `/games`. Its rows repeat plain names, since WTForms' FieldList drops surplus rows in silence."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any, ClassVar

from werkzeug.datastructures import MultiDict

from calculator.i18n.languages import show
from calculator.i18n.messages import Message, Plural
from calculator.inputs import Choice, Input, Scope, Text
from calculator.model import AnyGame
from calculator.player.what_if import usual_opponent
from calculator.sheets.paste.one_player import MAX_PLAYER_GAMES, TOO_MANY, WHICH_PLAYER, Pasted, read_paste
from calculator.sheets.report import Question, Report
from calculator.systems import SYSTEM
from calculator.systems.base import AnySystem
from calculator.web.forms.base import SummaryItem
from calculator.web.forms.fields import InputField
from calculator.web.forms.game_row import FROM_TABLE, GameRow
from calculator.web.forms.picked_player import KeptTable, forget_player, take_picked_player, unfill
from calculator.web.forms.player import PlayerForm, own_rating, target
from calculator.web.forms.readings import answers_digest, box_errors, given_answers, report_problems
from calculator.web.state.request import CHECKED, FROM_FORM, is_draft

_MIN_ROWS = 5
_SPARE_ROWS = 2
_MORE_ROWS = 5
# Enough for someone who is a little over the limit to see the rows and take some out.
_MAX_ROWS = MAX_PLAYER_GAMES + 50
_PASTE = Input(
    "paste",
    Message("Your games, one to a line"),
    Text(),
    hint=Message("The opponent’s rating and your result, or a table copied from a results site with its header."),
    placeholder=Message("1620 1\n1710 ½\n1485 loss"),
)
_PASTE_MODE = Input(
    "paste_mode",
    Message("The games already above"),
    Choice({"replace": Message("Replace them"), "add": Message("Add to them")}),
    missing=Message("Choose whether the pasted games replace the games above or add to them"),
)


class GamesForm(PlayerForm):
    EXAMPLE: ClassVar[Mapping[str, Sequence[str]]] = {
        "rating": ["1500"],
        "opponent": ["1420", "1610", "1555", "1700", "1480"],
        "result": ["win", "draw", "win", "loss", "win"],
        "paste": [""],
    }

    def __init__(self, typed: MultiDict[str, str]) -> None:
        self._row_form = GameRow.under(self.plain_system.key)
        self.blank_row = self._row_form(MultiDict())
        self._extra_names = [field.name for field in self.blank_row.extras]
        others = (*self.blank_row.other_names, FROM_TABLE)
        self._row_names = [name for name in typed if name in self.blank_row or name in others]
        super().__init__(typed)
        self.report = Report("paste", typed)
        self.rows: list[GameRow] = []
        self.table = KeptTable.of(typed)
        self._filled: dict[str, str] = {}
        self._typed_rows_kept = 0

        cells = list(zip_longest(*map(typed.getlist, self._row_names), fillvalue=""))
        self._offered = len(cells)
        kept = [
            texts
            for number, texts in enumerate(cells, 1)
            if "clear" not in typed and typed.get("remove") != str(number)
        ]
        while kept and not "".join(kept[-1]).strip():
            kept.pop()
        for texts in kept[:_MAX_ROWS]:
            self._add_row(dict(zip(self._row_names, texts, strict=True)))
        self._surplus = kept[_MAX_ROWS:]
        if "clear" in typed:
            self._drop_table()
        elif self.table and not self.given("paste"):
            self._reopen(self.table)

    @staticmethod
    def inputs(system: AnySystem) -> list[Input]:
        return [
            SYSTEM,
            own_rating(system),
            _PASTE,
            _PASTE_MODE,
            target(system),
            *system.inputs_for(Scope.SETTING, Scope.SEQUENCE, Scope.PLAYER),
        ]

    @property
    def unfinished(self) -> bool:
        if self._surplus:
            return False
        editing_rows = any(button in self.typed for button in ("more", "remove", "clear"))
        # Reading a paste turns it into rows, which must wait until the user presses Calculate.
        paste_waiting = is_draft(self.typed) and self.given("paste") and CHECKED not in self.typed
        pick_waiting = is_draft(self.typed) and self._answers_changed
        return editing_rows or paste_waiting or pick_waiting

    @property
    def _answers_changed(self) -> bool:
        """Whether a role or an answer is no longer the one with which the kept table was read."""
        return self.table is not None and self.table.answers != answers_digest(self.typed)

    @property
    def keeps_table(self) -> bool:
        return self.table is not None

    @property
    def table_inputs(self) -> dict[str, str]:
        """The hidden inputs that keep a table, with those of its answers that have no control on the page."""
        if self.table is None:
            return {}
        shown = {*self.report.questions, *self.report.offers, *(one.control for one in self.report.columns)}
        waiting = {name: text for name, text in given_answers(self.typed).items() if name not in shown}
        return self.table.inputs() | waiting

    @property
    def picker(self) -> Question | None:
        """The question of which player in a pasted event to rate."""
        return self.report.questions.get(self.report.id_of(WHICH_PLAYER))

    @property
    def has_games(self) -> bool:
        return any(row.filled for row in self.rows)

    def requires(self, field: InputField) -> bool:
        if field.name == _PASTE_MODE.name:
            # A program's request adds its paste, unless it says otherwise.
            return self.given("paste") and self.has_games and FROM_FORM in self.typed
        # The answer to a question may fill in the rating.
        return super().requires(field) and not self.report.asks

    def validate(self, extra_validators: Any = None) -> bool:
        if self._surplus:
            self._refuse_surplus()
            return False
        pasted = self._read_paste() if self.given("paste") else Pasted()
        super().validate(extra_validators)
        if self.submitted:
            self._validate_games(pasted)
        return not self.problems

    @property
    def reports(self) -> dict[Message, Report]:
        return {Message("The pasted games"): self.report} if self.field("paste").given or self.table else {}

    @property
    def games(self) -> list[AnyGame]:
        rows = (row for row in self.rows if row.filled)
        return [
            row.game._replace(opponent=self._usual_opponent) if row.opponent_unknown else row.game for row in rows
        ]

    @property
    def notes(self) -> list[Message]:
        notes: list[Message] = []
        if self._typed_rows_kept:
            kept = Plural(
                "{count} game that is not from the table is still counted. Remove it if it is not this player’s.",
                "{count} games that are not from the table are still counted. "
                "Remove any that are not this player’s.",
                self._typed_rows_kept,
            )
            notes.append(kept)
        unknown = sum(row.opponent_unknown for row in self.rows)
        if unknown and self._usual_opponent is not None:
            average = Plural(
                "The opponent not yet known is taken at {rating}, the average of the others.",
                "The {count} opponents not yet known are taken at {rating}, the average of the others.",
                unknown,
                rating=self._usual_opponent,
            )
            notes.append(average)
        return notes

    def params(self) -> list[tuple[str, str]]:
        rows = [row for row in self.rows if row.filled]
        return super().params() + _row_params(rows, self._extra_names)

    def entered(self) -> list[tuple[str, str]]:
        rows = [row for row in self.rows if row.filled or row.set_aside()]
        # A paste may hold names, which never enter a link.
        own = [(name, text) for name, text in super().entered() if name not in ("paste", "paste_mode")]
        return own + _row_params(rows, [*self._extra_names, *self.blank_row.other_names])

    @property
    def row_names_set_aside(self) -> list[str]:
        """The hidden inputs that some row has. Every row must send them, to keep them in step."""
        names = [name for name in self.blank_row.other_names if self.given(name)]
        return [*names, FROM_TABLE] if self.table else names

    def shown_rows(self) -> list[GameRow]:
        """Returns the rows to show, with some to spare."""
        wanted = max(_MIN_ROWS, len(self.rows) + _SPARE_ROWS)
        if "more" in self.typed:
            wanted = max(wanted, min(self._offered + _MORE_ROWS, MAX_PLAYER_GAMES))
        return self.rows + [self.blank_row] * (wanted - len(self.rows))

    @cached_property
    def _usual_opponent(self) -> float | None:
        return usual_opponent(self.plain_system, [row.game for row in self.rows if row.filled])

    def _add_row(self, texts: Mapping[str, str]) -> GameRow:
        row = self._row_form(MultiDict(texts))
        self.rows.append(row)
        row.number = len(self.rows)
        return row

    def _reopen(self, table: KeptTable) -> None:
        """Shows how the table was read. If a role or an answer has changed, its rows make way for the new ones."""
        if not self._answers_changed or is_draft(self.typed):
            read_paste(table.text, self.plain_system, self.report)
            return
        typed_rows = [row.typed for row in self.rows if row.filled and not row.is_from_table]
        self.rows = []
        for texts in typed_rows:
            self._add_row(texts)
        self._typed_rows_kept = len(typed_rows)
        self.typed["paste"], self.typed["paste_mode"] = table.text, "add"
        for name in "paste", "paste_mode":
            self[name].process(self.typed)

    def _drop_table(self) -> None:
        if self.table and self.table.player:
            forget_player(self, self.table)
        self.table = None

    def _refuse_surplus(self) -> None:
        """Sends the rows past the limit back as lines to paste. A row's markup is a hundred times its text."""
        lines = ("; ".join(filter(None, texts)) for texts in self._surplus)
        paste = self.field("paste")
        paste.text = "\n".join(filter(None, (paste.text, *lines)))
        self.form_errors.append(TOO_MANY)
        while self.rows and not self.rows[-1].filled:
            self.rows.pop()

    def _read_paste(self) -> Pasted:
        text = self.field("paste").text
        pasted = read_paste(text, self.plain_system, self.report)
        if self.table and self.table.text == text and self.table.player == pasted.name:
            unfill(self, self.table)
        elif self.table and (self.table.text == text or self["paste_mode"].data == "replace" or not self.has_games):
            self._drop_table()
        # A word such as "unrated" goes into the form in the page's language.
        pasted = pasted._replace(
            games=[{name: show(text) for name, text in game.items()} for game in pasted.games],
            player={name: show(text) for name, text in pasted.player.items()},
        )
        if pasted.name:
            self._filled = take_picked_player(self, pasted, self.report)
        return pasted

    def _validate_games(self, pasted: Pasted) -> None:
        paste = self.field("paste")
        paste.errors = [*paste.errors, *box_errors(self.report)]
        replacing = paste.given and self["paste_mode"].data == "replace"
        staying = [] if replacing else [row for row in self.rows if row.filled]
        if len(staying) + len(pasted.games) > MAX_PLAYER_GAMES:
            if pasted.games:
                paste.refuse(TOO_MANY)
            else:
                self.form_errors.append(TOO_MANY)
            return
        for row in staying:
            self._validate_row(row)
        if self.problems:
            return

        if replacing:
            self.rows = []
        if paste.given:
            self._turn_into_rows(pasted)
        if not self.has_games:
            self.form_errors.append(Message("Enter at least one game: an opponent’s rating and your result"))
        unknown = [row for row in self.rows if row.opponent_unknown]
        if unknown and self._usual_opponent is None:
            unknown[0].field("opponent").refuse(Message("Enter at least one opponent’s rating, even a guess"))

    def _turn_into_rows(self, pasted: Pasted) -> None:
        paste = self.field("paste")
        if self.report.leaves_out:
            self.table = KeptTable(paste.text, answers_digest(self.typed), pasted.name, self._filled)
            for row in self.rows:
                row.typed[FROM_TABLE] = ""
        elif self.table:
            # These games join those of a table, which keeps its picker.
            self.report = Report("paste", self.typed)
            read_paste(self.table.text, self.plain_system, self.report)
        is_from_table = self.table is not None and self.table.text == paste.text
        paste.text = self.field("paste_mode").text = ""
        for texts in pasted.games:
            row = self._add_row(texts)
            if is_from_table:
                row.mark_as_from_table()
            self._validate_row(row)

    def _validate_row(self, row: GameRow) -> None:
        if row.validate():
            row.check_against(self.rating_system, self["rating"].data)

    def _problems(self) -> Iterator[SummaryItem]:
        own = list(super()._problems())
        # In the order of the page, where the rows stand above the box to paste into.
        yield from (problem for problem in own if problem.anchor != "paste")
        yield from (SummaryItem("opponent-1", message) for message in self.form_errors)
        for row in self.rows:
            yield from row.problems()
        yield from report_problems(self.report)
        read = box_errors(self.report)
        yield from (problem for problem in own if problem.anchor == "paste" and problem.message not in read)


def _row_params(rows: Sequence[GameRow], extras: Sequence[str]) -> list[tuple[str, str]]:
    """Returns the rows as a link has them. They go by their order, so a name is given for every row or for none."""
    names = ["opponent", "result", *(name for name in extras if any(row.given(name) for row in rows))]
    return [(name, row.typed.get(name, "").strip()) for row in rows for name in names]
