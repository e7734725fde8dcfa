format: 1
id: inquest
name: Дознание
about: Убитый старатель просит найти убийцу. Имя придётся назвать вам.
intro: >-
  Партия Лыкова ушла за Сферой вчетвером и замолчала. На третий день Лыков приходит в Хаб один, садится за ваш стол и не
  заказывает ничего. Шапку он не снимает. «Меня убили, — говорит он. — Сзади, так что не видел кто. Нас там было
  четверо, и я себя исключаю. Найдёте — покажу, где Сфера». Фельдшер Хаба щупает ему пульс и подтверждает полномочия.
twist: >-
  Убийцей может оказаться любой, и назвать его придётся вам, без броска. Каждая улика подходит двоим из троих.
  Невиновные не лгут. С верным именем и крепким делом можно обойтись без боя; ошибка бой утяжелит.
start: [{join: iq_lykov}]
facts: {iq_culprit: [marta, foka, yulik]}

secrets:
  iq_note:
    name: Записка Лыкова
    text: >-
      В руке у вас остаётся записка, которую Лыков так и не положил им на стол: «Ухожу один. Долю вышлю. Простите, вы
      были хорошая партия». «Долю вышлю» зачёркнуто. Остальное нет.
    noticed: true

characters:
  iq_lykov:
    name: Лыков
    text: 'Потерпевший. Не спит и караулит на привалах: шанс засады ниже на 10%.'
    passive: {ambush: -10}
    triggers:
      watch:
        at: rest
        once: expedition
        text: Спите, спите. Я своё ещё отлежу.
      fight:
        at: fight_start
        once: expedition
        text: Я в сторонке постою. Я всё-таки вещественное доказательство.
      botch:
        at: check_botched
        once: expedition
        text: Были сыщики подороже. Пожалел денег.
    ask:
      night:
        label: Что вы помните о той ночи?
        answers:
          owned:
            when: {any_of: [{met: iq_cache}, {met: iq_boat}]}
            text: >-
              Рубильник помню. Я его на совесть вырубил: до утра ни лампочки, ни моторчика. Шаги помню. Обернуться бы —
              да я на своих сроду не оборачивался.
          plain:
            text: Темно было, как в валенке. А что я там делал с вещами, к делу не относится.
      health:
        label: Как самочувствие?
        when: {any_of: [{met: iq_spot}, {met: iq_shaft}]}
        answers:
          tripped:
            when: {took: {iq_attempt: trip}}
            text: Убийца хоть по ногам не бил. Вашу подсечку я внёс отдельным эпизодом.
          roped:
            when: {took: {iq_shaft: dangle}}
            text: После вашей верёвки одна нога длиннее. Нет, не отвязывайте, с ней я как-то собраннее.
          brushed:
            when: {took: {iq_spot: hold}}
            text: Мойка, которую вы держали, всё ездит за мной. Считает, что недоубрала.
          plain:
            text: Стабильное.
      record:
        label: Перечитайте протокол
        when: {passed: iq_alibis, took: {iq_alibis: record}}
        answers:
          marta:
            when: {facts: {iq_culprit: marta}}
            text: Хорошо, что записали. Марта — утюг, Фока — шесть пролётов, Юлик — свечка.
          foka:
            when: {facts: {iq_culprit: foka}}
            text: Хорошо, что записали. Марта — примус, Фока — лифт, Юлик — свечка.
          yulik:
            when: {facts: {iq_culprit: yulik}}
            text: Хорошо, что записали. Марта — примус, Фока — шесть пролётов, Юлик — плафон.
      malice:
        label: Как унять Умысел?
        when: {any_of: [{met: iq_breakout}, {met: iq_attempt}]}
        answers:
          wrong:
            when: {failed: iq_verdict}
            text: Теперь уж только ломом.
          plain:
            text: >-
              Он в затылок умеет, а в лицо не пробовал. Мне бы имя да дело потолще, я бы, может, и обернулся. Только не
              шумите при нём, он с этого крепнет.
  iq_marta:
    name: Марта
    ask:
      husband:
        label: Каким он был мужем?
        answers:
          ticket:
            when: {any_of: [{met: iq_cache}, {met: iq_boat}]}
            text: 'Вы же слышали: одноместным.'
          plain:
            text: Двадцать лет видела в основном затылок. Опознала сразу.
  iq_foka:
    name: Фока
    ask:
      leg:
        label: Что у вас с ногой?
        answers:
          later:
            when: {met: iq_camp}
            text: Люк. Кто закрывал, тот знает. А хромых у нас двое, вы на одну примету не налегайте.
          plain:
            text: Производственное. Лыков тогда очень спешил.
  iq_yulik:
    name: Юлик
    ask:
      lessons:
        label: Чему вас учил Лыков?
        answers:
          saved:
            when: {passed: iq_breakout, took: {iq_breakout: shutter}}
            text: Входить первым. А за шиворот обратно меня никто ещё не выдёргивал. Можно, я про вас маме напишу?
          plain:
            text: Входить первым и громко считать до десяти. Если досчитал, входит он.

