format: 1
id: first_night
name: Премьера
about: Станция сорок лет репетирует пьесу без конца. На афише ваши имена.
intro: >-
  Сорок лет назад клуб «Предела» давал пьесу неизвестного автора «Ответ за вами». Герой сделал предложение, героиня
  открыла рот, опустили занавес — и в антракте объявили эвакуацию. С тех пор станция репетирует, не зная конца. Сегодня
  на шлюзе свежая афиша, и в ней ваши имена. «Где вас носит? — кричит динамик. — Возьмите ружьё. Оно висело в первом
  акте».
twist: >-
  Каждый отсек даёт Интригу +1. Выстрел из Ружья тратит её всю и ранит всех врагов: при Интриге от 3 — на 2, от 6 — на
  4, от 9 — на 7. От 6 им можно решать и некоторые сцены, но враги нервничают: +1 кубик к их атакам. Стрелять сейчас или
  беречь до финала?
meters:
  # No limit: Suspense is a fund to spend, and nothing happens when it is full.
  fn_suspense:
    name: Интрига
    text: Усиливает выстрел Ружья, а от 6 и врагов.
start: [{give: fn_gun}]
passive:
  - {dice: 1, side: enemies, when: {roll: [melee, ranged], marks: {fn_suspense: 6}}}
triggers:
  fn_build:
    at: room_enter
    when: {has_item: fn_gun}
    effects: [{mark: fn_suspense}]
  fn_whisper:
    at: room_enter
    when: {marks: {fn_suspense: 6}}
    once: expedition
    text: "За стеной шепчут: «Сейчас бабахнет». Все, кто ждёт вас впереди, решают бить первыми."

types:
  fn_tragedian:
    name: Трагик
    text: Умирал на сцене двести раз и всегда долго. Каждая ранившая его атака даёт ему +1 кубик к следующему броску.
    attributes: {might: 3, control: 1, mind: 2, psi: 0, defence: 2}
    wounds: 8
    triggers:
      suffer: {at: hurt, effects: {boost: 1, to: self}}
    active:
      name: Монолог
      text: Все враги пропускают ход (босс теряет атаку). Раз до привала, когда здоровья половина или меньше.
      where: fight
      when: {wounded: true}
      per: rest
      effects: [{stun: 1, to: enemies}]
  fn_comic:
    name: Комик
    text: Падать умеет лучше, чем стоять. Если его атака не ранила, враг от смеха теряет 1 кубик атаки до конца боя.
    attributes: {might: 2, control: 3, mind: 2, psi: 0, defence: 2}
    wounds: 8
    triggers:
      pratfall: {at: miss, effects: {status: weakened, to: target}}
    active:
      name: Реприза
      text: Весь отряд лечит 1 рану и получает +1 кубик к следующему броску. Раз до привала.
      per: rest
      effects: [{heal: 1, to: party}, {boost: 1, to: party}]
  fn_ingenue:
    name: Инженю
    text: "Тридцатый сезон подряд семнадцать лет. Поднять на такое руку трудно: +2 кубика к защите в первом раунде боя."
    attributes: {might: 1, control: 2, mind: 2, psi: 3, defence: 2}
    wounds: 8
    passive: {dice: 2, when: {roll: defence, in_fight: true, unless: {round_at_least: 2}}}
    active:
      name: Обморок
      text: Вы без броска выпадаете из ББ и лечите 2 раны. Раз до привала.
      where: fight
      per: rest
      effects: [{move: away, to: self}, {heal: 2, to: self}]
  fn_villain:
    name: Злодей
    text: "В жизни мухи не обидит, но лицо такое. Бьёт исподтишка: +1 к урону в первом раунде боя."
    attributes: {might: 2, control: 3, mind: 3, psi: 0, defence: 2}
    wounds: 7
    passive: {damage: 1, when: {roll: [melee, ranged], unless: {round_at_least: 2}}}
    active:
      name: Перстень с ядом
      text: Кислота грозит врагу двумя ранами, и он теряет 1 кубик атаки до конца боя. Раз до привала.
      target: enemy
      where: fight
      per: rest
      effects: [{harm: 2, kind: acid}, {status: weakened}]

facts:
  fn_scenery: [station, pond, rink, roof]

secrets:
  fn_bows:
    name: Слабость Худрука
    text: Худруку ни разу не дарили цветов. По ночам он вручает себе швабру и кланяется. Перед букетом он беззащитен.
    noticed: true

characters:
  fn_director:
    name: Худрук
    ask:
      peace:
        label: А можно никого не убивать?
        answers:
          late:
            when: {met: fn_plea}
            text: >-
              Дайте мне ту самую декорацию и третий акт, сочинённый, а не настуканный, — и я сам сяду в зал. Не дадите
              ведь.
          plain:
            text: Можно. Если играть с того места, где оборвали. Но я сменил столько декораций, что забыл, где это было.
      notes:
        label: Как мы вам?
        answers:
          tree:
            when: {took: {fn_audition: tree}}
            text: Дерево было лучше. В нём чувствовалась биография.
          dead:
            when: {took: {fn_duel: die}}
            text: Лёжа — убедительно. Зря вы встали.
          plain:
            text: Вы ходите, как люди. Кому это интересно?
  fn_zoya:
    name: Лида
    text: "Суфлёр. Подсказывает, чем ответит враг: +1 кубик к изучению и инициативе."
    passive: {dice: 1, when: {roll: [study, initiative]}}
    triggers:
      prompt:
        at: check_botched
        once: expedition
        text: Тут по тексту «с достоинством поднимается». Ну же.
        effects: [{boost: 2}]
      confide:
        at: rest
        once: expedition
        text: Настоящая я улетела. Замужем, наверное. Интересно, за кем.
    ask:
      act_two:
        label: Чем кончался второй акт?
        answers:
          station:
            when: {facts: {fn_scenery: station}}
            text: Она открывает рот, а проводник просит провожающих выйти. И занавес.
          pond:
            when: {facts: {fn_scenery: pond}}
            text: Она открывает рот, а их сносит в камыши. И занавес.
          rink:
            when: {facts: {fn_scenery: rink}}
            text: Он встаёт на колено и так, на колене, уезжает за кулису. И занавес.
          roof:
            when: {facts: {fn_scenery: roof}}
            text: Она открывает рот, а дворник снизу кричит, чтобы слезали. И занавес.
      author:
        label: Кто, по-вашему, автор?
        answers:
          knows:
            when: {any_of: [{met: fn_post}, {met: fn_iron}]}
            text: >-
              Понятия не имею. Но если этот неизвестный дойдёт до сцены и напишет хоть строчку, я её подам так, что
              Худрук сядет.
          plain:
            text: Человек, у которого герои перед поцелуем гасят свечу и заливают её водой.
      revolve:
        label: Вы не ушиблись под сценой?
        when: {took: {fn_understage: [hold, time]}}
        answers:
          held:
            when: {took: {fn_understage: hold}}
            text: Я нет. А круг вы погнули. Он теперь на один поворот, не больше.
          plain:
            text: Нет. При мне ещё никто не считал зубья. Обычно совали руку наугад.
  fn_lykov:
    name: Пыжов
    text: "Пожарный. Прикрывает брезентом: урон от огня и тока меньше на 1."
    passive: {soak: 1, when: {damage: [fire, shock]}}
    triggers:
      bandage:
        at: fight_won
        once: expedition
        text: Дайте перевяжу. Это я хоть до конца умею.
        effects: [{heal: 2, to: weakest_hero}]
    ask:
      gun:
        label: Зачем в пьесе ружьё?
        answers:
          fired:
            when: {any_of: [{took: {fn_panel: shoot}}, {took: {fn_boat: shoot}}]}
            text: Чтобы висело! А вы им имущество портите. Я слышал.
          plain:
            text: Там на стене пятно было. Я не думал, что из этого сделают выводы.
      fear:
        label: А если она откажет?
        answers:
          written:
            when: {passed: fn_draft}
            text: Тогда дослушаю. У меня так и написано.
          eaten:
            when: {failed: fn_draft}
            text: Ик. То есть я к этому готов. Ик.
          plain:
            text: На этот случай есть план эвакуации. Он, собственно, уже выполнен.
      years:
        label: Что вы делали сорок лет?
        answers:
          plain:
            text: Дежурил. Ни одного возгорания. Хоть бы маленькое, задним числом.

