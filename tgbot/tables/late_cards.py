"""A table's clocks stand still while its chat waits for a card."""

from collections.abc import Callable

from tgbot.runtime.clock import Uptime
from tgbot.tables.registry import Registry
from tgbot.tables.table import Table

GRACE_SECONDS = 1
"""A card that arrives this soon moves no deadline."""


class LateCards:
    def __init__(self, registry: Registry, uptime: Uptime, on_moved: Callable[[Table], None]) -> None:
        """`on_moved` is told of a table whose deadlines have moved because its card was late."""
        self._registry, self._uptime, self._on_moved = registry, uptime, on_moved
        self._late: set[Table] = set()

    def begin(self, table: Table) -> None:
        if table in self._late:
            self._give_time_back(table)
        else:
            self._late.add(table)
            table.late_from = self._uptime.now() + GRACE_SECONDS

    def end(self, table: Table) -> None:
        moved = self._give_time_back(table)
        self._late.discard(table)
        table.late_from = None
        if moved:
            self._on_moved(table)

    def give_time_back(self) -> None:
        """Moves the deadlines of every table whose card is still late, so that a crash does not lose that time."""
        for table in self._late:
            self._give_time_back(table)

    def _give_time_back(self, table: Table) -> bool:
        moved = table.give_time_back(self._uptime.now()) and table.due_at() is not None
        if moved:
            self._registry.pending.later(table, self._registry.save_deadlines)
        return moved
