"""A table to play on through `machine.apply`, with scripted dice."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from engine import actions as act
from engine import legal, machine, view
from engine import orders as gm
from engine.dice import Dice
from engine.game import Game
from engine.rules import kit
from engine.state import Owned, dump_state, new_state
from engine.table import pace
from tests.support import engine_content as make

GM = 9


def _faces(dice):
    return [int(face) for face in dice if face.isdigit()]


class Table:
    """Seats are 1, 2…, and seat 1 hosts. Heroes have the plain attributes and nothing but `gear`. Anyone may sit
    down at any time, unless `seating` says otherwise."""

    def __init__(self, party=1, gear=(), attributes=(), *, seed="seed", with_gm=False, seating="open", **pieces):
        self.content, self.state, self.events = make.content(**pieces), new_state(seed), []
        for seat in range(1, party + 1):
            self.do(act.Join(), seat)
            hero = self.hero(seat)
            hero.attributes, hero.initiative = make.ATTRIBUTES | dict(attributes), "control"
            hero.items, hero.equipped = [], {}
            for key in gear:
                self.give(key, seat)
        self.state.seating = seating
        if with_gm:
            self.do(act.TakeSeat(), GM, admin=True)

    # Acting

    def do(self, action, seat=None, dice="", **how):
        """Dice show the digits of `dice`, then `fill`; with `fill=None` they are the table's own."""
        script = _faces(dice)
        self._apply(action, seat, script, **how)
        assert not script, "fewer dice were rolled than expected"
        return self

    def _apply(self, action, seat, script, *, fill=1, elapsed=0, admin=False):
        actor = act.Actor(self._seat_for(action) if seat is None else seat, admin)
        d6 = Dice.d6 if fill is None else lambda _: script.pop(0) if script else fill
        with patch.object(Dice, "d6", d6):
            self.state, self.events = machine.apply(self.content, self.state, actor, action, elapsed)

    def _seat_for(self, action):
        if isinstance(action, act.HeroAction):
            return self.game.hero(action.hero).seat
        if isinstance(action, act.SystemAction | gm.Order):
            return GM if isinstance(action, gm.Order) else 0
        return next((o.seats[0] for o in legal.shared(self.game) if o.action == action), self.state.host)

    def act(self, kind, *arguments, seat=1, **how):
        """An action of this seat's hero."""
        return self.do(kind(self.hero(seat).uid, *arguments), **how)

    def order(self, kind, *arguments, seat=1, **how):
        """The GM's order about this seat's hero."""
        return self.do(kind(self.hero(seat).uid, *arguments), GM, **how)

    def attack(self, mode="melee", dice="", *, foe=0, **how):
        return self.act(act.Attack, self.foe(foe).uid, mode, dice=dice, **how)

    def using(self, key, target=None, seat=1):
        hero = self.hero(seat)
        return act.Use(hero.uid, self.owned(key, seat) if key else act.ACTIVE, (target or hero).uid)

    def use(self, key, target=None, seat=1, **how):
        return self.do(self.using(key, target, seat), **how)

    def back(self, pick, dice="", **how):
        """Those who are waited for pick the same, each with their own hero, until the wait closes."""
        closed, script = self.state.waits + 1, _faces(dice)
        for seat in self.waiting or self.state.seats:
            if self.state.waits < closed:
                own = replace(pick, hero=self.hero(seat).uid) if isinstance(pick, act.HeroAction) else pick
                self._apply(own, seat, script, **how)
                how["elapsed"] = 0
        assert self.state.waits >= closed, "the wait is still open"
        assert not script, "fewer dice were rolled than expected"
        return self

    def others_pass(self, *seats):
        """They pass in a round and stand aside in a scene, so that the wait is left to these seats, or to seat 1."""
        for seat in self.waiting:
            if seat not in (seats or (1,)):
                self.do(act.Pass(self.hero(seat).uid) if self.trip.fight else act.WalkOn(), seat)
        return self

    def alone(self, kind, *arguments, seat=1, **how):
        """As `act`, while the others pass."""
        return self.others_pass(seat).act(kind, *arguments, seat=seat, **how)

    def all_pass(self, **how):
        return self.back(act.Pass(0), **how)

    def all_try(self, option, **how):
        return self.back(act.Attempt(0, option), **how)

    def enter(self, key=None, **how):
        if key:
            self.trip.node.doors.append(key)
        return self.back(act.OpenDoor(self.trip.node.doors[-1]), **how)

    def agree(self, motion, **how):
        return self.back(act.Propose(motion), **how)

    def time_out(self, **how):
        return self.do(act.Timeout(self.state.decision), **how)

    def tick(self):
        return self.do(act.Tick(), elapsed=self.clock)

    def refusal(self, action, seat=None, **how):
        before = dump_state(self.state)
        with pytest.raises(act.Refused) as refused:
            self.do(action, seat, **how)
        assert dump_state(self.state) == before
        return refused.value.reason

    def give(self, key, seat=1, *, starting=False):
        game = self.game
        kit.put(game, self.hero(seat), Owned(game.new_uid(), key, starting))
        return self

    # Looking

    @property
    def game(self):
        return Game(self.content, self.state)

    @property
    def trip(self):
        return self.state.expedition

    @property
    def phase(self):
        return self.state.phase

    @property
    def waiting(self):
        return legal.waiting_for(self.game)

    @property
    def clock(self):
        return pace.seconds_to_tick(self.state)

    def hero(self, seat=1):
        return self.state.players[seat].hero

    def foe(self, index=0):
        return self.trip.fight.foes[index]

    def pack(self, seat=1):
        return [owned.item for owned in self.hero(seat).items]

    def owned(self, key, seat=1):
        return [owned.uid for owned in self.hero(seat).items if owned.item == key][-1]

    def offered(self, kind, seat=1):
        return [action for action in legal.legal_actions(self.game, act.Actor(seat)) if isinstance(action, kind)]

    def odds(self, kind, *arguments, seat=1):
        return view.odds(self.game, kind(self.hero(seat).uid, *arguments))

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, kind):
        return self.all(kind)[0]

    def turn_order(self):
        fighters = [self.game.fighter(uid) for uid in self.trip.fight.order]
        return [getattr(fighter, "enemy", None) or fighter.seat for fighter in fighters if fighter]


def at_doors(*arguments, **how):
    """One empty room in."""
    return Table(*arguments, **how).do(act.Depart())


def in_room(options, *arguments, scene=(), rooms=(), **how):
    lab = make.room(options=options, **dict(scene))
    return at_doors(*arguments, rooms={"lab": lab, **dict(rooms)}, **how).enter("lab")


def before_fight(foes=None, *arguments, scene=(), surprise=False, enemies=(), **how):
    """`foes` maps ids to what sets each apart from the plain enemy; they wait in the room `arena`."""
    foes = foes or {"x": {}}
    arena = make.room(enter=[{"spawn": key, "surprise": surprise} for key in foes], **dict(scene))
    kinds = {key: make.enemy(**fields) for key, fields in foes.items()} | dict(enemies)
    return at_doors(*arguments, rooms={"arena": arena}, enemies=kinds, **how)


def in_fight(*arguments, **how):
    """Every hero has rolled an initiative of 6, so the first round's wait is open unless an enemy is faster."""
    table = before_fight(*arguments, **how)
    return table.enter("arena", dice="666" * len(table.state.seats))
