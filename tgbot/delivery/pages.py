"""This module makes the next call that a table's chat is owed. The call is worked out at the last moment from what is
stored, so lines that pile up merge, and a restart simply carries on. An action may commit during any `await` here."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

from aiogram.exceptions import TelegramBadRequest
from aiogram.methods import EditMessageReplyMarkup, EditMessageText, SendMessage
from markupsafe import Markup

from engine.events import TimerWarning
from tgbot.delivery import fallback, markup, places
from tgbot.delivery.ending_map import add_map
from tgbot.delivery.feeds import Feed
from tgbot.delivery.prompts import Prompts, Question
from tgbot.delivery.workshop import read_in_slices
from tgbot.runtime.tasks import Tasks
from tgbot.tables.moves import Entry
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.telegram.calling import Telegram
from tgbot.telegram.replies import Replies
from tgbot.ui import height, operations, story, summary
from tgbot.ui.context import Context
from tgbot.ui.elements import paragraphs
from tgbot.ui.registry import CardScreen
from tgbot.ui.routes import Route

_LINK = re.compile(r"</?a\b[^>]*>")
_MENTION = re.compile(r'<a href="tg://user[^>]*>[^<]*</a>')
_COUNTDOWN = re.compile(r">[^<>]*</tg-time>")


class NextCall(NamedTuple):
    called: bool
    done: bool = False
    """The card itself is up to date, with no page left to close."""


class _Card(NamedTuple):
    html: str
    keys: str
    entries: list[Entry]
    asks: Route | None = None
    explains: tuple[str, ...] = ()
    rows: int = 0

    @property
    def spare_lines(self) -> int:
        return height.PHONE_LINES - height.lines(self.html, self.rows)


class Outlets(NamedTuple):
    """Pages are sent through these, and reported to them."""

    telegram: Telegram
    prompts: Prompts
    replies: Replies
    tasks: Tasks
    card: CardScreen
    on_arrival: Callable[[Table, int], None]
    """This function is told that a table's chat now shows this decision."""


