format: 1
id: last_tram
name: Последний трамвай
about: Трамвай со Сферой вместо фары увозит спящий Хаб в депо.
intro: >-
  Сорок лет по кольцу «Предела» ходит трамвай, и вместо фары у него Сфера. Догнать его не удавалось никому. Сегодня
  ночью он сам притормаживает у шлюза, с табличкой «В депо». Из депо не выезжал ещё ни один вагон. Вы бы позвали
  подмогу, но в Хабе почему-то никого не добудиться. «Заходим, не толпимся, — говорит кондукторша Рая. — И потише, люди
  спят».
twist: >-
  Короткая вылазка, минут на десять. Трамвай не ждёт: после двух раундов боя он трогается, враги отстают вместе с лутом,
  а прыжок на подножку грозит всем двумя ранами. Будите спящих пассажиров: если их останется 3 или больше, в депо враг
  получит +1 кубик к атакам.
station_rooms: false
sphere_curve: [0, 0, 0, 0, 60, 100]

meters:
  lt_sleepers:
    name: Спящие
    text: Чем меньше их доедет до депо, тем лучше.
    limit: 6
start: [{mark: lt_sleepers, by: 6}]

triggers:
  lt_bell:
    at: round_start
    when: {round_at_least: 2, unless: {any_of: [{round_at_least: 3}, {marks: {lt_arrived: 1}}]}}
    text: Звонок. После этого раунда трамвай уйдёт.
  lt_departure:
    at: round_start
    when: {round_at_least: 3, unless: {marks: {lt_arrived: 1}}}
    text: Трамвай трогается. Вы бросаете драку и прыгаете на ходу.
    effects: [{dismiss: true, to: enemies}, {harm: 2, kind: kinetic, to: party}]

facts:
  lt_dreamer: [cook, doctor, clerk, barber]

secrets:
  lt_socks:
    name: Знакомые носки
    text: Снизу видны ноги спящих. Одна пара — в ваших носках, с вашей штопкой. Выше вы смотреть не стали.
    noticed: true

characters:
  lt_raya:
    name: Рая
    ask:
      driver:
        label: Кто ведёт вагон?
        answers:
          you:
            when: {passed: lt_child, took: {lt_child: relief}}
            text: Вы и ведёте. Смену у ребёнка приняли? Теперь и выговор ваш.
          stocking:
            when: {met: lt_cab}
            text: Чулок, сами видели. Капрон, между прочим. Сорок лет без единого прогула.
          plain:
            text: Вожатый вышел за папиросами. С вожатым разговаривать запрещается.
      depot:
        label: Что там, в депо?
        answers:
          near:
            when: {marks: {lt_arrived: 1}}
            text: Сцепщик, кто ж ещё. Будь вагон пустой, обошлись бы без драки. А храп он за версту слышит.
          plain:
            text: "Сцепщик. Всё бормочет: «Помалу, цепляй». Добудитесь всех до единого — может, и без драки обойдёмся."
      damage:
        label: Мы вам не очень мешаем?
        when: {met: lt_old_man}
        answers:
          roof:
            when: {took: {lt_tunnel: roof}}
            text: По крыше ходили, в сапогах. Мне за вас в парке краснеть.
          box:
            when: {took: {lt_fare: box}}
            text: Кассу мне расшатали. Теперь хоть швыряйся ею.
          plain:
            text: Мешаете. Сорок лет никто не мешал. Вы не уходите.
  lt_tikhon:
    name: Тихон
    text: Ходил тут тридцать лет. +1 кубик к инициативе и проверкам Мощи.
    passive: {dice: 1, when: {any_of: [{roll: initiative}, {roll: check, attribute: might}]}}
    triggers:
      knees:
        at: fight_start
        once: expedition
        text: Гляди-ка, и колени гнутся. Кого бить?
    ask:
      neighbour:
        label: Кто это под одеялом?
        answers:
          cook:
            when: {facts: {lt_dreamer: cook}}
            text: "Лица не видал. Но буркнули: «Добавки не будет». Три года это слышу."
          doctor:
            when: {facts: {lt_dreamer: doctor}}
            text: Лица не видал. Но велели мне не дышать. Три года велят.
          clerk:
            when: {facts: {lt_dreamer: clerk}}
            text: Лица не видал. Но удержали с меня за бездетность. При живой-то дочке.
          barber:
            when: {facts: {lt_dreamer: barber}}
            text: Лица не видал. Но спросили, прямые мне височки или косые.
      daughter:
        label: Что передать дочке?
        answers:
          near:
            when: {marks: {lt_arrived: 1}}
            text: Что стоял. Сам, не держась. Остальное наврите.
          brake:
            when: {passed: lt_cab}
            text: Что тормоз починил. Она в меня, она поймёт.
          plain:
            text: Пусть апельсинов не возит. Три года лежу и смотрю на них.

