rooms:
  club_cloakroom:
    name: Гардероб
    hint: Пахнет мокрым драпом
    tier: 1
    safety: safe
    text: >-
      Двести зимних пальто висят по номерам, хотя выйти в них на станции было некуда. На воротниках тает снег. На
      барьере лежит одинокий номерок: 201.
    options:
      pockets:
        label: Обшарить карманы
        check: {attribute: control}
        success:
          text: Варежки, семечки, варежки. В сто двенадцатом — часы на ходу.
          effects: [{salvage: 1}]
        failure:
          text: Рукав мягко ложится вам на запястье. Вы вынимаете руку.
      lining:
        label: Содрать ватин
        check: {attribute: might}
        success:
          text: Шили на века, но нитки сдаются. Под курткой ватин выдержит одну хорошую драку.
          effects: [{status: shielded, to: party}]
        failure:
          text: Вешалка рушится, и вас накрывает весь первый ряд.
      tag:
        label: Взять номерок
        when: {loot_at_least: 3}
        success:
          text: "Стоит моргнуть, и барьер пуст. На обороте номерка выбито: «Выдача в дальнем гардеробе»."
          effects: [{loot: -3}, {mark: cloakroom_tag}]

  canteen_two:
    name: Столовая № 2
    hint: Тянет горячими щами
    tier: 1
    safety: safe
    text: >-
      По ленте раздачи едут подносы: щи, котлета, компот. В конце ленты они валятся в мойку и через минуту выезжают
      снова. Над кассой написано, что сегодня четверг; табличка приварена.
    options:
      pick:
        label: Выбрать съедобное
        check: {attribute: mind}
        success:
          text: Котлета отлита заодно с тарелкой, а вот щи настоящие. Хватает на всех.
          effects: [{status: square_meal, to: party}]
        failure:
          text: Компот выглядит безупречно. Уже допивая, вы видите, как сухофрукты лезут по стенке стакана.
          effects: [{status: poisoned}]
      till:
        label: Выломать кассу
        check: {attribute: might}
        success:
          text: Ящик вылетает со звоном. Талоны истлели, зато мелочь из чистого никеля.
          effects: [{salvage: 1}]
        failure:
          text: Касса пробивает вам чек за порчу имущества.

  bread_store:
    name: Хлеборезка
    hint: Писк и возня за дверью
    tier: 1
    safety: uneasy
    text: >-
      Буханки на лотках выедены изнутри, корки аккуратно составлены обратно. От лотков к норе под хлеборезной машиной
      протоптана дорожка. По ней как раз несут чайную ложку.
    enter: [{spawn: stores_rat}]
    options:
      reach:
        label: Пошарить в норе
        check: {attribute: control}
        success:
          text: Рука проходит под самым ножом. В норе всё разложено по сортам, и вы берёте с верхней полки.
          effects: [{find: consumable}]
        failure:
          text: Плечо задевает рычаг. Нож отмеряет двести граммов.
          effects: [{harm: 3, kind: blade}]
      shift:
        label: Сдвинуть машину
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: "Под станиной открывается склад: ложки, коронки, ордена."
          effects: [{salvage: 3}]
        failure:
          text: Машина стоит. Внизу слышно, как имущество спешно эвакуируют.

  club_foyer:
    name: Фойе
    hint: Шипение и звон стекла
    tier: 1
    safety: uneasy
    text: >-
      Пол по щиколотку засыпан битыми стаканами, фикус в кадке иссечён до палки. Весь паркет залит сиропом, и подошвы
      липнут: −1 кубик к отходу и бегству. В дальнем конце загорается надпись «Пейте охлаждённой».
    passive: {dice: -1, when: {roll: escape}}
    enter: [{spawn: soda_machine}]
    options:
      cylinder:
        label: Снять баллон
        check: {attribute: control}
        success:
          text: Вентиль закрыт, баллон цел и почти полон. В мешке он тихонько икает.
          effects: [{salvage: 2}]
        failure:
          text: Вентиль срывает, и углекислота бьёт по пальцам.
          effects: [{harm: 3, kind: cold}]
      syrup:
        label: Добыть сироп
        check: {attribute: mind, threshold: 4}
        success:
          text: Вы замыкаете нужный контакт и получаете двойной грушевый. От сахара звенит в голове.
          effects: [{boost: 2, to: party}]
        failure:
          text: Из крана с хрипом вылезает таракан в карамели.

  night_shift_dorm:
    name: Спальня ночной смены
    hint: Храп и скрип пружин
    tier: 1
    safety: dangerous
    text: >-
      Сорок коек заправлены, сорок первая ещё тёплая. Её хозяин стоит в проходе и, не открывая глаз, подтягивает гайку,
      которой нет. На тумбочке дотикивает до семи будильник.
    sense: Ему снится эта же спальня, только все живы. Вас в этом сне пока нет.
    options:
      clock:
        label: Унести будильник
        check: {attribute: control}
        success:
          text: Палец ложится на молоточек за секунду до звонка. Вы уходите на цыпочках вместе с будильником.
          effects: [{salvage: 1}]
        failure:
          text: Будильник заходится у вас в руках. В проходе оборачиваются.
          effects: [{spawn: sleepwalker}]
      dream:
        label: Войти в его сон
        check: {attribute: psi}
        success:
          text: Вы снитесь ему сменщиком. Он сдаёт вам вахту, перечисляет, где на участке неладно, и ложится.
          effects: [{status: knows_drill, to: party}, {boost: 1, to: party}]
        failure:
          text: Во сне у вас спрашивают пропуск и выталкивают наружу.
    bypass:
      label: Идти напролом
      text: Вы задеваете его плечом. Ключ поднимается.
      effects: [{spawn: sleepwalker}]

  shared_kitchen:
    name: Общая кухня
    hint: Кислый дух, как от кваса
    tier: 1
    safety: uneasy
    text: >-
      Шесть плиток, шесть выключателей, холодильник с шестью замками. На шкафу лежит осколок банки с запиской
      «Подкармливайте!». Чайный гриб, который в ней жил, теперь занимает всю раковину и греет бок о чужое столовое
      серебро.
    options:
      locks:
        label: Сбить шесть замков
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: За шестым замком — ящик тушёнки с надписью «Не твоё». Хватит и поесть, и продать.
          effects: [{salvage: 3}, {status: square_meal, to: party}]
        failure:
          text: Дверца приоткрывается на палец и обдаёт вас селёдкой тридцатилетней выдержки.
          effects: [{status: reeking}]
      sugar:
        label: Развести подкормку
        check: {attribute: mind}
        success:
          text: Заварка, сахар, тёплая вода. Гриб тянется к миске и выпускает половник.
          effects: [{salvage: 1}]
        failure:
          text: В банке с надписью «Сахар» сосед держал соду.
      silver:
        label: Выгрести серебро
        success:
          text: Вы выгребаете вилки из-под гриба. Он вываливается из раковины следом.
          effects: [{salvage: 2}, {spawn: tea_fungus, surprise: true}]

  deck_laundry:
    name: Прачечная
    hint: Из-под двери ползёт пена
    tier: 1
    safety: uneasy
    text: >-
      Все машины стирают одну простыню: она выходит из барабана, пересекает проход и уползает в следующий. Мокрое
      полотно натянуто поперёк дороги в восемь рядов и движется быстро. От него валит щелочной пар.
    options:
      cycle:
        label: Включить сушку
        check: {attribute: mind}
        success:
          text: Барабаны встают, простыня провисает. В фильтре скопилось всё, что забывали в карманах.
          effects: [{salvage: 1}]
        failure:
          text: Это был отжим.
      tear:
        label: Порвать полотно
        check: {attribute: might}
        success:
          text: >-
            Простыня лопается, и обрывок наглухо заматывает дверь за вами. Зато у вас метров десять прокипячённого
            бинта.
          effects: [{heal: 3, to: weakest_hero}, {passage: block}]
        failure:
          text: Полотно протаскивает вас до ближайшего люка и прикладывает о него.
          effects: [{harm: 3, kind: kinetic}]
    bypass:
      label: Проползти понизу
      text: Вы ползёте по кафелю. За шиворот капает горячим.
      effects: [{harm: 2, kind: acid}]

  red_corner:
    name: Красный уголок
    hint: Пахнет свежей гуашью
    tier: 1
    safety: safe
    text: >-
      Подшивки, домино, переходящий кубок в запертой витрине. Стенгазета «За Предел!» ещё не просохла. В разделе «Они
      позорят коллектив» нарисованы люди с мешками, и снаряжение у них ваше.
    sense: Под гуашью проступает завтрашний номер. Редколлегия работает с опережением.
    options:
      read:
        label: Прочесть заметки
        check: {attribute: mind}
        success:
          text: «Сигналы с мест» подробно сообщают, за каким углом кто завёлся. Вы запоминаете.
          effects: [{status: knows_drill, to: party}]
        failure:
          text: Передовица с любого места возвращается к первому абзацу. Вы не сразу это замечаете.
      cup:
        label: Вскрыть витрину
        check: {attribute: control}
        success:
          text: Замочек поддаётся булавке. Кубок переходит к вам.
          effects: [{salvage: 1}]
        failure:
          text: Стекло трескается. На карикатуре у одной фигурки отрастают ослиные уши.
      tomorrow:
        label: Заглянуть в завтра
        check: {attribute: psi}
        success:
          text: На первой полосе — шар в лучах и номер палубы. Некрологи вы пропускаете.
          effects: [{sphere: 5}]
        failure:
          text: Взгляд сам съезжает на заметку в чёрной рамке.
          effects: [{status: shaken}]

  first_aid_post:
    name: Здравпункт
    hint: Пахнет йодом и клеёнкой
    tier: 1
    safety: safe
    text: >-
      Кушетка под клеёнкой, ростомер, шкафчик с сургучной пломбой. Автофельдшер дремлет в углу, свесив шприцы. В журнале
      приёма тысячи записей, и против каждой одно и то же: «Симулирует».
    options:
      complain:
        label: Описать симптомы
        check: {attribute: mind}
        success:
          text: Вы жалуетесь строго по справочнику. Фельдшер вздыхает и лечит.
          effects: [{heal: 3, to: party}, {cure: harmful, to: party}]
        failure:
          text: Вам выписывают направление на работу.
      seal:
        label: Снять пломбу целой
        check: {attribute: control, needs: 2}
        success:
          text: Сургуч отходит без трещинки, фельдшер не шевелится. В шкафчике всё, что сэкономили на симулянтах.
          effects: [{salvage: 3}]
        failure:
          text: Пломба хрустит. Фельдшер, не просыпаясь, делает вам прививку.
          effects: [{harm: 3, kind: blade}]

  deck_barber:
    name: Парикмахерская
    hint: Щёлкают ножницы
    tier: 1
    safety: uneasy
    text: >-
      Над пустым креслом щёлкают ножницы на шарнирной лапе. На пол падают седые пряди, их намело уже по колено. Зеркало
      завешено простынёй и для верности обмотано проволокой.
    sense: Клиент сидит в зеркале. Он давно хочет сказать, что хватит.
    options:
      sit:
        label: Высидеть стрижку
        check: {attribute: defence}
        success:
          text: >-
            Лезвия свистят у самых ушей, но вы не дёргаетесь, и кресло стрижёт всех подряд. С уставным полубоксом вас не
            отличить от местных.
          effects: [{status: on_the_books, to: party}]
        failure:
          text: Вы чихаете в самый неподходящий момент.
          effects: [{harm: 3, kind: blade}]
      arm:
        label: Выкрутить лапу
        check: {attribute: might}
        success:
          text: Шарнир хрустит. Ножницы ещё долго щёлкают в мешке.
          effects: [{salvage: 1}]
        failure:
          text: Лапа выворачивается и обдаёт вас «Шипром» с головы до ног.
          effects: [{status: reeking}]
      client:
        label: Отпустить клиента
        check: {attribute: psi}
        success:
          text: «Готово», — говорите вы. За простынёй встают, и на подзеркальник ложится плата за все годы.
          effects: [{salvage: 2}]
        failure:
          text: Простыня выгибается вам навстречу. Проволока держит.

  post_office:
    name: Почта
    hint: Сургуч и бечёвка
    tier: 1
    safety: safe
    text: >-
      Мешки с письмами домой сложены до потолка: последний почтовый борт не пришёл. Штемпель гасит один и тот же
      конверт, пробив под ним стол. За решёткой стоит фанерная посылка наложенным платежом.
    options:
      pay:
        label: Выкупить посылку
        when: {loot_at_least: 5}
        success:
          text: Решётка поднимается. Внутри шерстяные носки, а в носки завёрнуто главное.
          effects: [{loot: -5}, {find: gear}]
      stamps:
        label: Отобрать марки
        check: {attribute: mind}
        success:
          text: На одной серии ракета напечатана вверх ногами. Такие берут целыми листами.
          effects: [{salvage: 2}]
        failure:
          text: Одно письмо выпадает из конверта, и вы зачем-то дочитываете его до конца.
          effects: [{status: homesick}]

  shower_block:
    name: Душевая
    hint: Пар и мокрые шлепки
    tier: 1
    safety: dangerous
    text: >-
      Горячую воду здесь так и не отключили. В пару не видно вытянутой руки: −1 кубик к атакам в ДБ. Кто-то годами
      выливал в слив спитой чай, и теперь решётка слива приподнимается.
    passive: {dice: -1, when: {roll: ranged}}
    enter: [{spawn: tea_fungus}]
    options:
      mixer:
        label: Наладить смеситель
        check: {attribute: control}
        success:
          text: Между кипятком и льдом есть полмиллиметра, и вы в них попадаете. Моются все.
          effects: [{cure: harmful, to: party}, {boost: 1, to: party}]
        failure:
          text: Кипяток.
          effects: [{harm: 3, kind: fire}]
      pipes:
        label: Выдрать трубы
        check: {attribute: might}
        success:
          text: Медь отличная. Вода хлещет из стены и заливает коридор, по которому вы пришли.
          effects: [{salvage: 2}, {passage: block}]
        failure:
          text: Труба гнётся и воет на всю палубу.

  onion_gallery:
    name: Луковая галерея
    hint: Зелень в щели двери
    tier: 1
    safety: uneasy
    text: >-
      Вдоль иллюминаторов стоят сотни майонезных баночек с луковицами. Солнца за стеклом нет, и перья повернулись внутрь
      станции, все в одну сторону. Под потолком доживает последняя фитолампа.
    options:
      bearing:
        label: Взять пеленг
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            В разных концах галереи перья наклонены чуть по-разному. Вы проводите две линии и отмечаете пересечение. Под
            крайней грядкой, где вы ставили метку, зарыта выручка огородника.
          effects: [{sphere: 8}, {salvage: 2}]
        failure:
          text: По вашим расчётам, лук указывает на вас.
      lamp:
        label: Вывернуть лампу
        check: {attribute: control}
        success:
          text: Лампа ваша. В темноте лук шуршит, но направления не меняет.
          effects: [{salvage: 1}]
        failure:
          text: Подоконник уходит из-под ноги вместе с полусотней баночек.
      eat:
        label: Наесться луку
        success:
          text: Первая зелень за полгода. Слёзы текут, силы прибывают, дышать лучше в сторону.
          effects: [{status: square_meal, to: party}, {boost: 1, to: party}, {status: reeking, to: party}]

  hostel_turnstile:
    name: Вахта общежития
    hint: «Посторонним до 23:00»
    tier: 1
    safety: uneasy
    text: >-
      Проход перекрывает вертушка в человеческий рост. В стеклянной будке пусто, только спицы сами вяжут серый шарф;
      конец его уходит в вентиляцию. «Вы к кому?» — спрашивает динамик.
    options:
      pose:
        label: Назваться жильцом
        check: {attribute: mind}
        success:
          text: Вы читаете фамилию с доски должников. Вас стыдят, но вносят в список, вместе с гостями.
          effects: [{status: on_the_books, to: party}]
        failure:
          text: «Этот уже прошёл. Дважды», — говорит динамик.
      force:
        label: Продавить вертушку
        check: {attribute: might}
        success:
          text: Стопор лопается. Латунный храповик вы забираете на память.
          effects: [{salvage: 1}]
        failure:
          text: Вертушка подаётся и с размаху возвращается.
          effects: [{harm: 3, kind: kinetic}]
    bypass:
      label: Перелезть
      text: Пока вы висите на прутьях, спица цепляет подсумок. «Заберёте на выходе».
      effects: [{lose: consumable}]

  left_luggage:
    name: Камера хранения
    hint: Шорох среди чемоданов
    tier: 1
    safety: dangerous
    text: >-
      Чемоданы собраны к отлёту, перетянуты ремнями и подписаны. В нижнем ярусе прогрызены ходы, оттуда за вами следят.
      На самом верху штабеля, под сеткой, стоит кофр с наклейкой «Не кантовать».
    sense: Один чемодан до сих пор ждёт хозяйку. Остальные уже поняли.
    options:
      trunk:
        label: Стащить кофр
        check: {attribute: might, needs: 2}
        success:
          text: >-
            Вы принимаете кофр на грудь и плавно ставите. Хозяин вёз домой казённое. Под казённым — своё, столовое, на
            двенадцать персон.
          effects: [{find: any}, {salvage: 3}]
        failure:
          text: Штабель рушится. Из развалин выходят жильцы.
          effects: [{spawn: stores_rat}]
      locks:
        label: Угадать код замка
        check: {attribute: mind}
        success:
          text: Год рождения, как у всех. Внутри бритва и парадные запонки.
          effects: [{salvage: 1}]
        failure:
          text: Замок заедает на трёх шестёрках.
      call:
        label: Окликнуть чемодан
        check: {attribute: psi}
        success:
          text: Клетчатый чемодан сам отщёлкивает замки. Он согласен и на вас.
          effects: [{find: consumable}, {salvage: 1}]
        failure:
          text: Он узнаёт от вас, какой сейчас год. Горе накрывает обоих.
          effects: [{status: homesick}]
