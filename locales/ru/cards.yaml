# The shared card and the players' screens.
card:
  title:
    game: <b>Тишина дальнего космоса</b>
    hub: <b>Хаб</b>
    continued: <b>{{ place or 'На станции' }}</b> · продолжение
    round: <b>Раунд {{ round }}{{ ' · ' ~ place if place }}</b>
  track: $sphere {{ cells }} {{ 'шанс ' ~ chance ~ '%' if chance else 'до Сферы' }}
  loot: $loot {{ loot }}
  meter: "{{ v.say(meter.name) }} {{ value }}{{ '/' ~ meter.limit if meter.limit }}"
  lent: подмога +{{ dice }}$dice
  companions: с вами {% for name in names %}{{ v.say(name) }}{{ ', ' if not loop.last }}{% endfor %}
  hero: >-
    {{ v.name(hero.who) }}{% if v.group and not packed %} ({{ v.player(hero.seat) }}){% endif %}
    {%- if hero.health == 'dead' %} — больше нет{% else %} $health {{ [hero.max_wounds - hero.wounds, 0]|max }}/{{ hero.max_wounds }}
    {%- if hero.health == 'bleeding' %}, <b>истекает кровью</b>{% if hero.wounds > hero.max_wounds %}, нужно вылечить {{ hero.wounds - hero.max_wounds + 1 }}{% endif %}
    {%- elif hero.health == 'stable' %}, вне боя{% elif hero.fled %}, за дверью{% elif hero.engaged and shows_distance %}, вплотную{% elif hero.aiming %}, целится{% endif %}
    {{- ', ' ~ hero.boost|signed ~ '$dice' if hero.boost }}{{ ', за спиной ' ~ v.name(ward) if ward }}{{ ', автопилот' if hero.on_autopilot }}
    {%- if deadline %}, {{ deadline }}{% endif %}{% endif %}{{ ' $chosen' if picked }}
  statuses: >-
    {{ 'Состояние: ' if not v.group }}{% for key, heroes in bearers.items() %}{{ v.of('statuses', key) }}{% if v.group %} ({% if
    heroes == everyone and heroes|length > 1 %}у всех{% else %}{% for it in heroes %}{{ v.name(it.who) }}{{ ', ' if not
    loop.last }}{% endfor %}{% endif %}){% endif %}{{ ', ' if not loop.last }}{% endfor %}
  timer: смерть {{ deadline }}
  timer_stopped: "{{ seconds|duration }}, часы стоят"
  foe_state: >-
    {% set counted = foe.wounds is not none and foe.max_wounds %}{% set notes %}
    {%- if counted %}, $health {{ foe.max_wounds - foe.wounds }}/{{ foe.max_wounds }}{% endif %}
    {%- for key in foe.statuses %}, {{ v.of('statuses', key) }}{% endfor %}{{ ', неуязвимость' if foe.invulnerable }}{% endset %}
    {{- '(' ~ notes[2:] ~ ')' if notes }}{% if not counted and foe.health != 'unhurt' %}, {{ foe.health|word('health') }},{% endif %}
  foe: >-
    <b>{{ name }}</b>{{ (' ' if state[0] == '(' else ', ') ~ state if state }} {% if not intent %}{{ 'выжидают' if several else 'выжидает' }}
    {%- elif not strikes %}{{ 'не ударят' if several else 'не ударит' }}
    {%- else %}{{ 'готовят' if several else 'готовит' }} {{ 'удар или выстрел' if intent.pinned else 'удар издали' if intent.ranged else 'удар' }}
    {{- ' на ' ~ intent.dice ~ '$dice' if intent.dice and not intent.pinned }}{{ ', цель — ' ~ targets if targets }}{% endif %}.
  move: >-
    {% if intent.targets %}<b>{{ name }}</b>{{ (' ' if state[0] == '(' else ', ') ~ state if state }} <b>{{ deed }}.</b>
    {{ {'swing': 'Грозит тяжёлый удар с размаху', 'volley': 'Грозит тяжёлый удар издали', 'rush': 'Грозит удар с разбега', 'gather': 'Сила копится для тяжёлого удара',
    'guard': 'Грозит встречный удар', 'trick': 'Тут какая-то уловка'}[intent.kind] }}{{ ' на ' ~ intent.dice ~ '$dice' if intent.dice }}{{ ' и ' ~ effects if effects }}{{ '; цель — ' ~ targets if targets }}.
    {%- else %}<b>{{ name }}</b>{{ (' ' if state[0] == '(' else ', ') ~ state if state }} {{ deed }}, но уже впустую.{% endif %}
  doors: "Ещё отсек? Или в Хаб: там лута хватит, чтобы поднять {{ attribute|word('attribute_object') }} до {{ level }}."
  sphere_is_sure: Сфера за любой из этих дверей.
  which_door: Куда дальше?
  recruiting: На привале можно позвать нового героя за $loot {{ price }}.
  stakes: >-
    {% if scene.is_question %}Ответ один, и без броска: он был в том, что вы видели и слышали.{{ ' Верно: ' ~ won ~ '.' if won }}{{ ' Ошибка: ' ~ lost ~ '.' if lost }}
    {%- elif scene.is_choice %}Здесь без броска.{{ ' История запомнит ваш выбор.' if scene.is_heeded }}
    {%- elif scene.story %}{{ 'Исход скажется в финале.' if scene.is_heeded else 'Это сюжетная проверка.' }}{{ ' Успех: ' ~ won ~ '.' if won }}{{ ' Провал: ' ~ lost ~ '.' if lost }}{{ ' После «/» — цена провала.' if has_price }}
    {{- ' Ноль успехов — ещё и усложнение.' if is_rolled }}
    {%- elif is_rolled and scene.kind == 'scenes' %}{{ 'После «/» — цена провала. ' if has_price }}Ноль успехов — усложнение.
    {%- elif is_rolled and is_first %}На кнопке — шанс успеха. При нуле успехов станция ответит усложнением: раной, врагом или пропажей.{{ ' После «/» — чем ещё это грозит.' if has_price }}
    {%- elif is_rolled %}Ноль успехов — усложнение{{ ' и цена после «/»' if has_price }}.{% endif %}
    {{- ' При повторе его шанс — ' ~ botch|percent ~ '.' if botch }}
  meter_meaning: "{{ v.of('meters', key) }}: {{ v.of('meters', key, 'text')[:1]|lower }}{{ v.of('meters', key, 'text')[1:] }}"
  note: "* {{ label }}{{ ': ' ~ won if won }}{{ (' / ' if won else ': ничего / ') ~ lost if lost }}."
  door_note: "* {{ hint }}: {{ marks|join }}"
  best: >-
    {{ 'Шансы таковы, если возьмётся' if best|length == 1 else 'Шансы указаны для лучших, по порядку:' }} {{ v.names(best[0],
    best[1:]) }}.
  legend: <i>{{ meanings|join(' · ') }}</i>
  locked: >-
    «{{ label }}» не по силам: {{ 'нужен' if terms.needs == 1 else 'нужно' }} {{ terms.needs|plural('успех', 'успеха', 'успехов') }}, а кубиков {{ [terms.dice, 0]|max }}
    ({{ terms.attribute|word('attribute') }}).
  boost_hint: Кубиков может добавить вещь или актив, под кнопкой «Герой».
  in_camp: >-
    Пока вы здесь, можно передавать вещи.{% if recruit is not none and recruit > loot %} На нового героя не хватает: нужно $loot {{ recruit }}.{% endif %}
  sensing: "{% for who in heroes %}{{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %} что-то {{ 'чует' if heroes|length == 1 else 'чуют' }}."
  side: >-
    $chosen {{ v.players(it.side.seats) }} — {{ v.side(it.side) }}
    {%- if it.is_rolled %}, {{ it.team.odds.success|percent if it.team and it.team.odds.success else 'не хватает рук' }}{% endif %}
    {{- '. Сфера останется на станции.' if it.side.kind == 'return' and trip.in_finale }}
  rescuers: Раунд прерван. Кто ещё не ходил и кому есть чем лечить, может передумать.
  rescue: "{{ 'Нужно лечение, и быстро.' if means else 'Лечить нечем.' }}"
  all_down: >-
    На ногах никого, и ходить некому: идёт отсчёт. {{ 'Слово мастеру.' if gm else
    'Выручить может тот, кто сядет за стол или станет мастером; иначе остаётся проститься.' }}
  last_word: >-
    {{ v.name(who) }} умирает, но рука ещё лежит на чеке. Взорвать?
  paused: Пауза. Часы стоят.
  held: Слово мастеру. Игра продолжится по его знаку.
  awaits_ruling: Заявка у мастера. Пока он думает, выбор можно сменить.
  awaits_scene: Что дальше, расскажет мастер.
  gm_targets: Мастер выбирает, на кого бросится враг.
  asleep: >-
    Стол спит, часы стоят{% if v.group %}. Разбудить его {{ 'может' if players|length == 1 else 'могут' }} только {{ players|join(', ') }}.
    Ждём {{ seconds|duration }}, а потом вернуть отряд в Хаб сможет любой: все выживут, лут поделят{% else %} до первого нажатия{% endif %}.
  seat_request: >-
    {{ v.player(seat) }} просится в мастера. Решает {% if host %}{{ v.mention(host) }} или {% endif %}админ чата.
  knock: "{{ v.player(seat) }} просится за стол. Пустить может любой игрок."
  vote: |-
    <b>{{ motion|word('motion')|capitalize|replace('хаб', 'Хаб') }}?</b>
    За: {{ ayes|join(', ') or '—' }} · Против: {{ noes|join(', ') or '—' }}
  splitting: <b>Как делим $loot {{ pot }}?</b>{{ ' Остаток идёт первым в списке.' if odd }}{{ ' Доля зависит от того, сколько отсеков пройдено вместе.' if by_part }}
  split_majority: "Другой делёж пройдёт, если наберёт {{ majority|plural('голос', 'голоса', 'голосов') }}."
  split: "{{ 'Вариант ' ~ number if number > 1 else 'По участию' if by_part else 'Поровну' }}: {{ shares }}{% if voters %} — за: {{ voters|join(', ') }}{% endif %}"
  waiting: "Ждём: {{ players|join(', ') }}{% if deadline %} · {{ 'итог' if is_closing else 'срок' }} {{ deadline }}{% endif %}"

