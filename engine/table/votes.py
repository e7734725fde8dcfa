"""Votes on resting, turning back, setting out and the split."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from engine import actions as act
from engine.actions import Offer
from engine.events import VoteClosed, VoteCutShort, VoteOpened
from engine.expedition import homecoming, rest
from engine.game import Game
from engine.rules import lead
from engine.state import Vote
from engine.table import party, presence, split
from engine.table.waiting import voters, waiting_for
from engine.terms import Motion

NO, YES = 0, 1
MAX_SPLITS = 5


def _vote(game: Game) -> Vote:
    assert game.state.vote is not None
    return game.state.vote


def offers(game: Game, vote: Vote) -> Iterator[Offer]:
    state = game.state
    seated = tuple(seat for seat in state.seats if seat in voters(state))
    for choice in range(len(vote.splits)) if vote.splits else (YES, NO):
        yield Offer(act.Ballot(choice), tuple(seat for seat in seated if vote.ballots.get(seat) != choice))
    if 0 < len(vote.splits) < MAX_SPLITS:
        fresh = (shares for shares in split.proposals(game) if shares not in vote.splits)
        yield from (Offer(act.ProposeSplit(shares), seated) for shares in fresh)
    if may_close_early(game):
        yield Offer(act.CloseVote(), (state.host or 0,))


def perform(game: Game, seat: int, action: act.VoteAction) -> None:
    match action:
        case act.Propose():
            _propose(game, seat, action.motion)
        case act.Ballot():
            _vote(game).ballots[seat] = action.choice
        case act.ProposeSplit():
            vote = _vote(game)
            vote.ballots[seat] = len(vote.splits)
            vote.splits.append(action.shares)
        case act.CloseVote():
            close_early(game, seat)
        case _:
            assert_never(action)
    if game.state.vote and _is_decided(game):
        close(game)


def _propose(game: Game, seat: int, motion: Motion) -> None:
    if lead.awake(game.state) == [seat]:
        _carry_out(game, motion)
        return
    game.state.vote = Vote(motion, {seat: YES})
    game.emit(VoteOpened(motion, seat))


def _tally(game: Game) -> Counter[int]:
    return Counter(choice for seat, choice in _vote(game).ballots.items() if seat in voters(game.state))


def _is_decided(game: Game) -> bool:
    """Only a ballot or a deadline closes a vote, so that nobody decides one by sitting down or leaving."""
    vote = _vote(game)
    counted = voters(game.state) if vote.splits else lead.awake(game.state)
    return bool(vote.ballots) and (2 * max(_tally(game).values(), default=0) > len(counted) or not waiting_for(game))


def may_close_early(game: Game) -> bool:
    """Once a majority has voted."""
    return 2 * _tally(game).total() > len(voters(game.state))


def close_early(game: Game, seat: int) -> None:
    game.emit(VoteCutShort(seat))
    close(game, leader_breaks_tie=False)


def votes_for_another_split(game: Game) -> int:
    """A majority of all who have a share, whether they are present or not."""
    return len(game.state.sharers) // 2 + 1


def close(game: Game, *, leader_breaks_tie: bool = True) -> None:
    """With a tie that the leader does not break, the cautious choice wins: no, or the earliest split."""
    vote, tally = _vote(game), _tally(game)
    leaders_choice = vote.ballots.get(game.state.leader or 0) if leader_breaks_tie else None
    choice = max(tally, key=lambda option: (tally[option], option == leaders_choice, -option), default=NO)
    game.state.vote = None
    if vote.motion == "split":
        if choice and tally[choice] < votes_for_another_split(game):
            game.emit(VoteClosed("split", carried=False))
            choice = 0
        split.pay(game, vote.splits[choice])
        return
    choice = choice if presence.present(game.state) else NO
    game.emit(VoteClosed(vote.motion, choice == YES))
    if choice == YES:
        _carry_out(game, vote.motion)
    elif game.state.expedition:
        game.trip.declined.append(vote.motion)


def _carry_out(game: Game, motion: Motion) -> None:
    game.roll_for(act.Propose(motion))
    {"rest": rest.begin, "return": homecoming.turn_back, "depart": party.depart}[motion](game)
