"""Reads an event from its two texts: the players list and the results."""

from collections.abc import Sequence
from typing import NamedTuple

from calculator.event import Event
from calculator.formats.entries import Entries, NotCounted
from calculator.formats.players import Roster, read_players
from calculator.formats.results import read_export, read_results
from calculator.formats.rows import Row
from calculator.formats.text import Report
from calculator.systems.base import AnySystem


class Reading(NamedTuple):
    """`event` is None while either text has a problem. `exported` are the games of a PGN or TRF file."""

    event: Event | None
    roster: Roster
    not_counted: Sequence[NotCounted]
    exported: Sequence[Row] | None
    players: Report
    results: Report


def read_event(system: AnySystem, players: str, results: str, add_newcomers: bool = False) -> Reading:
    list_report, report = Report(), Report()
    roster = read_players(players, system, list_report)
    # Against half a list every name would look unknown, and bury the real problem.
    entries = Entries(system, roster, add_newcomers or list_report.stopped, report)
    event = exported = None
    with report.reading():
        exported = read_export(results, report)
        entries.add(read_results(results, system, report) if exported is None else exported)
        if not list_report.stopped:
            event = entries.event(list_report)
    if list_report.problems or report.problems:
        event = None
    return Reading(event, roster, entries.not_counted, exported, list_report, report)
