"""Deleting a person's data leaves nothing of theirs in any table of the database."""

from tests.support.trouble import on_disk
from tests.support.world import ANYA, BORIS, GROUP, NAMES, VIKA, world
from tests.tgbot.authors.tales import plain_tale, shelve
from tests.tgbot.community.habits import OTHER_GROUP, STATION, begin_daily, go_home, press, share, take_sphere, top
from tests.tgbot.community.test_travel import bring, seasoned
from tests.tgbot.gm.crew import Crew
from tgbot.features.adventures.rows import CheckRows, SharingRows
from tgbot.features.profile.rows import ProfileRows
from tgbot.storage.moderation import Bar

SECRET = "Тайна"
"""Every text that she writes holds this word."""

# `own_seats` and `own_tables` are noted before the erasure, which would otherwise hide what it has missed.
BY_USER = "user_id = :user"
BY_SEAT = "(table_id, seat) IN own_seats"
SOLO = "table_id IN own_tables"
PERSONAL = {
    **dict.fromkeys(("members", "adventures", "authors", "upload_checks", "typed_lines", "calls", "notes"), BY_USER),
    **dict.fromkeys(("prompts", "consoles", "waiting_updates", "ranked_people", "standings", "bars"), BY_USER),
    **dict.fromkeys(("results", "achievements", "studies", "streaks", "links"), BY_USER),
    **dict.fromkeys(("readers", "plays"), BY_USER),
    **dict.fromkeys(("drafts", "uploads"), "adventure_id IN own_adventures"),
    **dict.fromkeys(("brought", "plain_ids"), SOLO),
    **dict.fromkeys(("texts", "personas"), BY_SEAT),
    "earlier_personas": f"{BY_SEAT} OR (table_id, author) IN own_seats",
    **dict.fromkeys(("log", "table_contents", "placed_remains", "checkpoints"), SOLO),
    "sources": f"chat_id = :user OR instr(html, '{SECRET}')",
    "tables": "chat_id = :user",
    "chat_menus": "chat_id = :user",
    "hall": f"{SOLO} OR ({BY_SEAT} AND story IS NOT NULL)",
    "inventions": f"{BY_SEAT} AND words IS NOT NULL",
    "hero_links": "home_table IN own_tables",
    "contents": f"instr(json, '{SECRET}')",
    "day_scores": "people > 0",
}
"""For each table, this finds her rows."""

NOBODYS = {
    "_sqlite_migrations": "the schema's history",
    "sqlite_sequence": "the last id of each table",
    "meta": "the bot's uptime",
    "seen_updates": "ids of updates",
    "days": "a day's seed",
    "attempts": "a keyed hash that names nobody, gone with the day",
    "chat_rules": "a group's own settings",
    "digests": "a group's wish for the morning post",
    "undo": "a group's snapshots, which know only seats",
    "shown": "ids of the bot's own messages",
    "guests": "a seat at a group's table",
    "unread_tables": "ids of tables that a migration has yet to read",
}


async def test_every_table_is_said_to_be_personal_or_not(w):
    assert set(w.services.store.db.table_names()) == PERSONAL.keys() | NOBODYS.keys()


async def play_everything(w):
    """Аня plays solo and the station of the day, visits one group, and runs another."""
    await seasoned(w)
    await w.say(ANYA, ANYA, f"/name {SECRET}")
    await press(w, ANYA, [ANYA], "На станцию", "Прыгнуть", "Последние слова")
    await w.say(ANYA, ANYA, f"{SECRET} навсегда")
    await share(w, ANYA)
    await w.say(ANYA, ANYA, "/play")
    await w.open(ANYA, w.card(ANYA), "Новый герой")
    await press(w, ANYA, [ANYA], "На станцию")
    await take_sphere(w, ANYA, [ANYA])
    await press(w, ANYA, [ANYA], "Новый герой")
    await w.party((BORIS, VIKA), OTHER_GROUP, depart=False)
    await bring(w, OTHER_GROUP)
    for command in (f"/name {SECRET} в гостях", f"/say {SECRET} вслух", "/next"):
        await w.say(ANYA, OTHER_GROUP, command)
    await top(w, ANYA, OTHER_GROUP)
    await begin_daily(w, ANYA)
    await go_home(w, ANYA, [ANYA])

    shelve(w, plain_tale() | {"intro": f"{SECRET} в сценарии."}, ANYA)
    t = Crew(w, gm=ANYA)
    await w.party((BORIS,), depart=False)
    await t.say(ANYA, "/gm")
    await t.press(BORIS, "Пустить")
    await t.order("На станцию")
    await w.say(ANYA, ANYA, f"/enemy {SECRET} во плоти")
    await w.press(ANYA, w.last(ANYA), "В бой")
    await t.order("Герои", "Лист")
    await t.write(f"имя: {SECRET}")
    await t.tap("Записать")
    await t.write("имя: Другое")
    await t.tap("Записать")
    await t.write(f"/enemy {SECRET} x3")
    await t.tap("Так и назвать")
    await t.write(f"{SECRET} без ответа")
    await w.say(ANYA, ANYA, "/gm")
    await t.order("Рассказ")


def add_what_lasts_only_moments(w):
    store = w.services.store
    CheckRows(store.db).add(ANYA, SECRET)
    sharing, solo = SharingRows(store.db), w.table(ANYA).id
    friends = shelve(w, plain_tale(), BORIS)
    sharing.add_reader(friends, ANYA, 1)
    sharing.bring(solo, friends)
    sharing.add_play(friends, "", ANYA, solo, 1)
    store.db.execute("INSERT INTO plain_ids VALUES (?, 'tale', ?)", [solo, friends])
    ProfileRows(store.db).add_studies(ANYA, "rat", ["wounds"])
    store.waiting_updates.add(1, ANYA, SECRET)
    store.notes.add(w.table(GROUP).id, ANYA, 1)
    store.notes.postpone(store.notes.next_for(ANYA))
    store.moderation.add(-5, Bar(0, ANYA, SECRET))
    store.chat_menus.put(ANYA, "en", 0)
    store.history.add_checkpoint(w.table(ANYA).id, 0, "{}")


async def test_a_person_who_is_in_every_table_is_then_in_none(tmp_path):
    async with world(tmp_path, content=STATION, names=(f"{SECRET} Имени", *NAMES[1:])) as w:
        w.tg.add_group(OTHER_GROUP, "Соседи", members=[ANYA, BORIS, VIKA])
        await play_everything(w)
        await w.say(ANYA, ANYA, "/settings")
        question = await w.open(ANYA, w.last(ANYA), "Удалить мои данные")
        add_what_lasts_only_moments(w)
        db = w.services.store.db
        db.execute("CREATE TEMP TABLE own_seats AS SELECT table_id, seat FROM members WHERE user_id = ?", [ANYA])
        db.execute("CREATE TEMP TABLE own_adventures AS SELECT id FROM adventures WHERE user_id = ?", [ANYA])
        db.execute("CREATE TEMP TABLE own_tables AS SELECT id FROM tables WHERE chat_id = ?", [ANYA])

        def holding_her_rows():
            return {name for name, where in PERSONAL.items() if db[name].count_where(where, {"user": ANYA})}

        assert holding_her_rows() == PERSONAL.keys()
        await w.press(ANYA, question, "Да, удалить")
        assert holding_her_rows() == set()
        assert not on_disk(w, SECRET)
        for table in db.tables:
            for column in (it.name for it in table.columns if it.name in ("user_id", "chat_id", "carried_from")):
                assert not table.count_where(f"{column} = ?", [ANYA]), table.name
        w.assert_sound()
