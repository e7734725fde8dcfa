"""A game stored as database 3, snapshot 3 and rules 3 opens with its names and inventions, and goes on."""

import pytest

from tests.support.pictures import photos
from tests.support.players import play_until
from tests.support.released import in_play
from tests.support.world import GROUP
from tests.tgbot.gm.crew import PLAYERS, Crew


async def test_its_fight_ends_and_its_shelf_plays_again(tmp_path):
    async with in_play(tmp_path, version=3) as w:
        t = Crew(w)
        await t.say(PLAYERS[0], "/play")
        assert all(words in t.card.text for words in ("Марфа", "Брат Ионафан", "Тихо."))
        await play_until(w, GROUP, PLAYERS, lambda: t.state.awaits_scene)
        await t.order("Придумать", "Часовня", "Открыть сцену")
        assert "Отсек 2 · Часовня" in t.card.text and len(photos(w, GROUP)) == 2
        w.assert_sound()


@pytest.mark.parametrize("version", [3, 4])
async def test_what_authors_had_stored_opens_in_their_libraries(tmp_path, version):
    async with in_play(tmp_path, version=version) as w:
        stored = w.services.store.db.execute("SELECT user_id, id FROM adventures").fetchall()
        assert stored
        for author, adventure in stored:
            await w.say(author, author, "/library")
            await w.tap(author, w.last(author), f"p:{w.table(author).id}:0::upload-{adventure}")
            await w.open(author, w.last(author), "Файлом")
            assert w.last(author).document
        w.assert_sound()
