"""Secret contracts (G7): dealing them, counting what each player does, and the reckoning at the end."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine import events as ev
from engine.content.contracts import Contract, Measure
from engine.game import Game
from engine.rules.conditions import holds
from engine.situation import Situation
from engine.state import Agenda, Ending, Hero

FEWEST_ROOMS = 4
"""Nobody pays a player who has seen fewer, or a party could earn by stepping in and out of the airlock."""


class Term(NamedTuple):
    measure: Measure
    bound: Literal["at_least", "at_most", "more_than_ward", "less_than_ward"]
    value: int
    limit: int

    @property
    def holds(self) -> bool:
        value, limit = self.value, self.limit
        return {"at_least": value >= limit, "at_most": value <= limit, "more_than_ward": value > limit}.get(
            self.bound, value < limit
        )


def deal(game: Game) -> None:
    """To each player of a party who has none yet. A linked story lacks the doors and rests that they ask for."""
    state, trip = game.state, game.state.expedition
    if trip is None or not state.has_contracts or len(state.seats) < 2 or game.scenario.scenes:
        return
    for hero in [hero for hero in game.living if hero.seat not in trip.agendas]:
        dealt = {agenda.contract for agenda in trip.agendas.values()}
        met = {None: True, "psi": hero.attributes["psi"] > 0, "companion": _has_companion(game)}
        fitting = [
            key
            for key, it in game.content.station.contracts.items()
            if key not in dealt and met[it.needs] and (it.fits_short or not game.content.is_short(game.scenario))
        ]
        if not fitting:
            continue
        dice = game.side_dice(f"contract {hero.seat} {state.totals.started}")
        key, others = dice.pick(fitting), [seat for seat in state.seats if seat != hero.seat]
        trip.agendas[hero.seat] = Agenda(key, dice.pick(others) if game.content.station.contracts[key].has_ward else 0)
        if (tip := ev.Tip("contracts")) not in game.events:
            game.emit(tip)


def _has_companion(game: Game) -> bool:
    return any(character.text for character in game.scenario.characters.values())


def note(game: Game, seat: int, deed: str, times: int = 1) -> None:
    deeds = game.trip.deeds.setdefault(seat, {})
    deeds[deed] = deeds.get(deed, 0) + times


def count_deeds(game: Game) -> None:
    """From this action's events that have not been counted yet."""
    events, game.counted = game.events[game.counted :], len(game.events)
    if game.state.expedition and game.trip.agendas:
        for seat, deed, times in _deeds(events):
            if seat and times:
                note(game, seat, deed, times)


def _deeds(events: list[ev.Event]) -> Iterator[tuple[int, str, int]]:
    attacker = 0
    for event in events:
        match event:
            case ev.Attacked():
                attacker = event.who.seat
                if event.mode != "blast":
                    yield attacker, "shots" if event.mode in ("ranged", "psi") else "blows", 1
            case ev.Harmed() | ev.Wounded():
                yield event.who.seat, "wounds", event.wounds
            case ev.Acted(act="slain"):
                yield attacker, "kills", 1
            case ev.ItemUsed():
                attacker = event.who.seat
                yield attacker, "uses", event.name.startswith("items.")
            case ev.Checked():
                yield event.who.seat, "passes", event.roll.successes >= event.needs
                yield from ((helper.seat, "helps", 1) for helper in event.helpers)
            case ev.Pocketed():
                yield event.who.seat, "pockets" if event.points else "caught", 1
            case ev.Voted():
                yield from ((seat, "outvoted", 1) for side in event.sides[1:] for seat in side.seats)
            case ev.MoveFoiled():
                yield from ((hero.seat, "foils", 1) for hero in event.by)
            case ev.Covered():
                yield from ((event.who.seat, deed, 1) for deed in ("covers", f"covers {event.ally.seat}"))
            case ev.Died():
                yield event.who.seat, "deaths", 1
            case ev.Studied():
                yield event.who.seat, "studies", 1
            case ev.ItemGained():
                yield event.who.seat, "finds", 1


