# A table of friends: picks, the shared card's buttons in a fight, and secrets.
side:
  improvise: по-своему
  ruling: заявка мастеру
  go_on: дальше
  walk_on: не лезть
  rest: привал
  return: домой, в Хаб
  recruit: позвать нового героя
  let_go: проститься

# The toast that confirms a pick.
pick:
  way: >-
    {% set team = it.team %}$chosen {{ v.side(it.side)[:1]|upper }}{{ v.side(it.side)[1:] }}.
    {%- if not stands %} Ваш голос учтён, но герой тут не поможет.
    {%- elif it.is_rolled and not (team and team.odds.success) %} Кубиков пока не хватает: зовите остальных.
    {%- elif it.is_rolled %} {{ 'Бросаете вы' if team.hero == me else 'Бросает ' ~ v.name(team.hero) }}{{ ', вы помогаете' if me in team.helpers }}:
    {{ team.odds.dice }}$dice, {{ team.odds.success|percent }}.{% endif %}{{ ' Тут нужно большинство.' if it.needs_majority and it.side.kind != 'walk_on' }}
    {{- ' Чужие броски идут раньше.' if after_rolls }}{{ ' Если не возьмётся никто, это провал.' if is_check and it.side.kind == 'walk_on' }}
  order: $chosen Герой бьёт сам, раунд за раундом. Вас позовут, если ему будет что-то грозить.
  pocket: >-
    $chosen Для всех вы стоите в стороне. Контроль {{ odds.dice }}$dice, {{ odds.success|percent }}: выйдет — $loot {{ worth }} только вам, нет — заметят.
  move: "{{ '$chosen ' ~ said if is_whole else said ~ '. Хода это не тратит, выберите ещё действие.' }}{{ '. Одного этого мало: кто-то должен вылечить ещё ' ~ lacks|plural('рану', 'раны', 'ран') ~ '.' if lacks and is_whole }}"

button:
  stand_aside: Не лезть
  pocket: В карман
  pass_on: Рассказать
  secrets: Тайна
  other_move: Ещё…
  cover: "Прикрыть: {{ v.name(who) }}"
  fight_on: Бить до конца
  persist: Не менять ход
  study_foe: "Изучить: {{ v.name(who) }} · {{ odds.success|percent }}"
  contracts: "{{ '$chosen ' if on }}Контракты"
  private_calls: Звать меня в личку
  set_private_calls: "{{ 'Звать сюда' if on else 'Не звать сюда' }}"
  about_calls: Настроить вызовы
  to_card: К карточке стола
  gm_secrets: Тайны
  shared:
    strike: "Бить: {{ v.name(who) }}"
    close: "Вплотную: {{ v.name(who) }}"
    dodge: Отскочить
    aim: Прицелиться
    study: "Изучить: {{ v.of('enemies', subject) }}"
    remedy: "{{ v.of('enemies', subject, 'remedy.label') }}"
    rescue: "Спасти: {{ v.name(who) }}"
    heal: "Лечить: {{ v.name(who) }}"
    active: Актив и удар
    cover: "Прикрыть: {{ v.name(who) }}"
    wait: Выждать
    flee: Бежать {{ 'назад' if subject == 'back' else 'вглубь' }}
    fight_on: Бить до конца
    persist: Не менять ход

