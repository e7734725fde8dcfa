name: Eleven minutes
about: "The night of the accident: eleven minutes to the last boat, over and over."
intro: >-
  The real Verge burned. Ada the tracer draws the one you know, a sheet a day for forty years, and what she draws comes
  true. Today she is out of clean paper and has taken the
  bottom sheet of the pile. Smoke, sirens and shouts come from the airlock: it is the night of the accident. Eleven
  minutes passed between impact and the last boat. Sychev the stoker is waiting, shaved, in an old crew jacket that
  will not button.
twist: >-
  Each room takes 2 minutes. From the 8th, heroes have +1 die to attacks. At the 11th a blast threatens all with three
  wounds, abilities recharge, and the night restarts.

meters:
  c2_minute:
    name: Minute
    text: From the 8th you hit harder; the 11th is the blast.

triggers:
  c2_blast:
    text: A white flash. Then the glass flies back into the lamps, and the siren starts over.

secrets:
  c2_catch:
    name: The catch
    text: >-
      Every valve and flap here has a catch underneath. Flip it, and nobody need hold anything. Sychev read that in a
      handbook six years after the accident.

characters:
  c2_sychev:
    name: Sychev
    text: "He remembers the real station: +1 die to Mind checks."
    triggers:
      late:
        text: Eight minutes. This is when it got properly hot.
      rest:
        text: Eleven minutes. It takes me longer to get my boots on.
    ask:
      hands:
        label: What happened to your hands?
        answers:
          told:
            text: A valve. And the galling thing is… Step over here. I’m ashamed to say it aloud.
          plain:
            text: The boiler. Ask me later, I haven’t decided whether to lie.
      saved:
        label: Did everyone get out?
        answers:
          page:
            text: >-
              Everyone. The professor’s sack took a seat that night, and I rode on the floor. With you sorting, I’d
              have sat.
          sack:
            text: >-
              Everyone. So did that sack you shouldered. I stoked with those reports for two winters. Good science,
              burns hot.
          plain:
            text: >-
              Two hundred and fourteen, by the list. Notice who’s running from where. I didn’t, and it was awkward
              later.
  c2_mitya:
    name: Mitya
    text: "First to lend a shoulder: +1 die to Might checks."
    triggers:
      won:
        text: All in one piece? I’d not have left you. I never leave.
    ask:
      old:
        label: Who’s the old man to you?
        answers:
          after:
            text: Me, it turns out. I keep wondering which minute I turn into him. I don’t think I have yet.
          plain:
            text: No idea. He’s cross. I scratch my ear and so does he. Taking the mickey, I suppose.
      door:
        label: What if the door is late?
        answers:
          promised:
            text: You heard, I promised. I’ll stand there. It’s only standing.
          plain:
            text: What door? Forty’s got a door. So long as nothing welds it shut.
  c2_ada:
    name: Ada
    ask:
      again:
        label: Why draw this night?
        answers:
          plain:
            text: I didn’t choose it, I ran out of paper. But now it’s here, I might be quick enough this time.
      first:
        label: Who did you get out first?
        answers:
          baths:
            text: The naked ones. I was so embarrassed I did them in one line.
          ward:
            text: The bedridden. I never saw the bedridden run so.
          nursery:
            text: The little ones. They’re quicker to draw.

