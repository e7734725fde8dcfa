"""Deleting one's data removes it from the bytes on disk."""

import pytest

from tests.support.process import reading
from tests.support.trouble import forget, on_disk, play, seat_gm
from tests.support.world import ANYA, BORIS, GROUP, NAMES, ZOYA, world


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, names=("Anna Secretova", *NAMES[1:6], "Zoe Hiddenova")) as made:
        await made.solo()
        await made.party()
        await seat_gm(made)
        await made.open(ZOYA, made.last(ZOYA), "Рассказ")
        await made.say(ZOYA, ZOYA, "a long tale of the master's " * 50)
        await made.say(ANYA, GROUP, "/do a wish of my own")
        await made.say(BORIS, GROUP, "/do words that stay")
        yield made
        made.assert_sound()


async def test_names_and_words_leave_the_files_and_the_group_plays_on(w):
    private = ("Secretova", "a wish of my own", "Hiddenova", "tale of the master")
    assert all(on_disk(w, words) for words in private)
    await forget(w, ANYA)
    await forget(w, ZOYA)
    assert [words for words in private if on_disk(w, words)] == []
    assert on_disk(w, "words that stay")
    assert (w.table(ANYA), w.services.store.tables.of_user(ANYA)) == (None, [])
    assert not any(words in w.card(GROUP).text for words in private)
    await play(w, GROUP, 3)


async def test_a_backup_in_progress_only_delays_it(w, tmp_path):
    with reading(tmp_path):
        await forget(w, ANYA)
        assert on_disk(w, "Secretova")
    await w.advance(2)
    assert not on_disk(w, "Secretova")
