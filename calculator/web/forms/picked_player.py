"""The player who was picked out of a pasted event: what the form takes from them, and what leaves with them."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from calculator.i18n.messages import SEMICOLON, Message, joined
from calculator.inputs import Input, Scope
from calculator.sheets.paste.one_player import Pasted
from calculator.sheets.report import Report
from calculator.systems import SYSTEMS
from calculator.systems.base import AnySystem
from calculator.web.forms.fields import InputField
from calculator.web.forms.player import PlayerForm


class KeptTable(NamedTuple):
    """A pasted table that has become rows. The form keeps it, so that it can be read again in another way.

    `answers` is the digest of those that it was read with. `filled` are the values that it gave for the `player`.
    """

    text: str
    answers: str
    player: str
    filled: Mapping[str, str]

    @classmethod
    def of(cls, typed: Mapping[str, str]) -> "KeptTable | None":
        if not typed.get("pasted"):
            return None
        filled = dict(parse_qsl(typed.get("filled", "")))
        return cls(typed["pasted"], typed.get("pasted_as", ""), typed.get("picked", ""), filled)

    def inputs(self) -> dict[str, str]:
        filled = urlencode(self.filled)
        return {"pasted": self.text, "pasted_as": self.answers, "picked": self.player, "filled": filled}


def forget_player(form: PlayerForm, table: KeptTable) -> None:
    """Clears all that describes the table's player, under every system.

    Someone who has typed another rating since has made the form their own, and the rest of it stays.
    """
    unfill(form, table)
    if not form.given("rating"):
        for name in ("target", *_personal_names(form.plain_system)):
            _set_text(form, name, "")


def take_picked_player(form: PlayerForm, pasted: Pasted, report: Report) -> dict[str, str]:
    """Puts the table's figures into the form, and returns those that were put in.

    A value that the user typed, or brought from another page, is only replaced once they have said so.
    """
    filled = {}
    for name, listed in pasted.player.items():
        if not form.given(name) or _table_wins(form, form.field(name), listed, pasted, report):
            _set_text(form, name, listed)
            filled[name] = listed
    return filled


def unfill(form: PlayerForm, table: KeptTable) -> None:
    """Clears the values that a table gave, unless the user has changed them since."""
    for name, text in table.filled.items():
        if form.typed.get(name, "").strip() == text:
            _set_text(form, name, "")


def _table_wins(form: PlayerForm, field: InputField, listed: str, pasted: Pasted, report: Report) -> bool:
    typed = field.text.strip()
    parse = form.plain_system.scale.rating.parse
    if typed == listed or parse(typed) == parse(listed) is not None:
        return True
    # If the rating was somebody else's, their K or age may be too.
    personal = [
        other
        for other in form.input_fields
        if other.given and _is_personal(other.spec) and other.name not in pasted.player
    ]
    options = {"table": Message("{value}, from the table", value=listed)}
    if personal and field.name == "rating":
        labels = joined(SEMICOLON, (other.spec.label for other in personal))
        options["table-alone"] = Message(
            "{value}, from the table, and clear: {fields}", value=listed, fields=labels
        )
    options["form"] = Message("{value}, from the form", value=typed)
    question = Message(
        "{label}: the table has {listed} for {name}, but the form has {typed}. Which is right?",
        label=field.spec.label,
        listed=listed,
        name=pasted.name,
        typed=typed,
    )
    answer = report.ask(f"{field.name} of {pasted.name} {listed} {typed}", 0, question, options)
    if answer == "table-alone":
        for other in personal:
            _set_text(form, other.name, "")
    return answer in ("table", "table-alone")


def _is_personal(spec: Input) -> bool:
    return spec.personal or spec.scope is Scope.PLAYER


def _personal_names(chosen: AnySystem) -> Iterator[str]:
    # One name may be personal under one system only, as K is under FIDE.
    shared_by_all = {spec.name for spec in chosen.inputs if not _is_personal(spec)}
    for system in SYSTEMS.values():
        for spec in filter(_is_personal, system.inputs):
            yield f"{system.family}.{spec.name}"
            if spec.name not in shared_by_all:
                yield spec.name


def _set_text(form: PlayerForm, name: str, text: str) -> None:
    form.typed[name] = text
    if name in form:
        form[name].process(form.typed)
