"""What the heading of a log's column says, word by word: what it holds, and whose that is."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from calculator.sheets.values.headings import MEANING_BY_WORD, SIDE_BY_WORD, understand, words_of


class Topic(Enum):
    """What a column holds. Of two words in a heading, the one that is earlier here decides."""

    ASIDE = auto()  # anything that has no bearing on who won, such as a venue
    BORN = auto()
    RATING = auto()
    GRADE = auto()
    STAMP = auto()
    DATE = auto()
    TIME = auto()
    ID = auto()
    SET = auto()
    SCORE = auto()
    POINTS = auto()
    RESULT = auto()
    ORDINAL = auto()  # the player who took a place, as under 2nd
    PLACE = auto()
    COLOUR = auto()
    DRAW = auto()
    FORFEIT = auto()
    UNRATED = auto()
    RATED = auto()
    SEASON = auto()
    SURNAME = auto()
    PARTNER = auto()
    NAME = auto()
    TEAM = auto()
    PLAY = auto()  # what tells one game from the next: its number, round or table
    CATEGORY = auto()
    UNKNOWN = auto()


class Meaning(NamedTuple):
    """A heading as understood. It is `whole` if every word in it is known.

    `side` is a word such as white, winner or red, or the number of a team. `marks` are its numbers and letters.
    """

    topic: Topic = Topic.UNKNOWN
    side: str = ""
    marks: tuple[str, ...] = ()
    whole: bool = False

    def is_wholly(self, *topics: Topic) -> bool:
        return self.whole and self.topic in topics


WINNER, LOSER = "winner", "loser"

_SHARED_MEANINGS = {
    **dict.fromkeys(("notes", "other", "age", "system", "aliases"), Topic.ASIDE),
    **dict.fromkeys(("name", "given_name"), Topic.NAME),
    "number": Topic.PLAY,
    "games": Topic.SCORE,
}
# Words that only a log has, or that mean something else in one.
_LOG_WORDS = {
    Topic.ASIDE: """duration length minutes mins min elapsed control paid fee location where host course pitch
        weather deck character faction corporation opening termination reason link url seed expansion map
        seatposition after new post delta gain dauer ort duree lieu duracion lugar""",
    Topic.STAMP: "timestamp created updated modified submitted entered zeitstempel horodateur marcatemporal marca",
    Topic.DATE: "when",
    Topic.TIME: "time starttime zeit uhrzeit heure hora",
    Topic.SET: "set satz manche tb tiebreak",
    Topic.SCORE: "wins goal puntuacion",
    Topic.POINTS: "vp",
    Topic.PLACE: "place pl pos position rank ranking finish placement placing platz rang puesto posicion",
    Topic.UNRATED: "unrated notrated friendly void ungewertet",
    Topic.RATED: "ranked counts",
    Topic.NAME: "seat attack attacker offence offense defence defense defender front back keeper goalie striker",
    Topic.TEAM: "team teams side pair duo mannschaft equipe equipo pareja",
    Topic.PLAY: "play match round rd rnd table board court heat race partie runde tisch ronde mesa ronda partida",
}
_TOPICS = {
    word: _SHARED_MEANINGS.get(meaning) or Topic.__members__.get(meaning.upper(), Topic.UNKNOWN)
    for word, meaning in MEANING_BY_WORD.items()
    if len(word) > 1 or word == "p"
}
_TOPICS |= {word: topic for topic, words in _LOG_WORDS.items() for word in words.split()}
# These may be a player's figures as well as a summary of them.
_TOPICS |= dict.fromkeys(("losses", "draws"), Topic.UNKNOWN)
_COLOURS = (
    "red blue green yellow orange purple brown left right north east south west rot blau rouge bleu rojo azul"
)
_SIDES = {
    **SIDE_BY_WORD,
    **{colour: colour for colour in _COLOURS.split()},
    **dict.fromkeys(("our", "us", "for", "scored"), "first"),
    **dict.fromkeys(("their", "them", "against", "conceded", "visitor"), "second"),
    "win": WINNER,
    "lose": LOSER,
}
# A defender is as often a doubles player as the other side of a challenge.
del _SIDES["defender"], _TOPICS["win"]
_EARLIER = {"before", "start", "starting"}
_FILLERS = {*_EARLIER, *"by of on at the who was is did it final overall de du des del".split()}
# These say what a column holds only where no other word does.
_WEAK_WORDS = {"game", "match", "name", "names", "played"}
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}
_ORDINALS = {
    word: str(number)
    for number, word in enumerate("first second third fourth fifth sixth seventh eighth ninth tenth".split(), 1)
}
_ORDINAL = re.compile(
    r"\b(\d{1,2})\.? ?(?:st|nd|rd|th|er|re|e|[eè]me|[oaºª])\b|(?<!\S)(\d{1,2})\.(?= )", re.IGNORECASE
)
_RUNNER_UP = re.compile(r"runners?[- _]?up", re.IGNORECASE)
_REMARK = re.compile(r"\(\D{4,}\)")
_FIGURES = {Topic.SCORE, Topic.POINTS, Topic.PLACE, Topic.SET}


def meaning_of(heading: str) -> Meaning:
    return _meaning_of(heading[:60])


@lru_cache(maxsize=4096)
def _meaning_of(heading: str) -> Meaning:
    meaning = _without_its_remark(heading)
    if meaning.topic not in _FIGURES:
        return meaning
    # Score (lowest wins) and Rank before do not say who won as a plain Score or Rank does.
    remarks = words_of(" ".join(_REMARK.findall(heading)))
    is_plain = all(map(_is_known, remarks)) and _EARLIER.isdisjoint(words_of(heading))
    return meaning._replace(whole=meaning.whole and is_plain)


def _without_its_remark(heading: str) -> Meaning:
    words = words_of(_REMARK.sub("", heading))
    if (key := "".join(words)) in _TOPICS:
        return Meaning(_TOPICS[key], whole=_TOPICS[key] is not Topic.UNKNOWN)
    if (understand(heading).meaning == "input" and len(heading) > 1) or heading.endswith(("+/-", "±", "%")):
        return Meaning(Topic.ASIDE, whole=True)
    if heading == "#":
        return Meaning(Topic.PLAY, whole=True)
    plain = _ORDINAL.sub(
        lambda found: f" {found[1] or found[2]} ", _RUNNER_UP.sub("second", _REMARK.sub("", heading))
    )
    is_ordinal = bool(_ORDINAL.search(heading) or _RUNNER_UP.search(heading) or _ORDINALS.keys() & set(words))
    return _from_words([part for word in words_of(plain) for part in _unglued(word)], is_ordinal)


def _from_words(words: Sequence[str], is_ordinal: bool) -> Meaning:
    marks = tuple(_NUMBERS.get(word) or _ORDINALS.get(word, word) for word in words if _is_a_mark(word))
    sides = {_SIDES[word] for word in words if word in _SIDES}
    topics = {_TOPICS[word] for word in words if word in _TOPICS and word not in _WEAK_WORDS and word not in _SIDES}
    if Topic.TEAM in topics and marks and not sides:
        after_team = next(at for at, word in enumerate(words) if _TOPICS.get(word) is Topic.TEAM)
        sides = {_NUMBERS.get(word, word) for word in words[after_team + 1 : after_team + 2] if _is_a_mark(word)}
    if is_ordinal and topics <= {Topic.PLACE}:
        topics = {Topic.ORDINAL}
    topic = min(topics, key=lambda one: one.value, default=None) or _implied(words, bool(sides), bool(marks))
    is_mixed = len(sides) > 1 or len(topics & _FIGURES) > 1
    whole = topic is not Topic.UNKNOWN and not is_mixed and all(map(_is_known, words))
    return Meaning(topic, min(sides, default=""), marks, whole)


def _implied(words: Sequence[str], has_a_side: bool, has_marks: bool) -> Topic:
    """Returns the topic of a heading such as White, Name 2 or Game 1, in which no word gives one."""
    if has_a_side:
        return Topic.NAME
    is_a_name = "name" in words or "names" in words
    if "game" in words or "match" in words:
        return Topic.SET if has_marks and not is_a_name else Topic.CATEGORY
    return Topic.NAME if is_a_name else Topic.UNKNOWN


def _is_a_mark(word: str) -> bool:
    return word.isdecimal() or word in _NUMBERS or word in _ORDINALS or word in ("a", "b", "c", "d")


def _is_known(word: str) -> bool:
    is_a_topic = _TOPICS.get(word, Topic.UNKNOWN) is not Topic.UNKNOWN
    return is_a_topic or word in _SIDES or word in _FILLERS or _is_a_mark(word)


def _unglued(word: str) -> Iterator[str]:
    """Yields the two words in one such as homescore. Short words hide in too many names to count."""
    cuts = (cut for cut in range(4, len(word) - 3) if _is_known(word[:cut]) and _is_known(word[cut:]))
    cut = None if _is_known(word) else next(cuts, None)
    yield from (word[:cut], word[cut:]) if cut else (word,)
