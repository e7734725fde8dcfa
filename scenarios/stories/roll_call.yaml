format: 1
id: roll_call
name: Перекличка
about: Мёртвый экипаж отзывается на перекличке. Сегодня в списке и вы.
intro: >-
  Каждые восемь часов на «Пределе» включается трансляция. Диктор читает список экипажа, двести двенадцать фамилий, и на
  каждую из глубины станции отвечают: «Здесь». Живых там нет сорок лет. В Хабе давно привыкли и варят по перекличке
  яйца: от Абашева до Дьяченко — всмятку. Сегодня после Яшина диктор не умолкает. Он переворачивает лист и читает
  дальше, с отчеством и годом рождения. Буфетчица смотрит на вас и убирает со стойки вашу кружку. У шлюза вас уже ждут
  табельные жетоны.
twist: >-
  Станция зачисляет вас в штат. Стаж растёт на 1 за привал и за каждое предъявление жетона. При стаже от 3 вам идут
  навстречу: +1 кубик к проверкам и кое-где поблажки. От 5 уже не отпускают: −1 кубик к защите, отходу и бегству.
meters:
  rc_service:
    name: Стаж
    text: От 3 помогает, от 5 уже не отпускает.
    limit: 6
start: [{give: rc_tally_disc, to: party}]
passive:
  - {dice: 1, when: {roll: check, marks: {rc_service: 3}}}
  - {dice: -1, when: {roll: [defence, escape], marks: {rc_service: 5}}}
triggers:
  rc_answer_asleep:
    at: rest
    text: Перекличка застаёт вас в полудрёме. «Здесь», — говорите вы, не открывая глаз.
    effects: {mark: rc_service}
  rc_on_probation:
    at: room_enter
    when: {marks: {rc_service: 3}}
    once: expedition
    text: Дверь отъезжает раньше, чем вы её касаетесь. Свет за ней уже включили.
  rc_on_the_staff:
    at: room_enter
    when: {marks: {rc_service: 5}}
    once: expedition
    text: Вы ловите себя на мысли, что до конца смены ещё далеко и уходить неудобно.

characters:
  rc_boyko:
    name: Бойко
    text: "Помнит здешние порядки: +1 кубик к проверкам Ума."
    passive: {dice: 1, when: {roll: check, attribute: mind}}
    triggers:
      hiccup:
        at: fight_won
        once: expedition
        text: Ик. Тридцать лет как вылечился, и вот опять.
      night:
        at: rest
        once: expedition
        text: "Я ведь видел, что одно место пустое. Подумал: ну, в другую села."
    ask:
      whom:
        label: Кого вы тут забыли?
        answers:
          heard:
            when: {met: rc_intercom}
            text: Её. Это она в трубке. И меня ведь изображает, а? Неужели я так противно икаю.
          plain:
            text: Табельщицу. Я по головам считал, и одна, выходит, попалась дважды. Свою, наверное.
      why:
        label: Вы сюда только извиниться?
        answers:
          plain:
            text: Не только. Отойдём-ка от динамика.
            effects: {secret: rc_window_seat}
      crew:
        label: А монтёра Ершова помните?
        when: {met: rc_intercom}
        answers:
          stammer:
            when: {facts: {rc_yershov: stammer}}
            text: Ещё бы. Пока он выговорит «пожар», уже потушили.
          lisp:
            when: {facts: {rc_yershov: lisp}}
            text: Ещё бы. Провода зубами зачищал, передних и не осталось.
          grump:
            when: {facts: {rc_yershov: grump}}
            text: "Ещё бы. Ему «доброе утро», а он: «Докажи»."
          soldier:
            when: {facts: {rc_yershov: soldier}}
            text: Ещё бы. Из сверхсрочников. Лампочке честь отдавал.
  rc_zoya:
    name: Зоя
    ask:
      us:
        label: Почему именно мы?
        answers:
          cover:
            when: {took: {rc_intercom: cover}, passed: rc_intercom}
            text: "Наугад вписала. А как вы за такелажников заревели, поняла: не ошиблась."
          plain:
            text: Хаб по радио слышно. Вы там громче всех говорили, что вам всё равно, где работать.
      weak:
        label: Чем пронять диктора?
        answers:
          plain:
            text: Спина у него фонит, монтёра ждёт. Ершова моего по телефону слыхали? Повторила бы, да нечем.
      seat:
        label: Он держал вам место у окна
        when: {secret: rc_window_seat}
        answers:
          plain:
            text: >-
              Знаю. Я потому и вызвалась: думала, полчасика ещё подумаю. Ему ни слова, но я почти решила. И чаю моего
              выпейте, с шалфеем.
            effects: {heal: 1, to: party}
  rc_speaker:
    name: Диктор
    ask:
      why:
        label: Зачем вам перекличка?
        answers:
          staff:
            when: {marks: {rc_service: 3}}
            text: "Вам как своим скажу: если никто не ответит, выйдет, что я говорю один."
          plain:
            text: Для учёта. Пока все здесь, ничего не случилось.
      quit:
        label: Как отсюда уволиться?
        answers:
          done:
            when: {passed: rc_personnel}
            text: Приказ, о котором вы думаете, до меня не доводили. И не доводите.
          plain:
            text: Через отдел кадров. Приказ давно готов, не хватает штемпеля. Вопросы больше не принимаются.
memories:
  rc_boyko_stayed:
    when: {took: {rc_booth: relieve}}
    text: Бойко сменил Зою у микрофона.
  rc_boyko_sent:
    when: {took: {rc_reported: answer}}
    text: Вы ответили за Бойко и отправили его домой.

facts:
  rc_yershov: [stammer, lisp, grump, soldier]

secrets:
  rc_window_seat:
    name: Место у окна
    text: >-
      Бойко говорит вам на ухо: он держал для Зои место у иллюминатора. В обед он сделал ей предложение, а она обещала
      ответить в шлюпке.

