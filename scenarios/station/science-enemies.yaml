enemies:
  maze_rat:
    name: Подопытная крыса
    text: >-
      Белая, с таксу ростом, на боку фуксином выведен номер. Она прошла все здешние лабиринты и твёрдо усвоила: корм
      дают в конце коридора. В конце коридора стоите вы.
    type: flesh
    damage: [blade]
    wounds: 1
    melee: 5
    initiative: 4
    features: [hunter]
    tier: 1
    moves:
      timed_run:
        name: Зачётный забег
        text: Отбегает к линии старта
        kind: rush
        dice: 2
    slain: Подопытная крыса жмёт лапой на педаль, которой нет, и затихает.

  auto_assistant:
    name: Автолаборант
    text: >-
      Тумба на присосках, над ней карусель пипеток. Объявляет вас пробой номер шесть и с другого конца отсека пускает
      струю реактива. Для работы вблизи у него только ёршик.
    type: machine
    damage: [kinetic, acid]
    wounds: 3
    melee: 3
    ranged: 5
    initiative: 2
    defence: 1
    features: [stationary]
    tier: 1
    moves:
      titration:
        name: Титрование
        text: Задирает пипетки для дальней струи
        kind: volley
        dice: 1
        effects: [{status: cracked}]
    slain: «Опыт не удался», — заключает автолаборант и отлипает от пола.

  film_fog:
    name: Засветка
    text: >-
      Лиловое пятно в рост человека, какое бывает в глазах после сварки. Переводите взгляд — оно уплывает вбок.
      Закрываете глаза — оно уже ближе.
    type: other
    damage: [fire]
    wounds: 2
    melee: 5
    initiative: 3
    features: [invisible]
    tier: 1
    moves:
      double:
        name: Двоение
        text: Двоится на самом краю зрения
        kind: trick
        dice: 1
        effects: [{status: blinded}]
    slain: Засветка желтеет, съёживается, и её удаётся сморгнуть.

  short_lived:
    name: Короткоживущий
    text: >-
      Из голубого свечения складывается человек в нарукавниках и сразу бросается бежать к вам. С него сыплются искры, с
      каждым шагом его чуть меньше. Он очень торопится.
    type: other
    damage: [shock]
    wounds: 3
    melee: 5
    initiative: 5
    features: [half_life]
    salvage: 2
    tier: 1
    moves:
      free_path:
        name: Длина пробега
        text: Отбегает, тратя себя на разгон
        kind: rush
        dice: 2
    slain: Короткоживущий гаснет, не дожив и до своего срока.

  glassblower:
    name: Стеклодув
    text: >-
      Он выдул себя сам, и видно, что не с первой попытки: стенки в ладонь толщиной, три локтя. Внутри ходит оранжевый
      жар. За плечом дрожит тонкий хвостик, который забыли отломить.
    type: other
    damage: [blade, fire]
    wounds: 2
    melee: 6
    ranged: 7
    initiative: 1
    defence: 3
    features: [weak_spot]
    tier: 2
    moves:
      bubble:
        name: Пузырь
        text: Отходит, выдувая раскалённый шар
        kind: volley
        dice: 2
        effects: [{status: burning}]
    slain: Тонкий звон — и стеклодув весь разом осыпается пылью.

  left_hander:
    name: Левша
    text: >-
      Старатель в таком же скафандре, как у вас, только надписи читаются справа налево. Кожа отливает амальгамой.
      Наводите ствол — и видите у него на груди собственное дуло.
    type: other
    damage: [blade]
    wounds: 4
    melee: 7
    initiative: 4
    features: [silvered]
    tier: 2
    moves:
      mirror:
        name: Симметрия
        text: Повторяет стойку и ждёт выпада
        kind: guard
        dice: 3
    slain: Левша хватается за сердце, справа, и идёт трещинами.

  redactor:
    name: Особист
    text: >-
      Серый костюм, на месте лица — чёрная полоса туши. Держится поодаль и водит пером по вашему личному делу.
      Вычёркивает строку, и вы забываете, с какой стороны у оружия предохранитель.
    type: other
    damage: [psychic]
    wounds: 4
    melee: 5
    ranged: 7
    initiative: 3
    defence: 1
    features: [strikes_out]
    tier: 2
    moves:
      blank_sheet:
        name: Формальность
        text: Подсовывает на подпись чистый лист
        kind: trick
        dice: 2
        effects: [{status: shaken}]
      blot:
        name: Клякса
        text: Отступает и встряхивает перо
        kind: volley
        dice: 3
    slain: Полоса туши сползает с лица и вымарывает особиста целиком.

  specimen_nine:
    name: Препарат № 9
    text: >-
      Бледная туша, за годы принявшая форму банки. Ползёт медленно, из швов сочится формалин. К лапе привязана бирка:
      «При жизни питался лежачими».
    type: flesh
    damage: [acid]
    wounds: 5
    melee: 7
    initiative: 1
    features: [finisher, acid_blood]
    tier: 2
    moves:
      exhibit:
        name: Экспонат
        text: Лежит подозрительно смирно
        kind: trick
        dice: 3
    slain: Препарат № 9 расходится по швам и умирает вторично.

  keynote_speaker:
    name: Докладчик
    text: >-
      Чёрно-белый профессор в три метра ростом, весь в бегущих царапинах. Где-то стрекочет плёнка. Он наводит на вас
      указку и переходит к выводам.
    type: other
    damage: [kinetic, psychic]
    wounds: 3
    melee: 7
    ranged: 8
    initiative: 2
    features: [invulnerable]
    remedy:
      clue: Это кинопроекция. От его спины тянется пыльный луч к аппарату, который ползает по потолку.
      label: Заклинить плёнку
      attribute: control
      successes: 1
      text: Плёнка встаёт. Докладчик застревает в одном кадре, густеет и впервые отбрасывает тень.
    salvage: 2
    tier: 3
    moves:
      back_rows:
        name: Задние ряды
        text: Отходит, ведя указкой по галёрке
        kind: volley
        dice: 3
      in_closing:
        name: Регламент
        text: Уверяет, что уже заканчивает
        kind: trick
        dice: 2
        effects: [{status: weakened}]
    slain: Докладчик благодарит за внимание и прогорает с середины.

  yesterday_man:
    name: Вчерашний
    text: >-
      Испытатель в обгоревшем костюме идёт к вам спиной вперёд. Дым втягивается в прорехи, осколки прыгают с пола
      обратно в шлем. Для него этот бой уже кончился, и он помнит, кто где упал.
    type: other
    damage: [kinetic]
    wounds: 5
    melee: 9
    initiative: 6
    features: [runs_backwards, finisher]
    tier: 3
    moves:
      been_there:
        name: Уже было
        text: Заранее закрывается от удара
        kind: guard
        dice: 3
      recoil:
        name: Отдача
        text: Отлетает от будущего тарана
        kind: rush
        dice: 3
    slain: Вчерашний падает точно во вмятину, оставленную им вчера.

  vanishing_point:
    name: Точка схода
    text: >-
      Чёрная горошина висит на уровне глаз. К ней сходятся швы пола, трубы и кромки потолка, хотя до неё пять шагов.
      Всё, что оказывается рядом, делается очень далёким и очень маленьким.
    type: other
    damage: [cold]
    wounds: 5
    melee: 9
    initiative: 1
    defence: 1
    features: [stationary, converging_lines]
    tier: 3
    moves:
      drawstring:
        name: Горизонт
        text: Стягивает отсек, как кисет
        kind: gather
        dice: 3
      far_off:
        name: Дальний план
        text: Притворяется очень далёкой
        kind: trick
        dice: 2
        effects: [{boost: -2}]
    slain: Точка схода лопается, и параллельные с облегчением расходятся.

