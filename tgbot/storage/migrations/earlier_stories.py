"""These steps of migration 5 make adventures of what authors had uploaded, and of what GMs kept on their shelves."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from msgspec import DecodeError, json
from pydantic import ValidationError
from sqlite_utils import Database

from engine.content.scenes import Collection
from tgbot.storage.notebook import blank_notebook

_UPLOADS = """
SELECT user_id, id, scenario, hash, json, json_extract(json, '$.after')
FROM earlier_uploads JOIN contents USING (hash) WHERE json_valid(json) ORDER BY id
"""
# Where two authors have had one id at a table, what the table remembers is of the one that it played last.
_PLAIN_IDS = """
INSERT OR REPLACE INTO plain_ids
SELECT table_id, scenario, adventure_id
FROM table_contents AS taken JOIN authors USING (hash) JOIN contents USING (hash)
JOIN adventures USING (user_id) JOIN uploads ON adventure_id = adventures.id
WHERE scenario = CASE WHEN json_valid(json) THEN json_extract(json, '$.id') END
ORDER BY (
    SELECT max(seq) FROM log
    WHERE log.table_id = taken.table_id AND log.scenario = uploads.scenario AND instr(content, taken.hash)
)
"""


def _add(db: Database, user_id: int, draft: str, adventure_id: int | None = None) -> int:
    """With no id, the adventure is a notebook. Returns the id of its draft."""
    row = {"id": adventure_id, "user_id": user_id, "is_notebook": adventure_id is None}
    added = db.table("adventures").insert(row).last_rowid
    return db.table("drafts").insert({"adventure_id": added, "json": draft}).last_rowid or 0


def gather_uploads(db: Database) -> None:
    """The chapters of a campaign become one adventure. A table that has met one keeps its id, and so its memories."""
    by_author = defaultdict[int, dict[str, tuple[int, str, str, str | None]]](dict)
    for user_id, upload_id, scenario, *fields in db.execute(_UPLOADS).fetchall():
        by_author[user_id][scenario] = (upload_id, *fields)
    for user_id, own in by_author.items():
        lines = {key: [key] for key in own}
        for line in lines.values():
            while (before := own[line[0]][3]) and before in own and before not in line:
                line.insert(0, before)
        for first in dict.fromkeys(line[0] for line in lines.values()):
            chapters = [line[-1] for line in sorted(lines.values(), key=len) if line[0] == first]
            adventure_id = own[first][0]
            draft_id = _add(db, user_id, f"[{','.join(own[key][2] for key in chapters)}]", adventure_id)
            db.execute("UPDATE adventures SET released = ? WHERE id = ?", [draft_id, adventure_id])
            for place, key in enumerate(chapters):
                db.execute("INSERT INTO uploads VALUES (?, ?, ?, ?)", [adventure_id, place, key, own[key][1]])
    db.execute(_PLAIN_IDS)


def gather_shelves(db: Database) -> None:
    for (user_id,) in db.execute("SELECT DISTINCT user_id FROM shelf").fetchall():
        rows = db.execute("SELECT id, revision, json FROM shelf WHERE user_id = ? ORDER BY id", [user_id]).fetchall()
        notebook, keys = blank_notebook(), {f"invented-{n}-{revision}": f"own-{n}" for n, revision, _ in rows}
        for number, _, stored in rows:
            with suppress(DecodeError, ValidationError):
                _note(notebook, f"own-{number}", json.decode(stored), keys)
        _add(db, user_id, json.encode([notebook]).decode())


def _note(notebook: dict[str, Any], key: str, invention: dict[str, Any], keys: dict[str, str]) -> None:
    """A scene may name a piece as it was before an edit. That version becomes a piece of its own."""
    kind, fields = invention["kind"], invention["fields"]
    for named, needed in invention.get("needs", {}).items():
        if named not in keys:
            keys[named] = named.replace("invented", "earlier")
            _note(notebook, keys[named], needed, keys)
        fields = json.decode(json.encode(fields).replace(json.encode(named), json.encode(keys[named])))
    fields |= {"tier": 1, "text": f"{fields['text']}\n{invention.get('rule', '')}", "image": invention.get("picture")}
    fields = {"hint": fields["name"]} | fields if kind == "rooms" else fields
    dumped = Collection.model_validate({kind: {key: fields}}).model_dump(mode="json", exclude_defaults=True)
    notebook.setdefault(kind, {}).update(dumped[kind])
