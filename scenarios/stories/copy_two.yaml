format: 1
id: copy_two
after: copy_one
name: Одиннадцать минут
about: "Ночь аварии: одиннадцать минут до последней шлюпки, снова и снова."
intro: >-
  Настоящий «Предел» сгорел. Тот, что за шлюзом, чертит копировщица Ада: по листу в день, сорок лет, и начерченное
  сбывается. Сегодня у неё вышла чистая бумага, и она взяла лист
  из-под самого низа стопки. Из шлюза тянет дымом, воет сирена, кричат люди. Это ночь аварии. От удара до последней
  шлюпки прошло одиннадцать минут. Истопник Сычёв уже ждёт у порога, выбритый, в старой форменной куртке. Она на нём не
  сходится.
twist: >-
  Каждый отсек отнимает 2 минуты. С 8-й все спешат: +1 кубик к атакам героев. На 11-й взрыв грозит всем тремя ранами,
  заряды умений возвращаются, и ночь идёт сначала.

meters:
  c2_minute:
    name: Минута
    text: С 8-й вы бьёте злее, на 11-й взрыв.
    limit: 11
start: {join: c2_sychev}
passive: {dice: 1, when: {roll: [melee, ranged], marks: {c2_minute: 8}}}

triggers:
  c2_tick:
    at: room_enter
    effects: {mark: c2_minute, by: 2}
  c2_blast:
    at: room_enter
    when: {marks: {c2_minute: 11}}
    text: Белая вспышка. Потом осколки возвращаются в плафоны, и сирена берёт первую ноту.
    effects: [{harm: 3, kind: fire, to: party}, {recharge: true, to: party}, {mark: c2_minute, by: -11}]

facts:
  c2_empty: [baths, ward, nursery]

secrets:
  c2_catch:
    name: Стопор
    text: >-
      У здешней арматуры снизу есть стопор. Откинь его, и держать не надо. Сычёв вычитал это в справочнике через шесть
      лет после аварии.
    noticed: true

characters:
  c2_sychev:
    name: Сычёв
    text: "Помнит станцию настоящей: +1 кубик к проверкам Ума."
    passive: {dice: 1, when: {roll: check, attribute: mind}}
    triggers:
      late:
        at: room_enter
        when: {marks: {c2_minute: 8}}
        once: expedition
        text: Восьмая пошла. Вот сейчас стало по-настоящему жарко.
      rest:
        at: rest
        once: expedition
        text: Одиннадцать минут. Я сейчас валенки дольше надеваю.
    ask:
      hands:
        label: Что у вас с руками?
        answers:
          told:
            when: {met: c2_call}
            text: Вентиль. И ведь что обидно… Отойдём, при всех стыдно.
            effects: {secret: c2_catch}
          plain:
            text: Котельная. Спросите попозже, я пока не решил, врать ли.
      saved:
        label: Все тогда спаслись?
        answers:
          page:
            when: {took: {c2_professor: sort}, passed: c2_professor}
            text: Все. Профессор тогда с мешком два места занял, я на полу ехал. Кабы вы отбирали, я бы сидел.
          sack:
            when: {took: {c2_professor: carry}, passed: c2_professor}
            text: Все. И мешок, который вы тащили, тоже. Я этими отчётами потом две зимы топил. Хорошая наука, жаркая.
          plain:
            text: По списку двести четырнадцать. Вы глядите, кто откуда бежит. Я вот не глядел, потом неудобно было.
  c2_mitya:
    name: Митя
    text: "Первым подставляет плечо: +1 кубик к проверкам Мощи."
    passive: {dice: 1, when: {roll: check, attribute: might}}
    triggers:
      won:
        at: fight_won
        once: expedition
        text: Все целы? Я бы без вас не ушёл. Я вообще никогда не ухожу.
    ask:
      old:
        label: Кто тебе этот дед?
        answers:
          after:
            when: {met: c2_list}
            text: Выходит, я. Всё думаю, в какую минуту я им стану. Пока вроде не стал.
          plain:
            text: Не знаю. Сердитый. Я ухо почешу — и он чешет. Дразнится, наверное.
      door:
        label: А если с дверью не успеют?
        answers:
          promised:
            when: {met: c2_call}
            text: Вы же слышали, я обещал. Постою. Что там стоять-то, не мешки таскать.
          plain:
            text: Какую дверь? В сороковом есть дверь. Если её, конечно, не заварит чем-нибудь.
  c2_ada:
    name: Ада
    ask:
      again:
        label: Зачем вам эта ночь?
        answers:
          plain:
            text: Я её не выбирала, бумага кончилась. Но раз уж она тут, вдруг я на этот раз успею.
      first:
        label: Кого вы вывели первыми?
        when: {took: {c2_call: splice}, passed: c2_call}
        answers:
          baths:
            when: {facts: {c2_empty: baths}}
            text: Голых. Я так смущалась, что начертила их одной линией.
          ward:
            when: {facts: {c2_empty: ward}}
            text: Лежачих. Никогда не видела, чтобы лежачие так бегали.
          nursery:
            when: {facts: {c2_empty: nursery}}
            text: Маленьких. Их быстрее чертить.