memories:
  fn_answered:
    when: {took: {fn_last_line: answer}}
    text: Вы дали Лиде ответить Пыжову.
  fn_informed:
    when: {took: {fn_plea: report}}
    text: Вы выдали Пыжова Худруку.

beats:
  fn_audition:
    depth: 1
    one_of: fn_opening
    name: Прослушивание
    text: Табурет, луч света. В темноте размешивают чай.
    moments:
      call:
        speaker: fn_director
        text: >-
          Прежний состав улетел, станция налепила новый, и он истрепался. Теперь вы. Удивите меня. Что покажете, то и
          будет ваше амплуа.
    options:
      roar:
        label: Взять голосом
        check: {attribute: might}
        success:
          text: С потолка сыплется побелка. Ложечка замирает.
      fable:
        label: Прочесть басню
        check: {attribute: mind}
        success:
          text: Басню вы забыли и читаете правила шлюзования. В темноте сморкаются.
      tree:
        label: Изобразить дерево
        check: {attribute: control, needs: 2}
        success:
          text: На вас садится моль. Вам выдают аванс.
          effects: [{salvage: 2}]
    passed:
      speaker: fn_director
      text: >-
        Годитесь. Третьего акта у нас нет: автор обещал подбросить его в антракте. Ничего. Раз есть ружьё, кого-нибудь
        убьём.
    failed:
      speaker: fn_director
      text: Чудовищно. Будете играть убитых. Третьего акта автор не сдал, но раз есть ружьё, убитые понадобятся.
  fn_script:
    depth: 1
    one_of: fn_opening
    name: Экземпляр
    text: >-
      Пьеса прикована к пюпитру, как ручка на почте. Станция переплетала её каждый год, и теперь в ней два пуда.
      Последние страницы слиплись от грима, на задней корке угадывается штамп.
    sense: Два акта писали ночами, задыхаясь. Над третьим только курили.
    options:
      peel:
        label: Разлепить листы
        check: {attribute: control}
        success:
          text: Листы расходятся с поцелуйным звуком.
      flip:
        label: Открыть с конца
        check: {attribute: might}
        success:
          text: "Том переворачивается и раскрывается сам. На корке штамп: «Пожарная часть»."
    passed:
      text: >-
        Два акта вы выучиваете на ходу. Дальше стоит: «Акт третий. Она:» — и чистая бумага. Пьесу не потеряли. Её не
        дописали.
    failed:
      speaker: fn_director
      text: >-
        Не трогайте реквизит! Нет там третьего акта, автор не сдал. А первые два будете играть как бог на душу положит.

  fn_booth:
    depth: 3
    choice: true
    name: Суфлёрская будка
    text: Из пола торчит фанерная ракушка, заколоченная досками. В щели блестят очки.
    moments:
      station:
        when: {facts: {fn_scenery: station}}
        text: "Там по привычке шепчут конец второго акта: «Он (роняя чемодан). Будьте моей женой»."
      pond:
        when: {facts: {fn_scenery: pond}}
        text: "Там по привычке шепчут конец второго акта: «Он (бросая вёсла). Будьте моей женой»."
      rink:
        when: {facts: {fn_scenery: rink}}
        text: "Там по привычке шепчут конец второго акта: «Он (падая с коньков). Будьте моей женой»."
      roof:
        when: {facts: {fn_scenery: roof}}
        text: "Там по привычке шепчут конец второго акта: «Он (держась за дымоход). Будьте моей женой»."
      ask:
        speaker: fn_zoya
        when: {unless: {remembers: fn_answered}}
        text: Я отказалась подсказывать финалы Худрука. Выпустите, а?
      again:
        speaker: fn_zoya
        when: {remembers: fn_answered}
        text: Опять заколотил. А я ведь помню, вы мне дали сказать.
      offer:
        speaker: fn_director
        text: Оставьте её там — и главная роль ваша. Со шпагой.
    options:
      free:
        label: Выпустить Лиду
        success:
          speaker: fn_zoya
          text: "Спасибо. Простите, что шёпотом: я иначе разучилась."
          effects: [{join: fn_zoya}]
      lead:
        label: Взять главную роль
        success:
          text: «Уходят, не оглядываясь», — подсказывают из будки. Вы так и делаете.
          effects: [{give: fn_rapier}]

  fn_understage:
    depth: 4
    one_of: fn_rehearsal
    when: {companion: fn_zoya}
    name: Под сценой
    text: >-
      Лида ведёт вас под поворотным кругом. В шестернях застряла её сумочка. Ось тонкая, а наверху кто-то расхаживает.
    moments:
      ask:
        speaker: fn_zoya
        text: Там моя тетрадь. Только не читайте. То есть читайте, чего уж.
    options:
      hold:
        label: Придержать круг
        check: {attribute: might}
        success:
          text: Ось гнётся. Наверху Худрук падает вместе с беседкой, в щель слетает листок его дневника. Сумочка ваша.
          effects: [{secret: fn_bows}]
      time:
        label: Сосчитать зубья
        check: {attribute: mind}
        success:
          text: Сорок первый выбит. Вы суёте руку вовремя.
    passed:
      speaker: fn_zoya
      text: >-
        Видите, подчёркнуто? Все слова героини — мои. Я их в буфете говорила, в лифте. Кто-то три года ходил рядом и
        запоминал. А вот схема люков, пригодится.
    failed:
      speaker: fn_zoya
      text: >-
        Смололо. Там была схема люков. И ещё я выписывала, где героиня говорит моими словами. Везде говорит. Кто-то меня
        очень внимательно слушал.
  fn_duel:
    depth: 4
    one_of: fn_rehearsal
    name: Финал № 14 602
    text: На полу тесно от меловых силуэтов. Ваш партнёр, заштопанный во многих местах, грустно поднимает рапиру.
    moments:
      order:
        speaker: fn_director
        text: >-
          Пробуем так: она отказывает, и все режут друг друга. Кто ляжет сам, того пишу в покойники до конца сезона.
          Начали!
    options:
      fence:
        label: Фехтовать
        check: {attribute: control}
        success:
          text: Вы попадаете в старую дырку. Партнёр благодарно падает.
        failure:
          text: Рапира не бутафорская.
          effects: [{harm: 2, kind: blade}]
      die:
        label: Умереть первыми
        check: {attribute: mind}
        success:
          text: Вы ложитесь в готовый силуэт. Партнёр, подумав, ложится в соседний. Покойники много сплетничают.
          effects: [{secret: fn_bows}]
      oak:
        label: Снова стать деревом
        when: {took: {fn_audition: tree}}
        success:
          text: Вы пускаете корни, как на прослушивании. Рапира вязнет в коре, и партнёр умирает от досады.
    passed:
      text: >-
        Партнёр шепчет с пола: «Не выйдет у него. Это же не пьеса, это письмо, кому-то из наших. А выпад у Худрука один,
        слева. Запомните».
    failed:
      speaker: fn_director
      text: >-
        Не верю! Сорок лет не верю. Будто не пьесу ставлю, а чужое письмо читаю. Ладно, на премьере покажу сам. На вас.

  fn_panel:
    depth: 6
    one_of: fn_alarm
    name: Пульт тревоги
    text: >-
      Триста лампочек, по одной на отсек, закрыты стальной шторкой; трос от неё тянется по коридору. Отсюда видно, где
      началась беда, из-за которой бросили станцию. Из-под шторки сочится красное.
    moments:
      stamp:
        when: {passed: fn_script, took: {fn_script: flip}}
        text: На пьесе стоял штамп пожарной части. С пожарных линий вы и начнёте.
        effects: [{boost: 1, to: party}]
    options:
      force:
        label: Поднять шторку
        check: {attribute: might}
        success:
          text: Шторка уходит вверх, как занавес.
      trace:
        label: Прозвонить шлейф
        check: {attribute: mind}
        success:
          text: Двести девяносто девять проводов молчат.
      shoot:
        label: Пальнуть в замок
        when: {has_item: fn_gun, marks: {fn_suspense: 6}}
        success:
          text: "Замка нет. Где-то разочарованно тянут: «И только-то?»"
          effects: [{mark: fn_suspense, by: -100}]
    passed:
      text: >-
        Горит одна лампочка: «Клуб, пожарный пост, ручной». Ни дыма, ни пробоины. Станцию бросили потому, что кто-то в
        антракте нажал кнопку.
    failed:
      text: >-
        Пульт коротит и гаснет, зато просыпается сирена. Отчего бежали люди, вы не узнаёте. Копоти, однако, нигде нет.
  fn_boat:
    depth: 6
    one_of: fn_alarm
    name: Лишняя шлюпка
    text: >-
      Причал усыпан программками. Ушли все шлюпки, кроме одной, одноместной. Люк задраен, на сиденье белеет бумага с
      подписью. Такую хорошо бы иметь при себе.
    sense: Отсюда бежали двести человек, и только один знал, что незачем.
    moments:
      stamp:
        when: {passed: fn_script, took: {fn_script: flip}}
        text: "На люке тот же штамп, что на пьесе: «Пожарная часть». У пожарных всё открывается просто."
        effects: [{boost: 1, to: party}]
    options:
      pick:
        label: Отжать защёлку
        check: {attribute: control}
        success:
          text: Внутри пахнет брезентом и одеколоном. Бумагу вы забираете.
      mirror:
        label: Читать в отражении
        check: {attribute: mind}
        success:
          text: Почерк казённый, разборчивый даже наоборот.
      shoot:
        label: Пальнуть в стекло
        when: {has_item: fn_gun, marks: {fn_suspense: 6}}
        success:
          text: Стекло осыпается. За стеной жидко хлопают.
          effects: [{mark: fn_suspense, by: -100}]
    passed:
      text: >-
        «Объяснительная. Возгорания не было. Тревогу дал я, по личным обстоятельствам. Лететь со всеми не считаю
        возможным. Дежурный пожарный Пыжов».
    failed:
      text: >-
        Шлюпка пугается и отстреливается вместе с бумагой, на причале взвывает сирена. Кто-то один не улетел, а почему —
        неизвестно.

  fn_post:
    depth: 7
    one_of: fn_author
    when: {any_of: [{passed: fn_panel}, {passed: fn_boat}]}
    name: Пожарный пост
    text: >-
      Вы знаете, куда идти. Под разбитой кнопкой сидит старик в каске, живой, не копия. При виде вас он садится на ящик
      с песком поплотнее.
    moments:
      zoya:
        when: {companion: fn_zoya}
        text: Лида остаётся за углом. Слух у неё профессиональный.
      rung:
        when: {took: {fn_panel: trace}}
        text: Пока вы прозванивали шлейф, у него тут звенело. Он успел пристегнуться к ящику.
        effects: [{boost: -1, to: party}]
    options:
      shift:
        label: Снять его с ящика
        check: {attribute: might}
        success:
          text: В ящике нет песка. Там черновики.
      cue:
        label: Переврать реплику
        check: {attribute: mind}
        success:
          text: Вы нарочно перевираете строчку. Он поправляет и зажимает себе рот.
      paper:
        label: Предъявить объяснительную
        when: {took: {fn_boat: pick}}
        success:
          text: "Против бумаги из шлюпки он бессилен: там его подпись. Он встаёт и снимает каску."
    passed:
      speaker: fn_lykov
      text: >-
        Я автор. Это я Лиде писал, суфлёру. Думал, прочтёт вслух и поймёт. А в антракте дошло: она же ответит. Ну и
        нажал. Возьмите ключ от софитов.
    failed:
      speaker: fn_lykov
      text: >-
        Не трожьте! Ну я написал. Лиде, суфлёру. Испугался, что ответит, и нажал. Довольны? А ключа от софитов не дам,
        вы грубые.
  fn_iron:
    depth: 7
    one_of: fn_author
    name: Железный занавес
    text: >-
      Поперёк коридора ползёт вниз противопожарный занавес. Под ним старик в каске, живой, не копия, собирает
      рассыпанные листки и уходить не намерен.
    moments:
      zoya:
        when: {companion: fn_zoya}
        text: Лида остаётся за углом. Слух у неё профессиональный.
      cable:
        when: {took: {fn_panel: force}}
        text: Занавес на одном тросе со шторкой, которую вы дёргали, и идёт вдвое быстрее.
        effects: [{boost: -1, to: party}]
    options:
      prop:
        label: Подставить плечи
        check: {attribute: might}
        success:
          text: Вы держите, пока он не подберёт последний.
      snatch:
        label: Выхватить листки
        check: {attribute: control}
        success:
          text: "За листками он выползает сам. На каждом одно и то же: «Акт третий»."
      roar:
        label: Гаркнуть «Пожар!»
        when: {took: {fn_audition: roar}}
        check: {attribute: might, threshold: 4}
        success:
          text: "Выходит громче, чем на прослушивании. Старик вылетает из-под занавеса, сияя: наконец-то."
    passed:
      speaker: fn_lykov
      text: >-
        Пыжов, пожарный. И автор. Писал для Лиды, суфлёра, а в антракте струсил, что ответит, и дал тревогу. Не горело
        ничего. С меня занавес: уроню, на кого скажете.
    failed:
      speaker: fn_lykov
      text: >-
        Сам вылез, спасибо. А занавес заклинило. Пыжов я, автор. Писал для Лиды, суфлёра, струсил, что ответит, и дал
        тревогу. Не горело ничего.

  fn_plea:
    depth: 8
    choice: true
    name: Автора!
    text: Пожарный Пыжов нагоняет вас с аптечкой. По трансляции обещают кассу за сорок лет тому, кто найдёт автора.
    moments:
      beg:
        speaker: fn_lykov
        when: {unless: {remembers: fn_informed}}
        text: Не говорите никому. Пока не ответила, она ведь и не отказала.
      sore:
        speaker: fn_lykov
        when: {remembers: fn_informed}
        text: В тот раз вы меня продали. Хоть на пользу пошло?
      zoya:
        when: {companion: fn_zoya}
        text: Лида отстала и очень тщательно протирает очки.
      corpse:
        when: {took: {fn_duel: die}}
        text: После дуэли вы в списке покойников. Пыжов, не слушая возражений, делает вам искусственное дыхание.
        effects: [{heal: 1, to: weakest_hero}]
    options:
      bring:
        label: Тащить на сцену
        success:
          speaker: fn_lykov
          text: Я только до кулис. В порядке надзора.
          effects: [{join: fn_lykov}]
      report:
        label: Выдать Худруку
        success:
          text: Его уводят две билетёрши. Он просит их не загораживать проход.
          effects: [{salvage: 2}]
    bypass:
      label: Сохранить тайну
      speaker: fn_lykov
      text: Спасибо. Допишите там сами что-нибудь. Только чтоб она жива осталась.
      effects: [{heal: 1, to: party}]

  fn_draft:
    depth: 9
    one_of: fn_third_act
    when: {companion: fn_lykov}
    name: Чистый лист
    text: У служебного входа Пыжов вцепляется в косяк.
    moments:
      balk:
        speaker: fn_lykov
        text: Без текста не пойду. А за неё писать не могу. Я пробовал, у меня она всё время соглашается.
      sore:
        when: {any_of: [{took: {fn_post: shift}}, {took: {fn_iron: snatch}}]}
        text: Он помнит, как вы рвались к его бумагам, и держится крепче.
        effects: [{boost: -1, to: party}]
      trusting:
        when: {took: {fn_iron: prop}}
        text: Но вы держали над ним железный занавес, и он согласен хотя бы слушать.
        effects: [{boost: 1, to: party}]
    options:
      edit:
        label: Подсказать ремарку
        check: {attribute: mind}
        success:
          text: "Вы диктуете: «Он молчит и слушает». Пыжов долго смотрит на лист."
      carry:
        label: Внести с косяком
        check: {attribute: might}
        success:
          text: На весу ему думается легче. Он просит карандаш.
    passed:
      text: Третий акт занимает одну строчку. Пыжов надевает каску ровно.
    failed:
      text: Пыжов съедает лист. Дальше он идёт сам, но икает на всю станцию.
  fn_council:
    depth: 9
    one_of: fn_third_act
    when: {took: {fn_plea: report}}
    name: Худсовет
    text: >-
      Пыжов привязан к стулу, перед ним бумага. Девять манекенов голосуют за финал с расстрелом автора. Они же
      утверждали Худрука, и по головам их никто не считал.
    moments:
      floor:
        speaker: fn_director
        text: Слово нашим молодым дарованиям. Возражений ведь нет?
      deceased:
        when: {took: {fn_duel: die}}
        text: Секретарь замечает, что вы убиты на дуэли и голос у вас совещательный.
        effects: [{boost: -1, to: party}]
    options:
      quorum:
        label: Оспорить кворум
        check: {attribute: mind}
        success:
          text: У троих нет голов. Против этого Худрук бессилен.
      hands:
        label: Опустить им руки
        check: {attribute: control}
        success:
          text: Вы проходите за спинками стульев. Пять против четырёх.
    passed:
      text: >-
        Финал не утверждён. Худрук выйдет на сцену без резолюции, а Пыжова сажают в первый ряд. На вас он не смотрит.
    failed:
      speaker: fn_director
      text: Единогласно! Автора — в первый ряд, до поклонов. А соучастников выведем в расход по ходу действия.
  fn_forgery:
    depth: 9
    one_of: fn_third_act
    name: Подлог
    text: >-
      В литчасти стоит машинка Пыжова с западающей «ю». Раз автора вы не выдали, пусть найдётся хоть рукопись. Чепухой
      Худрука можно отвлечь, а настоящий финал он, чего доброго, поставит. Его шаги уже в коридоре.
    moments:
      greasepaint:
        when: {took: {fn_script: peel}}
        text: Пальцы у вас ещё в гриме от слипшейся пьесы. Бумага под ними стареет на сорок лет.
        effects: [{boost: 1, to: party}]
    options:
      compose:
        label: Сочинить финал
        check: {attribute: mind}
        success:
          text: Слово «люблю» приходится обходить. Выходит только лучше.
      type:
        label: Набить что попало
        check: {attribute: control}
        success:
          text: Вы перепечатываете опись огнетушителей, разбив её по ролям.
    passed:
      speaker: fn_director
      text: Нашлась?! Боже, какой подтекст. Не мешайте, я буду учить прямо на сцене.
    failed:
      speaker: fn_director
      text: Лента свежая. Вы подсунули мне самодеятельность. Мне! В самодеятельности!

