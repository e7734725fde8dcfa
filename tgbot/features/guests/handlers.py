"""A player brings their solo hero to a group's table, or takes them home."""

from engine.actions import Refused
from tgbot.features.guests import logic
from tgbot.features.guests.screens import BringHero, RecallHero
from tgbot.handlers.operations import carry_out
from tgbot.handlers.tap import Tap
from tgbot.ui import routes


@carry_out.register
def on_bring(operation: BringHero, tap: Tap) -> str:
    logic.bring(tap.services, tap.table, tap.table.members[tap.user.seat], operation.uid, tap.user.update_id)
    tap.show(routes.Travel())
    return tap.user.ui().plain("toast.done")


@carry_out.register
def on_recall(operation: RecallHero, tap: Tap) -> str:
    group = tap.services.registry.get(operation.table_id)
    if group is None or (member := group.member(tap.user.id)) is None:
        raise Refused("no_traveller")
    logic.recall(tap.services, group, member, operation.uid, tap.user.update_id)
    tap.show(routes.Travel() if tap.panel else None)
    return tap.user.ui().plain("travel.home")
