"""The first half of rating a sheet: from its tabs to a roster and games. It does not depend on K and the like."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property

from calculator.club.season import ALL
from calculator.i18n.messages import Message
from calculator.memory import collection_paused
from calculator.model import Facts, Match
from calculator.sheets import labels, publishing, suspects
from calculator.sheets.context import Context
from calculator.sheets.event_builder import EventBuilder, LeftOut
from calculator.sheets.files.tabs import Tab
from calculator.sheets.limits import MAX_LINE_LENGTH
from calculator.sheets.named import check_columns, check_kinds_of_game
from calculator.sheets.options import BEST_SCORE, CATEGORY_COLUMN, LOW_WINS, SEASON_COLUMN, checked_options
from calculator.sheets.players import saved_ratings
from calculator.sheets.players.read_list import PlayersList, open_list
from calculator.sheets.players.roster import Roster
from calculator.sheets.policy import Policy
from calculator.sheets.report import Report
from calculator.sheets.results_tabs import read_tabs
from calculator.sheets.settings import FileSettings, read_settings, settings_in_force
from calculator.sheets.sources import Sources
from calculator.sheets.suspects import SetAside
from calculator.sheets.timeline import BAD_DATES, Timeline, timelines
from calculator.sheets.values import names
from calculator.sheets.values.dates import ORDERS
from calculator.sheets.written import Results, WrittenGame, as_table
from calculator.systems import DEFAULT, SYSTEM, SYSTEMS
from calculator.systems.base import AnySystem

UNREADABLE = Message("It could not be read as a game")
_BAD_DATE = Message("The date is not clear")
_KEPT_OPTIONS = (BEST_SCORE, LOW_WINS)
_LABEL_COLUMNS = {"category": CATEGORY_COLUMN, "season": SEASON_COLUMN}


@dataclass
class Reading:
    """A sheet as read. The first `listed` of the roster are from the players list.

    `games` are in the order played. Where the dates could have the day or the month first, they have the day first,
    and `month_first` has the same games the other way. `as_table` is a PGN or TRF file's games, for the page's box.
    `size` is what the games count as towards the limits. `shown_labels` are the roles, of category and season,
    whose labels a ladder may show.
    `kept` are the options and answers that say who won, which a link and the ratings file hold for next time.
    """

    players_report: Report
    results_report: Report
    system: AnySystem = DEFAULT
    has_ratings_file: bool = False
    file_settings: FileSettings = field(default_factory=FileSettings)
    roster: Roster = field(default_factory=Roster)
    listed: int = 0
    list_is_hidden: bool = False
    last_game_in_list: date | None = None
    games: Sequence[Match | LeftOut] = ()
    size: int = 0
    month_first: Sequence[Match | LeftOut] = ()
    date_order: str = ""
    has_open_dates: bool = False
    unread: Sequence[LeftOut] = ()
    notes: Sequence[Message] = ()
    as_table: str = ""
    shown_labels: Collection[str] = ()
    kept: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def matches(self) -> list[Match]:
        return [game for game in self.games if isinstance(game, Match)]

    @cached_property
    def years(self) -> set[int]:
        return {day.year for day in {game.date for game in self.games} if day}

    @cached_property
    def season_labels(self) -> list[str]:
        """The labels in the Season column, the latest first."""
        return list(reversed(dict.fromkeys(filter(None, [match.season for match in self.matches]))))

    @cached_property
    def categories(self) -> list[str]:
        """The kinds of game that get a tab on the ladder."""
        return labels.categories(self.matches, "category" in self.shown_labels)


@collection_paused()
def read_sheet(
    sources: Sources, options: Mapping[str, object], answers: Mapping[str, str], policy: Policy, as_ladder: bool
) -> Reading:
    """Returns the players and the games.

    Raises InputError for a bad option. The sheet's faults go into the reports.
    """
    players_report, results_report = Report("players", answers, policy), Report("results", answers, policy)
    reading = Reading(players_report, results_report, notes=sources.notes)
    players = _open_players(sources, options, reading)
    saved = {name: text for name, text in reading.kept.items() if "." not in name}
    checked = checked_options(
        saved | {name: value for name, value in options.items() if value not in (None, "")}, reading.system
    )
    results_report.answers = {**reading.kept, **answers}
    if not players_report.stopped:
        with players_report.reading():
            reading.roster = players.roster(reading.system, stands_in(sources.tabs["results"]), players_report)
    reading.listed = len(reading.roster.members)
    with results_report.reading():
        tabs = _read_games(sources, checked, reading)
        # Against half a list every name would look unknown, and bury the real problem.
        if not players_report.stopped:
            _match_games(tabs, checked, as_ladder, reading)
            is_typed = not policy.is_from_a_program
            reading.as_table = as_table(tabs[0].games) if len(tabs) == 1 and tabs[0].exported and is_typed else ""
    return reading


def system_for(sources: Sources, chosen: str, answers: Mapping[str, str]) -> AnySystem:
    """Returns the system that the sheet will be rated under, for a form that must draw that system's fields."""
    reading = Reading(Report("players", answers), Report("results", answers))
    _open_players(sources, {SYSTEM.name: chosen}, reading)
    return reading.system


