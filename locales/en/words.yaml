# Terms and small pieces that the other catalogues are built from.
words:
  game: Silence of deep space
  nameless: Player {{ seat }}
  number_sign: "#"
  erased: (text deleted)
  bare_hands: Fists
  roll_it: Roll · {{ v.name(who) }}
  within: in {{ seconds|duration }}
  roll: >-
    {% if faces %}{{ faces }}{% if threshold != 5 %} (on {{ threshold ~ '+' if threshold < 6 else 'sixes' }}){% endif %} —
    {% endif %}{{ successes|plural('success', 'successes') if successes else 'no success' }}
  harm: >-
    {% if harm.immune %}{{ v.name(harm.who) }} does not notice{% elif not harm.who.seat %}{{ v.name(harm.who) }} {{ 'takes ' ~ harm.wounds|plural('wound', 'wounds') if harm.wounds else 'fends it off' }}
    {%- elif harm.defence and harm.defence.successes %}{{ v.name(harm.who) }} {{ 'defends' if harm.wounds else 'fends it off' if harm.attack else 'comes through' }}: {{ v.faces(harm.defence) }}{{ ' — and still loses %d$health'|format(harm.wounds) if harm.wounds }}
    {%- else %}{{ v.name(harm.who) }} {{ 'loses %d$health'|format(harm.wounds) if harm.wounds else 'is unhurt' }}{% endif %}
    {{- ', a hair from the worst' if harm.spared else ', halved for being unseen' if harm.halved and harm.wounds else ', being weak to it' if harm.soaked < 0 and harm.wounds else ', some of it soaked up' if harm.soaked > 0 and not harm.immune }}.
  upshot: >-
    {{ ', a way through' if it.passes }}{{ ', %d damage to the enemy'|format(it.damage) if it.damage }}{{ ',
    +%d$health'|format(it.heal) if it.heal }}{{ ', $loot ' ~ it.loot|signed if it.loot }}{{ ', a find' if it.find }}{{ ', up to
    ' ~ it.harm|plural('wound', 'wounds') if it.harm }}{{ ', an ambush' if it.ambush }}

attribute: {might: Might, control: Control, mind: Mind, psi: Psi, defence: Defence}
kind: {melee: Melee weapon, ranged: Ranged weapon, psi: Psi gift, armour: Armour, gear: Gear, consumable: Consumable}
enemy_type: {flesh: Flesh, machine: Machine, other: Otherworldly}
stat: {wounds: Wounds, type: Type, attack: Attack, features: Features}
health:
  unhurt: unhurt
  hurt: wounded
  failing: nearly done
replacement: {rest: at a rest, scene: after the scene, never: only in the Hub}
pace: {live: live, slow: slow, untimed: untimed}
pace_rule: {live: a minute a turn, slow: a day a turn, untimed: a turn takes as long as it takes}
motion: {rest: stop for a rest, return: go back to the Hub, depart: board the station, split: share the loot}
push: {beat: a story check, complication: a complication, ambush: an ambush, find: a find, room: a room, check: a check}
cause: {bled: bled to death, finished: finished off, left: left behind, sacrifice: pulled the pin}
ending: {ended: The story is told, sphere: The Sphere is yours, returned: Turned back, wiped: Nobody came back, abandoned: Expedition called off}
fortune:
  0: with barely a penny
  1: with enough for a better life
  2: with a tidy sum
  3: with a fortune
  4: with a vast fortune
  5: indecently rich

item:
  short: >-
    {{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}
  about: >-
    <b>{{ v.say(item.name) }}{% if item.bonus %} +{{ item.bonus }}{% endif %}</b> ({{ item.kind|word('kind_note') }}
    {%- if item.damage %}, {{ v.text('damage_kinds.' ~ item.damage) }}{% endif %}{{ ', not for melee' if item.ranged_only and item.kind == 'ranged' }}). {{ v.say(item.text) }}

map:
  caption: Station plan
  airlock: Airlock
  sphere_room: Sphere Hall
  subtitle: >-
    {% if ending %}{{ ending|word('ending') }} · {% endif %}{{ rooms|plural('room', 'rooms') }} · {{ loot }} loot
  legend: {party: party, door: door, blocked: blocked, rest: rest, fight: fight, death: death, sphere: Sphere}

summary: |-
  <b>“{{ v.scenario(e.scenario) }}” · {{ outcome|word('ending') }}</b>
  {% set count = e.nodes|length - 1 %}{{ count|plural('scene', 'scenes') if count and e.nodes[1].scene else count|plural('room', 'rooms') }} · {{ fights|plural('fight', 'fights') }}
  {%- if e.story %} · story {{ e.story.values()|select|list|length }} of {{ e.story|length }}{% endif %}
  {%- if e.loot %} · $loot {{ e.loot }}{% if e.ending in ('wiped', 'abandoned') %} lost{% endif %}{% endif %}
  {%- if e.epilogue %}
  Ending: “{{ v.of('epilogues', e.epilogue) }}”{% endif %}
  {%- if e.score and e.unranked and e.unranked != 'gm' %}
  Unranked{% elif e.score and not e.unranked %}
  {{ e.score.total|plural('point', 'points') }}: route {{ e.score.way }}{{ ', haul ' ~ e.score.haul if e.score.haul }}{{ ', Sphere ' ~ e.score.sphere if e.score.sphere }}{{ ', hazard ' ~ e.score.hazard if e.score.hazard }}{% endif %}
  {% if turn %}
  It turned on “{{ v.text(turn.place) }}”: {% if turn.passed is none %}it cost {{ turn.wounds }}$health{% elif turn.passed %}passed on a chance of {{ turn.chance|percent }}{% else %}failed despite a chance of {{ turn.chance|percent }}{% endif %}.{% endif %}
  {%- if best %}
  Best roll — {{ v.name(best[0]) }}: {{ v.faces(best[1]) }}, a chance of {{ best[2]|percent }}.{% endif %}
  {%- for saviour, saved in rescues %}
  {{ v.name(saved) }} owes {{ v.name(saviour) }} a life.{% endfor %}
  {%- if more_rescues %}
  And {{ more_rescues|plural('more rescue', 'more rescues') }}, told in the chronicle.{% endif %}
  {%- for hero, unsaved_ally in unsaved %}
  {{ v.name(hero) }} had the means to save {{ v.name(unsaved_ally) }}, and kept them.{% endfor %}
  {%- if dead %}
  The station keeps {% for who in dead %}{{ v.name(who) }}{{ '' if loop.last else ' and ' if loop.revindex == 2 and not more_dead else ', ' }}{% endfor %}{{ ' and %d more'|format(more_dead) if more_dead }}.{% endif %}
  {%- for it in achieved %}
  Achievement: <b>{{ v.of('achievements', it.achievement) }}</b>{{ ' (' ~ v.players(it.seats) ~ ')' if v.group }}.{% endfor %}

pace_name: {live: Live, slow: Slow, untimed: Untimed}
replacement_name: {rest: Rest, scene: Scene, never: Hub}
scenes: {bot: By the bot, held: On my cue, by_hand: By hand}
kind_note: {melee: melee, ranged: ranged, psi: Psi gift, armour: armour, gear: gear, consumable: one use}
attribute_object: {might: Might, control: Control, mind: Mind, psi: Psi, defence: Defence}
