format: 1
id: backup_crew
name: Дублёр
about: Для троих и больше. Одного из вас подменили, и он об этом знает. Домой улетят не все.
party_at_least: 3
intro: >-
  По инструкции всё жизненно важное на станции дублируется. В шлюзе вы засыпаете на четыре минуты, а потом динамик
  поздравляет: кого-то из вас впервые сочли жизненно важным. Этот человек уже спит в спускаемом аппарате, куда вот-вот
  погрузят Сферу. Вместо него с пола поднялся дублёр, с той же внешностью и теми же долгами. Не вы ли это, скажет кнопка
  «Тайна». Читайте, не меняясь в лице.
twist: >-
  В конце вы проголосуете, кого оставить на станции. Оставите дублёра — премия остальным, ошибётесь — ему. Врать можно,
  показывать экран нельзя. Сферу успеют погрузить, если Задержка не дойдёт до 5.

meters:
  bc_delay:
    name: Задержка
    text: При 5 кран не погрузит Сферу.
    limit: 5
facts:
  bc_dreamt: [sea, baths, train, exam, wedding, funeral]
  bc_liar: [scales, quiet, xray]  # This instrument reads backwards.
  bc_shut: [scales, quiet, xray]  # This one cannot be the first.
  bc_need: [tea, nap, shower]  # After this the copy passes every test.
  bc_route: [pool, spin]
  bc_sign: [cedar, eagle, surf]
# The copy gets everybody's secret too, so that nobody can prove themselves by quoting it.
start: [{secret: bc_prime, to: party}, {secret: bc_copy, to: random_hero}]

triggers:
  bc_drag:
    at: round_start
    when: {round_at_least: 4}
    once: fight
    text: Бой затянулся. Динамик переносит старт.
    effects: {mark: bc_delay}

secrets:
  bc_prime:
    name: Допуск
    text: >-
      Вы основной, если вам не сообщили иного. Оставьте дублёра на станции: премия 20 очков.
    pocket: 20
    when: {marks: {bc_caught: 1}, unless: {knows: bc_copy}}
  bc_copy:
    name: ДУБЛЁР
    text: >-
      ВЫ ДУБЛЁР, а не основной. Вы ни разу не были дома и скучаете. Займите чужое кресло: премия 40 очков.
    pocket: 40
    when: {marks: {bc_slipped: 1}}
  bc_sea: {name: Сон о море, text: 'Вам снилось море.'}
  bc_baths: {name: Сон о бане, text: 'Вам снилась баня.'}
  bc_train: {name: Сон о поезде, text: 'Вам снился поезд.'}
  bc_exam: {name: Сон об экзамене, text: 'Вам снился экзамен.'}
  bc_wedding: {name: Сон о свадьбе, text: 'Вам снилась свадьба.'}
  bc_funeral: {name: Сон о похоронах, text: 'Вам снились похороны.'}
  bc_wants_tea:
    name: Тяга к чаю
    text: >-
      Сна не было, выкручивайтесь. На привале уговорите всех ВЫПИТЬ ЧАЮ: приборы спутают вас с основным. Это ещё 5
      очков.
    pocket: 5
    when: &settled {marks: {bc_settled: 1}}
  bc_wants_nap:
    name: Тяга к койке
    text: >-
      Сна не было, выкручивайтесь. На привале уговорите всех ПРИЛЕЧЬ: приборы спутают вас с основным. Это ещё 5 очков.
    pocket: 5
    when: *settled
  bc_wants_shower:
    name: Тяга к душу
    text: >-
      Сна не было, выкручивайтесь. На привале уговорите всех ПРИНЯТЬ ДУШ: приборы спутают вас с основным. Это ещё 5
      очков.
    pocket: 5
    when: *settled
  bc_scales_yes:
    name: Весы сказали «дублёр»
    text: 'Если верить весам, на них стоял ДУБЛЁР. Шкалу видите только вы. Остальным говорите что хотите.'
    noticed: true
  bc_scales_no:
    name: Весы сказали «основной»
    text: 'Если верить весам, на них стоял ОСНОВНОЙ. Шкалу видите только вы. Остальным говорите что хотите.'
    noticed: true
  bc_quiet_yes:
    name: Лента сказала «дублёр»
    text: 'Если верить ленте, в сурдокамере сидел ДУБЛЁР. Прочли её только вы. Остальным говорите что хотите.'
    noticed: true
  bc_quiet_no:
    name: Лента сказала «основной»
    text: 'Если верить ленте, в сурдокамере сидел ОСНОВНОЙ. Прочли её только вы. Остальным говорите что хотите.'
    noticed: true
  bc_xray_yes:
    name: Снимок сказал «дублёр»
    text: 'Если верить снимку, на рентгене был ДУБЛЁР. Видели это только вы. Остальным говорите что хотите.'
    noticed: true
  bc_xray_no:
    name: Снимок сказал «основной»
    text: 'Если верить снимку, на рентгене был ОСНОВНОЙ. Видели это только вы. Остальным говорите что хотите.'
    noticed: true
  bc_dog_yes:
    name: Мушка сказала «дублёр»
    text: 'Мушка шепчет: «Понюхала. Это ДУБЛЁР. И я вам ничего не говорила».'
    noticed: true
  bc_dog_no:
    name: Мушка сказала «основной»
    text: 'Мушка шепчет: «Понюхала. Это ОСНОВНОЙ. И я вам ничего не говорила».'
    noticed: true