beats:
  lt_fare:
    depth: 1
    one_of: lt_boarding
    name: Плата за проезд
    text: >-
      Пассажиры все как один в ночных рубашках. Касса висит на одном шурупе, под сиденьями блестит мелочь. К вам, сумкой
      вперёд, пробирается Рая.
    moments:
      fare:
        speaker: lt_raya
        text: Три копейки. Лутом не беру.
      again:
        when: {remembers: lt_rode}
        speaker: lt_raya
        text: Опять вы? Ну да, последний. Он каждый раз последний.
    options:
      box:
        label: Тряхнуть кассу
        check: {attribute: might}
        success:
          speaker: lt_raya
          text: Моими же и платите. Ладно, хоть без сдачи.
      coin:
        label: Поддеть монету
        check: {attribute: control}
        success:
          text: Между рейками пола набирается на всех, и ещё пятак остаётся.
          effects: {secret: lt_socks}
    passed:
      text: >-
        Билет у вас. У окна спит завхоз Хаба. Вы трясёте его, и он тает: проснулся дома, в койке. «Будите, будите, —
        кивает Рая. — В депо уже не просыпаются».
      effects: {mark: lt_sleepers, by: -1}
    failed:
      speaker: lt_raya
      text: >-
        Зайцы, значит. Как эти. Узнаёте? Ваши, из Хаба: спят дома, а едут здесь. Кто доедет до депо, тот не проснётся.
  lt_doors:
    depth: 1
    one_of: lt_boarding
    name: Осторожно, двери
    text: В дверях зажало буфетчицу из Хаба. Она в бигуди и спит. Половина её едет снаружи, а впереди столб.
    moments:
      shout:
        speaker: lt_raya
        text: Мне с места нельзя! Кран под сиденьем! А силой разожмёте — не сойдутся!
    options:
      pull:
        label: Разжать створки
        check: {attribute: might}
        success:
          text: Столб уносит один тапок.
      valve:
        label: Стравить воздух
        check: {attribute: mind}
        success:
          text: Двери вздыхают и отныне слушаются вас.
          effects: {secret: lt_socks}
    passed:
      speaker: lt_raya
      text: >-
        Растаяла — значит, дома проснулась. Тут все ваши: спят в Хабе, а едут у меня. Будите, пока не депо. Оттуда не
        просыпаются.
      effects: {mark: lt_sleepers, by: -1}
    failed:
      speaker: lt_raya
      text: >-
        Сама втянула. Дверь вот выломала. Тут все ваши: спят в Хабе, а едут у меня. Кто доедет до депо, не
        проснётся.
  lt_old_man:
    depth: 2
    choice: true
    name: Место для инвалидов
    text: Старатель Тихон третий год лежит в лазарете Хаба пластом. Здесь он стоит, не держась, и глаза у него открыты.
    moments:
      cook:
        when: {facts: {lt_dreamer: cook}}
        text: "На багажной полке из-под одеяла бормочут: «Помалу… цепляй…» Оттуда тянет жареным луком."
      doctor:
        when: {facts: {lt_dreamer: doctor}}
        text: "На багажной полке из-под одеяла бормочут: «Помалу… цепляй…» Рука ищет у поручня пульс."
      clerk:
        when: {facts: {lt_dreamer: clerk}}
        text: "На багажной полке из-под одеяла бормочут: «Помалу… цепляй…» Палец щёлкает на невидимых счётах."
      barber:
        when: {facts: {lt_dreamer: barber}}
        text: "На багажной полке из-под одеяла бормочут: «Помалу… цепляй…» Два пальца стригут воздух."
      plea:
        speaker: lt_tikhon
        text: Знаю, куда едем. Не будите. Дочка, правда, в субботу прилетает… Нет. Не будите.
    options:
      wake:
        label: Разбудить
        success:
          text: Он тает с такой руганью, что просыпается и сосед. На сиденье остаётся кисет.
          effects: [{mark: lt_sleepers, by: -1}, {give: lt_pouch}]
      ride:
        label: Пусть едет
        success:
          speaker: lt_tikhon
          text: 'Спасибо. Дочке скажете: во сне, не мучился. Не соврёте ведь.'
          effects: {join: lt_tikhon}
    bypass:
      label: Пусть решит Рая
      text: «В субботу, говоришь? А ну марш домой!» Рая щёлкает его по лбу, и Тихон тает.
  lt_cab:
    depth: 3
    one_of: lt_midway
    when: {companion: lt_tikhon}
    name: Кабина
    text: 'Тихон отжимает дверь кабины. Вожатого нет: рукоять хода примотана чулком.'
    moments:
      advice:
        speaker: lt_tikhon
        text: "Назад не повернуть. А тормоз я бы наладил: штурвалом или песком. Песок и в драке сгодится."
      no_air:
        when: {took: {lt_doors: valve}}
        text: "Манометр на нуле: воздух вы стравили ещё в дверях."
        effects: [{boost: -1, to: party}]
    options:
      wheel:
        label: Налечь на штурвал
        check: {attribute: might}
        success:
          text: Ржавчина сдаётся на счёт «три».
      sand:
        label: Подать песок
        check: {attribute: mind}
        success:
          text: Нужная педаль подписана «не нажимать».
    passed:
      text: Тормоз берёт. Кто-то падает с сиденья и просыпается, не долетев. Рая прячет под лавку ногу без чулка.
      effects: {mark: lt_sleepers, by: -1}
    failed:
      text: Тормоза не будет. Тихон отламывает штурвал и вешает на крючок для пальто.
  lt_audit:
    depth: 3
    one_of: lt_midway
    name: Путевой лист
    text: 'Из рации требуют число пассажиров: депо готовит крюки.'
    moments:
      lie:
        speaker: lt_raya
        text: >-
          Я им сорок лет приписывала, а убавлять не умею. Скажите вы, да внятно, а то вышлют проверку. Порожних пускают
          через мойку.
    options:
      empty:
        label: 'Доложить: пусто'
        check: {attribute: mind}
        success:
          text: Храп вы списываете на подшипник.
      static:
        label: Изобразить помехи
        check: {attribute: control}
        success:
          text: Ноготь по мембране, и депо слышит «ноль».
    passed:
      text: «Порожний так порожний», — зевает рация. Один из спящих, не числясь больше нигде, исчезает.
      effects: {mark: lt_sleepers, by: -1}
    failed:
      text: «Сами сочтём, по дыханию», — говорит рация. Слышно, как несут ещё крюков.
  lt_tunnel:
    depth: 3
    one_of: lt_midway
    name: Тоннель
    text: Дуга слетает с провода, свет гаснет. Вагон катится под уклон, и в темноте вас тоже клонит в сон.
    moments:
      rope:
        speaker: lt_raya
        text: Не зевать! Кто зевнул, тот пассажир. Верёвка у дуги гнилая, оборвёте — себе берите.
      draught:
        when: {took: {lt_doors: pull}}
        text: Двери, которые вы разжимали, так и не сошлись. На таком сквозняке не уснёшь.
        effects: [{boost: 1, to: party}]
    options:
      haul:
        label: Тянуть верёвку
        check: {attribute: might}
        success:
          text: Дуга бьёт в провод, как в гонг. Верёвка остаётся у вас.
      roof:
        label: Лезть на крышу
        check: {attribute: control}
        success:
          text: Наверху ветер, и спать уже не хочется.
    passed:
      text: Лампы вспыхивают вдвое ярче. «Да погасите же», — бормочет кто-то и пропадает.
      effects: {mark: lt_sleepers, by: -1}
    failed:
      text: Рая будит вас пощёчиной. Вы успели увидеть свою койку в Хабе, сверху.
  lt_points:
    depth: 4
    one_of: lt_approach
    name: Стрелка
    text: 'Впереди развилка: к главным воротам депо или в обход, через мойку. Стрелку не трогали сорок лет.'
    moments:
      bar:
        speaker: lt_raya
        text: У главных встречают. Ломик под сиденьем, назад можете не класть.
      expected:
        when: {passed: lt_audit, took: {lt_audit: empty}}
        text: Вы доложили, что вагон пуст, и стрелка уже сама подрагивает в сторону мойки.
        effects: [{boost: 1, to: party}]
    options:
      lever:
        label: Налечь на ломик
        check: {attribute: might}
        success:
          text: Перо стрелки ложится под самое колесо.
      relay:
        label: Обмануть реле
        check: {attribute: mind}
        success:
          text: Реле верит, что вагон очень грязный.
      lasso:
        label: Накинуть верёвку
        when: {took: {lt_tunnel: haul}}
        check: {attribute: control, threshold: 4}
        success:
          text: Обрывок верёвки из тоннеля ложится на рычаг, остальное делает вагон.
    passed:
      text: В форточки бьёт ледяная вода. Одно сиденье пустеет с визгом.
      effects: {mark: lt_sleepers, by: -1}
    failed:
      text: Вагон идёт прямо. Над главными воротами зажигают прожектор.
  lt_child:
    depth: 4
    one_of: lt_approach
    name: Забытые вещи
    text: >-
      Под задним сиденьем спит сын радистки, пяти лет. Он вцепился в трубу печки: ему снится, что он вагоновожатый.
    moments:
      swear:
        speaker: lt_raya
        text: Этого я не звала. Детей я никогда не звала.
    options:
      fingers:
        label: Разжать пальцы
        check: {attribute: control}
        success:
          text: По одному, как чистят мандарин.
      relief:
        label: Принять смену
        check: {attribute: mind}
        success:
          text: Он сдаёт вам вагон по всей форме.
      copper:
        label: Дать ему пятак
        when: {passed: lt_fare, took: {lt_fare: coin}}
        success:
          text: Тот самый, лишний. Мальчик тянется за ним и отпускает трубу.
    passed:
      text: 'Прежде чем растаять, он шепчет: у дяди в депо спина не застёгнута.'
      effects: {mark: lt_sleepers, by: -1}
    failed:
      text: Он не просыпается. Придётся заслонять его собой.
  lt_trailer:
    depth: 4
    one_of: lt_approach
    name: Прицепной
    text: >-
      Сзади лязгает. К вам прицепился второй вагон, без огней: депо выслало встречающих. Они уже идут к передней
      площадке.
    moments:
      checking:
        when: {took: {lt_audit: static}}
        text: Из-за ваших помех выслали ещё и связистов. Сцепку они примотали проводом.
        effects: [{boost: -1, to: party}]
    options:
      pin:
        label: Выбить шкворень
        check: {attribute: might}
        success:
          text: Шкворень выходит с третьего удара.
      hose:
        label: Перерезать шланг
        check: {attribute: control}
        success:
          text: Прицепной встаёт намертво и рвёт сцепку.
      cashbox:
        label: Швырнуть кассу
        when: {took: {lt_fare: box}}
        check: {attribute: might, threshold: 4}
        success:
          text: >-
            Кассу вы уже трясли, и шуруп не спорит. Встречающие кидаются считать мелочь и отцепляются, чтобы не трясло.
    passed:
      text: Чёрный вагон отстаёт, оставив вам свою цепь. От рывка в салоне одним спящим меньше.
      effects: {mark: lt_sleepers, by: -1}
    failed:
      text: 'Сцепка срослась. Встречающие рассаживаются: им недалеко.'

