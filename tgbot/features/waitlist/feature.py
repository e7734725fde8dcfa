"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.waitlist import handlers, logic
from tgbot.features.waitlist.rows import WaiterRows
from tgbot.features.waitlist.sending import Caller
from tgbot.services import Feature

FEATURE = Feature(
    on_start=lambda services: services.part(Caller).resume(),
    on_beat=lambda services: services.part(Caller).look_at_the_time(),
    before_move=logic.check_seat,
    on_move=lambda services, step: services.part(Caller).on_move(step),
    on_left_chat=lambda services, chat_id, user_id: services.part(Caller).drop_outsider(chat_id, user_id),
    on_bar_changed=lambda services, chat_id, user_id: services.part(Caller).drop_outsider(chat_id, user_id),
    erase_user=lambda services, user_id: WaiterRows(services.store.db).erase(user_id),
    work_rows=("calls",),
)
