"""A party outside a fight: helping (C7), a room's tries (G3) and votes (G4)."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.view import TableView
from tests.support.engine import GM, at_doors, in_room
from tests.support.engine_content import option, piece


def picks(t, *choices, dice=""):
    """One for each seat in turn: an option's key, None to stand aside, or an action. The last gets the dice."""
    for seat, choice in enumerate(choices, 1):
        action = act.Attempt(t.hero(seat).uid, choice) if isinstance(choice, str) else choice or act.WalkOn()
        t.do(action, seat, dice if seat == len(choices) else "")
    return t


def with_might(t, *levels):
    for seat, level in enumerate(levels, 1):
        t.hero(seat).attributes["might"] = level
    return t


def tried(t):
    return [it.label.split(".")[-2] for it in t.all(ev.Checked)]


def sides(t):
    return [(side.kind, side.seats) for side in t.first(ev.Voted).sides]


def at_beat(party, options, **fields):
    return at_doors(party, story={"beats": {"log": piece(depth=1, options=options, **fields)}})


# Helping


@pytest.mark.rule("C7", "G3")
@pytest.mark.parametrize(
    ("levels", "roller", "helpers"),
    [((2, 4), 2, [1]), ((3, 0), 1, []), ((1, 0, 4, 1), 3, [1, 4]), ((4, 1, 1, 1), 1, [2, 3])],
)
def test_the_best_backer_rolls_with_a_die_from_each_of_two_helpers_who_have_the_attribute(levels, roller, helpers):
    t = with_might(in_room({"a": option("might")}, len(levels)), *levels).all_try("a")
    (checked,) = t.all(ev.Checked)
    assert (checked.who.seat, [it.seat for it in checked.helpers]) == (roller, helpers)
    assert len(checked.roll.faces) == max(levels) + len(helpers)


@pytest.mark.rule("C7")
def test_the_card_shows_the_team_and_the_dice_that_will_be_rolled():
    t = picks(with_might(in_room({"a": option("might")}, 3), 2, 4, 1), "a", "a")
    (shown,) = TableView(t.content, t.state).wait.sides
    checked = t.do(act.WalkOn(), 3).first(ev.Checked)
    assert (*shown.team[:2], shown.team.odds.dice) == (checked.who, checked.helpers, len(checked.roll.faces))


@pytest.mark.rule("C7")
def test_the_healthiest_help_and_share_only_what_a_failure_does_to_the_one_who_rolls():
    failure = [{"wound": 1}, {"wound": 1, "to": "party"}, {"mark": "noise"}, {"give": "relic"}]
    t = with_might(in_room({"a": option("might", failure=failure)}, 4), 4, 1, 1, 1)
    t.hero(2).wounds = 1
    assert [hero.wounds for hero in t.all_try("a").game.heroes] == [2, 1 + 1, 2, 2]
    assert ([it.seat for it in t.first(ev.Checked).helpers], t.trip.marks["noise"]) == ([3, 4], 1)
    assert [t.pack(seat) for seat in t.state.seats] == [["relic"], [], [], []]


@pytest.mark.rule("C7")
def test_a_success_is_the_rollers_alone():
    t = in_room({"a": option("might", [{"give": "relic"}, {"loot": 1}, {"wound": 1}])}, 2).all_try("a", dice="6")
    assert (t.pack(1), t.pack(2), t.trip.loot, t.hero(2).wounds) == (["relic"], [], 1, 0)


@pytest.mark.rule("C7", "C6")
def test_help_brings_a_check_within_reach():
    t = in_room({"a": option("mind", needs=3)}, 2)
    assert (t.alone(act.Attempt, "a").all(ev.Undecided), t.phase) == ([ev.Undecided()], Phase.ROOM)
    assert t.all_try("a", dice="666").phase == Phase.DOORS


# A room


@pytest.mark.rule("G3")
def test_rolled_options_go_first_and_most_backers_first():
    options = {"free": option(effects={"loot": 1}), "a": option("might", needs=2), "b": option("might", needs=2)}
    t = picks(in_room(options, 6), "free", "free", "free", "a", "b", "b", dice="6111 611")
    assert (tried(t), t.trip.loot, t.phase) == (["b", "a"], 1, Phase.DOORS)


@pytest.mark.rule("G3")
def test_an_option_that_is_not_reached_costs_nothing():
    t = in_room({"a": option("might"), "b": option("mind", failure={"wound": 1})}, 3, ["scanner"]).use("scanner")
    assert (tried(picks(t, "b", "a", "a", dice="6")), t.hero().boost, t.hero().wounds) == (["a"], 2, 0)


@pytest.mark.rule("G3")
@pytest.mark.parametrize("failure", [{"spawn": "rat"}, {"wound": 5}])
def test_a_fight_or_a_fall_cuts_the_other_tries_short_and_leaves_them_open(failure):
    t = picks(in_room({"a": option("might", failure=failure), "b": option("mind")}, 3), "b", "a", "a")
    assert (tried(t), set(t.trip.scene.closed)) == (["a"], {"a"})


