"""Forks, companions, memories, chapters and a scenario's own Types."""

import json

import pytest

from engine import actions as act
from engine import events as ev
from engine import legal
from engine import orders as gm
from engine.content import Scenario
from engine.rules.story import has_met
from engine.state import dump_state, load_state
from engine.view import TableView
from tests.support.engine import GM, Table, at_doors
from tests.support.engine_content import hero_type, option, piece, scenario

CHOICE = piece(depth=1, choice=True, options={"left": option(), "right": option()})
CHECK = {"options": {"push": option("might"), "pick": option("control")}}


def place(t):
    return t.trip.scene and t.trip.scene.path


def checks_on_track(t):
    return [it for it in TableView(t.content, t.state).trip.track if it not in ("behind", "ahead")]


def fork(**alternatives):
    """A choice after the first room, and one of these after the second."""
    return {
        "beats": {"gate": CHOICE} | {k: piece(depth=2, one_of="way", **CHECK, **v) for k, v in alternatives.items()}
    }


@pytest.mark.rule("S12")
@pytest.mark.parametrize("answer", ["left", None])
def test_a_choice_is_neither_passed_nor_failed(answer):
    t = at_doors(story=fork())
    t.act(act.Attempt, answer) if answer else t.do(act.WalkOn())
    assert (t.trip.story, checks_on_track(t), t.all(ev.StoryMoved), t.all(ev.Checked)) == ({}, [], [], [])
    assert has_met(t.trip, "gate")
    assert place(t.enter()) is None


@pytest.mark.rule("S12")
@pytest.mark.parametrize(("answer", "met"), [("left", "beats.stairs"), ("right", "beats.shaft"), (None, "beats.shaft")])
def test_an_alternative_whose_condition_holds_goes_before_one_with_none(answer, met):
    for seed in "abcd":
        t = at_doors(story=fork(shaft={}, stairs={"when": {"took": {"gate": "left"}}}), seed=seed)
        t.act(act.Attempt, answer) if answer else t.do(act.WalkOn())
        assert place(t.enter()) == met
        assert checks_on_track(t.act(act.Attempt, "push", dice="6")) == ["passed"]
        assert place(t.enter()) is None


@pytest.mark.rule("S12")
def test_an_approach_counts_even_if_it_failed():
    beats = {"door": piece(depth=1, **CHECK), "noise": piece(depth=2, when={"took": {"door": "push"}}, **CHECK)}
    assert place(at_doors(story={"beats": beats}).act(act.Attempt, "push").enter()) == "beats.noise"
    assert place(at_doors(story={"beats": beats}).act(act.Attempt, "pick").enter()) is None


def second_beat(t):
    met = place(t.do(act.Depart()).do(act.WalkOn()).enter())
    t.do(act.WalkOn()).agree("return")
    return met


@pytest.mark.rule("S12")
def test_alternatives_are_drawn_and_the_next_expedition_gets_another():
    firsts = set()
    for seed in "abcdefgh":
        t = Table(story=fork(shaft={}, chute={}), seed=seed)
        one, two, three = (second_beat(t) for _ in range(3))
        assert one != two != three
        firsts.add(one)
    assert firsts == {"beats.shaft", "beats.chute"}


@pytest.mark.rule("S13")
def test_a_companion_helps_and_speaks_only_while_with_the_party():
    remark = {"at": "room_enter", "text": "text", "effects": {"loot": 1}}
    nina = {"name": "name", "passive": {"dice": 2, "when": {"roll": "check"}}, "triggers": {"remark": remark}}
    beats = {
        "meet": piece(depth=1, choice=True, options={"free": option(effects={"join": "nina"})}),
        "part": piece(depth=2, options={"push": option("might", {"leave": "nina"})}),
        "alone": piece(depth=3, **CHECK),
    }
    t = at_doors(story={"characters": {"nina": nina}, "beats": beats}).act(act.Attempt, "free").enter()
    assert ev.Told("characters.nina.triggers.remark.text", "aside", "nina") in t.events
    helped = t.odds(act.Attempt, "push").dice
    t.act(act.Attempt, "push", dice="6").enter()
    assert (helped - t.odds(act.Attempt, "push").dice, t.trip.loot) == (2, 1)


def campaign(**how):
    memories = {side: {"text": "text", "when": {"took": {"gate": side}}} for side in ("left", "right")}
    endings = {"of_left": piece(when={"remembers": "left"}), "plain": piece()}
    chapters = {
        "two": scenario("two", after="one", epilogues=endings, sphere_curve=[0, 100]),
        "one": scenario("one", campaign="name", beats={"gate": CHOICE}, memories=memories, sphere_curve=[0, 100]),
        "story": scenario(epilogues=endings, sphere_curve=[0, 100]),
    }
    return Table(scenarios=chapters, **how)


