"""What a reader does about a doubt. It depends on whether anyone is at hand to settle it, and is decided here."""

from typing import NamedTuple

from calculator.sheets.limits import MAX_LEFT_OUT, MAX_PROBLEMS


class Policy(NamedTuple):
    # A question with a usual answer takes it, and says so.
    takes_usual_answers: bool
    # A row with a problem or an open question is left out and named, and the rest is rated.
    leaves_out_bad_rows: bool
    max_problems: int
    # So many cells under no heading may stand beside a table with no question.
    stray_cells: int
    # A name that is not on the players list is a new player, unless it is much like another.
    adds_newcomers: bool
    # A program wrote the text, so its quotation marks are no slips, and the visitor's language says nothing of it.
    is_from_a_program: bool
    # An option that names something which the sheet lacks is refused, with those that it has.
    checks_names: bool


ASKING = Policy(
    takes_usual_answers=False,
    leaves_out_bad_rows=False,
    max_problems=MAX_PROBLEMS,
    stray_cells=0,
    adds_newcomers=False,
    is_from_a_program=False,
    checks_names=True,
)
# For a live ladder.
UNATTENDED = Policy(
    takes_usual_answers=True,
    leaves_out_bad_rows=True,
    max_problems=MAX_LEFT_OUT,
    stray_cells=3,
    adds_newcomers=True,
    is_from_a_program=True,
    checks_names=False,
)
# For the command's --skip-bad-rows, whose options are the user's own.
SKIPPING = UNATTENDED._replace(checks_names=True)
