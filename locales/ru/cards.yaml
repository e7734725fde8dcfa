# The shared card and the players' screens.
card:
  title:
    game: <b>🛰 Тишина дальнего космоса</b>
    hub: <b>🏠 Хаб</b>
    continued: <b>{{ place or 'На станции' }}</b> · продолжение
  status: >-
    {% if chance is not none %}🔮 Сфера {{ 'с отсека ' ~ first if first else chance ~ '%' }} · {% endif %}💰 {{ loot }}{% if story %} · 📖 {{ story }}{% endif %}
    {%- for meter, value in meters %} · {{ v.say(meter.name) }} {{ value }}{{ '/' ~ meter.limit if meter.limit }}{% endfor %}{{ ' · 📻 +' ~ trip.lent_dice ~ '🎲' if trip.lent_dice }}
    {%- for name in trip.companions %} · 🤝 {{ v.say(name) }}{% endfor %}
    {{- ' · ☢️' ~ trip.hazard if trip.hazard }}{{ ' · 🚫 вне рейтинга' if trip.unranked }}
  round: >-
    ⚔️ <b>Раунд {{ round }}</b>{% for meter, value in trip.meters %} · {{ v.say(meter.name) }} {{ value }}{{ '/' ~ meter.limit if meter.limit }}{% endfor %}
    {{- ' · 📻 +' ~ trip.lent_dice ~ '🎲' if trip.lent_dice }}
  hero: >-
    {{ '✔ ' if picked }}{{ v.name(hero.who) }}{% if v.group and detail != 'packed' %} ({{ v.player(hero.seat) }}){% endif %}
    {% if hero.health == 'dead' %}☠️{% else %}{{ hearts }}{% endif %}
    {%- if hero.health == 'bleeding' %} · 🆘 истекает кровью{% if hero.wounds > hero.max_wounds %}, спасёт лечение
    на {{ hero.wounds - hero.max_wounds + 1 }} ❤️{% endif %}{% elif hero.health == 'stable' %} · вне боя{% endif %}
    {%- if deadline %} · {{ deadline }}{% endif %}
    {%- if hero.fled %} · за дверью{% elif hero.engaged and detail == 'packed' and v.group %} ⚔️{% elif hero.engaged %} · вплотную{% elif hero.aiming %} · 🎯{% endif %}
    {%- if hero.boost and (detail != 'packed' or not v.group) %} · {{ hero.boost|signed }}🎲{% endif %}
    {%- if detail == 'full' or not v.group %}{% for key in hero.statuses %} · {{ v.of('statuses', key) }}{% endfor %}
    {%- elif hero.statuses %} ✴️{{ hero.statuses|length }}{% endif %}
    {{- ' (прикрывает: ' ~ v.name(ward) ~ ')' if ward }}{{ ' · 🤖' if hero.on_autopilot }}
  timer: ⏳ смерть {{ deadline }}
  timer_stopped: ⏳ {{ seconds|duration }}, часы стоят
  foe: >-
    👾 {{ v.names(foe.who, others) }}{{ ' ' ~ hearts if hearts else ' · ' ~ foe.health|word('health') if not brief or foe.health != 'unhurt' }}
    {%- if foe.invulnerable %} · 🔒{% endif %}
    {%- for key in foe.statuses if not brief %} · {{ v.of('statuses', key) }}{% endfor %}
    {{- ' · бейте на 4+' if foe.open_to and not v.group }}{{ ' · ' ~ plan if plan }}
  intent: >-
    {% if not strikes %}{{ 'пропустит ход' if intent.stunned else 'не ударит' }}
    {%- else %}{{ 'ударят' if several else 'ударит' }}{{ ' вблизи или издали' if intent.pinned else ' издали' if intent.ranged else ' вблизи' if not names }}
    {{- ' ' ~ intent.dice ~ '🎲' if intent.dice and not intent.pinned }}{{ ' → ' ~ names if names }}{% endif %}
  move: >-
    {% if not intent.targets %}↳ <s>{{ told }}</s>{{ ' — уже впустую' if intent.answered }}{% else %}⚠️ <b>{{ told }}</b>{{ ' → ' ~ names if names }} —
    {% if intent.kind == 'gather' %}успейте нанести {{ intent.needs|plural('рану', 'раны', 'ран') }}{% elif intent.kind == 'trick' %}уловку можно разгадать
    {{- ', нужно ' ~ intent.needs|plural('успех', 'успеха', 'успехов') if intent.needs > 1 }}
    {%- else %}{{ {'swing': 'вплотную будет плохо', 'volley': 'вплотную не достанет', 'rush': 'встретьте, прицелившись',
    'guard': 'атака обернётся против вас'}[intent.kind] }}{% endif %}
    {%- if intent.dice %} ({{ intent.dice }}🎲{{ ' ' ~ effects if effects }}){% endif %}{% endif %}
  doors: >-
    {% if level %}Ещё отсек? Или в Хаб: там на этот лут {{ level[0]|word('attribute') }} вырастет до {{ level[1] }}.
    {%- elif most and shared %}Ещё отсек — или в Хаб, по 💰 {{ least ~ '–' if least < most }}{{ most }}?
    {%- else %}Ещё отсек — или назад, с тем, что есть?{% endif %}
  rest_terms: >-
    Привал: {% for who, wounds in healed %}{{ v.name(who) ~ ' ' if v.group }}+{{ wounds }} ❤️,
    {% else %}{{ 'раны не затянутся, ' if hurt }}{% endfor %}{{ 'новый герой за 💰 ' ~ recruit ~ ', ' if recruit is not none }}Сфера −{{ cost }}%.
  choice: ◆ Выбор без броска. История его запомнит.
  story_stakes: "На кону финал{{ '; успех ' ~ won if won }}{{ '; провал ' ~ lost if lost }}"
  best: "Лучше всех: {% for attribute, who in best %}{{ attribute|word('attribute_icon') }} {{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %}"
  legend: >-
    <i>{% for kind in kinds %}{{ kind|word('mark') }} {{ kind|word('mark_meaning') }}{{ ' · ' if not loop.last }}{% endfor %}
    {{- '. После «/» — цена провала.' if risks }}</i>
  locked: >-
    🔒 {{ label }} ({{ terms.attribute|word('attribute') }}): цель — {{ terms.needs|plural('успех', 'успеха', 'успехов') }}, а
    кубиков {{ [terms.dice, 0]|max }}.
  boost_hint: "Кубиков может добавить вещь или актив: «🎒 Герой»."
  in_camp: >-
    Пока вы здесь, можно передавать вещи.{% if recruit is not none and recruit > loot %} На нового героя не хватает: нужно 💰 {{ recruit }}.{% endif %}
  sensing: "🌀 {% for who in heroes %}{{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %} что-то {{ 'чует' if heroes|length == 1 else 'чуют' }}."
  side: >-
    ✔ {{ v.players(it.side.seats) }} — {{ v.side(it.side) }}
    {%- if it.is_rolled %}, {{ it.team.odds.success|percent if it.team and it.team.odds.success else 'не хватает рук' }}{% endif %}
    {{- '. Сфера останется на станции.' if it.side.kind == 'return' and trip.in_finale }}
  rescuers: 🆘 Раунд прерван. Кто ещё не сходил и кому есть чем лечить, может передумать.
  rescue: "{{ 'Нужно лечение, и быстро.' if means else 'Лечить нечем.' }}"
  all_down: >-
    🆘 На ногах никого, и ходить некому: идёт отсчёт. {{ 'Слово мастеру.' if gm else
    'Выручить может тот, кто сядет за стол или станет мастером; иначе остаётся проститься.' }}
  last_word: >-
    💣 {{ v.name(who) }} умирает, но рука ещё лежит на чеке. Взорвать?
  paused: ⏸ Пауза. Часы стоят.
  held: 🎭 Слово мастеру. Игра продолжится по его знаку.
  awaits_scene: 🎭 Что дальше, расскажет мастер.
  gm_targets: 🎭 Мастер выбирает, на кого бросится враг.
  asleep: >-
    💤 Стол спит, часы стоят{% if v.group %}. Разбудить его {{ 'может' if players|length == 1 else 'могут' }} только {{ players|join(', ') }}.
    Ждём {{ seconds|duration }}, а потом вернуть отряд в Хаб сможет любой: все выживут, лут поделят{% else %} до первого нажатия{% endif %}.
  seat_request: >-
    🎭 {{ v.player(seat) }} просится в мастера. Решает {% if host %}{{ v.mention(host) }} или {% endif %}админ чата.
  vote: |-
    🗳 <b>{{ motion|word('motion')|capitalize|replace('хаб', 'Хаб') }}?</b>
    За: {{ ayes|join(', ') or '—' }} · Против: {{ noes|join(', ') or '—' }}
  splitting: 🗳 <b>Как делим 💰 {{ pot }}?</b>{{ ' Остаток идёт первым в списке.' if odd }}{{ ' Доля зависит от того, сколько отсеков пройдено вместе.' if by_part }}
  split_majority: "Другой делёж пройдёт, если наберёт {{ majority|plural('голос', 'голоса', 'голосов') }}."
  split: "{{ 'Вариант ' ~ number if number > 1 else 'По участию' if by_part else 'Поровну' }}: {{ shares }}{% if voters %} — за: {{ voters|join(', ') }}{% endif %}"
  waiting: "Ждём: {{ players|join(', ') }}{% if deadline %} · {{ 'итог' if is_closing else '⌛' }} {{ deadline }}{% endif %}"

