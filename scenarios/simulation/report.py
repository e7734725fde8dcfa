"""The results of a simulation, as JSON and for a terminal."""

from collections.abc import Iterator
from typing import Any

import click

from engine.content import Content, Scenario
from engine.content.station import in_language
from engine.game import look_up
from scenarios.simulation.tally import EARLY_ROOMS, OUTCOMES, Tally, unreached
from scenarios.wording import phrase

_PATHS_SHOWN = 12
_WIDEST = 120


def as_json(content: Content, tallies: dict[str, Tally]) -> dict[str, Any]:
    return {
        "scenarios": {
            key: tally.summary() | {"unreached": unreached(content, key, tally.reached)}
            for key, tally in tallies.items()
        },
        "station_unreached": unreached(content, None, sum(tallies.values(), Tally()).reached),
    }


def as_text(content: Content, tallies: dict[str, Tally], language: str) -> str:
    """Click's formatter lays out two columns, and wraps them to the terminal's width."""
    page, nothing = click.HelpFormatter(max_width=_WIDEST), _say("none", language)
    for key, tally in tallies.items():
        page.write_text(_say("title", language, name=_name(content, key, "", language), id=key, runs=tally.runs))
        rows = [row for row in _rows(content, key, tally, language) if row[0] not in _left_out(content.scenarios[key])]
        with page.indentation():
            page.write_dl([(_say(heading, language), value or nothing) for heading, value in rows], _WIDEST // 2)
        page.write_paragraph()
    if any(it.station_rooms and not it.scenes for key, it in content.scenarios.items() if key in tallies):
        paths = _some(as_json(content, tallies)["station_unreached"], language)
        page.write_text(_say("station_unreached", language, paths=paths or nothing))
    return page.getvalue()


def _left_out(scenario: Scenario) -> tuple[str, ...]:
    """The headings that mean nothing for this kind of story."""
    if not scenario.scenes:
        return ("ended",)
    about_sphere = ("sphere", "finale_won", "median_finale_rounds", "spheres_per_taps")
    return ("median_rooms", *(() if scenario.finale else about_sphere))


def _rows(content: Content, key: str, tally: Tally, language: str) -> Iterator[tuple[str, str]]:
    """Each as the key of its heading, and its value."""
    for outcome in OUTCOMES:
        low, high = tally.interval(outcome)
        yield outcome, _say("share", language, share=tally.share(outcome), low=low, high=high)
    facts = tally.summary()
    yield "finale_won", _say("of_finders", language, won=facts["sphere"], found=facts["finales"])
    for median in ("median_rooms", "median_taps", "median_fight_rounds", "median_finale_rounds"):
        yield median, "" if facts[median] is None else _say("median", language, value=facts[median])
    yield "story_paths", str(facts["story_paths"])
    yield "haul", _say("haul_value", language, value=tally.haul_per_tap)
    yield "spheres_per_taps", f"{tally.spheres_per_1000_taps:.1f}"
    early = tally.early_death_share
    yield "deaths", _say("deaths_value", language, count=facts["deaths"], share=early, rooms=EARLY_ROOMS)
    for field, prefix in (("deadliest_rooms", ""), ("deadliest_enemies", "enemies.")):
        worst = facts[field].items()
        yield field, ", ".join(f"{_name(content, key, f'{prefix}{path}.', language)} ({n})" for path, n in worst)
    yield "unreached", _some(unreached(content, key, tally.reached), language)
    yield from (("stuck_because", error) for error in facts["errors"])


def _say(key: str, language: str, /, **values: object) -> str:
    return phrase(key, language, "report").format_map(values)


def _name(content: Content, scenario: str, prefix: str, language: str) -> str:
    return in_language(look_up(content, scenario, "", f"{prefix}name"), language)


def _some(paths: list[str], language: str) -> str:
    unshown = len(paths) - _PATHS_SHOWN
    return ", ".join(paths[:_PATHS_SHOWN]) + (_say("and_more", language, count=unshown) if unshown > 0 else "")
