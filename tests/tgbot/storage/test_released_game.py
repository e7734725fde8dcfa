"""A game that was under way on release 1 goes on, from the buttons that are already in its chats."""

from contextlib import closing

import pytest

from tests.support.players import play_until
from tests.support.released import MOVES_IN_PLAY, in_play, unpack_database
from tests.support.trouble import hero_of
from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, ZOYA, labels
from tgbot.storage import Store
from tgbot.tables.audit import audit


@pytest.fixture
async def w(tmp_path):
    async with in_play(tmp_path) as opened:
        yield opened
        opened.assert_sound()


def test_it_opens_whole_for_verify_before_any_bot_has_migrated_it(tmp_path):
    unpack_database(tmp_path)
    before = (tmp_path / "silence.db").read_bytes()
    with closing(Store.for_reading(tmp_path / "silence.db").migrated()) as store:
        assert audit(store) == (1, 3, 0, [])
        assert store.db["log"].count == MOVES_IN_PLAY
    assert (tmp_path / "silence.db").read_bytes() == before


@pytest.mark.slow
async def test_the_fight_and_its_timer_go_on_to_the_end_of_the_uploaded_scenario(w):
    table, card = w.table(GROUP), w.card(GROUP)
    serial = table.state.serial
    assert (table.state.expedition.scenario, "Что узнать первым" in card.text) == ("boiler_shift", True)
    await w.advance(44)
    assert hero_of(w, BORIS).timer and table.state.serial == serial + 1
    await w.advance(2)
    assert hero_of(w, BORIS).timer is None
    await play_until(w, GROUP, [ANYA, BORIS, VIKA], lambda: table.state.expedition is None)
    assert "Смена в котельной" in w.last(GROUP).text + w.messages(GROUP)[-2].text
    assert audit(w.services.store) == (2, 2, table.state.serial - serial, [])


async def test_its_table_keeps_its_rule_for_the_dead_and_a_new_one_takes_today_s(w):
    await w.solo(BORIS, depart=False)
    assert (w.table(GROUP).state.replacement, w.table(BORIS).state.replacement) == ("scene", "rest")


async def test_the_turn_clock_runs_on(w):
    assert w.table(GROUP).clock.due - w.services.uptime.now() == pytest.approx(295)


async def test_the_players_old_buttons_work(w):
    sheet = next(message for message in w.messages(GROUP, ANYA) if message.ephemeral_for)
    assert "Вещи" in (await w.open(ANYA, sheet, "Вещи")).text
    card, told = w.card(GROUP), w.story(GROUP).count("изучает врага")
    assert (await w.press(VIKA, card, "Особенности")).text.startswith("✔ Изучить")
    assert w.story(GROUP).count("изучает врага") == told + 1
    assert (await w.press(DINA, w.card(DINA), "Ручная помпа")).text == ""
    assert "применяет" in w.card(DINA).text


@pytest.mark.slow
async def test_the_gms_old_orders_bring_fresh_buttons(w):
    console, loot = w.last(ZOYA), w.table(GROUP).state.expedition.loot
    assert "устарела" in (await w.press(ZOYA, console, "💰 +5")).text
    await w.press(ZOYA, console, "💰 +5")
    assert w.table(GROUP).state.expedition.loot == loot + 5
    picker = next(message for message in w.messages(GROUP) if "🎁 Находка" in labels(message))
    await w.press(ZOYA, picker, "🎁 Находка")
    assert w.card(GROUP) is w.last(GROUP)


async def test_a_request_of_release_1_is_answered(w):
    await w.press(ZOYA, w.last(ZOYA), "Назад")
    await w.open(ZOYA, w.last(ZOYA), "Да")
    assert "на «ищу вентиль» мастер отвечает: да" in w.story(GROUP)


async def test_an_action_of_release_1_can_be_undone(w):
    await w.press(ZOYA, w.last(ZOYA), "Назад")
    await w.open(ZOYA, w.last(ZOYA), "Откат", "Откатить")
    assert hero_of(w, BORIS).health == "standing"
