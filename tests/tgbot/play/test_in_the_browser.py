"""The real bot, played by clicks on the sandbox's page."""

import pytest
from playwright.async_api import expect

from tests.support.browser import open_page
from tests.support.world import ANYA, BORIS, GROUP, world

pytestmark = pytest.mark.slow


async def test_solo_and_group_games_start_by_clicks_alone(tmp_path):
    async with world(tmp_path) as w, open_page(f"{w.tg.url}/?user={ANYA}&chat={ANYA}") as page:

        async def act(locator):
            """Click, and wait until the bot has done all that the click causes."""
            before = w.tg.updates.next_id
            await locator.click()
            await w.tg.until(lambda: w.tg.updates.next_id > before)
            await w.settle()

        async def click(chat, label):
            # An earlier edit of the card may have the same label, and be redrawn in mid-click.
            card = w.card(chat)
            shown = page.locator(f'.message[data-id="{card.id}"][data-edits="{card.edits}"]')
            await act(shown.locator(".keyboard button", has_text=label).first)

        await act(page.locator("#start"))
        for label in ("Создать героя", "На станцию", "%"):
            await click(ANYA, label)
        await expect(page.locator(".message", has_text="Успех — это 5 или 6")).to_be_visible()
        await page.fill("#input", "/map")
        await act(page.locator("#send"))
        await expect(page.locator(".message img")).to_be_visible()

        await page.click(f'[data-chat="{GROUP}"]')
        await page.fill("#input", "/play")
        await act(page.locator("#send"))
        await page.click(f'[data-user="{BORIS}"]')
        await expect(page.locator(f'[data-user="{BORIS}"]')).to_have_attribute("aria-current", "true")
        await click(GROUP, "Сесть за стол")
        await expect(page.locator(".message", has_text="За столом 2 из 6")).to_be_visible()
        await click(GROUP, "Сесть за стол")
        await expect(page.locator("#toast")).to_have_text("Вы уже за столом.")
        await click(GROUP, "Герой")
        await expect(page.locator(".ephemeral")).to_contain_text("Защита с бронёй")
        w.assert_sound()
