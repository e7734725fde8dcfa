format: 1
id: inventory
name: Инвентаризация
about: Учётная машина ищет один лишний предмет и всё взятое записывает на вас.
intro: >-
  На «Пределе» сороковой год подряд тридцать первое декабря. Учётная машина «Сальдо-4» не может закрыть годовую
  инвентаризацию: по книгам на станции четыре миллиона сто шесть тысяч двенадцать предметов, а в наличии на один больше.
  Пока излишек не найден, год не кончится и со станции ничего не выдаётся. В Хабе уверены, что лишний предмет — Сфера, и
  спорят только о том, как её вынести. На шлюзе табличка «Учёт». Из щели под ней выползает бланк: вы назначены
  материально ответственными. Подпись уже стоит.
twist: >-
  Всё взятое записывают на вас. Пока лута 12 или больше, каждый новый отсек даёт долг +1. Долг 5 взыскивают: всем грозят
  две раны, каждый теряет расходник, долг падает до 2. Гасить его можно квитанциями. При долге от 3 в финале труднее
  договориться.
meters:
  inv_debt:
    name: Долг
    text: Чем меньше, тем лучше; при 5 его взыщут.
    limit: 5
start: [{give: inv_receipts, to: party}]
triggers:
  inv_first_notice:
    at: room_enter
    when: {loot_at_least: 12}
    once: expedition
    text: Над дверью щёлкают счёты. Ваш мешок взвешен на ходу.
  inv_interest:
    at: room_enter
    when: {loot_at_least: 12}
    effects: {mark: inv_debt}
  inv_collection:
    at: room_enter
    when: {marks: {inv_debt: 5}}
    text: Из стен выдвигаются щипцы и взыскивают натурой. Вам оставляют корешок.
    effects:
      - {harm: 2, kind: kinetic, to: party}
      - {lose: consumable, to: party}
      - {mark: inv_debt, by: -3}

characters:
  inv_lyonya:
    name: Лёня
    text: "Сорок лет слушал шаги: отряд нельзя застать врасплох. На привале подчищает ведомость: долг −1."
    passive: {rule: lookout}
    triggers:
      erase:
        at: rest
        when: {marks: {inv_debt: 1}}
        text: Я тут бритвочкой подчистил. Нас этому не учили, я сам.
        effects: {mark: inv_debt, by: -1}
      freeze:
        at: fight_start
        once: expedition
        text: Если что, я мебель. Давайте куртки.

memories:
  inv_signed_for:
    when: {took: {inv_hatstand: sign}}
    text: Вы взяли Лёню под расписку.
  inv_reported:
    when: {took: {inv_hatstand: report}}
    text: Вы сдали Лёню за премию.

