"""The ladder as one page that needs no server, script or request."""

from collections.abc import Iterator
from datetime import date
from functools import cache

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from rcssmin import cssmin

from calculator.i18n import languages
from calculator.i18n.messages import Message
from calculator.presenters import career as career_page
from calculator.presenters import periods, templates
from calculator.presenters.ladder import board
from calculator.presenters.theme import club_style
from calculator.sheets.options import TITLE
from calculator.sheets.rated import RatedSheet

_PIECES_AT_ONCE = 2000


def ladder_page(sheet: RatedSheet, theme: str = "", accent: str = "") -> Iterator[str]:
    """Yields the page in pieces, in the current language."""
    ladder = sheet.ladder
    front = board(sheet)
    careers = ((career, ladder.games_of(career)) for career in ladder.standings)
    page = (
        _jinja()
        .get_template("ladder/file.html")
        .stream(
            board=front,
            title=sheet.options.get(TITLE.name, TITLE.placeholder),
            language=languages.current(),
            theme=theme or "auto",
            styles=_styles("style.css") + _styles("ladder.css") + Markup(club_style(theme, accent)),
            print_styles=_styles("print.css"),
            profiles=((career_page.profile(front, *one), career_page.games(front, *one)) for one in careers),
            player_link=lambda position: f"#player-{position}",
            made=Message("Made on {day}.", day=periods.day(date.today())),
        )
    )
    page.enable_buffering(_PIECES_AT_ONCE)
    return page


@cache
def _jinja() -> Environment:
    jinja = Environment(loader=FileSystemLoader(templates.ROOT / "templates"), autoescape=True)
    templates.set_up(jinja)
    return jinja


@cache
def _styles(name: str) -> Markup:
    return Markup(cssmin((templates.ROOT / "static" / name).read_text("utf-8")))
