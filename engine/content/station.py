"""The shared station, its numbers, and the whole body of content that a table plays on."""

from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from engine.content.abilities import Ability
from engine.content.achievements import Achievement
from engine.content.base import MAX_HEROES, Count, Id, ItemKind, Label, Line, Many, Model, Percent, Safety, Text
from engine.content.cast import HeroType
from engine.content.contracts import Contract
from engine.content.effects import Effects
from engine.content.invented import IMPROVISED, INVENTED, INVENTED_KINDS, improvised
from engine.content.scenes import Collection, Scenario, Scene

ByPartySize = Annotated[tuple[float, ...], Field(min_length=MAX_HEROES, max_length=MAX_HEROES)]
ByTier = tuple[Count, Count, Count]
SCENARIO_KINDS = (*Collection.model_fields, "types")
"""The kinds of piece that a scenario can add to the station's."""


class Tuning(Model):
    """The numbers that the book leaves to the master."""

    sphere_curve: Annotated[tuple[Percent, ...], Field(min_length=1)]
    """The chance on entering the 1st, 2nd… new room. While it is 0, nothing else can raise it."""
    sphere_step: Percent
    """Its growth with each room past the end of the curve."""
    rest_sphere_cost: Percent
    ambush_chance: dict[Safety, Percent]
    ambush_step: Percent
    """Added for each earlier rest of the expedition."""
    tier_depths: ByTier
    """The room at which each tier begins."""
    salvage: ByTier
    upgrade_cost: Count
    """Times the new level of an attribute."""
    attribute_limit: Count
    enemy_copies: ByPartySize
    """How many enemies stand for one. What may not come as more enemies comes as more wounds."""
    boss_strikes: ByPartySize
    """Attacks that a boss makes in its turn. A fraction is the chance of one more."""
    salvage_by_party: ByPartySize = (1,) * MAX_HEROES
    """Multiplies `salvage`, so that a share is still worth carrying home."""
    sphere_after_story: Percent = 0
    """Added to the Sphere's chance for each room past the last scenario check."""
    prowler_chance: ByTier = (0, 0, 0)
    """That a room with no enemy of its own has one when its door is dealt."""
    trophy_chance: Percent = 0
    """Of an item for beating the enemies that were waiting in a room."""
    recruit_salvage: Count = 2
    """The price of a new hero at a rest, in units of `salvage`."""
    remains_chance: Percent = 60
    """That an expedition passes the remains that wait at its table."""

    @property
    def rooms_without_sphere(self) -> int:
        return next((depth for depth, chance in enumerate(self.sphere_curve) if chance), len(self.sphere_curve))


class Twist(Ability):
    """A special rule for one whole expedition, on top of its scenario's."""

    name: Label
    text: Line
    start: Effects = ()


class Station(Collection):
    tuning: Tuning
    damage_kinds: dict[Id, Label]
    callsigns: dict[Id, Label]
    types: dict[Id, HeroType]
    starting: dict[ItemKind, Annotated[tuple[Id, ...], Field(min_length=6, max_length=6)]]
    """One d6 table for each kind of item."""
    obstacles: dict[Id, Scene]
    """What a blocked passage turns out to be on the way back. Each needs a `bypass` with a price."""
    hazards: dict[Id, Twist] = {}
    """In order. Hazard level N brings the first N."""
    twists: dict[Id, Twist] = {}
    """The station of the day takes them in turn."""
    heirlooms: Many[Id] = ()
    """The item that a retired hero leaves the next, by fortune."""
    achievements: dict[Id, Achievement] = {}
    contracts: dict[Id, Contract] = {}
    first_story: Id | None = None
    """The scenario that teaches a lone newcomer. It is never drawn at random."""

    @cached_property
    def rooms_by_tier(self) -> dict[int, list[str]]:
        found: dict[int, list[str]] = {}
        for key, room in self.rooms.items():
            found.setdefault(room.tier, []).append(key)
        return found


class Keepsakes(Collection):
    """A table's own pieces: its GM's inventions, and what its heroes hold that its content has dropped or may mean
    something else by."""

    types: dict[Id, HeroType] = {}
    callsigns: dict[Id, Label] = {}

    @cached_property
    def invented(self) -> dict[str, dict[str, Any]]:
        """By kind, with no empty ones."""
        pieces = {kind: getattr(self, kind).items() for kind in INVENTED_KINDS}
        found = {kind: {key: it for key, it in each if key.startswith(INVENTED)} for kind, each in pieces.items()}
        return {kind: each for kind, each in found.items() if each}


