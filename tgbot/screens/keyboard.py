"""The shared card's buttons. The usual choice is one tap; the rest of what is legal sits one menu away."""

from engine import actions as act
from engine import orders as gm
from engine import view
from engine.combat import rounds
from engine.combat.attacks import is_shot
from engine.expedition import rest, scenes
from engine.game import who
from engine.phases import AT_HOME, Phase
from engine.rules import using
from engine.state import Hero
from tgbot.screens import hub, labels, roster
from tgbot.screens.parts import Button, Look, Rows, grid

TARGETS_ON_CARD = 3
RESCUES_ON_CARD = 6


def rows(look: Look) -> Rows:
    state = look.state
    found = grid(labels.sacrifice(look, action) for action in look.offered(act.Sacrifice)[:RESCUES_ON_CARD])
    found += [[look.do("succumb", action)] for action in look.offered(act.Succumb)]
    hero = rounds.current_hero(look.game) if look.offered(act.Pass) else None
    if state.vote:
        found = _vote(look) + found
    elif hero:
        found = _turn(look, hero) + found
    else:
        saving = (labels.use(look, action, name_user=True) for action in look.offered(act.Use)[:RESCUES_ON_CARD])
        found = grid(saving) + (hub.card_rows(look) if state.phase in AT_HOME else _way_forward(look)) + found
    return found + _seats(look) + [_browsing(look, in_turn=hero is not None)]


def _seats(look: Look) -> Rows:
    state, found = look.state, []
    if state.expedition and not state.seats:
        found.append([look.do("join", act.Join(), "primary")])
    if state.asleep or any(state.players[seat].away for seat in state.seats):
        found.append([look.do("wake", act.Wake(), "primary" if state.asleep else None)])
    if state.master.seat:
        key, order = ("resume", gm.SetPause(False)) if state.master.paused else ("continue", gm.Continue())
        halted = state.master.paused or state.held
        found.append([*([look.do(key, order, "primary")] if halted else []), look.to("console", "gm")])
    if (asker := state.master.asked_by) is not None:
        grant = look.do("grant_seat", act.AnswerSeat(asker, True), "success")
        found.append([grant, look.do("refuse_seat", act.AnswerSeat(asker, False))])
    return found


def _browsing(look: Look, *, in_turn: bool) -> list[Button]:
    state = look.state
    if not state.seats and not state.expedition:
        row = [look.to("rules", "rules")]
    elif in_turn:
        row = [look.to("manoeuvres", "moves"), look.to("hero", "hero")]
    else:
        row = [look.to("hero", "hero"), look.run("map", "map") if state.expedition else look.to("rules", "rules")]
    return [*row, look.to("more", "more")]


def _vote(look: Look) -> Rows:
    vote = look.state.vote
    assert vote is not None
    ballots = look.offered(act.Ballot)
    if not vote.splits:
        found = [[look.do("aye" if ballot.choice else "no", ballot, motion=vote.motion) for ballot in ballots]]
    else:
        found = grid((look.do("vote_split", ballot, number=ballot.choice + 1) for ballot in ballots), 2)
        found += [[look.to("other_split", "split")]] if look.offered(act.ProposeSplit) else []
    return found + [[look.do("close_vote", action)] for action in look.offered(act.CloseVote)]


def _way_forward(look: Look) -> Rows:
    game, trip = look.game, look.state.expedition
    if trip is None:
        return []
    found = _options(look)
    for roll in look.offered(act.RollCalled):
        assert trip.called is not None
        key, hero = "retry" if trip.called.step else "check", look.v.name(who(game.hero(roll.hero)))
        values = {"label": look.plain("words.roll_it"), "attribute": trip.called.attribute, "hero": hero}
        found.append([look.do(key, roll, "primary", odds=view.odds(game, roll), **values)])
    found += [[look.do("give_up", action)] for action in look.offered(act.GiveUp)]
    for door in look.offered(act.OpenDoor):
        hint = look.v.of("rooms", door.room, "hint")
        found.append([look.do("door", door, hint=hint, danger=view.senses_danger(game, door.room))])
    for action in look.offered(act.BreakCamp):
        found += [[look.do("break_camp", action, "primary")], [look.to("trade", "pack")]]
    found += [[look.do("let_go", action, "danger")] for action in look.offered(act.LetGo)]
    if look.state.phase == Phase.DOORS:
        found += _quick_heal(look)
        found += [row] if (row := motions(look)) else []
    return found


