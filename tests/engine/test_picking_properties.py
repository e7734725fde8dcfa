"""In any wait that a random walk meets: who taps last changes nothing, and nobody's secret shows."""

import random
from collections import Counter
from functools import cache, cached_property
from itertools import takewhile

import pytest
from msgspec.structs import replace

import scenarios
from engine import actions as act
from engine import events as ev
from engine import legal, machine
from engine.expedition import secrets
from engine.game import Game
from engine.phases import Phase
from engine.state import copy_state
from engine.table import picking, presence
from engine.view import SPECTATOR, TableView, TripView
from tests.support.engine_content import carnage, mayhem
from tests.support.engine_laws import without_bookkeeping
from tests.support.engine_walk import Walk, walks

pytestmark = pytest.mark.slow

PLAY = ["play"] * 30 + ["answer"] * 4 + ["sheet", "timeout", "tick"]


@cache
def open_waits(make_content):
    """Each wait that several players owe a pick in, as it opens."""
    content, found = make_content(), []
    for _, steps in walks(content, 10, 180, PLAY, with_gm=False, least=2):
        for step in steps:
            game = Game(content, step.after)
            is_new = step.after.decision != step.before.decision and not step.after.picks
            if is_new and len(picking.owing(game)) > 1 and not presence.missed(step.after):
                found.append(game)
    return found


def kind_of(game):
    return "reopened" if game.fight and game.fight.rescuers else game.state.phase


def some_of_each_kind(make_content, count):
    games = random.Random(0).sample(open_waits(make_content), len(open_waits(make_content)))
    return [it for kind in (*Phase, "reopened") for it in [it for it in games if kind_of(it) == kind][:count]]


def any_move(game, seat, rng, kinds=act.Pick):
    """A whole pick, as its taps."""
    game, taps = Game(game.content, replace(game.state, picks={})), []
    while not picking.has_picked(game, seat):
        offers = [it.action for it in legal.shared(game, seat) if seat in it.seats]
        offers = [it for it in offers if isinstance(it, kinds)] or [it for it in offers if isinstance(it, act.Pick)]
        kind = rng.choice([*dict.fromkeys(map(type, offers))])
        taps.append(rng.choice([it for it in offers if type(it) is kind]))
        game.state.picks[seat] = taps
    return taps


def interleaved(taps, last, rng):
    """Each seat's own taps keep their order, and the seat `last` makes all of its after the others."""
    turns = [seat for seat in taps if seat != last for _ in taps[seat]]
    rng.shuffle(turns)
    left = {seat: iter(own) for seat, own in taps.items()}
    return [(seat, next(left[seat])) for seat in [*turns, *[last] * len(taps[last])]]


def play(game, taps):
    """The result, or None if a majority has closed the wait before the last tap."""
    applied = machine.Applied(game.state, [])
    for seat, action in taps:
        if applied.state.waits != game.state.waits:
            return None
        applied = machine.apply(game.content, applied.state, act.Actor(seat), action)
    assert applied.state.waits > game.state.waits
    return applied


def story(events):
    """Whoever taps last is looking already, and so is not called."""
    return [event for event in events if not isinstance(event, ev.Called)]


@pytest.mark.rule("G1")
@pytest.mark.parametrize(
    ("make_content", "kinds"),
    [(scenarios.bundled, ["combat", "room", "doors"]), (mayhem, ["combat", "room", "doors"]), (carnage, ["reopened"])],
)
def test_the_order_of_picks_and_changes_of_mind_change_nothing(make_content, kinds):
    rng, compared = random.Random(1), Counter()
    for game in some_of_each_kind(make_content, 25):
        moves = {seat: any_move(game, seat, rng) for seat in picking.owing(game)}
        results = []
        for last in rng.sample([*moves], 2):
            taps = dict(moves)
            for seat in moves.keys() - {last}:
                if (regretted := any_move(game, seat, rng))[-1] != moves[seat][0]:
                    taps[seat] = regretted + moves[seat]
            results.append(play(game, interleaved(taps, last, rng)))
        if all(results):
            one, other = results
            assert without_bookkeeping(one.state) == without_bookkeeping(other.state)
            assert story(one.events) == story(other.events)
            compared[kind_of(game)] += 1
    assert min(compared[kind] for kind in kinds) >= 5, compared


def first_roll(events, hero):
    """Of the hero's own move: what it was for, and its faces."""
    for event in takewhile(lambda it: not isinstance(it, ev.RoundBegan | ev.InitiativeRolled), events):
        if getattr(event, "who", None) and event.who.uid == hero:
            if isinstance(event, ev.Acted) and event.act in ("retarget", "rethink"):
                break
            rolls = isinstance(event, ev.Checked | ev.Attacked | ev.BrokeAway | ev.Studied | ev.Fled)
            if rolls and event.roll and getattr(event, "mode", None) != "blast":
                return (type(event), getattr(event, "mode", None), len(event.roll.faces)), event.roll.faces
    return None, None


