name: The last tram
about: A tram with the Sphere for a headlamp is taking the sleeping Hub to the depot.
intro: >-
  For forty years a tram has run the ring of the Verge, with the Sphere for a headlamp. Nobody has ever caught it.
  Tonight it slows at the airlock, signed DEPOT. No car has ever come out of the depot. You would call for help, but
  nobody in the Hub will wake. “Move down the car,” says Raya, the conductress. “Quietly. People are sleeping.”
twist: >-
  A short one, about ten minutes. The tram does not wait: after two rounds of a fight it leaves, enemies and their loot
  stay behind, and the leap aboard threatens all with two wounds. Wake the sleepers: with 3 or more left, the enemy at
  the depot gets +1 attack die.

meters:
  lt_sleepers:
    name: Sleepers
    text: The fewer that reach the depot, the better.

triggers:
  lt_bell:
    text: The bell. The tram leaves after this round.
  lt_departure:
    text: The tram pulls out. You drop the fight and leap for it.

secrets:
  lt_socks:
    name: Familiar socks
    text: >-
      From down here you can see the sleepers' feet. One pair is in your socks, with your darning. You did not look any
      higher.

characters:
  lt_raya:
    name: Raya
    ask:
      driver:
        label: Who is driving?
        answers:
          you:
            text: You are. You relieved the child, didn't you? The reprimand is yours too.
          stocking:
            text: The stocking. You saw. Best nylon, that. Forty years and never a day off.
          plain:
            text: The driver stepped out for cigarettes. Do not speak to the driver.
      depot:
        label: What is at the depot?
        answers:
          near:
            text: The Shunter, who else? With an empty car there'd be no fight. But he hears a snore a mile off.
          plain:
            text: >-
              The Shunter. “Easy, couple up,” all night long. Wake every last one of them and we might be spared a
              fight.
      damage:
        label: Are we much trouble?
        answers:
          roof:
            text: On the roof, in boots. And it's me who has to face the depot.
          box:
            text: You've had my fare box half off the wall. It's only fit for throwing.
          plain:
            text: You are. Nobody has been for forty years. Don't go.
  lt_tikhon:
    name: Tikhon
    text: Thirty years on these decks. +1 die to initiative and Might checks.
    triggers:
      knees:
        text: Look at that, the knees bend. Who do I hit?
    ask:
      neighbour:
        label: Who is under the blanket?
        answers:
          cook:
            text: "Never saw the face. Just a growl: “No second helpings.” Three years I've heard that."
          doctor:
            text: Never saw the face. It told me not to breathe. Three years I've been told that.
          clerk:
            text: Never saw the face. It docked me a day's pay without waking.
          barber:
            text: Never saw the face. It asked if I wanted much off the back.
      daughter:
        label: Any word for your daughter?
        answers:
          near:
            text: That I stood. By myself, no hands. Make up the rest.
          brake:
            text: That I fixed a brake. She takes after me, she'll understand.
          plain:
            text: No more oranges. Three years I've lain there looking at them.

