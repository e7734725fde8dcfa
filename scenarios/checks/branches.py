"""Forks, choices and memories. What only following the story can show is a warning, since the release accepted it."""

from collections.abc import Iterator
from contextlib import suppress

from engine.content import Scenario
from engine.content.conditions import Condition
from engine.content.effects import Join
from engine.content.scenes import Beat, Outcome
from scenarios.checks.courses import Courses, TooManyCoursesError
from scenarios.checks.subject import Subject
from scenarios.reading.document import Path


def check_branches(subject: Subject, scenario: Scenario) -> None:
    for path, beat in subject.every(Beat):
        if beat.choice:
            _check_choice(subject, path, beat)
    for path, condition in subject.every(Condition):
        _check_names(subject, scenario, path, condition)
    if not subject.is_sound:
        return
    for step in scenario.steps:
        if len(step) == 1 and (name := scenario.beats[step[0]].one_of):
            subject.document.warn(("beats", step[0], "one_of"), "lone_alternative", id=name)
    joining = {effect.join for _, effect in subject.every(Join)}
    for path, condition in subject.every(Condition):
        if condition.companion and condition.companion not in joining:
            subject.document.warn((*path, "companion"), "never_joins", id=condition.companion)
    with suppress(TooManyCoursesError):
        for path, code in _unreachable(scenario, Courses(scenario, subject.earlier)):
            if not subject.document.has_fault_at(path):
                subject.document.warn(path, code, id=path[-2] if path[-1] == "when" else path[-1])


def _check_choice(subject: Subject, path: Path, beat: Beat) -> None:
    rolled = [
        ("options", name, "check" if it.check else "right_if") for name, it in beat.options.items() if it.can_fail
    ]
    results = [(side,) for side in ("passed", "failed") if getattr(beat, side) != Outcome()]
    for inner in (*rolled, *results):
        subject.document.report((*path, *inner), "roll_in_choice", id=path[1], key=inner[-1])


def _check_names(subject: Subject, scenario: Scenario, path: Path, condition: Condition) -> None:
    document = subject.document
    for side in ("passed", "failed"):
        for key in getattr(condition, side):
            is_unrolled = key in scenario.scenes and not any(
                it.can_fail for it in scenario.scenes[key].options.values()
            )
            if is_unrolled or (key in scenario.beats and scenario.beats[key].choice):
                document.dangling.add(path[:2])
                document.report((*path, side), "choice_has_no_result", id=key)
    for key, options in condition.took.items():
        scene = scenario.beats.get(key) or scenario.scenes.get(key) or scenario.finale.get(key)
        for option in options:
            if scene and option not in scene.options:
                document.dangling.add(path[:2])
                where = (*path, "took", key)
                document.report(where, "unknown_option", id=option, other=key, allowed=", ".join(scene.options))


def _unreachable(scenario: Scenario, courses: Courses) -> Iterator[tuple[Path, str]]:
    for kind in ("beats", "finale"):
        for key, scene in getattr(scenario, kind).items():
            opening = key if kind == "beats" else None
            if courses.find([scene.when], opening=opening) is None:
                yield (kind, key, "when") if scene.when else (kind, key), "dead_branch"
                continue
            for part in ("moments", "options"):
                for name, inner in getattr(scene, part).items():
                    if inner.when and courses.find([scene.when, inner.when], opening=opening) is None:
                        yield (kind, key, part, name, "when"), "dead_branch"
    earlier: list[Condition | None] = []
    for key, epilogue in scenario.epilogues.items():
        if courses.find([epilogue.when], earlier) is None:
            yield ("epilogues", key, "when") if epilogue.when else ("epilogues", key), "dead_ending"
        earlier.append(epilogue.when)
    for key, memory in scenario.memories.items():
        if courses.find([memory.when]) is None:
            yield ("memories", key, "when"), "memory_never_kept"
