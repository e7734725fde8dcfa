name: High water
about: The station has come down with a sea, and it is rising.
intro: >-
  A puddle has crept under the airlock into the Hub. The quartermaster tastes it, says nothing for a while and fetches
  you a hand pump. On paper the Verge carried four hundred tonnes of water, all of it fresh; in the past month it has
  put on nine thousand. Twice a day a roar builds behind the bulkhead and grudgingly draws off, never quite as far as it
  came. The nearest moon is four light years away.
twist: >-
  Water rises by 1 every second room and at each rest. From 2, everyone takes 1 more shock damage and 1 less fire. From
  4, heroes have −1 die to breaking away and fleeing. At 6, everyone risks 2 wounds in each new room. The pump lowers
  it.

meters:
  hw_water:
    name: Water
    text: The higher, the worse; at 6 you are drowning.

triggers:
  drown:
    text: The only air left is up by the ceiling. You have to dive for the door.
  seep:
    text: While you rest, the water sidles up to your packs.

secrets:
  hw_plug:
    name: The plug
    text: >-
      There is a drawing on the back of the statement. The motorman is a careful man: the sea has a plug. Its chain is
      tied to the red buoy.

characters:
  hw_zoya:
    name: Klava
    text: "Bails with a ladle: rests add no Water. With Water at 3 or more, +1 die to checks."
    triggers:
      bail:
        text: You sleep, I'll bail. I do it in my sleep.
      cheer:
        text: I've seen worse in the canteen on pay day.
    ask:
      dinner:
        label: What did he have for dinner?
        answers:
          one:
            text: Stewed fruit, nothing else. He made it last an hour, looking at me.
          two:
            text: "Borscht and stewed fruit. No main course: he was saving for ship's paint."
          three:
            text: Soup, a rissole, stewed fruit. He'd launch the rissole in the soup and see how she rode.
          four:
            text: "Herring, fish soup, navy macaroni, stewed fruit. The fruit under protest: not nautical."
      words:
        label: What will you tell him?
        answers:
          ready:
            text: I know now. Only don't go grabbing that Sphere. Let a woman speak first.
          sunk:
            text: With no tub? Hello, I suppose.
          plain:
            text: I don't know. I've a feeling it's to do with the tub. You look after it.
      ride:
        label: Not seasick, are you?
        answers:
          shot:
            text: After those stairs of yours? I've not shrieked like that in forty years. Can we go back that way?
          carried:
            text: >-
              I had a walk, at least, while you lugged the tub. I'm not used to it. The floor keeps still, and it turns
              my stomach.
          high:
            text: Not me. But high water goes to his head. I'd pump some out before we get there.
          plain:
            text: Me? I carried three trays at once on pay day.

memories:
  hw_took_zoya:
    text: You took Klava in tow.
  hw_took_ring:
    text: You agreed to say that Klava drowned.

