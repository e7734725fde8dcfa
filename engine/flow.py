"""After every action, runs the game forward until it needs a person again, and names the phase it waits in."""

from engine.combat import rounds
from engine.events import GM, GmNeeded
from engine.expedition import aftermath, beats, doors, homecoming, links, remains, scenes, travel
from engine.expedition.upcoming import upcoming
from engine.game import Game
from engine.phases import Phase
from engine.rules import effects, tallies, wounds
from engine.table import contracts, endings, heroes, pushes, seats

_PHASE_OF_SCENE = {
    "rooms": Phase.ROOM, "beats": Phase.CHECK, "scenes": Phase.CHECK, "finale": Phase.FINALE, "obstacles": Phase.RETURN,
}  # fmt: skip


def settle(game: Game) -> None:
    state = game.state
    seats.find_host(game)
    was_held, state.held = state.held and not state.released, False
    was_waiting, state.awaits_scene = state.awaits_scene, False
    phase = None
    while phase is None:
        effects.drain(game)
        seats.release_left_behind(game)
        phase = _in_the_station(game) if state.expedition else _at_home(game)
    state.phase, state.released = phase, False
    contracts.deal(game)
    if state.held and not was_held:
        game.emit(GmNeeded("continue", audience=GM))
    if state.awaits_scene and not was_waiting:
        game.emit(GmNeeded("scene", audience=GM))


def _at_home(game: Game) -> Phase:
    state = game.state
    for player in state.players.values():
        if player.hero and player.hero.health == "dead":
            player.hero = None
        elif player.hero and not player.hero.timer:
            player.hero.health, player.hero.wounds = "standing", 0
    if state.vote and state.vote.motion == "split":
        return Phase.SPLIT
    if state.ending in ("sphere", "wiped"):
        return Phase.EPILOGUE
    return Phase.HUB if state.totals.started else Phase.LOBBY


def _in_the_station(game: Game) -> Phase | None:
    """One step. Returns the phase to wait in, or None to take another."""
    trip = game.trip
    if game.doomed:
        return Phase.COMBAT if trip.fight else Phase.RESCUE
    if trip.fight:
        outcome = rounds.step(game)
        if outcome == "waiting":
            return Phase.COMBAT
        if outcome != "went_on":
            aftermath.end_fight(game, outcome)
        return None
    if not game.living:
        endings.finish(game, "wiped")
        return None
    if _needs_rescue(game):
        return _rescue(game)
    if entry := pushes.next_startable(game):
        if pushes.obeys_hold(entry) and _held(game):
            return Phase.DOORS
        pushes.start(game, entry)
        return None
    if trip.called:
        if any(hero.uid == trip.called.hero for hero in game.standing):
            return Phase.CHECK
        trip.called = None
        return None
    if trip.scene:
        if scenes.has_choice(game):
            return _PHASE_OF_SCENE[trip.scene.path.partition(".")[0]]
        scenes.run_out(game)
        return None
    return _between_scenes(game)


def _needs_rescue(game: Game) -> bool:
    """Under a GM's timer the party may go on, carrying the hero, for as long as someone stands."""
    return not game.standing or any(not (hero.timer and hero.timer.by_gm) for hero in game.bleeding)


def _rescue(game: Game) -> Phase | None:
    untimed = [hero for hero in game.bleeding if not (hero.timer and hero.timer.by_gm)]
    for hero in untimed:
        if not game.standing:
            wounds.doom(game, hero, "bled")
        elif hero.timer is None:
            wounds.set_timer(game, hero, wounds.RESCUE_SECONDS[game.state.pace], by_gm=False)
    return None if untimed and not game.standing else Phase.RESCUE


def _held(game: Game) -> bool:
    """The GM's hold stops the game on the threshold of each scene. A linked story that is run by hand does so too."""
    state, master = game.state, game.state.master
    state.held = (master.holds_scenes or (master.by_hand and bool(game.trip.link))) and not state.released
    state.released = False
    return state.held


def _between_scenes(game: Game) -> Phase | None:
    trip, rule = game.trip, game.state.replacement
    # A linked story has no rests at which to call a new hero.
    if trip.stage is None and (rule == "scene" or (rule == "rest" and trip.link and not trip.returning)):
        heroes.roll_missing(game)
    ahead = upcoming(game)
    if ahead.kind not in ("doors", "gm") and _held(game):
        return Phase.FINALE if trip.stage is not None else Phase.RETURN if trip.returning else Phase.DOORS
    match ahead.kind:
        case "finale":
            trip.stage = list(game.scenario.finale).index(ahead.key) + 1
            scenes.open_scene(game, "finale", f"finale.{ahead.key}")
        case "epilogue":
            endings.finish(game, "sphere")
        case "scenes" | "sphere":
            links.follow(game)
        case "ending":
            endings.finish(game, "returned", epilogue=endings.linked_epilogue(game))
        case "obstacle":
            homecoming.meet_obstacle(game)
        case "hub":
            trip.at = 0
            endings.finish(game, "returned")
        case "rooms":
            travel.enter_room(game, ahead.key, may_hold_sphere=ahead.may_hold_sphere)
        case "beats":
            trip.beat_due = False
            scenes.open_scene(game, "beat", f"beats.{ahead.key}")
        case "doors":
            trip.beat_due = False
            beats.note_end_of_story(game)
            remains.come_upon(game)
            doors.furnish(game)
            game.teach("doors")
            if tallies.sphere_chance(game):
                game.teach("sphere")
            return Phase.DOORS
        case "gm":
            game.state.awaits_scene = True
            return Phase.DOORS
    return None
