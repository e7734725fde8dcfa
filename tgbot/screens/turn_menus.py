"""The second tap of a turn: targets, items, studying, fleeing, and who else might try."""

from engine import actions as act
from engine import view
from engine.combat import distance, rounds
from engine.game import who
from engine.rules import kit, using
from engine.state import Hero
from tgbot.screens import labels, roster
from tgbot.screens.parts import Gone, Look, Rows, Screen, found, grid, page_of, paragraphs, screen

ITEMS_ON_PAGE = 8


def _acting(look: Look) -> Hero:
    return found([rounds.current_hero(look.game) if look.offered(act.Pass) else None])


def _menu(look: Look, heading: str, rows: Rows, back: str = "") -> Screen:
    if not rows:
        raise Gone
    own_sheet = [look.to("hero", "hero")] if look.table.is_group else []
    return Screen(paragraphs(roster.fighters(look), heading), [*rows, [look.to("back", back), *own_sheet]])


@screen("moves", in_turn=True)
def moves(look: Look) -> Screen:
    hero, foes = _acting(look), look.game.foes
    if len(foes) == 1:
        rows = _against(look, foes[0].uid)
    else:
        rows = grid((look.to("foe", f"against-{foe.uid}", who=who(foe)) for foe in foes), 2)
    rows += [[look.do("break_away", a, odds=view.odds(look.game, a))] for a in look.offered(act.BreakAway)]
    rows.append([look.do("pass", act.Pass(hero.uid))])
    engaged = bool(look.game.engaged_with(hero))
    needs, dice = distance.break_needs(look.game, hero), distance.escape_pool(look.game, hero).dice
    return _menu(look, look.html("menu.moves", engaged=engaged, needs=needs, dice=dice, several=len(foes) > 1), rows)


def _against(look: Look, uid: int) -> Rows:
    buttons = [labels.attack(look, a, name_target=False) for a in look.offered(act.Attack) if a.target == uid]
    return grid(buttons + [look.do("close_in", a) for a in look.offered(act.CloseIn) if a.target == uid])


@screen("against", parent="moves", in_turn=True)
def against(look: Look, uid: int) -> Screen:
    foe = found(foe for foe in look.game.foes if foe.uid == uid)
    return _menu(look, look.html("menu.against", who=who(foe)), _against(look, uid), "moves")


@screen("study", in_turn=True)
def study(look: Look) -> Screen:
    studies = look.offered(act.Study)
    several = len({action.target for action in studies}) > 1
    buttons = (
        look.do("study_stat", a, stat=a.first, enemy=several and look.v.of("enemies", look.game.foe(a.target).enemy))
        for a in studies
    )
    heading = look.html("menu.study", odds=view.odds(look.game, found(studies)))
    return _menu(look, heading, grid(buttons, 1 if several else 2))


@screen("flee", in_turn=True)
def flee(look: Look) -> Screen:
    heading = look.html("menu.flee", finale=look.state.expedition and look.game.trip.stage is not None)
    return _menu(look, heading, grid(labels.flee(look, action) for action in look.offered(act.Flee)))


def describe_use(look: Look, hero: Hero, uid: int) -> str:
    if uid == act.ACTIVE:
        return look.html("sheet.active", active=look.game.hero_type(hero).active, used=hero.active_used)
    about = look.v.item(kit.owned_by(hero, uid).item, about=True)
    return look.html("menu.item", about=about, takes_turn=using.takes_turn(look.game, hero, uid))


@screen("items", in_turn=True)
def items(look: Look, page: int = 0) -> Screen:
    hero, by_item = _acting(look), dict[int, list[act.Use]]()
    for action in look.offered(act.Use):
        if action.item != act.ACTIVE:
            by_item.setdefault(action.item, []).append(action)
    shown, more = page_of(list(by_item), page, ITEMS_ON_PAGE)
    buttons = (
        labels.use(look, by_item[uid][0])
        if len(by_item[uid]) == 1
        else look.to("pick_target", f"use-{uid}", item=look.game.item(kit.owned_by(hero, uid).item))
        for uid in shown
    )
    slow = any(using.takes_turn(look.game, hero, uid) for uid in shown)
    heading = paragraphs(*(describe_use(look, hero, uid) for uid in shown), look.html("menu.items") if slow else None)
    return _menu(look, heading, [row for row in (*grid(buttons), look.pager("items", page, more)) if row])


@screen("use", in_turn=True)
def use(look: Look, uid: int) -> Screen:
    hero, uses = _acting(look), [action for action in look.offered(act.Use) if action.item == uid]
    found(uses)
    buttons = (look.do("on_target", a, who=who(found([look.game.fighter(a.target)]))) for a in uses)
    return _menu(look, describe_use(look, hero, uid), grid(buttons, 2))


@screen("who", in_turn=True)
def who_tries(look: Look) -> Screen:
    """The leader sends anyone from the shared card; anyone else volunteers from a panel of their own."""
    attempts = look.offered(act.Attempt) if look.on_card else look.may(act.Attempt)
    found(attempts)
    options = look.game.scene(found([look.game.trip.scene]).path).options
    buttons = [
        labels.attempt(look, a)
        if options[a.option].check
        else look.do(
            "option", a, label=look.v.say(options[a.option].label), hero=look.v.name(who(look.game.hero(a.hero)))
        )
        for a in attempts
    ]
    return Screen(paragraphs(roster.fighters(look), look.html("menu.who")), [*grid(buttons), look.back()])


@screen("split")
def other_split(look: Look) -> Screen:
    proposals = look.may(act.ProposeSplit)
    found(proposals)
    buttons = (look.do("shares", action, shares=roster.shares_text(look, action.shares)) for action in proposals)
    return Screen(look.html("menu.split", pot=look.state.pot), [*grid(buttons), look.back()])


@screen("home")
def turn_back(look: Look) -> Screen:
    action = found(action for action in look.may(act.Propose) if action.motion == "return")
    trip = look.game.trip
    blocked, at = 0, trip.at
    while at:
        blocked, at = blocked + trip.nodes[at].blocked, trip.nodes[at].parent
    text = look.html("menu.home", loot=trip.loot, blocked=blocked)
    return Screen(text, [[look.do("go_home", action, "primary")], look.back()])
