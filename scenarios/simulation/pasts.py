"""What a table remembers as it comes to a later chapter. It is found by playing the earlier ones, so that the
memories agree with each other and are about as common as in play."""

from engine.content import Content
from scenarios.simulation.plan import Plan, content_for
from scenarios.simulation.playing import play_campaign

PASTS = 40
"""For one chapter, whatever the seed. Runs take them in turn."""
MAX_TRIES = 8
"""At each earlier chapter's finale. A chapter that nobody finishes leaves no memories."""


class Pasts:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._kept: dict[tuple[str, int], list[str]] = {}

    def of(self, plan: Plan, number: int) -> dict[str, list[str]]:
        past: dict[str, list[str]] = {}
        for chapter in self._content.chapters_up_to(plan.scenario)[:-1]:
            key = chapter.id, number % PASTS
            if key not in self._kept:
                self._kept[key] = self._play(Plan(chapter.id, policy="never-back"), key[1], past)
            past[chapter.id] = self._kept[key]
        return past

    def _play(self, plan: Plan, number: int, past: dict[str, list[str]]) -> list[str]:
        staged = content_for(self._content, plan)
        runs = (next(play_campaign(staged, plan, number + PASTS * n, past=past)) for n in range(MAX_TRIES))
        return next((run.memories for run in runs if run.sphere_room or run.outcome == "ended"), [])
