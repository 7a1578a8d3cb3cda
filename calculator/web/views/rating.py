"""Rates the games that a form holds or links to, and shows on the form what came of it."""

from functools import partial

from calculator.i18n.messages import InputError
from calculator.sheets.options import LADDER_OPTIONS
from calculator.sheets.rate import rate_sheet
from calculator.web.forms.event import EventForm
from calculator.web.forms.ladder import SHEET, rating_options
from calculator.web.forms.ladder_setup import SetupForm
from calculator.web.forms.readings import given_answers
from calculator.web.forms.sheet_check import check_sheet
from calculator.web.http import work_queue
from calculator.web.live.fetch import SheetUnreachable

_READ_AGAIN = "read_again"


def validate_and_rate(form: EventForm) -> bool:
    """Returns whether nothing is wrong with the form or its sheet. Raises Busy."""
    form.validate()
    if form.can_be_rated and isinstance(form, SetupForm) and form.is_live:
        rate_link(form)
    elif form.can_be_rated:
        _rate_boxes(form)
    return not form.problems


def rate_link(form: SetupForm) -> None:
    """Rates the published sheet that the builder's form links to. Raises Busy."""
    field = form.field(SHEET.name)
    if not field.data or field.errors:
        return
    afresh = bool(form.typed.pop(_READ_AGAIN, ""))
    try:
        form.show_checked(check_sheet(field.data, rating_options(form), given_answers(form.typed), afresh))
    except (SheetUnreachable, InputError) as error:
        field.refuse(error.message)


def _rate_boxes(form: EventForm) -> None:
    not_for_an_event = () if form.publishing else [spec.name for spec in LADDER_OPTIONS]
    sheet = rate_sheet(
        form.sources.tabs.pop("results"),
        form.sources.tabs.pop("players"),
        answers=given_answers(form.typed),
        as_ladder=form.publishing,
        on_progress=partial(work_queue.wait_for, as_ladder=form.publishing),
        **{name: value for name, value in form.options().items() if name not in not_for_an_event},
    )
    form.show_rated(sheet)
