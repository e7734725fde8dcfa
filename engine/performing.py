"""Which rule carries out each of the players' actions. By now the action is known to be legal."""

from collections.abc import Callable
from typing import Any

from engine import actions as act
from engine import legal
from engine.combat import turns
from engine.events import GM, GmNeeded, Requested, ScenarioChosen, TableChanged
from engine.expedition import homecoming, rest, scenes, travel
from engine.game import Game
from engine.rules import wounds
from engine.table import pace, seats, sheet, votes

_RULES: dict[type[act.Action], Callable[[Game, Any], None]] = {
    act.Attempt: scenes.attempt,
    act.WalkOn: scenes.walk_on,
    act.RollCalled: scenes.roll_called,
    act.GiveUp: scenes.give_up,
    act.OpenDoor: travel.open_door,
    act.Attack: turns.attack,
    act.BreakAway: turns.break_away,
    act.CloseIn: turns.close_in,
    act.Aim: turns.aim,
    act.Study: turns.study,
    act.TryRemedy: turns.try_remedy,
    act.Flee: turns.flee,
    act.Pass: turns.pass_turn,
    act.Use: turns.use,
    act.Sacrifice: turns.sacrifice,
    act.Succumb: turns.succumb,
    act.Equip: sheet.equip,
    act.SetInitiative: sheet.set_initiative,
    act.StepUp: sheet.step_up,
    act.Transfer: sheet.transfer,
    act.RollKit: sheet.roll_kit,
    act.Invest: sheet.invest,
    act.Sell: sheet.sell,
    act.Gift: sheet.gift,
    act.Retire: sheet.retire,
    act.AnswerSeat: seats.answer_seat,
}


def perform(game: Game, seat: int, action: act.Action) -> None:
    game.roll_for(action)
    if rule := _RULES.get(type(action)):
        rule(game, action)
        return
    state = game.state
    match action:
        case act.Join():
            seats.join(game, seat)
        case act.Leave():
            seats.leave(game, seat)
        case act.Depart():
            travel.depart(game)
        case act.Propose():
            votes.propose(game, seat, action.motion)
        case act.Ballot():
            votes.cast(game, seat, action.choice)
        case act.ProposeSplit():
            votes.propose_split(game, seat, action)
        case act.CloseVote():
            votes.close(game)
        case act.BreakCamp():
            rest.end(game)
        case act.LetGo():
            for hero in game.bleeding:
                if hero.timer and not hero.timer.by_gm:
                    wounds.die(game, hero, "bled")
        case act.Abandon():
            homecoming.finish(game, "abandoned")
        case act.Skip():
            game.emit(TableChanged("skipped"))
            decide_by_default(game)
        case act.SetPace():
            state.pace = action.pace
            game.emit(TableChanged(action.pace))
        case act.SetMercy():
            state.mercy = action.on
            game.emit(TableChanged("mercy_on" if action.on else "mercy_off"))
        case act.ChooseScenario():
            state.next_scenario = action.scenario
            game.emit(ScenarioChosen(action.scenario, audience=seat))
        case act.TakeHost():
            seats.take_host(game, seat)
        case act.TakeSeat():
            seats.seat_gm(game, seat)
        case act.AskSeat():
            state.master.asked_by = seat
        case act.Request():
            state.master.requests[seat] = action.text
            game.emit(Requested(seat, action.text))
            game.emit(GmNeeded("request", audience=GM))


def decide_by_default(game: Game, absent: tuple[int, ...] | None = None) -> None:
    absent = legal.waiting_for(game) if absent is None else absent
    if game.state.vote:
        votes.close(game)
    elif action := pace.cautious_action(game, absent):
        perform(game, absent[0], action)
    elif game.state.leader in absent:
        seats.pass_lead(game)
