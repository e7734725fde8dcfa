"""Compares what a chat shows with what its table's log says that it should."""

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


def check_story(services, tg, table):
    """With calls to spare: every closed page is in the chat, whole and in order, and every ending has its summary.
    Returns how many pages came more than once."""
    ui, messages = services.contexts.for_card(table), _messages(tg, table)
    *closed, _ = story.paginate(ui, _without_posts(services, tg, table))
    chat, at = _squeezed("".join(message.text for message in messages if not message.buttons)), 0
    pages = [_squeezed(text.plain(story.closed(ui, page))) for page in closed if not page.summary]
    for page in pages:
        at = chat.find(page, at)
        assert at >= 0, f"table {table.id} has lost a page: {page}"
        at += len(page)
    endings = len(closed) - len(pages)
    assert _summaries(messages) >= endings
    # A short page may be the beginning of a longer one.
    return _summaries(messages) - endings + sum(chat.count(page) - "".join(pages).count(page) for page in set(pages))


def check_lines(services, tg, table):
    """However the story was cut into messages: every line is in the chat, in order. Returns how many scenes
    were opened more than once."""
    ui, messages, entries = services.contexts.for_card(table), _messages(tg, table), _without_posts(services, tg, table)
    chat, at = _squeezed("".join(message.text for message in messages)), 0
    # A card shows a new hero in its list of seats, and a round's number only above the round's first blow.
    unshown = (ev.ExpeditionEnded, ev.HeroRolled, ev.SeatChanged, ev.RoundBegan)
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