beats:
  inv_scales:
    depth: 2
    one_of: inv_surplus
    name: Сверка массы
    text: >-
      Пол тамбура оказывается платформой весов. На одном циферблате масса станции по книгам, на другом фактическая, и
      стрелки расходятся на волос. Табло требует предъявить себя к взвешиванию. Акт сверки торчит из печатного
      устройства на той стороне.
    options:
      hang:
        label: Пройти на руках
        check: {attribute: might}
        success:
          text: Вы перебираетесь по потолочной трубе. Весы записывают сквозняк.
        failure:
          text: Труба обрывается. Вас взвешивают вместе с ней.
      weights:
        label: Сбросить гири
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: >-
            С каждым шагом вы снимаете с платформы по гире, и стрелки стоят. Последнюю, платиновую, вы забываете
            вернуть.
          effects: [{salvage: 2}]
        failure:
          text: Пудовая гиря катится через всю весовую, и стрелки пляшут.
      tare:
        label: Записаться тарой
        check: {attribute: mind}
        success:
          text: Тару из общей массы вычитают. Обидно, зато вас здесь нет.
        failure:
          text: Тара, возражает табло, не разговаривает.
    passed:
      text: >-
        Вы забираете акт. Сфера ни при чём: она давно на балансе как «шар, б/у, 1 шт.». Излишек весит сто сорок граммов,
        не магнитится и на полградуса теплее воздуха.
      effects: {sphere: 1}
    failed:
      text: >-
        Вас взвешивают до грамма, со всеми слабыми местами. «Не излишек, — разочарованно сообщает табло. — Сфера, она же
        шар, б/у, тоже не излишек. Разыскивается сто сорок граммов». За пользование весами выставлен счёт.
      effects: {mark: inv_debt}
  inv_lineup:
    depth: 2
    one_of: inv_surplus
    name: Опознание
    text: >-
      У стены с ростовой шкалой стоят под лампой мыло, подстаканник и котлета. «Понятые, проходите, — говорит динамик. —
      Который из них лишний?» Дверь за вами запирается. Ориентировка лежит за решёткой, текстом вниз.
    sense: Котлета готова сознаться.
    options:
      alibi:
        label: Найти всем алиби
        check: {attribute: mind}
        success:
          text: Все трое значатся в накладной от двадцать девятого. Вам как защите выдают ориентировку.
        failure:
          text: У мыла алиби не сходится на два грамма. Оно смылилось на допросах.
      peek:
        label: Выудить листок
        check: {attribute: control}
        success:
          text: Вы достаёте ориентировку, прилепив её на подозреваемую котлету.
        failure:
          text: Вы задеваете подстаканник. Это засчитывают как опознание.
      bars:
        label: Разогнуть решётку
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Кроме ориентировки, за решёткой сидят серебряные ложки. Вы берёте их на поруки.
          effects: [{salvage: 2}]
        failure:
          text: Решётка цела, а вас просят встать рядом с котлетой.
    passed:
      text: >-
        «Разыскивается излишек: сто сорок граммов, мягкий, тёплый. Сферу, она же шар, б/у, не предлагать». Откуда машина
        знает, что он мягкий? Вы уходите с удостоверением понятого.
      effects: {sphere: 1}
    failed:
      text: >-
        «Опять не то. Нужно сто сорок граммов, и это не Сфера», — говорит динамик, ничуть не огорчившись. Вас снимают в
        фас и в профиль, за ваш счёт.
      effects: {mark: inv_debt}

  inv_hatstand:
    depth: 3
    choice: true
    name: Вешалка
    text: >-
      В углу, разведя руки, стоит юноша с биркой на ухе. На нём четыре пальто. Рядом кнопка: «Сообщи о пересортице.
      Премия».
    moments:
      hello:
        speaker: inv_lyonya
        text: >-
          Тише. Я практикант, меня записали вешалкой. Узнают — заморозят, как всех. А я уж и не знаю: там хоть лежат.
      again:
        when: {remembers: inv_signed_for}
        speaker: inv_lyonya
        text: Вы меня уже брали! Но тут опять тридцать первое.
      grudge:
        when: {remembers: inv_reported}
        speaker: inv_lyonya
        text: А, это вы. Премию-то на что потратили?
    options:
      sign:
        label: Взять под расписку
        success:
          text: «Вешалка, 1 шт., выдана во временное пользование». Руки у него опускаются только к следующей двери.
          effects: [{join: inv_lyonya}, {mark: inv_debt}]
      report:
        label: Нажать кнопку
        success:
          speaker: inv_lyonya
          text: Ну и ладно. Ну и высплюсь. Только меня сперва допросят, а я, знаете, всё запоминаю.
          effects: [{salvage: 2}]
    bypass:
      label: Не выдавать
      speaker: inv_lyonya
      text: Спасибо. Постою, я привык. Пошарьте в левом пальто, хозяин не хватится.
      effects: {find: consumable}

  inv_pending:
    depth: 4
    one_of: inv_crew
    name: Склад «До выяснения»
    text: >-
      На стеллажах холодного склада лежит экипаж: по росту, с бирками, в инее. Без обходного листа со станции не
      выпускали, а листов до закрытия года не подписывают. На верхней полке завхоз сжимает в кулаке круглую печать. К
      нему едет штабелёр, пересчитывать.
    sense: "Все они спят и видят один сон: очередь."
    moments:
      lyonya:
        when: {companion: inv_lyonya}
        speaker: inv_lyonya
        text: Вон тот мне практику не подписал.
    options:
      fist:
        label: Разжать кулак
        check: {attribute: might}
        success:
          text: Завхоз отдаёт печать по одному пальцу. Такой хватки вы у живых не встречали.
        failure:
          text: Он не выпускал печать и при начальстве покрупнее.
      ride:
        label: Оседлать штабелёр
        check: {attribute: control}
        success:
          text: "Вы подъезжаете на вилах и вкладываете в кулак вместо печати гайку. Он не против: гайка тоже казённая."
        failure:
          text: Штабелёр вежливо кладёт вас на свободную полку. Слезаете вы долго.
      dream:
        label: Присниться ему
        check: {attribute: psi}
        success:
          text: Вы снитесь ему ревизией из главка. Кулак разжимается сам, и второй тоже.
          effects: {find: consumable}
        failure:
          text: Во сне у него неприёмный день.
    passed:
      text: >-
        Печать ваша. Люди живы и все сходятся с описью. Пустует одно место: «Бухгалтер Тамара Ильинична, убыла на пенсию
        30 декабря». Тридцатого баланс ещё сходился. Излишек появился в ночь её отъезда.
      effects: {sphere: 1}
    failed:
      text: >-
        Штабелёр увозит завхоза вместе с печатью и наклеивает на пустую полку бирку с вашими приметами. По соседству
        пустует ещё одна: «Бухгалтер Тамара Ильинична, убыла на пенсию 30 декабря». Назавтра баланс не сошёлся.
  inv_statement:
    depth: 4
    one_of: inv_crew
    when: {took: {inv_hatstand: report}}
    name: Очная ставка
    text: >-
      За окном холодного склада спит на полках экипаж. Лёня, уже в инее, диктует самописцу показания. Протокол ползёт к
      трубе пневмопочты.
    sense: Он не злится. Его просто впервые слушают.
    moments:
      testifies:
        speaker: inv_lyonya
        text: Да, эти. Шли за шаром. Ещё говорили, что машина — дура. Не говорили? Мне так запомнилось.
    options:
      cross:
        label: Заявить отвод
        check: {attribute: mind}
        success:
          text: До конца года он числится вешалкой, а мебель показаний не даёт. Лёня от обиды выкладывает всё.
        failure:
          text: Отвод заносят в протокол как давление на мебель.
      tube:
        label: Пережать трубу
        check: {attribute: might}
        success:
          text: Труба давится и выплёвывает протокол. Вы укрываете Лёню одним из пальто, и он смягчается.
        failure:
          text: Протокол уходит, а с ним ваша перчатка как вещественное доказательство.
      swap:
        label: Подменить ленту
        check: {attribute: control, needs: 2}
        success:
          text: Наверх уходит меню столовой. За ценные сведения вам выписывают вторую премию.
          effects: {salvage: 2}
        failure:
          text: Самописец записывает и это.
    passed:
      speaker: inv_lyonya
      text: >-
        Ладно, забирайте протокол. Тридцатого всё сходилось. А вечером Тамара Ильинична, бухгалтер, уезжала на пенсию и
        зашла к машине со свёртком. Вышла без. Всё, сплю.
      effects: {sphere: 1}
    failed:
      speaker: inv_lyonya
      text: >-
        Записали? Полку им рядом со мной. А про излишек спросите Тамару Ильиничну, бухгалтера. Ах да, она же на пенсии.
        Уехала, а наутро и не сошлось.

  inv_furnace:
    depth: 6
    one_of: inv_fire
    name: Печь для излишков
    text: >-
      Галерея идёт над печью. Всё, что станция за ночь размножила, к утру едет сюда по конвейеру: вторые чайники, третьи
      рояли, шестнадцатый бюст основателя. От печи к бухгалтерии тянется раскалённый паропровод. На заслонке отлита
      инструкция, но её не прочесть из-за пламени.
    options:
      piano:
        label: Заткнуть роялем
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: >-
            Рояль застревает в топке, и струны лопаются одна за другой. С замершей ленты можно брать что угодно. Вы
            берёте обеими руками.
          effects: [{find: any}, {salvage: 1}]
        failure:
          text: Рояль проходит целиком. Печь благодарно ревёт.
      bust:
        label: Метнуть бюст
        check: {attribute: control}
        success:
          text: Основатель попадает лбом точно в аварийный рычаг.
        failure:
          text: Основатель попадает в рычаг «Форсаж».
      permit:
        label: Найти нарушение
        check: {attribute: mind}
        success:
          text: Огнетушитель просрочен на тридцать девять лет. Узнав об этом, печь опечатывает себя сама.
        failure:
          text: Все бумаги у печи в порядке. Остальные она сожгла.
    passed:
      text: >-
        Огонь опадает. «Выявленный излишек сжечь в течение часа», — гласит заслонка. Любую копию машина находит к утру,
        значит, те сто сорок граммов — вещь единственная. Странно, что при такой хватке её ищут сорок лет.
      effects: {sphere: 2}
    failed:
      text: >-
        Печь гудит вам вслед, нагоняя пар в бухгалтерию. «Выявленный излишек сжигается в течение часа», — объявляет
        динамик над каждым чайником. Копии машина находит за ночь. Одну-единственную вещь она почему-то ищет сорок лет.
  inv_fan:
    depth: 6
    one_of: inv_fire
    name: Венткамера
    text: >-
      Вентилятор в три этажа раздувает печь, где жгут излишки. Из лопнувшего короба свищет в сторону бухгалтерии. К
      решётке ветром прижало заявку на ремонт; чтобы её снять, надо остановить лопасти.
    sense: На том конце сквозняка кому-то давно не холодно.
    moments:
      lyonya:
        when: {companion: inv_lyonya}
        speaker: inv_lyonya
        text: Держите меня. Я за вами числюсь.
    options:
      belt:
        label: Сбросить ремень
        check: {attribute: control}
        success:
          text: Ремень соскакивает и уползает по коридору своим ходом.
        failure:
          text: Ремень перескакивает на малый шкив. Теперь это ураган.
      meter:
        label: Уличить в растрате
        check: {attribute: mind}
        success:
          text: За сорок лет он выдул воздуха больше, чем есть на балансе. Вентилятор замирает до выяснения.
        failure:
          text: Воздух, оказывается, один и тот же. Вам показывают номера.
      jam:
        label: Заклинить вал
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Лом гнётся, вал встаёт. С решётки осыпается всё, что сюда надуло за сорок лет.
          effects: [{find: any}, {salvage: 1}]
        failure:
          text: Лом улетает в бухгалтерию. Оттуда приходит квитанция.
    passed:
      text: >-
        Печь глохнет. «Дует. Прошу заделать. Сальдо-4» — и так двенадцать лет подряд. Последняя пометка сделана в ночь,
        когда возник излишек: «Заявку отзываю. Уже не надо».
      effects: {sphere: 2}
    failed:
      text: >-
        Заявку уносит в печь. Вы успеваете прочесть: «Дует. Сальдо-4» — и поперёк, красным: «Уже не надо». Тяга ревёт
        так, что в бухгалтерии хлопают ящики.

  inv_tamara:
    depth: 7
    name: Стол Тамары Ильиничны
    text: >-
      В тупичке стоит опечатанный стол, вынесенный из бухгалтерии как вещественное доказательство. На нём фиалка, счёты
      и две спицы, воткнутые в остаток серого клубка. Ящик заперт, от пломбы уходит сигнальный провод.
    sense: За этим столом кого-то очень жалели.
    options:
      needle:
        label: Отпереть спицей
        check: {attribute: control}
        success:
          text: "Замок к спице привык: ключ она, видимо, теряла часто."
        failure:
          text: Спица задевает провод, и в ящике срабатывает уничтожитель бумаг.
      abacus:
        label: Прочесть счёты
        check: {attribute: mind}
        success:
          text: На счётах отложено число петель. Оно же набирается на замке.
        failure:
          text: Вы сдвигаете одну костяшку, и ящик принимает это за подлог. Внутри рвётся бумага.
      wool:
        label: Подержать клубок
        check: {attribute: psi}
        success:
          text: "Пальцы сами вспоминают чужие вечера: лицевая, изнаночная, ключ под фиалкой."
          effects: {heal: 1, to: party}
        failure:
          text: Чужим шерсть ничего не рассказывает. Нитка цепляет провод, и в ящике рвётся бумага.
    passed:
      text: >-
        В ящике выкройка: сорок на шестьдесят, с прорезью под кабель. И открытка, которую забыли вложить: «Сальдуша, на
        тебя вечно дует из вентиляции. Это из моего платка, по книгам не проводи. С Новым годом».
      effects: {sphere: 2}
    failed:
      text: >-
        Из щели стола высовывается обрывок выкройки: «…с прорезью под кабель». На ярлыке от клубка значится сто
        пятьдесят граммов, осталось около десяти. «Отойдите от её стола», — произносит динамик. Голос у него совсем не
        казённый.
  inv_routes:
    depth: 9
    one_of: inv_secret
    name: Пульт обходов
    text: >-
      На световой схеме станции ползают огоньки счётчиков. Каждый закуток они обошли по четырнадцать тысяч раз, и стекло
      там протёрто до белизны. Осталось одно тёмное пятнышко. Заметив ваш интерес, пульт начинает опускать на схему
      стальную штору.
    options:
      blind:
        label: Удержать штору
        check: {attribute: might}
        success:
          text: Мотор шторы воет и сгорает. Под пятнышком приколот приказ.
        failure:
          text: Мотор сильнее. Вы едва успеваете убрать пальцы.
      drone:
        label: Снять перфокарту
        check: {attribute: control}
        success:
          text: Вы снимаете перфокарту с пролетающего счётчика. Запрет пробит в ней первой строкой.
        failure:
          text: Счётчик уворачивается и пересчитывает вам пальцы.
      audit:
        label: Поднять приказы
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            Нужный подшит между поверкой гирь и травлей моли. Заодно вы изымаете своё долговое дело. К нему подколот
            чужой залог.
          effects: [{mark: inv_debt, by: -3}, {salvage: 1}]
        failure:
          text: Приказов девять миллионов, и ровно один выдан на руки.
    passed:
      text: >-
        Тёмное место — верхняя крышка самой машины. «Не осматривать ввиду отсутствия там чего бы то ни было. Сальдо-4».
        Приказ продлевается каждое утро. Она знает. Вы забираете документ и отправляете счётчиков на обед.
      effects: {sphere: 2}
    failed:
      text: >-
        Штора падает. Вы успеваете заметить, что пятнышко приходится на бухгалтерию и что счётчики огибают его
        старательно, по дуге. Один огонёк сходит с маршрута и пристраивается за вами.

  inv_moths:
    depth: 9
    one_of: inv_secret
    when: {passed: inv_tamara, took: {inv_tamara: [needle, wool]}}
    name: Нафталиновый рубеж
    text: >-
      У стола Тамары Ильиничны к вашему рукаву пристала серая нитка, и за вами увязалась моль. Вся, сколько есть.
      Впереди вал из нафталина, последний перед бухгалтерией. «Закройте дверь! — кричит динамик. — Пожалуйста!»
    sense: Так не боятся за казённое.
    options:
      door:
        label: Задвинуть дверь
        check: {attribute: might}
        success:
          text: Дверь встаёт на место. С той стороны по ней долго и мягко барабанят.
        failure:
          text: Остаётся щель в палец. Моли этого за глаза.
      decoy:
        label: Увести на нитку
        check: {attribute: control}
        success:
          text: Вы цепляете нитку к патрону пневмопочты. Моль уезжает в отдел кадров.
        failure:
          text: Нитка липнет к пальцам, и туча перелетает вал вместе с вами.
      register:
        label: Оприходовать моль
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Вы сдаёте её поштучно, в счёт долга. Получив бирку, моль взлететь не может.
          effects: [{mark: inv_debt, by: -3}, {salvage: 1}]
        failure:
          text: Пока вы считаете, она размножается.
    passed:
      text: >-
        «Спасибо, — говорит динамик. И, помолчав: — Шерстяных изделий в бухгалтерии нет». Сорок лет весь нафталин
        станции идёт на оборону того, чего нет. Теперь машина у вас в долгу.
      effects: {sphere: 2}
    failed:
      text: >-
        Туча уходит в бухгалтерию. Слышно, как там хлопают чем-то плоским и считают вслух. Один летучий счётчик
        возвращается узнать, кто не закрыл дверь.

  inv_phone:
    depth: 9
    one_of: inv_secret
    when: {failed: inv_tamara}
    name: Внутренний звонок
    text: >-
      Двери заперты, на стене звонит телефон. «В столе Тамары Ильиничны было что-то для меня, — говорит машина. — Я
      сорок лет не открывала, чтобы оно там было. Что там было?» Из пневмопочты вам под ноги сыплются обрывки.
    sense: Она не допрашивает. Она просит.
    options:
      piece:
        label: Сложить обрывки
        check: {attribute: control}
        success:
          text: "Выходит треть открытки: «Сальдуша… вечно дует…». Вы читаете вслух."
        failure:
          text: Выходит «по книгам… проводи». Клочок с «не» вы находите, уже прочитав это вслух.
      invent:
        label: Сочинить
        check: {attribute: mind}
        success:
          text: «Носи на здоровье», — говорите вы. «Она сказала бы иначе», — отвечает машина и просит повторить.
        failure:
          text: Вы начинаете с «Уважаемая». Она никогда так не писала.
      wire:
        label: Вырвать аппарат
        check: {attribute: might, needs: 2}
        success:
          text: "За аппаратом ниша с монетами. Трубка договаривает: «Правильно. Не надо. Пусть оно там будет»."
          effects: {salvage: 2}
        failure:
          text: Аппарат держится. Машина слышит каждое ваше слово.
    passed:
      text: >-
        В трубке долго щёлкают реле. «Она оставила мне одну вещь. То есть не оставила. Этого разговора не было». Двери
        открываются; счёт за переговоры не приходит.
      effects: {sphere: 2}
    failed:
      text: >-
        «Ясно, — говорит машина казённым голосом. — Ничего там не было. И у меня ничего нет». Двери открываются. За ними
        ждёт летучий счётчик: проводить.

