"""An expedition as a whole: its map, its summary and its chronicle."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from markupsafe import Markup

from engine import events as ev
from engine.view import Node, Roll, chance_of
from locales import page
from tgbot.map import Chart, ChartRoom
from tgbot.moves import Entry, Move
from tgbot.screens import story, text
from tgbot.screens.context import Context
from tgbot.screens.elements import lines

_LEGEND = ("party", "door", "blocked", "rest", "fight", "death", "sphere")
_LEFT_OUT = (ev.Tip, ev.Called, ev.TableChanged, ev.ExpeditionEnded, ev.TimerWarning)
RESCUES_TOLD, DEATHS_TOLD = 4, 12
"""A caption names so many, and counts the rest."""
PART_BYTES = 2_000_000
"""One file of a chronicle holds about so much text. That bounds the memory and the time that a file takes."""
_MARKUP_BYTES = 40
"""The tags around a line take about so much."""

Place = tuple[int, int]


class Section(NamedTuple):
    title: Markup
    lines: list[tuple[str, Markup]]


class Tally:
    """Gathers what the summary and the cast need, move by move, and keeps none of the moves."""

    def __init__(self) -> None:
        self.fights = 0
        self.heroes: set[ev.Who] = set()
        self.dead: list[ev.Who] = []
        self.rescues: dict[tuple[ev.Who, ev.Who], None] = {}
        """Each key is a saviour and the hero whom they saved."""
        self.rolls: list[tuple[ev.Who, Roll]] = []
        """Of equally likely rolls only the first two are kept: one may be the best, and the other the worst."""
        self._alike: Counter[tuple[int, int, int]] = Counter()

    def add(self, move: Move) -> None:
        for event in (it for it in move.events if it.audience == ev.EVERYONE):
            if isinstance(event, ev.HeroEvent) and event.who.seat:
                self.heroes.add(event.who)
            match event:
                case ev.FightEnded():
                    self.fights += 1
                case ev.Died():
                    self.dead.append(event.who)
                case ev.Revived() if event.by:
                    self.rescues[event.by, event.who] = None
                case ev.Checked() | ev.Attacked() | ev.Studied() | ev.BrokeAway() if event.who.seat:
                    odds = len(event.roll.faces), event.roll.successes, event.roll.threshold
                    self._alike[odds] += 1
                    if self._alike[odds] <= 2:
                        self.rolls.append((event.who, event.roll))


def expedition_entries(ui: Context, up_to: int = 0, start: Place = (0, 0)) -> Iterator[Entry]:
    """Yields the public events of one expedition, by default the present or the last one, less what was undone.
    They run from its opening scene, or from `start` if that is given."""
    has_begun = start > (0, 0)
    for move in ui.records.trip_moves(up_to or ui.view.serial, start[0]):
        for entry in move.entries():
            has_begun = has_begun or isinstance(entry.event, ev.SceneOpened)
            if has_begun and entry.place >= start:
                yield entry
            if isinstance(entry.event, ev.ExpeditionEnded):
                return


def ending(ui: Context, up_to: int = 0) -> Entry | None:
    """Returns the end of the expedition that action `up_to` belongs to or follows, if it was over by then."""
    move = ui.records.last_scene(up_to or ui.view.serial)
    return next((it for it in move.entries() if isinstance(it.event, ev.ExpeditionEnded)), None) if move else None


def chart(ui: Context, up_to: int = 0) -> Chart | None:
    last = ending(ui, up_to)
    ended = last.event if last and isinstance(last.event, ev.ExpeditionEnded) else None
    if (shown := ended or ui.view.trip) is None:
        return None
    words = ui.words_for(last) if last else ui.words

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


def summary(ui: Context, last: Entry, tally: Tally, *, whole: bool = False) -> str:
    """Tells the outcome, the luckiest and the worst roll, who saved whom, and who died.
    Unless it is to be `whole`, it fits a caption."""

    def as_good(roll: Roll) -> float:
        return chance_of(len(roll.faces), roll.successes, roll.threshold)

    def as_bad(roll: Roll) -> float:
        return 1 - chance_of(len(roll.faces), roll.successes + 1, roll.threshold)

    best = min((pair for pair in tally.rolls if pair[1].successes), key=lambda pair: as_good(pair[1]), default=None)
    worst = min((pair for pair in tally.rolls if pair is not best), key=lambda pair: as_bad(pair[1]), default=None)
    lost = set(tally.dead)
    rescues = [(saviour, saved) for saviour, saved in tally.rescues if saved not in lost]
    told, named = (rescues, tally.dead) if whole else (rescues[:RESCUES_TOLD], tally.dead[:DEATHS_TOLD])
    said = ui.words_for(last).html(
        "summary",
        e=last.event,
        fights=tally.fights,
        best=best and (*best, as_good(best[1])),
        worst=worst and (*worst, as_bad(worst[1])),
        rescues=told,
        more_rescues=len(rescues) - len(told),
        dead=named,
        more_dead=len(tally.dead) - len(named),
    )
    return said if whole else text.fit(said, text.CAPTION_LIMIT)


def sections(ui: Context, entries: Iterator[Entry]) -> tuple[list[Section], Place | None]:
    """Words as many entries as fill one file. Also returns the place of the first line that is left for the next."""
    found, size = list[Section](), 0
    for entry in entries:
        event = entry.event
        if isinstance(event, _LEFT_OUT):
            continue
        said, opens = Markup(story.whole_line(ui, entry)), isinstance(event, ev.SceneOpened)
        if said and size >= PART_BYTES:
            return found, entry.place
        size += len(said.encode(errors="replace")) + _MARKUP_BYTES
        if opens or not found:
            found.append(Section(said if opens else Markup(story.continued(ui, entry) or ""), []))
        if said and not opens:
            kind = f"told-{event.style}" if isinstance(event, ev.Told) else str(event.__struct_config__.tag)
            found[-1].lines.append((kind, said))
    return found, None


def _cast(ui: Context, last: Entry | None, tally: Tally) -> str:
    """Tells who played whom."""
    words, present = ui.words, [hero.who for hero in ui.view.heroes]
    if last and isinstance(last.event, ev.ExpeditionEnded):
        words, present = ui.words_for(last), last.event.survivors
    return words.plain("message.cast", heroes=sorted({*tally.heroes, *present}, key=lambda who: (who.seat, who.uid)))


class Opening(NamedTuple):
    """Only a chronicle's first file has these."""

    tally: Tally
    picture: bytes


