"""What must hold after any step of a walk. Each law takes the content and the step."""

from collections import Counter
from itertools import takewhile

from msgspec.structs import replace

from engine import actions as act
from engine import events as ev
from engine import legal, machine, view
from engine import orders as gm
from engine.combat import order, rounds
from engine.content import Content
from engine.content import effects as fx
from engine.content.invented import IMPROVISED
from engine.game import Game
from engine.rules.modifiers import has_rule
from engine.state import copy_state
from engine.table import pace, picking, presence


def never_stuck(content, step):
    state, game = step.after, Game(content, step.after)
    offers = legal.shared(game)
    if keepers := presence.missed(state):
        assert act.BringHome() in legal.legal_actions(game, act.Actor(99, admin=True))
        seated = [seat for seat in keepers if seat in state.in_scene]
        assert seated
        for seat in seated:
            assert {act.Wake(), act.Join()} & set(legal.legal_actions(game, act.Actor(seat)))
    elif not state.seats:
        assert act.Join() in legal.legal_actions(game, act.Actor(1))
    elif legal.is_halted(state) or state.awaits_scene or (rounds.awaiting_target(game) and not offers):
        assert state.master.seat is not None
    elif not any(set(offer.seats) & set(state.seats) for offer in offers):
        assert pace.seconds_to_tick(state) is not None or pace.turn_seconds(game) is not None
    for seat in legal.waiting_for(game):
        assert any(seat in offer.seats for offer in offers)
    if picking.is_complete(game) and not pace.is_frozen(state):
        assert pace.turn_seconds(game) == pace.AUTOPILOT_SECONDS


def bodies_make_sense(content, step):
    game = Game(content, step.after)
    for hero in game.living:
        assert (hero.health == "bleeding") == (hero.wounds >= hero.max_wounds)
        assert hero.health == "bleeding" or not (hero.timer or hero.doom)
        assert hero.health != "stable" or game.fight
        assert set(hero.equipped.values()) <= {owned.uid for owned in hero.items}
        assert not (hero.aiming and game.engaged_with(hero))
    for foe in game.foes:
        assert foe.wounds < foe.max_wounds
        assert set(foe.engaged) <= {hero.uid for hero in game.standing}
    if not isinstance(step.action, gm.Undo):
        dead = [event.who.uid for event in step.events if isinstance(event, ev.Died)]
        assert len(set(dead)) == len(dead) == step.after.totals.deaths - step.before.totals.deaths


def _heroes(state):
    return [player.hero for player in state.players.values() if player.hero]


def _points(state):
    return state.pot + sum(hero.points for hero in _heroes(state)) + sum(it.purse for it in state.players.values())


def _items(state):
    return Counter((owned.uid, owned.item) for hero in _heroes(state) for owned in hero.items)


def nothing_is_duplicated_or_lost(content, step):
    before, after, action = step.before, step.after, step.action
    assert all(count == 1 for count in _items(after).values())
    assert all(hero.points >= 0 for hero in _heroes(after))
    if any(isinstance(event, ev.Died | ev.Retired) for event in step.events) or isinstance(action, gm.Order):
        return
    earned = 0
    for event in step.events:
        if isinstance(event, ev.Sold):
            earned += event.price
        elif isinstance(event, ev.ExpeditionEnded) and event.ending == "returned":
            earned += event.loot
            shown = [it for it in step.events if isinstance(it, ev.SecretsShown)]
            earned += sum(it.pay + it.pocketed for secrets in shown for it in secrets.reckonings)
    spent = action.points if isinstance(action, act.Invest) else 0
    if isinstance(action, act.RollKit):
        spent = 1 + Game(content, step.before).hero(action.hero).kit_rolls
    # A dead hero's points go when the hero is replaced.
    if all(hero.health != "dead" for hero in _heroes(before)):
        assert _points(after) == _points(before) + earned - spent
        if isinstance(action, act.Transfer | act.Gift | act.Sell):
            assert not _items(after) - _items(before)
            assert (_items(before) - _items(after)).total() == isinstance(action, act.Sell)


