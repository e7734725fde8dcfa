format: 1
id: copy_one
campaign: С подлинным верно
name: Калька
about: Станцию за шлюзом кто-то чертит карандашом. Истопник Сычёв узнаёт почерк.
intro: >-
  В Хаб приносят с «Предела» гайку. Гайка как гайка, только на грани мелко, карандашом, написано: «уточнить». Её
  пускают по рукам, смеются. Истопник Сычёв, который сорок лет садится спиной к шлюзу, надевает очки и читает одно это
  слово минут пять. Потом приносит из котельной пузырёк туши и рейсфедер. «Провожу немного, — говорит он. — Почерк
  интересный».
twist: >-
  Станция сегодня в карандаше. Тушь делает наброски настоящими: тратьте её в отсеках или в бою, рейсфедером. Каждая
  победа даёт Тушь +1.

meters:
  c1_ink:
    name: Тушь
    text: Её тратят, чтобы наброски сбывались.
    limit: 4
start: [{mark: c1_ink, by: 2}, {give: c1_pen}]

triggers:
  c1_refill:
    at: fight_won
    effects: {mark: c1_ink}

facts:
  c1_chore: [pot, iron, tap]

secrets:
  c1_pet:
    name: Домашнее имя
    text: Дома её звали Чижиком. На это она оборачивается, что бы ни держала в руках.
    noticed: true

characters:
  c1_sychev:
    name: Сычёв
    text: "Помнит станцию настоящей: +1 кубик к проверкам Ума."
    passive: {dice: 1, when: {roll: check, attribute: mind}}
    triggers:
      rest:
        at: rest
        once: expedition
        text: Спите, я покараулю. Я всё равно с тех пор не сплю. С каких? С давних.
      won:
        at: fight_won
        once: expedition
        text: Этого тут не было. Тут стоял фикус.
    ask:
      hand:
        label: Чей это почерк?
        answers:
          named:
            when: {met: c1_bureau}
            text: Знакомой одной. Её дома иначе звали. Нагнитесь, вслух не буду.
            effects: {secret: c1_pet}
          plain:
            text: >-
              Женский. Наклон семьдесят пять градусов, а у «у» хвостик. Сколько ей за этот хвостик выговаривали…
              Наверное.
      tracks:
        label: Она нас видит?
        answers:
          drawer:
            when: {took: {c1_bureau: pull}}
            text: После ящика? Ещё как. Она из-за сломанной точилки месяц не разговаривала. Ни с кем.
          plain:
            text: Как вы — мошек на скатерти. Хотите, чтобы заметила, — пишите или пачкайте. Только её вещей не ломайте.
      home:
        label: Что там за памятка была?
        when: {met: c1_margin}
        answers:
          pot:
            when: {facts: {c1_chore: pot}}
            text: Про пшено. Сядет чертить, и всё, кастрюлю потом хоть выбрасывай.
          iron:
            when: {facts: {c1_chore: iron}}
            text: Про воротничок. У таких на каждой блузке подпалина, лодочкой.
          tap:
            when: {facts: {c1_chore: tap}}
            text: Про ведро. Соседи снизу, я думаю, спали под клеёнкой.
  c1_mitya:
    name: Митя
    text: "Первым подставляет плечо: +1 кубик к проверкам Мощи."
    passive: {dice: 1, when: {roll: check, attribute: might}}
    triggers:
      fight:
        at: fight_start
        once: expedition
        text: Вы не бойтесь. Я вот совсем не умею, мне не нарисовали.
      rest:
        at: rest
        once: expedition
        text: А завтра — это как? Просто дальше идёт, и всё?
    ask:
      her:
        label: Что ты о ней помнишь?
        answers:
          lifted:
            when: {took: {c1_bunk: lift}, passed: c1_bunk}
            text: Вы меня подсадили, а там на потолке слово выцарапано. Моим почерком! Идите, на ухо скажу.
            effects: {secret: c1_pet}
          climbed:
            when: {met: c1_bunk}
            text: Что-то было под самым потолком, важное. Мне бы самому туда глянуть. Ну, завтра.
          plain:
            text: Руку. Тёплая, на среднем пальце мозоль. Мне бы до своей верхней полки добраться, я бы ещё вспомнил.
      rubbed:
        label: Каково это, когда стирают?
        answers:
          late:
            when: {met: c1_margin}
            text: >-
              Скоро начнёт, я по свету вижу. Ластик страшный, пока она на него давит. Отвлечь бы её чем по хозяйству.
          plain:
            text: Как ногу отсидел, только весь. Лицо она оставляет напоследок и всегда извиняется.

