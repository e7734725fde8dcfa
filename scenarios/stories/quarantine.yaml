format: 1
id: quarantine
name: Карантин
about: Главврач держит карантин без единого больного. Здесь заражаются здоровьем.
intro: >-
  За ночь шлюз «Предела» заклеили изнутри полосками бумаги, как окно на зиму. На стекле листок: «Карантин. Посещения
  запрещены. Главврач Арцыбашев». Старожилы помнят такой же сорокалетней давности. Комиссия тогда прочла по радио все
  медкарты, не нашла ни одного больного и велела открыть станцию; Арцыбашев выключил радио. Вчера один старатель
  переночевал внутри и вернулся с пальцем, которого лишился в юности. Он говорит, что под утро кто-то стоял над ним и
  считал пульс. Вы разрезаете бумагу.
twist: >-
  Здесь заражаются поправкой: +1 за каждый выигранный бой, −1 за привал. При поправке от 2 у героев +1 кубик к атакам,
  но привал лечит на 1 рану меньше. От 4 — ещё +1 кубик к проверкам Мощи, отходу и бегству, а привал лечит на 2 раны
  меньше.
meters:
  qr_mending:
    name: Поправка
    text: С ней вы бьёте сильнее, а лечитесь хуже.
    limit: 5
passive:
  - {dice: 1, when: {roll: [melee, ranged], marks: {qr_mending: 2}}}
  - {rest: -1, when: {marks: {qr_mending: 2}}}
  - {dice: 1, when: {marks: {qr_mending: 4}, any_of: [{roll: check, attribute: might}, {roll: escape}]}}
  - {rest: -1, when: {marks: {qr_mending: 4}}}
triggers:
  qr_catch:
    at: fight_won
    effects: {mark: qr_mending}
  qr_vigil:
    at: rest
    when: {marks: {qr_mending: 1}}
    text: >-
      Стоит закрыть глаза, под кожей начинается тихая работа. Вы сидите при свете и следите за своими руками, пока она
      не уймётся.
    effects: {mark: qr_mending, by: -1}
  qr_first_signs:
    at: room_enter
    when: {marks: {qr_mending: 2}}
    once: expedition
    text: Вы выплёвываете в ладонь пломбу. Зуб совершенно цел.
    effects: {secret: qr_dog, to: random_hero}
  qr_late_signs:
    at: room_enter
    when: {marks: {qr_mending: 4}}
    once: expedition
    text: Поручень сминается у вас в кулаке. На ладони больше нет линий.

facts: {qr_denial: [mirror, clock, height]}
secrets:
  qr_dog:
    name: Собака
    text: >-
      В детстве у вас была собака. Вчера вы помнили, как её звали. Сегодня на этом месте гладко и совсем не болит. Надо
      бы сказать врачу.

characters:
  qr_stumpy:
    name: Беспалый
    text: "Смотрит за спящими: привал лечит на 1 рану больше."
    passive: {rest: 1}
    triggers:
      watch:
        at: rest
        once: expedition
        text: Спите, я смотрю. Лёнька тоже с открытым ртом спал.
      finger:
        at: fight_won
        once: expedition
        text: Мешает он мне, палец этот. В скобу не лезет.
    ask:
      brother:
        label: Каким был Лёнька?
        when: {unless: {took: {qr_volunteer: sleep}}}
        answers:
          after:
            when: {met: qr_isolation}
            text: >-
              Ушастый. Свистел в шлеме, всю связь забивал. Я после Пахомова всё повторяю: ушастый, свистел. Вы тоже
              запомните, на всякий случай.
          plain:
            text: Младший. Сказал «держи крепче», я сказал «не учи». Вот и весь разговор.
      looks:
        label: Мы не изменились?
        when: {companion: qr_stumpy}
        answers:
          far:
            when: {marks: {qr_mending: 4}}
            text: Я вас по курткам различаю. Садитесь-ка на привал, пока есть кому садиться.
          some:
            when: {marks: {qr_mending: 2}}
            text: Похорошели. Не хочу пугать.
          plain:
            text: Краше в гроб кладут. Так и держитесь.
      doctor:
        label: Что вы заметили за врачом?
        when: {companion: qr_stumpy}
        answers:
          mirror:
            when: {met: qr_isolation, facts: {qr_denial: mirror}}
            text: Верно Пахомов говорит. У меня фляжка полированная, так врач её полотенцем накрыл.
          clock:
            when: {met: qr_isolation, facts: {qr_denial: clock}}
            text: Верно Пахомов говорит. Врач и мой будильник лицом вниз положил.
          height:
            when: {met: qr_isolation, facts: {qr_denial: height}}
            text: 'Верно Пахомов говорит. Халат врачу по пояс, а он: «Сел после стирки».'
          plain:
            text: Не моргает. Порезался при мне ампулой, я глаза отвёл — а пореза нет. Держитесь вплотную.
  qr_doctor:
    name: Главврач
    ask:
      eyes:
        label: Доктор, вы когда спали?
        answers:
          beaten:
            when: {marks: {qr_examined: 1}}
            text: Мне тогда снилось, что нога прошла. Я ещё обрадовался, старый дурак.
          plain:
            text: Врач не спит, врач дежурит. Не отвлекайтесь, болейте.
      advice:
        label: Что вы нам пропишете?
        when: {marks: {qr_examined: 1}}
        answers:
          cough:
            when: {passed: qr_night_round, took: {qr_night_round: cough}}
            text: Берегите тот кашель, с обхода. Сквозняки, мокрые ноги. Такой талант нельзя залечивать.
          plain:
            text: Жениться. На ком-нибудь с бессонницей.
  qr_pakhomov:
    name: Пахомов
    ask:
      complaints:
        label: На что жалуетесь?
        answers:
          plain:
            text: Раньше жаловался, целыми днями. Хорошее было время. Вон протез мой у стенки, он помнит.
memories:
  qr_stumpy_woken:
    when: {took: {qr_volunteer: wake}}
    text: Вы не дали Беспалому забыть брата.
  qr_stumpy_slept:
    when: {took: {qr_volunteer: sleep}}
    text: Вы отвернулись и дали Беспалому уснуть.

