items:
  mess_cleaver:
    name: Тесак с камбуза
    text: На рукояти выжжено «МС» — мясо сырое. +1 к урону по плоти, −1 кубик против механических врагов.
    kind: melee
    bonus: 2
    damage: blade
    passive:
      - {damage: 1, when: {roll: melee, enemy_type: flesh}}
      - {dice: -1, when: {roll: melee, enemy_type: machine}}
    price: 2
    tier: 1
  bolt_cutters:
    name: Болторез
    text: Перекусывает всё, чем вас держат. Вы выходите из ББ без броска, даже в путах и в окружении.
    kind: melee
    bonus: 2
    damage: blade
    passive: {rule: free_break}
    price: 2
    tier: 1
  defib_paddles:
    name: Дефибриллятор
    text: Годится и по прямому назначению. Раз за экспедицию лечит 2 раны вам или товарищу, тратя ход.
    kind: melee
    bonus: 2
    damage: shock
    use: {target: ally, takes_turn: true, effects: {heal: 2}}
    price: 2
    tier: 1
  pneumatic_pick:
    name: Отбойный молоток
    text: "Отнимает у врага 2 кубика защиты. Баллон шипит всю ночь: угроза после привала выше на 10%."
    kind: melee
    bonus: 3
    damage: kinetic
    passive:
      - {pierce: 2, when: {roll: melee}}
      - {ambush: 10}
    price: 4
    tier: 2
  beam_scalpel:
    name: Лучевой скальпель
    text: Надо только знать, где резать. По врагу, о котором хоть что-то известно, вы попадаете на 4+.
    kind: melee
    bonus: 2
    damage: fire
    passive: {threshold: 4, when: {roll: melee, studied: true}}
    price: 5
    tier: 2
  nitrogen_lance:
    name: Азотная пика
    text: "Трубка от сосуда Дьюара, срезанная наискось. Раненный ею враг промерзает: до конца боя любой урон по нему больше на 1."
    kind: melee
    bonus: 2
    damage: cold
    triggers:
      freeze: {at: hit, effects: {status: frost_brittle, to: target}}
    price: 4
    tier: 2
  challenge_banner:
    name: Переходящее знамя
    text: Бархат, бахрома, стальной наконечник. Враги выбирают вас первым. Прикончив им врага, вы даёте отряду +1 кубик к атакам до конца боя.
    kind: melee
    bonus: 3
    damage: blade
    passive: {rule: taunts}
    triggers:
      rally: {at: kill, effects: {status: enraged, to: party}}
    price: 4
    tier: 2
  disc_saw:
    name: Дисковая пила
    text: Кожух снят, чтобы не мешал. Если атака не ранила врага, отскочивший диск грозит вам двумя ранами.
    kind: melee
    bonus: 5
    damage: blade
    triggers:
      kickback:
        at: miss
        text: Диск закусывает и швыряет назад.
        effects: {harm: 2, kind: blade, to: self}
    price: 7
    tier: 3
  great_tuning_fork:
    name: Большой камертон
    text: От его ноты всё ненастоящее идёт трещинами. По потусторонним врагам +2 к урону, пси-урон по вам меньше на 1.
    kind: melee
    bonus: 3
    damage: psychic
    passive:
      - {damage: 2, when: {roll: melee, enemy_type: other}}
      - {soak: 1, when: {damage: psychic}}
    price: 8
    tier: 3
  bladeless_knife:
    name: Нож без лезвия
    text: Станция скопировала рукоять и порезы, а клинок забыла. Если атака не ранила врага, он всё равно получает 1 рану без броска защиты.
    kind: melee
    bonus: 3
    damage: blade
    triggers:
      cut_anyway:
        at: miss
        text: Порез появляется сам, с опозданием.
        effects: {wound: 1, to: target}
    price: 9
    tier: 3

  mooring_harpoon:
    name: Швартовый гарпун
    text: "Пришпиливает к переборке: раненный им враг в свой следующий ход не может сменить дистанцию."
    kind: ranged
    bonus: 2
    damage: blade
    ranged_only: true
    triggers:
      pin: {at: hit, effects: {status: harpooned, to: target}}
    price: 2
    tier: 1
  etching_sprayer:
    name: Опрыскиватель
    text: Садовый, но заправлен в травильном цехе. Раненный им враг теряет 2 кубика защиты до конца боя.
    kind: ranged
    bonus: 2
    damage: acid
    triggers:
      etch: {at: hit, effects: {status: cracked, to: target}}
    price: 2
    tier: 1
  gallery_rifle:
    name: Винтовка из тира
    text: Единственная, у которой не сбита мушка. Прицеливание не тратит хода.
    kind: ranged
    bonus: 2
    damage: kinetic
    ranged_only: true
    passive: {rule: free_aim}
    price: 2
    tier: 1
  quarantine_flamer:
    name: Ранцевый огнемёт
    text: "По описи — «средство дезинфекции». Раненная им плоть загорается: два хода огонь грозит ей раной. Урон от огня по вам больше на 1."
    kind: ranged
    bonus: 3
    damage: fire
    ranged_only: true
    passive: {soak: -1, when: {damage: fire}}
    triggers:
      ignite: {at: hit, when: {enemy_type: flesh}, effects: {status: burning, to: target}}
    price: 4
    tier: 2
  arc_thrower:
    name: Разрядник
    text: "Собран для лекций по электричеству. Ранив врага, дуга бьёт ещё раз: атака на 3 кубика по случайному врагу."
    kind: ranged
    bonus: 2
    damage: shock
    triggers:
      jump: {at: hit, effects: {blast: 3, kind: shock, to: random_enemy}}
    price: 5
    tier: 2
  presentation_pistol:
    name: Наградной пистолет
    text: «За выдержку» — и дата, которая ещё не наступила. Пока он в руках, в ББ вы атакуете Контролем, если тот выше Мощи.
    kind: ranged
    bonus: 3
    damage: kinetic
    passive: {rule: deft_melee}
    price: 5
    tier: 2
  quartz_projector:
    name: Кварцевая пушка
    text: В её свете у всего есть тень. Вы наносите невидимым полный урон, а выстрел по потусторонним врагам получает +2 кубика.
    kind: ranged
    bonus: 2
    damage: fire
    passive:
      - {rule: sees_invisible}
      - {dice: 2, when: {roll: ranged, enemy_type: other}}
    price: 4
    tier: 2
  meteor_rifle:
    name: Метеоритное ружьё
    text: Снято с наружной турели. Прицельный выстрел даёт +3 к урону, выстрел без прицеливания теряет 1 кубик.
    kind: ranged
    bonus: 4
    damage: kinetic
    ranged_only: true
    passive:
      - {damage: 3, when: {roll: ranged, aimed: true}}
      - {dice: -1, when: {roll: ranged, aimed: false}}
    price: 9
    tier: 3
  hasty_revolver:
    name: Наган «Торопыга»
    text: "Стреляет чуть раньше, чем вы решите. В начале боя, до всех ходов: атака на 4 кубика по случайному врагу."
    kind: ranged
    bonus: 3
    damage: kinetic
    triggers:
      early_shot:
        at: fight_start
        text: Наган стреляет, не дожидаясь вас.
        effects: {blast: 4, kind: kinetic, to: random_enemy}
    price: 8
    tier: 3
  reactor_extinguisher:
    name: Криопушка
    text: Ею собирались тушить реактор. Первый за бой раненный ею враг пропускает ход (босс теряет атаку). Урон от огня по вам меньше на 2.
    kind: ranged
    bonus: 4
    damage: cold
    ranged_only: true
    passive: {soak: 2, when: {damage: fire}}
    triggers:
      ice_over: {at: hit, once: fight, effects: {stun: 1, to: target}}
    price: 8
    tier: 3

  psi_lullaby:
    name: Колыбельная
    text: Мотив привязался на станции, слов вы не знаете. Раз за бой раненная им плоть засыпает и пропускает ход (босс теряет атаку).
    kind: psi
    bonus: 3
    damage: psychic
    triggers:
      hush: {at: hit, when: {enemy_type: flesh}, once: fight, effects: {stun: 1, to: target}}
    price: 2
    tier: 1
  psi_wear:
    name: Износ
    text: "Вы напоминаете железу, сколько ему лет. Раненный вами механический враг ржавеет: до конца боя каждый ход грозит ему двумя ранами."
    kind: psi
    bonus: 2
    damage: acid
    triggers:
      rust: {at: hit, when: {enemy_type: machine}, effects: {status: rusting_through, to: target}}
    price: 2
    tier: 1
  psi_heat_debt:
    name: Заём
    text: Вы берёте чужое тепло без отдачи. Раз за бой, ранив врага, лечите себе 1 рану. С механическими врагами не выходит.
    kind: psi
    bonus: 3
    damage: cold
    triggers:
      borrow: {at: hit, when: {enemy_type: [flesh, other]}, once: fight, effects: {heal: 1, to: self}}
    price: 5
    tier: 2
  psi_return_post:
    name: Сдача
    text: Ваша боль возвращается отправителю. Врагу, который вас ранил, но не свалил, грозят две раны.
    kind: psi
    bonus: 3
    damage: psychic
    triggers:
      repay: {at: hurt, effects: {harm: 2, kind: psychic, to: target}}
    price: 4
    tier: 2
  psi_strike_out:
    name: Вымарка
    text: Вы видите, где станция ошиблась. Раненый потусторонний враг с шансом 50% исчезает, не оставив лута. Боссов не берёт.
    kind: psi
    bonus: 4
    damage: psychic
    triggers:
      erase: {at: hit, when: {enemy_type: other}, chance: 50, effects: {dismiss: true, to: target}}
    price: 7
    tier: 3
  psi_focal_point:
    name: Фокус
    text: На миг вы становитесь линзой, и сквозь вас светит Сфера. Раз за бой, прикончив так врага, вы повышаете шанс Сферы на 3%.
    kind: psi
    bonus: 4
    damage: fire
    triggers:
      bearing: {at: kill, once: fight, effects: {sphere: 3}}
    price: 9
    tier: 3

  lineman_rubbers:
    name: Костюм электрика
    text: Литая резина со штампом об испытании. Урон от тока меньше на 2, от огня — больше на 1.
    kind: armour
    bonus: 2
    passive:
      - {soak: 2, when: {damage: shock}}
      - {soak: -1, when: {damage: fire}}
    price: 2
    tier: 1
  lead_apron:
    name: Свинцовый фартук
    text: В нём впервые за день тихо в голове. Пси-урон меньше на 1, но и у вас −1 кубик к броскам Пси.
    kind: armour
    bonus: 2
    passive:
      - {soak: 1, when: {damage: psychic}}
      - {dice: -1, when: {attribute: psi}}
    price: 2
    tier: 1
  bite_suit:
    name: Костюм кинолога
    text: Рукава изжёваны, причём один изнутри. Против плоти даёт ещё 2 кубика защиты.
    kind: armour
    bonus: 1
    passive: {dice: 2, when: {roll: defence, enemy_type: flesh}}
    price: 1
    tier: 1
  guard_cuirass:
    name: Кираса охраны
    text: Рассчитана на бунт в столовой. Урон от лезвий меньше на 1. В первом раунде боя даёт ещё 1 кубик защиты.
    kind: armour
    bonus: 2
    passive:
      - {soak: 1, when: {damage: blade}}
      - {dice: 1, when: {roll: defence, in_fight: true, unless: {round_at_least: 2}}}
    price: 5
    tier: 2
  live_mail:
    name: Кольчуга под током
    text: Сплетена из сетки трансформаторной будки. Кто атакует вас в ББ, получает в ответ атаку током на 2 кубика.
    kind: armour
    bonus: 2
    triggers:
      bite_back: {at: attacked, when: {roll: melee}, effects: {blast: 2, kind: shock, to: target}}
    price: 5
    tier: 2
  chief_lab_coat:
    name: Халат академика
    text: Техника узнаёт пропуск в кармане и бьёт вполсилы. Урон от механических врагов меньше на 1, +1 кубик к проверкам Ума.
    kind: armour
    bonus: 1
    passive:
      - {soak: 1, when: {enemy_type: machine}}
      - {dice: 1, when: {roll: check, attribute: mind}}
    price: 4
    tier: 2
  loader_frame:
    name: Грузовой каркас
    text: "+1 кубик ко всем броскам Мощи. Заднего хода у него нет: чтобы выйти из ББ, нужно три успеха."
    kind: armour
    bonus: 3
    passive:
      - {dice: 1, when: {attribute: might}}
      - {rule: mired}
    price: 9
    tier: 3
  warm_suit:
    name: Тёплый скафандр
    text: Подкладка розовая и иногда сглатывает. После каждой победы лечит вам 1 рану. Урон от кислоты и яда больше на 1.
    kind: armour
    bonus: 2
    passive: {soak: -1, when: {damage: acid}}
    triggers:
      lick:
        at: fight_won
        text: Подкладка скафандра приходит в движение.
        effects: {heal: 1, to: self}
    price: 8
    tier: 3

statuses:
  frost_brittle:
    name: Хрупкость
    text: До конца боя любой урон по нему больше на 1.
    harmful: true
    passive: {soak: -1}
  harpooned:
    name: На гарпуне
    text: В следующий ход не может сменить дистанцию.
    lasts: turn
    harmful: true
    passive: {rule: stationary}
  rusting_through:
    name: Коррозия
    text: До конца боя ржавчина каждый ход грозит двумя ранами.
    harmful: true
    triggers:
      flake: {at: turn_start, effects: {harm: 2, kind: acid}}
