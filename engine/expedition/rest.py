"""Привал (S8, S9)."""

from engine.content.base import Safety
from engine.events import Acted, RestEnded, SceneOpened
from engine.game import Game, who
from engine.phases import Phase
from engine.rules import effects, spawning, statuses, tallies, wounds
from engine.rules.modifiers import in_force
from engine.rules.triggers import fire_for_all
from engine.situation import Situation
from engine.state import Hero

REST_HEALS = 2


def can_rest(game: Game) -> bool:
    node = game.trip.node
    return node.room is not None and not node.rested


def is_in_camp(game: Game) -> bool:
    """The party has rested here and not gone on yet, so it may trade and take on a new hero (H9, H10)."""
    return game.state.phase == Phase.DOORS and game.trip.node.rested


def safety_here(game: Game) -> Safety:
    node = game.trip.node
    return room.safety if (room := game.pieces.rooms.get(node.room or "")) else node.safety


def threat_chance(game: Game) -> int:
    trip, tuning, safety = game.trip, game.tuning, safety_here(game)
    # By identity, so that a scenario's modifier counts once and not once a hero.
    shifts = {id(m): m.ambush for hero in game.standing for m in in_force(game, Situation(hero))}
    return min(100, max(0, tuning.ambush_chance[safety] + tuning.ambush_step * trip.rests + sum(shifts.values())))


def healing(game: Game, hero: Hero) -> int:
    """The wounds that a rest here would take from this hero."""
    return min(hero.wounds, max(0, REST_HEALS + sum(modifier.rest for modifier in in_force(game, Situation(hero)))))


def take(game: Game) -> None:
    # The threat is worked out first, so that it is the chance that the party was shown.
    trip, chance = game.trip, threat_chance(game)
    trip.node.rested = True
    tallies.renew_radios(game)
    game.emit(SceneOpened("rest", f"rooms.{trip.node.room}.name", trip.at))
    for hero, amount in [(hero, healing(game, hero)) for hero in game.standing]:
        if hero.wounds and not amount:
            game.emit(Acted(who(hero), "unrested"))
        wounds.heal(game, hero, amount)
    tallies.shift_sphere(game, -game.tuning.rest_sphere_cost)
    fire_for_all(game, "rest")
    effects.drain(game)
    for hero in game.living:
        statuses.end_span(game, hero, "rest")
    game.teach("rest")
    threat = game.dice.percent(chance)
    trip.rests += 1
    game.emit(RestEnded(threat))
    if threat:
        spawning.ambush(game, surprise=False)
