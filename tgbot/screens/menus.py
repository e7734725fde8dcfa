"""The ⋯ menu, the table's settings, and the choice of scenario."""

from typing import get_args

from engine import actions as act
from engine.phases import Phase
from engine.state import Pace
from tgbot.screens import hub, keyboard
from tgbot.screens.parts import Button, Gone, Look, Screen, grid, lines, nth, paragraphs, screen


@screen("more")
def more(look: Look) -> Screen:
    state, group, trip = look.state, look.table.is_group, look.state.expedition
    buttons = [look.do("join", action) for action in look.may(act.Join) if group and look.seat not in state.seats]
    if trip and state.phase != Phase.DOORS and look.may(act.Propose):
        buttons += keyboard.motions(look)
    if state.master.seat and look.seat in state.seats:
        buttons.append(look.to("wish", "wish"))
    buttons += [look.to("hero", "hero")] if not look.on_card else []
    if state.totals.started:
        buttons += [look.run("map", "map"), look.run("chronicle", "chronicle")]
    buttons += [look.to(route, route) for route in ("rules", "bestiary", "hall", "settings")]
    buttons += [look.to("scenarios", "scenarios")] if look.may(act.ChooseScenario) else []
    if group:
        buttons += [
            look.to("console", "gm") if look.seat == state.master.seat else look.do("take_seat", act.TakeSeat())
        ]
        buttons += [look.do("skip", action) for action in look.may(act.Skip)]
        buttons += [look.do("leave", action) for action in look.may(act.Leave)]
    else:
        buttons += [look.to("uploads", "uploads"), look.to("help", "help")]
        buttons.append(Button(look.plain("button.add_to_group"), url=look.hands.invitation()))
    text = look.html("menu.more", scenario=look.game.scenario if trip else None)
    return Screen(text, grid(buttons, 2) + ([look.back()] if look.on_card else []))


@screen("settings")
def settings(look: Look) -> Screen:
    """Everyone sees every switch, since only a tap can tell whether they are an admin of the chat."""
    state, rows = look.state, grid(hub.language_buttons(look), 3)
    if look.table.is_group:
        rows.append([look.do("pace", act.SetPace(pace), pace=pace) for pace in get_args(Pace) if pace != state.pace])
        rows.append([look.do("mercy", act.SetMercy(not state.mercy), on=state.mercy)])
        rows += [[look.do("take_host", act.TakeHost())]] if look.seat in state.seats and look.seat != state.host else []
        rows += [[look.to("abandon", "abandon")]] if state.expedition else []
    rows.append([look.to("forget", "forget")])
    return Screen(look.html("menu.settings", state=state), [*rows, look.back("more")])


@screen("abandon", parent="settings")
def abandon(look: Look) -> Screen:
    if look.state.expedition is None:
        raise Gone
    return Screen(look.html("menu.abandon"), [[look.do("abandon_now", act.Abandon(), "danger")], look.back("settings")])


@screen("forget", "private")
def forget(look: Look) -> Screen:
    confirm = Button(look.plain("button.forget_now"), errand="forget", style="danger")
    return Screen(look.html("menu.forget"), [[confirm], look.back("settings")])


@screen("help")
def help_page(look: Look) -> Screen:
    return Screen(look.html("menu.help"), [[look.to("rules", "rules")], look.back()])


@screen("wish", "private", parent="more", asks=True)
def wish(look: Look) -> Screen:
    if look.state.master.seat is None:
        raise Gone
    return Screen(look.html("menu.wish"), [[look.to("cancel", "more")]])


@screen("scenarios", parent="more")
def scenarios(look: Look) -> Screen:
    state, choices = look.state, look.may(act.ChooseScenario)
    if not choices:
        raise Gone
    known = (
        look.html("menu.scenario", key=key, played=state.played.get(key, 0), chosen=key == state.next_scenario)
        for key in look.game.content.scenarios
    )
    buttons = (look.do("scenario" if a.scenario else "any_scenario", a, key=a.scenario) for a in choices)
    text = paragraphs(look.html("menu.scenarios", chosen=state.next_scenario), lines(*known))
    return Screen(text, [*grid(buttons, 2), look.back("gm" if look.seat == state.master.seat else "more")])


ANONYMOUS_ACTIONS: tuple[tuple[str, act.Action], ...] = (
    ("take_seat", act.TakeSeat()),
    ("join", act.Join()),
    ("leave", act.Leave()),
    ("depart", act.Depart()),
)


@screen("unmask", "public")
def unmask(look: Look, index: int) -> Screen:
    """An anonymous admin's command says nothing of who they are, but their tap does."""
    return Screen(look.html("message.anonymous"), [[look.do(*nth(ANONYMOUS_ACTIONS, index))]])
