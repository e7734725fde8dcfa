"""Setting out, doors, new rooms, the story's beats and the Sphere (S1–S5)."""

from engine import actions as act
from engine.content.invented import IMPROVISED
from engine.events import SceneOpened, SphereFound, Told, Twisted
from engine.expedition import beats, copying, doors, layout, remains, scenes
from engine.game import Game
from engine.rules import carried, casting, effects, freshness, kit, ranking, spawning, statuses, story, tallies
from engine.rules.conditions import holds
from engine.rules.triggers import fire_for_all
from engine.situation import Situation
from engine.state import Expedition, Node


def fits_party(game: Game, key: str | None) -> bool:
    """A rehearsal may try any story with its one hero."""
    scenario, state = game.content.scenarios.get(key or ""), game.state
    return scenario is None or bool(state.daily) or scenario.party_at_least <= max(1, len(state.seats))


def _drawable(game: Game) -> list[str]:
    return [key for key in game.content.drawable if fits_party(game, key)] or game.content.drawable


def known_scenario(game: Game) -> str | None:
    """The next expedition's scenario, unless it is yet to be drawn from among several."""
    state, drawable = game.state, _drawable(game)
    if state.next_scenario in game.content.scenarios and fits_party(game, state.next_scenario):
        return state.next_scenario
    if state.master.by_hand:
        return IMPROVISED
    is_newcomer = not (state.totals.started or state.master.seat) and len(state.seats) == 1
    if is_newcomer and (first := game.content.station.first_story) in game.content.scenarios:
        return first
    return drawable[0] if len(drawable) == 1 else None


def _draw_scenario(game: Game) -> str:
    played, drawable = game.state.played, _drawable(game)
    fewest = min(played.get(key, 0) for key in drawable)
    return game.dice.pick([key for key in drawable if played.get(key, 0) == fewest])


def depart(game: Game, hazard: int = 0, twists: tuple[str, ...] = ()) -> None:
    state = game.state
    known = known_scenario(game)
    key, recast = known or _draw_scenario(game), casting.to_recast(game, known)
    state.played[key] = state.played.get(key, 0) + 1
    twists = (*(f"hazards.{name}" for name in list(game.content.station.hazards)[:hazard]), *twists)
    state.expedition = Expedition(key, [Node(None)], first_uid=state.last_uid, hazard=hazard, twists=twists)
    game.trip.crew = dict.fromkeys(state.seats, 0)
    state.next_scenario, state.ending = None, None
    state.totals.started += 1
    freshness.begin_expedition(game)
    ranking.note_departure(state.standing, key, uploaded=key in game.content.uploaded)
    carried.drop_spent_inventions(state)
    carried.rename_what_clashes(game)
    game.gather_pieces()
    beats.draw_alternatives(game)
    beats.draw_facts(game)
    for hero in game.heroes:
        hero.trips, hero.kit_rolls = hero.trips + 1, 0
        statuses.recharge(hero)
    game.emit(SceneOpened("intro", "name"))
    game.emit(Told("intro"))
    story.recall(game, [memory for memory in story.remembered(game) if memory[0] != key])
    if game.scenario.twist:
        game.emit(Told("twist", "twist"))
    if twists:
        game.emit(Twisted(twists, hazard))
    casting.recast(game, recast)
    for source in (game.scenario, *map(game.find, twists)):
        effects.run(game, source.start, Situation(game.lead_hero))
    if game.scenario.scenes:
        game.trip.link = f"scenes.{next(iter(game.scenario.scenes))}"
        return
    if not state.master.by_hand:
        pool = doors.room_pool(game)
        game.trip.heading = game.dice.pick([room for room in pool if _opens_with_a_check(game, room)] or pool)
    if state.daily and game.trip.heading:
        game.trip.layers = [[game.trip.heading]]
    remains.place(game)


def _opens_with_a_check(game: Game, key: str) -> bool:
    """The first room gives a newcomer a choice of rolls, and no enemy in their face."""
    room = game.pieces.rooms[key]
    easy = [option.check for option in room.options.values() if option.check and not (option.when or option.words)]
    return not room.enter and sum(check.needs == 1 and check.attribute != "psi" for check in easy) > 1


def arrive(game: Game) -> None:
    """In a room or a linked scene, before it opens."""
    tallies.note_who_takes_part(game)
    for hero in game.living:
        statuses.enter_room(game, hero)
        kit.stop_offering(hero)


def enter_room(game: Game, key: str, *, may_hold_sphere: bool = True) -> None:
    trip = game.trip
    # Also after a hold or a flight, each door has dice of its own.
    game.roll_for(act.OpenDoor(key))
    chance = tallies.sphere_chance(game)
    is_daily = game.state.daily is not None
    found = may_hold_sphere and (layout.holds_sphere(game, key, chance) if is_daily else game.dice.percent(chance))
    copying.note_door(game, key)
    if key in trip.node.doors:
        trip.node.doors.remove(key)
    trip.nodes.append(Node(None if found else key, trip.at, blocked=trip.cut_off, sphere=found))
    trip.at, trip.heading, trip.place = trip.depth, None, None
    trip.cut_off = trip.furnished = trip.scouted = False
    arrive(game)
    if found:
        trip.stage = 0
        game.emit(SceneOpened("sphere", depth=trip.depth))
        game.emit(SphereFound(chance))
        return
    trip.beat_due = True
    freshness.note(game, f"rooms.{key}")
    scenes.open_scene(game, "room", f"rooms.{key}")
    if key in trip.prowled:
        trip.prowled.remove(key)
        _meet_prowler(game, key)
    if trip.fight and not trip.fight.announced:
        trip.fight.in_lair = True
    fire_for_all(game, "room_enter")
    effects.drain(game)


def _meet_prowler(game: Game, room: str) -> None:
    if game.state.daily:
        dice, tier = layout.station_dice(game, f"prowler in {room}"), game.pieces.rooms[room].tier
        enemy = game.trip.prowlers.get(room) or spawning.random_enemy(game, dice, tier)
    else:
        enemy = spawning.random_enemy(game)
    if enemy:
        game.trip.prowlers[room] = enemy
        spawning.spawn(game, enemy)


def next_stage(game: Game) -> str | None:
    stages = list(game.scenario.finale.items())[game.trip.stage :]
    return next((key for key, stage in stages if holds(game, stage.when, Situation(game.lead_hero))), None)
