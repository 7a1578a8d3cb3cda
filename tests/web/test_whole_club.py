"""A whole club in one file and on one live ladder: kinds of game, seasons, statuses and the wall."""

import io
import shlex
from urllib.parse import parse_qsl, urlsplit

import pytest
import segno
from bs4 import BeautifulSoup

from calculator import rate_sheet
from calculator.cli import main
from calculator.export.ladder_page import ladder_page
from calculator.sheets.rate import in_season, rate_again
from tests.web.sheets import ratings_on, rows, workbook

CLUB = """Date,Season,Game,Winner,Loser
2024-10-01,2024/25,Go,Ann,Bob
2025-02-01,2024/25,Hive,Cy,Di
2025-09-01,2025/26,Go,Bob,Ann
2025-09-08,2024/25,Hive,Cy,Ann
2025-10-01,,Hive,Di,Cy"""
COLUMNS = {"category_column": "Game", "season_column": "Season"}
PLAYS = "Play,Player,Place\n1,Ann,2\n1,Bob,1\n1,Cy,3\n2,Ann,2\n2,Bob,3\n2,Cy,1\n3,Ann,1\n3,Bob,2"


def file_of(results, players="", **options):
    return BeautifulSoup(
        "".join(ladder_page(rate_sheet(results, players, as_ladder=True, **options))), "html.parser"
    )


def table_of(part):
    return [
        row.get_text(" ", strip=True) for row in part.select(".standings tbody tr, .highlights div, .latest li")
    ]


def ladder_of(results, players="", **options):
    ladder = rate_sheet(results, players, as_ladder=True, **options).ladder
    return {one.name: (one.rating, len(one.counted), one.status) for one in ladder.standings}


@pytest.mark.parametrize(
    "options",
    [COLUMNS, {"category_column": "Game", "boost": 800}, {"system": "glicko2", "period": "month", **COLUMNS}],
    ids=["labelled seasons", "years", "periods"],
)
def test_the_file_and_the_live_ladder_agree_in_every_view(live, source, options):
    file, sheet = file_of(CLUB, **options), source.publish(CLUB)
    assert (file.script, len(file.select("#standings")), len(file.select("[id^=player-]"))) == (None, 1, 4)
    assert table_of(file.select_one("#top")) == table_of(live.get("/ladder", sheet=sheet, **options))
    views = file.select("[id^=view-]")
    # By years, all of Hive is in one season.
    assert len(views) == 2 + 2 + (4 if "season_column" in options else 2)
    for view in views:
        category, season, *_ = *(one.text for one in view.select(".views [aria-current]")), ""
        chosen = {"category": category.replace("All", ""), "season": season.replace("All time", "")}
        assert table_of(view) == table_of(live.get("/ladder", sheet=sheet, **options, **chosen))
    assert all(file.select(link["href"]) for link in file.select("a"))


def test_singles_and_doubles_are_kinds_of_game_where_a_sheet_has_both():
    doubles = "Winner,Loser\nAnn & Bob,Cy & Di"
    both = f"{doubles}\nCy,Ann\nAnn & Bob,Di"
    assert file_of(doubles).select(".views") == []
    assert [tab.text for tab in file_of(both).select("#top .views > a")] == ["All", "Singles", "Doubles"]
    played = {
        kind: {name: own[0] for name, own in ladder_of(both, category=kind).items() if own[1]}
        for kind in ("singles", "doubles")
    }
    # Two against one is neither.
    assert played == {
        "singles": {"Cy": 1510, "Ann": 1490},
        "doubles": {"Ann": 1510, "Bob": 1510, "Cy": 1490, "Di": 1490},
    }


def test_a_live_ladder_may_be_set_to_a_coming_year_but_not_to_a_past_one_without_games(live, source):
    coming, past = (live.get("/ladder", sheet=source.publish(CLUB), season=year) for year in (2026, 2023))
    assert (coming.status, coming.select("[data-status=ranked]")) == (200, [])
    assert (past.status, "No game is in the season" in past.text) == (400, True)


