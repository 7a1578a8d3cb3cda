"""What a column's heading says, in English, German, French or Spanish.

It is evidence, and the cells can overrule it.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from calculator.inputs import Input
from calculator.sheets.values.names import letters_and_digits, words
from calculator.systems import SYSTEMS

# All words are without accents, spaces or punctuation.
_SIDES = {
    "white": "white weiss blanc blancs blancas blanco",
    "black": "black schwarz noir noirs negras negro",
    "first": "home heim domicile local challenger herausforderer my own your",
    "second": "opponent opponents opp gegner adversaire rival oponente away gast exterieur visitante defender",
    "winner": "winner winners whowon wonby won winning victor sieger gewinner gagnant vainqueur ganador vencedor",
    "loser": "loser losers wholost lostby lost losing looser verlierer perdant perdedor",
}
_MEANINGS = {
    "name": """name names player players playername fullname member members team p
        spieler spielerin spielername teilnehmer mitglied mannschaft
        nom joueur joueurs joueuse equipe membre nomprenom
        nombre jugador jugadores jugadora equipo socio nombrecompleto nombreyapellidos participant""",
    "given_name": "firstname givenname forename vorname prenom",
    "surname": "lastname surname familyname nachname familienname nomdefamille apellido apellidos",
    "partner": "partner teammate mitspieler partenaire pareja companero",
    "rating": """rating ratings elo elorating rtg rtng rat rtgi rtgn eloi elon currentrating currentelo startrating
        startingrating startelo initialrating newrating newelo oldrating prerating fiderating fideelo clubrating
        uscfrating dwz gor
        wertung wertungszahl elozahl startwertung classement classementelo puntuacion""",
    "grade": "grade grad grado niveau kyudan",
    "id": "id fideid idfide uscfid pin",
    "result": "result results res outcome ergebnis erg resultat resultado ausgang wl wld wdl winloss",
    "score": "score scores goals frames legs sets tore satze spielstand buts marcador goles tanteo",
    "points": "points point pts pt total totalpoints punkte pkt puntos ptos",
    "draw": "draw drawn isdraw tie tied remis unentschieden nul nulle matchnul partienulle egalite tablas empate",
    "forfeit": "forfeit forfeited default walkover wo ff kampflos forfait incomparecencia",
    "rated": "rated israted gewertet homologuee valida",
    "colour": "colour color col farbe couleur",
    "date": """date day dateplayed playedon gamedate timestamp
        datum tag zeitstempel jour horodateur fecha dia marcatemporal""",
    "number": """no nr num number sno snr startno pair rk rank ranking pl place pos position rg rang platz nummer
        numero puesto posicion clas""",
    "games": "games played gamesplayed gp partien spiele parties partidas",
    "system": "system",
    "status": "status statut estado",
    "aliases": "alsoknownas aka alias aliases othernames auchbekanntals autresnoms otrosnombres",
    "season": "season saison temporada",
    "category": """game gamename boardgame competition type gametype matchtype category format variant mode
        discipline sport event tournament league division timecontrol title
        spiel wettbewerb turnier disziplin kategorie jeu tournoi categorie
        juego competicion torneo tipo categoria""",
    "notes": """note notes comment comments remark remarks
        notiz notizen bemerkung kommentar remarque commentaire nota notas comentario comentarios""",
    "age": "age alter edad",
    "born": """born birth birthyear yearofbirth birthdate birthday dateofbirth dob yob
        jahrgang geburtsjahr geburtsdatum geboren geb gebjahr jg
        ne nele naissance datedenaissance nacimiento fechadenacimiento""",
    "other": """bo board table rd rnd round match week month year time section
        group venue wins win w losses loss l draws d fed federation country nat club clubcity city
        sex gender email mail phone tel telephone mobile address pgn eco moves komi tb
        tiebreak buchholz sb sos sodos performance perf rp we change diff previous expected
        br brett tisch runde partie woche jahr zeit uhrzeit gruppe siege niederlagen verein
        vereinort land titel telefon buchh sobe
        ech echiquier ronde semaine annee heure victoires defaites nulles pays titre cat ligue courriel
        mesa tablero ronda partida semana ano hora victorias derrotas pais titulo telefono correo""",
}
SIDE_BY_WORD = {word: side for side, words in _SIDES.items() for word in words.split()}
MEANING_BY_WORD = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}
_INITIALS = {"w": "white", "b": "black", "s": "black", "n": "black"}
_NUMBERED_SIDES = {"1": "first", "a": "first", "one": "first", "2": "second", "b": "second", "two": "second"}
_NUMBERED_OWNERS = {
    owner + number: side
    for owner in _MEANINGS["name"].split()
    for number, side in _NUMBERED_SIDES.items()
    # Paid is not the ID of player A.
    if len(owner) > 1 or number.isdecimal()
}
# Player rating, Score A, Player 1 score
_OWNERS = (
    SIDE_BY_WORD
    | _NUMBERED_SIDES
    | _NUMBERED_OWNERS
    | dict.fromkeys(("player", "spieler", "joueur", "jugador"), "first")
)
_OFTEN_NUMBERED = {"name", "rating", "grade", "id", "score", "points", "partner"}
_OWNED = _OFTEN_NUMBERED | {"other", "number", "result", "colour", "born"}
_OF = re.compile(r"^(des|del|de|du|of)")

_PLACE = re.compile(
    r"(\d{1,2})(?:st|nd|rd|th|er|re|e|eme|o|a)(?:place|lugar|puesto)?|(\d{1,2})(?:place|platz|lugar|puesto)"
    r"|(?:place|platz|puesto|lugar)(\d{1,2})"
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
_ROUND = re.compile(r"(?:r|rd|rnd|round|runde|ronde|ronda)(\d{1,2})")
_SET = re.compile(r"(?:set|game|satz|manche|juego)\d")
_DOTTED_ROUND = re.compile(r"\d{1,2}\. ?(rd|r|round|runde|ronde|ronda)\.?|[124-9]\d? ?rd", re.IGNORECASE)
_WORD_EDGE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\d)(?=\D)|(?<=\D)(?=\d)")
_REMARK = re.compile(r"\(.*\)")

# The ratings file adds this to a club's own heading that it would otherwise take for one of its own.
OWN_MARK = " (club)"


class Heading(NamedTuple):
    """What a heading means, and whose column it is.

    `meaning` is empty for an unknown heading, and "input" for one that a rating system declares.
    """

    meaning: str = ""
    side: str = ""


@lru_cache(maxsize=4096)
def _understand(text: str) -> Heading:
    if _plays_no_part(text):
        return Heading("other")
    if text in ("#", "N°"):
        return Heading("number")
    if _DOTTED_ROUND.fullmatch(text):
        return Heading("round")
    for key in (letters_and_digits(text), letters_and_digits(_REMARK.sub("", text))):
        if found := _whole(key) or _owned(key):
            return found
    return Heading()


def understand(text: str) -> Heading:
    return _understand(text[:60])


def words_of(heading: str) -> list[str]:
    """Returns a heading's words and numbers. So red_1 and red1 are alike, and so are teamA and Team A."""
    return words(_WORD_EDGE.sub(" ", heading[:60]))