rooms:
  fn_stalls_door:
    name: Вход в партер
    hint: Рвут билетики
    tier: 1
    text: >-
      «После третьего звонка нельзя», — говорит билетёрша. Вы объясняете, что третьего не было. «Вот и ждите». Над её
      головой пылится кнопка, за юбкой стоит коробка с отобранными биноклями.
    options:
      name_drop:
        label: Показать афишу
        check: {attribute: mind}
        success:
          text: «Артисты! Что ж вы молчите». Вам суют бинокль и просят автограф.
          effects: [{give: fn_glasses}]
        failure:
          text: «В афише вы моложе».
          effects: [{spawn: fn_usherette}]
      crawl:
        label: Пролезть за шторой
        check: {attribute: control}
        success:
          text: За шторой сорок лет копилась мелочь.
          effects: [{salvage: 1}]
        failure:
          text: Вас находят фонариком.
          effects: [{spawn: fn_usherette}]
      bell:
        label: Дать третий звонок
        words: звонок, позвонить, звонить, кнопка, нажать, нажимать, жать, надавить, звякнуть, прозвонить
        success:
          text: >-
            Билетёрша бледнеет: она снаружи, а после третьего нельзя. Пока она сама себя не пускает, вы берёте бинокль.
          effects: [{give: fn_glasses}, {salvage: 1}]
  fn_dressing_room:
    name: Гримёрная
    hint: Пахнет пудрой
    tier: 1
    safety: safe
    text: >-
      От гримёрши остались руки и голос, остального станция не разглядела. «Садитесь, золотко. Кто ж вам такое лицо
      сделал? Сами? Оно и видно».
    options:
      sit:
        label: Не моргать
        check: {attribute: defence}
        success:
          text: Она замазывает ссадины, и под гримом их больше нет.
          effects: [{heal: 2, to: party}]
      gossip:
        label: Посплетничать
        check: {attribute: mind}
        success:
          text: «А пожарный-то на все репетиции ходил. В выходные!» На прощание вам дарят пузырёк.
          effects: [{give: fn_cranberry}]
  fn_wardrobe:
    name: Костюмерная
    hint: Несёт нафталином
    tier: 1
    text: >-
      Фраки пошиты из чехлов, кринолины — из антенн. К рыцарским латам приколото: «Вырезано из обшивки реактора. Верну
      после премьеры. Петя». Латы висят под самым потолком.
    options:
      armour:
        label: Снять латы
        check: {attribute: might, needs: 2}
        success:
          text: Петя резал с запасом. Вам впору.
          effects: [{give: fn_armour}]
        failure:
          text: Латы спускаются сами.
          effects: [{harm: 2, kind: kinetic}]
      sequins:
        label: Спороть блёстки
        check: {attribute: control}
        success:
          text: Блёстки нарублены из платиновых контактов.
          effects: [{salvage: 1}]
  fn_stable:
    name: Стойло
    hint: Топочут в сапогах
    tier: 2
    text: >-
      Конь выходил в первом акте и состоял из двух слесарей. Передний успел на шлюпку. «Коля, ты? — глухо спрашивают из
      попоны. — Коля, мне не видно, мы кланяемся?»
    options:
      front:
        label: Побыть Колей
        check: {attribute: control}
        success:
          text: Вы делаете круг и кланяетесь. Счастливый зад отдаёт вам Колину долю.
          effects: [{salvage: 2}]
        failure:
          text: «Ты не Коля».
          effects: [{spawn: fn_horse}]
      truth:
        label: Сказать правду
        check: {attribute: mind}
        success:
          text: Он долго молчит, разгибается и достаёт из-под попоны букет. Берёг для двоих.
          effects: [{give: fn_bouquet}]
        failure:
          text: «Коля бы не бросил».
          effects: [{spawn: fn_horse}]
    bypass:
      label: Пройти сзади
      text: Сзади к лошади не подходят. Даже к половине.
      effects: [{harm: 3, kind: kinetic}]
  fn_thunder_loft:
    name: Шумовая
    hint: Гроза за дверью
    tier: 2
    text: >-
      Шумовик трясёт жесть, сыплет горох и промок до нитки: с годами стало получаться. «Подмените, — кричит он, — мне бы
      только обсохнуть!» В углу бьёт небольшая молния.
    options:
      thunder:
        label: Греметь за него
        check: {attribute: might}
        success:
          text: Вернувшись, он отрезает вам кусок грома.
          effects: [{give: fn_thunder}]
        failure:
          text: Выходит слишком похоже.
          effects: [{harm: 3, kind: shock}]
      hush:
        label: Устроить затишье
        check: {attribute: mind}
        success:
          text: Становится тихо, как перед бедой. Вся станция косится на ваше ружьё.
          effects: [{mark: fn_suspense, by: 2}, {salvage: 1}]
  fn_prop_supper:
    name: Ужин из второго акта
    hint: Чокаются деревом
    tier: 2
    safety: safe
    text: >-
      Массовка сорок лет ест гуся из папье-маше и повторяет: «О чём говорить, когда не о чем говорить». Один придвигает
      вам стул и, не меняя лица, вставляет: «Помогите».
    sense: Один огурец на столе настоящий. Все знают который.
    options:
      believe:
        label: Поверить в гуся
        check: {attribute: mind}
        success:
          text: На третьем куске появляется вкус. С яблоками.
          effects: [{heal: 2, to: party}]
      exit:
        label: Вывести гостя
        check: {attribute: might}
        success:
          text: Вы уводите его, как пьяного. За дверью он отдаёт вам ложки и молчит с наслаждением.
          effects: [{salvage: 2}]
        failure:
          text: «Сидеть до конца действия!»
          effects: [{spawn: fn_usherette}]
  fn_flies:
    name: Колосники
    hint: Скрипят канаты
    tier: 3
    text: >-
      Мостик шириной в ладонь. Над пропастью висят запасные небеса и луна, крытая настоящим серебром. Снизу кричат: «Кто
      там ходит по ночи? Слезьте, она казённая!»
    options:
      moon:
        label: Достать луну
        check: {attribute: control, needs: 2}
        success:
          text: С обратной стороны на ней инвентарный номер.
          effects: [{salvage: 3}]
        failure:
          text: Вы падаете сквозь рассвет.
          effects: [{harm: 4, kind: kinetic}]
      cloud:
        label: Спустить облако
        check: {attribute: might}
        success:
          text: Вы съезжаете на нём, как боги, и сверху замечаете сцену.
          effects: [{sphere: 5}]
      shoot:
        label: Сбить луну
        when: {has_item: fn_gun, marks: {fn_suspense: 6}}
        success:
          text: Луна падает к ногам, а с ней пригоршня звёзд.
          effects: [{salvage: 3}, {mark: fn_suspense, by: -100}]
  fn_gallery:
    name: Галёрка
    hint: Хлопают невпопад
    tier: 3
    safety: dangerous
    text: >-
      Зрителей станция запомнила со сцены, против света: одни ладони. Они сорок лет ждут, кому бы похлопать. «Вон они!»
      — взвизгивают в заднем ряду.
    enter: [{spawn: fn_ovation}]
    options:
      gather:
        label: Собрать цветы
        check: {attribute: control}
        success:
          text: Один букет ещё живой. Под креслами полно колец.
          effects: [{give: fn_bouquet}, {salvage: 1}]
  fn_backcloth:
    name: Вид на реку
    hint: Тянет сырой краской
    tier: 3
    safety: safe
    text: >-
      Задник с рекой и берёзами. Художник всё прописывал даль и теперь стоит в ней, ростом со спичку. «Идите сюда! —
      машет он. — Тут клюёт! Только не по сырому!»
    sense: За теми берёзами он успел написать дом. И кого-то в окне.
    options:
      walk:
        label: Сходить к реке
        check: {attribute: control}
        success:
          text: Полчаса на траве. Уха отдаёт олифой, но горячая.
          effects: [{heal: 3, to: party}]
        failure:
          text: По сырому. Ногу приходится дорисовывать.
          effects: [{harm: 2, kind: acid}]
      ask:
        label: Спросить дорогу
        check: {attribute: might}
        success:
          text: Вы докрикиваетесь. Он пририсовывает тропинку к сцене.
          effects: [{sphere: 6}]

