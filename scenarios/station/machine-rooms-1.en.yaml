rooms:
  works_gate:
    name: Timekeeper's office
    hint: A big clock ticking
    text: >-
      An empty gatehouse, with a time clock the size of the wall. The cards in the rack have rotted, yet each bears a
      fresh stamp: today, 07:58. A steel cabinet stands under a sign reading “Seized from pilferers”.
    options:
      card:
        label: Clock in
        success:
          text: >-
            The clock punches a blank card and issues a surprisingly sensible leaflet for new starters. Wages, it says,
            are paid on the lower decks.
        failure:
          text: The clock chews up the card and rings for all to hear. You are late.
      cabinet:
        label: Prise the cabinet
        success:
          text: >-
            Copper wire, three bearings and a hot-water bottle for smuggling spirit. The spirit is gone, but copper
            keeps.
        failure:
          text: The cabinet falls on its face and stays there for good.

  waxed_corridor:
    name: Main corridor
    hint: Floor wax, swishing brushes
    text: >-
      The walls are streaked with rust and lagging hangs from the ceiling, but you can see your face in the floor. It is
      polished daily, and has been worn to a trough down the middle. Your dirty footprints lead all the way back to the
      mat you stepped over.
    options:
      bin:
        label: Empty its dustbag
        success:
          text: Buttons, shell cases, a wedding ring, all buffed to a shine.
        failure:
          text: The bag bursts. Decades of dust settle back on the floor.
      route:
        label: Read its route
        success:
          text: >-
            Year by year the machine has given one spot deep in the station a wider berth. You note which. The map is
            etched on a gold plate, so you take that too.
        failure:
          text: "Its memory holds one word, a million times over: “Footprints.”"
      wipe:
        label: Wipe your feet
        words: >-
          wipe, mat, doormat, clean boots, clean feet, clean footprints, clean shoes, boots off, shoes off, mop, remove
          boots, remove shoes, clean floor
        success:
          text: There is a key under the mat, as there always is. The station concludes that you live here.

  riveting_bay:
    name: Riveting bay
    hint: Hammering, in bursts
    text: >-
      The plating ran out long ago, but the rivets keep coming. Stools, buckets and someone's quilted jacket, sleeves
      spread, are riveted to the walls. The pitch is a faultless forty millimetres throughout.
    options:
      jacket:
        label: Rip the jacket off
        success:
          text: Its owner, happily, got out of it in time. The pockets stayed behind.
        failure:
          text: You are left holding the collar.
      plate:
        label: Rivet on a plate
        success:
          text: The hammer has a dozen blows left in it. Bucket bottoms sit on the chest as if they had grown there.
        failure:
          text: The hammer goes off before you are ready.

  customs_hall:
    name: Customs hall
    hint: Tiny clicks behind a seal
    text: >-
      Everything is under seal: the suitcases, the desk drawers, the tap. The inspector sits at his counter with a neat
      lead bead on each eyelid. Under the conveyor, wire is unspooling.
    options:
      forms:
        label: Check the forms
        success:
          text: “Personal effects, no value”, underlined three times. That is the suitcase you take.
        failure:
          text: The suitcase you choose is full of seals.
      strongroom:
        label: Force the cage
        success:
          text: >-
            The cage holds things that were not allowed aboard. The station could have done with them. Beside it is a
            sack of foreign currency.
        failure:
          text: The bars ring. Clicks answer from inside the walls.

  fourth_berth:
    name: Berth four
    hint: Fresh tobacco smoke
    text: >-
      A bulging salvager's sack lies in the middle of the empty berth, nicely lit by a lamp. A thread of smoke rises
      from behind a bollard in the far corner. Somebody there holds out as long as he can, and sneezes.
    options:
      hook:
        label: Hook the sack
        success:
          text: The sack creeps after you on a line. It is stuffed with rags, but the top layer is real, for show.
        failure:
          text: The hook clinks on the lamp. A cigarette end is flicked away.
      flush:
        label: Flush him out
        success:
          text: >-
            You come round behind the bollard and put a foot on the real sack, the one that isn't bait. Its owner leaps
            up, tangled in an unbuckled breastplate.
      bless:
        label: “Bless you”
        words: bless, gesundheit, good health, handkerchief, hanky, tissue, get well
        success:
          text: >-
            “Thanks,” says the bollard, and there is a long silence. Robbery would be awkward now, so he goes halves and
            tells you where the others are hiding.

  soda_fountain:
    name: Milk ration
    hint: A white puddle at the sill
    text: >-
      Furnace hands are entitled to free milk, so a galvanised tank with a tap and a token slot is set into the wall.
      There has been no delivery since the accident, yet the tank is full. It is warm, slowly chewing, and rubbing its
      flank on a bracket without quite reaching the spot.
    options:
      thump:
        label: Milk the tank
        success:
          text: The tap is stiff and takes both hands. The milk comes frothing, enough for everyone.
        failure:
          text: The tank shifts on its brackets and kicks the pail over.
      coins:
        label: Fish for tokens
        success:
          text: The tokens are silver, to keep the milk sweet. Your wire brings them up one by one.
        failure:
          text: The wire is drawn into the slot and chewed with the rest.
      pay:
        label: Buy a mugful
        success:
          text: The tank heaves a sigh and pours cream. It is a big mug, and it goes round.
      scratch:
        label: Scratch its flank
        words: scratch, itch, stroke, pet, pat, rub, tickle, scrub
        success:
          text: >-
            The tank lows through all its pipes. Out of sheer tenderness the milk condenses, and comes out ready tinned.

  tool_crib:
    name: Tool store
    hint: A lit serving hatch
    text: >-
      Behind the mesh a storekeeping arm in a sateen oversleeve glides on its rails. Every tool on the board has its
      outline painted round it. One empty outline is human, just your size, and marked “Issued, not returned”.
    options:
      deposit:
        label: Leave a deposit
        success:
          text: The arm weighs your deposit, issues what it sees fit, and taps the column headed “Due back”.
      order:
        label: Forge a work order
        success:
          text: >-
            The order entitles you to routine maintenance. The arm takes your weapon and returns it a minute later,
            trued.
        failure:
          text: That form has been superseded. The hatch slams.
      reach:
        label: Pinch something
        success:
          text: While the arm is in the far corner, the board gains another empty outline.
        failure:
          text: The arm catches your wrist and starts painting round it.
      return:
        label: Stand in the outline
        words: >-
          stand, stood, step outline, return, fit outline, fill outline, get outline, lean, lie, hang myself, pose,
          climb outline, enter outline, myself outline, press against
        success:
          text: The arm wipes you down, oils you and closes the ledger. Then it issues you again, with all accessories.

  steam_gallery:
    name: Heating main
    hint: The door is hot and wet
    text: >-
      The heating has never been turned off here. Steam jets across the passage from a split flange and visors fog at
      once: −1 die to all Control rolls. Someone's puttees are drying on the pipe, long and stout as bandages.
    options:
      valve:
        label: Close the valve
        success:
          text: The jet sags. Far away, someone starts banging indignantly on a radiator.
        failure:
          text: The wheel comes off its stem and the steam finds a new way out.
      divert:
        label: Reroute the steam
        success:
          text: The steam goes off down the standby line. The cold one can be stripped, and its taps are bronze.
        failure:
          text: The diagram dates from before the pipes began growing on their own.
      bind:
        label: Bandage the pipe
        words: puttee, bandage, wrap, bind, bound, tie, plug, patch, stuff, socks, cloth, rag, seal, tape
        success:
          text: >-
            Not even steam gets through that puttee. The other has someone's savings in it, and the pipe is good to warm
            up by.
    bypass:
      label: Run through the steam
      text: Three strides through a white roar.

  paternoster:
    name: Paternoster
    hint: Chains creaking steadily
    text: >-
      There are no stairs, only a doorless lift whose cars slide past without stopping, much faster than they should.
      The same crate rides in every seventh car. Chalked on the wall: “Don't go over the top.”
    sense: The cars come back from the top slightly newer than they went up.
    options:
      seventh:
        label: Catch the seventh
        success:
          text: You step off a deck below, with the crate. Six cars later it goes by again.
        failure:
          text: The car drops away under your foot.
      jam:
        label: Jam the chain
        success:
          text: >-
            The lift stops and you climb down the chain. The cars crash down after you, so there is no going back this
            way.
        failure:
          text: The chain bites through the crowbar without slowing.
      top:
        label: Go over the top
        success:
          text: >-
            A second of darkness, in which you are carefully gone over. You ride down reassembled, rather more neatly.
        failure:
          text: At the top you are turned over. It takes a while to recall which hand is the right.
    bypass:
      label: Jump blind
      text: The floor of the car is a metre lower than you bargained for.

  suit_dryer:
    name: Suit drying room
    hint: Warm air and rubber
    text: >-
      Twelve spacesuits hang on their pegs, fingers stirring in the warm draught. Eleven dried out and cracked long ago.
      The twelfth is dripping, and there is frost on its soles.
    sense: The twelfth is tired. It goes outside every night to look for its partner.
    options:
      valves:
        label: Strip the dry ones
        success:
          text: The rubber crumbles but the valves are sound. The twelfth keeps its back to you throughout.
        failure:
          text: The whole row comes off its pegs on top of you.
      relieve:
        label: End its shift
        success:
          text: >-
            You tell it that its partner is already inside. The suit goes limp, and what it was carrying for him drops
            from its glove.
        failure:
          text: It does not believe you. An icy glove takes your shoulder and pulls towards the airlock.

  weigh_house:
    name: Weigh house
    hint: A needle swinging
    text: >-
      The whole floor is the platform of a freight scale. The needle shows your weight plus seventy-two kilos. You take
      a step, and after a short delay the platform shudders a second time.
    sense: The extra one has followed you from the airlock. He has nobody else to walk with.
    options:
      weights:
        label: Lift the test mass
        success:
          text: "The test weight is too heavy for its size: the core is platinum. Somebody holds the door for you."
        failure:
          text: The weight slips. There is a small gasp next to your foot.
      greet:
        label: Say hello
        success:
          text: The needle gives a happy twitch. From here on your load is lighter, and there is a hand at your elbow.
        failure:
          text: The needle adds another seventy-two. Then another.

  battery_room:
    name: Battery room
    hint: Your eyes begin to sting
    text: >-
      Glass cells as tall as a man are simmering: they have been on charge ever since the accident. Blue crystals fur
      the terminals. The acid has eaten the “No smoking” sign down to “No” and a blank space, and there is chalk on the
      ledge.
    options:
      tap:
        label: Plug in
        success:
          text: Everything you had run flat grows warm and wakes up. Your hair stays on end for some time.
        failure:
          text: Plus and minus have been labelled at random.
      plates:
        label: Fish out plates
        success:
          text: The silver comes out of the acid shop-clean. The tongs have to be thrown away.
        failure:
          text: The cell cracks from bottom to top.
      finish:
        label: Finish the sign
        words: write, wrote, chalk, finish sign, complete, fill blank, add word, fix sign, restore sign, smoking
        success:
          text: On reflection, you make it “No dying”. The station takes its safety notices seriously.

  weightless_hold:
    name: Weightless hold
    hint: Slow thuds on the bulkhead
    text: >-
      Gravity stops at the threshold. Crates drift about the hold and collide; a full fire extinguisher hangs at your
      elbow. There is nothing to brace against: −1 die to all Might rolls. The exit is opposite, beyond a shoal of tins.
    options:
      orbits:
        label: Time the gap
        success:
          text: Every four minutes the cargo parts. You sail straight through, catching a stray parcel on the way.
        failure:
          text: You left one crate out of the sum, and it scatters all the rest.
      ride:
        label: Ride a crate
        success:
          text: You wrestle the heaviest round and ram the others with it. Past the threshold it drops and bursts open.
        failure:
          text: The crate rolls over, putting you between it and the wall.
      jet:
        label: Jet across
        words: extinguisher, jet, thrust, thruster, recoil, rocket, propel, spray, foam
        success:
          text: You cross the hold like a rocket, trailing white. The shoal of tins ends up inside your jacket.
        failure:
          text: You spin on the spot until the foam runs out.
    bypass:
      label: Barge across
      text: A weightless crate hits just as hard as the other kind.

  stencil_shop:
    name: Paint shop
    hint: Wet paint
    text: >-
      Stencils hang on nails: “Exit”, “Keep off”, “Quartermaster”. The painters must have noticed that the station
      believes what it reads. Someone has tried out “Tap” on the wall, and a brass bud is swelling under the letters.
    options:
      store:
        label: Stencil a door
        success:
          text: >-
            You paint “Quartermaster” without a smudge, turn your back and count to ten. New hinges creak somewhere
            ahead. The stencils are brass, so you take the whole alphabet.
        failure:
          text: The paint runs. Whatever the station read, it is already building it behind the wall.
      armour:
        label: Write “Armour”
        success:
          text: You add a standard number and a grade of steel. The fabric stiffens under the lettering.
        failure:
          text: That standard number was for gauze.

  smoking_corner:
    name: Smokers' corner
    hint: The clack of a domino
    text: >-
      Two benches, a sand bucket, a cable drum for a table. A game of dominoes is under way, with a heap of coupons and
      a lighter at stake. Whenever you look away, another tile is down. They are laid softly: death is one thing, but
      the foreman might hear.
    sense: There are three of them. The one on the left is stuck with the double six, and fretting.
    options:
      play:
        label: Play a round
        success:
          text: Nobody can go, and you have the fewest spots. You blink, and the pot has been pushed to your side.
        failure:
          text: You blink. Your stake is gone, and the table has “Mug” chalked on it.
      listen:
        label: Listen to the talk
        success:
          text: >-
            They grumble about the foreman and the piece rates, and let slip what sticks and where to hit it. You take
            note.
        failure:
          text: They clam up in front of strangers.
      grab:
        label: Grab the pot
        success:
          text: Both benches scrape back at once. Somebody rings for the cleaner.
      foreman:
        label: “Foreman's coming!”
        words: foreman, boss, supervisor, manager, to work, break over, scarper, look busy, chief, overseer, gaffer
        success:
          text: >-
            Three dog-ends hit the bucket, and three lathes howl into life next door. The pot is left on the table, with
            somebody's lunch.
