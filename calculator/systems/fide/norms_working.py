"""Title norms, in words."""

from collections.abc import Iterator, Sequence

from calculator.i18n.messages import Formula, Message, Plural, sentences
from calculator.numbers import plain, points, signed
from calculator.systems.base import Figure, Goal, Goals, Step
from calculator.systems.fide import norms, tables
from calculator.systems.fide.norms import Field, NormProgress

_NONE = Message("none")
_AVERAGE, _PERFORMANCE, _NEEDED = Message("Average"), Message("Performance"), Message("Points needed")
_NOTE = Message(
    "The average and the points needed are for all the games, and the performance is for those played. "
    "Meeting the numbers is not yet a norm. These are not checked: opponents’ titles and federations, "
    "shorter norms, dropped games, and the event’s conditions."
)
TOO_FEW_GAMES = Goals(
    Message("Title norms"),
    Message("Norm"),
    rows=(),
    note=Message(
        "A norm takes at least {games} games. Add the remaining rounds as “Still to play”, and you will see the "
        "points needed for each norm. You can leave their opponents blank.",
        games=norms.MIN_GAMES,
    ),
)


def explain(found: Sequence[NormProgress]) -> Goals:
    return Goals(Message("Title norms"), Message("Norm"), list(map(_goal, found)), _NOTE)


def _goal(progress: NormProgress) -> Goal:
    norm, field, played, score, needed = progress
    name = f"norm-{norm.title.lower()}"
    figures = [
        Figure(f"{name}-average", _AVERAGE, plain(field.average)),
        Figure(f"{name}-performance", _PERFORMANCE, plain(played.performance(score)) if played else _NONE),
        Figure(f"{name}-needed", _NEEDED, _NONE if needed is None else points(needed)),
    ]
    working = Message("How the {title} figures are worked out", title=norm.title)
    return Goal(norm.title, _verdict(progress), figures, working, list(_steps(progress)))


def _verdict(progress: NormProgress) -> Message:
    if progress.needed is None:
        return Message("The average is under {least}", least=progress.norm.least_average)
    short = progress.needed - progress.score
    if short <= 0:
        return Message("Meets the numbers")
    if short > progress.to_play:
        return Message("Out of reach")
    return Plural(
        "Needs {points} from the last game",
        "Needs {points} from the last {count} games",
        progress.to_play,
        points=points(short),
    )


def _steps(progress: NormProgress) -> Iterator[Step]:
    norm, field, played, score, needed = progress
    if field.lowest < norm.floor:
        yield Step(
            Message("Lift the lowest opponent"),
            Message("{lowest} counts as {floor}", lowest=field.lowest, floor=norm.floor),
            Message("Only one is lifted. Anyone unrated starts from {rating}.", rating=norms.UNRATED_COUNTS_AS),
        )
    yield Step(
        Message("Average opponent"),
        _average(field),
        Message("This norm needs {least} or more.", least=norm.least_average),
    )
    if played:
        over = Message("The games played average {average}.", average=played.average)
        yield Step(
            Message("Performance so far"), _performance(played, score), sentences(over, _share(played, score))
        )
    if needed is not None:
        least = Message(
            "No lower score gives a performance of {performance} with {percent}% or more.",
            performance=norm.performance,
            percent=norms.MIN_PERCENT,
        )
        yield Step(_NEEDED, _performance(field, needed), sentences(_share(field, needed), least))


def _average(field: Field) -> Message:
    sign = "≈" if field.total % field.games else "="
    return Formula(
        "{total} ÷ {games} {sign} {average}", total=field.total, games=field.games, sign=sign, average=field.average
    )


def _share(field: Field, score: float) -> Message:
    percent = field.percent(score)
    return Message(
        "{score} of {games} is {percent}%, which FIDE’s table 8.1.1 makes {difference}.",
        score=points(score),
        games=field.games,
        percent=percent,
        difference=signed(tables.difference(percent), 0),
    )


def _performance(field: Field, score: float) -> Message:
    difference = tables.difference(field.percent(score))
    return Formula(
        "{average} {sign} {difference} = {performance}",
        average=field.average,
        sign="−" if difference < 0 else "+",
        difference=abs(difference),
        performance=field.performance(score),
    )
