# One template for each event of the engine (`e`). An empty one leaves no line in the story.
# `again` is true when the same item or status has just been described for someone else.
# Names stay in the nominative and verbs in the present, so that no gender or declension is needed.
event:
  scene_opened: >-
    {% set name = v.text(e.name) if e.name else '' %}<b>
    {%- if e.kind == 'intro' %}{{ name }}
    {%- elif e.kind == 'room' %}Отсек {{ e.depth }} · {{ name }}
    {%- elif e.kind in ('beat', 'scene') %}{{ name }}
    {%- elif e.kind == 'sphere' %}{% if e.depth %}Отсек {{ e.depth }} · {% endif %}Зал Сферы
    {%- elif e.kind == 'finale' %}{{ name }}
    {%- elif e.kind == 'retreat' %}Снова {{ name or 'шлюз' }}
    {%- elif e.kind == 'rest' %}Привал · {{ name }}
    {%- elif e.kind == 'obstacle' %}Обратный путь · {{ name }}
    {%- elif e.kind == 'ending' %}{{ name or e.ending|word('ending') }}
    {%- else %}Хаб{% endif %}</b>
  told: >-
    {% set text = v.text(e.path) %}{% if e.speaker %}<b>{{ v.of('characters', e.speaker) }}:</b> {{ text }}
    {%- elif e.style == 'sense' %}<i>Пси подсказывает: {{ text }}</i>
    {%- elif e.style == 'secret' %}<i>Только вы знаете: {{ text }}</i>
    {%- elif e.style == 'twist' %}<b>Особое правило.</b> {{ text }}
    {%- elif e.style == 'aside' %}<i>{{ text }}</i>{% elif e.style == 'cause' %}<i>{{ text }}:</i>{% else %}{{ text }}{% endif %}
  pictured: ""
  tip: <i>Подсказка. {{ e.topic|word('tip') }}</i>
  chose: <b>{{ v.aimed(v.text(e.label), e.target) if e.label else 'Вы идёте дальше.' }}</b>
  asked: "<b>{{ v.name(e.who) }}:</b> {{ v.text(e.label) }}"
  checked: |-
    {% if e.label %}<b>{{ v.text(e.label) }}</b>
    {% endif %}{{ v.name(e.who) }} бросает {{ e.attribute|word('attribute_object') }}{% if e.helpers %} ({{ 'помогает' if e.helpers|length == 1 else 'помогают' }} {{ v.names(e.helpers[0], e.helpers[1:]) }}){% endif %}: {{ v.dice(e.roll) }}
    {%- if e.needs > 1 and e.roll.successes %} из {{ e.needs }} нужных{% endif %}. {% if e.roll.successes >= e.needs %}Удаётся
    {%- elif not e.roll.successes %}Критический провал{% elif e.retry %}Можно попытаться снова{% else %}Не выходит{% endif %}.
  voted: >-
    {% for side in e.sides %}{% if loop.first %}Решено: <b>{{ v.side(side)[:1]|upper }}{{ v.side(side)[1:] }}</b>{% else %}; {{ v.side(side) }}{% endif %} — {{ v.players(side.seats) }}
    {%- endfor %}.{{ ' Голосов поровну, решает жребий.' if e.by_lot }}
  forestalled: >-
    До остального дело не доходит: {% for side in e.sides %}{{ v.players(side.seats) }} — {{ v.side(side) }}{{ '; ' if not loop.last }}{% endfor %}.
  undecided: Ни на что не хватает ни голосов, ни кубиков. Выберите ещё раз.
  picked: ""
  pocketed: >-
    {{ v.name(e.who) }} {{ 'незаметно кладёт в карман $loot ' ~ e.points if e.points else 'суёт что-то в карман, роняет и делает вид, что так и лежало' }}.
  sensed: >-
    {{ v.name(e.who) }} {% if e.path %}делится предчувствием. <i>{{ v.text(e.path) }}</i>{% else %}показывает, за какой дверью неладно, а за какой тихо.{% endif %}
  entrusted: "<i>{{ v.name(e.who) ~ ' теперь что-то знает. Что именно, покажет кнопка «Тайна», но только этому игроку.' if e.who else 'Кто-то из вас теперь знает больше других. Проверьте кнопку «Тайна».' }}</i>"
  secrets_shown: |-
    <b>Кто что скрывал</b>{% for it in e.reckonings %}
    <b>{{ v.player(it.seat) }}</b>
    {%- if it.contract %}, «{{ v.of('contracts', it.contract) }}»{{ ' (' ~ v.player(it.ward) ~ ')' if it.ward }}. <i>{{ v.of('contracts', it.contract, 'text') }}</i>
    {{- ' Исполнено: $loot ' ~ it.pay if it.kept else ' Не вышло' }}{% endif %}.{% for key in it.secrets %}{{ ' Тайна:' if loop.first }} {{ v.of('secrets', key) }}{{ '.' if loop.last else ';' }}{% endfor %}{{ ' В кармане $loot ' ~ it.pocketed ~ (', там они и останутся.' if it.is_dead else '.') if it.pocketed }}{% endfor %}
  covered: "{{ v.name(e.who) }} встаёт впереди, {{ v.name(e.ally) }} — за спиной."
  let_bleed: ""
  contracts_changed: "{{ 'Тайные контракты снова раздаются.' if e.on else 'Новых тайных контрактов не будет.' }}"
  gave_up: "{{ v.name(e.who) }} отступается."
  stumped: На то, что здесь ещё можно сделать, у вас не хватает кубиков.
  complicated: "<b>Усложнение: {{ v.of('complications', e.complication) }}.</b> {{ v.of('complications', e.complication, 'text') }}"
  story_moved: "{{ '' if not e.heeded else 'В финале это зачтётся.' if e.passed else 'В финале это припомнят.' }}"
  accompanied: >-
    {% set name, about = v.of('characters', e.character), 'characters.' ~ e.character ~ '.text' -%}
    {{ name }} {{ 'идёт с вами' if e.joined else 'больше не с вами' }}.{% if e.joined and v.content.text(about) %} {{ v.text(about) }}{% endif %}
  recalled: >-
    <b>{{ 'Станция запомнит' if e.new else 'Станция помнит' }}.</b>
    {%- for scenario, key in e.memories %} {{ v.say(v.content.memory(scenario, key)) }}{% endfor %}
  chapter_opened: Открыта следующая глава — «{{ v.scenario(e.scenario) }}».
  recast: >-
    {{ v.name(e.who) }} выходит в новой роли: <b>{{ v.of('types', e.type)|lower }}</b>. {{ v.of('types', e.type, 'text') }}
  meter_moved: >-
    {% set about = 'meters.' ~ e.meter ~ '.text' %}{{ v.of('meters', e.meter) }}: {{ 'уже' if e.by > 0 else 'теперь' }} {{ e.value }}{% if e.limit %} из {{ e.limit }}{% endif %}.
    {%- if e.is_first and v.content.text(about) %} {{ v.text(about) }}{% endif %}
  sphere_moved: "{{ 'Сфера становится ближе.' if e.by > 0 else 'Сфера отдаляется.' }}"
  sphere_found: >-
    {% if v.content.text('found') %}{{ v.text('found') }}{% else %}За дверью нет отсека, который там должен быть. Луч фонаря
    загибается и уходит вперёд, к чему-то круглому.{% endif %} <b>Сфера найдена{{ ', хотя шанс был всего ' ~ e.chance ~ '%' if
    e.chance < 25 }}.</b>
  sphere_lost: За спиной лязгают переборки. Станция прячет Сферу заново.
  passage_changed: "{{ 'Проход за спиной перекрыт. На обратном пути с этим придётся что-то делать.' if e.blocked else 'Обратный путь снова свободен.' }}"
  rest_ended: "{{ 'Отдых кончается раньше, чем хотелось: вас нашли.' if e.threat else 'Никто не приходит. Пора собираться.' }}"
  expedition_ended: ""

  loot_changed: >-
    {% if e.who %}{{ v.name(e.who) }} {{ 'получает' if e.by > 0 else 'теряет' }}{% else %}Мешок {{ 'тяжелеет' if e.by > 0 else
    'легчает' }} на{% endif %} $loot {{ e.by|abs }}.
  item_gained: >-
    {% if e.face %}Выпадает {{ e.face }}. {% endif %}{% set kind = v.content.item(e.item).kind %}{{ v.name(e.who) }}
    получает{{ {'armour': ' и надевает', 'psi': ' и осваивает'}.get(kind, ' и берёт в руки') if e.equipped
    else ' вещь посильнее, но с подвохом' if e.offered else ' про запас' if kind not in ('gear', 'consumable') }}:
    {{ v.item(e.item, about=not again) }}
  item_lost: "{{ v.name(e.who) }} лишается вещи: {{ v.item(e.item) }}."
  item_left: "{{ v.name(e.who) }} оставляет на станции то, что нужно только здесь: {{ v.item(e.item) }}."
  item_used: >-
    {{ v.name(e.who) }} применяет: <b>{{ v.text(e.name) }}</b>{% if e.target and e.target != e.who %}, цель — {{
    v.name(e.target) }}{% endif %}.
  equipped: "Теперь при вас: {{ v.item(e.item) }}."
  transferred: "{{ v.name(e.who) }} отдаёт, {{ v.name(e.to) }} получает: {{ v.item(e.item) if e.item else '$loot ' ~ e.points }}."
  sold: >-
    {{ v.name(e.who) }} {{ 'продаёт' if e.price else 'выбрасывает' }}: {{ v.item(e.item) }}{% if e.price %}, $loot +{{ e.price }}{% endif %}.
  invested: >-
    {% if e.missing %}{{ v.name(e.who) }} вкладывает $loot {{ e.points }}: {{ e.attribute|word('attribute') }}, до нового
    уровня ещё {{ e.missing }}.{% else %}{{ v.name(e.who) }}: {{ e.attribute|word('attribute') }} теперь {{ e.level }}.{% endif %}
  loot_split: >-
    {{ 'Лут поделён' if e.shares|length > 1 else 'Лут сдан' }}:
    {% for who, points in e.shares %}{{ v.name(who) }} +{{ points }}{{ ', ' if not loop.last }}{% endfor %}.
  recharged: "{{ v.names(e.who, others) }}: актив и снаряжение снова готовы."

  harmed: "{{ v.harm(e) }}"
  wounded: >-
    {{ v.name(e.who) }} {{ 'теряет %d$health'|format(e.wounds) if e.who.seat else 'получает ' ~ e.wounds|plural('рану', 'раны',
    'ран') }}.
  healed: >-
    {{ v.names(e.who, others) }} {{ 'восстанавливают' if others else 'восстанавливает' }} {{ e.wounds }}$health{{ ', но кровь
    ещё идёт' if e.still_bleeding }}.
  fell: <b>{{ v.name(e.who) }} падает и истекает кровью.</b>
  revived: >-
    <b>{{ v.name(e.who) }} приходит в себя</b>{{ ', но до конца боя не встанет' if e.stable }}.
  died: >-
    <b>{{ v.name(e.who) }} {{ {'bled': 'умирает от потери крови', 'finished': 'погибает', 'left': 'остаётся на станции навсегда',
    'sacrifice': 'уходит красиво'}[e.cause] }}.</b>
  status_changed: >-
    {% if e.gained %}{{ v.names(e.who, others) }} {{ 'получают' if others else 'получает' }} состояние <b>{{ v.of('statuses', e.status) }}</b>. {{ v.of('statuses', e.status, 'text') if not again }}
    {%- else %}{{ v.names(e.who, others) }} {{ 'теряют' if others else 'теряет' }} состояние «{{ v.of('statuses', e.status) }}».{% endif %}
  boosted: >-
    {{ v.names(e.who, others) }} в следующий раз {{ 'бросят' if others else 'бросит' }} на {{ e.dice|abs|plural('кубик',
    'кубика', 'кубиков') }} {{ 'больше' if e.dice > 0 else 'меньше' }}.
  timer_changed: >-
    {{ v.name(e.who) }}: {% if e.change == 'cancelled' %}отсчёт отменён{% else %}на спасение
    {{ 'теперь ' if e.change == 'moved' }}{{ e.seconds|duration }}{% endif %}.
  timer_warning: >-
    <b>{{ v.name(e.who) }} умрёт через {{ e.seconds|duration }}.</b>{% if v.group %} {{ v.everyone }}, время выходит.{% endif %}

  enemy_appeared: >-
    <b>{{ v.of('enemies', e.enemy) }}{% if e.count > 1 %} ×{{ e.count }}{% endif %}.</b>
    {{ v.of('enemies', e.enemy, 'text') if e.described else 'Подкрепление.' }}{{ ' Вас застают врасплох.' if e.surprise }}
  initiative_rolled: >-
    {{ v.name(e.who) }} бросает инициативу: {{ v.faces(e.roll) }} — {{ 'выходит ' ~ e.total if e.roll.successes else 'и ходит в
    конце' }}.
  round_began: "{% if e.round > 1 %}<i>Раунд {{ e.round }}.</i>{% endif %}"
  attacked: >-
    {% if e.who == e.target %}{{ v.harm(harm) if harm else v.name(e.who) ~ ' обходится без ран.' }}
    {%- elif e.who.seat %}{{ v.name(e.who) }} {{ {'melee': 'бьёт', 'pointblank': 'стреляет в упор', 'ranged': 'стреляет', 'psi': 'бьёт мыслью', 'blast': 'атакует'}[e.mode] }}{{ ' прицельно' if e.aimed }}:
    {{ v.faces(e.roll) }} — {{ v.harm(harm) if harm else 'мимо.' }}
    {%- else %}{{ v.name(e.who) }} {% if e.move %}проводит приём «{{ v.of('enemies', e.who.key, 'moves.' ~ e.move ~ '.name') }}»{{ ' и промахивается' if not harm }}
    {%- else %}{{ 'промахивается' if not harm else 'бьёт' if e.mode == 'melee' else 'бьёт издали' if e.mode == 'ranged' else 'атакует' }}{% endif %}
    {%- if not harm %}.{% else %}{{ ', но ' ~ v.name(e.meant_for) ~ ' за чужой спиной' if e.meant_for }}. {{ v.harm(harm) }}{% endif %}{% endif %}
  move_foiled: >-
    <b>{{ {'swing': 'Замах уходит в пустоту', 'volley': 'Вплотную так не ударить', 'rush': 'Выстрел встречает разбег', 'gather': 'Рана сбивает накопленную силу',
    'guard': 'Атаки враг так и не дожидается', 'trick': 'Уловка разгадана'}.get(e.kind, 'Не выходит') }}: приём сорван.</b>
    {%- if e.by %} В следующей атаке {{ v.names(e.by[0], e.by[1:]) }} {{ 'попадают' if e.by|length > 1 else 'попадает' }} и на четвёрках.{% endif %}
  moved: >-
    {% if e.closer %}{{ v.name(e.who) }} и {{ v.names(e.other, others) }} сходятся вплотную.{% else %}{{ v.name(e.who) }} отходит.{% endif %}
  broke_away: >-
    {{ v.name(e.who) }} {{ 'отскакивает' if e.roll.successes >= e.needs else 'не может отойти' }}{% if e.who.seat %}: {{
    v.faces(e.roll) }}{{ ', а успехов нужно ' ~ e.needs if e.needs > 1 and e.roll.successes < e.needs }}{% endif %}.
  fled: >-
    {{ v.name(e.who) }} бежит {{ 'назад' if e.direction == 'back' else 'вглубь' }}{% if e.roll %}: {{ v.dice(e.roll) }}.
    {{ 'Удаётся' if e.roll.successes else 'Не выходит' }}{% else %} — лишнего успеха хватает и на это{% endif %}.
  acted: >-
    {% if e.act == 'slain' and not e.again and v.content.text('enemies.' ~ e.who.key ~ '.slain') %}{{ v.of('enemies', e.who.key, 'slain') }}{% else -%}
    {{ v.names(e.who, others) }}
    {{ {'aim': 'целится', 'awaits': 'ждёт слова мастера', 'pass': 'выжидает', 'stun': 'сбивается: одной атаки не будет', 'stunned': 'теряет одну атаку', 'idle': 'ни до кого не достаёт',
    'slain': ('отправляется следом', 'тоже своё отслуживает', 'больше не в счёт', 'делит судьбу собрата')[e.who.number % 4] if e.again else 'выбывает насовсем', 'retarget': 'перестраивается', 'rethink': 'опаздывает с задуманным', 'parry': 'только этого и ждёт', 'dismissed': 'покидает бой', 'exposed': 'теряют неуязвимость' if others else 'теряет неуязвимость', 'unrested': 'отдыхает, но раны не затягиваются'}[e.act] }}.{% endif %}
  studied: >-
    {{ v.name(e.who) }} изучает врага: {{ v.dice(e.roll) }}.{{ ' Ничего не понять.' if not e.roll.successes }}
  learned: >-
    {% set foe = v.content.learned(e) %}{{ v.of('enemies', e.enemy) }} —
    {% if e.stat == 'wounds' %}запас ран: $health {{ e.wounds }}, защита: {{ foe.defence }}$dice.
    {%- elif e.stat == 'type' %}тип: {{ foe.type|word('enemy_type') }}.
    {%- elif e.stat == 'attack' %}атака: ББ {{ foe.melee }}$dice, ДБ {{ foe.ranged }}$dice; урон:
    {% for kind in foe.damage %}{{ v.text('damage_kinds.' ~ kind) }}{{ ', ' if not loop.last }}{% endfor %}.
    {%- else %}{% for key in foe.features %}<b>{{ v.of('features', key) }}.</b> {{ v.of('features', key, 'text') }}
    {% else %}особенностей нет.{% endfor %}{{ v.of('enemies', e.enemy, 'remedy.clue') if foe.has_remedy }}{% endif %}
  remedy_tried: >-
    <b>{{ v.of('enemies', e.enemy, 'remedy.label') }}.</b> {{ v.name(e.who) }} бросает: {{ v.dice(e.roll) }}.{% if e.missing %}
    Нужно ещё {{ e.missing }}.{% endif %}
  fight_ended: >-
    {{ {'won': 'Бой окончен, вы победили.', 'fled': 'Вы отрываетесь. Отсек остаётся за врагом.', 'lost': 'Становится тихо.', 'called_off': 'Драться больше не с кем.'}[e.result] }}

  hero_rolled: >-
    {% if v.group %}{{ 'По вашим меткам приходит смена.' if e.replacement }} {{ v.player(e.who.seat) }} играет за {{ 'нового героя' if e.replacement else 'героя' }}:
    {{ v.name(e.who) }}, {{ v.of('types', e.type)|lower }}.{% else %}Ваш герой — {{ v.name(e.who) }}.{% endif %}
  inherited: "{{ v.name(e.who) }} получает наследство: {{ v.item(e.item, about=True) }}"
  travelled: >-
    {% if e.way == 'arrived' %}{{ v.player(e.who.seat) }} приводит героя из одиночной игры: {{ v.name(e.who) }}.
    {%- else %}{{ v.name(e.who) }} {{ {'left': 'уезжает домой', 'went_visiting': 'уезжает в гости', 'came_home': 'возвращается из гостей',
    'unbenched': 'снова в строю'}[e.way] }}.{% endif %}
  left_rankings: >-
    {% if e.reason != 'gm' or e.is_guest %}{{ v.name(e.who) ~ ' навсегда' if e.who else 'Экспедиция' }} вне рейтинга: {{
    e.reason|word('unranked') }}.{% endif %}
  hazard_chosen: "Уровень опасности: {{ e.level or 'обычный' }}."
  hazard_opened: Открыт уровень опасности {{ e.level }}.
  guests_changed: "{{ 'Стол принимает героев из одиночной игры.' if e.on else 'Новых гостей стол не принимает.' }}"
  seating_changed: Места за столом теперь {{ e.rule|word('seating') }}.
  achieved: >-
    {% if e.told == 'now' %}Достижение: <b>{{ v.of('achievements', e.achievement) }}</b>{{ ' (' ~ v.players(e.seats) ~ ')' if
    v.group }}. <i>{{ v.of('achievements', e.achievement, 'text') }}</i>{% endif %}
  twisted: >-
    {% set last = e.paths[-1] %}{% if e.hazard %}Опасность {{ e.hazard }}: {% for path in e.paths[:-1] %}{{ v.text(path ~ '.name') }}, {% endfor %}{% endif -%}
    <b>{{ v.text(last ~ '.name') }}.</b> {{ v.text(last ~ '.text') }}
  remains_found: >-
    {% set grave = v.grave(e.remains.grave) %}У переборки сидит кто-то в знакомом скафандре. На нашивке: <b>{{ grave.name or v.text('callsigns.' ~ e.remains.callsign) }}</b>,
    {{ v.type_from_elsewhere(e.remains.type)|lower }}. {% if grave.last_words %}Рядом нацарапано: «<i>{{ grave.last_words }}</i>»
    {%- else %}Воротник кто-то заботливо поправил.{% endif %}
  radioed: "{{ v.player(e.seat) }} подсказывает по рации: +1 кубик к ближайшему броску."
  replacement_changed: "Замена погибших теперь {{ e.rule|word('replacement') }}."
  retired: "{{ v.name(e.who) }} уходит на покой {{ e.fortune|word('fortune') }}."
  sheet_changed: >-
    {% if e.initiative %}Инициатива: {{ e.initiative|word('attribute') }}.{% else %}Место в строю: {{ e.place }}.{% endif %}
  seat_changed: >-
    {% if v.group %}{% set name = v.player(e.seat) %}{{ {'joined': '' ~ name ~ ' садится за стол.', 'left': '' ~ name ~ ' встаёт из-за стола.',
    'host': 'За столом теперь распоряжается ' ~ name ~ '.', 'gm': '' ~ name ~ ' занимает место мастера.',
    'ex_gm': '' ~ name ~ ' освобождает место мастера. Игру ведёт бот.', 'gm_refused': '' ~ name ~ ' пока остаётся без места мастера.',
    'refused': '' ~ name ~ ' пока остаётся среди зрителей.',
    'missed': '' ~ name ~ ' не отвечает.', 'autopilot': '' ~ name ~ ' на автопилоте до первого нажатия.',
    'back': '' ~ name ~ ' снова с нами.'}[e.change] }}{{ ' Герой пока остаётся с отрядом.' if e.hero_stays }}{% endif %}
  stayed_home: "Не на связи, и потому в Хабе со своими героями: {{ v.mentions(e.seats) }}. Догнать отряд можно одним нажатием."
  brought_home: "{{ 'Экспедиция давно стоит, и ' ~ v.player(e.by) ~ ' возвращает отряд в Хаб' if e.by else 'На станции никого не осталось, и лут уходит в Хаб' }}."
  table_changed: >-
    {% if e.change in ('live', 'slow', 'untimed') %}Темп: {{ e.change|word('pace') }}, {{ e.change|word('pace_rule') }}.
    {%- else %}{{ {'asleep': '', 'awake': '', 'paused': 'Мастер ставит игру на паузу.', 'resumed': 'Игра продолжается.',
    'undone': 'Мастер отменяет последнее действие. Если его повторить, кубики лягут так же.', 'skipped': 'Ход пропущен.',
    'mercy_on': 'Пощада включена: каждый успеет сделать ход, прежде чем упавший умрёт.', 'mercy_off': 'Пощада выключена.'}[e.change] }}{% endif %}
  choice_changed: "{% if e.scenario %}Следующая история теперь — «{{ v.scenario(e.scenario) }}».{% else %}Выбранного сценария больше нет: автор удалил его, отозвал ссылку или оставил место мастера. Выберите другой — или выпадет случайный.{% endif %}"
  scenario_chosen: "Следующая история: {{ '«' ~ v.scenario(e.scenario) ~ '»' if e.scenario else 'по жребию' }}."
  vote_opened: "{{ v.player(e.seat) }} предлагает {{ e.motion|word('motion') }}."
  vote_closed: >-
    {% if e.motion == 'split' %}Другой делёж не набрал большинства{% else %}{{ 'Решено' if e.carried else 'Отклонено предложение' }}:
    {{ e.motion|word('motion') }}{% endif %}.
  called: "{{ 'Напоминание: стол ждёт хода.' if e.reminder }}"

  said: "<b>{{ v.name(e.who) }}</b>{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}: {{ v.free_text(e.text) }}"
  rolled_openly: >-
    {{ v.name(e.who) if e.who else v.player(e.seat) }} бросает в открытую{{ ', ' ~ e.attribute|word('attribute') if e.attribute }}
    {%- if e.text %} ({{ v.free_text(e.text) }}){% endif %}: {% if e.die and e.roll.faces %}{% set faces = e.roll.faces %}
    {{- faces|length if faces|length > 1 }}d{{ e.die }}{{ e.bonus|signed if e.bonus }} —
    {% if e.bonus or faces|length > 1 %}{{ faces|join(' + ') }}{{ (' + ' if e.bonus > 0 else ' − ') ~ e.bonus|abs if e.bonus }} = {% endif -%}
    <b>{{ (faces|sum + e.bonus)|string|replace('-', '−') }}</b>
    {%- if e.die == 6 and faces|length > 1 and not e.bonus %} ({{ e.roll.successes|plural('успех', 'успеха', 'успехов') }}){% endif %}
    {%- else %}{{ v.dice(e.roll) }}{% endif %}.
  hero_edited: >-
    {{ v.name(e.who) }}{{ ':' if e.type or e.stats else '.' }}{% if e.type %} {{ v.of('types', e.type)|lower }}{{ ',' if e.stats }}{% endif %}
    {%- for name, value in e.stats.items() %} {{ 'запас ран' if name == 'wounds' else name|word('attribute') }} {{ value }}{{ ',' if not loop.last }}{% endfor %}
    {{- '.' if e.type or e.stats }}{% if e.kit is not none %} При себе: {% for key in e.kit %}{{ v.item(key) }}{{ ', ' if not loop.last }}{% else %}ничего{% endfor %}.{% endif %}
  narrated: >-
    {% if e.picture and not v.free_text(e.text) %}<b>Мастер показывает картинку.</b>
    {%- else %}{{ v.free_text(e.text, italic=true, narrator='Мастер показывает картинку:' if e.picture else 'Мастер:') }}{% endif %}
  whispered: Записка отправлена.
  requested: "{{ v.player(e.seat) }} заявляет: {{ v.free_text(e.text, italic=true) }}"
  answered: >-
    {{ v.player(e.seat) }}{% if e.text %}, на «{{ v.free_text(e.text, limit=80, italic=true) }}»{% else %},{% endif %} мастер отвечает:
    <b>{{ 'решит бросок' if e.by_roll else 'да' if e.yes else 'нет' }}</b>.
  confided: ""
  undone: |-
    <b>Мастер отменяет последнее действие:</b>
    <s>{{ what }}</s>
    Если его повторить, кубики лягут так же.
  skipped: >-
    {{ v.player(e.by) }} больше не ждёт: {% for seat in e.seats %}{{ v.player(seat) }}{{ ', ' if not loop.last }}{% endfor %}.
  vote_cut_short: "{{ v.player(e.by) }} подводит итог, не дожидаясь остальных."
  gm_dismissed: Мастер долго молчит, и {{ v.player(e.by) }} возвращает игру боту.
  check_called: |-
    Мастер назначает бросок: {{ v.name(e.who) }}, {{ e.attribute|word('attribute') }}{{ ' ' ~ e.ruling.bonus|signed if e.ruling and e.ruling.bonus }}{{ ', нужно ' ~ e.needs|plural('успех', 'успеха', 'успехов') if e.needs > 1 }}{% if e.threshold != 5 %}{{ ', успех' if e.needs == 1 }} на {{ '4+' if e.threshold == 4 else '6' }}{% endif %}.
    {%- for side, it in ((('Успех', e.ruling.success), ('Провал', e.ruling.failure)) if e.ruling else ()) %}{% set said = v.plain('words.upshot', it=it).removeprefix(', ') %}{{ ' %s: %s.'|format(side, said) if said }}{% endfor %}
  queued: "В очереди: {{ e.kind|word('push') }}. Начнётся, как только закончится бой или сцена."
  gm_needed: ""

# A rule in one line, the first time that it matters at a table.
tip:
  dice: Успех — это 5 или 6, и обычно хватает одного.
  complication: После критического провала этот способ закрыт.
  together: "Выбирают все сразу. Нажмите то же, что товарищ: лучший бросит с лишним кубиком, но провал будет общий."
  contracts: У каждого свой контракт, под кнопкой «Тайна». В конце их увидят все.
  words: Здесь, как и во многих местах, есть ход без кнопки, и намёк в тексте. Напишите, что делает герой. Попытка одна.
  ladder: Каждый повтор требует на успех больше, а сверх трёх отнимает кубик.
  doors: Чем глубже, тем богаче и опаснее. Знаки на двери не лгут.
  sphere: Рядом с полоской — шанс, что Сфера за следующей дверью.
  loot: Лут станет вашим, только если донести его до Хаба.
  story: Сюжетные проверки видны на пути к Сфере.
  combat: Каждый успех атаки — рана, каждый успех защиты одну отменяет.
  move: Враг объявил приём. Среди кнопок есть ответ, который его сорвёт.
  radio: Игрок погибшего остаётся на связи — голосует и раз за сцену даёт отряду кубик.
  break_failed: Отойти не вышло, но ход ещё ваш — в ближнем бою.
  aim: Прицел держится до выстрела и сбивается, если враг подойдёт вплотную.
  study: Каждый успех открывает одно свойство врага. Изученное остаётся в бестиарии.
  invulnerable: Этого врага так не ранить. Изучите его особенности, чтобы найти причину, или бегите.
  consumable: Расходник не тратит хода, но за ход можно применить только один.
  flee: Сбежавший ждёт за дверью, остальные могут бежать только туда же. Кого бросили лежать, тот погибнет.
  bleeding: Упавшего спасёт только лечение из рук товарища, пока не вышел срок или ход не вернулся к нему либо к врагам.
  rest: Привал обычно лечит до двух ран, но отдаляет Сферу, и каждый следующий опаснее.
  hub: В Хабе раны заживают, а станция перестраивается. Лут тратят на атрибуты и снаряжение.
