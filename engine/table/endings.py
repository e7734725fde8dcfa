"""The end of an expedition, however it ends (S7, H6)."""

from functools import partial

from engine.content.effects import Mark
from engine.events import BroughtHome, ExpeditionEnded, ItemLeft, SceneOpened, Told
from engine.expedition import beats, copying
from engine.game import Game, who
from engine.rules import carried, kit, pictures, ranking, wounds
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Ending, Hero
from engine.table import campaigns, contracts, hazards, heroes, scoring, split


def _epilogue(game: Game) -> str:
    epilogues = game.scenario.epilogues
    at = Situation(game.lead_hero)
    return next((key for key, epilogue in epilogues.items() if holds(game, epilogue.when, at)), list(epilogues)[-1])


def linked_epilogue(game: Game) -> str:
    kind, _, key = game.trip.link.partition(".")
    return key if kind == "epilogues" else _epilogue(game)


def _leave_scenario_items(game: Game, hero: Hero) -> None:
    """Those that the Hub would not buy, and that either do nothing or work on the scenario's own counters."""
    for owned in list(hero.items):
        # One that only restyles an item of the station goes home as that item.
        item = None if owned.item in game.content.station.items else game.scenario.items.get(owned.item)
        if item is None or kit.list_price(game, owned.item) or item.kind in kit.SLOTS:
            continue
        effects = [*(item.use.effects if item.use else ()), *(e for it in item.triggers.values() for e in it.effects)]
        if any(isinstance(effect, Mark) for effect in effects) or not (effects or item.passive or item.explosive):
            kit.remove(game, hero, owned)
            game.emit(ItemLeft(who(hero), owned.item))


def _is_finder(game: Game, hero: Hero) -> bool:
    """Not so the hero of a player who sat down when the Sphere was already in sight."""
    trip = game.trip
    return trip.stage is None or min(trip.took_part.get(hero.seat) or [trip.depth]) < trip.depth or trip.depth <= 1


def bring_home(game: Game, by: int = 0) -> None:
    """For an expedition that nobody plays any more. The way home is not walked, so it earns no score."""
    game.emit(BroughtHome(by))
    finish(game, "returned", scored=False)
    if game.state.vote:
        split.pay_by_default(game)


def finish(game: Game, ending: Ending, *, scored: bool = True, epilogue: str | None = None) -> None:
    """An `epilogue` ends a linked story with no Sphere. The story counts as finished, and the party has returned."""
    state, trip, scenario = game.state, game.trip, game.scenario
    epilogue = _epilogue(game) if ending == "sphere" else epilogue
    if epilogue:
        pictures.show(game, f"epilogues.{epilogue}", scenario.epilogues[epilogue].image)
    game.emit(SceneOpened("ending", f"epilogues.{epilogue}.name" if epilogue else None, ending=ending))
    if epilogue:
        game.emit(Told(f"epilogues.{epilogue}.text"))
        state.endings[scenario.id] = list(dict.fromkeys([*state.endings.get(scenario.id, ()), epilogue]))
    elif ending == "returned" and scenario.retreat:
        game.emit(Told("retreat"))
    elif ending == "wiped" and scenario.wipe:
        game.emit(Told("wipe"))
    reckonings = contracts.reckon(game, ending)
    layout = copying.record(game)
    campaigns.keep_memories(game, won=epilogue is not None)
    beats.note_alternatives_met(game)
    for hero in game.bleeding if ending == "abandoned" else ():
        if not state.players[hero.seat].away:
            wounds.die(game, hero, "left")
    if ending != "abandoned":
        setattr(state.totals, ending, getattr(state.totals, ending) + 1)
    survivors, score = game.living, scoring.score(game, ending) if scored else None
    points = scoring.points(game, score.total) if score else {}
    ranking.note_party(state.standing, (hero.uid for hero in game.heroes))
    state.left_behind = []
    goes_on = ending == "sphere" and campaigns.next_chapter(game) is not None
    if ending == "sphere":
        for hero in filter(partial(_is_finder, game), survivors):
            hero.has_sphere = True
            if not goes_on:
                heroes.retire(game, hero)
        hazards.open_next(game, () if state.daily else points)
    contracts.pay(game, reckonings)
    for hero in (player.hero for player in state.players.values() if player.hero and player.hero.health != "dead"):
        _leave_scenario_items(game, hero)
    carried.keep_what_was_found(game)
    deepest = trip.turned_at if trip.returning else trip.at
    game.emit(
        ExpeditionEnded(
            ending, scenario.id, epilogue, trip.loot, trip.nodes, deepest, trip.story, [who(it) for it in survivors],
            trip.hazard, score, points, state.standing.trip,
            crew=tuple(trip.crew), types={it.uid: it.type for it in survivors}, layout=layout,
        )
    )  # fmt: skip
    for player in state.players.values():
        if player.hero and player.hero.health == "dead":
            player.hero = None
        elif player.hero:
            heroes.recover(player.hero)
    state.expedition, state.vote, state.queue, state.held, state.ending = None, None, [], False, ending
    state.master.wishes = {}
    game.gather_pieces()
    game.firings.clear()
    game.emit(SceneOpened("hub"))
    if goes_on or (ending == "returned" and not state.daily):
        game.teach("hub")
        split.begin(game, trip)