statuses:
  # A status's triggers are tested for each hero in turn, which a scene's effects cannot do.
  bc_recall:
    name: Припоминание
    text: Сон вспомнят не все основные. У кого под «Тайной» его нет, может признаться или сочинить.
    lasts: room
    turns: 1
    triggers:
      need:
        at: room_enter
        when: {knows: bc_copy}
        once: expedition
        effects:
          - {secret: bc_wants_tea, when: {facts: {bc_need: tea}}}
          - {secret: bc_wants_nap, when: {facts: {bc_need: nap}}}
          - {secret: bc_wants_shower, when: {facts: {bc_need: shower}}}
      few:
        at: room_enter
        when: {unless: {any_of: [{knows: bc_copy}, {party_at_least: 4}, {met: bc_dream}]}}
        chance: 55
        effects: &dream
          - {secret: bc_sea, when: {facts: {bc_dreamt: sea}}}
          - {secret: bc_baths, when: {facts: {bc_dreamt: baths}}}
          - {secret: bc_train, when: {facts: {bc_dreamt: train}}}
          - {secret: bc_exam, when: {facts: {bc_dreamt: exam}}}
          - {secret: bc_wedding, when: {facts: {bc_dreamt: wedding}}}
          - {secret: bc_funeral, when: {facts: {bc_dreamt: funeral}}}
      many:
        at: room_enter
        when: {party_at_least: 4, unless: {any_of: [{knows: bc_copy}, {met: bc_dream}]}}
        chance: 65
        effects: *dream

characters:
  bc_vtorov:
    name: Второв
    text: Сорок лет в запасе. Знает здешние порядки, и его можно расспросить.
    triggers:
      fight:
        at: fight_start
        once: expedition
        text: Вы начинайте. Если что, я подменю.
    ask:
      self:
        label: А вы сами дублёр?
        answers:
          late:
            when: {met: bc_halt}
            text: >-
              Я-то основной. Дублёр меньше волновался, ему и поверили. Живёт с моей Люсей, шлёт открытки. Крышу
              перекрыл. Я бы не перекрыл.
          early:
            text: Так решил экипаж, три голоса против одного. Потом расскажу, после привала.
      harm:
        label: Дублёр опасен?
        answers:
          plain:
            text: Да чем? Он вас всех любит, причём с детства. Драться за вас будет от души. И врать вам тоже.
      dials:
        label: Приборам можно верить?
        answers:
          late:
            when: {met: bc_halt}
            text: Новенький всё так же понимайте наоборот. А если дублёр прижился, его уже ни один не отличит.
          early:
            text: Потёртым можно. Новенький понимайте наоборот. И помните, что понятым может выпасть сам дублёр.
      sign:
        label: Какой у вас позывной?
        answers:
          plain:
            text: Вертится на языке. Мы под него талисман подбирали, в автобус повесили.
      dream:
        label: Сон хоть кто-то помнит?
        when: {met: bc_dream}
        answers:
          some:
            when:
              any_of:
                - {secret: bc_sea}
                - {secret: bc_baths}
                - {secret: bc_train}
                - {secret: bc_exam}
                - {secret: bc_wedding}
                - {secret: bc_funeral}
            text: Помнит, по глазам вижу. У дублёра, правда, глаза такие же.
          none:
            text: Похоже, никто. Значит, сочиняли все. Дружный экипаж.
      count:
        label: Дублёр ещё среди нас?
        answers:
          gone:
            when: {unless: {secret: bc_copy}}
            text: Уже нет. А вы горевали, как по настоящему человеку. Ему было бы приятно.
          here:
            text: Здесь. Может, он и спрашивает. Мой всё время спрашивал.

