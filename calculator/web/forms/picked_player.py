"""Fills in the form from the player who was picked out of a pasted event."""

from urllib.parse import parse_qsl

from calculator.i18n.messages import SEMICOLON, Message, joined
from calculator.inputs import Scope
from calculator.sheets.paste.one_player import Pasted
from calculator.sheets.report import Report
from calculator.web.forms.fields import InputField
from calculator.web.forms.player import PlayerForm

# A hidden input that lists the values which came from the table, so that they can follow another pick.
FILLED = "filled"


def take_picked_player(form: PlayerForm, pasted: Pasted, report: Report) -> dict[str, str]:
    """Puts the table's figures into the form, and returns those that were put in.

    A value that the user typed, or brought from another page, is only replaced once they have said so.
    """
    for name, text in parse_qsl(form.typed.get(FILLED, "")):
        if name in form and form.field(name).text.strip() == text:
            _set_text(form, name, "")
    filled = {}
    for name, listed in pasted.player.items():
        if not form.given(name) or _table_wins(form, form.field(name), listed, pasted, report):
            _set_text(form, name, listed)
            filled[name] = listed
    return filled


def _table_wins(form: PlayerForm, field: InputField, listed: str, pasted: Pasted, report: Report) -> bool:
    typed = field.text.strip()
    parse = form.plain_system.scale.rating.parse
    if typed == listed or parse(typed) == parse(listed) is not None:
        return True
    # If the rating was somebody else's, their K or age may be too.
    personal = [other for other in _personal_fields(form) if other.name not in pasted.player]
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


def _personal_fields(form: PlayerForm) -> list[InputField]:
    given = (field for field in form.input_fields if field.given)
    return [field for field in given if field.spec.personal or field.spec.scope is Scope.PLAYER]


def _set_text(form: PlayerForm, name: str, text: str) -> None:
    form.typed[name] = text
    form[name].process(form.typed)
