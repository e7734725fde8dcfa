"""Names that cannot be seen, that are the same, or that the map's font lacks."""

import pytest

from engine.content import Content
from tests.support.trouble import play
from tests.support.world import ANYA, BORIS, GLEB, GROUP, USERS, VIKA, labels, world
from tests.tgbot.gm.crew import Crew, station
from tgbot.ui import names

INVISIBLE = ("\u2060", "\u00ad\u200d", "\ufe0f\u034f", "\U000e0041\uffa0", "\u0301 \u200c", "\u180e\U0001d159")
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def seated(w):
    return [line.partition(" — ")[0] for line in w.card(GROUP).text.splitlines() if " — " in line]


def renamed(scenario="Смена", room="Коридор"):
    plain = station()
    rooms = {key: it.model_copy(update={"name": {"ru": room}}) for key, it in plain.station.rooms.items()}
    stories = {key: it.model_copy(update={"name": {"ru": scenario}}) for key, it in plain.scenarios.items()}
    return Content(station=plain.station.model_copy(update={"rooms": rooms}), scenarios=stories)


async def test_a_name_with_nothing_to_see_counts_as_none(tmp_path):
    async with world(tmp_path, names=(*INVISIBLE, "Зоя")) as w:
        await w.party(USERS[:6], depart=False)
        assert seated(w)[-6:] == [f"Игрок {seat}" for seat in range(1, 7)]


async def test_a_name_loses_what_is_invisible_and_keeps_its_emoji_whole(tmp_path):
    whole = ("👩\u200d🚀 Ия", "❤\ufe0f\u200d🔥", SCOTLAND, "1\ufe0f\u20e3")
    async with world(tmp_path, names=("\u2060" * 30 + "А\u00adня", "\u200dБорис\u2063 \u200d", *whole, "Зоя")) as w:
        await w.party(USERS[:6], depart=False)
        assert seated(w)[-6:] == ["Аня", "Борис", *whole]


async def test_people_with_one_name_are_told_apart(tmp_path):
    names = ("Саша", "Саша", "Саша №2", "Глеб", "са\u200dша", "Егор", "Зоя")
    async with world(tmp_path, names=names, content=station()) as w:
        t = await Crew(w).gather(depart=False)
        await w.press(USERS[4], t.card, "Сесть за стол")
        assert seated(w)[-4:] == ["Саша", "Саша №2", "Саша №2 №2", "са\u200dша №3"]
        await t.order("На станцию")
        await t.say(BORIS, "/do ищу выход")
        assert "Саша №2 заявляет: ищу выход" in t.story
        await w.press(GLEB, t.console, "Шёпот")
        assert {"Саша", "Саша №2"} <= set(labels(t.console))


@pytest.mark.parametrize("name", ["\u202eанемС\u2067", "\u202e"])
async def test_an_authors_direction_marks_reach_no_message(tmp_path, name):
    async with world(tmp_path, content=renamed(name, name)) as w:
        t = await Crew(w).gather()
        await t.say(VIKA, "/map")
        shown = w.messages(GROUP) + w.messages(GLEB)
        assert not {"\u202e", "\u2067"} & set("".join(it.text + "".join(labels(it)) for it in shown))
        w.assert_sound()


@pytest.mark.slow
async def test_rooms_named_in_emoji_or_hebrew_are_named_on_the_map(tmp_path):
    pictures = set()
    for number, room in enumerate(("🚀", "מחסן", "\u2060")):
        (folder := tmp_path / str(number)).mkdir()
        async with world(folder, content=renamed(room=room)) as w:
            await w.solo()
            await w.say(ANYA, ANYA, "/map")
            pictures |= {message.photo for message in w.messages(ANYA) if message.photo}
    assert len(pictures) == 3


@pytest.mark.slow
async def test_a_move_words_the_names_of_the_table_and_not_of_everyone_who_has_tapped(w, monkeypatch):
    await w.party()
    table = w.table(GROUP)
    with w.services.store.atomic():
        for number in range(2000):
            w.services.registry.enrol(table, 5000 + number, f"Гость {number}" if number else "Борис")
    worded, told_apart = [], names.told_apart
    monkeypatch.setattr(names, "told_apart", lambda given, *rest: worded.append(len(given)) or told_apart(given, *rest))
    await play(w, GROUP, 2)
    assert max(worded) == 2 and w.services.contexts.for_card(table).words.player(4) == "Борис №2"
