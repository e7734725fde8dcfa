import io
import threading
from dataclasses import replace

import pytest
from PIL import ExifTags, Image, ImageChops, ImageFile

from tgbot.pictures.station.chart import Chart, ChartRoom
from tgbot.pictures.station.dossier import (
    BIOGRAPHY_LINES,
    KIT_ROWS,
    TAG_GAP,
    Dossier,
    draw_dossier,
    draw_dossier_aside,
    fit_biography,
    fit_kit,
)
from tgbot.pictures.station.pen import FLOOR
from tgbot.pictures.station.picture import draw_aside
from tgbot.pictures.station.portrait import PORTRAIT_BYTES, PORTRAIT_SIDE, read_portrait
from tgbot.pictures.station.text import Typeface

pytestmark = pytest.mark.slow

VEGA = Dossier(
    heading="Личное дело старателя",
    name="Вега",
    subtitle="Псионик · Аня",
    attributes=[("Мощь", 3), ("Контроль", 5), ("Ум", 7), ("Пси", 12), ("Защита", 0)],
    health_label="Здоровье",
    health=9,
    max_health=12,
    biography="Ищет брата.",
    kit_label="Снаряжение",
    kit=["Резак", "Аптечка"],
    footer="День 3",
)
PINK, LIME = (255, 0, 160), (120, 255, 0)
UPPER, LOWER = (230, 300), (230, 620)
"""Points in the portrait's frame."""


def card(portrait=None, **changes):
    return Image.open(io.BytesIO(draw_dossier(replace(VEGA, **changes), portrait)))


