"""An adventure is sent to its author here, as a file or as a story map."""

import asyncio

from aiogram.methods import SendDocument, SendPhoto
from aiogram.types import BufferedInputFile

from engine.content import Content
from engine.content.station import in_language
from locales import locale
from tgbot.features.adventures.logic import files
from tgbot.features.adventures.logic.drafts import Draft
from tgbot.pictures.story.drawer import StoryDrawer
from tgbot.services import Services
from tgbot.tables.table import Table

LONGEST_PHOTO = 3600
"""Telegram shrinks a photo, and a story map of more pixels than this could no longer be read, so it goes as a file."""


def send_file(services: Services, table: Table, author: int, draft: Draft) -> None:
    words = locale(table.language)

    async def deliver() -> None:
        async with services.workshop.files:
            data = await asyncio.to_thread(files.as_file, draft.chapters, words.plain("library.file_comment"))
        file = BufferedInputFile(data, f"{draft.chapters[0]['id']}.yaml")
        document = SendDocument(chat_id=author, document=file, caption=words.html("library.file"))
        if table.member(author) and not table.erased and await services.attachments.upload(document, author):
            await services.attachments.say(table, author, words.html("library.file_not_sent"))

    services.tasks.latest(("adventure file", author), deliver)


class StoryMaps:
    def __init__(self, services: Services) -> None:
        self._attachments, self._tasks = services.attachments, services.tasks
        self._drawer = StoryDrawer(services.child_turn)

    def send(self, table: Table, content: Content, chapters: list[str], asker: int) -> bool:
        """Returns False if the asker is still waiting for an earlier one."""
        words = locale(table.language)

        async def deliver() -> None:
            pictures = await self._drawer.draw(content, chapters, words.code)
            if table.erased:
                return
            if isinstance(pictures, str):
                await self._attachments.say(table, asker, words.html(f"story_map.{pictures}"))
                return
            for key, picture in zip(chapters, pictures, strict=True):
                file = BufferedInputFile(picture.png, "story.png")
                caption = words.html("story_map.caption", name=in_language(content.scenarios[key].name, words.code))
                method: SendPhoto | SendDocument = SendPhoto(chat_id=asker, photo=file, caption=caption)
                if picture.longer_side > LONGEST_PHOTO:
                    method = SendDocument(chat_id=asker, document=file, caption=caption)
                if await self._attachments.upload(method, asker):
                    await self._attachments.say(table, asker, words.html("story_map.not_sent"))
                    return

        if self._tasks.is_busy(("story map", asker)):
            return False
        self._tasks.latest(("story map", asker), deliver)
        return True
