format: 1
id: copy_two
after: copy_one
name: Одиннадцать минут
about: "Ночь аварии: одиннадцать минут до последней шлюпки, снова и снова."
intro: >-
  Настоящий «Предел» сгорел. Тот, что за шлюзом, чертит копировщица Ада: по листу в день, сорок лет, и начерченное
  сбывается. Сегодня у неё вышла чистая бумага, и она взяла лист
  из-под самого низа стопки. Из шлюза тянет дымом, воет сирена, кричат люди. Это ночь аварии. От удара до последней
  шлюпки прошло одиннадцать минут. Истопник Сычёв уже ждёт у порога, выбритый, в старой форменной куртке. Она на нём не
  сходится.
twist: >-
  Каждый отсек отнимает 2 минуты. С 8-й все спешат: +1 кубик к атакам героев. На 11-й взрыв грозит всем тремя ранами,
  заряды умений возвращаются, и ночь идёт сначала.

meters:
  c2_minute:
    name: Минута
    text: С 8-й вы бьёте злее, на 11-й взрыв.
    limit: 11
start: {join: c2_sychev}
passive: {dice: 1, when: {roll: [melee, ranged], marks: {c2_minute: 8}}}

triggers:
  c2_tick:
    at: room_enter
    effects: {mark: c2_minute, by: 2}
  c2_blast:
    at: room_enter
    when: {marks: {c2_minute: 11}}
    text: Белая вспышка. Потом осколки возвращаются в плафоны, и сирена берёт первую ноту.
    effects: [{harm: 3, kind: fire, to: party}, {recharge: true, to: party}, {mark: c2_minute, by: -11}]

characters:
  c2_sychev:
    name: Сычёв
    text: "Помнит станцию настоящей: +1 кубик к проверкам Ума."
    passive: {dice: 1, when: {roll: check, attribute: mind}}
    triggers:
      late:
        at: room_enter
        when: {marks: {c2_minute: 8}}
        once: expedition
        text: Восьмая пошла. Вот сейчас стало по-настоящему жарко.
      rest:
        at: rest
        once: expedition
        text: Одиннадцать минут. Я сейчас валенки дольше надеваю.
  c2_mitya:
    name: Митя
    text: "Первым подставляет плечо: +1 кубик к проверкам Мощи."
    passive: {dice: 1, when: {roll: check, attribute: might}}
    triggers:
      won:
        at: fight_won
        once: expedition
        text: Все целы? Я бы без вас не ушёл. Я вообще никогда не ухожу.
  c2_ada:
    name: Ада

