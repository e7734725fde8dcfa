"""An expedition as a whole: its map, its summary and its chronicle."""

from base64 import b64encode
from typing import NamedTuple

from markupsafe import Markup

from engine import events as ev
from engine.view import Node, Roll, chance_of
from locales import page
from tgbot.map import Chart, ChartRoom
from tgbot.moves import Entry
from tgbot.screens import story, text
from tgbot.screens.context import Context

_LEGEND = ("party", "door", "blocked", "rest", "fight", "death", "sphere")
_LEFT_OUT = (ev.Tip, ev.Called, ev.TableChanged, ev.ExpeditionEnded, ev.TimerWarning)
RESCUES_TOLD = 4


class Section(NamedTuple):
    title: Markup
    lines: list[tuple[str, Markup]]


def expedition_entries(ui: Context, up_to: int = 0) -> list[Entry]:
    """The public events of one expedition, by default the present or the last one. What was undone is left out."""
    entries = [entry for move in ui.records.trip_moves(up_to or ui.view.serial) for entry in move.entries()]
    start = next(
        (n for n, e in enumerate(entries) if isinstance(e.event, ev.SceneOpened) and e.event.kind == "intro"), None
    )
    end = next((n + 1 for n, entry in enumerate(entries) if isinstance(entry.event, ev.ExpeditionEnded)), None)
    return [] if start is None else entries[start:end]


def _ending(entries: list[Entry]) -> ev.ExpeditionEnded | None:
    event = entries[-1].event
    return event if isinstance(event, ev.ExpeditionEnded) else None


def chart(ui: Context, entries: list[Entry]) -> Chart | None:
    ended, trip = _ending(entries), ui.view.trip
    shown = ended or trip
    if shown is None:
        return None
    words = ui.words_for(entries[0])

    def room(index: int, node: Node) -> ChartRoom:
        name = words.of("rooms", node.room) if node.room else words.plain("map.sphere_room" if index else "map.airlock")
        return ChartRoom(
            name, node.parent, len(node.doors), node.blocked, node.rested, node.fights, node.deaths, node.sphere
        )

    return Chart(
        words.scenario(shown.scenario),
        words.plain("map.subtitle", rooms=len(shown.nodes) - 1, loot=shown.loot, ending=ended and ended.ending),
        [room(index, node) for index, node in enumerate(shown.nodes)],
        shown.at,
        {key: words.plain(f"map.legend.{key}") for key in _LEGEND},
    )


def _heroes_rolls(entries: list[Entry]) -> list[tuple[ev.Who, Roll]]:
    rolls = (e.event for e in entries if isinstance(e.event, ev.Checked | ev.Attacked | ev.Studied | ev.BrokeAway))
    return [(event.who, event.roll) for event in rolls if event.who.seat]


def summary(ui: Context, entries: list[Entry]) -> str:
    """The outcome, the luckiest and the worst roll, and who saved whom."""
    rolls, ended = _heroes_rolls(entries), _ending(entries)

    def as_good(roll: Roll) -> float:
        return chance_of(len(roll.faces), roll.successes, roll.threshold)

    def as_bad(roll: Roll) -> float:
        return 1 - chance_of(len(roll.faces), roll.successes + 1, roll.threshold)

    best = min((pair for pair in rolls if pair[1].successes), key=lambda pair: as_good(pair[1]), default=None)
    worst = min((pair for pair in rolls if pair is not best), key=lambda pair: as_bad(pair[1]), default=None)
    events = [entry.event for entry in entries]
    dead = [event.who for event in events if isinstance(event, ev.Died)]
    saved = ((e.by, e.who) for e in events if isinstance(e, ev.Revived) and e.by and e.who not in dead)
    said = ui.words_for(entries[0]).html(
        "summary",
        e=ended,
        fights=sum(isinstance(event, ev.FightEnded) for event in events),
        best=best and (*best, as_good(best[1])),
        worst=worst and (*worst, as_bad(worst[1])),
        rescues=list(dict.fromkeys(saved))[:RESCUES_TOLD],
        dead=dead,
    )
    return text.fit(said, text.CAPTION_LIMIT)


def sections(ui: Context, entries: list[Entry]) -> list[Section]:
    found: list[Section] = []
    for entry in entries:
        event, said = entry.event, Markup(story.whole_line(ui, entry))
        if isinstance(event, ev.SceneOpened):
            found.append(Section(said, []))
        elif said and not isinstance(event, _LEFT_OUT):
            kind = f"told-{event.style}" if isinstance(event, ev.Told) else str(event.__struct_config__.tag)
            found[-1].lines.append((kind, said))
    return found


def cast(ui: Context, entries: list[Entry]) -> str:
    """Who played whom."""
    events = [entry.event for entry in entries]
    heroes = [event.who for event in events if isinstance(event, ev.HeroEvent) and event.who.seat]
    heroes += ended.survivors if (ended := _ending(entries)) else [hero.who for hero in ui.view.heroes]
    return ui.words_for(entries[0]).plain(
        "message.cast", heroes=sorted(set(heroes), key=lambda who: (who.seat, who.uid))
    )


class Chronicle:
    """Gathered on the event loop, where the database lives; `render` may then run in a thread."""

    def __init__(self, ui: Context, entries: list[Entry], drawn: Chart) -> None:
        self.chart = drawn
        self._values = {
            "language": ui.chat.language,
            "game": ui.plain("words.game"),
            "title": drawn.title,
            "subtitle": drawn.subtitle,
            "map_label": ui.plain("map.caption"),
            "summary": Markup(summary(ui, entries)) if _ending(entries) else None,
            "cast": cast(ui, entries),
            "sections": sections(ui, entries),
        }

    def render(self, picture: bytes) -> bytes:
        return page("chronicle").render(self._values, picture=b64encode(picture).decode()).encode()
