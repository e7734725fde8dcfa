"""Every way of setting out on an upload says first that it can unrank a hero for good."""

from tests.support.world import ANYA, BORIS, GLEB, GROUP, VIKA, button
from tests.tgbot.authors.tales import as_file, plain_tale, send, shelf, shelve

WARNING = "выбывает из рейтинга навсегда"


async def test_it_stands_over_each_button_that_plays_an_upload(w, short_trial):
    assert WARNING in (await send(w, as_file(plain_tale()))).text
    assert WARNING in (await shelf(w, "Сказка")).text


async def test_it_is_on_the_list_and_the_hubs_card_once_an_upload_is_chosen(w):
    shelve(w, plain_tale())
    await w.solo(depart=False)
    assert WARNING not in w.card(ANYA).text
    assert WARNING in (await w.open(ANYA, w.card(ANYA), "Выбрать историю", "Сказка")).text
    await w.say(ANYA, ANYA, "/play")
    assert WARNING in w.card(ANYA).text


async def test_it_is_on_the_hubs_card_if_the_draw_may_bring_an_upload(w):
    shelve(w, plain_tale(id=w.content.drawable[0]))
    await w.solo(depart=False)
    assert "Может выпасть авторское приключение" in w.card(ANYA).text


async def test_a_group_never_sets_out_on_its_gms_upload_by_a_button_or_ballot_from_before_the_choice(w):
    await w.party((BORIS, VIKA, ANYA), depart=False)
    await w.say(GLEB, GROUP, "/gm")
    await w.press(BORIS, w.card(GROUP), "Пустить")
    shelve(w, plain_tale(), GLEB)
    old = button(w.card(GROUP), "На станцию").data
    await w.press(VIKA, w.card(GROUP), "На станцию")
    await w.say(GLEB, GLEB, f"/start t{w.table(GROUP).id}-uploads")
    await w.open(GLEB, w.last(GLEB), "Сказка", "Играть")
    await w.tap(BORIS, w.card(GROUP), old)
    state = w.table(GROUP).state
    assert (state.vote, state.expedition) == (None, None) and WARNING in w.card(GROUP).text
    await w.press(VIKA, w.card(GROUP), "На станцию")
    assert w.table(GROUP).state.vote and WARNING in w.card(GROUP).text
