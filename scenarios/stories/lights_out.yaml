format: 1
id: lights_out
name: Уходя, гасите свет
about: >-
  Коммуналка, где Сфера висит вместо лампочки. Ходите по комнатам, слушайте жильцов и собирайте подписи. Минут на 10–15.
intro: >-
  В ночь эвакуации жильцы квартиры № 8 вышли с чемоданами в прихожую и заспорили: кто уходит последним, тот гасит свет и
  платит за месяц. Шлюпки ждать не стали. С тех пор набежало за сорок лет, и уступать тем более глупо. Всё это считалось
  в Хабе анекдотом, пока один старатель не заглянул в замочную скважину. Лампочка у них давно перегорела. Они вкрутили
  Сферу.
twist: >-
  По квартире можно ходить свободно. Расспрашивайте и смотрите по сторонам: ответ на вопрос одного жильца лежит за
  другой дверью, а отвечают здесь один раз.

meters:
  lo_row:
    name: Скандал
    text: Дойдёт до 6 — вас станут выселять.
    limit: 6
  lo_signed:
    name: Подписи
    text: Соберёте три — собрание пройдёт без спора.
facts:
  lo_thief: [klava, chub, stern]
  lo_piece: [marmot, doll, march]
  lo_wire: [plait, lead, barbed]
secrets:
  lo_promise:
    name: Обещание
    text: >-
      Химическим карандашом: «Тётя Клава обещала не гасить, пока я не вернусь. Только это секрет. И дядя Чуб обещал. И
      тётя Паша. И дядя Штерн. Тоже секрет».
    noticed: true

characters:
  lo_klava:
    name: Клавдия Львовна
    text: Ходит следом, чтобы ничего не пропало. Знает, что вам осталось сделать.
    ask:
      todo:
        label: Что нам осталось?
        when: {met: lo_hall, unless: {met: lo_meeting}}
        answers:
          bath:
            when: {unless: {met: lo_towels}}
            text: >-
              У вас не охвачен боцман, он у ванной. И вообще: не знаете, что ответить жильцу, — выйдите и поищите.
          pot:
            when: {unless: {took: {lo_accuse: [klava, chub, stern]}}}
            text: Идите на кухню. Паша ищет, кто таскает щи. Полотенца вы видели. Я не смотрела.
          tune:
            when: {unless: {took: {lo_piano: [marmot, doll, march]}}}
            text: Остался Штерн. Его ноты в тупике, за сундуком. Мы туда не ходим.
          extra:
            when:
              unless: {any_of: [{has_item: lo_bulb}, {took: {lo_stairs: [bend, fish, rip]}}, {passed: lo_stairs}]}
            text: >-
              Можно созывать собрание. Только сидеть нам потом в темноте. И почту с чёрного хода сорок лет не вынимали,
              это я так.
          ready:
            text: Идите в коридор и созывайте собрание. Повестку я написала давно.
      marks:
        label: Чьи это зарубки на косяке?
        when: {met: lo_hall, unless: {met: lo_meeting}}
        answers:
          plain:
            text: >-
              Нюсины. Ничья была, общая. Место в шлюпке дали одно на квартиру. С тех пор отмечаем по расчёту, пять
              сантиметров в год.
  lo_chub:
    name: Боцман Чуб
    ask:
      coat:
        label: Чьё пальто в прихожей?
        answers:
          plain:
            text: >-
              Бесхозное. В темноте оно слезает. Нюська боялась, пока я не научил: оно вежливых не трогает. Встретишь —
              скажи, что при встрече говорят.
      fuse:
        label: Сфера под током?
        answers:
          plain:
            text: Ещё как. Пробок три, нужна одна. Залезь на антресоли в тупике и запомни, какой провод тёплый.
  lo_pasha:
    name: Тётя Паша
    ask:
      bulb:
        label: На чём это вы штопаете?
        when: {unless: {took: {lo_kitchen: swap}}}
        answers:
          plain:
            text: На лампочке. Целая, последняя. Не дам. Был у меня грибок, да засунули на антресоли; найдёшь — сменяю.
      soup:
        label: Как щи?
        when: {unless: {took: {lo_kitchen: salt}}}
        answers:
          plain:
            text: >-
              Пресные. Что надо — вон, в деревянной коробочке, да коробочка Клавкина. Мне её трогать нельзя, а гостям
              закон не писан.
  lo_stern:
    name: Штерн
    ask:
      music:
        label: А где её ноты?
        when: {unless: {took: {lo_piano: [marmot, doll, march]}}}
        answers:
          plain:
            text: Прятала от меня за сундуком, в тупике. А названия заклеивала своими картинками.
      light:
        label: Почему вы не погасите свет?
        answers:
          plain:
            text: Из принципа. Тридцать семь копеек, но из принципа. Вы не могли бы не смотреть на меня так?