hub:
  welcome: >-
    Станция «Предел» мертва сорок лет и всё это время перестраивает себя, пока никто не смотрит. Где-то в её глубине лежит
    Сфера преломления: кто вынесет её, разбогатеет до неприличия.


    Вы — {{ 'старатели' if v.group else 'старатель' }}. Правил знать не нужно, всё делается кнопками.
  after_sphere: >-
    Сфера продана, и её искателям больше незачем работать. В зале славы можно дописать их историю. Станция тем временем
    перестроилась, и в глубине снова что-то светится.
  after_chapter: >-
    Сфера продана, и можно больше не работать. Но история не кончена: идите в следующую главу или на покой, богатство никуда не
    денется.
  after_wiped: В Хабе убирают со стойки лишнюю посуду. Станция уже перестроилась и ждёт следующих.
  purse: "{{ 'ББ и ДБ — ближний и дальний бой. Число после вещи — лишние кубики.' if lobby else 'Лута на руках: $loot %d'|format(points) }}"
  next: Впереди <b>«{{ v.scenario(key) }}»</b>.{{ ' ' ~ v.say(record.about) if record.about }}
  next_unknown: Историю выберет жребий, если не выберете вы.{{ ' Непрочитанных осталось ' ~ unread ~ '.' if unread }}
  recast: "У этой истории свои роли. На выходе {{ names|join(', ') }} навсегда {{ 'сменит' if names|length == 1 else 'сменят' }} Тип и атрибуты."
  hazard: Уровень опасности {{ level }}
  visit: Ваш герой в гостях — «{{ title }}»
  line: "В очереди за стол: {{ count }}"
  seat: >-
    {{ v.player(seat) }} — {% if hero %}<b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }}
    {{- ', в гостях' if hero.guest }}{{ ', вне рейтинга' if hero.unranked and not gm }}{% if hero.points %} · $loot {{ hero.points }}{% endif %}{% if timer %} · истекает кровью, {{ timer }}{% endif %}{% else %}пока без героя{% endif %}{{ ' · не на связи' if away }}
  offices: |-
    {% if count %}За столом {{ count }} из 6. Экспедицию начинает {{ v.player(host) }}.{% else %}За столом пока никого. Мест шесть.{% endif %}
    Мастер: {{ v.player(gm) if gm else 'бот' }} · темп: {{ pace|word('pace_rule') }}
  shop: >-
    Лута на руках: <b>{{ points }}</b>.
    {{ 'На что потратим?' if points else 'Можно продать находки.' if sellable else 'Тратить нечего: лут приносят со станции.' }}
  buy: >-
    Бросок по таблице стартовых вещей стоит $loot <b>{{ price }}</b>, а каждый следующий до вылазки — на очко дороже. Что выпадет,
    то и ваше; продать это потом нельзя.
    На руках $loot <b>{{ points }}</b>.
  train: |-
    На руках $loot <b>{{ points }}</b>. Платить можно по частям, вложенное не пропадает.
    {% for name, level, cost in costs %}
    {{ name|word('attribute') }} {{ level }}: до {{ level + 1 }} ещё $loot {{ cost }}{% endfor %}
  sales: Скупщик берёт только находки. На руках $loot <b>{{ points }}</b>.
  gift: Кому и сколько отдать? На руках $loot <b>{{ points }}</b>.
  retire: |-
    {{ v.name(who) }} уйдёт на покой <b>{{ fortune|word('fortune') }}</b> (за всю жизнь добыто $loot {{ points }}) и больше не вернётся. Имя останется в зале славы, а историю вы допишете сами.

    Жизнь становится лучше с 10, 50, 100 и 200 очков лута; потраченные тоже считаются.

