"""Posts stay as they were written (faults G1, G2 and G4)."""

import random

import pytest

from tests.support.pictures import photo, photos
from tests.support.trouble import assert_up_to_date, set_pace
from tests.support.world import ANYA, BORIS, GROUP, VIKA, labels, world
from tests.tgbot.gm.crew import GM
from tests.tgbot.gm.test_formatting import KINDS, looks
from tests.tgbot.play.friends import mentioned
from tests.tgbot.storage.test_forgetting import forget, on_disk
from tgbot.telegram.text import units

URL = "https://example.org/map?a=1&b=2"
SMALL = photo(size=(60, 80))


def styled(words):
    """The entities that hide «убийца» and make «карта» a link."""
    kinds = {"убийца": {"type": "spoiler"}, "карта": {"type": "text_link", "url": URL}}
    return [
        kind | {"offset": units(words[: words.index(word)]), "length": len(word)}
        for word, kind in kinds.items()
        if word in words
    ]


def under(message, kind):
    raw = message.text.encode("utf-16-le")
    spans = (it for it in message.entities if it["type"] == kind)
    return [raw[2 * it["offset"] :][: 2 * it["length"]].decode("utf-16-le") for it in spans]


async def write(w, user, chat, words):
    return await w.say(user, chat, words, entities=styled(words))


async def edit(w, message, words):
    w.tg.edit(message, words, styled(words))
    await w.settle()
    await w.advance(2)


async def album(w, user, count, caption, chat=None):
    sent = []
    for n in range(count):
        words = "" if n else caption
        how = {"album": "one", "has_spoiler": n == 1, "entities": styled(words)}
        sent.append(w.tg.send_photo(user, chat or user, SMALL, words, **how))
        await w.settle()
    await w.advance(2)
    return sent


async def chronicle(t):
    await t.say(ANYA, "/chronicle")
    return t.w.last(GROUP).file.data.decode()


def sends(w):
    calls = [it for it in w.tg.calls if it.method.startswith("send") and it.params["chat_id"] == GROUP]
    w.tg.calls.clear()
    return calls


@pytest.mark.parametrize("way", ["/say", "/do", "Рассказ", "Шёпот"])
async def test_a_spoiler_and_a_link_survive(t, w, way):
    words = "🙂 Вот карта, а \u200bубийца — <b>он</b>"
    if way.startswith("/"):
        await write(w, ANYA, GROUP, f"{way} {words}")
    else:
        await w.say(VIKA, VIKA, "/start")
        await t.order(way, *["Вика"] * (way == "Шёпот"))
        await write(w, GM, GM, words)
    (shown,) = [it for it in w.messages(VIKA if way == "Шёпот" else GROUP) if "<b>он</b>" in it.text]
    assert (under(shown, "spoiler"), under(shown, "text_link")) == (["убийца"], ["карта"])
    assert way != "/do" or under(t.console, "spoiler") == ["убийца"]
    if way != "Шёпот":
        page = await chronicle(t)
        assert "<tg-spoiler>убийца</tg-spoiler>" in page and f'href="{URL.replace("&", "&amp;")}"' in page


async def test_random_entities_reach_the_chat_as_they_were_and_add_no_button(t, w):
    rng, buttons = random.Random(1), labels(t.card)
    for count in (1, 3, 8, 30, 99):
        words = "".join(rng.choice(["<a>", "&gt", "{{}", "ёж."]) for _ in range(count * 2))
        entities = [rng.choice(KINDS) | {"offset": 5 + 6 * n, "length": rng.randint(1, 6)} for n in range(count)]
        said = await t.say(ANYA, f"/say {words}", entities=entities)
        chat = [it for message in w.messages(GROUP) for it in looks(message.text, message.entities)]
        chat = [it for it in chat if it[1] != {("bold", None)}]
        wanted = [it for it in looks(said.text, said.entities)[4:] if it[1] != {("bold", None)}]
        assert any(chat[n : n + len(wanted)] == wanted for n in range(len(chat)))
        assert labels(t.card) == buttons and not any(it.buttons for it in w.messages(GROUP) if it is not t.card)


async def test_an_album_stays_one_and_one_card_follows(t, w):
    await t.order("Рассказ")
    sends(w)
    sent = await album(w, GM, 7, "Тут убийца")
    assert [it.method for it in sends(w)] == ["sendMediaGroup", "sendMessage"] and w.last(GROUP) is t.card
    shown = photos(w, GROUP)
    assert [(it.file, it.has_spoiler) for it in shown] == [(it.file, it.has_spoiler) for it in sent]
    assert under(shown[0], "spoiler") == ["убийца"]
    await edit(w, sent[0], "Тут никого")
    assert shown[0].text == "Мастер: Тут никого" and not sends(w)
    w.tg.send_photo(GM, GM, SMALL, album="one")
    await w.settle()
    await w.advance(2)
    assert len(photos(w, GROUP)) == 8 and len({it.album for it in photos(w, GROUP)}) == 1
    assert_up_to_date(w, GROUP)


async def test_a_whisper_takes_an_album_and_follows_an_edit(t, w):
    await w.say(VIKA, VIKA, "/start")
    await t.order("Шёпот", "Вика")
    sent = await album(w, GM, 3, "Тут убийца")
    note = w.last(VIKA)
    await edit(w, sent[0], "Тут карта")
    assert len(photos(w, VIKA)) == 3 and w.last(VIKA) is note and under(note, "text_link") == ["карта"]
    await w.say(VIKA, VIKA, "Вижу", reply_to=note.id)
    assert "Вижу" in w.last(GM).text and "Тут" not in t.story


