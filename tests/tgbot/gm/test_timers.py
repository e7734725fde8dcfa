"""Bleeding-out timers and undo, by the injected clock."""

import pytest

from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA, button
from tests.tgbot.gm.crew import GM

pytestmark = pytest.mark.slow

DEATH = "умирает от потери крови"


@pytest.fixture
async def t(t):
    """Борис has 90 seconds, and no turn clock runs."""
    await t.untimed()
    await t.bleed(BORIS, "90s")
    return t


def deaths(t):
    assert t.story.count(DEATH) == t.state.totals.deaths
    return t.state.totals.deaths


async def dies_in(t, seconds):
    await t.w.advance(seconds - 1)
    assert deaths(t) == 0
    await t.w.advance(1.1)
    assert deaths(t) == 1


@pytest.mark.parametrize("classic", [False, True])
async def test_the_table_sees_the_deadline_gets_one_warning_and_one_death(t, w, classic):
    assert "смерть через 1 мин 30 с" in t.card.text
    assert ("<tg-time" in t.card.html) != classic
    card = t.card
    await w.advance(61)
    assert t.card is card and f"user?id={BORIS}" in w.last(t.chat).html.partition("умрёт")[2]
    await dies_in(t, 29)
    await w.advance(3600)
    assert (deaths(t), t.story.count("время выходит")) == (1, 1)


@pytest.mark.parametrize("clock_first", [False, True])
@pytest.mark.parametrize(("after", "dead"), [(89.9, False), (90, True)])
async def test_a_rescue_and_an_expiry_never_both_happen(t, w, after, dead, clock_first):
    await w.advance(70)
    card, rescue = t.card, button(t.card, "Аптечка").data
    w.clock.move_to(w.clock.now() + after - 70)
    tap = w.tg.tap(ANYA, card, rescue)
    if clock_first:
        w.services.deadlines.fire_due()
    await w.settle()
    await w.advance(600)
    spent = all(owned.item != "medkit" for owned in t.hero(ANYA).items)
    assert (deaths(t), bool(tap.text), spent, "приходит в себя" in t.story) == (dead, dead, not dead, not dead)


async def test_a_pause_stops_the_clock(t, w):
    await w.advance(20)
    await t.order("Пауза")
    await w.advance(10**5)
    assert "1 мин 10 с, часы стоят" in t.card.text
    await t.order("Снять паузу")
    await dies_in(t, 70)


async def test_a_hold_stops_the_clock(t, w):
    await t.order("Настройки", "По знаку")
    await w.advance(20)
    await t.move("Осмотреть")
    await t.move("Люк")
    await w.advance(10**5)
    await t.order("Дальше")
    await dies_in(t, 70)


@pytest.mark.parametrize("down_for", [10, 10**5], ids=["back before the deadline", "back after it"])
async def test_the_clock_stands_still_while_the_bot_is_down(t, w, down_for):
    await w.advance(20)
    await w.restart(down_for)
    await dies_in(t, 70)
    await w.restart(down_for)
    await w.advance(600)
    assert deaths(t) == 1


async def test_the_console_says_when_the_group_is_out_of_reach_and_the_clock_waits(t, w):
    w.tg.kick_bot(GROUP, ZOYA)
    await w.advance(1)
    assert "не может писать в группу" in (await t.order("Обновить")).text
    await w.advance(600)
    assert t.state.totals.deaths == 0
    w.tg.add_bot(GROUP, ZOYA)
    await w.advance(91)
    assert (deaths(t), "не может писать" in t.console.text) == (1, False)


async def test_undo_takes_back_a_death_and_leaves_time_for_a_rescue(t, w):
    uid = t.hero(BORIS).uid
    await t.bleed(BORIS, "9")
    await dies_in(t, 9)
    assert DEATH in (await t.order("Откат")).text
    await t.tap("Откатить")
    assert "Мастер отменяет" in t.card.text
    assert (t.hero(BORIS).uid, t.hero(BORIS).health, t.state.totals.deaths) == (uid, "bleeding", 0)
    assert not w.services.store.history.hall(w.table(GROUP).id, "died", 5)
    await w.advance(20)
    await t.press(ANYA, "Аптечка")
    await w.advance(600)
    assert t.hero(BORIS).health == "standing"


async def test_undo_takes_back_a_timer_and_its_fall(t, w):
    await t.order("Откат", "Откатить")
    await w.advance(600)
    assert (t.hero(BORIS).health, t.hero(BORIS).wounds, deaths(t)) == ("standing", 0, 0)


async def test_an_undone_roll_comes_again_and_no_old_button_revives(t, w):
    await t.order("Проверка", "Вика", "Мощь")
    card, old = t.card, button(t.card, "Бросить").data
    await t.press(VIKA, "Бросить")
    rolled = next(line for line in t.story.split("\n") if "бросает Мощь" in line)
    undo = button(await t.order("Откат"), "Откатить").data
    await t.tap("Откатить")
    before = t.snapshot
    assert "устарела" in (await w.tap(VIKA, card, old)).text
    assert (await w.tap(GM, t.console, undo)).text
    assert t.snapshot == before
    await t.press(VIKA, "Бросить")
    assert rolled in t.story.rpartition("кубики лягут так же")[2] and "кубики лягут так же" in t.story


async def test_undo_never_takes_back_something_other_than_it_showed(t, w):
    shown = await t.order("Откат")
    await t.move("Осмотреть")
    assert (await w.press(GM, shown, "Откатить")).text
    assert (t.state.phase, "Осмотреть" in shown.text) == ("doors", True)
