"""A whisper, its answer, a fall, a death, or a table's need of its GM leaves a private note to be delivered."""

from functools import partial

from engine import events as ev
from tgbot.services import Services
from tgbot.storage.rows import CONSOLE
from tgbot.tables.committer import Step


def add_notes(services: Services, step: Step) -> None:
    gm_seat = step.after.master.seat
    for event in step.move.events:
        seat, text_seq = None, CONSOLE
        if isinstance(event, ev.Whispered):
            seat, text_seq = event.audience, event.text
        elif isinstance(event, ev.Confided):
            seat, text_seq = gm_seat, event.text
        elif (isinstance(event, ev.GmNeeded) and (event.need == "seat" or step.move.seat != gm_seat)) or (
            isinstance(event, ev.Fell | ev.Died) and step.move.seat != gm_seat
        ):
            seat = gm_seat
        if user_id := step.table.user_at(seat):
            services.store.notes.add(step.table.id, user_id, text_seq)
            step.afterwards.append(partial(services.notes.deliver, user_id))