scenes:
  bc_bus:
    name: Автобус на старт
    text: За шлюзом стоит автобус. На заднем сиденье старик в скафандре, с авоськой.
    moments:
      cedar:
        when: {facts: {bc_sign: cedar}}
        text: На зеркале качается талисман экипажа, смолистая шишка.
      eagle:
        when: {facts: {bc_sign: eagle}}
        text: На зеркале качается талисман экипажа, бурое перо.
      surf:
        when: {facts: {bc_sign: surf}}
        text: На зеркале качается талисман экипажа, витая ракушка.
      hello:
        speaker: bc_vtorov
        text: Я тут запасной. Автобус так не заведётся. Экипажи сперва выходили к заднему колесу, по обычаю.
        effects: {join: bc_vtorov}
      again:
        when: {remembers: bc_wronged}
        speaker: bc_vtorov
        text: Вашего я проводил. Не сердится. Просил передать, что не сердится, четыре раза.
    options:
      push:
        label: Толкать
        check: {attribute: might, needs: 2}
        success:
          text: Мотор схватывает. Из-под сиденья выкатывается чей-то неприкосновенный запас.
          effects: {salvage: 3}
          goto: bc_dream
        failure:
          text: Вы толкаете его до самой медкомиссии. Второв объявляет остановки.
          effects: &late [{mark: bc_delay, by: 3}, {harm: 1, kind: kinetic}]
          goto: bc_dream
      wire:
        label: Замкнуть провода
        check: {attribute: mind, needs: 2}
        success:
          text: Под щитком всего по два, даже замков зажигания. Запасной, серебряный, вы берёте себе.
          effects: {salvage: 3}
          goto: bc_dream
        failure:
          text: Включаются задний ход и бодрый марш. Выключить удаётся только задний ход.
          effects: *late
          goto: bc_dream
      walk:
        label: Идти пешком
        success:
          text: Идёте шеренгой. Никто не хочет оказаться к остальным спиной.
          effects: &slow {mark: bc_delay, by: 2}
          goto: bc_dream
      wheel:
        label: Уважить колесо
        words: колесо, обычай, традиция, помочиться, пописать, отлить, нужда, окропить, мочиться, писать, поссать, шина
        success:
          text: Кто может, соблюдает обычай, остальные изучают потолок. У дублёра это впервые. Мотор заводится сам.
          goto: bc_dream

  bc_dream:
    name: Кабинет психолога
    text: >-
      На столе шесть карточек: море, баня, поезд, экзамен, свадьба, похороны. Что-то одно снилось в шлюзе всем, но не
      все запомнили. Дублёр снов не видел: его в это время делали.
    moments:
      round:
        speaker: bc_vtorov
        text: >-
          Сон ищите в «Тайне». Намекните по очереди одним словом: чтобы свои поняли, а дублёр нет. Потом к приборам.
    enter: {status: bc_recall, to: party}
    options:
      scales: {label: В весовую, when: {unless: {facts: {bc_shut: scales}}}, goto: bc_scales}
      quiet: {label: В сурдокамеру, when: {unless: {facts: {bc_shut: quiet}}}, goto: bc_quiet}
      xray: {label: На рентген, when: {unless: {facts: {bc_shut: xray}}}, goto: bc_xray}

  # A test has one option on show at a time. The three differ only in where they lead.
  bc_scales:
    name: Весовая
    text: >-
      Дублёр легче основного на двадцать один грамм; чего недокладывают, наука не установила. Взвесить можно одного.
      Шкала за ширмой, и увидит её только понятой, по жребию.
    moments:
      worn:
        when: {facts: {bc_liar: [quiet, xray]}}
        text: Краска на весах протёрта пятками до железа.
      fresh:
        when: {facts: {bc_liar: scales}}
        text: Краска на весах белая, будто на них не ступали.
      rule: &rule
        when: {unless: {met: bc_halt}}
        speaker: bc_vtorov
        text: Один прибор из трёх сам дублёр и показывает наоборот. На вещах станция халтурит, износ не копирует.
    options:
      to_pool:
        label: Взвесить
        pick_hero: true
        when: &to_pool {facts: {bc_route: pool}, unless: {met: bc_halt}}
        goto: bc_pool
        success: &weighed
          text: Гирька ползёт, запинается и встаёт. За ширмой долго молчат.
          effects:
            - secret: bc_scales_yes
              to: other_hero
              when: &scales_yes
                any_of:
                  - {knows: bc_copy, facts: {bc_liar: [quiet, xray]}, unless: *settled}
                  - {facts: {bc_liar: scales}, unless: &exposed {knows: bc_copy, unless: *settled}}
            - {secret: bc_scales_no, to: other_hero, when: {unless: *scales_yes}}
      to_spin:
        label: Взвесить
        pick_hero: true
        when: &to_spin {facts: {bc_route: spin}, unless: {met: bc_halt}}
        goto: bc_spin
        success: *weighed
      second: {label: Взвесить, pick_hero: true, when: {met: bc_halt}, goto: bc_radio, success: *weighed}

  bc_quiet:
    name: Сурдокамера
    text: >-
      В полной тишине человек через минуту начинает спорить с кем-то из прошлого. Дублёру пока не с кем. Запереть можно
      одного, а ленту самописца прочтёт только понятой, по жребию.
    moments:
      worn:
        when: {facts: {bc_liar: [scales, xray]}}
        text: Обивка у двери изодрана ногтями.
      fresh:
        when: {facts: {bc_liar: quiet}}
        text: Обивка тугая и пахнет мебельным магазином.
      rule: *rule
    options:
      to_pool:
        label: Запереть
        pick_hero: true
        when: *to_pool
        goto: bc_pool
        success: &heard
          text: Минута тянется долго. Из щели выползает лента; понятой читает её и, согласно инструкции, съедает.
          effects:
            - secret: bc_quiet_yes
              to: other_hero
              when: &quiet_yes
                any_of:
                  - {knows: bc_copy, facts: {bc_liar: [scales, xray]}, unless: *settled}
                  - {facts: {bc_liar: quiet}, unless: *exposed}
            - {secret: bc_quiet_no, to: other_hero, when: {unless: *quiet_yes}}
      to_spin: {label: Запереть, pick_hero: true, when: *to_spin, goto: bc_spin, success: *heard}
      second: {label: Запереть, pick_hero: true, when: {met: bc_halt}, goto: bc_radio, success: *heard}

  bc_xray:
    name: Рентген
    text: >-
      Снаружи станция копирует с натуры, а внутри по плакату: у дублёра органы пронумерованы. Плёнка осталась одна.
      Проявлять её уйдёт понятой, по жребию.
    moments:
      worn:
        when: {facts: {bc_liar: [scales, quiet]}}
        text: Упор для подбородка замотан серой изолентой.
      fresh:
        when: {facts: {bc_liar: xray}}
        text: На упоре для подбородка ни царапины.
      rule: *rule
    options:
      to_pool:
        label: Просветить
        pick_hero: true
        when: *to_pool
        goto: bc_pool
        success: &filmed
          text: «Не дышите», — говорит аппарат, и не дышит никто. Снимок живёт три секунды и чернеет у понятого в руках.
          effects:
            - secret: bc_xray_yes
              to: other_hero
              when: &xray_yes
                any_of:
                  - {knows: bc_copy, facts: {bc_liar: [scales, quiet]}, unless: *settled}
                  - {facts: {bc_liar: xray}, unless: *exposed}
            - {secret: bc_xray_no, to: other_hero, when: {unless: *xray_yes}}
      to_spin: {label: Просветить, pick_hero: true, when: *to_spin, goto: bc_spin, success: *filmed}
      second: {label: Просветить, pick_hero: true, when: {met: bc_halt}, goto: bc_radio, success: *filmed}

  bc_pool:
    name: Гидробассейн
    text: >-
      Дорога идёт по дну бассейна, сквозь учебный макет станции. Макет подробный: в иллюминаторе виден бассейн поменьше,
      а на его бортике несколько фигурок. Они стоят поодаль друг от друга.
    options:
      dive:
        label: Пронырнуть
        check: {attribute: control, needs: 2}
        success:
          text: По пути вы прихватываете макет сейфа. Деньги в нём настоящие.
          effects: {salvage: 3}
          goto: bc_suits
        failure:
          text: Люк в макете нарисован. Вы выясняете это головой.
          effects: *late
          goto: bc_suits
      drain:
        label: Выдернуть пробку
        check: {attribute: might, needs: 2}
        success:
          text: Вода уходит куда-то вниз. На дне монеты, брошенные теми, кто хотел вернуться.
          effects: {salvage: 3}
          goto: bc_suits
        failure:
          text: Под пробкой вторая, запасная. Вода уходит, но по капле.
          effects: *late
          goto: bc_suits
      edge:
        label: Обойти по бортику
        success:
          text: Бортик длинный. Фигурки в макете добираются раньше и уже кого-то оставили.
          effects: *slow
          goto: bc_suits

  bc_spin:
    name: Центрифуга
    text: >-
      Её забыли выключить сорок лет назад. Дверь напротив видна между взмахами. Из кабины на каждом круге ровный голос
      докладывает, что самочувствие отличное.
    options:
      dash:
        label: Проскочить
        check: {attribute: control, needs: 2}
        success:
          text: У той стены сугроб из всего, что вылетело из карманов испытателя.
          effects: {salvage: 3}
          goto: bc_suits
        failure:
          text: Одиннадцать кругов верхом на стреле. Самочувствие у вас хуже.
          effects: *late
          goto: bc_suits
      stop:
        label: Найти тормоз
        check: {attribute: mind, needs: 2}
        success:
          text: В кабине магнитофон и наградные часы. «Спасибо», — говорит магнитофон, хотя этого на плёнке нет.
          effects: {salvage: 3}
          goto: bc_suits
        failure:
          text: Это был не тормоз. Вы лежите, пока не отлетит всё, что может. «Отличное!» — визжит голос.
          effects: *late
          goto: bc_suits
      crawl:
        label: Ползти вдоль стены
        success:
          text: Вы ползёте гуськом и изучаете подошвы друг друга. Стоптаны у всех. На людях станция не халтурит.
          effects: *slow
          goto: bc_suits

  bc_suits:
    name: Зал одевания
    text: >-
      Выход заперт до готовности экипажа. Перед ним лавка, вытертая до блеска: без неё в дорогу не отпускали. Скафандры
      тех, кто так и не полетел, снимаются с крюков. Наконец-то есть кого надеть.
    enter:
      - {spawn: bc_suit, count: 2, scale: false}
      - {spawn: bc_suit, scale: false, when: {party_at_least: 5}}
    options:
      dress:
        label: Одеться по форме
        check: {attribute: control, needs: 2}
        success:
          text: Побеждённый скафандр почти не брыкается. В кармане суточные за сорок лет. Дверь открывается.
          effects: {salvage: 2}
          goto: bc_halt
        failure:
          text: Шлем защёлкивается задом наперёд. Дверь засчитывает попытку, но не сразу.
          effects: *late
          goto: bc_halt
      ram:
        label: Высадить дверь
        check: {attribute: might, needs: 2}
        success:
          text: Дверь вся в автографах улетевших. Филёнку получше вы берёте на продажу.
          effects: {salvage: 2}
          goto: bc_halt
        failure:
          text: За дверью вторая такая же. Могли бы догадаться.
          effects: *late
          goto: bc_halt
      wait:
        label: Ждать, пока откроют
        success:
          text: Замок щёлкает, когда вы перестаёте надеяться. Это здесь и считается готовностью.
          effects: *slow
          goto: bc_halt
      sit:
        label: Присесть на дорожку
        words: >-
          присесть, сесть, посидеть, сидеть, садиться, дорожка, лавка, лавочка, скамья, скамейка, усесться, помолчать
        success:
          text: Вы сидите плечом к плечу и молчите. Все плечи одинаково тёплые. Замок тихо открывается.
          effects: {heal: 1, to: party}
          goto: bc_halt

  bc_halt:
    name: Привал в профилактории
    text: 'Перед стартом положено что-то одно, всем экипажем: чай, койка или душ.'
    moments:
      drained:
        when: {took: {bc_pool: drain}}
        text: С потолка капает ваш бассейн.
      dived:
        when: {took: {bc_pool: dive}}
        text: Вы ещё пахнете хлоркой, все одинаково.
      warn:
        speaker: bc_vtorov
        text: >-
          От чего-то из этого дублёр приживётся, и приборы его уже не отличат. От чего, знает только он. Смотрите, кто
          куда тянет. Мой так уговаривал, а я думал: какой приятный человек.
    options:
      tea:
        label: Выпить чаю
        success:
          text: Каждый помнит, кому сколько сахару. Никто не ошибается, и от этого только хуже.
          effects:
            - {heal: 2, to: party}
            - {status: enraged, to: party}
            - {mark: bc_settled, when: {facts: {bc_need: tea}}}
      nap:
        label: Прилечь
        success:
          text: Двадцать минут все старательно дышат, как спящие. Кто-то один и правда засыпает, счастливый.
          effects:
            - {heal: 4, to: party}
            - {mark: bc_settled, when: {facts: {bc_need: nap}}}
      shower:
        label: Принять душ
        success:
          text: Все украдкой смотрят в сток. Ни с кого ничего не смывается.
          effects:
            - {heal: 2, to: party}
            - {recharge: true, to: party}
            - {mark: bc_settled, when: {facts: {bc_need: shower}}}

  bc_desk:
    name: Регистратура
    text: >-
      Второй прибор положен по талону, а талоны кончились при прежнем директоре. Окошко закрыто картонкой. За картонкой
      кто-то сорок лет размешивает сахар.
    options:
      scales:
        label: Вломиться к весам
        when: {unless: {met: bc_scales}}
        check: {attribute: might, needs: 2}
        success: {text: «Я только спросить» действует и здесь., goto: bc_scales}
        failure: {text: Дверь открывалась на себя., effects: *slow, goto: bc_scales}
      quiet:
        label: Вскрыть камеру
        when: {unless: {met: bc_quiet}}
        check: {attribute: control, needs: 2}
        success: {text: Замок сурдокамеры сдаётся беззвучно., goto: bc_quiet}
        failure: {text: 'Замок давно щёлкнул, но здесь этого не слышно.', effects: *slow, goto: bc_quiet}
      xray:
        label: Талон на рентген
        when: {unless: {met: bc_xray}}
        check: {attribute: mind, needs: 2}
        success: {text: Вы пишете его сами. Почерк выходит убедительно нечитаемый., goto: bc_xray}
        failure: {text: Подделку принимают и ставят вас в очередь., effects: *slow, goto: bc_xray}

  bc_radio:
    name: Связь
    text: >-
      У подножия стартовой фермы оживает динамик. «Я Заря, я Заря. Борт, назовите позывной». Голос женский и давно ни на
      что не рассчитывает.
    moments:
      stopped:
        when: {took: {bc_spin: stop}, passed: bc_spin, unless: {met: bc_radio}}
        text: «И спасибо за центрифугу. Голова от неё болела».
      dashed:
        when: {took: {bc_spin: [dash, crawl]}}
        text: Сквозь помехи слышно, что самочувствие отличное.
      blank:
        when: &unasked {unless: {met: bc_radio}}
        speaker: bc_vtorov
        text: Сорок лет ждал, что спросят. Забыл! Мы же под него талисман подбирали…
    options:
      cedar:
        label: «Я Кедр»
        when: *unasked
        right_if: {facts: {bc_sign: cedar}}
        success: &known
          text: «Слышу вас хорошо. Где же вы были, родные». Второв отворачивается и долго протирает шлем изнутри.
        failure: &unknown
          text: «Нет у меня таких». Заря ищет вас по всем журналам и наконец записывает как груз.
          effects: *slow
          goto: bc_board
      eagle:
        label: «Я Беркут»
        when: *unasked
        right_if: {facts: {bc_sign: eagle}}
        success: *known
        failure: *unknown
      surf:
        label: «Я Прибой»
        when: *unasked
        right_if: {facts: {bc_sign: surf}}
        success: *known
        failure: *unknown

  bc_board:
    name: Государственная комиссия
    text: Лифт загорожен столом под зелёным сукном. «Есть мнение оставить всех», — говорит стол и встаёт.
    moments:
      rises:
        effects: {spawn: bc_commission}
      dressed:
        when: {took: {bc_suits: dress}, passed: bc_suits}
        text: К форме одежды не придраться, и комиссия теряется.
        effects: {stun: 1, to: enemies}
      rammed:
        when: {took: {bc_suits: ram}, passed: bc_suits}
        text: Филёнка с автографами сойдёт за щит.
        effects: {status: shielded}
      forged:
        when: {took: {bc_desk: xray}}
        text: Ваш талон уже подшит к делу.
      barged:
        when: {took: {bc_desk: [scales, quiet]}}
        text: Жалоба из регистратуры уже подшита к делу.
    options:
      lift:
        label: Сразу в лифт
        success:
          text: В лифте зеркало. Все смотрят в пол.
      search:
        label: Обыскать президиум
        success:
          text: В ящиках ордена, выписанные заранее. На каждого по два.
          effects: [{salvage: 1}, {mark: bc_delay}]

  bc_capsule:
    name: Спускаемый аппарат
    text: >-
      Одно кресло занято. Лица спящего не видно: шлем оттает, только когда задраят люк. Над грузовой нишей висит на
      кране ящик со Сферой.
    moments:
      late:
        when: &overdue {marks: {bc_delay: 5}}
        text: Время погрузки вышло, кран обесточен.
      wired:
        when: {took: {bc_bus: wire}, marks: {bc_delay: 5}}
        text: Щиток у него тот же, что в автобусе.
      pushed:
        when: {took: {bc_bus: push}, marks: {bc_delay: 5}}
        text: Ящик с виду не тяжелее автобуса.
      dog:
        when: {party_at_least: 5}
        speaker: bc_vtorov
        text: А это Мушка, дублёр Белки. До погрузки обнюхает одного и доложит кому захочет. Прижившегося не учует.
    options:
      load:
        label: Погрузить Сферу
        when: {unless: *overdue}
        success:
          text: Ящик ложится в нишу. Места он занимает ровно как двое, если обнимутся.
          goto: bc_vote
      haul:
        label: Втащить на руках
        when: *overdue
        check: {attribute: might, needs: 3}
        success:
          text: Вы тянете все вместе, и кто-то один старается больше всех. Ящик в нише.
          goto: bc_vote
        failure:
          text: Трос уходит из рук. Ящик падает долго и, судя по звуку, прямо на своё место на складе.
          goto: bc_vote_empty
      hotwire:
        label: Оживить кран
        when: *overdue
        check: {attribute: mind, needs: 3}
        success:
          text: У крана, конечно, есть запасной мотор. Ящик в нише.
          goto: bc_vote
        failure:
          text: Кран оживает и увозит Сферу обратно на склад.
          goto: bc_vote_empty
      dog:
        label: Обнюхать
        pick_hero: true
        stay: true
        when: {party_at_least: 5}
        success:
          text: Мушка нюхает долго и без удовольствия. Потом тянется к уху кого-то другого.
          effects:
            - {secret: bc_dog_yes, to: other_hero, when: *exposed}
            - {secret: bc_dog_no, to: other_hero, when: {unless: *exposed}}

  # The same vote twice: without the Sphere it leads straight to an epilogue, and with it to the finale.
  bc_vote_empty:
    name: Кто остаётся
    text: Сферы не будет. Второв считает кресла, потом вас и спящего.
    moments:
      choose:
        when: &present {secret: bc_copy}
        speaker: bc_vtorov
        text: >-
          Один лишний. Оставите дублёра — премия вам. Оставите своего или спящего — дублёру. Или добычу за борт: влезут
          все, но без премий. Дайте каждому сказать. Мне не дали.
      gone: &gone
        when: &absent {unless: {secret: bc_copy}}
        speaker: bc_vtorov
        text: Не голосуйте. Дублёр до старта не дошёл, вы его по дороге потеряли. Сходится.
    options:
      stay:
        label: Не летит
        pick_hero: true
        when: *present
        right_if: {knows: bc_copy}
        success:
          text: Люк задраен, шлем спящего оттаивает. Под стеклом то же лицо, что смотрит на вас с фермы. Вы угадали.
          effects: {mark: bc_caught}
          goto: bc_two_spares
        failure:
          text: Люк задраен, шлем спящего оттаивает. Под стеклом лицо того, кто сидит рядом с вами. Вы оставили своего.
          effects: {mark: bc_slipped}
          goto: bc_one_ration
      sleeper:
        label: Вынести спящего
        when: *present
        success:
          text: Нести тяжелее, чем вы думали, на двадцать один грамм. Кто-то поправляет спящему воротник.
          effects: {mark: bc_slipped}
          goto: bc_sleeper
      all:
        label: Добычу за борт, летят все
        when: *present
        success:
          text: Груз гремит по ферме до самого низа. «Тут на двоих», — говорите вы Второву. Он не сразу понимает.
          effects: [{loot: -100}, {loot: -100}]
          goto: bc_everyone
      board: {label: Занять места, when: *absent, goto: bc_lost}

  bc_vote:
    name: Кто остаётся
    text: Сфера на борту. Второв считает кресла, потом вас и спящего.
    moments:
      choose:
        when: *present
        speaker: bc_vtorov
        text: >-
          Один лишний. Оставите дублёра — премия вам. Оставите своего или спящего — дублёру. Или Сферу с добычей за
          борт: влезут все, но без премий. Дайте каждому сказать. Мне не дали.
      gone: *gone
    options:
      stay:
        label: Не летит
        pick_hero: true
        when: *present
        success:
          text: Кого назвали, тот выходит на ферму. Второв молча уступает полступеньки.
          effects:
            - {mark: bc_caught, when: {knows: bc_copy}}
            - {mark: bc_slipped, when: {unless: {knows: bc_copy}}}
      sleeper:
        label: Вынести спящего
        when: *present
        success:
          text: Нести тяжелее, чем вы думали, на двадцать один грамм. Кто-то поправляет спящему воротник.
          effects: {mark: bc_slipped}
      all:
        label: Сферу за борт, летят все
        when: *present
        success:
          text: Сфера скачет по ферме, как мяч. «Тут на двоих», — говорите вы Второву. Он не сразу понимает.
          effects: [{loot: -100}, {loot: -100}]
          goto: bc_everyone
      board:
        label: Занять места
        when: *absent
        success:
          text: Вы рассаживаетесь, стараясь не пересчитывать друг друга.

