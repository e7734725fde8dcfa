import pytest

from tests.support.players import choose_story, reach, step
from tests.support.world import ANYA, BORIS, GROUP, ZOYA, labels

pytestmark = pytest.mark.slow


async def test_a_newcomer_rolls_dice_with_the_third_tap(w):
    for user in (ANYA, BORIS, ZOYA):
        await w.say(user, user, "/start")
        for _ in range(3):
            card = w.card(user)
            await w.tap(
                user, card, next(b.data for row in card.buttons for b in row if b.style or "%" in b.text or w.classic)
            )
        story = w.story(user)
        assert " бросает " in story and "Успех — это 5 или 6" in story


async def test_each_rule_is_explained_once(w):
    await w.solo(depart=False)
    await choose_story(w, ANYA, "inventory")
    await reach(w, ANYA, [ANYA], "combat", depth=5)
    tips = [line for line in w.story(ANYA).splitlines() if line.startswith("Подсказка.")]
    assert len(tips) == len(set(tips)) >= 3
    assert any("Каждый успех атаки — рана" in tip for tip in tips)


async def test_a_group_that_adds_the_bot_gets_one_button_to_play(w):
    w.tg.add_group(-1003, "New", members=[ANYA, BORIS], admins=[ANYA], with_bot=False)
    w.tg.add_bot(-1003, ANYA)
    await w.settle()
    (greeting,) = w.messages(-1003)
    assert labels(greeting) == ["Играть"]
    await w.press(BORIS, greeting, "Играть")
    await w.press(BORIS, w.card(-1003), "На станцию")
    await step(w, -1003, [BORIS], choose=lambda card: next(label for label in labels(card) if "%" in label))
    assert "Успех — это 5 или 6" in w.story(-1003)


async def test_commands_and_descriptions_are_registered_by_language_and_kind_of_chat(w):
    def names(scope, language):
        return {command["command"]: command["description"] for command in w.tg.commands[scope, language]}

    private, group = names("all_private_chats", ""), names("all_group_chats", "")
    assert "join" in group and "join" not in private and "daily" in private and "bleed" not in group
    assert max(map(len, w.tg.commands.values())) <= 10
    assert not private["rules"].isascii() and names("all_private_chats", "en")["rules"].isascii()
    assert names("all_group_chats", "en").keys() == group.keys()
    assert w.tg.descriptions["description", "en"].isascii() != w.tg.descriptions["description", ""].isascii()


async def test_a_stray_message_in_private_brings_the_game_back(w):
    await w.say(ANYA, ANYA, "привет")
    assert "Создать героя" in labels(w.last(ANYA))
    await w.solo()
    text = w.card(ANYA).text
    await w.say(ANYA, ANYA, "/unknown")
    assert w.tg.messages(ANYA)[-1].text == text
    await w.say(ANYA, ANYA, "куда дальше?")
    await w.press(ANYA, w.last(ANYA), "К игре")
    assert w.tg.messages(ANYA)[-1].text == text
    assert sum("Меню" in labels(message) for message in w.messages(ANYA)) == 1


async def test_the_rules_can_be_browsed_to_the_end(w):
    await w.say(ANYA, ANYA, "/rules")
    page = await w.open(ANYA, w.card(ANYA), "Цель")
    read = [page.text]
    while "Дальше" in labels(page):
        read.append((await w.open(ANYA, page, "Дальше")).text)
    assert len(set(read)) == 12 and f"{w.content.station.tuning.upgrade_cost} × уровень" in "".join(read)

    await w.say(BORIS, GROUP, "/rules")
    page = await w.open(BORIS, w.last(GROUP), "Правила", "Дистанция")
    assert "Защиты без брони" in page.text and (page.ephemeral_for or page.chat_id) == BORIS


async def test_the_bestiary_holds_only_what_this_table_has_studied(w):
    await w.solo()
    while not any(stats == ["attack"] for stats in w.table(ANYA).state.known.values()):
        await reach(w, ANYA, [ANYA], "combat")
        card = w.card(ANYA)
        if "Изучить" in labels(card):
            await w.press(ANYA, card, "Изучить")
        if any("Атака" in label for label in labels(card)):
            await w.press(ANYA, card, "Атака")
        else:
            await step(w, ANYA, [ANYA])
    key = next(key for key, stats in w.table(ANYA).state.known.items() if stats == ["attack"])
    enemy = w.content.piece(None, "enemies", key)
    entry = await w.open(ANYA, w.card(ANYA), "Меню", "Журнал", "Бестиарий", enemy.name["ru"])
    assert f"ББ {enemy.melee}🎲, ДБ {enemy.ranged}🎲" in entry.text
    assert "Тип: ?" in entry.text and "Раны: ?" in entry.text and "Особенности: ?" in entry.text

    await w.say(ANYA, GROUP, "/play")
    assert "Пока пусто" in (await w.open(ANYA, w.card(GROUP), "Меню", "Журнал", "Бестиарий")).text
