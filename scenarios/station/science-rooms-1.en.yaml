rooms:
  rat_vivarium:
    name: Animal house
    hint: Small claws on plywood
    text: >-
      The cages have been opened from inside, the latches undamaged. A plywood maze fills the floor, with three extra
      storeys built out of gnawed folders. At its exit a little bell rings.
    options:
      nest:
        label: Search the nest
        success:
          text: The nest holds the stopwatch of everyone who ever ran a trial here. One was started as you came in.
        failure:
          text: The young are still in the nest, and they have cut their teeth.
      levers:
        label: Work the levers
        success:
          text: Left, left, right. The feeder rates you a promising animal and issues a reward.
        failure:
          text: "A sign lights up: “Subject cannot be trained”."

  photo_darkroom:
    name: Darkroom
    hint: Footsteps under a red lamp
    text: >-
      Prints of this very room hang drying on pegs. Each has a pale smear on it, a little nearer the door from one to
      the next. The red lamp makes for poor aim: −1 die to your ranged attacks.
    sense: The last print has no smear. It is standing at your left shoulder.
    options:
      silver:
        label: Recover the silver
        success:
          text: Nobody has changed the fixer since the station opened. A heavy grey sludge settles in the tray.
        failure:
          text: The bath turns brown and climbs out of the tray as foam.
      develop:
        label: Develop the film
        success:
          text: >-
            The last frame comes up under your fingers: you, a room you have yet to see, and what will rush you there.
            Any newspaper will buy the other frames.
        failure:
          text: All thirty-six frames show the back of your head.

  assay_counter:
    name: Specimen counter
    hint: “Next!” and a hiss of acid
    text: >-
      A hatch, a bench, a poster about the duty to give blood. Opposite the hatch the paint is eaten down to the metal,
      except for the outline of someone sitting. Your number lights up over the door.
    options:
      dose:
        label: Pick an injection
        success:
          text: Your results have come through after all, with a sensible prescription. The ampoules are right there.
        failure:
          text: The machine writes like a doctor. It was the wrong ampoule.
      rotor:
        label: Rip out the rotor
        success:
          text: The titanium rotor comes out with its test tubes. The blood in them is still warm.
        failure:
          text: The shaft bends and the rotor jams for good.

  balance_room:
    name: Balance room
    hint: "A sign: “Tread softly”"
    text: >-
      A fine balance under a glass hood, on a sprung marble table. The log records the same weight being weighed day
      after day, and each day it is a milligram heavier. The last entry reads “Request leave”. The space for a decision
      is blank.
    options:
      weights:
        label: Lift the weights
        success:
          text: You tweezer out the platinum weights. The empty pan stays down.
        failure:
          text: The weights spill and roll away, all in the same direction.
      drift:
        label: Plot the gain
        success:
          text: >-
            There is nothing wrong with the weight. It is being pulled, harder each day, deep into the station. You note
            the bearing. You keep the weight itself: it is still gaining.
        failure:
          text: By your figures the weight outweighs the station.
      leave:
        label: Approve the leave
        words: >-
          approve, grant, sign, authorise, authorize, allow, permit, write yes, give leave, holiday, vacation, agree,
          accept, ok, okay, let go, no objection
        success:
          text: “No objection.” Somebody leaves the desk so fast that the pages turn. His unused day off is yours.

  glassware_wash:
    name: Washing-up room
    hint: A whiff of spirit
    text: >-
      Hundreds of flasks dry upside down on pegs. A carboy chained under the sink is marked POISON, and below that, in
      pencil, “Kolya, I mean it”. A strip of plaster marks the level, three fingers above the liquid. Kolya is in for
      it. A tap drips nearby.
    options:
      chain:
        label: Snap the chain
        success:
          text: The chain comes away, bracket and all. At the Hub they will buy this without reading the label.
        failure:
          text: The chain holds. The drying rack overhead does not.
      sip:
        label: Take a swig
        success:
          text: >-
            The bottle goes round and the warmth spreads. You will find out further on whether the note to Kolya was a
            bluff.
      topup:
        label: Top it up
        words: >-
          top up, water, dilute, refill, fill, add, move plaster, move mark, lower plaster, lower mark, tap, top off,
          pour
        success:
          text: >-
            The level tallies. A small bottle rolls gratefully out from behind the rack: the missing three fingers.

  isotope_store:
    name: Isotope store
    hint: The dosimeter crackles
    text: >-
      Lead pots stand in order of height, and aprons hang by the door. Blue light seeps from under the lid of the
      largest, and on a count of three makes a hand: now a fist, now a palm, now two fingers.
    sense: The one in the pot has half a minute to live. He has been saving it for years.
    options:
      small:
        label: Take a small pot
        success:
          text: With long tongs and held breath you ease the end one off the shelf. The fingers close on air.
        failure:
          text: The tongs clip the big lid.
      big:
        label: Open the big pot
        success:
          text: The source is yours. What was sitting on it climbs out too.
      apron:
        label: Put on an apron
        success:
          text: There are aprons for all, eight kilos of leaded rubber apiece. Lifting an arm is work.
      game:
        label: Rock, paper, scissors
        words: rock, paper, scissors, stone, play, roshambo, show fist, make fist, two fingers, show palm, rps
        success:
          text: >-
            The light always shows first, nothing being faster. After three defeats it pays up with a small pot, and you
            have learnt to see a move coming.

  reading_room:
    name: Patent library
    hint: Green light and a hush
    text: >-
      Green lamps, a stepladder, shelves of applications. The station patents everything it has thought of by itself:
      “Door, non-opening”, “Stairs, into floor”, “Employee, spare”. The human files are up by the ceiling. The desk is
      open, and nobody has thought of the wheel.
    sense: The examiner is still at the far desk. It is years since he had anyone to consult.
    options:
      margins:
        label: Read the margins
        success:
          text: The examiner has picked apart all the applicant's tricks in red pencil. Now you know them too.
        failure:
          text: The claim runs to nine pages without a full stop. The invention appears to be the corner.
      climb:
        label: Climb to the top
        success:
          text: An application for an everlasting pen has a sample attached. It does still write.
        failure:
          text: The top rungs are made to the new patent.
      card:
        label: Call the examiner
        success:
          text: A chair slides back at the far desk. With relief, you are handed the caseload and all the fees.
        failure:
          text: You are rejected for lack of novelty.
      patent:
        label: Patent the wheel
        words: wheel, invent, apply, file patent, file application, submit, register, patent my
        success:
          text: >-
            You draw a circle. There is a stunned silence in the walls, then royalties, and a prototype of something
            else entirely.

  silence_chamber:
    name: Isolation chamber
    hint: A felt-padded door
    text: >-
      Foam wedges, a cot, a microphone. You can hear yourself blink. The subject counted his days in knots on a
      bootlace. The trial was meant to last ten, and the coil takes up half the room. Nobody remembered to tell him.
    sense: There is one low note beneath the silence, and it has a direction.
    options:
      listen:
        label: Hear the silence
        success:
          text: >-
            Your breath fades, then your pulse. What remains is a glassy hum far ahead, and you will not lose it now.
        failure:
          text: Close beside you, another knot is pulled tight.
      mic:
        label: Unscrew the mic
        success:
          text: The gold diaphragm is intact. You wrap it in foam.
        failure:
          text: The screwdriver slips, and what you mutter booms from every speaker on the deck.
      over:
        label: “The trial is over”
        words: >-
          is over, it's over, trial over, experiment over, finished, end, done, complete, come out, go home, free,
          announce, tell him, time up, can leave, can go, release, stop experiment, stop trial, tell subject
        success:
          text: >-
            The cot creaks, and someone feels about for his slippers. He leaves you his special rations, and whispers
            which side the hum came from.

  human_centrifuge:
    name: Centrifuge
    hint: Gusts through the door seam
    text: >-
      The arm and its cabin sweep the round hall from wall to wall, and the exit is on the far side. The chart recorder
      is scratching a bare roller. Every four seconds a gloved thumbs-up goes by, more questioning with every lap.
    options:
      dash:
        label: Time a dash
        success:
          text: You run in the cabin's wake and dive through the hatch. The rhythm stays in your legs.
        failure:
          text: The four seconds turn out to be three.
      brake:
        label: Haul on the brake
        success:
          text: The arm shrieks to a halt. The cabin holds an empty suit and an unopened emergency kit.
        failure:
          text: The lever tears free and the centrifuge picks up speed.
      thumb:
        label: Give a thumbs-up
        words: thumb, gesture, signal, nod, wave, high five, hitch, hitchhike, ok, okay
        success:
          text: >-
            An answer at last: the test is passed. The arm glides to a halt, and the glove hands you everything in the
            cabin.
    bypass:
      label: Crawl under the arm
      text: The clearance allows for someone without a pack. You discover this halfway across.

  drill_core_store:
    name: Core store
    hint: Rock dust on the sill
    text: >-
      Crates of stone cylinders prop up the sagging ceiling over the entrance. The cores come from asteroids four
      billion years old. One has snapped, and there is a paper clip embedded in the break.
    options:
      labels:
        label: Check the codes
        success:
          text: The geologists filed their iridium under waste rock. You take the piece on top.
        failure:
          text: Basalt, basalt, basalt, a fossilised loaf.
      crate:
        label: Pull out a crate
        success:
          text: >-
            The bottom crate is full of diamond bits. The stack considers for a second, then sits down on the doorway
            with the ceiling.

  punch_card_room:
    name: Keypunch room
    hint: Confetti on the doorstep
    text: >-
      Twelve keypunches clatter on without typists, knee-deep in their own confetti. The cards ran out long ago, so they
      have moved on to wallpaper, lab coats and lino. A fresh burrow runs under the drift by the steel cabinet.
    options:
      read:
        label: Read the holes
        success:
          text: >-
            It is a list of everything the station will build tomorrow. You find the next few rooms on a coat sleeve.
        failure:
          text: You lift a sleeve that is still in the machine. The machine pulls back.
      dig:
        label: Dig it out
        success:
          text: The cabinet is full of carbide punches. Behind you the drift starts to move.

  pitch_drop:
    name: Long experiment
    hint: “Experiment in progress”
    text: >-
      A funnel of pitch stands under a bell jar, one drop hanging from its spout. It falls every nine years and nobody
      has ever seen it go. There is a sagging armchair, a flask, a cine camera. The drop hangs by a hair, and is plainly
      shy.
    options:
      watch:
        label: Do not blink
        success:
          text: >-
            The drop falls, and you see it. After that, nothing is going to get past you. Under the bell jar lies the
            prize put up for the first eyewitness.
        failure:
          text: You blink. The drop is in the beaker and the armchair is against a different wall.
      camera:
        label: Rip off the camera
        success:
          text: The station keeps the tripod and you keep the camera. When you turn round, the drop has fallen.
        failure:
          text: You jog the table. Nine years wasted.
      away:
        label: Look away
        words: >-
          look away, turn away, turn back, turn around, turn round, close eyes, shut eyes, avert, not look, don't look,
          cover, privacy, stop watching, blindfold, hide, ignore, leave room, face wall, dont look
        success:
          text: >-
            Behind you, softly and with enormous relief, something drips. For your tact you get the observer's bonus and
            the flask, still hot.

  clean_room:
    name: Clean room
    hint: White light, droning fans
    text: >-
      Silicon wafers gleam beyond the lobby glass. A display counts dust motes: the limit is ten, and since you came in
      it reads four million. A cleaning arm slides up and wipes the glass exactly where you are.
    options:
      shower:
        label: Take the air blast
        success:
          text: >-
            A caustic gale strips off the grime of three stations. Inside you are made welcome and issued a full
            cassette.
        failure:
          text: The system concludes that the dirt goes all the way through.
      counter:
        label: Fool the counter
        success:
          text: You pull an overshoe over the sensor and get two wafers out before it notices.
        failure:
          text: The counter overflows and seals the way you came in.

  thesis_defence:
    name: Examination hall
    hint: The smell of a buffet
    text: >-
      The posters set out a thesis on greasing door hinges in vacuum. Eleven jackets hang on their chairs, turned
      towards the lectern. A buffet is laid behind a screen, which will not move while the ballot box is empty. The
      white balls lie ready, but jackets have no hands.
    sense: Ten of the jackets are asleep. The eleventh has a question.
    options:
      defend:
        label: Take the lectern
        success:
          text: Passed, by ten votes to one. The degree allowance is paid on the spot, and the sardines are real.
        failure:
          text: The jackets say nothing, in a way that sets your knees trembling.
      pockets:
        label: Frisk the jackets
        success:
          text: A gold nib, cufflinks, and eleven packets of heart pills.
        failure:
          text: The chairman's jacket taps a pencil on the carafe. You sit back down.
      question:
        label: Hear the question
        success:
          text: >-
            It is more of a comment, twenty minutes long. Deeply touched, the examiner gives you a device of his own
            design.
        failure:
          text: The question is about you, and you do not know the answer.
      vote:
        label: Vote for them all
        words: vote, ballot, ball, box, cast, urn
        success:
          text: Twelve white balls from a board of eleven. Nobody quibbles; the screen is already moving.

  magnet_bay:
    name: Big magnet
    hint: Buckles tug at the door
    text: >-
      A solenoid the size of a bus is furred with spanners, chairs and other people's kit. A spacesuit lies splayed on
      top; its back is unzipped, so the owner left in his underwear. Steel fights your grip: −1 die to your Control
      checks.
    options:
      pry:
        label: Prise a piece off
        success:
          text: Bracing both feet, you tear loose the least damaged thing in the heap.
        failure:
          text: The magnet wins, and goes through your pockets as well.
      ramp:
        label: Ramp it down
        success:
          text: The current ebbs, and the magnet's life savings slide to your feet.
        failure:
          text: The field goes all at once. So do the chairs.
      braid:
        label: Cut the busbar
        success:
          text: The knife takes both hands, but the magnet has no interest in copper.
        failure:
          text: That one was live.
