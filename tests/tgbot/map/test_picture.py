import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from tgbot.pictures.station.chart import Chart, ChartRoom
from tgbot.pictures.station.picture import draw_map
from tgbot.pictures.station.text import Typeface

LEGEND = {key: key for key in ("party", "door", "blocked", "rest", "fight", "death", "sphere")}


def chart(legend=LEGEND, at=0, **room):
    return Chart("Станция", "День 1", [ChartRoom("Шлюз", 0), replace(ChartRoom("Трюм", 0), **room)], at, legend)


def picture(chart):
    return Image.open(io.BytesIO(draw_map(chart)))


def test_every_mark_changes_the_station_in_its_own_way():
    marks = [{}, {"at": 1}, {"blocked": True}, {"rested": True}, {"sphere": True}]
    marks += [{key: count} for key in ("doors", "fights", "deaths") for count in (1, 2)]
    assert len({draw_map(chart({}, **mark)) for mark in marks}) == len(marks)


def test_the_legend_shows_only_what_the_picture_uses():
    plain = draw_map(chart(fights=1))
    assert draw_map(chart({"party": "party", "fight": "fight"}, fights=1)) == plain
    assert draw_map(chart(LEGEND | {"fight": "бой"}, fights=1)) != plain


def test_threads_draw_the_same_bytes():
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(draw_map, [chart()] * 3)) == {draw_map(chart())}


@pytest.mark.parametrize("count", [1, 16, 1000])
def test_the_file_suits_telegram(count):
    rooms = [ChartRoom("Зал криогенных капсул", max(n - 1 - n % 3 // 2, 0), 4, True, True, 12, 3) for n in range(count)]
    data = draw_map(Chart("Станция", "День 1", rooms, count - 1, LEGEND))
    image = Image.open(io.BytesIO(data))
    assert image.format == "PNG"
    assert 720 <= min(image.size) <= max(image.size) <= 2560
    assert max(image.size) / min(image.size) < 2.5
    assert len(data) < 600_000


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("<b>{{ x }}</b>", "<b>{{ x }}</b>"),
        ("\u202eШлюз\u200f\x00\ud800", "Шлюз"),
        ("🚀👩‍🚀❤️", "rocket woman rocket heart"),
        ("🚀 Ангар", "Ангар"),
        ("船 Трюм שלום", "Chuan Трюм slvm"),
        ("раз\nдва\r\n\tтри", "раз два три"),
        ("и\u0306ж" + "\u0489" * 30, "йж"),
        ("𝐁𝐚𝐲 «Ёж» — №7", "Bay «Ёж» — №7"),
    ],
)
def test_only_what_the_font_has_is_drawn(text, drawn):
    assert Typeface().clean(text) == drawn


@pytest.mark.parametrize("text", ["Щ" * 40, "W " * 5000, "-" * 40, "🚀", "<b>\n{{\u202e"], ids=range(5))
def test_hostile_text_stays_in_its_box(text):
    face = Typeface()
    block = face.fit(face.clean(text), 214, 36, 28, 3)
    assert len(block.lines) <= 3
    assert all(face.width(line, block.size) <= 214 for line in block.lines)
    image = picture(Chart(text, text, [ChartRoom(text, 0)], 0, dict.fromkeys(LEGEND, text))).convert("RGB")
    for x in (0, image.width - 12):
        # Text is the only bright thing that could reach the edge of the sheet.
        edge = image.crop((x, 0, x + 12, image.height))
        assert ImageChops.darker(edge.getchannel("R"), edge.getchannel("G")).getextrema()[1] < 120


@pytest.mark.parametrize("bad", [chart(at=2), chart(at=-1), chart(parent=1), Chart("", "", [], 0, {})])
def test_a_broken_chart_is_refused(bad):
    with pytest.raises(ValueError, match="room"):
        draw_map(bad)


def test_a_long_word_is_hyphenated_rather_than_made_tiny():
    block = Typeface().fit("Мусороперерабатывающий цех", 300, 36, 28, 3)
    assert block.lines == ["Мусоропере-", "рабатывающий", "цех"]
    assert block.size == 36
