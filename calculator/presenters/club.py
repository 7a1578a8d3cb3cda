"""A whole club: its ladder in each kind of game and season, and who is at the top of each."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from calculator.club.ladder import Ladder
from calculator.i18n.messages import COMMA, NOTHING, InputError, Message
from calculator.presenters.games_played import side_name
from calculator.presenters.ladder import rank_of, since_label, whole
from calculator.sheets import labels
from calculator.sheets.options import CATEGORY, SEASON
from calculator.sheets.rate import in_season, rate_again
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


class InKind(NamedTuple):
    """Where one player stands in one kind of game."""

    view: View
    rank: str
    rating: str


class Honours(NamedTuple):
    """Each kind of game's champion, each past season's winner, and where each player stands in each kind."""

    champions: Sequence[tuple[View, str]] = ()
    winners: Sequence[tuple[View, str]] = ()
    kinds: Mapping[str, Sequence[InKind]] = {}


class MenuItem(NamedTuple):
    label: str
    link: str
    is_current: bool


class Menus(NamedTuple):
    """A ladder's menus. `tabs` are All, the most played kinds of game and the one shown. `more` are the others."""

    tabs: Sequence[MenuItem]
    more: Sequence[MenuItem]
    seasons: Sequence[MenuItem]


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


def rated_views(sheet: RatedSheet, views: Sequence[View]) -> dict[View, RatedSheet]:
    """Returns each view, rated as a link to it would be."""

    @cache
    def of_kind(kind: str) -> RatedSheet:
        return rate_again(sheet.reading, as_ladder=True, **sheet.options, category=kind) if kind else sheet

    rated = {}
    for view in views:
        # The rules may have no answer for a part of the games.
        with suppress(InputError):
            own = of_kind(view.category)
            rated[view] = in_season(own, view.season) if own.season and view.season else own
    return {view: own for view, own in rated.items() if own.season}


def honours(sheet: RatedSheet, views: Mapping[View, RatedSheet]) -> Honours:
    by_kind = [view for view in views if not view.season]
    past = [view for view in views if not view.category and view.season in sheet.seasons[1:]]
    kinds = defaultdict(list)
    for view in by_kind:
        for career in (career for career in views[view].ladder.standings if career.counted):
            kinds[career.name].append(InKind(view, rank_of(career), whole(career.rating)))

    def leaders(among: Sequence[View]) -> list[tuple[View, str]]:
        named = ((view, _leaders(views[view].ladder)) for view in among)
        return [(view, who) for view, who in named if who]

    return Honours(leaders(by_kind), leaders(past), dict(kinds))


def _leaders(ladder: Ladder) -> str:
    return side_name(ladder.season.event, tuple(one.position for one in ladder.standings if one.rank == 1))


def live_honours(sheet: RatedSheet) -> Honours:
    """Returns a live ladder's honours, for which only some of the views need to be rated."""
    views = [view for view in other_views(sheet)[0] if not all(view) and view.season not in sheet.seasons[:1]]
    return honours(sheet, rated_views(sheet, views))


def menus(sheet: RatedSheet, shown: View, link: Callable[[View], str | None]) -> Menus:
    """Returns the menus above one view. `link` gives a view's address, or None if there is no such view."""

    def choices(name: str, usual: str, offered: Sequence[str]) -> list[MenuItem]:
        found, current = [], names.key(getattr(shown, name))
        for label in ["", *offered[:_MAX_IN_A_MENU]] if offered else ():
            # A kind of game may lack the season that is shown.
            address = link(shown._replace(**{name: label})) or link(View(**{name: label}))
            is_current = names.key(label) == current
            found += [MenuItem(View(**{name: label}).label or usual, address, is_current)] if address else []
        return found

    kinds = choices(CATEGORY.name, Message("All"), sheet.reading.categories)
    tabs = [choice for at, choice in enumerate(kinds) if at <= _TABS or choice.is_current]
    more = sorted((choice for choice in kinds if choice not in tabs), key=lambda choice: choice.label.casefold())
    all_time = since_label(sheet) or Message("All time")
    return Menus(tabs, more, choices(SEASON.name, all_time, sheet.seasons_of(shown.category)))
