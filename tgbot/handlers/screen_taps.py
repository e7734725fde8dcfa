"""A tap that leads to another screen shows it here, on the card or in a panel."""

from aiogram.types import CallbackQuery

from tgbot.handlers.tap import Tap
from tgbot.ui import routes
from tgbot.ui.routes import Route


async def on_card_menu(_: CallbackQuery, tap: Tap) -> None:
    user, route = tap.user, routes.parse(tap.data.target)
    user.mark_present()
    view, menu = user.view(), None if route == routes.Card() else route
    if route is None or tap.data.stamp != view.decision or tap.table.is_group:
        tap.answer(user.refusal("stale"))
    else:
        _show_on_card(tap, menu)


def show_to_tapper(tap: Tap, route: Route) -> None:
    """Shows a screen where only the tapper sees it: on a solo card, or else in a panel."""
    if tap.table.is_group or tap.panel:
        _show_in_panel(tap, route)
    else:
        _show_on_card(tap, route)


def _show_on_card(tap: Tap, menu: Route | None) -> None:
    tap.services.cards.show_menu(tap.table, menu)
    tap.answer()


async def on_panel(_: CallbackQuery, tap: Tap) -> None:
    tap.user.mark_present()
    _show_in_panel(tap, routes.parse(tap.data.target))


def _show_in_panel(tap: Tap, route: Route | None) -> None:
    user, services, table = tap.user, tap.services, tap.table
    if route is None or route == routes.Card() or route.audience == "public":
        tap.answer(user.refusal("stale"))
    elif route.audience == "gm" and not user.is_gm:
        tap.refuse("not_gm", route)
    elif tap.in_own_panel and tap.panel_may_show(route):
        tap.answer()
        tap.redraw_panel(route)
    elif route.audience != "anyone" or services.server.classic or not table.is_group:
        tap.answer(url=services.panels.link(table, route))
    elif services.pacer.lag((table.chat_id, user.id)):
        tap.ask_to_slow_down()
    else:
        services.panels.open_ephemeral(table, user.seat, route, tap.query.id)
