"""The page in Chromium. Each test plays the bot's side by hand, through aiogram."""

import io

import pytest
from aiogram.types import BotCommand, BufferedInputFile, ForceReply, InlineKeyboardMarkup
from PIL import Image
from playwright.async_api import expect

from tests.support.browser import chromium_path, open_page
from tgbot.sandbox.demo import GROUP


@pytest.fixture
def receive(bot):
    offset = 0

    async def next_update():
        nonlocal offset
        (update,) = await bot.get_updates(offset=offset, limit=1, timeout=10)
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
        await buttons.first.click()
        await (await receive()).answer("Осторожно", show_alert=True)
        await expect(page.locator("#alert p")).to_have_text("Осторожно")
        await page.click("#alert button")

        await bubble.locator("a").click()
        assert (await receive()).text == "/help"
        await page.click("#menu")
        await page.click("#commands button")
        assert (await receive()).text == "/map"

        await card.edit_text("строка\n" * 80)
        await expect(buttons).to_have_count(0)
        await expect(page.locator(".message").last).to_be_in_viewport()

        prompt = await start.answer("Имя?", reply_markup=ForceReply(input_field_placeholder="Имя героя"))
        await page.get_by_placeholder("Имя героя").fill("Вега")
        await page.press("#input", "Enter")
        assert (await receive()).reply_to_message.message_id == prompt.message_id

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

        await page.click(".keyboard button")
        await (await receive()).answer(url="https://t.me/silence_bot?start=kit")
        assert (await receive()).text == "/start kit"
        await expect(page.locator('[data-chat="101"]')).to_have_attribute("aria-current", "true")
        await play.answer("Ваш ход")
        await expect(page.locator(f'[data-chat="{GROUP}"] .badge')).to_have_text("1")

        port = int(tg.url.rpartition(":")[2])
        await tg.stop()
        await expect(page.locator("#offline")).to_be_visible()
        tg.say(101, 101, "снова здесь")
        await tg.start(port)
        await expect(page.locator(".message").last).to_contain_text("снова здесь")


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("1", pytest.fail.Exception)])
def test_a_missing_browser_is_skipped_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("CI", ci)
    with pytest.raises(outcome, match="Chromium"):
        chromium_path()
