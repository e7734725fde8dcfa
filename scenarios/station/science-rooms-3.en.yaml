rooms:
  endless_symposium:
    name: Lecture theatre
    hint: A voice booms “Get out!”
    text: >-
      The lecture is in its thirty-first year. The audience has faded into the seat backs like pictures burnt into a
      screen. A projector crawls across the ceiling, dragging its beam, and the figure in the beam turns to look at the
      latecomers.
    sense: The man in the beam has no thoughts at all. It is the projector that thinks.
    options:
      reel:
        label: Watch the ending
        success:
          text: He never once reached his last slide. It shows the Sphere, and how to get there.
        failure:
          text: The film is a loop. You notice on the third time round, already a little faded.
      lens:
        label: Remove the lens
        success:
          text: Whatever you point it at looks convincing. There will be a buyer for that.
        failure:
          text: The lamp has not cooled yet.

  time_trial_stand:
    name: Time rig
    hint: Echoes of a fight to come
    text: >-
      Your spent cartridges are already on the floor, and the blood on the wall is already drying. A capsule chalked
      “−24 h” smokes mid-hall; one more stroke would change the sign. Its pilot went back to yesterday as planned, and
      could not stop.
    options:
      minute:
        label: Wind back an hour
        success:
          text: >-
            The charge runs to your bodies and to a platinum fuse that blew an hour ago. The bandages slide off unbroken
            skin.
        failure:
          text: The needle swings the wrong way and you get tomorrow's pain.
      hatch:
        label: Force the capsule
        success:
          text: The hatch gives just before you heave. The pilot's kit is newer than the day it was made.
        failure:
          text: The hatch slams before it has opened.
      plus:
        label: Make the minus a plus
        words: >-
          plus, minus, 24, stroke, chalk, draw line, vertical, change sign, positive, add line, flip sign, reverse sign
        success:
          text: >-
            The capsule blinks and is back from tomorrow, with bandages, some of your takings and a note in your own
            hand: “Duck.”

  drafting_hall:
    name: Perspective class
    hint: A draught pulls you in
    text: >-
      Easels dwindle into the distance, and the farthest really is the size of a matchbox; you could pick it up. Pencils
      roll one way across a level floor. Shots go the same way: +1 die to your ranged attacks.
    options:
      far:
        label: Pick up the view
        success:
          text: Three plaster busts and a fireproof cabinet fit in one pocket. Just never hold them up close.
        failure:
          text: The cabinet returns to full size on your palm.
      amend:
        label: Move the horizon
        success:
          text: >-
            Every blockage on your route recedes into the background, no bigger than a crumb. The foreground is left
            with someone's drawing instruments.
        failure:
          text: The walls of the corridor you came by meet in the distance. This time they really do.

  scale_model:
    name: Model shop
    hint: A smell of wood glue
    text: >-
      A model of the station stands on trestles with its roof propped beside it. In one room a tinier model stands on
      trestles, with little figures bent over it. You decide not to look up. There is no ceiling, and the figures are
      hunched against the draught.
    sense: Whoever is bending over you is afraid to look up as well.
    options:
      crate:
        label: Move a tiny crate
        success:
          text: You tweezer a crate out of a distant store. Two steel girders descend and set it gently beside you.
        failure:
          text: You drop the tweezers into the model. There is just time to hear the whistle.
      door:
        label: Find the original
        success:
          text: One little room is not made of card. You glue it down next door.
        failure:
          text: You lean too close, and your breath goes through the station as a gale.
      look:
        label: Look up
        success:
          text: >-
            You meet your own eye and for a moment see the whole station from above, the Sphere shining in it like a
            bead. You also see what has been left lying about, and where.
        failure:
          text: The one above is looking up too. So is the next, and the next.
      roof:
        label: Put the roof on
        words: roof, lid, cover, close model, shut model, shelter, ceiling back, put top, replace top
        success:
          text: >-
            There is a soft thud overhead, and the draught stops. For the first time today, somebody big has you
            covered.

  shadow_archive:
    name: Shadow store
    hint: Lamps lit, and still dark
    text: >-
      The staff's shadows hang on coat hangers, in mothballs. Shears and a price list lie at the hatch, and on the wall
      a two-finger rabbit pines for company. Your own shadow has hung back at the door and is pretending to tie a
      bootlace.
    sense: The security chief's shadow is pining for work.
    options:
      sell:
        label: Sell your shadow
        success:
          text: >-
            Two snips of the scissors each, and you are paid at the list price. The floor turns out to be hard with no
            shadow to lie on.
      borrow:
        label: Borrow a shadow
        success:
          text: >-
            Broad-shouldered shadows settle over your own, bringing whatever was in their pockets. They duck before you
            do, and strike when you strike.
        failure:
          text: They all come off their hangers at once.
      frisk:
        label: Feel the linings
        success:
          text: A perfectly solid cigarette case falls out of the shadow of a pocket.
        failure:
          text: Your arm sinks in to the shoulder and comes back frosted.
      puppet:
        label: Make a shadow dog
        words: rabbit, bunny, dog, wolf, bird, puppet, fingers, animal, play, shape, hare, fox, make shadow, cast shadow
        success:
          text: >-
            The rabbit is overjoyed; nothing has chased it in ages. When you lower your hands the dog stays, and follows
            at heel.

  closed_ring:
    name: Accelerator ring
    hint: Figures at the bend
    text: >-
      The tunnel is so short that your own backs are within reach round the bend, the nearest covered in whitewash. The
      exit keeps going by, always one step behind you. Between you and the backs walks one more figure, scorched and in
      reverse, closer on every lap.
    options:
      overtake:
        label: Outrun yourself
        success:
          text: >-
            You catch up with your back and shove it through the hatch. You are left holding the strap of your own sack,
            sack attached.
        failure:
          text: The back speeds up. Someone grabs your pack from behind and throws you down.
      reverse:
        label: Walk backwards
        success:
          text: The scorched man takes you for a fellow traveller and nods. You leave a few minutes before you came in.
        failure:
          text: You back straight into him.
      brush:
        label: Brush yourself down
        words: brush, dust, wipe, clean, whitewash, pat, rub, tap shoulder, sweep, tap back, touch shoulder
        success:
          text: >-
            At once somebody brushes you down from behind. The same hand straightens your armour, slips something in
            your pocket and steers you into the hatch.
    bypass:
      label: Wait for him
      text: You stop, and the ring comes open. He too is glad to be done with walking.

  stopped_blast:
    name: Stopped explosion
    hint: A steady orange glow
    text: >-
      The autoclave blew up years ago and has so far got a metre and a half. Splinters hang in the air; the flame is
      solid, and flat on top like a hob. The technician has gone, leaving a full kettle. There is an elbow-shaped hollow
      in the fire, and his bag is in it.
    sense: The blast is held back by a single tick, which the wall clock cannot quite finish.
    options:
      bag:
        label: Reach for the bag
        success:
          text: You thread between the splinters without brushing one.
        failure:
          text: A splinter you have nudged sets off to finish its flight.
      flame:
        label: Break off a flame
        success:
          text: >-
            A tongue of fire snaps off like barley sugar: heat and light for ever, and worth a fortune. Stuck in the
            break is something the blast never got as far as the wall.
        failure:
          text: A crack runs through the flame, and the blast makes up another three metres.
      tick:
        label: Steal the second
        success:
          text: You take the unticked second, clock and all, and walk out. Behind you the bang finally comes.
        failure:
          text: The clock says “tock”.
      kettle:
        label: Put the kettle on
        words: kettle, tea, boil, brew, cuppa, heat water, coffee, teapot
        success:
          text: >-
            Tea made on an explosion takes its time and tastes faintly of disaster. While you drink, the splinters
            advance by a hair.

  caught_star:
    name: Great telescope
    hint: Noon under the door
    text: >-
      The telescope stared at one star for so long that it drew it in. The star burns at the focus, the size of a
      cherry, and its place in the sky is empty. Specks of dust circle it. The third one out is blue, and a bit of grit
      is heading straight for it.
    sense: On the blue speck they have just invented the telescope.
    options:
      flask:
        label: Trap it in a flask
        success:
          text: You screw down the cap, trying not to lose any planets. The flask is pleasantly warm against your side.
        failure:
          text: A flare no longer than an eyelash goes through your glove.
      release:
        label: Swing the tube
        success:
          text: >-
            You heave the tube round to the empty place and the star goes home. In parting it bathes you in real July
            sun.
        failure:
          text: The tube jumps its stop and the beam draws a smoking arc across the dome.
      answer:
        label: Answer the speck
        success:
          text: A century passes there while you say hello. Their finest minds have time to solve all your difficulties.
        failure:
          text: You start a religious war.
      flick:
        label: Flick the grit
        words: >-
          grit, asteroid, meteor, meteorite, comet, flick, deflect, blow, save, protect, shield, brush, swat, block,
          intercept, divert, rescue, planet
        success:
          text: >-
            One fingernail calls off the end of the world. Within a minute it has three religions, all praying for your
            health, and the offerings settle on your sleeve.
        failure:
          text: The grit misses of its own accord. On the speck they put it down to the laws of nature.

  memory_bank:
    name: Memory library
    hint: A smell from your childhood
    text: >-
      Memories are kept in test tubes stoppered with cotton wool: “Seaside, age 6”, “Stripping a rifle”, “Lena”. The
      staff handed them in before a shift, so as not to be distracted. The tickets show that fewer and fewer were
      collected.
    options:
      skill:
        label: Find a useful one
        success:
          text: >-
            Twelve years in a rifle club, tasting of gun oil: a mouthful each. Everyone now also misses somebody called
            Vadik. There is a gold badge at the bottom.
        failure:
          text: The labels were swapped. That was the station's last day.
      deposit:
        label: Forget the way in
        success:
          text: With the journey goes everything it did to you. So does any idea of where the way back was.
      seaside:
        label: Pack the seaside
        success:
          text: You do not spill a drop. The Hub is full of people who have never seen the sea.
        failure:
          text: The tube breaks, and for a minute the room is full of gulls.

  unfinished_proof:
    name: Theorist's study
    hint: "A mutter: “Obviously…”"
    text: >-
      The blackboard bears the equation of this room. Its occupant was simplifying: he cancelled the sofa, the window
      and, in the last line but one, himself. That leaves a desk, a door and a fraction whose denominator is very nearly
      zero. It lacks only the three letters that end a proof.
    sense: The theorist is still here, outside the brackets. He asks you not to rub it out.
    options:
      expand:
        label: Expand the terms
        success:
          text: >-
            Back come the sofa, the window and a cupboard full of instruments. The chalk runs out before the theorist.
        failure:
          text: You drop a minus sign, and some of your kit goes with it.
      zero:
        label: Divide by zero
        success:
          text: >-
            The contents of the desk tend to infinity and you barely get the sack under them. The walls tend to a point.
      hint:
        label: Ask the author
        success:
          text: >-
            He dictates a lemma proving that you cannot be hit. There is a hole in it, but it will take a while to find.
        failure:
          text: “But it's obvious,” he says, and lapses into a huff.
      qed:
        label: Write “QED”
        words: qed, q e d, quod erat, demonstrandum, proved, proven, demonstrated
        success:
          text: >-
            The fraction holds. Somebody outside the brackets breathes out, and passes you the prize money and his best
            instrument. You are a co-author now.

  klein_aquarium:
    name: One-sided aquarium
    hint: Splashing on every side
    text: >-
      The neck of a huge bottle bends round and enters its own side, so that inside and outside are the same place. A
      suspiciously golden carp swims past, an old hook in its lip. You are dry, but you are breathing out bubbles, and
      the exit lies on the bottom among shells and lost property.
    options:
      dive:
        label: Dive to the bottom
        success:
          text: You swim down through dry air until your ears pop, and scoop the bottom on your way to the hatch.
        failure:
          text: Halfway down, your lungs conclude that you are inside after all.
      trace:
        label: Follow the glass
        success:
          text: >-
            With one palm on the glass you walk until you are outside. Whatever did not belong in your blood stays in.
        failure:
          text: You go all the way round and come back as your mirror image.
      unhook:
        label: Take out the hook
        words: hook, unhook, free, release, help, save, rescue, wish, ask fish, ask carp
        success:
          text: “One wish, and nothing silly,” says the carp. You ask for the way out, and he throws in the rest.
    bypass:
      label: Smash the glass
      text: Forty tonnes of water find out where they are. You are washed into the corridor with the carp.

  double_slit:
    name: Double slit
    hint: The door looks double
    text: >-
      A wall with two narrow gaps divides the hall, and beyond it the floor is worn in stripes. A camera hangs overhead.
      The notice reads “When unobserved, staff will pass through both. Collect yourself afterwards.”
    options:
      both:
        label: Go through both
        success:
          text: >-
            You turn the camera aside and shut your eyes. On the far side you add up exactly, but your baggage comes to
            more.
        failure:
          text: You peek. The you that took the left gap declines to disappear.
      choose:
        label: Choose yourself
        success:
          text: For a moment there are many of you, and some have had a luckier trip. You stay as one of those.
        failure:
          text: You land in a dark stripe, where there is hardly any of you.
