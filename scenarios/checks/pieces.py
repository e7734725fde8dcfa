"""Single pieces whose fields contradict each other, or the rules."""

from collections import Counter
from collections.abc import Iterator

from engine.content import Station
from engine.content.abilities import Ability, Modifier, Trigger
from engine.content.base import BASE_LANGUAGE, WEAPONS
from engine.content.cast import Enemy, EnemyMove, Item, Use
from engine.content.effects import Complicate, Spawn, Targeted, Wound
from engine.content.scenes import Check, Option, Scene
from scenarios import guessing
from scenarios.checks.subject import Subject, every
from scenarios.limits import MAX_OPENING
from scenarios.reading.document import Path

_WITH_TARGET = ("hit", "miss", "attacked", "hurt", "kill", "fall")


def check_pieces(subject: Subject) -> None:
    _check_effects(subject)
    _check_dice(subject)
    _check_enemies(subject)
    _check_invulnerability(subject)
    _check_items(subject)
    _check_starting_tables(subject)
    _check_scenes(subject)
    _check_options(subject)


def _check_effects(subject: Subject) -> None:
    report = subject.document.report
    aimed = {path for path, _ in (*subject.every(Use), *subject.every(EnemyMove))}
    aimed |= {path for path, trigger in subject.every(Trigger) if trigger.at in _WITH_TARGET}
    for path, effect in subject.every(Targeted):
        if effect.to == "target" and path[:-2] not in aimed:
            report((*path, "to"), "no_target", points=", ".join(_WITH_TARGET))
        if isinstance(effect, Wound) and path[0] not in ("items", "types"):
            report((*path, "wound"), "wound_outside_items")
    for path, _ in subject.every(Complicate):
        if path[0] == "complications":
            report(path, "complication_loop", id=path[1])


def _check_dice(subject: Subject) -> None:
    heroes = subject.types.values()
    for path, check in subject.every(Check) if heroes else ():
        # One die more than any Type starts with: gear or a status can add it.
        most = max(hero.attributes.get(check.attribute, 0) for hero in heroes) + 1
        if check.needs > most:
            subject.document.report((*path, "needs"), "check_too_hard", attribute=check.attribute, limit=most)


def _check_enemies(subject: Subject) -> None:
    for path, enemy in subject.every(Enemy):
        if not enemy.melee and not enemy.ranged:
            subject.document.report(path, "no_attack", id=path[1])
        if enemy.remedy and enemy.remedy.attribute == "psi":
            subject.document.report((*path, "remedy", "attribute"), "remedy_on_psi")


def _shields(ability: Ability | None) -> bool:
    return ability is not None and any(modifier.rule == "invulnerable" for modifier in ability.passive)


def _check_invulnerability(subject: Subject) -> None:
    pieces, report = subject.pieces, subject.document.report
    from_outside = any(
        isinstance(node, Modifier) and node.rule == "invulnerable" and path[0] != "features"
        for path, node in subject.nodes_in_play
    )
    for name, enemy in pieces.enemies.items():
        features = [feature for feature in enemy.features if _shields(pieces.features.get(feature))]
        if features and not enemy.remedy:
            # A scenario's feature may replace one that the station's enemies have.
            culprits = [("enemies", name), *(("features", feature) for feature in features)]
            if culprit := next(filter(subject.owns, culprits), None):
                report(culprit, "no_remedy", id=name)
        is_sure = subject.owns(("enemies", name)) and set(enemy.features) <= pieces.features.keys()
        if enemy.remedy and is_sure and not features and not from_outside:
            report(("enemies", name, "remedy"), "needless_remedy", id=name)
    for path, spawn in _shielded_spawns(subject):
        if spawn.spawn in pieces.enemies and not pieces.enemies[spawn.spawn].remedy:
            report(path, "no_remedy", id=spawn.spawn)


def _shielded_spawns(subject: Subject) -> Iterator[tuple[Path, Spawn]]:
    """Enemies made invulnerable for the whole fight by a status or by the place."""
    lasting = {name for name, status in subject.pieces.statuses.items() if _shields(status) and status.lasts != "turn"}
    yield from ((path, spawn) for path, spawn in subject.every(Spawn) if lasting.intersection(spawn.statuses))
    for path, place in subject.every(Ability):
        if any(each.rule == "invulnerable" and each.side == "enemies" and not each.when for each in place.passive):
            yield from every(Spawn, place, path)


def _check_items(subject: Subject) -> None:
    named = {reference.id for reference in subject.document.references if reference.kind == "items"}
    for path, item in subject.every(Item):
        if item.kind == "consumable" and not (item.use or item.explosive):
            subject.document.report(path, "idle_consumable", id=path[1])
        works = item.use or item.explosive or item.passive or item.triggers
        is_key_or_treasure = path[1] in named or "price" in item.model_fields_set
        if item.kind == "gear" and not works and not is_key_or_treasure and subject.is_whole:
            subject.document.report(path, "idle_gear", id=path[1])
        for field in _idle_fields(item):
            subject.document.report((*path, *field), "field_against_kind", key=field[-1], item_kind=item.kind)


def _idle_fields(item: Item) -> Iterator[tuple[str, ...]]:
    if item.bonus and item.kind in ("gear", "consumable"):
        yield ("bonus",)
    if item.damage and item.kind not in WEAPONS and not item.explosive:
        yield ("damage",)
    if item.ranged_only and item.kind not in ("ranged", "psi"):
        yield ("ranged_only",)
    if item.kind == "consumable":
        yield from ((name,) for name in ("passive", "triggers") if getattr(item, name))
        if item.use and item.use.charges > 1:
            yield "use", "charges"


def _check_starting_tables(subject: Subject) -> None:
    for kind, table in subject.station.starting.items():
        for index, name in enumerate(table):
            item = subject.pieces.items.get(name)
            if item and item.kind != kind and subject.owns(("items", name)):
                path = ("starting", kind, index) if isinstance(subject.own, Station) else ("items", name, "kind")
                subject.document.report(path, "wrong_starting_kind", id=name, item_kind=item.kind, table=kind)


def _check_options(subject: Subject) -> None:
    for path, option in subject.every(Option):
        if not option.can_fail and (option.failure.text or option.failure.effects):
            subject.document.warn((*path, "failure"), "failure_without_check", id=path[-1])
        if option.words and not any(map(guessing.ideas, option.words.values())):
            subject.document.report((*path, "words"), "untypable", id=path[-1], limit=guessing.WORDS_COUNTED)


def _check_scenes(subject: Subject) -> None:
    for path, scene in subject.every(Scene):
        if path[0] == "obstacles" and scene.bypass is None:
            subject.document.report(path, "no_bypass", id=path[1])
        texts = [text for text in (scene.text, scene.sense, *(each.text for each in scene.moments.values())) if text]
        # A text with no translation is shown in the base language.
        surplus: Counter[str] = Counter()
        for text in texts:
            surplus.update({language: len(each) - len(text[BASE_LANGUAGE]) for language, each in text.items()})
        language, extra = surplus.most_common(1)[0]
        length = extra + sum(len(text[BASE_LANGUAGE]) for text in texts)
        if length >= MAX_OPENING:
            details = {"id": path[1], "language": language, "length": length, "limit": MAX_OPENING}
            subject.document.report(path, "opening_too_long", **details)