hub:
  welcome: >-
    Станция «Предел» мертва сорок лет и всё это время перестраивает себя, пока никто не смотрит. Где-то в её глубине лежит
    Сфера преломления: кто вынесет её, разбогатеет до неприличия.


    Вы — {{ 'старатели' if v.group else 'старатель' }}. Правил знать не нужно, всё делается кнопками.
  after_sphere: >-
    Сфера продана, и её искателям больше незачем работать. В зале славы можно дописать их историю. Станция тем временем
    перестроилась, и в глубине снова что-то светится.
  after_wiped: В Хабе убирают со стойки лишнюю посуду. Станция уже перестроилась и ждёт следующих.
  purse: "{{ 'ББ и ДБ — ближний и дальний бой. Героя не выбирают: какой выпал, тот и идёт.' if lobby else '💰 Лута на руках: ' ~ points }}"
  next: 📖 Сценарий — «{{ v.scenario(scenario) }}»
  recast: "🎭 У этого сценария свои роли. На выходе {{ names|join(', ') }} навсегда {{ 'сменит' if names|length == 1 else 'сменят' }} Тип и атрибуты."
  hazard: ☢️ Уровень опасности {{ level }}
  visit: 🧳 Ваш герой в гостях — «{{ title }}»
  line: "⏳ В очереди за стол: {{ count }}"
  seat: >-
    {{ v.player(seat) }} — {% if hero %}<b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }}
    {{- ' 🧳' if hero.guest }}{{ ' · 🚫 вне рейтинга' if hero.unranked }}{% if hero.points %} · 💰 {{ hero.points }}{% endif %}{% if timer %} · 🆘 {{ timer }}{% endif %}{% else %}пока без героя{% endif %}{{ ' · не на связи' if away }}
  offices: |-
    {% if count %}За столом {{ count }} из 6. Экспедицию начинает {{ v.player(host) }}.{% else %}За столом пока никого. Мест шесть.{% endif %}
    Мастер: {{ v.player(gm) if gm else 'бот' }} · темп: {{ pace|word('pace_rule') }}
  shop: >-
    💰 Лута на руках: <b>{{ points }}</b>.
    {{ 'На что потратим?' if points else 'Можно продать находки.' if sellable else 'Тратить нечего: лут приносят со станции.' }}
  buy: >-
    🎲 Одно очко лута — один бросок по таблице стартовых вещей. Что выпадет, то и ваше; продать это потом нельзя.
    На руках 💰 <b>{{ points }}</b>.
  train: |-
    ⬆️ На руках 💰 <b>{{ points }}</b>. Платить можно по частям, вложенное не пропадает.
    {% for name, level, cost in costs %}
    {{ name|word('attribute_icon') }} {{ name|word('attribute') }} {{ level }} → {{ level + 1 }}: ещё 💰 {{ cost }}{% endfor %}
  sales: 🏷 Скупщик берёт только находки. На руках 💰 <b>{{ points }}</b>.
  gift: 🤝 Кому и сколько отдать? На руках 💰 <b>{{ points }}</b>.
  retire: |-
    🎖 {{ v.name(who) }} уйдёт на покой <b>{{ fortune|word('fortune') }}</b> (за всю жизнь добыто 💰 {{ points }}) и больше не вернётся. Имя останется в зале славы, а историю вы допишете сами.

    Жизнь становится лучше с 10, 50, 100 и 200 очков лута; потраченные тоже считаются.

