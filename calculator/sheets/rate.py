"""Rates a sheet. The pages, the command and Python programs all call `rate_sheet`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeAlias

from calculator.club.event import Event
from calculator.club.ranking import USUAL_ACTIVE_DAYS, Ranking
from calculator.club.season import ALL, GAME, Season
from calculator.i18n.messages import InputError, Message
from calculator.inputs import Choice, Input, Scope
from calculator.model import AnyPlayer, Game, Match, Player, as_duel
from calculator.sheets import limits
from calculator.sheets.context import handicaps_of
from calculator.sheets.entrants import entrants, notes_on
from calculator.sheets.event_builder import NOT_RATABLE, UNCLEAR_NAME, LeftOut
from calculator.sheets.options import ACTIVE_DAYS, DATES, MIN_GAMES, PERIOD, SEASON, SINCE, checked_options
from calculator.sheets.players.ages import When, keep_years_of_birth
from calculator.sheets.players.statuses import listed_statuses
from calculator.sheets.policy import ASKING, SKIPPING
from calculator.sheets.publishing import hide_tab_names, public_names
from calculator.sheets.rated import RatedSheet
from calculator.sheets.reading import Reading, read_sheet
from calculator.sheets.report import Problem, Question
from calculator.sheets.selection import Selection, left_out, select, span_of
from calculator.sheets.settings import settings_in_force
from calculator.sheets.sources import as_source, open_sources
from calculator.sheets.tables.columns import BY_NAME
from calculator.sheets.values import names
from calculator.systems import SYSTEM
from calculator.systems.base import AnySystem

_WHICH_ORDER = Message("Choose whether to rate the games as one event or as a ladder")
WHICH_DATES = Message("The dates can be read with the day or the month first. Choose which")
_WHICH_PERIOD = Message(
    "The games span more than 31 days. Choose a rating period: month by month, as a federation would, or all "
    "together"
)


class Progress(NamedTuple):
    """The work that is about to start: so many `characters` to read, or so many `games` and `players` to rate."""

    characters: int = 0
    games: int = 0
    players: int = 0


OnProgress: TypeAlias = Callable[[Progress], None]


def rate_sheet(
    results: object,
    players: object = "",
    *,
    answers: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
    as_ladder: bool = False,
    skip_bad_rows: bool = False,
    on_progress: OnProgress = lambda _: None,
    **options: object,
) -> RatedSheet:
    """Rates a sheet of games, from a players list if there is one.

    Each is a `Path`, an open file, a file's bytes, a text, or a list of rows or of dicts.

    `options` have the links' names, such as k=24, and a bad one raises InputError. Whatever is wrong or unclear in
    the sheet comes back as the result's `problems` and `questions`. `answers` settle those, by each question's id.
    `columns` say how a table is read, by giving a role to each heading or column letter that plays a part.

    `as_ladder` is for a ladder to publish, which is rated game by game unless an option or the ratings file says
    otherwise. With `skip_bad_rows`, a doubtful row is left out and the rest is rated.
    """
    answers = {**(answers or {}), **{f"results.{BY_NAME}.{name}": role for name, role in (columns or {}).items()}}
    options |= {name: answer for name, answer in answers.items() if "." not in name}
    sources = open_sources({"players": as_source(players, "players"), "results": as_source(results, "results")})
    on_progress(Progress(characters=sources.characters))
    reading = read_sheet(sources, options, answers, SKIPPING if skip_bad_rows else ASKING, as_ladder)
    # The text takes as much memory as the rating will, and is no longer needed.
    del sources
    return rate_again(reading, as_ladder=as_ladder, on_progress=on_progress, **options)


def rate_again(
    reading: Reading, *, as_ladder: bool = False, on_progress: OnProgress = lambda _: None, **options: object
) -> RatedSheet:
    """Rates the `reading` of an earlier result, under other options than those that decide how a sheet is read."""
    checked = checked_options(options, reading.system)
    settings = settings_in_force(reading.system, checked, reading.file_settings)
    open_orders = [spec for spec in reading.system.inputs_for(Scope.SEQUENCE) if spec.name not in settings.values]
    if as_ladder:
        settings = settings._replace(values={**settings.values, **{spec.name: "running" for spec in open_orders}})
    reports = reading.players_report.copy(), reading.results_report.copy()
    for report in reports if as_ladder else ():
        hide_tab_names(report)
    sheet = RatedSheet(reading, checked, settings.applied_to(reading.system), settings, reports, as_ladder)
    if not as_ladder and not reports[0].stopped:
        # Over many games the two orders give very different ratings, so neither is a safe default.
        sheet.option_questions += [option_question(spec, _WHICH_ORDER) for spec in open_orders]
    if refusal := reading.system.traits.no_events:
        sheet.option_problems.append(Problem(0, refusal.reason, SYSTEM.name))
    elif not any(report.stopped for report in reports):
        try:
            _rate(sheet, on_progress)
        except InputError as error:
            if error.field in checked:
                sheet.option_problems.append(Problem(0, error.message, error.field))
            else:
                reports[1].problems.append(Problem(0, error.message))
    return sheet


def in_season(sheet: RatedSheet, season: str) -> RatedSheet:
    """Returns one season of a rated ladder, as a link to that season would rate it. Raises InputError."""
    options, whole = {**sheet.options, SEASON.name: season}, sheet.rated_season
    if whole.period != GAME:
        return rate_again(sheet.reading, as_ladder=True, **options)
    # A later game changes no earlier rating, so nothing needs to be rated again.
    start, stop, label, postponed = span_of(whole.event.matches, sheet.reading, options)
    listed_as = {} if _is_past(season, bool(label), sheet.reading) else sheet.ranking.listed_as
    ranking = sheet.ranking._replace(listed_as=listed_as, first=start, label=label, postponed=postponed)
    return replace(sheet, options=options, season=whole.until(stop), ranking=ranking)


def _rate(sheet: RatedSheet, on_progress: OnProgress) -> None:
    """Gives the sheet its season, unless something is wrong or in doubt. Raises InputError."""
    reading = sheet.reading
    selection = select(reading.games, reading, sheet.options)
    size = reading.size if selection.matches is reading.matches else limits.total_size(selection.matches)
    on_progress(Progress(games=size, players=len(selection.members)))
    if sheet.as_ladder:
        limits.check_ladder(len(selection.members), size)
    with sheet.reports[0].reading(), sheet.reports[1].reading():
        event, sheet.left_out, earlier = _event(sheet, selection)
    if any(report.blocks_rating for report in sheet.reports) or sheet.option_questions:
        return

    season = Season(sheet.system, event, sheet.settings.period)
    if reading.month_first and _order_of_dates_matters(sheet, season):
        sheet.option_questions.append(option_question(DATES, WHICH_DATES))
    elif sheet.system.traits.has_periods and not sheet.settings.period and season.is_long:
        sheet.option_questions.append(option_question(PERIOD, _WHICH_PERIOD))
    else:
        season.rate()
        sheet.season, sheet.roster = season, replace(reading.roster, members=list(selection.members))
        sheet.ranking = _ranking(sheet, selection, earlier)
        keep_years_of_birth(sheet.roster, event.players)
        sheet.reports[1].notes += notes_on(selection.members, event.players, selection.listed, sheet.system)
        if sheet.category:
            sheet.reports[1].notes.append(
                Message("Only games of this kind are rated: {kind}.", kind=sheet.category)
            )
        sheet.reports[1].notes += _older_than_the_rules(sheet.system, event)


def _event(sheet: RatedSheet, selection: Selection) -> tuple[Event, list[LeftOut], int]:
    """Returns the event without the games that cannot be rated, all that is left out, and the season's start."""
    members, matches, system = selection.members, selection.matches, sheet.system
    when = _when(matches, in_periods=sheet.settings.period not in ("", ALL))
    players, unfit = entrants(members, selection.listed, system, when, sheet.reports)
    bad: dict[int, LeftOut] = {}
    for number, match in enumerate(matches if unfit or handicaps_of(system) else ()):
        if unfit and not unfit.isdisjoint(match.players):
            bad[number] = left_out(match, members, UNCLEAR_NAME, in_doubt=True)
        elif match.facts and (problem := _handicap_problem(system, players, match)):
            sheet.reports[1].add(match.line, problem)
            bad[number] = left_out(match, members, NOT_RATABLE, in_doubt=True)
    sound = [match for number, match in enumerate(matches) if number not in bad] if bad else matches
    named = [member.name for member in members]
    if sheet.as_ladder:
        # By the whole roster, so that Ann (2) is the same person in every view.
        named = list(map(public_names(sheet.reading.roster.members, sheet.reports[1]).__getitem__, named))
    event = Event(named, players, sound, selection.listed)
    earlier = selection.earlier - sum(number < selection.earlier for number in bad)
    return event, [*selection.left_out, *bad.values(), *sheet.reading.unread], earlier


