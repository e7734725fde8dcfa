# The shared card and the players' screens.
card:
  title:
    game: <b>🛰 Silence of deep space</b>
    hub: <b>🏠 The Hub</b>
    continued: <b>{{ place or 'On the station' }}</b> · continued
  status: >-
    {% if chance is not none %}🔮 Sphere {{ 'from room ' ~ first if first else chance ~ '%' }} · {% endif %}💰 {{ loot }}{% if story %} · 📖 {{ story }}{% endif %}
    {%- for meter, value in meters %} · {{ v.say(meter.name) }} {{ value }}{{ '/' ~ meter.limit if meter.limit }}{% endfor %}{{ ' · 📻 +' ~ trip.lent_dice ~ '🎲' if trip.lent_dice }}
    {%- for name in trip.companions %} · 🤝 {{ v.say(name) }}{% endfor %}
    {{- ' · ☢️' ~ trip.hazard if trip.hazard }}{{ ' · 🚫 unranked' if trip.unranked }}
  round: >-
    ⚔️ <b>Round {{ round }}</b>{% for meter, value in trip.meters %} · {{ v.say(meter.name) }} {{ value }}{{ '/' ~ meter.limit if meter.limit }}{% endfor %}
    {{- ' · 📻 +' ~ trip.lent_dice ~ '🎲' if trip.lent_dice }}
  hero: >-
    {{ '✔ ' if picked }}{{ v.name(hero.who) }}{% if v.group and detail != 'packed' %} ({{ v.player(hero.seat) }}){% endif %}
    {% if hero.health == 'dead' %}☠️{% else %}{{ hearts }}{% endif %}
    {%- if hero.health == 'bleeding' %} · 🆘 bleeding{% if hero.wounds > hero.max_wounds %}, needs
    {{ hero.wounds - hero.max_wounds + 1 }} ❤️ of healing{% endif %}{% elif hero.health == 'stable' %} · out of the fight{% endif %}
    {%- if deadline %} · {{ deadline }}{% endif %}
    {%- if hero.fled %} · behind the door{% elif hero.engaged and detail == 'packed' and v.group %} ⚔️{% elif hero.engaged %} · in melee{% elif hero.aiming %} · 🎯{% endif %}
    {%- if hero.boost and (detail != 'packed' or not v.group) %} · {{ hero.boost|signed }}🎲{% endif %}
    {%- if detail == 'full' or not v.group %}{% for key in hero.statuses %} · {{ v.of('statuses', key) }}{% endfor %}
    {%- elif hero.statuses %} ✴️{{ hero.statuses|length }}{% endif %}
    {{- ' (covers ' ~ v.name(ward) ~ ')' if ward }}{{ ' · 🤖' if hero.on_autopilot }}
  timer: ⏳ dies {{ deadline }}
  timer_stopped: ⏳ {{ seconds|duration }}, clock stopped
  foe: >-
    👾 {{ v.names(foe.who, others) }}{{ ' ' ~ hearts if hearts else ' · ' ~ foe.health|word('health') if not brief or foe.health != 'unhurt' }}
    {%- if foe.invulnerable %} · 🔒{% endif %}
    {%- for key in foe.statuses if not brief %} · {{ v.of('statuses', key) }}{% endfor %}
    {{- ' · hit it on 4+' if foe.open_to and not v.group }}{{ ' · ' ~ plan if plan }}
  intent: >-
    {% if not strikes %}{{ 'loses a turn' if intent.stunned else 'will not strike' }}
    {%- else %}{{ 'near or far' if intent.pinned else 'from afar' if intent.ranged else 'up close' if names else 'strikes up close' }}
    {{- ' ' ~ intent.dice ~ '🎲' if intent.dice and not intent.pinned }}{{ ' → ' ~ names if names }}{% endif %}
  move: >-
    {% if not intent.targets %}↳ <s>{{ told }}</s>{{ ' — in vain now' if intent.answered }}{% else %}⚠️ <b>{{ told }}</b>{{ ' → ' ~ names if names }} —
    {% if intent.kind == 'gather' %}deal it {{ intent.needs|plural('wound', 'wounds') }} first{% elif intent.kind == 'trick' %}a trick to see through
    {{- ', with ' ~ intent.needs|plural('success', 'successes') if intent.needs > 1 }}
    {%- else %}{{ {'swing': 'bad news up close', 'volley': 'misses up close', 'rush': 'take aim and meet it',
    'guard': 'an attack would backfire'}[intent.kind] }}{% endif %}
    {%- if intent.dice %} ({{ intent.dice }}🎲{{ ' ' ~ effects if effects }}){% endif %}{% endif %}
  doors: >-
    {% if level %}One more room? In the Hub this loot would raise {{ level[0]|word('attribute') }} to {{ level[1] }}.
    {%- elif most and shared %}One more room, or home with 💰 {{ least ~ '–' if least < most }}{{ most }} each?
    {%- else %}One more room, or back with what you have?{% endif %}
  rest_terms: >-
    A rest: {% for who, wounds in healed %}{{ v.name(who) ~ ' ' if v.group }}+{{ wounds }} ❤️,
    {% else %}{{ 'no healing, ' if hurt }}{% endfor %}{{ 'a new hero for 💰 ' ~ recruit ~ ', ' if recruit is not none }}Sphere −{{ cost }}%.
  choice: ◆ No roll. The story will remember your choice.
  story_stakes: "The finale is at stake{{ '; pass ' ~ won if won }}{{ '; fail ' ~ lost if lost }}"
  best: "Best at it: {% for attribute, who in best %}{{ attribute|word('attribute_icon') }} {{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %}"
  legend: >-
    <i>{% for kind in kinds %}{{ kind|word('mark') }} {{ kind|word('mark_meaning') }}{{ ' · ' if not loop.last }}{% endfor %}
    {{- '. After “/” is the price of failure.' if risks }}</i>
  locked: >-
    🔒 {{ label }} ({{ terms.attribute|word('attribute') }}): it takes {{ terms.needs|plural('success', 'successes') }}, and
    you have {{ [terms.dice, 0]|max|plural('die', 'dice') }}.
  boost_hint: "An item or an active could add dice: “🎒 Hero”."
  in_camp: >-
    While you are here, items can change hands.{% if recruit is not none and recruit > loot %} A new hero is beyond your means: it takes 💰 {{ recruit }}.{% endif %}
  sensing: "🌀 {% for who in heroes %}{{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %} {{ 'senses' if heroes|length == 1 else 'sense' }} something."
  side: >-
    ✔ {{ v.players(it.side.seats) }} — {{ v.side(it.side) }}
    {%- if it.is_rolled %}, {{ it.team.odds.success|percent if it.team and it.team.odds.success else 'short of hands' }}{% endif %}
    {{- '. The Sphere stays on the station.' if it.side.kind == 'return' and trip.in_finale }}
  rescuers: 🆘 The round stops. Whoever has yet to move, and has something to heal with, may think again.
  rescue: "{{ 'This needs healing, and fast.' if means else 'There is nothing to heal with.' }}"
  all_down: >-
    🆘 Nobody is standing, so nobody has a turn while the timer runs. {{ 'It is up to the GM.' if gm else
    'Someone who takes a seat, or becomes the GM, can still help. Otherwise it is time to say goodbye.' }}
  last_word: >-
    💣 {{ v.name(who) }} is dying, with one finger still through the pin. Pull it?
  paused: ⏸ Paused. The clocks are stopped.
  held: 🎭 The GM has the floor. Play resumes at their word.
  awaits_scene: 🎭 The GM will say what comes next.
  gm_targets: 🎭 The GM is choosing who the enemy goes for.
  asleep: >-
    💤 The table is asleep and the clocks are stopped{% if v.group %}. Only {{ players|join(', ') }} can wake it.
    After {{ seconds|duration }} of waiting anyone may bring the party home, alive and with the loot shared{% else %} until you tap{% endif %}.
  seat_request: >-
    🎭 {{ v.player(seat) }} asks to be GM. It is up to {% if host %}{{ v.mention(host) }} or {% endif %}a chat admin.
  vote: |-
    🗳 <b>Do we {{ motion|word('motion') }}?</b>
    For: {{ ayes|join(', ') or '—' }} · Against: {{ noes|join(', ') or '—' }}
  splitting: 🗳 <b>How do we split 💰 {{ pot }}?</b>{{ ' Odd points go to the first on the list.' if odd }}{{ ' Shares follow the rooms that each took part in.' if by_part }}
  split_majority: "Any other split needs {{ majority|plural('vote', 'votes') }}."
  split: "{{ 'Option ' ~ number if number > 1 else 'By part taken' if by_part else 'Evenly' }}: {{ shares }}{% if voters %} — for: {{ voters|join(', ') }}{% endif %}"
  waiting: "Waiting for {{ players|join(', ') }}{% if deadline %} · {{ 'closes' if is_closing else '⌛' }} {{ deadline }}{% endif %}"

