"""A random walk over everything that can be done to a table: by players, the GM and the bot's clocks."""

import random
from typing import NamedTuple

from engine import actions as act
from engine import legal, machine, view
from engine import orders as gm
from engine.combat import order
from engine.content.base import ATTRIBUTES, STATS
from engine.content.invented import INVENTED
from engine.content.station import Keepsakes
from engine.content.stored import dump_content
from engine.game import Game
from engine.state import State, new_state
from engine.table import pace, presence
from tests.support import engine_content as make

PEOPLE = range(1, 9)
MOVES = ["play"] * 14 + ["order"] * 4 + ["sheet", "sheet", "seats", "timeout", "timeout", "tick", "undo"]
ANSWERS = {
    "swing": act.BreakAway,
    "volley": act.CloseIn,
    "rush": act.Aim,
    "guard": act.Pass,
    "gather": act.Attack,
    "trick": act.Study,
}


class Step(NamedTuple):
    before: State
    actor: act.Actor
    action: act.Action
    elapsed: float
    after: State
    events: list


class Walk:
    def __init__(self, content, seed, party, with_gm=True):
        self.content, self.state, self.history, self.log = content, new_state(str(seed)), [], []
        for seat in range(1, party + 1):
            self.apply(act.Actor(seat), act.Join())
        if with_gm:
            self.apply(act.Actor(PEOPLE[-1], admin=True), act.TakeSeat())

    @property
    def game(self):
        return Game(self.content, self.state)

    def apply(self, actor, action, elapsed=0):
        before = self.state
        self.state, events = machine.apply(self.content, before, actor, action, elapsed)
        if machine.is_undoable(action, events):
            self.history.append(before)
        self.log.append(Step(before, actor, action, elapsed, self.state, events))
        return self.log[-1]

    def steps(self, moves):
        """Each move is a kind and a number that decides the rest. One that cannot be made now is passed over."""
        for kind, number in moves:
            rng = random.Random(number * 100_003 + self.state.serial)
            if step := getattr(self, f"_{kind}")(rng):
                yield step

    def _pause(self, rng):
        return min(rng.choice([0, 0.1, 7.3]), pace.seconds_to_tick(self.state) or 0)

    def _play(self, rng):
        offers = [
            act.Offer(offer.action, seats)
            for offer in legal.shared(self.game)
            if (seats := tuple(it for it in offer.seats if it and not presence.why_not(self.state, it, offer.action)))
        ]
        if not offers:
            return self._unblock(rng)
        if rng.random() < 0.8:
            offers = self._towards_a_close(offers, rng)
        # By kind first, or the many attacks and studies would crowd out the rest.
        kinds = list(dict.fromkeys(type(offer.action) for offer in offers))
        weights = [{act.Attack: 8, act.OpenDoor: 3, act.Attempt: 5}.get(kind, 1) for kind in kinds]
        kind = rng.choices(kinds, weights)[0]
        offer = rng.choice([offer for offer in offers if type(offer.action) is kind])
        return self.apply(act.Actor(rng.choice(offer.seats)), offer.action, self._pause(rng))

    def _towards_a_close(self, offers, rng):
        """Mostly those who owe a pick make it, and they often side with a friend, or few waits would ever close."""
        owing, sides = legal.waiting_for(self.game), [picks[-1] for picks in self.state.picks.values()]
        owed = [act.Offer(it.action, seats) for it in offers if (seats := tuple(s for s in it.seats if s in owing))]
        agreeing = [it for it in owed or offers if it.action in sides] if rng.random() < 0.6 else []
        return agreeing or owed or offers

    def _answer(self, rng):
        """As `play`, but a hero tries to answer the move that threatens them."""
        game = self.game
        owing = [hero for hero in order.pickers(game) if hero.seat in legal.waiting_for(game)]
        hero = rng.choice(owing) if owing else None
        for foe in view.foes(game) if hero and legal.allows(game, act.Actor(hero.seat), act.Pass(hero.uid)) else ():
            if foe.intent and foe.intent.move and hero.uid in foe.intent.targets:
                for offer in legal.shared(game):
                    at_it = getattr(offer.action, "target", foe.who.uid) == foe.who.uid
                    if at_it and hero.seat in offer.seats and type(offer.action) is ANSWERS[foe.intent.kind]:
                        return self.apply(act.Actor(hero.seat), offer.action)
        return self._play(rng)

    def _unblock(self, rng):
        state = self.state
        if (awaited := presence.missed(state)) or not state.seats:
            actor = act.Actor(rng.choice(awaited or PEOPLE))
            action = act.Wake() if actor.seat in state.seats else act.Join()
            return legal.allows(self.game, actor, action) and self.apply(actor, action)
        if state.master.paused or state.held:
            return self._give(gm.SetPause(False) if state.master.paused else gm.Continue(), rng)
        if state.awaits_scene:
            return self._give(gm.DealDoors(), rng)
        heroes = self.game.in_room
        return (heroes and self._give(gm.PickTarget(rng.choice(heroes).uid), rng)) or self._clock(rng)

    def _clock(self, rng):
        return self._tick(rng) or self._timeout(rng)

    def _sheet(self, rng):
        seat = rng.choice(self.state.seats or [1])
        actions = [it for it in legal.personal(self.game, seat) if not presence.why_not(self.state, seat, it)]
        return actions and self.apply(act.Actor(seat), rng.choice(actions), self._pause(rng))

    def _seats(self, rng):
        actor = act.Actor(rng.choice(PEOPLE), admin=rng.random() < 0.2)
        actions = legal.administrative(self.game, actor)
        if self.state.master.seat and actor.seat in self.state.seats:
            wishes = list(self.state.master.wishes.values()).count(actor.seat)
            actions += [act.Confide(3), *[act.Request(self.state.serial + 1)] * (wishes < 3)]
        if actor.seat in self.state.seats and self.state.players[actor.seat].hero:
            actions += [act.Say(4), act.RollOpenly(3)]
        if not actions:
            return None
        kind = rng.choice(list(dict.fromkeys(map(type, actions))))
        return self._try(actor, rng.choice([action for action in actions if type(action) is kind]), rng)

    def _try(self, actor, action, rng):
        """What is offered may still be refused for its result: an absent player's hero would die of it."""
        try:
            return self.apply(actor, action, self._pause(rng))
        except act.Refused as refusal:
            assert refusal.reason in ("unattended", "asleep")
            return None

    def _timeout(self, rng):
        if pace.turn_seconds(self.game) is None:
            return None
        kind = act.Remind if rng.random() < 0.1 else act.Timeout
        return self.apply(act.SYSTEM, kind(self.state.decision), self._pause(rng))

    def _tick(self, rng):
        left = pace.seconds_to_tick(self.state)
        return left is not None and self.apply(act.SYSTEM, act.Tick(), left)

    def _undo(self, rng):
        return self.history and self.state.master.seat and self._give(gm.Undo(self.history.pop()), rng)

    def _order(self, rng):
        return self._give(any_order(self.game, rng), rng)

    def _give(self, order, rng):
        if self.state.master.seat is None:
            return None
        try:
            return self.apply(act.Actor(self.state.master.seat), order, self._pause(rng))
        except act.Refused:
            return None


