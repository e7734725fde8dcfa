"""One page has all that an admin can do. Everyone may see it, since only a tap can tell who is an admin."""

from typing import ClassVar, Literal, get_args

from engine import actions as act
from engine.view import Seating
from tgbot.features.moderation import records
from tgbot.tables.table import NO_TABLE
from tgbot.telegram.inert import inert
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, grid, page_of, require
from tgbot.ui.operations import Operation
from tgbot.ui.registry import screen

BARS_ON_PAGE = 6


class _ForAdmins(Operation, frozen=True):
    works_in: ClassVar[Literal["any", "private", "group"]] = "group"
    for_admins = True


class KeepHere(_ForAdmins, frozen=True, tag="here"):
    on: int


class OnlyAdminsOpen(_ForAdmins, frozen=True, tag="opening"):
    on: int


class CloseTable(_ForAdmins, frozen=True, tag="close"):
    irreversible = True


class Kick(_ForAdmins, frozen=True, tag="kick"):
    seat: int
    irreversible = True


class Unkick(_ForAdmins, frozen=True, tag="unkick"):
    bar_id: int
    on_page: int = 1
    """The button is on the page, and not under the notice of this bar."""
    irreversible = True


class TurnPage(_ForAdmins, frozen=True, tag="barred"):
    """Unlike a route, this also turns a page that the whole group sees."""

    page: int


def public_name(name: str) -> str:
    """A name that is really an advertisement is not repeated to the chat."""
    return name if inert(name) == name else ""


@screen(routes.Moderation)
def page(ui: Context, route: routes.Moderation) -> Screen:
    require(ui.chat.is_group)
    rules, bars = records.rules(ui), records.bars(ui)
    is_here = rules.only_thread == ui.chat.thread_id
    has_table = ui.chat.table_id != NO_TABLE and ui.chat.reachable
    kicks = (ui.button("kick", Kick(seat), "danger", seat=seat) for seat in records.people(ui))
    shown, more = page_of(bars, min(route.page, max(0, len(bars) - 1) // BARS_ON_PAGE), BARS_ON_PAGE)
    rows = grid(kicks, 2) + grid(
        (ui.button("unkick", Unkick(it.id), name=it.name or ui.plain("top.nameless")) for it in shown), 2
    )
    rows.append([ui.button("earlier", TurnPage(route.page - 1))] if route.page else [])
    rows[-1] += [ui.button("later", TurnPage(route.page + 1))] if more else []
    rows += _seating(ui, route) if has_table else []
    rows.append([ui.button("keep_here", KeepHere(int(not is_here)), on=is_here)])
    rows.append([ui.button("admins_open", OnlyAdminsOpen(int(not rules.only_admins_open)), on=rules.only_admins_open)])
    rows.append([ui.button("close_table", CloseTable()), *ui.back(routes.Settings())] if has_table else [])
    seating = ui.view.seating if has_table else None
    return Screen(ui.html("moderation.page", rules=rules, is_here=is_here, seating=seating, barred=len(bars)), rows)


def _seating(ui: Context, here: routes.Moderation) -> Rows:
    def button(rule: Seating) -> Button:
        is_chosen, name = rule == ui.view.seating, ui.plain(f"seating_name.{rule}")
        return ui.button("choice", TurnPage(here.page) if is_chosen else act.SetSeating(rule), name=name, on=is_chosen)

    return grid(map(button, get_args(Seating)), 2)


def barred(ui: Context, bar_id: int, name: str, *, whole_chat: bool) -> Screen:
    said = ui.html("moderation.barred", name=public_name(name), whole_chat=whole_chat)
    return Screen(said, [[ui.button("undo_kick", Unkick(bar_id, 0))]])


def closed(ui: Context, *, by_admin: bool) -> Screen:
    hints = by_admin and not records.rules(ui).only_admins_open
    rows = [[ui.button("moderation", routes.Moderation())]] if hints else []
    return Screen(ui.html("moderation.closed", hints=hints), rows)
