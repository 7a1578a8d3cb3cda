"""A whole club's ladder as one page that needs no server, script or request."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Any

from jinja2 import Environment, FunctionLoader
from markupsafe import Markup
from rcssmin import cssmin

from calculator.i18n import languages
from calculator.i18n.messages import Message
from calculator.presenters import career as career_page
from calculator.presenters import club, periods, templates
from calculator.presenters.ladder import board
from calculator.presenters.theme import club_style
from calculator.sheets.options import TITLE
from calculator.sheets.rated import RatedSheet
from calculator.sheets.values import names

_PIECES_AT_ONCE = 2000
# Indentation, and the line breaks between a table's tags.
_LAYOUT = re.compile(r"(?<=>)\s+(?=</?t[dhr])|^ +", re.MULTILINE)


def ladder_page(sheet: RatedSheet, theme: str = "", accent: str = "") -> Iterator[str]:
    """Yields the page in pieces, in the current language."""
    template = _jinja().get_template("ladder/file.html")
    page = template.stream(
        language=languages.current(),
        theme=theme or "auto",
        styles=_styles("style.css") + _styles("ladder.css") + Markup(club_style(theme, accent)),
        print_styles=_styles("print.css"),
        **contents(sheet),
    )
    page.enable_buffering(_PIECES_AT_ONCE)
    return page


def contents(sheet: RatedSheet) -> dict[str, Any]:
    """Returns what ladder/contents.html needs: every view, and each player's history once."""
    ladder, front = sheet.ladder, board(sheet)
    others = club.rated_views(sheet, club.other_views(sheet)[0])
    anchors = {view: f"view-{number}" for number, view in enumerate(others, 1)}
    links = {view: f"#{anchor}" for view, anchor in anchors.items()} | {club.View(): "#top"} if others else {}
    player_link = {career.name: f"#player-{career.position}" for career in ladder.careers}.__getitem__
    careers = ((career, ladder.games_of(career)) for career in ladder.standings)
    return {
        "title": sheet.options.get(TITLE.name, TITLE.placeholder),
        "board": front,
        "menus": club.menus(sheet, club.view_of(sheet), links.get),
        "honours": club.honours(sheet, others),
        "other_views": (
            (anchors[view], board(own), club.menus(sheet, view, links.get)) for view, own in others.items()
        ),
        "profiles": (
            (career_page.profile(front, *one, player_link), career_page.games(front, *one)) for one in careers
        ),
        "view_link": links.get,
        "player_link": player_link,
        "made": Message("Made on {day}.", day=periods.day(date.today())),
    }


def file_name(sheet: RatedSheet) -> str:
    """Returns a name from the title, in letters that any host and any link can take."""
    words = (word for word in names.words(sheet.options.get(TITLE.name, "")) if word.isascii() and word.isalnum())
    return f"{'-'.join(words) or 'ladder'}.html"


@cache
def _jinja() -> Environment:
    jinja = Environment(loader=FunctionLoader(_unindented), autoescape=True)
    templates.set_up(jinja)
    return jinja


def _unindented(template: str) -> str:
    """Returns a template without its indentation, which a file would repeat for every view and player."""
    return _LAYOUT.sub("", (templates.ROOT / "templates" / template).read_text("utf-8"))


@cache
def _styles(name: str) -> Markup:
    return Markup(cssmin((templates.ROOT / "static" / name).read_text("utf-8")))
