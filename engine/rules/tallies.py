"""An expedition's running numbers: loot, the Sphere's chance, counters and blocked passages."""

from engine.events import LootChanged, MeterMoved, PassageChanged, SphereMoved
from engine.game import Game


def shift_loot(game: Game, by: int) -> None:
    by = max(by, -game.trip.loot)
    if by:
        game.trip.loot += by
        game.emit(LootChanged(by))
        game.teach("loot")


def salvage_worth(game: Game, amount: int, tier: int | None = None) -> int:
    """In points of loot, by default at the party's depth."""
    tuning = game.tuning
    return round(amount * tuning.salvage[(tier or game.tier) - 1] * tuning.salvage_by_party[game.party_size - 1])


def salvage(game: Game, amount: int) -> None:
    shift_loot(game, salvage_worth(game, amount))


def _sphere_curve(game: Game) -> tuple[int, ...]:
    return game.scenario.sphere_curve or game.tuning.sphere_curve


def _curve(game: Game) -> int:
    curve, depth = _sphere_curve(game), game.trip.depth
    return curve[depth] if depth < len(curve) else curve[-1] + game.tuning.sphere_step * (depth - len(curve) + 1)


def rooms_without_sphere(game: Game) -> int:
    curve = _sphere_curve(game)
    return next((depth for depth, chance in enumerate(curve) if chance), len(curve))


def _after_story(game: Game) -> int:
    """A short story does not bring the Sphere nearer to the airlock than the curve allows."""
    trip = game.trip
    if trip.story_ended is None:
        return 0
    return game.tuning.sphere_after_story * (trip.depth - max(rooms_without_sphere(game), trip.story_ended) + 1)


def has_seen_every_room(game: Game) -> bool:
    """Of a story that keeps to its own, with those that it has led to from here."""
    own, trip = game.scenario.only_rooms, game.trip
    return bool(own) and {node.room for node in trip.nodes}.issuperset([*own, *trip.leads, *trip.node.doors])


def earned_chance(game: Game) -> int:
    if has_seen_every_room(game):
        return 100
    base = _curve(game)
    return max(0, base + _after_story(game) + game.trip.sphere_bonus) if base else 0


def sphere_chance(game: Game) -> int:
    """The chance that the next new room holds the Sphere (S2)."""
    return min(100, max(0, earned_chance(game) + game.trip.sphere_override))


def shift_sphere(game: Game, by: int) -> None:
    if by and not game.scenario.scenes:
        game.trip.sphere_bonus += by
        game.emit(SphereMoved(by))


def mark(game: Game, name: str, by: int) -> None:
    before = game.trip.marks.get(name, 0)
    meter = game.scenario.meters.get(name)
    after = max(0, min(before + by, meter.limit) if meter and meter.limit else before + by)
    if meter and after == before:
        return
    if meter:
        game.emit(MeterMoved(name, after, meter.limit, after - before, name not in game.trip.marks))
    game.trip.marks[name] = after


def set_passage(game: Game, *, blocked: bool) -> None:
    """Block the passage behind the party, or clear them all."""
    trip = game.trip
    nodes = [trip.node] if blocked else trip.nodes
    changed = [node for node in nodes if node.blocked != blocked and node is not trip.nodes[0]]
    for node in changed:
        node.blocked = blocked
    if changed:
        game.emit(PassageChanged(blocked))


def note_who_takes_part(game: Game) -> None:
    """For the shares of loot (H2). The way home does not count."""
    trip = game.trip
    for seat in () if trip.returning else game.state.seats:
        if trip.depth not in (rooms := trip.took_part.setdefault(seat, [])):
            rooms.append(trip.depth)


def renew_radios(game: Game) -> None:
    """A new scene has begun, so each dead hero's player has a die to lend again, and unused ones lapse (H10)."""
    game.trip.lent_dice = 0
    for player in game.state.players.values():
        if player.hero:
            player.hero.radioed = False
