"""A feed records what a table's chat has been shown. Only this module reads its stored form or changes it.

A commit does not touch the feed; it only marks the chat as behind. The feed catches up from the log, so a restart
loses nothing that a move had made due.
"""

import logging
import weakref
from typing import NamedTuple

import msgspec
from markupsafe import escape

from engine import events as ev
from engine.api import UndecodableError
from tgbot.delivery import shown
from tgbot.delivery.shown import FullCard, Shown
from tgbot.storage import Store
from tgbot.tables.committer import Step
from tgbot.tables.moves import Entry, Move, read_move
from tgbot.tables.pending import PendingWrites
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.inert import is_live
from tgbot.ui import posts, routes
from tgbot.ui.routes import Route

log = logging.getLogger(__name__)
TEXTS_ON_CARD = 100


class UnsentPost(NamedTuple):
    seq: int
    event_index: int
    seat: int
    """The seat is 0 for what no person has said."""


class _Stored(msgspec.Struct, omit_defaults=True):
    message_id: int | None = None
    placement: int = 0
    """This is what `Table.placement` was when the card was sent."""
    start: tuple[int, int] = (0, 0)
    """The open card begins with this (action, event). Everything before it is in the chat for good."""
    shown: int = 0
    """This is a checksum of what the card shows now, or 0 if that is not known."""
    menu: str = ""
    menu_decision: int = 0
    repost: int = 0
    """This counts the reasons to send the card as a new message, so that a send clears only those before it."""
    warned: int = 0
    """This is the last action whose timer warning has mentioned the players."""
    uncalled: tuple[int, ...] = ()
    """These seats are owed a mention."""
    ending: int = 0
    ending_messages: tuple[int, ...] = ()
    """`ending` is the last action that ended an expedition. These messages tell only of it, so an undo deletes them."""
    posts: tuple[UnsentPost, ...] = ()
    posts_noted: int = 0
    """This is the last action whose posts have been put in `posts`."""
    post: tuple[int, int, int] = (0, 0, 0)
    """These are the action and event of the last post that took several messages, and how many of them are sent."""
    full_cards: tuple[FullCard, ...] = ()
    explained: dict[str, int] = {}
    """Each sign that a card's legend has explained maps to that card's decision."""
    noted: int = 0
    """This is the last action that the fields above take into account."""


class Draft(NamedTuple):
    """A draft describes a card that is about to be shown."""

    checksum: int
    reposts: int
    as_new_message: bool
    last_entry: tuple[int, int]
    is_menu: bool


