"""A whole club: its ladder in each kind of game and season, and who is at the top of each."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from calculator.i18n.messages import COMMA, NOTHING, InputError, Message
from calculator.presenters.ladder import Board, Row, board, since_label
from calculator.sheets import labels
from calculator.sheets.options import CATEGORY, SEASON
from calculator.sheets.rate import rate_again
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import listing
from calculator.sheets.values import names

MAX_TABLES = 40

_TABS = 4
_MAX_IN_A_MENU = 300


class View(NamedTuple):
    """One kind of game in one season. A blank is all of them."""

    category: str = ""
    season: str = ""

    @property
    def label(self) -> str:
        return labels.BY_SIZE.get(self.category, self.category) or self.season


class Honours(NamedTuple):
    """Each kind of game's champion, each past season's winner, and each player's row in each kind of game."""

    champions: Sequence[tuple[View, str]] = ()
    winners: Sequence[tuple[View, str]] = ()
    kinds: Mapping[str, Sequence[tuple[View, Row]]] = {}


class Choice(NamedTuple):
    label: str
    link: str
    is_current: bool


class Menus(NamedTuple):
    """`tabs` are All, the most played kinds of game and the one that is shown. `more` are the other kinds."""

    tabs: Sequence[Choice]
    more: Sequence[Choice]
    seasons: Sequence[Choice]


def view_of(sheet: RatedSheet) -> View:
    return View(sheet.options.get(CATEGORY.name, ""), sheet.options.get(SEASON.name, ""))


def other_views(sheet: RatedSheet) -> tuple[list[View], Message]:
    """Returns the views that go with a ladder's front page, and what is left out past the limit.

    A ladder that is set to one kind of game or one season has none.
    """
    if view_of(sheet) != View():
        return [], NOTHING
    kinds = sheet.reading.categories
    single = [*(View(season=season) for season in sheet.seasons), *map(View, kinds)]
    if len(single) >= MAX_TABLES:
        left_out = listing([view.label for view in single[MAX_TABLES - 1 :]], COMMA)
        said = Message("A file holds {most} tables, so these have none: {views}.", most=MAX_TABLES, views=left_out)
        return single[: MAX_TABLES - 1], said
    both = [View(kind, season) for kind in kinds if sheet.seasons for season in sheet.seasons_of(kind)]
    if len(single) + len(both) < MAX_TABLES:
        return [*single, *both], NOTHING
    said = Message(
        "A file holds {most} tables, so it has none for one kind of game within one season.", most=MAX_TABLES
    )
    return single, said


def boards(sheet: RatedSheet, views: Sequence[View]) -> Iterator[tuple[View, RatedSheet, Board]]:
    """Yields each view, rated as a link to it would be."""
    for view in views:
        chosen = {name: label for name, label in view._asdict().items() if label}
        # The rules may have no answer for a part of the games.
        with suppress(InputError):
            if (own := rate_again(sheet.reading, as_ladder=True, **{**sheet.options, **chosen})).season:
                yield view, own, board(own)


def honours(sheet: RatedSheet, tables: Sequence[tuple[View, Board]]) -> Honours:
    by_kind = [(view, table) for view, table in tables if not view.season]
    past = [(view, table) for view, table in tables if not view.category and view.season in sheet.seasons[1:]]
    kinds = defaultdict(list)
    for view, table in by_kind:
        for row in (row for row in (*table.ranked, *table.provisional, *table.folded) if row.form):
            kinds[row.name].append((view, row))
    champions, winners = (
        [(view, table.champions) for view, table in own if table.ranked] for own in (by_kind, past)
    )
    return Honours(champions, winners, dict(kinds))


def live_honours(sheet: RatedSheet) -> Honours:
    """A live ladder rates only the views that its honours need."""
    views = [view for view in other_views(sheet)[0] if not all(view) and view.season not in sheet.seasons[:1]]
    return honours(sheet, [(view, table) for view, _, table in boards(sheet, views)])


def menus(sheet: RatedSheet, link: Callable[[View], str | None]) -> Menus:
    """`link` gives a view's address, or None if there is no such view."""
    shown = view_of(sheet)

    def choices(name: str, usual: str, offered: Sequence[str]) -> list[Choice]:
        found = []
        for label in ["", *offered[:_MAX_IN_A_MENU]] if offered else ():
            # A kind of game may lack the season that is shown.
            address = link(shown._replace(**{name: label})) or link(View(**{name: label}))
            is_current = names.key(label) == names.key(getattr(shown, name))
            found += [Choice(View(**{name: label}).label or usual, address, is_current)] if address else []
        return found

    kinds = choices(CATEGORY.name, Message("All"), sheet.reading.categories)
    tabs = [choice for at, choice in enumerate(kinds) if at <= _TABS or choice.is_current]
    more = sorted((choice for choice in kinds if choice not in tabs), key=lambda choice: choice.label.casefold())
    return Menus(tabs, more, choices(SEASON.name, since_label(sheet) or Message("All time"), sheet.seasons))
