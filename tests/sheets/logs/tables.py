"""Small logs for testing each part of the reader by itself.

A log is written on one line, with " / " between its rows. The first row is the header, unless the text starts with
"/ ". A plan is written as its roles, with a dash for a column that has none.
"""

from calculator.sheets.context import Context
from calculator.sheets.files.tabs import text_tab
from calculator.sheets.files.text import cells_of
from calculator.sheets.logs.plan import Plan
from calculator.sheets.logs.run import run
from calculator.sheets.logs.survey import Survey
from calculator.sheets.logs.trial import Trials
from calculator.sheets.report import Report
from calculator.sheets.tables.table import Header, Table
from calculator.systems import SYSTEMS

NAMES = "Ann Bob Cy Di Ed Fay Gil Hal Ivy Jo Kit Lou Max Nia Oz Pam Quin Rae Sol Tom".split()


def text_of(log):
    return log.removeprefix("/ ").replace(" / ", "\n")


def survey_of(log, chosen="", listed=(), system="standard"):
    tab, report = text_tab(text_of(log)), Report("results", {})
    first = cells_of(tab.line(1), ",")
    header = Header(0, ",", [""] * len(first)) if log.startswith("/ ") else Header(1, ",", first)
    return Survey(Table(tab, header, report), roles_in(chosen), Context(SYSTEMS[system], listed, report))


def roles_in(plan):
    return {at: role for at, role in enumerate(plan.split()) if role != "-"}


def plan_of(survey, plan):
    return survey.plan(roles_in(plan))


def trial_of(log, plan, **options):
    """The trials of a log, and the first of one plan."""
    survey = survey_of(log, **options)
    trials = Trials(survey)
    return trials, trials.of(plan_of(survey, plan))[0]


def written(plan):
    return " ".join("-" if role == "unknown" else role for role in plan.by_column)


def rows(header, row, count=8):
    """A log of so many rows. In `row`, {a} to {d} are four of six players, {x} and {y} are never the same twice,
    {n} counts from 1, {game} rises every other row, and {high} and {low} are scores."""
    cells = [
        dict(zip("abcd", (NAMES[(n + turn) % 6] for turn in range(4)), strict=True))
        | {"x": NAMES[2 * n % 20], "y": NAMES[(2 * n + 1) % 20], "n": n + 1, "game": n // 2 + 1}
        | {"high": 20 + n * 7 % 11, "low": 3 + n * 5 % 13}
        for n in range(count)
    ]
    return " / ".join([header, *(row.format(**own) for own in cells)]).strip()


def in_short(game):
    """Such as `Ann 10 > Bob 8 = Cy 8`. A game that does not count has its names and its reason."""
    if game.not_rated:
        return f"{', '.join(game.names)} ({game.not_rated})"
    text, above = "", None
    for side, name in sorted(zip(game.sides, game.names, strict=True), key=lambda pair: pair[0].place):
        text += "" if above is None else " = " if side.place == above else " > "
        text += name if side.score is None else f"{name} {side.score:g}"
        above = side.place
    return text


def answering(read, replies):
    """Calls `read` with a report until the replies have answered its questions in turn."""
    answers = {}
    for reply in [*replies, None]:
        report, games = Report("results", answers), []
        with report.reading():
            games = list(read(report))
        if reply:
            question = report.open_questions()[0]
            assert reply in question.options
            answers[question.id] = reply
    return games, report


def run_of(log, plan, *replies, system="standard", **options):
    """The games that a plan makes of a log, and the report."""

    def read(report):
        survey = survey_of(log, system=system)
        context = survey.context._replace(report=report, **options)
        return run(survey.table, Plan([{"-": "unknown"}.get(role, role) for role in plan.split()]), context)

    return answering(read, replies)


def told(games, report):
    """The games in short, or else the first problem."""
    if report.problems:
        return str(report.problems[0].text)
    return " / ".join(map(in_short, games))
