"""A button for each kind of game action, with its dice or its exact odds."""

from engine import actions as act
from engine import view
from engine.combat.attacks import MODES, is_shot
from engine.game import who
from engine.rules import kit, using
from engine.rules.modifiers import equipped
from tgbot.screens.parts import Button, Look


def _hero_name(look: Look, uid: int) -> str | None:
    """Only where there is more than one to tell apart."""
    return look.v.name(who(look.game.hero(uid))) if len(look.game.heroes) > 1 else None


def attempt(look: Look, action: act.Attempt) -> Button:
    scene = look.game.trip.scene
    assert scene is not None
    option, odds = look.game.scene(scene.path).options[action.option], view.odds(look.game, action)
    label = look.v.say(option.label)
    if option.check is None:
        return look.do("option", action, label=label, hero=None)
    key = "retry" if action.option in scene.ladder else "check"
    hero = _hero_name(look, action.hero)
    return look.do(key, action, label=label, attribute=option.check.attribute, hero=hero, odds=odds)


def attack(look: Look, action: act.Attack, *, name_target: bool) -> Button:
    game = look.game
    hero, odds = game.hero(action.hero), view.odds(game, action)
    weapon = equipped(game, hero, MODES[action.mode][2])
    if name_target:
        subject = look.v.name(who(game.foe(action.target)))
    else:
        subject = look.v.say(weapon[1].name) if weapon else look.plain("words.bare_hands")
    breaks = is_shot(action.mode) and bool(game.engaged_with(hero))
    aimed = hero.aiming and is_shot(action.mode)
    key = "attack" if not breaks else "break_and_shoot_at" if name_target else "break_and_shoot"
    return look.do(key, action, mode=action.mode, subject=subject, at_target=name_target, odds=odds, aimed=aimed)


def use(look: Look, action: act.Use, *, name_target: bool = True, name_user: bool = False) -> Button:
    hero, target = look.game.hero(action.hero), look.game.fighter(action.target)
    return look.do(
        "use",
        action,
        "success" if using.rescues(look.game, action) else None,
        kind=None if action.item == act.ACTIVE else look.game.item(kit.owned_by(hero, action.item).item).kind,
        spelt_out=look.game.fight is None,
        name=look.v.text(using.name_path(hero, action.item)),
        target=look.v.name(who(target)) if name_target and target and target is not hero else None,
        user=_hero_name(look, hero.uid) if name_user else None,
    )


def sacrifice(look: Look, action: act.Sacrifice) -> Button:
    item = kit.owned_by(look.game.hero(action.hero), action.item).item
    return look.do("sacrifice", action, "danger", item=look.v.of("items", item), hero=_hero_name(look, action.hero))


def remedy(look: Look, action: act.TryRemedy) -> Button:
    label = look.v.of("enemies", look.game.foe(action.target).enemy, "remedy.label")
    return look.do("remedy", action, "primary", label=label, odds=view.odds(look.game, action))


def flee(look: Look, action: act.Flee) -> Button:
    return look.do(f"flee_{action.direction}", action, odds=view.odds(look.game, action))
