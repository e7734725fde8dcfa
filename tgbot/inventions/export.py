"""A played expedition as a scenario file. It holds one GM's inventions, and no other word that anybody typed."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import ceil
from zlib import crc32

import yaml

from engine import events as ev
from engine.content import Station
from engine.content.base import MAX_ENEMIES, MAX_LISTED
from engine.content.scenes import MAX_OPTIONS, MAX_STAGES
from locales import Locale
from tgbot.inventions.invention import Fields, Played, restore_words

MOST_BEATS = 8
"""One follows each room, so these are all met before the Sphere is likely."""
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_PREFIXES = {"enemies": "enemy", "items": "item"}
_REFERENCES = {"spawn": "enemies", "give": "items"}


@dataclass
class _Scene:
    key: str
    added: list[Fields] = field(default_factory=list)
    """What the GM brought in by hand while the party was there."""


def export(
    moves: Iterable[tuple[bool, list[ev.Event]]], own: Mapping[str, Played], station: Station, words: Locale
) -> str | None:
    """Each move is its events, and whether it was an order of the GM. None if none of `own` was in play."""
    scenes, met = _walk(moves, own)
    if not (scenes or met):
        return None
    file = _File(own, station, words)
    story = file.story(scenes)
    for kind, key in met:
        # One that no scene brings is left to be drawn at random.
        if key not in file.ids:
            file.pieces[kind][file.id_of(kind, key)]["tier"] = 1
    name = next((it["name"] for it in [*story["beats"].values(), *story["finale"].values()] if scenes), None)
    name = name or words.plain("stand_in.improvised_name")
    head = {"format": 1, "id": f"own-{crc32(repr([story, file.pieces]).encode()):08x}", "name": name}
    ending = {
        "name": words.plain("stand_in.improvised_epilogue"),
        "text": words.plain("stand_in.improvised_epilogue_text"),
    }
    whole = head | {"intro": words.plain("invent.export.intro")} | story | {"epilogues": {"home": ending}} | file.pieces
    body = yaml.dump(
        {key: it for key, it in whole.items() if it}, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6
    )
    return "".join(f"# {line}\n" for line in words.plain("invent.export.comment").splitlines()) + body


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Quoted(str):
    """In double quotes, nothing in a person's text can be read as YAML."""


def _quoted(text: str) -> _Quoted:
    """A scenario file may hold no control characters."""
    return _Quoted(_UNPRINTABLE.sub(" ", text))


_Dumper.add_representer(_Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


def _walk(
    moves: Iterable[tuple[bool, list[ev.Event]]], own: Mapping[str, Played]
) -> tuple[list[_Scene], list[tuple[str, str]]]:
    """The GM's scenes in the order of play, and their enemies and items that were met anywhere."""
    scenes, met, here, party = list[_Scene](), dict[tuple[str, str], None](), None, set[int]()
    by_hand: Counter[tuple[int, str, str]] = Counter()
    for is_order, events in moves:
        for event in events:
            if isinstance(event, ev.HeroEvent) and event.who.seat:
                party.add(event.who.seat)
            if isinstance(event, ev.SceneOpened) and event.kind != "rest":
                key = (event.name or "").removeprefix("rooms.").removesuffix(".name")
                here = len(scenes) if event.kind == "room" and key in own else None
                scenes += [_Scene(key)] if here is not None else []
                is_order = False  # The rest of this move is the scene's own doing.
            elif isinstance(event, ev.EnemyAppeared | ev.ItemGained):
                verb, key = ("spawn", event.enemy) if isinstance(event, ev.EnemyAppeared) else ("give", event.item)
                if key in own:
                    met[_REFERENCES[verb], key] = None
                    if is_order and here is not None:
                        by_hand[here, verb, key] += getattr(event, "count", 1)
    for (index, verb, key), count in by_hand.items():
        # A file's count is for a lone hero.
        count = min(MAX_ENEMIES, ceil(count / max(1, len(party)))) if verb == "spawn" else 1
        scenes[index].added.append({verb: key} | ({"count": count} if count > 1 else {}))
    return scenes, list(met)


class _File:
    def __init__(self, own: Mapping[str, Played], station: Station, words: Locale) -> None:
        self._own, self._station, self._words = own, station, words
        self.ids: dict[str, str] = {}
        self.pieces: dict[str, dict[str, Fields]] = {"enemies": {}, "items": {}, "rooms": {}}

    def id_of(self, kind: str, key: str) -> str:
        """Adds the piece to the file."""
        if key not in self.ids:
            self.ids[key] = f"own-{_PREFIXES[kind]}-{len(self.pieces[kind]) + 1}"
            fields = self._fields(key)
            self.pieces[kind][self.ids[key]] = fields | ({"price": fields.get("price", 1)} if kind == "items" else {})
        return self.ids[key]

    def _fields(self, key: str) -> Fields:
        return {name: self._renamed(it) for name, it in restore_words(self._own[key], _quoted).items()}

    def _renamed(self, node: object) -> object:
        if isinstance(node, list):
            return [self._renamed(child) for child in node]
        if not isinstance(node, dict):
            return node
        return {
            name: self.id_of(_REFERENCES[name], it) if name in _REFERENCES and it in self._own else self._renamed(it)
            for name, it in node.items()
        }

    def story(self, scenes: list[_Scene]) -> dict[str, dict[str, Fields]]:
        """The last scene is the finale, and the others are story checks, one after each room. Those that fit neither
        are rooms."""
        made = [self._scene(scene) for scene in scenes]
        beats = made[: min(MOST_BEATS, len(made) - 1)]
        stages = made[len(beats) :][-MAX_STAGES:]
        rooms = made[len(beats) : len(made) - len(stages)]
        self.pieces["rooms"] = {f"own-scene-{n}": it | {"hint": it["name"]} for n, it in enumerate(rooms, 1)}
        plain = self._words.plain
        stages = stages or [
            {"name": plain("stand_in.improvised_finale"), "text": plain("stand_in.improvised_finale_text")}
        ]
        return {
            "beats": {f"scene-{n}": self._beat(it, n) for n, it in enumerate(beats, 1)},
            "finale": {f"scene-{n}": it for n, it in enumerate(stages, len(beats) + 1)},
        }

    def _scene(self, scene: _Scene) -> Fields:
        fields = {name: it for name, it in self._fields(scene.key).items() if name not in ("hint", "tier", "safety")}
        added = scene.added[: MAX_LISTED - len(fields.get("enter", ()))]
        enter = [*fields.get("enter", ()), *map(self._renamed, added)]
        return fields | ({"enter": enter} if enter else {})

    def _beat(self, scene: Fields, depth: int) -> Fields:
        """A story check needs a way for every Type, and has no option that leaves it open."""
        options = {key: {k: v for k, v in it.items() if k != "stay"} for key, it in scene.get("options", {}).items()}
        types = self._station.types.values()
        checks = [it.get("check", {}) for it in options.values() if "when" not in it]
        if not all(
            any(not it or each.attributes.get(it["attribute"], 0) >= it.get("needs", 1) for it in checks)
            for each in types
        ):
            way: Fields = {"label": self._words.plain("invent.export.way_on"), "success": {}}
            options = dict(list(options.items())[: MAX_OPTIONS - 1]) | {
                "onward": way | ({"check": {"attribute": "mind"}} if options else {})
            }
        return scene | {"depth": depth, "options": options}