beats:
  c1_dashes:
    depth: 1
    one_of: c1_hand
    name: Пунктир
    text: >-
      Пол идёт пунктиром: метр железа, метр ничего. Внизу, сколько хватает фонаря, бело. Посередине тянется осевая,
      жирная и маркая.
    moments:
      s:
        speaker: c1_sychev
        text: Невидимый контур. Так по стандарту положено.
    options:
      jump:
        label: Прыгать
        check: {attribute: might}
        success:
          text: "К концу коридора штрихи короче: кто-то устал."
      edge:
        label: Идти по осевой
        check: {attribute: control}
        success:
          text: Осевая проведена на совесть. Дальше за вами идут чёрные следы.
    passed:
      speaker: c1_sychev
      text: >-
        Это не растёт, это чертят. Рукой. Видите, штрих всегда слева направо? Поперёк штриха тут всё рвётся, запомните.
      effects: {sphere: 1}
    failed:
      speaker: c1_sychev
      text: Вставайте. Это графит, он не отстирается. Станцию чертят рукой, ясно вам? А вы теперь на чертеже грязь.
  c1_arrow:
    depth: 1
    one_of: c1_hand
    name: Размер
    text: >-
      Поперёк тамбура висит стрела с числом 4200. Число зачёркивают и пишут 900, оставив справа немного места. Стены
      трогаются, морща весь лист.
    options:
      brace:
        label: Упереться
        check: {attribute: might}
        success:
          text: Стена проминается, как картон.
      zero:
        label: Приписать ноль
        check: {attribute: mind}
        success:
          text: Стены разъезжаются. Рядом возникает удивлённое «?».
    passed:
      speaker: c1_sychev
      text: >-
        Видали? Живая рука. Станцию чертят, прямо сейчас. Штрих слева направо, а поперёк штриха всё рвётся. Запомните.
      effects: {sphere: 1}
    failed:
      speaker: c1_sychev
      text: Пролезли? Все в графите. Станцию чертят рукой, прямо сейчас, и вы на чертеже теперь грязь.
  c1_lad:
    depth: 3
    choice: true
    name: Монтёр
    text: На стремянке сидит парень, весь в карандаше, вычерченный до ресниц. Ботинки ему уже стёрли.
    moments:
      pot:
        when: {facts: {c1_chore: pot}}
        text: "Над ним, среди размеров, памятка: «Пшено на малом огне, помешивать»."
      iron:
        when: {facts: {c1_chore: iron}}
        text: "Над ним, среди размеров, памятка: «Воротничок догладить, пусть пока греется»."
      tap:
        when: {facts: {c1_chore: tap}}
        text: "Над ним, среди размеров, памятка: «Ведро подставила, пусть пока набирается»."
      m:
        speaker: c1_mitya
        text: Я Митя. Меня каждый день рисуют и стирают. Обведёте — останусь.
      s:
        speaker: c1_sychev
        text: Не надо. Он же ненастоящий. Обведёте — пойдёте с ним, без меня.
    options:
      ink:
        label: Обвести тушью
        success:
          speaker: c1_mitya
          text: Щекотно. Это я теперь насовсем? А дед ваш куда пошёл? Даже не поглядел на меня.
          effects: {join: c1_mitya}
      erase:
        label: Дать стереть
        success:
          speaker: c1_sychev
          text: Последней улыбку стёрли. Сроду он так не улыбался… Ладно. Пойду с вами до конца.
          effects: {join: c1_sychev}
    bypass:
      label: Отвернуться
      text: Когда вы оборачиваетесь, стремянка пуста. Сычёв молча плетётся позади.
  c1_bunk:
    depth: 4
    one_of: c1_name
    when: {took: {c1_lad: ink}}
    name: Митина каюта
    text: >-
      Каюта начерчена так, как её видно с подушки: всё, что выше, мельчает. Под потолком, на краю полки, белеет
      записка.
    moments:
      m:
        speaker: c1_mitya
        text: Я до неё ни разу не успевал дойти. Стирали.
    options:
      lift:
        label: Подсадить Митю
        check: {attribute: might}
        success:
          text: Он весит, как свёрнутая газета, но цепляется за всё.
      climb:
        label: Лезть по полкам
        check: {attribute: control}
        success:
          text: Полки мельчают, и вы вместе с ними.
    passed:
      speaker: c1_mitya
      text: «Ушла в бюро, суп на окне. Ада». Ада! Это она чертит. Она копировщица. Я, кажется, на ней женат.
      effects: {sphere: 1}
    failed:
      speaker: c1_mitya
      text: Смазали… Там было имя. Это она чертит, копировщица из бюро. Я на ней женат, а как зовут, не помню.
  c1_bureau:
    depth: 4
    one_of: c1_name
    name: Копировальное бюро
    text: >-
      Одиннадцать столов набросаны кое-как, двенадцатый — до последней царапины: его явно берегут. На нём герань, ящик
      заперт.
    moments:
      s:
        speaker: c1_sychev
        text: У окна, второй ряд. Мне рассказывали.
    options:
      pull:
        label: Выдернуть ящик
        check: {attribute: might}
        success:
          text: Внутри туфли на сменку и пропуск.
      key:
        label: Поискать ключ
        check: {attribute: mind}
        success:
          text: Сычёв старательно не смотрит на горшок с геранью. Ключ там, пропуск в ящике.
    passed:
      speaker: c1_sychev
      text: >-
        Ада. Копировщица второй категории. Она и чертит, больше некому. Фамилию не читайте, фамилия обыкновенная.
      effects: {sphere: 1}
    failed:
      speaker: c1_sychev
      text: Всё, стёрла. Не любит, когда роются. Копировщица тут сидела, она и чертит. Имя? Не выговорю. Отвык.
  c1_ring:
    depth: 5
    one_of: c1_alive
    name: След от стакана
    text: >-
      Три отсека разом пересекает бурый ров, идеально круглый. От него идёт пар и пахнет чаем с лимоном. К берегу
      липнут подошвы.
    moments:
      small:
        when: {took: {c1_bunk: climb}}
        text: На Митиных полках вы измельчали, и ров кажется проливом.
        effects: {boost: -1, to: party}
    options:
      wade:
        label: Перейти вброд
        check: {attribute: might}
        success:
          text: По грудь, горячо, две ложки сахара.
      dry:
        label: Найти разрыв
        check: {attribute: mind}
        success:
          text: Стакан всегда ставят чуть боком. С севера сухо.
    passed:
      text: >-
        Чай горячий. Значит, это не запись и не призрак: она жива и пять минут назад ставила чайник. Вы набираете
        полную флягу.
      effects: {sphere: 1}
    failed:
      text: >-
        Размокший пол рвётся, и вы окунаетесь с головой. Чай горячий. Кто бы она ни была, она жива и только что ставила
        чайник.
  c1_drop:
    depth: 5
    one_of: c1_alive
    name: Капля
    text: >-
      Сквозь потолок падает капля величиной с цистерну. Сверху набухает вторая. У стены стоит лишняя дверь, лёгкая,
      хоть с собой бери.
    sense: Это не горе. Это глаза устали от горя.
    moments:
      small:
        when: {took: {c1_bunk: climb}}
        text: На Митиных полках вы измельчали. Зато попасть в вас труднее.
        effects: {boost: 1, to: party}
    options:
      run:
        label: Проскочить
        check: {attribute: control}
        success:
          text: Вторая падает у вас за спиной. Брызги солёные.
      door:
        label: Укрыться дверью
        check: {attribute: might}
        success:
          text: Дверь выдерживает, течёт с неё солёное. Дальше вы идёте с дверью.
    passed:
      text: >-
        Вода тёплая. Высоко над станцией кто-то живой сморкается и говорит: «Ну всё, всё, работаем». Вы набираете
        полную флягу.
      effects: {sphere: 1}
    failed:
      text: >-
        Вас накрывает тёплым и солёным. Потом сверху опускается промокашка, и кто-то живой говорит: «Ну всё, всё,
        работаем».
  c1_corner:
    depth: 6
    name: Угол листа
    text: >-
      Станция кончается рамкой. В углу штамп: «Лист 14 610», графа «С подлинным верно» пуста и прямо просит пера. Всё
      держится на кнопке ростом с вас. Остриё у неё тонкое, погнуть легко.
    moments:
      crease:
        when: {took: {c1_arrow: brace}}
        text: Складка от стены, в которую вы упирались, дошла и сюда. Кнопка шатается.
        effects: {boost: 1, to: party}
    options:
      pry:
        label: Выворотить кнопку
        check: {attribute: might}
        success:
          text: Угол листа заворачивается. Остриё тоже.
      turn:
        label: Выкрутить кнопку
        check: {attribute: control}
        success:
          text: Кнопка выходит без звука.
      old:
        label: Найти слабину
        check: {attribute: mind}
        success:
          text: Дырка разношена за сорок лет. Кнопка вынимается сама.
      sticky:
        label: Прилипнуть
        when: {took: {c1_ring: wade}}
        check: {attribute: might, threshold: 4}
        success:
          text: После чая вы по грудь в сахаре. Достаточно обнять кнопку и сесть.
      sign:
        label: Расписаться в графе
        words: >-
          расписаться, подписать, подписаться, подпись, заверить, автограф, заполнить графу, роспись, вписать
        success:
          text: >-
            Наверху ахают. Подпись выскребают до дыры, а кнопку выдёргивают сами: посмотреть, не прошло ли насквозь.
    passed:
      text: >-
        Под листом другой, под ним ещё: по станции в день, сорок лет. Ни одна не подписана. Кнопку вы катите с собой.
      effects: {sphere: 1}
    failed:
      text: >-
        Кнопка рвёт бумагу. В прореху видны другие листы: по станции в день, сорок лет, и ни одной подписи. Разрыв
        ползёт за вами.
  c1_margin:
    depth: 7
    choice: true
    name: На полях
    text: >-
      На стене проступают буквы: «Вижу, ходите. Я очень устала. Если брошу, станции не будет, а у меня тут человек.
      Чертить дальше?» Под вопросом оставлено место. Карандаш ждёт.
    moments:
      prints:
        when: {took: {c1_dashes: edge}}
        text: "Ниже: «Это вы наследили от самой осевой? Нате мякиш, вытрите ноги»."
        effects: {give: c1_crumb}
      nought:
        when: {took: {c1_arrow: zero}, passed: c1_arrow}
        text: "Ниже: «Ноль в тамбуре ваш? Хороший ноль». Вам подливают туши."
        effects: {mark: c1_ink}
      drawer:
        when: {took: {c1_bureau: pull}}
        text: "И с нажимом: «А ящик дёргать было незачем». Из пузырька отливают."
        effects: {mark: c1_ink, by: -1}
    options:
      go_on:
        label: «Продолжайте»
        success:
          text: «Да. Конечно. Извините». Слышно, как чинят карандаш. Вам пририсовывают премию.
          effects: {salvage: 1}
      enough:
        label: «Хватит»
        success:
          text: "Долго ничего. Потом: «Мне этого никто не говорил». Со стола смахивают мелочь, она сыплется к вам."
          effects: {salvage: 1}
    bypass:
      label: Не отвечать
      text: Вопрос аккуратно стирают.
  c1_rush:
    depth: 9
    one_of: c1_forty
    when: {took: {c1_margin: go_on}}
    name: Второе дыхание
    text: >-
      Вы велели продолжать, и она гонит. Отсеки встают один на другом, грифель пашет палубу. Нетронуто одно белое пятно
      с номером 40.
    options:
      follow:
        label: Бежать за грифелем
        check: {attribute: control}
        success:
          text: Пол появляется ровно под ногой.
      guess:
        label: Угадать линию
        check: {attribute: mind}
        success:
          text: Все линии огибают пятно. Там вы и пережидаете.
      door:
        label: Приставить дверь
        when: {took: {c1_drop: door}, passed: c1_drop}
        check: {attribute: might, threshold: 4}
        success:
          text: Вы приставляете к пятну дверь, которой укрывались от капли. Грифель встаёт. Дверь стирают очень быстро.
      pet:
        label: Позвать домашним именем
        when: {secret: c1_pet}
        success:
          text: «Чижик!» Грифель повисает. Слышно, как она оборачивается, хотя за спиной у неё сорок лет никого.
    passed:
      text: >-
        Вся станция начерчена вокруг сорокового отсека, а двери в него нет. У края пятна вы отрываете кусок плотного
        ватмана: сойдёт за щит.
      effects: {sphere: 2}
    failed:
      text: >-
        Грифель проходит по вам, и следом вас принимаются подчищать. Вы успеваете заметить: у сорокового отсека нет
        двери. За вами катятся катышки.
  c1_crumple:
    depth: 9
    one_of: c1_forty
    name: Комок
    text: >-
      Она пробует бросить: лист комкают. Палуба встаёт стеной, сквозь складку чувствуется тепло руки. Пальцы обходят
      одно белое пятно с номером 40.
    options:
      hold:
        label: Держать складку
        check: {attribute: might}
        success:
          text: Пальцы чувствуют вас и разжимаются.
      spot:
        label: Пробраться к пятну
        check: {attribute: control}
        success:
          text: Здесь бумага не гнётся.
      door:
        label: Приставить дверь
        when: {took: {c1_drop: door}, passed: c1_drop}
        check: {attribute: might, threshold: 4}
        success:
          text: Вы приставляете к пятну дверь, которой укрывались от капли. Пальцы отдёргиваются, как от плиты.
      pet:
        label: Позвать домашним именем
        when: {secret: c1_pet}
        success:
          text: «Чижик!» Пальцы разжимаются. Слышно, как она оборачивается, хотя за спиной у неё сорок лет никого.
    passed:
      text: >-
        Лист разглаживают ладонью. Не смогла: всё дело в сороковом отсеке, у которого нет двери. Обрывок ватмана вы
        берёте вместо щита.
      effects: {sphere: 2}
    failed:
      text: >-
        Вас мнёт вместе с коридором. Потом лист разглаживают и чистят: бросить сороковой отсек она не может. За вами
        катятся катышки.

