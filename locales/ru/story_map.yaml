# The picture of a scenario's story.
story_map:
  drawing: Рисую схему. Это может занять около минуты.
  busy: Ваша схема ещё рисуется. Дождитесь её.
  nothing: Сначала выберите сценарий.
  caption: «{{ name }}» — схема сюжета. Игрокам лучше не показывать.
  too_slow: >-
    Нарисовать схему сюжета не удалось: бот перегружен или сценарий слишком тяжёлый. Попробуйте позже. На компьютере
    её рисует <code>silence graph</code>.
  crashed: >-
    Нарисовать схему сюжета не удалось: в боте что-то сломалось. Сообщите его владельцу — причина записана в логе.
  not_sent: Схема сюжета готова, но отправить её не удалось. Попробуйте позже.

  kind:
    start: "{{ 'Глава %d' % chapter if chapter else 'Начало' }}"
    check: Проверка · отсек {{ depth }}
    choice: Выбор · отсек {{ depth }}
    scene: Сцена
    stage: Финал
    epilogue: Эпилог {{ number }}
    memory: Память
  epilogues: "{{ 'Эпилоги: звучит первый подходящий' if count > 1 else 'Эпилог' }}"
  memories: Что стол запомнит, дойдя до финала
  passed: успех
  stay_out: Не вмешиваться
  unreached: в симуляции не встретилось
  legend: >-
    Симуляция: {{ runs|plural('вылазка', 'вылазки', 'вылазок') }} в одиночку. В углу карточки — доля всех вылазок{{ ', ниже —
    доля попавших в эту сцену' if not linked }}. На стрелке — доля тех, кто пошёл дальше{{ '; редкие переходы скрыты' if not linked }}. Пунктир — чего не случилось
    ни разу.
  if: если {{ condition }}
  otherwise: иначе
  and: и
  or: или
  roll: {check: проверка, melee: ближний бой, ranged: выстрел, defence: защита, initiative: инициатива, study: изучение, escape: отход}
  # One for each field of a condition. `yes` is false where it is denied.
  when:
    always: "{{ 'что угодно' if yes else 'случится невозможное' }}"
    meter: «{{ name }}» {{ 'не ' if yes }}меньше {{ n }}
    marks: >-
      {{ 'меток' if n != 1 else 'есть метка' if yes else 'нет метки' }} за «{{ names|join('» / «') }}»{{ ' и др.' if more }}
      {%- if n != 1 %} {{ 'не ' if yes }}меньше {{ n }}{% endif %}
    passed: "{{ 'успех' if yes else 'нет успеха' }} в сцене «{{ name }}»"
    failed: "{{ 'провал' if yes else 'нет провала' }} в сцене «{{ name }}»"
    met: "{{ 'была сцена' if yes else 'не было сцены' }} «{{ name }}»"
    took: в сцене «{{ name }}» {{ 'не ' if not yes }}выбрали «{{ names|join('» или «') }}»
    remembers: стол {{ 'не ' if not yes }}помнит «{{ name }}»
    facts: «{{ name }}» — {{ 'не ' if not yes }}«{{ names|join('» или «') }}»
    secret: "{{ 'кто-то' if yes else 'никто не' }} знает «{{ name }}»"
    knows: герой {{ 'не ' if not yes }}знает «{{ name }}»
    companion: "{{ name }} {{ 'не ' if not yes }}в отряде"
    passed_at_least: успехов {{ 'не ' if yes }}меньше {{ n }}
    failed_at_least: провалов {{ 'не ' if yes }}меньше {{ n }}
    depth_at_least: отсеков позади {{ 'не ' if yes }}меньше {{ n }}
    party_at_least: игроков {{ 'не ' if yes }}меньше {{ n }}
    loot_at_least: лута {{ 'не ' if yes }}меньше {{ n }}
    round_at_least: "{{ 'идёт' if yes else 'не идёт' }} раунд {{ n }} или более поздний"
    has_item: "{{ 'есть вещь' if yes else 'нет вещи' }} «{{ name }}»"
    has_type: "{{ 'есть герой' if yes else 'нет героя' }} Типа «{{ name }}»"
    in_fight: "{{ 'идёт бой' if yes else 'нет боя' }}"
    status: у героя {{ 'состояние' if yes else 'нет состояния' }} «{{ name }}»
    wounded: у героя {{ 'не ' if yes }}меньше половины ран
    engaged: герой {{ 'не ' if not yes }}в ближнем бою
    roll: бросок — {{ 'не ' if not yes }}{{ names|join(' или ' if yes else ' и не ') }}
    attribute: атрибут — {{ 'не ' if not yes }}{{ names|join(' или ' if yes else ' и не ') }}
    damage: урон — {{ 'не ' if not yes }}{{ names|join(' или ' if yes else ' и не ') }}
    enemy_type: тип врага — {{ 'не ' if not yes }}{{ names|join(' или ' if yes else ' и не ') }}
    aimed: выстрел {{ 'не ' if not yes }}прицельный
    studied: враг {{ 'не ' if not yes }}изучен

button:
  story_map: Схема сюжета
