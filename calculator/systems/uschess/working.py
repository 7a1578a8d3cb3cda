"""US Chess's working, in words."""

from collections.abc import Iterator

from calculator.i18n.messages import COMMA, NOTHING, Formula, Message, Plural, joined, sentences
from calculator.numbers import enough_places, fixed, plain, signed
from calculator.systems import figures, steps
from calculator.systems.base import Result, Step, Working
from calculator.systems.uschess import rules
from calculator.systems.uschess.rules import NoBonus, Prior, Record, Settings, Special, Standard

PLACES = 2

_NO_BONUS = {
    NoBonus.TOO_FEW_GAMES: Message("It takes three games or more."),
    NoBonus.MET_MORE_THAN_TWICE: Message("One opponent was met more than twice."),
    NoBonus.MET_TWICE_IN_THREE: Message("With three games, all the opponents must differ."),
}


def explain(settings: Settings, result: Result[Record]) -> Working:
    record = result.record
    worked = list(_steps(result)) if record.lines else steps.unchanged(record.start, result.skipped, PLACES)
    return Working(worked, _used(settings, record), figures.exact_and_linear(result, rules.SCALE))


def settings_used(settings: Settings) -> Message:
    return Message("dual rated") if settings.dual else NOTHING


def _used(settings: Settings, record: Record) -> Message:
    if record.player.rating is not None and record.player.prior_games is None:
        prior = Message("an established rating (assumed)")
    else:
        prior = Plural("{count} prior game", "{count} prior games", record.prior.games)
    floor = Message("floor {floor}", floor=record.floor) if record.player.floor else NOTHING
    return joined(COMMA, (prior, floor, settings_used(settings)))


def _steps(result: Result[Record]) -> Iterator[Step]:
    record = result.record
    if record.player.rating is None:
        yield _starting_rating(record.start)
    if record.second_pass:
        why = Message("Everyone is rated once from the old ratings. Opponents count here at what that gave them.")
        yield Step(Message("The second pass"), why=why)
    yield from steps.games_and_score(result)
    yield _effective_games(record.prior)
    if isinstance(record.formula, Special):
        yield from _special(record.prior, record.formula)
    else:
        yield from _standard(record.prior, record.formula)
    if record.new_rating > record.formula.rating:
        why = Message("No result is below the player’s floor, or below {lowest}.", lowest=rules.LOWEST)
        if record.floor > (record.player.floor or rules.LOWEST):
            why = Message(
                "A newcomer’s floor is {lowest}, plus 4 for each win, 2 for each draw, "
                "and 1 for an event of three games or more.",
                lowest=rules.LOWEST,
            )
        yield Step(
            Message("Apply the floor"), steps.becomes(fixed(record.formula.rating, PLACES), record.floor), why
        )
    yield steps.new_rating(record.start, record.new_rating, PLACES)


def _starting_rating(start: float) -> Step:
    why = Message(
        "An unrated player starts from {points} × age, counting no age past {adult}.",
        points=rules.PER_YEAR,
        adult=rules.ADULT_AGE,
    )
    return Step(Message("Starting rating"), steps.product(rules.PER_YEAR, start / rules.PER_YEAR, start), why)


def _effective_games(prior: Prior) -> Step:
    return Step(
        Message("Effective games"),
        Message(
            "The smaller of {games} and {most} = {effective}",
            games=prior.games,
            most=plain(prior.most_effective, 4),
            effective=plain(prior.effective, 4),
        ),
        Message("The prior games, but at most 50 ÷ √(0.662 + 0.00000739 × (2569 − rating)²), or 50 above 2355."),
    )