beats:
  # The one met stands for the killer, so all three must read alike.
  iq_by_marta: &body
    depth: 1
    one_of: iq_killer
    when: {facts: {iq_culprit: marta}}
    name: Осмотр тела
    text: 'Лыков ложится на верстак и снимает шапку. Шея у него не поворачивается: что-то там застряло.'
    moments:
      again:
        when: {remembers: iq_blundered}
        speaker: iq_lykov
        text: В прошлый раз вы ошиблись, вот меня и убили заново.
      facts:
        speaker: iq_lykov
        text: >-
          Пишите. Убит в ночь на среду. Тока не было на всей палубе, с отбоя до утра: ни в лампах, ни в розетках, ни в
          моторах. Теперь смотрите, только руки согрейте.
    options:
      probe:
        label: Взять пинцет
        check: {attribute: control}
        success:
          speaker: iq_lykov
          text: Левее. Глубже. Вот оно, третий день мешает.
        failure:
          speaker: iq_lykov
          text: Это не улика. Это было моё.
      measure:
        label: Обмерить рану
        check: {attribute: mind}
        success:
          text: Тридцать два миллиметра. На дне что-то блестит.
        failure:
          text: Тело вертится и даёт советы.
      warm:
        label: Согреть руки
        words: >-
          согреть, греть, погреть, отогреть, нагреть, согревать, подышать, разогреть, дышать, растереть, тереть руки,
          потереть руки
        success:
          speaker: iq_lykov
          text: Надо же. При жизни никто не грел. Лежу смирно, смотрите.
    passed:
      text: В ране скол гаечного ключа. Теперь вы знаете, чем и как здесь бьют. Ключ в партии был общий.
    failed:
      text: «Тупым предметом», — пишете вы. Лыков надевает шапку и замечает, что это можно сказать и об осмотре.
  iq_by_foka:
    <<: *body
    when: {facts: {iq_culprit: foka}}
  iq_by_yulik:
    <<: *body
    when: {facts: {iq_culprit: yulik}}
  iq_camp:
    depth: 2
    choice: true
    name: Трое у вагончика
    text: >-
      Подрывница Марта — левша, курит, шаг строевой. Повар Фока — правша, курит и хромает. Ученик Юлик — левша, тоже
      хромает, а дыма не выносит.
    moments:
      marta:
        speaker: iq_marta
        text: Явился. Я ему, между прочим, уже вдова.
      foka:
        speaker: iq_foka
        text: На него варить или как?
      yulik:
        speaker: iq_yulik
        text: Не запирайте нас. Один из нас ведь… тот.
    options:
      along:
        label: Взять с собой
        success:
          speaker: iq_foka
          text: Термос захвачу. Вы вперёд идите, а мы уж сзади. Мы привычные.
          effects: {give: iq_soup}
      lock:
        label: Запереть всех
        success:
          speaker: iq_marta
          text: Двоих невиновных с убийцей, на ночь. Умно. Шашку мою заберите, от греха.
          effects: {give: tnt_stick}
    bypass:
      label: Пусть решают сами
      text: Они переглядываются и идут за вами. Каждый старается быть последним.
  iq_spot:
    depth: 4
    one_of: iq_first_clue
    name: Место происшествия
    text: >-
      Тупик у щитовой. Лыков сам обводит себя мелом и предлагает повторить всё в лицах: вдруг ещё пригодится. По
      коридору уже ползёт станционная мойка и стирает всё подряд.
    sense: Тот, кто тут ждал, потом ушёл. А то, что он задумал, ушло в другую сторону.
    options:
      hold:
        label: Держать мойку
        check: {attribute: might}
        success:
          text: Щётки воют вхолостую, пока Лыков ползает по полу.
      stage:
        label: Разыграть убийство
        check: {attribute: mind}
        success:
          speaker: iq_lykov
          text: Похоже! Только злее. А стоял он, выходит, вон в той нише.
    passed:
      text: Убийца долго ждал в нише и кое-что оставил. Приобщаете к делу.
      effects:
        - {give: iq_glove, when: {met: iq_by_marta}}
        - {give: iq_stub, when: {met: iq_by_foka}}
        - {give: iq_print, when: {met: iq_by_yulik}}
    failed:
      text: Мойка проходит. Пол сияет, мела нет, Лыков пахнет хвоей.
  iq_shaft:
    depth: 4
    one_of: iq_first_clue
    name: Куда дели тело
    text: Тело сбросили в эту шахту. На карнизе, откуда его сталкивали, что-то лежит. Карниз шириной в ладонь.
    moments:
      climb:
        speaker: iq_lykov
        text: 'Одиннадцать этажей. Обратно я сутки лез. Если надо, обвяжусь, только мои узлы потом не развязать.'
    options:
      ledge:
        label: Пройти по карнизу
        check: {attribute: control}
        success:
          text: Вниз вы не смотрите. Лыков смотрит за вас.
      dangle:
        label: Спустить Лыкова
        check: {attribute: might}
        success:
          speaker: iq_lykov
          text: Есть! Тяните. Не за ту ногу, та уже плохо держится.
    passed:
      text: Здесь не бывал никто, кроме убийцы и тела. Тело говорит, что это не его.
      effects:
        - {give: iq_glove, when: {met: iq_by_marta}}
        - {give: iq_stub, when: {met: iq_by_foka}}
        - {give: iq_print, when: {met: iq_by_yulik}}
    failed:
      text: Карниз обрушивается вместе с уликой. Лыков по памяти считает этажи.
  iq_breakout:
    depth: 5
    one_of: iq_night
    when: {took: {iq_camp: lock}}
    name: Побег
    text: >-
      Арестанты нагоняют вас бегом. За ними идёт кто-то без лица, с гаечным ключом. Над проходом заслонка; её привод
      висит на одном проводе с лампами.
    moments:
      wall:
        speaker: iq_yulik
        text: Оно стену вскрыло! И ласково так, будто к своему пришло!
      measured:
        when: &measured
          any_of:
            - {passed: iq_by_marta, took: {iq_by_marta: measure}}
            - {passed: iq_by_foka, took: {iq_by_foka: measure}}
            - {passed: iq_by_yulik, took: {iq_by_yulik: measure}}
        text: Рану вы обмеряли и знаете, докуда этот ключ достаёт.
    passive: {dice: 1, when: {roll: check, any_of: [*measured]}}
    options:
      shutter:
        label: Опустить заслонку
        check: {attribute: might}
        success:
          text: Юлика вы выдёргиваете из-под неё за шиворот.
      lock:
        label: Замкнуть привод
        check: {attribute: mind}
        success:
          text: Заслонка падает сама, в шаге за Фокой.
    passed:
      speaker: iq_lykov
      text: >-
        Прищемили безликому руку. Это Умысел: возле Сферы что задумаешь, то и ходит потом отдельно. А задумал один из
        этих троих. Пусть уж идут с нами.
    failed:
      speaker: iq_lykov
      text: >-
        Примерился к вам и ушёл. Это Умысел: возле Сферы что задумаешь, то и ходит потом отдельно. А задумал один из
        этих троих. Пусть уж идут с нами.
  iq_attempt:
    depth: 5
    one_of: iq_night
    name: Вторая попытка
    text: >-
      Вас в коридоре на одного больше, чем надо. Лишний идёт за Лыковым, лица у него нет, и он поднимает гаечный ключ.
    moments:
      not_me:
        speaker: iq_marta
        text: 'Прошу занести: это не я. Я вот стою.'
      measured:
        when: *measured
        text: Рану вы обмеряли и знаете, докуда этот ключ достаёт.
    passive: {dice: 1, when: {roll: check, any_of: [*measured]}}
    options:
      wrist:
        label: Перехватить руку
        check: {attribute: might}
        success:
          text: Запястье горячее, как лоб больного. Оно хрустит.
      trip:
        label: Подсечь Лыкова
        check: {attribute: control}
        success:
          text: Лыков падает, и удар со всего маху приходится в трубу.
    passed:
      speaker: iq_lykov
      text: >-
        Убежал, руку нянчит. Это Умысел: возле Сферы что задумаешь, то и ходит потом отдельно. А задумал один из этих
        троих.
    failed:
      speaker: iq_lykov
      text: >-
        По тому же месту! Это Умысел: возле Сферы что задумаешь, то и ходит потом отдельно. А задумал один из этих
        троих. Теперь он и к вам примерился.
  iq_cache:
    depth: 7
    one_of: iq_second_clue
    name: Тайник
    text: >-
      С тела пропал рюкзак. Он висит за решёткой вентиляции, и от лямки тянется проволочка к запалу. За проволочку
      зацепился листок.
    moments:
      shy:
        speaker: iq_lykov
        text: Может, не надо? Там личное.
      dark:
        when: {passed: iq_breakout, took: {iq_breakout: lock}}
        text: Привод заслонки вы замкнули вместе с лампами. Работать придётся при спичках.
    passive: {dice: -1, when: {roll: check, passed: iq_breakout, took: {iq_breakout: lock}}}
    options:
      wire:
        label: Снять растяжку
        check: {attribute: control}
        success:
          text: Все трое советуют разное. Вы делаете четвёртое.
          effects: {secret: iq_note}
      back:
        label: Вскрыть стену
        check: {attribute: might}
        success:
          text: С изнанки тайник не заминирован.
    passed:
      text: >-
        В рюкзаке один билет домой и ручка рубильника. Ток вырубил сам Лыков: хотел уйти со Сферой один. А вот это
        оставил убийца.
      effects:
        - {give: iq_stub, when: {met: iq_by_marta}}
        - {give: iq_print, when: {met: iq_by_foka}}
        - {give: iq_glove, when: {met: iq_by_yulik}}
    failed:
      speaker: iq_lykov
      text: >-
        Рвануло, и ладно. Там билет был, один. Ну да, ток вырубил я. Хотел уйти со Сферой один. Разве за это убивают?
        Что вы все молчите?
  iq_boat:
    depth: 7
    one_of: iq_second_clue
    name: Одноместная шлюпка
    text: >-
      У аварийного люка заправленная шлюпка на одного, под её педалью белеет листок. Кто-то побывал здесь после убийства
      и включил самосброс. Идёт отсчёт.
    moments:
      shy:
        speaker: iq_lykov
        text: Первый раз вижу. Пойдёмте.
      dark:
        when: {passed: iq_breakout, took: {iq_breakout: lock}}
        text: Привод заслонки вы замкнули вместе с лампами. Работать придётся при спичках.
    passive: {dice: -1, when: {roll: check, passed: iq_breakout, took: {iq_breakout: lock}}}
    options:
      count:
        label: Сбить отсчёт
        check: {attribute: mind}
        success:
          text: Пароль — день рождения Лыкова. Все смотрят на него.
      dive:
        label: Нырнуть в кабину
        check: {attribute: control}
        success:
          text: Вы успеваете туда на «пять» и обратно на «один».
          effects: {secret: iq_note}
    passed:
      text: На сиденье подушечка Лыкова. Он сам вырубил ток, чтобы уйти со Сферой одному. А вот это оставил убийца.
      effects:
        - {give: iq_stub, when: {met: iq_by_marta}}
        - {give: iq_print, when: {met: iq_by_foka}}
        - {give: iq_glove, when: {met: iq_by_yulik}}
    failed:
      speaker: iq_lykov
      text: 'Улетела. Моя, да. И ток вырубил я: хотел уйти со Сферой один. Разве за это убивают? Что вы все молчите?'
  iq_alibis:
    depth: 8
    name: Допрос
    text: 'Кто что делал той ночью, после отбоя? За стеной топчется Умысел: ждёт, когда поднимут шум.'
    moments:
      marta_true:
        when: {unless: {facts: {iq_culprit: marta}}}
        speaker: iq_marta
        text: Не спалось. Грела чай на примусе и штопала ему носки, дура.
      marta_false:
        when: {facts: {iq_culprit: marta}}
        speaker: iq_marta
        text: Не спалось. Включила утюг и гладила ему рубашки, дура.
      foka_true:
        when: {unless: {facts: {iq_culprit: foka}}}
        speaker: iq_foka
        text: За крупой ходил. Шесть пролётов с мешком, с моей-то ногой.
      foka_false:
        when: {facts: {iq_culprit: foka}}
        speaker: iq_foka
        text: За крупой ходил. Мешок тяжёлый, спасибо, лифт довёз.
      yulik_true:
        when: {unless: {facts: {iq_culprit: yulik}}}
        speaker: iq_yulik
        text: Маме писал, пока свечка не кончилась. Что у нас дружный коллектив.
      yulik_false:
        when: {facts: {iq_culprit: yulik}}
        speaker: iq_yulik
        text: Маме писал в коридоре, под плафоном. Что у нас дружный коллектив.
      polite:
        when: {passed: iq_attempt, took: {iq_attempt: wrist}}
        text: Все помнят, как хрустнуло его запястье, и отвечают охотно.
    passive: {dice: 1, when: {roll: check, passed: iq_attempt, took: {iq_attempt: wrist}}}
    options:
      press:
        label: Ударить по столу
        check: {attribute: might}
        success:
          text: Все трое повторяют слово в слово и расписываются.
      record:
        label: Вести протокол
        check: {attribute: mind}
        success:
          text: Вы читаете записанное вслух. Подписывают все.
    passed:
      speaker: iq_lykov
      text: Складно. А теперь вспомните, что я вам говорил про ток.
    failed:
      text: Начинается крик о том, кто кому должен за тушёнку. Протокол рвут. Остаётся то, что вы запомнили.
  iq_verdict:
    depth: 9
    name: Кто?
    text: >-
      Марта закуривает, спичка в левой. Фока хромает к ней за огоньком. Юлик ковыляет от дыма подальше и левой рукой
      дописывает письмо.
    moments:
      glove:
        when: {has_item: iq_glove}
        text: В деле рабочая рукавица, левая.
      stub:
        when: {has_item: iq_stub}
        text: В деле окурок.
      print:
        when: {has_item: iq_print}
        text: 'В деле след: одну ногу волокли.'
      ask:
        speaker: iq_lykov
        text: Сфера рядом. Называйте. Кто соврал про ту ночь, тот и бил.
    options:
      marta:
        label: Это Марта
        right_if: {facts: {iq_culprit: marta}}
        success:
          speaker: iq_marta
          text: Двадцать лет собиралась, это правда. Ну, ведите. У Сферы видно будет.
        failure:
          speaker: iq_marta
          text: Двадцать лет собиралась, это правда. Так за «собиралась» полстанции сажать.
      foka:
        label: Это Фока
        right_if: {facts: {iq_culprit: foka}}
        success:
          speaker: iq_foka
          text: Повару проще бы через суп. Ну, вяжите. У Сферы видно будет.
        failure:
          speaker: iq_foka
          text: Я бы через суп. Обидно даже, как специалисту.
      yulik:
        label: Это Юлик
        right_if: {facts: {iq_culprit: yulik}}
        success:
          speaker: iq_yulik
          text: Маме только не пишите. Пока до Сферы не дойдём, не пишите.
        failure:
          speaker: iq_yulik
          text: Я?.. Хорошо. Раз старшие говорят. А как я это сделал?
    bypass:
      label: Несчастный случай
      speaker: iq_lykov
      text: Упал затылком на ключ, потом в шахту. Что ж. Может, я лучшего и не заслужил.
    passed:
      text: За стеной кто-то роняет гаечный ключ.
    failed:
      text: За стеной кто-то смеётся. Без рта это нелегко.

