"""These screens are the ⋯ menu, the table's settings, and the choice of scenario."""

from typing import get_args

from engine import actions as act
from engine.view import Pace, Phase, Replacement
from tgbot.features.adventures import public as adventures
from tgbot.features.play.screens import elsewhere, hub, keyboard
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Link, Screen, grid, lines, nth, paragraphs, require
from tgbot.ui.registry import screen

SEATING_ACTIONS: dict[act.PlayerAction, str] = {
    act.TakeSeat(): "take_seat",
    act.Join(): "join",
    act.Leave(): "leave",
    act.Depart(): "depart",
}
"""Each action that has a chat command maps to its button's key. `routes.AnonymousAdmin` refers to a place here."""


@screen(routes.More)
def more(ui: Context, _: routes.More) -> Screen:
    view, group = ui.view, ui.chat.is_group
    buttons = [ui.button("join", action) for action in view.may(act.Join) if group and not view.seated]
    if view.trip and view.phase != Phase.DOORS and view.may(act.Propose):
        buttons += keyboard.motions(ui)
    if view.gm_seat and view.seated:
        buttons.append(ui.button("wish", routes.Wish()))
    buttons += [ui.button("hero", routes.Hero())] if not ui.on_card else []
    buttons += [ui.button("speak", routes.Speak())] if view.own_hero else []
    buttons.append(ui.button("dice", routes.Dice()))
    if view.totals.started:
        buttons += [ui.button("map", operations.SendMap()), ui.button("chronicle", operations.SendChronicle())]
    buttons += [ui.button("rules", routes.Rules()), ui.button("bestiary", routes.Bestiary())]
    if view.daily:
        buttons += [ui.button("daily", routes.Daily()), ui.button("campaign", operations.ShowCampaign())]
        return _more(ui, buttons)
    buttons += [ui.button("hall", routes.Hall()), ui.button("settings", routes.Settings()), *elsewhere.menu_buttons(ui)]
    buttons += [ui.button("scenarios", routes.Scenarios())] if view.may(act.ChooseScenario) else []
    if group:
        buttons.append(ui.button("console", routes.Console()) if view.is_gm else ui.button("take_seat", act.TakeSeat()))
        # The host gets the button before it is due, since the panel is not drawn again as time passes.
        soon = view.seat == view.host and not view.vote and set(view.waiting_for) - {view.seat}
        buttons += [ui.button("skip", act.Skip(), vote=bool(view.vote))] if soon or view.may(act.Skip) else []
        buttons += [ui.button("leave", action) for action in view.may(act.Leave)]
    else:
        buttons += [ui.button("uploads", routes.Uploads()), ui.button("help", routes.Help())]
        buttons.append(ui.button("add_to_group", Link(ui.bot.invitation())))
    return _more(ui, buttons)


def _more(ui: Context, buttons: list[Button]) -> Screen:
    trip = ui.view.trip
    twists = lines(*(ui.html("hazard.twist", path=path) for path in trip.twists)) if trip else None
    unranked = ui.html("menu.unranked") if trip and trip.unranked else None
    text = paragraphs(ui.html("menu.more", scenario=trip), twists, unranked)
    return Screen(text, grid(buttons, 2) + ([ui.back()] if ui.on_card else []))


def pace_buttons(ui: Context) -> list[Button]:
    return [ui.button("pace", act.SetPace(pace), pace=pace) for pace in get_args(Pace) if pace != ui.view.pace]


@screen(routes.Settings)
def settings(ui: Context, _: routes.Settings) -> Screen:
    """Everyone sees every switch, since only a tap can tell whether they are an admin of the chat."""
    view, rows = ui.view, grid(hub.language_buttons(ui), 3)
    if ui.chat.is_group:
        rows += [pace_buttons(ui), [ui.button("mercy", act.SetMercy(not view.mercy), on=view.mercy)]]
        rows.append([ui.button("contracts", act.SetContracts(not view.has_contracts), on=view.has_contracts)])
        rows.append([ui.button("guests", act.SetGuests(not view.takes_guests), on=view.takes_guests)])
        rows += [[ui.button("private_calls", routes.PrivateCalls())]] if view.seated else []
        rules = (rule for rule in get_args(Replacement) if rule != view.replacement)
        rows += grid((ui.button("replacement", act.SetReplacement(rule), rule=rule) for rule in rules), 2)
        rows += [[ui.button("take_host", act.TakeHost())]] if view.seated and view.seat != view.host else []
        rows += [[ui.button("personas", routes.Personas())]] if view.seat in (view.host, view.gm_seat) else []
        rows += [[ui.button("abandon", routes.Abandon())]] if view.trip else []
    rows.append([ui.button("forget", routes.Forget())])
    return Screen(ui.html("menu.settings", table=view), [*rows, ui.back(routes.More())])


@screen(routes.Abandon)
def abandon(ui: Context, _: routes.Abandon) -> Screen:
    require(ui.view.trip)
    confirm = ui.button("abandon_now", act.Abandon(), "danger")
    return Screen(ui.html("menu.abandon"), [[confirm], ui.back(routes.Settings())])


@screen(routes.Help)
def help_page(ui: Context, _: routes.Help) -> Screen:
    return Screen(ui.html("menu.help"), [[ui.button("rules", routes.Rules())], ui.back()])


@screen(routes.Scenarios)
def scenario_list(ui: Context, _: routes.Scenarios) -> Screen:
    """During an expedition the table's content is fixed, while its author's uploads may change."""
    view = ui.view
    own_uploads = [it for it in adventures.uploads(ui) if it.fits] if view.is_gm or not ui.chat.is_group else []
    gone = {key for key, record in view.scenarios.items() if record.uploaded} - {it.scenario for it in own_uploads}
    choices = [choice for choice in require(view.may(act.ChooseScenario)) if choice.scenario not in gone]
    chosen = None if view.next_scenario in gone else view.next_scenario
    known = [
        ui.html("menu.scenario", key=key, record=record, chosen=key == view.next_scenario)
        for key, record in view.scenarios.items()
        if key not in gone
    ]
    known += [ui.html("menu.scenario_later", name=it.name) for it in own_uploads if it.scenario not in view.scenarios]
    as_listed = [None, *view.scenarios]
    choices.sort(key=lambda choice: as_listed.index(choice.scenario))
    buttons = (ui.button("scenario" if a.scenario else "any_scenario", a, key=a.scenario) for a in choices)
    text = paragraphs(ui.html("menu.scenarios", chosen=chosen), adventures.ranking_warning(ui), lines(*known))
    return Screen(text, [*grid(buttons, 2), ui.back(routes.Console() if view.is_gm else routes.More())])


@screen(routes.AnonymousAdmin)
def identify(ui: Context, route: routes.AnonymousAdmin) -> Screen:
    """An anonymous admin's command says nothing of who they are, but their tap does."""
    action, key = nth(list(SEATING_ACTIONS.items()), route.index)
    return Screen(ui.html("message.anonymous"), [[ui.button(key, action)]])