beats:
  qr_registry:
    depth: 2
    one_of: qr_admission
    name: Регистратура
    text: >-
      Проход перегорожен стойкой регистратуры. За ней до потолка вращается барабан с медкартами. Вас обдаёт вспышкой, и
      новенькая папка с вашим снимком уезжает к трубе с надписью «Главврачу». Рядом едет чужая, пухлая: «Бокс № 6».
    options:
      stop:
        label: Застопорить вал
        check: {attribute: might}
        success:
          text: Барабан встаёт, и карты осыпаются вам на голову. Ваша — сверху.
        failure:
          text: Барабан протаскивает вас на пол-оборота и сбрасывает в ворох чужих карт.
      snatch:
        label: Поймать папку
        check: {attribute: control}
        success:
          text: Вы выхватываете её у самого раструба, а с ней десяток соседних.
        failure:
          text: В руке остаётся папка какого-то Пахомова.
      request:
        label: Заказать архив
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: По запросу для диссертации вам выдают всю картотеку, пробник от поставщика и конверт от него же.
          effects: [{find: consumable}, {salvage: 1}]
        failure:
          text: Без талона дают только полистать, из рук.
    passed:
      text: >-
        Свою карту вы рвёте. В остальных день за днём одно слово: «Здоров». У язвенника, у диабетика, у сварщика без
        ноги. Чем дальше, тем сильнее дрожит почерк, а последнее «Здоров» обведено траурной рамкой.
      effects: {sphere: 1}
    failed:
      text: >-
        Труба глотает вашу папку. Под ногами валяется чужая: «Здоров. Здоров. Ухудшение: совершенно здоров. Родным не
        сообщать». Далеко впереди кто-то щёлкает замком саквояжа.
  qr_teleprinter:
    depth: 2
    one_of: qr_admission
    name: Телетайп
    text: >-
      Радио главврач выключил, а про телетайп забыл. Комиссия пишет ему сорок лет, и ленты в коридоре по пояс. «СООБЩИТЕ
      ЧИСЛО БОЛЬНЫХ», — стучит аппарат. От вашего шага просыпается печь для бинтов и начинает втягивать переписку.
    options:
      damper:
        label: Закрыть заслонку
        check: {attribute: might}
        success:
          text: Вы держите заслонку спиной и читаете, пока не запахнет курткой.
        failure:
          text: Тяга сильнее. Печь глотает по году в секунду.
      tear:
        label: Выхватить начало
        check: {attribute: control}
        success:
          text: Первые метры вы выдёргиваете уже из огня.
        failure:
          text: Вам достаётся поздравление с Днём медика.
      reply:
        label: Ответить комиссии
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: «БОЛЬНЫЕ ПРИБЫЛИ», — стучите вы. На радостях вам повторяют всё с начала и открывают аптечный фонд.
          effects: [{find: consumable}, {salvage: 1}]
        failure:
          text: «ВАС НЕ ПОНЯЛИ ДЫШИТЕ».
    passed:
      text: >-
        У вас в руках приказ о снятии Арцыбашева и его неотправленный ответ: «Больных нет. Повторяю, больных больше нет.
        Были люди как люди. Помогите».
      effects: {sphere: 1}
    failed:
      text: >-
        Остаётся обрывок ответа: «Все здоровы, помогите». Аппарат переключается на внутреннюю линию и отстукивает
        главврачу ваш рост, вес и перенесённые болезни.
  qr_xray:
    depth: 4
    one_of: qr_remaking
    name: Рентгеновский кабинет
    text: >-
      На погасшем экране развешаны тридцать снимков одной грудной клетки, по снимку в день. Провод от экрана уходит в
      стену, к палатам. Аппарат включается сам и водит трубкой по комнате; плёнки понемногу засвечиваются.
    sense: На первом снимке человек боится. На тридцатом бояться некому.
    options:
      screen:
        label: Придвинуть ширму
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: Свинцовая ширма встаёт поперёк луча. Там, где она стояла, рентгенолог копил серебро с плёнок.
          effects: [{salvage: 2}]
        failure:
          text: Ширма ни с места. Трубка успевает снять вас в трёх проекциях.
      viewer:
        label: Починить экран
        check: {attribute: mind}
        success:
          text: Вы перекидываете питание с трубки на экран. Весь месяц загорается разом.
        failure:
          text: Экран вспыхивает и прожигает последние две недели.
      touch:
        label: Читать на ощупь
        check: {attribute: psi}
        success:
          text: Вы ведёте пальцем по плёнкам, и каждая перемена отзывается у вас под рёбрами.
          effects: {boost: 1}
        failure:
          text: Пальцы немеют на второй неделе.
    passed:
      text: >-
        Сначала пропадает старый перелом, потом тень в лёгком. Дальше исправлять нечего, но исправления идут: рёбра
        срастаются в щит, сердце переезжает вправо и вниз, под печень. Станция переделывает людей, как свои отсеки. Вы
        запоминаете, где сердце.
      effects: {sphere: 1}
    failed:
      text: >-
        Плёнки чернеют. Разглядеть удаётся только подписи: «перелом исчез», «рёбер четырнадцать», «сердца на месте не
        нахожу, больной бодр». Станция переделывает людей, как свои отсеки. Куда она девает сердце, остаётся
        неизвестным.
  qr_casts:
    depth: 4
    one_of: qr_remaking
    name: Гипсовая
    text: >-
      На полках слепки лиц. Нижний ряд подписан «При поступлении»: носы картошкой, шрамы, чья-то ухмылка. Ряд «При
      выписке» под самым потолком, повёрнут к стене. Из лопнувшего бака по полу ползёт гипс и уже схватывается.
    sense: Нижний ряд хочет домой. Верхнему везде хорошо.
    options:
      climb:
        label: Влезть по полкам
        check: {attribute: control}
        success:
          text: Вы ставите ногу на чей-то лоб, извиняетесь и дотягиваетесь.
        failure:
          text: Полка кренится, и верхний ряд сходит в гипс.
      tank:
        label: Опрокинуть бак
        check: {attribute: might, needs: 2, retry: true}
        success:
          text: С бака виден верхний ряд. А под баком техник прятал золото для коронок.
          effects: {salvage: 2}
        failure:
          text: Бак сшибает стеллаж.
      moulds:
        label: Найти формы
        check: {attribute: mind}
        success:
          text: Для нижнего ряда форм две сотни. Для верхнего вы находите одну.
        failure:
          text: Пока вы читаете опись, гипс добирается до стеллажа и валит его.
    passed:
      text: >-
        При выписке лицо у всех одно, красивое. Станция переделывает людей по единой форме, и форма с браком: за левым
        ухом остаётся шов. Вы запоминаете место.
      effects: {sphere: 1}
    failed:
      text: >-
        Вы подбираете три осколка от разных слепков, и они сходятся без щели. Станция переделывает людей по единой
        форме. Лоб у этой формы в два пальца толщиной.
  qr_skeleton:
    depth: 4
    one_of: qr_remaking
    name: Учебное пособие
    text: >-
      В классе для медсестёр сорок лет никто не смотрел на учебный скелет. Он нарастил хрящи и висит на своём крюке,
      подтягиваясь. Сиделка из него вышла бы отличная: не моргает. Заметив вас, он начинает отвинчиваться.
    options:
      pin:
        label: Уложить на парту
        check: {attribute: might}
        success:
          text: Он сдаётся и даёт себя осмотреть. Привычка.
        failure:
          text: Весит он девять кило, но все девять в отличной форме.
      nut:
        label: Затянуть гайку
        check: {attribute: control}
        success:
          text: Вы закручиваете быстрее, чем он откручивает.
        failure:
          text: Резьба левая. Вы ему помогли.
      lesson:
        label: Начать урок
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: При слове «запишем» он замирает и сам показывает, где что. В том числе где лаборант прятал спирт.
          effects: {salvage: 2}
        failure:
          text: Вы путаете лучевую с локтевой. Он оскорблён.
      stare:
        label: Смотреть в упор
        words: >-
          смотреть, посмотреть, глядеть, поглядеть, уставиться, пялиться, взглянуть, взгляд, рассмотреть, осмотреть,
          наблюдать
        success:
          text: Под вашим взглядом он обвисает и вспоминает, что он пособие.
    passed:
      text: >-
        Станция переделывает людей, как свои отсеки, и начинает с костей. Укреплено всё, кроме копчика: зачем он, она не
        поняла и трогать побоялась.
      effects: {sphere: 1}
    failed:
      text: >-
        Скелет уходит в вентиляцию, и ваш удар вдогонку звенит, как по рельсу. Вот во что станция переделывает кости. А
        он даже не был живым.
  qr_volunteer:
    depth: 5
    choice: true
    name: Доброволец
    text: На каталке взбивает подушку Беспалый, тот самый старатель. Пальцев у него теперь десять.
    moments:
      plea:
        speaker: qr_stumpy
        text: >-
          Палец мне тросом оторвало. А на тросе Лёнька был, брат. Посплю — может, и это заживёт. Отвернитесь, а? При вас
          не действует.
      woken:
        when: {remembers: qr_stumpy_woken}
        speaker: qr_stumpy
        text: В тот раз вы не дали. Легче не стало, если что.
      slept:
        when: {remembers: qr_stumpy_slept}
        speaker: qr_stumpy
        text: В тот раз вы отвернулись. А оно назад приросло.
    options:
      wake:
        label: Увести с собой
        success:
          speaker: qr_stumpy
          text: Сволочи вы. Двадцать лет, каждую ночь… Ладно. Подушку я беру.
          effects: {join: qr_stumpy}
      sleep:
        label: Отвернуться
        success:
          speaker: qr_stumpy
          text: Заначку возьмите, я всё равно забуду, где она. Через часок разбудите.
          effects: {salvage: 2}
    bypass:
      label: Прогнать в Хаб
      text: Он ругается, швыряет в вас аптечкой и уходит к шлюзу. Завтра он вернётся, но это будет уже без вас.
      effects: {heal: 1, to: party}
  qr_isolation:
    depth: 6
    name: Бокс номер шесть
    text: >-
      За стеклом приседает румяный гигант. На табличке: «Пахомов, сварщик, 58 лет, одноногий». Ног у него две. «Девять
      миллионов четыре, — говорит он. — Тут жена должна была прийти. Или сестра. Такая, с лицом».
    moments:
      odd_mirror:
        when: {facts: {qr_denial: mirror}}
        speaker: qr_pakhomov
        text: 'А ходит только доктор. Чудной стал: бреется на ощупь и лужи обходит отвернувшись.'
      odd_clock:
        when: {facts: {qr_denial: clock}}
        speaker: qr_pakhomov
        text: 'А ходит только доктор. Чудной стал: на руке у него что-то тикало, так он забинтовал.'
      odd_height:
        when: {facts: {qr_denial: height}}
        speaker: qr_pakhomov
        text: 'А ходит только доктор. Чудной стал: бьётся лбом о притолоку и говорит, что осела.'
      file:
        when: {took: {qr_registry: snatch}}
        text: Его карту вы поймали в регистратуре и знаете, с чего начать.
      mould:
        when: {passed: qr_casts, took: {qr_casts: moulds}}
        text: В гипсовой вам попадалась форма с его прежним носом.
    passive:
      - {dice: 1, when: {roll: check, took: {qr_registry: snatch}}}
      - {dice: 1, when: {roll: check, passed: qr_casts, took: {qr_casts: moulds}}}
    options:
      parcel:
        label: Передать протез
        check: {attribute: control}
        success:
          text: >-
            Его старый протез едва проходит в лоток. Пахомов находит на ремне прокушенное место и перестаёт приседать.
        failure:
          text: Лоток захлопывается и перекусывает его старый протез пополам. Пахомов вежливо смотрит на щепки.
      history:
        label: Расспросить
        check: {attribute: mind}
        success:
          text: Про жену он не помнит, зато помнит, каким током варят титан. За эту нитку вы и вытягиваете остальное.
        failure:
          text: На любой вопрос он отвечает, что жалоб нет.
      ache:
        label: Вернуть ему боль
        check: {attribute: psi}
        success:
          text: Вы нашариваете в нём ногу, которая ныла к непогоде. Он охает и смотрит на вас с благодарностью.
          effects: {sphere: 1}
        failure:
          text: Внутри у него гладко, как в новой кастрюле. Зацепиться не за что.
    passed:
      text: >-
        «Оно во сне делается, когда никто не смотрит, — говорит Пахомов. — Сперва болячки убирает, потом горе всякое,
        потом остальное. Люся её звали». Он без усилия снимает дверь бокса и обещает вас догнать.
      effects: {sphere: 1}
    failed:
      text: >-
        «Вы поспите, — советует Пахомов вам в спину. — Оно во сне лечит, когда никто не смотрит. Всё проходит, совсем
        всё». Потом он нажимает кнопку и докладывает, что по коридору ходят больные.
  qr_round_ward:
    depth: 7
    one_of: qr_treatment
    name: Круглая палата
    text: >-
      Сорок коек стоят кольцом, над каждой зеркало, и все зеркала повёрнуты к табурету в центре. На койках аккуратно
      укрытые старики, давно мёртвые. На табурете журнал дежурств. Объявляют отбой, и из трубы, что идёт в операционную,
      тянет эфиром.
    moments:
      dark:
        when: {passed: qr_xray, took: {qr_xray: viewer}}
        text: Здешний свет ушёл на ваш экран в рентгене.
    passive:
      - {dice: -1, when: {roll: check, passed: qr_xray, took: {qr_xray: viewer}}}
    options:
      breath:
        label: Задержать дыхание
        check: {attribute: might}
        success:
          text: Двадцать шагов туда, двадцать обратно. В глазах темно, но журнал у вас.
        failure:
          text: У самого табурета вы делаете вдох.
      valve:
        label: Сбить вентиль
        check: {attribute: control, needs: 2, retry: true}
        success:
          text: >-
            Вы целитесь через два зеркала и попадаете. Вместо эфира в палату идёт кислород. Отбитый вентиль оказывается
            платиновым.
          effects: [{heal: 2, to: party}, {salvage: 1}]
        failure:
          text: Одним зеркалом меньше. Вентиль шипит по-прежнему.
      mask:
        label: Собрать фильтр
        check: {attribute: mind}
        success:
          text: Марля и сорок пачек активированного угля из тумбочек. Читать можно не торопясь.
        failure:
          text: Фильтр отлично задерживает пыль.
    passed:
      text: >-
        Арцыбашев нашёл лечение: смотреть. Каждую ночь он сидел здесь и не сводил глаз с сорока спящих. Все они умерли
        от старости, со своими язвами и своей памятью. Судя по журналу, его ни разу не сменили. Под табуретом стоит
        термос с тем, на чём он держался, и вы делаете глоток.
      effects: {sphere: 2}
    failed:
      text: >-
        Эфир настигает вас у выхода. Сквозь дрёму видно: кто-то в белом садится на табурет и не мигая смотрит на все
        койки сразу. Пока он смотрит, под кожей тихо. Так он и уберёг этих стариков. Вы приходите в себя с ватными
        ногами и следом от укола.
      effects: {mark: qr_mending, by: -1}
  qr_trolley:
    depth: 7
    one_of: qr_treatment
    when: {took: {qr_volunteer: sleep}}
    name: Часок
    text: >-
      Вас обгоняет каталка со спящим Беспалым. Морщин у него уже нет, теперь выпрямляется нос. К простыне приколото
      назначение: «Смотреть не отрываясь. Другого средства нет. Арцыбашев». Ещё немного, и он скроется за ширмой.
    options:
      grab:
        label: Удержать каталку
        check: {attribute: might}
        success:
          text: Она тащит вас шагов десять и сдаётся.
        failure:
          text: У вас в руках остаётся подушка.
      run:
        label: Бежать не моргая
        check: {attribute: control}
        success:
          text: Ширму вы сносите лбом, но глаз не отводите.
        failure:
          text: На пороге вы смотрите под ноги.
      mirrors:
        label: Навести зеркала
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Теперь его видно и за ширмой. А заодно полку с кислородом и казённым серебром.
          effects: [{heal: 2, to: party}, {salvage: 1}]
        failure:
          text: В зеркале прекрасно видно вас.
    passed:
      speaker: qr_stumpy
      text: >-
        Успели? Вроде я. Хорошо-то как… Чифир мой возьмите, мне домой пора. Тут в кармане фотокарточка, пацан какой-то с
        тросом. Не ваш?
      effects: {sphere: 2}
    failed:
      text: >-
        Секунду его никто не видит. Из-за ширмы выходит румяный незнакомец в куртке Беспалого, крепко жмёт вам руку и
        спрашивает, где тут записывают в санитары.
  qr_staff_room:
    depth: 9
    one_of: qr_final_case
    name: Ординаторская
    text: >-
      В ординаторской висит снимок главврача: сутулый, в толстых очках, с палкой. Палка стоит тут же: выбросить рука не
      поднялась. На кушетке одна неглубокая вмятина. Шкафчик заперт и обмотан бинтом, а по коридору приближаются шаги —
      ровные, пружинистые.
    options:
      lever:
        label: Поддеть палкой
        check: {attribute: might}
        success:
          text: "Палка и дверца ломаются одновременно. Шаги проходят мимо: сюда он не заглядывает."
        failure:
          text: Ломается только палка. Треск слышен на всё отделение.
      knots:
        label: Распутать узлы
        check: {attribute: control}
        success:
          text: Сорок хирургических узлов, по одному в год. Нижний завязан дрожащими руками.
        failure:
          text: Верхние узлы затянуты с такой силой, что бинт стал как кость.
      log:
        label: Сверить почерк
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: >-
            В один из дней каракули в рецептах сменяются прописями. Эта дата и отпирает шкафчик. Нижняя полка забита
            благодарностями пациентов.
          effects: [{find: any}, {salvage: 1}]
        failure:
          text: Ранний почерк главврача не поддаётся прочтению.
    passed:
      text: >-
        В шкафчике очки и медкарта на имя Арцыбашева. Запись одна: «Прилёг на одиннадцать минут. Посмотреть за мной было
        некому». Графа диагноза пуста. Вы берёте и карту, и очки.
      effects: {sphere: 2}
    failed:
      text: >-
        Вы выскальзываете в последний миг и оглядываетесь. В дверях стоит статный человек без очков и без палки. Он
        смотрит на кушетку, на ваши следы, на свой снимок — и поворачивает его лицом к стене. Вы видели лишнее.
  qr_night_round:
    depth: 9
    one_of: qr_final_case
    when: {any_of: [{companion: qr_stumpy}, {failed: qr_isolation}]}
    name: Ночной обход
    text: >-
      Шаги, ровные и пружинистые. Вы едва успеваете нырнуть под казённое одеяло. Над койкой склоняется кто-то очень
      высокий.
    moments:
      tip:
        when: {companion: qr_stumpy}
        speaker: qr_stumpy
        text: Это он мне пульс считал. Болейте, да поубедительней.
      told:
        when: {failed: qr_isolation}
        speaker: qr_doctor
        text: Пахомов докладывает, что у нас больные. Неужели? Ну-с, порадуйте.
      smoke:
        when: {took: {qr_teleprinter: damper}}
        text: У телетайпа вы наглотались дыма. Кашлять есть чем.
      nut:
        when: {passed: qr_skeleton, took: {qr_skeleton: nut}}
        text: В кармане лишняя гайка от скелета. Под мышку — в самый раз.
    passive:
      - {dice: 1, when: {roll: check, attribute: might, took: {qr_teleprinter: damper}}}
      - {dice: 1, when: {roll: check, attribute: control, passed: qr_skeleton, took: {qr_skeleton: nut}}}
    options:
      cough:
        label: Зайтись кашлем
        check: {attribute: might}
        success:
          speaker: qr_doctor
          text: Влажный! С присвистом! Голубчик, ещё разок.
        failure:
          text: Кашель выходит звонкий, как у горниста.
      pulse:
        label: Сбить себе пульс
        check: {attribute: control}
        success:
          text: Вы зажимаете под мышкой гайку. Пульс хромает на обе ноги.
        failure:
          text: Зажатая под мышкой гайка выпадает и долго катится по палате.
      invent:
        label: Сочинить болезнь
        check: {attribute: mind, needs: 2, retry: true}
        success:
          speaker: qr_doctor
          text: Такого нет в справочнике! Вот вам усиленный паёк и всё, что осталось в сейфе.
          effects: [{find: any}, {salvage: 1}]
        failure:
          speaker: qr_doctor
          text: Родильная горячка? Любопытно.
    passed:
      text: >-
        Он прописывает вам щадящий режим. Для сравнения прикладывает трубку к своей груди, слушает и быстро убирает.
        «Инструмент барахлит», — говорит он и уходит.
      effects: {sphere: 2}
    failed:
      speaker: qr_doctor
      text: Симуляция. Я сорок лет не видел больного, и вы решили пошутить. Жду вас в операционной. Натощак.

