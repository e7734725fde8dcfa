"""429, 5xx, timeouts and dropped connections."""

import random
from itertools import pairwise

import pytest

from engine import orders as gm
from tests.support.chat_record import check_story
from tests.support.effort import scaled
from tests.support.trouble import (
    assert_up_to_date,
    commit,
    hero_of,
    move,
    play,
    seat_gm,
    sent,
    set_pace,
    time_out_held_calls,
)
from tests.support.world import ANYA, BORIS, GROUP, ZOYA
from tgbot.sandbox.errors import KINDS
from tgbot.telegram.calling import TRANSIENT_ERRORS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", KINDS)
async def test_a_table_recovers_unaided_and_no_other_waits_for_it(w, kind):
    await w.party()
    await w.solo(BORIS)
    time_out_held_calls(w)
    w.tg.fail(kind, chat_id=GROUP, times=2, retry_after=7)
    w.tg.tap(*move(w, GROUP))
    await w.settle()
    await play(w, BORIS, 3)
    assert w.feed(w.table(GROUP)).behind
    await w.advance(15)
    assert not w.tg.faults
    assert_up_to_date(w, GROUP)
    await play(w, GROUP, 2)


async def test_a_call_that_hangs_holds_up_no_other_table(w):
    await w.party()
    await w.solo(BORIS)
    w.tg.fail("timeout", chat_id=GROUP)
    w.tg.tap(*move(w, GROUP))
    await w.tg.until(lambda: not w.tg.faults)
    for _ in range(3):
        tap = w.tg.tap(*move(w, BORIS))
        await w.until(lambda: tap.answered and not w.feed(w.table(BORIS)).behind)  # noqa: B023
    assert w.feed(w.table(GROUP)).behind


async def test_a_call_that_is_never_answered_ends_in_an_error_that_is_retried(w):
    w.tg.fail("timeout", "getMe")
    with pytest.raises(TRANSIENT_ERRORS, match="timeout"):
        await w.services.telegram.bot.get_me(request_timeout=0.01)


async def test_a_429_is_waited_out_in_full(w):
    await w.solo()
    w.tg.fail("429", chat_id=ANYA, retry_after=40)
    await play(w, ANYA, 1)
    calls = len(w.tg.calls)
    await w.advance(39)
    assert [call for call in w.tg.calls[calls:] if call.method != "getUpdates"] == []
    await w.advance(1)
    assert_up_to_date(w, ANYA)


@pytest.mark.parametrize("after", [False, True], ids=["refused", "answer_lost"])
async def test_whole_expeditions_through_faults_on_any_call(w, after):
    rng, methods = random.Random(1), ("sendMessage", "editMessageText", "answerCallbackQuery", None)
    await w.party()
    await set_pace(w, "untimed")
    w.tg.fail("502", "editMessageMedia", after=after)
    while w.table(GROUP).state.totals.started <= scaled(1):
        if rng.random() < 0.3:
            w.tg.fail(rng.choice(("429", "500", "502", "drop")), rng.choice(methods), after=after)
        w.tg.tap(*move(w, GROUP))
        await w.settle()
        while w.services.tasks.running:
            await w.advance(31)
    # Telegram gives no way to learn whether a send arrived, so each lost answer leaves one message twice.
    lost = [call for call in w.tg.calls if call.injected and call.method.startswith("send")]
    assert len(lost) > 3
    # By post a call is a message of its own, and no part of the story.
    calls = [call for call in w.tg.calls if call.params.get("text", "").endswith("ваш ход.")]
    lost_calls = [call for call in calls if call.injected]
    shown = sum(message.text.endswith("ваш ход.") for message in w.messages(GROUP))
    assert shown == len(calls) - len(lost_calls) * (not after)
    assert all(again.params == call.params for call, again in pairwise(calls) if call.injected)
    assert_up_to_date(w, GROUP, repeats=(len(lost) - len(lost_calls)) * after)
    assert all(tap.answered for tap in w.tg.taps)


async def test_what_is_owed_outlasts_a_restart(w):
    await w.party()
    await seat_gm(w)
    w.tg.fail("502", times=1000)
    commit(w, ZOYA, gm.Whisper(1, w.table(GROUP).state.serial + 1), text="a secret")
    w.tg.tap(*move(w, GROUP))
    await w.settle()
    await w.stop()
    w.tg.heal()
    w.tg.unblock_bot(ANYA)
    await w.start()
    assert_up_to_date(w, GROUP)
    await w.restart()
    assert w.story(ANYA).count("a secret") == 1


async def test_an_outage_loses_no_line_and_the_toast_tells_the_result(w):
    await w.solo()
    while w.table(ANYA).state.phase != "combat":
        await play(w, ANYA, 1)
    w.tg.fail("502", chat_id=ANYA, times=1000)
    await w.say(ANYA, ANYA, "/play")
    assert len((await w.tap(*move(w, ANYA))).text) > len("Готово.")
    w.tg.heal()
    await w.advance(31)
    assert check_story(w.services, w.tg, w.table(ANYA)) == 0


@pytest.mark.parametrize("outage", ["down", "cannot_poll"])
async def test_deadlines_stand_still_while_taps_cannot_be_heard(w, outage):
    await w.party()
    await seat_gm(w)
    commit(w, ZOYA, gm.StartTimer(hero_of(w, BORIS).uid, 50))
    await w.advance(10)
    before = w.table(GROUP).state
    if outage == "down":
        await w.restart(down_for=3600)
    else:
        w.tg.fail("502", "getUpdates", times=10_000)
        w.tg.updates.interrupt(None)
        await w.until(lambda: not w.services.uptime.running and w.clock.sleepers)
        w.clock.move_to(w.clock.now() + 3600)
        w.services.deadlines.fire_due()
        await w.until(lambda: w.clock.sleepers)
        w.tg.heal()
        w.clock.move_to(w.clock.now() + 30)
        await w.until(lambda: w.services.uptime.running)
        await w.settle()
    assert w.table(GROUP).state == before
    assert f'unix="{w.clock.now() + 40:.0f}"' in w.card(GROUP).html
    await w.advance(39)
    assert w.table(GROUP).state.totals.deaths == 0
    await w.advance(2)
    assert w.table(GROUP).state.totals.deaths == 1


async def test_an_update_that_aiogram_cannot_read_blocks_no_other(w):
    w.tg.updates.push("message", {"message_id": "new shape", "text": "private words"})
    await w.say(ANYA, ANYA, "/start")
    assert len(sent(w)) == 1
    assert w.errors == ["An update that cannot be read is skipped"]
    w.errors.clear()