def _disguised(content, state):
    """The same table, with every stat that the party has not studied changed."""
    twin, key = copy_state(state), state.expedition.scenario
    pieces, enemies = Game(content, state).pieces, {}
    for foe in twin.expedition.fight.foes:
        enemy, known = pieces.enemies[foe.enemy], state.known.get(foe.enemy, ())
        moves = {
            name: move.model_copy(update={"dice": move.dice + 1, "effects": () if move.effects else (fx.Harm(harm=1),)})
            for name, move in enemy.moves.items()
        }
        others = {
            "wounds": {"wounds": enemy.wounds + 3, "defence": enemy.defence + 2},
            "type": {"type": "machine" if enemy.type == "flesh" else "flesh"},
            "attack": {"melee": enemy.ranged + 1, "ranged": enemy.melee + 2, "damage": ("fire",), "moves": moves},
            "features": {"features": () if enemy.features else ("weak_spot", "invulnerable"), "remedy": None},
        }
        hidden = {name: value for stat in others if stat not in known for name, value in others[stat].items()}
        enemies[foe.enemy] = enemy.model_copy(update=hidden)
        if "wounds" not in known:
            foe.wounds, foe.max_wounds = 2 * foe.wounds, 2 * foe.max_wounds
    if key == IMPROVISED:
        key = twin.expedition.scenario = "nothing"
    story = content.scenario(state.expedition.scenario)
    scenarios = content.scenarios | {key: story.model_copy(update={"enemies": story.enemies | enemies})}
    return Game(Content.model_construct(station=content.station, scenarios=scenarios), twin)


def _seen(game):
    return view.foes(game), [(offer, view.odds(game, offer.action)) for offer in legal.shared(game)]


def secrets_are_kept(content, step):
    game = Game(content, step.after)
    if game.fight:
        assert _seen(game) == _seen(_disguised(content, step.after))
    for event in step.events:
        if isinstance(event, ev.Attacked | ev.Harmed | ev.BrokeAway) and not event.who.seat:
            roll = event.defence if isinstance(event, ev.Harmed) else event.roll
            stat = "attack" if isinstance(event, ev.Attacked) else "wounds"
            assert not (roll and roll.faces) or stat in step.after.known.get(event.who.key, ())
        if isinstance(event, ev.Whispered | ev.GmNeeded | ev.ScenarioChosen):
            assert event.audience != ev.EVERYONE
        if isinstance(event, ev.Picked):
            assert event.audience == step.actor.seat
        if isinstance(event, ev.Pocketed):
            assert event.audience == (event.who.seat if event.points else ev.EVERYONE)
        if isinstance(event, ev.Told) and event.style == "sense":
            assert not (step.before.is_party and step.after.is_party)
        if isinstance(event, ev.Queued):
            assert event.audience == (ev.EVERYONE if event.kind == "check" else ev.GM)


def turn_order_holds(content, step):
    before, after = (state.expedition and state.expedition.fight for state in (step.before, step.after))
    if not after:
        return
    assert len(set(after.order)) == len(after.order)
    assert len(set(after.done)) == len(after.done)
    assert [after.ranks[uid] for uid in after.order] == sorted(after.ranks.values(), reverse=True)
    if not before or isinstance(step.action, gm.Undo) or any(isinstance(e, ev.FightEnded) for e in step.events):
        return
    assert [uid for uid in after.order if uid in before.order] == before.order
    if after.round == before.round:
        assert after.done[: len(before.done)] == before.done
    game = Game(content, step.after)
    if (hero := order.current_hero(game)) and after.turn != before.turn and after.done[-1:] != before.done[-1:]:
        # An announced move lets its targets go first.
        prompt = [foe for foe in game.foes if not (foe.intent and foe.intent.move)]
        here = {fighter.uid for fighter in (*game.in_room, *prompt)}
        assert here.intersection(after.order[: after.order.index(hero.uid)]) <= set(after.done)


def a_second_tap_does_nothing(content, step):
    if isinstance(step.action, act.SystemAction):
        return
    if machine.stamp(step.after, step.action) == machine.stamp(step.before, step.action):
        assert not legal.allows(Game(content, step.after), step.actor, step.action)
        assert not isinstance(step.action, gm.Order)


def no_timeout_kills_unseen(content, step):
    if isinstance(step.action, act.Timeout | act.Remind) and not (step.before.witnessed or step.before.picks):
        assert pace.lives_lost(step.after) == pace.lives_lost(step.before)


def _is_act(event, *acts):
    return isinstance(event, ev.Acted) and event.act in acts


def _is_strike(event):
    """What an enemy does with its turn, or with its guard."""
    struck = isinstance(event, ev.Attacked) and event.mode != "blast"
    return (struck or isinstance(event, ev.MoveFoiled) or _is_act(event, "idle")) and not event.who.seat


