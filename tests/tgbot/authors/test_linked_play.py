"""The guide's story of linked scenes, played in the chat."""

import pytest
import yaml

from locales import locale
from scenarios import read_scenario
from scenarios.simulation import Tally
from tests.scenarios.test_linked_stories import EXAMPLE
from tests.support.pictures import photo
from tests.support.trouble import forget
from tests.support.world import ANYA, BORIS, GROUP, labels, world
from tests.tgbot.authors.tales import as_file, near_sphere, play, send, shelve
from tests.tgbot.gm.crew import GM, PLAYERS, Crew
from tgbot.pictures.story.outline import outline
from tgbot.ui import summary


def tale(image=None):
    story = yaml.safe_load(EXAMPLE)
    for piece in (story["scenes"]["counter"], story["scenes"]["racks"], story["epilogues"]["claimed"]) if image else ():
        piece["image"] = image
    return story


def only(story):
    scenario = read_scenario(as_file(story), "tale.yaml").scenario
    return near_sphere().model_copy(update={"scenarios": {scenario.id: scenario}})


async def press(w, *path, chat=ANYA, users=(ANYA,)):
    for label in path:
        for user in users:
            await w.press(user, w.card(chat), label)


async def test_a_lone_hero_loops_and_sees_each_picture_once_before_its_scene(w, short_trial):
    image = w.tg.send_photo(BORIS, BORIS, photo()).file.id
    await w.solo(depart=False)
    assert "доходит до концовки" in (await send(w, as_file(tale(image)))).text
    await play(w, "Камера")
    card = w.card(ANYA)
    assert card.text.startswith("Стойка") and "Сфер" not in card.text
    assert labels(card)[:4] == ["Полистать журнал", "За решётку", "Выбросить номерок", "По-своему"]
    await press(w, "Полистать", "За решётку", "Назад")
    await w.restart()
    await press(w, "За решётку", "Постучать")
    *story, ending, _ = w.messages(ANYA)
    told = ["picture" if it.photo else it.text.partition("\n")[0] for it in story[-9:]]
    assert told == [
        "Камера хранения", "picture", "Стойка", "picture", "Стеллажи", "Стойка", "Стеллажи", "picture", "Выдано",
    ]  # fmt: skip
    assert "История окончена\n2 сцены · 0 боёв · 💰 4\nФинал: «Выдано»" in ending.text
    chart = summary.chart(w.services.contexts.for_card(w.table(ANYA)))
    assert [room.name for room in chart.rooms] == ["Шлюз", "Стойка", "Стеллажи"]
    await w.press(ANYA, ending, "Хроника")
    chronicle = next(it.file for it in reversed(w.messages(ANYA)) if it.file and not it.photo)
    assert chronicle.data.decode().count("Чемоданы уходят вверх") == 2


async def test_a_picture_stays_out_of_the_log_and_goes_with_its_author(w):
    image = w.tg.send_photo(BORIS, BORIS, photo()).file.id
    crew = await Crew(w).gather(depart=False)
    shelve(w, tale(image), GM)
    await crew.order("Выбрать историю", "Камера")
    await crew.order("На станцию")
    await press(w, "Выбросить", chat=GROUP, users=PLAYERS[:2])
    store = w.services.store
    assert image in "".join(store.db.iterdump())
    assert image not in repr(store.history.since(w.table(GROUP).id, 0))
    await forget(w, GM)
    assert image not in "".join(store.db.iterdump())


@pytest.mark.parametrize("with_gm", [False, True])
async def test_a_party_votes_its_way_past_a_picture_that_telegram_refuses(tmp_path, with_gm):
    async with world(tmp_path, content=only(tale("A" * 20))) as w:
        await (Crew(w).gather() if with_gm else w.party())
        if with_gm:
            assert "За решётку: дальше — «Стеллажи»" in (await w.open(GM, w.last(GM), "Сцена")).text
        await press(w, "Выбросить", chat=GROUP)
        await press(w, "За решётку", chat=GROUP, users=PLAYERS[1:])
        assert w.card(GROUP).text.startswith("Стеллажи")
        assert (w.story(GROUP).count("Здесь была картинка"), w.errors) == (2, [])


def test_the_story_map_draws_every_link():
    drawn = outline(only(tale()), "left_luggage", Tally(), locale("ru"), lambda text: text["ru"])
    assert [[card.name for card in row] for row in drawn.steps[1:]] == [
        ["Стойка"], ["Стеллажи"], ["Подвал"], ["Выдано", "Не востребовано"],
    ]  # fmt: skip
    assert {(it.source.partition(".")[2], it.target.partition(".")[2]) for it in drawn.links} == {
        ("", "counter"), ("counter", "racks"), ("counter", "unclaimed"), ("racks", "claimed"), ("racks", "cellar"),
        ("racks", "counter"), ("cellar", "counter"),
    }  # fmt: skip
