enemies:
  floor_polisher:
    name: Полотёр
    text: >-
      Приземистая машина размером с тумбочку разворачивается на щётках. Резиновый бампер давно стёрт до железа.
      «Поднимите ноги», — просит она и набирает скорость.
    tier: 1
    type: machine
    damage: kinetic
    wounds: 2
    melee: 5
    initiative: 2
    defence: 1
    features: [wax_trail]
    moves:
      deep_clean:
        name: Генеральная
        text: Откатывается, раскручивая щётки
        kind: rush
        dice: 2
    slain: Полотёр дотирает за собой лужицу масла и глохнет.

  wall_riveter:
    name: Клепальщик
    text: >-
      Из стены торчит суставчатая рука с пневмомолотком. Всё, до чего она достаёт, уже приклёпано; остальное она
      наловчилась клепать издали.
    tier: 1
    type: machine
    damage: kinetic
    wounds: 3
    melee: 3
    ranged: 5
    initiative: 3
    defence: 0
    features: [stationary]
    moves:
      far_seam:
        name: Дальний шов
        text: Берёт прицел на дальнюю стену
        kind: volley
        dice: 1
        effects: [{status: entangled}]
    slain: Последней заклёпкой клепальщик прибивает себя к стене.

  seal_crimper:
    name: Пломбиратор
    text: >-
      Клещи на шести проволочных ножках, с катушкой вместо брюшка. Опечатывают всё, что открывается. Сейчас их занимает
      ваш рот.
    tier: 1
    type: machine
    damage: blade
    wounds: 1
    melee: 4
    initiative: 5
    defence: 1
    features: [crimps_seals]
    slain: Пломбиратор поджимает ножки и смыкается навсегда.

  claim_jumper:
    name: Крысятник
    text: >-
      Старатель из тех, кто глубоко не ходит: проще дождаться тех, кто сходил. Скафандр собран из трёх чужих, и фамилии
      на нём не спороты.
    tier: 1
    type: flesh
    damage: [blade, kinetic]
    wounds: 3
    melee: 4
    ranged: 5
    initiative: 4
    defence: 0
    features: [cuts_losses]
    salvage: 2
    moves:
      surrender:
        name: Мировая
        text: Сдаётся, но как-то одной рукой
        kind: trick
        dice: 1
        effects: [{loot: -2}]
    slain: Крысятник умирает под тремя фамилиями, и все чужие.

  dock_loader:
    name: Погрузчик
    text: >-
      Четыре тонны жёлтого железа опускают вилы на высоту ваших коленей. Спереди сплошная плита, зато сзади кожух
      примотан проволокой и дребезжит на поворотах.
    tier: 2
    type: machine
    damage: kinetic
    wounds: 2
    melee: 7
    initiative: 1
    defence: 3
    features: [weak_spot]
    moves:
      reverse:
        name: Задний ход
        text: Пищит и отъезжает для разгона
        kind: rush
        dice: 3
    slain: Уронив вилы, погрузчик сам становится грузом.

  arc_welder:
    name: Сварщик
    text: >-
      Маска приварена к ключицам, кабель уходит под рёбра. Шов ровный, своя работа. «Глаза», — глухо предупреждает он и
      зажигает дугу.
    tier: 2
    type: machine
    damage: fire
    wounds: 4
    melee: 7
    initiative: 3
    defence: 1
    features: [arc_flash]
    moves:
      tack:
        name: Прихватка
        text: Заносит раскалённый электрод
        kind: swing
        dice: 2
        effects: [{status: burning}]
    slain: Дуга гаснет, и под маской сварщика что-то тихо остывает.

  rail_courier:
    name: Курьер
    text: >-
      По потолочному рельсу с визгом носится почтовая каретка. Отправления у неё просрочены на десятки лет, так что
      латунные капсулы она вручает на полном ходу.
    tier: 2
    type: machine
    damage: kinetic
    wounds: 2
    melee: 4
    ranged: 5
    initiative: 6
    defence: 0
    features: [fast]
    moves:
      express:
        name: Срочная
        text: Откатывается в самый конец рельса
        kind: rush
        dice: 3
    slain: Курьер слетает с рельса и выбывает вслед за адресатами.

  sump_diver:
    name: Водолаз
    text: >-
      Его спустили чистить отстойник и забыли поднять. Резиновый костюм раздут, как грелка, и булькает на каждом шагу.
      Из-под заплат сочится зелёное, и палуба шипит.
    tier: 2
    type: other
    damage: acid
    wounds: 5
    melee: 6
    initiative: 1
    defence: 0
    features: [acid_blood, finisher]
    moves:
      pressure:
        name: Поддув
        text: Раздувается так, что ноют заплаты
        kind: gather
        dice: 2
        effects: [{status: poisoned}]
    slain: Водолаз дважды дёргает обрывок троса и сдувается.

  post_sentry:
    name: Часовой
    text: >-
      Шинель отлита из броневой стали заодно с постаментом. Штык длиннее карабина и отполирован работой. Под козырьком,
      в щели шириной с палец, моргает живой глаз.
    tier: 3
    type: machine
    damage: [blade, kinetic]
    wounds: 3
    melee: 9
    ranged: 8
    initiative: 3
    defence: 3
    features: [weak_spot, stationary]
    moves:
      halt:
        name: Граница поста
        text: Замирает, выставив штык навстречу
        kind: guard
        dice: 3
      second_shot:
        name: На поражение
        text: Стреляет в воздух и целится вдаль
        kind: volley
        dice: 3
    slain: Глаз под козырьком закрывается, и часовой становится памятником.

  unfinished_fitter:
    name: Недострой
    text: >-
      Каркас монтажника: арматура, каска, половина лица. Вы моргаете — и на нём уже рукавицы. Царапины пропадают с него,
      стоит ему повернуться другим боком.
    tier: 3
    type: other
    damage: kinetic
    wounds: 3
    melee: 8
    initiative: 2
    defence: 0
    features: [invulnerable]
    remedy:
      clue: >-
        Станция чинит его с той стороны, куда никто не смотрит. Поставьте за ним лист полированной обшивки, чтобы видеть
        и спину.
      label: Поставить зеркало
      attribute: control
      successes: 1
      text: Теперь он виден со всех сторон. Начатое ухо так и остаётся проволочной петлёй.
    salvage: 2
    moves:
      annexe:
        name: Пристройка
        text: Достраивает кувалду на замахе
        kind: swing
        dice: 3
    slain: Недострой складывается в кучу арматуры, каска ложится сверху.

  record_breaker:
    name: Передовик
    text: >-
      За каждый рекорд ему добавляли по руке. Рук семь, на груди переходящий вымпел, в спине медленно раскручивается
      маховик.
    tier: 3
    type: machine
    damage: blade
    wounds: 6
    melee: 9
    initiative: 4
    defence: 0
    features: [beats_quota]
    moves:
      shock_work:
        name: Ударный труд
        text: Замахивается за целую бригаду
        kind: swing
        dice: 3
      rush_job:
        name: Аврал
        text: Разгоняет маховик до воя
        kind: gather
        dice: 2
        effects: [{status: enraged, to: self}]
    slain: Передовик разваливается досрочно, не выпустив вымпела.

