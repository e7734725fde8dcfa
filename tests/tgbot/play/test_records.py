"""The map, the summary, the chronicle and the hall of fame."""

import io
import re
from html import unescape

import pytest
from PIL import Image

from engine import actions as act
from engine import events as ev
from engine import orders
from engine.dice import chance_of
from tests.support.browser import chromium
from tests.support.players import go_home, reach
from tests.support.trouble import commit, hero_of, seat_gm, turn_back_at_once
from tests.support.world import ANYA, BORIS, GLEB, GROUP, NAMES, VIKA, ZOYA, game_of, labels, world
from tgbot.features.chronicle import screens
from tgbot.ui import summary

pytestmark = pytest.mark.slow

CREW = [ANYA, BORIS, VIKA]
TABLES = pytest.mark.parametrize(("chat", "users"), [(ANYA, [ANYA]), (GROUP, CREW)], ids=["solo", "group"])
HOSTILE = "<img src=x>&{{7*7}}\u202e"


def sent(w, chat, field, viewer=None):
    return [message for message in w.messages(chat, viewer) if getattr(message, field)]


@TABLES
async def test_the_map_shows_the_rooms_explored(w, chat, users):
    await w.solo(depart=False)
    if chat == GROUP:
        await w.party(depart=False)
    await w.say(ANYA, chat, "/map")
    assert "Экспедиций ещё не было" in w.last(chat).text
    await reach(w, chat, users, "doors", depth=3)
    before = len(sent(w, chat, "photo"))
    await w.say(ANYA, chat, "/map")
    (photo,) = sent(w, chat, "photo")[before:]
    assert Image.open(io.BytesIO(photo.photo)).format == "PNG"

    ui = w.services.contexts.for_card(w.table(chat))
    chart, nodes = summary.chart(ui), ui.view.trip.nodes
    assert [room.name for room in chart.rooms] == [
        "Шлюз",
        *(game_of(w.table(chat)).pieces.rooms[n.room].name["ru"] for n in nodes[1:]),
    ]
    assert (chart.at, chart.rooms[chart.at].doors) == (ui.view.trip.at, len(ui.view.trip.doors))

    await w.open(ANYA, w.card(chat), *["Меню", "Журнал"] * (chat == GROUP), "Карта")
    again = sent(w, ANYA if w.classic else chat, "photo", ANYA)[-1]
    assert again is not photo and again.photo == photo.photo
    assert again.ephemeral_for == (ANYA if chat == GROUP and not w.classic else None)


@TABLES
@pytest.mark.gentle
async def test_an_expedition_ends_with_a_summary_and_its_chronicle(w, chat, users):
    await (w.party() if chat == GROUP else w.solo())
    await reach(w, chat, users, "doors", depth=3)
    await go_home(w, chat, users)
    summary = sent(w, chat, "photo")[-1]
    ui = w.services.contexts.for_card(w.table(chat))
    events = [entry.event for entry in screens.expedition_entries(ui)]
    rolls = [
        e.roll for e in events if isinstance(e, ev.Checked | ev.Attacked | ev.Studied | ev.BrokeAway) and e.who.seat
    ]
    luckiest = min(rolls, key=lambda roll: chance_of(len(roll.faces), roll.successes, roll.threshold))
    assert "Возвращение" in summary.text and "Худший бросок" not in summary.text
    assert ui.words.faces(luckiest) in next(line for line in summary.text.splitlines() if "Лучший бросок" in line)

    await w.say(ANYA, chat, "/chronicle")
    name, page = sent(w, chat, "document")[-1].document
    html = page.decode()
    assert name.endswith(".html") and not re.search(r'(src|href)="(?!data:|tg:)', html)
    assert all(ui.words.faces(roll).partition(" (")[0] in unescape(html) for roll in rolls)

    await reach(w, chat, users, "room")
    await w.press(ANYA, summary, "Хроника")
    assert sent(w, chat, "document")[-1].document[1] == page, "an old summary still gives its own chronicle"


