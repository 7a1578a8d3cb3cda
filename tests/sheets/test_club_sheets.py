"""Made-up sheets and lines, as clubs keep them. In every one Bob beats Ann, and Cy draws with Di."""

import pytest

SCORES = {"Ann": "0/1", "Bob": "1/1", "Cy": "½/1", "Di": "½/1"}


@pytest.mark.parametrize(
    "results",
    [
        "Player 1,Player 2,Score 1,Score 2\nAnn,Bob,1,3\nCy,Di,2,2",
        "Player,Score,Opponent,Opponent score\nAnn,7,Bob,10\nCy,1,Di,1",
        "player1,player2,p1_points,p2_points\nAnn,Bob,0,5E+00\nCy,Di,4,4",
        "Datum;Heim;Gast;Tore Heim;Tore Gast\n04.03.2026;Ann;Bob;1;2\n;Cy;Di;1;1",
        "Black,White,White score,Black score\nAnn,Bob,60,40\nCy,Di,32,32",
        "Player A,Player B,Winner,Score\nAnn,Bob,bob,3-1\nCy,Di,draw,2-2",
        "Black,White,Winner\nAnn,Bob,W\nCy,Di,jigo",
        "Player 1,Player 2,Winner\nAnn,Bob,2\nCy,Di,tie",
        "Player A,Player B,Result\nAnn,Bob,Bob won\nCy,Di,Draw",
        "Gagnant;Perdant;Nul\nBob;Ann;FAUX\nCy;Di;VRAI",
        "Timestamp,Who won?,Who lost?,Draw?\n3/14/2026 20:15:09,Bob,Ann,\n3/14/2026 20:16:00,Cy,Di,x",
        "Mesa;Blancas;Negras;Resultado\n1;Ann;Bob;0-1\n2;Cy;Di;tablas",
        "Black,White,Result\nAnn,Bob,W+R\nCy,Di,jigo",
        "White,Black,Result\nAnn,Bob,Black wins\nCy,Di,=",
        "Player,Opponent,Colour,Result\nBob,Ann,Black,win\nCy,Di,White,draw",
        "Player\tOpponent\tScore\nAnn\tBob\t11-2, 9-11, 10-12\nCy\tDi\t11-9 9-11",
        "Player 1,Player 2,Set 1,Set 2,Set 3\nAnn,Bob,11-7,9-11,5-11\nCy,Di,11-7,7-11,",
        "Game,1st,2nd,3rd\nAzul,Bob,Ann,\nHive,Cy = Di,,",
        "Round 1 on 2026/03/04\nBo.\tWhite\tResult\tBlack\n1\tAnn\t0 - 1\tBob\n"
        "Round 2 on 2026/03/05 at 14:00\nBo.\tWhite\tResult\tBlack\n1\tCy\t½ - ½\tDi\n2\tAnn\t\tCy",
        "White,Black,Result,Forfeit,Rated\nAnn,Bob,0-1,,yes\nCy,Di,½-½,no,\nAnn,Cy,1-0,x,\nAnn,Di,1-0,,no",
        "| White | Black | Result |\n|---|---|---|\n| Ann | Bob | 0-1 |\n| Cy | Di | ½-½ |",
        "White   Black   Result\nAnn     Bob     0-1\nCy      Di      ½-½",
        "1\tAnn\t-\tBob\t0-1\n2\tCy\t-\tDi\t½-½",
        "04/03/2026,Ann,Bob,0-1,French\n05/03/2026,Cy,Di,½-½,English\n05/03/2026,Cy,Ann,*,\n05/03/2026,Bob,Cy,*,",
        "Round 1\n2026-03-04 Ann 0-1 Bob\n4 March 2026\nBoard 2: Cy - Di ½-½",
        "Challenger,Target,Result\nAnn,Bob,0-1\nCy,Di,½-½",
        "Wit,Zwart,Uitslag\nAnn,Bob,0-1\nCy,Di,½-½",
        "Bob 52 > Ann 47\nCy 30 = Di 30",
        "Ann lost to Bob 5-11\nAzul: Cy 30, Di 30",
        "Ann,Bob,1-2-0\nCy,Di,1-1-1",
        "Player,Opponent,Score\nBob,Ann,6-7(5) 6-3 [10-7]\nCy,Di,6-1 1-6",
        "Catan: Bob > Ann\nTuesday 19:30 Cy drew with Di",
        "Bob beat Ann 3-1\n2 Cy ½-½ Di 2026-03-04\nAnn 1-0 Di w/o\nAnn - Cy 1-0 (default)",
        "Ann - Bob 11-7, 9-11, 5-11\nCy 2-2 Di\nAnn spielfrei\nBob - bye\nCy 1-0 ?\nDi, not paired",
    ],
)
def test_it_reads_with_no_question(rate, results):
    assert rate("", results).scores() == SCORES


