"""A small, plain station for the engine's tests. Each test adds the pieces it is about."""

from typing import get_args

from engine.content import Content
from engine.content.base import MoveKind
from engine.content.scenes import Collection

ATTRIBUTES = {"might": 3, "control": 3, "mind": 2, "psi": 0, "defence": 2}
TUNING = {
    "sphere_curve": [0],
    "sphere_step": 0,
    "rest_sphere_cost": 3,
    "ambush_chance": {"safe": 0, "uneasy": 20, "dangerous": 100},
    "ambush_step": 10,
    "tier_depths": [1, 5, 9],
    "salvage": [1, 3, 6],
    "upgrade_cost": 5,
    "attribute_limit": 6,
    "enemy_copies": [1] * 6,
    "boss_strikes": [1] * 6,
}
RULES = [
    "weak_spot", "invulnerable", "invisible", "fast", "finisher", "hunts_wounded", "stationary", "sees_invisible",
    "free_aim", "deft_melee", "second_wind", "extra_consumable", "taunts", "lookout", "free_break", "entangled",
    "mired",
]  # fmt: skip


def piece(**fields):
    return {"name": "name", "text": "text"} | fields


def item(kind="gear", **fields):
    return piece(kind=kind, tier=0) | fields


def enemy(**fields):
    return piece(type="flesh", damage="blade", wounds=10, melee=2, initiative=1, tier=0) | fields


def move(kind, **fields):
    return piece(kind=kind, chance=100) | fields


def room(**fields):
    return piece(hint="hint", tier=0, safety="safe") | fields


def hero_type(**fields):
    return piece(attributes=ATTRIBUTES, wounds=5, active=piece(where="fight", effects={"boost": 1})) | fields


def option(attribute=None, effects=(), failure=(), stay=False, when=None, **check):
    return {
        "label": "label",
        "when": when,
        "check": {"attribute": attribute, **check} if attribute else None,
        "success": {"effects": effects},
        "failure": {"effects": failure},
        "stay": stay,
    }


def _pieces():
    flags = {rule: {"passive": {"rule": rule}} for rule in RULES}
    return {
        "rooms": {f"hall{n}": room(tier=1) for n in range(12)},
        "enemies": {"rat": enemy(tier=1)},
        "features": {rule: piece(**flag) for rule, flag in flags.items()},
        "statuses": {"marked": piece(), "sick": piece(harmful=True)},
        "complications": {"alarm": piece(effects={"mark": "alarm"})},
        "items": {
            "knife": item("melee", bonus=1, damage="blade"),
            "pistol": item("ranged", bonus=2),
            "rifle": item("ranged", bonus=2, ranged_only=True),
            "whisper": item("psi", bonus=1),
            "vest": item("armour", bonus=2),
            "scanner": item(use={"effects": {"boost": 2}, "charges": 2}),
            "medkit": item("consumable", use={"target": "ally", "effects": {"heal": 2}}),
            "bomb": item("consumable", explosive=4),
            "relic": item(price=7, tier=1),
            # A charm for each rule flag.
            **{rule: item(**flag) for rule, flag in flags.items()},
        },
    }


def scenario(key="story", **fields):
    plain = {
        "format": 1,
        "id": key,
        "name": "name",
        "intro": "intro",
        "finale": {"vault": piece(options={"take": option()})},
        "epilogues": {"end": piece()},
    }
    return plain | fields


def content(*, tuning=(), types=None, starting=(), story=(), scenarios=None, obstacles=None, extra=(), **pieces):
    plain = _pieces()
    tables = {"melee": "knife", "ranged": "pistol", "psi": "whisper", "armour": "vest", "gear": "scanner"}
    station = {
        **{kind: plain[kind] | pieces.pop(kind, {}) for kind in Collection.model_fields},
        "tuning": TUNING | dict(tuning),
        "damage_kinds": {"blade": "blade", "fire": "fire"},
        "callsigns": {f"sign{n}": "name" for n in range(8)},
        "types": types or {"grunt": hero_type()},
        "starting": {kind: [key] * 6 for kind, key in (tables | {"consumable": "medkit"}).items()} | dict(starting),
        "obstacles": obstacles
        or {"rubble": piece(options={"dig": option("might")}, bypass={"label": "label", "effects": {"harm": 1}})},
        **dict(extra),
    }
    assert not pieces
    return Content.model_validate({"station": station, "scenarios": scenarios or {"story": scenario(**dict(story))}})


