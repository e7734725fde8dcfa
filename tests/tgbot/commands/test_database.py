"""`silence stats`, `verify`, `backup` and `restore`, beside a running bot."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.chat_record import live_cards
from tests.support.trouble import move, play
from tests.support.world import ANYA, GROUP, world


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path) as made:
        await made.solo()
        await play(made, ANYA, 5)
        yield made


async def test_stats_count_what_was_played(w, cli):
    await w.party(depart=False)
    status, output = cli("stats", "--json")
    expeditions = {"started": 1, "sphere": 0, "returned": 0, "wiped": 0}
    assert (status, json.loads(output)) == (0, {"tables": 2, "actions": 10, "deaths": 0, "expeditions": expeditions})
    assert "1 started" in cli("stats")[1]


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE tables SET state = json_set(state, '$.expedition.loot', 999)",
        "UPDATE tables SET state = 'x'",
        "DELETE FROM log WHERE seq = 3",
        "UPDATE log SET events = '[]' WHERE seq = 2",
    ],
)
@pytest.mark.slow
async def test_verify_finds_tampering(w, cli, tampering):
    assert cli("verify") == (0, "Tables: 1 replayed and matching. Faults: 0.\n")
    with closing(sqlite3.connect(w.db)) as db, db:
        db.execute(tampering)
    status, output = cli("verify")
    assert (status, output.startswith("table 1: ")) == (1, True)


@pytest.mark.slow
async def test_a_backup_of_a_live_database_restores_and_plays_on(w, cli, tmp_path):
    await w.party()
    saved = [w.table(chat).state for chat in (ANYA, GROUP)]
    assert cli("backup", "copy.db")[0] == 0
    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0
    await play(w, GROUP, 12)
    from_the_future = move(w, GROUP)
    status, output = cli("restore", "copy.db")
    assert (status, "stop it first" in output) == (3, True)

    log_left_by_a_crash = (tmp_path / "silence.db-wal").read_bytes()
    await w.stop()
    (tmp_path / "silence.db-wal").write_bytes(log_left_by_a_crash)
    assert cli("restore", "copy.db")[0] == 0
    assert len(list(tmp_path.glob("silence.db.set-aside-*/silence.db"))) == 1
    await w.start()
    assert [w.table(chat).state for chat in (ANYA, GROUP)] == saved
    await w.tap(*from_the_future)
    await play(w, GROUP, 3)
    assert cli("verify")[0] == 0


@pytest.mark.parametrize("first", ["tap", "timeout"])
@pytest.mark.slow
async def test_after_a_restore_the_card_is_the_newest_message_and_old_ones_stay_as_they_are(w, cli, first):
    await w.party()
    cli("backup", "copy.db")
    backed_up = w.card(GROUP)
    while backed_up.buttons:
        await play(w, GROUP, 1)
    closed, from_the_future = backed_up.text, move(w, GROUP)
    await w.stop()
    assert cli("restore", "copy.db")[0] == 0
    await w.start()
    if first == "tap":
        await w.tap(*from_the_future)
        assert live_cards(w.tg, GROUP) == [w.last(GROUP)]
    else:
        await w.advance(400)
    await play(w, GROUP, 1)
    assert (backed_up.text, backed_up.buttons) == (closed, [])
    assert w.feed(w.table(GROUP)).message_id == w.last(GROUP).id


async def test_what_cannot_be_done_is_one_line_and_harms_nothing(w, cli, tmp_path):
    (tmp_path / "junk").write_text("junk " * 100)
    cli("backup", "copy.db")
    (tmp_path / "cut.db").write_bytes((tmp_path / "copy.db").read_bytes()[:50_000])
    before = w.table(ANYA).state
    await w.stop()
    for arguments, settings in (
        (["backup", "silence.db"], {}),
        (["backup", "no/such/folder.db"], {}),
        (["restore", "junk"], {}),
        (["restore", "cut.db"], {}),
        (["restore", "silence.db"], {}),
        (["restore", "missing.db"], {}),
        (["stats"], {"SILENCE_DB": "missing.db"}),
        (["verify"], {"SILENCE_DB": "junk"}),
    ):
        status, output = cli(*arguments, **settings)
        assert status and len(output.splitlines()) == 1, output
    await w.start()
    assert w.table(ANYA).state == before
