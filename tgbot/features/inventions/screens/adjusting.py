"""These screens change an invention by buttons alone."""

from functools import partial

from engine.content.base import ATTRIBUTES, ITEM_KINDS
from engine.content.cast import Enemy, Item
from engine.content.scenes import MAX_OPTIONS, Room
from tgbot.features.adventures.public import Fields
from tgbot.features.gm.public import reminder
from tgbot.features.inventions.logic import enemies, items, making
from tgbot.features.inventions.logic.invention import Noted
from tgbot.features.inventions.screens import notebook
from tgbot.features.inventions.screens.buttons import AdjustInvention, RemoveInvention
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, grid, lines, page_of, paragraphs, require
from tgbot.ui.registry import screen

FEATURES_ON_PAGE = 8


def _stepper(ui: Context, entry_id: int, field: str, now: int) -> list[Button]:
    """Returns both buttons even at a limit, or the row would move under a repeated tap. A step too far is refused."""
    steps = ((by, AdjustInvention(entry_id, field, max(0, now + by))) for by in (-1, 1))
    return [ui.button("step", step, field=field, by=by) for by, step in steps]


def _enemy(ui: Context, entry_id: int, enemy: Enemy) -> Rows:
    rows = [_stepper(ui, entry_id, field, getattr(enemy, field)) for field in enemies.NUMBERS]
    following = (enemies.TYPES.index(enemy.type) + 1) % len(enemies.TYPES)
    kind = ui.button("enemy_type", AdjustInvention(entry_id, "type", following), type=enemy.type)
    boss = ui.button("boss", AdjustInvention(entry_id, "boss", int(not enemy.boss)), on=enemy.boss)
    return [*rows, [kind, boss], [ui.button("features", routes.GmFeatures(entry_id))]]


def _item(ui: Context, entry_id: int, item: Item) -> Rows:
    kinds = (
        ui.button("item_kind", AdjustInvention(entry_id, "kind", n), kind=kind, on=kind == item.kind)
        for n, kind in enumerate(ITEM_KINDS)
    )
    rows = [*grid(kinds, 2), _stepper(ui, entry_id, "price", item.price)]
    if item.kind in items.WITH_BONUS:
        return [*rows, _stepper(ui, entry_id, "bonus", item.bonus)]
    if item.kind == "gear":
        helps = (ui.button("helps", AdjustInvention(entry_id, it, 1), attribute=it) for it in items.CHECKS)
        return [*rows, *grid(helps, 2)]
    powers = {"heal": item.use.healing if item.use else 0, "blast": item.explosive}
    return [*rows, *(_stepper(ui, entry_id, field, now) for field, now in powers.items())]


def _next_outcome(option: Fields, side: str) -> int:
    choices, now = making.OUTCOMES[side], option.get(side, {}).get("effects", [])
    return (choices.index(now) + 1) % len(choices) if now in choices else 0


def _scene(ui: Context, noted: Noted, room: Room) -> Rows:
    adjust, options = partial(AdjustInvention, noted.id), list(noted.invention.fields.get("options", {}).values())
    rows = []
    for place, option in enumerate(options):
        needs = option["check"].get("needs", 1) if option.get("check") else None
        if needs:
            row = [ui.button("check_needs", adjust("needs", needs % 3 + 1, place), number=place + 1, n=needs)]
            row += [
                ui.button(f"check_{side}", adjust(side, _next_outcome(option, side), place)) for side in making.OUTCOMES
            ]
            rows.append(row)
    if len(options) < MAX_OPTIONS:
        new = ((it, adjust("add", n, len(options))) for n, it in enumerate(ATTRIBUTES))
        rows += grid((ui.button("add_check", add, attribute=it) for it, add in new), 2)
    rows += [[ui.button("drop_check", adjust("keep", len(options) - 1))]] if options else []
    following = (making.SAFETIES.index(room.safety) + 1) % len(making.SAFETIES)
    return [*rows, [ui.button("safety", adjust("safety", following), safety=room.safety)]]


@screen(routes.GmAdjust)
def adjust(ui: Context, route: routes.GmAdjust) -> Screen:
    noted = notebook.entry(ui, route.entry_id)
    piece = noted.invention.piece()
    if isinstance(piece, Room):
        rows = _scene(ui, noted, piece)
    else:
        rows = _enemy(ui, noted.id, piece) if isinstance(piece, Enemy) else _item(ui, noted.id, piece)
    if noted.invention.picture:
        rows.append([ui.button("drop_picture", AdjustInvention(noted.id, "picture", 0))])
    remove = ui.button("remove_invention", RemoveInvention(noted.id))
    rows.append([remove, ui.button("adjusted", routes.GmInvention(noted.id), "primary")])
    hint = ui.html("invent.adjust", kind=noted.invention.kind)
    return Screen(paragraphs(notebook.preview(ui, noted), hint, reminder(ui)), rows)


@screen(routes.GmFeatures)
def features(ui: Context, route: routes.GmFeatures) -> Screen:
    invention = notebook.entry(ui, route.entry_id).invention
    require(invention.kind == "enemies")
    shown, more = page_of(list(enumerate(ui.gm.station.features.items())), route.page, FEATURES_ON_PAGE)
    buttons, about = [], []
    for index, (key, feature) in shown:
        on = key in invention.fields.get("features", ())
        switch = AdjustInvention(route.entry_id, "without" if on else "features", index)
        buttons.append(ui.button("choice", switch, name=ui.words.say(feature.name), on=on))
        about.append(ui.html("invent.feature", feature=feature))
    pager = ui.pager(partial(routes.GmFeatures, route.entry_id), route.page, more)
    rows = [*grid(buttons, 2), pager, ui.back(routes.GmAdjust(route.entry_id))]
    return Screen(paragraphs(ui.html("invent.features", name=invention.name), lines(*about)), rows)
