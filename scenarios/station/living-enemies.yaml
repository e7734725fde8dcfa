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
    melee: 4
    initiative: 5
    defence: 0
    features: [pilferer]
    tier: 1

  tea_fungus:
    name: Чайный гриб
    text: Слоистый бурый блин в полтора метра шлёпает по полу, волоча за собой марлю. Где он прополз, пузырится краска.
    type: flesh
    damage: acid
    wounds: 2
    melee: 4
    initiative: 1
    defence: 0
    features: [acid_blood]
    tier: 1

  soda_machine:
    name: Автомат газводы
    text: >-
      Привинченный к полу автомат ополаскивает гранёный стакан и выстреливает им через весь отсек. В гнезде тут же
      появляется следующий. Осколки лежат повсюду, только не у самого автомата.
    type: machine
    damage: [shock, kinetic]
    wounds: 3
    melee: 3
    ranged: 4
    initiative: 3
    defence: 1
    features: [stationary]
    tier: 1

  sleepwalker:
    name: Лунатик
    text: >-
      Человек в казённой пижаме бредёт на вас с разводным ключом. Глаза закрыты, на щеке рубец от подушки — глубокий, до
      кости. Ему снится работа.
    type: flesh
    damage: kinetic
    wounds: 3
    melee: 4
    initiative: 1
    defence: 0
    features: [light_sleeper]
    tier: 1

  ward_nanny:
    name: Нянечка
    text: >-
      На бесшумных колёсиках подъезжает автомат с шестью мягкими руками и рулоном байки. «Это кто у нас не спит?» —
      спрашивает он. Руки подогреты до тридцати семи.
    type: machine
    damage: kinetic
    wounds: 4
    melee: 5
    initiative: 2
    defence: 1
    features: [swaddles]
    tier: 2

  brig_hound:
    name: Караульный пёс
    text: "Овчарку копировали на бегу, и лап у неё получилось семь. Лёгкие остались прежние: сквозь лай слышен свист."
    type: flesh
    damage: blade
    wounds: 3
    melee: 5
    initiative: 6
    defence: 0
    features: [fast, short_winded]
    tier: 2

  fodder_hogweed:
    name: Борщевик
    text: >-
      Ствол в обхват толщиной упирается в потолок и медленно наводит на вас зонтик. С семян капает. На стволе болтается
      бирка: «Перспективная кормовая культура».
    type: flesh
    damage: acid
    wounds: 5
    melee: 3
    ranged: 5
    initiative: 2
    defence: 0
    features: [stationary, acid_blood]
    tier: 2

  unseen_neighbour:
    name: Сосед
    text: >-
      Шаркают тапки, тянет табаком, кашляют над самым ухом. В лицо его не знали и при жизни, так что станции нечего было
      копировать.
    type: other
    damage: cold
    wounds: 2
    melee: 5
    initiative: 4
    defence: 0
    features: [invisible]
    tier: 2

  prize_sow:
    name: Рекордистка
    text: >-
      Свинья протискивается к вам, обдирая боками обе стены. Выставочная медаль вросла в складки шеи. Корма не завозили
      сорок лет, а привес идёт по плану.
    type: flesh
    damage: blade
    wounds: 6
    melee: 7
    initiative: 1
    defence: 0
    features: [hunter, finisher]
    tier: 3

  living_queue:
    name: Очередь
    text: >-
      Люди в пальто стояли так тесно, что станция сочла их одним существом. Оно выползает из-за угла, работая локтями, и
      хвоста пока не видно. Вас тут не стояло.
    type: flesh
    damage: kinetic
    wounds: 5
    melee: 6
    initiative: 3
    defence: 1
    features: [next_in_line]
    tier: 3

  hostel_warden:
    name: Комендант
    text: >-
      Синий халат, связка ключей, вместо лица — окошко с фанерной заслонкой. Заслонка поднимается, и вас начинают
      выселять из собственного тела. Под мышкой у коменданта домовая книга.
    type: other
    damage: [kinetic, psychic]
    wounds: 4
    melee: 4
    ranged: 5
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