sheet:
  heading: |-
    <b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }}{% if hero.health != 'dead' %} $health {{ [hero.max_wounds - hero.wounds, 0]|max }}/{{ hero.max_wounds }}{% endif %}{{ ' · вне рейтинга' if hero.unranked and not gm }}
    {% for name, value in attributes %}{{ name|word('attribute') }} {{ value }}{{ ' · ' if not loop.last }}{% endfor %}
  type: <i>{{ v.say(type.text) }}</i>
  active: Актив — <b>{{ v.say(active.name) }}</b>{{ ' (потрачен)' if used >= active.charges }}. {{ v.say(active.text) }}
  item: "{{ name }}{{ ' ×' ~ copies if copies > 1 }}{{ ' (в запасе)' if spare }}{{ ' (разряжено)' if spent }}"
  and_more: …и ещё {{ count }}
  status: <b>{{ v.say(status.name) }}.</b> {{ v.say(status.text) }}
  notes: >-
    Защита с бронёй: {{ defence }}$dice · свой лут: $loot {{ hero.points }}
  dead: >-
    Этого героя больше нет в живых. Нового можно получить {{ rule|word('replacement') }}{{ ', заплатив из общего лута, или даром в Хабе' if rule == 'rest' }}.
    А пока вы голосуете и раз за сцену даёте отряду кубик по рации.
  no_hero: >-
    У вас пока нет героя. {{ 'Он создаётся одним нажатием.' if can_join else 'Как только освободится место или кончится сцена, он появится.' }}
  order: |-
    В начале боя вы бросаете выбранный атрибут: он и успехи в сумме дают инициативу. Сейчас это <b>{{ hero.initiative|word('attribute') }}</b>.
    {% if order|length > 1 %}
    При равенстве раньше ходит тот, кто впереди в строю: {{ order|join(', ') }}.{% endif %}
  pack: <b>Вещи</b> (ББ и ДБ — ближний и дальний бой)
  item_rules: >-
    {{ 'В Хабе за это дадут $loot ' ~ price ~ '.' if price }}
    {%- if v.group and not (transferable and now) %} {{ 'Передать можно на привале или в Хабе.' if transferable else 'Передаче не подлежит.' }}{% endif %}

