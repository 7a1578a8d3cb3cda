"""A players list with no header: a name and a rating on each line."""

import re
from collections.abc import Callable
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import split_typed, unquoted
from calculator.sheets.limits import check_players
from calculator.sheets.players.list_table import is_no_player, not_a_player
from calculator.sheets.players.person_columns import PERSON_LABELS
from calculator.sheets.players.roster import Roster, listed
from calculator.sheets.report import SHOWN_ROWS, Column, Report
from calculator.sheets.values import names
from calculator.sheets.values.headings import understand
from calculator.systems.base import AnySystem

# Ann 1,600 may be Ann on 1600 or Ann 1 on 600.
_TWO_WAYS = re.compile(r"[^\s,;] ([1-9][, ]\d{3}|\d{3,4},\d\d?)$")
_NUMBERING = re.compile(r"\d{1,5}[.)][ \t]+(?=\D)")
_IN_BRACKETS = re.compile(r"(.+?) ?\((\d{3}[^()]*|\d+ ?[a-zA-Z]+)\)")
_YEAR = re.compile(r"(19|20)\d\d")
_FEW = 5


class _TypedPlayer(NamedTuple):
    """One line of the list. It is `loose` if no separator stands before its rating."""

    number: int
    text: str
    name: str
    rating: str
    loose: bool


def read(tab: Tab, system: AnySystem, plays: Callable[[str], bool], report: Report) -> Roster:
    """Returns the players. `plays` says whether a name stands in the results, which tells a player from a title."""
    report.layout = Message("A name and a rating on each line")
    parsed = _parse_all(tab, system, report)
    separated = any(line.rating and not line.loose for line in parsed)
    any_rated = any(line.rating for line in parsed)
    roster = Roster()
    for line in parsed:
        at_the_top = not any(member.given for member in roster.members[-1:]) and len(roster.members) < _FEW
        if is_no_player(line.name):
            report.offer_to_pass_over(line.number, line.text, not_a_player(line.name))
            continue
        if line.loose and separated and plays(line.text):
            line = line._replace(name=line.text, rating="")
        may_be_title = (line.loose and separated) or (
            at_the_top
            and any_rated
            and (not line.rating or (line is parsed[0] and line.loose and bool(_YEAR.fullmatch(line.rating))))
        )
        settled = _settled(line, report) if may_be_title and not plays(line.name) else line
        if settled and (member := listed(line.number, settled.name, settled.rating, system, report)):
            roster.add(member, report)
    first = roster.members[:SHOWN_ROWS]
    report.columns = [
        Column("", [member.name for member in first], PERSON_LABELS, "name"),
        Column("", [member.given for member in first], PERSON_LABELS, "rating"),
    ]
    return roster


def _parse_all(tab: Tab, system: AnySystem, report: Report) -> list[_TypedPlayer]:
    rows = []
    for number, text in tab.filled():
        rows.append((number, text.strip(" ")))
        check_players(len(rows) - _FEW)
    if rows and all(
        word.isalpha() and understand(word).meaning in ("name", "rating") for word in rows[0][1].split()
    ):
        report.pass_over(*rows.pop(0))
    clearly_separated = any(
        len(cells := split_typed(text)) == 2 and system.scale.is_rating(cells[1]) and not _TWO_WAYS.search(text)
        for _, text in rows
    )
    parsed = [_parse(number, text, clearly_separated, system) for number, text in rows]
    unclear = [(row, problem) for row, problem in zip(rows, parsed, strict=True) if isinstance(problem, Message)]
    if len(unclear) > _FEW and 2 * len(unclear) > len(rows):
        report.stop(unclear[0][0][0], unclear[0][1])
    for (number, text), problem in unclear:
        report.offer_to_pass_over(number, text, problem)
    return [line for line in parsed if isinstance(line, _TypedPlayer)]


def _parse(number: int, text: str, clearly_separated: bool, system: AnySystem) -> _TypedPlayer | Message:
    is_rating = system.scale.is_rating
    bare = text[found.end() :] if (found := _NUMBERING.match(text)) else text
    cells = split_typed(bare) or [""]
    if not clearly_separated and _TWO_WAYS.search(bare):
        return Message(
            "In {text} it is not clear where the name ends. Put a semicolon between the name and the rating",
            text=quoted(text),
        )
    if len(cells) == 2 and (is_rating(cells[1]) or cells[1][0].isdecimal() or cells[1] in "?-–"):
        return _TypedPlayer(number, text, cells[0], cells[1], loose=False)
    if (found := _IN_BRACKETS.fullmatch(bare)) and is_rating(found[2]):
        return _TypedPlayer(number, text, unquoted(found[1]), found[2], loose=False)
    name, _, last = bare.rpartition(" ")
    if name and len(cells) <= 2 and (is_rating(last) or last[0].isdecimal()) and bare[-1] not in ",;\t":
        return _TypedPlayer(number, text, unquoted(name.rstrip(" ,;:-–")), last, loose=True)
    if len(cells) == 1:
        return _TypedPlayer(number, text, cells[0], "", loose=False)
    return Message(
        "{text} is not a name and then a rating. Put a name with a comma in quotation marks. "
        "For other columns, add a header such as Name, Rating, K",
        text=quoted(text),
    )


def _settled(line: _TypedPlayer, report: Report) -> _TypedPlayer | None:
    options = {"title": Message("A title: leave this line out")}
    if line.rating:
        options["rated"] = Message("The player {name}, rated {rating}", name=quoted(line.name), rating=line.rating)
    options["unrated"] = Message("A player with no rating")
    question = Message("{text} has no game, and may be a title. Choose what it is", text=quoted(line.text))
    answer = report.ask(f"title {names.key(line.text)}", line.number, question, options)
    if answer == "title":
        report.pass_over(line.number, line.text)
    if answer == "unrated":
        return line._replace(name=line.text if line.rating else line.name, rating="")
    return line if answer == "rated" else None
