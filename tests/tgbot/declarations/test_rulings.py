"""With a GM, a player's words go to the console, and one typed message answers them."""

import pytest

from engine import events as ev
from engine.phases import Phase
from engine.view import Ruling, Upshot
from tests.support.trouble import forget, on_disk
from tests.support.world import ANYA, BORIS, GROUP, VIKA, world
from tests.tgbot.gm.crew import GM, PLAYERS, Crew, station
from tgbot.features.gm.screens.rulings import read
from tgbot.ui.unreadable import Unreadable

STATION = station()


@pytest.fixture
async def t(tmp_path):
    async with world(tmp_path, content=STATION) as w:
        yield await Crew(w).gather()
        w.assert_sound()


@pytest.mark.parametrize(
    ("typed", "ruling"),
    [
        ("Контроль 2 +1; успех: проход; провал: раны 2", Ruling("control", 2, 5, 1, Upshot(True), Upshot(harm=2))),
        ("ум", Ruling("mind")),
        ("Мощь 3 на 4+", Ruling("might", 3, 4)),
        ("Пси 1 −1\nУспех — урон 3\nПровал — лут −2 и засада",
         Ruling("psi", 1, 5, -1, Upshot(damage=3), Upshot(loot=-2, ambush=True))),
        ("Mind 2; success: find, heal 1; failure: nothing", Ruling("mind", 2, success=Upshot(heal=1, find=True))),
        ("Да, дверь тёплая.", None),
        ("Ум тут не поможет, за дверью 2 трупа", None),
    ],
)  # fmt: skip
def test_a_ruling_is_told_from_an_answer_in_words(typed, ruling):
    assert read(typed) == ruling


@pytest.mark.parametrize(
    "typed",
    [
        "Ум 2; провал: теряете 3 лута",
        "Ум 2; успех: не проход",
        "Ум 2 или Мощь 3",
        "успех: проход",
        "Ум 2; успех: лут 1; успех: лут 2",
        "Ум 2; провал: раны",
    ],
)
def test_a_word_that_a_ruling_has_no_place_for_is_never_guessed_at(typed):
    with pytest.raises(Unreadable):
        read(typed)


async def test_a_long_declaration_reaches_the_gm_whole_and_an_answer_in_words_gives_the_move_back(t):
    await t.say(ANYA, "/do " + "Стучу в дверь. " * 200 + "Она тёплая?")
    await t.w.advance(20)
    assert ANYA not in t.owing and "Она тёплая?" in t.story
    await t.write("Ледяная, и с той стороны стучат в ответ.")
    assert "Ледяная, и с той стороны стучат в ответ." in t.story and ANYA in t.owing


async def test_a_ruling_that_is_not_understood_rolls_nothing_and_can_be_typed_again(t):
    await t.say(ANYA, "/do лезу в щиток")
    await t.write("Ум 1; провал: теряете 3 лута")
    assert "теряете 3 лута" in t.console.text and not [it for it in t.events if isinstance(it, ev.Checked)]
    await t.write("Ум 1; успех: лут 3; провал: лут 3")
    assert t.state.expedition.loot == 3


async def test_a_reply_to_the_card_goes_to_the_gm_once_its_author_says_so(t):
    await t.say(BORIS, "проверяю, нет ли растяжки", reply_to=t.card.id)
    assert not t.state.master.wishes
    offer = t.w.last(GROUP)
    assert (await t.w.press(VIKA, offer, "Заявить мастеру")).text and not t.state.master.wishes
    await t.w.press(BORIS, offer, "Заявить мастеру")
    assert "нет ли растяжки" in t.console.text and BORIS not in t.owing


async def test_a_scene_and_a_fight_are_played_by_words_alone_across_a_restart_and_then_forgotten(t):
    await t.say(ANYA, "/do ползу по тайной вентиляции")
    await t.w.restart()
    await t.write("Контроль 1 +20; успех: проход; провал: раны 2")
    assert t.state.phase == Phase.DOORS

    await t.fight()
    for user in PLAYERS:
        await t.w.advance(20)
        await t.say(user, f"/do роняю на крысу шкаф {user}")
    await t.w.restart()
    await t.order()
    for _ in PLAYERS:
        assert t.state.phase == Phase.COMBAT
        await t.write("Мощь 1 +20; успех: урон 14")
    assert t.state.phase == Phase.DOORS
    assert not [it for it in t.events if isinstance(it, ev.Attacked) and it.who.seat]

    assert on_disk(t.w, "тайной вентиляции")
    await forget(t.w, ANYA)
    assert not on_disk(t.w, "тайной вентиляции") and not on_disk(t.w, f"шкаф {ANYA}")
    assert on_disk(t.w, f"шкаф {BORIS}")


async def test_the_gm_is_told_how_a_called_roll_went(t):
    await t.say(ANYA, "/do нюхаю воздух")
    await t.write("Ум 1 +20")
    assert "успех" in t.w.story(GM).lower().rsplit("нюхаю воздух", 1)[-1]