rooms:
  qr_quartz:
    name: Кварцевая
    hint: Лиловый свет, озон
    tier: 1
    safety: safe
    text: >-
      Стены вокруг кварцевой лампы изрисованы зелёнкой: глаза, сотни глаз. Под их взглядом отсек за сорок лет ничуть не
      изменился, даже пыль настоящая. В пузырьке ещё мокнет кисточка. Лампа жжёт немилосердно. В углу запертый шкафчик
      дежурной сестры.
    options:
      bask:
        label: Облучиться
        success:
          text: Кожа горит. Зато каждая ссадина на ней снова ваша собственная.
          effects: [{harm: 3, kind: fire, to: party}, {mark: qr_mending, by: -2}, {cure: harmful, to: party}]
      bulb:
        label: Вывернуть горелку
        check: {attribute: control}
        success:
          text: Такого кварца давно не варят. В темноте за спиной отсек принимается навёрстывать.
          effects: {salvage: 1}
        failure:
          text: Горелка лопается в пальцах.
          effects: {harm: 3, kind: fire}
      cabinet:
        label: Подобрать шифр
        check: {attribute: mind}
        success:
          text: Шкафчик открывается на 36,6.
          effects: {give: qr_caffeine}
        failure:
          text: Замок просит показать язык и остаётся недоволен.
      paint:
        label: Нарисовать себе глаз
        words: нарисовать, рисовать, намалевать, разрисовать, зелёнка, кисточка, пузырёк
        success:
          text: Глаз на запястье выходит косой, но внимательный. Под кожей стихает. Остаток зелёнки вы берёте с собой.
          effects: [{mark: qr_mending, by: -1}, {give: brilliant_green}]
  qr_vivarium:
    name: Контрольная группа
    hint: Гудит беличье колесо
    tier: 1
    safety: dangerous
    text: >-
      Все клетки разогнуты изнутри, кроме одной. В ней белая мышь величиной с поросёнка крутит колесо, и от колеса
      питается холодильник с ампулами. Мышь не запыхалась. Судя по ярлыку, ей ничего не вводили.
    sense: Мышь ни о чём не думает. Раньше у неё была своя мысль — о сыре.
    options:
      fridge:
        label: Достать ампулу
        check: {attribute: control}
        success:
          text: Вы открываете дверцу так плавно, что нагрузка на колесо не меняется.
          effects: {give: qr_serum}
        failure:
          text: В холодильнике загорается лампочка. Мышь останавливается и выходит сквозь прутья.
          effects: {spawn: qr_mouse}
      dynamo:
        label: Выдрать динамо
        check: {attribute: might}
        success:
          text: Подшипникам, выдержавшим такое, цены нет. Мышь на прощание прокусывает вам перчатку.
          effects: [{salvage: 2}, {mark: qr_mending}]
        failure:
          text: Динамо остаётся на месте, а колесо слетает с оси вместе с мышью.
          effects: {spawn: qr_mouse}
  qr_parcels:
    name: Приём передач
    hint: Пахнет апельсинами
    tier: 2
    safety: uneasy
    text: >-
      Вдоль стены висят авоськи с передачами для больных. Станция обновляет их каждую ночь, и апельсины уже доросли до
      размеров арбуза. Между авоськами ходит санитар, надкусывает каждую передачу и вешает обратно.
    options:
      orange:
        label: Поесть
        success:
          text: Косточек нет, вкуса тоже. Раны стягиваются, пока вы жуёте.
          effects: [{heal: 2, to: party}, {mark: qr_mending, by: 2}]
      visitor:
        label: Назваться роднёй
        check: {attribute: mind}
        success:
          text: Санитар сообщает, что ваш дядя выздоровел, снимает шапочку и выдаёт вещи.
          effects: {find: any}
        failure:
          text: «Наследственность, значит», — говорит санитар и разворачивает простыню.
          effects: {spawn: qr_orderly}
      notes:
        label: Найти настоящую
        check: {attribute: psi}
        success:
          text: Одну авоську собирали живые руки. В ней сухари, записка «ждём» и заначка в носке.
          effects: [{salvage: 1}, {mark: qr_mending, by: -1}]
        failure:
          text: Триста копий одной и той же тревоги наваливаются разом.
  qr_discarded:
    name: Склад ненужного
    hint: Тикает вразнобой
    tier: 3
    safety: uneasy
    text: >-
      Сюда сносили всё, что выходило из выздоравливающих: спицы, осколки, стеклянные глаза. Кардиостимуляторы висят на
      гвоздиках и до сих пор тикают. Гора костылей подпирает просевший потолок, а из-под неё блестят титановые суставы.
    options:
      prop:
        label: Подпереть потолок
        check: {attribute: might, needs: 2}
        success:
          text: Вы принимаете потолок на плечи и выгребаете титан ногой.
          effects: [{salvage: 3}]
        failure:
          text: Костыли разъезжаются. Обратной дороги больше не видно.
          effects: {passage: block}
      cells:
        label: Снять батарейки
        check: {attribute: control}
        success:
          text: Тиканье смолкает, гвоздик за гвоздиком. Заряда хватает на всё ваше снаряжение.
          effects: {recharge: true, to: party}
        failure:
          text: Один стимулятор находит ваш пульс и берётся его исправлять.
          effects: {harm: 3, kind: shock}
      rhythm:
        label: Сличить ритм
        check: {attribute: mind}
        success:
          text: Чем ближе к одной из стен, тем сильнее они спешат. Источник там.
          effects: {sphere: 8}
        failure:
          text: На шестом десятке вы сбиваетесь и долго не можете нащупать собственный пульс.

