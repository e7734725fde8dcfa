# What spans tables: the profile, the station of the day, rankings, hazard levels, guests and calls.
career:
  summary: |-
    <b>{{ name or 'Salvager' }}</b>{% if career.streak > 1 %} · {{ career.streak|plural('day', 'days') }} running{% endif %}

    {% if career.trips or career.days_played or career.retired or career.died %}Expeditions: {{ career.trips }}{% if career.best_trip %}, best {{ career.best_trip }}{% endif %}
    Daily stations: {{ career.days_played }}{% if career.best_day %}, best {{ career.best_day }}{% endif %}
    Spheres: {{ career.spheres }}{% if career.hazard %} · hazard level {{ career.hazard }} is open{% endif %}
    Retired: {{ career.retired }} · dead: {{ career.died }}
    Best streak: {{ career.best_streak|plural('day', 'days') }}
    {%- else %}Your file has been opened, and is empty so far. All that you do at any table will go into it.{% endif %}

    Achievements: {{ achievements[0] }} of {{ achievements[1] }}
    Endings: {{ endings[0] }} of {{ endings[1] }}
    Bestiary: {{ enemies[0] }} of {{ enemies[1] }}{% if shared_with %}

    Your private results show in {{ shared_with|plural('group', 'groups') }}.{% endif %}
  achievements: >-
    <b>Achievements</b>: {{ earned }} of {{ total }}.{% if secret %} Secret ones left: {{ secret }}. You learn of those by doing them.{% endif %}
  achievement: |-
    {% if earned %}Earned: <b>{{ v.say(it.name) }}</b>. {{ v.say(it.goal) }} <i>{{ v.say(it.text) }}</i>{% else %}{{ v.say(it.name) }}. {{ v.say(it.goal) }}{% endif %}
  heroes: "<b>Your heroes</b>{{ '. Nobody so far.' if empty }}"
  living: >-
    <b>{{ it.name or v.callsign(it.hero.who) }}</b>, {{ v.type_from_elsewhere(it.hero.type, it.type_name)|lower }} —
    {{ '“' ~ it.title ~ '”' if it.title else 'solo game' }}{{ ', in reserve' if it.hero.benched }}{{ ', unranked' if it.hero.unranked }}
  past: >-
    <b>{{ name or v.callsign(e.who) }}</b>,
    {{ v.type_from_elsewhere(e.type)|lower }} — {{ e.cause|word('cause') if e.cause is defined else 'retired ' ~ e.fortune|word('fortune') }}
  story: >-
    <b>{{ v.say(story.name) }}</b> — {{ story.found|length }} of {{ story.endings }}
    {%- for name in story.found %}{{ ':' if loop.first else ',' }} {{ v.say(name) }}{% endfor %}
  bestiary: >-
    <b>Your bestiary</b>: {{ count }} of {{ total }}. {{ 'All that was studied while you were there, at any table.' if count
    else 'Press “Study” in a fight, and an entry will appear.' }}

daily:
  in_group: Everyone plays the station of the day alone, in a private chat with the bot. Compare scores here with /top{{ bot_here }}.
  drop: >-
    Give up the station of {{ day|day }}? The attempt is lost with all that it has earned, and that station cannot be played again.
  entrance: |-
    <b>Station of the day · {{ today.day|day }}</b>

    “{{ v.say(today.scenario) }}”{% if today.twist %}
    <b>{{ v.say(today.twist[0]) }}.</b> {{ v.say(today.twist[1]) }}{% endif %}

    {% if today.result %}Your result: <b>{{ today.result.points|plural('point', 'points') }}</b>
    {%- if today.result.beaten %}, better than {{ today.result.beaten|percent }} of players{% endif %}. From here on it is practice, with no score.
    {%- elif today.under_way == today.day %}Your attempt has begun, and is waiting for you.
    {%- elif today.attempted %}Today's scored attempt is spent. You can still practise.
    {%- else %}Everyone gets the same hero and the same rooms behind the doors; the dice are your own. The first attempt counts.

    Points come from rooms, the story, the Sphere and all that you carry to the Hub. Your usual game stays as it is.{% endif %}
    {%- if today.under_way and today.under_way != today.day %}

    The station of {{ today.under_way|day }} is unfinished. You can finish it, and the points go to that day.{% endif %}

    A new station opens in {{ ((today.seconds_left / 60)|round(0, 'ceil') * 60)|duration }}.
  result: |-
    <b>Station of the day · {{ result.day|day }}</b>{{ ' · practice' if not result.scored }}
    {{ {'sphere': 'I have the Sphere', 'returned': 'No Sphere, but I made it home', 'wiped': 'The station kept me'}[e.ending] }}
    {% if e.story %}{% for passed in e.story.values() %}{{ '$passed' if passed else '$failed' }}{% endfor %} · {% endif %}$loot {{ e.score.haul }} · <b>{{ result.points|plural('point', 'points') }}</b>
    {%- if result.beaten %}
    Better than {{ result.beaten|percent }} of players ({{ result.others + 1 }} so far){% elif result.scored and result.beaten is none %}
    No other results yet{% endif %}
  invitation: <a href="{{ link }}">Try the same station</a>

