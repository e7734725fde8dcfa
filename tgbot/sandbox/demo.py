"""The world that the chat page opens on."""

from tgbot.sandbox.chats import Chats

USERS = {101: "Аня", 102: "Борис", 103: "Вика", 104: "Глеб"}
GROUP = -1001000000001


def populate(tg: Chats) -> None:
    for user, name in USERS.items():
        tg.add_user(user, name, language_code="ru")
    tg.add_group(GROUP, "Кают-компания", members=USERS, admins=[101])