beats:
  rc_tally_board:
    depth: 2
    one_of: rc_enrolment
    name: Табельная доска
    text: >-
      В тамбуре, за сеткой с инвентарным номером, висит табельная доска. Двести двенадцать карточек стоят в графе «На
      смене». Ниже приколоты ваши, и до следующей переклички их можно успеть испортить. По верхнему краю доски ползёт
      каретка с компостером.
    options:
      mesh:
        label: Отогнуть сетку
        check: {attribute: might}
        success:
          text: Сетка отходит вместе с уголком. Вы выдёргиваете карточки из-под самого компостера.
        failure:
          text: Сетка пружинит и бьёт по пальцам.
      hook:
        label: Выудить проволокой
        check: {attribute: control}
        success:
          text: Карточки по одной пролезают в ячейку, свёрнутые трубочкой.
        failure:
          text: Проволока соскальзывает и только придвигает карточки к компостеру.
      errata:
        label: Заявить опечатку
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Доска возвращает карточки на исправление. Заодно выпадает чей-то невостребованный аванс.
          effects: [{salvage: 2}]
        failure:
          text: Доска сверяется с вашим голосом и опечаток не находит.
    passed:
      text: >-
        Вы переправляете в своих данных по букве и вешаете карточки обратно. Остальные двести двенадцать отпечатаны на
        машинке, а ваши заполнены от руки, химическим карандашом. Станция так не умеет. Вас вписал человек.
      effects: {sphere: 1}
    failed:
      text: >-
        Компостер щёлкает, и трансляция повторяет ваши данные без единой ошибки. Уже из дверей вы замечаете: все
        карточки отпечатаны на машинке, а ваши заполнены карандашом. Вас вписал человек.
      effects: {mark: rc_service}
  rc_voice_test:
    depth: 2
    one_of: rc_enrolment
    name: Проба голоса
    text: >-
      С потолка на шнуре спускается микрофон и повисает у самых губ. К шнуру прищепкой приколота записка. Дверь впереди
      заперта.
    moments:
      sample:
        speaker: rc_speaker
        text: >-
          Новеньких прошу сказать «здесь». Для образца. Своим голосом, пожалуйста, и не надрывайтесь: он вам ещё
          понадобится.
    options:
      roar:
        label: Рявкнуть
        check: {attribute: might}
        success:
          text: Мембрана лопается. В образец попадает только «з».
        failure:
          speaker: rc_speaker
          text: Благодарю. Можно было и тише.
      mimic:
        label: Изобразить другого
        check: {attribute: control}
        success:
          text: Вы отвечаете голосом буфетчицы. Она бы вас убила.
        failure:
          speaker: rc_speaker
          text: Не кривляйтесь. Вот, последний слог был ваш.
      loop:
        label: Поднести к рупору
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Диктор записывает в образец самого себя. От воя из стены выпадает золочёное реле.
          effects: {salvage: 2}
        failure:
          text: Шнур бьёт током. Ваше «ай» признают годным.
    passed:
      text: >-
        Образец испорчен, дверь открыта. Записка написана химическим карандашом: «Новенькие, берегите горло». Станция
        так не умеет. Вас здесь ждёт человек.
      effects: {sphere: 1}
    failed:
      text: >-
        Микрофон уносит ваш голос под потолок. Записка падает к ногам: «Новенькие, не отвечайте ему». Карандаш, нажим
        дрожащий. Вас здесь ждёт человек.
      effects: {mark: rc_service}
  rc_cabin:
    depth: 4
    one_of: rc_one_voice
    name: Каюта Гуляева
    text: >-
      Перекличка застаёт вас в жилом коридоре. «Гуляев!» — говорит потолок. «Здесь», — басом отвечают из-за двери в двух
      шагах от вас. Дверь заперта, по плинтусу к ней идёт телефонный шнур. Пыль лежит ровно, только коврик бугрится.
    sense: За дверью никого. Но ответить там очень старались.
    options:
      shoulder:
        label: Высадить дверь
        check: {attribute: might}
        success:
          text: Замок вылетает. Койка заправлена, шкаф пуст, на подушке лежит динамик.
        failure:
          text: Дверь держит. Бас за ней не возмущается и не спрашивает, кто там.
      wiring:
        label: Прозвонить линию
        check: {attribute: mind}
        success:
          text: Этого шнура нет на схеме. На том конце, в каюте, — обычный динамик. Теперь вы знаете, какая жила чья.
        failure:
          text: Проводов в стене втрое больше, чем нужно, и половина замкнута сама на себя.
      voice:
        label: Пойти за голосом
        check: {attribute: psi}
        success:
          text: Голос приходит в каюту издалека, по проводу. Теперь вы знаете, с какой стороны.
          effects: {sphere: 1}
        failure:
          text: Вы вслушиваетесь, и двести «здесь» раздаются у вас в голове разом.
      mat:
        label: Заглянуть под коврик
        words: "коврик, ковёр, половик, половичок, ключ, бугор"
        success:
          text: "Ключ, конечно, там, с запиской: «Цветы полейте». В каюте пусто, на подушке лежит динамик."
    passed:
      text: >-
        Самодельная проводка тянется к каждой каюте, и все ответы идут из одного места. Гуляева тут нет: он собрал вещи
        и ушёл. Рядом проложен кабель диктора. Его вы перерезаете.
      effects: {sphere: 1}
    failed:
      text: >-
        Вы идёте дальше вдоль запертых дверей. Гусева отвечает сопрано, Данилов картавит, но перед каждым «здесь» слышен
        один и тот же вдох с присвистом. Рупор под потолком снимается с кронштейна и уползает доложить.
  rc_choir:
    depth: 4
    one_of: rc_one_voice
    name: Спевка
    text: >-
      На ступенях эстрады по росту расставлены динамики. Они поют «Вечерний звон», но бас вступает, только когда умолкло
      сопрано. Шнуры длинные, хоть в кольцо замыкай. На пюпитре скучает палочка.
    moments:
      together:
        speaker: rc_speaker
        text: Товарищи, почему по очереди? Попрошу хором. Считаю до трёх.
    options:
      bass:
        label: Подтянуть басом
        check: {attribute: might}
        success:
          text: Слов вы не знаете, но «бом, бом» выходит человек на сорок.
        failure:
          text: Вы вступаете на счёт «два», в полной тишине.
      echo:
        label: Пустить эхо
        check: {attribute: mind}
        success:
          text: Вы замыкаете динамики в кольцо, и каждый голос догоняет предыдущий.
        failure:
          text: Эхо приходит исправно, через полторы минуты.
      breath:
        label: Поймать дыхание
        check: {attribute: psi}
        success:
          text: Вы дышите с кем-то в такт и чувствуете, где она сидит.
          effects: {sphere: 1}
        failure:
          text: Горло перехватывает чужой хрипотой.
      conduct:
        label: Дирижировать
        words: "дирижировать, продирижировать, дирижёр, палочка, взмахнуть, махать"
        success:
          text: Вы стучите палочкой и объявляете канон. В каноне по очереди можно.
    passed:
      text: >-
        Выходит хор. Диктор подпевает и надрывает связку на верхней ноте. «Спасибо», — шепчут все динамики одним
        старушечьим голосом. Больше здесь петь некому.
      effects: {sphere: 1}
    failed:
      text: >-
        На счёт «три» динамики заходятся кашлем, все одним и тем же, старушечьим. Диктор решает, что спевку сорвали вы,
        и высылает за вами рупор.
  rc_reported:
    depth: 5
    choice: true
    name: Явившийся
    text: Живой старик в тапочках шагает на месте, упёршись лбом в переборку.
    moments:
      hello:
        speaker: rc_boyko
        text: >-
          Я старшина шлюпки. В среду за меня не ответили — и потянуло, молоковоз угнал. Мы тут человека забыли, мне бы
          извиниться. А дома внучка одна.
      stayed:
        when: {remembers: rc_boyko_stayed}
        speaker: rc_boyko
        text: Снилось, будто вы меня у микрофона оставили. Я не в обиде.
      sent:
        when: {remembers: rc_boyko_sent}
        speaker: rc_boyko
        text: Вы меня уже отправляли. Я даже чайник поставить успел.
    options:
      along:
        label: Взять с собой
        success:
          speaker: rc_boyko
          text: Внучке шестнадцать, суп она найдёт. Держите меня за хлястик, а то ноги сами идут.
          effects: {join: rc_boyko}
      answer:
        label: Ответить за него
        success:
          text: «Бойко здесь», — говорите вы, и его ноги встают. Он суёт вам пенсию и просит проводить до молоковоза.
          effects: [{salvage: 1}, {mark: rc_service}]
    bypass:
      label: Пустить по вызову
      text: Вы разворачиваете его от стены. Он уходит, не оглядываясь, и показывает вам дорогу.
      effects: {sphere: 3}
  rc_boat_bay:
    depth: 6
    one_of: rc_summons
    name: Шлюпочный причал
    text: >-
      Коридор выводит на причал. Все спасательные шлюпки ушли, зато к крайнему узлу криво пристыкован прогулочный катер,
      лет на двадцать моложе станции. За обледеневшим стеклом сидит старик в пижаме. Самописец катера ещё мигает: он на
      связи со здешней канцелярией.
    options:
      hatch:
        label: Отжать люк
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Лёд лопается по всему ободу. Самописец вы выносите вместе с аптечкой и шлюпочной кассой.
          effects: [{heal: 2, to: party}, {salvage: 1}]
        failure:
          text: Люк примёрз намертво. От рывка старик склоняется к стеклу.
      strut:
        label: Пройти по штанге
        check: {attribute: control}
        success:
          text: По стыковочной штанге вы добираетесь до кормы и снимаете кассету снаружи.
        failure:
          text: Штанга проворачивается под ногой. Кассета выскальзывает и разбивается о причал.
      query:
        label: Опросить самописец
        check: {attribute: mind}
        success:
          text: Катер принимает вас за портовую инспекцию и выкладывает всё.
        failure:
          text: Третий неверный код стирает запись.
    passed:
      text: >-
        Шлюпки долетели. Штурман Ремизов двадцать лет растил дома помидоры, пока однажды здесь за него не забыли
        ответить. Он встал из-за стола и угнал катер. На кассете записан сам вызов: три ноты перед фамилией. Вы
        настраиваете наушники, чтобы их глушить.
      effects: {sphere: 1}
    failed:
      text: >-
        На пижаме приколот жетон: «Ремизов. Явился по вызову». Спасся, состарился дома, а потом за него не ответили.
        Динамик над причалом играет три ноты, и вы замечаете, что шагаете в такт.
  rc_send_off:
    depth: 6
    one_of: rc_summons
    when: {took: {rc_reported: answer}}
    name: Молоковоз
    text: >-
      Молоковоз торчит в грузовых воротах. Станция уже приняла его на баланс и обматывает швартовами. Над воротами
      играют три ноты.
    moments:
      notes:
        speaker: rc_boyko
        text: Вот они, перед фамилией! Сейчас опять пойду. Отцепляйте скорее. Эх, мне бы документ какой.
    options:
      shove:
        label: Вытолкать
        check: {attribute: might}
        success:
          text: Швартовы лопаются. Шесть тонн простокваши уходят к звёздам.
        failure:
          text: Молоковоз качается и булькает.
      knots:
        label: Сбросить швартовы
        check: {attribute: control}
        success:
          text: Вы снимаете петли быстрее, чем станция их набрасывает.
        failure:
          text: Последняя петля ловит вас за ногу.
      waybill:
        label: Выписать путёвку
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Бойко убывает в командировку, бессрочную. Суточные и паёк он оставляет вам.
          effects: [{heal: 2, to: party}, {salvage: 1}]
        failure:
          text: В путёвке не хватает подписи начальника молока.
    passed:
      speaker: rc_boyko
      text: >-
        Мы ведь тогда все спаслись. Почти все. За кого не ответят, того станция зовёт обратно. Ловите беруши, я в них от
        жены двадцать лет прятался.
      effects: {sphere: 1}
    failed:
      text: >-
        Бойко уходит на таран и улетает с половиной ворот. Вы остаётесь под динамиком и слушаете три ноты, которыми
        станция зовёт спасшихся обратно. Мотив привязчивый.
  rc_intercom:
    depth: 7
    name: Телефон в нише
    text: >-
      В нише звонит телефон. В трубке идёт перекличка, а между ответами старуха шепчет из последних сил: «Вы
      новенькие?.. Только быстро». На реплику у вас три секунды. Линию слушает кто-то ещё.
    passive:
      - {dice: -1, when: {roll: check, attribute: might, took: {rc_voice_test: roar}}}
    moments:
      yershov_stammer:
        when: {facts: {rc_yershov: stammer}}
        text: «Ершов, монтёр!» — перебивает диктор. «З-з-здесь», — отвечает она за него.
      yershov_lisp:
        when: {facts: {rc_yershov: lisp}}
        text: «Ершов, монтёр!» — перебивает диктор. «На меште, шлушаю», — отвечает она за него.
      yershov_grump:
        when: {facts: {rc_yershov: grump}}
        text: «Ершов, монтёр!» — перебивает диктор. «Да тут я, разорался», — отвечает она за него.
      yershov_soldier:
        when: {facts: {rc_yershov: soldier}}
        text: «Ершов, монтёр!» — перебивает диктор. «Я! Так точно», — отвечает она за него.
      hoarse:
        when: {took: {rc_voice_test: roar}}
        text: Горло у вас сорвано ещё на пробе голоса.
      wires:
        when: {took: {rc_cabin: wiring}, passed: rc_cabin}
        text: Шнур тот же, что у каюты Гуляева.
    options:
      pauses:
        label: Говорить в паузы
        check: {attribute: control}
        success:
          text: Вы укладываетесь между фамилиями, по два слова за раз. К букве «П» выходит разговор.
        failure:
          text: Ваш вопрос налезает на фамилию Лосева. Лосев отвечает с опозданием.
      cover:
        label: Отвечать за неё
        check: {attribute: might}
        success:
          text: Вы ревёте «здесь» за всю бригаду такелажников. У неё появляется целая минута; вас берут на заметку.
          effects: [{mark: rc_service}, {sphere: 1}]
        failure:
          text: На четвёртом такелажнике вы даёте петуха.
      silent:
        label: Спросить молча
        check: {attribute: psi}
        success:
          text: Она понимает сразу. Её усталость наваливается на вас вместе с ответом.
        failure:
          text: Вы тянетесь по проводу и попадаете не к тому собеседнику.
      unplug:
        label: Отключить третьего
        when: {took: {rc_cabin: wiring}, passed: rc_cabin}
        check: {attribute: mind}
        success:
          text: Жилу диктора вы помните по каюте Гуляева. Щелчок, и можно говорить по-человечески.
        failure:
          text: Здесь жилы идут в другом порядке. Вы выводите разговор на все динамики.
    passed:
      text: >-
        Её зовут Зоя, она табельщица. В ночь эвакуации она осталась на полчаса, чтобы поотвечать за всех, пока шлюпки
        отойдут подальше. Оказалось, что такого расстояния нет. «Дойдёте — я диктора с толку собью», — обещает она.
      effects: {sphere: 2}
    failed:
      text: >-
        «Табельщица Лаптева, посторонние разговоры», — произносит диктор на весь коридор. «Виновата», — отвечают ему
        басом Гуляева и поспешно повторяют своим, старушечьим голосом. За весь экипаж отзывается одна женщина. Теперь
        диктор настороже.
  rc_personnel:
    depth: 9
    one_of: rc_papers
    name: Окошко отдела кадров
    text: >-
      За стеклом по ленте едут к штемпелю две бумаги. Первая пожелтела: это приказ об увольнении всего экипажа, который
      не успели провести. Вторая свежая, карандашная, и в ней упомянуты вы. Краски на подушечке хватит на один оттиск, и
      действителен он на чём угодно.
    moments:
      mesh_bill:
        when: {took: {rc_tally_board: mesh}, passed: rc_tally_board}
        text: С вас удерживают за сетку, отогнутую у табельной доски.
        effects: {loot: -3}
      inspectors:
        when: {took: {rc_boat_bay: query}, passed: rc_boat_bay}
        text: Катер доложил, что вы из инспекции. Здесь нервничают.
        effects: {boost: 1, to: party}
    options:
      hold:
        label: Удержать штемпель
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: >-
            Вы держите рычаг на весу, пока под ним не оказывается приказ. От удара распахивается сейф. В нём изъятое и
            премиальный фонд.
          effects: [{find: any}, {salvage: 1}]
        failure:
          text: Рычаг рассчитан на сорок тысяч оттисков в смену и вас не замечает.
      swap:
        label: Подменить бумагу
        check: {attribute: control}
        success:
          text: Рука успевает в окошко и обратно. Рукав остаётся проштампован по самому краю.
        failure:
          text: "Шторка окошка падает: обед."
      queue:
        label: Оспорить очередь
        check: {attribute: mind}
        success:
          text: Документы проводят в порядке поступления, напоминаете вы. Лента нехотя даёт задний ход.
        failure:
          text: Вам отвечают, что срок приказа истёк, и показывают пункт.
    passed:
      text: >-
        Приказ заверен, вы забираете оба листка. На втором написано: «Прошу принять на моё место кого-нибудь из Хаба,
        список прилагаю. Пропадает голос. Простите. З. Лаптева».
      effects: {sphere: 2}
    failed:
      text: >-
        Штемпель падает на свежий листок, и трансляция зачитывает его вслух: «Прошу принять на моё место кого-нибудь из
        Хаба. Пропадает голос. Простите. З. Лаптева». Резолюция: удовлетворить.
      effects: {mark: rc_service}
  rc_hearing:
    depth: 9
    one_of: rc_papers
    when: {any_of: [{companion: rc_boyko}, {failed: rc_intercom}]}
    name: Товарищеский суд
    text: >-
      Стол под сукном, графин, колокольчик. На скамье подсудимых стоит телефон со снятой трубкой. Судят табельщицу Зою
      Лаптеву.
    moments:
      double:
        when: {companion: rc_boyko}
        speaker: rc_speaker
        text: На «Бойко» сегодня ответили двое. Который из них приписка?
      call:
        when: {unless: {companion: rc_boyko}}
        speaker: rc_speaker
        text: Посторонние разговоры на посту. Собеседников прошу встать.
      mesh_bill:
        when: {took: {rc_tally_board: mesh}, passed: rc_tally_board}
        text: С вас удерживают за сетку, отогнутую у табельной доски.
        effects: {loot: -3}
      inspectors:
        when: {took: {rc_boat_bay: query}, passed: rc_boat_bay}
        text: Катер доложил, что вы из инспекции. Здесь нервничают.
        effects: {boost: 1, to: party}
    options:
      bail:
        label: Взять на поруки
        check: {attribute: might}
        success:
          text: Вы бьёте кулаком по столу от имени коллектива. Графин голосует «за».
        failure:
          text: Коллектив из вас выходит жидкий.
      quorum:
        label: Оспорить кворум
        check: {attribute: mind}
        success:
          text: В зале никого, замечаете вы. Либо все здесь и воздержались, либо суда нет.
        failure:
          text: По табелю явка стопроцентная.
      file:
        label: Стащить дело
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Нет папки — нет дела. К ней подшиты вещественные доказательства.
          effects: [{find: any}, {salvage: 1}]
        failure:
          text: Вместе с папкой едут сукно и графин.
    passed:
      speaker: rc_zoya
      text: >-
        Оправдали, надо же. А диктору выговор за волокиту. Вы только зря старались, милые: это ведь я вас в список
        вписала. Голос у меня кончается.
      effects: {sphere: 2}
    failed:
      speaker: rc_speaker
      text: >-
        Лаптевой — строгий выговор. Её просьбу о замене удовлетворить: она сама вписала вас в список, вот её карандаш.
        Приступаете с понедельника.
      effects: {mark: rc_service}

