"""Photos for people to send."""

import io

from PIL import Image


def photo(colour="red", size=(600, 800)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "JPEG")
    return file.getvalue()


async def send_photo(w, user, caption="", **options):
    sent = w.tg.send_photo(user, user, photo(**options), caption)
    await w.settle()
    return sent


def photos(w, chat):
    return [message for message in w.messages(chat) if message.photo]