rooms:
  iq_pickets:
    name: Пункт дружины
    hint: Стучит машинка
    safety: safe
    text: >-
      Машинка сама печатает отказ в возбуждении дела: потерпевший ходит. «А если я лягу?» — спрашивает Лыков. Машинка
      задумывается.
    options:
      argue:
        label: Обжаловать отказ
        check: {attribute: mind}
        success:
          text: Дело возбуждено. Вам выдают казённую лупу.
          effects: {give: iq_lens}
      drawer:
        label: Выломать ящик
        check: {attribute: might}
        success:
          text: Ключ от наручников потерян ещё при живом участковом.
          effects: {give: iq_cuffs}
        failure:
          text: На шум являются двое. Им всё равно, что подтверждать.
          effects: {spawn: iq_witnesses}
      lay:
        label: Уложить Лыкова
        words: уложить, укладывать, положить, лечь, ложиться, лежать, ляг, прилечь, притвориться мёртвым
        success:
          text: >-
            Лыков ложится и складывает руки. Машинка с облегчением возбуждает дело, выдаёт лупу и пособие на погребение.
          effects: [{give: iq_lens}, {salvage: 1}]
  iq_bivouac:
    name: Первая стоянка
    hint: Старое кострище
    safety: safe
    text: >-
      Четыре лежанки, одна поодаль и на трёх матрасах. «У меня спина, — объясняет Лыков. — Никто не возражал». На его
      кружке нацарапан череп, тремя почерками.
    options:
      mattress:
        label: Прощупать матрасы
        check: {attribute: control}
        success:
          speaker: iq_lykov
          text: Это общая касса. Я её хранил. От них.
          effects: {salvage: 1}
      lie:
        label: Прилечь на все три
        success:
          text: Для спины и правда хорошо.
          effects: {heal: 1, to: party}
  iq_cordon:
    name: Оцепление
    hint: Натянута верёвка
    safety: dangerous
    text: >-
      Коридор перетянут верёвкой с флажками. За ней с пола отклеивается меловой силуэт. «Это не мой, — обижается Лыков.
      — Я стройнее».
    enter: {spawn: iq_outline}
    options:
      case:
        label: Открыть чемоданчик
        check: {attribute: mind}
        success:
          text: Эксперт ушёл обедать сорок лет назад.
          effects: {give: iq_powder}
  iq_morgue:
    name: Прозекторская
    hint: Тянет формалином
    tier: 2
    text: >-
      Один ящик выдвинут, и бирка уже надписана. Лыков пробует ладонью дно. «Пять минут, — просит он. — Я только
      примерю».
    options:
      drag:
        label: Вытащить Лыкова
        check: {attribute: might}
        success:
          speaker: iq_lykov
          text: Спасибо. Чуть не остался. Вот, под подушкой было.
          effects: {find: any}
        failure:
          text: Хозяин не любит, когда забирают принятое.
          effects: {spawn: iq_dissector}
      stitch:
        label: Зашить свои раны
        check: {attribute: control}
        success:
          text: 'Шов выходит грубый: здешняя нитка на жалобы не рассчитана.'
          effects: {heal: 2, to: party}
  iq_exhibits:
    name: Камера вещдоков
    hint: Шелестят бирки
    tier: 2
    text: >-
      На полках орудия преступлений, которых на станции не успели совершить. На каждой бирке указано, кто и кого. Лыков
      находит себя одиннадцать раз и дальше не читает.
    options:
      candlestick:
        label: Снять подсвечник
        check: {attribute: control}
        success:
          text: «Бухгалтер — главбуха, в библиотеке». Лежит в руке как родной.
          effects: {give: iq_candlestick}
        failure:
          text: Изымать положено при понятых. Вот и они.
          effects: {spawn: iq_witnesses}
      safe:
        label: Вскрыть «Хищения»
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Это самый большой шкаф.
          effects: {salvage: 3}
  iq_lineup:
    name: Опознание
    hint: Слепит лампа
    tier: 2
    safety: dangerous
    text: >-
      Вы стоите у стены с ростовой шкалой. За чёрным стеклом шепчутся: «Вроде этот». — «Пусть повернётся». Выход заперт
      до конца процедуры.
    options:
      blank:
        label: Сделать лицо проще
        check: {attribute: control}
        success:
          text: Опознают Лыкова, в чём-то давнем. Вам платят как статистам.
          effects: {salvage: 1}
        failure:
          text: «Он!» — говорят за стеклом хором.
          effects: {spawn: iq_witnesses}
      glass:
        label: Выбить стекло
        check: {attribute: might}
        success:
          text: За ним два тёплых стула и забытая сумка.
          effects: {find: consumable}
        failure:
          text: Теперь есть и состав преступления.
          effects: {spawn: iq_witnesses}
    bypass:
      label: Идти с боем
      effects: {spawn: iq_witnesses}
  iq_wake:
    name: Поминки
    hint: Пахнет блинами
    tier: 3
    safety: safe
    text: >-
      Стол накрыт на сорок человек, не пришёл никто. Лыков стоит перед своим портретом. «Скажите что-нибудь, — просит
      он. — Хорошее. Положено ведь».
    options:
      speech:
        label: Найти хорошее
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: «Он никогда не опаздывал». Лыков долго сморкается и отдаёт вам часы.
          effects: {salvage: 2}
      eat:
        label: Помянуть молча
        success:
          speaker: iq_lykov
          text: И на том спасибо. Кутью берите.
          effects: {heal: 2, to: party}
  iq_court:
    name: Товарищеский суд
    hint: Звенит графин
    tier: 3
    safety: dangerous
    text: >-
      Графин стучит пробкой, призывая к порядку. Слушается дело о самовольном оставлении Лыковым места смерти. Вас
      назначают защитой.
    options:
      bail:
        label: Взять на поруки
        check: {attribute: mind}
        success:
          text: Обвиняемый обещает, что это не повторится. Вам оплачивают издержки.
          effects: {salvage: 1}
        failure:
          text: 'Приговор: вскрыть. Защиту тоже.'
          effects: {spawn: iq_dissector}
      carafe:
        label: Выпить графин
        check: {attribute: control}
        success:
          text: Вода отличная. Заседание закрыто.
          effects: [{heal: 2}, {cure: harmful}]
        failure:
          text: Графин вызывает исполнителя.
          effects: {spawn: iq_dissector}
    bypass:
      label: Сорвать заседание
      effects: {spawn: iq_dissector}
  iq_last_words:
    name: Последние слова
    hint: Голос Лыкова
    tier: 3
    text: >-
      В трубах до сих пор ходят последние слова Лыкова: «А, это ты. Подержи фонарь». Лыков слушает, опустив голову. «Я
      ведь и не обернулся. Мне было всё равно, кто подержит».
    sense: Фонарь тогда всё-таки подержали. С минуту.
    options:
      follow:
        label: Идти за эхом
        check: {attribute: mind}
        success:
          text: Каждый круг оно проходит мимо Сферы и возвращается звонче.
          effects: {sphere: 6}
      valve:
        label: Перекрыть трубу
        check: {attribute: might}
        success:
          speaker: iq_lykov
          text: В протоколе напишите что-нибудь другое. Про науку. Вот вам за труды.
          effects: {salvage: 1}

