"""Whatever a GM can make up comes out as a file that the checker accepts, with every word as it was."""

import random

import pytest
from tgbot.features.inventions.logic.export import Walk, next_file

import scenarios
from engine import events as ev
from engine import orders
from scenarios.simulation import Plan, play
from scenarios.simulation.plan import content_for
from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.invention import Noted, without_words
from tgbot.tables.moves import Move
from tgbot.ui import routes
from tgbot.ui.unreadable import Unreadable

HERO = ev.Who(1, "vega", 1)


def files_of(moves, own, sources):
    """Yields each file of an export, with the scenario that the checker reads in it."""
    walk, number = Walk(), 1
    for kind, events in moves:
        walk.add(Move(1, 1, kind, events, "", None))
    contents = walk.contents()
    while file := next_file(contents, own, sources.station, sources.words, number):
        report = scenarios.read_scenario(file.yaml, "scenario.yaml")
        assert [it.message("en") for it in (*report.faults, *report.warnings)] == [], file.yaml.decode()
        yield file, report.scenario
        contents, number = file.rest, number + 1


def exported(inventions, sources, then=()):
    ((_, scenario),) = all_exported(inventions, sources, then)
    return scenario


def all_exported(inventions, sources, then=()):
    """As if the GM had brought each in turn, and `then` made these moves."""
    shelved = [Noted(n, 9, it) for n, it in enumerate(inventions)]
    own = {played.key: played for it in shelved for played in without_words(it.pieces())[1]}
    events = {
        "rooms": lambda key: ev.SceneOpened("room", f"rooms.{key}.name"),
        "enemies": lambda key: ev.EnemyAppeared(key, 1, False, True),
        "items": lambda key: ev.ItemGained(HERO, key),
    }
    moves = [(orders.Invent, [events[it.invention.kind](it.key)]) for it in shelved]
    return list(files_of([*moves, *then], own, sources))


@pytest.mark.parametrize("kind", routes.INVENTION_KINDS)
@pytest.mark.slow
def test_a_copy_of_any_of_the_game_s_pieces(sources, kind):
    content = scenarios.bundled()
    pieces = [it for each in (content.station, *content.scenarios.values()) for it in getattr(each, kind).values()]
    copies = [copy for it in pieces if (copy := sources.copy(kind, it))]
    assert len(copies) > len(getattr(content.station, kind)) * 0.9
    for half in (copies[::2], copies[1::2]):
        scenario = exported(half, sources)
        scenes = len(scenario.beats) + len(scenario.finale) if kind == "rooms" else 0
        assert len(getattr(scenario, kind)) + scenes == len(half)


def test_an_enemy_with_any_feature(sources):
    enemies = [making.read("enemies", f"Брат, {it.name['ru']}", sources) for it in sources.station.features.values()]
    assert len(exported(enemies, sources).enemies) == len(sources.station.features)


def test_whatever_buttons_can_make(sources):
    rng, made = random.Random(3), []
    fields = {
        "enemies": ["wounds", "melee", "ranged", "defence", "type", "boss", "features", "without"],
        "items": ["kind", "bonus", "price", "heal", "blast", "mind"],
        "rooms": ["add", "add", "keep", "needs", "success", "failure", "safety"],
    }
    for kind in routes.INVENTION_KINDS * 12:
        invention = making.blank(kind, sources)
        for _ in range(15):
            try:
                invention = making.adjusted(
                    invention, rng.choice(fields[kind]), rng.randrange(6), rng.randrange(2), sources
                )
            except Unreadable as error:
                assert error.explained(sources.words)
        made.append(invention)
    assert len(exported(made, sources).enemies) == 12


def test_words_that_look_like_yaml_or_markup_stay_words(sources):
    text = "- id: x # no\n  text: {{ 7*7 }} &a *a !!python/object <b>'\"\\n\t%: [да\n---\n\u2028\x85\ufffd конец."
    scene = making.blank("rooms", sources)
    scene.fields.update(name="null: #1 «да", text=text)
    scenario = exported([scene], sources)
    (stage,) = scenario.finale.values()
    assert (scenario.name, stage.name, stage.text) == (
        {"ru": "null: #1 «да"},
        {"ru": "null: #1 «да"},
        {"ru": text.replace("\x85", " ").replace("\ufffd", " ")},
    )