async def test_the_summary_says_who_saved_whom(w):
    await w.party()
    await seat_gm(w)
    commit(w, ZOYA, orders.StartTimer(hero_of(w, BORIS).uid, 90))
    cure = next(
        key for key, it in w.content.station.items.items() if it.use and it.use.healing and it.use.target == "ally"
    )
    commit(w, ZOYA, orders.GiveItem(hero_of(w, ANYA).uid, cure))
    commit(w, ANYA, act.Use(hero_of(w, ANYA).uid, hero_of(w, ANYA).items[-1].uid, hero_of(w, BORIS).uid))
    await turn_back_at_once(w, GROUP)
    saved = re.search(r"(\w+) выживает", sent(w, GROUP, "photo")[-1].text)[1]
    assert f"{saved} приходит в себя" in w.story(GROUP)


async def test_the_chronicle_has_the_narration_no_secrets_and_no_live_markup(tmp_path):
    async with world(tmp_path, names=(HOSTILE, *NAMES[1:])) as w:
        await w.party([BORIS, VIKA])
        await w.let_in(ANYA, by=BORIS)
        await w.say(ZOYA, ZOYA, "/start")
        await w.say(ZOYA, GROUP, "/gm")
        await w.open(ZOYA, w.last(ZOYA), "Рассказ")
        await w.say(ZOYA, ZOYA, "Свет мигает <script>alert(1)</script>")
        await w.open(ZOYA, w.last(ZOYA), "Пульт", "Шёпот", "Борис")
        await w.say(ZOYA, ZOYA, "ТАЙНА")
        await w.say(BORIS, GROUP, "/chronicle")
        html = sent(w, GROUP, "document")[-1].document[1].decode()
        w.assert_sound()
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        await page.set_content(html)
        text = await page.inner_text("body")
        assert "Свет мигает <script>alert(1)</script>" in text and "<img src=x>&{{7*7}}" in text
        assert "ТАЙНА" not in html and "\u202e" not in html
        assert (await page.locator("script").count(), await page.locator("img").count()) == (0, 1)
        assert await page.evaluate("document.images[0].naturalWidth > 0 && document.documentElement.scrollWidth <= 390")


@pytest.mark.parametrize("chat", [ANYA, GROUP], ids=["solo", "group"])
async def test_a_retired_hero_gets_their_player_s_own_epilogue(w, chat):
    await (w.party() if chat == GROUP else w.solo())
    await turn_back_at_once(w, chat)
    hall = await w.open(ANYA, w.card(chat), "Герой", "Потратить лут", "На покой", "Да, хватит")
    assert "без гроша" in hall.text
    await w.open(ANYA, hall, "дописать историю")
    await w.say(ANYA, ANYA, "я" * 701)
    assert "Слишком длинно" in w.last(ANYA).text
    await w.say(ANYA, ANYA, "Открывает <b>пельменную</b> & процветает")
    assert "Открывает <b>пельменную</b> & процветает" in w.last(ANYA).text
    if chat == GROUP:
        seen = await w.open(BORIS, w.card(chat), "Меню", "Журнал", "Зал славы")
        assert "пельменную" in seen.text and not any("историю" in label for label in labels(seen))


async def test_nothing_leaks_from_one_chat_to_another(w):
    await w.solo()
    await turn_back_at_once(w, ANYA)
    await w.open(ANYA, w.card(ANYA), "Герой", "Потратить лут", "На покой", "Да, хватит", "дописать историю")
    await w.say(ANYA, ANYA, "ЛИЧНОЕ")
    await w.party(depart=False)
    assert "Стена пока пуста" in (await w.open(ANYA, w.card(GROUP), "Меню", "Журнал", "Зал славы")).text

    solo = w.table(ANYA).id
    await w.say(GLEB, GLEB, f"/start t{solo}-hall")
    for kind in "pomxX":
        for message in (w.card(GLEB), w.card(GROUP)):
            assert "другого стола" in (await w.tap(GLEB, message, f"{kind}:{solo}:0::hall")).text
    assert "ЛИЧНОЕ" not in w.story(GLEB) + w.story(GROUP, GLEB) + w.story(GROUP, ANYA)
