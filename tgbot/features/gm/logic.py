"""A whisper, its answer, a fall, a death, a called roll or a table's need of its GM leaves a private note to send."""

from functools import partial

from engine import actions as act
from engine import events as ev
from tgbot.services import Services
from tgbot.storage.rows import CONSOLE
from tgbot.tables.committer import Step
from tgbot.tables.moves import Move


def is_own_doing(move: Move, gm_seat: int | None) -> bool:
    """Tells whether the GM has seen this move's result already. A GM's pick may close a wait, but that is chance."""
    return move.seat == gm_seat and not issubclass(move.kind, act.Pick)


def _is_called_roll(event: ev.Event) -> bool:
    return isinstance(event, ev.Checked) and event.label is None and not event.improvised


def add_notes(services: Services, step: Step) -> None:
    gm_seat = step.after.master.seat
    is_own = is_own_doing(step.move, gm_seat)
    for event in step.move.events:
        seat, text_seq = None, CONSOLE
        if isinstance(event, ev.Whispered):
            seat, text_seq = event.audience, event.text
        elif isinstance(event, ev.Confided):
            seat, text_seq = gm_seat, event.text
        elif (isinstance(event, ev.GmNeeded) and (event.need == "seat" or not is_own)) or (
            (isinstance(event, ev.Fell | ev.Died) or _is_called_roll(event)) and not is_own
        ):
            seat = gm_seat
        if user_id := step.table.user_at(seat):
            services.store.notes.add(step.table.id, user_id, text_seq)
            step.afterwards.append(partial(services.notes.deliver, user_id))
