"""Chats and servers as they are in the wild: each behaviour has a switch, which is off by default."""

import io
from pathlib import Path

import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramServerError
from aiogram.types import BufferedInputFile, EphemeralMessageParameters, InlineKeyboardMarkup
from PIL import Image

from tests.support.rigged import RiggedStandIn
from tgbot.sandbox.demo import FORUM, GROUP
from tgbot.sandbox.model import Button

TOPIC = 2


def refused(words):
    return pytest.raises(TelegramBadRequest, match=words)


async def heard(bot):
    updates = await bot.get_updates()
    if updates:
        await bot.get_updates(offset=updates[-1].update_id + 1)
    return updates


@pytest.mark.parametrize(("forbidden", "allowed"), [("photo", "document"), ("document", "photo")])
async def test_a_group_forbids_photos_or_documents_to_all_but_admins(tg, bot, forbidden, allowed):
    picture = io.BytesIO()
    Image.new("RGB", (30, 20)).save(picture, "PNG")
    file = BufferedInputFile(picture.getvalue(), "map.png")
    setattr(tg.chats[GROUP], f"can_send_{forbidden}s", False)
    with refused(f"not enough rights to send {forbidden}s to the chat"):
        await getattr(bot, f"send_{forbidden}")(GROUP, file)
    await getattr(bot, f"send_{allowed}")(GROUP, file)
    tg.chats[GROUP].bot_status = "administrator"
    await getattr(bot, f"send_{forbidden}")(GROUP, file)
    assert len(tg.messages(GROUP)) == 2


async def test_a_gateway_times_out(tg, bot):
    tg.fail("504", "sendMessage")
    with pytest.raises(TelegramServerError, match="Gateway Timeout"):
        await bot.send_message(GROUP, "lost")
    assert (tg.calls[-1].status, tg.messages(GROUP)) == (504, [])


async def test_an_older_server_ignores_parameters_and_lacks_methods(tg, bot):
    tg.classic = True
    keys = InlineKeyboardMarkup(inline_keyboard=[[{"text": "Go", "callback_data": "go", "style": "primary"}]])
    to_boris = EphemeralMessageParameters(receiver_user_id=102)
    sent = await bot.send_message(GROUP, "kit", reply_markup=keys, ephemeral_message_parameters=to_boris)
    (public,) = tg.messages(GROUP, viewer=101)
    assert (sent.message_id, sent.ephemeral_message_id, public.buttons) == (public.id, None, [[Button("Go", "go")]])
    with pytest.raises(TelegramNotFound, match="method not found"):
        await bot.delete_ephemeral_message(GROUP, 102, public.id)


async def test_an_older_server_omits_newer_rights(tg, http):
    tg.chats[GROUP].admins.append(102)
    for tg.classic in (False, True):
        response = await http.get(f"/bot{tg.token}/getChatMember", params={"chat_id": GROUP, "user_id": 102})
        member = (await response.json())["result"]
        assert (member["status"], "can_send_welcome_messages" in member) == ("administrator", not tg.classic)


async def test_beside_another_bot_a_bare_command_reaches_only_the_last_to_post(tg, bot):
    async def reaching():
        for text in ("/play", "/play@silence_bot", "/play@other_bot"):
            tg.say(101, GROUP, text)
        return [update.message.text for update in await heard(bot)]

    assert await reaching() == ["/play", "/play@silence_bot"]
    tg.add_other_bot(GROUP)
    assert await reaching() == ["/play@silence_bot"]
    await bot.send_message(GROUP, "card")
    assert await reaching() == ["/play", "/play@silence_bot"]
    tg.post_as_other_bot(GROUP, "weather")
    assert await reaching() == ["/play@silence_bot"]


async def test_people_and_the_bot_come_and_go_with_no_service_message(tg, bot):
    tg.add_group(-9, "Large", members=[102, 103, 104], admins=[101], with_bot=False)
    tg.add_bot(-9, by=101, silent=True)
    tg.leave(-9, 102, silent=True)
    tg.remove(-9, 103, by=101, silent=True)
    tg.join(-9, 105, silent=True)
    assert [update.event_type for update in await heard(bot)] == ["my_chat_member"]
    assert [(await bot.get_chat_member(-9, user)).status for user in (102, 103, 105)] == ["left", "kicked", "member"]
    tg.remove(-9, 104, by=101)
    (update,) = await heard(bot)
    assert (update.message.from_user.id, update.message.left_chat_member.id) == (101, 104)


