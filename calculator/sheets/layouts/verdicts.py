"""Who won a row's game, from whichever columns a sheet has to say so."""

import re

from calculator.i18n.messages import Message, quoted
from calculator.sheets.report import Report
from calculator.sheets.tables import columns
from calculator.sheets.tables.columns import Roles
from calculator.sheets.tables.table import Row, Table
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import understand
from calculator.sheets.values.outcomes import ANY_RESULT, Outcomes, looks_like_a_date
from calculator.sheets.values.scores import Outcome, tidy

_FORFEIT = re.compile(scores.FORFEIT_WORDS)
_WON = re.compile(r" (wins?|won|gewinnt|gagne|gana)$")
_BY_NUMBER = {"1": "first", "a": "first", "2": "second", "b": "second"}
_FLAGS = ("forfeit", "rated", "draw")


class Verdicts:
    """Each outcome is that of the first side: the winner, or whoever stands on the left."""

    def __init__(
        self, table: Table, roles: Roles, pair: tuple[str, str], black_first: bool, report: Report
    ) -> None:
        self._grid, self._roles, self._report = table, roles, report
        self._result_at = roles.at("result")
        self._winner_first = pair[0] == "winner"
        self._winner_at = None if self._winner_first else roles.at("winner")
        self._scores = [at for role in ("score-a", "score-b") for at in roles.all(role)]
        if black_first:
            self._scores.reverse()
        self._sets = roles.all("set")
        self._flags = [(role, at) for role in _FLAGS for at in roles.all(role)]
        # Pairings from a results site number their boards, and leave a result blank while the game is in play.
        self._in_play = any(
            heading.rstrip(".").casefold() in ("bo", "br", "ech", "m") for heading in table.headings
        )
        written = () if self._result_at is None else table.values[self._result_at]
        self._outcomes = Outcomes(written, report, self._result_at)
        if self._result_at is None and "winner" not in roles and len(self._scores) < 2 and not self._sets:
            problem = Message("No column says who won. Choose the one that holds the result, or the two scores")
            columns.refuse(report, problem)

    def of(self, row: Row, first: str, second: str, colour: str) -> Outcome | None:
        for role, at in self._flags:
            flag = self._flag(role, at, row)
            if flag is None:
                return None
            if role == "rated" and not flag and row.cells[at]:
                return scores.UNRATED
            if role != "rated" and flag:
                return scores.DRAW if role == "draw" else scores.FORFEIT
        if self._winner_first:
            return self._beside_a_winner(row)
        if self._winner_at is not None:
            return self._winner_named(row, row.cells[self._winner_at], first, second, colour)
        return self._by_score(row, first, second, colour)

    def _flag(self, role: str, at: int, row: Row) -> bool | None:
        text = tidy(row.cells[at])
        if text in scores.NO:
            return False
        says_so = _FORFEIT.fullmatch(text) if role == "forfeit" else understand(text).meaning == role or text == "="
        if text in scores.YES or says_so:
            return True
        question = Message(
            "Does {text} in column {column} mean yes or no?",
            text=quoted(row.cells[at]),
            column=columns.name_of(self._grid, at),
        )
        answer = self._report.ask(
            f"{role} {text}", row.line, question, {"yes": Message("Yes"), "no": Message("No")}
        )
        return None if answer is None else answer == "yes"

    def _by_score(self, row: Row, first: str, second: str, colour: str) -> Outcome | None:
        if self._result_at is None and len(self._scores) == 2:
            return self._two_scores(row, first, second)
        text = self._written(row)
        found = scores.outcome(text)
        if found is None or found.whose == "white":
            if names.is_nobody(first) or names.is_nobody(second):
                return scores.BYE
            if named := _named(text, first, second):
                return named
            if not text and self._in_play:
                return scores.PENDING
        # Beside a column for the player's colour, a win is the player's own.
        own = "colour" in self._roles and scores.own_result(text)
        return self._outcomes.read(text, row.line, "" if own else colour)

    def _written(self, row: Row) -> str:
        """The result as one text, whichever columns hold it."""
        if self._result_at is not None:
            return row.cells[self._result_at]
        if len(self._scores) == 2:
            return "-".join(row.cells[at] for at in self._scores).strip("-")
        return ", ".join(row.cells[at] for at in self._sets if row.cells[at])

    def _two_scores(self, row: Row, first: str, second: str) -> Outcome | None:
        texts = [row.cells[at] for at in self._scores]
        one, other = map(scores.number, texts)
        if names.is_nobody(first) or names.is_nobody(second):
            return scores.BYE
        if one is not None and other is not None:
            return self._outcomes.nil_all(row.line) if one == other == 0 else scores.higher_wins(one, other)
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

    def _beside_a_winner(self, row: Row) -> Outcome | None:
        """The winner is named, so a score matters only if it denies a rated win."""
        text = self._written(row)
        found = scores.outcome(text)
        if found and found.result == "draw" and found.scores:
            question = Message(
                "The score {score} is level, but a winner is named. Choose the result", score=quoted(text)
            )
            return self._outcomes.ask("level", row.line, question, "win", "draw")
        return (
            found
            if found and found.result in ("draw", "unplayed") and text != "-"
            else scores.WIN.with_scores(found)
        )

    def _winner_named(self, row: Row, winner: str, first: str, second: str, colour: str) -> Outcome | None:
        beside = scores.outcome(self._written(row))
        if beside and beside.reason and self._written(row) != "-":
            return beside
        if not winner:
            if beside is None or beside.reason:
                return scores.PENDING
            question = Message("This game has a score but no winner. Choose what to do with such games")
            options = {"score": Message("Go by the score"), "skip": Message("Not played yet")}
            answer = self._report.ask("no winner", row.line, question, options)
            if answer == "score":
                return self._by_score(row, first, second, colour)
            return scores.PENDING if answer else None
        if named := _named(winner, first, second) or _by_side(winner, colour):
            return named.with_scores(beside)
        said = scores.outcome(winner)
        if said and said.result in ("draw", "unplayed") and winner != "-":
            return said
        question = Message(
            "The winner {winner} is neither {first} nor {second}. Choose the result",
            winner=quoted(winner),
            first=quoted(first),
            second=quoted(second),
        )
        return self._outcomes.ask(f"winner {winner} {first} {second}", row.line, question, *ANY_RESULT)


def _named(text: str, first: str, second: str) -> Outcome | None:
    if text in (first, second):
        return scores.WIN if text == first else scores.LOSS
    key = _WON.sub("", names.key(text))
    return {names.key(first): scores.WIN, names.key(second): scores.LOSS}.get(key)


def _by_side(text: str, first_colour: str) -> Outcome | None:
    """A winner given as White, Player 2 or the like."""
    letter = text.casefold()
    by_letter = {"w": "white", "b": "black"} if first_colour else _BY_NUMBER
    side = by_letter.get(letter) or understand(text).side
    if side in ("first", "second"):
        return scores.WIN if side == "first" else scores.LOSS
    if first_colour and side in ("white", "black"):
        return scores.WIN if side == first_colour else scores.LOSS
    return None
