"""A message is written into a chapter here: as a scene, an ending, an addition to the last scene, or a new name."""

import re
from typing import NamedTuple

from engine.content.base import MAX_LABEL, Label, Model, Prose
from engine.content.scenes import Beat, Epilogue, LinkedScene, Room, Stage
from scenarios.limits import MAX_OPENING
from tgbot.features.adventures.public import Fields, Place, is_unwritten, printable
from tgbot.features.editor.logic.cast import MARKERS, Cast, has_stats
from tgbot.features.editor.logic.chapter import CAST, STORY, Chapter, as_text, is_closed
from tgbot.features.editor.logic.rows import ARROW, Rows, Side, Way, with_arrows
from tgbot.features.inventions.public import spans as sp
from tgbot.ui import speakers
from tgbot.ui.tokens import is_named, keywords, tokens, vocabulary
from tgbot.ui.unreadable import Unreadable, validated

MODELS: dict[str, type[Model]] = {
    "scenes": LinkedScene, "epilogues": Epilogue, "rooms": Room, "beats": Beat, "finale": Stage,
}  # fmt: skip
_MARKED = re.compile(r"(?:(?P<word>[^\W\d]+)(?: №?[0-9]+)? ?[:.—–-]|[^\W\d]+ (?P<second>[^\W\d]+):|[0-9]+[.)]) +")
_ASIDE = re.compile(r"^([^:()]{1,40}) (\([^:()]{1,40}\)):")
"""In «Зоя (шёпотом): …» the brackets belong to the speech."""
_WORDS_IN_NAME = 3
_LONGEST_PARAGRAPH = 900
_WRITTEN = ("moments", "enter", "options", "goto")
"""A message says all that there is to say of these, so a scene that is written again loses what it had there."""


class _Head(Model):
    name: Label
    intro: Prose


class Title(NamedTuple):
    name: str
    is_ending: bool = False
    is_marked: bool = False


def _is_word(text: str, *names: str) -> bool:
    return bool(keywords(*names).whole(tokens(text)))


def _title(row: str) -> Title:
    """Takes «Конец: …», «Сцена 2. …» or «… (концовка)» off a name."""
    marked = _MARKED.match(row)
    if marked and _is_word(marked["word"] or marked["second"] or "", "ending"):
        return Title(row[marked.end() :], True, True)
    if marked and not marked["second"] and (not marked["word"] or _is_word(marked["word"], "scene", "name")):
        return Title(row[marked.end() :], False, True)
    if (bracket := re.fullmatch(r"(.+) \((.+)\)", row)) and _is_word(bracket[2], "ending"):
        return Title(bracket[1], True, True)
    return Title(row, len(row) <= MAX_LABEL and not row.endswith(".") and _is_word(row.split(" ")[-1], "ending"))


def write(cast: Cast, typed: str, picture: str, target: Place | None, last: Place | None) -> Place | None:
    """Returns the part that the message has written, or None for the chapter's own name or intro. Raises `Unreadable`.

    The message is for `target` if there is one, and otherwise for the scene that it names or that is awaited."""
    chapter, typed = cast.chapter, printable(typed).strip()
    command = re.match(r"/(\w+)(?:@\w+)?\s*", typed)
    typed = typed[command.end() :] if command else typed
    label = sp.whole(typed).label(keywords("name", "intro"))
    if not typed:
        place = target or last or chapter.awaited
        if not (picture and place):
            raise Unreadable("no_text")
    elif command and command[1].lower() in MARKERS:
        place = cast.define(MARKERS[command[1].lower()], typed)
    elif target and target.kind in CAST:
        place = cast.define("enemies" if target.kind == "enemies" else "items", typed, target)
    elif label and (label[0] == "intro" or "\n" not in typed):
        said = sp.clean_name(label[1].words) if label[0] == "name" else label[1].words
        place = target if label[0] == "name" else None
        head = {key: chapter.data[key] for key in ("name", "intro")} | {label[0]: said or "?"}
        (chapter[place] if place else chapter.data)[label[0]] = getattr(validated(_Head, head), label[0])
    else:
        place = _definition(cast, typed) or _Scene(cast, typed, target, last).place()
    if picture and place:
        chapter[place]["image"] = picture
    return place


def _definition(cast: Cast, typed: str) -> Place | None:
    """A message of nothing but an enemy's or an item's numbers makes it up, and starts no fight anywhere."""
    span = sp.whole(typed)
    is_alone = "\n" not in typed and ARROW not in with_arrows(typed) and has_stats(span)
    if not (is_alone and span.label(vocabulary(MARKERS), needs_colon=False) and (effects := cast.brought(span))):
        return None
    return cast.chapter.with_key(effects[0].get("spawn") or effects[0]["give"], *CAST)