rooms:
  lt_market:
    name: Остановка «Рынок»
    hint: Пахнет семечками
    safety: safe
    text: «Рынок! — кричит Рая. — Стоим минуту, мне стакан жареных». Торговок нет, товар придавлен гирями.
    options:
      weight:
        label: Поднять гирю
        check: {attribute: might}
        success:
          text: На ней написано «1 кг». Покупателей тут не любили.
          effects: {give: lt_weight}
      seeds:
        label: Отсыпать семечек
        check: {attribute: control}
        success:
          text: Ещё тёплые. Рая берёт половину.
          effects: {give: lt_seeds}
  lt_works:
    name: Остановка «Завод»
    hint: Сипит гудок
    text: Заводской гудок поднимал три тысячи человек, включая ночную смену. Пара в котле осталось на один раз.
    options:
      chain:
        label: Повиснуть на цепи
        check: {attribute: might}
        success:
          text: «Проспал!» — ахают в вагоне, и место свободно.
          effects: {mark: lt_sleepers, by: -1}
        failure:
          text: Весь пар достаётся вам.
          effects: {harm: 2, kind: fire}
      brass:
        label: Свинтить гудок
        check: {attribute: mind}
        success:
          text: Чистая латунь. Пусть люди спят.
          effects: {salvage: 1}
  lt_request:
    name: По требованию
    hint: Кто-то голосует
    safety: dangerous
    text: >-
      Гражданин с портфелем сорок лет бежит за этим трамваем. Сегодня он наконец догнал и не знает, что делать дальше.
    options:
      next:
        label: «Сзади пустой!»
        check: {attribute: mind}
        success:
          text: Просияв, он бросает портфель и бежит назад.
          effects: [{salvage: 1}, {find: consumable}]
        failure:
          text: Это он уже слышал.
          effects: {spawn: lt_runner}
      shove:
        label: Не пускать
        check: {attribute: might}
        success:
          text: Ему, кажется, даже легче. Портфель остаётся в дверях.
          effects: {salvage: 1}
        failure:
          text: Локти у него тренированные.
          effects: {spawn: lt_runner}
    bypass:
      label: Принять бой
      effects: {spawn: lt_runner}
  lt_clock:
    name: «Под часами»
    hint: Вянут гвоздики
    safety: safe
    text: >-
      Здесь назначали свидания. «Мой тоже тут стоял, — говорит Рая. — А у меня график. Цветов так и не получила». На
      скамейке букет и подарок в газете.
    options:
      parcel:
        label: Развязать свёрток
        check: {attribute: control}
        success:
          text: 'Будильник и записка: «Рае, чтобы хоть раз вовремя». Она отворачивается к окну.'
          effects: {give: lt_alarm}
      sit:
        label: Посидеть минуту
        success:
          text: Никто не приходит. Это неожиданно приятно.
          effects: {heal: 1, to: party}
      flowers:
        label: Вручить Рае букет
        words: букет, цветы, цветок, гвоздика, гвоздики, букетик, подарить, дарить, вручить, преподнести
        success:
          text: «Вот ещё», — говорит Рая, зарывается в гвоздики и чихает так, что одно сиденье пустеет.
          effects: {mark: lt_sleepers, by: -1}
  lt_substation:
    name: Тяговая подстанция
    hint: Трещат искры
    safety: dangerous
    text: >-
      С контактного провода на крышу сползает что-то длинное и синее. «Кыш! — Рая стучит шваброй в потолок. — Весь ток
      выпьет!»
    enter: {spawn: lt_arc}
    options:
      locker:
        label: Вскрыть шкафчик
        check: {attribute: mind}
        success:
          text: Монтёр оставил рукавицы и ушёл без них. Недалеко.
          effects: {give: lt_mitts}
  lt_park:
    name: «Парк культуры»
    hint: Играет труба
    text: На эстраде одинокая труба доигрывает вальс. Спящие в вагоне улыбаются и устраиваются поудобнее.
    sense: Труба сама мечтает сфальшивить.
    options:
      reveille:
        label: Сыграть подъём
        check: {attribute: control}
        success:
          text: Выходит чудовищно. Тем лучше.
          effects: {mark: lt_sleepers, by: -1}
        failure:
          text: Выходит колыбельная.
          effects: {status: shaken}
      striker:
        label: Ударить в силомер
        check: {attribute: might, needs: 2}
        success:
          text: Приз ждал сорок лет.
          effects: [{find: any}, {salvage: 1}]
  lt_kiosk:
    name: Билетный киоск
    hint: Щёлкает компостер
    text: За киоском, подняв воротник, прячется ревизор. Ему кажется, что его не видно. В окошке лежит рулон билетов.
    options:
      lucky:
        label: Найти счастливый
        check: {attribute: mind}
        success:
          text: Три цифры слева, три справа. Сошлось.
          effects: {give: lt_ticket}
        failure:
          text: Вы считаете вслух. Он выходит.
          effects: {spawn: lt_inspector}
      till:
        label: Выгрести выручку
        success:
          text: Этого он и ждал.
          effects: [{salvage: 2}, {spawn: lt_inspector, statuses: enraged, surprise: true}]
  lt_bridge:
    name: Мост над реактором
    hint: Гудят фермы
    text: Одного рельса нет метров на десять. «Пассажиры, все на левый борт, — скучно говорит Рая. — Не в первый раз».
    options:
      lean:
        label: Свеситься за борт
        check: {attribute: might}
        success:
          text: Вагон проходит на двух колёсах. К вашим ногам съезжает всё, что в нём теряли.
          effects: {salvage: 1}
      ballast:
        label: Пересадить спящих
        check: {attribute: mind, needs: 2}
        success:
          text: Крайний смотрит вниз и просыпается в холодном поту.
          effects: {mark: lt_sleepers, by: -1}
    bypass:
      label: Держаться (ушибы)
      effects: {harm: 2, kind: kinetic, to: party}
  lt_siding:
    name: Запасный путь
    hint: Ряды тёмных окон
    tier: 2
    text: Вдоль пути стоят вагоны, ушедшие в депо раньше. Рая здоровается с каждым по номеру. «Девятка» мигает в ответ.
    options:
      kit:
        label: Снять аптечку
        check: {attribute: control}
        success:
          text: «Девятка» сама приоткрывает дверь.
          effects: {heal: 2, to: party}
      copper:
        label: Ободрать медь
        check: {attribute: might}
        success:
          text: Рая до следующего столба с вами не разговаривает.
          effects: {salvage: 1}

