import logging

from tests.support.world import ANYA, world
from tgbot.runtime.logs import SafeFormatter
from tgbot.telegram import text


async def test_a_failure_is_logged_with_its_place_but_no_token_and_no_players_text(tmp_path, caplog, monkeypatch):
    def quote(words):
        raise ValueError(words)

    caplog.set_level(logging.INFO, "tgbot")
    async with world(tmp_path) as w:
        monkeypatch.setattr(text, "tidy", quote)
        await w.say(ANYA, ANYA, "my private words")
        assert "Что-то сломалось" in w.last(ANYA).text
        w.errors.clear()
    other = "123456789%3A" + "Ab-_" * 9
    logging.getLogger("aiohttp").warning("Cannot reach /bot%s/getMe or /bot%s/getMe", w.tg.token, other)
    written = "\n".join(map(SafeFormatter((w.tg.token,)).format, caplog.records))
    assert all(kept in written for kept in ("An update failed", "in quote", "ValueError", "/bot<token>/getMe"))
    assert not any(secret in written for secret in ("private words", w.tg.token, other))
