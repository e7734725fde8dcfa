"""Dealing doors that differ, and what the party can tell about each (S10)."""

from typing import Literal

from msgspec import Struct

from engine.content.effects import Ambush, Spawn
from engine.content.scenes import Room
from engine.dice import Dice
from engine.expedition import copying, layout
from engine.game import Game
from engine.rules import freshness, stakes, tallies
from engine.rules.stakes import StakeKind

THIRD_DOOR_CHANCE = 90
MAX_DOORS = 4
OWN_ROOM_WEIGHT = 6
"""A scenario has a handful of rooms among the station's scores; this keeps them in sight."""
MOST_SECRECY = 8
PLAIN_SECRECY = 3
"""Anyone reads a door of this secrecy or less, and each point of Ум adds one."""
PRIZES_SHOWN = 2
_PRIZES: tuple[StakeKind, ...] = ("heal", "item", "nearer", "boon")
_REDRAWS = 4

Threat = Literal["fight", "obstacle"]


class Signs(Struct, frozen=True):
    """Those of a door that is `read` leave out no threat."""

    read: bool
    threat: Threat | None = None
    """An obstacle does harm on entry, or has no free way past."""
    sure: bool = True
    prizes: tuple[StakeKind, ...] = ()
    """The most notable of what can be won there."""
    felt: bool = False
    """It is not read, but Пси tells its threat, or that it has none."""


def room_pool(game: Game, also_taken: tuple[str, ...] = ()) -> list[str]:
    """Rooms that could lie one step deeper, the fittest that are left."""
    trip, rooms, own = game.trip, game.pieces.rooms, game.scenario.rooms
    if game.state.daily:
        # Nothing here may depend on where this player has been.
        met = visited = {*also_taken, *(room for layer in trip.layers for room in layer)}
    else:
        visited = {node.room for node in trip.nodes if node.room}.union(also_taken)
        met = visited.union(*(node.doors for node in trip.nodes))
    only = game.scenario.only_rooms
    fitting = game.pieces.rooms_by_tier.get(_tier_to_deal(game), ())
    pool = freshness.rooms(game, [key for key in fitting if key not in met and (key in only or not only)])
    if not pool:
        drawable = only or [key for key, room in rooms.items() if room.tier]
        entered = {node.room for node in trip.nodes}
        pool = [key for key in drawable if key not in visited]
        # Two doors are not worth a room that the party has seen. The last one leads to the Sphere anyway.
        if not (only and also_taken):
            pool = pool or [key for key in drawable if key not in entered and key not in also_taken]
            pool = pool or [key for key in drawable if key not in also_taken] or [*drawable]
    return pool + [key for key in pool if key in own] * (OWN_ROOM_WEIGHT - 1)


def _tier_to_deal(game: Game) -> int:
    return game.tier_at(1 + (len(game.trip.layers) if game.state.daily else game.trip.depth))


def _character(room: Room) -> str:
    if any(isinstance(effect, Spawn | Ambush) for effect in room.enter):
        return "fight"
    return "obstacle" if room.bypass else "safe" if room.safety == "safe" else "plain"


def _draw(game: Game, dice: Dice, pool: list[str], beside: list[str]) -> str:
    """A room unlike the others, if a few draws bring one."""
    rooms = game.pieces.rooms
    taken = {_character(rooms[key]) for key in beside}
    for _ in range(_REDRAWS):
        if _character(rooms[key := dice.pick(pool)]) not in taken:
            return key
    return dice.pick(pool)


def _deal(game: Game, dice: Dice, doors: list[str]) -> None:
    """Adds to these until there are two or three, or no room is left."""
    trip = game.trip
    # The day's station deals no room twice, so a scenario that keeps to its own must make them last.
    may_have_three = not game.state.daily or game.scenario.station_rooms
    for _ in range(2 + (may_have_three and dice.percent(THIRD_DOOR_CHANCE)) - len(doors)):
        if not (pool := room_pool(game, tuple(doors))):
            return
        doors.append(key := _draw(game, dice, pool, doors))
        # One door is always plain, or the choice could be wholly blind.
        trip.door_secrecy[key] = 1 + dice.below(MOST_SECRECY) if len(doors) > 1 else 0
        chance = game.tuning.prowler_chance[_tier_to_deal(game) - 1]
        if _character(game.pieces.rooms[key]) != "fight" and dice.percent(chance):
            trip.prowled.append(key)


def _shuffled(dice: Dice, doors: list[str]) -> list[str]:
    return dice.shuffled([*dict.fromkeys(doors)][:MAX_DOORS])