scenes:
  lo_landing:
    name: Квартира № 8
    text: >-
      Четыре звонка, четыре таблички, все закрашены при ремонте. Из-под двери бьёт свет, как из мартена. У порога
      расстелена мокрая тряпка, и в глазок кто-то смотрит на ваши сапоги.
    moments:
      crowd:
        when: {party_at_least: 2}
        text: «Да они ещё и толпой», — шипят за дверью.
        effects: [{mark: lo_row}, {mark: lo_row, when: {party_at_least: 3}}, {mark: lo_row, when: {party_at_least: 4}}]
    options:
      plates:
        label: Прочесть таблички
        check: {attribute: mind}
        success:
          text: "«Ответственной — один длинный». Открывают сразу: стояли за дверью."
          goto: lo_hall
        failure:
          text: Вы разбираете «два коротких». Так звонил участковый.
          effects: {mark: lo_row}
          goto: lo_hall
      bells:
        label: Жать на все звонки
        success:
          text: "Четыре голоса кричат: «Это не ко мне!»"
          effects: {mark: lo_row}
          goto: lo_hall
      feet:
        label: Вытереть ноги
        words: >-
          вытереть, вытирать, обтереть, протереть, оттереть, отряхнуть, почистить, очистить, разуться, разуваться,
          снять сапоги, снять обувь, снять ботинки, тряпка, коврик
        success:
          text: Дверь открывается сама. Вам молча суют конфету, твёрдую, как подшипник, и банку сгущёнки.
          effects: {give: condensed_milk}
          goto: lo_hall
  lo_hall:
    name: Прихожая
    text: >-
      Сфера висит на шнуре под четырёхметровым потолком. Под ней четыре чемодана и вешалка с огромным чёрным пальто. По
      косяку идут зарубки, чей-то рост; последняя — выше двери.
    moments:
      terms:
        speaker: lo_klava
        text: >-
          Я ответственная, вот печать. Сфера общая: нужны подписи троих жильцов, потом собрание. Держите лист. А вы,
          собственно, кто? Учтите, всё всплывёт.
    options:
      truth:
        label: Мы за Сферой
        success:
          speaker: lo_klava
          text: "Так и запишем: расхитители."
          effects: {join: lo_klava}
          goto: lo_corridor
      lie:
        label: Мы из Энергосбыта
        success:
          text: Она бледнеет и кладёт вам что-то в карман.
          effects: [{salvage: 2}, {join: lo_klava}]
          goto: lo_corridor
  lo_corridor:
    name: Коридор
    text: Тазы, лыжи, велосипед без колёс.
    enter: {join: lo_klava}
    moments:
      first:
        when: {unless: {met: lo_corridor}}
        text: Три двери приоткрыты ровно на один глаз. Дальний конец теряется за шкафами.
      singing:
        when: {met: lo_towels, unless: {any_of: [{marks: {lo_row: 6}}, {met: lo_duet}]}}
        text: В ванной поют про Кейптаунский порт.
      music:
        when: {met: lo_duet, unless: {marks: {lo_row: 6}}}
        text: За стеной играют, каждый раз запинаясь на одном месте.
      left_bath:
        when: {met: lo_corridor, unless: {any_of: [{marks: {lo_row: 6}}, {met: lo_towels}]}}
        text: Боцман всё стоит в очереди.
      left_pot:
        when: {met: lo_kitchen, unless: {any_of: [{marks: {lo_row: 6}}, {took: {lo_accuse: [klava, chub, stern]}}]}}
        text: Тётя Паша ждёт имя вора.
      left_tune:
        when: {met: lo_piano, unless: {any_of: [{marks: {lo_row: 6}}, {took: {lo_piano: [marmot, doll, march]}}]}}
        text: Штерн так и не вспомнил пьесу.
      ready:
        when:
          met: [lo_towels, lo_loft]
          took: {lo_accuse: [klava, chub, stern], lo_piano: [marmot, doll, march]}
          unless: {marks: {lo_row: 6}}
        speaker: lo_klava
        text: Всех обошли. Есть ещё дела — доделывайте, после собрания будет поздно.
      wires:
        when:
          met: lo_towels
          took: {lo_accuse: [klava, chub, stern], lo_piano: [marmot, doll, march]}
          unless: {any_of: [{marks: {lo_row: 6}}, {met: lo_loft}]}
        speaker: lo_klava
        text: Всех обошли. Сфера под током, проводка в тупике, на антресолях. Смотрите до собрания.
      full:
        when: {marks: {lo_row: 6}}
        text: Все двери открываются разом. Жильцы несут табуретки.
    options:
      bath:
        label: К ванной, к боцману
        when: {unless: {any_of: [{marks: {lo_row: 6}}, {met: lo_towels, took: {lo_accuse: [klava, chub, stern]}}]}}
        goto: lo_queue
      kitchen:
        label: На кухню, к тёте Паше
        when:
          any_of:
            - {unless: {took: {lo_accuse: [klava, chub, stern]}}}
            - {unless: {any_of: [{took: {lo_stairs: [bend, fish, rip]}}, {passed: lo_stairs}]}}
            - {has_item: lo_mushroom}
          unless: {marks: {lo_row: 6}}
        goto: lo_kitchen
      stern:
        label: К настройщику Штерну
        when: {unless: {any_of: [{marks: {lo_row: 6}}, {took: {lo_piano: [marmot, doll, march]}}]}}
        goto: lo_piano
      nook:
        label: "В тупик: сундук, телефон"
        when:
          any_of:
            - {unless: {took: {lo_piano: [marmot, doll, march]}}}
            - {unless: {met: [lo_den, lo_loft]}}
            - {has_item: lo_letter}
          unless: {marks: {lo_row: 6}}
        goto: lo_nook
      meeting:
        label: Созвать собрание
        when:
          met: lo_towels
          took: {lo_accuse: [klava, chub, stern], lo_piano: [marmot, doll, march]}
          unless: {marks: {lo_row: 6}}
        goto: lo_meeting
  lo_court:
    name: Товарищеский суд
    text: На табуретках сидят четверо. Впервые за сорок лет они заодно.
    moments:
      charge:
        when: {unless: {met: lo_court}}
        speaker: lo_klava
        text: "Слушали: посторонних. Вам слово, последнее."
      bells:
        when: {took: {lo_landing: bells}, unless: {met: lo_court}}
        text: Припоминают всё, начиная с четырёх звонков.
      box:
        when: {took: {lo_stairs: rip}, unless: {met: lo_court}}
        text: Почтовый ящик лежит на столе как улика.
      again:
        when: {met: lo_court}
        speaker: lo_klava
        text: Последнее слово у вас уже было.
    options:
      endure:
        label: Выслушать всё
        when: {unless: {met: lo_court}}
        check: {attribute: defence, needs: 2}
        success:
          text: На третьем часу тётя Паша задевает боцмана, и про вас забывают.
          goto: lo_recess
        failure:
          text: На словах «а ещё в скафандре» вы не выдерживаете и отвечаете.
          goto: lo_door
      shout:
        label: Перекричать
        when: {unless: {met: lo_court}}
        check: {attribute: might, needs: 2}
        success:
          text: Со стены падает таз. На вас смотрят с уважением.
          goto: lo_recess
        failure:
          text: Вы любители. У них сорок лет практики.
          goto: lo_door
  lo_door:
    name: Постановили
    text: Единогласно. Боцман уже держит дверь.
    moments:
      offer:
        speaker: lo_pasha
        text: А жалко. Скандалят-то как свои. У нас вон чулан пустой.
    options:
      out:
        label: Уйти без Сферы
        goto: lo_evicted
      lodge:
        label: Попроситься в чулан
        goto: lo_lodgers
  lo_recess:
    name: Перерыв
    text: Суд переходит к вопросу о том, чья это табуретка. Вас берут на поруки, но второго раза не будет.
    enter: {mark: lo_row, by: -3}
    options:
      up:
        label: Тихо залезть обратно
        when: {met: lo_top}
        goto: lo_top
      back:
        label: Тихо выйти в коридор
        when: {unless: {met: lo_top}}
        goto: lo_corridor

  lo_queue:
    name: У ванной
    text: На двери график помывки. Сорок лет следующим значится Чуб.
    moments:
      waits:
        when: {unless: {met: lo_towels}}
        text: На стремянке сидит старик с мочалкой, весь в якорях.
      asks:
        when: {unless: {met: lo_towels}}
        speaker: lo_chub
        text: >-
          Паша перед эвакуацией замочила пододеяльник. Он обжился, дальше раковины не пускает. Освободишь ванну —
          подпишу, а управишься чисто — и стремянка твоя.
      washes:
        when: {met: lo_towels}
        speaker: lo_chub
        text: Заходи, я за занавеской.
    options:
      tub:
        label: Войти в ванную
        when: {unless: {met: lo_towels}}
        goto: lo_tub
      towels:
        label: Ещё раз взглянуть на крючки
        when: {met: lo_towels}
        goto: lo_towels
    bypass:
      label: Назад в коридор
      goto: lo_corridor
  lo_tub:
    name: Ванная
    text: >-
      В сером кипятке медленно ходит по кругу что-то белое, в цветочек. Оно всплывает и дышит через ромб. Цепочка от
      пробки уходит прямо под него.
    options:
      wring:
        label: Выжать
        check: {attribute: might, needs: 2}
        success:
          text: На пятом обороте он обмякает и делается бельём.
          effects: {salvage: 1}
          goto: lo_towels
        failure:
          text: Он выкручивает вас в ответ и переваливается через край.
          effects: {spawn: lo_duvet}
          goto: lo_towels
      plug:
        label: Выудить пробку
        check: {attribute: control, needs: 2}
        success:
          text: Вода уходит. Он бьётся на мели и высыхает.
          effects: {salvage: 1}
          goto: lo_towels
        failure:
          text: Клюёт.
          effects: {spawn: lo_duvet}
          goto: lo_towels
      tip:
        label: Опрокинуть ванну
        success:
          text: Кипяток идёт по ногам и дальше, под все двери. Пододеяльник уплывает на чёрный ход.
          effects: [{mark: lo_row, by: 2}, {harm: 2, kind: fire}]
          goto: lo_towels
  lo_towels:
    name: Три крючка
    text: Пар расходится, и видны полотенца. Тётя Паша своё держит при себе.
    moments:
      klava:
        when: {facts: {lo_thief: klava}}
        text: Одно с якорем, одно с вышитым скрипичным ключом. Третье, с круглой печатью, всё в синих пальцах.
      chub:
        when: {facts: {lo_thief: chub}}
        text: Одно с круглой печатью, одно с вышитым скрипичным ключом. Третье, с якорем, всё в синих пальцах.
      stern:
        when: {facts: {lo_thief: stern}}
        text: Одно с якорем, одно с круглой печатью. Третье, с вышитым скрипичным ключом, всё в синих пальцах.
      signs:
        when: {unless: {met: lo_towels}}
        speaker: lo_chub
        text: Давай свой лист, пока руки сухие.
        effects: {mark: lo_signed}
      steps:
        when: {passed: lo_tub, unless: {met: lo_towels}}
        speaker: lo_chub
        text: И стремянку бери. Отсидел.
        effects: {give: lo_steps}
    options:
      kitchen:
        label: На кухню, к тёте Паше
        when: {unless: {took: {lo_accuse: [klava, chub, stern]}}}
        goto: lo_kitchen
    bypass:
      label: В коридор
      goto: lo_corridor

  lo_kitchen:
    name: Кухня
    text: Четыре стола, одна кастрюля. На крышке замок.
    moments:
      first:
        when: {unless: {met: lo_kitchen}}
        text: "Тётя Паша штопает носок на чём-то стеклянном, пробует щи и морщится: чего-то не хватает."
      asks:
        when: {unless: {met: lo_kitchen}}
        speaker: lo_pasha
        text: >-
          Каждую ночь щей на тарелку меньше. Вчера я крышку синькой намазала. Руки-то вор отмыл, да обо что-то ведь
          вытер. Назовёшь — подпишу.
      waits:
        when: {met: lo_kitchen, unless: {took: {lo_accuse: [klava, chub, stern]}}}
        speaker: lo_pasha
        text: Ну? Кто у нас синий?
      soft:
        when: {met: lo_plate}
        speaker: lo_pasha
        text: Замок-то сниму, пожалуй.
      post:
        when: {passed: lo_stairs, unless: {any_of: [{took: {lo_stairs: [bend, fish, rip]}}, {met: lo_phone}]}}
        text: Письмо у вас. Нюся просит позвонить.
        effects: {give: lo_letter}
      sour:
        when: {failed: lo_accuse}
        speaker: lo_pasha
        text: Ходят тут, людей оговаривают.
    options:
      accuse:
        label: Назвать вора
        when: {unless: {took: {lo_accuse: [klava, chub, stern]}}}
        goto: lo_accuse
      stairs:
        label: На чёрный ход, за почтой
        when: {unless: {any_of: [{took: {lo_stairs: [bend, fish, rip]}}, {passed: lo_stairs}]}}
        goto: lo_stairs
      phone:
        label: К телефону, звонить Нюсе
        when: {has_item: lo_letter, unless: {met: lo_phone}}
        goto: lo_phone
      swap:
        label: Отдать грибок
        when: {has_item: lo_mushroom}
        stay: true
        success:
          text: Она вытряхивает из носка лампочку, дышит на неё и вытирает о фартук.
          effects: [{take: lo_mushroom}, {give: lo_bulb}]
      salt:
        label: Посолить щи
        words: соль, солить, посолить, досолить, подсолить, присолить, солонка
        stay: true
        success:
          text: Тётя Паша пробует, долго молчит и наливает вам до краёв.
          effects: {heal: 2, to: party}
    bypass:
      label: В коридор
      goto: lo_corridor
  lo_accuse:
    name: Кто таскает щи
    text: Тётя Паша берёт половник поудобнее. Второй раз она слушать не станет.
    moments:
      blind:
        when: {unless: {met: lo_towels}}
        speaker: lo_pasha
        text: Вы полотенца-то в ванной видели?
    options:
      klava:
        label: Клавдия Львовна
        right_if: {facts: {lo_thief: klava}}
        success:
          speaker: lo_klava
          text: Прошу занести в протокол, что я не ела. Идёмте.
          goto: lo_plate
        failure:
          text: Клавдия Львовна предъявляет ногти, справку и встречное заявление. Подписи не будет.
          goto: lo_kitchen
      chub:
        label: Боцман Чуб
        right_if: {facts: {lo_thief: chub}}
        success:
          speaker: lo_chub
          text: Да не себе я! За шкафом погляди.
          goto: lo_plate
        failure:
          text: Боцмана осматривают. Всё синее на нём наколото давно. Подписи не будет.
          goto: lo_kitchen
      stern:
        label: Настройщик Штерн
        right_if: {facts: {lo_thief: stern}}
        success:
          speaker: lo_stern
          text: У меня от капусты изжога. Это не мне. Я покажу.
          goto: lo_plate
        failure:
          text: Штерн молча показывает десять белых пальцев. Подписи не будет.
          goto: lo_kitchen
      later:
        label: "Пока не знаем: в коридор"
        goto: lo_corridor
  lo_plate:
    name: За шкафом
    text: >-
      У входной двери стоит детский стул. На нём тарелка щей, накрытая другой тарелкой, чтобы не остыли. Ложка
      маленькая.
    moments:
      signs:
        speaker: lo_pasha
        text: Вдруг, значит, Нюся ночью придёт… Без хлеба кто ж ставит. Где тут подписать?
        effects: {mark: lo_signed}
    options:
      kitchen:
        label: За ней на кухню
        when:
          any_of:
            - {unless: {any_of: [{took: {lo_stairs: [bend, fish, rip]}}, {passed: lo_stairs}]}}
            - {has_item: lo_mushroom}
        goto: lo_kitchen
    bypass:
      label: В коридор
      goto: lo_corridor
  lo_stairs:
    name: Чёрный ход
    text: >-
      Лестница обрывается в звёзды. Почтовый ящик висит в шаге за порогом, а жильцам туда нельзя: вышел — съехал. В
      дырочках белеет конверт.
    options:
      bend:
        label: Отогнуть дверцу
        check: {attribute: might, needs: 2}
        success:
          text: Нюся просит позвонить. Почерк взрослый.
          effects: {give: lo_letter}
          goto: lo_kitchen
        failure:
          text: Дверца лязгает на весь дом, прихватив палец. Конверт выпархивает к звёздам.
          effects: [{harm: 2, kind: blade}, {mark: lo_row}]
          goto: lo_kitchen
      fish:
        label: Поддеть шпилькой
        check: {attribute: control, needs: 2}
        success:
          text: Нюся просит позвонить. Почерк взрослый.
          effects: {give: lo_letter}
          goto: lo_kitchen
        failure:
          text: Конверт уплывает к звёздам, шпилька за ним. Шпилька была Клавдии Львовны.
          effects: {mark: lo_row}
          goto: lo_kitchen
      rip:
        label: Сорвать ящик
        success:
          text: Ящик отходит с куском стены. Стена была общая.
          effects: [{give: lo_letter}, {mark: lo_row, by: 2}, {harm: 2, kind: kinetic}]
          goto: lo_kitchen
    bypass:
      label: Назад на кухню
      goto: lo_kitchen

  lo_piano:
    name: Комната Штерна
    text: >-
      Рояль занимает всю комнату; хозяин спит под ним. На табурете два тома энциклопедии, чтобы кто-то доставал до
      клавиш.
    moments:
      asks:
        when: {unless: {met: lo_piano}}
        speaker: lo_stern
        text: >-
          Я задал Нюсе пьесу на четверг и забыл какую. Придёт, а я не знаю, что спрашивать. Напомните — подпишу. Только
          не гадайте: ноты где-то в тупике.
      again:
        when: {met: lo_piano}
        speaker: lo_stern
        text: Нашли? Что было на четверг?
    options:
      marmot:
        label: «Сурок»
        right_if: {facts: {lo_piece: marmot}}
        success:
          goto: lo_duet
        failure:
          text: "Он берёт три такта и хлопает крышкой: «Сурка» сдали ещё зимой. Подписи не будет."
          goto: lo_corridor
      doll:
        label: «Болезнь куклы»
        right_if: {facts: {lo_piece: doll}}
        success:
          goto: lo_duet
        failure:
          text: "Он берёт три такта и хлопает крышкой: от этого она ревела, он бы не задал. Подписи не будет."
          goto: lo_corridor
      march:
        label: «Марш солдатиков»
        right_if: {facts: {lo_piece: march}}
        success:
          goto: lo_duet
        failure:
          text: "Он берёт три такта и хлопает крышкой: марши запретило собрание. Подписи не будет."
          goto: lo_corridor
      later:
        label: Поискать ноты в тупике
        goto: lo_nook
  lo_duet:
    name: На четверг
    text: >-
      Он играет стоя, чтобы не трогать табурет. В девятом такте запинается, возвращается и запинается снова, очень
      точно.
    moments:
      signs:
        speaker: lo_stern
        text: Это её ошибка. Я думал, и её забыл. Давайте ваш лист.
        effects: {mark: lo_signed}
    bypass:
      label: Тихо выйти в коридор
      goto: lo_corridor

  lo_nook:
    name: Тупик
    text: Сундук, над ним антресоли, на стене телефон.
    moments:
      first:
        when: {unless: {met: lo_nook}}
        text: За сундуком сорок лет не метено. Обои исписаны номерами, и все, кому по ним звонили, давно умерли.
      dug:
        when: {passed: lo_loft, unless: {any_of: [{took: {lo_loft: [prop, ease]}}, {took: {lo_kitchen: swap}}]}}
        text: Грибок при вас, паутина тоже.
        effects: {give: lo_mushroom}
      number:
        when: {has_item: lo_letter}
        text: Нюсин номер у вас в письме.
    options:
      den:
        label: Заглянуть за сундук
        when: {unless: {met: lo_den, took: {lo_piano: [marmot, doll, march]}}}
        goto: lo_den
      loft:
        label: Залезть на антресоли
        when: {unless: {met: lo_loft}}
        goto: lo_loft
      kitchen:
        label: С грибком на кухню
        when: {has_item: lo_mushroom}
        goto: lo_kitchen
      phone:
        label: Позвонить Нюсе
        when: {has_item: lo_letter, unless: {met: lo_phone}}
        goto: lo_phone
    bypass:
      label: В коридор
      goto: lo_corridor
  lo_den:
    name: За сундуком
    text: Домик из одеяла, внутри нотная папка. На верхнем листе написано «читверг», а название заклеено рисунком.
    moments:
      marmot:
        when: {facts: {lo_piece: marmot}}
        text: Кто-то толстый и усатый стоит столбиком возле норы.
      doll:
        when: {facts: {lo_piece: doll}}
        text: Кто-то с бантом лежит в коробке, из-под мышки торчит градусник.
      march:
        when: {facts: {lo_piece: march}}
        text: Пятеро одинаковых идут за барабаном, не сгибая ног.
    options:
      lid:
        label: Приподнять крышку сундука
        when: {unless: {took: {lo_den: lid}}}
        stay: true
        success:
          text: Изнутри что-то написано. Голова пролезает только одна.
          effects: {secret: lo_promise}
      stern:
        label: К Штерну, с ответом
        when: {met: lo_piano, unless: {took: {lo_piano: [marmot, doll, march]}}}
        goto: lo_piano
    bypass:
      label: Вылезти в тупик
      goto: lo_nook
  lo_loft:
    name: Антресоли
    text: >-
      Всё, что жалко выбросить, слежалось в породу. Из нижнего пласта торчит штопальный грибок. Поверху идут три
      провода.
    moments:
      plait:
        when: {facts: {lo_wire: plait}}
        text: Свинцовый и колючий холодны, а на витом греется моль. Он и ведёт к Сфере.
      lead:
        when: {facts: {lo_wire: lead}}
        text: Витой и колючий холодны, а на свинцовом греется моль. Он и ведёт к Сфере.
      barbed:
        when: {facts: {lo_wire: barbed}}
        text: Витой и свинцовый холодны, а на колючем греется моль. Он и ведёт к Сфере.
    options:
      prop:
        label: Поднять пласт
        check: {attribute: might, needs: 2}
        success:
          text: Под грибком ещё и чья-то заначка.
          effects: [{give: lo_mushroom}, {salvage: 1}]
          goto: lo_nook
        failure:
          text: Пласт садится обратно, на вас. Где-то в глубине долго бьётся сервиз.
          effects: [{harm: 2, kind: kinetic}, {mark: lo_row}]
          goto: lo_nook
      ease:
        label: Вывинтить грибок
        check: {attribute: control, needs: 2}
        success:
          text: Грибок выходит, как пробка. За ним выкатывается чья-то заначка.
          effects: [{give: lo_mushroom}, {salvage: 1}]
          goto: lo_nook
        failure:
          text: Грибок уходит вглубь. Взамен выезжает утюг, и вы спускаетесь вместе.
          effects: [{harm: 2, kind: kinetic}, {mark: lo_row}]
          goto: lo_nook
      dump:
        label: Вывалить всё вниз
        success:
          text: Сходит лавина. Каждый жилец узнаёт в ней что-то своё, что считал украденным.
          effects: [{give: lo_mushroom}, {mark: lo_row, by: 2}, {harm: 2, kind: kinetic}]
          goto: lo_nook
  lo_phone:
    name: Межгород
    text: >-
      Четыре световых года гудков, потом далёкое «алло». Вас не слышат: дырочки в трубке забиты пылью, лёгкой, как
      одуванчик.
    enter: {take: lo_letter}
    options:
      mend:
        label: Разобрать трубку
        check: {attribute: mind, needs: 2}
        success:
          text: Остаётся лишний винтик, но слышно.
          goto: lo_voice
        failure:
          text: Пока вы ищете пружинку, там кладут трубку. Больше межгород не дают.
          goto: lo_corridor
      yell:
        label: Орать
        success:
          text: Теперь слышно и там, и во всех комнатах.
          effects: {mark: lo_row}
          goto: lo_voice
      blow:
        label: Подуть в трубку
        words: дуть, подуть, дунуть, продуть, сдуть, выдуть, сдувать, продувать, выдувать
        success:
          text: «Не дуйте, слышу», — говорят с Земли.
          goto: lo_voice
  lo_voice:
    name: Анна Сергеевна
    text: >-
      Нюсе сорок семь, она зубной врач, рост метр шестьдесят. Она долго молчит по междугородному тарифу. «Они что, до
      сих пор жгут? Скажите им, что я доехала. И что темноты больше не боюсь». Клавдия Львовна стоит к вам спиной и
      читает обои.
    bypass:
      label: Повесить трубку
      goto: lo_corridor

  lo_meeting:
    name: Собрание
    text: Жильцы сидят под Сферой, каждый на своём чемодане. Решают, отдавать ли её.
    moments:
      lie:
        when: {took: {lo_hall: lie}}
        text: Первым делом всплывает, что вы не из Энергосбыта.
        effects: {mark: lo_row}
      manners:
        when: {took: {lo_landing: [feet, plates]}, unless: {any_of: [{failed: lo_landing}, {took: {lo_hall: lie}}]}}
        text: В протокол заносят, что вошли вы как люди.
      wrung:
        when: {took: {lo_tub: [wring, plug]}}
        text: Боцман розов и заранее согласен.
      flood:
        when: {took: {lo_tub: tip}}
        text: "Ноги все держат на весу: пол ещё не просох."
      pasha:
        when: {failed: lo_accuse}
        text: Тётя Паша против и пришла с половником.
      stern:
        when: {failed: lo_piano}
        text: Штерн против, из принципа.
      knows:
        when: {secret: lo_promise}
        text: Кричат про тридцать семь копеек, и каждый косится на дверь.
    options:
      sheet:
        label: Предъявить три подписи
        when: {marks: {lo_signed: 3}}
        success:
          text: Каждый рассчитывал, что откажет кто-нибудь другой. Принято.
          goto: lo_climb
      message:
        label: Передать, что она доехала
        when: {met: lo_voice}
        success:
          text: «Метр шестьдесят, — говорит тётя Паша. — Не кормят её там». Руки поднимают не глядя.
          goto: lo_climb
      promise:
        label: Выдать их секрет
        when: {secret: lo_promise, unless: {any_of: [{marks: {lo_signed: 3}}, {met: lo_voice}]}}
        check: {attribute: mind}
        success:
          text: «Как, и вы обещали?» — говорят все четверо. Про копейки больше никто не вспоминает. Принято.
          goto: lo_climb
        failure:
          text: Выходит, что вы лазили в сундук. Принято, но голосом председателя и с криком.
          effects: {mark: lo_row, by: 2}
          goto: lo_climb
      sit:
        label: Пересидеть всех
        when: {unless: {any_of: [{marks: {lo_signed: 3}}, {met: lo_voice}]}}
        check: {attribute: defence, needs: 2}
        success:
          text: К утру несогласные засыпают и считаются воздержавшимися.
          effects: {salvage: 1}
          goto: lo_climb
        failure:
          text: Вы засыпаете раньше всех и храпите. Принято голосом председателя, под общий крик.
          effects: {mark: lo_row, by: 2}
          goto: lo_climb
      force:
        label: Стукнуть кулаком
        when: {unless: {any_of: [{marks: {lo_signed: 3}}, {met: lo_voice}]}}
        success:
          text: Кулак попадает по чемодану тёти Паши, половник — по вам. Принято.
          effects: [{mark: lo_row, by: 2}, {harm: 2, kind: kinetic}]
          goto: lo_climb
  lo_climb:
    name: Четыре метра
    text: Разрешить разрешили, а подсаживать никто не обязан. Жильцы стоят кружком и следят каждый за своей мебелью.
    passive: {dice: 2, when: {roll: check, has_item: lo_steps}}
    moments:
      steps:
        when: {has_item: lo_steps}
        text: Стремянки боцмана хватит на полпути.
      heap:
        when: {took: {lo_loft: dump}}
        text: Под ногами катается то, что лежало на антресолях.
    options:
      stack:
        label: Придвинуть шкаф
        check: {attribute: might, needs: 2}
        success:
          text: Шкаф трогается с места впервые с заселения.
          effects: {salvage: 1}
          goto: lo_top
        failure:
          text: Шкаф доезжает лёжа. Приходится ставить на него второй.
          effects: [{harm: 2, kind: kinetic}, {mark: lo_row, by: 2}]
          goto: lo_top
      notches:
        label: По зарубкам
        check: {attribute: control, needs: 2}
        success:
          text: Десять лет, двадцать пять, сорок семь. Дальше рукой подать.
          effects: {salvage: 1}
          goto: lo_top
        failure:
          text: На тридцати годах косяк отрывается. Долезаете по вешалке.
          effects: [{harm: 2, kind: kinetic}, {mark: lo_row, by: 2}]
          goto: lo_top
      cases:
        label: По их чемоданам
        success:
          text: В каждом что-то хрустит. Снизу вас бьют лыжей.
          effects: [{harm: 2, kind: kinetic}, {mark: lo_row, by: 3}]
          goto: lo_top
  lo_top:
    name: Под потолком
    text: Отсюда видно, что пыли на Сфере нет. Кто-то протирает её каждую ночь — судя по следам на побелке, четверо.
    moments:
      full:
        when: {marks: {lo_row: 6}}
        speaker: lo_klava
        text: Слезайте. По вашему поведению открылся второй пункт.
      dark:
        when: {unless: {any_of: [{marks: {lo_row: 6}}, {has_item: lo_bulb}, {met: lo_voice}]}}
        speaker: lo_stern
        text: А как же она найдёт дверь? Это я так, в порядке ведения.
      swap:
        when: {has_item: lo_bulb, unless: {marks: {lo_row: 6}}}
        speaker: lo_pasha
        text: Лампочку-то не раздави.
    options:
      take:
        label: Взяться за Сферу
        when: {unless: {marks: {lo_row: 6}}}
        success:
          text: Внизу перестают спорить. За потолочной розеткой у кого-то отложено на чёрный день.
          effects: {salvage: 2}
      down:
        label: Слезть и объясниться
        when: {marks: {lo_row: 6}}
        goto: lo_court
    bypass:
      label: "Пусть горит: уйти без Сферы"
      goto: lo_burning

