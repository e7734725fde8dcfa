"""Commands and buttons for what spans tables: the station of the day, rankings, profiles, calls and guests."""

from typing import assert_never

from aiogram.methods import EditMessageText
from aiogram.types import Message

from engine.actions import Refused
from locales import languages
from tgbot.delivery import markup
from tgbot.handlers.chat_command import ChatCommand
from tgbot.handlers.messages import reply
from tgbot.handlers.place import thread_of
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.screens import daily, routes
from tgbot.screens import operations as op
from tgbot.screens.elements import lines
from tgbot.screens.routes import Route
from tgbot.services import Services
from tgbot.tables.table import Table

# Commands


async def on_daily(_: Message, call: ChatCommand) -> None:
    if call.table.is_group or call.user is None:
        ui = call.ui()
        call.say("daily.in_group", markup.link_button(ui.plain("button.daily"), ui.daily_link()))
    elif call.allow_extra():
        open_daily(call.user)


def open_daily(user: TableUser) -> None:
    """In a message of its own, so that the campaign's card stays as it is."""
    services = user.services
    attempt = services.daily.under_way(user.id)
    if attempt and attempt.state.daily and attempt.state.daily.day == services.calendar.today():
        _resume(user)
    else:
        user.open_private_panel(routes.Daily())


def set_own_language(services: Services, table: Table, language: str) -> None:
    """Of a private table. Someone who has come only for the station of the day is not sent its card."""
    has_card, chat_id = services.card_records.of(table).message_id is not None, table.chat_id
    services.registry.set_language(table, language, owes_card=has_card)
    services.set_menu(chat_id, language)
    if has_card:
        services.cards.refresh(table)


async def on_profile(_: Message, call: ChatCommand) -> None:
    if call.table.is_group or call.user is None:
        call.open_screen("profile", routes.Profile())
    elif call.allow_extra():
        call.user.open_private_panel(routes.Profile())


async def on_top(_: Message, call: ChatCommand) -> None:
    if call.user is None:
        call.show_to_all(routes.Top())
    else:
        call.services.rankings.ask(call.table.chat_id, call.user.id, call.user.name)
        call.show_to_all(routes.Top(), call.user.seat)


async def on_next(_: Message, call: ChatCommand) -> None:
    if not call.table.is_group:
        call.say("message.only_group")
    elif call.user is None:
        call.say("message.anonymous_words")
    else:
        call.services.calls.ask(call.table, call.user.id)
        call.services.cards.refresh(call.table, urgent=False)
        ui = call.ui()
        keys = markup.operation_button(ui.plain("button.call_off"), op.CallMe(0), call.table.id)
        is_here = call.table.thread_id == thread_of(call.services, call.message)
        text = lines(
            ui.html("calls.asked", asked=ui.community.asked()), None if is_here else ui.html("calls.elsewhere")
        )
        reply(call.services, call.message, text, keys)


# Buttons


def on_tap(tap: Tap, operation: op.AnyCommunityOperation) -> str | None:
    """Returns the toast."""
    try:
        return _run(tap, operation)
    except Refused as refusal:
        return tap.user.refusal(refusal.reason)


def _run(tap: Tap, operation: op.AnyCommunityOperation) -> str | None:
    services, user, table = tap.services, tap.user, tap.table
    if not (table.is_group if operation.place == "group" else operation.place == "any" or tap.chat_id == user.id):
        raise Refused("stale")
    match operation:
        case op.StartDaily():
            return _start(tap, operation)
        case op.ResumeDaily():
            return None if _resume(user) else _look_again(tap)
        case op.SetOwnLanguage():
            if table.is_group or operation.code not in languages():
                raise Refused("stale")
            for own in {table, services.registry.open(user.id, 0, "")}:
                set_own_language(services, own, operation.code)
            tap.show(routes.Daily())
            return None
        case op.ShowCampaign():
            services.cards.repost(services.registry.open(user.id, 0, ""))
            return None
        case op.ShareResults():
            if operation.on:
                services.rankings.share(table.chat_id, user.id, user.name)
            else:
                services.rankings.hide(table.chat_id, user.id, user.name)
            _redraw(tap, routes.Top())
            return user.ui().plain("top.shared" if operation.on else "top.hidden")
        case op.HideEverywhere():
            services.rankings.hide_everywhere(user.id)
            tap.show(routes.Profile())
            return user.ui().plain("top.hidden_everywhere")
        case op.SetDigest():
            services.rankings.set_digest(table.chat_id, table.id, on=bool(operation.on))
            _redraw(tap, routes.Top())
            return user.ui().plain("top.digest_on" if operation.on else "top.digest_off")
        case op.CallMe():
            return _call_me(tap, on=bool(operation.on))
        case op.BringHero():
            services.journeys.bring(table, table.members[user.seat], operation.uid, user.update_id)
            tap.show(routes.Travel())
            return user.ui().plain("toast.done")
        case op.RecallHero():
            return _recall(tap, operation)
        case _:
            assert_never(operation)


