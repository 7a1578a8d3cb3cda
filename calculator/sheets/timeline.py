"""Puts games in the order in which their dates say that they were played."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date, time, timedelta
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import Report
from calculator.sheets.values.dates import ORDERS, YEAR_FIRST, Moment, has_a_short_year, in_either_order, moment_of
from calculator.sheets.written import WrittenGame

BAD_DATES = "bad dates"  # the topic of a question

# A sheet that runs newest first may step the other way once in so many days.
_DAYS_TO_A_SLIP = 6


class Timeline(NamedTuple):
    """The games' `numbers` in the order played, and their `days` by number. A number is a place in the text.

    `order` is that of day and month, where the dates show it. `refused` are the texts that are no dates,
    and among them those `left_open` could have the day or the month first.
    """

    numbers: Sequence[int]
    days: Sequence[date | None]
    order: str = ""
    refused: Collection[str] = ()
    left_open: Collection[str] = ()


def timelines(
    tabs: Sequence[Sequence[WrittenGame]], order: str, dates_matter: bool, report: Report
) -> list[Timeline]:
    """Returns one for each order of day and month that the dates allow.

    Unless dates matter, a bad one is a blank.
    """
    games = list(chain(*tabs))
    texts = {game.date for game in games} - {""}
    orders = [order] if order else _likely_orders(texts)
    if not order and dates_matter and _has_its_year_first(texts, orders, report):
        orders = [YEAR_FIRST]
    if report.policy.leaves_out_bad_rows and len(orders) > 1 and (left_open := _few_open_dates(games, texts)):
        sure = _timeline(tabs, texts - left_open, "")
        found = [sure._replace(refused={*sure.refused, *left_open}, left_open=left_open)]
    else:
        found = [_timeline(tabs, texts, one) for one in orders]
    if not (dates_matter and texts):
        return found
    if not found[0].days[0]:
        return [_as_listed(found[0], games, report)]
    if any(not own[0].date for own in tabs if own):
        report.notes.append(Message("Games above the first date are taken as played on that date."))
    return [_with_bad_dates_settled(one, games, report) for one in found]


def _has_its_year_first(texts: set[str], orders: Sequence[str], report: Report) -> bool:
    """Asks about dates such as 26-03-04, where that reading puts the games much closer together than the others."""
    short = list(filter(has_a_short_year, texts))

    def span(order: str) -> timedelta:
        days = [moment.day for text in short if (moment := moment_of(text, order))]
        return max(days) - min(days) if len(days) == len(short) else timedelta.max

    if len(short) < 2 or any(span(YEAR_FIRST) >= span(order) for order in orders):
        return False
    question = Message("Does the year come first in dates such as {date}?", date=quoted(min(short)))
    options = {"yes": Message("Yes: year, month, day"), "no": Message("No: the year comes last")}
    return report.ask("year first", 0, question, options, usual="no") != "no"


def _as_listed(timeline: Timeline, games: Sequence[WrittenGame], report: Report) -> Timeline:
    """Asks which way the games run, where none of their dates can be read."""
    dated = [game.date for game in games if game.date]
    question = Message(
        "Dates such as {date} have no year, or cannot be read. In which order were the games played?",
        date=quoted(dated[0]),
    )
    options = {"down": Message("The oldest is at the top"), "up": Message("The newest is at the top")}
    is_reversed = len(set(dated)) > 1 and report.ask("unread dates", 0, question, options, usual="down") == "up"
    return timeline._replace(numbers=range(len(games))[::-1]) if is_reversed else timeline


def _with_bad_dates_settled(timeline: Timeline, games: Sequence[WrittenGame], report: Report) -> Timeline:
    """Asks once about all the texts that are no dates. Those that stay `refused` leave their games out."""
    first = next((game for game in games if game.date in timeline.refused), None) if timeline.refused else None
    if first is None:
        return timeline
    question = Message(
        "{text} is not a full date. Write it like 2026-03-04, or choose what to do with such games",
        text=quoted(first.date),
    )
    options = {"above": Message("Use the date above"), "skip": Message("Leave these games out")}
    answer = report.ask(BAD_DATES, first.line, question, options)
    return timeline._replace(refused=timeline.left_open) if answer == "above" else timeline


def _few_open_dates(games: Sequence[WrittenGame], texts: set[str]) -> set[str]:
    """Returns the dates that could be read either way, if they are too few to hold up a whole live ladder."""
    left_open = {text for text in texts if moment_of(text, "dmy") != moment_of(text, "mdy")}
    in_doubt = sum(game.date in left_open for game in games)
    return left_open if 2 * in_doubt <= len(games) else set()


def _likely_orders(texts: set[str]) -> list[str]:
    """Returns the orders of day and month that fit the most dates, or a blank if the order makes no difference."""
    open_texts = list(filter(in_either_order, texts))
    votes = Counter({order: sum(moment_of(text, order) is not None for text in open_texts) for order in ORDERS})
    most = max(votes.values())
    if not most or all(moment_of(text, "dmy") == moment_of(text, "mdy") for text in open_texts):
        return [""]
    return [order for order in ORDERS if votes[order] == most]


def _timeline(tabs: Sequence[Sequence[WrittenGame]], texts: set[str], order: str) -> Timeline:
    by_text = {text: moment for text in texts if (moment := moment_of(text, order))}
    if not by_text:
        listed = list(chain.from_iterable(_in_turn(games, start, False) for games, start in _with_starts(tabs)))
        return Timeline(listed, [None] * len(listed))
    moments = [next(iter(by_text.values()))] * sum(map(len, tabs))
    listed = []
    # A tab with no dates comes before all the others.
    for games, start in sorted(_with_starts(tabs), key=lambda tab: any(game.date for game in tab[0])):
        own = _filled_down(games, by_text)
        listed += _in_turn(games, start, _is_newest_first([moment.day for moment in own]))
        moments[start : start + len(own)] = own
    days = [moment.day for moment in moments]
    is_timed = any(moment.time for moment in by_text.values())
    keys = _with_times(moments, listed) if is_timed else days
    return Timeline(sorted(listed, key=keys.__getitem__), days, order, texts - by_text.keys())


def _with_starts(tabs: Sequence[Sequence[WrittenGame]]) -> list[tuple[Sequence[WrittenGame], int]]:
    return list(zip(tabs, accumulate(map(len, tabs), initial=0), strict=False))


def _in_turn(games: Sequence[WrittenGame], start: int, is_newest_first: bool) -> Sequence[int]:
    """Returns a tab's games in the order that holds within a day: by the club's own numbers, if each has one."""
    numbers = range(start, start + len(games))
    if games and games[0].number is not None and len({game.number for game in games} - {None}) == len(games):
        return sorted(numbers, key=lambda number: games[number - start].number or 0)
    return numbers[::-1] if is_newest_first else numbers


def _is_newest_first(days: Sequence[date]) -> bool:
    """Returns whether the days run backwards. One row that is mistyped or added at the end does not change that."""
    steps = [later < earlier for earlier, later in pairwise(day for day, _ in groupby(days))]
    return bool(steps) and steps.count(False) <= len(steps) // _DAYS_TO_A_SLIP


def _filled_down(games: Sequence[WrittenGame], by_text: Mapping[str, Moment]) -> list[Moment]:
    """Returns each game's date, which for a blank is the one above. A tab with no dates has the earliest."""
    dated = (by_text[game.date] for game in games if game.date in by_text)
    above = next(dated, None) or Moment(min(moment.day for moment in by_text.values()), None)
    return [above := by_text.get(game.date, above) for game in games]


def _with_times(moments: Sequence[Moment], listed: Sequence[int]) -> list[tuple[date, time]]:
    """Returns each game's day and time. A game with no time stays behind the one before it on that day."""
    keys = [(moment.day, time.min) for moment in moments]
    latest: dict[date, time] = {}
    for number in listed:
        day, clock = moments[number]
        latest[day] = latest.get(day, time.min) if clock is None else clock
        keys[number] = day, latest[day]
    return keys
