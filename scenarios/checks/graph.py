"""Which piece brings which into play: pieces that nothing brings, and pieces that bring themselves."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from engine.content.abilities import Trigger
from engine.content.base import Model
from engine.content.cast import Enemy
from engine.content.effects import AddStatus, Ambush, BaseEffect, Give, Heal, Lead, Spawn, Stun, verb_of
from scenarios.checks.subject import Subject
from scenarios.faults import quote
from scenarios.reading.document import Path

Links = dict[Path, dict[Path, Path]]
"""For each piece, as (kind, id): the pieces that it brings, and where it says so."""

_NAMED_ONLY = ("rooms", "enemies", "items", "features", "statuses")
_BETWEEN_FIGHTS = ("room_enter", "rest", "check_passed", "check_botched")
_ANY_ENEMY = ("ambush", "ambush")
_MAX_LOOPS = 5


def _brought(node: Model) -> Iterator[Path]:
    match node:
        case Spawn():
            yield "enemies", node.spawn
            yield from (("statuses", status) for status in node.statuses)
        case Enemy():
            yield from (("features", feature) for feature in node.features)
        case AddStatus():
            yield "statuses", node.status
        case Give():
            yield "items", node.give
        case Lead():
            yield "rooms", node.lead
        case Ambush():
            yield _ANY_ENEMY


def _links(nodes: Iterable[tuple[Path, Model]]) -> Links:
    links: Links = defaultdict(dict)
    for path, node in nodes:
        for piece in _brought(node):
            links[path[:2]].setdefault(piece, path)
    return links


def check_unused(subject: Subject, stories: Iterable[Subject]) -> None:
    """The station's pieces may be there for the sake of its `stories`."""
    subjects = [subject, *stories]
    if not all(each.is_whole for each in subjects):
        return
    links = _links([*subject.nodes_in_play, *(node for story in subjects[1:] for node in story.nodes)])
    waiting: set[Path] = {
        (kind, name)
        for kind in _NAMED_ONLY
        for name, piece in getattr(subject.own, kind).items()
        if not getattr(piece, "tier", 0)
    }
    waiting -= {("items", name) for table in subject.station.starting.values() for name in table}
    waiting -= {("items", name) for name in subject.station.heirlooms}
    waiting -= {piece for each in subjects for piece in each.document.guessed}
    reached = [piece for piece in links if piece not in waiting]
    for piece in reached:
        found = waiting.intersection(links.get(piece, ()))
        waiting -= found
        reached.extend(found)
    for kind, name in sorted(waiting):
        subject.document.report((kind, name), f"unused_{kind}", id=name)


def check_loops(subject: Subject) -> None:
    nodes = subject.nodes_in_play
    leads = _links((path, node) for path, node in nodes if path[:1] == ("rooms",) and isinstance(node, Lead))
    _report_loops(subject, leads, "lead_loop")
    _report_loops(subject, _spawn_links(subject), "spawn_loop")
    for path, trigger in subject.every(Trigger):
        for index, effect in enumerate(trigger.effects):
            if _is_unchecked(trigger, effect) and _feeds(path, trigger, effect):
                subject.document.report((*path, "effects", index), "trigger_loop", at=trigger.at, verb=verb_of(effect))


def _spawn_links(subject: Subject) -> Links:
    """Enemy to enemy within one fight, through features and the statuses that they give."""
    nodes = subject.nodes_in_play
    calm = {path for path, node in nodes if isinstance(node, Trigger) and node.at in _BETWEEN_FIGHTS}
    links = _links(
        (path, node)
        for path, node in nodes
        if path[:1] in (("enemies",), ("features",), ("statuses",)) and path[:-2] not in calm
    )
    # Statuses that only renew each other bring no enemy, and would pass for a loop here.
    for piece, brought in links.items():
        if piece[0] == "statuses":
            links[piece] = {other: where for other, where in brought.items() if other[0] != "statuses"}
    drawn = (("enemies", name) for name, enemy in subject.pieces.enemies.items() if enemy.tier and not enemy.boss)
    links[_ANY_ENEMY] = dict.fromkeys(drawn, _ANY_ENEMY)
    return links


def _report_loops(subject: Subject, links: Links, code: str) -> None:
    for _ in range(_MAX_LOOPS):
        try:
            TopologicalSorter(links).prepare()
        except CycleError as error:
            loop: list[Path] = error.args[1][:0:-1]
        else:
            return
        steps = list(zip(loop, [*loop[1:], loop[0]], strict=True))
        # The effect that closes the loop says more than an enemy's list of features.
        source, target = max(steps, key=lambda step: (subject.owns(step[0]), step[1][0] == "enemies"))
        where = links[source].pop(target)
        if subject.owns(source):
            start = loop.index(target)
            chain = " > ".join(str(piece[1]) for piece in [*loop[start:], *loop[:start], target])
            subject.document.report(where, code, chain=quote(chain, 200))


def _is_unchecked(trigger: Trigger, effect: BaseEffect) -> bool:
    # Each new fight renews `once: fight`.
    once = trigger.once == "expedition" or (trigger.once == "fight" and trigger.at != "fight_won")
    return not (once or trigger.when or effect.when) and trigger.chance == effect.chance == 100


def _feeds(path: Path, trigger: Trigger, effect: BaseEffect) -> bool:
    """Whether the effect brings about its own trigger again, or keeps the game from moving on."""
    match effect:
        case Spawn() | Ambush():
            return trigger.at == "fight_won" or (trigger.at == "kill" and path[0] != "features")
        case Heal(to=None | "self"):
            return trigger.at == "fall" and path[0] not in ("statuses", "features")
        case Stun(to=None | "self"):
            return trigger.at in ("turn_start", "round_start") and path[0] not in ("statuses", "features")
        case AddStatus(to=None | "self"):
            return path[:2] == ("statuses", effect.status) and trigger.at in ("turn_start", "round_start", "room_enter")
    return False
