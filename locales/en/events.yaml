# One template for each event of the engine (`e`). An empty one leaves no line in the story.
# `again` is true when the same item or status has just been described for someone else.
# A name may be a hero's, a player's or an enemy's, so it takes no article, and no pronoun stands for it.
event:
  scene_opened: >-
    {% set name = v.text(e.name) if e.name else '' %}<b>
    {%- if e.kind == 'intro' %}{{ name }}
    {%- elif e.kind == 'room' %}Room {{ e.depth }} · {{ name }}
    {%- elif e.kind in ('beat', 'scene') %}{{ name }}
    {%- elif e.kind == 'sphere' %}{% if e.depth %}Room {{ e.depth }} · {% endif %}Sphere Hall
    {%- elif e.kind == 'finale' %}{{ name }}
    {%- elif e.kind == 'retreat' %}Falling back · {{ name or 'Airlock' }}
    {%- elif e.kind == 'rest' %}Rest · {{ name }}
    {%- elif e.kind == 'obstacle' %}The way back · {{ name }}
    {%- elif e.kind == 'ending' %}{{ name or e.ending|word('ending') }}
    {%- else %}The Hub{% endif %}</b>
  told: >-
    {% set text = v.text(e.path) %}{% if e.speaker %}<b>{{ v.of('characters', e.speaker) }}:</b> {{ text }}
    {%- elif e.style == 'sense' %}<i>Your Psi whispers: {{ text }}</i>
    {%- elif e.style == 'secret' %}<i>Only you know: {{ text }}</i>
    {%- elif e.style == 'twist' %}<b>Special rule.</b> {{ text }}
    {%- elif e.style == 'aside' %}<i>{{ text }}</i>{% elif e.style == 'cause' %}<i>{{ text }}:</i>{% else %}{{ text }}{% endif %}
  pictured: ""
  tip: <i>Tip. {{ e.topic|word('tip') }}</i>
  chose: <b>{{ v.aimed(v.text(e.label), e.target) if e.label else 'You walk on.' }}</b>
  asked: "<b>{{ v.name(e.who) }}:</b> {{ v.text(e.label) }}"
  checked: |-
    {% if e.label %}<b>{{ v.text(e.label) }}</b>
    {% endif %}{{ v.name(e.who) }} rolls {{ e.attribute|word('attribute') }}{% if e.helpers %}, helped by {{ v.names(e.helpers[0], e.helpers[1:]) }}{% endif %}: {{ v.dice(e.roll) }}
    {%- if e.needs > 1 and e.roll.successes %} of {{ e.needs }} needed{% endif %}. {% if e.roll.successes >= e.needs %}It works
    {%- elif not e.roll.successes %}A critical failure{% elif e.retry %}You can try again{% else %}No good{% endif %}.
  voted: >-
    {% for side in e.sides %}{% if loop.first %}Carried: <b>{{ v.side(side)[:1]|upper }}{{ v.side(side)[1:] }}</b>{% else %}; {{ v.side(side) }}{% endif %} — {{ v.players(side.seats) }}
    {%- endfor %}.{{ ' It is a tie, settled by lot.' if e.by_lot }}
  forestalled: >-
    Left untried: {% for side in e.sides %}{{ v.players(side.seats) }} — {{ v.side(side) }}{{ '; ' if not loop.last }}{% endfor %}.
  undecided: Nothing has the votes or the dice. Pick again.
  picked: ""
  pocketed: >-
    {{ v.name(e.who) }} {{ 'quietly pockets $loot ' ~ e.points if e.points else 'slips something into a pocket, drops it, and looks as if it had always lain there' }}.
  sensed: >-
    {{ v.name(e.who) }} {% if e.path %}shares a foreboding. <i>{{ v.text(e.path) }}</i>{% else %}points out which doors feel wrong, and which feel quiet.{% endif %}
  entrusted: "<i>{{ v.name(e.who) ~ ' knows something now. The “Secret” button shows it, to that player alone.' if e.who else 'One of you now knows more than the rest. Check the “Secret” button.' }}</i>"
  secrets_shown: |-
    <b>Who was hiding what</b>{% for it in e.reckonings %}
    <b>{{ v.player(it.seat) }}</b>
    {%- if it.contract %}, “{{ v.of('contracts', it.contract) }}”{{ ' (' ~ v.player(it.ward) ~ ')' if it.ward }}. <i>{{ v.of('contracts', it.contract, 'text') }}</i>
    {{- ' Kept, for $loot ' ~ it.pay if it.kept else ' Not kept' }}{% endif %}.{% for key in it.secrets %}{{ ' Secret:' if loop.first }} {{ v.of('secrets', key) }}{{ '.' if loop.last else ';' }}{% endfor %}{{ ' Pocketed: $loot ' ~ it.pocketed ~ (', and there it stays.' if it.is_dead else '.') if it.pocketed }}{% endfor %}
  covered: "{{ v.name(e.who) }} steps in front of {{ v.name(e.ally) }}."
  let_bleed: ""
  contracts_changed: "{{ 'Secret contracts are dealt again.' if e.on else 'No more secret contracts will be dealt.' }}"
  gave_up: "{{ v.name(e.who) }} gives up."
  stumped: You have too few dice for what could still be done here.
  complicated: "<b>Complication: {{ v.of('complications', e.complication) }}.</b> {{ v.of('complications', e.complication, 'text') }}"
  story_moved: "{{ '' if not e.heeded else 'That will help in the finale.' if e.passed else 'The finale will hold that against you.' }}"
  accompanied: >-
    {% set name, about = v.of('characters', e.character), 'characters.' ~ e.character ~ '.text' -%}
    {{ name }} {{ 'comes with you' if e.joined else 'is no longer with you' }}.{% if e.joined and v.content.text(about) %} {{ v.text(about) }}{% endif %}
  recalled: >-
    <b>{{ 'The station will remember' if e.new else 'The station remembers' }}.</b>
    {%- for scenario, key in e.memories %} {{ v.say(v.content.memory(scenario, key)) }}{% endfor %}
  chapter_opened: The next chapter is open — “{{ v.scenario(e.scenario) }}”.
  recast: >-
    {{ v.name(e.who) }} sets out in a new role: <b>{{ v.of('types', e.type)|lower }}</b>. {{ v.of('types', e.type, 'text') }}
  meter_moved: >-
    {% set about = 'meters.' ~ e.meter ~ '.text' %}{{ v.of('meters', e.meter) }}: {{ 'now' if e.by > 0 else 'down to' }} {{ e.value }}{% if e.limit %} of {{ e.limit }}{% endif %}.
    {%- if e.is_first and v.content.text(about) %} {{ v.text(about) }}{% endif %}
  sphere_moved: "{{ 'The Sphere draws nearer.' if e.by > 0 else 'The Sphere recedes.' }}"
  sphere_found: >-
    {% if v.content.text('found') %}{{ v.text('found') }}{% else %}The room that should be behind this door is not there. The
    torch beam bends and goes on ahead, towards something round.{% endif %} <b>You have found the Sphere{{ ', on a chance of
    only ' ~ e.chance ~ '%' if e.chance < 25 }}.</b>
  sphere_lost: Bulkheads clang behind you. The station is hiding the Sphere again.
  passage_changed: "{{ 'The passage behind you is blocked. That is a problem for the way back.' if e.blocked else 'The way back is clear again.' }}"
  rest_ended: "{{ 'The rest ends sooner than you would like: you have been found.' if e.threat else 'Nobody comes. Time to pack up.' }}"
  expedition_ended: ""

  loot_changed: >-
    {% if e.who %}{{ v.name(e.who) }} {{ 'gains' if e.by > 0 else 'loses' }}{% else %}The sack {{ 'gains' if e.by > 0 else
    'loses' }}{% endif %} $loot {{ e.by|abs }}.
  item_gained: >-
    {% if e.face %}The die shows {{ e.face }}. {% endif %}{% set kind = v.content.item(e.item).kind %}{{ v.name(e.who) }}
    {{ 'takes and equips' if e.equipped else 'finds something stronger, with a catch' if e.offered else 'takes' if kind in ('gear', 'consumable') else 'takes as a spare' }}:
    {{ v.item(e.item, about=not again) }}
  item_lost: "{{ v.name(e.who) }} loses {{ v.item(e.item) }}."
  item_left: "{{ v.name(e.who) }} leaves behind what is of use only here: {{ v.item(e.item) }}."
  item_used: "{{ v.name(e.who) }} uses <b>{{ v.text(e.name) }}</b>{% if e.target and e.target != e.who %} on {{ v.name(e.target) }}{% endif %}."
  equipped: "Equipped: {{ v.item(e.item) }}."
  transferred: "{{ v.name(e.who) }} gives {{ v.name(e.to) }} {{ v.item(e.item) if e.item else '$loot ' ~ e.points }}."
  sold: >-
    {{ v.name(e.who) }} {{ 'sells' if e.price else 'throws away' }} {{ v.item(e.item) }}{% if e.price %} for $loot {{ e.price }}{% endif %}.
  invested: >-
    {% if e.missing %}{{ v.name(e.who) }} puts $loot {{ e.points }} into {{ e.attribute|word('attribute') }}: {{ e.missing }} more to
    the next level.{% else %}{{ v.name(e.who) }}: {{ e.attribute|word('attribute') }} is now {{ e.level }}.{% endif %}
  loot_split: >-
    {{ 'The loot is split' if e.shares|length > 1 else 'The loot is handed in' }}:
    {% for who, points in e.shares %}{{ v.name(who) }} +{{ points }}{{ ', ' if not loop.last }}{% endfor %}.
  recharged: "{{ v.names(e.who, others) }}: active and gear are ready again."

  harmed: "{{ v.harm(e) }}"
  wounded: "{{ v.name(e.who) }} {{ 'loses %d$health'|format(e.wounds) if e.who.seat else 'takes ' ~ e.wounds|plural('wound', 'wounds') }}."
  healed: >-
    {{ v.names(e.who, others) }} {{ 'regain' if others else 'regains' }} {{ e.wounds }}$health{{ ', but the bleeding goes on' if
    e.still_bleeding }}.
  fell: <b>{{ v.name(e.who) }} is down and bleeding.</b>
  revived: >-
    <b>{{ v.name(e.who) }} comes round</b>{{ ' but will not get up until the fight ends' if e.stable }}.
  died: >-
    <b>{{ v.name(e.who) }} {{ {'bled': 'bleeds to death', 'finished': 'is killed', 'left': 'stays on the station for good',
    'sacrifice': 'goes out in style'}[e.cause] }}.</b>
  status_changed: >-
    {% if e.gained %}{{ v.names(e.who, others) }} {{ 'gain' if others else 'gains' }} the status <b>{{ v.of('statuses', e.status) }}</b>. {{ v.of('statuses', e.status, 'text') if not again }}
    {%- else %}“{{ v.of('statuses', e.status) }}” wears off for {{ v.names(e.who, others) }}.{% endif %}
  boosted: "{{ v.names(e.who, others) }} will roll {{ e.dice|abs|plural('die', 'dice') }} {{ 'more' if e.dice > 0 else 'fewer' }} next time."
  timer_changed: >-
    {{ v.name(e.who) }}{% if e.change == 'cancelled' %}: the countdown is off{% else %}
    {{ 'now has' if e.change == 'moved' else 'has' }} {{ e.seconds|duration }} to live without help{% endif %}.
  timer_warning: >-
    <b>{{ v.name(e.who) }} dies in {{ e.seconds|duration }}.</b>{% if v.group %} {{ v.everyone }}, time is running out.{% endif %}

  enemy_appeared: >-
    <b>{{ v.of('enemies', e.enemy) }}{% if e.count > 1 %} ×{{ e.count }}{% endif %}.</b>
    {{ v.of('enemies', e.enemy, 'text') if e.described else 'Reinforcements.' }}{{ ' You are taken by surprise.' if e.surprise }}
  initiative_rolled: >-
    {{ v.name(e.who) }} rolls initiative: {{ v.faces(e.roll) }} — {{ 'that makes ' ~ e.total if e.roll.successes else 'and goes
    last' }}.
  round_began: "{% if e.round > 1 %}<i>Round {{ e.round }}.</i>{% endif %}"
  attacked: >-
    {% if e.who == e.target %}{{ v.harm(harm) if harm else v.name(e.who) ~ ' is unhurt.' }}
    {%- elif e.who.seat %}{{ v.name(e.who) }} {{ {'melee': 'strikes', 'pointblank': 'fires point-blank', 'ranged': 'fires', 'psi': 'lashes out with Psi', 'blast': 'attacks'}[e.mode] }}{{ ' with care' if e.aimed }}:
    {{ v.faces(e.roll) }} — {{ v.harm(harm) if harm else 'a miss.' }}
    {%- else %}{{ v.name(e.who) }} {% if e.move %}tries “{{ v.of('enemies', e.who.key, 'moves.' ~ e.move ~ '.name') }}”{{ ' and misses' if not harm }}
    {%- else %}{{ 'misses' if not harm else 'strikes' if e.mode == 'melee' else 'strikes from afar' if e.mode == 'ranged' else 'attacks' }}{% endif %}
    {%- if not harm %}.{% else %}{{ ', but ' ~ v.name(e.meant_for) ~ ' is covered' if e.meant_for }}. {{ v.harm(harm) }}{% endif %}{% endif %}
  move_foiled: >-
    <b>{{ {'swing': 'The swing meets thin air', 'volley': 'That does not work up close', 'rush': 'The shot meets the charge', 'gather': 'The wound breaks the build-up',
    'guard': 'No attack ever comes', 'trick': 'The trick is seen through'}.get(e.kind, 'No good') }}: the move is foiled.</b>
    {%- if e.by %} In the next attack, fours count too for {{ v.names(e.by[0], e.by[1:]) }}.{% endif %}
  moved: >-
    {% if e.closer %}{{ v.name(e.who) }} closes with {{ v.names(e.other, others) }}.{% else %}{{ v.name(e.who) }} backs off.{% endif %}
  broke_away: >-
    {{ v.name(e.who) }} {{ 'gets clear' if e.roll.successes >= e.needs else 'cannot get clear' }}{% if e.who.seat %}: {{
    v.faces(e.roll) }}{{ ', ' ~ e.needs ~ ' needed' if e.needs > 1 and e.roll.successes < e.needs }}{% endif %}.
  fled: >-
    {{ v.name(e.who) }} runs {{ 'back' if e.direction == 'back' else 'deeper in' }}{% if e.roll %}: {{ v.dice(e.roll) }}.
    {{ 'Made it' if e.roll.successes else 'No good' }}{% else %} on the strength of the spare success{% endif %}.
  acted: >-
    {% if e.act == 'slain' and not e.again and v.content.text('enemies.' ~ e.who.key ~ '.slain') %}{{ v.of('enemies', e.who.key, 'slain') }}{% else -%}
    {{ v.names(e.who, others) }}
    {{ {'aim': 'takes aim', 'awaits': 'waits for the GM', 'pass': 'waits', 'stun': 'falters and will lose an attack', 'stunned': 'loses one attack', 'idle': 'cannot reach anyone',
    'slain': ('goes the same way', 'has served its time too', 'no longer counts', 'joins the first')[e.who.number % 4] if e.again else 'is finished', 'retarget': 'changes tack', 'rethink': 'is too late for that, and makes do', 'parry': 'was waiting for just that', 'dismissed': 'leaves the fight', 'exposed': 'can be hurt now', 'unrested': 'rests, but the wounds do not close'}[e.act] }}.{% endif %}
  studied: >-
    {{ v.name(e.who) }} studies the enemy: {{ v.dice(e.roll) }}.{{ ' It makes no sense.' if not e.roll.successes }}
  learned: >-
    {% set foe = v.content.learned(e) %}{{ v.of('enemies', e.enemy) }} —
    {% if e.stat == 'wounds' %}wounds it can take: $health {{ e.wounds }}, defence: {{ foe.defence }}$dice.
    {%- elif e.stat == 'type' %}type: {{ foe.type|word('enemy_type') }}.
    {%- elif e.stat == 'attack' %}attack: melee {{ foe.melee }}$dice, ranged {{ foe.ranged }}$dice; damage:
    {% for kind in foe.damage %}{{ v.text('damage_kinds.' ~ kind) }}{{ ', ' if not loop.last }}{% endfor %}.
    {%- else %}{% for key in foe.features %}<b>{{ v.of('features', key) }}.</b> {{ v.of('features', key, 'text') }}
    {% else %}no features.{% endfor %}{{ v.of('enemies', e.enemy, 'remedy.clue') if foe.has_remedy }}{% endif %}
  remedy_tried: >-
    <b>{{ v.of('enemies', e.enemy, 'remedy.label') }}.</b> {{ v.name(e.who) }} rolls: {{ v.dice(e.roll) }}.{% if e.missing %} {{
    e.missing }} more needed.{% endif %}
  fight_ended: >-
    {{ {'won': 'The fight is over, and you have won.', 'fled': 'You get clear. The enemy keeps the room.', 'lost': 'It goes quiet.', 'called_off': 'There is nobody left to fight.'}[e.result] }}

  hero_rolled: >-
    {% if v.group %}{{ 'Relief arrives, following your chalk marks.' if e.replacement }} {{ v.player(e.who.seat) }} {{ 'now plays' if e.replacement else 'plays' }}
    {{ v.name(e.who) }}, {{ v.of('types', e.type)|lower }}.{% else %}Your hero is {{ v.name(e.who) }}.{% endif %}
  inherited: "{{ v.name(e.giver) }} has left {{ v.name(e.who) }} something: {{ v.item(e.item, about=True) }}"
  travelled: >-
    {% if e.way == 'arrived' %}{{ v.player(e.who.seat) }} brings a hero from the solo game: {{ v.name(e.who) }}.
    {%- else %}{{ v.name(e.who) }} {{ {'left': 'goes home', 'went_visiting': 'goes visiting', 'came_home': 'is back from a visit',
    'unbenched': 'is back on duty'}[e.way] }}.{% endif %}
  left_rankings: >-
    {% if e.reason != 'gm' or e.is_guest %}{{ v.name(e.who) ~ ' is unranked for good' if e.who else 'This expedition is
    unranked' }}: {{ e.reason|word('unranked') }}.{% endif %}
  hazard_chosen: "Hazard level: {{ e.level or 'normal' }}."
  hazard_opened: Hazard level {{ e.level }} is open.
  guests_changed: "{{ 'This table takes heroes from solo games.' if e.on else 'This table takes no more guests.' }}"
  seating_changed: Seats are now {{ e.rule|word('seating') }}.
  achieved: >-
    {% if e.told == 'now' %}Achievement: <b>{{ v.of('achievements', e.achievement) }}</b>{{ ' (' ~ v.players(e.seats) ~ ')' if
    v.group }}. <i>{{ v.of('achievements', e.achievement, 'text') }}</i>{% endif %}
  twisted: >-
    {% set last = e.paths[-1] %}{% if e.hazard %}Hazard {{ e.hazard }}: {% for path in e.paths[:-1] %}{{ v.text(path ~ '.name') }}, {% endfor %}{% endif -%}
    <b>{{ v.text(last ~ '.name') }}.</b> {{ v.text(last ~ '.text') }}
  remains_found: >-
    {% set grave = v.grave(e.remains.grave) %}Someone in a familiar suit sits against the bulkhead. The patch says <b>{{ grave.name or v.text('callsigns.' ~ e.remains.callsign) }}</b>,
    {{ v.type_from_elsewhere(e.remains.type)|lower }}. {% if grave.last_words %}Scratched on the wall: “<i>{{ grave.last_words }}</i>”
    {%- else %}Something has carefully straightened the collar.{% endif %}
  radioed: "{{ v.player(e.seat) }} talks you through it: +1 die on the next roll."
  replacement_changed: "The dead are now replaced {{ e.rule|word('replacement') }}."
  retired: "{{ v.name(e.who) }} retires {{ e.fortune|word('fortune') }}."
  sheet_changed: >-
    {% if e.initiative %}Initiative: {{ e.initiative|word('attribute') }}.{% else %}Place in line: {{ e.place }}.{% endif %}
  seat_changed: >-
    {% if v.group %}{% set name = v.player(e.seat) %}{{ {'joined': '' ~ name ~ ' takes a seat.', 'left': '' ~ name ~ ' leaves the table.',
    'host': '' ~ name ~ ' is now the host.', 'gm': '' ~ name ~ ' takes over as GM.',
    'ex_gm': '' ~ name ~ ' steps down as GM. The bot runs the game.', 'gm_refused': '' ~ name ~ ' will not be GM for now.',
    'refused': '' ~ name ~ ' stays in the audience for now.',
    'missed': '' ~ name ~ ' is not answering.', 'autopilot': '' ~ name ~ ' is on autopilot until their next tap.',
    'back': '' ~ name ~ ' is back with us.'}[e.change] }}{{ ' Their hero stays with the party for now.' if e.hero_stays }}{% endif %}
  stayed_home: "Away, and so still in the Hub with their heroes: {{ v.mentions(e.seats) }}. One tap catches up."
  brought_home: "{{ 'The expedition has stalled, and ' ~ v.player(e.by) ~ ' brings the party home' if e.by else 'Nobody is left on the station, and the loot goes to the Hub' }}."
  table_changed: >-
    {% if e.change in ('live', 'slow', 'untimed') %}Pace: {{ e.change|word('pace') }}, {{ e.change|word('pace_rule') }}.
    {%- else %}{{ {'asleep': '', 'awake': '', 'paused': 'The GM pauses the game.', 'resumed': 'The game goes on.',
    'undone': 'The GM takes back the last action. Repeat it and the dice will fall the same way.', 'skipped': 'The turn is skipped.',
    'mercy_on': 'Mercy is on: everyone gets a turn before a fallen hero dies.', 'mercy_off': 'Mercy is off.'}[e.change] }}{% endif %}
  choice_changed: "{% if e.scenario %}The next story is now “{{ v.scenario(e.scenario) }}”.{% else %}The chosen scenario is gone: its author deleted it, withdrew its link or left the GM's seat. Choose another, or one will be drawn at random.{% endif %}"
  scenario_chosen: "Next story: {{ '“' ~ v.scenario(e.scenario) ~ '”' if e.scenario else 'by lot' }}."
  vote_opened: "{{ v.player(e.seat) }} wants to {{ e.motion|word('motion') }}."
  vote_closed: >-
    {% if e.motion == 'split' %}No other split has won a majority{% else %}{{ 'Carried' if e.carried else 'Voted down' }}:
    {{ e.motion|word('motion') }}{% endif %}.
  called: "{{ 'A reminder: the table is waiting for a move.' if e.reminder }}"

  said: "<b>{{ v.name(e.who) }}</b>{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}: {{ v.free_text(e.text) }}"
  rolled_openly: >-
    {{ v.name(e.who) if e.who else v.player(e.seat) }} rolls in the open{{ ', ' ~ e.attribute|word('attribute') if e.attribute }}
    {%- if e.text %} ({{ v.free_text(e.text) }}){% endif %}: {% if e.die and e.roll.faces %}{% set faces = e.roll.faces %}
    {{- faces|length if faces|length > 1 }}d{{ e.die }}{{ e.bonus|signed if e.bonus }} —
    {% if e.bonus or faces|length > 1 %}{{ faces|join(' + ') }}{{ (' + ' if e.bonus > 0 else ' − ') ~ e.bonus|abs if e.bonus }} = {% endif -%}
    <b>{{ (faces|sum + e.bonus)|string|replace('-', '−') }}</b>
    {%- if e.die == 6 and faces|length > 1 and not e.bonus %} ({{ e.roll.successes|plural('success', 'successes') }}){% endif %}
    {%- else %}{{ v.dice(e.roll) }}{% endif %}.
  hero_edited: >-
    {{ v.name(e.who) }}{{ ':' if e.type or e.stats else '.' }}{% if e.type %} {{ v.of('types', e.type)|lower }}{{ ',' if e.stats }}{% endif %}
    {%- for name, value in e.stats.items() %} {{ 'wound maximum' if name == 'wounds' else name|word('attribute') }} {{ value }}{{ ',' if not loop.last }}{% endfor %}
    {{- '.' if e.type or e.stats }}{% if e.kit is not none %} Carries: {% for key in e.kit %}{{ v.item(key) }}{{ ', ' if not loop.last }}{% else %}nothing{% endfor %}.{% endif %}
  narrated: >-
    {% if e.picture and not v.free_text(e.text) %}<b>The GM shows a picture.</b>
    {%- else %}{{ v.free_text(e.text, italic=true, narrator='The GM shows a picture:' if e.picture else 'The GM:') }}{% endif %}
  whispered: The note is sent.
  requested: "{{ v.player(e.seat) }} declares: {{ v.free_text(e.text, italic=true) }}"
  answered: >-
    {{ v.player(e.seat) }}{% if e.text %}, to “{{ v.free_text(e.text, limit=80, italic=true) }}”{% else %},{% endif %} the GM says
    <b>{{ 'roll for it' if e.by_roll else 'yes' if e.yes else 'no' }}</b>.
  confided: ""
  undone: |-
    <b>The GM takes back the last action:</b>
    <s>{{ what }}</s>
    Repeat it and the dice will fall the same way.
  skipped: >-
    {{ v.player(e.by) }} will wait no longer for {% for seat in e.seats %}{{ v.player(seat) }}{{ ', ' if not loop.last }}{% endfor %}.
  vote_cut_short: "{{ v.player(e.by) }} closes the vote without waiting for the rest."
  gm_dismissed: The GM has long been silent, so {{ v.player(e.by) }} hands the game back to the bot.
  check_called: |-
    The GM calls for a roll: {{ v.name(e.who) }}, {{ e.attribute|word('attribute') }}{{ ' ' ~ e.ruling.bonus|signed if e.ruling and e.ruling.bonus }}{{ ', needing ' ~ e.needs|plural('success', 'successes') if e.needs > 1 }}{% if e.threshold != 5 %}{{ ', success' if e.needs == 1 }} on {{ '4+' if e.threshold == 4 else '6' }}{% endif %}.
    {%- for side, it in ((('Success', e.ruling.success), ('Failure', e.ruling.failure)) if e.ruling else ()) %}{% set said = v.plain('words.upshot', it=it).removeprefix(', ') %}{{ ' %s: %s.'|format(side, said) if said }}{% endfor %}
  queued: "Queued: {{ e.kind|word('push') }}. It starts as soon as the fight or scene ends."
  gm_needed: ""

# A rule in one line, the first time that it matters at a table.
tip:
  dice: A 5 or a 6 is a success, and one usually does.
  complication: After a critical failure that way is closed.
  together: Everyone picks at once. Pick the same thing to lend the best of you a die, and to share their failure.
  contracts: Each of you has a contract, under “Secret”. At the end all are shown.
  words: Here, as in many places, there is a move with no button, and the text hints at it. Type what your hero does. One guess.
  ladder: Each retry needs one more success, and past three it costs a die.
  doors: Deeper is richer and riskier. The signs on a door never lie.
  sphere: Beside the track is the chance that the Sphere is behind the next door.
  loot: "Loot is yours only once it reaches the Hub."
  story: Story checks are marked on the way to the Sphere.
  combat: Each success in an attack is a wound, and each in a defence cancels one.
  move: The enemy has announced a move. One of your buttons will foil it.
  radio: A dead hero's player stays on the air, votes, and lends a die once a scene.
  break_failed: You did not get clear, but the turn is still yours, in melee.
  aim: Your aim holds until you fire, or until an enemy closes with you.
  study: "Each success reveals one stat, and the bestiary keeps it."
  invulnerable: This enemy cannot be hurt that way. Study its features to find out why, or run.
  consumable: "One consumable a turn is free."
  flee: Whoever gets out waits behind the door, and the rest can only run the same way. Anyone left lying will die.
  bleeding: Only healing from a comrade saves the fallen, before the clock runs out or, with no clock, before the turn returns to them or to the enemy.
  rest: "A rest heals, but the Sphere recedes, and the next is riskier."
  hub: In the Hub wounds heal while the station rebuilds itself. Loot buys attributes and equipment.
