"""A hero goes from the solo game to a group's table and back here. Both tables change in one transaction (R7)."""

from functools import partial

from engine import actions as act
from engine import api
from engine import events as ev
from engine.actions import Actor, Refused
from engine.api import State
from engine.content.station import Keepsakes
from engine.view import Phase
from tgbot.features.guests.rows import GuestRows
from tgbot.services import Services
from tgbot.storage.rows import Member
from tgbot.tables.committer import Step
from tgbot.tables.moves import Move
from tgbot.tables.table import Table

QUIET_SECONDS = 3 * 24 * 3600
"""A guest may be taken out of an expedition or a split that has stood still for this long."""


def bring(services: Services, group: Table, member: Member, uid: int, update_id: int | None = None) -> None:
    """Brings a solo hero, or raises `Refused`. `uid` is the hero on the button, so a second tap sends nobody else."""
    solo = services.registry.at(member.user_id or 0)
    at_home = solo.member(member.user_id or 0) if solo else None
    if solo is None or at_home is None or not group.is_group:
        raise Refused("no_traveller")
    if solo.is_on_station:
        raise Refused("solo_on_station")
    # A guest needs a seat as any newcomer does.
    services.before_move(group, Actor(member.seat), act.Join())
    _transfer(services, solo, at_home.seat, uid, group, member.seat, update_id)


def recall(services: Services, group: Table, member: Member, uid: int, update_id: int | None = None) -> None:
    """Takes the guest home, or raises `Refused`. `uid` is the hero on the button, as in `bring`."""
    guest = group.view(member.seat).own_guest
    if guest is None or guest.uid != uid or member.user_id is None:
        raise Refused("no_traveller")
    if group.is_on_station:
        _leave_expedition(services, group, member, is_standing=guest.health == "standing")
    elif group.view().phase == Phase.SPLIT and _is_stalled(services, group):
        services.committer.commit(group, act.SYSTEM, act.CloseSplit())
    solo = services.registry.open(member.user_id, 0, "")
    seat = services.registry.enrol(solo, member.user_id, member.name).seat
    _transfer(services, group, member.seat, uid, solo, seat, update_id)


def _is_stalled(services: Services, group: Table) -> bool:
    return group.reach != "open" or services.uptime.now() - group.acted_at + group.view().quiet_for >= QUIET_SECONDS


def _leave_expedition(services: Services, group: Table, member: Member, *, is_standing: bool) -> None:
    """A guest who has followed their player off the table is free to go."""
    view = group.view(member.seat)
    if view.own_hero and (member.in_chat or view.fight) and not _is_stalled(services, group):
        raise Refused("not_in_hub")
    if not is_standing:
        raise Refused("cannot_act")
    if view.seated:
        services.committer.commit(group, Actor(member.seat), act.Leave())


def _transfer(
    services: Services, origin: Table, seat: int, uid: int, destination: Table, new_seat: int, update_id: int | None
) -> None:
    for table in (origin, destination):
        services.committer.catch_up(table)
    player = origin.state.players.get(seat)
    if player is None or player.hero is None or player.hero.uid != uid:
        raise Refused("no_traveller")
    traveller = api.traveller((origin.content, origin.state), seat, (destination.content, destination.state))

    def carry_words(moves: list[Move]) -> None:
        arrived = next(event.who for event in moves[1].events if isinstance(event, ev.Travelled))
        services.store.personas.link((origin.id, uid, seat), (destination.id, arrived.uid, new_seat))
        for pieces in api.load_content(Keepsakes, api.load_state(traveller).keepsakes or "{}").invented.values():
            for key in pieces:
                services.store.inventions.carry(key, origin.id, destination.id)

    arrival = act.ReceiveHero(new_seat, traveller, guest=destination.is_group)
    services.committer.bring_in([(origin, act.SendHero(seat)), (destination, arrival)], carry_words, update_id)


def on_move(services: Services, step: Step) -> None:
    """Keeps the index of guests, and owes a player a note of their guest's death, or of its undoing. An undo takes back
    a note that has not been sent."""
    table, notes = step.table, services.store.notes
    before, after = _guest_seats(step.before), _guest_seats(step.after)
    if after != before:
        GuestRows(services.store.db).put(table.id, after)
    seq, events = step.move.seq, step.move.events
    for event in step.move.events:
        if isinstance(event, ev.Undone) and (row := services.store.history.row(table.id, event.action)):
            seq, events = row.seq, api.load_events(row.events)
    for seat in (event.who.seat for event in events if isinstance(event, ev.Died)):
        was_guest = seat in (before if seq == step.move.seq else after)
        if was_guest and (user_id := table.user_at(seat)) and not notes.cancel(table.id, user_id, seq):
            notes.add(table.id, user_id, seq)
            step.afterwards.append(partial(services.notes.deliver, user_id))


def _guest_seats(state: State) -> list[int]:
    return [seat for seat, it in state.players.items() if it.hero and it.hero.guest and it.hero.health != "dead"]
