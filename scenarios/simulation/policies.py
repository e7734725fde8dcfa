"""Ways to play. Each looks at a game and names a seat and one of its legal actions."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine import actions as act
from engine import legal
from engine.actions import Action, Offer
from engine.game import Game
from engine.phases import Phase
from engine.table import votes
from scenarios.simulation import exploring, fighting, spending
from scenarios.simulation.attention import Blind
from scenarios.simulation.worth import mending

Move = tuple[int, Action]
SHUTTLE_ROOMS = 2
_TURN_BACK = act.Propose("return")


class DeadEndError(Exception):
    def __init__(self, game: Game) -> None:
        super().__init__(f"no legal action in phase {game.state.phase}")


def _offers(game: Game) -> list[Offer]:
    if offers := [offer for offer in legal.shared(game) if offer.seats]:
        return offers
    raise DeadEndError(game)


def sensible(game: Game, rng: Random, blind: Blind = None) -> Move:
    """A competent player's move, from what a player can see. In the Hub it spends, and sets out again."""
    offers = _offers(game)
    actions: list[Action] = [offer.action for offer in offers]
    state = game.state
    action: Action
    if isinstance(actions[-1], act.Succumb):
        blasts = (each for each in actions if isinstance(each, act.Sacrifice) and game.hero(each.hero).doom)
        action = next(blasts, actions[-1])
    elif state.vote:
        # One mind plays every seat, so whatever was proposed is agreed.
        return legal.waiting_for(game)[0], act.Ballot(0 if state.vote.splits else votes.YES)
    elif any(type(each) is act.Radio for each in actions[-3:]):
        action = act.Radio()
    elif state.phase == Phase.COMBAT:
        action = fighting.choose(game, actions, rng, blind)
    elif state.phase == Phase.RESCUE:
        action = max(actions, key=lambda each: _rescue_worth(game, each))
    elif own := exploring.better_find(game) or _own_business(game, actions):
        return game.hero(own.hero).seat, own
    elif state.expedition is None:
        action = act.Depart()
    else:
        action = exploring.choose(game, actions, rng, blind)
    return offers[actions.index(action)].seats[0], action


def _own_business(game: Game, actions: list[Action]) -> act.HeroAction | None:
    if game.state.expedition:
        return exploring.preparation(game, actions)
    return next(filter(None, (spending.next_deal(game, hero) for hero in game.standing)), None)


def _rescue_worth(game: Game, action: Action) -> float:
    return mending(game, action) if isinstance(action, act.Use) else -isinstance(action, act.Sacrifice)


def shuttle(game: Game, rng: Random, rooms: int = SHUTTLE_ROOMS) -> Move:
    """Loots the first rooms as `sensible` would, and goes home before anything else can happen."""
    trip = game.state.expedition
    if trip and trip.depth >= rooms and game.state.phase != Phase.ROOM:
        for offer in _offers(game):
            if offer.action == _TURN_BACK:
                return offer.seats[0], offer.action
    return sensible(game, rng)


def _any_move(game: Game, rng: Random, offers: list[Offer]) -> Move:
    seat = rng.choice(rng.choice(offers).seats)
    return seat, rng.choice([offer.action for offer in offers if seat in offer.seats] + legal.personal(game, seat))


def random(game: Game, rng: Random) -> Move:
    """Any legal game action, on the shared card or on the player's own sheet."""
    return _any_move(game, rng, _offers(game))


def roam(game: Game, rng: Random) -> Move:
    """As `random`, which seldom gets past the third room, but it never proposes to turn back."""
    offers = _offers(game)
    return _any_move(game, rng, [offer for offer in offers if offer.action != _TURN_BACK] or offers)


POLICIES: dict[str, Callable[[Game, Random], Move]] = {
    "sensible": sensible,
    "random": random,
    "shuttle": shuttle,
    "roam": roam,
    "shuttle-4": partial(shuttle, rooms=4),
    "first-door": partial(sensible, blind="doors"),
    "best-odds": partial(sensible, blind="stakes"),
    "ignore-intent": partial(sensible, blind="intents"),
    "never-back": partial(sensible, blind="turning_back"),
}
