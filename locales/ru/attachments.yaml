# The map and the chronicle, when they do not simply come as one picture or one file.
attachments:
  no_map: "{{ 'В этом чате боту запрещено отправлять фото' if forbidden else 'Картинку отправить не удалось' }}, поэтому вот схема словами."
  no_chronicle: >-
    {% if forbidden %}Хроника — это файл, а отправлять файлы в этом чате боту запрещено. Разрешить это может
    админ чата.{% else %}Файл с хроникой отправить не удалось. Попробуйте позже: /chronicle{{ bot_here }}{% endif %}
  heading: <b>{{ title }}</b> · {{ subtitle }}
  room: >-
    {% if number is not none %}{{ number }}. {% endif %}{{ room.name }}
    {%- if parent is not none and parent != number - 1 %} (вход из {{ parent }}){% endif %}
    {%- if marks %} · {{ marks|join(', ') }}{% endif %}{% if room.doors %} · дверей: {{ room.doors }}{% endif %}{{ ' · <b>вы здесь</b>'|safe if party }}
  map_in_private: Карта придёт вам в личный чат с ботом. Чтобы её увидели все, напишите /map{{ bot_here }}.
  come_for_map: "{{ mention }}, карта ждёт вас в личном чате с ботом: первым он написать не может."
  part: "Часть {{ number }}{{ ', последняя' if is_last else '. Продолжение — в следующем файле' }}."
  next_parts: Прислать продолжение
  no_picture: <i>Здесь была картинка, но Telegram её не принял. Возможно, боту запрещено отправлять фото.</i>
  every_die: >-
    ({% if attack %}Атака: {{ v.dice(attack.roll) }}{{ ', ещё ' ~ attack.bonus|signed if attack.bonus }}{% else %}Угроза: {{ harm.potential }}{% endif %}
    {%- if harm %}{{ '; стойкость ' ~ harm.soaked|signed if harm.soaked }}{{ '; защита: ' ~ v.dice(harm.defence) if harm.defence }}{% endif %}.)
