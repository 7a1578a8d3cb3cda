"""Lichess's working, in words."""

from collections.abc import Iterator, Sequence
from math import fsum

from calculator.i18n.messages import NOTHING, Formula, Message, Plural, sentences
from calculator.model import OTHER_COLOUR, POINTS
from calculator.numbers import cut, fixed, plain, signed, term
from calculator.systems import figures, steps
from calculator.systems.base import Figure, Result, Step, Working
from calculator.systems.declaration import GuideTable
from calculator.systems.glicko2.rules import SCALE
from calculator.systems.lichess import rules
from calculator.systems.lichess.rules import Game, Player, Record, Settings, Turn

PLACES = 2
POOL_NAMES = {
    "blitz": Message("Blitz"),
    "bullet": Message("Bullet"),
    "rapid": Message("Rapid"),
    "classical": Message("Classical"),
    "ultrabullet": Message("UltraBullet"),
    "correspondence": Message("Correspondence"),
    "crazyhouse": Message("Crazyhouse"),
    "atomic": Message("Atomic"),
    "antichess": Message("Antichess"),
    "other": Message("Another variant"),
}
POOLS = GuideTable(
    Message("Lichess’s pools"),
    (Message("Pool"), Message("A gain is multiplied by"), Message("White’s edge")),
    [(POOL_NAMES[key], plain(pool.factor), plain(pool.edge, PLACES)) for key, pool in rules.POOLS.items()],
)

_FINE_PLACES = 6
_SCALE = plain(SCALE, 4)
_LIMITS = {"least": rules.MIN_RD, "most": rules.MAX_RD}
_HELD = Message("Lichess holds every RD within {least} to {most}.", **_LIMITS)
_CUT = Message(
    "Lichess keeps decimals that it does not show you, so its figure may differ from this one by a point."
)


def used(settings: Settings) -> Message:
    return Message("{pool}, as of August 2026", pool=POOL_NAMES[settings.pool])


def explain(settings: Settings, result: Result[Record]) -> Working:
    record = result.record
    shown = [
        Figure("change-shown", Message("Lichess shows"), signed(cut(record.new_rating) - cut(record.start), 0)),
        Figure("new-rd", Message("New RD"), fixed(record.after.rd, PLACES)),
    ]
    if not record.turns:
        return Working(steps.unchanged(record.start, result.skipped, PLACES), used(settings), (), figures=shown)
    worked = [
        *steps.games_and_score(result),
        *(_one_game(settings, record.turns[0]) if len(record.turns) == 1 else _in_turn(settings, record)),
        steps.new_rating(record.start, record.new_rating, PLACES),
    ]
    notes = [_own_rd(settings, record), _no_colour(settings, record.turns), _CUT]
    performances = [figures.exact_performance(result.performance)]
    return Working(worked, used(settings), performances, [note for note in notes if note], shown)


def _own_rd(settings: Settings, record: Record) -> Message:
    def change_at(rd: float) -> str:
        games = [turn.game for turn in record.turns]
        return signed(rules.rate(settings, Player(record.start, rd), games).change, PLACES)

    return Message(
        "Your RD sets the size of the change. At {least}, as for someone who plays a lot, it would be {small}; "
        "at a new account’s {most}, {large}.",
        small=change_at(rules.MIN_RD),
        large=change_at(rules.MAX_RD),
        **_LIMITS,
    )


def _no_colour(settings: Settings, turns: Sequence[Turn]) -> Message:
    blank = sum(not turn.game.colour for turn in turns)
    if not (blank and rules.POOLS[settings.pool].edge):
        return NOTHING
    return Plural(
        "{count} game has no colour, so White’s small edge is left out of it.",
        "{count} games have no colour, so White’s small edge is left out of them.",
        blank,
    )