beats:
  lt_fare:
    name: Fares, please
    text: >-
      Every passenger is in a nightshirt. The fare box hangs by one screw; change glints under the seats. Raya works her
      way towards you, satchel first.
    moments:
      fare:
        text: Three kopecks. I don't take loot.
      again:
        text: You again? Yes, the last one. It's the last every time.
    options:
      box:
        label: Shake the fare box
        success:
          text: Paying me with my own. Well, it's exact.
      coin:
        label: Prise up a coin
        success:
          text: The floor slats yield enough for all, and a copper over.
    passed:
      text: >-
        You have a ticket. The Hub's storeman sleeps by the window. You shake him and he melts, awake in his own bunk.
        “Keep at it,” nods Raya. “Nobody wakes at the depot.”
    failed:
      text: >-
        Dodgers, then. Like these. Know them? Your Hub lot: asleep at home, riding here. Reach the depot and they won't
        wake.
  lt_doors:
    name: Mind the doors
    text: The Hub's barmaid is caught in the doors, in curlers, asleep. Half of her is outside. A post is coming.
    moments:
      shout:
        text: I can't leave my seat! Valve's under the bench! Force them and they'll never shut!
    options:
      pull:
        label: Force the doors
        success:
          text: The post gets one slipper.
      valve:
        label: Bleed the valve
        success:
          text: The doors sigh, and obey you from now on.
    passed:
      text: >-
        Melted, so she's woken at home. They're all your lot: asleep in the Hub, riding with me. Wake them before the
        depot. It's too late there.
    failed:
      text: >-
        Got her in myself. Broke the door, mind. They all sleep in the Hub and ride with me. At the depot they'll
        sleep for good.
  lt_old_man:
    name: Priority seat
    text: Tikhon the salvager has lain flat in the Hub's sickbay for three years. Here he stands unaided, eyes open.
    moments:
      cook:
        text: A blanket on the luggage rack mutters, “Easy… couple up…” It smells of fried onions.
      doctor:
        text: A blanket on the luggage rack mutters, “Easy… couple up…” A hand is taking the rail's pulse.
      clerk:
        text: A blanket on the luggage rack mutters, “Easy… couple up…” One finger works an unseen abacus.
      barber:
        text: A blanket on the luggage rack mutters, “Easy… couple up…” Two fingers are snipping the air.
      plea:
        text: I know where it goes. Don't wake me. My girl flies in on Saturday, mind… No. Don't.
    options:
      wake:
        label: Wake him
        success:
          text: He melts, cursing so hard that his neighbour wakes too. His pouch stays.
      ride:
        label: Let him ride
        success:
          text: Thanks. Tell her it was in my sleep. It won't be a lie.
    bypass:
      label: Leave it to Raya
      text: “Saturday, is it? Home with you!” Raya flicks his forehead, and Tikhon melts.
  lt_cab:
    name: The cab
    text: 'Tikhon forces the cab. There is no driver: the handle is tied down with a stocking.'
    moments:
      advice:
        text: No turning back. I'd fix the brake, though, by wheel or by sand. Sand's handy in a fight, too.
      no_air:
        text: "The gauge reads nil: you bled the air back at the doors."
    options:
      wheel:
        label: Free the wheel
        success:
          text: The rust gives on the count of three.
      sand:
        label: Work the sander
        success:
          text: The pedal you need is marked DO NOT PRESS.
    passed:
      text: The brake bites. Someone falls off a seat and wakes in mid-air. Raya tucks one bare leg out of sight.
    failed:
      text: No brake, then. Tikhon snaps the wheel off and hangs it on the coat hook.
  lt_audit:
    name: The waybill
    text: 'The radio wants a head count: the depot is laying out hooks.'
    moments:
      lie:
        text: >-
          Forty years I've rounded up. I can't round down. You do it, and speak up, or they'll send someone to check.
          Empties go by the wash.
    options:
      empty:
        label: Report it empty
        success:
          text: You put the snoring down to a bearing.
      static:
        label: Fake some static
        success:
          text: A nail on the mesh, and the depot hears “nil”.
    passed:
      text: “Empty it is,” yawns the radio. One sleeper, now on nobody's books, disappears.
    failed:
      text: “We'll count the breathing,” says the radio. You hear more hooks fetched.
  lt_tunnel:
    name: The tunnel
    text: The pole jumps the wire and the lights die. The car rolls on, and in the dark you too grow drowsy.
    moments:
      rope:
        text: No yawning! Yawn and you're a passenger. That rope's rotten. If it comes off, keep it.
      draught:
        text: The doors you forced still don't quite meet. It is hard to doze in such a draught.
    options:
      haul:
        label: Haul on the rope
        success:
          text: The pole strikes the wire like a gong. The rope comes away in your hands.
      roof:
        label: Climb on the roof
        success:
          text: Up in the wind, sleep is out of the question.
    passed:
      text: The lamps blaze twice as bright. “Put that out,” somebody mumbles, and is gone.
    failed:
      text: Raya slaps you awake. You had time to see your bunk in the Hub, from above.
  lt_points:
    name: The points
    text: 'The line forks: to the depot''s main gate, or round by the wash. The points have sat for forty years.'
    moments:
      bar:
        text: They'll be at the gate. Crowbar's under the seat. No need to put it back.
      expected:
        text: You reported the car empty, and the points are already twitching towards the wash.
    options:
      lever:
        label: Lean on the bar
        success:
          text: The blade drops right under the wheel.
      relay:
        label: Fool the relay
        success:
          text: The relay believes the car is filthy.
      lasso:
        label: Lasso the lever
        success:
          text: The rope's end from the tunnel drops over the lever, and the car does the rest.
    passed:
      text: Icy water bursts in at the vents. One seat empties with a shriek.
    failed:
      text: The car runs straight on. A floodlight wakes over the main gate.
  lt_child:
    name: Left on board
    text: The radio operator's son, five, sleeps under the back seat, gripping a pipe. He is dreaming that he drives.
    moments:
      swear:
        text: I never asked him on. I never asked children.
    options:
      fingers:
        label: Loosen his fingers
        success:
          text: One by one, like peeling a tangerine.
      relief:
        label: Relieve the driver
        success:
          text: He hands the car over in due form.
      copper:
        label: Offer him the copper
        success:
          text: The one you had left over. He reaches for it and lets go of the pipe.
    passed:
      text: Before he melts he whispers that the depot man is undone at the back.
    failed:
      text: He will not wake. You will have to shield him.
  lt_trailer:
    name: The trailer
    text: >-
      A clank behind. A second car has hooked on, unlit: the depot has sent a welcoming party. They are already coming
      up the aisle.
    moments:
      checking:
        text: Your static has brought the linesmen too. They have wired the coupling shut.
    options:
      pin:
        label: Knock out the pin
        success:
          text: The pin comes out at the third blow.
      hose:
        label: Cut the air hose
        success:
          text: The trailer locks its wheels and snaps free.
      cashbox:
        label: Hurl the fare box
        success:
          text: >-
            The box you shook loose comes off easily. They fall to counting the change, and uncouple to keep the piles
            steady.
    passed:
      text: The black car falls back, leaving you its chain. The jolt wakes a sleeper.
    failed:
      text: 'The coupling has knitted. They sit down: it is not far.'

