"""These are the kinds of data in a button. Buttons outlive a release, so the prefixes and fields never change."""

from typing import Annotated, ClassVar

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

_LARGEST = 10**12


class Callback(CallbackData, prefix=""):
    in_panel: ClassVar[bool] = False
    """The button is in a message of its own, and not on the card."""

    table_id: Annotated[int, Field(ge=0, lt=_LARGEST)]
    stamp: Annotated[int, Field(ge=-1, lt=_LARGEST)] = 0
    action: Annotated[str, Field(max_length=40)] = ""
    """This code comes from `action_codes`. A blank table takes no actions, so its buttons keep its `thread_id` here."""
    target: Annotated[str, Field(max_length=40)] = ""
    """This is a packed route or operation. Beside an action, it is the route of the screen that the button is on."""


class CardAction(Callback, prefix="a"):
    pass


class PanelAction(Callback, prefix="A"):
    in_panel = True


class CardMenu(Callback, prefix="m"):
    """This button shows a screen in the card's place."""


class OpenPanel(Callback, prefix="o"):
    pass


class PanelStep(Callback, prefix="p"):
    in_panel = True


class CardOperation(Callback, prefix="x"):
    pass


class PanelOperation(Callback, prefix="X"):
    in_panel = True