enemies:
  lo_duvet:
    name: Пододеяльник
    text: Двуспальный, в незабудках. Всё, что попадало в ромб, осталось в углах.
    type: other
    damage: kinetic
    wounds: 3
    melee: 5
    tier: 0
    moves:
      tuck:
        name: Заправка
        text: Распахивает ромб
        kind: swing
        dice: 2
    slain: Пододеяльник оседает и отдаёт одиннадцать непарных носков.
  lo_coat:
    name: Пальто
    text: Драповое, на ватине. Оно именно такое, каким кажется в семь лет.
    type: other
    damage: cold
    wounds: 7
    melee: 11
    initiative: 3
    tier: 0
    salvage: 3
    wounds_per_hero: 3
    moves:
      button:
        name: На все пуговицы
        text: Разводит рукава
        kind: swing
        dice: 2
    slain: Пальто падает, и это просто пальто.

items:
  lo_steps:
    name: Стремянка
    text: Насиженная. +2 кубика, когда полезете за Сферой.
    kind: gear
    tier: 0
  lo_mushroom:
    name: Штопальный грибок
    text: "На ножке выжжено: «Пашин». Отнести бы на кухню."
    kind: gear
    tier: 0
    price: 0
  lo_bulb:
    name: Лампочка
    text: Двадцать пять ватт, пахнет носком. Цоколь как у Сферы.
    kind: gear
    tier: 0
  lo_letter:
    name: Письмо с Земли
    text: «Пишу в последний раз. Если кто-то есть, позвоните. Нюся». Ниже номер; телефон висит в тупике.
    kind: gear
    tier: 0
    price: 0

