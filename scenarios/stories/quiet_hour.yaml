format: 1
id: quiet_hour
name: Тихий час
about: В яслях спят. Вся станция умоляет вас не шуметь.
intro: >-
  Сегодня шлюз открывается без звука: петли обмотаны бинтом. За ним лежат ковровые дорожки в три слоя и стоят рядами
  двести пар обуви. Прошлая партия вынесла отсюда вахтенного, и врач Хаба не нашёл у него ни раны, ни болезни: человек
  сидел очень тихо, пока не умер. На каждой двери приколот листок, и на всех одно и то же, разными почерками: «В яслях
  спят. Пожалуйста, не разбудите. Пожалуйста».
twist: >-
  Раунд со стрельбой даёт Шум +1 (пси, ББ и выстрел в упор не в счёт), критический провал — +2. Привал убавляет Шум на 2. Пока он ниже 3,
  у героев +1 кубик к инициативе. При Шуме 6 в следующем отсеке вас придут унимать: будет бой, а Шум упадёт до 2.
meters:
  qh_noise:
    name: Шум
    text: Чем тише, тем лучше; при 6 за вами придут.
    limit: 6
passive:
  - {dice: 1, when: {roll: initiative, unless: {marks: {qh_noise: 3}}}}
triggers:
  # qh_fired holds gunfire to one point a round, so that a large party is no louder than a lone hero.
  shot_hit:
    at: hit
    when: {roll: ranged, attribute: control, unless: {marks: {qh_fired: 1}}}
    effects: [{mark: qh_noise}, {mark: qh_fired}]
  shot_miss:
    at: miss
    when: {roll: ranged, attribute: control, unless: {marks: {qh_fired: 1}}}
    effects: [{mark: qh_noise}, {mark: qh_fired}]
  fade:
    at: round_start
    effects: [{mark: qh_fired, by: -1}]
  clatter:
    at: check_botched
    effects: [{mark: qh_noise, by: 2}]
  settle:
    at: rest
    when: {marks: {qh_noise: 1}}
    text: Вы сидите молча, и станция понемногу перестаёт прислушиваться.
    effects: [{mark: qh_noise, by: -2}]
  hush:
    at: room_enter
    when: {marks: {qh_noise: 6}}
    text: "По коридору быстро идут в носках. Очень близко говорят: «Тс-с-с»."
    effects: [{mark: qh_noise, by: -4}, {spawn: qh_husher}]

characters:
  qh_lukich:
    name: Лукич
    text: "Повар: привал лечит на 1 рану больше. Иногда икает: Шум +1."
    passive: {rest: 1}
    triggers:
      hiccup:
        at: room_enter
        chance: 25
        text: Ик. Виноват.
        effects: [{mark: qh_noise}]
      supper:
        at: rest
        once: expedition
        text: Ешьте. Чавкайте, не стесняйтесь. Я так соскучился.
    ask:
      girl:
        label: Какая она, девочка?
        answers:
          awake:
            when: {passed: qh_servery}
            text: Послушная. Вот в чём беда-то. Другая бы через пять минут заревела, и жили бы все.
          tights:
            when: {met: qh_clock}
            text: Колготки на маятнике видели? Её. У неё на всём одна картинка, от полотенца до шкафчика.
          plain:
            text: Одна на все ясли. Букв ещё не знает, своё добро различает по картинкам.
      against:
        label: Кто голосовал против?
        answers:
          seen:
            when: {met: qh_mother}
            text: "Та, что в подушках. Мимо моей кладовой бежала, в сапогах. А я ей в окошко: «Тише ты»."
          plain:
            text: "Лётчица одна, мать её. Это я не ругаюсь. А я был за: из кладовой, письменно."
      matron:
        label: Как обойти Воспитательницу?
        answers:
          plain:
            text: Своим она откроет, если час истёк и есть кому поручиться. А не выйдет — есть способ. Только на ушко.
            effects: [{secret: qh_potty}]
  qh_nanny:
    name: Воспитательница
    ask:
      collect:
        label: Можно забрать девочку?
        answers:
          permit:
            when: {passed: qh_tribunal}
            text: С разрешением — можно. Но бумагу и чужой принесёт. Сначала шкафчик.
          early:
            when: {unless: {passed: qh_clock}}
            text: На моих без минуты три. Но своих я и шлёпаю легче.
          vouched:
            when: {any_of: [{passed: qh_mother}, {passed: qh_servery}]}
            text: Час на исходе, и поручиться за вас есть кому. Остался шкафчик.
          plain:
            text: Час на исходе, только поручиться за вас некому. Но своих я и шлёпаю легче.
      sleep:
        label: Она правда спит?
        answers:
          plain:
            text: Глаза закрыты, руки под щекой. Других признаков в инструкции нет.

memories:
  qh_let_out:
    when: {took: {qh_pantry: release}}
    text: Вы выпустили Лукича из кладовой.
  qh_gave_word:
    when: {took: {qh_pantry: swear}}
    text: Вы дали Лукичу слово не будить девочку.

facts:
  qh_locker: [cherry, toadstool, boat, hedgehog]

secrets:
  qh_potty:
    name: Волшебное слово
    text: >-
      Лукич шепчет: на слово «горшок» Воспитательница обязана всё бросить и бежать за ним. Сказать надо из раздевалки,
      тонким голосом.