enemies:
  fn_usherette:
    name: Билетёрша
    text: Бархатная, как кресло, и набита тем же. Отрывает корешок у всего, что проходит мимо.
    type: other
    damage: blade
    wounds: 3
    melee: 5
    initiative: 3
    tier: 1
    moves:
      stub:
        name: Контроль
        text: Ищет на вас линию отрыва
        kind: swing
    slain: Билетёрша складывается, как откидное место.
  fn_horse:
    name: Полконя
    text: Задняя половина, в кирзовых сапогах. Куда бежит, не видит, но роль знает.
    type: flesh
    damage: kinetic
    wounds: 5
    melee: 6
    tier: 2
    moves:
      gallop:
        name: Галоп
        text: "Отходит и считает: «И раз, и два»"
        kind: rush
        dice: 3
    slain: «Коля, я полежу», — говорит попона.
  fn_ovation:
    name: Овация
    text: Четыреста ладоней летят стаей. Они в восторге и хотят, чтобы вы оказались между ними.
    type: other
    damage: kinetic
    wounds: 5
    melee: 7
    initiative: 3
    salvage: 2
    tier: 3
    moves:
      unison:
        name: Бурные, долгие
        text: Начинает хлопать в такт
        kind: gather
    slain: Последняя пара хлопает ещё раз и конфузится.
  fn_maestro:
    name: Худрук
    text: "Шарф, рупор и три метра роста: каждый отвергнутый финал он подшивал к себе. Шуршит на ходу."
    type: other
    damage: [blade, psychic]
    wounds: 24
    melee: 10
    ranged: 8
    initiative: 3
    defence: 1
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 6
    moves:
      show:
        name: Показываю!
        text: Показывает, как надо закалывать
        kind: swing
        dice: 3
      disbelief:
        name: Не верю!
        text: Отходит в зал и поднимает рупор
        kind: volley
        effects: [{mark: fn_suspense, by: -1}]
      pause:
        name: Пауза
        text: Держит паузу и ждёт, кто сорвётся
        kind: guard
        chance: 30
    slain: Худрук разлетается на страницы. «Вот, — шепчет рупор. — Вот сейчас верю».