enemies:
  bc_suit:
    name: Пустой скафандр
    text: Подогнан по фигуре человека, которого не взяли. Согласен и на вашу, лишнее подвернёт.
    type: other
    damage: kinetic
    wounds: 3
    wounds_per_hero: 1
    melee: 6
    tier: 0
    moves:
      fit:
        name: Примерка
        text: Распахивает спину
        kind: swing
        dice: 1
        effects: {status: entangled}
    slain: Скафандр выдыхает воздух, набранный сорок лет назад.
  bc_commission:
    name: Комиссия
    text: Двенадцать ног в брюках, шесть голов, одно мнение.
    type: flesh
    damage: [kinetic, psychic]
    wounds: 8
    melee: 5
    ranged: 4
    initiative: 3
    defence: 1
    salvage: 1
    tier: 0
    boss: true
    wounds_per_hero: 5
    moves:
      stamp:
        name: Не годен
        text: Дышит на печать
        kind: swing
        dice: 2
      confer:
        name: Единогласно
        text: Поднимает руку за рукой
        kind: gather
        dice: 2
    slain: Комиссия теряет кворум.

found: >-
  От толчка с ящика съезжает крышка. Сфера лежит в стружке, и на боку у неё мелом написано: «Не дублировать». Она тут
  единственное, что есть в одном экземпляре.
