"""A player's view gives away neither the seed nor an unstudied stat."""

import gc
import random
from types import FunctionType, ModuleType

import pytest
from msgspec import Struct
from pydantic import BaseModel

from engine import actions as act
from engine import machine
from engine import orders as gm
from engine.content.cast import Enemy
from engine.events import Learned
from engine.game import Game
from engine.state import Foe, State, new_state
from engine.view import SPECTATOR, TableView
from tests.support import engine_content as make
from tests.support.engine_walk import MOVES, Walk

PLAYER, GM = act.Actor(1), act.Actor(2, admin=True)


def public_parts(value):
    """Everything that can be read from it by a name with no underscore, at any depth."""
    yield value
    if isinstance(value, dict):
        children = [*value, *value.values()]
    elif isinstance(value, list | tuple):
        children = value
    elif isinstance(value, BaseModel):
        children = [getattr(value, name) for name in type(value).model_fields]
    elif isinstance(value, Struct):
        children = [getattr(value, name) for name in value.__struct_fields__]
    elif type(value).__module__.startswith("engine.view"):
        children = [part for name in dir(value) if name[0] != "_" and not callable(part := getattr(value, name))]
    else:
        children = []
    for child in children:
        yield from public_parts(child)


def in_a_fight(**stats):
    content, state = make.content(enemies={"beast": make.enemy(**stats)}), new_state("the secret seed")
    for actor, action in (
        (PLAYER, act.Join()),
        (GM, act.TakeSeat()),
        (PLAYER, act.Depart()),
        (GM, gm.AddEnemy("beast")),
    ):
        state = machine.apply(content, state, actor, action).state
    return content, state


@pytest.mark.parametrize("seat", [SPECTATOR, PLAYER.seat, GM.seat])
def test_not_even_a_private_part_of_a_view_holds_the_seed(seat):
    content, state = in_a_fight()
    view = TableView(content, state, seat)
    assert len(list(public_parts(view.trip))) > 20
    seen, ahead = set(), [view]
    while ahead:
        if id(part := ahead.pop()) not in seen and not isinstance(part, type | ModuleType | FunctionType):
            seen.add(id(part))
            assert not isinstance(part, str | bytes) or "secret seed" not in str(part)
            ahead += gc.get_referents(part)
    assert id(state.players) in seen


def test_only_the_gm_can_read_an_unstudied_stat():
    content, state = in_a_fight(wounds=57, defence=19, features="weak_spot")
    secrets = {57, 19, "weak_spot", "flesh"}

    def read(seat):
        return secrets & {part for part in public_parts(TableView(content, state, seat)) if isinstance(part, int | str)}

    assert (read(SPECTATOR), read(PLAYER.seat), read(GM.seat)) == (set(), set(), secrets)
    texts = TableView(content, state, PLAYER.seat).texts
    assert [texts.text(f"enemies.beast{field}") for field in ("", ".wounds", ".features", ".type")] == [None] * 4
    assert [value for value in texts.learned(Learned("beast", "type")) if value is not None] == ["flesh"]
    state = machine.apply(content, state, GM, gm.RevealStat(Game(content, state).foes[0].uid, "wounds")).state
    assert read(PLAYER.seat) == {57, 19}


def test_a_players_view_never_hands_out_the_state_or_an_enemy():
    content, rng, kinds = make.mayhem(), random.Random(0), set()
    for step in Walk(content, 0, 3).steps((rng.choice(MOVES), n) for n in range(150)):
        if step.after.master.seat != PLAYER.seat:
            kinds |= {type(part) for part in public_parts(TableView(content, step.after, PLAYER.seat))}
    assert {"FoeView", "SceneView", "HeroView"} <= {kind.__name__ for kind in kinds}
    assert kinds & {State, Game, Foe, Enemy} == set()
