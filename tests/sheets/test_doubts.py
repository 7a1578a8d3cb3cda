"""Cells and columns that could change a rating, and what each answer does."""

import pytest

DUEL = "Player 1,Player 2,Score 1,Score 2\nAnn,Bob,3,1\n"
SEATS = "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3,Winner\nAnn,3,Bob,2,Cy,1,Ann\n"
NAMED = "White,Black,Winner,Score\nAnn,Bob,Ann,3-1\n"


@pytest.mark.parametrize(
    ("results", "answers", "later_games"),
    [
        (SEATS + "Ann,3,,2,Cy,1,Ann", ["Rate the players"], ["Ann beat Cy, 3–1"]),
        (SEATS + "Ann,3,,2,Cy,1,Ann", ["Leave"], []),
        (SEATS + "Ann,3,,0,Cy,1,Ann", [], ["Ann beat Cy, 3–1"]),
        (DUEL + "Ann,Bob,,", [], []),
        (DUEL + "Ann,Bob,w/o,0", [], []),
        (DUEL + "Ann,bye,3,0", [], []),
        (DUEL + "Ann,Bob,0,0", ["A draw"], ["Ann drew with Bob"]),
        (DUEL + "Ann,Bob,ret,2", ["The first player named lost"], ["Bob beat Ann"]),
        (DUEL + "Ann,Bob,2,-1", ["Go by"], ["Ann beat Bob, 2–−1"]),
        (DUEL + "Ann,Bob,-7,-1", [], ["Bob beat Ann, −1–−7"]),
        (DUEL + "Ann,,2,1", ["Leave"], []),
        (DUEL + "Total,,3,1", ["Leave"], []),
        (DUEL + "Bob 1-0 Ann", [], ["Bob beat Ann"]),
        (NAMED + "Ann,Bob,,2-2", [], ["Ann drew with Bob, 2–2"]),
        (NAMED + "Ann,Bob,,1-3", ["Go by"], ["Bob beat Ann, 3–1"]),
        (NAMED + "Ann,Bob,,1-3", ["Not played"], []),
        (NAMED + "Ann,Bob,,", [], []),
        (NAMED + "Ann,Bob,Bob,3-1", [], ["Bob beat Ann, 3–1"]),
        (NAMED + "Ann,Bob,Bob wins,", [], ["Bob beat Ann"]),
        (NAMED + "Ann,Bob,B,", [], ["Bob beat Ann"]),
        (NAMED + "Ann,Bob,draw,", [], ["Ann drew with Bob"]),
        (NAMED + "Ann,Bob,Ann,w/o", [], []),
        (NAMED + "Ann,Bob,Ann,-", [], ["Ann beat Bob"]),
        (NAMED + "Ann,Bob,Z,\nBob,Cy,Z,", ["A draw"], ["Ann drew with Bob", "Bob drew with Cy"]),
        ("White,Black,Result\nAnn,Bob,Bob\nBob,Cy,Bob\nCy,Bob,Bob", [], ["Bob beat Cy", "Bob beat Cy"]),
        (
            "Player,Opponent,Colour,Result\nAnn,Bob,White,win\nAnn,Bob,Black,win\nAnn,Bob,Black,0-1",
            ["Results are White"],
            ["Ann beat Bob", "Ann beat Bob"],
        ),
        ("Winner,Loser,Score\nAnn,Bob,3-1\nAnn,Bob,1-3\nAnn,Bob,-", [], ["Ann beat Bob, 3–1", "Ann beat Bob"]),
        ("Winner,Loser,Score\nAnn,Bob,3-1\nAnn,Bob,2-2", ["A draw"], ["Ann drew with Bob, 2–2"]),
        ("Winner,Loser,Soort\nAnn,Bob,\nAnn,Bob,ff", ["do not count"], []),
        ("Winner,Loser,Soort\nAnn,Bob,\nAnn,Bob,ff", ["“Winner” always"], ["Ann beat Bob"]),
        ("Winner,Loser,Gelijk\nAnn,Bob,no\nAnn,Bob,yes", ["marks draws"], ["Ann drew with Bob"]),
        ("Winner,Loser,Gelijk\nAnn,Bob,no\nAnn,Bob,no", [], ["Ann beat Bob"]),
        ("Winner,Loser,Hoe\nAnn,Bob,mate\nAnn,Bob,draw", ["marks draws"], ["Ann drew with Bob"]),
        ("Winner,Loser,Rated\nAnn,Bob,yes\nAnn,Bob,perhaps\nBob,Ann,", ["No"], ["Bob beat Ann"]),
        ("White,Black,Result,Handicap\nAnn,Bob,1-0,0\nAnn,Bob,0-1,0", [], ["Bob beat Ann"]),
        ("White,Black,Result,Handicap\nAnn,Bob,1-0,0\nAnn,Bob,0-1,2", ["Leave"], ["Bob beat Ann"]),
        (
            SEATS + "Ann,3,Bob,2,Cy,1,Rob",
            ["Bob", "“Winner” names the winner. The highest"],
            ["1. Bob (2), 2. Ann (3), 3. Cy (1)"],
        ),
        (SEATS + "Ann,3,Bob,2,Cy,1,Rob", ["Do not"], []),
        (SEATS + "Ann,3,Bob,3,Cy,1,tie", [], ["1. Ann (3), 1. Bob (3), 3. Cy (1)"]),
        (SEATS + "Ann,,Bob,,Cy,,tie", [], ["1. Ann, 1. Bob, 1. Cy"]),
        (SEATS + "Ann,3,Bob,3,Cy,1,Ann & Bob", [], ["1. Ann (3), 1. Bob (3), 3. Cy (1)"]),
        (SEATS + "Ann,,Bob,,Cy,,", [], []),
        (SEATS + "Ann,1,Bob,2,Cy,,", ["Leave"], []),
        (
            SEATS + "Ann,3,Bob,2,Cy,1,Ann\nAnn,1,Bob,2,Cy,lots,Bob",
            ["The same"],
            ["1. Ann (3), 2. Bob (2), 3. Cy (1)", "1. Bob (2), 2. Ann (1), 3. Cy"],
        ),
        ("1st,2nd,3rd\nAnn,Bob,Cy\nAnn = Bob,Cy,n/a", [], ["1. Ann, 1. Bob, 3. Cy"]),
        ('Winner,Players\nAnn,"Bob, Cy"\nBob,"Ann, Cy"', [], ["1. Bob, 2. Ann, 2. Cy"]),
        ("Date,Ann,Bob,Cy\n2026-03-04,5,3,1\n2026-03-05,2,4,0", ["did not play"], ["Bob beat Ann, 4–2"]),
        (
            "Date,Ann,Bob,Cy\n2026-03-04,5,3,1\n2026-03-05,2,4,0",
            ["like any other"],
            ["1. Bob (4), 2. Ann (2), 3. Cy (0)"],
        ),
        ("Date,Ann,Bob,Cy\n2026-03-04,5,3,\n2026-03-05,,4,0", [], ["Bob beat Cy, 4–0"]),
        ("Date,Ann,Bob,Cy\n2026-03-04,W,L,\n2026-03-05,,L,W", [], ["Cy beat Bob"]),
        ("Date,Ann,Brett,Cy\n2026-03-04,5,3,\n2026-03-05,,4,7", ["“Brett”, “Cy”"], ["Cy beat Brett, 7–4"]),
        (
            "Play,Player,Result\n1,Ann,win\n1,Bob,loss\n2,Ann,draw\n2,Bob,draw\n3,Ann,loss\n3,Bob,win",
            [],
            ["Ann drew with Bob", "Bob beat Ann"],
        ),
    ],
    ids=lambda value: str(value)[-40:],
)
def test_the_games_after_the_first(rate, results, answers, later_games):
    rated = rate("", results)
    for answer in answers:
        rated = rated.answer(answer)
    assert rated.games()[1:] == later_games