def _standard(prior: Prior, formula: Standard) -> Iterator[Step]:
    lines, tally = formula.lines, formula.tally
    places = enough_places(tally.surplus, formula.k, PLACES)
    full_k = plain(formula.full_k, 4)
    yield Step(
        Message("K"),
        Formula(
            "800 ÷ ({effective} + {games}) = {k}", effective=plain(prior.effective, 4), games=tally.games, k=full_k
        ),
    )
    if formula.share < 1:
        yield Step(
            Message("A dual-rated event"),
            steps.product(full_k, plain(formula.share, 6), plain(formula.k, 4)),
            Message("Above 2200, K is multiplied by 6.5 − 0.0025 × rating, and from 2500 by 0.25."),
        )
    if steps.one_opponent(lines):
        yield steps.gap(lines[0])
        curve = steps.elo_curve(lines[0].gap or 0, rules.SCALE)
        yield from steps.expected_alike(lines, tally, places, curve, Message("No gap is capped."))
    else:
        yield steps.expected_total(
            lines, tally, places, Message("Each game’s expected score is 1 ÷ (1 + 10^(gap ÷ 400)).")
        )
    yield steps.surplus(tally, places)
    yield steps.times_k(formula.k, tally.surplus, places, formula.gain, PLACES)
    if formula.bonus:
        yield _bonus(formula)
    if formula.barred:
        yield Step(Message("No bonus"), why=_NO_BONUS[formula.barred])


def _bonus(formula: Standard) -> Step:
    arithmetic = Formula(
        "{gain} − {threshold} × √{games} = {bonus}",
        gain=fixed(formula.gain, PLACES),
        threshold=rules.BONUS_THRESHOLD_SINCE_2025,
        games=max(formula.tally.games, rules.MIN_GAMES_IN_THRESHOLD),
        bonus=signed(formula.bonus, PLACES),
    )
    why = Message("A gain past the threshold counts twice. The root is of the games played, or of 4 if fewer.")
    return Step(Message("Bonus"), arithmetic, why)


def _special(prior: Prior, formula: Special) -> Iterator[Step]:
    yield Step(
        Message("Score to match"),
        Formula(
            "{score} + {effective} × {each} = {target}",
            score=formula.tally.score,
            effective=prior.effective,
            each=formula.earlier_score,
            target=formula.target,
        ),
        sentences(_why_special(prior), _earlier_games(prior, formula.earlier_opponent)),
    )
    yield Step(
        Message("Find the rating that expects it"),
        Message(
            "{terms} = {target} at R = {rating}",
            terms=joined(" + ", _terms(prior, formula)),
            target=formula.target,
            rating=fixed(formula.solved, PLACES, prior.rating),
        ),
        Message(
            "P(X) is 0.5 + (R − X) ÷ 800, held between 0 and 1. If many R fit, the nearest to the old one counts."
        ),
    )
    if formula.solved > formula.rating:
        limited = steps.becomes(fixed(formula.solved, PLACES), formula.rating)
        yield Step(Message("The special formula’s limit"), limited)


def _why_special(prior: Prior) -> Message:
    if prior.history != "mixed":
        return Message("The special formula applies if you have won, or lost, every earlier game.")
    return Message(
        "The special formula applies with {most} prior games or fewer.", most=rules.MAX_GAMES_FOR_SPECIAL
    )


def _earlier_games(prior: Prior, opponent: float) -> Message:
    if not prior.effective:
        return NOTHING
    if prior.history == "all-wins":
        return Message("Earlier games count as wins against {opponent}.", opponent=opponent)
    if prior.history == "all-losses":
        return Message("Earlier games count as losses against {opponent}.", opponent=opponent)
    return Message("Earlier games count as draws against {opponent}.", opponent=opponent)


def _terms(prior: Prior, formula: Special) -> Iterator[Message]:
    if prior.effective:
        yield Formula("{games} × P({opponent})", games=prior.effective, opponent=formula.earlier_opponent)
    for line in formula.lines[: steps.MAX_TERMS]:
        opponent = plain(line.game.opponent, 2)
        if line.game.weight == 1:
            yield Formula("P({opponent})", opponent=opponent)
        else:
            yield Formula("{games} × P({opponent})", games=line.game.weight, opponent=opponent)
    if len(formula.lines) > steps.MAX_TERMS:
        yield Formula("…")
