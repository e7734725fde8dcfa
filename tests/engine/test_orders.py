from itertools import permutations

import msgspec
import pytest

from engine import actions as act
from engine import codec, view
from engine import events as ev
from engine import orders as gm
from engine.phases import Phase
from engine.table import pace
from engine.view.gm import GmView
from tests.support.engine import GM, Table, at_doors, in_fight, in_room
from tests.support.engine_content import option, piece

BEATS = {"beats": {key: piece(depth=50, options={"a": option()}) for key in ("first", "second")}}


def led(start=at_doors, *arguments, **how):
    return start(*arguments, with_gm=True, **how)


@pytest.mark.parametrize("kind", [kind for kind in codec.ACTION_TYPES if issubclass(kind, gm.Order)])
def test_only_the_seated_gm_gives_orders(kind):
    t = led(in_fight, party=2)
    order = kind(**{field.name: 1 for field in msgspec.structs.fields(kind)})
    assert t.refusal(order, 1, admin=True) == "not_gm"
    assert t.refusal(order, 0) == "stale"
    assert t.do(gm.HandSeat(2)).refusal(order, GM) == "not_gm"


def test_narration_is_for_all_and_a_whisper_for_one():
    t = led(party=2)
    assert t.do(gm.Narrate(4)).events == [ev.Narrated(4)]
    assert t.do(gm.Whisper(2, 5)).events == [ev.Whispered(5, audience=2)]
    assert t.refusal(gm.Whisper(3, 5)) == "gone"


def test_a_free_form_wish_is_answered_once_or_by_a_check():
    assert at_doors().refusal(act.Request(1), 1) == "no_gm"
    t = led().do(act.Request(7), 1)
    assert t.first(ev.GmNeeded) == ev.GmNeeded("request", audience=ev.GM)
    assert t.do(gm.Answer(1, True)).events == [ev.Answered(1, True, 7)]
    assert t.refusal(gm.Answer(1, False)) == "gone"
    t.do(act.Request(9), 1).do(gm.CallCheck(t.hero().uid, "mind", 1, wish=9))
    assert (t.first(ev.Answered), t.state.master.wishes) == (ev.Answered(1, True, 9, by_roll=True), {})


def test_a_called_check_follows_the_rules_and_gives_the_scene_back():
    t = led(in_room, {"a": option()}).order(gm.CallCheck, "might", 2, 4, True)
    assert (t.phase, t.offered(act.Attempt), t.all(ev.Queued)) == (Phase.CHECK, [], [])
    assert t.act(act.RollCalled, dice="4").odds(act.RollCalled).needs == 3
    assert (t.act(act.RollCalled).trip.marks, t.phase) == ({"alarm": 1}, Phase.ROOM)
    assert not t.order(gm.CallCheck, "psi", 1).offered(act.RollCalled)
    assert t.act(act.GiveUp).phase == Phase.ROOM


@pytest.mark.parametrize(
    ("push", "event", "field", "value"),
    [
        (gm.Push("beat"), ev.SceneOpened, "name", "beats.first.name"),
        (gm.Push("beat", "second"), ev.SceneOpened, "name", "beats.second.name"),
        (gm.Push("room", "hall7"), ev.SceneOpened, "name", "rooms.hall7.name"),
        (gm.Push("room"), ev.SceneOpened, "depth", 2),
        (gm.Push("complication"), ev.Complicated, "complication", "alarm"),
        (gm.Push("ambush"), ev.EnemyAppeared, "surprise", True),
        (gm.Push("ambush", "rat"), ev.EnemyAppeared, "enemy", "rat"),
        (gm.Push("find"), ev.ItemGained, "item", "relic"),
        (gm.Push("find", "bomb"), ev.ItemGained, "item", "bomb"),
    ],
)
def test_a_push_starts_at_once_or_waits_for_the_fight_to_end(push, event, field, value):
    t = led(story=BEATS).do(push)
    assert (getattr(t.first(event), field), t.all(ev.Queued)) == (value, [])
    t = led(story=BEATS).do(gm.AddEnemy("rat")).do(push)
    told = [ev.LeftRankings("gm")] if push.kind == "room" and push.key else []
    assert t.events == [ev.Queued(push.kind, audience=ev.GM), *told]
    assert getattr(t.do(gm.RemoveEnemy(t.foe().uid)).first(event), field) == value


def test_the_gm_hears_of_the_queue_only_when_that_push_waits():
    t = led(in_room, {"a": option()}, story=BEATS)
    assert t.do(gm.Push("beat")).all(ev.Queued)
    assert (t.do(gm.Push("find")).all(ev.Queued), t.pack()) == ([], ["relic"])
    assert t.do(gm.ClearQueue()).act(act.Attempt, "a").phase == Phase.DOORS


def test_a_scene_cannot_be_pushed_on_the_way_home():
    assert led().do(gm.SetPassage(True)).agree("return").refusal(gm.Push("room")) == "homeward"


def test_orders_about_enemies():
    t = led(in_fight, {"x": {"features": "invulnerable"}})
    uid = t.foe().uid
    assert view.foes(t.do(gm.RevealStat(uid, "wounds")).game)[0].max_wounds == 10
    assert t.do(gm.ExposeEnemy(uid)).attack("melee", "66").foe().wounds == 2
    assert t.do(gm.ShiftWounds(uid, 3)).do(gm.ShiftWounds(uid, -1)).foe().wounds == 4
    assert t.do(gm.AddEnemy("rat")).do(gm.RemoveEnemy(uid)).act(act.Pass).turn_order() == [1, "rat"]


