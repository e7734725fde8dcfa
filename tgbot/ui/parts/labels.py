"""This module makes a button for each kind of game action, with its dice or its exact odds."""

from engine import actions as act
from engine.content.base import Attribute
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, require
from tgbot.ui.parts import marks


def _hero_name(ui: Context, uid: int) -> str | None:
    """Returns the hero's name only where there are several heroes to tell apart."""
    return ui.words.name(ui.view.who(uid)) if len(ui.view.heroes) > 1 else None


def best_attempts(ui: Context) -> list[act.Attempt]:
    """Returns, for each option, the attempt of the hero with the best odds."""
    best: dict[str, tuple[float, act.Attempt]] = {}
    for action in ui.view.offered(act.Attempt):
        odds = ui.view.odds(action)
        chance = (odds.success or 0) if odds else 1
        if chance > best.get(action.option, (-1,))[0]:
            best[action.option] = chance, action
    return [action for _, action in best.values()]


def rollers(ui: Context) -> dict[Attribute, int]:
    """Returns the hero who rolls each attribute on the card's buttons."""
    found: dict[Attribute, int] = {}
    for action in best_attempts(ui):
        if attribute := require(ui.trip.scene).options[action.option].attribute:
            found.setdefault(attribute, action.hero)
    return found


def attempt(ui: Context, action: act.Attempt, *, name_hero: bool) -> Button:
    option = require(ui.trip.scene).options[action.option]
    label = ui.words.say(option.label)
    hero = ui.words.name(ui.view.who(action.hero)) if name_hero else None
    stakes = marks.of_option(ui, option.stakes)
    if option.attribute is None:
        return ui.button("option", action, label=label, hero=hero, marks=stakes)
    key, odds = "retry" if option.is_retry else "check", ui.view.odds(action)
    return ui.button(key, action, label=label, attribute=option.attribute, hero=hero, odds=odds, marks=stakes)


def improvise(ui: Context, action: act.Improvise) -> Button:
    hero, odds = _hero_name(ui, action.hero), ui.view.odds(action)
    return ui.button("improvise", action, attribute=action.attribute, hero=hero, odds=odds)


def equip_find(ui: Context, action: act.Equip) -> Button:
    item = ui.view.sheet(action.hero).kit[action.item].item
    return ui.button("equip_find", action, item=item, hero=_hero_name(ui, action.hero))


def attack(ui: Context, action: act.Attack, *, name_target: bool) -> Button:
    how, odds = ui.view.attack(action), ui.view.odds(action)
    if name_target:
        subject = ui.words.name(how.target)
    else:
        subject = ui.words.say(how.weapon) if how.weapon else ui.plain("words.bare_hands")
    key = "attack" if not how.breaks_away else "break_and_shoot_at" if name_target else "break_and_shoot"
    return ui.button(key, action, mode=action.mode, subject=subject, at_target=name_target, odds=odds, aimed=how.aimed)


def use(ui: Context, action: act.Use, *, name_target: bool = True, name_user: bool = False) -> Button:
    how = ui.view.use(action)
    return ui.button(
        "use",
        action,
        "success" if how.rescues else None,
        kind=how.item.kind if how.item else None,
        spelt_out=ui.view.fight is None,
        name=ui.words.text(how.name),
        target=ui.words.name(how.target) if name_target and how.target and action.target != action.hero else None,
        user=_hero_name(ui, action.hero) if name_user else None,
    )


def sacrifice(ui: Context, action: act.Sacrifice) -> Button:
    item = ui.view.sheet(action.hero).kit[action.item].item
    return ui.button("sacrifice", action, "danger", item=ui.words.say(item.name), hero=_hero_name(ui, action.hero))


def remedy(ui: Context, action: act.TryRemedy) -> Button:
    label = ui.words.of("enemies", ui.view.who(action.target).key, "remedy.label")
    return ui.button("remedy", action, "primary", label=label, odds=ui.view.odds(action))


def flee(ui: Context, action: act.Flee) -> Button:
    return ui.button(f"flee_{action.direction}", action, odds=ui.view.odds(action))
