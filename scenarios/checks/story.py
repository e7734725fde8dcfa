"""The plot: beats, stages and epilogues that no run can reach, and places where a run could go no further."""

from collections import Counter
from dataclasses import replace
from math import ceil
from typing import Literal

from engine.content import Scenario
from engine.content.conditions import Condition, parts_of
from engine.content.effects import Mark
from engine.content.scenes import LAST, Beat
from engine.content.station import Tuning
from scenarios.checks.branches import check_branches
from scenarios.checks.courses import Course, Courses, TooManyCoursesError, verdict
from scenarios.checks.knowledge import check_knowledge
from scenarios.checks.links import check_links, reached, ways
from scenarios.checks.logic import Bounds, can_hold, implies, one_always_holds
from scenarios.checks.subject import Subject
from scenarios.faults import quote
from scenarios.limits import MAX_CONDITIONS
from scenarios.reading.document import Path

_UNREACHABLE = {"beats": "unreachable_beat", "finale": "unreachable_stage", "epilogues": "unreachable_epilogue"}


def check_story(subject: Subject) -> None:
    _check_depths(subject)
    if not _conditions_are_small(subject):
        return
    _check_conditions(subject)
    if isinstance(subject.own, Scenario):
        check_links(subject, subject.own)
        _check_ending(subject, subject.own)
        for path, beat in subject.every(Beat):
            _check_options(subject, path, beat)
        check_branches(subject, subject.own)
        check_knowledge(subject, subject.own)


def _conditions_are_small(subject: Subject) -> bool:
    sizes = Counter(_outermost(path) for path, _ in subject.every(Condition))
    large = [path for path, size in sizes.items() if size > MAX_CONDITIONS]
    for path in large:
        subject.document.report(path, "condition_too_large", limit=MAX_CONDITIONS)
    return not large


def _outermost(path: Path) -> Path:
    return path[: 1 + max(n for n, key in enumerate(path) if key in ("when", "right_if"))]


def _check_conditions(subject: Subject) -> None:
    timeline = _Timeline(subject)
    for path, condition in subject.every(Condition):
        if path[-1] != "when" or path[:2] in subject.document.dangling:
            continue
        bounds, ahead = timeline.bounds(path), timeline.ahead(path)
        named = (beat for each in parts_of(condition) for beat in (*each.passed, *each.failed))
        later = next((beat for beat in named if beat in ahead), None)
        if not can_hold(condition, bounds):
            code = _UNREACHABLE.get(str(path[0])) if len(path) == 3 else None
            subject.document.report(path, code or "never_holds", id=path[1])
        elif later and not can_hold(condition, replace(bounds, beats=set(bounds.beats) - set(ahead))):
            subject.document.report(path, "later_beat", id=path[1], other=later)


class _Timeline:
    """A beat waits past its depth until its condition holds, so only itself and the finale are surely still ahead."""

    def __init__(self, subject: Subject) -> None:
        scenario = subject.own if isinstance(subject.own, Scenario) else None
        limits = {mark: meter.limit for mark, meter in scenario.meters.items() if meter.limit} if scenario else {}
        beats = scenario.beats if scenario else {}
        self.end = Bounds({*subject.document.ids("beats"), *subject.document.ids("scenes")}, limits)
        self.order = sorted(beats, key=lambda beat: beats[beat].depth)
        self.raised_in: dict[str, set[Path]] = {}
        for path, node in subject.nodes_in_play if subject.is_whole else ():
            if isinstance(node, Mark):
                self.raised_in.setdefault(node.mark, set()).update([path[:2]] if node.by > 0 else [])

    def ahead(self, path: Path) -> list[str]:
        """The beats that the depths put after the one at this path."""
        return self.order[self.order.index(str(path[1])) + 1 :] if path[0] == "beats" else []

    def bounds(self, path: Path) -> Bounds:
        if path[0] != "beats" or len(path) != 3:
            return self.end
        unset = {
            mark: 0
            for mark, places in self.raised_in.items()
            if all(place[0] == "finale" or place == path[:2] for place in places)
        }
        return Bounds(set(self.end.beats) - {str(path[1])}, {**self.end.marks, **unset})


