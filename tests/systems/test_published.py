"""Figures that federations and arbiters published. Each file in `published/` names its source."""

import csv
from pathlib import Path
from statistics import median, quantiles

import pytest

from calculator import Game, Player, system
from calculator.model import Match, Side
from calculator.systems import SYSTEMS
from calculator.systems.sides import games_by_player

RESULTS = {"1": "win", "=": "draw", "0": "loss"}


def published(name):
    lines = (Path(__file__).parent / "published" / name).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


def games(row):
    return [(int(game[:-2]), RESULTS[game[-1]]) for game in row["games"].split()]


FIDE_CHANGES = published("fide-changes.csv")
FIDE_REPORTS = published("fide-reports.csv")
EGF_CHANGES = published("egf-changes.csv")
US_CHESS = published("us-chess-events.csv")
US_EVENTS = sorted({row["event"] for row in US_CHESS})


def fide(row):
    return system("fide", k=int(row["k"])).rate(Player(int(row["rating"])), [Game(*game) for game in games(row)])


@pytest.mark.parametrize("row", FIDE_CHANGES, ids=lambda row: row["rating"])
def test_a_fide_change(row):
    assert fide(row).change == pytest.approx(float(row["change"]))


@pytest.mark.parametrize("row", FIDE_REPORTS, ids=lambda row: row["rating"])
def test_an_arbiters_report(row):
    result = fide(row)
    assert (result.new_rating, result.performance) == (int(row["new_rating"]), int(row["performance"]))


@pytest.mark.parametrize("row", EGF_CHANGES, ids=lambda row: row["change"])
def test_a_european_go_change(row):
    game = Game(float(row["opponent"]), row["result"], facts={"stones": int(row["stones"])})
    result = system("egf", class_=row["class"]).rate(Player(float(row["rating"])), [game])
    assert result.change == pytest.approx(float(row["change"]), abs=0.002)


def us_event(name):
    rows = [row for row in US_CHESS if row["event"] == name]
    kinds = {"prior_games": int, "floor": int, "history": str}
    players = [
        Player(float(row["before"]), {fact: kind(row[fact]) for fact, kind in kinds.items() if row[fact]})
        for row in rows
    ]
    matches = [
        Match((Side((position,), 1 + (result == "loss")), Side((opponent - 1,), 1 + (result == "win"))))
        for position, row in enumerate(rows)
        for opponent, result in games(row)
    ]
    return rows, players, matches


def misses(rows, results):
    pairs = zip(rows, results, strict=True)
    return [abs(result.new_rating - float(row["after"])) for row, result in pairs if row["after"]]


@pytest.mark.parametrize("name", US_EVENTS)
def test_a_us_chess_event(name):
    rows, players, matches = us_event(name)
    assert max(misses(rows, SYSTEMS["uschess"].rate_event(players, matches))) < 0.01


def test_the_guide_and_the_docs_claim_what_is_tested_here(site):
    alone = []
    for rows, players, matches in map(us_event, US_EVENTS):
        strangers = [[game._replace(against=()) for game in own] for own in games_by_player((), players, matches)]
        alone += misses(rows, map(system("uschess").rate, players, strangers))
    from_database = sum("Jonii" in row["source"] for row in EGF_CHANGES)
    claims = [
        f"{len(FIDE_CHANGES)} event changes",
        f"{len(FIDE_REPORTS)} new ratings and performances",
        f"{len(alone)} results from four events",
        f"a median of {median(alone):.1f} points",
        f"by more than {int(quantiles(alone, n=10)[-1])} one time in ten",
        f"{from_database} rows of European Go Database figures and {len(EGF_CHANGES) - from_database} third-party",
    ]
    docs = (Path(__file__).parents[2] / "docs" / "systems.md").read_text(encoding="utf-8")
    for text in site.get("/guide").words("#systems")[0], " ".join(docs.split()):
        assert [claim for claim in claims if claim not in text] == []