beats:
  c2_friend:
    depth: 1
    one_of: c2_meet
    when: {remembers: c1_inked}
    name: Старый знакомый
    text: >-
      Среди бегущих карандашных людей один чёрный, в туши. Он держит спиной гермодверь, под ней ползёт ночная смена. Из
      кармана у него торчит единственный ключ.
    moments:
      m:
        speaker: c2_mitya
        text: Это вы! Я вас помню! Я Митя, вы меня обвели!
        effects: {join: c2_mitya}
    options:
      help:
        label: Встать рядом
        check: {attribute: might}
        success:
          text: Под вашими руками проходит вся ночная смена.
      jam:
        label: Заклинить привод
        check: {attribute: mind}
        success:
          text: Шестерня давится ключом.
    passed:
      speaker: c2_mitya
      text: Спасибо! Я с вами, мне в сороковой, к вентилю. Держите лом. Дед, а куртка у тебя как моя.
      effects: {sphere: 1}
    failed:
      speaker: c2_mitya
      text: Уронили… Ногу вам не сильно? Пошли в обход, мне в сороковой, к вентилю. Дед, а куртка у тебя как моя.
  c2_stranger:
    depth: 1
    one_of: c2_meet
    name: Монтёр под балкой
    text: >-
      Карандашного парня придавило балкой. Ада нарисовала его заново, как рисует каждое утро. Бумага отсырела и
      тянется.
    moments:
      m:
        speaker: c2_mitya
        text: Я Митя. Мне в сороковой надо, к вентилю!
        effects: {join: c2_mitya}
      e:
        when: {remembers: c1_erased}
        speaker: c2_mitya
        text: Мы не встречались? У меня от вас ботинки мёрзнут.
    options:
      lift:
        label: Поднять балку
        check: {attribute: might}
        success:
          text: Он выползает и разглаживает себя ладонями.
      slide:
        label: Вытянуть за край
        check: {attribute: control}
        success:
          text: Он выходит, как письмо из-под двери, и на полметра длиннее.
    passed:
      speaker: c2_mitya
      text: Спасибо! Держите лом, мне с вентилем и так ладно. Дед, а куртка у тебя как моя.
      effects: {sphere: 1}
    failed:
      speaker: c2_mitya
      text: Ничего, я сам вылез. А вам по ноге попало? Дед, помоги им. Куртка у тебя, гляди, как моя.
  c2_professor:
    depth: 3
    one_of: c2_lens
    name: Научный руководитель
    text: >-
      Профессор в пижаме тащит к шлюпкам мешок отчётов. «Что такое Сфера? Голубчики, нашли время! Помогите донести,
      расскажу».
    options:
      carry:
        label: Взвалить мешок
        check: {attribute: might}
        success:
          text: Он семенит рядом и читает лекцию.
      sort:
        label: Отобрать главное
        check: {attribute: mind}
        success:
          text: Из мешка остаётся полстраницы. Он не спорит.
    passed:
      text: >-
        «Сфера — линза. Нашли во льду. Смотришь сквозь неё на чертёж, и он сбывается, если вещь тебе дорога. У
        академиков не
        вышло и гайки. Вышло у копировщицы». Он дарит вам скол.
      effects: {sphere: 1}
    failed:
      text: >-
        Мешок лопается, отчёты горят. «Линза! — кричит он на бегу. — Чертёж под ней сбывается! Но только если любишь,
        это мы в отчёт не внесли!» Бумага кормит пожар.
  c2_trial:
    depth: 3
    one_of: c2_lens
    name: Опытный стенд
    text: >-
      Горит витрина с опытами. На пустых подставках фамилии академиков. На последней лежит протокол, а в глубине стоит
      детский валенок. Огонь его не берёт.
    options:
      snatch:
        label: Выхватить протокол
        check: {attribute: control}
        success:
          text: Обгорают только подписи.
      tip:
        label: Опрокинуть витрину
        check: {attribute: might}
        success:
          text: Огонь остаётся внизу, протокол сверху. Валенок выкатывается, и вы суёте его за пояс.
    passed:
      text: >-
        «Сфера есть линза. Чертёж, рассмотренный сквозь неё, сбывается, если предмет дорог смотрящему. Вышло только у
        копировщицы Ады». К листу подклеен скол.
      effects: {sphere: 1}
    failed:
      speaker: c2_sychev
      text: >-
        Отчёты занялись, отойдите. Я и так скажу. Сфера — линза: чертёж под ней сбывается, если вещь тебе дорога. Ни у
        кого не вышло, у Ады вышло.
  c2_answer:
    depth: 4
    one_of: c2_bridge
    when: {remembers: c1_enough}
    name: Почему не хватит
    text: >-
      Коридор к шлюпкам обрывается в пустоту, у края толпа. Поперёк пролома лежит карандаш, весь в графитовой пыли, и
      не движется.
    moments:
      baths:
        when: {facts: {c2_empty: baths}}
        text: Передние распарены и в простынях. Один не выпускает веника.
      ward:
        when: {facts: {c2_empty: ward}}
        text: Передние все в гипсе, на костылях. У одного под мышкой градусник.
      nursery:
        when: {facts: {c2_empty: nursery}}
        text: Передние парами держатся за верёвочку. Один несёт горшок.
      a:
        speaker: c2_ada
        text: Вы написали «хватит». Я положила карандаш. Посмотрите, что выходит.
      shift:
        when: {took: {c2_friend: help}, passed: c2_friend}
        text: Ночная смена помнит, кто держал дверь, и берётся помогать.
        effects: {boost: 1, to: party}
    options:
      steady:
        label: Держать карандаш
        check: {attribute: might}
        success:
          text: По нему переходят двести человек.
      lead:
        label: Вести людей
        check: {attribute: control}
        success:
          text: Гуськом, по золотым буквам «2М».
    passed:
      speaker: c2_ada
      text: >-
        Вот так и было. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа. Ладно,
        берусь. Вам тоже подчерчу стенку.
      effects: {sphere: 1}
    failed:
      speaker: c2_ada
      text: >-
        Пустите, я сама. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа. Рукав-то
        вы порвали, а мне некогда.
  c2_corridor:
    depth: 4
    one_of: c2_bridge
    name: Дорога к шлюпкам
    text: >-
      Двести человек бегут по коридору, которого нет: пол дочерчивают у них под ногами. Грифель ломается, летит графит.
      Сбоку тянет мокрым бельём.
    moments:
      baths:
        when: {facts: {c2_empty: baths}}
        text: Первыми бегут распаренные, в пене. Один не выпускает веника.
      ward:
        when: {facts: {c2_empty: ward}}
        text: Передние все в гипсе, на костылях. У одного под мышкой градусник.
      nursery:
        when: {facts: {c2_empty: nursery}}
        text: Передние парами держатся за верёвочку. Один несёт горшок.
      a:
        when: {remembers: c1_go_on}
        speaker: c2_ada
        text: Вы велели продолжать. Я не сплю с тех пор, рука не та.
      shift:
        when: {took: {c2_friend: help}, passed: c2_friend}
        text: Ночная смена помнит, кто держал дверь, и берётся помогать.
        effects: {boost: 1, to: party}
    options:
      drag:
        label: Тащить обломок
        check: {attribute: might}
        success:
          text: Линия выходит кривая, но по ней бегут.
      short:
        label: Указать, где ближе
        check: {attribute: mind}
        success:
          text: Через прачечную — на сорок метров меньше.
    passed:
      speaker: c2_ada
      text: >-
        Спасибо. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа. Вам я за это
        подчерчу стенку, где надо будет.
      effects: {sphere: 1}
    failed:
      speaker: c2_ada
      text: >-
        Не мешайте, ногтем доведу. Станция сгорела в первую минуту, путь к шлюпкам чертила я. Ушли все, кроме мужа.
        Рукав вы порвали, зашейте.
  c2_call:
    depth: 6
    name: Звонок в сороковой
    text: >-
      Из перебитого кабеля слышны два молодых голоса. Женский повторяет: «Сороковой, сороковой!» Концы искрят в двух
      метрах друг от друга. В обход — только через общую трансляцию.
    moments:
      spanner:
        when: {took: {c2_friend: jam}}
        text: Митин ключ вы загубили в приводе и долго отгибаете кожух ногтями.
        effects: {mark: c2_minute}
      graphite:
        when: {any_of: [{took: {c2_answer: steady}}, {took: {c2_corridor: drag}}]}
        text: После карандаша вы по локоть в графите, и искра это чует.
        effects: {harm: 1, kind: shock}
    options:
      pull:
        label: Стянуть концы
        check: {attribute: might}
        success:
          text: Разговор идёт через ваши руки.
      splice:
        label: Срастить жилы
        check: {attribute: control}
        success:
          text: Сычёв подаёт изоленту, не глядя.
      patch:
        label: Пустить в обход
        check: {attribute: mind}
        success:
          text: Голоса переходят в динамик.
      lad:
        label: Замкнуть Митей
        when: {took: {c2_stranger: slide}, passed: c2_stranger}
        check: {attribute: control, threshold: 4}
        success:
          text: Графит проводит. Вытянутый вами Митя как раз достаёт от конца до конца и хихикает.
    passed:
      speaker: c2_ada
      text: >-
        Митя, держи вентиль, а то шлюпки не отойдут. Стой, где стоишь, я дочерчу тебе дверь. Обещай. И помни: тяга
        пульсирует, на счёт три слабеет.
      effects: {sphere: 1}
    failed:
      speaker: c2_sychev
      text: >-
        Током дёрнуло? Бросьте. Она говорит: «Держи вентиль, стой, где стоишь, я дочерчу тебе дверь». А он обещает.
        Дверь она не успела.
  c2_list:
    depth: 7
    choice: true
    name: Посадочный лист
    text: "В списке последней шлюпки последняя строка: «Сычёв Дмитрий, монтёр»."
    moments:
      s:
        speaker: c2_sychev
        text: >-
          Митя — это я. Девять минут держал и ушёл трубой. А жена не знает, всё чертит мне дверь. Сожгите. Или идите
          без меня.
      m:
        speaker: c2_mitya
        text: Ада должна знать. Сожжёте — уйду я.
    options:
      keep:
        label: Сохранить лист
        success:
          speaker: c2_sychev
          text: Ваше право. Только я при этом быть не хочу. Иди с ними, Митя. У тебя лучше получается.
          effects: [{leave: c2_sychev}, {salvage: 1}]
      burn:
        label: Сжечь лист
        success:
          speaker: c2_mitya
          text: Значит, она так и будет думать, что я там? Тогда я туда и пойду. Один. Кто-то же обещал.
          effects: [{leave: c2_mitya}, {salvage: 1}]
    bypass:
      label: Оставить на гвозде
      text: Лист остаётся висеть. Оба идут за вами, по разным сторонам коридора.
  c2_jettison:
    depth: 8
    name: Аварийный сброс
    text: >-
      Пожар кормится из трёх отсеков, а заряд для отстрела один. Блокировка отпустит только пустой отсек — тот, откуда
      выбежали первыми.
    moments:
      wire:
        when: {took: {c2_call: splice}, passed: c2_call}
        speaker: c2_ada
        text: Это вы жилы срастили? Я на проводе, спрашивайте.
      speaker:
        when: {took: {c2_call: patch}, passed: c2_call}
        text: "Вы пустили Аду в трансляцию: «Стой, где стоишь». Все и стоят, не протолкнуться."
        effects: {mark: c2_minute}
      sheet:
        when: {took: {c2_corridor: short}, passed: c2_corridor}
        text: Мокрая простыня из прачечной студит ожоги.
        effects: {heal: 1, to: party}
    options:
      baths:
        label: Отстрелить баню
        right_if: {facts: {c2_empty: baths}}
        success:
          text: Баня уходит в космос, и из неё ещё долго идёт пар.
      ward:
        label: Отстрелить лазарет
        right_if: {facts: {c2_empty: ward}}
        success:
          text: Лазарет уходит в космос с надписью «Не шуметь».
      nursery:
        label: Отстрелить ясли
        right_if: {facts: {c2_empty: nursery}}
        success:
          text: Ясли уходят в космос. В окне качается деревянная лошадь.
    passed:
      text: "Там никого: эти бежали первыми. Огонь оседает, и дыре, которая его раздувала, впервые не хватает воздуха."
    failed:
      text: >-
        На пульте горит: «Люди». Оттуда выбегут через минуту, но второй попытки пульт не даёт. Всё идёт так, как шло в
        ту ночь.
  c2_valve:
    depth: 9
    one_of: c2_nine
    when: {took: {c2_list: keep}}
    name: Такой же вентиль
    text: Вентиль тут того же образца, что в сороковом, и раскалён докрасна. За ним топливо для пожара.
    moments:
      m:
        speaker: c2_mitya
        text: Сейчас покажу, как надо было стоять.
    options:
      hold:
        label: Взяться вместе
        check: {attribute: might}
        success:
          text: Вас хватает на двадцать секунд. Этого довольно.
      wrap:
        label: Обмотать и крутить
        check: {attribute: control}
        success:
          text: Тряпка сгорает на последнем обороте.
      boot:
        label: Взяться валенком
        when: {took: {c2_trial: tip}, passed: c2_trial}
        check: {attribute: might, threshold: 4}
        success:
          text: Валенок из витрины налезает на руку. Его чертили с любовью, и он не горит.
      catch:
        label: Откинуть стопор
        when: {secret: c2_catch}
        success:
          text: Щёлк. Вы заслоняете стопор спиной и для Мити делаете вид, что тяжело.
    passed:
      speaker: c2_mitya
      text: >-
        Перекрыли. Он это девять минут держал? Голыми руками? А шлюпкам надо было восемь… Он хоть знает, что все
        успели?
      effects: {sphere: 2}
    failed:
      speaker: c2_mitya
      text: >-
        Я отпустил. Сам, на пятой секунде. Топливо так и хлещет… А он девять минут держал. Шлюпкам хватило восьми.
  c2_duct:
    depth: 9
    one_of: c2_nine
    name: Труба
    text: >-
      Дальше можно только вентиляцией. Внутри на жести отпечатки обожжённых ладоней. Где-то там заслонка, через которую
      идёт топливо.
    moments:
      s:
        speaker: c2_sychev
        text: Тут налево. Мне это каждую ночь снится.
    options:
      crawl:
        label: Ползти по следам
        check: {attribute: control}
        success:
          text: Ладони Сычёва ложатся в каждый отпечаток.
      ask:
        label: Разговорить Сычёва
        check: {attribute: mind}
        success:
          text: Пока говорит, он ползёт.
      boot:
        label: Отдать валенок
        when: {took: {c2_trial: tip}, passed: c2_trial}
        check: {attribute: control, threshold: 4}
        success:
          text: Сычёв надевает валенок из витрины, как варежку. «Племяннику чертила», — говорит он.
      catch:
        label: Откинуть стопор
        when: {secret: c2_catch}
        success:
          text: Стопор там, где он сказал. Сычёв нажимает одним пальцем и долго на этот палец смотрит.
    passed:
      speaker: c2_sychev
      text: >-
        Заслонку перекрыл. Я ведь не от огня ушёл. Кожа с рук слезла, вентиль сам выскользнул. А стоять просто так и
        ждать дверь — не смог.
      effects: {sphere: 2}
    failed:
      speaker: c2_sychev
      text: >-
        Не достал заслонку, пальцы не гнутся. С тех пор. Я держал, пока кожа была. А стоять просто так и ждать дверь —
        не смог.

