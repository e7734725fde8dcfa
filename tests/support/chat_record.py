"""Compares what a chat shows with what its table's log says that it should."""

from tgbot.screens import story, text
from tgbot.tables.log import read_move


def _squeezed(words):
    return "".join(words.split())


def check_story(services, tg, table):
    """Every line of a page before the card's is in the chat, in order, and every ending has its summary. Returns how
    many pages came more than once."""
    ui = services.contexts.for_card(table)
    entries = [entry for row in services.store.history.since(table.id, 0) for entry in read_move(row).entries()]
    *before, _ = story.paginate(ui, entries)
    sharing = story.paginate(ui, services.card_records.of(table).open_entries)[:-1]
    closed = before[: len(before) - len(sharing)]
    place = table.chat_id, table.thread_id or None
    messages = [m for m in tg.messages(place[0], None, place[1]) if m.from_bot]
    chat, at = _squeezed("".join(message.text for message in messages if not message.buttons)), 0
    pages = [_squeezed(text.plain(story.closed(ui, page))) for page in closed if not page.summary]
    for page in pages:
        at = chat.find(page, at)
        assert at >= 0, f"table {table.id} has lost a page: {page}"
        at += len(page)
    for entry in (entry for page in sharing for entry in page.entries):
        assert _squeezed(text.plain(story.line(ui, entry))) in _squeezed(live_cards(tg, *place)[-1].text)
    summaries = sum(bool(m.buttons) and (m.buttons[0][0].data or "").startswith("x:") for m in messages)
    endings = len(closed) - len(pages)
    assert summaries >= endings
    # A short page may be the beginning of a longer one.
    return summaries - endings + sum(chat.count(page) - "".join(pages).count(page) for page in set(pages))


def live_cards(tg, chat, thread=None):
    def is_card(message):
        return any((button.data or "").startswith(("a:", "m:")) for row in message.buttons for button in row)

    return [message for message in tg.messages(chat, None, thread) if is_card(message)]
