"""Private messages that are not commands are handled here: answers to prompts, pictures, files and stray text."""

import re
from collections.abc import Callable

from aiogram import Router
from aiogram.types import Message, Update, User
from markupsafe import escape

from locales import locale
from tgbot.handlers import answers, commands, membership, opening
from tgbot.handlers.messages import in_private, is_foreign, locale_at, refuse, reply, sender_of, sizes_of, within_share
from tgbot.handlers.table_user import TableUser
from tgbot.services import Services
from tgbot.telegram import incoming, text
from tgbot.ui import registry, routes, routing
from tgbot.ui.routes import Route

_SCENARIO_KEY = re.compile(r"^(format|id|name|intro|scenes|rooms|beats|finale|epilogues) ?:", re.MULTILINE)
_DOCUMENT_HANDLERS: list[Callable[[TableUser, Message], None]] = []


def on_document(receive: Callable[[TableUser, Message], None]) -> Callable[[TableUser, Message], None]:
    """Registers the handler of a file that is sent in private, or of a scenario that is pasted as a message."""
    _DOCUMENT_HANDLERS.append(receive)
    return receive


def router() -> Router:
    made = Router()
    made.message.register(on_message, in_private)
    return made


async def on_message(message: Message, services: Services, event_update: Update) -> None:
    if (sender := sender_of(message)) is None or not incoming.is_from_a_person(message):
        return
    services.notes.resume(sender.id)
    is_picture, update_id = _is_picture(message), event_update.update_id
    typed = text.tidy((message.caption if is_picture else message.text) or "")
    is_pasted = _is_scenario(message.text or "")
    could_answer = is_picture or is_foreign(message) or (typed and not typed.startswith("/") and not is_pasted)
    if could_answer and deliver_text(services, message, sender, typed, update_id):
        return
    user = TableUser(services, services.registry.open(sender.id, 0, ""), sender, update_id)
    services.registry.set_reach(user.table, "open")
    if is_picture:
        reply(services, message, user.ui().html("message.stray_picture"))
    elif message.document or is_pasted:
        for receive in _DOCUMENT_HANDLERS:
            receive(user, message)
    elif could_answer and opening.on_screen(services, user.table).is_on_station:
        await commands.on_command(message, commands.plain_words(typed), services, event_update)
    else:
        _resend_console_or_card(user, message)


def _is_scenario(typed: str) -> bool:
    keys = set(_SCENARIO_KEY.findall(typed))
    return len(keys) >= (2 if "format" in keys else 3)


def _is_picture(message: Message) -> bool:
    return bool(message.photo) or (message.document is not None and "image/" in (message.document.mime_type or ""))


def _resend_console_or_card(user: TableUser, message: Message) -> None:
    """Answers stray text with the console if the sender is a GM and not on a solo expedition, or else with the card."""
    services = user.services
    solo = opening.on_screen(services, user.table)
    table = None if solo.is_on_station else services.registry.mastered_on_screen(user.id)
    has_console = table is not None and not membership.why_not_play(services, table, user.id)
    if not within_share(services, message):
        return
    if table and has_console:
        seat = table.gm_seat or 0
        hint = services.contexts.for_seat(table, seat).html("message.stray_gm")
        services.panels.open_private(user.id, services.panels.draw(table, seat, routes.QuietConsole(), hint))
    else:
        services.cards.repost(solo)


def deliver_text(services: Services, message: Message, sender: User, typed: str, update_id: int) -> bool:
    """Gives the text to the prompt that it replies to, or else to the newest one. Returns False if it is a stray."""
    is_reply = incoming.is_reply(message)
    if is_reply and message.reply_to_message:
        question = services.prompts.asked_in(sender.id, message.reply_to_message.message_id)
    else:
        question = None if is_reply else services.prompts.live(sender.id, above=message.message_id)
    if question is None and not is_reply:
        return False
    table = services.registry.get(question.table_id) if question else None
    member = table.member(sender.id) if table else None
    needs_reply = bool(question and question.by_reply and not is_reply)
    if table and member and (reason := membership.why_not_play(services, table, sender.id, ask_anew=True)):
        refuse(services, message, table, reason)
    elif question and table and member and not needs_reply:
        _answer_prompt(TableUser(services, table, sender, update_id, message), message, question.route, typed)
    else:
        words = locale(table.language) if table else locale_at(services, sender.id)
        reply(services, message, words.html("message.not_sent", needs_reply=needs_reply))
    return True


def _answer_prompt(user: TableUser, message: Message, route: Route, typed: str) -> None:
    ui, services = user.ui(), user.services
    prompt, drawn = routing.prompt_of(route), routing.draw(ui, route)
    if route.audience == "gm" and not user.is_gm:
        reply(services, message, escape(user.refusal("not_gm")))
        return
    if not (prompt and drawn and drawn.route == route):
        reply(services, message, ui.html("message.not_sent", needs_reply=False))
        return
    if len(typed) > prompt.limit:
        answers.show(user, route, ui.html("message.too_long", length=len(typed), limit=prompt.limit))
        return
    read_picture, sizes = registry.PICTURE_PROMPTS.get(type(route)), sizes_of(message)
    if is_foreign(message) and not _is_picture(message):
        answers.show(user, route, ui.html("message.cannot_pass_on", photos=bool(read_picture)))
    elif not _is_picture(message):
        answers.carry_out(prompt.read(ui, route, typed), user, route, typed)
    elif read_picture and sizes:
        answers.carry_out(read_picture(ui, route, typed, sizes), user, route, typed)
    else:
        answers.show(user, route, ui.html("message.send_as_photo" if read_picture else "message.only_text"))