@pytest.mark.rule("G1")
@pytest.mark.parametrize("make_content", [scenarios.bundled, mayhem])
def test_a_heros_dice_do_not_depend_on_what_the_others_pick(make_content):
    rng, compared = random.Random(2), Counter()
    for game in some_of_each_kind(make_content, 40):
        if game.state.phase == Phase.DOORS:
            continue
        seat, *others = rng.sample(owing := picking.owing(game), len(owing))
        own = any_move(game, seat, rng, act.Attack | act.Study | act.Flee | act.Attempt)
        if not isinstance(own[0], act.Attack | act.Study | act.Flee | act.Attempt):
            continue
        rolls = []
        for last in (seat, others[0]):
            taps = {other: any_move(game, other, rng) for other in others} | {seat: own}
            result = play(game, interleaved(taps, last, rng))
            rolls.append(first_roll(result.events if result else [], own[0].hero))
        (purpose, faces), (other_purpose, other_faces) = rolls
        if purpose and purpose == other_purpose:
            assert faces == other_faces
            compared[purpose[0]] += 1
    assert min(compared[kind] for kind in (ev.Checked, ev.Attacked)) >= 3, compared


# Secrets


def everything_on(view):
    """Each attribute and property, so that a new one is checked without being listed here."""
    names = [name for name, it in vars(type(view)).items() if isinstance(it, property | cached_property)]
    names += [name for name in vars(view) if not name.startswith("_") and name not in ("texts", "trip")]
    return {name: getattr(view, name) for name in names}


def seen(content, state, seat):
    view = TableView(content, state, seat)
    assert isinstance(view.trip, TripView) and view.gm is None
    return (
        everything_on(view),
        everything_on(view.trip),
        [(view.pick_of(it), view.secrets_of(it)) for it in state.seats],
        [view.sheet(hero.uid) for hero in view.heroes],
        [(view.odds(it), view.loss(it), view.stamp(it)) for it in view.own_actions if isinstance(it, act.WayPick)],
    )


def follow_twins(content, state, twin, knowing, is_out, rng, length=10):
    """Both tables get the same taps until the secret is out. Returns the events that it has outlasted."""
    walk, outlasted = Walk(content, "", 0, with_gm=False), []
    walk.state = state
    steps = walk.steps((rng.choice(PLAY), rng.randrange(256)) for _ in range(length))
    while True:
        strangers = [seat for seat in walk.state.seats if seat not in knowing]
        for seat in (SPECTATOR, *rng.sample(strangers, min(1, len(strangers)))):
            assert seen(content, walk.state, seat) == seen(content, twin, seat)
        step = next(steps, None)
        if step is None or step.after.expedition is None or is_out(step):
            return outlasted
        twin, events = machine.apply(content, twin, step.actor, step.action, step.elapsed)
        for_others = [[it for it in each if it.audience not in knowing] for each in (step.events, events)]
        assert for_others[0] == for_others[1]
        outlasted += step.events


def some(games, count):
    games = list(games)
    assert len(games) >= count
    return random.Random(3).sample(games, count)


@pytest.fixture(scope="module")
def waits():
    return open_waits(scenarios.bundled)


@pytest.mark.rule("G7")
def test_nobody_else_can_tell_one_contract_from_another(waits):
    rng = random.Random(4)
    for game in some([it for it in waits if it.trip.agendas], 12):
        twin, seat = copy_state(game.state), rng.choice(game.state.seats)
        agenda = twin.expedition.agendas[seat]
        agenda.contract = rng.choice([key for key in game.content.station.contracts if key != agenda.contract])
        agenda.ward = rng.choice([other for other in twin.seats if other != seat])
        assert seen(game.content, game.state, seat) != seen(game.content, twin, seat)
        follow_twins(game.content, game.state, twin, {seat}, lambda step: False, rng)


@pytest.mark.rule("G8")
def test_nobody_else_can_tell_a_full_pocket_from_standing_aside(waits):
    rng, outlasted = random.Random(5), []
    for game in some((it for it in waits if secrets.has_pickings(it)), 14):
        hero = rng.choice([it for it in game.standing if it.uid not in game.trip.scene.pocketed] or [None])
        if hero is None or hero.seat not in picking.owing(game):
            continue

        def is_out(step, hero=hero):
            is_caught = any(
                isinstance(it, ev.Pocketed) and it.who.uid == hero.uid and not it.points for it in step.events
            )
            # The twin's player has picked this already.
            return is_caught or (step.actor.seat == hero.seat and step.action == act.WalkOn())

        one, other = (
            machine.apply(game.content, game.state, act.Actor(hero.seat), it)
            for it in (act.Pocket(hero.uid), act.WalkOn())
        )
        assert one.events == other.events
        events = follow_twins(game.content, one.state, other.state, {hero.seat}, is_out, rng)
        outlasted += [it for it in events if isinstance(it, ev.Pocketed) and it.who.uid == hero.uid]
    assert len(outlasted) >= 3


@pytest.mark.rule("G6")
def test_nobody_without_psi_can_tell_what_is_behind_an_unread_door(waits):
    rng, differed = random.Random(6), 0
    for game in some((it for it in waits if it.state.phase == "doors" and secrets.untold(it)), 10):
        twin, knowing = copy_state(game.state), {hero.seat for hero in secrets.sensitive(game)}
        twin.expedition.prowled = sorted(set(game.trip.prowled) ^ set(secrets.untold(game)))
        differed += seen(game.content, game.state, min(knowing)) != seen(game.content, twin, min(knowing))

        def is_out(step):
            return isinstance(step.action, act.PassOn) or step.after.waits != step.before.waits

        follow_twins(game.content, game.state, twin, knowing, is_out, rng)
    assert differed >= 5