rooms:
  lt_market:
    name: Market stop
    hint: Sunflower seeds
    text: “Market!” calls Raya. “One minute, and get me some seeds.” No traders; the goods lie under weights.
    options:
      weight:
        label: Lift a weight
        success:
          text: It is marked 1 kg. They did not care for customers.
      seeds:
        label: Scoop some seeds
        success:
          text: Still warm. Raya takes half.
  lt_works:
    name: Works stop
    hint: A hooter wheezes
    text: The works hooter used to rouse three thousand, night shift included. There is steam for one more blast.
    options:
      chain:
        label: Hang on the chain
        success:
          text: “I'm late!” gasps someone, and a seat is free.
        failure:
          text: You get all the steam.
      brass:
        label: Unscrew the hooter
        success:
          text: Solid brass. Let people sleep.
  lt_request:
    name: Request stop
    hint: Someone hails you
    text: >-
      A man with a briefcase has chased this tram for forty years. Tonight he has caught it and has no further plans.
    options:
      next:
        label: “Next one's empty”
        success:
          text: Beaming, he drops the case and runs back.
        failure:
          text: He has heard that one.
      shove:
        label: Keep him off
        success:
          text: He seems almost relieved. The case stays in the doors.
        failure:
          text: His elbows are in training.
    bypass:
      label: Fight him
  lt_clock:
    name: Under the clock
    hint: Wilting carnations
    text: >-
      Couples met here. “My young man waited here,” says Raya. “But I had a timetable. Never did get my flowers.” On the
      bench, carnations and a parcel.
    options:
      parcel:
        label: Untie the parcel
        success:
          text: 'An alarm clock and a note: “To Raya, to be on time just once.” She looks away.'
      sit:
        label: Sit for a minute
        success:
          text: Nobody comes. It is surprisingly pleasant.
      flowers:
        label: Give Raya the flowers
        words: flowers, bouquet, carnations, bunch, posy
        success:
          text: “The idea,” says Raya. She buries her face in them and sneezes so hard that a seat empties.
  lt_substation:
    name: Substation
    hint: Sparks crackle
    text: >-
      Something long and blue slides off the wire to the roof. “Shoo!” Raya bangs with a mop. “It'll drink all my
      current!”
    options:
      locker:
        label: Open the locker
        success:
          text: The linesman went off without his mitts. Not far.
  lt_park:
    name: Pleasure Gardens
    hint: A trumpet plays
    text: On the bandstand a lone trumpet is finishing a waltz. The sleepers smile and snuggle down.
    sense: The trumpet longs to play a wrong note.
    options:
      reveille:
        label: Play reveille
        success:
          text: It is atrocious. So much the better.
        failure:
          text: It comes out as a lullaby.
      striker:
        label: Try your strength
        success:
          text: A prize, at last.
  lt_kiosk:
    name: Ticket kiosk
    hint: A punch clicks
    text: An inspector lurks behind the kiosk, collar up. He thinks he cannot be seen. A ticket roll lies in the hatch.
    options:
      lucky:
        label: Find a lucky one
        success:
          text: Both halves of the number add up the same. That's luck.
        failure:
          text: You count aloud. Out he comes.
      till:
        label: Empty the till
        success:
          text: That is his cue.
  lt_bridge:
    name: Reactor bridge
    hint: Girders hum
    text: Ten metres of one rail are missing. “All passengers to the left,” says Raya, bored. “You know the drill.”
    options:
      lean:
        label: Hang off the side
        success:
          text: The car crosses on two wheels. All that was ever lost in it slides to your feet.
      ballast:
        label: Shift the sleepers
        success:
          text: The end one looks down and wakes in a cold sweat.
    bypass:
      label: Hold on (bruises)
  lt_siding:
    name: The siding
    hint: Rows of dark panes
    text: Cars that went to the depot earlier line the track. Raya greets each by number. Nine blinks back.
    options:
      kit:
        label: Grab its first aid
        success:
          text: Nine eases a door open for you.
      copper:
        label: Strip the copper
        success:
          text: Raya does not speak to you until the next post.

