"""A player who has asked for it is also called in private."""

from engine import events as ev
from tgbot.services import Services
from tgbot.tables.committer import Step
from tgbot.tables.table import Table


def owe_calls(services: Services, step: Step) -> None:
    for event in step.move.events:
        if isinstance(event, ev.Called) and not event.reminder:
            for seat in set(event.seats).intersection(step.table.view().private_calls):
                if user_id := step.table.user_at(seat):
                    services.store.notes.add(step.table.id, user_id, step.move.seq)


def send_calls(services: Services, table: Table) -> None:
    """A call links to the card, so it goes out once the card is in the chat."""
    for seat in table.view().private_calls if table.is_group else ():
        if user_id := table.user_at(seat):
            services.notes.deliver(user_id)