enemies:
  qr_mouse:
    name: Здоровая мышь
    text: Шерсть лоснится, глаза ясные, под шкурой перекатываются мышцы. На этой мыши можно возить воду.
    type: flesh
    damage: blade
    wounds: 2
    melee: 5
    initiative: 6
    defence: 1
    features: qr_carrier
    moves:
      sprint:
        name: Норматив
        text: Отбегает и берёт низкий старт
        kind: rush
        dice: 2
    slain: Мышь умирает совершенно здоровой.
  qr_orderly:
    name: Санитар
    text: >-
      Халат лопнул на спине и прирос краями. Санитар идёт к вам с мокрой простынёй и ласково приговаривает, что сейчас
      все поспят.
    type: flesh
    damage: kinetic
    wounds: 5
    melee: 7
    initiative: 2
    features: qr_tucks_in
    tier: 2
    moves:
      wet_wrap:
        name: Обёртывание
        text: Заносит свитую в жгут простыню
        kind: swing
        dice: 2
        effects: [{status: entangled}]
    slain: Санитар ложится и сам натягивает простыню себе на лицо.
  qr_physician:
    name: Главврач
    text: >-
      Два метра безупречной осанки. Век у него нет: мешали работе, и станция пошла навстречу. Пальцы заточены под разные
      операции.
    type: flesh
    damage: [blade, acid]
    wounds: 17
    melee: 11
    ranged: 8
    initiative: 3
    defence: 1
    features: qr_unwatched
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 11
    moves:
      resection:
        name: Резекция
        text: Заносит палец, что для костей
        kind: swing
        dice: 3
      jabs:
        name: Прививки
        text: Отступает, раскрыв веер шприцев
        kind: volley
        dice: 3
      small_prick:
        name: Комарик
        text: Обещает, что больно не будет
        kind: trick
        dice: 2
        effects: [{status: weakened}]
    slain: «Зажим», — требует главврач, не получает его и сползает по ножке стола, не согнув спины.

