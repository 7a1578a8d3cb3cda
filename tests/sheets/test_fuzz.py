"""No text or file is a fault, and no game is lost or counted twice."""

import io
import re
from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from openpyxl import Workbook

from calculator.systems import SYSTEMS

NAMES = ["Lee Ann", "Ray Bob", "Young Cy", "Lane Di"]
# The two sides' codes for a win, a draw, a loss and a forfeit.
CODES = {
    "swiss": ["10", "½½", "01", "+-"],
    "us": ["WL", "DD", "LW", "XF"],
    "go": [("+", "-"), "==", "-+", ("+!", "-!")],
    "trf": ["10", "==", "01", "+-"],
}
SCORES = ["1-0", "½-½", "0-1", "+/-"]
# Each round is an order of the four players, paired off, and the two games' results.
events = st.lists(st.tuples(st.permutations(range(4)), st.tuples(*[st.integers(0, 3)] * 2)), min_size=1, max_size=4)


def pairings(event):
    return [
        (order[2 * board], order[2 * board + 1], results[board]) for order, results in event for board in (0, 1)
    ]


def cells(event, player, kind, form):
    for white, black, result in pairings(event):
        if player in (white, black):
            side = player == black
            yield form.format(
                opponent=(white if side else black) + 1, colour="wb"[side], code=CODES[kind][result][side]
            )


def rows(event, kind, form, row):
    return "\n".join(row(n + 1, name, list(cells(event, n, kind, form))) for n, name in enumerate(NAMES))


def swiss(event):
    header = "No.\t\tName\tRtg\t" + "\t".join(f"{n + 1}.Rd" for n in range(len(event)))
    return (
        header
        + "\n"
        + rows(
            event,
            "swiss",
            "{opponent}{colour}{code}",
            lambda n, name, games: "\t".join([str(n), "", name, "1500", *games]),
        )
    )


def us_chess(event):
    def row(number, name, games):
        points = sum({"W": 1, "X": 1, "D": 0.5}.get(game[0], 0) for game in games)
        return f"{number} | {name} |{points:.1f} |{'|'.join(games)}|\n NY | 1 / R: 1500 ->1500 |"

    return rows(event, "us", "{code} {opponent}", row)


def go(event):
    return rows(
        event,
        "go",
        "{opponent}{code}/{colour}0",
        lambda n, name, games: f"{n} {name} 3k FR Town 7 {' '.join(games)}",
    )


def trf(event):
    return rows(
        event,
        "trf",
        "{opponent:>6} {colour} {code}",
        lambda n, name, games: f"001 {n:>4}      {name:<33} 1500".ljust(89) + "".join(games),
    )


def each_game(form, header=""):
    return lambda event: (
        header + "\n".join(form.format(NAMES[w], NAMES[b], SCORES[r]) for w, b, r in pairings(event))
    )