rooms:
  c1_buffet:
    name: Буфет в эскизе
    hint: Пахнет грифелем
    tier: 1
    safety: safe
    text: >-
      Буфетчица — овал с крестиком на месте лица. «Котлеты только в контуре, — говорит она. — Со своей тушью можно».
    options:
      ink:
        label: Обвести обед
        when: {marks: {c1_ink: 1}}
        success:
          text: Котлета чёрная, но сочная. Добавку вам заворачивают.
          effects: [{mark: c1_ink, by: -1}, {heal: 2, to: party}, {give: c1_crumb}]
      till:
        label: Зайти с торца
        check: {attribute: control}
        success:
          text: Сбоку касса плоская, и выручка торчит наружу.
          effects: {salvage: 1}
        failure:
          text: «Нахал», — говорит овал.
  c1_shavings:
    name: Стружка
    hint: Пахнет кедром
    tier: 1
    safety: uneasy
    text: >-
      Трюм завален карандашной стружкой, каждый завиток с лодку. Из кучи торчит обломок лезвия. Под кучей кто-то
      переступает на острых ногах.
    options:
      blade:
        label: Вытянуть лезвие
        check: {attribute: might}
        success:
          text: На нём читается половина слова «Нева».
          effects: {give: c1_razor}
        failure:
          text: Куча встаёт.
          effects: {spawn: c1_compass}
      lead:
        label: Собрать графит
        check: {attribute: control}
        success:
          text: Часть на продажу, часть разводите в пузырьке.
          effects: [{salvage: 1}, {mark: c1_ink}]
  c1_scale:
    name: Человек для масштаба
    hint: Кто-то вздыхает
    tier: 1
    safety: safe
    text: >-
      У насоса стоит человечек с поднятой рукой. «Я тут, чтобы было видно, какой насос большой, — говорит он. —
      Подмените на минутку?»
    options:
      stand:
        label: Постоять за него
        check: {attribute: might}
        success:
          text: Минутка длится час. Он возвращается счастливый и с подарком.
          effects: [{find: consumable}, {salvage: 1}]
        failure:
          text: Вы ниже ростом. Насос вырастает и прищемляет вам ногу.
          effects: {harm: 2}
      stool:
        label: Начертить табурет
        when: {marks: {c1_ink: 1}}
        success:
          text: Он садится. Насос съёживается до карманного, и вы его забираете.
          effects: [{mark: c1_ink, by: -1}, {salvage: 2}]
  c1_section:
    name: Разрез А–А
    hint: Тянет сквозняком
    tier: 2
    safety: uneasy
    text: >-
      Каюты рассечены пополам вместе с чайниками и сейфом. В половине аквариума плавает половина рыбы и ни на что не
      жалуется.
    options:
      safe:
        label: Влезть в сейф
        check: {attribute: control}
        success:
          text: Половинки купюр в Хабе принимают по полкурса.
          effects: {salvage: 1}
        failure:
          text: Край разреза очень чистый. Вы замечаете не сразу.
          effects: {harm: 3, kind: blade}
      other:
        label: Найти вид Б–Б
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Вторая половина сейфа этажом ниже. Всё ценное в ней.
          effects: {salvage: 3}
  c1_blot:
    name: Пролитое
    hint: Чавкает чёрное
    tier: 2
    safety: dangerous
    text: >-
      Здесь опрокинули пузырёк. На берегу чёрного пруда написано: «Тьфу ты». Посреди пруда что-то моргает и пробует
      мурлыкать.
    sense: Клякса хотела быть кошкой.
    options:
      scoop:
        label: Зачерпнуть
        check: {attribute: control}
        success:
          text: Вместе с тушью попадается чей-то портсигар.
          effects: [{mark: c1_ink, by: 2}, {salvage: 1}]
        failure:
          text: Пруд держит вас за рукав.
          effects: {spawn: c1_blot}
      drag:
        label: Протралить дно
        check: {attribute: might}
        success:
          text: На дне лежит рабочий халат. Тушь его задубила.
          effects: {give: c1_smock}
        failure:
          text: Клюёт.
          effects: {spawn: c1_blot}
      puss:
        label: "Позвать: «Кис-кис»"
        words: >-
          кис, кыс, киса, киска, кошка, кошечка, кот, котик, мяу, погладить, гладить, почесать, приласкать, мяукнуть
        success:
          text: >-
            Её впервые приняли за кошку. Клякса трётся о ноги, пока не наберётся пузырёк, и приносит вам портсигар, как
            мышь.
          effects: [{mark: c1_ink, by: 3}, {salvage: 2}]
  c1_etc:
    name: И так далее
    hint: Шаги всё тише
    tier: 2
    safety: safe
    text: "В лазарете вычерчена одна койка. От второй есть ножка, дальше по воздуху идёт надпись: «и т. д., 30 шт.»."
    options:
      bed:
        label: Обвести аптечку
        when: {marks: {c1_ink: 1}}
        success:
          text: Бинты выходят траурные, но держат.
          effects: [{mark: c1_ink, by: -1}, {heal: 3, to: party}]
      count:
        label: Обыскать «и т. д.»
        check: {attribute: mind}
        success:
          text: В двадцать шестой подразумеваемой тумбочке заначка.
          effects: {salvage: 1}
        failure:
          text: Вы садитесь на подразумеваемую койку.
          effects: {harm: 2}
  c1_doodle:
    name: Пока думала
    hint: Шумят чужие липы
    tier: 3
    safety: uneasy
    text: >-
      Между реактором и складом нарисована дача: крыльцо, гамак, два велосипеда. Всё зачёркнуто, но слабо. В малине
      лежит забытое лекало.
    moments:
      s:
        when: {companion: c1_sychev}
        speaker: c1_sychev
        text: Так и не купили. Люди эти. Чья дача.
      m:
        when: {companion: c1_mitya}
        speaker: c1_mitya
        text: Тот, с кривым рулём, мой!
    options:
      berries:
        label: Лезть в малину
        check: {attribute: might}
        success:
          text: Лекало ложится в руку и просится в полёт.
          effects: {give: c1_curve}
        failure:
          text: Зачёркивание оказывается колючим.
          effects: {spawn: c1_hatching}
      porch:
        label: Обвести крыльцо
        when: {marks: {c1_ink: 1}}
        success:
          text: Четверть часа у вас июль.
          effects: [{mark: c1_ink, by: -1}, {heal: 4, to: party}]
  c1_exploded:
    name: Вид в разборе
    hint: Звенят гайки
    tier: 3
    safety: dangerous
    text: >-
      Турбина висит в воздухе, разобранная на девятьсот деталей, каждая на своей ниточке с номером. Позиция 612
      платиновая.
    options:
      reach:
        label: Снять позицию 612
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Остальные номера вежливо сдвигаются на один.
          effects: {salvage: 3}
        failure:
          text: Турбина собирается. Вы внутри.
          effects: {harm: 4}
      spec:
        label: Читать выноски
        check: {attribute: mind}
        success:
          text: "Одна ниточка уходит за стену. На ней написано: «Сфера, 1 шт.»."
          effects: {sphere: 5}