class Content(Model):
    station: Station
    scenarios: Mapping[Id, Scenario]
    by_request: tuple[Id, ...] = ()
    """Scenarios added to the bundled ones. They are played when chosen, and never drawn at random."""
    uploaded: tuple[Id, ...] = ()
    """Those, and any that have replaced a bundled one."""

    @property
    def drawable(self) -> list[str]:
        """Never a chapter, unless there is nothing else, as when an author tries a campaign in the sandbox."""
        kept_back = (*self.by_request, self.station.first_story)
        alone = (key for key, it in self.scenarios.items() if key not in kept_back and not it.is_chapter)
        return list(alone) or [key for key, it in self.scenarios.items() if not it.after] or list(self.scenarios)

    @property
    def for_the_day(self) -> list[str]:
        """The day's station is played alone, and scored by its rooms."""
        drawable = self.drawable
        return [
            key for key in drawable if (it := self.scenarios[key]).party_at_least == 1 and not it.scenes
        ] or drawable

    @property
    def in_reading_order(self) -> dict[str, Scenario]:
        """Campaigns come first, each in the order of its chapters, and the newcomer's story comes last."""

        def place(key: str) -> tuple[bool, bool, str, int]:
            chapters = self.chapters_up_to(key)
            return not self.scenarios[key].is_chapter, key == self.station.first_story, chapters[0].id, len(chapters)

        return {key: self.scenarios[key] for key in sorted(self.scenarios, key=place)}

    def is_short(self, scenario: Scenario) -> bool:
        """Whether its Sphere can lie nearer to the airlock than the station's."""
        return any(scenario.sphere_curve[: self.station.tuning.rooms_without_sphere])

    def chapters_up_to(self, key: str | None) -> list[Scenario]:
        """From the first of its campaign to this one. A scenario that stands alone is its own first chapter."""
        found: dict[str, Scenario] = {}
        while key and key in self.scenarios and key not in found:
            found[key] = self.scenarios[key]
            key = found[key].after
        return [*reversed(found.values())]

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """What `rules.abilities` has gathered from this content. It is kept here so that it goes with the content."""
        return {}

    @cached_property
    def _merged(self) -> dict[str | None, Station]:
        return {}

    @cached_property
    def _scenes(self) -> dict[tuple[str, str], Scene]:
        return {}

    def scenario(self, key: str | None) -> Scenario | None:
        return improvised() if key == IMPROVISED else self.scenarios.get(key or "")

    def scene(self, scenario_id: str, path: str) -> Scene:
        """By a path such as `rooms.galley` or `beats.log`."""
        scene = self._scenes.get((scenario_id, path))
        if scene is None:
            kind, _, key = path.partition(".")
            owner = self.pieces(scenario_id) if kind in Station.model_fields else self.scenario(scenario_id)
            scene = self._scenes[scenario_id, path] = getattr(owner, kind)[key]
        return scene

    def pieces(self, scenario_id: str | None) -> Station:
        """The station as it is while this scenario is played."""
        if pieces := self._merged.get(scenario_id):
            return pieces
        if not scenario_id or scenario_id not in self.scenarios:
            return self.station
        scenario = self.scenarios[scenario_id]
        merged = {kind: getattr(self.station, kind) | getattr(scenario, kind) for kind in SCENARIO_KINDS}
        return self._merged.setdefault(scenario_id, self.station.model_copy(update=merged))

    def piece(self, scenario_id: str | None, kind: str, key: str) -> Any:
        """A piece by id, also one that was carried out of another scenario; None if there is none."""
        found = getattr(self.pieces(scenario_id), kind).get(key)
        if found is None and kind in SCENARIO_KINDS:
            return next((own[key] for s in self.scenarios.values() if key in (own := getattr(s, kind))), None)
        return found

    def with_scenario(self, scenario: Scenario) -> "Content":
        return Content.model_construct(
            station=self.station,
            scenarios={**self.scenarios, scenario.id: scenario},
            by_request=self.by_request if scenario.id in self.scenarios else (*self.by_request, scenario.id),
            uploaded=(*self.uploaded, scenario.id),
        )


def in_language(text: Text, language: str) -> str:
    return text.get(language) or text["ru"]
