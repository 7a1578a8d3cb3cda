"""How well a ladder's ratings predict its games, in words and as a table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from calculator.club import forecast
from calculator.club.forecast import ADVISED_K, GAP_RANGES, MIN_GAMES_TO_TUNE, Advice, Favourites
from calculator.club.ladder import Ladder
from calculator.club.season import Season
from calculator.i18n.messages import COMMA, NOTHING, Formula, Message, Plural, joined, sentences
from calculator.numbers import fixed, grouped, plain, rounded
from calculator.presenters.ladder import whole
from calculator.sheets.advice import advice_for, with_boost
from calculator.sheets.rated import RatedSheet

TITLE = Message("How well do these ratings predict your games?")
HEADINGS = (Message("Rating gap"), Message("Games"), Message("Expected"), Message("Scored"))

_MIN_GAMES_IN_A_RANGE = 20
_MIN_GAMES_TO_JUDGE = 50
# In real logs, ratings saved up to 3.3% of a coin's loss in backgammon and mahjong, and 5.6% or more in table
# tennis.
_MIN_SAVED_ON_A_COIN = 0.045
_LEADERS = 3


class FavouritesRow(NamedTuple):
    gaps: Message
    games: str
    expected: str
    scored: str


class Prediction(NamedTuple):
    """How well a ladder predicts its games.

    `use` has the advised settings as a form sends them, and is empty where they are in use already.
    """

    verdict: Message
    rows: Sequence[FavouritesRow]
    too_few: Message
    advice: Message
    reason: Message
    effect: Message
    use: str


def prediction(sheet: RatedSheet, advice: Advice | None = None) -> Prediction:
    """Returns how well a ladder predicts its games.

    `advice` is the sheet's, if that has been worked out already.
    """
    advice = advice or advice_for(sheet)
    by_gap = forecast.favourites_by_gap(sheet.rated_season.replay)
    settings = sheet.system.settings
    is_in_use = (settings.k, settings.boost) == (ADVISED_K, advice.boost)
    advised = sheet.rated_season if is_in_use else with_boost(sheet, advice.boost)
    has_few = any(row.games < _MIN_GAMES_IN_A_RANGE for row in by_gap.values())
    return Prediction(
        verdict=sentences(_won(forecast.added_up(list(by_gap.values()))), _luck(advised)),
        rows=[_row(low, row) for low, row in by_gap.items()],
        too_few=Message("* Too few games to tell.") if has_few else NOTHING,
        advice=Message("The advised settings are K {k} with a boost of {boost}.", k=ADVISED_K, boost=advice.boost),
        reason=_reason(advice),
        effect=Message("These are the settings in use.") if is_in_use else _effect(sheet, advised),
        use="" if is_in_use else str(advice.boost),
    )


def _won(all_games: Favourites) -> Message:
    if all_games.games < 1:
        return Message("There are too few games to tell.")
    return Plural(
        "The higher-rated player won {share} of {count} game.",
        "The higher-rated player won {share} of {count} games.",
        rounded(all_games.games),
        share=_percent(all_games.wins / all_games.games),
    )


def _luck(advised: Season) -> Message:
    """Returns a remark if the games are mostly luck.

    It uses the advised settings, so that a bad K is not blamed.
    """
    games = len(advised.event.matches)
    if games < _MIN_GAMES_TO_JUDGE:
        return NOTHING
    # In the first half, the ratings are still being found.
    mean_loss = forecast.total_loss(advised.replay, games // 2) / (games - games // 2)
    if mean_loss < (1 - _MIN_SAVED_ON_A_COIN) * forecast.COIN:
        return NOTHING
    return Message(
        "The ratings do little better than a coin, so these games are mostly luck, or your players are evenly "
        "matched."
    )


def _row(low: int, row: Favourites) -> FavouritesRow:
    high = dict(pairwise(GAP_RANGES)).get(low)
    gaps = Message("{low} to {high}", low=low, high=high) if high else Message("{low} or more", low=low)
    mark = "*" if row.games < _MIN_GAMES_IN_A_RANGE else ""
    scored = Formula("{share}{mark}", share=_percent(row.score / row.games), mark=mark)
    games = grouped(rounded(row.games)) if row.games >= 1 else plain(row.games, 1)
    return FavouritesRow(gaps, games, _percent(row.expected / row.games), scored)


def _reason(advice: Advice) -> Message:
    if not advice.was_tuned:
        return Message(
            "This is the usual advice, and is not taken from your games: that needs {games} of them. "
            "It lets newcomers find their level quickly, and keeps regulars’ ratings steady.",
            games=MIN_GAMES_TO_TUNE,
        )
    if advice.boost == advice.usual:
        return Message("This is the usual advice for such games. No other boost predicted yours clearly better.")
    return Message("It predicted your games clearly better than the usual boost of {usual}.", usual=advice.usual)


def _effect(sheet: RatedSheet, advised: Season) -> Message:
    now, then = sheet.ladder, Ladder(advised, sheet.ladder.ranking)
    leaders = [career for career in then.standings[:_LEADERS] if career.rank]
    if not leaders:
        return NOTHING
    moved = sum(old.rank != new.rank for old, new in zip(now.careers, then.careers, strict=True))
    named = (
        Formula(
            "{name} ({old} → {new})",
            name=career.name,
            old=whole(now.careers[career.position].rating),
            new=whole(career.rating),
        )
        for career in leaders
    )
    return sentences(
        Message("With them, the ladder would be led by {leaders}.", leaders=joined(COMMA, named)),
        Plural("{count} player would change places.", "{count} players would change places.", moved),
    )


def _percent(share: float) -> Message:
    return Message("{percent}%", percent=fixed(100 * share))
