name: The Double
about: For three or more. One of you has been replaced, and knows it. Not everyone is flying home.
intro: >-
  Regulations require everything vital on the station to be duplicated. You fall asleep in the airlock for four minutes,
  and a loudspeaker congratulates you: for the first time ever, one of you has been judged vital. That person is now
  asleep in the descent capsule, where the Sphere is about to be loaded. What got up off the floor instead is a double,
  with the same face and the same debts. Press “Secret” to see if it is you, and try not to look it.
twist: >-
  At the end you vote on who is left behind. Pick the double and the rest get a bonus; miss, and the double does. You
  may lie, but not show your screen. The Sphere is loaded in time if the Delay stays under 5.

meters:
  bc_delay:
    name: Delay
    text: At 5 the crane will not load the Sphere.

triggers:
  bc_drag:
    text: The fight drags on. The loudspeaker puts back the launch.

secrets:
  bc_prime:
    name: Clearance
    text: >-
      Unless told otherwise, you are an original. Leave the double behind: a 20-point bonus.
  bc_copy:
    name: THE DOUBLE
    text: >-
      YOU ARE THE DOUBLE, not an original. You miss a home you've never seen. Take anyone's seat: a 40-point bonus.
  bc_sea: {name: A dream of the sea, text: 'You dreamt of the sea.'}
  bc_baths: {name: A dream of a bathhouse, text: 'You dreamt of a bathhouse.'}
  bc_train: {name: A dream of a train, text: 'You dreamt of a train.'}
  bc_exam: {name: A dream of an exam, text: 'You dreamt of an exam.'}
  bc_wedding: {name: A dream of a wedding, text: 'You dreamt of a wedding.'}
  bc_funeral: {name: A dream of a funeral, text: 'You dreamt of a funeral.'}
  bc_wants_tea:
    name: A longing for tea
    text: >-
      You had no dream, so bluff. Talk them into TEA at the halt, and the machines will mistake you for an original.
      Worth 5 points.
  bc_wants_nap:
    name: A longing for a nap
    text: >-
      You had no dream, so bluff. Talk them into a NAP at the halt, and the machines will mistake you for an original.
      Worth 5 points.
  bc_wants_shower:
    name: A longing for a shower
    text: >-
      You had no dream, so bluff. Talk them into a SHOWER at the halt, and the machines will mistake you for an
      original. Worth 5 points.
  bc_scales_yes:
    name: The scales said “double”
    text: >-
      If the scales are right, that was THE DOUBLE. Only you can see the dial. Tell the others what you like.
  bc_scales_no:
    name: The scales said “original”
    text: >-
      If the scales are right, that was AN ORIGINAL. Only you can see the dial. Tell the others what you like.
  bc_quiet_yes:
    name: The tape said “double”
    text: >-
      If the tape is right, the silence chamber held THE DOUBLE. Only you have read it. Tell the others what you like.
  bc_quiet_no:
    name: The tape said “original”
    text: >-
      If the tape is right, the silence chamber held AN ORIGINAL. Only you have read it. Tell the others what you like.
  bc_xray_yes:
    name: The film said “double”
    text: 'If the film is right, you X-rayed THE DOUBLE. Only you have seen it. Tell the others what you like.'
  bc_xray_no:
    name: The film said “original”
    text: 'If the film is right, you X-rayed AN ORIGINAL. Only you have seen it. Tell the others what you like.'
  bc_dog_yes:
    name: Mushka said “double”
    text: 'Mushka whispers, “That one smells like THE DOUBLE. And you never heard it from me.”'
  bc_dog_no:
    name: Mushka said “original”
    text: 'Mushka whispers, “That one smells like AN ORIGINAL. And you never heard it from me.”'

statuses:
  bc_recall:
    name: Remembering
    text: Not every original recalls the dream. If there is none under “Secret”, own up or make one up.

