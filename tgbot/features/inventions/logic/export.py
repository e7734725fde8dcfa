"""A played expedition becomes scenario files here. They have one GM's inventions, and no other word that anybody typed.

A `Walk` notes what was in play. `next_file` then writes as much of that as one upload may hold, and returns the rest.
"""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import takewhile
from math import ceil
from typing import NamedTuple
from zlib import crc32

import yaml

from engine import events as ev
from engine.content import Scenario, Station
from engine.content.base import MAX_ENEMIES, MAX_LABEL, MAX_LISTED
from engine.content.invented import INVENTED, INVENTED_ROOM
from engine.content.scenes import MAX_OPTIONS, MAX_STAGES
from engine.orders import AddEnemy, GiveItem, Order
from locales import Locale
from scenarios.limits import MAX_BYTES, MAX_UPLOAD_SIZE, unfolded_size
from tgbot.features.inventions.logic.invention import Fields, Played, restore_words
from tgbot.tables.moves import Move

MOST_BEATS = 8
"""One story check follows each room, so this many are all met before the Sphere is likely."""
MOST_IN_FILE = 300
"""A file holds at most so many scenes and loose pieces, which bounds the work of finding how many fit."""
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]")
_PREFIXES = {"enemies": "enemy", "items": "item"}
_REFERENCES = {"spawn": "enemies", "give": "items"}


class _Piece(NamedTuple):
    """A piece is an invention that was in play. A scene that was opened twice is two pieces."""

    kind: str
    key: str
    added: tuple[tuple[str, str, int], ...] = ()
    """The GM brought these into the scene by hand. Each is an effect's verb, a key, and a count."""


Contents = list[_Piece]
"""The scenes come first, in the order of play, and then the enemies and items."""


class Walk:
    """A walk gathers an expedition's invented scenes, and the invented enemies and items that were met anywhere."""

    def __init__(self) -> None:
        self._scenes: list[tuple[str, Counter[tuple[str, str]]]] = []
        self._met: dict[_Piece, None] = {}
        self._party: set[int] = set()
        self._in_invented_scene = False

    def add(self, move: Move) -> None:
        by_hand = issubclass(move.kind, Order)
        for event in move.events:
            if isinstance(event, ev.HeroEvent) and event.who.seat:
                self._party.add(event.who.seat)
            if isinstance(event, ev.SceneOpened) and event.kind != "rest":
                name = event.name or ""
                self._in_invented_scene = event.kind == "room" and name.startswith(INVENTED_ROOM)
                if self._in_invented_scene:
                    self._scenes.append((name.removeprefix("rooms.").removesuffix(".name"), Counter()))
                by_hand = False  # The rest of this move is the scene's own doing.
            elif isinstance(event, ev.EnemyAppeared | ev.ItemGained):
                verb, key = ("spawn", event.enemy) if isinstance(event, ev.EnemyAppeared) else ("give", event.item)
                if is_invented := key.startswith(INVENTED):
                    self._met[_Piece(_REFERENCES[verb], key)] = None
                # After any other order, a piece of the station's is a side effect, such as a fight's spoils.
                if by_hand and self._in_invented_scene and (is_invented or move.kind in (AddEnemy, GiveItem)):
                    self._scenes[-1][1][verb, key] += getattr(event, "count", 1)

    def contents(self) -> Contents:
        def scene(key: str, added: Counter[tuple[str, str]]) -> _Piece:
            # A file's count of enemies is for a lone hero.
            shares = {"spawn": max(1, len(self._party)), "give": 1}
            return _Piece("rooms", key, tuple((verb, it, ceil(n / shares[verb])) for (verb, it), n in added.items()))

        return [*(scene(*it) for it in self._scenes), *self._met]


class Exported(NamedTuple):
    yaml: bytes
    number: int | None
    """An export that fits one file has no numbers."""
    rest: Contents
    """This is left for the next file."""
    as_rooms: int
    """So many scenes fitted neither the story checks nor the finale, and became ordinary rooms."""
    crowded: int
    """So many scenes could not take all that the GM had brought into them."""


def next_file(
    contents: Contents, own: Mapping[str, Played], station: Station, words: Locale, number: int = 1
) -> Exported | None:
    """Writes the start of `contents` as a scenario that the bot will take. Returns None if none of it is in `own`."""
    contents = [it for it in contents if it.key in own]
    count = min(len(contents), MOST_IN_FILE)
    while count:
        file = _File(own, station, words)
        story = file.story(contents[:count])
        rest = [it for it in contents[count:] if it.key not in file.ids]
        part = number if rest or number > 1 else None
        whole = file.scenario(story, part)
        if count == 1 or unfolded_size(Scenario.model_validate(whole)) <= MAX_UPLOAD_SIZE:
            text = _as_yaml(whole, words)
            if count == 1 or len(text) <= MAX_BYTES:
                return Exported(text, part, rest, len(file.pieces["rooms"]), file.crowded)
        count = count * 3 // 4
    return None


