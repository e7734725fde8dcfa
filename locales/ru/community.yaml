# What spans tables: the profile, the station of the day, rankings, hazard levels, guests and calls.
career:
  summary: |-
    <b>{{ name or 'Старатель' }}</b>{% if career.streak > 1 %} · {{ career.streak|plural('день', 'дня', 'дней') }} подряд{% endif %}

    {% if career.trips or career.days_played or career.retired or career.died %}Экспедиций: {{ career.trips }}{% if career.best_trip %}, рекорд — {{ career.best_trip }}{% endif %}
    Станций дня: {{ career.days_played }}{% if career.best_day %}, рекорд — {{ career.best_day }}{% endif %}
    Сфер: {{ career.spheres }}{% if career.hazard %} · открыт уровень опасности {{ career.hazard }}{% endif %}
    На покое: {{ career.retired }} · погибло: {{ career.died }}
    Лучшая серия: {{ career.best_streak|plural('день', 'дня', 'дней') }}
    {%- else %}Личное дело заведено и пока пусто. Сюда пойдёт всё, что вы сделаете за любым столом.{% endif %}

    Достижения: {{ achievements[0] }} из {{ achievements[1] }}
    Финалы: {{ endings[0] }} из {{ endings[1] }}
    Бестиарий: {{ enemies[0] }} из {{ enemies[1] }}{% if shared_with %}

    Ваши личные результаты видны в {{ shared_with|plural('группе', 'группах', 'группах') }}.{% endif %}
  achievements: >-
    <b>Достижения</b>: {{ earned }} из {{ total }}.{% if secret %} Тайных осталось {{ secret }}: их условия скрыты.{% endif %}
  achievement: |-
    {% if earned %}Получено: <b>{{ v.say(it.name) }}</b>. {{ v.say(it.goal) }} <i>{{ v.say(it.text) }}</i>{% else %}{{ v.say(it.name) }}. {{ v.say(it.goal) }}{% endif %}
  heroes: "<b>Ваши герои</b>{{ '. Пока ни одного.' if empty }}"
  living: >-
    <b>{{ it.name or v.callsign(it.hero.who) }}</b>, {{ v.type_from_elsewhere(it.hero.type, it.type_name)|lower }} —
    {{ '«' ~ it.title ~ '»' if it.title else 'одиночная игра' }}{{ ', в запасе' if it.hero.benched }}{{ ', вне рейтинга' if it.hero.unranked }}
  past: >-
    <b>{{ name or v.callsign(e.who) }}</b>,
    {{ v.type_from_elsewhere(e.type)|lower }} — {{ e.cause|word('cause') if e.cause is defined else 'на покое ' ~ e.fortune|word('fortune') }}
  story: >-
    <b>{{ v.say(story.name) }}</b> — {{ story.found|length }} из {{ story.endings }}
    {%- for name in story.found %}{{ ':' if loop.first else ',' }} {{ v.say(name) }}{% endfor %}
  bestiary: >-
    <b>Ваш бестиарий</b>: {{ count }} из {{ total }}. {{ 'Здесь всё, что изучено при вас за любым столом.' if count
    else 'Нажмите в бою «Изучить», и запись появится.' }}

daily:
  in_group: Станцию дня проходят в одиночку, в личном чате с ботом. А сравнить очки можно здесь — /top{{ bot_here }}.
  drop: >-
    Бросить станцию за {{ day|day }}? Попытка пропадёт вместе со всем, что в ней набрано, и пройти ту станцию заново будет нельзя.
  entrance: |-
    <b>Станция дня · {{ today.day|day }}</b>

    «{{ v.say(today.scenario) }}»{% if today.twist %}
    <b>{{ v.say(today.twist[0]) }}.</b> {{ v.say(today.twist[1]) }}{% endif %}

    {% if today.result %}Ваш результат: <b>{{ today.result.points|plural('очко', 'очка', 'очков') }}</b>
    {%- if today.result.beaten %} — лучше, чем у {{ today.result.beaten|percent }} игроков{% endif %}. Дальше можно тренироваться, без зачёта.
    {%- elif today.under_way == today.day %}Попытка начата и ждёт вас.
    {%- elif today.attempted %}Зачётная попытка на сегодня потрачена. Можно тренироваться, без зачёта.
    {%- else %}У всех один герой и одни и те же отсеки за дверями; кубики у каждого свои. В зачёт идёт первая попытка.

    Очки дают за отсеки, сюжет, Сферу и всё, что вы донесёте до Хаба. Ваша обычная игра останется как есть.{% endif %}
    {%- if today.under_way and today.under_way != today.day %}

    Станция за {{ today.under_way|day }} не пройдена. Её можно закончить, и очки пойдут в тот день.{% endif %}

    Новая станция — через {{ ((today.seconds_left / 60)|round(0, 'ceil') * 60)|duration }}.
  result: |-
    <b>Станция дня · {{ result.day|day }}</b>{{ ' · тренировка' if not result.scored }}
    {{ {'sphere': 'Сфера у меня', 'returned': 'Сферы нет, зато я в Хабе', 'wiped': 'Станция оставила меня себе'}[e.ending] }}
    {% if e.story %}{% for passed in e.story.values() %}{{ '$passed' if passed else '$failed' }}{% endfor %} · {% endif %}$loot {{ e.score.haul }} · <b>{{ result.points|plural('очко', 'очка', 'очков') }}</b>
    {%- if result.beaten %}
    Лучше, чем у {{ result.beaten|percent }} игроков (всего нас {{ result.others + 1 }}){% elif result.scored and result.beaten is none %}
    Других результатов пока нет{% endif %}
  invitation: <a href="{{ link }}">Пройти ту же станцию</a>

