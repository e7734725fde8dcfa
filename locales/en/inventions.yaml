invent:
  notebook: |-
    <b>Make something up</b>
    An enemy, an item or a scene, from one line or by buttons. {{ 'All that you make stays in your notebook, for any table.' if count else 'All that you make will go in your notebook, for any table.' }}
  ask:
    enemies: <b>Describe the enemy in one line.</b> A name is enough.
    items: <b>Describe the item in one line.</b> A name is enough.
    rooms: <b>Describe the scene:</b> a name, its text, and checks if you want them. A photo with such a caption works too.
    sheet: "<b>You can enter it all in one line.</b> What you leave out stays; a list of items replaces the old one, and “kit: + torch” adds to it."
  example:
    enemies: "For example: <code>Brother Jonathan, wounds 6, melee 4, defence 1, invisible. He smells of incense and burnt wiring.</code>"
    items: "For example: <code>Grandad's revolver, ranged +2, price 5. Seven notches on the grip.</code>"
    rooms: |-
      For example: <code>Chapel. The candles burn, though there is no air.
      Mind 2: Read the inscription
      success: It is the crew list, loot 5
      failure: The candles go out, wounds 2</code>
    sheet: "For example: <code>Martha, marksman, Might 2, Control 4, Mind 3, Psi 0, Defence 2, wounds 7, kit: first aid, Grandad's revolver ranged +2</code>"
  words:
    enemies: >-
      Numbers: wounds, melee, ranged, defence, initiative. Type: flesh, machine, otherworldly. Also features, a kind of
      damage, “boss”, and “like” with an enemy's name to start from that one.
    items: "Melee, ranged, psi or armour with a bonus; “heals 2”, “blast 5”, “Mind +1”, a price, a kind of damage; “like” with an item's name to start from that one."
    rooms: >-
      After “success:”, “failure:” and “on entry:” the bot knows: loot 5, wounds 2, heals 2 all, Sphere +10, find, ambush,
      and “enemy”, “item” or “status” with a name from your notebook or the station.
  models: Pick one to start from. You can type part of a name.
  copied: "The copy is in your notebook. To rename it, type “name: …”."
  copy_name: "{{ name }} II"
  threat: >-
    {{ {'slight': 'A trifle', 'fair': 'A fair fight', 'grave': 'Dangerous', 'deadly': 'Deadly'}[threat.danger] }}: one of these
    lasts about {{ threat.rounds|plural('round', 'rounds') }} and costs the party about {{ threat.wounds }} of its {{ threat.health }} $health. This goes by the dice alone, with no items or moves.
  item: |-
    <b>{{ v.item(key) }}</b>{% if story %}
    <i>{{ story }}</i>{% endif %}

    {{ piece.kind|word('kind') }}{% if piece.damage %} · {{ v.text('damage_kinds.' ~ piece.damage) }}{% endif %} · price {{ piece.price }}{% if rule %}
    {{ rule }}{% endif %}
  hopeless: "Nobody in the party has the dice for {% for it in options %}“{{ v.say(it.label) }}” ({{ it.check.attribute|word('attribute') }} {{ it.check.needs }}){{ ', ' if not loop.last }}{% endfor %}."
  question:
    number: There is a number in “{{ words }}”. Does it change anything in the game?
    label: “{{ words }}” has a label that I do not know. If it stays as text, the players will read it.
    effect: “{{ words }}” looks like a rule, but I cannot be sure of it. As text it will change nothing.
    piece: “{{ words }}” names something that the game already has. The name alone brings none of its rules. What shall I do?
    which: Which of these is “{{ words }}”?
    stray: What is “{{ words }}”?
    loose_row: Is “{{ words }}” another option, or more of the text?
    entry: “{{ words }}” cannot happen on entry. Move it to the scene's text?
    bonus: What is “{{ words }}” a bonus to?
    psi: Does “{{ words }}” make it a Psi weapon? No item of yours adds dice to Psi checks.
    trait: Is “{{ words }}” an item, or a trait of the hero?
    removal: A button on the sheet takes one item away. What about the words “{{ words }}”?
    twin: Your notebook has something of this name already. Change that one, or make another?
    maximum: "“{{ words }}”: a sheet sets only the most wounds that a hero can take. To wound or heal, use the buttons on the hero’s page."
  retype: |-
    Nothing has changed yet. You can type the line again:
    <code>{{ line }}</code>
  changes: |-
    <b>{{ v.name(hero.who) }}: what will change</b>{% if sheet.name %}
    Name: {{ sheet.name }} (was {{ v.name(hero.who) }}){% endif %}{% if sheet.type %}
    Type: {{ v.of('types', sheet.type)|lower }} (was {{ v.of('types', hero.type)|lower }}){% endif %}{% for name, value in sheet.stats.items() %}
    {{ name|word('field') }}: {{ value }} (was {{ now[name] }}){% endfor %}{% for key in sheet.statuses %}
    Status: {{ v.of('statuses', key) }}{% endfor %}{% if sheet.kit is not none %}
    {{ 'Added to the kit' if sheet.adds_kit else 'In place of the kit' }}: {{ kit|join(', ') or 'nothing' }}{% endif %}{% if invented %}
    New, and going in your notebook: {{ invented|join(', ') }}{% endif %}{% if sheet.biography %}

    In place of the biography: <i>{{ sheet.biography }}</i>{% endif %}
  has_picture: With a picture.
  hint: >-
    <i>{{ ('It can be given once there are heroes at the table. ' if kind == 'items' else 'It can be brought in on the station. ') if later }}To
    change it, type{{ {'enemies': ' “wounds 8” or “name: …”', 'items': ' “price 3” or “name: …”', 'rooms': ' “text: …” or another check'}[kind] }}.</i>
  adjust: <i>You can type a name and a {{ 'text' if kind == 'rooms' else 'description' }}, or send a picture.{{ ' “Success” and “Failure” step through the outcomes of a check.' if kind == 'rooms' }}</i>
  features: "<b>{{ name }}</b>: features"
  feature: <b>{{ v.say(feature.name) }}.</b> {{ v.say(feature.text) }}
  sheet: |-
    <b>{{ v.name(hero.who) }}</b> ({{ v.player(hero.seat) }}), {{ v.of('types', hero.type)|lower }}
    {% for name, value in stats.items() %}{{ name|word('field') }} {{ value }}{{ ' · ' if not loop.last }}{% endfor %}
    {{ kit|join(', ') or 'No items.' }}{% if statuses %}
    {% for status in statuses %}{{ v.say(status.name) }}{{ ', ' if not loop.last }}{% endfor %}{% endif %}
  entered: Entered. “Undo” brings all of it back.
  types: A Type gives a knack and an active. Attributes and items stay as they are.
  statuses: "<b>{{ v.name(who) }}</b>: statuses"
  only_gm: Enemies, items and scenes are made up by a GM. Take that seat in a group with /gm{{ bot_in_group }}.
  in_private: The players can read what you type here. Secrets are safer on the console.
  previewed: The item waits for the GM on the console.
  moved: The line is deleted from the chat, and waits for the GM on the console.
  exposed: Done; see the console. But the players can read that line, and the bot may not delete it. Type secrets to it in private.
  rule: >-
    {% if power == 'heal' %}Heals {{ n|plural('wound', 'wounds') }}, yours or an ally's.
    {%- elif power == 'blast' %}An attack of {{ n|plural('die', 'dice') }} on every enemy; a bleeding hero can set it off.
    {%- else %}{{ n|signed }}$dice to {{ power|word('attribute') }} checks.{% endif %}
  default:
    enemy: There will be no talking.
    item: The station's inventory does not list it.
    scene: Nobody has been here for a long time.
    might: Put your back into it
    control: Edge closer
    mind: Work it out
    psi: Listen in
    defence: Bear it
    remedy_clue: Something protects it. You need to find out what.
    remedy_label: Find the flaw
    remedy_text: Nothing protects it now.
  notebook_name: The GM's notebook
  notebook_intro: All that you have made up at the table lies scattered about the station.
  evening:
    intro: They say that one party has been this way before. You follow its marks.
    ending: The marks end at the airlock. You know the way from here.
    made: |-
      The expedition is now a draft, with your scenes in order, your enemies and your items.{% if evening.left_out %}
      Scenes that did not fit in five chapters: {{ evening.left_out }}.{% endif %}{% if evening.crowded %}
      Scenes that cannot open with all the enemies and items that you brought in: {{ evening.crowded }}. The inventions themselves are kept.{% endif %}

