"""Marks of stakes (S11), checked against what the effects then do."""

import random
from collections import Counter
from typing import get_args

import pytest

import scenarios
from engine import actions as act
from engine import events as ev
from engine import view
from engine.content import effects as fx
from engine.content.scenes import Beat, Outcome
from engine.dice import Dice
from engine.game import Game
from engine.rules import effects, stakes
from engine.situation import Situation
from engine.state import Expedition, Held, Node, OpenScene, Owned, copy_state
from engine.view import Stake, Stakes, TableView
from tests.support import engine_content as make
from tests.support.engine import at_doors, in_room
from tests.support.engine_content import option, piece
from tests.support.engine_walk import Walk

COUNTED = {"loot", "price", "wounds", "heal", "nearer", "farther", "meter"}


def scene_of(t):
    return TableView(t.content, t.state, 1).trip.scene


@pytest.mark.rule("S11")
def test_an_option_shows_its_gains_first_added_up_and_in_points():
    wins = [{"harm": 1, "to": "party"}, {"salvage": 2}, {"loot": 1}, {"find": "any", "chance": 50}]
    t = in_room({"a": option("might", wins, {"spawn": "rat"})}, 2, tuning={"salvage_by_party": [1, 1.5, 2, 2, 2, 2]})
    success = (Stake("loot", 4), Stake("item", sure=False), Stake("wounds", everyone=True))
    assert scene_of(t).options["a"].stakes == Stakes(success, (Stake("fight"),))
    assert t.alone(act.Attempt, "a", dice="6").trip.loot == 4


@pytest.mark.rule("S11")
@pytest.mark.parametrize(
    ("when", "marks"),
    [
        ({"party_at_least": 1}, (Stake("loot"),)),
        ({"party_at_least": 2}, ()),
        ({"depth_at_least": 3}, ()),
        ({"marks": {"alarm": 1}}, (Stake("loot", sure=False),)),
    ],
)
def test_a_condition_that_an_effect_could_change_makes_a_mark_unsure(when, marks):
    t = in_room({"a": option(effects={"loot": 1, "when": when}, failure={"harm": 1})})
    assert scene_of(t).options["a"].stakes == Stakes(marks)


@pytest.mark.rule("S11")
def test_the_toll_is_shown_until_its_enemy_has_been_roused():
    dog = {"spawn": "rat"}
    options = {"a": option("might", failure=dog), "b": option()}
    t = in_room(options, scene={"bypass": {"label": "label", "effects": dog}})
    assert scene_of(t).toll == (Stake("fight"),)
    assert scene_of(t.act(act.Attempt, "a")).toll == ()


@pytest.mark.rule("S11")
def test_a_scenario_check_shows_what_the_story_adds_to_any_option():
    sides = {"passed": {"effects": {"sphere": 5}}, "failed": {"effects": {"mark": "water", "by": 2}}}
    story = {"beats": {"log": piece(depth=1, options={"go": option()}, **sides)}, "meters": {"water": {"name": "name"}}}
    assert scene_of(at_doors(story=story)).story == Stakes((Stake("nearer", 5),), (Stake("meter", 2, key="water"),))


# Marks against events


@pytest.fixture
def bare_effects(monkeypatch):
    """Every die is a success. Triggers and the complication table add nothing of their own."""
    monkeypatch.setattr(Dice, "d6", lambda _: 6)
    monkeypatch.setattr(effects, "drain", lambda game: None)
    monkeypatch.setattr(effects, "complicate", lambda game, hero: game.emit(ev.Complicated("any")))


def expedition(content, key, party, depth):
    """Every gain has room, and every loss has something to take."""
    state = Walk(content, key, party, with_gm=False).state
    nodes = [Node(None), *(Node(None, at, blocked=not at) for at in range(depth))]
    state.expedition = Expedition(key, nodes, at=depth, loot=500)
    for hero in Game(content, state).heroes:
        hero.wounds, hero.max_wounds = 500, 1000
    return state


def prepare(game, outcome):
    sick = next(key for key, status in game.pieces.statuses.items() if status.harmful)
    for effect in outcome.effects:
        for hero in game.heroes:
            if isinstance(effect, fx.Cure):
                hero.statuses.append(Held(sick if effect.cure == "harmful" else effect.cure, 1))
            elif isinstance(effect, fx.Take):
                hero.items.append(Owned(game.new_uid(), effect.take))
        if isinstance(effect, fx.Mark) and effect.by < 0:
            game.trip.marks[effect.mark] = game.trip.marks.get(effect.mark, 0) - effect.by