rooms:
  inv_tag_shop:
    name: Бирочная
    hint: Мелко стучит пуансон
    tier: 1
    safety: uneasy
    text: >-
      Здесь на всём висят бирки: на лампе, на выключателе, на каждой бирке. Станок выбивает номера всё мельче и уже
      перешёл на маковые зёрна из буфета. Рядом стоит короб серебряных заготовок и лежат клещи-пломбиратор.
    options:
      pliers:
        label: Взять клещи
        success:
          text: Выдача оформляется мгновенно. Срок возврата — вчера.
          effects: [{give: inv_sealer}, {mark: inv_debt, by: 2}]
      crate:
        label: Отодрать короб
        check: {attribute: might}
        success:
          text: На заготовках ещё нет номеров, так что формально вы уносите ничто.
          effects: [{salvage: 3}]
        failure:
          text: Короб опрокидывается. На звон прилетают пересчитывать.
          effects: {spawn: inv_counter}
      number:
        label: Выбить себе номер
        check: {attribute: mind}
        success:
          text: Теперь вы числитесь огнетушителями. К огнетушителям претензий нет, и проход им всюду открыт.
          effects: [{mark: inv_debt, by: -1}, {status: focused, to: party}]
        failure:
          text: Номер оказывается занят. За двойником числится недостача.
          effects: {mark: inv_debt}
  inv_party:
    name: Новогодний стол
    hint: Куранты никак не пробьют
    tier: 2
    safety: safe
    text: >-
      В красном уголке накрыт стол, часы показывают без одной минуты полночь. Оливье каждое утро свежий, горошины в нём
      пронумерованы. Под ёлкой лежат подарки от профкома. Трогать ничего нельзя до закрытия года.
    sense: Над столом сорок лет висит набранный для тоста воздух.
    options:
      feast:
        label: Поужинать
        success:
          text: Очень вкусно. Каждый глоток сопровождается щелчком счётов.
          effects: [{heal: 3, to: party}, {mark: inv_debt, by: 2}]
      present:
        label: Вынуть подарок
        check: {attribute: control}
        success:
          text: Коробка с бантом остаётся под ёлкой. Учитывают здесь коробки.
          effects: {find: any}
        failure:
          text: С ёлки падает шар и разбивается на двести четырнадцать единиц хранения.
          effects: {mark: inv_debt, by: 2}
      toast:
        label: Договорить тост
        check: {attribute: psi}
        success:
          text: «…и чтобы всё сошлось». Бокалы звякают сами, а из дальней стены им откликается Сфера.
          effects: [{sphere: 5}, {recharge: true, to: party}]
        failure:
          text: Тост оказывается директорским, на сорок минут, и остановиться нельзя.
  inv_write_off:
    name: Комиссия по списанию
    hint: Размеренно бьют посуду
    tier: 2
    safety: dangerous
    text: >-
      Списать можно только негодное, поэтому списчик приводит имущество в негодность. Он берёт с тележки прибор, бьёт
      кувалдой и ставит галочку. На очереди ящик отличной оптики. В бланке акта остались пустые строки.
    options:
      help:
        label: Помочь кувалдой
        check: {attribute: might}
        success:
          text: Вы даёте полторы нормы. Отработку засчитывают в погашение.
          effects: [{mark: inv_debt, by: -3}, {boost: 1, to: party}]
        failure:
          text: После вашего удара сломанный осциллограф начинает работать. Это уже вредительство.
          effects: {spawn: inv_breaker}
      rescue:
        label: Увести оптику
        check: {attribute: control}
        success:
          text: Кувалда бьёт по пустому месту. Галочку списчик ставит, а разницу пишет на вас.
          effects: [{salvage: 3}, {mark: inv_debt, by: 2}]
        failure:
          text: Ваша рука оказывается следующей позицией.
          effects: {spawn: inv_breaker}
      shrinkage:
        label: Вписать усушку
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Согласно акту, оптика усохла, а ваш мешок съели мыши.
          effects: [{salvage: 3}, {mark: inv_debt, by: -2}]
        failure:
          text: Вы расписываетесь не в той графе и оказываетесь в числе списанного.
          effects: {harm: 3, kind: kinetic}
  inv_debt_pit:
    name: Долговая яма
    hint: Сквозняк тянет вниз
    tier: 3
    safety: uneasy
    text: >-
      Встретив в документах это выражение, станция выкопала яму. Глубина её соответствует вашему долгу и на глазах
      растёт. На дне поблёскивает взысканное с прежних старателей, на краю стоит конторка с векселями и прорезью для
      взносов.
    options:
      loan:
        label: Подписать вексель
        when: {unless: {marks: {inv_debt: 4}}}
        success:
          text: Деньги выдают сразу, с ценным подарком. Дно с гулом уходит в темноту, а конторка обмеряет вам почки.
          effects: [{salvage: 2}, {mark: inv_debt, by: 4}, {find: any}]
      settle:
        label: Рассчитаться
        when: {loot_at_least: 20, marks: {inv_debt: 1}}
        success:
          text: Дно поднимается вровень с полом. По нему проложена ковровая дорожка в сторону бухгалтерии.
          effects: [{loot: -20}, {mark: inv_debt, by: -5}, {sphere: 5}]
      climb:
        label: Слазить на дно
        check: {attribute: might, needs: 2}
        success:
          text: >-
            На дне лежит всё, что взыскали до вас. С полным мешком и находкой в зубах вы карабкаетесь чуть быстрее, чем
            набегают проценты.
          effects: [{find: any}, {salvage: 3}]
        failure:
          text: Вы прыгаете с последней скобы, и в этот миг начисляют пеню.
          effects: {harm: 4, kind: kinetic}