beats:
  qh_table:
    depth: 2
    one_of: qh_vote
    name: Стол на двенадцать персон
    text: >-
      В буфете сидят двенадцать высохших людей в носках. Перед каждым целая банка тушёнки и консервный нож. Крайний
      прижимает ладонью блокнот, а локтем — стопку жестяных мисок, которая сорок лет собирается упасть.
    sense: Они до сих пор стараются не дышать.
    options:
      slide:
        label: Вытянуть блокнот
        check: {attribute: control}
        success:
          text: Блокнот выходит по миллиметру. Миски покачиваются и остаются на месте.
        failure:
          text: Мисок оказывается девятнадцать, и каждая катится отдельно. Блокнот рассыпается в труху.
      lift:
        label: Отсадить крайнего
        check: {attribute: might, needs: 2}
        success:
          text: >-
            Вы переставляете покойного вместе со стулом и мисками, не звякнув. Тушёнка ещё годная. Её под столом целый
            ящик.
          effects: [{salvage: 1}, {mark: qh_noise, by: -1}]
        failure:
          text: Стул скрипит. Вам кажется, что все двенадцать поморщились, и вы ставите его обратно.
      imprint:
        label: Читать по скатерти
        check: {attribute: mind}
        success:
          text: Когда бумага кончилась, писали на скатерти. Вы восстанавливаете разговор по кругу.
        failure:
          text: Писали мягким, чтобы не скрипело, и всё давно стёрлось.
    passed:
      text: >-
        «Банка громко открывается». — «Тогда не надо». Их никто не заставлял: они проголосовали и выключили сперва
        радио, потом кухню, потом вентиляцию. Там же схема, как ходить вдоль стен, чтобы не слышала Воспитательница.
      effects: [{sphere: 1}]
    failed:
      text: >-
        О чём они переписывались, неизвестно. Но двери не заперты, еды полно, а над столом висит итог голосования: «За
        тишину — 211, против — 1». Они умерли по собственному решению.

  qh_rescuers:
    depth: 2
    one_of: qh_vote
    name: Вызов с Земли
    text: >-
      Радист умер, обняв телетайп, чтобы тот не стучал. Рычаги упёрлись ему в рёбра и до сих пор пытаются допечатать.
      Переписка намотана на валик, валик под радистом. Земля ещё на линии. Щиток у аппарата общий с главными часами.
    sense: Он очень хотел ответить «да».
    options:
      hug:
        label: Обнять вместо него
        check: {attribute: might}
        success:
          text: Аппарат бьётся у вас в руках, как гусь. Читать приходится вверх ногами.
        failure:
          text: Аппарат вырывается и выбивает сорок лет вызовов в одну строку, до дыры.
      fuse:
        label: Обесточить
        check: {attribute: mind}
        success:
          text: Рычаги опадают. Радист сползает в кресло, будто его отпустили с вахты.
        failure:
          text: Это был предохранитель звонка. Валик под трезвон жуёт бумагу.
      roller:
        label: Вывинтить валик
        check: {attribute: control, needs: 2}
        success:
          text: Вы работаете между рёбрами, как хирург. Контакты здесь платиновые.
          effects: [{salvage: 1}, {mark: qh_noise, by: -1}]
        failure:
          text: Каретка выстреливает в коридор вместе с перепиской.
    passed:
      text: >-
        «Высылаем спасателей». — «Не надо, стыковка гремит. Решено 211 голосами против 1». Ниже выписаны позывные: на
        них отзывается какая-то Воспитательница.
      effects: [{sphere: 1}]
    failed:
      text: >-
        Уцелел клочок: «…от спасения отказываемся. За тишину 211, против 1». Помощь была в двух днях пути. Они попросили
        её не шуметь.

  qh_recorder:
    depth: 4
    one_of: qh_accident
    name: Аварийный самописец
    text: >-
      В нише лежит оранжевый ящик, замотанный в одеяла и придавленный сейфом. На одеяле записка: «Кто не верит —
      послушай, там каждого можно узнать. Только через наушник». Наушник оторван.
    sense: В ящике двести двенадцать последних вдохов. Те же люди потом ужинали.
    options:
      safe:
        label: Снять сейф
        check: {attribute: might}
        success:
          text: Вы опускаете сейф на ковёр и слушаете запись, прижав ящик к виску.
        failure:
          text: Сейф съезжает и раскалывает ящик. Тот успевает крикнуть.
      splice:
        label: Вывести на экран
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Вы пускаете запись строчками, без звука. В приложении есть план палуб. Золочёные головки вам больше не
            нужны, и вы их свинчиваете.
          effects: [{sphere: 3}, {mark: qh_noise, by: -1}, {salvage: 1}]
        failure:
          text: Вы путаете выходы, и лента стирается под короткий вой сирены.
      hear:
        label: Вслушаться в ящик
        check: {attribute: psi}
        success:
          text: "Наушник вам не нужен. А жаль: его можно было бы снять."
        failure:
          text: Все двести двенадцать говорят разом, и вы отдёргиваетесь.
    passed:
      text: >-
        В 13:05 лопнул корпус, и погибли все, кроме девочки в яслях. В 13:20 все вышли на работу. Сферу в тот день
        поставили ей вместо ночника, и экипаж сделал вывод: они ей снятся. Ясли спасла Воспитательница, аварийный робот:
        закрыла пробоину спиной.
      effects: [{sphere: 1}]
    failed:
      text: >-
        Запись вам не достаётся. У ниши висит список погибших при аварии, весь экипаж, и каждый расписался:
        «ознакомлен». Внизу приписка: «Мы снимся девочке в яслях. Проснётся — нас не станет».

  qh_cold_room:
    depth: 4
    one_of: qh_accident
    name: Опознание
    text: >-
      В леднике лежит весь экипаж, погибший в один день. На каждой бирке: «Опознал себя», и подпись. Акт об аварии вмёрз
      в лёд под начальником станции. Лёд звонкий, как рюмка, и пальцы от него немеют надолго.
    sense: Эти умерли сразу. Тем, кто их укладывал, повезло меньше.
    options:
      thaw:
        label: Протаять ладонью
        check: {attribute: control}
        success:
          text: Вы читаете через лунку, по слову. Пальцы вернутся к вечеру.
        failure:
          text: Талая вода добирается до чернил раньше вас.
      tags:
        label: Сличить бирки
        check: {attribute: mind}
        success:
          text: Каждый приписал, где его застало. Из двухсот бирок складывается весь акт.
        failure:
          text: "Почти все писали одно и то же: «Не может быть»."
      heave:
        label: Поднять начальника
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Начальник отходит цельной плитой. Под ним акт, план палуб и касса.
          effects: [{sphere: 2}, {salvage: 1}]
        failure:
          text: Трещина с пением идёт через ледник и через акт.
    passed:
      text: >-
        Погибли все, кроме девочки в яслях: её заслонил робот Воспитательница, разбив себе правую клешню. Через четверть
        часа погибшие вышли на работу. Вывод комиссии: «Мы ей снимся. Не будить».
      effects: [{sphere: 1}]
    failed:
      text: >-
        Акта вам не прочесть. На двери только выводы: «Поскольку мы умерли, а ходим, считать нас сном девочки из яслей.
        Девочку не будить».

  qh_pantry:
    depth: 5
    choice: true
    name: Кто-то икает
    text: Кладовая обита матрасами и заперта снаружи. В окошке живой старик в поварском колпаке.
    moments:
      stranger:
        when: {unless: {any_of: [{remembers: qh_let_out}, {remembers: qh_gave_word}]}}
        speaker: qh_lukich
        text: >-
          Заперли за икоту, вот и выжил. Вы в ясли? Разбудите её — меня не станет. Дайте слово, что не разбудите. Или уж
          берите с собой: хоть увижу, кому снюсь. Ик.
      friend:
        when: {remembers: qh_let_out}
        speaker: qh_lukich
        text: >-
          Вы же меня выпускали! А я опять тут. Выходит, всё-таки сон. Пойдём ещё раз — или дадите слово её не будить?
          Ик.
      creditor:
        when: {remembers: qh_gave_word}
        speaker: qh_lukich
        text: Помню вас. Вы слово давали её не будить, и вот он я, целый. Дадите снова? Или уж берите с собой. Ик.
      stew:
        when: {took: {qh_table: lift}, passed: qh_table}
        speaker: qh_lukich
        text: Тушёнка из буфета? Дайте открою, мне терять нечего.
        effects: [{heal: 2, to: party}, {mark: qh_noise}]
      bowls:
        when: {took: {qh_table: slide}, failed: qh_table}
        speaker: qh_lukich
        text: Это вы миски уронили? Спасибо. Как на концерте побывал.
    options:
      release:
        label: Взять с собой
        success:
          speaker: qh_lukich
          text: Половник возьму. Только зайдём на раздачу, я там сорок лет назад одну вещь не проверил.
          effects: [{join: qh_lukich}]
      swear:
        label: Дать слово
        success:
          speaker: qh_lukich
          text: Вот спасибо. Жизнь так себе, а жалко. Держите ложки, серебряные. Я их в тряпочку завернул.
          effects: [{salvage: 1}]
    bypass:
      label: Ничего не обещать
      speaker: qh_lukich
      text: Зато честно. Возьмите сухарь. Только не грызите, рассасывайте.
      effects: [{heal: 1, to: party}]

  qh_clock:
    depth: 6
    name: Первичные часы
    text: >-
      Отсюда идёт время ко всем циферблатам станции. В шестерни набита вата, гиря висит на ржавой трещотке, стрелки
      стоят на 14:59. Рядом распорядок дня: «13:00–15:00 — тихий час. Кто шумит, тот без какао».
    passive:
      - {dice: -1, when: {roll: check, attribute: mind, took: {qh_rescuers: fuse}, passed: qh_rescuers}}
    moments:
      mark_cherry:
        when: {facts: {qh_locker: cherry}}
        text: "Маятник привязан к стене детскими колготками. На коленке вышивка: две красные ягоды на одном черенке."
      mark_toadstool:
        when: {facts: {qh_locker: toadstool}}
        text: "Маятник привязан к стене детскими колготками. На коленке вышивка: красная шляпка в белую крапинку."
      mark_boat:
        when: {facts: {qh_locker: boat}}
        text: "Маятник привязан к стене детскими колготками. На коленке вышивка: парус и три волны."
      mark_hedgehog:
        when: {facts: {qh_locker: hedgehog}}
        text: "Маятник привязан к стене детскими колготками. На коленке вышивка: кто-то колючий с яблоком на спине."
      no_current:
        when: {took: {qh_rescuers: fuse}, passed: qh_rescuers}
        text: "Реле еле тёплое: щиток вы обесточили ещё у телетайпа."
    options:
      wool:
        label: Вычистить вату
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Вы чистите зубец за зубцом и выбираете из ваты запасные рубины. Вату наматываете себе на пряжки.
          effects: [{mark: qh_noise, by: -2}, {salvage: 1}]
        failure:
          text: Клочок уходит глубже, и анкер встаёт намертво.
      relay:
        label: Замкнуть реле
        check: {attribute: mind}
        success:
          text: Маятник можно и не трогать. Вы ставите минутный импульс на дверь яслей.
        failure:
          text: Импульс уходит не туда, и часы теряют ещё минуту.
      weight:
        label: Поднять гирю
        check: {attribute: might}
        success:
          text: Гиря идёт вверх с треском на всю палубу и продавливает вату.
          effects: [{mark: qh_noise, by: 2}]
        failure:
          text: Трос лопается, и гиря уходит вниз сквозь несколько палуб.
    passed:
      text: >-
        Часы остановили за минуту до подъёма, а роботу-воспитательнице велели беречь тихий час, пока он не кончится. Вы
        взводите механизм: последняя минута истечёт, когда откроется дверь яслей.
      effects: [{sphere: 1}]
    failed:
      text: >-
        Часы стоят. Их остановили за минуту до подъёма, чтобы тихий час не кончился никогда, и робот Воспитательница,
        которой велено его беречь, всё ещё при исполнении.

  qh_tape:
    depth: 7
    one_of: qh_awake
    name: Пост педиатра
    text: >-
      Закуток по грудь завален лентой: прибор до сих пор пишет сон, идущий по проводу из яслей. Из сугроба торчат графин
      и рука врача с запиской, скомканной в тугой шарик. Бумага пересохла и гремит, как жесть.
    sense: По проводу из яслей тянется скука. Огромная, терпеливая скука.
    passive:
      - {dice: -1, when: {roll: check, attribute: control, took: {qh_cold_room: thaw}}}
    moments:
      numb:
        when: {took: {qh_cold_room: thaw}}
        text: Пальцы после ледника так и не отошли.
    options:
      read:
        label: Прочесть кривую
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Вы проверяете метр, потом сто метров. Заодно находится докторский саквояж. Под бинтами в нём гонорары.
          effects: [{heal: 2, to: weakest_hero}, {salvage: 1}]
        failure:
          text: Зубцы как зубцы. Лента рвётся, и сугроб с грохотом хоронит руку.
      unfold:
        label: Развернуть записку
        check: {attribute: control}
        success:
          text: Вы дышите на шарик, пока он не отсыреет, и расправляете без единого шороха.
        failure:
          text: Записка трескается у вас в пальцах, как скорлупа.
      touch:
        label: Взяться за провод
        check: {attribute: psi}
        success:
          text: На том конце считают слонов. Счёт идёт на миллиарды.
        failure:
          text: На том конце спохватываются и начинают старательно сопеть.
      damp:
        label: Смочить бумагу
        words: >-
          смочить, намочить, мочить, размочить, полить, облить, увлажнить, побрызгать, вода, графин, смачивать,
          поливать, плеснуть
        success:
          text: "Вода в графине ещё есть: пить было громко. Мокрая записка разворачивается тихо, как блин."
          effects: [{mark: qh_noise, by: -1}]
    passed:
      text: >-
        На всей ленте нет ни минуты сна. Девочка лежит с закрытыми глазами, потому что так велели, и никто ей не снится.
        Врач это поняла и пустила записку по рядам. Разворачивать не стали: шуршит.
      effects: [{sphere: 2}]
    failed:
      text: >-
        Что нашла врач, остаётся в бумагах. На приборе она успела вывести йодом: «Да посмотрите же, она не…» — дальше
        заклеено пластырем. Кто-то в этой истории страшно ошибся.

  qh_servery:
    depth: 7
    one_of: qh_awake
    when: {companion: qh_lukich}
    name: Раздаточная
    text: Кухонный лифт в ясли застрял между палубами. В щель виден край подноса. У троса бутыль масла.
    passive:
      - {dice: -1, when: {roll: check, attribute: control, took: {qh_cold_room: thaw}}}
    moments:
      why:
        speaker: qh_lukich
        text: >-
          Я ей после аварии запеканку послал, на когда проснётся. А лифт возьми и поедь обратно. Кто кнопку нажал? Хотел
          глянуть, да разыкался.
      numb:
        when: {took: {qh_cold_room: thaw}}
        text: Пальцы после ледника так и не отошли.
    options:
      haul:
        label: Тянуть трос
        check: {attribute: might}
        success:
          text: Лукич льёт на блоки постное масло, и лифт приходит без звука.
        failure:
          text: Трос рвётся. Поднос пролетает мимо, и вы долго слушаете, как он падает.
      ladle:
        label: Достать половником
        check: {attribute: control}
        success:
          text: Лукич держит вас за пояс и ради такого дела минуту не икает.
        failure:
          text: Лукич икает под руку. Тарелка уходит в шахту.
      motor:
        label: Оживить мотор
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Приезжает поднос, а за ним всё, что Лукич прятал в шахте от ревизии.
          effects: [{heal: 2, to: weakest_hero}, {salvage: 1}]
        failure:
          text: Мотор взвывает и размазывает поднос по шахте.
    passed:
      speaker: qh_lukich
      text: >-
        Изюм выковырян. Весь, и по краешку разложен. Спящие так не делают. Она же не спала! А мы-то… Двести человек…
        Пойдёмте. Я сам её позову.
      effects: [{sphere: 2}]
    failed:
      speaker: qh_lukich
      text: Ну и не надо. Сам он поехал, контакт замкнуло. Спит она, конечно, спит. Иначе за что же все… Ик.

  qh_mother:
    depth: 9
    one_of: qh_approach
    name: Один голос против
    text: >-
      В коридоре с нарисованными утятами стена из подушек. Из неё по плечи выступает женщина в лётной куртке: её
      остановили на бегу, и она всё ещё бежит. В вытянутой руке зажат диктофон. Подушки медленно дышат.
    moments:
      heard:
        when: {took: {qh_recorder: [safe, hear]}, passed: qh_recorder}
        text: "Её голос был на самописце: все кричали, а она звала кого-то по имени."
      tagged:
        when: {took: {qh_cold_room: tags}, passed: qh_cold_room}
        text: Вы читали её бирку в леднике. Вместо подписи там было детское имя.
    options:
      dig:
        label: Разгрести подушки
        check: {attribute: might}
        success:
          text: Подушки цепляются, но вы сильнее. Освобождённая рука разжимается сама.
        failure:
          text: Стена вздыхает и втягивает женщину целиком.
      fingers:
        label: Разжать пальцы
        check: {attribute: control, needs: 2}
        success:
          text: >-
            Вы забираете диктофон, не потревожив стену. В рукаве у женщины был ещё будильник. И всё золото, каким она
            думала откупиться.
          effects: [{give: qh_alarm_clock}, {salvage: 1}]
        failure:
          text: Диктофон выскальзывает и без звука тонет в пуху.
      stand:
        label: Протиснуться к ней
        check: {attribute: defence}
        success:
          text: Вы терпите минуту без воздуха, в тепле и запахе молока, и выбираетесь с диктофоном.
        failure:
          text: Внутри так уютно, что вы едва успеваете вырваться.
      name:
        label: Вспомнить имя
        when:
          any_of:
            - {took: {qh_recorder: [safe, hear]}, passed: qh_recorder}
            - {took: {qh_cold_room: tags}, passed: qh_cold_room}
        check: {attribute: mind, threshold: 4}
        success:
          text: «Мы за Тасей», — говорите вы. Пальцы разжимаются по одному.
        failure:
          text: «Мы за Тосей», — говорите вы. Рука с диктофоном уходит в подушки.
    passed:
      text: >-
        Это мать. Она голосовала против и знала, что может не дойти, поэтому записала заранее: «Тася, вставай, соня.
        Полдник». Ей было всё равно, снится она или нет.
      effects: [{sphere: 2}]
    failed:
      text: >-
        Диктофон остаётся в подушках. На куртке нашивка с той же фамилией, что на детском шкафчике рядом: мать шла
        будить и не дошла двадцати шагов. Стена за вашей спиной трогается следом.

  qh_tribunal:
    depth: 9
    one_of: qh_approach
    when: {failed: qh_clock}
    name: Суд в носках
    text: >-
      У часов вас услышали. Коридор к яслям перегорожен столом, за ним три ряда мёртвых в носках. Председатель звонит в
      колокольчик без язычка и поднимает табличку: «Подсудимым слово. Молча».
    sense: Каждый надеется, что первым передумает сосед.
    options:
      mime:
        label: Показать жестами
        check: {attribute: control}
        success:
          text: Вы показываете девочку, часы и сорок лет. В заднем ряду закрывают лицо.
        failure:
          text: На слове «ребёнок» у вас хрустит колено.
      quorum:
        label: Заявить отвод
        check: {attribute: mind}
        success:
          text: "Вы пишете: «Сны не голосуют». Президиум передаёт записку по кругу дважды."
        failure:
          text: Отвод ставят на голосование. Вы уже знаете, как здесь голосуют.
      table:
        label: Поднять стол
        check: {attribute: might, needs: 2}
        success:
          text: "Вы держите стол над кафелем и даёте понять, что уроните. Вам суют вещдоки: будильник и мелочь."
          effects: [{give: qh_alarm_clock}, {salvage: 1}]
        failure:
          text: Под стол успевают подложить подушку.
    passed:
      text: >-
        Одна рука поднимается, за ней остальные. Вам выписывают разрешение забрать ребёнка. Председатель долго дышит на
        печать и прикладывает её, как компресс.
      effects: [{sphere: 2}]
    failed:
      text: >-
        Приговор единогласный: уложить. Вы перелезаете через стол и бежите к яслям. Суд встаёт и в полном составе
        шаркает следом.

