"""No one person, and no one chat, holds up a table's card. Pacing is on, and the stand-in enforces the limits."""

import re

import pytest
from aiogram.methods import SendMessage

from engine import orders as gm
from tests.support.chat_record import live_cards
from tests.support.trouble import assert_up_to_date, calls_to, commit, hero_of, move, seat_gm, set_out, set_pace
from tests.support.world import ANYA, BORIS, GROUP, USERS, VIKA, ZOYA, world
from tests.tgbot.community.habits import DAY, STATION, TO_MIDNIGHT
from tests.tgbot.delivery.waits import play_blind, tap_through
from tgbot.features.profile.rows import ProfileRows, Result
from tgbot.features.rankings.logic import Rankings
from tgbot.telegram import replies
from tgbot.ui import routes

pytestmark = pytest.mark.slow

LONG = "Долгая речь номер {}. " * 170


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, pacing=True, content=STATION) as made:
        yield made
        assert [call for call in made.tg.refusals if call.status == 429] == []


def crowd(w, count):
    users = [w.tg.add_user(1000 + n, f"Гость {n}").id for n in range(count)]
    w.tg.chats[GROUP].members += users
    return users


async def test_two_hundred_equal_questions_get_few_answers_and_a_player_s_goes_between_them(w):
    await set_out(w)
    await set_pace(w, "untimed")
    await w.advance(20)
    since = len(w.tg.calls)
    for number, user in enumerate(crowd(w, 200)):
        w.tg.say(user, GROUP, "/top")
        if number % 20 == 19:
            await w.advance(1)
    asked = await w.say(ANYA, GROUP, "/hero")
    await w.advance(4)
    assert [it for it in w.messages(GROUP) if it.reply_to == asked.id]
    await w.advance(120)
    assert 1 <= sum("Рейтинг" in call.params["text"] for call in calls_to(w, GROUP, since)) <= 4


async def test_a_chat_keeps_few_replies_waiting_and_drops_them_when_they_are_stale(w):
    await set_out(w)
    await set_pace(w, "untimed")
    await w.advance(20)
    since = len(w.tg.calls)
    for number in range(30):
        w.services.replies.send(GROUP, number, lambda n=number: SendMessage(chat_id=GROUP, text=f"ответ {n}"))
    await w.advance(120)
    sent = [call.params["text"] for call in calls_to(w, GROUP, since)]
    assert sent == [f"ответ {n}" for n in range(30 - replies.MOST_WAITING, 30)]

    since = len(w.tg.calls)
    w.services.pacer.block(GROUP, replies.STALE_SECONDS + 1)
    await w.say(ANYA, GROUP, "/hero")
    await w.advance(120)
    assert calls_to(w, GROUP, since) == []


async def test_a_reply_that_is_asked_for_again_outlasts_the_first_askers_time(w):
    await set_out(w)
    await set_pace(w, "untimed")
    await w.advance(20)
    since = len(w.tg.calls)
    w.services.pacer.block(GROUP, replies.STALE_SECONDS + 10)
    await w.say(ANYA, GROUP, "/hero")
    await w.advance(replies.STALE_SECONDS - 5)
    await w.say(BORIS, GROUP, "/hero")
    await w.advance(120)
    assert len(calls_to(w, GROUP, since)) == 1


async def flood_with_posts(w, seconds):
    """Вика sends a long post every second. This yields after each."""
    await w.say(VIKA, VIKA, f"/start t{w.table(GROUP).id}-{routes.Speak().pack()}")
    for second in range(seconds):
        await w.say(VIKA, VIKA, LONG.replace("{}", str(second)))
        await w.advance(1)
        yield second


async def test_long_posts_from_a_private_chat_keep_to_their_author_s_share_and_the_card_stays_last(w):
    """The pace is live, since by post the card stays where it is."""
    await set_out(w)
    await w.advance(20)
    waits, card_is_last = [], []
    async for second in flood_with_posts(w, 90):
        assert live_cards(w.tg, GROUP)
        card_is_last.append(w.last(GROUP) in live_cards(w.tg, GROUP))
        if second % 10 == 9:
            began = w.clock.now()
            table = w.table(GROUP)
            play_blind(w)
            while w.feed(table).behind:
                await w.advance(0.25)
            waits.append(w.clock.now() - began)
    assert max(waits) <= 2 and sum(card_is_last) >= 0.9 * len(card_is_last)
    assert "Это не отправлено" in w.story(VIKA)
    await w.advance(180)
    assert 5 <= w.story(GROUP).count("(Вика): Долгая речь") <= 15
    assert_up_to_date(w, GROUP)


