"""A person opens the station of the day, starts an attempt, or goes back to one."""

import re

from aiogram.methods import EditMessageText

from engine.actions import Refused
from locales import languages
from tgbot.delivery import markup
from tgbot.features.daily import logic, records, screens
from tgbot.features.daily.screens import ResumeDaily, SetOwnLanguage, StartDaily
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.links import LinkCall, link
from tgbot.handlers.messages import within_share
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.services import Services
from tgbot.ui import routes


@command("daily", table="any")
def on_daily(call: ChatCommand) -> None:
    if call.table.is_group or call.user is None:
        ui = call.ui()
        call.say("daily.in_group", markup.link_button(ui.plain("button.daily"), ui.daily_link()))
    elif call.allow_extra():
        _open_daily(call.user)


def _open_daily(user: TableUser) -> None:
    """Opens the entrance, or today's attempt, in a message of its own, so that the campaign's card stays as it is."""
    services = user.services
    attempt = logic.under_way(services, user.id)
    if attempt and (daily := attempt.view().daily) and daily.day == services.calendar.today():
        _resume(user)
    else:
        user.open_private_panel(routes.Daily())


@carry_out.register
def on_start(operation: StartDaily, tap: Tap) -> str | None:
    services, user, today = tap.services, tap.user, records.today(tap.user.ui())
    if today.under_way == today.day:
        _resume(user)
        return None
    if (operation.day, operation.after) != (today.day, today.attempt):
        return _look_again(tap)
    language = services.store.tables.language_at(user.id, 0) or tap.table.language
    restoring = _result_back_on_its_card(services, user.id)
    logic.begin(services, user.id, user.name, language, user.update_id)
    if restoring:
        services.tasks.spawn(services.telegram.try_send(restoring, user.id))
    if tap.panel:
        tap.delete_panel()
    elif not tap.table.is_daily:
        services.cards.show_menu(tap.table, None)
    elif tap.query.message and not (restoring and restoring.message_id == tap.query.message.message_id):
        # The last attempt's table is gone, and its card shows this very screen.
        services.tasks.spawn(services.telegram.delete_replaced(tap.chat_id, tap.query.message.message_id))
    return None


def _look_again(tap: Tap) -> str:
    tap.show(routes.Daily())
    return tap.user.ui().plain("toast.look_again")


def _result_back_on_its_card(services: Services, user_id: int) -> EditMessageText | None:
    """Returns the edit that uncovers a scored result under a menu. Call it before a new attempt replaces the table."""
    if (last := logic.latest_attempt(services, user_id)) is None:
        return None
    feed, ui = services.feeds.of(last), services.contexts.for_card(last)
    if feed.message_id is None or feed.menu is None or (kept := screens.kept_result(ui)) is None:
        return None
    edit = EditMessageText(chat_id=user_id, message_id=feed.message_id, text=kept.text)
    return markup.attach(edit, markup.keyboard(ui, kept.rows))


def _resume(user: TableUser) -> bool:
    if attempt := logic.under_way(user.services, user.id):
        logic.resume(user.services, attempt)
    return attempt is not None


@carry_out.register
def on_resume(_: ResumeDaily, tap: Tap) -> str | None:
    return None if _resume(tap.user) else _look_again(tap)


@carry_out.register
def on_language(operation: SetOwnLanguage, tap: Tap) -> None:
    if tap.table.is_group or operation.code not in languages():
        raise Refused("stale")
    for own in {tap.table, tap.services.registry.open(tap.user.id, 0, "")}:
        logic.set_own_language(tap.services, own, operation.code)
    tap.show(routes.Daily())


@link("daily(?:-(.*))?")
def on_link(call: LinkCall, match: re.Match[str]) -> None:
    campaign = logic.welcome(call.services, call.sender.id, match[1])
    if within_share(call.services, call.message):
        _open_daily(call.user_at(campaign))