def choosable(t, seat=1):
    offers = legal.administrative(t.game, act.Actor(seat))
    return {it.scenario for it in offers if isinstance(it, act.ChooseScenario)} | {t.state.next_scenario}


def to_finale(t, key, answer=None):
    if t.state.next_scenario != key:
        t.do(act.ChooseScenario(key), 1)
    t.do(act.Depart())
    return (t.act(act.Attempt, answer) if answer else t).enter()


def win(t, key, answer=None):
    return to_finale(t, key, answer).act(act.Attempt, "take").first(ev.ExpeditionEnded).epilogue


def test_a_story_that_was_won_before_there_were_memories_opens_its_next_chapter():
    t = campaign()
    t.state = load_state(json.dumps(json.loads(dump_state(t.state)) | {"version": 1, "endings": {"one": ["plain"]}}))
    assert "two" in choosable(t)


@pytest.mark.rule("S14")
def test_a_chapter_is_never_drawn():
    assert {campaign(seed=seed).do(act.Depart()).trip.scenario for seed in "abcdefgh"} == {"story"}


@pytest.mark.rule("S14")
def test_reaching_a_finale_opens_the_next_chapter_and_turning_back_does_not():
    t = campaign()
    t.do(act.ChooseScenario("one"), 1).do(act.Depart()).act(act.Attempt, "left").agree("return")
    assert (choosable(t), t.state.next_scenario, t.state.memories) == ({None, "one", "story"}, "one", {})
    to_finale(t, "one", "left").agree("return")
    assert t.all(ev.ChapterOpened) == [ev.ChapterOpened("two")]
    assert (choosable(t), t.state.next_scenario) == ({None, "one", "two", "story"}, "two")


@pytest.mark.rule("S14")
def test_the_gm_may_choose_any_chapter():
    assert "two" in choosable(campaign(with_gm=True), GM)


@pytest.mark.rule("S14")
def test_a_later_chapter_reads_the_last_playing_of_an_earlier_one_and_no_other_scenario_does():
    t = campaign()
    win(t, "one", "left")
    assert [win(t, "two"), win(t, "story")] == ["of_left", "plain"]
    win(t, "one", "right")
    assert (t.state.memories["one"], win(t, "two")) == (["right"], "plain")


@pytest.mark.rule("S15")
def test_only_a_new_hero_takes_a_scenarios_type_and_keeps_it_elsewhere():
    seer = hero_type(attributes={"psi": 3}, wounds=9)
    t = Table(2, scenarios={"story": scenario(), "play": scenario("play", types={"seer": seer})})
    t.hero(2).trips = 1
    t.do(act.ChooseScenario("play"), 1).do(act.Depart())
    assert [(t.hero(seat).type, t.hero(seat).max_wounds) for seat in (1, 2)] == [("seer", 9), ("grunt", 5)]
    assert (t.hero().attributes["psi"], t.pack()) == (4, ["whisper"])
    t.agree("return").do(act.ChooseScenario("story"), 1).do(act.Depart())
    assert t.game.hero_type(t.hero()).wounds == 9


@pytest.mark.rule("S15")
def test_a_veteran_keeps_their_type():
    t = Table(story={"types": {"seer": hero_type()}})
    t.hero().trips = 1
    assert t.do(act.Depart()).hero().type == "grunt"


@pytest.mark.rule("S2")
def test_a_scenario_can_bring_the_sphere_nearer():
    assert at_doors(story={"sphere_curve": [0, 100]}).enter().trip.node.sphere


@pytest.mark.rule("S12")
def test_the_gm_is_told_when_the_next_beat_hangs_on_the_open_choice():
    t = at_doors(story=fork(shaft={}, stairs={"when": {"took": {"gate": "left"}}}), with_gm=True)
    assert TableView(t.content, t.state, GM).gm.next_beat == ("shaft", 2, False)
    assert TableView(t.content, t.act(act.Attempt, "left").state, GM).gm.next_beat.key == "stairs"


@pytest.mark.rule("S12")
@pytest.mark.parametrize("ask", [option("might"), option(stay=True)], ids=["failed", "stay"])
def test_an_approach_at_a_stage_counts_even_if_it_did_not_end_the_stage(ask):
    finale = {"talk": piece(options={"ask": ask, "other": option()}), "last": piece(options={"take": option()})}
    endings = {"asked": piece(when={"took": {"talk": "ask"}}), "plain": piece()}
    t = at_doors(story={"sphere_curve": [0, 100], "finale": finale, "epilogues": endings}).enter()
    t.act(act.Attempt, "ask").do(act.WalkOn()).act(act.Attempt, "take")
    assert t.first(ev.ExpeditionEnded).epilogue == "asked"


