"""Every bundled piece reaches the fullest table whole, and within Telegram's limits."""

import pytest

from engine import events as ev
from engine.content.base import MAX_ENEMIES, STATS
from engine.expedition import scenes, secrets
from engine.game import who
from engine.rules import kit, spawning
from engine.state import Owned
from tests.tgbot.languages.crowd import crowd, own_pieces

pytestmark = pytest.mark.slow

SCENES = {"rooms": "room", "beats": "beat", "finale": "finale", "obstacles": "obstacle"}


@pytest.fixture(params=["ru", "en"])
async def full(request, tmp_path):
    async with crowd(tmp_path, request.param) as made:
        yield made


def each(full, kind):
    for scenario, pieces in own_pieces(full.w.content, kind):
        full.set_out(scenario)
        for key, piece in pieces.items():
            yield full.game(), key, piece


def outcome_paths(path, scene):
    places = [f"options.{key}.{side}" for key in scene.options for side in ("success", "failure")]
    places += [*(f"moments.{key}" for key in scene.moments), "bypass", "passed", "failed"]
    return [f"{path}.{place}.text" for place in places]


@pytest.mark.parametrize("kind", SCENES)
async def test_every_scene_with_all_its_outcomes(full, kind):
    for game, key, scene in each(full, kind):
        path = f"{kind}.{key}"
        outcomes = {place: text for place in outcome_paths(path, scene) if (text := game.find(place))}
        scenes.open_scene(game, SCENES[kind], path)
        game.events += [ev.Told(place, "result") for place in outcomes]
        if scene.sense:
            secrets.pass_on(game, game.heroes[0])
        shown = full.show(game)
        for text in filter(None, (scene.name, scene.text, scene.sense, *outcomes.values())):
            assert text[full.code] in shown, path


async def test_every_enemy_eight_at_once_and_in_the_bestiary(full):
    for game, key, enemy in each(full, "enemies"):
        spawning.spawn(game, key, MAX_ENEMIES, scale=False)
        assert len(game.foes) == MAX_ENEMIES, key
        for foe in game.foes:
            foe.statuses, foe.engaged = list(full.statuses), [hero.uid for hero in game.heroes]
        game.state.known = {key: list(STATS)}
        game.events += [ev.Learned(key, stat, enemy.wounds) for stat in STATS]
        shown = full.show(game)
        assert enemy.text[full.code] in shown and f"×{MAX_ENEMIES}" in shown, key
        assert enemy.text[full.code] in full.panel(game, "beast-0"), key


async def test_every_item_as_a_find_and_in_the_pack(full):
    for scenario, items in own_pieces(full.w.content, "items"):
        game = full.set_out(scenario)
        hero = game.heroes[0]
        for key in items:
            kit.put(game, hero, Owned(game.new_uid(), key))
            game.emit(ev.ItemGained(who(hero), key, equipped=True, face=6))
        shown = full.show(game)
        pack = "".join(full.panel(game, f"pack-{page}") for page in range(len(hero.items) // 10 + 1))
        full.panel(game, "hero")
        for key, item in items.items():
            assert item.text[full.code] in shown and item.text[full.code] in pack, key


@pytest.mark.parametrize(
    ("kind", "tell"),
    [
        ("complications", lambda key, hero: [ev.Complicated(key)]),
        ("statuses", lambda key, hero: [ev.StatusChanged(hero, key, gained=True)]),
        (
            "epilogues",
            lambda key, hero: [ev.SceneOpened("ending", f"epilogues.{key}.name"), ev.Told(f"epilogues.{key}.text")],
        ),
    ],
    ids=["complications", "statuses", "epilogues"],
)
async def test_every_piece_that_is_told_in_a_line(full, kind, tell):
    for scenario, pieces in own_pieces(full.w.content, kind):
        game = full.set_out(scenario)
        game.events += [event for key in pieces for event in tell(key, who(game.heroes[0]))]
        shown = full.show(game)
        for key, piece in pieces.items():
            assert piece.name[full.code] in shown and piece.text[full.code] in shown, key


async def test_every_scenario_s_opening_and_every_type_s_sheet(full):
    for key, scenario in full.w.content.scenarios.items():
        game = full.set_out(key)
        told = [path for path in ("intro", "twist", "retreat", "wipe") if getattr(scenario, path)]
        game.events += [ev.SceneOpened("intro", "name"), *map(ev.Told, told)]
        shown = full.show(game)
        assert all(getattr(scenario, path)[full.code] in shown for path in told), key
    for key, kind in full.w.content.station.types.items():
        game.heroes[0].type = key
        assert kind.active.text[full.code] in full.panel(game, "hero"), key