hub:
  welcome: >-
    The station they call the Verge has been dead for forty years, and has spent them rebuilding itself while nobody is
    looking. Somewhere deep inside lies the Sphere of Refraction. Whoever carries it out will be indecently rich.


    You are {{ 'salvagers' if v.group else 'a salvager' }}. There are no rules to learn first: it is all done with buttons.
  after_sphere: >-
    The Sphere is sold, and its finders need never work again. You can finish their stories in the hall of fame.
    Meanwhile the station has rebuilt itself, and something is glowing deep inside again.
  after_wiped: In the Hub they clear the spare mugs off the bar. The station has already rebuilt itself for the next lot.
  purse: "{{ 'Nobody picks a hero: you go with the one you rolled.' if lobby else '💰 Loot in hand: ' ~ points }}"
  next: "📖 Scenario: “{{ v.scenario(scenario) }}”"
  recast: "🎭 This scenario casts its own parts. On setting out, {{ names|join(', ') }} will change Type and attributes for good."
  hazard: ☢️ Hazard level {{ level }}
  visit: 🧳 Your hero is visiting “{{ title }}”
  line: "⏳ Waiting for a seat: {{ count }}"
  seat: >-
    {{ v.player(seat) }} — {% if hero %}<b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }}
    {{- ' 🧳' if hero.guest }}{{ ' · 🚫 unranked' if hero.unranked }}{% if hero.points %} · 💰 {{ hero.points }}{% endif %}{% if timer %} · 🆘 {{ timer }}{% endif %}{% else %}no hero yet{% endif %}{{ ' · away' if away }}
  offices: |-
    {% if count %}{{ count }} of 6 seats taken. {{ v.player(host) }} says when to go.{% else %}Nobody at the table yet. There are six seats.{% endif %}
    GM: {{ v.player(gm) if gm else 'the bot' }} · pace: {{ pace|word('pace_rule') }}
  shop: >-
    💰 Loot in hand: <b>{{ points }}</b>.
    {{ 'What will it be?' if points else 'You could sell what you found.' if sellable else 'Nothing to spend: loot comes from the station.' }}
  buy: >-
    🎲 One point of loot buys one roll on a table of starting items. You get what comes up, and you cannot sell it later.
    In hand: 💰 <b>{{ points }}</b>.
  train: |-
    ⬆️ In hand: 💰 <b>{{ points }}</b>. You can pay in instalments; nothing you put in is lost.
    {% for name, level, cost in costs %}
    {{ name|word('attribute_icon') }} {{ name|word('attribute') }} {{ level }} → {{ level + 1 }}: 💰 {{ cost }} to go{% endfor %}
  sales: "🏷 The dealer takes only finds. In hand: 💰 <b>{{ points }}</b>."
  gift: "🤝 Who gets how much? In hand: 💰 <b>{{ points }}</b>."
  retire: |-
    🎖 {{ v.name(who) }} will retire <b>{{ fortune|word('fortune') }}</b> (💰 {{ points }} earned in all) and never come back. The name goes in the hall of fame, and the rest of the story is yours to write.

    Life gets better at 10, 50, 100 and 200 points of loot, spent or not.

