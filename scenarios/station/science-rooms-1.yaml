rooms:
  rat_vivarium:
    name: Виварий
    hint: Коготки по фанере
    tier: 1
    safety: dangerous
    text: >-
      Клетки открыты изнутри, задвижки целы. Посреди отсека стоит фанерный лабиринт, достроенный в три этажа из
      обгрызенных папок. На выходе из него звякает колокольчик.
    enter: [{spawn: maze_rat, count: 2}]
    options:
      nest:
        label: Обшарить гнездо
        check: {attribute: control}
        success:
          text: В гнезде сложены секундомеры всех, кто ставил здесь опыты. Один пущен, когда вы вошли.
          effects: [{salvage: 2}]
        failure:
          text: В гнезде остался молодняк, и зубы у него уже прорезались.
          effects: [{harm: 3, kind: blade}]
      levers:
        label: Нажать на рычажки
        check: {attribute: mind}
        success:
          text: Левый, левый, правый. Кормушка признаёт вас способной особью и выдаёт поощрение.
          effects: [{find: consumable}]
        failure:
          text: "Загорается табло: «Особь необучаема»."

  photo_darkroom:
    name: Фотолаборатория
    hint: Шаги под красной лампой
    tier: 1
    safety: uneasy
    text: >-
      На прищепках сохнут снимки этой самой комнаты. В углу каждого — светлое пятно, от кадра к кадру всё ближе к двери.
      При красном фонаре трудно целиться: −1 кубик к вашим атакам в ДБ.
    sense: "На последнем снимке пятна нет: оно стоит у вас за левым плечом."
    passive: {dice: -1, when: {roll: ranged}}
    enter: [{spawn: film_fog}]
    options:
      silver:
        label: Осадить серебро
        check: {attribute: mind}
        success:
          text: Фиксаж не меняли со дня пуска станции. На дно кюветы ложится тяжёлый серый осадок.
          effects: [{salvage: 1}]
        failure:
          text: Раствор буреет и выползает из кюветы шапкой пены.
      develop:
        label: Проявить плёнку
        check: {attribute: psi}
        success:
          text: "Последний кадр проступает прямо в пальцах: вы, незнакомый отсек и тот, кто на вас там бросится."
          effects: [{status: seen_ahead, to: party}]
        failure:
          text: На всех тридцати шести кадрах ваш затылок.

  assay_counter:
    name: Приём анализов
    hint: «Следующий!» и шипение
    tier: 1
    safety: uneasy
    text: >-
      Окошко, скамья, плакат «Сдал кровь — спи спокойно». Краска напротив окошка проедена до металла, чистым остался
      только контур сидящего человека. Над дверью загорается ваш номер.
    enter: [{spawn: auto_assistant}]
    options:
      dose:
        label: Подобрать укол
        check: {attribute: mind}
        success:
          text: Ваш анализ всё-таки готов, и назначение к нему толковое. Нужные ампулы стоят тут же.
          effects: [{heal: 2, to: party}]
        failure:
          text: Почерк у автомата врачебный. Ампула оказывается не та.
          effects: [{status: poisoned}]
      rotor:
        label: Выломать ротор
        check: {attribute: might}
        success:
          text: Титановый ротор выходит из гнезда вместе с пробирками. Кровь в них ещё тёплая.
          effects: [{salvage: 1}]
        failure:
          text: Вал гнётся, и ротор заклинивает намертво.

  balance_room:
    name: Точные весы
    hint: Табличка «Не топать!»
    tier: 1
    safety: safe
    text: >-
      Аналитические весы под колпаком, мраморный стол на пружинах. В журнале изо дня в день взвешивают одну и ту же
      гирьку, и каждый день она на миллиграмм тяжелее. Последняя запись: «Прошу отпуск».
    options:
      weights:
        label: Достать гирьки
        check: {attribute: control}
        success:
          text: Вы выуживаете пинцетом платиновые гирьки. Пустая чашка весов остаётся внизу.
          effects: [{salvage: 1}]
        failure:
          text: Гирьки раскатываются по полу, все в одну сторону.
      drift:
        label: Вычислить привес
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: "Гирька ни при чём: её всё сильнее тянет в глубь станции. Вы записываете направление."
          effects: [{sphere: 2}]
        failure:
          text: По вашему расчёту, гирька весит больше станции.

  glassware_wash:
    name: Моечная
    hint: Тянет спиртом
    tier: 1
    safety: safe
    text: >-
      Сотни колб сохнут на штырях горлышком вниз. Под раковиной прикована цепью бутыль с надписью «ЯД», ниже карандашом:
      «Коля, я серьёзно». Уровень отмечен пластырем, и до пластыря не хватает пальца на три.
    options:
      chain:
        label: Сорвать цепь
        check: {attribute: might}
        success:
          text: Цепь сдаётся вместе со скобой. В Хабе такую бутыль возьмут, не читая этикетки.
          effects: [{salvage: 1}]
        failure:
          text: Цепь цела, зато сверху рушится сушилка с колбами.
          effects: [{harm: 3, kind: blade}]
      sip:
        label: Глотнуть
        success:
          text: По телу расходится тепло. Зря ли пугали Колю, выяснится по дороге.
          effects: [{heal: 2, to: party}, {status: poisoned, chance: 35, to: party}]

  isotope_store:
    name: Изотопная кладовая
    hint: Трещит дозиметр
    tier: 1
    safety: dangerous
    text: >-
      Свинцовые стаканы стоят по росту, у входа висят фартуки. Из-под крышки самого большого сочится голубой свет и раз
      в несколько секунд принимает форму пальцев.
    sense: Тому, кто в стакане, осталось жить полминуты. Он бережёт их много лет.
    options:
      small:
        label: Взять малый стакан
        check: {attribute: control}
        success:
          text: Длинными щипцами, не дыша, вы снимаете с полки крайний. Пальцы ловят воздух.
          effects: [{salvage: 1}]
        failure:
          text: Щипцы задевают большую крышку.
          effects: [{spawn: short_lived}]
      big:
        label: Открыть большой
        success:
          text: Источник ваш. Тот, кто на нём сидел, выбирается следом.
          effects: [{salvage: 2}, {spawn: short_lived}]
      apron:
        label: Надеть фартук
        success:
          text: Полпуда освинцованной резины ложится на плечи. Руки поднимаются с трудом.
          effects: [{status: lead_lined, to: party}]

  reading_room:
    name: Патентный фонд
    hint: Зелёный свет, тишина
    tier: 1
    safety: safe
    text: >-
      Зелёные лампы, стремянка, полки с заявками. Станция патентует всё, до чего дошла сама: «Дверь глухая», «Лестница в
      пол», «Сотрудник запасной». Человеческие папки она вытеснила под самый потолок.
    sense: За дальним столом ещё сидит эксперт. Ему давно не с кем посоветоваться.
    options:
      margins:
        label: Изучить пометки
        check: {attribute: mind}
        success:
          text: Эксперт красным карандашом разобрал на полях все приёмы заявителя. Теперь их знаете и вы.
          effects: [{status: focused, to: party}]
        failure:
          text: Формула изобретения занимает девять страниц без единой точки. Изобретён, кажется, угол.
      climb:
        label: Залезть наверх
        check: {attribute: control}
        success:
          text: К заявке на вечное перо подшит образец. Оно и правда ещё пишет.
          effects: [{salvage: 1}]
        failure:
          text: Верхние ступеньки выполнены по новому патенту.
          effects: [{harm: 3, kind: kinetic}]
      card:
        label: Окликнуть эксперта
        check: {attribute: psi}
        success:
          text: За дальним столом отодвигается стул. Вам с облегчением сдают дела и всю собранную пошлину.
          effects: [{salvage: 2}]
        failure:
          text: Вам отказывают за отсутствием новизны.

  silence_chamber:
    name: Сурдокамера
    hint: Дверь, обитая войлоком
    tier: 1
    safety: safe
    text: >-
      Стены в поролоновых клиньях, койка, микрофон. Слышно, как у вас моргают веки. Испытуемый отмечал дни узелками на
      шнурке; опыт был рассчитан на десять суток, а моток занимает полкомнаты.
    sense: Под тишиной лежит одна низкая нота. У неё есть направление.
    options:
      listen:
        label: Дослушать тишину
        check: {attribute: psi}
        success:
          text: Стихает дыхание, потом пульс. Остаётся стеклянный гул далеко впереди, и теперь вы его не потеряете.
          effects: [{sphere: 2}]
        failure:
          text: Совсем рядом затягивают ещё один узелок.
          effects: [{status: shaken}]
      mic:
        label: Снять микрофон
        check: {attribute: control}
        success:
          text: Золотая мембрана цела. Вы заворачиваете её в поролон.
          effects: [{salvage: 1}]
        failure:
          text: Отвёртка срывается, и ваш шёпот гремит из динамиков по всей палубе.

  human_centrifuge:
    name: Центрифуга
    hint: Ветер толчками из щели
    tier: 1
    safety: dangerous
    text: >-
      Стрела с кабиной метёт круглый зал от стены до стены, выход на той стороне. Самописец давно без бумаги и царапает
      голый валик. Каждые четыре секунды мимо проносится поднятый большой палец в перчатке.
    options:
      dash:
        label: Проскочить
        check: {attribute: control}
        success:
          text: Вы бежите за кабиной след в след и ныряете в люк. Ритм ещё долго держится в ногах.
          effects: [{boost: 2, to: party}]
        failure:
          text: Четыре секунды оказываются тремя.
          effects: [{harm: 4, kind: kinetic}]
      brake:
        label: Затянуть тормоз
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Стрела с визгом встаёт. В кабине пустой костюм и нетронутая аварийная укладка.
          effects: [{salvage: 2}]
        failure:
          text: Рычаг вырывается из рук, и центрифуга прибавляет ходу.
    bypass:
      label: Проползти под стрелой
      text: Зазор рассчитан на человека без ранца. Вы понимаете это на середине.
      effects: [{harm: 2, kind: kinetic, to: party}]

  drill_core_store:
    name: Кернохранилище
    hint: Каменная пыль на пороге
    tier: 1
    safety: uneasy
    text: >-
      Ящики с каменными столбиками подпирают просевший потолок над входом. Керны взяты с астероидов, которым четыре
      миллиарда лет. В одном, на самом изломе, торчит канцелярская скрепка.
    options:
      labels:
        label: Сверить шифры
        check: {attribute: mind}
        success:
          text: Под шифром пустой породы геологи прятали иридий. Вы берёте тот, что лежит сверху.
          effects: [{salvage: 1}]
        failure:
          text: Базальт, базальт, базальт, окаменевший батон.
      crate:
        label: Выдернуть ящик
        success:
          text: В нижнем ящике алмазные буры. Штабель думает секунду и садится на дверь вместе с потолком.
          effects: [{salvage: 3}, {passage: block}]

  punch_card_room:
    name: Перфораторная
    hint: На пороге горсть конфетти
    tier: 1
    safety: uneasy
    text: >-
      Двенадцать перфораторов стучат без машинисток, картонного конфетти уже по колено. Карты кончились давно, и в дело
      пошли обои, халаты и линолеум. Под сугробом у железного шкафа пролегла свежая нора.
    options:
      read:
        label: Прочесть на свет
        check: {attribute: mind}
        stay: true
        success:
          text: Это опись всего, что станция построит завтра. Ближайшие отсеки вы находите на рукаве халата.
          effects: [{boost: 2, to: party}]
        failure:
          text: Вы подносите к лампе рукав, который ещё заправлен в машину. Машина дёргает.
      dig:
        label: Раскопать шкаф
        success:
          text: В шкафу запасные пуансоны из твёрдого сплава. Сугроб за спиной приходит в движение.
          effects: [{salvage: 2}, {spawn: maze_rat, count: 2}]

  pitch_drop:
    name: Долгий опыт
    hint: Записка «Идёт опыт»
    tier: 1
    safety: safe
    text: >-
      Под колпаком воронка с битумом, на носике висит капля. Она падает раз в девять лет, и никто ещё не видел как.
      Перед столом продавленное кресло, термос и кинокамера. Капля держится на волоске.
    options:
      watch:
        label: Не моргать
        check: {attribute: control, needs: 2}
        success:
          text: Капля падает, и вы это видите. После такого от вас уже ничто не ускользнёт.
          effects: [{status: focused, to: party}, {status: dark_adapted, to: party}]
        failure:
          text: Вы моргаете. Капля лежит в стакане, а кресло стоит у другой стены.
      camera:
        label: Оторвать камеру
        check: {attribute: might, threshold: 4}
        success:
          text: Штатив остаётся при станции, камера при вас. Когда вы оборачиваетесь, капля уже упала.
          effects: [{salvage: 1}]
        failure:
          text: Вы задеваете стол. Девять лет насмарку.

  clean_room:
    name: Чистая зона
    hint: Белый свет, гул вытяжки
    tier: 1
    safety: uneasy
    text: >-
      За стеклом тамбура сияют кремниевые пластины. Табло считает пылинки: норма — десять, с вашим приходом стало четыре
      миллиона. Подъезжает уборочный манипулятор и протирает стекло ровно напротив вас.
    options:
      shower:
        label: Вытерпеть обдув
        check: {attribute: defence}
        success:
          text: Ураган со щёлочью сдирает с вас грязь трёх станций. Внутри вам рады и выдают целую кассету.
          effects: [{salvage: 2}]
        failure:
          text: Автомат решает, что грязь — это вы целиком.
          effects: [{harm: 4, kind: acid}]
      counter:
        label: Обмануть счётчик
        check: {attribute: mind}
        success:
          text: Вы надеваете на датчик бахилу и, пока он не опомнился, хватаете пару пластин.
          effects: [{salvage: 1}]
        failure:
          text: Счётчик переполняется и запечатывает тамбур, через который вы вошли.
          effects: [{passage: block}]

  thesis_defence:
    name: Зал учёного совета
    hint: Пахнет банкетом
    tier: 1
    safety: uneasy
    text: >-
      На плакатах диссертация о смазке дверных петель в вакууме. Одиннадцать пиджаков висят на стульях, повернувшись к
      кафедре. За ширмой накрыт банкет, но ширма не сдвинется, пока урна для голосования пуста.
    sense: Десять пиджаков спят. У одиннадцатого есть вопрос.
    options:
      defend:
        label: Выйти к кафедре
        check: {attribute: mind}
        success:
          text: Десять белых шаров, один чёрный. Шпроты настоящие.
          effects: [{heal: 2, to: party}]
        failure:
          text: Пиджаки молчат так, что у вас начинают дрожать колени.
          effects: [{status: shaken}]
      pockets:
        label: Обыскать пиджаки
        check: {attribute: control}
        success:
          text: Золотое перо, запонки, одиннадцать упаковок валидола.
          effects: [{salvage: 1}]
        failure:
          text: Председательский пиджак стучит карандашом по графину. Вы садитесь на место.
      question:
        label: Выслушать вопрос
        check: {attribute: psi}
        success:
          text: Это скорее замечание, минут на двадцать. Растроганный оппонент дарит вам прибор собственной конструкции.
          effects: [{find: gear}]
        failure:
          text: Вопрос касается лично вас, и ответа вы не знаете.

  magnet_bay:
    name: Большой магнит
    hint: Пряжки тянет к двери
    tier: 1
    safety: dangerous
    text: >-
      Соленоид размером с автобус оброс ключами, стульями и чужим снаряжением. На самом верху распластан скафандр;
      хозяин, судя по расстёгнутой спине, ушёл в белье. Железо рвётся из рук: −1 кубик к вашим проверкам Контроля.
    passive: {dice: -1, when: {roll: check, attribute: control}}
    options:
      pry:
        label: Отодрать находку
        check: {attribute: might}
        success:
          text: Упершись обеими ногами, вы отрываете от кучи самое целое.
          effects: [{find: any}]
        failure:
          text: Магнит побеждает и заодно проверяет ваши карманы.
          effects: [{lose: consumable}]
      ramp:
        label: Сбросить поле
        check: {attribute: mind, needs: 2}
        success:
          text: Ток уходит плавно, и всё нажитое магнитом сползает к вашим ногам.
          effects: [{salvage: 3}]
        failure:
          text: Поле пропадает разом. Стулья тоже падают разом.
          effects: [{harm: 3, kind: kinetic, to: party}]
      braid:
        label: Срезать шину
        check: {attribute: control, threshold: 4}
        success:
          text: Нож приходится держать двумя руками, зато меди магнит не замечает.
          effects: [{salvage: 1}]
        failure:
          text: Эта шина была под током.
          effects: [{harm: 3, kind: shock}]
