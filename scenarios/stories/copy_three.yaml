format: 1
id: copy_three
after: copy_two
name: Подлинник
about: Настоящий «Предел», одна горящая лампа и дверь, которую не дочертили.
intro: >-
  Сегодня Ада не начертила ничего. За шлюзом впервые сам «Предел»: маленький, чёрный, промёрзший. Где-то в нём горит
  одна лампа. Под ней Сфера — линза, от которой чертежи сбываются. В ночь аварии Ада велела мужу, Мите, ждать в
  сороковом отсеке, пока она дочертит дверь. Сорок лет она копирует станцию и его, молодого, и не знает, что он спасся.
  Это истопник Сычёв. Он стоит у порога с веткой герани. «Это не ей, —
  говорит он. — Это так».
twist: >-
  Ада ведёт за вами линию, не отрывая пера. Удачная проверка даёт Линию +1, критический провал или привал её обрывает.
  При 2 у героев +1 кубик к защите, при 4 ещё и +1 к атакам.

meters:
  c3_line:
    name: Линия
    text: Чем длиннее, тем вы сильнее в бою.
    limit: 4
start: {join: c3_sychev}
passive: [{dice: 1, when: {roll: defence, marks: {c3_line: 2}}}, {dice: 1, when: {roll: [melee, ranged], marks: {c3_line: 4}}}]

triggers:
  c3_draw:
    at: check_passed
    effects: {mark: c3_line}
  c3_slip:
    at: check_botched
    when: {marks: {c3_line: 1}}
    text: Перо срывается.
    effects: {mark: c3_line, by: -4}
  c3_lift:
    at: rest
    when: {marks: {c3_line: 1}}
    text: Ада отнимает перо и разминает пальцы.
    effects: {mark: c3_line, by: -4}

facts:
  c3_error: [ring, watch, boots]

secrets:
  c3_limp:
    name: Шаркает левой
    text: >-
      «Этот ваш лысый шаркает левой. Митя так шаркал, а я этого никогда не рисовала. Не говорите ему. Я
      боюсь спросить».
    noticed: true

characters:
  c3_sychev:
    name: Сычёв
    text: "Помнит станцию настоящей: +1 кубик к проверкам Ума."
    passive: {dice: 1, when: {roll: check, attribute: mind}}
    triggers:
      rest:
        at: rest
        once: expedition
        text: «Здравствуй, Ада». Нет. «Ада, тут такое дело». Нет… Вы спите, спите.
      won:
        at: fight_won
        once: expedition
        text: Герань цела? Да я не волнуюсь.
    ask:
      why:
        label: Почему вы не вернулись?
        answers:
          slip:
            when: {any_of: [{passed: c3_purser}, {passed: c3_boat}]}
            text: >-
              Думал, дезертир. А выходит, меня ждали, вот бумага. С такой бумагой я бы и того, в сороковом, с поста
              снял. Если пустите.
          lost:
            when: {any_of: [{failed: c3_purser}, {failed: c3_boat}]}
            text: А с чем? Ни бумажки, ни оправдания. Вот с геранью.
          plain:
            text: Первый год руки лечил. Второй слова подбирал. А на третий уже неудобно.
      list:
        label: А про Митю в списке есть?
        when: {any_of: [{passed: c3_errata}, {passed: c3_perfect}], met: c3_door}
        answers:
          torn:
            when: {any_of: [{took: {c3_errata: read}}, {took: {c3_perfect: pile}}]}
            text: Было, небось, в самом конце. А конец у вас во льду остался. Вспоминайте, что я по дороге болтал.
          ring:
            when: {facts: {c3_error: ring}}
            text: "Хорошо, что целиком достали. Последняя строка: «Ему вернуть то, что на умывальнике»."
          watch:
            when: {facts: {c3_error: watch}}
            text: "Хорошо, что целиком достали. Последняя строка: «Ему вернуть проигранное. Пусть знает, сколько ждёт»."
          boots:
            when: {facts: {c3_error: boots}}
            text: "Хорошо, что целиком достали. Последняя строка: «Его обуть. Простудится»."
  c3_mitya:
    name: Митя
    text: "Первым подставляет плечо: +1 кубик к проверкам Мощи."
    passive: {dice: 1, when: {roll: check, attribute: might}}
    triggers:
      rest:
        at: rest
        once: expedition
        text: Дед, а состариться — это больно? Долго? А, ну тогда ладно.
    ask:
      real:
        label: Как тебе настоящая станция?
        answers:
          carried:
            when: {took: {c3_gangway: carry}, passed: c3_gangway}
            text: С клочка не видно, вы меня лицом назад несёте. Но сзади красиво.
          plain:
            text: Тесная. И за каждой дверью что-то есть, даже если туда никто не смотрит. Расточительство.
      after:
        label: Что с тобой будет потом?
        answers:
          chosen:
            when: {took: {c3_who: old}}
            text: Правильно вы деда выбрали. Я бы ей только и мог сказать, что она сама придумает.
          sent:
            when: {met: c3_who}
            text: "Войду и буду стоять. Это я умею. А того, в сороковом, мне не уговорить: он такой же."
          plain:
            text: Потом — это у деда. Я у него спрашивал, он говорит, ничего особенного.
  c3_ada:
    name: Ада
    ask:
      bald:
        label: Вы видите, кто с нами?
        answers:
          near:
            when: {any_of: [{met: c3_errata}, {met: c3_perfect}]}
            text: Это не для всех. Подойдите кто-нибудь один.
            effects: {secret: c3_limp}
      errors:
        label: У вас везде ошибки?
        answers:
          plain:
            text: По одной на каждую вещь, иначе сбудется. Даже на… Да. На каждую.