unreadable:
  outcome_twice: One check has two successes or two failures. Begin the next check with its attribute, such as “Mind 1:”.
  idle_consumable: What does this consumable do? Write “heals 2” or “blast 5”.
  twice: "{{ field }}: two different numbers. Keep one."
  too_high: "{{ field }}: {{ limit }} at most."
  too_low: "{{ field }}: {{ limit }} at least."
  too_long: "{{ field }}: {{ limit }} characters at most."
  too_many: "{{ field }}: no more than {{ limit }} of them."
  invalid: "{{ field }}: that will not work."
  no_attack: An enemy needs at least one attack, melee or ranged.
  no_such_piece: There is no “{{ words }}” in your notebook or on the station. Make it up separately first.
  of_a_story: “{{ words }}” works only within its own scenario, so nothing can be made from it.
  two_kinds: An item is one thing only — a weapon of one kind, armour, gear or a consumable.
  bonus_without_weapon: Only weapons and armour have a bonus, so add melee, ranged, psi or armour. For gear write “Mind +1”, for a consumable “heals 2”.
  damage_without_weapon: Only a weapon has a kind of damage. Add melee, ranged or psi.
  bad_name: "{{ words }}"
  empty: Nothing is left in the line to enter.
  notebook_full: Your notebook already holds {{ limit }} inventions. Remove some, and try again.
  nothing_played: This expedition had no scene, enemy or item of yours, so there is nothing to write down.
  outdated: This button is out of date.
  ruling_without_attribute: "Which attribute is rolled? Begin with it: “Control 2; success: pass; failure: wounds 2”."
  not_in_a_ruling: >-
    I do not understand “{{ words }}”, so nothing was rolled. An outcome may be: pass, wounds 2, heal 2, loot 3, damage 2,
    find, ambush, nothing. Send anything else as a separate message.
  not_on_a_sheet: “{{ words }}” is no part of a sheet. Healing and loot have buttons on the hero’s page.
