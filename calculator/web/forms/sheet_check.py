"""A look at a live sheet before it is published: what it exposes, what it asks, and what its link must say."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from calculator.club.season import ALL
from calculator.i18n.messages import Formula, InputError, Message
from calculator.presenters.left_out import DoubtfulRows, doubtful_rows, may_show
from calculator.sheets.files.formats import read_file, size_to_read
from calculator.sheets.files.pins import as_params
from calculator.sheets.files.tabs import Tab
from calculator.sheets.pinned_tabs import pins_for
from calculator.sheets.privacy import beyond_the_ladder, exposure
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import Question, Report
from calculator.sheets.values.contacts import has_contact
from calculator.web.forms.base import SummaryItem
from calculator.web.http import work_queue
from calculator.web.live.cache import Copy
from calculator.web.live.fetch import SheetUnreachable, whole_workbook
from calculator.web.live.ladders import LiveLadder, live_ladders
from calculator.web.state.sealed import secrets

_MAX_QUESTIONS = 20
_MOVE_IT = Message("Anyone with the link can read every tab, so move it to another spreadsheet")
_PAUSED = Message("Until then, a ladder that uses this sheet is paused")
_NO_GAME_COUNTS = Message("No game can be rated yet. Fix the rows below in the sheet, then read it again")
_NOBODY_RATED = Message(
    "Under this system nobody has a rating yet. Add a Players tab with ratings, or choose another"
)


@dataclass
class SheetCheck:
    """What the builder found in a published sheet.

    `params` and `pins` are what the link needs beside the form's own inputs. `reports` say how it was read. `whole`
    is the address of all the tabs, where the link is to one of several. `beyond` is what a link that is not sealed
    would give away.
    """

    ladder: LiveLadder
    headings: Sequence[str]
    whole: str = ""
    problems: list[SummaryItem] = field(default_factory=list)
    questions: Sequence[Question] = ()
    offers: Sequence[Question] = ()
    reports: Sequence[Report] = ()
    beyond: Sequence[Message] = ()
    left_out: DoubtfulRows | None = None
    params: dict[str, str] = field(default_factory=dict)
    pins: dict[str, str] = field(default_factory=dict)

    @property
    def menus(self) -> set[str]:
        return {
            control for report in self.reports for control in report.controls - {*report.questions, *report.offers}
        }


def check_sheet(address: str, options: Mapping[str, Any], answers: Mapping[str, str], afresh: bool) -> SheetCheck:
    """Fetches and rates a published sheet. Raises SheetUnreachable, Busy, or InputError if it is no sheet."""
    live = live_ladders()
    copy = live.sheets.latest(address, afresh)
    ladder = live.rated(address, copy, options, answers)
    tabs, (others, whole) = _tabs(copy), _whole_workbook(address, afresh)
    exposed = exposure([*others, *tabs])
    check = SheetCheck(ladder, exposed.headings, whole if len(others) > 1 else "")
    if exposed.dangers and not secrets():
        advice = Formula("{first}. {second}", first=_MOVE_IT, second=_PAUSED) if ladder.is_private else _MOVE_IT
        messages = (Formula("{first}. {second}", first=danger, second=advice) for danger in exposed.dangers)
        check.problems = [SummaryItem("sheet", message) for message in messages]
        return check

    sheet = ladder.sheet
    is_read = not any(report.blocks_rating for report in sheet.reports)
    check.questions = [one for report in sheet.reports for one in _questions(report)][:_MAX_QUESTIONS]
    # The choice of a header quotes whole rows.
    offers = (one for report in sheet.reports for one in report.offers.values())
    check.offers = [one for one in offers if not one.id.endswith(".header") or one.answer or not is_read]
    check.reports = sheet.reports
    check.problems = list(_problems(sheet, check.questions))
    check.left_out = doubtful_rows(sheet, in_full=True)
    if ladder.board and not check.problems:
        live.sheets.keep(address, copy)
        # No later row may change the order of day and month.
        dates = {"dates": sheet.reading.date_order} if sheet.reading.date_order else {}
        check.params = {"period": ALL, **sheet.settings.texts(), **dates, **sheet.answers}
        check.pins = as_params(pins_for(tabs, sheet.reports, sheet.reading.shown_labels))
        check.beyond = [] if secrets() else beyond_the_ladder(tabs, sheet)
        if check.whole and not secrets():
            check.beyond = [*check.beyond, Message("the workbook’s other tabs")]
    return check


def _whole_workbook(address: str, afresh: bool) -> tuple[Sequence[Tab], str]:
    """Fetches every tab, since anyone can take a published link to one of them and read the rest."""
    whole = whole_workbook(address)
    if whole != address:
        with suppress(SheetUnreachable, InputError):
            return _tabs(live_ladders().sheets.latest(whole, afresh)), whole
    return (), whole


def _tabs(copy: Copy) -> Sequence[Tab]:
    work_queue.wait_to_read(size_to_read(copy.data))
    return read_file(copy.data).tabs


def _questions(report: Report) -> Iterator[Question]:
    """Yields those that an answer in a link can settle. A line that cannot be read is left out anyway."""
    for question in report.questions.values():
        if not question.topic.startswith(("line ", "title")) and not has_contact(question.text):
            yield question


def _problems(sheet: RatedSheet, questions: Sequence[Question]) -> Iterator[SummaryItem]:
    """Yields the problems of the whole sheet. A question that leaves out most games is one."""
    in_doubt = sum(game.in_doubt for game in sheet.left_out)
    mostly_left_out = 2 * in_doubt > len(sheet.reading.games)
    found = []
    for report in sheet.reports:
        for problem in report.problems:
            ended_it = report.stopped and problem is report.problems[-1] and not problem.control
            is_asked = any(problem.control == question.id for question in questions)
            is_in_the_way = not problem.line or ended_it or (is_asked and (mostly_left_out or report.stopped))
            if is_in_the_way and may_show(problem):
                found.append(
                    SummaryItem(problem.control or "sheet", problem.text, is_a_question=report.is_asked(problem))
                )
    # Members' pages take the usual answer, but here somebody can give the right one.
    found += [
        SummaryItem(one.id, one.text, is_a_question=True) for one in questions if one.usual and not one.answer
    ]
    yield from found
    if found or sheet.season is None:
        return
    if in_doubt and not sheet.season.event.matches:
        yield SummaryItem("sheet", _NO_GAME_COUNTS)
    elif sheet.season.event.matches and all(player.rating is None for player in sheet.players):
        yield SummaryItem("sheet", _NOBODY_RATED)
