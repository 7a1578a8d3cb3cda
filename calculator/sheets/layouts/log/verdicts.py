"""Who won a game between two sides, from whichever columns a sheet has to say so."""

import re
from collections.abc import Sequence, Set
from operator import itemgetter

from calculator.i18n.messages import Message, quoted
from calculator.sheets.layouts.log.rows import Rows
from calculator.sheets.tables import columns
from calculator.sheets.tables.profile import names_in
from calculator.sheets.tables.table import Row
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import understand, words_of
from calculator.sheets.values.outcomes import ANY_RESULT, Outcomes, looks_like_a_date
from calculator.sheets.values.scores import Outcome
from calculator.sheets.written import Entries

_WON = re.compile(r" (wins?|won|gewinnt|gagne|gana)$")
_BY_NUMBER = {"1": "first", "a": "first", "2": "second", "b": "second"}
_BESIDE_A_LABEL = ("team", "player", "side", "p", "t", "won", "win", "wins")
_UNPLAYED = frozenset(("", "0", "-"))
_DECIDING = (
    "result",
    "result-b",
    "score-a",
    "score-b",
    "set",
    "set-a",
    "set-b",
    "draw",
    "forfeit",
    "rated",
    "colour",
)


class Verdicts:
    """Each outcome is that of the first side: the winner, or whoever stands on the left.

    `letters` are those of the first and the second side's details.
    """

    def __init__(self, rows: Rows, pair: tuple[str, str], letters: str) -> None:
        self._rows, self._roles, self._report = rows, rows.roles, rows.report
        table, roles = rows.table, rows.roles
        self._result_at = roles.at("result" if "result" in roles else "result-b")
        self._result_is_seconds = "result" not in roles and "result-b" in roles
        self._winner_first = pair[0] == "winner"
        self._naming_role = (
            "" if self._winner_first else next((one for one in ("winner", "loser") if one in roles), "")
        )
        self._scores = [at for letter in letters for at in roles.all(f"score-{letter}")]
        # Each set has one column, or one for each side.
        split_sets = zip(*(roles.all(f"set-{letter}") for letter in letters), strict=False)
        self._sets = [*((at,) for at in roles.all("set")), *split_sets]
        self._labels = side_labels(
            [
                [
                    table.headings[at]
                    for at in (*roles.all(pair["ab".index(letter)]), *roles.all(f"partner-{letter}"))
                ]
                for letter in letters
            ]
        )
        # Pairings from a results site number their boards, and leave a result blank while the game is in play.
        self._in_play = any(
            heading.rstrip(".").casefold() in ("bo", "br", "ech", "m") for heading in table.headings
        )
        written = () if self._result_at is None else table.values[self._result_at]
        self._outcomes = Outcomes([*table.headings, *written], rows.report, self._result_at)
        if (
            not (self._winner_first or self._naming_role or self._sets or self._scores[1:])
            and self._result_at is None
        ):
            problem = Message("No column says who won. Choose the one that holds the result, or the two scores")
            columns.refuse(rows.report, problem)
        # Where no name is involved, the same cells always give the same outcome.
        deciding = [at for role in _DECIDING for at in roles.all(role)]
        self._deciding_cells = itemgetter(*deciding) if deciding else len
        self._known: dict[object, Outcome] = {}

    def of(self, row: Row, first: Entries, second: Entries, colour: str) -> Outcome | None:
        key = self._deciding_cells(row.cells)
        if known := self._known.get(key):
            return known
        outcome = self._worked_out(row, first, second, colour)
        needs_no_name = self._winner_first or (not self._naming_role and scores.outcome(self._written(row)))
        if outcome and outcome != scores.BYE and needs_no_name:
            self._known[key] = outcome
        return outcome

    def _worked_out(self, row: Row, first: Entries, second: Entries, colour: str) -> Outcome | None:
        if reason := self._rows.not_rated(row):
            return Outcome("unplayed", reason)
        if "draw" in self._roles and (is_a_draw := self._rows.flag("draw", row)) is not False:
            return scores.DRAW if is_a_draw else None
        if self._has_a_minus_one(row):
            question = Message(
                "A score of −1 often marks a player who did not turn up. How should such games count?"
            )
            options = {"skip": Message("Leave these games out"), "score": Message("Go by the score")}
            if (answer := self._report.ask("minus one", row.line, question, options)) != "score":
                return scores.FORFEIT if answer else None
        if self._winner_first:
            return self._beside_a_winner(row)
        if self._naming_role:
            return self._winner_named(row, first, second, colour)
        return self._by_score(row, first, second, colour)

    def _has_a_minus_one(self, row: Row) -> bool:
        """In a game where scores go below zero, −1 is only another score."""
        profiles = self._rows.table.profiles
        is_there = any(row.cells[at] in ("-1", "−1") for at in self._scores) or " -1" in self._written(row)
        return is_there and all(number >= -1 for at in self._scores for number in profiles[at].numbers)

    def _by_score(self, row: Row, first: Entries, second: Entries, colour: str) -> Outcome | None:
        is_a_bye = names.is_nobody(first[0].name) or names.is_nobody(second[0].name)
        if self._result_at is None and len(self._scores) == 2:
            return scores.BYE if is_a_bye else self._two_scores(row)
        text = self._written(row)
        found = scores.outcome(text)
        if found is None or found.whose == "white":
            if is_a_bye:
                return scores.BYE
            if named := _named(text, first, second) or (None if found else self._by_label(text)):
                return named
            if not text and self._in_play:
                return scores.PENDING
        # Beside a column for the player's colour, a win is the player's own.
        own = self._result_is_seconds or ("colour" in self._roles and scores.own_result(text))
        outcome = self._outcomes.read(text, row.line, "" if own else colour)
        if outcome and self._result_is_seconds:
            outcome = outcome.turned()
        return outcome.with_scores(self._scores_of(row)) if outcome and self._scores[1:] else outcome

    def _written(self, row: Row) -> str:
        """Returns the result as one text, whichever columns hold it."""
        if self._result_at is not None:
            return row.cells[self._result_at]
        if len(self._scores) == 2:
            return "-".join(row.cells[at] for at in self._scores).strip("-")
        sets = ([row.cells[at].removesuffix(".0") for at in own] for own in self._sets)
        return ", ".join("-".join(cells) for cells in sets if not _UNPLAYED.issuperset(cells))

    def _scores_of(self, row: Row) -> Outcome | None:
        """Returns what the two scores, or else the result, say."""
        both = [self._rows.number(row.cells[at]) for at in self._scores]
        if len(both) == 2 and both[0] is not None and both[1] is not None and any(both):
            return scores.higher_wins(both[0], both[1])
        return scores.outcome(self._written(row))

    def _two_scores(self, row: Row) -> Outcome | None:
        texts = [row.cells[at] for at in self._scores]
        one, other = map(self._rows.number, texts)
        if one == other == 0:
            return self._outcomes.nil_all(row.line)
        if one is not None and other is not None:
            return self._by_best_score(scores.higher_wins(one, other))
        if not any(texts):
            return scores.PENDING
        if scores.FORFEIT in map(scores.outcome, texts):
            return scores.FORFEIT
        for at in self._scores:
            if scores.number(row.cells[at]) is None and scores.is_date_or_time(row.cells[at]):
                self._report.add(row.line, self._report.in_cell(row.line, at, looks_like_a_date(row.cells[at])))
                return None
        question = Message(
            "The scores {one} and {other} are not clear. Choose what they mean",
            one=quoted(texts[0]),
            other=quoted(texts[1]),
        )
        return self._outcomes.ask(f"scores {texts}", row.line, question, *ANY_RESULT)

    def _by_best_score(self, outcome: Outcome) -> Outcome:
        return outcome.turned()._replace(scores=outcome.scores) if self._rows.context.lowest_wins else outcome

    def _beside_a_winner(self, row: Row) -> Outcome | None:
        """The winner is named, so a score matters only if it denies a rated win."""
        text = self._written(row)
        forfeits = (scores.outcome(row.cells[at]) == scores.FORFEIT and row.cells[at] != "-" for at in self._scores)
        found = scores.FORFEIT if any(forfeits) else self._scores_of(row)
        if found and found.result == "draw" and found.scores:
            question = Message(
                "The score {score} is level, but a winner is named. Choose the result", score=quoted(text)
            )
            outcome = self._outcomes.ask("level", row.line, question, "win", "draw")
            return outcome and outcome.with_scores(found)
        if found and found.result in ("draw", "unplayed") and text != "-":
            return found
        return self._with_scores(scores.WIN, found)

    def _with_scores(self, outcome: Outcome, beside: Outcome | None) -> Outcome:
        """Each side's own column says whose score is whose. One cell for both may have the winner's first."""
        if len(self._scores) == 2 and beside and not outcome.reason:
            return outcome._replace(scores=beside.scores)
        return outcome.with_scores(beside)

    def _winner_named(self, row: Row, first: Entries, second: Entries, colour: str) -> Outcome | None:
        winner, text = self._roles.cell(row.cells, self._naming_role), self._written(row)
        beside = self._scores_of(row)
        if beside and beside.reason and text != "-":
            return beside
        if not winner or names.is_nobody(winner):
            return self._with_no_winner(row, first, second, colour, beside)
        outcome = _named(winner, first, second) or self._by_label(winner) or _by_side(winner, colour)
        if outcome and self._naming_role == "loser":
            outcome = outcome.turned()
        said = scores.outcome(winner)
        if not outcome and said and said.result in ("draw", "unplayed"):
            outcome = said
        if outcome is None:
            return self._ask_who_won(row, winner, first, second)
        is_plain = (
            self._result_at is not None and beside and not (beside.scores or scores.own_result(text) or text == "-")
        )
        if beside and is_plain and colour != "black" and beside.result != outcome.result and not outcome.reason:
            question = Message(
                "The result is {result}, but the winner is {winner}. Which is right?",
                result=quoted(text),
                winner=quoted(winner),
            )
            topic = f"disagree {text} {winner} {first[0].name} {second[0].name}"
            return self._outcomes.ask(topic, row.line, question, *ANY_RESULT)
        return self._with_scores(outcome, beside)

    def _with_no_winner(
        self, row: Row, first: Entries, second: Entries, colour: str, beside: Outcome | None
    ) -> Outcome | None:
        if beside is None or beside.reason:
            return scores.PENDING
        if beside.result == "draw" and not self._report.is_answered("no winner"):
            return beside
        question = Message("This game has a score but no winner. Choose what to do with such games")
        options = {"score": Message("Go by the score"), "skip": Message("Not played yet")}
        answer = self._report.ask("no winner", row.line, question, options)
        if answer == "score":
            return self._by_score(row, first, second, colour)
        return scores.PENDING if answer else None

    def _ask_who_won(self, row: Row, winner: str, first: Entries, second: Entries) -> Outcome | None:
        question = Message(
            "The winner {winner} is neither {first} nor {second}. Choose the result",
            winner=quoted(winner),
            first=quoted(first[0].name),
            second=quoted(second[0].name),
        )
        topic = f"winner {winner} {first[0].name} {second[0].name}"
        # A code such as 0 or X means the same on every row.
        if len(winner) < 3 and not self._report.is_answered(topic):
            topic = f"winner {winner}"
        return self._outcomes.ask(topic, row.line, question, *ANY_RESULT)

    def _by_label(self, text: str) -> Outcome | None:
        """Reads a winner given by a word from their side's headings, such as Red."""
        said = [is_a_label(text, labels) for labels in self._labels]
        return None if said[0] == said[1] else scores.WIN if said[0] else scores.LOSS


