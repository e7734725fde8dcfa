features:
  pilferer:
    name: Хвать и в нору
    text: Ранив героя, крадёт у него расходник, если есть, и убегает из боя, не оставив лута.
    triggers:
      snatch:
        at: hit
        text: Крыса наскоро обшаривает подсумок и ныряет под плинтус.
        effects: [{lose: consumable, to: target}, {dismiss: true, to: self}]

  light_sleeper:
    name: Не будить
    text: "Если его ранить и не убить, впадает в Ярость: +1 кубик к атакам до конца боя."
    triggers:
      wake:
        at: hurt
        once: fight
        text: Лунатик открывает глаза, видит, где он, и кричит.
        effects: [{status: enraged, to: self}]

  swaddles:
    name: Пеленает
    text: Ранив героя, накладывает на него Путы и Слабость до конца боя.
    triggers:
      wrap:
        at: hit
        text: Два оборота байки, уголок внутрь. Локтей не развести.
        effects: [{status: entangled, to: target}, {status: weakened, to: target}]

  short_winded:
    name: Одышка
    text: −1 кубик к атакам во втором раунде, −2 — начиная с третьего.
    passive: [{dice: -1, when: {roll: melee, round_at_least: 2}}, {dice: -1, when: {roll: melee, round_at_least: 3}}]

  next_in_line:
    name: Кто последний?
    text: В начале своего хода с шансом 50% лечит себе 1 рану.
    triggers:
      join:
        at: turn_start
        chance: 50
        text: Сзади пристраивается ещё один и прирастает.
        effects: [{heal: 1, to: self}]

statuses:
  square_meal:
    name: Сытость
    text: Ближайший привал лечит на 1 рану больше.
    lasts: rest
    passive: {rest: 1}

  reeking:
    name: Душок
    text: "Вас чуют издалека: угроза после ближайшего привала выше на 15%."
    lasts: rest
    harmful: true
    passive: {ambush: 15}

  knows_drill:
    name: Наготове
    text: В четырёх следующих отсеках враги не застают отряд врасплох, а у героя +2 кубика к инициативе.
    lasts: room
    turns: 4
    passive: [{rule: lookout}, {dice: 2, when: {roll: initiative}}]

  homesick:
    name: Тоска
    text: −1 кубик к атакам и инициативе в трёх следующих отсеках.
    lasts: room
    turns: 3
    harmful: true
    passive: {dice: -1, when: {roll: [melee, ranged, initiative]}}

  on_the_books:
    name: Прописка
    text: "Станция считает героя жильцом: +1 кубик к защите в четырёх следующих отсеках."
    lasts: room
    turns: 4
    passive: {dice: 1, when: {roll: defence}}

