rooms:
  endless_symposium:
    name: Конференц-зал
    hint: Громовое «прошу выйти!»
    tier: 3
    safety: uneasy
    text: >-
      Доклад идёт тридцать первый год. Слушатели выцвели и остались на спинках кресел, как изображение на старом экране.
      По потолку ползёт киноаппарат, волоча за собой луч, а в луче оборачиваются на опоздавших.
    sense: У человека в луче нет ни одной мысли. Думает аппарат.
    enter: [{spawn: keynote_speaker}]
    options:
      reel:
        label: Досмотреть ролик
        check: {attribute: mind}
        success:
          text: До последнего слайда он не добрался ни разу. На слайде Сфера и схема прохода.
          effects: [{sphere: 8}]
        failure:
          text: Плёнка склеена в кольцо. Вы замечаете это на третьем круге, уже немного выцветая.
          effects: [{status: shaken}]
      lens:
        label: Свинтить линзу
        check: {attribute: control}
        success:
          text: На что его ни наведи, всё выглядит убедительно. Такому найдётся покупатель.
          effects: [{salvage: 2}]
        failure:
          text: Лампа ещё не остыла.
          effects: [{harm: 3, kind: fire}]

  time_trial_stand:
    name: Хроностенд
    hint: Эхо будущей драки
    tier: 3
    safety: dangerous
    text: >-
      На полу уже лежат ваши гильзы, на стене уже подсыхает кровь. Посреди зала дымится капсула с надписью «−24 ч». Её
      пилот вернулся во вчера, как и планировалось, но остановиться не сумел.
    enter: [{spawn: yesterday_man}]
    options:
      minute:
        label: Отмотать час
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Заряда хватает на ваши тела и на платиновый предохранитель, сгоревший час назад. Бинты сползают с целой
            кожи.
          effects: [{heal: 4, to: party}, {recharge: true, to: party}, {salvage: 3}]
        failure:
          text: Стрелка идёт не в ту сторону, и вам достаётся завтрашняя боль.
          effects: [{status: pain_deferred}]
      hatch:
        label: Отжать люк капсулы
        check: {attribute: might}
        success:
          text: Люк поддаётся за миг до того, как вы налегаете. Комплект пилота новее, чем в день выпуска.
          effects: [{find: armour}]
        failure:
          text: Люк захлопывается раньше, чем открылся.

  drafting_hall:
    name: Класс перспективы
    hint: Сквозняк тащит к двери
    tier: 3
    safety: dangerous
    text: >-
      Мольберты уходят вдаль, уменьшаясь, и дальний в самом деле со спичечный коробок: его можно взять в руку. Карандаши
      катятся по ровному полу в одну сторону. Выстрелы сносит туда же: +1 кубик к вашим атакам в ДБ.
    passive: {dice: 1, when: {roll: ranged}}
    enter: [{spawn: vanishing_point}]
    options:
      far:
        label: Собрать дальнее
        check: {attribute: control}
        success:
          text: Три гипсовых бюста и несгораемый шкаф умещаются в кармане. Главное — не подносить их близко к глазам.
          effects: [{salvage: 3}]
        failure:
          text: Шкаф принимает натуральную величину у вас на ладони.
          effects: [{harm: 4, kind: kinetic}]
      amend:
        label: Сдвинуть горизонт
        check: {attribute: mind}
        success:
          text: >-
            Завалы на вашем пути уходят на задний план и делаются не крупнее крошек. На переднем остаётся чья-то
            готовальня.
          effects: [{passage: clear}, {salvage: 1}]
        failure:
          text: Стены коридора, по которому вы пришли, сходятся вдали. Теперь уже по-настоящему.
          effects: [{passage: block}]

  scale_model:
    name: Макетная
    hint: Пахнет столярным клеем
    tier: 3
    safety: uneasy
    text: >-
      На козлах стоит макет станции со снятой крышей. В одном отсеке на козлах стоит макетик, и над ним склонились
      фигурки. Вы решаете не смотреть вверх. Потолка, судя по сквозняку, нет.
    sense: Тот, кто склонился над вами, тоже боится поднять голову.
    options:
      crate:
        label: Перенести ящичек
        check: {attribute: control}
        success:
          text: >-
            Вы берёте пинцетом ящик с дальнего склада. Сверху опускаются две стальные балки и бережно ставят его рядом.
          effects: [{salvage: 1}, {find: any}]
        failure:
          text: Пинцет падает в макет. Вы успеваете услышать свист.
          effects: [{harm: 4, kind: kinetic, to: party}]
      door:
        label: Найти оригинал
        check: {attribute: mind}
        success:
          text: Одна комнатка сделана не из картона. Вы переклеиваете её поближе.
          effects: [{lead: original_lab}]
        failure:
          text: Вы наклоняетесь слишком низко, и по станции проходит ураган вашего дыхания.
      look:
        label: Посмотреть вверх
        check: {attribute: psi, needs: 2}
        success:
          text: >-
            Вы встречаетесь взглядом с собой и на миг видите всю станцию сверху. Сфера блестит в ней, как бусина. Заодно
            видно, где что плохо лежит.
          effects: [{sphere: 8}, {status: seen_ahead, to: party}, {salvage: 3}]
        failure:
          text: Наверху вверх смотрят тоже. И выше. И выше.
          effects: [{harm: 4, kind: psychic}]

  shadow_archive:
    name: Хранилище теней
    hint: Свет горит, а темно
    tier: 3
    safety: safe
    text: >-
      Тени сотрудников висят на плечиках, пересыпанные нафталином. У окошка приёмки лежат портновские ножницы и
      прейскурант. Ваша тень отстала у порога и делает вид, что завязывает шнурок.
    sense: Тень начальника охраны истосковалась по работе.
    options:
      sell:
        label: Продать тень
        success:
          text: >-
            По два щелчка ножницами на каждого, и вам отсчитывают по прейскуранту. Лежать без тени оказывается жёстко.
          effects: [{salvage: 3}, {status: shadow_sold, to: party}]
      borrow:
        label: Позвать чужую
        check: {attribute: psi}
        success:
          text: >-
            Широкоплечие тени ложатся поверх ваших и приносят с собой всё, что было у них в карманах. Они пригибаются
            раньше вас и бьют вместе с вами.
          effects: [{status: shielded, to: party}, {status: enraged, to: party}, {salvage: 3}]
        failure:
          text: С плечиков срываются все сразу.
          effects: [{harm: 3, kind: cold, to: party}]
      frisk:
        label: Ощупать подкладки
        check: {attribute: control}
        success:
          text: Из тени кармана выпадает вполне настоящий портсигар.
          effects: [{salvage: 2}]
        failure:
          text: Рука уходит в тень по плечо и возвращается в инее.

  closed_ring:
    name: Кольцо ускорителя
    hint: Чьи-то спины за поворотом
    tier: 3
    safety: dangerous
    text: >-
      Туннель так короток, что за поворотом видны ваши собственные спины. Выход проплывает мимо и всякий раз оказывается
      на шаг позади. Между вами и спинами идёт ещё один, обгорелый, задом наперёд, и с каждым кругом он ближе.
    options:
      overtake:
        label: Обогнать себя
        check: {attribute: might}
        success:
          text: Вы настигаете свою спину и вталкиваете её в люк. В кулаке остаётся лямка от вашего же мешка, с мешком.
          effects: [{salvage: 1}]
        failure:
          text: Спина прибавляет ходу. Сзади вас хватают за ранец и валят.
          effects: [{harm: 3, kind: kinetic}]
      reverse:
        label: Идти задом наперёд
        check: {attribute: mind}
        success:
          text: Обгорелый принимает вас за попутчика и кивает. Вы выходите на несколько минут раньше, чем вошли.
          effects: [{recharge: true, to: party}]
        failure:
          text: Вы пятитесь прямо в него.
          effects: [{spawn: yesterday_man}]
    bypass:
      label: Дождаться обгорелого
      text: Вы останавливаетесь, и кольцо размыкается. Он тоже рад, что можно больше не ходить.
      effects: [{spawn: yesterday_man}]

  stopped_blast:
    name: Остановленный взрыв
    hint: Ровный оранжевый свет
    tier: 3
    safety: dangerous
    text: >-
      Автоклав взорвался много лет назад, и взрыв пока продвинулся на полтора метра. Осколки висят в воздухе, пламя на
      ощупь твёрдое и тёплое. Лаборант, видимо, просто вышел: в огне осталась выемка по форме локтя, а в ней — его
      сумка.
    sense: "Взрыв держится на одном тиканье: настенные часы никак не могут его закончить."
    options:
      bag:
        label: Пролезть за сумкой
        check: {attribute: control}
        success:
          text: Вы проходите меж осколков, не задев ни одного.
          effects: [{find: any}]
        failure:
          text: Задетый осколок срывается с места и долетает своё.
          effects: [{harm: 5, kind: blade}]
      flame:
        label: Отломить пламя
        check: {attribute: might, needs: 2}
        success:
          text: >-
            Язык огня отламывается, как леденец. Вечная грелка, вечная лампа и целое состояние. В изломе торчит вещь,
            которую взрыв не донёс до стены.
          effects: [{salvage: 3}, {find: any}]
        failure:
          text: По пламени бежит трещина, и взрыв навёрстывает ещё метра три.
          effects: [{harm: 4, kind: fire, to: party}]
      tick:
        label: Унести секунду
        check: {attribute: psi}
        success:
          text: Вы забираете недотиканную секунду вместе с часами и выходите. За спиной наконец грохает.
          effects: [{boost: 4, to: party}, {status: seen_ahead, to: party}, {passage: block}, {salvage: 2}]
        failure:
          text: "Часы договаривают: «…так»."
          effects: [{harm: 4, kind: fire, to: party}]

  caught_star:
    name: Главный телескоп
    hint: Полоска полдня под дверью
    tier: 3
    safety: uneasy
    text: >-
      Телескоп так долго смотрел на одну звезду, что втянул её внутрь. Она горит в фокусе, с вишню величиной; на небе в
      этом месте пусто. Вокруг неё кружат пылинки, и третья от центра голубая.
    sense: На голубой пылинке только что изобрели телескоп.
    options:
      flask:
        label: Поймать в термос
        check: {attribute: control, needs: 3, threshold: 4}
        success:
          text: Вы завинчиваете крышку, стараясь не растерять планеты. Термос приятно греет бок.
          effects: [{salvage: 3}]
        failure:
          text: Протуберанец с ресницу длиной прожигает перчатку.
          effects: [{harm: 4, kind: fire}]
      release:
        label: Развернуть трубу
        check: {attribute: might}
        success:
          text: >-
            Вы наводите трубу на пустое место, и звезда уходит домой. На прощание вас обдаёт настоящим июльским солнцем.
          effects: [{heal: 3, to: party}]
        failure:
          text: Труба срывается с упора, и луч чертит по залу дымную дугу.
      answer:
        label: Ответить пылинке
        check: {attribute: psi}
        success:
          text: Пока вы здороваетесь, там проходит век. Их лучшие умы успевают решить все ваши затруднения.
          effects: [{status: focused, to: party}, {boost: 2, to: party}]
        failure:
          text: Там из-за вас начинается религиозная война.

  memory_bank:
    name: Мнемотека
    hint: Запах из вашего детства
    tier: 3
    safety: safe
    text: >-
      Воспоминания хранят в пробирках, под ватными пробками: «Море, 6 лет», «Как собрать затвор», «Лена». Сотрудники
      сдавали их перед сменой, чтобы не отвлекаться. Судя по номеркам, обратно брали всё реже.
    options:
      skill:
        label: Найти полезное
        check: {attribute: mind}
        success:
          text: >-
            Двенадцать лет в стрелковой секции, на вкус как ружейное масло; хватает каждому по глотку. Заодно все теперь
            скучают по какому-то Вадику. На дне лежит золотой значок.
          effects: [{status: dark_adapted, to: party}, {boost: 2, to: party}, {salvage: 1}]
        failure:
          text: Этикетки перепутаны. Это был последний день станции.
          effects: [{status: shaken}]
      deposit:
        label: Забыть дорогу сюда
        success:
          text: Вместе с дорогой забывается всё, что вам на ней досталось. Где тут был выход, вы тоже не помните.
          effects: [{heal: 4, to: party}, {cure: harmful, to: party}, {passage: block}]
      seaside:
        label: Упаковать «Море»
        check: {attribute: control}
        success:
          text: Вы не проливаете ни капли. В Хабе полно людей, которые моря не видели.
          effects: [{salvage: 2}]
        failure:
          text: Пробирка бьётся. С минуту весь отсек кричит чайками.

  unfinished_proof:
    name: Кабинет теоретика
    hint: "Бормочут: «Очевидно…»"
    tier: 3
    safety: uneasy
    text: >-
      На доске уравнение этой комнаты. Хозяин его упрощал: сократил диван, окно и, в предпоследней строке, себя.
      Остались стол, дверь и дробь, у которой знаменатель вот-вот станет нулём.
    sense: Теоретик ещё здесь, за скобками. Он просит не стирать.
    options:
      expand:
        label: Раскрыть скобки
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Возвращаются диван, окно и полный шкаф приборов. На теоретика не хватает мела.
          effects: [{find: gear}, {salvage: 3}]
        failure:
          text: Вы теряете минус, а с ним и часть поклажи.
          effects: [{lose: gear}]
      zero:
        label: Поделить на ноль
        success:
          text: Содержимое стола стремится к бесконечности, вы едва успеваете подставить мешок. Стены стремятся в точку.
          effects: [{salvage: 2}, {spawn: vanishing_point, surprise: true}]
      hint:
        label: Спросить автора
        check: {attribute: psi}
        success:
          text: Он диктует лемму о том, что попасть в вас невозможно. В доказательстве дыра, но найдут её не сразу.
          effects: [{status: shielded, to: party}]
        failure:
          text: «Это же очевидно», — говорит он и обиженно умолкает.

  klein_aquarium:
    name: Односторонний аквариум
    hint: Плеск со всех сторон
    tier: 3
    safety: uneasy
    text: >-
      Горлышко огромной бутыли загибается и уходит в её же бок, так что «внутри» и «снаружи» у неё одно и то же. Мимо
      вашего лица проплывает карп. Одежда сухая, но изо рта идут пузыри, а выход лежит на дне, среди ракушек и чужих
      вещей.
    options:
      dive:
        label: Нырнуть на дно
        check: {attribute: might}
        success:
          text: Вы плывёте сквозь сухой воздух, пока не закладывает уши, и у самого люка зачерпываете со дна.
          effects: [{salvage: 2}]
        failure:
          text: На полпути лёгкие приходят к выводу, что вы всё-таки внутри.
          effects: [{harm: 4, kind: cold}]
      trace:
        label: Идти вдоль стекла
        check: {attribute: mind}
        success:
          text: Не отрывая ладони от стенки, вы выходите наружу. Всё, что сидело в крови лишнего, остаётся внутри.
          effects: [{cure: harmful, to: party}, {boost: 1, to: party}]
        failure:
          text: Вы делаете полный круг и возвращаетесь своим отражением.
          effects: [{status: mirror_turned}]
    bypass:
      label: Разбить стекло
      text: Сорок тонн воды выясняют, где они находятся. Вас выносит в коридор вместе с карпом.
      effects: [{harm: 2, kind: kinetic, to: party}]

  double_slit:
    name: Две щели
    hint: Дверь двоится
    tier: 3
    safety: safe
    text: >-
      Зал перегорожен стеной с двумя узкими проходами, за ней пол стёрт полосами. Над проходами висит телекамера.
      Инструкция: «При выключенном наблюдении сотрудник проходит в оба. По окончании собраться».
    options:
      both:
        label: Пройти в оба
        check: {attribute: control}
        success:
          text: >-
            Вы отворачиваете камеру и зажмуриваетесь. На той стороне вы сходитесь без остатка, а вот поклажи прибыло.
          effects: [{salvage: 2}]
        failure:
          text: Вы подглядываете. Ваша левая копия исчезать не согласна.
          effects: [{spawn: left_hander}]
      choose:
        label: Выбрать себя
        check: {attribute: psi}
        success:
          text: На миг вас много, и кое-кому везло в дороге больше. Этот вариант вы и оставляете.
          effects: [{recharge: true, to: party}, {cure: harmful, to: party}, {boost: 2, to: party}]
        failure:
          text: Вы попадаете в тёмную полосу, где вас почти нет.
          effects: [{status: weakened}]
