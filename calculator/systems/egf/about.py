"""What the pages say to explain European Go ratings."""

from datetime import date

from calculator.i18n.messages import Message
from calculator.systems import explanations
from calculator.systems.declaration import GO, About, CommonQuestion

ABOUT = About(
    title=Message("European Go Federation"),
    short=Message("European Go"),
    group=GO,
    rules=Message("The GoR formula in force since April 2021."),
    in_force_since=date(2021, 4, 1),
    checked=Message("6 rows of European Go Database figures and 21 third-party values, all matched to 0.002."),
    leaves_out=Message(
        "Two rules that could not be confirmed: a limit of 100 points lost in one tournament, and the reset on "
        "a newly declared grade."
    ),
    formula=(
        (Message("Handicap"), Message("Black counts as 100 × stones − 50 stronger"), Message("Handicap stones")),
        (
            Message("Expected score"),
            Message("1 ÷ (1 + ((3300 − your rating) ÷ (3300 − opponent’s rating))^7)"),
            explanations.BOTH_RATINGS,
        ),
        explanations.SCORE,
        (
            Message("Change"),
            Message("weight × (con × (score − expected score) + bonus)"),
            Message("Tournament class, your rating"),
        ),
        explanations.NEW_RATING,
    ),
    questions=(
        CommonQuestion(
            Message("Which K should I use?"),
            Message(
                "You do not choose one. Go’s K is called con, and follows from your rating. It is larger for "
                "weaker players, so that their ratings can keep up as they improve."
            ),
        ),
        CommonQuestion(
            Message("How do grades and ratings fit together?"),
            Message("One grade is 100 rating points. 1 dan is 2100 and 1 kyu is 2000, so 3 kyu is 1800."),
        ),
        explanations.PERFORMANCE,
        explanations.OTHER_CALCULATORS,
    ),
)