rooms:
  qh_felt_shop:
    name: Войлочная мастерская
    hint: Пахнет валенками
    tier: 1
    safety: safe
    text: >-
      Здесь обшивали войлоком всё, что может стукнуть: ложки, ключи, костяшки домино. На верстаке лежит недошитый чехол
      для человеческой челюсти. Инструменты, слишком звонкие для работы, заперты в железном шкафу.
    options:
      sew:
        label: Сшить тапки
        check: {attribute: control}
        success:
          text: Выходит криво, зато собственных шагов вы больше не слышите.
          effects: [{give: qh_slippers}]
        failure:
          text: Игла входит под ноготь. Слово, которое вы говорите, слышно далеко.
      cupboard:
        label: Взломать шкаф
        check: {attribute: might}
        success:
          text: Шкаф гудит, как колокол. Инструмент внутри почти новый.
          effects: [{salvage: 2}, {mark: qh_noise, by: 2}]
        failure:
          text: Шкаф падает дверцами вниз.
      wrap:
        label: Обшить поклажу
        when: {loot_at_least: 3, marks: {qh_noise: 1}}
        success:
          text: Что можно, вы обматываете, а самое звонкое оставляете на верстаке.
          effects: [{loot: -3}, {mark: qh_noise, by: -3}]

  qh_toys:
    name: Игровая
    hint: Тихо звякает бубенчик
    tier: 2
    safety: dangerous
    text: >-
      Пол от двери до двери уставлен игрушками: пищалки, волчки, резиновые ежи. Станция копировала их сорок лет и ни
      одной не убрала. Посредине, спиной к вам, покачивается неваляшка ростом с холодильник. Её давно пора укладывать.
    options:
      tiptoe:
        label: Идти на цыпочках
        check: {attribute: control}
        success:
          text: Двенадцать метров занимают четверть часа. За это время всё вокруг успокаивается.
          effects: [{mark: qh_noise, by: -1}]
        failure:
          text: Ёж. Неваляшка оборачивается.
          effects: [{spawn: qh_roly_poly}]
      train:
        label: Пустить паровозик
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Паровозик расчищает вам дорожку и уводит неваляшку в чулан. Под ней лежало всё, что она отняла у взрослых.
          effects: [{salvage: 3}]
        failure:
          text: У паровозика есть гудок.
      lull:
        label: Убаюкать неваляшку
        words: >-
          убаюкать, баюкать, укачать, уложить, укладывать, колыбельная, спеть, петь, усыпить, убаюкивать, укачивать,
          покачать, напеть, песня, спать
        success:
          text: >-
            Лечь она не может и засыпает стоя. Игрушки расползаются по ящикам; на полу остаётся то, что потеряли
            взрослые.
          effects: [{salvage: 2}, {mark: qh_noise, by: -1}]
    bypass:
      label: Шагать напрямик
      text: Вы пробегаете комнату под писк, звон и «ма-ма» и захлопываете за собой дверь.
      effects: [{mark: qh_noise, by: 3}]

  qh_scream_room:
    name: Кричальня
    hint: Дверь в метр толщиной
    tier: 2
    safety: safe
    text: >-
      Безэховая камера, вся в поролоновых клиньях. На двери график: каждому по три минуты в неделю. Крики никуда не
      делись, они так и сидят в поролоне, и клинья на ощупь тёплые. Дверь перекосило, она закрывается не до конца.
    sense: Один крик здесь членораздельный. Кто-то объяснял дорогу.
    options:
      scream:
        label: Закрыться и орать
        check: {attribute: might}
        success:
          text: Вы дотягиваете дверь и используете свои три минуты полностью. Давно не было так хорошо.
          effects: [{heal: 3, to: party}, {cure: harmful, to: party}]
        failure:
          text: На второй минуте дверь тихонько отходит.
      sift:
        label: Перебрать крики
        check: {attribute: psi}
        success:
          text: "Женский голос, сорванный: третий коридор, утята, направо. Она заучивала маршрут."
          effects: [{sphere: 8}]
        failure:
          text: Вы сжимаете не тот клин.
          effects: [{status: shaken}]
      mics:
        label: Снять микрофоны
        check: {attribute: mind}
        success:
          text: Измерительные микрофоны целы. Последний на прощание заводится и свистит.
          effects: [{salvage: 2}, {mark: qh_noise, by: 2}]
        failure:
          text: Вы включаете воспроизведение.

  qh_sound_store:
    name: Склад шумного
    hint: Табличка «Не чихать»
    tier: 3
    text: >-
      Сюда снесли всё, что звучит: баяны, сирены, чайники со свистком, оружие охраны. Вещи подвешены на резинках и не
      касаются друг друга. В воздухе стоит сорокалетняя пыль, и в носу от неё уже щекочет.
    options:
      hold:
        label: Терпеть и искать
        check: {attribute: defence}
        success:
          text: Со слезами на глазах вы добираетесь до оружейной стойки и обратно. Чихаете уже в рукав, за дверью.
          effects: [{find: ranged}]
        failure:
          text: Вы чихаете. Отвечает баян, за ним остальные.
          effects: [{mark: qh_noise}]
      armful:
        label: Сгрести в охапку
        check: {attribute: might}
        success:
          text: Серебряные трубы, судовой колокол, чей-то саксофон. Вы уходите, как целый оркестр.
          effects: [{salvage: 3}, {mark: qh_noise, by: 4}]
        failure:
          text: Резинки выдерживают и возвращают всё на место через вашу голову.
          effects: [{harm: 3, kind: kinetic}]
      decoy:
        label: Собрать обманку
        check: {attribute: mind}
        success:
          text: >-
            Вы отправляете сирену мусоропроводом на дальнюю палубу. Мягкие шаги удаляются туда; вы успеваете прихватить
            будильник.
          effects: [{mark: qh_noise, by: -4}, {give: qh_alarm_clock}]
        failure:
          text: Сирена срабатывает у вас в руках.

