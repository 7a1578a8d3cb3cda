"""What a reader may know beyond its own text."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from calculator.i18n.messages import Message
from calculator.inputs import BORN, Input, Scope
from calculator.sheets.report import Report
from calculator.systems.base import AnySystem


class Context(NamedTuple):
    """The system, the options and the report that a reader works with.

    `listed` holds the keys of the names in the players list. `low_wins` holds the keys of the kinds of game in
    which the lowest score wins, even if it does not in all. `label_columns` are the headings that the club has
    named for the roles category and season.
    """

    system: AnySystem
    listed: Collection[str]
    report: Report
    lowest_wins: bool = False
    low_wins: Collection[str] = ()
    label_columns: Mapping[str, str] = {}

    @property
    def handicaps(self) -> list[Input]:
        return handicaps_of(self.system)

    @property
    def births(self) -> dict[str, Message]:
        """The role of a column of birth dates with its label, if the system reads them."""
        return {BORN.name: BORN.label} if BORN in self.system.inputs else {}


def handicaps_of(system: AnySystem) -> list[Input]:
    """Returns the inputs that a results table gives for Black."""
    return [spec for spec in system.inputs_for(Scope.GAME) if spec.signed]
