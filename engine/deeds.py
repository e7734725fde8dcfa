"""What each player has done in one action, and which achievements that earns. It only reads the game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, cast

from engine import events as ev
from engine.content import Content
from engine.content.achievements import Achievement, DeedKind, Measure
from engine.dice import Roll
from engine.expedition import rest
from engine.game import Game
from engine.state import Expedition, Node, State


class Deed(NamedTuple):
    kind: DeedKind
    seat: int
    traits: frozenset[str] = frozenset()
    measures: Mapping[Measure, int] = {}


def _deed(kind: DeedKind, seat: int, traits: Mapping[str, object] = {}, **measures: int) -> Deed:
    """A trait counts if its value is true."""
    held = frozenset(name for name, holds in traits.items() if holds)
    return Deed(kind, seat, held, cast(dict[Measure, int], measures))


def _faces(roll: Roll) -> dict[str, bool]:
    return {"all_hit": roll.successes == len(roll.faces), "all_ones": set(roll.faces) == {1}}


def earned(
    achievements: Mapping[str, Achievement], content: Content, before: State, after: State, events: Sequence[ev.Event]
) -> dict[str, list[int]]:
    """The seats whose deeds in this action meet each achievement, whether or not they have it already."""
    reader, found = _Reader(content, before, after, events), dict[str, list[int]]()
    for deed in reader.deeds():
        shared = reader.circumstances(deed)
        whole = deed._replace(traits=deed.traits | shared.traits, measures={**shared.measures, **deed.measures})
        for key in met_by(whole, achievements):
            if deed.seat not in found.setdefault(key, []):
                found[key].append(deed.seat)
    return found


def met_by(deed: Deed, achievements: Mapping[str, Achievement]) -> list[str]:
    """An achievement that asks for a measure which the deed lacks is not met."""
    traits, measures = deed.traits, deed.measures
    return [
        key
        for key, it in achievements.items()
        if it.deed == deed.kind and traits.issuperset(it.all_of) and traits.isdisjoint(it.none_of)
        if all(measures.get(name, -1) >= least for name, least in it.at_least.items())
        if all(measures.get(name, most + 1) <= most for name, most in it.at_most.items())
    ]


def _journey(nodes: list[Node], story: dict[str, bool], loot: int, hazard: int) -> dict[str, int]:
    passed = sum(story.values())
    return {
        "depth": len(nodes) - 1, "loot": loot, "hazard": hazard, "passed": passed, "failed": len(story) - passed,
        "rests": sum(it.rested for it in nodes), "fights": sum(it.fights for it in nodes),
        "deaths": sum(it.deaths for it in nodes), "spheres": sum(it.sphere for it in nodes),
    }  # fmt: skip


def told_deeds(event: ev.Event, seats: Sequence[int] = ()) -> Iterator[Deed]:
    """Those that the event tells by itself, so that an old log shows them too. `seats` share an ending."""
    match event:
        case ev.ExpeditionEnded() if event.ending != "abandoned":
            survivors = {it.seat for it in event.survivors}
            measures = _journey(event.nodes, event.story, event.loot, event.hazard)
            for seat in seats:
                traits = {event.ending: True, "survivor": seat in survivors, "ranked": not event.unranked}
                yield _deed("ending", seat, traits, survivors=len(survivors), party=len(seats), **measures)
        case ev.Died():
            yield _deed("death", event.who.seat, {event.cause: True, "finale": "finale." in (event.place or "")})
        case ev.Retired():
            yield _deed("retirement", event.who.seat, fortune=event.fortune)
        case ev.Studied():
            yield _deed("study", event.who.seat, _faces(event.roll), successes=event.roll.successes)
        case ev.RemedyTried(missing=0):
            yield _deed("remedy", event.who.seat)
        case ev.Revived(by=ev.Who(seat=seat)) if seat:
            yield _deed("rescue", seat)
        case ev.Radioed():
            yield _deed("radio", event.seat)
        case ev.Said():
            yield _deed("speech", event.who.seat)
        case ev.Invested(missing=0):
            yield _deed("training", event.who.seat, {event.attribute: True}, level=event.level)
        case ev.Transferred(item=None):
            yield _deed("gift", event.who.seat, points=event.points)
        case ev.Sold():
            yield _deed("sale", event.who.seat, points=event.price)
        case ev.Travelled(way="arrived"):
            yield _deed("arrival", event.who.seat)
        case ev.Inherited():
            yield _deed("inheritance", event.who.seat)
        case ev.RemainsFound():
            yield _deed("remains", event.who.seat, {"own": event.remains.seat == event.who.seat})
        case ev.Harmed(attack=True) if event.who.seat:
            measures = {"successes": event.potential, "wounds": event.wounds}
            yield _deed("defence", event.who.seat, {"spared": event.spared}, **measures)


class _Reader:
    """Finds the deeds that need the game around their events."""

    def __init__(self, content: Content, before: State, after: State, events: Sequence[ev.Event]) -> None:
        self._content, self._before, self._after, self._events = content, before, after, events
        self._trip: Expedition | None = before.expedition or after.expedition

    def _game(self) -> Game:
        return Game(self._content, self._before if self._before.expedition else self._after)

    def _find(self, path: str) -> object:
        return self._game().find(path)

    def circumstances(self, deed: Deed) -> Deed:
        """What holds for any deed. An ending heals everyone, so there the health is as the action began."""
        trip, later = self._trip, self._after.expedition
        player = (self._after if later else self._before).players.get(deed.seat)
        hero = player.hero if player else None
        measures = {"party": len(self._before.in_scene)} | ({"health": hero.max_wounds - hero.wounds} if hero else {})
        if now := later or trip:
            measures |= _journey(now.nodes, now.story, now.loot, now.hazard)
        daily = self._after.daily
        traits = {
            "fight": trip and trip.fight,
            "finale": trip and trip.stage is not None,
            "guest": hero and hero.guest,
            "daily": daily and daily.scored,
            "blocked": trip and any(path.startswith("obstacles.") for path in trip.fired),
        }
        return _deed(deed.kind, deed.seat, traits, **measures)

    def deeds(self) -> Iterator[Deed]:
        for index, event in enumerate(self._events):
            match event:
                case ev.Checked():
                    yield self._check(event)
                case ev.Attacked() if event.who.seat and not event.target.seat:
                    yield self._attack(event, index)
                case ev.MoveFoiled():
                    kind = str(self._find(f"enemies.{event.who.key}.moves.{event.move}.kind"))
                    yield from (_deed("foil", it.seat, {kind: True}) for it in event.by if it.seat)
                case ev.FightEnded(result="won"):
                    yield from self._victory(event)
                case ev.Fled(roll=roll) if event.who.seat and (roll is None or roll.successes):
                    yield _deed("flight", event.who.seat, {"onward": event.direction == "onward"})
                case ev.RestEnded() if self._trip:
                    safe = rest.safety_here(self._game()) == "safe"
                    yield from (
                        _deed("rest", it, {"disturbed": event.threat, "safe": safe}) for it in self._before.seats
                    )
                case _:
                    yield from told_deeds(event, [*event.points] if isinstance(event, ev.ExpeditionEnded) else ())

    def _check(self, event: ev.Checked) -> Deed:
        scene, roll = self._trip.scene if self._trip else None, event.roll
        traits = _faces(roll) | {
            event.attribute: True,
            "passed": roll.successes >= event.needs,
            "improvised": event.improvised,
            "story": scene and scene.path.startswith("beats."),
            "retry": scene and any(event.label == f"{scene.path}.options.{key}.label" for key in scene.ladder),
        }
        return _deed("check", event.who.seat, traits, dice=len(roll.faces), successes=roll.successes, needs=event.needs)

    def _attack(self, event: ev.Attacked, index: int) -> Deed:
        """A blast is one attack on each enemy, and its `kills` are those of them all."""
        wounds, kills = 0, 0
        for later in self._events[index + 1 :]:
            if isinstance(later, ev.Attacked) and (event.mode, later.mode, later.who) != ("blast", "blast", event.who):
                break
            if isinstance(later, ev.Harmed) and later.attack and later.who == event.target:
                wounds = wounds or later.wounds
            if isinstance(later, ev.Acted) and later.act == "slain":
                kills += event.mode == "blast" or later.who == event.target
        enemy = f"enemies.{event.target.key}"
        traits = {event.mode: True, "aimed": event.aimed, "boss": self._find(f"{enemy}.boss")}
        traits |= _faces(event.roll) | {str(self._find(f"{enemy}.type")): True}
        roll = {"dice": len(event.roll.faces), "successes": event.roll.successes}
        return _deed("attack", event.who.seat, traits, wounds=wounds, kills=kills, **roll)

    def _victory(self, event: ev.FightEnded) -> Iterator[Deed]:
        fight = self._trip.fight if self._trip else None
        kills = sum(isinstance(it, ev.Acted) and it.act == "slain" for it in self._events)
        kills += len(fight.beaten) if fight else 0
        standing = Game(self._content, self._before).standing
        fallen = {it.who.uid for it in self._events if isinstance(it, ev.Fell)}
        standing = [hero for hero in standing if hero.uid not in fallen]
        for hero in standing:
            yield _deed("victory", hero.seat, rounds=event.rounds, kills=kills, standing=len(standing))