top:
  heading: <b>{{ 'Рейтинг чата' if v.group else 'Ваши очки' }}</b>
  period: "<b>{{ {'day': 'Сегодня', 'week': 'На этой неделе', 'all': 'За всё время'}[period] }}</b>"
  place: >-
    {{ it.number ~ '.' if it.number else '…' }} {{ it.name }} — {{ it.points }}{% if in_parts and it.daily %} (станция дня{{ ':
    ' ~ it.daily if it.daily != it.points }}){% endif %}
  nameless: Без имени
  empty: Пока пусто.
  footnote: >-
    <i>Очки за день — станция дня плюс лучшая экспедиция. {{ 'Сыгранное в личном чате видно только у тех, кто спрашивал здесь рейтинг.'
    if v.group else 'Чтобы сравнить их с друзьями, спросите рейтинг в общей группе.' }}</i>
  digest: <b>Итоги за {{ day|day }}</b>
  shared: Ваши личные результаты теперь видны в рейтинге этого чата.
  hidden: Ваши личные результаты здесь скрыты. Останется только сыгранное в этом чате.
  hidden_everywhere: Вас больше нет ни в одном рейтинге групп.
  shown_everywhere: Сыгранное в группах снова идёт в их рейтинг.
  digest_on: Итоги дня будут приходить сюда по утрам, без звука, если кто-нибудь играл.
  digest_off: Итоги дня больше не придут.

hazard:
  heading: |-
    <b>Уровень опасности: {{ level }}</b>
    Каждый уровень добавляет своё правило к прежним и 20% к очкам. Возьмите Сферу, и откроется следующий.
    {%- if v.group and not may %} Выбирает {{ v.player(host) if host else 'тот, кто распоряжается за столом' }}.{% endif %}
  level: >-
    {% if level > highest %}{{ level }} · {{ v.text(path ~ '.name') }} — пока закрыт{% else %}{{ '$chosen ' if level <= chosen
    }}<b>{{ level }} · {{ v.text(path ~ '.name') }}.</b> {{ v.text(path ~ '.text') }}{% endif %}
  twist: <b>{{ v.text(path ~ '.name') }}.</b> {{ v.text(path ~ '.text') }}

travel:
  invitation: |-
    <b>Герой из одиночной игры</b>

    {% if solo %}<b>{{ solo.name or v.callsign(solo.hero.who) }}</b>, {{ v.type_from_elsewhere(solo.hero.type, solo.type_name)|lower }}, может сесть за этот стол со всем нажитым, а в Хабе — уехать обратно.
    {%- if own %} {{ v.name(own.who) }} пока подождёт здесь.{% endif %}

    Герой один на обе игры: погибнет здесь — погибнет и там.{% if gm %} Подарок или правка мастера навсегда выводят его из рейтинга.{% endif %}
    {%- if solo.hero.unranked %} Он вне рейтинга, и экспедиции с ним — тоже.{% endif %}
    {%- if reason %}

    {{ reason }}{% endif %}{% else %}В вашей одиночной игре сейчас нет героя. Создайте его в личном чате с ботом.{% endif %}
  guest_here: >-
    <b>{{ v.name(hero.who) }}</b> здесь в гостях. Из Хаба можно уехать обратно в одиночную игру, со всем нажитым.
    {%- if waiting %} За стол тогда вернётся {{ v.name(waiting[-1].who) }}.{% endif %}
  at_home: >-
    <b>В гости</b>. Своего героя можно привести за стол группы: в тамошнем Хабе нажмите «Герой», затем «В гости». Пока он в отъезде,
    здесь можно играть другим.
  benched: <b>{{ v.name(hero.who) }}</b>, {{ v.of('types', hero.type)|lower }} — в запасе
  home: Герой вернулся в одиночную игру.

calls:
  asked: >-
    {% if asked.place_in_line %}Мест нет, и вы в очереди под номером {{ asked.place_in_line }}. Позову один раз, когда место освободится.
    {%- elif asked.next_trip %}Позову один раз, когда отряд начнёт собираться.{% else %}Хорошо, звать не буду.{% endif %}
  next: >-
    {{ v.mentions(seats) }}, вы просили позвать: {{ 'отряд выходит на станцию, ещё можно догнать' if trip else 'собирается экспедиция' }}.
  elsewhere: Игра идёт в другой ветке чата, туда и позову.
  aboard: "{{ v.mentions(seats) }}, вы просили позвать: отряд выходит на станцию, и вы в нём."
  seat: "{{ v.mentions(seats) }}, подошла ваша очередь. Место за столом ждёт вас {{ seconds|duration }}."

unranked:
  gm: помог мастер
  upload: это авторское приключение
  hero: замешан герой вне рейтинга

button:
  drop_attempt: Да, бросить
