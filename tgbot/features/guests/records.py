"""A screen learns here where the viewer's solo heroes are."""

from tgbot.features.guests.rows import GuestRows
from tgbot.ui.context import Context
from tgbot.ui.records import LivingHero


def solo_hero(ui: Context) -> LivingHero | None:
    heroes = ui.records.heroes_at(ui.records.store.tables.at(ui.records.user_id, 0) or 0)
    return next((it for it in heroes if not it.hero.benched), None)


def visits(ui: Context) -> list[str]:
    return [title for _, title in GuestRows(ui.records.store.db).visits(ui.records.user_id)]


def visiting_heroes(ui: Context) -> list[LivingHero]:
    tables = GuestRows(ui.records.store.db).visits(ui.records.user_id)
    return [it for table_id, _ in tables for it in ui.records.heroes_at(table_id) if it.hero.guest]