enemies:
  lt_runner:
    name: Latecomer
    text: Legs worn down to the knees, hat still on.
    moves:
      spurt:
        name: Final spurt
        text: Drops back for a run-up
    slain: “I'll get the next one,” he says, and lies down.
  lt_arc:
    name: Wire eel
    text: Two metres of blue spark, wire-bred and afraid of earth.
    slain: The eel brushes a rail and goes wholly to earth.
  lt_inspector:
    name: Inspector
    text: A punch for jaws. He needs no ticket, only something to clip.
    moves:
      clip:
        name: Cancellation
        text: Opens his punch wide
    slain: The inspector bites through his own warrant.
  lt_coupler:
    name: Shunter
    text: Orange vest, arms to the ground. Whatever arrives, he couples to a train that will never leave.
    moves:
      hook:
        name: Coupling
        text: Swings back a hook
      hump:
        name: Hump shunt
        text: Rolls back a wheelset
    slain: The Shunter steps back, and his own train takes him on as its last car.

statuses:
  lt_laden:
    name: Full load
    text: +1 attack die for the fight.
  lt_ready:
    name: Forewarned
    text: +2 defence dice for the fight.

items:
  lt_pouch:
    name: Tikhon's pouch
    text: Home-grown. +3 dice to your next attack or check.
  lt_weight:
    name: Market weight
    text: A kilo that weighs sixteen. −1 die to initiative.
  lt_seeds:
    name: Twist of seeds
    text: To share. Heals everyone 1 wound.
  lt_alarm:
    name: Alarm clock
    text: Wound for one ring. Wakes one sleeper.
  lt_mitts:
    name: Linesman's mitts
    text: 1 less damage from shock.
  lt_ticket:
    name: Lucky ticket
    text: To be eaten. +2 defence dice for the fight.

found: >-
  For the first time in forty years the car slows. The headlamp's beam, which has always run on ahead, meets a gate,
  curls up and lies down on the rails. The Sphere could now be reached from the front platform.