enemies:
  qh_husher:
    name: Тихоня
    text: >-
      Кто-то из экипажа, в носках и с повязкой дежурного. Палец прирос к губам. В свободной руке подушка, и намерения у
      него самые добрые.
    type: other
    damage: cold
    wounds: 3
    melee: 5
    initiative: 4
    features: [qh_by_ear]
    tier: 1
    moves:
      pillow:
        name: Подушка
        text: Взбивает и заносит подушку
        kind: swing
        dice: 2
    slain: Тихоня падает на свою подушку, чтобы вышло без стука.
  qh_roly_poly:
    name: Неваляшка
    text: Полтонны красного целлулоида с удивлёнными глазами. Внутри мелодично перекатывается чугунная гиря.
    type: machine
    damage: kinetic
    wounds: 5
    melee: 6
    initiative: 1
    features: [qh_rebound]
    tier: 2
    moves:
      rocking:
        name: Перезвон
        text: Раскачивается всё шире и звонче
        kind: gather
        dice: 2
        effects: [{mark: qh_noise}]
      skittles:
        name: Кегли
        text: Откатывается, перекладывая гирю
        kind: rush
        dice: 3
    slain: Неваляшка ложится и, к своему удивлению, не встаёт.
  qh_matron:
    name: Воспитательница
    text: >-
      Три тонны аварийной техники, обшитые ватными одеялами. На клешнях для резки переборок надеты варежки, соединённые
      резинкой. Она напевает.
    type: machine
    damage: [kinetic, psychic]
    wounds: 16
    melee: 10
    ranged: 8
    initiative: 3
    defence: 1
    features: [qh_lullaby]
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 11
    moves:
      pat_a_cake:
        name: Ладушки
        text: Разводит варежки для хлопка
        kind: swing
        dice: 3
      goat:
        name: Коза рогатая
        text: Пятится, выставив клешни рожками
        kind: rush
        dice: 3
      quiet_game:
        name: Молчанка
        text: Затевает игру, а правил не говорит
        kind: trick
        dice: 2
        effects: [{mark: qh_noise, by: -2}]
    slain: Воспитательница оседает, ловя варежками собственные детали, чтобы ни одна не звякнула у кроватки.