enemies:
  c1_compass:
    name: Циркуль
    text: Идёт, втыкая одну ногу и занося другую. Всё, что попало в круг, считает своим.
    type: machine
    damage: blade
    wounds: 3
    melee: 5
    initiative: 3
    moves:
      arc:
        name: Окружность
        text: Втыкает иглу и отводит ногу
        kind: swing
        dice: 2
    slain: Циркуль разъезжается в шпагат.
  c1_blot:
    name: Клякса
    text: Единственное здесь, что вышло само. Очень этим гордится.
    type: other
    damage: acid
    wounds: 4
    melee: 5
    ranged: 6
    tier: 2
    moves:
      spatter:
        name: Брызги
        text: Отползает и надувается
        kind: volley
        dice: 2
        effects: {status: blinded}
    slain: Клякса высыхает в позе кошки.
  c1_hatching:
    name: Штриховка
    text: Косой частокол под сорок пять градусов. Заполняет всё, что считает сплошным.
    type: other
    damage: blade
    wounds: 5
    melee: 8
    defence: 1
    tier: 3
    moves:
      cross:
        name: В клетку
        text: Густеет
        kind: gather
        dice: 2
        effects: {status: entangled}
    slain: Штрихи осыпаются, как иголки с ёлки.
  c1_eraser:
    name: Ластик
    text: Серая глыба со слоном на боку. Скруглилась о четырнадцать тысяч станций.
    type: other
    damage: kinetic
    wounds: 29
    melee: 11
    ranged: 10
    initiative: 4
    defence: 2
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 7
    moves:
      sweep:
        name: Начисто
        text: Откатывается к самой рамке
        kind: rush
        dice: 3
      edge:
        name: Уголком
        text: Встаёт на ребро
        kind: swing
        dice: 3
        effects: {mark: c1_ink, by: -1}
    slain: Ластик стирается весь. Последним пропадает слон.

