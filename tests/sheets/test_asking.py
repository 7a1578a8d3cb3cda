"""The rule for asking, and logs that a reader could get wrong in silence."""

import json

import pytest

PAIRS = "Ann,Bob,{},{}\nCy,Di,{},{}\nBob,Cy,{},{}"


@pytest.mark.parametrize(
    ("results", "games"),
    [
        ("Opponent,Player,Result\nAnn,Bob,W\nCy,Bob,L", ["Bob beat Ann", "Cy beat Bob"]),
        ("Match name,Team A,Team B,Winner\nFinal,Lions,Bears,Bears", ["Bears beat Lions"]),
        ("Winner,Loser,Paid\nAnn,Bob,yes\nBob,Ann,no", ["Ann beat Bob", "Bob beat Ann"]),
        ("Winner,Loser\nNan,Drew\nVictor,Nan", ["Nan beat Drew", "Victor beat Nan"]),
        ("Team A,Team B,Score\nAnn & Bob,Cy & Di,7-10", ["Cy & Di beat Ann & Bob, 10–7"]),
        ("Player,Opponent,Won?\nAnn,Bob,N\nAnn,Cy,Y", ["Bob beat Ann", "Ann beat Cy"]),
        (
            "Round,Table,Player,Score\n1,1,Ann,5\n1,1,Bob,9\n1,2,Cy,8\n1,2,Di,7",
            ["Bob beat Ann, 9–5", "Cy beat Di, 8–7"],
        ),
        ("Match,First name,Surname,Score\n1,Ann,Lee,5\n1,Ann,Ray,9", ["Ann Ray beat Ann Lee, 9–5"]),
        ('Player 1,Player 2,Score\nAnn,Bob,"3-2 (9-11, 11-5, 4-11, 11-2, 11-9)"', ["Ann beat Bob, 3–2"]),
        ("Player 1,Player 2,Score 1,Score 2\nAnn,Bob,-2½,-2", ["Bob beat Ann, −2–−2½"]),
        (json.dumps([{"white": "Ann", "black": "Bob", "result": "0-1"}]), ["Bob beat Ann"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_headings_that_are_understood_need_no_question(rate, results, games):
    assert rate("", results).games() == games


@pytest.mark.parametrize(
    "results",
    [
        "Player 2,Player 1,Result\nAnn,Bob,1-0\nCy,Bob,0-1",
        "Result,Player 2,Player 1\nW,Ann,Bob\nL,Cy,Bob",
        "Team B,Team A,Score\nAnn,Bob,3-1\nCy,Bob,0-3",
        "Player 2,Player 1,Set 1,Set 2\nAnn,Bob,6-1,6-2\nCy,Bob,1-6,2-6",
    ],
)
def test_sides_that_are_numbered_backwards_leave_it_open_whose_the_result_is(rate, results):
    assert rate("", results).errors() == ["Who won?"]


@pytest.mark.parametrize(
    ("results", "answer", "first_game"),
    [
        (
            "Name,Player 1,Player 2,Winner\nFinal,Ann,Bob,Ann\nSemi,Cy,Di,Di",
            "“Player 1” plays “Player 2”",
            "Ann beat Bob",
        ),
        (
            "Player 1,Player 2,Set 1,Set 2,Vincitore\nAnn,Bob,1-6,2-6,Bob\nCy,Di,6-1,6-0,Cy\n"
            "Ann,Cy,,,\nAnn,Di,,,\nBob,Cy,,,\nBob,Di,,,",
            "Bob beat Ann",
            "Bob beat Ann, 2–0",
        ),
        (
            "Dag,Rood 1,Blauw 1,Rood Punten,Blauw Punten\n"
            + "2026-01-13,Ann,Bob,11,6\n2026-01-14,Bob,Cy,4,11\n2026-01-15,Cy,Ann,11,9",
            "“Rood 1” scored “Rood Punten”",
            "Ann beat Bob, 11–6",
        ),
        (
            "Player 1,Player 2,Toss winner,Winner\nAnn,Bob,Bob,Ann\nCy,Bob,Cy,Cy\nAnn,Cy,Ann,Cy",
            "“Winner” names",
            "Ann beat Bob",
        ),
        (
            "Front,Back,Goals,Front,Back,Goals\nAnn,Bob,10,Cy,Di,5\nCy,Ann,2,Bob,Di,10",
            "Ann & Bob beat",
            "Ann & Bob beat Cy & Di, 10–5",
        ),
        (
            "Date,Ann,Bob,Victor,Minutes\n2026-03-04,5,,7,45\n2026-03-05,,4,3,60",
            "“Victor”. The highest",
            "Victor beat Ann, 7–5",
        ),
        ("Home,Away,H,A\n" + PAIRS.format(1, 4, 3, 0, 2, 2), "“Home” scored “H”", "Bob beat Ann, 4–1"),
        (
            "Peli,Pelaaja,Pisteet\n1,Aino,8\n1,Eero,10\n2,Aino,7\n2,Eero,5",
            "named in “Pelaaja”",
            "Eero beat Aino, 10–8",
        ),
        ("Player,Game 1,Game 2,Game 3\nAnn,7,10,\nBob,12,5,8\nCy,,4,10", "is a game", "Bob beat Ann, 12–7"),
        (
            "Player 1,Player 2,P1 wins,P2 wins,Draw\nAnn,Bob,2,0,1\nBob,Cy,0,2,0",
            "Go by the score",
            "Ann beat Bob, 2–0",
        ),
        ('Players,Winner\n"Ann, Bob","Ann, Bob"\n"Ann, Bob",Bob', "They played together", "Bob beat Ann"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_log_that_fails_the_rule_gets_one_question(rate, results, answer, first_game):
    assert rate("", results).answer(answer).games()[0] == first_game


def test_each_option_says_its_rule_and_shows_a_row_on_which_they_differ(rate):
    [question] = rate("", "Player 1,Player 2,W,L\n" + PAIRS.format(3, 1, 2, 3, 3, 0)).sheet.questions
    assert ["Cy", "Di", "2", "3"] in question.rows
    labels = list(question.options.values())
    assert any("“Player 1” scored “W” against “L”" in label and "Di beat Cy, 3–2" in label for label in labels)
    assert any("“Player 1” always wins" in label and "Cy beat Di" in label for label in labels)


def test_an_answer_that_no_longer_fits_gets_the_question_again(rate):
    asked = rate("", "Thuis,Uit,X,Y\n" + PAIRS.format(3, 1, 2, 3, 3, 0))
    [question] = asked.sheet.questions
    assert [one.id for one in rate("", asked.given[1], {question.id: "0123abcd"}).sheet.questions] == [question.id]


def test_the_answer_goes_into_the_ratings_file(rate):
    first = rate("", "Thuis,Uit,X,Y\n" + PAIRS.format(3, 1, 2, 3, 3, 0)).answer("“Thuis” scored “X” against “Y”")
    assert rate(first.saved(), "Thuis,Uit,X,Y\n" + PAIRS.format(0, 3, 3, 1, 1, 3)).games()[0] == "Bob beat Ann, 3–0"


@pytest.mark.parametrize(
    "results",
    [
        "Ann 70-72 Bob",
        "Ann 70, Bob 72",
        "Player 1,Player 2,Score\nAnn,Bob,70-72",
        "Player 1,Player 2,Score 1,Score 2\nAnn,Bob,70,72",
        "Match,Player,Score\n1,Ann,70\n1,Bob,72",
        "Date,Ann,Bob,Cy\n2026-03-04,70,72,",
    ],
)
def test_the_lowest_score_wins_however_it_is_written(rate, results):
    assert rate("", results, best_score="low").games() == ["Ann beat Bob, 70–72"]


def test_the_lowest_score_may_win_in_some_kinds_of_game_only(rate):
    results = "Game,Player 1,Player 2,Score 1,Score 2\nCatan,Ann,Bob,10,7\nHearts,Ann,Bob,100,70"
    assert rate("", results, low_wins="hearts").games() == ["Ann beat Bob, 10–7", "Bob beat Ann, 70–100"]
    assert rate("", results, low_wins="Harts").errors() == [
        "No game is of the kind “Harts”. Choose from: “Catan”, “Hearts”"
    ]


def test_a_short_unsorted_sheet_keeps_each_days_order(rate):
    days = ["04-14,Ann,Bob", "03-17,Ann,Bob", "03-03,Cy,Di", "03-03,Di,Cy", "05-01,Ann,Bob", "04-02,Ann,Bob"]
    results = "\n".join(["Date,Winner,Loser", *(f"2026-{day}" for day in days)])
    assert rate("", results, order="running").games()[:2] == ["Cy beat Di", "Di beat Cy"]


def test_a_blank_date_takes_its_own_timestamp(rate):
    results = "Timestamp,Date,Winner,Loser\n2026-03-05 20:00,2026-03-04,Ann,Bob\n2026-03-09 20:00,,Bob,Ann"
    assert [str(game.date) for game in rate("", results, order="running").sheet.games] == [
        "2026-03-04",
        "2026-03-09",
    ]


def test_with_no_list_two_names_can_be_merged(rate):
    results = "Robert 1-0 Ann\nBobby 1-0 Cy"
    [offer] = rate("", results).sheet.reports[1].offers.values()
    merged = rate("", results, {offer.id: "is bobby"}).answer("Robert")
    assert merged.games() == ["Robert beat Ann", "Robert beat Cy"]


def test_text_saved_on_an_old_mac_keeps_its_accents(rate):
    rows = [
        "Gagnant;Perdant",
        "Hélène Lefèvre;François Bénard",
        "André Gérard;Hélène Lefèvre",
        "Zoë Müller;André Gérard",
    ]
    assert rate("", "\r".join(rows).encode("mac_roman")).games()[0] == "Hélène Lefèvre beat François Bénard"
