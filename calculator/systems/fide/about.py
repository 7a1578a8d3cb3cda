"""What the pages say to explain FIDE's ratings."""

from datetime import date

from calculator.i18n.messages import NOTHING, Message
from calculator.systems import explanations
from calculator.systems.declaration import About, CommonQuestion
from calculator.systems.fide import k_factor, rules, working

ABOUT = About(
    title=Message("FIDE"),
    rules=Message(
        "Handbook B.02, in force from March 2024 and amended on 1 October 2025, as read in October 2026. "
        "Title norms follow B.01, in force from January 2024."
    ),
    in_force_since=date(2024, 3, 1),
    checked=Message(
        "26 event changes and a first rating published by FIDE, and 34 new ratings and performances from "
        "arbiters’ reports, all matched. No published rapid or blitz case was found, and no real norm "
        "certificate."
    ),
    leaves_out=Message(
        "Your history, which sets your K, so you have to enter K yourself. FIDE rounds once a month, so enter a "
        "month’s games "
        "together. A first rating uses only the games entered."
    ),
    tables=working.TABLES,
    k_rule=k_factor.RULE,
    formula=(
        (
            Message("Rating gap"),
            Message("opponent’s rating − your rating, usually counted as {most} at most", most=rules.GAP_LIMIT),
            explanations.BOTH_RATINGS,
        ),
        (Message("Expected score"), Message("looked up in FIDE’s table, by the gap"), NOTHING),
        explanations.SCORE,
        (Message("Change"), Message("K × (score − expected score)"), Message("K-factor")),
        (Message("New rating"), Message("your rating + change, rounded once a month"), Message("Your rating")),
    ),
    questions=(
        CommonQuestion(
            Message("When does my FIDE rating change?"),
            Message(
                "Once a month. All of a month’s games are rated from the same published rating, and their total "
                "is rounded once. So enter the whole month’s games together."
            ),
        ),
        CommonQuestion(
            Message("How do I get a first FIDE rating?"),
            Message(
                "You need {games} games against rated players, at least one draw or win, and a result of "
                "{lowest} or more. Type “unrated” as your rating, and enter those games.",
                games=rules.FIRST_GAMES,
                lowest=rules.LOWEST,
            ),
        ),
        explanations.PERFORMANCE,
        explanations.OTHER_CALCULATORS,
    ),
)