statuses:
  c1_paper:
    name: Ватман
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  c1_unhanded:
    name: Без присмотра
    text: "Она убежала по хозяйству, и давить на него некому: −3 кубика к атакам."
    harmful: true
    passive: {dice: -3, when: {roll: [melee, ranged]}}

items:
  c1_pen:
    name: Рейсфедер
    text: "Раз за бой, не тратя хода, обведите себя: Тушь −1, +1 кубик к защите до конца боя."
    kind: gear
    price: 0
    tier: 0
    use:
      where: fight
      per: fight
      takes_turn: false
      when: {marks: {c1_ink: 1}}
      effects: [{mark: c1_ink, by: -1}, {status: c1_paper}]
  c1_crumb:
    name: Хлебный мякиш
    text: Им чистят чертежи. Лечит 2 раны и снимает вредные состояния.
    kind: consumable
    price: 2
    tier: 0
    use:
      target: ally
      effects: [{heal: 2}, {cure: harmful}]
  c1_razor:
    name: Обломок бритвы
    text: "Срезает ошибки вместе с бумагой: −1 кубик к защите цели."
    kind: melee
    bonus: 1
    damage: blade
    price: 3
    tier: 0
    passive: {pierce: 1, when: {roll: melee}}
  c1_smock:
    name: Чертёжный халат
    text: Задубел от туши. Урон от кислоты меньше на 1.
    kind: armour
    bonus: 1
    price: 4
    tier: 0
    passive: {soak: 1, when: {damage: acid}}
  c1_curve:
    name: Лекало
    text: "Заходит сзади и возвращается в руку: −1 кубик к защите цели."
    kind: ranged
    bonus: 3
    damage: blade
    price: 6
    tier: 0
    passive: {pierce: 1, when: {roll: ranged}}