beats:
  hw_gauge:
    name: Tide gauge
    text: >-
      Someone has marked off a stairwell wall in red lead and bolted up a tide recorder; the bolts are weeping. The drum
      still turns, well out from the rail, over black water. There is a gulp from below: a wave is coming, right on
      schedule.
    sense: The water rises with an effort, like someone lifting a wardrobe.
    options:
      reach:
        label: Reach the drum
        success:
          text: You edge along a pipe and lift the drum off a second ahead of the wave. The chart is dry.
        failure:
          text: The pipe is furred with slime. The drum slips and sinks, unreeling as it goes.
      count:
        label: Time the waves
        success:
          text: Twenty minutes with a watch and the salt lines on the wall give you the whole table.
        failure:
          text: You keep looking for a moon in the figures, and the figures will not have it.
      wrench:
        label: Rip it off
        success:
          text: The recorder comes away with a piece of the wall. The case is brass, and the Hub buys brass.
        failure:
          text: The bolts have seized. The wave drenches you and strips the chart from the drum.
    passed:
      text: >-
        The tides start on the stroke of eight, morning and evening, with the change of watch. Six shoves, a great
        seventh, then a breather. It is how you rock a lorry out of the mud. Now you know when to stand clear.
    failed:
      text: >-
        You have no timetable. On the way out you catch only a note in red lead beside the topmost mark: “Not enough.
        Bit more.” Somebody wants this tide.

  hw_bottles:
    name: Bottle post
    text: >-
      Only the door of Supplies holds back the surf, which pelts it with milk bottles, a note full of figures in each.
      The office shut forty years ago, but replies keep sliding out, and a wave is coming for them.
    sense: The applicant has never once raised his voice.
    options:
      snatch:
        label: Beat the wave
        success:
          text: You snatch a reply from under the crest, request attached.
        failure:
          text: The wave wins. It has seniority.
      sort:
        label: Sort them by date
        success:
          text: Two bottles a day, no days off. Today's has its answer.
        failure:
          text: The ink has run, and every date looks like an eight.
      door:
        label: Break in
        success:
          text: Nobody in. A stamp thumps the requests by itself; you unscrew its silver handle.
        failure:
          text: The door has kept out better men.
    passed:
      text: >-
        “More water, please, very nearly there. Motorman.” It is stamped APPROVED. The station has never once refused
        him. You write NOT in front and let the bottle go.
    failed:
      text: >-
        The reply floats off. Through the glass you read “More water, please”, stamped APPROVED. Someone orders this sea
        like rags from stores.

  hw_tub:
    name: Woman in a tub
    text: Klava from the canteen comes down the corridor in a washtub, paddling with a ladle.
    moments:
      story:
        text: >-
          This sea's my fault. I told the motorman I'd marry him when his old tub floated. His grandad's trawler, I
          meant. A joke! Take me to him. No, tell him I drowned.
      one:
        text: I'd bang the pipe for his dinner, one knock for each dish. He always had just the stewed fruit.
      two:
        text: I'd bang the pipe for his dinner, one knock for each dish. He always had borscht and stewed fruit.
      three:
        text: I'd bang the pipe for his dinner, one knock for each dish. He always had soup, a rissole and stewed fruit.
      four:
        text: >-
          I'd bang the pipe for his dinner, one knock for each dish. He always had herring, soup, macaroni and stewed
          fruit.
      again:
        text: You towed me before. The ebb brought me back.
      lied:
        text: He sent that ring back, you know. Won't believe it.
    options:
      tow:
        label: Take her in tow
        success:
          text: Not too fast. Forty years and I don't know how to begin.
      ring:
        label: Lie for her
        success:
          text: Show him this ring. The canteen takings are yours. Say it was quick.
    bypass:
      label: Keep out of it
      text: Quite right. Let me mop up after you, at least.

  hw_catch:
    name: Catch
    text: >-
      A volleyball net has been strung across the corridor, and it is full of thrashing fish. Whenever one turns to face
      you, it vanishes. It is a good net, a useful net, and about to go with the current.
    sense: These fish were dearly loved by someone who never held one.
    options:
      haul:
        label: Haul in the net
        success:
          text: You drag the catch up the steps. All the fish together weigh no more than an exercise book.
        failure:
          text: The cord snaps and the net is swept round the corner.
      spear:
        label: Spear one
        success:
          text: >-
            Your rod pins a bream to the wall. You hook somebody's bag out of the net while you are at it. It is heavy
            with silver lures.
        failure:
          text: The bream turns edge on, and there is nothing left to aim at.
      lure:
        label: Call one over
        success:
          text: You think of a wet afternoon and a desk at the back. A fish lays itself in your palm.
        failure:
          text: You remember real fish, slimy and stinking. The shoal tears through the net in horror.
    passed:
      text: >-
        The fish has only one side. The back reads “…ature of Our Homeland, Year 4”. Whoever misses this sea only ever
        saw it in a schoolbook, and everything nautical here tears along the fold.
    failed:
      text: >-
        The fish go uncaught. A fin sticks to your boot, with a printed caption: “Fig. 12”. This sea was copied out of a
        book, but you cannot see what use that is.

  hw_gulls:
    name: Gull colony
    text: >-
      Gulls scream overhead: little violet Vs with no heads or feet. What they scream is “quack”. They nest in a
      tattered book, on a cupboard you could put to sea in, and dive at all comers, sharp as steel nibs.
    sense: They were drawn in a margin while teacher looked away.
    options:
      topple:
        label: Tip the cupboard
        success:
          text: Over it goes, and you catch the book. The gulls land on the water and dissolve.
        failure:
          text: It is bolted down. You retreat, blotted all over.
      blot:
        label: Use a blotter
        success:
          text: You blot them on the wing. The nest is full of shiny things.
        failure:
          text: The blotter holds three. There is a term's worth.
      bell:
        label: Ring for break
        success:
          text: You ring the long break on a pipe. The flock is gone, leaving somebody's watch.
        failure:
          text: You ring for class instead. More Vs appear.
    passed:
      text: >-
        It is a schoolbook, open at The Sea. Its owner never heard a gull and made do with a duck. Everything here was
        copied from it, in ink. You keep the blotter that marked the page.
    failed:
      text: >-
        The book stays in the nest. Whoever made up this sea never met a gull. The flock follows you, quacking to the
        whole station.

  hw_cabin:
    name: Dry cabin
    text: >-
      The water goes round one door, leaving a neat dry half-circle in front of it. Sand has drifted out underneath.
      Salt has eaten the nameplate, the lock wants a code, and a hot steppe wind hums in the cracks.
    sense: Behind the door a boy sits on a rusty gunwale, watching the place where the water ought to be.
    moments:
      figures:
        text: A number is scratched on the doorpost. It was in every request you sorted.
    options:
      code:
        label: Guess the code
        success:
          text: “3.20” is scratched a hundred times on the door frame. The lock agrees.
        failure:
          text: After the third try the lock begins to leak sand.
      shoulder:
        label: Force the door
        success:
          text: >-
            You shift the door and the dune behind it. The cabin is so warm that your clothes dry as you watch. A pay
            box is sticking out of the sand.
        failure:
          text: An entire desert is leaning on the other side.
      listen:
        label: Listen to the wind
        success:
          text: >-
            The wind carries a woman's voice, calling her son in to supper. You say the name aloud, and the door opens.
        failure:
          text: The wind blows through you and leaves nothing but grit on your teeth.
    passed:
      text: >-
        Motorman Timur Ayazov lived here. He was born in a port that the sea had left thirty years earlier. A snapshot
        shows an old man in a skipper's cap and a trawler on the sand, inscribed: “Come high water, Timka, we'll float
        her off.”
    failed:
      text: >-
        The cabin's owner stays nameless. The draught sends a scrap of a snapshot after you: a trawler in the desert, a
        camel lying in its shade. This man has had one sea taken from him, and he does not care for strangers.

  hw_rapids:
    name: Rapids
    text: The main staircase is a waterfall four flights high. A safe rolls in the foam below. Klava grips the sides.
    sense: The tub pulls like a horse near home.
    moments:
      plea:
        text: I'll get out, but I won't leave the tub. It's only borrowed.
    options:
      portage:
        label: Carry it down
        success:
          text: You go down under it like a tortoise. Klava follows, peering at its underside.
        failure:
          text: On the third flight the flood lifts it off you like a hat.
      rope:
        label: Lower it by hose
        success:
          text: A banister for a pulley, a hose for a rope. It lands bottom up.
        failure:
          text: The hose is good for three flights of four.
      shoot:
        label: Shoot the rapids
        success:
          text: A hundred and two steps. You ram the safe and capsize; the safe falls open.
        failure:
          text: The stairs turn. The tub does not.
      net:
        label: Lower it in the net
        success:
          text: >-
            You shake out the last of your catch. The tub goes down like a melon in a string bag, showing its bottom.
    passed:
      text: >-
        What's that on the bottom? “T. Ayazov”. Why, it's his tub, I borrowed it for the wash. Wait. But that means… His
        tub's afloat?
    failed:
      text: Sunk. Forty years in it, and I never remembered whose it was. Well, you'll have to carry me. I can't swim.

  hw_pumps:
    name: Main pumps
    text: >-
      Six pumps, each twice your height, stand in perfect order: greased, sheeted and switched off. The main valve is
      wound with chain. On the console, under a tea glass, lies a signed statement.
    moments:
      hole:
        text: The hole where you tore out the tide recorder has been emptying in here.
      surf:
        text: The surf has come on through the door you broke in, bottles and all.
      dune:
        text: The dune you let out of the cabin creeps in after you and drinks deep.
    options:
      chain:
        label: Break the chain
        success:
          text: A link opens and the wheel turns. The nearest pump clears its throat and starts to drink.
        failure:
          text: It is anchor chain. All you do is draw it tighter.
      bypass_circuit:
        label: Reroute the flow
        success:
          text: >-
            You find the fire main on the diagram, and all six come alive at once. The bronze valves on the old pipe are
            yours now.
        failure:
          text: Every branch has been capped. Whoever did it knew the diagram better than you.
      fuse:
        label: Fit a live fuse
        success:
          text: >-
            Wet fingers, live contacts, first try. A pump shudders and gathers speed. The first thing it coughs up is
            what choked it: the ship's cash box.
        failure:
          text: The fuse blows in your hand and blue threads run out across the water.
    passed:
      text: >-
        You read to the drone of the pumps: “It was I who stopped them. On night watch by the Sphere I got to thinking
        of private matters. Please do not pump. She draws three metres twenty, and once she floats it will all stop by
        itself.” He had his three twenty within the first month.
    failed:
      text: >-
        The pumps stay silent. A wave washes the statement to your feet with one line left on it: “…once she floats it
        will all stop by itself.” By the date, she was due to float forty years ago.

  hw_keel:
    name: Under the keel
    text: >-
      There is a glass hatch in the floor, and beyond it green depths and the flank of a grounded ship. An air hose runs
      down past the hatch, pulsing steadily. To see beneath her you need good lungs or a lamp you can spare: things get
      picked up down there.
    options:
      dive:
        label: Dive
        success:
          text: The cold clamps your ribs, but you follow the hose all the way to the sand and back.
        failure:
          text: Your air runs out halfway. You come up, clipping the hull, and it booms.
      lamp:
        label: Lower a lamp
        success:
          text: The lamp slides down her side on its cord and peers underneath.
        failure:
          text: The lamp clinks against the hull. Someone below takes it and carefully switches it off.
      sonar:
        label: Fix the sounder
        success:
          text: >-
            The echo sounder by the hatch draws the whole ship, and the shortest way to her as well. You take out its
            quartz to sell.
        failure:
          text: The sounder shrieks across the whole sea and burns out.
    passed:
      text: >-
        The trawler has no bottom. Whoever remembered her only ever saw her sunk in sand, so the station had nothing to
        copy. No depth of water will ever lift her. As you leave, you tie a knot in the hose.
    failed:
      text: >-
        You never get a look beneath her. You do see the next surge come straight up through her hold and out at the
        hatches. The hose goes still: you have been heard.

  hw_cable:
    name: Anchor chain
    text: >-
      The chain you broke off the valve overtakes you. Someone is hauling it in, link by link. An anchor follows,
      knocking down doors. Far below, a man sings into a copper bucket.
    sense: He thinks she has shifted. He has not been so glad in years.
    options:
      hook:
        label: Hook a girder
        success:
          text: The fluke bites. The chain rings and the song stops.
        failure:
          text: The anchor drags you along and sheds you at the corner.
      knot:
        label: Foul the chain
        success:
          text: You loop it round a hydrant, which goes along but will never clear the hawse.
        failure:
          text: The loop slips, nearly taking your fingers.
      links:
        label: Count the links
        success:
          text: The marks tell you how far off the ship lies. You jam the last link and keep the bronze shackle.
        failure:
          text: Past three hundred you join in the song and lose count.
      tangle:
        label: Throw the net
        success:
          text: The volleyball net lashes the anchor to the banisters. One–nil.
    passed:
      text: >-
        Below, he tugs, then throws his whole weight on it. The ship does not stir: it was never the anchor that held
        her. He will be hauling until you come.
    failed:
      text: >-
        The anchor plunges in. A long silence: all hauled, and still she sits. Then you hear chain being wound round a
        fist.

  hw_bulkhead:
    name: Bulkhead
    text: >-
      With the pumps idle, the bulkhead bellies like a sail. Rivets pop one by one. A wrench taps politely on the far
      side. “Ahoy, ashore! Anyone in authority? Open up, I'm only topping her up.”
    sense: He truly thinks he is one bucket short.
    options:
      shore:
        label: Shore it up
        success:
          text: You wedge in a bench and two lockers. The steel groans and holds.
        failure:
          text: The bench folds in half, then the bulkhead.
      port:
        label: Deny clearance
        success:
          text: "“Harbour master here. Port closed for weather.” A sigh: “Aye aye.”"
        failure:
          text: “And what's the wind?” he asks. You answer like a landsman.
      rivets:
        label: Reset the rivets
        success:
          text: You catch them and put them back. Some copper ones are left over.
        failure:
          text: More holes than fingers.
    passed:
      text: >-
        The pressure drops. “Never mind. I've waited forty years.” Lead boots set off the long way round, by the lower
        decks.
    failed:
      text: >-
        You are swept down three corridors. A copper helmet walks by against the current and says thank you. All your
        kit is full of sand.

