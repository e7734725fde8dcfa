"""This package takes Telegram's updates in, and routes them to the features.

A handler decides no rule, and never waits on Telegram: it commits, and leaves the sending to a background task. That is
why updates can be taken strictly one after another, with no locks. An update that needs an answer from Telegram first
is put off by `waiting.py`."""

from aiogram import Dispatcher

from tgbot.handlers import chats, commands, errors, large_uploads, links, repeats, tap_routing, typed
from tgbot.handlers.double_taps import RecentTaps
from tgbot.handlers.greeting import Greeter
from tgbot.handlers.membership import Membership
from tgbot.handlers.waiting import Waiting
from tgbot.services import Services


def dispatcher(services: Services) -> Dispatcher:
    made = Dispatcher(disable_fsm=True, services=services, recent_taps=RecentTaps(services.clock))
    made["dispatcher"] = made
    made["greeter"] = Greeter(services)
    made["waiting"] = waiting = Waiting(services, made)
    made["membership"] = Membership(services, waiting)
    made.update.outer_middleware(waiting.middleware)
    made.update.outer_middleware(large_uploads.read_first)
    made.update.outer_middleware(repeats.drop_repeats)
    # The first router that matches takes the update.
    made.include_routers(*tap_routing.routers(), chats.router(), links.router(), commands.router(), typed.router())
    made.include_router(errors.router())
    return made