enemies:
  inv_counter:
    name: Счётчик
    text: >-
      Летучая коробка с одним глазом и степлером. Она уже насчитала у вас две руки и собирается прибить бирку к каждой.
    type: machine
    damage: [kinetic, blade]
    wounds: 2
    melee: 4
    ranged: 5
    initiative: 5
    features: inv_bills_staples
    moves:
      tagging:
        name: Маркировка
        text: Отлетает, заряжая степлер
        kind: volley
        dice: 1
        effects: [{mark: inv_debt}]
    slain: Счётчик падает, успев вычесть себя из общего числа.
  inv_breaker:
    name: Списчик
    text: >-
      Гусеничная тумба с кувалдой в одной руке и карандашом в другой. Акт о вашей негодности уже составлен, осталось
      привести факты в соответствие.
    type: machine
    damage: kinetic
    wounds: 5
    melee: 7
    initiative: 1
    features: inv_writes_off
    tier: 2
    moves:
      wear:
        name: Полный износ
        text: Прячет карандаш, заносит кувалду
        kind: swing
        dice: 2
        effects: [{status: cracked}]
    slain: Списчик вписывает в акт свой номер и роняет карандаш.
  inv_auditor:
    name: Ревизор
    text: >-
      Он складывается из несгораемых шкафов, ящик за ящиком. Вместо кистей у него дырокол и резак для бумаги, в груди
      ходят костяшки счётов.
    type: machine
    damage: [blade, fire]
    wounds: 17
    melee: 11
    ranged: 9
    initiative: 3
    defence: 1
    features: inv_penalty
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 18
    moves:
      trim:
        name: Сокращение
        text: Поднимает резак до упора
        kind: swing
        dice: 3
      hot_files:
        name: Горящий отчёт
        text: Отходит, выдвигая пылающие ящики
        kind: volley
        dice: 2
        effects: [{status: burning}]
      padding:
        name: Приписка
        text: Слишком быстро щёлкает счётами
        kind: trick
        dice: 2
        effects: [{mark: inv_debt}]
    slain: Ревизор рушится шкаф за шкафом, и в обломках последняя костяшка сама отщёлкивает убыток.

