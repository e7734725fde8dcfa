"""A played expedition becomes a draft here. It has one GM's inventions, and no other word that anybody typed."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from engine import events as ev
from engine.content import Scenario, Station
from engine.content.base import MAX_ENEMIES, MAX_LISTED
from engine.content.invented import INVENTED, INVENTED_ROOM
from engine.content.scenes import MAX_SCENES
from engine.orders import AddEnemy, GiveItem, Order
from locales import Locale
from scenarios.limits import MAX_CHAPTERS
from tgbot.features.adventures.public import UNWRITTEN, Fields
from tgbot.features.inventions.logic.invention import BROUGHT, Kind, renamed
from tgbot.tables.moves import Move


class _Piece(NamedTuple):
    """A piece is an invention that was in play. A scene that was opened twice is two pieces."""

    kind: Kind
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
                    self._met[_Piece(BROUGHT[verb], key)] = None
                # After any other order, a piece of the station's is a side effect, such as a fight's spoils.
                if by_hand and self._in_invented_scene and (is_invented or move.kind in (AddEnemy, GiveItem)):
                    self._scenes[-1][1][verb, key] += getattr(event, "count", 1)

    def contents(self) -> Contents:
        def scene(key: str, added: Counter[tuple[str, str]]) -> _Piece:
            # A scenario's count of enemies is for a lone hero.
            shares = {"spawn": max(1, len(self._party)), "give": 1}
            return _Piece("rooms", key, tuple((verb, it, ceil(n / shares[verb])) for (verb, it), n in added.items()))

        return [*(scene(*it) for it in self._scenes), *self._met]


class Evening(NamedTuple):
    chapters: list[Fields]
    left_out: int
    """So many scenes were past the last chapter."""
    crowded: int
    """So many scenes could not take all that the GM had brought into them."""


def as_draft(contents: Contents, own: Mapping[str, Fields], station: Station, words: Locale, key: str) -> Evening:
    """Links the scenes in the order of play. There are no chapters if none of the contents is in `own`."""
    scenes = [it for it in contents if it.kind == "rooms" and it.key in own]
    loose = [it for it in contents if it.kind != "rooms" and it.key in own]
    starts = range(0, len(scenes) or bool(loose), MAX_SCENES)[:MAX_CHAPTERS]
    chapters, crowded = list[Fields](), 0
    for number, start in enumerate(starts, 1):
        chapter = _Chapter(own, station)
        story = [chapter.scene(it) for it in scenes[start : start + MAX_SCENES]]
        story = story or [{"name": words.plain("editor.first_scene"), "text": UNWRITTEN}]
        for kind, its_key, _ in loose:
            if its_key not in chapter.ids:
                # One that no scene brings is left to be drawn at random.
                chapter.pieces[kind][chapter.id_of(kind, its_key)]["tier"] = 1
        ending = {"name": words.plain("editor.first_ending"), "text": words.plain("invent.evening.ending")}
        whole = chapter.pieces | {
            "format": 1,
            "id": f"{key}-{number}",
            "after": chapters[-1]["id"] if chapters else None,
            "name": story[0]["name"],
            "intro": words.plain("invent.evening.intro"),
            "scenes": {f"scene-{n}": it for n, it in enumerate(story, 1)},
            "epilogues": {"home": ending},
        }
        chapters.append(Scenario.model_validate(whole).model_dump(mode="json", exclude_defaults=True))
        crowded += chapter.crowded
    return Evening(chapters, max(0, len(scenes) - MAX_SCENES * MAX_CHAPTERS), crowded)


class _Chapter:
    def __init__(self, own: Mapping[str, Fields], station: Station) -> None:
        self._own, self._station = own, station
        self.ids: dict[str, str] = {}
        self.pieces: dict[str, dict[str, Fields]] = {"enemies": {}, "items": {}}
        self.crowded = 0

    def id_of(self, kind: Kind, key: str) -> str:
        """Returns the piece's id in the chapter, and adds an invention that the chapter lacks."""
        if key in self._own and key not in self.ids:
            self.ids[key] = f"own-{len(self.ids) + 1}"
            self.pieces[kind][self.ids[key]] = renamed(self._own[key], self.id_of)
        return self.ids.get(key, key)

    def scene(self, scene: _Piece) -> Fields:
        fields = {name: it for name, it in self._own[scene.key].items() if name not in ("hint", "tier", "safety")}
        enter, is_crowded = list(fields.get("enter", ())), False
        for verb, key, count in scene.added:
            if key in self._own or key in getattr(self._station, BROUGHT[verb]):
                free = MAX_LISTED - len(enter)
                taken = min(count, free if verb == "give" else MAX_ENEMIES * bool(free))
                is_crowded = is_crowded or taken < count
                enter += [{verb: key}] * taken if verb == "give" else [{verb: key, "count": taken}] * bool(taken)
        self.crowded += is_crowded
        made: Fields = renamed(fields | {"enter": enter}, self.id_of)
        return made