def walks(content, count, length, kinds=MOVES, with_gm=None, least=1):
    """Each walk with its steps to come. They take every size of party from `least`, with a GM and without."""
    for seed in range(count):
        rng = random.Random(f"{length}/{seed}")
        walk = Walk(
            content, f"{length}/{seed}", least + seed % (7 - least), seed % 5 < 3 if with_gm is None else with_gm
        )
        yield walk, walk.steps([(rng.choice(kinds), rng.randrange(256)) for _ in range(length)])


def any_invention(game, hero, rng):
    key = f"{INVENTED}{game.state.serial}"
    enemy = make.enemy(
        features=rng.sample([*game.content.station.features], min(1, len(game.content.station.features)))
    )
    room = make.room(options={"go": make.option("mind", {"give": key}, {"spawn": key})})
    pieces = Keepsakes(enemies={key: enemy}, items={key: make.item("melee", bonus=2)}, rooms={key: room})
    order = rng.choice([gm.AddEnemy(key), gm.GiveItem(hero, key), gm.Push("room", key)])
    return gm.Invent(dump_content(pieces), order, rng.choice([0, 5]))


def any_order(game, rng):
    """Mostly a sensible one."""
    pick, pieces = rng.choice, game.pieces
    hero = pick([hero.uid for hero in game.heroes] or [0])
    foe = pick([foe.uid for foe in game.foes] or [0])
    owned = pick([owned.uid for each in game.heroes for owned in each.items] or [0])
    item, seat, rarely = pick(list(pieces.items)), pick(PEOPLE), rng.random() < 0.3
    beats = game.scenario.beats if game.state.expedition else {}
    pools = {"beat": beats, "room": pieces.rooms, "ambush": pieces.enemies, "find": pieces.items}
    kind, keys = pick([*pools.items(), ("complication", pieces.complications)])
    push = gm.Push(kind, pick([None, pick([*keys, "nothing"])]))
    invention = any_invention(game, hero, rng)
    return pick([
        push, push, push, gm.ClearQueue(), gm.HandSeat(pick([seat, seat, None])), gm.Narrate(1), gm.Whisper(seat, 2),
        gm.Answer(seat, rarely), gm.CallCheck(hero, pick(ATTRIBUTES), pick([1, 2, 3]), pick([4, 5, 6]), rarely),
        gm.AddEnemy(pick([None, *pieces.enemies])), gm.RemoveEnemy(foe), gm.RevealStat(foe, pick(STATS)),
        gm.ExposeEnemy(foe), gm.ShiftWounds(pick([hero, foe]), pick([-9, -1, 1, 3, 9]), rarely),
        gm.GiveItem(hero, item),
        gm.TakeItem(hero, owned), gm.ShiftLoot(pick([-5, 7, 30]), pick([None, hero])), gm.ShiftSphere(pick([-9, 40])),
        gm.SetPassage(not rarely), gm.SetPrice(item, 3), gm.StartTimer(hero, pick([5, 90])), gm.CancelTimer(hero),
        gm.ShiftTimer(hero, pick([-60, 60])), gm.SetHold(rarely), gm.Continue(), gm.SetTargeting(rarely),
        gm.PickTarget(hero), gm.SetPause(rarely), gm.SetByHand(rarely), gm.DealDoors(), invention, invention,
        gm.SetStat(hero, pick([*ATTRIBUTES, "wounds"]), pick([0, 1, 5, 12])), gm.SetType(hero, pick([*pieces.types])),
        gm.SetStatus(hero, pick([*pieces.statuses, "nothing"]), not rarely), gm.EnterSheet(hero, kit=(item, item)),
        gm.AwardSphere() if rng.random() < 0.1 else gm.DealDoors(),
    ])  # fmt: skip