rooms:
  c2_dance:
    name: Танцы
    hint: Играет радиола
    tier: 1
    safety: safe
    text: >-
      Сюда сирена ещё не дошла. Две пары топчутся под вальс. «Что там за шум?» — спрашивает девушка через плечо
      кавалера.
    options:
      out:
        label: Выгнать всех
        check: {attribute: might}
        success:
          text: Бегут, бросив сумочки. Вальс доигрывает вам.
          effects: {salvage: 1}
        failure:
          text: Вас принимают за пьяных и выводят.
          effects: {harm: 2}
      needle:
        label: Отвести иглу
        check: {attribute: control}
        success:
          text: Вальс начинается сначала, а с ним и ночь. Можно отдышаться.
          effects: [{mark: c2_minute, by: -4}, {heal: 2, to: party}]
  c2_firepost:
    name: Пожарный щит
    hint: Спорят двое
    tier: 1
    safety: uneasy
    text: >-
      Инспектор загородил щит собой: инвентарь опломбирован на случай пожара. «А это что?!» — кричит вахтенный. «Это
      пока возгорание».
    options:
      class:
        label: Доказать пожар
        check: {attribute: mind}
        success:
          text: По площади выходит пожар. Он выдаёт кошму под расписку.
          effects: {give: c2_blanket}
        failure:
          text: Пока вы считаете, возгорание подходит послушать.
          effects: {spawn: c2_spark}
      move:
        label: Отодвинуть его
        check: {attribute: might}
        success:
          text: Вам достаётся ведро. Коническое, чтобы не украли.
          effects: {give: c2_bucket}
  c2_suitcase:
    name: Одно место багажа
    hint: Не закрывается замок
    tier: 1
    safety: safe
    text: >-
      Женщина в пальто без воротника сидит на чемодане. В шлюпку пускают с одним местом, а у неё ещё швейная машинка и
      пушистый кот. «Вы мне только закройте», — просит она.
    options:
      press:
        label: Закрыть чемодан
        check: {attribute: might}
        success:
          text: Кот едет внутри. Машинка остаётся вам.
          effects: {salvage: 1}
        failure:
          text: Кот против.
          effects: {harm: 2, kind: blade}
      pack:
        label: Переложить всё
        check: {attribute: mind}
        success:
          text: Влезает всё, кроме часов. «Берите, они отстают».
          effects: [{give: c2_watch}, {mark: c2_minute}]
      collar:
        label: Надеть на неё кота
        words: воротник, горжетка, шея, плечи, надеть кота, накинуть кота, мех, пазуха, шарф
        success:
          text: >-
            Кот ложится воротником и закрывает глаза: он всё понял. Одежда местом не считается. Вам отдают часы и всю
            мелочь.
          effects: [{give: c2_watch}, {salvage: 1}]
  c2_dough:
    name: Ночная выпечка
    hint: Пахнет горелой коркой
    tier: 2
    safety: safe
    text: >-
      Пекарь не уходит: хлебу сидеть ещё три минуты. «Люди в шлюпках проснутся, а завтракать нечем», — объясняет он, и
      брови у него дымятся.
    options:
      wait:
        label: Подождать с ним
        success:
          text: Он уносит сорок буханок. Сорок первую ломает с вами.
          effects: [{mark: c2_minute, by: 3}, {heal: 2, to: party}]
      peel:
        label: Вынуть сейчас
        check: {attribute: control}
        success:
          text: Сыровато, но он согласен. Вам — буханку и выручку.
          effects: [{give: c2_loaf}, {salvage: 1}]
        failure:
          text: Печь выдыхает вам в лицо.
          effects: {harm: 3, kind: fire}
  c2_bolide:
    name: Виновник
    hint: Потрескивает камень
    tier: 2
    safety: dangerous
    text: >-
      В конце сквозной дыры через девять палуб лежит камень с кулак. Вот и вся причина. Он летел четыре миллиарда лет и
      ещё тёплый.
    sense: Он ничего не имел в виду.
    options:
      take:
        label: Выломать камень
        check: {attribute: might}
        success:
          text: В обрывке кабеля из него выходит кистень.
          effects: {give: c2_stone}
        failure:
          text: Камень затыкал дыру.
          effects: {spawn: c2_draught}
      line:
        label: Глянуть в дыру
        check: {attribute: mind}
        success:
          text: Девять палуб в разрезе. На пятой что-то светится.
          effects: [{sphere: 4}, {salvage: 1}]
  c2_stairs:
    name: Трап номер два
    hint: Топот и крик
    tier: 2
    safety: dangerous
    text: >-
      Сорок человек застряли на трапе, и каждый пропускает вперёд только себя. Ада помнит их одним пятном со множеством
      локтей.
    options:
      order:
        label: Скомандовать
        check: {attribute: might}
        success:
          text: Пятно распадается на людей. Им стыдно; оброненное никто не поднимает.
          effects: {salvage: 1}
        failure:
          text: Локти поворачиваются к вам.
          effects: {spawn: c2_crush}
      rail:
        label: По перилам
        check: {attribute: control}
        success:
          text: Вы выигрываете две минуты и чей-то бумажник.
          effects: [{mark: c2_minute, by: -2}, {salvage: 1}]
        failure:
          text: Вы съезжаете в самую середину.
          effects: {spawn: c2_crush}
    bypass:
      label: Переждать
      effects: {mark: c2_minute, by: 2}
  c2_captain:
    name: Последним
    hint: Спорят вежливо
    tier: 3
    safety: uneasy
    text: >-
      Начальник станции и главный инженер стоят у люка: каждый обязан уйти последним. «Прошу». — «Только после вас». У
      обоих тлеют папки, на полу рассыпаны спички, длинные и короткие.
    options:
      both:
        label: Втолкнуть обоих
        check: {attribute: might}
        success:
          text: Проходят одновременно. Одна папка остаётся вам.
          effects: {salvage: 1}
        failure:
          text: Против вас они объединяются.
          effects: {harm: 3}
      deputy:
        label: Принять станцию
        check: {attribute: mind, needs: 2, retry: true}
        success:
          text: Последние теперь вы. Вам сдают печать и ключ от кассы.
          effects: {salvage: 3}
      lots:
        label: Дать тянуть жребий
        words: жребий, жеребьёвка, спичка, монетка, монета, считалка, разыграть
        success:
          text: Вы зажимаете в кулаке две длинные. Оба тянут, оба вздыхают и лезут в люк. Папки остаются вам.
          effects: {salvage: 2}
  c2_window:
    name: Обзорная галерея
    hint: Мигают огни шлюпок
    tier: 3
    safety: safe
    text: >-
      Шлюпки уходят одна за другой. Ада вычертила каждую, с лицами в окошках. Одно окошко в последней пустое: туда она
      не посмотрела.
    options:
      count:
        label: Проводить глазами
        success:
          text: Все дошли, вы это знаете. Всё равно легче.
          effects: [{heal: 2, to: party}, {mark: c2_minute, by: 2}]
      scope:
        label: Снять дальномер
        check: {attribute: control}
        success:
          text: Оптика цела, и в неё видно, откуда идёт свет.
          effects: [{salvage: 1}, {sphere: 3}]
        failure:
          text: Стекло галереи даёт трещину.
          effects: {spawn: c2_draught}