sheet:
  heading: |-
    <b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }} {{ hearts }}{{ ' · 🚫 unranked' if hero.unranked }}
    {% for name, value in attributes %}{{ name|word('attribute_icon') }} {{ name|word('attribute') }} {{ value }}{{ ' · ' if not loop.last }}{% endfor %}
  type: <i>{{ v.say(type.text) }}</i>
  active: ✨ <b>{{ v.say(active.name) }}</b>{{ ' (spent)' if used >= active.charges }}. {{ v.say(active.text) }}
  item: "{{ name }}{{ ' ×' ~ copies if copies > 1 }}{{ ' (spare)' if spare }}{{ ' (spent)' if spent }}"
  and_more: …and {{ count }} more
  status: ✴️ {{ v.say(status.name) }}. {{ v.say(status.text) }}
  notes: >-
    Defence with armour: {{ defence }}🎲 · own loot: 💰 {{ hero.points }}
  dead: >-
    This hero is dead. You can have a new one {{ rule|word('replacement') }}{{ ', paid for from the common loot, or free in the Hub' if rule == 'rest' }}.
    Until then you vote, and once a scene you can lend the party a die by radio.
  no_hero: >-
    You have no hero yet. {{ 'One tap makes one.' if can_join else 'You can have one as soon as a seat comes free or the scene ends.' }}
  order: |-
    When a fight starts you roll an attribute of your choice. Its value plus your successes is your initiative. At present you roll <b>{{ hero.initiative|word('attribute') }}</b>.
    {% if order|length > 1 %}
    A tie goes to whoever is further up the line: {{ order|join(', ') }}.{% endif %}
  pack: 🎒 <b>Pack</b>
  item_rules: >-
    {{ 'This fetches 💰 ' ~ price ~ ' in the Hub.' if price }}
    {%- if v.group and not (transferable and now) %} {{ 'It can be handed over at a rest or in the Hub.' if transferable else 'Not transferable.' }}{% endif %}

