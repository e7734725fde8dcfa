"""The page in Chromium. Each test plays the bot's side by hand, through aiogram."""

import io
import socket

import pytest
from aiogram.types import BotCommand, BufferedInputFile, InlineKeyboardMarkup
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import chromium_path, open_page
from tgbot.sandbox.demo import FORUM, GROUP

pytestmark = pytest.mark.slow


@pytest.fixture
def receive(bot):
    offset = 0

    async def next_update():
        nonlocal offset
        (update,) = await bot.get_updates(offset=offset, limit=1, timeout=50)
        offset = update.update_id + 1
        return update.event

    return next_update


def column(*buttons):
    return InlineKeyboardMarkup(inline_keyboard=[[button] for button in buttons])


async def test_private_chat(tg, bot, receive, clock):
    await bot.set_my_commands([BotCommand(command="map", description="Карта")])
    async with open_page(tg.url) as page:
        await page.click("#start")
        start = await receive()
        assert start.text == "/start"
        card = await start.answer(
            f"🚪 <b>Отсек <i>8</i></b> &lt;img src=x&gt; <tg-spoiler>тайна</tg-spoiler> /help "
            f'<tg-time unix="{int(clock.now) + 170}" format="r">скоро</tg-time>'
            "<blockquote expandable>1\n2\n3\n4\n5</blockquote>",
            reply_markup=column(
                {"text": "Очень длинная подпись, которая не влезет в телефон", "callback_data": "go"},
                {"text": "Нельзя", "disabled": {}},
            ),
        )
        bubble, buttons = page.locator(".message.from-bot").first, page.locator(".keyboard button")
        await expect(bubble.locator("b")).to_have_text("Отсек 8")
        await expect(bubble).to_contain_text("<img src=x>")
        await expect(bubble.locator("time")).to_have_text("через 2 минуты")
        await expect(buttons.last).to_be_disabled()
        assert await buttons.first.evaluate("node => node.scrollWidth > node.clientWidth")
        await page.click(".spoiler")
        await page.click(".expandable")
        await expect(page.locator(".open")).to_have_count(2)

        await buttons.first.click()
        query = await receive()
        await expect(buttons.first).to_have_class("waiting")
        await query.answer("Не ваш ход")
        await expect(page.locator("#toast")).to_have_text("Не ваш ход")
        await expect(page.locator(".waiting")).to_have_count(0)
        await page.clock.run_for(5000)
        await expect(page.locator("#toast")).to_be_hidden()
        await buttons.first.click()
        await (await receive()).answer("Осторожно", show_alert=True)
        await expect(page.locator("#alert p")).to_have_text("Осторожно")
        await page.click("#alert button")

        await bubble.locator("a").click()
        assert (await receive()).text == "/help"
        # A message that is drawn in mid-click moves the button away.
        await expect(page.locator(".own").last).to_contain_text("/help")
        await bubble.locator(".reply-button").click()
        await page.click("#menu")
        await page.click("#commands button")
        command = await receive()
        assert (command.text, command.reply_to_message.message_id) == ("/map", card.message_id)

        await card.edit_text("строка\n" * 80)
        await expect(buttons).to_have_count(0)
        await expect(page.locator(".message").last).to_be_in_viewport()

        picture = io.BytesIO()
        Image.new("RGB", (300, 200)).save(picture, "JPEG")
        await start.answer_photo(BufferedInputFile(picture.getvalue(), "map.jpg"))
        await page.click(".photo")
        await expect(page.locator("#viewer img")).to_have_js_property("naturalWidth", 300)
        await page.click("#viewer")
        await page.set_input_files("#file", {"name": "мой.html", "mimeType": "text/html", "buffer": b"<b>x</b>"})
        assert (await bot.download((await receive()).document)).read() == b"<b>x</b>"
        async with page.expect_download() as download:
            await page.click(".document")
        assert (await (await download.value).path()).read_bytes() == b"<b>x</b>"


async def test_a_picture_goes_as_a_photo_with_the_typed_caption(tg, receive):
    picture = io.BytesIO()
    Image.new("RGB", (1600, 1200), "teal").save(picture, "WEBP")
    file = {"name": "Я.WEBP", "mimeType": "image/webp", "buffer": picture.getvalue()}
    async with open_page(f"{tg.url}/?user=102&chat={GROUP}") as page:
        await page.fill("#input", "я" * 1025)
        await page.set_input_files("#file", file)
        await expect(page.locator("#toast")).to_contain_text("1024")
        await expect(page.locator("#input")).to_have_value("я" * 1025)

        await page.fill("#input", "/hero Вега")
        await page.set_input_files("#file", file | {"buffer": b"not a picture"})
        await expect(page.locator("#toast")).to_contain_text("PNG")
        await expect(page.locator("#input")).to_have_value("/hero Вега")

        await page.set_input_files("#file", file)
        message = await receive()
        assert (message.caption, message.photo[-1].width, message.document) == ("/hero Вега", 1280, None)
        await expect(page.locator(".own .photo")).to_have_js_property("naturalWidth", 1280)
        await expect(page.locator(".own .text")).to_have_text("/hero Вега")
        await expect(page.locator("#input")).to_have_value("")


