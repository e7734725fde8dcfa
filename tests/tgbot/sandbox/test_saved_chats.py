"""The fixture was written by the first release's `silence sandbox`, and is never regenerated."""

import json
from pathlib import Path

from tests.support.rigged import RiggedStandIn
from tgbot.sandbox.demo import FORUM, GROUP, load

RELEASED = Path(__file__).parents[2] / "fixtures/sandbox-1.chats"


async def test_released_chats_open_whole_and_gain_the_new_users_and_the_forum(tg, http):
    load(tg, RELEASED)
    old, new = json.loads(RELEASED.read_bytes()), json.loads(tg.dump())
    for chat in old["chats"]:
        for message in chat["messages"].values():
            message |= {"album": None, "has_spoiler": False, "other": None}
        gained = [105, 106, 107, 108] if chat["id"] == GROUP else []
        assert chat | {"members": chat["members"] + gained} in [{key: it[key] for key in chat} for it in new["chats"]]
    assert new["users"][: len(old["users"])] == old["users"]
    for key in ("commands", "descriptions", "pending"):
        assert new[key] == old[key]

    shown = await (await http.get("/page/state", params={"user": 108, "chat": GROUP})).json()
    assert [user["id"] for user in shown["users"]] == list(range(101, 109))
    assert [chat["id"] for chat in shown["chats"]] == [108, GROUP, FORUM]
    assert "Я с вами" in [message["text"] for message in shown["messages"]]
    (file,) = (message["file"] for message in shown["messages"] if message["file"])
    assert await (await http.get(f"/page/file/{file['id']}")).read() == b"plan"
    assert (await http.post("/page/say", json={"user": 108, "chat": FORUM, "text": "x", "thread_id": 2})).ok


async def test_a_restart_keeps_topics_as_they_were_left(tg, http, tmp_path):
    tg.delete_topic(FORUM, 2)
    tg.close_topic(FORUM, 3)
    assert (await http.post("/page/read", json={"user": 102, "chat": FORUM, "topic": 3, "message": 99})).ok
    (tmp_path / "chats").write_bytes(tg.dump())
    twin = RiggedStandIn()
    load(twin, tmp_path / "chats")
    assert twin.chats[FORUM].topics == tg.chats[FORUM].topics
    assert twin.chats[GROUP].members == list(range(101, 109))


def test_a_missing_or_damaged_file_gives_the_demo(tmp_path):
    (tmp_path / "damaged").write_bytes(RELEASED.read_bytes()[:100])
    for name in ("missing", "damaged"):
        tg = RiggedStandIn()
        load(tg, tmp_path / name)
        assert set(tg.chats) == {*range(101, 109), GROUP, FORUM}
