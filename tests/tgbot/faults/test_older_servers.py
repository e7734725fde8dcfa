"""A Bot API server that lacks the newer features, and an ephemeral panel that cannot be edited."""

import logging

import pytest

from tests.support.trouble import assert_up_to_date, play, set_pace
from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button, labels, world
from tests.tgbot.gm.crew import station


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station()) as made:
        yield made
        assert all(tap.answered for tap in made.tg.taps)


def advice(caplog):
    return [it.levelno for it in caplog.records if "SILENCE_CLASSIC=1" in it.getMessage()]


def ephemeral_sends(w):
    return [call for call in w.tg.calls if "ephemeral_message_parameters" in call.params]


async def untimed_party(w):
    await w.party(depart=False)
    await set_pace(w, "untimed")
    await w.press(ANYA, w.card(GROUP), "На станцию")


@pytest.mark.parametrize("server", ["classic", "ignores_ephemeral"])
async def test_an_older_server_is_never_given_a_panel_and_the_bot_goes_classic(w, caplog, server):
    setattr(w.tg, server, True)
    await untimed_party(w)
    before, data = w.messages(GROUP), button(w.card(GROUP), "Меню").data
    taps = [w.tg.tap(user, w.card(GROUP), data) for user in (ANYA, BORIS)]
    await w.settle()
    assert w.messages(GROUP) == before and all(tap.url for tap in taps)
    assert [call.params["text"] for call in ephemeral_sends(w)] == ["…"]
    tried = len(ephemeral_sends(w))
    assert (await w.press(VIKA, w.card(GROUP), "Меню")).url and w.last(VIKA).buttons
    await set_pace(w, "live")
    await play(w, GROUP, 2)
    assert (len(ephemeral_sends(w)), advice(caplog)) == (tried, [logging.WARNING])
    w.assert_sound()


async def test_a_server_that_comes_back_after_an_outage_must_prove_itself_again(w):
    await untimed_party(w)
    menu = await w.open(ANYA, w.card(GROUP), "Меню")
    assert [it for it in w.messages(GROUP, ANYA) if it.ephemeral_for] == [menu]
    w.tg.fail("502", "getUpdates")
    w.tg.updates.interrupt(None)
    await w.until(lambda: w.clock.sleepers)
    w.tg.ignores_ephemeral, tried = True, len(ephemeral_sends(w))
    await w.advance(1)
    await w.press(BORIS, w.card(GROUP), "Меню")
    assert [call.params["text"] for call in ephemeral_sends(w)[tried:]] == ["…"]


async def test_a_panel_too_long_for_an_ephemeral_edit_replaces_the_old_one(w):
    await w.party()
    menu = await w.open(BORIS, w.card(GROUP), "Меню")
    w.tg.longest_ephemeral_edit = 10
    await w.press(BORIS, menu, "Правила")
    (panel,) = [it for it in w.messages(GROUP, BORIS) if it.ephemeral_for]
    assert panel is not menu and button(panel, "Дистанция")


async def test_a_map_posted_in_public_is_withdrawn_and_sent_in_private(w, caplog):
    await w.say(ANYA, ANYA, "/start")
    await untimed_party(w)
    menu = await w.open(ANYA, w.card(GROUP), "Меню", "Журнал")
    w.tg.classic = True
    await w.press(ANYA, menu, "Карта")
    assert (len([it for it in w.messages(GROUP) if it.photo]), advice(caplog)) == (0, [logging.WARNING])
    assert w.last(ANYA).photo


async def test_a_refused_countdown_makes_the_bot_go_classic_with_its_card_whole(w, caplog):
    w.tg.classic = True
    await w.party()
    assert "Борис" in w.card(GROUP).text.rpartition("Коридор")[2]
    await play(w, GROUP, 3)
    assert_up_to_date(w, GROUP)
    assert (len(w.tg.refusals), len(ephemeral_sends(w)), advice(caplog)) == (1, 0, [logging.WARNING])


@pytest.mark.parametrize("members_hidden", [False, True])
async def test_an_older_servers_admins_are_recognised(w, members_hidden):
    w.tg.classic, w.tg.chats[GROUP].members_hidden = True, members_hidden
    w.tg.chats[GROUP].admins.append(GLEB)
    await w.party(depart=False)
    await w.say(GLEB, GROUP, "/gm")
    assert w.table(GROUP).gm_user == GLEB


async def lost_menu(w):
    """Борис's panel, which Telegram no longer has."""
    await w.party()
    menu = await w.open(BORIS, w.card(GROUP), "Меню")
    w.tg.delete_message(GROUP, menu.id)
    return menu


async def test_a_panel_that_cannot_be_edited_comes_anew(w):
    await w.press(BORIS, await lost_menu(w), "Правила")
    panel = w.last(GROUP, BORIS)
    assert panel.ephemeral_for == BORIS and button(panel, "Дистанция")
    assert await w.open(BORIS, panel, "Дистанция") is panel and panel.edits == 1


async def test_a_panel_that_the_group_will_not_take_comes_in_private(w):
    await w.say(BORIS, BORIS, "/start")
    menu = await lost_menu(w)
    w.tg.fail("500", "sendMessage", GROUP)
    await w.press(BORIS, menu, "Правила")
    assert "Crew" in w.last(BORIS).text and button(w.last(BORIS), "Дистанция")


async def test_someone_the_bot_cannot_write_to_gets_a_link_to_the_panel(w):
    menu = await lost_menu(w)
    w.tg.fail("500", "sendMessage", GROUP)
    await w.press(BORIS, menu, "Правила")
    assert w.last(GROUP).text.startswith("Борис, откройте личный чат")
    w.tg.open_link(BORIS, w.last(GROUP).buttons[0][0].url)
    await w.settle()
    assert any("Дистанция" in label for label in labels(w.last(BORIS)))
