"""The first story, the choice of the next, the menu, and what is kept for the end of an expedition."""

import re

import pytest

from engine import orders
from tests.support import engine_content as make
from tests.support.players import choose_story, obvious, play_until, step
from tests.support.trouble import commit, hero_of, seat_gm, turn_back_at_once
from tests.support.world import ANYA, BORIS, DINA, GLEB, GROUP, VIKA, ZOYA, labels, world
from tests.tgbot.gm import crew
from tests.tgbot.play.friends import PLAYERS
from tests.tgbot.play.test_card import SURE, option
from tests.tgbot.play.test_choices import playing, station

pytestmark = pytest.mark.slow


def summary(w, chat):
    return [message for message in w.messages(chat) if "Хроника" in labels(message)][-1].text


async def test_a_newcomer_is_in_the_story_that_teaches_three_taps_from_start_and_only_once(tmp_path):
    async with world(tmp_path) as w:
        await w.say(ANYA, ANYA, "/start")
        for _ in range(2):
            await w.press(ANYA, w.card(ANYA), labels(w.card(ANYA))[0])
        story = w.content.scenarios["induction"]
        assert story.intro["ru"] in w.story(ANYA) and w.card(ANYA).text.startswith("Отсек 1 · Охрана труда")
        await turn_back_at_once(w, ANYA)
        await w.press(ANYA, w.card(ANYA), "На станцию")
        await w.party()
        assert "induction" not in (w.table(ANYA).state.expedition.scenario, w.table(GROUP).state.expedition.scenario)


async def test_the_list_of_stories_has_the_campaign_first_then_the_unread_and_a_line_about_each(tmp_path):
    async with world(tmp_path) as w:
        await w.solo(depart=False)
        await choose_story(w, ANYA, "first_night")
        await w.say(ANYA, ANYA, "/go")
        await turn_back_at_once(w, ANYA)
        page = await w.open(ANYA, w.card(ANYA), "Выбрать историю")
        listed = page.text
        while "Дальше" in labels(page):
            listed += "\n\n" + (await w.open(ANYA, page, "Дальше")).text
        found = re.findall(r"^(.+?) · (.*)\n(.+)$", listed, re.MULTILINE)
        stories = {key: it for key, it in w.content.scenarios.items() if not it.after}
        assert {name: about for name, _, about in found} == {it.name["ru"]: it.about["ru"] for it in stories.values()}
        assert "глава 1" in found[0][1] and found[-1][0] == stories["first_night"].name["ru"]
        assert ["не читана" in state for _, state, _ in found] == [True] * (len(found) - 1) + [False]


def saga():
    first = make.scenario("one", campaign="Сага", finale={"vault": make.piece(options={"take": option("Взять")})})
    stories = {"one": first, "two": make.scenario("two", name="Вторая", after="one", sphere_curve=[0])}
    return station({}, scenarios=stories, tuning={"sphere_curve": [0, 100]})


async def test_a_chapter_s_winner_goes_on_and_retires_rich_later(tmp_path):
    async with playing(tmp_path, saga()) as w:
        hero = hero_of(w, ANYA, ANYA).uid
        await play_until(w, ANYA, [ANYA], lambda: w.table(ANYA).state.totals.sphere, most=10)
        card = w.card(ANYA)
        assert "Впереди «Вторая»" in card.text and "На покой" in labels(card) and "уходит на покой" not in w.story(ANYA)
        await w.press(ANYA, card, "На станцию")
        assert (w.table(ANYA).state.expedition.scenario, hero_of(w, ANYA, ANYA).uid) == ("two", hero)
        await turn_back_at_once(w, ANYA)
        question = await w.open(ANYA, w.card(ANYA), "Потратить лут", "На покой")
        assert "с неприличным богатством" in question.text
        assert "с неприличным богатством" in (await w.open(ANYA, question, "Да, хватит")).text


async def test_someone_who_sits_down_in_the_finale_does_not_retire_rich(tmp_path):
    async with playing(tmp_path, station({}, tuning={"sphere_curve": [0, 100]}), GROUP) as w:
        await play_until(w, GROUP, PLAYERS, lambda: w.table(GROUP).state.expedition.stage is not None, most=10)
        await w.let_in(GLEB)
        await play_until(w, GROUP, [*PLAYERS, GLEB], lambda: w.table(GROUP).state.totals.sphere, most=10)
        assert w.story(GROUP).count("с неприличным богатством") == len(PLAYERS)
        assert not hero_of(w, GLEB).has_sphere


async def test_a_menu_never_has_more_than_eight_buttons(tmp_path):
    async with world(tmp_path, content=crew.station()) as w:

        async def look(chat, *users):
            for user in users:
                menu = await w.open(user, w.card(chat), "Меню")
                assert "Журнал" in labels(menu) and len(labels(menu)) <= 8, labels(menu)
                if chat != GROUP:
                    await w.press(user, menu, "К игре")

        async def walk(chat, players, others=()):
            await look(chat, *players, *others)
            await w.press(ANYA, w.card(chat), "На станцию")
            for _ in range(3 * len(players)):
                await look(chat, *players, *others)
                await step(w, chat, players)
            if w.table(chat).state.master.seat:
                commit(w, ZOYA, orders.AddEnemy("rat"))
                await w.advance(50)
                await look(chat, *players, *others)
                commit(w, ZOYA, orders.RemoveEnemy(w.table(chat).view().foes[0].who.uid))
            await turn_back_at_once(w, chat)
            await look(chat, *players, *others)

        await w.solo(depart=False)
        await walk(ANYA, [ANYA])
        await w.party([ANYA], depart=False)
        await walk(GROUP, [ANYA], [DINA])
        await w.say(BORIS, GROUP, "/join")
        await seat_gm(w)
        await walk(GROUP, [ANYA, BORIS], [DINA, ZOYA])


