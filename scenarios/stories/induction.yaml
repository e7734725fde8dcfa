# A lone newcomer's first story. Each scene brings one new rule, so the checks lead to their rooms in a fixed order.
format: 1
id: induction
name: Вводный инструктаж
about: Станция не пускает новичков без подписи в журнале по технике безопасности.
intro: >-
  Станция «Предел» мертва сорок лет, но новичка узнаёт сразу. За шлюзом горит табло: «Без происшествий 14 610 дней».
  Под ним стрелка: «За Сферой — после инструктажа».
station_rooms: false
sphere_curve: [0, 0, 0, 60, 100]

characters:
  in_sidorov:
    name: Сидоров
    text: Знает, куда нельзя вставать. +1 кубик к защите.
    passive: {dice: 1, when: {roll: defence}}

rooms:
  in_office:
    name: Охрана труда
    hint: Шелестят плакаты
    safety: safe
    text: >-
      На всех плакатах один и тот же Сидоров: то под грузом, то под током. С последнего он ушёл, остался белый силуэт.
      В углу стоит шкаф с премией за безаварийность.
    options:
      force:
        label: Выломать дверцу
        check: {attribute: might}
        success:
          text: Премию не выдавали сорок лет. Считайте, что выдали.
          effects: {salvage: 1}
      pick:
        label: Поддеть замок
        check: {attribute: control}
        success:
          text: Замок исправен и открывается с облегчением. Премия лежит в каске.
          effects: {salvage: 1}
      key:
        label: Поискать ключ
        check: {attribute: mind}
        success:
          text: Ключ висит под табличкой «Ключ здесь не хранить». Премия ваша.
          effects: {salvage: 1}
  in_crane:
    name: Не стой под грузом
    hint: Скрипит трос
    tier: 0
    text: >-
      На одной нитке троса висит рояль. Точно под ним, в меловом круге, кто-то оставил бумажник. Всё очень наглядно.
    options:
      snatch:
        label: Выхватить
        check: {attribute: control}
        success:
          text: Рояль падает секундой позже и берёт укоризненный аккорд.
          effects: {salvage: 2}
        failure:
          text: Рояль этого и ждал.
          effects: {harm: 2, kind: kinetic}
      hook:
        label: Достать багром
        check: {attribute: mind}
        success:
          text: Половина мелочи раскатывается, зато всё по инструкции.
          effects: {salvage: 1}
  in_switchboard:
    name: Не влезай
    hint: Гудит щиток
    tier: 0
    text: >-
      Череп на дверце щитка нарисован с натуры: натура лежит рядом. Внутри блестят серебряные шины толщиной в палец.
    options:
      rip:
        label: Выдрать шину
        check: {attribute: might}
        success:
          text: "В соседнем отсеке гаснет свет, и кто-то говорит: «Ну вот»."
          effects: {salvage: 2}
        failure:
          text: Теперь понятно, отчего череп так улыбается.
          effects: {harm: 2, kind: shock}
      fuse:
        label: Вывернуть пробки
        check: {attribute: mind}
        success:
          text: Шины приварены, но пробки тоже чего-то стоят.
          effects: {salvage: 1}
  in_first_aid:
    name: Первая помощь
    hint: Кто-то дышит по счёту
    tier: 0
    safety: safe
    text: На кушетке сорок лет ждал искусственного дыхания учебный манекен. Он решил, что теперь его очередь.
    enter: {spawn: in_dummy}
    options:
      kit:
        label: Вскрыть аптечку
        success:
          text: Бинты учебные, но раны этого не знают.
          effects: {heal: 2, to: party}
  in_fire_point:
    name: Пожарный щит
    hint: Лязгает ведро
    tier: 0
    safety: safe
    text: Багор, топор и ведро конусом покрашены так густо, что срослись. Всё это слезает со стены и ищет возгорание.
    enter: {spawn: in_fire_kit}
    options:
      sand:
        label: Разрыть песок
        success:
          text: В ящике с песком, как везде, окурки и чья-то заначка.
          effects: {salvage: 1}
  in_shower:
    name: Аварийный душ
    hint: Капает вода
    tier: 0
    safety: safe
    text: «При поражении чем-либо дёрнуть кольцо». Вода идёт тёплая и зелёная, под решёткой что-то блестит.
    options:
      wash:
        label: Дёрнуть кольцо
        success:
          text: Щиплет, как в детстве. Кто-то из слива дует на ссадину.
          effects: {heal: 2, to: party}
      grate:
        label: Поднять решётку
        check: {attribute: might}
        success:
          text: Кольца здесь снимали, как положено, перед работой.
          effects: {salvage: 1}
  in_store:
    name: Спецодежда
    hint: Пахнет резиной
    tier: 0
    safety: safe
    text: Рукавицы выдают строго парами, и обе левые. За стеллажом спрятано то, что кладовщик берёг для себя.
    options:
      reach:
        label: Дотянуться
        check: {attribute: control}
        success:
          text: Кладовщик знал, что беречь.
          effects: {find: armour}
      nap:
        label: Лечь на ватники
        success:
          text: Ватники тёплые, будто их только что сняли.
          effects: {heal: 2, to: party}