beats:
  c2_friend:
    name: An old friend
    text: >-
      Among the running pencil people, one is black with ink. He holds up a blast door with his back while the night
      shift crawls under. His only spanner sticks out of a pocket.
    moments:
      m:
        text: It’s you! I remember you! I’m Mitya, you inked me in!
    options:
      help:
        label: Stand beside him
        success:
          text: The whole night shift ducks under your arms.
      jam:
        label: Jam the drive
        success:
          text: The gear chokes on a spanner.
    passed:
      text: Thanks! I’m coming, I’m due at the valve in forty. Have a crowbar. Grandad, your jacket’s like mine.
    failed:
      text: >-
        Dropped it… How’s the foot? We’ll go round, I’m due at the valve in forty. Grandad, your jacket’s like mine.
  c2_stranger:
    name: Under the girder
    text: >-
      A young man in pencil is pinned under a girder. Ada has drawn him afresh, as she does every morning. The paper is
      damp, and stretches.
    moments:
      m:
        text: I’m Mitya. I’m due at the valve in room forty!
      e:
        text: Have we met? The sight of you makes my boots go cold.
    options:
      lift:
        label: Lift the girder
        success:
          text: He crawls out and smooths himself flat.
      slide:
        label: Slide him out
        success:
          text: He comes out like a letter from under a door, and half a metre longer.
    passed:
      text: Thanks! Have my crowbar, I won’t need it. Grandad, your jacket’s like mine.
    failed:
      text: Never mind, I’m out. Did it get your foot? Help them, Grandad. Look, your jacket’s like mine.
  c2_professor:
    name: The professor
    text: >-
      A professor in pyjamas is dragging a sack of reports to the boats. “What is the Sphere? My dears, what a moment!
      Help me and I’ll tell you.”
    options:
      carry:
        label: Shoulder the sack
        success:
          text: He trots alongside, lecturing.
      sort:
        label: Pick what matters
        success:
          text: The sack comes down to half a page. He does not argue.
    passed:
      text: >-
        “The Sphere is a lens. We found it in ice. Look through it at a drawing and it comes true, if you care for the
        thing.
        Academicians couldn’t make a nut. A tracer could.” He gives you a chip.
    failed:
      text: >-
        The sack bursts and the reports burn. “A lens!” he cries, running. “Drawings come true under it! But only with
        love, we left that out!” The paper feeds the fire.
  c2_trial:
    name: Test bench
    text: >-
      A case of experiments is on fire. The empty stands bear academicians’ names. On the last lies a report, and far
      behind it a child’s felt boot that will not burn.
    options:
      snatch:
        label: Snatch the report
        success:
          text: Only the signatures burn.
      tip:
        label: Tip the case over
        success:
          text: The fire lands underneath, the report on top. The boot rolls out, and you tuck it in your belt.
    passed:
      text: >-
        “The Sphere is a lens. A drawing seen through it comes true if the object is dear to the viewer. Only Ada, a
        tracer, succeeded.” A chip is glued to the page.
    failed:
      text: >-
        The reports have caught, get back. I’ll tell you. It’s a lens: drawings come true under it, if you care for the
        thing. Only Ada could.
  c2_answer:
    name: Why she cannot stop
    text: >-
      The way to the boats ends in a void, with a crowd at the brink. The pencil lies across the gap, grey with
      graphite dust, not moving.
    moments:
      baths:
        text: At the front are pink men in towels. One will not let go of his loofah.
      ward:
        text: At the front are people on crutches. One still has a thermometer in his mouth.
      nursery:
        text: At the front they go in pairs, holding a string. One has brought his potty.
      a:
        text: You wrote “enough”. I put the pencil down. Look what happens.
      shift:
        text: The night shift remembers who held the door, and lends a hand.
    options:
      steady:
        label: Steady the pencil
        success:
          text: Two hundred people cross on it.
      lead:
        label: Lead them over
        success:
          text: Single file, along the gilt “2B”.
    passed:
      text: >-
        That’s how it was. The station died in a minute; I drew the way out. All left but my husband. Very well. I’ll
        draw you a wall, too.
    failed:
      text: >-
        Let me. The station died in a minute; I drew the way out. All left but my husband. You’ve torn your suit, and I
        haven’t time.
  c2_corridor:
    name: The way to the boats
    text: >-
      Two hundred people are running down a corridor that is drawn as they step on it. The lead snaps in a puff of
      graphite. From one side comes a smell of wet washing.
    moments:
      baths:
        text: At the front are pink men in lather. One will not let go of his loofah.
      ward:
        text: At the front are people on crutches. One still has a thermometer in his mouth.
      nursery:
        text: At the front they go in pairs, holding a string. One has brought his potty.
      a:
        text: You told me to go on. I haven’t slept since, and it shows.
      shift:
        text: The night shift remembers who held the door, and lends a hand.
    options:
      drag:
        label: Drag the stub
        success:
          text: The line is crooked, but they run along it.
      short:
        label: Find a short cut
        success:
          text: The laundry saves forty metres.
    passed:
      text: >-
        Thank you. The station died in a minute; I drew the way out. All left but my husband. I’ll draw you a wall when
        you need it.
    failed:
      text: >-
        Leave it, I’ll use a fingernail. The station died in a minute; I drew the way out. All left but my husband.
        You’ve torn
        your suit.
  c2_call:
    name: A call to room forty
    text: >-
      Two young voices leak from a severed cable. The woman’s keeps calling, “Forty, forty!” The ends spark two metres
      apart. The only other route is the public address.
    moments:
      spanner:
        text: You wrecked Mitya’s spanner on that door, so the casing takes an age.
      graphite:
        text: The pencil left you in graphite to the elbows, and a spark finds it.
    options:
      pull:
        label: Haul them together
        success:
          text: The call goes through your arms.
      splice:
        label: Splice the wires
        success:
          text: Sychev passes the tape without looking.
      patch:
        label: Reroute the call
        success:
          text: The voices move to the speaker.
      lad:
        label: Use Mitya as wire
        success:
          text: Graphite conducts. Since you stretched him, Mitya just reaches from end to end. He giggles.
    passed:
      text: >-
        Mitya, hold the valve or the boats can’t launch. Stay where you are, I’ll draw you a door. Promise. The suction
        drops on every third beat.
    failed:
      text: >-
        Got a shock? Leave it. She says, “Hold the valve, stay where you are, I’ll draw you a door.” He promises. She
        ran out of time.
  c2_list:
    name: Boarding list
    text: "The last line of the last boat’s list reads: “Sychev, Dmitry, electrician.”"
    moments:
      s:
        text: >-
          Mitya is me. I held on nine minutes and left by the duct. My wife’s still drawing my door. Burn it, or go
          without me.
      m:
        text: Ada should know. Burn it and I leave.
    options:
      keep:
        label: Keep the list
        success:
          text: Your right. But I won’t be there for it. Go with them, Mitya. You’re better at being me.
      burn:
        label: Burn the list
        success:
          text: So she’ll go on thinking I’m in there? Then that’s where I’m going. Alone. Somebody promised.
    bypass:
      label: Leave it hanging
      text: The list stays on its nail. They follow you on opposite sides of the corridor.
  c2_jettison:
    name: Jettison
    text: >-
      Three modules are feeding the fire, and you have one charge to blow one clear. The interlock will only release
      the empty one, whose people ran first.
    moments:
      wire:
        text: Was it you who spliced the line? I’m on it, ask away.
      speaker:
        text: "You put Ada on every speaker: “Stay where you are.” People do, and block the way."
      sheet:
        text: A wet sheet from the laundry soothes your burns.
    options:
      baths:
        label: Jettison the bathhouse
        success:
          text: The bathhouse sails off, still steaming.
      ward:
        label: Jettison the sick bay
        success:
          text: The sick bay sails off under its QUIET PLEASE sign.
      nursery:
        label: Jettison the nursery
        success:
          text: The nursery sails off. A wooden horse rocks in the window.
    passed:
      text: >-
        Nobody was in there: they ran first. The fire dies down, and the hole that fanned it is short of breath at
        last.
    failed:
      text: >-
        The panel says OCCUPIED. They will be out in a minute, but it allows no second try. It all goes as it went that
        night.
  c2_valve:
    name: The same valve
    text: The valve here is the twin of the one in forty, and red hot. It is feeding the fire.
    moments:
      m:
        text: I’ll show you how he should have stood.
    options:
      hold:
        label: Grip it together
        success:
          text: You last twenty seconds. It is enough.
      wrap:
        label: Wrap it and turn
        success:
          text: The rag burns through on the last turn.
      boot:
        label: Use the felt boot
        success:
          text: The boot from the display case fits your hand. It was drawn with love, and does not burn.
      catch:
        label: Flip the catch
        success:
          text: Click. You hide the catch with your back and, for Mitya’s sake, make it look hard.
    passed:
      text: >-
        It’s shut. He held that for nine minutes? Bare-handed? And the boats only needed eight… Does he even know?
    failed:
      text: >-
        I let go. Me, after five seconds. The fuel’s still pouring… And he held it nine minutes. The boats needed
        eight.
  c2_duct:
    name: The duct
    text: >-
      The only way on is the duct. Burnt handprints run along the tin. Somewhere inside is the flap that feeds the
      fire.
    moments:
      s:
        text: Left here. I dream it every night.
    options:
      crawl:
        label: Follow the prints
        success:
          text: Sychev’s palms fit every print.
      ask:
        label: Keep him talking
        success:
          text: As long as he talks, he crawls.
      boot:
        label: Lend the felt boot
        success:
          text: You give Sychev the boot from the display case, as a mitten. “She drew it for her nephew,” he says.
      catch:
        label: Flip the catch
        success:
          text: The catch is where he said. Sychev does it with one finger, and looks at that finger for a long time.
    passed:
      text: >-
        Flap’s shut. It wasn’t the fire, you know. My skin came off and the valve slipped. And just standing, waiting
        for a door, I couldn’t do.
    failed:
      text: >-
        Can’t work the flap, my fingers don’t bend. I held on while I had skin. But just standing, waiting for a door,
        I couldn’t do.

