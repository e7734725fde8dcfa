format: 1
id: dry_run
name: Условное ограбление
about: У караула учения, вы за воров. Украдите Сферу всерьёз, делая вид, что понарошку.
intro: >-
  У шлюза стоит майор с белой повязкой посредника. «Воры? Наконец-то». Сорок лет назад караулу «Предела» объявили учения
  по теме «Хищение Сферы», но противник не явился, и отбоя не было. За это время станция усвоила: что написано на
  табличке, то и есть. Вам остаётся украсть всерьёз, делая вид, что понарошку. Майор вешает вам на шею фанерку «ВОР».
  Сидит как родная.
twist: >-
  Каждый выигранный бой добавляет 1 к Подозрению: условные воры так не дерутся. При 4 караул заряжает боевые, при 6 идёт
  вас брать, а до тех пор Сферу можно вынести без драки. Собирайте таблички и берегите здоровье.
meters:
  dr_doubt:
    name: Подозрение
    text: С 4 по вам стреляют боевыми, с 6 у Сферы будет бой.
    limit: 8
facts:
  dr_hazard: [water, gas, current]
start:
  - {join: dr_umpire}
triggers:
  dr_in_earnest:
    at: fight_won
    effects: {mark: dr_doubt}
  dr_crowd:
    at: room_enter
    when: {party_at_least: 3}
    once: expedition
    text: "Майор пересчитывает вас и хмурится: по плану учений воров не больше двух."
    effects: [{mark: dr_doubt, by: 2}, {mark: dr_doubt, when: {party_at_least: 4}}]
  dr_spot_check:
    at: room_enter
    when: {marks: {dr_doubt: 2}, depth_at_least: 6, in_fight: false}
    once: expedition
    text: "Караул высылает патруль: этот бой плановый, и в вину его не поставят."
    effects: [{mark: dr_doubt, by: -1}, {spawn: dr_patrol, scale: false}]
  dr_live_rounds:
    at: room_enter
    when: {marks: {dr_doubt: 4}}
    once: expedition
    text: Далеко впереди вскрывают цинк с патронами. Судя по звуку, не фанерный.

secrets:
  dr_last_page:
    name: Запись посредника
    text: >-
      Почерк майора: «Пробоина настоящая. Шлюпка № 9 ушла без караула, воздуха на шесть минут. Объявил, что это учения.
      Ребятам не говорить».
    noticed: true

characters:
  dr_umpire:
    name: Майор Кульков
    text: Судит учения и никому не помогает. На вопросы отвечать обязан.
    ask:
      vault:
        label: Что нас ждёт у Сферы?
        answers:
          plain:
            text: >-
              Дверь, коридор, постамент и сорок шагов под огнём. Что в коридоре, не скажу. Смена ходит через него каждый
              день, а у вас есть глаза.
      signs:
        label: Табличку можно обмануть?
        answers:
          plain:
            text: >-
              Нельзя. Но исполняется она буквально: что не написано, то не запрещено. Один боец год курил под «Не
              курить». Говорил, что тлеет.
      odds:
        label: Как у нас получается?
        answers:
          blown:
            when: {marks: {dr_doubt: 6}}
            text: Вам больше не верят. Будет бой, а после него ещё бежать. С ранами я бы шёл домой.
          shaky:
            when: {marks: {dr_doubt: 4}}
            text: Слишком убедительно. Стрелять будут боевыми, так что приходите к Сфере целыми.
          plain:
            text: Бездарно, неуклюже, на воров не похожи. Так и продолжайте.
      end:
        label: Почему не дали отбой?
        answers:
          known:
            when: {secret: dr_last_page}
            text: >-
              Прочли, значит. Я всё думаю: можно же было дать другую вводную. Про шлюпку. Но посредник сам себе вводных
              не даёт.
          plain:
            text: Тема не отработана. И потом, после отбоя всё опять станет как на самом деле. Не отвлекайтесь.
  dr_casualty:
    name: Зюзин
    text: "Убитым спать не надо, так что он сторожит: привал лечит на 1 рану больше. Пригодится и на отходе."
    passive: {rest: 1}
    triggers:
      rest:
        at: rest
        once: expedition
        text: Вы лежите, а я постою. Належался.
    ask:
      corridor:
        label: Что в коридоре у Сферы?
        answers:
          water:
            when: {facts: {dr_hazard: water}}
            text: Мёртвым не докладывают. Но вчера оттуда несли карася.
          gas:
            when: {facts: {dr_hazard: gas}}
            text: Мёртвым не докладывают. Но тараканы оттуда ушли, а кто не ушёл, тот лежит.
          current:
            when: {facts: {dr_hazard: current}}
            text: Мёртвым не докладывают. Но повар ходит туда с кипятильником, а розетки там нет.
      death:
        label: Как тебя убили?
        answers:
          plain:
            text: >-
              Грохнуло, уши заложило, я и упал. Тут майор бежит, белый весь: учения, кричит, всё условно! Ну, думаю,
              слава богу.
      after:
        label: Что будешь делать потом?
        answers:
          plain:
            text: Домой, в Кинешму. Мне до дембеля одиннадцать дней. Учения в срок не идут.