found: >-
  Линии коридора сходятся в точку, как учили на черчении. В точку воткнут циркуль, а вокруг него, одним движением,
  обведена Сфера. Она единственная здесь отбрасывает тень.
finale:
  c1_shout:
    name: По хозяйству
    when: {met: c1_lad, unless: {took: {c1_shout: [pot, iron, tap]}}}
    text: >-
      Над Сферой нависает рука с ластиком. Просить бесполезно: за работой она отзывается только на то, что сама боится
      забыть. Крикнуть вы успеете один раз.
    options:
      pot:
        label: «Каша горит!»
        right_if: {facts: {c1_chore: pot}}
        success:
          text: «Ой!» Падает стул, гремит крышка. Брошенный ластик катится на вас сам, без нажима.
          effects: {mark: c1_away}
        failure:
          text: «Не варила я никакой каши», — бормочут наверху.
      iron:
        label: «Утюг выключите!»
        right_if: {facts: {c1_chore: iron}}
        success:
          text: «Ой!» Падает стул, тянет палёным ситцем. Брошенный ластик катится на вас сам, без нажима.
          effects: {mark: c1_away}
        failure:
          text: «Утюг в шкафу», — бормочут наверху.
      tap:
        label: «Кран закройте!»
        right_if: {facts: {c1_chore: tap}}
        success:
          text: «Ой!» Падает стул, тапочки шлёпают по воде. Брошенный ластик катится на вас сам, без нажима.
          effects: {mark: c1_away}
        failure:
          text: «Он всегда капает», — бормочут наверху.
  c1_end:
    name: Конец рабочего дня
    text: "Сфера тоже начерчена: «копия». Лист пора стирать."
    moments:
      boss:
        effects: {spawn: c1_eraser}
      away:
        when: {marks: {c1_away: 1}}
        effects: {status: c1_unhanded, to: enemies}
      hand_won:
        when: {any_of: [{passed: c1_dashes}, {passed: c1_arrow}]}
        text: Вы бьёте поперёк штриха.
        effects: {status: cracked, to: enemies}
      hand_lost:
        when: {any_of: [{failed: c1_dashes}, {failed: c1_arrow}]}
        text: Вы в графите, и Ластик чует грязь.
        effects: {status: enraged, to: enemies}
      name_won:
        when: {any_of: [{passed: c1_bunk}, {passed: c1_bureau}]}
        text: «Ада!» — кричите вы. Ластик замер.
        effects: {stun: 1, to: enemies}
      name_lost:
        when: {any_of: [{failed: c1_bunk}, {failed: c1_bureau}]}
        text: Окликнуть бы её, да имени нет.
        effects: {boost: -2, to: party}
      alive_won:
        when: {any_of: [{passed: c1_ring}, {passed: c1_drop}]}
        text: "Вы плещете из фляги: он буксует."
        effects: {status: weakened, to: enemies}
      alive_lost:
        when: {any_of: [{failed: c1_ring}, {failed: c1_drop}]}
        text: Вы так и не просохли и рвётесь.
        effects: {harm: 2, to: party}
      pin_won:
        when: {passed: c1_corner, unless: {took: {c1_corner: pry}}}
        text: Он наезжает на вашу кнопку.
        effects: {harm: 3, to: enemies}
      pin_bent:
        when: {passed: c1_corner, took: {c1_corner: pry}}
        text: Погнутая кнопка его лишь царапает.
        effects: {harm: 2, to: enemies}
      pin_lost:
        when: {failed: c1_corner}
        text: Разрыв из угла доползает до вас.
        effects: {harm: 1, to: party}
      forty_won:
        when: {any_of: [{passed: c1_rush}, {passed: c1_crumple}], unless: {took: {c1_rush: guess}}}
        text: Вы поднимаете щит из ватмана.
        effects: {status: shielded, to: party}
      forty_guessed:
        when: {passed: c1_rush, took: {c1_rush: guess}}
        text: Вновь угадав линию, вы ставите щит.
        effects: {status: shielded, to: party}
      forty_lost:
        when: {any_of: [{failed: c1_rush}, {failed: c1_crumple}]}
        text: Катышки облепляют его бронёй.
        effects: {status: c1_paper, to: enemies}

