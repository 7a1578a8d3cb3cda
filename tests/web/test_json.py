import io

import pytest

from tests.web.sheets import workbook

GAME = {"rating": "1500", "opponent": "1600", "result": "win"}
SHEET = "Date,Player 1,Player 2,Score 1,Score 2,Secret\n2026-03-04,Ann,Bob,11,5,hush\n2026-03-04,Ann,bye,,,"


@pytest.fixture
def ask(site):
    return lambda path, **inputs: site.client.post(path, data={"format": "json", **inputs})


@pytest.mark.parametrize(("path", "inputs"), [("/", GAME), ("/games", GAME), ("/totals", GAME | {"wins": "1"})])
def test_a_players_answer_is_not_rounded(ask, path, inputs):
    assert ask(path, **inputs).json["new_rating"] == pytest.approx(1500 + 20 / (1 + 10**-0.25), abs=1e-9)


def test_before_a_game_there_are_only_stakes(ask):
    answer = ask("/", rating="1500", opponent="1500").json
    assert answer["new_rating"] is None
    assert answer["stakes"] == {"win": 10, "draw": 0, "loss": -10}


def test_a_bad_field_is_a_problem(ask):
    reply = ask("/", **GAME | {"k": "x"})
    assert reply.status_code == 400
    assert [problem["field"] for problem in reply.json["problems"]] == ["k"]


def test_a_rated_sheet(ask):
    sheet = ask("/event", results=SHEET, order="running").json
    assert sheet["settings"].items() >= {"k": 20, "order": "running"}.items()
    assert sheet["players"][0] == {"name": "Ann", "rating": 1510, "rank": 1, "played": 1}
    assert sheet["games"][0]["date"] == "2026-03-04"
    assert sheet["games"][0]["sides"][1] == {
        "place": 2,
        "score": 5,
        "players": [{"name": "Bob", "before": 1500, "after": 1490}],
    }
    assert sheet["left_out"] == [{"line": 3, "tab": None, "reason": "Bye"}]


@pytest.mark.parametrize(
    ("path", "inputs"),
    [
        ("/event", {"results": "Ann 0-0 Bob"}),
        ("/games", {"rating": "1500", "paste": "White,Black,Result\nAnn,Bob,1-0"}),
    ],
)
def test_sending_an_option_answers_a_question(ask, path, inputs):
    asked = ask(path, **inputs)
    assert (asked.status_code, asked.json["problems"]) == (400, [])
    answers = {question["id"]: question["options"][0]["value"] for question in asked.json["questions"]}
    assert ask(path, **inputs, **answers).status_code == 200


def test_a_ladder_holds_only_what_its_page_shows(live, source):
    reply = live.client.get("/ladder", query_string={"sheet": source.publish(SHEET + "\nhush"), "format": "json"})
    assert [player["name"] for player in reply.json["players"]] == ["Ann", "Bob"]
    assert "hush" not in reply.text
    assert "Secret" not in reply.text


@pytest.mark.parametrize("path", ["/", "/games", "/totals", "/event", "/ladder"])
def test_an_unknown_format_is_refused(site, path):
    assert site.get(path, format="xml").status == 400


def test_a_workbooks_games_rows_and_problems_name_their_tab(site):
    def answer(autumn):
        book = workbook(Spring="White,Black,Result\nAnn,Bob,1-0\nCy,bye,1-0", Autumn=autumn)
        return site.post(
            "/event", results_file=(io.BytesIO(book), "club.xlsx"), order="start", format="json"
        ).reply.json

    sheet = answer("White,Black,Result\n\nBob,Cy,1-0")
    assert [(one["tab"], one["line"]) for one in sheet["games"]] == [("Spring", 2), ("Autumn", 3)]
    assert [(one["tab"], one["line"]) for one in sheet["left_out"]] == [("Spring", 3)]
    problems = answer("White,Black,Result\nBob,Cy,1-0\nAnn,Cy,2026-03-01")["problems"]
    assert [(one["tab"], one["line"]) for one in problems] == [("Autumn", 3)]