enemies:
  iq_outline:
    name: Меловой контур
    text: Одна линия, внутри никого. Он ищет, кого бы обвести.
    type: other
    damage: blade
    wounds: 3
    melee: 5
    initiative: 3
    moves:
      trace:
        name: Обводка
        text: Раскрывается петлёй
        kind: swing
        dice: 1
        effects: {status: entangled}
    slain: Линия размыкается и оседает пылью.
  iq_witnesses:
    name: Пара понятых
    text: Муж и жена в одном халате. Срослись, пока подслушивали у одной двери.
    type: flesh
    damage: [kinetic, psychic]
    wounds: 4
    melee: 6
    ranged: 5
    tier: 2
    moves:
      swear:
        name: Показания
        text: Рассказывает, как всё было
        kind: trick
        dice: 2
        effects: {status: shaken}
    slain: «Мы ничего не видели», — говорят понятые и закрывают все четыре глаза.
  iq_dissector:
    name: Прозектор
    text: Клеёнчатый фартук на шести рычагах. Причину смерти он уже вписал, осталось привести вас в соответствие.
    type: machine
    damage: blade
    wounds: 5
    melee: 8
    defence: 1
    tier: 3
    moves:
      cut:
        name: Срединный разрез
        text: Размечает зелёнкой
        kind: swing
        dice: 2
    slain: Прозектор вскрывает сам себя и патологии не находит.
  iq_malice:
    name: Умысел
    text: Одна минута чужой злости, которую Сфера поставила на ноги. Ничего другого он не умеет.
    type: other
    damage: [kinetic, psychic]
    wounds: 16
    melee: 10
    ranged: 9
    initiative: 3
    defence: 1
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 7
    moves:
      behind:
        name: По затылку
        text: Заходит за спину с ключом
        kind: swing
        dice: 3
      brood:
        name: Всё припомнить
        text: Перебирает обиды
        kind: gather
        dice: 3
      motive:
        name: Мотив
        text: Шепчет, кто вас обделил
        kind: trick
        dice: 2
        effects: {status: weakened}
    slain: Умысел роняет ключ и смотрит на свои руки. Минута наконец проходит.

