"""However long an expedition is, its chronicle, its summary and its export hold all of it."""

import asyncio
import re

import msgspec
import pytest

import scenarios
from engine import events as ev
from engine import orders
from tests.support.trouble import commit, turn_back_at_once
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels, world
from tests.tgbot.gm.crew import GM, Crew, station
from tgbot.delivery import workshop
from tgbot.features.chronicle import screens
from tgbot.ui import story
from tgbot.ui import summary as summaries


@pytest.fixture
async def unaudited(tmp_path):
    """A crew whose log is going to be padded, and so will not replay."""
    async with world(tmp_path, content=station()) as made:
        yield await Crew(made).gather()


def documents(w, chat):
    return [message for message in w.messages(chat) if message.document]


def lines_of(message):
    return re.findall(r'<div class=".*?</div>', message.document[1].decode(), re.DOTALL)


def post(w, text):
    commit(w, GM, orders.Narrate(w.table(GROUP).state.serial + 1), text=text)


def pad_the_last_action(w, events):
    """Stands for a long stretch of play, which would take too long to tap through."""
    table, db = w.table(GROUP), w.services.store.db
    row = w.services.store.history.row(table.id, table.state.serial)
    padded = msgspec.json.encode([*msgspec.json.decode(row.events), *events]).decode()
    with w.services.store.atomic():
        db.execute("UPDATE log SET events = ? WHERE table_id = ? AND seq = ?", [padded, table.id, row.seq])


def stop_telling(w, monkeypatch):
    """The chat gets no more of the story, which saves its hundreds of messages."""
    monkeypatch.setattr(w.services.cards, "refresh", lambda *_, **__: None)


@pytest.mark.slow
async def test_a_chronicle_of_500_long_posts_holds_them_all(t, w, monkeypatch):
    stop_telling(w, monkeypatch)
    posts = [f"Пост {n}. ".ljust(4096, "я") for n in range(500)]
    for text in posts:
        post(w, text)
    await t.say(ANYA, "/chronicle")
    files = documents(w, GROUP)
    assert [it.document[0] for it in files] == [f"хроника-{n}.html" for n in (1, 2, 3)]
    assert re.findall("Пост [0-9]+. я+", "".join(it.document[1].decode() for it in files)) == posts
    assert "Часть 3, последняя" in files[-1].text and not any(it.buttons for it in files)
    assert [b"<img" in it.document[1] for it in files] == [True, False, False]
    assert re.search("<h2><b>Коридор [0-9]+</b> · продолжение", files[1].document[1].decode())


async def test_a_chronicle_of_many_files_comes_three_at_a_time_with_each_line_once(t, w, monkeypatch):
    await t.move("Осмотреть")
    await t.fight()
    await t.say(ANYA, "/chronicle")
    whole = documents(w, GROUP)[0]
    assert whole.document[0] == "хроника.html" and "Часть" not in whole.text
    monkeypatch.setattr(screens, "PART_BYTES", 100)
    await t.say(ANYA, "/chronicle")
    assert len(documents(w, GROUP)[1:]) == 3
    post(w, "Это было уже потом")
    await w.settle()
    await w.restart()
    while labels(last := documents(w, GROUP)[-1]):
        await w.press(BORIS, last, "продолжение")
    parts = documents(w, GROUP)[1:]
    assert [it.document[0] for it in parts] == [f"хроника-{n + 1}.html" for n in range(max(4, len(parts)))]
    assert [line for it in parts for line in lines_of(it)] == lines_of(whole)


async def test_a_line_that_a_message_would_cut_is_whole_in_the_chronicle(t, w, monkeypatch):
    monkeypatch.setattr(story, "LINE_LIMIT", 12)
    await t.say(ANYA, "/chronicle")
    assert re.search("Коридор [0-9]+: описание.", documents(w, GROUP)[0].document[1].decode())


async def test_the_summary_counts_the_middle_of_a_long_expedition(unaudited):
    t, w = unaudited, unaudited.w
    anya, boris = (ev.Who(t.hero(it).uid, t.hero(it).callsign, t.seat(it)) for it in (ANYA, BORIS))
    others = [ev.Who(100 + n, f"sign{n % 8}", t.seat(VIKA)) for n in range(20)]
    filler = [ev.Told("intro")] * 15_000
    deeds = [ev.Revived(anya, by, stable=True) for by in (boris, *others[:5])]
    deeds += [ev.Died(it, "bled", "grunt", 1, None) for it in others]
    deeds += [ev.FightEnded("won", 3)] * 37
    for events in (filler, deeds, filler):
        post(w, "Идём дальше")
        await w.settle()
        pad_the_last_action(w, events)
    await turn_back_at_once(w, GROUP)
    summary = next(it for it in w.messages(GROUP) if "Хроника" in labels(it))
    assert all(it in summary.text for it in ("37 боёв", "И ещё 2 спасения", "и ещё 8"))
    ui, tally = w.services.contexts.for_card(w.table(GROUP)), summaries.Tally()
    await workshop.read_in_slices(ui.records.trip_moves(ui.view.serial), tally.add)
    whole = summaries.summary(ui, summaries.ending(ui), tally, whole=True)
    assert whole.count("выручает") == 6 and "ещё" not in whole


async def test_the_log_is_read_as_it_is_needed_and_other_work_runs_meanwhile(t, w, monkeypatch):
    stop_telling(w, monkeypatch)
    for _ in range(100):
        post(w, "Слово")
    ui, conn, queries, taken = w.services.contexts.for_card(w.table(GROUP)), w.services.store.db.conn, [], []
    monkeypatch.setattr(workshop, "EVENTS_IN_SLICE", 100)
    conn.set_trace_callback(queries.append)
    reading = asyncio.create_task(workshop.read_in_slices(ui.records.trip_moves(ui.view.serial), taken.append))
    await asyncio.sleep(0)
    conn.set_trace_callback(None)
    assert 0 < len(taken) <= 10 and sum("BETWEEN" in it for it in queries) == 1
    for query in (it for it in queries if "scene_opened" in it):
        assert "log_scenes" in conn.execute(f"EXPLAIN QUERY PLAN {query}").fetchall()[0][-1]
    await reading
    assert len(taken) > 100


@pytest.mark.slow
async def test_a_draft_of_40_scenes_with_long_fights_holds_them_all(unaudited):
    t, w = unaudited, unaudited.w
    await t.move("Осмотреть")
    for n in range(40):
        await t.write(f"/scene Зал {n}. Тихо. Ум 1: Пройти")
        await t.tap("Открыть сцену")
        pad_the_last_action(w, [ev.RoundBegan(round) for round in range(1000)])
        await t.move("Не лезть")
    await w.press(GM, await t.order("Придумать"), "в черновик")
    await w.press(GM, w.last(GM), "Файлом")
    (file,) = documents(w, GM)
    scenario = scenarios.read_scenario(file.document[1], file.document[0]).scenario
    held = [it.name["ru"] for it in scenario.scenes.values()]
    assert held == [f"Зал {n}" for n in range(40)]
