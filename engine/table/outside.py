"""What the bot brings to a table from outside it. Each is a logged action, so that the log replays by itself."""

from typing import assert_never

from engine import actions as act
from engine.game import Game
from engine.table import daily, endings, guests, presence, rehearsal, split


def why_not(game: Game, action: act.OutsideAction) -> str | None:
    state = game.state
    match action:
        case act.SendHero():
            return guests.why_not_send(game, action.seat)
        case act.ReceiveHero():
            return guests.why_not_receive(game, action.seat, guest=action.guest)
        case act.CloseSplit():
            return None if state.vote and state.vote.motion == "split" else "stale"
        case act.RecallParty():
            return None if presence.missed(state) else "stale"
        case act.BeginDaily() | act.BeginRehearsal():
            return "stale" if state.players else None
        case act.OpenHazards():
            return None if action.seat in state.players else "stale"
        case act.PlaceRemains():
            return "stale" if state.remains or state.expedition or state.daily else None


def perform(game: Game, action: act.OutsideAction) -> None:
    match action:
        case act.SendHero():
            guests.send(game, action.seat)
        case act.ReceiveHero():
            guests.receive(game, action)
        case act.CloseSplit():
            split.pay_by_default(game)
        case act.RecallParty():
            endings.bring_home(game)
        case act.BeginDaily():
            daily.begin(game, action)
        case act.BeginRehearsal():
            rehearsal.begin(game, action)
        case act.OpenHazards():
            game.state.players[action.seat].opened = action.level
        case act.PlaceRemains():
            game.state.remains = action.remains
        case _:
            assert_never(action)
