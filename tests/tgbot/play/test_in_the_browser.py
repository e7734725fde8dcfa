"""The real bot, played by clicks on the sandbox's page."""

from playwright.async_api import expect

from tests.support.browser import open_page
from tests.support.world import ANYA, BORIS, GROUP, world


async def test_solo_and_group_games_start_by_clicks_alone(tmp_path):
    async with world(tmp_path) as w, open_page(f"{w.tg.url}/?user={ANYA}&chat={ANYA}") as page:

        async def click(label):
            await page.locator(".keyboard button", has_text=label).first.click()

        await page.click("#start")
        for label in ("Создать героя", "На станцию", "%"):
            await click(label)
        await expect(page.locator(".message", has_text="Пятёрки и шестёрки")).to_be_visible()
        await w.settle()
        await page.fill("#input", "/map")
        await page.click("#send")
        await expect(page.locator(".message img")).to_be_visible()

        await page.click(f'[data-chat="{GROUP}"]')
        await page.fill("#input", "/play")
        await page.click("#send")
        await page.click(f'[data-user="{BORIS}"]')
        await page.click(f'[data-chat="{GROUP}"]')
        await click("Сесть за стол")
        await expect(page.locator(".message", has_text="За столом 2 из 6")).to_be_visible()
        await click("Сесть за стол")
        await expect(page.locator("#toast")).to_have_text("Вы уже за столом.")
        await click("Герой")
        await expect(page.locator(".ephemeral")).to_contain_text("Защита с бронёй")
        await w.settle()
        w.assert_sound()
