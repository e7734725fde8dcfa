"""The one list of legal actions. Keyboards, validation, timeout defaults and the simulator all read it."""

from collections.abc import Iterator

from engine import actions as act
from engine.actions import Action, Actor, Offer
from engine.combat import order, plans
from engine.expedition import travel
from engine.game import Game
from engine.phases import Phase
from engine.rules import kit
from engine.rules.queries import once_per_state
from engine.state import Hero
from engine.table import admission, dead_players, party, picking, presence, rulings, seats, sheet, votes
from engine.table.administration import choices as administrative
from engine.table.waiting import is_halted, rescues, voters, waiting_for, waits_for_gm

__all__ = [
    "administrative", "allows", "drop_outdated_picks", "is_halted", "legal_actions", "personal", "personal_uses",
    "shared", "waiting_for", "why_not", "work_to_allow",
]  # fmt: skip


def shared(game: Game, seat: int = 0) -> list[Offer]:
    """The table's decision at hand. With a `seat`, the moves of the other players' heroes may be left out."""
    return _listing(game, seat)[0].copy()


@once_per_state
def _listing(game: Game, seat: int) -> tuple[list[Offer], list[int]]:
    """The shared offers, and the work that it took to list them as far as each."""
    offers, work, at_start = [], [], game.work_left
    for offer in _shared(game, seat):
        offers.append(offer)
        work.append(at_start - game.work_left)
    return offers, work


def work_to_allow(seen: Game, actor: Actor, action: Action) -> int | None:
    """What `allows` would charge for this shared offer, from a game that has listed them already. None if it is not
    among them, or if that game has run out of work."""
    for offer, work in zip(*_listing(seen, actor.seat), strict=True):
        if offer.action == action and actor.seat in offer.seats:
            return work if seen.work_left >= 0 else None
    return None


def allows(game: Game, actor: Actor, action: Action) -> bool:
    """Whether it is among `legal_actions`, listing no more of them than it takes to find it."""
    if presence.why_not(game.state, actor.seat, action):
        return False
    if isinstance(action, act.SheetAction):
        return action in personal(game, actor.seat)
    for offer in _shared(game, actor.seat):
        if offer.action == action and actor.seat in offer.seats:
            return True
    return action in (personal_uses(game, actor.seat) if isinstance(action, act.Use) else administrative(game, actor))


def _shared(game: Game, seat: int = 0) -> Iterator[Offer]:
    """A pick is not offered again to a player who has it."""
    if is_halted(game.state):
        return
    picks = game.state.picks
    for offer in _on_offer(game, seat):
        if picks.keys().isdisjoint(offer.seats):
            yield offer
        else:
            yield Offer(offer.action, tuple(it for it in offer.seats if not picking.is_repeat(game, it, offer.action)))


def _on_offer(game: Game, seat: int) -> Iterator[Offer]:
    state = game.state
    if not state.seats:
        return
    if doomed := game.doomed:
        yield from _sacrifices(game)
        yield Offer(act.Succumb(doomed.uid), (doomed.seat,))
        return
    if state.phase != Phase.COMBAT:
        # A timer does not wait for a vote, so neither does a rescue.
        yield from rescues(game)
        seats = (seat,) if seat else tuple(state.seats)
        yield from votes.offers(game, state.vote) if state.vote else party.offers(game, seats)
    elif pickers := order.pickers(game):
        for hero in pickers:
            if seat in (0, hero.seat):
                own = (hero.seat,)
                for step in plans.steps_on_offer(game, hero, picking.free_steps(game, hero.seat)):
                    yield Offer(step, own)
    else:
        yield from party.farewells(game)
    if not state.vote:
        yield from dead_players.offers(game)
    yield from _sacrifices(game)


def drop_outdated_picks(game: Game) -> None:
    """After something other than a pick has changed the game. Those players pick again."""
    state = game.state
    picks, state.picks = state.picks, {}
    for seat, steps in picks.items() if state.expedition and not state.held else ():
        offered = [offer.action for offer in _on_offer(game, seat) if seat in offer.seats]
        offered += rulings.awaited_by(game, seat)
        if seat in state.seats and all(step in offered and picking.is_pick(game, step) for step in steps):
            state.picks[seat] = steps


def _sacrifices(game: Game) -> Iterator[Offer]:
    for hero in game.bleeding if game.state.expedition else ():
        yield from (Offer(act.Sacrifice(hero.uid, owned.uid), (hero.seat,)) for owned in kit.explosives(game, hero))


