"""The map and the chronicle are asked for by a command, a button or a link."""

import re

from tgbot.features.chronicle.sending import MAP_LINK, OnlyFor, send_chronicle, send_map
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.links import TABLE_LINK, LinkCall, link
from tgbot.handlers.messages import within_share
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.ui.operations import SendChronicle, SendMap


@command("map", "chronicle", follows_daily=True)
def on_command(call: ChatCommand) -> None:
    table, asker = call.table, call.user.id if call.user else 0
    if not call.allow_extra():
        return
    if not table.has_set_out:
        call.say("toast.no_trip")
    elif call.name == "map":
        send_map(call.services, table, table.chat_id, asker)
    else:
        send_chronicle(call.services, table, table.chat_id, asker, SendChronicle())


@carry_out.register
def on_map_button(_: SendMap, tap: Tap) -> str:
    ui, user_id, classic = tap.user.ui(), tap.user.id, tap.services.server.classic
    if not tap.table.has_set_out:
        return ui.plain("toast.no_trip")
    only_for = None if tap.chat_id == user_id else OnlyFor(user_id, None if classic else tap.query.id)
    send_map(tap.services, tap.table, tap.chat_id, user_id, only_for)
    return ui.plain("attachments.map_in_private" if only_for and classic else "toast.sending")


@carry_out.register
def on_chronicle_button(asked: SendChronicle, tap: Tap) -> str:
    if not tap.table.has_set_out:
        return tap.user.ui().plain("toast.no_trip")
    send_chronicle(tap.services, tap.table, tap.chat_id, tap.user.id, asked)
    return tap.user.ui().plain("toast.sending")


@link(f"{TABLE_LINK}-{MAP_LINK}")
def on_map_link(call: LinkCall, match: re.Match[str]) -> None:
    table, user_id = call.own_table(match[1]), call.sender.id
    if table and within_share(call.services, call.message) and table.has_set_out:
        send_map(call.services, table, table.chat_id, user_id, OnlyFor(user_id, None))
