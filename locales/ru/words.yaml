# Terms and small pieces that the other catalogues are built from.
words:
  game: Тишина дальнего космоса
  nameless: Игрок {{ seat }}
  numbered: "{{ name }} №{{ number }}"
  erased: (текст удалён)
  bare_hands: Кулаки
  roll_it: Бросить · {{ v.name(who) }}
  stake: >-
    {{ v.of('meters', stake.key)|truncate(12, True, '…', 0) if stake.kind == 'meter' else stake.kind|word('mark') }}
    {%- if stake.kind in ('loot', 'price', 'heal', 'wounds') %}{{ stake.amount }}{% elif stake.kind == 'meter' %}{{ stake.amount|signed }}
    {%- elif stake.kind == 'nearer' %}+{{ stake.amount }}{% elif stake.kind == 'farther' %}−{{ stake.amount }}
    {%- elif stake.amount > 1 and stake.kind != 'fight' %}{{ stake.kind|word('mark') }}{% endif %}{{ '👥' if stake.everyone and v.group }}{{ '?' if not stake.sure }}
  signs: "{% for kind in kinds %}{{ kind|word('mark') }}{{ '?' if kind == doubtful }}{% endfor %}"
  within: через {{ seconds|duration }}
  roll: >-
    {% if faces %}{{ faces }}{% if threshold != 5 %} (успех на {{ '4+' if threshold == 4 else '6' }}){% endif %}
    → {% endif %}{{ successes|plural('успех', 'успеха', 'успехов') }}

attribute: {might: Мощь, control: Контроль, mind: Ум, psi: Пси, defence: Защита}
attribute_icon: {might: 💪, control: 🎯, mind: 🧠, psi: 🌀, defence: 🛡}
kind: {melee: Оружие ББ, ranged: Оружие ДБ, psi: Пси-дар, armour: Броня, gear: Снаряжение, consumable: Расходник}
kind_icon: {melee: 🗡, ranged: 🔫, psi: 🌀, armour: 🛡, gear: 🧰, consumable: 💊}
mode_icon: {melee: 🗡, pointblank: 🔫, ranged: 🔫, psi: 🌀, blast: 💥}
enemy_type: {flesh: 🫀 Плоть, machine: ⚙️ Механическое, other: 🔮 Потустороннее}
stat: {wounds: Раны, type: Тип, attack: Атака, features: Особенности}
health: {unhurt: без ран, hurt: есть раны, failing: еле держится}
mark: {
  loot: 💰, item: 🎁, heal: 💚, boon: ✨, nearer: 🔮, way: 🗝, story: 📖, meter: 📟, fight: 👾, wounds: 🩸, ill: 🤒, price: 💸,
  item_lost: 🕳, farther: 🔮, blocked: 🚧, complication: ⚡, rally: 💢, ally: 🤝, parting: 👋, obstacle: ⚠️, safe: ⛺, unknown: ❔}
mark_meaning: {
  loot: лут, item: вещь, heal: лечение, boon: подспорье, nearer: Сфера ближе, way: новый путь, story: история, meter: счётчик,
  fight: бой, wounds: раны, ill: напасть, price: минус лут, item_lost: минус вещь, farther: Сфера дальше, blocked: завал за спиной,
  complication: усложнение, rally: враг крепнет, ally: спутник, parting: расставание, obstacle: даром не пройти, safe: тихий привал, unknown: не разобрать}
replacement: {rest: на привале, scene: после сцены, never: только в Хабе}
pace: {live: живой, slow: неспешный, untimed: без часов}
pace_rule: {live: минута на ход, slow: сутки на ход, untimed: ход длится сколько угодно}
motion: {rest: устроить привал, return: вернуться в Хаб, depart: выйти на станцию, split: поделить лут}
push: {beat: сюжетная проверка, complication: усложнение, ambush: засада, find: находка, room: отсек, check: проверка}
cause: {bled: потеря крови, finished: добивающий удар, left: отряд ушёл, sacrifice: самопожертвование}
ending: {sphere: Сфера найдена, returned: Возвращение, wiped: Никто не вернулся, abandoned: Экспедиция прервана}
fortune:
  0: почти без гроша
  1: с деньгами на жизнь получше
  2: с приличным состоянием
  3: с большим состоянием
  4: с огромным состоянием
  5: с неприличным богатством

item:
  short: >-
    {{ item.kind|word('kind_icon') }} {{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}
  about: >-
    {{ item.kind|word('kind_icon') }} <b>{{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}</b>
    {%- if item.damage %} ({{ v.text('damage_kinds.' ~ item.damage) }}{% if item.ranged_only %}, только ДБ{% endif %})
    {%- endif %}. {{ v.say(item.text) }}

map:
  caption: 🗺 Схема станции
  airlock: Шлюз
  sphere_room: Зал Сферы
  subtitle: >-
    {% if ending %}{{ ending|word('ending') }} · {% endif %}{{ rooms|plural('отсек', 'отсека', 'отсеков') }} ·
    лут {{ loot }}
  legend: {party: отряд, door: дверь, blocked: завал, rest: привал, fight: бой, death: гибель, sphere: Сфера}

summary: |-
  {{ {'sphere': '🔮', 'returned': '🏠', 'wiped': '☠️', 'abandoned': '🚩'}[e.ending] }} <b>«{{ v.scenario(e.scenario) }}» · {{ e.ending|word('ending') }}</b>
  {{ (e.nodes|length - 1)|plural('отсек', 'отсека', 'отсеков') }} · {{ fights|plural('бой', 'боя', 'боёв') }}
  {%- if e.story %} · сюжет {% for passed in e.story.values() %}{{ '●' if passed else '○' }}{% endfor %}{% endif %}
  {%- if e.loot %} · 💰 {{ e.loot }}{% if e.ending in ('wiped', 'abandoned') %} потеряно{% endif %}{% endif %}
  {%- if e.epilogue %}
  Финал: «{{ v.of('epilogues', e.epilogue) }}»{% endif %}
  {%- if e.score and e.unranked %}
  🚫 Вне рейтинга{% elif e.score %}
  ⭐ {{ e.score.total|plural('очко', 'очка', 'очков') }}: путь {{ e.score.way }}{{ ', добыча ' ~ e.score.haul if e.score.haul }}{{ ', Сфера ' ~ e.score.sphere if e.score.sphere }}{{ ', опасность ' ~ e.score.hazard if e.score.hazard }}{% endif %}
  {% if best %}
  🍀 Лучший бросок — {{ v.name(best[0]) }}: {{ v.dice(best[1]) }} (шанс {{ best[2]|percent }}){% endif %}
  {%- if worst %}
  🥀 Худший бросок — {{ v.name(worst[0]) }}: {{ v.dice(worst[1]) }} (шанс {{ worst[2]|percent }}){% endif %}
  {%- for saviour, saved in rescues %}
  ⛑ {{ v.name(saved) }} выживает: выручает {{ v.name(saviour) }}{% endfor %}
  {%- if more_rescues %}
  ⛑ И ещё {{ more_rescues|plural('спасение', 'спасения', 'спасений') }}: все они в хронике{% endif %}
  {%- for hero, unsaved_ally in unsaved %}
  🩸 {{ v.name(unsaved_ally) }} умирает, а {{ v.name(hero) }} бережёт лекарство{% endfor %}
  {%- if dead %}
  🕯 На станции {{ 'остаётся' if dead|length == 1 else 'остаются' }}: {% for who in dead %}{{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %}{{ ' и ещё ' ~ more_dead if more_dead }}{% endif %}
