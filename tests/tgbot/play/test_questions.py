"""Asking a character, by buttons."""

from tests.support import engine_content as make
from tests.support.world import ANYA, BORIS, GROUP, labels, world
from tests.tgbot.play.friends import friends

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
        await t.w.open(BORIS, t.card, "Спросить: Тихон", "Куда <теперь>?")
        assert "Тихон: Всё прямо." in t.w.card(GROUP).text
        t.w.assert_sound()
