"""What can befall a chat."""

import pytest

from engine import orders as gm
from tests.support.chat_record import live_cards
from tests.support.trouble import assert_up_to_date, commit, hero_of, in_flight, move, play, seat_gm
from tests.support.world import ANYA, BORIS, GROUP, USERS, VIKA, ZOYA

pytestmark = pytest.mark.slow

FORUM, BASIC = -1002, -77


def _topics(w):
    w.tg.add_group(FORUM, "Forum", members=USERS, forum=True)
    return w.tg.add_topic(FORUM, "One"), w.tg.add_topic(FORUM, "Two")


async def _fighting_in_a_basic_group(w):
    w.tg.add_group(BASIC, "Basic", members=USERS, supergroup=False)
    await w.party(chat=BASIC)
    while w.table(BASIC).state.phase != "combat":
        await play(w, BASIC, 1)
    return w.table(BASIC)


async def test_a_deleted_card_comes_back(w):
    await w.party()
    for revive in (lambda tap: w.tap(*tap), lambda _: w.say(VIKA, GROUP, "/play"), lambda _: w.advance(61)):
        tap = move(w, GROUP)
        w.tg.delete_message(GROUP, tap[1].id)
        await revive(tap)
        assert_up_to_date(w, GROUP)


async def test_two_topics_hold_a_game_each(w):
    one, two = _topics(w)
    await w.party(chat=FORUM, thread=one)
    await w.party((BORIS, ANYA), FORUM, two)
    for thread in (one, two) * 6:
        await play(w, FORUM, 1, thread)
    user, _, data = move(w, FORUM, one)
    assert "другого стола" in (await w.tap(user, w.card(FORUM, two), data)).text
    assert_up_to_date(w, FORUM, one)
    assert_up_to_date(w, FORUM, two)
    w.assert_sound()


async def test_a_closed_topic_waits_until_it_is_reopened(w):
    one, _ = _topics(w)
    await w.party(chat=FORUM, thread=one)
    before = w.table(FORUM, one).state
    w.tg.close_topic(FORUM, one)
    await w.settle()
    await w.advance(3600)
    w.tg.reopen_topic(FORUM, one)
    await w.settle()
    assert w.table(FORUM, one).state == before
    await play(w, FORUM, 3, one)
    assert_up_to_date(w, FORUM, one)


async def test_the_campaign_of_a_deleted_topic_goes_on_in_another(w):
    one, two = _topics(w)
    await w.party(chat=FORUM, thread=one)
    table = w.table(FORUM, one)
    w.tg.delete_topic(FORUM, one)
    await w.advance(3600)
    assert table.reach == "lost"
    await w.say(ANYA, FORUM, "/play", thread_id=two)
    assert w.table(FORUM, two) is table
    await play(w, FORUM, 3, two)


@pytest.mark.parametrize("how", ["told", "never_told", "mid_call", "mid_repost", "bot_down"])
async def test_a_group_upgraded_in_mid_fight_keeps_its_game(w, how):
    table = await _fighting_in_a_basic_group(w)
    if how.startswith("mid"):
        async with in_flight(w, "editMessageText" if how == "mid_call" else "sendMessage"):
            await (w.tap(*move(w, BASIC)) if how == "mid_call" else w.say(ANYA, BASIC, "/play"))
            new = w.tg.upgrade(BASIC)
            await w.settle()
    elif how == "bot_down":
        await w.stop()
        new = w.tg.upgrade(BASIC)
        await w.start()
    else:
        new = w.tg.upgrade(BASIC)
        if how == "never_told":
            w.tg.updates.keep(lambda update: False)
            await w.advance(61)
        await w.settle()
    assert (w.table(new).id, w.table(BASIC)) == (table.id, None)
    assert [card.id for card in live_cards(w.tg, new)] == [w.feed(w.table(new)).message_id]
    await play(w, new, 5)


async def test_timers_wait_for_a_kicked_bot_to_be_brought_back(w):
    await w.party()
    await seat_gm(w)
    commit(w, ZOYA, gm.StartTimer(hero_of(w, BORIS).uid, 50))
    await w.settle()
    w.tg.kick_bot(GROUP, ZOYA)
    await w.settle()
    await w.advance(3600)
    await w.restart()
    w.tg.add_bot(GROUP, ZOYA)
    await w.settle()
    assert w.table(GROUP).state.totals.deaths == 0
    assert w.last(GROUP) is w.card(GROUP)
    await w.advance(51)
    assert w.table(GROUP).state.totals.deaths == 1
    assert_up_to_date(w, GROUP)


async def test_a_refusal_that_arrives_after_the_bots_return_does_not_shut_the_table(w):
    await w.party()
    async with in_flight(w, "editMessageText"):
        w.tg.tap(*move(w, GROUP))
        w.tg.chats[GROUP].bot_status = "kicked"
        await w.settle()
        w.tg.kick_bot(GROUP, ZOYA)
        w.tg.add_bot(GROUP, ZOYA)
        await w.settle()
    assert_up_to_date(w, GROUP)


async def test_a_solo_game_outlasts_a_block(w):
    await w.solo()
    w.tg.tap(*move(w, ANYA))
    w.tg.block_bot(ANYA)
    await w.settle()
    assert w.table(ANYA).reach == "shut"
    await w.say(ANYA, ANYA, "/start")
    assert_up_to_date(w, ANYA)
    await play(w, ANYA, 3)


async def test_the_game_goes_on_without_those_who_leave_the_chat(w):
    await w.party()
    await seat_gm(w)
    console, leaver = w.last(ZOYA), move(w, GROUP)[0]
    order = console.buttons[0][0].data
    for user in (leaver, ZOYA):
        w.tg.leave(GROUP, user)
    await w.settle()
    state = w.table(GROUP).state
    assert (len(state.seats), state.master.seat) == (2, None)
    assert "Вас нет в группе" in (await w.tap(ZOYA, console, order)).text
    await play(w, GROUP, 5)
    assert_up_to_date(w, GROUP)
