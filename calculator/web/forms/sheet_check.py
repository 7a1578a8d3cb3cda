"""The builder's look at a live sheet: what it exposes, what it asks, and what its link must therefore say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from calculator.club.season import ALL
from calculator.i18n.messages import Message
from calculator.presenters.left_out import DoubtfulRows
from calculator.sheets.privacy import exposure
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import UNUSED, Column, Question
from calculator.web.forms.base import PageForm, Problem
from calculator.web.forms.readings import given_answers
from calculator.web.live import ladders
from calculator.web.live.cache import Copy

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
    offers: Sequence[Question] = ()
    columns: Sequence[Column] = ()
    left_out: DoubtfulRows | None = None
    params: dict[str, str] = field(default_factory=dict)


def check_sheet(copy: Copy, form: PageForm) -> SheetCheck:
    """A problem that a field can answer is put on that field. Raises InputError and Busy."""
    source = form["sheet"].data, copy.read_at
    sheet, _, left_out = ladders.rated(source, copy.data, "", form.options(), given_answers(form.typed))
    asked = [question for report in sheet.reports for question in report.questions.values()]
    questions = [question for question in asked if not question.topic.startswith(_PRIVATE_TOPICS)][:_MAX_QUESTIONS]
    columns = [column for report in sheet.reports for column in report.columns if column.control]
    is_read = not any(report.blocks_rating for report in sheet.reports)
    check = SheetCheck(
        problems=list(_problems(sheet, questions)),
        questions=questions,
        columns=[column for column in columns if column.role and (column.chosen or not is_read)],
        left_out=left_out,
    )
    if is_read:
        # Where no date shows the order, the day is first.
        check.params = {"period": ALL, **sheet.settings.texts(), "dates": sheet.reading.date_order or "dmy"}
        check.params |= {question.id: question.answer for question in asked if question.answer}
        # A column that is not used today must not become a question with some later row.
        check.params |= {
            column.control: column.role or UNUSED for column in columns if column.chosen or column.unknown
        }
        if sheet.system.traits.has_periods and not sheet.settings.period:
            form.field("period").refuse(_PERIOD_NEEDED)
        form.show_doubts(sheet)
    check.headings, dangers = exposure(copy.data)
    advice = Message("Anyone could read it, so move it to another spreadsheet")
    check.problems += [
        Problem("sheet", Message("{danger}. {advice}", danger=one, advice=advice)) for one in dangers
    ]
    return check


def _problems(sheet: RatedSheet, questions: Sequence[Question]) -> Iterator[Problem]:
    """Yields the problems of the whole sheet. A question that leaves out most games is one."""
    mostly_left_out = 2 * sum(game.in_doubt for game in sheet.left_out) > len(sheet.reading.games)
    for report in sheet.reports:
        for problem in report.problems:
            ended_it = report.stopped and problem is report.problems[-1] and not problem.control
            is_asked = any(problem.control == question.id for question in questions)
            if not problem.line or ended_it or (is_asked and (mostly_left_out or report.stopped)):
                yield Problem(problem.control or "sheet", problem.text, is_a_question=is_asked)