menu:
  more: |-
    {% if scenario %}🛰 <b>{{ v.say(scenario.name) }}</b>

    {{ v.say(scenario.intro) }}{% if scenario.twist %}

    ⚠️ {{ v.say(scenario.twist) }}{% endif %}{% else %}🛰 <b>Silence of deep space</b>{% endif %}
  unranked: 🚫 This expedition is unranked. Achievements and hazard levels open in it as usual.
  moves: >-
    {{ 'Pick an enemy for another attack, or to close in.' if several }} Changing distance does not spend your turn. {% if engaged %}To break away, roll Defence without armour:
    {{ dice }}🎲, {{ needs|plural('success', 'successes') }} needed. One try a turn.{% else %}Closing in takes no
    roll.{% endif %}
  turn: >-
    {% if is_whole %}✔ Your move: {{ said }}. You can change it until the others have picked.
    {%- elif said %}So far: {{ said }}. That takes no turn, so pick an action too.{% else %}What does your hero do?{% endif %}
  no_turn: "{{ 'Your hero has no move just now.' if in_fight else 'The fight is over. What comes next is on the card.' }}"
  private_calls: >-
    🔔 <b>Private calls are {{ 'on' if on else 'off' }}.</b> When the table waits for your move, you get here all that you have missed,
    and a link to the card.{{ ' At the live pace the bot calls nobody.' if pace == 'live' }}
  against: "Target: <b>{{ v.name(who) }}</b>. Attack with what?"
  study: >-
    🔍 Studying spends your turn: {{ odds.dice }}🎲, {{ odds.success|percent }} chance. Each success reveals one thing.
    What do you want to know first?
  flee: >-
    🏃 Fleeing spends your turn, and in melee you must break away first. The enemy keeps the room and everything in it.
    {{- ' You will have to find the Sphere again.' if finale }}{{ ' If you run deeper in, the way back will be blocked.' if onward }}
  item: "{{ '⏳ ' if takes_turn }}{{ about }}"
  items: An item marked ⏳ spends your turn.
  ideas: Which attribute will it take?
  split: >-
    Who should get more of the 💰 {{ pot }}? The rest is split evenly. It needs {{ majority|plural('vote', 'votes') }};
    in the Hub you can also hand points over one by one.
  settings: |-
    ⚙️ <b>Table settings</b>{% if v.group %}

    ⏱ Pace: <b>{{ table.pace|word('pace') }}</b>, {{ table.pace|word('pace_rule') }}.
    🕊 Mercy: <b>{{ 'on' if table.mercy else 'off' }}</b>. With it, everyone gets a turn before a fallen hero dies.

    ☠️ The dead are replaced <b>{{ table.replacement|word('replacement') }}</b>{{ ', for common loot' if table.replacement == 'rest' }}.
    🤫 Secret contracts are <b>{{ 'dealt' if table.has_contracts else 'off' }}</b>.
    🧳 Guests from solo games are <b>{{ 'allowed' if table.takes_guests else 'refused' }}</b>.
    These are set by {% if table.host %}{{ v.player(table.host) }}, {% endif %}the GM or a chat admin.{% endif %}
  abandon: 🚩 Call off the expedition for everyone? The heroes end up in the Hub, the loot is lost, and anyone bleeding dies, unless their player is away.
  speak: "💬 {{ v.name(who) }} speaks. Type away: it goes in the chronicle{{ ', and the whole table sees it' if v.group }}."
  dice: 🎲 How many dice? The roll decides nothing{{ ', but the whole table sees it' if v.group }}.
  answer_whisper: "✉️ <b>Type away. Only {{ v.player(seat) }} will see it.</b>"
  wish: "✍️ What does your hero do? Say it in one message: the whole table will see it, and the GM will answer."
  scenarios: "📖 <b>Next expedition:</b> {{ '“' ~ v.scenario(chosen) ~ '”' if chosen else 'a random scenario from those played least' }}"
  scenario: >-
    {% if record.chapter == 1 %}{{ '\n' }}📚 <b>{{ v.say(record.campaign) }}</b>{{ '\n' }}{% endif -%}
    {{ '▶' if chosen else '🔒' if record.opens_after else '✓' if record.played else '·' }} {{ record.chapter ~ '. ' if record.chapter }}{{ v.scenario(key) }}{{ ' (short)' if record.short }} —
    {% if record.opens_after %}reach the finale of “{{ v.scenario(record.opens_after) }}”
    {%- else %}{{ record.played|plural('trip', 'trips') if record.played else 'not played yet' }}{% endif %}
  scenario_later: "· {{ v.say(name) }} — can be chosen once you are back in the Hub"
  help: |-
    Everything is done with buttons; commands are only short cuts.

    /play{{ bot_here }} — open a table or bring its card back
    /daily{{ bot_here }} — the station of the day
    /profile{{ bot_here }}, /top{{ bot_here }} — your record, the ranking
    /hero{{ bot_here }} — your hero and pack
    /name{{ bot_here }} text — name your hero
    /say{{ bot_here }} text — speak in character
    /roll{{ bot_here }} 5 — roll dice in the open
    /map{{ bot_here }} — the station plan
    /chronicle{{ bot_here }} — the expedition's chronicle
    /rules{{ bot_here }} — rules and bestiary
    /settings{{ bot_here }} — language, pace, deleting your data
    /scenarios — your own scenarios (in private)

    <b>In a group</b>
    /join{{ bot_in_group }}, /leave{{ bot_in_group }} — take a seat, give it up
    /go{{ bot_in_group }} — board the station
    /next{{ bot_in_group }} — call me for the next expedition
    /do{{ bot_in_group }} text — try something else; the GM answers
    /gm{{ bot_in_group }} — become the GM
    /event{{ bot_in_group }}, /bleed{{ bot_in_group }} 90s — an event, a timer (for the GM)
    /enemy{{ bot_in_group }}, /item{{ bot_in_group }}, /scene{{ bot_in_group }} — make one up (for the GM)

    To play with friends, add the bot to a group.