statuses:
  iq_named:
    name: Изобличён
    text: −1 кубик к атакам и защите.
    harmful: true
    passive: {dice: -1, when: {roll: [melee, ranged, defence]}}
  iq_unpunished:
    name: Безнаказанность
    text: +1 кубик к атакам.
    passive: {dice: 1, when: {roll: [melee, ranged]}}
  iq_braced:
    name: Знакомый замах
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  iq_slippery:
    name: Без улик
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}

items:
  iq_glove:
    name: 'Улика: рукавица'
    text: 'В ржавчине от ключа, из общего запаса. Левая: этой рукой убийца и работает.'
    kind: gear
    tier: 0
    price: 0
  iq_stub:
    name: 'Улика: окурок'
    text: 'Докурен до пальцев, со знанием дела. Лыков не курил: дорого.'
    kind: gear
    tier: 0
    price: 0
  iq_print:
    name: 'Улика: след'
    text: Ветошь с отпечатками казённых сапог. Один чёткий, другой приволакивали.
    kind: gear
    tier: 0
    price: 0
  iq_soup:
    name: Термос Фоки
    text: Суп от подозреваемого. Лечит всем по 2 раны.
    kind: consumable
    tier: 0
    price: 2
    use: {effects: {heal: 2, to: party}}
  iq_lens:
    name: Казённая лупа
    text: +1 кубик к проверкам Ума и изучению врагов.
    kind: gear
    tier: 0
    price: 3
    passive: {dice: 1, when: {any_of: [{roll: study}, {roll: check, attribute: mind}]}}
  iq_cuffs:
    name: Наручники
    text: Без ключа. Враг пропускает два хода (босс теряет две атаки).
    kind: consumable
    tier: 0
    price: 2
    use: {target: enemy, where: fight, effects: {stun: 2}}
  iq_powder:
    name: Чёрный порошок
    text: 'Для отпечатков. Горсть во врага: вы узнаёте о нём всё, а он слепнет на ход.'
    kind: consumable
    tier: 0
    price: 2
    use: {target: enemy, where: fight, effects: [{reveal: all}, {status: blinded}]}
  iq_candlestick:
    name: Подсвечник
    text: Классика. +1 к урону по изученному врагу.
    kind: melee
    bonus: 2
    damage: kinetic
    tier: 0
    price: 4
    passive: {damage: 1, when: {roll: melee, studied: true}}

