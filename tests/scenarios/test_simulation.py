import pickle
import signal
from collections import Counter
from itertools import count
from random import Random

import pytest

import scenarios
from engine import actions as act
from engine import machine
from engine.game import Game
from engine.state import copy_state
from scenarios.simulation import POLICIES, Plan, Tally, estimate, play, sensible, simulate, unreached
from scenarios.simulation.plan import content_for, muster
from scenarios.simulation.playing import play_campaign
from tests.support import engine_content as make
from tests.support.effort import scaled
from tests.support.engine import at_doors, in_fight, in_room
from tests.support.mutations import plausible_mutants

pytestmark = pytest.mark.slow

DUEL = """
format: 1
id: duel
name: Дуэль
intro: Вход.
start: {spawn: guard}
enemies:
  guard: {name: Страж, text: Стоит., type: machine, damage: kinetic, initiative: 0, tier: 0, %s}
finale:
  end: {name: Конец, text: Сфера., enter: {spawn: guard}}
epilogues:
  end: {name: Конец, text: Всё.}
"""
SHIELDED = (
    "wounds: 2, melee: 1, features: invulnerable,"
    " remedy: {clue: Провод., label: Выдернуть, attribute: might, text: Гаснет.}"
)
RICHES = [{"salvage": 5}, {"find": "any"}, {"sphere": 10}]
BLIND = ("first-door", "best-odds", "ignore-intent", "never-back")


@pytest.fixture(scope="module")
def content():
    return scenarios.bundled()


def with_duel(content, enemy):
    report = scenarios.read_scenario((DUEL % enemy).encode(), "duel.yaml")
    assert report.faults == []
    return content.with_scenario(report.scenario)


def duel(content, enemy, party=1, hero_type="rigger"):
    """The content, and a table at a hero's first turn against this enemy."""
    plan = Plan("duel", party, hero_type=hero_type)
    staged = content_for(with_duel(content, enemy), plan)
    state = machine.apply(staged, muster(staged, plan, "seed"), act.Actor(1), act.Depart()).state
    assert state.phase == "combat"
    return staged, state


def fight_out(content, state):
    rng, actions = Random(0), []
    while state.expedition and state.expedition.fight:
        seat, action = sensible(Game(content, state), rng)
        state = machine.apply(content, state, act.Actor(seat), action).state
        actions.append(type(action))
    return state, actions


def test_a_result_depends_on_the_seed_and_not_on_the_jobs(content):
    plan, other = (Plan("roll_call", policy="shuttle-4", seed=seed) for seed in (1, 2))
    alone = simulate(content, [plan, other], 11)
    assert simulate(content, [plan], 11, jobs=2)[plan] == alone[plan] != alone[other]


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_finishes_with_any_party(content, policy):
    plans = [Plan(key, 1 + n % 6, policy) for n, key in enumerate(content.scenarios)]
    # The others share nearly all of their code with `sensible`.
    plans = plans if policy in ("sensible", "random", "roam") else plans[: scaled(3)]
    total = sum(simulate(content, plans, 1).values(), Tally())
    assert (total.runs, total.outcomes["stuck"], total.errors) == (len(plans), 0, {})


@pytest.mark.parametrize("policy", ["sensible", "roam"])
def test_a_run_is_what_the_bots_door_makes_of_its_moves(content, policy, monkeypatch):
    """The simulator keeps one state, which the bot copies at every action."""
    advance, states = machine.advance, []

    def beside_apply(seen, actor, action):
        expected = machine.apply(seen.content, states[-1] if states else seen.state, actor, action)
        assert advance(seen, actor, action) == expected
        states.append(expected.state)
        return seen.state, expected.events

    monkeypatch.setattr(machine, "advance", beside_apply)
    for key in list(content.scenarios)[: scaled(4)]:
        states.clear()
        plan = Plan(key, 4, policy)
        run = play(content_for(content, plan), plan, 0)
        assert run.error is None and run.taps == len(states)


@pytest.mark.parametrize(("policy", "rooms"), [("shuttle", 2), ("shuttle-4", 4)])
def test_a_shuttle_goes_only_so_deep(policy, rooms):
    assert play(make.content(), Plan("story", policy=policy), 0).rooms == rooms


