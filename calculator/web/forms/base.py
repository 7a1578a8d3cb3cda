"""What all forms share: fields that depend on the chosen system, and the summary of their errors."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple, Self, cast
from weakref import proxy

from werkzeug.datastructures import MultiDict
from wtforms import Form, ValidationError
from wtforms.meta import DefaultMeta

from calculator.inputs import SETTINGS, Input, Scope
from calculator.model import Facts
from calculator.sheets.options import options_for
from calculator.sheets.rated import RatedSheet
from calculator.sheets.report import Question
from calculator.systems import SYSTEMS
from calculator.systems.base import AnySystem
from calculator.systems.declaration import Refusal
from calculator.web.forms.fields import InputField
from calculator.web.state.presets import chosen_system, presets
from calculator.web.state.system_change import DRAWN_FOR
from calculator.web.state.theme import Look


class SummaryItem(NamedTuple):
    """An item of the error summary. It leads to the control with this id, and in a text box to a `line`."""

    anchor: str
    message: str
    line: int = 0
    is_a_question: bool = False


class SystemForm(Form):
    """A form whose fields depend on the system.

    A subclass lists its `inputs`, and `read` gives the chosen one's.
    """

    plain_system: ClassVar[AnySystem]
    # The inputs that this form has only under other systems.
    other_names: ClassVar[Sequence[str]]

    class Meta(DefaultMeta):
        def bind_field(self, form: Any, unbound_field: Any, options: Any) -> Any:
            # A reference cycle would keep the form, and any sheet that it holds, in memory after its request.
            return super().bind_field(cast(Form, proxy(form)), unbound_field, options)

    def __init__(self, typed: MultiDict[str, str]) -> None:
        self.typed = typed
        super().__init__(typed)

    @staticmethod
    def inputs(system: AnySystem) -> Sequence[Input]:
        raise NotImplementedError

    @classmethod
    def read(cls, typed: MultiDict[str, str]) -> Self:
        return cls.under(chosen_system(typed).key)(typed)

    @classmethod
    @cache
    def under(cls, key: str) -> type[Self]:
        """Returns the form class that has this system's fields."""
        fields = {spec.name: InputField(spec) for spec in cls.inputs(SYSTEMS[key])}
        all_names = dict.fromkeys(spec.name for system in SYSTEMS.values() for spec in cls.inputs(system))
        other_names = [name for name in all_names if name not in fields]
        members: dict[str, Any] = {**fields, "plain_system": SYSTEMS[key], "other_names": other_names}
        return cast("type[Self]", type(cls.__name__, (cls,), members))

    def requires(self, field: InputField) -> bool:
        """Returns whether a blank in a field that needs a value is an error yet."""
        return True

    def given(self, *names: str) -> bool:
        return any(text.strip() for name in names if name in self.typed for text in self.typed.getlist(name))

    def set_aside(self) -> dict[str, str]:
        """Returns what was typed for other systems. It is never read, but is kept for when the user goes back."""
        return {name: self.typed[name].strip() for name in self.other_names if self.given(name)}

    def field(self, name: str) -> InputField:
        return cast(InputField, self[name])

    @cached_property
    def input_fields(self) -> list[InputField]:
        return [field for field in self if isinstance(field, InputField)]

    def facts(self, *scopes: Scope) -> Facts:
        fields = (field for field in self.input_fields if field.spec.scope in scopes)
        return {field.name: field.data for field in fields if field.data is not None}


class PageForm(SystemForm):
    """The form of a whole page. `asked` are a sheet's questions that one of its fields answers."""

    asked: Sequence[Question] = ()

    @property
    def refusal(self) -> Refusal | None:
        """Why the page has no meaning under the chosen system, if it has none."""
        return None

    def validate_system(self, field: InputField) -> None:
        if self.refusal and self.requires(field):
            raise ValidationError(self.refusal.reason)

    @cached_property
    def rating_system(self) -> AnySystem:
        return self.plain_system.using(**self.facts(*SETTINGS))

    @property
    def drawn_for(self) -> dict[str, str]:
        """The hidden inputs by which the next request can tell that the system was changed."""
        return {DRAWN_FOR: self.plain_system.key}

    @cached_property
    def look(self) -> Look:
        return Look.of(self.typed)

    @property
    def status(self) -> int:
        return 400 if self.problems else 200

    @property
    def problems(self) -> list[SummaryItem]:
        return list(self._problems())

    @property
    def errors_only(self) -> list[SummaryItem]:
        return [problem for problem in self.problems if not problem.is_a_question]

    def section(self, name: str) -> list[InputField]:
        return [field for field in self.input_fields if field.section == name]

    @property
    def unfolded(self) -> bool:
        """Whether the rare settings hold something that the user should see."""
        return any(field.given or field.errors for field in self.section("rare"))

    def params(self) -> list[tuple[str, str]]:
        """Returns the presets and this page's own inputs: what a link needs to reproduce it."""
        used = {"system", "rating", *(spec.name for spec in self.plain_system.inputs)}
        params = {name: text for name, text in presets(self.typed).items() if name in used}
        for field in self.input_fields:
            if field.given and field.name != "system":
                params[field.name] = field.text.strip()
        return list(params.items())

    def options(self) -> dict[str, Any]:
        """Returns the fields that were filled in correctly, as options for rating a sheet."""
        names = (spec.name for spec in options_for(self.plain_system) if spec.name in self)
        return {name: self[name].data for name in names if self[name].data is not None and not self[name].errors}

    def show_doubts(self, sheet: RatedSheet) -> None:
        """Puts each question or problem that an option settles beside that option's field."""
        for problem in sheet.option_problems:
            field = self.field(problem.control if problem.control in self else "system")
            if not field.errors:
                field.refuse(problem.text)
        self.asked = [question for question in sheet.option_questions if not self[question.id].errors]

    def settings(self) -> dict[str, str]:
        """Returns the presets that this form asks for, without the user's own rating or history."""
        asked = {field.name for field in self.input_fields}
        return {name: text for name, text in presets(self.typed).items() if name in asked}

    def _problems(self) -> Iterator[SummaryItem]:
        for field in self.input_fields:
            for message in field.errors:
                yield SummaryItem(field.anchor, message)
        yield from (SummaryItem(self.field(one.id).anchor, one.text, is_a_question=True) for one in self.asked)