finale:
  bc_porthole:
    name: Иллюминатор
    text: Люк задраен, идёт отсчёт. Ферму ещё видно.
    moments:
      witnesses:
        when:
          any_of:
            - {secret: bc_scales_yes}
            - {secret: bc_scales_no}
            - {secret: bc_quiet_yes}
            - {secret: bc_quiet_no}
            - {secret: bc_xray_yes}
            - {secret: bc_xray_no}
            - {secret: bc_dog_yes}
            - {secret: bc_dog_no}
        text: Понятым больше незачем врать.
      caught:
        when: &caught {marks: {bc_caught: 1}}
        text: >-
          Шлем спящего оттаивает. Под стеклом то же лицо, что смотрит на вас снаружи. Вы угадали. Дублёр показывает
          жестами, что ключ от квартиры в левом кармане.
      wrong:
        when: &wrong {took: {bc_vote: stay}, marks: {bc_slipped: 1}}
        text: >-
          Шлем спящего оттаивает. Под стеклом лицо того, кто сидит рядом с вами и очень внимательно проверяет ремни. А
          снаружи стоит настоящий человек и ещё думает, что вы шутите.
      sleeper:
        when: {took: {bc_vote: sleeper}}
        text: Второв укрывает спящего авоськой, больше нечем. В аппарате кто-то очень тихо выдыхает.
      lost:
        when: {took: {bc_vote: board}}
        text: Шлем спящего оттаивает. С этим лицом вы сегодня уже простились.
      settled:
        when: {marks: {bc_settled: 1}, secret: bc_copy}
        text: А на привале вы выбрали то, чего хотел дублёр.
    options:
      promise:
        label: Крикнуть, что вернётесь
        success:
          text: Стекло тройное. Второв кивает, он это уже видел.
    bypass:
      label: Задёрнуть шторку
      text: Шторка ситцевая, в цветочек. Её повесил прошлый экипаж.