top:
  heading: <b>{{ 'Ranking of this chat' if v.group else 'Your points' }}</b>
  period: "<b>{{ {'day': 'Today', 'week': 'This week', 'all': 'All time'}[period] }}</b>"
  place: >-
    {{ it.number ~ '.' if it.number else '…' }} {{ it.name }} — {{ it.points }}{% if in_parts and it.daily %} (daily{{ ': ' ~
    it.daily if it.daily != it.points }}){% endif %}
  nameless: Nameless
  empty: Nothing yet.
  footnote: >-
    <i>A day's points are the station of the day plus the best expedition. {{ 'Private play shows only for those who have asked for the ranking here.'
    if v.group else 'To compare them with friends, ask for the ranking in a group.' }}</i>
  digest: <b>Results for {{ day|day }}</b>
  shared: Your private results now show in this chat's ranking.
  hidden: Your private results are hidden here. Only what you played in this chat stays.
  hidden_everywhere: You are no longer in any group's ranking.
  shown_everywhere: What you play in groups counts in their rankings again.
  digest_on: The day's results will come here each morning, silently, if anyone has played.
  digest_off: The day's results will not come again.

hazard:
  heading: |-
    <b>Hazard level: {{ level }}</b>
    Each level adds its rule to those before, and 20% to the score. Take the Sphere at one level to open the next.
    {%- if v.group and not may %} {{ v.player(host) if host else 'The host' }} chooses.{% endif %}
  level: >-
    {% if level > highest %}{{ level }} · {{ v.text(path ~ '.name') }} — not open yet{% else %}{{ '$chosen ' if level <= chosen
    }}<b>{{ level }} · {{ v.text(path ~ '.name') }}.</b> {{ v.text(path ~ '.text') }}{% endif %}
  twist: <b>{{ v.text(path ~ '.name') }}.</b> {{ v.text(path ~ '.text') }}

travel:
  invitation: |-
    <b>Your solo hero</b>

    {% if solo %}<b>{{ solo.name or v.callsign(solo.hero.who) }}</b>, {{ v.type_from_elsewhere(solo.hero.type, solo.type_name)|lower }}, can join this table with all that they own, and go back from the Hub.
    {%- if own %} {{ v.name(own.who) }} will wait here meanwhile.{% endif %}

    It is one hero for both games: a death here is a death there too.{% if gm %} A gift or an edit from the GM makes them unranked for good.{% endif %}
    {%- if solo.hero.unranked %} They are unranked, and so is any expedition with them.{% endif %}
    {%- if reason %}

    {{ reason }}{% endif %}{% else %}Your solo game has no hero just now. You get one in a private chat with the bot.{% endif %}
  guest_here: >-
    <b>{{ v.name(hero.who) }}</b> is a guest here, and can go back to your solo game from the Hub, with all that they own.
    {%- if waiting %} {{ v.name(waiting[-1].who) }} will then take the seat again.{% endif %}
  at_home: >-
    <b>Visiting</b>. You can bring your hero to a group's table: in the Hub there, press “Hero”, then “Visiting”. While they are
    away, you can play another here.
  benched: <b>{{ v.name(hero.who) }}</b>, {{ v.of('types', hero.type)|lower }} — in reserve
  home: Your hero is back in the solo game.

calls:
  asked: >-
    {% if asked.place_in_line %}The table is full, and you are number {{ asked.place_in_line }} in line. I will call you once, when a seat is free.
    {%- elif asked.next_trip %}I will call you once, when the party starts to gather.{% else %}All right, I will not call you.{% endif %}
  next: >-
    {{ v.mentions(seats) }}, you asked to be called: {{ 'the party is setting out, and you can still catch up' if trip else 'an expedition is gathering' }}.
  elsewhere: The game is in another thread of this chat, and the call will come there.
  aboard: "{{ v.mentions(seats) }}, you asked to be called: the party is setting out, and you are in it."
  seat: "{{ v.mentions(seats) }}, it is your turn. A seat is kept for you for {{ seconds|duration }}."

unranked:
  gm: the GM has helped
  upload: it is an adventure by a player
  hero: an unranked hero is involved

button:
  drop_attempt: Yes, give it up