@pytest.mark.rule("S14")
def test_undoing_an_ending_takes_back_the_chapter_that_it_chose():
    t = campaign(with_gm=True)
    at_the_doors = t.do(act.ChooseScenario("one"), GM).do(act.Depart(), GM).act(act.Attempt, "left").state
    t.agree("return").do(gm.Undo(at_the_doors))
    assert t.enter().act(act.Attempt, "take").state.next_scenario == "two"
    assert t.do(gm.Undo(at_the_doors)).agree("return").state.next_scenario == "one"


@pytest.mark.rule("S14")
def test_a_sphere_that_the_gm_awards_ends_the_chapter_too():
    t = campaign(with_gm=True)
    t.do(act.ChooseScenario("one"), GM).do(act.Depart(), GM).act(act.Attempt, "left").do(gm.AwardSphere())
    assert (t.state.memories, t.state.next_scenario) == ({"one": ["left"]}, "two")


def upload(t, **story):
    t.content = t.content.with_scenario(Scenario.model_validate(scenario("own", **story)))
    return t.do(act.ChooseScenario("own"), 1).do(act.Depart())


@pytest.mark.rule("R6")
def test_an_uploads_type_unranks_a_hero_and_a_bundled_one_does_not():
    t = upload(Table(), types={"seer": hero_type(), "sage": hero_type()})
    t.do(act.Join(), 2)
    assert t.state.standing.heroes == {t.hero(1).uid: "upload", t.hero(2).uid: "upload"}
    assert Table(story={"types": {"seer": hero_type()}}).do(act.Depart()).state.standing.heroes == {}


@pytest.mark.rule("S15")
def test_a_type_that_nobody_has_any_more_does_not_hide_a_bundled_one():
    t = upload(Table(story={"types": {"seer": hero_type(wounds=9)}}), types={"seer": hero_type(wounds=7)})
    t.agree("return").act(act.Retire).do(act.ChooseScenario("story"), 1).do(act.Depart()).agree("return")
    assert t.game.hero_type(t.hero()).wounds == 9


@pytest.mark.rule("S15")
def test_a_type_still_names_itself_after_its_author_changes_it():
    passive = {"dice": 1, "when": {"has_type": "seer"}}
    t = upload(Table(), types={"seer": hero_type(passive=passive)}).agree("return")
    upload(t, types={"seer": hero_type(wounds=9)})
    assert t.game.hero_type(t.hero()).passive[0].when.has_type == t.hero().type != "seer"


@pytest.mark.rule("H6")
def test_a_chapters_winners_split_the_loot_go_on_and_retire_rich_later():
    t = to_finale(campaign(), "one", "left")
    t.trip.loot, winner = 4, t.hero().uid
    assert t.act(act.Attempt, "take").all(ev.Retired) == []
    assert (t.hero().uid, t.hero().points) == (winner, 4)
    t.do(act.Depart()).agree("return")
    assert t.act(act.Retire).first(ev.Retired).fortune == 5


@pytest.mark.rule("H6")
def test_the_last_chapter_retires_its_winners():
    t = campaign()
    win(t, "one", "left")
    win(t, "two")
    assert (t.first(ev.Retired).fortune, t.hero()) == (5, None)


@pytest.mark.rule("H6", "R1")
def test_a_chapter_that_is_the_days_station_retires_its_winner():
    chapters = {"one": scenario("one", campaign="name", sphere_curve=[100]), "two": scenario("two", after="one")}
    t = Table(0, scenarios=chapters).do(act.BeginDaily(1, "day", True))
    assert t.act(act.Attempt, "take").first(ev.Retired).fortune == 5


def with_a_first_story(party=1, **how):
    stories = {key: scenario(key) for key in ("lesson", "story", "other")}
    return Table(party, scenarios=stories, extra={"first_story": "lesson"}, **how)


@pytest.mark.rule("S1")
def test_a_lone_newcomer_gets_the_first_story_once_and_may_choose_it_again():
    t, played = with_a_first_story(), []
    for _ in range(6):
        played.append(t.do(act.Depart()).trip.scenario)
        t.agree("return")
    assert played[0] == "lesson" and set(played[1:]) == {"story", "other"}
    assert t.do(act.ChooseScenario("lesson"), 1).do(act.Depart()).trip.scenario == "lesson"


@pytest.mark.rule("S1")
def test_a_party_a_gms_table_and_a_newcomer_who_has_chosen_do_not_get_it():
    chosen = with_a_first_story().do(act.ChooseScenario("story"), 1)
    for t in (with_a_first_story(2), with_a_first_story(with_gm=True), chosen):
        assert t.do(act.Depart()).trip.scenario != "lesson"


@pytest.mark.rule("R1")
def test_the_first_story_is_never_the_days_station():
    days = (with_a_first_story(0).do(act.BeginDaily(day, "day", True)) for day in range(3))
    assert {t.trip.scenario for t in days} == {"story", "other"}
