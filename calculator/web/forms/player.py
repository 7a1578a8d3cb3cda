"""What the three one-player forms share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

from werkzeug.datastructures import MultiDict

from calculator.inputs import Input, Number, Scope
from calculator.messages import NOTHING, InputError, Message
from calculator.model import AnyPlayer, Player
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Scale
from calculator.web.forms.base import PageForm
from calculator.web.forms.fields import InputField

RESULTS = {
    "win": Message("Win"),
    "draw": Message("Draw"),
    "loss": Message("Loss"),
}


@dataclass(frozen=True)
class Rating:
    """A rating as one system reads it."""

    scale: Scale
    may_be_unrated: bool

    def read(self, text: str, label: Message) -> float | None:
        rating = self.scale.read(text, label)
        if rating is None and not self.may_be_unrated:
            message = Message(
                "{label} must be a rating, like {example}. Unrated cannot be used here",
                label=label,
                example=self.scale.rating.examples,
            )
            raise InputError(message)
        return rating


def own_rating(system: AnySystem) -> Input:
    scale = system.scale
    return Input(
        "rating",
        Message("Your rating"),
        Rating(scale, may_be_unrated=scale.rates_unrated),
        hint=scale.hint,
        missing=Message("Enter your rating"),
        words=bool(scale.hint),
    )


def other_rating(
    system: AnySystem, name: str, label: Message, missing: Message = NOTHING, hint: Message = NOTHING
) -> Input:
    kind = Rating(system.scale, may_be_unrated=False)
    return Input(name, label, kind, hint=hint, missing=missing, words=bool(system.scale.hint))


def target(system: AnySystem) -> Input:
    hint = system.traits.no_score_needed or Message("Optional. Shows the score you need to reach it.")
    return other_rating(system, "target", Message("Target rating"), hint=hint)


class PlayerForm(PageForm):
    """`EXAMPLE` fills the page's main inputs, to show an answer before there is a question."""

    EXAMPLE: ClassVar[Mapping[str, Sequence[str]]]

    @cached_property
    def submitted(self) -> bool:
        """A link may hold a rating or settings alone, ready to be finished."""
        if self.given(*(name for name in self.EXAMPLE if name != "rating")):
            return True
        return self.given("rating") and "opponent" in self.typed

    def requires(self, field: InputField) -> bool:
        return self.submitted

    @property
    def player(self) -> AnyPlayer:
        return Player(self["rating"].data, self.facts(Scope.PLAYER))

    def refuse(self, error: InputError) -> None:
        """Shows an error from the rules beside the field that it names."""
        self.field(error.field if error.field in self else "rating").refuse(error)

    def example(self) -> Self:
        """The example under the user's settings. It never fills their form, where it would pass for theirs."""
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
