"""A screen reads here the adventures that the viewer has written or received."""

from engine.content import Scenario
from engine.content.base import Text
from tgbot.features.adventures.logic.drafts import Drafts
from tgbot.features.adventures.rows import Adventure, AdventureRows, SharingRows
from tgbot.tables.keys import parts
from tgbot.ui.context import Context

GROUPS_OFFERED = 5
_TABLES_READ = 20


def drafts(ui: Context) -> Drafts:
    return Drafts(ui.records.store, ui.records.user_id)


def own(ui: Context) -> list[Adventure]:
    return AdventureRows(ui.records.store.db).own(ui.records.user_id)


def received(ui: Context) -> list[Adventure]:
    return AdventureRows(ui.records.store.db).received(ui.records.user_id)


def adventure(ui: Context, adventure_id: int) -> Adventure | None:
    return AdventureRows(ui.records.store.db).for_user(adventure_id, ui.records.user_id)


def authored(ui: Context, adventure_id: int) -> Adventure | None:
    found = adventure(ui, adventure_id)
    return found if found and found.author == ui.records.user_id else None


def chapters(ui: Context, adventure_id: int) -> list[Scenario]:
    """Returns the chapters as they were last released."""
    return [ui.records.library.scenario(it.hash) for it in ui.records.store.contents.chapters(adventure_id)]


def fits(ui: Context, adventure_id: int) -> bool:
    """Tells whether the present station still has all that the released chapters name."""
    return all(ui.records.library.fits(it.hash) for it in ui.records.store.contents.chapters(adventure_id))


def offered(ui: Context) -> dict[str, Text]:
    """Returns the names of the chapters that the viewer could choose at this table, by their ids in play."""
    library, author = ui.records.library, ui.records.user_id if ui.view.is_gm or not ui.chat.is_group else None
    return {key: library.scenario(it.digest).name for key, it in library.offered(ui.chat.table_id, author).items()}


def plays(ui: Context, adventure_id: int) -> tuple[int, list[tuple[Text, int]]]:
    """Returns how many people have played, and how many have reached each ending."""
    people, released = SharingRows(ui.records.store.db).people(adventure_id), chapters(ui, adventure_id)
    endings = [(end.name, people.get(f"{it.id}.{key}", 0)) for it in released for key, end in it.epilogues.items()]
    return people.get("", 0), endings


def groups(ui: Context) -> dict[int, str]:
    """Returns the title of each group's table that the viewer has lately been at."""
    tables = ui.records.store.tables
    rows = (tables.get(table_id) for table_id, _ in tables.recent_of(ui.records.user_id, _TABLES_READ))
    found = [(it.id, it.title) for it in rows if it and (it.chat_id or 0) < 0 and it.reach == "open"]
    return dict(found[:GROUPS_OFFERED])


def rehearsed(ui: Context) -> int:
    """Returns the id of the adventure that this table rehearses."""
    return parts(ui.chat.content_key)[-1].adventure_id