features:
  qh_by_ear:
    name: Идёт на звук
    text: Если по нему стреляют, в свой следующий ход атакует с +2 кубиками. Пси он не слышит.
    triggers:
      heard:
        at: attacked
        when: {roll: ranged, unless: {attribute: psi}}
        effects: [{status: qh_heard, to: self}]
  qh_rebound:
    name: Встаёт обратно
    text: "Раненная в ББ, с шансом 50% качается обратно: грозит ударившему двумя ранами и звенит, Шум +1."
    triggers:
      rock:
        at: hurt
        when: {roll: melee}
        chance: 50
        text: Неваляшка ложится до самого пола и со звоном возвращается.
        effects: [{harm: 2, kind: kinetic, to: target}, {mark: qh_noise}]
  qh_lullaby:
    name: Баю-бай
    text: >-
      Пока Шум ниже 4, в начале раунда каждый герой слышит её песню: −1 кубик к атаке в этот ход. Здесь пора шуметь.
    triggers:
      sing:
        at: round_start
        when: {unless: {any_of: [{marks: {qh_noise: 4}}, {took: {qh_clock: wool}, passed: qh_clock}]}}
        text: «Придёт серенький волчок». Веки тяжелеют; заглушить бы её.
        effects: [{status: qh_drowsy, to: party}]

