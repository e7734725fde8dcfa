"""What to simulate, and the table that such an expedition sets out from."""

from dataclasses import dataclass
from typing import Any, Literal

from engine import actions as act
from engine import legal, machine
from engine.content import Content, Scenario
from engine.content.base import MAX_DICE
from engine.content.scenes import Beat, Option, Outcome
from engine.game import Game
from engine.state import Hero, State, new_state
from scenarios.simulation.spending import best_training

Story = Literal["passed", "failed"]


@dataclass(frozen=True)
class Plan:
    scenario: str
    party: int = 1
    policy: str = "sensible"
    seed: int = 0
    veteran: int = 0
    """Loot points that each hero has put into attributes."""
    story: Story | None = None
    """Every scenario check goes this way, with no roll."""
    hero_type: str | None = None
    campaign: int = 1
    """Expeditions in a row at one table."""
    hazard: int = 0


def content_for(content: Content, plan: Plan) -> Content:
    """The plan's conditions are made of content, so that the rules run untouched."""
    station, scenario = content.station, content.scenarios[plan.scenario]
    if plan.hero_type:
        only = {plan.hero_type: content.pieces(plan.scenario).types[plan.hero_type]}
        station, scenario = station.model_copy(update={"types": only}), scenario.model_copy(update={"types": {}})
    if plan.story:
        scenario = _foregone(scenario, plan.story)
    earlier = {it.id: it for it in content.chapters_up_to(plan.scenario)[:-1]}
    return Content.model_construct(station=station, scenarios=earlier | {plan.scenario: scenario})


def _foregone(scenario: Scenario, story: Story) -> Scenario:
    """An option with no check always passes, and a beat with no option fails. A choice stays as it is."""
    options = {"pass": Option(label=scenario.name, success=Outcome())} if story == "passed" else {}
    # With a single die, no hero can try an idea of their own.
    changes = {"options": options, "passive": {"dice": -MAX_DICE, "when": {"roll": "check"}}}
    beats = {key: it if it.choice else _changed(it, changes) for key, it in scenario.beats.items()}
    return scenario.model_copy(update={"beats": beats})


def _changed(beat: Beat, changes: dict[str, Any]) -> Beat:
    """A beat that has been played also holds cached properties, so only its fields are read."""
    return Beat.model_validate({name: getattr(beat, name) for name in Beat.model_fields} | changes)


def muster(content: Content, plan: Plan, seed: str) -> State:
    """A table in the lobby, its heroes rolled and trained. It has at least as many as the story asks for."""
    state = new_state(seed)
    for seat in range(1, max(plan.party, content.scenarios[plan.scenario].party_at_least) + 1):
        state = machine.apply(content, state, act.Actor(seat), act.Join()).state
        if plan.veteran:
            state = _train(content, state, seat, plan.veteran)
    if plan.hazard:
        state = machine.apply(content, state, act.SYSTEM, act.OpenHazards(1, plan.hazard)).state
        state = machine.apply(content, state, act.Actor(1), act.SetHazard(plan.hazard)).state
    return state


def _train(content: Content, state: State, seat: int, points: int) -> State:
    _hero(state, seat).points = points
    while offered := [each for each in legal.personal(Game(content, state), seat) if isinstance(each, act.Invest)]:
        state = machine.apply(content, state, act.Actor(seat), best_training(_hero(state, seat), offered)).state
    return state


def _hero(state: State, seat: int) -> Hero:
    hero = state.players[seat].hero
    assert hero is not None
    return hero
