"""What a fight leaves behind, whether it was won, fled or lost."""

from typing import Literal

from engine.events import FightEnded, SceneOpened, SphereLost
from engine.expedition import doors, links, scenes
from engine.game import Game
from engine.rules import effects, kit, statuses, tallies
from engine.rules.triggers import fire_for_all

LOST_SPHERE_COST = 10


def end_fight(game: Game, result: Literal["won", "fled", "lost", "called_off"]) -> None:
    trip, fight = game.trip, game.battle
    trip.fight = None
    game.emit(FightEnded(result, fight.round))
    for player in game.state.players.values():
        if (hero := player.hero) and hero.health != "dead":
            hero.health = "standing" if hero.health == "stable" else hero.health
            hero.aiming, hero.stunned, hero.grace, hero.shelter = False, 0, [], 0
            statuses.end_span(game, hero, "fight")
    tallies.note_who_takes_part(game)
    if result in ("won", "called_off") and not trip.returning:
        tallies.salvage(game, sum(game.pieces.enemies[key].salvage for key in set(fight.beaten) - {fight.escort}))
    if result == "won":
        if fight.in_lair and game.standing and game.dice.percent(game.tuning.trophy_chance):
            kit.find(game, game.dice.pick(game.standing), "any")
        fire_for_all(game, "fight_won")
        effects.drain(game)
    elif result == "fled":
        trip.done = [it for it in trip.done if it not in fight.sources]
        _run(game, onward=fight.direction == "onward")


def _run(game: Game, *, onward: bool) -> None:
    trip = game.trip
    if trip.scene:
        scenes.close(game, game.lead_hero, passed=False)
    trip.place, trip.called = None, None
    if trip.stage is not None:
        trip.stage = None
        game.emit(SphereLost())
        tallies.shift_sphere(game, -LOST_SPHERE_COST)
    if trip.link and not trip.returning:
        links.fall_back(game)
        return
    if onward and game.state.master.by_hand and not trip.furnished:
        trip.cut_off = True
        return
    if onward:
        doors.furnish(game)
        trip.heading, trip.cut_off = trip.heading or game.dice.pick(trip.node.doors), True
        return
    # On the way home they run the way they were going, and every blocked passage is still to be met.
    if not trip.returning:
        trip.at, trip.heading = trip.node.parent, None
        trip.furnished = trip.beat_due = trip.cut_off = False
        room = trip.node.room
        game.emit(SceneOpened("retreat", f"rooms.{room}.name" if room else None, trip.at))
