"""These screens are the menu, and the journal of what has been played."""

from engine import actions as act
from engine.view import Phase
from tgbot.features.adventures import public as adventures
from tgbot.features.play.screens import elsewhere, keyboard
from tgbot.features.results import public as results
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Link, Screen, grid, lines, nth, paragraphs
from tgbot.ui.parts import labels
from tgbot.ui.registry import screen

MOST_BUTTONS = 8
SEATING_ACTIONS: dict[act.PlayerAction, str] = {
    act.TakeSeat(): "take_seat",
    act.Join(): "join",
    act.Leave(): "leave",
    act.Depart(): "depart",
}
"""Each action that has a chat command maps to its button's key. `routes.AnonymousAdmin` refers to a place here."""


@screen(routes.More)
def more(ui: Context, _: routes.More) -> Screen:
    view, trip = ui.view, ui.view.trip
    buttons = [] if view.phase == Phase.DOORS else keyboard.home_buttons(ui)
    if view.phase == Phase.DOORS and view.allows(act.Propose("rest")) and not keyboard.rest_could_help(ui):
        buttons.append(keyboard.rest_button(ui))
    buttons = buttons if view.seated else []
    if view.own_hero:
        buttons.append(ui.button("speak", routes.Speak()))
    elif ui.chat.is_group and (view.seated or view.is_gm):
        buttons.append(ui.button("dice", routes.Dice()))
    buttons += [ui.button("journal", routes.Journal()), ui.button("rules", routes.Rules())]
    buttons.append(
        ui.button("campaign", operations.ShowCampaign()) if view.daily else ui.button("settings", routes.Settings())
    )
    if ui.chat.is_rehearsal:
        buttons.append(adventures.back_to_draft(ui))
    else:
        buttons += _at_a_table(ui) if ui.chat.is_group else [ui.button("daily", routes.Daily())]
    buttons += [] if ui.chat.is_group or view.daily else [ui.button("add_to_group", Link(ui.bot.invitation()))]
    if not (ui.chat.is_group or trip or view.daily):
        buttons.append(ui.button("new_adventure", routes.NewAdventure()))
    if ui.chat.is_group and ui.is_for_admin and len(buttons) < MOST_BUTTONS:
        buttons.append(ui.button("moderation", routes.Moderation()))
    twists = lines(*(ui.html("hazard.twist", path=path) for path in trip.twists)) if trip else None
    unranked = ui.html("menu.unranked") if trip and trip.unranked and not view.gm_seat else None
    text = paragraphs(ui.html("menu.more", scenario=trip), twists, unranked)
    return Screen(text, grid(buttons, 2) + ([ui.back()] if ui.on_card else []))


def _at_a_table(ui: Context) -> list[Button]:
    view, buttons = ui.view, list[Button]()
    if view.is_gm:
        buttons.append(ui.button("console", routes.Console()))
    elif view.gm_seat and view.seated:
        buttons.append(ui.button("ask_gm", routes.Wish()))
    else:
        buttons.append(ui.button("take_seat", act.TakeSeat()))
    # The host gets the button before it is due, since the panel is not drawn again as time passes.
    soon = view.seat == view.host and not view.vote and set(view.waiting_for) - {view.seat}
    buttons += [ui.button("skip", act.Skip(), vote=bool(view.vote))] if soon or view.may(act.Skip) else []
    if view.seated:
        return buttons + [ui.button("leave", action) for action in view.may(act.Leave)]
    return [*labels.join(ui, "join"), elsewhere.call_switch(ui), *buttons]


@screen(routes.Journal)
def journal(ui: Context, _: routes.Journal) -> Screen:
    buttons = []
    if ui.view.totals.started:
        buttons += [ui.button("map", operations.SendMap()), ui.button("chronicle", operations.SendChronicle())]
    buttons.append(ui.button("bestiary", routes.Bestiary()))
    if not ui.view.daily:
        buttons += [ui.button("hall", routes.Hall()), *elsewhere.journal_buttons(ui), *results.own_links(ui)]
    return Screen(ui.html("menu.journal"), [*grid(buttons, 2), ui.back(routes.More())])


@screen(routes.Help)
def help_page(ui: Context, _: routes.Help) -> Screen:
    return Screen(ui.html("menu.help"), [[ui.button("rules", routes.Rules())], ui.back()])


@screen(routes.AnonymousAdmin)
def identify(ui: Context, route: routes.AnonymousAdmin) -> Screen:
    """An anonymous admin's command says nothing of who they are, but their tap does."""
    action, key = nth(list(SEATING_ACTIONS.items()), route.index)
    return Screen(ui.html("message.anonymous"), [[ui.button(key, action)]])
