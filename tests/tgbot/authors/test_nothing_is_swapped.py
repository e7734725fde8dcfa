"""Neither a chosen scenario nor a carried item turns into another without a word."""

import copy

import pytest

from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button, game_of
from tests.tgbot.authors.tales import LAMP, choices, plain_tale, play, remove, shelve, tour, turn_back

pytestmark = pytest.mark.slow

GONE = "Выбранного сценария больше нет"


async def choose_alone(w, tale):
    shelve(w, tale)
    await w.solo(depart=False)
    await w.open(ANYA, w.card(ANYA), "Выбрать историю", "Сказка")
    await w.say(ANYA, ANYA, "/play")


async def choose_as_gm(w):
    await w.party((BORIS, VIKA), depart=False)
    await w.say(GLEB, GROUP, "/gm")
    await w.press(BORIS, w.card(GROUP), "Пустить")
    shelve(w, plain_tale(), GLEB)
    await w.say(GLEB, GLEB, f"/start t{w.table(GROUP).id}-uploads")
    await w.open(GLEB, w.last(GLEB), "Сказка", "Играть")
    assert "Сказка, первая" in w.card(GROUP).text


def pack(w):
    game = game_of(w.table(ANYA))
    return [game.item(owned.item).name["ru"] for owned in game.heroes[0].items]


async def test_the_table_is_told_at_once_that_its_chosen_scenario_was_deleted(w):
    await choose_as_gm(w)
    depart = button(w.card(GROUP), "На станцию").data
    await remove(w, author=GLEB)
    assert GONE in w.card(GROUP).text
    assert "Сказка" not in w.card(GROUP).text.partition(GONE)[2]
    await w.tap(BORIS, w.card(GROUP), depart)
    assert w.table(GROUP).state.expedition is None
    await w.press(BORIS, w.card(GROUP), "На станцию")
    assert w.table(GROUP).state.expedition.scenario in w.content.scenarios


async def test_it_is_told_that_the_author_has_left_the_seat_and_a_vote_to_set_out_lapses(w):
    await choose_as_gm(w)
    await w.press(VIKA, w.card(GROUP), "На станцию")
    assert w.table(GROUP).state.vote.motion == "depart"
    await w.say(GLEB, GLEB, f"/start t{w.table(GROUP).id}-seat")
    await w.tap(GLEB, w.last(GLEB), w.last(GLEB).buttons[-2][0].data)
    assert GONE in w.card(GROUP).text
    assert w.table(GROUP).state.vote is None


@pytest.mark.parametrize("by_command", [True, False])
async def test_setting_out_under_a_card_that_names_another_scenario_shows_the_change_first(w, by_command):
    await choose_alone(w, plain_tale())
    shelve(w, plain_tale("вторая"))
    await (w.say(ANYA, ANYA, "/go") if by_command else w.press(ANYA, w.card(ANYA), "На станцию"))
    assert w.table(ANYA).state.expedition is None
    assert "история теперь — «Сказка, вторая»" in w.card(ANYA).text
    await w.say(ANYA, ANYA, "/go")
    assert "Начало, вторая." in w.story(ANYA)


async def test_a_deleted_upload_that_hid_a_bundled_scenario_is_not_replaced_by_it_unsaid(w):
    key, bundled = next(iter(w.content.scenarios.items()))
    await choose_alone(w, plain_tale(id=key))
    await remove(w)
    await w.say(ANYA, ANYA, "/play")
    assert f"история теперь — «{bundled.name['ru']}»" in w.story(ANYA)


async def test_another_upload_and_a_restart_leave_the_choice_alone(w):
    await choose_alone(w, plain_tale(**LAMP))
    shelve(w, plain_tale("другая", id="other"))
    await w.restart()
    await w.say(ANYA, ANYA, "/go")
    assert "Начало, первая." in w.story(ANYA)


async def test_in_mid_expedition_the_list_follows_the_shelf(w):
    shelve(w, plain_tale())
    await w.solo()
    await remove(w)
    shelve(w, plain_tale("новая", id="other"))
    listed = await choices(w, ANYA, ANYA)
    assert "Сказка, первая" not in listed
    assert "«Сказка, новая» можно будет выбрать в Хабе" in listed


@pytest.mark.parametrize("other", ["tale", "other"], ids=["a new version", "another scenario"])
@pytest.mark.parametrize("changed", ["lamp", "warm"])
async def test_a_carried_item_stays_what_it_was_beside_another_of_its_id(w, other, changed):
    second = copy.deepcopy(LAMP)
    (second["items"] | second["statuses"])[changed]["name"] = "Чужое"
    shelve(w, plain_tale("вторая", id=other, **second))
    shelve(w, plain_tale(**LAMP))
    await play(w, "первая")
    await turn_back(w)
    shelve(w, plain_tale("вторая", id=other, **second))
    assert "Лампа" in (await tour(w, ANYA, ANYA, "hero"))["pack"]

    await w.restart()
    await play(w, "вторая")
    assert pack(w)[-2:] == ["Лампа", "Чужое" if changed == "lamp" else "Лампа"]
    await w.say(ANYA, ANYA, "/hero")
    await w.open(ANYA, w.last(ANYA), "Вещи", "Лампа", "Лампа")
    assert "Согрет" in (await tour(w, ANYA, ANYA, "hero"))["hero"]
    await turn_back(w)
    assert pack(w)[-3:] == ["Лампа", "Чужое" if changed == "lamp" else "Лампа", "Фитиль"]
    w.assert_sound()


async def test_a_weapon_that_a_new_version_makes_a_drink_stays_a_weapon(w):
    club = {"name": "Бутыль", "text": "Тяжёлая.", "tier": 0}
    shelve(w, plain_tale(items={"club": club | {"kind": "melee", "bonus": 6}}, start={"give": "club"}))
    await play(w)
    await turn_back(w)
    drink = club | {"kind": "consumable", "use": {"effects": {"heal": 1}}}
    shelve(w, plain_tale(items={"club": drink}, start={"give": "club"}))
    await play(w)
    game = game_of(w.table(ANYA))
    (hero,) = game.heroes
    held = {owned.uid: game.item(owned.item) for owned in hero.items}
    assert held[hero.equipped["melee"]].bonus == 6
    assert [item.kind for item in held.values() if item.name["ru"] == "Бутыль"] == ["melee", "consumable"]
