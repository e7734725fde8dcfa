"""A checked draft goes to the tables here: to all that are offered it, or to its author's rehearsal alone."""

from engine import actions as act
from engine.content import Scenario
from scenarios.limits import unfolded_size
from tgbot.features.adventures.logic.drafts import Draft
from tgbot.features.adventures.rows import AdventureRows
from tgbot.features.daily import public as daily
from tgbot.services import Services
from tgbot.tables.keys import Part, digests, joined, parts
from tgbot.tables.library import MAX_AUTHORS_SIZE
from tgbot.tables.table import REHEARSAL_THREAD, Table
from tgbot.ui.unreadable import Unreadable


def check_room(services: Services, author: int, adventure_id: int, size: int) -> None:
    if services.library.is_too_large(author, adventure_id, size):
        raise Unreadable("library_full", limit=MAX_AUTHORS_SIZE // 1000)


def release(services: Services, author: int, draft: Draft) -> None:
    """Raises `Unreadable` if the author has no room for it."""
    chapters = [Scenario.model_validate(it) for it in draft.chapters]
    check_room(services, author, draft.adventure_id, sum(map(unfolded_size, chapters)))
    with services.store.atomic():
        services.library.release(author, draft.adventure_id, chapters)
        AdventureRows(services.store.db).set_released(draft.adventure_id, draft.revision)


def rehearse(services: Services, solo: Table, draft: Draft, chapter: int, start: str, *, is_released: bool) -> None:
    """Begins a rehearsal in place of the last one, whose memories it keeps for the later chapters."""
    author, library, store = solo.chat_id, services.library, services.store
    last = services.registry.readable_at(author, REHEARSAL_THREAD)
    with store.atomic():
        hashes = [it.hash for it in store.contents.chapters(draft.adventure_id)]
        if not is_released:
            hashes = [library.put(author, Scenario.model_validate(it)) for it in draft.chapters]
        chapters, member = [Part(it, draft.adventure_id) for it in hashes], solo.member(author)
        key, name = joined(library.base_key, *chapters), member.name if member else ""
        table, taught = daily.new_attempt(services, author, name, solo.language, REHEARSAL_THREAD, key)
        library.let_go(digests(last.content_key)[1:] if last else ())
    scenario = chapters[chapter].id_in_play(draft.chapters[chapter]["id"])
    memories = {key: it for key, it in last.state.memories.items() if key != scenario} if last else {}
    services.committer.bring_in([(table, act.BeginRehearsal(scenario, start, memories, taught))])


def remove(services: Services, author: int, adventure_id: int) -> None:
    """Expeditions that are out on it go on. Its rehearsal goes with it."""
    store, rehearsal = services.store, services.registry.readable_at(author, REHEARSAL_THREAD)
    hashes = [it.hash for it in store.contents.chapters(adventure_id)]
    with store.atomic():
        if rehearsal and parts(rehearsal.content_key)[-1].adventure_id == adventure_id:
            services.registry.delete(rehearsal.id)
            hashes += digests(rehearsal.content_key)[1:]
        AdventureRows(store.db).remove(adventure_id)
        services.library.let_go(hashes)
