"""The rating systems, by the key that links and files use."""

from typing import Any

from calculator.systems.base import System
from calculator.systems.egf import EGF
from calculator.systems.elo import PROFILES
from calculator.systems.fide import RAPID, STANDARD
from calculator.systems.glicko2 import GLICKO2
from calculator.systems.uschess import US_CHESS

_ALL = (
    *PROFILES,
    STANDARD,
    RAPID,
    US_CHESS,
    EGF,
    GLICKO2,
)
SYSTEMS: dict[str, System] = {system.key: system for system in _ALL}
DEFAULT = SYSTEMS["standard"]


def system(key: str = DEFAULT.key, **settings: Any) -> System:
    """A rating system with its settings: system("chess-club", k=32)."""
    return SYSTEMS[key].using(**settings)
