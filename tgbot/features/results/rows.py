"""These rows are the links that people have shared. The station and the result stay in the log of the link's table."""

from typing import NamedTuple

from tgbot.storage.connection import Rows


class SharedLink(NamedTuple):
    id: int
    token: str
    user_id: int
    table_id: int
    seq: int
    """This action ended the expedition."""
    callsign: str | None
    """The sharer's hero had this callsign. It is None if they had left with the hero before the end."""
    name: str | None
    """This is the hero's given name, which only a solo game shares."""
    grave: int | None
    """The hall has the hero's death and last words under this id."""


_WORKING = "SELECT links.* FROM links JOIN log USING (table_id, seq) WHERE NOT undone"
"""A link dies with an ending that the GM undoes."""


class LinkRows(Rows):
    def get(self, link_id: int) -> SharedLink | None:
        return self._row(SharedLink._make, f"{_WORKING} AND id = ?", link_id)

    def by_token(self, token: str) -> SharedLink | None:
        return self._row(SharedLink._make, f"{_WORKING} AND token = ?", token)

    def of_user(self, user_id: int) -> list[SharedLink]:
        """Returns the user's links, the newest first."""
        return [SharedLink(*it) for it in self._db.execute(f"{_WORKING} AND user_id = ? ORDER BY id DESC", [user_id])]

    def add(self, link: SharedLink) -> None:
        self._db.table("links").insert(link._asdict() | {"id": None})

    def keep_only(self, user_id: int, kept: list[SharedLink]) -> None:
        marks = ", ".join("?" * len(kept))
        sql = f"DELETE FROM links WHERE user_id = ? AND id NOT IN ({marks})"
        self._db.execute(sql, [user_id, *(it.id for it in kept)])
