"""Marks, door signs, intents and the cost of death, as they look and work in a chat."""

import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

import scenarios
from engine import actions as act
from engine import orders
from engine.content import Content
from tests.benchmarks import cards
from tests.support import engine_content as make
from tests.support.players import play_until, press_by_anyone
from tests.support.trouble import commit, hero_of, seat_gm, turn_back_at_once
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA, labels, world
from tgbot.ui import height

pytestmark = pytest.mark.slow

CREW = [ANYA, BORIS, VIKA]
BLOW = re.compile(r"name (?:бьёт|стреляет)[^:]*: [1-6].* — (?:Садовник .*|мимо)\.")


def station(room, types=None, **pieces):
    """Every room is this one. Nobody wins or loses a fight by luck."""
    rooms = {f"hall{n}": make.room(tier=1, **room) for n in range(12)}
    return make.content(rooms=rooms, types=types or {"grunt": make.hero_type(wounds=20)}, **pieces)


def lair(types=None, **fields):
    enemy = make.enemy(name="Садовник", wounds=60, melee=1, initiative=0, **fields)
    return station({"enter": {"spawn": "x"}}, types, enemies={"x": enemy})


def with_move(kind, types=None):
    return lair(
        types, moves={"m": {"name": "Секатор", "text": "Заносит секатор", "kind": kind, "chance": 100, "dice": 3}}
    )


@asynccontextmanager
async def playing(folder, content: Content, chat=ANYA):
    async with world(folder, content=content) as w:
        await (w.party() if chat == GROUP else w.solo())
        yield w
        w.assert_sound()


async def wait_until(w, words):
    for _ in range(10):
        if words in w.card(ANYA).text:
            return
        await w.open(ANYA, w.card(ANYA), "Манёвр", "Выждать")
    raise AssertionError(w.card(ANYA).text)


async def test_buttons_show_the_stakes_and_the_card_explains_them(tmp_path):
    options = {
        "cut": make.option("mind", [{"loot": 7}, {"find": "any"}], {"harm": 3}) | {"label": "Прорубиться"},
        "grab": make.option(effects=[{"loot": 9}, {"spawn": "rat", "chance": 50}]) | {"label": "Схватить"},
    }
    room = {"options": options, "bypass": {"label": "Обойти", "effects": {"harm": 2}}}
    async with playing(tmp_path, station(room)) as w:
        cut, grab, bypass, *_ = labels(w.card(ANYA))
        assert re.fullmatch(r"Прорубиться \d+% · 💰7 🎁 / −3❤️", cut)
        assert (grab, bypass) == ("Схватить · 💰9 ⚔️?", "Обойти · −2❤️")
        said = w.card(ANYA).text.replace("\u00a0", " ")
        assert all(it in said for it in ("💰 лут", "🎁 вещь", "⚔️ бой", "После «/» — чем ещё это грозит"))
        await w.press(ANYA, w.card(ANYA), "Обойти")
        assert "hint · 🚧🎁💰" in labels(w.card(ANYA))


@pytest.mark.parametrize(
    ("kind", "threat", "answer"),
    [
        ("volley", "тяжёлый удар издали", "В упор"),
        ("rush", "удар с разбега", "Прицелиться"),
        ("guard", "встречный удар", "Выждать"),
    ],
)
async def test_a_move_is_announced_and_answered_in_one_tap(tmp_path, kind, threat, answer):
    async with playing(tmp_path, with_move(kind)) as w:
        await wait_until(w, f"Садовник заносит секатор. Грозит {threat}.")
        assert "🎲" not in w.card(ANYA).text.split("заносит секатор")[-1].splitlines()[0]
        await w.restart()
        await w.press(ANYA, w.card(ANYA), answer)
        assert "приём сорван" in w.card(ANYA).text and "на 4+" in labels(w.card(ANYA))[0]


@pytest.mark.parametrize(("kind", "answer"), [("swing", "Отскок"), ("trick", "Разгадать"), ("gather", "Выстрел")])
async def test_an_answer_that_takes_a_roll_is_on_the_card_too(tmp_path, kind, answer):
    async with playing(tmp_path, with_move(kind)) as w:
        await wait_until(w, "заносит секатор")
        assert any(answer.lower() in label.lower() for label in labels(w.card(ANYA)))
        await w.open(ANYA, w.card(ANYA), "Манёвр", "Выждать")
        assert "Садовник проводит приём «Секатор»" in w.card(ANYA).text


