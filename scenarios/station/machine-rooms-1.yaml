rooms:
  works_gate:
    name: Табельная
    hint: Тикают большие часы
    tier: 1
    safety: safe
    text: >-
      Пустая проходная, табельные часы во всю стену. Карточки в ячейках истлели, но на каждой свежий оттиск: сегодня,
      07:58. Под табличкой «Изъято у несунов» стоит железный шкаф.
    options:
      card:
        label: Встать на учёт
        check: {attribute: mind}
        success:
          text: >-
            Часы пробивают чистую карточку и выдают памятку новичку, на удивление толковую. Получка, сказано в ней, — в
            кассе на нижних палубах.
          effects: [{mark: on_payroll}, {status: focused, to: party}]
        failure:
          text: "Часы жуют карточку и звонят на весь отсек: опоздание."
      cabinet:
        label: Отогнуть дверцу
        check: {attribute: might}
        success:
          text: Медная проволока, три подшипника и грелка со спиртом. Спирт выдохся, а меди ничего не сделалось.
          effects: [{salvage: 1}]
        failure:
          text: Шкаф падает дверцей вниз и остаётся так навсегда.

  waxed_corridor:
    name: Главный коридор
    hint: Запах мастики, шорох щёток
    tier: 1
    safety: uneasy
    text: >-
      Стены в ржавых потёках, с потолка свисает изоляция, а в пол можно смотреться. Его натирают каждый день и
      посередине уже протёрли жёлоб. За вами тянется цепочка грязных следов.
    enter: [{spawn: floor_polisher}]
    options:
      bin:
        label: Вынуть пылесборник
        check: {attribute: control}
        success:
          text: Пуговицы, гильзы, обручальное кольцо. Всё отполировано до блеска.
          effects: [{salvage: 1}]
        failure:
          text: Мешок лопается. Пыль десятилетий ложится обратно на пол.
      route:
        label: Изучить маршрут
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: С каждым годом машина всё шире объезжала одно место в глубине станции. Вы запоминаете какое.
          effects: [{sphere: 2}]
        failure:
          text: "В памяти одно слово, записанное миллион раз: «натоптали»."

  riveting_bay:
    name: Клепальный участок
    hint: Стучит очередями
    tier: 1
    safety: uneasy
    text: >-
      Листы обшивки здесь кончились давно, а заклёпки всё подвозят. К стенам приклёпаны табуретки, вёдра, чей-то ватник
      с растянутыми рукавами. Шаг везде образцовый, сорок миллиметров.
    enter: [{spawn: wall_riveter}]
    options:
      jacket:
        label: Отодрать ватник
        check: {attribute: might}
        success:
          text: Хозяин, к счастью, успел из него выскочить. Карманы остались при ватнике.
          effects: [{find: consumable}]
        failure:
          text: В руках остаётся воротник.
      plate:
        label: Наклепать броню
        check: {attribute: control}
        success:
          text: Молотка хватает ещё на дюжину ударов. Днище от ведра садится на грудь как родное.
          effects: [{status: riveted_plate, to: party}]
        failure:
          text: Молоток срабатывает раньше, чем вы готовы.
          effects: [{harm: 3, kind: kinetic}]

  customs_hall:
    name: Досмотровый зал
    hint: Мелкое щёлканье за пломбой
    tier: 1
    safety: uneasy
    text: >-
      Опломбировано всё: чемоданы, ящики столов, кран рукомойника. Инспектор сидит за стойкой, и на веках у него по
      аккуратной свинцовой горошине. Под транспортёром разматывается проволока.
    enter: [{spawn: seal_crimper, count: 2}]
    options:
      forms:
        label: Сверить декларации
        check: {attribute: mind}
        success:
          text: «Личные вещи, ценности не представляют», и трижды подчёркнуто. Этот чемодан вы и берёте.
          effects: [{salvage: 1}]
        failure:
          text: В выбранном чемодане одни пломбы.
      strongroom:
        label: Выбить решётку
        check: {attribute: might, needs: 2}
        success:
          text: В камере конфиската лежит то, что на станцию ввозить запрещалось. Сейчас оно бы ей пригодилось.
          effects: [{find: gear}]
        failure:
          text: Решётка гудит. В стенах отзываются щелчки.

  fourth_berth:
    name: Четвёртый причал
    hint: Тянет свежим табаком
    tier: 1
    safety: dangerous
    text: >-
      Посреди пустого причала лежит набитый старательский мешок, и на него удачно падает свет фонаря. Из-за кнехта в
      дальнем углу поднимается струйка дыма. Там стараются не кашлять.
    options:
      hook:
        label: Подцепить мешок
        check: {attribute: control}
        success:
          text: Мешок уползает за вами на тросике. В нём ветошь, но сверху для вида положено настоящее.
          effects: [{salvage: 1}]
        failure:
          text: Крючок звякает о фонарь. Окурок летит в сторону.
          effects: [{spawn: claim_jumper}]
      flush:
        label: Выгнать курильщика
        success:
          text: Вы обходите кнехт сзади. Хозяин мешка вскакивает, путаясь в расстёгнутом нагруднике.
          effects: [{spawn: claim_jumper, statuses: weakened}]

  soda_fountain:
    name: Молочный пункт
    hint: Белая лужица у порога
    tier: 1
    safety: safe
    text: >-
      Горячему цеху положено молоко за вредность, и в стену вмурован оцинкованный бак с краном и щелью для жетонов.
      Подвоза не было с самой аварии, однако бак полон. Он тёплый и медленно жуёт.
    options:
      thump:
        label: Подоить бак
        check: {attribute: might}
        success:
          text: Кран тугой, доить приходится в две руки. Парного хватает на всех.
          effects: [{heal: 1, to: party}]
        failure:
          text: Бак переступает кронштейнами и опрокидывает ведро.
      coins:
        label: Выудить жетоны
        check: {attribute: control, threshold: 6}
        success:
          text: Жетоны серебряные, чтобы молоко не кисло. Проволочка выносит их по одному.
          effects: [{salvage: 2}]
        failure:
          text: Проволочку втягивают в щель и жуют вместе с остальным.
      pay:
        label: Купить кружку
        when: {loot_at_least: 1}
        success:
          text: Бак шумно вздыхает и наливает сливок.
          effects: [{loot: -1}, {heal: 2, to: party}]

  tool_crib:
    name: Инструментальная
    hint: Окошко с лампой
    tier: 1
    safety: safe
    text: >-
      За сеткой ездит по направляющим рука-кладовщик в сатиновом нарукавнике. Каждый инструмент на щите обведён краской.
      Один пустой контур — человеческий, с подписью «Выдан, не возвращён».
    options:
      deposit:
        label: Оставить залог
        when: {loot_at_least: 2}
        success:
          text: Рука взвешивает залог, выдаёт что считает нужным и стучит пальцем по графе «Срок возврата».
          effects: [{loot: -2}, {find: gear}]
      order:
        label: Выписать наряд
        check: {attribute: mind}
        success:
          text: По наряду положен текущий ремонт. Рука забирает оружие и через минуту возвращает выверенным.
          effects: [{status: trued_weapon, to: party}]
        failure:
          text: Бланк старого образца. Окошко захлопывается.
      reach:
        label: Стянуть со щита
        check: {attribute: control}
        success:
          text: Пока рука в дальнем углу, на щите становится одним пустым контуром больше.
          effects: [{salvage: 1}]
        failure:
          text: Рука ловит вас за запястье и начинает обводить краской.
          effects: [{harm: 3, kind: kinetic}]

  steam_gallery:
    name: Теплотрасса
    hint: Дверь горячая и мокрая
    tier: 1
    safety: uneasy
    text: >-
      Отопительный сезон здесь не кончался. Из лопнувшего фланца поперёк прохода бьёт пар, стёкла запотевают сразу: −1
      кубик ко всему, что требует Контроля. На трубе сохнут чьи-то портянки.
    passive: {dice: -1, when: {attribute: control}}
    options:
      valve:
        label: Закрутить вентиль
        check: {attribute: might}
        success:
          text: Струя опадает. Далеко за стеной кто-то начинает возмущённо стучать по батарее.
        failure:
          text: Штурвал срывается со штока, и пар находит новую дорогу.
          effects: [{harm: 3, kind: fire}]
      divert:
        label: Пустить в обход
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: "Пар уходит в резервную нитку. Остывшую можно разобрать: краны на ней бронзовые."
          effects: [{salvage: 2}]
        failure:
          text: Схему рисовали до того, как трубы начали расти сами.
    bypass:
      label: Пройти сквозь пар
      text: Три шага в белом рёве.
      effects: [{harm: 2, kind: fire, to: party}]

  paternoster:
    name: Непрерывный лифт
    hint: Мерный скрип цепей
    tier: 1
    safety: uneasy
    text: >-
      Лестницы нет, только лифт без дверей: кабины ползут мимо, не останавливаясь, и гораздо быстрее, чем положено. В
      каждой седьмой едет один и тот же ящик. На стене мелом: «Через верх не ездить».
    sense: Из верхней точки кабины возвращаются чуть новее, чем уходили.
    options:
      seventh:
        label: Поймать седьмую
        check: {attribute: control}
        success:
          text: Вы сходите палубой ниже вместе с ящиком. Через шесть кабин он проезжает снова.
          effects: [{salvage: 1}]
        failure:
          text: Кабина уходит из-под ноги.
      jam:
        label: Заклинить цепь
        check: {attribute: might, threshold: 4}
        success:
          text: "Лифт встаёт, и вы спускаетесь по цепи. Следом рушатся кабины: обратно здесь не подняться."
          effects: [{passage: block}]
        failure:
          text: Цепь перекусывает лом и не замедляется.
      top:
        label: Ехать через верх
        check: {attribute: psi}
        success:
          text: Секунда темноты, в которой вас внимательно перебирают. Вниз вы едете собранными заново, поаккуратнее.
          effects: [{cure: harmful, to: party}, {boost: 2, to: party}]
        failure:
          text: Наверху вас переворачивает. Не сразу удаётся вспомнить, какая рука правая.
          effects: [{status: shaken}]
    bypass:
      label: Прыгать наугад
      text: Пол кабины оказывается на метр ниже, чем вы рассчитывали.
      effects: [{harm: 2, kind: kinetic, to: party}]

  suit_dryer:
    name: Сушилка скафандров
    hint: Тёплый ветер, пахнет резиной
    tier: 1
    safety: uneasy
    text: >-
      Двенадцать скафандров висят на штырях, и тёплый воздух шевелит им пальцы. Одиннадцать давно пересохли и
      потрескались. С двенадцатого капает, а на подошвах у него иней.
    sense: Двенадцатый устал. Он каждую ночь выходит наружу искать напарника.
    options:
      valves:
        label: Снять клапаны
        check: {attribute: control}
        success:
          text: Резина крошится, а клапаны целы. Двенадцатый всё это время висит к вам спиной.
          effects: [{salvage: 1}]
        failure:
          text: Весь ряд валится со штырей вам на голову.
      relieve:
        label: Отпустить со смены
        check: {attribute: psi}
        success:
          text: >-
            Вы говорите, что напарник уже внутри. Скафандр обмякает, и из перчатки выпадает то, что он носил для друга.
          effects: [{find: consumable}]
        failure:
          text: Он не верит. Ледяная перчатка берёт вас за плечо и тянет к шлюзу.
          effects: [{harm: 3, kind: cold}]

  weigh_house:
    name: Весовая
    hint: Качается стрелка
    tier: 1
    safety: uneasy
    text: >-
      Весь пол отсека — платформа грузовых весов. Стрелка показывает ваш вес и ещё семьдесят два килограмма. Вы делаете
      шаг, и с небольшим опозданием платформа вздрагивает второй раз.
    sense: Лишний идёт за вами от самого шлюза. Ему просто больше не с кем идти.
    options:
      weights:
        label: Унести эталон
        check: {attribute: might}
        success:
          text: "Эталонная гиря тяжела не по размеру: внутри платина. Дверь вам кто-то придерживает."
          effects: [{salvage: 1}]
        failure:
          text: Гиря выскальзывает. Рядом с вашей ногой тихо охают.
      greet:
        label: Окликнуть лишнего
        check: {attribute: psi}
        success:
          text: Стрелка радостно дёргается. Дальше ваша ноша заметно легче, а под локоть вас поддерживают.
          effects: [{boost: 2, to: party}]
        failure:
          text: Стрелка прибавляет ещё семьдесят два. Потом ещё.

  battery_room:
    name: Аккумуляторная
    hint: Щиплет глаза
    tier: 1
    safety: dangerous
    text: >-
      Стеклянные банки в рост человека тихо кипят: их заряжают без перерыва с самой аварии. Клеммы обросли голубыми
      кристаллами. Табличку «Не курить» разъело до одного «Не».
    options:
      tap:
        label: Подключиться
        check: {attribute: mind}
        success:
          text: Всё, что у вас было разряжено, нагревается и оживает. Волосы стоят дыбом ещё долго.
          effects: [{recharge: true, to: party}, {boost: 1, to: party}]
        failure:
          text: Плюс и минус тут подписаны наугад.
          effects: [{harm: 3, kind: shock}]
      plates:
        label: Выудить пластины
        check: {attribute: control, needs: 2}
        success:
          text: Серебро выходит из кислоты чистое, как из магазина. Щипцы приходится выбросить.
          effects: [{salvage: 3}]
        failure:
          text: Банка трескается снизу доверху.
          effects: [{harm: 4, kind: acid}]

  weightless_hold:
    name: Трюм без тяжести
    hint: Глухие удары о переборку
    tier: 1
    safety: dangerous
    text: >-
      Тяжесть кончается за порогом. Ящики плывут по трюму и сталкиваются, углы у них давно оббиты до круглого. Упереться
      не во что: −1 кубик ко всему, что требует Мощи. Выход напротив, за стаей консервных банок.
    passive: {dice: -1, when: {attribute: might}}
    options:
      orbits:
        label: Рассчитать просвет
        check: {attribute: mind}
        success:
          text: Раз в четыре минуты груз расступается. Вы проплываете насквозь и по дороге ловите бесхозный свёрток.
          effects: [{salvage: 1}]
        failure:
          text: Один ящик в расчёт не попал. Он и сбивает все остальные.
      ride:
        label: Оседлать ящик
        check: {attribute: might}
        success:
          text: Вы разворачиваете самый тяжёлый к выходу и тараните остальные. За порогом он падает и раскрывается.
          effects: [{salvage: 2}]
        failure:
          text: Ящик переворачивается, и между ним и стеной теперь вы.
          effects: [{harm: 3, kind: kinetic}]
    bypass:
      label: Плыть напролом
      text: Невесомый ящик бьёт так же, как весомый.
      effects: [{harm: 2, kind: kinetic, to: random_hero}]

  stencil_shop:
    name: Малярка
    hint: Осторожно, окрашено
    tier: 1
    safety: safe
    text: >-
      На гвоздях висят трафареты: «Выход», «Не влезай», «Каптёрка». Маляры, видно, заметили, что станция верит надписям.
      На стене для пробы выведено «Кран», и под буквами уже набухает латунный бугорок.
    options:
      store:
        label: Вывести «Каптёрка»
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Буквы ложатся ровно. Вы отворачиваетесь, считаете до десяти и слышите, как впереди скрипят новые петли.
          effects: [{lead: true_storeroom}]
        failure:
          text: Краска течёт. Что станция прочла, неизвестно, но за стеной она уже это строит.
      armour:
        label: Написать «Броня»
        check: {attribute: mind}
        success:
          text: Вы добавляете номер стандарта и марку стали. Ткань под надписью твердеет.
          effects: [{status: riveted_plate, to: party}]
        failure:
          text: С таким номером стандарта выпускали марлю.

  smoking_corner:
    name: Курилка
    hint: Стукнула костяшка домино
    tier: 1
    safety: safe
    text: >-
      Две лавки, ведро с песком, стол из кабельной катушки. Партия в домино не доиграна, на кону горка талонов и
      зажигалка. Стоит отвести глаза, как на столе прибавляется костяшка. Теперь, похоже, ждут вас.
    sense: Их трое. Тот, что слева, держит дубль-шесть и очень переживает.
    options:
      play:
        label: Забить козла
        when: {loot_at_least: 1}
        check: {attribute: mind}
        success:
          text: Рыба. Вы моргаете, и кон уже подвинут на ваш край стола.
          effects: [{salvage: 2}]
        failure:
          text: Вы моргаете. Ставки нет, а на столе мелом написано «козёл».
          effects: [{loot: -1}]
      listen:
        label: Послушать трёп
        check: {attribute: psi}
        success:
          text: >-
            Ругают мастера и расценки, а между делом поминают, где что заедает и куда надо стукнуть. Вы мотаете на ус.
          effects: [{status: focused, to: party}]
        failure:
          text: При посторонних замолкают.
      grab:
        label: Сгрести кон
        success:
          text: Лавки разом отъезжают от стола. Кто-то жмёт кнопку вызова уборщика.
          effects: [{salvage: 1}, {spawn: floor_polisher, chance: 50}]