rooms:
  c2_dance:
    name: The dance
    hint: A record is playing
    text: >-
      The siren has not got here yet. Two couples shuffle to a waltz. “What’s that noise?” a girl asks over her
      partner’s shoulder.
    options:
      out:
        label: Clear the room
        success:
          text: They run, leaving their bags. The waltz plays on for you.
        failure:
          text: They take you for drunks and throw you out.
      needle:
        label: Reset the needle
        success:
          text: The waltz starts again, and so does the night. You get your breath.
  c2_firepost:
    name: Fire point
    hint: Two men arguing
    text: >-
      An inspector guards the equipment: it is sealed in case of fire. “Then what’s this?” yells the watchman. “So far,
      an ignition.”
    options:
      class:
        label: Prove it is a fire
        success:
          text: By area, it is. He issues a fire blanket against a receipt.
        failure:
          text: As you calculate, the ignition comes over to listen.
      move:
        label: Move him aside
        success:
          text: You get the bucket. Conical, so that nobody steals it.
  c2_suitcase:
    name: One bag each
    hint: A catch won’t shut
    text: >-
      A woman in a coat with no collar sits on a suitcase. It is one item each in the boats, and she also has a sewing
      machine and a very fluffy cat. “Just get it shut,” she begs.
    options:
      press:
        label: Force it shut
        success:
          text: The cat travels inside. You get the machine.
        failure:
          text: The cat objects.
      pack:
        label: Repack it all
        success:
          text: It all fits but a watch. “Have it, it’s slow.”
      collar:
        label: Have her wear the cat
        words: collar, wear, neck, shoulders, scarf, stole, fur, drape
        success:
          text: >-
            The cat lies round her neck and shuts its eyes: it understands. Clothes are not luggage. She gives you a
            watch and all her change.
  c2_dough:
    name: Night baking
    hint: A smell of crust
    text: >-
      The baker will not go: the bread needs three more minutes. “They’ll want breakfast in the boats,” he explains,
      his eyebrows smoking.
    options:
      wait:
        label: Wait with him
        success:
          text: He carries off forty loaves, and breaks one more with you.
      peel:
        label: Take it out now
        success:
          text: Underdone, but he agrees. You get a loaf and the till.
        failure:
          text: The oven breathes in your face.
  c2_bolide:
    name: The culprit
    hint: A stone ticking
    text: >-
      At the end of a hole through nine decks lies a stone the size of a fist. That is all it was. It flew four billion
      years and is still warm.
    sense: It meant nothing by it.
    options:
      take:
        label: Prise it loose
        success:
          text: On a length of cable it makes a flail.
        failure:
          text: The stone was plugging a hole.
      line:
        label: Sight up the hole
        success:
          text: Nine decks in section. Something glows on the fifth.
  c2_stairs:
    name: Stairway two
    hint: Feet and shouting
    text: >-
      Forty people are wedged on the stairs, each giving way only to himself. Ada remembers them as one smear with many
      elbows.
    options:
      order:
        label: Take command
        success:
          text: The smear comes apart into people, too ashamed to pick up what they dropped.
        failure:
          text: The elbows turn your way.
      rail:
        label: Take the banister
        success:
          text: You gain two minutes and somebody’s wallet.
        failure:
          text: You slide into the thick of it.
    bypass:
      label: Wait it out
  c2_captain:
    name: Last to leave
    hint: A polite dispute
    text: >-
      The director and the chief engineer stand at a hatch. Each is duty-bound to leave last. “Please.” “No, after
      you.” Their briefcases smoulder. The floor is strewn with matches, long and short.
    options:
      both:
        label: Shove both in
        success:
          text: They go through together. One briefcase stays behind.
        failure:
          text: Against you they unite.
      deputy:
        label: Take over the post
        success:
          text: Now you are last. They hand over the seal and the key to the safe.
      lots:
        label: Have them draw lots
        words: lots, match, straw, coin, toss
        success:
          text: You hold out two long ones. Both draw, both sigh, both climb through. The briefcases are yours.
  c2_window:
    name: Viewing gallery
    hint: Boat lights blinking
    text: >-
      The boats leave one by one. Ada has drawn them all, with faces at the ports. One port of the last is blank: she
      did not look there.
    options:
      count:
        label: Watch them go
        success:
          text: They all made it, as you know. It still helps.
      scope:
        label: Take the telescope
        success:
          text: The optics are whole, and show where the light comes from.
        failure:
          text: The gallery glass cracks.

