"""The rating systems, by the key that links and files use."""

from calculator.i18n.messages import Message
from calculator.inputs import SETTINGS, Choice, Input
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

KEYS = Choice({key: system.name for key, system in SYSTEMS.items()}, default=DEFAULT.key)
SYSTEM = Input("system", Message("Rating system"), KEYS)
ALL_SETTINGS = [spec for system in _ALL for spec in system.inputs_for(*SETTINGS)]
