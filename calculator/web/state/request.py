"""What this visitor sent, and what every page needs to know of it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from flask import abort, g, redirect, request
from werkzeug.datastructures import MultiDict
from werkzeug.wrappers import Response

from calculator.i18n import languages
from calculator.i18n.messages import NOTHING, Message, quoted
from calculator.inputs import Choice
from calculator.web.http.errors import MAX_FIELDS
from calculator.web.state import language
from calculator.web.state.carried_inputs import LINK_ROOM, Links, kept_from_other_pages
from calculator.web.state.presets import brought_presets, chosen_system, presets, presets_for_other_pages
from calculator.web.state.switch import SWITCH, versions
from calculator.web.state.system_change import follow_system_change
from calculator.web.state.tabs import TABS
from calculator.web.state.theme import Look

SMALL_BODY = 512 * 1024
# Decoding each takes some 200 bytes.
_MAX_ESCAPES = 1_500_000
# Every form sends this, which tells a whole form from a link or a program's request.
FROM_FORM = "sent"
# The script sends this with a form that the user is still filling in.
DRAFT = "draft"
# A form sends this while its page shows errors.
CHECKED = "checked"
# A button that fills in a setting, such as k=40.
_USE = "use"
# Names the page to go to with what is typed in the form.
GO_TO = "go"
_DESTINATIONS = {"pages.guide", "pages.embed", *(tab.endpoint for tab in TABS.values())}


def read_inputs() -> MultiDict[str, str]:
    """Returns the request's inputs. What is posted outranks the address."""
    # Werkzeug counts the fields of a multipart body only; millions in a plain one would take long to parse.
    plain_post = request.method == "POST" and request.mimetype == "application/x-www-form-urlencoded"
    encoded = request.get_data() if plain_post else request.query_string
    if encoded.count(b"&") > MAX_FIELDS:
        abort(413)
    if encoded.count(b"%") > _MAX_ESCAPES:
        abort(413, Message("Send this much text as multipart/form-data, as the page’s own form does."))
    # A form repeats its presets in its address, in case its body is refused. A box that is unticked must beat them.
    typed: MultiDict[str, str] = MultiDict(() if FROM_FORM in request.form else request.args)
    for name, texts in request.form.lists():
        # A part of a multipart body may have no name.
        if name:
            typed.setlist(name, texts)
    if SWITCH in typed:
        typed["lang"] = typed[SWITCH]
    language.choose(typed)
    if _USE in typed:
        name, _, text = typed[_USE].partition("=")
        typed[name] = text
    follow_system_change(typed)
    g.typed = typed
    return typed


def chosen_format(typed: Mapping[str, str], *others: str, with_json: bool = True) -> str:
    """Returns the `format` that was asked for: json, one of the `others`, or a blank for the page."""
    text = typed.get("format", "").strip()
    formats = Choice(dict.fromkeys((*others, "json") if with_json else others, NOTHING))
    if text and formats.find(text) is None:
        known = ", ".join(formats.options)
        abort(
            400,
            Message(
                "This page has no format {text}. Leave it out, or use: {known}", text=quoted(text), known=known
            ),
        )
    return formats.find(text) or ""


def is_draft(typed: Mapping[str, str]) -> bool:
    """Returns whether the form was sent for some other reason than that the user has finished it."""
    return DRAFT in typed or SWITCH in typed


def go_to_another_page(typed: Mapping[str, str], entered: Sequence[tuple[str, str]] = ()) -> Response:
    """Returns a redirect to the page that GO_TO names, by a link that carries what is typed."""
    if typed[GO_TO] not in _DESTINATIONS:
        abort(404)
    shared = presets_for_other_pages(typed) | Look.of(typed).params()
    links = Links(request.endpoint, shared, kept_from_other_pages(typed, request.endpoint), entered)
    return redirect(links.to(typed[GO_TO]), 303)


def page_context() -> dict[str, Any]:
    # A refused body was never read, which leaves the address.
    typed = {name: texts[0] for name, texts in g.get("typed", request.args).lists() if texts}
    g.look = Look.of(typed)
    shared = presets(typed) | g.look.params()
    entered: Sequence[tuple[str, str]] = g.get("entered", ())
    elsewhere = kept_from_other_pages(typed, request.endpoint)
    links = Links(request.endpoint, presets_for_other_pages(typed) | g.look.params(), elsewhere, entered)
    own_links = Links(request.endpoint, shared, elsewhere, entered) if brought_presets(typed) else links
    return {
        "look": g.look,
        "language": languages.current(),
        "versions": partial(versions, own_links.to),
        "about": chosen_system(typed).about,
        "presets": shared,
        "carried": shared | elsewhere | brought_presets(typed) | {FROM_FORM: "1"},
        "link_to": links.to,
        "links_keep_input": links.keep_input,
        "link_room": LINK_ROOM,
    }