enemies:
  c2_spark:
    name: Ignition
    text: The size of a dog, and just as pleased to see you.
    moves:
      leap:
        name: Spread
        text: Crouches low
    slain: It leaves a stain and a smell of singed paper.
  c2_crush:
    name: The crush
    text: Elbows, suitcases and a voice crying, “There are children here!”
    moves:
      surge:
        name: Surge
        text: Starts pushing from the back
    slain: The crush falls apart into people, all apologising.
  c2_draught:
    name: The leak
    text: The air is leaving, and taking the forks, the glass and everything sharp.
    moves:
      gust:
        name: Gust
        text: Gathers splinters
    slain: The whistle sinks to a whisper. Forks patter down.
  c2_breach:
    name: The Breach
    text: A hole with a rim of fire. Ada has gone over it so often that it has learnt to walk.
    moves:
      inhale:
        name: Intake
        text: Draws in all the air
      rim:
        name: Rim
        text: Peels back a white-hot edge
      debris:
        name: Wreckage
        text: Backs off, swallowing furniture
    slain: The Breach shrinks to a dot. For the first time the clocks show a twelfth minute.

statuses:
  c2_stoked:
    name: Heat haze
    text: +1 die to defence for this fight.
  c2_starved:
    name: Starved
    text: "You blew away the module it breathed from: −2 dice to attacks."

