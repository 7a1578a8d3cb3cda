"""Plain Elo's working, in words."""

from collections import Counter
from collections.abc import Iterator

from calculator.i18n.messages import COMMA, Formula, Message, joined
from calculator.numbers import enough_places, fixed, plain, signed, term
from calculator.systems import figures, steps
from calculator.systems.base import Result, Step, Working
from calculator.systems.elo import rules
from calculator.systems.elo.rules import Record, Settings

PLACES = 1


def explain(settings: Settings, usual: Settings, result: Result[Record]) -> Working:
    record = result.record
    used = settings_used(settings, usual, record.player.k)
    if not record.lines:
        return Working(steps.unchanged(record.start, result.skipped, PLACES), used, ())
    return Working(
        list(_steps(settings, result)),
        used,
        figures.exact_and_linear(result, settings.scale),
        notes=list(_drift(settings, record.k)),
    )


def settings_used(settings: Settings, usual: Settings, own_k: float | None = None) -> Message:
    """Returns K, and those of the other settings that are not the profile's usual ones."""
    parts = [Message("K-factor {k}", k=plain(own_k or settings.k, 6))]
    if settings.boost and not own_k:
        parts.append(Message("boost {boost}", boost=settings.boost))
    if settings.draw != usual.draw:
        parts.append(Message("draw value {draw}", draw=settings.draw))
    if settings.cap != usual.cap:
        parts.append(Message("gap cap {cap}", cap=settings.cap) if settings.cap else Message("no gap cap"))
    if settings.scale != usual.scale:
        parts.append(Message("scale {scale}", scale=settings.scale))
    if settings.floor is not None:
        parts.append(Message("floor {floor}", floor=settings.floor))
    if settings.ladder:
        parts.append(Message("updated after every game"))
    return joined(COMMA, parts)


def _steps(settings: Settings, result: Result[Record]) -> Iterator[Step]:
    record = result.record
    places = enough_places(record.tally.surplus, record.k, PLACES)
    if any(line.game.weight < 1 for line in record.lines):
        yield _shared_score(settings, record)
    else:
        yield from steps.games_and_score(result, settings.draw)
    if any(line.game.in_teams for line in record.lines):
        why = Message("In a team game the gap is between the two sides’ averages.")
        yield Step(Message("Average each team"), why=why)
    if steps.one_opponent(record.lines):
        yield from _one_opponent(settings, record, places)
    else:
        yield from _many_opponents(settings, record, places)
    if record.last_k != record.k:
        yield from _falling_k(settings, record)
    else:
        yield steps.surplus(record.tally, places)
        if settings.boost and record.player.k is None:
            yield _boosted_k(settings, record)
        yield steps.times_k(record.k, record.tally.surplus, places, record.earned, PLACES)
    if settings.floor is not None and record.change - record.earned > 1e-6:
        yield Step(
            Message("Apply the floor"),
            steps.becomes(signed(record.earned, PLACES), signed(record.change, PLACES)),
            Message(
                "The floor of {floor} stops a fall, though it lifts nobody who is below it.", floor=settings.floor
            ),
        )
    yield steps.new_rating(record.start, record.new_rating, PLACES)


def _boosted_k(settings: Settings, record: Record) -> Step:
    arithmetic = Formula(
        "{k} + {boost} ÷ ({games} + {offset})",
        k=plain(settings.k, 6),
        boost=plain(settings.boost, 6),
        games=rules.games_of(record.player),
        offset=rules.BOOST_OFFSET,
    )
    why = Message("The fewer games you have played, the further each one moves your rating.")
    if record.player.prior_games is None:
        why = Message("Your prior games are not given, so they are taken as {games}.", games=rules.ASSUMED_GAMES)
    return Step(Message("Your K"), steps.equals(arithmetic, plain(record.k, 4)), why)


def _falling_k(settings: Settings, record: Record) -> Iterator[Step]:
    """Yields the step for a ladder with a boost, where each game has its own K."""
    falls = Message(
        "That is for the first game. It falls with each game, to {k} for the last.", k=plain(record.last_k, 1)
    )
    yield _boosted_k(settings, record)._replace(why=falls)
    total = Message("Sum over the games = {total}", total=signed(record.earned, PLACES))
    why = Message("Each game’s change is its own K × (score − expected score).")
    yield Step(Message("Add up the changes"), total, why)


def _shared_score(settings: Settings, record: Record) -> Step:
    """Returns the score as a sum with a term for each size of game, since each shares out its point differently."""
    terms = []
    for weight in dict.fromkeys(line.game.weight for line in record.lines):
        results = Counter(line.game.result for line in record.lines if line.game.weight == weight)
        terms.append(
            Formula(
                "({above} + {level} × {draw}) ÷ {opponents}",
                above=results["win"],
                level=results["draw"],
                draw=plain(settings.draw, 6),
                opponents=1 / weight,
            )
        )
    why = Message(
        "A finishing order is one game, shared out among the opponents. "
        "Finishing above one scores 1, and level with one {draw}.",
        draw=settings.draw,
    )
    return Step(Message("Actual score"), steps.equals(joined(" + ", terms), record.tally.score), why)


def _one_opponent(settings: Settings, record: Record, places: int) -> Iterator[Step]:
    line = record.lines[0]
    raw_gap, advantage = line.gap or 0, line.game.advantage
    gap = raw_gap - advantage
    yield steps.gap(line)
    if advantage:
        yield Step(
            Message("Allow for the advantage"),
            Formula("{raw} − {advantage} = {gap}", raw=raw_gap, advantage=term(advantage), gap=gap),
            Message("It counts in the expected score only."),
        )
    counted = rules.capped(settings, gap)
    if counted != gap:
        why = Message("No gap counts as more than {most}.", most=settings.cap)
        yield Step(Message("Cap the gap"), steps.counts_as(gap, counted), why)
    yield from steps.expected_alike(record.lines, record.tally, places, steps.elo_curve(counted, settings.scale))


def _many_opponents(settings: Settings, record: Record, places: int) -> Iterator[Step]:
    gaps = [(line.gap or 0) - line.game.advantage for line in record.lines]
    if capped := sum(rules.capped(settings, gap) != gap for gap in gaps):
        limit = Message("At most {cap} either way", cap=settings.cap)
        yield Step(Message("Cap the gaps"), limit, steps.games_affected(capped, record.lines))
    if settings.ladder:
        why = Message(
            "Each game’s expected score is 1 ÷ (1 + 10^(gap ÷ {scale})), "
            "with the gap measured from the rating reached by then.",
            scale=settings.scale,
        )
    else:
        why = Message(
            "Each game’s expected score is 1 ÷ (1 + 10^(gap ÷ {scale})), "
            "with the gap measured from the starting rating.",
            scale=settings.scale,
        )
    yield steps.expected_total(record.lines, record.tally, places, why)


def _drift(settings: Settings, k: float) -> Iterator[Message]:
    drift = rules.drift(settings, k)
    values = {"draw": plain(settings.draw), "k": plain(k), "points": fixed(abs(drift), PLACES)}
    if drift > 0:
        yield Message(
            "At a draw value of {draw} and K {k}, every draw adds {points} points to the two ratings together.",
            **values,
        )
    if drift < 0:
        yield Message(
            "At a draw value of {draw} and K {k}, every draw takes {points} points from the two ratings together.",
            **values,
        )