def _open_players(sources: Sources, options: Mapping[str, object], reading: Reading) -> PlayersList:
    """Opens the players list and settles the system, which a ratings file may choose."""
    report, players = reading.players_report, PlayersList()
    chosen = SYSTEMS[SYSTEM.checked(key)] if (key := str(options.get(SYSTEM.name) or "").strip()) else None
    reading.system = chosen or DEFAULT
    with report.reading():
        if refusal := sources.refused.get("players"):
            report.stop(0, refusal, "players_file")
        players = open_list(sources.tabs["players"], report)
        saved = saved_ratings.how_rated(players.table)
        reading.system = saved.choose_system(chosen, report)
        reading.list_is_hidden, reading.last_game_in_list = players.tab.hidden, saved.last_game
        reading.has_ratings_file = bool(saved.systems)
        if saved.settings is not None and (reading.system is saved.system or not saved.systems):
            reading.file_settings = FileSettings(read_settings(saved.settings, reading.system, report))
        reading.kept = saved.kept
    return players


def _read_games(sources: Sources, options: Facts, reading: Reading) -> list[Results]:
    system, report = reading.system, reading.results_report
    if refusal := sources.refused.get("results"):
        report.stop(0, refusal, "results_file")
    named = {role: options[spec.name] for role, spec in _LABEL_COLUMNS.items() if spec.name in options}
    lowest_wins = options.get(BEST_SCORE.name) == "low"
    low_wins = {names.key(kind): kind.strip() for kind in options.get(LOW_WINS.name, "").split(",") if kind.strip()}
    context = Context(system, reading.roster.positions, report, lowest_wins, low_wins, named)
    tabs = read_tabs(sources.tabs["results"], context)
    if report.policy.checks_names:
        check_columns(options, report)
        check_kinds_of_game(low_wins.values() if LOW_WINS.name not in reading.kept else (), tabs)
    reading.kept = {spec.name: options[spec.name] for spec in _KEPT_OPTIONS if spec.name in options}
    reading.kept |= {control: answer for log in report.logs for control, answer in log.kept.items()}
    reading.shown_labels = {role for role in _LABEL_COLUMNS if _is_shown(role, named.get(role, ""), report)}
    if not (any(results.games for results in tabs) or report.problems or report.policy.leaves_out_bad_rows):
        report.add(0, Message("Enter at least one result, or choose a file that has one"))
    written = {name: text for results in tabs for name, text in results.settings.items()}
    own = {spec.name: written[spec.name] for spec in system.inputs if spec.name in written}
    reading.file_settings = reading.file_settings._replace(in_results=read_settings(own, system, report))
    return tabs


def _is_shown(role: str, named: str, report: Report) -> bool:
    """Returns whether a ladder may show the labels of a role. Those in a column need the club's choice of it."""
    columns = (column for column in report.columns if column.role == role)
    return all(column.chosen or names.key(column.heading) == names.key(named) for column in columns)


