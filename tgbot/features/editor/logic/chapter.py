"""A chapter of a draft is changed here. Its new ids are numbers, since ids reach the log and names must not."""

from copy import deepcopy
from itertools import count

from engine.content.base import BASE_LANGUAGE, MAX_LABEL
from engine.content.scenes import MAX_CHARACTERS, MAX_EPILOGUES, MAX_SCENES
from engine.content.station import in_language
from locales import Locale
from tgbot.features.adventures.public import UNWRITTEN, Fields, Place, is_unwritten, mappings, named_in, places
from tgbot.ui.tokens import is_named, stems
from tgbot.ui.unreadable import Unreadable

STORY = ("scenes", "epilogues")
CAST = ("enemies", "items")
_MOST = {"scenes": MAX_SCENES, "epilogues": MAX_EPILOGUES}


def as_text(words: str) -> Fields:
    return {BASE_LANGUAGE: words}


def is_closed(scene: Fields) -> bool:
    """Tells whether the scene says nothing of where the party goes from it."""
    return not (scene.get("options") or scene.get("goto") or scene.get("bypass"))


class Chapter:
    def __init__(self, data: Fields, words: Locale) -> None:
        self.data, self.words = deepcopy(data), words
        self._named_before = set(named_in(data))

    def __getitem__(self, place: Place) -> Fields:
        part: Fields = self.data[place.kind][place.key]
        return part

    def __setitem__(self, place: Place, part: Fields) -> None:
        self.data.setdefault(place.kind, {})[place.key] = part

    def name(self, place: Place) -> str:
        return in_language(self[place]["name"], self.words.code)

    def of_kinds(self, *kinds: str) -> list[Place]:
        return [Place(kind, key) for kind in kinds for key in self.data.get(kind, ())]

    def with_key(self, key: str | None, *kinds: str) -> Place | None:
        return next((it for it in self.of_kinds(*kinds) if it.key == key), None)

    def find(self, name: str, *kinds: str) -> Place | None:
        """Returns the part with this name, or else with this name in another grammatical form."""
        names = [(place, it) for place in self.of_kinds(*kinds) for it in self[place]["name"].values()]
        alike = [(place, it) for place, it in names if stems(it) == stems(name) and (stems(it) or it == name)]
        return next((place for place, it in alike if is_named(it, name)), alike[0][0] if alike else None)

    @property
    def awaited(self) -> Place | None:
        """Returns the next part to write. The ending that a draft starts with waits until a link names it."""
        named, first = set(named_in(self.data)), self.of_kinds("scenes")[:1]
        waiting = (it for it in self.of_kinds(*STORY) if it.key in named or it in first)
        return next((it for it in waiting if is_unwritten(self[it])), None)

    def new_place(self, kind: str) -> Place:
        prefix = "scene" if kind in STORY else "speaker" if kind == "characters" else "own"
        taken = {it.key for it in (*places(self.data), *self.of_kinds("characters"))}
        return Place(kind, next(key for n in count(1) if (key := f"{prefix}-{n}") not in taken))

    def promise(self, kind: str, name: str) -> Place:
        """Adds a scene or an ending that is yet to be written."""
        if len(name) > MAX_LABEL:
            raise Unreadable("long_label", words=name, limit=MAX_LABEL)
        self[place := self.new_place(kind)] = {"name": as_text(name), "text": as_text(UNWRITTEN)}
        return place

    def speaker(self, name: str) -> str | None:
        """Returns a character's id, and adds one who is new. With no room for more, their line stays plain text."""
        known = next((it for it in self.of_kinds("characters") if is_named(self.name(it), name)), None)
        if known is None and len(self.of_kinds("characters")) < MAX_CHARACTERS:
            self[known := self.new_place("characters")] = {"name": as_text(name)}
        return known.key if known else None

    def spoken(self, paragraph: Fields) -> str:
        """Returns a paragraph as it is typed, with its speaker's name."""
        said, speaker = in_language(paragraph["text"], self.words.code), paragraph.get("speaker")
        return f"{self.name(Place('characters', speaker))}: {said}" if speaker else said

    def turn_into(self, place: Place, kind: str) -> Place:
        """Makes an ending of a scene, or a scene of an ending. The links to it stay."""
        if kind == place.kind:
            return place
        part = self.data[place.kind].pop(place.key)
        lines = [self.spoken(it) for it in (part, *part.get("moments", {}).values()) if "text" in it]
        kept = {name: it for name, it in part.items() if name in ("name", "text", "image")}
        self[moved := Place(kind, place.key)] = kept | ({"text": as_text("\n".join(lines))} if lines[1:] else {})
        return moved

    def move(self, place: Place, by: int) -> None:
        section, keys = self.data[place.kind], list(self.data[place.kind])
        keys.insert(max(0, keys.index(place.key) + by), keys.pop(keys.index(place.key)))
        self.data[place.kind] = {key: section[key] for key in keys}

    def users(self, place: Place) -> list[Place]:
        return [it for it in places(self.data) if it != place and place.key in named_in(self[it])]

    def remove(self, place: Place) -> None:
        """A scene that links lead to is left to be written again. Removing it once more takes the links too."""
        users = self.users(place)
        if users and place.kind in CAST:
            raise Unreadable("in_use", words=self.name(users[0]))
        if users and not is_unwritten(self[place]):
            self[place] = {"name": self[place]["name"], "text": as_text(UNWRITTEN)}
            return
        was_linked = bool(self.data.get("scenes"))
        del self.data[place.kind][place.key]
        for holder in (it for user in users for it in mappings(self[user]) if it.get("goto") == place.key):
            del holder["goto"]
        if was_linked and not self.data["scenes"]:
            self.promise("scenes", self.words.plain("editor.first_scene"))

    def settled(self) -> Fields:
        """Returns the chapter less what this change has left unnamed, or raises `Unreadable` past a limit."""
        named = set(named_in(self.data))
        for place in self.of_kinds(*STORY, *CAST, "characters"):
            part, is_orphan = self[place], place.key in self._named_before
            if place.kind in STORY:
                is_spare = is_unwritten(part) and len(self.data[place.kind]) > 1
                is_spare = is_spare and place not in self.of_kinds("scenes")[:1]
            else:
                is_spare = is_orphan and (part.get("tier") == 0 or part.keys() == {"name"})
            if is_spare and place.key not in named:
                del self.data[place.kind][place.key]
        if not self.data["epilogues"]:
            self.promise("epilogues", self.words.plain("editor.first_ending"))
        for kind, most in _MOST.items():
            if len(self.data.get(kind, ())) > most:
                raise Unreadable("too_many", field=kind, limit=most)
        return {key: it for key, it in self.data.items() if it or key == "finale"}


def blank(key: str, name: str, words: Locale) -> Fields:
    head = {"format": 1, "id": key, "name": as_text(name), "intro": as_text(words.plain("editor.first_intro"))}
    chapter = Chapter(head | {"finale": {}, "epilogues": {}}, words)
    chapter.promise("scenes", words.plain("editor.first_scene"))
    return chapter.settled()