beats:
  c2_friend:
    depth: 1
    one_of: c2_meet
    when: {remembers: c1_inked}
    name: Старый знакомый
    text: Среди бегущих карандашных людей один чёрный, в туши. Он держит спиной падающую гермодверь.
    moments:
      m:
        speaker: c2_mitya
        text: Это вы! Я вас помню! Я Митя, вы меня обвели!
        effects: {join: c2_mitya}
    options:
      help:
        label: Встать рядом
        check: {attribute: might}
        success:
          text: Под вашими руками проходит вся ночная смена.
      jam:
        label: Заклинить привод
        check: {attribute: mind}
        success:
          text: Шестерня давится ключом.
    passed:
      speaker: c2_mitya
      text: Спасибо! Я с вами, мне в сороковой, к вентилю. Держите лом. Дед, а куртка у тебя как моя.
      effects: {sphere: 1}
    failed:
      speaker: c2_mitya
      text: Уронили… Ногу вам не сильно? Пошли в обход, мне в сороковой, к вентилю. Дед, а куртка у тебя как моя.
  c2_stranger:
    depth: 1
    one_of: c2_meet
    name: Монтёр под балкой
    text: Карандашного парня придавило балкой. Ада нарисовала его заново, как рисует каждое утро.
    moments:
      m:
        speaker: c2_mitya
        text: Я Митя. Мне в сороковой надо, к вентилю!
        effects: {join: c2_mitya}
      e:
        when: {remembers: c1_erased}
        speaker: c2_mitya
        text: Мы не встречались? У меня от вас ботинки мёрзнут.
    options:
      lift:
        label: Поднять балку
        check: {attribute: might}
        success:
          text: Он выползает и разглаживает себя ладонями.
      slide:
        label: Вытянуть за край
        check: {attribute: control}
        success:
          text: Он выходит, как письмо из-под двери.
    passed:
      speaker: c2_mitya
      text: Спасибо! Держите лом, мне с вентилем и так ладно. Дед, а куртка у тебя как моя.
      effects: {sphere: 1}
    failed:
      speaker: c2_mitya
      text: Ничего, я сам вылез. А вам по ноге попало? Дед, помоги им. Куртка у тебя, гляди, как моя.
  c2_professor:
    depth: 3
    one_of: c2_lens
    name: Научный руководитель
    text: >-
      Профессор в пижаме тащит к шлюпкам мешок отчётов. «Что такое Сфера? Голубчики, нашли время! Помогите донести,
      расскажу».
    options:
      carry:
        label: Взвалить мешок
        check: {attribute: might}
        success:
          text: Он семенит рядом и читает лекцию.
      sort:
        label: Отобрать главное
        check: {attribute: mind}
        success:
          text: Из мешка остаётся полстраницы. Он не спорит.
    passed:
      text: >-
        «Сфера — линза. Нашли во льду. Смотришь сквозь неё на чертёж, и он сбывается, если вещь тебе дорога. У
        академиков не
        вышло и гайки. Вышло у копировщицы». Он дарит вам скол.
      effects: {sphere: 1}
    failed:
      text: >-
        Мешок лопается, отчёты горят. «Линза! — кричит он на бегу. — Чертёж под ней сбывается! Но только если любишь,
        это мы в отчёт не внесли!» Бумага кормит пожар.
  c2_trial:
    depth: 3
    one_of: c2_lens
    name: Опытный стенд
    text: >-
      Горит витрина с опытами. На пустых подставках фамилии академиков. На последней стоит детский валенок, под ним
      протокол.
    options:
      snatch:
        label: Выхватить протокол
        check: {attribute: control}
        success:
          text: Обгорают только подписи.
      tip:
        label: Опрокинуть витрину
        check: {attribute: might}
        success:
          text: Огонь остаётся внизу, протокол сверху.
    passed:
      text: >-
        «Сфера есть линза. Чертёж, рассмотренный сквозь неё, сбывается, если предмет дорог смотрящему. Вышло только у
        копировщицы Ады». К листу подклеен скол.
      effects: {sphere: 1}
    failed:
      speaker: c2_sychev
      text: >-
        Отчёты занялись, отойдите. Я и так скажу. Сфера — линза: чертёж под ней сбывается, если вещь тебе дорога. Ни у
        кого не вышло, у Ады вышло.
  c2_answer:
    depth: 4
    one_of: c2_bridge
    when: {remembers: c1_enough}
    name: Почему не хватит
    text: >-
      Коридор к шлюпкам обрывается в пустоту, у края толпа. Карандаш лежит поперёк пролома, как мост, и не движется.
    moments:
      a:
        speaker: c2_ada
        text: Вы написали «хватит». Я положила карандаш. Посмотрите, что выходит.
    options:
      steady:
        label: Держать карандаш
        check: {attribute: might}
        success:
          text: По нему переходят двести человек.
      lead:
        label: Вести людей
        check: {attribute: control}
        success:
          text: Гуськом, по золотым буквам «2М».
    passed:
      speaker: c2_ada
      text: >-
        Вот так и было. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа. Ладно,
        берусь. Вам тоже подчерчу стенку.
      effects: {sphere: 1}
    failed:
      speaker: c2_ada
      text: >-
        Пустите, я сама. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа. Рукав-то
        вы порвали, а мне некогда.
  c2_corridor:
    depth: 4
    one_of: c2_bridge
    name: Дорога к шлюпкам
    text: "Двести человек бегут по коридору, которого нет: пол дочерчивают у них под ногами. Грифель ломается."
    moments:
      a:
        when: {remembers: c1_go_on}
        speaker: c2_ada
        text: Вы велели продолжать. Я не сплю с тех пор, рука не та.
    options:
      drag:
        label: Тащить обломок
        check: {attribute: might}
        success:
          text: Линия выходит кривая, но по ней бегут.
      short:
        label: Указать, где ближе
        check: {attribute: mind}
        success:
          text: Через прачечную — на сорок метров меньше.
    passed:
      speaker: c2_ada
      text: >-
        Спасибо. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа. Вам я за это
        подчерчу стенку, где надо будет.
      effects: {sphere: 1}
    failed:
      speaker: c2_ada
      text: >-
        Не мешайте, ногтем доведу. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа.
        Рукав вы порвали, зашейте.
  c2_call:
    depth: 6
    name: Звонок в сороковой
    text: >-
      Из перебитого кабеля слышны два молодых голоса. Женский повторяет: «Сороковой, сороковой!» Концы кабеля искрят в
      метре друг от друга.
    options:
      pull:
        label: Стянуть концы
        check: {attribute: might}
        success:
          text: Разговор идёт через ваши руки.
      splice:
        label: Срастить жилы
        check: {attribute: control}
        success:
          text: Сычёв подаёт изоленту, не глядя.
      patch:
        label: Пустить в обход
        check: {attribute: mind}
        success:
          text: Голоса переходят в динамик.
    passed:
      speaker: c2_ada
      text: >-
        Митя, держи вентиль, а то шлюпки не отойдут. Стой, где стоишь, я дочерчу тебе дверь. Обещай. И помни: тяга
        пульсирует, на счёт три слабеет.
      effects: {sphere: 1}
    failed:
      speaker: c2_sychev
      text: >-
        Током дёрнуло? Бросьте. Она говорит: «Держи вентиль, стой, где стоишь, я дочерчу тебе дверь». А он обещает.
        Дверь она не успела.
  c2_list:
    depth: 7
    choice: true
    name: Посадочный лист
    text: "В списке последней шлюпки последняя строка: «Сычёв Дмитрий, монтёр»."
    moments:
      s:
        speaker: c2_sychev
        text: >-
          Митя — это я. Девять минут держал и ушёл трубой. А жена не знает, всё чертит мне дверь. Сожгите. Или идите
          без меня.
      m:
        speaker: c2_mitya
        text: Ада должна знать. Сожжёте — уйду я.
    options:
      keep:
        label: Сохранить лист
        success:
          speaker: c2_sychev
          text: Ваше право. Только я при этом быть не хочу. Иди с ними, Митя. У тебя лучше получается.
          effects: [{leave: c2_sychev}, {salvage: 1}]
      burn:
        label: Сжечь лист
        success:
          speaker: c2_mitya
          text: Значит, она так и будет думать, что я там? Тогда я туда и пойду. Один. Кто-то же обещал.
          effects: [{leave: c2_mitya}, {salvage: 1}]
    bypass:
      label: Оставить на гвозде
      text: Лист остаётся висеть. Оба идут за вами, по разным сторонам коридора.
  c2_valve:
    depth: 9
    one_of: c2_nine
    when: {took: {c2_list: keep}}
    name: Такой же вентиль
    text: Вентиль тут того же образца, что в сороковом, и раскалён докрасна. За ним топливо для пожара.
    moments:
      m:
        speaker: c2_mitya
        text: Сейчас покажу, как надо было стоять.
    options:
      hold:
        label: Взяться вместе
        check: {attribute: might}
        success:
          text: Вас хватает на двадцать секунд. Этого довольно.
      wrap:
        label: Обмотать и крутить
        check: {attribute: control}
        success:
          text: Тряпка сгорает на последнем обороте.
    passed:
      speaker: c2_mitya
      text: >-
        Перекрыли. Он это девять минут держал? Голыми руками? А шлюпкам надо было восемь… Он хоть знает, что все
        успели?
      effects: {sphere: 2}
    failed:
      speaker: c2_mitya
      text: >-
        Я отпустил. Сам, на пятой секунде. Топливо так и хлещет… А он девять минут держал. Шлюпкам хватило восьми.
  c2_duct:
    depth: 9
    one_of: c2_nine
    name: Труба
    text: >-
      Дальше можно только вентиляцией. Внутри на жести отпечатки обожжённых ладоней. Где-то там заслонка, через которую
      идёт топливо.
    moments:
      s:
        speaker: c2_sychev
        text: Тут налево. Мне это каждую ночь снится.
    options:
      crawl:
        label: Ползти по следам
        check: {attribute: control}
        success:
          text: Ладони Сычёва ложатся в каждый отпечаток.
      ask:
        label: Разговорить Сычёва
        check: {attribute: mind}
        success:
          text: Пока говорит, он ползёт.
    passed:
      speaker: c2_sychev
      text: >-
        Заслонку перекрыл. Я ведь не от огня ушёл. Кожа с рук слезла, вентиль сам выскользнул. А стоять просто так и
        ждать дверь — не смог.
      effects: {sphere: 2}
    failed:
      speaker: c2_sychev
      text: >-
        Не достал заслонку, пальцы не гнутся. С тех пор. Я держал, пока кожа была. А стоять просто так и ждать дверь —
        не смог.