beats:
  dr_bridge:
    depth: 2
    one_of: dr_lesson
    name: Мост взорван
    text: >-
      Посреди ровного коридора висит на одном гвозде фанерка «МОСТ ВЗОРВАН». Брошенная гайка уходит в линолеум и через
      три секунды булькает. Фанерка не новая: с изнанки проступают какие-то другие буквы.
    options:
      swim:
        label: Плыть по полу
        check: {attribute: might}
        success:
          text: Вы идёте по линолеуму кролем. У плинтуса сильное течение.
        failure:
          text: На середине вы вспоминаете, что это пол, и начинаете тонуть.
      mend:
        label: Дописать «не»
        check: {attribute: mind}
        success:
          text: «Исправленному верить», — приписываете вы. Мост верит.
        failure:
          text: Исправление не заверено. Мост держится ровно до середины.
      rail:
        label: Пройти по обломкам
        check: {attribute: control}
        success:
          text: Где взорван мост, там торчат сваи. Вы угадываете все шесть.
        failure:
          text: Пятую сваю вы придумали зря.
      turn:
        label: Перевернуть фанерку
        words: >-
          перевернуть, переворачивать, повернуть, поворачивать, развернуть, разворачивать, перевесить, изнанка, оборот,
          обратная сторона, другая сторона, задняя сторона, сзади, заглянуть за
        success:
          text: "На обороте: «БУФЕТ». Вы проходите его насквозь и берёте по коржику."
          effects: [{heal: 1, to: party}, {mark: dr_doubt, by: -1}]
    passed:
      speaker: dr_umpire
      text: "Преграда зачтена. Запомните: спорить с табличкой нельзя, работать с ней можно."
    failed:
      speaker: dr_umpire
      text: Вылезайте. Ругаетесь как настоящие воры, в караулке слышно. Пересдача на отходе.
      effects: {mark: dr_doubt}
  dr_dog:
    depth: 2
    one_of: dr_lesson
    name: Злая собака
    text: >-
      Поперёк прохода лежит на цепи фанерка «ЗЛАЯ СОБАКА». Вокруг обглоданные кости. Второе слово выведено масляной
      краской, первое приписано мелом и уже осыпается. Цепь понемногу натягивается.
    options:
      pin:
        label: Взять за шкирку
        check: {attribute: might}
        success:
          text: Вы держите фанерку на весу, пока она не поджимает угол.
        failure:
          text: Шкирка оказывается с другого конца.
      creep:
        label: Прокрасться
        check: {attribute: control}
        success:
          text: Вы заходите с подветренной стороны. Фанерка вздыхает и ложится буквами вниз.
        failure:
          text: Под ногой хрустит кость. Любимая.
      feed:
        label: Написать «колбаса»
        check: {attribute: mind}
        success:
          text: Вы указываете сорт и вес. Бумажка исчезает в два приёма.
        failure:
          text: С таким почерком выходит ливерная. Собака предпочитает руку.
      wipe:
        label: Стереть «злая»
        words: >-
          стереть, стирать, вытереть, вытирать, оттереть, затереть, смыть, смывать, смахнуть, стряхнуть, сдуть,
          соскоблить, тряпка, зачеркнуть, вычеркнуть, замазать, закрасить, удалить, убрать слово, убрать злая,
          убрать мел, добрая
        success:
          text: Остаётся просто собака. Она сорок лет этого ждала.
          effects: {mark: dr_doubt, by: -1}
    passed:
      speaker: dr_umpire
      text: "Собака зачтена. Запомните: спорить с табличкой нельзя, работать с ней можно."
    failed:
      speaker: dr_umpire
      text: Отбиваетесь вы всерьёз, в караулке слышно. И запах ваш она теперь знает.
      effects: {mark: dr_doubt}
  dr_casing:
    depth: 3
    name: Смена караула
    text: >-
      Мимо шагает смена, только что от Сферы: мальчишки, на бровях иней. Разводящий несёт график постов. Заглянуть бы.
    sense: Все они думают об ужине. Об одном и том же, сорок лет.
    moments:
      water:
        when: {facts: {dr_hazard: water}}
        text: В сапогах у них хлюпает. Замыкающий прыгает на одной ноге, склонив голову набок.
      gas:
        when: {facts: {dr_hazard: gas}}
        text: Глаза у всех красные. Замыкающий несёт клетку, в ней канарейка лапками вверх.
      current:
        when: {facts: {dr_hazard: current}}
        text: Волосы у всех дыбом и трещат. Замыкающий прикуривает от пальца.
    options:
      march:
        label: Встать в строй
        check: {attribute: might}
        success:
          text: Вы печатаете шаг за плечом разводящего и читаете. Вас ставят в пример.
        failure:
          text: В строю только у вас идёт пар изо рта.
      lift:
        label: Вытянуть график
        check: {attribute: control}
        success:
          text: Взамен вы суёте ему бумажку «график». Он сверяется и кивает.
        failure:
          text: Вы задеваете его руку. От такого холода вскрикнет любой.
      count:
        label: Засечь время
        check: {attribute: mind}
        success:
          text: Триста шагов, поворот, перекур. Чужой график вам уже не нужен.
        failure:
          text: Вы считаете вслух. Разводящий вас поправляет.
    passed:
      text: Выходит, что раз в час у Сферы четыре минуты никого нет.
      effects: {sphere: 1}
    failed:
      text: Разводящий смотрит на вас и вписывает в график ещё один пост, у самого постамента.
      effects: {mark: dr_doubt}
  dr_killed:
    depth: 4
    name: Условно убитый
    text: >-
      У стены лежит ефрейтор с биркой «УБИТ» и читает устав, в который раз. Свой человек из караула вам бы пригодился.
    moments:
      hello:
        speaker: dr_casualty
        text: Пал в первую минуту. Я бы с вами пошёл, да мне ходить не положено.
    options:
      carry:
        label: Взвалить на спину
        check: {attribute: might}
        success:
          text: Выносить убитых устав разрешает. Зюзин едет и показывает дорогу.
        failure:
          text: Он примёрз к палубе. Отрывается только хлястик.
      tag:
        label: Подправить бирку
        check: {attribute: control}
        success:
          text: "Мелко, тем же почерком: «ходячий». Зюзин садится и ищет пилотку."
        failure:
          text: Выходит клякса, похожая на «совсем». Зюзин закрывает устав и глаза.
      ghost:
        label: Оформить призраком
        check: {attribute: mind}
        success:
          text: О призраках в уставе ни слова, а значит, не запрещено. Зюзин на пробу воет.
        failure:
          text: "Зюзин обижается: он материалист."
    passed:
      speaker: dr_casualty
      text: Только наших не обижайте. Они хорошие, просто замёрзли.
      effects: {join: dr_casualty}
    failed:
      text: Вы уходите. За спиной убитый шёпотом докладывает в рацию, что воры какие-то странные.
      effects: {mark: dr_doubt}
  dr_plan:
    depth: 5
    choice: true
    name: Замысел противника
    text: На ящике с песком выстроен макет хранилища. Вас изображают окурки.
    moments:
      brief:
        speaker: dr_umpire
        text: >-
          Утверждённых способов три. Для подкопа нужен Контроль или табличка «Дыра». Для проверки из штаба — Ум или
          «Генерал». Для налёта — Мощь или «Динамит». Реквизит крадёте сами.
    options:
      dig:
        label: Подкоп
        success:
          speaker: dr_umpire
          text: На космической станции. Смело. «Дыру» держат там, где дует из-под двери.
          effects: {lead: dr_sappers}
      con:
        label: Проверка из штаба
        success:
          speaker: dr_umpire
          text: Жестоко. «Генерала» держат там, где пахнет коньяком.
          effects: {lead: dr_suite}
      raid:
        label: Налёт
        success:
          speaker: dr_umpire
          text: Классика. «Динамит» держат там, где отбирают спички.
          effects: {lead: dr_magazine}
    bypass:
      label: Решить на месте
      speaker: dr_umpire
      text: Это называется «налёт без динамита». Так и запишем.
  dr_survey:
    depth: 7
    one_of: dr_groundwork
    when: {took: {dr_plan: dig}}
    name: Где копать
    text: >-
      Хранилище прямо над вами. Ошибётесь на метр — выйдете в космос, на два — в караульный сортир. Трубы кругом
      подписаны, и одна из них — «КИПЯТОК».
    options:
      tap:
        label: Простучать потолок
        check: {attribute: control}
        success:
          text: В одном месте отзывается так, будто стучат с той стороны. Вы ставите крест.
        failure:
          text: "Сверху отвечают: «Занято»."
      pipes:
        label: Раздвинуть трубы
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: За трубами чужой начатый лаз и чужая заначка. Копали изнутри.
          effects: {salvage: 2}
        failure:
          text: Это была та самая труба.
          effects: {harm: 2, kind: fire}
    passed:
      text: "Место найдено. Хорошо бы ещё подменить Сферу: в учебном классе есть копия."
      effects: [{lead: dr_classroom}, {sphere: 1}]
    failed:
      text: Копать придётся наугад. Наверху сдвигают что-то тяжёлое и садятся ждать.
      effects: {mark: dr_doubt}
  dr_telephone:
    depth: 7
    one_of: dr_groundwork
    when: {took: {dr_plan: con}}
    name: Звонок из штаба
    text: >-
      О внезапной проверке положено предупреждать. На стене полено с надписью «ТЕЛЕФОН». Вы снимаете сучок. «Караул
      слушает, — говорит полено. — Это штаб? Вы про нас не забыли?»
    options:
      kind:
        label: "Сказать: помним"
        check: {attribute: mind}
        success:
          text: Вы называете номер приказа и добавляете, что ими довольны. На том конце долго сморкаются.
        failure:
          text: Вы говорите «пожалуйста». Штаб так не говорит.
      roar:
        label: Наорать
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Слышно, как там встают. Через минуту пневмопочта приносит подарок для комиссии.
          effects: {salvage: 2}
        failure:
          text: На слове «сгною» вы даёте петуха.
    passed:
      text: "Вас ждут. Хорошо бы ещё подменить Сферу: в учебном классе есть копия."
      effects: [{lead: dr_classroom}, {sphere: 1}]
    failed:
      text: «Штаб сорок лет не звонил», — медленно говорит полено и вешает трубку.
      effects: {mark: dr_doubt}
  dr_gun:
    depth: 7
    one_of: dr_groundwork
    when: {unless: {took: {dr_plan: [dig, con]}}}
    name: Огневая точка
    text: >-
      Подход к хранилищу простреливает швабра с табличкой «ПУЛЕМЁТ». Стена напротив вся в дырах. Пока швабра в строю,
      налёта не выйдет. Расчёт ушёл обедать, но может вернуться.
    options:
      haul:
        label: Унести с собой
        check: {attribute: might}
        success:
          text: Швабра весит шестьдесят четыре кило, со станком. Вы прячете её у самого хранилища.
        failure:
          text: Вы роняете швабру, и она даёт очередь.
      strip:
        label: Вынуть затвор
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Затвором оказывается гвоздик. В ведре с надписью «ЛЕНТА» расчёт держал получку.
          effects: {salvage: 2}
        failure:
          text: После сборки остаётся лишняя щепка, а пулемёт стреляет лучше прежнего.
    passed:
      text: "Подход чист. Хорошо бы ещё подменить Сферу: в учебном классе есть копия."
      effects: [{lead: dr_classroom}, {sphere: 1}]
    failed:
      text: Расчёт возвращается бегом, с ложками. К вашему налёту он поставит вторую швабру.
      effects: {mark: dr_doubt}
  dr_guardroom:
    depth: 9
    one_of: dr_truth
    name: Караулка
    text: >-
      Вместо стены пробоина, в ней звёзды. Поперёк натянута бечёвка с табличкой «УСЛОВНО», и только поэтому здесь можно
      дышать. У самого края лежит журнал учений, куда пишут все подозрения. Майор остаётся за дверью.
    options:
      hold:
        label: Держаться за койку
        check: {attribute: might}
        success:
          text: У края условность слабеет. Вас полощет, как флаг, но журнал у вас в зубах.
        failure:
          text: Койка едет вместе с вами и задевает бечёвку.
      hook:
        label: Подцепить ремнём
        check: {attribute: control}
        success:
          text: Пряжка проходит в пальце от бечёвки.
        failure:
          text: Пряжка задевает бечёвку.
      calm:
        label: Обновить табличку
        check: {attribute: mind}
        success:
          text: Вы обводите буквы, и сквозняк стихает. Писали их второпях, пальцем.
        failure:
          text: Рука срывается, и выходит «УСЛОВНО?»
    passed:
      text: Страницу о вас — долой. Под ней самая первая запись.
      effects: [{secret: dr_last_page}, {mark: dr_doubt, by: -1}, {sphere: 2}]
    failed:
      text: На одну секунду пробоина настоящая. Журнал уходит к звёздам, а по всей станции вскрикивают мальчишки.
      effects: {mark: dr_doubt}
  dr_berth:
    depth: 9
    one_of: dr_truth
    name: Девятый причал
    text: >-
      Шлюпки нет. У пустого люка ровно сложены тридцать вещмешков и офицерский планшет, всё вмёрзло в палубу. В планшете
      чистые пропуска, вам бы такие. Майор внимательно изучает секундомер.
    options:
      rip:
        label: Выломать изо льда
        check: {attribute: might}
        success:
          text: Планшет выходит с куском палубы. Мешки вы складываете как было.
        failure:
          text: Лопается чей-то мешок. По причалу катятся гостинцы для мамы.
      slide:
        label: Вытянуть бумаги
        check: {attribute: control}
        success:
          text: По листку, дыша на каждый.
        failure:
          text: Бумага крошится, как вафля.
      thaw:
        label: Написать «весна»
        check: {attribute: mind}
        success:
          text: С потолка каплет, пахнет тополем. Майор снимает фуражку.
        failure:
          text: Весна выходит ранняя, с заморозками.
    passed:
      text: Пропуска годятся. На обороте последнего что-то написано.
      effects: [{secret: dr_last_page}, {mark: dr_doubt, by: -1}, {sphere: 2}]
    failed:
      speaker: dr_umpire
      text: Отставить. Это не реквизит. Я вынужден доложить, что противник роется в личных вещах.
      effects: {mark: dr_doubt}

