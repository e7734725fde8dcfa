"""The waiting list and /next: each call is asked for, comes once, and ends with one tap."""

import pytest

from tests.support.world import ANYA, BORIS, GROUP, USERS, VIKA, ZOYA
from tests.tgbot.community.habits import go_home, press

YANA = 108


def calls(w):
    return [message for message in w.messages(GROUP) if message.text.startswith("🔔")]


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
    assert call.text.startswith("🔔 Борис, Вика, вы просили") and f"tg://user?id={VIKA}" in call.html
    await w.press(VIKA, call, "Сесть за стол")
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
    assert [it.text for it in calls(w)] == ["🔔 Борис, вы просили позвать: собирается экспедиция."]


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
    assert call.text == "🔔 Зоя, подошла ваша очередь. Место за столом ждёт вас 5 мин."
    for user in (YANA, BORIS):
        assert "держат для того" in (await full.press(user, call, "Сесть")).text
    await full.press(ZOYA, call, "Сесть")
    await full.advance(3600)
    assert len(full.table(GROUP).state.seats) == 6 and len(calls(full)) == 1


@pytest.mark.parametrize("passes", ["in silence", "by a tap"])
async def test_it_then_passes_to_the_next_and_at_last_to_anyone(full, passes):
    if passes == "in silence":
        await full.advance(299)
        await full.restart(down_for=3600)
        assert len(calls(full)) == 1
        await full.advance(2)
    else:
        await full.open(ZOYA, full.messages(GROUP)[-2], "⋯", "Не звать")
    assert (
        calls(full)[-1].text.startswith("🔔 Яна") and "держат" in (await full.press(ZOYA, calls(full)[0], "Сесть")).text
    )
    await full.advance(301)
    assert not (await full.press(BORIS, calls(full)[0], "Сесть")).text and len(calls(full)) == 2
