hazards:
  light_sleep:
    name: Чуткий сон
    text: Станция просыпается от шума. На критический провал может прийти враг, и на привале вас находят чаще.
    passive: {ambush: 10}
    triggers:
      noise:
        at: check_botched
        chance: 20
        text: Где-то за переборкой перестают храпеть.
        effects: {ambush: open}
  tally_keeper:
    name: Усушка и утруска
    text: Станция ведёт учёт. После победы она может списать у кого-нибудь расходник.
    triggers:
      write_off:
        at: fight_won
        chance: 70
        effects: {lose: consumable, to: random_hero}
  overtime:
    name: Сверхурочные
    text: Врагам платят за каждый лишний раунд. С третьего они впадают в ярость.
    triggers:
      whistle:
        at: round_start
        when: {round_at_least: 3}
        once: fight
        text: Гудок. Дальше пойдёт по двойному тарифу.
        effects: {status: enraged, to: enemies}
  sticky_floor:
    name: Липкий пол
    text: Палуба не любит отпускать. Героям нужно два успеха, чтобы отойти, а вплотную они защищаются на кубик хуже.
    passive:
      - {rule: entangled}
      - {dice: -1, when: {roll: defence, engaged: true}}
  last_watch:
    name: Последняя вахта
    text: Вас здесь уже знают. В глубине враги первые два хода бьют из-за щитов, а двери за спиной иногда зарастают.
    triggers:
      ready:
        at: fight_start
        when: {depth_at_least: 5}
        effects: {status: dug_in, to: enemies}
      overgrown:
        at: room_enter
        when: {depth_at_least: 5}
        chance: 15
        effects: {passage: block}

twists:
  weightless:
    name: Невесомость
    text: Сегодня без тяготения. Из ближнего боя все уходят без броска, а удары в нём слабее на кубик.
    passive:
      - {rule: free_break}
      - {rule: free_break, side: enemies}
      - {dice: -1, when: {roll: melee}}
      - {dice: -1, when: {roll: melee}, side: enemies}
  payday:
    name: День получки
    text: У каждого врага при себе зарплата, и после победы она ваша. Зато на привале вас ищут старательнее.
    passive: {ambush: 20}
    triggers:
      wages: {at: fight_won, effects: {salvage: 1}}
  glass:
    name: Стеклянный день
    text: Сегодня всё хрупкое. Каждое попадание грозит лишней раной — и врагам, и вам.
    passive:
      - {damage: 1}
      - {damage: 1, side: enemies}
  sanitary:
    name: Санитарный день
    text: Отдыхать запрещено, работать полезно. Привал не лечит, а каждая удачная проверка снимает рану.
    passive: {rest: -2}
    triggers:
      exercise: {at: check_passed, effects: {heal: 1}}
  open_files:
    name: День открытых дверей
    text: На каждом враге табличка с его данными. Но и ваше дело они читали — их атаки на кубик сильнее.
    passive: {dice: 1, when: {roll: [melee, ranged]}, side: enemies}
    triggers:
      plaque: {at: fight_start, effects: {reveal: all, to: enemies}}
  on_credit:
    name: Выдача под расписку
    text: У шлюза вам выдают две вещи. Каждый критический провал стоит одной вещи из снаряжения.
    start: [{find: gear}, {find: any}]
    triggers:
      forfeit: {at: check_botched, effects: {lose: gear}}
  shock_work:
    name: Ударная вахта
    text: Станция ценит рекорды. Убитый враг даёт два кубика к следующему броску, а промах отнимает один.
    triggers:
      record: {at: kill, effects: {boost: 2}}
      reprimand: {at: miss, effects: {boost: -1}}

statuses:
  dug_in:
    name: За щитом
    text: +2 кубика к защите и +1 к атакам на два хода.
    lasts: turn
    turns: 2
    passive: [{dice: 2, when: {roll: defence}}, {dice: 1, when: {roll: [melee, ranged]}}]

heirlooms: [heir_mug, heir_flask, heir_nut, heir_lining, heir_watch, heir_splinter]

items:
  heir_mug:
    name: Чужая кружка
    text: Всё нажитое. Один раз из неё можно выпить на удачу — +1 кубик к следующему броску.
    kind: consumable
    use: {effects: {boost: 1}}
    price: 0
    tier: 0
  heir_flask:
    name: Початая фляжка
    text: «Мне больше нельзя, а тебе пригодится». Лечит 1 рану.
    kind: consumable
    use: {target: ally, effects: {heal: 1}}
    price: 0
    tier: 0
  heir_nut:
    name: Счастливая гайка
    text: Отполирована чужим большим пальцем. Раз за экспедицию даёт +1 кубик к следующему броску.
    kind: gear
    use: {effects: {boost: 1}, takes_turn: false}
    price: 0
    tier: 0
  heir_lining:
    name: Карта на подкладке
    text: Отсеки с тех пор переставили, но тихие углы остались тихими. Угроза после привала ниже на 10%.
    kind: gear
    passive: {ambush: -10}
    price: 0
    tier: 0
  heir_watch:
    name: Именные часы
    text: Спешат на секунду, и этой секунды хватает. +2 кубика к инициативе и +1 к побегу.
    kind: gear
    passive:
      - {dice: 2, when: {roll: initiative}}
      - {dice: 1, when: {roll: escape}}
    price: 0
    tier: 0
  heir_splinter:
    name: Крошка Сферы
    text: Покупатель скола не заметил. Раз за экспедицию показывает, как лягут кубики, — +3 к следующему броску.
    kind: gear
    use: {effects: {boost: 3}, takes_turn: false}
    price: 0
    tier: 0
