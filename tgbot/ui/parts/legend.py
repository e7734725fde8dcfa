"""This module explains signs, all of them for the rules, and on a card those that its chat has not met yet."""

from collections.abc import Iterable

from locales import SIGNS
from tgbot.ui.context import Context


def new_signs(ui: Context, shown: Iterable[str]) -> tuple[str, ...]:
    whole = "".join(shown)
    return tuple(name for name, sign in SIGNS.items() if sign in whole and name not in ui.explained)


def meanings(ui: Context, names: Iterable[str] = SIGNS) -> list[str]:
    return [f"{SIGNS[name]}\u00a0{ui.plain(f'sign.{name}')}" for name in names]
