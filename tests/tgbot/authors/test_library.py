"""Whose an upload is, and what happens to a game when content changes under it."""

import pytest

from engine.content import Content
from tests.support.adventures import withdraw
from tests.support.players import step
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button, game_of, labels
from tests.tgbot.authors.tales import (
    LAMP,
    as_file,
    choices,
    finish,
    near_sphere,
    plain_tale,
    play,
    remove,
    send,
    shelf,
    shelve,
    tour,
    turn_back,
)

pytestmark = pytest.mark.slow


async def upgrade(w, content):
    w.content = content
    await w.restart()


async def test_uploads_are_listed_replaced_and_removed(w):
    shelve(w, plain_tale())
    shelve(w, plain_tale("другая", id="other"))
    shelve(w, plain_tale("вторая"))
    listed = await shelf(w)
    assert labels(listed)[:2] == ["Сказка, вторая", "Сказка, другая"]
    assert "пока нет" in (await shelf(w, author=BORIS)).text

    opened = await shelf(w, "вторая")
    assert "Начало, вторая." in opened.text
    stale = button(opened, "Играть").data
    assert "вторая" not in (await remove(w, "вторая")).text
    assert "уже нет" in (await w.tap(ANYA, opened, stale)).text
    assert "вторая" not in await choices(w, ANYA, ANYA)


async def test_nobody_else_can_see_play_or_remove_an_upload(w):
    shelve(w, plain_tale())
    (upload,) = w.services.store.contents.uploads(ANYA)
    panel = await shelf(w, author=BORIS)
    for kind, route in (
        ("p", "upload"),
        ("p", "unload"),
        ("p", "outline"),
        *(("X", it) for it in ("try", "discard", "publish", "fetch", "rehearse")),
    ):
        await w.tap(BORIS, panel, f"{kind}:{w.table(BORIS).id}:0::{route}-{upload.adventure_id}")
        assert "Сказка" not in w.story(BORIS)
    assert w.services.store.contents.uploads(ANYA) == [upload]


async def test_an_upload_is_played_where_its_author_is_the_gm(w, short_trial):
    players = (BORIS, VIKA)
    await w.party(players, depart=False)
    shelve(w, plain_tale("игрока"), BORIS)
    await w.say(GLEB, GROUP, "/gm")
    await w.press(BORIS, w.card(GROUP), "Пустить")
    answer = await send(w, as_file(plain_tale("мастера")), author=GLEB)
    assert labels(answer) == ["Играть", "Играть · Crew", "Схема сюжета", "К приключению"]
    assert "Сказка, мастера" in (await w.press(GLEB, answer, "Crew")).text
    assert "игрока" not in await choices(w, GLEB, GROUP)

    await w.say(VIKA, VIKA, "/start")
    assert "Сказка" not in await choices(w, VIKA, VIKA)
    w.tg.add_group(GROUP - 1, "Others", members=[GLEB, VIKA])
    await w.party((GLEB, VIKA), GROUP - 1, depart=False)
    assert "Сказка" not in await choices(w, GLEB, GROUP - 1)

    await w.press(BORIS, w.card(GROUP), "На станцию")
    await w.say(GLEB, GLEB, f"/start t{w.table(GROUP).id}-seat")
    await w.tap(GLEB, w.last(GLEB), w.last(GLEB).buttons[-2][0].data)
    assert w.table(GROUP).state.master.seat is None
    await finish(w, GROUP, players)
    assert "Конец, мастера." in w.story(GROUP)
    assert "решает Борис" in (await w.press(GLEB, answer, "Crew")).text
    assert w.table(GROUP).state.next_scenario is None


@pytest.mark.parametrize("change", ["replaced", "removed"])
async def test_an_expedition_ends_on_the_version_it_began_with(w, change):
    shelve(w, plain_tale())
    await play(w)
    await step(w, ANYA, [ANYA])
    if change == "replaced":
        shelve(w, plain_tale("вторая"))
    else:
        await remove(w)
    await w.restart()
    await w.say(ANYA, ANYA, "/play")
    await finish(w, ANYA, [ANYA])
    assert "Конец, первая." in w.story(ANYA)
    assert "вторая" not in w.story(ANYA)

    await tour(w, ANYA, ANYA, "more")
    await w.press(ANYA, await w.open(ANYA, w.card(ANYA), "Меню", "Журнал"), "Хроника")
    assert "Пусто, первая." in next(m for m in w.messages(ANYA)[::-1] if m.document).document[1].decode()
    if change == "replaced":
        await play(w)
        assert "Начало, вторая." in w.story(ANYA)


