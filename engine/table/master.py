"""Checks and carries out the GM's orders."""

from copy import deepcopy
from typing import TypeVar, assert_never

from engine import events as ev
from engine import orders as gm
from engine.actions import Refused
from engine.combat import enemies, rounds
from engine.content.base import MAX_DICE, MAX_ENEMIES
from engine.content.cast import Item
from engine.expedition import beats, doors
from engine.game import Game, who
from engine.rules import carried, damage, kit, ranking, spawning, tallies, wounds
from engine.situation import Situation
from engine.state import CalledCheck, Foe, Hero, Player, Pushed, State, copy_state
from engine.table import campaigns, endings, hero_editing, inventions, pushes, rulings, seats
from engine.terms import Ruling

T = TypeVar("T")
MAX_POINTS = 1000
MAX_LOOT = 100
"""The most that one side of a ruling can pay or take."""
REPRIEVE = 30
"""The least that is left on a timer, in seconds, once its death has been undone."""


_KEPT_BY_UNDO = (
    "serial", "master", "host", "host_stands_in", "pace", "mercy", "replacement", "hazard", "takes_guests", "asleep",
    "idle_timeouts", "taught", "has_contracts", "seating", "seating_by_admin",
    "knocking", "turned_away", "quiet_for",
)  # fmt: skip


def _need(found: T | None, reason: str = "gone") -> T:
    if not found:
        raise Refused(reason)
    return found


def _hero(game: Game, uid: int) -> Hero:
    return _need(next((hero for hero in game.in_room if hero.uid == uid), None))


def _foe(game: Game, uid: int) -> Foe:
    return _need(next((foe for foe in game.foes if foe.uid == uid), None))


def _is_item(game: Game, key: str) -> bool:
    return isinstance(game.find(f"items.{key}"), Item)


def _take_wish(game: Game, wish: int, seat: int) -> None:
    _need(game.state.master.wishes.pop(wish, None) == seat)


def obey(game: Game, order: gm.AnyOrder) -> None:
    state = game.state
    master = state.master
    ranking.note_order(state.standing, order, [it.uid for it in game.heroes], under_way=state.expedition is not None)
    match order:
        case gm.HandSeat():
            _need(order.to is None or (order.to in state.seats and order.to != master.seat))
            seats.seat_gm(game, order.to)
        case gm.Narrate():
            game.emit(ev.Narrated(order.text, order.picture))
        case gm.Whisper():
            _need(order.seat in state.seats)
            game.emit(ev.Whispered(order.text, audience=order.seat))
        case gm.Answer():
            wish = order.wish or min((text for text, seat in master.wishes.items() if seat == order.seat), default=0)
            _take_wish(game, wish, order.seat)
            game.emit(ev.Answered(order.seat, order.yes, wish))
        case gm.Reply():
            seat = _need(master.wishes.pop(order.wish, None))
            game.emit(ev.Replied(seat, order.wish, order.text))
        case gm.Rule():
            hero = _need(state.players[_need(master.wishes.pop(order.wish, None))].hero, "cannot_act")
            _rule(game, hero, order.ruling, order.wish)
        case gm.CallCheck() if order.wish or game.fight:
            hero = _hero(game, order.hero)
            if order.wish:
                _take_wish(game, order.wish, hero.seat)
            _rule(game, hero, Ruling(order.attribute, order.needs, order.threshold), order.wish)
        case gm.SetHold():
            master.holds_scenes, master.by_hand = order.on, False
        case gm.Continue():
            state.released = _need(state.held)
        case gm.SetTargeting():
            master.picks_targets = order.on
        case gm.SetByHand():
            _set_by_hand(game, order.on)
        case gm.Invent():
            _invent(game, order)
        case gm.SetStat() | gm.SetType() | gm.SetStatus() | gm.EnterSheet():
            hero_editing.edit(game, _hero(game, order.hero), order)
        case gm.SetPause():
            _need(master.paused != order.on)
            master.paused = order.on
            game.emit(ev.TableChanged("paused" if order.on else "resumed"))
        case gm.Undo():
            _undo(game, order)
        case gm.Push() | gm.CallCheck():
            _push(game, order)
        case gm.ClearQueue():
            _need(state.queue).clear()
        case gm.SetPrice():
            _need(_is_item(game, order.item) and 0 <= order.price <= MAX_POINTS, "out_of_range")
            state.prices[order.item] = order.price
        case gm.StartTimer() | gm.ShiftTimer() | gm.CancelTimer():
            _time(game, order)
        case gm.GiveItem():
            _need(_is_item(game, order.item))
            kit.gain(game, _hero(game, order.hero), order.item)
        case gm.TakeItem():
            hero = _hero(game, order.hero)
            kit.lose(game, hero, _need(next((owned for owned in hero.items if owned.uid == order.item), None)))
        case gm.ShiftLoot(hero=int(uid)):
            hero = _hero(game, uid)
            by = _need(max(order.by, -hero.points) if abs(order.by) <= MAX_POINTS else 0, "out_of_range")
            hero.points += by
            game.emit(ev.LootChanged(by, who(hero)))
        case gm.ShiftLoot():
            _need(state.expedition, "no_expedition")
            _need(abs(order.by) <= MAX_POINTS and max(order.by, -game.trip.loot), "out_of_range")
            tallies.shift_loot(game, order.by)
        case _:
            _need(state.expedition, "no_expedition")
            _in_the_station(game, order)