beats:
  c3_gangway:
    depth: 1
    one_of: c3_lad
    when: {remembers: c1_inked}
    name: Край бумаги
    text: >-
      Митя стоит на последнем клочке вчерашнего листа, размером как раз в две подошвы. Дальше настоящее железо, и
      ступить на него он не может.
    moments:
      m:
        speaker: c3_mitya
        text: Она всё стёрла, а я остался. Ваша работа. Не бросайте теперь.
        effects: {join: c3_mitya}
    options:
      carry:
        label: Нести с клочком
        check: {attribute: might}
        success:
          text: Вы переставляете его, как фикус.
      soles:
        label: Вырезать стельки
        check: {attribute: mind}
        success:
          text: Теперь бумага всегда у него под ногами.
    passed:
      speaker: c3_mitya
      text: Стою! На настоящем! Какое оно всё необведённое. Я вам это припомню, в хорошем смысле.
      effects: {sphere: 1}
    failed:
      speaker: c3_mitya
      text: Надорвали немножко. Ничего, пойду по стеночке. Только в драке вам меня прикрывать придётся.
  c3_imprint:
    depth: 1
    one_of: c3_lad
    name: Оттиск
    text: >-
      На инее вдавлен силуэт: Митю столько раз рисовали на одном месте, что продавили до железа. Иней тает от дыхания.
      Рядом сажа, жирная, как копирка.
    moments:
      j:
        effects: {join: c3_mitya}
      s:
        when: {remembers: c1_erased}
        speaker: c3_sychev
        text: Это я тогда велел его стереть. Из зависти. Доставайте.
    options:
      rub:
        label: Натереть сажей
        check: {attribute: control}
        success:
          text: Он проступает, как монета сквозь бумагу.
      peel:
        label: Отодрать с инеем
        check: {attribute: might}
        success:
          text: Он отходит от стены и чихает.
    passed:
      speaker: c3_mitya
      text: Бледновато, но это я. Пошли к ней. Если что, я вперёд, меня не жалко.
      effects: {sphere: 1}
    failed:
      speaker: c3_mitya
      text: Руку смазали. Ничего, дойду. Только в драке вам меня прикрывать придётся.
  c3_errata:
    depth: 3
    one_of: c3_why
    name: Список ошибок
    text: >-
      В лёд вмёрзла амбарная книга. Видна строка: «Вторник. Все валенки сделать левыми». Дата завтрашняя. До последних
      страниц сквозь лёд не добраться.
    moments:
      ring:
        when: {facts: {c3_error: ring}}
        speaker: c3_sychev
        text: Тут умывальник был. Я в ту ночь на нём обручальное оставил, Ада ещё ругалась.
      watch:
        when: {facts: {c3_error: watch}}
        speaker: c3_sychev
        text: Тут в домино играли. Я накануне свои «Командирские» с руки проиграл, Ада ещё ругалась.
      boots:
        when: {facts: {c3_error: boots}}
        speaker: c3_sychev
        text: Тут пол всегда ледяной. Я в ту ночь в её тапочках выскочил, Ада ещё ругалась.
    options:
      chip:
        label: Вырубить книгу
        check: {attribute: might}
        success:
          text: Сорок лет, ни одного повтора.
      read:
        label: Читать сквозь лёд
        check: {attribute: mind}
        success:
          text: Лишние двери, крысы, фанерный реактор. Всё по плану.
    passed:
      speaker: c3_sychev
      text: >-
        Она же в жизни не ошибалась. Это она нарочно! Верный лист пришлось бы подписать, и он сбылся бы насовсем.
        Выпишите, пригодится.
      effects: {sphere: 1}
    failed:
      speaker: c3_sychev
      text: >-
        Пальцы поморозили? Бросьте, и так ясно. Она ошибается нарочно. Верный лист пришлось бы подписать, и он сбылся
        бы насовсем.
  c3_perfect:
    depth: 3
    one_of: c3_why
    name: Лист номер один
    text: >-
      Под потолком примёрз самый первый чертёж, безупречный до заклёпки. На полях столбик пометок. Его конец вмёрз
      намертво: дёрнешь — оторвётся.
    moments:
      ring:
        when: {facts: {c3_error: ring}}
        speaker: c3_sychev
        text: Тут умывальник был. Я в ту ночь на нём обручальное оставил, Ада ещё ругалась.
      watch:
        when: {facts: {c3_error: watch}}
        speaker: c3_sychev
        text: Тут в домино играли. Я накануне свои «Командирские» с руки проиграл, Ада ещё ругалась.
      boots:
        when: {facts: {c3_error: boots}}
        speaker: c3_sychev
        text: Тут пол всегда ледяной. Я в ту ночь в её тапочках выскочил, Ада ещё ругалась.
    options:
      steam:
        label: Отогреть дыханием
        check: {attribute: control}
        success:
          text: Лист планирует вам в руки.
      pile:
        label: Сложить шкафы
        check: {attribute: might}
        success:
          text: Трёх шкафов хватает. Уголок остаётся на потолке.
    passed:
      speaker: c3_sychev
      text: >-
        «Испортить трап. Испортить часы»… Она с первого раза всё верно начертила! Подпиши — сбылось бы насовсем. А она
        села
        портить. Список возьмите.
      effects: {sphere: 1}
    failed:
      speaker: c3_sychev
      text: >-
        Пальцы поморозили, а я и отсюда вижу: «испортить», «испортить»… Она с первого раза начертила верно. И нарочно
        не подписала.
  c3_orders:
    depth: 4
    one_of: c3_bait
    when: {remembers: c1_go_on}
    name: По вашему указанию
    text: >-
      Коридор доверху забит сломанными карандашами. За завалом хрипит переговорная труба. Сквозь решётку пола виден
      причал, куда вам ещё идти.
    moments:
      a:
        speaker: c3_ada
        text: Вы сказали продолжать, я и продолжала. Пока рука не отнялась. Подойдите, не могу кричать.
    options:
      dig:
        label: Разгрести
        check: {attribute: might}
        success:
          text: Каждый сточен до ногтя.
      pick:
        label: Вынуть нижний
        check: {attribute: mind}
        success:
          text: Завал с сухим треском стекает сквозь решётку.
    passed:
      speaker: c3_ada
      text: >-
        Копии Сферы я кладу, чтобы люди ходили. Всё жду: вдруг кто сам откроет сороковой, без меня. Держите последний
        целый карандаш.
      effects: {sphere: 1}
    failed:
      speaker: c3_ada
      text: >-
        Тише, вы его разбудите! Копии Сферы я кладу, чтобы люди ходили. Вдруг кто сам откроет сороковой. Ну вот,
        зашевелился.
  c3_dayoff:
    depth: 4
    one_of: c3_bait
    name: Выходной
    text: >-
      В шахте лифта на нитке спускается стакан чаю. В подстаканнике записка. Нитка коротка. Ниже застряла кабина, а до
      причала девять этажей пешком.
    moments:
      a:
        when: {remembers: c1_enough}
        speaker: c3_ada
        text: Вы тогда написали «хватит». Я долго думала и взяла выходной. Не знаю, что в них делают.
    options:
      lean:
        label: Дотянуться
        check: {attribute: control}
        success:
          text: Вы не проливаете ни капли. Вместо ложки карандаш.
      cab:
        label: Подтянуть кабину
        check: {attribute: might}
        success:
          text: С крыши кабины — в самый раз. Вместо ложки карандаш.
    passed:
      speaker: c3_ada
      text: >-
        Копии Сферы я кладу, чтобы люди ходили. Всё жду: вдруг кто сам откроет сороковой, без меня. Карандаш оставьте
        себе.
      effects: {sphere: 1}
    failed:
      speaker: c3_ada
      text: >-
        Разбили! Он же услышит. Я писала, что копии Сферы кладу сама: пусть люди ходят, вдруг кто откроет сороковой. Ну
        вот, зашевелился.
  c3_purser:
    depth: 6
    one_of: c3_proof
    name: Вахтенный журнал
    text: >-
      Автомат причала ещё жив. Он помнит, когда ушли шлюпки, но отвечает только пассажирам и каждого объявляет в рупор.
    moments:
      k:
        when: {remembers: c2_kept}
        speaker: c3_sychev
        text: Лист-то вы сберегли. Пассажир я, пассажир. Показывайте.
        effects: {boost: 1, to: party}
      lift:
        when: {took: {c3_dayoff: cab}, passed: c3_dayoff}
        text: "Не зря тянули кабину: девять этажей вы едете сидя."
        effects: {heal: 1, to: party}
      pencils:
        when: {took: {c3_orders: pick}, passed: c3_orders}
        text: "Ваш завал ссыпался как раз сюда: карандаши катаются под ногами."
        effects: {boost: -1, to: party}
    options:
      form:
        label: Оформить запрос
        check: {attribute: mind}
        success:
          text: Автомат долго греется и печатает.
      crank:
        label: Крутить вручную
        check: {attribute: might}
        success:
          text: Лента выходит по букве.
      carbon:
        label: Заправить Митю
        when: {took: {c3_imprint: rub}}
        check: {attribute: control, threshold: 4}
        success:
          text: Краска в автомате высохла, но Митя, натёртый вами сажей, сходит за копирку.
    passed:
      speaker: c3_sychev
      text: >-
        «Последняя шлюпка задержана экипажем на минуту: ждали монтёра». Меня ждали?.. Дайте сюда квитанцию. Дайте, я не
        порву.
      effects: {sphere: 1}
    failed:
      speaker: c3_sychev
      text: Зажевал. И вас током угостил. Ладно. Что я, без справки не знаю, кто я такой.
  c3_boat:
    depth: 6
    one_of: c3_proof
    name: Пустое гнездо
    text: >-
      У причала последней шлюпки что-то написано мелом, под слоем льда. Над головой висит кабель, тот самый, что питает
      единственную лампу.
    moments:
      b:
        when: {remembers: c2_burnt}
        speaker: c3_sychev
        text: Лист вы сожгли, спасибо. А легче не стало. Может, тут что осталось.
        effects: {boost: 1, to: party}
      lift:
        when: {took: {c3_dayoff: cab}, passed: c3_dayoff}
        text: "Не зря тянули кабину: девять этажей вы едете сидя."
        effects: {heal: 1, to: party}
      pencils:
        when: {took: {c3_orders: pick}, passed: c3_orders}
        text: "Ваш завал ссыпался как раз сюда: карандаши катаются под ногами."
        effects: {boost: -1, to: party}
    options:
      scrape:
        label: Счистить лёд
        check: {attribute: control}
        success:
          text: Мел цел, и под ним квитанция.
      melt:
        label: Растопить кабелем
        check: {attribute: mind}
        success:
          text: Лёд сходит. За скобу заткнута квитанция.
      carbon:
        label: Приложить Митю
        when: {took: {c3_imprint: rub}}
        check: {attribute: might, threshold: 4}
        success:
          text: От сажи, которой вы его натёрли, лёд тает. Проступают буквы и квитанция.
    passed:
      speaker: c3_sychev
      text: >-
        «Без Сычёва не отходить, он нас всех держит». И квитанция на моё место. А я тогда пробежал и не прочёл. Думал,
        они со мной из жалости здороваются.
      effects: {sphere: 1}
    failed:
      speaker: c3_sychev
      text: Стёрлось, и вас током угостило. Только фамилия моя видна. Представляю, что там дальше было.
  c3_door:
    depth: 7
    name: Четыре линии
    text: >-
      На глухой стене сорокового отсека проведены три стороны двери. Четвёртую начинали тысячи раз. Изнутри стучат и
      замолкают, будто ждут ответа.
    moments:
      a:
        speaker: c3_ada
        text: Не стойте там, пожалуйста. Лучше поговорите со мной.
      flicker:
        when: {took: {c3_boat: melt}}
        speaker: c3_ada
        text: И кабелем больше лёд не топите. Лампа мигнула, я сбилась.
        effects: {mark: c3_line, by: -1}
      horn:
        when: {took: {c3_purser: form}, passed: c3_purser}
        speaker: c3_ada
        text: "На ваш запрос автомат объявил: «Сычёв». Сломался, наверное."
        effects: {mark: c3_line}
    options:
      listen:
        label: Понять стук
        check: {attribute: mind}
        success:
          text: Стучат в такт её пульсу.
      drill:
        label: Проделать глазок
        check: {attribute: control}
        success:
          text: Тот, кто внутри, нарисован.
      bend:
        label: Отогнуть угол
        check: {attribute: might}
        success:
          text: Изнутри сыплется графит.
      under:
        label: Послать Митю
        when: {took: {c3_gangway: soles}, passed: c3_gangway}
        check: {attribute: control, threshold: 4}
        success:
          text: Он въезжает под стену на стельках — и сразу назад. «Там я. Только совсем уж ненастоящий».
      knock:
        label: Постучать в ответ
        words: постучать, постучаться, стук, стучать, стукнуть, ответить, отозваться, перестукиваться, тук
        success:
          text: Вам отвечают, и при каждом ударе наверху вздрагивает перо.
    passed:
      speaker: c3_ada
      text: >-
        Воздуха там было на час. Он обещал стоять, он послушный. Дочерчу, подпишу — и он там мёртвый. А пока черчу, он
        ждёт. Стучит тот, кого я надумала.
      effects: {sphere: 2}
    failed:
      speaker: c3_ada
      text: >-
        Отойдите! Воздуха там было на час. Он обещал стоять, он послушный. Дочерчу — и он там мёртвый. А пока черчу, он
        ждёт. Слышите, как окреп?
  c3_who:
    depth: 8
    choice: true
    name: Кому идти
    text: >-
      Впереди лампа. Сычёв всю дорогу шептал, и Ада его не узнала: сверху видна одна лысина. К ней войдёт один из
      двоих.
    moments:
      s:
        speaker: c3_sychev
        text: Войду я — узнает, что сбежал и сорок лет зря. Войдёт он — поверит, что спасла.
      m:
        speaker: c3_mitya
        text: Зато ты настоящий. Решайте вы, мы не можем.
      thaw:
        when: {took: {c3_imprint: peel}}
        text: Митю вы отодрали с инеем, и теперь с него капает.
      limp:
        when: {secret: c3_limp}
        text: Сычёв шаркает левой. Линия над ним густеет.
        effects: {mark: c3_line}
    options:
      old:
        label: Пусть идёт Сычёв
        success:
          speaker: c3_sychev
          text: Убьёт ведь. И правильно. Митя, как я выгляжу? Не отвечай.
          effects: {heal: 2, to: party}
      young:
        label: Пусть идёт Митя
        success:
          speaker: c3_mitya
          text: Скажу, что стоял и дождался. Я ведь и правда стоял бы. Дед, давай герань.
          effects: {heal: 2, to: party}
    bypass:
      label: Пусть решают сами
      text: Сычёв долго молчит и отдаёт герань Мите.

