callsigns:
  vega: Вега
  kim: Ким
  grach: Грач
  iskra: Искра
  chizh: Чиж
  tundra: Тундра
  bolt: Болт
  lira: Лира
  sych: Сыч
  yuna: Юна
  shplint: Шплинт
  iney: Иней
  kama: Кама
  yorsh: Ёрш
  fara: Фара
  pak: Пак
  rys: Рысь
  kvarts: Кварц
  onega: Онега
  drozd: Дрозд
  gaika: Гайка
  nord: Норд
  osa: Оса
  mitsar: Мицар
  shtil: Штиль
  iva: Ива
  bars: Барс
  tochka: Точка
  yakor: Якорь
  zola: Зола
  omul: Омуль
  rele: Реле
  buran: Буран
  mol: Моль
  tumak: Тумак
  slyuda: Слюда
  kedr: Кедр
  nerpa: Нерпа
  pyzh: Пыж
  taiga: Тайга

types:
  rigger:
    name: Такелажник
    text: >-
      Двадцать лет на погрузке: что не поднимет, то сдвинет. Враги выбирают его первым. Когда здоровья половина или
      меньше, бьёт в ББ с +1 кубиком.
    attributes: {might: 4, control: 1, mind: 2, psi: 0, defence: 2}
    wounds: 8
    passive:
      - {rule: taunts}
      - {dice: 1, when: {roll: melee, wounded: true}}
    active:
      name: Сбить с ног
      text: Вы сходитесь с врагом вплотную, и он пропускает ход (босс теряет атаку). Один раз до привала.
      target: enemy
      where: fight
      per: rest
      effects: [{move: close}, {stun: 1}]
  marksman:
    name: Стрелок
    text: >-
      От конвойной службы остались одни привычки: ни пенсии, ни наград. Целится, не тратя хода, а прицельный выстрел
      отнимает у врага 1 кубик защиты.
    attributes: {might: 2, control: 4, mind: 1, psi: 0, defence: 3}
    wounds: 7
    passive:
      - {rule: free_aim}
      - {pierce: 1, when: {roll: ranged, aimed: true}}
    active:
      name: Навскидку
      text: Лишний выстрел на 4 кубика, после которого вы без броска выходите из ББ. Один раз до привала.
      target: enemy
      where: fight
      per: rest
      effects: [{blast: 4, kind: kinetic}, {move: away, to: self}]
  medic:
    name: Фельдшер
    text: >-
      Диплома никто не видел, но и жалоб не поступало. Применяет два расходника за ход, а после каждой победы лечит
      1 рану тому, кому хуже всех.
    attributes: {might: 2, control: 3, mind: 3, psi: 0, defence: 2}
    wounds: 7
    passive: {rule: extra_consumable}
    triggers:
      rounds:
        at: fight_won
        effects: {heal: 1, to: weakest_hero}
    active:
      name: Неотложка
      text: Лечит 3 раны вам или товарищу, даже истекающему кровью, и снимает вредные состояния. Дважды за экспедицию.
      target: ally
      charges: 2
      effects: [{heal: 3}, {cure: harmful}]
  fitter:
    name: Наладчик
    text: >-
      Разобрать можно всё, надо только найти защёлку. Изучает врагов на 4+. Против врага, о котором хоть что-то
      известно, получает +1 кубик к атакам и защите.
    attributes: {might: 2, control: 2, mind: 4, psi: 0, defence: 2}
    wounds: 6
    passive:
      - {threshold: 4, when: {roll: study}}
      - {dice: 1, when: {roll: [melee, ranged, defence], studied: true}}
    active:
      name: Дефектовка
      text: Вы узнаёте особенности врага, а он до конца боя теряет 2 кубика защиты. Один раз за бой.
      target: enemy
      where: fight
      per: fight
      effects: [{reveal: features}, {status: cracked}]
  pathfinder:
    name: Проводник
    text: >-
      Карт не держит: станция всё равно соврёт. Враги не застают отряд врасплох, угроза после привала ниже на 10%.
      В ББ бьёт Контролем, если тот выше Мощи.
    attributes: {might: 1, control: 4, mind: 2, psi: 0, defence: 3}
    wounds: 6
    passive:
      - {rule: lookout}
      - {rule: deft_melee}
      - {ambush: -10}
    active:
      name: Выбрать место
      text: До конца следующего хода ваши атаки и защита удаются на 4+. Один раз до привала.
      where: fight
      per: rest
      effects: {status: good_ground}
  listener:
    name: Слухач
    text: >-
      Из радистов. Наушники давно сданы, а эфир не смолкает. Невидимым врагам наносит полный урон. Слышит удар заранее и
      выходит из ББ без броска.
    attributes: {might: 1, control: 1, mind: 2, psi: 3, defence: 3}
    wounds: 8
    passive:
      - {rule: sees_invisible}
      - {rule: free_break}
    active:
      name: Белый шум
      text: В свой следующий ход все враги попадают только на шестёрках. Один раз за бой.
      where: fight
      per: fight
      effects: {status: blinded, to: enemies}
  test_subject:
    name: Испытуемый
    text: >-
      Согласие подписано не глядя, и теперь внутри живёт чужой голод. Раз за бой, прикончив врага атакой, лечит себе
      1 рану.
    attributes: {might: 3, control: 1, mind: 1, psi: 2, defence: 3}
    wounds: 8
    triggers:
      feed:
        at: kill
        once: fight
        text: Голод внутри ненадолго стихает.
        effects: {heal: 1, to: self}
    active:
      name: Выброс
      text: >-
        Пси-атака на 6 кубиков по всем врагам. Стоит вам 1 раны без броска защиты. Один раз за бой, пока здоровья
        больше половины.
      where: fight
      when: {wounded: false}
      per: fight
      effects: [{wound: 1}, {blast: 6, kind: psychic, to: enemies}]
  duplicate:
    name: Дубль
    text: >-
      В журнале шлюза выход со станции отмечен, а вход — нет. Сердце справа. Раз за экспедицию, упав, лечит себе 4 раны.
      Придя в сознание, сразу возвращается в бой.
    attributes: {might: 3, control: 2, mind: 2, psi: 1, defence: 2}
    wounds: 8
    passive: {rule: second_wind}
    triggers:
      redraft:
        at: fall
        once: expedition
        text: Все на миг отводят глаза, и станция вносит в тело поправки.
        effects: {heal: 4, to: self}
    active:
      name: Это уже было
      text: Чужая память даёт +3 кубика к следующей атаке или проверке. Один раз до привала.
      per: rest
      effects: {boost: 3}