epilogues:
  bc_postcards:
    name: Родня на станции
    when: {marks: {bc_caught: 1}, took: {bc_porthole: promise}}
    text: >-
      Основной просыпается богатым и не понимает, почему с ним так холодны. Но комиссию с вами проходил не он. Вы и
      правда возвращаетесь, по субботам, и говорите с дублёром через шлюз. Тот расспрашивает о доме, который помнит до
      последнего гвоздя. Однажды приходит и основной. Они долго молчат об одном и том же.
  bc_by_the_book:
    name: Основной состав
    when: *caught
    text: >-
      Домой прилетают только настоящие, и Сфера с ними. Ошибки нет, вы проверяли. Дублёр водит автобус и проигрывает
      Второву в домино. Основной проспал всю дорогу и любит слушать, как храбро себя вёл. Вы рассказываете. Когда
      доходит до последнего голосования, кто-нибудь всегда выходит поставить чайник.
  bc_next_window:
    name: Следующее окно
    when: {took: {bc_vote: stay, bc_porthole: promise}}
    text: >-
      Один друг у вас теперь в двух экземплярах, а другого нет совсем. Обещание помнит только дублёр: одиннадцать
      месяцев он обивает пороги, тратит свою долю Сферы на второй аппарат и летит сам. Оставленный выходит к нему с
      авоськой, смотрит и говорит: «Значит, всё-таки ты». Основной тем временем выплачивает долги за двоих.
  bc_spitting_image:
    name: Большинством голосов
    when: *wrong
    text: >-
      Основной и дублёр делят квартиру, долю и маму; мама говорит, что всегда хотела двойню. Оставленный выбирается сам,
      через год, по вентиляции. Свою часть Сферы он берёт молча. На ваших встречах он садится с краю и, когда решают,
      что заказать, просит не голосовать.
  bc_two_spares:
    name: Двое в запасе
    when: {took: {bc_vote_empty: stay}, marks: {bc_caught: 1}}
    text: >-
      Основной просыпается в Хабе и спрашивает, где Сфера и почему никто не смотрит в глаза. Через месяц из шлюза
      выпадает открытка, его почерком: «Живём со Второвым дружно. Не казнитесь, по-моему, всё правильно. Полейте фикус».
      Фикус к тому времени уже засох. Дублёр бы полил.
  bc_one_ration:
    name: Двое на один паёк
    when: {took: {bc_vote_empty: stay}}
    text: >-
      Вы привозите двоих одинаковых и ни одной Сферы. Они живут по одному пропуску, через день, и все быстро понимают,
      что дни дублёра лучше. Оставленный приходит пешком к весне, научившись у Второва домино и молчанию. Дублёр
      встречает его у шлюза с тортом. Торт принят. Больше пока ничего.
  bc_everyone:
    name: Перегруз
    when: {any_of: [{took: {bc_vote: all}}, {took: {bc_vote_empty: all}}]}
    text: >-
      Вы приземляетесь без добычи и с двумя лишними. Дублёр признаётся сам, ещё под парашютом; основной, подумав,
      записывает его роднёй из провинции. Второв едет к Люсе и час стоит у калитки, глядя на крышу. Выходит такой же
      старик. «Ну наконец-то, — говорит он. — Подмени. Я так устал быть хорошим тобой».
  bc_lost:
    name: Выбыл по дороге
    when: {any_of: [{took: {bc_vote: board}}, {took: {bc_vote_empty: board}}]}
    text: >-
      Спящий приходит в себя в Хабе и узнаёт, что о нём уже сказано много хорошего. Соответствовать он не берётся:
      меняет имя и уезжает. Дублёр прожил около часа, весь этот час шёл с вами и ни разу не был дома. В ведомости на
      него нет строки. Вы вписываете от руки.
  bc_sleeper:
    name: Не будить
    text: >-
      Домой летят все, кто дошёл до старта, и вы уговариваетесь не выяснять. Один из вас с тех пор чуть чаще звонит маме
      и плачет от первого снега. Основной спит в автобусе, на заднем сиденье. Второв стирает ему иней со шлема и читает
      вслух открытки: у тебя всё хорошо, тебя повысили, зуб больше не болит.

memories:
  bc_wronged:
    when: {marks: {bc_slipped: 1}, any_of: [{took: {bc_vote: stay}}, {took: {bc_vote_empty: stay}}]}
    text: На старте вместо дублёра остался человек.
retreat: >-
  Шлюз выпускает по счёту, и счёт его устраивает. В спускаемом аппарате остаётся спать кто-то из вас. По дороге в бар вы
  стараетесь идти не слишком похоже на себя.
wipe: >-
  Второв отгоняет автобус обратно к шлюзу. Наверху просыпается единственный уцелевший и долго ждёт, когда подойдут
  остальные.
