"""What the buttons of a party's one card mean. Each says "my hero does this", and so stands for another action for
each player."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from engine import actions as act
from engine import legal
from engine.combat import turns
from engine.game import Game
from engine.rules import damage, using
from engine.state import Hero

SharedKind = Literal[
    "attempt", "pocket", "pass_on",
    "strike", "close", "dodge", "aim", "study", "remedy", "rescue", "heal", "active", "cover", "wait", "flee",
    "fight_on", "persist",
]  # fmt: skip
_PLAIN: dict[type[act.Action], SharedKind] = {
    act.Pocket: "pocket", act.PassOn: "pass_on", act.Aim: "aim", act.Pass: "wait", act.FightOn: "fight_on",
    act.Persist: "persist",
}  # fmt: skip


class SharedMove(Struct, frozen=True):
    kind: SharedKind
    subject: int | str = 0
    """The uid of an enemy or an ally, an option or a direction."""

    @classmethod
    def of(cls, attempt: act.Attempt) -> "SharedMove":
        return cls("attempt", f"{attempt.option}.{attempt.target}" if attempt.target else attempt.option)


def of_table(game: Game, seat: int = 0) -> dict[SharedMove, dict[int, act.PlayerAction]]:
    """Each move that somebody can make, with what it is for each seat that can. A `seat` leaves the others out."""
    found: dict[SharedMove, dict[int, act.PlayerAction]] = {}
    offered = [offer.action for offer in legal.shared(game, seat) if isinstance(offer.action, act.HeroAction)]
    for hero in (hero for hero in game.heroes if seat in (0, hero.seat)):
        for move, action in _of_hero(game, hero, [it for it in offered if it.hero == hero.uid]):
            found.setdefault(move, {}).setdefault(hero.seat, action)
    return found


def _of_hero(game: Game, hero: Hero, offered: list[act.PlayerAction]) -> Iterator[tuple[SharedMove, act.PlayerAction]]:
    """Where several actions stand for one move, the first is meant."""
    if game.fight and act.Pass(hero.uid) in offered:
        yield from _attacks(game, hero)
    for use in using.means_of_rescue(game, hero) if game.fight else ():
        patients = [it.uid for it in game.bleeding if it.uid == use.target] or [it.uid for it in game.bleeding]
        if whole := next((it for it in (act.Use(hero.uid, use.item, use.target, True), use) if it in offered), None):
            yield from ((SharedMove("rescue", uid), whole) for uid in patients)
    for cure in offered if game.fight and not game.battle.rescuers else ():
        if isinstance(cure, act.Use) and turns.takes_turn(game, cure):
            yield from ((SharedMove("heal", it.uid), cure) for it in game.standing if _heals(game, hero, cure, it))
    # An active goes to the enemy that the hero would strike, or to the ally who is worst hurt.
    aims = [turns.best_target(game, hero), *sorted(game.standing, key=lambda it: it.wounds / -it.max_wounds)]
    rank = {it.uid: place for place, it in enumerate(aims) if it}
    for action in sorted(offered, key=lambda it: rank.get(it.target, len(aims)) if isinstance(it, act.Use) else 0):
        if move := _move_of(game, hero, action):
            yield move, action


def _heals(game: Game, hero: Hero, use: act.Use, patient: Hero) -> bool:
    reach = using.use_of(game, hero, use.item).reach
    return bool(reach & {"party", "weakest_hero"} or (reach and use.target == patient.uid)) and patient.wounds > 0


def _attacks(game: Game, hero: Hero) -> Iterator[tuple[SharedMove, act.PlayerAction]]:
    for foe in game.foes:
        if strike := turns.best_attack(game, hero, foe):
            yield SharedMove("strike", foe.uid), strike
        if blow := turns.best_attack(game, hero, foe, shot=False):
            yield SharedMove("close", foe.uid), blow
    target = turns.best_target(game, hero) if game.engaged_with(hero) else None
    if shot := target and turns.best_attack(game, hero, target, shot=True):
        yield SharedMove("dodge"), shot


def _move_of(game: Game, hero: Hero, action: act.PlayerAction) -> SharedMove | None:
    match action:
        case act.Attempt():
            return SharedMove.of(action)
        case act.BreakAway(and_wait=True):
            return SharedMove("dodge")
        case act.Study():
            foe = game.foe(action.target)
            seeks_cause = damage.seen_invulnerable(game, foe) and not game.knows(foe, "features")
            return SharedMove("study", foe.enemy) if action.first == "features" or not seeks_cause else None
        case act.TryRemedy():
            return SharedMove("remedy", game.foe(action.target).enemy)
        case act.Cover():
            return SharedMove("cover", action.ally)
        case act.Flee():
            return SharedMove("flee", action.direction)
        case act.Use() if game.fight and not game.battle.rescuers and turns.takes_turn(game, action):
            # Its player does not see it named on the card, so it must not be a cure that nobody needs.
            is_idle = using.use_of(game, hero, action.item).healing and not any(it.wounds for it in game.in_room)
            return SharedMove("active") if action.item == act.ACTIVE and not is_idle else None
    return SharedMove(_PLAIN[type(action)]) if type(action) in _PLAIN else None