features:
  qr_carrier:
    name: Носитель
    text: Если гибнет в ББ, поправка растёт на 1.
    triggers:
      burst:
        at: fall
        when: {engaged: true}
        text: Брызги попадают на ссадину, и ссадина исчезает.
        effects: {mark: qr_mending}
  qr_tucks_in:
    name: Укладывает
    text: "Первым за бой попаданием усыпляет: герой пропускает ход, но лечит 1 рану, а поправка растёт на 1."
    triggers:
      nap:
        at: hit
        once: fight
        text: Простыня ложится на лицо. Несколько секунд вас никто не видит.
        effects: [{stun: 1, to: target}, {heal: 1, to: target}, {mark: qr_mending}]
  qr_unwatched:
    name: Без присмотра
    text: Со второго раунда лечит себе 1 рану в начале своего хода, если никто не стоит с ним в ББ, глаза в глаза.
    triggers:
      mend:
        at: turn_start
        when: {engaged: false, round_at_least: 2}
        text: На миг он выпадает из поля зрения и возвращается без единой складки на халате.
        effects: {heal: 1}

statuses:
  qr_fused_ribs:
    name: Костяной щит
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  qr_case_notes:
    name: Анамнез
    text: Его атаки отнимают у жертвы 1 кубик защиты.
    passive: {pierce: 1}
  qr_sleepless:
    name: Бессонница
    text: +1 кубик к защите и инициативе до конца ближайшего боя.
    passive: {dice: 1, when: {roll: [defence, initiative]}}
  qr_blind_spot:
    name: Слепое пятно
    text: 'Он на вас не смотрит: +2 кубика к атакам и защите и +1 к урону до конца ближайшего боя.'
    passive: [{dice: 2, when: {roll: [melee, ranged, defence]}}, {damage: 1}]

