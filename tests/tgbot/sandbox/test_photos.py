import base64
import io

import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import InlineKeyboardMarkup
from PIL import ExifTags, Image

from tests.support.rigged import RiggedStandIn
from tgbot.sandbox.demo import FORUM, GROUP


def picture(size=(400, 300), kind="PNG", colour="teal", mode="RGB", **options):
    buffer = io.BytesIO()
    Image.new(mode, size, colour).save(buffer, kind, **options)
    return buffer.getvalue()


async def received(bot):
    return [update.message for update in await bot.get_updates()]


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        ((2000, 1000), [(90, 45), (320, 160), (800, 400), (1280, 640)]),
        ((250, 500), [(45, 90), (160, 320), (250, 500)]),
        ((320, 320), [(90, 90), (320, 320)]),
        ((1, 1), [(1, 1)]),
    ],
)
async def test_a_photo_comes_in_sizes_that_can_each_be_downloaded(tg, bot, original, expected):
    tg.send_photo(101, 101, picture(original))
    (message,) = await received(bot)
    assert (message.text, message.caption, message.document) == (None, None, None)
    assert [(size.width, size.height) for size in message.photo] == expected
    assert len({size.file_id for size in message.photo}) == len(expected)
    for size in message.photo:
        data = (await bot.download(size)).read()
        image = Image.open(io.BytesIO(data))
        assert (image.format, image.size, len(data)) == ("JPEG", (size.width, size.height), size.file_size)


def test_a_photo_is_turned_upright_and_loses_its_transparency(tg):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    turned = Image.open(io.BytesIO(tg.send_photo(101, 101, picture(kind="JPEG", exif=exif)).photo))
    assert (turned.size, dict(turned.getexif())) == ((300, 400), {})
    clear = tg.send_photo(101, 101, picture(mode="RGBA", colour=(0, 0, 0, 0)))
    assert Image.open(io.BytesIO(clear.photo)).getpixel((0, 0)) == (255, 255, 255)


async def test_in_a_group_the_bot_hears_a_command_in_the_caption_or_a_reply(tg, bot):
    question = await bot.send_message(GROUP, "Портрет?")
    tg.send_photo(101, GROUP, picture(), "просто /hero")
    tg.send_photo(101, FORUM, picture(), "/hero Вега", thread_id=2, anonymous=True)
    tg.send_photo(102, GROUP, picture(), reply_to=question.message_id)
    command, reply = await received(bot)
    assert (command.caption, command.message_thread_id, command.sender_chat.id) == ("/hero Вега", 2, FORUM)
    assert [(each.type, each.offset, each.length) for each in command.caption_entities] == [("bot_command", 0, 5)]
    assert (reply.reply_to_message.message_id, len(reply.photo)) == (question.message_id, 3)


async def test_any_size_sends_the_whole_photo_to_another_chat(tg, bot):
    original = tg.send_photo(101, 101, picture())
    (message,) = await received(bot)
    markup = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Да", "callback_data": "yes"}]])
    for size in message.photo:
        sent = await bot.send_photo(GROUP, size.file_id, caption="<b>Вега</b>", reply_markup=markup)
        assert sent.photo == message.photo
        shown = tg.messages(GROUP)[-1]
        assert (shown.photo, shown.text, shown.buttons[0][0].data) == (original.photo, "Вега", "yes")


async def test_only_a_photos_id_sends_a_photo(tg, bot):
    for file_id in ("unknown", tg.send_document(101, 101, "me.png", picture()).file.id):
        with pytest.raises(TelegramBadRequest, match="wrong file identifier"):
            await bot.send_photo(101, file_id)


async def test_a_documents_type_is_guessed_from_its_name(tg, bot):
    types = {"a.png": "image/png", "a.JPG": "image/jpeg", "a.webp": "image/webp", "a": "application/octet-stream"}
    for name in types:
        tg.send_document(101, 101, name, b"x")
    assert {each.document.file_name: each.document.mime_type for each in await received(bot)} == types


@pytest.mark.parametrize(
    ("user", "data", "caption", "reason"),
    [
        (101, b"", "", "PNG, JPEG or WebP"),
        (101, picture()[:200], "", "PNG, JPEG or WebP"),
        (101, picture((210, 10)), "", "20 times"),
        (101, picture(), "я" * 1025, "1024"),
        (102, picture(), "я" * 1024, "cannot write"),
    ],
    ids=["empty", "cut short", "a strip", "long caption", "another's chat"],
)
def test_a_refused_photo_leaves_nothing_behind(tg, user, data, caption, reason):
    with pytest.raises(ValueError, match=reason):
        tg.send_photo(user, 101, data, caption)
    assert (tg.messages(101), tg.files) == ([], {})


async def test_a_photo_outlasts_its_message_and_a_restart(tg, bot):
    original = tg.send_photo(101, 101, picture())
    (message,) = await received(bot)
    smallest = (await bot.download(message.photo[0])).read()
    await message.delete()
    saved = tg.dump()
    tg.restore(RiggedStandIn().dump())
    tg.restore(saved)
    assert (await bot.download(message.photo[0])).read() == smallest
    assert (await bot.send_photo(GROUP, message.photo[0].file_id)).photo == message.photo
    assert tg.messages(GROUP)[-1].photo == original.photo


async def test_the_upload_route_still_sends_a_picture_as_a_document(tg, http):
    body = {"user": 101, "chat": 101, "data": base64.b64encode(picture()).decode()}
    assert (await http.post("/page/upload", json=body | {"name": "me.png"})).ok
    assert (await http.post("/page/photo", json=body)).ok
    document, photo = tg.messages(101)
    assert (document.document, photo.file.dimensions) == (("me.png", picture()), (400, 300))
