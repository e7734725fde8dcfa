"""A tap on an action's button is checked here, confirmed if need be, and committed."""

from aiogram.types import CallbackQuery

from engine import actions as act
from engine import events as ev
from engine.actions import Action
from engine.orders import Order
from engine.view import TableView
from tgbot.delivery import action_codes
from tgbot.handlers import screen_taps
from tgbot.handlers.tap import Tap
from tgbot.tables.moves import Entry
from tgbot.telegram import text
from tgbot.ui import routes, story
from tgbot.ui.elements import lines
from tgbot.ui.parts import picks
from tgbot.ui.routes import Route

_SUBJECT_IS_GONE = ("gone", "no_expedition", "no_timer")
"""An order's button is drawn only where these refusals cannot happen, so they mean that the button is stale."""


async def on_action(_: CallbackQuery, tap: Tap) -> None:
    user, route = tap.user, routes.parse(tap.data.target)
    view = user.view()
    action = _find(tap, view, route) if route else None
    if route is None or action is None or not _is_current(tap, view, action):
        user.mark_present()
        tap.refuse(reason := _why_gone(tap, route), route)
        if action is None and not reason.startswith("cannot."):
            _bring_fresh_buttons(tap)
    elif (
        view.is_irreversible(action) and view.allows(action) and view.loss(action) and not _is_confirmed(route, action)
    ):
        user.mark_present()
        origin = route.origin if isinstance(route, routes.Confirm) else route
        confirm = routes.Confirm(action.checksum(), routes.Card() if origin.audience == "public" else origin)
        screen_taps.show_to_tapper(tap, confirm)
    elif not tap.refuse_if_second(irreversible=view.is_irreversible(action)):
        _take(tap, route, action)


def _bring_fresh_buttons(tap: Tap) -> None:
    """Redraws a tapped card, which is free if it is up to date. A panel that the whole group sees cannot be redrawn
    for one person, so the card is posted again instead."""
    if tap.panel is None:
        tap.services.cards.refresh(tap.table, urgent=False)
    elif tap.panel.is_public and tap.user.allow_extra():
        tap.services.cards.repost(tap.table)


def _take(tap: Tap, route: Route, action: Action) -> None:
    # A newcomer's request for a seat must not be lost among what other spectators have asked for.
    if (
        action.rate_limited
        and tap.table.is_group
        and not tap.services.pacer.allow_extra(tap.table.chat_id, tap.user.id)
    ):
        tap.ask_to_slow_down()
        return
    late, ui = tap.services.cards.is_late(tap.table), tap.user.ui()
    # This is worded first, since the pick may close the wait, and then its subject may be gone.
    picked = picks.confirmation(ui, action) if ui.view.is_party and ui.view.allows(action) else None
    tap.user.attempt(
        action,
        lambda entries: _show_result(tap, route, action, entries, picked, late=late),
        lambda reason: tap.refuse("stale" if reason in _SUBJECT_IS_GONE else reason, route),
    )


def _is_current(tap: Tap, view: TableView, action: Action) -> bool:
    # The GM's picker in the group is deleted by its first order, so it needs no stamp and outlives other orders.
    in_picker = tap.panel is not None and tap.panel.is_public and isinstance(action, Order)
    return in_picker or view.stamp(action) == tap.data.stamp


def _is_confirmed(route: Route, action: Action) -> bool:
    return route.checksum == action.checksum() if isinstance(route, routes.Confirm) else route.confirms


def _find(tap: Tap, view: TableView, route: Route) -> Action | None:
    if tap.data.action == action_codes.UNDO:
        return tap.services.committer.last_undo(tap.table)
    action = action_codes.decode(tap.data.action, view, shared=not tap.in_own_panel)
    menu_is_closed = tap.panel is None and route not in (routes.Card(), tap.services.feeds.of(tap.table).menu)
    return None if menu_is_closed and all(offer.action != action for offer in view.offers) else action


def _why_gone(tap: Tap, route: Route | None) -> str:
    view = tap.user.view()
    if route and route.audience == "gm" and not view.is_gm:
        return "not_gm"
    if view.halted and not view.is_gm:
        return "paused" if view.paused else "held"
    kind = action_codes.shared_kind(tap.data.action)
    if kind is None or tap.data.stamp != view.decision:
        return "stale"
    if not view.seated:
        return "not_seated"
    if not view.fight or view.fighter:
        return f"cannot.{kind}"
    return f"cannot.{view.own_hero.health}" if view.own_hero else "cannot.standing"


def _show_result(
    tap: Tap, route: Route, action: Action, entries: list[Entry], picked: str | None, *, late: bool
) -> None:
    ui, services = tap.user.ui(), tap.services
    if action == act.Join() and not ui.view.seated:
        picked = ui.plain("toast.knocked")
    if tap.panel is None:
        feed = services.feeds.of(tap.table)
        if route.leaves_card:
            services.cards.show_menu(tap.table, None)
        in_menu = feed.menu is not None and not tap.table.is_group
        feed.set_notice(text.fit(story.told(ui, entries), story.LINE_LIMIT, 10) if in_menu else "")
        result = text.masked(story.told(ui, entries)) if late else None
        tap.answer(lines(picked, result) or (ui.plain("toast.done") if late else None))
    elif tap.panel.is_public and route.needs_table:
        tap.answer(
            picked or text.plain(story.told(ui, [entry for entry in entries if isinstance(entry.event, ev.Queued)]))
        )
        tap.delete_panel()
        if isinstance(action, act.Join):
            services.cards.repost(tap.table)  # The call has gone, and the card may be far above it.
    else:
        asked = isinstance(action, act.TakeSeat) and ui.view.seat_asked_by == ui.view.seat
        tap.answer(ui.plain("toast.seat_asked") if asked else picked)
        tap.redraw_panel(route.after_action or route, "" if picked else story.told(ui, entries))