items:
  qr_serum:
    name: Сыворотка «З»
    text: «З» значит «здоровье». Лечит 4 раны вам или товарищу, поправка +2.
    kind: consumable
    price: 4
    tier: 0
    use:
      target: ally
      effects: [{heal: 4}, {mark: qr_mending, by: 2}]
  qr_caffeine:
    name: Кофеин главврача
    text: Дозировка рассчитана на годы. Поправка −1, а у вас +1 кубик к защите и инициативе до конца ближайшего боя.
    kind: consumable
    price: 2
    tier: 0
    use:
      effects: [{mark: qr_mending, by: -1}, {status: qr_sleepless}]

found: >-
  У вас перестаёт ныть колено, о котором вы давно не думали. Сходит с пальца старый шрам. Чем ближе белая дверь, тем
  меньше на вас остаётся от прожитого, и над дверью горит: «Не входить. Идёт Сфера».
finale:
  qr_anteroom:
    name: Предоперационная
    when: {met: qr_isolation, unless: {took: {qr_anteroom: [mirror, clock, height]}}}
    text: >-
      За дверью льётся вода. Главврач не моргает и видит всё — кроме того, чего видеть не хочет. У стены стоят на
      колёсиках три казённые вещи, и одну можно вкатить перед собой. От какой он отведёт глаза?
    options:
      mirror:
        label: Вкатить трюмо
        right_if: {facts: {qr_denial: mirror}}
        success:
          text: >-
            В трюмо отражается статный незнакомец. «Посторонних уберите», — просит главврач и больше в эту сторону не
            смотрит.
          effects: {status: qr_blind_spot, to: party}
        failure:
          text: «Поставьте в угол, — говорит главврач, глядя прямо на вас. — И бахилы».
      clock:
        label: Вкатить часы
        right_if: {facts: {qr_denial: clock}}
        success:
          text: >-
            Часы отстают на одиннадцать минут. «Я только прилёг», — говорит главврач невпопад и больше в эту сторону не
            смотрит.
          effects: {status: qr_blind_spot, to: party}
        failure:
          text: «Поставьте в угол, — говорит главврач, глядя прямо на вас. — И бахилы».
      height:
        label: Вкатить ростомер
        right_if: {facts: {qr_denial: height}}
        success:
          text: >-
            Планка с прошлого замера ему по грудь. «Во мне метр шестьдесят», — говорит главврач и больше в эту сторону
            не смотрит.
          effects: {status: qr_blind_spot, to: party}
        failure:
          text: «Поставьте в угол, — говорит главврач, глядя прямо на вас. — И бахилы».
    bypass:
      label: Войти как есть
      text: Его взгляд встречает вас ещё сквозь дверь.
  qr_theatre:
    name: Операционная
    text: >-
      Сфера вставлена в операционную лампу, и под ней ни у чего нет изъянов. «Болезнь называется поправкой, — говорит
      главврач, моя руки. — Станция чинит спящего, пока не выйдет здоровый и посторонний. В карту так не запишешь.
      Вынесете шар — поправится всё человечество. Карантин продлится до последнего больного, а он где-то здесь: я сорок
      лет слышу, как он ходит». Собственных шагов он не узнаёт.
    moments:
      gloves:
        text: Он предлагает вам раздеться до пояса и лечь.
        effects: {spawn: qr_physician}
      no_notes:
        when: {passed: qr_registry}
        text: Вашей карты нет, а без карты он не может. Первые секунды уходят на поиски бланка.
        effects: {stun: 1, to: enemies}
      has_notes:
        when: {failed: qr_registry}
        text: Ваша карта раскрыта на столике. Все старые переломы в ней отмечены галочками.
        effects: {status: qr_case_notes, to: enemies}
      dismissed:
        when: {passed: qr_teleprinter}
        text: Вы вручаете ему приказ с телетайпа, и он читает до конца.
        effects: {stun: 1, to: enemies}
      wired:
        when: {failed: qr_teleprinter}
        text: "На шее у него лента с телетайпа: все ваши слабые места."
        effects: {status: qr_case_notes, to: enemies}
      seam:
        when: {passed: qr_casts}
        text: За левым ухом у него шов, как на слепках.
        effects: [{status: cracked, to: enemies}, {reveal: all, to: enemies}]
      thick_skull:
        when: {failed: qr_casts}
        text: Лоб у него тот самый, из гипсовой, и остальное не тоньше.
        effects: {status: qr_fused_ribs, to: enemies}
      tailbone:
        when: {passed: qr_skeleton}
        text: Устроен он как учебный скелет, а значит, бережёт копчик.
        effects: [{status: cracked, to: enemies}, {reveal: all, to: enemies}]
      rail_bones:
        when: {failed: qr_skeleton}
        text: Кости у него звенят на ходу, как у сбежавшего скелета.
        effects: {status: qr_fused_ribs, to: enemies}
      heart_known:
        when: {passed: qr_xray}
        text: Справа, под печенью, халат у него мерно вздрагивает. Вы знаете, что там.
        effects: [{status: cracked, to: enemies}, {reveal: all, to: enemies}]
      heart_lost:
        when: {failed: qr_xray}
        text: Грудь под халатом сплошная, как дверца сейфа, и куда бить, непонятно.
        effects: {status: qr_fused_ribs, to: enemies}
      pakhomov_comes:
        when: {passed: qr_isolation, unless: {took: {qr_isolation: parcel}}}
        text: >-
          Сквозь стену входит Пахомов с дверью от бокса и бьёт ею главврача. «За Люсю», — поясняет он и садится плакать.
        effects: {harm: 2, kind: kinetic, to: enemies}
      pakhomov_leg:
        when: {passed: qr_isolation, took: {qr_isolation: parcel}}
        text: Сквозь стену входит Пахомов и бьёт главврача протезом, который вы передали. «За Люсю», — поясняет он.
        effects: {harm: 3, kind: kinetic, to: enemies}
      pakhomov_holds:
        when: {failed: qr_isolation}
        text: Сзади вас бережно обнимает Пахомов. Пока вы выворачиваетесь, трещат швы; он извиняется и уходит приседать.
        effects: {harm: 4, kind: kinetic, to: party}
      awake:
        when: {passed: qr_round_ward, unless: {took: {qr_round_ward: valve}}}
        text: Он открывает наркоз. После его же термоса вы даже не моргаете.
        effects: {status: qr_sleepless, to: party}
      oxygen:
        when: {passed: qr_round_ward, took: {qr_round_ward: valve}}
        text: 'Он открывает наркоз, но вентиль вы сбили: идёт кислород.'
        effects: [{status: qr_sleepless, to: party}, {heal: 1, to: party}]
      drowsy:
        when: {failed: qr_round_ward}
        text: Он считает до трёх. Укол, сделанный в круглой палате, действует на счёт «три».
        effects: {status: weakened, to: party}
      black_tea:
        when: {passed: qr_trolley}
        text: Он даёт наркоз, но чифир Беспалого крепче.
        effects: {status: qr_sleepless, to: party}
      new_orderly:
        when: {failed: qr_trolley}
        text: Новый санитар в куртке Беспалого ловко делает вам укол.
        effects: {status: weakened, to: party}
      gentle:
        when: {passed: qr_night_round}
        text: На обходе он прописал вам щадящий режим и сам его соблюдает.
        effects: {status: weakened, to: enemies}
      malingerers:
        when: {failed: qr_night_round}
        text: Симулянтов с обхода он режет без наркоза.
        effects: {status: enraged, to: enemies}
      spectacles:
        when: {passed: qr_staff_room}
        text: Вы протягиваете ему очки. Он надевает их по привычке, перестаёт что-либо видеть, но снять не соглашается.
        effects: {status: weakened, to: enemies}
      witness:
        when: {failed: qr_staff_room}
        text: «Вы заходили в ординаторскую, — добавляет он. — Это осложнение. Придётся удалять».
        effects: {status: enraged, to: enemies}
  qr_discharge:
    name: Последний больной
    text: >-
      Главврач сидит у стола, считает себе пульс и наконец понимает, чьи шаги слышал. Он просит посмотреть за ним, пока
      он спит. Совсем недолго: без шара ему не проснуться.
    moments:
      owns_up:
        speaker: qr_doctor
        text: Я ведь прилёг всего раз, на одиннадцать минут. Коллеги, что же вы молчали.
        effects: {mark: qr_examined}
      relief:
        when: {companion: qr_stumpy}
        speaker: qr_stumpy
        text: Моргайте, я подменю. Он ведь надо мной тоже стоял.
        effects: {boost: 1, to: party}
      sitter:
        when: {passed: qr_skeleton, took: {qr_skeleton: [pin, lesson]}}
        text: Приходит укрощённый вами скелет и садится смотреть.
      no_stick:
        when: {took: {qr_staff_room: lever}}
        text: Он всё ищет рукой палку, которую вы сломали. Смотреть на это трудно.
      practice:
        when: {passed: qr_trolley, took: {qr_trolley: run}}
        text: Не моргать вы научились, догоняя каталку.
    passive:
      - {dice: 1, when: {roll: check, passed: qr_skeleton, took: {qr_skeleton: [pin, lesson]}}}
      - {dice: -1, when: {roll: check, took: {qr_staff_room: lever}}}
      - {dice: 1, when: {roll: check, passed: qr_trolley, took: {qr_trolley: run}}}
    options:
      dog:
        label: Сказать про собаку
        when: {secret: qr_dog, unless: {marks: {qr_mending: 5}}}
        stay: true
        success:
          text: >-
            «Жалоба!» Он приподнимается и минуту смотрит на вас, как сорок лет смотрел на своих. Собаку звали Пуговица.
          effects: {mark: qr_mending, by: -1}
      watch:
        label: Смотреть не мигая
        check: {attribute: control, threshold: 4, needs: 2}
        success:
          text: Вы выкручиваете Сферу из лампы на ощупь, не отводя глаз. К концу он сутулится и начинает храпеть.
          effects: [{mark: qr_watched}, {mark: qr_mending, by: -1}]
        failure:
          text: Вы моргаете. На полу лежит очень красивый незнакомый человек.
    bypass:
      label: Взять Сферу и уйти
      text: Вы накрываете его простынёй. Под ней ещё долго что-то налаживается.

