# Terms and small pieces that the other catalogues are built from.
words:
  game: Silence of deep space
  nameless: Player {{ seat }}
  numbered: "{{ name }} #{{ number }}"
  erased: (text deleted)
  bare_hands: Fists
  roll_it: Roll · {{ v.name(who) }}
  stake: >-
    {{ v.of('meters', stake.key)|truncate(12, True, '…', 0) if stake.kind == 'meter' else stake.kind|word('mark') }}
    {%- if stake.kind in ('loot', 'price', 'heal', 'wounds') %}{{ stake.amount }}{% elif stake.kind == 'meter' %}{{ stake.amount|signed }}
    {%- elif stake.kind == 'nearer' %}+{{ stake.amount }}{% elif stake.kind == 'farther' %}−{{ stake.amount }}
    {%- elif stake.amount > 1 and stake.kind != 'fight' %}{{ stake.kind|word('mark') }}{% endif %}{{ '👥' if stake.everyone and v.group }}{{ '?' if not stake.sure }}
  signs: "{% for kind in kinds %}{{ kind|word('mark') }}{{ '?' if kind == doubtful }}{% endfor %}"
  within: in {{ seconds|duration }}
  roll: >-
    {% if faces %}{{ faces }}{% if threshold != 5 %} (on {{ '4+' if threshold == 4 else 'sixes' }}){% endif %}
    → {% endif %}{{ successes|plural('success', 'successes') }}

attribute: {might: Might, control: Control, mind: Mind, psi: Psi, defence: Defence}
attribute_icon: {might: 💪, control: 🎯, mind: 🧠, psi: 🌀, defence: 🛡}
kind: {melee: Melee weapon, ranged: Ranged weapon, psi: Psi gift, armour: Armour, gear: Gear, consumable: Consumable}
kind_icon: {melee: 🗡, ranged: 🔫, psi: 🌀, armour: 🛡, gear: 🧰, consumable: 💊}
mode_icon: {melee: 🗡, pointblank: 🔫, ranged: 🔫, psi: 🌀, blast: 💥}
enemy_type: {flesh: 🫀 Flesh, machine: ⚙️ Machine, other: 🔮 Otherworldly}
stat: {wounds: Wounds, type: Type, attack: Attack, features: Features}
health: {unhurt: unhurt, hurt: wounded, failing: nearly done}
mark: {
  loot: 💰, item: 🎁, heal: 💚, boon: ✨, nearer: 🔮, way: 🗝, story: 📖, meter: 📟, fight: 👾, wounds: 🩸, ill: 🤒, price: 💸,
  item_lost: 🕳, farther: 🔮, blocked: 🚧, complication: ⚡, rally: 💢, ally: 🤝, parting: 👋, obstacle: ⚠️, safe: ⛺, unknown: ❔}
mark_meaning: {
  loot: loot, item: an item, heal: healing, boon: an edge, nearer: Sphere nearer, way: a new way, story: the story, meter: the meter,
  fight: a fight, wounds: wounds, ill: an ailment, price: lose loot, item_lost: lose an item, farther: Sphere further, blocked: way back blocked,
  complication: a complication, rally: the enemy gains, ally: a companion, parting: a parting, obstacle: no free way past, safe: a quiet rest, unknown: no telling}
replacement: {rest: at a rest, scene: after the scene, never: only in the Hub}
pace: {live: live, slow: slow, untimed: untimed}
pace_rule: {live: a minute a turn, slow: a day a turn, untimed: a turn takes as long as it takes}
motion: {rest: stop for a rest, return: go back to the Hub, depart: board the station, split: share the loot}
push: {beat: a story check, complication: a complication, ambush: an ambush, find: a find, room: a room, check: a check}
cause: {bled: bled to death, finished: finished off, left: left behind, sacrifice: pulled the pin}
ending: {sphere: The Sphere is yours, returned: Turned back, wiped: Nobody came back, abandoned: Expedition called off}
fortune:
  0: with barely a penny
  1: with enough for a better life
  2: with a tidy sum
  3: with a fortune
  4: with a vast fortune
  5: indecently rich

item:
  short: >-
    {{ item.kind|word('kind_icon') }} {{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}
  about: >-
    {{ item.kind|word('kind_icon') }} <b>{{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}</b>
    {%- if item.damage %} ({{ v.text('damage_kinds.' ~ item.damage) }}{% if item.ranged_only %}, ranged only{% endif %})
    {%- endif %}. {{ v.say(item.text) }}

map:
  caption: 🗺 Station plan
  airlock: Airlock
  sphere_room: Sphere Hall
  subtitle: >-
    {% if ending %}{{ ending|word('ending') }} · {% endif %}{{ rooms|plural('room', 'rooms') }} · {{ loot }} loot
  legend: {party: party, door: door, blocked: blocked, rest: rest, fight: fight, death: death, sphere: Sphere}

summary: |-
  {{ {'sphere': '🔮', 'returned': '🏠', 'wiped': '☠️', 'abandoned': '🚩'}[e.ending] }} <b>“{{ v.scenario(e.scenario) }}” · {{ e.ending|word('ending') }}</b>
  {{ (e.nodes|length - 1)|plural('room', 'rooms') }} · {{ fights|plural('fight', 'fights') }}
  {%- if e.story %} · story {% for passed in e.story.values() %}{{ '●' if passed else '○' }}{% endfor %}{% endif %}
  {%- if e.loot %} · 💰 {{ e.loot }}{% if e.ending in ('wiped', 'abandoned') %} lost{% endif %}{% endif %}
  {%- if e.epilogue %}
  Ending: “{{ v.of('epilogues', e.epilogue) }}”{% endif %}
  {%- if e.score and e.unranked %}
  🚫 Unranked{% elif e.score %}
  ⭐ {{ e.score.total|plural('point', 'points') }}: route {{ e.score.way }}{{ ', haul ' ~ e.score.haul if e.score.haul }}{{ ', Sphere ' ~ e.score.sphere if e.score.sphere }}{{ ', hazard ' ~ e.score.hazard if e.score.hazard }}{% endif %}
  {% if best %}
  🍀 Best roll — {{ v.name(best[0]) }}: {{ v.dice(best[1]) }} ({{ best[2]|percent }} chance){% endif %}
  {%- if worst %}
  🥀 Worst roll — {{ v.name(worst[0]) }}: {{ v.dice(worst[1]) }} ({{ worst[2]|percent }} chance){% endif %}
  {%- for saviour, saved in rescues %}
  ⛑ {{ v.name(saved) }} owes {{ v.name(saviour) }} a life{% endfor %}
  {%- if more_rescues %}
  ⛑ And {{ more_rescues|plural('more rescue', 'more rescues') }}, told in the chronicle{% endif %}
  {%- for hero, unsaved_ally in unsaved %}
  🩸 {{ v.name(hero) }} had the means to save {{ v.name(unsaved_ally) }}, and kept them{% endfor %}
  {%- if dead %}
  🕯 The station keeps {% for who in dead %}{{ v.name(who) }}{{ '' if loop.last else ' and ' if loop.revindex == 2 and not more_dead else ', ' }}{% endfor %}{{ ' and %d more'|format(more_dead) if more_dead }}{% endif %}