class _Scene:
    def __init__(self, cast: Cast, typed: str, target: Place | None, last: Place | None) -> None:
        self._cast, self._chapter, self._target = cast, cast.chapter, target
        self._last, self._awaited = last, target or cast.chapter.awaited
        rows = [it.strip() for it in with_arrows(typed).split("\n")]
        self._is_ending = any(_is_word(it, "ending") for it in rows[1:] if ARROW not in it)
        rows[1:] = [it for it in rows[1:] if ARROW in it or not _is_word(it, "ending")]
        self._name, body = self._take_title(rows)
        self._rows = Rows(body, cast)
        if self._name and not any(self._rows.told) and not self._named and not self._is_ending:
            # With no text under it, the first row was the text.
            self._name, self._rows = "", Rows(rows, cast)
        self._is_bare = not rows[1:] and len(rows[0].split()) <= _WORDS_IN_NAME and rows[0][-1].isalnum()

    @property
    def _named(self) -> Place | None:
        """A written scene is replaced only under its exact name."""
        found = self._chapter.find(self._name, *MODELS) if self._name else None
        is_sure = found and (is_unwritten(self._chapter[found]) or is_named(self._chapter.name(found), self._name))
        return found if is_sure else None

    def _take_title(self, rows: list[str]) -> tuple[str, list[str]]:
        chapter, awaited = self._chapter, self._awaited
        title = _title(rows[0])
        if _is_word(rows[0], "ending") and ARROW not in rows[0]:
            self._is_ending = True
            return rows[0].strip(".!: ") if chapter.find(rows[0], *STORY) and rows[1:] else "", rows[1:]
        head, mark, tail = (*re.split(r"([.:](?: |$))", title.name, maxsplit=1), "", "")[:3]
        known = chapter.find(head, *MODELS) if ARROW not in head else None
        is_first = awaited is None or (is_unwritten(chapter[awaited]) and not chapter.users(awaited))
        is_short = len(head.split()) <= _WORDS_IN_NAME and (is_first or title.is_marked) and mark[:1] != ":"
        is_heading = not (mark or head.endswith(("!", "?", "…", ",")))
        can_be = len(head) <= MAX_LABEL and ARROW not in head and head[:1] not in "-–—•" and bool(tail or rows[1:])
        is_title = known == awaited if known and mark[:1] == ":" else known or (can_be and (is_short or is_heading))
        self._is_ending |= title.is_ending and bool(is_title or title.is_marked)
        if is_title:
            return sp.clean_name(head), [tail, *rows[1:]]
        return "", [title.name if title.is_marked and title.is_ending else rows[0], *rows[1:]]

    def place(self) -> Place:
        chapter, rows = self._chapter, self._rows
        if not any(rows.told):
            return self._add_to(self._target or self._named or self._last)
        if self._is_bare and not self._is_ending:
            raise Unreadable("no_text")
        place = self._target or self._named or self._unnamed_place()
        if place.kind in STORY:
            is_ending = (self._is_ending or place.kind == "epilogues") and not rows.has_rules
            place = chapter.turn_into(place, "epilogues" if is_ending else "scenes")
        part = {name: it for name, it in chapter[place].items() if name not in _WRITTEN}
        part |= {"name": self._name} if self._name and self._name != chapter.name(place) else {}
        told = "\n".join(rows.told).strip()
        return self._put(place, part | ({"text": told} if place.kind == "epilogues" else self._paragraphs()))

    def _unnamed_place(self) -> Place:
        """Returns the awaited part if the message may be meant for it, and otherwise a new one."""
        chapter, awaited = self._chapter, self._awaited
        if not chapter.data.get("scenes") and not self._is_ending:
            raise Unreadable("not_linked")
        endings = (it for it in chapter.of_kinds("epilogues") if is_unwritten(chapter[it]))
        spare = next((it for it in endings if _is_word(chapter.name(it), "ending")), None)
        is_first = awaited and not chapter.users(awaited)
        if awaited and (not self._is_ending if is_first else not self._name):
            return awaited
        if self._is_ending and spare and not self._rows.has_rules:
            return spare
        words = " ".join(" ".join(self._rows.told).split()[:_WORDS_IN_NAME]).strip(".,:;!? ")
        name = self._name or f"{words[: MAX_LABEL - 1]}…"
        return chapter.promise("epilogues" if self._is_ending else "scenes", name)

    def _add_to(self, place: Place | None) -> Place:
        """A message with no text adds its rules to a scene, and the word «Конец» alone makes an ending of it."""
        chapter = self._chapter
        is_open = place and place.kind in MODELS and place.kind != "epilogues" and not is_unwritten(chapter[place])
        if not (place and is_open and (self._rows.has_rules or (self._is_ending and not self._name))):
            raise Unreadable("no_text")
        if not self._rows.has_rules and can_end(chapter, place):
            return as_ending(chapter, place)
        return self._put(place, dict(chapter[place]))

    def _put(self, place: Place, part: Fields) -> Place:
        chapter, rows = self._chapter, self._rows
        ways = rows.ways + [Way(_title(it).name, [], success=Side(link=it)) for it in rows.links if rows.links[1:]]
        links = rows.links + [it for way in ways for it in (way.success.link, way.failure.link) if it]
        if links and place.kind != "scenes":
            raise Unreadable("not_linked")
        chapter[place]["name"] = as_text(part["name"]) if isinstance(part["name"], str) else part["name"]
        if ways:
            part["options"] = self._options(ways, part.get("options", {}), chapter[place].get("options", {}))
        if rows.enter:
            part["enter"] = [*part.get("enter", ()), *rows.enter]
        if len(rows.links) == 1:
            part["goto"] = self._key(rows.links[0])
        elif self._is_ending and place.kind == "scenes" and not links:
            part["goto"] = self._key(chapter.words.plain("editor.first_ending"))
        options = part.get("options", {}).values()
        if "goto" not in part and any(it.get("success", {}).get("goto") for it in options):
            for option in (it for it in options if not (it["success"].get("goto") or it.get("goto"))):
                option["stay"] = True
        chapter[place] = validated(MODELS[place.kind], part).model_dump(mode="json", exclude_defaults=True)
        return place

    def _key(self, link: str) -> str:
        """Returns the id of the scene or ending that a link names, and promises one that is not there yet."""
        first, _, rest = link.partition(" ")
        title = _title(rest if rest and first.islower() and _is_word(first, "towards") else link)
        name = sp.clean_name(title.name)
        found = self._chapter.find(name, *STORY)
        return (found or self._chapter.promise("epilogues" if title.is_ending else "scenes", name)).key

    def _paragraph(self, words: str) -> Fields:
        line = _ASIDE.sub(r"\1: \2", words)
        length = speakers.name_length(line) if "\n" not in line else 0
        speaker = self._chapter.speaker(line[: length - 1]) if length else None
        return {"speaker": speaker, "text": line[length:]} if speaker else {"text": words}

    def _paragraphs(self) -> Fields:
        """The story up to the first speech is the scene's text, and the rest are its moments."""
        if sum(map(len, self._rows.told)) + len(self._rows.told) >= MAX_OPENING:
            raise Unreadable("too_long", field="text", limit=MAX_OPENING - 1)
        found: list[Fields] = []
        for row in self._rows.told:
            said = self._paragraph(row) if found else {"text": row}
            goes_on = found and "speaker" not in found[-1] | said
            if goes_on and len(found[-1]["text"]) + len(row) < _LONGEST_PARAGRAPH:
                found[-1]["text"] += f"\n{row}"
            elif row:
                found.append(said)
        return found[0] | {"moments": {f"line-{n}": it for n, it in enumerate(found[1:], 1)}}

    def _options(self, ways: list[Way], kept: Fields, earlier: Fields) -> Fields:
        """An option keeps the id that its label had, since a condition may name it."""
        options, replaced = dict(kept), set[str]()
        for way in ways:
            for attribute, needs in way.checks or [("", 0)]:
                same = (key for key, it in earlier.items() if way.label in it["label"].values() and key not in replaced)
                free = (key for n in range(1, 100) if (key := f"way-{n}") not in earlier | options)
                replaced.add(key := next(same, None) or next(free, "way"))
                options[key] = {
                    "label": way.label or "?",
                    "when": {"has_item": way.needs_item} if way.needs_item else None,
                    "words": way.words or None,
                    "check": {"attribute": attribute, "needs": needs} if attribute else None,
                    "success": self._outcome(way.success),
                    "failure": self._outcome(way.failure),
                }
        return options

    def _outcome(self, side: Side) -> Fields:
        told = self._paragraph("\n".join(side.told)) if side.told else {}
        return told | {"effects": side.effects, "goto": self._key(side.link) if side.link else None}


def can_end(chapter: Chapter, place: Place) -> bool:
    """Tells whether a scene would lose nothing by becoming an ending, and is not the one that the story begins at."""
    is_later = place in chapter.of_kinds("scenes")[1:] and not is_unwritten(chapter[place])
    return is_later and is_closed(chapter[place]) and "enter" not in chapter[place]


def as_ending(chapter: Chapter, place: Place) -> Place:
    ending = chapter.turn_into(place, "epilogues")
    validated(Epilogue, chapter[ending])
    return ending
