"""Keeps each system's inputs to itself when a visitor picks another.

Several systems have an input of the same name, such as `k`. While another system is chosen, the value waits under
a name such as `elo.k`.
"""

from functools import cache

from werkzeug.datastructures import MultiDict

from calculator.inputs import Scope
from calculator.systems import DEFAULT, KEYS, SYSTEMS

# Hidden inputs: the system whose fields the form shows, and what its menu said then, which may be a blank.
DRAWN_FOR = "drawn_for"
DRAWN_AS = "drawn_as"


@cache
def shared_inputs() -> dict[str, list[str]]:
    """Returns the families that use each name, where there are several. A game's facts stay with the game."""
    families: dict[str, list[str]] = {}
    for system in SYSTEMS.values():
        for spec in system.inputs:
            if spec.scope not in (Scope.GAME, Scope.LISTED):
                families.setdefault(spec.name, []).append(system.family)
    return {name: list(dict.fromkeys(users)) for name, users in families.items() if len(set(users)) > 1}


def waiting_names(name: str) -> list[str]:
    """Returns the names under which an input's values wait."""
    return [f"{family}.{name}" for family in shared_inputs().get(name, ())]


def follow_system_change(typed: MultiDict[str, str]) -> None:
    """If the menu names another system than the form was drawn for, swaps the values of their shared inputs."""
    old = SYSTEMS.get(typed.get(DRAWN_FOR, ""))
    menu = typed.get("system", "")
    new = SYSTEMS[KEYS.find(menu) or DEFAULT.key]
    if old is None or menu == typed.get(DRAWN_AS) or old.family == new.family:
        return
    for name, families in shared_inputs().items():
        if text := typed.pop(name, "").strip():
            owner = old.family if old.family in families else families[0]
            typed[f"{owner}.{name}"] = text
        if text := typed.pop(f"{new.family}.{name}", ""):
            typed[name] = text
