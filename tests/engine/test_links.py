"""Stories of linked scenes."""

import pytest

from engine import actions as act
from engine import events as ev
from engine import orders as gm
from engine.content.erasing import without_words
from engine.content.stored import dump_content
from engine.state import MISSES_TO_AUTOPILOT
from tests.support import engine_content as make
from tests.support.effort import scaled
from tests.support.engine import GM, Table, at_doors
from tests.support.engine_laws import LAWS
from tests.support.engine_walk import walks

IMAGE = "AgACAgIAAxkBAAIBcdef"
WEAK = {"wisp": make.enemy(wounds=1, melee=1)}


def scene(goto=None, *, fields=(), **options):
    return make.piece(goto=goto, options=options, **dict(fields))


def link(goto, **fields):
    return {"label": "label", "goto": goto} | fields


def roll(won=None, lost=None, attribute="mind", effects=()):
    option = make.option(attribute, effects)
    return option | {"goto": won, "failure": {"text": "text", "goto": lost}}


def story(scenes, **fields):
    return {"scenes": scenes, "finale": {}, "epilogues": {"end": make.piece(), "other": make.piece()}} | fields


def linked(scenes, *arguments, fields=(), **how):
    return Table(*arguments, story=story(scenes, **dict(fields)), enemies=WEAK, **how).do(act.Depart())


def place(table):
    return table.trip.scene.path.removeprefix("scenes.")


def win(table):
    while table.trip.fight:
        table.attack(dice="666")
    return table


@pytest.mark.rule("S16")
def test_scenes_follow_a_link_then_their_own_goto_then_the_file():
    scenes = {"a": scene(go=link("c")), "b": scene(), "c": scene("b", go=make.option())}
    table = linked(scenes)
    assert (place(table), table.offered(act.WalkOn), table.offered(act.OpenDoor)) == ("a", [], [])
    assert place(table.all_try("go")) == "c"
    assert table.offered(act.WalkOn)
    assert place(table.all_try("go")) == "b"
    assert place(table.do(act.WalkOn())) == "c"
    assert [node.scene for node in table.trip.nodes] == [None, "a", "c", "b"]


@pytest.mark.rule("S16")
def test_a_failure_leaves_by_its_link_or_closes_its_option():
    table = linked({"a": scene(x=roll("end"), y=roll("end", "c")), "b": scene(), "c": scene()})
    table.all_try("x", dice="11")
    assert ev.Told("scenes.a.options.x.failure.text", "result") in table.events
    assert ([it.option for it in table.offered(act.Attempt)], table.offered(act.WalkOn)) == (["y"], [])
    assert (place(table.all_try("y", dice="11")), table.trip.story) == ("c", {"a": False})


@pytest.mark.rule("S16")
@pytest.mark.parametrize("option", [roll(attribute="psi"), make.option(stay=True), link("end", when={"met": "b"})])
def test_a_party_with_no_way_out_walks_on(option):
    assert place(linked({"a": scene(x=option), "b": scene()}).do(act.WalkOn())) == "b"


@pytest.mark.rule("S16")
def test_an_ending_with_no_sphere_is_a_proper_one():
    memories = {"kept": {"text": "text", "when": {"took": {"a": "x"}, "passed": "a", "met": "a"}}}
    first = make.scenario("one", campaign="name", memories=memories)
    first |= story({"a": scene(x=roll("other", effects={"loot": 5}))})
    table = Table(scenarios={"one": first, "two": make.scenario("two", after="one")}).do(act.Depart())
    state = table.all_try("x", dice="66").state
    assert (table.first(ev.ExpeditionEnded).epilogue, state.endings) == ("other", {"one": ["other"]})
    assert (state.memories, state.next_scenario, state.totals.sphere) == ({"one": ["kept"]}, "two", 0)
    assert (table.phase, table.hero().points, table.hero().has_sphere) == ("hub", 5, False)


@pytest.mark.rule("S16")
def test_going_home_is_no_ending():
    table = linked({"a": scene(go=link("end"))}).agree("return")
    assert (table.phase, table.state.endings, table.state.memories) == ("hub", {}, {})


@pytest.mark.rule("S16")
def test_after_the_last_scene_comes_the_finale_or_the_epilogue_that_fits():
    epilogues = {"never": make.piece(when={"failed": "a"}), "end": make.piece()}
    table = linked({"a": scene()}, fields={"epilogues": epilogues}).do(act.WalkOn())
    assert table.first(ev.ExpeditionEnded).epilogue == "end"
    table = linked({"a": scene()}, fields={"finale": make.scenario()["finale"]}).do(act.WalkOn())
    assert table.all_try("take").first(ev.ExpeditionEnded).ending == "sphere"


@pytest.mark.rule("S17")
def test_a_loop_pays_once():
    fields = {"enter": {"loot": 1}, "moments": {"m": {"text": "text", "effects": {"loot": 10}}}, "image": IMAGE}
    options = {"dig": make.option(effects={"loot": 20}, stay=True), "go": roll("a", effects={"loot": 40})}
    triggers = {name: {"at": name, "effects": {"loot": 100}} for name in ("room_enter", "check_passed")}
    table = linked({"a": scene(fields=fields, **options)}, fields={"triggers": triggers})
    assert table.all(ev.Pictured) == [ev.Pictured("scenes.a.image")]
    table.all_try("dig").all_try("go", dice="66").all_try("go", dice="66")
    assert (table.trip.loot, [it.option for it in table.offered(act.Attempt)]) == (271, ["go"])
    assert (table.all(ev.Pictured), [it.path for it in table.all(ev.Told)]) == ([], ["scenes.a.text"])


