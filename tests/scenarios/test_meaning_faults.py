import pytest

from scenarios import bundled
from tests.scenarios.samples import BEAT, FOE, NAMED, ROOM, SCENE, assert_fault, check, completed


def flow(text):
    """Samples here write braces as angle brackets, which an f-string leaves alone."""
    return completed(text.replace("<", "{").replace(">", "}"))


TWO_BEATS = f"beats:\n  a: <{BEAT}, depth: 1>\n  b: <{BEAT}, depth: 2>\n"
HEAL = "use: <effects: <heal: 1>>"
REMEDY = "remedy: <clue: Шланг., label: Рвать, text: Всё., attribute"
SHIELD = f"statuses: <wall: <{NAMED}, passive: <rule: invulnerable>>>\n"
MOMENTS = ", ".join(f"m{n}: <text: {'я' * 800}>" for n in range(4))

FAULTY = [
    (f"beats:\n  a: <{BEAT}, depth: 1,\n    when: <passed: b>> #!\n  b: <{BEAT}, depth: 2>",
     "later_beat", "“a” depends on the scenario check “b”", "ещё неизвестен"),
    (f"beats:\n  a: <{BEAT}, depth: 2, when: <failed: a>> #!", "unreachable_beat", "“a” is never met", "«a»"),
    (f"beats:\n  a: <{BEAT}, depth: 2, when: <passed_at_least: 1>> #!", "unreachable_beat", "never met", "«a»"),
    (f"beats:\n  a: <{BEAT}, depth: 2, when: <marks: <x: 1>>> #!\nfinale: <z: <{SCENE}, enter: <mark: x>>>",
     "unreachable_beat", "never met", "не встретится"),
    (f"beats:\n  a: <{BEAT},\n    depth: 60> #!", "beat_too_deep", "The Sphere is found before", "найдёт Сферу раньше"),
    (f"{TWO_BEATS}finale:\n  x: <{SCENE}, when: <passed_at_least: 2, failed: a>> #!\n  y: <{SCENE}>",
     "unreachable_stage", "“x” never runs", "никогда не начнётся"),
    (f"start: <mark: m>\nmeters: <m: <name: М, limit: 3>>\nepilogues:\n  x: <{SCENE}, when: <marks: <m: 4>>> #!\n"
     f"  y: <{SCENE}>", "unreachable_epilogue", "“x” is never told", "не прозвучит"),
    (f"{TWO_BEATS}epilogues:\n  x: <{SCENE}, when: <passed_at_least: 1>>\n  y: <{SCENE}, when: <passed: [a, b]>> #!\n"
     f"  z: <{SCENE}>", "shadowed_epilogue", "as “x” above it", "всегда подходит «x»"),
    (f"epilogues:\n  x: <{SCENE}>\n  y: <{SCENE}> #!", "shadowed_epilogue", "“y” is never told", "«y»"),
    ("passive: <when: <party_at_least: 7>> #!", "never_holds", "can never hold", "никогда не выполнится"),
    ("passive: <when: <loot_at_least: 5, unless: <loot_at_least: 2>>> #!", "never_holds", "never", "противоречие"),
    ("passive: <when: <aimed: да, any_of: <aimed: нет>>> #!", "never_holds", "never", "противоречие"),
    (f"passive: <when: <any_of: [{'<any_of: [<>, <>]>, ' * 12}]>> #!", "condition_too_large", "than 32", "больше 32"),
    (f"epilogues:\n  x: <{SCENE},\n    when: <party_at_least: 2>> #!",
     "last_epilogue_conditional", "Remove its “when”", "без концовки"),
    (f"finale: #!\n  x: <{SCENE}, when: <party_at_least: 2>>", "finale_may_be_empty", "none may run", "ни один"),
    (f"beats:\n  a: <{SCENE}, depth: 1> #!", "beat_without_way", "nothing to try", "нечего попробовать"),
    (f"beats:\n  a: <{SCENE}, depth: 1,\n    options: <x: <label: Х, check: <attribute: psi>, success: <>>>> #!",
     "beat_without_way", "nothing to try", "нечего попробовать"),
    (f"beats:\n  a: <{SCENE}, depth: 1,\n    options: <x: <label: Х, when: <loot_at_least: 1>, success: <>>>> #!",
     "beat_without_way", "with no “when”", "без «when»"),
    (f"beats:\n  a: <{SCENE}, depth: 1, options: <x: <label: Х, success: <>,\n    stay: true>>> #!",
     "stay_in_beat", "cannot have “stay”", "одна попытка"),
    (f"rooms:\n  a: <{ROOM}, moments: <{MOMENTS}>> #!", "opening_too_long", "is 3206. Keep it under 3000", "Telegram"),
    (f"rooms:\n  a: <{ROOM}, tier: 0> #!", "unused_rooms", "{lead: a}", "ни одна дверь"),
    (f"enemies:\n  a: <{FOE}, melee: 1, tier: 0> #!", "unused_enemies", "{spawn: a}", "нигде не появляется"),
    (f"items:\n  a: <{NAMED}, kind: gear, tier: 0, use: <effects: <give: a>>> #!", "unused_items", "given", "«a»"),
    (f"statuses:\n  a: <{NAMED}> #!\nstart: <cure: a>", "unused_statuses", "{status: a}", "никто не получает"),
    (f"features:\n  a: <{NAMED}> #!", "unused_features", "No enemy", "ни у одного врага"),
    (f"enemies: <rat: <{FOE}, melee: 1, features: split>>\nfeatures:\n  split: <{NAMED}, triggers: <t: <at: fall,\n"
     "    effects: <spawn: rat>>>> #!", "spawn_loop", "rat > split > rat", "без конца"),
    (f"enemies: <rat: <{FOE}, melee: 1, features: f>>\nfeatures: <f: <{NAMED}, triggers: <t: <at: hurt, effects: "
     f"<status: s>>>>>\nstatuses: <s: <{NAMED}, triggers: <t: <at: fall, effects: <spawn: rat>>>>> #!",
     "spawn_loop", "rat > f > s > rat", "без конца"),
    (f"rooms:\n  a: <{ROOM}, enter: <lead: a>> #!", "lead_loop", "a > a", "по кругу"),
    (f"complications:\n  a: <{NAMED},\n    effects: <complication: true>> #!",
     "complication_loop", "rolls another complication", "новое усложнение"),
    ("triggers:\n  t:\n    at: fight_won\n    once: fight\n    effects: <ambush: open> #!",
     "trigger_loop", "“ambush” at “fight_won”", "без конца"),
    ("triggers: <t: <at: turn_start, effects: <stun: 1>>> #!", "trigger_loop", "“stun”", "без конца"),
    (f"start: <status: s>\nstatuses: <s: <{NAMED}, triggers: <t: <at: turn_start, effects: <status: s>>>>> #!",
     "trigger_loop", "“status”", "без конца"),
    (f"enemies:\n  a: <{FOE}, melee: 1, features: invulnerable> #!", "no_remedy", "no way to beat it", "неуязвим"),
    (f"enemies: <a: <{FOE}, melee: 1>>\n{SHIELD}start: <spawn: a, statuses: wall> #!", "no_remedy", "“a”", "«a»"),
    (f"enemies: <a: <{FOE}, melee: 1>>\nrooms:\n  r: <{ROOM}, passive: <rule: invulnerable, side: enemies>,\n"
     "    enter: <spawn: a>> #!", "no_remedy", "“a”", "«a»"),
    (f"enemies:\n  a: <{FOE}, melee: 1, features: invulnerable,\n    {REMEDY}: Пси>> #!",
     "remedy_on_psi", "no Psi", "нет Пси"),
    (f"enemies:\n  a: <{FOE}, melee: 1,\n    {REMEDY}: mind>> #!", "needless_remedy", "never invulnerable", "«remedy»"),
    (f"enemies:\n  a: <{FOE}> #!", "no_attack", "has no attack", "нечем атаковать"),
    ("start: <wound: 1> #!", "wound_outside_items", "Use “harm”", "Замените «wound» на «harm»"),
    ("start: <heal: 1, to: target> #!", "no_target", "no “target” here", "нет цели"),
    ("triggers: <t: <at: rest, effects: <heal: 1, to: target>>> #!", "no_target", "hit, miss", "нет цели"),
    (f"items:\n  a: <{NAMED}, kind: consumable> #!", "idle_consumable", "does nothing", "ничего не делает"),
    (f"items:\n  a: <{NAMED}, kind: gear> #!", "idle_gear", "does nothing", "ничего не делает"),
    (f"items:\n  a: <{NAMED}, kind: gear, {HEAL},\n    bonus: 1> #!", "field_against_kind", "“bonus”", "«gear»"),
    (f"items:\n  a: <{NAMED}, kind: melee,\n    ranged_only: да> #!", "field_against_kind", "“ranged_only”", "«melee»"),
    (f"items:\n  a: <{NAMED}, kind: consumable, {HEAL},\n    passive: <dice: 1>> #!",
     "field_against_kind", "“passive”", "не действует"),
]  # fmt: skip