enemies:
  lt_runner:
    name: Догоняющий
    text: Ноги стёрты до колен, но шляпа на месте.
    type: flesh
    damage: kinetic
    wounds: 2
    melee: 6
    initiative: 4
    moves:
      spurt:
        name: Последний рывок
        text: Отстаёт, чтобы разогнаться
        kind: rush
        dice: 2
    slain: «Ничего, я на следующем», — говорит он и ложится.
  lt_arc:
    name: Дуговик
    text: Два метра синей искры. Вырос на проводах и земли боится.
    type: other
    damage: shock
    wounds: 2
    melee: 4
    ranged: 5
    slain: Дуговик задевает рельс и весь уходит в землю.
  lt_inspector:
    name: Ревизор
    text: Вместо челюстей компостер. Билет ему не нужен, ему нужно пробить.
    type: machine
    damage: blade
    wounds: 3
    melee: 5
    moves:
      clip:
        name: Гашение
        text: Разевает компостер
        kind: swing
        dice: 2
    slain: Ревизор прикусывает собственное удостоверение.
  lt_coupler:
    name: Сцепщик
    text: Оранжевый жилет, руки до земли. Всё, что приехало, он цепляет к составу, который никуда не пойдёт.
    type: machine
    damage: [kinetic, shock]
    wounds: 18
    melee: 13
    ranged: 12
    initiative: 3
    defence: 1
    salvage: 5
    tier: 0
    boss: true
    wounds_per_hero: 7
    moves:
      hook:
        name: Автосцепка
        text: Заносит крюк
        kind: swing
        dice: 3
      hump:
        name: С горки
        text: Откатывает колёсную пару
        kind: rush
        dice: 3
    slain: Сцепщик пятится, и его же состав с лязгом принимает его последним вагоном.

