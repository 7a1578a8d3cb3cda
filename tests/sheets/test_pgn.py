import pytest


def game(white, black, result, moves="1. e4 *", **tags):
    tags = {"Event": 'The "Big" Open', "White": white, "Black": black, "Result": result, **tags}
    return "".join(f'[{name} "{value}"]\r\n' for name, value in tags.items()) + f"\r\n{moves}\r\n\r\n"


def box(site, pgn):
    page = site.event("", pgn.encode())
    assert page.status == 200, page.errors()
    return page.value("results").splitlines()[1:]


def test_games_are_ordered_and_only_the_earliest_rating_is_kept(site):
    late = game("Ann", "Bob", "0-1", UTCDate="2026.03.01", UTCTime="10:00:00", WhiteElo=1610, BlackElo=1490)
    early = game("Bob", "Ann", "0-1", UTCDate="2026.03.01", UTCTime="09:59:00", WhiteElo=1500, BlackElo=1600)
    assert box(site, late + early) == ["Bob,Ann,0-1,1500,1600,2026-03-01", "Ann,Bob,0-1,,,2026-03-01"]


def test_rounds_are_numbers(site):
    assert box(site, game("A", "B", "1-0", Round="10.1") + game("C", "D", "1-0", Round="9.2"))[0] == "C,D,1-0,,"


def test_an_arbiters_file_has_no_moves_and_byes(ratings):
    pgn = game("Lee, Ann", "Bob", "0-1", "", WhiteElo=1600, BlackElo=0) + game("Cy", "BYE", "*", "", WhiteElo="?")
    assert ratings("", pgn) == {"Lee, Ann": "1587.20", "Bob": "1512.80", "Cy": "1500.00"}


def test_tags_in_comments_are_not_tags(site):
    moves = '1. e4 {as in\n[White "Ghost"]\n[%clk 0:01]} e5 ; a { here\n%[White "Ghost"]\n1-0'
    assert box(site, game("Ann", "Bob", "1-0", moves) + game("Cy", "Di", "0-1")) == ["Ann,Bob,1-0,,", "Cy,Di,0-1,,"]


@pytest.mark.parametrize(
    ("first", "error"),
    [
        (game("Ann", "Bob", "1-0", "1. e4 {oops"), "Line 6: A comment opens here"),
        (game("Ann", "Bob", "1-0").replace("Black", "Site"), "Line 1: This game has no Black tag"),
        (game("Ann", "Bob", "1-0") + '[White "Cy\r\n', "Line 8: This tag is not complete"),
    ],
)
def test_a_broken_file_comes_back_whole_with_its_line(site, first, error):
    pgn = first + game("Cy", "Di", "0-1", "1. d4 {fine} 0-1")
    page = site.event("", pgn.encode())
    assert error in page.errors()[0]
    assert page.value("results").splitlines() == pgn.splitlines()


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (game("Cy", "Di", "1-0", Termination="unplayed"), "Cy – Di: Forfeit"),
        (game("Cy", "Di", "0-0"), "Cy – Di: Forfeit"),
        (game("Cy", "?", "1-0"), "Cy: Bye"),
        (game("Cy", "Di", "*"), "Cy – Di: No result yet"),
    ],
)
def test_a_game_that_was_not_played(site, second, reason):
    page = site.event("", ("% exported\n" + game("Ann", "Bob", "1-0", "") + "% next\n" + second).encode())
    assert (page.scores()["Ann"], page.words("#not-counted li")) == ("1/1", [reason])
    assert site.answer(page).words("#not-counted li") == [reason]


def test_namesakes_are_told_apart_by_id_this_week_and_next(site):
    pgn = game("Ann", "Bob", "1-0", WhiteFideId=1101, WhiteElo=2100) + game(
        "Cy", "Ann", "1-0", BlackFideId=202, BlackElo=1300
    )
    page = site.event("", pgn.encode())
    assert page.scores() == {"Ann (1101)": "1/1", "Ann (202)": "0/1", "Bob": "0/1", "Cy": "1/1"}
    assert site.answer(page).words("#standings tr") == page.words("#standings tr")
    next_week = site.event(site.saved("", pgn), game("Ann", "Bob", "0-1", WhiteFideId=202))
    assert next_week.scores()["Ann (202)"] == "0/1"
