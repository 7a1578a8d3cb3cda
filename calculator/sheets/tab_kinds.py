"""What a tab's name and header show it to be, before any of its games are read."""

import re
from collections.abc import Sequence
from itertools import islice

from calculator.sheets.files.tabs import Tab
from calculator.sheets.files.text import cells_of
from calculator.sheets.players.saved_ratings import is_saved
from calculator.sheets.results import is_results_header
from calculator.sheets.tables.table import Header
from calculator.sheets.tables.top_rows import header_of, known_header
from calculator.sheets.values import names
from calculator.sheets.values.headings import words_of
from calculator.sheets.values.log_headings import Topic, meaning_of

# These are searched for in a name that has no accents, spaces or punctuation.
_STANDINGS = re.compile("leaderboard|standings|ranking|rangliste|^tabelle$|classement|clasificacion")
_START = re.compile(
    "player|member|roster|start|initial|participant|spieler|mitglied|teilnehmer|joueur|membre|depart|jugador|socio"
)
_COPY = re.compile("backup|copy|kopie|sicherung|copie|sauvegarde|copia|respaldo")
_FORM = re.compile("formresponses|formularantworten|reponsesauformulaire|respuestasdeformulario")

_OF_PLACES = {"rank", "pos", "position", "place", "platz", "puesto", "change"}
_OF_TOTALS = {"played", "count", "matches", "wins", "won", "losses"}
_PLAYERS_TO_JUDGE = 30


def has_results_header(tab: Tab) -> bool:
    header = known_header(tab)
    return header is not None and is_results_header(header)


def is_called_a_copy(tab: Tab) -> bool:
    return _is_called(_COPY, tab)


def is_a_form(tab: Tab) -> bool:
    header = header_of(tab)
    return _is_called(_FORM, tab) or bool(header and meaning_of(header.headings[0]).is_wholly(Topic.STAMP))


def is_standings(tab: Tab) -> bool:
    """Returns whether it has a row for each player or pair, with totals, or is called a leaderboard."""
    header = header_of(tab)
    if header is None or is_saved(header):
        return False
    topics = {meaning_of(heading).topic for heading in header.headings}
    if not topics.isdisjoint((Topic.DATE, Topic.STAMP)) and has_results_header(tab):
        return False
    has_totals = Topic.RATING in topics and Topic.RESULT not in topics and _has_words(header, _OF_TOTALS)
    return (_is_called(_STANDINGS, tab) and not has_results_header(tab)) or (has_totals and not _has_scores(header))


def is_a_list(tab: Tab) -> bool:
    """Returns whether it has names with ratings or statuses, and is neither standings nor a log."""
    header = header_of(tab)
    if header is None or has_results_header(tab) or is_standings(tab):
        return False
    meanings = {heading.meaning for heading in header.meanings}
    has_details = bool(meanings & {"name", "surname"}) and bool(meanings & {"rating", "grade", "status", "aliases"})
    is_ranked = "games" in meanings or _has_words(header, _OF_PLACES | _OF_TOTALS)
    # A log with a row for each player may have their ratings too, but it also has dates or scores.
    is_a_log = "date" in meanings and bool(meanings & {"score", "result", "category"})
    return is_saved(header) or (has_details and not (is_ranked or is_a_log))


def may_be_current(tab: Tab) -> bool:
    """Returns whether nothing says that a list's ratings are those to start from."""
    header = header_of(tab)
    if header is None or is_saved(header) or _is_called(_START, tab):
        return False
    rated = [
        text
        for text, one in zip(header.headings, header.meanings, strict=True)
        if one.meaning in ("rating", "grade")
    ]
    return bool(rated) and not any(_START.search(names.letters_and_digits(text)) for text in rated)


def is_where_the_log_ends(tab: Tab, logs: Sequence[Tab]) -> bool:
    """Returns whether most of a list's ratings stand in their player's last game, and not in the first."""
    header = known_header(tab)
    meanings = [heading.meaning for heading in header.meanings] if header else []
    if header is None or is_saved(header) or not {"name", "rating"} <= set(meanings):
        return False
    rows = (cells_of(line, header.separator) for number, line in tab.filled() if number > header.line)
    listed = [dict(zip(meanings, cells, strict=False)) for cells in islice(rows, _PLAYERS_TO_JUDGE)]
    has_ratings = (log for log in logs if (top := header_of(log)) and any(map(_is_about_ratings, top.headings)))
    games = [cells for log in has_ratings for cells in log.cells]
    ends = 0
    for player in listed:
        own = [cells for cells in games if player.get("name") in cells]
        ends += len(own) > 1 and player.get("rating") in own[-1] and player.get("rating") not in own[0]
    return 2 * ends > len(listed)


def _is_called(pattern: re.Pattern[str], tab: Tab) -> bool:
    return bool(pattern.search(names.letters_and_digits(tab.name)))


def _has_words(header: Header, words: set[str]) -> bool:
    return any(words.intersection(words_of(text)) or text.endswith(("±", "+/-")) for text in header.headings)


def _has_scores(header: Header) -> bool:
    """Returns whether some figure or rating belongs to a side, as in a log."""
    meanings = map(meaning_of, header.headings)
    return any(
        one.topic in (Topic.SCORE, Topic.POINTS, Topic.RATING) and (one.side or one.marks) for one in meanings
    )


def _is_about_ratings(heading: str) -> bool:
    return any(meaning_of(word).topic is Topic.RATING for word in words_of(heading))
