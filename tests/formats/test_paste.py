import pytest

from calculator.formats.paste import read_paste
from calculator.formats.text import Report
from calculator.systems import SYSTEMS


def read(text, key="standard"):
    report = Report()
    return [tuple(row.values()) for row in read_paste(text, SYSTEMS[key], report)], [
        p.line for p in report.problems
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1600 1\n1700 0.5\n1800 0",
        "My games\r\n\r\n1600, Won\r\n1700,drew\r\n1800 , LOSS\r\n",
        "1600;1\n1700;0,5\n1800;0;",
        "1600,1\n1700,0,5\n1800,0",
        "W 1600\n= 1700\nL 1800",
        "1600\t1\n1700\t½\n1800\t0",
        "Open 2026\nRd.\tName\tRtg\tPts.\tRes.\n1\tAnn\t1600\t4\tw 1\n2\tBob\t1700\t5\ts ½\n3\tCy\t1800\t6\tw 0",
        "Opponent,Opponent rating,Rating,Result\nAnn,1600,1,W\nBob,1700,2,1/2\nCy,1800,3,L",
    ],
)
def test_ways_to_paste(text):
    assert read(text) == ([("1600", "win"), ("1700", "draw"), ("1800", "loss")], [])


@pytest.mark.parametrize(
    "line", ["1 850 0", "1600 0-1", "1650", "1,500", "0 1", "2,850,0", "1600 2", "win", "99999 1"]
)
def test_nothing_is_guessed(line):
    assert read(f"1700 1\n{line}")[1] == [2]


def test_rows_that_will_not_count():
    assert read("unrated win\nbye\n1600 pending")[0] == [("unrated", "win"), ("", "unplayed"), ("1600", "pending")]


def test_a_systems_own_column_and_ratings():
    assert read("Grade;Stones;Result\n3k;2;W", "egf") == ([("3k", "win", "2")], [])