rooms:
  hw_beach:
    name: Locker room beach
    hint: Shingle, hissing
    text: >-
      A beach has built up between the lockers. The surf sorts a shingle of sea-worn nuts and lays out along the bench
      whatever it has found on the lower decks. A mattress has plugged the drain. A towel is drying, held down by four
      stones.
    options:
      comb:
        label: Comb the tideline
        success:
          text: You snatch a watch and a sealed tin from the foam. Meanwhile the water takes the bench.
        failure:
          text: A wave hands you your find and takes it straight back.
      drain:
        label: Pull the mattress
        success:
          text: The sea gargles down the drain, leaving the change from a hundred pockets on the grating.
        failure:
          text: The mattress rips, and its stuffing finishes off the drain.
      bask:
        label: Lie a while
        success:
          text: With your eyes shut it could be a holiday. Water in your boots wakes you.

  hw_poacher:
    name: Electrician's pool
    hint: Fish soup and ozone
    text: >-
      One of the crew had time to adapt. A folding chair stands on a transformer, a skeleton in waders sits in the
      chair, and his rod is still plugged into the mains. The water shivers; his float went under long ago. A sack of
      supplies hangs from the ceiling.
    options:
      unplug:
        label: Cut the power
        success:
          text: >-
            The right breaker is labelled “Leave on, they're biting”. The angler gives up his tackle and two fingers
            with it.
        failure:
          text: That breaker turns out to have been holding the voltage back.
      trays:
        label: Climb the cables
        success:
          text: You unhook the sack with dry feet. The deceased traded fish for anything going.
        failure:
          text: The cable sags and your heel skims the water.
      wade:
        label: Take the dry kerb
        success:
          text: >-
            The water has not covered the kerb yet. You walk along it and cut off the corner of the sack with the tins
            in.
      strike:
        label: Shout “You've a bite!”
        words: bite, biting, strike, reel, float, bobber, pull line, pull rod, tug line
        success:
          text: >-
            The skeleton strikes, and lands a kettle full of silver spoons. He looks round to see who saw, and falls
            apart happy.

  hw_lock:
    name: Drowned lift
    hint: A door spraying at the seams
    text: >-
      The goods lift doors bulge outwards, and a flat jet spurts from the crack. The shaft is full to the top, and a
      long shadow with numbered fins cruises past the window. There is no other way on. The indicator says the car is
      just coming.
    options:
      send:
        label: Send the car down
        success:
          text: The car goes down like a piston and drives the sea into the hold. You cross by the rungs.
        failure:
          text: The car comes up, pushing the water ahead of it.
      brace:
        label: Breast the flood
        success:
          text: >-
            You part the doors and stand firm while the torrent carries the fish past. The car's cargo fetches up at
            your feet.
        failure:
          text: The jet introduces you to the opposite wall.
    bypass:
      label: Open the doors
      text: The lift chimes politely and pours out all its passengers.

  hw_lighthouse:
    name: Lighthouse
    hint: A flash every five seconds
    text: >-
      A striped lighthouse stands in the middle of a hangar, copied from a matchbox: no door, painted windows. The lens
      on top is real and worth a fortune. At its foot a dehumidifier has been drinking the sea for forty years and has
      not lost heart.
    sense: The beam lingers a little at one bearing every time. Someone out there is expected home.
    options:
      swim:
        label: Swim to the lens
        success:
          text: The water is level with the gallery. You float the prisms off on a lifebelt.
        failure:
          text: The current carries you straight into the intake.
      climb:
        label: Scale the wall
        success:
          text: Painted sills turn out to bear weight. You take as many prisms as will go down your front.
        failure:
          text: The top sill was carelessly drawn.
      beam:
        label: Take the bearing
        success:
          text: You catch the pause in the beam, and the bearing lodges in your head like a splinter.
        failure:
          text: The beam stops on you. You are not who it was waiting for.
      unclog:
        label: Clear its filter
        success:
          text: >-
            You scoop a sackful of salt out of the machine, and it sets about the sea with fresh vigour. Sea salt sells
            for its weight in silver at the Hub.
        failure:
          text: The machine takes a reading of your moisture content.
      door:
        label: Draw a door
        words: draw, drew, drawn, paint, sketch, chalk, pencil
        success:
          text: It comes out crooked, but it opens. You have to draw the stairs as you go.