def _changes_distance(event, uids):
    match event:
        case ev.Attacked(mode="melee" | "pointblank") | ev.BrokeAway() | ev.Moved():
            return event.who.uid in uids
    return False


def _changes_reach(event, foe):
    if isinstance(event, ev.Moved):
        return not event.closer and event.who.uid in foe.engaged
    return isinstance(event, ev.Attacked) and event.mode == "melee" and event.target == foe.who and not foe.engaged


def _voids(event, game, foe):
    """Whether the rules release the enemy from what it has shown."""
    match event:
        case ev.Fell() | ev.Died() | ev.Fled() | ev.Revived():
            uids = {event.who.uid}
        case _:
            stopped = _is_act(event, "stun", "slain", "dismissed") and event.who.uid == foe.who.uid
            return stopped or isinstance(event, ev.FightEnded | ev.ExpeditionEnded)
    # A stunned enemy has one more target than it shows.
    return foe.intent.stunned or not uids.isdisjoint(foe.intent.targets + foe.intent.answered)


def _check_strikes(game, foe, events):
    """Returns how many of the shown strikes have been made."""
    intent, strikes, held = foe.intent, list(foe.intent.targets), bool(foe.engaged)
    enemy = game.enemy(game.foe(foe.who.uid))
    for event in events:
        held |= isinstance(event, ev.Moved) and event.closer and foe.who in (event.who, event.other)
        held |= isinstance(event, ev.Attacked) and event.mode in ("melee", "pointblank") and event.target == foe.who
        if not (strikes and _is_strike(event) and event.who.uid == foe.who.uid):
            continue
        target = strikes.pop(0)
        if isinstance(event, ev.Acted):
            assert (held and not enemy.melee) or has_rule(game, game.foe(foe.who.uid), "stationary")
        else:
            assert isinstance(event, ev.Attacked) and ((event.meant_for or event.target).uid, event.move) == (
                target,
                None,
            )
            assert event.mode == ("ranged" if intent.ranged else "melee") or (intent.ranged and held)
    return len(intent.targets) - len(strikes)


def _check_move(foe, events, autopilot):
    """Returns how many of its targets it has dealt with. Under autopilot a second move may follow in one step."""
    intent, left = foe.intent, {*foe.intent.targets, *foe.intent.answered}
    for index, event in enumerate(events):
        due = left or (getattr(event, "move", None) and not autopilot)
        if not (due and _is_strike(event) and event.who.uid == foe.who.uid):
            continue
        assert getattr(event, "move", None) == intent.move
        for hero in event.by if isinstance(event, ev.MoveFoiled) else [event.meant_for or event.target]:
            assert hero.uid in left
            left.remove(hero.uid)
        if isinstance(event, ev.Attacked) and intent.kind == "guard":
            assert _is_act(events[index - 1], "parry")
        elif isinstance(event, ev.Attacked):
            assert event.mode == ("ranged" if intent.ranged else "melee")
            moved = any(_changes_distance(it, (hero.uid, foe.who.uid)) for it in events[:index] if not _is_strike(it))
            assert hero.uid not in intent.answered or (moved and intent.kind in ("swing", "volley"))
    return len(intent.targets + intent.answered) - len(left)


def intents_are_kept(content, step):
    game, after = Game(content, step.before), Game(content, step.after)
    if not order.current_hero(game) or game.doomed or step.before.master.paused or isinstance(step.action, gm.Undo):
        return
    autopilot = any(player.on_autopilot for state in (step.before, step.after) for player in state.players.values())
    autopilot |= bool(game.battle.orders) or isinstance(step.action, act.FightOn)
    autopilot |= any(isinstance(picks[-1], act.FightOn) for picks in step.before.picks.values())
    for foe in view.foes(game):
        intent = foe.intent
        if intent is None:
            assert game.battle.rescuers, "only a wait that a fall has reopened comes with no announcement"
            continue
        if game.battle.rescuers and not {*intent.targets, *intent.answered} <= {hero.uid for hero in game.standing}:
            continue  # Its target has fallen since it announced.
        if intent.gm_picks or step.after.master.picks_targets > step.before.master.picks_targets:
            continue
        rooted = has_rule(game, game.foe(foe.who.uid), "stationary") and not intent.move
        if autopilot and rooted and any(_changes_reach(event, foe) for event in step.events):
            continue  # It has lost its reach, and may have announced anew before the absent player's turn.
        events = list(takewhile(lambda event, foe=foe: not _voids(event, game, foe), step.events))
        made = _check_move(foe, events, autopilot) if intent.move else _check_strikes(game, foe, events)
        shown = intent.targets + intent.answered
        if events != step.events or after.doomed or not after.fighter(foe.who.uid) or made == len(shown):
            continue
        there = after.foe(foe.who.uid)
        if has_rule(after, there, "stationary") and not intent.move and tuple(there.engaged) != foe.engaged:
            continue  # It may have lost its reach, and then announces anew.
        # What has not come yet is still shown.
        now = view.foe_view(after, there).intent
        assert now and (now.move, now.ranged) == (intent.move, intent.ranged)
        assert not Counter(now.targets + now.answered) - Counter(shown)
        assert len(now.targets + now.answered) == len(shown) - made