def mayhem():
    """Short, violent and full of interruptions, so that a random walk soon takes every turn that the machine has."""
    ruin = {"wound": 9, "to": "party"}
    luck = [
        {"spawn": "rat", "chance": 12, "surprise": True},
        {"wound": 5, "chance": 12},
        ruin | {"chance": 5},
        {"passage": "block", "chance": 40},
        {"loot": 3, "chance": 50},
    ]
    options = {"try": option("might", luck, luck, needs=2, retry=True), "grab": option(effects=luck)}
    quiet = {
        "shrine": room(tier=1, options={"pray": option("mind", [{"heal": 2}, {"salvage": 2}])}),
        "store": room(tier=1, safety="uneasy", options={"search": option(effects={"find": "any"})}),
        "gate": room(tier=1, options={"force": option("might", needs=3)}, bypass={"label": "label", "effects": luck}),
        "lair": room(tier=1, safety="dangerous", enter={"spawn": "warden"}),
    }
    spite = [{"wound": 9, "chance": 15}, {"harm": 9, "to": "party", "chance": 10}, {"stun": 1, "chance": 15}]
    moves = {kind: move(kind, chance=80, effects=spite) for kind in get_args(MoveKind)}
    flash = {"at": "attacked", "chance": 15, "text": "text", "effects": {"stun": 1, "to": "random_enemy"}}
    return content(
        tuning={
            "sphere_curve": [12],
            "ambush_chance": {"safe": 30, "uneasy": 30, "dangerous": 30},
            "boss_strikes": [1, 1.5, 2, 2.5, 3, 3],
            "prowler_chance": [25] * 3,
            "trophy_chance": 50,
        },
        rooms={f"hall{n}": room(tier=1, enter=luck, options=options if n % 2 else {}) for n in range(12)} | quiet,
        items={"vest": item("armour", bonus=2, triggers={"flash": flash})},
        enemies={
            "warden": enemy(wounds=4, wounds_per_hero=2, boss=True, initiative=3, moves=moves),
            "duellist": enemy(tier=1, wounds=3, ranged=3, defence=1, moves=moves),
            "sniper": enemy(tier=1, wounds=2, ranged=4, defence=2),
            "turret": enemy(tier=1, wounds=2, ranged=2, features="stationary", moves=moves),
            "rat": enemy(tier=1, wounds=1, features="finisher"),
            "ogre": enemy(tier=1, wounds=2, melee=20, initiative=9, features="fast", moves=moves),
        },
        complications={"alarm": piece(effects=luck), "ruin": piece(effects=ruin)},
        starting={"consumable": ["medkit", "bomb"] * 3},
        obstacles={"rubble": piece(options=options, bypass={"label": "label", "effects": luck})},
        story={"beats": {"log": piece(depth=1, options=options)}, "finale": {"vault": piece(options=options)}},
    )


def carnage():
    """Every room is a fight in which heroes fall in mid-round, and every hero can rescue, so that waits reopen."""
    medic = hero_type(active=piece(target="ally", effects={"heal": 4}, charges=3), passive={"rule": "second_wind"})
    brute = enemy(wounds=6, melee=14, initiative=4, moves={"big": move("gather", chance=30)})
    return content(
        types={"medic": medic},
        rooms={f"hall{n}": room(tier=1, enter={"spawn": "brute", "count": 2}) for n in range(12)},
        enemies={"brute": brute},
    )
