"""The GM's console. It is shown only in private, and every order on it is checked again when it is tapped."""

LIVE = frozenset({"gm", "scene", "heroes", "gmhero", "foes", "gmfoe", "timers", "timer", "station", "prices"})
"""The screens that follow the game. Undo is not one: what it takes back must not change under the GM's finger."""
