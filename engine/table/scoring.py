"""What an expedition is worth in the rankings (R5)."""

from engine.game import Game
from engine.state import Ending, Score

ROOM, STORY_CHECK, SPHERE = 2, 10, 150
HAZARD_PERCENT = 20
"""Added to the whole, for each level."""


def score_of(ending: Ending, rooms: int, story: dict[str, bool], haul: float, hazard: int = 0) -> Score:
    way = ROOM * rooms + STORY_CHECK * sum(story.values())
    home, sphere = round(haul) * (ending != "wiped"), SPHERE * (ending == "sphere")
    return Score(way, home, sphere, (way + home + sphere) * hazard * HAZARD_PERCENT // 100)


def score(game: Game, ending: Ending) -> Score:
    """Before the survivors retire. A party's haul is scaled down by as much as its finds are scaled up."""
    trip = game.trip
    # Uids only grow, so a later one than the expedition's first is of something found in it.
    finds = [owned for hero in game.living for owned in hero.items if owned.uid > trip.first_uid and not owned.starting]
    haul = trip.loot + sum(game.item(owned.item).price for owned in finds)
    party = min(max(1, len(trip.took_part)), len(game.tuning.salvage_by_party))
    return score_of(ending, trip.depth, trip.story, haul / game.tuning.salvage_by_party[party - 1], trip.hazard)


def points(game: Game, total: int) -> dict[int, int]:
    """For each seat that is at the table at the end."""
    trip = game.trip
    rooms = {seat: len(set(trip.took_part.get(seat, ())) - {0}) for seat in game.state.in_scene}
    return {seat: total * count // trip.depth for seat, count in rooms.items() if count}