def colour_in(cell: str) -> str:
    """Returns white or black, from a cell that says which colour someone had."""
    side = _INITIALS.get(cell.casefold()) or understand(cell).side
    return side if side in ("white", "black") else ""


def is_heading_of(spec: Input, text: str) -> bool:
    return not _plays_no_part(text) and letters_and_digits(text[:60]) in _keys(spec)


def _plays_no_part(text: str) -> bool:
    """Returns whether punctuation shows that a heading is no rating or RD, as in Elo +/- and Rd."""
    return text.endswith((OWN_MARK, "+/-", "±", "%")) or text.casefold() == "rd."


@lru_cache(maxsize=256)
def _keys(spec: Input) -> frozenset[str]:
    return frozenset(map(letters_and_digits, (spec.column, spec.name, spec.label, *spec.aliases)))


def _whole(key: str) -> Heading | None:
    if key in SIDE_BY_WORD and key not in ("my", "own", "your", "won", "lost"):
        return Heading("name", SIDE_BY_WORD[key])
    # RD is a round unless a system reads it, but a colour is a colour under any.
    if MEANING_BY_WORD.get(key, "other") != "other":
        return Heading("other" if key == "p" else MEANING_BY_WORD[key])
    if any(key in _keys(spec) for system in SYSTEMS.values() for spec in system.inputs if spec.column):
        return Heading("input")
    if key in MEANING_BY_WORD:
        return Heading("other")
    if _PLACE.fullmatch(key) or key.removesuffix("place") in _ORDINALS:
        return Heading("place")
    if _ROUND.fullmatch(key):
        return Heading("round")
    if _SET.fullmatch(key):
        return Heading("set")
    stem = key.rstrip("0123456789")
    if stem in SIDE_BY_WORD and key[len(stem) :] in ("1", "2"):
        return Heading("name" if key.endswith("1") else "partner", SIDE_BY_WORD[stem])
    if key not in _NUMBERED_OWNERS and MEANING_BY_WORD.get(stem) in ("name", "other", "category"):
        return Heading(MEANING_BY_WORD[stem])
    return None


def _owned(key: str) -> Heading | None:
    """Reads a heading of two parts, one of which says whose it is: White Elo, Score 2, Elo des blancs."""
    for cut in range(1, len(key)):
        start, end = key[:cut], key[cut:]
        for owner, word in (start, end), (end, start), (_OF.sub("", end), start):
            meaning = MEANING_BY_WORD.get(word)
            if owner not in _OWNERS or meaning not in _OWNED:
                continue
            # Bob is not Board B, so a lone letter or digit counts only after a word that often has one.
            if owner not in _NUMBERED_SIDES or (owner == end and meaning in _OFTEN_NUMBERED):
                return Heading(meaning, _OWNERS[owner])
    return None
