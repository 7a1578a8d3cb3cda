"""Builds the Flask application."""

from flask import Flask
from werkzeug.exceptions import HTTPException

from calculator.memory import collect_less_often
from calculator.presenters import templates
from calculator.systems import SYSTEMS
from calculator.web import fragments
from calculator.web.http import errors, headers, urls, work_queue
from calculator.web.http.assets import Assets
from calculator.web.http.hosting import Hosting
from calculator.web.live import ladders
from calculator.web.state import language, request
from calculator.web.state.presets import system_groups
from calculator.web.state.tabs import HEADER_LINKS
from calculator.web.views import pages


def build(hosting: Hosting | None = None) -> Flask:
    collect_less_often()
    hosting = hosting or Hosting.from_environment()
    app = Flask("calculator", root_path=str(templates.ROOT), static_folder=None)
    app.config.update(
        HOSTING=hosting,
        MAX_CONTENT_LENGTH=request.SMALL_BODY,
        MAX_FORM_MEMORY_SIZE=None,
        MAX_FORM_PARTS=errors.MAX_FIELDS,
    )

    templates.set_up(app.jinja_env)
    app.jinja_env.globals.update(
        path_of=urls.path_of,
        static_path=urls.static_path,
        header_links=HEADER_LINKS,
        systems=SYSTEMS,
        system_groups=system_groups(),
    )
    app.context_processor(request.page_context)
    language.install(app)
    fragments.install(app)
    work_queue.install(app)
    ladders.install(app)

    app.url_map.strict_slashes = False
    # Merging would redirect to the request's own host and scheme, which behind a proxy are not public.
    app.url_map.merge_slashes = False
    app.register_blueprint(pages)
    assets = Assets(templates.ROOT / "static")
    assets.register(app)

    app.register_error_handler(HTTPException, errors.refusal)
    app.register_error_handler(Exception, errors.fault)
    app.after_request(headers.protect)
    app.after_request(headers.compress)
    paths = {*(rule.rule for rule in app.url_map.iter_rules()), *assets.paths}
    app.wsgi_app = hosting.mount(app.wsgi_app, paths)  # type: ignore[method-assign,assignment]
    return app
