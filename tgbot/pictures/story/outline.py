"""An outline is what one scenario's picture says: its cards, its arrows, and how often simulation met each."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise, permutations
from typing import Literal, NamedTuple

from engine.content import Content, Scenario
from engine.content.base import Text
from engine.content.conditions import parts_of
from engine.content.scenes import LAST, Beat, LinkedScene, Scene
from locales import Locale
from locales.catalogue import percent
from scenarios.checks.links import Ways, ways
from scenarios.simulation import Tally
from tgbot.pictures.story.conditions import ConditionWords

Kind = Literal["start", "check", "choice", "scene", "stage", "epilogue", "memory"]
START = ""
"""The start has the same path here as in `Tally.story_links`."""
ENDINGS = "epilogues"
"""Arrows lead to the epilogues as a whole, and each has its share on its card."""
RARE = 0.05
"""A way taken less often than this is left out, unless it is the commonest way into its card."""
MOST_FROM_A_CARD = 4


class Detail(NamedTuple):
    text: str
    share: str
    when: str = ""


@dataclass(frozen=True)
class Card:
    path: str
    kind: Kind
    heading: str
    name: str
    when: str
    share: str
    """This is the card's share of all runs, or words that say that none reached it."""
    reached: bool
    details: tuple[Detail, ...] = ()


class Link(NamedTuple):
    source: str
    target: str
    share: float | None
    """This is a share of the runs that went on from the source, or None if no run went this way."""


@dataclass(frozen=True)
class Outline:
    steps: list[list[Card]]
    """The steps go from the start to the finale's last stage, and alternatives share a step."""
    epilogues: list[Card]
    """A linked story has none here. Its links lead to each, so they are among the steps."""
    memories: list[Card]
    links: list[Link]


def outline(content: Content, scenario_id: str, tally: Tally, words: Locale, say: Callable[[Text], str]) -> Outline:
    scenario, conditions = content.scenarios[scenario_id], ConditionWords(content, scenario_id, words, say)
    groups = (scenario.beats, scenario.finale, scenario.epilogues, scenario.memories)
    asked_about = {key for group in groups for it in group.values() for part in parts_of(it.when) for key in part.took}

    def card(path: str, kind: Kind, name: Text, when: str, *details: Detail, **heading: object) -> Card:
        times = tally.runs if path == START else tally.reached[path]
        share = percent(times / tally.runs) if times else words.plain("story_map.unreached")
        return Card(
            path, kind, words.plain(f"story_map.kind.{kind}", **heading), say(name), when, share, times > 0, details
        )

    def of_those_there(path: str, times: int) -> str:
        return percent(times / tally.reached[path]) if tally.reached[path] else ""

    def options(path: str, scene: Scene) -> Iterator[Detail]:
        for key, option in scene.options.items():
            share = of_those_there(path, tally.options_taken[f"{path}.options.{key}"])
            yield Detail(f"• {say(option.label)}", share, conditions.of(option.when))

    def beat_card(key: str, beat: Beat) -> Card:
        path = f"beats.{key}"
        # A check's options are listed only where the story forks on them.
        details = [*options(path, beat)] if beat.choice or key in asked_about else []
        if beat.choice:
            label = say(beat.bypass.label) if beat.bypass else words.plain("story_map.stay_out")
            chose = sum(tally.options_taken[f"{path}.options.{option}"] for option in beat.options)
            details.append(Detail(f"• {label}", of_those_there(path, max(0, tally.reached[path] - chose))))
        elif tally.reached[path]:
            details.append(Detail(words.plain("story_map.passed"), of_those_there(path, tally.passed[path])))
        kind: Kind = "choice" if beat.choice else "check"
        return card(path, kind, beat.name, conditions.of(beat.when), *details, depth=beat.depth)

    def scene_card(key: str, scene: LinkedScene) -> Card:
        # A scene can be met again, so the arrows' shares say more than its options' would.
        details = (Detail(f"• {say(it.label)}", "", conditions.of(it.when)) for it in scene.options.values())
        return card(f"scenes.{key}", "scene", scene.name, "", *details)

    chapter = len(content.chapters_up_to(scenario_id)) if scenario.is_chapter else None
    steps = [[card(START, "start", scenario.name, "", chapter=chapter)]]
    for step in _beat_rows(scenario, tally):
        steps.append([beat_card(key, scenario.beats[key]) for key in step])
    for key, stage in scenario.finale.items():
        details = options(f"finale.{key}", stage) if key in asked_about else ()
        steps.append([card(f"finale.{key}", "stage", stage.name, conditions.of(stage.when), *details)])
    otherwise = words.plain("story_map.otherwise") if len(scenario.epilogues) > 1 and not scenario.scenes else ""
    epilogues = [
        card(f"epilogues.{key}", "epilogue", it.name, conditions.of(it.when) or otherwise, number=number)
        for number, (key, it) in enumerate(scenario.epilogues.items(), 1)
    ]
    memories = [
        card(f"memories.{key}", "memory", it.text, conditions.of(it.when)) for key, it in scenario.memories.items()
    ]
    if not scenario.scenes:
        return Outline(steps, epilogues, memories, links(steps, tally))
    onward = _written_ways(scenario)
    cards = {f"scenes.{key}": scene_card(key, scene) for key, scene in scenario.scenes.items()}
    steps[1:1] = [[cards[path] for path in row] for row in _scene_rows(onward, list(cards))]
    return Outline([*steps, epilogues], [], memories, _with_shares(onward, tally))