rooms:
  rc_workwear:
    name: Выдача спецодежды
    hint: Стучит швейная машинка
    tier: 1
    safety: safe
    text: >-
      На прилавке стопкой лежат новые ватники, подбитые бронетканью. Швейная машинка сама достёгивает на верхнем вашу
      фамилию. Рядом раскрыта ведомость, ручка привязана бечёвкой.
    options:
      sign:
        label: Расписаться
        success:
          text: Размер угадан у каждого. В кармане лежит ваш носовой платок, потерянный в детстве.
          effects: [{status: rc_quilted, to: party}, {mark: rc_service, by: 2}]
      unpick:
        label: Спороть фамилию
        check: {attribute: control}
        success:
          text: Нитка выходит целиком, и оказывается она серебряной. Трансляция на секунду запинается.
          effects: [{mark: rc_service, by: -1}, {salvage: 1}]
        failure:
          text: Машинка строчит быстрее, чем вы порете, и принимается за рукав.
          effects: {mark: rc_service}
      shelves:
        label: Сдвинуть стеллаж
        check: {attribute: might, needs: 2}
        success:
          text: За стеллажом кладовщик держал то, что выдавать не собирался. И то, что собирался продать.
          effects: [{find: gear}, {salvage: 2}]
        failure:
          text: Сверху сходит лавина валенок, все на левую ногу.
  rc_rehearsal:
    name: Кабинка звукозаписи
    hint: Кто-то откашливается
    tier: 1
    safety: uneasy
    text: >-
      Стены кабинки исписаны карандашом: «Абашев — в нос», «Бойко — после обеда икает», «Ремизов — НЕ ПРОПУСКАТЬ». На
      полу по щиколотку обёрток от леденцов. Над пультом дремлет рупор, поджав кронштейн.
    sense: В обивку въелся один голос на двести ладов.
    options:
      rummage:
        label: Разгрести обёртки
        check: {attribute: control}
        success:
          text: Не зашуршав, вы достаёте со дна непочатую жестянку.
          effects: {give: rc_lozenges}
        failure:
          text: Шорох выходит оглушительный. Рупор поднимает раструб.
          effects: {spawn: rc_horn}
      notes:
        label: Разучить пометки
        check: {attribute: mind}
        success:
          text: Через пять минут вы сносно икаете за Бойко. Теперь есть на кого сваливать свои отлучки.
          effects: [{mark: rc_service, by: -1}, {boost: 1, to: party}]
        failure:
          text: Вы пробуете вслух, и пульт записывает образец вашего голоса.
      echo:
        label: Вслушаться в эхо
        check: {attribute: psi}
        success:
          text: Эхо уходит из кабинки всегда в одну сторону. Вы запоминаете, в какую.
          effects: {sphere: 5}
        failure:
          text: Ещё минуту вы не можете вспомнить, который из голосов ваш.
  rc_latecomers:
    name: Комната опоздавших
    hint: Скрипят перья
    tier: 2
    safety: dangerous
    text: >-
      За партами сидят пустые спецовки и пишут объяснительные. Между рядами, спиной к вам, прохаживается дружинник с
      красной повязкой, вшитой прямо в руку. На его столе сложено изъятое из карманов. Одна парта свободна.
    options:
      staff:
        label: Сесть и покаяться
        when: {marks: {rc_service: 3}}
        success:
          text: «Сорок лет, проспали», — пишете вы. Своим на первый раз прощают и даже возвращают чужие вещи.
          effects: [{find: any}, {mark: rc_service}]
      crawl:
        label: Красться за спиной
        check: {attribute: control}
        success:
          text: Вы проходите за ним два ряда, шаг в шаг, и по пути обираете стол. Спецовки вас не выдают.
          effects: {salvage: 1}
        failure:
          text: Спецовка с первой парты тянет рукав и показывает на вас.
          effects: {spawn: rc_warden}
      inspect:
        label: Устроить разнос
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Так на станции орало только начальство. Дружинник сдаёт изъятое и фуражку и садится писать.
          effects: [{salvage: 3}, {give: rc_peaked_cap}]
        failure:
          text: Он дослушивает. На него орали и получше.
          effects: {spawn: rc_warden}
    bypass:
      label: Идти напролом
      effects: {spawn: rc_warden}
  rc_own_cabin:
    name: Ваша каюта
    hint: На двери ваша фамилия
    tier: 3
    safety: safe
    text: >-
      Тапочки вашего размера уже стоптаны. На столе стынет чай, заваренный как вы любите, а на стене висит снимок: вы,
      лет на тридцать старше, получаете грамоту за выслугу. Постель разобрана.
    options:
      nap:
        label: Прилечь
        success:
          text: Кто ни ляжет, матрас продавлен точно по нему. Так хорошо вы не спали никогда.
          effects: [{heal: 3, to: party}, {mark: rc_service, by: 2}]
      wreck:
        label: Разнести всё
        check: {attribute: might}
        success:
          text: Последней вы сбиваете табличку с двери. Дышится заметно легче.
          effects: {mark: rc_service, by: -2}
        failure:
          text: Рука не поднимается. Вы моете за собой чашку.
          effects: {mark: rc_service}
      stash:
        label: Угадать тайник
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Куда бы вы прятали получку тридцать лет подряд? Там она и лежит.
          effects: [{salvage: 3}]
        failure:
          text: С годами вы, оказывается, станете ставить в тайники мышеловки.