def motions(look: Look) -> list[Button]:
    row = []
    for action in look.offered(act.Propose):
        if action.motion == "rest":
            row.append(look.do("rest", action, threat=rest.threat_chance(look.game)))
        elif action.motion == "return":
            # In a group the vote is the confirmation.
            row.append(look.do("return", action) if len(look.state.seats) > 1 else look.to("return", "home"))
    return row


def _quick_heal(look: Look) -> Rows:
    hero = look.hero
    if look.table.is_group or hero is None or hero.wounds < 2:
        return []
    cures = [action for action in look.may(act.Use) if using.healing(using.use_of(look.game, hero, action.item))]
    return [[labels.use(look, action)] for action in cures[:1]]


def _options(look: Look) -> Rows:
    scene = look.game.trip.scene
    if scene is None or not look.offered(act.WalkOn):
        return []
    attempts = look.offered(act.Attempt)
    best: dict[str, tuple[float, act.Attempt]] = {}
    for attempt in attempts:
        odds = view.odds(look.game, attempt)
        chance = (odds.success or 0) if odds else 1
        if chance > best.get(attempt.option, (-1,))[0]:
            best[attempt.option] = chance, attempt
    found = [[labels.attempt(look, attempt)] for _, attempt in best.values()]
    if not look.table.is_group and look.hero and scenes.out_of_reach(look.game):
        found += [[labels.use(look, action)] for action in using.boosts(look.game, look.hero)[:2]]
    bypass, kind = scenes.bypass_of(look.game), scene.path.partition(".")[0]
    key = "bypass" if bypass else "walk_on_tried" if scene.closed and kind == "rooms" else f"walk_on_{kind}"
    found.append([look.do(key, act.WalkOn(), label=bypass and look.v.say(bypass.label))])
    return found + ([[look.to("other_hero", "who")]] if len(attempts) > len(best) else [])


def _strength(look: Look, attack: act.Attack) -> tuple[float, bool]:
    """Expected successes; at a tie, staying at the present distance."""
    odds = view.odds(look.game, attack)
    assert odds is not None
    engaged = bool(look.game.engaged_with(look.game.hero(attack.hero)))
    return odds.dice * (7 - odds.threshold), is_shot(attack.mode) != engaged


def _attacks(look: Look, hero: Hero) -> Rows:
    """One target stands for all that are like it. With one such target, both distances get a button."""
    attacks, targets = look.offered(act.Attack), [pack[0] for pack in roster.alike(look)]
    targets.sort(key=lambda foe: (hero.uid not in foe.engaged, foe.health == "unhurt"))
    best = []
    for foe in targets[:TARGETS_ON_CARD]:
        rated = [(_strength(look, attack), attack) for attack in attacks if attack.target == foe.who.uid]
        first, *others = [attack for _, attack in sorted(rated, key=lambda pair: pair[0], reverse=True)]
        best.append(first)
        # A shot from melee may fail to get clear, so a plain blow stands beside it.
        if len(targets) == 1 or (foe is targets[0] and is_shot(first.mode) and hero.uid in foe.engaged):
            best += [attack for attack in others if is_shot(attack.mode) != is_shot(first.mode)][:1]
    return [[labels.attack(look, attack, name_target=len(look.game.foes) > 1)] for attack in best]


def _turn(look: Look, hero: Hero) -> Rows:
    uses = look.offered(act.Use)
    saving = [action for action in uses if using.rescues(look.game, action)]
    found = grid(labels.use(look, action) for action in saving[:2])
    found += [[labels.remedy(look, action)] for action in look.offered(act.TryRemedy)]
    found += _attacks(look, hero)
    row = [look.do("aim", action) for action in look.offered(act.Aim)]
    actives = [action for action in uses if action.item == act.ACTIVE and action not in saving[:2]]
    if len(actives) == 1:
        row.append(labels.use(look, actives[0], name_target=len(look.game.heroes) > 1 and not row))
    elif actives:
        row.append(look.to("active", f"use-{act.ACTIVE}", name=look.v.of("types", hero.type, "active.name")))
    found += grid(row, 2)
    row = []
    if studies := look.offered(act.Study):
        row.append(look.do("study", studies[0]) if len(studies) == 1 else look.to("study", "study"))
    if any(action.item != act.ACTIVE for action in uses):
        row.append(look.to("items", "items"))
    if flights := look.offered(act.Flee):
        row.append(labels.flee(look, flights[0]) if look.game.battle.direction else look.to("flee", "flee"))
    return found + grid(row, 3)