def _check_depths(subject: Subject) -> None:
    """Reads the raw document, so a fault in the same beat or elsewhere does not hide this one."""
    document, tuning = subject.document, getattr(subject.station, "tuning", None)
    shifts = {path: document.value((*path, "sphere")) or 0 for path in document.effects}
    setbacks = {path: -shift for path, shift in shifts.items() if shift < 0}
    # A trigger can hold the Sphere off for as long as it likes, and a broken one may be meant to.
    if tuning is None or any(path[0] == "triggers" for path in [*setbacks, *document.broken]):
        return
    if own_curve := getattr(subject.own, "sphere_curve", None):
        tuning = tuning.model_copy(update={"sphere_curve": own_curve})
    certain = _certain_at(tuning, sum(setbacks.values()))
    for name in document.ids("beats"):
        path = "beats", name, "depth"
        if certain and (document.value(path) or 0) >= certain and not document.is_broken(path):
            document.report(path, "beat_too_deep", id=name, limit=certain - 1)


def _certain_at(tuning: Tuning, setback: int) -> int | None:
    """The room where a party that never rests is sure to find the Sphere."""
    for depth, chance in enumerate(tuning.sphere_curve, 1):
        if chance - setback >= 100:
            return depth
    if not tuning.sphere_step:
        return None
    return len(tuning.sphere_curve) + ceil((100 + setback - tuning.sphere_curve[-1]) / tuning.sphere_step)


def _check_ending(subject: Subject, scenario: Scenario) -> None:
    document = subject.document
    if document.data.get("finale") == {} and not (document.ids("scenes") or document.is_broken(("scenes",))):
        document.report(("finale",), "too_few_entries", key="finale", limit=1)
    stages = [stage.when for stage in scenario.finale.values()]
    if stages and len(stages) == len(document.ids("finale")) and not one_always_holds(stages):
        gap = _gap(subject, scenario, stages)
        if gap is not False:
            document.report(("finale",), "finale_may_be_empty", course=gap or None)
    if not document.ids("scenes"):
        _check_epilogues(subject, scenario, [])
    elif subject.is_sound:
        onward = ways(scenario)
        # Conditions choose an epilogue only for a party that runs past the last scene.
        if LAST in (met := reached(onward, next(iter(onward)))):
            _check_epilogues(subject, scenario, met)


def _check_epilogues(subject: Subject, scenario: Scenario, linked: list[str]) -> None:
    """`linked` are the paths that links lead to."""
    document, earlier = subject.document, dict[str, Condition | None]()
    for name, epilogue in scenario.epilogues.items():
        if first := next((other for other, when in earlier.items() if implies(epilogue.when, when)), None):
            if f"epilogues.{name}" not in linked:
                document.report(("epilogues", name), "shadowed_epilogue", id=name, other=first)
        elif name == document.ids("epilogues")[-1] and not implies(None, epilogue.when):
            gap = _gap(subject, scenario, [*earlier.values(), epilogue.when])
            document.report(("epilogues", name, "when"), "last_epilogue_conditional", id=name, course=gap or None)
        earlier[name] = epilogue.when


def _gap(subject: Subject, scenario: Scenario, conditions: list[Condition | None]) -> str | Literal[False] | None:
    """A course after which none of them holds, in the format's own words. False if there is surely no such course."""
    if not subject.is_sound:
        return None
    try:
        course = Courses(scenario, subject.earlier).find([], conditions)
    except TooManyCoursesError:
        return None
    if course is None:
        return False
    return _in_words(course) if all(verdict(it, course) is False for it in conditions) else None


def _in_words(course: Course) -> str:
    results = {True: "passed", False: "failed", None: "met"}
    turns = sorted(course.turns, key=lambda turn: turn.scene)
    said = [f"took: {it.scene}: {it.option}" if it.option else f"{results[it.passed]}: {it.scene}" for it in turns]
    return quote("; ".join([*said, *(f"remembers: {key}" for key in sorted(course.memories))]), 200)


def _check_options(subject: Subject, path: Path, beat: Beat) -> None:
    for name, option in beat.options.items():
        if option.stay:
            subject.document.report((*path, "options", name, "stay"), "stay_in_beat")
    for name, hero in subject.types.items():
        within_reach = [
            option.when
            for option in beat.options.values()
            if not option.words
            and (option.check is None or hero.attributes.get(option.check.attribute, 0) >= option.check.needs)
        ]
        if not one_always_holds(within_reach):
            subject.document.report((*path, "options"), "beat_without_way", id=path[1], type=name)
            return
