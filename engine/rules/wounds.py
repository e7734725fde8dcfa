"""Wounds, healing, bleeding and death (W1–W9)."""

from engine.events import Acted, Died, Fell, Healed, Revived, TimerChanged
from engine.game import Game, who
from engine.rules import kit
from engine.rules.modifiers import has_rule
from engine.rules.triggers import fire
from engine.situation import Situation
from engine.state import Cause, Foe, Hero, Timer
from engine.terms import Pace

LONGEST_WARNING = 3600
SHORTEST_RESCUE = 5
RESCUE_SECONDS: dict[Pace, int] = {"live": 120, "slow": 48 * 3600, "untimed": 48 * 3600}
"""W9's clock. At a timed table it outlasts a turn, so that an absent ally's default can still save."""


def wound(game: Game, victim: Hero | Foe, count: int, source: Hero | Foe | None = None) -> None:
    if count <= 0:
        return
    victim.wounds += count
    if isinstance(victim, Foe):
        victim.shrugged = False
        if victim.intent and victim.intent.kind == "gather":
            victim.intent.needs -= count
        if victim.wounds >= victim.max_wounds:
            game.emit(Acted(who(victim), "slain", again=victim.enemy in game.battle.beaten))
            fire(game, "fall", Situation(victim, source))
            game.battle.beaten.append(victim.enemy)
            remove_foe(game, victim)
    elif victim.health != "standing":
        doom(game, victim, "finished")
    elif victim.wounds >= victim.max_wounds:
        fell(game, victim)
        fire(game, "fall", Situation(victim, source))


def remove_foe(game: Game, foe: Foe) -> None:
    game.battle.foes.remove(foe)


def disengage(game: Game, fighter: Hero | Foe) -> None:
    if isinstance(fighter, Foe):
        fighter.engaged = []
        return
    for foe in game.foes:
        if fighter.uid in foe.engaged:
            foe.engaged.remove(fighter.uid)


def engage(hero: Hero, foe: Foe) -> None:
    if hero.uid not in foe.engaged:
        foe.engaged.append(hero.uid)
    hero.aiming = False


def fell(game: Game, hero: Hero) -> None:
    """It sets off no trigger, so that a hero whom the GM fells stays down."""
    hero.wounds = max(hero.wounds, hero.max_wounds)
    hero.health = "bleeding"
    hero.aiming = False
    hero.grace = [ally.uid for ally in game.standing]
    disengage(game, hero)
    if game.fight:
        game.fight.orders.clear()
        game.fight.fresh = [uid for uid in game.fight.fresh if uid != hero.uid]
        # A fall in mid-wait is the GM's doing, and those who have picked could not know of it (G2).
        game.state.picks.clear()
    # A button for self-sacrifice belongs to one fall.
    game.state.players[hero.seat].stamp = game.state.serial
    game.emit(Fell(who(hero)))
    if game.standing:
        game.teach("bleeding")


def heal(game: Game, patient: Hero | Foe, count: int, healer: Hero | Foe | None = None) -> None:
    healed = min(count, patient.wounds)
    if healed <= 0:
        return
    patient.wounds -= healed
    bleeding = isinstance(patient, Hero) and patient.health == "bleeding"
    game.emit(Healed(who(patient), healed, still_bleeding=bleeding and patient.wounds >= patient.max_wounds))
    if isinstance(patient, Hero) and bleeding and patient.wounds < patient.max_wounds:
        revive(game, patient, healer if healer is not patient else None)


def revive(game: Game, hero: Hero, healer: Hero | Foe | None) -> None:
    stable = game.fight is not None and not has_rule(game, hero, "second_wind")
    hero.wounds = min(hero.wounds, hero.max_wounds - 1)
    hero.health = "stable" if stable else "standing"
    hero.timer, hero.doom, hero.grace = None, None, []
    game.emit(Revived(who(hero), who(healer) if healer else None, stable))


def doom(game: Game, hero: Hero, cause: Cause) -> None:
    """Death, after one last question if the hero carries explosives (W8)."""
    if hero.health == "bleeding" and kit.explosives(game, hero):
        hero.doom = hero.doom or cause
        hero.timer = None
    else:
        die(game, hero, cause)


def die(game: Game, hero: Hero, cause: Cause) -> None:
    hero.health = "dead"
    hero.timer, hero.doom, hero.grace, hero.statuses = None, None, [], []
    disengage(game, hero)
    game.state.totals.deaths += 1
    trip = game.state.expedition
    if trip:
        trip.node.deaths += 1
    game.emit(Died(who(hero), cause, hero.type, hero.trips, trip.place if trip else None, _left_on_body(game, hero)))
    if trip and game.standing and game.state.replacement != "scene":
        game.teach("radio")


def _left_on_body(game: Game, hero: Hero) -> str | None:
    """The dearest of what any table knows. An unranked hero leaves only starting kit, which no GM has given."""
    standing, items = game.state.standing, game.content.station.items
    is_ranked = hero.uid not in standing.heroes and not standing.spoils
    fitting = [
        it for it in hero.items if it.item in items and items[it.item].kind != "psi" and (is_ranked or it.starting)
    ]
    best = max(fitting, key=lambda it: (not it.starting, items[it.item].price, items[it.item].bonus), default=None)
    return best.item if best else None


def set_timer(game: Game, hero: Hero, seconds: float, *, by_gm: bool) -> None:
    game.emit(TimerChanged(who(hero), "moved" if hero.timer else "started", round(seconds)))
    due = later(game.state.now, seconds)
    hero.timer = Timer(due, later(due, -min(seconds / 3, LONGEST_WARNING)), by_gm)


def rescale_timers(game: Game, old: Pace, new: Pace) -> None:
    """A rescue keeps its share of the clock when the pace changes. A GM's timer stays as the GM set it."""
    factor = RESCUE_SECONDS[new] / RESCUE_SECONDS[old]
    for hero in game.bleeding:
        if hero.timer and not hero.timer.by_gm and factor != 1:
            set_timer(game, hero, max(SHORTEST_RESCUE, (hero.timer.due - game.state.now) * factor), by_gm=False)


def later(moment: float, seconds: float) -> float:
    """Table time is kept in whole milliseconds, so that waiting out what is left lands exactly on a deadline."""
    return round(float(moment + seconds), 3)
