"""A hero goes from the solo game to a group and back, by buttons."""

import pytest

from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button, labels
from tests.tgbot.community.habits import DAY, OTHER_GROUP, go_home, press
from tests.tgbot.gm.crew import Crew

pytestmark = pytest.mark.slow


async def seasoned(w):
    """Аня's solo hero is in the Hub with a name and 5 loot."""
    await w.solo()
    await w.say(ANYA, ANYA, "/name Марфа")
    await go_home(w, ANYA, [ANYA])


async def bring(w, chat=GROUP):
    return await w.open(ANYA, w.card(chat), "Герой", "В гости", "Привести")


def hero(w, chat):
    table = w.table(chat)
    return table.state.players[table.member(ANYA).seat].hero


@pytest.mark.parametrize("classic", [False, True])
async def test_there_and_back_with_the_name_and_the_loot(w):
    await seasoned(w)
    await w.party((BORIS, ANYA), depart=False)
    native = hero(w, GROUP).uid
    await bring(w)
    assert "Аня — Марфа, боец, в гостях · 💰 5" in w.card(GROUP).text and "в гостях — «Crew»" in w.card(ANYA).text
    assert hero(w, ANYA) is None
    await w.press(BORIS, w.card(GROUP), "На станцию")
    await w.restart()
    visits = await w.open(ANYA, w.card(ANYA), "В гости")
    assert "только пока стол в Хабе" in (await w.press(ANYA, visits, "Домой: Марфа")).text
    await go_home(w, GROUP, [BORIS, ANYA])
    await w.press(ANYA, visits, "Домой: Марфа")
    assert "Марфа, боец" in w.card(ANYA).text and hero(w, ANYA).points == 7 and hero(w, ANYA).trips == 2
    assert hero(w, GROUP).uid == native and "Марфа уезжает домой" in w.card(GROUP).text


async def test_an_old_button_sends_nobody_else_and_a_hero_is_never_at_two_tables(w):
    await seasoned(w)
    for chat in (GROUP, OTHER_GROUP):
        await w.party((BORIS,), chat, depart=False)
    panels = [await w.open(ANYA, w.card(chat), "Герой", "В гости") for chat in (GROUP, OTHER_GROUP)]
    old = button(panels[0], "Привести").data
    await w.tap(ANYA, panels[0], old)
    await press(w, ANYA, [ANYA], "Новый герой")
    for tap in (await w.tap(ANYA, panels[0], old), await w.press(ANYA, panels[1], "Привести")):
        assert "там уже нет" in tap.text
    assert hero(w, ANYA) and w.table(OTHER_GROUP).state.seats == [1]


async def test_a_table_may_refuse_guests_and_a_hero_on_the_station_stays_there(w):
    await w.solo()
    await w.party((BORIS, ANYA), depart=False)
    panel = await w.open(ANYA, w.card(GROUP), "Герой", "В гости")
    assert "на станции" in (await w.press(ANYA, panel, "Привести")).text
    await go_home(w, ANYA, [ANYA])
    await w.open(BORIS, w.card(GROUP), "Меню", "Настройки", "Гости")
    assert "не принимает гостей" in (await w.press(ANYA, panel, "Привести")).text and hero(w, ANYA)


async def test_undo_stops_at_an_arrival_and_at_a_departure(w):
    await seasoned(w)
    t = await Crew(w).gather()
    await go_home(w, GROUP, [ANYA, BORIS])
    for travel in (lambda: bring(w), lambda: w.open(ANYA, t.card, "Герой", "В гости", "Вернуть")):
        await t.give(VIKA, "Гайка")
        assert w.services.committer.last_undo(w.table(GROUP))
        await travel()
        assert w.services.committer.last_undo(w.table(GROUP)) is None
    assert "Марфа" in w.card(ANYA).text


async def test_a_gm_s_gift_comes_home_with_its_words_which_go_with_the_gm_s_data(w):
    await seasoned(w)
    t = await Crew(w).gather(depart=False)
    await bring(w)
    await t.give(ANYA, "Дедов наган, ДБ +3")
    await w.open(ANYA, t.card, "Герой", "В гости", "Вернуть")
    assert "вне рейтинга" in w.card(ANYA).text and "Дедов наган" in (await w.open(ANYA, w.card(ANYA), "Герой")).text
    await w.press(ANYA, w.card(ANYA), "К игре")
    await press(w, ANYA, [ANYA], "На станцию")
    assert "Экспедиция вне рейтинга" in w.story(ANYA)
    await forget(w, GLEB)
    assert not on_disk(w, "Дедов наган")


async def test_a_guest_who_dies_is_gone_from_both_games(w):
    await seasoned(w)
    await w.party((BORIS,), depart=False)
    await bring(w)
    await press(w, GROUP, [BORIS, ANYA], "На станцию", "Прыгнуть")
    await w.say(ANYA, ANYA, "/play")
    assert "в гостях" not in w.card(ANYA).text and "Новый герой" in labels(w.card(ANYA))


async def test_a_guest_can_be_taken_out_of_an_expedition_that_has_stalled(w):
    await seasoned(w)
    await w.party((BORIS,), depart=False)
    await bring(w)
    await press(w, GROUP, [BORIS, ANYA], "На станцию")
    await press(w, ANYA, [ANYA], "Новый герой")
    await w.advance(4 * DAY)
    await w.open(ANYA, w.card(ANYA), "В гости", "Домой: Марфа")
    assert "Марфа, боец" in w.card(ANYA).text and w.table(GROUP).state.seats == [1]
    assert (
        "Марфа" not in (await w.open(ANYA, w.card(ANYA), "В гости", "Играть", "К игре")).text.rpartition("в строю")[2]
    )


@pytest.mark.parametrize("stall", ["the bot is removed", "nobody is left to vote"])
async def test_a_guest_leaves_a_stalled_split_with_the_default_share(w, stall):
    await seasoned(w)
    await w.party((BORIS,), depart=False)
    await bring(w)
    await press(w, GROUP, [BORIS, ANYA], "На станцию", "Осмотреть", "В Хаб")
    visits = await w.open(ANYA, w.card(ANYA), "В гости")
    assert "только пока стол в Хабе" in (await w.press(ANYA, visits, "Домой")).text
    if stall == "the bot is removed":
        w.tg.kick_bot(GROUP, BORIS)
        await w.settle()
    else:
        await w.say(BORIS, GROUP, "/leave")
        await w.advance(3 * DAY)
    assert w.table(GROUP).state.phase == "split"
    await w.press(ANYA, visits, "Домой")
    state = w.table(GROUP).state
    assert (hero(w, ANYA).points, state.players[1].hero.points, state.phase) == (7, 3, "hub")


async def test_no_way_home_is_offered_from_a_table_that_an_operator_has_detached(w):
    await w.solo(depart=False)
    await w.party((BORIS,), depart=False)
    await w.open(ANYA, w.card(GROUP), "Герой", "В гости", "Привести")
    await w.say(ANYA, ANYA, "/play")
    assert "в гостях" in w.card(ANYA).text
    w.services.registry.detach(w.table(GROUP).id)
    await w.say(ANYA, ANYA, "/play")
    assert "в гостях" not in w.card(ANYA).text
