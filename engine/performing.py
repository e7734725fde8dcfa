"""Hands a player's action to its family's module. By now the action is known to be legal."""

from engine import actions as act
from engine import defaults, legal
from engine.combat import turns
from engine.events import Skipped
from engine.game import Game
from engine.table import administration, dead_players, party, picking, sheet, talk, votes


def perform(game: Game, seat: int, action: act.PlayerAction) -> None:
    game.roll_for(action)
    if isinstance(action, act.Pick) and picking.is_pick(game, action):
        picking.pick(game, seat, action)
    elif isinstance(action, act.FightAction):
        turns.perform(game, action)
    elif isinstance(action, act.PartyAction):
        party.perform(game, action)
    elif isinstance(action, act.VoteAction):
        votes.perform(game, seat, action)
    elif isinstance(action, act.SheetAction):
        sheet.perform(game, action)
    elif isinstance(action, act.Radio):
        dead_players.radio(game, seat)
    elif isinstance(action, act.TalkAction):
        talk.perform(game, seat, action)
    elif isinstance(action, act.Skip):
        _skip(game, seat)
    else:
        assert isinstance(action, act.SeatAction)
        administration.perform(game, seat, action)


def _skip(game: Game, seat: int) -> None:
    if game.state.vote:
        votes.close_early(game, seat)
        return
    awaited = legal.waiting_for(game)
    game.emit(Skipped(seat, awaited))
    decide_by_default(game, awaited)


def decide_by_default(game: Game, absent: tuple[int, ...]) -> None:
    if game.state.vote:
        votes.close(game)
    elif picking.is_open(game):
        picking.close(game)
    elif action := defaults.cautious_action(game, absent):
        perform(game, absent[0], action)