def test_a_file_that_chooses_a_view_has_that_one_alone():
    assert file_of(CLUB, category="Go", **COLUMNS).select("[id^=view-], .views") == []


def test_the_builder_puts_publish_above_the_preview(site):
    first, *_ = site.post("/ladder/new", results=CLUB).select("#publish, .preview")
    assert first.get("id") == "publish"


def test_past_forty_tables_the_builder_says_what_is_left_out(site):
    games = [f"{2020 + year}-01-01,Kind {chr(65 + kind)},Ann,Bob" for year in range(5) for kind in range(8)]
    page = site.post("/ladder/new", results="\n".join(["Date,Game,Winner,Loser", *games]), category_column="Game")
    assert len(page.select(".preview [id^=view-]")) == 8 + 5
    assert "none for one kind of game within one season" in page.words("#publish .note")[0]


def test_the_front_page_names_champions_and_past_winners_and_a_player_has_each_rating():
    file = file_of(CLUB, **COLUMNS)
    honours = {one.dt.text: one.dd.text for one in file.select(".honours div")}
    # Go: Ann 1510, then Bob gains 20 × 0.529. Hive: Cy 1510 and 1519.7, then loses 20 × 0.543.
    assert honours == {"Go": "Bob", "Hive": "Cy", "2024/25": "Ann & Cy"}
    ann = next(page for page in file.select("article") if page.h1.text == "Ann")
    assert [[cell.text for cell in row.select("th, td")][::2] for row in ann.select(".kinds tbody tr")] == [
        ["Hive", "1490"],
        ["Go", "1499"],
    ]


def test_a_postponed_game_is_in_its_seasons_record_but_moves_the_ratings_when_played():
    old = ladder_of(CLUB, season="2024/25", **COLUMNS)
    assert {name: own[:2] for name, own in old.items()} == {
        "Ann": (1510, 2),
        "Cy": (1510, 2),
        "Bob": (1490, 1),
        "Di": (1490, 1),
    }
    new, all_time = ladder_of(CLUB, season="2025/26", **COLUMNS), ladder_of(CLUB)
    # The row with no season is in the one that its date falls in.
    assert {name: own[:2] for name, own in new.items()} == {name: (all_time[name][0], 1) for name in all_time}


@pytest.mark.parametrize("word", ["Resigned", "Lapsed", "ex-member", "ausgetreten", "ancien membre", "baja"])
def test_someone_who_left_keeps_their_rank_in_past_seasons_only(word):
    players = f"Name,Status\nAnn,{word}\nBob,Member\nCy,\nDi,"
    statuses = [
        ladder_of(CLUB, players, season=season, **COLUMNS)["Ann"][2] for season in ("2024/25", "2025/26", "")
    ]
    assert statuses == ["ranked", "inactive", "inactive"]


def test_a_workbooks_players_tab_needs_no_ratings_for_its_statuses_to_count():
    book = workbook(Games="Winner,Loser\nAnn,Bob", Players="Name,Status\nAnn,Left\nBob,Member")
    assert ladder_of(book) == {"Bob": (1490, 1, "ranked"), "Ann": (1510, 1, "inactive")}


def test_an_unknown_status_is_asked_about_once_and_stays_ranked_until_then(site):
    page = site.post("/ladder/new", results=CLUB, players="Name,Status\nAnn,On ice\nBob,On ice\nCy,\nDi,", k=20)
    assert len(page.select("#questions .question")) == 1
    assert page.select_one("[data-player=Ann]")["data-status"] == "ranked"
    answered = site.answer(page, "They have left")
    assert answered.select_one("[data-player=Ann]")["data-status"] == "inactive"
    assert "=inactive" in answered.select_one("#link")["value"]


