# An ending's picture, and the link that deals a friend the same station.
results:
  caption: |-
    <b>«{{ v.scenario(e.scenario) }}» · {{ it.outcome }}</b>{% if link %}
    <a href="{{ link }}">{{ it.invitation }}</a>{% endif %}
  sharing: "Сейчас будет картинка — перешлите её друзьям.{{ ' Ссылок не больше ' ~ most ~ ', так что самая старая отозвана.' if replaced }}"
  withdrawn: "{{ 'Ссылки отозваны' if every else 'Ссылка отозвана' }}. Уже отправленные картинки останутся в чатах."
  no_link: Эта ссылка больше никуда не ведёт. Станция перестроилась, но шлюз открыт.
  entrance: |-
    <b>По чужим следам · «{{ v.say(it.story) }}»</b>{{ ' · опасность ' ~ e.hazard if e.hazard }}

    В пыли у шлюза следы.{% if it.hero %} По журналу это <b>{{ it.hero }}</b>{{ ' с отрядом' if e.crew|length > 1 }}.{% endif %} Они тянутся через {{ (e.nodes|length - 1)|plural('отсек', 'отсека', 'отсеков') }}
    {{- {'sphere': ' и доходят до Сферы', 'returned': ' и поворачивают домой', 'wiped': ' и обрываются', 'abandoned': ' и теряются'}[e.ending] }}.
    {{- ' Итог — ' ~ e.score.total|plural('очко', 'очка', 'очков') ~ '.' if e.score }}{{ ' Где-то по дороге лежат останки.' if it.link.grave and e.layout.way }}

    {% if e.layout.way %}Пока не кончатся следы, у вас будет тот же сюжет и те же отсеки за теми же дверями{{ ', а Сфера — за той же дверью' if e.layout.spheres }}
    {%- else %}У вас будет та же история с теми же разгадками{% endif %}. Герой новый, кубики и находки свои.

    В рейтинг это не идёт. Ваша игра и станция дня останутся как есть.{% if drops %}

    <b>Вы не закончили другую чужую станцию.</b> Та попытка пропадёт.{% endif %}
  comparison: |-
    <b>По чужим следам</b>
    <pre>{{ ' ' * 8 }}{{ 'Вы'.ljust(9) }}{{ (theirs.hero or 'Друг')|truncate(12, True, '…', 0) if theirs }}
    Исход   {% for e in both %}{{ {'sphere': 'Сфера', 'returned': 'Хаб', 'wiped': 'гибель', 'abandoned': 'отбой'}[e.ending].ljust(9) }}{% endfor %}
    Отсеки  {% for e in both %}{{ '%-9d' % (e.nodes|length - 1) }}{% endfor %}
    Сюжет   {% for e in both %}{{ ('%d из %d' % (e.story.values()|sum, e.story|length) if e.story else '—').ljust(9) }}{% endfor %}
    Лут     {% for e in both %}{{ '%-9d' % e.loot }}{% endfor %}
    Очки    {% for e in both %}{{ '%-9s' % (e.score.total if e.score else '—') }}{% endfor %}</pre>
    {% set lead = both[0].score.total - both[1].score.total if theirs and both[0].score and both[1].score else none %}
    {%- if not theirs %}Ссылку отозвали, и сравнивать не с кем.{% elif lead is none %}Та экспедиция кончилась без очков, так что судите сами.
    {%- elif lead > 0 %}Вы впереди на {{ lead|plural('очко', 'очка', 'очков') }}. Об этом стоит сообщить.
    {%- elif lead < 0 %}Вы позади на {{ (-lead)|plural('очко', 'очка', 'очков') }}. Станция никому не расскажет.{% else %}Ничья. Станция любит копии.{% endif %}
  own_links: >-
    <b>Ваши ссылки</b>{% if count %}: {{ count }} из {{ most }}. По каждой видны итог вылазки, герой и его последние слова.
    Отозвать одну можно кнопкой под её картинкой.{% else %}. Сейчас нет ни одной.{% endif %}
  listed: <a href="{{ link }}">«{{ v.say(it.story) }}»</a> · {{ it.ended.ending|word('ending')|lower }}

poster:
  heading: "{{ 'Станция дня · ' ~ day|day if day else 'Станция «Предел»' }}{{ ' · тренировка' if practice }}{{ ' · опасность ' ~ e.hazard if e.hazard }}"
  outcome: {ended: История окончена, sphere: Сфера найдена, returned: Живыми до Хаба, wiped: Никто не вернулся, abandoned: Вылазка прервана}
  story: «{{ v.scenario(e.scenario) }}»
  epilogue: "{{ 'Финал «' ~ v.of('epilogues', e.epilogue) ~ '»' if e.epilogue }}"
  figure:
    rooms: "{{ ((e.nodes|length - 1)|plural('отсек', 'отсека', 'отсеков')).split()|last }}"
    story: сюжет
    loot: "{{ 'лута пропало' if e.ending in ('wiped', 'abandoned') else 'лута' }}"
    points: "{{ (e.score.total|plural('очко', 'очка', 'очков')).split()|last }}"
  crew: Отряд и тайные контракты
  # These stand in where a story has no closing words of its own.
  text:
    sphere: Сфера оказывается легче, чем о ней рассказывали. Станция провожает вас до шлюза и запоминает лица.
    returned: Шлюз закрывается за спиной. Слышно, как станция переставляет отсеки к вашему следующему приходу.
    wiped: Рация ещё немного шипит и замолкает. В Хабе ваши кружки переставляют на верхнюю полку.
    abandoned: Фонари остаются гореть там, где их бросили. Станция подождёт.
  contract: «{{ v.of('contracts', key) }}»
  more: И ещё {{ count }} — на стене памяти.
  epitaph: "{{ name }}. Выход № {{ e.trips }}{{ ', «' ~ v.text(place ~ '.name') ~ '»' if place }}: {{ e.cause|word('cause') }}."
  last_words: "{{ '«' ~ said ~ '»' if said }}"
  invitation:
    own: Пройди мою станцию
    group: Пройди нашу станцию
    friend: Пройди ту же станцию
    day: Пройди станцию дня
    nobody: Шлюз открыт
    adventure: Пройди это приключение

button:
  share_ending: Поделиться
  follow: "{{ 'Продолжить' if resumes else 'Бросить ту и начать эту' if drops else 'На станцию' }}"
  follow_again: Пройти ещё раз
  own_links: Мои ссылки
  withdraw: Отозвать ссылку
  withdraw_all: Отозвать все

refusal:
  ending_undone: Мастер отменил этот финал, так что делиться пока нечем.
  not_in_crew: Поделиться могут только те, кто ходил в эту экспедицию.
  not_your_link: Отозвать ссылку может только тот, кто ею поделился.