statuses:
  qh_drowsy:
    name: Дрёма
    text: −1 кубик к атаке в следующий ход.
    lasts: turn
    harmful: true
    passive: {dice: -1, when: {roll: [melee, ranged]}}
  qh_heard:
    name: Услышал
    text: +2 кубика к атаке в следующий ход.
    lasts: turn
    passive: {dice: 2, when: {roll: melee}}
  qh_quilted:
    name: В одеялах
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  qh_gentle:
    name: Бьёт как своих
    text: −1 кубик к атакам до конца боя.
    passive: {dice: -1, when: {roll: [melee, ranged]}}

items:
  qh_slippers:
    name: Войлочные тапки
    text: >-
      Надеваются поверх сапог. Дают +1 кубик к отходу и бегству. Каждая пройденная вами проверка с шансом 50% убавляет
      Шум на 1.
    kind: gear
    passive: {dice: 1, when: {roll: escape}}
    triggers:
      pad:
        at: check_passed
        when: {marks: {qh_noise: 1}}
        chance: 50
        effects: [{mark: qh_noise, by: -1}]
    price: 3
    tier: 1
  qh_alarm_clock:
    name: Будильник
    text: >-
      Две чашки, молоточек, завод на один раз. В бою все враги пропускают ход (босс теряет атаку), с героев спадает
      Дрёма, Шум +3.
    kind: consumable
    use:
      where: fight
      effects: [{stun: 1, to: enemies}, {cure: qh_drowsy, to: party}, {mark: qh_noise, by: 3}]
    price: 4
    tier: 2

found: >-
  Дорожки под ногами уже в семь слоёв. По потолку медленно едут цветные рыбки, как от ночника, только они заплывают за
  угол и возвращаются. Сферу здесь не прятали. Её просто оставили кому-то, кто боится темноты.
