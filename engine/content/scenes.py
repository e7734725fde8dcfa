"""Scenes and the scenario that strings them together."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from engine.content.abilities import Ability, Feature, Status
from engine.content.base import (
    MAX_HEROES,
    MAX_LISTED,
    Attribute,
    Count,
    FileId,
    Id,
    Label,
    Line,
    Many,
    Model,
    Percent,
    Prose,
    Safety,
    Threshold,
    Tier,
    models_in,
)  # fmt: skip
from engine.content.cast import Enemy, HeroType, Item
from engine.content.conditions import Condition
from engine.content.effects import Effects, Join, Mark, Spawn

MAX_OPTIONS = 5
MAX_STAGES = 10
MAX_BEATS = 30
MAX_SCENES = 60
MAX_EPILOGUES = 12
MAX_CHARACTERS = 8
MAX_QUESTIONS = 6
LAST = "last"
"""Where a link leads after the last scene: to the finale, or with none to the first epilogue that fits."""
EXCUSED_BY = {"success": "goto", "finale": "scenes"}
"""A required key may be left out where the other is given."""


def _excused(data: Any, key: str) -> Any:
    return {key: {}} | data if isinstance(data, dict) and EXCUSED_BY[key] in data else data


class Paragraph(Model):
    speaker: Id | None = None
    """The character whose words the text is."""
    text: Prose | None = None
    effects: Effects = ()


class Outcome(Paragraph):
    goto: Id | None = None
    """In a linked scene: the scene or the epilogue that comes next."""


class Moment(Paragraph):
    """A paragraph with its effects that opens a scene only if its condition holds."""

    when: Condition | None = None


class Check(Model):
    attribute: Attribute
    needs: Annotated[int, Field(ge=1, le=3)] = 1
    threshold: Threshold = 5
    retry: bool = False
    """After too few successes, offer the ladder instead of closing the action."""


class Option(Model):
    label: Label
    when: Condition | None = None
    check: Check | None = None
    """With no check and no `right_if` the option always succeeds."""
    success: Outcome
    failure: Outcome = Outcome()
    """In a room: told on a critical failure, before the complication; an enemy that it spawns is met only once, so
    other options that could spawn it close, and a bypass that would is free. In a scenario check or a linked scene:
    on any failure."""
    stay: bool = False
    """Success leaves the other options open; otherwise it ends the scene. Never in a scenario check."""
    goto: Id | None = None
    """Short for the `goto` of its success."""
    words: Line | None = None
    """The option is hidden until a player types one of these ideas. Commas part them."""
    right_if: Condition | None = None
    """The option is an answer, which fails unless this holds. Nothing on its button tells whether it does."""
    pick_hero: bool = False
    """It has a button for each standing hero, and the one whom the party picks acts alone."""

    @model_validator(mode="before")
    @classmethod
    def _needs_no_success(cls, data: Any) -> Any:
        return _excused(data, "success")

    @property
    def link(self) -> str | None:
        return self.success.goto or self.goto

    @property
    def can_fail(self) -> bool:
        return bool(self.check or self.right_if)

    @property
    def ends_scene(self) -> bool:
        """If it succeeds."""
        return bool(self.link) or not self.stay


class Bypass(Outcome):
    label: Label


class Scene(Ability):
    """Opens with its text, moments and `enter` effects; if those start a fight, the options come after it."""

    name: Label
    text: Prose
    image: FileId | None = None
    sense: Line | None = None
    """Shown only if a standing hero has Пси."""
    moments: dict[Id, Moment] = {}
    enter: Effects = ()
    options: Annotated[dict[Id, Option], Field(max_length=MAX_OPTIONS)] = {}
    bypass: Bypass | None = None
    """The way on that is always open. Without it the party just walks on; give it a price to make an obstacle."""


class Room(Scene):
    hint: Label
    """The label of the door that leads here: what can be heard, seen or smelt from outside."""
    tier: Tier = 1
    safety: Safety = "uneasy"

    @cached_property
    def lurkers(self) -> frozenset[str]:
        """The paths of the enemies that it can bring."""
        return frozenset(f"enemies.{it.spawn}" for it in models_in(self) if isinstance(it, Spawn))


class Beat(Scene):
    """A scenario check, met just beyond the room at its depth. One attempt decides it, or its ladder; going round
    it fails it. Either way the story moves on."""

    depth: Annotated[int, Field(ge=1, le=60)]
    when: Condition | None = None
    one_of: Id | None = None
    """An expedition meets one of the beats that share this name. One whose `when` holds goes before one that has
    none, and among equals it is drawn."""
    choice: bool = False
    """No option has a check, and whatever the party does is neither a pass nor a failure."""
    passed: Outcome = Outcome()
    """Follows the option's own success, whichever option it was."""
    failed: Outcome = Outcome()


class Stage(Scene):
    """One step of the finale. Stages run in order, and the Sphere is taken after the last."""

    when: Condition | None = None


class LinkedScene(Scene):
    """A scene that the author's links lead to, with no station between."""

    goto: Id | None = None
    """Where an outcome with no link leads, and walking on. By default that is the next scene in the file."""


class Epilogue(Model):
    name: Label
    when: Condition | None = None
    text: Prose
    image: FileId | None = None


class Complication(Model):
    name: Label
    text: Line
    when: Condition | None = None
    effects: Annotated[Effects, Field(min_length=1)]


class Meter(Model):
    """A `mark` counter that the card shows."""

    name: Label
    limit: Count = 0
    """Shown as `2/5` when set. The counter stops there."""
    text: Line | None = None
    """What it does to the party, in a few words. Shown when it first moves, and beside options that move it."""


class Question(Model):
    label: Label
    when: Condition | None = None
    answers: Annotated[dict[Id, Moment], Field(min_length=1, max_length=MAX_QUESTIONS)]
    """The first that fits is given, once. The question comes back when another one fits."""


