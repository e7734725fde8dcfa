"""The command /profile is answered here."""

from tgbot.handlers.commands import ChatCommand, command
from tgbot.ui import routes


@command("profile", table="any")
def on_profile(call: ChatCommand) -> None:
    if call.table.is_group or call.user is None:
        call.open_screen("profile", routes.Profile())
    elif call.allow_extra():
        call.user.open_private_panel(routes.Profile())