sheet:
  heading: |-
    <b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }} {{ hearts }}{{ ' · 🚫 вне рейтинга' if hero.unranked }}
    {% for name, value in attributes %}{{ name|word('attribute_icon') }} {{ name|word('attribute') }} {{ value }}{{ ' · ' if not loop.last }}{% endfor %}
  type: <i>{{ v.say(type.text) }}</i>
  active: ✨ <b>{{ v.say(active.name) }}</b>{{ ' (потрачено)' if used >= active.charges }}. {{ v.say(active.text) }}
  item: "{{ name }}{{ ' ×' ~ copies if copies > 1 }}{{ ' (в запасе)' if spare }}{{ ' (разряжено)' if spent }}"
  and_more: …и ещё {{ count }}
  status: ✴️ {{ v.say(status.name) }}. {{ v.say(status.text) }}
  notes: >-
    Защита с бронёй: {{ defence }}🎲 · свой лут: 💰 {{ hero.points }}
  dead: >-
    Этого героя больше нет в живых. Нового можно получить {{ rule|word('replacement') }}{{ ', заплатив из общего лута, или даром в Хабе' if rule == 'rest' }}.
    А пока вы голосуете и раз за сцену даёте отряду кубик по рации.
  no_hero: >-
    У вас пока нет героя. {{ 'Он создаётся одним нажатием.' if can_join else 'Как только освободится место или кончится сцена, он появится.' }}
  order: |-
    В начале боя вы бросаете выбранный атрибут: он и успехи в сумме дают инициативу. Сейчас это <b>{{ hero.initiative|word('attribute') }}</b>.
    {% if order|length > 1 %}
    При равенстве раньше ходит тот, кто впереди в строю: {{ order|join(', ') }}.{% endif %}
  pack: 🎒 <b>Вещи</b> (ББ и ДБ — ближний и дальний бой)
  item_rules: >-
    {{ 'В Хабе за это дадут 💰 ' ~ price ~ '.' if price }}
    {%- if v.group and not (transferable and now) %} {{ 'Передать можно на привале или в Хабе.' if transferable else 'Передаче не подлежит.' }}{% endif %}