features:
  wax_trail:
    name: Мастика
    text: "В начале боя натирает палубу: в первые два хода у героев −1 кубик к атакам в ББ, отходу и бегству."
    triggers:
      wax:
        at: fight_start
        text: Палуба блестит и уезжает из-под ног.
        effects: {status: waxed_soles, to: party}

  crimps_seals:
    name: Опечатывание
    text: "Ранив героя, пломбирует ему оружие: −2 кубика к атакам в следующий ход."
    triggers:
      crimp:
        at: hit
        text: Щёлк. На оружии повисает свинцовая пломба.
        effects: {status: lead_seal, to: target}

  cuts_losses:
    name: Своя шкура
    text: После каждого ранения, если здоровья осталась половина или меньше, с шансом 50% удирает, не оставив лута.
    triggers:
      bolt:
        at: hurt
        when: {wounded: true}
        chance: 50
        text: «Всё, всё, обознался!» Топот стихает за переборкой.
        effects: {dismiss: true}

  arc_flash:
    name: Зайчики
    text: "Если его атака не ранит, дуга слепит цель: в следующий ход та попадает только на шестёрках. Один раз за бой."
    triggers:
      flash:
        at: miss
        once: fight
        text: Электрод чиркает у самого лица. Перед глазами плывут лиловые пятна.
        effects: {status: blinded, to: target}

  beats_quota:
    name: Встречный план
    text: С третьего раунда получает +1 кубик к атакам, с пятого — ещё +1.
    passive: [{dice: 1, when: {roll: melee, round_at_least: 3}}, {dice: 1, when: {roll: melee, round_at_least: 5}}]
    triggers:
      spin_up:
        at: turn_start
        when: {round_at_least: 3}
        once: fight
        text: Маховик выходит на обороты. Руки уже не сосчитать.

statuses:
  waxed_soles:
    name: Скользко
    text: Два хода −1 кубик к атакам в ББ, отходу и бегству.
    lasts: turn
    turns: 2
    harmful: true
    passive: {dice: -1, when: {roll: [melee, escape]}}

  lead_seal:
    name: Пломба
    text: −2 кубика к атакам в следующий ход.
    lasts: turn
    harmful: true
    passive: {dice: -2, when: {roll: [melee, ranged]}}

  riveted_plate:
    name: Накладка
    text: +1 кубик к защите до привала.
    lasts: rest
    passive: {dice: 1, when: {roll: defence}}

  trued_weapon:
    name: Доводка
    text: До конца ближайшего боя атаки отнимают у врага 2 кубика защиты.
    passive: {pierce: 2, when: {roll: [melee, ranged]}}

  rad_dose:
    name: Доза
    text: До конца экспедиции привал лечит на 1 рану меньше.
    lasts: expedition
    harmful: true
    passive: {rest: -1}