class Feed:
    def __init__(self, table: Table, stored: _Stored, store: Store, pending: PendingWrites, *, behind: bool) -> None:
        # The reference is weak, so that the feed goes when the registry drops its table.
        self._table_ref = weakref.ref(table)
        self._stored, self._store, self._pending = stored, store, pending
        self._behind, self._changed = behind, False
        self._open_entries: list[Entry] = []
        self._shown_up_to, self._shows_menu = (0, 0), False
        self._notice, self._text_version = "", table.text_version

    @property
    def _table(self) -> Table:
        table = self._table_ref()
        assert table is not None
        return table

    # What the chat has, and lacks

    @property
    def behind(self) -> bool:
        return self._behind or self._stored.placement != self._table.placement

    @property
    def is_owed(self) -> bool:
        """Tells whether the chat lacks anything: its card, a post, a call, or the closing of a full card."""
        return self.behind or bool(self._stored.posts or self._stored.full_cards or self._stored.uncalled)

    @property
    def uncalled(self) -> tuple[int, ...]:
        return self._stored.uncalled

    @property
    def posts(self) -> tuple[UnsentPost, ...]:
        return self._stored.posts

    @property
    def full_cards(self) -> tuple[FullCard, ...]:
        return self._stored.full_cards

    @property
    def message_id(self) -> int | None:
        return self._stored.message_id if self._stored.placement == self._table.placement else None

    @property
    def reposts(self) -> int:
        return self._stored.repost

    @property
    def menu(self) -> Route | None:
        """Returns the menu that stands in the card's place. A menu closes with its decision."""
        stored = self._stored
        return routes.parse(stored.menu) if stored.menu and stored.menu_decision == self._table.decision else None

    @property
    def notice(self) -> str:
        """Returns what the last action did, for a solo player whose card shows a menu instead of the story."""
        self._drop_outdated_wording()
        return self._notice

    @property
    def open_entries(self) -> list[Entry]:
        """Returns the public events of the open card, and of any pages before it that are not closed yet."""
        self._drop_outdated_wording()
        return self._open_entries

    @property
    def shows_story(self) -> bool:
        """Tells whether the card's message is known to show the entries that it `has_shown`, and not a menu."""
        return self._stored.shown != 0 and not self._shows_menu

    def has_shown(self, entry: Entry) -> bool:
        """Tells whether the card's message has got as far as this entry. After a restart that is not known."""
        return entry.place <= self._shown_up_to

    @property
    def parts_sent(self) -> int:
        """Counts the messages of the first unsent post that are in the chat."""
        stored = self._stored
        return stored.post[2] if stored.posts and stored.post[:2] == stored.posts[0][:2] else 0

    @property
    def explained_signs(self) -> set[str]:
        """A legend stays for as long as its card asks the same question."""
        return {sign for sign, decision in self._stored.explained.items() if decision != self._table.decision}

    def is_post(self, entry: Entry) -> bool:
        event, store, table = entry.event, self._store, self._table
        if isinstance(event, ev.Pictured):
            return True
        if isinstance(event, posts.NEWS | posts.WORDS) and shown.load(store, table, entry.place).is_post:
            return True
        if not isinstance(event, ev.Narrated | ev.Said) or store.posts.sources(table.id, event.text):
            return False
        # An earlier release did not note its posts.
        words = store.history.text(table.id, event.text) or ""
        return text.units(words) > posts.POST_FROM or bool(store.history.picture(table.id, event.text))

    @property
    def picture_is_early(self) -> bool:
        """Tells whether the first unsent post is a scene's picture, with pages still to be closed above that scene."""
        seq, index, seat = self._stored.posts[0]
        scenes = (it.place for it in self._open_entries[1:] if isinstance(it.event, ev.SceneOpened))
        return not seat and self.behind and (seq, index + 1) in scenes

    def authors(self) -> list[int]:
        """Returns the seats whose words the chat is owed, or would get again with the card."""
        has_words = any(isinstance(entry.event, posts.WORDS) for entry in self._open_entries)
        since = self._stored.start[0]
        on_card = self._store.history.last_authors(self._table.id, TEXTS_ON_CARD, since) if has_words else []
        return [*(post.seat for post in self._stored.posts), *on_card]

    def has_warned(self, entry: Entry) -> bool:
        return entry.place[0] <= self._stored.warned

    def _drop_outdated_wording(self) -> None:
        if self._text_version != self._table.text_version:
            self._text_version, self._notice = self._table.text_version, ""
            for entry in self._open_entries:
                entry.line = None

    # What makes the chat fall behind

    def add_move(self, move: Move) -> None:
        stored = self._stored
        entries = [entry for entry in move.entries() if entry.place >= stored.start]
        told = [entry for entry in entries if not self.is_post(entry)]
        self._open_entries += told
        if len(told) < len(entries) and move.seq > stored.posts_noted:
            for entry in (it for it in entries if it not in told):
                stored.posts += (UnsentPost(*entry.place, 0 if isinstance(entry.event, ev.Pictured) else move.seat),)
            stored.posts_noted = move.seq
        if move.seq > stored.noted:
            warns = any(isinstance(it.event, ev.TimerWarning) for it in told)
            called = (seat for event in move.events if isinstance(event, ev.Called) for seat in event.seats)
            stored.uncalled = tuple(dict.fromkeys((*stored.uncalled, *called)))
            # A menu would hide what the chat is being told.
            stored.noted, stored.menu = move.seq, "" if warns or move.kind.notifies else stored.menu
            # After a post the card comes again in any case.
            if (move.kind.notifies and len(told) == len(entries)) or warns:
                self.card_buried()
            if any(isinstance(event, ev.ExpeditionEnded) for event in move.events):
                stored.ending, stored.ending_messages = move.seq, ()
            self._behind = True

    def card_buried(self) -> None:
        """The card comes again at the bottom of the chat, except by post, where people reply to it."""
        self._stored.repost += not self._table.is_by_post

    def words_changed(self, entry: Entry, seat: int) -> None:
        """Owes the chat an edit of the post, or of the closed page, that tells this event."""
        stored, table = self._stored, self._table
        record, post = shown.load(self._store, table, entry.place), UnsentPost(*entry.place, seat)
        # The first post may be on its way already. One that was never sent here must not come now.
        is_due = post in stored.posts or (record.parts and record.placement == table.placement)
        if is_due and post not in stored.posts[1:]:
            stored.posts += (post,)
        if record.page and record.page not in stored.full_cards[1:]:
            stored.full_cards += (record.page,)
        self._save_now()

    def mark_behind(self) -> None:
        self._changed = True
        if not self._behind:
            # Stored before the screen changes: after a crash, a card that is not behind is trusted to be right.
            self._behind = True
            self._save_now()

    def set_menu(self, route: Route | None) -> None:
        self._stored.menu, self._stored.menu_decision = route.pack() if route else "", self._table.decision
        self._notice = ""

    def set_notice(self, html: str) -> None:
        self._drop_outdated_wording()
        self._notice = html

    def ask_repost(self) -> None:
        self._stored.repost += 1
        self._behind = True
        self._save_now()

    def adopt_if_restored(self, message_id: int) -> bool:
        """A card that is tapped in the table's place before one has been sent there is from before a restore, which
        counts as a move to a new place. It becomes the message that the next card replaces."""
        stored = self._stored
        if stored.placement == self._table.placement:
            return False
        stored.message_id, stored.placement, stored.ending_messages = message_id, self._table.placement, ()
        return True

    def message_lost(self) -> None:
        self._stored.message_id = None

    # What delivery reports

    def drawing_begins(self) -> None:
        """Notes that the card is being drawn, so whatever changes from here on needs another call."""
        self._changed = False

    def draft(self, checksum: int) -> Draft | None:
        """Returns None if the chat already shows this card. Otherwise its text is unknown until it has `arrived`."""
        as_new_message = self._stored.repost > 0 or self.message_id is None
        if not as_new_message and checksum == self._stored.shown:
            return None
        self.text_unknown()
        last_entry = self._open_entries[-1].place if self._open_entries else (0, 0)
        return Draft(checksum, self._stored.repost, as_new_message, last_entry, self.menu is not None)

    def text_unknown(self) -> None:
        self._stored.shown = 0

    def warnings_sent(self, entries: list[Entry]) -> None:
        self._stored.warned = max([self._stored.warned, *(entry.place[0] for entry in entries)])

    def players_called(self, seats: tuple[int, ...]) -> None:
        self._stored.uncalled = tuple(seat for seat in self._stored.uncalled if seat not in seats)
        self._save_now()

    def arrived(self, draft: Draft, message_id: int) -> None:
        stored = self._stored
        if stored.placement != self._table.placement:
            stored.ending_messages = ()
        stored.message_id, stored.placement, stored.shown = message_id, self._table.placement, draft.checksum
        stored.repost -= draft.reposts
        self._shown_up_to, self._shows_menu = draft.last_entry, draft.is_menu

    def signs_explained(self, signs: tuple[str, ...], decision: int) -> None:
        self._stored.explained |= dict.fromkeys(signs, decision)

    def caught_up(self, *, save_now: bool) -> None:
        self._behind = self._changed
        (self._pending.now if save_now else self._pending.later)(self._table, self._write)

    def pages_closed(self, next_start: tuple[int, int], message_id: int | None = None) -> None:
        """Leaves the pages before `next_start` in the chat as they are. The card goes on in a new message."""
        closed, table = [entry for entry in self._open_entries if entry.place < next_start], self._table
        for entry in closed:
            if message_id and isinstance(entry.event, posts.WORDS):
                page = FullCard(message_id, table.placement, self._stored.start, next_start)
                shown.save_sent(self._store, table, entry.place, Shown(page=page))
        if message_id and all(entry.place[0] == self._stored.ending for entry in closed):
            self._stored.ending_messages += (message_id,)
        self._stored.start, self._stored.message_id, self._stored.shown = next_start, None, 0
        self._open_entries = [entry for entry in self._open_entries if entry.place >= next_start]
        self._save_now()

    def part_sent(self, *, last: bool) -> None:
        """Notes one more message of the first unsent post."""
        stored = self._stored
        stored.post = (*stored.posts[0][:2], self.parts_sent + 1)
        if last:
            stored.posts, stored.post, self._behind = stored.posts[1:], (0, 0, 0), True
        self._save_now()

    def posts_dropped(self, seat: int) -> None:
        self._stored.posts = tuple(post for post in self._stored.posts if post.seat != seat)
        self._save_now()

    def card_left_full(self, next_start: tuple[int, int], message_id: int) -> None:
        stored = self._stored
        stored.full_cards += (FullCard(message_id, stored.placement, stored.start, next_start),)
        self.pages_closed(next_start, message_id)

    def full_card_closed(self) -> None:
        self._stored.full_cards = self._stored.full_cards[1:]
        self._save_now()

    def take_undone_messages(self) -> tuple[int, ...]:
        """Hands over the messages of an ending that the GM has undone, once the story has got as far as the undo."""
        stored = self._stored
        has_moved = stored.placement != self._table.placement
        if has_moved or not (self._open_entries and self._open_entries[0].event == ev.Undone(stored.ending)):
            return ()
        messages, stored.ending_messages = stored.ending_messages, ()
        return messages

    def _save_now(self) -> None:
        self._pending.now(self._table, self._write)

    def _write(self, table: Table) -> None:
        self._store.tables.save_feed(table.id, msgspec.json.encode(self._stored).decode(), self.is_owed)