def meaning(game, event):
    """An event as a kind of mark and an amount, by a reading that shares nothing with the marks'."""
    on_hero = isinstance(event, ev.HeroEvent) and event.who.seat
    match event:
        case ev.LootChanged(by=by):
            return "loot" if by > 0 else "price", abs(by)
        case ev.SphereMoved(by=by):
            return "nearer" if by > 0 else "farther", abs(by)
        case ev.Harmed(potential=amount) | ev.Wounded(wounds=amount):
            return "wounds" if on_hero else "boon", amount
        case ev.Healed():
            return "heal" if on_hero else "rally", event.wounds
        case ev.StatusChanged() | ev.Boosted() | ev.Acted(act="stun"):
            good = isinstance(event, ev.Boosted) and event.dice > 0
            good |= isinstance(event, ev.StatusChanged) and not (event.gained and game.status(event.status).harmful)
            return (("ill", "boon") if on_hero else ("boon", "rally"))[good], 1
        case ev.Accompanied():
            return "ally" if event.joined else "parting", 1
        case ev.PassageChanged():
            return "blocked" if event.blocked else "way", 1
        case ev.Told() | ev.Tip() | ev.Attacked() | ev.Moved() | ev.MeterMoved() | ev.Entrusted():
            return None, 0
    plain = {ev.ItemGained: "item", ev.ItemLost: "item_lost", ev.EnemyAppeared: "fight", ev.Complicated: "complication"}
    return (plain | dict.fromkeys([ev.Recharged, ev.Learned, ev.Acted], "boon"))[type(event)], 1


def happenings(game, outcome):
    counters, found = dict(game.trip.marks), Counter()
    effects.run(game, outcome.effects, Situation(game.lead_hero))
    # A spawn's own statuses are part of the fight.
    arrives_with = {key for effect in outcome.effects for key in getattr(effect, "statuses", ())}
    for event in game.events:
        if not (isinstance(event, ev.StatusChanged) and not event.who.seat and event.status in arrives_with):
            kind, amount = meaning(game, event)
            found[kind, None] += amount
    found["way", None] += len(game.trip.leads)
    found["story", None] += len(game.trip.secrets)
    for key, value in game.trip.marks.items():
        if key in game.scenario.meters:
            found["meter", key] += value - counters.get(key, 0)
        else:
            found["story", None] += 1
    return found


def check_marks(content, state, outcome, marks, monkeypatch):
    """Once with every chance coming true, once with none, and once with every other."""
    for luck in ([True], [False], [True, False]) if any(it.chance < 100 for it in outcome.effects) else ([True],):
        draws = iter(luck * 100)
        monkeypatch.setattr(Dice, "percent", lambda _, chance, draws=draws: chance >= 100 or (chance and next(draws)))
        game = Game(content, copy_state(state))
        prepare(game, outcome)
        found = happenings(game, outcome)
        for kind, key in {*found, *((mark.kind, mark.key) for mark in marks)}:
            mine = [mark for mark in marks if (mark.kind, mark.key) == (kind, key)]
            amounts = [(mark.sure, mark.amount * (len(game.heroes) if mark.everyone else 1)) for mark in mine]
            least = sum(amount for sure, amount in amounts if sure or amount < 0)
            most = sum(amount for sure, amount in amounts if sure or amount > 0)
            if kind in COUNTED:
                assert least <= found[kind, key] <= most, (kind, outcome.effects)
            else:
                assert bool(least) <= bool(found[kind, key]) <= bool(most), (kind, outcome.effects)


def without_limits(content):
    def lifted(story):
        meters = {key: meter.model_copy(update={"limit": 0}) for key, meter in story.meters.items()}
        return story.model_copy(update={"meters": meters})

    stories = {key: lifted(story) for key, story in content.scenarios.items()}
    return type(content).model_construct(station=content.station, scenarios=stories)


