"""Pushing an event: its kind, the very one or a random one, and a preview."""

from typing import Any, get_args

from engine import orders as gm
from engine.expedition import travel
from engine.game import who
from engine.state import PushKind
from engine.table.pushes import POOLS, SCENES
from tgbot.screens.console import catalogue, previews
from tgbot.screens.parts import Button, Look, Screen, found, grid, nth, screen

KINDS: tuple[PushKind, ...] = get_args(PushKind)


def pool_of(kind: PushKind) -> str:
    return POOLS.get(kind, "beats")


def in_the_station(look: Look) -> None:
    found([look.state.expedition])


def _possible(look: Look) -> list[PushKind]:
    ruled_out = SCENES if look.game.trip.returning else () if look.game.scenario.beats else ("beat",)
    return [kind for kind in KINDS if kind not in ruled_out]


@screen("event", "gm")
def kinds(look: Look) -> Screen:
    in_the_station(look)
    possible, rows = _possible(look), []
    if "beat" in possible and (key := travel.next_beat(look.game, due_only=False)):
        index = list(look.game.scenario.beats).index(key)
        rows.append([look.to("next_beat", f"preview-0-{index}", key=key)])
    rows += grid((look.to(f"push_{kind}", f"pick-{KINDS.index(kind)}") for kind in possible), 2)
    rows += [[look.do("clear_queue", gm.ClearQueue(), count=len(look.state.queue))]] if look.state.queue else []
    return Screen(look.html("console.events"), [*rows, look.back("gm")])


def _entry(look: Look, kind: int, index: int, key: str, piece: Any) -> Button:
    played = look.game.trip.story.get(key) if KINDS[kind] == "beat" else None
    boss = getattr(piece, "boss", False)
    return look.to("piece", f"preview-{kind}-{index}", name=look.v.say(piece.name), played=played, boss=boss)


@screen("pick", "gm", parent="event", then="gm", asks=True)
def pick(look: Look, kind: int, page: int = 0) -> Screen:
    """Whatever the GM types here is a search."""
    in_the_station(look)
    name = nth(KINDS, kind)
    rows = catalogue.listing(look, pool_of(name), f"pick-{kind}", page, lambda *piece: _entry(look, kind, *piece))
    chance = [] if name == "beat" else [look.do("push_random", gm.Push(name))]
    return Screen(look.html("console.pick", kind=name), [chance, *rows, look.back("event")])


def search(look: Look, kind: int, words: str) -> Screen:
    hits = catalogue.matching(look, pool_of(KINDS[kind]), words)
    rows = catalogue.in_pairs(_entry(look, kind, *hit) for hit in hits)
    return Screen(look.html("console.results", count=len(hits)), [*rows, look.back(f"pick-{kind}")])


@screen("preview", "gm", parent="event", then="gm")
def preview(look: Look, kind: int, index: int) -> Screen:
    in_the_station(look)
    name = nth(KINDS, kind)
    key, piece = nth(catalogue.pieces(look, pool_of(name)), index)
    add = [look.do("add_enemy", gm.AddEnemy(key), "primary")] if name == "ambush" else []
    rows = [add, [look.do("push", gm.Push(name, key), None if add else "primary", kind=name)]]
    if name == "find":
        rows += grid((look.do("give_to", gm.GiveItem(h.uid, key), who=who(h)) for h in look.game.in_room), 3)
    back = look.back(f"pick-{kind}-{index // catalogue.ON_PAGE}")
    return Screen(previews.piece(look, pool_of(name), key, piece), [*rows, back])


@screen("quick", "public")
def quick_events(look: Look) -> Screen:
    """The group's shortcut. It names kinds only, so it gives nothing away."""
    in_the_station(look)
    offered = [kind for kind in _possible(look) if kind != "room"]
    buttons = [look.do("quick_beat" if kind == "beat" else f"push_{kind}", gm.Push(kind)) for kind in offered]
    return Screen(look.html("console.quick"), [*grid(buttons, 2), [look.to("with_preview", "event")]])