characters:
  bc_vtorov:
    name: Vtorov
    text: Forty years in reserve. Knows how things are done here, and can be asked.
    triggers:
      fight:
        text: You start. I'll stand in if needed.
    ask:
      self:
        label: Are you a double yourself?
        answers:
          late:
            text: >-
              I'm the original. My double was less nervous, so they believed him. Lives with my Lyusya, sends postcards.
              He's redone the roof. I never would have.
          early:
            text: So the crew decided, three votes to one. Ask me after the halt.
      harm:
        label: Is the double dangerous?
        answers:
          plain:
            text: >-
              Hardly. It has loved you all since childhood. It will fight for you with all its heart, and lie to you the
              same way.
      dials:
        label: Can we trust the tests?
        answers:
          late:
            text: >-
              The new one still reads backwards. And if the double settled in at the halt, it now tests like the rest.
          early:
            text: The worn ones, yes. Read the new one backwards. And remember, the witness may be the double.
      sign:
        label: What is your call sign?
        answers:
          plain:
            text: Tip of my tongue. We picked a mascot to match it, and hung it in the bus.
      dream:
        label: Does anyone recall the dream?
        answers:
          some:
            text: Somebody does, I can see it in the eyes. Mind you, the double has the same eyes.
          none:
            text: Nobody, it seems. So you all made it up. A close-knit crew.
      count:
        label: Is the double still with us?
        answers:
          gone:
            text: Not any more. And you grieved as if for a real person. It would have been so pleased.
          here:
            text: It's here. It may be the one asking. Mine was always asking.