enemies:
  c2_spark:
    name: Возгорание
    text: Ростом с собаку и так же радо вам.
    type: other
    damage: fire
    wounds: 2
    melee: 5
    initiative: 4
    moves:
      leap:
        name: Перекинуться
        text: Припадает к полу
        kind: rush
        dice: 1
        effects: {status: burning}
    slain: Остаётся пятно и запах палёной бумаги.
  c2_crush:
    name: Давка
    text: "Локти, чемоданы и чей-то голос: «Тут с детьми!»"
    type: flesh
    damage: kinetic
    wounds: 5
    melee: 6
    initiative: 1
    tier: 2
    moves:
      surge:
        name: Напор
        text: Напирает задними рядами
        kind: gather
        dice: 2
        effects: {status: entangled}
    slain: Давка рассыпается на людей. Все извиняются.
  c2_draught:
    name: Утечка
    text: Воздух уходит со станции и забирает с собой вилки, стёкла и всё острое.
    type: other
    damage: [cold, blade]
    wounds: 5
    melee: 6
    ranged: 8
    tier: 3
    moves:
      gust:
        name: Порыв
        text: Набирает осколков
        kind: volley
        dice: 2
    slain: Свист переходит в шёпот. На пол сыплются вилки.
  c2_breach:
    name: Пробоина
    text: Дыра в огненной кайме. Ада обводила её столько раз, что та научилась ходить.
    type: other
    damage: [fire, cold]
    wounds: 24
    melee: 11
    ranged: 11
    initiative: 4
    defence: 2
    salvage: 3
    tier: 0
    boss: true
    wounds_per_hero: 7
    moves:
      inhale:
        name: Вдох
        text: Тянет в себя весь воздух
        kind: gather
        dice: 3
      rim:
        name: Кромка
        text: Отгибает раскалённый край
        kind: swing
        dice: 3
      debris:
        name: Обломки
        text: Отступает, глотая мебель
        kind: volley
        dice: 2
    slain: Пробоина стягивается в точку. Часы впервые показывают двенадцатую минуту.

