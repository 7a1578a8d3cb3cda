"""Two ways to make the same ladder file again: a link to the builder, and a command."""

import shlex
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import url_for

from calculator.export.ladder_page import file_name
from calculator.i18n import languages
from calculator.inputs import Tick
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import without_names
from calculator.web.forms.ladder_setup import SetupForm


class Again(NamedTuple):
    """A link and a command that make the same file again.

    Neither holds anything from the sheet but its headings.
    """

    link: str
    command: str


def again(form: SetupForm, sheet: RatedSheet) -> Again:
    settings = {
        name: text for name, text in form.link_params().items() if name in sheet.options or name == "system"
    }
    answers = {name: without_names(answer) for name, answer in sheet.answers.items()}
    look = {name: text for name, text in form.look.params().items() if name in ("theme", "accent")}
    look["lang"] = languages.current().code
    params: dict[str, Any] = settings | answers | look | {"settled": "1"}
    words = ["elo-calculator", "ladder", *_files(form), *_options(form, settings | look)]
    words += [word for name, answer in answers.items() for word in ("--answer", f"{name}={answer}")]
    return Again(url_for(".ladder_setup", _external=True, **params), shlex.join([*words, "-o", file_name(sheet)]))


def _files(form: SetupForm) -> list[str]:
    """A workbook's tabs come back in the boxes under their names, and its players list is in the same file."""
    is_a_workbook, list_is_in_it = (form.field(box).text.startswith("[Sheet]") for box in ("results", "players"))
    has_a_list = form.field("players").given and not (is_a_workbook and list_is_in_it)
    return ["games.xlsx" if is_a_workbook else "games.csv", *["--players", "players.csv"] * has_a_list]


def _options(form: SetupForm, settings: Mapping[str, str]) -> Iterator[str]:
    ticks = {spec.name for spec in form.plain_system.inputs if isinstance(spec.kind, Tick)} | {"add_newcomers"}
    for name, text in settings.items():
        option = "--" + name.replace("_", "-")
        if name not in ticks:
            yield f"{option}={text}"
        elif Tick().is_on(text):
            yield option
