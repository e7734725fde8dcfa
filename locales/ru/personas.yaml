# A hero's name, biography and portrait.
persona:
  guest_died: >-
    Весть из «{{ title }}»: <b>{{ v.name(who) }}</b> погибает на станции и домой не вернётся.
  guest_lives: >-
    Весть из «{{ title }}»: мастер отменяет гибель, <b>{{ v.name(who) }}</b> остаётся в живых.
  dossier: |-
    <b>{{ v.name(who) }}</b>{% if name %}, позывной «{{ v.callsign(who) }}»{% endif %}
    {% if biography %}<i>{{ biography }}</i>{% else %}Биография пока не написана.{% endif %}
    {{ 'Портрет вклеен.' if portrait else 'Портрета нет.' }}
  ask:
    name: Как зовут вашего героя? До {{ limit }} знаков. Без имени он останется под позывным «{{ v.callsign(who) }}».
    biography: "{{ v.name(who) }}: кто это и что ищет на станции? До {{ limit }} знаков."
    portrait: Пришлите портрет как фото, до {{ megabytes }} МБ и {{ side }} точек по стороне. Его увидят в досье.
  biography: <i>{{ biography }}</i>
  named: Позывной «{{ v.callsign(who) }}» — это теперь <b>{{ v.name(who) }}</b>.
  blank_name: В таком имени нечего прочесть. Нужна хотя бы одна буква.
  name_taken: Так уже зовут другого героя за этим столом.
  needs_photo: Здесь нужен не текст, а фото.
  too_large: "Фото слишком велико: нужно до {{ megabytes }} МБ и {{ side }} точек по стороне."
  everyones: >-
    <b>Имена и портреты.</b> {{ 'Их пока никто не давал.' if empty else 'Нажмите, чтобы стереть. Вместо имени вернётся позывной. Гость лишится стёртого только за этим столом.' }}
  listed: >-
    {{ number }}. <b>{{ name or 'без имени' }}</b> ({{ v.player(seat) }}){{ ' · с фото' if portrait }}{% if biography %} · <i>{{ biography|truncate(80, True, '…', 0) }}</i>{% endif %}
  card:
    heading: Личное дело старателя
    subtitle: "{{ v.of('types', hero.type) }}{% if named %} · «{{ v.callsign(hero.who) }}»{% endif %}{% if v.group %} · играет {{ v.player(hero.seat) }}{% endif %}"
    health: Здоровье
    kit: При себе
    item: "{{ v.say(item.name) }}{{ ' +' ~ item.bonus if item.bonus }}{{ ' ×' ~ copies if copies > 1 }}"
    footer: Станция «Предел» · {{ trips|plural('выход', 'выхода', 'выходов') if trips else 'выходов не было' }}
    dead: Дело закрыто
    caption: <b>{{ v.name(who) }}</b>{% if v.group %} ({{ v.player(who.seat) }}){% endif %}

button:
  dossier: Досье
  set_name: Имя
  set_biography: Биография
  set_portrait: Портрет
  show_dossier: "{{ 'Показать столу' if v.group else 'Показать досье' }}"
  clear_own: "{{ {'name': 'Вернуть позывной', 'biography': 'Стереть биографию', 'portrait': 'Убрать портрет'}[part] }}"
  clear_part: "{{ number }}. Стереть {{ {'name': 'имя', 'biography': 'текст', 'portrait': 'фото'}[part] }}"
  personas: Имена и портреты
  speak: Реплика
  dice: Кубики
  dice_count: "{{ n }}"
