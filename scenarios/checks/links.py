"""Links: those that would do nothing, scenes that nothing leads to, and scenes that lead to no ending.

Conditions are not followed, so a way is taken to be open if it may be."""

from collections.abc import Iterator

from engine.content import Scenario
from engine.content.effects import Lead, Sphere, verb_of
from engine.content.scenes import LAST, LinkedScene, Option, Outcome
from scenarios.checks.subject import Subject
from scenarios.faults import quote

Ways = dict[str, list[str]]


def _is_sure(option: Option) -> bool:
    """Any hero can take it, and it ends the scene however it goes."""
    check = option.check
    is_decisive = not option.can_fail or bool(option.failure.goto)
    is_decisive &= not check or (check.needs == 1 and check.attribute != "psi")
    return option.ends_scene and is_decisive and not (option.when or option.words)


def links_of(scene: LinkedScene) -> Iterator[str | None]:
    """None stands for the way that an outcome with no link takes."""
    for option in scene.options.values():
        if option.ends_scene:
            yield option.link
        if option.can_fail and option.failure.goto:
            yield option.failure.goto
    if scene.bypass or scene.goto or not any(map(_is_sure, scene.options.values())):
        yield scene.bypass.goto if scene.bypass else None


def ways(scenario: Scenario) -> Ways:
    """For the path of each linked scene, the paths that it can lead to, and `LAST` if it can run past the last."""
    return {
        f"scenes.{key}": list(dict.fromkeys(scenario.destination(key, goto) for goto in links_of(scene)))
        for key, scene in scenario.scenes.items()
    }


def is_dead_end(onward: Ways, scene: str) -> bool:
    """Whether all that it can lead to is other scenes."""
    return onward.keys() >= {*reached(onward, scene)}


def reached(onward: Ways, start: str) -> list[str]:
    """The start and all that it leads to, the nearest first."""
    found = [start]
    for path in found:
        found += [it for it in onward.get(path, ()) if it not in found]
    return found


def check_links(subject: Subject, scenario: Scenario) -> None:
    document = subject.document
    _check_idle(subject)
    for key in document.ids("scenes"):
        if key in document.ids("epilogues"):
            document.reject(("epilogues", key), "scene_and_epilogue", id=key)
    if not scenario.scenes or not subject.is_sound:
        return
    onward = ways(scenario)
    met = reached(onward, next(iter(onward)))
    for key in scenario.scenes:
        if f"scenes.{key}" not in met:
            document.warn(("scenes", key), "unreached_scene", id=key)
    trapped = [it.removeprefix("scenes.") for it in onward if it in met and is_dead_end(onward, it)]
    if trapped:
        document.report(("scenes", trapped[0]), "dead_end", ids=quote(", ".join(trapped), 200))
    elif LAST not in met:
        if scenario.finale:
            document.warn(("finale",), "unreached_finale", id=list(scenario.scenes)[-1])
        for key in scenario.epilogues:
            if f"epilogues.{key}" not in met:
                document.warn(("epilogues", key), "unreached_epilogue", id=key)


def _check_idle(subject: Subject) -> None:
    document = subject.document
    for path, node in subject.nodes:
        if isinstance(node, Option | Outcome) and node.goto and path[0] != "scenes":
            document.report((*path, "goto"), "goto_outside_scenes")
        elif isinstance(node, Option) and node.goto and node.success.goto:
            document.report((*path, "goto"), "two_links", id=path[-1])
        elif isinstance(node, Sphere | Lead) and path[0] == "scenes":
            document.warn(path, "idle_in_linked", key=verb_of(node))
    if document.ids("scenes"):
        for key in ("beats", "sphere_curve", "station_rooms"):
            if key in document.data:
                (document.report if key == "beats" else document.warn)((key,), "idle_in_linked", key=key)
