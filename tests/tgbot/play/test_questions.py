"""Asking a character, reading a story's secret and voting on a hero, by buttons."""

from tests.support import engine_content as make
from tests.support.world import ANYA, BORIS, GROUP, labels, world
from tests.tgbot.play.friends import PLAYERS, friends

ASK = {"way": {"label": "Куда <теперь>?", "answers": {"plain": {"text": "Всё прямо."}}}}
STORY = {"characters": {"guide": {"name": "Тихон", "ask": ASK}}, "start": {"join": "guide"}}


async def test_alone_a_question_is_two_taps_and_then_is_gone(tmp_path):
    async with world(tmp_path, content=make.content(story=STORY)) as w:
        await w.solo()
        await w.open(ANYA, w.card(ANYA), "Спросить: Тихон", "Куда <теперь>?")
        assert "Куда <теперь>?\nТихон: Всё прямо." in w.card(ANYA).text
        assert not any("Спросить" in label for label in labels(w.card(ANYA)))
        w.assert_sound()


async def test_in_a_group_one_asks_and_all_read_the_answer(tmp_path):
    async with friends(tmp_path, make.content(story=STORY)) as t:
        panel = await t.w.open(BORIS, t.card, "Спросить: Тихон", "Куда <теперь>?")
        assert "Тихон: Всё прямо." in t.w.card(GROUP).text and "Тихон: Всё прямо." in panel.text
        t.w.assert_sound()


async def test_a_party_reads_a_secret_in_private_and_votes_on_a_hero_by_name(tmp_path):
    probe = make.option(effects={"loot": 5, "when": {"knows": "copy"}}) | {"label": "Пульс", "pick_hero": True}
    secrets = {"copy": {"name": "Дублёр", "text": "Вы ненастоящий."}}
    scenes = {"ward": make.piece(options={"probe": probe | {"goto": "end"}})}
    story = {"secrets": secrets, "start": {"secret": "copy", "to": "random_hero"}, "scenes": scenes}
    async with friends(tmp_path, make.content(story=story)) as t:
        alerts = {user: (await t.w.press(user, t.card, "Тайна")).text for user in PLAYERS}
        (copy,) = [user for user in PLAYERS if "ненастоящий" in alerts[user]]
        assert "ненастоящий" not in t.w.story(GROUP) and "Кто-то из вас" in t.w.story(GROUP)
        await t.w.restart()
        data = t.card.buttons[PLAYERS.index(copy)][0].data
        for user in PLAYERS[:2]:
            await t.w.tap(user, t.card, data)
        assert "Пульс: " in t.w.story(GROUP) and "Тайна: Дублёр." in t.w.story(GROUP) and t.state.pot == 5
        t.w.assert_sound()
