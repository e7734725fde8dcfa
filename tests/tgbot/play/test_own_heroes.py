"""Names, dossiers, words in character and dice for no stake."""

import io

import pytest
from PIL import Image

from engine.state import copy_state
from tests.support.pictures import photos, send_photo
from tests.support.players import step
from tests.support.world import ANYA, BORIS, GROUP, VIKA, ZOYA, labels, world

pytestmark = pytest.mark.slow

CREW = [ANYA, BORIS, VIKA]
BAD_NAMES = {"я" * 25: "24", "\u0301": "нечего прочесть", "МАРФА": "уже зовут"}
BAD_ROLLS = {"21": "от 1 до 20", "0": "от 1 до 20", "21d20": "от 1 до 20", "5 7+": "/roll", "9" * 99: "/roll"}


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path) as made:
        yield made
        made.assert_sound()


async def test_a_name_is_text_everywhere_and_outlives_a_restart(w):
    await w.party()
    await w.say(BORIS, GROUP, "/name <b>{{ 7*7 }}&")
    await w.restart()
    await w.say(BORIS, GROUP, "/say Кто <здесь>?")
    assert "<b>{{ 7*7 }}& (Борис): Кто <здесь>?" in w.story(GROUP)
    assert "<b>{{ 7*7 }}& (Борис)" in w.card(GROUP).text
    await w.say(BORIS, GROUP, "/chronicle")
    assert "&lt;b&gt;{{ 7*7 }}&amp;</b> (Борис): Кто &lt;здесь&gt;?" in w.last(GROUP).file.data.decode()
    assert not any("7*7" in row.action + row.events for row in w.services.store.history.since(w.table(GROUP).id, 0))


async def test_a_name_that_will_not_do_is_refused_with_the_reason(w):
    await w.party()
    await w.say(ANYA, GROUP, "/name Марфа")
    for name, said in BAD_NAMES.items():
        await w.say(BORIS, GROUP, f"/name {name}")
        assert said in w.last(GROUP).text
    await w.say(ZOYA, GROUP, "/name Зоя")
    assert "нужен герой" in w.last(GROUP).text
    assert [*w.services.store.personas.of_part(w.table(GROUP).id, "name").values()] == ["Марфа"]


async def test_a_solo_player_does_it_all_by_buttons_and_gets_a_dossier_with_the_portrait(w):
    await w.solo()
    await w.open(ANYA, w.card(ANYA), "Герой", "Досье", "Имя")
    await w.say(ANYA, ANYA, "Марфа")
    await w.press(ANYA, w.last(ANYA), "Биография")
    await w.say(ANYA, ANYA, "б" * 501)
    assert "501" in w.last(ANYA).text
    await w.say(ANYA, ANYA, "Выросла на барже.")
    await w.press(ANYA, w.last(ANYA), "Портрет")
    await send_photo(w, ANYA, colour=(200, 0, 0))
    assert all(words in w.last(ANYA).text for words in ("Марфа", "барже", "Портрет вклеен"))
    await w.press(ANYA, w.last(ANYA), "Показать")
    (card,) = photos(w, ANYA)
    red, green, _ = Image.open(io.BytesIO(card.file.data)).convert("RGB").getpixel((230, 480))
    assert "Марфа" in card.text and red > 150 > green


async def test_a_portrait_past_the_limit_is_refused(w, monkeypatch):
    monkeypatch.setattr("tgbot.features.hero.screens.personas.PORTRAIT_SIDE", 50)
    await w.solo()
    await w.open(ANYA, w.card(ANYA), "Герой", "Досье", "Портрет")
    await send_photo(w, ANYA)
    assert "слишком велико" in w.last(ANYA).text
    assert not w.services.store.personas.of_part(w.table(ANYA).id, "portrait")


async def test_the_host_resets_another_s_name_and_nobody_else_can(w):
    await w.party()
    await w.say(BORIS, GROUP, "/name Грубое слово")
    page = await w.open(ANYA, w.card(GROUP), "Меню", "Настройки", "Имена и портреты")
    forged = f"x:{w.table(GROUP).id}:0::{page.buttons[0][0].data.rpartition(':')[2]}"
    assert "решает Аня" in (await w.tap(VIKA, w.card(GROUP), forged)).text and "Грубое слово" in w.card(GROUP).text
    await w.press(ANYA, page, "1. Стереть имя")
    assert "Грубое слово" not in w.card(GROUP).text


async def test_a_post_may_fill_a_message(w):
    await w.party()
    await w.say(BORIS, GROUP, f"/say {'Долго. ' * 584}")
    assert w.story(GROUP).count("Долго.") == 584 and "Долго." not in w.card(GROUP).text
    await step(w, GROUP, CREW)


async def test_a_roll_changes_nothing_and_the_next_real_one_is_the_same_without_it(tmp_path):
    async def next_move(folder, rolls):
        folder.mkdir()
        async with world(folder) as w:
            await w.party()
            table, before = w.table(GROUP), copy_state(w.table(GROUP).state)
            for typed in rolls:
                await w.say(BORIS, GROUP, f"/roll {typed}")
            shown = [line.rpartition(": ")[2] for line in w.story(GROUP).splitlines() if "в открытую" in line]
            before.serial += len(rolls)
            assert table.state == before and len(set(shown)) == len(rolls)
            while table.state.decision == before.decision:
                await step(w, GROUP, CREW)
            w.assert_sound()
            return w.services.store.history.row(table.id, table.state.serial).events

    plain = await next_move(tmp_path / "a", [])
    assert '"roll"' in plain and plain == await next_move(tmp_path / "b", ["20", "20", "Ум +9"])


async def test_a_roll_past_the_limit_is_refused(w):
    await w.solo()
    serial = w.table(ANYA).state.serial
    for typed, said in BAD_ROLLS.items():
        await w.say(ANYA, ANYA, f"/roll {typed}")
        assert said in w.last(ANYA).text and w.table(ANYA).state.serial == serial


async def test_dice_and_words_have_buttons_and_a_spectator_has_none(w):
    await w.party()
    assert not {"Кубики", "Реплика"} & set(labels(await w.open(ZOYA, w.card(GROUP), "Меню")))
    await w.open(BORIS, w.card(GROUP), "Меню", "Реплика")
    await w.say(BORIS, BORIS, "Идём.")
    assert ": Идём." in w.story(GROUP)
    assert any("Ум" in label for label in labels(await w.open(BORIS, w.card(GROUP), "Меню", "Реплика", "Кубики")))
