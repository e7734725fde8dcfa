"""Ids that name nothing. This works on the raw documents, so a fault of shape elsewhere hides none of them."""

from collections.abc import Callable, Iterable, Mapping

from engine.content import Scenario, Station
from scenarios.checks.subject import named_by
from scenarios.reading.document import Document

_EVERY_HARMFUL = "harmful"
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
        kind = "statuses" if kind == "cures" else kind
        if kind not in known:
            known[kind] = dict.fromkeys([*defined(document, kind), *inherited(kind)])
        if name in known[kind] or (kind,) in document.broken:
            continue
        guess = document.faults.guess(document.place(path), name, known[kind])
        document.dangling.add(path[:2])
        if guess:
            document.guessed.add((kind, guess))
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
    return [*document.ids("beats"), *document.ids("finale")] if kind == "scenes" else document.ids(kind)