@pytest.mark.parametrize(("row", "words"), [("Ann,Bob,01-Mar,2", "date"), ("Ann,Bob,2026-03-01,2", "date")])
def test_a_score_that_became_a_date_is_an_error(rate, row, words):
    assert words in rate("", DUEL + "Ann,Bob,3,1\n" + row).sheet.problems[0].text


RATED = "Thuis,Uit,Uitslag,Kracht,Macht\nAnn,Bob,1-0,1700,1400"


def test_two_columns_of_large_numbers_may_be_ratings_unless_the_list_has_everyone(rate):
    assert rate("", RATED).answer("Yes", "Yes").starts() == [1700, 1400]
    assert rate("", RATED).answer("Leave", "Leave").starts() == [1500, 1500]
    assert rate("Ann,1600\nBob,1550", RATED).starts() == [1600, 1550]
    assert rate("", "Thuis,Uit,Uitslag,Kracht,Macht\nAnn,Bob,1-0,17,14").starts() == [1500, 1500]
    assert rate("", "Thuis,Uit,Uitslag,Kracht\nAnn,Bob,1-0,1700").starts() == [1500, 1500]


@pytest.mark.parametrize(
    ("results", "category"),
    [
        ("Game,Winner,Loser\nHive,Ann,Bob", "Hive"),
        ("Winner,Loser,Winner type\nAnn,Bob,Elves", ""),
        ("Winner,Loser,Game 1\nAnn,Bob,Hive", ""),
    ],
)
def test_a_kind_of_game_belongs_to_neither_side(rate, results, category):
    assert rate("", results).sheet.games[0].category == category


