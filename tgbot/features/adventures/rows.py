"""An uploaded file's id is stored here for as long as its author is owed an answer."""

from tgbot.storage.connection import Rows


class UploadChecks(Rows):
    def add(self, user_id: int, file_id: str) -> None:
        self._db.table("upload_checks").insert({"user_id": user_id, "file_id": file_id}, replace=True)

    def unanswered(self) -> list[tuple[int, str, int]]:
        """Returns each file's author, its id, and how many times its check has begun."""
        return self._db.execute("SELECT user_id, file_id, tries FROM upload_checks ORDER BY tries").fetchall()

    def count_try(self, user_id: int) -> None:
        self._db.execute("UPDATE upload_checks SET tries = tries + 1 WHERE user_id = ?", [user_id])

    def remove(self, user_id: int) -> None:
        self._db.execute("DELETE FROM upload_checks WHERE user_id = ?", [user_id])
