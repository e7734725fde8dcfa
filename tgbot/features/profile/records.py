"""A screen reads the viewer's results from all their tables here."""

from collections.abc import Mapping
from typing import NamedTuple

from engine import api
from engine.content.achievements import Achievement
from engine.content.base import STATS, Stat, Text
from engine.events import Died, Retired
from tgbot.features.profile.rows import ProfileRows
from tgbot.ui.context import Context
from tgbot.ui.records import LivingHero


class Career(NamedTuple):
    trips: int
    spheres: int
    best_trip: int
    days_played: int
    """This counts the scored attempts at the station of the day."""
    best_day: int
    streak: int
    best_streak: int
    hazard: int
    """This is the highest hazard level that the person has opened."""
    retired: int
    died: int


class PastHero(NamedTuple):
    event: Retired | Died
    name: str | None


class Story(NamedTuple):
    name: Text
    found: list[Text]
    endings: int


TABLES_READ = 8
"""Living heroes are looked for at this many tables, since each takes reading a snapshot."""


def career(ui: Context) -> Career:
    store, user_id = ui.records.store, ui.records.user_id
    rows = ProfileRows(store.db)
    results, gone = rows.results(user_id), store.history.count_past_heroes(user_id)
    trips, days = [it for it in results if it.kind == "trip"], [it for it in results if it.kind == "daily"]
    streak, best_streak = rows.streak(user_id, ui.bot.calendar.today())
    return Career(
        trips=len(trips),
        spheres=sum(it.ending == "sphere" for it in trips + days),
        best_trip=max((it.points for it in trips if it.ranked), default=0),
        days_played=len(days),
        best_day=max((it.points for it in days), default=0),
        streak=streak,
        best_streak=best_streak,
        hazard=min(rows.hazard_opened(user_id), len(ui.records.library.bundled.station.hazards)),
        retired=gone.get("retired", 0),
        died=gone.get("died", 0) + sum(it.ending == "wiped" for it in days),
    )


def achievements(ui: Context) -> tuple[Mapping[str, Achievement], set[str]]:
    known = ui.records.library.bundled.station.achievements
    return known, ProfileRows(ui.records.store.db).achievements(ui.records.user_id) & known.keys()


def stories(ui: Context) -> list[Story]:
    found = {(it.scenario, it.epilogue) for it in ProfileRows(ui.records.store.db).results(ui.records.user_id)}
    return [
        Story(it.name, [end.name for name, end in it.epilogues.items() if (key, name) in found], len(it.epilogues))
        for key, it in ui.records.library.bundled.in_reading_order.items()
    ]


def bestiary(ui: Context) -> tuple[dict[str, list[Stat]], int]:
    content, studied = ui.records.library.bundled, set(ProfileRows(ui.records.store.db).studies(ui.records.user_id))
    enemies = {key for pieces in (content.station, *content.scenarios.values()) for key in pieces.enemies}
    keys = sorted(enemies.intersection(enemy for enemy, _ in studied))
    return {key: [stat for stat in STATS if (key, stat) in studied] for key in keys}, len(enemies)


def living_heroes(ui: Context) -> list[LivingHero]:
    tables = ui.records.store.tables.recent_of(ui.records.user_id, TABLES_READ)
    return [hero for table_id, seat in tables for hero in ui.records.heroes_at(table_id, seat)]


def past_heroes(ui: Context, limit: int, offset: int) -> list[PastHero]:
    found = []
    for row in ui.records.store.history.past_heroes(ui.records.user_id, limit, offset):
        (event,) = api.load_events(row.event)
        assert isinstance(event, Retired | Died)
        found.append(PastHero(event, ui.records.store.personas.name(row.table_id, event.who.uid, row.seat)))
    return found