found: >-
  Сфера тёплая и чуть слышно гудит. Вблизи в ней видна вся прихожая, вверх ногами и на сорок лет моложе. В дверях там
  кто-то маленький никак не попадёт в рукав.
finale:
  lo_fuses:
    name: Пробки
    text: "Сфера под током. Клавдия Львовна открывает щиток: три пробки, от каждой на антресоли уходит свой провод."
    moments:
      which:
        speaker: lo_klava
        text: Которую вывернуть? Все три не дам, у людей холодильник.
    options:
      plait:
        label: С витым проводом
        right_if: {facts: {lo_wire: plait}}
        success:
          text: Гудение стихает. Сфера ещё светит, по привычке.
        failure:
          text: Замолкает холодильник. Сфера гудит. Вторую пробку трогать не дают.
      lead:
        label: Со свинцовым
        right_if: {facts: {lo_wire: lead}}
        success:
          text: Гудение стихает. Сфера ещё светит, по привычке.
        failure:
          text: Замолкает радио. Сфера гудит. Вторую пробку трогать не дают.
      barbed:
        label: С колючим
        right_if: {facts: {lo_wire: barbed}}
        success:
          text: Гудение стихает. Сфера ещё светит, по привычке.
        failure:
          text: Обесточен стол тёти Паши. Сфера гудит. Вторую пробку трогать не дают.
    bypass:
      label: Крутить под током
      text: Волосы встают у всех, включая Клавдию Львовну.
      effects: {harm: 5, kind: shock, to: party}
  lo_dark:
    name: Темнота
    text: >-
      Сфера выходит из патрона и гаснет. В квартире № 8 ночь. Скрипит вешалка. Что-то большое, пахнущее нафталином,
      подходит вплотную и ждёт, как ждут взрослые, когда ребёнок вошёл и молчит.
    options:
      bulb:
        label: Вкрутить лампочку
        when: {has_item: lo_bulb}
        success:
          text: Жёлтый, пыльный, обыкновенный свет. Пальто висит на месте, только рукав ещё качается.
          effects: [{take: lo_bulb}, {mark: lo_lit}]
      greet:
        label: Поздороваться
        words: >-
          поздороваться, здороваться, здравствуйте, здравствуй, здрасте, привет, приветствовать, поприветствовать,
          здрасьте, добрый вечер, добрый день, доброе утро, доброй ночи
        success:
          text: Тяжёлый рукав гладит вас по голове. Вешалка скрипит снова.
      still:
        label: Не дышать
        when: {unless: {has_item: lo_bulb}}
        check: {attribute: defence, needs: 2}
        success:
          text: Оно ощупывает вас, принимает за вешалку и уходит вглубь квартиры.
    bypass:
      label: Пробиваться к двери
      effects: {spawn: lo_coat}