def _mover(event):
    """The uid of the hero whose own move this event is a part of."""
    is_move = isinstance(event, ev.Studied | ev.RemedyTried | ev.Fled | ev.BrokeAway | ev.ItemUsed | ev.Covered)
    is_move |= isinstance(event, ev.Declared)
    is_move |= isinstance(event, ev.Attacked) and event.mode != "blast"
    is_move |= _is_act(event, "aim", "pass", "stunned", "rethink", "retarget", "awaits")
    is_move |= isinstance(event, ev.Moved) and event.closer
    return event.who.uid if is_move and event.who.seat else None


def no_move_fells_the_unwounded(content, step):
    game = Game(content, step.before)
    if not game.fight or isinstance(step.action, gm.Undo):
        return
    # Those who ended an earlier turn unwounded, and those who are unwounded until a move or their turn's end.
    safe = set(game.fight.unwounded) - set(game.fight.covers)
    whole = {hero.uid for hero in game.standing if not hero.wounds}
    acting, in_move = None, False
    for event in takewhile(lambda event: not isinstance(event, ev.FightEnded), step.events):
        if _is_strike(event):
            in_move = isinstance(event, ev.Attacked) and event.move is not None
            safe |= whole & {acting}
            safe |= whole & {event.target.uid} if in_move else set()
            acting = None
        elif isinstance(event, ev.Harmed | ev.Wounded) and event.wounds:
            whole.discard(event.who.uid)
        elif isinstance(event, ev.Fell):
            assert not (in_move and event.who.uid in safe)
        elif mover := _mover(event):
            safe = (safe | (whole & {acting})) - {mover}
            acting, in_move = None if isinstance(event, ev.Covered) else mover, False
        elif isinstance(event, ev.RoundBegan | ev.Told):
            in_move = False
        elif _is_act(event, "parry"):
            safe, acting, in_move = set(), None, False


def nobody_falls_before_their_first_move(content, step):
    """Followed within the step that begins a fight, and from then on by the fight's own record."""
    game = Game(content, step.before)
    if isinstance(step.action, gm.Undo | gm.ShiftWounds | gm.StartTimer | gm.SetStat | gm.EnterSheet):
        return
    whole = {hero.uid for hero in game.standing if not hero.wounds}
    in_fight, fresh = bool(game.fight), set(game.fight.fresh if game.fight else ())
    for event in step.events:
        if isinstance(event, ev.Harmed | ev.Wounded) and event.wounds:
            whole.discard(event.who.uid)
        elif isinstance(event, ev.EnemyAppeared) and not in_fight:
            in_fight, fresh = True, whole.copy()
        elif isinstance(event, ev.FightEnded) or _is_act(event, "parry"):
            in_fight, fresh = not isinstance(event, ev.FightEnded), set()
        elif isinstance(event, ev.Fell):
            assert event.who.uid not in fresh
        fresh.discard(_mover(event))


def without_bookkeeping(state):
    """The game itself: less the counters, the clocks, the tips, the open picks and what is known of who is here."""
    players = {
        seat: replace(it, stamp=0, silent_for=0, away=False, misses=0, words=0, called_for="")
        for seat, it in state.players.items()
    }
    counters = dict.fromkeys(("serial", "decision", "waited", "now", "idle_timeouts", "quiet_for"), 0)
    people = {"asleep": False, "witnessed": False, "host": None, "host_stands_in": False}
    master = replace(state.master, stamp=0, silent_for=0, wishes={})
    trip = state.expedition
    trip = replace(trip, scene=replace(trip.scene, guessed={})) if trip and trip.scene else trip
    return replace(state, players=players, master=master, expedition=trip, picks={}, taught=[], **counters, **people)


