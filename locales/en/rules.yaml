# The reference that /rules opens. Topics appear in the order of the Russian catalogue.
rules:
  index: <b>Rules</b>. No need to read ahead. The game explains each one when it first matters.
  page: |-
    <b>{{ title }}</b>

    {{ text }}
  bestiary: >-
    <b>Bestiary</b>. {{ 'This table has studied ' ~ count|plural('enemy', 'enemies') ~ '.' if count else 'Empty so far. Tap “Study” in a fight to start an entry.' }}
  beast: |-
    <b>{{ v.of('enemies', key) }}</b>

    <i>{{ v.of('enemies', key, 'text') }}</i>

    Type: {{ card.type|word('enemy_type') if card.type else '?' }}
    Wounds: {{ card.wounds ~ ' (against a lone hero), defence ' ~ card.defence ~ '$dice' if card.wounds else '?' }}
    Attack: {% if card.damage %}melee {{ card.melee }}$dice, ranged {{ card.ranged }}$dice; {% for kind in card.damage %}{{ v.text('damage_kinds.' ~ kind) }}{{ ', ' if not loop.last }}{% endfor %}{% else %}?{% endif %}
    Features:{% if card.features is none %} ?{% else %}{% for feature in card.features %}
    · {{ v.of('features', feature) }}. {{ v.of('features', feature, 'text') }}{% else %} none{% endfor %}{% endif %}
  topics:
    goal:
      title: The goal
      text: |-
        Find the Sphere of Refraction and get out alive with it. It is never near the airlock; deeper in, the chance grows with every new room, and quickly once the last story check is behind you. The track on the card fills with each room and each stroke of luck, and slips back at a rest; the exact chance stands beside it.

        On the way you meet story checks $check. Those you pass $passed make the finale easier, and those you fail $failed make it harder.

        Outside a fight you can turn back to the Hub and keep your loot. If everyone dies, the loot is lost. The Sphere ends a hero's story, unless another chapter follows; loot brought home makes them stronger for the next trip.
    checks:
      title: Checks
      text: |-
        You roll as many dice as the attribute plus bonuses. A success is a 5 or a 6; sometimes 4+, sometimes only a 6. Most checks need one success, hard ones two or three. The exact chance is on the button.

        Too few successes, and it simply does not work. Sometimes you can try again, but each try needs one more success, and past three it costs a die instead.

        No successes at all is a critical failure: that approach is closed, and a complication follows. Penalties never take your last die.

        “My own way” works once a scene, or as any turn of a fight: pick a purpose and an attribute. It needs two successes, or three with the same attribute as last time. A human GM sets the roll instead.

        Some moves have no button: the text hints at them. Type your guess; you get one try a scene.

        Might is strength and melee. Control is precision and shooting. Mind is study. Psi is the otherworldly. Defence is staying whole and getting away.
    combat:
      title: Fighting
      text: |-
        Wounds are the attack's successes minus the defence's. In melee you roll Might with a weapon; at range, Control with a weapon or Psi with a gift. Defence with armour is rolled for you.

        In one turn you can change distance, use your active and one consumable, and then take one action: attack, study, aim, use gear or flee.

        Initiative sets the order: an attribute of your choice plus the successes it rolls. A hero with no successes goes last.
    distance:
      title: Distance
      text: |-
        Closing in is free. Breaking away takes a roll of Defence without armour: one success against one enemy, two against two or when entangled, three when surrounded. If you fail, your turn goes on in melee. Enemies follow the same rules.

        Fleeing spends your turn and needs one Defence success. In melee you must break away first; a spare success on that roll takes you straight through the door.
    enemies:
      title: Enemies
      text: |-
        Until you study an enemy, you see only its successes. Studying is a Mind roll: each success reveals its wounds, type, attack or features. The table remembers them on later expeditions too.

        <b>Weak spot</b> — no defence against an aimed shot.
        <b>Invulnerable</b> — study its features, and a button appears to put an end to that.
        <b>Invisible</b> — takes half damage until it strikes in melee.
        <b>Acid blood</b> — dangerous to hit in melee.
        <b>Fast</b> — attacks after every hero's turn.
    wounds:
      title: Wounds, death
      text: |-
        A hero with no $health left falls and bleeds. Death comes when the turn returns to that hero or to the enemy. Outside a fight a clock runs instead.

        Only a comrade can help, and only from their own pack; wounds past the limit must be healed too. A rescued hero sits out the rest of the fight, and any new wound is fatal.

        A fallen hero with explosives can set them off and take the enemy along.

        In a group, a dead hero's player still votes, and once a scene lends the party a die by radio. A new hero comes at a rest, for common loot, or in the Hub; a table can choose another rule. Your losses do not thin the enemy until you turn for home.
    rest:
      title: Resting
      text: |-
        Once in each new room. Everyone usually heals up to two wounds, and items can change hands.

        The price: the chance of the Sphere drops by {{ tuning.rest_sphere_cost }}%, and something may come to see what the noise is. The risk of an ambush is on the button. It depends on the room and grows by {{ tuning.ambush_step }}% with every rest.
    hub:
      title: Hub and loot
      text: |-
        In the Hub wounds heal, the party's loot is split, and the station rebuilds itself.

        One point buys a roll on a table of starting items, and each further roll costs one more. An attribute's next level costs {{ tuning.upgrade_cost }} × that level, up to level {{ tuning.attribute_limit }}; an attribute at zero never grows. Finds can be sold.

        Armour, Psi gifts and starting weapons cannot change hands. Anything else can, at a rest or in the Hub.

        After a first expedition, a hero can retire, as rich as all the loot they ever earned, spent or not. Those who bring back the Sphere always do, except between chapters.
    group:
      title: In a group
      text: |-
        Everyone picks at once, and a button means “my hero does this”. You can change your mind until the others have picked; nothing is rolled or spent before then.

        Of those who pick the same thing the best rolls, and two more lend a die each and share a failure. A door, a rest, going home and a choice with no roll go to a vote, and a tie is settled by lot.

        In a fight you can cover a friend and take their blows, and when someone falls you can think again and save them. “Fight on” spares you the taps for as long as nothing serious threatens your hero.

        “Secret” holds your contract and what your Psi senses. In a room you can pocket something, and the others see you stand aside. At the end it all comes out.

        Your share of the loot follows the rooms you walked, and a dead hero's share goes to their player's next. Any other split needs a majority of those who were on the expedition.

        Once most have picked, the rest have little time. If you are late, your hero attacks, or outside a fight stands aside; after two misses the bot puts you on autopilot until your next tap.

        Whoever is away stays in the Hub, and can catch up. When all who set out are silent, the table sleeps, and only they can wake it. After a day (three at the slower paces) anyone may bring that party home, alive and with its loot.

        Any player may let a newcomer into an expedition. You can leave at any time, but in a fight your hero stays to the end, on autopilot. /gm{{ bot_here }} puts a person in the GM's seat.
    marks:
      title: Signs
      text: |-
        An approach shows its chance and what success brings. After “/” is the price of a critical failure, or of any failure in a story check. Wounds are counted before defence, “?” means not certain, and “*” points to a footnote on the card.

        A door shows its threat, and the best of what can be won there. More Mind reads more doors, and a hero with Psi feels a threat behind any. An enemy that waits in a room is often guarding something.

        {{ signs|join('\n') }}
    moves:
      title: Enemy moves
      text: |-
        The card says whom each enemy will strike, and how. Study its attack and you also see how hard. An announced move is worse than a plain blow, but it has an answer:

        <b>A swing</b> — break away.
        <b>A volley</b> — close in.
        <b>A rush</b> — take aim, and your shot will meet it.
        <b>Gathering strength</b> — wound it, with anything.
        <b>On guard</b> — do something else.
        <b>A trick</b> — study it.

        A foiled move costs the enemy its turn, and your next attack on it hits on 4+. A stun takes a strike away too. No move fells an unwounded hero.
    points:
      title: Points
      text: |-
        An expedition earns 2 points a room, 10 for each story check passed and 150 for the Sphere; if anyone reaches the Hub, the loot and the price of the finds count too. Each hazard level adds 20%.

        A day in the ranking is the station of the day plus the best expedition. The week and all time are sums of days.

        A hero changed by a GM's gift or edit, or by an uploaded scenario, is unranked for good, and so is any expedition with them. So is one in which the GM healed heroes, removed enemies, chose rooms, brought the Sphere nearer, or undid a death or an opened door.
