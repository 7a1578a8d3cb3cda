"""What the pages say to explain the German DWZ."""

from datetime import date

from calculator.i18n.messages import NOTHING, Message
from calculator.systems import explanations
from calculator.systems.declaration import About, CommonQuestion
from calculator.systems.dwz import working

ABOUT = About(
    title=Message("German DWZ"),
    short=Message("DWZ"),
    rules=Message(
        "The Deutscher Schachbund’s Wertungsordnung for events ending on or after 8 June 2026, known at "
        "second hand. Every DWZ under 2110 was raised then, so an older one must not be used."
    ),
    in_force_since=date(2026, 6, 8),
    checked=Message(
        "The example event in those rules. No complete real evaluation was found. Not confirmed: how exact "
        "halves round, a first DWZ from a performance under 1100, the floor, and the limit of 80 on K."
    ),
    leaves_out=Message("Games that a newcomer has saved from earlier events, so a first DWZ is an estimate."),
    k_rule=working.BASIC_K,
    formula=(
        explanations.GAP,
        (Message("Expected score"), Message("(1 − erf(gap ÷ 400)) ÷ 2, from the normal curve"), NOTHING),
        explanations.SCORE,
        (Message("K"), Message("the basic K, with any bonus or brake"), Message("Index, age, your rating")),
        (Message("Change"), Message("K × (score − expected score)"), NOTHING),
        explanations.NEW_RATING,
    ),
    questions=(
        CommonQuestion(
            Message("What are the DWZ and its index?"),
            Message(
                "The DWZ (Deutsche Wertungszahl) is the German Chess Federation’s rating. The index counts the "
                "events in which you have been rated. In 1887-44, the DWZ is 1887 and the index is 44."
            ),
        ),
        explanations.PERFORMANCE,
        explanations.OTHER_CALCULATORS,
    ),
)
