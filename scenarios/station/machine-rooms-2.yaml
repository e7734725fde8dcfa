rooms:
  container_yard:
    name: Контейнерный двор
    hint: Писк заднего хода
    tier: 2
    safety: uneasy
    text: >-
      Контейнеры перекладывают из левого штабеля в правый, а потом обратно; в палубе продавлена колея. На всех один
      номер и одна и та же вмятина. По стенам бежит оранжевый отсвет мигалки: обнаружен неучтённый груз.
    enter: [{spawn: dock_loader}]
    options:
      original:
        label: Найти подлинник
        check: {attribute: mind}
        success:
          text: У копий ржавчина нарисована. В настоящем контейнере и груз настоящий.
          effects: [{find: any}]
        failure:
          text: За дверью ещё одна дверь, и так до задней стенки.
      motor:
        label: Выдрать мотор
        check: {attribute: might}
        success:
          text: Тяговый мотор выходит из погрузчика с мясом. Мигалка наконец гаснет.
          effects: [{salvage: 3}]
        failure:
          text: Гидравлика сдаёт, и вилы падают.
          effects: [{harm: 3, kind: kinetic}]

  welded_corridor:
    name: Заваренный коридор
    hint: Синие вспышки в щели
    tier: 2
    safety: dangerous
    text: >-
      Двери по обе стороны заварены, и не по разу: швы лежат слоями в ладонь толщиной. На каждой мелом стоит дата и
      слово «Сидят». Кто-то в конце коридора как раз заканчивает обход.
    sense: За всеми дверями, кроме одной, стоят вплотную и слушают.
    enter: [{spawn: arc_welder}]
    options:
      quiet:
        label: Найти пустую каюту
        check: {attribute: psi}
        success:
          text: Эту каюту заваривали зря. Внутри заправленная койка и нетронутый аварийный запас.
          effects: [{find: consumable}, {salvage: 1}]
        failure:
          text: Вы прислушиваетесь, и за дверями начинают дышать с вами в такт.
      breach:
        label: Сбить свежий шов
        check: {attribute: might}
        success:
          text: Вы выдёргиваете через щель первое, что попалось, и наваливаетесь на дверь. Оттуда вежливо пробуют ручку.
          effects: [{salvage: 3}]
        failure:
          text: "Дверь поддаётся слишком легко: изнутри помогают."
          effects: [{harm: 4, kind: psychic}]

  tube_exchange:
    name: Узел пневмопочты
    hint: Визг роликов под потолком
    tier: 2
    safety: uneasy
    text: >-
      Сотни труб сходятся к сортировочному столу, заваленному капсулами. Отделы до сих пор переписываются: ответ на
      ответ на напоминание. В стене напротив входа капсулы сидят глубоко, по самое донышко.
    enter: [{spawn: rail_courier, scale: false}, {spawn: rail_courier, scale: false, when: {party_at_least: 4}}]
    options:
      mail:
        label: Разобрать почту
        check: {attribute: mind}
        success:
          text: Все жалобы на пропавшие стены пересылают в один и тот же отдел. Вы списываете номер трубы.
          effects: [{sphere: 5}]
        failure:
          text: Вы вскрываете капсулу и тем самым принимаете вопрос на контроль.
      catch:
        label: Поймать капсулу
        check: {attribute: control, threshold: 6}
        success:
          text: Капсула с красным пояском бьёт в ладонь. Внутри алмазные резцы, которых цех ждёт до сих пор.
          effects: [{salvage: 3}]
        failure:
          text: Ценное отправление следует дальше, через ваши пальцы.
          effects: [{harm: 3, kind: kinetic}]

  settling_tank:
    name: Отстойник
    hint: Вонь и редкие пузыри
    tier: 2
    safety: dangerous
    text: >-
      Сюда стекает всё, что станция смыла. На островке из накипи блестят серьги, монеты и стеклянный глаз. С мостков в
      зелёную жижу уходит воздушный шланг; помпа давно стоит, а шланг подрагивает.
    options:
      scoop:
        label: Достать черпаком
        check: {attribute: control}
        success:
          text: Черпака хватает на один заход. Обратно вы вытягиваете улов и половину ручки.
          effects: [{salvage: 2}]
        failure:
          text: Черпак стукает по медной макушке.
          effects: [{spawn: sump_diver}]
      drain:
        label: Спустить жижу
        success:
          text: Уровень падает, открывая россыпи на дне. Тот, кто их собирал, медленно распрямляется.
          effects: [{salvage: 2}, {spawn: sump_diver, surprise: true}]

  pump_hall:
    name: Насосная
    hint: Тук-тук. Тук-тук
    tier: 2
    safety: safe
    text: >-
      Главный насос перебрали без чертежа, по картинке из медпункта: у него четыре камеры и дуга аорты с манометром.
      Здесь тепло и клонит в сон. На каждом двадцатом ударе он спотыкается.
    sense: Ваш пульс уже подстроился. Насос это заметил и старается идти ровнее.
    options:
      tune:
        label: Наладить клапан
        check: {attribute: mind}
        success:
          text: Перебои уходят. По трубам бежит чистая горячая вода, и вы впервые за день промываете раны.
          effects: [{heal: 3, to: party}]
        failure:
          text: Насос частит, и свет по всей палубе начинает мигать.
      clot:
        label: Выбить тромб
        check: {attribute: might}
        success:
          text: Из трубы вылетает ком спёкшихся приборов. Некоторые ещё годятся.
          effects: [{salvage: 1}]
        failure:
          text: Ком уходит дальше по трубе. Позади вас отнимается дверь.
          effects: [{passage: block}]
      pulse:
        label: Пойти за пульсом
        check: {attribute: psi, needs: 2}
        success:
          text: >-
            Вместе с водой вы обегаете всю станцию. В одном месте она течёт в обе стороны сразу. По пути вы примечаете,
            в каком колене осело золото.
          effects: [{sphere: 8}, {salvage: 2}]
        failure:
          text: На двадцатом ударе спотыкается и ваше сердце.

  radio_shack:
    name: Радиорубка
    hint: Морзянка
    tier: 2
    safety: safe
    text: >-
      Ключ сам выстукивает сводку: на борту порядок, помощь не требуется. Число членов экипажа в каждой новой сводке на
      одного больше. Наушники лежат на столе и до сих пор тёплые.
    options:
      bearing:
        label: Поймать диктовку
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Сводку диктуют изнутри станции. Рамка антенны уверенно показывает вниз и вбок. Рамка серебряная и больше не
            нужна.
          effects: [{sphere: 8}, {salvage: 2}]
        failure:
          text: На всех частотах передают производственную гимнастику.
      valves:
        label: Вынуть радиолампы
        check: {attribute: control}
        success:
          text: Лампы целы, сетки в них золочёные. Ключ продолжает стучать и без них.
          effects: [{salvage: 1}]
        failure:
          text: "Лампа лопается. В сводку добавляют: «Имеются посторонние»."
      hub:
        label: Вызвать Хаб
        when: {loot_at_least: 7}
        success:
          text: Диспетчер берёт плату вперёд, ругается и даёт дельный совет. Живой голос помогает больше совета.
          effects: [{loot: -7}, {cure: shaken, to: party}, {status: focused, to: party}]

  hull_walk:
    name: Внешняя обшивка
    hint: За люком чёрное небо
    tier: 2
    safety: dangerous
    text: >-
      Коридор обрывается в пустоту и продолжается сорока метрами дальше: середину станция забыла. Снаружи видно, что Хаб
      висит на ней, как репей на шинели. Через провал натянут леер, а в стороне блестит сорванная антенна.
    options:
      line:
        label: Идти по лееру
        check: {attribute: control, threshold: 4}
        success:
          text: Карабин, шаг, карабин. За спиной беззвучно меняется силуэт станции.
        failure:
          text: С середины леер нарисован. Вы возвращаетесь по настоящей половине.
      leap:
        label: Прыгнуть к антенне
        check: {attribute: might, needs: 2}
        success:
          text: >-
            Вы долетаете, обнимаете мачту и перебрасываете трос на ту сторону. Позолоченный облучатель уходит с вами.
          effects: [{salvage: 3}]
        failure:
          text: Мимо. Страховка долго подтягивает вас обратно через тень.
          effects: [{harm: 3, kind: cold}]
    bypass:
      label: Ползти в тени
      text: Полчаса ползком по железу, которое никогда не видело солнца.
      effects: [{harm: 2, kind: cold, to: party}]

  scrap_press:
    name: Пресс для утиля
    hint: Ухает раз в минуту
    tier: 2
    safety: uneasy
    text: >-
      Пресс работает вхолостую, раз в минуту. Вдоль стены сложены готовые кубики; из одного торчит рукав с часами, часы
      идут. На плите лежит совершенно целое ружьё, и каждый раз пресс не доходит до него на палец.
    options:
      snatch:
        label: Выхватить ружьё
        check: {attribute: control}
        success:
          text: Пресс срывается вниз на сорок секунд раньше срока, но вы быстрее. Он поднимается очень медленно.
          effects: [{find: ranged}]
        failure:
          text: Этого он и ждал.
          effects: [{harm: 5, kind: kinetic}]
      cube:
        label: Расковырять кубик
        check: {attribute: might, threshold: 4}
        success:
          text: Вы выбираете тот, что без рукава. Внутри слоями идут медь, серебро и пианино.
          effects: [{salvage: 1}]
        failure:
          text: Кубик распрямляется разом, во весь прежний размер.

  guard_armoury:
    name: Оружейная комната
    hint: Ружейное масло, решётка
    tier: 2
    safety: uneasy
    text: >-
      Станция размножила карабины, не поняв, зачем они: у одних два приклада, у других ствол завязан петлёй. Настоящее
      заперто в сейфе. Над сейфом дремлет пневмомолоток на суставчатой руке, поставленный сюда за похожий звук.
    options:
      code:
        label: Подобрать шифр
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Шифр записан в журнале под видом температуры в помещении. Молоток не просыпается. Кроме брони, в сейфе
            жалованье всего караула.
          effects: [{find: armour}, {salvage: 3}]
        failure:
          text: Сейф звонит, как будильник.
          effects: [{spawn: wall_riveter, statuses: enraged}]
      parts:
        label: Собрать из копий
        check: {attribute: control}
        success:
          text: В каждом уродце найдётся одна верная деталь. С ними ваше оружие ходит как по маслу.
          effects: [{status: trued_weapon, to: party}]
        failure:
          text: Один из карабинов всё-таки стреляет. Вбок.
      smash:
        label: Ломать сейф
        success:
          text: "Дверца сдаётся на пятом ударе: за ней оружие и наградное серебро. На шестой сверху отвечают очередью."
          effects: [{find: melee}, {salvage: 1}, {spawn: wall_riveter, statuses: enraged, surprise: true}]

  drawing_office:
    name: Чертёжное бюро
    hint: Шуршит калька
    tier: 2
    safety: safe
    text: >-
      На кульманах приколоты планы палуб, и тушь на них не сохнет. Этот отсек тоже начерчен, вместе с вами: вид сверху,
      без размеров. На самом старом листе одна каморка обведена от руки и подписана «Не дам».
    options:
      compare:
        label: Сличить планы
        check: {attribute: mind}
        success:
          text: Всё на станции переезжало по сто раз, а каморка стоит где стояла. И это совсем рядом.
          effects: [{lead: true_storeroom}]
        failure:
          text: Пока вы смотрите на один лист, перечерчивают другой.
      erase:
        label: Подчистить чертёж
        check: {attribute: control}
        success:
          text: >-
            Вы соскабливаете лезвием завалы на своём пути и дочерчиваете себе стенку потолще. Позади грохочет и стихает.
          effects: [{passage: clear}, {status: riveted_plate, to: party}]
        failure:
          text: Клякса садится точно на дверь, через которую вы вошли.
          effects: [{passage: block}]

  decon_line:
    name: Санпропускник
    hint: Шипят форсунки
    tier: 2
    safety: uneasy
    text: >-
      Дальше только через мойку: души, валики, обдув. Рамка на входе трещит и зажигает табло «Загрязнение: органика,
      100%». Режим выставлен соответствующий.
    options:
      gentle:
        label: Сменить режим
        check: {attribute: mind}
        success:
          text: «Шерсть и тонкие ткани». Вас моют тёплым, сушат и выпускают пахнущими ландышем.
          effects: [{cure: harmful, to: party}, {heal: 2, to: party}]
        failure:
          text: Переключатель обламывается на «Кипячении».
      rollers:
        label: Разжать валики
        check: {attribute: might}
        success:
          text: Вы идёте через машинное нутро, посуху. На щётки намотало цепочки и браслеты прежних посетителей.
          effects: [{salvage: 1}]
        failure:
          text: Валики смыкаются и прокатывают вас туда и обратно.
          effects: [{harm: 3, kind: kinetic}]
    bypass:
      label: Терпеть мойку
      text: На выходе табло показывает 99% и желает хорошей смены.
      effects: [{harm: 3, kind: acid}]

  cable_tunnel:
    name: Кабельный коллектор
    hint: Гул, от которого ноют зубы
    tier: 2
    safety: dangerous
    text: >-
      Кабели пустили корни и срослись поперёк тоннеля. На них висят мелкие незрелые лампочки. По воде на полу ходят
      искры, а единственный сухой лаз ведёт через гнездо, свитое из пломбировочной проволоки.
    sense: Ток идёт волнами, как дыхание спящего. Между вдохами есть пауза.
    options:
      chop:
        label: Перерубить ствол
        check: {attribute: might}
        success:
          text: Вода гаснет, в руках у вас полпуда меди. Позади, оставшись без тока, падает гермодверь.
          effects: [{salvage: 2}, {passage: block}]
        failure:
          text: Лезвие вязнет в живой жиле.
          effects: [{harm: 4, kind: shock}]
      breath:
        label: Идти на выдохе
        check: {attribute: psi}
        success:
          text: >-
            Вы ведёте всех по воде между двумя волнами. Следующая догоняет уже на берегу, ласково, и заряжает всё, что
            может.
          effects: [{recharge: true, to: party}]
        failure:
          text: Спящий задерживает дыхание.
    bypass:
      label: Лезть через гнездо
      text: Проволока звенит под коленями. Хозяева дома.
      effects: [{spawn: seal_crimper, count: 2, statuses: enraged}]

  quality_control:
    name: ОТК
    hint: Шлепки штампа
    tier: 2
    safety: uneasy
    text: >-
      По ленте едет то, что у станции не вышло: кружка без входа, ботинок на обе ноги, мягкий гаечный ключ. Автомат
      осматривает каждую вещь и ставит «Годен». В корзине для брака лежат несколько совершенно обычных предметов.
    sense: Одна из нелепых вещей сделана правильно. Просто ею пользуются не руками.
    options:
      rejects:
        label: Стянуть брак
        check: {attribute: control}
        success:
          text: Вы вытаскиваете из-под штампа исправную вещь с биркой «Отклонение от образца».
          effects: [{find: gear}]
        failure:
          text: "Штамп опускается вам на руку: «Брак»."
          effects: [{status: shaken}]
      odd:
        label: Угадать годную
        check: {attribute: psi, needs: 2, retry: true}
        success:
          text: >-
            Вещь тает в ладони, зато теперь вы знаете, как ею пользоваться. За бдительность из лотка выпадает премия.
          effects: [{find: psi}, {salvage: 3}]
        failure:
          text: Это всё-таки просто мягкий ключ.
      stamp:
        label: Лечь под штамп
        check: {attribute: defence}
        success:
          text: >-
            «Годен». Станция принимает всю партию за свои изделия, наскоро устраняет дефекты и вешает на каждое золотой
            знак качества.
          effects: [{heal: 4, to: party}, {salvage: 3}]
        failure:
          text: Штамп рассчитан на чугунное литьё.
          effects: [{harm: 4, kind: kinetic}]

  landlocked_tug:
    name: Док без ворот
    hint: Пахнет жареным луком
    tier: 2
    safety: uneasy
    text: >-
      Старательский буксир стоит в отсеке, где нет ни одних ворот: станция обстроила его за ночь. Хозяин живёт в кабине
      третий год и сейчас глядит на вас поверх ствола. На борту намалёвано: «Обед за плату. Сочувствие дороже».
    options:
      dinner:
        label: Пообедать
        when: {loot_at_least: 8}
        success:
          text: Лук он растит в двигателе. Горячо, много, и ствол во время еды смотрит в сторону.
          effects: [{loot: -8}, {heal: 4, to: party}]
      truth:
        label: Уговорить уйти
        check: {attribute: mind, needs: 2}
        success:
          text: До Хаба полчаса пешком; он об этом как-то не думал. Уходя, он оставляет вам всё, чего не унести.
          effects: [{salvage: 3}, {find: consumable}]
        failure:
          text: «Буксир мой захотели?» Щёлкает предохранитель.
          effects: [{spawn: claim_jumper, statuses: enraged}]
      rob:
        label: Обчистить трюм
        success:
          text: В трюме сложены вещи тех, кто отказался от обеда. Хозяин лезет из кабины.
          effects: [{salvage: 1}, {find: gear}, {spawn: claim_jumper, statuses: shielded, surprise: true}]