scenes:
  bc_bus:
    name: The bus to the pad
    text: A bus stands beyond the airlock. On the back seat is an old man in a spacesuit, with a string bag.
    moments:
      cedar:
        text: The crew's mascot swings from the mirror, a cone sticky with resin.
      eagle:
        text: The crew's mascot swings from the mirror, a brown feather.
      surf:
        text: The crew's mascot swings from the mirror, a seashell.
      hello:
        text: >-
          I'm the reserve. The bus won't start like that. Every crew paid a visit to the back wheel first. It's the
          custom.
      again:
        text: I saw your friend off. No hard feelings. Asked me to tell you no hard feelings, four times.
    options:
      push:
        label: Push
        success:
          text: The engine catches. Somebody's emergency fund rolls out from under a seat.
        failure:
          text: You push it all the way to the medical wing. Vtorov calls out the stops.
      wire:
        label: Hot-wire it
        success:
          text: There are two of everything under the dash, even ignition locks. You keep the spare, which is silver.
        failure:
          text: You get a brass band and reverse gear. Only the reverse gear can be turned off.
      walk:
        label: Go on foot
        success:
          text: You walk abreast. Nobody cares to have the others behind them.
      wheel:
        label: Honour the wheel
        words: wheel, tyre, tire, custom, tradition, pee, piss, urinate, wee, relieve, leak, piddle, peed
        success:
          text: >-
            The custom is observed by those equipped for it; the rest study the ceiling. It is the double's first time.
            The engine starts by itself.

  bc_dream:
    name: The psychologist's office
    text: >-
      Six cards lie on the desk: sea, bathhouse, train, exam, wedding, funeral. You all dreamt of the same one, though
      some may have forgotten. The double dreamt nothing: it was being made.
    moments:
      round:
        text: >-
          Look under “Secret”. Then one word each: a hint your friends will get and the double won't. Then the tests.
    options:
      scales: {label: To the weighing room}
      quiet: {label: To the silence chamber}
      xray: {label: To the X-ray room}

  bc_scales:
    name: The weighing room
    text: >-
      A double is twenty-one grams light; science has not established what gets left out. You may weigh one person. The
      dial is behind a screen, for one witness chosen by lot.
    moments:
      worn:
        text: Heels have worn the platform down to bare iron.
      fresh:
        text: The platform is as white as untrodden snow.
      rule: &rule
        text: >-
          One machine of the three is a double too, and reads backwards. The station skimps on objects: it can't do wear
          and tear.
    options:
      to_pool: &weigh
        label: Weigh
        success:
          text: The weight slides, stumbles and stops. There is a long silence behind the screen.
      to_spin: *weigh
      second: *weigh

  bc_quiet:
    name: The silence chamber
    text: >-
      After a minute of total silence, people start arguing with someone from their past. A double has no quarrels. You
      may shut one person in. One witness, chosen by lot, reads the tape.
    moments:
      worn:
        text: The padding by the door has been clawed to ribbons.
      fresh:
        text: The padding is taut and smells of a furniture shop.
      rule: *rule
    options:
      to_pool: &shut
        label: Shut in
        success:
          text: It is a long minute. A tape crawls out of a slot. The witness reads it and, as instructed, eats it.
      to_spin: *shut
      second: *shut

  bc_xray:
    name: The X-ray room
    text: >-
      The station copies the outside from life and the inside from a wall chart, so a double's organs are numbered.
      There is one film left. One witness, chosen by lot, will develop it.
    moments:
      worn:
        text: The chin rest is held together with grimy tape.
      fresh:
        text: There is not a scratch on the chin rest.
      rule: *rule
    options:
      to_pool: &film
        label: X-ray
        success:
          text: “Hold your breath,” says the machine, and everybody does. The film lasts three seconds and turns black.
      to_spin: *film
      second: *film

  bc_pool:
    name: The training pool
    text: >-
      The way lies along the bottom, through a mock-up of the station. It is a thorough mock-up: through its porthole
      you can see a smaller pool, with a few figures on the edge. They stand well apart.
    options:
      dive:
        label: Swim through
        success:
          text: You pick up a mock-up of a safe on the way. The money in it is real.
        failure:
          text: The hatch is painted on. You establish this with your head.
      drain:
        label: Pull the plug
        success:
          text: The water goes somewhere below. The floor is covered in coins, thrown by people who hoped to come back.
        failure:
          text: Under the plug is a spare plug. The water leaves a drop at a time.
      edge:
        label: Go round the edge
        success:
          text: It is a long edge. The little figures get there first, and have already left somebody behind.

  bc_spin:
    name: The centrifuge
    text: >-
      Somebody left it on forty years ago. The far door shows between sweeps. Each time the cabin passes, a level voice
      reports that it is feeling fine.
    options:
      dash:
        label: Dash across
        success:
          text: Against the far wall lies a drift of everything that has left the test pilot's pockets.
        failure:
          text: Eleven laps astride the arm. You are not feeling fine.
      stop:
        label: Find the brake
        success:
          text: >-
            The cabin holds a tape recorder and a gold watch. “Thank you,” says the recorder. That is not on the tape.
        failure:
          text: That was not the brake. You lie flat until all that can fly off has. “Fine!” shrieks the voice.
      crawl:
        label: Crawl along the wall
        success:
          text: You crawl in file, studying each other's soles. All are worn. The station does not skimp on people.

  bc_suits:
    name: The suiting room
    text: >-
      The exit is locked until the crew is ready. Before it is a bench, polished by use: no journey began without a
      quiet moment on it. The suits of those who never flew climb off their hooks. At last, somebody to put on.
    options:
      dress:
        label: Suit up properly
        success:
          text: The beaten suit hardly kicks. Its pocket holds forty years of travel allowance. The door opens.
        failure:
          text: The helmet locks on back to front. The door allows it, after some thought.
      ram:
        label: Ram the door
        success:
          text: Everyone who ever flew has signed this door. You take the best panel to sell.
        failure:
          text: Behind the door is another just like it. You might have guessed.
      wait:
        label: Wait to be let out
        success:
          text: The lock clicks when you give up hope. That is what they mean here by ready.
      sit:
        label: Sit before the journey
        words: sit, sat, seat, bench, quiet moment, rest, pause
        success:
          text: >-
            You sit shoulder to shoulder and say nothing. Every shoulder is as warm as the next. The lock opens softly.

  bc_halt:
    name: A halt in the rest home
    text: 'Before launch a crew is allowed one thing, all together: tea, a nap or a shower.'
    moments:
      drained:
        text: Your pool is dripping through the ceiling.
      dived:
        text: You all smell equally of chlorine.
      warn:
        text: >-
          One of these settles a double in, and then no test can tell it from you. Only it knows which. Watch who pushes
          for what. Mine was so keen, and I thought, what a nice man.
    options:
      tea:
        label: Have some tea
        success:
          text: Everyone remembers how much sugar everyone takes. Nobody slips, which only makes it worse.
      nap:
        label: Take a nap
        success:
          text: >-
            For twenty minutes you all breathe carefully, like sleepers. One of you really drops off, perfectly happy.
      shower:
        label: Take a shower
        success:
          text: Everyone steals a look at the drain. Nothing washes off anybody.

  bc_desk:
    name: Reception
    text: >-
      A second test needs a chit, and the chits ran out under the last director. The window is blocked with cardboard.
      Behind it somebody has been stirring in sugar for forty years.
    options:
      scales:
        label: Storm the scales
        success: {text: “I've only got a quick question” works here too.}
        failure: {text: The door said “Pull”.}
      quiet:
        label: Open the chamber
        success: {text: The silence chamber's lock gives in without a sound.}
        failure: {text: 'The lock clicked ages ago, but you cannot hear that here.'}
      xray:
        label: Fake an X-ray chit
        success: {text: Your handwriting is convincingly illegible.}
        failure: {text: 'The forgery is accepted, and you are put in the queue.'}

  bc_radio:
    name: Radio check
    text: >-
      A loudspeaker wakes at the foot of the gantry. “This is Dawn, this is Dawn. Capsule, give your call sign.” It is a
      woman's voice, and it stopped expecting anything long ago.
    moments:
      stopped:
        text: “And thank you for the centrifuge. It was giving me a headache.”
      dashed:
        text: Through the static, someone is still feeling fine.
      blank:
        text: Forty years I've waited to be asked. It's gone! We picked the mascot to match…
    options:
      cedar:
        label: “This is Cedar”
        success: &known
          text: “Loud and clear. Where have you been, my dears?” Vtorov turns away and wipes the inside of his helmet.
        failure: &unknown
          text: “I have nobody of that name.” Dawn goes through all her logs, and finally enters you as freight.
      eagle:
        label: “This is Eagle”
        success: *known
        failure: *unknown
      surf:
        label: “This is Surf”
        success: *known
        failure: *unknown

  bc_board:
    name: The State Commission
    text: A table in green baize blocks the lift. “The feeling is that you should all stay,” it says, and stands up.
    moments:
      dressed:
        text: Your turnout is faultless, which throws the Commission.
      rammed:
        text: The autographed panel will do for a shield.
      forged:
        text: Your chit is already on file.
      barged:
        text: A complaint from Reception is already on file.
    options:
      lift:
        label: Straight to the lift
        success:
          text: The lift has a mirror. Everyone looks at the floor.
      search:
        label: Search the table
        success:
          text: The drawers are full of medals, made out in advance. Two each.

  bc_capsule:
    name: The descent capsule
    text: >-
      One seat is taken. Frost hides the sleeper's face, and will not melt until the hatch is sealed. A crate with the
      Sphere hangs from a crane above the hold.
    moments:
      late:
        text: Loading time is over, and the crane is dead.
      wired:
        text: It has the same dashboard as the bus.
      pushed:
        text: The crate looks no heavier than a bus.
      dog:
        text: >-
          That's Mushka, reserve space dog. Before you load, she'll sniff one of you and tell whom she likes. A settled
          double fools her.
    options:
      load:
        label: Load the Sphere
        success:
          text: The crate settles into the hold. It takes as much room as two people, if they hug.
      haul:
        label: Haul it in
        success:
          text: You all pull together, and one of you pulls hardest of all. The crate is aboard.
        failure:
          text: The cable runs through your hands. The crate falls a long way, by the sound of it on to its own shelf.
      hotwire:
        label: Wake the crane
        success:
          text: Naturally the crane has a spare motor. The crate is aboard.
        failure:
          text: The crane wakes, and takes the Sphere back to Stores.
      dog:
        label: Sniff
        success:
          text: >-
            Mushka sniffs at length and without pleasure. Then she goes to someone else and stretches up to their ear.

  bc_vote_empty:
    name: Who stays
    text: There will be no Sphere. Vtorov counts the seats, then you and the sleeper.
    moments:
      choose:
        text: >-
          One too many. Leave the double, and the bonus is yours. Leave a friend or the sleeper, and it's the double's.
          Or dump the loot: all fly, no bonuses. Let everyone speak. Nobody let me.
      gone: &gone
        text: No need to vote. The double never reached the pad; you lost it on the way. The numbers tally.
    options:
      stay:
        label: Leave behind
        success:
          text: >-
            The hatch is sealed and the sleeper's visor thaws. Behind it is the face that watches from the gantry. You
            were right.
        failure:
          text: >-
            The hatch is sealed and the sleeper's visor thaws. Behind it is the face of someone beside you. You have
            left a friend.
      sleeper:
        label: Carry out the sleeper
        success: &carried
          text: The sleeper is heavier than you expected, by twenty-one grams. One of you straightens their collar.
      all:
        label: Dump the loot; everyone flies
        success:
          text: The loot clatters all the way down. “Room for two,” you tell Vtorov. It takes him a moment.
      board: {label: Take your seats}

  bc_vote:
    name: Who stays
    text: The Sphere is aboard. Vtorov counts the seats, then you and the sleeper.
    moments:
      choose:
        text: >-
          One too many. Leave the double, and the bonus is yours. Leave a friend or the sleeper, and it's the double's.
          Or dump Sphere and loot: all fly, no bonuses. Let everyone speak. Nobody let me.
      gone: *gone
    options:
      stay:
        label: Leave behind
        success:
          text: The one you named steps out on to the gantry. Vtorov silently makes room on the stairs.
      sleeper:
        label: Carry out the sleeper
        success: *carried
      all:
        label: Dump the Sphere; all fly
        success:
          text: The Sphere bounces down the gantry like a ball. “Room for two,” you tell Vtorov. It takes him a moment.
      board:
        label: Take your seats
        success:
          text: You sit down, trying not to count each other.

enemies:
  bc_suit:
    name: Empty spacesuit
    text: Tailored for someone who was not picked. You will do; it can tuck in what's left over.
    moves:
      fit:
        name: A fitting
        text: Swings its back open
    slain: The suit lets out a breath that it took forty years ago.
  bc_commission:
    name: The Commission
    text: Twelve trousered legs, six heads, one opinion.
    moves:
      stamp:
        name: Unfit
        text: Breathes on its stamp
      confer:
        name: Unanimously
        text: Raises hand after hand
    slain: The Commission loses its quorum.

found: >-
  A jolt slides the lid off the crate. The Sphere lies in wood shavings, with “Do not duplicate” chalked on its side.
  Nothing else on the station comes without a spare.
finale:
  bc_porthole:
    name: The porthole
    text: The hatch is sealed and the count has begun. You can still see the gantry.
    moments:
      witnesses:
        text: The witnesses have no more need to lie.
      caught:
        text: >-
          The sleeper's visor thaws. Behind it is the face that watches you from outside. You were right. The double is
          miming that the key to the flat is in the left pocket.
      wrong:
        text: >-
          The sleeper's visor thaws. Behind it is the face of someone beside you, who is checking a strap with great
          care. Outside stands a real person, who still thinks you are joking.
      sleeper:
        text: >-
          Vtorov covers the sleeper with his string bag, having nothing else. Someone aboard breathes out very softly.
      lost:
        text: The sleeper's visor thaws. You have already said goodbye to this face today.
      settled:
        text: And at the halt you chose just what the double wanted.
    options:
      promise:
        label: Shout that you'll be back
        success:
          text: The glass is triple. Vtorov nods; he has seen this before.
    bypass:
      label: Draw the curtain
      text: It is chintz, with little flowers. The last crew put it up.

epilogues:
  bc_postcards:
    name: Family on the station
    text: >-
      The original wakes up rich and cannot see why you are so distant. But it was someone else who faced the Commission
      with you. You do come back, on Saturdays, and talk to the double through the airlock. It asks after a home it
      remembers down to the last nail. One day the original comes too. They are silent for a long time, about the same
      things.
  bc_by_the_book:
    name: The prime crew
    text: >-
      Only real people come home, and the Sphere with them. There has been no mistake; you checked. The double drives
      the bus and loses to Vtorov at dominoes. The original, who slept throughout, loves to hear how brave they were. So
      you tell it. At the part about the last vote, somebody always goes to put the kettle on.
  bc_next_window:
    name: The next window
    text: >-
      At home you have two of one friend and none of another. Only the double remembers the promise. It queues at
      offices for eleven months, spends its share of the Sphere on a second capsule and flies it alone. The one you left
      comes out with a string bag, takes a long look and says, “So it was you.” Meanwhile the original pays off debts
      for two.
  bc_spitting_image:
    name: By a show of hands
    text: >-
      The original and the double share a flat, a fortune and a mother, who says she always wanted twins. The one you
      left gets out a year later, through the ventilation, and takes a share of the Sphere without a word. At reunions
      they sit at the end of the table, and when it is time to order they ask you not to vote.
  bc_two_spares:
    name: Two in reserve
    text: >-
      The original wakes in the Hub and asks where the Sphere is, and why nobody will look up. A month later a postcard
      drops out of the airlock, in the original's handwriting: “Vtorov and I get on well. Don't fret, I think you did
      right. Water the rubber plant.” By then the rubber plant is dead. The double would have watered it.
  bc_one_ration:
    name: Two to a ration
    text: >-
      You bring home two of one friend and no Sphere. They live on one pass, on alternate days, and it is soon clear
      that the double's days are better. The one you left walks in towards spring, having learnt dominoes and silence
      from Vtorov. The double is at the airlock with a cake. The cake is accepted. So far, nothing else is.
  bc_everyone:
    name: Excess baggage
    text: >-
      You land light on loot and two over strength. The double owns up while the parachute is still open; the original
      thinks it over and registers a cousin from the provinces. Vtorov goes to Lyusya's and stands at the gate for an
      hour, looking at the roof. An identical old man comes out. “At last,” he says. “Take over. I'm so tired of being
      you at your best.”
  bc_lost:
    name: Lost on the way
    text: >-
      The sleeper comes round in the Hub to find that many kind things have already been said. Rather than live up to
      them, they change their name and move away. The double lived for about an hour, spent all of it with you, and
      never once went home. The crew list has no line for that. You write one in by hand.
  bc_sleeper:
    name: Do not wake
    text: >-
      All who reached the pad fly home together, and you agree never to find out. One of you now rings their mother a
      little more often, and cries at the first snow. The original sleeps on the back seat of the bus. Vtorov wipes the
      frost off the visor and reads the postcards aloud: you are well, you've been promoted, the tooth has stopped
      hurting.

memories:
  bc_wronged:
    text: A real person was left on the pad in the double's place.
retreat: >-
  The airlock counts you out and is satisfied. One of you is still asleep in the descent capsule. On the way to the bar
  you all try not to walk too much like yourselves.
wipe: >-
  Vtorov drives the bus back to the airlock. High above, the sole survivor wakes up and waits a long while for the
  others.
