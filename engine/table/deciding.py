"""What comes of the players' picks outside a fight: a scene's tries in their order (G3), or a vote (G4)."""

from collections.abc import Mapping
from typing import assert_never

from msgspec.structs import replace

from engine import actions as act
from engine.content.scenes import Beat
from engine.events import Forestalled, Side, Undecided, Voted
from engine.expedition import homecoming, ideas, rest, scenes, secrets, teams
from engine.expedition.teams import Team
from engine.game import Game, who
from engine.rules import stakes, wounds
from engine.state import Hero
from engine.table import contracts, dead_players, party

Sides = dict[act.WayPick, list[int]]
"""Each thing that is picked, with no hero named, and the seats that are for it."""
GO_HOME = act.Propose("return")
_GRAVE = (GO_HOME, act.LetGo())
"""These need a majority of the whole table. Any other majority is of those who have picked."""


def sides_of(game: Game, picks: Mapping[int, list[act.Pick]]) -> Sides:
    """As the table may see them, so whoever pockets something stands aside."""
    sides: Sides = {}
    for seat in game.state.seats:
        if seat in picks and isinstance(pick := picks[seat][-1], act.WayPick):
            if game.fight and isinstance(pick, act.Step):
                continue
            seen = act.WalkOn() if isinstance(pick, act.Pocket) else pick
            sides.setdefault(replace(seen, hero=0) if isinstance(seen, act.Attempt) else seen, []).append(seat)
    return sides


def is_rolled(game: Game, pick: act.WayPick) -> bool:
    if isinstance(pick, act.Attempt):
        return teams.option_of(game, pick).check is not None
    return isinstance(pick, act.Declare)


def is_vote(game: Game) -> bool:
    """Whether nothing on offer is rolled, so that only one thing can win."""
    return not party.is_in_scene(game) or not any(is_rolled(game, it) for it in scenes.approaches(game))


def is_decided(game: Game) -> bool:
    """Whether a majority has made the remaining picks needless."""
    state = game.state
    leading = [pick for pick, seats in sides_of(game, state.picks).items() if 2 * len(seats) > len(state.awake)]
    return bool(leading) and (leading[0] == GO_HOME or (is_vote(game) and not _stands_apart(leading[0])))


def _brings(game: Game, approach: act.Attempt, kind: stakes.StakeKind) -> bool:
    return any(stake.kind == kind for stake in stakes.of(game, teams.option_of(game, approach).success.effects))


def needs_majority(game: Game, pick: act.WayPick) -> bool:
    if isinstance(pick, act.Attempt):
        return _brings(game, pick, "price")
    if isinstance(pick, act.WalkOn):
        return not scenes.linked(game)
    return isinstance(pick, act.Recruit) or pick in _GRAVE


def backers(game: Game, seats: list[int]) -> list[Hero]:
    return [hero for hero in game.standing if hero.seat in seats]


def _team(game: Game, approach: act.Attempt, seats: list[int]) -> Team | None:
    """None if its backers cannot do it. With no roll, it falls to the worst hurt if it heals, and else to a lot."""
    heroes = backers(game, seats)
    if not is_rolled(game, approach):
        heals = _brings(game, approach, "heal")
        heroes.sort(key=lambda hero: (-hero.wounds * heals, _lot(game, replace(approach, hero=hero.uid))))
        # A link may be the only way on, so it must not depend on whose hero is standing.
        heroes += game.standing if scenes.linked(game) else []
    team = teams.form(game, approach, heroes)
    return team if team and team.chance else None


def _lot(game: Game, pick: act.WayPick) -> int:
    return game.side_dice(f"lot {game.state.waits} {pick.dice_key()}").below(1 << 30)


def _stands_apart(pick: act.WayPick) -> bool:
    """It does not decide the scene, so it competes with nothing."""
    return isinstance(pick, act.AwaitRuling) or (
        isinstance(pick, act.Declare) and pick.purpose not in ideas.ENDS_THE_SCENE
    )


def _in_the_running(game: Game, sides: Sides) -> list[act.WayPick]:
    """Those that have the majority and the dice that they need, most backers first."""
    picked = sum(map(len, sides.values()))

    def can_win(pick: act.WayPick) -> bool:
        voters = len(game.state.awake) if pick in _GRAVE else picked
        if _stands_apart(pick) or (2 * len(sides[pick]) <= voters and needs_majority(game, pick)):
            return False
        return not isinstance(pick, act.Attempt) or _team(game, pick, sides[pick]) is not None

    running = [pick for pick in sides if can_win(pick)]
    return sorted(running, key=lambda pick: (-len(sides[pick]), _lot(game, pick))) if running[1:] else running


