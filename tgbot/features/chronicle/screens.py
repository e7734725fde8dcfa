"""An expedition's chronicle is worded here, and so is its map for a chat that takes no pictures."""

from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

from markupsafe import Markup

from engine import events as ev
from locales import page
from tgbot.tables.moves import Entry
from tgbot.ui import story, summary
from tgbot.ui.context import Context
from tgbot.ui.elements import lines

_LEFT_OUT = (ev.Tip, ev.Called, ev.TableChanged, ev.ExpeditionEnded, ev.TimerWarning)
PART_BYTES = 2_000_000
"""One file of a chronicle has about this much text, which bounds the memory and the time that it takes to make."""
_MARKUP_BYTES = 40
"""The tags around a line take about this many bytes."""

Place = tuple[int, int]


class Section(NamedTuple):
    title: Markup
    lines: list[tuple[str, Markup]]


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


def sections(ui: Context, entries: Iterator[Entry]) -> tuple[list[Section], Place | None]:
    """Words as many entries as fill one file. Also returns the place of the first line that is left for the next."""
    found, size, ui.words.keeps_links = list[Section](), 0, True
    for entry in entries:
        event = entry.event
        if isinstance(event, _LEFT_OUT):
            continue
        said, opens = Markup(story.whole_line(ui, entry)), isinstance(event, ev.SceneOpened)
        if said and isinstance(event, ev.Attacked | ev.Harmed):
            harm = event if isinstance(event, ev.Harmed) else entry.harm
            said += " " + ui.html("attachments.every_die", attack=None if harm is event else event, harm=harm)
        if said and size >= PART_BYTES:
            return found, entry.place
        size += len(said.encode(errors="replace")) + _MARKUP_BYTES
        if opens or not found:
            found.append(Section(said if opens else Markup(story.continued(ui, entry) or ""), []))
        if said and not opens:
            kind = f"told-{event.style}" if isinstance(event, ev.Told) else str(event.__struct_config__.tag)
            found[-1].lines.append((kind, said))
    return found, None


def _cast(ui: Context, last: Entry | None, tally: summary.Tally) -> str:
    """Returns the line that says who played whom."""
    words, present = ui.words, [hero.who for hero in ui.view.heroes]
    if last and isinstance(last.event, ev.ExpeditionEnded):
        words, present = ui.words_for(last), last.event.survivors
    return words.plain("message.cast", heroes=sorted({*tally.heroes, *present}, key=lambda who: (who.seat, who.uid)))


class Opening(NamedTuple):
    """Only a chronicle's first file has the expedition's tally and map."""

    tally: summary.Tally
    picture: bytes


class Part(NamedTuple):
    """A part is one file of a chronicle."""

    html: bytes
    number: int | None
    """The number is None if the whole chronicle fits one file."""
    caption: str
    rest: Place | None
    """The next file starts here, if there is one."""


def part(ui: Context, up_to: int, number: int, start: Place, opening: Opening | None) -> Part | None:
    """Words and renders one file. This is too slow for the event loop, so call it in a thread."""
    if (drawn := summary.chart(ui, up_to)) is None:
        return None
    found, rest = sections(ui, expedition_entries(ui, up_to, start))
    if not found:
        return None
    last, is_split = summary.ending(ui, up_to), number > 1 or rest is not None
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
        summary=opening and last and Markup(summary.summary(ui, last, opening.tally, whole=True)),
        sections=found,
    ).dump(html, "utf-8", "replace")
    caption = lines(ui.html("message.chronicle", title=drawn.title), label)
    return Part(html.getvalue(), number if is_split else None, caption, rest)
