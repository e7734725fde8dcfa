"""People look at their chat's ranking, share or hide their results, and ask for the morning post."""

from engine.actions import Refused
from tgbot.features.rankings import records
from tgbot.features.rankings.logic import Rankings
from tgbot.features.rankings.screens import PLACES, HideEverywhere, OpenTop, SetDigest, ShareResults
from tgbot.handlers import membership
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.ui import routes


@command("top", table="any")
def on_top(call: ChatCommand) -> None:
    if call.table.is_group:
        # Someone who has been banned from the group leaves its ranking here.
        membership.learn(call.services, call.table.chat_id, records.leaders(call.ui(), PLACES))
    if call.user is None:
        call.show_to_all(routes.Top())
    else:
        Rankings(call.services).ask(call.table.chat_id, call.user.id, call.user.name)
        call.show_to_all(routes.Top(), call.user.seat)


@carry_out.register
def on_share(operation: ShareResults, tap: Tap) -> str:
    Rankings(tap.services).choose(tap.table.chat_id, tap.user.id, tap.user.name, shares=bool(operation.on))
    _redraw_top(tap)
    return tap.user.ui().plain("top.shared" if operation.on else "top.hidden")


@carry_out.register
def on_open_top(_: OpenTop, tap: Tap) -> None:
    Rankings(tap.services).ask(tap.table.chat_id, tap.user.id, tap.user.name)
    tap.show(routes.Top())


@carry_out.register
def on_hide_everywhere(operation: HideEverywhere, tap: Tap) -> str:
    Rankings(tap.services).hide_everywhere(tap.user.id, tap.user.name, hidden=bool(operation.on))
    tap.show(routes.Profile())
    return tap.user.ui().plain("top.hidden_everywhere" if operation.on else "top.shown_everywhere")


@carry_out.register
def on_digest(operation: SetDigest, tap: Tap) -> str:
    services, table = tap.services, tap.table
    plays_here = any(it.has_place_for(tap.user.id) for it in services.registry.in_chat(table.chat_id))
    if not (plays_here or tap.user.is_admin()):
        raise Refused("not_for_spectators")
    # The post goes to a table's place.
    home = services.registry.open(table.chat_id, table.thread_id, table.title) if operation.on else table
    Rankings(services).set_digest(table.chat_id, home.id, on=bool(operation.on))
    _redraw_top(tap)
    return tap.user.ui().plain("top.digest_on" if operation.on else "top.digest_off")


def _redraw_top(tap: Tap) -> None:
    """Redraws the ranking. Unlike other panels, it is drawn again even where the whole group sees it."""
    if tap.panel:
        tap.services.panels.redraw(tap.panel, tap.table, tap.user.seat, routes.Top(), query_id=tap.query.id)