def side_labels(headings: Sequence[Sequence[str]]) -> list[set[str]]:
    """Returns, for each of two sides, the words that all of its headings have and the other's have not."""
    shared = [set.intersection(*(set(words_of(heading)) for heading in own)) for own in headings]
    return [shared[0] - shared[1], shared[1] - shared[0]]


def is_a_label(text: str, labels: Set[str]) -> bool:
    """Whether it is one of a side's labels, perhaps with a word such as Team or wins."""
    words = [word for word in words_of(text) if word not in _BESIDE_A_LABEL]
    return len(words) == 1 and words[0] in labels


def _named(text: str, first: Entries, second: Entries) -> Outcome | None:
    """Reads a winner given by name. In a team, any member's will do."""
    if text in (first[0].name, second[0].name):
        return scores.WIN if text == first[0].name else scores.LOSS
    said = set(names_in(_WON.sub("", names.key(text))))
    fits = [
        bool(said) and said <= {name for entry in side for name in names_in(names.key(entry.name))}
        for side in (first, second)
    ]
    return None if fits[0] == fits[1] else scores.WIN if fits[0] else scores.LOSS


def _by_side(text: str, first_colour: str) -> Outcome | None:
    """Reads a winner given as White, Player 2 or the like."""
    letter = text.casefold()
    by_letter = {"w": "white", "b": "black"} if first_colour else _BY_NUMBER
    side = by_letter.get(letter) or understand(text).side
    if side in ("first", "second"):
        return scores.WIN if side == "first" else scores.LOSS
    if first_colour and side in ("white", "black"):
        return scores.WIN if side == first_colour else scores.LOSS
    return None
