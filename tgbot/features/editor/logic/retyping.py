"""A scene is written out here as the message that would make it, for its author to copy and change."""

from contextlib import suppress

from engine.content.station import in_language
from tgbot.features.adventures.public import Fields, Place
from tgbot.features.editor.logic import writing
from tgbot.features.editor.logic.cast import Cast
from tgbot.features.editor.logic.chapter import STORY
from tgbot.ui.unreadable import Unreadable

_AMOUNTS = {"harm": "wounds", "heal": "heal", "loot": "loot", "sphere": "sphere"}
_BARE = {"salvage": "loot", "find": "find", "ambush": "ambush"}
_NAMED = {"spawn": ("enemy", "enemies"), "give": ("item", "items"), "status": ("status", "statuses")}


def as_message(cast: Cast, place: Place) -> str:
    chapter, say = cast.chapter, cast.sources.spelled
    part, name = chapter[place], chapter.name(place)
    rows = [f"{say('ending').capitalize()}: {name}" if place.kind == "epilogues" else name]
    rows += [chapter.spoken(it) for it in (part, *part.get("moments", {}).values()) if "text" in it]
    rows += [*_effects(cast, part.get("enter", [])), _link(cast, part.get("goto"))]
    for option in part.get("options", {}).values():
        label, check = in_language(option["label"], chapter.words.code), option.get("check")
        if item := option.get("when", {}).get("has_item"):
            label += f" ({say('having')} {_name(cast, 'items', item)})"
        success = {"goto": option.get("goto")} | option.get("success", {})
        head = f"{say(check['attribute'])} {check.get('needs', 1)}: {label}" if check else f"{say('free')}: {label}"
        if success["goto"] and len(success) == 1:
            rows.append(f"{head if check else label} {_link(cast, success['goto'])}")
        else:
            rows += [head, _outcome(cast, "success", success)]
        rows.append(_outcome(cast, "failure", option.get("failure", {})))
        if words := option.get("words"):
            rows.append(f"{say('guess').capitalize()}: {in_language(words, chapter.words.code)}")
    return "\n".join(filter(None, rows))


def is_whole(cast: Cast, place: Place, message: str) -> bool:
    """Tells whether the message says all of the scene. It writes it into the cast's chapter to find out."""
    before = cast.chapter[place].copy()
    with suppress(Unreadable):
        return cast.chapter[writing.write(cast, message, "", place, None) or place] == before
    return False


def _name(cast: Cast, kind: str, key: str) -> str:
    piece = cast.sources.in_play(kind).get(key)
    return in_language(piece.name, cast.chapter.words.code) if piece else key


def _link(cast: Cast, key: str | None) -> str:
    place = cast.chapter.with_key(key, *STORY)
    name = cast.chapter.name(place) if place else ""
    return name and (f"-> «{name}»" if set(name) & set(",;(.") else f"-> {name}")


def _outcome(cast: Cast, side: str, outcome: Fields) -> str:
    told, effects = (
        cast.chapter.spoken(outcome) if "text" in outcome else "",
        _effects(cast, outcome.get("effects", [])),
    )
    said = " ".join(filter(None, [told, ", ".join(effects), _link(cast, outcome.get("goto"))]))
    return said and f"{cast.sources.spelled(side)}: {said}"


def _effects(cast: Cast, effects: list[Fields]) -> list[str]:
    say, found = cast.sources.spelled, []
    for effect in effects:
        everyone = f" {say('everyone')}" * (effect.get("to") == "party")
        count = f" ×{effect['count']}" if "count" in effect else ""
        for verb, value in effect.items():
            if verb in _AMOUNTS:
                found.append(f"{say(_AMOUNTS[verb])} {value:{'+' if verb == 'sphere' else ''}}{everyone}")
            elif verb in _BARE:
                found.append(say(_BARE[verb]))
            elif verb in _NAMED:
                found.append(f"{say(_NAMED[verb][0])}: {_name(cast, _NAMED[verb][1], value)}{count}")
    return found