rooms:
  c3_real:
    name: Просто кладовка
    hint: Ничем не пахнет
    tier: 1
    safety: safe
    text: Швабра, ведро, два ящика. Вы ждёте, но больше ничего не происходит. После всех копий от этого не по себе.
    options:
      crate:
        label: Вскрыть ящик
        check: {attribute: might}
        success:
          text: "Мыло. Настоящее, с «Предела»: в Хабе оторвут с руками."
          effects: {salvage: 1}
      top:
        label: Пошарить наверху
        check: {attribute: control}
        success:
          text: Кто-то прятал тут грелку от коменданта.
          effects: {give: c3_bottle}
        failure:
          text: Падает ведро. Обыкновенно, больно.
          effects: {harm: 2}
  c3_path:
    name: Тропинка
    hint: Блестит протёртый пол
    tier: 1
    safety: uneasy
    text: >-
      В саже протоптана дорожка: от лампы до крана и обратно. Сорок лет, одни тапочки. На полпути стоит табурет,
      появившийся недавно.
    options:
      tap:
        label: Починить кран
        check: {attribute: mind}
        success:
          speaker: c3_ada
          text: Не капает! Я уж думала, это у меня в голове. Возьмите там шаль, зябко.
          effects: {give: c3_shawl}
        failure:
          text: Кран плюётся ледяной крошкой.
          effects: {harm: 2, kind: cold}
      tank:
        label: Придвинуть бак
        check: {attribute: might}
        success:
          text: Теперь ей ближе на сто шагов. Под баком нашлась мелочь.
          effects: {salvage: 1}
  c3_tins:
    name: Чем она жила
    hint: Гремят жестянки
    tier: 1
    safety: uneasy
    text: >-
      Гора банок из-под персиков, все нарисованные. На ранних есть этикетка и завод, на поздних написано просто «еда».
      В горе кто-то возится.
    options:
      early:
        label: Искать раннюю
        check: {attribute: control}
        success:
          text: Первый год. Она ещё помнила вкус.
          effects: [{give: c3_peaches}, {salvage: 1}]
        failure:
          text: Из банки вылезает то, о чём она думала за едой.
          effects: {spawn: c3_whatif}
      late:
        label: Поесть «еды»
        success:
          text: Питательно. Больше сказать нечего.
          effects: [{heal: 2, to: party}, {mark: c3_line, by: -1}]
  c3_finds:
    name: Стол находок
    hint: Шелестят бирки
    tier: 2
    safety: safe
    text: "Вещи погибших старателей разложены по полкам и подписаны: «рыжий, пел», «двое, держались за руки»."
    moments:
      a:
        speaker: c3_ada
        text: Я черчу ошибки, а оживают они сами. Я знаю, что это не оправдание.
    options:
      names:
        label: Вписать имена
        check: {attribute: mind}
        success:
          speaker: c3_ada
          text: Спасибо. Возьмите, что нужно, и снесите имена в Хаб.
          effects: [{find: any}, {salvage: 1}]
      pack:
        label: Собрать для родных
        check: {attribute: might}
        success:
          text: Тюк тяжёл. За доставку в Хабе платят.
          effects: {salvage: 1}
        failure:
          text: Полка рушится.
          effects: {harm: 2}
  c3_awake:
    name: Четыре утра
    hint: Кто-то ворочается
    tier: 2
    safety: dangerous
    text: >-
      Здесь она пробует спать. Над раскладушкой нарисовано то, что приходит вместо сна, и приписано: «Мама в таких
      случаях пела». Под подушкой что-то твёрдое.
    sense: Здесь всегда четыре утра, даже в полдень.
    options:
      pillow:
        label: Поднять подушку
        check: {attribute: control}
        success:
          text: Рейсшина. Ею она отбивалась.
          effects: {give: c3_square}
        failure:
          text: Рисунок открывает глаза.
          effects: {spawn: c3_sleepless}
      wash:
        label: Отмыть стену
        check: {attribute: might}
        success:
          text: Под копотью обои в цветочек. И стенной шкафчик.
          effects: [{salvage: 1}, {mark: c3_line}]
        failure:
          text: Оно слезает со стены само.
          effects: {spawn: c3_sleepless}
      sing:
        label: Спеть колыбельную
        words: спеть, петь, запеть, напеть, напевать, колыбельная, песня, песенка, баю, баюкать, убаюкать
        success:
          text: >-
            Слова вы помните только до волчка. Рисунок засыпает, и рейсшина под подушкой больше не нужна. На часах одна
            минута пятого.
          effects: [{give: c3_square}, {heal: 1, to: party}]
  c3_birthdays:
    name: Сорок подарков
    hint: Блестит ленточка
    tier: 2
    safety: safe
    text: >-
      Свёртки стоят по росту: каждый год она чертила ему подарок. Сначала мотоцикл, потом удочки. Последние пять лет —
      пояс от радикулита.
    moments:
      s:
        speaker: c3_sychev
        text: А ведь как раз спина.
    options:
      bike:
        label: Разобрать мотоцикл
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Она не знала, что внутри мотора, и положила туда часы и ложки.
          effects: {salvage: 3}
      small:
        label: Развязать ленточку
        check: {attribute: control}
        success:
          text: "Двадцатый год: ружьё, стреляет без промаха. Так ей сказали."
          effects: {give: c3_gun}
  c3_hull:
    name: Где нет стены
    hint: Видны звёзды
    tier: 3
    safety: dangerous
    text: >-
      Полстанции просто нет. Через провал натянута бельевая верёвка, на ней сохнут кальки. С той стороны доносится:
      «Это ты виновата».
    options:
      rope:
        label: Снять кальки
        check: {attribute: control}
        success:
          text: За подлинные листы коллекционеры удавятся.
          effects: [{salvage: 1}, {sphere: 2}]
        failure:
          text: Голос идёт к вам по верёвке.
          effects: {spawn: c3_guilt}
      shout:
        label: "Крикнуть: «Нет!»"
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Голос осекается. Ада молча чертит вам мост с перилами, серебряными.
          effects: {salvage: 3}
        failure:
          text: Голос переключается на вас.
          effects: {spawn: c3_guilt}
  c3_geranium:
    name: Подоконник
    hint: Что-то зелёное
    tier: 3
    safety: safe
    text: >-
      Под аварийной лампой стоит горшок с сухой палкой. Земля влажная. Это единственное, чего Ада ни разу не
      перерисовала.
    options:
      graft:
        label: Посадить отросток
        check: {attribute: control}
        success:
          speaker: c3_sychev
          text: От неё и брал. За пазухой вывез. Сорок лет в котельной, вымахала с меня.
          effects: {heal: 3, to: party}
      lamp:
        label: Прибавить света
        check: {attribute: mind}
        success:
          text: Лампа разгорается, и видно, куда ведёт провод.
          effects: {sphere: 5}

