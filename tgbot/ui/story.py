"""This module puts events into words, and cuts them into the pages that become the chat's messages."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from markupsafe import Markup

from engine import events as ev
from tgbot.tables.moves import Entry, Move
from tgbot.telegram import text
from tgbot.ui import height
from tgbot.ui.context import Context
from tgbot.ui.elements import lines, paragraphs
from tgbot.ui.parts import sheets

PAGE_LIMIT = 2700
"""This limit leaves room in a message for the title, the party and the clock."""
CLASSIC_PAGE_LIMIT = 1800
"""Older servers cannot fold a long fight away."""
LINE_LIMIT = 1700
PAGE_ENTITIES = 55
FOLD_FROM = 6
UNDONE_LIMIT = 300
_QUOTE = re.compile("</?blockquote[^>]*>")
"""Quotes cannot nest."""
_PARAGRAPHS = (
    ev.SceneOpened,
    ev.Undone,
    ev.Narrated,
    ev.Said,
    ev.Requested,
    ev.Replied,
    ev.SphereFound,
    ev.SecretsShown,
    ev.TimerWarning,
)
_OPENS_A_PARAGRAPH = (*_PARAGRAPHS, ev.Complicated, ev.EnemyAppeared, ev.LeftRankings)
_OPENS_A_PAGE = (ev.SceneOpened, ev.ExpeditionEnded, ev.Undone)
_EXCHANGES = (
    ev.Covered,
    ev.Attacked,
    ev.BrokeAway,
    ev.Moved,
    ev.Acted,
    ev.Studied,
    ev.Fled,
    ev.ItemUsed,
    ev.RemedyTried,
)


def line(ui: Context, entry: Entry) -> str:
    """Returns the event in words, or an empty string if it has nothing to say in the story."""
    if entry.line is None or entry.told_above:
        # The card shows initiative as the order of the names. The chronicle has the dice.
        is_left_out = isinstance(entry.event, ev.InitiativeRolled)
        said = "" if is_left_out else text.fit(whole_line(ui, entry), LINE_LIMIT, 20)
        entry.line = said, text.size(said)
    return entry.line[0]


def whole_line(ui: Context, entry: Entry) -> str:
    """Words the event as `line` does, but at any length, for a place that is not a message."""
    event = entry.event
    if entry.told_above or (isinstance(event, ev.Said) and event.who.seat in ui.chat.barred):
        return ""
    what = _undone(ui, event) if isinstance(event, ev.Undone) else None
    if isinstance(event, ev.HeroRolled) and ui.view.daily and (hero := ui.view.hero_at(event.who.seat)):
        return sheets.summary(ui, hero)  # The station of the day has no Hub in which to meet one's hero.
    key = f"event.{event.__struct_config__.tag}"
    return ui.words_for(entry).html(key, e=event, again=entry.again, what=what, harm=entry.harm, others=entry.others)


def gist(ui: Context, move: Move, *audiences: int) -> str:
    """Tells what an action did, for whoever is asked to undo it or told that it was undone."""
    # Deaths and scenes go first, since a long one is cut.
    entries = sorted(move.entries(*audiences), key=lambda it: not isinstance(it.event, ev.Died | ev.SceneOpened))
    said = (line(ui, entry) for entry in entries if not isinstance(entry.event, ev.Told | ev.Tip))
    return lines(*said) or ui.html("console.unseen", tag=move.kind.__struct_config__.tag)


def _undone(ui: Context, event: ev.Undone) -> str:
    move = ui.records.move(event.action)
    return text.clip(Markup(text.unstyled(gist(ui, move))), UNDONE_LIMIT) if move else ""


def told(ui: Context, entries: list[Entry]) -> str:
    """Returns the bare results of an action, for a toast or a notice."""
    quiet = (ev.Told, ev.Tip, ev.SceneOpened, ev.Chose, ev.Narrated, ev.Said, ev.Requested, ev.RoundBegan)
    is_answer = any(isinstance(entry.event, ev.Asked) for entry in entries)
    return lines(*(line(ui, entry) for entry in entries if is_answer or not isinstance(entry.event, quiet)))


@dataclass
class Page:
    entries: list[Entry] = field(default_factory=list)
    size: int = 0
    entities: int = 0

    @classmethod
    def of(cls, entries: list[Entry]) -> "Page":
        page = cls()
        for entry in entries:
            page.add(entry)
        return page

    @property
    def summary(self) -> ev.ExpeditionEnded | None:
        """Returns the expedition's end if this page tells it. Such a page is a message of its own, with a picture."""
        event = self.entries[0].event if self.entries else None
        return event if isinstance(event, ev.ExpeditionEnded) else None

    @property
    def stands_alone(self) -> bool:
        """Tells whether the page begins a message under a GM, so that an undo can delete an ending and nothing else."""
        event = self.entries[0].event
        return isinstance(event, ev.Undone) or (isinstance(event, ev.SceneOpened) and event.kind == "ending")

    def add(self, entry: Entry) -> None:
        said, length = entry.line or ("", 0)
        self.entries.append(entry)
        self.size += length + 2 * bool(length)
        self.entities += text.entities(said)