def _match_games(tabs: Sequence[Results], options: Facts, as_ladder: bool, reading: Reading) -> None:
    report = reading.results_report
    games = [game for results in tabs for game in results.games]
    dates_matter = as_ladder or _dates_matter(options, reading)
    timeline, *others = timelines(
        [results.games for results in tabs], options.get("dates", ""), dates_matter, report
    )

    aside: dict[int, LeftOut] = {}
    days, check_dates = timeline.days, dates_matter and not others
    for number, reason, in_doubt in _set_aside(games, tabs, timeline, reading, check_dates, as_ladder):
        game = games[number]
        aside.setdefault(number, LeftOut(game.line, game.names, reason, in_doubt, days[number], game.category))
    builder = EventBuilder(
        [games[number] for number in timeline.numbers if number not in aside],
        reading.roster,
        reading.system,
        report,
        add_newcomers=options.get("add_newcomers", report.policy.adds_newcomers),
        are_chess_games=all(results.has_colours for results in tabs),
    )
    reading.games = [aside.get(number) or builder.game(games[number], days[number]) for number in timeline.numbers]
    reading.size = len(reading.matches) + builder.extra_size
    labels.fill_seasons(reading.matches)
    reading.date_order = timeline.order if timeline.order in ORDERS and not others else ""
    reading.has_open_dates = bool(others or timeline.left_open)
    for other in others:
        entered = dict(zip(timeline.numbers, reading.games, strict=True))
        reading.month_first = [replace(entered[number], date=other.days[number]) for number in other.numbers]
    if report.policy.leaves_out_bad_rows:
        # A row may raise a question and still count, as one with a second starting rating does.
        lines = {problem.line for problem in report.problems} - {game.line for game in games} - {0}
        reading.unread = [LeftOut(line, (), UNREADABLE, in_doubt=True) for line in sorted(lines)]


def _set_aside(
    games: Sequence[WrittenGame],
    tabs: Sequence[Results],
    timeline: Timeline,
    reading: Reading,
    check_dates: bool,
    is_public: bool,
) -> Iterator[SetAside]:
    report = reading.results_report
    if report.policy.leaves_out_bad_rows:
        yield from _bad_rows(games, report)
    if timeline.refused and report.id_of(BAD_DATES) in report.questions:
        in_doubt = not report.is_answered(BAD_DATES)
        yield from (
            SetAside(at, _BAD_DATE, in_doubt) for at, game in enumerate(games) if game.date in timeline.refused
        )
    if is_public:
        yield from publishing.with_private_names(games, report)
    yield from suspects.with_no_player(games, reading.roster.positions, report)
    yield from suspects.pasted_twice(games, report)
    if all(results.may_be_mirrored for results in tabs):
        yield from suspects.from_both_sides(games, report)
    if check_dates:
        yield from suspects.with_odd_dates(games, timeline, report)
    if reading.last_game_in_list:
        yield from suspects.in_the_ratings_file(games, timeline, reading.last_game_in_list, report)


def _dates_matter(options: Facts, reading: Reading) -> bool:
    settings = settings_in_force(reading.system, options, reading.file_settings)
    game_by_game = settings.applied_to(reading.system).traits.game_by_game
    return game_by_game or settings.period not in ("", ALL) or "until" in options


def _bad_rows(games: Sequence[WrittenGame], report: Report) -> Iterator[SetAside]:
    """Yields the games of a live sheet whose row has a problem."""
    bad_lines = {problem.line for problem in report.problems if not problem.control}
    for number, game in enumerate(games if bad_lines else ()):
        if game.line in bad_lines:
            yield SetAside(number, UNREADABLE, in_doubt=True)


def stands_in(tabs: Sequence[Tab]) -> Callable[[str], bool]:
    """Returns a test of whether a name's words stand together in the results. Few are asked about."""

    @cache
    def all_words() -> str:
        # A line at a time, as a list of all words would take many times the text's memory.
        lines = (" ".join(names.words(line[:MAX_LINE_LENGTH])) for tab in tabs for line in tab.lines())
        return f" {' '.join(filter(None, lines))} "

    return lambda name: f" {' '.join(names.words(name))} " in all_words()
