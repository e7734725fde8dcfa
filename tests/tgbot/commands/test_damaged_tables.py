"""What counts as damage, who may start afresh, and `silence tables`."""

import json
import sqlite3
from contextlib import closing

import pytest

from engine import api
from engine import orders as gm
from tests.support.trouble import assert_up_to_date, commit, hero_of, move, play, seat_gm
from tests.support.world import ANYA, BORIS, GROUP, ZOYA, labels, world

DAMAGE = {
    "snapshot": ("state = substr(state, 1, 99)", "truncated"),
    "snapshot_of_another_shape": ("state = '[1]'", "Expected `object`"),
    "unknown_field": ("state = json_set(state, '$.lost', 1)", "unknown field `lost`"),
    "not_utf8": ("state = CAST(x'ff00fe' AS TEXT)", "not UTF-8"),
    "content": ("content = 'gone'", "content gone is missing"),
}


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path) as made:
        await made.solo()
        await made.party()
        yield made


async def tamper(w, chat, change, *values):
    await w.stop()
    with closing(sqlite3.connect(w.db)) as db, db:
        db.execute(f"UPDATE tables SET {change} WHERE chat_id = ? OR detached_from = ?", [*values, chat, chat])


def logged(w):
    lines = w.errors[:]
    w.errors.clear()
    return lines


@pytest.mark.parametrize(("change", "cause"), DAMAGE.values(), ids=DAMAGE)
@pytest.mark.slow
async def test_one_damaged_table_does_not_stop_the_rest(w, change, cause):
    tap, serial = move(w, ANYA), w.table(GROUP).state.serial
    await tamper(w, ANYA, f"{change}, owed = 1, due_at = 1")
    await w.start()
    await w.advance(61)
    assert w.table(GROUP).state.serial > serial
    assert "повреждено" in (await w.tap(*tap)).text
    await w.say(ANYA, ANYA, "/play")
    await w.press(ANYA, w.last(ANYA), "новый стол")
    await w.press(ANYA, w.card(ANYA), "Создать героя")
    assert len(w.services.store.tables.every()) == 3
    assert {"Table 1 is damaged" in line and cause in line for line in logged(w)} == {True}


async def test_a_damaged_record_of_the_card_costs_only_a_new_card(w):
    state = w.table(ANYA).state
    await tamper(w, ANYA, "feed = 7")
    await w.start()
    await w.say(ANYA, ANYA, "/play")
    assert w.table(ANYA).state == state
    await play(w, ANYA, 2)
    assert ["starts anew" in line for line in logged(w)] == [True]


async def test_a_fault_in_the_code_is_not_damage(w, monkeypatch):
    await tamper(w, GROUP, "owed = 1")
    with monkeypatch.context() as patch:
        patch.setattr(api, "load_state", lambda _: 1 / 0)
        await w.start()
        await w.say(ZOYA, GROUP, "/play")
        assert "игра цела" in w.last(GROUP).text and labels(w.last(GROUP)) == []
        assert "игра цела" in (await w.tap(ZOYA, w.last(GROUP), "x:0:0::fresh")).text
    assert {"ZeroDivisionError" in line for line in logged(w)} == {True}
    await play(w, GROUP, 2)


async def test_a_snapshot_from_a_newer_release_is_not_damage(w):
    await tamper(w, ANYA, "state = json_set(state, '$.version', 99)")
    await w.start()
    await w.say(ANYA, ANYA, "/play")
    assert labels(w.last(ANYA)) == []
    assert {"NewerFormatError" in line for line in logged(w)} == {True}


@pytest.mark.slow
async def test_only_an_admin_starts_afresh_and_the_operator_brings_the_campaign_back(w, cli):
    await seat_gm(w)
    commit(w, ZOYA, gm.StartTimer(hero_of(w, BORIS).uid, 50))
    await w.settle()
    state = w.table(GROUP).state
    await tamper(w, GROUP, "state = 'x'")
    await w.start()
    await w.say(ANYA, GROUP, "/play")
    offer = w.last(GROUP)
    assert "только админ" in (await w.press(ANYA, offer, "новый стол")).text
    assert w.services.store.tables.at(GROUP, 0) == 2
    for _ in range(2):
        await w.press(ZOYA, offer, "новый стол")
    listed = json.loads(cli("tables", "--json")[1])
    assert [(row["id"], row["chat_id"], row["detached_from"]) for row in listed[1:3]] == [
        (2, None, GROUP),
        (3, ZOYA, None),
    ]
    assert [row["id"] for row in listed if row["chat_id"] == GROUP] == [4]
    assert cli("tables")[1].splitlines()[2].split() == ["2", str(GROUP), "detached", str(state.serial), "Crew"]
    assert cli("tables", "attach", 2)[0] == 3

    await w.advance(500)
    await w.stop()
    status, output = cli("tables", "attach", 2)
    assert (status, "Table 2 is damaged" in output, json.loads(cli("tables", "--json")[1])) == (1, True, listed)
    with closing(sqlite3.connect(w.db)) as db, db:
        db.execute("UPDATE tables SET state = ? WHERE id = 2", [api.dump_state(state).decode()])
    assert cli("tables", "attach", 2) == (
        0,
        f"Table 2 is attached to chat {GROUP}. Table 4, which was there, is now detached.\n",
    )
    await w.start()
    assert w.card(GROUP) is w.last(GROUP) and "истекает кровью" in w.card(GROUP).text
    await w.advance(49)
    assert (w.table(GROUP).id, hero_of(w, BORIS).health) == (2, "bleeding")
    await play(w, GROUP, 1)
    assert cli("verify")[0] == 0
    logged(w)


@pytest.mark.slow
async def test_a_table_that_release_1_detached_goes_only_where_it_can_be_played(w, cli):
    await w.stop()
    with closing(sqlite3.connect(w.db)) as db, db:
        db.execute("UPDATE tables SET chat_id = NULL")
    for arguments, cause in (
        ([9], "no table 9"),
        ([2], "--chat"),
        ([2, "--chat", BORIS], "a group"),
        ([1, "--chat", GROUP], "private chat, 101"),
        ([1, "--chat", BORIS], "private chat, 101"),
    ):
        status, output = cli("tables", "attach", *arguments)
        assert (status, cause in output, len(output.splitlines())) == (2, True, 1), output
    assert [cli("tables", "attach", *arguments)[0] for arguments in ([1], [2, "--chat", GROUP], [1])] == [0, 0, 2]
    await w.start()
    for chat in (ANYA, GROUP):
        await play(w, chat, 1)
        assert_up_to_date(w, chat, repeats=1)