menu:
  more: |-
    {% if scenario %}🛰 <b>{{ v.say(scenario.name) }}</b>

    {{ v.say(scenario.intro) }}{% if scenario.twist %}

    ⚠️ {{ v.say(scenario.twist) }}{% endif %}{% else %}🛰 <b>Тишина дальнего космоса</b>{% endif %}
  unranked: 🚫 Эта экспедиция не идёт в рейтинг. Достижения и уровни опасности в ней открываются как обычно.
  moves: >-
    {{ 'Выберите врага, чтобы атаковать его иначе или подойти.' if several }} Сменить дистанцию можно, не тратя хода. {% if engaged %}Чтобы отойти, нужен бросок Защиты без брони:
    {{ dice }}🎲, цель — {{ needs|plural('успех', 'успеха', 'успехов') }}. Попытка одна за ход.{% else %}Подойти вплотную
    можно без броска.{% endif %}
  turn: >-
    {% if is_whole %}✔ Ваш ход: {{ said }}. Его можно сменить, пока не выбрали остальные.
    {%- elif said %}Уже выбрано: {{ said }}. Хода это не тратит, выберите ещё действие.{% else %}Что делает ваш герой?{% endif %}
  no_turn: "{{ 'Ваш герой сейчас не ходит.' if in_fight else 'Бой окончен. Что дальше — на карточке стола.' }}"
  private_calls: >-
    🔔 <b>Звать в личку: {{ 'да' if on else 'нет' }}.</b> Когда стол ждёт вашего хода, сюда придёт всё, что вы пропустили, и ссылка на
    карточку.{{ ' В живом темпе бот никого не зовёт.' if pace == 'live' }}
  against: Цель — <b>{{ v.name(who) }}</b>. Чем атаковать?
  study: >-
    🔍 Изучение тратит ход: {{ odds.dice }}🎲, шанс {{ odds.success|percent }}. Каждый успех открывает одно свойство.
    Что узнать первым?
  flee: >-
    🏃 Бегство тратит ход, а из ближнего боя сначала нужно вырваться. Отсек и всё, что в нём, останется врагу.
    {{- ' Сферу придётся искать заново.' if finale }}{{ ' Если бежать вглубь, обратный путь будет перекрыт.' if onward }}
  item: "{{ '⏳ ' if takes_turn }}{{ about }}"
  items: Предмет со знаком ⏳ тратит ход.
  ideas: Каким атрибутом брать?
  split: >-
    Кому из 💰 {{ pot }} дать больше? Остальное делится поровну. Нужно {{ majority|plural('голос', 'голоса', 'голосов') }};
    в Хабе очки можно будет передать и поштучно.
  settings: |-
    ⚙️ <b>Настройки стола</b>{% if v.group %}

    ⏱ Темп: <b>{{ table.pace|word('pace') }}</b>, {{ table.pace|word('pace_rule') }}.
    🕊 Пощада: <b>{{ 'включена' if table.mercy else 'выключена' }}</b>. С ней каждый успевает сделать ход, прежде чем упавший умрёт.

    ☠️ Замена погибших: <b>{{ table.replacement|word('replacement') }}</b>{{ ', за общий лут' if table.replacement == 'rest' }}.
    🤫 Тайные контракты: <b>{{ 'раздаются' if table.has_contracts else 'выключены' }}</b>.
    🧳 Гости из одиночной игры: <b>{{ 'можно' if table.takes_guests else 'нельзя' }}</b>.
    Эти правила меняет {% if table.host %}{{ v.player(table.host) }}, {% endif %}мастер или админ чата.{% endif %}
  abandon: 🚩 Прервать экспедицию для всех? Герои окажутся в Хабе, лут пропадёт, истекающие кровью погибнут — кроме тех, чьих игроков нет на месте.
  speak: "💬 {{ v.name(who) }} говорит. Пишите: это попадёт в хронику{{ ', и это увидит весь стол' if v.group }}."
  dice: 🎲 Сколько кубиков бросить? Бросок ничего не решает{{ ', но его увидит весь стол' if v.group }}.
  answer_whisper: "✉️ <b>Пишите: это увидит только {{ v.player(seat) }}.</b>"
  wish: "✍️ Что делает ваш герой? Напишите одним сообщением: его увидит весь стол, а ответит мастер."
  scenarios: "📖 <b>Следующая экспедиция:</b> {{ '«' ~ v.scenario(chosen) ~ '»' if chosen else 'случайный сценарий из тех, что игрались реже' }}"
  scenario: >-
    {% if record.chapter == 1 %}{{ '\n' }}📚 <b>{{ v.say(record.campaign) }}</b>{{ '\n' }}{% endif -%}
    {{ '▶' if chosen else '🔒' if record.opens_after else '✓' if record.played else '·' }} {{ record.chapter ~ '. ' if record.chapter }}{{ v.scenario(key) }}{{ ' (короткий)' if record.short }} —
    {% if record.opens_after %}дойдите до финала главы «{{ v.scenario(record.opens_after) }}»
    {%- else %}{{ record.played|plural('выход', 'выхода', 'выходов') if record.played else 'ещё не играли' }}{% endif %}
  scenario_later: "· {{ v.say(name) }} — можно выбрать после возвращения в Хаб"
  help: |-
    Всё делается кнопками, а команды лишь сокращают путь.

    /play{{ bot_here }} — открыть стол или вернуть его карточку
    /daily{{ bot_here }} — станция дня, одна на всех
    /profile{{ bot_here }}, /top{{ bot_here }} — ваши достижения, рейтинг
    /hero{{ bot_here }} — герой и вещи
    /name{{ bot_here }} имя — назвать героя
    /say{{ bot_here }} текст — реплика от его лица
    /roll{{ bot_here }} 5 — бросить кубики в открытую
    /map{{ bot_here }} — схема станции
    /chronicle{{ bot_here }} — хроника экспедиции
    /rules{{ bot_here }} — правила и бестиарий
    /settings{{ bot_here }} — язык, темп, удаление данных
    /scenarios — свои сценарии (в личном чате)

    <b>В группе</b>
    /join{{ bot_in_group }}, /leave{{ bot_in_group }} — сесть за стол, встать
    /go{{ bot_in_group }} — выйти на станцию
    /next{{ bot_in_group }} — позвать меня в следующую экспедицию
    /do{{ bot_in_group }} текст — своё действие, ответит мастер
    /gm{{ bot_in_group }} — стать мастером
    /event{{ bot_in_group }}, /bleed{{ bot_in_group }} 90s — событие и таймер (для мастера)
    /enemy{{ bot_in_group }}, /item{{ bot_in_group }}, /scene{{ bot_in_group }} — придумать врага, вещь, сцену (для мастера)

    Чтобы играть с друзьями, добавьте бота в группу.