def test_the_scenes_keep_their_order_and_what_was_brought_into_them(sources):
    lines = [
        ("rooms", "Притвор. Темно. Пси 2: Вслушаться, провал: враг Ионафан"),
        ("items", "Свеча"),
        ("rooms", "Неф"),
        ("rooms", "Алтарь. Светло."),
        ("enemies", "Звонарь, раны 1, ББ 1"),
    ]
    scenario = exported([making.read(kind, line, sources) for kind, line in lines], sources)
    (porch, nave), (altar,) = scenario.beats.values(), scenario.finale.values()
    assert [it.name["ru"] for it in (porch, nave, altar)] == ["Притвор", "Неф", "Алтарь"]
    assert scenario.items[porch.enter[0].give].name == {"ru": "Свеча"}
    assert scenario.enemies[altar.enter[0].spawn].name == {"ru": "Звонарь"}
    plan = Plan(scenario.id, party=3)
    content = content_for(scenarios.bundled().with_scenario(scenario), plan)
    assert "sphere" in {play(content, plan, number).outcome for number in range(5)}


def test_an_expedition_with_nothing_of_the_gm_s_gives_no_file(sources):
    moves = [(orders.Push, [ev.SceneOpened("room", "rooms.galley.name"), ev.Narrated(1)])]
    assert list(files_of(moves, {}, sources)) == []


def test_more_gifts_than_a_scene_can_hold_are_left_to_be_found_and_the_gm_is_told(sources):
    gifts = [making.read("items", f"Свеча №{n}", sources) for n in range(30)]
    ((file, scenario),) = all_exported([making.blank("rooms", sources), *gifts], sources)
    assert sum(item.tier for item in scenario.items.values()) == 6
    assert "не уместились" in sources.words.html("invent.export.remarks", file=file)


def test_the_station_s_own_pieces_stay_in_the_scene_that_they_were_brought_into(sources):
    enemy, item = next(iter(sources.station.enemies)), next(iter(sources.station.items))
    gift = [ev.ItemGained(HERO, item)]
    then = [(orders.GiveItem, gift)] * 2 + [(orders.AddEnemy, [ev.EnemyAppeared(enemy, 1, False, True)])]
    (stage,) = exported([making.blank("rooms", sources)], sources, [*then, (orders.RemoveEnemy, gift)]).finale.values()
    assert [it.model_dump(exclude_defaults=True) for it in stage.enter] == [{"give": item}] * 2 + [{"spawn": enemy}]


def test_a_scene_with_five_hard_ways_keeps_them_all(sources):
    hard = "Склеп. Темно. " + " ".join(f"Пси 3: Позвать {n}." for n in "абвгд")
    scenario = exported([making.read("rooms", line, sources) for line in ("Вход", hard, "Выход")], sources)
    scenes = [*scenario.beats.values(), *scenario.finale.values()]
    assert [it.name["ru"] for it in scenes] == ["Вход", "Склеп", "Выход"]
    assert [it.label["ru"] for it in scenes[1].options.values()] == [f"Позвать {n}" for n in "абвгд"]


def test_a_name_of_nothing_but_unprintable_characters(sources):
    scene = making.blank("rooms", sources)
    scene.fields.update(name="\ufffd")
    assert exported([scene], sources).name == {"ru": "?"}


@pytest.mark.parametrize(("count", "text"), [(70, "Так."), (30, "🙂" * 800)], ids=["many blocks", "many bytes"])
@pytest.mark.slow
def test_what_is_too_large_for_one_upload_comes_in_several(sources, count, text):
    outcome = {"text": text, "effects": [{"loot": 1}, {"loot": 2}]}
    way = {"check": {"attribute": "mind"}, "success": outcome, "failure": outcome}
    scenes = [making.blank("rooms", sources) for _ in range(count)]
    for n, scene in enumerate(scenes):
        scene.fields.update(name=f"Зал {n}", options={f"way{k}": way | {"label": f"Путь {k}"} for k in range(5)})
    files = all_exported([making.read("items", "Свеча", sources), *scenes], sources)
    held = [it for _, each in files for part in (each.beats, each.rooms, each.finale) for it in part.values()]
    assert [it.name["ru"] for it in held] == [it.name for it in scenes]
    assert [file.number for file, _ in files] == list(range(1, len({it.id for _, it in files}) + 1)) != [1]
    assert sum(len(it.items) for _, it in files) == 1
