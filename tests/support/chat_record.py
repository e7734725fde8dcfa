"""Compares what a chat shows with what its table's log says that it should."""

from itertools import accumulate

from engine import events as ev
from tgbot.tables.moves import read_move
from tgbot.telegram import text
from tgbot.ui import posts, story


def _squeezed(words):
    return "".join(words.split())


def _entries(services, table):
    return [entry for row in services.store.history.since(table.id, 0) for entry in read_move(row).entries()]


def _messages(tg, table):
    return [m for m in tg.messages(table.chat_id, None, table.thread_id or None) if m.from_bot]


def _summaries(messages):
    return sum(bool(m.buttons) and (m.buttons[0][0].data or "").startswith("x:") for m in messages)


def _without_posts(services, tg, table):
    """The story's entries. Posts go apart from it, and are checked here: each is in the chat, whole and in order."""
    ui, entries, is_post = (
        services.contexts.for_card(table),
        _entries(services, table),
        services.feeds.of(table).is_post,
    )
    sent = (_squeezed(message.text) for message in _messages(tg, table))
    for part in (part for entry in filter(is_post, entries) for part in posts.parts(ui, entry)):
        assert any(_squeezed(text.plain(part.html)) in it for it in sent), f"table {table.id} has lost a post"
    return [entry for entry in entries if not is_post(entry)]


def _first_pages(ui, entries, texts):
    """Each page that these entries may begin with, as its text and its length. The whole one comes first. A page that
    was too tall for a phone has been cut, and then its first part ends a message."""
    page = story.paginate(ui, entries)[0]
    for size in range(len(page.entries), 0, -1):
        said = None if page.summary else _squeezed(text.plain(story.closed(ui, story.Page.of(entries[:size]))))
        if size == len(page.entries) or any(it.endswith(said) for it in texts):
            yield said, size


def _told_pages(ui, entries, texts):
    """The pages in which these texts tell all the entries, in order, each as its text and its length.
    A summary's text is None."""
    chat, tried, lost = "".join(texts), set(), (0, "")
    # Silent entries leave a cut's place in doubt, so a dead end goes back to the last choice.
    ways = [(0, 0, [], _first_pages(ui, entries, texts))] if entries else []
    while ways:
        start, at, pages, choices = ways[-1]
        said, size = next(choices, (None, 0))
        if not size:
            ways.pop()
        elif (found := chat.find(said or "", at)) < 0:
            lost = max(lost, (start, said))
        elif start + size == len(entries):
            return [*pages, (said, size)]
        elif (place := (start + size, found + len(said or ""))) not in tried:
            tried.add(place)
            ways.append((*place, [*pages, (said, size)], _first_pages(ui, entries[start + size :], texts)))
    assert not entries, f"the chat has lost a page: {lost[1]}"
    return []


def check_story(services, tg, table):
    """With calls to spare: every closed page is in the chat, whole and in order, and every ending has its summary.
    Returns how many pages came more than once."""
    ui, messages = services.contexts.for_card(table), _messages(tg, table)
    feed = services.feeds.of(table)
    on_card = {entry.place for entry in feed.open_entries}
    # A late card carries the pages that had piled up.
    for entry in (entry for page in story.paginate(ui, feed.open_entries)[:-1] for entry in page.entries):
        shown = _squeezed(tg.chats[table.chat_id].messages[feed.message_id].text)
        assert _squeezed(text.plain(story.line(ui, entry))) in shown, f"table {table.id} has lost {entry.event}"
    texts = [_squeezed(message.text) for message in messages if not message.buttons]
    entries = _without_posts(services, tg, table)
    closed = _told_pages(ui, [it for it in entries if it.place not in on_card], texts)
    chat, pages = "".join(texts), [said for said, _ in closed if said is not None]
    endings = len(closed) - len(pages)
    assert _summaries(messages) >= endings
    # A part whose answer was lost may come again within a page that is no longer cut there.
    starts = accumulate((size for _, size in closed), initial=0)
    parts = {said for start in starts for said, _ in _first_pages(ui, entries[start:], texts)} & set(texts)
    sought = {*pages, *(part for part in parts if not any(page in part for page in pages))}
    # A short page may be the beginning of a longer one.
    return _summaries(messages) - endings + sum(chat.count(it) - "".join(pages).count(it) for it in sought)


def check_lines(services, tg, table):
    """However the story was cut into messages: every line is in the chat, in order. Returns how many scenes
    were opened more than once."""
    ui, messages, entries = services.contexts.for_card(table), _messages(tg, table), _without_posts(services, tg, table)
    chat, at = _squeezed("".join(message.text for message in messages)), 0
    # A card shows a new hero in its list of seats, and a round's number only above the round's first blow.
    unshown = (ev.ExpeditionEnded, ev.HeroRolled, ev.SeatChanged, ev.RoundBegan)
    # From the second round on, the round's number stands in the place of the open page's title.
    if ui.view.fight and ui.view.fight.round > 1:
        page = story.paginate(ui, services.feeds.of(table).open_entries)[-1]
        entries = [it for it in entries if not (story.title(ui, page) and it.place == page.entries[0].place)]
    lines = [(it.event, _squeezed(text.plain(story.line(ui, it)))) for it in entries if type(it.event) not in unshown]
    for _, line in lines:
        at = chat.find(line, at)
        assert at >= 0, f"table {table.id} has lost a line: {line}"
        at += len(line)
    assert _summaries(messages) >= sum(isinstance(entry.event, ev.ExpeditionEnded) for entry in entries)
    titles = [line for event, line in lines if isinstance(event, ev.SceneOpened) and event.kind == "room"]
    return sum(chat.count(line) - "".join(titles).count(line) for line in set(titles))


def live_cards(tg, chat, thread=None):
    def is_card(message):
        return any((button.data or "").startswith(("a:", "m:")) for row in message.buttons for button in row)

    return [message for message in tg.messages(chat, None, thread) if is_card(message)]
