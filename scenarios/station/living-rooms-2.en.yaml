rooms:
  creche:
    name: Crèche
    hint: A lullaby, a clanking rail
    text: >-
      It is nap time. Tightly swaddled in the cots are a fire extinguisher, a stool and a salvager's suit, which from
      the sag is not empty. One cot, two metres long, has just been made up, with a corner turned down.
    options:
      unwrap:
        label: Unwrap the body
        success:
          text: Forty layers of flannel. You leave him the dummy; he has no use for the rest.
        failure:
          text: The knot draws tighter. A sleepy sucking comes from the bundle, and you step away.
      formula:
        label: Warm some formula
        success:
          text: For your weight the chart gives eleven bottles. Warm, sweet, and it helps.
        failure:
          text: The formula sets hard round the spoon.
      nap:
        label: Lie down for a nap
        words: >-
          lie, lay, sleep, slept, nap, doze, rest, get in cot, get into, climb cot, get in bed, climb bed, snooze, go to
          bed, under blanket, under covers, tuck myself
        success:
          text: The cot is exactly your length, which is best not dwelt on. Those who have slept get a snack.

  twin_cabin:
    name: Twin cabin
    hint: A cough in an empty cabin
    text: >-
      A chalk line divides the cabin; only the wet rag is shared. On the left, everything is under dust; on the right, a
      cigarette smoulders and the bunk sags. You notice the line once you are standing on it, and the springs on the
      right straighten.
    sense: He has watched that line for thirty years, and is overjoyed that it has finally happened.
    options:
      notes:
        label: Read his reports
        success:
          text: He noted who carried “the article”, where to and at what hour. The route can be traced door by door.
        failure:
          text: Three hundred pages on how heavily you tread. They are dated last year.
      stash:
        label: Feel out his stash
        success:
          text: His savings are as invisible as he was. In the sack they slowly develop.
        failure:
          text: You find an invisible mousetrap.
      erase:
        label: Rub out the line
        words: >-
          erase, wipe, rub, rag, scrub, wash, clean line, remove line, smudge, mop, clean chalk, remove chalk, reconcile
        success:
          text: Dust and smoke cautiously mingle. Now it is just a room, and there is a bunk in it for you.

  fodder_plot:
    name: Fodder plot
    hint: Caustic sap on the frame
    text: >-
      The plan shows clover, lucerne and one trial plant. There is no clover or lucerne. The lamps are on full, and at
      the back a harvester hangs clear of the soil, with stems grown right through it.
    options:
      harvester:
        label: Free the harvester
        success:
          text: The harvester drops to the soil. The batteries are sound and the blades never got the chance to dull.
        failure:
          text: A hollow stem bursts. It holds a bucketful of sap.
      sap:
        label: Draw off some sap
        success:
          text: You smear sap on everything you hit or shoot with. It will last one fight.
        failure:
          text: A drop runs under your cuff. It does not hurt yet.

  station_brig:
    name: Brig
    hint: A dog chain rattling
    text: >-
      The bars were copied without doors, and each cell has a full bowl. The only way out is past the contraband locker,
      along a wire with a dog chain running on it. The chain leads into a kennel, where a stomach is rumbling.
    options:
      measure:
        label: Gauge the chain
        success:
          text: >-
            The scratches on the floor show how far the dog can reach. You edge along the wall, a hand's breadth from
            the teeth.
        failure:
          text: The chain was miscopied too. It stretches.
      locker:
        label: Raid the locker
        success:
          text: >-
            Not one hinge creaks. The exhibit has been kept greased, tagged and with its paperwork. One shelf down are
            the prisoners' watches and cigarette cases.
        failure:
          text: A bowl clangs underfoot.
      feed:
        label: Feed the dog
        words: feed, fed, food, bowl, treat, bone, ration, meat, dinner, snack, sausage, biscuit
        success:
          text: >-
            You fish a bowl through the bars. The dog has spent his career watching that porridge; while he eats, the
            locker and the guards' rulebook are yours.
        failure:
          text: The bowl sticks between the bars. There is a sigh from the kennel.
    bypass:
      label: Whistle for the dog
      text: The kennel erupts.

  club_cinema:
    name: Cinema
    hint: A projector whirring
    text: >-
      The screen shows this same hall, packed; the audience is watching you, hands and bouquets at the ready. The real
      hall is empty, but one seat in row five is down, with a fat briefcase beside it. It is dark: −1 die to ranged
      attacks.
    sense: The audience has seen this one many times and knows what comes next. One woman has already covered her eyes.
    options:
      lens:
        label: Take the lens
        success:
          text: The audience blurs. Whistles and catcalls come from the speaker.
        failure:
          text: The film jams and melts. The people on the screen run for the exit.
      faces:
        label: Read their faces
        success:
          text: From where they gasp, you learn the next half hour of your life.
        failure:
          text: One by one, the men on the screen take off their hats.
      case:
        label: Take the briefcase
        success:
          text: It holds the takings from every showing. The seat in row five bangs upright.
      bow:
        label: Take a bow
        words: >-
          bow, curtsy, curtsey, perform, dance, sing, recite, speech, wave, act, blow kiss, stage, sang, greet audience
        success:
          text: >-
            The house rises. Black-and-white carnations fly out of the screen, and one bracelet in full colour. With
            fans like these you could take on anyone.

  form_three:
    name: Form 3B
    hint: Chalk squeaking
    text: >-
      The desks get bigger with each row: the station has allowed for children growing. The lesson is in its thirtieth
      year, and the handbell is furred with dust. The chalk finishes a problem about one man who sets out towards
      himself from two compartments, and waits.
    options:
      solve:
        label: Solve the problem
        success:
          text: >-
            You work out the meeting place to the nearest bulkhead. The chalk gives you full marks and rings the answer.
            A gold medal rolls out of the teacher's desk.
        failure:
          text: The chalk writes, “Bring your parents tomorrow.” There are two sets of footsteps in the corridor.
      desk:
        label: Open the back desk
        success:
          text: The lid of the back desk weighs as much as a hatch. Under it is a catapult of rolled titanium.
        failure:
          text: The lid slams so hard the great authors fall off the wall.
      bell:
        label: Ring for break
        words: >-
          ring, rang, bell, handbell, break time, playtime, recess, dismiss, end lesson, lesson over, end class, class
          over, finish lesson, stop lesson, school's out
        success:
          text: >-
            Desk lids bang, and something invisible stampedes past, between one and four metres tall. They have left
            their packed lunches.

  housing_office:
    name: Housing office
    hint: Filing drawers banging
    text: >-
      Every cabin has a card, and at each rebuilding a slip is pasted on. The drawers have grown dozens of metres long
      and run out through the wall. A stamp is chained to the desk, whose top drawer is tactfully ajar, by the thickness
      of an envelope.
    options:
      cards:
        label: Audit the cards
        success:
          text: Cabin 14 has not a single slip. It has never been rebuilt, and it is very close.
        failure:
          text: A drawer rolls out to its full length and escorts you to the opposite wall.
      forge:
        label: Forge a permit
        success:
          text: >-
            The signature could be alive. You now have six square metres a head, use of the kitchen and a settling-in
            grant.
        failure:
          text: The stamp lands upside down. On paper you are now a broom cupboard.
      stamp:
        label: Rip off the stamp
        success:
          text: The chain snaps. It is the real thing, with a crest and an ivory handle.
        failure:
          text: The chain holds. Your palm now reads “Refused” in violet.
      bribe:
        label: Grease a palm
        words: >-
          bribe, backhander, grease, envelope, money, cash, coin, banknote, pay, tip, slip, put drawer, gift, credits,
          coupon
        success:
          text: >-
            You slip in an empty envelope; the station has only ever grasped the gesture. A cabin is found for you at
            once, with the last tenant's things.

  dental_surgery:
    name: Dental surgery
    hint: The whine of a drill
    text: >-
      The station never worked out where the patient ended. Teeth grow from the armrests, the spittoon and, in an even
      row, the edge of the door. All have been treated, many with gold. A mask for laughing gas hangs by the chair.
    sense: The room has an ache, upper left, behind the light fitting. It is old and unbearable.
    options:
      pull:
        label: Pull the crowns
        success:
          text: At the fifth crown the room can take no more, and clenches the door you came in by.
        failure:
          text: The armrest bites.
      soothe:
        label: Charm the ache
        success:
          text: The walls unclench. A drawer slides open, the one the dentist kept for friends.
        failure:
          text: The ache leaves the wall and finds somewhere else to live.
      gas:
        label: Take the gas
        success:
          text: Nothing hurts and everything is hilarious. Your fingers obey about half the time.

  deck_apiary:
    name: Apiary
    hint: Humming and beeswax
    text: >-
      The flowers on this deck ran out, so the bees work the lamps; they take your unlit torch for a bud. The honey
      glows green in the frames and gives a slight shock. The keeper's smock stands unaided among the hives, filled to
      the collar with comb.
    options:
      frame:
        label: Lift out a frame
        success:
          text: You move slowly and the swarm puts up with it. One spoonful charges everything, you included.
        failure:
          text: The frame cracks. Every bee has two hundred volts on its sting.
      dance:
        label: Decode the dance
        success:
          text: The scouts are dancing about an enormous round flower. You note the angle and the distance.
        failure:
          text: An hour's observation establishes that it is a quadrille.
      smock:
        label: Take the smock
        success:
          text: >-
            Thirty kilos of glowing wax, and in the pocket something the beekeeper had no time to use. The swarm sees
            you all the way to the door.
      torch:
        label: Switch on your torch
        words: torch, flashlight, shine, shone, light, switch on, turn on, lantern, lit
        success:
          text: >-
            They have not seen such a bloom in years. They drink half the battery, and pay by sealing your cuts with
            warm wax.

  upright_pool:
    name: Swimming pool
    hint: Chlorine and echoes
    text: >-
      The pool was copied on end. Twenty-five metres of water stand across the room like a wall, lanes, floats and all,
      with the exit wavering on the far side. Trophies hang in the depths. A robot lifeguard has waited thirty years for
      its moment.
    options:
      dive:
        label: Dive for the cups
        success:
          text: You fall out on the far side with a cup in each hand, and haul the baggage through by the lane rope.
        failure:
          text: Halfway over, up and down change places. You are spat back onto the tiles.
      drain:
        label: Find the plug
        success:
          text: >-
            The plug turns up on a wall. The water leaves by the corridor behind you, dropping everything that ever sank
            in it.
        failure:
          text: You switch on the wave machine.
      drown:
        label: Shout for help
        words: drown, help, save me, rescue, call lifeguard, shout, scream, yell, flail, pretend, lifeguard, sink
        success:
          text: >-
            You have no time to get wet. You are borne to the far side, revived, rubbed down and, in the emotion of the
            moment, given a cup.
    bypass:
      label: Swim it
      text: The station forgot to copy the heating.

  lending_library:
    name: Library
    hint: A sign saying “Silence”
    text: >-
      The books have been recopied so often that the plots have merged: the whale goes under a train and everybody
      marries. Only the technical stacks, behind their mesh, still hold out. Sound dies an inch from your lips.
    sense: Everything that was ever shushed in here has collected under the ceiling, and turns over quietly.
    options:
      manual:
        label: Find the manual
        success:
          text: The “Newcomer's Handbook” is almost undamaged. You read it from cover to cover and much becomes clear.
        failure:
          text: On page three the pump manual declares its love for you.
      mesh:
        label: Break the mesh
        success:
          text: The mesh falls without a sound. The handbooks behind it are intact, and not one ends in a wedding.
        failure:
          text: A bookcase topples in silence, so you notice it late.
      hush:
        label: Gather whispers
        success:
          text: >-
            Among other people's confessions is one word you could hit somebody with. And another: which volume the
            money is in.
        failure:
          text: Everything unsaid comes down on you at once.

  pay_window:
    name: Accounts
    hint: Pay packets under the door
    text: >-
      Wages are still being paid, and the unclaimed envelopes have burst the glass. The portrait on the notes is the
      back of a head. The real money is in the safe, and under the window lies a payroll with one blank line.
    options:
      safe:
        label: Crack the safe
        success:
          text: "A fourth click and the door swings. Platinum tokens: the bonus fund."
        failure:
          text: The adding machine turns its own handle. A deduction has been made.
      expenses:
        label: Claim expenses
        success:
          text: You put the expedition down as a business trip. The office grumbles and pays your allowance in rations.
        failure:
          text: The claim is returned. Wrong form.
      sign:
        label: Take his pay
        success:
          text: >-
            You sign for the dead man. His pay goes in the common sack, and with it everyone gets his wife, his daughter
            and the house by the river he never went back to.

  steam_bath:
    name: Bathhouse
    hint: Heat and birch leaves
    text: >-
      The steam room was knocked together from crates round a reactor pipe. It now has nineteen tiers of benches, the
      top ones lost in haze. The birch whisks have taken root, and at the very top someone has left a white bundle.
    options:
      steam:
        label: Raise some steam
        success:
          text: Half a ladle, with a flick of the wrist. All the filth of the journey sweats out of you.
        failure:
          text: The whole ladle lands on the pipe.
      climb:
        label: Get the bundle
        success:
          text: >-
            At the fifteenth tier your hair crackles; at the nineteenth you seize the bundle. The owner has evaporated,
            but his things are fine.
        failure:
          text: At the twelfth tier everything goes black. The way down is quicker.

  poultry_house:
    name: Hen house
    hint: Clucking in unison
    text: >-
      The same hen sits in a thousand cages and turns a thousand heads to you. She lays whatever comes to mind: eggs,
      light bulbs and bearings roll down the chute. There are paw prints in the muck. The station forgot to copy a
      cockerel, so morning never comes.
    sense: She has one thought to go round all those heads, and you could slip your own underneath it.
    options:
      sort:
        label: Work the chute
        success:
          text: Bearings in the sack, eggs inside your jacket. That is supper sorted.
        failure:
          text: A bulb smashes and a thousand throats raise the alarm. The watchdog is on its way.
      order:
        label: Place an order
        success:
          text: You think hard about something useful. The hen strains in every cage, and delivers.
        failure:
          text: The thought is slipped under you instead. For a while you badly want millet.
      crow:
        label: Crow
        words: crow, cockerel, rooster, cock, doodle, cockadoodledoo, good morning, announce morning
        success:
          text: Dawn breaks under the ceiling. The hen blushes in a thousand combs and lays you a golden egg.

  cabin_fourteen:
    name: Cabin 14
    hint: A door numbered 14
    text: >-
      Everything here is real: the dust, the crooked shelf, the dead cactus. A camera on the wardrobe feeds a
      television, and before it sits the tenant. She saw to it that the room was always watched, and has not looked away
      even in death.
    sense: For the first time since the airlock, the walls are not thinking anything.
    options:
      sleep:
        label: Just sleep
        success:
          text: You sleep on the floor and wake in the same room. On your way out you dust the screen.
      diary:
        label: Read her diary
        success:
          text: >-
            She recorded which side the changes came from. Under the cover is what she had set aside for the journey.
        failure:
          text: Real paper ages. The notebook crumbles in your fingers.
      camera:
        label: Take the camera
        success:
          text: >-
            An original is worth a great deal. At the door you look back: the cactus is in flower, and there are two of
            her.