enemies:
  rc_horn:
    name: Рупор
    text: Серый жестяной рупор бежит по потолку на обломках кронштейна и волочит за собой провод. Он набирает воздух.
    type: machine
    damage: [shock, psychic]
    wounds: 2
    melee: 4
    ranged: 5
    initiative: 4
    features: rc_hail
    moves:
      attention:
        name: Громкая связь
        text: Отбегает и прокашливается
        kind: volley
        dice: 1
        effects: [{status: shaken}]
    slain: Рупор срывается с потолка, не договорив объявления.
  rc_warden:
    name: Дружинник
    text: >-
      Свисток врос ему в губы, и дышит он трелью. «Почему не на рабочем месте?» — написано на картонке, которую он
      поднимает свободной рукой.
    type: flesh
    damage: kinetic
    wounds: 4
    melee: 7
    initiative: 3
    defence: 1
    features: rc_knows_faces
    tier: 2
    moves:
      arrest:
        name: Задержание
        text: Берёт разбег под нарастающую трель
        kind: rush
        dice: 3
      sign_here:
        name: Протокол
        text: "Меняет картонку: тут мелкий шрифт"
        kind: trick
        dice: 2
        effects: [{mark: rc_service}]
    slain: Из дружинника выходит последняя трель, долгая и вопросительная.
  rc_announcer:
    name: Диктор
    text: >-
      Связки из магнитной ленты, грудная клетка из микрофонных стоек, галстук. Лица станция делать не стала: по радио
      его не видно.
    type: other
    damage: [kinetic, psychic]
    wounds: 20
    melee: 9
    ranged: 10
    initiative: 3
    defence: 1
    features: rc_by_name
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 9
    moves:
      stand:
        name: Ударение
        text: Заносит стойку, вынутую из рёбер
        kind: swing
        dice: 3
      all_posts:
        name: Всем постам
        text: Отходит, прибавляя громкость
        kind: volley
        dice: 3
      request:
        name: По заявкам
        text: Окликает чьим-то родным голосом
        kind: trick
        dice: 2
        effects: [{mark: rc_service}]
    slain: «На этом наша передача…» — начинает Диктор, и в горле у него кончается лента.

