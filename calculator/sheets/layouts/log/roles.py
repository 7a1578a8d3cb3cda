"""The roles that a log's columns can have. Clubs' published snippets hold their names, which must not change."""

from collections.abc import Sequence
from itertools import chain

from calculator.i18n.messages import Message
from calculator.sheets.context import Context

# The roles of two sides. Their details have the roles score-a, score-b and so on.
PAIRS = (("white", "black"), ("first", "second"), ("winner", "loser"))
NAME_ROLES = (*chain(*PAIRS), "partner-a", "partner-b", "place", "seat", "other", "player")
REPEATED = (
    "place",
    "set",
    "set-a",
    "set-b",
    "partner-a",
    "partner-b",
    "seat",
    "other",
    "seat-score",
    "seat-place",
    "own-score",
    "own-place",
    "own-mark",
)

_SIDES = {
    "white": Message("White"),
    "black": Message("Black"),
    "first": Message("Player 1"),
    "second": Message("Player 2"),
    "winner": Message("Winner"),
    "loser": Message("Loser"),
}
_DETAILS = {
    "score": Message("Score"),
    "set": Message("One set"),
    "rating": Message("Rating"),
    "partner": Message("Partner"),
    "id": Message("ID"),
}
_OTHERS = {
    "result": Message("Result"),
    "result-b": Message("Result for the second side"),
    "draw": Message("Draw, yes or no"),
    "forfeit": Message("Forfeit, yes or no"),
    "rated": Message("Rated, yes or no"),
    "set": Message("One set"),
    "colour": Message("Player 1’s colour"),
    "place": Message("Next place in a finishing order"),
    "seat": Message("A player at the table, or all of them"),
    "other": Message("Players who did not win"),
    "seat-score": Message("That player’s score"),
    "seat-place": Message("That player’s place"),
    "own-score": Message("Score of the player in the heading"),
    "own-place": Message("Place of the player in the heading"),
    "own-mark": Message("Filled in if the player in the heading played"),
    "player": Message("Player, with a row each"),
    "play": Message("Game number"),
    "team": Message("Team"),
    "won": Message("Won, yes or no"),
    "typed": Message("The whole game, such as Ann beat Bob"),
    "date": Message("Date"),
    "time": Message("Time"),
    "category": Message("Kind of game"),
    "season": Message("Season"),
}


def pair_in(roles: Sequence[str]) -> tuple[str, str] | None:
    return next((pair for pair in PAIRS if pair[0] in roles and pair[1] in roles), None)


def labels_for(roles: Sequence[str], context: Context) -> dict[str, Message]:
    labels = dict(_SIDES)
    for detail, label in (_DETAILS | context.births).items():
        for letter, side in zip("ab", pair_in(roles) or PAIRS[1], strict=True):
            labels[f"{detail}-{letter}"] = Message("{detail} ({side})", detail=label, side=_SIDES[side])
    return labels | _OTHERS | {spec.name: spec.column for spec in context.handicaps}