enemies:
  c3_whatif:
    name: Авдруг
    text: Мелкий, серый, из каракулей. Начинает каждую фразу и ни одной не кончает.
    type: other
    damage: psychic
    wounds: 3
    melee: 5
    initiative: 4
    moves:
      hint:
        name: Намёк
        text: Смотрит вам за спину
        kind: trick
        dice: 1
        effects: {mark: c3_line, by: -1}
    slain: «А вдруг…» — говорит он. Но нет.
  c3_sleepless:
    name: Неспящая
    text: Длинная, в ночной рубашке. Садится на грудь и перечисляет.
    type: other
    damage: psychic
    wounds: 4
    melee: 7
    defence: 1
    tier: 2
    moves:
      list:
        name: По порядку
        text: Загибает пальцы
        kind: gather
        dice: 2
        effects: {status: weakened}
    slain: Она зевает, впервые, и не может остановиться.
  c3_guilt:
    name: Вина
    text: У неё лицо Ады и телефонная трубка вместо руки. «Стой, где стоишь», — повторяет она.
    type: other
    damage: [kinetic, psychic]
    wounds: 5
    melee: 7
    ranged: 8
    defence: 1
    tier: 3
    moves:
      stay:
        name: Стой, где стоишь
        text: Отходит на длину шнура
        kind: volley
        dice: 2
        effects: {status: entangled}
    slain: В трубке короткие гудки.
  c3_obedient:
    name: Послушный
    text: >-
      Её страх: муж, который остался и задохнулся. Вентиль врос в руки.
    type: other
    damage: [kinetic, cold]
    wounds: 29
    melee: 11
    ranged: 11
    initiative: 4
    defence: 1
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 8
    moves:
      wheel:
        name: Вентиль
        text: Заносит чугунное колесо
        kind: swing
        dice: 3
      air:
        name: Последний час
        text: Вдыхает и не выдыхает
        kind: gather
        dice: 3
      waited:
        name: Я ждал
        text: Улыбается, как Митя
        kind: trick
        dice: 2
        effects: {mark: c3_line, by: -2}
    slain: «Можно отпускать?» — спрашивает он. Вы киваете. Отсек за ним пуст, решётка вентиляции снята.

