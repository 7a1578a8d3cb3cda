"""A rating as a form reads it, with what to do about the usual slips."""

from dataclasses import dataclass, replace

from calculator.i18n.messages import InputError, Message, Term
from calculator.numbers import rounded
from calculator.sheets.values import names
from calculator.systems.declaration import Scale

UNRATED_KEY = Term("a key to type it; short, and with no ordinary space", "unrated")


@dataclass(frozen=True)
class Rating:
    """An input that is a rating. `of_opponent` marks the one opponent of a page, without whom nothing is rated."""

    scale: Scale
    may_be_unrated: bool = False
    of_opponent: bool = False

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.scale.letters, *([UNRATED_KEY] if self.may_be_unrated else []))

    def read(self, text: str, label: Message) -> float | None:
        if self.of_opponent and names.is_nobody(text) and text.strip(" ?-"):
            raise InputError(
                Message("A bye is not rated, so your rating stays as it is. Enter a game that was played")
            )
        rating = self.scale.read(text, label)
        if rating is not None or self.may_be_unrated:
            return rating
        if self.of_opponent:
            raise InputError(
                Message(
                    "A game against an unrated player is not rated, so your rating stays as it is. "
                    "Enter a rated opponent"
                )
            )
        example = self.scale.rating.examples
        raise InputError(
            Message(
                "{label} must be a rating, like {example}. Unrated cannot be used here",
                label=label,
                example=example,
            )
        )


@dataclass(frozen=True)
class Average(Rating):
    """An average has decimals even where ratings are whole."""

    def read(self, text: str, label: Message) -> float | None:
        with_decimals = self.scale._replace(rating=replace(self.scale.rating, whole=False))
        rating = Rating(with_decimals, of_opponent=True).read(text, label)
        return rounded(rating) if rating is not None and self.scale.rating.whole else rating
