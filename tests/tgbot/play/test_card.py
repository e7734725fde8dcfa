"""The card explains its signs, shows what each choice risks, fits a phone, and keeps every answer in sight."""

import re
from typing import get_args

import pytest

import scenarios
from engine import orders
from engine.content.base import MoveKind
from engine.state import copy_state
from engine.table.pace import TURN_SECONDS
from locales import SIGNS, languages, locale
from tests.benchmarks import cards
from tests.support import engine_content as make
from tests.support.chat_record import check_lines
from tests.support.phone import labels_cut_off
from tests.support.players import play_until
from tests.support.trouble import commit, hero_of, seat_gm
from tests.support.world import ANYA, BORIS, GROUP, ZOYA, labels
from tests.tgbot.play import friends as party
from tests.tgbot.play.friends import PLAYERS, friends
from tests.tgbot.play.test_choices import lair, playing, station, wait_until, with_move
from tgbot.ui import height

pytestmark = pytest.mark.slow

REMEDY = {"clue": "Кабель.", "label": "Обесточить", "attribute": "mind", "text": "Гаснет."}
PROSE = "Лампы давно погасли, но лоза всё ещё тянется к ним, и листья поворачиваются вам вслед. "
SURE = {"sure": make.hero_type(wounds=20, attributes={"mind": 6}, passive={"dice": 20, "when": {"attribute": "mind"}})}
"""This hero passes any check of Ум."""


def option(label, *args, **fields):
    return make.option(*args, **fields) | {"label": label}


def explained(text, language="ru"):
    return {name for name, sign in SIGNS.items() if f"{sign}\u00a0{locale(language).plain(f'sign.{name}')}" in text}


def fits(message):
    return height.lines(message.html, len(message.buttons)) <= height.PHONE_LINES


async def pass_the_room(w):
    await w.press(ANYA, w.card(ANYA), "Идти дальше")


async def test_a_sign_is_explained_while_its_first_decision_is_open_and_never_again(tmp_path):
    async with playing(tmp_path, station({"options": {"take": option("Взять", effects={"find": "any"})}})) as w:
        assert "item" in explained(w.card(ANYA).text) and "sphere" not in explained(w.story(ANYA))
        await w.open(ANYA, w.card(ANYA), "Меню", "К игре")
        await w.restart()
        await w.say(ANYA, ANYA, "/play")
        assert "item" in explained(w.card(ANYA).text)
        await pass_the_room(w)
        assert explained(w.card(ANYA).text) >= {"sphere", "behind", "ahead"}
        await w.restart()
        await w.press(ANYA, w.card(ANYA), "hint")
        assert "Взять · 🎁" in labels(w.card(ANYA)) and not explained(w.card(ANYA).text)


async def test_a_legend_outlasts_a_friend_s_pick(tmp_path):
    async with friends(tmp_path, party.station()) as f:
        await f.pick("Взломать", ANYA)
        assert explained(f.card.text) >= {"loot", "chosen"}


@pytest.mark.parametrize(
    ("size", "language", "scenario"),
    [(1, "ru", None), (1, "en", "last_tram"), (3, "ru", "last_tram"), (3, "en", "last_tram")],
)
async def test_over_a_whole_trip_each_sign_is_explained_at_once_and_everything_fits(size, language, scenario):
    shown, known = await cards.cards_of_a_trip(size, "signs", language, scenario), set()
    for card in shown:
        known |= explained(card.html, language)
        drawn = card.html + "".join(label for row in card.rows for label in row)
        assert {name for name, sign in SIGNS.items() if sign in drawn} <= known, card.html
    assert shown[-1].signs_so_far <= {sign[0] for sign in SIGNS.values()}
    assert [card.html for card in shown if card.opens and card.lines > height.PHONE_LINES] == []
    assert cards.fitting_share(shown) >= 0.95
    assert await labels_cut_off(row for card in shown for row in card.rows) == []


