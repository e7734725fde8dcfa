"""A scenario among the others: the chapters before it, and the ids that it takes from them."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from engine.content import Scenario, Station
from engine.content.scenes import Memory
from scenarios.checks.references import check_references
from scenarios.checks.subject import Subject
from scenarios.reading.document import Document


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

    past_scenes = {scene: key for key, it in reversed(earlier.items()) for scene in (*it.beats, *it.finale)}
    check_references(document, inherited, past_scenes)
    return Subject(document, scenario, station, [*reversed(earlier.values())])