async def test_a_message_has_several_lines_and_up_to_4096_characters(tg, receive):
    tg.say(101, 101, "/start")
    await receive()
    async with open_page(tg.url) as page:
        await page.locator("#input").press_sequentially("one")
        await page.press("#input", "Shift+Enter")
        await page.keyboard.insert_text("я" * 5000)
        await expect(page.locator("#send")).to_be_in_viewport(ratio=1)
        await page.press("#input", "Enter")
        assert (await receive()).text == "one\n" + "я" * 4092


async def test_group(tg, bot, receive):
    async with open_page(f"{tg.url}/?user=102&chat={GROUP}") as page:
        await page.click("#empty a")
        play = await receive()
        assert (play.text, play.from_user.id) == ("/play@silence_bot", 102)
        await play.answer("Стол", reply_markup=column({"text": "Герой", "callback_data": "kit"}))
        await page.click(".keyboard button")
        query = await receive()
        await play.answer("Кит", ephemeral_message_parameters={"receiver_user_id": 102, "callback_query_id": query.id})
        await query.answer()
        await expect(page.locator(".ephemeral")).to_contain_text("видно только вам")

        await page.click('[data-user="101"]')
        await expect(page.locator(".message")).to_have_count(2)
        await page.click("#tools-button")
        await page.check("#anonymous")
        await page.click("#flood")
        await page.click('[data-fault="429"]')
        await page.click("#heal")
        await tg.until(lambda: tg.flood_limits and not tg.faults)
        await page.keyboard.press("Escape")
        await page.click(".from-bot .reply-button")
        await page.fill("#input", "Это я")
        await page.click("#send")
        reply = await receive()
        assert (reply.sender_chat.id, reply.reply_to_message.text) == (GROUP, "Стол")

        await expect(page.locator(".message").last).to_contain_text("Это я")
        await page.click(".keyboard button")
        await (await receive()).answer(url="https://t.me/silence_bot?start=kit")
        assert (await receive()).text == "/start kit"
        await expect(page.locator('[data-chat="101"]')).to_have_attribute("aria-current", "true")
        await play.answer("Ваш ход")
        await expect(page.locator(f'[data-chat="{GROUP}"] .badge')).to_have_text("1")

        port = int(tg.url.rpartition(":")[2])
        await tg.stop()
        with socket.socket() as placeholder:  # keeps the system from giving the port to another process
            placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            placeholder.bind(("127.0.0.1", port))
            await expect(page.locator("#offline")).to_be_visible()
            tg.say(101, 101, "снова здесь")
            await tg.start(port)
        await page.clock.run_for(1000)
        await expect(page.locator(".message").last).to_contain_text("снова здесь")


async def test_forum(tg, bot, receive):
    async with open_page(f"{tg.url}/?user=101&chat={FORUM}") as page:
        current = page.locator('#topics [aria-current="true"]')
        await page.click("#topic-menu-button")
        await page.fill("#topic-name", "<i>Ночь</i>")
        await page.press("#topic-name", "Enter")
        created = await receive()
        topic = created.message_thread_id
        await expect(current).to_have_text("<i>Ночь</i>")

        await expect(page.locator('[data-user="108"]')).to_be_in_viewport(ratio=1)
        await page.click('[data-user="108"]')
        await expect(page.locator("#topic-menu-button")).to_be_hidden()
        await bot.send_message(FORUM, "В другой теме", message_thread_id=2)
        card = await created.answer("Стол", reply_markup=column({"text": "Сесть", "callback_data": "sit"}))
        await page.click(".keyboard button")
        query = await receive()
        assert (query.from_user.id, query.message.message_thread_id) == (108, topic)
        await query.answer()
        await expect(page.locator(".message")).to_have_count(1)
        await expect(page.locator('[data-topic="2"] .badge')).to_have_text("1")
        await page.click(".reply-button")
        await page.fill("#input", "Я тут")
        await page.press("#input", "Enter")
        reply = await receive()
        assert (reply.message_thread_id, reply.reply_to_message.message_id) == (topic, card.message_id)

        await page.click('[data-topic="2"]')
        await expect(page.locator(".message .text")).to_have_text(["В другой теме"])
        await expect(page.locator("#topics .badge:visible")).to_have_count(0)
        tg.close_topic(FORUM, 2)
        await receive()
        await expect(page.locator("#composer")).to_be_hidden()

        await page.click('[data-user="101"]')
        await page.click("#topic-menu-button")
        await page.click("#toggle-topic")
        assert (await receive()).forum_topic_reopened
        await page.click("#topic-menu-button")
        await page.click("#delete-topic")
        await page.click("#confirm-delete-topic")
        await expect(current).to_have_text("General")


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("1", pytest.fail.Exception)])
def test_a_missing_browser_is_skipped_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome, match="Chromium"):
        chromium_path()