features:
  rc_hail:
    name: Оклик
    text: Его первое за бой попадание даёт стаж +1.
    triggers:
      hail:
        at: hit
        once: fight
        text: «Здесь!» — вырывается у вас вместо крика.
        effects: {mark: rc_service}
  rc_knows_faces:
    name: Помнит в лицо
    text: "Своих бьёт вполсилы: −1 кубик к атакам, если стаж отряда 3 или больше."
    passive: {dice: -1, when: {roll: melee, marks: {rc_service: 3}}}
  rc_by_name:
    name: Поимённо
    text: В начале своего хода с шансом 50% вызывает случайного героя, и у того −2 кубика к атакам в следующий ход.
    triggers:
      call:
        at: turn_start
        chance: 50
        text: Диктор называет фамилию. Руки сами тянутся по швам.
        effects: {status: rc_attention, to: random_hero}

statuses:
  rc_attention:
    name: Смирно
    text: −2 кубика к атакам в следующий ход.
    lasts: turn
    harmful: true
    passive: {dice: -2, when: {roll: [melee, ranged]}}
  rc_quilted:
    name: Спецовка
    text: +1 кубик к защите в шести следующих отсеках.
    lasts: room
    turns: 6
    passive: {dice: 1, when: {roll: defence}}
  rc_muffled:
    name: Глушилка
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  rc_wary:
    name: Настороже
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  rc_unscrewed:
    name: Спина нараспашку
    text: −2 кубика к атакам до конца боя.
    passive: {dice: -2, when: {roll: [melee, ranged]}}