LAYOUTS = {
    "swiss": swiss,
    "us chess": us_chess,
    "go": go,
    "trf": trf,
    "pgn": each_game('[White "{}"]\n[Black "{}"]\n[Result "{}"]\n'),
    "sheet": each_game("{};{};{}", "Weiß;Schwarz;Ergebnis\n"),
    "no header": each_game("2026-03-04,{},{},{}"),
    "flags": each_game(
        "1\t\nIM\t{0}\t1500\t{2}\t\t{1}\t1500\t\nPGN", "Bo.\t\t\tWhite\tRtg\tResult\t\tBlack\tRtg\t\tPGN\n"
    ),
    "lines": each_game("Azul: {0} {2} {1}"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@given(event=events)
def test_every_game_is_counted_once_or_listed(rate, layout, event):
    # With no 1, 0 or ½ in a Swiss table, + and - are results.
    assume(layout != "swiss" or any(game[2] < 3 for game in pairings(event)))
    rated = rate("".join(f"{name},1500\n" for name in NAMES), LAYOUTS[layout](event), system="egf")
    if rated.errors() == ["Who won?"]:
        rated = rated.answer("")
    if rated.sheet.questions:
        rated = rated.answer("No: ")  # a rematch may look like a mirror, or like rows pasted twice
    played = [game for game in pairings(event) if game[2] < 3]
    games = Counter(NAMES[player] for white, black, _ in played for player in (white, black))
    wins = Counter(NAMES[black if result else white] for white, black, result in played if result != 1)
    draws = Counter(NAMES[player] for white, black, result in played if result == 1 for player in (white, black))
    shown = {
        name: [float(part.replace("½", ".5")) for part in text.split("/")] for name, text in rated.scores().items()
    }
    assert shown == {name: [wins[name] + draws[name] / 2, games[name]] for name in NAMES}
    assert len(rated.left_out()) == 2 * len(event) - len(played)


PIECES = [
    *'\n\n\n,,;\t\t|"{}[]()>=&/-+*½0 \r\x00\u0301\u00a0%',
    *(
        "Ann",
        "Bob",
        "bye",
        "1-0",
        " 1-0 ",
        "1500",
        "3k",
        "w/o",
        "2w1",
        "W 2",
        "1st",
        "2026-03-04",
        "²",
        "٣",
        "[Sheet] A\n",
    ),
    *("White,Black,Result,Stones,White rating\n", "Winner,Loser,Draw\n", "1st,2nd\n", "Name,1,2\n", "Rtg,Res.\n"),
    *("Name,Rating,K,RD,System,Previous,Change,Settings (format 2)\n", "k=", "standard"),
]
scraps = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join)
ROUND_ROBIN = (
    "No.\tName\tRtg\t1\t2\t3\tPts.\n1\tAnn\t1500\t*\t1\t½\t1½\n2\tBob\t0\t0\t*\t+\t1\n3\tCy\t1400\t½\t-\t*\t½"
)
CARD = "Rd.\tBo.\tSNo\t\tName\tRtg\tPts.\tRes.\n1\t2\t3\t\tAnn\t1500\t2\t\n1\n2\t2\t3\t\tBob\t0\t2\t- 0K"


@st.composite
def damaged(draw):
    """A sound table, with a few stretches replaced by scraps."""
    text = draw(st.sampled_from([*(write(draw(events)) for write in LAYOUTS.values()), ROUND_ROBIN, CARD]))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(st.sampled_from(PIECES) | scraps) + text[start + draw(st.integers(0, 6)) :]
    return text


def answer_at_random(site, page, data):
    """Every answer that the page offers must be safe too."""
    for _ in range(2):
        assert page.status in (200, 400)
        assert all(page.find(id=link["href"][1:]) for link in page.select(".problems a"))
        sent = page.inputs()
        for control in page.select(":is(#reading, #questions) :is(select, input)"):
            values = [option["value"] for option in control.select("option")] or [control["value"]]
            if control.find_parent(id="questions") or data.draw(st.integers(0, 3)) == 0 or control.name == "input":
                sent[control["name"]] = data.draw(st.sampled_from(values))
        page = site.post(re.sub("#.*", "", page.form["action"]), **sent)
    assert page.status in (200, 400)


@given(
    st.sampled_from(list(SYSTEMS)), st.just("") | scraps | damaged(), scraps | damaged(), st.booleans(), st.data()
)
def test_any_text_gives_an_event_or_problems(site, key, players, results, add_newcomers, data):
    answer_at_random(site, site.event(players, results, system=key, add_newcomers=int(add_newcomers)), data)


@given(st.sampled_from(list(SYSTEMS)), scraps | damaged(), st.data())
def test_any_paste_gives_games_or_problems(site, key, paste, data):
    answer_at_random(site, site.post("/games", system=key, rating=1500, rd=80, paste=paste), data)


values = st.sampled_from(
    [None, True, 1, 0.5, 1e300, "Ann", "Bob", "White", "Black", "Result", "Name", "Rating", "1-0", "=A1"]
)


@given(st.lists(st.lists(values | st.dates(), max_size=4), max_size=5), st.integers(0, 5000), st.binary(max_size=2))
def test_any_workbook_is_read_or_refused(site, sheet, position, damage):
    book, file = Workbook(), io.BytesIO()
    for row in sheet:
        book.active.append(row)
    book.save(file)
    data = file.getvalue()
    assert site.event("", data[:position] + damage + data[position + len(damage) :]).status in (200, 400)
