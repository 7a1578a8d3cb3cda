"""Answers as JSON. Figures are not rounded, and sentences are in the current language."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from calculator.club.highlights import highlights
from calculator.club.ladder import Ladder
from calculator.i18n.languages import show
from calculator.presenters.answer import Answer
from calculator.sheets.options import CATEGORY
from calculator.sheets.rated import RatedMatch, RatedSheet
from calculator.sheets.report import Question, Report
from calculator.systems.base import AnySystem

_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def encoded(document: Mapping[str, Any]) -> Iterator[str]:
    """Yields the text in pieces. A value that is an iterator is written an item at a time, to save memory."""
    for count, (key, value) in enumerate(document.items()):
        yield f'{"," if count else "{"}"{key}": '
        if isinstance(value, Iterator):
            yield "["
            yield from (f"{',' if at else ''}\n{_ENCODER.encode(item)}" for at, item in enumerate(value))
            yield "]"
        else:
            yield _ENCODER.encode(value)
    yield "}\n"


def of_sheet(sheet: RatedSheet) -> dict[str, Any]:
    results = sheet.reports[1]
    problems = [
        problem(one.text, **_place(report, one.line), box=report.box)
        for report in sheet.reports
        for one in report.in_order()
        if one.control not in report.questions
    ]
    return {
        **_system(sheet.system),
        "players": [
            {"name": player.name, "rating": player.rating, "rank": player.rank, "played": player.played}
            for player in sheet.players
        ],
        "games": map(_game, sheet.each_game()),
        "left_out": ({**_place(results, game.line), "reason": show(game.reason)} for game in sheet.left_out),
        "questions": questions(sheet.questions),
        "problems": [*problems, *(problem(one.text, field=one.control) for one in sheet.option_problems)],
        "notes": list(map(show, sheet.notes)),
        "columns": [
            {"id": column.control, "heading": column.heading, "role": column.role, "roles": list(column.roles)}
            for report in sheet.reports
            for column in report.columns
            if column.control
        ],
    }


def of_ladder(sheet: RatedSheet) -> dict[str, Any]:
    """Holds only what the ladder's page shows, since anyone may ask for it."""
    ladder = sheet.ladder
    doubtful = (game for game in sheet.left_out if game.in_doubt)
    shows_labels = "category" in sheet.reading.shown_labels
    return {
        **_system(sheet.system),
        "category": str(sheet.options.get(CATEGORY.name, "")) or None,
        "categories": sheet.reading.categories,
        "seasons": sheet.seasons,
        "players": [
            {
                "name": career.name,
                "rating": ladder.season.replay.ends[career.position].rating,
                "rank": career.rank,
                "played": len(career.counted),
                "status": career.status,
            }
            for career in ladder.standings
        ],
        "highlights": {} if ladder.ranking.first is None else _highlights(ladder),
        "games": (_game(game if shows_labels else game._replace(category="")) for game in sheet.each_game()),
        "left_out": ({**_place(sheet.reports[1], game.line), "reason": show(game.reason)} for game in doubtful),
        "questions": [],
        "problems": [],
    }


def _highlights(ladder: Ladder) -> dict[str, Any]:
    names = ladder.season.event.names
    return {
        kind: {
            "figure": one.figure,
            "players": [names[player] for player in one.players],
            "beaten": [names[player] for player in one.beaten],
        }
        for kind, one in highlights(ladder)._asdict().items()
        if one
    }


def of_answer(answer: Answer) -> dict[str, Any]:
    """Returns one player's answer. Before a game it has `stakes`, and no new rating."""
    result, is_played = answer.result, answer.headline is not None
    steps = answer.working.steps if is_played else ()
    return {
        **_system(result.system),
        "rating": result.start,
        "new_rating": result.new_rating if is_played else None,
        "change": result.change if is_played else None,
        "played": result.tally.games if is_played else 0,
        "score": result.tally.score if is_played else None,
        "expected": None if result.start is None else result.tally.expected,
        "performance": result.performance if is_played else None,
        "facts": dict(result.after.facts) if is_played else {},
        "stakes": {outcome.result: outcome.change.value for outcome in answer.outcomes},
        "opponent": answer.opponent and {"new_rating": answer.opponent.rating},
        "alternatives": [
            {**_system(option.system), "new_rating": option.headline and option.headline.rating}
            for option in answer.options
        ],
        "figures": {figure.field: str(figure.text) for figure in (answer.figures if is_played else answer.totals)},
        "steps": [{name: show(text) for name, text in step._asdict().items()} for step in steps],
        "notes": list(map(show, answer.notes)),
        "questions": [],
        "problems": [],
    }


def questions(asked: Iterable[Question]) -> list[dict[str, Any]]:
    return [
        {
            "id": question.id,
            "text": show(question.text),
            "example": list(question.example or next(iter(question.rows[1:]), ())),
            "options": [{"value": value, "label": show(label)} for value, label in question.options.items()],
        }
        for question in asked
    ]


def problem(text: str, line: int | None = None, **where: object) -> dict[str, Any]:
    return {"line": line or None, "text": show(text), **where}


def _system(system: AnySystem) -> dict[str, Any]:
    names = {spec.name for spec in system.inputs}
    settings = {name.removesuffix("_"): value for name, value in asdict(system.settings).items()}
    return {"system": system.key, "settings": {name: value for name, value in settings.items() if name in names}}


def _place(report: Report, line: int) -> dict[str, Any]:
    tab, row = report.place_of(line)
    return {"line": row, "tab": tab or None} if line else {"line": None, "tab": None}


def _game(game: RatedMatch) -> dict[str, Any]:
    sides = [
        {"place": side.place, "score": side.score, "players": [player._asdict() for player in side.players]}
        for side in game.sides
    ]
    day = game.date and game.date.isoformat()
    return {
        "line": game.line,
        "tab": game.tab or None,
        "date": day,
        "category": game.category or None,
        "sides": sides,
    }
