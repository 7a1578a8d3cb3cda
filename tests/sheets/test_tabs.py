"""Which of several tabs count, and how their reports are put together."""

import pytest

from calculator.sheets.copies import Fingerprint
from calculator.sheets.policy import UNATTENDED
from calculator.sheets.report import UNUSED, ByHand, Column, LogReading, Report
from tests.sheets.logs.tables import NAMES, run_of


def games(*numbers, day=None):
    """A log in which each number stands for one game."""
    rows = [
        f"{NAMES[number]},Zed" + (f",2024-01-{day or number + 1:02}" if day is not False else "")
        for number in numbers
    ]
    return "\n".join(["Winner,Loser" + ",Date" * (day is not False), *rows])


def fingerprint(log):
    return Fingerprint(run_of(log, "winner loser" + " date" * ("Date" in log))[0])


@pytest.mark.parametrize(
    ("own", "other", "is_suspected", "expected"),
    [
        (games(1, 2, 3, 8, 9), games(1, 2, 3), False, True),
        (games(1, 2, 3, 7, 8, 9), games(1, 2, 3), False, False),
        (games(1, 2, 9), games(1, 2, 3), False, False),
        (games(1, 2, 9), games(1, 2, 3), True, True),
        (games(1, 2), games(1, 2, 3), False, True),
        (games(1, 2, 3, day=20), games(1, 2, 3), False, False),
        (games(1, 2, 3, day=False), games(1, 2, 3), False, True),
        (games(1, 3, 2, 4, day=False), games(1, 2, 3, 4), False, False),
        (
            games(1, 2, 3).replace("2024-01-0", "1/13/202"),
            games(1, 2, 3).replace("2024-01-0", "13/1/202"),
            False,
            True,
        ),
    ],
)
def test_whether_one_tab_repeats_another(own, other, is_suspected, expected):
    assert fingerprint(own).is_mostly_in(fingerprint(other), is_suspected) is expected


def box(**tabs):
    return "\n".join(f"[Sheet] {name.replace('_', ' ')}\n{text}" for name, text in tabs.items())


ODD = "Lot,Kin,Apples,Pears\nAnn,Bob,12,7\nBob,Cy,15,9\nCy,Ann,11,14"


@pytest.mark.parametrize(
    ("tabs", "note"),
    [
        ({"One": games(1), "Two": games(2)}, "rated together: “One”; “Two”."),
        ({"One": games(1), "Notes": "Bring tea"}, "not used: “Notes”."),
        ({"One": games(1, 2, 3), "Two": games(1, 2, 3)}, "not used: “Two”."),
        ({"One": games(1, 2, 3, day=False), "Two": games(1, 2, 3)}, "not used: “One”."),
        ({"Copy_of_One": games(1, 2, 9), "One": games(1, 2, 3)}, "not used: “Copy of One”."),
        ({"One": games(1, 2, 3), "Copy_of_One": games(1, 2, 9)}, "not used: “Copy of One”."),
        ({"Copy_of_One": games(1, 2, 3, 4), "One": games(1, 2, 3, 5, 6, 7, 8)}, "not used: “Copy of One”."),
    ],
)
def test_tabs_that_need_no_question(rate, tabs, note):
    rated = rate("", box(**tabs))
    assert rated.errors() == []
    assert rated.notes[0].endswith(note)


@pytest.mark.parametrize(
    ("tabs", "choices"),
    [
        ({"One": games(1, 2, 3), "Two": games(1, 2, 3, 4)}, ["t2", "t1", "t1+t2"]),
        ({"One": games(1), "Two": ODD}, ["t1", "t1+t2", "t2"]),
        ({"One": ODD, "Two": f"{ODD}\nAnn,Cy,3,5"}, ["t2", "t1", "t1+t2"]),
        ({"Odd": f"{ODD}\n" * 3, "One": games(1, 2, 3), "Two": games(1, 2, 3, 4)}, ["t3", "t2", "t1", "t1+t2+t3"]),
        (dict.fromkeys("ABCDEFG", ODD), ["t1", "t2", "t3", "t4", "t5", "t6"]),
    ],
)
def test_the_choices_where_tabs_are_in_doubt(rate, tabs, choices):
    [question] = rate("", box(**tabs)).sheet.questions
    assert (question.line, list(question.options)) == (0, [*choices, "each"])


def test_tabs_that_are_left_out_for_want_of_an_answer_are_counted(rate):
    results = box(One=games(1), Two=games(2), Three=ODD)
    assert rate("", results, skip_bad_rows=True).sheet.reports[1].uncounted_tabs == 1
    assert rate("", results).answer("“One”, “Two”").sheet.reports[1].uncounted_tabs == 0


def column(control, role=UNUSED, **more):
    return Column("", (), {}, role, control=control, **more)


def test_tabs_share_their_notes_columns_and_logs():
    whole, tab = Report("results", {}), Report("results", {})
    for report, names in (whole, "ab"), (tab, "bc"):
        report.notes, report.columns = list(names), list(map(column, names))
        report.logs, report.layout = [LogReading(name, "") for name in names], names
        for line in range(1, 12):
            report.pass_over(line, names)
    whole.lines_before_records = 1
    whole.absorb(tab)
    assert whole.notes == [one.control for one in whole.columns] == [log.id for log in whole.logs] == list("abc")
    assert (whole.layout, whole.lines_before_records, whole.unused_count, len(whole.unused)) == ("ab", 1, 22, 20)
    assert whole.on_line(3, "Oh") == "Record 2: Oh"


def test_twenty_unused_lines_are_shown():
    report = Report("results", {})
    for line in range(1, 23):
        report.pass_over(line, "x")
    assert (report.unused_count, len(report.unused)) == (22, 20)


def test_only_a_usual_answer_that_nobody_gave_is_assumed():
    report = Report("results", {}, UNATTENDED)
    report.answers = {report.id_of("answered"): "no", report.id_of("taken"): "no"}
    options = {"yes": "Yes", "no": "No"}
    for topic, usual in ("answered", "yes"), ("open", "yes"), ("no usual answer", ""):
        report.ask(topic, 0, topic, options, usual=usual)
    for topic in "taken", "waiting":
        report.offer(report.id_of(topic), topic, options, topic)
    assert ["open" in note for note in report.assumed] == [True]
    assert [offer.topic for offer in report.open_offers] == ["waiting"]


@pytest.mark.parametrize(("used", "unused", "folded"), [(2, 6, 0), (2, 7, 7), (0, 9, 0)])
def test_unused_columns_are_folded_away_in_a_table_of_more_than_eight(used, unused, folded):
    columns = [column(f"{at}", "seat" if at < used else UNUSED) for at in range(used + unused)]
    assert len(ByHand("", None, columns, (), "", "", False).folded) == folded
