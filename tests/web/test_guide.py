import pytest

ELO = ["The formula", "The presets", "What results mean", "Questions"]


def test_the_tables_come_from_the_rules(site):
    page = site.get("/guide")
    assert page.words("#profiles td:nth-child(2)") == ["none", "400", "600", "500", "350"]
    plain_elo, fide, dwz = ([cell.text for cell in table.select("tbody th")] for table in page.select("#k table"))
    assert plain_elo == ["8 to 16", "18 to 28", "30 to 44", "45 to 64"]
    assert (fide, dwz[-1]) == (["10", "40", "40", "20"], "11 or more")
    assert page.words("tr[aria-current] td") == ["0.640", "+7.2", "−2.8", "−12.8", "0.360", "+12.8", "+2.8", "−7.2"]
    assert "392 to 411" in page.words("#systems tbody th")


def test_every_system_says_what_it_follows_and_leaves_out(site):
    page = site.get("/guide")
    assert page.words("#systems > details > summary") == [
        "Plain Elo",
        "FIDE",
        "US Chess",
        "German DWZ",
        "European Go Federation",
        "Lichess",
        "Glicko-2",
    ]
    assert len([text for text in page.words("#systems dd") if text]) == 21


def test_the_contents_lead_somewhere(site):
    page = site.get("/guide")
    assert [page.select_one(link["href"]).name for link in page.select(".contents a")] == ["section"] * 8


def test_the_figures_in_the_answers(site):
    [answers] = site.get("/guide").words("#questions")
    assert "about 76 points from 100 games. That could be 76 wins, or 52 wins and 48 draws" in answers
    assert "15.2 lower as a ladder" in answers
    assert "from 1000, 1012.5 is 1013 and 987.5 is 987" in answers


def test_the_menu_groups_the_systems(site):
    groups = [len(group.select("option")) for group in site.get("/").select("#system optgroup")]
    assert groups == [5, 4, 1, 2]


@pytest.mark.parametrize("path", ["/", "/games", "/totals"])
@pytest.mark.parametrize("inputs", [{}, {"embed": 1}, {"rating": "x"}])
def test_every_calculator_explains_itself_and_leads_to_the_guide(site, path, inputs):
    page = site.get(path, **inputs)
    assert page.words("#about summary") == ELO
    assert page.select("#about [open]") == []
    assert page.select_one("a[href^='/guide']")
    assert page.words("#k-factor summary") == ["Which K?"]


def test_only_the_chosen_system_is_explained(site):
    assert site.get("/", system="fide").words("#about-k tbody th") == ["10", "40", "40", "20"]
    page = site.get("/", system="glicko2")
    assert page.words("#about summary") == ["The formula", "What results mean", "Questions"]
    assert "What is RD?" in page.words("#about h3")


def test_the_explanations_follow_the_language(site):
    assert site.get("/").words("#about summary")[0] == "The formula"
    assert site.get("/", lang="de").words("#about summary")[0] == "Die Formel"


def test_the_score_is_said_once_and_only_changed_settings_are_listed(site):
    page = site.get("/", rating=1500, opponent=1600, result="win", cap=300)
    assert "You were expected to score 36%, and you won." in page.words("#result")[0]
    assert len(page.select("[data-field=score], [data-field=expected]")) == 2
    assert page.words(".used") == ["Standard Elo: K-factor 20, gap cap 300."]