rooms:
  dr_signshop:
    name: Плакатная
    hint: Пахнет гуашью и гарью
    tier: 1
    safety: uneasy
    text: >-
      Здесь пишут таблички. «ПОЖАР» сохнет в ведре с водой, «ТЕМНО» не разглядеть. Под потолком висит «МИМО», и муха
      который год не может на неё сесть. Художник примерил табличку «ПОРТРЕТ» и с тех пор висит тут же.
    options:
      miss:
        label: Схватить «Мимо»
        check: {attribute: control}
        success:
          text: Вы хватаете воздух левее, и табличка у вас.
          effects: {give: dr_missed}
        failure:
          text: Мимо. Зато вы опрокидываете ведро с «ПОЖАРОМ».
          effects: {harm: 2, kind: fire}
      gold:
        label: Написать «золото»
        check: {attribute: mind}
        success:
          text: Вы ставите на кирпиче пробу, и он тяжелеет. Главное — не стереть до Хаба.
          effects: {salvage: 2}
        failure:
          text: Выходит «болото».
          effects: {harm: 2, kind: cold}
  dr_kitchen:
    name: Полевая кухня
    hint: Стучат ложки
    tier: 1
    safety: safe
    text: >-
      В пустом котле лежит табличка «КАША», дочиста выскобленная по краям. От неё идёт пар. Повар сообщает, что
      противник на довольствии не стоит, но дров наколоть некому.
    options:
      chop:
        label: Наколоть дров
        check: {attribute: might}
        success:
          text: Повар дописывает вам «с мясом». Такие воры караулу нравятся.
          effects: [{heal: 2, to: party}, {mark: dr_doubt, by: -1}]
        failure:
          text: "На полене мелко написано: «чугун»."
      swipe:
        label: Стянуть паёк
        check: {attribute: control}
        success:
          text: Под фанерной тушёнкой стоит одна настоящая банка. Берегли к отбою.
          effects: {give: condensed_milk}
        failure:
          text: Половник у повара не условный.
          effects: {harm: 2, kind: kinetic}
  dr_sappers:
    name: Сапёрный класс
    hint: Дует из-под двери
    tier: 2
    safety: uneasy
    text: >-
      Табличку «ДЫРА» уронили на пол, и теперь она лежит на дне самой себя, метрах в трёх. Рядом с ней всё, что туда с
      тех пор нападало. Края осыпаются.
    options:
      fish:
        label: Выудить «Дыру»
        check: {attribute: control}
        success:
          text: Пол смыкается. Нести её надо буквами от себя.
          effects: {give: dr_hole}
        failure:
          text: Теперь на дне и вы.
          effects: {harm: 3, kind: kinetic}
      climb:
        label: Слазить за добром
        check: {attribute: might}
        success:
          text: "Часы, зажигалки, сапёрный орден. Табличку вы не трогаете: пол сомкнётся."
          effects: {salvage: 2}
        failure:
          text: Глубина на табличке не указана.
          effects: {harm: 3, kind: kinetic}
  dr_suite:
    name: Комната для начальства
    hint: Пахнет коньяком
    tier: 2
    safety: safe
    text: >-
      Настоящий генерал на учения не прибыл, и табличку «ГЕНЕРАЛ» повесили на вешалку. Вешалка раздалась в плечах и
      получила два ордена. Сейчас она отдыхает. Подойти к ней выходит только строевым.
    options:
      retire:
        label: Проводить в запас
        check: {attribute: mind}
        success:
          text: Вы говорите о заслугах и о даче. Вешалка скрипит и сама роняет табличку.
          effects: {give: dr_general}
        failure:
          text: Вешалка молчит так, что вы отжимаетесь.
          effects: {status: shaken}
      toast:
        label: Выпить с генералом
        check: {attribute: might}
        success:
          text: Вы пьёте за двоих. В карауле узнают, с кем вы на «ты».
          effects: [{mark: dr_doubt, by: -1}, {heal: 1, to: party}]
        failure:
          text: Вешалка держится лучше.
  dr_magazine:
    name: Склад взрывчатки
    hint: «Спички сдать»
    tier: 2
    safety: uneasy
    text: >-
      На стеллаже одна фанерка «ДИНАМИТ», от старости на ней выступили капли. Для безопасности её придавили другой, «ДВА
      ЦЕНТНЕРА». Кладовщик ходит в носках.
    options:
      heave:
        label: Поднять верхнюю
        check: {attribute: might}
        success:
          text: Четыре миллиметра фанеры, а в спине хрустит. Нижняя ваша.
          effects: {give: dr_dynamite}
        failure:
          text: Углом на ногу.
          effects: {harm: 3, kind: kinetic}
      sign:
        label: Сдать спички
        check: {attribute: mind}
        success:
          text: "По описи, под роспись. Кладовщик звонит в караул: воры грамотные, свои."
          effects: [{mark: dr_doubt, by: -1}, {salvage: 1}]
        failure:
          text: Вы чиркаете одной, чтобы разглядеть, где расписаться.
          effects: {harm: 3, kind: fire}
  dr_classroom:
    name: Учебный класс
    hint: Фанерное сияние
    tier: 2
    safety: safe
    text: >-
      Новобранцам показывают, что они охраняют: на табурете стоит квадратная фанерка «СФЕРА». Свет вокруг неё слегка
      загибается. Табурет на сигнализации, а дневальный спит под табличкой «БДИТ».
    options:
      steal:
        label: Снять с табурета
        check: {attribute: control}
        success:
          text: Она норовит укатиться. На постаменте такая сойдёт за настоящую.
          effects: {give: dr_dummy}
        failure:
          text: Дневальный, не просыпаясь, записывает ваши приметы.
          effects: {mark: dr_doubt}
      exam:
        label: Сдать зачёт
        check: {attribute: mind}
        success:
          text: "Билет седьмой: «Повадки вора». Вы отвечаете на тройку, и это всех успокаивает."
          effects: {mark: dr_doubt, by: -2}
        failure:
          text: Вы отвечаете блестяще, с примерами из жизни.
          effects: {mark: dr_doubt}
  dr_bushes:
    name: Кусты
    hint: Кто-то шелестит ртом
    tier: 3
    safety: dangerous
    text: >-
      Вдоль коридора стоят бойцы с табличками «КУСТ». На одном гнездо, на другом поспела смородина. Крайний уже не
      помнит, что он в засаде, а вот средний провожает вас глазами.
    options:
      berries:
        label: Собрать смородину
        check: {attribute: control}
        success:
          text: Куст хихикает, но терпит. Ягоды тёплые.
          effects: {heal: 3, to: party}
        failure:
          text: Это была пуговица.
          effects: {spawn: dr_sentry}
      talk:
        label: Проболтаться
        check: {attribute: mind}
        success:
          text: Вы громко жалуетесь, что из-за учений пропал выходной. Кусты сочувственно шумят.
          effects: {mark: dr_doubt, by: -2}
        failure:
          text: Вы зачем-то уточняете, почём в Хабе берут Сферы.
          effects: {spawn: dr_sentry}