statuses:
  c2_stoked:
    name: Жар
    text: +1 кубик к защите до конца боя.
    passive: {dice: 1, when: {roll: defence}}
  c2_starved:
    name: Без тяги
    text: "Вы отстрелили отсек, которым она дышала: −2 кубика к атакам."
    harmful: true
    passive: {dice: -2, when: {roll: [melee, ranged]}}

items:
  c2_blanket:
    name: Кошма
    text: Ни разу не была в деле. Урон от огня меньше на 1.
    kind: armour
    bonus: 1
    price: 3
    tier: 0
    passive: {soak: 1, when: {damage: fire}}
  c2_bucket:
    name: Ведро с песком
    text: "Наденьте врагу на голову: он пропускает ход."
    kind: consumable
    price: 2
    tier: 0
    use:
      target: enemy
      effects: {stun: 1}
  c2_watch:
    name: Отстающие часы
    text: "Дважды за вылазку, вне боя: Минута −4 и +1 кубик к следующему броску."
    kind: gear
    price: 0
    tier: 0
    use:
      where: calm
      charges: 2
      effects: [{mark: c2_minute, by: -4}, {boost: 1}]
  c2_loaf:
    name: Горячая буханка
    text: Сорок лет как из печи. Лечит 3 раны.
    kind: consumable
    price: 2
    tier: 0
    use:
      target: ally
      effects: {heal: 3}
  c2_stone:
    name: Тот самый камень
    text: "Девять палуб его не остановили: −2 кубика к защите цели."
    kind: melee
    bonus: 2
    damage: kinetic
    price: 6
    tier: 0
    passive: {pierce: 2, when: {roll: melee}}

