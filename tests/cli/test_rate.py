"""The commands `rate` and `ladder`. Ann beats Bob from 1500 each, so at K 20 she has 1510."""

import io
import json
import os
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook

from calculator.cli import main

GAMES = "Date,Winner,Loser\n2026-03-04,Ann,Bob\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsysbinary):
    monkeypatch.chdir(tmp_path)

    def run(line, games=GAMES):
        (tmp_path / "games.csv").write_text(games, encoding="utf-8")
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        out, err = capsysbinary.readouterr()
        return subprocess.CompletedProcess(line, ended.value.code, out.decode(), err.decode())

    return run


def test_rate_prints_a_table(run):
    done = run("rate games.csv --order running --k 32")
    assert done.returncode == 0
    assert done.stdout.splitlines()[3].split() == ["1", "Ann", "1500.0", "1", "1", "+16.0", "1516.0"]


def test_the_outputs_extension_chooses_the_format(run, tmp_path):
    for name in "out.csv", "out.xlsx", "out.json":
        run(f"rate games.csv --order start -o {name}")
    assert "Ann,1510.00" in (tmp_path / "out.csv").read_text()
    assert load_workbook(tmp_path / "out.xlsx").active["B2"].value == 1510
    assert json.loads((tmp_path / "out.json").read_text())["players"][0]["rating"] == 1510


def test_last_weeks_file_gives_the_ratings_and_the_settings(run):
    run("rate games.csv --order running --k 32 -o ratings.csv")
    done = run("rate games.csv --players ratings.csv --format json", "Ann ½-½ Bob")
    assert json.loads(done.stdout)["players"][0]["rating"] == pytest.approx(1516 + 32 * (0.5 - 1 / (1 + 10**-0.08)))


def test_ladder_writes_a_page_game_by_game(run):
    page = BeautifulSoup(
        run("ladder games.csv --title Tuesdays", GAMES + "2026-03-05,Bob,Ann").stdout, "html.parser"
    )
    assert page.title.text == "Tuesdays"
    assert [cell.text for cell in page.select("[data-field=rating]")] == ["1501", "1499"]


def test_a_question_names_its_answer_and_leaves_the_output_alone(run, tmp_path):
    (tmp_path / "out.csv").write_text("old")
    asked = run("rate games.csv -o out.csv", "Ann 0-0 Bob")
    assert asked.returncode == 1
    assert (tmp_path / "out.csv").read_text() == "old"
    options = [" ".join(line.split()[:2]) for line in asked.stderr.splitlines() if line.startswith("  --")]
    assert run(f"rate games.csv -o out.csv {options[0]} {options[-1]}", "Ann 0-0 Bob").returncode == 0


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rate games.csv --k nine", "--k: K-factor must be a number"),
        ("rate games.csv --system elo", "chess-club"),
        ("rate games.csv -o games.csv", "would replace"),
        ("rate games.csv -o out.pdf", "writes no .pdf"),
        ("ladder games.csv --accent red", "six hex digits"),
    ],
)
def test_a_bad_option_is_named(run, line, words):
    done = run(line)
    assert done.returncode == 2
    assert words in done.stderr


def test_a_missing_file_is_named(run):
    assert "Cannot read lost.csv" in run("rate lost.csv").returncode


def test_a_cell_cannot_control_the_terminal(run):
    done = run("rate games.csv --order start", GAMES + "2026-03-04,\x1b]0;x\x07,,\x9b2J")
    assert not set("\x1b\x07\x9b") & set(done.stdout + done.stderr)


def test_progress_is_shown_on_a_terminal_only(run, monkeypatch):
    games = GAMES + "2026-03-04,Bob,Ann\n" * 11_000
    assert "Rating 11,001" not in run("rate games.csv --order running", games).stderr
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    run("rate games.csv --order running", games)
    assert "Rating 11,001 games" in terminal.getvalue()