SOUND = {
    "opposite stages": f"finale:\n  x: <{SCENE}, when: <wounded: да>>\n  y: <{SCENE}, when: <unless: <wounded: да>>>",
    "narrow epilogue first": f"{TWO_BEATS}epilogues:\n  x: <{SCENE}, when: <passed: [a, b]>>\n"
    f"  y: <{SCENE}, when: <any_of: [<passed: a>, <failed: a>]>>\n  z: <{SCENE}>",
    "earlier beat written later": f"beats:\n  b: <{BEAT}, depth: 2, when: <failed: a>>\n  a: <{BEAT}, depth: 1>",
    "slow story": f"beats: <a: <{BEAT}, depth: 40>>\ntriggers: <t: <at: room_enter, effects: <sphere: -5>>>",
    "one more fight, once": "triggers: <t: <at: fight_won, once: expedition, effects: <ambush: open>>>",
    "status shield": f"enemies: <a: <{FOE}, melee: 1, {REMEDY}: mind>>>\n{SHIELD}start: <spawn: a, statuses: wall>",
    "beat that waits": f"beats: <a: <{BEAT}, depth: 2, when: <depth_at_least: 5>>>",
    "a key": f"items: <key: <{NAMED}, kind: gear, tier: 0>>\nstart: <give: key>",
    "curing everything": "start: <cure: harmful>",
}


