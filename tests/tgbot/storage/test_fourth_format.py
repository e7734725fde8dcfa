"""A game stored as database 4 and rules 4 opens with its guest, its ranking, its day and its campaign."""

from tests.support.players import play_until
from tests.support.released import in_play
from tests.support.world import ANYA, DINA, VIKA
from tests.tgbot.community.habits import attempt, top


async def test_each_of_its_games_goes_on(tmp_path):
    async with in_play(tmp_path, version=4) as w:
        assert "Аня" in (await top(w, ANYA)).text
        await w.open(ANYA, w.card(ANYA), "В гости", "Домой: Марфа")
        assert w.table(ANYA).state.players[1].hero.points == 5

        await w.press(VIKA, w.card(VIKA), "Люк")
        await play_until(w, VIKA, [VIKA], lambda: attempt(w, VIKA).state.ending)
        assert attempt(w, VIKA).state.daily.scored

        assert "<Нина>" in w.card(DINA).text
        await play_until(w, DINA, [DINA], lambda: w.table(DINA).state.ending)
        assert (w.table(DINA).state.memories, w.table(DINA).state.next_scenario) == ({"tale": ["saved"]}, "sequel")
        w.assert_sound()


async def test_a_campaign_becomes_one_adventure_whose_table_keeps_its_ids(tmp_path):
    async with in_play(tmp_path, version=4) as w:
        table = w.table(DINA)
        assert len({it.adventure_id for it in w.services.store.contents.uploads(DINA)}) == 1
        assert w.services.library.offered(table.id, DINA).keys() == {"tale", "sequel"}
