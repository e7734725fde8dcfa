"""A forum campaign moves in: its characters, an expedition of the GM's own pieces, and the file that comes of it."""

import re

import pytest

from engine import events as ev
from tests.support.pictures import photos, send_photo
from tests.support.players import play_until
from tests.support.process import silence
from tests.support.trouble import assert_up_to_date, forget, on_disk
from tests.support.world import ANYA, BORIS, DINA, GROUP, VIKA, world
from tests.tgbot.gm.crew import GM, PLAYERS, Crew

pytestmark = pytest.mark.slow

SHEETS = {
    "Аня": "Марфа, стрелок, Мощь 2, Контроль 9, Ум 12, Пси 0, Защита 9, раны 20, вещи: аптечка, Дедов наган ДБ +2",
    "Борис": "Отец Кирилл, такелажник мощь 9 контроль 0 ум 12 защита 9 раны 20. Служил на рудовозе. Вещи: монтировка",
    "Вика": "Lissa; listener; might 0; control 1; mind 12; psi 9; defence 9; wounds 20; limping; kit: migraine",
}
CHAPEL = "/scene Часовня <b>\nСвечи горят.\nУм 1: Прочесть надпись\nуспех: Это список экипажа, лут 5, вещь Кадило"
BELFRY = "/scene Звонница. Колокол висит языком вверх. На входе: враг Звонарь. Ум 1: Снять колокол"


async def fight_it_out(t):
    await play_until(t.w, GROUP, PLAYERS, lambda: not t.state.expedition.fight)


async def improvise(w):
    t = await Crew(w).gather(depart=False)
    # The Hub's page is cut as it grows, and a closed part would keep a callsign that is replaced later.
    for player, line in SHEETS.items():
        await t.order("Герои", player, "Лист")
        await t.write(f"имя: {re.split('[,;]', line)[0]}")
        await t.tap("Записать")
    for player, line in SHEETS.items():
        await t.order("Герои", player, "Лист")
        await t.write(line)
        await t.tap("Записать")
        assert "Записано" in t.console.text
    await t.order("Вручную", "На станцию")
    assert "расскажет мастер" in t.card.text and not t.state.expedition.node.doors

    await t.write("/item Кадило, ББ +1, огонь")
    await t.write("/enemy Звонарь, раны 2, ББ 2")
    await send_photo(w, GM, CHAPEL)
    await t.tap("Открыть сцену")
    await t.move("Прочесть надпись")
    await t.say(ANYA, "/say Здесь и моя фамилия.")
    await t.order("Шёпот", "Вика")
    await t.write("Тайный шёпот мастера")

    await t.write("/enemy Брат Ионафан, раны 6, ББ 4, защита 1")
    await t.tap("В бой")
    assert "Брат Ионафан" in t.card.text
    return t


async def test_three_characters_play_only_what_the_gm_makes_up_and_another_table_plays_the_file(tmp_path):
    async with world(tmp_path) as w:
        t = await improvise(w)
        martha, cyril, lissa = map(t.hero, PLAYERS)
        assert (martha.type, martha.max_wounds, martha.attributes["control"]) == ("marksman", 20, 9)
        assert (cyril.attributes["control"], lissa.attributes["might"], lissa.statuses[0].status) == (0, 0, "limping")
        assert all(name in t.card.text for name in ("Марфа", "Lissa", "Отец Кирилл")) and len(photos(w, GROUP)) == 1

        await t.order("Откат", "Откатить")
        assert not t.state.expedition.fight and "Брат Ионафан" in t.card.text.partition("отменяет")[2]
        await w.restart()
        await t.order("Придумать", "Брат Ионафан", "В бой")
        await fight_it_out(t)
        await t.write(BELFRY)
        await t.tap("Открыть сцену")
        await w.restart()
        await fight_it_out(t)
        await t.move("Снять колокол")
        await t.order("Станция", "забирает Сферу")
        events = t.events
        met = [it.name for it in events if isinstance(it, ev.SceneOpened) and it.kind == "room"]
        met += [it.enemy for it in events if isinstance(it, ev.EnemyAppeared)]
        assert t.state.ending == "sphere" and len(met) == 5 and all("invented-" in name for name in met)
        assert_up_to_date(w, GROUP)
        assert (await silence(tmp_path, "verify"))[0] == 0

        await t.say(BORIS, "/chronicle")
        chronicle = w.last(GROUP).file.data.decode()
        assert "Здесь и моя фамилия" in chronicle and "Часовня &lt;b&gt;" in chronicle and "шёпот" not in chronicle
        await w.press(GM, await t.order("Придумать"), "в черновик")
        await w.press(GM, w.last(GM), "Файлом")
        file = w.last(GM).file.data
        assert not re.search("Марфа|Кирилл|Lissa|Аня|фамилия|шёпот|рудовоз|наган", file.decode())
        (tmp_path / "own.yaml").write_bytes(file)
        assert (await silence(tmp_path, "check", "own.yaml"))[0] == 0

        w.tg.send_document(DINA, DINA, "own.yaml", file)
        await w.settle()
        await w.press(DINA, w.last(DINA), "Играть")
        await play_until(w, DINA, [DINA], lambda: not w.table(DINA).state.expedition)
        assert all(words in w.story(DINA) for words in ("Свечи горят", "Брат Ионафан"))
        w.assert_sound()


async def test_deleted_data_leaves_the_bytes_and_nameless_pieces_that_still_play(tmp_path):
    async with world(tmp_path) as w:
        t = await improvise(w)
        await w.open(ANYA, t.card, "Ещё", "Герой", "Досье", "Портрет")
        portrait = await send_photo(w, ANYA, colour="blue")
        await w.press(ANYA, w.last(ANYA), "Биография")
        await w.say(ANYA, ANYA, "Выросла на дебаркадере")
        await t.say(VIKA, "/name Лисса Своя")
        await t.order("Шёпот", "Вика")
        whispered = await send_photo(w, GM, colour="green")
        private = [it.file.id for it in (portrait, whispered, photos(w, GROUP)[0])]
        private += [
            "Марфа",
            "дебаркадере",
            "моя фамилия",
            "Отец Кирилл",
            "Служил на рудовозе",
            "Ионафан",
            "Часовня <b>",
        ]
        private += ["Свечи горят.", "Кадило", "Дедов наган", "Это список экипажа", "Звонарь"]
        assert [it for it in private if not on_disk(w, it)] == []

        await forget(w, ANYA)
        await forget(w, GM)
        assert [it for it in private if on_disk(w, it)] == []
        assert "Безымянный враг" in t.card.text and "Лисса Своя" in t.card.text and "Ионафан" not in t.card.text
        await w.restart()
        await play_until(w, GROUP, [BORIS, VIKA], lambda: not t.state.expedition or t.state.expedition.depth > 2)
        await t.say(BORIS, "/chronicle")
        assert "Безымянный отсек" in w.last(GROUP).file.data.decode()
        w.assert_sound()