def test_the_day_of_play_outranks_a_timestamp_and_an_empty_column(rate):
    both = "Timestamp,Played,Date paid,Winner,Loser\n2026-03-09,2026-03-04,,Ann,Bob"
    assert str(rate("", both).sheet.games[0].date) == "2026-03-04"


def test_a_list_with_teams_is_no_log_of_games(rate):
    assert rate("", "Player,Team\nAnn,x\nBob,y\nCy,x").sheet.season is None


@pytest.mark.parametrize(
    ("results", "games"),
    [
        (
            "Date,Ann,Bob,Cy\n2026-03-04,5,3,\nSpring,,,\n2026-03-05,,,\n2026-03-06,,4,7",
            ["Ann beat Bob, 5–3", "Cy beat Bob, 7–4"],
        ),
        ("White,Black,Score 2,Score 1\nAnn,Bob,1,3", ["Ann beat Bob, 3–1"]),
        ("Black,White,Score 2,Score 1\nAnn,Bob,1,3", ["Ann beat Bob, 3–1"]),
        ("Player 1,Player 2,Rank 1,Rank 2,Goals 1,Goals 2\nAnn,Bob,4,9,3,1", ["Ann beat Bob, 3–1"]),
        ("Player 1,Player 2,Winner points,Result\nAnn,Bob,2,1-0\nBob,Cy,1,0-1", ["Ann beat Bob", "Cy beat Bob"]),
        ("Winner 1,Loser 1,,Winner 2,Loser 2\nAnn,Bob,,Cy,Di", ["Ann & Cy beat Bob & Di"]),
        ("Thuis,Uit,Uitslag\nAnn,Bob,1-0\nBob,Cy,0-1", ["Ann beat Bob", "Cy beat Bob"]),
        ("Ann,Bob,1-0,2026-03-04\nCy,Di,0-1,2026-03-05", ["Ann beat Bob", "Di beat Cy"]),
        ("Ann,Bob,w/o,7,x\nAnn,Bob,1-0,8,y\nBob,Ann,0-1,9,z", ["Ann beat Bob", "Ann beat Bob"]),
        (
            "Player,Opponent,Result\nAnn,Bob,W\nCy,Di,W\nDi,Cy,L\nEd,Ann,L",
            ["Ann beat Bob", "Cy beat Di", "Cy beat Di", "Ann beat Ed"],
        ),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_is_a_heading_a_score_or_a_game(rate, results, games):
    rated = rate("", results)
    assert rated.answer(*["" for _ in rated.sheet.questions]).games() == games


def test_someone_with_no_game_yet_has_a_column_beside_the_others(rate):
    columns = rate("", "Date,Ann,Bob,Cy,Di,,Paid\n2026-03-04,5,3,,,,\n2026-03-05,,4,7,,,").sheet.reports[1].columns
    assert [column.role for column in columns][4:] == ["own-score", "unused"]


def test_large_figures_beside_each_player_are_not_taken_for_scores_unasked(rate):
    rows = (f"{game},{name},{1500 + game * len(name)}" for game in range(1, 9) for name in ("Ann", "Dina"))
    assert rate("", "\n".join(["Potje,Naam,Kracht", *rows])).errors() == ["Who won?"]


def test_a_short_block_that_stands_twice_is_counted_and_pointed_out_once(rate):
    rated = rate("", "Ann 1-0 Bob\nBob 1-0 Cy\nCy 1-0 Ann\n" * 3)
    assert len(rated.games()) == 9
    assert sum("Both are counted" in note for note in rated.notes) == 1


def test_a_private_name_is_shown_on_a_ladder_only_if_the_user_says_so(rate):
    asked = rate("", "Ann 1-0 Bob\nsam@example.org 1-0 Bob", as_ladder=True)
    assert len(asked.answer("Leave").games()) == 1
    assert len(asked.answer("Yes").games()) == 2


def test_an_open_question_about_the_shape_is_the_only_one(rate):
    assert rate("", "Een,Twee,Soort\nAnn,Bob,\nBob,Cy,ff\nCy,Ann,").errors() == ["Who won?"]


def test_a_full_column_of_dates_wins_over_an_empty_one(rate):
    assert str(rate("", "Date,Wanneer,Winner,Loser\n,2026-03-04,Ann,Bob").sheet.games[0].date) == "2026-03-04"


def _a_row_for_each_player(first_number="1", second_game="Catan"):
    rows = [f"{first_number},Catan,Ann,10", f"1,{second_game},Bob,8", "1,Catan,Cy,7"]
    for number in range(2, 8):
        rows += [f"{number},Azul,Ann,5", ",,Bob,6"]
    return "\n".join(["Play,Game,Player,Score", *rows])


@pytest.mark.parametrize("spelling", ["CATAN", "Catan.", "Ｃａｔａｎ"])
def test_a_games_rows_stay_together_however_its_title_is_typed(rate, spelling):
    games = rate("", _a_row_for_each_player(second_game=spelling)).games()
    assert games == ["1. Ann (10), 2. Bob (8), 3. Cy (7)"] + ["Bob beat Ann, 6–5"] * 6


@pytest.mark.parametrize("number", ["", "#REF!", "n/a"])
def test_a_row_without_a_game_number_does_not_split_its_game_unasked(rate, number):
    assert rate("", _a_row_for_each_player(first_number=number)).errors() == ["Line 2: This row has no game number"]


def _twelve_plays():
    names = ["Ann", "Bob", "Cy", "Di", "Ed"]
    return [
        (play, names[(play + seat) % 5], 20 + (7 * play + 11 * seat) % 31)
        for play in range(1, 13)
        for seat in range(3)
    ]


def _as_log(rows):
    return "\n".join(["Play,Player,Score", *(",".join(map(str, row)) for row in rows)])


@pytest.mark.parametrize(
    "rearranged",
    [
        lambda rows: sorted(rows, key=lambda row: row[1]),
        lambda rows: sorted(rows, key=lambda row: -row[2]),
        lambda rows: rows[1:] + rows[:1],
    ],
    ids=["by player", "by score", "one row added late"],
)
def test_a_row_for_each_player_may_be_sorted(rate, rearranged):
    games = rate("", _as_log(rearranged(_twelve_plays()))).games()
    assert len(games) == 12
    assert games == rate("", _as_log(_twelve_plays())).games()


@pytest.mark.parametrize(
    ("later_rows", "later_games"),
    [
        ([(1, "Flo", 3), (1, "Gus", 2)], ["Flo beat Gus, 3–2"]),
        ([(1, "Flo", 3), (2, "Cy", 9), (2, "Gus", 2)], ["Cy beat Gus, 9–2"]),
    ],
    ids=["by other players", "by the same player"],
)
def test_a_game_number_that_is_used_again_starts_another_game(rate, later_rows, later_games):
    assert rate("", _as_log(_twelve_plays() + later_rows)).games()[12:] == later_games


def test_a_players_row_with_no_name_is_a_problem(rate):
    rows = _twelve_plays()
    rows[4] = (2, "", 30)
    assert rate("", _as_log(rows)).errors() == ["Line 6: A name is missing"]


def test_a_row_for_each_player_needs_a_column_that_says_who_won(rate):
    roles = {
        "results.column.1.play": "play",
        "results.column.2.player": "player",
        "results.column.3.score": "unused",
    }
    [error] = rate("", _as_log(_twelve_plays()), roles).errors()
    assert error.startswith("No column says who won")


def test_a_figure_that_is_the_same_for_a_whole_game_is_not_its_scores(rate):
    rows = [f"{play},{name},{40 + 7 * play % 5},{score}" for play, name, score in _twelve_plays()]
    read = rate("", "\n".join(["Partij,Player,Minuten,Punten", *rows])).answer("")
    assert read.games() == rate("", _as_log(_twelve_plays())).games()


def test_ones_and_zeros_under_winner_say_who_won(rate):
    results = "Play,Player,Winner\n1,Ann,0\n1,Bob,1\n2,Ann,1\n2,Cy,0"
    assert rate("", results).games() == ["Bob beat Ann", "Ann beat Cy"]


def test_a_bye_does_not_make_later_games_with_its_score_byes(rate):
    assert rate("", "White,Black,Result\nAnn,bye,1-0\nBob,Cy,1-0").games() == ["Bob beat Cy"]


def test_a_future_date_is_quoted_as_it_was_typed(rate):
    asked = rate("", "Date,Winner,Loser\n14 March 2026,Ann,Bob\n15 March 2162,Bob,Ann", order="running")
    [error] = asked.errors()
    assert "“15 March 2162”" in error


def test_games_in_the_ratings_file_are_in_doubt_only_until_that_is_answered(rate):
    saved = rate("", "2026-03-04 Ann 1-0 Bob").saved()
    asked = rate(saved, "2026-03-04 Ann 1-0 Bob\n2026-03-05 Bob 1-0 Ann")
    assert [game.in_doubt for game in asked.sheet.left_out] == [True]
    assert [game.in_doubt for game in asked.answer("No").sheet.left_out] == [False]


def test_a_block_pasted_three_times_counts_once(rate):
    block = [f"2026-03-1{day},{duel}" for day, duel in enumerate(["A,B", "B,C", "C,A", "A,E", "E,B"])]
    asked = rate("", "\n".join(["Date,Winner,Loser", *block * 3]))
    assert len(asked.answer(*["Yes"] * len(asked.sheet.questions)).games()) == 5