enemies:
  dr_sentry:
    name: Караульный
    text: Лет девятнадцати, на ресницах иней. Автомат выпилен из доски, но подписан разборчиво.
    type: other
    damage: [blade, kinetic]
    wounds: 5
    melee: 7
    ranged: 7
    initiative: 3
    defence: 1
    tier: 0
    wounds_per_hero: 3
    moves:
      bang:
        name: Тра-та-та
        text: Отходит и набирает воздуху для очереди
        kind: volley
        dice: 3
      bayonet:
        name: Коли!
        text: Заносит конец доски со словом «штык»
        kind: swing
        dice: 3
    slain: Караульный достаёт из кармана бирку «УБИТ» и ложится поудобнее.
  dr_patrol:
    name: Патрульный
    text: >-
      Отличник боевой подготовки. Каждый приём он сначала объявляет, потом показывает по разделениям и только потом
      проводит.
    type: other
    damage: kinetic
    wounds: 5
    melee: 3
    ranged: 3
    initiative: 1
    tier: 0
    wounds_per_hero: 3
    moves:
      grenade:
        name: Граната
        text: Отбегает и надписывает картофелину
        kind: volley
        dice: 8
        chance: 100
    slain: Патрульный ложится и вслух разбирает свои ошибки.

items:
  dr_hole:
    name: Табличка «Дыра»
    text: "Нужна для подкопа. Можно и бросить под ноги врагу: он уйдёт из боя, без добычи."
    kind: consumable
    price: 3
    tier: 0
    use:
      target: enemy
      where: fight
      effects: {dismiss: true}
  dr_general:
    name: Табличка «Генерал»
    text: "Нужна для проверки из штаба. Можно и показать в бою: враги встанут смирно и пропустят ход."
    kind: consumable
    price: 3
    tier: 0
    use:
      where: fight
      effects: {stun: 1, to: enemies}
  dr_dynamite:
    name: Табличка «Динамит»
    text: "Нужна для налёта. Можно и метнуть в бою: атака 6 кубиками по всем врагам."
    kind: consumable
    explosive: 6
    price: 3
    tier: 0
    use:
      where: fight
      effects: {blast: 6, kind: fire, to: enemies}
  dr_missed:
    name: Табличка «Мимо»
    text: Носят на спине. +2 кубика к защите вне боя.
    kind: gear
    price: 3
    tier: 0
    passive: {dice: 2, when: {roll: defence, in_fight: false}}
  dr_dummy:
    name: Табличка «Сфера»
    text: Квадратная, но катается. Годится, чтобы подменить настоящую.
    kind: gear
    price: 5
    tier: 0

