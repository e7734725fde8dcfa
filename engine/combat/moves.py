"""An enemy's announced move: what answers each kind, and what happens if nothing does (E10)."""

from engine.combat import attacks
from engine.content import effects as fx
from engine.events import Acted, MoveFoiled
from engine.game import Game, who
from engine.rules import damage, effects
from engine.situation import Situation
from engine.state import Foe, Hero, Intent


def targets(foe: Foe) -> list[int]:
    """Of its intent, less the strike that a stun will cost it."""
    if foe.intent is None:
        return []
    return foe.intent.targets[:-1] if foe.stunned else foe.intent.targets


def threatens(foe: Foe, hero: Hero, kind: str) -> bool:
    return foe.intent is not None and foe.intent.kind == kind and hero.uid in targets(foe)


def is_answered(foe: Foe, intent: Intent, uid: int) -> bool:
    """As things stand. A `guard` is answered by not attacking, so it forgets whoever does."""
    match intent.kind:
        case "swing":
            return uid not in foe.engaged
        case "volley":
            return uid in foe.engaged
        case "rush":
            return uid in intent.aimed_at_it
        case "gather" | "trick":
            return intent.needs <= 0
    return intent.kind == "guard"


def is_futile(game: Game, hero: Hero, foe: Foe) -> bool:
    """Whether the party knows that this hero's attack on it would do nothing."""
    return threatens(foe, hero, "guard") or bool(damage.seen_invulnerable(game, foe))


def note_aim(game: Game, hero: Hero) -> None:
    for foe in game.foes:
        if foe.intent and threatens(foe, hero, "rush"):
            foe.intent.aimed_at_it.append(hero.uid)


def note_study(game: Game, studied: Foe, successes: int) -> None:
    """Enemies of one kind share their tricks."""
    for foe in game.foes:
        if foe.enemy == studied.enemy and foe.intent and foe.intent.kind == "trick":
            foe.intent.needs -= successes


def parry(game: Game, foe: Foe, hero: Hero, *, melee: bool) -> None:
    """The hero has attacked into a `guard`."""
    assert foe.intent is not None and foe.intent.move is not None
    foe.intent.targets.remove(hero.uid)
    hero.aiming = False
    game.emit(Acted(who(foe), "parry"))
    _land(game, foe, foe.intent.move, hero, melee=melee, first=True)


def carry_out(game: Game, foe: Foe, intent: Intent) -> None:
    """It takes the enemy's whole turn."""
    assert intent.move is not None
    heroes = [hero for hero in game.standing if hero.uid in intent.targets]
    foiling = [hero for hero in heroes if is_answered(foe, intent, hero.uid)]
    victims = [hero for hero in heroes if hero not in foiling]
    if foiling:
        game.emit(MoveFoiled(who(foe), intent.move, [who(hero) for hero in foiling], intent.kind))
    for hero in foiling:
        if intent.kind == "rush" and hero.aiming and game.is_present(foe):
            _meet_with_a_shot(game, hero, foe)
    # A trick or a gather is broken by the party as a whole.
    shared = foiling and intent.kind in ("gather", "trick")
    foe.open_to = [hero.uid for hero in (game.standing if shared else foiling)]
    for hero in victims:
        if game.is_present(foe) and hero in game.standing:
            _land(game, foe, intent.move, hero, melee=not intent.ranged, first=hero is victims[0])


def _meet_with_a_shot(game: Game, hero: Hero, foe: Foe) -> None:
    if shots := [mode for mode in attacks.modes_of(game, hero) if attacks.is_shot(mode)]:
        best = max(shots, key=lambda mode: attacks.forecast(game, hero, foe, mode).dice)
        attacks.attack_by_hero(game, hero, foe, best)


def _land(game: Game, foe: Foe, key: str, hero: Hero, *, melee: bool, first: bool) -> None:
    game.spared = [*game.battle.unwounded, *(each.uid for each in game.standing if not each.wounds)]
    hero = attacks.attack_by_foe(game, foe, hero, melee=melee, move=key)
    # What is not aimed at the victim happens once, however many victims there are.
    due = tuple(it for it in game.enemy(foe).moves[key].effects if first or _goes_to_victim(it))
    if game.is_present(foe):
        effects.run(game, due, Situation(foe, hero), default="target")
    game.spared = ()


def _goes_to_victim(effect: fx.BaseEffect) -> bool:
    return isinstance(effect, fx.Targeted) and effect.to in (None, "target")
