"""Erasing reaches the copies that release 935525f made. It wrote `database-4-copies`, which is never regenerated.

Аня's hero Марфа visited Глеб's table, played his upload, and took its lamp home, where Аня erased her biography. Глеб
then played a second version, and gave up the seat. Вика's hero Устинья is still a guest there: he renamed her, and Вика
wrote her a new biography. Дина chose an upload, replaced it unplayed, and has three on her shelf. Зоя ran her upload in
the other group, and had her data deleted.
"""

import gzip

import pytest

from tests.support.released import FIXTURES
from tests.support.trouble import forget
from tests.support.world import ANYA, BORIS, DINA, GLEB, GROUP, USERS, VIKA, world
from tests.tgbot.authors.tales import choices
from tests.tgbot.authors.test_erasing import left
from tests.tgbot.community.habits import OTHER_GROUP, STATION


@pytest.fixture
async def w(tmp_path):
    stored = gzip.decompress((FIXTURES / "database-4-copies.sqlite.gz").read_bytes())
    assert all(words.encode() in stored for words in ("на барже", "Начало, зоина", "Лампа"))
    (tmp_path / "silence.db").write_bytes(stored)
    async with world(tmp_path, content=STATION) as made:
        made.tg.add_group(OTHER_GROUP, "Соседи", members=list(USERS))
        made.tg.refusals.clear()
        yield made
        # The stand-in does not have the messages that the database knows.
        made.tg.refusals.clear()
        made.assert_sound()


async def test_what_was_erased_before_the_upgrade_goes_with_it(w):
    assert left(w, "на барже", "зоина", "Прежняя биография") == []


async def test_each_hero_has_one_record(w):
    await w.say(BORIS, GROUP, "/play")
    assert "Фёкла" in w.card(GROUP).text
    await w.say(VIKA, VIKA, "/play")
    await w.open(VIKA, w.card(VIKA), "В гости", "Домой")
    dossier = (await w.open(VIKA, w.card(VIKA), "Герой", "Досье")).text
    assert "Устинья" in dossier and "Новая биография" in dossier
    await w.say(ANYA, ANYA, "/name Агата")
    w.services.store.scrub()
    assert left(w, "Марфа") == []


async def test_a_former_gms_versions_and_keepsakes_go_with_their_data(w):
    assert left(w, "первая", "вторая", "Лампа") == ["первая", "вторая", "Лампа"]
    await forget(w, GLEB)
    assert left(w, "первая", "вторая", "Лампа") == []
    for user, chat in ((ANYA, ANYA), (BORIS, GROUP)):
        await w.say(user, chat, "/go")
        assert w.table(chat).state.expedition or w.table(chat).state.vote


async def test_a_table_whose_key_names_many_uploads_sets_out_on_one(w):
    assert len(w.table(DINA).content.uploaded) == 3 and "третья" in await choices(w, DINA, DINA)
    await w.say(DINA, DINA, "/go")
    assert w.table(DINA).content.uploaded == ("tale",) and "Начало, новая." in w.story(DINA)
