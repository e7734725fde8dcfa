import io

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BufferedInputFile,
    EphemeralMessageParameters,
    ForceReply,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    ReplyParameters,
)
from PIL import Image

from tests.support.rigged import RiggedStandIn
from tgbot.sandbox.demo import GROUP
from tgbot.sandbox.model import Button


def keyboard(*rows):
    return InlineKeyboardMarkup(inline_keyboard=[[{"text": "Go", **button} for button in row] for row in rows])


def refused(words):
    return pytest.raises(TelegramBadRequest, match=words)


GO = {"callback_data": "go"}


async def test_html_becomes_text_and_utf16_entities(tg, bot):
    html = ' 🚪 <b>a <i>&lt;b&gt;</i></b> <a href="tg://user?id=101">Аня</a> /map 5%+=&amp;&nbsp;&#33;\n'
    sent = await bot.send_message(GROUP, html)
    assert sent.text == "🚪 a <b> Аня /map 5%+=&&nbsp;!"
    assert [(e.type, e.extract_from(sent.text)) for e in sent.entities] == [
        ("bold", "a <b>"),
        ("italic", "<b>"),
        ("text_mention", "Аня"),
        ("bot_command", "/map"),
    ]
    assert tg.messages(GROUP)[0].html == html


async def test_bad_text_is_refused_in_telegrams_words(tg, bot):
    cases = {
        "я<br>": 'Unsupported start tag "br" at byte offset 2',
        "1 < 2": 'Unsupported start tag ""',
        "<b>x": 'find end tag corresponding to start tag "b"',
        "x</b>": "Unexpected end tag",
        "<b><i>x</b></i>": 'expected "</i>", found "</b>"',
        '<a href="x': "Unclosed start tag",
        "<span>x</span>": "must have class",
        '<tg-time unix="soon">x</tg-time>': "can't parse entities",
        "": "message text is empty",
        "<b> </b>": "text must be non-empty",
        "🚪" * 2048 + "x": "message is too long",
    }
    for text, words in cases.items():
        with refused(words):
            await bot.send_message(GROUP, text)
    assert len(tg.refusals) == len(cases)
    assert not tg.messages(GROUP)
    await bot.send_message(GROUP, f"<b>{'🚪' * 2048}</b>")