items:
  rc_tally_disc:
    name: Табельный жетон
    text: >-
      Латунный, с вашим номером. Предъявите вне боя: +2 кубика к следующей атаке или проверке, и стаж
      +1. Трижды за экспедицию, пока стаж меньше 6.
    kind: gear
    price: 0
    tier: 0
    use:
      where: calm
      when: {unless: {marks: {rc_service: 6}}}
      charges: 3
      effects: [{boost: 2}, {mark: rc_service}]
  rc_lozenges:
    name: Мятные леденцы
    text: «Для лекторов и вокалистов». Лечат 2 раны вам или товарищу и снимают вредные состояния.
    kind: consumable
    price: 2
    tier: 0
    use:
      target: ally
      effects: [{heal: 2}, {cure: harmful}]
  rc_peaked_cap:
    name: Казённая фуражка
    text: >-
      Под таким козырьком любой окрик звучит законно. Раз за бой, потратив ход, потребуйте у врага документы: он
      пропускает два хода (босс теряет две атаки).
    kind: gear
    price: 4
    tier: 0
    use:
      target: enemy
      per: fight
      effects: {stun: 2}

found: >-
  Провода трансляции сползаются со всех коридоров и ведут вас, как перила. Голос диктора всё тише и всё ближе, уже
  слышно, как он сглатывает. В щели радиорубки что-то круглое вспыхивает на каждой фамилии.