enemies:
  hw_sturgeon:
    name: Cutaway sturgeon
    text: >-
      Three metres of fish from a classroom chart, whole on one side and all organs on the other. Each has a line with a
      number on it. The mouth is number one.
    moves:
      spawning_run:
        name: Upstream
        text: Backs off, labelled muscles tensed
    slain: The sturgeon floats cut side up, shedding its numbers.
  hw_dryer:
    name: Dehumidifier
    text: >-
      A tank on tracks, with an intake and a bare cable. Its orders are to remove all water from the compartment, and
      you are two-thirds water.
    moves:
      dry_wind:
        name: Blow-dry
        text: Rolls back, its nozzle glowing
      earthing:
        name: Live wire
        text: Swings the bare cable overhead
    slain: The dehumidifier chokes and stands in a puddle of its own.
  hw_motorman:
    name: Motorman
    text: >-
      A copper helmet, lead boots, a pipe wrench. Behind the glass there is water in place of a face, and it holds a
      look of patient hope.
    moves:
      wrench:
        name: Running repairs
        text: Heaves the wrench up, diver-slow
      anchor:
        name: Drop anchor
        text: Backs off, whirling the anchor
      seventh_wave:
        name: Seventh wave
        text: Rocks the sea, shove by shove
    slain: The faceplate cracks and the Motorman slowly drains away; the look of hope lasts to the final drop.

