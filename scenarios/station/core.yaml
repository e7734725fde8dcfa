tuning:
  sphere_curve: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
  sphere_step: 8
  sphere_after_story: 10
  rest_sphere_cost: 3
  ambush_chance: {safe: 10, uneasy: 35, dangerous: 60}
  ambush_step: 20
  tier_depths: [1, 5, 9]
  salvage: [4, 12, 20]
  salvage_by_party: [1, 1.5, 2, 2.5, 3, 3.5]
  prowler_chance: [25, 50, 65]
  trophy_chance: 60
  recruit_salvage: 2
  upgrade_cost: 2
  attribute_limit: 7
  enemy_copies: [1, 2.4, 3.9, 5.5, 6.8, 8]
  boss_strikes: [1, 2.8, 4.8, 6.8, 8.6, 10.4]

first_story: induction

damage_kinds:
  kinetic: удар
  blade: лезвие
  fire: огонь
  shock: ток
  acid: кислота
  cold: холод
  psychic: пси

features:
  weak_spot:
    name: Слабое место
    text: От прицельного выстрела в него не защититься.
    passive: {rule: weak_spot}
  invulnerable:
    name: Неуязвимость
    text: Не получает ран, пока не устранена причина.
    passive: {rule: invulnerable}
  invisible:
    name: Невидимость
    text: Получает половину урона. После своей атаки в ББ раунд остаётся на виду.
    passive: {rule: invisible}
  acid_blood:
    name: Кислотная кровь
    text: Атака в ББ грозит атакующему двумя ранами.
    triggers:
      splash:
        at: attacked
        when: {roll: melee}
        text: В ответ брызжет едкая кровь.
        effects: {harm: 2, kind: acid, to: target}
  fast:
    name: Быстрота
    text: Атакует после хода каждого героя.
    passive: {rule: fast}
  finisher:
    name: Добивает
    text: Первым делом бросается на упавших.
    passive: {rule: finisher}
  hunter:
    name: Чует кровь
    text: Выбирает самого израненного.
    passive: {rule: hunts_wounded}
  stationary:
    name: Неподвижность
    text: Не сходит с места.
    passive: {rule: stationary}

statuses:
  entangled:
    name: Путы
    text: Чтобы разорвать дистанцию, нужно два успеха.
    harmful: true
    passive: {rule: entangled}
  mired:
    name: Трясина
    text: Чтобы разорвать дистанцию, нужно три успеха.
    harmful: true
    passive: {rule: mired}
  burning:
    name: Горение
    text: Два хода подряд огонь грозит раной.
    lasts: turn
    turns: 2
    harmful: true
    triggers:
      burn:
        at: turn_start
        effects: {harm: 1, kind: fire}
  blinded:
    name: Слепота
    text: В следующий ход атаки попадают только на шестёрках.
    lasts: turn
    harmful: true
    passive: {threshold: 6, when: {roll: [melee, ranged]}}
  weakened:
    name: Слабость
    text: −1 кубик к атакам до конца ближайшего боя.
    harmful: true
    passive: {dice: -1, when: {roll: [melee, ranged]}}
  cracked:
    name: Брешь
    text: −2 кубика к защите до конца ближайшего боя.
    harmful: true
    passive: {dice: -2, when: {roll: defence}}
  shaken:
    name: Дрожь
    text: −1 кубик к проверкам до привала.
    lasts: rest
    harmful: true
    passive: {dice: -1, when: {roll: check}}
  poisoned:
    name: Отравление
    text: В каждом из трёх следующих отсеков яд грозит раной.
    lasts: room
    turns: 3
    harmful: true
    triggers:
      tick:
        at: room_enter
        effects: {harm: 1, kind: acid}
  enraged:
    name: Ярость
    text: +1 кубик к атакам до конца ближайшего боя.
    passive: {dice: 1, when: {roll: [melee, ranged]}}
  shielded:
    name: Щит
    text: +2 кубика к защите до конца ближайшего боя.
    passive: {dice: 2, when: {roll: defence}}
  focused:
    name: Ясность
    text: +1 кубик к проверкам в трёх следующих отсеках.
    lasts: room
    turns: 3
    passive: {dice: 1, when: {roll: check}}
