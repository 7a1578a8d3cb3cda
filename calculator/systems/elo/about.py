"""What the pages say to explain plain Elo. Its figures come from the rules, so the two cannot disagree."""

from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.numbers import fixed, plain, rounded
from calculator.systems import explanations
from calculator.systems.declaration import About, CommonQuestion, GuideTable
from calculator.systems.elo import rules


class Preset(NamedTuple):
    """A preset of plain Elo. `cap` is the largest gap that it counts, or 0 for any."""

    key: str
    name: Message
    cap: float
    suits: Message


PROFILES = (
    Preset("standard", Message("Standard Elo"), 0, Message("Board-game groups, club nights, any list of your own")),
    Preset("chess-club", Message("Chess club preset"), 400, Message("A chess club’s own list, not a federation’s")),
    Preset("go-club", Message("Go club preset"), 600, Message("A simple Go ladder, where strengths lie far apart")),
    Preset(
        "tabletop", Message("Tabletop preset"), 500, Message("Tournaments and leagues with players of all levels")
    ),
    Preset(
        "online-arena",
        Message("Online arena preset"),
        350,
        Message("Fast online games, where large gaps should count least"),
    ),
)

_K_BANDS = (
    (8, 16, Message("Little"), Message("Your players are experts, with many games behind them.")),
    (18, 28, Message("Moderately"), Message("You run an ordinary club, and most players are regulars.")),
    (30, 44, Message("A lot"), Message("The list is new, or many players are still improving.")),
    (45, 64, Message("Very much"), Message("There are few games, and ratings must settle quickly.")),
)
K_RANGE = (_K_BANDS[0][0], _K_BANDS[-1][1])

_K_TABLE = GuideTable(
    Message("Which K to use"),
    (Message("K"), Message("Ratings move"), Message("Choose it when")),
    [(Message("{low} to {high}", low=low, high=high), moves, when) for low, high, moves, when in _K_BANDS],
    intro=Message(
        "K sets how far one game can move a rating. Use the K that your club gives you. "
        "For a new list, {k} suits regulars, and 40 lets newcomers find their level sooner. "
        "K 10 with a boost of 800 does both: K is then 170 in a player’s first game, and about 18 after 100 games.",
        k=rules.Settings.k,
    ),
)
_PROFILE_TABLE = GuideTable(
    Message("The presets"),
    (Message("Preset"), Message("Gap cap"), Message("Suits")),
    [(one.name, plain(one.cap) if one.cap else Message("none"), one.suits) for one in PROFILES],
    intro=Message(
        "These are ready-made settings for a list of your own, not any federation’s rules. "
        "They differ only in the largest rating gap that they count."
    ),
)


def _what_a_gap_means(gap: int = 200) -> CommonQuestion:
    points = rounded(100 * rules.expected_score(rules.Settings(), gap, rules.Game(0, "win")))
    draws = 2 * (100 - points)
    return CommonQuestion(
        Message("What does a {gap}-point gap mean?", gap=gap),
        Message(
            "The stronger player should take about {points} points from 100 games. That could be {points} wins, "
            "or {wins} wins and {draws} draws: Elo predicts the points, not how they split.",
            points=points,
            wins=100 - draws,
            draws=draws,
        ),
    )


def _tournament_or_ladder(k: int = 32, rating: int = 1500) -> CommonQuestion:
    games = [rules.Game(rating, "win")] * 5 + [rules.Game(rating, "loss")] * 5
    change = rules.rate(rules.Settings(k=k, order="running"), rules.Player(rating), games).change
    return CommonQuestion(
        Message("Should I rate the games as a tournament or as a ladder?"),
        Message(
            "A tournament rates every game from the starting ratings, so their order does not matter. A ladder "
            "updates the ratings after each game, so recent games count for more. For example, at K {k} you are "
            "rated {rating}, and win five games and then lose five against equals. You end unchanged in a "
            "tournament, and {drop} lower as a ladder.",
            k=k,
            rating=rating,
            drop=fixed(-change, 1),
        ),
    )


def _rounding(start: int = 1000, up: float = 1012.5, down: float = 987.5) -> CommonQuestion:
    return CommonQuestion(
        Message("How are figures rounded?"),
        Message(
            "All the decimals are kept, and only what is shown is rounded. A half is rounded away from the old "
            "rating: from {start}, {up} is {up_whole} and {down} is {down_whole}.",
            start=start,
            up=up,
            up_whole=fixed(up, 0, start),
            down=down,
            down_whole=fixed(down, 0, start),
        ),
    )


ABOUT = About(
    title=Message("Plain Elo"),
    short=Message("Elo"),
    group=Message("A club’s or group’s own list"),
    rules=Message("Elo’s own formula, with nothing added."),
    checked=Message("Independent arithmetic."),
    leaves_out=Message("Everything that a federation adds, so it will not match a federation’s list."),
    formula=(
        (
            Message("Rating gap"),
            Message("opponent’s rating − your rating"),
            Message("Both ratings, advantage, gap cap"),
        ),
        (Message("Expected score"), Message("1 ÷ (1 + 10^(gap ÷ scale))"), Message("Scale")),
        (Message("Score"), Message("wins + draws × draw value"), Message("Your result, draw value")),
        (Message("Change"), Message("K × (score − expected score)"), Message("K-factor, boost, prior games")),
        (Message("New rating"), Message("your rating + change"), Message("Your rating, rating floor")),
    ),
    k_rule=_K_TABLE,
    profiles=_PROFILE_TABLE,
    questions=(
        _what_a_gap_means(),
        CommonQuestion(
            Message("Do both players move by the same amount?"),
            Message(
                "Usually, yes: one gains what the other loses. That is no longer so if they have different Ks, "
                "if a floor stops one of them, or if a draw is not worth ½."
            ),
        ),
        explanations.PERFORMANCE,
        _tournament_or_ladder(),
        _rounding(),
        CommonQuestion(
            Message("What do caps and floors do?"),
            Message(
                "A cap limits the gap that a game counts, so a heavy favourite still gains something from a win. "
                "A floor stops a rating from falling past it, but does not lift one that is already lower."
            ),
        ),
        CommonQuestion(
            Message("How are teams rated?"),
            Message(
                "Each team plays at the average of its members’ ratings, and each member moves by their own K. "
                "The Whole event page does this for doubles."
            ),
        ),
        CommonQuestion(
            Message("Why does a big win count no more than a narrow one?"),
            Message(
                "On real clubs’ results, counting the margin made almost no difference to how well the ratings "
                "predicted the next game. It would also give players a reason to run up the score."
            ),
        ),
        CommonQuestion(
            Message("Why do ratings not fall when someone stops playing?"),
            Message(
                "On real clubs’ results, taking points from idle players more often made the ratings worse at "
                "predicting games, and so did starting afresh each year. A ladder lists those players as inactive "
                "instead, and keeps their ratings for when they come back."
            ),
        ),
        explanations.OTHER_CALCULATORS,
    ),
)
