"""This module makes a button for each kind of game action, with its dice or its exact odds."""

from engine import actions as act
from engine.view import SharedMove
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Style, require
from tgbot.ui.parts import marks


def _hero_name(ui: Context, uid: int) -> str | None:
    """Returns the hero's name only where there are several heroes to tell apart."""
    return ui.words.name(ui.view.who(uid)) if len(ui.view.heroes) > 1 else None


def approach(ui: Context, action: act.Attempt) -> Button:
    """The odds are those of the hero who is best at it, before any help."""
    team = ui.trip.best_teams[action]
    odds = team and team.odds
    option, move = require(ui.trip.scene).options[action.option], SharedMove.of(action)
    name = ui.words.aimed(ui.words.say(option.label), ui.view.who(action.target) if action.target else None)
    return marks.option(ui, name, move, option.stakes, odds.success if odds else None)


def idea(ui: Context, action: act.Declare, style: Style | None = None) -> Button:
    return ui.button("idea", action, style, it=action, odds=ui.view.odds(action))


def join(ui: Context, key: str, style: Style | None = None) -> list[Button]:
    """Returns the button that takes a seat or asks for one, if the viewer may do either."""
    may_sit = any(map(ui.view.allows, (act.Join(), act.Knock())))
    return [ui.button(key, act.Join(), style)] if may_sit else []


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
    return ui.button(key, action, mode=action.mode, subject=subject, odds=odds, aimed=how.aimed)


def use(ui: Context, action: act.Use, *, name_target: bool = True, name_user: bool = False) -> Button:
    how = ui.view.use(action)
    return ui.button(
        "use",
        action,
        "success" if how.rescues else None,
        is_active=how.item is None,
        spelt_out=ui.view.fight is None,
        name=ui.words.text(how.name),
        target=ui.words.name(how.target) if name_target and how.target and action.target != action.hero else None,
        user=_hero_name(ui, action.hero) if name_user else None,
        and_strike=action.and_strike,
    )


def sacrifice(ui: Context, action: act.Sacrifice) -> Button:
    item = ui.view.sheet(action.hero).kit[action.item].item
    return ui.button("sacrifice", action, "danger", item=ui.words.say(item.name), hero=_hero_name(ui, action.hero))


def remedy(ui: Context, action: act.TryRemedy) -> Button:
    label = ui.words.of("enemies", ui.view.who(action.target).key, "remedy.label")
    return ui.button("remedy", action, "primary", label=label, odds=ui.view.odds(action))


def flee(ui: Context, action: act.Flee) -> Button:
    return ui.button(f"flee_{action.direction}", action, odds=ui.view.odds(action))


def step(ui: Context, action: act.Step) -> Button:
    """Returns a button for any part of a move in a fight."""
    view = ui.view
    match action:
        case act.Attack():
            return attack(ui, action, name_target=len(view.foes) > 1)
        case act.Use():
            at_foe = any(foe.who.uid == action.target for foe in view.foes)
            return use(ui, action, name_target=not at_foe or len(view.foes) > 1)
        case act.TryRemedy():
            return remedy(ui, action)
        case act.Flee():
            return flee(ui, action)
        case act.Study():
            return ui.button("study_foe", action, who=view.who(action.target), odds=view.odds(action))
        case act.BreakAway():
            return ui.button("break_away", action, odds=view.odds(action))
        case act.Declare():
            return idea(ui, action)
        case act.AwaitRuling():
            return ui.button("await_ruling", action)
        case act.Cover():
            return ui.button("cover", action, who=view.who(action.ally))
    return ui.button(str(action.__struct_config__.tag), action)
