"""Which of a table's uploads its log needs in order to replay. A table in the Hub adopts all of its author's uploads,
and most are replaced before anyone plays them."""

from collections.abc import Mapping
from typing import NamedTuple

from engine import api
from engine.api import State
from engine.content import Content, Scenario
from engine.content.station import Keepsakes


class Use(NamedTuple):
    """Of uploads, by hash."""

    played: list[str]
    """Its expedition or a chapter beside it, or a piece of it that a hero carries."""
    chosen: list[str]
    """For the next expedition. Replay needs only its id."""


def use_of(
    uploads: Mapping[str, Scenario], base: Content, content: Content, before: State, after: State, scenario: str | None
) -> Use:
    """By one action, made on `content` and within `scenario`."""
    carried = list[Keepsakes]()
    if before.expedition is None or _items(before) != _items(after):
        bare = Content.model_construct(station=content.station, scenarios={})
        kept = {api.keepsakes_for(state, content, bare) for state in (before, after)}
        carried = [api.load_content(Keepsakes, json) for json in kept if json]

    def is_played(upload: Scenario) -> bool:
        # An upload also decides what a hero carries by hiding the bundled scenario that it came from.
        hidden = base.scenarios.get(upload.id)
        if upload.id == scenario or (hidden and before.expedition is None and _lends(hidden, before, after)):
            return True
        if _shapes_the_campaign(upload, hidden, content, scenario):
            return True
        kinds = ("items", "statuses", "types")
        return any(getattr(it, kind).keys() & getattr(upload, kind) for it in carried for kind in kinds)

    chosen = (before.next_scenario, after.next_scenario)
    return Use(
        [digest for digest, upload in uploads.items() if is_played(upload)],
        [digest for digest, upload in uploads.items() if upload.id in chosen],
    )


def _shapes_the_campaign(upload: Scenario, hidden: Scenario | None, content: Content, scenario: str | None) -> bool:
    """An earlier chapter says what is remembered, and the next is opened. Hiding a chapter changes the draw too."""
    if hidden and (hidden.is_chapter or upload.is_chapter):
        return True
    earlier = (it.id for it in content.chapters_up_to(scenario))
    return scenario is not None and (upload.after == scenario or upload.id in earlier)


def _items(state: State) -> set[str]:
    return {owned.item for hero in state.all_heroes for owned in hero.items}


def _lends(scenario: Scenario, *states: State) -> bool:
    types = {hero.type for state in states for hero in state.all_heroes}
    return any(_items(state) & scenario.items.keys() for state in states) or not types.isdisjoint(scenario.types)


def placeholder(scenario_id: str) -> Scenario:
    """Stands in for an upload that was chosen and never played. It keeps none of the author's text."""
    scene = {"name": scenario_id, "text": scenario_id}
    fields = {"id": scenario_id, "name": scenario_id, "intro": scenario_id}
    return Scenario.model_validate({"format": 1, **fields, "finale": {"end": scene}, "epilogues": {"end": scene}})