records:
  hall: |-
    🏆 <b>Зал славы</b>
    Экспедиций: {{ totals.started }} · Сфер: {{ totals.sphere }} · погибших: {{ totals.deaths }}{% if empty %}

    Стена пока пуста. Сюда попадают те, кто ушёл на покой живым.{% endif %}
  retired: |-
    {{ '🔮' if e.fortune == 5 else '🎖' }} <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}. {{ e.trips|plural('выход', 'выхода', 'выходов') }}, на покое {{ e.fortune|word('fortune') }}.{% if story %}
    <i>{{ story }}</i>{% endif %}
  ask: ✍️ Что было дальше? Напишите одним сообщением, до {{ limit }} знаков.
  memorial: "🕯 <b>Стена памяти</b>{{ '. Пока все возвращались.' if empty }}"
  died: >-
    <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}.
    Выход № {{ e.trips }}{% if e.place %}, «{{ v.text(e.place ~ '.name') }}»{% endif %}: {{ e.cause|word('cause') }}.{% if story %} «<i>{{ story }}</i>»{% endif %}
  ask_last_words: >-
    ✍️ Что герой успел нацарапать на переборке? До {{ limit }} знаков. Это прочтёт тот, кто найдёт останки: за этим столом{{ ' или в вашей одиночной игре' if v.group }}.
  endings: 📖 <b>Истории и финалы</b>
  scenario: >-
    {% if played %}<b>{{ v.scenario(key) }}</b> — финалов {{ names|length }} из {{ total }}{{ ': ' ~ names|join(', ') if names }}
    {%- else %}· · · ещё не встречалась{% endif %}