@pytest.mark.parametrize("language", languages())
def test_no_sign_has_two_meanings_and_every_bundled_meter_says_what_it_does(language):
    assert len(set(SIGNS.values())) == len({locale(language).plain(f"sign.{it}") for it in SIGNS}) == len(SIGNS)
    meters = [meter for story in scenarios.bundled().scenarios.values() for meter in story.meters.values()]
    assert meters and [it.name for it in meters if not (it.text and it.text.get(language))] == []


async def test_a_meter_is_explained_beside_the_option_that_moves_it_and_at_its_first_move_only(tmp_path):
    meters = {"noise": {"name": "Шум", "limit": 5, "text": "Будит сторожа."}}
    knock = option("Стучать", effects={"mark": "noise"})
    async with playing(tmp_path, station({"options": {"knock": knock}}, story={"meters": meters})) as w:
        assert "Стучать · Шум+1" in labels(w.card(ANYA)) and "Шум: будит сторожа." in w.card(ANYA).text
        await w.open(ANYA, w.card(ANYA), "Стучать", "hint", "Стучать")
        assert re.findall(r"Шум: уже.*", w.story(ANYA)) == ["Шум: уже 1 из 5. Будит сторожа.", "Шум: уже 2 из 5."]


async def test_a_check_with_no_price_still_warns_of_a_complication(tmp_path):
    async with playing(tmp_path, station({"options": {"look": option("Искать", "mind", {"loot": 2})}})) as w:
        assert "/" not in labels(w.card(ANYA))[0] and "ответит усложнением" in w.card(ANYA).text


async def test_the_price_after_the_slash_is_paid_when_the_card_says_and_not_on_a_near_miss(tmp_path):
    look = option("Искать", "might", {"loot": 2}, {"wound": 1}, needs=3)
    async with playing(tmp_path, station({"options": {"look": look}})) as w:
        met = set()
        while not met >= {"Критический провал", "Не выходит"}:
            card, before = w.card(ANYA), hero_of(w, ANYA, ANYA).wounds
            assert labels(card)[0].endswith("/ −1❤️") and re.search("(нуле|Ноль) успехов.*усложнени.*«/»", card.text)
            await w.press(ANYA, card, "Искать")
            result = re.findall(r"Критический провал|Не выходит|Удаётся", w.story(ANYA))[-1]
            assert hero_of(w, ANYA, ANYA).wounds - before == (result == "Критический провал")
            met.add(result)
            await w.press(ANYA, w.card(ANYA), "hint")


def test_the_sign_that_sells_a_dinner_names_no_price_of_its_own():
    texts = [room.text["ru"] for room in scenarios.bundled().station.rooms.values() if "«Обед" in room.text["ru"]]
    assert texts and not any(re.search(r"\d", text) for text in texts)


async def test_marks_that_do_not_fit_a_button_go_whole_to_a_footnote(tmp_path):
    won, lost = [{"loot": 7}, {"find": "any"}], [{"harm": 3}, {"spawn": "rat"}]
    async with playing(
        tmp_path, station({"options": {"cut": option("Прорубиться сквозь лозу", "mind", won, lost)}})
    ) as w:
        assert re.fullmatch(r"Прорубиться сквозь лозу \d+% \*", labels(w.card(ANYA))[0])
        assert re.search(r"^\* Прорубиться сквозь лозу: 💰 7, вещь / (?=.*до 3 ран)(?=.*бой)", w.card(ANYA).text, re.M)


async def test_the_track_fills_and_slips_back_at_a_rest_that_says_so_even_at_full_health(tmp_path):
    def track():
        return re.search(r"🔮 ([▰▱]+ .*)", w.card(ANYA).text)[1]

    async with playing(tmp_path, station({}, tuning={"sphere_curve": [0, 0, 0, 7]})) as w:
        seen = [track()]
        for _ in range(2):
            await w.press(ANYA, w.card(ANYA), "hint")
            seen.append(track())
        assert seen == ["▰▱▱▱▱▱ до Сферы", "▰▰▱▱▱▱ до Сферы", "▰▰▰▱▱▱ шанс 7%"]
        menu = await w.open(ANYA, w.card(ANYA), "Меню")
        await w.press(ANYA, menu, "Привал · −🔮")
        assert track() == "▰▰▱▱▱▱ шанс 4%" and "Сфера отдаляется" in w.story(ANYA)