def test_the_real_command_reads_standard_input(command):
    arguments = [command, "ladder", "-", "--format", "json"]
    done = subprocess.run(arguments, input=GAMES, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
    assert json.loads(done.stdout)["players"][0]["name"] == "Ann"


def test_the_advice_is_given_only_when_asked_for(run):
    assert "advised" not in run("ladder games.csv").stderr
    assert "--k 10 --boost 800" in run("ladder games.csv --advice").stderr
    assert "Add --order running" in run("rate games.csv --order start --advice").stderr


def test_a_ladder_of_one_category_and_season(run):
    games = "Date,Game,Winner,Loser\n2025-03-04,Go,Ann,Bob\n2026-03-04,Go,Cy,Bob\n2026-03-05,Hex,Di,Bob"
    ladder = json.loads(
        run("ladder games.csv --category go --season 2026 --active-days 0 --format json", games).stdout
    )
    assert {one["name"]: one["status"] for one in ladder["players"]} == {
        "Cy": "ranked",
        "Bob": "ranked",
        "Ann": "inactive",
    }
    assert ladder["highlights"]["most_games"]["figure"] == 1


def test_a_table_can_be_shown_by_heading_or_by_letter(run):
    games = "Wie,Tegen,X,Y\nAnn,Bob,3,5"
    done = run(
        "rate games.csv --order start --column wie=first --column B=second --column C=score-b --column Y=score-a",
        games,
    )
    assert done.stdout.splitlines()[3].split()[1] == "Ann"
    mistyped = run("rate games.csv --order start --column Wei=first", "Winner,Loser\nAnn,Bob")
    assert mistyped.returncode == 1
    assert "Choose from: “Winner”, “Loser”" in mistyped.stderr


def test_games_that_are_not_found_print_how_to_show_them(run):
    failed = run("rate games.csv --order start", "Name,Wins\nAnn,3\nBob,2")
    assert "--column Name=unused" in failed.stderr
    assert "score-a" in failed.stderr


@pytest.mark.parametrize(
    ("option", "listed"),
    [
        ("--category-column Gaem", "“Game”"),
        ("--season-column Saeson", "“Date”"),
        ("--season 1999", "“2026”"),
        ("--category Hvie", "“Hive”"),
        ("--low-wins Hvie", "“Hive”"),
        ("--category-column Gaem --skip-bad-rows", "“Game”"),
    ],
)
def test_a_name_that_matches_nothing_fails_and_lists_those_that_there_are(run, tmp_path, option, listed):
    (tmp_path / "out.html").write_text("old")
    games = "Date,Game,Winner,Loser\n2025-03-04,Go,Ann,Bob\n2026-03-04,Hive,Bob,Ann"
    failed = run(f"ladder games.csv {option} -o out.html", games)
    assert (failed.returncode, (tmp_path / "out.html").read_text()) == (1, "old")
    assert listed in failed.stderr


@pytest.mark.parametrize(
    ("kinds", "said"), [(39, ""), (41, "A file holds 40 tables, so these have none: Kind 49, Kind 50.\n")]
)
def test_past_forty_tables_the_command_names_those_left_out(run, kinds, said):
    games = "\n".join(["Game,Winner,Loser", *(f"Kind {10 + at},Ann,Bob" for at in range(kinds))])
    done = run("ladder games.csv --category-column Game", games)
    assert (done.returncode, done.stderr, done.stdout.count('id="view-')) == (0, said, 39)


def test_a_good_run_is_quiet_unless_asked(run):
    games = "Club night\n" + GAMES + "2026-03-04,Ann,bye"
    assert run("ladder games.csv", games).stderr == ""
    assert "Club night" in run("ladder games.csv --verbose", games).stderr


def test_an_unknown_status_is_pointed_out(run, tmp_path):
    (tmp_path / "players.csv").write_text("Name,Status\nAnn,On ice\nBob,")
    done = run("ladder games.csv --players players.csv")
    assert (done.returncode, "“On ice”" in done.stderr, "=inactive" in done.stderr) == (0, True, True)


def test_several_files_and_a_link_are_rated_together_in_date_order(run, tmp_path, source, monkeypatch):
    monkeypatch.setenv("ELO_SHEET_ORIGINS", source.origin)
    link = source.publish("Date,Winner,Loser\n2026-02-01,Cy,Ann")
    games = json.loads(run(f"rate games.csv {link} --order running --format json").stdout)["games"]
    assert [(game["date"], game["tab"]) for game in games] == [
        ("2026-02-01", "link 2"),
        ("2026-03-04", "games.csv"),
    ]
    monkeypatch.setenv("ELO_SHEET_ORIGINS", "none")
    assert "fetches no sheets" in run(f"rate {link}").returncode
    assert len(source.requests) == 1


@pytest.mark.parametrize(
    "line", ["ladder games.csv --title $'\\xe9t\\xe9'", "ladder - <&-", "ladder games.csv >&-"]
)
def test_bad_text_or_a_closed_stream_gets_one_line(command, tmp_path, line):
    (tmp_path / "games.csv").write_text(GAMES)
    done = subprocess.run(["bash", "-c", f"{command} {line}"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1