features:
  hw_visual_aid:
    name: Visual aid
    text: All its stats are plain at once. With Water at 3 or more it has +1 die to attacks.
  hw_tank:
    name: Full tank
    text: Lowers Water by 1 at the start of its turn. When it dies, Water rises by 2.
    triggers:
      burst:
        text: The tank splits along its seam.
  hw_surge:
    name: Surge
    text: >-
      With Water at 4 or more, each round has a 40% chance of opening with a wave: every hero risks 2 wounds and is
      swept out of melee.
    triggers:
      wave:
        text: The Motorman heaves at the rail, and the sea heaves with him.

statuses:
  hw_hatched:
    name: Cross-hatched
    text: +1 die to defence for this fight.
  hw_barnacled:
    name: Barnacled
    text: +1 die to defence until the fight ends.

items:
  hw_hand_pump:
    name: Hand pump
    text: >-
      The quartermaster wants it back. Outside a fight it lowers Water by 2, with a 20% chance that the clanking brings
      an enemy. Twice an expedition.
  hw_shock_rod:
    name: Electric rod
    text: >-
      Banned on every river on Earth. An enemy it wounds has a 20% chance of missing a turn (a boss loses an attack). If
      an attack deals no wounds, there is a 30% chance that you risk 1 from shock.
    triggers:
      earth:
        text: The charge goes up a wet sleeve.

