"""These lines and buttons show what the table awaits from the GM, on each page where an order could cause a wait."""

from engine import events as ev
from engine import orders as gm
from tgbot.telegram import text
from tgbot.ui import routes, story
from tgbot.ui.context import Context
from tgbot.ui.elements import Rows, Screen, grid, lines, paragraphs
from tgbot.ui.parts import roster

REQUEST_LIMIT = 500
REQUESTS_SHOWN = 3


def awaited(ui: Context) -> Screen:
    if ui.view.paused:
        return Screen(ui.html("console.paused"), [[ui.button("resume", gm.SetPause(False), "primary")]])
    said, rows = list[str](), Rows()
    if ui.view.held:
        said.append(ui.html("console.held"))
        rows.append([ui.button("continue", gm.Continue(), "primary")])
    if ui.view.awaits_scene and not ui.view.vote:
        said.append(ui.html("console.awaits_scene"))
        own = ui.button("own_scene", routes.GmInvent(routes.INVENTION_KINDS.index("rooms")), "primary")
        rows.append([own, ui.button("deal_doors", gm.DealDoors())])
    if choice := ui.gm.target_choice:
        said.append(ui.html("console.pick_target", who=choice.attacker))
        rows += grid((ui.button("on_target", gm.PickTarget(who.uid), "danger", who=who) for who in choice.heroes), 3)
    return Screen(lines(*said), rows)


def wishes(ui: Context) -> Screen:
    """Shows the oldest requests that have no answer yet. With several, each has a number that its buttons repeat."""
    waiting, said, rows = list(ui.gm.wishes.items()), [], []
    for place, (wish, seat) in enumerate(waiting[:REQUESTS_SHOWN], 1):
        number, words = place if len(waiting) > 1 else None, text.clip(ui.words.free_text(wish), REQUEST_LIMIT)
        said.append(ui.html("console.request", seat=seat, wish=words, number=number))
        allow = ui.button("allow", gm.Answer(seat, True, wish), "success", number=number)
        able = [hero for hero in ui.view.standing if hero.seat == seat and ui.view.trip]
        rolls = [ui.button("ask_roll", routes.GmCheck(hero.uid, wish=wish)) for hero in able]
        rows.append(
            [allow, ui.button("deny", gm.Answer(seat, False, wish)), *rolls, ui.button("reply", routes.GmAnswer(wish))]
        )
    if len(waiting) > REQUESTS_SHOWN:
        said.append(ui.html("sheet.and_more", count=len(waiting) - REQUESTS_SHOWN))
    return Screen(lines(*said), rows)


def casualties(ui: Context) -> str:
    """Tells who has just died, and who is bleeding, on a page that the GM keeps while typing."""
    latest = (entry for move in ui.records.moves_since(ui.view.decision) for entry in move.entries())
    died = (story.line(ui, entry) for entry in latest if isinstance(entry.event, ev.Died))
    return lines(*died, *(roster.hero_line(ui, hero) for hero in ui.view.heroes if hero.health == "bleeding"))


def reminder(ui: Context) -> str | None:
    """Returns a line about the waits, for a page under which the GM may be typing and that has no room for buttons."""
    is_needed = ui.gm.wishes or ui.gm.target_choice or ui.view.held or ui.view.awaits_scene
    return lines(casualties(ui), ui.html("console.reminder", wishes=len(ui.gm.wishes)) if is_needed else None) or None


def with_waits(ui: Context, about: str, rows: Rows) -> Screen:
    """Puts the waits' buttons on top. A message grows upwards, so the other buttons keep their places on the screen."""
    waits = awaited(ui)
    cut_off = None if ui.chat.reachable else ui.html("console.cut_off")
    return Screen(paragraphs(about, waits.text, cut_off), [*waits.rows, *rows])
