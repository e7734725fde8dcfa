"""Typing the right idea puts a hidden option's button on the card."""

from tests.support import engine_content as make
from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels, world
from tests.tgbot.gm import crew
from tests.tgbot.play.friends import friends

OPTIONS = {
    "cut": make.option("might") | {"label": "Рубить"},
    "pick": make.option("control") | {"label": "Рвать"},
    "water": make.option(effects={"loot": 5}) | {"label": "Полить", "words": {"ru": "полить", "en": "water"}},
}


def garden():
    room = make.room(tier=1, text="Рассада сохнет.", options=OPTIONS)
    return make.content(rooms={f"hall{n}": room for n in range(12)})


def has_button(card):
    return any(label.startswith("Полить") for label in labels(card))


async def test_alone_the_right_words_open_the_option_across_a_restart_and_can_be_erased(tmp_path):
    async with world(tmp_path, content=garden()) as w:
        await w.solo()
        assert not has_button(w.card(ANYA))
        await w.say(ANYA, ANYA, "Полью <b>грядку</b> из фляжечки")
        assert "Полью <b>грядку</b> из фляжечки" in w.story(ANYA)
        await w.restart()
        await w.press(ANYA, w.card(ANYA), "Полить")
        assert w.table(ANYA).state.expedition.loot == 5
        w.assert_sound()
        await forget(w, ANYA)
        assert not on_disk(w, "фляжечки")


async def test_after_a_miss_the_right_words_are_only_a_roll_and_the_player_is_told_why(tmp_path):
    async with world(tmp_path, content=garden()) as w:
        await w.solo()
        await w.say(ANYA, ANYA, "Поджигаю")
        await w.say(ANYA, ANYA, "I water it")
        assert "только с первого раза" in w.card(ANYA).text
        assert not w.table(ANYA).state.expedition.found


async def test_in_a_group_a_short_reply_about_the_scene_is_a_guess_and_a_laugh_is_none(tmp_path):
    async with friends(tmp_path, garden()) as t:
        await t.w.say(BORIS, GROUP, "съесть рассаду", reply_to=t.card.id)
        await t.w.say(BORIS, GROUP, "/do полить")
        await t.w.say(VIKA, GROUP, "ахаха", reply_to=t.card.id)
        assert not has_button(t.card)
        await t.w.say(VIKA, GROUP, "полить рассаду", reply_to=t.card.id)
        assert has_button(t.card)


async def test_under_a_gm_the_right_words_open_the_option_and_ask_the_gm_nothing(tmp_path):
    async with world(tmp_path, content=garden()) as w:
        await crew.Crew(w).gather()
        await w.say(BORIS, GROUP, "/do полью всё водой")
        assert has_button(w.card(GROUP)) and not w.table(GROUP).state.master.wishes
