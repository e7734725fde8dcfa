# The GM's console.
console:
  title: 🎭 <b>Пульт мастера</b> · {{ title }}
  dead: 🎭 Вы не мастер этого стола, и пульт не работает.
  at_home: "Отряд в Хабе. Сценарий: {{ '«' ~ v.scenario(chosen) ~ '»' if chosen else 'случайный' }}."
  player: "{{ v.name(who) }} ({{ v.player(seat) }}), {{ v.of('types', hero.type)|lower }} · 💰 {{ hero.points }}"
  where: "«{{ v.scenario(scenario) }}» · отсек {{ depth }}{% if place %} · {{ v.text(place ~ '.name') }}{% endif %}"
  foe: >-
    👾 {{ v.name(who) }} ❤️ {{ foe.max_wounds - foe.wounds }}/{{ foe.max_wounds }} · ББ {{ enemy.melee }} · ДБ {{ enemy.ranged }} ·
    защита {{ enemy.defence }}{% for key in enemy.features %} · {{ v.of('features', key) }}{% endfor %}
  ahead: |-
    {% if doors %}Впереди: {% for key in doors %}{{ v.of('rooms', key) }}{{ ' · ' if not loop.last }}{% endfor %}
    {% endif %}{% if beat %}По сюжету: «{{ v.of('beats', beat) }}», после отсека {{ v.find('beats.' ~ beat).depth }}
    {% endif %}{% if queue %}В очереди: {% for kind in queue %}{{ kind|word('push') }}{{ ', ' if not loop.last }}{% endfor %}{% endif %}
  paused: ⏸ <b>Игра на паузе.</b>
  held: ⏯ <b>Стол ждёт вас.</b> Расскажите, что хотели, и нажмите «Дальше».
  pick_target: 🎯 <b>{{ v.name(who) }} атакует.</b> Кого?
  request: "✍️ <b>{{ v.player(seat) }}:</b> {{ wish }}"
  nothing_to_undo: Отменять нечего. Отмена помнит 20 действий и не заходит дальше смены мастера или состава игроков.
  undo: "↩️ <b>Отменить последнее действие</b> ({{ v.player(seat) if seat else 'по часам' }})? Стол об этом узнает."
  table: |-
    ⚙️ <b>Стол</b>

    <b>Ждать меня</b> — игра замирает перед каждой новой сценой, пока вы не нажмёте «Дальше».
    <b>Цели врагов</b> — бот спрашивает вас перед каждой вражеской атакой.
  seat: 🎭 Передать место игроку или вернуть его боту? Игра пойдёт с того же места.
  tables: "{{ 'Столы, где вы мастер:' if count else 'Вы пока нигде не мастер. Добавьте бота в группу и отправьте там /gm.' }}"
  events: 📖 Что случится? То, что нельзя начать сейчас, встанет в очередь.
  quick: 🎭 Мастер, что случится?
  pick: "{{ kind|word('push')|capitalize }}: выберите, чтобы посмотреть перед запуском."
  search: 🔎 Напишите название или его часть.
  results: "{{ 'Вот что нашлось:' if count else 'Ничего похожего нет.' }}"
  preview:
    beats: |-
      📖 <b>{{ v.say(piece.name) }}</b>

      {{ v.say(piece.text) }}
      {% for option in piece.options.values() %}
      ▸ {{ v.say(option.label) }}{% if option.check %} — {{ option.check.attribute|word('attribute') }}, {{ option.check.needs }}{% endif %}{% endfor %}
      {% if piece.passed.text %}
      ● {{ v.say(piece.passed.text) }}{% endif %}{% if piece.failed.text %}
      ○ {{ v.say(piece.failed.text) }}{% endif %}
    rooms: |-
      🚪 <b>{{ v.say(piece.name) }}</b> · {{ piece.safety|word('safety') }}

      {{ v.say(piece.text) }}
      {% if fights %}
      👾 Бой: {{ fights|join(', ') }}{% endif %}{% for option in piece.options.values() %}
      ▸ {{ v.say(option.label) }}{% if option.check %} — {{ option.check.attribute|word('attribute') }}, {{ option.check.needs }}{% endif %}{% endfor %}
    complications: |-
      ⚡ <b>{{ v.say(piece.name) }}.</b> {{ v.say(piece.text) }}
      {% for verb, value, party in effects %}
      · {% if verb in ('harm', 'blast') %}угроза ран: {{ value }}{% elif verb == 'status' %}{{ v.of('statuses', value) }}{% elif verb == 'loot' %}лут {{ value|signed }}{% elif verb == 'sphere' %}шанс Сферы {{ value|signed }}%{% elif verb == 'boost' %}{{ value|signed }}🎲 к броску{% else %}{{ {'spawn': 'бой', 'ambush': 'бой', 'passage': 'завал', 'lose': 'потеря вещи', 'heal': 'лечение', 'find': 'находка', 'salvage': 'лут'}.get(verb, 'особый эффект') }}{% endif %}{{ ', всему отряду' if party }}{% endfor %}
    enemies: |-
      👾 <b>{{ v.say(piece.name) }}</b> · {{ piece.type|word('enemy_type') }}{{ ' · босс' if piece.boss }}

      {{ v.say(piece.text) }}

      Раны {{ piece.wounds }} · ББ {{ piece.melee }} · ДБ {{ piece.ranged }} · защита {{ piece.defence }} · инициатива {{ piece.initiative }}{% for key in piece.features %}
      · {{ v.of('features', key) }}. {{ v.of('features', key, 'text') }}{% endfor %}{% if piece.remedy %}
      🔓 {{ v.say(piece.remedy.clue) }}{% endif %}
    items: "{{ v.item(key, about=True) }} Цена: {{ piece.price }}."
  heroes: 🧍 Кого?
  purse: "💰 На руках: {{ points }}. 🩸 ранит без защиты, 💚 лечит."
  give: 🎁 {{ v.name(who) }} получит то, что вы нажмёте.
  take: ✖️ {{ v.name(who) }} лишится того, что вы нажмёте.
  foes: "{{ 'Враги в отсеке:' if count else 'Врагов нет. Если добавить, начнётся бой.' }}"
  station: 🛰 Общий лут, шанс Сферы за следующей дверью и проход за спиной отряда.
  prices: "🏷 {{ 'У героев нет находок на продажу.' if empty else 'Почём Хаб берёт находки:' }}"
  price: "Цена за этим столом: <b>{{ price }}</b>"
  narrate: ✍️ Напишите одним сообщением, до {{ limit }} знаков. Текст появится на карточке стола и в хронике.
  whisper_whom: ✉️ Кому шепнуть?
  whisper: "✉️ Адресат — {{ v.player(seat) }}. Напишите записку одним сообщением: больше её никто не увидит."
  check_whom: 🎲 Кто бросает?
  check: 🎲 Бросает <b>{{ v.name(who) }}</b>. Задайте условия и нажмите атрибут — проверка сразу появится на столе.
  timers: 🩸 Кому поставить или поправить таймер?
  timer: "{{ 'Таймер идёт. Сдвинуть или отменить?' if running else 'Герой упадёт и умрёт, если за это время его не вылечат.' }}"
  duration: "🩸 {{ v.name(who) }}: сколько осталось? Например 90, 2 мин, 1:30 или 1ч — от 5 секунд до 7 дней."
  bleed_whom: 🩸 Мастер, кто истекает кровью? На спасение будет {{ seconds|duration }}.

