# The GM's console.
console:
  title: <b>Пульт мастера</b> · {{ title }}
  dead: Вы не мастер этого стола, и пульт выключен. Свободное место занимают командой /gm{{ bot_in_group }} в группе.
  at_home: |-
    Сценарий: {{ '«' ~ v.scenario(chosen) ~ '»' if chosen else 'никакого, всё решаете вы' if by_hand else 'случайный' }}.
    {{ 'Игроков пока нет: пусть нажмут в группе «Сесть за стол».' if empty else 'Отряд в Хабе:' if manned else 'Новые герои появятся при выходе на станцию.' }}
  player: >-
    {{ v.name(who) }} ({{ v.player(who.seat) }}), {{ v.of('types', hero.type)|lower }} · $loot {{ hero.points }}
    {%- if timer %} · {{ timer }}{% endif %}
  where: >-
    «{{ v.scenario(scenario) }}»{% if not linked %} · {{ 'отсек ' ~ depth if depth else 'шлюз' }}{% endif %}{% if place %} · {{ v.text(place ~ '.name') }}{% endif %}
  foe: |-
    {{ v.name(foe.who) }} $health {{ foe.max_wounds - foe.wounds }}/{{ foe.max_wounds }}{{ ' · неуязвимость' if foe.invulnerable }}{{ ' · атак за ход: около ' ~ foe.strikes if foe.strikes > 1 }}{% if enemy %}
    <i>ББ {{ enemy.melee }} · ДБ {{ enemy.ranged }} · защита {{ enemy.defence }}{% for key in enemy.features %} · {{ v.of('features', key) }}{% endfor %}</i>{% endif %}
  ahead: |-
    {% for key in doors %}За дверью «{{ v.of('rooms', key, 'hint') }}»: {{ v.of('rooms', key) }}
    {% endfor %}{% if beat %}По сюжету{{ ', пока что' if not beat.sure }}: «{{ v.of('beats', beat.key) }}», после отсека {{ beat.after_room }}
    {% endif %}{% if queue %}В очереди: {% for kind in queue %}{{ kind|word('push') }}{{ ', ' if not loop.last }}{% endfor %}{% endif %}
  news: <blockquote>{{ said }}</blockquote>
  waiting: >-
    {% if asleep %}Стол спит: никто не отвечает.{% elif seats %}
    {%- if vote %}Голосуют: {{ 'как делить лут' if vote.motion == 'split' else vote.motion|word('motion') }}. {% endif -%}
    Ждём: {% for seat in seats %}<b>{{ v.player(seat) }}</b>{{ ', ' if not loop.last }}{% endfor %}{% endif %}
  cut_off: <b>Бот не может писать в группу</b>, и часы стоят. Верните ему доступ и отправьте там /play{{ bot_in_group }}.
  paused: <b>Игра на паузе</b>, часы стоят.
  held: <b>Стол ждёт вас</b>, часы стоят.
  awaits_scene: <b>Отряд ждёт следующей сцены.</b>
  reminder: "Стол ждёт вас{{ ', заявок без ответа: ' ~ wishes if wishes }}."
  upcoming:
    scene: "Дальше{% if chance %} — Сфера (шанс {{ chance }}%) или{% endif %}:"
    epilogue: Дальше — эпилог. Сфера у отряда.
    sphere: Дальше — Сфера и финал.
    ending: Дальше — эпилог.
    hub: Дальше — Хаб. Путь свободен.
    obstacle: Дальше — завал на обратном пути.
    rooms: Дальше — случайный отсек из очереди.
    doors: Дальше — выбор двери.
  pick_target: <b>{{ v.name(who) }} атакует.</b> Кого?
  request: "{{ number ~ '. ' if number }}<b>{{ v.player(seat) }}:</b> {{ wish }}"
  how_to_answer: |-
    <b>Пишите ответ: {{ v.player(seat) }} и весь стол его увидят.</b> Можно словами, а можно броском: <code>Контроль 2 +1; успех: проход; провал: раны 2</code>{% if in_full %}

    После атрибута — сколько нужно успехов, лишние кубики и, если надо, «на 4+». В исходах: проход, раны 2, лечение 2, лут 5 или лут −5, урон 3 (врагу), находка, засада.{% endif %}
  nothing_to_undo: Откатывать нечего. Бот помнит 20 последних действий, пока не сменится мастер или состав игроков.
  undo: "<b>Откатить это действие</b> ({{ v.player(seat) if seat else 'по часам' }})? Стол об этом узнает."
  unseen: >-
    {{ {'open_door': 'Выбор двери', 'set_price': 'Новая цена', 'clear_queue': 'Очистка очереди', 'ballot': 'Голос', 'invent': 'Заготовка мастера',
    'propose_split': 'Вариант дележа', 'continue': '«Дальше»'}.get(tag, 'Ход без видимых последствий') }}.
  scenes: >-
    <b>Сцены</b>: {{ {'bot': 'их ведёт бот, а вы вмешиваетесь, когда захотите', 'held': 'каждая ждёт вашего знака, и
    вы видите, что впереди', 'by_hand': 'отсеки, двери и сюжет появляются, только когда вы их позовёте'}[way] }}.
  seat: Передать место игроку или вернуть его боту? Игра пойдёт с того же места.
  tables: "{% if count %}Столы, где вы мастер:{% else %}Вы пока нигде не мастер. Добавьте бота в группу и отправьте там /gm{{ bot_in_group }}.{% endif %}"
  scenario: |-
    <b>{{ v.say(scenario.name) }}</b>{% if intro %}

    {{ v.say(scenario.intro) }}{% endif %}{% if scenario.twist %}
    <b>Особое правило.</b> {{ v.say(scenario.twist) }}{% endif %}
  choose: Нажмите название, чтобы выбрать сценарий и прочесть завязку.
  events: Что случится? То, что нельзя начать сейчас, встанет в очередь.
  quick: Мастер, что случится?
  pick: >-
    <b>{{ 'Враг' if kind == 'ambush' else kind|word('push')|capitalize }}.</b> Выберите, чтобы посмотреть перед запуском
    {{- '. $passed — пройдена, $failed — провалена' if kind == 'beat' else ', или напишите часть названия' }}.
  results: "{{ 'Вот что нашлось. Можно искать дальше.' if count else 'Ничего похожего нет. Напишите иначе.' }}"
  preview:
    scene: |-
      <b>{{ v.say(scene.name) }}</b>
      <i>{{ v.say(scene.text) }}</i>{% if on_entry %}
      На входе: {{ on_entry }}{% endif %}
    option: >-
      {{ v.say(option.label) }}
      {%- if option.words %} (скрыт, слова: {{ v.say(option.words) }}){% endif %}
      {%- if option.right_if %} (ответ: верен при условии){% endif %}
      {%- if option.check %} ({{ option.check.attribute|word('attribute') }} {{ option.check.needs }}){% endif %}
      {%- if won %}: {{ won }}{% endif %}{% if lost %}; провал: {{ lost }}{% endif %}
    link: "{{ effects ~ ', ' if effects }}{{ 'дальше — «' ~ v.text(to ~ '.name') ~ '»' if '.' in to else 'дальше — развязка' }}"
    way_on: "{{ v.say(scene.bypass.label) if scene.bypass else 'Если пройти мимо' }}: {{ way }}"
    option_in_full: |-
      <b>{{ v.say(option.label) }}</b>
      {%- if option.words %} (скрыт, слова: {{ v.say(option.words) }}){% endif %}
      {%- if option.right_if %} (ответ: верен при условии){% endif %}
      {%- if option.check %} ({{ option.check.attribute|word('attribute') }} {{ option.check.needs }}){% endif %}
      {%- for sign, outcome, effects in (('$passed', option.success, won), ('$failed', option.failure, lost)) if outcome.text or effects %}
      {{ sign }} {% if outcome.text %}<i>{{ v.say(outcome.text)|truncate(150, True, '…', 0) }}</i> {% endif %}{{ 'Итог: ' ~ effects if effects }}{% endfor %}
    outcomes: |-
      {% if beat.passed.text or won %}$passed Успех. {{ v.say(beat.passed.text) if beat.passed.text }}{{ ' Итог: ' ~ won if won }}

      {% endif %}{% if beat.failed.text or lost %}$failed Провал. {{ v.say(beat.failed.text) if beat.failed.text }}{{ ' Итог: ' ~ lost if lost }}{% endif %}
    complications: |-
      <b>{{ v.say(piece.name) }}.</b> {{ v.say(piece.text) }}{% if effects %}

      Итог: {{ effects }}{% endif %}
    enemies: |-
      <b>{{ v.say(piece.name) }}</b> · {{ piece.type|word('enemy_type') }}{{ ' · главарь' if piece.boss }}
      <i>{{ v.say(piece.text) }}</i>

      Раны {{ piece.wounds }} · ББ {{ piece.melee }} · ДБ {{ piece.ranged }} · защита {{ piece.defence }} · инициатива {{ piece.initiative }}{% for key in piece.features %}
      · {{ v.of('features', key) }}. {{ v.of('features', key, 'text') }}{% endfor %}{% if piece.remedy %}
      {{ v.say(piece.remedy.clue) }}{% endif %}{% for move in piece.moves.values() %}
      Приём «{{ v.say(move.name) }}» ({{ move.dice|signed }}$dice). {{ v.say(move.text) }}{% endfor %}
    items: "{{ v.item(key, about=True) }} Цена: {{ piece.price }}."
  # What an effect `e` does, in a few words. A hidden counter says nothing.
  effect:
    harm: до {{ e.harm|plural('раны', 'ран', 'ран') }}
    blast: удар {{ e.blast }}$dice
    wound: "{{ e.wound|plural('рана', 'раны', 'ран') }}"
    heal: лечение {{ e.heal }}
    status: «{{ v.of('statuses', e.status) }}»
    cure: снимает состояние
    boost: "{{ e.boost|signed }}$dice к броску"
    recharge: перезарядка
    give: "{{ v.of('items', e.give) }}"
    find: находка
    lose: потеря вещи
    take: "минус {{ v.of('items', e.take) }}"
    loot: лут {{ e.loot|signed }}
    salvage: лут
    sphere: Сфера {{ e.sphere|signed }}%
    mark: "{% if v.content.text('meters.' ~ e.mark ~ '.name') %}{{ v.of('meters', e.mark) }} {{ e.by|signed }}{% endif %}"
    spawn: "враг {{ v.of('enemies', e.spawn) }}{{ ' ×' ~ e.count if e.count > 1 }}"
    ambush: засада
    complication: усложнение
    passage: "{{ 'завал' if e.passage == 'block' else 'путь назад свободен' }}"
    lead: дверь в «{{ v.of('rooms', e.lead) }}»
    join: "{{ v.of('characters', e.join) }} присоединяется"
    leave: "{{ v.of('characters', e.leave) }} уходит"
    secret: "тайна «{{ v.of('secrets', e.secret) }}»"
    other: особый эффект
  effect_terms: >-
    {{ said }}{{ ' всем' if to == 'party' else ' врагу' if to in ('enemies', 'random_enemy') }}{% if e.when %} (при условии){% elif e.chance < 100 %} (шанс {{ e.chance }}%){% endif %}
  heroes: Кого ранить, вылечить или одарить?
  purse: >-
    На руках $loot {{ points }}.{% if away %} {{ 'Удар или рана <b>добьёт</b> лежащего.'|safe if down else 'От удара герой
    защищается, а прямая потеря здоровья идёт без броска.' }}{% endif %}
  give: "{{ v.name(who) }} получит то, что вы нажмёте. Чтобы найти вещь, напишите часть названия."
  take: "{{ v.name(who) }} лишится того, что вы нажмёте."
  foes: "{{ 'Враги в отсеке:' if count else 'Врагов нет. Если добавить, начнётся бой.' }}"
  foe_legend: Врага можно ранить и лечить{{ ', а его свойства — открыть игрокам' if hidden }}.
  station: $loot — общий лут{% if not linked %}, $sphere — шанс найти Сферу за следующей дверью{% endif %}. Перекрытый путь придётся пробивать по дороге домой.
  prices: "{{ 'У героев нет находок на продажу.' if empty else 'Почём Хаб берёт находки:' }}"
  price: "Цена за этим столом: <b>{{ price }}</b>"
  narrate: |-
    Чтобы говорил персонаж, начните с имени: «Рая: Не стреляйте!»
    <b>Пишите или присылайте фото: каждое сообщение увидит весь стол.</b>
  whisper_whom: Кому шепнуть?
  whisper: "<b>Пишите: это увидит только {{ v.player(seat) }}.</b>"
  whispered: Записка ушла. Если игрок ещё не писал боту, она его дождётся.
  not_sent: "Записка не отправлена: сначала выберите, кому она."
  check_whom: "{{ 'Бросать некому: никто не стоит на ногах.' if empty else 'Кто бросает?' }}"
  check: >-
    Бросает <b>{{ v.name(who) }}</b>. {% if impossible %}На столько успехов у героя не хватит кубиков.
    {%- else %}Задайте условия и нажмите атрибут: проверка {{ 'начнётся после боя' if in_fight else 'появится на столе' }}.
    Ноль успехов даст усложнение.{% endif %}
  timers: Кому поставить или поправить таймер?
  timer: "{{ 'Сдвинуть срок или отменить?' if running else 'Герой упадёт и умрёт, если за это время его не вылечат.' }}"
  duration: "{{ v.name(who) }}: сколько осталось? Например, 90, 2 мин, 1:30 или 1ч — от 5 секунд до 7 дней."
  not_a_duration: Не получилось прочесть это как срок.
  bleed_whom: Мастер, кто истекает кровью? На спасение будет {{ seconds|duration }}.
  nobody: За столом пока нет ни одного героя.

# Words of a typed duration, as prefixes: «мин» also reads «минуты».
duration_units: {second: с сек секунд, minute: м мин минут, hour: ч час, day: д дн день сут}

button:
  console: Пульт
  refresh: Обновить
  gm_event: Событие
  gm_narrate: Рассказ
  gm_check: Проверка
  gm_heroes: Герои
  gm_foes: Враги
  gm_timer: Таймер
  gm_whisper: Шёпот
  gm_scene: Сцена
  gm_station: Станция
  gm_prices: Цены
  gm_undo: Откат
  gm_tables: Мои столы
  gm_seat: Уступить место
  gm_hero: "{{ v.name(who) }} ({{ v.player(who.seat) }})"
  player: "{{ v.player(seat) }}"
  pause: Пауза
  resume: Снять паузу
  continue: Дальше
  allow: "{{ number ~ '. ' if number }}Да"
  deny: Нет
  ask_roll: Бросок
  only_run: Вести без своего героя
  undo_now: Откатить
  targeting: "{{ '$chosen ' if on }}Цели врагов выбираю я"
  give_seat_up: Вернуть место боту
  next_beat: "Сюжет: {{ v.of('beats', key) }}"
  quick_beat: По сюжету
  push_beat: Весь сюжет
  push_complication: Усложнение
  push_ambush: Засада
  push_find: Находка
  push_room: Отсек
  push_random: Запустить наугад
  push: "{{ {'ambush': 'Засада на весь отряд', 'find': 'Находит идущий первым'}.get(kind, 'Запустить') }}"
  piece: "{{ '$chosen ' if chosen else '' if played is none else '$passed ' if played else '$failed ' }}{{ name }}{{ ', главарь' if boss }}"
  clear_queue: Очистить очередь ({{ count }})
  with_preview: Выбрать на пульте
  add_enemy: Ввести в бой одного
  one_more: Ещё такой же
  summon: Добавить врага
  remove_enemy: Убрать
  reveal: "Открыть: {{ stat|word('stat')|lower }}"
  expose: Снять неуязвимость
  harm: Удар {{ n }}
  add_random: Ввести в бой наугад
  wound: −{{ n }}$health
  heal: +{{ n }}$health
  points: $loot {{ by|signed }}
  sphere: $sphere {{ by|signed }}
  sphere_next: Сфера за следующей дверью
  give_item: Дать вещь
  give_to: "Дать: {{ v.name(who) }}"
  take_item: Забрать вещь
  block: Перекрыть путь
  unblock: Открыть завалы
  priced: "{{ v.say(item.name) }} · $loot {{ price }}"
  needs: "{{ '$chosen ' if on }}{{ n|plural('успех', 'успеха', 'успехов') }}"
  threshold: "{{ '$chosen ' if on }}на {{ n }}{{ '+' if n < 6 }}"
  ladder: "{{ '$chosen ' if on }}Разрешить повтор"
  call: "{{ attribute|word('attribute') }} · {{ chance|percent }}"
  start_timer: "{{ seconds|duration }}"
  shift_timer: "{{ '+' if by > 0 else '−' }}{{ by|abs|duration }}"
  cancel_timer: Снять и привести в чувство
  own_time: Своё время
