"""What must hold after any step of a walk. Each law takes the content and the step."""

from collections import Counter

from engine import actions as act
from engine import events as ev
from engine import legal, machine, view
from engine import orders as gm
from engine.combat import rounds
from engine.content import Content
from engine.game import Game
from engine.state import copy_state
from engine.table import pace


def never_stuck(content, step):
    state, game = step.after, Game(content, step.after)
    offers = legal.shared(game)
    if not state.seats:
        assert act.Join() in legal.legal_actions(game, act.Actor(1))
    elif legal.is_halted(state) or (rounds.awaiting_target(game) and not offers):
        assert state.master.seat is not None
    elif not any(set(offer.seats) & set(state.seats) for offer in offers):
        assert state.asleep or pace.seconds_to_tick(state) is not None
    for seat in legal.waiting_for(game):
        assert any(seat in offer.seats for offer in offers)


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
    return state.pot + sum(hero.points for hero in _heroes(state))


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
    spent = action.points if isinstance(action, act.Invest) else isinstance(action, act.RollKit)
    # A dead hero's points go when the hero is replaced.
    if all(hero.health != "dead" for hero in _heroes(before)):
        assert _points(after) == _points(before) + earned - spent
        if isinstance(action, act.Transfer | act.Gift | act.Sell):
            assert not _items(after) - _items(before)
            assert (_items(before) - _items(after)).total() == isinstance(action, act.Sell)


def _disguised(content, state):
    """The same table, with every stat that the party has not studied changed."""
    twin, key = copy_state(state), state.expedition.scenario
    pieces, enemies = content.pieces(key), {}
    for foe in twin.expedition.fight.foes:
        enemy, known = pieces.enemies[foe.enemy], state.known.get(foe.enemy, ())
        others = {
            "wounds": {"wounds": enemy.wounds + 3, "defence": enemy.defence + 2},
            "type": {"type": "machine" if enemy.type == "flesh" else "flesh"},
            "attack": {"melee": enemy.ranged + 1, "ranged": enemy.melee + 2, "damage": ("fire",)},
            "features": {"features": () if enemy.features else ("weak_spot", "invulnerable"), "remedy": None},
        }
        hidden = {name: value for stat in others if stat not in known for name, value in others[stat].items()}
        enemies[foe.enemy] = enemy.model_copy(update=hidden)
        if "wounds" not in known:
            foe.wounds, foe.max_wounds = 2 * foe.wounds, 2 * foe.max_wounds
    story = content.scenarios[key]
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
    if (hero := rounds.current_hero(game)) and after.turn != before.turn and after.done[-1:] != before.done[-1:]:
        here = {fighter.uid for fighter in (*game.in_room, *game.foes)}
        assert here.intersection(after.order[: after.order.index(hero.uid)]) <= set(after.done)


def a_second_tap_does_nothing(content, step):
    if isinstance(step.action, act.SystemAction):
        return
    if machine.stamp(step.after, step.action) == machine.stamp(step.before, step.action):
        assert not legal.allows(Game(content, step.after), step.actor, step.action)
        assert not isinstance(step.action, gm.Order)


def no_timeout_kills_unseen(content, step):
    if isinstance(step.action, act.Timeout | act.Remind) and not step.before.witnessed:
        assert pace.lives_lost(step.after) == pace.lives_lost(step.before)


LAWS = [
    never_stuck,
    bodies_make_sense,
    nothing_is_duplicated_or_lost,
    secrets_are_kept,
    turn_order_holds,
    a_second_tap_does_nothing,
    no_timeout_kills_unseen,
]
