"""PGN. Only the tags matter, and the result at the end of the moves."""

import re
from collections.abc import Iterator, Mapping, Sequence

from calculator.i18n.messages import Message
from calculator.numbers import grouped
from calculator.sheets.context import Context
from calculator.sheets.files.tabs import Tab
from calculator.sheets.limits import check_games
from calculator.sheets.logs.rank import duel
from calculator.sheets.report import SHOWN_ROWS, Column, Report
from calculator.sheets.values import names, scores
from calculator.sheets.values.dates import certain_date
from calculator.sheets.values.outcomes import Outcomes
from calculator.sheets.written import NOBODY, Entry, Results, WrittenGame

MAX_TAGS = 1_500_000

_STARTS_WITH_TAG = re.compile(r'^[ \t]*+\[[ \t]*+\w++[ \t]++"', re.MULTILINE)
_ESCAPED_LINE = re.compile(r"^%.*", re.MULTILINE)
_COMMENT = r"\{[^{}]*+\}|;[^\n]*+"
_TOKEN = re.compile(
    r'\s*+(?:\[[ \t]*+(?P<name>\w++)[ \t]*+"(?P<value>(?:[^"\\\n]|\\.|"(?![ \t]*+\]))*+)"[ \t]*+\]'
    r"|(?P<broken>\[[^\n]*+)"
    rf"|(?P<moves>(?:{_COMMENT}|[^\[{{;]++)++)"
    r"|(?P<nested>\{[^}]*+\}?)|\Z)"
)
_NO_MOVES = re.compile(rf"(?:{_COMMENT}|\s)*+")
_OTHER_GAME = re.compile(
    r"^[^\n;,\t]*+[,\t][^\n,\t]*+[,\t]|^[^\W\d]{2}[^\n\d.;]*+(?:1-0|0-1|1/2-1/2|½-½) +[^\W\d]", re.MULTILINE
)
_ESCAPE = re.compile(r'\\(["\\])')
_WHEN = (("utcdate", "date"), ("utctime",), ("round",))
_DIGITS = re.compile(r"\d{1,9}")
_RESULTS = ("1-0", "0-1", "1/2-1/2")
_AFTER_THE_MOVES = "result after the moves"  # kept among the tags, whose names have no spaces
_UNKNOWN = ("", "0", "?", "-")
_SHOWN = {"white": Message("White"), "black": Message("Black"), "result": Message("Result")}


def fits(top: str) -> bool:
    return bool(_STARTS_WITH_TAG.search(top))


def read(tab: Tab, context: Context) -> Results:
    """Returns the games in the order played, with only each player's earliest rating."""
    report = context.report
    report.layout = Message("PGN, of which only the players, ratings, dates and results are used")
    outcomes = Outcomes((), report)
    dated = []
    first_games: list[Mapping[str, str]] = []
    when: Sequence[Sequence[int]] = [[] for _ in _WHEN]
    for line, tags in _games(_ESCAPED_LINE.sub("", "\n".join(tab.lines())), tab.offset, report):
        if missing := [tag for tag in ("White", "Black", "Result") if tag.lower() not in tags]:
            report.add(line, Message("This game has no {tag} tag. Add it", tag=missing[0]))
            continue
        # A game that lacks a date, time or round stays with the one before it.
        when = [_numbers(tags, choices) or earlier for choices, earlier in zip(_WHEN, when, strict=True)]
        dated.append((when, _pairing(line, _with_one_result(line, tags, report), outcomes)))
        if len(first_games) < SHOWN_ROWS:
            first_games.append(tags)
        check_games(len(dated))
    report.columns = [Column("", [tags[tag] for tags in first_games], _SHOWN, tag) for tag in _SHOWN]
    dated.sort(key=lambda game: game[0])
    return Results(list(_with_first_ratings([game for _, game in dated])), exported=True)


def _with_one_result(line: int, tags: Mapping[str, str], report: Report) -> Mapping[str, str]:
    """Asks which is right, where the moves end in another result than the tag gives."""
    tagged, played = tags["result"], tags.get(_AFTER_THE_MOVES)
    if played in (None, tagged) or tagged not in _RESULTS:
        return tags
    question = Message(
        "The Result tag says {tagged}, but the moves end in {played}. Which is right?",
        tagged=tagged,
        played=played or "",
    )
    topic = f"tag {tagged} {tags['white']} {tags['black']} {tags.get('date')} {tags.get('round')}"
    answer = report.ask(topic, line, question, {result: result for result in (tagged, played or "")})
    return {**tags, "result": answer or "*"}


