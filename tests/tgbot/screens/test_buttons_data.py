"""Routes, operations and actions survive the trip through a button."""

import json
from typing import Literal, get_args, get_origin

import pytest
from msgspec import structs

from engine import api
from engine import orders as gm
from tests.support.trouble import commit, move, seat_gm
from tests.support.world import ANYA, BORIS, GROUP, ZOYA, world
from tgbot.delivery import action_codes, markup
from tgbot.delivery.callbacks import PanelAction
from tgbot.ui import operations, routes, routing
from tgbot.ui.elements import Button
from tgbot.ui.packing import concrete_kinds
from tgbot.ui.registry import SCREENS

LARGE = 99_999


def filled(kind, text, **given):
    def value(hint):
        if hint is routes.Route:
            return routes.Pack(LARGE)
        return get_args(hint)[-1] if get_origin(hint) is Literal else text if str in (hint, *get_args(hint)) else LARGE

    return kind(*(True if field.type is bool else value(field.type) for field in structs.fields(kind)), **given)


def test_every_route_has_a_screen():
    assert routing.SCREENS is SCREENS and set(SCREENS) == set(concrete_kinds(routes.Route)) - {routes.Card}


@pytest.mark.parametrize(("module", "base"), [(routes, routes.Route), (operations, operations.Operation)])
def test_each_comes_back_as_it_was_packed(module, base):
    values = [filled(kind, "en") for kind in concrete_kinds(base)]
    assert [module.parse(value.pack()) for value in values] == values


@pytest.mark.parametrize("packed", ["nothing", "item", "item-x", "item--1", "item-1-2", "item-١", f"item-{'9' * 13}"])
def test_a_malformed_route_is_none(packed):
    assert routes.parse(packed) is None


async def test_every_order_fits_a_button_and_comes_back(tmp_path):
    typed = (gm.Narrate, gm.Whisper, gm.Invent, gm.EnterSheet, gm.Reply, gm.Rule)
    on_buttons = [kind for kind in api.ACTION_TYPES if issubclass(kind, gm.Order) and kind not in (*typed, gm.Undo)]
    assert sorted(map(id, action_codes.ORDERS_BY_TAG.values())) == sorted(map(id, on_buttons))
    async with world(tmp_path) as w:
        await w.party()
        await seat_gm(w)
        ui = w.services.contexts.for_seat(w.table(GROUP), w.table(GROUP).state.master.seat)
        view = ui.view
        for order in (filled(kind, max(view.gm.piece_ids, key=len)) for kind in on_buttons):
            keys = markup.keyboard(ui, [[Button("label", order, table_id=9_999_999)]], filled(routes.GmCheck, ""))
            data = PanelAction.unpack(json.loads(keys)["inline_keyboard"][0][0]["callback_data"])
            assert action_codes.decode(data.action, view, shared=False) == order


async def test_a_forged_order_cannot_publish_a_whisper_or_come_from_a_player(tmp_path):
    async with world(tmp_path) as w:
        await w.party()
        await seat_gm(w)
        text_id = w.table(GROUP).state.serial + 1
        commit(w, ZOYA, gm.Whisper(1, text_id), text="a secret")
        await w.settle()
        table, before = w.table(GROUP), w.table(GROUP).state
        for user, order in ((ZOYA, gm.Narrate(text_id)), (ZOYA, gm.Whisper(2, text_id)), (BORIS, gm.ShiftLoot(5))):
            data = f"a:{table.id}:{before.master.stamp}:{action_codes.encode(order)}:"
            assert (await w.tap(user, w.card(GROUP), data)).text
        assert table.state == before


async def test_a_tap_draws_no_screen_to_find_its_action(tmp_path, monkeypatch):
    async with world(tmp_path) as w:
        await w.solo()
        tap, serial = move(w, ANYA), w.table(ANYA).state.serial
        monkeypatch.setattr(w.services.cards, "refresh", lambda *_, **__: None)
        monkeypatch.setattr("tgbot.ui.context.Context.button", None)
        await w.tap(*tap)
        assert w.table(ANYA).state.serial == serial + 1
