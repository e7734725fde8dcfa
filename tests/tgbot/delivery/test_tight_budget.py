"""What a move costs, and what goes first, when calls are scarce."""

import asyncio

import pytest

import scenarios
from engine import events as ev
from engine.content import Content
from tests.support.chat_record import check_lines, live_cards
from tests.support.clock import FakeClock
from tests.support.trouble import assert_up_to_date, calls_to, set_out
from tests.support.world import ANYA, BORIS, GROUP, USERS, VIKA, world
from tests.tgbot.delivery.waits import tap_through
from tests.tgbot.gm.crew import station
from tgbot.runtime.tasks import Tasks
from tgbot.tables.moves import read_move
from tgbot.telegram.pacer import GROUP as GROUP_RATE
from tgbot.telegram.pacer import Pacer, Priority


async def play(w, chats, moves, every):
    """Returns the calls that they took, and the scenes that they opened."""
    since, serials = len(w.tg.calls), {chat: w.table(chat).state.serial for chat in chats}
    for _ in range(moves):
        for chat in chats:
            while w.feed(w.table(chat)).behind:
                await w.advance(0.5)
            await tap_through(w, chat)
            await w.advance(every / len(chats))
    rows = [row for chat in chats for row in w.services.store.history.since(w.table(chat).id, serials[chat] + 1)]
    scenes = sum(isinstance(event, ev.SceneOpened) for row in rows for event in read_move(row).events)
    await w.advance(30)
    for chat in chats:
        assert_up_to_date(w, chat)
    w.assert_sound()
    return [call for chat in chats for call in calls_to(w, chat, since)], scenes


def sends(calls):
    return sum(call.method == "sendMessage" for call in calls)


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.slow
async def test_a_fast_table_pays_for_few_of_its_scenes_and_a_slow_one_gets_a_message_for_each(tmp_path, classic):
    async with world(tmp_path, pacing=True, classic=classic, content=station()) as w:
        await set_out(w)
        await play(w, [GROUP], 4, every=0)
        calls, scenes = await play(w, [GROUP], 30, every=GROUP_RATE.interval / 2)
        assert scenes >= 6 and sends(calls) <= scenes / 2
        calls, scenes = await play(w, [GROUP], 15, every=20)
        assert sends(calls) >= scenes >= 2


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.slow
async def test_a_full_card_costs_its_move_one_call_and_is_closed_later(tmp_path, restart):
    async with world(tmp_path, pacing=True) as w:
        await set_out(w)
        while len(live_cards(w.tg, GROUP)) == 1:
            since = len(w.tg.calls)
            await tap_through(w)
            while w.feed(w.table(GROUP)).behind:
                await w.advance(0.5)
        full, card = live_cards(w.tg, GROUP)
        assert [call.method for call in calls_to(w, GROUP, since)] == ["sendMessage"]
        assert len(full.text) > 3000 and card is w.last(GROUP)
        assert (await w.tap(ANYA, full, full.buttons[0][0].data)).text
        if restart:
            await w.restart()
        await w.advance(15)
        assert not full.buttons
        assert check_lines(w.services, w.tg, w.table(GROUP)) == 0


@pytest.mark.slow
async def test_a_busy_bot_saves_calls_at_tables_that_are_slow_themselves(tmp_path):
    async with world(tmp_path, pacing=True, settings={"silence_rate": 1}) as w:
        chats = [w.tg.add_group(-2000 - n, "Crew", members=USERS).id for n in range(8)]
        await set_out(w, chats, (ANYA, BORIS))
        calls, scenes = await play(w, chats, 8, every=10)
        assert scenes >= 12 and sends(calls) <= scenes / 2
        times = sorted(call.time for call in calls)
        assert all(later - earlier >= 7.9 for earlier, later in zip(times, times[10:], strict=False))


async def test_a_scene_that_shares_the_card_shows_what_led_to_it_and_folds_the_rest(tmp_path):
    content = scenarios.bundled()
    full_length = Content(station=content.station, scenarios={"roll_call": content.scenarios["roll_call"]})
    async with world(tmp_path, pacing=True, content=full_length) as w:
        await set_out(w, users=(ANYA, VIKA))
        for _ in range(100):
            card, depth = w.card(GROUP), w.table(GROUP).state.expedition.depth
            has_room = f"Отсек {depth} ·" in card.text
            await tap_through(w)
            while w.feed(w.table(GROUP)).behind:
                await w.advance(0.5)
            if has_room and card is w.card(GROUP) and depth < w.table(GROUP).state.expedition.depth:
                break
        folded, _, unfolded = card.html.partition("</blockquote>")
        assert folded.startswith("<blockquote expandable>") and f"Отсек {depth} ·" in folded
        assert 0 < unfolded.find("<b>") <= unfolded.find(f"Отсек {depth + 1} ·")


async def test_a_picture_waits_for_every_move_and_keeps_none_waiting():
    clock, order = FakeClock(), []
    pacer, never = Pacer(clock, Tasks(), 1, enabled=True), asyncio.Event()

    async def call(chat, priority):
        async with pacer.turn(chat, lambda: priority):
            order.append(chat)
            if priority is Priority.SPARE:
                await never.wait()

    async def pass_seconds(seconds):
        for _ in range(10 * seconds):
            await asyncio.sleep(0)
            clock.move_to(clock.now() + 0.1)

    await call(-1, Priority.MOVE)
    picture = asyncio.create_task(call(-2, Priority.SPARE))
    moves = [asyncio.create_task(call(chat, Priority.MOVE)) for chat in range(-3, -9, -1)]
    await pass_seconds(10)
    moves.append(asyncio.create_task(call(-2, Priority.MOVE)))
    await pass_seconds(1)
    assert order == [-1, -3, -4, -5, -6, -7, -8, -2, -2]
    picture.cancel()
