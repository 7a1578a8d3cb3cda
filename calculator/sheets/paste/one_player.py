"""One player's games, pasted on `/games`: typed lines, a table of their own, or a whole event to pick them from."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message, quoted
from calculator.numbers import exact, grouped
from calculator.sheets.context import Context
from calculator.sheets.files.checks import check_kind, check_line_lengths
from calculator.sheets.files.tabs import Tab, text_tab
from calculator.sheets.files.text import unify
from calculator.sheets.limits import MAX_LINE_LENGTH
from calculator.sheets.paste import card
from calculator.sheets.paste.card import GameTexts, rating_text
from calculator.sheets.report import Report
from calculator.sheets.results import format_of, read_results
from calculator.sheets.tables.table import Table
from calculator.sheets.tables.top_rows import header_of
from calculator.sheets.values import names, scores
from calculator.sheets.values.outcomes import Outcomes
from calculator.sheets.written import Entry, WrittenGame
from calculator.systems.base import AnySystem

MAX_PLAYER_GAMES = 1000
WHICH_PLAYER = "you"  # the topic of the question
TOO_MANY = Message(
    "There are more than {most} games. Rate them in batches, or use totals", most=grouped(MAX_PLAYER_GAMES)
)

_GAP = re.compile(r"[\s,;]+")
_MAX_LINE_LENGTH = 100
_FEW = 5


class Pasted(NamedTuple):
    """The games as form rows, and what the text says of the player called `name`, by input name."""

    games: Sequence[GameTexts] = ()
    player: Mapping[str, str] = {}
    name: str = ""


def read_paste(text: str, system: AnySystem, report: Report) -> Pasted:
    with report.reading():
        pasted = _read(text_tab(unify(text)), Context(system, (), report))
        if len(pasted.games) > MAX_PLAYER_GAMES:
            report.stop(0, TOO_MANY)
        return pasted
    return Pasted()


def _read(tab: Tab, context: Context) -> Pasted:
    if not format_of(tab):
        check_kind(tab)
        check_line_lengths(tab, MAX_LINE_LENGTH, context.report)
        header = header_of(tab)
        if header is None or not (header.line and any(heading.meaning for heading in header.meanings)):
            return Pasted(list(_typed(tab, context)))
        table = Table(tab, header, context.report)
        if card.fits(table, context.system):
            return Pasted(list(card.read(table, context)))
    games, _, exported, *_ = read_results(tab, context)
    if context.report.problems:
        context.report.halt()
    if not games or any(len(game.entries) != 2 for game in games):
        context.report.stop(0, Message("This has no games between two players. Rate it on the Whole event page"))
    return _one_of_an_event(games, exported, context)


def _typed(tab: Tab, context: Context) -> Iterator[GameTexts]:
    system, report = context.system, context.report
    report.layout = Message("A game on each line")
    readings = [(number, line, _readings(line, system)) for number, line in tab.filled()]
    outcomes = Outcomes((word for _, line, _ in readings for word in _GAP.split(line)), report)
    if len(readings) > _FEW and not any(found for _, _, found in readings):
        problem = Message(
            "This does not read as games. "
            "Write one on each line, like 1600 ½, or copy a table together with its header"
        )
        report.stop(0, problem)
    for number, line, found in readings:
        if len(found) == 1:
            opponent, result = found.pop()
            # D is a draw in English, and a defeat in French and Spanish.
            if result == "draw" and "d" in _GAP.split(line.casefold()):
                result = (outcomes.read("D", number) or scores.DRAW).result
            try:
                if opponent:
                    system.scale.read(opponent, card.OPPONENTS_RATING)
                yield {"opponent": opponent, "result": result}
            except InputError as error:
                report.add(number, error)
        elif number == readings[0][0] and not any(map(str.isnumeric, line)):
            report.pass_over(number, line)
        else:
            problem = Message(
                "{text} is not clear. Give the opponent’s rating, then your own result: 1600 1, 1600 ½ or 1600 "
                "loss",
                text=quoted(line),
            )
            report.offer_to_pass_over(number, line, problem)


def _readings(line: str, system: AnySystem) -> set[tuple[str, str]]:
    """Returns every way to read a line as a rating and a result. Only a line with just one is safe."""
    line = line.replace('"', "").strip().strip(",;").strip()
    if len(line) > _MAX_LINE_LENGTH:
        return set()
    if line.isalpha() and _own_result(line) == "unplayed":
        return {("", "unplayed")}
    readings = set()
    # 1,500 is a rating that lacks its result, not a win against 500.
    result_may_lead = not system.scale.is_rating(line)
    for gap in _GAP.finditer(line):
        before, after = line[: gap.start()], line[gap.end() :]
        for rating, score in [(before, after), (after, before)] if result_may_lead else [(before, after)]:
            # In 1 850 0 the same gap would have to mean two things.
            twice = (gap[0].strip(" ") or " ") in rating and gap[0] != ", "
            if not twice and system.scale.is_rating(rating) and (result := _own_result(score)):
                readings.add((rating, result))
    return readings


def _own_result(text: str) -> str | None:
    found = scores.outcome(text) if text.isalpha() and text.casefold() != "unrated" else None
    return card.row_result(found) if found and found.reason else scores.own_result(text)


def _one_of_an_event(games: Sequence[WrittenGame], has_colours: bool, context: Context) -> Pasted:
    """Asks which player the user is, and returns their games.

    Without `has_colours`, White is only the first name.
    """
    with_colour = has_colours and any(spec.name == "colour" for spec in context.system.inputs)
    people: dict[str, Entry] = {}
    for game in games:
        for entry in game.entries:
            if not names.is_nobody(entry.name) and not people.setdefault(_who(entry), entry).rating:
                people[_who(entry)] = entry
    namesakes = Counter(entry.name for entry in people.values())
    options = {
        who: f"{entry.name} ({entry.id})" if namesakes[entry.name] > 1 else entry.name
        for who, entry in people.items()
    }
    in_order = dict(sorted(options.items(), key=lambda option: option[1].casefold()))
    you = context.report.ask(WHICH_PLAYER, 0, Message("Which player are you?"), in_order) or context.report.halt()

    rows = []
    for game in games:
        white, black = map(_who, game.entries)
        if you in (white, black):
            as_white = white == you
            opponent = people.get(black if as_white else white)
            colour = {"colour": "white" if as_white else "black"} if with_colour else {}
            rows.append(_row(game, as_white, opponent, context) | colour)
    try:
        _, facts = context.system.scale.read_listed(people[you].rating, Message("Your rating"))
    except InputError:
        facts = {}
    player = {"rating": rating_text(people[you].rating, context.system)} if people[you].rating else {}
    return Pasted(rows, player | {name: exact(value) for name, value in facts.items()}, people[you].name)


def _row(game: WrittenGame, as_white: bool, opponent: Entry | None, context: Context) -> GameTexts:
    if opponent is None:
        return {"opponent": "", "result": "unplayed"}
    own, other = game.sides if as_white else game.sides[::-1]
    not_played = "pending" if game.not_rated == scores.PENDING.reason else "unplayed"
    return {
        "opponent": rating_text(opponent.rating, context.system),
        "result": not_played if game.not_rated else own.result_against(other),
        # The game's facts are Black's.
        **{name: exact(-value if as_white else value) for name, value in game.facts.items()},
    }


def _who(entry: Entry) -> str:
    return f"{names.key(entry.name)} {entry.id}".strip()
