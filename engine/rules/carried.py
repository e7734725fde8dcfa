"""An item carried out of a scenario stays as it was found, though ids repeat from one author's file to the next."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

from pydantic import BaseModel

from engine.content import effects as fx
from engine.content.invented import INVENTED
from engine.content.station import Keepsakes
from engine.content.stored import dump_content
from engine.game import Game, look_up, read_keepsakes
from engine.state import State

Name = tuple[str, str]
"""A piece's kind and id."""
Pieces = dict[Name, Any]
_REFERENCES = {
    "give": "items", "take": "items", "has_item": "items",
    "status": "statuses", "statuses": "statuses", "cure": "statuses", "has_type": "types",
}  # fmt: skip
"""The fields of effects and conditions that name a piece which can be carried, and its kind."""


def items_of(state: State) -> list[Name]:
    return [("items", owned.item) for hero in state.all_heroes for owned in hero.items]


def _brought_by_heroes(state: State) -> list[Name]:
    return items_of(state) + [("types", hero.type) for hero in state.all_heroes]


def kept_in(state: State) -> Pieces:
    kept = read_keepsakes(state.keepsakes)
    return {(kind, key): piece for kind in Keepsakes.model_fields for key, piece in getattr(kept, kind).items()}


def dump(pieces: Pieces) -> str:
    by_kind: dict[str, dict[str, Any]] = {}
    for (kind, key), piece in pieces.items():
        by_kind.setdefault(kind, {})[key] = piece
    return dump_content(Keepsakes(**by_kind)) if pieces else ""


def differ(one: Any, other: Any) -> bool:
    """A model's own `==` also minds which defaults were written out, and storing it forgets that."""
    if isinstance(one, BaseModel) and isinstance(other, BaseModel):
        return one is not other and one.model_dump() != other.model_dump()
    return bool(one != other)


def gather(names: Iterable[Name], find: Callable[[str, str], Any]) -> Pieces:
    """What `find` gives for these names, and for all that those pieces can bring into play."""
    wanted, found = list(names), Pieces()
    for name in wanted:
        if name not in found and (piece := find(*name)):
            found[name] = piece
            wanted += _named_within(piece)
    return found


def keep_what_was_found(game: Game) -> None:
    """As an expedition ends. Bundled scenarios share no ids, so only an added one's pieces need a copy, and those that
    an earlier copy would hide."""
    state, scenario = game.state, game.scenario

    def own(kind: str, key: str) -> Any:
        return key not in getattr(game.content.station, kind) and getattr(scenario, kind).get(key)

    is_added = scenario.id in game.content.by_request
    if (is_added or state.keepsakes) and (found := gather(_brought_by_heroes(state), own)):
        kept = kept_in(state)
        state.keepsakes = dump(kept | {name: it for name, it in found.items() if is_added or name in kept})


def drop_spent_inventions(state: State) -> None:
    """As an expedition begins. Of a GM's inventions, only what the heroes carry stays in the state."""
    if state.keepsakes and read_keepsakes(state.keepsakes).invented:
        held, kept = set(items_of(state)), kept_in(state).items()
        state.keepsakes = dump({name: it for name, it in kept if name in held or not name[1].startswith(INVENTED)})


def rename_what_clashes(game: Game) -> None:
    """As an expedition begins: a carried piece gets a new id if this scenario means something else by its own."""
    state, scenario = game.state, game.scenario

    def at_home(kind: str, key: str) -> Any:
        found = look_up(game.content, None, state.keepsakes, f"{kind}.{key}")
        return key not in getattr(game.content.station, kind) and found

    carried = gather(_brought_by_heroes(state), at_home)
    clashes = [name for name, it in carried.items() if differ(getattr(scenario, name[0]).get(name[1], it), it)]
    if not clashes:
        return
    kept, renamed = kept_in(state) | carried, dict[Name, str]()
    while clashes:
        for kind, key in clashes:
            free = (it for n in count(1) if not game.find(f"{kind}.{(it := f'kept-{n}')}"))
            renamed[kind, key] = next(it for it in free if it not in renamed.values())
        # An item that the scenario has too must go on giving the status that it came with.
        clashes = [
            name
            for name, it in carried.items()
            if name not in renamed and name[1] in getattr(scenario, name[0]) and differ(_renamed(it, renamed), it)
        ]
    rename(state, kept, renamed)


def rename(state: State, kept: Pieces, names: dict[Name, str]) -> None:
    """Makes `kept` the state's own pieces, under their new ids."""
    state.keepsakes = dump({(name[0], names.get(name, name[1])): _renamed(it, names) for name, it in kept.items()})
    for hero in state.all_heroes:
        hero.type = names.get(("types", hero.type), hero.type)
        for owned in hero.items:
            owned.item = names.get(("items", owned.item), owned.item)
        for held in hero.statuses:
            held.status = names.get(("statuses", held.status), held.status)


def _named_within(node: Any) -> Iterator[Name]:
    if isinstance(node, fx.AddStatus):
        yield "statuses", node.status
    elif isinstance(node, fx.Give):
        yield "items", node.give
    elif isinstance(node, fx.Spawn):
        yield from (("statuses", status) for status in node.statuses)
    elif isinstance(node, BaseModel):
        yield from _named_within(list(vars(node).values()))
    elif isinstance(node, dict | list | tuple):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _named_within(child)


def _renamed(node: Any, names: dict[Name, str], kind: str = "") -> Any:
    """A copy that refers to the new ids. `kind` is what the strings in `node` name, if anything."""
    if isinstance(node, BaseModel):
        given = {field: getattr(node, field) for field in node.model_fields_set}
        return node.model_copy(update={f: _renamed(it, names, _REFERENCES.get(f, "")) for f, it in given.items()})
    if isinstance(node, dict):
        return {key: _renamed(child, names) for key, child in node.items()}
    if isinstance(node, tuple):
        return tuple(_renamed(child, names, kind) for child in node)
    return names.get((kind, node), node) if isinstance(node, str) else node
