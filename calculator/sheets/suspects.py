"""Games that can be read but may not be meant: a total as a player, a mistyped year, or rows pasted twice."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import LEAVE_OUT, Report
from calculator.sheets.timeline import Timeline
from calculator.sheets.values import names, scores
from calculator.sheets.written import Entry, WrittenGame

_NO_PLAYER = Message("It has something other than a player’s name")
_ODD_DATE = Message("The date is in the future, or far from all the others")
_TWICE = Message("It is in the sheet twice")
_IN_THE_FILE = Message("The ratings file includes it already")

_MIN_RUN = 3
_MIN_RUN_TO_ASK = 5
_YEAR = timedelta(366)


class SetAside(NamedTuple):
    """A game that does not count. It is `in_doubt` while its question has no answer."""

    number: int
    reason: Message
    in_doubt: bool


def with_no_player(games: Sequence[WrittenGame], listed: Collection[str], report: Report) -> Iterator[SetAside]:
    """Yields the games that have a spreadsheet's error, a total, a lone number or the word Draw for a name."""
    entries = entries_in(games)
    unlettered = (entry for entry in entries if not entry.name[:1].isalpha())
    figures = {entry for entry in unlettered if scores.points(entry.name) is not None}
    odd = set(filter(_is_no_name, entries)) | (figures if 3 * len(figures) < len(entries) else set())
    odd = {entry for entry in odd if not entry.id and names.key(entry.name) not in listed}
    for number, game in enumerate(games if odd else ()):
        if entry := next((entry for entry in game.entries if entry in odd), None):
            question = Message("{name} does not look like a player. Is it one?", name=quoted(entry.name))
            options = {"skip": Message("No: leave out the lines that have it"), "player": Message("Yes")}
            if (answer := report.ask(f"player {entry.name}", game.line, question, options)) != "player":
                yield SetAside(number, _NO_PLAYER, answer is None)


def _is_no_name(entry: Entry) -> bool:
    name = entry.name
    is_a_draw = name.casefold() in ("draw", "tie", "remis", "unentschieden", "nulle", "égalité", "tablas", "empate")
    return is_a_draw or names.is_an_error(name) or names.is_a_sum(name)


def entries_in(games: Sequence[WrittenGame]) -> set[Entry]:
    return {entry for players in {side.players for game in games for side in game.sides} for entry in players}


def with_odd_dates(games: Sequence[WrittenGame], timeline: Timeline, report: Report) -> Iterator[SetAside]:
    """Yields the played games that are dated after tomorrow, or are over a year from all the others."""
    played = Counter(day for game, day in zip(games, timeline.days, strict=True) if day and not game.not_rated)
    tomorrow = date.today() + timedelta(1)
    days = sorted(day for day in played if day <= tomorrow)
    gaps = [timedelta.max, *(later - earlier for earlier, later in pairwise(days)), timedelta.max]
    lone = {
        day for day, around in zip(days, pairwise(gaps), strict=False) if played[day] == 1 and min(around) > _YEAR
    }
    # In a list of yearly finals, every game is far from the others.
    odd = {day for day in played if day > tomorrow} | (lone if 3 * len(lone) < played.total() else set())
    for number, day in enumerate(timeline.days if odd else ()):
        if day and day in odd and not games[number].not_rated:
            text = quoted(games[number].date or day.isoformat())
            if day > tomorrow:
                topic, question = (
                    "future",
                    Message("The date {date} is in the future. Should such games count?", date=text),
                )
            else:
                topic = f"date {day}"
                question = Message("The date {date} is over a year from every other game. Is it right?", date=text)
            answer = report.ask(topic, games[number].line, question, {"keep": Message("Yes"), "skip": LEAVE_OUT})
            if answer != "keep":
                yield SetAside(number, _ODD_DATE, answer is None)