beats:
  in_test:
    depth: 1
    name: Проверка знаний
    text: >-
      Дорогу запирает турникет с экзаменом. «Ваши действия при несчастном случае?» Кнопок три, и все подписаны «Не
      допускать».
    enter: [{lead: in_crane}, {lead: in_switchboard}]
    options:
      worn:
        label: Найти стёртую
        check: {attribute: mind}
        success:
          text: Среднюю нажимали чаще. Зачёт.
      all:
        label: Нажать все три
        check: {attribute: control}
        success:
          text: Турникет не знал, что можно ответить так полно.
      lean:
        label: Налечь плечом
        check: {attribute: might}
        success:
          text: Турникет засчитывает практическую часть.
    passed:
      text: "Вам выдают каску. Внутри написано: «Он бьёт сверху»."
    failed:
      text: «Пересдача на месте», — печатает турникет и пропускает вас без каски.
  in_poster_man:
    depth: 2
    choice: true
    name: Человек с плаката
    text: За трубой прячется Сидоров. Он плоский, в три краски, и на нём нет живого места.
    moments:
      plea:
        speaker: in_sidorov
        text: >-
          Думаете, почему тут без происшествий? Они все со мной. Выведите меня отсюда. А нет — повесьте обратно, за меня
          дают.
    enter: [{lead: in_first_aid}, {lead: in_fire_point}]
    options:
      take:
        label: Взять с собой
        success:
          speaker: in_sidorov
          text: Только не сгибайте по лицу.
          effects: {join: in_sidorov}
      hang:
        label: Повесить обратно
        success:
          text: Он сам подаёт вам кнопки. Из стены выпадает вознаграждение.
          effects: {salvage: 2}
    bypass:
      label: Не заметить
      text: Сидоров благодарно поворачивается ребром.
  in_journal:
    depth: 3
    name: Журнал
    text: >-
      На цепи висит журнал инструктажа. В графе «Пострадавший» уже стоит ваше имя, и чернила ползут дальше, к графе
      «Причина».
    enter: [{lead: in_shower}, {lead: in_store}]
    options:
      tear:
        label: Вырвать лист
        check: {attribute: might}
        success:
          text: Прошнуровано на совесть, но вы упрямее.
      blot:
        label: Посадить кляксу
        check: {attribute: control}
        success:
          text: Чернила добегают до кляксы и тонут.
      date:
        label: Исправить дату
        check: {attribute: mind}
        success:
          text: Теперь всё это случится с вами через двести лет.
    passed:
      text: Где-то впереди сбивается с шага кто-то тяжёлый.
    failed:
      text: Чернила выводят «по собственной неосторожности» и ставят точку.

enemies:
  in_dummy:
    name: Манекен
    text: Резиновый, с открытым ртом. Давит на грудь тридцать раз подряд, чья бы она ни была.
    type: machine
    damage: kinetic
    wounds: 3
    melee: 3
    tier: 0
    slain: Манекен выдыхает всё, что в него вдули, и наконец обретает пульс. Ненадолго.
  in_fire_kit:
    name: Инвентарь
    text: Красный, о трёх черенках. Тушит всё, что теплее стены.
    type: machine
    damage: kinetic
    wounds: 3
    melee: 3
    tier: 0
    slain: Инвентарь рассыпается. Ведро, как всегда, не может встать.
  in_accident:
    name: Несчастный Случай
    text: Собран из мокрого пола, ветхой стремянки и слова «авось». Давно не имел места.
    type: other
    damage: kinetic
    wounds: 9
    melee: 7
    ranged: 6
    initiative: 1
    defence: 1
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 6
    moves:
      brick:
        name: Стечение обстоятельств
        text: Отходит и раскачивает кран-балку
        kind: volley
        dice: 2
        chance: 70
    slain: Случай оступается на собственном мокром полу. Виновных нет.

found: >-
  Последний плакат называется «Не смотри на Сферу без очков». Он не нарисован: это окошко. За ним на учебной подставке
  лежит она сама, и луч вашего фонаря обходит её стороной, как положено.
finale:
  in_practice:
    name: Практическая часть
    text: Табло над подставкой мигает и готовится показать ноль.
    moments:
      happens:
        effects: {spawn: in_accident}
      helmet:
        when: {passed: in_test}
        text: Первый кирпич достаётся каске.
        effects: {status: shielded, to: party}
      bareheaded:
        when: {failed: in_test}
        text: Вы без каски, и он это видит.
        effects: {status: enraged, to: enemies}
      unrecorded:
        when: {passed: in_journal}
        text: Запись в журнале испорчена, и Случай является не вполне собой.
        effects: {harm: 3, kind: kinetic, to: enemies}
      recorded:
        when: {failed: in_journal}
        text: В журнале всё уже записано, ему остаётся только произойти.
        effects: {harm: 2, kind: kinetic, to: party}

epilogues:
  in_rescued:
    name: Без происшествий
    when: {companion: in_sidorov}
    text: >-
      Сфера продана. Сидоров висит у вас в гостиной, в гамаке, с лимонадом: вы наняли художника. А на станции впервые за
      сорок лет всё случается с кем попало. Следующим старателям лучше об этом знать.
  in_signed:
    name: Инструктаж пройден
    text: >-
      Сфера продана, вы богаты и больше не стоите ни под чем тяжелее люстры. По почте приходит новый плакат: Сидоров
      лежит под Сферой. Подпись: «Это была учебная. Остальные глубже».
retreat: Вы расписываетесь в том, что ознакомлены. Табло за спиной прибавляет день.
wipe: Табло показывает ноль. Утром в кабинете висит новый плакат, и сходство удивительное.
