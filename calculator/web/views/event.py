"""A whole event: everyone's new rating, from a players list and the results."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from flask import Response, request
from werkzeug.datastructures import MultiDict

from calculator.event import Event, standings
from calculator.formats import names, ratings_csv
from calculator.formats.event_reader import Reading, read_event
from calculator.formats.rows import as_table
from calculator.formats.text import decode
from calculator.inputs import SETTINGS, Input, Scope, Text, Tick, quoted
from calculator.model import InputError
from calculator.systems import SYSTEMS
from calculator.systems.base import System
from calculator.web import event_answer, links
from calculator.web.forms import Error, Form, Layout
from calculator.web.look import Look
from calculator.web.pages import page, typed

LARGEST_BODY = 16 * 1024 * 1024

LIST_COLUMNS = {
    system.about.title: headings
    for system in SYSTEMS.values()
    if (headings := [spec.column for spec in ratings_csv.carried(system)])
}.items()
_EXAMPLE = {
    "players": "Name, Rating\nAnn Lee, 1640\nBob Ray, 1580\nCy Young, 1510\nDi Lane, 1465\nEd Moss, 1720",
    "results": (
        "Bob Ray 1-0 Ann Lee\nCy Young ½-½ Di Lane\nEd Moss 1-0 bye\nAnn Lee 1-0 Cy Young\nDi Lane 0-1 Ed Moss"
    ),
}
_OWN = (
    Input(
        "players",
        "Players",
        Text(),
        hint="A name and a rating on each line, or last time’s CSV. Optional.",
        placeholder="Ann Lee, 1640\nBob Ray, 1580",
    ),
    Input(
        "results",
        "Results",
        Text(),
        hint="One game on each line, cells from a spreadsheet, PGN or TRF.",
        placeholder="Bob Ray 1-0 Ann Lee\nAnn Lee ½-½ Bob Ray",
    ),
    Input(
        "add_newcomers",
        "Add newcomers",
        Tick(),
        hint="Takes any name that is not on the list as a new player.",
    ),
)


def _inputs(system: System) -> list[Input]:
    # Over many games the two ways give very different ratings, so neither is a safe default.
    question = "Choose whether to rate the games as one event or as a ladder"
    settings = system.inputs_for(*SETTINGS)
    return [
        *_OWN,
        *(replace(i, missing=question, rare=False) if i.scope is Scope.SEQUENCE else i for i in settings),
    ]


_LAYOUT = Layout(_inputs)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large event makes millions of records with no cycles, which the collector would scan again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def view() -> Response:
    request.max_content_length = LARGEST_BODY
    values = typed()
    # Names come by POST alone, so that no link to this page can hold them.
    for name in ("players", "results", "show"):
        values[name] = request.form.get(name, "")
    uploaded, unreadable, notes = _uploads(values)
    empty = not (unreadable or values["players"].strip() or values["results"].strip())
    if "example" in values and empty:
        return _unsubmitted(values, _EXAMPLE, "The example is in the boxes. Press Calculate to rate it.")
    if "example" in values and not unreadable:
        return _unsubmitted(values, {}, "What you typed is kept. Empty both boxes to load the example.", notes)
    if empty and "results" not in request.form:
        return _unsubmitted(values, {}, "")

    form = Form(_LAYOUT, values)
    if unreadable or any(error.field == "system" for error in form.errors):
        form.errors[:0] = unreadable
        return page("event.html", values, form, notes=notes)
    reading = read_event(form.system, values["players"], values["results"], bool(form.data["add_newcomers"]))
    form.errors[:0] = [
        Error(box, str(problem), f"{box.title()} – ")
        for box, report in (("players", reading.players), ("results", reading.results))
        for problem in report.in_order()
    ]
    # While a PGN or TRF file has problems it stays as it came, so that their line numbers hold.
    if reading.exported and not reading.results.problems and ("results" in uploaded or not form.errors):
        values["results"] = as_table(reading.exported)
    if reading.event and not form.errors:
        try:
            return _rated(form, reading, reading.event, [*notes, *reading.players.notes, *reading.results.notes])
        except InputError as error:
            form.errors.append(Error("results", str(error)))
    return page("event.html", values, form, notes=notes)


def _uploads(values: MultiDict[str, str]) -> tuple[list[str], list[Error], list[str]]:
    """Puts each file's text in its box. Gives the boxes filled, the files refused, and notes."""
    uploaded, errors, notes = [], [], []
    for box in ("players", "results"):
        if not (file := request.files.get(f"{box}_file")):
            continue
        try:
            text, encoding = decode(file.read())
            if not text.strip():
                raise InputError("The file is empty. Choose another")
        except InputError as error:
            errors.append(Error(f"{box}_file", str(error), f"{box.title()} – "))
            continue
        values[box] = text
        uploaded.append(box)
        if not text.isascii() and not encoding.lower().startswith("utf"):
            advice = "If an accent looks wrong, save the file as CSV UTF-8."
            notes.append(f"The {box} file was read as {encoding}. {advice}")
    return uploaded, errors, notes


def _unsubmitted(
    values: MultiDict[str, str], boxes: dict[str, str], said: str, notes: Sequence[str] = ()
) -> Response:
    for name, text in boxes.items():
        values[name] = text
    form = Form(_LAYOUT, values)
    form.forgive_blanks()
    return page("event.html", values, form, said=said, notes=notes)


def _rated(form: Form, reading: Reading, event: Event, notes: list[str]) -> Response:
    system, values, roster = form.system, form.typed, reading.roster
    table = standings(system, event)
    saved = ratings_csv.write(system, table, roster.own_headings, [member.own for member in roster.members])
    if values.get("format") == "csv":
        # The byte-order mark is how Excel knows UTF-8.
        response = Response(saved.encode("utf-8-sig"), mimetype="text/csv")
        response.headers["Content-Disposition"] = "attachment; filename=ratings.csv"
        return response
    if "next" in values:
        said = "The new ratings are now the players list. Enter the next results. Nothing is stored here."
        return _unsubmitted(values, {"players": saved, "results": "", "add_newcomers": ""}, said)
    context: dict[str, Any] = event_answer.summary(system, event, table, reading.not_counted)
    if values["show"].strip():
        position = roster.positions.get(names.key(values["show"]))
        if position is None:
            raise InputError(f"There is no working for {quoted(values['show'])}, who is not in this event")
        context["player"] = event_answer.working(system, event, next(s for s in table if s.position == position))
    link = links.public("/event", form.settings() + Look.of(values).params())
    return page("event.html", values, form, notes=notes, saved=saved, link=link, **context)
