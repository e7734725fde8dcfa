features:
  pilferer:
    name: Snatch and run
    text: On wounding a hero, steals a consumable if they have one, and runs off, leaving no loot.
    triggers:
      snatch:
        text: The rat rifles a pouch and dives under the skirting.

  light_sleeper:
    name: Do not wake
    text: "If wounded but not killed, he is Enraged: +1 die to attacks until the fight ends."
    triggers:
      wake:
        text: The sleepwalker opens his eyes, sees where he is, and screams.

  swaddles:
    name: Swaddles
    text: A hero it wounds is Entangled and Weakened until the fight ends.
    triggers:
      wrap:
        text: Two turns of flannel, corner tucked in. The elbows are pinned.

  short_winded:
    name: Short of breath
    text: −1 die to its attacks in round two, −2 from round three on.

  next_in_line:
    name: Next, please
    text: At the start of its turn, has a 50% chance to heal 1 wound.
    triggers:
      join:
        text: One more joins at the back and takes root.

statuses:
  square_meal:
    name: Well fed
    text: The next rest heals 1 more wound.

  reeking:
    name: Reeking
    text: "They can smell you coming: the next rest is 15% riskier."

  knows_drill:
    name: At the ready
    text: For the next four rooms the party is never taken by surprise, and the hero has +2 dice to initiative.

  homesick:
    name: Homesick
    text: −1 die to attacks and initiative in the next three rooms.

  on_the_books:
    name: Resident
    text: "The station takes the hero for a tenant: +1 die to defence in the next four rooms."

enemies:
  stores_rat:
    name: Pilfering rat
    text: >-
      A rat as tall as a boot walks on its hind legs; the front pair is needed for other work. It has eyes only for your
      pockets.

  tea_fungus:
    name: Kombucha
    text: >-
      A brown, layered pancake as wide as a table slaps along the floor, trailing its muslin. The paint blisters where
      it has been.

  soda_machine:
    name: Soda machine
    text: >-
      Bolted to the floor, the machine rinses a thick glass tumbler and fires it across the room. Another drops into the
      slot. There are shards everywhere except right beside it.

  sleepwalker:
    name: Sleepwalker
    text: >-
      A man in regulation pyjamas shuffles at you with a spanner. His eyes are shut, and the pillow crease on his cheek
      goes down to the bone. He is dreaming of work.

  ward_nanny:
    name: Nanny
    text: >-
      Six padded arms and a roll of flannel glide up on silent castors. “And who's still awake?” it asks. The hands are
      warmed to blood heat.

  brig_hound:
    name: Guard dog
    text: >-
      The Alsatian was copied at a run and came out with seven legs. It has only the original lungs, and there is a
      whistle under the bark.

  fodder_hogweed:
    name: Hogweed
    text: >-
      A stem as thick as a barrel bends against the ceiling and slowly trains its flower head on you. The seeds drip. A
      tag on it reads “Promising fodder crop”.

  unseen_neighbour:
    name: Neighbour
    text: >-
      Slippers shuffle, tobacco drifts, there is a cough right by your ear. Nobody knew him by sight when he was alive,
      so the station had nothing to copy.

  prize_sow:
    name: Prize sow
    text: >-
      The sow squeezes towards you, scraping both walls. A show medal has sunk into the folds of her neck. No feed has
      come for forty years, yet she gains weight on schedule.

  living_queue:
    name: Queue
    text: >-
      The people in overcoats stood so close that the station took them for one animal. It comes round the corner, all
      elbows, with no tail in sight. You have pushed in.

  hostel_warden:
    name: Warden
    text: >-
      A blue overall, a ring of keys, and for a face a hatch with a plywood shutter. The shutter lifts, and your
      eviction from your own body begins. The house register is tucked under one arm.
    remedy:
      clue: The warden cannot be touched while in office. The letter of appointment is sticking out of the register.
      label: Snatch the letter
      text: The letter tears in two. The overall sags on the shoulders of a private citizen.
