"""An export from the app BG Stats, which is JSON."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.numbers import grouped
from calculator.sheets.context import Context
from calculator.sheets.files.checks import check_kind
from calculator.sheets.files.tabs import Tab
from calculator.sheets.layouts.placing import Play, Seat, placed
from calculator.sheets.values import scores
from calculator.sheets.written import Entry, Results, within_limits

MAX_MEGABYTES = 16
MAX_OBJECTS = 500_000

_COOPERATIVE = Message("A cooperative game")
# The app lets a score be typed as a sum.
_SUM = re.compile(r"-?\d{1,9}(?:\.\d+)?(?:[+-]\d{1,9}(?:\.\d+)?){1,50}")
_TERM = re.compile(r"[+-]?[\d.]+")


def fits(top: str) -> bool:
    return top.lstrip().startswith("{") and '"' in top[:100]


def read(tab: Tab, context: Context) -> Results:
    export = _parsed(tab)
    if not (isinstance(export, dict) and {"plays", "players"} <= export.keys()):
        check_kind(tab)
    context.report.layout = Message("A BG Stats export")
    context.report.counts_plays = True
    try:
        plays = list(_plays(export))
    except (AttributeError, KeyError, TypeError, OverflowError):
        raise InputError(Message("This BG Stats file is damaged. Export it again")) from None
    return Results(within_limits(placed(plays, context)))


def _parsed(tab: Tab) -> Any:
    text = "\n".join(tab.lines())
    too_large = Message(
        "This JSON is too large or too deeply nested: the limits are {size} MB and {objects} objects and lists",
        size=MAX_MEGABYTES,
        objects=grouped(MAX_OBJECTS),
    )
    if len(text) > MAX_MEGABYTES * 2**20 or text.count("{") + text.count("[") > MAX_OBJECTS:
        raise InputError(too_large)
    try:
        return json.loads(text)
    except RecursionError:
        raise InputError(too_large) from None
    except ValueError:
        return None


def _plays(export: Mapping[str, Any]) -> Iterator[Play]:
    people = {
        one["id"]: Entry(str(one["name"]), id=str(one["id"]))
        for one in export["players"]
        if not one.get("isAnonymous")
    }
    games = {game["id"]: game for game in export.get("games", ())}
    for number, play in enumerate(export["plays"], 1):
        game = games.get(play.get("gameRefId"), {})
        seats = [
            _seat(one, people[one["playerRefId"]], bool(play.get("usesTeams")))
            for one in play.get("playerScores", ())
            if one.get("playerRefId") in people
        ]
        not_rated = (
            scores.UNRATED.reason if play.get("ignored") else _COOPERATIVE if game.get("cooperative") else NOTHING
        )
        date, name = str(play.get("playDate") or ""), str(game.get("name") or "")
        yield Play(number, seats, date, name, not_rated=not_rated, lowest_wins=not game.get("highestWins", True))


def _seat(player: Mapping[str, Any], entry: Entry, in_teams: bool) -> Seat:
    text = "" if player.get("score") is None else str(player["score"]).replace(" ", "")
    score = sum(map(float, _TERM.findall(text))) if _SUM.fullmatch(text) else scores.points(text)
    team = str(player["team"]) if in_teams and player.get("team") is not None else ""
    return Seat((entry,), score, scores.points(str(player.get("rank"))) or None, bool(player.get("winner")), team)
