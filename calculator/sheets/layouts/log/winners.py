"""Finds the column that repeats one of each row's players, which most often is the winner."""

from collections.abc import Sequence

from calculator.sheets.layouts.log.survey import Survey
from calculator.sheets.tables.profile import names_in
from calculator.sheets.values import scores

_USUAL, _SOME = 0.7, 0.4


def repeats_a_player(survey: Survey, at: int, players: Sequence[int]) -> bool:
    def repeats(cells: Sequence[str]) -> bool:
        present = {name for other in players if other != at for name in names_in(cells[other])}
        said = names_in(cells[at].removesuffix(" won").removesuffix(" wins"))
        return present.issuperset(said)

    # Under Winner, a name that is not among the players is more likely a slip than one more of them.
    least = _SOME if survey.hints[at].side == "winner" and len(players) > 2 else _USUAL
    filled = [cells for cells in survey.rows if cells[at] and scores.own_result(cells[at]) != "draw"]
    return bool(filled) and survey.share_of_rows(map(repeats, filled)) >= least


def split_off_repeats(survey: Survey, group: Sequence[int]) -> tuple[list[int], list[int]]:
    """Returns the columns that hold a game's players, and those that only name one of them again."""
    players, repeats = list(group), []
    # With Winner beside White and Black, each of the three may repeat another. The headings and the order decide.
    is_a_winner = {at: survey.hints[at].side in ("winner", "loser") for at in group}
    in_order = sorted(group, key=lambda at: (not is_a_winner[at], survey.is_headed_as_a_name(at), -at))
    for at in in_order:
        is_a_seat = len({other for other in players if survey.stem(other) == survey.stem(at) != ()}) > 1
        if (
            len(players) > 1
            and not (is_a_seat or survey.is_headed_as_a_side(at))
            and (_is_a_verdict(survey, at, players) or repeats_a_player(survey, at, players))
        ):
            players.remove(at)
            repeats.append(at)
    return players, repeats


def _is_a_verdict(survey: Survey, at: int, columns: Sequence[int]) -> bool:
    """Whether a column headed Winner holds no further player, but a side's name, a slip or nothing."""
    others = [other for other in columns if survey.hints[other].side not in ("winner", "loser")]
    if (
        survey.hints[at].side != "winner"
        or len(others) < max(2, len(columns) - 1)
        or survey.means(others[0], "place")
    ):
        return False
    is_a_pair = len(others) == 2 and all(survey.hints[other].side for other in others)
    known = {name for other in others for name in survey.profiles[other].names}
    return is_a_pair or survey.profiles[at].share(lambda cell: known.issuperset(names_in(cell))) < 0.5
