"""Later releases, made by editing a copy of the source, open what this one and release 1 have stored."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine import api
from engine import orders as gm
from tests.support.released import in_play
from tests.support.trouble import commit, play
from tests.support.world import DINA, GROUP, ZOYA
from tgbot.tables.audit import audit

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
RENAMES = {"last_uid": "newest_uid", "wounds_per_hero": "extra_wounds"}
STEPS = """

def _rename(fields, old, new):
    if old in fields:
        fields[new] = fields.pop(old)


SNAPSHOT_STEPS.append(lambda state: _rename(state, "last_uid", "newest_uid"))
CONTENT_STEPS.append(
    lambda pieces: [_rename(enemy, "wounds_per_hero", "extra_wounds") for enemy in pieces.get("enemies", {}).values()]
)
"""


@pytest.fixture
async def w(tmp_path):
    async with in_play(tmp_path) as opened:
        yield opened


def with_new_and_renamed_fields(folder):
    for package in ("engine", "scenarios", "locales", "tgbot"):
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "sandbox"))
    for path in (folder / "engine").rglob("*.py"):
        path.write_text(re.sub("|".join(RENAMES), lambda old: RENAMES[old[0]], path.read_text("utf-8")), "utf-8")
    actions = folder / "engine" / "actions.py"
    source, count = re.subn(
        r"    (first: Stat|room: str)\n", r"\g<0>    careful: bool = False\n", actions.read_text("utf-8")
    )
    assert count == 2
    actions.write_text(source, "utf-8")
    return folder


def verify(source, db):
    command = [sys.executable, "-c", "from tgbot.cli import main; main()", "verify", "--json"]
    environment = os.environ | {"SILENCE_DB": str(db), "PYTHONPATH": str(source)}
    return json.loads(subprocess.run(command, cwd=source, env=environment, capture_output=True, check=False).stdout)


async def test_a_new_field_and_two_renames_need_only_their_steps(w, tmp_path):
    await play(w, GROUP, 1)
    commit(w, ZOYA, w.services.committer.last_undo(w.table(GROUP)))
    await w.say(DINA, DINA, "/play")
    await play(w, DINA, 6)
    expected = audit(w.services.store)._asdict()
    assert (expected["moves"], expected["faults"]) == (8, [])
    later = with_new_and_renamed_fields(tmp_path / "later")
    without_steps = " ".join(verify(later, w.db)["faults"])
    assert all(old in without_steps for old in RENAMES)
    with (later / "engine" / "migrations.py").open("a") as migrations:
        migrations.write(STEPS)
    assert verify(later, w.db) == expected


async def test_after_the_rules_change_a_table_is_verified_from_its_checkpoint(w, monkeypatch):
    store = w.services.store
    monkeypatch.setattr(api, "RULES_VERSION", api.RULES_VERSION + 1)
    # Under these rules the old log would replay differently.
    monkeypatch.setattr("engine.dice.Dice.d6", lambda dice: 6 - dice.below(6))
    assert audit(store) == (1, 3, 0, [])
    await play(w, GROUP, 3)
    await w.restart()
    store = w.services.store
    commit(w, ZOYA, gm.ShiftLoot(1))
    assert audit(store) == (2, 2, 4, [])
    store.db.execute("UPDATE tables SET state = json_set(state, '$.pot', 9) WHERE chat_id = ?", [GROUP])
    assert audit(store).faults == ["table 2: the log does not replay to the snapshot"]
    store.db.execute("DELETE FROM checkpoints")
    assert "no checkpoint" in audit(store).faults[0]