menu:
  more: |-
    {% if scenario %}<b>{{ v.say(scenario.name) }}</b>

    {{ v.say(scenario.intro) }}{% if scenario.twist %}

    <b>Особое правило.</b> {{ v.say(scenario.twist) }}{% endif %}{% else %}<b>Тишина дальнего космоса</b>{% endif %}
  journal: <b>Журнал.</b> Всё, что осталось от ваших вылазок.
  unranked: Эта экспедиция не идёт в рейтинг. Достижения и уровни опасности в ней открываются как обычно.
  moves: >-
    {{ 'Выберите врага, чтобы атаковать его иначе или подойти.' if several }} Сменить дистанцию можно, не тратя хода. {% if engaged %}Чтобы отойти, нужен бросок Защиты без брони:
    {{ dice }}$dice, {{ 'нужен' if needs == 1 else 'нужно' }} {{ needs|plural('успех', 'успеха', 'успехов') }}. Попытка одна за ход.{% else %}Подойти вплотную
    можно без броска.{% endif %}
  turn: >-
    {% if is_whole %}$chosen Ваш ход: {{ said }}. Его можно сменить, пока не выбрали остальные.
    {%- elif said %}Уже выбрано: {{ said }}. Хода это не тратит, выберите ещё действие.{% else %}Что делает ваш герой?{% endif %}
  no_turn: "{{ 'Ваш герой сейчас не ходит.' if in_fight else 'Бой окончен. Что дальше — на карточке стола.' }}"
  private_calls: >-
    <b>Звать в личку: {{ 'да' if on else 'нет' }}.</b> Когда стол ждёт вашего хода, сюда придёт всё, что вы пропустили, и ссылка на
    карточку.{{ ' В живом темпе бот никого не зовёт.' if pace == 'live' }}
  against: Цель — <b>{{ v.name(who) }}</b>. Чем атаковать?
  study: >-
    Изучение тратит ход: {{ odds.dice }}$dice, шанс {{ odds.success|percent }}. Каждый успех открывает одно свойство.
    Что узнать первым?
  flee: >-
    Бегство тратит ход, а из ближнего боя сначала нужно вырваться. {{ 'Отсек и всё, что в нём, останется врагу.' if not trip.is_linked
    else 'Отступать некуда, кроме Хаба: история на этом прервётся.' if trip.flight_leads_home else 'Вы отступите в прежнюю сцену.' }}
    {{- ' Сферу придётся искать заново.' if trip.in_finale and not trip.is_linked }}{{ ' Если бежать вглубь, обратный путь будет перекрыт.' if onward }}
  item: "{{ about }}{{ ' <b>Тратит ход.</b>'|safe if takes_turn }}"
  split: >-
    Делим $loot {{ pot }}. Кому дать больше? Остальное — поровну. {{ 'Нужен' if majority == 1 else 'Нужно' }} {{ majority|plural('голос', 'голоса', 'голосов') }};
    в Хабе лутом можно будет поделиться и без голосования.
  settings: |-
    <b>Настройки</b>{% if v.group %}

    <b>Темп</b> {{ table.pace|word('pace') }}: {{ table.pace|word('pace_rule') }}.
    <b>Замена погибших</b> — {{ table.replacement|word('replacement') }}{{ ', за общий лут' if table.replacement == 'rest' }}.
    <b>Пощада</b>: каждый успеет сделать ход, прежде чем упавший умрёт.
    <b>Контракты</b>: у каждого тайная цель.
    <b>Гости</b>: можно привести героя из одиночной игры.
    Это меняет {% if table.host %}{{ v.player(table.host) }}, {% endif %}мастер или админ чата.{% endif %}
  abandon: Прервать экспедицию для всех? Герои окажутся в Хабе, лут пропадёт, истекающие кровью погибнут — кроме тех, чьих игроков нет на месте.
  speak: "{{ v.name(who) }} говорит. Пишите: это попадёт в хронику{{ ', и это увидит весь стол' if v.group }}."
  dice: Сколько кубиков бросить? Бросок ничего не решает{{ ', но его увидит весь стол' if v.group }}.
  answer_whisper: "<b>Пишите: это увидит только {{ v.player(seat) }}.</b>"
  wish: "Что делает ваш герой? Напишите одним сообщением: его увидит весь стол, а ответит мастер."
  scenarios: >-
    <b>Куда дальше?</b> {{ 'Выбрана история «' ~ v.scenario(chosen) ~ '».' if chosen else 'Пока решает жребий.' }}{{ ' Выбирает
    ' ~ v.player(host) ~ '.' if host and not may }}
  scenario: |-
    <b>{{ v.scenario(key) }}</b> · {% if record.chapter %}«{{ v.say(record.campaign) }}», глава {{ record.chapter }} · {% endif %}{{ 'короткая · ' if record.short }}{{ 'от ' ~ record.party_at_least ~ ' игроков · ' if record.party_at_least > 1 }}{{ 'финалов ' ~ record.endings_found|length ~ ' из ' ~ record.endings if record.played else 'не читана' }}{% if record.about %}
    {{ v.say(record.about) }}{% endif %}
  questions: >-
    {% if not characters %}Сейчас вам не о чем спросить.
    {%- else %}{{ v.of('characters', characters[0]) ~ ' слушает. ' if characters|length == 1 }}Вопрос не стоит ни хода, ни броска{{ ', а ответ услышат все' if v.group }}.{% endif %}
  scenario_later: «{{ v.say(name) }}» можно будет выбрать в Хабе.
  help: |-
    Всё делается кнопками, а команды лишь сокращают путь.

    /play{{ bot_here }} — открыть стол или вернуть его карточку
    /daily{{ bot_here }} — станция дня, одна на всех
    /profile{{ bot_here }}, /top{{ bot_here }} — ваши достижения, рейтинг
    /hero{{ bot_here }} — герой и вещи
    /name{{ bot_here }} имя — назвать героя
    /say{{ bot_here }} текст — реплика от его лица
    /do{{ bot_here }} текст — сделать что-нибудь по-своему
    /roll{{ bot_here }} 5 — бросить кубики в открытую
    /map{{ bot_here }} — схема станции
    /chronicle{{ bot_here }} — хроника экспедиции
    /rules{{ bot_here }} — правила и знаки
    /settings{{ bot_here }} — язык, темп, удаление данных
    /library{{ bot_here }} — истории и приключения
    /adventure{{ bot_here }} — написать своё

    <b>В группе</b>
    /join{{ bot_in_group }}, /leave{{ bot_in_group }} — сесть за стол, встать
    /go{{ bot_in_group }} — выйти на станцию
    /next{{ bot_in_group }} — позвать меня в следующую экспедицию
    /gm{{ bot_in_group }} — стать мастером
    /event{{ bot_in_group }}, /bleed{{ bot_in_group }} 90s — событие и таймер (для мастера)
    /enemy{{ bot_in_group }}, /item{{ bot_in_group }}, /scene{{ bot_in_group }} — придумать врага, вещь, сцену (для мастера)

    <b>Админу</b>
    /kick{{ bot_in_group }}, /unkick{{ bot_in_group }} — выгнать и вернуть, ответом на сообщение
    /close{{ bot_in_group }} — убрать стол
    /here{{ bot_in_group }} — игры только в этой теме

    Чтобы играть с друзьями, добавьте бота в группу.

records:
  hall: |-
    <b>Зал славы</b>
    Экспедиций: {{ totals.started }} · Сфер: {{ totals.sphere }} · погибших: {{ totals.deaths }}{% if empty %}

    Стена пока пуста. Сюда попадают те, кто ушёл на покой живым.{% endif %}
  retired: |-
    <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}. {{ e.trips|plural('выход', 'выхода', 'выходов') }}, на покое {{ e.fortune|word('fortune') }}.{% if story %}
    <i>{{ story }}</i>{% endif %}
  ask: Что было дальше? Напишите одним сообщением, до {{ limit }} знаков.
  memorial: "<b>Стена памяти</b>{{ '. Пока все возвращались.' if empty }}"
  died: >-
    <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}.
    Выход № {{ e.trips }}{% if e.place %}, «{{ v.text(e.place ~ '.name') }}»{% endif %}: {{ e.cause|word('cause') }}.{% if story %} «<i>{{ story }}</i>»{% endif %}
  ask_last_words: >-
    Что герой успел нацарапать на переборке? До {{ limit }} знаков. Это прочтёт тот, кто найдёт останки: за этим столом{{ ', в вашей одиночной игре' if v.group }} или по ссылке, если вы поделитесь этой вылазкой.
  endings: <b>Истории и финалы</b>
  scenario: >-
    {% if played %}<b>{{ v.scenario(key) }}</b> — финалов {{ names|length }} из {{ total }}{{ ': ' ~ names|join(', ') if names }}
    {%- else %}(история ещё не встречалась){% endif %}

