"""What one author can make the bot hold in memory, say, and keep in its database."""

import gc
import json
import threading
import weakref

import pytest

import scenarios
from engine import api
from engine.content import Scenario
from scenarios.limits import MAX_UPLOAD_SIZE, unfolded_size
from tests.support.adventures import release, withdraw
from tests.support.heavy_tales import texts, with_items
from tests.support.world import ANYA, BORIS, VIKA, button, labels
from tests.tgbot.authors.tales import as_file, choices, plain_tale, send, shelf, shelve, turn_back, written_id
from tgbot.features.adventures.checking import trial
from tgbot.tables import library
from tgbot.tables.audit import audit

pytestmark = pytest.mark.slow


def editions(w):
    """Those of `plain_tale` whose text the database holds."""
    stored = "".join(row["json"] for row in w.services.store.db["contents"].rows)
    return [edition for edition in ("первая", "вторая", "третья") if f"Начало, {edition}" in stored]


async def remove(w):
    await shelf(w, "Сказка", "Удалить", "Да, удалить")


def test_the_limit_is_well_above_every_bundled_scenario():
    assert 1.5 * max(map(unfolded_size, scenarios.bundled().scenarios.values())) < MAX_UPLOAD_SIZE


async def test_a_small_file_that_unfolds_too_far_is_refused_untried_yet_plays_if_stored(w, short_trial, monkeypatch):
    tried, estimate = [], trial.estimate
    monkeypatch.setattr(trial, "estimate", lambda *arguments: tried.append(arguments) or estimate(*arguments))
    tale = with_items(plain_tale(), 13)
    assert len(as_file(tale)) < 5000
    answer = await send(w, as_file(tale))
    assert "Ошибок в сценарии: 1" in answer.text and "не больше 2000 КБ" in answer.text
    assert editions(w) == tried == []

    report = scenarios.read_scenario(as_file(tale), "tale.yaml")
    assert (report.faults, [warning.code for warning in report.warnings]) == ([], ["too_large_to_upload"])
    release(w.services, ANYA, report.scenario)
    await shelf(w, "Сказка", "Играть")
    assert "Начало, первая." in w.story(ANYA)

    # The shelf is now past its own limit, and may only shrink.
    monkeypatch.setattr(library, "MAX_AUTHORS_SIZE", 300_000)
    assert "Удалите лишнее" in (await send(w, as_file(plain_tale(id="other")))).text
    assert "заменена" in (await send(w, as_file(with_items(plain_tale(), 2)))).text


async def test_uploads_past_the_caches_budget_leave_memory_and_come_back(w, monkeypatch):
    monkeypatch.setattr(library, "RECENT_SIZE", 1)
    monkeypatch.setattr(library, "TABLES_SIZE", 500_000)
    await w.restart()
    held = []
    for author in (ANYA, BORIS, VIKA):
        shelve(w, with_items(plain_tale(str(author)), 1), author)
        await shelf(w, "Сказка", "Играть", author=author)
        held.append(weakref.ref(w.table(author).content.scenarios[w.table(author).state.expedition.scenario]))
    await w.advance(0)
    gc.collect()
    assert [upload() is not None for upload in held] == [False, True, True]
    await w.press(ANYA, w.card(ANYA), "Дверь")
    assert w.table(ANYA).state.expedition.depth == 2


async def test_a_tap_fills_a_few_messages_however_many_texts_it_sets_off(w):
    words = {"name": "Хор", "text": "Поёт."}
    foe = words | {"type": "other", "damage": "kinetic", "wounds": 60, "melee": 1, "tier": 0, "features": ["choir"]}
    horn = words | {"kind": "gear", "tier": 0, "use": {"effects": {"spawn": "singer", "count": 8}}}
    pieces = {"features": {"choir": words | {"triggers": texts("turn_start")}}, "enemies": {"singer": foe}}
    shelve(w, plain_tale(**pieces, items={"horn": horn}, start={"give": "horn"}))
    await shelf(w, "Сказка", "Играть")
    await w.open(ANYA, w.card(ANYA), "Герой", "Вещи", "Хор", "Хор")
    await w.say(ANYA, ANYA, "/play")
    before = len(w.messages(ANYA))
    await w.press(ANYA, w.card(ANYA), labels(w.card(ANYA))[0])
    assert 3 < len(w.messages(ANYA)) - before < 10