def _pairing(line: int, tags: Mapping[str, str], outcomes: Outcomes) -> WrittenGame:
    white, black = _entry(tags, "white"), _entry(tags, "black")
    outcome: scores.Outcome | None
    if NOBODY in (white, black):
        outcome = scores.BYE
    elif tags.get("termination", "").casefold() == "unplayed" or tags["result"] == "0-0":
        outcome = scores.FORFEIT
    else:
        outcome = scores.PENDING if tags["result"] in ("", "?") else outcomes.read(tags["result"], line, "white")
    date = certain_date(tags.get("utcdate") or tags.get("date", ""))
    return duel(line, (white,), (black,), outcome, date.isoformat() if date else "")


def _entry(tags: Mapping[str, str], colour: str) -> Entry:
    name = _ESCAPE.sub(r"\1", tags[colour]) if "\\" in tags[colour] else tags[colour]
    if not name or names.is_nobody(name):
        return NOBODY
    rating, fide_id = tags.get(f"{colour}elo", ""), tags.get(f"{colour}fideid", "")
    return Entry(name, "" if rating in _UNKNOWN else rating, "" if fide_id in _UNKNOWN else fide_id)


def _with_first_ratings(games: Sequence[WrittenGame]) -> Iterator[WrittenGame]:
    """Yields the games with only each player's first rating, since an online rating moves from game to game."""
    ids_rated: dict[str, set[str]] = {}

    def first_only(entry: Entry) -> Entry:
        if not entry.rating:
            return entry
        ids = ids_rated.setdefault(names.key(entry.name), set())
        seen = entry.id in ids or ids == {""} or (bool(ids) and not entry.id)
        ids.add(entry.id)
        return entry._replace(rating="") if seen else entry

    for game in games:
        game.sides = tuple(side._replace(players=tuple(map(first_only, side.players))) for side in game.sides)
        yield game


def _holds_other_games(moves: str) -> bool:
    """Returns whether a table or typed games stand where moves should.

    Moves hold one result, and no list with commas.
    """
    text = re.sub(_COMMENT, "", moves) if "{" in moves else moves
    return bool(_OTHER_GAME.search(text))


def _numbers(tags: Mapping[str, str], choices: Sequence[str]) -> list[int]:
    for tag in choices:
        if digits := _DIGITS.findall(tags.get(tag, "")[:40]):
            return [int(number) for number in digits]
    return []


def _problem_in(token: re.Match[str], has_moves: bool) -> Message | None:
    if has_moves and _holds_other_games(token["moves"]):
        return Message("Other results stand among these PGN games. Rate them by themselves, or write them as PGN")
    if token.lastgroup == "broken":
        return Message('This tag is not complete. Write it like [White "Ann Lee"]')
    # A comment left open would run to the end of a later one, and hide the games between.
    if token.lastgroup == "nested" and (not token[0].endswith("}") or fits(token[0])):
        return Message("A comment opens here and is not closed. Add its closing brace")
    return None


def _games(text: str, offset: int, report: Report) -> Iterator[tuple[int, dict[str, str]]]:
    """Yields each game's first line and its tags. Moves, or a tag met again, end a game."""
    tags: dict[str, str] = {}
    line, counted, first = offset + 1, 0, 0

    def line_at(position: int) -> int:
        nonlocal line, counted
        line += text.count("\n", counted, position)
        counted = position
        return line

    for seen, token in enumerate(_TOKEN.finditer(text)):
        if seen == MAX_TAGS:
            report.stop(0, Message("The file has more than {most} tags. Rate it in parts", most=grouped(MAX_TAGS)))
        kind = token.lastgroup
        name = token["name"].lower() if kind == "value" else ""
        has_moves = kind == "moves" and not _NO_MOVES.fullmatch(token["moves"])
        if tags and has_moves and (ending := token["moves"].rstrip()).endswith(_RESULTS):
            tags[_AFTER_THE_MOVES] = next(filter(ending.endswith, _RESULTS))
        if tags and (name in tags or has_moves):
            yield first, tags
            tags = {}
        if kind and (problem := _problem_in(token, has_moves)):
            report.add(line_at(token.start(kind)), problem)
        if name:
            if not tags:
                first = line_at(token.start("name"))
            tags[name] = token["value"].strip()
    if tags:
        yield first, tags