rooms:
  c2_dance:
    name: Танцы
    hint: Играет радиола
    tier: 1
    safety: safe
    text: >-
      Сюда сирена ещё не дошла. Две пары топчутся под вальс. «Что там за шум?» — спрашивает девушка через плечо
      кавалера.
    options:
      out:
        label: Выгнать всех
        check: {attribute: might}
        success:
          text: Бегут, бросив сумочки. Вальс доигрывает вам.
          effects: {salvage: 1}
        failure:
          text: Вас принимают за пьяных и выводят.
          effects: {harm: 2}
      needle:
        label: Отвести иглу
        check: {attribute: control}
        success:
          text: Вальс начинается сначала, а с ним и ночь. Можно отдышаться.
          effects: [{mark: c2_minute, by: -4}, {heal: 2, to: party}]
  c2_firepost:
    name: Пожарный щит
    hint: Спорят двое
    tier: 1
    safety: uneasy
    text: >-
      Инспектор загородил щит собой: инвентарь опломбирован на случай пожара. «А это что?!» — кричит вахтенный. «Это
      пока возгорание».
    options:
      class:
        label: Доказать пожар
        check: {attribute: mind}
        success:
          text: По площади выходит пожар. Он выдаёт кошму под расписку.
          effects: {give: c2_blanket}
        failure:
          text: Пока вы считаете, возгорание подходит послушать.
          effects: {spawn: c2_spark}
      move:
        label: Отодвинуть его
        check: {attribute: might}
        success:
          text: Вам достаётся ведро. Коническое, чтобы не украли.
          effects: {give: c2_bucket}
  c2_suitcase:
    name: Одно место багажа
    hint: Не закрывается замок
    tier: 1
    safety: safe
    text: >-
      Женщина сидит на чемодане. В шлюпку пускают с одним местом, а у неё ещё швейная машинка и кот. «Вы мне только
      закройте», — просит она.
    options:
      press:
        label: Закрыть чемодан
        check: {attribute: might}
        success:
          text: Кот едет внутри. Машинка остаётся вам.
          effects: {salvage: 1}
        failure:
          text: Кот против.
          effects: {harm: 2, kind: blade}
      pack:
        label: Переложить всё
        check: {attribute: mind}
        success:
          text: Влезает всё, кроме часов. «Берите, они отстают».
          effects: [{give: c2_watch}, {mark: c2_minute}]
  c2_dough:
    name: Ночная выпечка
    hint: Пахнет горелой коркой
    tier: 2
    safety: safe
    text: >-
      Пекарь не уходит: хлебу сидеть ещё три минуты. «Люди в шлюпках проснутся, а завтракать нечем», — объясняет он, и
      брови у него дымятся.
    options:
      wait:
        label: Подождать с ним
        success:
          text: Он уносит сорок буханок. Сорок первую ломает с вами.
          effects: [{mark: c2_minute, by: 3}, {heal: 2, to: party}]
      peel:
        label: Вынуть сейчас
        check: {attribute: control}
        success:
          text: Сыровато, но он согласен. Вам — буханку и выручку.
          effects: [{give: c2_loaf}, {salvage: 1}]
        failure:
          text: Печь выдыхает вам в лицо.
          effects: {harm: 3, kind: fire}
  c2_bolide:
    name: Виновник
    hint: Потрескивает камень
    tier: 2
    safety: dangerous
    text: >-
      В конце сквозной дыры через девять палуб лежит камень с кулак. Вот и вся причина. Он летел четыре миллиарда лет и
      ещё тёплый.
    sense: Он ничего не имел в виду.
    options:
      take:
        label: Выломать камень
        check: {attribute: might}
        success:
          text: В обрывке кабеля из него выходит кистень.
          effects: {give: c2_stone}
        failure:
          text: Камень затыкал дыру.
          effects: {spawn: c2_draught}
      line:
        label: Глянуть в дыру
        check: {attribute: mind}
        success:
          text: Девять палуб в разрезе. На пятой что-то светится.
          effects: [{sphere: 4}, {salvage: 1}]
  c2_stairs:
    name: Трап номер два
    hint: Топот и крик
    tier: 2
    safety: dangerous
    text: >-
      Сорок человек застряли на трапе, и каждый пропускает вперёд только себя. Ада помнит их одним пятном со множеством
      локтей.
    options:
      order:
        label: Скомандовать
        check: {attribute: might}
        success:
          text: Пятно распадается на людей. Им стыдно; оброненное никто не поднимает.
          effects: {salvage: 1}
        failure:
          text: Локти поворачиваются к вам.
          effects: {spawn: c2_crush}
      rail:
        label: По перилам
        check: {attribute: control}
        success:
          text: Вы выигрываете две минуты и чей-то бумажник.
          effects: [{mark: c2_minute, by: -2}, {salvage: 1}]
        failure:
          text: Вы съезжаете в самую середину.
          effects: {spawn: c2_crush}
    bypass:
      label: Переждать
      effects: {mark: c2_minute, by: 2}
  c2_captain:
    name: Последним
    hint: Спорят вежливо
    tier: 3
    safety: uneasy
    text: >-
      Начальник станции и главный инженер стоят у люка: каждый обязан уйти последним. «Прошу». — «Только после вас». У
      обоих тлеют папки.
    options:
      both:
        label: Втолкнуть обоих
        check: {attribute: might}
        success:
          text: Проходят одновременно. Одна папка остаётся вам.
          effects: {salvage: 1}
        failure:
          text: Против вас они объединяются.
          effects: {harm: 3}
      deputy:
        label: Принять станцию
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Последние теперь вы. Вам сдают печать и ключ от кассы.
          effects: {salvage: 3}
  c2_window:
    name: Обзорная галерея
    hint: Мигают огни шлюпок
    tier: 3
    safety: safe
    text: >-
      Шлюпки уходят одна за другой. Ада вычертила каждую, с лицами в окошках. Одно окошко в последней пустое: туда она
      не посмотрела.
    options:
      count:
        label: Проводить глазами
        success:
          text: Все дошли, вы это знаете. Всё равно легче.
          effects: [{heal: 2, to: party}, {mark: c2_minute, by: 2}]
      scope:
        label: Снять дальномер
        check: {attribute: control}
        success:
          text: Оптика цела, и в неё видно, откуда идёт свет.
          effects: [{salvage: 1}, {sphere: 3}]
        failure:
          text: Стекло галереи даёт трещину.
          effects: {spawn: c2_draught}

