"""Events of any size, the same on every run."""

import csv
import io
import random
from datetime import date, timedelta
from string import ascii_lowercase

from calculator.export.workbook import write_workbook

_ROUNDS = 20


def event(players: int) -> tuple[str, str]:
    """A list, and ten games for each player on it."""
    chance = random.Random(players)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(players)]
    listed = [f"{name},{chance.randint(1400, 2400)}" for name in names]
    results = ("1-0", "0-1", "1/2-1/2")
    games = [",".join((*chance.sample(names, 2), chance.choice(results))) for _ in range(10 * players)]
    return "\n".join(["Name,Rating", *listed]), "\n".join(["White,Black,Result", *games])


def with_dwz_facts(listed: str) -> str:
    """The list with an index and a year of birth for each player. One in ten is a newcomer."""
    chance = random.Random(4)
    header, *members = listed.splitlines()
    rows = [f"{header},Index,Born"]
    for number, member in enumerate(members):
        rated = f"{member},{chance.randint(1, 90)}" if number % 10 else f"{member.partition(',')[0]},,"
        rows.append(f"{rated},{chance.randint(1945, 2018)}")
    return "\n".join(rows)


def workbook(results: str) -> bytes:
    return write_workbook("Results", csv.reader(io.StringIO(results)))


def crosstable(players: int) -> str:
    """A Swiss of twenty rounds, which is ten games for each player."""
    chance = random.Random(players)
    listed = [line.split(",") for line in event(players)[0].splitlines()[1:]]
    rows = [[str(number), *cells] for number, cells in enumerate(listed, 1)]
    for _ in range(_ROUNDS):
        order = chance.sample(range(players), players)
        for white, black in zip(order[::2], order[1::2], strict=True):
            scores = chance.choice(("10", "01", "½½"))
            rows[white].append(f"{black + 1}w{scores[0]}")
            rows[black].append(f"{white + 1}b{scores[1]}")
    header = ["No.", "Name", "Rtg", *(f"{number}.Rd" for number in range(1, _ROUNDS + 1))]
    return "\n".join("\t".join(cells) for cells in (header, *rows))


def season(players: int, games: int, weeks: int) -> str:
    """Dated results, with a club night each week."""
    chance = random.Random(games)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(players)]
    rows = ["Date,White,Black,Result"]
    for number in range(games):
        day = date(2016, 1, 5) + timedelta(weeks=number * weeks // games)
        rows.append(",".join((str(day), *chance.sample(names, 2), chance.choice(("1-0", "0-1", "1/2-1/2")))))
    return "\n".join(rows)


def board_games(players: int, games: int) -> dict[str, str]:
    """Dated games for four with their scores, in two shapes."""
    chance = random.Random(games)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(players)]
    seats = ["Date,Game," + ",".join(f"Player {seat},Score {seat}" for seat in range(1, 5))]
    rows = ["Play,Date,Game,Player,Score"]
    for number in range(games):
        start = f"{date(2016, 1, 5) + timedelta(weeks=number * 300 // games)},{chance.choice(('Azul', 'Catan'))}"
        table = [f"{name},{chance.randint(0, 99)}" for name in chance.sample(names, 4)]
        seats.append(",".join((start, *table)))
        rows += [f"{number + 1},{start},{seat}" for seat in table]
    return {"seats": "\n".join(seats), "a row for each player": "\n".join(rows)}


def doubles(players: int, games: int) -> str:
    """Dated games of two against two, with their scores."""
    chance = random.Random(games)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(players)]
    rows = ["Date,Red 1,Red 2,Blue 1,Blue 2,Red score,Blue score"]
    for number in range(games):
        day = date(2016, 1, 5) + timedelta(weeks=number * 300 // games)
        scores = chance.sample(("10", str(chance.randint(0, 9))), 2)
        rows.append(",".join((str(day), *chance.sample(names, 4), *scores)))
    return "\n".join(rows)


def office_year(players: int, games: int) -> str:
    """A year of games of two against two, with short names and no scores."""
    chance = random.Random(games)
    rows = ["Date,Winner,Loser"]
    for number in range(games):
        day = date(2025, 1, 1) + timedelta(days=number * 365 // games)
        rows.append("{},P{:03} & P{:03},P{:03} & P{:03}".format(day, *chance.sample(range(players), 4)))
    return "\n".join(rows)


def with_kinds(results: str, kinds: int) -> str:
    """The same results, shared among so many kinds of game."""
    chance = random.Random(kinds)
    header, *games = results.splitlines()
    return "\n".join([f"{header},Game", *(f"{game},Variant {chance.randrange(kinds)}" for game in games)])


def with_one_season(results: str) -> str:
    """The same results, which make one table however many years they span."""
    header, *games = results.splitlines()
    return "\n".join([f"{header},Season", *(f"{game},Ever" for game in games)])


def wide(columns: int) -> str:
    """A log of 200 games whose headings say nothing, with many columns of figures."""
    chance = random.Random(columns)
    names = [f"Player{number} Surname{chance.randint(1, 999)}" for number in range(12)]
    rows = [[f"Kolom{ascii_lowercase[at % 26]}{ascii_lowercase[at // 26]}" for at in range(columns)]]
    for _ in range(200):
        rows.append([*chance.sample(names, 4), *(str(chance.randint(0, 30)) for _ in range(columns - 4))])
    return "\n".join(map(",".join, rows))