def duel():
    """The first blow earns an achievement, and the fight goes on."""
    deed = {"name": "Почин", "goal": "goal", "text": "text", "deed": "attack"}
    enemy = make.enemy(wounds=60, melee=1, initiative=0)
    return station({"enter": {"spawn": "x"}}, enemies={"x": enemy}, extra={"achievements": {"first": deed}})


async def test_an_achievement_keeps_quiet_in_a_fight_and_is_told_in_the_summary(tmp_path):
    async with playing(tmp_path, duel()) as w:
        await step(w, ANYA, [ANYA])
        assert "Почин" not in w.story(ANYA)
        await w.open(ANYA, w.card(ANYA), "Бежать", "Бежать назад")
        await play_until(w, ANYA, [ANYA], lambda: not w.table(ANYA).view().fight, most=20, choose=flight)
        await turn_back_at_once(w, ANYA)
        assert "Достижение: Почин" in summary(w, ANYA) and w.story(ANYA).count("Почин") == 1


def flight(card):
    return next((label for label in labels(card) if label.startswith("Бежать")), obvious(card))


async def test_at_a_gm_s_table_achievements_and_rankings_keep_quiet_but_the_deed_counts(tmp_path):
    async with world(tmp_path, content=duel()) as w:
        await w.party([ANYA], depart=False)
        await seat_gm(w)
        await w.press(ANYA, w.card(GROUP), "На станцию")
        await step(w, GROUP, [ANYA])
        commit(w, ZOYA, orders.ShiftLoot(5))
        commit(w, ZOYA, orders.RemoveEnemy(w.table(GROUP).view().foes[0].who.uid))
        await turn_back_at_once(w, GROUP)
        assert not re.search("Почин|рейтинг", w.story(GROUP))
        await w.say(ANYA, ANYA, "/profile")
        assert "Почин" in (await w.open(ANYA, w.last(ANYA), "Достижения")).text


async def test_the_summary_of_a_retreat_names_the_scene_that_hurt_most(tmp_path):
    options = {"a": option("Ушибиться", effects={"wound": 3}), "b": option("Разбиться", effects={"wound": 5})}
    rooms = {f"hall{n}": make.room(tier=1, name=f"Коридор {n}", options=options) for n in range(12)}
    async with playing(tmp_path, make.content(rooms=rooms, types=SURE)) as w:
        await w.open(ANYA, w.card(ANYA), "Разбиться")
        place = re.search(r"Коридор \d+", w.story(ANYA))[0]
        await w.open(ANYA, w.card(ANYA), "hint", "Ушибиться", "В Хаб", "Да, возвращаемся")
        assert f"Решающий момент — «{place}»: там потеряно 5❤️." in summary(w, ANYA)


async def test_the_summary_of_a_win_names_a_story_check_with_the_chance_that_its_button_had(tmp_path):
    beats = {"log": make.piece(name="Вахта", depth=1, options={"read": option("Читать", "mind")})}
    types = {"wise": make.hero_type(attributes={"mind": 6})}
    content = station({}, story={"beats": beats}, tuning={"sphere_curve": [0, 100]}, types=types)
    async with playing(tmp_path, content) as w:
        await play_until(w, ANYA, [ANYA], lambda: "Читать" in labels(w.card(ANYA))[0], most=5)
        chance = re.search(r"\d+%", labels(w.card(ANYA))[0])[0]
        await play_until(w, ANYA, [ANYA], lambda: w.table(ANYA).state.totals.sphere, most=10)
        assert f"Решающий момент — «Вахта»: проверка удаётся при шансе {chance}." in summary(w, ANYA)


async def test_the_day_s_station_starts_with_the_hero_s_sheet_and_play_comes_back_to_it(tmp_path):
    async with world(tmp_path) as w:
        await w.say(ANYA, ANYA, "/daily")
        await w.press(ANYA, w.last(ANYA), "Зачётная попытка")
        assert re.search(r"Мощь\s\d · Контроль\s\d", w.story(ANYA))
        before = labels(w.card(ANYA))
        await w.say(ANYA, ANYA, "/play")
        assert labels(w.last(ANYA)) == before and "Создать героя" not in before


async def test_someone_with_no_seat_finds_the_way_to_visit_on_the_hero_s_sheet(tmp_path):
    async with world(tmp_path, content=crew.station()) as w:
        await w.solo(VIKA, depart=False)
        await w.party([ANYA], depart=False)
        page = await w.open(VIKA, w.card(GROUP), "Герой", "В гости")
        assert "Привести за этот стол" in labels(page)


async def test_taking_a_seat_under_a_call_brings_the_card(tmp_path):
    async with world(tmp_path, content=crew.station()) as w:
        await w.party([ANYA])
        await w.say(BORIS, GROUP, "/next")
        await turn_back_at_once(w, GROUP)
        await w.press(ANYA, w.card(GROUP), "На станцию")
        (call,) = [it for it in w.messages(GROUP) if "вы просили позвать" in it.text]
        await w.press(BORIS, call, "Сесть за стол")
        assert w.last(GROUP) is w.card(GROUP) and "Борис" in w.card(GROUP).text
