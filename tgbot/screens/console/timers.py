"""Bleeding-out timers."""

from engine import orders as gm
from engine.game import who
from tgbot.screens import roster
from tgbot.screens.console import fighters
from tgbot.screens.console.waits import with_waits
from tgbot.screens.parts import Look, Screen, grid, lines, paragraphs, screen

PRESETS = (30, 60, 90, 300, 3600, 24 * 3600)
STEPS = ((15 * 60, (30, 120)), (12 * 3600, (600, 3600)), (gm.MAX_TIMER, (6 * 3600, 24 * 3600)))
"""Up to how many seconds left, and by how much such a timer is worth moving."""


@screen("timers", "gm")
def timers(look: Look) -> Screen:
    heroes = look.game.in_room
    if len(heroes) == 1:
        return timer(look, heroes[0].uid)
    party = lines(*(roster.hero_line(look, hero) for hero in look.game.heroes))
    text = paragraphs(look.html("console.timers"), party)
    return Screen(text, [*grid(fighters.hero_buttons(look, "timer", heroes), 2), look.back("gm")])


@screen("timer", "gm", parent="timers")
def timer(look: Look, uid: int) -> Screen:
    hero = fighters.hero_of(look, uid)
    if hero.timer:
        left = hero.timer.due - look.state.now
        small, large = next((steps for most, steps in STEPS if left <= most), STEPS[-1][1])
        rows = [[look.do("shift_timer", gm.ShiftTimer(uid, by), by=by) for by in (-large, -small, small, large)]]
        rows.append([look.do("cancel_timer", gm.CancelTimer(uid), "success")])
    else:
        rows = grid((look.do("start_timer", gm.StartTimer(uid, n), seconds=n) for n in PRESETS), 3)
    rows.append([look.to("own_time", f"duration-{uid}"), look.to("console", "gm")])
    about = look.html("console.timer", running=bool(hero.timer))
    return with_waits(look, paragraphs(roster.hero_line(look, hero), about), rows)


@screen("duration", "gm", parent="timers", asks=True)
def duration(look: Look, uid: int) -> Screen:
    text = look.html("console.duration", who=who(fighters.hero_of(look, uid)))
    return Screen(text, [[look.to("cancel", f"timer-{uid}")]])


@screen("bleed", "public")
def bleed_picker(look: Look, seconds: int) -> Screen:
    buttons = (look.do("gm_hero", gm.StartTimer(hero.uid, seconds), who=who(hero)) for hero in look.game.in_room)
    return Screen(look.html("console.bleed_whom", seconds=seconds), grid(buttons, 2))
