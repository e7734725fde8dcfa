# The shared card and the players' screens.
card:
  title:
    game: <b>Silence of deep space</b>
    hub: <b>The Hub</b>
    continued: <b>{{ place or 'On the station' }}</b> · continued
    round: <b>Round {{ round }}{{ ' · ' ~ place if place }}</b>
  track: $sphere {{ cells }} {{ chance ~ '% next' if chance else 'Sphere' }}
  loot: $loot {{ loot }}
  meter: "{{ v.say(meter.name) }} {{ value }}{{ '/' ~ meter.limit if meter.limit }}"
  lent: help +{{ dice }}$dice
  companions: with {% for name in names %}{{ v.say(name) }}{{ ', ' if not loop.last }}{% endfor %}
  hero: >-
    {{ v.name(hero.who) }}{% if v.group and not packed %} ({{ v.player(hero.seat) }}){% endif %}
    {%- if hero.health == 'dead' %} — dead{% else %} $health {{ [hero.max_wounds - hero.wounds, 0]|max }}/{{ hero.max_wounds }}
    {%- if hero.health == 'bleeding' %}, <b>bleeding out</b>{% if hero.wounds > hero.max_wounds %}, needs {{ hero.wounds - hero.max_wounds + 1 }} healed{% endif %}
    {%- elif hero.health == 'stable' %}, out of the fight{% elif hero.fled %}, behind the door{% elif hero.engaged and shows_distance %}, in melee{% elif hero.aiming %}, aiming{% endif %}
    {{- ', ' ~ hero.boost|signed ~ '$dice' if hero.boost }}{{ ', covering ' ~ v.name(ward) if ward }}{{ ', on autopilot' if hero.on_autopilot }}
    {%- if deadline %}, {{ deadline }}{% endif %}{% endif %}{{ ' $chosen' if picked }}
  statuses: >-
    {{ 'Status: ' if not v.group }}{% for key, heroes in bearers.items() %}{{ v.of('statuses', key) }}{% if v.group %} ({% if
    heroes == everyone and heroes|length > 1 %}all{% else %}{% for it in heroes %}{{ v.name(it.who) }}{{ ', ' if not loop.last
    }}{% endfor %}{% endif %}){% endif %}{{ ', ' if not loop.last }}{% endfor %}
  timer: dies {{ deadline }}
  timer_stopped: "{{ seconds|duration }}, clock stopped"
  foe_state: >-
    {% if foe.wounds is not none and foe.max_wounds %}, $health {{ foe.max_wounds - foe.wounds }}/{{ foe.max_wounds }}
    {%- elif foe.health != 'unhurt' %}, {{ foe.health|word('health') }}{% endif %}
    {%- for key in foe.statuses %}, {{ v.of('statuses', key) }}{% endfor %}{{ ', invulnerable' if foe.invulnerable }}
  foe: >-
    <b>{{ name }}</b>{{ ' (' ~ state ~ ')' if state }} {% if not intent %}{{ 'wait' if several else 'waits' }}
    {%- elif not strikes %}will not strike
    {%- else %}will strike{{ ' ' ~ targets if targets }}{{ ' near or far' if intent.pinned else ' from afar' if intent.ranged }}
    {{- ' with ' ~ intent.dice ~ '$dice' if intent.dice and not intent.pinned }}{% endif %}.
  move: >-
    {% if intent.targets %}<b>{{ name }}</b>{{ ' (' ~ state ~ ')' if state }} <b>{{ deed }}.</b>
    {{ {'swing': 'A heavy swing is coming', 'volley': 'A heavy blow is coming from afar', 'rush': 'A charge is coming', 'gather': 'A heavy blow is building',
    'guard': 'A counterblow is waiting', 'trick': 'Some trick is coming'}[intent.kind] }}{{ ' for ' ~ targets if targets }}{{ ': ' ~ intent.dice ~ '$dice' if intent.dice }}{{ ' and ' ~ effects if effects }}.
    {%- else %}<b>{{ name }}</b>{{ ' (' ~ state ~ ')' if state }} {{ deed }}, but in vain now.{% endif %}
  doors: One more room? In the Hub this loot would raise {{ attribute|word('attribute') }} to {{ level }}.
  sphere_is_sure: The Sphere is behind any of these doors.
  which_door: Which way?
  recruiting: At a rest you can send for a new hero, for $loot {{ price }}.
  stakes: >-
    {% if scene.is_question %}One answer, and no roll: it was in what you have seen and heard.{{ ' Right: ' ~ won ~ '.' if won }}{{ ' Wrong: ' ~ lost ~ '.' if lost }}
    {%- elif scene.is_choice %}No roll here.{{ ' The story will remember your choice.' if scene.is_heeded }}
    {%- elif scene.story %}{{ 'This will tell in the finale.' if scene.is_heeded else 'This is a story check.' }}{{ ' Pass: ' ~ won ~ '.' if won }}{{ ' Fail: ' ~ lost ~ '.' if lost }}{{ ' After “/” is the price of failing.' if has_price }}
    {{- ' Zero successes add a complication.' if is_rolled }}
    {%- elif is_rolled and scene.kind == 'scenes' %}{{ 'After “/” is the price of failing. ' if has_price }}Zero successes bring a complication.
    {%- elif is_rolled and is_first %}A button shows the chance of success. Zero successes bring a complication: a wound, an enemy or a loss.{{ ' After “/” is what else that costs.' if has_price }}
    {%- elif is_rolled %}Zero successes: a complication{{ ', and what follows “/”' if has_price }}.{% endif %}
    {{- ' On a retry that chance is ' ~ botch|percent ~ '.' if botch }}
  meter_meaning: "{{ v.of('meters', key) }}: {{ v.of('meters', key, 'text')[:1]|lower }}{{ v.of('meters', key, 'text')[1:] }}"
  note: "* {{ label }}{{ ': ' ~ won if won }}{{ (' / ' if won else ': nothing / ') ~ lost if lost }}."
  door_note: "* {{ hint }}: {{ marks|join }}"
  best: "{{ 'The odds are for' if best|length == 1 else 'The odds are for the best, in order:' }} {{ v.names(best[0], best[1:]) }}."
  legend: <i>{{ meanings|join(' · ') }}</i>
  locked: >-
    “{{ label }}” is beyond you: it takes {{ terms.needs|plural('success', 'successes') }}, and {{
    terms.attribute|word('attribute') }} gives {{ [terms.dice, 0]|max|plural('die', 'dice') }}.
  boost_hint: An item or an active could add dice. See “Hero”.
  in_camp: >-
    While you are here, items can change hands.{% if recruit is not none and recruit > loot %} A new hero is beyond your means: it takes $loot {{ recruit }}.{% endif %}
  sensing: "{% for who in heroes %}{{ v.name(who) }}{{ ', ' if not loop.last }}{% endfor %} {{ 'senses' if heroes|length == 1 else 'sense' }} something."
  side: >-
    $chosen {{ v.players(it.side.seats) }} — {{ v.side(it.side) }}
    {%- if it.is_rolled %}, {{ it.team.odds.success|percent if it.team and it.team.odds.success else 'short of hands' }}{% endif %}
    {{- '. The Sphere stays on the station.' if it.side.kind == 'return' and trip.in_finale }}
  rescuers: The round stops. Whoever has yet to move, and has something to heal with, may think again.
  rescue: "{{ 'This needs healing, and fast.' if means else 'There is nothing to heal with.' }}"
  all_down: >-
    Nobody is standing, so nobody has a turn while the timer runs. {{ 'It is up to the GM.' if gm else
    'Someone who takes a seat, or becomes the GM, can still help. Otherwise it is time to say goodbye.' }}
  last_word: >-
    {{ v.name(who) }} is dying, with one finger still through the pin. Pull it?
  paused: Paused. The clocks are stopped.
  held: The GM has the floor. Play resumes at their word.
  awaits_ruling: The GM has the declaration. Until they answer, picks can change.
  awaits_scene: The GM will say what comes next.
  gm_targets: The GM is choosing who the enemy goes for.
  asleep: >-
    The table is asleep and the clocks are stopped{% if v.group %}. Only {{ players|join(', ') }} can wake it.
    After {{ seconds|duration }} of waiting anyone may bring the party home, alive and with the loot shared{% else %} until you tap{% endif %}.
  seat_request: >-
    {{ v.player(seat) }} asks to be GM. It is up to {% if host %}{{ v.mention(host) }} or {% endif %}a chat admin.
  knock: "{{ v.player(seat) }} asks for a seat. Any player may allow it."
  vote: |-
    <b>Do we {{ motion|word('motion') }}?</b>
    For: {{ ayes|join(', ') or '—' }} · Against: {{ noes|join(', ') or '—' }}
  splitting: <b>How do we split $loot {{ pot }}?</b>{{ ' Odd points go to the first on the list.' if odd }}{{ ' Shares go by the rooms each of you walked.' if by_part }}
  split_majority: "Any other split needs {{ majority|plural('vote', 'votes') }}."
  split: "{{ 'Option ' ~ number if number > 1 else 'By rooms' if by_part else 'Evenly' }}: {{ shares }}{% if voters %} — for: {{ voters|join(', ') }}{% endif %}"
  waiting: Waiting for {{ players|join(', ') }}{% if deadline %} · {{ 'closes' if is_closing else 'due' }} {{ deadline }}{% endif %}

