"""Decides whether a log is read with no question. The manual prints the same rule.

A plan is used unasked only if it is backed, nothing speaks against it, and the rows fit. Otherwise there is one
question, whose options are whole readings. How a plan was weighed never decides that.
"""

from collections.abc import Iterator, Sequence

from calculator.i18n.messages import Message
from calculator.sheets.logs import describe
from calculator.sheets.logs.backing import figures_suit_their_role, players_are_backed, winners_are_backed
from calculator.sheets.logs.objections import leaves_out_a_player, objections
from calculator.sheets.logs.plan import CORE, REPEATED, Plan
from calculator.sheets.logs.propose import lineup_of, plans_for
from calculator.sheets.logs.propose_players import lineups
from calculator.sheets.logs.survey import Survey
from calculator.sheets.logs.trial import Trial, Trials
from calculator.sheets.logs.weigh import distinct, varied, weighed
from calculator.sheets.tables.columns import UNKNOWN

BY_HAND = "columns"  # the answer that none of the readings is right
TOPIC = "shape"

_MAX_OPTIONS = 6


class Confirmation:
    """Finds the plan for one table."""

    def __init__(self, survey: Survey) -> None:
        self._survey, self._trials, self._report = survey, Trials(survey), survey.context.report
        self._topic = f"{TOPIC} {survey.table.headings}"
        self._settled = {at: role for at, role in survey.chosen.items() if role in CORE}
        self.control = self._report.id_of(self._topic)
        self.as_given = survey.plan(self._settled)
        self.is_asked = False
        open_columns = (at for at in survey.free if at not in survey.chosen and survey.profiles[at].filled)
        self.is_settled = bool(survey.chosen) and next(open_columns, None) is None

    def plan(self) -> Plan | None:
        """Returns None if there is none, or while it `is_asked` about."""
        answer = self._report.answers.get(self.control)
        if self.is_settled:
            return self.as_given
        if not answer and (plan := self.by_the_rule()):
            return plan
        readings = self.readings()
        # An answer that was given before a plan could take others for granted names only the roles.
        answered = [
            plan for one in readings for plan in (one.plan, Plan(one.plan.by_column)) if plan.value == answer
        ]
        if self._settled and not answered and (plan := self.by_the_rule() or self._the_only_one(readings)):
            return plan
        return self._ask(readings, next(iter(answered), None)) if readings else self.by_the_rule()

    def readings(self, lineups: Sequence[Plan] | None = None) -> list[Trial]:
        """Returns the readings that agree with the user's roles, the likeliest first."""
        given = [self.as_given] if self.as_given.shape and self.as_given.decides else []
        found = weighed(self._trials, self.lineups() if lineups is None else lineups, given)
        agreeing = [one for one in found if self._agrees(one.plan)]
        # The user may have changed one column of a plan that was proposed.
        changed = (self._overruled(one.plan) for one in found[:_MAX_OPTIONS])
        return agreeing or weighed(self._trials, (), [plan for plan in changed if plan.shape and plan.decides])

    def lineups(self) -> list[Plan]:
        found = dict.fromkeys(lineup_of(self._survey, roles) for roles in lineups(self._survey))
        return [plan for plan in found if plan.shape]

    def _agrees(self, plan: Plan) -> bool:
        return all(plan.by_column[at] == role for at, role in self._settled.items())

    def _overruled(self, plan: Plan) -> Plan:
        taken = set(self._settled.values()) - set(REPEATED)
        return plan.changed({**dict.fromkeys(plan.having(*taken), UNKNOWN), **self._settled})

    def by_the_rule(self) -> Plan | None:
        # A player who is left out speaks against a plan whatever its games are, so it need not be tried.
        plans = (plan for plan in self._backed() if not leaves_out_a_player(self._survey, plan))
        passing = [(plan, trial) for plan in plans for trial in self._trials.of(plan) if self._holds(trial)]
        # Where bad rows are only left out, the plan that has the fewest need not fit.
        fewest = min((trial.misfits for _, trial in passing), default=0)
        passing = [(plan, trial) for plan, trial in passing if trial.fits or trial.misfits == fewest]
        # A plan that uses more of the columns has the scores too, and notices a row on which they disagree.
        whole = [pair for pair in passing if not any(pair[0].is_part_of(other) for other, _ in passing)]
        if len(distinct(trial for _, trial in whole if trial.games)) > 1:
            return None
        return min(whole, key=lambda pair: pair[1].misfits)[0] if whole else None

    def _backed(self) -> Iterator[Plan]:
        survey = self._survey
        seated = (lineup for lineup in self.lineups() if players_are_backed(survey, lineup))
        plans = (plan for lineup in seated for plan in plans_for(survey, lineup))
        for plan in dict.fromkeys([*plans, *([self.as_given] if self.as_given.shape else [])]):
            if self._agrees(plan) and winners_are_backed(survey, plan) and players_are_backed(survey, plan):
                yield plan

    def _holds(self, trial: Trial) -> bool:
        fits = trial.fits or self._report.policy.leaves_out_bad_rows
        if not (fits and figures_suit_their_role(self._survey, trial)):
            return False
        return next(objections(self._trials, trial), None) is None

    def _the_only_one(self, readings: Sequence[Trial]) -> Plan | None:
        """Returns the plan, if just one agrees with the user's roles. Older links name only some of the columns."""
        fitting = [one for one in readings if one.fits]
        unopposed = [one for one in fitting if next(objections(self._trials, one), None) is None]
        roles = {one.plan.by_column for one in distinct(unopposed or fitting)}
        return Plan(roles.pop()) if len(roles) == 1 else None

    def _ask(self, readings: Sequence[Trial], answered: Plan | None) -> Plan | None:
        chosen = [
            one._replace(plan=answered) for one in readings if answered and one.plan.by_column == answered.by_column
        ]
        chosen = [one for one in readings if one.plan == answered][:1] or chosen[:1]
        shown = varied(distinct(readings))[:_MAX_OPTIONS]
        shown += [one for one in chosen if all(one.plan != other.plan for other in shown)]
        options, lines = describe.options(self._survey.table, shown)
        options[BY_HAND] = Message("None of these: let me show you")
        example = [row.cells for row in self._survey.sample.rows if row.line in lines]
        self.is_asked = not self._report.ask(
            self._topic, 0, Message("Who won?"), options, rows=[self._survey.table.headings, *example]
        )
        return answered