async def test_a_story_check_stands_on_the_track_and_then_shows_how_it_went(tmp_path):
    beats = {"log": make.piece(depth=2, options={"read": option("Читать", "mind")})}
    async with playing(tmp_path, station({}, tuning={"sphere_curve": [0, 0, 0, 7]}, story={"beats": beats})) as w:
        assert "🔮 ▰▱◇▱" in w.card(ANYA).text
        await play_until(w, ANYA, [ANYA], lambda: "Сдаться без броска" in labels(w.card(ANYA)))
        await w.press(ANYA, w.card(ANYA), "Сдаться")
        assert "🔮 ▰▰○▱" in w.card(ANYA).text


async def test_a_page_too_tall_for_a_phone_is_cut_with_no_line_lost_and_no_pick_cuts_one(tmp_path):
    options = {key: it | {"success": {"text": PROSE * 3}} for key, it in party.OPTIONS.items()}
    async with friends(tmp_path, party.station({"text": PROSE * 6, "options": options})) as f:
        for label in ("Взломать", "Люк", "Подумать", "Люк"):
            card, count = f.card, len(f.w.messages(GROUP))
            assert fits(card)
            await f.pick(label, ANYA)
            assert (f.card, len(f.w.messages(GROUP))) == (card, count)
            await f.pick(label)
            while f.state.phase == "room" and label != "Люк":
                await f.pick("Не лезть")
        assert "· продолжение" in f.story and f.story.count(PROSE.strip()) >= 18
        assert check_lines(f.w.services, f.w.tg, f.table) == 0


@pytest.mark.parametrize("event", ["post", "timeout"])
async def test_a_room_s_text_stays_unfolded_while_its_choice_is_open(tmp_path, event):
    async with friends(tmp_path, party.station({"text": PROSE * 2})) as f:
        if event == "post":
            for user in PLAYERS * 2:
                await f.w.say(user, GROUP, f"/say {'Не нравится мне это место. ' * 4}")
        else:
            await f.w.advance(TURN_SECONDS["live"])
        assert "Взломать" in labels(f.card)[0]
        # A card that has grown too tall leaves the text in a message of its own.
        chat = "".join(it.html for it in f.w.messages(GROUP))
        assert PROSE in re.sub(r"<blockquote expandable>.*?</blockquote>", "", chat, flags=re.DOTALL)


ANSWERS = {
    "swing": "Отскок", "volley": "В упор", "rush": "Прицелиться", "guard": "Выждать", "gather": "В упор",
    "trick": "Разгадать",
}  # fmt: skip


@pytest.mark.parametrize("kind", get_args(MoveKind))
async def test_an_announced_move_shows_no_solution_and_its_answer_on_the_card_foils_it(tmp_path, kind):
    able = make.hero_type(wounds=20, attributes={"might": 6, "control": 6, "mind": 6, "defence": 6})
    content = with_move(kind, types={"able": able})
    async with playing(tmp_path, content) as w:
        for _ in range(6):
            await wait_until(w, "заносит секатор")
            threat = re.search(r"заносит секатор(.*)", w.card(ANYA).text)[1]
            assert not re.search(r"вплотную|в упор|отскоч|отойд|прицел|выжд|разгад|изуч|сбейте", threat, re.IGNORECASE)
            await w.press(ANYA, w.card(ANYA), ANSWERS[kind])
            if "сорван" in w.story(ANYA):
                break
        assert "приём сорван" in w.story(ANYA)


@pytest.mark.parametrize(("chat", "users", "step"), [(ANYA, [ANYA], "Подойти"), (GROUP, PLAYERS, "Вплотную")])
async def test_closing_in_is_on_the_card_against_an_invulnerable_enemy_s_volley(tmp_path, chat, users, step):
    volley = make.move("volley", name="Залп")
    shooter = {"shooter": make.hero_type(wounds=20, attributes={"might": 1, "control": 6, "mind": 2, "defence": 2})}
    content = lair(shooter, features=["invulnerable", "stationary"], ranged=1, remedy=REMEDY, moves={"m": volley})
    async with playing(tmp_path, content, chat) as w:

        def foe():
            return w.table(chat).view().foes[0]

        def is_due():
            return foe().invulnerable and foe().intent.kind == "volley" and foe().intent.targets

        await play_until(w, chat, users, is_due, most=30)
        seen = w.story(chat).count("сорван")
        for user in [it for it in users if hero_of(w, it, chat).uid in foe().intent.targets]:
            await w.press(user, w.card(chat), step)
        await play_until(w, chat, users, lambda: w.story(chat).count("сорван") > seen, most=len(users) + 1)


