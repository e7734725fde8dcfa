# The GM's console.
console:
  title: <b>GM's console</b> · {{ title }}
  dead: You are not this table's GM, so the console is off. If the seat is free, /gm{{ bot_in_group }} in the group takes it.
  at_home: |-
    Scenario: {{ '“' ~ v.scenario(chosen) ~ '”' if chosen else 'none, it is all up to you' if by_hand else 'random' }}.
    {{ 'No players yet. They join from the card in the group.' if empty else 'In the Hub:' if manned else 'New heroes are rolled when you set out.' }}
  player: >-
    {{ v.name(who) }} ({{ v.player(who.seat) }}), {{ v.of('types', hero.type)|lower }} · $loot {{ hero.points }}
    {%- if timer %} · {{ timer }}{% endif %}
  where: >-
    “{{ v.scenario(scenario) }}”{% if not linked %} · {{ 'room ' ~ depth if depth else 'airlock' }}{% endif %}{% if place %} · {{ v.text(place ~ '.name') }}{% endif %}
  foe: |-
    {{ v.name(foe.who) }} $health {{ foe.max_wounds - foe.wounds }}/{{ foe.max_wounds }}{{ ' · invulnerable' if foe.invulnerable }}{{ ' · about ' ~ foe.strikes ~ ' attacks a turn' if foe.strikes > 1 }}{% if enemy %}
    <i>melee {{ enemy.melee }} · ranged {{ enemy.ranged }} · defence {{ enemy.defence }}{% for key in enemy.features %} · {{ v.of('features', key) }}{% endfor %}</i>{% endif %}
  ahead: |-
    {% for key in doors %}Behind “{{ v.of('rooms', key, 'hint') }}”: {{ v.of('rooms', key) }}
    {% endfor %}{% if beat %}Next in the story{{ ', for now' if not beat.sure }}: “{{ v.of('beats', beat.key) }}”, after room {{ beat.after_room }}
    {% endif %}{% if queue %}Queued: {% for kind in queue %}{{ kind|word('push') }}{{ ', ' if not loop.last }}{% endfor %}{% endif %}
  news: <blockquote>{{ said }}</blockquote>
  waiting: >-
    {% if asleep %}Nobody is answering, so the table sleeps.{% elif seats %}
    {%- if vote %}A vote to {{ 'split the loot' if vote.motion == 'split' else vote.motion|word('motion') }}. {% endif -%}
    Waiting for {% for seat in seats %}<b>{{ v.player(seat) }}</b>{{ ', ' if not loop.last }}{% endfor %}{% endif %}
  cut_off: <b>The bot cannot write to the group</b>, so the clocks are stopped. Restore its access and send /play{{ bot_in_group }} there.
  paused: <b>The game is paused</b>, and so are the clocks.
  held: <b>The table waits for you.</b> The clocks are stopped.
  awaits_scene: <b>The party waits for the next scene.</b>
  reminder: "The table waits for you{{ '; unanswered declarations: ' ~ wishes if wishes }}."
  upcoming:
    scene: "Up next{% if chance %}, the Sphere ({{ chance }}% chance) or{% endif %}:"
    epilogue: "Up next: the epilogue. The party has the Sphere."
    sphere: "Up next: the Sphere and the finale."
    ending: "Up next: the epilogue."
    hub: "Up next: the Hub. The way is clear."
    obstacle: "Up next: a blocked passage on the way home."
    rooms: "Up next: a random room, from the queue."
    doors: "Up next: a choice of doors."
  pick_target: <b>{{ v.name(who) }} attacks.</b> Pick the target.
  request: "{{ number ~ '. ' if number }}<b>{{ v.player(seat) }}:</b> {{ wish }}"
  how_to_answer: |-
    <b>Type your answer: {{ v.player(seat) }} and the whole table will see it.</b> Use words, or a roll: <code>Control 2 +1; success: pass; failure: wounds 2</code>{% if in_full %}

    After the attribute come the successes needed, extra dice and, if you like, “on 4+”. An outcome may be: pass, wounds 2, heal 2, loot 5 or loot −5, damage 3 (to the enemy), find, ambush.{% endif %}
  nothing_to_undo: Nothing to undo. The bot keeps the last 20 actions, and forgets them when the GM or the players change.
  undo: "<b>Undo this action</b> ({{ v.player(seat) if seat else 'by the clock' }})? The table will be told."
  unseen: >-
    {{ {'open_door': 'The choice of a door', 'set_price': 'A new price', 'clear_queue': 'Clearing the queue', 'invent': 'Something that the GM had ready', 'ballot': 'A vote cast',
    'propose_split': 'A proposed split', 'continue': '“Continue”'}.get(tag, 'A move with nothing to show for it') }}.
  scenes: >-
    <b>Scenes</b>: {{ {'bot': 'the bot runs them, and you step in when you like', 'held': 'each waits for your cue, and you see
    what is coming', 'by_hand': 'rooms, doors and the story come only when you call them'}[way] }}.
  seat: Hand the seat to a player, or back to the bot? Play goes on from where it stands.
  tables: "{% if count %}The tables you run:{% else %}You run no table yet. Add the bot to a group and send /gm{{ bot_in_group }} there.{% endif %}"
  scenario: |-
    <b>{{ v.say(scenario.name) }}</b>{% if intro %}

    {{ v.say(scenario.intro) }}{% endif %}{% if scenario.twist %}
    <b>Special rule.</b> {{ v.say(scenario.twist) }}{% endif %}
  choose: Tap a title to choose it and read how it opens.
  events: What happens? Anything that cannot start now is queued.
  quick: GM, what happens?
  pick: >-
    <b>{{ 'An enemy' if kind == 'ambush' else kind|word('push')|capitalize }}.</b> Tap one for a preview
    {{- '. $passed passed, $failed failed' if kind == 'beat' else ', or type part of a name' }}.
  results: "{{ 'Here is what matches. You can search again.' if count else 'Nothing by that name. Try another word.' }}"
  preview:
    scene: |-
      <b>{{ v.say(scene.name) }}</b>
      <i>{{ v.say(scene.text) }}</i>{% if on_entry %}
      On entry: {{ on_entry }}{% endif %}
    option: >-
      {{ v.say(option.label) }}
      {%- if option.words %} (hidden; words: {{ v.say(option.words) }}){% endif %}
      {%- if option.right_if %} (an answer, right on a condition){% endif %}
      {%- if option.check %} ({{ option.check.attribute|word('attribute') }} {{ option.check.needs }}){% endif %}
      {%- if won %}: {{ won }}{% endif %}{% if lost %}; on a failure: {{ lost }}{% endif %}
    link: "{{ effects ~ ', ' if effects }}{{ 'on to “' ~ v.text(to ~ '.name') ~ '”' if '.' in to else 'on to the ending' }}"
    way_on: "{{ v.say(scene.bypass.label) if scene.bypass else 'Walking on' }}: {{ way }}"
    option_in_full: |-
      <b>{{ v.say(option.label) }}</b>
      {%- if option.words %} (hidden; words: {{ v.say(option.words) }}){% endif %}
      {%- if option.right_if %} (an answer, right on a condition){% endif %}
      {%- if option.check %} ({{ option.check.attribute|word('attribute') }} {{ option.check.needs }}){% endif %}
      {%- for sign, outcome, effects in (('$passed', option.success, won), ('$failed', option.failure, lost)) if outcome.text or effects %}
      {{ sign }} {% if outcome.text %}<i>{{ v.say(outcome.text)|truncate(150, True, '…', 0) }}</i> {% endif %}{{ 'Result: ' ~ effects if effects }}{% endfor %}
    outcomes: |-
      {% if beat.passed.text or won %}$passed Passed. {{ v.say(beat.passed.text) if beat.passed.text }}{{ ' Result: ' ~ won if won }}

      {% endif %}{% if beat.failed.text or lost %}$failed Failed. {{ v.say(beat.failed.text) if beat.failed.text }}{{ ' Result: ' ~ lost if lost }}{% endif %}
    complications: |-
      <b>{{ v.say(piece.name) }}.</b> {{ v.say(piece.text) }}{% if effects %}

      Result: {{ effects }}{% endif %}
    enemies: |-
      <b>{{ v.say(piece.name) }}</b> · {{ piece.type|word('enemy_type') }}{{ ' · boss' if piece.boss }}
      <i>{{ v.say(piece.text) }}</i>

      Wounds {{ piece.wounds }} · melee {{ piece.melee }} · ranged {{ piece.ranged }} · defence {{ piece.defence }} · initiative {{ piece.initiative }}{% for key in piece.features %}
      · {{ v.of('features', key) }}. {{ v.of('features', key, 'text') }}{% endfor %}{% if piece.remedy %}
      {{ v.say(piece.remedy.clue) }}{% endif %}{% for move in piece.moves.values() %}
      Move: “{{ v.say(move.name) }}” ({{ move.dice|signed }}$dice). {{ v.say(move.text) }}{% endfor %}
    items: "{{ v.item(key, about=True) }} Price: {{ piece.price }}."
  # What an effect `e` does, in a few words. A hidden counter says nothing.
  effect:
    harm: up to {{ e.harm|plural('wound', 'wounds') }}
    blast: a {{ e.blast }}$dice hit
    wound: "{{ e.wound|plural('wound', 'wounds') }}"
    heal: heals {{ e.heal }}
    status: “{{ v.of('statuses', e.status) }}”
    cure: a cure
    boost: "{{ e.boost|signed }}$dice on the next roll"
    recharge: a recharge
    give: "{{ v.of('items', e.give) }}"
    find: a find
    lose: an item lost
    take: "costs {{ v.of('items', e.take) }}"
    loot: loot {{ e.loot|signed }}
    salvage: loot
    sphere: Sphere {{ e.sphere|signed }}%
    mark: "{% if v.content.text('meters.' ~ e.mark ~ '.name') %}{{ v.of('meters', e.mark) }} {{ e.by|signed }}{% endif %}"
    spawn: "enemy {{ v.of('enemies', e.spawn) }}{{ ' ×' ~ e.count if e.count > 1 }}"
    ambush: an ambush
    complication: a complication
    passage: "{{ 'the way back is blocked' if e.passage == 'block' else 'the way back clears' }}"
    lead: a door to “{{ v.of('rooms', e.lead) }}”
    join: "{{ v.of('characters', e.join) }} joins"
    leave: "{{ v.of('characters', e.leave) }} leaves"
    secret: "the secret “{{ v.of('secrets', e.secret) }}”"
    other: a special effect
  effect_terms: >-
    {{ said }}{{ ' for all' if to == 'party' else ' for the enemy' if to in ('enemies', 'random_enemy') }}{% if e.when %} (on a condition){% elif e.chance < 100 %} ({{ e.chance }}% chance){% endif %}
  heroes: Who gets wounded, healed or rewarded?
  purse: >-
    In hand: $loot {{ points }}.{% if away %} {{ 'A hit or a wound <b>finishes off</b> a fallen hero.'|safe if down else 'A hero
    defends against a hit, while a plain loss of health takes no roll.' }}{% endif %}
  give: "{{ v.name(who) }} gets whatever you tap. To search, type part of a name."
  take: "{{ v.name(who) }} loses whatever you tap."
  foes: "{{ 'Enemies in the room:' if count else 'No enemies here. Adding one starts a fight.' }}"
  foe_legend: You can wound or heal the enemy{{ ', and show its stats to the players' if hidden }}.
  station: $loot is the party's loot{% if not linked %}, $sphere the chance of the Sphere behind the next door{% endif %}. A blocked way has to be forced on the road home.
  prices: "{{ 'The heroes have no finds to sell.' if empty else 'What the Hub pays for their finds:' }}"
  price: "Price at this table: <b>{{ price }}</b>"
  narrate: |-
    To speak as a character, begin with the name: “Raya: Hold your fire!”
    <b>Type away, or send a photo. The whole table sees every message.</b>
  whisper_whom: Whisper to whom?
  whisper: "<b>Type away. Only {{ v.player(seat) }} will see it.</b>"
  whispered: The note is on its way. If they have never written to the bot, it will wait for them.
  not_sent: "The note was not sent: choose who it is for first."
  check_whom: "{{ 'Nobody is on their feet to roll.' if empty else 'Who rolls?' }}"
  check: >-
    <b>{{ v.name(who) }}</b> rolls. {% if impossible %}This hero has too few dice for that many successes.
    {%- else %}Set the terms, then tap an attribute. The check {{ 'starts after the fight' if in_fight else 'goes to the table' }}.
    Zero successes bring a complication.{% endif %}
  timers: Whose timer do you want to set or change?
  timer: "{{ 'Move the deadline, or call it off?' if running else 'The hero falls, and dies unless healed in this time.' }}"
  duration: "How long does {{ v.name(who) }} have? Type 90, 2 min, 1:30 or 1h: anything from 5 seconds to 7 days."
  not_a_duration: That does not read as a length of time.
  bleed_whom: GM, who is bleeding out? They will have {{ seconds|duration }}.
  nobody: There are no heroes at the table yet.

# Words of a typed duration, as prefixes: "hour" also reads "hours".
duration_units: {second: s sec second, minute: m min minute, hour: h hr hour, day: d day}

button:
  console: Console
  refresh: Refresh
  gm_event: Event
  gm_narrate: Narrate
  gm_check: Check
  gm_heroes: Heroes
  gm_foes: Enemies
  gm_timer: Timer
  gm_whisper: Whisper
  gm_scene: Scene
  gm_station: Station
  gm_prices: Prices
  gm_undo: Undo
  gm_tables: My tables
  gm_seat: Step down
  gm_hero: "{{ v.name(who) }} ({{ v.player(who.seat) }})"
  player: "{{ v.player(seat) }}"
  pause: Pause
  resume: Resume
  continue: Continue
  allow: "{{ number ~ '. ' if number }}Yes"
  deny: No
  ask_roll: Roll
  only_run: Run it with no hero of mine
  undo_now: Undo it
  targeting: "{{ '$chosen ' if on }}I pick enemy targets"
  give_seat_up: Give the seat to the bot
  next_beat: "Story: {{ v.of('beats', key) }}"
  quick_beat: Next beat
  push_beat: Whole story
  push_complication: Complication
  push_ambush: Ambush
  push_find: Find
  push_room: Room
  push_random: Start a random one
  push: "{{ {'ambush': 'Ambush the whole party', 'find': 'Whoever is in front finds it'}.get(kind, 'Start') }}"
  piece: "{{ '$chosen ' if chosen else '' if played is none else '$passed ' if played else '$failed ' }}{{ name }}{{ ', boss' if boss }}"
  clear_queue: Clear the queue ({{ count }})
  with_preview: Choose on the console
  add_enemy: Bring in just one
  one_more: One more
  summon: Add an enemy
  remove_enemy: Remove
  reveal: Show {{ stat|word('stat')|lower }}
  expose: Lift invulnerability
  harm: Hit {{ n }}
  add_random: Bring in a random one
  wound: −{{ n }}$health
  heal: +{{ n }}$health
  points: $loot {{ by|signed }}
  sphere: $sphere {{ by|signed }}
  sphere_next: Sphere behind the next door
  give_item: Give an item
  give_to: Give to {{ v.name(who) }}
  take_item: Take an item
  block: Block the way
  unblock: Clear the way
  priced: "{{ v.say(item.name) }} · $loot {{ price }}"
  needs: "{{ '$chosen ' if on }}Needs {{ n }}"
  threshold: "{{ '$chosen ' if on }}on {{ n }}{{ '+' if n < 6 }}"
  ladder: "{{ '$chosen ' if on }}Allow a retry"
  call: "{{ attribute|word('attribute') }} · {{ chance|percent }}"
  start_timer: "{{ seconds|duration }}"
  shift_timer: "{{ '+' if by > 0 else '−' }}{{ by|abs|duration }}"
  cancel_timer: Cancel and revive
  own_time: Type a time
