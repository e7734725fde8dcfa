"""What keeps a draft from being played is found here, as far as that is quick. The checker has the last word."""

from typing import NamedTuple

from engine.content import Scenario
from engine.content.base import Text
from engine.content.scenes import LAST
from scenarios.checks.links import is_dead_end, reached, ways
from tgbot.features.adventures.logic.parts import Fields, Place, is_unwritten, named_in, places


class Review(NamedTuple):
    """Each field lists the names of parts."""

    unwritten: list[Text]
    trapped: list[Text]
    """No ending can be reached from these scenes."""
    unused: list[Text]
    """These enemies, items and endings are met nowhere, which the checker takes for a fault."""
    unreached: list[Text]
    """Nothing leads to these either, but the story can be played without them."""

    @property
    def is_blocked(self) -> bool:
        return bool(self.unwritten or self.trapped or self.unused)


def review(chapter: Fields) -> Review:
    parts, named = {it: chapter[it.kind][it.key] for it in places(chapter)}, set(named_in(chapter))
    unwritten = [it for it, part in parts.items() if is_unwritten(part)]
    cast = (it for it in parts if it.kind in ("enemies", "items") and it.key.startswith("own-"))
    unused = [it for it in cast if parts[it].get("tier") == 0 and it.key not in named]
    trapped, unreached = list[Place](), list[Place]()
    if chapter.get("scenes") and not unwritten:
        plot = {key: chapter[key] for key in ("format", "id", "name", "intro", "scenes", "epilogues")}
        onward = ways(Scenario.model_validate(plot))
        met = reached(onward, next(iter(onward)))
        trapped = [it for it in parts if str(it) in met and is_dead_end(onward, str(it))]
        lost = [it for it in parts if it.kind in ("scenes", "epilogues") and str(it) not in met]
        unreached = [it for it in lost if it.kind == "scenes" or LAST not in met]
        # Past the last scene the first ending with no condition is told, and never one after it.
        plain = [it for it in parts if it.kind == "epilogues" and "when" not in parts[it]]
        unused += [it for it in plain[1:] if it in lost and LAST in met]
    return Review(*([parts[it]["name"] for it in found] for found in (unwritten, trapped, unused, unreached)))
