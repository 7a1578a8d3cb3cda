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
    assert page.words("#systems h3") == [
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
    assert [page.select_one(link["href"]).name for link in page.select(".contents a")] == ["section"] * 7


def test_the_figures_in_the_answers(site):
    [answers] = site.get("/guide").words("#questions")
    assert "about 76 points from 100 games. That could be 76 wins, or 52 wins and 48 draws" in answers
    assert "15.2 lower as a ladder" in answers
    assert "from 1000, 1012.5 is 1013 and 987.5 is 987" in answers


def test_the_menu_groups_the_systems(site):
    groups = {group["label"]: len(group.select("option")) for group in site.get("/").select("#system optgroup")}
    assert groups == {"Plain Elo": 5, "Chess federations": 4, "Go": 1, "Online and Glicko": 2}