class Feeds:
    def __init__(self, store: Store, pending: PendingWrites) -> None:
        self._store, self._pending = store, pending
        self._loaded: weakref.WeakKeyDictionary[Table, Feed] = weakref.WeakKeyDictionary()

    def of(self, table: Table) -> Feed:
        if table not in self._loaded:
            self._loaded[table] = self._load(table)
        return self._loaded[table]

    def note_posts(self, step: Step) -> None:
        """Settles, in the move's transaction, which of its events are told outside the card."""
        table = step.table
        for index, event in enumerate(step.move.events):
            is_news = table.is_by_post and isinstance(event, posts.NEWS)
            if is_news or (isinstance(event, posts.WORDS) and self._stands_alone(table, event.text)):
                shown.save(self._store, table, (step.move.seq, index), Shown(is_post=True))

    def _stands_alone(self, table: Table, text_id: int) -> bool:
        history = self._store.history
        html = "".join(it.html for it in self._store.posts.sources(table.id, text_id))
        html = html or escape(history.text(table.id, text_id) or "")
        # The card is sent again and again, so it shows no link. A post does, once.
        has_link = table.is_group and is_live(html)
        return bool(history.picture(table.id, text_id)) or posts.outgrows_card(html) or has_link

    def add_move(self, table: Table, move: Move) -> None:
        """Adds the move to a loaded feed. A feed that is not loaded will find the move in the log."""
        if table in self._loaded:
            self._loaded[table].add_move(move)

    def _load(self, table: Table) -> Feed:
        json, behind = self._store.tables.feed(table.id)
        try:
            stored = msgspec.json.decode(json, type=_Stored)
            moves = [read_move(row) for row in self._store.history.since(table.id, stored.start[0])]
        except (msgspec.DecodeError, UnicodeError, UndecodableError) as error:
            # The game itself is whole, so it goes on with a new card.
            log.error("The feed of table %d is damaged, and starts anew: %s", table.id, error)
            stored, moves, behind = _Stored(start=(table.serial + 1, 0), noted=table.serial), [], True
        if behind:
            # The bot may have died after an edit, before it saved the feed.
            stored.shown = 0
        feed = Feed(table, stored, self._store, self._pending, behind=behind)
        for move in moves:
            feed.add_move(move)
        return feed
