"""Each day's station is fixed here, and each person gets one scored attempt at it (R1).

An attempt is a table of its own in the person's private chat, and the next attempt replaces it.
"""

import sqlite3
from contextlib import suppress
from hashlib import blake2b

from engine import actions as act
from engine import events as ev
from locales import languages
from tgbot.features.daily.rows import Day, DayRows
from tgbot.features.profile.public import ProfileRows
from tgbot.services import Services
from tgbot.storage import Store
from tgbot.tables.committer import Step
from tgbot.tables.table import DAILY_THREAD, Table


def _mark(day: Day, user_id: int) -> bytes:
    """Returns the mark of an attempt. It outlives the user's data, but cannot be tied to them without the day's key."""
    return blake2b(f"{user_id}|{day.day}".encode(), key=blake2b(day.key.encode()).digest(), digest_size=16).digest()


def has_attempted(store: Store, day: int, user_id: int) -> bool:
    """Tells whether the scored attempt is used. A result counts too, in case the clock went back to a forgotten day."""
    rows = DayRows(store.db)
    is_marked = (row := rows.get(day)) is not None and rows.has_mark(day, _mark(row, user_id))
    return is_marked or ProfileRows(store.db).daily_result(user_id, day) is not None


def latest_attempt(services: Services, user_id: int) -> Table | None:
    """Returns the table of the user's latest attempt, unless it cannot be loaded."""
    table = services.registry.readable_at(user_id, DAILY_THREAD)
    return table if table and table.view().daily else None


def under_way(services: Services, user_id: int) -> Table | None:
    table = latest_attempt(services, user_id)
    return table if table and table.is_on_station else None


def begin(services: Services, user_id: int, name: str, language: str, update_id: int | None = None) -> None:
    """Begins an attempt at today's station, in place of the user's last attempt."""
    store, day = services.store, _today(services)
    scored = not has_attempted(store, day.day, user_id)
    table, taught = new_attempt(services, user_id, name, language, DAILY_THREAD, day.content)

    def use_up_the_attempt(_: object) -> None:
        if scored:
            DayRows(services.store.db).add_mark(day.day, _mark(day, user_id))

    action = act.BeginDaily(day.day, day.seed, scored, taught)
    services.committer.bring_in([(table, action)], use_up_the_attempt, update_id)


def new_attempt(
    services: Services, user_id: int, name: str, language: str, thread_id: int, content_key: str
) -> tuple[Table, tuple[str, ...]]:
    """Returns an empty table in place of the user's last one there, and the tips that they have had."""
    taught = {tip for table in services.registry.in_chat(user_id) for tip in table.state.taught}
    if old := services.store.tables.at(user_id, thread_id):
        services.registry.delete(old)
    table = services.registry.open(user_id, thread_id, "", content_key)
    services.registry.enrol(table, user_id, name)
    services.registry.set_language(table, language)
    return table, tuple(sorted(taught))


def resume(services: Services, attempt: Table) -> None:
    """Brings an attempt's card down, in the language that its chat now speaks."""
    if (language := services.store.tables.language_at(attempt.chat_id, 0)) and language != attempt.language:
        services.registry.set_language(attempt, language)
    services.registry.set_reach(attempt, "open")
    services.cards.repost(attempt)


def set_own_language(services: Services, table: Table, language: str) -> None:
    """Sets a private table's language. Someone who has come only for an attempt is not sent its card."""
    has_card, chat_id = services.feeds.of(table).message_id is not None, table.chat_id
    services.registry.set_language(table, language, owes_card=has_card)
    services.set_menu(chat_id, language)
    if has_card:
        services.cards.refresh(table)


def welcome(services: Services, user_id: int, language: str | None) -> Table:
    """Returns the solo table of someone who has followed a link. A newcomer's speaks the link's language."""
    is_newcomer = services.store.tables.at(user_id, 0) is None
    campaign = services.registry.open(user_id, 0, "")
    if is_newcomer and language and language in languages():
        set_own_language(services, campaign, language)
    services.registry.set_reach(campaign, "open")
    return campaign


def _today(services: Services) -> Day:
    """The day's first attempt fixes its content, whatever is installed later."""
    today = services.calendar.today()
    if (day := DayRows(services.store.db).get(today)) is None:
        day = Day(today, services.seeds(), services.seeds(), services.library.base_key)
        with services.store.atomic():
            DayRows(services.store.db).add(day)
    return day


def forget_past_days(services: Services) -> None:
    with suppress(sqlite3.Error), services.store.atomic():  # The next hour tries again.
        services.store.needs_scrub |= DayRows(services.store.db).forget_before(services.calendar.today())


def count_score(services: Services, step: Step) -> None:
    if (daily := step.after.daily) and daily.scored:
        for event in step.move.events:
            for points in event.points.values() if isinstance(event, ev.ExpeditionEnded) else ():
                DayRows(services.store.db).count_score(daily.day, points, 1)


def erase_user(services: Services, user_id: int) -> None:
    """Takes the user's scores out of each day's count. The mark of today's attempt stays, and names nobody."""
    for result in ProfileRows(services.store.db).results(user_id):
        if result.kind == "daily":
            DayRows(services.store.db).count_score(result.day, result.points, -1)