statuses:
  c3_rime:
    name: Наледь
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  c3_doubted:
    name: С ошибкой
    text: "Вы нашли в нём ошибку, и Ада верит в него меньше: −3 кубика к атакам."
    harmful: true
    passive: {dice: -3, when: {roll: [melee, ranged]}}

items:
  c3_bottle:
    name: Грелка
    text: Настоящая, с заплаткой. На привале лечит ещё 1 рану.
    kind: gear
    price: 3
    tier: 0
    passive: {rest: 1}
  c3_shawl:
    name: Адина шаль
    text: Вычерчена по петле. Урон от холода меньше на 1.
    kind: armour
    bonus: 1
    price: 4
    tier: 0
    passive: {soak: 1, when: {damage: cold}}
  c3_peaches:
    name: Ранние персики
    text: Вкуснее, чем бывают. Лечат 3 раны.
    kind: consumable
    price: 2
    tier: 0
    use:
      target: ally
      effects: {heal: 3}
  c3_square:
    name: Рейсшина
    text: Вся в зарубках. +1 кубик против потустороннего.
    kind: melee
    bonus: 1
    damage: kinetic
    price: 5
    tier: 0
    passive: {dice: 1, when: {roll: melee, enemy_type: other}}
  c3_gun:
    name: Дарёное ружьё
    text: "На прикладе: «Мите 45». +1 кубик к прицельному выстрелу."
    kind: ranged
    bonus: 2
    damage: kinetic
    price: 5
    tier: 0
    passive: {dice: 1, when: {roll: ranged, aimed: true}}

