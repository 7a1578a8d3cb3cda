"""The parts of the explanations that several systems share."""

from calculator.i18n.messages import Message
from calculator.systems.declaration import CommonQuestion

BOTH_RATINGS = Message("Your rating, your opponent’s rating")

# Rows of a formula
GAP = (Message("Rating gap"), Message("opponent’s rating − your rating"), BOTH_RATINGS)
SCORE = (Message("Score"), Message("1 for a win, ½ for a draw, 0 for a loss"), Message("Your result"))
NEW_RATING = (Message("New rating"), Message("your rating + change"), Message("Your rating"))
OPPONENTS_WEIGHT = (
    Message("Weigh the opponent"),
    Message("g is near 1 for a low RD, and less for a high one"),
    Message("Opponent’s RD"),
)
GLICKO_CURVE = Message("1 ÷ (1 + e^(g × gap ÷ 173.7))")
GLICKO_CHANGE = Message("new RD² × g × (score − expected score) ÷ 173.7")

OTHER_CALCULATORS = CommonQuestion(
    Message("Why does another calculator give a different number?"),
    Message(
        "Each federation and website has its own rules, and the same game can be worth three times as much under "
        "one as under another. Check that the menu names the place where your rating comes from. Chess.com is not "
        "in the menu, and nothing here matches it."
    ),
)
PERFORMANCE = CommonQuestion(
    Message("What is a performance rating?"),
    Message(
        "It says how well you played in one event, whatever your rating was before. For example, if you score "
        "half the points against players rated 1600, your performance is 1600."
    ),
)
RD = CommonQuestion(
    Message("What is RD?"),
    Message(
        "RD stands for rating deviation, and says how uncertain a rating is. It is high for a newcomer, whose "
        "rating therefore moves a lot. It falls as you play, and rises again while you are away."
    ),
)
