# Terms and small pieces that the other catalogues are built from.
words:
  game: Тишина дальнего космоса
  nameless: Игрок {{ seat }}
  number_sign: "№"
  erased: (текст удалён)
  bare_hands: Кулаки
  roll_it: Бросить · {{ v.name(who) }}
  within: через {{ seconds|duration }}
  roll: >-
    {% if faces %}{{ faces }}{% if threshold != 5 %} (успех на {{ threshold ~ '+' if threshold < 6 else '6' }}){% endif %} —
    {% endif %}{{ successes|plural('успех', 'успеха', 'успехов') if successes else 'ни одного успеха' }}
  harm: >-
    {% if harm.immune %}{{ v.name(harm.who) }} не замечает удара{% elif not harm.who.seat %}{{ v.name(harm.who) }} {{ 'получает ' ~ harm.wounds|plural('рану', 'раны', 'ран') if harm.wounds else 'отбивается' }}
    {%- elif harm.defence and harm.defence.successes %}{{ v.name(harm.who) }} {{ 'защищается' if harm.wounds else 'отбивается' if harm.attack else 'выдерживает' }}: {{ v.faces(harm.defence) }}{{ ' — и всё же теряет %d$health'|format(harm.wounds) if harm.wounds }}
    {%- else %}{{ v.name(harm.who) }} {{ 'теряет %d$health'|format(harm.wounds) if harm.wounds else 'обходится без ран' }}{% endif %}
    {{- ', на волосок от худшего' if harm.spared else ', вдвое меньше: цель не видна' if harm.halved and harm.wounds else ': такое бьёт больнее' if harm.soaked < 0 and harm.wounds else ', часть урона гаснет' if harm.soaked > 0 and not harm.immune }}.
  upshot: >-
    {{ ', проход' if it.passes }}{{ ', урон врагу %d'|format(it.damage) if it.damage }}{{ ', +%d$health'|format(it.heal) if
    it.heal }}{{ ', $loot ' ~ it.loot|signed if it.loot }}{{ ', находка' if it.find }}{{ ', до ' ~ it.harm|plural('раны', 'ран',
    'ран') if it.harm }}{{ ', засада' if it.ambush }}

attribute: {might: Мощь, control: Контроль, mind: Ум, psi: Пси, defence: Защита}
kind: {melee: Оружие ББ, ranged: Оружие ДБ, psi: Пси-дар, armour: Броня, gear: Снаряжение, consumable: Расходник}
enemy_type: {flesh: Плоть, machine: Механическое, other: Потустороннее}
stat: {wounds: Раны, type: Тип, attack: Атака, features: Особенности}
# These stand between commas in an enemy's sentence, where a gerund needs no gender or number.
health:
  unhurt: без ран
  hurt: теряя силы
  failing: еле держась
replacement: {rest: на привале, scene: после сцены, never: только в Хабе}
pace: {live: живой, slow: неспешный, untimed: без часов}
pace_rule: {live: минута на ход, slow: сутки на ход, untimed: ход длится сколько угодно}
motion: {rest: устроить привал, return: вернуться в Хаб, depart: выйти на станцию, split: поделить лут}
push: {beat: сюжетная проверка, complication: усложнение, ambush: засада, find: находка, room: отсек, check: проверка}
cause: {bled: потеря крови, finished: добивающий удар, left: отряд ушёл, sacrifice: самопожертвование}
ending: {ended: История окончена, sphere: Сфера найдена, returned: Возвращение, wiped: Никто не вернулся, abandoned: Экспедиция прервана}
fortune:
  0: почти без гроша
  1: с деньгами на жизнь получше
  2: с приличным состоянием
  3: с большим состоянием
  4: с огромным состоянием
  5: с неприличным богатством