def furnish(game: Game) -> None:
    """Once for each arrival at the doors, so that waiting there never deals new ones."""
    trip = game.trip
    if trip.furnished and not trip.leads:
        return
    visited = {node.room for node in trip.nodes}
    leads = [room for room in trip.leads if room not in visited]
    doors = [room for room in trip.node.doors if room not in visited]
    if game.state.daily:
        # A way that this player has found is one more door, after everyone's.
        trip.node.doors = list(dict.fromkeys([*(doors or _days_doors(game)), *leads]))[:MAX_DOORS]
    else:
        if len(doors := list(dict.fromkeys([*leads, *doors]))) < 2:
            _deal(game, game.dice, doors)
        trip.node.doors = _shuffled(game.dice, doors)
    for key in trip.leads:
        trip.door_secrecy.pop(key, None)
    trip.leads, trip.furnished = [], True


def _days_doors(game: Game) -> list[str]:
    """The nearest layer ahead that has a room which the player has not been in."""
    layers, visited = game.trip.layers, {node.room for node in game.trip.nodes}
    for step in range(layout.distance(game), len(layers)):
        if doors := [room for room in layers[step] if room not in visited]:
            copying.copy_signs(game, step)
            return doors
    dice, doors = layout.station_dice(game, f"layer {len(layers)}"), []
    _deal(game, dice, doors)
    layers.append(_shuffled(dice, doors))
    return layers[-1].copy()


def _best(game: Game, attribute: Literal["mind", "psi"]) -> int:
    return max((hero.attributes[attribute] for hero in game.standing), default=0)


def _threat(game: Game, room: Room, tier: int) -> tuple[Threat | None, bool]:
    """And whether it is sure."""
    always = [effect for moment in room.moments.values() if moment.when is None for effect in moment.effects]
    perhaps = [effect for moment in room.moments.values() if moment.when for effect in moment.effects]
    perhaps += [effect for it in room.triggers.values() if it.at == "room_enter" for effect in it.effects]
    met = {(it.kind, it.sure) for it in stakes.of(game, [*always, *room.enter], tier=tier)}
    met |= {(it.kind, False) for it in stakes.of(game, perhaps, tier=tier)}
    if fights := [sure for kind, sure in met if kind == "fight"]:
        return "fight", any(fights)
    met |= {(it.kind, it.sure) for it in stakes.of(game, room.bypass.effects if room.bypass else (), tier=tier)}
    tolls = [sure for kind, sure in met if kind in stakes.LOSSES or kind == "meter"]
    return ("obstacle", any(tolls)) if tolls else (None, True)


def _prizes(game: Game, room: Room, tier: int, *, guarded: bool) -> tuple[StakeKind, ...]:
    """Of the options that are sure to be open. Nearly every room has a little loot, so that is named last."""
    has_psi = _best(game, "psi") > 0
    found = [
        stake
        for option in room.options.values()
        if not (option.when or option.words or option.right_if)
        and (has_psi or option.check is None or option.check.attribute != "psi")
        for stake in stakes.of(game, option.success.effects, tier=tier)
        if stake.sure
    ]
    kinds = {stake.kind for stake in found} | ({"item"} if guarded and game.tuning.trophy_chance == 100 else set())
    prizes = [kind for kind in _PRIZES if kind in kinds]
    loot = max((stake.amount for stake in found if stake.kind == "loot"), default=0)
    if loot > tallies.salvage_worth(game, 1, tier):
        prizes.insert(len(kinds & {"heal", "item"}), "loot")
    elif loot and not prizes:
        prizes.append("loot")
    return tuple(prizes[:PRIZES_SHOWN])


def is_read(game: Game, key: str) -> bool:
    return game.trip.scouted or game.trip.door_secrecy.get(key, 0) <= PLAIN_SECRECY + _best(game, "mind")


def signs(game: Game, key: str, seat: int = 0) -> Signs:
    """Ум reads more doors. Пси feels a threat behind any, which in a party only that hero's `seat` knows at first."""
    room, tier = game.pieces.rooms[key], game.tier_at(game.trip.depth + 1)
    threat: Threat | None
    threat, sure = ("fight", True) if key in game.trip.prowled else _threat(game, room, tier)
    if not is_read(game, key):
        sensitive = [hero.seat for hero in game.standing if hero.attributes["psi"]]
        is_felt = key in game.trip.passed_on or seat in sensitive or (sensitive and not game.state.is_party)
        return Signs(False, threat, sure, felt=True) if is_felt else Signs(False)
    return Signs(True, threat, sure, _prizes(game, room, tier, guarded=threat == "fight" and sure))
