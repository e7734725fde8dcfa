"""What a hero's own idea is worth in a scene (C8), in wounds. It knows what the «По-своему» screen shows."""

from collections.abc import Iterator

from engine import actions as act
from engine import view
from engine.actions import Action
from engine.expedition.ideas import ENDS_THE_SCENE, HELP_DICE
from engine.game import Game
from scenarios.simulation.marks import marks_worth
from scenarios.simulation.worth import vigour

HELPING_DIE = 0.1
"""The share of a check's prize that one more die wins."""
READ_DOORS = 0.1
"""For seeing through the next doors that would have said nothing."""


def likeliest(game: Game, actions: list[Action]) -> Iterator[tuple[act.Declare, view.Odds]]:
    """For each purpose on offer, the attribute with the best odds."""
    rated = [(it, its) for it in actions if type(it) is act.Declare and (its := view.odds(game, it))]
    yield from {it.purpose: (it, its) for it, its in sorted(rated, key=lambda pair: pair[1].success or 0)}.values()


def scores(game: Game, actions: list[Action], *, prize: float, toll: float, best: float) -> dict[Action, float]:
    """`best` is the score of what the hero would do instead. An idea that leaves the scene open only adds to that."""
    found: dict[Action, float] = {}
    die = HELPING_DIE * max(0, best - toll)
    for idea, its in likeliest(game, actions):
        chance, hero = its.success or 0, game.hero(idea.hero)
        gain = marks_worth(game, hero, view.idea_stakes(game, idea.purpose))
        if idea.purpose in ENDS_THE_SCENE:
            # Only a scenario check allows no second try.
            score = chance * (prize + gain) + (1 - chance) * (toll if prize else toll / 2)
        else:
            gain += HELP_DICE * die if idea.purpose == "help" else READ_DOORS
            # In a party it takes the place of helping.
            score = best + chance * gain - die * game.state.is_party
        found[idea] = score - (its.botch or 0) * (1.6 - vigour(game))
    return found
