"""Votes on resting, turning back, setting out and the split."""

from collections import Counter

from engine import actions as act
from engine.events import VoteClosed, VoteOpened
from engine.expedition import homecoming, rest, travel
from engine.game import Game
from engine.state import Motion, Vote
from engine.table import seats, split

NO, YES = 0, 1
MAX_SPLITS = 5


def _vote(game: Game) -> Vote:
    assert game.state.vote is not None
    return game.state.vote


def propose(game: Game, seat: int, motion: Motion) -> None:
    if seats.awake(game.state) == [seat]:
        _carry_out(game, motion)
        return
    game.state.vote = Vote(motion, {seat: YES})
    game.emit(VoteOpened(motion, seat))


def cast(game: Game, seat: int, choice: int) -> None:
    _vote(game).ballots[seat] = choice


def propose_split(game: Game, seat: int, action: act.ProposeSplit) -> None:
    vote = _vote(game)
    vote.splits.append(action.shares)
    cast(game, seat, len(vote.splits) - 1)


def _tally(game: Game) -> Counter[int]:
    return Counter(choice for seat, choice in _vote(game).ballots.items() if seat in game.state.seats)


def is_decided(game: Game) -> bool:
    voters = seats.awake(game.state)
    most = max(_tally(game).values(), default=0)
    return 2 * most > len(voters) or all(seat in _vote(game).ballots for seat in voters)


def close(game: Game) -> None:
    """The leader breaks a tie; failing that, the cautious choice wins: no, or the earliest split."""
    vote, tally = _vote(game), _tally(game)
    leaders_choice = vote.ballots.get(game.state.leader or 0)
    choice = max(tally, key=lambda option: (tally[option], option == leaders_choice, -option), default=NO)
    game.state.vote = None
    if vote.motion == "split":
        split.pay(game, vote.splits[choice])
        return
    game.emit(VoteClosed(vote.motion, choice == YES))
    if choice == YES:
        _carry_out(game, vote.motion)
    elif game.state.expedition:
        game.trip.declined.append(vote.motion)


def _carry_out(game: Game, motion: Motion) -> None:
    game.roll_for(act.Propose(motion))
    {"rest": rest.begin, "return": homecoming.turn_back, "depart": travel.depart}[motion](game)
