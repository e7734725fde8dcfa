"""What a player would give for the marks on a button, in wounds. It reads nothing that the button does not show."""

from collections.abc import Iterable

from engine.game import Game
from engine.rules import damage, tallies
from engine.state import Hero
from engine.view import Signs, Stake
from scenarios.simulation.worth import at_the_sphere, fight_cost, healing_worth, left, meter_worth, vigour, wound_cost

STORY_PRIZE = 3.0
SALVAGE = 0.5
"""For the loot of one ordinary find at this depth."""
FIGHTS_BEHIND_DOORS = 0.3
"""The share that a player comes to expect behind a door that says nothing."""

_FLAT = {
    "item": 1.1, "boon": 0.6, "way": 0.7, "ill": -0.6, "item_lost": -0.6, "blocked": -0.3, "complication": -1.0,
    "rally": -0.5, "ally": 1.2, "parting": -1.2,
}  # fmt: skip


def marks_worth(game: Game, hero: Hero, stakes: Iterable[Stake]) -> float:
    return sum(_worth(game, hero, stake) * (1 if stake.sure else 0.4) for stake in stakes)


def _worth(game: Game, hero: Hero, stake: Stake) -> float:
    touched = game.standing if stake.everyone else [hero]
    match stake.kind:
        case "loot" | "price":
            points = stake.amount if stake.kind == "loot" else -min(stake.amount, game.trip.loot)
            return SALVAGE * points / max(1, tallies.salvage_worth(game, 1))
        case "heal":
            return sum(healing_worth(each, stake.amount) for each in touched)
        case "wounds":
            return sum(wound_cost(it, max(0.3, stake.amount - damage.defence_dice(game, it) / 3)) for it in touched)
        case "nearer" | "farther":
            searching = not game.trip.returning and not at_the_sphere(game)
            return 0.12 * searching * (stake.amount if stake.kind == "nearer" else -stake.amount)
        case "fight":
            return -fight_cost(game)
        case "meter":
            return meter_worth(game, stake.key or "", stake.amount)
        case "story":
            return STORY_PRIZE if at_the_sphere(game) else 0.7
    # A second boon, or one more hero to enjoy it, is worth less than the first.
    return _FLAT[stake.kind] * float((stake.amount * len(touched)) ** 0.5)


def door_worth(game: Game, signs: Signs) -> float:
    heroes = game.standing
    threat = {"fight": -fight_cost(game), "obstacle": vigour(game) - 1.5, None: 0}[signs.threat]
    if not signs.read:
        return 0.4 + (threat if signs.felt else -FIGHTS_BEHIND_DOORS * fight_cost(game))
    weakest = min(heroes, key=left)
    prizes = {"loot": SALVAGE, "heal": healing_worth(weakest, 2), "nearer": 0.6} | _FLAT
    best, *others = sorted((prizes[kind] for kind in signs.prizes), reverse=True) or [0.0]
    return threat + 0.8 * best + 0.2 * sum(others)