statuses:
  lt_laden:
    name: Полный вагон
    text: +1 кубик к атакам до конца боя.
    passive: {dice: 1, when: {roll: [melee, ranged]}}
  lt_ready:
    name: Встречает
    text: +2 кубика к защите до конца боя.
    passive: {dice: 2, when: {roll: defence}}

items:
  lt_pouch:
    name: Кисет Тихона
    text: Самосад. +3 кубика к следующей атаке или проверке.
    kind: consumable
    tier: 0
    use: {effects: {boost: 3}}
  lt_weight:
    name: Рыночная гиря
    text: Килограмм, в котором пуд. −1 кубик к инициативе.
    kind: melee
    bonus: 2
    damage: kinetic
    tier: 0
    price: 2
    passive: {dice: -1, when: {roll: initiative}}
  lt_seeds:
    name: Кулёк семечек
    text: На всех. Лечит каждому 1 рану.
    kind: consumable
    tier: 0
    use: {effects: {heal: 1, to: party}}
  lt_alarm:
    name: Будильник
    text: Завода на один звонок. Будит одного спящего.
    kind: consumable
    tier: 0
    price: 0
    use: {where: calm, when: {marks: {lt_sleepers: 1}}, effects: {mark: lt_sleepers, by: -1}}
  lt_mitts:
    name: Рукавицы монтёра
    text: Урон от тока меньше на 1.
    kind: gear
    tier: 0
    price: 2
    passive: {soak: 1, when: {damage: shock}}
  lt_ticket:
    name: Счастливый билет
    text: Положено съесть. +2 кубика к защите до конца боя.
    kind: consumable
    tier: 0
    use: {where: fight, effects: {status: shielded}}