finale:
  lt_gate:
    name: The depot gate
    text: Raya takes off her satchel.
    moments:
      confession:
        text: >-
          It was me who coaxed them aboard. Empty routes get closed, so I ran your lot round till morning. The depot
          found out. I can talk it out of two sleepers, but not three.
      offer:
        text: >-
          None would be best: in a quiet car it needn't come to blows. I could wake one with the bell. But then I stay
          with the car.
    options:
      pinch:
        label: Pinch yourself
        success:
          text: The passenger in the familiar socks yelps and melts. There is no time to wonder who did the pinching.
      ring:
        label: Ring it
        success:
          text: She treads on the bell and does not let up.
      step_off:
        label: Get off with us
        success:
          text: Forty years since I touched ground. Hold my bag.
  lt_blanket:
    name: The dreamer
    text: >-
      Beyond the gate something mutters, “Easy… couple up…” The blanket on the luggage rack joins in, word for word. It
      is tucked in fast.
    moments:
      who:
        text: >-
          The Shunter rusted up long ago. He only walks while someone dreams him. Which of your lot is under there? You
          get one call.
    options:
      cook:
        label: Call the cook
        success:
          text: “Cook! It's burning!” The blanket jerks. Beyond the gate, a hook is dropped.
        failure:
          text: “Cook! It's burning!” The blanket does not care. It brings sandwiches.
      doctor:
        label: Call the doctor
        success:
          text: “Doctor, you're wanted!” The blanket gropes for slippers. Beyond the gate, a hook is dropped.
        failure:
          text: “Doctor, you're wanted!” The blanket says it feels fine.
      clerk:
        label: Call the bookkeeper
        success:
          text: “Bookkeeper! Auditors!” The blanket goes cold. Beyond the gate, a hook is dropped.
        failure:
          text: “Bookkeeper! Auditors!” The blanket gives a nasty chuckle and sleeps on.
      barber:
        label: Call the barber
        success:
          text: “Barber! The ear!” The blanket gasps. Beyond the gate, a hook is dropped.
        failure:
          text: “Barber! The ear!” The blanket rolls over on to the other one.
  lt_hush:
    name: Rise and shine
    text: >-
      Nobody in the car is snoring, and the dream has nothing to hook on to. The blanket sinks flat. The Shunter, arm
      already raised, yawns to the back of his firebox and stays so: a rusty crane in an orange vest.
    moments:
      nose:
        text: Tikhon has the last snorer by the nose.
      driver:
        text: You relieved the boy, so it falls to you to back her out.
      satchel:
        text: I'll have that bag back. I've tried your ground. It doesn't go anywhere.
  lt_depot:
    name: The depot
    text: The Shunter bars the way to the lamp.
    moments:
      flicker:
        text: Your call has worn him thin, but the other snorers keep him standing.
      laden:
        text: He counts the sleepers and cheers up.
      paid:
        text: You have a ticket; he pulls his blows.
      dodged:
        text: He has no mercy on dodgers.
      doors_work:
        text: You shut the doors on his arm.
      doors_broken:
        text: The broken door lets him right in.
      braked:
        text: Tikhon lets the brake off, into him.
      sanded:
        text: Tikhon tips the rest of the sand into his joints.
      crashed:
        text: Brakeless, you hit the buffers.
      no_hooks:
        text: Expecting an empty, he is run down.
      hooks:
        text: Hooks are hung for you too.
      live:
        text: He grabs the pole. It is live.
      drowsy:
        text: Tunnel sleep tips you off the step.
      wash:
        text: He is open on the wash side.
      crowbar:
        text: You come in by the wash, still holding the crowbar.
      floodlit:
        text: By the floodlight he sees every blow.
      back:
        text: 'The boy was right: undone at the back.'
      shielding:
        text: You guard the boy, not yourselves.
      chained:
        text: The trailer's chain rips off his casing.
      escort:
        text: The trailer's riders close round him.

epilogues:
  lt_driver:
    name: The driver
    text: >-
      Tikhon unties the stocking and drives the car out of the depot. In the Hub he never wakes, and the doctor cannot
      account for the calluses. On Saturday you give his daughter a share of the Sphere and three kopecks, and advise an
      early night.
  lt_back_on_line:
    name: Back in service
    text: >-
      For the first time, a car comes out of the depot. Raya hangs your torch where the Sphere was and coaxes nobody
      aboard: the insomniacs have a waiting list. You are rich and could sleep anywhere. You have a season ticket.
  lt_overslept:
    name: Overslept
    text: >-
      You unscrew the lamp, but the car is coupled up. Raya wins two back; the rest who rode to the end never wake. You
      are rich, and pay for a ward in the Hub. They breathe evenly there, and lean left together on the bends.
  lt_terminus:
    name: Terminus
    text: >-
      Tikhon gets off at the depot, and Raya waives his fare. In the morning he alone does not wake. On Saturday you
      meet his daughter, give her a share of the Sphere and say it was in his sleep. She asks why his knuckles are
      skinned and he looks so pleased.
  lt_on_foot:
    name: On foot
    text: >-
      Everyone wakes; the Sphere is sold. Raya lives in the Hub and walks holding a rail that is not there. You offered
      her a house by the sea. She chose the lift, and calls the floors, both of them.
  lt_first_bell:
    name: The bell
    text: >-
      The whole Hub wakes and complains of a bad night. Raya stays with her car. The Sphere means you need never rise
      early again, but at five-forty a far-off tram bell wakes you: she is checking that all got off.

memories:
  lt_rode:
    text: You rode to the depot with Raya.
retreat: You walk back along the track. The Hub is very quiet, and you find yourselves on tiptoe.
wipe: “End of the line,” says Raya. “All change.” Then she sighs and covers you with her cardigan.
