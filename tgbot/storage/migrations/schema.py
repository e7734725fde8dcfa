"""These are the database's migrations. A released one is never edited: add the next."""

from sqlite_utils import Database, Migrations

from tgbot.storage.migrations import earlier_copies, earlier_stories

migrations = Migrations("silence")

_FIRST = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value);
CREATE TABLE seen_updates (id INTEGER PRIMARY KEY, at REAL NOT NULL);
CREATE TABLE contents (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE uploads (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    scenario TEXT NOT NULL,
    hash TEXT NOT NULL REFERENCES contents,
    UNIQUE (user_id, scenario)
);
CREATE TABLE prompts (user_id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL, route TEXT NOT NULL, at REAL NOT NULL);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER,
    thread_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    reach TEXT NOT NULL DEFAULT 'open',
    content TEXT NOT NULL,
    acted_at REAL NOT NULL,
    due_at REAL,
    owed INTEGER NOT NULL DEFAULT 0,
    feed TEXT NOT NULL,
    state TEXT NOT NULL,
    UNIQUE (chat_id, thread_id)
);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_owed ON tables (id) WHERE owed;
CREATE TABLE table_contents (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hash TEXT NOT NULL REFERENCES contents,
    PRIMARY KEY (table_id, hash)
);
CREATE INDEX table_contents_hash ON table_contents (hash);
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    in_chat INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX members_user ON members (user_id);
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    admin INTEGER NOT NULL,
    action TEXT NOT NULL,
    elapsed REAL NOT NULL,
    rules INTEGER NOT NULL,
    content TEXT NOT NULL,
    scenario TEXT,
    trip INTEGER NOT NULL,
    events TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, seq)
);
CREATE TABLE undo (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);
CREATE TABLE texts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);
CREATE TABLE hall (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    event TEXT NOT NULL,
    story TEXT
);
CREATE INDEX hall_table ON hall (table_id, kind);
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    text_seq INTEGER NOT NULL,
    parked INTEGER NOT NULL DEFAULT 0,
    UNIQUE (user_id, table_id, text_seq)
);
"""


_SECOND = """
CREATE TABLE checkpoints (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
);
ALTER TABLE tables ADD COLUMN detached_from INTEGER;
ALTER TABLE tables ADD COLUMN placement INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN turn_due REAL;
ALTER TABLE tables ADD COLUMN remind_at REAL;
UPDATE tables SET
    turn_due = json_extract(feed, '$.turn_due'),
    remind_at = json_extract(feed, '$.remind_at'),
    feed = json_set(
        json_remove(feed, '$.turn_due', '$.remind_at'),
        '$.noted', coalesce(json_extract(state, '$.serial'), 0),
        '$.menu_decision', coalesce(json_extract(state, '$.decision'), 0)
    )