found: >-
  Вагон впервые за сорок лет сбавляет ход. Свет фары, всегда убегавший вперёд, упирается в ворота, сворачивается и
  ложится на рельсы. Теперь до Сферы можно дотянуться с передней площадки.
finale:
  lt_gate:
    name: Ворота депо
    text: Рая снимает сумку.
    enter: {mark: lt_arrived}
    moments:
      confession:
        speaker: lt_raya
        text: >-
          Это я их зазывала. Пустой маршрут закрывают, вот и катала ваших до утра. А депо дозналось. Двоих спящих я у
          него отспорю, троих уже нет.
      offer:
        when: {marks: {lt_sleepers: 1}}
        speaker: lt_raya
        text: >-
          Лучше бы ни одного: в тишине и драться бы не пришлось. Могу одного звонком поднять, только тогда сама с
          вагоном останусь.
    options:
      pinch:
        label: Ущипнуть себя
        when: {secret: lt_socks, marks: {lt_sleepers: 1}}
        stay: true
        success:
          text: Пассажир в знакомых носках ойкает и тает. Кто же тогда щипал, думать некогда.
          effects: {mark: lt_sleepers, by: -1}
      ring:
        label: Звоните
        when: {marks: {lt_sleepers: 1}}
        success:
          text: Она жмёт на педаль звонка и больше не отпускает.
          effects: {mark: lt_sleepers, by: -1}
      step_off:
        label: Сходите с нами
        success:
          speaker: lt_raya
          text: Сорок лет на землю не ступала. Сумку подержите.
          effects: {salvage: 1}
  lt_blanket:
    name: Кому он снится
    text: >-
      За воротами бормочут: «Помалу… цепляй…» С багажной полки вторят, слово в слово. Одеяло там подоткнуто намертво.
    moments:
      who:
        speaker: lt_raya
        text: >-
          Сцепщик давно заржавел: ходит, пока кому-то снится. Кто у вас там, под одеялом? Окликайте, второго раза не
          будет.
    options:
      cook:
        label: Окликнуть повара
        right_if: {facts: {lt_dreamer: cook}}
        success:
          text: «Повар! Горит!» Одеяло вздрагивает. За воротами роняют крюк.
          effects: {mark: lt_named}
        failure:
          text: "«Повар! Горит!» Одеялу всё равно: оно обедает дома."
      doctor:
        label: Окликнуть врача
        right_if: {facts: {lt_dreamer: doctor}}
        success:
          text: «Доктор, вызов!» Одеяло нашаривает тапки. За воротами роняют крюк.
          effects: {mark: lt_named}
        failure:
          text: «Доктор, вызов!» Одеяло отвечает, что жалоб нет.
      clerk:
        label: Окликнуть бухгалтера
        right_if: {facts: {lt_dreamer: clerk}}
        success:
          text: «Бухгалтер! Ревизия!» Одеяло холодеет. За воротами роняют крюк.
          effects: {mark: lt_named}
        failure:
          text: «Бухгалтер! Ревизия!» Одеяло злорадно хмыкает и спит дальше.
      barber:
        label: Окликнуть парикмахера
        right_if: {facts: {lt_dreamer: barber}}
        success:
          text: «Мастер! Ухо!» Одеяло ахает. За воротами роняют крюк.
          effects: {mark: lt_named}
        failure:
          text: «Мастер! Ухо!» Одеяло поворачивается на другое.
  lt_hush:
    name: Подъём
    when:
      marks: {lt_named: 1}
      any_of:
        - {unless: {marks: {lt_sleepers: 1}}}
        - {companion: lt_tikhon, unless: {marks: {lt_sleepers: 2}}}
    text: >-
      В вагоне никто не храпит, и зацепиться сну не за что. Одеяло опадает. Сцепщик, уже занёсший крюк, зевает во всю
      топку и остаётся так: ржавый кран в оранжевом жилете.
    enter: [{mark: lt_spared}, {salvage: 5}]
    moments:
      nose:
        when: {companion: lt_tikhon, marks: {lt_sleepers: 1}}
        text: Последнего храпуна Тихон держит за нос.
      driver:
        when: {passed: lt_child, took: {lt_child: relief}, unless: {companion: lt_tikhon}}
        text: Смену у мальчика приняли вы, вам и давать задний ход.
      satchel:
        speaker: lt_raya
        when: {took: {lt_gate: step_off}}
        text: Дайте-ка сумку обратно. Постояла я на вашей земле. Никуда она не едет.
  lt_depot:
    name: Депо
    when: {unless: {marks: {lt_spared: 1}}}
    text: Между вами и фарой встаёт Сцепщик.
    moments:
      rises:
        effects: {spawn: lt_coupler}
      flicker:
        when: {marks: {lt_named: 1}}
        text: После оклика он просвечивает, но держится на чужом храпе.
        effects: {harm: 3, kind: psychic, to: enemies}
      laden:
        when: {marks: {lt_sleepers: 3}}
        text: Он считает спящих и веселеет.
        effects: {status: lt_laden, to: enemies}
      paid:
        when: {passed: lt_fare}
        text: 'У вас билет: бить вас ему неловко.'
        effects: {status: weakened, to: enemies}
      dodged:
        when: {failed: lt_fare}
        text: С зайцами он не церемонится.
        effects: {status: enraged, to: enemies}
      doors_work:
        when: {passed: lt_doors}
        text: Вы защемляете ему руку дверью.
        effects: {status: weakened, to: enemies}
      doors_broken:
        when: {failed: lt_doors}
        text: Сломанная дверь ему не помеха.
        effects: {status: enraged, to: enemies}
      braked:
        when: {passed: lt_cab, unless: {took: {lt_cab: sand}}}
        text: Тихон отпускает тормоз прямо на него.
        effects: {harm: 3, kind: kinetic, to: enemies}
      sanded:
        when: {passed: lt_cab, took: {lt_cab: sand}}
        text: Остаток песка Тихон сыплет ему в шарниры.
        effects: [{harm: 2, kind: kinetic, to: enemies}, {stun: 1, to: enemies}]
      crashed:
        when: {failed: lt_cab}
        text: Без тормоза вы влетаете в упор.
        effects: {harm: 2, kind: kinetic, to: party}
      no_hooks:
        when: {passed: lt_audit}
        text: Он ждал порожний и попадает под вагон.
        effects: {harm: 3, kind: kinetic, to: enemies}
      hooks:
        when: {failed: lt_audit}
        text: Крюки развешаны и для вас.
        effects: {harm: 2, kind: blade, to: party}
      live:
        when: {passed: lt_tunnel}
        text: Он хватает дугу, а она под током.
        effects: {harm: 3, kind: shock, to: enemies}
      drowsy:
        when: {failed: lt_tunnel}
        text: Сон из тоннеля валит вас с подножки.
        effects: {harm: 2, kind: kinetic, to: party}
      wash:
        when: {passed: lt_points, unless: {took: {lt_points: lever}}}
        text: Со стороны мойки он не прикрыт.
        effects: {status: cracked, to: enemies}
      crowbar:
        when: {passed: lt_points, took: {lt_points: lever}}
        text: Вы заходите с мойки, и ломик ещё при вас.
        effects: [{status: cracked, to: enemies}, {boost: 1, to: party}]
      floodlit:
        when: {failed: lt_points}
        text: В свете прожектора он видит каждый удар.
        effects: {status: lt_ready, to: enemies}
      back:
        when: {passed: lt_child}
        text: 'Мальчик прав: спина не застёгнута.'
        effects: {status: cracked, to: enemies}
      shielding:
        when: {failed: lt_child}
        text: Вы заслоняете мальчика, а не себя.
        effects: {status: cracked, to: party}
      chained:
        when: {passed: lt_trailer}
        text: Цепь прицепного срывает с него кожух.
        effects: {status: cracked, to: enemies}
      escort:
        when: {failed: lt_trailer}
        text: Встречающие из прицепного заслоняют его.
        effects: {status: lt_ready, to: enemies}