class Part(NamedTuple):
    """One file of a chronicle."""

    html: bytes
    number: int | None
    """A chronicle that fits one file has no numbers."""
    caption: str
    rest: Place | None
    """The next file starts here, if there is one."""


def part(ui: Context, up_to: int, number: int, start: Place, opening: Opening | None) -> Part | None:
    """Words and renders one file, which is too slow for the event loop."""
    if (drawn := chart(ui, up_to)) is None:
        return None
    found, rest = sections(ui, expedition_entries(ui, up_to, start))
    if not found:
        return None
    last, is_split = ending(ui, up_to), number > 1 or rest is not None
    label = ui.html("attachments.part", number=number, is_last=rest is None) if is_split else None
    html = BytesIO()
    page("chronicle").stream(
        language=ui.chat.language,
        game=ui.plain("words.game"),
        title=drawn.title,
        subtitle=drawn.subtitle,
        part=label,
        cast=opening and _cast(ui, last, opening.tally),
        picture=opening and b64encode(opening.picture).decode(),
        map_label=ui.plain("map.caption"),
        summary=opening and last and Markup(summary(ui, last, opening.tally, whole=True)),
        sections=found,
    ).dump(html, "utf-8", "replace")
    caption = lines(ui.html("message.chronicle", title=drawn.title), label)
    return Part(html.getvalue(), number if is_split else None, caption, rest)