def decide(game: Game, picks: Mapping[int, list[act.Pick]]) -> None:
    """As the wait closes."""
    sides = sides_of(game, picks)
    for hero in game.standing:
        if picks.get(hero.seat) == [act.Pocket(hero.uid)]:
            secrets.pocket(game, hero)
    if game.trip.agendas and (scene := game.trip.scene) and not scene.hushed and secrets.untold(game):
        scene.hushed = True
        for hero in secrets.sensitive(game):
            contracts.note(game, hero.seat, "silences")
    fallen, position = len(game.bleeding), game.state.position
    asides = [pick for pick in sides if _stands_apart(pick)]
    for pick in asides:
        if not (game.fight or len(game.bleeding) > fallen):
            _carry_out(game, pick, sides[pick], position)
    if asides and (game.fight or len(game.bleeding) > fallen):
        untried = [side(game, it, seats) for it, seats in sides.items() if it not in asides and is_rolled(game, it)]
        game.events += [Forestalled(tuple(untried))] if untried else []
        return
    running = _in_the_running(game, sides)
    sides = {pick: seats for pick, seats in sides.items() if pick not in asides}
    if not running:
        game.events += [] if asides else [Undecided()]
    elif running[0] == GO_HOME or is_vote(game) or scenes.linked(game):
        _carry_vote(game, sides, running, position)
    elif isinstance(teams.opened_scene(game), Beat):
        # Going round a scenario check fails it, so that is done only if nobody will try.
        running = [it for it in running if isinstance(it, act.Attempt | act.Declare)] or running
        _carry_vote(game, {pick: sides[pick] for pick in running}, running, position)
    else:
        _try_in_turn(game, sides, running, position)


def _carry_vote(game: Game, sides: Sides, running: list[act.WayPick], position: int) -> None:
    winner, *others = running
    if len(sides) > 1 or (len(sides[winner]) > 1 and isinstance(winner, act.Attempt) and is_vote(game)):
        by_lot = bool(others) and len(sides[others[0]]) == len(sides[winner])
        ordered = sorted(sides, key=lambda pick: (pick != winner, -len(sides[pick])))
        game.emit(Voted(tuple(side(game, pick, sides[pick]) for pick in ordered), by_lot))
    _carry_out(game, winner, sides[winner], position)


def _try_in_turn(game: Game, sides: Sides, running: list[act.WayPick], position: int) -> None:
    """Rolls go first and walking on last. A fight or a fall cuts the rest short, at no cost."""
    scene, fallen = game.trip.scene, len(game.bleeding)
    untried = {
        pick: side(game, pick, seats) for pick, seats in sides.items() if isinstance(pick, act.Attempt | act.Declare)
    }
    for pick in sorted(running, key=lambda pick: (not is_rolled(game, pick), isinstance(pick, act.WalkOn))):
        if game.trip.scene is not scene or game.fight or len(game.bleeding) > fallen or not game.standing:
            break
        if not isinstance(pick, act.Attempt) or pick in scenes.approaches(game):
            untried = {other: it for other, it in untried.items() if other != pick}
            _carry_out(game, pick, sides[pick], position)
    if untried:
        game.emit(Forestalled(tuple(untried.values())))


def _carry_out(game: Game, pick: act.WayPick, seats: list[int], position: int) -> None:
    if isinstance(pick, act.Attempt):
        if team := _team(game, pick, seats):
            game.roll_for(replace(pick, hero=team.hero.uid), position)
            scenes.attempt(game, pick, team)
        return
    game.roll_for(pick, position)
    match pick:
        case act.WalkOn() | act.Pocket():
            scenes.walk_on(game)
        case act.Declare():
            # Another hero's try in this wait may have changed what this one can do.
            if pick in ideas.offers(game, game.hero(pick.hero)):
                ideas.carry_out(game, pick)
        case act.AwaitRuling():
            pass  # The GM may still answer, and then the roll is made at once.
        case act.OpenDoor():
            game.trip.heading = pick.room
        case act.Propose():
            (homecoming.turn_back if pick == GO_HOME else rest.take)(game)
        case act.Recruit():
            dead_players.recruit(game, pick.seat)
        case act.LetGo():
            for hero in party.beyond_help(game):
                wounds.die(game, hero, "bled")
        case _:
            assert_never(pick)


def side(game: Game, pick: act.WayPick, seats: list[int]) -> Side:
    those = tuple(seats)
    match pick:
        case act.Attempt():
            target = who(game.hero(pick.target)) if pick.target else None
            return Side("option", those, f"{teams.opened(game).path}.options.{pick.option}.label", target)
        case act.Declare():
            return Side("improvise", those)
        case act.AwaitRuling():
            return Side("ruling", those)
        case act.WalkOn() | act.Pocket():
            label = f"{teams.opened(game).path}.bypass.label" if scenes.bypass_of(game) else None
            return Side("go_on" if scenes.linked(game) else "walk_on", those, label)
        case act.OpenDoor():
            return Side("door", those, f"rooms.{pick.room}.hint")
        case act.Propose():
            return Side("return" if pick == GO_HOME else "rest", those)
        case act.Recruit():
            return Side("recruit", those)
        case act.LetGo():
            return Side("let_go", those)
