"""A scenario among the others: the chapters before it, and the ids that it takes from them."""

from collections.abc import Callable, Iterable, Mapping
from typing import cast

from engine.content import Scenario, Station
from scenarios.checks.references import check_references
from scenarios.checks.subject import Subject
from scenarios.reading.document import Document


def with_its_place(scenario: Scenario, document: Document) -> Scenario:
    """The sound part of a faulty file has no `after`, and the chapters that follow it would get faults for that."""
    return scenario.model_copy(update={"after": document.data.get("after")}) if document.broken else scenario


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

    check_references(document, inherited)
    return Subject(document, scenario, station, [*reversed(earlier.values())])