def _ranking(sheet: RatedSheet, selection: Selection, earlier: int) -> Ranking:
    options, reading = sheet.options, sheet.reading
    min_games, active_days = options.get(MIN_GAMES.name), options.get(ACTIVE_DAYS.name, USUAL_ACTIVE_DAYS)
    season = options.get(SEASON.name, "")
    # Only a ladder has a use for an answer about a status.
    listed_as = listed_statuses(selection.members, sheet.reports[0] if sheet.as_ladder else sheet.reports[0].copy())
    return Ranking(
        min_games=None if min_games is None else int(min_games),
        active_days=int(active_days),
        listed_as={} if season and _is_past(season, bool(selection.label), reading) else listed_as,
        first=earlier if season or SINCE.name in options else None,
        label=selection.label,
        postponed=selection.postponed,
    )


def _is_past(season: str, is_a_label: bool, reading: Reading) -> bool:
    """Returns whether a later season has begun. Someone who has left since was then still a member."""
    if is_a_label:
        return names.key(season) != names.key(reading.season_labels[0])
    last_day = reading.matches[-1].date if reading.matches else None
    return last_day is not None and season.isdecimal() and int(season) < last_day.year


def _when(matches: Sequence[Match], in_periods: bool) -> When:
    first, last = (matches[0].date, matches[-1].date) if matches else (None, None)
    last = last or date.today()
    return When(last, first.year if first and in_periods else last.year, last.year)


