"""Importing this module registers the feature. `FEATURE` lists what it does by itself."""

from tgbot.features.rankings import handlers, screens, sending
from tgbot.features.rankings.logic import Rankings
from tgbot.features.rankings.rows import RankingRows
from tgbot.services import Feature

FEATURE = Feature(
    by_the_hour={sending.DIGEST_HOUR: sending.post_digests},
    on_renamed=lambda services, user_id, name: RankingRows(services.store.db).rename(user_id, name),
    on_left_chat=lambda services, chat_id, user_id: Rankings(services).mark_gone(chat_id, user_id),
    on_bar_changed=lambda services, chat_id, user_id: Rankings(services).follow_bar(chat_id, user_id),
    on_chat_moved=lambda services, old, new: RankingRows(services.store.db).move_chat(old, new),
    erase_user=lambda services, user_id: RankingRows(services.store.db).erase(user_id),
    work_rows=("digests",),
)
