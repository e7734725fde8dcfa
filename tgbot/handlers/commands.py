"""Chat commands: shortcuts to what the buttons do."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from engine import actions as act
from engine import orders as gm
from tgbot.delivery import markup
from tgbot.handlers import community, hero_commands, invention_commands, opening, operations
from tgbot.handlers.chat_command import FINDS_GAME, FOLLOWS_DAILY, OPENS_TABLE, ChatCommand, with_chat_command
from tgbot.handlers.membership import Membership
from tgbot.handlers.messages import in_group, in_private, locale_of, reply
from tgbot.screens import confirm, menus, routes, text
from tgbot.screens.console.timers import timer_seconds
from tgbot.screens.routes import Route
from tgbot.services import Services
from tgbot.tables.committer import Typed

USUAL_BLEED = 90
_MENUS: dict[str, tuple[str, Route]] = {
    "hero": ("hero", routes.Hero()),
    "rules": ("rules", routes.Rules()),
    "settings": ("settings", routes.Settings()),
    "help": ("help", routes.Help()),
    "scenarios": ("uploads", routes.Uploads()),
}
"""Each with the key of the button that opens it in a group."""
_CONSOLE_PAGES: dict[str, Route] = {"gm": routes.Console(), "event": routes.GmEvents(), "bleed": routes.GmTimers()}
_SEATING: dict[str, act.PlayerAction] = {
    "gm": act.TakeSeat(),
    "join": act.Join(),
    "leave": act.Leave(),
    "go": act.Depart(),
}


def routers() -> tuple[Router, Router]:
    tableless, made = Router(), Router()
    tableless.message.register(on_help_in_group, _command("help"), in_group)
    made.message.middleware(with_chat_command)
    register = made.message.register
    register(on_play, _command("start", "play"), flags={OPENS_TABLE: True})
    in_play = {FOLLOWS_DAILY: True}
    register(on_menu, _command("hero", "rules", "help"), flags={OPENS_TABLE: True} | in_play)
    register(on_menu, _command(*_MENUS), flags={OPENS_TABLE: True})
    register(on_map, _command("map"), flags=in_play)
    register(on_chronicle, _command("chronicle"), flags=in_play)
    register(community.on_daily, _command("daily"), flags={OPENS_TABLE: True})
    register(community.on_profile, _command("profile"), flags={OPENS_TABLE: True})
    register(community.on_top, _command("top"), flags={OPENS_TABLE: True})
    register(community.on_next, _command("next"), flags={OPENS_TABLE: True, FINDS_GAME: True})
    register(on_do, _command("do"))
    register(hero_commands.on_name, _command("name"), flags=in_play)
    register(hero_commands.on_say, _command("say"), flags=in_play)
    register(hero_commands.on_roll, _command("roll"), flags=in_play)
    register(invention_commands.in_private, _command(*invention_commands.COMMANDS), in_private)
    register(invention_commands.in_group, _command(*invention_commands.COMMANDS))
    register(on_console_page, _command(*_CONSOLE_PAGES), in_private)
    register(on_leave_in_private, _command("leave"), in_private)
    register(on_seating, _command("gm", "join", "go"), flags={OPENS_TABLE: True})
    register(on_seating, _command("leave"))
    register(on_event, _command("event"))
    register(on_bleed, _command("bleed"))
    return tableless, made


def _command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


async def on_help_in_group(message: Message, services: Services) -> None:
    reply(services, message, locale_of(services, message).html("menu.help"))


async def on_play(_: Message, call: ChatCommand) -> None:
    opening.show_table(call.services, call.table, call.user, may_repost=call.allow_extra())


async def on_menu(_: Message, command: CommandObject, call: ChatCommand) -> None:
    call.open_screen(*_MENUS[command.command.lower()])


async def on_map(_: Message, call: ChatCommand) -> None:
    asker = call.user.id if call.user else 0
    if call.allow_extra() and not call.services.attachments.send_map(call.table, call.table.chat_id, asker):
        call.say("toast.no_trip")


async def on_chronicle(_: Message, call: ChatCommand) -> None:
    asker = call.user.id if call.user else 0
    if call.allow_extra() and not call.services.attachments.send_chronicle(call.table, call.table.chat_id, asker):
        call.say("toast.no_trip")


async def on_do(_: Message, command: CommandObject, call: ChatCommand) -> None:
    view, wish = call.table.view(), text.tidy(command.args or "")
    if view.gm_seat is None:
        call.say("refusal.no_gm")
    elif call.user is None or not wish:
        call.say("message.do_usage")
    elif len(wish) > menus.WISH_LIMIT:
        call.say("message.too_long", length=len(wish), limit=menus.WISH_LIMIT)
    elif call.allow_extra():
        call.attempt(act.Request(view.next_text_id), Typed(wish))


async def on_console_page(_: Message, command: CommandObject, call: ChatCommand, membership: Membership) -> None:
    assert call.user is not None
    panels, tables = call.services.panels, call.services.registry.mastered_by(call.user.id)
    if len(tables) == 1 and membership.is_in_chat(tables[0], call.user.id):
        route = _CONSOLE_PAGES[command.command.lower()]
        panels.open_private(call.user.id, panels.draw(tables[0], tables[0].state.master.seat or 0, route))
    else:
        operations.list_tables(call.user)


async def on_leave_in_private(_: Message, call: ChatCommand) -> None:
    call.say("message.only_group")


async def on_seating(_: Message, command: CommandObject, call: ChatCommand) -> None:
    user, action = call.user, _SEATING[command.command.lower()]
    if user is None:
        call.show_to_all(routes.AnonymousAdmin(list(menus.SEATING_ACTIONS).index(action)))
    elif action == act.TakeSeat() and user.is_gm:
        call.open_screen("console", routes.Console())
    elif action == act.Depart() and user.saw_older_card:
        call.services.cards.repost(call.table)
    elif user.can(action) and (loss := user.view().loss(action)) and loss.lives:
        keys = markup.panel_button(call.ui().plain("button.leave"), routes.Confirm(action.checksum()), call.table.id)
        reply(call.services, call.message, confirm.question(call.ui(), action), keys)
    elif not action.rate_limited or call.allow_extra():
        if action == act.Depart() and not (call.table.state.seats or call.table.state.expedition):
            user.act(act.Join())
        # The card may have scrolled away, and the result of a command must be seen.
        call.attempt(action, done=lambda _: call.services.cards.repost(call.table))


def _may_be_gm(call: ChatCommand) -> bool:
    """Refuses anyone who is not the GM. An anonymous admin is checked later, when they tap."""
    if call.user and not call.user.is_gm:
        call.refuse("not_gm")
        return False
    return True


async def on_event(_: Message, call: ChatCommand) -> None:
    if not _may_be_gm(call):
        return
    if call.table.state.expedition:
        call.show_to_all(routes.QuickEvents())
    else:
        call.say("refusal.no_expedition")


async def on_bleed(_: Message, command: CommandObject, call: ChatCommand) -> None:
    if not _may_be_gm(call):
        return
    typed = (command.args or "").strip()
    if (seconds := timer_seconds(typed) if typed else USUAL_BLEED) is None:
        call.say("message.bleed_usage")
        return
    hero = call.hero_replied_to()
    if hero and call.user:
        call.attempt(gm.StartTimer(hero.uid, seconds))
    elif call.table.view().in_room:
        call.show_to_all(routes.BleedPicker(seconds))
    else:
        call.say("console.nobody")