# Words of a typed duration, as prefixes: «мин» also reads «минуты».
duration_units: {second: с сек секунд, minute: м мин минут, hour: ч час, day: д дн день сут}

button:
  console: 🎭 Пульт
  console_of: 🎭 {{ title }}
  refresh: 🔄 Обновить
  gm_event: 📖 Событие
  gm_narrate: ✍️ Рассказ
  gm_check: 🎲 Проверка
  gm_heroes: 🧍 Герои
  gm_foes: 👾 Враги
  gm_timer: 🩸 Таймер
  gm_whisper: ✉️ Шёпот
  gm_station: 🛰 Станция
  gm_prices: 🏷 Цены
  gm_undo: ↩️ Отмена
  gm_table: ⚙️ Стол
  gm_tables: 🗂 Мои столы
  gm_seat: 🎭 Место мастера
  gm_skip: ⏭ Пропустить ход
  gm_hero: "{{ v.name(who) }} ({{ v.player(who.seat) }})"
  player: "{{ v.player(seat) }}"
  pause: ⏸ Пауза
  resume: ▶️ Снять паузу
  continue: ▶️ Дальше
  allow: ✅ {{ v.player(seat) }}
  deny: ❌ Нет
  undo_now: ↩️ Отменить это
  hold: "{{ '✅' if on else '▫️' }} Ждать меня перед сценой"
  targeting: "{{ '✅' if on else '▫️' }} Цели врагов выбираю я"
  hand_seat: → {{ v.player(seat) }}
  give_seat_up: 🤖 Вернуть место боту
  next_beat: 📖 Следующая по сюжету
  quick_beat: 📖 Дальше по сюжету
  push_beat: 📖 Другой эпизод
  push_complication: ⚡ Усложнение
  push_ambush: 👾 Засада
  push_find: 🎁 Находка
  push_room: 🚪 Отсек
  push_random: 🎲 Случайно
  push: ▶️ {{ 'Напасть врасплох' if kind == 'ambush' else 'Запустить' }}
  piece: "{{ '' if played is none else '● ' if played else '○ ' }}{{ name }}"
  search: 🔎 Найти
  clear_queue: 🧹 Очистить очередь
  with_preview: 🎭 Выбрать на пульте
  add_enemy: ➕ Добавить одного
  one_more: ➕ Ещё такой же
  summon: ➕ Добавить врага
  remove_enemy: ✖️ Убрать
  reveal: 🔍 {{ stat|word('stat') }}
  expose: 🔓 Снять неуязвимость
  wound: 🩸 {{ n }}
  heal: 💚 {{ n }}
  points: 💰 {{ by|signed }}
  sphere: 🔮 {{ by|signed }}
  give_item: 🎁 Дать вещь
  give_to: 🎁 {{ v.name(who) }}
  take_item: ✖️ Забрать вещь
  block: 🚧 Перекрыть путь
  unblock: Открыть завалы
  priced: "{{ v.say(item.name) }} · 💰 {{ price }}"
  needs: "{{ '✅ ' if on }}{{ n|plural('успех', 'успеха', 'успехов') }}"
  threshold: "{{ '✅ ' if on }}на {{ n }}{{ '+' if n < 6 }}"
  ladder: "{{ '✅' if on else '▫️' }} Разрешить повтор"
  call: "{{ attribute|word('attribute_icon') }} {{ attribute|word('attribute') }} · {{ chance|percent }}"
  start_timer: 🩸 {{ seconds|duration }}
  shift_timer: "{{ '+' if by > 0 else '−' }}{{ by|abs|duration }}"
  cancel_timer: ⛑ Отменить и привести в себя
  own_time: ⌨️ Своё время