enemies:
  c2_spark:
    name: Возгорание
    text: Ростом с собаку и так же радо вам.
    type: other
    damage: fire
    wounds: 2
    melee: 5
    initiative: 4
    moves:
      leap:
        name: Перекинуться
        text: Припадает к полу
        kind: rush
        dice: 1
        effects: {status: burning}
    slain: Остаётся пятно и запах палёной бумаги.
  c2_crush:
    name: Давка
    text: "Локти, чемоданы и чей-то голос: «Тут с детьми!»"
    type: flesh
    damage: kinetic
    wounds: 5
    melee: 6
    initiative: 1
    tier: 2
    moves:
      surge:
        name: Напор
        text: Напирает задними рядами
        kind: gather
        dice: 2
        effects: {status: entangled}
    slain: Давка рассыпается на людей. Все извиняются.
  c2_draught:
    name: Утечка
    text: Воздух уходит со станции и забирает с собой вилки, стёкла и всё острое.
    type: other
    damage: [cold, blade]
    wounds: 5
    melee: 6
    ranged: 8
    tier: 3
    moves:
      gust:
        name: Порыв
        text: Набирает осколков
        kind: volley
        dice: 2
    slain: Свист переходит в шёпот. На пол сыплются вилки.
  c2_breach:
    name: Пробоина
    text: Дыра в огненной кайме. Ада обводила её столько раз, что та научилась ходить.
    type: other
    damage: [fire, cold]
    wounds: 22
    melee: 11
    ranged: 11
    initiative: 4
    defence: 2
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 8
    moves:
      inhale:
        name: Вдох
        text: Тянет в себя весь воздух
        kind: gather
        dice: 3
      rim:
        name: Кромка
        text: Отгибает раскалённый край
        kind: swing
        dice: 3
      debris:
        name: Обломки
        text: Отступает, глотая мебель
        kind: volley
        dice: 2
    slain: Пробоина стягивается в точку. Часы впервые показывают двенадцатую минуту.

