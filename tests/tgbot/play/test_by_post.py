"""By post, those who owe a move are called once, in the group and, if they have asked for it, in private."""

import pytest

from engine import events as ev
from engine.table.pace import LAST_CALL_SECONDS, REMINDER_SECONDS, TURN_SECONDS
from tests.support.world import ANYA, BORIS, GROUP, VIKA, button, labels
from tests.tgbot.play.friends import PLAYERS, friends, has_struck, mentioned, station

ROOMS, FIGHTS = station(), station(enemy={})
BY_POST = ["Неспешный"]
LAST_CALL = LAST_CALL_SECONDS["slow", "most"]
pytestmark = pytest.mark.slow


def notified(f):
    """Takes the mentions in the messages sent since it was last asked. An edit notifies nobody."""
    sent = [call.params for call in f.w.tg.calls if call.method == "sendMessage" and call.params["chat_id"] == GROUP]
    f.w.tg.calls.clear()
    return [user for params in sent for user in mentioned(params["text"])]


def calls_to(f, user):
    return [message for message in f.w.messages(user) if message.text.startswith("Ваш ход")]


async def ask_for_calls(f, user):
    await f.settings(user, "Звать меня в личку", "Звать сюда")
    assert "Звать в личку: да" in f.w.last(user).text


async def test_a_live_table_mentions_nobody(tmp_path):
    async with friends(tmp_path, ROOMS) as f:
        await f.next_room()
        assert notified(f) == [] and f.awaited == list(PLAYERS)


async def test_a_wait_calls_its_players_once_however_often_the_card_comes_again(tmp_path):
    async with friends(tmp_path, FIGHTS, settings=BY_POST) as f:
        assert notified(f) == [BORIS, VIKA], "Аня has just set out, so she is looking"
        await f.pick("Бить", BORIS)
        for again in (f.w.say(BORIS, GROUP, "/play"), f.w.say(BORIS, GROUP, "/say Ну же"), f.w.restart()):
            await again
        card = f.card
        await f.w.say(BORIS, GROUP, "/play")
        assert f.card is not card and f.awaited == [ANYA, VIKA]
        assert notified(f) == []

        await f.w.advance(TURN_SECONDS["slow"] - REMINDER_SECONDS)
        assert notified(f) == [ANYA, VIKA] and "Напоминание" in f.card.text


async def test_a_player_with_a_standing_order_is_not_called(tmp_path):
    async with friends(tmp_path, FIGHTS, settings=BY_POST) as f:
        notified(f)
        await f.pick("Бить до конца", BORIS)
        await f.pick("Бить: ", ANYA, VIKA)
        assert (notified(f), f.awaited) == ([ANYA], [ANYA, VIKA])
        await f.pick("Бить: ")
        assert [it.who.seat for it in f.events(ev.Attacked)].count(f.seat(BORIS)) == 2


async def test_a_wait_closes_soon_after_most_have_picked_and_the_last_is_not_blamed(tmp_path):
    async with friends(tmp_path, FIGHTS, settings=BY_POST) as f:
        await f.pick("Бить: ", ANYA)
        assert "Ждём: Борис, Вика · срок" in f.card.text
        await f.pick("Бить: ", BORIS)
        assert "Ждём: Вика · итог" in f.card.text
        await f.w.advance(LAST_CALL - 1)
        assert not f.events(ev.Attacked)
        await f.w.advance(1)
        assert "Раунд 2" in f.card.text and "не отвечает" not in f.story


async def change_of_mind(f):
    await f.w.press(BORIS, await f.open(BORIS, "Ещё…"), "Прикрыть")


async def half_a_move(f):
    await f.w.press(BORIS, await f.open(BORIS, "Ещё…", "Манёвр"), "Подойти вплотную")
    assert BORIS in f.awaited
    await f.w.advance(1)
    await f.pick("Бить: ", BORIS)


async def repost(f):
    await f.w.say(VIKA, GROUP, "/play")


async def restart(f):
    await f.w.restart()


@pytest.mark.parametrize("stall", [change_of_mind, half_a_move, repost, restart])
async def test_a_last_call_is_never_put_off(tmp_path, stall):
    async with friends(tmp_path, FIGHTS, settings=BY_POST) as f:
        await f.pick("Бить: ", ANYA, BORIS)
        due = f.table.clock.due
        await f.w.advance(LAST_CALL / 2)
        await stall(f)
        assert f.table.clock.due == due
        await f.w.advance(LAST_CALL / 2)
        assert "Раунд 2" in f.card.text


async def test_a_last_call_gives_no_more_time_than_the_turn_had_left(tmp_path):
    async with friends(tmp_path, FIGHTS) as f:
        await f.w.advance(TURN_SECONDS["live"] - 2)
        await f.pick("Бить: ", ANYA, BORIS)
        await f.w.advance(2)
        assert "Раунд 2" in f.card.text


async def test_a_private_call_tells_what_was_missed_and_links_to_the_card(tmp_path):
    async with friends(tmp_path, FIGHTS, settings=BY_POST) as f:
        await ask_for_calls(f, ANYA)
        await f.pick("Бить: ", *PLAYERS)
        (call,) = calls_to(f, ANYA)
        assert "«Crew»" in call.text and all(has_struck(f.callsign(user), call.text) for user in PLAYERS)
        assert "Коридор" not in call.text, "she had seen the room before her pick"
        assert button(call, "К карточке").url == f"https://t.me/c/{-GROUP - 10**12}/{f.card.id}"
        assert not f.w.messages(BORIS) and not f.w.messages(VIKA)

        await f.pick("Бить: ", BORIS)
        await f.w.say(BORIS, GROUP, "/play")
        await f.w.restart()
        await f.pick("Бить: ", VIKA, ANYA)
        assert calls_to(f, ANYA) == [call], "one call a wait, and none to whoever has just closed the last"

        await f.w.open(ANYA, call, "Настроить вызовы", "Не звать сюда")
        count = len(f.w.messages(ANYA))
        await f.pick("Бить: ", *PLAYERS)
        assert len(f.w.messages(ANYA)) == count


async def test_a_player_who_has_blocked_the_bot_is_called_in_the_group_and_nothing_piles_up(tmp_path):
    async with friends(tmp_path, FIGHTS, settings=BY_POST) as f:
        await ask_for_calls(f, ANYA)
        f.w.tg.block_bot(ANYA)
        for _ in range(2):
            notified(f)
            await f.pick("Бить: ", *PLAYERS)
            assert notified(f) == [ANYA, BORIS]
        assert not any("личный чат" in label for it in f.w.messages(GROUP, ANYA) for label in labels(it))
        f.w.tg.unblock_bot(ANYA)
        await f.w.say(ANYA, ANYA, "/start")
        assert not calls_to(f, ANYA)
        await f.pick("Бить: ", *PLAYERS)
        assert len(calls_to(f, ANYA)) == 1


async def test_the_first_private_call_of_a_trip_tells_nothing_from_before_it(tmp_path):
    async with friends(tmp_path, ROOMS, settings=BY_POST) as f:
        await ask_for_calls(f, BORIS)
        await f.next_room()
        await f.abandon()
        await f.press(ANYA, "На станцию")
        call = calls_to(f, BORIS)[-1].text
        assert "Отсек 1" in call and "Отсек 2" not in call