field: {
  name: Name, hint: Name, text: Text, label: A check's label, wounds: Wounds, melee: Melee, ranged: Ranged, defence: Defence,
  initiative: Initiative, might: Might, control: Control, mind: Mind, psi: Psi, armour: Armour, bonus: Bonus, price: Price,
  heal: Healing, blast: Blast, explosive: Blast, harm: Wounds, loot: Loot, sphere: Sphere, dice: Dice, needs: Successes needed,
  count: Number of enemies, options: Checks, effects: Effects, enter: Effects, features: Features, kit: Items,
  scenes: Scenes, epilogues: Endings, intro: Intro, other: This}
safety: {safe: quiet, uneasy: uneasy, dangerous: dangerous}

stand_in:
  types: Salvager
  enemies: Nameless enemy
  items: Nameless item
  rooms: Nameless room
  label: Try
  text: (text deleted)
  improvised_name: Off the charts
  improvised_intro: The Hub has no plans of this sector, and no rumours either. The airlock opens at the third try.
  improvised_finale: The Sphere of Refraction
  improvised_finale_text: It hangs at chest height and reflects nothing. Only a few steps lie between you and it.
  improvised_epilogue: The Sphere is yours
  improvised_epilogue_text: It is lighter than it looks. The Hub will ask how it went, and each of you will tell it differently.

