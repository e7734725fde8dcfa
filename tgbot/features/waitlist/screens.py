"""These buttons and lines stand on the card and in the menu, and these messages call people to the table."""

from engine import actions as act
from tgbot.features.waitlist import records
from tgbot.features.waitlist.logic import RESERVE_SECONDS
from tgbot.features.waitlist.rows import WaitKind
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Screen
from tgbot.ui.operations import Operation


class CallMe(Operation, frozen=True, tag="call"):
    on: int

    in_any_topic = True

    works_in = "group"


def call_me(ui: Context, key: str = "call_me") -> Button:
    return ui.button(key, CallMe(1))


def switch(ui: Context) -> Button:
    asked = records.asked(ui)
    return ui.button("call_off", CallMe(0)) if asked.next_trip or asked.place_in_line else call_me(ui)


def length_of_line(ui: Context) -> str | None:
    return ui.html("hub.line", count=waiting) if (waiting := records.asked(ui).waiting) else None


def summons(ui: Context, seats: list[int], kind: WaitKind, *, aboard: bool) -> Screen:
    """People who are `aboard` have set out with the party already."""
    if aboard:
        return Screen(ui.html("calls.aboard", seats=seats), [])
    said = ui.html(f"calls.{kind}", seats=seats, seconds=RESERVE_SECONDS[ui.view.pace], trip=ui.view.trip)
    return Screen(said, [[ui.button("join", act.Join(), "primary")]])
