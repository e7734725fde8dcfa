"""Whatever a GM can make up comes out as a draft that the checker accepts, with every word as it was."""

import random

import pytest

import scenarios
from engine import events as ev
from engine import orders
from engine.content import Scenario
from scenarios.simulation import Plan, play
from scenarios.simulation.plan import content_for
from tgbot.features.adventures.logic.files import as_file
from tgbot.features.inventions.logic import making
from tgbot.features.inventions.logic.evening import Walk, as_draft
from tgbot.features.inventions.logic.invention import Noted
from tgbot.tables.moves import Move
from tgbot.ui import routes
from tgbot.ui.unreadable import Unreadable

HERO = ev.Who(1, "vega", 1)


def draft_of(moves, own, sources):
    """Returns the evening's draft, and the chapters that the checker reads in its file."""
    walk = Walk()
    for kind, events in moves:
        walk.add(Move(1, 1, kind, events, "", None))
    evening = as_draft(walk.contents(), own, sources.station, sources.words, "evening")
    chapters = [Scenario.model_validate(it) for it in evening.chapters]
    if len(chapters) == 1:
        report = scenarios.read_scenario(as_file(evening.chapters), "scenario.yaml")
        assert [it.message("en") for it in report.faults] == []
        chapters = [report.scenario]
    return evening, chapters


def exported(inventions, sources, then=()):
    _, (scenario,) = all_exported(inventions, sources, then)
    return scenario


def all_exported(inventions, sources, then=()):
    """As if the GM had brought each in turn, and `then` made these moves."""
    noted = [Noted(n, 9, it) for n, it in enumerate(inventions)]
    own = {key: piece.stored() for it in noted for key, piece in it.pieces().items()}
    events = {
        "rooms": lambda key: ev.SceneOpened("room", f"rooms.{key}.name"),
        "enemies": lambda key: ev.EnemyAppeared(key, 1, False, True),
        "items": lambda key: ev.ItemGained(HERO, key),
    }
    moves = [(orders.Invent, [events[it.invention.kind](it.key)]) for it in noted]
    return draft_of([*moves, *then], own, sources)


@pytest.mark.parametrize("kind", routes.INVENTION_KINDS)
@pytest.mark.slow
def test_a_copy_of_any_of_the_game_s_pieces(sources, kind):
    content = scenarios.bundled()
    pieces = [it for each in (content.station, *content.scenarios.values()) for it in getattr(each, kind).values()]
    copies = [copy for it in pieces if (copy := sources.copy(kind, it))]
    assert len(copies) > len(getattr(content.station, kind)) * 0.9
    for part in (copies[n::4] for n in range(4)):
        scenario = exported(part, sources)
        assert len(getattr(scenario, "scenes" if kind == "rooms" else kind)) == len(part)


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
    (stage,) = scenario.scenes.values()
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
    porch, nave, altar = scenario.scenes.values()
    assert [it.name["ru"] for it in (porch, nave, altar)] == ["Притвор", "Неф", "Алтарь"]
    assert scenario.items[porch.enter[0].give].name == {"ru": "Свеча"}
    assert scenario.enemies[altar.enter[0].spawn].name == {"ru": "Звонарь"}
    plan = Plan(scenario.id, party=3)
    content = content_for(scenarios.bundled().with_scenario(scenario), plan)
    assert {play(content, plan, number).outcome for number in range(5)} - {"wipe", "retreat"}


def test_an_expedition_with_nothing_of_the_gm_s_gives_no_draft(sources):
    moves = [(orders.Push, [ev.SceneOpened("room", "rooms.galley.name"), ev.Narrated(1)])]
    assert draft_of(moves, {}, sources)[1] == []


def test_more_gifts_than_a_scene_can_hold_are_left_to_be_found_and_the_gm_is_told(sources):
    gifts = [making.read("items", f"Свеча №{n}", sources) for n in range(30)]
    evening, (scenario,) = all_exported([making.blank("rooms", sources), *gifts], sources)
    assert (len(scenario.items), evening.crowded) == (30, 1)


def test_the_station_s_own_pieces_stay_in_the_scene_that_they_were_brought_into(sources):
    enemy, item = next(iter(sources.station.enemies)), next(iter(sources.station.items))
    gift = [ev.ItemGained(HERO, item)]
    then = [(orders.GiveItem, gift)] * 2 + [(orders.AddEnemy, [ev.EnemyAppeared(enemy, 1, False, True)])]
    (stage,) = exported([making.blank("rooms", sources)], sources, [*then, (orders.RemoveEnemy, gift)]).scenes.values()
    assert [it.model_dump(exclude_defaults=True) for it in stage.enter] == [{"give": item}] * 2 + [{"spawn": enemy}]


def test_a_scene_with_five_hard_ways_keeps_them_all(sources):
    hard = "Склеп. Темно. " + " ".join(f"Пси 3: Позвать {n}." for n in "абвгд")
    scenario = exported([making.read("rooms", line, sources) for line in ("Вход", hard, "Выход")], sources)
    scenes = list(scenario.scenes.values())
    assert [it.name["ru"] for it in scenes] == ["Вход", "Склеп", "Выход"]
    assert [it.label["ru"] for it in scenes[1].options.values()] == [f"Позвать {n}" for n in "абвгд"]


def test_a_name_of_nothing_but_unprintable_characters(sources):
    scene = making.blank("rooms", sources)
    scene.fields.update(name="\ufffd")
    assert exported([scene], sources).name == {"ru": "?"}


def test_a_long_evening_comes_in_chapters(sources):
    scenes = [making.read("rooms", f"Зал №{n}", sources) for n in range(70)]
    _, (first, second) = all_exported(scenes, sources)
    assert [it.name["ru"] for each in (first, second) for it in each.scenes.values()] == [it.name for it in scenes]
    assert second.after == first.id
