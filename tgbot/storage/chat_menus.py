"""These rows record which chats have a command menu of their own."""

from tgbot.storage.connection import Rows


class ChatMenus(Rows):
    def all(self) -> list[tuple[int, str, int]]:
        """Returns each chat's id, its menu's language, and a checksum of that menu."""
        return list(self._db.execute("SELECT chat_id, language, checksum FROM chat_menus"))

    def put(self, chat_id: int, language: str, checksum: int) -> None:
        """A chat whose tables have been deleted meanwhile is not recorded again."""
        sql = "INSERT OR REPLACE INTO chat_menus SELECT chat_id, ?, ? FROM tables WHERE chat_id = ? LIMIT 1"
        self._db.execute(sql, [language, checksum, chat_id])
