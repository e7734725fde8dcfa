"""A hero's kit survives the removal of an item, a Type or a callsign from content."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

from engine.content import Content
from engine.content import effects as fx
from engine.content.station import Keepsakes
from engine.content.stored import dump_content
from engine.game import Game, look_up, read_keepsakes
from engine.rules import kit
from engine.state import State


def _named_within(node: Any) -> Iterator[tuple[str, str]]:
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


def keepsakes_for(state: State, old: Content, new: Content) -> str:
    """The JSON of every piece that this table's heroes need and the new content lacks."""
    heroes = [player.hero for player in state.players.values() if player.hero]
    wanted = [("items", owned.item) for hero in heroes for owned in hero.items]
    wanted += [pair for hero in heroes for pair in (("types", hero.type), ("callsigns", hero.callsign))]
    # The hall of fame and the memorial go on naming a hero who is no longer at the table.
    earlier = read_keepsakes(state.keepsakes)
    wanted += [(kind, key) for kind in ("types", "callsigns") for key in getattr(earlier, kind)]
    kept: dict[str, dict[str, Any]] = {}
    for kind, key in wanted:
        if key in kept.get(kind, ()) or new.piece(None, kind, key):
            continue
        if piece := look_up(old, None, state.keepsakes, f"{kind}.{key}"):
            kept.setdefault(kind, {})[key] = piece
            wanted += _named_within(piece)
    return dump_content(Keepsakes(**kept)) if kept else ""


def adopt(game: Game, keepsakes: str) -> None:
    """Bring a table at home into line with content that has just changed under it."""
    state = game.state
    state.keepsakes = keepsakes
    if state.next_scenario not in game.content.scenarios:
        state.next_scenario = None
    for hero in (player.hero for player in state.players.values() if player.hero):
        for slot, uid in list(hero.equipped.items()):
            # An author's new version may make a weapon into something else.
            if all(owned.uid != uid or game.item(owned.item).kind != slot for owned in hero.items):
                del hero.equipped[slot]
                kit.equip_spare(game, hero, slot)
