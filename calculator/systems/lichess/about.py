"""What the pages say to explain Lichess's ratings."""

from calculator.i18n.messages import Message
from calculator.systems import explanations
from calculator.systems.declaration import ONLINE, About
from calculator.systems.lichess import working

ABOUT = About(
    title=Message("Lichess"),
    group=ONLINE,
    rules=Message("Lichess’s source code as of August 2026. The site changes it without notice."),
    checked=Message(
        "Lichess’s own test figures, and one real game. The pools’ factors and White’s edge come from the "
        "code alone."
    ),
    leaves_out=Message(
        "Games against bots, which count half, and the growth of an RD between games. A profile shows the RD "
        "as it is now, so for an older game the figure is an estimate."
    ),
    tables=(working.POOLS,),
    formula=(
        explanations.OPPONENTS_WEIGHT,
        (Message("Expected score"), explanations.GLICKO_CURVE, Message("Both ratings, your colour")),
        explanations.SCORE,
        (Message("New RD"), Message("a little lower after each game"), Message("Your RD")),
        (Message("Change"), explanations.GLICKO_CHANGE, Message("Pool")),
        explanations.NEW_RATING,
    ),
    questions=(explanations.RD, explanations.PERFORMANCE, explanations.OTHER_CALCULATORS),
)