def _handicap_problem(system: AnySystem, players: Sequence[AnyPlayer], match: Match) -> InputError | None:
    """Returns the error, if a game's handicap leaves the rules with no expected score."""
    white, black, result = as_duel(match)
    whites, blacks = players[white].rating, players[black].rating
    try:
        if whites is not None and blacks is not None:
            system.expected(Player(blacks), Game(whites, result, facts=match.facts))
    except InputError as error:
        return error
    return None


def _order_of_dates_matters(sheet: RatedSheet, season: Season) -> bool:
    """Returns whether reading the month first would change anything that is shown."""
    matches = select(sheet.reading.month_first, sheet.reading, sheet.options).matches
    if sheet.as_ladder or {match.line for match in matches} != {match.line for match in season.event.matches}:
        return True
    other = Season(sheet.system, season.event._replace(matches=matches), sheet.settings.period)
    if sheet.system.traits.has_periods and not sheet.settings.period and other.is_long != season.is_long:
        return True
    return season.period != ALL and other.replay.ends != season.replay.ends


def _older_than_the_rules(system: AnySystem, event: Event) -> list[Message]:
    since = system.about.in_force_since
    if not (since and event.first_day and event.first_day < since):
        return []
    note = Message(
        "Some games were played before {day}, when these rules came into force. "
        "They are rated by today’s rules, so the ratings published then may differ.",
        day=since.isoformat(),
    )
    return [note]


def option_question(spec: Input, text: Message) -> Question:
    return Question(spec.name, text, spec.kind.options if isinstance(spec.kind, Choice) else {})