found: >-
  Иней на стенах начинает таять. В конце коридора стоит чертёжный стол, над ним лампа, а под лампой, на проволочном
  кронштейне, висит линза размером с яблоко. Сорок лет её искали в копиях. Она немного запылилась.
finale:
  c3_check:
    name: Сверка
    when: {any_of: [{met: c3_errata}, {met: c3_perfect}], unless: {took: {c3_check: [ring, watch, boots]}}}
    text: >-
      Ада дочерчивает дверь. Открывают изнутри. На пороге Послушный — Митя, каким она боится его найти: синий, с
      вентилем в руках. Блестит кольцо, тикают часы, ботинки зашнурованы доверху.
    moments:
      s:
        speaker: c3_sychev
        text: Это я в ту ночь. Только она везде ошибку сажает. Ищите, я не могу.
    options:
      ring:
        label: Ошибка — кольцо
        right_if: {facts: {c3_error: ring}}
        success:
          speaker: c3_ada
          text: На умывальнике осталось. Я знаю. Я его нарочно надела, чтобы это был не он.
          effects: {mark: c3_caught}
        failure:
          speaker: c3_ada
          text: Нет. Он его никогда не снимал.
      watch:
        label: Ошибка — часы
        right_if: {facts: {c3_error: watch}}
        success:
          speaker: c3_ada
          text: Проиграл, в домино. Я знаю. Я их нарочно надела, чтобы это был не он.
          effects: {mark: c3_caught}
        failure:
          speaker: c3_ada
          text: Нет. Я сама их в тот вечер заводила.
      boots:
        label: Ошибка — ботинки
        right_if: {facts: {c3_error: boots}}
        success:
          speaker: c3_ada
          text: В моих тапочках убежал. Я знаю. Я его нарочно обула, чтобы это был не он.
          effects: {mark: c3_caught}
        failure:
          speaker: c3_ada
          text: Нет. Он их и по тревоге шнуровал.
  c3_handover:
    name: Смену сдал
    when: {marks: {c3_caught: 1}, took: {c3_who: old}, any_of: [{passed: c3_purser}, {passed: c3_boat}]}
    text: >-
      Пойманный на ошибке, Послушный стоит и не знает, как быть. Идти вы велели Сычёву, и он идёт, разворачивая
      квитанцию с причала.
    moments:
      s:
        speaker: c3_sychev
        text: Читай. Шлюпки ушли, все целы. Хорошо стоял, лучше меня. Давай сюда, я сменю.
    enter: {mark: c3_relieved}
    options:
      wheel:
        label: Помочь разжать пальцы
        success:
          text: >-
            Пальцев десять, и каждый приходится уговаривать. Вентиль ложится в старые ожоги Сычёва. Послушный выдыхает,
            и на пороге остаётся горстка графита.
          effects: {salvage: 3}
    bypass:
      label: Не мешать им
      text: "Они управляются сами: руки-то одни и те же. Послушный выдыхает, и на пороге остаётся горстка графита."
      effects: {salvage: 3}
  c3_forty:
    name: Сороковой
    when: {unless: {marks: {c3_caught: 1}, took: {c3_who: old}, any_of: [{passed: c3_purser}, {passed: c3_boat}]}}
    text: Сороковой открыт. Смены нет, и Послушный выходит.
    moments:
      boss:
        effects: {spawn: c3_obedient}
      doubted:
        when: {marks: {c3_caught: 1}}
        effects: {status: c3_doubted, to: enemies}
      lad_won:
        when: {any_of: [{passed: c3_gangway}, {passed: c3_imprint}]}
        text: Митя заслоняет вас собой.
        effects: {status: shielded, to: party}
      lad_lost:
        when: {any_of: [{failed: c3_gangway}, {failed: c3_imprint}]}
        text: Вы прикрываете Митю.
        effects: {harm: 2, to: party}
      why_won:
        when: {any_of: [{passed: c3_errata}, {passed: c3_perfect}]}
        text: Список ошибок выдаёт шов.
        effects: {status: cracked, to: enemies}
      why_lost:
        when: {any_of: [{failed: c3_errata}, {failed: c3_perfect}]}
        text: Помороженные пальцы не гнутся.
        effects: {boost: -2, to: party}
      bait_won:
        when: {any_of: [{passed: c3_orders}, {passed: c3_dayoff}]}
        text: Вы черкаете его карандашом Ады.
        effects: {harm: 3, to: enemies}
      bait_lost:
        when: {any_of: [{failed: c3_orders}, {failed: c3_dayoff}]}
        text: Вы разбудили его загодя.
        effects: {status: c3_rime, to: enemies}
      proof_won:
        when: {any_of: [{passed: c3_purser}, {passed: c3_boat}]}
        text: Сычёв суёт ему квитанцию.
        effects: {stun: 1, to: enemies}
      proof_lost:
        when: {any_of: [{failed: c3_purser}, {failed: c3_boat}]}
        text: Ожог с причала открывается.
        effects: {harm: 1, to: party}
      door_won:
        when: {passed: c3_door, unless: {took: {c3_door: [drill, bend]}}}
        text: "Вы знаете: он только выдуман."
        effects: {status: weakened, to: enemies}
      door_drilled:
        when: {passed: c3_door, took: {c3_door: drill}}
        text: "В глазок вы видели: он плоский."
        effects: {status: weakened, to: enemies}
      door_bent:
        when: {passed: c3_door, took: {c3_door: bend}}
        text: "Он тощ: графит утёк в отогнутый угол."
        effects: {status: weakened, to: enemies}
      door_lost:
        when: {failed: c3_door}
        text: Он окреп от её страха.
        effects: {status: enraged, to: enemies}
  c3_lamp:
    name: Под лампой
    text: >-
      Маленькая старуха отодвигает от глаз Сферу, подлинную, в кольце от настольной лупы, и смотрит на вошедшего.
    moments:
      confess:
        when: {took: {c3_who: old}}
        speaker: c3_sychev
        text: Ада, я не стоял. Я ушёл.
      joy:
        when: {took: {c3_who: old}}
        speaker: c3_ada
        text: Не послушался… Господи, какое счастье. Дурак. Какой ты лысый.
      lie:
        when: {unless: {took: {c3_who: old}}}
        speaker: c3_mitya
        text: Ада, я дождался.
      knows:
        when: {unless: {took: {c3_who: old}}}
        speaker: c3_ada
        text: Вижу, Митенька. Ресницы я тебе всегда делала длиннее. А герань настоящая… Откуда?
      limp:
        when: {secret: c3_limp, took: {c3_who: old}}
        speaker: c3_ada
        text: И всё шаркаешь. Я же им говорила.

