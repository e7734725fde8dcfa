"""What puts a hero or an expedition out of the rankings (R6).

The functions that take a `Standing` read only orders and events, so that they also judge a log of earlier rules.
"""

from collections.abc import Container, Iterable

from engine import events as ev
from engine import orders as gm
from engine.actions import Action
from engine.content.invented import IMPROVISED
from engine.game import Game, who
from engine.state import Hero, Standing, State


def note_departure(standing: Standing, scenario: str, *, uploaded: bool) -> None:
    standing.spoils = "upload" if uploaded else None
    standing.trip = "gm" if scenario == IMPROVISED else standing.spoils


def note_order(standing: Standing, order: Action, heroes: Container[int], *, under_way: bool) -> None:
    """Before it is carried out, since it may end the expedition. Dangers and story change nothing."""
    match order.then if isinstance(order, gm.Invent) else order:
        case gm.GiveItem(uid) | gm.TakeItem(uid) | gm.ShiftLoot(hero=int(uid)):
            standing.heroes.setdefault(uid, "gm")
        case gm.EnterSheet(uid) as sheet if sheet == gm.EnterSheet(uid):
            pass  # Only a name or a biography has changed.
        case gm.SetStat(uid) | gm.SetType(uid) | gm.SetStatus(uid) | gm.EnterSheet(uid):
            standing.heroes.setdefault(uid, "gm")
        case gm.SetPrice(item) if item not in standing.repriced:
            standing.repriced.append(item)
        case gm.ShiftLoot(by) if by > 0:
            standing.trip, standing.spoils = standing.trip or "gm", standing.spoils or "gm"
        case gm.Rule(ruling=ruling) if any(it.loot > 0 or it.find for it in (ruling.success, ruling.failure)):
            standing.trip, standing.spoils = standing.trip or "gm", standing.spoils or "gm"
        case gm.AddEnemy() | gm.Push() if isinstance(order, gm.Invent):
            standing.trip, standing.spoils = standing.trip or "gm", standing.spoils or "gm"
        case given if under_way and _helps_the_party(given, heroes):
            standing.trip = standing.trip or "gm"


def _helps_the_party(order: Action, heroes: Container[int]) -> bool:
    if isinstance(order, gm.ShiftWounds):
        return (order.by < 0) == (order.target in heroes)
    if isinstance(order, gm.Rule):
        return any(it.passes or it.heal or it.damage for it in (order.ruling.success, order.ruling.failure))
    if isinstance(order, gm.ShiftSphere):
        return order.by > 0
    if isinstance(order, gm.Push):
        return order.kind == "room" and order.key is not None
    return isinstance(order, gm.AwardSphere | gm.RemoveEnemy | gm.ExposeEnemy | gm.CancelTimer)


def note_events(standing: Standing, action: Action, events: Iterable[ev.Event]) -> None:
    heroes, spoils = standing.heroes, standing.spoils
    is_gift = isinstance(action, gm.Push) and action.kind == "find"
    for event in events if heroes or spoils or standing.repriced or is_gift else ():
        match event:
            case ev.ItemGained(face=0) if spoils or is_gift:
                heroes.setdefault(event.who.uid, spoils or "gm")
            case ev.LootSplit() if spoils:
                heroes |= {it.uid: spoils for it, points in event.shares if points and it.uid not in heroes}
            case ev.Sold() if event.price and event.item in standing.repriced:
                heroes.setdefault(event.who.uid, "gm")
            case ev.Transferred() if event.who.uid in heroes:
                heroes.setdefault(event.to.uid, "hero")


def note_type(game: Game, hero: Hero) -> None:
    """Of a hero who has just been given it. An author's Type may have any numbers."""
    if game.state.expedition and game.scenario_id in game.content.uploaded and hero.type in game.scenario.types:
        game.state.standing.heroes.setdefault(hero.uid, "upload")


def note_party(standing: Standing, heroes: Iterable[int]) -> None:
    """Of the expedition under way."""
    if standing.heroes and not standing.trip and any(uid in standing.heroes for uid in heroes):
        standing.trip = "hero"


def note_undo(then: State, now: State) -> None:
    """`then` is the state that comes back. `review` unranks its expedition, also one that sets out a second time: it
    would meet the same rooms and dice."""
    rewound = then.standing.rewound = now.standing.rewound
    if then.expedition is None or then.totals.started in rewound:
        return
    has_scouted = now.expedition is not None and now.expedition.depth > then.expedition.depth
    if has_scouted or then.totals.deaths < now.totals.deaths:
        rewound.append(then.totals.started)


def review(game: Game, action: Action, before: Standing, trips_before: int) -> None:
    """After an action: marks what it has changed, and tells the table."""
    state, standing = game.state, game.state.standing
    note_events(standing, action, game.events)
    if state.expedition and state.totals.started in standing.rewound:
        standing.trip = standing.trip or "gm"
    if not (standing.heroes or standing.trip):
        return
    if state.expedition:
        note_party(standing, (hero.uid for hero in game.heroes))
    marked = [hero for hero in state.all_heroes if hero.uid in standing.heroes and hero.uid not in before.heroes]
    game.events += [ev.LeftRankings(standing.heroes[hero.uid], who(hero), hero.guest) for hero in marked]
    is_news = not before.trip or state.totals.started != trips_before
    if state.expedition and standing.trip and is_news and not (marked and standing.trip == "hero"):
        game.emit(ev.LeftRankings(standing.trip))
