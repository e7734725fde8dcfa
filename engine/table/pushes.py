"""Events that the GM pushes. One that cannot start now waits in the table's queue."""

from engine.events import CheckCalled, Narrated
from engine.expedition import beats, doors, scenes, travel
from engine.expedition import upcoming as by_the_story
from engine.expedition.upcoming import Upcoming
from engine.game import Game, who
from engine.rules import effects, kit, spawning
from engine.state import CalledCheck, Pushed

MAX_QUEUE = 10
SCENES = ("beat", "room")
POOLS = {"complication": "complications", "ambush": "enemies", "find": "items", "room": "rooms"}


def _is_scene(entry: Pushed | CalledCheck) -> bool:
    return isinstance(entry, Pushed) and entry.kind in SCENES


def obeys_hold(entry: Pushed | CalledCheck) -> bool:
    return isinstance(entry, Pushed) and entry.waited and _is_scene(entry)


def next_startable(game: Game) -> Pushed | CalledCheck | None:
    """Asked only outside fights. A scene must wait for the present one to end; anything else may interrupt it."""
    trip = game.trip
    busy = trip.scene or trip.returning or trip.stage is not None
    return None if trip.called else next((e for e in game.state.queue if not (_is_scene(e) and busy)), None)


def upcoming(game: Game) -> Upcoming:
    """What follows the present scene, the queue included."""
    entry = next_startable(game)
    if not (isinstance(entry, Pushed) and _is_scene(entry)):
        return by_the_story.upcoming(game)
    if entry.kind == "room":
        return Upcoming("rooms", entry.key or "")
    beat = entry.key or beats.next_beat(game, due_only=False)
    return Upcoming("beats", beat) if beat else by_the_story.upcoming(game)


def start(game: Game, entry: Pushed | CalledCheck) -> None:
    """What has stopped making sense while it waited is dropped."""
    game.state.queue.remove(entry)
    if isinstance(entry, CalledCheck):
        if hero := next((hero for hero in game.standing if hero.uid == entry.hero), None):
            game.trip.called = entry
            game.emit(CheckCalled(who(hero), entry.attribute, entry.needs, entry.threshold))
        return
    key, hero = entry.key, game.lead_hero
    if key and not game.find(f"{POOLS.get(entry.kind, 'beats')}.{key}"):
        return
    if entry.picture:
        game.emit(Narrated(entry.picture, picture=True))
    match entry.kind:
        case "beat":
            if (key := key or beats.next_beat(game, due_only=False)) is not None:
                if beats.step_is_behind(game, key):
                    # A second try at a check, or its reward once more.
                    game.state.standing.trip = game.state.standing.trip or "gm"
                game.trip.beat_due = False
                scenes.open_scene(game, "beat", f"beats.{key}")
        case "room":
            if not (key and game.state.master.by_hand):
                doors.furnish(game)
            travel.enter_room(game, key or game.dice.pick(game.trip.node.doors), may_hold_sphere=False)
        case "complication":
            effects.complicate(game, hero, key)
            effects.drain(game)
        case "ambush" if key:
            spawning.spawn(game, key, surprise=True)
        case "ambush":
            spawning.ambush(game, surprise=True)
        case "find" if hero:
            game.state.standing.heroes.setdefault(hero.uid, "gm")
            if key:
                kit.gain(game, hero, key)
            else:
                kit.find(game, hero, "any")
