"""The settings that a sheet is rated with. Options win over the results' own, and those over the ratings file's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from calculator.club.season import ALL
from calculator.i18n.messages import SEMICOLON, Formula, InputError, Message, joined, quoted
from calculator.inputs import SETTINGS, Choice, Input, YesOrNo
from calculator.model import NO_FACTS, Facts
from calculator.numbers import Numeral, exact, plain
from calculator.sheets.options import PERIOD
from calculator.sheets.report import Report
from calculator.systems.base import AnySystem


class SheetSettings(NamedTuple):
    values: Facts
    notes: Sequence[Message]

    @property
    def period(self) -> str:
        return str(self.values.get(PERIOD.name, ""))

    def applied_to(self, system: AnySystem) -> AnySystem:
        return system.using(**{name: value for name, value in self.values.items() if name != PERIOD.name})

    def texts(self) -> dict[str, str]:
        """Returns them as a link or the ratings file has them."""
        return {name: value if isinstance(value, str) else exact(value) for name, value in self.values.items()}


class FileSettings(NamedTuple):
    """The settings in the ratings file, if it is of a format that has any, and those in the results."""

    saved: Facts | None = None
    in_results: Facts = NO_FACTS


def settings_in_force(system: AnySystem, options: Facts, files: FileSettings) -> SheetSettings:
    specs = _specs(system)
    chosen = {name: value for name, value in options.items() if name in specs}
    in_file, in_results = files.saved or {}, files.in_results
    values = {**in_file, **in_results, **chosen}

    notes = []
    if taken := [name for name in in_file if name not in chosen and name not in in_results]:
        notes.append(Message("From the ratings file: {settings}.", settings=_listed(taken, specs, values)))
    if taken := [name for name in in_results if name not in chosen]:
        notes.append(Message("From the results: {settings}.", settings=_listed(taken, specs, values)))
    if files.saved is not None:
        notes += _differences(system, in_file, values, specs)
    return SheetSettings({name: values[name] for name in specs if name in values}, notes)


def shown(spec: Input, value: float | str) -> Message | Numeral:
    if isinstance(value, bool):
        return YesOrNo().options[str(int(value))]
    if isinstance(value, str):
        return spec.kind.options[value] if isinstance(spec.kind, Choice) else Formula("{value}", value=value)
    return plain(value, 6)


def _specs(system: AnySystem) -> dict[str, Input]:
    return {spec.name: spec for spec in (*system.inputs_for(*SETTINGS), PERIOD)}


def read_settings(texts: Mapping[str, str], system: AnySystem, report: Report) -> dict[str, Any]:
    """Returns the values of the settings that are written in a file."""
    specs = _specs(system)
    values = {}
    with report.reading():
        for name, text in texts.items():
            try:
                if name not in specs:
                    raise InputError(Message("{name} is no setting of this system. Remove it", name=quoted(name)))
                values[name] = specs[name].kind.read(text, specs[name].label)
            except InputError as error:
                report.add(0, Message("In the file’s settings: {problem}", problem=error.message))
    return values


def _listed(names: Sequence[str], specs: Mapping[str, Input], values: Facts) -> Message:
    return joined(
        SEMICOLON, (joined(" = ", (specs[name].label, shown(specs[name], values[name]))) for name in names)
    )


def _differences(system: AnySystem, in_file: Facts, values: Facts, specs: Mapping[str, Input]) -> Iterator[Message]:
    def effect(settings: SheetSettings) -> object:
        return settings.applied_to(system).settings, settings.period or ALL

    before = effect(SheetSettings(in_file, ()))
    for name, value in values.items():
        if effect(SheetSettings({**in_file, name: value}, ())) == before:
            continue
        spec = specs[name]
        now = {"setting": spec.label, "now": shown(spec, value)}
        if name in in_file:
            yield Message(
                "{setting}: {now} is used, where the ratings file has {before}.",
                before=shown(spec, in_file[name]),
                **now,
            )
        else:
            yield Message("{setting}: {now} is used, where the ratings file has the usual value.", **now)
