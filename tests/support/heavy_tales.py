"""Scenarios built to cost the bot as much as it allows."""

from engine.content import Scenario
from scenarios.limits import MAX_UPLOAD_SIZE, unfolded_size
from tests.tgbot.authors.tales import LINE, plain_tale

NESTED = {"dice": 1, "when": {"unless": {"unless": {"unless": {"unless": {"unless": {"aimed": True}}}}}}}
LONG_LINE = "🚀" + "Долгая запись в журнале. " * 20
"""One emoji makes Python keep four bytes for every character."""


def with_items(tale, count):
    """In a file these items share one aliased list, and once read each has its own."""
    modifiers = [NESTED] * 24
    item = {"name": "Груз", "text": "Лежит.", "kind": "gear", "tier": 3, "passive": modifiers}
    return tale | {"items": tale.get("items", {}) | {f"load{n}": dict(item) for n in range(count)}}


def filled(tale):
    """To within one modifier of the largest size that is taken."""

    def room_left():
        return MAX_UPLOAD_SIZE - unfolded_size(Scenario.model_validate(full))

    full, count = tale, 0
    while room_left() >= 0:
        count += 1
        full = with_items(tale, count)
    last = full["items"][f"load{count - 1}"]
    while room_left() < 0 and last["passive"]:
        last["passive"] = last["passive"][1:]
    return full if room_left() >= 0 else with_items(tale, count - 1)


def texts(at, count=99):
    trigger = {"at": at, "text": LONG_LINE[:LINE]}
    return {f"say{n}": trigger for n in range(count)}


def long_walk(edition, rooms):
    """Every room tells all that one action may, and the Sphere lies past the last."""
    room = {"name": f"Дальний отсек хранения, {edition}", "hint": "Дверь", "text": "Пусто."}
    # No enemy wanders into a room that has an ambush of its own, and this one spares a lone hero.
    room["enter"] = [{"ambush": "open", "when": {"party_at_least": 2}}]
    away = {"at": "room_enter", "when": {"unless": {"depth_at_least": rooms}}, "effects": [{"sphere": -100}]}
    near = {"at": "room_enter", "when": {"depth_at_least": rooms}, "effects": [{"sphere": 100}] * 24}
    return plain_tale(
        edition,
        rooms={f"room{n}": room for n in range(rooms + 15)},
        triggers={"away": away, "near": near, **texts("room_enter")},
    )
