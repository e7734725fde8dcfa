"""Pictures, and texts as long as a message."""

import pytest

from tests.support.pictures import photo, photos, send_photo
from tests.support.trouble import assert_up_to_date
from tests.support.world import ANYA, GROUP, VIKA
from tests.tgbot.gm.crew import GM


async def test_a_picture_goes_to_the_table_or_to_one_player(t, w):
    await w.say(VIKA, VIKA, "/start")
    await t.order("Рассказ")
    shown = await send_photo(w, GM, "Вот <она>")
    await t.order("Шёпот", "Вика")
    secret = await send_photo(w, GM, "Только тебе", colour="green")
    assert [(it.file.data, it.text) for it in photos(w, GROUP)] == [(shown.file.data, "Мастер: Вот <она>")]
    assert [it.file.data for it in photos(w, VIKA)] == [secret.file.data] and "Только тебе" not in t.story
    await w.say(VIKA, VIKA, "Вижу", reply_to=w.last(VIKA).id)
    assert "Вижу" in w.last(GM).text
    assert_up_to_date(w, GROUP)


async def test_a_picture_is_never_taken_for_a_scenario_and_never_sent_unasked(t, w):
    await send_photo(w, GM)
    assert "никуда не отправлена" in w.last(GM).text
    await w.say(GM, GM, "/gm")
    await t.order("Рассказ")
    w.tg.send_document(GM, GM, "chapel.jpg", photo())
    await w.settle()
    assert "как фото" in t.console.text and not photos(w, GROUP)


async def test_where_photos_are_forbidden_the_caption_arrives_and_the_game_goes_on(t, w):
    await t.order("Рассказ")
    w.tg.chats[GROUP].can_send_photos = False
    await send_photo(w, GM, "Вот она")
    assert "Вот она" in t.story and "не принял" in t.story
    await t.move("Осмотреть")
    w.tg.refusals.clear()


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize("text", ["Глава <первая>. " * 256, "я" * 4096, "🙂" * 2048, "Долгая речь. " * 150], ids=len)
@pytest.mark.slow
async def test_a_narration_as_long_as_a_message_arrives_whole_and_in_order(t, w, text):
    await t.order("Рассказ")
    await t.write(text)
    await t.write("И ещё.")
    assert "".join(text.split()) in "".join(t.story.split()).partition("Иещё.")[0] and "И ещё." in t.card.text
    assert_up_to_date(w, GROUP)
    await t.say(ANYA, "/chronicle")
    assert text.strip().replace("<", "&lt;").replace(">", "&gt;") in w.last(GROUP).file.data.decode()


async def test_a_restart_between_the_parts_of_a_post_sends_each_once(t, w):
    await t.order("Рассказ")
    record = w.feed(w.table(GROUP))
    note_sent = record.part_sent

    def then_fail(last):
        note_sent(last=last)
        w.tg.fail("502", chat_id=GROUP)

    record.part_sent = then_fail
    await t.write("ю" * 4096)
    assert 3900 < t.story.count("ю") < 4096
    await w.restart()
    assert "ю" * 4096 in "".join(t.story.split()) and t.story.count("юю") <= 2048