@pytest.mark.rule("G3")
@pytest.mark.parametrize(("choices", "phase"), [(("a", None), Phase.ROOM), (("a", None, None), Phase.DOORS)])
def test_walking_on_needs_a_majority_and_comes_after_the_tries(choices, phase):
    t = picks(in_room({"a": option("might", stay=True), "b": option("mind")}, len(choices)), *choices, dice="6")
    assert (tried(t), t.phase) == (["a"], phase)


@pytest.mark.rule("G3")
@pytest.mark.parametrize(("choices", "loot"), [(("buy", None), 5), (("buy", "buy", None), 2)])
def test_spending_common_loot_needs_a_majority(choices, loot):
    options = {"buy": option(effects={"loot": -3}), "other": option("might")}
    assert picks(in_room(options, len(choices), scene={"enter": {"loot": 5}}), *choices).trip.loot == loot


@pytest.mark.rule("G3")
def test_a_cure_that_needs_no_roll_goes_to_the_worst_hurt_of_its_backers():
    t = in_room({"bed": option(effects={"heal": 2}), "other": option("might")}, 3)
    t.hero(2).wounds, t.hero(3).wounds = 3, 4
    assert [hero.wounds for hero in picks(t, "bed", "bed", None).game.heroes] == [0, 1, 4]


# Votes


@pytest.mark.rule("G4")
def test_a_scenario_check_takes_only_the_approach_with_most_backers():
    t = picks(at_beat(3, {"a": option("might"), "b": option("mind")}), "a", "b", "b")
    assert (tried(t), sides(t), t.trip.story) == (["b"], [("option", (2, 3)), ("option", (1,))], {"log": False})


@pytest.mark.rule("G4")
def test_one_player_who_tries_a_scenario_check_outweighs_those_who_stand_aside():
    assert picks(at_beat(3, {"a": option("might")}), None, None, "a", dice="6").trip.story == {"log": True}


@pytest.mark.rule("G4")
def test_a_choice_is_a_vote_with_names_that_closes_on_its_majority():
    t = picks(at_beat(5, {"a": option(), "b": option()}, choice=True), "b", "a", "b")
    assert [it.side.seats for it in TableView(t.content, t.state).wait.sides] == [(1, 3), (2,)]
    t.act(act.Attempt, "b", seat=4)
    assert (sides(t), t.trip.approaches) == ([("option", (1, 3, 4)), ("option", (2,))], {"beats.log": "b"})


@pytest.mark.rule("G4")
def test_doors_the_rest_and_home_are_one_vote():
    t = at_doors(4)
    door, rest = act.OpenDoor(t.trip.node.doors[0]), act.Propose("rest")
    picks(t, act.Propose("return"), rest, door, rest)
    assert (sides(t), t.first(ev.Voted).by_lot) == ([("rest", (2, 4)), ("return", (1,)), ("door", (3,))], False)
    assert (t.trip.rests, t.trip.depth, t.waiting) == (1, 1, (1, 2, 3, 4))


@pytest.mark.rule("G4")
def test_a_tie_goes_by_a_lot_that_the_seed_decides_and_the_card_says_so():
    def winner(seed):
        t = at_doors(2, seed=seed)
        picks(t, *map(act.OpenDoor, t.trip.node.doors[:2]))
        assert t.first(ev.Voted).by_lot
        return sides(t)[0][1]

    winners = [winner(str(seed)) for seed in range(8)]
    assert (set(winners), winner("0")) == ({(1,), (2,)}, winners[0])


@pytest.mark.rule("G4")
def test_going_home_needs_a_majority_of_the_table_and_not_of_those_who_picked():
    home = act.Propose("return")
    t = picks(at_doors(4, with_gm=True), home, home).do(act.Skip(), GM)
    assert (t.all(ev.Undecided), t.trip.returning) == ([ev.Undecided()], False)
    assert picks(t, home, home, home).state.ending == "returned"


@pytest.mark.rule("G4")
def test_the_dead_count_towards_a_majority_and_those_on_autopilot_do_not():
    home = act.Propose("return")
    t = at_doors(4, with_gm=True).order(gm.StartTimer, 5, seat=4).tick().tick()
    assert picks(t, home, home).trip
    t.state.players[3].misses = 2
    assert t.do(act.Propose("rest"), 4).state.ending == "returned"


@pytest.mark.rule("G4")
def test_at_the_deadline_the_picks_made_choose_the_door_and_the_gm_chooses_for_nobody():
    t = at_doors(3, with_gm=True)
    assert t.refusal(act.Skip(), GM) == "no_picks"
    door = t.trip.node.doors[0]
    assert t.do(act.OpenDoor(door), 2).time_out().trip.node.room == door


@pytest.mark.rule("G3")
def test_an_approach_that_the_scenes_end_forestalls_is_told_with_its_backers():
    t = picks(in_room({"a": option("might"), "b": option("mind")}, 3), "a", "a", "b", dice="6")
    assert (tried(t), [it.seats for it in t.first(ev.Forestalled).sides]) == (["a"], [(3,)])