refusal:
  picked: Это вы уже выбрали. Пока не выбрали остальные, можно передумать и нажать другую кнопку.
  no_picks: Ещё никто ничего не выбрал, а дорогу за отряд бот не выбирает.
  cannot:
    standing: Ваш герой сейчас не ходит. Когда придёт его черёд, ваше имя появится в строке «Ждём».
    bleeding: Ваш герой истекает кровью и сам себе не поможет. Зовите товарищей, у кого-то может быть лекарство.
    stable: Ваш герой будет жить, но до конца боя не встанет. Пока дерутся остальные.
    dead: Вашего героя больше нет. Пока не придёт новый, вы голосуете и раз за сцену подсказываете по рации.
    attempt: Этот способ уже закрыт. Выберите другой.
    pocket: Прикарманить что-нибудь можно раз за отсек, и только стоя на ногах.
    pass_on: Рассказывает тот, кто чует, а для этого нужно Пси. Спросите у товарищей.
    strike: Этого врага уже нет. Выберите другого.
    close: Этого врага уже нет. Выберите другого.
    dodge: Отскакивает тот, кто стоит вплотную и кому хватает кубиков, чтобы вырваться. Выберите другое действие.
    aim: Целятся издали, из оружия ДБ или пси-даром, и один раз. Вашему герою это сейчас ничего не даст.
    study: Про этого врага уже всё известно. Выберите другое действие.
    remedy: С этим уже справились. Выберите другое действие.
    rescue: Вашему герою нечем его лечить. Можно прикрыть упавшего или поскорее закончить бой.
    heal: Вашему герою нечем лечить. Ваши вещи — под кнопкой «Ещё…».
    active: Актив вашего героя потрачен или сейчас не годится. Что он делает, написано в листе героя.
    cover: Себя не прикроешь, для этого нужен товарищ. А вы пока бейте, лечитесь или отскакивайте.
    wait: Сейчас нужно решить, спасать ли упавшего.
    flee: Вашему герою не хватает кубиков, чтобы вырваться из ближнего боя.
    fight_on: Бить сейчас некого, удар ничего не даст. Выберите другое действие.
    persist: Раунд уже идёт дальше. Выберите действие на карточке.

# Alerts of plain text, which only the tapper sees.
secret:
  none: Сейчас у вас нет тайн. Здесь бывают контракт, содержимое кармана и то, что чует Пси.
  page: |-
    {{ said }}

    {{ number }}/{{ count }}{{ ' · нажмите ещё раз' if number < count }}
  sense: "{{ v.text(path) }}"
  door: >-
    {{ hint }} — {{ {'fight': 'там враг', 'obstacle': 'даром не пройти'}.get(signs.threat, 'там тихо') }}{{ ', кажется' if not signs.sure }}.
  contract: Контракт «{{ v.say(contract.name) }}». {{ v.say(contract.text) }}
  terms: >-
    {% for it in terms %}{{ 'Ваш подопечный — ' ~ v.player(ward) ~ '. ' if it.measure.startswith('ward') }}{{ it.measure|word('secret.measure') }}
    {%- if it.bound.endswith('ward') %}: вы — {{ it.value }}, {{ v.player(ward) }} — {{ it.limit }}, а нужно {{ 'больше' if it.bound == 'more_than_ward' else 'меньше' }}
    {%- elif it.measure not in ('home', 'sphere', 'alive', 'ward_alive') %}: {{ it.value }}, {{ 'нужно хотя бы' if it.bound == 'at_least' else 'можно до' }} {{ it.limit }}
    {%- endif %}. {% endfor %}Плата — $loot {{ pay }}.
  pocket: В кармане $loot {{ points }}.
  measure:
    pockets: Обчищено отсеков
    caught: Вас ловили за руку
    passes: Ваших удачных проверок
    helps: Помощи в проверках
    outvoted: Проиграно голосований
    silences: Утаённых предчувствий
    kills: Добито врагов
    blows: Ударов вблизи
    shots: Выстрелов
    studies: Изучений
    foils: Сорвано приёмов
    covers: Ходов в прикрытии
    wounds: Получено ран
    uses: Применено вещей
    finds: Ваших находок
    depth: Отсеков
    rests: Привалов
    fights: Боёв
    loot: Общего лута
    passed: Сюжетных успехов
    failed: Сюжетных провалов
    companions: Спутников при отряде
    home: Отряд должен вернуться
    sphere: Взять Сферу
    alive: Не погибнуть
    ward_alive: Этот герой не должен погибнуть
    ward_covers: Ходов под вашим прикрытием

message:
  your_move: <b>Ваш ход</b> — «{{ title }}»

console:
  picked: "$chosen {{ v.player(seat) }}: {{ said }}"
  secrets: |-
    <b>{{ v.player(seat) }}</b>{% for line in said %}
    {{ line }}{% endfor %}
  no_secrets: Тайн сейчас ни у кого нет.