statuses:
  c2_stoked:
    name: Жар
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}

items:
  c2_blanket:
    name: Кошма
    text: Ни разу не была в деле. Урон от огня меньше на 1.
    kind: armour
    bonus: 1
    price: 3
    tier: 0
    passive: {soak: 1, when: {damage: fire}}
  c2_bucket:
    name: Ведро с песком
    text: "Наденьте врагу на голову: он пропускает ход."
    kind: consumable
    price: 2
    tier: 0
    use:
      target: enemy
      effects: {stun: 1}
  c2_watch:
    name: Отстающие часы
    text: "Дважды за вылазку, вне боя: Минута −4 и +1 кубик к следующему броску."
    kind: gear
    price: 0
    tier: 0
    use:
      where: calm
      charges: 2
      effects: [{mark: c2_minute, by: -4}, {boost: 1}]
  c2_loaf:
    name: Горячая буханка
    text: Сорок лет как из печи. Лечит 3 раны.
    kind: consumable
    price: 2
    tier: 0
    use:
      target: ally
      effects: {heal: 3}
  c2_stone:
    name: Тот самый камень
    text: "Девять палуб его не остановили: −2 кубика к защите цели."
    kind: melee
    bonus: 2
    damage: kinetic
    price: 6
    tier: 0
    passive: {pierce: 2, when: {roll: melee}}

