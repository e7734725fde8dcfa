"""An adventure's link is made and followed here, and those who play by it are counted."""

import secrets
from string import ascii_lowercase

from engine import events as ev
from tgbot.features.adventures.rows import Adventure, AdventureRows, SharingRows
from tgbot.services import Services
from tgbot.tables.committer import Step
from tgbot.tables.keys import Part
from tgbot.tables.table import Table
from tgbot.telegram.server import Server

MAX_RECEIVED = 20
"""A person's library keeps this many of other people's adventures. One more replaces the oldest."""
TOKEN_LETTERS = 16
PAYLOAD = f"a-([a-z]{{1,{TOKEN_LETTERS}}})"


def address(server: Server, token: str, kind: str = "start") -> str:
    return server.link(f"a-{token}", kind)


def share(services: Services, adventure_id: int) -> None:
    """Gives the adventure a link, unless it has one."""
    token = "".join(secrets.choice(ascii_lowercase) for _ in range(TOKEN_LETTERS))
    SharingRows(services.store.db).open(adventure_id, token)


def receive(services: Services, adventure: Adventure, user_id: int) -> None:
    if adventure.author != user_id:
        with services.store.atomic():
            SharingRows(services.store.db).add_reader(adventure.id, user_id, MAX_RECEIVED)


def _played(services: Services, content_key: str, scenario_id: str | None) -> Part | None:
    """Returns the upload that plays under this id, with its adventure if that is known."""
    part = services.library.part_played(content_key, scenario_id)
    if part is None or part.adventure_id:
        return part
    owners = AdventureRows(services.store.db).with_upload(part.digest)
    return Part(part.digest, owners[0]) if len(owners) == 1 else None


def share_link(services: Services, table: Table, user_id: int, content_key: str, scenario_id: str) -> str | None:
    """Returns the link of the adventure that was played under this id, if this person may pass it on. Having had a link
    that was withdrawn gives no right to the next one."""
    part, db = _played(services, content_key, scenario_id), services.store.db
    author, token = (part and AdventureRows(db).link_of(part.adventure_id)) or (0, None)
    if part and token and (author == user_id or SharingRows(db).has_reached(part.adventure_id, user_id, table.id)):
        return address(services.telegram.server, token)
    return None


def count_play(services: Services, step: Step) -> None:
    """Notes each person but the author once as they set out, and once for each ending that they reach."""
    rows, table, move = SharingRows(services.store.db), step.table, step.move
    for event in () if table.is_attempt else move.events:
        if isinstance(event, ev.Undone):
            rows.take_back(table.id, event.action)
        ended = event if isinstance(event, ev.ExpeditionEnded) else None
        is_counted = ended or (isinstance(event, ev.SceneOpened) and event.kind == "intro")
        if not is_counted or move.scenario not in step.content.uploaded:
            continue
        part = _played(services, move.content, move.scenario)
        if part and (found := AdventureRows(services.store.db).link_of(part.adventure_id)):
            chapter = services.library.scenario(part.digest).id
            endings = ["", f"{chapter}.{ended.epilogue}"] if ended and ended.epilogue else [""]
            for user_id in {*filter(None, map(table.user_at, step.after.seats))} - {found[0]}:
                for ending in endings:
                    rows.add_play(part.adventure_id, ending, user_id, table.id, move.seq)
