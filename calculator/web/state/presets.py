"""What follows the user from page to page: the system, its settings, and their own rating."""

from collections.abc import Mapping, MutableMapping
from urllib.parse import parse_qsl, urlencode

from calculator.i18n.messages import Message
from calculator.inputs import SETTINGS, Scope
from calculator.systems import DEFAULT, KEYS, SYSTEMS
from calculator.systems.base import AnySystem
from calculator.web.state.system_change import shared_inputs, waiting_names

_MAX_LENGTH = 40

_SHARED = [spec.name for system in SYSTEMS.values() for spec in system.inputs_for(*SETTINGS, Scope.PLAYER)]
_WAITING = [waiting for name in shared_inputs() for waiting in waiting_names(name)]
_NAMES = dict.fromkeys([*_SHARED, *_WAITING, "rating"])
# A hidden input with the presets that the visitor came with, on a page whose own settings must not follow them.
_BROUGHT = "kept-settings"


def named_system(typed: Mapping[str, str]) -> AnySystem | None:
    return SYSTEMS.get(KEYS.find(typed.get("system", "")) or "")


def chosen_system(typed: Mapping[str, str]) -> AnySystem:
    return named_system(typed) or DEFAULT


def presets(typed: Mapping[str, str]) -> dict[str, str]:
    """Returns the settings as typed, for every system, so that trying another loses nothing. A blank stays out."""
    system = chosen_system(typed)
    found = {} if system is DEFAULT else {"system": system.key}
    for name in _NAMES:
        if name in typed and 0 < len(text := typed[name].strip()) <= _MAX_LENGTH:
            found[name] = text
    return found


def keep_settings_here(typed: MutableMapping[str, str], brought: Mapping[str, str]) -> None:
    """Gives other pages the `brought` presets from now on.

    A ladder's settings would mislead about a single game.
    """
    typed.setdefault(_BROUGHT, urlencode(brought))


def brought_presets(typed: Mapping[str, str]) -> dict[str, str]:
    """Returns the hidden input that `keep_settings_here` made, if there is one."""
    return {_BROUGHT: urlencode(presets_for_other_pages(typed))} if _BROUGHT in typed else {}


def presets_for_other_pages(typed: Mapping[str, str]) -> dict[str, str]:
    return presets(dict(parse_qsl(typed[_BROUGHT])) if _BROUGHT in typed else typed)


def system_groups() -> dict[Message, list[AnySystem]]:
    """Returns the systems under their headings in the menu."""
    groups: dict[Message, list[AnySystem]] = {}
    for system in SYSTEMS.values():
        groups.setdefault(system.about.group, []).append(system)
    return groups
