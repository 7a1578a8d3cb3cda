"""The builder's look at a live sheet: what it exposes, what it asks, and what its link must therefore say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from calculator.club.season import ALL
from calculator.i18n.messages import InputError, Message
from calculator.presenters.ladder import check_size
from calculator.presenters.left_out import LeftOut, left_out
from calculator.sheets.privacy import exposure
from calculator.sheets.reading import Reading
from calculator.sheets.report import UNUSED, Column, Question
from calculator.web.forms.base import PageForm, Problem
from calculator.web.forms.ladder import LiveSheet, as_a_ladder, texts_of

# These quote a whole line, and with it the columns that a ladder never shows.
_PRIVATE_TOPICS = ("line ", "title ")
_MAX_QUESTIONS = 20
_PERIOD_NEEDED = Message("Choose a rating period, such as month by month, since the sheet will grow")


@dataclass
class SheetCheck:
    """`params` are those that the link needs beside the form's own. `columns` are those with a role to choose."""

    problems: list[Problem] = field(default_factory=list)
    headings: Sequence[str] = ()
    questions: Sequence[Question] = ()
    columns: Sequence[Column] = ()
    left_out: LeftOut | None = None
    params: dict[str, str] = field(default_factory=dict)


def check_sheet(data: bytes, form: PageForm) -> SheetCheck:
    """A problem that a field can answer is put on that field. Raises InputError and Busy."""
    sheet = LiveSheet(texts_of(data), form)
    reading = sheet.reading
    asked = [question for report in reading.reports for question in report.questions.values()]
    questions = [question for question in asked if not question.topic.startswith(_PRIVATE_TOPICS)][:_MAX_QUESTIONS]
    columns = [column for report in reading.reports for column in report.columns if column.control]
    check = SheetCheck(
        problems=list(_problems(reading, questions)),
        questions=questions,
        columns=[column for column in columns if column.role is None or column.chosen or reading.event is None],
        left_out=left_out(reading),
    )
    if reading.event:
        check.params = _settled(sheet) | {
            question.control: question.answer for question in asked if question.answer
        }
        # A column that is not used today must not become a question with some later row.
        check.params |= {
            column.control: column.role or UNUSED for column in columns if column.chosen or column.unknown
        }
        if sheet.system.traits.has_periods and not sheet.period:
            form.field("period").refuse(_PERIOD_NEEDED)
        else:
            _try_season(sheet, form)
    reading.let_go_of_the_text()
    check.headings, dangers = exposure(data)
    advice = Message("Anyone could read it, so move it to another spreadsheet")
    check.problems += [
        Problem("sheet", Message("{danger}. {advice}", danger=one, advice=advice)) for one in dangers
    ]
    return check


def _problems(reading: Reading, questions: Sequence[Question]) -> Iterator[Problem]:
    """Those of the whole sheet. A question that leaves out most games is one."""
    mostly_left_out = 2 * len(reading.in_doubt) > len(reading.results.games)
    for report in reading.reports:
        for problem in report.problems:
            ended_it = report.stopped and problem is report.problems[-1] and not problem.control
            is_asked = any(problem.control == question.control for question in questions)
            if not problem.line or ended_it or (is_asked and (mostly_left_out or report.stopped)):
                yield Problem(problem.control or "sheet", problem.message)


def _settled(sheet: LiveSheet) -> dict[str, str]:
    """What the link says unless the form does. Where no date shows the order, the day is first."""
    order = next(iter(sheet.reading.timelines)) or "dmy"
    return {**as_a_ladder(sheet.system), "period": ALL, "dates": order}


def _try_season(sheet: LiveSheet, form: PageForm) -> None:
    try:
        if sheet.reading.event:
            check_size(sheet.season(sheet.reading.event).event)
    except InputError as error:
        form.field(error.field or "sheet").refuse(error)
