rooms:
  glass_workshop:
    name: Стеклодувная
    hint: Тяжёлые звонкие шаги
    tier: 2
    safety: uneasy
    text: >-
      На полках реторты, змеевики, потом стеклянные кисти рук, потом лёгкие — всё лучше и лучше. Горелка ревёт. Самая
      удачная работа сидит к вам спиной и как раз доделывает себе ухо.
    enter: [{spawn: glassblower}]
    options:
      heart:
        label: Разгрузить печь
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: В печи остывало стеклянное сердце. Оно бьётся с тихим звоном, и коллекционеры за него передерутся.
          effects: [{salvage: 3}]
        failure:
          text: Стеклянное сердце лопается от сквозняка.
          effects: [{harm: 3, kind: blade}]
      glaze:
        label: Остеклить броню
        check: {attribute: mind}
        success:
          text: Рецепт его шкуры записан на стене. Глазурь ложится ровно, на один бой её хватит.
          effects: [{status: shielded, to: party}]
        failure:
          text: Расплав стекает на пол и застывает в форме уха.

  first_department:
    name: Первый отдел
    hint: «Входящих уничтожать»
    tier: 2
    safety: uneasy
    text: >-
      Железная дверь, за ней ещё одна. В папках вымарано всё, кроме предлогов. Бумагой дело не кончилось: чёрным
      прямоугольником закрашен графин, и рука проходит сквозь него. За столом открывают папку с вашей фотографией.
    sense: Вычеркнутые слова никуда не делись. Они шуршат под тушью, как тараканы под обоями.
    enter: [{spawn: redactor}]
    options:
      safe:
        label: Вскрыть сейф
        check: {attribute: might}
        success:
          text: >-
            Вы разворачиваете сейф: задняя стенка засекречена и потому отсутствует. Внутри лежит изъятое у сотрудников.
          effects: [{find: ranged}]
        failure:
          text: "Сейф не поддаётся: у вас не та форма допуска."
      under:
        label: Читать под тушью
        check: {attribute: psi}
        success:
          text: Чаще всего вымарывали одно слово и один номер палубы. Реже — где лежит секретный фонд.
          effects: [{sphere: 8}, {salvage: 3}]
        failure:
          text: Тушь переползает на пальцы.
          effects: [{harm: 3, kind: psychic}]
      file:
        label: Подчистить дело
        check: {attribute: control}
        success:
          text: Вы соскабливаете бритвой графу «Повреждения». Сведения о ваших ранах больше не подтверждаются.
          effects: [{heal: 4, to: party}]
        failure:
          text: Бритва прорезает лист. Вы больше не помните своего отчества.

  wet_collection:
    name: Влажные препараты
    hint: Формалин и мокрый след
    tier: 2
    safety: dangerous
    text: >-
      В банках с первой по восьмую — один и тот же кролик, каким его раз за разом повторяла станция. Уже в четвёртой
      трудно найти уши. Девятая банка размером с бочку, и крышка лежит рядом.
    enter: [{spawn: specimen_nine}]
    options:
      compare:
        label: Сравнить копии
        check: {attribute: mind}
        success:
          text: Станция всякий раз ошибается в одном и том же месте. Теперь вы знаете, куда бить её изделия.
          effects: [{status: enraged, to: party}, {boost: 1, to: party}]
        failure:
          text: Седьмой кролик поворачивается в банке, чтобы вам было удобнее.
      eighth:
        label: Унести банку № 8
        check: {attribute: might}
        success:
          text: Банка тяжёлая, и содержимое всю дорогу переваливается поближе к вашему теплу.
          effects: [{salvage: 2}]
        failure:
          text: Банка выскальзывает. От паров темнеет в глазах.
          effects: [{status: poisoned}]

  mirror_bench:
    name: Юстировочная
    hint: За дверью тоже стучат
    tier: 2
    safety: dangerous
    text: >-
      Выход загораживает зеркало для телескопа, четыре метра безупречного серебра. Отражение повторяет за вами честно,
      только оружие оно уже достало. Оправа с дальнего края затянута брезентом.
    sense: Стекла в оправе нет. С той стороны сквозит.
    options:
      cover:
        label: Накинуть брезент
        check: {attribute: control}
        success:
          text: Брезент падает ровно. Пока под ним возятся и ругаются задом наперёд, вы свинчиваете микрометры.
          effects: [{salvage: 1}]
        failure:
          text: Отражение ловит брезент и перешагивает оправу.
          effects: [{spawn: left_hander}]
      through:
        label: Пройти насквозь
        check: {attribute: psi}
        success:
          text: Вы расходитесь с ним боком, как в тамбуре. Сердце теперь стучит справа, а в руке его вещь.
          effects: [{status: mirror_turned}, {find: melee}]
        failure:
          text: Вы сталкиваетесь лбами.
          effects: [{spawn: left_hander}]
    bypass:
      label: Шагнуть навстречу
      text: Вы делаете шаг. Отражение делает два.
      effects: [{spawn: left_hander}]

  slow_glass:
    name: Медленное окно
    hint: Солнечный зайчик на полу
    tier: 2
    safety: safe
    text: >-
      В штативе зажата плита, сквозь которую свет идёт тридцать лет. По ту сторону эта же лаборатория: горят лампы,
      женщина в халате ест яблоко и отпирает шкаф. Вы обходите плиту — там пыль и тот же шкаф, запертый.
    sense: Женщина иногда поглядывает точно туда, где вы стоите.
    options:
      code:
        label: Подсмотреть код
        check: {attribute: mind}
        success:
          text: Три цифры видны, четвёртую заслоняет яблоко. Вы угадываете её по локтю.
          effects: [{find: gear}]
        failure:
          text: Код вы путаете, и замок глохнет навсегда.
      chip:
        label: Отколоть уголок
        check: {attribute: control}
        success:
          text: В осколке остаются лампа и половина яблока. Их хватит ещё на тридцать лет.
          effects: [{salvage: 2}]
        failure:
          text: Плита трескается, и весь накопленный свет выходит разом.
          effects: [{harm: 4, kind: fire, to: party}]

  station_planetarium:
    name: Планетарий
    hint: Звёзды в замочной скважине
    tier: 2
    safety: safe
    text: >-
      Кресла откинуты, лектор на плёнке ласково называет созвездия: Насосная, Малый Тамбур, Столовая. Звёзды на куполе
      стоят подозрительно ровными рядами. Время от времени одна переползает на новое место.
    options:
      chart:
        label: Сличить с картой
        check: {attribute: mind}
        success:
          text: Это план станции. Одна звезда за весь сеанс не сдвинулась, и до неё рукой подать.
          effects: [{lead: original_lab}]
        failure:
          text: Вы ищете знакомые созвездия, пока не затекает шея. Лектор начинает сначала.
      ball:
        label: Снять звёздный шар
        check: {attribute: might}
        success:
          text: Небо съезжает набок и гаснет. Лектор в темноте благодарит за внимание.
          effects: [{salvage: 1}]
        failure:
          text: Шар проворачивается, и за стеной с грохотом переезжает коридор.
          effects: [{passage: block}]
      doze:
        label: Вздремнуть
        success:
          text: Под такой голос невозможно не уснуть. Когда вы просыпаетесь, все созвездия уже другие.
          effects: [{heal: 3, to: party}, {sphere: -8}]

  standards_vault:
    name: Палата мер
    hint: Дверь чуть уже косяка
    tier: 2
    safety: uneasy
    text: >-
      На бархате лежит эталон метра, и станция с ним сверяется. Прежние гости пытались его отпилить: на конце зарубка, и
      такая же зарубка — на каждой балке, каждом столе и на вашем ботинке.
    options:
      warm:
        label: Нагреть эталон
        check: {attribute: mind}
        success:
          text: >-
            Метр удлиняется на волос, и по станции прокатывается вздох. Заклинившие двери отпускает, из щели в стене
            выпадает чья-то заначка.
          effects: [{passage: clear}, {salvage: 1}]
        failure:
          text: Эталон греется неровно. Пол идёт волной.
      saw:
        label: Допилить
        check: {attribute: might}
        success:
          text: "У вас в руке три сантиметра платины. Позади лязгает: люк больше не подходит к проёму."
          effects: [{salvage: 3}, {passage: block}]
        failure:
          text: Пила застревает, и вы чувствуете её в собственной голени.
          effects: [{harm: 4, kind: blade}]

  answer_machine:
    name: Зал большой ЭВМ
    hint: Стрекочет печать
    tier: 2
    safety: uneasy
    text: >-
      Шкафы с бобинами уходят в темноту. Машина так разогналась, что отвечает раньше, чем спросят. Из печати ползёт:
      «ДА. СЛЕВА. ЭТО ДОРОГО. НЕ ТРОГАЙТЕ ЭТУ ПЛАТУ». Курсор ждёт вопросов, в том же порядке.
    options:
      ask:
        label: Подобрать вопросы
        check: {attribute: mind}
        stay: true
        success:
          text: «Нас поджидают? С какой стороны?» Сходится. Машина удовлетворённо мотает ленту.
          effects: [{status: seen_ahead, to: party}]
        failure:
          text: Вопрос не подходит к ответу. В шкафах одно за другим выбивает реле.
      time:
        label: Купить час счёта
        when: {loot_at_least: 10}
        success:
          text: Вы скармливаете приёмнику цветной металл. Координаты Сферы уже лежат в лотке и успели запылиться.
          effects: [{loot: -10}, {sphere: 8}]
      board:
        label: Вынуть ту плату
        check: {attribute: control, needs: 2}
        success:
          text: "Плата вся в золоте. На последнем обрывке бумаги напечатано: «НУ ВОТ»."
          effects: [{salvage: 3}]
        failure:
          text: Слова «Я ЖЕ ГОВОРИЛА» напечатаны за секунду до разряда.
          effects: [{harm: 4, kind: shock}]

  helium_cryostat:
    name: Криостат
    hint: Иней ползёт вверх
    tier: 2
    safety: dangerous
    text: >-
      Жидкий гелий выбрался из бака и тонкой плёнкой течёт вверх по стенам. К сосуду с пробами примёрз контейнер, а к
      контейнеру — бледная лапа с биркой. Холод сковывает: −1 кубик к атакам ваших врагов.
    sense: Хозяин лапы не спит. Он просто думает одну мысль в год.
    passive: {dice: -1, when: {roll: [melee, ranged]}, side: enemies}
    options:
      thaw:
        label: Отогреть контейнер
        success:
          text: Контейнер оттаивает первым. Лапа отстаёт от него секунд на десять.
          effects: [{find: any}, {salvage: 1}, {spawn: specimen_nine, surprise: true}]
      wade:
        label: Дойти до обмотки
        check: {attribute: defence}
        success:
          text: Гелий взбирается до пояса, пока вы сматываете ниобиевую проволоку. Пальцы потом приходится пересчитать.
          effects: [{salvage: 2}]
        failure:
          text: Гелий находит в скафандре щель, о которой вы не знали.
          effects: [{harm: 4, kind: cold}]

  sleep_lab:
    name: Лаборатория сна
    hint: Ровное сонное дыхание
    tier: 2
    safety: safe
    text: >-
      Шесть коек, на подушках шапочки с электродами. Койки пусты, но самописцы чертят глубокий сон, а одеяла поднимаются
      и опускаются. Спящих давно нет; сон остался и идёт без них.
    sense: Снится ночной поезд. На столике в купе забыта нужная вещь.
    options:
      enter:
        label: Подсесть в их сон
        check: {attribute: psi}
        success:
          text: Вы просыпаетесь от толчка на стрелке. То, что лежало на столике, осталось при вас.
          effects: [{find: psi}]
        failure:
          text: Шестеро попутчиков оборачиваются. Вас высаживают на полном ходу.
          effects: [{harm: 3, kind: psychic}]
      tune:
        label: Настроить аппарат
        check: {attribute: mind}
        success:
          text: Восемь часов чужого сна укладываются в минуту. Обезболивает лучше морфия.
          effects: [{heal: 3, to: party}, {cure: harmful, to: party}]
        failure:
          text: Вам достаётся чужая бессонница.
          effects: [{status: shaken}]

  flat_herbarium:
    name: Гербарий
    hint: Сухой шелест, нафталин
    tier: 2
    safety: uneasy
    text: >-
      В папках папоротники и клевер, дальше — засушенный чайник, плоский, как лист. Стул. Велосипед. Всё пришито ниткой
      и подписано по-латыни. В углу сам собой приоткрывается винтовой пресс в человеческий рост.
    options:
      soak:
        label: Размочить образец
        check: {attribute: control}
        success:
          text: Вы отпарываете нитки и кладёте лист в воду. Вещь расправляется с тихим хрустом.
          effects: [{find: any}]
        failure:
          text: Образец крошится в труху. Судя по подписи, он был ценный.
      press:
        label: Разжать пресс
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Под нижней плитой досыхает сейф. Вы сворачиваете его в трубку вместе с содержимым.
          effects: [{salvage: 3}, {find: any}]
        failure:
          text: Винт идёт обратно, а ваша рука ещё внутри.
          effects: [{harm: 4, kind: kinetic}]

  ballistic_range:
    name: Баллистическая трасса
    hint: Свист каждые три секунды
    tier: 2
    safety: dangerous
    text: >-
      Длинная галерея, на полу мелом: «НЕ РАЗГИБАТЬСЯ». Торцы у неё замкнуты друг на друга, и пуля, выпущенная в день
      аварии, всё ещё летит. От трения она раскалилась и чертит в воздухе оранжевую нить.
    options:
      plate:
        label: Подставить плиту
        check: {attribute: might}
        success:
          text: Удар протаскивает вас через полгалереи. Пуля наконец лежит, и можно спокойно снять оружие со станка.
          effects: [{find: ranged}]
        failure:
          text: Плита была мишенью, причём фанерной.
          effects: [{harm: 5, kind: kinetic}]
      track:
        label: Поймать ритм
        check: {attribute: control}
        success:
          text: К двадцатому витку вы различаете на пуле нарезы. После этого всё остальное кажется медленным.
          effects: [{status: dark_adapted, to: party}]
        failure:
          text: Вы поднимаете голову на полсекунды раньше.
          effects: [{harm: 3, kind: kinetic}]
    bypass:
      label: Перебежать
      text: Вы бежите, согнувшись. Свист нагоняет у самого люка.
      effects: [{harm: 3, kind: kinetic, to: random_hero}]

  card_guessing:
    name: Кабинет угадывания
    hint: Шлёпают карты
    tier: 2
    safety: uneasy
    text: >-
      Стол разделён ширмой. С той стороны сдают карты: круг, крест, волна, звезда. В протоколе десять тысяч попыток, и
      все до единой мимо — так не везёт только тому, кто знает ответ. Из-под ширмы выдвигают жетон на ставку.
    sense: За ширмой изо всех сил думают о волне. Слишком старательно.
    options:
      guess:
        label: Назвать карту
        check: {attribute: psi}
        success:
          text: Звезда. За ширмой всхлипывают от облегчения и сдвигают к вам весь банк.
          effects: [{salvage: 2}, {boost: 1, to: party}]
        failure:
          text: Вы называете карту, которой нет в колоде. Вам её показывают.
          effects: [{harm: 3, kind: psychic}]
      count:
        label: Считать колоду
        check: {attribute: mind, needs: 2}
        success:
          text: Вы называете последнюю карту без всякой телепатии. Выигрыш отдают неохотно.
          effects: [{salvage: 3}]
        failure:
          text: В колоде из двадцати пяти карт выходит уже сороковая.
      bet:
        label: Поставить вслепую
        when: {loot_at_least: 8}
        success:
          text: Ставка уезжает под ширму. Там долго тасуют.
          effects: [{loot: -8}, {loot: 20, chance: 40}]

  xray_room:
    name: Рентгеновская
    hint: Табло «Не дышать»
    tier: 2
    safety: uneasy
    text: >-
      Аппарат здесь снимает боль. Буквально: в шкафу висят плёнки с чужими переломами, на каждой штамп «вернуть
      владельцу» и дата. За свинцовой ширмой блестят кассеты, и воздух над ними лиловый.
    sense: Лиловое за ширмой переминается с ноги на ногу.
    options:
      expose:
        label: Отложить боль
        success:
          text: Щелчок — и ничего не болит. Штамп на вашей плёнке сегодняшний.
          effects: [{heal: 4, to: party}, {status: pain_deferred, to: party}]
      cassettes:
        label: Стянуть кассеты
        check: {attribute: control}
        success:
          text: Вы достаёте кассеты ощупью, глядя в другую сторону. Пятно замечает только тех, кто на него смотрит.
          effects: [{salvage: 1}, {boost: 1, to: party}]
        failure:
          text: Вы всё-таки скашиваете глаза.
          effects: [{spawn: film_fog, statuses: [enraged]}]
      tube:
        label: Выдрать анод
        check: {attribute: might}
        success:
          text: >-
            Анод — цельный вольфрам, с кулак, а за кожухом рентгенолог прятал кое-что своё. На шум из-за ширмы выходят.
          effects: [{salvage: 3}, {find: gear}, {spawn: film_fog, surprise: true}]
        failure:
          text: Кожух держится, а конденсатор ещё не разряжен.
          effects: [{harm: 3, kind: shock}]

  original_lab:
    name: Комната 214
    hint: Обычная деревянная дверь
    tier: 0
    safety: safe
    text: >-
      С этой комнаты станция списывает все остальные. Буквы на плакатах правильные, у стула четыре ножки, пыль лежит где
      положено. На столе очки, тетрадь и круглый след, как от горячей кастрюли.
    sense: Здесь Сфера проснулась. Она до сих пор считает эту комнату домом.
    options:
      notebook:
        label: Прочесть тетрадь
        check: {attribute: mind, threshold: 4}
        success:
          text: >-
            «Положил её на стол, вышел за чаем. Вернулся — столов два». Дальше записано, куда её унесли. Тетрадь
            заложена вещью, которая вам пригодится.
          effects: [{sphere: 8}, {find: gear}]
        failure:
          text: "Хозяин писал для себя: одни сокращения да стрелки. Разобрать удаётся только «купить заварки»."
      strip:
        label: Вынести подлинники
        success:
          text: Вы забираете всё, что помещается в мешок. Где-то в сотне отсеков со столов пропадают очки.
          effects: [{salvage: 3}]
      sit:
        label: Просто отдышаться
        success:
          text: Диван скрипит, как дома, и в голове проясняется. Уходя, вы гасите свет.
          effects:
            - {heal: 4, to: party}
            - {cure: harmful, to: party}
            - {recharge: true, to: party}
            - {status: focused, to: party}
