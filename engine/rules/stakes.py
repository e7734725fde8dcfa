"""What a list of effects can win and lose, for marks on buttons. It is derived, so an author writes nothing more."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.content import effects as fx
from engine.game import Game
from engine.rules import tallies
from engine.rules.conditions import holds
from engine.situation import Situation

Gain = Literal["loot", "item", "heal", "boon", "nearer", "way", "story", "ally"]
Loss = Literal["fight", "wounds", "ill", "price", "item_lost", "farther", "blocked", "complication", "rally", "parting"]
StakeKind = Literal[Gain, "meter", Loss]
"""A meter may be good or bad, which only its scenario says. `rally` is anything that helps an enemy."""

LOSSES: frozenset[StakeKind] = frozenset(get_args(Loss))
_ORDER = {kind: index for index, kind in enumerate(get_args(StakeKind))}
_FIXED_CONDITIONS = frozenset({"party_at_least", "depth_at_least", "remembers"})
"""No effect can change these. Any other condition may hold or not by the time that its effect runs."""
_ENEMIES = ("enemies", "random_enemy")


class Stake(Struct, frozen=True):
    kind: StakeKind
    amount: int = 1
    """Points of loot, potential wounds, and so on. Only a meter's has a sign."""
    sure: bool = True
    everyone: bool = False
    key: str | None = None
    """Which meter."""


def of(
    game: Game, effects: Iterable[fx.BaseEffect], *, by_enemy: bool = False, tier: int | None = None
) -> tuple[Stake, ...]:
    """Gains first, with like stakes added up. `tier` is for effects that will run at another depth."""
    found: dict[tuple[object, ...], Stake] = {}
    fighting = by_enemy
    for effect in effects:
        fixed = effect.when is None or effect.when.mentioned <= _FIXED_CONDITIONS
        # A room behind a door is one step deeper than the party.
        fixed = fixed and (tier is None or effect.when is None or "depth_at_least" not in effect.when.mentioned)
        if not effect.chance or (fixed and not holds(game, effect.when, Situation())):
            continue
        if isinstance(effect, fx.Targeted):
            stake = _on_enemy(game, effect) if _goes_to_enemy(effect, by_enemy) else _on_hero(game, effect)
        else:
            stake = _on_trip(game, effect, tier)
        if stake is None or not stake.amount:
            continue
        if not fixed or effect.chance < 100 or (_needs_a_fight(effect) and not fighting):
            stake = replace(stake, sure=False)
        fighting |= stake.kind == "fight" and stake.sure
        # A meter that may rise and may fall has a mark for each.
        name = stake.kind, stake.sure, stake.everyone, stake.key, stake.sure or stake.amount > 0
        found[name] = replace(stake, amount=stake.amount + found[name].amount) if name in found else stake
    return tuple(sorted((it for it in found.values() if it.amount), key=lambda it: _ORDER[it.kind]))


def _needs_a_fight(effect: fx.BaseEffect) -> bool:
    return isinstance(effect, fx.Stun) or (isinstance(effect, fx.Targeted) and effect.to in (*_ENEMIES, "engaged"))


def _goes_to_enemy(effect: fx.Targeted, by_enemy: bool) -> bool:
    return effect.to in _ENEMIES or effect.to in (("self",) if by_enemy else ("target", "engaged"))


def _on_enemy(game: Game, effect: fx.Targeted) -> Stake | None:
    match effect:
        case fx.AddStatus():
            helps = not _is_harmful(game, effect.status)
        case fx.Boost():
            helps = effect.boost > 0
        case fx.Move():
            return None
        case _:
            helps = isinstance(effect, fx.Heal | fx.Cure)
    return Stake("rally" if helps else "boon")


def _is_harmful(game: Game, status: str) -> bool:
    found = game.find(f"statuses.{status}")
    return bool(found and found.harmful)


def _on_hero(game: Game, effect: fx.Targeted) -> Stake | None:
    kind: StakeKind
    amount = 1
    match effect:
        case fx.Harm(harm=amount) | fx.Blast(blast=amount) | fx.Wound(wound=amount):
            kind = "wounds"
        case fx.Heal(heal=amount):
            kind = "heal"
        case fx.AddStatus():
            kind = "ill" if _is_harmful(game, effect.status) else "boon"
        case fx.Boost() if effect.boost:
            kind = "boon" if effect.boost > 0 else "ill"
        case fx.Cure() | fx.Recharge():
            kind = "boon"
        case fx.Stun():
            kind = "ill"
        case fx.Give() | fx.Find():
            kind = "item"
        case fx.Entrust():
            kind = "story"
        case fx.Lose():
            kind = "item_lost"
        case _:
            return None
    return Stake(kind, amount, everyone=effect.to == "party")


def _on_trip(game: Game, effect: fx.BaseEffect, tier: int | None) -> Stake | None:
    match effect:
        case fx.Salvage() if game.state.expedition:
            return Stake("loot", tallies.salvage_worth(game, effect.salvage, tier))
        case fx.Loot():
            return Stake("loot" if effect.loot > 0 else "price", abs(effect.loot))
        case fx.Sphere() | fx.Lead() if game.state.expedition and game.scenario.scenes:
            return None
        case fx.Sphere():
            return Stake("nearer" if effect.sphere > 0 else "farther", abs(effect.sphere))
        case fx.Mark() if game.state.expedition and effect.mark in game.scenario.meters:
            return Stake("meter", effect.by, key=effect.mark)
        case fx.Mark():
            return Stake("story")
        case fx.Spawn() | fx.Ambush():
            return Stake("fight")
        case fx.Take():
            return Stake("item_lost")
        case fx.Complicate():
            return Stake("complication")
        case fx.Passage():
            return Stake("blocked" if effect.passage == "block" else "way")
        case fx.Lead():
            return Stake("way")
        case fx.Join() if game.state.expedition and effect.join not in game.trip.companions:
            return Stake("ally")
        case fx.Leave() if game.state.expedition and effect.leave in game.trip.companions:
            return Stake("parting")
    return None
