"""One player's games as a table: their own log, or their card from a results site."""

import re
from collections.abc import Iterator
from typing import TypeAlias

from calculator.i18n.messages import InputError, Message, quoted
from calculator.inputs import Scope
from calculator.numbers import exact
from calculator.sheets.context import Context
from calculator.sheets.players.person_columns import looks_like_rating
from calculator.sheets.report import UNUSED
from calculator.sheets.results import is_event
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import UNKNOWN, Roles
from calculator.sheets.tables.rows import Row
from calculator.sheets.tables.table import Table
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import colour_in, is_heading_of
from calculator.sheets.values.outcomes import Outcomes
from calculator.sheets.values.scores import Outcome
from calculator.systems.base import AnySystem

# A row of the form: each input's name and its text.
GameTexts: TypeAlias = dict[str, str]

OPPONENTS_RATING = Message("The opponent’s rating")

_LABELS = {
    "opponent": Message("Opponent’s rating"),
    "result": Message("Your result"),
    "name": Message("Opponent’s name"),
    "colour": Message("Your colour"),
}
# Results sites put the colour played in front of the score, and a K after a forfeit's.
_WITH_COLOUR = re.compile(r"[wbs] +([01½])", re.IGNORECASE)
_NOT_PLAYED = re.compile(r"(?:[-+wbs] *)?[01½]K|[-+] +[01½]", re.IGNORECASE)


def fits(table: Table, system: AnySystem) -> bool:
    """Returns whether it is no whole event. Under Player and Opponent, a log may have ratings rather than names."""
    return not is_event(table) or any(_holds_opponents(table, at, system) for at in range(len(table.headings)))


def read(table: Table, context: Context) -> Iterator[GameTexts]:
    system, report = context.system, context.report
    report.layout = Message("A table of your games")
    for number, line in table.titles():
        if re.fullmatch(r"\d{3,4}[\s,;]+\S+", line.strip()):
            report.offer_to_pass_over(number, line, Message("This game stands above the header. Move it below"))
        else:
            report.pass_over(number, line)
    roles = _roles(table, context)
    result_at = roles.by_column.index("result")
    outcomes = Outcomes([*table.headings, *table.values[result_at]], report, result_at)
    from_a_site = any(map(_WITH_COLOUR.fullmatch, table.values[result_at])) or "SNo" in table.headings
    for row in table.rows:
        rating, text = roles.cell(row.cells, "opponent"), row.cells[result_at]
        if names.is_nobody(roles.cell(row.cells, "name") or rating) or _NOT_PLAYED.fullmatch(text):
            yield {"opponent": "", "result": "unplayed"}
            continue
        if not rating and not text:
            report.pass_over(row.line, table.text_of(row))
            continue
        in_play = from_a_site and text in ("", "w", "s", "b")
        outcome = scores.PENDING if in_play else _outcome(row, text, roles, outcomes, context)
        if not rating and "name" not in roles and outcome and outcome.result != "unplayed":
            report.add(row.line, Message("The opponent’s rating is missing. Enter it, or write unrated"))
        elif outcome:
            extras = {spec.name: roles.cell(row.cells, spec.name) for spec in system.inputs_for(Scope.GAME)}
            if written := extras.get("colour"):
                extras["colour"] = _colour(written, row.line, context)
            yield {"opponent": rating_text(rating, system), "result": row_result(outcome), **extras}


def row_result(outcome: Outcome) -> str:
    return "pending" if outcome == scores.PENDING else outcome.result


def rating_text(listed: str, system: AnySystem) -> str:
    """Returns a table's rating as the form takes it.

    One that cannot be read goes in as it is, for the form to refuse.
    """
    try:
        rating, facts = system.scale.read_listed(listed, OPPONENTS_RATING)
    except InputError:
        return listed
    if rating is None:
        return Message("unrated")
    return exact(rating) if facts else listed


def _colour(text: str, line: int, context: Context) -> str:
    colour = colour_in(text)
    if not colour:
        context.report.add(line, Message("{text} is not a colour. Write white or black", text=quoted(text)))
    return colour