async def test_an_attack_known_to_be_useless_is_not_on_the_card(tmp_path):
    remedy = {"clue": "Кабель.", "label": "Обесточить", "attribute": "mind", "text": "Гаснет.", "successes": 6}
    async with playing(tmp_path, lair(features="invulnerable", remedy=remedy)) as w:
        await play_until(w, ANYA, [ANYA], lambda: "не замечает удара" in w.card(ANYA).text)
        assert labels(w.card(ANYA))[0].startswith("Найти причину")
        await play_until(w, ANYA, [ANYA], lambda: "Обесточить" in labels(w.card(ANYA))[0])
        assert not any("🎲" in label for label in labels(w.card(ANYA)))


async def test_a_swing_can_be_dodged_from_the_card_when_no_shot_is_worth_making(tmp_path):
    remedy = {"clue": "Кабель.", "label": "Обесточить", "attribute": "mind", "text": "Гаснет."}
    swing = {"name": "Секатор", "text": "Заносит секатор", "kind": "swing", "chance": 100}
    async with playing(tmp_path, lair(features="invulnerable", remedy=remedy, moves={"m": swing})) as w:
        while not w.table(ANYA).view().foes[0].invulnerable:
            await w.press(ANYA, w.card(ANYA), "В упор")
        assert "заносит секатор" in w.card(ANYA).text
        assert any(label.startswith("Отскочить") for label in labels(w.card(ANYA)))


async def test_an_enemy_that_closes_with_everyone_takes_one_line(tmp_path):
    pull = make.piece(triggers={"pull": {"at": "fight_start", "effects": {"move": "close", "to": "party"}}})
    enemy = make.enemy(name="Садовник", wounds=60, melee=1, initiative=0, features="pull", boss=True)
    content = station({"enter": {"spawn": "x"}}, enemies={"x": enemy}, features={"pull": pull})
    async with playing(tmp_path, content, GROUP) as w:
        assert re.findall(".*сходятся.*", w.card(GROUP).text) == ["Садовник и name, name, name сходятся вплотную."]


async def test_a_long_fight_shows_its_present_round_and_folds_the_rest(tmp_path):
    async with playing(tmp_path, lair(), GROUP) as w:
        await play_until(w, GROUP, CREW, lambda: w.table(GROUP).state.expedition.fight.round == 4)
        await press_by_anyone(w, GROUP, CREW, "Бить")
        card = w.card(GROUP)
        folded, shown = card.html.split("</blockquote>")
        assert "Раунд 2." in folded and "Раунд 2." not in shown
        assert len(BLOW.findall(shown)) == len(CREW)
        assert "готовит удар, цель — name" in shown and height.lines(card.html, len(card.buttons)) <= height.PHONE_LINES


async def test_a_round_too_tall_for_a_phone_is_cut_off_the_card_and_nothing_of_it_is_hidden(tmp_path):
    effects = [{"boost": 1, "to": "random_hero"}, {"boost": -1, "to": "random_hero"}] * 3
    fuss = make.piece(triggers={"fuss": {"at": "turn_start", "effects": effects}})
    enemy = make.enemy(name="Садовник", wounds=60, melee=1, initiative=0, features="fuss")
    content = station({"enter": {"spawn": "x", "count": 2}}, enemies={"x": enemy}, features={"fuss": fuss})
    async with playing(tmp_path, content, GROUP) as w:
        await play_until(w, GROUP, CREW, lambda: w.table(GROUP).state.expedition.fight.round == 2)
        card = w.card(GROUP)
        assert "<blockquote" not in "".join(message.html for message in w.messages(GROUP)[-2:])
        assert "в следующий раз" in w.story(GROUP) and len(BLOW.findall(w.story(GROUP))) == len(CREW)
        assert height.lines(card.html, len(card.buttons)) <= height.PHONE_LINES


async def test_a_group_s_initiative_is_left_to_the_chronicle_and_a_defence_of_nothing_is_left_out(tmp_path):
    async with playing(tmp_path, lair(defence=1), GROUP) as w:
        await play_until(w, GROUP, CREW, lambda: w.table(GROUP).state.expedition.fight.round == 4)
        assert "инициатив" not in w.story(GROUP) and "Садовник промахивается" in w.story(GROUP)
        defences = re.findall(r"name (?:защищается|отбивается): (.*)", w.story(GROUP))
        assert all("\u20e3" in faces for faces in defences), "a defence is shown only with a success in it"
        await w.say(ANYA, GROUP, "/chronicle")
        assert w.last(GROUP).document[1].decode().count("name бросает инициативу") == len(CREW)


async def test_a_find_with_a_drawback_waits_for_its_owner_s_tap(tmp_path):
    plate = make.item("armour", name="Латы", bonus=5, passive={"dice": -1, "when": {"roll": "escape"}})
    async with playing(tmp_path, station({"enter": {"give": "plate"}}, items={"plate": plate}), GROUP) as w:
        card = w.card(GROUP)
        (owner,) = [user for user in CREW if hero_of(w, user).items[-1].item == "plate"]
        assert "с подвохом" in card.text
        assert "чужая находка" in (await w.press(next(it for it in CREW if it != owner), card, "Латы +5")).text
        await w.press(owner, card, "Латы +5")
        hero = hero_of(w, owner)
        assert hero.equipped["armour"] == hero.items[-1].uid and not any("Латы" in it for it in labels(w.card(GROUP)))