features:
  inv_bills_staples:
    name: За ваш счёт
    text: "Скобы казённые: его первый за бой промах даёт долг +1."
    triggers:
      bill:
        at: miss
        once: fight
        text: Скоба уходит в стену. Её стоимость относят на вас.
        effects: {mark: inv_debt}
  inv_writes_off:
    name: Списание
    text: Первым за бой попаданием разбивает герою расходник, зато долг отряда падает на 1.
    triggers:
      smash:
        at: hit
        once: fight
        text: Списчик ставит галочку.
        effects: [{lose: consumable, to: target}, {mark: inv_debt, by: -1}]
  inv_penalty:
    name: Пеня
    text: Пока долг отряда 3 или больше, отнимает у жертвы 1 кубик защиты. Каждое его попадание убавляет долг на 1.
    passive: {pierce: 1, when: {marks: {inv_debt: 3}}}
    triggers:
      collect:
        at: hit
        when: {marks: {inv_debt: 1}}
        text: «Принято в погашение».
        effects: {mark: inv_debt, by: -1}

statuses:
  inv_under_steam:
    name: Под парами
    text: +1 кубик к защите и атакам в ДБ до конца боя.
    passive: {dice: 1, when: {roll: [defence, ranged]}}
  inv_weighed:
    name: На учёте
    text: −1 кубик к защите до конца боя.
    harmful: true
    passive: {dice: -1, when: {roll: defence}}
  inv_sealed:
    name: Под пломбой
    text: В следующие два хода −2 кубика к атакам.
    lasts: turn
    turns: 2
    harmful: true
    passive: {dice: -2, when: {roll: [melee, ranged]}}