found: >-
  Хранилище. Стальная дверь, единственная здесь вещь без подписи. Майор взводит секундомер. «Дверь, коридор, постамент,
  отход. Раны по дороге настоящие, привалов нет. Сдаться и уйти домой можно до самой белой черты, это не позор. Время
  пошло».
finale:
  dr_tunnel:
    when: {took: {dr_plan: dig}}
    name: Подкоп
    text: Дверь вы оставляете караулу и спускаетесь палубой ниже. Над головой полметра брони.
    moments:
      cross:
        when: {passed: dr_survey, took: {dr_survey: tap}}
        text: "Ваш крест на месте. Вы не зря стучали: за ним пустота."
      started:
        when: {passed: dr_survey, took: {dr_survey: pipes}}
        text: За трубами, которые вы раздвинули, половина работы уже сделана.
      blind:
        when: {failed: dr_survey}
        text: Места вы так и не нашли и начинаете с трубы «КИПЯТОК».
        effects: {harm: 3, kind: fire, to: party}
    options:
      hole:
        label: Приложить «Дыру»
        when: {has_item: dr_hole}
        success:
          text: Вы прибиваете её к потолку, и молоток улетает наверх.
          effects: {take: dr_hole}
      marked:
        label: Резать по месту
        when: {passed: dr_survey}
        check: {attribute: control}
        success:
          text: Круг брони ложится вам на руки, тихо, как блин.
        failure:
          text: Резак чихает и гаснет.
      guess:
        label: Резать наугад
        when: {unless: {passed: dr_survey}}
        check: {attribute: control, needs: 2}
        success:
          text: Вы вылезаете в метре от часового. Он смотрит на дверь, как учили.
    bypass:
      label: Обрушить потолок на себя
      text: Лаз получается широкий. Всё, что в нём было, достаётся вам.
      effects: [{harm: 4, kind: kinetic, to: party}, {mark: dr_doubt}]
  dr_inspection:
    when: {took: {dr_plan: con}}
    name: Проверка из штаба
    text: Вы переворачиваете фанерку «ВОР» и стучите в дверь ногой. Открывается глазок.
    moments:
      loved:
        when: {passed: dr_telephone, took: {dr_telephone: kind}}
        text: Вы сказали, что о них помнят, и за дверью с тех пор пекут пирог.
      feared:
        when: {passed: dr_telephone, took: {dr_telephone: roar}}
        text: После вашего крика по телефону здесь покрасили даже иней.
      doubted:
        when: {failed: dr_telephone}
        text: Звонку не поверили. Сначала из глазка стреляют, потом спрашивают, кто там.
        effects: {harm: 3, kind: kinetic, to: party}
    options:
      general:
        label: Надеть «Генерала»
        when: {has_item: dr_general}
        success:
          text: У вас отрастает одышка. Дверь открывают вместе с косяком.
          effects: {take: dr_general}
      expected:
        label: Принять рапорт
        when: {passed: dr_telephone}
        check: {attribute: mind}
        success:
          text: Вы находите пыль на огнетушителе. Дальше вас ведут под руки.
        failure:
          text: На «здравия желаю» вы отвечаете «спасибо».
      bluff:
        label: Блефовать
        when: {unless: {passed: dr_telephone}}
        check: {attribute: mind, needs: 2}
        success:
          text: «За бдительность хвалю», — говорите вы в дымящийся глазок. Засов отъезжает.
    bypass:
      label: Лезть под приклады
      text: Так с комиссией не обращаются. Но вы внутри.
      effects: [{harm: 4, kind: kinetic, to: party}, {mark: dr_doubt}]
  dr_raid:
    when: {unless: {took: {dr_plan: [dig, con]}}}
    name: Налёт
    text: До двери двадцать шагов по открытому. Майор напоминает, что при налёте положено кричать «ура».
    moments:
      ours:
        when: {passed: dr_gun, took: {dr_gun: haul}}
        text: Швабра лежит, где вы её спрятали. Увидев её у вас, часовые залегают.
      jammed:
        when: {passed: dr_gun, took: {dr_gun: strip}}
        text: "Швабра щёлкает вхолостую: её гвоздик у вас в кармане."
      two_mops:
        when: {failed: dr_gun}
        text: Обе швабры открывают огонь.
        effects: {harm: 3, kind: kinetic, to: party}
    options:
      dynamite:
        label: Прислонить «Динамит»
        when: {has_item: dr_dynamite}
        success:
          text: "«Бабах», — говорит майор. Дверь уносит. Караул аплодирует: всё как в методичке."
          effects: {take: dr_dynamite}
      ram:
        label: Высадить дверь
        when: {passed: dr_gun}
        check: {attribute: might}
        success:
          text: Никто не мешает вам разбежаться. Сталь стальная, а петли нарисованы.
        failure:
          text: Дверь открывается на себя.
      charge:
        label: Высадить под огнём
        when: {unless: {passed: dr_gun}}
        check: {attribute: might, needs: 2}
        success:
          text: «Ура» выходит очень искреннее. Вы въезжаете внутрь на двери.
    bypass:
      label: Ломиться, пока не откроется
      text: Дверь сдаётся на девятый раз. Всё это время по вам стреляют.
      effects: [{harm: 4, kind: kinetic, to: party}, {mark: dr_doubt}]
  dr_corridor:
    name: Коридор
    text: >-
      Коридор пуст, а его табличка повёрнута к стене. Майор даёт вам фанерку и мел: защищайтесь. Здесь каждый день ходит
      смена, и вы видели, какой она возвращается.
    options:
      swim:
        label: «Лодка»
        right_if: {facts: {dr_hazard: water}}
        success:
          text: "Вас покачивает. Вы подгребаете к табличке и заглядываете: «ЗАТОПЛЕНО»."
          effects: {mark: dr_doubt, by: -1}
        failure:
          text: Лодка стоит на сухом. Приходится из неё выйти.
      mask:
        label: «Противогаз»
        right_if: {facts: {dr_hazard: gas}}
        success:
          text: Пахнет резиной, всё вокруг запотевает. На табличке написано «ХЛОР».
          effects: {mark: dr_doubt, by: -1}
        failure:
          text: Всё вокруг запотевает, и вы не видите, во что шагаете.
      rubber:
        label: «Диэлектрик»
        right_if: {facts: {dr_hazard: current}}
        success:
          text: Искры обходят вас стороной. На табличке написано «6000 ВОЛЬТ».
          effects: {mark: dr_doubt, by: -1}
        failure:
          text: Ток вам теперь не страшен. Его тут и нет.
    bypass:
      label: Идти без таблички
      text: Майор убирает мел и отходит подальше.
      effects: {mark: dr_doubt}
  dr_wrong:
    when:
      unless:
        any_of:
          - {took: {dr_corridor: swim}, facts: {dr_hazard: water}}
          - {took: {dr_corridor: mask}, facts: {dr_hazard: gas}}
          - {took: {dr_corridor: rubber}, facts: {dr_hazard: current}}
    name: Что было написано
    text: На третьем шаге табличку можно уже не читать. Впереди ещё тридцать. Назад — три.
    enter: {mark: dr_doubt, when: {took: {dr_corridor: [swim, mask, rubber]}}}
    moments:
      water:
        when: {facts: {dr_hazard: water}}
        text: «ЗАТОПЛЕНО». Сухой воздух ледяной водой льётся в горло. Вот почему у смены хлюпало в сапогах.
        effects: {harm: 2, kind: cold, to: party}
      gas:
        when: {facts: {dr_hazard: gas}}
        text: «ХЛОР». Чистейший воздух выедает глаза. Вот что случилось с канарейкой.
        effects: {harm: 2, kind: acid, to: party}
      current:
        when: {facts: {dr_hazard: current}}
        text: «6000 ВОЛЬТ». Линолеум бьёт снизу, до самых пломб. Вот почему у смены волосы дыбом.
        effects: {harm: 2, kind: shock, to: party}
    options:
      disbelieve:
        label: Не поверить
        check: {attribute: mind, needs: 2}
        success:
          text: Это фанера, твердите вы. Это просто фанера. Хватает как раз до конца коридора.
    bypass:
      label: Терпеть все тридцать шагов
      text: Майор идёт рядом, руки за спину. На посредников таблички не действуют.
      effects: {harm: 4, to: party}
  dr_plinth:
    name: Постамент
    text: >-
      На солдатской тумбочке лежит Сфера размером с футбольный мяч. От неё и сбываются надписи. Табличка одна: «РУКАМИ
      НЕ ТРОГАТЬ». На полу чьи-то обугленные перчатки.
    moments:
      in_step:
        when: {passed: dr_casing, took: {dr_casing: march}}
        text: Часовой помнит вас по строю, сдаёт вам пост и уходит.
        effects: {boost: 1, to: party}
      no_roster:
        when: {passed: dr_casing, took: {dr_casing: lift}}
        text: "Часового нет: в бумажке, которую вы подсунули разводящему, этот пост не значится."
        effects: {boost: 1, to: party}
      on_time:
        when: {passed: dr_casing, unless: {took: {dr_casing: [march, lift]}}}
        text: "Вы рассчитали верно: у караула перекур, у вас четыре минуты."
        effects: {boost: 1, to: party}
      extra_post:
        when: {failed: dr_casing}
        text: Часовой, которого вписали из-за вас, стреляет и бежит докладывать.
        effects: {harm: 3, kind: kinetic, to: party}
    options:
      swap:
        label: Подменить фанеркой
        when: {has_item: dr_dummy}
        success:
          text: Вы спихиваете одну Сферу другой, прямо в мешок. Запрет остаётся охранять фанерную.
          effects: {take: dr_dummy}
      tilt:
        label: Скатить в мешок
        check: {attribute: control, needs: 2}
        success:
          text: Вы вынимаете из-под ножки сложенную газету и ждёте. Подумав, Сфера катится.
        failure:
          text: Она катится мимо мешка, и вы машинально поправляете. Рукой.
          effects: {harm: 2, kind: fire}
      kick:
        label: Взять ногами
        words: >-
          нога, ногой, пнуть, пинать, пинок, ступня, пятка, локоть, плечо, колено, зубы, рот, подбородок, голова, лоб,
          боднуть, сапог, ботинок, пас, футбол, отфутболить, без рук
        success:
          text: Щёчкой, на колено и в мешок. Майор перечитывает табличку и разводит руками.
          effects: {mark: dr_doubt, by: -1}
    bypass:
      label: Взять руками и обжечься
      text: Вы передаёте её из ладони в ладонь, как печёную картошку. Кричите вы совсем не условно.
      effects: [{harm: 4, kind: fire, to: party}, {mark: dr_doubt}]
  dr_alarm:
    when: {marks: {dr_doubt: 6}}
    name: Это не учения
    text: >-
      «Товарищ майор, — говорят из темноты. — А они ведь по-настоящему». Майор молчит. Слышно, как бодрствующая смена
      разбирает из пирамиды доски.
    enter:
      - {spawn: dr_sentry, count: 2, scale: false, when: {unless: {party_at_least: 2}}}
      - {spawn: dr_sentry, count: 3, scale: false, when: {party_at_least: 2, unless: {party_at_least: 3}}}
      - {spawn: dr_sentry, count: 4, scale: false, when: {party_at_least: 3, unless: {party_at_least: 4}}}
      - {spawn: dr_sentry, count: 5, scale: false, when: {party_at_least: 4, unless: {party_at_least: 5}}}
      - {spawn: dr_sentry, count: 6, scale: false, when: {party_at_least: 5}}
  dr_getaway:
    name: Сорок шагов
    text: >-
      За белой чертой Сфера считается украденной. До черты сорок шагов, вдоль стен залёг караул. Кто едва стоит, тому
      лучше бросить мешок и идти домой.
    moments:
      swimmer:
        when: {passed: dr_bridge, unless: {took: {dr_bridge: [mend, turn]}}}
        text: Вам под ноги бросают «МОСТ ВЗОРВАН», но эту реку вы уже знаете.
        effects: {boost: 1, to: party}
      mended:
        when: {passed: dr_bridge, took: {dr_bridge: [mend, turn]}}
        text: Вам под ноги не глядя бросают табличку с моста. Вы над ней уже поработали.
        effects: {boost: 1, to: party}
      resit:
        when: {failed: dr_bridge}
        text: "Обещанная пересдача: вам под ноги бросают «МОСТ ВЗОРВАН»."
        effects: {harm: 3, kind: cold, to: party}
      friend:
        when: {passed: dr_dog, took: {dr_dog: [feed, wipe]}}
        text: Спускают собаку. Она помнит добро и путается в ногах у стрелков.
        effects: {boost: 1, to: party}
      stranger:
        when: {passed: dr_dog, unless: {took: {dr_dog: [feed, wipe]}}}
        text: Спускают собаку. Она вас уже упустила и со стыда прикидывается фанерой.
        effects: {boost: 1, to: party}
      scent:
        when: {failed: dr_dog}
        text: Спускают собаку. Ваш запах она помнит.
        effects: {harm: 3, kind: blade, to: party}
      live:
        when: {marks: {dr_doubt: 4}}
        text: Патроны боевые, хватит на всех.
    options:
      dash:
        label: Бежать зигзагом
        check: {attribute: control, needs: 2}
        success:
          text: Караул стреляет по уставу, с упреждением. Вы бежите не по уставу.
          effects: {harm: 3, kind: kinetic, to: party, when: {marks: {dr_doubt: 4}}}
      shield:
        label: Прикрыться Зюзиным
        when: {companion: dr_casualty, took: {dr_killed: carry}}
        check: {attribute: might}
        success:
          text: Зюзин так и едет у вас на спине. «Своих не узнаёте? — кричит он. — Я ж убитый!» Стрельба редеет.
          effects: {harm: 3, kind: kinetic, to: party, when: {marks: {dr_doubt: 4}}}
      haunt:
        label: Выпустить Зюзина
        when: {companion: dr_casualty, unless: {took: {dr_killed: carry}}}
        check: {attribute: mind}
        success:
          text: "Не зря вы поднимали покойника: он идёт на сослуживцев, раскинув руки. Целятся уже не все."
          effects: {harm: 3, kind: kinetic, to: party, when: {marks: {dr_doubt: 4}}}
    bypass:
      label: Напрямик, под огнём
      text: Тридцать восемь. Тридцать девять.
      effects:
        - {harm: 3, kind: kinetic, to: party}
        - {harm: 4, kind: kinetic, to: party, when: {marks: {dr_doubt: 4}}}
  dr_debrief:
    name: Разбор учений
    text: >-
      Щёлкает секундомер. Караул строится у черты, и ни у кого не идёт пар изо рта. «Они погибли в ночь аварии, — тихо
      говорит майор. — Я успел объявить, что это условно. Последнюю вводную даёт победитель». Он протягивает вам мел.
    moments:
      asks:
        when: {companion: dr_casualty}
        speaker: dr_casualty
        text: Вы чего шепчетесь? Нам оценку снизили?
    options:
      boat:
        label: «Шлюпка № 9 вернулась»
        when: {knows: dr_last_page}
        success:
          text: Майор читает два раза. Где-то далеко лязгает причальный захват.
      over:
        label: «Отбой»
        success:
          text: «Всем спасибо, — говорит майор. — Вольно».
      again:
        label: «Учения продолжаются»
        success:
          text: По строю проходит стон. Майор благодарно прикрывает глаза.
    bypass:
      label: Не брать мел
      text: Он так и стоит с протянутой рукой.

