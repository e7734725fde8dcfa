"""What the table waits for from the GM. It is on every page where an order could bring such a wait about."""

from engine import orders as gm
from engine.combat import enemies, rounds
from engine.game import who
from tgbot.screens import text
from tgbot.screens.parts import Look, Rows, Screen, grid, lines, paragraphs

REQUEST_LIMIT = 500


def awaited(look: Look) -> Screen:
    state, notes = look.state, list[str]()
    rows: Rows = []
    if state.master.paused:
        return Screen(look.html("console.paused"), [[look.do("resume", gm.SetPause(False), "primary")]])
    if state.held:
        notes.append(look.html("console.held"))
        rows.append([look.do("continue", gm.Continue(), "primary")])
    if foe := rounds.awaiting_target(look.game):
        notes.append(look.html("console.pick_target", who=who(foe)))
        targets = enemies.reachable(look.game, foe)
        rows += grid((look.do("gm_target", gm.PickTarget(hero.uid), "danger", who=who(hero)) for hero in targets), 3)
    return Screen(lines(*notes), rows)


def wishes(look: Look) -> Screen:
    """Free-form requests that have no answer yet."""
    state, notes, rows = look.state, [], []
    for seat, text_id in state.master.requests.items():
        notes.append(look.html("console.request", seat=seat, wish=text.clip(look.v.free_text(text_id), REQUEST_LIMIT)))
        named = seat if len(state.master.requests) > 1 else None
        row = [look.do("allow", gm.Answer(seat, True), "success", seat=named), look.do("deny", gm.Answer(seat, False))]
        able = [hero for hero in look.game.standing if hero.seat == seat and state.expedition]
        rows.append(row + [look.to("ask_roll", f"check-{hero.uid}") for hero in able])
    return Screen(lines(*notes), rows)


def with_waits(look: Look, about: str, rows: Rows) -> Screen:
    """They go on top, because a message grows upwards: the other buttons stay under the finger."""
    waits = awaited(look)
    cut_off = look.html("console.cut_off") if look.table.reach != "open" else None
    return Screen(paragraphs(about, waits.text, cut_off), [*waits.rows, *rows])
