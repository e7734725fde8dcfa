"""Plurals and durations."""

import pytest

from engine.events import Who, Wounded
from locales import locale
from tests.locales.sources import filters

NUMBERS = (1, 2, 5, 11, 21)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ru", ["1 успех", "2 успеха", "5 успехов", "11 успехов", "21 успех"]),
        ("en", ["1 success", "2 successes", "5 successes", "11 successes", "21 successes"]),
    ],
)
def test_a_roll_counts_its_successes(code, expected):
    assert [locale(code).plain("words.roll", faces="", successes=n, threshold=5) for n in NUMBERS] == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ru", ["1 отсек", "2 отсека", "5 отсеков", "11 отсеков", "21 отсек"]),
        ("en", ["1 room", "2 rooms", "5 rooms", "11 rooms", "21 rooms"]),
    ],
)
def test_the_map_counts_its_rooms(code, expected):
    subtitles = [locale(code).plain("map.subtitle", ending=None, rooms=n, loot=0) for n in NUMBERS]
    assert [subtitle.partition(" · ")[0] for subtitle in subtitles] == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("ru", ["1 рану.", "2 раны.", "5 ран.", "11 ран.", "21 рану."]),
        ("en", ["1 wound.", "2 wounds.", "5 wounds.", "11 wounds.", "21 wounds."]),
    ],
)
def test_an_enemy_takes_wounds(code, expected):
    lines = [locale(code).plain("event.wounded", e=Wounded(Who(1, "rat"), n), v={"name": str}) for n in NUMBERS]
    assert [" ".join(line.split()[-2:]) for line in lines] == expected


@pytest.mark.parametrize(
    ("code", "forms", "expected"),
    [
        ("ru", ("рана", "раны", "ран"), "0 ран, 12 ран, 22 раны, 101 рана, 111 ран, -1 рана"),
        ("en", ("die", "dice"), "0 dice, 12 dice, 22 dice, 101 dice, 111 dice, -1 die"),
    ],
)
def test_zero_hundreds_and_negatives(code, forms, expected):
    assert ", ".join(locale(code).plural(n, *forms) for n in (0, 12, 22, 101, 111, -1)) == expected


@pytest.mark.parametrize(("code", "count"), [("ru", 3), ("en", 2)])
def test_every_plural_in_a_catalogue_has_all_its_forms(code, count):
    uses = filters(code, "plural")
    assert uses and [(key, forms) for key, forms in uses if len(forms) != count] == []


@pytest.mark.parametrize(
    ("seconds", "russian", "english"),
    [
        (0.2, "1 с", "1 sec"),
        (21, "21 с", "21 sec"),
        (59.7, "1 мин", "1 min"),
        (90, "1 мин 30 с", "1 min 30 sec"),
        (11 * 60, "11 мин", "11 min"),
        (3601, "1 ч", "1 hr"),
        (5 * 3600 + 125, "5 ч 2 мин", "5 hr 2 min"),
        (86400, "1 дн", "1 day"),
        (2 * 86400 + 3600, "2 дн 1 ч", "2 days 1 hr"),
    ],
)
def test_a_duration_is_its_two_largest_units(seconds, russian, english):
    assert (locale("ru").duration(seconds), locale("en").duration(seconds)) == (russian, english)