def paginate(ui: Context, entries: list[Entry]) -> list[Page]:
    """Cuts the entries into pages, the last being the open card. More entries never move an earlier page's end."""
    limit = CLASSIC_PAGE_LIMIT if ui.bot.classic else PAGE_LIMIT
    pages = [Page()]
    for entry in entries:
        line(ui, entry)
        last = pages[-1]
        if last.entries and (isinstance(entry.event, _OPENS_A_PAGE) or last.summary):
            pages.append(Page())
        pages[-1].add(entry)
        while len(pages[-1].entries) > 1 and (pages[-1].size > limit or pages[-1].entities > PAGE_ENTITIES):
            pages[-1:] = _halves(pages[-1].entries)
    return pages


def _halves(entries: list[Entry]) -> list[Page]:
    """Cuts a page in two. The newest action's lines stay together, if anything came before them."""
    seq = entries[-1].place[0]
    cut = next(n for n, entry in enumerate(entries) if entry.place[0] == seq) or len(entries) - 1
    return [Page.of(entries[:cut]), Page.of(entries[cut:])]


def title(ui: Context, page: Page) -> str | None:
    first = page.entries[0] if page.entries else None
    return line(ui, first) if first and isinstance(first.event, ev.SceneOpened) else None


def _is_paragraph(event: ev.Event) -> bool:
    return isinstance(event, _PARAGRAPHS) or (
        isinstance(event, ev.Told) and event.style not in ("aside", "result", "cause")
    )


def _are_apart(before: Entry, entry: Entry) -> bool:
    return _is_paragraph(entry.event) or _is_paragraph(before.event) or isinstance(entry.event, _OPENS_A_PARAGRAPH)


def _folded(html: str) -> str:
    return f"<blockquote expandable>{_QUOTE.sub('', html)}</blockquote>"


def _join(ui: Context, entries: list[Entry]) -> str:
    parts, before = list[str](), None
    for entry in entries:
        if before:
            event = entry.event
            new_action = entry.place[0] != before.place[0] and not isinstance(event, _EXCHANGES)
            is_cause = isinstance(before.event, ev.Told) and before.event.style == "cause"
            parts.append(
                "\n\n" if _are_apart(before, entry) or (new_action and entry.scenario) else " " if is_cause else "\n"
            )
        parts.append(line(ui, entry))
        before = entry
    return "".join(parts)


def _spoken(ui: Context, entries: list[Entry]) -> list[Entry]:
    """Returns the entries that make a page's body."""
    has_title = bool(entries) and isinstance(entries[0].event, ev.SceneOpened)
    entries = [entry for entry in entries[has_title:] if line(ui, entry)]
    return entries[:-1] if entries and isinstance(entries[-1].event, ev.RoundBegan) else entries