items:
  fn_gun:
    name: Ружьё
    text: >-
      Фанерное. Раз за бой, не тратя хода, ранит всех врагов, минуя защиту: при Интриге от 3 — на 2, от 6 — на 4, от 9 —
      на 7. Интрига падает до нуля.
    kind: gear
    use:
      where: fight
      when: {marks: {fn_suspense: 3}}
      per: fight
      takes_turn: false
      effects:
        - {mark: fn_last_shot, when: {marks: {fn_on_stage: 1, fn_suspense: 6}}}
        - {wound: 2, to: enemies, when: {unless: {marks: {fn_suspense: 6}}}}
        - {wound: 4, to: enemies, when: {marks: {fn_suspense: 6}, unless: {marks: {fn_suspense: 9}}}}
        - {wound: 7, to: enemies, when: {marks: {fn_suspense: 9}}}
        - {mark: fn_suspense, by: -100}
    price: 0
    tier: 0
  fn_rapier:
    name: Шпага премьера
    text: Выточена из антенны и сама находит эффектную позу. +1 кубик к инициативе.
    kind: melee
    bonus: 3
    damage: blade
    passive: {dice: 1, when: {roll: initiative}}
    price: 5
    tier: 0
  fn_armour:
    name: Петины латы
    text: Реакторная сталь, крашенная под картон. −1 кубик к отходу и бегству.
    kind: armour
    bonus: 2
    passive: {dice: -1, when: {roll: escape}}
    price: 5
    tier: 2
  fn_glasses:
    name: Бинокль из партера
    text: В него видно, кто переигрывает. +1 кубик к изучению врага и к прицельному выстрелу.
    kind: gear
    passive: {dice: 1, when: {any_of: [{roll: study}, {roll: ranged, aimed: true}]}}
    price: 3
    tier: 1
  fn_cranberry:
    name: Клюквенная кровь
    text: "Облейтесь, и сойдёте за труп: вы выходите из ББ. Остаток лечит 2 раны."
    kind: consumable
    use: {where: fight, effects: [{move: away}, {heal: 2}]}
    price: 2
    tier: 1
  fn_bouquet:
    name: Букет
    text: Получивший его обязан кланяться. Враг пропускает ход (босс теряет атаку).
    kind: consumable
    use: {where: fight, target: enemy, effects: [{stun: 1}]}
    price: 3
    tier: 2
  fn_thunder:
    name: Кусок грома
    text: Жесть на один раскат. Атака током на 5 кубиков по всем врагам.
    kind: consumable
    use: {where: fight, effects: [{blast: 5, kind: shock, to: enemies}]}
    price: 4
    tier: 2

