"""Whom the table waits for."""

from collections.abc import Iterator

from engine.actions import Offer
from engine.combat import rounds
from engine.game import Game
from engine.phases import Phase
from engine.rules import using
from engine.state import State
from engine.table import picking


def is_halted(state: State) -> bool:
    """Play is paused or held."""
    return state.master.paused or state.held


def rescues(game: Game) -> Iterator[Offer]:
    for hero in game.standing if game.bleeding else ():
        yield from (Offer(use, (hero.seat,)) for use in using.means_of_rescue(game, hero))


def voters(state: State) -> list[int]:
    """A split is for those who have a share, at the table or not. Any other vote is for those at the table."""
    if not state.sharers:
        return state.seats
    return [seat for seat, player in state.players.items() if player.hero and player.hero.uid in state.sharers]


def waiting_for(game: Game) -> tuple[int, ...]:
    """The players without whom the game cannot go on. Nobody is waited for in the Hub."""
    state = game.state
    if is_halted(state) or not state.seats:
        return ()
    if doomed := game.doomed:
        return (doomed.seat,)
    if state.vote:
        return tuple(seat for seat in state.awake if seat in voters(state) and seat not in state.vote.ballots)
    if state.phase == Phase.RESCUE:
        return tuple(dict.fromkeys(offer.seats[0] for offer in rescues(game)))
    if state.phase == Phase.CHECK and game.trip.called:
        return (game.hero(game.trip.called.hero).seat,)
    return picking.owing(game)


def waits_for_gm(game: Game) -> bool:
    state = game.state
    if state.master.seat is None:
        return False
    if picking.awaits_ruling(game):
        return True
    return is_halted(state) or (state.awaits_scene and not state.vote) or rounds.awaiting_target(game) is not None