async def test_hidden_members_are_told_only_to_an_admin_bot(tg, bot):
    tg.chats[GROUP].members_hidden = True
    with refused("CHAT_ADMIN_REQUIRED"):
        await bot.get_chat_member(GROUP, 101)
    tg.chats[GROUP].bot_status = "administrator"
    assert (await bot.get_chat_member(GROUP, 101)).status == "creator"


async def test_only_a_reply_gets_into_the_comments_under_a_channels_post(tg, bot, http):
    post = tg.add_channel_post(GROUP, "News")
    tg.say(102, GROUP, "/play", thread_id=post)
    command = (await heard(bot))[-1].message
    assert (command.message_thread_id, command.is_topic_message) == (post, None)
    original = command.reply_to_message
    assert (original.from_user.id, original.sender_chat.type, original.is_automatic_forward) == (
        777000,
        "channel",
        True,
    )
    await bot.send_message(GROUP, "outside")
    await bot.send_message(GROUP, "outside too", message_thread_id=post)
    await bot.send_message(GROUP, "under the post", reply_parameters={"message_id": post})
    reply = await command.reply("under the command")
    assert (reply.message_thread_id, reply.is_topic_message) == (post, None)
    assert [m.text for m in tg.messages(GROUP, thread_id=post)] == ["/play", "under the post", "under the command"]
    assert (await http.get("/page/state", params={"user": 102, "chat": GROUP})).ok


async def test_with_topics_switched_off_a_thread_id_is_ignored(tg, bot):
    card = await bot.send_message(FORUM, "card", message_thread_id=TOPIC)
    tg.close_topic(FORUM, TOPIC)
    tg.switch_topics(FORUM, on=False)
    sent = await bot.send_message(FORUM, "next", message_thread_id=TOPIC)
    assert (sent.message_thread_id, sent.is_topic_message, sent.chat.is_forum) == (None, None, None)
    assert (await card.edit_text("edited")).is_topic_message is None
    tg.say(102, FORUM, "words", reply_to=card.message_id)
    assert (await heard(bot))[-1].message.is_topic_message is None
    with pytest.raises(ValueError, match="no topic"):
        tg.say(102, FORUM, "/play", thread_id=TOPIC)
    tg.switch_topics(FORUM, on=True)
    assert (await bot.send_message(FORUM, "back", message_thread_id=TOPIC + 1)).is_topic_message


@pytest.mark.parametrize("local", [True, False])
async def test_a_self_hosted_server_puts_files_on_its_disk_and_serves_none(tg, bot, http, tmp_path, local):
    tg.files_folder, tg.local_mode = tmp_path, local
    file = tg.send_document(101, 101, "a.yaml", b"id: a").file
    path = Path((await bot.get_file(file.id)).file_path)
    assert (path.is_absolute(), (tmp_path / tg.token / path).read_bytes()) == (local, b"id: a")
    assert (await http.get(f"/file/bot{tg.token}/documents/{file.id}")).status == 404


async def test_formatting_past_the_limit_is_dropped_and_a_test_hears_of_it(tg, bot):
    sent = await bot.send_message(GROUP, "<b>x</b> " * 101)
    assert len(sent.entities) == 100
    assert [call.status for call in tg.refusals] == [200]


def test_the_switches_of_a_chat_are_saved_with_it(tg):
    tg.add_other_bot(GROUP)
    post = tg.add_channel_post(GROUP, "News")
    tg.chats[GROUP].can_send_photos = False
    twin = RiggedStandIn().restore(tg.dump())
    assert not twin.chats[GROUP].can_send_photos
    assert twin.say(101, GROUP, "/play", thread_id=post).thread_id == post
    assert len(twin.updates.pending) == len(tg.updates.pending)
