"""This screen asks a person to confirm that their data is to be deleted."""

from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Screen
from tgbot.ui.operations import Operation
from tgbot.ui.registry import screen


class Forget(Operation, frozen=True, tag="forget"):
    irreversible = True
    works_in = "private"


@screen(routes.Forget)
def forget(ui: Context, _: routes.Forget) -> Screen:
    confirm = ui.button("forget_now", Forget(), "danger")
    return Screen(ui.html("menu.forget"), [[confirm], ui.back(routes.Settings())])
