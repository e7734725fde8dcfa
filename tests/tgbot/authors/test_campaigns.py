"""An author's campaign, and an author's own Types, from the file to the table."""

import pytest

from tests.support.players import reach
from tests.support.world import ANYA, BORIS, labels
from tests.tgbot.authors.tales import (
    as_file,
    choices,
    finish,
    link_in,
    plain_tale,
    play,
    remove,
    send,
    shelf,
    shelve,
    turn_back,
    written_id,
)
from tgbot.features.adventures.logic.drafts import MAX_ADVENTURES
from tgbot.features.adventures.screens.buttons import Rehearse

NINA = {"nina": {"name": "<Нина>", "text": "Знает ходы."}}
ANSWERS = {
    "free": {
        "label": "Выпустить",
        "success": {"speaker": "nina", "text": "Спасибо & вперёд.", "effects": {"join": "nina"}},
    },
    "rob": {"label": "Обобрать", "success": {"text": "Стыдно."}},
}
FIRST = plain_tale(
    campaign="Лифтёрша",
    characters=NINA,
    beats={"cabin": {"depth": 1, "choice": True, "name": "Кабина", "text": "Сидит.", "options": ANSWERS}},
    memories={"saved": {"text": "Вы выпустили Нину.", "when": {"took": {"cabin": "free"}}}},
)
ENDINGS = {
    "together": {"name": "Вместе", "text": "Нина летит с вами.", "when": {"remembers": "saved"}},
    "alone": {"name": "Пешком", "text": "Никого."},
}
SECOND = plain_tale("вторая", id="sequel", name="Продолжение", after="tale", epilogues=ENDINGS)
CAMPAIGN = as_file(FIRST) + b"---\n" + as_file(SECOND)


@pytest.mark.slow
async def test_one_upload_holds_a_campaign_whose_second_chapter_remembers_the_first(w, short_trial):
    answer = await send(w, CAMPAIGN)
    assert "1. «Сказка, первая»" in answer.text and "2. «Продолжение»" in answer.text
    await play(w, "Лифтёрша")
    assert "Здесь без броска" in w.card(ANYA).text and "Не вмешиваться" in labels(w.card(ANYA))
    assert "Продолжение" not in await choices(w, ANYA, ANYA)
    await w.press(ANYA, w.card(ANYA), "Выпустить · спутник")
    assert "<Нина>: Спасибо & вперёд." in w.story(ANYA) and "<Нина>" in w.card(ANYA).text.rpartition("❤️\xa08/8")[2]
    await finish(w, ANYA, [ANYA])
    assert "Открыта следующая глава — «Продолжение»" in w.story(ANYA)
    await w.restart()
    await reach(w, ANYA, [ANYA], "doors")
    await finish(w, ANYA, [ANYA])
    assert "Станция помнит. Вы выпустили Нину." in w.story(ANYA) and "Нина летит с вами." in w.story(ANYA)


@pytest.mark.slow
async def test_the_log_replays_after_a_chapter_that_was_only_opened_is_deleted(w, short_trial):
    await send(w, CAMPAIGN)
    await play(w, "Лифтёрша")
    await finish(w, ANYA, [ANYA])
    await remove(w, "Лифтёрша")
    await w.restart()
    assert w.table(ANYA).state.next_scenario is None


@pytest.mark.slow
async def test_a_campaign_that_does_not_fit_in_the_library_leaves_no_chapter_there(w, short_trial):
    await w.say(ANYA, ANYA, "/start")
    for number in range(MAX_ADVENTURES):
        shelve(w, plain_tale(id=f"other{number}"))
    assert "Удалите лишнее" in (await send(w, CAMPAIGN)).text
    assert len(w.services.store.contents.uploads(ANYA)) == MAX_ADVENTURES


@pytest.mark.slow
async def test_a_hero_keeps_an_authors_type_after_the_scenario_is_deleted(w):
    active = {"name": "Заказное", "text": "Помогает.", "effects": {"boost": 3}}
    postman = {"name": "Почтальон", "text": "Ходит.", "attributes": {"might": 3}, "wounds": 9, "active": active}
    await w.say(ANYA, ANYA, "/start")
    shelve(w, plain_tale(types={"postman": postman}))
    await play(w)
    assert "выходит в новой роли: почтальон" in w.story(ANYA)
    await turn_back(w)
    await remove(w)
    await w.restart()
    await w.say(ANYA, ANYA, "/hero")
    assert "почтальон" in w.last(ANYA).text.lower()
    await w.say(ANYA, ANYA, "/go")
    assert w.table(ANYA).state.expedition.scenario in w.content.scenarios


async def test_a_chapter_whose_id_has_changed_does_not_stay(w, short_trial):
    await send(w, CAMPAIGN)
    await send(w, as_file(FIRST) + b"---\n" + as_file(SECOND | {"id": "renamed"}))
    assert [it.scenario for it in w.services.store.contents.uploads(ANYA)] == ["tale", "renamed"]


async def test_an_author_rehearses_the_second_chapter_without_playing_the_first(w, short_trial):
    await send(w, CAMPAIGN)
    await w.tap(ANYA, w.last(ANYA), f"x:{w.table(ANYA).id}:0::{Rehearse(1, 1).pack()}")
    assert "Начало, вторая." in w.story(ANYA) and w.table(ANYA).state.expedition is None


async def test_two_authors_campaigns_with_the_same_ids_share_no_memories(w, short_trial):
    await send(w, CAMPAIGN)
    await play(w, "Лифтёрша")
    await w.press(ANYA, w.card(ANYA), "Выпустить · спутник")
    await finish(w, ANYA, [ANYA])
    await send(w, CAMPAIGN.replace("Лифтёрша".encode(), "Чужая".encode()), author=BORIS)
    await shelf(w, "Чужая", "Поделиться", author=BORIS)
    await w.say(ANYA, ANYA, f"/start {link_in(w.last(BORIS))}")
    await w.press(ANYA, w.last(ANYA), "Играть")
    state = w.table(ANYA).state
    assert written_id(w, state.expedition.scenario) == "tale" and state.expedition.scenario not in state.memories


async def test_the_longest_memories_are_all_told(w):
    memories = {f"m{n}": {"text": f"{'я' * 290} номер {n}."} for n in range(12)}
    await w.say(ANYA, ANYA, "/start")
    shelve(w, plain_tale(memories=memories))
    await play(w)
    await finish(w, ANYA, [ANYA])
    assert all(it["text"] in w.story(ANYA) for it in memories.values())
