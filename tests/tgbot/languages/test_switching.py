"""A table is Russian until someone changes it, and a language is only a folder."""

import shutil

import pytest

from locales import catalogue, locale
from tests.locales.sources import ROOT
from tests.support.world import ANYA, BORIS, GLEB, GROUP, game_of, labels, world
from tests.tgbot.languages.proofreading import NAMES, TABLES, flaws, move, on_screen, open_table, play_until
from tgbot.delivery import bot_profile


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, names=NAMES["en"]) as made:
        yield made
        made.assert_sound()


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.slow
async def test_one_tap_on_the_first_screen_changes_it_for_good(w, kind):
    chat, _ = TABLES[kind]
    w.tg.users[ANYA].language_code = "en"
    await w.say(ANYA, chat, "/play")
    card = w.card(chat)
    assert "Тишина дальнего космоса" in card.text

    await w.press(ANYA, card, "English")
    assert "Silence of deep space" in card.text and flaws(on_screen(card), "en") == []
    menu = w.tg.commands[f"chat:{chat}", ""]
    assert menu[0] == {"command": "play", "description": locale("en").plain("command.play")}
    await w.restart()
    await w.say(ANYA, chat, "/play")
    assert "Silence of deep space" in w.card(chat).text

    await w.say(BORIS, BORIS, "/start")
    assert "Тишина дальнего космоса" in w.card(BORIS).text, "another table keeps its own language"
    await w.press(ANYA, w.card(chat), "Русский")
    assert "Тишина дальнего космоса" in w.card(chat).text


async def open_settings(w, user, chat):
    await w.say(user, chat, "/settings")
    shown = w.last(chat, user)
    return await w.open(user, shown, "Настройки") if chat == GROUP else shown


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.slow
async def test_settings_change_it_in_mid_fight_and_the_card_follows(w, kind):
    chat, users = TABLES[kind]
    await open_table(w, chat, users)
    await play_until(w, chat, users, lambda state: state.phase == "combat" and state.expedition.fight.round > 1)
    assert "Раунд" in w.card(chat).text
    before = w.table(chat).state

    settings = await open_settings(w, ANYA, chat)
    await w.press(ANYA, settings, "English")
    assert settings.text.startswith("Settings") and "Русский" in labels(settings)
    if chat != GROUP:
        await w.open(ANYA, settings, "Back", "To the game")
    card = w.card(chat)
    assert "Round" in card.text and flaws(on_screen(card), "en") == []
    assert w.table(chat).state == before

    await move(w, chat, users)
    assert w.table(chat).state.serial == before.serial + 1 and flaws(on_screen(w.card(chat)), "en") == []


async def test_an_onlooker_cannot_change_it_under_the_players(w):
    await open_table(w, *TABLES["group"])
    tap = await w.press(GLEB, await open_settings(w, GLEB, GROUP), "English")
    assert (tap.text, w.table(GROUP).language) == (
        locale("ru").in_chat("silence_bot", group=True).plain("refusal.not_seated"),
        "ru",
    )


@pytest.fixture
def german(tmp_path, monkeypatch):
    """A copy of the catalogues, with one more folder that holds one short file."""
    folder = shutil.copytree(ROOT / "locales", tmp_path / "locales")
    (folder / "de").mkdir()
    (folder / "de" / "messages.yaml").write_text(
        "button: {language: Deutsch, first_hero: Helden würfeln}\n"
        "words:\n  roll: \"{{ successes|plural('Erfolg', 'Erfolge') }}\"\n",
        "utf-8",
    )
    monkeypatch.setattr(catalogue, "files", lambda package: folder)
    catalogue.languages.cache_clear()
    yield
    for cached in (catalogue.languages, catalogue._sources, catalogue._locale):
        cached.cache_clear()


async def test_a_new_folder_is_a_new_language_and_russian_fills_its_gaps(german, w):
    await w.say(ANYA, ANYA, "/start")
    card = w.card(ANYA)
    await w.press(ANYA, card, "Deutsch")
    assert "Тишина дальнего космоса" in card.text
    await w.open(ANYA, card, "Helden würfeln", "На станцию")
    scenario = game_of(w.table(ANYA)).scenario
    assert scenario.intro["ru"] in w.story(ANYA), "content falls back as well"
    await move(w, ANYA, [ANYA])
    assert [locale("de").plain("words.roll", successes=n) for n in (1, 21)] == ["1 Erfolg", "21 Erfolge"]
    assert "button.depart" in catalogue.missing_keys("de")


async def test_a_chat_s_own_menu_follows_a_later_release_and_is_set_only_once(tmp_path, monkeypatch):
    async with world(tmp_path) as w:
        await w.say(ANYA, ANYA, "/start")
        await w.press(ANYA, w.card(ANYA), "English")
        monkeypatch.setattr(bot_profile, "IN_PRIVATE", ("play", "help"))
        monkeypatch.setattr(bot_profile, "_checksum", bot_profile._checksum.__wrapped__)
        for _ in range(2):
            await w.restart()
        own = [it for it in w.tg.calls if it.method == "setMyCommands" and it.params["scope"]["type"] == "chat"]
        assert len(own) == 2 and [it["command"] for it in w.tg.commands[f"chat:{ANYA}", ""]] == ["play", "help"]
        assert own[1].params["commands"][0] == own[0].params["commands"][0]
