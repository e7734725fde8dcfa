"""A barred person and a muted one try everything, in a seeded order."""

import random
from contextlib import suppress

import pytest

from tests.support.effort import scaled
from tests.support.world import ANYA, BORIS, VIKA, world
from tests.tgbot.gm.crew import GM, station
from tests.tgbot.moderation.public import ADMIN, PLACES, public_place
from tgbot.delivery import callbacks
from tgbot.handlers.commands import _COMMANDS, PLAIN_WORDS
from tgbot.ui import operations, routes
from tgbot.ui.packing import concrete_kinds
from tgbot.ui.registry import PROMPTS

pytestmark = pytest.mark.slow

MARK = "ВЫКРИК"
OWN_BUSINESS = ("forget",)
"""Deleting one's data gives up one's seats, and nothing may forbid it."""


def every(base):
    """One packed value of each kind."""
    for kind in concrete_kinds(base):
        tag = kind.__struct_config__.tag
        forms = ("-".join([tag, *[argument] * count]) for count in range(4) for argument in ("1", "en"))
        parse = routes.parse if base is routes.Route else operations.parse
        if packed := next((it for it in forms if parse(it)), None):
            yield packed


async def gather_buttons(w, t, user):
    """Opens the person's panels and prompts while they still may, and returns each message with its buttons."""
    found = {}

    def note():
        for message in (*w.messages(t.chat, user), *w.messages(user)):
            found.update({it.data: message for row in message.buttons for it in row if it.data})

    await t.say(user, "/top")
    for path in (("Герой",), ("Меню",), ("Меню", "Настройки"), ("Меню", "Настройки", "Порядок")):
        await w.open(user, t.card, *path)
        note()
    for packed in every(routes.Route):
        if type(routes.parse(packed)) in PROMPTS or packed.startswith(("gm", "dice")):
            await w.say(user, user, f"/start t{t.table.id}-{packed}")
            note()
    return found


def everything_to_try(w, t, user, buttons, own_post):
    table, prompts = t.table.id, list(w.messages(user))
    for name in sorted({name for name, _ in _COMMANDS} - {PLAIN_WORDS} | {"help"}):
        for chat, thread in ((t.chat, t.thread), (user, None)):
            yield lambda n=name, c=chat, th=thread: w.tg.say(
                user, c, f"/{n} {'5 ' * (n == 'roll')}{MARK}", thread_id=th
            )
    for data, message in buttons.items():
        yield lambda d=data, m=message: w.tg.tap(user, m, d)
    for packed in every(routes.Route):
        yield lambda p=packed: (w.tg.say(user, user, f"/start t{table}-{p}"), w.tg.say(user, user, MARK))
        yield lambda p=packed: w.tg.tap(user, t.card, callbacks.OpenPanel(table_id=table, target=p).pack())
    for packed in (it for it in every(operations.Operation) if it not in OWN_BUSINESS):
        for kind, table_id in ((callbacks.PanelOperation, table), (callbacks.CardOperation, 0)):
            data = kind(table_id=table_id, target=packed).pack()
            yield lambda d=data: w.tg.tap(user, t.card, d)
    for message in prompts:
        yield lambda m=message: w.tg.say(user, user, MARK, reply_to=m.id)
    yield lambda: w.tg.say(user, user, f"/start t{table}-map")
    yield lambda: w.tg.say(user, t.chat, f"ломаю дверь {MARK}", reply_to=t.card.id)
    yield lambda: w.tg.edit(own_post, f"/say {MARK}")


@pytest.mark.parametrize("seed", range(scaled(1)))
@pytest.mark.parametrize(
    ("place", "barred", "muted"), [*zip(PLACES, (BORIS, GM, ANYA), (GM, ANYA, BORIS), strict=True)]
)
async def test_nothing_of_theirs_reaches_the_group_and_no_table_changes(tmp_path, place, barred, muted, seed):
    async with world(tmp_path, content=station()) as w:
        t = await public_place(w, place).gather()
        await w.open(ANYA, t.card, "Меню", "Настройки", "Без часов")
        attempts, posts = [], {user: await t.say(user, "/say пока всё тихо") for user in (barred, muted)}
        for user in (barred, muted):
            attempts += everything_to_try(w, t, user, await gather_buttons(w, t, user), posts[user])
        await t.reply(ADMIN, posts[barred], "/kick")
        w.tg.chats[t.chat].muted.append(muted)
        await w.advance(61)

        def everything_stored():
            db = w.services.store.db
            rows = [f"SELECT * FROM {name} WHERE table_id = {t.table.id}" for name in ("texts", "personas", "calls")]
            rows += ["SELECT * FROM bars", "SELECT * FROM chat_rules", "SELECT * FROM digests", "SELECT * FROM links"]
            rows.append("SELECT id, state, language, reach FROM tables WHERE chat_id < 0")
            return [db.execute(sql).fetchall() for sql in rows]

        before, since = everything_stored(), len(w.tg.calls)
        random.Random(seed).shuffle(attempts)
        for attempt in attempts:
            with suppress(ValueError):  # Telegram itself stops a muted person from writing in the group.
                attempt()
            await w.settle()
            w.clock.move_to(w.clock.now() + 1)
        to_the_group = [it for it in w.tg.calls[since:] if it.params.get("chat_id") == t.chat]
        assert len(attempts) > 600 and {it.method for it in to_the_group} == {"getChatMember"}
        assert everything_stored() == before
        await t.pick(VIKA, "Осмотреть")
        w.assert_sound()