def test_a_campaign_is_one_table_that_spends_its_loot_between_expeditions(monkeypatch):
    rich = make.content(story={"start": {"loot": 40}})
    plan, departures, advance = Plan("story", policy="shuttle", campaign=3), [], machine.advance

    def noting_departures(game, actor, action):
        if action == act.Depart():
            departures.append(copy_state(game.state).players[1].hero)
        return advance(game, actor, action)

    monkeypatch.setattr(machine, "advance", noting_departures)
    runs = list(play_campaign(rich, plan, 0))
    assert [(run.outcome, run.haul, run.hub_taps > 0) for run in runs] == [("returned", 40, n > 0) for n in range(3)]
    assert [(hero.trips, hero.points + hero.spent) for hero in departures] == [(0, 0), (1, 40), (2, 80)]
    assert sum(departures[0].attributes.values()) < sum(departures[-1].attributes.values())
    assert play(rich, plan, 0) == runs[0]


def test_a_campaign_goes_on_after_a_wipe_and_stops_at_a_crash(monkeypatch):
    deadly = make.content(story={"start": {"wound": 9}})
    assert [run.outcome for run in play_campaign(deadly, Plan("story", campaign=3), 0)] == ["wiped"] * 3
    monkeypatch.setitem(POLICIES, "sensible", lambda game, rng: (1, act.BreakCamp()))
    assert [run.outcome for run in play_campaign(make.content(), Plan("story", campaign=3), 0)] == ["stuck"]


def two_doors():
    """The first hides a fight, and the second a find."""
    rooms = {"den": make.room(enter={"spawn": "rat"}), "store": make.room(options={"a": make.option(effects=RICHES)})}
    t = at_doors(rooms=rooms)
    t.trip.node.doors = list(rooms)
    return t, act.OpenDoor("store"), act.OpenDoor("den")


def long_odds_on_a_prize():
    t = in_room({"prize": make.option("mind", RICHES), "trap": make.option("might", {"harm": 2})})
    return t, act.Attempt(t.hero().uid, "prize"), act.Attempt(t.hero().uid, "trap")


def a_guard():
    t = in_fight({"x": {"moves": {"big": make.move("guard")}}})
    t.hero().active_used, t.state.known["x"] = 1, ["wounds", "type", "attack", "features"]
    return t, act.Pass(t.hero().uid), act.Attack(t.hero().uid, t.foe().uid, "melee")


def nearly_dead():
    t = at_doors()
    t.hero().wounds, t.trip.node.rested, t.trip.node.doors = 4, True, t.trip.node.doors[:1]
    return t, act.Propose("return"), act.OpenDoor(t.trip.node.doors[0])


DILEMMAS = {
    "first-door": two_doors,
    "best-odds": long_odds_on_a_prize,
    "ignore-intent": a_guard,
    "never-back": nearly_dead,
}


@pytest.mark.parametrize("blind_spot", BLIND)
def test_a_blind_policy_differs_from_sensible_in_its_one_kind_of_decision(blind_spot):
    t, heedful, blind = DILEMMAS[blind_spot]()
    for policy in ("sensible", *BLIND):
        chosen = {POLICIES[policy](t.game, Random(seed))[1] for seed in range(5)}
        assert chosen == {blind if policy == blind_spot else heedful}, policy


def test_a_veteran_has_paid_for_every_level(content):
    def hero(points):
        plan = Plan("roll_call", veteran=points, hero_type="medic")
        return muster(content_for(content, plan), plan, "seed").players[1].hero

    fresh, veteran = hero(0), hero(60)
    gained = [level for key, old in fresh.attributes.items() for level in range(old + 1, veteran.attributes[key] + 1)]
    assert veteran.type == "medic" and len(gained) >= 2
    assert content.station.tuning.upgrade_cost * sum(gained) + sum(veteran.invested.values()) == 60


@pytest.mark.parametrize("story", ["passed", "failed"])
def test_a_foregone_story_goes_one_way(content, story):
    plan, rng = Plan("quarantine", 4, story=story), Random(0)
    staged = content_for(content, plan)
    state = muster(staged, plan, "seed")
    while not state.expedition or len(state.expedition.story) < 3:
        seat, action = sensible(Game(staged, state), rng)
        state = machine.apply(staged, state, act.Actor(seat), action).state
    assert set(state.expedition.story.values()) == {story == "passed"}


def test_sensible_studies_and_exposes_what_blows_cannot_hurt(content):
    state, actions = fight_out(*duel(content, SHIELDED))
    assert actions.index(act.Attack) < actions.index(act.Study) < actions.index(act.TryRemedy)
    assert actions[-1] is act.Attack and state.expedition


