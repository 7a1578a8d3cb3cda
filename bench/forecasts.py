"""How well the advised settings predict real games, beside the trueskill and glicko2 packages.

Run it as `python -m bench.forecasts FOLDER`. Each CSV file in the folder is one club's log. Every game is predicted
before it is rated. The figure is the mean log loss on a log's second half, and the advice comes from its first.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import hypot, log, pi, sqrt
from pathlib import Path
from statistics import NormalDist, fmean
from typing import Any

from calculator import rate_sheet
from calculator.club import forecast
from calculator.model import Match, Side
from calculator.sheets.advice import with_boost
from calculator.sheets.rated import RatedSheet

_GLICKO_SCALE = 400 / log(10)


def _game_loss(match: Match, expected: Sequence[float]) -> float:
    """`expected` has the first side's expected score for each pair of sides."""
    pairs = zip(combinations(match.sides, 2), expected, strict=True)
    return fmean(forecast.loss(chance, one.place, other.place) for (one, other), chance in pairs)


def _trueskill(matches: Sequence[Match]) -> Iterator[float]:
    import trueskill

    skills = defaultdict[int, Any](trueskill.Rating)

    def expected(one: Side[int], other: Side[int]) -> float:
        lead = sum(skills[at].mu for at in one.players) - sum(skills[at].mu for at in other.players)
        variance = sum(skills[at].sigma ** 2 + trueskill.BETA**2 for at in (*one.players, *other.players))
        return NormalDist().cdf(lead / sqrt(variance))

    for match in matches:
        yield _game_loss(match, [expected(*pair) for pair in combinations(match.sides, 2)])
        teams = [{at: skills[at] for at in side.players} for side in match.sides]
        for team in trueskill.rate(teams, [side.place for side in match.sides]):
            skills.update(team)


def _glicko2(matches: Sequence[Match]) -> Iterator[float]:
    import glicko2

    players = defaultdict[int, Any](glicko2.Player)
    for match in matches:
        rating = {side: fmean(players[at].rating for at in side.players) for side in match.sides}
        rd = {side: fmean(players[at].rd for at in side.players) for side in match.sides}
        pairs = combinations(match.sides, 2)
        yield _game_loss(match, [_glicko(rating[a] - rating[b], hypot(rd[a], rd[b])) for a, b in pairs])
        for side in match.sides:
            others = [other for other in match.sides if other is not side]
            scores = [(side.place < other.place) + (side.place == other.place) / 2 for other in others]
            for at in side.players:
                # A member meets the others as far above them as their team does.
                opponents = [rating[other] - rating[side] + players[at].rating for other in others]
                players[at].update_player(opponents, [rd[other] for other in others], scores)


def _glicko(lead: float, rd: float) -> float:
    damping = 1 / sqrt(1 + 3 * (rd / _GLICKO_SCALE / pi) ** 2)
    return float(1 / (1 + 10 ** (-damping * lead / 400)))


def _losses(sheet: RatedSheet) -> dict[str, float]:
    season = sheet.rated_season
    matches, half = season.event.matches, len(season.event.matches) // 2
    first_half = season.event._replace(matches=matches[:half])
    advice = forecast.advice(first_half.matches, lambda boost: with_boost(sheet, boost, first_half).replay)
    return {
        "K 20": forecast.total_loss(season.replay, half) / (len(matches) - half),
        "glicko2": fmean(list(_glicko2(matches))[half:]),
        "trueskill": fmean(list(_trueskill(matches))[half:]),
        "advice": forecast.total_loss(with_boost(sheet, advice.boost).replay, half) / (len(matches) - half),
    }


def main(folder: str) -> None:
    table = {}
    for path in sorted(Path(folder).glob("*.csv")):
        sheet = rate_sheet(path, as_ladder=True, skip_bad_rows=True)
        if sheet.season is None or len(sheet.season.event.matches) < 2:
            print(f"{path.name} is left out: it has questions, problems or no games", file=sys.stderr)
        else:
            table[path.name] = _losses(sheet)
    if not table:
        sys.exit(f"There is no log to rate in {folder}")
    methods = next(iter(table.values()))
    table["Mean"] = means = {method: fmean(row[method] for row in table.values()) for method in methods}
    print(f"{'':24}", *(f"{method:>10}" for method in methods))
    for name, row in table.items():
        print(f"{name:24}", *(f"{loss:10.4f}" for loss in row.values()))
    print(f"{'Better than a coin by':24}", *(f"{1 - loss / forecast.COIN:10.1%}" for loss in means.values()))


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