hub:
  welcome: >-
    The station they call the Verge has been dead for forty years, and has spent them rebuilding itself while nobody is
    looking. Somewhere deep inside lies the Sphere of Refraction. Whoever carries it out will be indecently rich.


    You are {{ 'salvagers' if v.group else 'a salvager' }}. There are no rules to learn first: it is all done with buttons.
  after_sphere: >-
    The Sphere is sold, and its finders need never work again. You can finish their stories in the hall of fame.
    Meanwhile the station has rebuilt itself, and something is glowing deep inside again.
  after_chapter: >-
    The Sphere is sold, and you need never work again. But the story is not over: go on to the next chapter, or retire. The
    fortune will keep.
  after_wiped: In the Hub they clear the spare mugs off the bar. The station has already rebuilt itself for the next lot.
  purse: "{{ 'The number after an item is its extra dice.' if lobby else 'Loot in hand: $loot %d'|format(points) }}"
  next: Next is <b>“{{ v.scenario(key) }}”</b>.{{ ' ' ~ v.say(record.about) if record.about }}
  next_unknown: "The next story goes by lot, unless you choose one.{{ ' Still unread: ' ~ unread ~ '.' if unread }}"
  recast: "This scenario casts its own parts. On setting out, {{ names|join(', ') }} will change Type and attributes for good."
  hazard: Hazard level {{ level }}
  visit: Your hero is visiting “{{ title }}”
  line: "Waiting for a seat: {{ count }}"
  seat: >-
    {{ v.player(seat) }} — {% if hero %}<b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }}
    {{- ', visiting' if hero.guest }}{{ ', unranked' if hero.unranked and not gm }}{% if hero.points %} · $loot {{ hero.points }}{% endif %}{% if timer %} · bleeding out, {{ timer }}{% endif %}{% else %}no hero yet{% endif %}{{ ' · away' if away }}
  offices: |-
    {% if count %}{{ count }} of 6 seats taken. {{ v.player(host) }} says when to go.{% else %}Nobody at the table yet. There are six seats.{% endif %}
    GM: {{ v.player(gm) if gm else 'the bot' }} · pace: {{ pace|word('pace_rule') }}
  shop: >-
    Loot in hand: <b>{{ points }}</b>.
    {{ 'What will it be?' if points else 'You could sell what you found.' if sellable else 'Nothing to spend: loot comes from the station.' }}
  buy: >-
    A roll on a table of starting items costs $loot <b>{{ price }}</b>, and each further one before you set out a point more. You get
    what comes up, and you cannot sell it later.
    In hand: $loot <b>{{ points }}</b>.
  train: |-
    In hand: $loot <b>{{ points }}</b>. You can pay in instalments; nothing you put in is lost.
    {% for name, level, cost in costs %}
    {{ name|word('attribute') }} {{ level }}: $loot {{ cost }} more for {{ level + 1 }}{% endfor %}
  sales: "The dealer takes only finds. In hand: $loot <b>{{ points }}</b>."
  gift: "Who gets how much? In hand: $loot <b>{{ points }}</b>."
  retire: |-
    {{ v.name(who) }} will retire <b>{{ fortune|word('fortune') }}</b> ($loot {{ points }} earned in all) and never come back. The name goes in the hall of fame, and the rest of the story is yours to write.

    Life gets better at 10, 50, 100 and 200 points of loot, spent or not.