found: >-
  Все бегут вам навстречу, и только один огонёк катится в ту же сторону, что и вы. Он выпал из чьей-то лаборатории, он
  круглый, и дым перед ним расступается радугой. В ту ночь за ним никто не нагнулся.
finale:
  c2_end:
    name: Последняя минута
    text: Копия Сферы катится к дыре. Дыра идёт навстречу.
    moments:
      boss:
        effects: {spawn: c2_breach}
      starved:
        when: {passed: c2_jettison}
        effects: {status: c2_starved, to: enemies}
      meet_won:
        when: {any_of: [{passed: c2_friend}, {passed: c2_stranger}]}
        text: Митин лом входит в кромку.
        effects: {harm: 3, to: enemies}
      meet_lost:
        when: {any_of: [{failed: c2_friend}, {failed: c2_stranger}]}
        text: Подводит отбитая у входа нога.
        effects: {harm: 1, to: party}
      lens_won:
        when: {any_of: [{passed: c2_professor}, {passed: c2_trial}]}
        text: Сквозь скол видно, где тонко.
        effects: {status: cracked, to: enemies}
      lens_lost:
        when: {any_of: [{failed: c2_professor}, {failed: c2_trial}]}
        text: Горящие отчёты поддают ей жару.
        effects: {status: c2_stoked, to: enemies}
      bridge_won:
        when: {any_of: [{passed: c2_answer}, {passed: c2_corridor}]}
        text: Ада чертит обещанную стенку.
        effects: {status: shielded, to: party}
      bridge_lost:
        when: {any_of: [{failed: c2_answer}, {failed: c2_corridor}]}
        text: В рваный рукав входит холод.
        effects: {harm: 2, kind: cold, to: party}
      call_won:
        when: {passed: c2_call}
        text: На счёт три тяга слабеет.
        effects: {stun: 1, to: enemies}
      call_lost:
        when: {failed: c2_call}
        text: Руки ещё сводит от кабеля.
        effects: {boost: -2, to: party}
      nine_won:
        when: {any_of: [{passed: c2_valve}, {passed: c2_duct}]}
        text: Топливо перекрыто, кайма гаснет.
        effects: {status: weakened, to: enemies}
      nine_lost:
        when: {any_of: [{failed: c2_valve}, {failed: c2_duct}]}
        text: Топливо хлещет прямо в неё.
        effects: {status: enraged, to: enemies}

