"""The players that an event starts with."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from calculator.i18n.messages import InputError, Message
from calculator.model import NO_FACTS, Facts
from calculator.sheets.limits import check_players
from calculator.sheets.report import Report
from calculator.sheets.values import contacts, names
from calculator.systems.base import AnySystem

_MAX_ALIASES = 50


class Member(NamedTuple):
    """One player on the roster.

    `given` is the rating as written, and `own` are the cells of the club's own columns. A namesake's name ends in
    their `id`.
    """

    line: int
    name: str
    given: str = ""
    rating: float | None = None
    facts: Facts = NO_FACTS
    own: Sequence[str] = ()
    age: str = ""
    born: str = ""
    aliases: Sequence[str] = ()
    status: str = ""
    id: str = ""


@dataclass
class Roster:
    """The players, and their positions by name. `age_at` and `born_at` are places among the club's own columns."""

    members: list[Member] = field(default_factory=list)
    positions: dict[str, int] = field(default_factory=dict)
    own_headings: Sequence[str] = ()
    age_at: int | None = None
    born_at: int | None = None

    def add(self, member: Member, report: Report) -> None:
        key = names.key(member.name)
        if key in self.positions:
            first = self.members[self.positions[key]].line
            problem = Message(
                "{name} is also on line {line}. Keep one, or tell them apart", name=member.name, line=first
            )
            report.add(member.line, problem)
            return
        check_players(len(self.members) + 1)
        self.positions[key] = len(self.members)
        self.members.append(member)

    def add_aliases(self, report: Report) -> None:
        """Lets each player's other names find them too."""
        for position, member in enumerate(self.members):
            for alias in member.aliases:
                other = self.positions.setdefault(names.key(alias), position)
                if other != position:
                    problem = Message(
                        "{name} is also a name of {other}. Keep it for one of them",
                        name=alias,
                        other=self.members[other].name,
                    )
                    report.add(member.line, problem)


def split_aliases(cell: str) -> list[str]:
    """Returns the names in a cell. Commas part them, unless there are semicolons to do so."""
    parts = cell.split(";" if ";" in cell else ",")[:_MAX_ALIASES]
    return [" ".join(part.split()) for part in parts if names.key(part)]


def joined_aliases(aliases: Sequence[str]) -> str:
    text = "; ".join(aliases)
    return f"{text};" if "," in text and ";" not in text else text


def rated(member: Member, given: str, system: AnySystem) -> Member:
    """Returns the member at a rating as a list or a table gives it. Raises InputError."""
    label = Message("The rating of {name}", name=member.name)
    rating, facts = system.scale.read_listed(given, label)
    return member._replace(given=given, rating=rating, facts={**facts, **member.facts} if facts else member.facts)


def listed(line: int, name: str, given: str, system: AnySystem, report: Report) -> Member | None:
    """Returns one line's member.

    One with a bad rating is still listed, so that their games raise no second error.
    """
    member = None
    if report.policy.leaves_out_bad_rows and contacts.is_in_a_name(name):
        report.add(line, Message("A name looks like an e-mail address or a phone number"))
        return None
    try:
        member = Member(line, names.shown(name))
        member = rated(member, given, system)
    except InputError as error:
        report.add(line, error)
    return member
