"""/roll takes a pool, a threshold, dice to add up, and a label."""

import re

import pytest

from engine.actions import RollOpenly
from tests.support.world import ANYA, GROUP
from tgbot.features.talk.logic import read_roll

READ = {
    "5": (RollOpenly(5), ""),
    "5 кубиков": (RollOpenly(5), ""),
    "Ум": (RollOpenly(0, "mind"), ""),
    "mind +2": (RollOpenly(2, "mind"), ""),
    "УМ+2": (RollOpenly(2, "mind"), ""),
    "Ум-1": (RollOpenly(-1, "mind"), ""),
    "Ум 4+": (RollOpenly(0, "mind", 4), ""),
    "Ум −1 6+ шифр": (RollOpenly(-1, "mind", 6), "шифр"),
    "Ум дверь": (RollOpenly(0, "mind"), "дверь"),
    "5d6 4+": (RollOpenly(5, threshold=4), ""),
    "d6": (RollOpenly(1, sides=6), ""),
    "2к6+3": (RollOpenly(2, sides=6, bonus=3), ""),
    "Д20 - 1, удача": (RollOpenly(1, sides=20, bonus=-1), "удача"),
    "d66": (RollOpenly(1, sides=66), ""),
    "5 взлом двери": (RollOpenly(5), "взлом двери"),
    "5 бой в отсеке 3": (RollOpenly(5), "бой в отсеке 3"),
}
UNCLEAR = ["много", "Ум Мощь", "4+", "+2", "5 7+", "5 0+", "5 5", "d1", "d0", "2d66", "d20 4+", "2d6+1d4", "2d6 + d4",
           "Ум 2d6", "Ум взлом 4+", "5 взлом +2", "3 контроль дверей", "2d6*2", "2d6 * 2", "2d6kh1", "2,5"]  # fmt: skip


@pytest.mark.parametrize("typed", [*READ, *UNCLEAR])
def test_every_part_of_a_roll_is_accounted_for(typed):
    assert read_roll(typed) == READ.get(typed)


async def test_a_roll_shows_its_terms(t, w):
    for typed in ("2к6+3 <взлом> двери", "d66", "5 3+", "d20"):
        await t.say(ANYA, f"/roll {typed}")
    one, two, total = re.search(r"\(<взлом> двери\): 2d6\+3 — (\d) \+ (\d) \+ 3 = (\d+)\.", t.story).groups()
    assert int(one) + int(two) + 3 == int(total)
    assert re.search(r"d66 — [1-6][1-6]\.", t.story) and re.search(r"d20 — \d+\.", t.story) and "на 3+" in t.story
    assert "взлом" not in str(list(w.services.store.db.execute("SELECT * FROM log")))
    await t.say(ANYA, "/roll 2d6+1d4")
    assert "Бросок непонятен" in w.last(GROUP).text
