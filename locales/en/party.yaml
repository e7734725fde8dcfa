# A table of friends: picks, the shared card's buttons in a fight, and secrets.
side:
  improvise: their own way
  ruling: ask the GM
  go_on: go on
  walk_on: stand aside
  rest: a rest
  return: home to the Hub
  recruit: send for a new hero
  let_go: say goodbye

# The toast that confirms a pick.
pick:
  way: >-
    {% set team = it.team %}$chosen {{ v.side(it.side)[:1]|upper }}{{ v.side(it.side)[1:] }}.
    {%- if not stands %} Your vote counts, though your hero cannot help.
    {%- elif it.is_rolled and not (team and team.odds.success) %} There are too few dice so far: call the others.
    {%- elif it.is_rolled %} {{ 'You roll' if team.hero == me else v.name(team.hero) ~ ' rolls' }}{{ ', and you help' if me in team.helpers }}:
    {{ team.odds.dice }}$dice, {{ team.odds.success|percent }}.{% endif %}{{ ' It takes a majority.' if it.needs_majority and it.side.kind != 'walk_on' }}
    {{- ' Any rolls come first.' if after_rolls }}{{ ' If nobody tries, the check is failed.' if is_check and it.side.kind == 'walk_on' }}
  order: $chosen Your hero fights on, round after round. You will be called if danger comes.
  pocket: >-
    $chosen To the others you stand aside. Control {{ odds.dice }}$dice, {{ odds.success|percent }}: $loot {{ worth }} for you alone, or you are seen.
  move: "{{ '$chosen ' ~ said if is_whole else said ~ '. That takes no turn, so pick an action too.' }}{{ '. That alone will not do: someone must heal ' ~ lacks|plural('more wound', 'more wounds') ~ '.' if lacks and is_whole }}"

button:
  stand_aside: Stand aside
  pocket: Pocket some
  pass_on: Tell them
  secrets: Secret
  other_move: More…
  cover: Cover {{ v.name(who) }}
  fight_on: Fight on
  persist: Keep my move
  study_foe: Study {{ v.name(who) }} · {{ odds.success|percent }}
  contracts: "{{ '$chosen ' if on }}Contracts"
  private_calls: Call me in private
  set_private_calls: "{{ 'Call me here' if on else 'Stop calling here' }}"
  about_calls: About these calls
  to_card: To the table's card
  gm_secrets: Secrets
  shared:
    strike: Hit {{ v.name(who) }}
    close: Close with {{ v.name(who) }}
    dodge: Break away
    aim: Take aim
    study: Study {{ v.of('enemies', subject) }}
    remedy: "{{ v.of('enemies', subject, 'remedy.label') }}"
    rescue: Save {{ v.name(who) }}
    heal: Heal {{ v.name(who) }}
    active: Active and hit
    cover: Cover {{ v.name(who) }}
    wait: Wait
    flee: Run {{ 'back' if subject == 'back' else 'deeper' }}
    fight_on: Fight on
    persist: Keep my move

refusal:
  picked: You have picked that already. Until the others have picked, you can change your mind with another button.
  no_picks: Nobody has picked anything yet, and the bot does not choose the party's way.
  cannot:
    standing: Your hero has no move just now. When they do, your name will be among those that the card waits for.
    bleeding: Your hero is bleeding out and cannot help themselves. Call your friends; one of them may have a cure.
    stable: Your hero will live, but stays down until the fight is over. The others do the fighting for now.
    dead: Your hero is gone. Until a new one comes, you vote, and once a scene you can advise by radio.
    attempt: That way is closed. Pick another.
    pocket: You can pocket something once a room, and only while on your feet.
    pass_on: It is for whoever senses it to tell, and that takes Psi. Ask your friends.
    strike: That enemy is gone. Pick another.
    close: That enemy is gone. Pick another.
    dodge: To break away, a hero must be in melee and have the dice to get out. Pick another action.
    aim: A hero aims from afar, with a gun or a gift, and only once. It would do nothing for yours just now.
    study: All is known about this enemy. Pick another action.
    remedy: That has been seen to. Pick another action.
    rescue: Your hero has nothing to heal them with. You can cover the fallen, or end the fight quickly.
    heal: Your hero has nothing that would mend them. Your items are under “More…”.
    active: Your hero's active is spent, or of no use now. The hero's sheet says what it does.
    cover: Nobody covers themselves; that takes a friend. Meanwhile hit, heal or break away.
    wait: The question now is whether to save the fallen.
    flee: Your hero lacks the dice to get out of melee.
    fight_on: No blow would do any good just now. Pick another action.
    persist: The round has moved on. Pick an action on the card.

# Alerts of plain text, which only the tapper sees.
secret:
  none: You have no secrets just now. A contract, a pocket's contents and what Psi senses would be here.
  page: |-
    {{ said }}

    {{ number }}/{{ count }}{{ ' · tap again for more' if number < count }}
  sense: "{{ v.text(path) }}"
  door: >-
    {{ hint }} — {{ {'fight': 'an enemy', 'obstacle': 'no free way through'}.get(signs.threat, 'all quiet') }}{{ ', it seems' if not signs.sure }}.
  contract: "Your contract: “{{ v.say(contract.name) }}”. {{ v.say(contract.text) }}"
  terms: >-
    {% for it in terms %}{{ 'Your ward is ' ~ v.player(ward) ~ '. ' if it.measure.startswith('ward') }}{{ it.measure|word('secret.measure') }}
    {%- if it.bound.endswith('ward') %}: you {{ it.value }}, {{ v.player(ward) }} {{ it.limit }}, and you need {{ 'more' if it.bound == 'more_than_ward' else 'fewer' }}
    {%- elif it.measure not in ('home', 'sphere', 'alive', 'ward_alive') %}: {{ it.value }} of {{ 'at least' if it.bound == 'at_least' else 'at most' }} {{ it.limit }}
    {%- endif %}. {% endfor %}It pays $loot {{ pay }}.
  pocket: You have $loot {{ points }} in your pocket.
  measure:
    pockets: Rooms picked over
    caught: Times caught
    passes: Checks that you passed
    helps: Checks helped
    outvoted: Votes lost
    silences: Forebodings kept back
    kills: Enemies finished
    blows: Blows up close
    shots: Shots
    studies: Studies
    foils: Moves foiled
    covers: Turns spent covering
    wounds: Wounds taken
    uses: Items used
    finds: Your finds
    depth: Rooms
    rests: Rests
    fights: Fights
    loot: Common loot
    passed: Story checks passed
    failed: Story checks failed
    companions: Companions with you
    home: The party must get back
    sphere: Take the Sphere
    alive: Do not die
    ward_alive: That hero must not die
    ward_covers: Turns under your cover

message:
  your_move: <b>Your move</b> in “{{ title }}”

console:
  picked: "$chosen {{ v.player(seat) }}: {{ said }}"
  secrets: |-
    <b>{{ v.player(seat) }}</b>{% for line in said %}
    {{ line }}{% endfor %}
  no_secrets: Nobody has a secret just now.