items:
  c2_blanket:
    name: Fire blanket
    text: Never once used. Fire deals 1 less damage.
  c2_bucket:
    name: Bucket of sand
    text: "Put it on an enemy’s head: it misses a turn."
  c2_watch:
    name: Slow watch
    text: "Twice an expedition, outside a fight: Minute −4 and +1 die to the next roll."
  c2_loaf:
    name: Hot loaf
    text: Forty years fresh from the oven. Heals 3 wounds.
  c2_stone:
    name: The very stone
    text: "Nine decks did not stop it: −2 dice to the target’s defence."

found: >-
  Everyone is running against you, and only one small light is going your way. It has dropped out of some laboratory, it
  is round, and the smoke parts before it in a rainbow. That night nobody stooped for it.
finale:
  c2_end:
    name: The last minute
    text: A copy of the Sphere rolls towards a hole. The hole comes to meet it.
    moments:
      meet_won:
        text: Mitya’s crowbar bites the rim.
      meet_lost:
        text: Your crushed foot gives way.
      lens_won:
        text: The chip shows where it is thin.
      lens_lost:
        text: The burning reports shield it.
      bridge_won:
        text: Ada draws the promised wall.
      bridge_lost:
        text: Cold gets in at your torn suit.
      call_won:
        text: On the third beat the suction drops.
      call_lost:
        text: The cable still cramps your hands.
      nine_won:
        text: The fuel is off; the rim dims.
      nine_lost:
        text: The fuel pours straight into it.

epilogues:
  c2_twelfth:
    name: The twelfth minute
    text: >-
      The siren stops. Far above, someone lays down a pencil and rubs her fingers. “Well,” says Ada. “I never
      remembered any further.” You sell the Sphere, another copy. Next morning a traced route lies in the airlock, with
      a note: “Do come. Only not to forty.”
  c2_palms:
    name: Twenty seconds
    text: >-
      You count the money with your elbows: after the valve, your palms are in bandages. Sychev keeps to his boiler
      room for a week, then turns up with goose fat and changes the dressings. “How long did you hold it?” “Twenty
      seconds.” He nods with respect. Then you tell him that the boats only needed eight minutes.
  c2_paper:
    name: The document
    text: >-
      The money goes in the bank, and the boarding list under glass in the Hub canteen. Sychev keeps to his boiler room
      for a week. Then he comes and reads his line. “They’ve got my initial wrong,” he says, and asks when the next
      party goes in.
  c2_talker:
    name: Once started
    text: >-
      You sell the Sphere. Sychev, whom you got talking in the duct, cannot stop. The whole Hub knows what Ada’s
      dressing gown was like and how she sneezed. On the ninth evening he breaks off in mid-word. “A door is four
      lines,” he says. “In forty years she couldn’t draw four lines?”
  c2_stoker:
    name: The stoker
    text: >-
      You are rich, and tell nobody anything. Sychev stokes until the whole Hub goes about in vests. One night he
      knocks. “Here’s what I don’t get. A door is four lines. In forty years she couldn’t draw four lines?”

memories:
  c2_kept:
    text: You kept the list that shows Sychev escaped.
  c2_burnt:
    text: You burnt the list that showed Sychev escaped.
retreat: You come out reeking of smoke. “Never mind,” says Sychev. “Everyone leaves. I should know.”
wipe: The night begins again. The crowd running for the boats has grown, and Ada sees you right to the hatch.