items:
  inv_receipts:
    name: Книжка квитанций
    text: "Вне боя опустите 8 лута в ближайшую щель: долг −2. Три квитанции, после привала выдают новые."
    kind: gear
    price: 0
    tier: 0
    use:
      where: calm
      when: {loot_at_least: 8, marks: {inv_debt: 1}}
      charges: 3
      per: rest
      effects: [{loot: -8}, {mark: inv_debt, by: -2}]
  inv_sealer:
    name: Клещи с пломбами
    text: >-
      Опечатывают что угодно, даже челюсти. Раз за бой, вместо расходника: у врага −2 кубика к атакам на два хода.
      Пломба платная: долг +1.
    kind: gear
    price: 4
    tier: 0
    use:
      target: enemy
      per: fight
      takes_turn: false
      effects: [{status: inv_sealed}, {mark: inv_debt}]

found: >-
  Бирки на стенах редеют, номера идут на убыль: девять, пять, два. На последней двери написано «Бухгалтерия». Сквозь
  замочную скважину бьёт радуга, и на радуге тоже висит бирка: «№ 1. Шар, б/у».
finale:
  inv_accounts:
    name: Главная книга
    text: >-
      «Сальдо-4» занимает всю стену бухгалтерии. Сферой прижаты накладные. На верхней крышке машины, под самой
      вентиляцией, лежит серая вязаная накидка с прорезью под кабель: прощальный подарок бухгалтера Тамары Ильиничны.
      Это и есть излишек. «Там ничего нет, — быстро печатает машина. — Если бы там что-то было, его пришлось бы сжечь.
      Шар выдам после закрытия года. У вас есть предложения?» Ревизор в углу пока разобран.
    passive:
      - {dice: 1, when: {roll: check, passed: inv_scales}}
      - {dice: 1, when: {roll: check, passed: inv_lineup}}
      - {dice: 1, when: {roll: check, passed: inv_pending}}
      - {dice: 1, when: {roll: check, passed: inv_statement}}
      - {dice: 1, when: {roll: check, passed: inv_furnace}}
      - {dice: 1, when: {roll: check, passed: inv_fan}}
      - {dice: 1, when: {roll: check, passed: inv_tamara}}
      - {dice: 1, when: {roll: check, passed: inv_routes}}
      - {dice: 1, when: {roll: check, passed: inv_moths}}
      - {dice: 1, when: {roll: check, passed: inv_phone}}
      - {dice: -1, when: {roll: check, marks: {inv_debt: 3}}}
      - {dice: -2, when: {roll: check}}
      - {dice: -1, when: {roll: check, party_at_least: 2}}
      - {dice: -1, when: {roll: check, party_at_least: 4}}
    moments:
      slip:
        when: {passed: inv_scales}
        text: "У вас на руках акт сверки, а сами вы нигде не числитесь: готовая независимая комиссия."
      witness:
        when: {passed: inv_lineup}
        text: С удостоверением понятого вы вправе подписать любой акт.
      seal:
        when: {passed: inv_pending}
        text: При виде круглой печати машина переходит на «уважаемые».
      record:
        when: {passed: inv_statement}
        text: Лёнин протокол у вас, и про свёрток вы знаете.
      still:
        when: {passed: inv_fan}
        text: "Вентилятор стоит, печь заглохла: можно говорить прямо."
      cold:
        when: {passed: inv_furnace}
        text: Печь стоит, и впервые за сорок лет об излишке можно говорить вслух.
      card:
        when: {passed: inv_tamara}
        text: Вы подносите к объективу открытку. Каретка долго стоит на месте.
      order:
        when: {passed: inv_routes}
        text: Рядом ложится её собственный приказ. Отпираться дальше нет смысла.
      owed:
        when: {passed: inv_moths}
        text: За моль машина вам должна, а долгов она не терпит.
      call:
        when: {passed: inv_phone}
        text: Машина помнит ваш голос по разговору, которого не было.
      debtor:
        when: {marks: {inv_debt: 3}}
        text: Отдельной строкой машина напоминает, сколько вы должны. Веса вашим словам это не прибавляет.
      quorum:
        when: {party_at_least: 2}
        text: "Вас несколько, и это хуже: показания каждого машина сверяет с остальными."
    options:
      gift:
        label: Оформить дарение
        check: {attribute: mind, needs: 3}
        success:
          text: >-
            Личные вещи сотрудников учёту не подлежат. Вы принимаете машину в штат задним числом. «Сотрудник», —
            печатает она, и ещё раз, красным.
          effects: {mark: inv_year_closed}
        failure:
          text: «Имущество не может владеть имуществом», — отвечает машина. Она проверяла.
      part:
        label: Пришить к корпусу
        check: {attribute: control, needs: 3}
        success:
          text: >-
            Вы пришиваете накидку к решётке, не спустив ни петли. Два предмета становятся одним: «машина учётная,
            утеплённая».
          effects: {mark: inv_year_closed}
        failure:
          text: Петля ползёт. Машина кричит всеми звонками сразу.
      round:
        label: Велеть округлить
        check: {attribute: might, needs: 3}
        success:
          text: >-
            «Округлить! Под мою ответственность!» От удара по столу подпрыгивает Сфера. Этих слов машина ждала от
            начальства сорок лет.
          effects: {mark: inv_year_closed}
        failure:
          text: Машина просит повторить то же самое в письменном виде.
    bypass:
      label: Взять Сферу без акта
      text: "Накладные разлетаются. «Хищение», — печатает машина с явным облегчением: такая графа у неё есть."
  inv_audit:
    name: Ревизия
    when: {unless: {marks: {inv_year_closed: 1}}}
    text: Дверь бухгалтерии запирается на переучёт. Свидетелей излишка решено списать.
    moments:
      assembles:
        text: В углу с грохотом выдвигается первый ящик.
        effects: {spawn: inv_auditor}
      tare:
        when: {passed: inv_scales}
        text: По данным весовой вас не существует, и Ревизор бьёт с поправкой на это.
        effects: {status: weakened, to: enemies}
      weighed:
        when: {failed: inv_scales}
        text: Из весовой ему прислали вашу разделочную схему.
        effects: {status: inv_weighed, to: party}
      immune:
        when: {passed: inv_lineup}
        text: Понятых бить не положено, и он бьёт вполсилы.
        effects: {status: weakened, to: enemies}
      mugshot:
        when: {failed: inv_lineup}
        text: На ваших снимках с опознания уже отмечено, куда бить.
        effects: {status: inv_weighed, to: party}
      stamped:
        when: {passed: inv_pending}
        text: Вы успеваете шлёпнуть печать завхоза ему на плечо. Руку приходится распечатывать по акту.
        effects: {status: inv_sealed, to: enemies}
      shelf:
        when: {failed: inv_pending}
        text: "Полка на складе вас заждалась. Из вентиляции бьёт холод: заморозку начинают заранее."
        effects: {harm: 2, kind: cold, to: party}
      no_case:
        when: {passed: inv_statement}
        text: Без Лёниных показаний резак ему выдают опечатанным.
        effects: {status: inv_sealed, to: enemies}
      sentenced:
        when: {failed: inv_statement}
        text: По Лёниным показаниям вас начинают замораживать на месте.
        effects: {harm: 2, kind: cold, to: party}
      no_steam:
        when: {passed: inv_furnace}
        text: Без пара из печи ящики у него не задвигаются до конца.
        effects: {status: cracked, to: enemies}
      steam:
        when: {failed: inv_furnace}
        text: Печь даёт полное давление. Все его дверцы захлопываются намертво.
        effects: {status: inv_under_steam, to: enemies}
      no_draught:
        when: {passed: inv_fan}
        text: Без вентилятора он перегревается и распахивает дверцы.
        effects: {status: cracked, to: enemies}
      draught:
        when: {failed: inv_fan}
        text: Вентилятор раздул печь, и пару ему хватает с избытком.
        effects: {status: inv_under_steam, to: enemies}
      hesitates:
        when: {passed: inv_tamara}
        text: Машина перечитывает открытку и забывает выдать Ревизору половину болтов.
        effects: {harm: 2, kind: kinetic, to: enemies}
      grudge:
        when: {failed: inv_tamara}
        text: «Это те, кто подходил к её столу», — добавляет машина.
        effects: {status: enraged, to: enemies}
      lunch:
        when: {passed: inv_routes}
        text: Он вызывает счётчиков и ждёт. Счётчики на обеде.
        effects: {stun: 1, to: enemies}
      tail:
        when: {failed: inv_routes}
        text: Счётчик, увязавшийся за вами от пульта, заряжает степлер.
        effects: {spawn: inv_counter}
      repaid:
        when: {passed: inv_moths}
        text: «За моль», — печатает машина и медлит с приказом.
        effects: {stun: 1, to: enemies}
      swatter:
        when: {failed: inv_moths}
        text: Счётчик добивает последнюю моль и берётся за вас.
        effects: {spawn: inv_counter}
      engaged:
        when: {passed: inv_phone}
        text: Он звонит машине за приказом. После вашего разговора там занято.
        effects: {stun: 1, to: enemies}
      escort:
        when: {failed: inv_phone}
        text: Счётчик, провожавший вас, заряжает степлер.
        effects: {spawn: inv_counter}
      coats:
        when: {companion: inv_lyonya}
        speaker: inv_lyonya
        text: Я ему пальто на глаз, а вы бейте! И чур, ухожу с вами.
        effects: {boost: 1, to: party}
  inv_midnight:
    name: Закрытие года
    when: {marks: {inv_year_closed: 1}}
    text: >-
      Четыре миллиона сто шесть тысяч двенадцать. Машина пересчитывает ещё раз, для удовольствия. По всей станции часы
      бьют полночь, вдалеке хлопает пробка. Из лотка выползает накладная: «Шар, б/у, 1 шт. Выдан. Претензий не имею».
    enter: {salvage: 3}
    moments:
      new_year:
        when: {companion: inv_lyonya}
        speaker: inv_lyonya
        text: С Новым годом! Пойду завхоза оттаивать, пусть практику подпишет.

