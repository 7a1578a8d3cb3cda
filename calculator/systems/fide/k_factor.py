"""FIDE's K, in words: the rule, why a player has theirs, and those that they could have."""

from collections.abc import Iterator

from calculator.i18n.messages import COMMA, NOTHING, Message, joined
from calculator.numbers import plain
from calculator.systems.base import Alternative, Figure, Step
from calculator.systems.declaration import GuideTable
from calculator.systems.fide import rules
from calculator.systems.fide.rules import Change, FirstRating, Ground

# Below this, few have ever been rated high enough for the masters' K.
_MASTERS_K_LIKELY_FROM = 2200

_WHO = {
    Ground.MASTER: Message("Anyone whose published rating has ever reached {rating}.", rating=rules.MASTERS_FROM),
    Ground.JUNIOR: Message(
        "Juniors, until the end of the year in which they turn {age}, unless they have reached {rating}.",
        age=rules.JUNIOR_AGE,
        rating=rules.JUNIOR_UNDER,
    ),
    Ground.NEWCOMER: Message("Newcomers, until they have played {games} rated games.", games=rules.NEWCOMER_GAMES),
    Ground.ESTABLISHED: Message("Nothing in the players list calls for another K."),
}
_ASSUMED = Message(
    "K {usual} rests on the rating alone. Juniors and newcomers have {fast}, and former {rating}s have {masters}. "
    "Add a Born, Prior games, Peak or K column to the players list.",
    usual=rules.USUAL_K,
    fast=rules.FAST_K,
    masters=rules.MASTERS_K,
    rating=rules.MASTERS_FROM,
)

RULE = GuideTable(
    Message("Which K to use"),
    (Message("K"), Message("For whom")),
    [
        (plain(rules.MASTERS_K), _WHO[Ground.MASTER]),
        (plain(rules.FAST_K), _WHO[Ground.JUNIOR]),
        (plain(rules.FAST_K), _WHO[Ground.NEWCOMER]),
        (plain(rules.USUAL_K), Message("Everyone else.")),
    ],
    intro=Message(
        "FIDE sets your K, and shows it on your profile. Take the first row that fits you. "
        "If you are not sure, leave it blank."
    ),
)


def alternatives(rating: float) -> list[Alternative]:
    """Returns the Ks that someone under the masters' rating could have, if nothing else is known of them."""
    usual = Message("Most adults, after {games} rated games", games=rules.NEWCOMER_GAMES)
    fast = Message("In the first {games} rated games", games=rules.NEWCOMER_GAMES)
    if rating < rules.JUNIOR_UNDER:
        fast = Message(
            "Juniors, until the end of the year in which they turn {age}, and anyone in their first {games} "
            "rated games",
            age=rules.JUNIOR_AGE,
            games=rules.NEWCOMER_GAMES,
        )
    suits = {rules.USUAL_K: usual, rules.FAST_K: fast}
    if rating >= _MASTERS_K_LIKELY_FROM:
        suits[rules.MASTERS_K] = Message("Anyone who has ever been rated {rating}", rating=rules.MASTERS_FROM)
    return [Alternative("k", k, Message("K {k}", k=k), who) for k, who in suits.items()]


def used(record: Change) -> Message:
    own = Message("K {k}", k=record.own_k)
    if record.ground is Ground.RATING_ALONE:
        own = Message("K {k} (assumed)", k=record.own_k)
    if record.k < record.own_k:
        return joined(COMMA, (own, Message("limited to {k}", k=record.k)))
    return own


def in_standings(record: Change | FirstRating) -> Figure:
    if isinstance(record, FirstRating):
        return Figure("k", Message("K"), "")
    return Figure("k", Message("K"), plain(record.k), _ASSUMED if record.ground is Ground.RATING_ALONE else NOTHING)


def steps(record: Change) -> Iterator[Step]:
    if record.ground in _WHO:
        yield Step(Message("K is {k}", k=record.own_k), why=_WHO[record.ground])
    if record.k < record.own_k:
        most = rules.MAX_K_TIMES_GAMES
        yield Step(
            Message("Limit K"),
            Message("{most} ÷ {games}, rounded down = {k}", most=most, games=record.months_games, k=record.k),
            Message("K × games in a month may not pass {most}, so K {k} is too much.", most=most, k=record.own_k),
        )
