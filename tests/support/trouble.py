"""Ways to catch the bot in the middle of a call, and shortcuts to the states in which that matters."""

import asyncio
import json
from contextlib import asynccontextmanager

from aiogram.exceptions import TelegramNetworkError

from engine import actions as act
from engine.actions import Actor
from tests.support.chat_record import check_lines, check_story, live_cards
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA
from tgbot.delivery import action_codes, markup
from tgbot.delivery.callbacks import CardAction
from tgbot.features.play.screens import card
from tgbot.tables.committer import Typed
from tgbot.ui import story


@asynccontextmanager
async def in_flight(w, method, chat=None):
    """Telegram deals with the next such call at once, but the bot hears of it only when the block ends."""
    gate, caught = asyncio.Lock(), []

    async def delay(make_request, bot, call):
        if caught or call.__api_method__ != method or chat not in (None, getattr(call, "chat_id", None)):
            return await make_request(bot, call)
        caught.append(call)
        try:
            return await make_request(bot, call)
        finally:
            async with gate:
                pass

    middleware = w.services.telegram.bot.session.middleware
    middleware(delay)
    async with gate:
        yield
    assert caught, f"no {method} was made"
    middleware.unregister(delay)
    await w.settle()


def time_out_held_calls(w):
    """A call that the stand-in holds back ends as soon as it is held, as if the bot's patience had run out. A short
    real timeout would also cut off healthy calls whenever the machine stalls."""

    def held():
        return sum(fault.times for fault in w.tg.faults if fault.kind == "timeout")

    async def cut_short(make_request, bot, call):
        chat = getattr(call, "chat_id", None)
        if not any(fault.kind == "timeout" and fault.matches(call.__api_method__, chat) for fault in w.tg.faults):
            return await make_request(bot, call)
        before, request = held(), asyncio.ensure_future(make_request(bot, call))
        await w.until(lambda: held() < before)
        request.cancel()
        raise TelegramNetworkError(call, "Request timeout error")

    w.services.telegram.bot.session.middleware(cut_short)


def commit(w, user, action, chat=GROUP, text=None):
    """An action through the bot's own door, without the taps that lead to it."""
    table = w.table(chat)
    w.services.committer.commit(table, Actor(table.member(user).seat), action, typed=text and Typed(text))


async def seat_gm(w, chat=GROUP):
    await w.say(ZOYA, ZOYA, "/start")
    await w.say(ZOYA, chat, "/gm")
    assert w.table(chat).user_at(w.table(chat).state.master.seat) == ZOYA


async def set_pace(w, pace, chat=GROUP):
    table = w.table(chat)
    commit(w, table.user_at(table.state.host), act.SetPace(pace), chat)
    await w.settle()


async def turn_back_at_once(w, chat):
    table = w.table(chat)
    for seat in table.state.seats:
        if table.state.expedition:
            commit(w, table.user_at(seat), act.Propose("return"), chat)
    await w.settle()
    assert table.state.expedition is None


def hero_of(w, user, chat=GROUP):
    table = w.table(chat)
    return table.state.players[table.member(user).seat].hero


def sent(w, since=0):
    return [call.params for call in w.tg.calls[since:] if call.method == "sendMessage" and call.status == 200]


def assert_up_to_date(w, chat, thread=None, repeats=0):
    """The whole story is in the chat, under one card whose buttons belong to the present."""
    table = w.table(chat, thread or 0)
    assert not w.feed(table).is_owed
    cards = live_cards(w.tg, chat, thread)
    check = check_lines if w.pacing else check_story
    assert check(w.services, w.tg, table) + len(cards) - 1 == repeats, f"{len(cards)} live cards in {chat}"
    assert cards[-1].id == w.feed(table).message_id
    ui = w.services.contexts.for_card(table)
    keys = markup.keyboard(ui, card.draw(ui, story.paginate(ui, w.feed(table).open_entries)[-1], None).rows)
    expected = [button.get("callback_data") for row in json.loads(keys)["inline_keyboard"] for button in row]
    assert [button.data for row in cards[-1].buttons for button in row] == expected


def move(w, chat, thread=None):
    """The first move on the card that somebody may make who has not picked yet, as the arguments of a tap."""
    table, shown = w.table(chat, thread or 0), live_cards(w.tg, chat, thread)[-1]
    views = [table.view(seat) for seat in table.view().waiting_for or table.state.seats]
    for data in (button.data for row in shown.buttons for button in row if (button.data or "").startswith("a:")):
        press = CardAction.unpack(data)
        for view in views:
            action = action_codes.decode(press.action, view, shared=True)
            if action and view.allows(action) and view.stamp(action) == press.stamp:
                return table.user_at(view.seat), shown, data
    return None


async def play(w, chat, moves, thread=None):
    for _ in range(moves):
        before = w.table(chat, thread or 0).state.serial
        await w.tap(*move(w, chat, thread))
        assert w.table(chat, thread or 0).state.serial > before


async def set_out(w, chats=(GROUP,), users=(ANYA, BORIS, VIKA)):
    for user, command in (*((user, "/play") for user in users), (users[0], "/go")):
        for chat in chats:
            w.tg.say(user, chat, command)
    await w.settle()
    await w.advance(30)


def calls_to(w, chat, since):
    spent = ("sendMessage", "editMessageText", "editMessageMedia", "sendPhoto", "sendDocument")
    return [call for call in w.tg.calls[since:] if call.method in spent and call.params["chat_id"] == chat]


def on_disk(w, words):
    return any(
        words.encode() in file.read_bytes() for file in w.db.parent.glob("silence.db*") if file.suffix != ".db-shm"
    )


async def forget(w, user):
    await w.say(user, user, "/settings")
    await w.open(user, w.last(user), "Удалить мои данные", "Да, удалить")
