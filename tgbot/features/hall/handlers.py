"""A player writes a retired hero's further story or a dead one's last words, or erases them."""

from engine.actions import Refused
from tgbot.features.hall.screens import EraseLastWords, SaveHeroStory, own_grave
from tgbot.handlers import answers
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.ui import routes
from tgbot.ui.routes import Route


@answers.carry_out.register
def on_typed(answer: SaveHeroStory, user: TableUser, _: Route, typed: str) -> None:
    user.services.store.history.set_story(answer.entry_id, typed)
    user.table.text_version += 1
    answers.show(user, answer.then)


@carry_out.register
def on_erase(operation: EraseLastWords, tap: Tap) -> str:
    ui = tap.user.ui()
    if (grave := own_grave(ui, operation.entry_id)) is None:
        raise Refused("stale")
    tap.services.store.history.set_story(grave.id, None)
    tap.services.reword(tap.table)
    tap.show(routes.Memorial())
    return ui.plain("toast.done")