def _sheet_owner(game: Game, seat: int) -> Hero | None:
    state = game.state
    return state.players[seat].hero if seat in state.seats and not is_halted(state) else None


def personal(game: Game, seat: int) -> list[act.PlayerAction]:
    """A player's own sheet. These do not void anyone else's buttons."""
    return list(sheet.choices(game, hero)) if (hero := _sheet_owner(game, seat)) else []


def personal_uses(game: Game, seat: int) -> list[act.Use]:
    """The items and actives among `personal`."""
    return sheet.uses(game, hero) if (hero := _sheet_owner(game, seat)) else []


def legal_actions(game: Game, actor: Actor) -> list[act.PlayerAction]:
    """All that this person can do now, the GM's orders and free text aside."""
    offered = [offer.action for offer in shared(game, actor.seat) if actor.seat in offer.seats]
    moves = [it for it in (*offered, *personal(game, actor.seat)) if not presence.why_not(game.state, actor.seat, it)]
    return [*moves, *administrative(game, actor)]


def why_not(game: Game, actor: Actor, action: Action) -> str:
    """The reason to give for an action that `allows` refuses."""
    state = game.state
    if reason := presence.why_not(state, actor.seat, action):
        return reason
    match action:
        case act.BringHome() if keepers := presence.missed(state):
            return "yours_to_play" if actor.seat in keepers else "not_deserted"
        case act.BringHome():
            return "stale"
        case act.SetSeating() if state.seating_by_admin and not actor.admin:
            return "only_admin"
        case act.ChooseScenario() if not travel.fits_party(game, action.scenario):
            return "party_too_small"
        case act.Wake() if actor.seat in state.seats:
            return "done"
        case act.Abandon() if state.expedition and state.expedition.crew.get(actor.seat):
            return "came_late"
        case act.Join() | act.Knock():
            return admission.why_not_knock(state, actor.seat) or "needs_consent"
        case act.AnswerKnock() if action.seat in admission.at_the_door(state):
            return "not_seated"
        case act.AnswerKnock():
            return "stale"
        case act.TakeSeat() | act.AskSeat() if state.master.seat is not None:
            return "seat_taken"
        case act.TakeSeat() | act.AskSeat() if state.master.asked_by is not None:
            return "needs_consent" if state.master.asked_by == actor.seat else "crowded"
        case act.TakeSeat() | act.AskSeat() if admission.terms(state, actor.seat) == "locked":
            return "locked"
        case act.TakeSeat() | act.AskSeat():
            return "turned_away" if actor.seat in state.turned_away else "needs_consent"
        case act.AnswerSeat() if actor.seat == state.host and presence.is_alone_with_heroes(state, actor.seat):
            return "players_away"
        case act.TakeHost() if actor.seat in state.seats and not seats.may_host(state, actor.seat):
            return "host_came_late"
        case act.DismissGm() if actor.seat in state.seats and waits_for_gm(game):
            return "gm_is_near"
        case act.Skip() if (actor.admin or actor.seat in (state.host, state.master.seat)) and waiting_for(game):
            if picking.is_open(game) and not (game.fight or state.picks):
                return "no_picks"
            return "no_quorum" if state.vote else "too_soon" if waiting_for(game) != (actor.seat,) else "stale"
        case act.CloseVote() if state.vote and not is_halted(state):
            return "no_quorum" if actor.seat == state.host else "not_host"
        case (
            act.SetPace()
            | act.SetMercy()
            | act.SetReplacement()
            | act.SetHazard()
            | act.SetGuests()
            | act.SetSeating()
            | act.SetContracts()
            | act.ChooseScenario()
            | act.AnswerSeat()
            | act.Abandon()
            | act.Skip()
        ):
            return "stale" if actor.admin or actor.seat in (state.host, state.master.seat) else "not_host"
    if actor.seat not in state.seats:
        return "not_seated"
    if is_halted(state):
        return "paused" if state.master.paused else "held"
    if isinstance(action, act.Equip) and (hero := state.players[actor.seat].hero) and hero.uid != action.hero:
        return "not_your_find"
    if picking.is_repeat(game, actor.seat, action):
        return "picked"
    if all(offer.action != action for offer in _shared(game)):
        return "stale"
    if isinstance(action, act.Ballot | act.ProposeSplit) and actor.seat not in voters(state):
        return "no_share"
    if isinstance(action, act.Ballot):
        return "voted"
    if isinstance(action, act.Radio):
        return "radio"
    return "not_host" if isinstance(action, act.Depart) else "not_yours"
