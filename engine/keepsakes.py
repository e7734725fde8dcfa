"""Heroes keep their kit, Type and callsign when their table moves to other content, or they to another table."""

from itertools import count
from typing import Any

from engine.actions import AdoptContent
from engine.content import Content
from engine.events import ChoiceChanged
from engine.game import Game, look_up
from engine.rules import carried, kit
from engine.state import Hero, Player, State, copy_state, dump_state, new_state


def keepsakes_for(state: State, old: Content, new: Content) -> str:
    """The JSON of every piece that this table's heroes need, and that the new content lacks or would replace."""
    earlier = carried.kept_in(state)

    def to_keep(kind: str, key: str) -> Any:
        # The station's own pieces follow its upgrades.
        return key not in getattr(new.station, kind) and look_up(old, None, state.keepsakes, f"{kind}.{key}")

    wanted = _held(state)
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
    for hero in state.all_heroes:
        _unequip_misfits(game, hero)


def _unequip_misfits(game: Game, hero: Hero) -> None:
    """An upgrade may make one of the station's weapons into something else."""
    for slot, uid in list(hero.equipped.items()):
        if all(owned.uid != uid or game.item(owned.item).kind != slot for owned in hero.items):
            del hero.equipped[slot]
            kit.equip_spare(game, hero, slot)


def traveller(origin: tuple[Content, State], seat: int, destination: tuple[Content, State]) -> str:
    """The `traveller` of a `ReceiveHero`. A piece that means something else at the destination gets a new id."""
    (old, source), (new, target), alone = (origin[0], copy_state(origin[1])), destination, new_state("")
    hero = source.players[seat].hero
    assert hero is not None
    alone.players, alone.keepsakes = {seat: Player(hero)}, source.keepsakes
    alone.standing.heroes = {uid: why for uid, why in source.standing.heroes.items() if uid == hero.uid}

    def to_bring(kind: str, key: str) -> Any:
        return key not in getattr(new.station, kind) and look_up(old, None, source.keepsakes, f"{kind}.{key}")

    def there(name: carried.Name) -> Any:
        return look_up(new, None, target.keepsakes, ".".join(name))

    brought, names = carried.gather(_held(alone), to_bring), dict[carried.Name, str]()
    for name, piece in brought.items():
        if (other := there(name)) and carried.differ(other, piece):
            free = (it for n in count(1) if not there(key := (name[0], it := f"kept-{n}")) and key not in brought)
            names[name] = next(it for it in free if it not in names.values())
    if not (names or new.uploaded):
        # What the bundled scenarios hold needs no copy, and follows their upgrades.
        brought = {name: piece for name, piece in brought.items() if not there(name)}
    carried.rename(alone, brought, names)
    return dump_state(alone).decode()


def _held(state: State) -> list[carried.Name]:
    heroes = state.all_heroes
    wanted = carried.items_of(state)
    wanted += [name for hero in heroes for name in (("types", hero.type), ("callsigns", hero.callsign))]
    return wanted + [("statuses", held.status) for hero in heroes for held in hero.statuses]