def saved(image, kind="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def plain(kind="PNG", size=(300, 300), **options):
    return saved(Image.new("RGB", size, PINK), kind, **options)


def near(colour):
    return pytest.approx(colour, abs=8)


def test_every_field_shows():
    changes = [{}, {"health": 0}, {"max_health": 20}, {"kit": ["Фонарь"]}]
    changes += [{"attributes": [*VEGA.attributes[:4], last]} for last in (("Защита", 1), ("Броня", 0))]
    words = ("heading", "name", "subtitle", "health_label", "biography", "kit_label", "footer", "stamp")
    changes += [{field: "Другое"} for field in words]
    assert len({draw_dossier(replace(VEGA, **change), None) for change in changes}) == len(changes)


def test_the_card_is_upright_and_as_tall_as_its_content():
    cards = [card(biography=" \n", kit=[]), card(kit=[]), card(), card(biography="слово " * 83)]
    heights = [each.height for each in cards]
    assert {(each.format, each.width) for each in cards} == {("JPEG", 900)}
    assert heights == sorted(set(heights))
    assert heights[0] > 900


@pytest.mark.parametrize("text", ["", "Щ" * 500, "W\n" * 250, "🚀" * 500, "漢" * 500, "\u202e\x00\ud800"], ids=range(6))
def test_hostile_text_stays_on_the_card(text):
    image = card(
        **dict.fromkeys(("heading", "name", "subtitle", "health_label", "biography", "kit_label", "footer"), text),
        attributes=[(text, 12)] * 5,
        kit=[text] * 30,
        stamp=text,
    )
    assert image.height <= 2560
    for x in (0, image.width - 30):
        # Text is the only bright thing that could reach the rim.
        edge = image.crop((x, 0, x + 30, image.height))
        assert ImageChops.darker(edge.getchannel("R"), edge.getchannel("G")).getextrema()[1] < 120


@pytest.mark.parametrize(("health", "most"), [(0, 0), (-2, 5), (9, 5), (150, 300)])
def test_odd_health_changes_only_its_own_row(health, most):
    _, top, _, bottom = ImageChops.difference(card(), card(health=health, max_health=most)).getbbox()
    assert bottom - top < 110


@pytest.mark.parametrize("text", ["Щ" * 500, "Двенадцать лет чинила реакторы. " * 15, "а\n" * 250], ids=range(3))
def test_a_biography_is_shown_whole(text):
    face = Typeface()
    block = fit_biography(face, text, 744)
    assert "".join(block.lines).replace(" ", "") == "".join(text.split())
    assert len(block.lines) <= BIOGRAPHY_LINES
    assert all(face.width(line, block.size) <= 744 for line in block.lines)


def test_a_biography_keeps_its_line_breaks():
    assert fit_biography(Typeface(), "раз\r\n\nдва три", 744).lines == ["раз", "два три"]


@pytest.mark.parametrize("name", ["Нож", "Тяжёлый плазменный резак", "Ш" * 42])
def test_the_kit_counts_what_it_leaves_out(name):
    rows = fit_kit(Typeface(), [f"{number} {name}" for number in range(30)], 792)
    *shown, count = (tag.label.lines[0] for row in rows for tag in row)
    assert [each.split()[0] for each in shown] == [str(number) for number in range(len(shown))]
    assert (count, len(rows)) == (f"+{30 - len(shown)}", KIT_ROWS)
    assert all(sum(tag.width + TAG_GAP for tag in row) - TAG_GAP <= 792 for row in rows)


def test_a_short_kit_has_no_count():
    assert [[tag.label.lines for tag in row] for row in fit_kit(Typeface(), VEGA.kit, 792)] == [
        [["Резак"], ["Аптечка"]]
    ]


@pytest.mark.parametrize(
    ("kind", "size"), [("JPEG", (PORTRAIT_SIDE, PORTRAIT_SIDE)), ("PNG", (PORTRAIT_SIDE, 1)), ("WEBP", (1, 1))]
)
def test_a_portrait_fills_its_frame_in_its_own_colours(kind, size):
    image = card(plain(kind, size))
    assert [image.getpixel(UPPER), image.getpixel(LOWER)] == [near(PINK)] * 2
    left, top, right, bottom = ImageChops.difference(image, card()).getbbox()
    assert max(right - left, bottom - top) < 460


def test_a_wide_portrait_is_cropped_rather_than_squeezed():
    wide = Image.new("RGB", (900, 300), LIME)
    wide.paste(PINK, (300, 0, 600, 300))
    image = card(saved(wide))
    assert [image.getpixel((x, 450)) for x in (75, 395)] == [near(PINK)] * 2


def test_a_portrait_is_turned_upright():
    sideways, exif = Image.new("RGB", (400, 300), LIME), Image.Exif()
    sideways.paste(PINK, (0, 0, 200, 300))
    exif[ExifTags.Base.Orientation] = 6
    image = card(saved(sideways, "JPEG", exif=exif))
    assert (image.getpixel(UPPER), image.getpixel(LOWER)) == (near(PINK), near(LIME))


@pytest.mark.parametrize(
    ("mode", "kind", "colour", "shown"),
    [
        ("RGBA", "PNG", (*PINK, 0), FLOOR),
        ("P", "PNG", PINK, PINK),
        ("I;16", "PNG", 0x8000, (128, 128, 128)),
        ("CMYK", "JPEG", (0, 255, 95, 0), PINK),
    ],
)
def test_other_colour_modes_are_read(mode, kind, colour, shown):
    assert read_portrait(saved(Image.new(mode, (8, 8), colour), kind)).getpixel((4, 4)) == near(shown)


def with_many_scans():
    data = plain("JPEG", progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * 200 + data[-2:]


UNUSABLE = {
    "empty": b"",
    "text": b"not a picture",
    "cut PNG": plain()[:200],
    "cut JPEG": plain("JPEG")[:900],
    "cut WebP": plain("WEBP")[:60],
    "GIF": plain("GIF"),
    "TIFF": plain("TIFF"),
    "heavy": plain().ljust(PORTRAIT_BYTES + 1, b"\0"),
    "wide": plain(size=(PORTRAIT_SIDE + 1, 8)),
    "many scans": with_many_scans(),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_an_unusable_portrait_gives_the_silhouette(name):
    assert draw_dossier(VEGA, UNUSABLE[name]) == draw_dossier(VEGA, None)


def test_a_portrait_too_large_is_never_decoded(monkeypatch):
    decoded = []
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: decoded.append(image.size))
    read_portrait(plain(size=(8, PORTRAIT_SIDE + 1)))
    read_portrait(plain(size=(8, PORTRAIT_SIDE)))
    assert set(decoded) == {(8, PORTRAIT_SIDE)}


async def test_dossiers_and_maps_share_one_thread(monkeypatch):
    assert await draw_dossier_aside(VEGA, plain()) == draw_dossier(VEGA, plain())
    for name in ("picture.draw_map", "dossier.draw_dossier"):
        monkeypatch.setattr(f"tgbot.pictures.station.{name}", lambda *_: threading.get_ident())
    of_maps = await draw_aside(Chart("", "", [ChartRoom("Шлюз", 0)], 0, {}))
    assert await draw_dossier_aside(VEGA, None) == of_maps != threading.get_ident()
