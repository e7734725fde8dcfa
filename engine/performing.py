"""Hands a player's action to its family's module. By now the action is known to be legal."""

from engine import actions as act
from engine import defaults, legal
from engine.combat import turns
from engine.events import TableChanged
from engine.game import Game
from engine.rules import lead
from engine.table import administration, party, sheet, votes


def perform(game: Game, seat: int, action: act.PlayerAction) -> None:
    game.roll_for(action)
    if isinstance(action, act.FightAction):
        turns.perform(game, action)
    elif isinstance(action, act.PartyAction):
        party.perform(game, action)
    elif isinstance(action, act.VoteAction):
        votes.perform(game, seat, action)
    elif isinstance(action, act.SheetAction):
        sheet.perform(game, action)
    elif isinstance(action, act.Skip):
        game.emit(TableChanged("skipped"))
        decide_by_default(game, legal.waiting_for(game))
    else:
        administration.perform(game, seat, action)


def decide_by_default(game: Game, absent: tuple[int, ...]) -> None:
    if game.state.vote:
        votes.close(game)
    elif action := defaults.cautious_action(game, absent):
        perform(game, absent[0], action)
    elif game.state.leader in absent:
        lead.pass_lead(game)
