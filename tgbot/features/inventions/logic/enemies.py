"""An enemy is made or changed here from a typed line."""

from typing import get_args

from msgspec.structs import replace

from engine.content.base import EnemyType
from engine.content.cast import Enemy
from tgbot.features.adventures.public import Fields
from tgbot.features.inventions.logic.invention import Invention
from tgbot.features.inventions.logic.line import Line, read_line
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.logic.spans import Span
from tgbot.features.inventions.logic.stats import UNIT, Stats
from tgbot.ui.tokens import vocabulary
from tgbot.ui.unreadable import Unreadable

NUMBERS = ("wounds", "melee", "ranged", "defence", "initiative")
TYPES: tuple[EnemyType, ...] = get_args(EnemyType)
_USUAL = {1: (2, 5), 2: (4, 7), 3: (5, 9)}
"""At each tier, the station's enemies have about this many wounds for each hero, and this many attack dice."""


def _grammar(sources: Sources) -> Stats:
    traits = vocabulary(
        {name: ("type", name) for name in TYPES} | {"boss": ("boss", "on"), "harm": UNIT, "usual": ("usual", "")}
    )
    traits |= sources.traits("damage", sources.station.damage_kinds) | sources.traits(
        "features", sources.station.features
    )
    synonyms = {"health": "wounds", "attack": "melee", "harm": "melee", "armour": "defence"}
    return Stats(sources, "enemies", {it: it for it in NUMBERS} | synonyms, traits, NUMBERS)


def blank(sources: Sources) -> Invention:
    (wounds, dice), plain = _USUAL[sources.tier], sources.words.plain
    names = {"name": plain("stand_in.enemies"), "text": plain("invent.default.enemy")}
    damage = [next(iter(sources.station.damage_kinds))]
    return Invention(
        "enemies", names | {"type": "flesh", "damage": damage, "wounds": wounds * sources.party, "melee": dice}
    )


def read(typed: Span, sources: Sources, earlier: Invention | None = None) -> Invention:
    line = read_line(typed, _grammar(sources), earlier.name if earlier else None)
    for like in (it.value for it in line.fields if it.name == "like"):
        earlier = sources.like("enemies", like, earlier)
    if earlier:
        return changed(
            earlier, line, sources, {"initiative": Enemy.model_fields["initiative"].default} | earlier.fields
        )
    enemy = blank(sources)
    # One that is given only a ranged attack has no other.
    return changed(
        replace(enemy, fields=enemy.fields | {"melee": 0}) if line.numbers().get("ranged") else enemy, line, sources
    )


def changed(enemy: Invention, line: Line, sources: Sources, now: Fields | None = None) -> Invention:
    numbers = line.numbers(now)
    fields: Fields = enemy.fields | numbers | line.words
    features = list(fields.get("features", ()))
    for name, value in line.traits:
        if name in ("features", "without"):
            features = [it for it in features if it != value] + [value] * (name == "features")
        elif name != "usual":
            fields[name] = {"damage": [value], "boss": value == "on"}.get(name, value)
    if "wounds" in numbers:
        fields["wounds_per_hero"] = 0
    if not (fields.get("melee") or fields.get("ranged")):
        raise Unreadable("no_attack")
    if sources.shields(features) and not fields.get("remedy"):
        words = {key: sources.words.plain(f"invent.default.remedy_{key}") for key in ("clue", "label", "text")}
        fields["remedy"] = words | {"attribute": "mind"}
    return sources.fitted(replace(enemy, fields=fields | {"features": sorted(features)}))
