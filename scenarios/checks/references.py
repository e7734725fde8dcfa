"""Ids that name nothing, in a scenario or among the chapters before it.

This works on the raw documents, so a fault of shape elsewhere hides none of them.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from engine.content import Scenario, Station
from engine.content.scenes import Memory
from scenarios.checks.subject import Subject, named_by
from scenarios.reading.document import Document

_EVERY_HARMFUL = "harmful"
_SECTIONS = {"beats": ("beats", "scenes"), "scenes": ("beats", "scenes", "finale"), "links": ("scenes", "epilogues")}
"""The sections that define the ids of each kind that has several."""
_STATION_ONLY = ("damage_kinds", "types")
"""A scenario cannot define these, or seldom does, so the advice is to choose one."""


def check_references(
    document: Document, inherited: Callable[[str], Iterable[str]], past_scenes: Mapping[str, str] | None = None
) -> None:
    """`inherited` gives the ids of one kind that are defined outside the document.

    `past_scenes` maps each scene of an earlier chapter to that chapter's id.
    """
    known: dict[str, dict[str, None]] = {}
    stages = set(document.ids("finale"))
    for kind, name, path in document.references:
        if kind == "set_marks" or (kind, name) == ("cures", _EVERY_HARMFUL):
            continue
        if kind == "links" and (path[0] != "scenes" or {("scenes",), ("epilogues",)} & document.broken):
            continue
        kind = "statuses" if kind == "cures" else kind
        if kind not in known:
            known[kind] = dict.fromkeys([*defined(document, kind), *inherited(kind)])
        if name in known[kind] or (kind,) in document.broken:
            continue
        guess = document.faults.guess(document.place(path), name, known[kind])
        document.dangling.add(path[:2])
        if guess:
            document.guessed.add((kind, guess))
        kind = "scenes" if kind == "beats" and document.ids("scenes") else kind
        if kind == "marks":
            document.report(path, "mark_never_set", id=name, guess=guess)
        elif kind == "memories":
            document.report(path, "memory_never_set", id=name, guess=guess)
        elif kind in ("beats", "scenes") and past_scenes and name in past_scenes and name not in stages:
            document.report(path, "earlier_scene", id=name, other=past_scenes[name])
        elif kind == "scenarios":
            document.report(path, "unknown_chapter", id=name, guess=guess)
        elif kind in _STATION_ONLY:
            document.report(path, "unknown_fixed_id", kind=kind, id=name, allowed=", ".join(known[kind]), guess=guess)
        else:
            document.report(path, "unknown_id", kind=kind, id=name, guess=guess)


def fits(scenario: Scenario, station: Station) -> bool:
    """Whether the station still has all that a scenario, checked against an earlier one, takes from it."""
    borrowed = (each for each in named_by(scenario) if each.kind in Station.model_fields)
    return all(name in getattr(scenario, kind, ()) or name in getattr(station, kind) for kind, name, _ in borrowed)


def defined(document: Document, kind: str) -> list[str]:
    if kind == "marks":
        return [reference.id for reference in document.references if reference.kind == "set_marks"]
    return [key for section in _SECTIONS.get(kind, (kind,)) for key in document.ids(section)]


def with_its_place(scenario: Scenario, document: Document) -> Scenario:
    """The sound part of a faulty file lacks `after` and any broken memory, which the chapters that follow it need."""
    if not document.broken:
        return scenario
    # No conditions: they may be broken, or name a broken scene.
    memories = {key: Memory.model_construct(text={}) for key in document.ids("memories")}
    return scenario.model_copy(update={"after": document.data.get("after"), "memories": memories})


def subject_among(
    others: Mapping[str, Scenario],
    document: Document,
    scenario: Scenario,
    station: Station,
    of_station: Callable[[str], Iterable[str]],
) -> Subject:
    """With its references checked. `of_station` gives the station's ids of one kind."""
    own_id, before = document.data.get("id"), cast(str | None, document.data.get("after"))
    earlier: dict[str, Scenario] = {}
    while before and before in others and before != own_id and before not in earlier:
        earlier[before] = others[before]
        before = earlier[before].after
    if before is not None and (before == own_id or before in earlier):
        document.report(("after",), "chapter_loop")

    def inherited(kind: str) -> Iterable[str]:
        if kind == "memories":
            return [key for chapter in earlier.values() for key in chapter.memories]
        return [*others, str(own_id)] if kind == "scenarios" else of_station(kind)

    past_scenes = {scene: key for key, it in reversed(earlier.items()) for scene in (*it.beats, *it.scenes, *it.finale)}
    check_references(document, inherited, past_scenes)
    return Subject(document, scenario, station, [*reversed(earlier.values())])
