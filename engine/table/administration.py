"""Seats and settings: who may change what, and what each change does."""

from typing import assert_never, get_args

from engine import actions as act
from engine.actions import Actor
from engine.events import (
    ContractsChanged,
    GmDismissed,
    GuestsChanged,
    HazardChosen,
    ReplacementChanged,
    ScenarioChosen,
    SeatingChanged,
    TableChanged,
)
from engine.expedition import travel
from engine.game import Game
from engine.rules import wounds
from engine.state import State
from engine.table import admission, campaigns, endings, hazards, picking, presence, seats, votes
from engine.table.waiting import waiting_for, waits_for_gm
from engine.terms import Pace, Replacement, Seating

SKIP_SECONDS: dict[Pace, int] = {"live": 30, "slow": 12 * 3600, "untimed": 300}
"""How long a player has to themselves before the host or an admin may skip them."""
GM_SILENCE_SECONDS: dict[Pace, int] = {"live": 15 * 60, "slow": 2 * 24 * 3600, "untimed": 24 * 3600}
"""How long the table waits for a silent GM before any player may give the seat back to the bot."""


def choices(game: Game, actor: Actor) -> list[act.SeatAction | act.Skip]:
    state, trip, seat = game.state, game.state.expedition, actor.seat
    master, seated = state.master, seat in state.seats
    is_gm = seat == master.seat
    in_charge = seat == state.host or is_gm
    found: list[act.SeatAction | act.Skip] = []
    if state.daily:
        return found
    found += admission.choices(state, actor)
    if seated:
        found += [act.Leave(), act.SetPrivateCalls(not state.players[seat].private_calls)]
    if presence.is_fading(state, seat):
        found.append(act.Wake())
    if seated and actor.admin and seat != state.host and seats.may_host(state, seat):
        found.append(act.TakeHost())
    if in_charge or actor.admin:
        found += [act.SetPace(pace) for pace in get_args(Pace) if pace != state.pace]
        found += [act.SetMercy(not state.has_mercy), act.SetGuests(not state.takes_guests)]
        found.append(act.SetContracts(not state.has_contracts))
        if actor.admin or not state.seating_by_admin:
            found += [act.SetSeating(rule) for rule in get_args(Seating) if rule != state.seating]
        found += [act.SetReplacement(rule) for rule in get_args(Replacement) if rule != state.replacement]
        if trip and (is_gm or (len(state.seats) > 1 and (actor.admin or trip.crew[seat] == 0))):
            found.append(act.Abandon())
        if _may_skip(game, seat):
            found.append(act.Skip())
    if presence.may_bring_home(state, actor):
        found.append(act.BringHome())
    if seated and not is_gm and waits_for_gm(game) and master.silent_for >= GM_SILENCE_SECONDS[state.pace]:
        found.append(act.DismissGm())
    if is_gm or (master.seat is None and (seat == state.host or actor.admin)):
        playable = (key for key in game.content.scenarios if is_gm or campaigns.is_open(game, key))
        found += [
            act.ChooseScenario(key)
            for key in (None, *playable)
            if key != state.next_scenario and travel.fits_party(game, key)
        ]
    if in_charge and not trip:
        found += [act.SetHazard(n) for n in range(hazards.highest(game) + 1) if n != hazards.chosen(game)]
    is_welcome = admission.terms(state, seat) != "locked"
    may_seat_gm = state.host in (seat, None) and is_welcome and not presence.is_alone_with_heroes(state, seat)
    if not is_gm and (actor.admin or (master.seat is None and may_seat_gm)):
        found.append(act.TakeSeat())
    elif master.seat is None and master.asked_by is None and is_welcome and (seated or seat not in state.turned_away):
        found.append(act.AskSeat())
    if master.asked_by is not None and ((seat == state.host and may_seat_gm) or actor.admin):
        found += [act.AnswerSeat(master.asked_by, granted) for granted in (True, False)]
    elif master.asked_by == seat:
        found.append(act.AnswerSeat(seat, False))
    return [action for action in found if not presence.why_not(state, seat, action)]


def may_bar(state: State, seat: int) -> bool:
    """A newcomer who hosts only because the table's own players are away may not shut them out."""
    is_host = seat == state.host and not state.host_stands_in and not presence.is_alone_with_heroes(state, seat)
    return is_host or seat == state.master.seat


def _may_skip(game: Game, seat: int) -> bool:
    state, awaited = game.state, waiting_for(game)
    if state.vote:
        # The host has `CloseVote` for this.
        return bool(awaited) and seat != state.host and votes.may_close_early(game)
    if picking.is_open(game) and not (game.fight or state.picks):
        return False  # Nobody's way is chosen for them.
    if seat == state.master.seat:
        return bool(awaited)
    return bool(set(awaited) - {seat}) and state.waited >= SKIP_SECONDS[state.pace]


def perform(game: Game, seat: int, action: act.SeatAction) -> None:
    state = game.state
    match action:
        case act.Join():
            admission.join(game, seat)
        case act.Knock():
            state.knocking.append(seat)
        case act.AnswerKnock():
            admission.answer(game, action)
        case act.SetSeating():
            state.seating = action.rule
            state.seating_by_admin = action.rule != "usual" and seat not in (state.host, state.master.seat)
            admission.forget_requests(state)
            game.emit(SeatingChanged(action.rule))
        case act.Leave():
            seats.leave(game, seat)
        case act.Wake():
            pass  # Every action by a player shows that they are here.
        case act.Abandon():
            endings.finish(game, "abandoned", scored=False)
        case act.BringHome():
            endings.bring_home(game, seat)
        case act.SetPace():
            game.emit(TableChanged(action.pace))
            wounds.rescale_timers(game, state.pace, action.pace)
            state.pace = action.pace
        case act.SetMercy():
            state.mercy = action.on
            game.emit(TableChanged("mercy_on" if action.on else "mercy_off"))
        case act.SetReplacement():
            state.replacement = action.rule
            game.emit(ReplacementChanged(action.rule))
        case act.ChooseScenario():
            state.next_scenario = action.scenario
            game.emit(ScenarioChosen(action.scenario, audience=seat))
        case act.SetHazard():
            state.hazard = action.level
            game.emit(HazardChosen(action.level))
        case act.SetGuests():
            state.takes_guests = action.on
            game.emit(GuestsChanged(action.on))
        case act.SetContracts():
            state.has_contracts = action.on
            game.emit(ContractsChanged(action.on))
        case act.SetPrivateCalls():
            state.players[seat].private_calls = action.on
        case act.TakeHost():
            seats.take_host(game, seat)
        case act.TakeSeat():
            seats.seat_gm(game, seat)
        case act.AskSeat():
            state.master.asked_by = seat
        case act.AnswerSeat():
            seats.answer_seat(game, action)
        case act.DismissGm():
            game.emit(GmDismissed(seat))
            seats.seat_gm(game, None)
        case _:
            assert_never(action)
