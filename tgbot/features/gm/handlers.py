"""The GM's commands are answered here, and so are the buttons that open a message of their own."""

from engine import orders as gm
from engine.actions import Refused
from engine.view import SPECTATOR, HeroView
from tgbot.delivery import panels
from tgbot.features.gm.screens import whispers
from tgbot.features.gm.screens.timers import timer_seconds
from tgbot.features.gm.screens.whispers import AnswerNote
from tgbot.handlers import membership
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.ui import routes
from tgbot.ui.elements import Button, Screen, grid
from tgbot.ui.operations import ListTables
from tgbot.ui.routes import Route
from tgbot.ui.tokens import stems

MOST_TABLES = 30
USUAL_BLEED = 90
_CONSOLE_PAGES: dict[str, Route] = {"gm": routes.Console(), "event": routes.GmEvents(), "bleed": routes.GmTimers()}


@command(*_CONSOLE_PAGES, where="private")
def on_console_page(call: ChatCommand) -> None:
    assert call.user is not None
    tables = call.services.registry.mastered_by(call.user.id)
    if len(tables) == 1 and not membership.why_not_play(call.services, tables[0], call.user.id):
        console = call.services.panels.draw(tables[0], tables[0].gm_seat or 0, _CONSOLE_PAGES[call.name])
        call.services.panels.open_private(call.user.id, console)
    else:
        _list_tables(call.user)


def _may_be_gm(call: ChatCommand) -> bool:
    """Refuses anyone who is not the GM. An anonymous admin is checked later, when they tap."""
    if call.user and not call.user.is_gm:
        call.refuse("not_gm")
        return False
    return True


@command("event", where="group")
def on_event(call: ChatCommand) -> None:
    if not _may_be_gm(call):
        return
    if call.table.is_on_station:
        call.show_to_all(routes.QuickEvents())
    else:
        call.say("refusal.no_expedition")


def _hero_named(call: ChatCommand) -> tuple[list[HeroView], str]:
    """Parts «Вика 30» into the heroes who, or whose players, are called that, and the rest."""
    ui, words = call.ui(), call.args.split()
    names = [(stems(name), it) for it in ui.view.in_room for name in (ui.words.name(it.who), ui.words.player(it.seat))]
    for size in range(len(words), 0, -1):
        for name, rest in ((words[:size], words[size:]), (words[-size:], words[:-size])):
            wanted = stems(" ".join(name))
            is_name = any(map(str.isalpha, wanted))
            if found := {it.uid: it for known, it in names if is_name and wanted == known[: len(wanted)]}:
                return list(found.values()), " ".join(rest)
    return [], " ".join(words)


@command("bleed", where="group")
def on_bleed(call: ChatCommand) -> None:
    if not _may_be_gm(call):
        return
    named, typed = _hero_named(call)
    if (seconds := timer_seconds(typed) if typed else USUAL_BLEED) is None:
        call.say("message.bleed_usage")
        return
    hero = named[0] if len(named) == 1 else None if named else call.hero_replied_to()
    if hero and call.user:
        call.attempt(gm.StartTimer(hero.uid, seconds))
    elif call.table.view().in_room:
        call.show_to_all(routes.BleedPicker(seconds))
    else:
        call.say("console.nobody")


@carry_out.register
def on_answer_button(operation: AnswerNote, tap: Tap) -> None:
    if (route := whispers.answer_route(tap.user.ui(), operation.text_id)) is None:
        raise Refused("stale")
    tap.user.open_private_panel(route)


@carry_out.register
def on_tables_button(_: ListTables, tap: Tap) -> None:
    _list_tables(tap.user)


def _list_tables(user: TableUser) -> None:
    """Lists the tables that this person runs as GM, in the language of the table that they are at."""
    services = user.services
    ui = services.contexts.for_seat(user.table, SPECTATOR)
    tables = services.registry.mastered_by(user.id)[-MOST_TABLES:]
    buttons = (Button(ui.plain("button.named", name=it.title), routes.Console(), None, it.id) for it in tables)
    screen = Screen(ui.html("console.tables", count=len(tables)), grid(buttons))
    services.panels.open_private(user.id, panels.render(user.table, ui, screen))