vocabulary:
  wounds: wounds, wound, max wounds
  maximum: max wounds
  wound: wound
  health: hp, health, hits, hit points
  harm: damage, dmg, harm
  melee: melee, close
  ranged: ranged, range, rng, shooting
  attack: attack, atk
  defence: defence, defense, def
  armour: armour, armor
  initiative: initiative, init
  might: Might, strength, str
  control: Control, ctrl, dexterity, dex
  mind: Mind, wits, int
  psi: Psi, psi gift
  flesh: flesh, living
  machine: machine, mechanical, robot, mech
  other: otherworldly, undead, ghost
  boss: boss
  usual: no feature*, no bonus*
  gear: gear, tool
  consumable: consumable, single use, one use
  bonus: bonus
  price: price, cost, costs, worth
  heal: heals, heal, healing, restore*
  heals: cure*, recover*
  blast: blast, explosive
  loot: loot
  sphere: Sphere, sphere chance
  find: find, a find
  ambush: ambush, an ambush
  enemy: enemy, enemies, fight
  comes: appears, appear, attacks, arrives, spawn*
  item: item
  status: status
  everyone: all, everyone, to all, party
  somebody: hero, you, the, a, an, each, to, by
  gets: get*, gain*, take*, find*
  rises: plus, goes up, rises
  loses: lose*, minus, goes down
  condition: if, unless, or
  article: a, an, the
  and: and
  or: or
  without: no, not, without, remove
  nothing: none, nothing, no checks
  difficulty: difficulty, needs, need, dc
  ordinary: ordinary, easy, normal
  hard: hard, difficult
  incredible: incredible
  purpose: to
  name: name
  description: description, text, biography, bio
  biography: biography
  success: success, pass
  failure: failure, fail
  on_success: on success, on a success, if success, on a pass
  on_failure: on failure, on a failure, on fail, on a fail, if failure, otherwise
  critical: crit*, partial
  successes: successes
  entry: on entry, entry
  check: check, checks, roll
  free: no check, no roll
  kit: kit, items, inventory, equipment, gear
  slot: weapon, weapons, armour, armor
  carries: carries, carrying, has a, has an
  no_kit: no items, no kit
  like: like
  dice: dice, die
  heading: attention, warning, important, note, result, question, answer, sign, message, goal, objective, rule, hint, reminder, recap, summary, chapter, scene, day, location, time, options, gm, the gm
  passage: pass, passes, through, way through, passage
  ending: ending, the end, end, epilogue
  scene: scene
  intro: intro, opening
  towards: to
  having: needs, requires, if you have
  guess: guess, guesses, words
  victory: victory, if you win, if they win, on a win, after the fight
  goes_last: goes last, acts last
  measure: year*, metre*, meter*, feet, kg, hour*, days, degrees
  common: close, range, pass, strength, cold, find, worth, living
  filler: combat, weapon, dice, die, type, feature*, and
  linking: to, of, class, now, status, stats, attributes
  mechanical: dice, bonus*, penalty, damage, immun*, vulnerab*, regenerat*, goes first, goes last, remove, secret, reroll*, check, checks, one hit, never attacks, does not attack, sixes
  one: one
  two: two
  three: three
  four: four
  five: five
  six: six
  seven: seven
  eight: eight
  nine: nine
  ten: ten
  also:
    acid_blood: toxic blood
    stationary: immobile, does not move
    fast: quick
    invisible: invisibility
    invulnerable: invulnerability
    limping: lame
    fire: fiery
    medic: doctor
    shock: electric
    cabin_first_aid: medkit

button:
  invent: Invent
  to_notebook: Notebook
  gm_sheet: Sheet
  own_scene: My own scene
  own_enemy: Make one up
  deal_doors: Random doors
  award_sphere: The party takes the Sphere
  invent_enemies: Enemy
  invent_items: Item
  invent_rooms: Scene
  invention: "{{ {'enemies': 'Enemy', 'items': 'Item', 'rooms': 'Scene'}[kind] }}: {{ name }}"
  draft_evening: Expedition as a draft
  by_buttons: By buttons
  models: From a template
  play_enemy: Into the fight
  play_scene: Open the scene
  answer_reading: "{{ shown }}"
  answer_also: "Add: {{ shown }}"
  answer_text: Keep it as text
  answer_name: That is the name
  answer_thing: It is a new item
  answer_drop: Drop these words
  answer_as_name: A new name
  answer_as_description: A new description
  answer_as_biography: A new biography
  answer_as_kit: Add it to the kit
  answer_change: Change that one
  answer_twin: Make another
  retype: Type it again
  accept_line: Enter it
  adjust: Edit
  adjusted: Done
  copy: Copy
  remove_invention: Delete
  step: "{{ field|word('field') }} {{ by|signed }}"
  enemy_type: "{{ type|word('enemy_type') }}"
  boss: "{{ '$chosen ' if on }}Boss"
  features: Features
  item_kind: "{{ '$chosen ' if on }}{{ kind|word('kind') }}"
  helps: "{{ attribute|word('attribute') }} +1"
  check_needs: "{{ number }}. Needs {{ n }}"
  check_success: Success
  check_failure: Failure
  add_check: Add a {{ attribute|word('attribute') }} check
  drop_check: Remove the last check
  safety: "For a rest: {{ safety|word('safety') }}"
  drop_picture: Remove the picture
  hero_type: Type
  statuses: Statuses
