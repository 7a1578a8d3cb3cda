"""Plain Elo's working, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from calculator.model import Line, Skipped, Step, Tally, Working
from calculator.numbers import enough_places, fixed, plain, signed, term
from calculator.systems import steps


class Rules(NamedTuple):
    k: float
    draw: float
    cap: float
    scale: float
    floor: float | None
    ladder: bool

    def in_words(self) -> str:
        band = next(band for band in K_BANDS if self.k < band.under)
        cap = f"gap cap {plain(self.cap)}" if self.cap else "no gap cap"
        floor = "no floor" if self.floor is None else f"floor {plain(self.floor)}"
        return (
            f"K {plain(self.k, 6)} (for {band.suits}), draw value {plain(self.draw)}, {cap}, "
            f"scale {plain(self.scale)}, {floor}{', game by game' * self.ladder}"
        )


class Band(NamedTuple):
    under: float
    usual: str
    suits: str
    moves: str
    when: str


K_BANDS = (
    Band(18, "8 to 16", "a settled expert ladder", "little", "players have long histories"),
    Band(30, "18 to 28", "an ordinary club", "moderately", "the event is an established one"),
    Band(45, "30 to 44", "a developing pool", "a lot", "ratings are still settling"),
    Band(
        float("inf"),
        "45 to 64",
        "provisional ratings and fast arenas",
        "very much",
        "events are short, or the ladder should react fast",
    ),
)


def explain(
    rules: Rules,
    start: float,
    new: float,
    earned: float,
    tally: Tally,
    lines: Sequence[Line],
    skipped: Sequence[Skipped],
) -> Working:
    if not lines:
        return Working(steps.unchanged(start, skipped, 1), rules.in_words())
    k, surplus = rules.k, tally.score - tally.expected
    places = enough_places(surplus, k, 1)
    working = [
        *steps.games_and_score(lines, skipped, tally, rules.draw),
        *_expectation(rules, lines, tally, places),
        steps.surplus(tally, places),
        steps.times_k(k, surplus, places, earned, 1),
    ]
    if rules.floor is not None and new - start - earned > 1e-6:
        arithmetic = f"{signed(earned, 1)} becomes {signed(new - start, 1)}"
        why = f"The floor of {plain(rules.floor)} stops a fall, though it lifts nobody who is below it."
        working.append(Step("Apply the floor", arithmetic, why))
    working.append(steps.new_rating(start, new, 1))
    notes = []
    if rules.draw != 0.5:
        drift = k * (2 * rules.draw - 1)
        effect = f"adds {fixed(drift, 1)} points to" if drift > 0 else f"drains {fixed(-drift, 1)} points from"
        notes.append(f"At a draw value of {plain(rules.draw)} and K {plain(k)}, every draw {effect} the pool.")
    return Working(working, rules.in_words(), notes)


def _expectation(rules: Rules, lines: Sequence[Line], tally: Tally, places: int) -> Iterator[Step]:
    cap, scale = rules.cap, plain(rules.scale)
    gaps = [(line.gap or 0) - line.game.facts.get("advantage", 0) for line in lines]
    capped = sum(abs(gap) > cap for gap in gaps) if cap else 0
    if any("partners" in line.game.facts or len(line.game.key or ()) > 1 for line in lines):
        yield Step("Average each team", "", "In a team game the gap is between the two sides’ averages.")
    if any(line.game.weight < 1 for line in lines):
        why = "A finishing order of n players is one game, in which each opponent counts 1 ÷ (n − 1)."
        yield Step("Share out the game", "", why)
    if not steps.one_opponent(lines):
        if capped:
            arithmetic = f"At most {plain(cap)} either way"
            yield Step("Cap the gaps", arithmetic, f"This changes {steps.which_games(capped, lines)}.")
        measured = "the rating reached by then" if rules.ladder else "the starting rating"
        formula = f"Each game’s is 1 ÷ (1 + 10^(gap ÷ {scale})), with the gap measured from {measured}."
        yield steps.expected_total(lines, tally, places, formula)
        return
    line, gap = lines[0], gaps[0]
    yield steps.gap(line)
    if advantage := line.game.facts.get("advantage"):
        arithmetic = f"{plain(line.gap or 0)} − {term(advantage)} = {plain(gap)}"
        yield Step("Allow for the advantage", arithmetic, "It counts in the expected score only.")
    if capped:
        limited = cap if gap > 0 else -cap
        why = f"No gap counts as more than {plain(cap)}."
        yield Step("Cap the gap", f"{plain(gap)} counts as {plain(limited)}", why)
        gap = limited
    why = "The share of the points that this gap predicts."
    yield from steps.expected_alike(line, tally, places, f"1 ÷ (1 + 10^({plain(gap)} ÷ {scale}))", why)
