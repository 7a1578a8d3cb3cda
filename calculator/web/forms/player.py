"""What the three one-player forms share."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import ClassVar, Self

from werkzeug.datastructures import MultiDict
from wtforms import ValidationError

from calculator.i18n.messages import InputError, Message
from calculator.inputs import Input, Number, Scope
from calculator.model import AnyPlayer, Player
from calculator.systems.base import AnySystem
from calculator.systems.declaration import given_twice
from calculator.web.forms.base import PageForm
from calculator.web.forms.fields import InputField
from calculator.web.forms.ratings import Rating
from calculator.web.state.presets import presets


def own_rating(system: AnySystem) -> Input:
    kind = Rating(system.scale, may_be_unrated=system.scale.rates_unrated)
    return Input(
        "rating", Message("Your rating"), kind, hint=system.scale.hint, missing=Message("Enter your rating")
    )


def target(system: AnySystem) -> Input:
    hint = system.traits.no_score_needed or Message("Shows the score you need to reach it.")
    return Input(
        "target", Message("Target rating"), Rating(system.scale), hint=hint, placeholder=Message("optional")
    )


class PlayerForm(PageForm):
    """The form of a page for one player. `EXAMPLE` fills its main inputs, to show an answer before a question."""

    EXAMPLE: ClassVar[Mapping[str, Sequence[str]]]

    @property
    def keeps_table(self) -> bool:
        """Whether the form holds a pasted table, which no link can."""
        return False

    @property
    def unfinished(self) -> bool:
        """Whether the form is to be shown as it is, with no answer and no errors."""
        return False

    @cached_property
    def submitted(self) -> bool:
        """Whether there is a game to rate. A link may hold only a rating or settings, ready to be finished."""
        if self.given(*(name for name in self.EXAMPLE if name != "rating")):
            return True
        return self.given("rating") and "opponent" in self.typed

    def requires(self, field: InputField) -> bool:
        if field.spec.scope is Scope.PLAYER and (self._unrated or field.name in self._facts_in_rating):
            return False
        return self.submitted

    def validate_rating(self, field: InputField) -> None:
        for name, value in self._facts_in_rating.items():
            if self[name].data not in (None, value):
                raise ValidationError(given_twice(self.field(name).spec.label, value, self[name].data))

    @property
    def player(self) -> AnyPlayer:
        return Player(self["rating"].data, {**self._facts_in_rating, **self.facts(Scope.PLAYER)})

    @property
    def _facts_in_rating(self) -> dict[str, float]:
        return self.plain_system.scale.facts_in(self.field("rating").text)

    @property
    def _unrated(self) -> bool:
        rating = self.field("rating")
        return rating.given and rating.data is None and not rating.process_errors

    def entered(self) -> list[tuple[str, str]]:
        """Returns what is typed on this page alone, under any system."""
        shared = {"system", *presets(self.typed)}
        texts = {field.name: field.text.strip() for field in self.input_fields if field.given} | self.set_aside()
        return [(name, text) for name, text in texts.items() if name not in shared]

    def refuse(self, error: InputError) -> None:
        """Shows an error from the rules beside the field that it names."""
        self.field(error.field if error.field in self else "rating").refuse(error)

    def example(self) -> Self:
        """Returns the example under the user's settings.

        It never fills their form, where it would pass for theirs.
        """
        typed = MultiDict(self.typed)
        for name, texts in self.EXAMPLE.items():
            typed.setlist(name, texts)
        for spec in self.plain_system.inputs:
            text = typed.get(spec.name, "").strip()
            if not text and spec.missing and isinstance(spec.kind, Number):
                text = str(spec.kind.example)
            games = len(self.EXAMPLE["opponent"]) if spec.scope is Scope.GAME else 1
            typed.setlist(spec.name, [text] * games)
        form = type(self)(typed)
        form.validate()
        return form
