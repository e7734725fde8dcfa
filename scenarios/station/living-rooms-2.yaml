rooms:
  creche:
    name: Ясли
    hint: Колыбельная и лязг рельса
    tier: 2
    safety: uneasy
    text: >-
      Тихий час. В кроватках лежат туго спелёнатые огнетушитель, табуретка и скафандр старателя, судя по весу — не
      пустой. Одна кроватка, двухметровая, только что застелена.
    enter: [{spawn: ward_nanny}]
    options:
      unwrap:
        label: Распеленать тело
        check: {attribute: control}
        success:
          text: Сорок слоёв байки. Пустышку вы оставляете, остальное ему уже ни к чему.
          effects: [{find: any}]
        failure:
          text: Узел затягивается туже. Из свёртка доносится сонное чмоканье, и вы отходите.
      formula:
        label: Сварить смесь
        check: {attribute: mind, threshold: 4}
        success:
          text: По таблице на ваш вес выходит одиннадцать бутылочек. Тёплое, сладкое, помогает.
          effects: [{heal: 3, to: party}]
        failure:
          text: Смесь схватывается вместе с ложкой.

  twin_cabin:
    name: Двухместная каюта
    hint: Кашель в пустой каюте
    tier: 2
    safety: dangerous
    text: >-
      Каюта разделена меловой чертой. Слева всё покрыто пылью, справа дымится папироса и продавлена койка. Вы замечаете
      черту, уже наступив на неё, и пружины справа распрямляются.
    sense: Он следит за этой чертой тридцать лет и счастлив, что наконец дождался.
    enter: [{spawn: unseen_neighbour}]
    options:
      notes:
        label: Разобрать доносы
        check: {attribute: mind}
        success:
          text: Он записывал, кто, куда и в котором часу носил «изделие». Маршрут восстанавливается до двери.
          effects: [{sphere: 5}]
        failure:
          text: Триста страниц о том, как вы топаете. Даты прошлогодние.
      stash:
        label: Нащупать заначку
        check: {attribute: psi}
        success:
          text: Сбережения у него такие же невидимые. В мешке они понемногу проявляются.
          effects: [{salvage: 2}]
        failure:
          text: Вы нащупываете невидимую мышеловку.
          effects: [{harm: 3, kind: kinetic}]

  fodder_plot:
    name: Кормовая делянка
    hint: Едкий сок на косяке
    tier: 2
    safety: dangerous
    text: >-
      По плану тут клевер, люцерна и один опытный куст. Клевера и люцерны нет. Лампы жарят в полную силу, а в глубине
      стоит комбайн, проросший насквозь и приподнятый над грядкой.
    enter: [{spawn: fodder_hogweed}]
    options:
      harvester:
        label: Вызволить комбайн
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Комбайн оседает на грядку. Аккумуляторы целы, ножи так и не успели затупиться.
          effects: [{salvage: 3}]
        failure:
          text: Полый стебель лопается, и в нём ведро сока.
          effects: [{harm: 4, kind: acid}]
      sap:
        label: Нацедить сока
        check: {attribute: control}
        success:
          text: Вы смазываете соком всё, чем бьёте и стреляете. На один бой хватит.
          effects: [{status: enraged, to: party}]
        failure:
          text: Капля попадает под манжету. Пока не больно.
          effects: [{status: poisoned}]

  station_brig:
    name: Гауптвахта
    hint: Гремит собачья цепь
    tier: 2
    safety: dangerous
    text: >-
      Решётки скопированы без дверей, и в каждой камере стоит по миске. Выход один: мимо шкафа с изъятым, вдоль троса,
      по которому ездит собачья цепь. Цепь уходит в будку и мерно подрагивает.
    options:
      measure:
        label: Вымерить цепь
        check: {attribute: mind}
        success:
          text: По царапинам на полу видно, куда пёс не достаёт. Вы проходите по стенке, в ладони от зубов.
          effects: [{boost: 1, to: party}]
        failure:
          text: "Цепь тоже скопирована с ошибкой: она тянется."
          effects: [{spawn: brig_hound}]
      locker:
        label: Красться к шкафу
        check: {attribute: control, needs: 2}
        success:
          text: >-
            Ни одна петля не скрипит. Изъятое хранилось в смазке, с биркой и протоколом. Полкой ниже — часы и портсигары
            задержанных.
          effects: [{find: ranged}, {salvage: 3}]
        failure:
          text: Под ногой гремит миска.
          effects: [{spawn: brig_hound, surprise: true}]
    bypass:
      label: Свистнуть пса
      text: Будка взрывается лаем.
      effects: [{spawn: brig_hound}]

  club_cinema:
    name: Кинозал
    hint: Стрекочет проектор
    tier: 2
    safety: uneasy
    text: >-
      На экране этот же зал, полный народу: люди сидят и смотрят на вас. В настоящем зале пусто, лишь в пятом ряду
      опущено сиденье, а рядом лежит пухлый портфель. Темно: −1 кубик к атакам в ДБ.
    sense: Зрители видели эту картину много раз и знают, что будет дальше. Одна женщина заранее закрыла глаза.
    passive: {dice: -1, when: {roll: ranged}}
    options:
      lens:
        label: Снять объектив
        check: {attribute: control}
        success:
          text: "Зрители расплываются. Из динамика свистят и кричат: «Сапожник!»"
          effects: [{salvage: 1}]
        failure:
          text: Плёнка застревает и плавится. Люди на экране бегут к выходу.
      faces:
        label: Читать по лицам
        check: {attribute: psi}
        success:
          text: По тому, где они ахают, вы узнаёте ближайшие полчаса своей жизни.
          effects: [{status: knows_drill, to: party}, {status: focused, to: party}]
        failure:
          text: Мужчины на экране один за другим снимают шапки.
          effects: [{status: shaken}]
      case:
        label: Взять портфель
        success:
          text: В портфеле выручка за все сеансы. Сиденье в пятом ряду хлопает.
          effects: [{salvage: 2}, {spawn: unseen_neighbour, surprise: true}]

  form_three:
    name: Третий «Б»
    hint: Скрип мела
    tier: 2
    safety: safe
    text: >-
      Парты с каждым рядом крупнее: станция учла, что дети растут. За последней поместился бы погрузчик. Мел дописывает
      на доске задачу про два отсека, из которых навстречу друг другу вышел один человек, и замирает.
    options:
      solve:
        label: Решить задачу
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Место встречи у вас получается с точностью до переборки. Мел ставит пятёрку и обводит ответ кружком. Из
            учительского стола выкатывается золотая медаль.
          effects: [{sphere: 8}, {boost: 1, to: party}, {salvage: 2}]
        failure:
          text: "Мел выводит: «Завтра с родителями». В коридоре слышны шаги двоих."
      desk:
        label: Открыть парту
        check: {attribute: might}
        success:
          text: Крышка задней парты тяжела, как люк. Под ней лежит рогатка из титанового проката.
          effects: [{salvage: 1}]
        failure:
          text: Крышка хлопает так, что со стены падают классики.

  housing_office:
    name: Жилотдел
    hint: Хлопают ящики картотеки
    tier: 2
    safety: safe
    text: >-
      На каждую каюту заведена карточка, и при каждой перестройке к ней подклеивают листок. Ящики вытянулись на десятки
      метров и уходят сквозь стену. На столе прикована цепочкой круглая печать.
    options:
      cards:
        label: Сверить карточки
        check: {attribute: mind}
        success:
          text: У каюты 14 нет ни одной подклейки. Её не перестраивали ни разу, и она совсем рядом.
          effects: [{lead: cabin_fourteen}]
        failure:
          text: Ящик выезжает во всю длину и провожает вас до противоположной стены.
      forge:
        label: Подделать ордер
        check: {attribute: control, needs: 2}
        success:
          text: Подпись выходит как живая. Отныне у вас тут по шесть метров на душу, право на кухню и подъёмные.
          effects: [{status: on_the_books, to: party}, {salvage: 3}]
        failure:
          text: Печать ложится вверх ногами. По документам вы теперь кладовка.
      stamp:
        label: Оторвать печать
        check: {attribute: might}
        success:
          text: Цепочка рвётся. Печать настоящая, гербовая, с ручкой из слоновой кости.
          effects: [{salvage: 1}]
        failure:
          text: Цепочка выдерживает. На ладони остаётся лиловое «Отказать».

  dental_surgery:
    name: Зубной кабинет
    hint: Тонко поёт бормашина
    tier: 2
    safety: uneasy
    text: >-
      Станция так и не поняла, где кончался пациент. Зубы растут из подлокотников, из плевательницы и ровным рядом по
      краю двери; все залечены, многие под золотом. У кресла висит маска с закисью азота.
    sense: У отсека ноет слева вверху, за плафоном. Давно и нестерпимо.
    options:
      pull:
        label: Драть коронки
        check: {attribute: might}
        success:
          text: На пятой коронке отсек не выдерживает и стискивает дверь, в которую вы вошли.
          effects: [{salvage: 2}, {passage: block}]
        failure:
          text: Подлокотник кусается.
          effects: [{harm: 4, kind: blade}]
      soothe:
        label: Заговорить зуб
        check: {attribute: psi}
        success:
          text: Стены обмякают. Сам собой выдвигается ящик, который врач держал для своих.
          effects: [{find: gear}]
        failure:
          text: Боль уходит из стены и находит, куда перебраться.
          effects: [{harm: 3, kind: psychic}]
      gas:
        label: Подышать закисью
        success:
          text: Ничего не болит, всё очень смешно. Пальцы слушаются через раз.
          effects: [{heal: 4, to: party}, {status: shaken, to: party}]

  deck_apiary:
    name: Пасека
    hint: Гул и запах воска
    tier: 2
    safety: uneasy
    text: >-
      Цветы на этой палубе кончились, и пчёлы берут взяток с индикаторных лампочек. Мёд в рамках светится зелёным и
      слегка бьётся током. Халат пасечника стоит между ульями сам, доверху застроенный сотами.
    options:
      frame:
        label: Вынуть рамку
        check: {attribute: control}
        success:
          text: Вы двигаетесь медленно, и рой вас терпит. От ложки этого мёда заряжается всё, включая вас.
          effects: [{recharge: true, to: party}, {boost: 1, to: party}]
        failure:
          text: Рамка трещит. У каждой пчелы на жале по двести вольт.
          effects: [{harm: 4, kind: shock}]
      dance:
        label: Разгадать танец
        check: {attribute: mind}
        success:
          text: Разведчицы пляшут про огромный круглый цветок. Угол и расстояние вы записываете.
          effects: [{sphere: 5}]
        failure:
          text: "После часа наблюдений ясно одно: это кадриль."
      smock:
        label: Унести халат
        success:
          text: >-
            Два пуда светящегося воска, а в кармане — то, чем пасечник не успел воспользоваться. Рой провожает вас до
            самой двери.
          effects: [{salvage: 1}, {harm: 5, kind: shock, to: party}, {find: consumable}]

  upright_pool:
    name: Бассейн
    hint: Хлорка и гулкий плеск
    tier: 2
    safety: uneasy
    text: >-
      Бассейн скопирован стоймя. Двадцать пять метров воды стоят поперёк отсека стеной, с дорожками и поплавками, а
      выход виднеется по ту сторону. В толще висят кубки, упавшие с полки почёта.
    options:
      dive:
        label: Нырнуть за кубками
        check: {attribute: might}
        success:
          text: Вы выпадаете с той стороны с кубком в каждой руке. Поклажу перетягиваете следом, за поплавки.
          effects: [{salvage: 1}]
        failure:
          text: На середине верх и низ меняются местами. Вас выплёвывает обратно на кафель.
          effects: [{harm: 3, kind: kinetic}]
      drain:
        label: Найти слив
        check: {attribute: mind}
        success:
          text: >-
            Пробка обнаруживается на стене. Вода уходит в коридор за вашей спиной, оставив на полу всё, что в ней
            тонуло.
          effects: [{salvage: 2}, {passage: block}]
        failure:
          text: Вы включаете волну.
    bypass:
      label: Переплыть
      text: Подогрев станция скопировать забыла.
      effects: [{harm: 2, kind: cold, to: party}]

  lending_library:
    name: Библиотека
    hint: Табличка «Тишина»
    tier: 2
    safety: safe
    text: >-
      Книги переписаны столько раз, что сюжеты срослись: Муму топит крейсер, все женятся. Только технический фонд за
      сеткой ещё держится. Звуки здесь гаснут в сантиметре от губ.
    sense: Всё, что тут не дали сказать вслух, скопилось под потолком и тихо ворочается.
    options:
      manual:
        label: Найти инструкцию
        check: {attribute: mind}
        success:
          text: «Памятка новосёлу» почти не пострадала. Вы читаете её от корки до корки и многое понимаете.
          effects: [{status: focused, to: party}]
        failure:
          text: На третьей странице инструкция к насосу объясняется вам в любви.
      mesh:
        label: Выломать сетку
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Сетка падает без единого звука. Справочники за ней целы, и ни один не кончается свадьбой.
          effects: [{salvage: 3}]
        failure:
          text: Стеллаж валится бесшумно, и замечаете вы его поздно.
          effects: [{harm: 3, kind: kinetic}]
      hush:
        label: Собрать шёпот
        check: {attribute: psi, needs: 2}
        success:
          text: >-
            Среди чужих признаний попадается одно слово, которым можно ударить. И ещё одно: в каком томе спрятаны
            деньги.
          effects: [{find: psi}, {salvage: 3}]
        failure:
          text: Всё несказанное обрушивается на вас разом.
          effects: [{harm: 3, kind: psychic}]

  pay_window:
    name: Бухгалтерия
    hint: Конверты из-под двери
    tier: 2
    safety: uneasy
    text: >-
      Зарплату начисляют по-прежнему, и невостребованные конверты выдавили стекло. На купюрах вместо портрета затылок.
      Настоящие деньги остались в сейфе, а под окошком лежит ведомость с пустой строкой.
    options:
      safe:
        label: Прослушать сейф
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Четвёртый щелчок — и дверца отходит. Платиновые жетоны, премиальный фонд.
          effects: [{salvage: 3}]
        failure:
          text: Арифмометр проворачивает ручку. С вас удержано.
          effects: [{loot: -5}]
      expenses:
        label: Выбить суточные
        check: {attribute: mind}
        success:
          text: Вы оформляете вылазку как командировку. Касса скрипит, но выдаёт суточные сухим пайком.
          effects: [{status: square_meal, to: party}]
        failure:
          text: "Отчёт возвращают: не тот бланк."
      sign:
        label: Получить за него
        success:
          text: >-
            Вы расписываетесь за покойного. Получка идёт в общий мешок, а с ней всем достаются его жена, дочка и дом у
            реки, куда он не вернулся.
          effects: [{salvage: 1}, {status: homesick, to: party}]

  steam_bath:
    name: Баня
    hint: Жар и берёзовый дух
    tier: 2
    safety: safe
    text: >-
      Парную сложили из упаковочных досок вокруг трубы реакторного контура. Полков теперь девятнадцать, верхние теряются
      в мареве. Веники пустили корни, а на самом верху белеет чей-то забытый узелок.
    options:
      steam:
        label: Поддать пару
        check: {attribute: control}
        success:
          text: Полковша, с оттяжкой. Из вас выходит вся дрянь, собранная по дороге.
          effects: [{heal: 2, to: party}, {cure: harmful, to: party}]
        failure:
          text: Ковш выскальзывает на трубу целиком.
          effects: [{harm: 3, kind: fire, to: party}]
      climb:
        label: Лезть за узелком
        check: {attribute: defence}
        success:
          text: На пятнадцатом полке трещат волосы, на девятнадцатом вы хватаете узелок. Хозяин испарился, вещи целы.
          effects: [{find: gear}]
        failure:
          text: На двенадцатом полке темнеет в глазах. Спуск выходит быстрее подъёма.
          effects: [{harm: 4, kind: kinetic}]

  poultry_house:
    name: Птичник
    hint: Кудахтанье в один голос
    tier: 2
    safety: dangerous
    text: >-
      В тысяче клеток сидит одна и та же курица и тысячей голов поворачивается к вам. Несёт она что придётся: по жёлобу
      катятся яйца, лампочки, подшипники. Под жёлобом в помёте отпечатались собачьи лапы, нечётное число.
    sense: Мысль у неё тоже одна на всех, и в эту мысль можно подложить свою.
    options:
      sort:
        label: Ловить с жёлоба
        check: {attribute: control}
        success:
          text: Подшипники в мешок, яйца за пазуху. Ужин будет.
          effects: [{salvage: 1}, {status: square_meal, to: party}]
        failure:
          text: Лампочка бьётся, и тысяча глоток поднимает крик. Сторож уже бежит.
          effects: [{spawn: brig_hound}]
      order:
        label: Внушить заказ
        check: {attribute: psi}
        success:
          text: Вы старательно думаете о полезном. Курица тужится всеми клетками и справляется.
          effects: [{find: any}]
        failure:
          text: Мысль подкладывают вам. Некоторое время очень хочется пшена.

  cabin_fourteen:
    name: Каюта 14
    hint: Дверь с номером 14
    tier: 0
    safety: safe
    text: >-
      Здесь всё настоящее: пыль, кривая полка, засохший кактус. Со шкафа на каюту глядит камера, соединённая с
      телевизором, а перед ним сидит хозяйка. Она устроила так, чтобы на комнату всегда смотрели, и не отвернулась даже
      мёртвой.
    sense: Впервые от самого шлюза стены ни о чём не думают.
    options:
      sleep:
        label: Просто выспаться
        success:
          text: Вы спите на полу и просыпаетесь в той же комнате. Уходя, вы протираете экран.
          effects: [{heal: 4, to: party}, {recharge: true, to: party}]
      diary:
        label: Прочесть дневник
        check: {attribute: mind}
        success:
          text: Она отмечала, с какой стороны приходят перемены. Под обложкой лежит то, что она приготовила в дорогу.
          effects: [{sphere: 8}, {find: gear}]
        failure:
          text: Настоящая бумага стареет. Тетрадь рассыпается в пальцах.
      camera:
        label: Забрать камеру
        success:
          text: "Подлинная вещь стоит дорого. С порога вы оборачиваетесь: кактус цветёт, а хозяек уже две."
          effects: [{salvage: 3}, {status: shaken, to: party}]
