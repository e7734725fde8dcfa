"""Turn clocks, absent players and tables that nobody has touched for a while."""

import pytest

from engine.table.pace import LAST_CALL_SECONDS
from tests.support.world import ANYA, BORIS, DINA, EGOR, GROUP, USERS, VIKA, ZOYA, labels
from tests.tgbot.gm.crew import PLAYERS, Crew

HOUR = 3600


async def play_on_without(t, absent):
    """Until the round waits for nobody else."""
    while t.owing != [absent]:
        await t.pick(next(user for user in t.owing if user != absent), "Бить")


def round_of(t):
    return t.state.expedition.fight.round


async def test_a_live_round_ends_in_a_cautious_default(t, w):
    await t.fight()
    await t.pick(ANYA, "Бить")
    kit = t.hero(VIKA).items
    await w.advance(59)
    assert (t.owing, round_of(t)) == ([BORIS, VIKA], 1)
    await w.advance(2)
    assert "не отвеча" in t.story
    assert (round_of(t), t.hero(VIKA).items, t.has_attacked(VIKA)) == (2, kit, True)


async def test_a_live_round_waits_longer_for_the_gms_answer_but_not_for_ever(t, w):
    await t.fight()
    await t.say(ANYA, "/do кидаю стул")
    await w.advance(200)
    await t.order("Нет")
    await w.advance(59)
    assert round_of(t) == 1
    await t.say(ANYA, "/do тогда стол")
    await w.advance(299)
    assert round_of(t) == 1
    await w.advance(2)
    assert round_of(t) == 2 and t.state.master.wishes
    await play_on_without(t, ANYA)
    await w.advance(61)
    assert round_of(t) == 3


async def test_a_request_keeps_nobody_waiting_who_has_tapped(t, w):
    await t.fight()
    await t.say(ANYA, "/do кидаю стул")
    await t.pick(BORIS, "Бить")
    await w.advance(61)
    assert round_of(t) == 2
    await t.say(ANYA, "/do тогда стол")
    await t.move("Бить")
    assert (round_of(t), len(t.state.master.wishes)) == (3, 2)


async def test_a_slow_round_calls_reminds_once_and_ends_after_a_day(t, w):
    await t.order("Настройки", "Неспешный")
    await t.fight()
    card = t.card
    await t.move("Бить")
    assert t.card is card and w.last(t.chat).text == "Аня, Борис, ваш ход."
    await t.pick(ANYA, "Бить")
    await w.advance(23 * HOUR)
    assert (w.last(t.chat).text, t.owing, t.story.count("Напоминание")) == ("Борис, Вика, ваш ход.", [BORIS, VIKA], 1)
    await w.advance(HOUR + 1)
    assert round_of(t) == 3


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
        await w.advance(LAST_CALL_SECONDS["live", "most"] + 1)
    assert "Аня на автопилоте" in t.story
    assert t.state.host == t.seat(BORIS)
    for _ in range(4):
        assert t.owing == [BORIS, VIKA]
        await t.move("Бить")
    await t.press(ANYA, "Ещё")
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
    door = labels(t.card)[0]
    for user, label in ((ANYA, "В Хаб"), (BORIS, door), (VIKA, door)):
        await t.pick(user, label)
    assert (t.state.picks, t.state.expedition.depth) == ({}, 2)
    await t.move("Осмотреть")
    await t.pick(VIKA, "Привал")
    await w.advance(59)
    assert t.state.expedition.rests == 0
    await w.advance(2)
    assert t.state.expedition.rests == 1


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.slow
async def test_players_join_and_leave_in_mid_fight(t, w):
    await t.fight()
    await w.open(DINA, t.card, "Меню", "Сесть за стол")
    await t.press(ANYA, "Пустить")
    leaver = t.awaited
    uid = t.hero(leaver).uid
    await t.say(leaver, "/leave")
    await w.open(leaver, w.last(GROUP), "Выйти из игры", "Да, выйти")
    await w.advance(11)
    assert t.owing and leaver not in t.owing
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
