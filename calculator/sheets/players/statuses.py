"""What the Status column of a players list says of who has a rank."""

from collections.abc import Sequence

from calculator.club.ranking import Status
from calculator.i18n.messages import Message, quoted
from calculator.sheets.players.roster import Member
from calculator.sheets.report import Report
from calculator.sheets.values import contacts, names

TOPIC = "status"

# All words are without accents. A cell that has words of two kinds goes by the first list: an ex-member has left.
_WORDS = {
    Status.INACTIVE: """left retired inactive former ex resigned lapsed quit expired departed deceased moved
        inaktiv ausgetreten ausgeschieden ehemalig ehemaliges gekundigt verstorben
        inactif parti partie retraite retraitee ancien ancienne demissionnaire radie decede
        inactivo inactiva retirado retirada baja antiguo antigua exsocio exsocia exmiembro fallecido""",
    Status.GUEST: "guest visitor gast gastspieler gastspielerin invite invitee invitado invitada",
    Status.RANKED: """member active current full paid junior senior adult student honorary life regular new yes
        mitglied aktiv ehrenmitglied jugend ja membre actif adherent adherente licencie licenciee oui
        socio socia miembro activo activa alta si""",
}
_NEGATIONS = {"not", "non", "no", "nicht", "kein", "pas"}
_OPTIONS = {
    Status.RANKED.value: Message("They keep their rank"),
    Status.INACTIVE.value: Message("They have left"),
    Status.GUEST.value: Message("They are guests"),
}
_MAX_ASKED = 10


def listed_statuses(members: Sequence[Member], report: Report) -> dict[int, Status]:
    """Returns, by position, the statuses that take a rank away. An unknown word needs an answer for that."""
    known = {cell: _known(cell) for cell in dict.fromkeys(member.status for member in members)}
    unknown = [cell for cell, status in known.items() if status is None and not contacts.has_contact(cell)]
    statuses = known | {cell: _as_answered(cell, report) for cell in unknown[:_MAX_ASKED]}
    own = (statuses[member.status] for member in members)
    return {position: status for position, status in enumerate(own) if status and status is not Status.RANKED}


def _known(cell: str) -> Status | None:
    words = set(names.words(cell[:100]))
    if not words:
        return Status.RANKED
    found = (status for status, own in _WORDS.items() if words.intersection(own.split()))
    return next(found, None) if words.isdisjoint(_NEGATIONS) else None


def _as_answered(cell: str, report: Report) -> Status | None:
    question = Message(
        "What does the status {status} mean? Until you say, they keep their rank", status=quoted(cell)
    )
    answer = report.offer(report.id_of(f"{TOPIC} {names.key(cell)}"), question, _OPTIONS, TOPIC)
    return Status(answer) if answer else None