class Character(Ability):
    """Someone who speaks in a scenario. Their modifiers and triggers work while they are with the party, and a
    trigger's text is their speech."""

    name: Label
    text: Line | None = None
    """What their company does, told when they join."""
    ask: Annotated[dict[Id, Question], Field(max_length=MAX_QUESTIONS)] = {}
    """They answer while they are with the party, and in a scene where they have spoken."""


class Secret(Model):
    """What one hero alone is told or given. The table learns who had which as the expedition ends."""

    name: Label
    text: Line
    noticed: bool = False
    """The table sees who has got it, though not what it is."""
    pocket: Count = 0
    """Points for its keeper, at the end."""
    when: Condition | None = None
    """The `pocket` is paid only if this holds by then."""


class Memory(Model):
    """Kept by the table if its condition holds as an expedition that has reached the finale ends."""

    text: Line
    when: Condition | None = None


class Collection(Model):
    """The pieces that both the station and a scenario can define, each under its id."""

    rooms: dict[Id, Room] = {}
    enemies: dict[Id, Enemy] = {}
    items: dict[Id, Item] = {}
    features: dict[Id, Feature] = {}
    statuses: dict[Id, Status] = {}
    complications: dict[Id, Complication] = {}


class Scenario(Collection, Ability):
    """One story. Its own pieces join the station's while it is played, and replace any with the same id; its
    modifiers and triggers work through the whole expedition."""

    format: Literal[1]
    id: Id
    name: Label
    about: Line | None = None
    """One sentence for the Hub's list of stories."""
    intro: Prose
    campaign: Label | None = None
    """The name of the campaign that it opens."""
    after: Id | None = None
    """The chapter before it, whose finale the table must have reached."""
    party_at_least: Annotated[int, Field(ge=1, le=MAX_HEROES)] = 1
    """A smaller table cannot choose it, and never draws it."""
    twist: Line | None = None
    """Its special rule in plain words, shown after the intro."""
    meters: Annotated[dict[Id, Meter], Field(max_length=3)] = {}
    start: Effects = ()
    station_rooms: bool = True
    """Whether the station's rooms are drawn too. Otherwise the rest of the story and the Sphere follow its last own."""
    sphere_curve: Annotated[tuple[Percent, ...], Field(max_length=24)] = ()
    """In place of the station's, for a shorter or a longer expedition."""
    types: Annotated[dict[Id, HeroType], Field(max_length=12)] = {}
    """Heroes whose first expedition this is get these before the station's."""
    characters: Annotated[dict[Id, Character], Field(max_length=MAX_CHARACTERS)] = {}
    memories: Annotated[dict[Id, Memory], Field(max_length=12)] = {}
    """Each time, they replace all that the table kept of this scenario before."""
    facts: Annotated[dict[Id, Annotated[Many[Id], Field(min_length=2)]], Field(max_length=12)] = {}
    """Each expedition draws one value of each, which only conditions can read."""
    secrets: Annotated[dict[Id, Secret], Field(max_length=MAX_LISTED)] = {}
    beats: Annotated[dict[Id, Beat], Field(max_length=MAX_BEATS)] = {}
    scenes: Annotated[dict[Id, LinkedScene], Field(max_length=MAX_SCENES)] = {}
    """With these the story is linked: it starts at the first, and has no rooms, doors or beats."""
    found: Prose | None = None
    """Told when the party finds the Sphere, before the finale."""
    finale: Annotated[dict[Id, Stage], Field(max_length=MAX_STAGES)]
    """Only a linked story may have none."""
    epilogues: Annotated[dict[Id, Epilogue], Field(min_length=1, max_length=MAX_EPILOGUES)]
    """The first whose condition holds is told; the last has none."""
    retreat: Prose | None = None
    """Told when the party gets back to the Hub without the Sphere."""
    wipe: Prose | None = None
    """Told when nobody does."""

    @model_validator(mode="before")
    @classmethod
    def _needs_no_finale(cls, data: Any) -> Any:
        return _excused(data, "finale")

    def destination(self, scene: str, goto: str | None = None) -> str:
        """The path of what follows this linked scene by this link, or `LAST`."""
        keys = list(self.scenes)
        goto = goto or self.scenes[scene].goto or next(iter(keys[keys.index(scene) + 1 :]), None)
        return f"scenes.{goto}" if goto in self.scenes else f"epilogues.{goto}" if goto in self.epilogues else LAST

    @cached_property
    def heeded(self) -> frozenset[str]:
        """The beats on which something later can depend: through a condition, a mark or a companion."""
        asked = [it for it in models_in(self) if isinstance(it, Condition)]
        named = {key for it in asked for key in (*it.passed, *it.failed, *it.took)}
        are_counted = any(it.passed_at_least or it.failed_at_least for it in asked)
        return frozenset(
            key
            for key, beat in self.beats.items()
            if key in named
            or (are_counted and not beat.choice)
            or any(isinstance(it, Mark | Join) for it in models_in(beat))
        )

    @cached_property
    def only_rooms(self) -> tuple[str, ...]:
        """Its own that can be drawn, if it has some and wants no others."""
        return () if self.station_rooms else tuple(key for key, room in self.rooms.items() if room.tier)

    @property
    def is_chapter(self) -> bool:
        return bool(self.campaign or self.after)

    @cached_property
    def steps(self) -> list[tuple[str, ...]]:
        """The beats in the file's order, alternatives together. An expedition meets one beat of each step at most."""
        found: dict[tuple[bool, str], list[str]] = {}
        for key, beat in self.beats.items():
            found.setdefault((beat.one_of is None, beat.one_of or key), []).append(key)
        return [tuple(keys) for keys in found.values()]