epilogues:
  dr_evacuated:
    name: Условно спасены
    when: {took: {dr_debrief: boat}}
    text: >-
      Они разбирают вещмешки и по одному шагают в пустой люк, пригибаясь, где у шлюпки притолока. Майор идёт последним.
      Вы держите Сферу у причала, пока не стихнут двигатели, и только потом уносите продавать. Через год в Хаб приходит
      открытка из Кинешмы, без марки. На месте марки написано: «МАРКА».
  dr_stand_down:
    name: Отбой
    when: {took: {dr_debrief: over}}
    text: >-
      Кто-то успевает сказать «наконец-то» и потянуться. Потом по всей станции со стуком падает фанера. Вы выносите
      тридцать бойцов и одного майора, лёгких, как хворост, и первые деньги за Сферу уходят на похороны. В ведомости
      учений вы ставите караулу «отлично».
  dr_plywood:
    name: Фанерная правда
    when: {took: {dr_debrief: again, dr_plinth: swap}}
    text: >-
      Вы ждёте, что без Сферы всё рухнет, но на постаменте лежит фанерка, и на ней ясно написано. Каша варится, караул
      жив. Настоящую Сферу вы продаёте институту за состояние. Институт третий год не может добиться от неё ничего и
      осторожно спрашивает, ту ли вы вынесли.
  dr_encore:
    name: До особого распоряжения
    when: {took: {dr_debrief: again}}
    text: >-
      Без Сферы таблички выдыхаются, и раз в месяц вы бросаете виллу и летите на «Предел» с банкой краски. Каша уже еле
      тёплая, бойцы просвечивают. Вы подновляете «УСЛОВНО» и крадёте для них что-нибудь. В прошлый раз они вас почти
      поймали и были очень счастливы.
  dr_sentence:
    name: Условный срок
    text: >-
      Сфера продана, денег хватит на всё. Майор присылает выписку из приказа: вам дали десять лет, условно. Вы смеётесь
      и покупаете дом у моря. Только фанерка «ВОР» не снимается, а до калитки почему-то всегда сорок шагов, и кто-то
      считает их вслух.

retreat: >-
  Майор принимает у вас фанерку «ВОР» под роспись. «Хищение предотвращено, — объявляет он по трансляции. — Учения
  продолжаются». Кажется, он рад.
wipe: "Майор щёлкает секундомером и вешает на вас бирку «УБИТ». Подумав, дописывает: «условно». Лежать вам до отбоя."