def test_a_guest_has_no_highlight():
    games = "\n".join(["Date,Winner,Loser", "2025-01-01,Bob,Cy", *["2026-01-01,Gus,Bob"] * 12, "2026-01-02,Cy,Bob"])
    file = file_of(games, "Name,Status\nGus,guest\nBob,\nCy,", season="2026", min_games=1)
    assert file.select("#highlights div")
    assert "Gus" not in "".join(one.text for one in file.select("#highlights b")).replace("beat Gus", "")


@pytest.mark.parametrize(("earlier", "since"), [(9, "since their first 10 games"), (10, "since the season began")])
def test_most_improved_says_from_when_it_counts(earlier, since):
    years = [2025] * earlier + [2026] * 3
    games = [f"{year}-01-{day:02},Ann,Bob" for day, year in enumerate(years, 1)]
    card = file_of("\n".join(["Date,Winner,Loser", *games]), season="2026").select_one("#highlights div")
    assert all(words in card.text for words in ("Most improved", "Ann", since))


def test_games_for_three_show_plays_wins_and_average_place(live, source):
    page = live.get("/ladder", sheet=source.publish(PLAYS))
    ann = page.select_one("[data-player=Ann]")
    assert [cell.text for cell in ann.select(".record")] == ["3", "1", "1.7"]
    assert [mark.text for mark in ann.select(".form abbr")] == ["2", "2", "1"]
    # From 1500 each, first place gains 20 × (2 − 1) ÷ 2.
    assert page.words("#latest li")[-1].replace("\xa0", " ") == "1. Bob (+10), 2. Ann (0), 3. Cy (−10)"


def test_a_players_page_has_rivals_first_and_folds_all_but_twenty_games(live, source):
    page = live.get("/ladder", sheet=source.publish("Winner,Loser\n" + "Ann,Bob\n" * 25), player="Ann")
    assert [table["class"][0] for table in page.select("table")] == ["opponents", "history", "history"]
    assert [len(table.select("tbody tr")) for table in page.select(".history")] == [20, 5]


def test_a_provisional_players_page_says_how_many_games_they_still_need(live, source):
    sheet = source.publish("Winner,Loser\n" + "Ann,Bob\n" * 10 + "Cy,Ann\n" * 2)
    assert "Provisional: 3 more games for a rank" in live.get("/ladder", sheet=sheet, player="Cy").text


def test_the_best_rating_is_on_the_chart_even_if_it_was_lost_that_day(live, source):
    games = "Date,Winner,Loser\n2026-03-04,Ann,Bob\n2026-03-04,Bob,Ann\n2026-03-11,Bob,Ann"
    page = live.get("/ladder", sheet=source.publish(games), player="Ann")
    assert page.words(".figures b")[-1] == page.words("svg .up")[-1] == "1510"


@pytest.mark.parametrize(
    ("days", "points"),
    [
        # The start stands one average gap before the first day: 10 days of the 30 that the 300 units span.
        (["01", "21"], "42.0,132.0 142.0,68.8 342.0,12.0"),
        # On one day the games are spaced evenly.
        (["01", "01"], "42.0,132.0 192.0,68.8 342.0,12.0"),
    ],
)
def test_a_players_chart_starts_at_their_first_rating(days, points):
    # Ann goes from 1500 to 1510 and 1519, and the 120 units of height span those 19 points.
    file = file_of("\n".join(["Date,Winner,Loser", *(f"2026-03-{day},Ann,Bob" for day in days)]))
    assert file.select_one("#player-0 polyline")["points"] == points


@pytest.mark.parametrize("boost", [0, 800])
def test_a_season_taken_from_the_whole_ladder_is_the_season_rated_by_itself(boost):
    whole = rate_sheet(CLUB, "Name,Rating,Prior games\nAnn,1600,3", as_ladder=True, boost=boost, add_newcomers=True)
    assert whole.players
    taken = in_season(whole, "2024")
    alone = rate_again(whole.reading, as_ladder=True, **whole.options, season="2024")

    def figures(sheet):
        return {one.name: (one.result.after, one.result.tally) for one in sheet.players if one.played}

    assert figures(taken) == figures(alone)
    assert list(figures(taken)) == ["Ann", "Bob"]