enemies:
  stores_rat:
    name: Крыса-несун
    text: >-
      Крыса ростом с валенок идёт на задних лапах: передние нужны ей для другого. Смотрит она только на ваши карманы.
    type: flesh
    damage: blade
    wounds: 2
    melee: 5
    initiative: 5
    defence: 0
    features: [pilferer]
    tier: 1
    moves:
      bait:
        name: Подкидка
        text: Роняет что-то блестящее и косится
        kind: trick
        dice: 2
    slain: Крыса-несун падает, и из-за щеки у неё выкатывается чужая гайка.

  tea_fungus:
    name: Чайный гриб
    text: Слоистый бурый блин в полтора метра шлёпает по полу, волоча за собой марлю. Где он прополз, пузырится краска.
    type: flesh
    damage: acid
    wounds: 2
    melee: 5
    initiative: 1
    defence: 0
    features: [acid_blood]
    tier: 1
    moves:
      flop:
        name: Шлепок
        text: Встаёт на ребро и нависает
        kind: swing
        dice: 1
        effects: [{status: entangled}]
    slain: Чайный гриб расслаивается и с долгим шипением выдыхается.

  soda_machine:
    name: Автомат газводы
    text: >-
      Привинченный к полу автомат ополаскивает гранёный стакан и выстреливает им через весь отсек. В гнезде тут же
      появляется следующий. Осколки лежат повсюду, только не у самого автомата.
    type: machine
    damage: [shock, kinetic]
    wounds: 3
    melee: 4
    ranged: 5
    initiative: 3
    defence: 1
    features: [stationary]
    tier: 1
    moves:
      syrup:
        name: Двойной сироп
        text: Наливает полный и метит подальше
        kind: volley
        dice: 1
        effects: [{boost: -2}]
    slain: Автомат газводы гаснет и, подумав, возвращает три копейки.

  sleepwalker:
    name: Лунатик
    text: >-
      Человек в казённой пижаме бредёт на вас с разводным ключом. Глаза закрыты, на щеке рубец от подушки — глубокий, до
      кости. Ему снится работа.
    type: flesh
    damage: kinetic
    wounds: 3
    melee: 5
    initiative: 1
    defence: 0
    features: [light_sleeper]
    tier: 1
    moves:
      tighten:
        name: Затяжка
        text: "Заносит ключ: снится тугая гайка"
        kind: swing
        dice: 2
    slain: Лунатик ложится, бормочет «ещё пять минут» и не дышит.

  ward_nanny:
    name: Нянечка
    text: >-
      На бесшумных колёсиках подъезжает автомат с шестью мягкими руками и рулоном байки. «Это кто у нас не спит?» —
      спрашивает он. Руки подогреты до тридцати семи.
    type: machine
    damage: kinetic
    wounds: 4
    melee: 7
    initiative: 2
    defence: 1
    features: [swaddles]
    tier: 2
    moves:
      cuddle:
        name: На ручки
        text: Распахивает все объятия сразу
        kind: swing
        dice: 3
      spoonful:
        name: Ложечка
        text: Воркует и что-то прячет в ложке
        kind: trick
        dice: 2
        effects: [{status: poisoned}]
    slain: Руки нянечки повисают и одна за другой остывают.

  brig_hound:
    name: Караульный пёс
    text: "Овчарку копировали на бегу, и лап у неё получилось семь. Лёгкие остались прежние: сквозь лай слышен свист."
    type: flesh
    damage: blade
    wounds: 3
    melee: 6
    initiative: 6
    defence: 0
    features: [fast, short_winded]
    tier: 2
    moves:
      fetch:
        name: Фас
        text: Пятится, собирая лапы для прыжка
        kind: rush
        dice: 3
    slain: Пёс валится на бок; седьмая лапа бежит дольше остальных.

  fodder_hogweed:
    name: Борщевик
    text: >-
      Ствол в обхват толщиной упирается в потолок и медленно наводит на вас зонтик. С семян капает. На стволе болтается
      бирка: «Перспективная кормовая культура».
    type: flesh
    damage: acid
    wounds: 5
    melee: 5
    ranged: 7
    initiative: 2
    defence: 0
    features: [stationary, acid_blood]
    tier: 2
    moves:
      sowing:
        name: Посевная
        text: Метит зонтиком в дальние углы
        kind: volley
        dice: 2
        effects: [{status: burning}]
    slain: Борщевик рушится поперёк отсека, не оправдав перспектив.

  unseen_neighbour:
    name: Сосед
    text: >-
      Шаркают тапки, тянет табаком, кашляют над самым ухом. В лицо его не знали и при жизни, так что станции нечего было
      копировать.
    type: other
    damage: cold
    wounds: 2
    melee: 7
    initiative: 4
    defence: 0
    features: [invisible]
    tier: 2
    moves:
      salt:
        name: За солью
        text: Просит соли то слева, то справа
        kind: trick
        dice: 2
        effects: [{lose: consumable}]
    slain: Кашель обрывается, и от соседа остаются стоптанные тапки.

  prize_sow:
    name: Рекордистка
    text: >-
      Свинья протискивается к вам, обдирая боками обе стены. Выставочная медаль вросла в складки шеи. Корма не завозили
      сорок лет, а привес идёт по плану.
    type: flesh
    damage: blade
    wounds: 6
    melee: 9
    initiative: 1
    defence: 0
    features: [hunter, finisher]
    tier: 3
    moves:
      trough:
        name: К корыту
        text: Сдаёт назад и роет пол копытом
        kind: rush
        dice: 3
      live_weight:
        name: Живой вес
        text: Кренится всем своим привесом
        kind: swing
        dice: 2
        effects: [{status: cracked}]
    slain: Рекордистка ложится, и в соседних отсеках звенит посуда.

  living_queue:
    name: Очередь
    text: >-
      Люди в пальто стояли так тесно, что станция сочла их одним существом. Оно выползает из-за угла, работая локтями, и
      хвоста пока не видно. Вас тут не стояло.
    type: flesh
    damage: kinetic
    wounds: 5
    melee: 9
    initiative: 3
    defence: 1
    features: [next_in_line]
    tier: 3
    moves:
      delivery:
        name: Завоз
        text: Волнуется и напирает с хвоста
        kind: gather
        dice: 2
        effects: [{heal: 1, to: self}]
    slain: Очередь узнаёт, что всё кончилось, и распадается на пальто.

  hostel_warden:
    name: Комендант
    text: >-
      Синий халат, связка ключей, вместо лица — окошко с фанерной заслонкой. Заслонка поднимается, и вас начинают
      выселять из собственного тела. Под мышкой у коменданта домовая книга.
    type: other
    damage: [kinetic, psychic]
    wounds: 4
    melee: 7
    ranged: 8
    initiative: 4
    defence: 0
    features: [invulnerable]
    remedy:
      clue: Коменданта нельзя тронуть, пока он при исполнении. Приказ о назначении торчит из домовой книги.
      label: Выхватить приказ
      attribute: control
      text: Приказ рвётся пополам. Халат обвисает на плечах частного лица.
    salvage: 2
    tier: 3
    moves:
      eviction:
        name: Выселение
        text: Отходит, задирая заслонку до упора
        kind: volley
        dice: 3
      arrears:
        name: Квартплата
        text: Выписывает счёт непонятно за что
        kind: trick
        dice: 2
        effects: [{loot: -2}]
    slain: Заслонка коменданта падает; на ней написано «Приёма нет».
