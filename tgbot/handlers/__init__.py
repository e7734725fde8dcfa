"""aiogram's handlers. They decide no rule, and never wait on Telegram: each commits, then hands the talking to a
background task. That is why updates can be taken strictly one after another, with no locks."""

from aiogram import Router

from tgbot.handlers import chats, commands, taps, typed


def router() -> Router:
    root = Router()
    root.callback_query.register(taps.on_tap)
    root.my_chat_member.register(chats.on_own_status)
    root.message.register(chats.on_service_message, chats.is_service_message)
    root.message.register(commands.on_command, commands.FILTER)
    root.message.register(typed.on_message)
    return root
