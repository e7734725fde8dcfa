"""What database 5 stored in the middle of a wait goes on, and verifies."""

import pytest

from tests.support.players import play_until
from tests.support.released import unpack_database
from tests.support.world import ANYA, BORIS, GROUP, VIKA, world
from tgbot.tables.audit import audit

pytestmark = pytest.mark.slow


async def test_a_half_picked_round_and_a_solo_game_play_to_their_ends(tmp_path):
    unpack_database(tmp_path, 5, "mid-wait")
    async with world(tmp_path) as w:
        assert w.table(GROUP).view().fight and len(w.table(GROUP).state.picks) == 1
        for chat, users in ((GROUP, [ANYA, BORIS, VIKA]), (ANYA, [ANYA])):
            await w.say(ANYA, chat, "/play")
            table = w.table(chat)
            assert table.state.expedition.scenario == "last_tram"
            await play_until(w, chat, users, lambda table=table: table.state.expedition is None)
        assert audit(w.services.store).faults == []
