"""Runs content's effects and queued triggers. A new verb is a model in `content.effects` and a case here."""

from msgspec.structs import astuple, replace

from engine.content import effects as fx
from engine.content.base import STATS
from engine.events import Acted, Boosted, Complicated, Moved, Recharged, Told, Wounded
from engine.game import Game, who
from engine.rules import damage, kit, pictures, spawning, statuses, story, tallies, telling, wounds
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Foe, Hero

EFFECT_WORK = 100
"""An effect counts for more than a condition, since it also leaves events to store and to tell."""
MAX_FIRINGS = 100
"""For one drain: content that feeds its own triggers runs dry here rather than hanging the bot."""


def run(game: Game, effects: tuple[fx.BaseEffect, ...], at: Situation, default: fx.Who = "self") -> None:
    """Run the effects in order, then whatever they set off."""
    _run(game, effects, at, default)
    drain(game)


def drain(game: Game) -> None:
    if not game.firings:
        return
    for _ in range(MAX_FIRINGS):
        if not game.firings or game.work_left < 0:
            break
        path, trigger, at, key = astuple(game.firings.popleft())
        trip = game.state.expedition
        if trip is None:
            continue
        fired = trip.fight.fired if trigger.once == "fight" and trip.fight else trip.fired
        # A fight is won only once, and is gone by the time this fires.
        once = trigger.once and (trigger.once, trigger.at) != ("fight", "fight_won")
        if (once and key in fired) or not holds(game, trigger.when, at):
            continue
        if game.dice.percent(trigger.chance):
            if once:
                fired.append(key)
            if trigger.text:
                speaker = path.split(".")[1] if path.startswith("characters.") else None
                game.emit(Told(f"{path}.text", "aside", speaker))
                telling.charge(game, len(game.events) - 1)
            told = len(game.events)
            _run(game, trigger.effects, replace(at, own_kit=path.startswith(("items.", "types."))), "self")
            # An enemy's feature stays nameless: it may not have been studied.
            if not trigger.text and len(game.events) > told and path.startswith(("items.", "types.", "statuses.")):
                game.events.insert(told, Told(f"{path.partition('.triggers.')[0]}.name", "cause"))
    game.firings.clear()


def complicate(game: Game, hero: Hero | Foe | None, key: str | None = None) -> None:
    at = Situation(hero)
    table = game.pieces.complications
    # One that has already come up in this expedition yields to a fresh one.
    fitting = [name for name, complication in table.items() if holds(game, complication.when, at)]
    fresh = [name for name in fitting if f"complications.{name}" not in game.trip.fired]
    if key is None and not fitting:
        return
    key = key or game.dice.pick(fresh or fitting)
    if key in fresh:
        game.trip.fired.append(f"complications.{key}")
    game.emit(Complicated(key))
    telling.charge(game, len(game.events) - 1)
    _run(game, tuple(effect for effect in table[key].effects if not isinstance(effect, fx.Complicate)), at, "self")


def _run(game: Game, effects: tuple[fx.BaseEffect, ...], at: Situation, default: fx.Who) -> None:
    for effect in effects:
        game.work_left -= EFFECT_WORK
        if game.work_left < 0:
            return
        told = len(game.events)
        if isinstance(effect, fx.Targeted):
            for target in _targets(game, effect, effect.to or default, at):
                game.work_left -= EFFECT_WORK
                # For a condition, the enemy on the other side is the one being affected.
                met = replace(at, other=target) if isinstance(target, Foe) and target is not at.owner else at
                if game.is_present(target) and holds(game, effect.when, met) and game.dice.percent(effect.chance):
                    _affect(game, effect, target, at)
        elif game.state.expedition and holds(game, effect.when, at) and game.dice.percent(effect.chance):
            _affect_trip(game, effect, at)
        # A complication's own effects have been charged as they ran.
        if not isinstance(effect, fx.Complicate):
            telling.charge(game, told)


def _targets(game: Game, effect: fx.Targeted, to: fx.Who, at: Situation) -> list[Hero | Foe]:
    heroes = game.in_room if isinstance(effect, fx.Heal) else game.standing
    match to:
        case "self":
            return [at.owner] if at.owner else []
        case "target":
            return [at.other] if at.other else []
        case "party":
            return [*heroes]
        case "random_hero":
            return [game.dice.pick(heroes)] if heroes else []
        case "other_hero":
            return [game.dice.pick([it for it in heroes if it is not at.owner] or heroes)] if heroes else []
        case "weakest_hero":
            return [min(heroes, key=lambda hero: (not hero.wounds, hero.max_wounds - hero.wounds))] if heroes else []
        case "enemies":
            return [*game.foes]
        case "random_enemy":
            return [game.dice.pick(game.foes)] if game.foes else []
        case "engaged":
            return [*game.engaged_with(at.owner)] if at.owner else []


