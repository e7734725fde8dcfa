"""What only one player, and the GM, may know."""

from typing import NamedTuple

from msgspec.structs import replace

from engine import actions as act
from engine.content.contracts import Contract
from engine.expedition import doors, secrets
from engine.game import Game
from engine.state import State
from engine.table import contracts
from engine.table.contracts import Term


class SecretsView(NamedTuple):
    sense: str | None
    """The path of what this player's hero senses in the open scene."""
    doors: dict[str, doors.Signs]
    """Those of the doors that only Пси tells anything about."""
    pocket: int
    contract: Contract | None
    terms: list[Term]
    ward: int
    told: list[str]
    """The paths of the scenario's secrets that the hero keeps, the newest first."""


def as_known_to(state: State, seat: int) -> State:
    """With no seeds. For all but the GM, the other heroes have only stood aside where they have pocketed something."""
    known, trip = replace(state, seed="", station_seed=""), state.expedition
    if trip and trip.scene and seat != state.master.seat:
        own = state.players[seat].hero if seat in state.players else None
        pocketed = [uid for uid in trip.scene.pocketed if own and uid == own.uid]
        hiding = [it for it, picks in state.picks.items() if it != seat and isinstance(picks[-1], act.Pocket)]
        known.expedition = replace(trip, scene=replace(trip.scene, pocketed=pocketed))
        known.picks = state.picks | {it: [act.WalkOn()] for it in hiding}
    return known


def secrets_view(game: Game, seat: int) -> SecretsView:
    trip, contract = game.trip, contracts.contract_of(game, seat)
    hero = game.state.players[seat].hero if seat in game.state.players else None
    untold = secrets.untold(game) if hero in secrets.sensitive(game) else []
    return SecretsView(
        sense=f"{untold[0]}.sense" if untold and trip.scene else None,
        doors={} if trip.scene else {room: doors.signs(game, room, seat) for room in untold},
        pocket=trip.pockets.get(hero.uid, 0) if hero else 0,
        contract=contract,
        terms=contracts.terms(game, seat) if contract else [],
        ward=trip.agendas[seat].ward if contract else 0,
        told=[f"secrets.{key}.text" for key in reversed(trip.secrets.get(hero.uid, ()))] if hero else [],
    )