epilogues:
  lo_visit:
    name: Это ко мне
    when: {marks: {lo_lit: 1}, met: lo_voice}
    text: >-
      Продав Сферу, вы покупаете один билет с Земли. Немолодая женщина вытирает ноги и жмёт на все звонки. «Это ко мне!»
      — кричат четверо. Её ставят к косяку, делают зарубку на полтора метра ниже расчётной и ругаются, кто недокормил.
      Щи тёплые.
  lo_watts:
    name: Двадцать пять ватт
    when: {marks: {lo_lit: 1}}
    text: >-
      Сфера продана, а под дверью квартиры № 8 по-прежнему лежит полоска света, только пожелтее. Жильцы делят счёт и не
      разговаривают. Раз в год вы оставляете на тряпке у порога новую лампочку. Наутро её нет, а
      на вас написана жалоба: слишком яркая.
  lo_moved:
    name: Доехала
    when: {met: lo_voice}
    text: >-
      В темноте щёлкают замки чемоданов. «Раз доехала, чего сидим», — говорит боцман. Они выходят мимо вас, все четверо
      разом, чтобы никто не оказался последним, и на площадке их уже нет. Со Сферой под мышкой вы прикрываете дверь.
      Счёт за сорок лет приходит вам.
  lo_burning:
    name: Пусть горит
    when: {unless: {met: lo_top}}
    text: >-
      Вы слезаете и говорите, что резьба прикипела. Все четверо горячо подтверждают: да, резьба. В Хабе вы
      рассказываете, что это был обыкновенный плафон. На обратном пути через мёртвую станцию очень удобно держать курс
      на свет из-под той двери.
  lo_evicted:
    name: Без предоставления
    when: {marks: {lo_row: 6}}
    text: >-
      Вас выставляют на площадку, следом вылетает подписной лист. За дверью тихо, потом звякают рюмки: общий враг
      сближает. Мир держится до четверга. Сфера горит по-прежнему, а у звонков появилась пятая табличка, с вашими
      приметами: «Не открывать».
  lo_lodgers:
    name: Пять звонков
    when: {met: lo_door}
    text: >-
      Вам выделяют чулан, конфорку и вторник в графике помывки. Сферу трогать нельзя, зато пятая часть её теперь ваша,
      как и пятая часть долга. В Хаб вы ходите как на работу. Однажды ночью, проходя мимо выключателя, вы ловите себя на
      том, что проверяете, не погасил ли кто.
  lo_unlit:
    name: Погашено
    text: >-
      Вы выходите со Сферой за пазухой. В темноте за спиной никто не ругается. Потом чиркает спичка, и голос Клавдии
      Львовны говорит: «По графику. Штерн держит до двух, потом я». Вы богаты. Спичек у них, по вашим подсчётам, до
      среды.
retreat: >-
  Вы уходите, не прощаясь. «Свет за собой!» — привычно кричат из кухни, и тут же, в четыре голоса: «Не трогайте!»
wipe: >-
  Ваши сапоги выставляют в коридор, между лыжами и велосипедом. Уходили последними вы, так что счёт переписывают на вас.