statuses:
  good_ground:
    name: Позиция
    text: До конца следующего хода атаки и защита удаются на 4+.
    lasts: turn
    passive: {threshold: 4, when: {roll: [melee, ranged, defence]}}

starting:
  melee: [pry_bar, fire_axe, gas_cutter, sledgehammer, live_probe, boat_hook]
  ranged: [service_pistol, sawn_off, convoy_carbine, nail_gun, flare_pistol, survey_laser]
  psi: [psi_migraine, psi_shove, psi_chill, psi_interference, psi_eavesdrop, psi_fever]
  armour: [quilted_jacket, welder_overalls, hazmat_cape, watchman_vest, hard_hat, hull_suit]
  gear: [belt_winch, flaw_detector, pocket_handbook, oxygen_bottle, watchmaker_kit, tin_tripwire]
  consumable: [field_dressing, cabin_first_aid, condensed_milk, tnt_stick, smoke_pot, black_tea]

items:
  pry_bar:
    name: Монтировка
    text: Подходит к большинству замков станции. +1 кубик к проверкам Мощи.
    kind: melee
    bonus: 1
    damage: kinetic
    passive: {dice: 1, when: {roll: check, attribute: might}}
    price: 0
    tier: 0
  fire_axe:
    name: Пожарный топор
    text: Снят со щита в Хабе. На щите остался красный контур и записка с угрозами.
    kind: melee
    bonus: 2
    damage: blade
    price: 0
    tier: 0
  gas_cutter:
    name: Газовый резак
    text: "Режет переборки и всё, что за ними. Первый за бой раненный им враг загорается: два хода огонь грозит ему раной."
    kind: melee
    bonus: 1
    damage: fire
    triggers:
      ignite: {at: hit, once: fight, effects: {status: burning, to: target}}
    price: 0
    tier: 0
  sledgehammer:
    name: Кувалда
    text: Замах долгий, зато довод веский. Отнимает у врага 1 кубик защиты, у вас −1 кубик к инициативе.
    kind: melee
    bonus: 2
    damage: kinetic
    passive:
      - {dice: -1, when: {roll: initiative}}
      - {pierce: 1, when: {roll: melee}}
    price: 0
    tier: 0
  live_probe:
    name: Электрощуп
    text: Им прозванивали силовые линии. +1 к урону по механическим врагам.
    kind: melee
    bonus: 1
    damage: shock
    passive: {damage: 1, when: {roll: melee, enemy_type: machine}}
    price: 0
    tier: 0
  boat_hook:
    name: Багор
    text: Два метра древка между вами и неприятностями. +1 кубик к защите, пока вы в ББ.
    kind: melee
    bonus: 1
    damage: kinetic
    passive: {dice: 1, when: {roll: defence, engaged: true}}
    price: 0
    tier: 0

  service_pistol:
    name: Табельный пистолет
    text: Номер спилен, кобура разношена. +2 кубика к инициативе и +1 к выстрелу в первом раунде.
    kind: ranged
    bonus: 1
    damage: kinetic
    passive:
      - {dice: 2, when: {roll: initiative}}
      - {dice: 1, when: {roll: ranged, unless: {round_at_least: 2}}}
    price: 0
    tier: 0
  sawn_off:
    name: Обрез
    text: Чем ближе, тем убедительнее. В ББ даёт ещё 2 кубика.
    kind: ranged
    bonus: 1
    damage: kinetic
    passive: {dice: 2, when: {roll: melee}}
    price: 0
    tier: 0
  convoy_carbine:
    name: Конвойный карабин
    text: На прикладе семь зарубок и одна зачёркнутая.
    kind: ranged
    bonus: 2
    damage: kinetic
    price: 0
    tier: 0
  nail_gun:
    name: Гвоздомёт
    text: Предохранитель примотан изолентой. Гвоздь отнимает у врага 2 кубика защиты.
    kind: ranged
    bonus: 1
    damage: blade
    passive: {pierce: 2, when: {roll: [melee, ranged]}}
    price: 0
    tier: 0
  flare_pistol:
    name: Ракетница
    text: "На помощь никто не придёт, зато первый за бой раненный ею враг слепнет: один ход он попадает только на шестёрках."
    kind: ranged
    bonus: 1
    damage: fire
    triggers:
      dazzle: {at: hit, once: fight, effects: {status: blinded, to: target}}
    price: 0
    tier: 0
  survey_laser:
    name: Лазерный нивелир
    text: Ограничитель мощности выпаян. Прицельный выстрел даёт ещё 1 кубик.
    kind: ranged
    bonus: 2
    damage: fire
    ranged_only: true
    passive: {dice: 1, when: {roll: ranged, aimed: true}}
    price: 0
    tier: 0

  psi_migraine:
    name: Мигрень
    text: Голова у вас болит с детства. Недавно выяснилось, что этим можно делиться.
    kind: psi
    bonus: 3
    damage: psychic
    price: 0
    tier: 0
  psi_shove:
    name: Толчок
    text: Воздух бьёт, как распахнутая дверь. Раненный им враг с шансом 30% пропускает ход (босс теряет атаку).
    kind: psi
    bonus: 2
    damage: kinetic
    triggers:
      topple: {at: hit, chance: 30, effects: {stun: 1, to: target}}
    price: 0
    tier: 0
  psi_chill:
    name: Озноб
    text: Вы вспоминаете открытый шлюз, а мёрзнет враг. Раненый теряет 1 кубик атаки до конца боя.
    kind: psi
    bonus: 2
    damage: cold
    triggers:
      numb: {at: hit, effects: {status: weakened, to: target}}
    price: 0
    tier: 0
  psi_interference:
    name: Помехи
    text: При вас врут часы и перегорают лампы. По механическим врагам вы попадаете на 4+.
    kind: psi
    bonus: 2
    damage: shock
    passive: {threshold: 4, when: {roll: ranged, enemy_type: machine}}
    price: 0
    tier: 0
  psi_eavesdrop:
    name: Сквозняк
    text: Проходит чужую голову насквозь и выносит всё, что плохо лежит. Ранив врага, вы узнаёте о нём всё.
    kind: psi
    bonus: 2
    damage: psychic
    triggers:
      overhear: {at: hit, effects: {reveal: all, to: target}}
    price: 0
    tier: 0
  psi_fever:
    name: Горячка
    text: Чем вам хуже, тем жарче вокруг. Если здоровья половина или меньше, даёт ещё 2 кубика.
    kind: psi
    bonus: 2
    damage: fire
    passive: {dice: 2, when: {roll: ranged, wounded: true}}
    price: 0
    tier: 0

  quilted_jacket:
    name: Ватник
    text: Он же матрас и одеяло. Урон от холода меньше на 1, привал лечит на 1 рану больше.
    kind: armour
    bonus: 1
    passive:
      - {soak: 1, when: {damage: cold}}
      - {rest: 1}
    price: 0
    tier: 0
  welder_overalls:
    name: Роба сварщика
    text: Брезент такой, что роба стоит и без хозяина. Урон от огня и тока меньше на 1.
    kind: armour
    bonus: 1
    passive: {soak: 1, when: {damage: [fire, shock]}}
    price: 0
    tier: 0
  hazmat_cape:
    name: Химзащита
    text: Пахнет тальком и учебной тревогой. Урон от кислоты и яда меньше на 2.
    kind: armour
    bonus: 1
    passive: {soak: 2, when: {damage: acid}}
    price: 0
    tier: 0
  watchman_vest:
    name: Жилет вахтёра
    text: Пластина только спереди, зато толстая. Даёт ещё 1 кубик защиты в бою, пока вы не в ББ.
    kind: armour
    bonus: 1
    passive: {dice: 1, when: {roll: defence, in_fight: true, engaged: false}}
    price: 0
    tier: 0
  hard_hat:
    name: Каска и наплечники
    text: Всё как на плакате по охране труда. Вне боя даёт ещё 2 кубика защиты.
    kind: armour
    bonus: 1
    passive: {dice: 2, when: {roll: defence, in_fight: false}}
    price: 0
    tier: 0
  hull_suit:
    name: Старый скафандр
    text: Воздух уже не держит, удар ещё держит. −1 кубик к инициативе, отходу и бегству.
    kind: armour
    bonus: 2
    passive: {dice: -1, when: {roll: [initiative, escape]}}
    price: 0
    tier: 0

  belt_winch:
    name: Поясная лебёдка
    text: Крюк за спину, палец на кнопку. +2 кубика к отходу и бегству.
    kind: gear
    passive: {dice: 2, when: {roll: escape}}
    price: 0
    tier: 0
  flaw_detector:
    name: Дефектоскоп
    text: Находит трещины в ком угодно. +2 кубика к изучению врага.
    kind: gear
    passive: {dice: 2, when: {roll: study}}
    price: 0
    tier: 0
  pocket_handbook:
    name: Памятка старателя
    text: "Полезная страница в ней одна. Раз за экспедицию: +4 кубика к следующей атаке или проверке. Тратит ход."
    kind: gear
    use: {effects: {boost: 4}}
    price: 0
    tier: 0
  oxygen_bottle:
    name: Баллон кислорода
    text: "Раз до привала снимает с героя вредные состояния, тратя ход. Истекая кровью, можно взорвать: 8 кубиков по всем врагам."
    kind: gear
    use: {target: ally, per: rest, effects: {cure: harmful}}
    explosive: 8
    price: 0
    tier: 0
  watchmaker_kit:
    name: Набор часовщика
    text: Пинцет, лупа и шесть отвёрток в замшевом чехле. +1 кубик к проверкам Контроля.
    kind: gear
    passive: {dice: 1, when: {roll: check, attribute: control}}
    price: 0
    tier: 0
  tin_tripwire:
    name: Леска с банками
    text: Охранная система, которую ещё никто не взломал. Угроза после привала ниже на 15%.
    kind: gear
    passive: {ambush: -15}
    price: 0
    tier: 0

  field_dressing:
    name: Перевязочный пакет
    text: Рвать по нитке, можно зубами. Лечит 2 раны вам или товарищу.
    kind: consumable
    use: {target: ally, effects: {heal: 2}}
    price: 0
    tier: 0
  cabin_first_aid:
    name: Бортовая аптечка
    text: Нужное всегда на дне. Лечит 4 раны вам или товарищу, но в бою тратит ход.
    kind: consumable
    use: {target: ally, takes_turn: true, effects: {heal: 4}}
    price: 0
    tier: 0
  condensed_milk:
    name: Сгущёнка
    text: Две дырки в крышке, и жизнь налаживается. Вне боя лечит вам 1 рану и даёт +1 кубик к проверкам в трёх следующих отсеках.
    kind: consumable
    use: {where: calm, effects: [{heal: 1}, {status: focused}]}
    price: 0
    tier: 0
  tnt_stick:
    name: Толовая шашка
    text: "Похожа на мыло, не перепутайте. Атака на 5 кубиков по всем врагам. Истекая кровью, можно взорвать: 8 кубиков по всем врагам."
    kind: consumable
    use: {where: fight, effects: {blast: 5, kind: kinetic, to: enemies}}
    explosive: 8
    price: 0
    tier: 0
  smoke_pot:
    name: Дымовая шашка
    text: Дым оранжевый и не отстирывается. Весь отряд выходит из ББ, а враги один ход попадают только на шестёрках.
    kind: consumable
    use: {where: fight, effects: [{move: away, to: party}, {status: blinded, to: enemies}]}
    price: 0
    tier: 0
  black_tea:
    name: Фляжка чифира
    text: Пачка заварки на три глотка. +3 кубика к следующей атаке или проверке.
    kind: consumable
    use: {effects: {boost: 3}}
    price: 0
    tier: 0
