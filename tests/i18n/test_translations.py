"""Each catalogue is whole, current, and names only words that the readers know."""

import re
from collections import Counter

import pytest
from babel.messages.pofile import read_po

from calculator.i18n.languages import FOLDER, languages
from calculator.i18n.messages import Message
from calculator.sheets.players import ages
from calculator.sheets.values import names, scores
from calculator.sheets.values.headings import colour_in, is_heading_of, understand
from calculator.systems import SYSTEMS
from calculator.web.forms.ratings import UNRATED_KEY

pytestmark = pytest.mark.parametrize("code", [code for code in languages() if code != "en"])

# Values and markup. What stands in <code> is an example, and is translated.
MARKS = re.compile(r"\{\w+\}|%\(\w+\)s|<[^>]*>")


def messages(catalogue):
    return {(message.context, message.id): message for message in catalogue if message.id}


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


@pytest.fixture
def catalogue(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


@pytest.fixture
def say(code):
    return lambda english: languages()[code].show(Message(english))


def test_nothing_is_missing_fuzzy_or_stale(catalogue, extracted):
    own = messages(catalogue)
    assert own.keys() == messages(extracted).keys()
    assert [key for key, message in own.items() if message.fuzzy or not all(forms(message.string))] == []
    assert (catalogue.fuzzy, dict(catalogue.obsolete)) == (False, {})


def test_every_form_has_the_values_and_markup_of_the_english(catalogue):
    for message in messages(catalogue).values():
        singular, plural = forms(message.id)[0], forms(message.id)[-1]
        for number, text in enumerate(forms(message.string)):
            assert Counter(MARKS.findall(text)) == Counter(MARKS.findall(plural if number else singular)), text
            # A stray mark would fail only when the sentence was shown.
            assert not set("{}%" if "%(" in plural else "{}") & set(MARKS.sub("", text)), text


def test_the_headings_that_it_suggests_are_read(say):
    for english in ("Name", "Rating", "White", "Black", "Result", "Winner", "Loser", "Date", *ages.LABELS.values()):
        assert understand(say(english)) == understand(english), english
    for spec in (spec for system in SYSTEMS.values() for spec in system.inputs if spec.column):
        assert is_heading_of(spec, say(spec.column)) or understand(say(spec.column)).meaning == spec.name, spec.name


def test_the_words_that_it_suggests_are_read(code, say):
    assert [scores.own_result(say(word)) for word in ("Win", "Draw", "Loss")] == ["win", "draw", "loss"]
    assert [colour_in(say(word)) for word in ("White", "Black")] == ["white", "black"]
    assert (names.is_nobody(say("Bye")), scores.outcome(say("Forfeit"))) == (True, scores.FORFEIT)
    key = languages()[code].show(UNRATED_KEY)
    assert " " not in key
    for word in key, say("unrated"):
        assert SYSTEMS["fide"].scale.read(word, Message("Rating")) is None