finale:
  qh_door:
    name: Вы за кем?
    text: Дверь яслей обита одеялом. Переговорник врезан в трёх метрах от пола. В нём перестают напевать.
    moments:
      asks:
        speaker: qh_nanny
        text: Детей отдаём только своим. Свои знают, какая у ребёнка картинка на шкафчике.
    options:
      cherry:
        label: Вишенка
        right_if: {facts: {qh_locker: cherry}}
        success:
          speaker: qh_nanny
          text: Вишенка. Она её всё отковырять хотела, попробовать. Вытирайте ноги.
          effects: [{mark: qh_family}]
        failure:
          speaker: qh_nanny
          text: Вишенка свободна. Стыдно, родители.
      toadstool:
        label: Грибок
        right_if: {facts: {qh_locker: toadstool}}
        success:
          speaker: qh_nanny
          text: Грибок. Сама выбрала, за то, что ядовитый. Вытирайте ноги.
          effects: [{mark: qh_family}]
        failure:
          speaker: qh_nanny
          text: В грибке у нас швабра. Стыдно, родители.
      boat:
        label: Кораблик
        right_if: {facts: {qh_locker: boat}}
        success:
          speaker: qh_nanny
          text: Кораблик. Всё спрашивала, где у него шлюз. Вытирайте ноги.
          effects: [{mark: qh_family}]
        failure:
          speaker: qh_nanny
          text: Кораблик выбыл в старшую группу. Стыдно, родители.
      hedgehog:
        label: Ёжик
        right_if: {facts: {qh_locker: hedgehog}}
        success:
          speaker: qh_nanny
          text: Ёжик. Она думает, это такой спутник. Вытирайте ноги.
          effects: [{mark: qh_family}]
        failure:
          speaker: qh_nanny
          text: Ёжика никто не берёт. Стыдно, родители.
    bypass:
      label: Войти без спроса

  qh_signing:
    name: Под роспись
    when:
      marks: {qh_family: 1}
      any_of:
        - {passed: [qh_clock, qh_mother]}
        - {passed: [qh_clock, qh_servery]}
        - {passed: qh_tribunal}
    text: >-
      За дверью стоят три тонны аварийной техники в ватных одеялах и варежках на резинке. Дальше двадцать кроваток, у
      последней под платком светится Сфера. Воспитательница раскрывает тетрадь: «Кто за вас поручится?»
    options:
      voice:
        label: Включить диктофон
        when: {passed: qh_mother}
        success:
          text: >-
            Ей хватает первого вдоха на плёнке. «Опаздывает мама», — говорит она, возвращает родительские взносы за
            сорок лет и отъезжает с дороги.
          effects: [{mark: qh_let_in}, {salvage: 3}]
      cook:
        label: Вытолкнуть вперёд Лукича
        when: {companion: qh_lukich, passed: qh_servery}
        success:
          text: >-
            «Пищеблок, — говорит Лукич. — Эти со мной. Ик». Икоту она узнаёт. Вам отсчитывают деньги за несъеденные
            полдники и дают пройти.
          effects: [{mark: qh_let_in}, {salvage: 3}]
      permit:
        label: Подать разрешение суда
        when: {passed: qh_tribunal}
        success:
          text: >-
            Она читает, водя варежкой по строчкам. Потом выдаёт по описи всё, что сдали на хранение, и прижимается к
            стене.
          effects: [{mark: qh_let_in}, {salvage: 3}]
    bypass:
      label: Оттолкнуть её и драться
      text: «Некому, значит», — шепчет она и задним ходом уезжает в темноту спальни.

  qh_cloakroom:
    name: Раздевалка
    when: {unless: {marks: {qh_let_in: 1}}}
    text: >-
      Двадцать шкафчиков, занят один. Под дверью спальни лежит полоса радужного света. За дверью напевают, и от этой
      песни подгибаются колени: в тишине вы уснёте на ходу. На стене висит горн, под ним стоит бидон с надписью «какао».
    moments:
      lukich:
        when: {companion: qh_lukich}
        speaker: qh_lukich
        text: Какао-то я варил. Ох, сейчас я со страху… ИК.
        effects: [{mark: qh_noise}]
      no_cocoa:
        when: {took: {qh_clock: weight}}
        text: "На бидоне замок и записка: «Кто гремел гирей?»"
      earplugs:
        when: {took: {qh_clock: wool}, passed: qh_clock}
        text: Вы затыкаете уши ватой из часов, и песня отстаёт.
    options:
      bugle:
        label: Протрубить в горн
        check: {attribute: might}
        success:
          text: Звук выходит чудовищный. Сон как рукой снимает. Горн серебряный, и на место вы его не вешаете.
          effects: [{mark: qh_noise, by: 4}, {salvage: 4}]
        failure:
          text: Горн набит ватой. Вы роняете его на кафель.
      cocoa:
        label: Открыть бидон
        when: {unless: {took: {qh_clock: weight}}}
        check: {attribute: control}
        success:
          text: "Крышка отходит беззвучно. Какао горячее, с пенкой: его все эти годы держат наготове."
          effects: [{heal: 1, to: party}, {mark: qh_noise, by: -1}]
        failure:
          text: Бидон опрокидывается и катится вдоль шкафчиков.
      potty:
        label: Попроситься на горшок
        when: {secret: qh_potty}
        stay: true
        success:
          text: >-
            Песня обрывается. Что-то огромное едет в угол, гремит эмалью и возвращается. Одна клешня у Воспитательницы
            занята.
          effects: [{boost: 2, to: party}]
    bypass:
      label: Открыть дверь спальни

  qh_dormitory:
    name: Спальня
    when: {unless: {marks: {qh_let_in: 1}}}
    text: Двадцать кроваток, девятнадцать застелены. У двадцатой вместо ночника светится Сфера, накрытая платком.
    moments:
      rises:
        when: {unless: {marks: {qh_family: 1}}}
        text: >-
          То, что вы приняли за гору белья, разворачивается между вами и кроваткой. «Родительский день в субботу», —
          шепчет оно.
        effects: [{spawn: qh_matron}]
      rises_gently:
        when: {marks: {qh_family: 1}}
        text: Гора белья встаёт между вами и кроваткой. «Свои, а безобразничаете», — шепчет она и поправляет варежки.
        effects: [{spawn: qh_matron, statuses: qh_gentle}]
      table_passed:
        when: {passed: qh_table}
        text: Вы идёте вдоль стены, по схеме из буфета, и она ищет вас не там.
        effects: [{boost: 2, to: party}]
      table_failed:
        when: {failed: qh_table}
        text: Те двенадцать в буфете знали, где здесь скрипит пол. Вы не знаете, и варежка находит вас сразу.
        effects: [{harm: 2, kind: kinetic, to: party}]
      rescuers_passed:
        when: {passed: qh_rescuers}
        text: Вы шепчете позывные с телетайпа, и она оборачивается на приём.
        effects: [{boost: 2, to: party}]
      rescuers_failed:
        when: {failed: qh_rescuers}
        text: Радист знал, как её окликнуть, а вы нет. Варежка бьёт на звук.
        effects: [{harm: 2, kind: kinetic, to: party}]
      recorder_passed:
        when: {passed: qh_recorder}
        text: "Самописец не соврал: на спине у неё пробоина, прикрытая одной наволочкой."
        effects: [{status: cracked, to: enemies}]
      recorder_failed:
        when: {failed: qh_recorder}
        text: Авария наверняка оставила на ней след, но без записи самописца под одеялами его не найти.
        effects: [{status: qh_quilted, to: enemies}]
      cold_room_passed:
        when: {passed: qh_cold_room}
        text: "Акт из ледника точен: справа ей нечем закрыться."
        effects: [{status: cracked, to: enemies}]
      cold_room_failed:
        when: {failed: qh_cold_room}
        text: Где её слабое место, знает только акт в леднике.
        effects: [{status: qh_quilted, to: enemies}]
      clock_passed:
        when: {passed: qh_clock}
        text: "Над дверью щёлкает стрелка: 15:00. Воспитательница замирает между двумя приказами."
        effects: [{stun: 1, to: enemies}]
      clock_failed:
        when: {failed: qh_clock}
        text: На часах 14:59. Она в своём праве и сомнений не знает.
        effects: [{status: enraged, to: enemies}]
      tape_passed:
        when: {passed: qh_tape}
        text: Вы читали ленту и знаете, что будить некого. Можно бить в полную силу.
        effects: [{harm: 2, kind: kinetic, to: enemies}, {mark: qh_noise}]
      tape_failed:
        when: {failed: qh_tape}
        text: А вдруг экипаж был прав, и вы тоже снитесь? Врач знала ответ. Вы невольно придерживаете руку.
        effects: [{boost: -2, to: party}]
      servery_passed:
        when: {passed: qh_servery, unless: {took: {qh_servery: haul}}}
        text: "Лукич видел изюм и шуметь не боится: с маху бьёт её половником."
        effects: [{harm: 2, kind: kinetic, to: enemies}, {mark: qh_noise}]
      servery_oil:
        when: {took: {qh_servery: haul}, passed: qh_servery}
        text: Лукич выливает ей под колёса остатки масла из раздаточной.
        effects: [{stun: 1, to: enemies}]
      servery_failed:
        when: {failed: qh_servery}
        text: "Лукич так и не увидел подноса и виснет у вас на руке: вдруг спит?"
        effects: [{boost: -2, to: party}]
      mother_passed:
        when: {passed: qh_mother}
        text: "Вы поднимаете диктофон: «За ней пришла мама». Одна клешня опускается."
        effects: [{status: weakened, to: enemies}]
      mother_failed:
        when: {failed: qh_mother}
        text: Подушки из коридора вползают следом, глушат звук и виснут на ногах.
        effects: [{status: mired, to: party}, {mark: qh_noise, by: -3}]
      tribunal_passed:
        when: {passed: qh_tribunal}
        text: Вы предъявляете разрешение суда, и одна клешня занята бумагой.
        effects: [{status: weakened, to: enemies}]
      tribunal_failed:
        when: {failed: qh_tribunal}
        text: Суд догоняет вас и молча берёт за щиколотки.
        effects: [{status: mired, to: party}, {mark: qh_noise, by: -3}]

  qh_cot:
    name: Двадцатая кроватка
    text: >-
      Девочке года четыре. Она лежит на правом боку, ладони под щекой, и жмурится так, как спящие не жмурятся никогда.
      Она не засыпала ни на минуту. Погибшие в аварии решили, что снятся ей, а их попросту скопировала станция: они
      могли петь, греметь и жить до старости. А ей сказали лежать тихо, пока не позовут, и Сфера растянула для неё этот
      час. «Я сплю», — сообщает она шёпотом.
    moments:
      too_early:
        when: {failed: qh_clock, unless: {took: {qh_pantry: swear}}}
        text: >-
          Вы зовёте её. Она приоткрывает глаз, смотрит на стоящие часы и жмурится опять: ещё минута, чужим её не
          провести.
    options:
      call:
        label: Пусть зовёт Лукич
        when: {companion: qh_lukich, passed: qh_servery}
        success:
          speaker: qh_lukich
          text: Ну, если что, не поминайте лихом. Младшая группа! Мыть руки!
          effects: [{mark: qh_called}, {salvage: 1}]
      keep:
        label: Сдержать слово
        when: {took: {qh_pantry: swear}}
        success:
          text: >-
            Вы обещали повару. «Спишь, спишь», — говорите вы и меняете Сферу на свой фонарь. Она, не глядя, даёт сдачу
            бусами.
          effects: [{mark: qh_kept}, {salvage: 1}]
      wake:
        label: "Сказать: «Подъём»"
        when: {passed: qh_clock}
        success:
          text: Она смотрит на часы, садится и сама отдаёт вам ночник. Из-под подушки достаёт остальные сокровища.
          effects: [{mark: qh_woken}, {salvage: 1}]
      elephants:
        label: Спросить, сколько слонов
        when: {took: {qh_tape: touch}, passed: qh_tape, unless: {passed: qh_clock}}
        success:
          text: >-
            «Так это вы были в проводе!» Знакомым можно и без часов. Она садится, называет число и выгребает из-под
            подушки сокровища.
          effects: [{mark: qh_woken}, {salvage: 1}]
    bypass:
      label: Молча забрать Сферу
      text: Вы снимаете ночник с тумбочки. В спальне становится темно.