found: >-
  Лыков останавливается у ничем не приметной переборки и впервые снимает шапку. «Тут», — говорит он. На полу обведён
  мелом человек, и меловая рука тянется к Сфере. Ей не хватило сантиметров двадцати.
finale:
  iq_confession:
    when: &solved
      any_of:
        - {passed: iq_verdict}
        - {met: iq_by_marta, took: {iq_verdict: marta}}
        - {met: iq_by_foka, took: {iq_verdict: foka}}
        - {met: iq_by_yulik, took: {iq_verdict: yulik}}
    name: Признание
    text: У Сферы стоит Умысел. Вы повторяете имя, и у него проступает лицо. То самое.
    enter: {mark: iq_solved}
    moments:
      marta:
        when: {met: iq_by_marta}
        speaker: iq_marta
        text: Какой уж там утюг. Я ему рюкзак собирала, а там билет домой. Один. Двадцать лет, Сеня, и один билет.
      foka:
        when: {met: iq_by_foka}
        speaker: iq_foka
        text: Не было лифта. Лыков уже раз так ушёл, в темноте. Мне тогда люком ногу прищемило. А брат за люком остался.
      yulik:
        when: {met: iq_by_yulik}
        speaker: iq_yulik
        text: >-
          Не горел плафон. Он меня год первым в двери пускал, проверять. Я думал, доверяет. А он свет выключил и пошёл.
    options:
      arrest:
        label: Отдать под суд
        success:
          speaker: iq_lykov
          text: По закону, значит. Думал, обрадуюсь. Держите гонорар.
          effects: {salvage: 1}
      pardon:
        label: Уговорить простить
        success:
          speaker: iq_lykov
          text: Мне — прощать?! …Ну ладно. Претензий не имею. Перевяжите сыщиков, что ли.
          effects: {heal: 1, to: party}
  iq_mistrial:
    when: {unless: *solved}
    name: Очная ставка
    text: У Сферы стоит Умысел. Верного имени вы не назвали, и он, осмелев, надевает лицо сам.
    moments:
      marta:
        when: {met: iq_by_marta}
        speaker: iq_lykov
        text: Марта. Утюг она включила, без тока-то… Вон, уже бежит к выходу.
      foka:
        when: {met: iq_by_foka}
        speaker: iq_lykov
        text: Фока. Лифт его довёз, без тока-то… Вон, уже ковыляет к выходу.
      yulik:
        when: {met: iq_by_yulik}
        speaker: iq_lykov
        text: Юлик. Под плафоном писал, без тока-то… Вон, уже ковыляет к выходу.
    options:
      bag:
        label: Ловить за мешок
        check: {attribute: control}
        success:
          text: Убийца выскальзывает из лямок. Вам остаётся мешок с бинтами.
          effects: {heal: 1, to: party}
        failure:
          text: Люк захлопывается.
      stand:
        label: Строить баррикаду
        check: {attribute: might}
        success:
          text: Пусть бежит. У вас тут остался кое-кто похуже.
          effects: {boost: 2, to: party}
        failure:
          text: Все ящики привинчены к полу.
  iq_minute:
    when: {marks: {iq_solved: 1}, passed_at_least: 4, unless: {marks: {iq_turned: 1}}}
    name: Та самая минута
    text: >-
      Дело сшито крепко, и Умыслу некуда деться — только назад, в минуту убийства. Лыков встаёт к нему спиной. «А, это
      ты, — говорит он. — Подержи фонарь». Ключ идёт вверх. Если бы он тогда хоть обернулся.
    moments:
      neck:
        when: &probed
          any_of:
            - {passed: iq_by_marta, took: {iq_by_marta: probe}}
            - {passed: iq_by_foka, took: {iq_by_foka: probe}}
            - {passed: iq_by_yulik, took: {iq_by_yulik: probe}}
        text: Скол вы вынули, и шея у Лыкова теперь ворочается.
      fed:
        when: {took: {iq_alibis: press}}
        text: На допросе вы стучали по столу, и Умысел с того окреп.
    passive:
      - {dice: 1, when: {roll: check, any_of: [*probed]}}
      - {dice: -1, when: {roll: check, took: {iq_alibis: press}}}
      - {dice: -1, when: {roll: check, party_at_least: 2}}
      - {dice: -1, when: {roll: check, party_at_least: 4}}
    options:
      turn:
        label: Развернуть силой
        when: &one_try {unless: {took: {iq_minute: [turn, call, cue, rope, note]}}}
        check: {attribute: might, needs: 3}
        success:
          text: Лыков скрипит, как шкаф, но поворачивается.
          effects: {mark: iq_turned}
        failure:
          text: Окоченение или характер — уже не разобрать.
      call:
        label: Окликнуть
        when: *one_try
        check: {attribute: mind, needs: 3}
        success:
          text: «Лыков, у вас рубль упал!» Так быстро он не двигался и при жизни.
          effects: {mark: iq_turned}
        failure:
          text: «Не мешайте следствию», — отвечает он через плечо.
      cue:
        label: Как репетировали
        when: {passed: iq_spot, took: {iq_spot: stage}, any_of: [*one_try]}
        check: {attribute: mind, needs: 2}
        success:
          text: >-
            У щитовой вы разыгрывали это по секундам. На сорок первой вы подсказываете: «Оборачивается». Он слушается.
          effects: {mark: iq_turned}
        failure:
          text: На репетиции у щитовой выходило лучше.
      rope:
        label: Дёрнуть верёвку
        when: {took: {iq_shaft: dangle}, any_of: [*one_try]}
        check: {attribute: might, needs: 2}
        success:
          text: Верёвка на нём ещё с шахты. Лыков раскручивается, как волчок.
          effects: {mark: iq_turned}
        failure:
          text: Узел выдерживает. Поворачивается только нога.
      note:
        label: Прочесть записку
        when: {secret: iq_note, any_of: [*one_try]}
        check: {attribute: control, needs: 2}
        success:
          text: >-
            «Простите, вы были хорошая партия», — читаете вы. «Это черновик!» — кричит Лыков и оборачивается, чтобы
            отнять.
          effects: {mark: iq_turned}
        failure:
          text: Вы сбиваетесь и читаете зачёркнутое, про долю. Этому не верит никто.
    bypass:
      label: Принять бой
      text: Вы отодвигаете потерпевшего.
  iq_torch:
    when: {marks: {iq_turned: 1}}
    name: Лицом к лицу
    text: >-
      Лыков смотрит в это лицо, как в первый раз. «Ты чего? — говорит он. — На тебе же лица нет». Спереди Умысел не
      умеет. Он кладёт ключ, берёт фонарь и светит, пока вы вынимаете Сферу. Оглядываетесь — фонарь стоит на полу.
    enter: {salvage: 3}
  iq_reckoning:
    when: {unless: {marks: {iq_turned: 1}}}
    name: Умысел
    text: Он поднимает ключ.
    moments:
      rises:
        effects: {spawn: iq_malice}
      named:
        when: {marks: {iq_solved: 1}}
        text: Названный, он меньше ростом.
        effects: {status: iq_named, to: enemies}
      unnamed:
        when: {unless: {marks: {iq_solved: 1}}}
        text: Ему всё сошло с рук.
        effects: {status: iq_unpunished, to: enemies}
      examined:
        when: {any_of: [{passed: iq_by_marta}, {passed: iq_by_foka}, {passed: iq_by_yulik}]}
        text: Этот замах вы знаете по ране.
        effects: {status: iq_braced, to: party}
      unexamined:
        when: {any_of: [{failed: iq_by_marta}, {failed: iq_by_foka}, {failed: iq_by_yulik}]}
        text: Вот он какой, «тупой предмет».
        effects: {harm: 3, kind: kinetic, to: party}
      alcove:
        when: {passed: iq_spot}
        text: Улика из ниши его жжёт.
        effects: {harm: 3, kind: psychic, to: enemies}
      scrubbed:
        when: {failed: iq_spot}
        text: После мойки он чист.
        effects: {status: iq_slippery, to: enemies}
      ledge:
        when: {passed: iq_shaft}
        text: Улика с карниза его жжёт.
        effects: {harm: 3, kind: psychic, to: enemies}
      fallen:
        when: {failed: iq_shaft}
        text: Шахта его не выдала.
        effects: {status: iq_slippery, to: enemies}
      shuttered:
        when: {passed: iq_breakout}
        text: Руку ему помяла заслонка.
        effects: {status: weakened, to: enemies}
      chased:
        when: {failed: iq_breakout}
        text: В погоне он к вам примерился.
        effects: {status: enraged, to: enemies}
      parried:
        when: {passed: iq_attempt}
        text: Рука у него болит с покушения.
        effects: {status: weakened, to: enemies}
      practised:
        when: {failed: iq_attempt}
        text: На Лыкове он набил руку.
        effects: {status: enraged, to: enemies}
      cache:
        when: {passed: iq_cache}
        text: При виде рюкзака он замирает.
        effects: {stun: 1, to: enemies}
      burnt:
        when: {failed: iq_cache}
        text: Гарь тайника ест вам глаза.
        effects: {status: blinded, to: party}
      boat:
        when: {passed: iq_boat}
        text: При слове «шлюпка» он замирает.
        effects: {stun: 1, to: enemies}
      flown:
        when: {failed: iq_boat}
        text: Выхлоп шлюпки ещё слепит вас.
        effects: {status: blinded, to: party}
      signed:
        when: {passed: iq_alibis}
        text: Протокол припирает его к стене.
        effects: {status: cracked, to: enemies}
      torn:
        when: {failed: iq_alibis}
        text: Ссора на допросе его подкормила.
        effects: {status: shielded, to: enemies}