records:
  hall: |-
    🏆 <b>Hall of fame</b>
    Expeditions: {{ totals.started }} · Spheres: {{ totals.sphere }} · dead: {{ totals.deaths }}{% if empty %}

    The wall is still bare. It is for those who live to retire.{% endif %}
  retired: |-
    {{ '🔮' if e.fortune == 5 else '🎖' }} <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}. {{ e.trips|plural('trip', 'trips') }}, retired {{ e.fortune|word('fortune') }}.{% if story %}
    <i>{{ story }}</i>{% endif %}
  ask: ✍️ What happened next? Tell it in one message of up to {{ limit }} characters.
  memorial: "🕯 <b>Memorial wall</b>{{ '. So far everyone has come back.' if empty }}"
  died: >-
    <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}.
    Trip {{ e.trips }}{% if e.place %}, “{{ v.text(e.place ~ '.name') }}”{% endif %}: {{ e.cause|word('cause') }}.{% if story %} “<i>{{ story }}</i>”{% endif %}
  ask_last_words: >-
    ✍️ What did the hero scratch on the bulkhead? Up to {{ limit }} characters. Whoever finds the remains will read it, at this table{{ ' or in your solo game' if v.group }}.
  endings: 📖 <b>Stories and endings</b>
  scenario: >-
    {% if played %}<b>{{ v.scenario(key) }}</b> — {{ names|length }} of {{ total|plural('ending', 'endings') }}{{ ': ' ~ names|join(', ') if names }}
    {%- else %}· · · not met yet{% endif %}

