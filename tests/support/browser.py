"""The system's Chromium, driven by Playwright, for tests of the chat page."""

import os
import shutil
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import Browser, Page, async_playwright, expect

PHONE = {"width": 390, "height": 844}
WAIT_MS = 60_000  # only a failing test waits this long
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Left to itself, Chromium calls home at every start.
FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)


def chromium_path() -> str:
    """With no Chromium on PATH the test is skipped, except in CI, where that would hide it for good."""
    for name in NAMES:
        if path := shutil.which(name):
            return path
    reason = "the page is tested in Chromium, and there is none on PATH (Debian: apt install chromium)"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    path = chromium_path()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def phone(browser: Browser, url: str, scale: float = 1, language: str = "ru-RU") -> AsyncIterator[Page]:
    """`url` on a phone-sized screen. An uncaught script error or a breach of the CSP fails the test.

    The page's timers stand still, so a toast stays until the test moves `page.clock`.
    """
    errors: list[str] = []
    page = await browser.new_page(viewport=PHONE, locale=language, device_scale_factor=scale)
    page.set_default_timeout(WAIT_MS)
    expect.set_options(timeout=WAIT_MS)
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: errors.append(line.text) if "Content Security Policy" in line.text else None)
    try:
        await page.clock.install(time=0)
        await page.clock.pause_at(time.time())
        await page.goto(url)
        yield page
    finally:
        await page.close()
        assert not errors, errors


@asynccontextmanager
async def open_page(url: str, scale: float = 1) -> AsyncIterator[Page]:
    """A browser of its own, with one phone-sized page."""
    async with chromium() as browser, phone(browser, url, scale) as page:
        yield page
