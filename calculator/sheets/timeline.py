"""Puts games in the order in which their dates say that they were played."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, datetime
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import Report
from calculator.sheets.values.dates import ORDERS, in_either_order, moment_of
from calculator.sheets.written import Order, Pairing


class Dating(NamedTuple):
    """`order` is that of day and month, if the user gave it. Where dates do not `matter`, a bad one is a blank."""

    order: str = ""
    until: date | None = None
    matter: bool = False
    in_periods: bool = False


class Timeline(NamedTuple):
    """A game's number is its place in the text. `days` go by number, and are empty if nothing is dated.

    `refused` are the texts that are no dates.
    """

    numbers: Sequence[int]
    days: Sequence[date] = ()
    refused: Collection[str] = ()

    def until(self, last: date | None) -> "Timeline":
        if last is None or not self.days:
            return self
        return self._replace(numbers=[number for number in self.numbers if self.days[number] <= last])


def timelines(games: Sequence[Pairing | Order], dating: Dating, report: Report) -> dict[str, Timeline]:
    """One for each order of day and month that the dates allow. Where it makes no difference, its key is blank."""
    texts = {game.date for game in games} - {""}
    orders = [dating.order] if dating.order else _likely_orders(texts)
    found = {order: _timeline(games, order, dating.matter and order == orders[0], report) for order in orders}
    if games and not games[0].date and found[orders[0]].days and dating.matter:
        report.notes.append(Message("Games above the first date are taken as played on that date."))
    return found


def _likely_orders(texts: set[str]) -> list[str]:
    """A date such as 17/03/2026 speaks for the whole column."""
    open_texts = list(filter(in_either_order, texts))
    votes = Counter({order: sum(moment_of(text, order) is not None for text in open_texts) for order in ORDERS})
    most = max(votes.values())
    if not most:
        return [""]
    likely = [order for order in ORDERS if votes[order] == most]
    alike = all(moment_of(text, "dmy") == moment_of(text, "mdy") for text in open_texts)
    return [""] if alike else likely


def _timeline(games: Sequence[Pairing | Order], order: str, strict: bool, report: Report) -> Timeline:
    read = cache(lambda text: moment_of(text, order))
    above = next(filter(None, (read(game.date) for game in games)), None)
    if above is None:
        return Timeline(range(len(games)))
    moments = []
    refused = set()
    for game in games:
        if game.date and not read(game.date) and strict and game.date not in refused:
            refused.add(game.date)
            report.add(
                game.line, Message("{text} is not a full date. Write it like 2026-03-04", text=quoted(game.date))
            )
        above = read(game.date) or above
        moments.append(above)
    days = [moment.day for moment in moments]

    listed = range(len(games))
    newest_first = days[0] > days[-1] and all(one >= other for one, other in pairwise(days))
    when: dict[int, datetime] = {}
    latest: dict[date, datetime] = {}
    for number in reversed(listed) if newest_first else listed:
        day, time = moments[number]
        # A game with no time stays behind the one before it on that day.
        untimed = latest.get(day, datetime.combine(day, datetime.min.time()))
        when[number] = latest[day] = untimed if time is None else datetime.combine(day, time)
    return Timeline(sorted(when, key=when.__getitem__), days, refused)
