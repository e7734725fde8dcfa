"""Seats and settings: who may change what, and what each change does."""

from typing import assert_never, get_args

from engine import actions as act
from engine.actions import Actor
from engine.events import GM, GmNeeded, Requested, ScenarioChosen, TableChanged
from engine.game import Game
from engine.state import Pace
from engine.table import endings, seats
from engine.table.waiting import waiting_for


def choices(game: Game, actor: Actor) -> list[act.SeatAction | act.Skip]:
    state, seat = game.state, actor.seat
    master, seated = state.master, seat in state.seats
    is_gm = seat == master.seat
    in_charge = seat == state.host or is_gm
    found: list[act.SeatAction | act.Skip] = []
    if seats.can_join(state, seat):
        found.append(act.Join())
    if seated:
        found.append(act.Leave())
    if (seated and state.players[seat].away) or (state.asleep and (seated or is_gm)):
        found.append(act.Wake())
    if seated and actor.admin and seat != state.host:
        found.append(act.TakeHost())
    if in_charge or actor.admin:
        found += [act.SetPace(pace) for pace in get_args(Pace) if pace != state.pace]
        found.append(act.SetMercy(not state.mercy))
        if state.expedition and (len(state.seats) > 1 or is_gm):
            found.append(act.Abandon())
        if set(waiting_for(game)) - (set() if is_gm else {seat}):
            found.append(act.Skip())
    if is_gm or (seat == state.host and master.seat is None):
        found += [act.ChooseScenario(key) for key in (None, *game.content.scenarios) if key != state.next_scenario]
    if not is_gm and (actor.admin or (master.seat is None and state.host in (seat, None))):
        found.append(act.TakeSeat())
    elif master.seat is None and master.asked_by != seat:
        found.append(act.AskSeat())
    if master.asked_by is not None and (seat == state.host or actor.admin):
        found += [act.AnswerSeat(master.asked_by, granted) for granted in (True, False)]
    return found


def perform(game: Game, seat: int, action: act.SeatAction) -> None:
    state = game.state
    match action:
        case act.Join():
            seats.join(game, seat)
        case act.Leave():
            seats.leave(game, seat)
        case act.Wake():
            pass  # Every action by a person wakes the table.
        case act.Abandon():
            endings.finish(game, "abandoned")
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
        case act.AnswerSeat():
            seats.answer_seat(game, action)
        case act.Request():
            state.master.requests[seat] = action.text
            game.emit(Requested(seat, action.text))
            game.emit(GmNeeded("request", audience=GM))
        case _:
            assert_never(action)