def _outcome(row: Row, text: str, roles: Roles, outcomes: Outcomes, context: Context) -> Outcome | None:
    if coloured := _WITH_COLOUR.fullmatch(text):
        text = coloured[1]
    found = scores.outcome(text)
    if scores.own_result(text) or found is None or found.result not in ("win", "loss"):
        return outcomes.read(text, row.line)
    # 0-1 may be the player's score or White's.
    colour = colour_in(roles.cell(row.cells, "colour"))
    if not colour and found.whose == "either":
        question = Message(
            "Does your own score come first in {result}? If not, write win or loss", result=quoted(text)
        )
        if not context.report.ask("own first", row.line, question, {"yes": Message("Yes, in every game")}):
            return None
    return outcomes.read(text, row.line, colour)


def _by_heading(table: Table, system: AnySystem) -> list[str]:
    meanings = [heading.meaning for heading in table.meanings]
    found = [UNKNOWN if meaning in ("", "rating", "grade", "result") else UNUSED for meaning in meanings]
    for role in ("name", "colour"):
        if role in meanings:
            found[len(meanings) - 1 - meanings[::-1].index(role)] = role
    # On a results site, Pts. is the opponent's total.
    result = next((meaning for meaning in ("result", "score", "points") if meaning in meanings), "")
    if meanings.count(result) == 1 and not (result == "points" and "Rtg" in table.headings):
        found[meanings.index(result)] = "result"
    if (opponent := _opponents_column(table, system)) is not None:
        found = [
            UNUSED if meaning in ("rating", "grade") else role
            for meaning, role in zip(meanings, found, strict=True)
        ]
        found[opponent] = "opponent"
    for spec in system.inputs_for(Scope.GAME):
        # A first column headed Rd is the round.
        headed = [at for at, heading in enumerate(table.headings) if at and is_heading_of(spec, heading)]
        for at in headed:
            found[at] = spec.name if len(headed) == 1 else UNKNOWN
    return found


def _roles(table: Table, context: Context) -> Roles:
    system = context.system
    extras = system.inputs_for(Scope.GAME)
    found = _by_heading(table, system)

    def doubt(at: int, roles: Roles) -> columns.Doubt | None:
        if "opponent" not in roles and table.profiles[at].mostly(lambda cell: looks_like_rating(system, cell)):
            return columns.may_be(table, at, "opponent", _LABELS["opponent"])
        if "result" not in roles and table.profiles[at].mostly(scores.outcome):
            return columns.may_be(table, at, "result", _LABELS["result"])
        suited = (spec for spec in extras if spec.name not in roles and columns.suit(table, at, spec))
        return next((columns.may_be(table, at, spec.name, spec.column) for spec in suited), None)

    labels = {**_LABELS, **{spec.name: spec.label for spec in extras}}
    roles = columns.settle(table, found, labels, doubt, context.report)
    if "opponent" not in roles or "result" not in roles:
        columns.refuse(
            context.report, Message("Choose the columns that hold the opponent’s rating and your result")
        )
    return roles


def _opponents_column(table: Table, system: AnySystem) -> int | None:
    """Returns the column of the opponents' ratings.

    A plain Rating is that only if it cannot be the player's own.
    """
    everywhere = range(len(table.headings))
    meanings = table.meanings
    theirs = [at for at in everywhere if meanings[at] in (("rating", "second"), ("grade", "second"))]
    theirs = theirs or [at for at in everywhere if _holds_opponents(table, at, system)]
    if theirs:
        return theirs[0] if len(theirs) == 1 else None
    plain = [at for at in everywhere if meanings[at] == ("rating", "")]
    plain = plain or [at for at in everywhere if meanings[at] == ("grade", "")]
    rivals = [
        at
        for at in everywhere
        if not meanings[at].meaning and table.profiles[at].mostly(lambda cell: looks_like_rating(system, cell))
    ]
    if len(plain) != 1 or rivals:
        return None
    before_the_opponent = any(meanings[at] == ("name", "second") for at in everywhere[plain[0] :])
    return None if before_the_opponent else plain[0]


def _holds_opponents(table: Table, at: int, system: AnySystem) -> bool:
    return table.meanings[at] == ("name", "second") and table.profiles[at].mostly(system.scale.is_rating)
