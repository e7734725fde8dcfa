"""Pacing on, against a stand-in that enforces the limits."""

import pytest

from engine import actions as act
from engine import orders as gm
from tests.support.chat_record import live_cards
from tests.support.clock import FakeClock
from tests.support.trouble import assert_up_to_date, calls_to, commit, move, seat_gm, set_out
from tests.support.world import ANYA, BORIS, GLEB, GROUP, USERS, VIKA, ZOYA, button, world
from tests.tgbot.delivery.waits import play_blind, tap_through
from tgbot.delivery.cards import TICK_SECONDS
from tgbot.runtime.tasks import Tasks
from tgbot.telegram.pacer import Pacer
from tgbot.ui import story


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, pacing=True) as made:
        yield made
        assert [call for call in made.tg.refusals if call.status == 429] == []


def next_move(w, chat):
    return move(w, chat) if live_cards(w.tg, chat) else None


@pytest.mark.slow
async def test_many_groups_tapping_flat_out_get_no_429_and_lose_no_line(w):
    chats = [w.tg.add_group(-2000 - n, "Crew", members=USERS).id for n in range(32)]
    parties = chats[:4]  # A lone player fills a chat's share of calls with a third of the taps.
    await set_out(w, parties)
    await set_out(w, chats[4:], users=(ANYA,))
    since, end = len(w.tg.calls), w.clock.now() + 62
    while w.clock.now() < end:
        for tapping in (chats, parties, parties):
            for tap in filter(None, (next_move(w, chat) for chat in tapping)):
                w.tg.tap(*tap)
            await w.settle()
        await w.advance(2)
    assert all(len(calls_to(w, chat, since)) >= 18 for chat in chats)
    # A full card is closed with a spare call, which may take the group's whole minute. No clock may fill another.
    for chat in chats:
        commit(w, ANYA, act.SetPace("untimed"), chat)
    await w.advance(70)
    for chat in chats:
        assert_up_to_date(w, chat)
    w.assert_sound()


async def test_scenes_that_pile_up_are_merged(w):
    await set_out(w)
    table, since = w.table(GROUP), len(w.tg.calls)
    w.tg.fail("429", chat_id=GROUP, retry_after=20)
    play_blind(w)
    await w.settle()
    while len(piled := story.paginate(w.services.contexts.for_card(table), w.feed(table).open_entries)) < 7:
        play_blind(w)
    await w.advance(50)
    assert len([call for call in calls_to(w, GROUP, since) if call.status == 200]) < len(piled)
    assert_up_to_date(w, GROUP)


async def test_a_lagging_card_puts_the_result_in_the_toast(w):
    await set_out(w)
    table = w.table(GROUP)
    assert "\n" not in (await tap_through(w)).text
    while not (table.state.phase == "combat" and len(table.view().waiting_for) > 1 and next_move(w, GROUP)):
        await (tap_through(w) if next_move(w, GROUP) else w.advance(1))
    await w.advance(20)
    w.tg.fail("429", chat_id=GROUP, retry_after=10)
    await w.tap(*move(w, GROUP))
    await w.advance(TICK_SECONDS)
    tap = await tap_through(w)
    assert "обновится" in (await w.tap(tap.user_id, tap.message, tap.data)).text
    await w.advance(30)
    confirmation, result, *_ = tap.text.splitlines()
    assert confirmation.startswith("✔") and result.rstrip("…") in w.story(GROUP)


async def test_the_turn_clock_counts_from_when_the_card_arrives(w):
    await set_out(w)
    w.tg.fail("429", chat_id=GROUP, retry_after=100)
    await tap_through(w)
    serial = w.table(GROUP).state.serial
    await w.advance(120)
    await w.advance(calls_to(w, GROUP, 0)[-1].time + 59 - w.clock.now())
    assert w.table(GROUP).state.serial == serial
    await w.advance(2)
    assert w.table(GROUP).state.serial == serial + 1


@pytest.mark.slow
async def test_one_persons_spam_does_not_delay_the_tables_moves(w):
    await set_out(w, users=(ANYA, BORIS, GLEB))
    await seat_gm(w)
    table, commands = w.table(GROUP), ("/play", "/help", "/map", "/hero", "/do spam", "/event", "/rules")
    await w.advance(20)
    for second in range(72):
        spammer = VIKA if second < 36 else GLEB  # A bystander, and then a player.
        w.tg.say(spammer, GROUP, commands[second % len(commands)])
        for card in live_cards(w.tg, GROUP)[-1:]:
            w.tg.tap(spammer, card, button(card, "Меню").data)
        await w.settle()
        if second % 9 == 8:
            await tap_through(w)
            await w.advance(1)
            assert next_move(w, GROUP), f"the card is late after {second} s"
        await w.advance(1)
    assert table.state.expedition


@pytest.mark.slow
async def test_a_players_own_business_shows_in_passing(w):
    await set_out(w)
    table, since = w.table(GROUP), len(w.tg.calls)
    for _ in range(60):
        for pace in ("slow", "untimed"):
            commit(w, ANYA, act.SetPace(pace))
            await w.advance(0.5)
    assert len(calls_to(w, GROUP, since)) > 10
    assert not w.services.cards.is_late(table)


async def test_orders_that_change_nothing_on_the_card_cost_the_group_nothing(w):
    await set_out(w)
    await seat_gm(w)
    w.tg.unblock_bot(ANYA)
    await w.advance(20)
    for _ in range(6):
        commit(w, ZOYA, gm.Whisper(1, w.table(GROUP).state.serial + 1), text="psst")
        await w.advance(1)
    assert w.story(ANYA).count("psst") == 6
    assert w.services.pacer.lag(GROUP) == 0


async def test_everyone_opening_a_panel_at_once_is_no_flood(w):
    await set_out(w, users=USERS[:6])
    card = w.card(GROUP)
    taps = [w.tg.tap(user, card, button(card, "Меню").data) for user in USERS]
    w.tg.tap(*move(w, GROUP))
    await w.settle()
    await w.advance(10)
    assert all(tap.answered and not tap.url for tap in taps)
    assert all(any(message.ephemeral_for for message in w.messages(GROUP, user)) for user in USERS)


def test_the_pacer_forgets_idle_chats():
    clock = FakeClock()
    pacer = Pacer(clock, Tasks(), 25, enabled=True)
    for user in range(1, 30_000):
        assert pacer.allow_extra(user, user)
        clock.move_to(clock.now() + 0.1)
    assert len(pacer._buckets) <= 4096