async def test_keyboard_limits(tg, bot):
    for rows, words in [
        ([[{"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[{"callback_data": ""}]], "BUTTON_DATA_INVALID"),
        ([[{}]], "Text buttons are unallowed"),
        ([[{**GO, "disabled": {}}]], "BUTTON_TYPE_INVALID"),
        ([[{**GO, "style": "pink"}]], "style"),
        ([[{"url": "javascript:1"}]], "Wrong HTTP URL"),
        ([[GO] * 9], "too long"),
        ([[GO]] * 101, "too long"),
    ]:
        with refused(words):
            await bot.send_message(GROUP, "x", reply_markup=keyboard(*rows))
    await bot.send_message(GROUP, "x", reply_markup=keyboard([{**GO, "style": "danger"}, {"disabled": {}}]))
    assert tg.messages(GROUP)[0].buttons == [[Button("Go", "go", style="danger"), Button("Go", disabled=True)]]


async def test_edits_and_deletion(tg, bot):
    sent = await bot.send_message(GROUP, "one", reply_markup=keyboard([GO]))
    with refused("message is not modified"):
        await sent.edit_text("one ", reply_markup=keyboard([GO]))
    await sent.edit_reply_markup()
    await sent.edit_text("two")
    assert [(m.text, m.buttons) for m in tg.messages(GROUP)] == [("two", [])]
    await sent.delete()
    with refused("message to edit not found"):
        await sent.edit_text("three")
    with refused("inline keyboard expected"):
        await bot.send_message(GROUP, "Name?", reply_markup=ForceReply())
    with refused("can't be edited"):
        await bot.edit_message_text("Well?", chat_id=GROUP, message_id=tg.say(101, GROUP, "mine").id)
    with refused("can't be deleted"):
        await bot.delete_message(GROUP, tg.say(101, GROUP, "mine").id)
    with refused("message to be replied not found"):
        await bot.send_message(GROUP, "x", reply_parameters=ReplyParameters(message_id=999))


async def test_who_the_bot_may_write_to(tg, bot):
    with refused("chat not found"):
        await bot.send_message(5, "x")
    with pytest.raises(TelegramForbiddenError, match="can't initiate"):
        await bot.send_message(101, "x")
    tg.say(101, 101, "/start")
    tg.block_bot(101)
    with pytest.raises(TelegramForbiddenError, match="blocked by the user"):
        await bot.send_message(101, "x")
    tg.unblock_bot(101)
    await bot.send_message(101, "x")
    tg.kick_bot(GROUP, by=101)
    with pytest.raises(TelegramForbiddenError, match="kicked from the supergroup"):
        await bot.send_message(GROUP, "x")
    tg.add_bot(GROUP, by=101)
    await bot.send_message(GROUP, "x")
    changes = [u.my_chat_member.new_chat_member.status for u in await bot.get_updates() if u.my_chat_member]
    assert changes == ["kicked", "member", "kicked", "member"]


async def test_upgrade(tg, bot):
    tg.add_group(-5, "Old", members=[101], supergroup=False)
    card = await bot.send_message(-5, "x")
    new_id = tg.upgrade(-5)
    with pytest.raises(TelegramMigrateToChat) as error:
        await card.edit_text("y")
    assert error.value.migrate_to_chat_id == new_id
    _, old, new = await bot.get_updates()
    assert (old.message.migrate_to_chat_id, new.message.migrate_from_chat_id) == (new_id, -5)


async def test_topics(tg, bot):
    tg.add_group(-7, "Forum", members=[101], forum=True)
    topic = tg.add_topic(-7, "Game")
    tg.say(101, -7, "/play", thread_id=topic)
    command = (await bot.get_updates())[-1].message
    assert command.is_topic_message
    assert command.reply_to_message.forum_topic_created.name == "Game"
    await command.answer("here")
    assert [m.text for m in tg.messages(-7, thread_id=topic)] == ["/play", "here"]
    tg.close_topic(-7, topic)
    with refused("TOPIC_CLOSED"):
        await command.answer("x")
    tg.reopen_topic(-7, topic)
    await command.answer("x")
    tg.delete_topic(-7, topic)
    for thread in (topic, 1):
        with refused("message thread not found"):
            await bot.send_message(-7, "x", message_thread_id=thread)
    assert not tg.messages(-7)


async def test_ephemeral_messages(tg, bot, clock):
    await bot.send_message(GROUP, "card")
    tap = tg.tap(102, tg.messages(GROUP)[0], "kit")
    to_boris = EphemeralMessageParameters(receiver_user_id=102, callback_query_id=tap.id)
    sent = await bot.send_message(GROUP, "kit", ephemeral_message_parameters=to_boris)
    assert sent.message_id == 0
    await sent.edit_ephemeral_text("shop")
    assert [m.text for m in tg.messages(GROUP, viewer=102)] == ["card", "shop"]
    assert len(tg.messages(GROUP, viewer=101)) == len(tg.messages(GROUP)) == 1
    with refused("message to edit not found"):
        await bot.edit_message_text("x", chat_id=GROUP, message_id=sent.ephemeral_message_id)
    await bot.delete_ephemeral_message(GROUP, 102, sent.ephemeral_message_id)
    clock.now += 16
    with refused("too old"):
        await bot.send_message(GROUP, "late", ephemeral_message_parameters=to_boris)
    assert len(tg.messages(GROUP, viewer=102)) == 1


async def test_classic_server_refuses_countdowns_and_buttons_with_no_action(tg, bot):
    tg.classic = True
    for extra in [
        {"text": '<tg-time unix="1" format="r">x</tg-time>'},
        {"reply_markup": keyboard([{"disabled": {}}])},
    ]:
        with refused("tg-time|Text buttons"):
            await bot.send_message(GROUP, **{"text": "x", **extra})


async def test_files_go_both_ways(tg, bot):
    picture = io.BytesIO()
    Image.new("RGB", (30, 20)).save(picture, "PNG")
    sent = await bot.send_photo(GROUP, BufferedInputFile(picture.getvalue(), "map.png"), caption="<b>Карта</b>")
    await bot.send_photo(GROUP, sent.photo[-1].file_id)
    await bot.send_document(GROUP, BufferedInputFile(b"story", "хроника.txt"))
    first, second, third = tg.messages(GROUP)
    assert (first.text, first.photo, second.photo) == ("Карта", picture.getvalue(), picture.getvalue())
    assert third.document == ("хроника.txt", b"story")
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(GROUP, BufferedInputFile(b"text", "map.png"))
    with refused("caption is too long"):
        await bot.send_photo(GROUP, sent.photo[-1].file_id, caption="x" * 1025)
    with refused("no text in the message"):
        await sent.edit_text("x")

    tg.send_document(101, 101, "a.yaml", b"id: a")
    tg.send_document(101, 101, "big.yaml", bytes((20 << 20) + 1))
    small, big = (update.message.document for update in await bot.get_updates())
    assert (await bot.download(small)).read() == b"id: a"
    with refused("file is too big"):
        await bot.download(big)


async def test_members_and_profile(tg, bot):
    tg.add_group(-9, "Two admins", members=[103, 104], admins=[101, 102])
    tg.leave(-9, 104)
    statuses = [(await bot.get_chat_member(-9, user)).status for user in (101, 102, 103, 104)]
    assert statuses == ["creator", "administrator", "member", "left"]
    assert [admin.user.id for admin in await bot.get_chat_administrators(-9)] == [101, 102]
    await bot.set_my_commands([BotCommand(command="play", description="Играть")], BotCommandScopeAllGroupChats(), "ru")
    await bot.set_my_description("Long")
    assert tg.commands == {("all_group_chats", "ru"): [{"command": "play", "description": "Играть"}]}
    assert tg.descriptions == {("description", ""): "Long"}
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands([BotCommand(command="Play", description="x")])
    with refused("BOT_SHARETEXT_INVALID"):
        await bot.set_my_short_description("x" * 121)


async def test_chats_survive_a_restart(tg, bot):
    await bot.send_document(GROUP, BufferedInputFile(b"\xff", "a"), caption="<b>x</b>", reply_markup=keyboard([GO]))
    await bot.set_my_commands([BotCommand(command="play", description="x")])
    tg.say(101, 101, "/start")
    twin = RiggedStandIn(clock=tg.clock).restore(tg.dump())
    assert twin.wire(twin.messages(GROUP)[0]) == tg.wire(tg.messages(GROUP)[0])
    assert (twin.files, twin.commands) == (tg.files, tg.commands)
    assert twin.say(101, 101, "again").id == 2
    first, second = twin.updates.pending
    assert first.id < second.id
    with pytest.raises(ValueError, match="not a saved sandbox"):
        twin.restore(b"{}")


async def test_a_text_message_can_become_a_picture_and_is_then_no_text(tg, bot):
    sent, png = await bot.send_message(GROUP, "words"), io.BytesIO()
    Image.new("RGB", (8, 8)).save(png, "PNG")
    photo = InputMediaPhoto(media=BufferedInputFile(png.getvalue(), "map.png"), caption="<b>map</b>")
    edited = await bot.edit_message_media(photo, chat_id=GROUP, message_id=sent.message_id)
    assert (edited.caption, (await bot.download(edited.photo[-1])).read()) == ("map", png.getvalue())
    with refused("no text in the message"):
        await bot.edit_message_text("words", chat_id=GROUP, message_id=sent.message_id)