def live_body(ui: Context, entries: list[Entry], most_lines: int) -> str:
    """Returns the body of the card's page. Earlier rounds fold into one quote, and so does as much more as it takes to
    fit, but never what the newest action did."""
    entries = _spoken(ui, entries)
    if ui.bot.classic or not entries:
        return _join(ui, entries)
    starts = [n for n, entry in enumerate(entries) if not n or entry.place[0] != entries[n - 1].place[0]]
    for cut in starts[-1:] if ui.view.fight and ui.view.fight.round > 1 else starts:
        # The card's title names the round.
        shown = _join(ui, entries[cut + isinstance(entries[cut].event, ev.RoundBegan) :])
        if height.lines(shown) + height.FOLD_LINES * bool(cut) <= most_lines:
            break
    old = _join(ui, entries[:cut])
    if cut <= height.FOLD_LINES and height.lines(old) <= height.FOLD_LINES:
        return _join(ui, entries)
    return f"{_folded(old)}\n{shown}"


def cuts(ui: Context, page: Page) -> list[int]:
    """Returns the places where a page that is too tall may be cut in two, those that leave most on the card first."""
    spoken = [(n, entry) for n, entry in enumerate(page.entries) if line(ui, entry)]
    spoken = [it for it in spoken if not isinstance(it[1].event, ev.SceneOpened)]
    newest = spoken[-1][1].place[0] if spoken else 0
    found = [
        n
        for (_, before), (n, entry) in pairwise(spoken)
        if entry.place[0] == newest and (before.place[0] < newest or _are_apart(before, entry))
    ]
    # A changed scenario is why the party has not set out, so the line stays with the button.
    changes = (n for n, entry in spoken if entry.place[0] == newest and isinstance(entry.event, ev.ChoiceChanged))
    last = next(changes, len(page.entries))
    return [n for n in (*found, len(page.entries)) if n <= last] if spoken else []


def body(ui: Context, entries: list[Entry]) -> str:
    """Returns a closed page's lines. Blows that are no longer news fold into a quote."""
    entries = _spoken(ui, entries)
    blows = [n for n, entry in enumerate(entries) if isinstance(entry.event, ev.Attacked)]
    if not blows or ui.bot.classic:
        return _join(ui, entries)
    news = next(n for n, entry in enumerate(entries) if entry.place[0] == entries[blows[-1]].place[0])
    if news - blows[0] < FOLD_FROM:
        return _join(ui, entries)
    folded = _folded(_join(ui, entries[blows[0] : news]))
    return lines(_join(ui, entries[: blows[0]]), folded, _join(ui, entries[news:]))


def earlier(ui: Context, pages: list[Page], newest: int) -> str:
    """Words the pages that share the card's message. All but what the `newest` action did folds into a quote."""
    entries = [entry for page in pages for entry in page.entries if line(ui, entry)]
    old = _join(ui, [entry for entry in entries if entry.place[0] < newest])
    news = _join(ui, [entry for entry in entries if entry.place[0] == newest])
    return paragraphs(_folded(old) if old and not ui.bot.classic else old, news)


def continued(ui: Context, start: Entry) -> str | None:
    """Returns the title of a page that starts at this entry, in the middle of a scene."""
    up_to = start.place[0]
    while start.scenario and (move := ui.records.last_scene(up_to)):
        scenes = [it.event for it in move.entries() if isinstance(it.event, ev.SceneOpened) and it.place < start.place]
        if scenes:
            words, scene = ui.words_for(start), scenes[-1]
            if scene.kind == "hub":
                return None
            return words.html("card.title.continued", place=scene.name and words.text(scene.name))
        up_to = move.seq - 1
    return None


def closed(ui: Context, page: Page) -> str:
    """Returns the page as it stays in the chat."""
    heading = title(ui, page) or (continued(ui, page.entries[0]) if page.entries else None)
    return paragraphs(heading, body(ui, page.entries)) or ui.html("card.title.game")