def _affect(game: Game, effect: fx.Targeted, target: Hero | Foe, at: Situation) -> None:
    source = at.owner if at.owner is not target else None
    downed = isinstance(target, Hero) and target.health != "standing"
    # What a scene does to the party is no attack by the hero who set it off.
    dealer = None if isinstance(source, Hero) and isinstance(target, Hero) and not at.own_kit else source
    match effect:
        case fx.Harm() | fx.Blast() | fx.Wound() if downed:
            pass  # Only an enemy's attack finishes the fallen (W7).
        case fx.Harm():
            damage.harm(game, target, effect.harm, Situation(dealer, target, damage=effect.kind))
        case fx.Blast():
            damage.blast(game, target, effect.blast, Situation(dealer, target, damage=effect.kind))
        case fx.Wound() if not damage.invulnerable(game, target):
            if count := damage.after_sparing(game, target, effect.wound):
                game.emit(Wounded(who(target), count))
                wounds.wound(game, target, count, dealer)
        case fx.Heal():
            wounds.heal(game, target, effect.heal, source)
        case fx.AddStatus():
            statuses.add(game, target, effect.status)
        case fx.Cure():
            statuses.cure(game, target, effect.cure)
        case fx.Boost() if effect.boost:
            target.boost += effect.boost
            game.emit(Boosted(who(target), effect.boost))
        case fx.Stun() if game.fight:
            target.stunned = max(target.stunned, effect.stun)
            game.emit(Acted(who(target), "stun"))
        case fx.Move():
            _move(game, target, at.owner if source else at.other, closer=effect.move == "close")
        case _ if isinstance(target, Foe):
            _affect_foe(game, effect, target, by_hero=at.own_kit)
        case _ if isinstance(target, Hero):
            _affect_hero(game, effect, target)


def _move(game: Game, target: Hero | Foe, other: Hero | Foe | None, *, closer: bool) -> None:
    if not closer:
        if game.engaged_with(target):
            wounds.disengage(game, target)
            game.emit(Moved(who(target), closer=False))
        return
    hero, foe = (target, other) if isinstance(target, Hero) else (other, target)
    if isinstance(hero, Hero) and isinstance(foe, Foe) and hero in game.standing and hero.uid not in foe.engaged:
        wounds.engage(hero, foe)
        game.emit(Moved(who(foe), closer=True, other=who(hero)))


def _affect_foe(game: Game, effect: fx.Targeted, foe: Foe, *, by_hero: bool) -> None:
    match effect:
        case fx.Reveal():
            for stat in STATS if effect.reveal == "all" else (effect.reveal,):
                damage.learn(game, foe, stat)
        case fx.Expose() if damage.invulnerable(game, foe):
            foe.exposed = True
            game.emit(Acted(who(foe), "exposed"))
        case fx.Dismiss() if not (by_hero and game.enemy(foe).boss):
            game.emit(Acted(who(foe), "dismissed"))
            wounds.remove_foe(game, foe)
            game.battle.called_off = not (game.foes or by_hero)


def _affect_hero(game: Game, effect: fx.Targeted, hero: Hero) -> None:
    match effect:
        case fx.Recharge():
            statuses.recharge(hero)
            game.emit(Recharged(who(hero)))
        case fx.Give() if game.find(f"items.{effect.give}"):
            pictures.show(game, f"items.{effect.give}", game.item(effect.give).image)
            kit.gain(game, hero, effect.give)
        case fx.Find():
            kit.find(game, hero, effect.find)
        case fx.Entrust():
            story.entrust(game, hero, effect.secret)
        case fx.Lose():
            if fitting := [owned for owned in hero.items if game.item(owned.item).kind == effect.lose]:
                kit.lose(game, hero, game.dice.pick(fitting))


def _affect_trip(game: Game, effect: fx.BaseEffect, at: Situation) -> None:
    match effect:
        case fx.Take():
            holders = sorted(game.in_room, key=lambda hero: (hero.health != "standing", hero is not at.owner))
            if found := [(hero, owned) for hero in holders for owned in hero.items if owned.item == effect.take]:
                kit.lose(game, *found[0])
        case fx.Loot():
            tallies.shift_loot(game, effect.loot)
        case fx.Salvage():
            tallies.salvage(game, effect.salvage)
        case fx.Sphere():
            tallies.shift_sphere(game, effect.sphere)
        case fx.Mark():
            tallies.mark(game, effect.mark, effect.by)
        case fx.Spawn():
            spawning.spawn(
                game, effect.spawn, effect.count, scale=effect.scale, surprise=effect.surprise, marked=effect.statuses
            )
        case fx.Ambush():
            spawning.ambush(game, surprise=effect.ambush == "surprise")
        case fx.Complicate():
            complicate(game, at.owner if isinstance(at.owner, Hero) else game.lead_hero)
        case fx.Passage():
            tallies.set_passage(game, blocked=effect.passage == "block")
        case fx.Lead() if effect.lead in game.pieces.rooms and effect.lead not in game.trip.leads:
            game.trip.leads.append(effect.lead)
        case fx.Join():
            story.accompany(game, effect.join, joins=True)
        case fx.Leave():
            story.accompany(game, effect.leave, joins=False)