def contract_of(game: Game, seat: int) -> Contract | None:
    agenda = game.trip.agendas.get(seat)
    return game.content.station.contracts[agenda.contract] if agenda else None


def _measure(game: Game, seat: int, measure: Measure, ending: Ending | None) -> int:
    trip = game.trip
    # A new hero does not make up for one who has died.
    lost = {it for it, deeds in trip.deeds.items() if "deaths" in deeds}
    ward = trip.agendas[seat].ward if seat in trip.agendas else 0
    passed = sum(trip.story.values())
    facts = {
        "depth": trip.depth, "rests": sum(node.rested for node in trip.nodes), "loot": trip.loot, "passed": passed,
        "fights": sum(node.fights for node in trip.nodes), "failed": len(trip.story) - passed,
        "companions": len(trip.companions), "home": ending in ("returned", "sphere"), "sphere": ending == "sphere",
        "alive": seat not in lost, "ward_alive": ward not in lost,
        "ward_covers": trip.deeds.get(seat, {}).get(f"covers {ward}", 0),
    }  # fmt: skip
    return int(facts.get(measure, trip.deeds.get(seat, {}).get(measure, 0)))


def terms(game: Game, seat: int, ending: Ending | None = None) -> list[Term]:
    """Of this player's contract, as things stand."""
    contract, ward = contract_of(game, seat), game.trip.agendas[seat].ward
    assert contract is not None
    found = [Term(it, "at_least", _measure(game, seat, it, ending), n) for it, n in contract.at_least.items()]
    found += [Term(it, "at_most", _measure(game, seat, it, ending), n) for it, n in contract.at_most.items()]
    if deed := contract.more_than_ward or contract.less_than_ward:
        own, theirs = (_measure(game, it, deed, ending) for it in (seat, ward))
        found.append(Term(deed, "more_than_ward" if contract.more_than_ward else "less_than_ward", own, theirs))
    return found


def _pocket(game: Game, hero: Hero) -> int:
    secrets = (game.scenario.secrets[key] for key in game.trip.secrets.get(hero.uid, ()))
    return game.trip.pockets.get(hero.uid, 0) + sum(
        it.pocket for it in secrets if holds(game, it.when, Situation(hero))
    )


def reckon(game: Game, ending: Ending) -> list[ev.Reckoning]:
    """Shows every secret to the table, as the expedition ends."""
    count_deeds(game)
    trip, counts, found = game.trip, ending != "abandoned", []
    for seat, player in game.state.players.items():
        hero, agenda, contract = player.hero, trip.agendas.get(seat), contract_of(game, seat)
        pocketed, is_dead = (_pocket(game, hero), hero.health == "dead") if hero else (0, False)
        learnt = (key for uid, its in trip.keepers.items() if its == seat for key in trip.secrets[uid])
        secrets = tuple(dict.fromkeys(learnt)) if game.state.is_party or pocketed else ()
        if agenda and contract:
            is_due = counts and len(trip.took_part.get(seat, ())) >= FEWEST_ROOMS
            kept = is_due and all(term.holds for term in terms(game, seat, ending))
            pay = contract.pay * kept
            found.append(ev.Reckoning(seat, agenda.contract, kept, pay, pocketed, agenda.ward, is_dead, secrets))
        elif pocketed or secrets:
            found.append(ev.Reckoning(seat, None, pocketed=pocketed, is_dead=is_dead, secrets=secrets))
    if found:
        game.emit(ev.SecretsShown(tuple(found)))
    return found if counts else []


def pay(game: Game, reckonings: list[ev.Reckoning]) -> None:
    """A pocket goes with its hero, and a contract's pay to the player's next hero if this one is gone. Whatever
    comes out of an unranked expedition's spoils unranks its taker, so there it waits for nobody."""
    standing = game.state.standing
    for it in reckonings:
        player = game.state.players[it.seat]
        if player.hero and player.hero.health != "dead":
            player.hero.points += it.pay + it.pocketed
            if standing.spoils and it.pay + it.pocketed:
                standing.heroes.setdefault(player.hero.uid, standing.spoils)
        elif not standing.spoils:
            player.purse += it.pay
