# A scenario for Silence of deep space. It already plays: change a little at a time, and check it.
# Whatever follows a hash sign is a comment. Indent with spaces, two for each level.
# Put a text with a colon in straight quotes. Write a long text under >-, where anything goes.
# A plain text is shown in every language. Guide: /library, docs/authors.en.md. All keys: docs/scenario-reference.en.md.

format: 1
id: lost_parcel  # its lasting name; an upload with the same id replaces the old one
name: Registered Post
about: The station is holding a parcel posted before you were born.  # its line in the list of stories
intro: >-
  A notice reaches the Hub: the station is holding a parcel for you, round, fragile and insured. It was posted twenty
  years before you were born. Today is the last day to collect it.

# Scenario checks. Each is met after the room numbered by its depth, and the story moves on either way.
beats:
  receipt:
    depth: 2
    name: Lost property
    text: Your receipt lies under glass, between a set of dentures and the key to the reactor. The case is sealed.
    options:
      lift:
        label: Lift the glass
        check: {attribute: might}  # might, control, mind, psi or defence
        success:
          text: The pane leaves its grooves, seal and all.
        failure:
          text: The case takes offence and sinks into the floor.
          effects: {mark: complaints}
      form:
        label: Fill in a claim
        check: {attribute: mind}
        success:
          text: Under “distinguishing marks” you write “mine”. That will do.
        failure:
          text: The form comes back stamped “illegible”.
    passed:
      text: You have the receipt. The way to the counter is sketched on the back.
      effects: {sphere: 2}  # the chance of finding the Sphere grows
    failed:
      text: You will have to collect without a receipt.
  conveyor:
    depth: 5
    name: The main conveyor
    text: The belt is carrying spare batteries towards the counter. Someone there expects a long shift.
    options:
      jam:
        label: Jam a roller
        check: {attribute: control}
        success:
          text: The nut drops neatly between the teeth.
        failure:
          text: The roller spits the nut back at your forehead.
          effects: {harm: 2}  # threatens two wounds; the defence roll may avert them
      tear:
        label: Rip off the belt
        check: {attribute: might, needs: 2, retry: true}  # needs two successes, and may be tried again
        success:
          text: The belt jumps its drum and parcels spill at your feet.
          effects: {salvage: 2}  # loot; the deeper, the more
        failure:
          text: You are conveyed a short way along the floor.
    passed:
      text: The conveyor stops. The lights ahead grow dim.
    failed:
      text: The batteries go where they were sent.

# A meter is shown on the card. The mark effect moves it, and its text tells the players what it threatens.
meters:
  complaints: {name: Complaints, limit: 2, text: After the second the management comes out angry.}

# Your rooms are drawn along with the station's. tier: 1 is near the airlock, 2 midway, 3 deep.
rooms:
  mailboxes:
    name: Post boxes
    hint: A smell of sealing wax  # the label of the door
    tier: 1
    safety: safe  # the risk of an ambush at a rest: safe, uneasy or dangerous
    text: Three hundred boxes are stuffed with tomorrow's papers. One is locked, and ticking softly.
    sense: It ticks only while somebody is looking.  # only heroes with Psi notice this
    options:
      pick:
        label: Pick the lock
        check: {attribute: control}
        success:
          text: Inside are an alarm clock and a flask labelled “for nerves”.
          effects: {give: postal_flask}
        failure:
          text: The box snaps shut on your fingers.
          effects: {mark: complaints}
      read:
        label: Read the papers
        check: {attribute: mind}
        success:
          text: The piece on your expedition gives the route in some detail.
          effects: [{sphere: 1}, {boost: 1}]  # several effects make a list
  weighing_room:
    name: Weighing room
    hint: Brass weights clink
    tier: 2
    text: The whole floor is the pan of a scale. The needle shows half a kilo more than you brought in.
    options:
      weights:
        label: Take the weights
        check: {attribute: might}
        success:
          text: The reference weights turn out to be platinum.
          effects: {salvage: 1}
        failure:
          text: The shortfall is noticed at once.
          effects: {ambush: open}  # a fight with a random enemy
      pockets:
        label: Search yourself
        check: {attribute: mind, needs: 2}
        success:
          text: The extra half kilo is in your pack. You did not put it there.
          effects: {find: any}  # a random item

enemies:
  postmaster:
    name: Postmaster
    text: Six arms in oversleeves, a date stamp in each. It finds you improperly packed.
    type: machine  # flesh, machine or other
    damage: kinetic
    wounds: 6
    melee: 4  # attack dice in melee
    initiative: 3
    defence: 1
    boss: true
    wounds_per_hero: 5
    tier: 0  # never drawn at random; only spawn brings it

items:
  postal_flask:
    name: Postman's flask
    text: Strong tea, if the label is to be believed. Heals two wounds.
    kind: consumable
    tier: 0  # never drawn at random; only give hands it out
    use:
      target: ally
      effects: {heal: 2}

# How the party finds the Sphere.
found: Your number lights up over the far door. You never took a ticket.

# The finale begins when the Sphere is found. Its moments make it easier or harder.
finale:
  counter:
    name: The counter
    text: The Sphere sits on a shelf, tied up with string. The label bears your address.
    moments:
      closing:
        text: The counter closes for stocktaking. The management rolls out of the staff door.
        effects: {spawn: postmaster}
      with_receipt:
        when: {passed: receipt}
        text: You show the receipt, and two of its arms go looking for its spectacles.
        effects: {status: weakened, to: enemies}
      no_power:
        when: {passed: conveyor}
        text: Without fresh batteries it cannot raise its guard.
        effects: {status: cracked, to: enemies}
      full_power:
        when: {failed: conveyor}
        text: It is fully charged and eager for work.
        effects: {status: enraged, to: enemies}
      complained:
        when: {marks: {complaints: 2}}
        text: It has read both complaints about you.
        effects: {status: enraged, to: enemies}

# The first epilogue whose condition holds is told. The last must have none.
epilogues:
  delivered:
    name: Signed for
    when: {passed: receipt}
    text: You sign for it and become indecently rich. The sender's handwriting is very like your own.
  stolen:
    name: Lost in the post
    text: The Sphere makes you indecently rich. But wherever you move, a final reminder arrives every Thursday.
