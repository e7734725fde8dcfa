"""When an author has their data deleted, the words of their uploads are erased: in the stored scenario, and wherever a
hero has carried an item, a status or a Type out of it.

The rules compare pieces and measure texts, so a log may replay differently without its words. Each table that loses
some therefore gets a checkpoint, and `silence verify` replays it from there.
"""

from collections.abc import Container
from contextlib import suppress
from functools import cache

from engine import api
from engine.content.erasing import Chooser, texts_of, without_words
from tgbot.features.adventures.rows import AdventureRows, CheckRows
from tgbot.services import Services
from tgbot.storage import Store
from tgbot.tables.table import Table


def erase_user(services: Services, user_id: int) -> None:
    """Erases the author's words, except in a scenario that an expedition is out on, and at that expedition's table."""
    contents = services.store.contents
    with services.store.atomic():
        CheckRows(services.store.db).remove(user_id)
        AdventureRows(services.store.db).erase(user_id)
        contents.disown(user_id)
    playing = {it: services.library.tables_playing(it) for it in contents.disowned()}
    changed = _erase(services, [digest for digest, tables in playing.items() if not tables])
    for digest, tables in playing.items():
        changed += _erase(services, [digest], spared=tables) if tables else []
    for table in changed:
        services.reword(table)


def erase_finished(services: Services) -> None:
    """Erases the words that were kept for an expedition, once it is over and its ending has reached the chat."""
    contents, playing = services.store.contents, services.library.tables_playing
    finished = [it for it in contents.disowned() if not (playing(it) or contents.is_being_told(it))]
    for table in _erase(services, finished):
        services.reword(table)


def _erase(services: Services, digests: list[str], spared: Container[int] = ()) -> list[Table]:
    """Erases the words of these scenarios, and returns the tables that must be drawn again."""
    if not digests:
        return []
    store, contents, library = services.store, services.store.contents, services.library
    texts = {text for digest in digests for text in texts_of(contents.get(digest) or "", carried=True)}
    must_go = cache(lambda text: text in texts and not contents.is_anothers(text))
    ids = {table_id for digest in digests for table_id in contents.tables_with(digest)}
    if texts:
        ids |= {at for at, action in store.history.arrivals() if without_words(action, must_go) != action}
    reached = sorted(table_id for table_id in ids if table_id not in spared)
    tables = services.registry.get_many(reached)
    for table in tables:
        # This comes first, since it copies what the heroes carry into the table's state.
        with suppress(api.UndecodableError):
            services.committer.adopt_content(table)
    with store.atomic():
        states = {table_id: _rewrite(store, table_id, must_go) for table_id in reached}
        for digest in () if spared else digests:
            library.erase_words(digest)
        contents.drop_unused(library.base_key)
    store.needs_scrub = True
    for table in tables:
        table.state, table.shown_content = api.load_state(states[table.id]), None
        table.content = library.get(table.content_key)
    return tables


def _rewrite(store: Store, table_id: int, must_go: Chooser) -> str:
    """Erases the words from a table's snapshot, undo states and log, and returns the new snapshot."""
    history, row = store.history, store.tables.get(table_id)
    assert row is not None
    store.tables.rewrite_state(table_id, state := without_words(row.state, must_go))
    history.replay_from_here(table_id, state)
    for seq, earlier in history.undo_states(table_id).items():
        history.rewrite_undo(table_id, seq, without_words(earlier, must_go))
    for seq, action in history.actions_with_keepsakes(table_id).items():
        history.rewrite_action(table_id, seq, without_words(action, must_go))
    return state
