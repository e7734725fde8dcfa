"""Whole expeditions on the bundled content, played only by buttons that are on screen."""

import pytest

from tests.support.players import called, go_home, obvious, play_until, reach, step
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button, game_of, labels

CREW = [ANYA, BORIS, VIKA]
TABLES = pytest.mark.parametrize(("chat", "users"), [(ANYA, [ANYA]), (GROUP, CREW)], ids=["solo", "group"])


async def set_out(w, chat):
    await (w.party() if chat == GROUP else w.solo())


@TABLES
@pytest.mark.gentle
@pytest.mark.slow
async def test_to_the_sphere_and_on_with_new_heroes(w, chat, users):
    await set_out(w, chat)
    await play_until(w, chat, users, lambda: w.table(chat).state.totals.sphere)
    *_, epilogue, summary, card = w.messages(chat)
    state = w.table(chat).state
    scenario, (ending,) = next(iter(state.endings.items()))
    assert w.content.scenarios[scenario].epilogues[ending].text["ru"] in epilogue.text
    assert "с неприличным богатством" in epilogue.text
    assert summary.photo and "Сфера найдена" in summary.text
    assert [message for message in w.messages(chat) if "Меню" in labels(message)] == [card]

    hall = await w.open(users[0], card, "Зал славы")
    assert "Сфер: 1" in hall.text and "с неприличным богатством" in hall.text
    endings = await w.open(users[0], hall, "Финалы")
    assert w.content.scenarios[scenario].epilogues[ending].name["ru"] in endings.text

    await w.say(users[0], chat, "/play")
    await reach(w, chat, users, "room")
    assert w.table(chat).state.totals.started == state.totals.started + 1


@TABLES
@pytest.mark.gentle
async def test_home_with_the_loot_and_out_again(w, chat, users):
    await set_out(w, chat)
    await go_home(w, chat, users)
    table = w.table(chat)
    if chat == GROUP:
        pot = table.state.pot
        assert f"Как делим 💰 {pot}" in w.card(chat).text
        before = sum(hero.points for hero in game_of(table).heroes)
        for user in users[:2]:
            await w.press(user, w.card(chat), "Поровну")
        assert sum(hero.points for hero in game_of(table).heroes) == before + pot
    hero = game_of(table).heroes[0]
    assert hero.points > 0 and hero.wounds == 0

    shop = await w.open(ANYA, w.card(chat), "Потратить лут", "Купить", "Расходник")
    richer = game_of(table).heroes[0]
    assert (richer.points, len(richer.items)) == (hero.points - 1, len(hero.items) + 1)
    assert "Выпадает" in shop.text and w.content.station.items[richer.items[-1].item].name["ru"] in shop.text

    trips = table.state.totals.started
    await w.say(ANYA, chat, "/go")
    assert (table.state.totals.started, table.state.expedition.depth) == (trips + 1, 1)
    assert len(table.state.played) == min(6, trips + 1), "no scenario comes twice before all have come"


@TABLES
@pytest.mark.slow
async def test_a_restart_leaves_the_card_on_screen_working(w, chat, users):
    await set_out(w, chat)
    await reach(w, chat, users, "combat")
    card, state, messages = w.card(chat), w.table(chat).state, len(w.messages(chat))
    await w.restart(down_for=600)
    assert (w.table(chat).state, len(w.messages(chat))) == (state, messages)
    tap = await w.press(called(card, users)[0], card, obvious(card))
    assert tap.text[:1] == ("✔" if chat == GROUP else "") and w.table(chat).state.serial == state.serial + 1


async def test_a_second_tap_and_the_wrong_person_get_a_toast_and_change_nothing(w):
    await w.party()
    await reach(w, GROUP, CREW, "doors")
    card, table = w.card(GROUP), w.table(GROUP)
    door = card.buttons[0][0].data
    await w.tap(ANYA, card, door)
    state, posted = table.state, len(w.messages(GROUP))
    assert "уже выбрали" in (await w.tap(ANYA, card, door)).text
    assert "/join" in (await w.tap(GLEB, card, door)).text
    assert (table.state, len(w.messages(GROUP))) == (state, posted)

    await w.tap(BORIS, card, door)
    moved = table.state
    assert "устарела" in (await w.tap(BORIS, card, door)).text
    assert table.state == moved != state


async def test_browsing_in_a_group_leaves_the_shared_card_alone(w):
    await w.party()
    card = w.card(GROUP)
    edits, public = card.edits, len(w.messages(GROUP))
    sheet = await w.open(BORIS, card, "Герой")
    assert (sheet.chat_id, sheet.ephemeral_for) == ((BORIS, None) if w.classic else (GROUP, BORIS))
    assert w.content.station.callsigns[game_of(w.table(GROUP)).heroes[1].callsign]["ru"] in sheet.text
    assert "Вещи" in (await w.open(BORIS, sheet, "Вещи")).text
    assert (card.edits, len(w.messages(GROUP))) == (edits, public)


@pytest.mark.slow
async def test_a_turn_s_menu_is_its_player_s_alone(w):
    await w.party()
    await reach(w, GROUP, CREW, "combat")
    card = w.card(GROUP)
    player, *others = called(card, CREW)
    edits, menu = card.edits, await w.open(player, card, "Ещё…", "Манёвр")
    assert card.edits == edits and all(menu not in w.messages(GROUP, user) for user in others)
    await w.press(player, menu, "Выждать")
    await play_until(w, GROUP, CREW, lambda: not w.table(GROUP).state.picks)
    assert "выжидает" in w.story(GROUP) and "Меню" in labels(w.card(GROUP))


@pytest.mark.slow
async def test_a_rest_goes_to_a_vote_and_lets_things_change_hands(w):
    await w.party()
    await reach(w, GROUP, CREW, "doors")
    await w.press(BORIS, w.card(GROUP), "Привал")
    assert "Борис — привал" in w.card(GROUP).text
    await w.press(VIKA, w.card(GROUP), "Привал")
    game = game_of(w.table(GROUP))
    assert game.trip.node.rested
    await reach(w, GROUP, CREW, "doors")
    assert "можно передавать вещи" in w.card(GROUP).text
    game = game_of(w.table(GROUP))
    giver = game.heroes[0]
    owned = next(owned for owned in giver.items if game.item(owned.item).kind == "gear")
    await w.open(ANYA, w.card(GROUP), "Передать вещь", game.item(owned.item).name["ru"], "Передать")
    after = game_of(w.table(GROUP)).heroes
    assert owned not in after[0].items and owned in after[1].items


async def test_each_topic_of_a_forum_has_its_own_table(w):
    forum = -1002
    w.tg.add_group(forum, "Forum", members=CREW, admins=[ANYA], forum=True)
    first, second = w.tg.add_topic(forum, "one"), w.tg.add_topic(forum, "two")
    await w.party([ANYA, BORIS], forum, first)
    await w.party([VIKA], forum, second, depart=False)
    await step(w, forum, [ANYA, BORIS], first)
    assert button(w.card(forum, second), "На станцию") and "Отсек 1" in w.story(forum, thread=first)
    assert "Отсек" not in w.story(forum, thread=second)
