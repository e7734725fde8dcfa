"""What a player does for their own contract, in place of the sensible move."""

from collections.abc import Iterator
from random import Random

from engine import actions as act
from engine import view
from engine.actions import Action
from engine.combat import attacks, turns
from engine.expedition import teams
from engine.game import Game
from engine.state import Hero
from engine.table import contracts, deciding
from engine.table.contracts import Term
from scenarios.simulation.worth import left

GOOD_ODDS = 0.5


def choose(game: Game, seat: int, actions: list[Action], sensible: Action, rng: Random) -> Action:
    hero = game.state.players[seat].hero
    if hero is None or hero.health != "standing" or seat not in game.trip.agendas or sensible not in actions:
        return sensible
    if game.bleeding or isinstance(sensible, act.Flee):
        return sensible
    for term in contracts.terms(game, seat):
        if term.measure == "ward_alive":
            wanted = _guarding(game, hero)
        elif term.bound in ("at_most", "less_than_ward"):
            wanted = _instead(game, hero, term, actions, sensible)
        else:
            wanted = _towards(game, hero, term, actions) if not term.holds else iter(())
        if moves := [it for it in wanted if it in actions]:
            return sensible if sensible in moves else rng.choice(moves)
    return sensible


def _attacks(game: Game, hero: Hero, *, shot: bool) -> Iterator[Action]:
    foe = turns.best_target(game, hero)
    if attack := foe and turns.best_attack(game, hero, foe, shot=shot):
        yield attack


def _towards(game: Game, hero: Hero, term: Term, actions: list[Action]) -> Iterator[Action]:
    """The moves that would raise the term's measure."""
    sides, ward = deciding.sides_of(game, game.state.picks), game.trip.agendas[hero.seat].ward
    tries = [it for it in actions if isinstance(it, act.Attempt)]
    doors = {it: view.door_signs(game, it.room, hero.seat) for it in actions if isinstance(it, act.OpenDoor)}
    match term.measure:
        case "pockets" | "caught":
            yield act.Pocket(hero.uid)
        case "passes":
            yield from (it for it in tries if _would_roll(game, hero, it))
        case "finds":
            yield from (it for it in tries if _would_roll(game, hero, it) and _gives(game, it, "item"))
        case "companions":
            yield from (it for it in tries if _gives(game, it, "ally"))
        case "outvoted" if sides:
            yield from (door for door in doors if door not in sides)
        case "blows" | "shots":
            yield from _attacks(game, hero, shot=term.measure == "shots")
        case "studies":
            yield from (it for it in actions if isinstance(it, act.Study))
        case "covers" | "ward_covers" | "wounds" if 2 * left(hero) > hero.max_wounds:
            aimed_at = {uid for foe in view.foes(game) if foe.intent for uid in foe.intent.targets}
            allies = (it for it in game.standing if it.uid in aimed_at and ward in (0, it.seat))
            yield from (act.Cover(hero.uid, ally.uid) for ally in allies)
        case "failed" if view.story_stakes(game):
            yield act.WalkOn()
        case "rests":
            yield act.Propose("rest")
        case "fights":
            yield from (door for door, signs in doors.items() if signs.threat == "fight")
        case "loot":
            yield from (door for door, signs in doors.items() if "loot" in signs.prizes)


def _instead(game: Game, hero: Hero, term: Term, actions: list[Action], sensible: Action) -> Iterator[Action]:
    """The moves to make if the sensible one would raise the term's measure."""
    doors = [it for it in actions if isinstance(it, act.OpenDoor)]
    match term.measure, sensible:
        case "uses", act.Use() if sensible.item != act.ACTIVE and left(hero) > 1:
            yield from _attacks(game, hero, shot=hero.attributes["control"] > hero.attributes["might"])
        case (("blows" | "shots"), act.Attack()) if attacks.is_shot(sensible.mode) == (term.measure == "shots"):
            yield from _attacks(game, hero, shot=term.measure == "blows")
        case "helps", act.Attempt() if deciding.is_rolled(game, sensible) and not _would_roll(game, hero, sensible):
            yield act.WalkOn()
        case "companions", act.Attempt() if _gives(game, sensible, "ally"):
            yield from (it for it in actions if isinstance(it, act.Attempt) and not _gives(game, it, "ally"))
        case "fights", act.OpenDoor():
            yield from (it for it in doors if not view.door_signs(game, it.room, hero.seat).threat)
        case "depth", act.OpenDoor() if term.value >= term.limit - 2:
            yield act.Propose("return")
        case "rests", act.Propose(motion="rest"):
            yield from doors
        case "outvoted", act.OpenDoor():
            sides = deciding.sides_of(game, game.state.picks)
            yield from sorted(sides, key=lambda pick: -len(sides[pick]))[:1]


def _guarding(game: Game, hero: Hero) -> Iterator[Action]:
    ward = game.state.players[game.trip.agendas[hero.seat].ward].hero
    if ward and left(ward) <= 2 < left(hero):
        yield act.Cover(hero.uid, ward.uid)


def _would_roll(game: Game, hero: Hero, action: act.Attempt) -> bool:
    """Whether this hero would be the one to roll, with a fair chance, even if everyone joined in."""
    team = teams.form(game, action, game.standing)
    return team is not None and team.hero is hero and team.chance > GOOD_ODDS


def _gives(game: Game, action: act.Attempt, kind: str) -> bool:
    return any(stake.kind == kind for stake in view.option_stakes(game, action.option).success)