sheet:
  heading: |-
    <b>{{ v.name(who) }}</b>, {{ v.of('types', hero.type)|lower }}{% if hero.health != 'dead' %} $health {{ [hero.max_wounds - hero.wounds, 0]|max }}/{{ hero.max_wounds }}{% endif %}{{ ' · unranked' if hero.unranked and not gm }}
    {% for name, value in attributes %}{{ name|word('attribute') }} {{ value }}{{ ' · ' if not loop.last }}{% endfor %}
  type: <i>{{ v.say(type.text) }}</i>
  active: "Active: <b>{{ v.say(active.name) }}</b>{{ ' (spent)' if used >= active.charges }}. {{ v.say(active.text) }}"
  item: "{{ name }}{{ ' ×' ~ copies if copies > 1 }}{{ ' (spare)' if spare }}{{ ' (spent)' if spent }}"
  and_more: …and {{ count }} more
  status: <b>{{ v.say(status.name) }}.</b> {{ v.say(status.text) }}
  notes: >-
    Defence with armour: {{ defence }}$dice · own loot: $loot {{ hero.points }}
  dead: >-
    This hero is dead. You can have a new one {{ rule|word('replacement') }}{{ ', paid for from the common loot, or free in the Hub' if rule == 'rest' }}.
    Until then you vote, and once a scene you can lend the party a die by radio.
  no_hero: >-
    You have no hero yet. {{ 'One tap makes one.' if can_join else 'You can have one as soon as a seat comes free or the scene ends.' }}
  order: |-
    When a fight starts you roll an attribute of your choice. Its value plus your successes is your initiative. At present you roll <b>{{ hero.initiative|word('attribute') }}</b>.
    {% if order|length > 1 %}
    A tie goes to whoever is further up the line: {{ order|join(', ') }}.{% endif %}
  pack: <b>Pack</b>
  item_rules: >-
    {{ 'This fetches $loot ' ~ price ~ ' in the Hub.' if price }}
    {%- if v.group and not (transferable and now) %} {{ 'It can be handed over at a rest or in the Hub.' if transferable else 'Not transferable.' }}{% endif %}