@pytest.mark.parametrize(
    ("results", "answers"),
    [
        ("Black,White,Result\nAnn,Bob,1-0\nCy,Di,½-½", ["Results are White’s"]),
        ("Black,White,Result\nBob,Ann,win\nCy,Di,draw", ["Results are the first"]),
        ("Black,White,Result\nAnn,Bob,W\nCy,Di,D\nAnn,bye,B", ["White won"]),
        ("Joueur,Adversaire,Résultat\nAnn,Bob,D\nCy,Di,N\nAnn,exempt,V", ["The first player named lost", "A draw"]),
        ("Player 1,Player 2,Score 1,Score 2\nAnn,Bob,1,3\nCy,Di,0,0", ["A draw"]),
        ("Winner,Loser,Draw\nBob,Ann,\nCy,Di,sort of", ["Yes"]),
        ("Winner,Loser,Level\nBob,Ann,no\nCy,Di,yes", ["marks draws"]),
        ("Winner,Loser,Score\nBob,Ann,3-1\nCy,Di,2-2", ["A draw"]),
        ("White,Black,Winner\nAnn,Bob,Bobby\nCy,Di,draw", ["The first player named lost"]),
        ("White,Black,Winner,Score\nAnn,Bob,,1-3\nCy,Di,,2-2", ["Go by the score"]),
        ("White,Black,Result\nAnn,Bob,0-1\nCy,Di,½-½\nAnn,Cy,", ["Not played yet"]),
        ("White,Black,Result,Arbiter\nAnn,Bob,0-1,Cy\nCy,Di,½-½,Ann", ["Bob beat Ann"]),
        ("White,Black,Result,Stones\nAnn,Bob,0-1,4\nCy,Di,½-½,0", ["Leave this column"]),
        ("White,Black,Result\nAnn,Bob,0-1\nCy,Di,½-½\nTotal,2,2", ["Leave"]),
        ("Ann,Bob,3,5\nCy,Di,2,2", ["Bob beat Ann, 5–3"]),
        ("Club night 19:30 Tuesday\nAnn 0-1 Bob\nCy ½-½ Di", ["Leave"]),
        ("Rounds 1-3 Results\nAnn 0-1 Bob\nCy ½-½ Di", ["Leave"]),
        ("Bob 152 > Ann 147\nCy 130 = Di 130", ["Points"]),
        ("Ann 0-1 Bob on time\nIM Cy ½-½ Di", ["The name is", "The name is"]),
    ],
)
def test_a_doubt_is_a_question_with_a_right_answer(rate, results, answers):
    assert rate("", results).answer(*answers).scores() == SCORES


def test_a_question_is_answered_in_place_and_stays_answered(site):
    results = "Player,Opponent,Score,Conceded\nAnn,Bob,2,3\nCy,Di,1,1"
    page = site.event("", results)
    assert page.status == 400
    assert page.select(".problems, #standings") == []
    assert page.words("#questions td")[:4] == ["Ann", "Bob", "2", "3"]
    answered = site.answer(page, "Bob beat Ann, 3–2")
    assert answered.words("#first-games li") == ["Bob beat Ann, 3–2", "Cy drew with Di, 1–1"]
    assert site.answer(answered).scores() == SCORES


def test_ratings_in_brackets(ratings):
    assert ratings("", "Ann (1640) 0-1 Bob (1580)", "Previous") == {"Ann": "1640.00", "Bob": "1580.00"}
    assert ratings("", "Ann (3k) - Bob (1d) 0-1", "Previous", system="egf") == {
        "Ann": "1800.0000",
        "Bob": "2100.0000",
    }


def test_an_initial_is_no_forfeit(rate):
    assert rate("", "J Brown 1-0 F Smith").scores() == {"J Brown": "1/1", "F Smith": "0/1"}


def test_stones_go_to_black_or_are_asked_about(site):
    def rate(header, row, *answers):
        page = site.event("Ann,1d\nBob,4k", f"{header}\n{row}", system="egf")
        return site.answer(page, *answers).words("#standings .new")

    wanted = rate("White,Black,Result,Stones", "Ann,Bob,0-1,4")
    assert wanted != rate("White,Black,Result", "Ann,Bob,0-1")
    assert rate("Black,White,Result,Hd", "Bob,Ann,B+R,4") == wanted
    assert rate("White,Black,Result,Given", "Ann,Bob,0-1,4", "Yes") == wanted
    assert (
        "nobody is named as Black"
        in site.event("Ann,1d\nBob,4k", "Winner,Loser,Stones\nBob,Ann,4", system="egf").errors()[0]
    )
