"""A public group of each kind, in which Зоя is the admin and Егор the troll."""

from tests.support.world import ANYA, BORIS, EGOR, USERS, ZOYA
from tests.tgbot.gm.crew import Crew

PLACES = ("forum", "plain", "comments")
ADMIN, TROLL, PUBLIC = ZOYA, EGOR, -1002000000002
LIVE = ("mention", "url", "bot_command", "text_link")


class Place(Crew):
    @property
    def table(self):
        (table,) = [it for it in self.w.services.registry.in_chat(self.chat) if abs(it.thread_id) == (self.thread or 0)]
        return table

    @property
    def state(self):
        return self.table.state

    @property
    def last(self):
        return self.w.last(self.chat)

    def seat(self, user):
        return self.table.member(user).seat

    def is_seated(self, user):
        return self.table.has_place_for(user)

    async def set_out(self, users=(ANYA, BORIS, TROLL), *, depart=True):
        await self.w.party(users, self.chat, self.thread, depart=depart)

    async def reply(self, user, message, text, **options):
        return await self.say(user, text, reply_to=message.id, **options)


def public_place(w, kind):
    w.tg.add_group(PUBLIC, "Площадь", USERS, [ADMIN], forum=kind == "forum", supergroup=kind != "plain")
    if kind == "plain":
        return Place(w, PUBLIC)
    return Place(
        w, PUBLIC, w.tg.add_topic(PUBLIC, "Игры") if kind == "forum" else w.tg.add_channel_post(PUBLIC, "Игра")
    )


def live_parts(message):
    """Returns what can be tapped in it, less the bot's own commands and its mentions of players."""
    units = message.text.encode("utf-16-le")
    found = (
        it.get("url") or units[2 * it["offset"] :][: 2 * it["length"]].decode("utf-16-le")
        for it in message.entities
        if it["type"] in LIVE
    )
    return [it for it in found if not it.endswith("@silence_bot")]


def tables_in(w, chat=PUBLIC):
    return w.services.store.tables.in_chat(chat)
