"""Turn clocks, absent players and tables that nobody has touched for a while."""

import pytest

from tests.support.world import ANYA, BORIS, DINA, EGOR, GROUP, USERS, VIKA, ZOYA
from tests.tgbot.gm.crew import PLAYERS, Crew

HOUR = 3600


async def play_on_without(t, absent):
    while t.awaited != absent:
        await t.move("🎲")


async def test_a_live_turn_ends_in_a_cautious_default(t, w):
    await t.fight()
    slow, kit = t.awaited, t.hero(t.awaited).items
    await w.advance(59)
    assert t.awaited == slow
    await w.advance(2)
    assert "не отвечает" in t.story
    assert (t.awaited != slow, t.hero(slow).items, "→ Крыса" in t.story) == (True, kit, True)


async def test_a_live_turn_waits_longer_for_the_gms_answer_but_not_for_ever(t, w):
    await t.fight()
    asker = t.awaited
    await t.say(asker, "/do кидаю стул")
    await w.advance(200)
    await t.order("Нет")
    await w.advance(59)
    assert t.awaited == asker
    await t.say(asker, "/do тогда стол")
    await w.advance(301)
    assert t.awaited != asker
    await play_on_without(t, asker)
    await w.advance(61)
    assert t.awaited != asker


async def test_a_slow_turn_calls_reminds_once_and_ends_after_a_day(t, w):
    await t.order("Стол", "Неспешный")
    await t.fight()
    card = t.card
    await t.move("🎲")
    slow = t.awaited
    assert t.card.id > card.id
    card = t.card
    await w.advance(23 * HOUR)
    assert (t.card.id > card.id, t.awaited, t.story.count("Напоминание")) == (True, slow, 1)
    await w.advance(HOUR + 1)
    assert t.awaited != slow


async def test_untimed_and_solo_tables_have_no_turn_clock(t, w):
    await t.untimed()
    await w.solo(DINA)
    before = t.state, w.table(DINA).state
    await w.advance(30 * 24 * HOUR)
    assert (t.state, w.table(DINA).state) == before


async def test_an_absent_host_is_replaced_and_flies_on_autopilot_until_the_next_tap(t, w):
    await t.fight()
    for _ in range(2):
        await play_on_without(t, ANYA)
        await w.advance(61)
    assert "Аня на автопилоте" in t.story
    assert t.state.host == t.seat(BORIS)
    for _ in range(4):
        assert t.awaited != ANYA
        await t.move("🎲")
    await t.press(ANYA, "Герой")
    assert "Аня снова с нами" in t.story
    await play_on_without(t, ANYA)


async def test_an_empty_table_sleeps_and_nobody_dies_of_it(t, w):
    await t.fight()
    await t.bleed(VIKA, "1ч")
    await t.order("Герои", "Аня", "Забрать", "Аптечка")
    await t.order("Герои", "Борис", "Забрать", "Аптечка")
    await t.order()
    await w.advance(7 * 24 * HOUR)
    assert ("Стол спит" in t.card.text, "Стол спит" in t.console.text, t.state.totals.deaths) == (True, True, 0)
    await t.press(BORIS, "Я здесь")
    assert (t.state.asleep, t.awaited in PLAYERS, t.hero(VIKA).health) == (False, True, "bleeding")


async def test_votes_close_by_majority_or_deadline(t, w):
    await t.move("Осмотреть")
    await t.press(ANYA, "В Хаб")
    await t.press(BORIS, "Против")
    await t.press(VIKA, "Против")
    assert (t.state.vote, t.state.phase) == (None, "doors")
    await t.press(VIKA, "Привал")
    await w.advance(59)
    assert t.state.vote
    await w.advance(2)
    assert t.state.phase == "rest"


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.slow
async def test_players_join_and_leave_in_mid_fight(t, w):
    await t.fight()
    await w.open(DINA, t.card, "⋯", "Сесть за стол")
    leaver = t.awaited
    uid = t.hero(leaver).uid
    await t.say(leaver, "/leave")
    await w.open(leaver, w.last(GROUP), "Выйти из игры", "Да, выйти")
    await w.advance(11)
    assert t.awaited not in (leaver, None)
    await play_on_without(t, DINA)
    await t.say(leaver, "/join")
    assert (t.hero(leaver).uid, len(t.state.seats)) == (uid, 4)


async def test_a_lobby_sets_out_without_its_absent_host(w):
    t = Crew(w)
    await w.party(depart=False)
    await t.press(BORIS, "На станцию")
    await w.advance(61)
    assert t.state.expedition


async def test_six_silent_people_do_not_keep_a_newcomer_out(w):
    t = Crew(w)
    await w.party(USERS[:6], depart=False)
    await w.advance(600)
    await t.say(ZOYA, "/join")
    assert "заняты" in w.last(GROUP).text
    await w.advance(HOUR)
    await t.press(ZOYA, "Сесть за стол")
    assert (t.state.host, t.seat(EGOR) in t.state.seats) == (t.seat(ZOYA), False)
    await t.press(ZOYA, "На станцию")
    assert (t.awaited, t.state.seats, "в Хабе со своими героями: Аня, Борис" in t.story) == (ZOYA, [t.seat(ZOYA)], True)
    await t.press(BORIS, "Догнать отряд")
    assert t.state.seats == [t.seat(ZOYA), t.seat(BORIS)]
