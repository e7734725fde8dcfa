"""A player shares an ending or withdraws its link, and a friend follows one."""

import re

from engine.actions import Refused
from tgbot.features.daily import public as daily
from tgbot.features.results import logic, records
from tgbot.features.results.rows import LinkRows
from tgbot.features.results.screens.stations import Follow, Withdraw
from tgbot.features.results.sending import send_picture
from tgbot.handlers.links import LinkCall, link
from tgbot.handlers.messages import within_share
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.tables.table import FRIEND_THREAD
from tgbot.ui import routes
from tgbot.ui.operations import ShareEnding


@carry_out.register
def on_share(asked: ShareEnding, tap: Tap) -> str:
    services, table, user = tap.services, tap.table, tap.user
    if (ending := logic.ending_at(services.store, table.id, asked.seq)) is None:
        raise Refused("ending_undone")
    if user.seat not in ending.event.crew:
        raise Refused("not_in_crew")
    before = records.links(user.ui())
    logic.share(services, table, user.seat, asked.seq, ending)
    send_picture(services, table, user.seat, asked.seq)
    replaced = bool(before) and before[-1] not in records.links(user.ui())
    return user.ui().plain("results.sharing", replaced=replaced, most=logic.MOST_LINKS)


@carry_out.register
def on_withdraw(asked: Withdraw, tap: Tap) -> str:
    shared = LinkRows(tap.services.store.db).get(asked.link_id)
    if shared and shared.user_id != tap.user.id:
        raise Refused("not_your_link")
    logic.withdraw(tap.services, tap.user.id, asked.link_id)
    if not asked.link_id:
        tap.show(routes.OwnLinks())
    return tap.user.ui().plain("results.withdrawn", every=not asked.link_id)


@link(f"s-([a-z]{{1,{logic.TOKEN_LETTERS}}})")
def on_link(call: LinkCall, match: re.Match[str]) -> None:
    store = call.services.store
    shared = LinkRows(store.db).by_token(match[1])
    source = store.tables.get(shared.table_id) if shared else None
    campaign = daily.welcome(call.services, call.sender.id, source.language if source else None)
    if within_share(call.services, call.message):
        call.user_at(campaign).open_private_panel(routes.FriendsStation(match[1]))


@carry_out.register
def on_follow(asked: Follow, tap: Tap) -> str | None:
    services, user = tap.services, tap.user
    shared, (latest, under_way) = LinkRows(services.store.db).by_token(asked.token), records.attempt(user.ui())
    if shared and under_way == shared.id:
        daily.resume(services, services.registry.open(user.id, FRIEND_THREAD, ""))
    elif shared and asked.after == latest:
        language = services.store.tables.language_at(user.id, 0) or tap.table.language
        logic.begin(services, shared, user.id, user.name, language, user.update_id)
    else:
        tap.show(routes.FriendsStation(asked.token))
        return user.ui().plain("toast.look_again")
    if tap.query.message and (tap.panel or tap.table.erased):
        services.tasks.spawn(services.telegram.delete_replaced(tap.chat_id, tap.query.message.message_id))
    return None