def _redraw(tap: Tap, route: Route) -> None:
    """Also a panel that the whole group sees."""
    if tap.panel:
        tap.services.panels.redraw(tap.panel, tap.table, tap.user.seat, route, query_id=tap.query.id)


def _look_again(tap: Tap) -> str:
    tap.show(routes.Daily())
    return tap.user.ui().plain("toast.look_again")


def _start(tap: Tap, operation: op.StartDaily) -> str | None:
    services, user, today = tap.services, tap.user, tap.user.ui().community.today()
    if today.under_way == today.day:
        _resume(user)
        return None
    if (operation.day, operation.after) != (today.day, today.attempt):
        return _look_again(tap)
    language = services.store.tables.language_at(user.id, 0) or tap.table.language
    restoring = _result_back_on_its_card(services, user.id)
    services.daily.begin(user.id, user.name, language, user.update_id)
    if restoring:
        services.tasks.spawn(services.telegram.try_send(restoring, user.id))
    if tap.panel:
        services.tasks.spawn(services.telegram.delete_replaced(tap.panel.chat_id, tap.panel.message_id))
    elif not tap.table.is_daily:
        services.cards.show_menu(tap.table, None)
    elif tap.query.message and not (restoring and restoring.message_id == tap.query.message.message_id):
        # The last attempt's table is gone, and its card shows this very screen.
        services.tasks.spawn(services.telegram.delete_replaced(tap.chat_id, tap.query.message.message_id))
    return None


def _result_back_on_its_card(services: Services, user_id: int) -> EditMessageText | None:
    """For a scored result that a menu covers. It must be drawn before the next attempt replaces its table."""
    if (last := services.daily.table_of(user_id)) is None:
        return None
    record, ui = services.card_records.of(last), services.contexts.for_card(last)
    if record.message_id is None or record.menu is None or (kept := daily.kept_result(ui)) is None:
        return None
    edit = EditMessageText(chat_id=user_id, message_id=record.message_id, text=kept.text)
    return markup.attach(edit, markup.keyboard(ui, kept.rows))


def _resume(user: TableUser) -> bool:
    services = user.services
    if attempt := services.daily.under_way(user.id):
        if (language := services.store.tables.language_at(user.id, 0)) and language != attempt.language:
            services.registry.set_language(attempt, language)
        services.registry.set_reach(attempt, "open")
        services.cards.repost(attempt)
    return attempt is not None


def _call_me(tap: Tap, *, on: bool) -> str:
    services, table, user = tap.services, tap.table, tap.user
    if on:
        services.calls.ask(table, user.id)
    elif services.calls.cancel(table, user.id):
        services.reminders.call(table)
    services.cards.refresh(table, urgent=False)
    if tap.in_own_panel:
        tap.redraw_panel(routes.More())
    return user.ui().plain("calls.asked", asked=user.ui().community.asked())


def _recall(tap: Tap, operation: op.RecallHero) -> str:
    group = tap.services.registry.get(operation.table_id)
    if group is None or (member := group.member(tap.user.id)) is None:
        raise Refused("no_traveller")
    tap.services.journeys.recall(group, member, operation.uid, tap.user.update_id)
    tap.show(routes.Travel() if tap.panel else None)
    return tap.user.ui().plain("travel.home")
