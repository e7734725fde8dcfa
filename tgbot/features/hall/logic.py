"""A hero who retires or dies enters the hall, and a dead one's remains are left for a later expedition to find."""

from engine import actions as act
from engine import api
from engine import events as ev
from engine.actions import Action, Actor
from tgbot.services import Services
from tgbot.tables.committer import Step, is_setting_out
from tgbot.tables.table import Table


def add_to_hall(services: Services, step: Step) -> None:
    for event in () if step.table.is_attempt else step.move.events:
        if isinstance(event, ev.Retired | ev.Died):
            kind, json = "retired" if isinstance(event, ev.Retired) else "died", api.dump([event]).decode()
            services.store.history.add_to_hall(step.table.id, step.move.seq, event.who.seat, kind, json)


def place_remains(services: Services, table: Table, actor: Actor, action: Action) -> None:
    """Places a dead hero's remains just before the party sets out, not at the death, which the GM may still undo."""
    if not is_setting_out(table, actor, action) or table.state.remains:
        return
    history = services.store.history
    if (grave := history.unplaced_death(table.id, None if table.is_group else table.chat_id)) is None:
        return
    (died,) = api.load_events(grave.event)
    assert isinstance(died, ev.Died)
    seat = grave.seat if grave.table_id == table.id else table.view().host or 0
    remains = api.Remains(grave.id, died.who.key, died.type, died.item, seat)
    services.committer.bring_in([(table, act.PlaceRemains(remains))], lambda _: history.mark_placed(grave.id, table.id))
