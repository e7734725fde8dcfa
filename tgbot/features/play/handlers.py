"""The commands that open the card and its menus, or take a seat, are answered here."""

from math import inf

from cachetools import TTLCache

from engine import actions as act
from engine.actions import Refused
from locales import languages
from tgbot.delivery import markup
from tgbot.features.play.screens import confirm, menus, secrets
from tgbot.handlers import opening
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.services import Services
from tgbot.ui import routes
from tgbot.ui.operations import ReadSecrets, SetLanguage, ShowCampaign

READING_SECONDS = 45
_SEATING: dict[str, act.PlayerAction] = {
    "gm": act.TakeSeat(),
    "join": act.Join(),
    "leave": act.Leave(),
    "go": act.Depart(),
}


@command("start", "play", table="opened", follows_daily=True)
def on_play(call: ChatCommand) -> None:
    opening.show_table(call.services, call.table, call.user, may_repost=call.allow_extra())


@command("leave", where="private")
def on_leave_in_private(call: ChatCommand) -> None:
    call.say("message.only_group")


@command("join", "go", table="opened")
@command("gm", where="group", table="opened")
@command("leave", where="group")
def on_seating(call: ChatCommand) -> None:
    user, action = call.user, _SEATING[call.name]
    if user is None:
        call.show_to_all(routes.AnonymousAdmin(list(menus.SEATING_ACTIONS).index(action)))
    elif action == act.TakeSeat() and user.is_gm:
        call.open_screen("console", routes.Console())
    elif action == act.Depart() and user.saw_older_card:
        call.services.cards.repost(call.table)
    elif user.can(action) and (loss := user.view().loss(action)) and loss.lives:
        keys = markup.panel_button(call.ui().plain("button.leave"), routes.Confirm(action.checksum()), call.table.id)
        reply(call.services, call.message, confirm.question(call.ui(), action), keys)
    elif action == act.Join() and user.can(act.Knock()):
        # Each person asks only once, so a request need not share what other spectators have spent.
        call.attempt(action, done=lambda _: call.services.cards.repost(call.table))
    elif not action.rate_limited or call.allow_extra():
        if action == act.Depart() and not (user.view().seats or call.table.is_on_station) and user.can(act.Join()):
            user.act(act.Join())
        # The card may have scrolled away, and the result of a command must be seen.
        call.attempt(action, done=lambda _: call.services.cards.repost(call.table, asked=not call.table.is_on_station))


@command("rules", table="any", follows_daily=True)
@command("help", where="private", follows_daily=True)
def on_menu(call: ChatCommand) -> None:
    call.open_screen(call.name, routes.Rules() if call.name == "rules" else routes.Help())


@command("settings", table="any")
def on_settings(call: ChatCommand) -> None:
    if not call.table.is_blank:
        call.open_screen("settings", routes.Settings())
    elif call.is_from_admin():
        call.show_to_all(routes.Moderation())
    else:
        call.say("refusal.no_table")


@carry_out.register
def on_language(operation: SetLanguage, tap: Tap) -> None:
    if operation.code not in languages():
        raise Refused("stale")
    if tap.table.is_group and not (tap.table.has_place_for(tap.user.id) or tap.user.is_admin()):
        raise Refused("not_seated")
    tap.services.registry.set_language(tap.table, operation.code)
    tap.services.set_menu(tap.table.chat_id, operation.code)
    tap.redraw_all(routes.Settings())


@carry_out.register
def on_campaign(_: ShowCampaign, tap: Tap) -> None:
    tap.services.cards.repost(tap.services.registry.open(tap.user.id, 0, ""))


class _SecretsRead:
    """This remembers each player's next alert, for as long as they could still be reading. A new decision begins
    again from the first, which has what the hero senses now."""

    def __init__(self, services: Services) -> None:
        self.pages = TTLCache[tuple[int, int, int], int, float](inf, READING_SECONDS, services.clock.now)


@carry_out.register
def on_secrets(_: ReadSecrets, tap: Tap) -> str:
    alerts, pages = secrets.alerts(tap.user.ui()), tap.services.part(_SecretsRead).pages
    reader = tap.table.id, tap.table.decision, tap.user.id
    page = pages.get(reader, 0) % len(alerts)
    pages[reader] = (page + 1) % len(alerts)
    return alerts[page]