def test_sensible_cannot_tell_unstudied_enemies_apart(content):
    enemies = [SHIELDED, "wounds: 30, melee: 1, defence: 6, features: [weak_spot, acid_blood]", "wounds: 1, melee: 1"]
    for hero_type in content.station.types:
        moves = {sensible(Game(*duel(content, enemy, hero_type=hero_type)), Random(0)) for enemy in enemies}
        assert len(moves) == 1


def test_sensible_flees_a_lost_fight(content):
    staged, state = duel(content, "wounds: 30, melee: 1")
    hero = state.players[1].hero
    hero.wounds, hero.active_used, hero.items, hero.equipped = hero.max_wounds - 1, 1, [], {}
    assert isinstance(sensible(Game(staged, state), Random(0))[1], act.Flee)


def test_sensible_saves_a_bleeding_ally_first(content):
    staged, state = duel(content, "wounds: 30, melee: 1", party=2, hero_type="medic")
    fallen = next(hero for hero in Game(staged, state).heroes if hero.uid != state.expedition.fight.turn.uid)
    fallen.wounds, fallen.health = fallen.max_wounds, "bleeding"
    before = copy_state(state)
    seat, action = sensible(Game(staged, state), Random(0))
    assert state == before
    assert machine.apply(staged, state, act.Actor(seat), action).state.players[fallen.seat].hero.health == "stable"


def test_deaths_are_laid_at_the_killers_door(content):
    plan = Plan("duel")
    tally = simulate(with_duel(content, "wounds: 60, melee: 20, features: [fast, finisher]"), [plan], 10)[plan]
    assert tally.summary()["deadliest_enemies"]["guard"] >= 7
    assert "enemies.guard" in tally.reached


def test_unreached_lists_only_what_no_run_met(content):
    assert unreached(with_duel(content, SHIELDED), "duel", ["enemies.guard"]) == ["finale.end", "epilogues.end"]


def test_a_crash_is_a_stuck_run_with_its_cause(content, monkeypatch):
    monkeypatch.setitem(POLICIES, "illegal", lambda game, rng: (1, act.BreakCamp()))
    plan = Plan("roll_call", policy="illegal")
    run = play(content_for(content, plan), plan, 7)
    assert (run.outcome, run.error) == ("stuck", "run 7: Refused: stale")


@pytest.mark.parametrize(("won", "runs", "interval"), [(5, 10, (0.2366, 0.7634)), (0, 20, (0, 0.1611))])
def test_the_interval_is_wilsons(won, runs, interval):
    tally = Tally(Counter(sphere=won, wiped=runs - won))
    assert tally.interval("sphere") == pytest.approx(interval, abs=1e-4)


def test_an_estimate_tells_a_deadly_scenario_from_a_mild_one(content):
    mild, deadly = (
        estimate(with_duel(content, enemy), "duel", runs=8, seconds=600, clock=lambda: 0)
        for enemy in ("wounds: 1, melee: 1", "wounds: 60, melee: 20, features: [fast, finisher]")
    )
    assert (mild.solo_runs, mild.party_runs, mild.stuck) == (8, 4, 0)
    assert mild.solo > deadly.solo and mild.party > deadly.party and mild.median_rooms > 6
    assert pickle.loads(pickle.dumps(mild)) == mild


def test_an_estimate_stops_in_mid_run_when_its_time_is_up(content):
    ticks = count()
    cut = estimate(content, "roll_call", seconds=3, clock=lambda: next(ticks))
    assert (cut.solo, cut.party, cut.solo_runs, cut.stuck) == (None, None, 0, 0)
    assert cut.slowest_tap == 1 and next(ticks) == 6


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs interval timers")
def test_an_estimate_breaks_out_of_one_endless_tap(content, monkeypatch):
    def endless(game, rng):
        while True:
            rng.random()

    monkeypatch.setitem(POLICIES, "sensible", endless)
    handler = signal.getsignal(signal.SIGPROF)
    cut = estimate(content, "roll_call", seconds=0.01, clock=lambda: 0)
    assert (cut.solo_runs, cut.stuck) == (0, 0)
    assert signal.getsignal(signal.SIGPROF) == handler


def test_mutants_that_pass_the_checker_can_be_played(content):
    played = 0
    for number, data in enumerate(plausible_mutants(scenarios.template(), scaled(40), seed=1)):
        if scenario := scenarios.read_scenario(data, "mutant.yaml").scenario:
            plan = Plan(scenario.id, 1 + played % 3, ("sensible", "roam")[played % 2])
            run = play(content_for(content.with_scenario(scenario), plan), plan, number)
            assert run.error is None, data.decode()
            played += 1
    assert played >= 12
