"""The rating systems, by the key that links and files use."""

from calculator.systems import dwz, egf, elo, fide, glicko2, lichess, uschess
from calculator.systems.base import AnySystem

_ALL: tuple[AnySystem, ...] = (
    *elo.SYSTEMS,
    fide.STANDARD,
    fide.RAPID,
    uschess.US_CHESS,
    dwz.DWZ,
    egf.EGF,
    lichess.LICHESS,
    glicko2.GLICKO2,
)
SYSTEMS = {system.key: system for system in _ALL}
DEFAULT = SYSTEMS["standard"]