epilogues:
  inv_instalments:
    name: Переходящий остаток
    when: {marks: {inv_year_closed: 1, inv_debt: 3}}
    text: >-
      Год закрыт, экипаж оттаял, выручка за Сферу не умещается в графу. Но ваш долг перешёл на новый год. Погасить его
      разом машина не позволяет: каждый месяц на вашу виллу приходит квитанция на одиннадцать копеек, и платить надо
      лично, в кассе, за последним маяком. На третий год вы замечаете, что на обороте она пишет, как у неё дела.
  inv_on_loan:
    name: Под расписку
    when: {marks: {inv_year_closed: 1}, companion: inv_lyonya}
    text: >-
      Год закрыт, экипаж оттаял, Сфера продана. Но исправлять закрытый год нельзя, и Лёня навсегда остаётся вешалкой,
      выданной вам во временное пользование. На ваши деньги он доучивается и выходит в замминистры. Каждое тридцать
      первое декабря к вам прилетает счётчик сверять наличие. Лёня отпускает шофёра, встаёт в прихожей и разводит руки.
  inv_balanced:
    name: Сошлось
    when: {marks: {inv_year_closed: 1}}
    text: >-
      Первого января экипаж слезает с полок, доедает оливье и получает за сорок лет по праздничному тарифу. Министерство
      разорено. Вы богаты до неприличия и единственные в истории, у кого на Сферу есть накладная. Машина остаётся на
      станции по собственному желанию. На неё по-прежнему дует из вентиляции, и ей тепло.
  inv_wool:
    name: Сто сорок граммов
    when: {passed: inv_tamara}
    text: >-
      Над обломками Ревизора машина печатает: «Унесите её. Пожалуйста. Только не в печь». Вы выносите Сферу, завёрнутую
      в накидку; недостачу шара списывают на бой. Год закрыт, люди оттаивают. Разбогатев, вы первым делом разыскиваете
      внучку Тамары Ильиничны, и та кладёт накидку на телевизор. Со станции раз в год приходит запрос о сохранности. Вы
      отвечаете подробно.
  inv_regrading:
    name: Пересортица
    text: >-
      Вы уносите Сферу, и на станции остаётся ровно четыре миллиона сто шесть тысяч двенадцать предметов. Машина думает
      целую секунду и проводит накидку как «шар, б/у». Вы неприлично богаты. Однако по документам Сфера по-прежнему
      лежит в бухгалтерии, серая, вязаная, а то, что вы продали, — неучтённый излишек. Покупатель жалуется, что вокруг
      его дома кто-то возит печь.

retreat: >-
  На выходе вас пересчитывают и выдают справку, что излишком вы не являетесь. В Хабе её вешают над стойкой: таких добрых
  слов тут ни о ком не писали. На станции снова наступает тридцать первое.
wipe: >-
  Вас приходуют по весу и кладут на холодный склад, до выяснения. Машина пересчитывает всё с начала. Один предмет
  лишний.
