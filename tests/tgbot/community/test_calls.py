"""The waiting list and /next: each call is asked for, comes once, and ends with one tap."""

import pytest

from tests.support.world import ANYA, BORIS, GROUP, USERS, VIKA, ZOYA, labels
from tests.tgbot.community.habits import FORUM, forum, go_home, press

YANA = 108


def calls(w, chat=GROUP):
    return [it for it in w.messages(chat) if "вы просили позвать" in it.text or "подошла ваша очередь" in it.text]


async def test_next_calls_those_who_asked_once_when_an_expedition_gathers(w):
    await w.party((ANYA,))
    for user in (BORIS, VIKA, ZOYA, ANYA):
        await w.say(user, GROUP, "/next")
    assert "звать не буду" in (await w.press(ZOYA, w.last(GROUP), "Не звать")).text
    await go_home(w, GROUP, [ANYA])
    await w.restart()
    assert calls(w) == []
    await press(w, GROUP, [ANYA], "На станцию")
    (call,) = calls(w)
    assert call.text.startswith("Борис, Вика, вы просили") and f"tg://user?id={VIKA}" in call.html
    await w.press(VIKA, call, "Сесть за стол")
    await w.press(ANYA, w.card(GROUP), "Пустить")
    assert len(w.table(GROUP).state.seats) == 2
    await w.say(VIKA, GROUP, "/leave")
    await w.say(ANYA, GROUP, "/play")
    await go_home(w, GROUP, [ANYA])
    await press(w, GROUP, [ANYA], "На станцию")
    assert len(calls(w)) == 1


async def test_someone_who_sits_down_in_the_hub_is_a_gathering_and_a_call_outlives_a_stop(w):
    await w.say(BORIS, GROUP, "/next")
    w.tg.fail("502", method="sendMessage", times=50)
    await w.say(ANYA, GROUP, "/join")
    await w.stop()
    w.tg.heal()
    await w.start()
    assert [it.text for it in calls(w)] == ["Борис, вы просили позвать: собирается экспедиция."]


@pytest.fixture
async def full(w):
    w.tg.add_user(YANA, "Яна")
    w.tg.join(GROUP, YANA)
    await w.party(USERS[:6], depart=False)
    assert "/next" in (await w.press(ZOYA, w.card(GROUP), "Сесть за стол")).text
    assert "под номером 1" in (await w.press(ZOYA, w.card(GROUP), "В очередь")).text
    await w.say(YANA, GROUP, "/next")
    assert "под номером 2" in w.last(GROUP).text and "В очереди за стол: 2" in w.card(GROUP).text
    await w.say(BORIS, GROUP, "/leave")
    return w


async def test_a_free_seat_is_kept_for_the_first_in_line(full):
    (call,) = calls(full)
    assert call.text == "Зоя, подошла ваша очередь. Место за столом ждёт вас 5 мин."
    for user in (YANA, BORIS):
        assert "держат для того" in (await full.press(user, call, "Сесть")).text
    await full.press(ZOYA, call, "Сесть")
    await full.advance(600)
    assert len(full.table(GROUP).state.seats) == 6 and len(calls(full)) == 1


@pytest.mark.parametrize("passes", ["in silence", "by a tap"])
async def test_it_then_passes_to_the_next_and_at_last_to_anyone(full, passes):
    if passes == "in silence":
        await full.advance(299)
        await full.restart(down_for=3600)
        assert len(calls(full)) == 1
        await full.advance(2)
    else:
        await full.open(ZOYA, full.messages(GROUP)[-2], "Меню", "Не звать")
    assert calls(full)[-1].text.startswith("Яна") and "держат" in (await full.press(ZOYA, calls(full)[0], "Сесть")).text
    await full.advance(301)
    assert not (await full.press(BORIS, calls(full)[0], "Сесть")).text and len(calls(full)) == 2


@pytest.fixture
async def abandoned(w):
    """Six have been silent for half an hour, and Зоя is in line."""
    w.tg.add_user(YANA, "Яна")
    w.tg.join(GROUP, YANA)
    await w.party(USERS[:6], depart=False)
    await w.say(ZOYA, GROUP, "/next")
    await w.advance(29 * 60)
    assert calls(w) == [] and "Все шесть мест" in (await w.press(YANA, w.card(GROUP), "Сесть")).text
    await w.advance(61)
    return w


def is_seated(w, user):
    return w.table(GROUP).member(user).seat in w.table(GROUP).state.seats


async def test_a_seat_at_an_abandoned_table_goes_to_the_first_in_line(abandoned):
    (call,) = calls(abandoned)
    assert call.text.startswith("Зоя") and "держат" in (await abandoned.press(YANA, call, "Сесть")).text
    for user in (ZOYA, YANA):
        await abandoned.press(user, call, "Сесть")
        assert is_seated(abandoned, user)


@pytest.mark.parametrize("seat_of", ["a silent table", "a player on autopilot"])
@pytest.mark.slow
async def test_whoever_loses_a_held_seat_to_its_player_keeps_their_place(abandoned, seat_of):
    w, waiting = abandoned, ZOYA
    if seat_of == "a silent table":
        await w.say(ANYA, GROUP, "/roll 2")
    else:
        waiting = YANA
        await w.say(YANA, GROUP, "/next")
        await w.press(ZOYA, calls(w)[0], "Сесть")
        for user in USERS[:5]:
            card = next(it for it in reversed(w.messages(GROUP)) if "Меню" in labels(it))
            await w.press(user, card, "Меню")
    told = len(calls(w))
    assert "остаётесь в очереди" in (await w.press(waiting, calls(w)[-1], "Сесть")).text
    await w.advance(301)
    await w.say(BORIS, GROUP, "/leave")
    assert len(calls(w)) == told + 1 and f"tg://user?id={waiting}" in calls(w)[-1].html
    await w.press(waiting, calls(w)[-1], "Сесть")
    assert is_seated(w, waiting)


async def test_sitting_down_answers_a_request_and_nobody_at_the_table_is_told_to_catch_up(w):
    await w.party((ANYA, VIKA))
    for user, command in ((BORIS, "/next"), (BORIS, "/join"), (VIKA, "/next"), (ZOYA, "/next")):
        await w.say(user, GROUP, command)
    await w.press(ANYA, w.card(GROUP), "Пустить")
    await go_home(w, GROUP, [ANYA, VIKA, BORIS])
    await w.advance(20)
    await press(w, GROUP, [ANYA], "На станцию")
    assert [it.text for it in calls(w)] == [
        "Вика, вы просили позвать: отряд выходит на станцию, и вы в нём.",
        "Зоя, вы просили позвать: отряд выходит на станцию, ещё можно догнать.",
    ]


async def test_next_in_another_topic_is_for_the_chat_s_game(w):
    game, chatter = await forum(w, ANYA)
    await w.say(BORIS, FORUM, "/next", thread_id=chatter)
    assert "в другой ветке" in w.last(FORUM, thread=chatter).text and w.table(FORUM, chatter) is None
    for user, command in ((VIKA, "/top"), (VIKA, "/next"), (ZOYA, "/next")):
        await w.say(user, FORUM, command, thread_id=chatter)
    assert "звать не буду" in (await w.press(ZOYA, w.last(FORUM, thread=chatter), "Не звать")).text
    await w.press(ANYA, w.card(FORUM, game), "На станцию")
    (call,) = calls(w, FORUM)
    assert call.thread_id == game and call.text.startswith("Борис, Вика, вы просили")
