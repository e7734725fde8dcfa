"""This module has stories simulated and drawn in a child process, one request at a time."""

import asyncio
from collections.abc import Sequence

import msgspec

from engine import api
from engine.content import Content
from scenarios.limits import MAX_CHAPTERS
from tgbot.pictures.story.request import RUNS, Picture, Request
from tgbot.runtime.processes import Failure, run_module

TIME_LIMIT = 90


def chapters_to_draw(content: Content, scenario_id: str, *, sequels: bool) -> list[str]:
    """Returns the scenario with the chapters before it and, with `sequels`, the uploads that follow it. If there are
    too many, the nearest earlier ones are kept first."""
    chapters = [it.id for it in content.chapters_up_to(scenario_id)][-MAX_CHAPTERS:]
    lines = ([it.id for it in content.chapters_up_to(key)] for key in content.uploaded if sequels)
    later = [line[-1] for line in sorted(lines, key=len) if scenario_id in line[:-1]]
    return [*dict.fromkeys(chapters + later)][:MAX_CHAPTERS]


class StoryDrawer:
    def __init__(self, child_turn: asyncio.Lock) -> None:
        self._one_at_a_time, self._child_turn = asyncio.Lock(), child_turn

    async def draw(self, content: Content, chapters: Sequence[str], language: str) -> list[Picture] | Failure:
        """Returns a picture for each chapter, or why there are none."""
        async with self._one_at_a_time, self._child_turn:
            needed = {it.id: it for key in chapters for it in content.chapters_up_to(key)}
            stored = api.dump_content(Content.model_construct(station=content.station, scenarios=needed))
            request = msgspec.msgpack.encode(Request(stored, list(chapters), language, RUNS))
            output = await run_module("tgbot.pictures.story", [], request, TIME_LIMIT, "Drawing a story map")
        return output if isinstance(output, str) else msgspec.msgpack.decode(output, type=list[Picture])
