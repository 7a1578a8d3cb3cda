"""One season, written down in many ways. Most headings are in Dutch, which the reader does not know."""

from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

NAMES = ["Ann", "Bob", "Cy", "Dina", "Ed", "Fay"]
GAMES = 24


def season():
    """Each game has four players in seats, with different scores, and much else that a club might note."""
    chance = Random(1)
    for number in range(GAMES):
        names, points = chance.sample(NAMES, 4), chance.sample(range(5, 40), 4)
        row = dict(zip("abcd", names, strict=True)) | dict(zip("ABCD", points, strict=True))
        by_score = [name for _, name in sorted(zip(points, names, strict=True), reverse=True)]
        first_won = row["A"] > row["B"]
        row |= {"winner": row["a" if first_won else "b"], "loser": row["b" if first_won else "a"]}
        row |= {
            "won": int(first_won),
            "lost": int(not first_won),
            "side": 2 - first_won,
            "yes": "yes" if first_won else "no",
        }
        row |= {"colour": "red" if first_won else "blue", "letter": "W" if first_won else "L"}
        row |= {f"p{seat}": by_score.index(row[seat]) + 1 for seat in "abcd"} | {
            "best": by_score[0],
            "worst": by_score[-1],
        }
        row |= {"order": " > ".join(by_score), "n": number + 1, "down": 500 - 3 * number, "round": number // 4 + 1}
        row |= {
            "day": date(2026, 1, 5) + timedelta(number),
            "time": f"{chance.randint(17, 22)}:{chance.randint(10, 59)}",
        }
        row |= {"venue": chance.choice(["Pub", "Hall"]), "minutes": chance.randint(20, 90)}
        row |= {"ra": 1500 + 10 * NAMES.index(row["a"]), "rb": 1500 + 10 * NAMES.index(row["b"])}
        row |= dict.fromkeys(NAMES, "") | dict(zip(names, points, strict=True))
        row |= {f"p{name}": by_score.index(name) + 1 if name in names else "" for name in NAMES}
        row |= {"mark": "no" if number % 6 else "yes", "remark": "" if number % 6 else "forfeit"}
        row |= {"end": "Home" if number % 3 else "Away"}
        row |= {f"half{seat}": "xy"[at % 2] for at, seat in enumerate("abcd")}
        row |= {f"seat{seat}": at for at, seat in enumerate("abcd", 1)}
        yield row


def places(*sides):
    """Each side is its players and a figure, of which the highest wins."""
    return {frozenset(players): 1 + sum(other > figure for _, other in sides) for players, figure in sides}


TRUTHS = {
    "duel": lambda row: places(([row["a"]], row["A"]), ([row["b"]], row["B"])),
    "doubles": lambda row: places(([row["a"], row["c"]], row["A"]), ([row["b"], row["d"]], row["B"])),
    "order": lambda row: places(*(([row[seat]], row[seat.upper()]) for seat in "abcd")),
    "winner": lambda row: places(*(([row[seat]], row[seat] == row["best"]) for seat in "abcd")),
    "loser": lambda row: places(*(([row[seat]], row[seat] != row["worst"]) for seat in "abcd")),
}
COLUMNS = ",".join(NAMES), ",".join(f"{{{name}}}" for name in NAMES), ",".join(f"{{p{name}}}" for name in NAMES)


def each_seat(row):
    return "\n".join(row.replace("@", seat).replace("$", seat.upper()) for seat in "abcd")


# The header, a row, what was played, and whether its headings or its content leave no room for a question.
LOGS = [
    ("Nr,Dag,Thuis,Uit,Uitslag", "{n},{day},{a},{b},{A}-{B}", "duel", False),
    ("Volg,Thuis,Uit,Doel thuis,Doel uit,Plek", "{down},{a},{b},{A},{B},{venue}", "duel", False),
    ("Ronde nr,Thuis,Uit,Doel uit,Doel thuis", "{round},{a},{b},{B},{A}", "duel", False),
    ("Naam 1,Punten 1,Naam 2,Punten 2,Duur", "{a},{A},{b},{B},{minutes}", "duel", False),
    ("Dag,Tijd,Thuis,Uit,Uitslag", "{day},{time},{a},{b},{won}-{lost}", "duel", True),
    ("Thuis,Uit,Thuis won", "{a},{b},{yes}", "duel", False),
    ("Thuis,Uit,Uit won", "{a},{b},{lost}", "duel", False),
    ("Thuis,Uit,Vlag", "{a},{b},{won}", "duel", False),
    ("Thuis,Uit,Beste", "{a},{b},{winner}", "duel", False),
    ("Thuis,Uit,Winner", "{a},{b},{side}", "duel", True),
    ("Loser,Thuis,Uit", "{loser},{a},{b}", "duel", True),
    ("Red,Blue,Result", "{a},{b},{colour}", "duel", True),
    ("Player,Opponent,Result,Opponent rating,My rating", "{a},{b},{letter},{rb},{ra}", "duel", True),
    ("Player 1,Player 2,Player 2 result", "{a},{b},{lost}", "duel", True),
    ("Player 1,Player 2,Points,Opponent points,Elo 1 after,Elo 2 after", "{a},{b},{A},{B},{ra},{rb}", "duel", True),
    ("Winning player,Losing player,Winner country", "{winner},{loser},{venue}", "duel", True),
    ("Black,White,Score black,Score white", "{a},{b},{A},{B}", "duel", True),
    ("", "{a},{b},{won}", "duel", True),
    ("", "{a},{A}-{B},{b}", "duel", True),
    ("", "{day},{a},{A},{b},{B}", "duel", False),
    ("Rood voor,Rood achter,Blauw voor,Blauw achter,Rood,Blauw", "{a},{c},{b},{d},{A},{B}", "doubles", False),
    ("Red front,Blue front,Red back,Blue back,Winner", "{a},{b},{c},{d},{colour}", "doubles", True),
    ("Winner 1,Winner 2,Loser 1,Loser 2", "{winner},,{loser},", "duel", True),
    (
        "Team 1 player 1,Team 1 player 2,Team 2 player 1,Team 2 player 2,Result",
        "{a},{c},{b},{d},{A}:{B}",
        "doubles",
        True,
    ),
    ("Ploeg,Tegen,Uitslag", "{a} & {c},{b} & {d},{A}-{B}", "doubles", False),
    ("", "{a},{c},{b},{d},{A}-{B}", "doubles", False),
    ("Naam 1,Som 1,Naam 2,Som 2,Naam 3,Som 3,Naam 4,Som 4", "{a},{A},{b},{B},{c},{C},{d},{D}", "order", False),
    ("Oost,Zuid,West,Noord,O,Z,W,N", "{a},{b},{c},{d},{A},{B},{C},{D}", "order", False),
    ("P1,P2,P3,P4,Place 1,Place 2,Place 3,Place 4", "{a},{b},{c},{d},{pa},{pb},{pc},{pd}", "order", True),
    ("Naam 1,Som 1,Naam 2,Som 2,Naam 3,Som 3,Naam 4,Som 4", "{a},{pa},{b},{pb},{c},{pc},{d},{pd}", "order", False),
    ("Naam 1,Naam 2,Naam 3,Naam 4,Winner", "{a},{b},{c},{d},{best}", "winner", False),
    ("Player 1,Player 2,Player 3,Player 4,Loser", "{a},{b},{c},{d},{worst}", "loser", True),
    ("Dag,Wie,Winner", '{day},"{a}, {b}, {c}, {d}",{best}', "winner", False),
    ("Dag,Wie,Beste", "{day},{a}/{b}/{c}/{d},{best}", "winner", False),
    ("Dag,Players,Scores", '{day},"{a}, {b}, {c}, {d}","{A}, {B}, {C}, {D}"', "order", True),
    ("Dag,Players,Plek", "{day},{a} {A}; {b} {B}; {c} {C}; {d} {D},{venue}", "order", False),
    ("Dag,Volgorde", "{day},{order}", "order", True),
    (f"Dag,{COLUMNS[0]}", f"{{day}},{COLUMNS[1]}", "order", True),
    (f"Nr,{COLUMNS[0]},Winner", f"{{n}},{COLUMNS[1]},{{best}}", "order", False),
    (f"Dag,{COLUMNS[0]}", f"{{day}},{COLUMNS[2]}", "order", False),
    (f"Dag,{COLUMNS[0]},Duur", f"{{day}},{COLUMNS[1]},{{minutes}}", "order", False),
    ("Potje,Naam,Som", each_seat("{n},{@},{$}"), "order", False),
    ("Dag,Naam,Som,Plek", each_seat("{day},{@},{$},{venue}"), "order", False),
    ("Potje,Naam,Plaats", each_seat("{n},{@},{p@}"), "order", False),
    ("Potje,Player,Result", each_seat("{n},{@},{p@}"), "order", False),
    ("Potje,Player,Score,Rank,Rating after", each_seat("{n},{@},{$},{p@},{ra}"), "order", False),
    ("Potje,Player,Bird points,Total points", each_seat("{n},{@},{p@},{$}"), "order", False),
    ("Potje,Player,Winner", each_seat("{n},{@},{best}"), "winner", False),
    ("Potje,Player,Result", "{n},{a},{letter}\n{n},{b},{lost}", "duel", False),
    (
        "Potje,Player,Team,Won",
        "{n},{a},x,{won}\n{n},{b},y,{lost}\n{n},{c},x,{won}\n{n},{d},y,{lost}",
        "doubles",
        False,
    ),
]


# For these rows another reading is as likely, so the right one need only be among the first three.
LESS_USUAL = {
    "{down},{a},{b},{A},{B},{venue}",
    "{round},{a},{b},{B},{A}",
    "{a},{b},{lost}",
    "{a},{b},{c},{d},{best}",
    f"{{day}},{COLUMNS[2]}",
}


def as_read(rated):
    return [
        {frozenset(player.name for player in side.players): side.place for side in game.sides}
        for game in rated.sheet.games
    ]


@pytest.mark.parametrize(("header", "row", "played", "is_clear"), LOGS, ids=lambda value: str(value)[:40])
def test_it_is_read_at_once_or_one_of_the_readings_is_right(rate, header, row, played, is_clear):
    rated = rate("", "\n".join([header, *(row.format_map(game) for game in season())]))
    truth = list(map(TRUTHS[played], season()))
    if is_clear or not rated.sheet.questions:
        assert as_read(rated) == truth, rated.errors()
        assert rated.sheet.games[0].date == (date(2026, 1, 5) if "{day}" in row else None)
        return
    [question] = rated.sheet.questions
    *labels, by_hand = question.options.values()
    assert by_hand.startswith("None of these")
    assert len(set(labels)) == len(labels)
    readings = (as_read(rated.answer("", **{question.id: value})) for value in question.options)
    assert truth in islice(readings, 3 if row in LESS_USUAL else 1)


DUEL, DUEL_ROW = "Home,Away,Home goals,Away goals", "{a},{b},{A},{B}"
NAMED, NAMED_ROW = "Player 1,Player 2,Winner", "{a},{b},{winner}"
SEATS, SEATS_ROW = "P1,P2,P3,P4,Score 1,Score 2,Score 3,Score 4", "{a},{b},{c},{d},{A},{B},{C},{D}"
ROWS, ROWS_ROW = "Match,Player,Score", "{n},{@},{$}"
OWN, OWN_ROW = f"Date,{COLUMNS[0]}", f"{{day}},{COLUMNS[1]}"


def with_columns(header, row, more):
    """Returns a log with more columns, each given as heading=cell."""
    headings, cells = zip(*(column.split("=") for column in more.split(",")), strict=True)
    row = ",".join([row, *cells])
    rows = each_seat(row) if "@" in row else row
    return "\n".join([",".join([header, *headings]), *(rows.format_map(game) for game in season())])


@pytest.mark.parametrize(
    ("header", "row", "played", "more"),
    [
        *(
            (DUEL, DUEL_ROW, "duel", more)
            for more in (
                *("Plek={venue}", "Duur={minutes}", "Volg={n}", "Volg={down}", "Qxz=7", "Qxz=", "Tijd={time}"),
                *("Beste={winner}", "Slechtste={loser}", "Vlag={won}", "Result={letter}", "Winner={side}"),
                *("Team={venue}", "Rank={minutes}", "Paid={yes}", "Notes={c}", "Date={day},Dag={day}"),
                *("Date={day},Timestamp=2026-06-01", "Set 1={C}-{D}", "Qxz=bye"),
            )
        ),
        *((NAMED, NAMED_ROW, "duel", more) for more in ("Score={C}", "Doel 1={C},Doel 2={D}", "Loser={loser}")),
        *((SEATS, SEATS_ROW, "order", more) for more in ("Plek={venue}", "Duur={minutes}", "Beste={best}")),
        *((ROWS, ROWS_ROW, "order", more) for more in ("Plek={venue}", "Duur={minutes}", "Plaats={p@}")),
        *((OWN, OWN_ROW, "order", more) for more in ("Venue={venue}", "Volg={n}", "Reeks={round}")),
    ],
)
def test_a_column_that_could_not_change_who_won_raises_no_question(rate, header, row, played, more):
    rated = rate("", with_columns(header, row, more))
    assert as_read(rated) == list(map(TRUTHS[played], season())), rated.errors()


@pytest.mark.parametrize(
    ("header", "row", "more"),
    [
        *(
            (DUEL, DUEL_ROW, more)
            for more in (
                *("Qxz={c}", "Partner={venue}", "Qxz={best}", "Qxz={pa}-{pc}"),
                *("Dag={day},Andere=2026-06-01", "Doel 1={C},Doel 2={D}", "Winner={a}"),
                *("Points 1={C},Points 2={D}", "Qxz={mark}", "Qxz={end}"),
            )
        ),
        *((NAMED, NAMED_ROW, more) for more in ("Qxz={a}", "Score 1={C},Score 2={D}", "Result={pa}-{pc}")),
        *((SEATS, SEATS_ROW, more) for more in ("Qxz={a}", "Points={C}", "Player={venue}")),
        *((ROWS, ROWS_ROW, more) for more in ("Points={seat@}", "Partner={venue}", "Qxz={half@}", "Qxz={seat@}")),
        *((OWN, OWN_ROW, more) for more in ("Qxz={a}", "Plek={venue}", "Total={A}")),
    ],
)
def test_a_column_that_could_change_who_won_is_asked_about(rate, header, row, more):
    assert [one.text for one in rate("", with_columns(header, row, more)).sheet.questions] == ["Who won?"]


@pytest.mark.parametrize(
    ("more", "words", "games"),
    [
        ("Qxz={mark}", "“Qxz” marks games that do not count", GAMES - 4),
        ("Qxz={remark}", "“Qxz” marks draws and games that do not count", GAMES - 4),
        ("Dag={day},Andere=2026-06-01", "“Andere” is the day of play", GAMES),
    ],
)
def test_a_reading_that_uses_the_doubtful_column_is_offered(rate, more, words, games):
    assert len(rate("", with_columns(DUEL, DUEL_ROW, more)).answer(words).games()) == games


ENGLISH = [
    ("Date,White,Black,Result", "{day},{a},{b},{won}-{lost}", "duel"),
    ("Date,Winner,Loser", "{day},{winner},{loser}", "duel"),
    ("Player,Opponent,Result", "{a},{b},{letter}", "duel"),
    ("Home,Away,Home goals,Away goals,Winner", "{a},{b},{A},{B},{winner}", "duel"),
    ("Red 1,Red 2,Blue 1,Blue 2,Red score,Blue score", "{a},{c},{b},{d},{A},{B}", "doubles"),
    ("P1,Score 1,P2,Score 2,P3,Score 3,P4,Score 4", "{a},{A},{b},{B},{c},{C},{d},{D}", "order"),
    ("Player 1,Player 2,Player 3,Player 4,Winner", "{a},{b},{c},{d},{best}", "winner"),
    ("Match,Player,Score", each_seat("{n},{@},{$}"), "order"),
    ("Date,Player,Place", each_seat("{day},{@},{p@}"), "order"),
]
JUNK = ["{venue}", "{minutes}", "{time}", "{ra}", "{round}", "{worst}", "{c}", "{yes}"]


@given(st.sampled_from(ENGLISH), st.sampled_from(["scramble", "remove", "move", "junk"]), st.randoms())
def test_a_disturbed_log_gives_the_truth_or_a_question(rate, log, change, chance):
    header, row, played = log
    rows = [line.split(",") for line in [header, *row.split("\n")]]
    if change == "scramble":
        rows[0] = ["".join(chance.sample("qxzkwvj", 5)) if chance.random() < 0.6 else one for one in rows[0]]
    elif change == "remove":
        rows[0] = []
    elif change == "move":
        order = chance.sample(range(len(rows[0])), len(rows[0]))
        rows = [[cells[at] for at in order] for cells in rows]
    else:
        at, junk = chance.randint(0, len(rows[0])), chance.choice(JUNK)
        rows = [[*cells[:at], junk if cells is not rows[0] else "Qxz", *cells[at:]] for cells in rows]
    lines = [",".join(cells).format_map(game) for game in season() for cells in rows[1:]]
    rated = rate("", "\n".join([",".join(rows[0]), *lines]))
    assert as_read(rated) in ([], list(map(TRUTHS[played], season())))