# The question before something that cannot be taken back.
confirm:
  ranking: 🚫 Your hero is unranked, and this gift will make <b>{{ lives|join(', ') }}</b> unranked for good too. Hand it over?
  turn_back: >-
    ↩️ Go back to the Hub? {{ '<b>The Sphere stays on the station.</b> '|safe if trip.in_finale }}You will bring home 💰 {{ trip.loot }}
    and heal your wounds, but the station will rebuild itself and the search for the Sphere will start again.
    {%- if trip.blocked_passages %} On the way: {{ trip.blocked_passages|plural('blocked passage', 'blocked passages') }}.{% endif %}
  leave: >-
    🚶 Leave in the middle of the expedition? You can come back to the same hero and the same wounds. Your share for the rooms
    you walked is paid if the party gets the loot home.
  leave_hero: >-
    🚶 Leave the game? <b>{{ lives|join(', ') }} will stay with the party on autopilot, and may die.</b> Your hero follows you once
    the fight is over and the fallen are up. You can come back at any time.
  leave_last: >-
    🚶 Leave the game? No other living hero is at the table, so the expedition will stop and wait. If nobody is back
    in {{ seconds|duration }}, anyone may bring the party home with its loot.
  let_go: >-
    🕯 Stop waiting? <b>{{ lives|join(', ') }} will die</b>, and that cannot be undone.
    {%- if healers %} Still able to heal: {{ healers|join(', ') }}.{% endif %}
  item: >-
    {{ 'Sell for 💰 ' ~ loss.price if loss.price else 'Throw away' }}: {{ v.item(loss.item) }}? There is no getting it back.
    {%- if loss.last_of_kind %} <b>The hero has nothing to replace it.</b>{% endif %}