found: >-
  Beyond the door there are no walls, only a horizon and a smell of iodine. Far out over the water a light is swaying.
  Every wave you have met here came from it, and its beam sags, as though that had got wet too.
finale:
  hw_roads:
    name: Anchorage
    text: >-
      The reactor hall has become a bay. As the water draws back for its eight o'clock run-up, it uncovers the rusty
      trawler Fair Wind, sunk to her waterline in sand. The Sphere burns where her masthead light should be. She is a
      hundred metres off, and the sea will soon be back.
    options:
      sluice:
        label: Open the sluice
        success:
          text: The wheel gives, and part of the bay goes overboard. You walk out to her through puddles.
        failure:
          text: The wheel is too thick with barnacles to grip.
      raft:
        label: Go in by raft
        success:
          text: You slip in under her stern on a shower-room door. The first blow will be a good one.
        failure:
          text: The raft turns over a metre from shore.
      table:
        label: Go by your tide table
        success:
          text: "You timed those waves to the minute: you set out at dead low water and stroll across the seabed."
      cupboard:
        label: Sail the cupboard
        success:
          text: The cupboard you tipped over has got here first. You come alongside with the doors shut.
      plug:
        label: Pull on the red buoy
        success:
          text: The drawing was right. The bay starts to circle, with a long and indecent gurgle.
    bypass:
      label: Wade out
      text: The sand holds on to your feet. You and the tide reach the ladder together.

  hw_pipe:
    name: Alongside
    text: >-
      A pipe sticks out of her side, and down it you can hear a wrench at work. The motorman will be ready for
      strangers. Knock as Klava did for dinner, and he will come up just as he is.
    moments:
      master:
        text: You said you were the harbour master, so the best ladder is down.
    options:
      one:
        label: Knock once
        success:
          text: The wrench stops. “Stewed fruit?” whispers a voice.
        failure:
          text: “Something's dripping,” says a voice, and picks a bigger wrench.
      two:
        label: Knock twice
        success:
          text: The wrench stops. “Borscht?” whispers a voice.
        failure:
          text: “That's for the electrician,” sighs a voice.
      three:
        label: Knock three times
        success:
          text: The wrench stops. “With the rissole?” whispers a voice.
        failure:
          text: “That's the bosun's,” sighs a voice.
      four:
        label: Knock four times
        success:
          text: The wrench stops. “Herring and all?” whispers a voice.
        failure:
          text: “Only the director ate that much,” says a voice, warily.
  hw_deck:
    name: Aboard the Fair Wind
    text: >-
      All is ready for sea: lines cast off, tea cooling in the wheelhouse. The way to the mast leads past the engine
      hatch.
    moments:
      rises:
        text: A diver climbs out of it. “Leave the light alone,” he gurgles. “We'll be afloat any minute.”
      dines:
        text: A diver climbs out with a spoon, faceplate open. Much of him runs out before he sees there is no dinner.
      gauge_passed:
        text: You count the shoves as you did at the gauge, and strike on the seventh, as the deck drops from under him.
      gauge_failed:
        text: You never learnt the count of the waves, and the seventh throws you against the winch.
      bottles_passed:
        text: "Your bottled refusal has arrived: no wave comes, and he falls flat."
      bottles_failed:
        text: "The request you missed is filled: a wave of bottles hits you."
      ring:
        text: “Klava drowned.” You hand him the ring. He sags, and the sea rises, saltier.
      catch_passed:
        text: The suit came out of the same schoolbook as the fish. The fold runs right across his chest.
      catch_failed:
        text: The suit is solid with barnacles. Had you caught that fish, you would know where things wear thin here.
      gulls_passed:
        text: The suit is ink, like the gulls. Your blotter eats a hole in it.
      gulls_failed:
        text: The gulls that followed you settle and cross-hatch him twice over.
      cabin_passed:
        text: “Timka!” you call. He turns to the wheelhouse, looking for his grandfather.
      cabin_failed:
        text: "You have no name to call him by. He looks you over and draws his own conclusion: “Irrigation board.”"
      rapids_passed:
        text: "Klava bangs the rescued tub with her ladle. He freezes: he knows that note."
      rapids_failed:
        text: With the tub sunk, Klava is in your arms. He draws conclusions.
      pumps_passed:
        text: Far behind you the pumps are droning, and the tide falls short of the deck.
      pumps_failed:
        text: With the pumps idle, the sea climbs in over the bulwark.
      cable_passed:
        text: He has strained his back on that chain of yours.
      cable_failed:
        text: The chain you lost whips round your legs.
      bulkhead_passed:
        text: He came the long way round your bulkhead and is winded.
      bulkhead_failed:
        text: Sand from the bulkhead clogs your weapons and boots.
      keel_passed:
        text: Your knot in the hose has held. Every swing costs him two breaths.
      keel_failed:
        text: He heard you back at the glass hatch, and has had time to spread a net at the head of the ladder.
      keel_lamp:
        text: He returns the lamp you lowered under the keel. It is on, and in your eyes.

  hw_masthead:
    name: Masthead light
    text: >-
      The empty suit folds up on the deck. From the mast you can see down through the open hold: only sand, no bottom,
      and there never was one. The diver, a motorman here, grew up beside a dried-out sea and knew his grandfather's
      boat from the waterline up. He asked the Sphere for enough water to float her, and for forty years the station has
      faithfully kept pouring.
    moments:
      ready:
        text: Leave it a minute, I know how to begin. Take it down, and I'll just stay here by him.
      late:
        text: I never did tell him. Go on, take it down. I'll sit here with him.
      kept_ring:
        text: His glove is still closed on the ring.
      idea:
        text: >-
          The Sphere is still listening. You know the motorman's name and the book he learnt from; on the next page
          there was a cutaway ship, keel and all.
    options:
      answer:
        label: Let Klava speak
        success:
          text: Timur! Is this your tub? It is. Does it float? Forty years. Nobody said trawler. Get up, I'll marry you.
      imagine:
        label: Dream up a keel
        success:
          text: >-
            You lay your hands on the Sphere and remember her, frame by frame. The deck shudders and, for the first
            time, rolls. A catch gleams in the hold.
    bypass:
      label: Take down the Sphere
      text: The Sphere comes out of the lantern as easily as a bulb. A wave stops halfway.