async def test_an_expedition_ends_on_the_bundled_content_it_began_with(w):
    def release(edition):
        shelve(w, plain_tale(edition), BORIS)
        (upload,) = w.services.store.contents.uploads(BORIS)
        return Content(station=w.content.station, scenarios={"tale": w.services.library.scenario(upload.hash)})

    await upgrade(w, release("первая"))
    await w.solo()
    await upgrade(w, release("вторая"))
    withdraw(w.services, BORIS)
    await finish(w, ANYA, [ANYA])
    assert "Конец, первая." in w.story(ANYA)
    assert "вторая" not in w.story(ANYA)
    await w.open(ANYA, w.card(ANYA), "Новый герой")
    await w.press(ANYA, w.card(ANYA), "На станцию")
    assert "Начало, вторая." in w.story(ANYA)


async def test_an_upload_that_an_upgrade_has_broken_waits_for_a_new_release(w):
    station = w.content.station
    spare = next(iter(station.statuses.values()))
    await upgrade(w, near_sphere(statuses=station.statuses | {"spare": spare}))
    shelve(w, plain_tale(start={"status": "spare"}))
    shelve(w, plain_tale("целая", id="whole", start={"cure": "harmful"}))
    opened = await shelf(w, "первая")
    stale = button(opened, "Играть").data

    await upgrade(w, near_sphere())
    assert "выпустит" in (await w.tap(ANYA, opened, stale)).text
    assert "Выпустить" in labels(await shelf(w, "первая"))
    assert "первая" not in await choices(w, ANYA, ANYA)


async def test_an_item_outlives_its_scenario_and_can_be_shown_used_and_sold(w):
    shelve(w, plain_tale(**LAMP))
    await play(w)
    await turn_back(w)
    await remove(w)
    assert "Греет." in (await tour(w, ANYA, ANYA, "hero"))["pack"]

    shelve(w, plain_tale("другая", id="other"))
    await w.restart()
    await play(w)
    await w.say(ANYA, ANYA, "/hero")
    await w.open(ANYA, w.last(ANYA), "Вещи", "Лампа", "Лампа")
    sheet = await tour(w, ANYA, ANYA, "hero")
    assert "Согрет" in sheet["hero"]
    assert "Фитиль" in sheet["pack"]
    await turn_back(w)

    hero = game_of(w.table(ANYA)).heroes[0]
    await w.open(ANYA, w.card(ANYA), "Потратить лут", "Продать", "Лампа", "Фитиль")
    assert game_of(w.table(ANYA)).heroes[0].points == hero.points + 9
    await remove(w)
    await w.say(ANYA, ANYA, "/play")
    assert w.table(ANYA).state.keepsakes == ""


async def test_a_hero_keeps_a_type_a_callsign_and_a_kit_that_an_upgrade_removed(w):
    shelve(w, plain_tale())
    await w.solo(depart=False)
    before = (await tour(w, ANYA, ANYA, "hero"))["hero"]
    station, (hero,) = w.content.station, game_of(w.table(ANYA)).heroes
    gone = {hero.type, hero.callsign, *(owned.item for owned in hero.items)}
    left = {
        kind: {key: piece for key, piece in getattr(station, kind).items() if key not in gone}
        for kind in ("types", "callsigns", "items")
    }
    starting = {kind: (next(key for key in keys if key not in gone),) * 6 for kind, keys in station.starting.items()}
    await upgrade(w, near_sphere(starting=starting, **left))
    assert (await tour(w, ANYA, ANYA, "hero", "more"))["hero"] == before

    enemy = {"name": "Моль", "text": "Летит.", "type": "flesh", "damage": "kinetic", "wounds": 1, "melee": 1, "tier": 0}
    stage = {"name": "Финал", "text": "Бой.", "enter": {"spawn": "moth"}}
    shelve(w, plain_tale(enemies={"moth": enemy}, finale={"end": stage}))
    await play(w)
    await finish(w, ANYA, [ANYA])
    assert w.table(ANYA).state.ending == "sphere"
    await remove(w)
    assert station.callsigns[hero.callsign]["ru"] in (await tour(w, ANYA, ANYA, "hall"))["hall"]
