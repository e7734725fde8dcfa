"""What a phone makes of the bot's text: which pictographs it shows, and which labels it cuts off."""

import asyncio
import re
import unicodedata
from importlib.resources import files

from tests.support.browser import chromium

_DIE = re.compile("[1-6]\ufe0f\u20e3")
_MEASURE = """rows => rows.flatMap(labels => {
  const row = document.querySelector(".row");
  row.replaceChildren(...labels.map(it => Object.assign(document.createElement("button"), {textContent: it})));
  return [...row.children].filter(it => it.scrollWidth > it.clientWidth).map(it => it.textContent);
})"""


def pictographs(*texts):
    """Emoji, arrows and shapes, dice faces aside."""
    found = set(_DIE.sub("", "".join(texts)))
    return {
        it
        for it in found
        if (unicodedata.category(it) == "So" and it != "№") or "\u2190" <= it <= "\u21ff" or it in "⋯‹"
    }


async def labels_cut_off(rows):
    """Lays the rows out in Chromium with the sandbox's own styles, which are those of a phone 390 px wide."""
    styles = "".join(
        (files("tgbot.sandbox.page") / "static" / name).read_text() for name in ("frame.css", "messages.css")
    )
    async with chromium() as browser:
        page = await browser.new_page()
        await page.set_content(f"<style>{styles}</style><div class=body><div class=keyboard><div class=row>")
        return sorted(set(await page.evaluate(_MEASURE, [list(row) for row in set(map(tuple, rows))])))


def cut_labels(rows):
    return asyncio.run(labels_cut_off(rows))
