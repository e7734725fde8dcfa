"""Votes in the Hub: on setting out, and on the split."""

from collections import Counter
from collections.abc import Iterator
from typing import assert_never

from engine import actions as act
from engine.actions import Offer
from engine.events import VoteClosed, VoteCutShort, VoteOpened
from engine.game import Game
from engine.state import Vote
from engine.table import party, presence, split
from engine.table.waiting import voters, waiting_for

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
            _propose_to_depart(game, seat)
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


def _propose_to_depart(game: Game, seat: int) -> None:
    if game.state.awake == [seat]:
        _depart(game)
        return
    game.state.vote = Vote("depart", {seat: YES})
    game.emit(VoteOpened("depart", seat))


def _tally(game: Game) -> Counter[int]:
    return Counter(choice for seat, choice in _vote(game).ballots.items() if seat in voters(game.state))


def _is_decided(game: Game) -> bool:
    """Only a ballot or a deadline closes a vote, so that nobody decides one by sitting down or leaving."""
    vote = _vote(game)
    counted = voters(game.state) if vote.splits else game.state.awake
    return bool(vote.ballots) and (2 * max(_tally(game).values(), default=0) > len(counted) or not waiting_for(game))


def may_close_early(game: Game) -> bool:
    """Once a majority has voted."""
    return 2 * _tally(game).total() > len(voters(game.state))


def close_early(game: Game, seat: int) -> None:
    game.emit(VoteCutShort(seat))
    close(game)


def votes_for_another_split(game: Game) -> int:
    """A majority of all who have a share, whether they are present or not."""
    return len(game.state.sharers) // 2 + 1


def close(game: Game) -> None:
    """At a tie the cautious choice wins: no, or the earliest split."""
    vote, tally = _vote(game), _tally(game)
    choice = max(tally, key=lambda option: (tally[option], -option), default=NO)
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
        _depart(game)


def _depart(game: Game) -> None:
    game.roll_for(act.Propose("depart"))
    party.depart(game)