found: >-
  Все бегут вам навстречу, и только один огонёк катится в ту же сторону, что и вы. Он выпал из чьей-то лаборатории, он
  круглый, и дым перед ним расступается радугой. В ту ночь за ним никто не нагнулся.
finale:
  c2_end:
    name: Последняя минута
    text: Копия Сферы катится к дыре. Дыра идёт навстречу.
    moments:
      boss:
        effects: {spawn: c2_breach}
      meet_won:
        when: {any_of: [{passed: c2_friend}, {passed: c2_stranger}]}
        text: Митин лом входит в кромку.
        effects: {harm: 3, to: enemies}
      meet_lost:
        when: {any_of: [{failed: c2_friend}, {failed: c2_stranger}]}
        text: Подводит отбитая у входа нога.
        effects: {harm: 1, to: party}
      lens_won:
        when: {any_of: [{passed: c2_professor}, {passed: c2_trial}]}
        text: Сквозь скол видно, где тонко.
        effects: {status: cracked, to: enemies}
      lens_lost:
        when: {any_of: [{failed: c2_professor}, {failed: c2_trial}]}
        text: Горящие отчёты поддают ей жару.
        effects: {status: c2_stoked, to: enemies}
      bridge_won:
        when: {any_of: [{passed: c2_answer}, {passed: c2_corridor}]}
        text: Ада чертит обещанную стенку.
        effects: {status: shielded, to: party}
      bridge_lost:
        when: {any_of: [{failed: c2_answer}, {failed: c2_corridor}]}
        text: В рваный рукав входит холод.
        effects: {harm: 2, kind: cold, to: party}
      call_won:
        when: {passed: c2_call}
        text: На счёт три тяга слабеет.
        effects: {stun: 1, to: enemies}
      call_lost:
        when: {failed: c2_call}
        text: Руки ещё сводит от кабеля.
        effects: {boost: -2, to: party}
      nine_won:
        when: {any_of: [{passed: c2_valve}, {passed: c2_duct}]}
        text: Топливо перекрыто, кайма гаснет.
        effects: {status: weakened, to: enemies}
      nine_lost:
        when: {any_of: [{failed: c2_valve}, {failed: c2_duct}]}
        text: Топливо хлещет прямо в неё.
        effects: {status: enraged, to: enemies}