def test_orders_about_heroes_and_the_way():
    t = led()
    assert t.order(gm.ShiftWounds, 3).order(gm.ShiftWounds, -2).hero().wounds == 1
    assert t.order(gm.GiveItem, "knife").pack() == ["knife"]
    assert (t.order(gm.TakeItem, t.owned("knife")).pack(), t.hero().equipped) == ([], {})
    assert t.do(gm.ShiftLoot(9)).do(gm.ShiftLoot(-2)).trip.loot == 7
    assert t.do(gm.ShiftLoot(4, t.hero().uid)).do(gm.ShiftLoot(-9, t.hero().uid)).hero().points == 0
    assert t.do(gm.SetPassage(True)).trip.node.blocked
    assert not t.do(gm.SetPassage(False)).trip.node.blocked
    assert t.do(gm.ShiftSphere(500)).enter().phase == Phase.FINALE


def test_senseless_orders_are_refused():
    t = led()
    hero = t.hero().uid
    for reason, orders in {
        "gone": [
            gm.GiveItem(hero, "no"),
            gm.GiveItem(hero, "knife.name"),
            gm.AddEnemy("no"),
            gm.Push("room", "no"),
            gm.RemoveEnemy(hero),
            gm.TakeItem(hero, 99),
            gm.Continue(),
            gm.PickTarget(hero),
            gm.HandSeat(5),
        ],
        "out_of_range": [
            gm.CallCheck(hero, "mind", 4),
            gm.ShiftWounds(hero, -1),
            gm.ShiftLoot(-1),
            gm.SetPrice("relic", -1),
        ],
        "bad_duration": [gm.StartTimer(hero, 4), gm.StartTimer(hero, gm.MAX_TIMER + 1)],
        "no_timer": [gm.CancelTimer(hero), gm.ShiftTimer(hero, 5)],
        "story_over": [gm.Push("beat")],
    }.items():
        assert [t.refusal(order) for order in orders] == [reason] * len(orders)
    assert led(Table).refusal(gm.Push("find")) == "no_expedition"


def test_a_hold_stops_on_the_threshold_of_every_scene_and_calls_the_gm_each_time():
    t = led(Table, party=2, story={"beats": {"log": piece(depth=1, options={"a": option()})}})
    t.do(gm.SetHold(True)).do(act.Depart())
    for depth in (0, 1):
        assert (t.state.held, t.trip.depth, t.first(ev.GmNeeded).need) == (True, depth, "continue")
        assert (t.refusal(act.Propose("return"), 1), pace.turn_seconds(t.game)) == ("held", None)
        assert not t.do(gm.Narrate(1)).all(ev.GmNeeded)
        t.do(gm.Continue())
    assert (t.phase, t.state.held) == (Phase.CHECK, False)


def test_the_gm_may_choose_targets():
    t = led(in_fight, party=2).do(gm.SetTargeting(True)).attack().act(act.Pass, seat=2)
    assert (t.first(ev.GmNeeded).need, t.waiting) == ("target", ())
    assert t.order(gm.PickTarget, seat=2).first(ev.Attacked).target.seat == 2


def test_a_pause_stops_players_and_enemies_alike():
    t = led(in_fight, party=2).do(gm.SetPause(True))
    assert t.refusal(act.Pass(t.hero().uid)) == t.refusal(act.Pass(t.hero(2).uid)) == "paused"
    assert t.refusal(act.Timeout(t.state.decision)) == "stale"
    t = led().do(gm.SetPause(True)).do(gm.AddEnemy("rat")).do(gm.AddEnemy("rat"))
    assert (t.trip.fight.round, t.all(ev.Attacked)) == (0, [])
    assert len(t.do(gm.SetPause(False)).all(ev.Attacked)) == 2


def test_the_gm_skips_a_stalled_turn():
    t = led(in_fight, party=2).act(act.Pass).do(act.Skip(), GM)
    assert (t.first(ev.Skipped), t.trip.fight.round) == (ev.Skipped(GM, (2,)), 2)
    assert t.refusal(act.Skip(), 2) == "not_host"


def test_undo_takes_back_the_game_but_not_the_tables_settings():
    t = led(in_fight, party=2)
    before = t.state
    t.others_pass().attack("melee", "666").do(act.SetPace("slow")).do(gm.SetHold(True)).do(
        act.ChooseScenario("story"), GM
    )
    assert t.do(gm.Undo(before)).events[0] == ev.Undone(before.serial + 1)
    assert (t.trip, t.state.pace, t.state.next_scenario) == (before.expedition, "slow", "story")
    assert t.state.master.holds_scenes
    assert t.refusal(gm.Undo(led(party=2, seed="another").state)) == "nothing_to_undo"


@pytest.mark.rule("S1")
def test_the_ways_for_scenes_to_come_are_one_choice_of_three():
    ways = {"bot": gm.SetHold(False), "held": gm.SetHold(True), "by_hand": gm.SetByHand(True)}
    for before, after in permutations(ways, 2):
        t = at_doors(with_gm=True).do(ways[before]).do(ways[after])
        assert (t.state.master.holds_scenes, t.state.master.by_hand) == (after == "held", after == "by_hand")
        assert GmView(t.game).scenes == after
