"""Relays, self-hosted servers and older ones."""

import io

import pytest

from tests.support.world import ANYA, BORIS, GROUP, ZOYA
from tests.tgbot.authors.tales import as_file, plain_tale, send

TALE = as_file(plain_tale())


@pytest.mark.parametrize("w", ["/relay/v1"], indirect=True)
async def test_a_relay_with_a_path_carries_calls_and_downloads(w):
    await w.start()
    assert "ошибок нет" in (await send(w, TALE)).text


@pytest.mark.parametrize("set_up", ["local", "local, mounted elsewhere", "not local"])
@pytest.mark.slow
async def test_an_upload_is_read_from_a_self_hosted_servers_disk(w, tmp_path, monkeypatch, set_up):
    w.tg.files_folder, w.tg.local_mode = tmp_path / "server", set_up != "not local"
    if set_up != "local":
        monkeypatch.setenv("BOT_API_DIR", str(w.tg.files_folder))
    if set_up == "local, mounted elsewhere":
        get_file = w.tg.methods["getFile"]

        def in_a_container(state, params):
            file = get_file(state, params)
            return file | {"file_path": file["file_path"].replace("server", "container")}

        monkeypatch.setitem(w.tg.methods, "getFile", in_a_container)
    await w.start()
    assert "ошибок нет" in (await send(w, TALE)).text


async def test_a_file_that_cannot_be_had_is_logged_with_the_cure(w, tmp_path, caplog):
    w.tg.files_folder, w.tg.local_mode = tmp_path / "server", False
    await w.start()
    assert "Проверить сценарий не удалось" in (await send(w, TALE)).text
    assert "BOT_API_DIR" in caplog.text and w.tg.token not in caplog.text


@pytest.mark.parametrize("path", ["{root}/private.txt", "{own}/documents/../../private.txt", "../private.txt"])
async def test_a_server_cannot_make_the_bot_read_outside_its_folder(w, tmp_path, monkeypatch, path):
    own = tmp_path / w.tg.token
    (own / "documents").mkdir(parents=True)
    (tmp_path / "private.txt").write_text("not the server's")
    monkeypatch.setenv("BOT_API_DIR", str(tmp_path))
    await w.start()
    received = io.BytesIO()
    with pytest.raises(OSError, match="BOT_API_DIR"):
        await w.services.telegram.bot.download_file(path.format(root=tmp_path, own=own), received)
    assert received.getvalue() == b""


@pytest.mark.parametrize("classic", [False, True])
async def test_an_admin_is_known_on_any_server_and_a_refusal_is_no_answer(w, classic):
    w.tg.classic = classic
    w.tg.chats[GROUP].admins.append(BORIS)
    await w.start()

    async def is_admin(user):
        await w.services.statuses.ask(GROUP, user)
        await w.services.statuses.look_among_admins(GROUP, user)
        return w.services.statuses.is_admin(GROUP, user)

    assert [await is_admin(user) for user in (ZOYA, BORIS, ANYA)] == [True, True, False]
    w.tg.chats[GROUP].members_hidden = True
    assert [await is_admin(user) for user in (BORIS, ANYA)] == [True, False]
    w.tg.chats[GROUP].bot_status = "kicked"
    assert await is_admin(ZOYA) is None


async def test_an_older_servers_word_that_the_bot_is_an_admin_is_read(w, caplog):
    w.tg.classic = True
    await w.start()
    await w.party(depart=False)
    w.tg.kick_bot(GROUP, by=ZOYA)
    await w.settle()
    assert w.table(GROUP).reach == "shut"
    w.tg._set_bot_status(w.tg.chats[GROUP], ZOYA, "administrator")
    await w.settle()
    assert (w.table(GROUP).reach, "cannot read" in caplog.text) == ("open", False)
