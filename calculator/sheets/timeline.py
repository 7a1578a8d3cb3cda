"""Puts games in the order in which their dates say that they were played."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date, time
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import Report
from calculator.sheets.values.dates import ORDERS, Moment, in_either_order, moment_of
from calculator.sheets.written import WrittenGame

_USUAL = 0.7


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
    if report.live and len(orders) > 1 and (left_open := _few_open_dates(games, texts)):
        sure = _timeline(tabs, texts - left_open, "")
        found = [sure._replace(refused={*sure.refused, *left_open}, left_open=left_open)]
    else:
        found = [_timeline(tabs, texts, one) for one in orders]
    if dates_matter and games and found[0].days[0]:
        first_lines = {game.date: game.line for game in reversed(games)} if found[0].refused else {}
        for text in sorted(found[0].refused, key=first_lines.__getitem__):
            problem = Message("{text} is not a full date. Write it like 2026-03-04", text=quoted(text))
            report.add(first_lines[text], problem)
        if any(not own[0].date for own in tabs if own):
            report.notes.append(Message("Games above the first date are taken as played on that date."))
    return found


def _few_open_dates(games: Sequence[WrittenGame], texts: set[str]) -> set[str]:
    """Returns the dates that could be read either way, if they are too few to hold up a whole live ladder."""
    left_open = {text for text in texts if moment_of(text, "dmy") != moment_of(text, "mdy")}
    in_doubt = sum(game.date in left_open for game in games)
    return left_open if 2 * in_doubt <= len(games) else set()


def _likely_orders(texts: set[str]) -> list[str]:
    """A date such as 17/03/2026 speaks for the whole column. Where the order makes no difference, it is blank."""
    open_texts = list(filter(in_either_order, texts))
    votes = Counter({order: sum(moment_of(text, order) is not None for text in open_texts) for order in ORDERS})
    most = max(votes.values())
    if not most or all(moment_of(text, "dmy") == moment_of(text, "mdy") for text in open_texts):
        return [""]
    return [order for order in ORDERS if votes[order] == most]


def _timeline(tabs: Sequence[Sequence[WrittenGame]], texts: set[str], order: str) -> Timeline:
    by_text = {text: moment for text in texts if (moment := moment_of(text, order))}
    if not by_text:
        count = sum(map(len, tabs))
        return Timeline(range(count), [None] * count)
    moments: list[Moment] = []
    listed: list[int] = []
    for games in tabs:
        own = _filled_down(games, by_text)
        numbers = range(len(moments), len(moments) + len(own))
        listed += reversed(numbers) if _is_newest_first([moment.day for moment in own]) else numbers
        moments += own
    days = [moment.day for moment in moments]
    is_timed = any(moment.time for moment in by_text.values())
    keys = _with_times(moments, listed) if is_timed else days
    return Timeline(sorted(listed, key=keys.__getitem__), days, order, texts - by_text.keys())


def _is_newest_first(days: Sequence[date]) -> bool:
    """One row that was added at the end, or mistyped, does not turn a whole sheet's days round."""
    steps = [later < earlier for earlier, later in pairwise(day for day, _ in groupby(days))]
    return bool(steps) and (all(steps) or sum(steps) >= _USUAL * len(steps) > 2)


def _filled_down(games: Sequence[WrittenGame], by_text: Mapping[str, Moment]) -> list[Moment]:
    """A game with no date has that of the one above it. A tab with no dates comes before all the others."""
    dated = (by_text[game.date] for game in games if game.date in by_text)
    above = next(dated, None) or Moment(min(moment.day for moment in by_text.values()), None)
    return [above := by_text.get(game.date, above) for game in games]


def _with_times(moments: Sequence[Moment], listed: Sequence[int]) -> list[tuple[date, time]]:
    """A game with no time stays behind the one before it on that day."""
    keys = [(moment.day, time.min) for moment in moments]
    latest: dict[date, time] = {}
    for number in listed:
        day, clock = moments[number]
        latest[day] = latest.get(day, time.min) if clock is None else clock
        keys[number] = day, latest[day]
    return keys