finale:
  rc_booth:
    name: Каморка Зои
    text: >-
      Двести двенадцать проводов сходятся к одному микрофону. Перед ним, в валенках и двух кофтах, сидит табельщица Зоя
      Лаптева. Сорок лет она отвечает за экипаж, чтобы станция не вызвала людей обратно. Голоса у неё осталось на
      неделю, потому она и вписала вас.
    moments:
      greeting:
        speaker: rc_zoya
        text: Шар у диктора, за стенкой. Заберёте — замолчит. Только станция нового вырастит, а список-то останется.
      order:
        when: {passed: rc_personnel}
        text: Вы кладёте перед ней заверенный приказ. Она читает его дважды и ищет очки, чтобы прочесть в третий раз.
        effects: {boost: 1, to: party}
      sorry:
        when: {companion: rc_boyko}
        speaker: rc_boyko
        text: Зоя, это я доложил, что все на борту. Давай сменю. Насовсем.
      thanks:
        when: {took: {rc_reported: answer}, unless: {took: {rc_send_off: waybill}, passed: rc_send_off}}
        speaker: rc_zoya
        text: За Бойко спасибо. Он икает, а мне уже нечем.
        effects: {heal: 1, to: party}
      precedent:
        when: {took: {rc_send_off: waybill}, passed: rc_send_off}
        speaker: rc_zoya
        text: Бойко, значит, в командировке. А что, так можно было?
        effects: [{heal: 1, to: party}, {boost: 2}]
      corner:
        when: {met: rc_reported, unless: {took: {rc_reported: [along, answer]}}}
        text: В углу по стойке смирно стоит Бойко. Зоя на вас не смотрит.
    options:
      close:
        label: Закрыть табель
        check: {attribute: mind, needs: 2}
        success:
          text: Против каждой фамилии вы ставите «убыл», с датой и основанием. Зоя диктует по памяти.
          effects: {mark: rc_list_closed}
        failure:
          text: Табель не терпит помарок. Фамилии проступают заново.
      tape:
        label: Склеить плёнку
        when: {unless: {took: {rc_choir: echo}, passed: rc_choir}}
        check: {attribute: control, needs: 2}
        success:
          text: Вы собираете из старых записей кольцо на двести двенадцать ответов. Зоя впервые снимает наушники.
          effects: {mark: rc_tape_loop}
        failure:
          text: Плёнка осыпается в руках бурой трухой.
      ring:
        label: Замкнуть кольцо
        when: {took: {rc_choir: echo}, passed: rc_choir}
        check: {attribute: mind}
        success:
          text: >-
            Вы повторяете фокус со спевки и пишете его на плёнку: двести двенадцать ответов идут по кругу. Зоя впервые
            снимает наушники.
          effects: {mark: rc_tape_loop}
        failure:
          text: На спевке динамиков было меньше. Кольцо воет и перегорает.
      relieve:
        label: Оставить Бойко
        when: {companion: rc_boyko}
        success:
          speaker: rc_boyko
          text: "Собирайся, Зоя, шлюпка ждёт. А вы берите мою пенсию и внучке скажите: дед на работе."
          effects: [{leave: rc_boyko}, {boost: 2, to: party}, {heal: 2, to: party}, {salvage: 1}]
    bypass:
      label: Идти к диктору
  rc_service_door:
    name: Служебный вход
    text: >-
      В студию ведут две двери: парадная и низкая, за спиной у диктора. К низкой приколота заявка сорокалетней давности:
      «Фонит в пояснице, пришлите монтёра». Под вами скрипит пол. Своих диктор узнаёт по голосу.
    moments:
      cuff:
        when: {took: {rc_personnel: swap}, passed: rc_personnel}
        text: От штемпеля «Уволен» на вашем рукаве осталось «волен». Станция вынуждена с этим считаться.
        effects: {mark: rc_service, by: -2}
      who:
        speaker: rc_speaker
        text: Кто там? Ершов, вы?
    options:
      stammer:
        label: Ответить, заикаясь
        right_if: {facts: {rc_yershov: stammer}}
        success:
          speaker: rc_speaker
          text: Не договаривайте, голубчик, узнал. Крышка на четырёх винтах.
          effects: {mark: rc_fitter}
        failure:
          speaker: rc_speaker
          text: Ершов не заикается. Новенькие входят с парадного.
      lisp:
        label: Ответить, шепелявя
        right_if: {facts: {rc_yershov: lisp}}
        success:
          speaker: rc_speaker
          text: Дикция прежняя, Ершов. Заходите. Крышка на четырёх винтах.
          effects: {mark: rc_fitter}
        failure:
          speaker: rc_speaker
          text: У Ершова все зубы на месте. Новенькие входят с парадного.
      grump:
        label: Огрызнуться
        right_if: {facts: {rc_yershov: grump}}
        success:
          speaker: rc_speaker
          text: Хам. Как же я вас ждал. Крышка на четырёх винтах.
          effects: {mark: rc_fitter}
        failure:
          speaker: rc_speaker
          text: Ершов себе такого не позволяет. Новенькие входят с парадного.
      soldier:
        label: Доложить по уставу
        right_if: {facts: {rc_yershov: soldier}}
        success:
          speaker: rc_speaker
          text: Вольно, Ершов. Приступайте. Крышка на четырёх винтах.
          effects: {mark: rc_fitter}
        failure:
          speaker: rc_speaker
          text: Ершов не служил. Новенькие входят с парадного.
    bypass:
      label: Войти с парадного
  rc_studio:
    name: Студия
    text: >-
      Над дверью горит «Тихо! Идёт передача». Сфера висит посреди студии на месте микрофона, и каждое слово выходит из
      неё двумястами голосами.
    moments:
      rises:
        when: {unless: {marks: {rc_fitter: 1}}}
        text: Диктор подравнивает листы и переходит к последней странице.
        effects: {spawn: rc_announcer}
      rises_opened:
        when: {marks: {rc_fitter: 1}}
        text: Вы успеваете вынуть у него из спины три лампы. «Вы не Ершов», — замечает он.
        effects: [{spawn: rc_announcer, statuses: rc_unscrewed}, {harm: 4, kind: shock, to: enemies}]
      cards_spoilt:
        when: {passed: rc_tally_board}
        text: Он читает по испорченным карточкам и зовёт людей, которых не бывает.
        effects: {status: weakened, to: enemies}
      cards_punched:
        when: {failed: rc_tally_board}
        text: Ваши карточки пробиты и лежат сверху. Он знает даже, как вас звали дома.
        effects: {status: enraged, to: enemies}
      sample_spoilt:
        when: {passed: rc_voice_test, unless: {took: {rc_voice_test: mimic}}}
        text: Он сверяет вас с испорченным образцом и не знает, кого звать.
        effects: {status: weakened, to: enemies}
      sample_barmaid:
        when: {took: {rc_voice_test: mimic}, passed: rc_voice_test}
        text: Он сверяется с вашим образцом и грозно вызывает буфетчицу.
        effects: {status: weakened, to: enemies}
      sample_taken:
        when: {failed: rc_voice_test}
        text: Он взял образец и теперь командует вашим голосом.
        effects: {status: enraged, to: enemies}
      cord_torn:
        when: {passed: rc_choir}
        text: Связка, надорванная на спевке, лопается на первом слове.
        effects: {harm: 1, kind: blade, to: enemies}
      cable_cut:
        when: {passed: rc_cabin}
        text: Он включает жилой сектор, и перерезанный вами кабель коротит у него в груди.
        effects: {harm: 1, kind: shock, to: enemies}
      notes_blocked:
        when: {passed: rc_boat_bay}
        text: Звучат три ноты, поднявшие Ремизова из-за стола. В ваших наушниках от них остаётся треск.
        effects: {status: rc_muffled, to: party}
      notes_heard:
        when: {failed: rc_boat_bay}
        text: Звучат три ноты с причала. Ноги несут вас к нему прямо через пюпитры.
        effects: {harm: 2, kind: psychic, to: party}
      earplugs:
        when: {passed: rc_send_off}
        text: Звучат три ноты, но беруши Бойко держали и не такое.
        effects: {status: rc_muffled, to: party}
      catchy:
        when: {failed: rc_send_off}
        text: Три ноты, под которые ушёл молоковоз, тащат вас через пюпитры.
        effects: {harm: 2, kind: psychic, to: party}
      zoya_helps:
        when: {passed: rc_intercom, unless: {took: {rc_intercom: cover}}}
        text: «Повторите, не слышно», — говорит по трансляции Зоя. Его ни разу в жизни не перебивали.
        effects: {stun: 1, to: enemies}
      zoya_rested:
        when: {took: {rc_intercom: cover}, passed: rc_intercom}
        text: Пока вы ревели за Зою, она берегла голос. Теперь она высказывает ему всё.
        effects: {stun: 2, to: enemies}
      overheard:
        when: {failed: rc_intercom}
        text: После того звонка он ждал вас и отгородился щитами звукоизоляции.
        effects: {status: rc_wary, to: enemies}
      discharged:
        when: {passed: rc_personnel}
        text: Вы зачитываете приказ об увольнении. Должность диктора идёт там последним пунктом.
        effects: {status: cracked, to: enemies}
      appointed:
        when: {failed: rc_personnel}
        text: Он поздравляет вас с назначением. Трудно поднять руку на непосредственного начальника.
        effects: {status: rc_attention, to: party}
      acquitted:
        when: {passed: rc_hearing}
        text: После суда на нём выговор, и держится он уже не так прямо.
        effects: {status: cracked, to: enemies}
      sentenced:
        when: {failed: rc_hearing}
        text: «Встать, суд идёт», — напоминает он, и вы вытягиваетесь.
        effects: {status: rc_attention, to: party}
      informer:
        when: {failed: rc_cabin}
        text: Из-за пульта выбирается рупор, который донёс на вас в жилом коридоре.
        effects: {spawn: rc_horn}
      choir_horn:
        when: {failed: rc_choir}
        text: Вас нагоняет рупор, высланный со спевки.
        effects: {spawn: rc_horn}

