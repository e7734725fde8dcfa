import pytest

from engine import actions as act
from engine import legal, machine
from engine import orders as gm
from engine.phases import Phase
from tests.support.engine import Table, at_doors, in_fight, in_room
from tests.support.engine_content import item


class Button:
    def __init__(self, t, action):
        self.t, self.action, self.stamp = t, action, machine.stamp(t.state, action)

    @property
    def alive(self):
        return machine.stamp(self.t.state, self.action) == self.stamp


def test_a_button_dies_with_its_tap_even_if_the_same_action_is_legal_again():
    t = in_fight(with_gm=True)
    for action in (act.Pass(t.hero().uid), gm.ShiftWounds(t.foe().uid, 1)):
        button = Button(t, action)
        t.do(action)
        assert not button.alive
        t.do(action)


def test_a_pick_tapped_twice_does_not_land_in_the_next_vote():
    t = in_room({}, 2, scene={"enter": {"loot": 9}}).do(act.Propose("return"), 1)
    home, ballot = Button(t, act.Propose("return")), Button(t, act.Ballot(0))
    assert t.do(home.action, 2).phase == Phase.SPLIT
    assert not home.alive
    assert not ballot.alive


@pytest.mark.parametrize(
    ("start", "motion", "action", "again"),
    [(Table, "depart", act.Ballot(1), "voted"), (at_doors, "rest", act.Propose("rest"), "picked")],
)
def test_ballots_picks_joins_and_talk_void_no_button(start, motion, action, again):
    t = start(5, with_gm=True).do(act.Propose(motion), 3)
    button = Button(t, action)
    t.do(action, 2).do(act.Join(), 6).do(gm.Narrate(1)).act(act.SetInitiative, "mind")
    assert button.alive
    assert t.refusal(action, 2) == again


def test_shopping_voids_only_the_shoppers_own_buttons():
    t = Table(2)
    t.hero(1).points = t.hero(2).points = 5
    mine, theirs, go = (Button(t, a) for a in (*(act.RollKit(h.uid, "gear") for h in t.game.heroes), act.Depart()))
    t.do(mine.action).do(act.Join(), 3)
    assert (mine.alive, theirs.alive, go.alive) == (False, True, True)


def test_a_newcomer_and_a_gms_gift_leave_a_turns_buttons_alone():
    t = in_fight(party=2, with_gm=True)
    button = Button(t, act.Pass(t.hero().uid))
    t.do(act.Join(), 3).order(gm.GiveItem, "knife").do(act.Request(1), 2)
    assert button.alive


def test_undo_revives_no_button():
    t = at_doors(2, ["scanner"], with_gm=True)
    before = t.state
    actions = [*legal.legal_actions(t.game, act.Actor(2)), gm.Push("find"), gm.Undo(before)]
    buttons = [Button(t, action) for action in actions if machine.is_undoable(action) or isinstance(action, gm.Undo)]
    t.enter().do(gm.Undo(before))
    assert len(buttons) > 5
    assert not any(button.alive for button in buttons)


def test_a_use_that_ends_the_fight_is_not_repeated_outside_it():
    zapper = item(use={"effects": {"wound": 20, "to": "enemies"}, "charges": 2})
    t = in_fight(gear=["zapper"], items={"zapper": zapper}, with_gm=True)
    t.do(gm.Undo(t.state))
    button = Button(t, t.using("zapper"))
    assert t.do(button.action).offered(act.Use) == [button.action]
    assert not button.alive


def test_a_sacrifice_button_outlasts_allies_turns_but_not_a_rescue():
    t = in_fight(party=3, gear=["bomb"], with_gm=True).order(gm.StartTimer, 90, seat=3)
    button = Button(t, t.offered(act.Sacrifice, 3)[0])
    t.all_pass()
    assert button.alive
    t.order(gm.CancelTimer, seat=3).order(gm.StartTimer, 90, seat=3)
    assert not button.alive
