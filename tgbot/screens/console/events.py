"""Pushing an event: its kind, the very one or a random one, and a preview."""

from typing import Any, get_args

from engine import orders as gm
from engine.content import effects as fx
from engine.expedition import travel
from engine.game import who
from engine.state import PushKind
from engine.table.pushes import POOLS
from tgbot.screens.console import catalogue
from tgbot.screens.parts import Button, Look, Screen, found, grid, nth, screen

KINDS: tuple[PushKind, ...] = get_args(PushKind)


def pool_of(kind: PushKind) -> str:
    return POOLS.get(kind, "beats")


def in_the_station(look: Look) -> None:
    found([look.state.expedition])


def _next_beat(look: Look) -> int | None:
    key = travel.next_beat(look.game, due_only=False)
    return list(look.game.scenario.beats).index(key) if key else None


@screen("event", "gm")
def kinds(look: Look) -> Screen:
    in_the_station(look)
    upcoming = _next_beat(look)
    rows = [] if upcoming is None else [[look.to("next_beat", f"preview-0-{upcoming}")]]
    rows += grid((look.to(f"push_{kind}", f"pick-{n}") for n, kind in enumerate(KINDS)), 2)
    rows += [[look.do("clear_queue", gm.ClearQueue())]] if look.state.queue else []
    return Screen(look.html("console.events"), [*rows, look.back("gm")])


def _entry(look: Look, kind: int, index: int, key: str, piece: Any) -> Button:
    played = look.game.trip.story.get(key) if KINDS[kind] == "beat" else None
    return look.to("piece", f"preview-{kind}-{index}", name=look.v.say(piece.name), played=played)


@screen("pick", "gm", parent="event", then="gm")
def pick(look: Look, kind: int, page: int = 0) -> Screen:
    in_the_station(look)
    name = nth(KINDS, kind)
    rows = catalogue.listing(look, pool_of(name), f"pick-{kind}", page, lambda *piece: _entry(look, kind, *piece))
    if name != "beat":
        rows.insert(0, [look.do("push_random", gm.Push(name)), look.to("search", f"search-{kind}")])
    return Screen(look.html("console.pick", kind=name), [*rows, look.back("event")])


@screen("search", "gm", parent="event", asks=True)
def search(look: Look, kind: int) -> Screen:
    in_the_station(look)
    return Screen(look.html("console.search", kind=nth(KINDS, kind)), [[look.to("cancel", f"pick-{kind}")]])


def search_results(look: Look, kind: int, words: str) -> Screen:
    in_the_station(look)
    hits = catalogue.matching(look, pool_of(nth(KINDS, kind)), words)
    rows = grid((_entry(look, kind, *hit) for hit in hits), 2)
    again = [look.to("search", f"search-{kind}"), *look.back(f"pick-{kind}")]
    return Screen(look.html("console.results", count=len(hits)), [*rows, again])


@screen("preview", "gm", parent="event", then="gm")
def preview(look: Look, kind: int, index: int) -> Screen:
    in_the_station(look)
    name = nth(KINDS, kind)
    key, piece = nth(catalogue.pieces(look, pool_of(name)), index)
    effects = getattr(piece, "enter", None) or getattr(piece, "effects", ())
    fights = [look.v.of("enemies", effect.spawn) for effect in effects if isinstance(effect, fx.Spawn)]
    text = look.html(f"console.preview.{pool_of(name)}", key=key, piece=piece, fights=fights, effects=_verbs(effects))
    rows = [[look.do("push", gm.Push(name, key), "primary", kind=name)]]
    if name == "ambush":
        rows.append([look.do("add_enemy", gm.AddEnemy(key))])
    if name == "find":
        rows += grid((look.do("give_to", gm.GiveItem(h.uid, key), who=who(h)) for h in look.game.in_room), 3)
    return Screen(text, [*rows, look.back(f"pick-{kind}-{index // catalogue.ON_PAGE}")])


def _verbs(effects: tuple[fx.BaseEffect, ...]) -> list[tuple[str, Any, bool]]:
    """Each effect as its verb, its value, and whether it hits the whole party."""
    verbs = [(fx.verb_of(effect) or "", effect) for effect in effects]
    return [(verb, getattr(effect, verb), getattr(effect, "to", None) == "party") for verb, effect in verbs]


@screen("quick", "public")
def quick_events(look: Look) -> Screen:
    """The group's shortcut. It names kinds only, so it gives nothing away."""
    buttons = [look.do("quick_beat" if kind == "beat" else f"push_{kind}", gm.Push(kind)) for kind in KINDS[:4]]
    return Screen(look.html("console.quick"), [*grid(buttons, 2), [look.to("with_preview", "event")]])