epilogues:
  rc_relief:
    name: Сменщик
    when: {took: {rc_booth: relieve}}
    text: >-
      Зоя улетает с вами и спит четверо суток. Из денег за Сферу вы оплачиваете внучке Бойко институт; она не
      благодарит. Станция растит нового диктора, и на все фамилии ему отвечает один старик, не меняя голоса. Сходит и
      так. По воскресеньям внучка прилетает в Хаб, садится под динамик и ждёт буквы «Б».
  rc_established:
    name: В штате
    when: {marks: {rc_service: 6}}
    text: >-
      Зою вы вывозите в Хаб, и Бойко ходит к ней извиняться. Сферу вы продаёте так, что покупателю приходится заложить
      луну. Но стаж есть стаж: ваше заявление об уходе станция не принимает и заводит список заново, под вашу
      ответственность. Каждые восемь часов — в ложе, на яхте, в чужой постели — вы замолкаете, а потом отвечаете за
      двести двенадцать человек их голосами. Бас Гуляева даётся вам уже без труда.
  rc_all_departed:
    name: Все убыли
    when: {any_of: [{marks: {rc_list_closed: 1}}, {passed: rc_personnel, passed_at_least: 5}]}
    text: >-
      Экипаж уволен по всей форме, и трансляция впервые молчит. На деньги от Сферы вы, среди прочего, снимаете ресторан
      и собираете всех, кто дожил: шестьдесят стариков, которые считали, что табельщица села в другую шлюпку. Бойко
      пересчитывает их дважды. Зоя узнаёт каждого по голосу, а сама за вечер не произносит ни слова, с большим
      удовольствием.
  rc_on_tape:
    name: Фонограмма
    when: {marks: {rc_tape_loop: 1}}
    text: >-
      Станция выращивает нового диктора, ему отвечает плёнка, и обе стороны довольны. У вас теперь поместье, у Зои домик
      с глухим садом; Бойко чинит ей забор и всё извиняется. Раз в год вы нанимаете старателей сменить кольцо, потому
      что плёнка осыпается. В последний раз они доложили, что менять не пришлось: запись как новая, и в конце
      прибавились ещё чьи-то «здесь».
  rc_absentees:
    name: Неявка
    text: >-
      Сфера делает вас неприлично богатыми. Зоя уходить отказывается: список не закрыт. Её хватает на девять дней. Потом
      в новостях начинают мелькать старики, которые встают из-за стола, угоняют катера и уходят за последний маяк. Идут
      они по алфавиту. Писем от внучки Бойко вы не вскрываете. Сами вы в конце списка и пока что распорядились продать
      все свои яхты.

retreat: >-
  В Хабе вас застаёт перекличка. Диктор доходит до последней страницы, вы стискиваете зубы — и из глубины станции за вас
  отвечают. Голос пока не очень похож.
wipe: >-
  Через восемь часов диктор доходит до последней страницы, и вы отвечаете сразу, бодро, откуда-то из глубины. В Хабе
  буфетчица ставит вашу кружку на верхнюю полку, к остальным.