epilogues:
  lt_driver:
    name: Вожатый
    when: {marks: {lt_spared: 1}, companion: lt_tikhon}
    text: >-
      Тихон снимает с рукояти чулок и выводит вагон из депо. В Хабе он так и не просыпается, и доктор не понимает,
      откуда у лежачего мозоли. В субботу вы отдаёте его дочери долю от Сферы и три копейки. Советуете лечь пораньше.
  lt_back_on_line:
    name: На линию
    when: {marks: {lt_spared: 1}}
    text: >-
      Из депо впервые выезжает вагон. Вместо Сферы Рая вешает ваш фонарь и больше никого не зазывает: к ней теперь
      запись, с бессонницей — вне очереди. Вы богаты и могли бы спать где угодно. У вас проездной.
  lt_overslept:
    name: Не добудились
    when: {marks: {lt_sleepers: 3}}
    text: >-
      Фару вы вывинчиваете, но вагон уже прицеплен. Рая отспорила двоих; прочие, кто доехал, не просыпаются. Вы богаты и
      оплачиваете в Хабе отдельную палату. Там ровно дышат, а на поворотах разом наклоняются влево.
  lt_terminus:
    name: Конечная
    when: {companion: lt_tikhon}
    text: >-
      Тихон сходит в депо, и Рая не берёт с него за проезд. Утром в Хабе просыпаются все, кроме него. В субботу вы
      встречаете его дочь, отдаёте ей долю от Сферы и говорите, что во сне. Она спрашивает, почему у отца сбиты костяшки
      и отчего он такой довольный.
  lt_on_foot:
    name: Пешком
    when: {took: {lt_gate: step_off}}
    text: >-
      Все просыпаются, Сфера продана. Рая живёт в Хабе и ходит, держась за несуществующий поручень. Вы предлагали ей дом
      у моря. Она выбрала лифт и теперь объявляет в нём этажи, оба.
  lt_first_bell:
    name: Звонок
    text: >-
      Хаб просыпается весь и жалуется на недосып. Рая остаётся с вагоном. Сфера даёт вам право больше никогда не
      вставать рано, но в пять сорок вас будит далёкий трамвайный звонок: она проверяет, все ли сошли.

memories:
  lt_rode:
    text: Вы доехали с Раей до депо.
retreat: Вы возвращаетесь по шпалам. В Хабе очень тихо, и вы зачем-то идёте на цыпочках.
wipe: «Конечная, — говорит Рая. — Просьба освободить вагон». Потом вздыхает и укрывает вас своей кофтой.
