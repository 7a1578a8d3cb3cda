"""The privacy check. Every text from a sheet passes through it before a ladder's page, file or JSON shows it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from calculator.i18n.messages import Message
from calculator.sheets.players.roster import Member
from calculator.sheets.report import Report
from calculator.sheets.suspects import SetAside, entries_in
from calculator.sheets.values import contacts, names
from calculator.sheets.written import WrittenGame

_PRIVATE_NAME = Message("A name looks like an e-mail address or a phone number")
_TOPIC = "private names"


def with_private_names(games: Sequence[WrittenGame], report: Report) -> Iterator[SetAside]:
    """Yields the games that have an e-mail address or a phone number in a name."""
    private = {entry for entry in entries_in(games) if contacts.is_in_a_name(entry.name)}
    for number, game in enumerate(games if private else ()):
        if private.isdisjoint(game.entries):
            continue
        if report.policy.leaves_out_bad_rows:
            yield SetAside(number, _PRIVATE_NAME, in_doubt=True)
            continue
        question = Message("A name is an e-mail address or a phone number. Should the ladder show such names?")
        options = {"skip": Message("Leave these games out"), "show": Message("Yes")}
        if (answer := report.ask(_TOPIC, game.line, question, options)) != "show":
            yield SetAside(number, _PRIVATE_NAME, answer is None)


def public_names(members: Sequence[Member], report: Report) -> dict[str, str]:
    """Returns what to show for each name, without IDs or contact details. Namesakes become Ann and Ann (2)."""
    is_allowed = (asked := report.questions.get(report.id_of(_TOPIC))) and asked.answer == "show"
    bare = [member.name.removesuffix(f" ({member.id})") for member in members]
    bare = bare if is_allowed else list(map(public, bare))
    taken = Counter(names.key(name) for name, member in zip(bare, members, strict=True) if name == member.name)
    shown = {}
    for name, member in zip(bare, members, strict=True):
        numbered = (f"{name} ({number})" if number > 1 else name for number in range(1, len(members) + 2))
        own = name if name == member.name else next(one for one in numbered if not taken[names.key(one)])
        taken[names.key(own)] += 1
        shown[member.name] = own
    return shown


def hide_tab_names(report: Report) -> None:
    """Takes contact details out of the tabs' names, by which a row that is left out is named."""
    report.tabs = [(offset, name and public(name)) for offset, name in report.tabs]


def public(text: str) -> str:
    """Returns a name or a label without any e-mail address or phone number in it."""
    return (contacts.taken_out(text) or "?") if contacts.is_in_a_name(text) else text
