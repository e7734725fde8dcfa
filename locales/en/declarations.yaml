# A player's own idea: its screen, its buttons, and its lines in the story.
purpose: {through: get past, search: search, find_out: find out, help: help, hurt: hurt, hinder: hinder, protect: protect}

own_way:
  terms: |-
    <b>{{ v.name(who) }} has an idea.</b> {% if guessed %}Only a first guess can find a hidden move, so this is a plain roll.
    {%- elif typed %}{{ 'These words have opened no hidden move, but they' if in_scene else 'Your words' }} go into the story as they are. The attribute and the aim are up to you.
    {%- else %}Type what your hero does{{ ', in reply to the card' if v.group }}, or just pick an attribute and an aim.{% endif %}

    Success: {{ {'through': 'the story check is passed' if is_check else 'you get past for free', 'search': won ~ ', and the party moves on', 'find_out': 'all the next doors can be read, and ' ~ won,
    'help': '+2$dice to the next roll', 'hurt': 'the enemy takes a wound for each success, with no defence', 'hinder': 'the enemy loses one attack',
    'protect': 'whoever is worst off is spared the next three wounds'}[purpose] }}.{{ ' Otherwise it is failed.' if is_check }} Zero successes bring a complication. The same attribute twice running is harder.
  found: You have found a hidden move. Its button is on the card.
  to_gm: >-
    {% if typed %}Send this to the GM? It will be your move.
    {%- else %}Type what your hero does, in reply to the card or after /do{{ bot_here }}. It will be your move, and the GM will answer.{% endif %}
  not_now: >-
    {% if not view.own_hero %}An idea takes a hero, and you have none at this table.
    {%- elif view.trip and (view.fight or view.trip.scene) %}Not just now: a hero has one idea a scene, and in a fight needs their turn and their feet.
    {%- else %}Ideas are for rooms and fights. This is chosen with a button.{% endif %} To speak in character, use /say{{ bot_here }}.

button:
  own_way: My own way
  idea: "{{ it.attribute|word('attribute') }}: {{ it.purpose|word('purpose') }} {{ odds.success|percent }}"
  idea_attribute: "{{ attribute|word('attribute') }} {{ odds.success|percent }}"
  send_words: Send to the GM
  await_ruling: A word to the GM
  reply: Answer

event:
  declared: >-
    <b>{{ v.name(e.who) }} tries a new way to {{ e.purpose|word('purpose') }}{{ ':' if e.text else '.' }}</b>{% if e.text %} {{ v.free_text(e.text, italic=true) }}{% endif %}
  discovered: |-
    <b>{{ v.name(e.who) }}:</b> {{ v.free_text(e.text, italic=true) }}
    Now there's a thought. A hidden move opens: <b>{{ v.text(e.label) }}</b>.
  turned_out: "{% set all = (e.table|word('turned_out')).splitlines() %}{{ all[e.line % all|length] }}"
  sheltered: "{{ v.name(e.who) }} now has cover, good for {{ e.wounds|plural('wound', 'wounds') }}."
  replied: "<b>The GM answers</b> {{ v.player(e.seat) }}: {{ v.free_text(e.text) }}"
  picks_dropped: "The GM changes the scene, so pick again: {{ v.players(e.seats) }}."

