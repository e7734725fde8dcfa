rooms:
  container_yard:
    name: Container yard
    hint: A reversing beeper
    text: >-
      The containers are moved from the left stack to the right and back again, along a rut worn in the deck. All have
      the same number and the same dent. A beacon flashes: unmarked cargo, meaning you. A roll of “Fragile” stickers
      trundles past.
    options:
      original:
        label: Find the original
        success:
          text: On the copies the rust is painted on. The real container has real cargo in it.
        failure:
          text: Behind the door is another door, and so on to the back wall.
      motor:
        label: Tear out its motor
        success:
          text: The traction motor comes out of the loader trailing cables. The beacon finally stops.
        failure:
          text: The hydraulics give and the forks come down.
      label:
        label: Mark yourself “Fragile”
        words: stick, stuck, sticker, label, fragile, mark myself, mark ourselves, mark us, tag
        success:
          text: >-
            A crane lifts you like crystal and packs you in wood wool. You have not been handled with such care since
            the maternity ward.

  welded_corridor:
    name: Welded corridor
    hint: Blue flashes under the door
    text: >-
      The doors on both sides are welded shut, and more than once: the seams lie a hand thick. Each has a date chalked
      on it, and the words “Still in”. At the far end, somebody is just finishing his round.
    sense: Behind every door but one, they are standing close and listening.
    options:
      quiet:
        label: Find the empty one
        success:
          text: He welded this one for nothing. Inside are a made bunk and an untouched emergency kit.
        failure:
          text: You listen, and behind the doors they start breathing in time with you.
      breach:
        label: Crack a fresh seam
        success:
          text: >-
            You snatch the first thing you can reach through the gap and throw your weight on the door. The handle is
            tried, politely.
        failure:
          text: The door gives too easily. You are being helped from inside.

  tube_exchange:
    name: Tube exchange
    hint: Rollers shrieking overhead
    text: >-
      Hundreds of tubes converge on a sorting table heaped with capsules. The departments are still corresponding:
      replies to replies to reminders. In the wall facing the door, capsules are sunk right up to their end caps.
    options:
      mail:
        label: Sort the mail
        success:
          text: Every complaint about a missing wall is forwarded to the same department. You copy down the tube number.
        failure:
          text: By opening a capsule you have made the matter your responsibility.
      catch:
        label: Snatch a capsule
        success:
          text: >-
            A red-banded capsule smacks into your palm. It holds the diamond cutters some workshop is still waiting for.
        failure:
          text: The registered item continues on its way, via your fingers.

  settling_tank:
    name: Settling tank
    hint: A stench, slow bubbles
    text: >-
      Everything the station ever flushed ends up here. Earrings, coins and a glass eye glint on an islet of scale. An
      air hose runs from the walkway into the green slop. The hand pump stopped long ago, and the hose gives short,
      pleading tugs.
    options:
      scoop:
        label: Use the long ladle
        success:
          text: The ladle lasts for one trip. You get back your catch and half the handle.
        failure:
          text: The ladle knocks on the top of a copper helmet.
      drain:
        label: Drain the tank
        success:
          text: >-
            The level drops, baring drifts of treasure on the bottom. The one who gathered them slowly straightens up.
      pump:
        label: Man the pump
        words: pump, air, oxygen, crank, blow hose, breathe hose, blew, lever, handle
        success:
          text: >-
            Down below, someone draws a long, heartfelt breath. Then a glove rises from the slop and lays the pick of
            his collection on the walkway.
        failure:
          text: The handle has rusted solid. The hose gives one more tug and sulks.

  pump_hall:
    name: Pump hall
    hint: Lub-dub. Lub-dub
    text: >-
      The main pump has been rebuilt without drawings, from a sickbay poster: it has four chambers and an aortic arch
      with a pressure gauge. It is warm here, and drowsy. On every twentieth beat the pump hiccups, and water has not
      helped.
    sense: Your pulse has fallen into step. The pump has noticed, and is trying to keep steady.
    options:
      tune:
        label: Adjust the valve
        success:
          text: >-
            The stumble goes. Clean hot water runs through the pipes, and you wash your wounds for the first time today.
        failure:
          text: The pump races, and the lights flutter all along the deck.
      clot:
        label: Knock out the clot
        success:
          text: A lump of fused instruments shoots from the pipe. Some are still good.
        failure:
          text: The lump moves on down the pipe. Behind you, a door is paralysed.
      pulse:
        label: Follow the pulse
        success:
          text: >-
            You go round the whole station with the water. In one place it flows both ways at once. On the way you
            notice which bend the gold has settled in.
        failure:
          text: On the twentieth beat your heart skips too.
      scare:
        label: Give it a fright
        words: >-
          scare, fright, frighten, startle, boo, shout, yell, scream, surprise, spook, sneak up, shock, clap, terrify
        success:
          text: >-
            “Inspection!” you bark down a pipe. The pump freezes, drops a gold filling and runs true. So does your own
            heart, for company.

  radio_shack:
    name: Radio room
    hint: Morse code
    text: >-
      The key is tapping out the bulletin by itself: all well aboard, no assistance required. Each bulletin gives the
      crew as one more than the last. Now and then the key slips into three dots, three dashes, and dares not finish.
    options:
      bearing:
        label: Trace the signal
        success:
          text: >-
            The bulletin is being dictated from inside the station. The loop aerial points firmly down and to one side.
            The loop is silver, and has done its job.
        failure:
          text: Every frequency is carrying the morning exercises.
      valves:
        label: Pull the valves
        success:
          text: The valves are sound, with gilded grids. The key goes on tapping without them.
        failure:
          text: "A valve pops. The bulletin adds: “Intruders present.”"
      hub:
        label: Call the Hub
        success:
          text: >-
            The dispatcher charges up front, swears, and gives sound advice. The living voice helps more than the advice
            does.
      sos:
        label: Finish the SOS
        words: sos, s o s, three dots, 3 dots, distress, mayday, help, finish, complete, tap key, morse, dot dot
        success:
          text: >-
            Three dots. The key keels over as if after a long shift, and an emergency locker springs open, chart and
            all. It was only waiting to be asked.

  hull_walk:
    name: Outer hull
    hint: Black sky beyond the hatch
    text: >-
      The corridor ends in vacuum and resumes forty metres on: the station forgot the middle, and has it on the tip of
      its tongue. From out here the Hub looks like a burr on a greatcoat. A lifeline spans the gap, and off to one side
      glints a broken aerial.
    options:
      line:
        label: Follow the line
        success:
          text: Clip, step, clip. Behind you, the station's outline changes without a sound.
        failure:
          text: From halfway the line is only painted on. You go back along the real half.
      leap:
        label: Leap to the aerial
        success:
          text: You make it, hug the mast and throw a rope to the far side. The gilded feed horn comes with you.
        failure:
          text: A miss. The tether reels you slowly back through the shadow.
      remind:
        label: Jog its memory
        words: >-
          remind, remember, prompt, memory, describe, imagine, tell station, recall, hint, say corridor, say middle,
          middle, jog
        success:
          text: >-
            “Lino, green walls, a radiator,” you prompt. It all comes back, and in its relief the station remembers a
            storeroom with a sofa too.
        failure:
          text: The station remembers the wrong thing, and hastily forgets it again.
    bypass:
      label: Crawl round
      text: Half an hour on your belly, over iron that has never seen a sun.

  scrap_press:
    name: Scrap press
    hint: One thud every minute
    text: >-
      The press cycles once a minute with nothing to crush. Finished cubes line the wall; a sleeve sticks out of one,
      its watch still going. On the bed lies a perfectly good gun, and the ram stops a finger short of it. It is waiting
      for an arm. Any arm.
    options:
      snatch:
        label: Snatch the gun
        success:
          text: The ram drops forty seconds early, but you are quicker. It goes back up very slowly.
        failure:
          text: This is what it has been waiting for.
      cube:
        label: Pick a cube apart
        success:
          text: You choose one with no sleeve. It holds copper, silver and a piano, in layers.
        failure:
          text: The cube springs back to its former size all at once.
      decoy:
        label: Offer it the sleeve
        words: >-
          sleeve, glove, decoy, bait, trick, fool, feint, fake, dummy, other arm, dead arm, arm cube, stick, prosthetic,
          hand cube, severed
        success:
          text: >-
            The ram falls triumphantly on an empty sleeve. While it savours the moment you pick up the gun, which has
            bounced clear, and the watch.

  guard_armoury:
    name: Armoury
    hint: Gun oil and iron bars
    text: >-
      The station has multiplied the carbines without grasping their purpose: some have two stocks, some a knot in the
      barrel. The real things are in the safe. Above it dozes an air hammer on a jointed arm, posted here because it
      makes the right noise.
    options:
      code:
        label: Work out the code
        success:
          text: >-
            The code is in the logbook, disguised as the room temperature. The hammer sleeps on. Along with the armour,
            the safe holds the whole guard's pay.
        failure:
          text: The safe rings like an alarm clock.
      parts:
        label: Rob the copies
        success:
          text: Every freak has one correct part in it. With those fitted, your weapon runs like clockwork.
        failure:
          text: One of the carbines does fire after all. Sideways.
      smash:
        label: Smash the safe
        success:
          text: >-
            The door gives at the fifth blow, on a weapon and the presentation silver. The sixth is answered by a burst
            from overhead.

  drawing_office:
    name: Drawing office
    hint: Tracing paper rustling
    text: >-
      Deck plans are pinned to the boards, and their ink never dries. This room is drawn too, with you in it: plan view,
      no dimensions. On the oldest sheet one cubbyhole is ringed by hand and marked “You're not having this one”.
    options:
      compare:
        label: Compare the plans
        success:
          text: >-
            Everything aboard has moved a hundred times, but the cubbyhole is where it always was. That is very near.
        failure:
          text: While you look at one sheet, the other is redrawn.
      erase:
        label: Edit the drawing
        success:
          text: >-
            You scrape every blockage off your route with a razor, and ink your own outline a little thicker. There is a
            rumble behind you, then quiet.
        failure:
          text: A blot lands squarely on the door you came in by.

  decon_line:
    name: Decontamination
    hint: Nozzles hissing
    text: >-
      The only way on is through the wash: showers, rollers, blowers. The frame at the entrance crackles and lights up a
      sign: “Contamination: organic, 100%.” The programme has been set accordingly. Machines, to judge by the oilcan,
      just get oiled.
    options:
      gentle:
        label: Change the cycle
        success:
          text: “Wool and delicates.” You are washed warm, dried, and let out smelling of lily of the valley.
        failure:
          text: The dial snaps off at “Boil”.
      rollers:
        label: Force the rollers
        success:
          text: >-
            You go through the machine's innards and stay dry. The brushes are wound with the chains and bracelets of
            previous customers.
        failure:
          text: The rollers close, and run you through and back.
      robot:
        label: Pass for a robot
        words: >-
          robot, android, cyborg, machine, beep, boop, pretend, inorganic, not organic, oilcan, oil myself, droid, bot,
          oil ourselves, cover oil
        success:
          text: >-
            “Beep,” you say. The sign apologises. Your joints are oiled, your casing is renewed and you are issued a
            spare bearing.
    bypass:
      label: Take the wash
      text: At the exit the sign reads 99% and wishes you a good shift.

  cable_tunnel:
    name: Cable tunnel
    hint: A hum that hurts the teeth
    text: >-
      The cables have taken root and grown together across the tunnel. Small unripe light bulbs hang from them. Sparks
      wander over the water on the floor, and the one dry crawlway leads through a nest woven from sealing wire.
    sense: The current comes in waves, like a sleeper's breathing. There is a pause between breaths.
    options:
      chop:
        label: Fell the trunk
        success:
          text: The water goes dark and you have an armful of copper. Behind you, a pressure door loses power and drops.
        failure:
          text: The blade sticks in a live core.
      breath:
        label: Go between breaths
        success:
          text: >-
            You lead the way through the water between two waves. The next catches you on the far side, gently, and
            charges everything it can.
        failure:
          text: The sleeper holds its breath.
    bypass:
      label: Go through the nest
      text: The wire jingles under your knees. The owners are in.

  quality_control:
    name: Quality control
    hint: The thump of a stamp
    text: >-
      The belt carries the station's failures: a mug with no way in, a boot for both feet, a soft spanner. A machine
      inspects each and stamps it “Passed”. The reject bin holds a few perfectly ordinary objects.
    sense: One of the absurd things is made correctly. It just isn't meant for hands.
    options:
      rejects:
        label: Raid the rejects
        success:
          text: From under the stamp you whisk something in working order, tagged “Deviates from pattern”.
        failure:
          text: "The stamp comes down on your hand: “Reject.”"
      odd:
        label: Pick the right one
        success:
          text: The thing melts in your palm, but now you know how to use it. A bonus for vigilance drops into the tray.
        failure:
          text: It is just a soft spanner after all.
      stamp:
        label: Get stamped
        success:
          text: >-
            “Passed.” The station takes the whole batch for its own make, hurriedly corrects the defects and hangs a
            gold quality mark on each.
        failure:
          text: The stamp was designed for iron castings.

  landlocked_tug:
    name: Dock without doors
    hint: A smell of frying onions
    text: >-
      A salvage tug sits in a bay with no doors: the station built round it overnight. Its owner has lived in the cab
      for over two years and is watching you along a gun barrel, wet-eyed. Daubed on the hull: “Dinners sold. Sympathy
      extra.”
    options:
      dinner:
        label: Have dinner
        success:
          text: >-
            He grows the onions in the engine. The food is hot and plentiful, and the gun points elsewhere while you
            eat.
      truth:
        label: Coax him out
        success:
          text: >-
            The Hub is half an hour's walk away, which had somehow not occurred to him. He leaves you all he cannot
            carry.
        failure:
          text: “After my tug, are you?” The safety catch clicks.
      rob:
        label: Rob the hold
        success:
          text: The hold is stacked with the belongings of those who declined dinner. The owner climbs out of the cab.
      pity:
        label: Sympathise
        words: >-
          sympathy, sympathise, sympathize, pity, sorry, comfort, console, hug, listen him, poor, commiserate,
          condolences, empathise, bad luck, compassion, cry
        success:
          text: >-
            “What rotten luck,” you say. He sniffs, ladles out soup and counts out the fee. It turns out that he is the
            one who pays.