def test_a_doubles_change_can_be_redone_from_its_steps(live, source):
    book = workbook(
        Games="Winners,Losers\nAnn & Bob,Cy & Di", Players="Name,Rating\nAnn,1600\nBob,1400\nCy,1700\nDi,1500"
    )
    steps = " ".join(live.get("/ladder", sheet=source.publish(book), player="Ann", game=1).words("#steps li"))
    assert "(1600.00 + 1400.00) ÷ 2 = 1500.00" in steps
    assert "(1700.00 + 1500.00) ÷ 2 = 1600.00" in steps


def test_no_table_counts_a_part_of_a_game(live, source, site):
    plays = "Play,Player,Place\n1,Ann,1\n1,Bob,2\n1,Cy,3\n1,Di,4"
    pages = [
        live.get("/ladder", sheet=source.publish(plays), player="Ann", game=1),
        site.event("", plays, show="Ann"),
    ]
    assert not [text for page in pages for text in page.words("td, li") if "0.3 game" in text or text == "0.3"]


def test_club_night_uses_todays_ratings_and_makes_two_doubles_games_of_eight(live, source):
    page = live.get(
        "/ladder",
        sheet=source.publish(CLUB),
        night=1,
        playing=["Ann", "Bob"],
        season="2024/25",
        category="Go",
        **COLUMNS,
    )
    assert (page.words(".suggestion small"), page.words("header p")) == (["1501", "1499"], ["Go"])
    names = list("ABCDEFGH")
    book = workbook(
        Games="Winners,Losers\nA & B,C & D",
        Players="\n".join(["Name,Rating", *(f"{name},{2000 - 100 * at}" for at, name in enumerate(names))]),
    )
    first = live.get("/ladder", sheet=source.publish(book, "/eight"), night=1, playing=names).select_one(
        ".suggestion"
    )
    assert ["".join(row.th.text[0] for row in game.select("tr")) for game in first.select("tbody")] == [
        "ADBC",
        "EHFG",
    ]


def test_the_wall_has_the_ranked_players_and_a_code_for_the_form(live, source):
    form = f"{source.origin}/form"
    page = live.get("/ladder", sheet=source.publish(CLUB), wall=1, form=form)
    assert page.select(".site") == []
    assert ratings_on(page) == ratings_on(live.get("/ladder", sheet=source.publish(CLUB)))
    code = BeautifulSoup(segno.make_qr(form, error="l").svg_inline(), "html.parser")
    assert page.select("figure path")[-1]["d"] == code.path["d"]


def test_members_have_no_link_to_the_embed_builder(live, source):
    page = live.get("/ladder", sheet=source.publish(CLUB))
    assert rows(page)
    assert not page.select("a[href*='/embed']")


def test_the_builders_link_and_command_make_the_same_file(site, tmp_path, monkeypatch):
    games = "Thuis,Uit,X,Y\nAnn Lee,Bob,3,1\nBob,Ann Lea,2,5\nAnn Lee,Cy,0,3"
    page = site.post("/ladder/new", results=games, title="Tuesday club")
    page = site.answer(site.answer(page, "“Thuis” scored “X”"), "Ann Lee")
    download = site.answer(page, format="html").reply
    assert download.headers["Content-Disposition"].endswith("filename=tuesday-club.html")
    link, command = page.select_one("#link")["value"], page.select_one("#command").text
    assert "ann" not in (link + command).lower().replace("running", "")

    inputs = dict(parse_qsl(urlsplit(link).query))
    again = site.post("/ladder/new", **inputs, results_file=(io.BytesIO(games.encode()), "g.csv"), format="html")
    assert again.reply.data == download.data
    monkeypatch.chdir(tmp_path)
    (tmp_path / "games.csv").write_text(games)
    with pytest.raises(SystemExit, match="0"):
        main(shlex.split(command)[1:])
    assert (tmp_path / "tuesday-club.html").read_bytes() == download.data