@pytest.mark.rule("S17")
def test_an_effect_waits_for_its_condition():
    table = linked({"a": scene("a", fields={"enter": {"loot": 1, "when": {"met": "a"}}})})
    assert [table.trip.loot, table.do(act.WalkOn()).trip.loot, table.do(act.WalkOn()).trip.loot] == [0, 1, 1]


@pytest.mark.rule("S17")
def test_an_enemy_waits_for_those_who_fled_and_is_beaten_once():
    table = linked({"a": scene(), "b": scene("a", fields={"enter": [{"loot": 1}, {"spawn": "wisp"}]})})
    table.do(act.WalkOn(), dice="666")
    assert [it.direction for it in table.offered(act.Flee)] == ["back"]
    assert place(table.act(act.Flee, "back", dice="66")) == "a"
    assert table.do(act.WalkOn(), dice="666").trip.fight
    loot = win(table).trip.loot
    table.do(act.WalkOn()).do(act.WalkOn())
    assert (place(table), table.trip.fight, table.trip.loot) == ("b", None, loot)


@pytest.mark.rule("S16")
def test_a_flight_from_the_first_scene_ends_in_the_hub():
    table = linked({"a": scene(go=link("end", success={"effects": {"spawn": "wisp"}}))}).all_try("go", dice="666")
    assert (table.act(act.Flee, "back", dice="66").phase, table.state.endings) == ("hub", {})


@pytest.mark.rule("S16")
def test_a_party_takes_the_way_that_most_are_for():
    table = linked({"a": scene(x=roll("b"), y=link("c")), "b": scene(), "c": scene()}, 3)
    table.act(act.Attempt, "x").act(act.Attempt, "y", seat=2).act(act.Attempt, "y", seat=3)
    assert (place(table), table.all(ev.Checked), table.trip.agendas) == ("c", [], {})


@pytest.mark.rule("S16")
def test_a_timeout_follows_the_only_pick_and_the_next_scene_brings_a_new_hero():
    table = linked({"a": scene(go=link("b")), "b": scene()}, 3)
    table.hero().health = "dead"
    assert (place(table.act(act.Attempt, "go").time_out()), table.hero().health) == ("b", "standing")


@pytest.mark.rule("S16")
def test_a_roll_that_only_an_absent_hero_could_make_strands_nobody():
    table = linked({"a": scene(x=roll("end", attribute="psi")), "b": scene()}, 2)
    table.hero(2).attributes["psi"] = 2
    assert not table.offered(act.WalkOn)
    table.state.players[2].misses = MISSES_TO_AUTOPILOT
    assert place(table.do(act.WalkOn(), 1)) == "b"


@pytest.mark.rule("S16")
def test_an_idea_leads_where_the_roll_would_and_is_had_once():
    table = linked({"a": scene(back=link("b"), x=roll("c")), "b": scene(), "c": scene("a")})
    table.do(next(it for it in table.offered(act.Declare) if it.purpose == "through"), fill=6)
    assert (place(table), table.trip.story) == ("c", {"a": True})
    assert not table.do(act.WalkOn()).offered(act.Declare)


@pytest.mark.rule("S16")
def test_a_gms_room_comes_between_scenes_and_a_hold_stops_at_each():
    table = linked({"a": scene(go=link("c")), "b": scene(), "c": scene()}, with_gm=True)
    table.do(gm.Push("room", "hall1"), GM).do(gm.SetHold(True), GM).all_try("go").do(gm.Continue(), GM)
    assert (table.trip.node.room, table.state.held) == ("hall1", True)
    assert place(table.do(gm.Continue(), GM)) == "c"


@pytest.mark.rule("S4")
@pytest.mark.parametrize(("when", "heeded"), [(None, False), ({"passed": "log"}, True), ({"failed_at_least": 1}, True)])
def test_a_check_promises_nothing_unless_something_reads_it(when, heeded):
    beats = {"log": make.piece(depth=1, options={"read": make.option("mind")})}
    table = at_doors(story={"beats": beats, "epilogues": {"a": make.piece(when=when), "b": make.piece()}})
    assert table.all_try("read", dice="66").first(ev.StoryMoved).heeded is heeded


def test_pictures_go_with_their_authors_words():
    scenes = {"image": scene(fields={"image": IMAGE})}
    stored = dump_content(Table(story=story(scenes)).content.scenarios["story"])
    assert IMAGE in stored and IMAGE not in without_words(stored) and '"image"' in without_words(stored)


@pytest.mark.rule("S16")
def test_the_laws_hold_on_any_walk():
    fight = link("c", success={"effects": {"spawn": "wisp"}})
    scenes = {
        "a": scene(x=roll("b", "c"), y=fight, z=make.option("might", {"loot": 3}, stay=True)),
        "b": scene("a", fields={"enter": {"ambush": "open"}}, out=roll("other")),
        "c": scene(fields={"bypass": {"label": "label", "goto": "a", "effects": {"harm": 2}}}, on=make.option()),
    }
    finale = {"vault": make.piece(enter={"spawn": "wisp"})}
    content = make.content(story=story(scenes, finale=finale), enemies=WEAK)
    for _, steps in walks(content, scaled(8), 90):
        for step in steps:
            for law in LAWS:
                law(content, step)