def _written_ways(scenario: Scenario) -> Ways:
    """Returns every way that a linked story can go, from its start to its epilogues."""
    fitting = []
    for key, epilogue in scenario.epilogues.items():
        fitting.append(f"epilogues.{key}")
        if not epilogue.when:
            break
    stages = [f"finale.{key}" for key in scenario.finale]
    onward = ways(scenario)
    found = {START: list(onward)[:1]}
    for path, targets in onward.items():
        found[path] = [it for target in targets for it in ((stages[:1] or fitting) if target == LAST else [target])]
    return found | {one: [other] for one, other in pairwise(stages)} | dict.fromkeys(stages[-1:], fitting)


def _scene_rows(onward: Ways, scenes: list[str]) -> list[list[str]]:
    """Returns the scenes by their distance from the start. Those that nothing leads to come last."""
    rows, left = [[START]], scenes
    while left:
        rows.append([it for it in left if any(it in onward[source] for source in rows[-1])] or left)
        left = [it for it in left if it not in rows[-1]]
    return rows[1:]


def _with_shares(onward: Ways, tally: Tally) -> list[Link]:
    found = []
    for source, targets in onward.items():
        times = {target: tally.story_links[source, target] for target in targets}
        found += [Link(source, target, n / sum(times.values()) if n else None) for target, n in times.items()]
    return found


def _beat_rows(scenario: Scenario, tally: Tally) -> list[list[str]]:
    """Returns the steps in order of depth. Conditional beats of one depth that never followed each other are a fork
    too, so they share a row."""
    beats, rows = scenario.beats, list[list[str]]()

    def is_fork(keys: list[str]) -> bool:
        follow = any(tally.story_links[f"beats.{one}", f"beats.{other}"] for one, other in permutations(keys, 2))
        return not follow and all(beats[key].when and beats[key].depth == beats[keys[0]].depth for key in keys)

    for step in sorted(scenario.steps, key=lambda keys: min(beats[key].depth for key in keys)):
        if rows and is_fork([*rows[-1], *step]):
            rows[-1] += step
        else:
            rows.append(list(step))
    return rows


def links(steps: list[list[Card]], tally: Tally) -> list[Link]:
    rows = [*([card.path for card in step] for step in steps), [ENDINGS]]
    paths = [path for row in rows for path in row]
    onward: dict[str, Counter[str]] = {path: Counter() for path in paths}
    for (source, target), times in sorted((+tally.story_links).items()):
        end = ENDINGS if target.startswith(f"{ENDINGS}.") else target
        if source in onward and end in onward:
            onward[source][end] += times
    main_source = {target: max(paths, key=lambda source: onward[source][target]) for target in paths}
    found = [
        Link(source, target, times / taken.total())
        for source, taken in onward.items()
        for place, (target, times) in enumerate(taken.most_common())
        if (place < MOST_FROM_A_CARD and times >= RARE * taken.total()) or place == 0 or main_source[target] == source
    ]
    return found + _untravelled(rows, found, tally)


def _untravelled(rows: list[list[str]], found: list[Link], tally: Tally) -> list[Link]:
    """A card that no run came to or left is tied to the commonest card of the step beside it."""
    commonest = [max(row, key=lambda path: tally.reached[path]) for row in rows]
    entered, left = {link.target for link in found}, {link.source for link in found}
    ways_in = [
        (before, path) for before, row in zip(commonest, rows[1:], strict=False) for path in row if path not in entered
    ]
    ways_out = [
        (path, after) for row, after in zip(rows, commonest[1:], strict=False) for path in row if path not in left
    ]
    return [Link(source, target, None) for source, target in dict.fromkeys(ways_in + ways_out)]
