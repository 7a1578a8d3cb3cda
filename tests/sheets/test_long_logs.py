"""One season, written down in many ways. Most headings are in Dutch, which the reader does not know."""

from datetime import date, timedelta
from random import Random

import pytest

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


# The header, a row, what was played, and how many readings the user is offered. With none there is no question.
LOGS = [
    ("Nr,Dag,Thuis,Uit,Uitslag", "{n},{day},{a},{b},{A}-{B}", "duel", 0),
    ("Nr,Thuis,Uit,Doel thuis,Doel uit,Plek", "{down},{a},{b},{A},{B},{venue}", "duel", 0),
    ("Ronde nr,Thuis,Uit,Doel uit,Doel thuis", "{round},{a},{b},{B},{A}", "duel", 0),
    ("Naam 1,Punten 1,Naam 2,Punten 2,Duur", "{a},{A},{b},{B},{minutes}", "duel", 0),
    ("Dag,Tijd,Thuis,Uit,Uitslag", "{day},{time},{a},{b},{won}-{lost}", "duel", 0),
    ("Thuis,Uit,Thuis won", "{a},{b},{yes}", "duel", 0),
    ("Thuis,Uit,Uit won", "{a},{b},{lost}", "duel", 0),
    ("Thuis,Uit,Vlag", "{a},{b},{won}", "duel", 4),
    ("Thuis,Uit,Beste", "{a},{b},{winner}", "duel", 4),
    ("Thuis,Uit,Winner", "{a},{b},{side}", "duel", 0),
    ("Loser,Thuis,Uit", "{loser},{a},{b}", "duel", 0),
    ("Red,Blue,Result", "{a},{b},{colour}", "duel", 0),
    ("Player,Opponent,Result,Opponent rating,My rating", "{a},{b},{letter},{rb},{ra}", "duel", 0),
    ("Player 1,Player 2,Player 2 result", "{a},{b},{lost}", "duel", 0),
    ("Player 1,Player 2,Points,Opponent points,Elo 1 after,Elo 2 after", "{a},{b},{A},{B},{ra},{rb}", "duel", 0),
    ("Winning player,Losing player,Winner country", "{winner},{loser},{venue}", "duel", 0),
    ("Black,White,Score black,Score white", "{a},{b},{A},{B}", "duel", 0),
    ("", "{a},{b},{won}", "duel", 0),
    ("", "{a},{A}-{B},{b}", "duel", 0),
    ("", "{day},{a},{A},{b},{B}", "duel", 0),
    ("Rood voor,Rood achter,Blauw voor,Blauw achter,Rood,Blauw", "{a},{c},{b},{d},{A},{B}", "doubles", 0),
    ("Red front,Blue front,Red back,Blue back,Winner", "{a},{b},{c},{d},{colour}", "doubles", 0),
    ("Winner 1,Winner 2,Loser 1,Loser 2", "{winner},,{loser},", "duel", 0),
    (
        "Team 1 player 1,Team 1 player 2,Team 2 player 1,Team 2 player 2,Result",
        "{a},{c},{b},{d},{A}:{B}",
        "doubles",
        0,
    ),
    ("Ploeg,Tegen,Uitslag", "{a} & {c},{b} & {d},{A}-{B}", "doubles", 0),
    ("", "{a},{c},{b},{d},{A}-{B}", "doubles", 4),
    ("Naam 1,Som 1,Naam 2,Som 2,Naam 3,Som 3,Naam 4,Som 4", "{a},{A},{b},{B},{c},{C},{d},{D}", "order", 0),
    ("Oost,Zuid,West,Noord,O,Z,W,N", "{a},{b},{c},{d},{A},{B},{C},{D}", "order", 0),
    ("P1,P2,P3,P4,Place 1,Place 2,Place 3,Place 4", "{a},{b},{c},{d},{pa},{pb},{pc},{pd}", "order", 0),
    ("Naam 1,Som 1,Naam 2,Som 2,Naam 3,Som 3,Naam 4,Som 4", "{a},{pa},{b},{pb},{c},{pc},{d},{pd}", "order", 2),
    ("Naam 1,Naam 2,Naam 3,Naam 4,Winner", "{a},{b},{c},{d},{best}", "winner", 0),
    ("Naam 1,Naam 2,Naam 3,Naam 4,Laatste", "{a},{b},{c},{d},{worst}", "loser", 8),
    ("Dag,Wie,Winner", '{day},"{a}, {b}, {c}, {d}",{best}', "winner", 0),
    ("Dag,Wie,Beste", "{day},{a}/{b}/{c}/{d},{best}", "winner", 1),
    ("Dag,Players,Scores", '{day},"{a}, {b}, {c}, {d}","{A}, {B}, {C}, {D}"', "order", 0),
    ("Dag,Players,Plek", "{day},{a} {A}; {b} {B}; {c} {C}; {d} {D},{venue}", "order", 0),
    ("Dag,Volgorde", "{day},{order}", "order", 0),
    (f"Dag,{COLUMNS[0]}", f"{{day}},{COLUMNS[1]}", "order", 0),
    (f"Nr,{COLUMNS[0]},Winner", f"{{n}},{COLUMNS[1]},{{best}}", "order", 0),
    (f"Dag,{COLUMNS[0]}", f"{{day}},{COLUMNS[2]}", "order", 2),
    (f"Dag,{COLUMNS[0]},Duur", f"{{day}},{COLUMNS[1]},{{minutes}}", "order", 2),
    ("Potje,Naam,Som", each_seat("{n},{@},{$}"), "order", 0),
    ("Dag,Naam,Som,Plek", each_seat("{day},{@},{$},{venue}"), "order", 0),
    ("Potje,Naam,Plaats", each_seat("{n},{@},{p@}"), "order", 2),
    ("Potje,Player,Result", each_seat("{n},{@},{p@}"), "order", 0),
    ("Potje,Player,Score,Rank,Rating after", each_seat("{n},{@},{$},{p@},{ra}"), "order", 0),
    ("Potje,Player,Bird points,Total points", each_seat("{n},{@},{p@},{$}"), "order", 0),
    ("Potje,Player,Winner", each_seat("{n},{@},{best}"), "winner", 0),
    ("Potje,Player,Result", "{n},{a},{letter}\n{n},{b},{lost}", "duel", 0),
    ("Potje,Player,Team,Won", "{n},{a},x,{won}\n{n},{b},y,{lost}\n{n},{c},x,{won}\n{n},{d},y,{lost}", "doubles", 0),
]


def as_read(rated):
    return [
        {frozenset(player.name for player in side.players): side.place for side in game.sides}
        for game in rated.sheet.games
    ]


@pytest.mark.parametrize(("header", "row", "played", "readings"), LOGS, ids=lambda value: str(value)[:40])
def test_it_is_read_at_once_or_one_of_the_readings_is_right(rate, header, row, played, readings):
    rated = rate("", "\n".join([header, *(row.format_map(game) for game in season())]))
    truth = list(map(TRUTHS[played], season()))
    if not readings:
        assert as_read(rated) == truth, rated.errors()
        assert rated.sheet.games[0].date == (date(2026, 1, 5) if "{day}" in row else None)
        return
    [question] = rated.sheet.questions
    *labels, by_hand = question.options.values()
    assert by_hand.startswith("Something else")
    assert len(set(labels)) == readings
    answered = [rated.answer("", **{question.id: value}) for value in list(question.options)[:-1]]
    assert list(map(as_read, answered)).count(truth) == 1
