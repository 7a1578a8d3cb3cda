"""The folded explanations under a calculator, cached by system and language."""

from functools import cache

from flask import Flask, get_template_attribute
from markupsafe import Markup

from calculator.languages import Language
from calculator.meaning import PATTERNS
from calculator.systems import SYSTEMS
from calculator.web import language


def install(app: Flask) -> None:
    app.jinja_env.globals.update(
        explanations=lambda system: _render(system.key, language.current()),
        pattern_rows=[(pattern.name, pattern.effect) for pattern in PATTERNS],
    )


@cache
def _render(key: str, _language: Language) -> Markup:
    folded = get_template_attribute("parts/explanations.html", "folded")
    return Markup(folded(SYSTEMS[key].about))