def in_the_ratings_file(
    games: Sequence[WrittenGame], timeline: Timeline, last: date, report: Report
) -> Iterator[SetAside]:
    """Yields the games that are no later than the `last` one that the players' ratings include."""
    earlier = [number for number, day in enumerate(timeline.days) if day and day <= last]
    if not earlier:
        return
    question = Message(
        "The ratings file includes the games up to {last}, and {games} of these are no later. Are they new?",
        last=last.isoformat(),
        games=len(earlier),
    )
    options = {"skip": Message("No: rate only the later games"), "keep": Message("Yes: rate them all")}
    if (answer := report.ask(f"included {last}", games[earlier[0]].line, question, options)) != "keep":
        yield from (SetAside(number, _IN_THE_FILE, answer is None) for number in earlier)


def from_both_sides(games: Sequence[WrittenGame], report: Report) -> Iterator[SetAside]:
    """Yields the second telling of each game, where every row has its mirror.

    Rematches look the same, so it asks.
    """
    if len(games) < 4 or len(games) % 2 or not any(game.sides == games[0].sides[::-1] for game in games):
        return
    waiting = defaultdict[object, list[int]](list)
    mirrors = []
    for number, game in enumerate(games):
        if first := waiting[game.date, game.sides[::-1]]:
            first.pop()
            mirrors.append(number)
        else:
            waiting[game.date, game.sides].append(number)
    # A live sheet that was once answered keeps to the answer, even while a game has only one of its rows.
    if 2 * len(mirrors) < len(games) and not report.is_answered("mirrors"):
        return
    question = Message("Every game seems to be here twice, once from each player’s side. Is that so?")
    options = {"once": Message("Yes: count each game once"), "twice": Message("No: every row is a game")}
    if report.ask("mirrors", 0, question, options, usual="twice") == "once":
        yield from (SetAside(number, _TWICE, False) for number in mirrors)


def pasted_twice(games: Sequence[WrittenGame], report: Report) -> Iterator[SetAside]:
    """Yields the second copy of a block of dated rows. A short or undated block is only pointed out."""
    is_noted = False
    for first, again, length in _repeated_runs(games):
        rows = [games[at].line for at in (again, again + length - 1, first, first + length - 1)]
        places = dict(
            zip(
                ("again", "again_end", "first", "first_end"),
                (report.place_of(line).row for line in rows),
                strict=True,
            )
        )
        block = games[again : again + length]
        if len({game.sides for game in block}) >= _MIN_RUN_TO_ASK and all(game.date for game in block):
            question = Message(
                "Lines {again} to {again_end} repeat lines {first} to {first_end}. Were they pasted twice?",
                **places,
            )
            options = {"once": Message("Yes: count them once"), "twice": Message("No: they are different games")}
            answer = report.ask(f"twice {block[0].date} {block[0].names}", block[0].line, question, options)
            if answer != "twice":
                yield from (SetAside(number, _TWICE, answer is None) for number in range(again, again + length))
        elif not is_noted:
            is_noted = True
            note = Message(
                "Lines {again} to {again_end} repeat lines {first} to {first_end}. "
                "Both are counted, so delete one if it was pasted twice.",
                **places,
            )
            report.notes.append(note)


def _repeated_runs(games: Sequence[WrittenGame]) -> Iterator[tuple[int, int, int]]:
    """Yields where each run of different rows first stands, where it stands again, and its length."""
    # Hashes take a fraction of the memory, and a chance match could only cause a needless question.
    rows = [hash((game.date, game.sides, game.not_rated)) for game in games]
    runs = list(map(hash, zip(*(rows[offset:] for offset in range(_MIN_RUN)), strict=False)))
    first_at: dict[int, int] = {}
    end = 0
    for again, run in enumerate(runs if len(set(runs)) < len(runs) else ()):
        first = first_at.setdefault(run, again)
        if again < max(end, first + _MIN_RUN) or len(set(rows[again : again + _MIN_RUN])) < _MIN_RUN:
            continue
        # A crosstable has several games on one line, and may rightly hold the same ones twice.
        if games[first + _MIN_RUN - 1].line < games[again].line:
            length = _MIN_RUN
            while first + length < again < len(rows) - length and rows[first + length] == rows[again + length]:
                length += 1
            end = again + length
            yield first, again, length