async def test_a_trick_that_is_already_foiled_is_not_offered_to_be_solved(tmp_path):
    enemy = make.enemy(name="Садовник", wounds=60, melee=1, initiative=0, moves={"m": make.move("trick")})
    async with playing(tmp_path, station({"enter": {"spawn": "x"}}, enemies={"x": enemy})) as w:
        await wait_until(w, "уловка")
        assert any("Разгадать" in it for it in labels(w.card(ANYA)))
        w.table(ANYA).state = state = copy_state(w.table(ANYA).state)
        intent = state.expedition.fight.foes[0].intent
        needs, intent.needs = intent.needs, 0
        await w.say(ANYA, ANYA, "/play")
        assert "уже впустую" in w.card(ANYA).text and not any("азгадать" in it for it in labels(w.card(ANYA)))
        intent.needs = needs


async def test_a_remedy_for_a_pack_names_all_of_it(tmp_path):
    enemy = make.enemy(name="Садовник", wounds=60, melee=1, features="invulnerable", remedy=REMEDY)
    async with playing(tmp_path, station({"enter": {"spawn": "x", "count": 2}}, enemies={"x": enemy}, types=SURE)) as w:
        await play_until(w, ANYA, [ANYA], lambda: "Гаснет" in w.story(ANYA), most=30)
        assert re.search(r"Садовник.*1.*2 теряют неуязвимость|Садовник ×2 теряют неуязвимость", w.story(ANYA))
        assert not any(foe.invulnerable for foe in w.table(ANYA).view().foes)


async def test_an_enemy_that_leaves_by_itself_is_no_victory(tmp_path):
    leave = make.piece(triggers={"go": {"at": "turn_start", "effects": {"dismiss": True, "to": "self"}}})
    enemy = make.enemy(wounds=60, melee=1, initiative=0, features="leave")
    content = station({"enter": {"spawn": "x"}}, enemies={"x": enemy}, features={"leave": leave})
    async with playing(tmp_path, content) as w:
        await play_until(w, ANYA, [ANYA], lambda: "покидает бой" in w.story(ANYA), most=5)
        assert "Драться больше не с кем" in w.story(ANYA) and "победили" not in w.story(ANYA)


async def test_a_roll_that_needs_sixes_is_not_followed_by_the_tip_about_fives(tmp_path):
    options = {"hard": option("Вслепую", "mind", threshold=6, stay=True), "plain": option("Искать", "might")}
    async with playing(tmp_path, station({"options": options})) as w:
        await w.press(ANYA, w.card(ANYA), "Вслепую")
        assert "5 или 6" not in w.story(ANYA)
        await w.press(ANYA, w.card(ANYA), "Искать")
        assert "5 или 6" in w.story(ANYA)


async def test_a_dead_hero_s_line_shows_no_bonus(tmp_path):
    bless = [{"boost": 2, "to": "party"}, {"status": "marked", "to": "party"}]
    async with friends(tmp_path, party.station({"enter": bless}, statuses={"marked": make.piece(name="Метка")})) as f:
        await seat_gm(f.w)
        assert re.search(rf"{f.callsign(BORIS)}.*\+2🎲", f.card.text)
        for wounds in (12, 1):
            commit(f.w, ZOYA, orders.ShiftWounds(f.hero(BORIS).uid, wounds))
        await f.w.settle()
        foot = f.card.text.rpartition("погибает")[2]
        assert re.findall(rf"{f.callsign(BORIS)}(?: \(Борис\))?([^·\n]*)", foot)[0].strip() == "— больше нет"
        assert f.callsign(BORIS) not in re.search(r"Метка \(.*", foot)[0]