# The question before something that cannot be taken back.
confirm:
  ranking: 🚫 Ваш герой вне рейтинга. С этим подарком из рейтинга навсегда выйдет и <b>{{ lives|join(', ') }}</b>. Передать?
  turn_back: >-
    ↩️ Вернуться в Хаб? {{ '<b>Сфера останется на станции.</b> '|safe if trip.in_finale }}Вы донесёте 💰 {{ trip.loot }} и залечите
    раны, но станция перестроится, и Сферу придётся искать с начала.{% if trip.blocked_passages %} По дороге
    {{ trip.blocked_passages|plural('завал', 'завала', 'завалов') }}.{% endif %}
  leave: >-
    🚶 Выйти из игры посреди экспедиции? Вернуться можно с тем же героем и его ранами. Долю за пройденные отсеки вы получите,
    если отряд донесёт лут до Хаба.
  leave_hero: >-
    🚶 Выйти из игры? <b>{{ lives|join(', ') }} останется с отрядом на автопилоте и может погибнуть.</b> Герой уйдёт за вами, когда
    кончится бой и упавшие встанут. Вернуться можно в любой момент.
  leave_last: >-
    🚶 Выйти из игры? Других живых героев за столом нет, поэтому экспедиция замрёт и будет ждать. Если никто не вернётся
    за {{ seconds|duration }}, отряд с лутом сможет увести в Хаб кто угодно.
  let_go: >-
    🕯 Перестать ждать? <b>{{ lives|join(', ') }} {{ 'умрёт' if lives|length == 1 else 'умрут' }}</b>, и этого не отменить.
    {%- if healers %} Лечить ещё есть чем: {{ healers|join(', ') }}.{% endif %}
  item: >-
    {{ 'Продать за 💰 ' ~ loss.price if loss.price else 'Выбросить' }}: {{ v.item(loss.item) }}? Вернуть не получится.
    {%- if loss.last_of_kind %} <b>Замены у героя нет.</b>{% endif %}
