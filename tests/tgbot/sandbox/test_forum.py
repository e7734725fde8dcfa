"""Topics, unread marks and replies, through the page's routes."""

import asyncio

import pytest

from tgbot.sandbox.demo import FORUM, GROUP

GENERAL, ONE, TWO = 0, 2, 3


async def screen(http, user=102, chat=FORUM, **query):
    return await (await http.get("/page/state", params={"user": user, "chat": chat, **query})).json()


async def read(http, user=102, **query):
    """Opens a topic and reports its messages seen, as the page does."""
    shown = await screen(http, user, **query)
    await post(http, "read", user, topic=shown["topic"], message=shown["messages"][-1]["id"])
    return await screen(http, user, **query)


async def post(http, route, user=101, chat=FORUM, status=200, **body):
    response = await http.post(f"/page/{route}", json={"user": user, "chat": chat, **body})
    assert response.status == status, await response.text()
    return await response.json()


def texts(shown):
    return [message["text"] for message in shown["messages"] if not message["service"]]


def unread(shown):
    return [topic["unread"] for topic in shown["topics"]]


async def test_eight_users_share_a_group_and_a_forum_that_the_bot_was_not_told_of(http, bot):
    for user in range(101, 109):
        shown = await screen(http, user)
        assert [(c["id"], c["admin"], c["forum"], c["unread"]) for c in shown["chats"]] == [
            (user, False, False, 0),
            (GROUP, user == 101, False, 0),
            (FORUM, user == 101, True, 0),
        ]
    assert [topic["name"] for topic in shown["topics"]] == ["General", "Стол 1", "Стол 2"]
    assert await bot.get_updates() == []


async def test_each_topic_has_its_own_messages_and_unread_marks(http):
    for text, topic in [("general", None), ("one", ONE), ("two", TWO), ("two again", TWO)]:
        await post(http, "say", text=text, thread_id=topic)
    shown = await read(http, topic=ONE)
    assert (texts(shown), unread(shown), shown["chats"][-1]["unread"]) == (["one"], [1, 0, 2], 3)
    shown = await read(http, topic=GENERAL)
    assert (texts(shown), unread(shown)) == (["general"], [0, 0, 2])
    assert unread(await read(http, 103, topic=TWO)) == [1, 1, 0]
    whole = await read(http, 104)
    assert (len(texts(whole)), unread(whole), whole["topic"]) == (4, [0, 0, 0], None)


async def test_messages_stay_unread_until_they_are_reported_seen(http):
    first = await post(http, "say", text="first", thread_id=ONE)
    await post(http, "say", text="second", thread_id=ONE)
    before = await screen(http, topic=ONE)
    assert unread(before) == [0, 2, 0]
    poll = asyncio.create_task(screen(http, topic=ONE, since=before["version"]))
    await post(http, "read", 102, topic=ONE, message=first["id"])
    after = await poll
    assert unread(after) == [0, 1, 0]
    await post(http, "read", 102, topic=ONE, message=0)
    again = await screen(http, topic=ONE)
    assert (unread(again), again["version"]) == ([0, 1, 0], after["version"])


async def test_the_admin_creates_closes_reopens_and_deletes_a_topic(http, bot):
    topic = (await post(http, "topic/create", name=" Ночь "))["topic"]
    for _ in range(2):
        await post(http, "topic/close", topic=topic)
    assert (await read(http))["topics"][-1] == {"id": topic, "name": "Ночь", "closed": True, "unread": 0}
    await post(http, "say", 102, text="refused", thread_id=topic, status=400)
    await post(http, "say", text="the admin may", thread_id=topic)
    await post(http, "topic/reopen", topic=topic)
    await post(http, "say", 102, text="open again", thread_id=topic)
    assert texts(await screen(http, topic=topic)) == ["the admin may", "open again"]
    await post(http, "topic/delete", topic=topic)
    shown = await screen(http, topic=topic)
    assert (shown["topic"], len(shown["topics"]), texts(shown)) == (GENERAL, 3, [])
    assert [(u.message.content_type, u.message.message_thread_id) for u in await bot.get_updates()] == [
        (f"forum_topic_{change}", topic) for change in ("created", "closed", "reopened")
    ]


async def test_bad_changes_to_topics_are_refused(tg, http):
    before = tg.dump()
    for bad in ({"name": " "}, {"name": "я" * 129}, {"user": 102}, {"chat": GROUP}):
        await post(http, "topic/create", **{"name": "Ночь", **bad}, status=400)
    for change in ("close", "reopen", "delete"):
        await post(http, f"topic/{change}", 102, topic=ONE, status=400)
        await post(http, f"topic/{change}", topic=GENERAL, status=404)
    await post(http, "read", topic=99, message=1, status=404)
    await post(http, "read", 102, 101, message=1, status=400)
    assert tg.dump() == before


@pytest.mark.parametrize(("chat", "topic"), [(108, None), (GROUP, None), (FORUM, None), (FORUM, ONE)])
async def test_a_reply_reaches_the_bot_with_the_original(http, bot, chat, topic):
    own = await post(http, "say", 108, chat, text="mine", thread_id=topic)
    card = await bot.send_message(chat, "card", message_thread_id=topic, reply_parameters={"message_id": own["id"]})
    await post(http, "say", 108, chat, text="words", thread_id=topic, reply_to=card.message_id)
    await post(http, "say", 108, chat, text="/bleed", thread_id=topic, reply_to=own["id"])
    replies = [update.message for update in await bot.get_updates()][-2:]
    originals = [reply.reply_to_message for reply in replies]
    assert [(m.message_id, m.from_user.id, m.text, m.reply_to_message) for m in originals] == [
        (card.message_id, bot.id, "card", None),
        (own["id"], 108, "mine", None),
    ]
    assert [m.message_thread_id if m.is_topic_message else None for m in replies + originals] == [topic] * 4
