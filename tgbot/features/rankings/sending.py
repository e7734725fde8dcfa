"""A chat that has asked for it gets a post of yesterday's results each morning."""

from contextlib import suppress
from functools import partial

from aiogram.exceptions import TelegramBadRequest, TelegramMigrateToChat

from tgbot.features.rankings import screens
from tgbot.features.rankings.rows import RankingRows
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram.calling import API_ERRORS, PLACE_IS_GONE, error_mentions
from tgbot.telegram.pacer import Priority

DIGEST_HOUR = 9
"""By this hour yesterday's last attempts have ended, and people are awake."""


def post_digests(services: Services) -> None:
    """Queues the posts that are due. It checks the hour, because it also runs at every start."""
    now = services.calendar.now()
    if now.hour >= DIGEST_HOUR:
        day = now.toordinal() - 1
        for table_id, chat_id in RankingRows(services.store.db).digests_due(day):
            services.tasks.latest(("digest", chat_id), partial(_post_digest, services, table_id, chat_id, day))


async def _post_digest(services: Services, home_id: int, chat_id: int, day: int) -> None:
    """Each chat's post waits by itself, and is tried until it arrives or its day is no longer yesterday."""
    rows, closed = RankingRows(services.store.db), set[int]()

    async def post() -> bool:
        """Returns False if the place takes no messages, and so another must be tried."""
        table = _place_for_digest(services, home_id, closed)
        is_due = services.calendar.today() == day + 1 and rows.is_digest_due(home_id, day)
        if not (table and is_due and (screen := screens.digest(services.contexts.for_card(table), day))):
            return True
        try:
            await services.announce(table, screen, silent=True)
        except TelegramMigrateToChat as upgrade:
            services.registry.move(table, upgrade.migrate_to_chat_id, table.thread_id)
            return False
        except TelegramBadRequest as error:
            closed.add(table.id)
            return not error_mentions(error, *PLACE_IS_GONE, "TOPIC_CLOSED")
        rows.mark_digest_sent(home_id, day, home_id if table.erased else table.id)
        return True

    with suppress(*API_ERRORS):
        while not await services.telegram.call_with_retries(post, chat_id, tries=None, priority=Priority.DIGEST):
            pass


def _place_for_digest(services: Services, home_id: int, closed: set[int]) -> Table | None:
    """If its topic is deleted or closed, the post moves to another table of the chat, where people play if any."""
    homes = services.registry.get_many([home_id])
    tables = services.registry.in_chat(homes[0].chat_id) if homes else []
    reachable = [table for table in tables if table.reach == "open" and table.id not in closed]
    return max(reachable, key=lambda it: (it.id == home_id, it.is_played, it.acted_at), default=None)