class PageSender:
    """A page sender makes one call for one table."""

    def __init__(self, outlets: Outlets, table: Table, feed: Feed, ui: Context) -> None:
        self._telegram, self._prompts, self._replies, self._tasks, self._card, self._on_arrival = outlets
        self._table, self._feed, self._ui = table, feed, ui

    async def send_next(self, *, tight: bool, bare: bool) -> NextCall:
        """When calls are `tight`, pages share a message, and the card's too. `bare` is for a page that could not be
        drawn, or that Telegram would not take."""
        ui, feed = self._ui, self._feed
        for message_id in feed.take_undone_messages():
            self._tasks.spawn(self._telegram.delete_replaced(self._table.chat_id, message_id))
        if bare:
            fallback.render_lines(ui, feed.open_entries)
        pages = story.paginate(ui, feed.open_entries)
        drawn = None
        if len(pages) == 1:
            drawn = self._draw_card(pages, bare=bare)
            if drawn and not (tight or bare) and (halves := self._cut_to_fit(pages[0], drawn)):
                drawn, pages = None, halves
        elif tight and not bare:
            drawn = self._draw_card(pages) or self._leave_full_card()
        if drawn:
            return NextCall(await self._show_card(drawn), done=True)
        if pages[0].summary:
            count, sent = 1, await self._send_summary(pages[0], bare=bare)
        else:
            final, count = (fallback.page(ui, pages[0]), 1) if bare else self._closed(pages, tight=tight)
            entries = [entry for page in pages[:count] for entry in page.entries]
            # An edit notifies nobody.
            anew = not all(feed.has_warned(entry) for entry in _warnings(entries))
            feed.text_unknown()
            sent = await self._put(final, None, entries, anew=anew)
        seq, index = pages[count - 1].entries[-1].place
        feed.pages_closed(pages[count].entries[0].place if pages[count].entries else (seq, index + 1), sent)
        return NextCall(sent is not None)

    def _cut_to_fit(self, page: story.Page, whole: _Card) -> list[story.Page] | None:
        """Returns the page in two parts if its card is taller than a phone. If no cut is enough, it takes the last.

        Only news cuts a page, and leaves room for a party's picks, so that no card jumps away while they pick."""
        ui, feed = self._ui, self._feed
        for_picks = min(2, len(ui.view.seats) - 1) if ui.view.trip and not ui.view.fight else 0
        if whole.spare_lines >= for_picks or feed.menu is not None or not page.entries:
            return None
        if feed.has_shown(page.entries[-1]) or ui.view.wait.picked:
            return None
        halves = None
        for cut in story.cuts(ui, page):
            halves = [story.Page.of(page.entries[:cut]), story.Page.of(page.entries[cut:])]
            if (rest := self._draw_card(halves[1:])) and rest.spare_lines >= for_picks:
                return halves
        return halves if whole.spare_lines < 0 else None

    def _leave_full_card(self) -> _Card | None:
        """Leaves the card's message as it is, and returns a new card of what the chat has not seen, if that fits."""
        ui, feed, message_id = self._ui, self._feed, self._feed.message_id
        shown = [entry for entry in feed.open_entries if feed.has_shown(entry)]
        fresh = feed.open_entries[len(shown) :]
        if feed.full_cards or not (message_id and feed.shows_story and shown and fresh):
            return None
        if text.fits(self._final_text(shown)) and (drawn := self._draw_card(story.paginate(ui, fresh))):
            feed.card_left_full(fresh[0].place, message_id)
            return drawn
        return None

    async def close_full_card(self) -> bool:
        """Takes the party and the buttons off a card that the story has left. Tells whether that took a call."""
        table, feed, full = self._table, self._feed, self._feed.full_cards[0]
        is_there = full.placement == table.placement and not self._telegram.has_deleted(table.chat_id, full.message_id)
        if is_there:
            entries = (entry for move in self._ui.records.moves_since(full.start[0]) for entry in move.entries())
            shown = [entry for entry in entries if full.start <= entry.place < full.end and not feed.is_post(entry)]
            final = text.fit(self._final_text(shown), text.MESSAGE_LIMIT, text.ENTITY_LIMIT)
            # If the message is gone or cannot be edited, there is nothing more to do for it.
            with suppress(TelegramBadRequest):
                await self._telegram.bot(EditMessageText(chat_id=table.chat_id, message_id=full.message_id, text=final))
        feed.full_card_closed()
        return is_there

    def _final_text(self, entries: list[Entry]) -> str:
        return paragraphs(*(story.closed(self._ui, page) for page in story.paginate(self._ui, entries)))

    def _needs_own_message(self, before: story.Page, page: story.Page) -> bool:
        can_be_undone = self._table.gm_user is not None
        return bool(before.summary or page.summary) or (page.stands_alone and can_be_undone)

    def _closed(self, pages: list[story.Page], *, tight: bool) -> tuple[str, int]:
        """Returns the final text of the first page and of those that share its message, and their count."""
        final, count = story.closed(self._ui, pages[0]), 1
        for before, page in pairwise(pages[:-1]):
            if self._needs_own_message(before, page) or not (tight or self._feed.has_shown(page.entries[0])):
                break
            longer = f"{final}\n\n{story.closed(self._ui, page)}"
            if not text.fits(longer):
                break
            final, count = longer, count + 1
        return final, count

    async def _put(
        self, html: str, keys: str | None, entries: list[Entry], *, anew: bool, asks: Route | None = None
    ) -> int | None:
        """Edits the card's message, or replaces it with a new one. Returns its id, unless the table has moved."""
        table, feed = self._table, self._feed
        chat_id, placement, message_id = table.chat_id, table.placement, feed.message_id
        question = Question(table.id, asks) if asks else None
        if anew or message_id is None:
            warnings = _warnings(entries)
            for entry in warnings:
                if entry.line and feed.has_warned(entry):
                    html = html.replace(entry.line[0], _LINK.sub("", entry.line[0]), 1)
            send = SendMessage(text=html, **places.address(table))
            sent = await self._prompts.show(markup.attach(send, keys), question)
            called = tuple(seat for seat in self._ui.called if self._ui.words.mention(seat) in html)
            if called or not all(map(feed.has_warned, warnings)):
                self._call_the_rest(html)
            feed.warnings_sent(warnings)
            if called:
                feed.players_called(called)
            if message_id is not None and table.is_by_post:
                # People's replies point at it.
                disarm = EditMessageReplyMarkup(chat_id=chat_id, message_id=message_id)
                self._tasks.spawn(self._telegram.try_send(disarm, chat_id))
            elif message_id is not None:
                self._tasks.spawn(self._telegram.delete_replaced(chat_id, message_id))
            message_id = sent.message_id
        else:
            edit = EditMessageText(chat_id=chat_id, message_id=message_id, text=html)
            await self._prompts.edit(markup.attach(edit, keys), question)
        return message_id if table.placement == placement else None

    def _call_the_rest(self, html: str) -> None:
        """Mentions the remaining players in a second message, since one message cannot notify a full table."""
        table, mentions = self._table, _MENTION.findall(html)
        if rest := [it for it in dict.fromkeys(mentions) if it not in mentions[: text.NOTIFIED_MENTIONS]]:
            call = SendMessage(
                text=self._ui.html("message.also_called", mentions=map(Markup, rest)), **places.address(table)
            )
            self._replies.send(table.chat_id, ("also called", table.id), lambda: call)

    def _draw_card(self, pages: list[story.Page], *, bare: bool = False) -> _Card | None:
        """Returns None if the pages before the last cannot share the card's message."""
        if any(self._needs_own_message(*pair) for pair in pairwise(pages)):
            return None
        ui, feed, page = self._ui, self._feed, pages[-1]
        entries = [entry for each in pages for entry in each.entries]
        if bare:
            feed.set_menu(None)
            return _Card(*fallback.card(ui, page, self._card), entries)
        ui.called = set(feed.uncalled if feed.reposts or feed.message_id is None else ())
        ui.explained, seconds = feed.explained_signs, ui.view.turn_seconds
        due = self._table.clock.due or (seconds and ui.bot.uptime.now() + seconds)
        above = story.earlier(ui, pages[:-1], entries[-1].place[0]) if len(pages) > 1 and feed.menu is None else ""
        drawn = self._card.draw(ui, page, due, feed.menu, feed.notice, above)
        html = paragraphs(above, drawn.text)
        if above and not text.fits(html):
            return None
        keys = markup.keyboard(ui, drawn.rows, feed.menu)
        return _Card(html, keys, entries, drawn.asks, drawn.explains, len(drawn.rows))

    async def _show_card(self, drawn: _Card) -> bool:
        """Shows the card, and tells whether that took a call."""
        html, keys, entries, asks, explains, _ = drawn
        # A countdown runs by itself; its words, meant for older clients, are not worth an edit.
        draft = self._feed.draft(crc32((_COUNTDOWN.sub("", html) + keys).encode(errors="replace")))
        if draft:
            message_id = await self._put(html, keys, entries, anew=draft.as_new_message, asks=asks)
            if message_id is None:
                return True
            self._feed.arrived(draft, message_id)
            self._feed.signs_explained(explains, self._ui.view.decision)
        self._on_arrival(self._table, self._ui.view.decision)
        self._feed.caught_up(save_now=bool(draft and draft.as_new_message))
        return draft is not None

    async def _send_summary(self, page: story.Page, *, bare: bool) -> int | None:
        """Returns the id of the summary's message, if it was sent."""
        ui, table, seq = self._ui, self._table, page.entries[0].place[0]
        tally = summary.Tally()
        await read_in_slices(ui.records.trip_moves(seq), tally.add)
        ending = summary.ending(ui, seq)
        if ending is None or ending.place != page.entries[0].place:
            return None  # The GM has undone this ending before it could be told.
        chronicle = ui.button("chronicle", operations.SendChronicle(seq))
        share = [] if table.is_rehearsal else [ui.button("share_ending", operations.ShareEnding(seq))]
        keys = markup.keyboard(ui, [[chronicle, *share]])
        chart = None if bare else summary.chart(ui, seq)
        caption = fallback.ending(ui, ending, tally) if bare else summary.summary(ui, ending, tally)
        message_id = await self._put(caption, keys, [], anew=True)
        if chart and message_id:
            # The map is added afterwards, so that the card waits for no upload.
            self._tasks.spawn(add_map(self._telegram, table, message_id, chart, caption, keys))
        return message_id


def _warnings(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if isinstance(entry.event, TimerWarning)]