def _one_game(settings: Settings, turn: Turn) -> Iterator[Step]:
    def change_if(game: Game) -> str:
        return signed(rules.play(settings, turn.before, game).change, PLACES)

    game, trust, expected = turn.game, _fine(turn.trust), _fine(turn.expected)
    for rd in dict.fromkeys((turn.before.rd, game.opponent_rd)):
        yield from _hold(rd)
    yield Step(
        Message("Weigh the opponent"),
        Formula(
            "g = 1 ÷ √(1 + 3 × ({rd} ÷ {scale})² ÷ π²) = {g}",
            rd=rules.held(game.opponent_rd),
            scale=_SCALE,
            g=trust,
        ),
        Message(
            "The higher their RD, the less the game says of you. At {least} your change would be {settled}, "
            "and at {most}, {new}.",
            settled=change_if(game._replace(opponent_rd=rules.MIN_RD)),
            new=change_if(game._replace(opponent_rd=rules.MAX_RD)),
            **_LIMITS,
        ),
    )
    colour = Message("No colour was given.")
    if not rules.POOLS[settings.pool].edge:
        colour = Message("Colour plays no part in this pool.")
    elif game.colour:
        colour = Message(
            "White is expected to score a little more. With the other colour your change would be {change}.",
            change=change_if(game._replace(colour=OTHER_COLOUR[game.colour])),
        )
    lead = turn.before.rating - game.opponent + turn.edge
    yield Step(Message("Your lead, with the colour"), _lead(turn, lead), colour)
    yield Step(
        Message("Expected score"),
        Formula(
            "E = 1 ÷ (1 + e^({g} × {gap} ÷ {scale})) = {e}", g=trust, gap=term(-lead), scale=_SCALE, e=expected
        ),
    )
    yield Step(
        Message("New RD"),
        Formula(
            "1 ÷ √(1 ÷ {rd}² + {g}² × {e} × (1 − {e}) ÷ {scale}²) = {new}",
            rd=rules.held(turn.before.rd),
            g=trust,
            e=expected,
            scale=_SCALE,
            new=fixed(turn.new_rd, 4),
        ),
        Message("Each game makes your rating a little more certain."),
    )
    yield from _change(settings, turn)
    yield from _hold(turn.new_rd)


def _lead(turn: Turn, lead: float) -> Message:
    values = {"own": turn.before.rating, "opponent": turn.game.opponent, "lead": lead}
    if not turn.edge:
        return Formula("{own} − {opponent} = {lead}", **values)
    sign = "+" if turn.edge > 0 else "−"
    return Formula("{own} − {opponent} {sign} {edge} = {lead}", sign=sign, edge=abs(turn.edge), **values)


def _change(settings: Settings, turn: Turn) -> Iterator[Step]:
    factor, earned = rules.POOLS[settings.pool].factor, signed(turn.earned, PLACES)
    yield Step(
        Message("Change"),
        Formula(
            "{rd}² × {g} × ({score} − {e}) ÷ {scale} = {change}",
            rd=fixed(turn.new_rd, 4),
            g=_fine(turn.trust),
            score=POINTS[turn.game.result],
            e=_fine(turn.expected),
            scale=_SCALE,
            change=earned,
        ),
        Message("It grows with the square of your RD."),
    )
    if turn.nudged != turn.earned:
        yield Step(
            Message("The pool’s factor"),
            steps.product(earned, factor, signed(turn.nudged, PLACES)),
            _factor(settings),
        )
    if turn.limited != turn.nudged:
        yield Step(
            Message("Limit the change"),
            steps.becomes(signed(turn.nudged, PLACES), signed(turn.limited, 0)),
            Message("No game moves a rating by more than {most}.", most=rules.MAX_CHANGE),
        )
    if (reached := turn.before.rating + turn.limited) < rules.LOWEST:
        yield Step(Message("The lowest rating"), steps.becomes(fixed(reached, PLACES), rules.LOWEST))


def _factor(settings: Settings) -> Message:
    factor = rules.POOLS[settings.pool].factor
    if factor == 1:
        return NOTHING
    return Message("In this pool a gain is multiplied by {factor}, but never a loss.", factor=factor)


def _hold(rd: float) -> Iterator[Step]:
    if rules.held(rd) != rd:
        yield Step(Message("Limit the RD"), steps.becomes(plain(rd, PLACES), rules.held(rd)), _HELD)


def _in_turn(settings: Settings, record: Record) -> Iterator[Step]:
    how = Message(
        "Each game starts from the rating and RD that the last one left. An opponent with a high RD counts for "
        "less. Enter one game alone to see its whole working."
    )
    yield Step(Message("One game after another"), why=sentences(how, _factor(settings)))
    for number, turn in enumerate(record.turns[: steps.MAX_TERMS], 1):
        why = Message(
            "Against {opponent} with RD {opponent_rd}, {expected} was expected. Your RD is now {rd}.",
            opponent=turn.game.opponent,
            opponent_rd=rules.held(turn.game.opponent_rd),
            expected=fixed(turn.expected, 3),
            rd=fixed(turn.after.rd, PLACES),
        )
        moved = steps.becomes(fixed(turn.before.rating, PLACES), fixed(turn.after.rating, PLACES))
        yield Step(Message("Game {number}", number=number), moved, why)
    if rest := record.turns[steps.MAX_TERMS :]:
        change = signed(fsum(turn.change for turn in rest), PLACES)
        title = Plural("{count} more game", "{count} more games", len(rest))
        yield Step(title, Message("Sum over the games = {total}", total=change))


def _fine(value: float) -> str:
    return plain(value, _FINE_PLACES)