epilogues:
  c2_twelfth:
    name: Двенадцатая минута
    when: {passed_at_least: 5}
    text: >-
      Сирена смолкает. В тишине слышно, как далеко наверху кладут карандаш и растирают пальцы. «Надо же, — говорит Ада.
      — Я дальше никогда не помнила». Сферу вы продаёте, очередную копию. А в шлюзе наутро лежит калька с маршрутом и
      припиской: «Приходите. Только не в сороковой».
  c2_paper:
    name: Документ
    when: {took: {c2_list: keep}}
    text: >-
      Деньги за Сферу лежат в банке, посадочный лист — в буфете Хаба, под стеклом. Сычёв неделю не выходит из
      котельной. Потом является, читает свою строку и говорит: «Отчество переврали». И спрашивает, когда следующая
      вылазка.
  c2_stoker:
    name: Истопник
    text: >-
      Вы богаты и никому ничего не рассказываете. Сычёв топит Хаб так, что все ходят в майках. Однажды ночью он
      стучится к вам: «Я вот чего не пойму. Дверь — это четыре линии. Она за сорок лет что, четырёх линий не провела?»

memories:
  c2_kept:
    when: {took: {c2_list: keep}}
    text: Вы сохранили лист, где записано, что Сычёв спасся.
  c2_burnt:
    when: {took: {c2_list: burn}}
    text: Вы сожгли лист, где записано, что Сычёв спасся.
retreat: Вы выходите, пропахнув дымом. «Ничего, — говорит Сычёв. — Отсюда все уходят. Я знаю».
wipe: Ночь начинается сначала. В толпе, бегущей к шлюпкам, прибавилось народу, и вас Ада доводит до самого люка.
