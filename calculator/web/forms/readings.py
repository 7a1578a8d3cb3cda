"""What reading a box found, as a form's errors and inputs."""

import re
from collections.abc import Collection, Mapping, Sequence
from hashlib import sha256
from typing import Any

from calculator.export import json
from calculator.sheets.files import pins
from calculator.sheets.report import Question, Report
from calculator.web.forms.base import PageForm, SummaryItem

_ROLE = re.compile(r"(players|results|paste)\.(column\.\d{1,3}\.\w{0,60}|header)")
_ANSWER = re.compile(
    rf"{_ROLE.pattern}|(players|results|paste)\.(answer\.[0-9a-f]{{12}}(\.(shape|more|show))?|tab\..{{0,200}})"
)
_PIN = re.compile(rf"{re.escape(pins.PREFIX)}\d{{1,2}}")
_ON_THE_SCREEN = (".shape", ".more", ".show")  # the by-hand screen's own controls
_MAX_ROLES = 200
_MAX_ROLE_LENGTH = 30


def box_errors(report: Report) -> list[str]:
    """Returns the problems to show beside a box. A question's words stand beside its own control instead."""
    return [problem.text for problem in report.in_order() if not problem.control]


def report_problems(report: Report) -> list[SummaryItem]:
    return [
        SummaryItem(
            problem.control or report.box,
            problem.text,
            0 if problem.control else problem.line,
            report.is_asked(problem),
        )
        for problem in report.in_order()
    ]


def chosen_roles(typed: Mapping[str, str]) -> dict[str, str]:
    """Returns the roles that the user gave to columns. Unlike answers about names, they may go into a link."""
    roles = [
        (name, typed[name]) for name in typed if _ROLE.fullmatch(name) and 0 < len(typed[name]) <= _MAX_ROLE_LENGTH
    ]
    return dict(roles[:_MAX_ROLES])


def answers_without_a_control(typed: Mapping[str, str], reports: Collection[Report]) -> dict[str, str]:
    """Returns those that must wait in the form: roles with no menu, and answers that the reading did not get to."""
    shown = {control for report in reports for control in report.controls}
    is_unfinished = not reports or any(report.stopped for report in reports)
    given = given_answers(typed) if is_unfinished else chosen_roles(typed)
    return {name: text for name, text in given.items() if name not in shown and not name.endswith(_ON_THE_SCREEN)}


def given_answers(typed: Mapping[str, str]) -> dict[str, str]:
    """Roles, and answers to questions."""
    return {name: typed[name] for name in typed if _ANSWER.fullmatch(name) and typed[name]}


def answers_and_pins(typed: Mapping[str, str]) -> dict[str, str]:
    """Returns all that a live ladder's link says of how its sheet is read. The builder makes its pins afresh."""
    return given_answers(typed) | {name: typed[name] for name in typed if _PIN.fullmatch(name)}


def answers_digest(typed: Mapping[str, str]) -> str:
    """Changes when a role or an answer does."""
    answers = sorted(given_answers(typed).items())
    return sha256(repr(answers).encode()).hexdigest()[:16]


def doubts_as_json(form: PageForm, asked: Sequence[Question] = ()) -> dict[str, Any]:
    """Returns a form's errors as JSON has them.

    Those that were `asked` are questions, and the rest are problems.
    """
    ids = {question.id for question in asked}
    fields = {field.anchor: field.name for field in form.input_fields}
    named = ((fields.get(problem.anchor, problem.anchor), problem) for problem in form.problems)
    return {
        "questions": json.questions(asked),
        "problems": [
            json.problem(problem.message, problem.line, field=name) for name, problem in named if name not in ids
        ],
    }
