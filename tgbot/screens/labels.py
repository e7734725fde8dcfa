"""A button for each kind of game action, with its dice or its exact odds."""

from engine import actions as act
from tgbot.screens.context import Context
from tgbot.screens.elements import Button, require


def _hero_name(ui: Context, uid: int) -> str | None:
    """Only where there is more than one to tell apart."""
    return ui.words.name(ui.view.who(uid)) if len(ui.view.heroes) > 1 else None


def attempt(ui: Context, action: act.Attempt, *, always_name_hero: bool = False) -> Button:
    option = require(ui.trip.scene).options[action.option]
    label = ui.words.say(option.label)
    if option.attribute is None:
        hero = ui.words.name(ui.view.who(action.hero)) if always_name_hero else None
        return ui.button("option", action, label=label, hero=hero)
    key, hero = "retry" if option.is_retry else "check", _hero_name(ui, action.hero)
    return ui.button(key, action, label=label, attribute=option.attribute, hero=hero, odds=ui.view.odds(action))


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
