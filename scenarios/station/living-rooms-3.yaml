rooms:
  pig_unit:
    name: Свиноферма
    hint: Хрюканье, дрожит пол
    tier: 3
    safety: dangerous
    text: >-
      Перегородки, поилки и сам пол обтянуты розовой кожей с редкой щетиной. График привесов пробил потолок и
      продолжается палубой выше. Дальняя стена вздыхает, встаёт на ноги и оказывается свиньёй.
    enter: [{spawn: prize_sow}]
    options:
      gut:
        label: Вспороть брюхо
        check: {attribute: might}
        success:
          text: Пряжки, фонари, подковки от ботинок. Кое-что не успело даже потускнеть.
          effects: [{find: any}]
        failure:
          text: Нож вязнет в сале, и туша с шумом выпускает на вас воздух.
          effects: [{status: reeking}]
      feed:
        label: Найти стимулятор
        check: {attribute: mind}
        success:
          text: Вы пересчитываете дозу со свиньи на человека. Кожа розовеет, дубеет и пускает щетинку.
          effects: [{status: shielded, to: party}]
        failure:
          text: Запятая в дозировке стояла не там.
          effects: [{status: poisoned}]

  deck_grocery:
    name: Гастроном
    hint: "Ропот: «Больше не занимать»"
    tier: 3
    safety: uneasy
    text: >-
      Станция запомнила магазин по разговорам: полки пусты на километр вглубь, зато под прилавком три этажа. Весы
      показывают двести граммов, хотя на них ничего нет. Вы вошли со стороны кассы, и это заметили.
    enter: [{spawn: living_queue}]
    options:
      under:
        label: Лезть под прилавок
        check: {attribute: control}
        success:
          text: >-
            На втором подприлавочном этаже лежат икра и финский сервелат. Записку «Для своих» вы принимаете на свой
            счёт.
          effects: [{salvage: 1}, {status: square_meal, to: party}]
        failure:
          text: Лестница из консервных банок раскатывается под ногами.
      book:
        label: Написать жалобу
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Вы ссылаетесь на нужный пункт. Из подсобки высовывается рука и суёт вам свёрток, лишь бы замять.
          effects: [{salvage: 3}]
        failure:
          text: "Под вашей жалобой проступает ответ: «Вас много, а я одна»."

  wardens_office:
    name: Комендантская
    hint: Звенит связка ключей
    tier: 3
    safety: dangerous
    text: >-
      Стены, пол и потолок увешаны ключами, и на каждой вещи выведен инвентарный номер — на пылинках тоже. Свежий номер
      сохнет у вас на рукаве. Приказ о своём назначении хозяин кабинета носит при себе и без него ничего не значит.
    sense: Вы числитесь здесь как мягкий инвентарь, и срок списания подошёл.
    enter: [{spawn: hostel_warden}]
    options:
      master:
        label: Найти главный ключ
        check: {attribute: mind}
        success:
          text: Он висит под номером ноль. Один поворот в воздухе, и далеко позади щёлкают все замки.
          effects: [{passage: clear}, {salvage: 1}]
        failure:
          text: Ключ подходит к вашей грудной клетке. Поворачивать вы не решаетесь.
          effects: [{status: shaken}]
      store:
        label: Взломать кладовку
        check: {attribute: might, needs: 2}
        success:
          text: >-
            За дверью сложено всё, что отобрали у жильцов. Одних кипятильников два мешка. Попадается и кое-что
            посерьёзнее.
          effects: [{salvage: 3}, {find: any}]
        failure:
          text: От удара с потолка осыпаются ключи, бородками вниз.
          effects: [{harm: 4, kind: blade}]

  clinic_corridor:
    name: Поликлиника
    hint: Вздохи вдоль стены
    tier: 3
    safety: uneasy
    text: >-
      Коридор свёрнут в улитку, и выход в самой её середине, через кабинет. Вдоль стены сидят больные, сросшиеся
      плечами, с общей медкартой на коленях. Лампочка «Входите» загорается, и все головы поворачиваются к вам.
    options:
      ask:
        label: «Я только спрошу»
        check: {attribute: might}
        success:
          text: >-
            Вы говорите это так, что очередь теряется. В кабинете никого, и можно спокойно зарядиться от аппарата УВЧ.
          effects: [{recharge: true, to: party}]
        failure:
          text: Эти слова здесь уже слышали.
          effects: [{spawn: living_queue, statuses: enraged}]
      doctor:
        label: Сойти за врача
        check: {attribute: mind}
        success:
          text: Быстрый шаг, взгляд поверх голов. По пути вам в карман суют благодарность.
          effects: [{salvage: 1}]
        failure:
          text: Вы пишете разборчиво, и вас разоблачают.
          effects: [{spawn: living_queue}]
      wait:
        label: Отсидеть очередь
        success:
          text: Вы ждёте, стараясь не касаться соседа плечом. За это время станция успевает многое переставить.
          effects: [{sphere: -10}]
    bypass:
      label: Идти без очереди
      text: Очередь встаёт вся сразу, вместе со скамейкой.
      effects: [{spawn: living_queue}]

  wedding_hall:
    name: Банкетный зал
    hint: Кричат «Горько!»
    tier: 3
    safety: uneasy
    text: >-
      Свадьбу восстановили по фотографии: гости плоские, с изнанки серые, крайнему не хватает плеча. Все держат рюмки и
      ждут тоста. Подарки сложены у стены, на месте засвеченного угла, где дышит и чавкает кто-то объёмный.
    sense: Невеста моргнула, когда снимали. Она одна тут не знает, во что они превратились.
    options:
      toast:
        label: Сказать тост
        check: {attribute: mind}
        success:
          text: Вы желаете молодым долгих лет. Гости шелестят, вам наливают, и вы теперь родня.
          effects: [{status: on_the_books, to: party}]
        failure:
          text: Вы желаете им полноты жизни. Гости поворачиваются ребром и задевают вас.
          effects: [{harm: 4, kind: blade}]
      bride:
        label: Утешить невесту
        check: {attribute: psi}
        success:
          text: Вы говорите, что всё очень красиво и глаза открывать не надо. Она дарит вам серьги.
          effects: [{salvage: 3}]
        failure:
          text: Она открывает глаза.
          effects: [{harm: 4, kind: psychic}]
      gifts:
        label: Забрать подарки
        success:
          text: >-
            Сервиз, ковёр, конверты и одна полезная вещь, явно от сослуживцев. Из засветки выходит горячее, которое так
            и не зарезали.
          effects: [{salvage: 1}, {find: any}, {spawn: prize_sow, surprise: true}]

  far_cloakroom:
    name: Дальний гардероб
    hint: Далёкие аплодисменты
    tier: 3
    safety: uneasy
    text: >-
      Здесь станция перепутала, что сдают, а что уходит в зал. На крючках по номерам висят люди, аккуратно, за петельку;
      пальто, судя по аплодисментам, на концерте. На двести первом крючке висит тяжёлый свёрток.
    options:
      tag:
        label: Предъявить номерок
        when: {marks: {cloakroom_tag: 1}}
        success:
          text: Вам выдают сданное. Его копировали при каждой перестройке, и набежало порядочно.
          effects: [{salvage: 3}]
      hook:
        label: Подцепить свёрток
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: Вы проводите свёрток между висящими, никого не качнув.
          effects: [{salvage: 3}]
        failure:
          text: Крючок подхватывает вас за шиворот. Сниматься приходится с мясом.
          effects: [{harm: 4, kind: blade}]
      coat:
        label: Поймать пальто
        check: {attribute: might}
        success:
          text: Одно выходит покурить, и вы берёте его в захват. Побившись, оно обмякает; под драпом у него броня.
          effects: [{find: armour}]
        failure:
          text: "Пальто надевает вас, проходится по фойе и сбрасывает: жмёте в плечах."
          effects: [{status: shaken}]

  hanging_orchard:
    name: Яблоневый сад
    hint: Пахнет антоновкой
    tier: 3
    safety: safe
    text: >-
      Яблони растут с потолка, и ни одно яблоко не долетает до пола: паданцы висят в воздухе на разной высоте. На каждом
      след укуса, одного и того же. Среди корней вверх ногами стоит лестница с корзиной садовника.
    sense: Весь сад — одна секунда чьего-то августа. Она ещё тёплая.
    options:
      climb:
        label: Лезть по яблокам
        check: {attribute: control}
        success:
          text: Паданцы держат, как скобы. В корзине лежит серебряный прививочный нож.
          effects: [{salvage: 1}]
        failure:
          text: Одно яблоко вспоминает, что падало.
          effects: [{harm: 4, kind: kinetic}]
      second:
        label: Войти в секунду
        check: {attribute: psi}
        success:
          text: Веранда, осы, кого-то зовут обедать. Вы возвращаетесь отдохнувшими, как после целого лета.
          effects: [{heal: 3, to: party}, {recharge: true, to: party}]
        failure:
          text: Секунда кончается прямо на вас.
          effects: [{status: homesick}]
      bite:
        label: Доесть яблоко
        success:
          text: Кто ни возьмёт, укус приходится точно по его зубам. Телу легче, а домой хочется невыносимо.
          effects: [{heal: 4, to: party}, {status: homesick, to: party}]

  crayon_nursery:
    name: Детская
    hint: Дверь нарисована мелком
    tier: 3
    safety: uneasy
    text: >-
      От этой каюты остался только детский рисунок, и станция строила по нему. Стены не сходятся, из угла светит солнце
      с колючими лучами, у мамы по три пальца. Рядом с папой нарисован шар, густо замазанный чёрным.
    sense: Ребёнок видел шар своими глазами и замазал, чтобы тот не смотрел.
    options:
      draw:
        label: Дорисовать своё
        check: {attribute: control}
        success:
          text: Выходит кривовато, с синим контуром. Вещь отделяется от стены и работает.
          effects: [{find: gear}]
        failure:
          text: Рука дрожит, и получается каляка. Каляка уползает в щель между стенами.
      ray:
        label: Отломить луч
        check: {attribute: might, needs: 2}
        success:
          text: >-
            Метр твёрдого жёлтого света. Пачкает руки и светит сквозь мешок. Следом со стены сваливается то, что на нём
            висело.
          effects: [{salvage: 3}, {find: gear}]
        failure:
          text: Солнце перестаёт улыбаться.
          effects: [{harm: 5, kind: fire}]
      black:
        label: Глянуть под чёрное
        check: {attribute: psi}
        success:
          text: >-
            Шар замечает вас. Теперь вы чувствуете затылком, в какой он стороне. Из-под ногтей вы вычищаете чёрный воск;
            света он не отражает вовсе, и за это заплатят.
          effects: [{sphere: 8}, {salvage: 3}]
        failure:
          text: Ребёнок был прав.
          effects: [{harm: 3, kind: psychic}]

  personnel_dept:
    name: Отдел кадров
    hint: Дышит бумага
    tier: 3
    safety: dangerous
    text: >-
      В шкафах на полках дозревают сотрудники: сперва анкета, потом фотография, потом под скрепкой начинает биться
      жилка. Самая свежая папка заведена на вас. У неё уже есть ногти.
    options:
      amend:
        label: Исправить анкету
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            В графе «Здоровье» вы всем пишете «отличное», в графе «Оклад» приписываете ноль. Тела и касса подчиняются
            документу.
          effects: [{heal: 4, to: party}, {cure: harmful, to: party}, {status: focused, to: party}, {salvage: 3}]
        failure:
          text: Вы ставите кляксу и чувствуете её где-то под рёбрами.
          effects: [{harm: 4, kind: psychic}]
      strip:
        label: Обобрать папку
        check: {attribute: might}
        success:
          text: "Она успела отрастить копию вашего кошелька и отдаёт его не сразу: хватка у неё тоже ваша."
          effects: [{salvage: 3}]
        failure:
          text: Папка кричит вашим голосом. На крик является должностное лицо.
          effects: [{spawn: hostel_warden}]
      resign:
        label: Уволиться
        when: {loot_at_least: 15}
        success:
          text: >-
            Вы пишете заявление и возмещаете за спецодежду. Папка перестаёт дышать, и станция ненадолго теряет вас из
            виду.
          effects: [{loot: -15}, {status: knows_drill, to: party}, {status: shielded, to: party}]

  home_yard:
    name: Двор
    hint: Скрипят качели
    tier: 3
    safety: safe
    text: >-
      Такого отсека на станции не было: она собрала его из того, что снилось экипажу. Пятиэтажки, тополь, вечер, по небу
      идёт сварной шов. Из всех окон сразу зовут домой, и одно из имён ваше.
    sense: За окнами нет комнат. Там одно длинное горло.
    options:
      swing:
        label: Раскачать качели
        check: {attribute: might}
        success:
          text: В верхней точке вы достаёте до неба и отрываете звезду. За скрипом голосов не слышно, и вы уходите.
          effects: [{salvage: 1}]
        failure:
          text: Небо оказывается ближе, чем выглядит.
          effects: [{harm: 4, kind: kinetic}]
      secret:
        label: Откопать секретик
        check: {attribute: mind, needs: 2}
        success:
          text: >-
            Три шага от тополя, под зелёным стёклышком. Вы сами его зарыли, в другом дворе, но тогда там лежал фантик.
          effects: [{salvage: 3}, {boost: 1, to: party}]
        failure:
          text: Под песком палуба. Вы долго сидите с совком в руке.
      answer:
        label: Выпросить минутку
        check: {attribute: psi}
        success:
          text: «Ещё пять минуточек!» Окна ворчат, затихают и сбрасывают вам бутерброд с сахаром.
          effects: [{status: square_meal, to: party}, {cure: harmful, to: party}, {boost: 2, to: party}]
        failure:
          text: Вы приходите в себя уже в подъезде. Ступени мокрые и тёплые.
          effects: [{harm: 4, kind: acid}]
    bypass:
      label: Уйти, не отвечая
      text: "Голос зовёт всё тише, потом говорит: «Ну как знаешь»."
      effects: [{status: homesick}]

  nested_cabins:
    name: Каюта в каюте
    hint: Дверь, а в ней дверца
    tier: 3
    safety: uneasy
    text: >-
      Посреди каюты стоит такая же каюта, поменьше, в ней — следующая. Чем глубже, тем вещи мельче и плотнее: в седьмой
      подстаканник с напёрсток продавил стол. Вы заглядываете внутрь, и свет у вас за спиной заслоняет огромное лицо.
    options:
      lift:
        label: Поднять напёрсток
        check: {attribute: might, needs: 3, retry: true}
        success:
          text: >-
            Вы выкатываете подстаканник двумя руками. На таком веществе делают состояния. Под ним лежит вещь того, кто
            пробовал до вас.
          effects: [{salvage: 3}, {find: any}]
        failure:
          text: Он срывается и прошивает семь полов. Один из них ваш.
          effects: [{harm: 4, kind: kinetic}]
      reach:
        label: Обшарить третью
        check: {attribute: control}
        success:
          text: Вы тянете кукольные часики, стараясь не замечать, как огромные пальцы шарят по вашей полке.
          effects: [{salvage: 3}]
        failure:
          text: Вы задеваете крошечную фигурку у двери. Вас тут же сшибает с ног.
          effects: [{harm: 3, kind: kinetic}]
      crumb:
        label: Вложить в меньшую
        when: {loot_at_least: 12}
        success:
          text: >-
            Вы кладёте своё добро в меньшую каюту. Сверху рука кладёт в вашу то же самое, крупнее, и заваливает вход.
          effects: [{loot: -12}, {salvage: 2}, {passage: block}]

  farewell_hall:
    name: Зал прощаний
    hint: Марш, играемый с конца
    tier: 3
    safety: dangerous
    text: >-
      Отсюда умерших отправляли в космос, но станция скопировала обряд задом наперёд. Шлюз принимает из пустоты
      заиндевелые капсулы, венки свежеют, оркестр втягивает звук. В ближней капсуле уже ворочаются.
    sense: Они не хотят обратно. Там было тихо.
    options:
      reverse:
        label: Развернуть ленту
        check: {attribute: mind, needs: 2}
        success:
          text: Капсулы одна за другой уходят к звёздам. Награды на подушечках остаются вам.
          effects: [{salvage: 3}]
        failure:
          text: Лента ускоряется, и первая крышка отлетает.
          effects: [{ambush: open}]
      trumpet:
        label: Отнять трубу
        check: {attribute: might}
        success:
          text: Труба втягивает воздух и присасывается к рукаву, но серебро есть серебро.
          effects: [{salvage: 2}]
        failure:
          text: Труба делает вдох из ваших лёгких.
          effects: [{harm: 3, kind: cold}]
      lull:
        label: Убаюкать мёртвых
        check: {attribute: psi}
        success:
          text: В капсулах затихают. Один перед сном успевает научить вас тому, что понял снаружи.
          effects: [{find: psi}]
        failure:
          text: Вы чуть не засыпаете с ними. На ресницах лежит иней.
          effects: [{harm: 4, kind: cold}]
