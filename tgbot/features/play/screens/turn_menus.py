"""These menus take the second tap of a turn: targets, items, studying, fleeing, and who else might try."""

from engine import actions as act
from engine.view import HeroView
from tgbot.features.play.screens import turn_keys
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, first, grid, page_of, paragraphs, require
from tgbot.ui.parts import labels, picks, roster
from tgbot.ui.registry import screen

QUICK_USES = 3
ITEMS_ON_PAGE = 8


def _acting(ui: Context) -> HeroView:
    require(ui.view.offered(act.Pass))
    return require(ui.view.fighter)


def _menu(ui: Context, heading: str, rows: Rows, back: routes.Route | None = None) -> Screen:
    last_row = [ui.button("back", back or (routes.Card() if ui.on_card else routes.Turn()))]
    return Screen(paragraphs(roster.fighters(ui), heading), [*require(rows), last_row])


@screen(routes.Turn)
def own_turn(ui: Context, _: routes.Turn) -> Screen:
    view, hero = ui.view, ui.view.fighter
    if hero is None or view.halted:
        return Screen(ui.html("menu.no_turn", in_fight=view.fight), [[ui.button("hero", routes.Hero())]])
    if view.wait.is_for_rescuers:
        rows = grid(_steps(ui, act.Use, act.Persist))
    else:
        rows = turn_keys.rows(ui, hero) + grid(labels.step(ui, it) for it in _with_a_strike(ui)[:QUICK_USES])
        rows += grid(_steps(ui, act.Cover, act.FightOn), 2)
        rows.append([ui.button("manoeuvres", routes.Moves()), ui.button("hero", routes.Hero())])
    said = picks.describe(ui, view.seat, view.pick_of(view.seat))
    is_whole = view.seat in view.wait.picked
    return Screen(paragraphs(roster.fighters(ui), ui.html("menu.turn", said=said, is_whole=is_whole)), rows)


def _steps(ui: Context, *kinds: type[act.Step]) -> list[Button]:
    return [labels.step(ui, action) for kind in kinds for action in ui.view.offered(kind)]


def _with_a_strike(ui: Context) -> list[act.Use]:
    """Returns one use of each free item, on whoever is worst hurt, with the hero's attack after it. Which of several
    enemies an item is for is the player's to say, in the list of items."""
    wounds = {hero.uid: hero.wounds for hero in ui.view.heroes}
    foes = {foe.who.uid for foe in ui.view.foes} if len(ui.view.foes) > 1 else ()
    uses = (it for it in ui.view.offered(act.Use) if it.and_strike and it.item != act.ACTIVE and it.target not in foes)
    return list({it.item: it for it in sorted(uses, key=lambda it: wounds.get(it.target, 0))}.values())


@screen(routes.Moves)
def manoeuvres(ui: Context, _: routes.Moves) -> Screen:
    view, hero = ui.view, _acting(ui)
    if len(view.foes) == 1:
        rows = _against(ui, view.foes[0].who.uid)
    else:
        rows = grid((ui.button("on_target", routes.Against(foe.who.uid), who=foe.who) for foe in view.foes), 2)
    rows += [[labels.step(ui, action)] for action in view.offered(act.BreakAway)[:1]]
    rows.append([ui.button("pass", act.Pass(hero.uid))])
    odds, several = require(view.odds(act.BreakAway(hero.uid))), len(view.foes) > 1
    heading = ui.html("menu.moves", engaged=hero.engaged, needs=odds.needs, dice=odds.dice, several=several)
    return _menu(ui, heading, rows)


def _against(ui: Context, uid: int) -> Rows:
    buttons = [labels.attack(ui, a, name_target=False) for a in ui.view.offered(act.Attack) if a.target == uid]
    return grid(buttons + [ui.button("close_in", a) for a in ui.view.offered(act.CloseIn) if a.target == uid])


@screen(routes.Against)
def against(ui: Context, route: routes.Against) -> Screen:
    foe = first(foe for foe in ui.view.foes if foe.who.uid == route.uid)
    return _menu(ui, ui.html("menu.against", who=foe.who), _against(ui, route.uid), routes.Moves())


@screen(routes.Study)
def study(ui: Context, _: routes.Study) -> Screen:
    studies = ui.view.offered(act.Study)
    several = len({action.target for action in studies}) > 1
    buttons = (
        ui.button("study_stat", a, stat=a.first, enemy=several and ui.words.of("enemies", ui.view.who(a.target).key))
        for a in studies
    )
    heading = ui.html("menu.study", odds=ui.view.odds(first(studies)))
    return _menu(ui, heading, grid(buttons, 1 if several else 2))


@screen(routes.Flee)
def flee(ui: Context, _: routes.Flee) -> Screen:
    flights = ui.view.offered(act.Flee)
    heading = ui.html("menu.flee", trip=ui.trip, onward=any(it.direction == "onward" for it in flights))
    return _menu(ui, heading, grid(labels.flee(ui, action) for action in flights))


def _describe_use(ui: Context, action: act.Use) -> str:
    how = ui.view.use(action)
    if how.key is None:
        sheet = ui.view.sheet(action.hero)
        return ui.html("sheet.active", active=sheet.type.active, used=sheet.active_used)
    return ui.html("menu.item", about=ui.words.item(how.key, about=True), takes_turn=how.takes_turn)


@screen(routes.Items)
def items(ui: Context, route: routes.Items) -> Screen:
    _acting(ui)
    by_item: dict[int, list[act.Use]] = {}
    for action in ui.view.offered(act.Use):
        if action.item != act.ACTIVE and not action.and_strike:
            by_item.setdefault(action.item, []).append(action)
    shown, more = page_of(list(by_item.values()), route.page, ITEMS_ON_PAGE)
    buttons = (
        ui.button("pick_target", routes.UseOn(use.item), item=ui.view.use(use).item) if others else labels.use(ui, use)
        for use, *others in shown
    )
    heading = paragraphs(*(_describe_use(ui, uses[0]) for uses in shown))
    return _menu(ui, heading, [row for row in (*grid(buttons), ui.pager(routes.Items, route.page, more)) if row])


@screen(routes.UseOn)
def use_on(ui: Context, route: routes.UseOn) -> Screen:
    _acting(ui)
    uses = require(
        [action for action in ui.view.offered(act.Use) if action.item == route.uid and not action.and_strike]
    )
    buttons = (ui.button("on_target", action, who=ui.view.who(action.target)) for action in uses)
    return _menu(ui, _describe_use(ui, uses[0]), grid(buttons, 2))


def _split_label(ui: Context, action: act.ProposeSplit) -> Button:
    """Six shares would not fit on a button, so it says only who gains."""
    points = [points for _, points in action.shares]
    favoured = ui.view.who(action.shares[points.index(max(points))][0])
    kind = "all" if max(points) == ui.view.pot else "even" if max(points) - min(points) <= 1 else "more"
    return ui.button("shares", action, kind=kind, who=favoured, points=max(points))


@screen(routes.OtherSplit)
def other_split(ui: Context, _: routes.OtherSplit) -> Screen:
    buttons = [_split_label(ui, action) for action in require(ui.view.may(act.ProposeSplit))]
    text = ui.html("menu.split", pot=ui.view.pot, majority=require(ui.view.vote).majority)
    return Screen(text, [*grid(buttons, 2), ui.back()])