@pytest.mark.parametrize("silent", [False, True])
async def test_a_banned_author_s_waiting_posts_are_never_sent(w, silent):
    await set_out(w)
    async for _ in flood_with_posts(w, 5):
        pass
    assert w.feed(w.table(GROUP)).posts
    w.tg.remove(GROUP, VIKA, by=ZOYA, silent=silent)
    before = w.story(GROUP).count("Долгая речь")
    await w.advance(120)
    assert w.story(GROUP).count("Долгая речь") == before and not w.feed(w.table(GROUP)).posts


async def test_a_table_that_never_pauses_still_gets_its_posts_and_keeps_at_most_one_old_card(tmp_path):
    async with world(tmp_path, pacing=True) as w:
        await set_out(w)
        await seat_gm(w)
        commit(w, ZOYA, gm.Narrate(w.table(GROUP).state.serial + 1), text=LONG)
        old_cards = []
        for _ in range(150):
            if not w.feed(w.table(GROUP)).behind and move(w, GROUP):
                await tap_through(w)
            await w.advance(1)
            old_cards.append(len(live_cards(w.tg, GROUP)) - 1)
        assert max(old_cards) == 1 and sum(old_cards) < len(old_cards) / 2
        assert w.story(GROUP).count("Долгая речь") == 170


def ask_for_digests(w, count):
    """Each of these chats has a result for today."""
    services, chats = w.services, [w.tg.add_group(-3000 - n, "Crew", members=USERS).id for n in range(count)]
    for chat in chats:
        table = services.registry.open(chat, 0, "Crew")
        facts = services.calendar.today(), "trip", "returned", "first", None, 0, 7, True
        ProfileRows(services.store.db).add_result(Result(ANYA, table.id, 1, chat, *facts))
        Rankings(services).count_in(chat, ANYA, "Аня")
        Rankings(services).set_digest(chat, table.id, on=True)
    return chats


def digests_in(w, chats):
    return [sum(it.text.startswith("Итоги") for it in w.messages(chat)) for chat in chats]


async def test_one_chat_s_trouble_an_outage_and_a_restart_lose_no_daily_post(w):
    blocked, *others = ask_for_digests(w, 30)
    await w.advance(TO_MIDNIGHT + 9 * 3600 - 1)
    w.tg.fail("502", "sendMessage", times=10**6)
    await w.advance(120)
    w.tg.heal()
    w.tg.fail("502", "sendMessage", blocked, times=10**6)
    await w.advance(35)
    assert digests_in(w, [blocked, *others]) == [0] + [1] * 29
    await w.restart()
    w.tg.heal()
    await w.advance(DAY / 2)
    assert digests_in(w, [blocked, *others]) == [1] * 30


async def test_a_group_s_card_goes_before_daily_posts_and_new_solo_games(w):
    await set_out(w, users=(ANYA, BORIS))
    await set_pace(w, "untimed")
    chats = ask_for_digests(w, 100)
    await w.advance(TO_MIDNIGHT + 9 * 3600 - 0.1)
    newcomers = crowd(w, 100)
    for user in newcomers:
        w.tg.say(user, user, "/daily")
    await w.advance(0.2)
    began = w.clock.now()
    await tap_through(w)
    while w.feed(w.table(GROUP)).behind:
        await w.advance(0.02)
    assert w.clock.now() - began < 0.2 and sum(digests_in(w, chats)) < 10
    await w.advance(10)
    assert digests_in(w, chats) == [1] * 100 and all(w.messages(user) for user in newcomers)


async def test_no_message_calls_more_people_than_it_can_notify(w):
    await set_out(w, users=USERS[:6])
    await seat_gm(w)
    await set_pace(w, "untimed")
    commit(w, ZOYA, gm.StartTimer(hero_of(w, ANYA).uid, 90))
    await w.advance(20)
    since = len(w.tg.calls)
    await w.advance(60)
    sent = [call.params["text"] for call in calls_to(w, GROUP, since) if call.method == "sendMessage"]
    notified = {int(user) for html in sent for user in re.findall(r"user\?id=(\d+)", html)[:4]}
    assert notified == set(USERS[:6])
