"""The commands' options, made from the same declarations as the pages' fields."""

import argparse
from collections.abc import Iterable

from calculator.inputs import Choice, Input, Number, Tick
from calculator.sheets.options import Day

Group = argparse._ActionsContainer


def add_inputs(group: Group, inputs: Iterable[Input]) -> None:
    """Adds an option for each name. Where systems share a name, the first one's words describe it."""
    by_name: dict[str, Input] = {}
    for spec in inputs:
        by_name.setdefault(spec.name, spec)
    for spec in by_name.values():
        words = f"{spec.label}. {spec.hint}".strip()
        if isinstance(spec.kind, Tick):
            group.add_argument(option_name(spec.name), action="store_const", const="1", help=words)
            continue
        if isinstance(spec.kind, Choice):
            words += (
                " One of: " + ", ".join(f"{value} ({label})" for value, label in spec.kind.options.items()) + "."
            )
        metavar = {Choice: "CHOICE", Number: "NUMBER", Day: "DATE"}.get(type(spec.kind), "TEXT")
        group.add_argument(option_name(spec.name), metavar=metavar, help=words.replace("%", "%%"))


def option_name(name: str) -> str:
    return "--" + name.replace("_", "-")


def answer(text: str) -> tuple[str, str]:
    question, equals, value = text.partition("=")
    if not equals or not question:
        raise argparse.ArgumentTypeError(f"write it as ID=VALUE, not {text!r}")
    return question, value


def column(text: str) -> tuple[str, str]:
    heading, equals, role = text.rpartition("=")
    if not equals or not heading:
        raise argparse.ArgumentTypeError(f"write it as HEADING=ROLE, not {text!r}")
    return heading, role
