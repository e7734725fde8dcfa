# The picture of a scenario's story.
story_map:
  drawing: Drawing the map. It may take about a minute.
  busy: Your map is still being drawn. Wait for it.
  nothing: Choose a scenario first.
  caption: The story map of “{{ name }}”. Best kept from the players.
  too_slow: >-
    The story map could not be drawn: the bot is overloaded, or the scenario is too heavy. Try again later. On a
    computer, <code>silence graph</code> draws it.
  crashed: >-
    The story map could not be drawn: something broke in the bot. Tell whoever runs it; the cause is in its log.
  not_sent: The story map is ready, but could not be sent. Try again later.

  kind:
    start: "{{ 'Chapter %d' % chapter if chapter else 'Start' }}"
    check: Check · room {{ depth }}
    choice: Choice · room {{ depth }}
    scene: Scene
    stage: Finale
    epilogue: Epilogue {{ number }}
    memory: Memory
  epilogues: "{{ 'Epilogues: the first that fits is told' if count > 1 else 'Epilogue' }}"
  memories: What the table remembers once it reaches the finale
  passed: passed
  stay_out: Stay out of it
  unreached: never met in simulation
  legend: >-
    Simulation: {{ runs|plural('solo expedition', 'solo expeditions') }}. A card’s corner has its share of them all{{ '; the
    shares below are of those that met the scene' if not linked }}. An arrow’s share is of those that went on{{ '; rare ways are left out' if not linked }}.
    Dashes mark what never happened.
  if: if {{ condition }}
  otherwise: otherwise
  and: and
  or: or
  roll: {check: a check, melee: melee, ranged: a shot, defence: defence, initiative: initiative, study: study, escape: escape}
  # One for each field of a condition. `yes` is false where it is denied.
  when:
    always: "{{ 'anything happens' if yes else 'the impossible happens' }}"
    meter: “{{ name }}” is {{ 'at least' if yes else 'under' }} {{ n }}
    marks: >-
      {% if n == 1 %}there is {{ 'a' if yes else 'no' }} mark{% else %}there are {{ 'at least' if yes else 'fewer than' }}
      {{ n }} marks{% endif %} from “{{ names|join('” / “') }}”{{ ' etc.' if more }}
    passed: “{{ name }}” was {{ 'not ' if not yes }}passed
    failed: “{{ name }}” was {{ 'not ' if not yes }}failed
    met: “{{ name }}” was {{ 'not ' if not yes }}met
    took: “{{ names|join('” or “') }}” was {{ 'not ' if not yes }}chosen in “{{ name }}”
    remembers: the table {{ 'remembers' if yes else 'does not remember' }} “{{ name }}”
    facts: “{{ name }}” is {{ 'not ' if not yes }}“{{ names|join('” or “') }}”
    secret: "{{ 'someone' if yes else 'nobody' }} knows “{{ name }}”"
    knows: the hero {{ 'knows' if yes else 'does not know' }} “{{ name }}”
    companion: "{{ name }} is {{ 'not ' if not yes }}with the party"
    passed_at_least: "{{ 'at least' if yes else 'fewer than' }} {{ n|plural('check was', 'checks were') }} passed"
    failed_at_least: "{{ 'at least' if yes else 'fewer than' }} {{ n|plural('check was', 'checks were') }} failed"
    depth_at_least: "{{ 'at least' if yes else 'fewer than' }} {{ n|plural('room is', 'rooms are') }} explored"
    party_at_least: the party has {{ 'at least' if yes else 'fewer than' }} {{ n|plural('player', 'players') }}
    loot_at_least: the loot is {{ 'at least' if yes else 'under' }} {{ n }}
    round_at_least: it is {{ 'not ' if not yes }}round {{ n }} or later
    has_item: "{{ 'someone' if yes else 'nobody' }} carries “{{ name }}”"
    has_type: "{{ 'someone' if yes else 'nobody' }} is of the Type “{{ name }}”"
    in_fight: there is {{ 'a' if yes else 'no' }} fight
    status: the hero {{ 'has' if yes else 'lacks' }} the status “{{ name }}”
    wounded: the hero has taken {{ 'at least' if yes else 'under' }} half their wounds
    engaged: the hero is {{ 'not ' if not yes }}in melee
    roll: the roll is {{ 'not ' if not yes }}{{ names|join(' or ') }}
    attribute: the attribute is {{ 'not ' if not yes }}{{ names|join(' or ') }}
    damage: the damage is {{ 'not ' if not yes }}{{ names|join(' or ') }}
    enemy_type: the enemy’s type is {{ 'not ' if not yes }}{{ names|join(' or ') }}
    aimed: the shot is {{ 'not ' if not yes }}aimed
    studied: the enemy is {{ 'not ' if not yes }}studied

button:
  story_map: Story map