statuses:
  fn_in_part:
    name: В образе
    text: +1 кубик к защите до конца ближайшего боя.
    passive: {dice: 1, when: {roll: defence}}
  fn_exposed:
    name: Мандраж
    text: −1 кубик к защите до конца ближайшего боя.
    harmful: true
    passive: {dice: -1, when: {roll: defence}}

found: >-
  Коридор кончается холстом, на котором нарисован коридор. В холсте провёрчена дырочка, и вы, как всякий дебютант,
  припадаете к ней. По потолку зала ходят радужные зайчики. Такого света не даёт ни один софит.
finale:
  fn_wings:
    name: Третий звонок
    text: За занавесом дышит полный зал. Вместо люстры над ним висит Сфера.
    enter: [{mark: fn_on_stage}]
    moments:
      audition_passed:
        when: {passed: fn_audition}
        text: После прослушивания вам ничего не страшно.
        effects: [{status: enraged, to: party}]
      audition_failed:
        when: {failed: fn_audition}
        text: С прослушивания вы числитесь убитыми.
        effects: [{status: weakened, to: party}]
      script_passed:
        when: {passed: fn_script}
        text: Экземпляр прочитан, роль вы знаете.
        effects: [{status: enraged, to: party}]
      script_failed:
        when: {failed: fn_script}
        text: Экземпляр не прочитан, роли вы не знаете.
        effects: [{status: weakened, to: party}]
      understage_passed:
        when: {passed: fn_understage}
        text: По Лидиной тетради вы помните все люки.
        effects: [{status: fn_in_part, to: party}]
      understage_failed:
        when: {failed: fn_understage}
        text: "Без Лидиной тетради страшно ступить: люки."
        effects: [{status: fn_exposed, to: party}]
      duel_passed:
        when: {passed: fn_duel}
        text: "Партнёр по дуэли сказал: выпад слева."
        effects: [{status: fn_in_part, to: party}]
      duel_failed:
        when: {failed: fn_duel}
        text: Худрук обещал показать дуэль на вас.
        effects: [{status: fn_exposed, to: party}]
    options:
      pause:
        label: Потянуть паузу
        when: {has_item: fn_gun}
        success:
          text: Вы высовываете из-за занавеса один ствол. Зал стонет.
          effects: [{mark: fn_suspense, by: 2}]
      breathe:
        label: Отдышаться
        success:
          text: Помреж суёт вам стакан воды и крестит карандашом.
          effects: [{heal: 1, to: party}]
      flowers:
        label: Припасти букет
        when: {secret: fn_bows}
        success:
          text: Вы-то знаете, чего Худрук ждёт сорок лет. Цветы отыскиваются в пожарном ведре.
          effects: [{give: fn_bouquet}]
  fn_set:
    name: Перемена
    text: >-
      «Что ставить? — шипит машинист сцены. — Третий акт идёт там же, где кончился второй, а где он кончился, уже и
      Худрук не помнит». На круге четыре декорации.
    moments:
      bent:
        when: {took: {fn_understage: hold}}
        text: Ось, которую вы погнули под сценой, стонет заранее.
    options:
      station:
        label: Вокзал
        right_if: {facts: {fn_scenery: station}}
        success:
          text: "Выезжает перрон. В зале кто-то всхлипывает: тот самый."
          effects: [{mark: fn_right_set}]
        failure:
          text: Выезжает перрон. В зале сверяются с программкой и кашляют.
      pond:
        label: Пруд
        right_if: {facts: {fn_scenery: pond}}
        success:
          text: "Выезжает марлевый пруд. По залу идёт вздох: и утка та же."
          effects: [{mark: fn_right_set}]
        failure:
          text: Выезжает марлевый пруд. «Утки не было», — отчётливо говорят в зале.
      rink:
        label: Каток
        right_if: {facts: {fn_scenery: rink}}
        success:
          text: Выезжает намыленный линолеум. Зал, узнав его, поднимает воротники.
          effects: [{mark: fn_right_set}]
        failure:
          text: Выезжает намыленный линолеум. «Летом же было», — ропщет зал.
      roof:
        label: Крыша
        right_if: {facts: {fn_scenery: roof}}
        success:
          text: Выезжает жестяной скат с котом. Кота встречают аплодисментами.
          effects: [{mark: fn_right_set}]
        failure:
          text: Выезжает жестяной скат с котом. Кота никто не узнаёт.
  fn_believed:
    name: Верю
    when:
      marks: {fn_right_set: 1}
      any_of:
        - {passed: fn_draft, companion: fn_zoya}
        - {passed: fn_council, took: {fn_council: quorum}}
        - {passed: fn_forgery, took: {fn_forgery: compose}}
    text: >-
      Занавес идёт вверх. Худрук выходит убивать, видит декорацию и останавливается: здесь он был молод и ещё ничего не
      поставил.
    enter: [{mark: fn_truce}, {salvage: 3}]
    moments:
      line:
        when: {passed: fn_draft}
        text: Лида подаёт единственную строчку Пыжова. Худрук впервые молчит и слушает.
      void:
        when: {passed: fn_council}
        text: "Вы напоминаете про кворум: выходит, и его никто не назначал. Он переспрашивает: «Так я свободен?»"
      ending:
        when: {passed: fn_forgery}
        text: Он читает с листа сочинённый вами финал, и в этих стенах каждое слово встаёт на место.
      seat:
        speaker: fn_director
        text: Верю. Не знаю, что теперь делать. Есть там место с краю?
  fn_act_three:
    name: Акт третий
    when: {unless: {marks: {fn_truce: 1}}}
    text: Занавес идёт вверх.
    moments:
      entrance:
        speaker: fn_director
        text: Финал будет мой. Все умирают!
        effects: [{spawn: fn_maestro}]
      known_set:
        when: {marks: {fn_right_set: 1}}
        text: Он узнаёт декорацию, и с него осыпаются ранние финалы.
        effects: [{harm: 8, kind: psychic, to: enemies}, {stun: 1, to: enemies}]
      panel_passed:
        when: {passed: fn_panel}
        text: Он пугает пожаром, но вы видели пульт.
        effects: [{boost: 2, to: party}]
      panel_failed:
        when: {failed: fn_panel}
        text: Сирена с пульта сбивает вам выход.
        effects: [{boost: -2, to: party}]
      boat_passed:
        when: {passed: fn_boat}
        text: Он пугает пожаром, но вы читали записку.
        effects: [{boost: 2, to: party}]
      boat_failed:
        when: {failed: fn_boat}
        text: Сирена с причала сбивает вам выход.
        effects: [{boost: -2, to: party}]
      post_passed:
        when: {passed: fn_post}
        text: Ключ Пыжова — и софиты слепят Худрука.
        effects: [{status: weakened, to: enemies}]
      post_failed:
        when: {failed: fn_post}
        text: Ключ остался на посту, софиты жгут вас.
        effects: [{harm: 3, kind: fire, to: party}]
      iron_passed:
        when: {passed: fn_iron}
        text: Пыжов роняет на него железный занавес.
        effects: [{status: weakened, to: enemies}]
      iron_failed:
        when: {failed: fn_iron}
        text: Заклинивший занавес срывается на вас.
        effects: [{harm: 3, kind: kinetic, to: party}]
      draft_passed:
        when: {passed: fn_draft}
        text: От строчки Пыжова Худрук трещит по швам.
        effects: [{status: cracked, to: enemies}, {stun: 1, to: enemies}]
      draft_failed:
        when: {failed: fn_draft}
        text: От икоты Пыжова Худрук звереет.
        effects: [{status: enraged, to: enemies}]
      council_passed:
        when: {passed: fn_council}
        text: Без резолюции худсовета он робеет.
        effects: [{status: cracked, to: enemies}, {stun: 1, to: enemies}]
      council_failed:
        when: {failed: fn_council}
        text: За ним единогласный худсовет.
        effects: [{status: enraged, to: enemies}]
      forgery_passed:
        when: {passed: fn_forgery}
        text: Одним глазом он читает ваш подлог.
        effects: [{status: cracked, to: enemies}, {stun: 1, to: enemies}]
      forgery_failed:
        when: {failed: fn_forgery}
        text: Подлога он вам не простил.
        effects: [{status: enraged, to: enemies}]
  fn_last_line:
    name: Последняя реплика
    text: >-
      Сфера опускается к самой рампе. Зал не шевелится: героине сделали предложение сорок лет назад, и кто-то должен
      что-то сказать.
    moments:
      unasked:
        speaker: fn_zoya
        when: {companion: fn_zoya, unless: {took: {fn_plea: bring}}}
        text: Я ведь всё слышала. Пришёл бы он с нами — ответила бы. А так пойду к себе в будку.
      unheard:
        speaker: fn_lykov
        when: {took: {fn_plea: bring}, unless: {companion: fn_zoya}}
        text: А будка-то заколочена. В кои веки пришёл, и спросить некого.
      framed:
        when: {passed: fn_draft, took: {fn_draft: carry}}
        text: Пыжов так и стоит в косяке, с которым его внесли, как портрет в раме.
    options:
      answer:
        label: Дать слово Лиде
        when: {companion: fn_zoya, took: {fn_plea: bring}}
        success:
          speaker: fn_zoya
          text: Да, Пыжов. Да, идиот вы этакий. Ещё в антракте было «да».
          effects: [{salvage: 2}]
      author:
        label: Вызвать автора
        when: {took: {fn_plea: [bring, report]}}
        success:
          speaker: fn_lykov
          text: Товарищи, пожара не было. Прошу занять свои места.
          effects: [{salvage: 1}]
      own:
        label: Ответить за неё
        success:
          text: "«Я подумаю», — говорите вы. Зал ахает: как в жизни."
          effects: [{salvage: 1}]
    bypass:
      label: Дать занавес
      text: Вы снимаете Сферу вместе с подвесками. В зале темнеет.
      effects: [{salvage: 1}]

