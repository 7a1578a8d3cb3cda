"""A whole event: everyone's new rating, from a players list and the results."""

from typing import Any

from flask import Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from calculator.event import Event, standings
from calculator.formats import names, ratings_csv
from calculator.formats.event_reader import Reading
from calculator.messages import NOTHING, InputError, Message, quoted
from calculator.systems import SYSTEMS
from calculator.web.forms.event import EventForm
from calculator.web.look import Look
from calculator.web.presenters import event as presenter
from calculator.web.visit import read_inputs

LARGEST_BODY = 16 * 1024 * 1024

_EXAMPLE = {
    "players": "Name, Rating\nAnn Lee, 1640\nBob Ray, 1580\nCy Young, 1510\nDi Lane, 1465\nEd Moss, 1720",
    "results": (
        "Bob Ray 1-0 Ann Lee\nCy Young ½-½ Di Lane\nEd Moss 1-0 bye\nAnn Lee 1-0 Cy Young\nDi Lane 0-1 Ed Moss"
    ),
}


def event() -> ResponseReturnValue:
    request.max_content_length = LARGEST_BODY
    typed = read_inputs()
    # Names come by POST alone, so that no link to this page can hold them.
    for name in ("players", "results", "show"):
        typed[name] = request.form.get(name, "")
    form = EventForm.read(typed)
    form.take_files(request.files)

    if "example" in typed and form.empty:
        return _unsubmitted(form, _EXAMPLE, Message("The example is in the boxes. Press Calculate to rate it."))
    if "example" in typed:
        return _unsubmitted(form, {}, Message("What you typed is kept. Empty both boxes to load the example."))
    if form.empty and "results" not in request.form:
        return _unsubmitted(form, {}, NOTHING)
    if form.validate() and form.reading and form.reading.event:
        try:
            return _rated(form, form.reading, form.reading.event)
        except InputError as error:
            form.field("results").refuse(error)
    return _page(form, notes=form.notes)


def _page(form: EventForm, **context: Any) -> ResponseReturnValue:
    columns = {system.about.title: ratings_csv.carried(system) for system in SYSTEMS.values()}
    return render_template("event.html", form=form, list_columns=columns, **context), form.status


def _unsubmitted(form: EventForm, boxes: dict[str, str], said: Message) -> ResponseReturnValue:
    for name, text in boxes.items():
        form.field(name).text = text
    form.submitted = False
    form.validate()
    return _page(form, said=said, notes=form.notes)


def _rated(form: EventForm, reading: Reading, event: Event) -> ResponseReturnValue:
    system, typed, roster = form.rating_system, form.typed, reading.roster
    table = standings(system, event)
    saved = ratings_csv.write(system, table, roster.own_headings, [member.own for member in roster.members])
    if typed.get("format") == "csv":
        # The byte-order mark is how Excel knows UTF-8.
        response = Response(saved.encode("utf-8-sig"), mimetype="text/csv")
        response.headers["Content-Disposition"] = "attachment; filename=ratings.csv"
        return response
    if "next" in typed:
        said = Message("The new ratings are now the players list. Enter the next results. Nothing is stored here.")
        form.notes.clear()
        return _unsubmitted(form, {"players": saved, "results": "", "add_newcomers": ""}, said)
    player = None
    if typed["show"].strip():
        position = roster.positions.get(names.key(typed["show"]))
        if position is None:
            raise InputError(
                Message("There is no working for {name}, who is not in this event", name=quoted(typed["show"]))
            )
        player = presenter.player_working(event, next(row for row in table if row.position == position))
    settings: dict[str, Any] = form.settings() | Look.of(typed).params()
    return _page(
        form,
        summary=presenter.summary(system, event, table, reading.not_counted),
        player=player,
        notes=[*form.notes, *reading.players.notes, *reading.results.notes],
        saved=saved,
        link=url_for(".event", _external=True, **settings),
    )
