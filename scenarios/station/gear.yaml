items:
  clockwork_canary:
    name: Заводная канарейка
    text: Поёт без умолку, пока рядом нет посторонних. Враги не застают отряд врасплох.
    kind: gear
    passive: {rule: lookout}
    price: 2
    tier: 1
  primus_stove:
    name: Примус
    text: "На привале каждый лечит ещё 1 рану. Запах горячего нравится не только вам: угроза после привала выше на 10%."
    kind: gear
    passive: {ambush: 10}
    triggers:
      hot_meal: {at: rest, effects: {heal: 1, to: party}}
    price: 2
    tier: 1
  slide_rule:
    name: Счётная линейка
    text: Единственный прибор, который здесь не врёт. +1 кубик к проверкам Ума и изучению врага.
    kind: gear
    passive: {dice: 1, when: {roll: [check, study], attribute: mind}}
    price: 2
    tier: 1
  angler_vest:
    name: Рыбацкая разгрузка
    text: Девятнадцать карманов, до ближайшей реки шесть световых лет. Два расходника за ход и +1 кубик к инициативе.
    kind: gear
    passive:
      - {rule: extra_consumable}
      - {dice: 1, when: {roll: initiative}}
    price: 1
    tier: 1
  accident_log:
    name: Журнал аварий
    text: Ваш случай в нём уже разобран. Критический провал даёт вам +2 кубика к следующей атаке или проверке.
    kind: gear
    triggers:
      lesson: {at: check_botched, effects: {boost: 2, to: self}}
    price: 1
    tier: 1
  thermal_goggles:
    name: Тепловизор
    text: Вы наносите невидимым полный урон и стреляете по плоти с +1 кубиком. Товарищей через него лучше не пересчитывать.
    kind: gear
    passive:
      - {rule: sees_invisible}
      - {dice: 1, when: {roll: ranged, enemy_type: flesh}}
    price: 5
    tier: 2
  foil_antenna:
    name: Обруч с антенной
    text: "Самоделка из вешалки и фольги. +1 кубик ко всем броскам Пси. Приём идёт в обе стороны: пси-урон по вам больше на 1."
    kind: gear
    passive:
      - {dice: 1, when: {attribute: psi}}
      - {soak: -1, when: {damage: psychic}}
    price: 3
    tier: 2
  contact_nippers:
    name: Кусачки скупщика
    text: Золочёные контакты сами просятся в горсть. Раз за бой, прикончив атакой механического врага, вы получаете 3 лута.
    kind: gear
    triggers:
      strip: {at: kill, when: {enemy_type: machine}, once: fight, effects: {loot: 3}}
    price: 3
    tier: 2
  cuff_injector:
    name: Манжета-инъектор
    text: Следит за пульсом и колет без предупреждения. Раз за бой лечит 2 раны, когда враг ранил вас, но не свалил, и здоровья осталась половина или меньше.
    kind: gear
    triggers:
      dose:
        at: hurt
        when: {wounded: true}
        once: fight
        text: Манжета сжимается и щёлкает.
        effects: {heal: 2, to: self}
    price: 9
    tier: 3

  rescue_jack:
    name: Домкрат спасателя
    text: Двадцать тонн усилия в чемоданчике. Раз за экспедицию, вне боя, открывает все перекрытые проходы позади.
    kind: gear
    use: {where: calm, effects: {passage: clear}}
    price: 3
    tier: 2
  surgical_stapler:
    name: Сшиватель
    text: Хирургический, хотя скобы канцелярские. Дважды за экспедицию лечит 2 раны вам или товарищу. Тратит ход.
    kind: gear
    use: {target: ally, charges: 2, effects: {heal: 2}}
    price: 5
    tier: 2
  crane_pendant:
    name: Пульт с грибком
    text: Красную кнопку помнит вся здешняя техника. Раз до привала механический враг пропускает два хода (босс теряет две атаки). Тратит ход.
    kind: gear
    use:
      target: enemy
      where: fight
      per: rest
      effects: {stun: 2, when: {enemy_type: machine}}
    price: 4
    tier: 2
  tripod_sentry:
    name: Турель на треноге
    text: Раз до привала её можно поставить, потратив ход. До конца боя в начале каждого вашего хода она атакует случайного врага на 4 кубика.
    kind: gear
    use: {where: fight, per: rest, effects: {status: sentry_cover}}
    price: 9
    tier: 3

  instant_camera:
    name: Камера «Момент»
    text: Снимки выходят уже с подписями. Вы узнаёте о враге всё. Трижды за экспедицию, вместо расходника.
    kind: gear
    use: {target: enemy, where: fight, charges: 3, takes_turn: false, effects: {reveal: all}}
    price: 2
    tier: 1
  field_generator:
    name: Генератор поля
    text: "Раз до привала, вместо расходника: у отряда +2 кубика к защите до конца боя. Истекая кровью, можно взорвать: 10 кубиков по всем врагам."
    kind: gear
    use: {where: fight, per: rest, takes_turn: false, effects: {status: shielded, to: party}}
    explosive: 10
    price: 10
    tier: 3
  glass_needle_compass:
    name: Стеклянный компас
    text: "Стрелка указывает на Сферу, и смотреть на неё больно. Дважды за экспедицию, вне боя: шанс Сферы +5%, вам грозят две раны."
    kind: gear
    use:
      where: calm
      charges: 2
      effects: [{sphere: 5}, {harm: 2, kind: psychic}]
    price: 7
    tier: 3

  brilliant_green:
    name: Зелёнка
    text: Помогает от всего, если подуть. Лечит 1 рану вам или товарищу и снимает вредные состояния.
    kind: consumable
    use: {target: ally, effects: [{heal: 1}, {cure: harmful}]}
    price: 1
    tier: 1
  borscht_tubes:
    name: Борщ в тубах
    text: Целая упаковка, и даже тюбик сметаны. Вне боя лечит по 2 раны всему отряду.
    kind: consumable
    use: {where: calm, effects: {heal: 2, to: party}}
    price: 2
    tier: 1
  optics_spirit:
    name: Спирт для оптики
    text: Лечит вам 2 раны и даёт +1 кубик к атакам до конца ближайшего боя. Зато до привала −1 кубик к проверкам.
    kind: consumable
    use: {effects: [{heal: 2}, {status: enraged}, {status: shaken}]}
    price: 2
    tier: 1
  wound_glue:
    name: Медицинский клей
    text: Застывает коркой прочнее кожи. Лечит 2 раны вам или товарищу и даёт +2 кубика к защите до конца ближайшего боя.
    kind: consumable
    use: {target: ally, effects: [{heal: 2}, {status: shielded}]}
    price: 4
    tier: 2
  reveille_syrette:
    name: Шприц «Подъём»
    text: Лечит 4 раны вам или товарищу. До конца ближайшего боя этот герой, придя в сознание, может сразу действовать.
    kind: consumable
    use: {target: ally, effects: [{status: reveille}, {heal: 4}]}
    price: 4
    tier: 2
  own_blood_bag:
    name: Пакет вашей крови
    text: Фамилия ваша, но вы её не сдавали. Лечит 8 ран вам или товарищу. До конца экспедиции пси-урон по этому герою больше на 1.
    kind: consumable
    use: {target: ally, effects: [{heal: 8}, {status: station_blood}]}
    price: 7
    tier: 3

  solvent_bottle:
    name: Бутылка с фитилём
    text: "Растворитель и полоска от вымпела. Атака огнём на 4 кубика, и враг загорается: два хода огонь грозит ему раной."
    kind: consumable
    use: {target: enemy, where: fight, effects: [{blast: 4, kind: fire}, {status: burning}]}
    price: 1
    tier: 1
  silver_paint:
    name: Банка серебрянки
    text: Хватает на весь отсек и всех, кто в нём прячется. До конца боя отряд наносит невидимым полный урон и стреляет с +1 кубиком.
    kind: consumable
    use: {where: fight, effects: {status: silvered_targets, to: party}}
    price: 1
    tier: 1
  breach_foam:
    name: Аварийная пена
    text: "Затыкает пробоины и пасти. Враг пропускает ход (босс теряет атаку) и вязнет: чтобы выйти из ББ, ему нужно три успеха."
    kind: consumable
    use: {target: enemy, where: fight, effects: [{stun: 1}, {status: mired}]}
    price: 2
    tier: 1
  diamond_paste:
    name: Алмазная паста
    text: Мазать на всё, что летит во врага. До конца боя ваши атаки отнимают у него 2 кубика защиты, а лезвия дают +1 к урону.
    kind: consumable
    use: {where: fight, effects: {status: diamond_edge}}
    price: 1
    tier: 1
  pulse_capacitor:
    name: Конденсатор
    text: "Замкнуть и бросить. Грозит механическому врагу пятью ранами, любому другому — двумя. Истекая кровью, можно взорвать: 6 кубиков по всем врагам."
    kind: consumable
    use:
      target: enemy
      where: fight
      effects:
        - {harm: 5, kind: shock, when: {enemy_type: machine}}
        - {harm: 2, kind: shock, when: {enemy_type: [flesh, other]}}
    explosive: 6
    price: 4
    tier: 2
  shaving_mirror:
    name: Зеркальце
    text: Копии плохо переносят сверку. Потусторонний враг получает 3 раны без броска защиты. Остальные просто видят себя.
    kind: consumable
    use: {target: enemy, where: fight, effects: {wound: 3, when: {enemy_type: other}}}
    price: 3
    tier: 2
  cutting_cord:
    name: Шнуровой заряд
    text: "Вне боя открывает все перекрытые проходы позади. Истекая кровью, можно взорвать: 12 кубиков по всем врагам."
    kind: consumable
    use: {where: calm, effects: {passage: clear}}
    explosive: 12
    price: 3
    tier: 2
  day_off_voucher:
    name: Талон на отгул
    text: "Стоит оторвать корешок, и вы помните целый выходной. Возвращает вам или товарищу все применения активной способности и снаряжения."
    kind: consumable
    use: {target: ally, effects: {recharge: true}}
    price: 4
    tier: 2
  sealed_parcel:
    name: Ценная бандероль
    text: Получатель не явился, внутри тикает. Вскрыв её вне боя, вы находите снаряжение и расходник, но с шансом 40% получаете усложнение.
    kind: consumable
    use:
      where: calm
      effects: [{find: gear}, {find: consumable}, {complication: true, chance: 40}]
    price: 5
    tier: 2
  photo_fixer:
    name: Закрепитель
    text: Облитое им становится окончательно настоящим. Враг навсегда теряет неуязвимость, а до конца боя — 2 кубика защиты.
    kind: consumable
    use: {target: enemy, where: fight, effects: [{expose: true}, {status: cracked}]}
    price: 7
    tier: 3
  dismissal_order:
    name: Обходной лист
    text: Все подписи собраны, осталось вручить. Враг покидает бой, не оставив лута. Боссы увольнению не подлежат.
    kind: consumable
    use: {target: enemy, where: fight, effects: {dismiss: true}}
    price: 6
    tier: 3
  helium_flask:
    name: Термос с гелием
    text: Крышку отвинчивать от себя. Атака холодом на 7 кубиков по всем врагам, и они теряют 1 кубик атаки до конца боя.
    kind: consumable
    use:
      where: fight
      effects: [{blast: 7, kind: cold, to: enemies}, {status: weakened, to: enemies}]
    price: 8
    tier: 3

statuses:
  sentry_cover:
    name: Турель
    text: До конца боя в начале каждого хода героя турель атакует случайного врага на 4 кубика.
    triggers:
      burst: {at: turn_start, effects: {blast: 4, kind: kinetic, to: random_enemy}}
  reveille:
    name: Подъём
    text: До конца ближайшего боя герой, придя в сознание, может сразу действовать.
    passive: {rule: second_wind}
  station_blood:
    name: Здешняя кровь
    text: До конца экспедиции получаемый пси-урон больше на 1.
    lasts: expedition
    harmful: true
    passive: {soak: -1, when: {damage: psychic}}
  silvered_targets:
    name: Всё на виду
    text: До конца боя полный урон невидимым и +1 кубик к атакам в ДБ.
    passive:
      - {rule: sees_invisible}
      - {dice: 1, when: {roll: ranged}}
  diamond_edge:
    name: Заточка
    text: До конца боя атаки отнимают у врага 2 кубика защиты, а лезвия дают +1 к урону.
    passive:
      - {pierce: 2, when: {roll: [melee, ranged]}}
      - {damage: 1, when: {roll: [melee, ranged], damage: blade}}