epilogues:
  qr_clean_bill:
    name: Практически здоровы
    when: {marks: {qr_mending: 5}}
    text: >-
      Сферу покупает сеть санаториев, и вы неприлично богаты. Чувствуете вы себя превосходно. Прошла спина, прошла
      привычка грызть ногти, прошла тоска по одному человеку — вы потом нашли снимок и долго гадали, кто это. Беспалого
      вы при встрече не узнали. Первый год вы держали сиделку, чтобы смотрела на вас по ночам. Потом рассчитали: жалоб
      ведь нет.
  qr_case_closed:
    name: Эпикриз
    when: {marks: {qr_watched: 1}, passed_at_least: 3}
    text: >-
      Арцыбашев умирает во сне, хромым и близоруким. Вы закрываете его карту и снимаете карантин по всем правилам. Сферу
      вы продаёте за огромные деньги и с одним условием: при ней круглые сутки сидят двое и смотрят. В ночную смену
      нанимается Беспалый. В справочниках появляется болезнь Арцыбашева. Свой первый насморк после станции вы отмечаете
      в ресторане.
  qr_commission:
    name: Больные прибыли
    when: {passed: qr_teleprinter, took: {qr_teleprinter: reply}}
    text: >-
      По вашей телеграмме прилетает комиссия: сорок лет она сидела на чемоданах. Больных опять нет, и, чтобы закрыть
      командировку, больными записывают вас. Сферу вы продаёте из палаты, за огромные деньги. Каждую ночь у вашей койки
      дежурит профессор и смотрит. Вы единственные, кто ушёл с «Предела» и ничуть не поправился.
  qr_chronic:
    name: Хроник
    when: {companion: qr_stumpy}
    text: >-
      Свою долю за Сферу Беспалый тратит на буксир и три года ходит по старой орбите, пока не находит скафандр с
      обрывком троса. Вы прилетаете на похороны в собственной яхте. «Так и не прошло, — говорит он. — И вас я не
      простил». Потом наливает и до утра рассказывает про Лёньку. Он помнит всё.
  qr_outpatient:
    name: Амбулаторно
    when: {passed: qr_isolation, passed_at_least: 3}
    text: >-
      Вы получаете за Сферу состояние, а Пахомов едет искать Люсю. Ей девяносто четыре, и она его не узнаёт, но пускает
      починить кран. С тех пор он живёт у неё. Она плохо спит и ночи напролёт смотрит на него из кресла; он пишет, что
      вспомнил уже свадьбу. Вы перечитываете эти письма чаще, чем банковские выписки, и спите при свете, перед зеркалом.
  qr_lifted:
    name: Карантин снят
    text: >-
      Сфера уходит с торгов в столицу, и денег вам хватит на несколько жизней. Через год там закрывается первая
      больница, через три — последняя. Перестают покупать лекарства, водку и стихи. Газеты пишут о небывалом
      оздоровлении, всё короче и всё одинаковее. Вы приобретаете дальний астероид и заклеиваете шлюз полосками бумаги.

retreat: >-
  Бумажные полоски на шлюзе уже наклеены заново. В Хабе вы первым делом пересчитываете свои шрамы. Одного не хватает, и
  вы не можете вспомнить, откуда он был.
wipe: >-
  Глаза закрываются, и посмотреть за вами некому. Утром кто-то встаёт с пола, потягивается и делает зарядку. В карте
  появляется запись: «Здоров».