def marked_outcomes(game):
    scene = game.scene(game.trip.scene.path)
    for key, each in scene.options.items():
        shown = view.option_stakes(game, key)
        yield each.success, shown.success
        if each.can_fail:
            yield each.failure, shown.failure
    if scene.bypass:
        yield scene.bypass, view.bypass_stakes(game)
    if isinstance(scene, Beat) and not scene.choice:
        yield from zip((scene.passed, scene.failed), view.story_stakes(game), strict=True)


@pytest.mark.rule("S11")
def test_every_mark_of_the_bundled_content_is_true_and_none_is_missing(bare_effects, monkeypatch):
    content, met = without_limits(scenarios.bundled()), set()
    for number, (key, story) in enumerate(content.scenarios.items()):
        state = expedition(content, key, party=1 + number % 3, depth=2 + 2 * (number % 6))
        places = {"rooms": story.rooms, "beats": story.beats, "scenes": story.scenes, "finale": story.finale}
        if key == "roll_call":
            places |= {"rooms": content.pieces(key).rooms, "obstacles": content.station.obstacles}
        for path in (f"{kind}.{name}" for kind, names in places.items() for name in names):
            state.expedition.scene = OpenScene(path)
            for outcome, marks in marked_outcomes(Game(content, state)):
                check_marks(content, state, outcome, marks, monkeypatch)
                met.update(mark.kind for mark in marks)
    assert {"loot", "item", "fight", "wounds"} <= met


def any_effects(rng):
    n, sign = rng.randint(1, 3), rng.choice([-1, 1])
    on_anyone = [{"harm": n}, {"blast": n}, {"wound": 1}, {"boost": n * sign}, {"status": "sick"}, {"status": "marked"}]
    on_anyone += [{"stun": 1}]
    on_heroes = [
        {"heal": n},
        {"cure": "cursed"},
        {"recharge": True},
        {"give": "relic"},
        {"find": "any"},
        {"lose": "gear"},
    ]
    pool = [
        effect | {"to": rng.choice([None, "party", "random_hero", "weakest_hero"])} for effect in on_anyone + on_heroes
    ]
    pool += [effect | {"to": rng.choice(["enemies", "random_enemy"])} for effect in rng.sample(on_anyone, 2)]
    pool += [
        {"take": "relic"}, {"loot": n}, {"loot": -n}, {"salvage": n}, {"salvage": 1}, {"sphere": n * sign},
        {"mark": "water", "by": n}, {"mark": "water", "by": -n}, {"mark": "alarm"}, {"spawn": "giant"},
        {"ambush": "open"}, {"complication": True}, {"passage": rng.choice(["block", "clear"])}, {"lead": "hall3"},
        {"join": "nina"}, {"leave": "oleg"},
    ]  # fmt: skip
    whens = [None] * 6 + [{"party_at_least": 2}, {"depth_at_least": 5}, {"marks": {"alarm": 1}}, {"in_fight": False}]
    drawn = rng.sample(pool, rng.randint(1, 6))
    return [effect | {"when": rng.choice(whens), "chance": rng.choice([100, 100, 100, 50, 50, 0])} for effect in drawn]


@pytest.mark.rule("S11")
def test_the_marks_of_any_effects_are_true_and_none_is_missing(bare_effects, monkeypatch):
    content = make.content(
        tuning={"salvage_by_party": [1, 1.5, 1.7, 2, 2, 2]},
        story={
            "meters": {"water": {"name": "name"}},
            "characters": {key: {"name": "name"} for key in ("nina", "oleg")},
        },
        statuses={"cursed": piece(harmful=True)},
        enemies={"rat": make.enemy(tier=1, wounds=60), "giant": make.enemy(wounds=60)},
    )
    states = [expedition(content, "story", party, depth) for party, depth in ((1, 2), (2, 9), (3, 5))]
    states[0].expedition.companions = ["oleg"]
    states[1].expedition.companions = ["nina"]
    seesaw = [{"mark": "water", "by": by, "chance": 50} for by in (2, -2)]
    rng, met = random.Random(0), set()
    for drawn in [seesaw, *(any_effects(rng) for _ in range(600))]:
        outcome, state = Outcome.model_validate({"effects": drawn}), rng.choice(states)
        marks = stakes.of(Game(content, state), outcome.effects)
        check_marks(content, state, outcome, marks, monkeypatch)
        met.update(mark.kind for mark in marks)
    assert met == set(get_args(stakes.StakeKind))
