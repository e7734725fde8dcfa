"""A person has confirmed that their data is to be deleted."""

from aiogram.methods import SendMessage

from tgbot.features.privacy.screens import Forget
from tgbot.handlers import membership
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.services import Services
from tgbot.storage.rows import Member


@carry_out.register
def on_forget(_: Forget, tap: Tap) -> None:
    farewell = SendMessage(chat_id=tap.chat_id, text=tap.user.ui().html("message.forgotten"))
    forget(tap.services, tap.user.id)
    tap.services.tasks.spawn(tap.services.telegram.try_send(farewell, tap.chat_id))


def forget(services: Services, user_id: int) -> None:
    """Deletes a person's data. A solo table goes whole. A group's log knows only a seat number, so there the name and
    the words can go. The seats are given up last, so a deletion that fails midway can be asked for again."""
    store, seats = services.store, {}
    for table_id in store.tables.of_user(user_id):
        if store.tables.is_solo(table_id, user_id):
            services.registry.delete(table_id)
        else:
            seats[table_id] = next(it.seat for it in store.tables.members(table_id) if it.user_id == user_id)
    tables = services.registry.get_many(list(seats))
    for table in tables:
        membership.vacate(services, table, seats[table.id])
    for feature in services.features:
        feature.erase_user(services, user_id)
    nobody = {table_id: Member(seat, None, "", in_chat=False) for table_id, seat in seats.items()}
    with store.atomic():
        store.history.erase_words(user_id)
        store.erase_private_chat(user_id)
        for table_id, member in nobody.items():
            store.tables.save_member(table_id, member)
    for table in tables:
        table.members.put(nobody[table.id])
        table.shown_content = None
        services.reword(table)
    store.scrub()