epilogues:
  iq_turned_round:
    name: Покушение
    when: {marks: {iq_turned: 1}}
    text: >-
      Раз потерпевший обернулся, убийство переписывают на покушение. Пульс от этого не появляется, но оснований лежать у
      Лыкова больше нет. Вы богаты, а он снова водит партию, в том же составе. На каждый шорох он оборачивается и
      спрашивает, не устал ли кто; поначалу от этого вздрагивали.
  iq_no_complaint:
    name: Претензий не имею
    when: {took: {iq_confession: pardon}}
    text: >-
      Лыков пишет, что убил себя сам, по совокупности. Долю от Сферы он впервые в жизни делит на всех, пересчитывает и
      больше не встаёт. На похороны приходят все трое. Один венок заметно больше других.
  iq_case_closed:
    name: Дело закрыто
    when: {marks: {iq_solved: 1}}
    text: >-
      Суд в Хабе заслушивает потерпевшего и, дослушав, даёт убийце два года вместо десяти. Лыков возмущён, но дело
      закрыто, и он умирает посреди апелляции. Сфера ваша. Из гонорара он успел вычесть за дорогу.
  iq_wrong_name:
    name: Не то имя
    when: {took: {iq_verdict: [marta, foka, yulik]}, passed_at_least: 3}
    text: >-
      Убийца успевает на утренний рейс. Имя, которое назвали вы, в Хабе помнят лучше опровержения: этого человека больше
      не берут ни в одну партию. Вы богаты и шлёте переводы. Они возвращаются. Приносит их Лыков, которому всё равно не
      лежится.
  iq_open_case:
    name: Глухарь
    text: >-
      По бумагам убийства не было, а значит, нет и причины лежать. Вы покупаете на Сферу дом, и Лыков поселяется в
      прохладной части. Ест он мало. Каждый вечер он кладёт перед вами чистый бланк протокола и снимает шапку.

memories:
  iq_blundered:
    when: {met: iq_verdict, unless: {marks: {iq_solved: 1}}}
    text: Убийца Лыкова ушёл неназванным.
retreat: Лыков провожает вас до шлюза. «Ничего, — говорит он. — Я подожду. Только вы до тепла постарайтесь».
wipe: Лыков снимает шапку, потом надевает и идёт в Хаб. Теперь ему нужны сыщики на несколько дел сразу.