WHERE json_valid(feed) AND json_valid(state);
UPDATE tables SET owed = 0 WHERE feed = '{"noted":0,"menu_decision":0}';
CREATE TABLE upload_checks (user_id INTEGER PRIMARY KEY, file_id TEXT NOT NULL, tries INTEGER NOT NULL DEFAULT 0);
DROP TABLE prompts;
CREATE TABLE prompts (
    user_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    route TEXT NOT NULL,
    by_reply INTEGER NOT NULL,
    live_since INTEGER,
    at REAL NOT NULL,
    PRIMARY KEY (user_id, message_id)
);
CREATE INDEX prompts_table ON prompts (table_id);
CREATE TABLE consoles (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    route TEXT NOT NULL,
    UNIQUE (user_id, message_id)
);
"""


_THIRD = """
ALTER TABLE texts ADD COLUMN picture TEXT;
CREATE TABLE personas (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    part TEXT NOT NULL,
    hero INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    author INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (table_id, part, hero, seat)
);
CREATE TABLE inventions (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    key TEXT NOT NULL,
    seat INTEGER NOT NULL,
    piece TEXT NOT NULL,
    words TEXT,
    PRIMARY KEY (table_id, key)
);
CREATE TABLE shelf (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    json TEXT NOT NULL
);
CREATE INDEX shelf_user ON shelf (user_id);
"""

_FOURTH = """
ALTER TABLE personas ADD COLUMN carried_from INTEGER;
CREATE INDEX personas_carried ON personas (carried_from) WHERE carried_from IS NOT NULL;
ALTER TABLE inventions ADD COLUMN carried_from INTEGER;
CREATE INDEX inventions_carried ON inventions (carried_from) WHERE carried_from IS NOT NULL;
CREATE INDEX hall_seat ON hall (table_id, seat);
CREATE TABLE unread_tables (table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE);
INSERT INTO unread_tables SELECT id FROM tables;
CREATE TABLE results (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ending TEXT NOT NULL,
    scenario TEXT NOT NULL,
    epilogue TEXT,
    hazard INTEGER NOT NULL,
    points INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id, seq)
) WITHOUT ROWID;
CREATE INDEX results_move ON results (table_id, seq);
CREATE TABLE achievements (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    PRIMARY KEY (user_id, key)
) WITHOUT ROWID;
CREATE INDEX achievements_move ON achievements (table_id, seq);
CREATE TABLE studies (
    user_id INTEGER NOT NULL,
    enemy TEXT NOT NULL,
    stat TEXT NOT NULL,
    PRIMARY KEY (user_id, enemy, stat)
) WITHOUT ROWID;
CREATE TABLE streaks (
    user_id INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    days INTEGER NOT NULL,
    best INTEGER NOT NULL
);
CREATE TABLE ranked_people (
    chat_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    shares INTEGER,
    PRIMARY KEY (chat_id, user_id)
) WITHOUT ROWID;
CREATE INDEX ranked_people_user ON ranked_people (user_id);
CREATE TABLE standings (
    chat_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    period TEXT NOT NULL,
    points INTEGER NOT NULL,
    daily INTEGER NOT NULL,
    PRIMARY KEY (chat_id, user_id, period),
    FOREIGN KEY (chat_id, user_id) REFERENCES ranked_people ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX standings_order ON standings (chat_id, period, points DESC, user_id, daily);
CREATE TABLE digests (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    last_day INTEGER NOT NULL
);
CREATE TABLE days (day INTEGER PRIMARY KEY, seed TEXT NOT NULL, key TEXT NOT NULL, content TEXT NOT NULL);
CREATE TABLE attempts (
    day INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
CREATE TABLE day_scores (
    day INTEGER NOT NULL,
    points INTEGER NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (day, points)
) WITHOUT ROWID;
CREATE TABLE placed_remains (
    hall_id INTEGER NOT NULL REFERENCES hall ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (hall_id, table_id)
) WITHOUT ROWID;
CREATE INDEX placed_remains_table ON placed_remains (table_id);
CREATE TABLE guests (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE TABLE calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due INTEGER NOT NULL DEFAULT 0,
    held_until REAL,
    UNIQUE (table_id, kind, user_id)
);
CREATE INDEX calls_user ON calls (user_id);
CREATE INDEX calls_line ON calls (table_id) WHERE kind = 'seat';
CREATE INDEX calls_held ON calls (held_until) WHERE held_until IS NOT NULL;
"""

_FIFTH = """
CREATE TABLE waiting_updates (id INTEGER PRIMARY KEY, user_id INTEGER NOT NULL, json TEXT NOT NULL);
CREATE TABLE chat_menus (chat_id INTEGER PRIMARY KEY, language TEXT NOT NULL, checksum INTEGER NOT NULL);
INSERT OR IGNORE INTO chat_menus
    SELECT chat_id, language, 0 FROM tables WHERE chat_id IS NOT NULL ORDER BY acted_at DESC;
CREATE TABLE hero_links (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    hero INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    home_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    home_hero INTEGER NOT NULL,
    home_seat INTEGER NOT NULL,
    has_left INTEGER NOT NULL,
    PRIMARY KEY (table_id, hero, seat)
) WITHOUT ROWID;
CREATE INDEX hero_links_home ON hero_links (home_table, home_hero);
CREATE INDEX log_arrivals ON log (table_id) WHERE action LIKE '{"do":"receive_hero"%keepsakes%';
CREATE TABLE authors (
    hash TEXT NOT NULL REFERENCES contents ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (hash, user_id)
) WITHOUT ROWID;
CREATE INDEX authors_user ON authors (user_id);
INSERT INTO authors SELECT DISTINCT hash, user_id FROM uploads;
INSERT OR IGNORE INTO contents SELECT replace(hash, ':id', ''), json FROM contents WHERE hash LIKE '%:id';
UPDATE OR REPLACE table_contents SET hash = replace(hash, ':id', '') WHERE hash LIKE '%:id';
DELETE FROM contents WHERE hash LIKE '%:id';
CREATE INDEX log_scenes ON log (table_id, seq) WHERE instr(events, '"is":"scene_opened"');
CREATE TABLE sources (
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    album TEXT,
    html TEXT NOT NULL,
    picture TEXT,
    is_hidden INTEGER NOT NULL,
    PRIMARY KEY (table_id, seq, message_id),
    FOREIGN KEY (table_id, seq) REFERENCES texts ON DELETE CASCADE
);
CREATE INDEX sources_message ON sources (chat_id, message_id);
CREATE INDEX sources_album ON sources (chat_id, album) WHERE album IS NOT NULL;
CREATE TABLE shown (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    event INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (table_id, seq, event)
) WITHOUT ROWID;
CREATE TABLE typed_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    json TEXT NOT NULL,
    UNIQUE (table_id, user_id)
);
CREATE TABLE earlier_personas (
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    part TEXT NOT NULL,
    hero INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    author INTEGER,
    value TEXT,
    carried_from INTEGER,
    PRIMARY KEY (table_id, seq, part),
    FOREIGN KEY (table_id, seq) REFERENCES undo ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE chat_rules (chat_id INTEGER PRIMARY KEY, only_thread INTEGER, only_admins_open INTEGER NOT NULL);
CREATE TABLE bars (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    mark BLOB NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    by_telegram INTEGER NOT NULL,
    by_seat INTEGER NOT NULL,
    UNIQUE (chat_id, mark, table_id)
);
CREATE TABLE links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    callsign TEXT,
    name TEXT,
    grave INTEGER,
    UNIQUE (table_id, seq, user_id)
);
CREATE INDEX links_user ON links (user_id);
INSERT INTO meta VALUES ('mark key', randomblob(16));
CREATE TABLE adventures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    is_notebook INTEGER NOT NULL DEFAULT 0,
    released INTEGER NOT NULL DEFAULT 0,
    token TEXT UNIQUE
);
CREATE INDEX adventures_user ON adventures (user_id);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    adventure_id INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    last_written TEXT NOT NULL DEFAULT '',
    json TEXT NOT NULL
);
CREATE INDEX drafts_adventure ON drafts (adventure_id);
ALTER TABLE uploads RENAME TO earlier_uploads;
CREATE TABLE uploads (
    adventure_id INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    place INTEGER NOT NULL,
    scenario TEXT NOT NULL,
    hash TEXT NOT NULL REFERENCES contents,
    PRIMARY KEY (adventure_id, place)
) WITHOUT ROWID;
CREATE INDEX uploads_hash ON uploads (hash);
CREATE TABLE readers (
    id INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    adventure_id INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    UNIQUE (user_id, adventure_id)
);
CREATE INDEX readers_adventure ON readers (adventure_id);
CREATE TABLE brought (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    adventure_id INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE
);
CREATE INDEX brought_adventure ON brought (adventure_id);
CREATE TABLE plain_ids (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    scenario TEXT NOT NULL,
    adventure_id INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    PRIMARY KEY (table_id, scenario)
) WITHOUT ROWID;
CREATE TABLE plays (
    adventure_id INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    ending TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    PRIMARY KEY (adventure_id, ending, user_id)
) WITHOUT ROWID;
CREATE INDEX plays_user ON plays (user_id);
CREATE INDEX plays_move ON plays (table_id, seq);
UPDATE upload_checks SET file_id = json_object('file_id', file_id);
ALTER TABLE upload_checks RENAME COLUMN file_id TO request;
"""


def _run(db: Database, script: str) -> None:
    # Not `executescript`, which would commit the migration's transaction.
    for statement in filter(str.strip, script.split(";")):
        db.execute(statement)


@migrations()
def m001_first_schema(db: Database) -> None:
    _run(db, _FIRST)


@migrations()
def m002_checkpoints_clocks_and_private_messages(db: Database) -> None:
    _run(db, _SECOND)


@migrations()
def m003_personas_pictures_and_inventions(db: Database) -> None:
    _run(db, _THIRD)


@migrations()
def m004_profiles_rankings_and_guests(db: Database) -> None:
    _run(db, _FOURTH)


@migrations()
def m005_waiting_updates_and_chat_menus(db: Database) -> None:
    _run(db, _FIFTH)
    earlier_copies.join_travelled_heroes(db)
    earlier_copies.note_present_keys(db)
    earlier_copies.find_authors(db)
    earlier_stories.gather_uploads(db)
    earlier_stories.gather_shelves(db)
    _run(db, "DROP TABLE earlier_uploads; DROP TABLE shelf")


VERSION = 5
"""This counts the migrations. It is kept in `PRAGMA user_version` so that an older release can refuse a newer file."""
