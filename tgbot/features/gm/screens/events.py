"""The GM pushes an event here: first its kind, then a random one, or a chosen one after a preview."""

from functools import partial
from typing import get_args

from engine import orders as gm
from engine.view import POOLS, SCENES, PushKind
from tgbot.features.gm.screens import catalogue, previews
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen, grid, nth, require
from tgbot.ui.registry import Answer, prompt, screen

KINDS: tuple[PushKind, ...] = get_args(PushKind)
"""Routes refer to a kind by its place in this list."""


def _pool(kind: PushKind) -> str:
    return POOLS.get(kind, "beats")


def _possible(ui: Context) -> list[PushKind]:
    ruled_out = SCENES if ui.trip.returning else () if ui.trip.story else ("beat",)
    return [kind for kind in KINDS if kind not in ruled_out]


@screen(routes.GmEvents)
def kinds(ui: Context, _: routes.GmEvents) -> Screen:
    possible, queue, rows = _possible(ui), ui.gm.queue, []
    if "beat" in possible and (beat := ui.gm.next_beat):
        preview = routes.GmPreview(KINDS.index("beat"), list(ui.trip.story).index(beat.key))
        rows.append([ui.button("next_beat", preview, key=beat.key)])
    rows += grid((ui.button(f"push_{kind}", routes.GmPick(KINDS.index(kind))) for kind in possible), 2)
    rows += [[ui.button("clear_queue", gm.ClearQueue(), count=len(queue))]] if queue else []
    return Screen(ui.html("console.events"), [*rows, ui.back(routes.Console())])


def _entry(ui: Context, kind: int, listed: catalogue.Listed) -> Button:
    (index, key, piece), is_beat = listed, KINDS[kind] == "beat"
    played, chosen = ui.trip.story.get(key) if is_beat else None, is_beat and key in ui.trip.chosen
    name, boss = ui.words.say(piece.name), getattr(piece, "boss", False)
    return ui.button("piece", routes.GmPreview(kind, index), name=name, played=played, chosen=chosen, boss=boss)


@screen(routes.GmPick)
def pick(ui: Context, route: routes.GmPick) -> Screen:
    require(ui.view.trip)
    name, route_of = nth(KINDS, route.kind), partial(routes.GmPick, route.kind)
    rows = catalogue.listing(
        ui, catalogue.pieces(ui, _pool(name)), partial(_entry, ui, route.kind), route_of, route.page
    )
    if name == "ambush" and ui.view.fight:
        chance = [ui.button("add_random", gm.AddEnemy(None))]
    else:
        chance = [] if name == "beat" else [ui.button("push_random", gm.Push(name))]
    return Screen(ui.html("console.pick", kind=name), [chance, *rows, ui.back(routes.GmEvents())])


@prompt(routes.GmPick)
def search(ui: Context, route: routes.GmPick, text: str) -> Answer:
    pieces = catalogue.pieces(ui, _pool(KINDS[route.kind]))
    return catalogue.search(ui, pieces, partial(_entry, ui, route.kind), text, route, routes.GmPick(route.kind))


@screen(routes.GmPreview)
def preview(ui: Context, route: routes.GmPreview) -> Screen:
    require(ui.view.trip)
    name = nth(KINDS, route.kind)
    _, key, piece = nth(catalogue.pieces(ui, _pool(name)), route.index)
    add = [ui.button("add_enemy", gm.AddEnemy(key), "primary")] if name == "ambush" else []
    rows = [add, [ui.button("push", gm.Push(name, key), None if add else "primary", kind=name)]]
    if name == "find":
        rows += grid((ui.button("give_to", gm.GiveItem(hero.uid, key), who=hero.who) for hero in ui.view.in_room), 3)
    back = ui.back(routes.GmPick(route.kind, route.index // catalogue.ON_PAGE))
    return Screen(previews.piece(ui, _pool(name), key, piece), [*rows, back])


@screen(routes.QuickEvents)
def quick_events(ui: Context, _: routes.QuickEvents) -> Screen:
    """Draws the shortcut that a group sees. It names only kinds, so it gives nothing away."""
    offered = [kind for kind in _possible(ui) if kind != "room"]
    buttons = [ui.button("quick_beat" if kind == "beat" else f"push_{kind}", gm.Push(kind)) for kind in offered]
    return Screen(ui.html("console.quick"), [*grid(buttons, 2), [ui.button("with_preview", routes.GmEvents())]])