# The lines that tell how an idea went. None knows what the idea was, and an expedition takes each table in order.
turned_out:
  through: |-
    Nobody has tried that here before, and the station is too slow to object.
    It is not quite what you had in mind, but it comes out in the right place.
    A relay clicks somewhere. Its diagram has no such case, so it lets you by.
    It looks like something you have practised for years. Luckily nobody asks.
    The obstacle goes on standing there out of habit, but you are past it.
    It works. You would not care to explain why, even in the Hub.
    The station searches at length for the rule you broke, and finds none.
    The way is clear. Behind you something rebuilds itself, sulkily, for next time.
    It is so simple that you blush for the parties before you.
    You get through, and a new notice surfaces on the wall to forbid that too.
  search: |-
    Nobody ever looks there, and somebody was counting on it.
    Under forty years of dust lies a thing that was put there yesterday.
    The hiding place is labelled NOT A HIDING PLACE, in a hurried hand.
    The first find is a washer. The second is worth bending for.
    Behind the panel is another panel, and behind that someone's rainy day.
    The station has copied this spot twice, and nobody has tidied the copy.
    You are about to give up when something chinks under your hand.
    The last party searched here too, a hand's width to the left.
    The bundle is taped to the underside, and taped with love.
    It is lying in plain sight, which is why nobody took it.
  find_out: |-
    The draught goes one way and the dust another. Now you know what is ahead.
    Earlier parties have notched the door frame. You work out which notches were cut on the way back.
    The station repeats itself, and at last you catch the metre.
    There is news on the pipes. You hear it out.
    The fire plan lies, but it lies consistently.
    The reflection in the glass shows one room more than it should.
    The rivets here are younger than in the last room. So that is where it grows from.
    You keep still, and the station forgets you and mutters to itself.
    The footprints lead where you were only thinking of going.
    The cables, like roots, thicken in one direction.
  help: |-
    A small thing, but the very one that was missing.
    Now there is at least something to hold, and somewhere to put a foot.
    It will still have to be done, but not blind.
    You rig a prop that no handbook has heard of.
    Half a minute's fuss, and the hard part is merely unpleasant.
    The station looks away for a second. That is all it takes.
    Somebody had to hold that, and now it is held.
    After all this it would be embarrassing to miss.
  short_scene: |-
    Nearly. The station even seems interested.
    A good plan, but everything here is screwed down tighter than it looks.
    It lacks very little: a third hand, or a different room.
    Nothing happens, and that counts as luck.
    It would have worked in the Hub.
    Something gives an inch and takes it back.
    You pretend that you were only checking.
    The station waits politely for you to finish.
    Halfway through, you learn why nobody does it this way.
    The echo goes over your efforts twice, with feeling.
    The thought is sound. The execution lets it down.
    The dust rises, and settles exactly as it was.
  botched_scene: |-
    The station misunderstands you, and at once.
    This is just what the notice warned of, the one you will see later.
    At first it seems to have worked. That is the nasty part.
    Something shifts, but somewhere else entirely.
    It has been tried here before. That, in fact, is the stain.
    The noise carries three decks.
    The plan comes apart, and each piece carries on by itself.
    You knock the one thing here that still worked.
    The station has waited forty years for someone to do that.
    In the hush that follows you can plainly hear your luck run out.
  hurt: |-
    The enemy has not been trained for that.
    The enemy expected a blow from anywhere but there.
    The furniture unexpectedly takes your side.
    It is in no manual, and neither is the defence.
    It is ugly, and it hurts a great deal.
    The enemy has time to be surprised, and no more.
    Everything on the station has a seam. You find it.
    Something crunches, and for once it is not yours.
    The trick is simple, but the enemy is simpler.
    You had no idea it would be so heavy.
    The enemy steps exactly where you hoped.
    The station turns away so as not to watch.
  hinder: |-
    The enemy loses sight of you, and its train of thought.
    Something is underfoot that was not there a moment ago.
    The enemy begins a movement and forgets how it ends.
    There is half a room of furniture between you now.
    The enemy turns at a sound. The sound was not worth it.
    The blow sticks at the most interesting point.
    For a second the enemy is wholly taken up with itself.
    The enemy strikes where by every calculation you should have been.
    You gain no more than a breath, but it is yours.
    The enemy trips over its own intentions.
  protect: |-
    It is a poor sort of cover, but something now stands between you and trouble.
    The first blow will fall on government property.
    There turns out to be a corner that the enemy does not know.
    It is not armour, but it will do for once.
    You see in time where it will come from.
    The room briefly gets narrower in the right direction.
    The thing you put in the way was built to last.
    The enemy will have to deal with that first.
    Half a step aside, and the odds have changed.
    The barrier holds by a thread, but it is good thread.
  short_fight: |-
    The enemy does not appreciate the idea.
    You are half a second short.
    Half of it works, the useless half.
    The enemy seems to have seen this one.
    The wrong thing comes to hand.
    In a fight everything is further away than it looked.
    It was beautifully conceived.
    The enemy sits it out like a shower of rain.
    You see in time that it will not work, and leave it at that.
    The floor is slippery in just that spot.
    The enemy moves one step, and the sums are all wrong.
    It makes a noise, and that is all.
    A little more and it would have made a story.
    The plan jams between “already” and “not yet”.
  botched_fight: |-
    The enemy actually stops to watch.
    The room joins the fight, and not on your side.
    All goes to plan, but it turns out to be someone else's.
    You jog something that was better left asleep.
    You could not have picked a worse moment.
    It works, in reverse.
    The station takes that as an invitation.
    Something snaps off, and you hope it is not part of you.
    Now you have two problems.
    This one is best not told in the Hub.

# Words that speak for an attribute or a purpose. Only their stems are compared.
hints:
  might: >-
    hit smash break bash kick push pull lift heave shove force wrench tear bend ram drag topple grab hold jam shoulder crowbar
    fist
  control: >-
    sneak creep crawl climb jump leap throw toss shoot aim cut pick unscrew tie snatch steal balance slip carefully quietly rope
    trip
  mind: >-
    think recall read count study examine inspect look search hack rewire repair fix connect disconnect persuade talk ask lie
    bluff pretend explain bargain code terminal
  psi: >-
    sense feel meditate concentrate will whisper pray sing hypnotise telepathy psi dream spirit
  defence: >-
    endure brace dodge duck hide block shield withstand cover armour
  through: >-
    pass past through around round cross squeeze open door bypass over
  search: >-
    search rummage dig loot scavenge strip collect take stash locker pockets
  find_out: >-
    look examine study listen sniff read scout learn ask question watch recall tracks
  help: >-
    help assist boost steady advise light encourage prepare
  hurt: >-
    hit strike shoot stab cut burn throw drop crush choke wound kill attack
  hinder: >-
    distract blind trip tangle tie stun scare taunt trick delay grab
  protect: >-
    cover shield protect guard hide barricade shelter
