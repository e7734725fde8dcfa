"""Ways to play. Each looks at a game and names a seat and one of its legal actions."""

from collections.abc import Callable
from functools import partial
from random import Random

from msgspec.structs import replace

from engine import actions as act
from engine import legal, view
from engine.actions import Action, Offer
from engine.expedition import scenes
from engine.game import Game
from engine.phases import Phase
from engine.table import dead_players, deciding, party, picking, votes
from scenarios.simulation import answering, declaring, exploring, fighting, scheming, spending, wandering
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


def open_to(game: Game, seat: int) -> list[Action]:
    return [offer.action for offer in legal.shared(game, seat) if seat in offer.seats]


def _who_moves(game: Game, rng: Random) -> int:
    """Those whom the table waits for answer in any order."""
    if waiting := legal.waiting_for(game):
        return rng.choice(waiting) if waiting[1:] else waiting[0]
    return next(offer.seats[0] for offer in _offers(game) if not isinstance(offer.action, act.Sacrifice | act.Radio))


def sensible(game: Game, rng: Random, blind: Blind = None, seat: int = 0) -> Move:
    """A competent player's move, from what that one player can see. In the Hub it spends, and sets out again."""
    state = game.state
    for hero in dead_players.dead(game):
        if not hero.radioed and act.Radio() in open_to(game, hero.seat):
            return hero.seat, act.Radio()
    seat = seat or _who_moves(game, rng)
    actions = open_to(game, seat)
    action: Action
    if game.doomed:
        action = next((each for each in actions if isinstance(each, act.Sacrifice)), actions[-1])
    elif state.vote:
        action = act.Ballot(0 if state.vote.splits else votes.YES)
    elif state.phase == Phase.COMBAT:
        action = fighting.choose(game, seat, actions, rng, blind)
    elif state.phase == Phase.RESCUE:
        action = max(actions, key=lambda each: _rescue_worth(game, each))
    elif not state.picks and (own := exploring.better_find(game) or _own_business(game)):
        return game.hero(own.hero).seat, own
    elif state.expedition is None:
        action = act.Depart()
    else:
        action = exploring.choose(game, seat, actions, rng, blind)
    return seat, action


def _own_business(game: Game) -> act.HeroAction | None:
    if game.state.expedition:
        return exploring.preparation(game)
    return next(filter(None, (spending.next_deal(game, hero) for hero in game.standing)), None)


def _rescue_worth(game: Game, action: Action) -> float:
    return mending(game, action) if isinstance(action, act.Use) else -isinstance(action, act.Sacrifice)


def shuttle(game: Game, rng: Random, rooms: int = SHUTTLE_ROOMS) -> Move:
    """Loots the first rooms as `sensible` would, and goes home before anything else can happen."""
    trip = game.state.expedition
    if trip and trip.depth >= rooms and game.state.phase != Phase.ROOM:
        for offer in _offers(game):
            if offer.action == _TURN_BACK and offer.seats:
                return offer.seats[0], offer.action
    return sensible(game, rng)


def by_post(game: Game, rng: Random, seat: int = 0) -> Move:
    """As `sensible`, but it spares the table hours of waiting: where it would simply attack it leaves a standing
    order, and it does not split the vote on a door."""
    seat, action = sensible(game, rng, seat=seat)
    if isinstance(action, act.OpenDoor):
        sides = deciding.sides_of(game, game.state.picks)
        backed = (it for it in sides if isinstance(it, act.OpenDoor))
        return seat, max(backed, key=lambda door: len(sides[door]), default=action)
    if isinstance(action, act.Use) and action.and_strike:
        return seat, replace(action, and_strike=False)
    if isinstance(action, act.Attack) and (order := act.FightOn(action.hero)) in open_to(game, seat):
        is_threatened = any(action.hero in it.targets for _, it in answering.announcing(view.foes(game)))
        return seat, action if is_threatened else order
    return seat, action


def contractor(game: Game, rng: Random) -> Move:
    """As `sensible`, but each player goes out of their way to keep their contract."""
    seat, action = sensible(game, rng)
    if game.state.expedition and picking.is_open(game):
        return seat, scheming.choose(game, seat, open_to(game, seat), action, rng)
    return seat, action


def own_way(game: Game, rng: Random) -> Move:
    """As `sensible`, but it takes its likeliest idea of its own wherever it may: to get through, to search, to hurt."""
    seat, action = sensible(game, rng)
    if isinstance(action, act.Attempt | act.WalkOn | act.Attack | act.Pass):
        ideas = (idea for idea, _ in declaring.likeliest(game, open_to(game, seat)))
        return seat, min(ideas, key=lambda it: it.purpose not in ("through", "search", "hurt"), default=action)
    return seat, action


def _any_move(game: Game, rng: Random, offers: list[Offer]) -> Move:
    # Otherwise those who have picked would go on changing their minds.
    seats = legal.waiting_for(game)
    seat = rng.choice(seats if picking.is_open(game) and seats else rng.choice(offers).seats)
    return seat, rng.choice([offer.action for offer in offers if seat in offer.seats] + legal.personal(game, seat))


def random(game: Game, rng: Random) -> Move:
    """Any legal game action, on the shared card or on the player's own sheet."""
    return _any_move(game, rng, _offers(game))


def roam(game: Game, rng: Random) -> Move:
    """As `random`, which seldom gets past the third room, but it turns back only from a loop of linked scenes."""
    offers = _offers(game)
    is_linked = picking.is_open(game) and party.is_in_scene(game) and scenes.linked(game)
    if is_linked and wandering.gives_up(game, [offer.action for offer in offers], rng):
        return _who_moves(game, rng), _TURN_BACK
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
    "lone-wolf": partial(sensible, blind="friends"),
    "routine": partial(sensible, blind="text"),
    "by-post": by_post,
    "contractor": contractor,
    "own-way": own_way,
}