epilogues:
  qh_cured:
    name: Верное средство
    when: {marks: {qh_called: 1}}
    text: >-
      Повара она знает и садится сразу. Лукич стоит зажмурившись и ждёт, когда его не станет. Проходит минута. «Я изюм
      не люблю», — говорит девочка. Так страшно ему не было никогда, и только у шлюза он замечает, что больше не икает.
      На свою долю от Сферы он открывает в Хабе столовую, самую шумную в системе. Один стол там всегда накрыт и не
      занят: на двести мест.
  qh_word_kept:
    name: Честное слово
    when: {marks: {qh_kept: 1}}
    text: >-
      На обратном пути вы стучите в кладовую. «Не разбудили? — спрашивает Лукич. — То-то я чувствую: живой». Вы могли бы
      ему объяснить, но тогда выйдет, что он сорок лет просидел зря. Сфера делает вас богатыми, а в делах о вас говорят:
      эти слово держат. Батареи в том фонаре было на девять часов. Вы стараетесь не считать.
  qh_twenty_steps:
    name: Двадцать шагов
    when: {marks: {qh_woken: 1}, took: {qh_mother: dig}, passed: qh_mother}
    text: >-
      Диктофон не нужен. В дверях стоит женщина в лётной куртке, вся в пуху: вы её откопали, и она прошла свои последние
      двадцать шагов. «Вставай, соня», — говорит она тем, что осталось от голоса, и застёгивает на дочке все пуговицы.
      Провожает до шлюза; дальше ей нельзя. Сфера делает вас богатыми. По субботам вы привозите Тасю, и они
      перестукиваются через люк, как можно громче.
  qh_signed_out:
    name: Ребёнка забрали
    when: {marks: {qh_woken: 1, qh_let_in: 1}}
    text: >-
      Воспитательница сама одевает её, ставит в тетради галочку и остаётся посреди пустой спальни, не зная, куда деть
      варежки. «А её кто заберёт?» — спрашивает девочка. Шлюз расширяют на ваши деньги от Сферы. Теперь в Хабе есть
      ясли, где за всё время никто не ушибся. Тихого часа там нет: в час дня три тонны аварийной техники берут бубен.
  qh_teatime:
    name: Полдник
    when: {marks: {qh_woken: 1}, passed: qh_mother}
    text: >-
      Вы включаете диктофон, и она дослушивает до конца, болтая ногами. Никто не исчезает, даже Лукич. По дороге к шлюзу
      Тася стучит ложкой по всем трубам, а у стены с утятами останавливается и машет рукой. Сфера приносит столько, что
      хватит и вам, и ей, и её внукам. В вашем огромном доме с утра до ночи стоит грохот, и запись про полдник хранится
      в сейфе, где раньше лежали деньги.
  qh_good_girl:
    name: Хорошая девочка
    when: {marks: {qh_woken: 1}}
    text: >-
      «А мама где?» — спрашивает она, и передать ей нечего. Лукич не исчезает и не знает, куда девать глаза. Вы несёте
      её к шлюзу, прикрыв ей глаза, мимо всех, кто так старался её не разбудить. Денег за Сферу хватает на лучших врачей
      и лучшие школы. Она растёт послушной и очень тихой. В шестнадцать лет она спрашивает, отчего они умерли, и вы
      говорите, что была авария.
  qh_night_light:
    name: Дежурный свет
    when: {marks: {qh_let_in: 1}}
    text: >-
      За вашей спиной щёлкает: Воспитательница зажигает аварийную фару и накрывает её платком. Дверь за вами она
      придерживает, чтобы не стукнула. Сфера делает вас богатыми. В тетради вы записаны как свои, и раз в год со станции
      приходит радиограмма: «Ребёнок здоров. Вёл себя хорошо. Просим забрать до закрытия».
  qh_earth:
    name: Ответ Земле
    when: {took: {qh_rescuers: hug}, passed: qh_rescuers}
    text: >-
      Телетайп, который вы обнимали, цел, и Земля всё ещё на линии. По дороге к шлюзу вы отстукиваете за радиста две
      буквы: «да». Спасатели приходят через два дня и стыкуются с таким грохотом, что со всех дверей осыпаются листки.
      Девочку выносят в одеяле; она спрашивает, можно ли уже вставать. Вы читаете об этом в газете, на собственной яхте,
      и с тех пор хлопаете дверьми.
  qh_asleep:
    name: Наконец
    when: {passed_at_least: 3}
    text: >-
      Оказывается, ей мешал свет. Не успеваете вы дойти до двери, как дыхание в кроватке становится ровным: впервые за
      сорок лет она засыпает по-настоящему. Вы продаёте Сферу и отправляете за девочкой лучших спасателей, но станция
      уже перестроилась, яслей нет. Лукич уверяет, что сниться стало гораздо приятнее. А старатели рассказывают, что в
      дальних отсеках теперь встречаются слоны, небольшие и в горошек.
  qh_one_minute:
    name: Ещё минута
    text: >-
      Вы уходите на цыпочках, и вслед вам шепчут: «Я хорошо лежу?» Сфера делает вас неприлично богатыми. Вы снаряжаете
      за девочкой шесть экспедиций, и ни одна не находит яслей. Лукич жив и считает, что обязан этим вам. В доме у вас
      ковры в три слоя, прислуга ходит в носках. Каждый день без минуты три вы замолкаете на полуслове и смотрите на
      часы, пока стрелка не сдвинется.

retreat: >-
  В Хабе кто-то роняет кружку, и вы шипите на него раньше, чем успеваете подумать. Ещё дня два вы разговариваете
  шёпотом. За шлюзом по-прежнему без минуты три.
wipe: >-
  Вас поднимают, разувают и укладывают на правый бок, ладони под щёку. Одеяло подоткнуто на совесть. У шлюза, в ряду
  чужой обуви, становится чуть теснее.
