"""An export from the app BG Stats, which is JSON."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from calculator.i18n.messages import NOTHING, InputError, Message
from calculator.sheets.context import Context
from calculator.sheets.logs.player_rows import as_a_team
from calculator.sheets.logs.rank import Mark, Ranker, Verdict
from calculator.sheets.logs.seats import Seat
from calculator.sheets.values import scores
from calculator.sheets.written import Entry, Results, WrittenGame, within_limits

_COOPERATIVE = Message("A cooperative game")
# The app lets a score be typed as a sum.
_SUM = re.compile(r"-?\d{1,9}(?:\.\d+)?(?:[+-]\d{1,9}(?:\.\d+)?){0,50}[+-]?")
_TERM = re.compile(r"[+-]?[\d.]+")
# A play's own way of scoring, which overrules its game's. 0 leaves that as it is.
_LOWEST_WINS = 2
_PLAYED_TOGETHER = (4, 6)


def fits(document: object) -> bool:
    return isinstance(document, dict) and {"plays", "players"} <= document.keys()


def read(export: Mapping[str, Any], context: Context) -> Results:
    context.report.layout = Message("A BG Stats export")
    try:
        return Results(within_limits(_plays(export, Ranker(context, winners_are_final=True))))
    except (AttributeError, KeyError, TypeError, OverflowError):
        raise InputError(Message("This BG Stats file is damaged. Export it again")) from None


def _plays(export: Mapping[str, Any], ranker: Ranker) -> Iterator[WrittenGame]:
    people = {
        one["id"]: Entry(str(one["name"]), id=str(one["id"]))
        for one in export["players"]
        if not (one.get("isAnonymous") or one.get("isNpc"))
    }
    games = {game["id"]: game for game in export.get("games", ())}
    for number, play in enumerate(export["plays"], 1):
        game = games.get(play.get("gameRefId"), {})
        seats = _seats(play, people)
        scoring = play.get("scoringSetting")
        is_cooperative = scoring in _PLAYED_TOGETHER if scoring else game.get("cooperative")
        lowest_wins = scoring == _LOWEST_WINS if scoring else not game.get("highestWins", True)
        not_rated = scores.UNRATED.reason if play.get("ignored") else _COOPERATIVE if is_cooperative else NOTHING
        verdict = Verdict(tuple(seat.mark for seat in seats), not_rated, lowest_wins=lowest_wins)
        date, name = str(play.get("playDate") or ""), str(game.get("name") or "")
        yield ranker.game(number, [seat.players for seat in seats], verdict, date, name)


def _seats(play: Mapping[str, Any], people: Mapping[object, Entry]) -> list[Seat]:
    teams: dict[object, list[Seat]] = {}
    for number, one in enumerate(play.get("playerScores", ())):
        if one.get("playerRefId") in people and not one.get("isNpc"):
            team = str(one["team"]) if play.get("usesTeams") and one.get("team") is not None else number
            teams.setdefault(team, []).append(Seat((people[one["playerRefId"]],), _mark(one)))
    adds_up = any(len({seat.mark.score for seat in members} - {None}) > 1 for members in teams.values())
    return [as_a_team(members, adds_up) for members in teams.values()]


def _mark(player: Mapping[str, Any]) -> Mark:
    text = "" if player.get("score") is None else str(player["score"]).replace(" ", "")
    score = sum(map(float, _TERM.findall(text))) if _SUM.fullmatch(text) else scores.points(text)
    return Mark(score, scores.points(str(player.get("rank"))) or None, bool(player.get("winner")))