@pytest.mark.parametrize(("fragment", "code", "english", "russian"), FAULTY, ids=[case[1] for case in FAULTY])
def test_a_fault_of_meaning_is_named_on_its_line(fragment, code, english, russian):
    assert_fault(flow(fragment), code, english, russian)


@pytest.mark.parametrize("fragment", SOUND.values(), ids=SOUND)
def test_a_sound_lookalike_passes(fragment):
    assert check(flow(fragment)).faults == []


def test_a_check_that_no_hero_can_try():
    content = bundled()
    types = {
        name: hero.model_copy(update={"attributes": hero.attributes | {"psi": 1}})
        for name, hero in content.station.types.items()
    }
    base = content.model_copy(update={"station": content.station.model_copy(update={"types": types})})
    room = f"rooms:\n  a: <{ROOM}, options: <x: <label: Х, success: <>, check: <attribute: psi,\n    needs: N>>>> #!"
    assert_fault(flow(room.replace("N", "3")), "check_too_hard", "Make “needs” 2 or less", "ни один герой", base)
    assert check(flow(room.replace("N", "2")), base).faults == []


def test_a_scenario_may_replace_a_piece_of_the_station():
    knife = bundled().station.starting["melee"][0]
    scenario = check(flow(f"items: <{knife}: <{NAMED}, kind: melee, tier: 0>>")).scenario
    assert bundled().with_scenario(scenario).pieces("sample").items[knife].name == {"ru": "Вещь"}

    text = flow(f"items:\n  {knife}: <{NAMED},\n    kind: armour> #!")
    assert_fault(text, "wrong_starting_kind", "starting table of “melee”", "в стартовой таблице")


def test_a_replaced_feature_answers_for_the_enemies_of_the_station():
    name, enemy = next(each for each in bundled().station.enemies.items() if each[1].features and not each[1].remedy)
    text = flow(f"features:\n  {enemy.features[0]}: <{NAMED}, passive: <rule: invulnerable>>")
    assert f"sample.yaml:10: The enemy “{name}” is invulnerable" in "".join(f.format("en") for f in check(text).faults)