def _in_the_station(game: Game, order: gm.StationOrder) -> None:
    match order:
        case gm.ShiftSphere():
            before = tallies.sphere_chance(game)
            by = _need(min(100, max(0, before + order.by)) - before, "out_of_range")
            game.trip.sphere_override = before + by - tallies.earned_chance(game)
            game.emit(ev.SphereMoved(by))
        case gm.SetPassage():
            _need(game.trip.at, "at_airlock")
            tallies.set_passage(game, blocked=order.blocked)
        case gm.AddEnemy():
            key = _need(order.enemy or spawning.random_enemy(game))
            _need(key in game.pieces.enemies)
            _need(len(game.foes) < MAX_ENEMIES, "crowded")
            spawning.spawn(game, key, scale=False)
        case gm.RemoveEnemy():
            foe = _foe(game, order.target)
            game.emit(ev.Acted(who(foe), "dismissed"))
            wounds.remove_foe(game, foe)
            game.battle.called_off = not game.foes
        case gm.RevealStat():
            foe = _foe(game, order.target)
            _need(not game.knows(foe, order.stat))
            damage.learn(game, foe, order.stat)
        case gm.ExposeEnemy():
            foe = _foe(game, order.target)
            foe.exposed = _need(damage.invulnerable(game, foe))
            game.emit(ev.Acted(who(foe), "exposed"))
        case gm.ShiftWounds():
            target = _need(game.fighter(order.target))
            _need(game.is_present(target))
            _need(0 < abs(order.by) <= MAX_DICE and (order.by > 0 or target.wounds), "out_of_range")
            if order.by > 0 and game.fight and target.uid in game.fight.fresh:
                game.fight.fresh.remove(target.uid)
            if order.by > 0 and order.defended:
                damage.harm(game, target, order.by, Situation(None, target))
            elif order.by > 0:
                game.emit(ev.Wounded(who(target), order.by))
                wounds.wound(game, target, order.by)
            else:
                wounds.heal(game, target, -order.by)
        case gm.PickTarget():
            hero = _hero(game, order.hero)
            _need(hero in enemies.reachable(game, _need(rounds.awaiting_target(game))))
            rounds.enemy_strike(game, hero)
        case gm.DealDoors():
            _need(game.state.awaits_scene)
            doors.furnish(game)
        case gm.AwardSphere():
            _need(not game.fight and game.standing, "not_calm")
            endings.finish(game, "sphere")
        case _:
            assert_never(order)


def _set_by_hand(game: Game, on: bool) -> None:
    game.state.master.by_hand, game.state.master.holds_scenes = on, False
    if on and (trip := game.state.expedition):
        # What the bot has drawn is withdrawn, but not a door that the party has chosen.
        trip.furnished, trip.heading = False, trip.heading if trip.node.doors else None


def _invent(game: Game, order: gm.Invent) -> None:
    inventions.bring(game, order.pieces)
    if order.picture and not isinstance(order.then, gm.Push):
        game.emit(ev.Narrated(order.picture, picture=True))
    obey(game, order.then)
    if isinstance(order.then, gm.Push) and isinstance(pushed := game.state.queue[-1], Pushed):
        pushed.picture = order.picture


def _rule(game: Game, hero: Hero, ruling: Ruling, wish: int) -> None:
    _need(game.state.expedition, "no_expedition")
    _need(hero in game.standing and not game.doomed, "cannot_act")
    _need(ruling.attribute != "psi" or hero.attributes["psi"], "cannot_act")
    _need(1 <= ruling.needs <= 3 and 4 <= ruling.threshold <= 6 and abs(ruling.bonus) <= MAX_DICE, "out_of_range")
    for upshot in (ruling.success, ruling.failure):
        amounts = upshot.harm, upshot.heal, upshot.damage
        _need(all(0 <= it <= MAX_DICE for it in amounts) and abs(upshot.loot) <= MAX_LOOT, "out_of_range")
        _need(game.fight or not upshot.damage, "no_enemy")
        _need((game.trip.scene and not game.fight) or not upshot.passes, "no_scene")
    if wish:
        game.emit(ev.Answered(hero.seat, True, wish, by_roll=True))
    rulings.give(game, hero, ruling, is_move=bool(wish))


