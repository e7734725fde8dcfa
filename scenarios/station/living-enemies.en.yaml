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
    moves:
      bait:
        name: Dropped coin
        text: Drops something shiny, on purpose
    slain: The rat keels over, and someone's wing nut rolls out of its cheek.

  tea_fungus:
    name: Kombucha
    text: >-
      A brown, layered pancake as wide as a table slaps along the floor, trailing its muslin. The paint blisters where
      it has been.
    moves:
      flop:
        name: Belly flop
        text: Rears up on its rim and teeters
    slain: The kombucha peels apart and, with a long hiss, goes flat.

  soda_machine:
    name: Soda machine
    text: >-
      Bolted to the floor, the machine rinses a thick glass tumbler and fires it across the room. Another drops into the
      slot. There are shards everywhere except right beside it.
    moves:
      syrup:
        name: Extra syrup
        text: Fills a tumbler for a long shot
    slain: The soda machine goes dark and, on reflection, refunds a coin.

  sleepwalker:
    name: Sleepwalker
    text: >-
      A man in regulation pyjamas shuffles at you with a spanner. His eyes are shut, and the pillow crease on his cheek
      goes down to the bone. He is dreaming of work.
    moves:
      tighten:
        name: Stubborn bolt
        text: Heaves the spanner up, snoring
    slain: “Five more minutes,” mumbles the sleepwalker, and stops breathing.

  ward_nanny:
    name: Nanny
    text: >-
      Six padded arms and a roll of flannel glide up on silent castors. “And who's still awake?” it asks. The hands are
      warmed to blood heat.
    moves:
      cuddle:
        name: Upsy-daisy
        text: Opens every arm for a cuddle
      spoonful:
        name: Open wide
        text: Coos over a doubtful spoonful
    slain: One after another, the nanny's hands go cold.

  brig_hound:
    name: Guard dog
    text: >-
      The Alsatian was copied at a run and came out with seven legs. It has only the original lungs, and there is a
      whistle under the bark.
    moves:
      fetch:
        name: Unleashed
        text: Backs up, sorting its legs to leap
    slain: The dog goes down; the seventh leg runs on a little longer.

  fodder_hogweed:
    name: Hogweed
    text: >-
      A stem as thick as a barrel bends against the ceiling and slowly trains its flower head on you. The seeds drip. A
      tag on it reads “Promising fodder crop”.
    moves:
      sowing:
        name: Sowing time
        text: Tilts its seeds at the far corners
    slain: Down comes the hogweed, its early promise unfulfilled.

  unseen_neighbour:
    name: Neighbour
    text: >-
      Slippers shuffle, tobacco drifts, there is a cough right by your ear. Nobody knew him by sight when he was alive,
      so the station had nothing to copy.
    moves:
      salt:
        name: Borrowed salt
        text: Asks for salt from left and right
    slain: The cough stops, and the neighbour is just a pair of worn slippers.

  prize_sow:
    name: Prize sow
    text: >-
      The sow squeezes towards you, scraping both walls. A show medal has sunk into the folds of her neck. No feed has
      come for forty years, yet she gains weight on schedule.
    moves:
      trough:
        name: Feeding time
        text: Backs away, pawing the deck
      live_weight:
        name: Live weight
        text: Starts to roll over, all of her
    slain: When the sow drops, crockery rattles three rooms away.

  living_queue:
    name: Queue
    text: >-
      The people in overcoats stood so close that the station took them for one animal. It comes round the corner, all
      elbows, with no tail in sight. You have pushed in.
    moves:
      delivery:
        name: Fresh stock
        text: Stirs and swells from the back
    slain: Word goes down the queue that there is none left, and it falls apart.

  hostel_warden:
    name: Warden
    text: >-
      A blue overall, a ring of keys, and for a face a hatch with a plywood shutter. The shutter lifts, and your
      eviction from your own body begins. The house register is tucked under one arm.
    remedy:
      clue: The warden cannot be touched while in office. The letter of appointment is sticking out of the register.
      label: Snatch the letter
      text: The letter tears in two. The overall sags on the shoulders of a private citizen.
    moves:
      eviction:
        name: Eviction
        text: Steps back, shutter wide open
      arrears:
        name: Back rent
        text: Writes a bill that does not add up
    slain: The warden's shutter drops, with CLOSED chalked on it.