def _as_yaml(scenario: Fields, words: Locale) -> bytes:
    comment = "".join(f"# {line}\n" for line in words.plain("invent.export.comment").splitlines())
    return (comment + yaml.dump(scenario, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)).encode()


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Quoted(str):
    """In double quotes, nothing in a person's text can be read as YAML."""


def _quoted(text: str) -> _Quoted:
    """A scenario file may hold no control characters, and no blank text."""
    printable = _UNPRINTABLE.sub(" ", text)
    return _Quoted(printable if printable.strip() else "?")


_Dumper.add_representer(_Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


class _File:
    def __init__(self, own: Mapping[str, Played], station: Station, words: Locale) -> None:
        self._own, self._station, self._words = own, station, words
        self.ids: dict[str, str] = {}
        self.pieces: dict[str, dict[str, Fields]] = {"enemies": {}, "items": {}, "rooms": {}}
        self.crowded = 0

    def id_of(self, kind: str, key: str) -> str:
        """Returns the piece's id in the file, and adds the piece if the file lacks it."""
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

    def story(self, contents: Contents) -> dict[str, dict[str, Fields]]:
        """The first scenes are story checks, one after each room, and the last are the finale. Those that fit neither
        are rooms."""
        made = [self._scene(it) for it in contents if it.kind == "rooms"]
        for kind, key, _ in contents:
            # One that no scene brings is left to be drawn at random.
            if kind != "rooms" and key not in self.ids:
                self.pieces[kind][self.id_of(kind, key)]["tier"] = 1
        checks = (self._beat(it, depth) for depth, it in enumerate(made[:-1][:MOST_BEATS], 1))
        beats = list(takewhile(lambda it: len(it["options"]) <= MAX_OPTIONS, checks))
        stages = made[len(beats) :][-MAX_STAGES:]
        rooms = made[len(beats) : len(made) - len(stages)]
        self.pieces["rooms"] = {f"own-scene-{n}": it | {"hint": it["name"]} for n, it in enumerate(rooms, 1)}
        return {
            "beats": {f"scene-{n}": _without_safety(it) for n, it in enumerate(beats, 1)},
            "finale": {f"scene-{n}": _without_safety(it) for n, it in enumerate(stages, len(beats) + 1)},
        }

    def scenario(self, story: dict[str, dict[str, Fields]], part: int | None) -> Fields:
        plain = self._words.plain

        def stock(role: str) -> Fields:
            return {"name": plain(f"stand_in.improvised_{role}"), "text": plain(f"stand_in.improvised_{role}_text")}

        names = (it["name"] for scenes in story.values() for it in scenes.values())
        name, suffix = next(names, plain("stand_in.improvised_name")), f" ({part})" if part else ""
        whole = {
            "format": 1,
            "id": f"own-{crc32(repr([story, self.pieces]).encode()):08x}" + (f"-{part}" if part else ""),
            "name": _quoted(name[: MAX_LABEL - len(suffix)] + suffix),
            "intro": plain("invent.export.intro"),
            "beats": story["beats"],
            "finale": story["finale"] or {"scene-1": stock("finale")},
            "epilogues": {"home": stock("epilogue")},
        }
        return {key: it for key, it in (whole | self.pieces).items() if it}

    def _scene(self, scene: _Piece) -> Fields:
        fields = {name: it for name, it in self._fields(scene.key).items() if name not in ("hint", "tier")}
        enter, is_crowded = list(fields.get("enter", ())), False
        for verb, key, count in scene.added:
            if key in self._own or key in getattr(self._station, _REFERENCES[verb]):
                free = MAX_LISTED - len(enter)
                taken = min(count, free if verb == "give" else MAX_ENEMIES * bool(free))
                is_crowded = is_crowded or taken < count
                if verb == "give":
                    enter += [self._renamed({verb: key}) for _ in range(taken)]
                elif taken:
                    enter.append(self._renamed({verb: key} | ({"count": taken} if taken > 1 else {})))
        self.crowded += is_crowded
        return fields | ({"enter": enter} if enter else {})

    def _beat(self, scene: Fields, depth: int) -> Fields:
        """A story check needs a way for every Type, and has no option that leaves it open. Adding that way may give
        the scene too many options, and then it cannot be a story check."""
        options = {key: {k: v for k, v in it.items() if k != "stay"} for key, it in scene.get("options", {}).items()}
        types = self._station.types.values()
        checks = [it.get("check", {}) for it in options.values() if "when" not in it]
        if not all(
            any(not it or each.attributes.get(it["attribute"], 0) >= it.get("needs", 1) for it in checks)
            for each in types
        ):
            way: Fields = {"label": self._words.plain("invent.export.way_on"), "success": {}}
            options["onward"] = way | ({"check": {"attribute": "mind"}} if options else {})
        return scene | {"depth": depth, "options": options}


def _without_safety(scene: Fields) -> Fields:
    """Only an ordinary room says how safe a rest in it is."""
    return {name: it for name, it in scene.items() if name != "safety"}
