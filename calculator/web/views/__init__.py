"""The pages. A view parses, calls and renders."""

from flask import Blueprint, Response

from calculator.web.views import embed, event, guide, ladder, ladder_setup, player

_GET_OR_POST = ["GET", "POST"]

pages = Blueprint("pages", __name__)
pages.add_url_rule("/", view_func=player.one_game, methods=_GET_OR_POST)
pages.add_url_rule("/games", view_func=player.games, methods=_GET_OR_POST)
pages.add_url_rule("/totals", view_func=player.totals, methods=_GET_OR_POST)
pages.add_url_rule("/event", view_func=event.event, methods=_GET_OR_POST)
pages.add_url_rule("/ladder", view_func=ladder.ladder, methods=_GET_OR_POST)
pages.add_url_rule("/ladder/new", view_func=ladder_setup.ladder_setup, methods=_GET_OR_POST)
pages.add_url_rule("/ladder/starter.xlsx", view_func=ladder.starter)
pages.add_url_rule("/guide", view_func=guide.guide, methods=_GET_OR_POST)
pages.add_url_rule("/embed", view_func=embed.embed, methods=_GET_OR_POST)
pages.add_url_rule("/look.css", view_func=embed.look)


@pages.get("/healthz")
def healthz() -> Response:
    return Response("ok\n", mimetype="text/plain")