epilogues:
  c3_relief:
    name: Сменщик
    when: {took: {c3_who: old}, remembers: c1_inked}
    text: >-
      Ада ругается до самого шлюза и всю дорогу держит Сычёва за рукав. Сферу она отдаёт вам, а скол и свой стол —
      Мите, которого вы обвели тушью: деться ему некуда, и станцию он любит. Чертит сменщик плохо, зато с выдумкой. По
      воскресеньям старики носят ему карандаши и говорят соседям, что ходили к сыну.
  c3_no_errors:
    name: Ошибок нет
    when: {marks: {c3_relieved: 1}, remembers: c1_enough}
    text: >-
      «Мне один раз уже сказали, что хватит», — говорит Ада и чертит последний лист: сороковой пуст, дверь настежь,
      вентиль на гвозде. Сычёв сверяет, водя пальцем, и ошибок не находит. Под «С подлинным верно» две подписи. Сфера
      ваша. Старики покупают дачу, а горстку графита высыпают под герань.
  c3_shift_over:
    name: Смену принял
    when: {marks: {c3_relieved: 1}}
    text: >-
      Сычёв держит вентиль ещё минуту, десятую, для порядка. Потом Ада говорит: «Отпускай», и он слушается. Ничего не
      происходит. Сферу она отдаёт вам: бояться больше некого, а для чашек и занавесок хватит скола. В сороковом теперь
      кухня. Дверь сняли с петель.
  c3_signed:
    name: С подлинным верно
    when: {took: {c3_who: old}, remembers: c1_enough}
    text: >-
      «Мне один раз уже сказали, что хватит», — говорит Ада. Она чертит последний лист без единой ошибки, с пустым
      сороковым, и расписывается. Сфера ваша. Старые листы ещё долго будут всплывать за шлюзом, по одному в день, но
      это уже без неё. Они купили дачу. Ада спит по четырнадцать часов, а Сычёв сидит рядом и никуда не уходит.
  c3_together:
    name: В четыре руки
    when: {took: {c3_who: old}}
    text: >-
      Уходить Ада отказывается: привыкла чертить. Сферу она отдаёт, ей хватит и скола. Сычёв перевозит к ней герань
      и раскладушку. Станция по-прежнему каждый день новая, но в ней стали топить, а на полях теперь два почерка. «Тут
      была дверь». — «Не было». — «Ада, я тут работал».
  c3_ink:
    name: Несмываемый
    when: {remembers: c1_inked}
    text: >-
      Ада отдаёт вам Сферу и остаётся с Митей: тушь не стирается, его хватит на всю её жизнь. Она счастлива, почти всё
      время. В шлюзе раз в неделю появляется свёрток с запиской: «Тому, кто растил герань. Пусть не студит спину».
      Сычёв носит всё, что она присылает. Внутрь он больше не ходит.
  c3_pencil:
    name: Карандаш
    text: >-
      Митя держится до вечера: она слишком часто гладит его по щеке. Потом Ада отдаёт вам Сферу, оставив себе скол, и
      берёт чистый лист. Наутро станция новая, с прежними ошибками и одной свежей: от шлюза до её лампы идёт прямой
      коридор. На стене написано: «Я не сержусь». Сычёв дошёл уже до середины.
retreat: >-
  Сычёв ставит герань обратно в банку. «Завтра, — говорит он. — Сорок лет ждала, день потерпит». Голос у него
  нехороший.
wipe: "Ада раскладывает ваши вещи на полке и долго думает над биркой. Пишет: «почти дошли»."