# The question before something that cannot be taken back.
confirm:
  ranking: Ваш герой вне рейтинга. С этим подарком из рейтинга навсегда {{ 'выйдет' if lives|length == 1 else 'выйдут' }} и <b>{{ lives|join(', ') }}</b>. Передать?
  turn_back: >-
    Вернуться в Хаб? {{ '<b>Сфера останется на станции.</b> '|safe if trip.in_finale }}Вы донесёте $loot {{ trip.loot }} и залечите
    раны, но {{ 'историю придётся начать заново' if trip.is_linked else 'станция перестроится, и Сферу придётся искать с начала' }}.{% if trip.blocked_passages %} По дороге
    {{ trip.blocked_passages|plural('завал', 'завала', 'завалов') }}.{% endif %}
  leave: >-
    Выйти из игры посреди экспедиции? Вернуться можно с тем же героем и его ранами. Долю за пройденные отсеки вы получите,
    если отряд донесёт лут до Хаба.
  leave_hero: >-
    Выйти из игры? <b>{{ lives|join(', ') }} останется с отрядом на автопилоте и может погибнуть.</b> Герой уйдёт за вами, когда
    кончится бой и упавшие встанут. Вернуться можно в любой момент.
  leave_last: >-
    Выйти из игры? Других живых героев за столом нет, поэтому экспедиция замрёт и будет ждать. Если никто не вернётся
    за {{ seconds|duration }}, отряд с лутом сможет увести в Хаб кто угодно.
  let_go: >-
    Перестать ждать? <b>{{ lives|join(', ') }} {{ 'умрёт' if lives|length == 1 else 'умрут' }}</b>, и этого не отменить.
    {%- if healers %} Лечить ещё есть чем: {{ healers|join(', ') }}.{% endif %}
  item: >-
    {{ 'Продать за $loot ' ~ loss.price if loss.price else 'Выбросить' }}: {{ v.item(loss.item) }}? Вернуть не получится.
    {%- if loss.last_of_kind %} <b>Замены у героя нет.</b>{% endif %}
