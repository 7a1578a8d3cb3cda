"""What the two pages that take a whole sheet share: reading its boxes, and giving them back on a busy server."""

from typing import TypeVar

from flask import abort, request
from werkzeug.datastructures import MultiDict

from calculator.club.forecast import ADVISED_K
from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import listing
from calculator.sheets.sources import BOXES
from calculator.web.forms.event import EventForm
from calculator.web.state.presets import keep_settings_here, presets
from calculator.web.state.request import SMALL_BODY, read_inputs

MAX_BODY = 16 * 1024 * 1024
RETRY_SECONDS = 30
BUSY = Message(
    "The calculator is busy with other large sheets, so nothing was rated. What you typed is kept. "
    "Try again in half a minute."
)

Form = TypeVar("Form", bound=EventForm)


def read_boxes() -> MultiDict[str, str]:
    """Returns the request's inputs. Names come by POST alone, so that no link can hold them."""
    request.max_content_length = MAX_BODY
    typed = read_inputs()
    for name in (*BOXES, "show"):
        typed[name] = request.form.get(name, "")
    if sum(len(name) + len(typed[name]) for name in typed if name not in BOXES) > SMALL_BODY:
        problem = Message("Only the Players and Results boxes can hold this much. Go back, and shorten the others.")
        abort(413, problem)
    if boost := typed.pop("use_advice", ""):
        take_advice(typed, boost)
    return typed


def take_advice(typed: MultiDict[str, str], boost: str) -> None:
    """Fills in the advised settings, as if the user had typed them."""
    keep_settings_here(typed, presets(typed))
    typed["k"], typed["boost"] = str(ADVISED_K), boost


def unread(kind: type[Form], typed: MultiDict[str, str]) -> Form:
    """Returns the form as it was sent. Its boxes go back unread, since reading them is part of the work."""
    for box in BOXES:
        typed[box] = ""
    form = kind.read_with(typed, {})
    if chosen := [quoted(file.filename) for _, file in request.files.items(multi=True) if file.filename]:
        note = Message("A page cannot keep a file, so choose {files} again first.", files=listing(chosen))
        form.sources.notes.append(note)
    form.submitted = False
    form.validate()
    for box in BOXES:
        form.field(box).text = request.form.get(box, "")
    return form
