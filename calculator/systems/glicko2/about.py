"""What the pages say to explain Glicko-2."""

from calculator.i18n.messages import NOTHING, Message
from calculator.systems import explanations
from calculator.systems.declaration import ONLINE, About, CommonQuestion

ABOUT = About(
    title=Message("Glicko-2"),
    group=ONLINE,
    rules=Message("Glickman’s published algorithm, with the games entered as one rating period."),
    checked=Message(
        "The example in his paper, which at full precision gives 1464.0507, RD 151.5165 and volatility 0.059996."
    ),
    leaves_out=Message(
        "The rules that sites add, so it does not match Chess.com. Lichess has its own system here."
    ),
    formula=(
        explanations.OPPONENTS_WEIGHT,
        (Message("Expected score"), explanations.GLICKO_CURVE, explanations.BOTH_RATINGS),
        explanations.SCORE,
        (
            Message("New RD"),
            Message("raised by the volatility, then lowered by each game"),
            Message("Your RD, volatility, tau"),
        ),
        (Message("Change"), explanations.GLICKO_CHANGE, NOTHING),
        explanations.NEW_RATING,
    ),
    questions=(
        explanations.RD,
        CommonQuestion(
            Message("What are volatility and tau?"),
            Message(
                "Volatility says how uneven your results are, and tau how fast the volatility may change. They "
                "make little difference to one game, so leave them blank unless you know them."
            ),
        ),
        explanations.PERFORMANCE,
        explanations.OTHER_CALCULATORS,
    ),
)