item:
  short: >-
    {{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}
  about: >-
    <b>{{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}</b> ({{ item.kind|word('kind_note') }}
    {%- if item.damage %}, {{ v.text('damage_kinds.' ~ item.damage) }}{% endif %}{{ ', не для ближнего боя' if item.ranged_only and item.kind == 'ranged' }}). {{ v.say(item.text) }}

map:
  caption: Схема станции
  airlock: Шлюз
  sphere_room: Зал Сферы
  subtitle: >-
    {% if ending %}{{ ending|word('ending') }} · {% endif %}{{ rooms|plural('отсек', 'отсека', 'отсеков') }} ·
    лут {{ loot }}
  legend: {party: отряд, door: дверь, blocked: завал, rest: привал, fight: бой, death: гибель, sphere: Сфера}

summary: |-
  <b>«{{ v.scenario(e.scenario) }}» · {{ outcome|word('ending') }}</b>
  {% set count = e.nodes|length - 1 %}{{ count|plural('сцена', 'сцены', 'сцен') if count and e.nodes[1].scene else count|plural('отсек', 'отсека', 'отсеков') }} · {{ fights|plural('бой', 'боя', 'боёв') }}
  {%- if e.story %} · сюжет {{ e.story.values()|select|list|length }} из {{ e.story|length }}{% endif %}
  {%- if e.loot %} · $loot {{ e.loot }}{% if e.ending in ('wiped', 'abandoned') %} потеряно{% endif %}{% endif %}
  {%- if e.epilogue %}
  Финал: «{{ v.of('epilogues', e.epilogue) }}»{% endif %}
  {%- if e.score and e.unranked and e.unranked != 'gm' %}
  Вне рейтинга{% elif e.score and not e.unranked %}
  {{ e.score.total|plural('очко', 'очка', 'очков') }}: путь {{ e.score.way }}{{ ', добыча ' ~ e.score.haul if e.score.haul }}{{ ', Сфера ' ~ e.score.sphere if e.score.sphere }}{{ ', опасность ' ~ e.score.hazard if e.score.hazard }}{% endif %}
  {% if turn %}
  Решающий момент — «{{ v.text(turn.place) }}»: {% if turn.passed is none %}там потеряно {{ turn.wounds }}$health{% elif turn.passed %}проверка удаётся при шансе {{ turn.chance|percent }}{% else %}проверка срывается при шансе {{ turn.chance|percent }}{% endif %}.{% endif %}
  {%- if best %}
  Лучший бросок — {{ v.name(best[0]) }}: {{ v.faces(best[1]) }}, шанс {{ best[2]|percent }}.{% endif %}
  {%- for saviour, saved in rescues %}
  {{ v.name(saved) }} выживает: выручает {{ v.name(saviour) }}.{% endfor %}
  {%- if more_rescues %}
  И ещё {{ more_rescues|plural('спасение', 'спасения', 'спасений') }}: все они в хронике.{% endif %}
  {%- for hero, unsaved_ally in unsaved %}
  {{ v.name(unsaved_ally) }} умирает, а {{ v.name(hero) }} бережёт лекарство.{% endfor %}
  {%- if dead %}
  На станции {{ 'остаётся' if dead|length == 1 else 'остаются' }}: {% for who in dead %}{{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %}{{ ' и ещё ' ~ more_dead if more_dead }}.{% endif %}
  {%- for it in achieved %}
  Достижение: <b>{{ v.of('achievements', it.achievement) }}</b>{{ ' (' ~ v.players(it.seats) ~ ')' if v.group }}.{% endfor %}

pace_name: {live: Живой, slow: Неспешный, untimed: Без часов}
replacement_name: {rest: Привал, scene: Сцена, never: Хаб}
scenes: {bot: Ведёт бот, held: По знаку, by_hand: Вручную}
kind_note: {melee: ближний бой, ranged: стрельба, psi: пси-дар, armour: броня, gear: снаряжение, consumable: на раз}
attribute_object: {might: Мощь, control: Контроль, mind: Ум, psi: Пси, defence: Защиту}
