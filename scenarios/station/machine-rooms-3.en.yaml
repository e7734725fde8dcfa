rooms:
  post_number_one:
    name: Post number one
    hint: “Halt, who goes there?”
    text: >-
      A strip of carpet leads to a bedside cabinet under a glass dome. The station could not make out what was kept
      there, and copied only the security: three rows of turnstiles, notices, beams. The dome is empty. Two footprints
      have worn the pile, heels together.
    sense: Under the dome lies importance itself, with no object attached. It remembers what it was copied from.
    options:
      dome:
        label: Lift the dome
        success:
          text: Second-hand awe washes over you. It leans one way, like a compass needle.
        failure:
          text: Everything becomes unbearably important. It is hard to choose which foot to start on.
      coat:
        label: Break up the coat
        success:
          text: One skirt of the coat makes armour for a whole person. You lay the cap over the eye.
        failure:
          text: The plinth tilts, and the sentry's last act is to fall on you.
      salute:
        label: Salute
        words: >-
          salute, attention, stand guard, heels, stand footprints, step footprints, sentry duty, honour, present arms,
          stand post, stand prints, keep watch
        success:
          text: >-
            The empty space has not been saluted in ages. The dome mists up with emotion, and you are placed under state
            protection.

  growing_edge:
    name: Growing edge
    hint: Hammering when you look away
    text: >-
      This is where the station ends: bare ribs, and beyond them chalk lines drawn on the vacuum. Under your gaze
      everything holds still. A rivet hangs just short of its hole. One of the frames is closer than it was.
    sense: The station mends its own while nobody is looking. It would not mind mending you.
    options:
      blank:
        label: Snap off a blank
        success:
          text: The piece has not yet decided what to be. In the sack it tries being a nut, then an ear.
        failure:
          text: You screw up your eyes with the effort. That is long enough for a wall to go up behind you.
      blink:
        label: Shut your eyes
        success:
          text: >-
            For ten seconds small quick tools run all over you. They work conscientiously, from someone else's drawing.

  honours_shop:
    name: Model workshop
    hint: Seven hands clanging
    text: >-
      The honours board has forty photographs of one man, who fits the frame less well each time. The quota has been met
      for the next three centuries. The stock ran out long ago, and the other lathes and the other shifts are swarf.
    options:
      lathe:
        label: Use his lathe
        success:
          text: The lathe guides your hand. It is not a weapon you had in mind, but it has come out well.
        failure:
          text: The lathe mistakes your sleeve for the workpiece.
      prizes:
        label: Trace his bonuses
        success:
          text: He never once left his post to collect them. The envelopes are behind the honours board, all forty.
        failure:
          text: It turns out that he was paid in certificates.
      pennant:
        label: Take the pennant
        success:
          text: >-
            Seven hands let go, one at a time. An unwholesome vigour comes with the pennant. The fringe is real gold.
        failure:
          text: Even dead, he will not give it up.

  pay_office:
    name: Payroll
    hint: An abacus clicking
    text: >-
      The pay window is set in the floor, and a queue of empty overalls stands round it in a ring, with no first and no
      last. An abacus clicks below. A notice offers payment in cash, in kind or in days of life.
    options:
      wages:
        label: Draw your wages
        success:
          text: >-
            Your card from the time clock is here already. You are owed for all those years, with night rates and danger
            money.
      queue:
        label: Find the end
        success:
          text: >-
            You announce that the queue ends with you, and the ring comes apart in relief. They are so pleased that they
            let you go first.
        failure:
          text: The overalls close ranks. There will be no pushing in.
      advance:
        label: Take an advance
        success:
          text: >-
            An envelope comes through the window, and the rest is paid in kind. Down below a few beads are flicked
            across, and you go cold under the ribs.
      sick:
        label: Buy days of life
        success:
          text: A few of somebody's Tuesdays are counted into your hand. They were quiet days, with plenty of sleep.

  plywood_reactor:
    name: Plywood reactor
    hint: Blue glare, creaking plywood
    text: >-
      The station copied this reactor from a classroom model: plywood, poster paint, one quarter cut away to show the
      inside. It works. Blue light pours from the cutaway, and red cardboard arrows crawl round the cooling loop.
    options:
      arrows:
        label: Reverse the arrows
        success:
          text: >-
            The reaction obediently runs backwards. From the cold core you draw one rod: a broom handle, solid iridium.
        failure:
          text: The arrows pile up. The paint on the casing blisters.
      fuel:
        label: Take the fuel
        success:
          text: >-
            The pellets are labelled “uranium” in a child's hand. They are heavy and warm, and your mouth tastes of
            iron. Beside them lies the kit of whoever loaded them.

  indoor_space:
    name: Outer space (spare)
    hint: Vacuum whistles at the door
    text: >-
      The station has copied the view from a porthole and put it in a cupboard. The stars are prickly and chest-high,
      and a light cord dangles among them. There is no gravity, hence −1 die to all Might rolls. The far door is six
      paces and about forty light years away.
    sense: By one dim star hangs the Verge, the size of a pinhead. There is a spark inside it.
    options:
      navigate:
        label: Plot a course
        success:
          text: >-
            You recognise the beacons and follow the pilot book, ducking under nebulae. A supernova leaves some gold on
            your elbow.
        failure:
          text: The constellations are mirror images. You arrive at the door you left.
      peer:
        label: Find the Verge
        success:
          text: >-
            You hold the tiny station up to your eye and see where it glows. From there the door is no distance at all.
        failure:
          text: For a moment the distances are real. All forty light years of them.
      light:
        label: Put the light on
        words: cord, string, pull, tug, yank, switch, turn on, light on, bulb
        success:
          text: Forty watts outshine the universe. That leaves six paces, a mop and a shelf with a few things on it.
    bypass:
      label: Wade through the stars
      text: Stars hiss on your clothes and go out. You hope that none of them had planets.

  false_hub:
    name: Airlock marked “Hub”
    hint: Voices of the Hub. Here?
    text: >-
      The buyer's counter, the usual fug, the usual joke at the far table. But the customers have no backs, and the joke
      is all intonation and no words: the station has only seen the Hub through an airlock. The buyer taps his scales.
      The joker finishes and looks at you hopefully.
    options:
      trade:
        label: Buy unseen
        success:
          text: >-
            He sweeps up the payment and drops it through himself. The goods are real, taken off someone who was on the
            way here.
      haggle:
        label: Sell him rubbish
        success:
          text: >-
            He understands faces, not prices. You put on the face of someone being robbed and get half the till for one
            nut.
        failure:
          text: The joke stops. One of the customers gets up, growing a back as he comes.
      till:
        label: Go round the back
        success:
          text: From behind it is all props and struts. You creep along the scenery and take what is nearest.
        failure:
          text: A wall falls flat, customers and all. The laughter goes on underneath.
      laugh:
        label: Laugh
        words: laugh, laughter, chuckle, giggle, guffaw, ha, haha, hahaha, lol, funny, good one, smile, hehe, lmao
        success:
          text: >-
            Nobody here has ever laughed in the right place. You get a drink on the house, and directions, all in
            intonation.

  nested_lift:
    name: Folded room
    hint: Stiff hinges grinding
    text: >-
      Nobody had used this room for years, so the station folded it up like a camp bed. The floor is pressed to the
      ceiling, with desks and lamps tucked into the creases. A gap two hands wide leads to the exit. The forty-step
      assembly diagram has been crossed out, next to a boot print.
    options:
      buttons:
        label: Follow the diagram
        success:
          text: Tab A goes into slot B, and the room snaps up to its full height. There is one wall left over.
        failure:
          text: By step thirty you have a boat. It all has to be folded up again.
      spread:
        label: Push the walls out
        success:
          text: >-
            You cross with the ceiling on your shoulders, and pocket a hinge that drops out. Without it the room slams
            shut behind you for good.
        failure:
          text: The return spring goes off.
      kick:
        label: Give it a kick
        words: kick, boot, foot, stamp, stomp, hit, thump, whack, bash, punch, smack
        success:
          text: It springs open at once, like any camp bed. Everything that was left in it tumbles out of the creases.
        failure:
          text: The room does not budge. Your foot will remember.
    bypass:
      label: Squeeze through
      text: You breathe out and wriggle through. Anything that stuck out stays in the creases.

  manual_switchboard:
    name: Switchboard
    hint: A telephone ringing
    text: >-
      The sockets on the switchboard are labelled with dates instead of numbers. One cord has slipped from the plait,
      with a free plug at each end. Two lamps are lit: the day of the accident, and tomorrow. Tomorrow's caller has your
      cough.
    sense: Tomorrow has several voices, and not all of them made it. Choose one that is breathing.
    options:
      tomorrow:
        label: Answer yourself
        success:
          text: The voice wearily lists where not to tread. “And don't interrupt,” it says, just before you do.
        failure:
          text: You choose the wrong one. It tells you at length how it happened.
      accident:
        label: Ring the past
        success:
          text: >-
            You untangle the cord, and that day's duty officer screams which compartment nobody must enter. You thank
            him.
        failure:
          text: You patch the accident through to today. A siren starts up nearby.
      rip:
        label: Rip out the jacks
        success:
          text: The contacts are platinum. Tomorrow's voice gets as far as “Whatever you do, don't…”
        failure:
          text: The cords go taut, and last Wednesday tears with a crack.
      connect:
        label: Put them through
        words: connect, plug, patch, link, join, put through, both sockets, each other, bridge, cord, wire together
        success:
          text: >-
            Tomorrow spends a long time explaining something to the day of the accident. It happens anyway, but you lose
            a scar or two, and you heard every word.

  spares_store:
    name: Spares store
    hint: Grease and, oddly, iodine
    text: >-
      Bearings, gaskets, knees and hands lie on the racks in oiled paper. The station sees no difference. The nearest
      set bears your callsigns, though the head is still “in transit”. Its right hand has worked free and is held out to
      you.
    options:
      fit:
        label: Fit a spare
        success:
          text: The parts click home. The moles are on the wrong side; otherwise you would never know.
        failure:
          text: It is a left. You needed a right.
      catalogue:
        label: Read the catalogue
        success:
          text: >-
            You also come in a heavy-duty arctic version. It is two shelves up. The store buys back the old parts at
            list price.
        failure:
          text: The catalogue lists you as discontinued.
      sell:
        label: Take the set
        success:
          text: >-
            You know a surgeon who will ask no questions. From inside the sack, your own hand keeps touching your back.
      shake:
        label: Shake hands
        words: shake, shook, handshake, high five, greet, hold hand, take hand, clasp, introduce, give hand, grip
        success:
          text: A firm grip, never used. It is good to know that one person here is on your side, head or no head.

  cold_foundry:
    name: Foundry
    hint: A red glow, scorched sand
    text: >-
      Everything the station needs for tomorrow is cast here: pipes, boots, loaves, darkness for the corridors. A stream
      of molten metal runs across the bay. The only bridge is taken: a masked figure is welding the handrail's shadow to
      it, one eye on a clock stuck at a minute to lunch.
    options:
      cast:
        label: Cast a bridge
        success:
          text: >-
            You scratch a mould in the sand and let the melt in. The bridge comes out with a crust like bread, but it
            holds.
        failure:
          text: The mould is damp, and the melt spits.
      ladle:
        label: Tip the ladle
        success:
          text: Darkness floods the bay and sets. You cross on it, and chip off a piece to sell.
        failure:
          text: The ladle swings back and strikes the wall like a bell.
      lunch:
        label: Call lunch
        words: >-
          lunch, lunchtime, dinner, break time, hooter, whistle, move clock, set clock, fix clock, wind clock, clock
          forward, advance clock, minute hand, change clock, turn clock, start clock, nudge clock, push clock, adjust
          clock, noon
        success:
          text: >-
            The welder drops the seam halfway. You are given a hunk of freshly cast loaf and more for the road; nobody
            fights in the lunch hour.
    bypass:
      label: Take the bridge
      text: The mask lifts. Your shadow is coming loose as well, and he has noticed.

  reverse_chute:
    name: Upward chute
    hint: A clatter, going upwards
    text: >-
      The rubbish chute was put in backwards, and delivers what has yet to be thrown away. You could order anything,
      given a firm enough intention. On the heap lies your own sack, holed and full to the brim, with a pair of yellow
      forks poking out from under it.
    sense: The sack will be thrown out some time from now, and not by you. That can still be called off.
    options:
      sack:
        label: Take the sack
        success:
          text: >-
            You pull the strap: the sack is full, and the kit in it is sound. The scrap heap underneath gathers itself
            into a loader and turns on its beacon.
      wrappers:
        label: Catch the wrappers
        success:
          text: An empty packet flies into your hand and fills up as you watch. Its shelf life has not yet begun.
        failure:
          text: The chute changes its draught and sucks at your pockets.
      cancel:
        label: Cancel your death
        success:
          text: The hole in the sack closes and the sack is gone. You stop hurting in a place that has not yet been hit.
        failure:
          text: Your boot drops out next to the sack.
      resolve:
        label: Vow to bin it
        words: >-
          throw, threw, bin, discard, toss, chuck, promise, vow, intend, resolve, decide, order, intention, swear, wish,
          plan, dispose
        success:
          text: >-
            You firmly resolve to throw out a lot of excellent things in your old age. The chute believes you, and
            delivers them now.
        failure:
          text: The chute delivers a sweet wrapper. It knows you never throw anything away.

  true_storeroom:
    name: Quartermaster's store
    hint: A door with real rust
    text: >-
      The station never managed to rebuild this store, because the quartermaster never took his eyes off it. He still
      sits facing the shelves, his eyelids taped open. Everything here is genuine and accounted for. The ledger lies
      open: “One item per person.”
    sense: He is still watching. He would dearly like to be relieved.
    options:
      sign:
        label: Sign for supplies
        success:
          text: You sign and date the ledger. The goods are heavy, plain and correct on every side.
      audit:
        label: Write it all off
        success:
          text: Shrinkage, spillage, exposure to the Sphere. The paperwork is flawless, and he has no objection to make.
        failure:
          text: The total is out by one sock. Under that stare you put everything back.
      relieve:
        label: Close his eyes
        success:
          text: >-
            The tape comes away easily. In his fist are a flask and the delivery note for the Sphere, compartment number
            and all. The shelves are already slightly wrong.