def a_pick_is_only_written_down(content, step):
    before, after = step.before, step.after
    assert set(after.picks) <= set(after.seats if after.expedition else ())
    if any(isinstance(event, ev.Picked) for event in step.events):
        player = before.players[step.actor.seat]
        if before.replacement == "scene" and player.away and (player.hero is None or player.hero.health == "dead"):
            return  # Any sign of life brings this player the new hero that they are owed.
        assert without_bookkeeping(after) == without_bookkeeping(before)
        assert after.picks == before.picks | {step.actor.seat: after.picks[step.actor.seat]}
        assert after.picks[step.actor.seat][-1] == step.action or isinstance(step.action, act.Request)
        told = {ev.Requested, ev.GmNeeded} if isinstance(step.action, act.Request) else set()
        assert {*map(type, step.events)} - told <= {ev.Picked, ev.SeatChanged, ev.TableChanged, ev.Called, ev.Tip}
        assert after.decision == before.decision or before.asleep or not picking.is_open(Game(content, before))
    elif after.picks and not isinstance(step.action, gm.Undo):
        assert not any(isinstance(event, ev.RoundBegan) for event in step.events), "a pick has outlived its round"


_PRIZE_VERBS = {
    "heal": fx.Heal,
    "item": fx.Give | fx.Find,
    "loot": fx.Loot | fx.Salvage,
    "nearer": fx.Sphere,
    "way": fx.Lead | fx.Passage,
    "boon": fx.Targeted,
}


def _hurts(game, event):
    match event:
        case ev.StatusChanged():
            return event.gained and game.status(event.status).harmful
        case ev.LootChanged(by=by) | ev.SphereMoved(by=by) | ev.Boosted(dice=by):
            return by < 0
        case ev.PassageChanged():
            return event.blocked
    return isinstance(event, ev.EnemyAppeared | ev.Harmed | ev.Wounded | ev.ItemLost | ev.Complicated)


def check_door(game, key, signs, events):
    """`events` are those of entering the room, and of what followed in the same step."""
    room, path = game.pieces.rooms[key], f"rooms.{key}."
    opened = next(index for index, it in enumerate(events) if isinstance(it, ev.SceneOpened) and it.kind == "room")
    events = list(takewhile(lambda it: not isinstance(it, ev.SceneOpened | ev.FightEnded), events[opened + 1 :]))
    if signs.threat == "fight" and signs.sure:
        assert any(isinstance(event, ev.EnemyAppeared) for event in events)
    # What a complication, the scenario or a hero's kit adds is not the room's doing.
    own = list(takewhile(lambda it: not (isinstance(it, ev.Told) and not it.path.startswith(path)), events))
    own = list(takewhile(lambda it: not isinstance(it, ev.InitiativeRolled), own))
    unmarked = any(it.at == "room_enter" and not it.text for it in game.scenario.triggers.values())
    if (signs.read or signs.threat) and not unmarked:
        assert signs.threat or not any(_hurts(game, event) for event in own), key
        met = takewhile(lambda it: not isinstance(it, ev.Complicated), own)
        assert signs.threat == "fight" or not any(isinstance(event, ev.EnemyAppeared) for event in met), key
    won = [effect for option in room.options.values() for effect in option.success.effects]
    trophy = signs.threat == "fight" and game.tuning.trophy_chance == 100
    for prize in signs.prizes:
        assert any(isinstance(effect, _PRIZE_VERBS[prize]) for effect in won) or (prize == "item" and trophy), key


def door_signs_are_true(content, step):
    if step.before.phase != "doors" or step.before.queue or step.after.waits != step.before.waits + 1:
        return
    game = Game(content, step.before)
    first = next((event for event in step.events if isinstance(event, ev.SceneOpened)), None)
    if first and first.kind == "room" and not isinstance(step.action, gm.Order):
        key = first.name.split(".")[1]
        assert key in game.trip.node.doors
        for signs in {view.door_signs(game, key, seat) for seat in (0, *step.before.seats)}:
            check_door(game, key, signs, step.events)


PROMISES = [intents_are_kept, no_move_fells_the_unwounded, nobody_falls_before_their_first_move, door_signs_are_true]
LAWS = [
    *PROMISES,
    never_stuck,
    bodies_make_sense,
    nothing_is_duplicated_or_lost,
    secrets_are_kept,
    turn_order_holds,
    a_second_tap_does_nothing,
    no_timeout_kills_unseen,
    a_pick_is_only_written_down,
]
