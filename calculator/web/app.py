"""Builds the Flask application."""

import traceback
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

from flask import Flask, Response, current_app, request
from flask.templating import Environment
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed

from calculator.numbers import limit
from calculator.systems import SYSTEMS
from calculator.web import game_rows, headers
from calculator.web.assets import Assets
from calculator.web.hosting import Hosting
from calculator.web.pages import MOST_FIELDS, TABS, page
from calculator.web.views import embed, event, games, guide, one_game, totals

SMALL_BODY = 512 * 1024

_VIEWS = {
    "/": one_game.view,
    "/games": games.view,
    "/totals": totals.view,
    "/event": event.view,
    "/guide": guide.view,
    "/embed": embed.view,
}


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own ChainMap is slow to copy, and every render copies it several times.
        return {**self.globals, **(d or {})}


def build(hosting: Hosting | None = None) -> Flask:
    package = Path(__file__).resolve().parent.parent
    # A wheel carries the templates inside the package; a checkout keeps them beside it.
    root = package if (package / "templates").is_dir() else package.parent
    app = Flask("calculator", root_path=str(root), static_folder=None)
    hosting = hosting or Hosting.from_environment()
    app.config.update(
        HOSTING=hosting,
        MAX_CONTENT_LENGTH=SMALL_BODY,
        MAX_FORM_MEMORY_SIZE=None,
        MAX_FORM_PARTS=MOST_FIELDS,
    )
    assets = Assets(root / "static")
    app.jinja_environment = _Templates
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        assets=assets.paths,
        tabs=TABS,
        all_systems=SYSTEMS.values(),
        row_results=game_rows.RESULTS.options,
        list_columns=event.LIST_COLUMNS,
        row_extras=game_rows.EXTRAS,
    )
    app.url_map.strict_slashes = False
    # Merging would redirect to the request's own host and scheme, which behind a proxy are not public.
    app.url_map.merge_slashes = False
    for path, view in _VIEWS.items():
        app.add_url_rule(path, path, view, methods=["GET", "POST"])
    app.add_url_rule("/static/<name>", "static", assets.serve)
    app.add_url_rule("/healthz", "healthz", lambda: Response("ok\n", mimetype="text/plain"))
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(Exception, _fault)
    app.after_request(headers.protect)
    app.after_request(headers.compress)
    app.wsgi_app = hosting.mount(app.wsgi_app)  # type: ignore[method-assign,assignment]
    return app


def _refusal(error: HTTPException) -> Response:
    kilobytes = (request.max_content_length or 0) // 1024
    most = f"{limit(kilobytes / 1024)} MB" if kilobytes >= 1024 else f"{kilobytes} kB"
    status = error.code or 500
    response = page(
        "error.html",
        MultiDict(request.args),
        status=status,
        code=status,
        most=most,
        most_fields=limit(MOST_FIELDS),
    )
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _fault(error: Exception) -> Response:
    # An exception's message can quote what the user typed, so only its type and place are logged.
    where = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s on %s\n%s", type(error).__name__, request.url_rule, where)
    return _refusal(InternalServerError())
