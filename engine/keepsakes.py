"""A table at home moves to other content. Heroes keep their kit, Type and callsign, and a lost choice is told."""

from typing import Any

from engine.actions import AdoptContent
from engine.content import Content
from engine.events import ChoiceChanged
from engine.game import Game, look_up
from engine.rules import carried, kit
from engine.state import State


def keepsakes_for(state: State, old: Content, new: Content) -> str:
    """The JSON of every piece that this table's heroes need, and that the new content lacks or would replace."""
    earlier = carried.kept_in(state)

    def to_keep(kind: str, key: str) -> Any:
        # The station's own pieces follow its upgrades.
        return key not in getattr(new.station, kind) and look_up(old, None, state.keepsakes, f"{kind}.{key}")

    heroes = [player.hero for player in state.players.values() if player.hero]
    wanted = carried.items_of(state)
    wanted += [name for hero in heroes for name in (("types", hero.type), ("callsigns", hero.callsign))]
    wanted += [("statuses", held.status) for hero in heroes for held in hero.statuses]
    # The hall of fame and the memorial go on naming a hero who is no longer at the table.
    wanted += [name for name in earlier if name[0] in ("types", "callsigns")]
    needed = carried.gather(wanted, to_keep).items()
    kept = {name: it for name, it in needed if name in earlier or carried.differ(it, new.piece(None, *name))}
    return carried.dump(kept)


def adoption(state: State, old: Content, new: Content) -> AdoptContent:
    chosen = state.next_scenario or ""
    changed = carried.differ(old.scenarios.get(chosen), new.scenarios.get(chosen))
    return AdoptContent(keepsakes_for(state, old, new), changed)


def adopt(game: Game, action: AdoptContent) -> None:
    state = game.state
    state.keepsakes = action.keepsakes
    game.gather_pieces()
    if state.next_scenario not in game.content.scenarios:
        state.next_scenario = None
    if action.choice_changed:
        game.emit(ChoiceChanged(state.next_scenario))
        if state.vote and state.vote.motion == "depart":
            state.vote = None  # Its ballots were cast for the other scenario.
    for hero in (player.hero for player in state.players.values() if player.hero):
        for slot, uid in list(hero.equipped.items()):
            # An upgrade may make one of the station's weapons into something else.
            if all(owned.uid != uid or game.item(owned.item).kind != slot for owned in hero.items):
                del hero.equipped[slot]
                kit.equip_spare(game, hero, slot)