menu:
  more: |-
    {% if scenario %}<b>{{ v.say(scenario.name) }}</b>

    {{ v.say(scenario.intro) }}{% if scenario.twist %}

    <b>Special rule.</b> {{ v.say(scenario.twist) }}{% endif %}{% else %}<b>Silence of deep space</b>{% endif %}
  journal: <b>Journal.</b> All that your trips have left behind.
  unranked: This expedition is unranked. Achievements and hazard levels open in it as usual.
  moves: >-
    {{ 'Pick an enemy for another attack, or to close in.' if several }} Changing distance does not spend your turn. {% if engaged %}To break away, roll Defence without armour:
    {{ dice }}$dice, {{ needs|plural('success', 'successes') }} needed. One try a turn.{% else %}Closing in takes no
    roll.{% endif %}
  turn: >-
    {% if is_whole %}$chosen Your move: {{ said }}. You can change it until the others have picked.
    {%- elif said %}So far: {{ said }}. That takes no turn, so pick an action too.{% else %}What does your hero do?{% endif %}
  no_turn: "{{ 'Your hero has no move just now.' if in_fight else 'The fight is over. What comes next is on the card.' }}"
  private_calls: >-
    <b>Private calls are {{ 'on' if on else 'off' }}.</b> When the table waits for your move, you get here all that you have missed,
    and a link to the card.{{ ' At the live pace the bot calls nobody.' if pace == 'live' }}
  against: "Target: <b>{{ v.name(who) }}</b>. Attack with what?"
  study: >-
    Studying spends your turn: {{ odds.dice }}$dice, {{ odds.success|percent }} chance. Each success reveals one thing.
    What do you want to know first?
  flee: >-
    Fleeing spends your turn, and in melee you must break away first. {{ 'The enemy keeps the room and everything in it.' if not trip.is_linked
    else 'There is nowhere to run but the Hub, and the story stops there.' if trip.flight_leads_home else 'You will fall back to an earlier scene.' }}
    {{- ' You will have to find the Sphere again.' if trip.in_finale and not trip.is_linked }}{{ ' If you run deeper in, the way back will be blocked.' if onward }}
  item: "{{ about }}{{ ' <b>Takes your turn.</b>'|safe if takes_turn }}"
  split: >-
    Who should get more of the $loot {{ pot }}? The rest is split evenly. It needs {{ majority|plural('vote', 'votes') }};
    in the Hub you can also share loot without a vote.
  settings: |-
    <b>Settings</b>{% if v.group %}

    <b>The pace</b> is {{ table.pace|word('pace') }}: {{ table.pace|word('pace_rule') }}.
    <b>The dead are replaced</b> {{ table.replacement|word('replacement') }}{{ ', for common loot' if table.replacement == 'rest' }}.
    <b>Mercy</b>: everyone gets a turn before a fallen hero dies.
    <b>Contracts</b>: everyone has a secret aim.
    <b>Guests</b>: heroes may come from solo games.
    These are set by {% if table.host %}{{ v.player(table.host) }}, {% endif %}the GM or a chat admin.{% endif %}
  abandon: Call off the expedition for everyone? The heroes end up in the Hub, the loot is lost, and anyone bleeding dies, unless their player is away.
  speak: "{{ v.name(who) }} speaks. Type away: it goes in the chronicle{{ ', and the whole table sees it' if v.group }}."
  dice: How many dice? The roll decides nothing{{ ', but the whole table sees it' if v.group }}.
  answer_whisper: "<b>Type away. Only {{ v.player(seat) }} will see it.</b>"
  wish: "What does your hero do? Say it in one message: the whole table will see it, and the GM will answer."
  scenarios: >-
    <b>Where next?</b> {{ '“' ~ v.scenario(chosen) ~ '” is chosen.' if chosen else 'So far it goes by lot.' }}{{ ' The choice is
    up to ' ~ v.player(host) ~ '.' if host and not may }}
  scenario: |-
    <b>{{ v.scenario(key) }}</b> · {% if record.chapter %}“{{ v.say(record.campaign) }}”, chapter {{ record.chapter }} · {% endif %}{{ 'short · ' if record.short }}{{ record.party_at_least ~ ' players or more · ' if record.party_at_least > 1 }}{{ record.endings_found|length ~ ' of ' ~ record.endings|plural('ending', 'endings') if record.played else 'unread' }}{% if record.about %}
    {{ v.say(record.about) }}{% endif %}
  questions: >-
    {% if not characters %}You have nothing to ask just now.
    {%- else %}{{ v.of('characters', characters[0]) ~ ' is listening. ' if characters|length == 1 }}A question costs no move and no roll{{ ', and everyone hears the answer' if v.group }}.{% endif %}
  scenario_later: “{{ v.say(name) }}” can be chosen back in the Hub.
  help: |-
    Everything is done with buttons; commands are only short cuts.

    /play{{ bot_here }} — open a table or bring its card back
    /daily{{ bot_here }} — the station of the day
    /profile{{ bot_here }}, /top{{ bot_here }} — your record, the ranking
    /hero{{ bot_here }} — your hero and pack
    /name{{ bot_here }} text — name your hero
    /say{{ bot_here }} text — speak in character
    /do{{ bot_here }} text — do it your own way
    /roll{{ bot_here }} 5 — roll dice in the open
    /map{{ bot_here }} — the station plan
    /chronicle{{ bot_here }} — the expedition's chronicle
    /rules{{ bot_here }} — rules and signs
    /settings{{ bot_here }} — language, pace, deleting your data
    /library{{ bot_here }} — stories and adventures
    /adventure{{ bot_here }} — write your own

    <b>In a group</b>
    /join{{ bot_in_group }}, /leave{{ bot_in_group }} — take a seat, give it up
    /go{{ bot_in_group }} — board the station
    /next{{ bot_in_group }} — call me for the next expedition
    /gm{{ bot_in_group }} — become the GM
    /event{{ bot_in_group }}, /bleed{{ bot_in_group }} 90s — an event, a timer (for the GM)
    /enemy{{ bot_in_group }}, /item{{ bot_in_group }}, /scene{{ bot_in_group }} — make one up (for the GM)

    <b>For an admin</b>
    /kick{{ bot_in_group }}, /unkick{{ bot_in_group }} — bar someone or let them back, in a reply
    /close{{ bot_in_group }} — put the table away
    /here{{ bot_in_group }} — games in this topic only

    To play with friends, add the bot to a group.

records:
  hall: |-
    <b>Hall of fame</b>
    Expeditions: {{ totals.started }} · Spheres: {{ totals.sphere }} · dead: {{ totals.deaths }}{% if empty %}

    The wall is still bare. It is for those who live to retire.{% endif %}
  retired: |-
    <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}. {{ e.trips|plural('trip', 'trips') }}, retired {{ e.fortune|word('fortune') }}.{% if story %}
    <i>{{ story }}</i>{% endif %}
  ask: What happened next? Tell it in one message of up to {{ limit }} characters.
  memorial: "<b>Memorial wall</b>{{ '. So far everyone has come back.' if empty }}"
  died: >-
    <b>{{ v.name(e.who) }}</b>, {{ v.of('types', e.type)|lower }}{% if v.group %} ({{ v.player(e.who.seat) }}){% endif %}.
    Trip {{ e.trips }}{% if e.place %}, “{{ v.text(e.place ~ '.name') }}”{% endif %}: {{ e.cause|word('cause') }}.{% if story %} “<i>{{ story }}</i>”{% endif %}
  ask_last_words: >-
    What did the hero scratch on the bulkhead? Up to {{ limit }} characters. Whoever finds the remains will read it, at this table{{ ', in your solo game' if v.group }} or through your link, if you share this expedition.
  endings: <b>Stories and endings</b>
  scenario: >-
    {% if played %}<b>{{ v.scenario(key) }}</b> — {{ names|length }} of {{ total|plural('ending', 'endings') }}{{ ': ' ~ names|join(', ') if names }}
    {%- else %}(a story not met yet){% endif %}

# The question before something that cannot be taken back.
confirm:
  ranking: Your hero is unranked, and this gift will make <b>{{ lives|join(', ') }}</b> unranked for good too. Hand it over?
  turn_back: >-
    Go back to the Hub? {{ '<b>The Sphere stays on the station.</b> '|safe if trip.in_finale }}You will bring home $loot {{ trip.loot }}
    and heal your wounds, but {{ 'the story will have to start again' if trip.is_linked else 'the station will rebuild itself and the search for the Sphere will start again' }}.
    {%- if trip.blocked_passages %} On the way: {{ trip.blocked_passages|plural('blocked passage', 'blocked passages') }}.{% endif %}
  leave: >-
    Leave in the middle of the expedition? You can come back to the same hero and the same wounds. Your share for the rooms
    you walked is paid if the party gets the loot home.
  leave_hero: >-
    Leave the game? <b>{{ lives|join(', ') }} will stay with the party on autopilot, and may die.</b> Your hero follows you once
    the fight is over and the fallen are up. You can come back at any time.
  leave_last: >-
    Leave the game? No other living hero is at the table, so the expedition will stop and wait. If nobody is back
    in {{ seconds|duration }}, anyone may bring the party home with its loot.
  let_go: >-
    Stop waiting? <b>{{ lives|join(', ') }} will die</b>, and that cannot be undone.
    {%- if healers %} Still able to heal: {{ healers|join(', ') }}.{% endif %}
  item: >-
    {{ 'Sell for $loot ' ~ loss.price if loss.price else 'Throw away' }}: {{ v.item(loss.item) }}? There is no getting it back.
    {%- if loss.last_of_kind %} <b>The hero has nothing to replace it.</b>{% endif %}
