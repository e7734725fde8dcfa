"""An enemy is made or changed here from a typed line."""

from typing import get_args

from msgspec.structs import replace

from engine.content.base import EnemyType
from engine.content.cast import Enemy
from tgbot.features.inventions.logic.invention import Fields, Invention
from tgbot.features.inventions.logic.line import Grammar, Line, read_line
from tgbot.features.inventions.logic.sources import Sources
from tgbot.ui.tokens import keywords, names_of, vocabulary
from tgbot.ui.unreadable import Unreadable

NUMBERS = ("wounds", "melee", "ranged", "defence", "initiative")
TYPES: tuple[EnemyType, ...] = get_args(EnemyType)
_USUAL = {1: (2, 5), 2: (4, 7), 3: (5, 9)}
"""At each tier, the station's enemies have about this many wounds for each hero, and this many attack dice."""


def _grammar(sources: Sources) -> Grammar:
    traits = vocabulary({name: ("type", name) for name in TYPES} | {"boss": ("boss", "on")})
    traits |= names_of("damage", sources.station.damage_kinds) | names_of("features", sources.station.features)
    synonyms = vocabulary({"health": "wounds", "attack": "melee", "harm": "melee", "armour": "defence"})
    return Grammar(keywords(*NUMBERS) | synonyms, traits)


def blank(sources: Sources) -> Invention:
    (wounds, dice), plain = _USUAL[sources.tier], sources.words.plain
    names = {"name": plain("stand_in.enemies"), "text": plain("invent.default.enemy")}
    damage = [next(iter(sources.station.damage_kinds))]
    return Invention(
        "enemies", names | {"type": "flesh", "damage": damage, "wounds": wounds * sources.party, "melee": dice}
    )


def read(typed: str, sources: Sources, earlier: Invention | None = None) -> Invention:
    line = read_line(typed, _grammar(sources), is_new=earlier is None)
    if line.like:
        earlier = sources.like("enemies", line.like, earlier)
    if earlier:
        line.numbers = line.added_to({"initiative": Enemy.model_fields["initiative"].default} | earlier.fields)
    elif line.numbers.get("ranged"):
        line.numbers.setdefault("melee", 0)
    return changed(earlier or blank(sources), line, sources)


def changed(enemy: Invention, line: Line, sources: Sources) -> Invention:
    fields: Fields = enemy.fields | line.numbers | line.words
    features = list(fields.get("features", ()))
    for name, value in line.traits:
        if name in ("features", "without"):
            features = [it for it in features if it != value] + [value] * (name == "features")
        else:
            fields[name] = {"damage": [value], "boss": value == "on"}.get(name, value)
    if "wounds" in line.numbers:
        fields["wounds_per_hero"] = 0
    if not (fields.get("melee") or fields.get("ranged")):
        raise Unreadable("no_attack")
    if sources.shields(features) and not fields.get("remedy"):
        words = {key: sources.words.plain(f"invent.default.remedy_{key}") for key in ("clue", "label", "text")}
        fields["remedy"] = words | {"attribute": "mind"}
    return sources.fitted(replace(enemy, fields=fields | {"features": sorted(features)}))
