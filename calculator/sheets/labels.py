"""The kinds of game and the seasons that a sheet's games fall into."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from datetime import date

from calculator.i18n.messages import Message
from calculator.model import Match
from calculator.sheets.limits import MAX_NAME_LENGTH
from calculator.sheets.values import contacts, names

SINGLES, DOUBLES = "singles", "doubles"
BY_SIZE = {SINGLES: Message("Singles"), DOUBLES: Message("Doubles")}


class Labels(dict[str, str]):
    """Gives each label as it is first spelt, whatever its case. A private detail counts as a blank."""

    def __init__(self) -> None:
        self._by_key: dict[str, str] = {}

    def __missing__(self, written: str) -> str:
        label = "" if contacts.is_in_a_name(written) else " ".join(written[:MAX_NAME_LENGTH].split())
        self[written] = self._by_key.setdefault(names.key(label), label)
        return self[written]


def size_of(match: Match) -> str:
    """Returns singles or doubles, or a blank for any other game."""
    sizes = [len(side.players) for side in match.sides]
    return SINGLES if sizes == [1, 1] else DOUBLES if sizes == [2, 2] else ""


def categories(matches: Sequence[Match], by_label: bool) -> list[str]:
    """Returns the kinds of game, the most played first. One kind alone is nothing to choose from."""
    labels = Counter(match.category for match in matches) if by_label else Counter[str]()
    if len(labels) > 1:
        return [label for label, _ in labels.most_common() if label]
    return list(BY_SIZE) if set(map(size_of, matches)).issuperset(BY_SIZE) else []


def seasons(matches: Sequence[Match], by_label: bool) -> list[str]:
    """Returns the labels of the seasons, or else the years, the latest first. One season alone is no choice."""
    labels = [match.season for match in matches if match.season] if by_label else []
    found = dict.fromkeys(labels or map(str, dict.fromkeys(match.date.year for match in matches if match.date)))
    return list(reversed(found)) if len(found) > 1 else []


def season_starts(games: Sequence[Match]) -> dict[str, int]:
    """Returns where each labelled season starts: at the first game on the day of its own first one."""
    firsts: dict[str, int] = {}
    for at, game in enumerate(games):
        firsts.setdefault(game.season, at)
    firsts.pop("", None)
    starts: dict[str, int] = {}
    for season, at in firsts.items():
        day, previous = games[at].date, max(starts.values(), default=-1)
        morning = bisect_left(games, day, hi=at, key=lambda game: game.date or date.min) if day else at
        starts[season] = morning if morning > previous else at
    return starts


def fill_seasons(games: Sequence[Match]) -> None:
    """Puts each game that has no season into the one that its date falls in."""
    if len({bool(game.season) for game in games}) < 2:
        return
    labels, starts = zip(*season_starts(games).items(), strict=True)
    for at, game in enumerate(games):
        game.season = game.season or labels[max(0, bisect_right(starts, at) - 1)]
