from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculator.sheets.values.dates import certain_date, moment_of

FOURTH_OF_MARCH = """2026-03-04|2026/3/4|2026.03.04|20260304|04.03.2026|4. 3. 26|46085|4 Mar 2026|4-Mar-26
4th of March 2026|March 4th, 2026|Mar 4 2026|Wed 4 Mar 2026|Wednesday, March 4, 2026
4. März 2026|Mi., 04.03.2026|4. Mrz. 2026
4 mars 2026|mercredi 4 mars 2026|4 de marzo de 2026|miércoles, 4 de marzo de 2026|04/MAR/2026"""


@pytest.mark.parametrize("text", FOURTH_OF_MARCH.replace("\n", "|").split("|"))
def test_one_day_as_it_is_written(text):
    assert certain_date(text) == date(2026, 3, 4)


@pytest.mark.parametrize(
    "months",
    [
        "January February March April May June July August September October November December",
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    ],
)
def test_every_month(months):
    assert [certain_date(f"1 {month} 2026").month for month in months.split()] == list(range(1, 13))


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04T19:05:00Z",
        "3/4/2026 7:05 PM",
        "2026/03/04 7:05:00 p.m. GMT+1",
        "4.3.2026, 19:05 Uhr",
        "4 mars 2026 à 19h05",
    ],
)
def test_times(text):
    assert moment_of(text, "mdy") == (date(2026, 3, 4), time(19, 5))


@pytest.mark.parametrize(
    "text", ["Week 3", "4.3.", "4 March", "March 2026", "31.04.2026", "04/03/2026", "3", "4.3.0026"]
)
def test_no_certain_date(text):
    assert certain_date(text) is None


@given(st.dates(date(1990, 1, 1), date(2060, 1, 1)))
def test_either_order_reads_back(day):
    assert moment_of(f"{day:%d/%m/%Y}", "dmy").day == moment_of(f"{day:%m-%d-%Y}", "mdy").day == day


@pytest.mark.parametrize(("ahead", "years_from_now"), [(0, 0), (1, 1), (2, -98), (-30, -30)])
def test_two_digits_are_the_latest_such_year_up_to_the_next(ahead, years_from_now):
    this_year = date.today().year
    assert certain_date(f"4.3.{(this_year + ahead) % 100:02}") == date(this_year + years_from_now, 3, 4)
