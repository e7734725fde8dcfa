"""The GM starts, moves and cancels a hero's bleeding-out timer here."""

from engine import orders as gm
from tgbot.features.gm.screens import fighters
from tgbot.features.gm.screens.durations import parse_duration
from tgbot.features.gm.screens.waits import with_waits
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen, grid, lines, paragraphs
from tgbot.ui.parts import roster
from tgbot.ui.registry import Answer, GoTo, Submit, prompt, screen

PRESETS = (30, 60, 90, 300, 3600, 24 * 3600)
STEPS = ((15 * 60, (30, 120)), (12 * 3600, (600, 3600)), (gm.MAX_TIMER, (6 * 3600, 24 * 3600)))
"""Each entry gives the most seconds that a timer has left, and the small and large steps by which it then moves."""


def timer_seconds(typed: str) -> int | None:
    """Returns the typed duration in seconds, or None if it is not one that a timer can have."""
    seconds = parse_duration(typed)
    return seconds if seconds and gm.MIN_TIMER <= seconds <= gm.MAX_TIMER else None


@screen(routes.GmTimers)
def timers(ui: Context, _: routes.GmTimers) -> Screen:
    text = paragraphs(ui.html("console.timers"), lines(*(roster.hero_line(ui, hero) for hero in ui.view.heroes)))
    return Screen(text, [*fighters.hero_rows(ui, routes.GmTimer, ui.view.in_room), ui.back(routes.Console())])


@screen(routes.GmTimer)
def timer(ui: Context, route: routes.GmTimer) -> Screen:
    uid, hero = route.uid, fighters.hero_of(ui, route.uid)
    if (left := hero.seconds_left) is not None:
        small, large = next((steps for most, steps in STEPS if left <= most), STEPS[-1][1])
        rows = [[ui.button("shift_timer", gm.ShiftTimer(uid, by), by=by) for by in (-large, -small, small, large)]]
        rows.append([ui.button("cancel_timer", gm.CancelTimer(uid), "success")])
    else:
        rows = grid((ui.button("start_timer", gm.StartTimer(uid, n), seconds=n) for n in PRESETS), 3)
    rows.append([ui.button("own_time", routes.GmDuration(uid)), ui.button("console", routes.Console())])
    about = ui.html("console.timer", running=left is not None)
    return with_waits(ui, paragraphs(roster.hero_line(ui, hero), about), rows)


@screen(routes.GmDuration)
def duration(ui: Context, route: routes.GmDuration) -> Screen:
    text = ui.html("console.duration", who=fighters.hero_of(ui, route.uid).who)
    return Screen(text, [[ui.button("cancel", routes.GmTimer(route.uid))]])


@prompt(routes.GmDuration)
def start_typed_timer(ui: Context, route: routes.GmDuration, text: str) -> Answer:
    if (seconds := timer_seconds(text)) is None:
        return GoTo(route, ui.html("console.not_a_duration"))
    return Submit(gm.StartTimer(route.uid, seconds), routes.GmTimer(route.uid))


@screen(routes.BleedPicker)
def bleed_picker(ui: Context, route: routes.BleedPicker) -> Screen:
    rows = fighters.hero_rows(ui, lambda uid: gm.StartTimer(uid, route.seconds), ui.view.in_room)
    return Screen(ui.html("console.bleed_whom", seconds=route.seconds), rows)
