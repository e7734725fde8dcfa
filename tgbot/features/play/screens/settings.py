"""One page has the table's settings, for its players and its GM alike."""

from typing import get_args

from engine import actions as act
from engine import orders as gm
from engine.view import Pace, Replacement
from tgbot.features.play.screens import elsewhere, hub
from tgbot.ui import operations, routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, Target, grid, paragraphs, require
from tgbot.ui.registry import screen


def _one_of(ui: Context, key: str, targets: dict[str, Target], chosen: str, here: routes.Route) -> list[Button]:
    """Returns a row of choices. The one in force is ticked, and only draws the page again."""
    return [
        ui.button("choice", here if name == chosen else target, name=ui.plain(f"{key}.{name}"), on=name == chosen)
        for name, target in targets.items()
    ]


def scene_choice(ui: Context, here: routes.Route) -> list[Button]:
    """Returns the GM's three ways for scenes to come."""
    targets: dict[str, Target] = {"bot": gm.SetHold(False), "held": gm.SetHold(True), "by_hand": gm.SetByHand(True)}
    return _one_of(ui, "scenes", targets, ui.gm.scenes, here)


@screen(routes.Settings)
def settings(ui: Context, here: routes.Settings) -> Screen:
    """Everyone sees the table's switches, since only a tap can tell whether they are an admin of the chat."""
    view, rows, others = ui.view, list[list[Button]](), hub.language_buttons(ui)
    if ui.chat.is_group:
        rows.append(_one_of(ui, "pace_name", {it: act.SetPace(it) for it in get_args(Pace)}, view.pace, here))
        rules: dict[str, Target] = {it: act.SetReplacement(it) for it in get_args(Replacement)}
        rows.append(_one_of(ui, "replacement_name", rules, view.replacement, here))
        rows.append([
            ui.button("mercy", act.SetMercy(not view.mercy), on=view.mercy),
            ui.button("contracts", act.SetContracts(not view.has_contracts), on=view.has_contracts),
            ui.button("guests", act.SetGuests(not view.takes_guests), on=view.takes_guests),
        ])  # fmt: skip
        others += [ui.button("private_calls", routes.PrivateCalls()), elsewhere.call_switch(ui)] if view.seated else []
        others += [ui.button("take_host", act.TakeHost())] if view.seated and view.seat != view.host else []
        others += [ui.button("take_seat", act.TakeSeat())] if view.seated and view.gm_seat and not view.is_gm else []
        others += [ui.button("personas", routes.Personas())] if view.seat in (view.host, view.gm_seat) else []
        others += [ui.button("abandon", routes.Abandon())] if view.trip else []
        others.append(ui.button("moderation", routes.Moderation()))
    else:
        others += [ui.button("library", routes.Library()), ui.button("help", routes.Help())]
    if view.is_gm:
        targeting = ui.button("targeting", gm.SetTargeting(not ui.gm.picks_targets), on=ui.gm.picks_targets)
        rows += [scene_choice(ui, here), [targeting]]
        own = [ui.button("scenarios", routes.GmScenarios()), ui.button("gm_seat", routes.GmSeat())]
        others = [*own, ui.button("gm_tables", operations.ListTables()), *others]
    rows += grid([*others, ui.button("forget", routes.Forget())], 2)
    scenes = ui.html("console.scenes", way=view.gm.scenes) if view.gm else None
    text = paragraphs(ui.html("menu.settings", table=view), scenes)
    return Screen(text, [*rows, ui.back(routes.Console() if view.is_gm else routes.More())])


@screen(routes.Abandon)
def abandon(ui: Context, _: routes.Abandon) -> Screen:
    require(ui.view.trip)
    confirm = ui.button("abandon_now", act.Abandon(), "danger")
    return Screen(ui.html("menu.abandon"), [[confirm], ui.back(routes.Settings())])
