"""A move is a logged action with its events. Tables hand moves to delivery and to screens."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from engine import api
from engine.actions import Action
from engine.events import (
    EVERYONE,
    Acted,
    Attacked,
    Boosted,
    Event,
    Harmed,
    Healed,
    ItemGained,
    Learned,
    Moved,
    Recharged,
    StatusChanged,
    Who,
)
from tgbot.storage.rows import LogRow

Alike = StatusChanged | Boosted | Healed | Recharged | Acted
"""One line tells of these for several fighters. Of `Acted`, that holds only for a pack that loses its shield."""


@dataclass(slots=True)
class Entry:
    """An entry is an event, with what it takes to put it into words."""

    place: tuple[int, int]
    """This is the action's serial, and the event's index within it."""
    event: Event
    content: str
    scenario: str | None
    again: bool = False
    """The same action has already told of this item or status."""
    harm: Harmed | None = None
    """This is what came of the attack. The two share a line."""
    others: tuple[Who, ...] = ()
    """The same happened next to these others, who share the line too."""
    told_above: bool = False
    line: tuple[str, int] | None = None
    """Once the entry is rendered, this is its HTML and that text's length."""


class Move(NamedTuple):
    seq: int
    seat: int
    kind: type[Action]
    """The action itself is left out, since an undo contains a whole snapshot, seed and all."""
    events: list[Event]
    content: str
    scenario: str | None

    def entries(self, *audiences: int) -> list[Entry]:
        """Returns the public events, and those for these audiences."""
        found, described = [], set[str | None]()
        for index, event in enumerate(self.events):
            if event.audience == EVERYONE or event.audience in audiences:
                subject = event.item if isinstance(event, ItemGained) else getattr(event, "status", None)
                again = bool(subject) and subject in described
                found.append(Entry((self.seq, index), event, self.content, self.scenario, again))
                described.add(subject)
        _pair_exchanges(found)
        _gather_alike(found)
        _gather_approaches(found)
        return found


def _pair_exchanges(entries: list[Entry]) -> None:
    attack = None
    for entry in entries:
        if attack and type(entry.event) is Harmed and entry.event.attack:
            attack.harm, entry.told_above = entry.event, True
        if type(entry.event) is not Learned:
            attack = entry if type(entry.event) is Attacked else None


def _gather_alike(entries: list[Entry]) -> None:
    first = None
    for entry in entries:
        event = entry.event
        if not (isinstance(event, Alike) and getattr(event, "act", "exposed") == "exposed"):
            first = None
        elif first and _is_for_another(event, first):
            first.others, entry.told_above = (*first.others, event.who), True
        else:
            first = entry


def _gather_approaches(entries: list[Entry]) -> None:
    """Gives one line to an enemy that closes with several heroes at once."""
    first, mover = None, None
    for entry in entries:
        event = entry.event
        if not (isinstance(event, Moved) and event.other):
            first = None
        elif first and event.who == mover:
            first.others, entry.told_above = (*first.others, event.other), True
        else:
            first, mover = entry, event.who


def _is_for_another(event: Alike, first: Entry) -> bool:
    """Tells whether this repeats the first entry's event for someone who is not on its line yet."""
    if not isinstance(first.event, type(event)) or event.who in (first.event.who, *first.others):
        return False
    return replace(event, who=first.event.who) == first.event


def read_move(row: LogRow) -> Move:
    kind = type(api.load_action(row.action))
    return Move(row.seq, row.seat, kind, api.load_events(row.events), row.content, row.scenario)