epilogues:
  hw_wedding:
    name: The bargain
    text: >-
      The suit sits up and takes a long look at the tub. Then it fetches the Sphere down, a present for the witnesses.
      The sea drops to the knee and stays there. Fabulously rich, you summer with the Ayazovs on the trawler, which now
      has a veranda. Your host keeps his helmet on at table. Klava says forty years can do worse to a man.
  hw_sailed:
    name: Afloat
    text: >-
      You barely get ashore with the Sphere. The suit stands up and walks to the wheelhouse, and the Fair Wind steams
      into the far wall of the hall, drawing the whole sea after her to the last drop. The money buys you a coastline. A
      year later there is a short item on the news: water has come back overnight to a former port in the desert, and a
      trawler is riding at anchor. Scientists put it down to groundwater.
  hw_spilled:
    name: The Hub goes under
    text: >-
      Without the Sphere there is nothing to hold the sea, and it heads for the exit along with you. You come through
      the airlock on the crest; the Hub floods in a quarter of an hour and everyone escapes in what they stand up in.
      You buy them all new ships and never notice the expense. The quartermaster will not take your money. Every year he
      sends a postcard to your villa with one question on it: where is the pump?
  hw_dried:
    name: The second time
    text: >-
      The sea is gone in an hour. When you look back from the door, the trawler stands on a white salt plain, just as in
      the old snapshot, and a boy on the gunwale is watching you leave. Nobody haggles over the Sphere. You now keep
      houses on three planets, all well inland: you understand too well what you took, and from whom, and that it was
      the second time.
  hw_salted:
    name: Salt
    text: >-
      You carry the Sphere out, leaving another man's longing as you found it, and sell it for a sum
      it is awkward to say aloud. But you carried it a long way, and bare-handed. Now, in every house you own, the water
      rises in the glasses twice a day, at eight and again at eight. The tea is brackish. Last month, for the first
      time, it came over the rim.

retreat: >-
  You empty your boots on the floor of the Hub and nobody objects: the table legs are already standing in tins. At eight
  sharp, behind the airlock, the shoving starts again.
wipe: >-
  The morning tide brings your torches to the airlock and lays them out in a row. One is still on. The quartermaster
  marks the new level on the wall and orders another pump.