features:
  half_life:
    name: Полураспад
    text: +1 кубик к атакам в первом раунде. В начале четвёртого раунда исчезает, не оставив лута.
    passive: {dice: 1, when: {roll: [melee, ranged], unless: {round_at_least: 2}}}
    triggers:
      decay:
        at: round_start
        when: {round_at_least: 4}
        text: Свечение рассыпается на полушаге. Счётчик щёлкает ещё раз и умолкает.
        effects: [{dismiss: true}]

  silvered:
    name: Амальгама
    text: Атака в ДБ отражается и грозит атакующему двумя ранами.
    triggers:
      reflect:
        at: attacked
        when: {roll: ranged}
        text: Отражение стреляет в ответ.
        effects: [{harm: 2, kind: kinetic, to: target}]

  strikes_out:
    name: Вымарывание
    text: "Раненный им герой получает Прочерк: −2 кубика к атакам в следующий ход."
    triggers:
      strike:
        at: hit
        text: Скрипит перо. В памяти одной строкой меньше.
        effects: [{status: struck_out, to: target}]

  runs_backwards:
    name: Обратный ход
    text: Раз за бой лечит себе 2 раны, когда его ранили, но не свалили, и здоровья осталась половина или меньше.
    triggers:
      rewind:
        at: hurt
        when: {wounded: true}
        once: fight
        text: Последние секунды отматываются назад, и пробоина затягивается.
        effects: [{heal: 2}]

  converging_lines:
    name: Перспектива
    text: Если в начале раунда с ней никто не стоит в ББ, втягивает всех героев в ББ и накладывает Путы.
    triggers:
      pull:
        at: round_start
        when: {engaged: false}
        text: Пол сужается, и любой шаг ведёт к ней.
        effects: [{move: close, to: party}, {status: entangled, to: party}]

statuses:
  struck_out:
    name: Прочерк
    text: −2 кубика к атакам в следующий ход.
    lasts: turn
    harmful: true
    passive: {dice: -2, when: {roll: [melee, ranged]}}

  seen_ahead:
    name: Дежавю
    text: +2 кубика к инициативе и +1 к защите до конца ближайшего боя.
    passive: [{dice: 2, when: {roll: initiative}}, {dice: 1, when: {roll: defence}}]

  lead_lined:
    name: Свинец
    text: +1 кубик к защите и −1 к проверкам Контроля до привала.
    lasts: rest
    passive: [{dice: 1, when: {roll: defence}}, {dice: -1, when: {roll: check, attribute: control}}]

  dark_adapted:
    name: Зоркость
    text: До привала прицеливание не тратит хода, а невидимые получают полный урон.
    lasts: rest
    passive: [{rule: free_aim}, {rule: sees_invisible}]

  mirror_turned:
    name: Зеркальность
    text: +1 кубик к броскам Мощи и −1 к броскам Контроля до привала.
    lasts: rest
    passive: [{dice: 1, when: {attribute: might}}, {dice: -1, when: {attribute: control}}]

  shadow_sold:
    name: Без тени
    text: До конца экспедиции привал лечит на 1 рану меньше.
    lasts: expedition
    harmful: true
    passive: {rest: -1}

  pain_deferred:
    name: Отсрочка
    text: В начале ближайшего боя отложенная боль грозит тремя ранами.
    harmful: true
    triggers:
      due:
        at: fight_start
        text: Отложенная боль приходит точно в срок.
        effects: [{harm: 3, kind: psychic}]