def _push(game: Game, order: gm.Push | gm.CallCheck) -> None:
    state = game.state
    _need(state.expedition, "no_expedition")
    _need(len(state.queue) < pushes.MAX_QUEUE, "queue_full")
    if isinstance(order, gm.CallCheck):
        hero = _hero(game, order.hero)
        _need(hero.health == "standing", "cannot_act")
        _need(1 <= order.needs <= 3 and 4 <= order.threshold <= 6, "out_of_range")
        state.queue.append(CalledCheck(hero.uid, order.attribute, order.needs, order.threshold, order.retry))
        return
    _need(order.kind not in pushes.SCENES or not game.trip.returning, "homeward")
    if order.kind == "beat":
        _need(order.key in game.scenario.beats if order.key else beats.next_beat(game, due_only=False), "story_over")
    elif order.key is not None:
        _need(order.key in getattr(game.pieces, pushes.POOLS[order.kind]))
    state.queue.append(Pushed(order.kind, order.key))


def _time(game: Game, order: gm.TimerOrder) -> None:
    hero = _hero(game, order.hero)
    _need(not hero.doom and not game.state.pot, "cannot_act")
    if isinstance(order, gm.StartTimer):
        _need(gm.MIN_TIMER <= order.seconds <= gm.MAX_TIMER, "bad_duration")
        if hero.health != "bleeding":
            wounds.fell(game, hero)
        wounds.set_timer(game, hero, order.seconds, by_gm=True)
        return
    timer = _need(hero.timer, "no_timer")
    if isinstance(order, gm.CancelTimer):
        game.emit(ev.TimerChanged(who(hero), "cancelled"))
        wounds.revive(game, hero, None)
        return
    left = timer.due - game.state.now + order.seconds
    wounds.set_timer(game, hero, min(gm.MAX_TIMER, max(gm.MIN_TIMER, left)), by_gm=True)


def _keep_people(then: State, now: State) -> None:
    """Everyone sits where they sat, and keeps a hero for whom they have sat down since. But whoever has sat down in
    the Hub stays there if the party goes back to the station."""
    for seat, player in now.players.items():
        earlier = then.players.setdefault(seat, Player())
        if player.joined > then.serial and earlier.hero is None:
            then.players[seat], then.last_uid = deepcopy(player), now.last_uid
    if then.expedition and now.expedition:
        then.expedition.crew = dict(now.expedition.crew)
    for seat in now.seats:
        if seat not in then.seats and (now.expedition or not then.expedition or seat in then.left_behind):
            seats.sit_down(then, seat)
    for seat in [seat for seat in then.seats if seat not in now.seats]:
        seats.stand_up(then, seat)
    for seat in then.seats + [seat for seat in now.players if seat not in now.seats]:
        earlier, player = then.players[seat], now.players[seat]
        earlier.away, earlier.misses, earlier.silent_for = player.away, player.misses, player.silent_for


def _undo(game: Game, order: gm.Undo) -> None:
    """The game goes back; the people, their settings and the count of actions do not."""
    now, then = game.state, copy_state(order.to)
    _need(then.seed == now.seed, "nothing_to_undo")
    # The earlier state must still make sense on the content that the table has now.
    _need(then.expedition is None or game.content.scenario(then.expedition.scenario), "nothing_to_undo")
    earlier = Game(game.content, then)
    needed = [*carried.items_of(then), *(("types", hero.type) for hero in earlier.heroes)]
    _need(all(earlier.find(f"{kind}.{key}") for kind, key in needed), "nothing_to_undo")
    then.next_scenario = campaigns.choice_after_undo(game, then)
    # A request that the undone action answered is open again.
    now.master.wishes = dict(sorted((then.master.wishes | now.master.wishes).items()))
    ranking.note_undo(then, now)
    then.remains = then.remains or (now.remains if then.totals.deaths == now.totals.deaths else None)
    _keep_people(then, now)
    for name in _KEPT_BY_UNDO:
        setattr(then, name, getattr(now, name))
    for seat, player in then.players.items():
        player.stamp, player.private_calls = now.serial, now.players.get(seat, player).private_calls
        if player.hero and (timer := player.hero.timer):
            # A death undone must not come again before anyone can act.
            since = now.players.get(seat, player).hero
            expired = not (since and since.uid == player.hero.uid and since.health != "dead" and not since.doom)
            timer.due = max(timer.due, wounds.later(then.now, REPRIEVE if expired else gm.MIN_TIMER))
            if since and since.timer and since.timer.warn_at is None:
                timer.warn_at = None
    game.state = then
    game.gather_pieces()
    game.roll_for(order)
    game.emit(ev.Undone(order.to.serial + 1))