epilogues:
  fn_yes:
    name: Ответ
    when: {took: {fn_last_line: answer}}
    text: >-
      Она говорит это в полный голос, впервые за сорок лет, и оказывается, что у неё бас. Пыжов с вами не летит: она
      копия, ей за шлюз нельзя. Продав Сферу, вы разыскиваете настоящую Лиду, вдову с тремя внуками, и пересказываете ей
      третий акт. «Правильно ответила, — говорит она. — Я бы тоже». И долго протирает очки.
  fn_bow:
    name: Автор на поклоне
    when: {took: {fn_last_line: author}}
    text: >-
      Он рассказывает всё, по форме, с указанием времени. Зал молчит, потом встаёт. Вы увозите и Сферу, и Пыжова; за
      ложный вызов ему выписывают штраф по старому тарифу, и вы платите. Теперь он живёт у вас во флигеле. Адрес
      настоящей Лиды у него есть. Письмо готово, кроме последней страницы.
  fn_unfired:
    name: Против правил
    when: {marks: {fn_truce: 1}}
    text: >-
      В третьем акте никого не убили, и ружьё вешают обратно на гвоздь. Критики потом назовут это новым словом. Сферу вы
      продаёте, а Худрук остаётся в зале, с краю, и не пропускает ни одного спектакля. Говорят, он ужасный зритель:
      всему верит и кричит героине, чтобы обернулась.
  fn_by_the_rules:
    name: По всем правилам
    when: {marks: {fn_last_shot: 1}}
    text: >-
      Ружьё висело в первом акте и выстрелило в последнем, а больше зал ничего не запомнил. Станция решает, что пьеса
      была о режиссёре, и с облегчением разбирает декорации. Сфера делает вас богачами. Только гостей у вас мало: стоит
      повесить на стену хоть зонтик, все смотрят на него и ждут.
  fn_own_words:
    name: Отсебятина
    when: {took: {fn_last_line: own}}
    text: >-
      Вас вызывают одиннадцать раз. Сферу вы продаёте, а пьеса с вашим финалом идёт теперь в сорока театрах, и критики
      хвалят его беспощадность. Раз в год со станции приходит открытка без подписи, пахнущая брезентом: «Не знаете, она
      ещё думает?»
  fn_interval:
    name: Антракт
    text: >-
      Зал решает, что это опять антракт, и остаётся сидеть в темноте. Денег за Сферу хватает на ложу в любом театре, но
      вы всегда уходите после второго действия. Старатели говорят, что на «Пределе» иногда слышно, как двести человек
      очень тихо разворачивают конфету.

retreat: >-
  «Перерыв пятнадцать минут!» — кричат вам вслед. На афише у шлюза против ваших имён уже приписано: «по болезни».
wipe: «Вот! — говорит Худрук. — Можете же. Запомните это состояние». Вас обводят мелом. Завтра в десять повторим.
