"""A move adds what it has earned to its people's profiles, and a host brings the hazard levels that they opened."""

import sqlite3
from contextlib import suppress
from functools import partial

from engine import actions as act
from engine import api
from engine import events as ev
from tgbot.features.profile.rows import ProfileRows, Result, ResultKind
from tgbot.features.rankings.public import Rankings
from tgbot.services import Services
from tgbot.tables.committer import Step
from tgbot.tables.table import Table


def on_move(services: Services, step: Step) -> None:
    if step.table.is_rehearsal:
        return
    rows, table, move = ProfileRows(services.store.db), step.table, step.move
    move.events.extend(_new_achievements(rows, step))
    for event in move.events:
        if isinstance(event, ev.Achieved):
            for user_id in filter(None, map(table.user_at, event.seats)):
                rows.add_achievement(user_id, event.achievement, table.id, move.seq)
        elif isinstance(event, ev.Learned) and move.scenario not in step.content.uploaded:
            for user_id in filter(None, map(table.user_at, step.after.seats)):
                rows.add_studies(user_id, event.enemy, step.after.known[event.enemy])
        elif isinstance(event, ev.ExpeditionEnded):
            _recount(services, table, _add_results(rows, step, event, services.calendar.today()))
        elif isinstance(event, ev.Undone):
            _recount(services, table, rows.take_back(table.id, event.action))
    if step.after.host != step.before.host:
        step.afterwards.append(partial(_try_to_open_hazards, services, table))


def _new_achievements(rows: ProfileRows, step: Step) -> list[ev.Achieved]:
    found, content, trip = [], step.content, step.after.expedition
    told: ev.WhenTold = "never" if step.after.master.seat else "in_summary" if trip and trip.fight else "now"
    earned = api.deeds.earned(content.station.achievements, content, step.before, step.after, step.move.events)
    for key, seats in earned.items():
        if new := [it for it in seats if (user := step.table.user_at(it)) and not rows.has_achievement(user, key)]:
            found.append(ev.Achieved(key, tuple(new), told))
    return found


def _add_results(rows: ProfileRows, step: Step, ended: ev.ExpeditionEnded, today: int) -> list[int]:
    """Returns the users who have a new result. An attempt at the day's station belongs to the day on which it began."""
    table, daily = step.table, step.after.daily
    kind: ResultKind = "trip" if daily is None else "daily" if daily.scored else "practice"
    day, ranked = daily.day if daily else today, kind != "practice" and not ended.unranked
    # An upload may have a bundled scenario's id, and none of its endings.
    epilogue = None if ended.scenario in step.content.uploaded else ended.epilogue
    points = {user_id: earned for seat, earned in ended.points.items() if (user_id := table.user_at(seat))}
    for user_id, earned in points.items():
        facts = ended.ending, ended.scenario, epilogue, ended.hazard, earned, ranked
        rows.add_result(Result(user_id, table.id, step.move.seq, table.chat_id, day, kind, *facts))
        for played in sorted({day, today}):
            rows.extend_streak(user_id, played)
    return list(points)


def _recount(services: Services, table: Table, user_ids: list[int]) -> None:
    for user_id in user_ids:
        if member := table.member(user_id):
            Rankings(services).count_in(table.chat_id, user_id, member.name)


def open_hazards(services: Services, table: Table) -> None:
    """Opens at this table the levels that its host has opened at others."""
    state, user_id = table.state, table.user_at(table.state.host)
    if state.host and user_id and not (state.expedition or state.daily):
        opened = min(ProfileRows(services.store.db).hazard_opened(user_id), len(table.content.station.hazards))
        if opened > state.players[state.host].opened:
            services.committer.bring_in([(table, act.OpenHazards(state.host, opened))])


def _try_to_open_hazards(services: Services, table: Table) -> None:
    with suppress(sqlite3.Error):  # The move stands, and the next tap tries again.
        open_hazards(services, table)


def erase_user(services: Services, user_id: int) -> None:
    ProfileRows(services.store.db).erase(user_id)
