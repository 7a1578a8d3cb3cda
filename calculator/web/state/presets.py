"""What follows the user from page to page: the system, its settings, and their own rating."""

from collections.abc import Mapping

from calculator.i18n.messages import Message
from calculator.inputs import SETTINGS, Scope
from calculator.systems import DEFAULT, KEYS, SYSTEMS
from calculator.systems.base import AnySystem

_MAX_LENGTH = 40

_SHARED = [spec.name for system in SYSTEMS.values() for spec in system.inputs_for(*SETTINGS, Scope.PLAYER)]
_NAMES = dict.fromkeys([*_SHARED, "rating"])


def named_system(typed: Mapping[str, str]) -> AnySystem | None:
    return SYSTEMS.get(KEYS.find(typed.get("system", "")) or "")


def chosen_system(typed: Mapping[str, str]) -> AnySystem:
    return named_system(typed) or DEFAULT


def presets(typed: Mapping[str, str]) -> dict[str, str]:
    """As typed, for every system, so that trying another loses nothing. A blank stays out."""
    system = chosen_system(typed)
    found = {} if system is DEFAULT else {"system": system.key}
    for name in _NAMES:
        if name in typed and 0 < len(text := typed[name].strip()) <= _MAX_LENGTH:
            found[name] = text
    return found


def system_groups() -> dict[Message, list[AnySystem]]:
    """The systems under their headings in the menu."""
    groups: dict[Message, list[AnySystem]] = {}
    for system in SYSTEMS.values():
        groups.setdefault(system.about.group, []).append(system)
    return groups
