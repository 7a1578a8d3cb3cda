"""Results from PGN. Only the tags matter."""

import re
from collections.abc import Iterator

from calculator.formats import names
from calculator.formats.rows import MOST_GAMES, TOO_MANY_GAMES, Row
from calculator.formats.text import Report
from calculator.numbers import grouped

MOST_TAGS = 1_500_000

_STARTS_WITH_TAG = re.compile(r'^[ \t]*+\[[ \t]*+\w++[ \t]++"', re.MULTILINE)
_COMMENT = r"\{[^{}]*+\}|;[^\n]*+|\n%[^\n]*+"
_TOKEN = re.compile(
    r'\s*+(?:\[[ \t]*+(?P<name>\w++)[ \t]*+"(?P<value>(?:[^"\\\n]|\\.|"(?![ \t]*+\]))*+)"[ \t]*+\]'
    r"|(?P<broken>\[[^\n]*+)"
    rf"|(?P<moves>(?:{_COMMENT}|[^\[{{;\n]++|\n)++)"
    r"|(?P<nested>\{[^}]*+\}?)|\Z)"
)
_NO_MOVES = re.compile(rf"(?:{_COMMENT}|\s)*+")
_WANTED = frozenset(("white", "black", "result", "whiteelo", "blackelo"))
_WHEN = (("utcdate", "date"), ("utctime",), ("round",))
_DIGITS = re.compile(r"\d{1,9}")


def is_pgn(text: str) -> bool:
    return "[" in text and bool(_STARTS_WITH_TAG.search(text))


def read_pgn(text: str, report: Report) -> list[Row]:
    """The games in the order played, with only each player's earliest rating."""
    dated = []
    when: list[list[int]] = [[] for _ in _WHEN]
    for line, tags in _games(text, report):
        if missing := [tag for tag in ("White", "Black", "Result") if tags.get(tag.lower(), "?") in ("", "?")]:
            report.add(line, f"This game has no {missing[0]} tag, or an empty one. Fill it in")
            continue
        # A game that lacks a date, time or round stays with the one before it.
        when = [_numbers(tags, choices) or earlier for choices, earlier in zip(_WHEN, when, strict=True)]
        elos = (tags.get(tag, "") for tag in ("whiteelo", "blackelo"))
        white_elo, black_elo = ("" if elo in ("0", "?", "-") else elo for elo in elos)
        dated.append((when, Row(line, tags["white"], tags["black"], tags["result"], white_elo, black_elo)))
        if len(dated) > MOST_GAMES:
            report.stop(0, TOO_MANY_GAMES)
    dated.sort(key=lambda game: game[0])
    rated: set[str] = set()

    def if_first(name: str, rating: str) -> str:
        if not rating or (key := names.key(name)) in rated:
            return ""
        rated.add(key)
        return rating

    return [
        Row(line, white, black, result, if_first(white, white_elo), if_first(black, black_elo))
        for _, (line, white, black, result, white_elo, black_elo, _) in dated
    ]


def _numbers(tags: dict[str, str], choices: tuple[str, ...]) -> list[int]:
    for tag in choices:
        if digits := _DIGITS.findall(tags.get(tag, "")[:40]):
            return [int(number) for number in digits]
    return []


def _games(text: str, report: Report) -> Iterator[tuple[int, dict[str, str]]]:
    """Each game's first line and its tags. Moves, or a tag met again, end a game."""
    tags: dict[str, str] = {}
    line, counted, first = 1, 0, 0

    def line_at(position: int) -> int:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, position), position
        return line

    for seen, token in enumerate(_TOKEN.finditer(text)):
        if seen == MOST_TAGS:
            report.stop(0, f"The file has more than {grouped(MOST_TAGS)} tags. Rate it in parts")
        kind = token.lastgroup
        name = token["name"].lower() if kind == "value" else ""
        if tags and (name in tags or (kind == "moves" and not _NO_MOVES.fullmatch(token["moves"]))):
            yield first, tags
            tags = {}
        if name:
            if not tags:
                first = line_at(token.start("name"))
            value = token["value"].strip()
            tags[name] = re.sub(r'\\(["\\])', r"\1", value) if name in _WANTED and "\\" in value else value
        elif kind == "broken":
            report.add(line_at(token.start(kind)), 'This tag is not complete. Write it like [White "Ann Lee"]')
        # A comment left open would run to the end of a later one, and hide the games between.
        elif kind == "nested" and (not token[0].endswith("}") or is_pgn(token[0])):
            report.add(line_at(token.start(kind)), "A comment opens here with { and is not closed. Add its }")
    if tags:
        yield first, tags