async def test_a_photo_captioned_say_is_a_post_and_keeps_its_spoiler(t, w):
    w.tg.send_photo(ANYA, GROUP, SMALL, "/say Гляньте", has_spoiler=True)
    await w.settle()
    (shown,) = photos(w, GROUP)
    assert shown.has_spoiler and shown.text.endswith("(Аня): Гляньте")
    await t.say(ANYA, "/say Слушайте", other="voice")
    assert "не отправлено" in w.last(GROUP).text and "Слушайте" not in t.story


async def test_an_edit_reaches_the_card_a_closed_page_and_the_chronicle(t, w):
    said = await t.say(ANYA, "/say Первое")
    await edit(w, said, "/say Второе")
    card = t.card
    assert "Второе" in card.text and "Первое" not in t.story
    await t.move("Осмотреть")
    await t.order("Рассказ")
    for _ in range(3):
        await t.write("Долго. " * 200)
    await w.restart()
    await edit(w, said, "/say Он убийца")
    (page,) = (it for it in w.messages(GROUP) if "Он убийца" in it.text)
    assert not page.buttons and under(page, "spoiler") == ["убийца"] and "Второе" not in t.story
    assert "Второе" not in await chronicle(t)


async def test_an_edited_post_grows_and_shrinks_in_its_own_messages(t, w):
    await t.order("Рассказ")
    said = await w.say(GM, GM, "ю" * 2000)
    for count in (4096, 5):
        await edit(w, said, "ъ" * count)
        await w.restart()
        assert t.story.count("ъ") == count and "юю" not in t.story and w.last(GROUP) is t.card


@pytest.mark.parametrize("kind", ["voice", "sticker", "video"])
async def test_what_cannot_be_passed_on_is_refused_and_the_page_stays_open(t, w, kind):
    await t.order("Рассказ")
    await w.say(GM, GM, "", other=kind)
    assert "Это не отправлено" in t.console.text
    await t.write("Тогда словами.")
    assert "Тогда словами." in t.story


async def test_the_gm_speaks_as_a_character_and_prose_is_left_alone(t, w):
    assert "Рая:" in (await t.order("Рассказ")).text
    for line in ("Рая: Не стреляйте!", "Доктор Ким: «Тише»"):
        await t.write(line)
        assert line.partition(" Не")[0].partition(" «")[0] in under(t.card, "bold") and f"Мастер: {line}" not in t.story
    for prose in ("Вы видите: Дверь.", "Тишина: ни звука.", "Внимание: Идёт сброс.", "Время 12:30", "Код: 451"):
        await t.write(prose)
        assert f"Мастер: {prose}" in t.story


async def test_a_text_of_an_earlier_release_shows_as_it_did(t, w):
    await t.order("Рассказ")
    await t.write("Рая: <b>Стой</b>")
    w.services.store.db.execute("DELETE FROM sources")
    assert "<b>Мастер:</b> <i>Рая: &lt;b&gt;Стой&lt;/b&gt;</i>" in await chronicle(t)


async def test_deleting_ones_data_leaves_no_words_links_pictures_or_labels(t, w):
    w.tg.privacy = False
    sent = await album(w, BORIS, 2, "/say Тайная карта", GROUP)
    await edit(w, sent[0], "/say Другая карта")
    await t.say(BORIS, "/roll 5 отмычка")
    traces = ["Другая", "example.org", "отмычка", *(it.file.id for it in sent)]
    assert all(on_disk(w, it) for it in traces)
    await forget(w, BORIS)
    await edit(w, sent[0], "/say Другая карта снова")
    assert [it for it in (*traces, "Тайная") if on_disk(w, it)] == []


async def test_by_post_a_scene_is_sent_once_and_a_player_is_called_once_for_it(t, w):
    await set_pace(w, "slow")
    card, before = t.card, {it.id for it in w.messages(GROUP)}
    sends(w)
    await t.pick(ANYA, "Осмотреть")
    for line in ("/say Идём", "/roll 2", "/do Ищу люк"):
        await t.say(BORIS, line)
    for path in (["Да"], ["Пауза"], ["Снять паузу"], ["Пауза"], ["Снять паузу"], ["Рассказ"]):
        await t.order(*path)
    await t.write("Гаснет свет.")
    await w.restart()
    assert t.card is card and before <= {it.id for it in w.messages(GROUP)}
    assert all(t.story.count(it) == 1 for it in ("Идём", "бросает в открытую", "мастер отвечает", "Гаснет свет"))
    assert [user for it in sends(w) for user in mentioned(it.params["text"])].count(VIKA) <= 1


async def test_by_post_a_new_round_calls_in_a_reply_to_the_card(t, w):
    await set_pace(w, "slow")
    await t.fight()
    card = t.card
    sends(w)
    for user in (ANYA, BORIS, VIKA):
        await t.pick(user, "Бить")
    assert card in w.messages(GROUP) and w.last(GROUP).reply_to == t.card.id
    assert [user for it in sends(w) for user in mentioned(it.params["text"])] == [ANYA, BORIS]


async def test_an_album_in_a_solo_game_is_one_post_within_the_flood_limits(tmp_path):
    async with world(tmp_path, pacing=True) as w:
        await w.say(ANYA, ANYA, "/start")
        await w.press(ANYA, w.card(ANYA), "Создать героя")
        await album(w, ANYA, 10, "/say Мои снимки")
        await w.advance(10)
        shown = photos(w, ANYA)
        assert len(shown) == 10 and {it.album for it in shown} == {shown[0].album} and w.last(ANYA) is w.card(ANYA)
        w.assert_sound()