async def test_a_dead_hero_s_player_helps_by_radio_and_is_bought_a_hero_at_a_rest(tmp_path):
    async with playing(tmp_path, station({"options": {"look": make.option("mind", needs=2)}}), GROUP) as w:
        await seat_gm(w)
        for wounds in (20, 1):
            commit(w, ZOYA, orders.ShiftWounds(hero_of(w, BORIS).uid, wounds))
        commit(w, ZOYA, orders.ShiftLoot(5))
        await w.settle()
        card = w.card(GROUP)
        odds = labels(card)[0]
        assert "чей герой погиб" in (await w.press(ANYA, card, "По рации")).text
        await w.press(BORIS, card, "По рации")
        assert "подмога +1🎲" in card.text and labels(card)[0] != odds and not any("рации" in it for it in labels(card))

        for user in CREW:
            await w.press(user, card, "Не лезть")
        assert hero_of(w, BORIS).health == "dead" and "нового героя за 💰 2" in w.card(GROUP).text
        for label in ("Привал", "Новый герой за 💰2"):
            for user in (BORIS, VIKA):
                await w.press(user, w.card(GROUP), label)
        assert (hero_of(w, BORIS).health, w.table(GROUP).state.expedition.loot) == ("standing", 3)
        assert "Выход №" in (await w.open(ANYA, w.card(GROUP), "Меню", "Журнал", "Зал славы", "Память")).text


async def test_the_host_chooses_when_the_dead_are_replaced(tmp_path):
    async with playing(tmp_path, station({}), GROUP) as w:
        settings = await w.open(ANYA, w.card(GROUP), "Меню", "Настройки", "Сцена")
        assert "Замена погибших — после сцены" in settings.text and w.table(GROUP).state.replacement == "scene"


async def test_a_scenario_of_release_1_plays_with_marks_and_plain_intents(tmp_path):
    path = Path(__file__).parents[2] / "fixtures" / "scenario-format-1.yaml"
    bundled = scenarios.bundled()
    story = scenarios.read_scenario_file(path, bundled).scenario
    (room, *_), (enemy, *_) = story.rooms, story.enemies
    async with world(tmp_path, content=bundled.with_scenario(story)) as w:
        await w.party(depart=False)
        await seat_gm(w)
        for action in (act.ChooseScenario(story.id), act.Depart(), orders.Push("room", room)):
            commit(w, ZOYA, action)
        await w.settle()
        await play_until(w, GROUP, CREW, lambda: w.table(GROUP).state.expedition.place == f"rooms.{room}")
        await play_until(w, GROUP, CREW, lambda: w.table(GROUP).state.phase == "room")
        card = w.card(GROUP)
        assert any(" · " in it and "💰" in it for it in labels(card)) or re.search(r"^\* .*💰", card.text, re.MULTILINE)
        commit(w, ZOYA, orders.AddEnemy(enemy))
        await w.settle()
        assert "готовит удар" in w.card(GROUP).text
        w.assert_sound()


@pytest.mark.parametrize(
    ("html", "rows", "lines"),
    [
        ("", 2, 4),
        ("<b>" + "ж" * 36 + "</b>\n\nда", 0, 3),
        ("ж" * 30 + " " + "ж" * 6, 0, 2),
        ("ж" * 73, 1, 5),
        ("<blockquote expandable>" + "ж\n" * 50 + "</blockquote>\nда", 0, 4),
    ],
)
def test_a_message_s_height_on_a_phone(html, rows, lines):
    assert height.lines(html, rows) == lines


async def test_the_cards_of_a_party_s_trip_fit_a_phone():
    shown = await cards.cards_of_a_trip(3, "cards0")
    assert len(shown) > 20 and cards.fitting_share(shown) >= 0.8


async def test_a_long_shopping_in_the_hub_folds_and_the_card_still_fits(tmp_path):
    async with world(tmp_path) as w:
        await w.solo()
        await turn_back_at_once(w, ANYA)
        table, count = w.table(ANYA), len(w.messages(ANYA))
        table.state.players[1].hero.points = 500
        for _ in range(14):
            w.services.committer.commit(table, act.Actor(1), table.view(1).may(act.Invest)[0])
            await w.settle()
            card = w.card(ANYA)
            assert height.lines(card.html, len(card.buttons)) <= height.PHONE_LINES
        assert "<blockquote expandable>" in card.html and len(w.messages(ANYA)) == count