async def test_an_upload_that_was_only_chosen_leaves_too_and_the_choice_replays(w):
    shelve(w, plain_tale())
    await w.solo(depart=False)
    await w.open(ANYA, w.card(ANYA), "Выбрать историю", "Сказка")
    shelve(w, plain_tale("вторая"))
    await remove(w)
    await w.say(ANYA, ANYA, "/play")
    assert editions(w) == []
    assert audit(w.services.store).replayed == 1


async def test_a_replaced_upload_stays_only_if_it_was_played(w):
    def edition(name, price):
        lamp = {"name": "Лампа", "text": "Греет.", "kind": "gear", "tier": 0, "price": price}
        return plain_tale(name, items={"lamp": lamp}, start={"give": "lamp"})

    shelve(w, edition("третья", 5))
    await w.solo(depart=False)
    shelve(w, edition("первая", 1))
    assert editions(w) == ["первая"]
    await shelf(w, "Сказка", "Играть")
    await turn_back(w)
    shelve(w, edition("вторая", 9))
    await w.say(ANYA, ANYA, "/play")
    await w.open(ANYA, w.card(ANYA), "Потратить лут", "Продать", "Лампа")
    await remove(w)
    assert editions(w) == ["первая"]
    assert audit(w.services.store).replayed == 1


async def test_a_table_opens_without_a_deleted_upload_and_takes_it_back(w):
    shelve(w, plain_tale())
    await w.solo(depart=False)
    withdraw(w.services, ANYA)
    await w.restart()
    assert not w.table(ANYA).content.uploaded
    shelve(w, plain_tale())
    await shelf(w, "Сказка", "Играть")
    assert "Начало, первая." in w.story(ANYA)


async def test_a_table_takes_only_the_campaign_that_it_sets_out_on(w):
    def taken():
        return {written_id(w, it) for it in w.table(ANYA).content.uploaded}

    release(
        w.services, ANYA, *map(Scenario.model_validate, [plain_tale(), plain_tale("вторая", id="sequel", after="tale")])
    )
    shelve(w, plain_tale("третья", id="other"))
    await w.solo(depart=False)
    assert taken() == set() and (await choices(w, ANYA, ANYA)).count("Сказка") > 3
    await w.open(ANYA, w.card(ANYA), "Выбрать историю", "третья", "первая")
    await w.say(ANYA, ANYA, "/go")
    assert taken() == {"tale", "sequel"}

    await turn_back(w)
    await w.open(ANYA, w.card(ANYA), "Выбрать историю", "третья", "К игре")
    await w.say(ANYA, ANYA, "/go")
    assert taken() == {"other"} and "Начало, третья." in w.story(ANYA)


async def test_nobody_else_waits_while_an_upload_from_before_the_limit_is_read(w, monkeypatch):
    release(w.services, ANYA, Scenario.model_validate(with_items(plain_tale(), 13)))
    await shelf(w, "Сказка", "Играть")
    await w.advance(5)
    parse, readers, may_end = library._parse, [], threading.Event()

    def slowly(json):
        readers.append(threading.current_thread())
        assert readers[-1] is threading.main_thread() or may_end.wait(60)
        return parse(json)

    monkeypatch.setattr(library, "_parse", slowly)
    await w.restart()
    w.tg.tap(ANYA, w.card(ANYA), button(w.card(ANYA), "Дверь").data)
    w.tg.say(BORIS, BORIS, "/start")
    await w.until(lambda: readers and w.messages(BORIS))
    may_end.set()
    await w.settle()
    assert w.table(ANYA).state.expedition.depth == 2
    assert len(readers) == 1 and readers[0] is not threading.main_thread()


def test_the_checking_process_decodes_only_the_stories_that_an_upload_follows():
    stored = json.loads(api.dump_content(scenarios.bundled()))
    stored["scenarios"]["last_tram"] = {"unreadable": True}
    bundled = api.open_content(json.dumps(stored))
    assert trial.check_upload(as_file(plain_tale(after="roll_call")), "ru", bundled).chapters
    (fault,) = trial.check_upload(as_file(plain_tale(after="last_trm")), "ru", bundled).faults
    assert "last_tram" in fault.message
