"""This module creates the users and chats that the chat page opens on."""

from contextlib import suppress
from pathlib import Path

from tgbot.sandbox import snapshot
from tgbot.sandbox.chats import Chats

USERS = {101: "Аня", 102: "Борис", 103: "Вика", 104: "Глеб", 105: "Дина", 106: "Егор", 107: "Зоя", 108: "Илья"}
ADMIN = 101
GROUP = -1001000000001
FORUM = -1001000000002
TOPICS = ("Стол 1", "Стол 2")


def populate(tg: Chats) -> None:
    """Adds the usual users and chats that are missing. The bot gets no updates, as if they were there before it."""
    newcomers = [user for user in USERS if user not in tg.users]
    for user in newcomers:
        tg.add_user(user, USERS[user], language_code="ru")
    if GROUP in tg.chats:
        tg.chats[GROUP].members += newcomers
    else:
        tg.add_group(GROUP, "Кают-компания", members=USERS, admins=[ADMIN])
    if FORUM not in tg.chats:
        forum = tg.add_group(FORUM, "Форум", members=USERS, admins=[ADMIN], forum=True, with_bot=False)
        for name in TOPICS:
            topic = tg.add_topic(FORUM, name)
            forum.topics[topic].read = dict.fromkeys(USERS, topic)
        forum.bot_status = "member"


def load(tg: Chats, saved: Path) -> None:
    """Restores the saved chats, if they can be read, and adds whichever of the usual ones are missing."""
    with suppress(OSError, ValueError):
        snapshot.restore(tg, saved.read_bytes())
    populate(tg)
