"""What the pages say to explain US Chess ratings."""

from datetime import date

from calculator.i18n.messages import NOTHING, Message
from calculator.systems import explanations
from calculator.systems.declaration import About, CommonQuestion
from calculator.systems.uschess import rules

ABOUT = About(
    title=Message("US Chess"),
    rules=Message("Glickman and Doan’s description, with the bonus threshold of 10 in force since 1 January 2025."),
    in_force_since=date(2025, 1, 1),
    checked=Message(
        "157 results from four events that US Chess published from August 2025 to May 2026, all matched to "
        "0.01: 26 with nothing assumed, the rest once a few unpublished floors, histories and starting ratings "
        "were filled in. No published case of the dual-rated K was found, and the bonus rule for exactly three "
        "games has one source."
    ),
    leaves_out=Message(
        "Floors, which depend on your history, so you enter them; and starting ratings converted from other "
        "lists. One player alone gets an estimate, which missed those results by a median of 3.1 points, "
        "and by more than 19 one time in ten."
    ),
    formula=(
        explanations.GAP,
        (Message("Expected score"), Message("1 ÷ (1 + 10^(gap ÷ 400))"), NOTHING),
        explanations.SCORE,
        (
            Message("K"),
            Message("800 ÷ (effective games + games in this event)"),
            Message("Prior games, your rating"),
        ),
        (Message("Change"), Message("K × (score − expected score), plus any bonus"), NOTHING),
        (Message("New rating"), Message("your rating + change"), Message("Your rating, rating floor")),
    ),
    questions=(
        CommonQuestion(
            Message("Which K should I use?"),
            Message(
                "You do not choose one. US Chess works it out from your rating and how many games you have "
                "played. A low or new rating has a high K, so a junior’s rating can move a lot after one game."
            ),
        ),
        CommonQuestion(
            Message("What if I have played only a few rated games?"),
            Message(
                "Enter how many under Prior games. With {most} or fewer, US Chess uses a special formula that "
                "rates all your games afresh. The steps show it.",
                most=rules.MAX_GAMES_FOR_SPECIAL,
            ),
        ),
        explanations.PERFORMANCE,
        explanations.OTHER_CALCULATORS,
    ),
)