epilogues:
  c1_airlock:
    name: До порога
    when: {took: {c1_lad: ink}}
    text: >-
      Митя несёт Сферу до шлюза и останавливается: дальше бумаги нет. «Вы заходите, — говорит он. — Я теперь и завтра
      буду». Покупатель слова «копия» не замечает. Сычёв от доли отказывается и спрашивает только, есть ли у парня шрам
      на подбородке. Свой он прикрывает ладонью.
  c1_touch:
    name: На ощупь
    when: {took: {c1_crumple: hold}, passed: c1_crumple}
    text: >-
      Копию Сферы покупают не торгуясь. Наутро в шлюзе написано: «Кто вчера держал складку? Меня сорок лет никто не
      трогал за руку». Сычёв читает, уходит в котельную и возвращается с вопросом: холодные ли у неё пальцы. Услышав,
      что тёплые, кивает и весь день топит вполсилы.
  c1_pencils:
    name: Передача
    when: {passed_at_least: 4}
    text: >-
      Копия Сферы стоит столько, что о подлиннике страшно думать. Сычёв на свою долю выписывает коробку лучших
      карандашей и ночью кладёт её за порог шлюза. Утром коробки нет. На полу написано: «Спасибо. Откуда вы знаете, что
      я люблю мягкие?»
  c1_next:
    name: Лист 14 611
    text: >-
      Вы богаты, а станция наутро стоит новая, и в ней опять лежит Сфера. В Хабе не верят, что всё это чертит одна
      усталая женщина. Сычёв в спорах не участвует. Он впервые за сорок лет пересел лицом к шлюзу.

memories:
  c1_inked:
    when: {took: {c1_lad: ink}}
    text: Вы обвели Митю тушью, и стереть его больше нельзя.
  c1_erased:
    when: {took: {c1_lad: erase}}
    text: Вы послушали Сычёва и дали стереть Митю.
  c1_go_on:
    when: {took: {c1_margin: go_on}}
    text: Вы велели копировщице чертить дальше.
  c1_enough:
    when: {took: {c1_margin: enough}}
    text: "Вы написали копировщице: «Хватит»."
retreat: "За спиной шуршит: лист стирают. Сычёв забирает рейсфедер, моет его и кладёт поближе, на завтра."
wipe: "Сверху дуют, смахивая крошки. На полях появляется: «Простите, не заметила»."