epilogues:
  c2_twelfth:
    name: Двенадцатая минута
    when: {passed_at_least: 6}
    text: >-
      Сирена смолкает. В тишине слышно, как далеко наверху кладут карандаш и растирают пальцы. «Надо же, — говорит Ада.
      — Я дальше никогда не помнила». Сферу вы продаёте, очередную копию. А в шлюзе наутро лежит калька с маршрутом и
      припиской: «Приходите. Только не в сороковой».
  c2_palms:
    name: Двадцать секунд
    when: {took: {c2_valve: hold}, passed: c2_valve}
    text: >-
      Деньги за Сферу вы пересчитываете локтями: ладони после вентиля в бинтах. Сычёв неделю не выходит из котельной,
      потом является с гусиным жиром и молча делает перевязку. «Сколько держали?» — «Двадцать секунд». Он кивает
      уважительно. Тогда вы говорите ему, что шлюпкам хватило восьми минут.
  c2_paper:
    name: Документ
    when: {took: {c2_list: keep}}
    text: >-
      Деньги за Сферу лежат в банке, посадочный лист — в буфете Хаба, под стеклом. Сычёв неделю не выходит из
      котельной. Потом является, читает свою строку и говорит: «Отчество переврали». И спрашивает, когда следующая
      вылазка.
  c2_talker:
    name: Разговорился
    when: {took: {c2_duct: ask}, passed: c2_duct}
    text: >-
      Сферу вы продаёте, а Сычёв, которого вы разговорили в трубе, остановиться уже не может. Весь Хаб знает, какой у
      Ады был халат и как она чихала. На девятый вечер он замолкает посреди слова. «Дверь — это четыре линии, — говорит
      он. — Она за сорок лет что, четырёх линий не провела?»
  c2_stoker:
    name: Истопник
    text: >-
      Вы богаты и никому ничего не рассказываете. Сычёв топит Хаб так, что все ходят в майках. Однажды ночью он
      стучится к вам: «Я вот чего не пойму. Дверь — это четыре линии. Она за сорок лет что, четырёх линий не провела?»

memories:
  c2_kept:
    when: {took: {c2_list: keep}}
    text: Вы сохранили лист, где записано, что Сычёв спасся.
  c2_burnt:
    when: {took: {c2_list: burn}}
    text: Вы сожгли лист, где записано, что Сычёв спасся.
retreat: Вы выходите, пропахнув дымом. «Ничего, — говорит Сычёв. — Отсюда все уходят. Я знаю».
wipe: Ночь начинается сначала. В толпе, бегущей к шлюпкам, прибавилось народу, и вас Ада доводит до самого люка.
