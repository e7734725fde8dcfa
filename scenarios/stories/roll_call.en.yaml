name: Roll call
about: A dead crew answers the roll. Today your name is on it.
intro: >-
  Every eight hours the public address comes on aboard the Verge. An announcer reads the crew list, two hundred and
  twelve names, and to each one a voice deep in the station answers, “Here.” Nothing has been alive in there for forty
  years. The Hub got used to it long ago and times its eggs by it: Abashev to Dyachenko for soft-boiled. Tonight the
  announcer does not stop at Yashin. He turns the page and reads on, with middle names and dates of birth. The barmaid
  looks at you and takes your mug off the counter. By the airlock, your tally discs are already waiting.
twist: >-
  The station is taking you on. Service rises by 1 with each rest and each time you show your disc. From 3 it looks
  after you: +1 die to checks, and staff privileges in some rooms. From 5 it will not let you go: −1 die to defence,
  breaking away and fleeing.

meters:
  rc_service:
    name: Service
    text: From 3 it helps; from 5 it will not let you go.

triggers:
  rc_answer_asleep:
    text: The roll call catches you dozing. “Here,” you say, without opening your eyes.
  rc_on_probation:
    text: The door slides back before you touch it. The lights beyond have been put on for you.
  rc_on_the_staff:
    text: You catch yourself thinking that the shift is far from over and it would look bad to leave.

characters:
  rc_boyko:
    name: Boyko
    text: "Knows how things are done: +1 die to Mind checks."
    triggers:
      hiccup:
        text: Hic. Cured for thirty years, and now this.
      night:
        text: I saw the empty seat, you know. I thought, she took another boat.
    ask:
      whom:
        label: Who was left behind?
        answers:
          heard:
            text: Her. That was her on the telephone. And she does me too, does she? Is my hiccup really that bad?
          plain:
            text: The timekeeper. I counted heads, and must have counted one twice. Mine, I expect.
      why:
        label: Here only to apologise?
        answers:
          plain:
            text: Not only. Come away from that loudspeaker.
      crew:
        label: Remember Yershov, the fitter?
        answers:
          stammer:
            text: I should say so. By the time he had got out “fire”, it was out.
          lisp:
            text: I should say so. Stripped wire with his teeth until the front ones went.
          grump:
            text: I should say so. Wish him good morning and he would say, “Prove it.”
          soldier:
            text: I should say so. Twenty years a sergeant. Saluted light bulbs.
  rc_zoya:
    name: Zoya
    ask:
      us:
        label: Why us?
        answers:
          cover:
            text: I picked you blind. Then you bellowed for the riggers, and I knew I had picked well.
          plain:
            text: I can hear the Hub on the radio. You were loudest about taking any job at all.
      weak:
        label: Has he a weak spot?
        answers:
          plain:
            text: >-
              His back hums, and he wants the fitter. Did you catch my Yershov on the telephone? I'd do him again,
              but I've nothing left.
      seat:
        label: He kept you the window seat
        answers:
          plain:
            text: >-
              I know. That's why I stayed: half an hour more to think it over. Not a word to him, but I've nearly
              decided. And have some of my sage tea.
  rc_speaker:
    name: Announcer
    ask:
      why:
        label: What is the roll call for?
        answers:
          staff:
            text: "Between colleagues: if nobody answered, it would mean I was talking to myself."
          plain:
            text: For the record. So long as everyone is here, nothing has happened.
      quit:
        label: How does one resign?
        answers:
          done:
            text: The order you have in mind has not been brought to my attention. Do not bring it.
          plain:
            text: Through Personnel. The order has long been ready, and lacks only a stamp. No further questions.
memories:
  rc_boyko_stayed:
    text: Boyko took over from Zoya.
  rc_boyko_sent:
    text: You answered for Boyko and sent him home.

secrets:
  rc_window_seat:
    name: The window seat
    text: >-
      Boyko tells you alone that he was keeping the window seat for Zoya. He had proposed at lunch, and she had promised
      him an answer in the boat.

beats:
  rc_tally_board:
    name: Tally board
    text: >-
      A tally board hangs in the vestibule, behind wire mesh with an inventory number. Two hundred and twelve cards
      stand under ON SHIFT. Yours are pinned below, and there is just time to spoil them before the next roll call. A
      punch carriage is creeping along the top of the board.
    options:
      mesh:
        label: Bend the mesh back
        success:
          text: The mesh comes away, frame and all. You snatch the cards from under the punch.
        failure:
          text: The mesh springs back across your fingers.
      hook:
        label: Fish with a wire
        success:
          text: One by one the cards come through the mesh, rolled up tight.
        failure:
          text: The wire slips, and only nudges the cards nearer the punch.
      errata:
        label: Report a misprint
        success:
          text: The board returns the cards for correction. Somebody's unclaimed advance drops out with them.
        failure:
          text: The board checks against your voice and finds no misprint.
    passed:
      text: >-
        You change a letter in every line and hang the cards back up. The other two hundred and twelve are typed; yours
        are filled in by hand, in copying pencil. The station cannot do that. A person put you on the list.
    failed:
      text: >-
        The punch clicks, and the speakers repeat your details without one mistake. From the doorway you notice that
        every card is typed except yours, which are in pencil. A person put you on the list.
  rc_voice_test:
    name: Voice test
    text: >-
      A microphone comes down on its flex and hangs at your lips. A note is pegged to the flex. The door ahead is
      locked.
    moments:
      sample:
        text: >-
          New staff will say “here”, for our records. In your own voice, please, and do not strain it: you will need it
          later.
    options:
      roar:
        label: Bellow
        success:
          text: The diaphragm bursts. Only the H goes on record.
        failure:
          text: Thank you. No need to shout.
      mimic:
        label: Put on a voice
        success:
          text: You do the barmaid. She would kill you for it.
        failure:
          text: No clowning. There, the end of that was you.
      loop:
        label: Rig some feedback
        success:
          text: The announcer records himself. The howl shakes a gold-plated relay out of the wall.
        failure:
          text: The flex is live. Your “ow” is accepted.
    passed:
      text: >-
        The sample is spoilt, the door open. The note is in copying pencil: “New ones, look after your throats.” The
        station cannot do that. A person expects you.
    failed:
      text: >-
        The microphone takes your voice up with it. The note drops at your feet: “New ones, do not answer him.” Shaky
        pencil. A person expects you.
  rc_cabin:
    name: Gulyaev's cabin
    text: >-
      The roll call finds you in a cabin corridor. “Gulyaev!” says the ceiling. “Here,” says a bass voice behind a door
      two steps away. The door is locked, and a telephone flex runs to it along the skirting. The dust lies smooth, but
      the doormat has a lump in it.
    sense: There is nobody behind the door. Yet somebody tried very hard with that answer.
    options:
      shoulder:
        label: Break the door in
        success:
          text: The lock bursts. The bunk is made, the locker is empty, and a loudspeaker lies on the pillow.
        failure:
          text: The door holds. The bass neither protests nor asks who it is.
      wiring:
        label: Trace the wiring
        success:
          text: >-
            The flex is on no diagram. In the cabin it ends in an ordinary loudspeaker. Now you know which wire is
            whose.
        failure:
          text: The wall holds three times the wiring it needs, and half of it feeds only itself.
      voice:
        label: Follow the voice
        success:
          text: The voice reaches the cabin from far off, down a wire. Now you know from which side.
        failure:
          text: You listen, and two hundred answers go off in your head at once.
      mat:
        label: Look under the mat
        words: "mat, doormat, rug, key, lump"
        success:
          text: >-
            The key is there, of course, with a note: “Water the plants.” The cabin is empty, and a loudspeaker lies on
            the pillow.
    passed:
      text: >-
        Home-made wiring runs to every cabin, and all the answers come from one place. Gulyaev is not here: he packed
        and left. The announcer's own cable runs alongside. That one you cut.
    failed:
      text: >-
        You walk on past locked doors. Guseva answers in a soprano, Danilov with a burr, but before every “here” comes
        the same whistling breath. A horn on the ceiling climbs off its bracket and crawls away to report you.
  rc_choir:
    name: Choir practice
    text: >-
      Loudspeakers stand on the stage in order of height, singing “Evening Bells”. The bass comes in only once the
      soprano stops. Their leads are long enough to join in a ring. A baton lies idle on the stand.
    moments:
      together:
        text: Comrades, why one at a time? All together, please. On three.
    options:
      bass:
        label: Take the bass
        success:
          text: You do not know the words, but your “dong” does for forty.
        failure:
          text: You come in on two, in total silence.
      echo:
        label: Patch in an echo
        success:
          text: You wire the speakers in a ring, and each voice overtakes the last.
        failure:
          text: The echo duly arrives, ninety seconds late.
      breath:
        label: Breathe along
        success:
          text: You breathe in time with someone, and feel where she sits.
        failure:
          text: A stranger's hoarseness grips you.
      conduct:
        label: Conduct
        words: "conduct, conductor, baton, wave, beat time"
        success:
          text: You tap the stand and announce a round. In a round, one at a time is allowed.
    passed:
      text: >-
        It passes for a choir. The announcer joins in and tears a cord on the top note. “Thank you,” whisper all the
        speakers, in one old woman's voice. She is all there is.
    failed:
      text: >-
        On three, every speaker breaks into the same old woman's cough. The announcer blames you for the disruption and
        sends a horn after you.
  rc_reported:
    name: Reporting for duty
    text: A living old man in slippers marches on the spot, forehead to the wall.
    moments:
      hello:
        text: >-
          I was coxswain. Nobody answered for me, and back I came, in a stolen milk tanker. We left someone here. I owe
          her an apology. But my granddaughter's home alone.
      stayed:
        text: I dreamt you left me at a microphone. No hard feelings.
      sent:
        text: You sent me home before. I'd just put the kettle on.
    options:
      along:
        label: Take him along
        success:
          text: She's sixteen, she'll find the soup. Hold my belt, or my legs will go on ahead.
      answer:
        label: Answer for him
        success:
          text: >-
            “Boyko here,” you say, and his legs stop. He presses his pension on you and asks to be seen to his tanker.
    bypass:
      label: Let him march
      text: You turn him from the wall. He marches off without a glance, and shows you the way.
  rc_boat_bay:
    name: Boat bay
    text: >-
      The corridor opens on a boat bay. Every lifeboat is gone, but a pleasure launch twenty years younger than the
      station is docked askew at the last port. Behind its frosted glass sits an old man in pyjamas. The flight recorder
      is still blinking, in touch with the station's office.
    options:
      hatch:
        label: Force the hatch
        success:
          text: >-
            The ice cracks all round the rim. You carry out the recorder, with the first-aid kit and the boat's cash
            box.
        failure:
          text: The hatch is frozen solid. Your heave tips the old man towards the glass.
      strut:
        label: Walk the boom
        success:
          text: You edge along the docking boom to the stern and pull the cassette from outside.
        failure:
          text: The boom rolls underfoot. The cassette slips and smashes on the quay.
      query:
        label: Query the recorder
        success:
          text: The launch takes you for the harbour inspectors and tells you everything.
        failure:
          text: The third wrong code wipes the recording.
    passed:
      text: >-
        The lifeboats made it. Navigator Remizov grew tomatoes at home for twenty years, until the day nobody here
        answered for him. He got up from the table and stole a launch. The summons itself is on the tape: three notes
        before the name. You tune your headsets to block them.
    failed:
      text: >-
        A disc is pinned to the pyjamas: REMIZOV. REPORTED AS SUMMONED. He got away, grew old at home, and one day was
        not answered for. The speaker over the bay plays three notes, and you find you are walking in time.
  rc_send_off:
    name: Milk tanker
    text: >-
      The tanker is wedged in the cargo gate. The station has put it on the books and is winding it in cables. Three
      notes sound.
    moments:
      notes:
        text: That's them, before the name! I'll be off again. Cast off, quick. If only I had papers.
    options:
      shove:
        label: Shove it out
        success:
          text: The cables part. Six tonnes of curds head for the stars.
        failure:
          text: The tanker rocks and gurgles.
      knots:
        label: Slip the cables
        success:
          text: You lift the loops faster than the station throws them.
        failure:
          text: The last loop has you by the leg.
      waybill:
        label: Forge a waybill
        success:
          text: Boyko is posted away indefinitely. He leaves you his expenses and rations.
        failure:
          text: It needs the Head of Milk's signature.
    passed:
      text: >-
        We all got away, you know. Nearly all. Whoever isn't answered for gets called back. Here, my earplugs. They saw
        me through twenty years of marriage.
    failed:
      text: >-
        Boyko rams his way out, taking half the gate. You are left under the speaker with the three notes that call the
        survivors back. It is a catchy tune.
  rc_intercom:
    name: Wall telephone
    text: >-
      A telephone rings in an alcove. The roll call is on the line, and between answers an old woman whispers with the
      last of her voice: “The new ones?… Quickly, now.” You have three seconds at a time. Somebody else is listening.
    moments:
      yershov_stammer:
        text: “Yershov, fitter!” the announcer cuts in. “H-h-here,” she answers for him.
      yershov_lisp:
        text: “Yershov, fitter!” the announcer cuts in. “Yeth, thpeaking,” she answers for him.
      yershov_grump:
        text: “Yershov, fitter!” the announcer cuts in. “All right, keep your hair on,” she answers for him.
      yershov_soldier:
        text: “Yershov, fitter!” the announcer cuts in. “Sir! Present and correct,” she answers for him.
      hoarse:
        text: Your throat is still raw from the voice test.
      wires:
        text: It is the same flex as at Gulyaev's cabin.
    options:
      pauses:
        label: Talk in the gaps
        success:
          text: You fit yourself between the names, two words at a time. By the letter P it is a conversation.
        failure:
          text: Your question runs over Losev's name. Losev is late answering.
      cover:
        label: Answer for her
        success:
          text: You bellow “here” for the whole rigging gang. She gets a full minute; you get noticed.
        failure:
          text: Your voice cracks on the fourth rigger.
      silent:
        label: Ask without words
        success:
          text: She understands at once. Her tiredness comes down on you along with the reply.
        failure:
          text: You reach down the wire and get the wrong party.
      unplug:
        label: Cut the listener
        success:
          text: You know the announcer's wire from Gulyaev's cabin. One click, and you can talk like people.
        failure:
          text: Here the wires run in another order. You put the call through to every speaker.
    passed:
      text: >-
        Her name is Zoya, and she is the timekeeper. On the night of the evacuation she stayed half an hour to answer
        for everyone until the boats were far enough away. There turned out to be no such distance. “Get here, and I'll
        put the announcer off his stride,” she promises.
    failed:
      text: >-
        “Timekeeper Lapteva, private calls,” says the announcer to the whole corridor. “Sorry,” comes the answer in
        Gulyaev's bass, and then hastily again in an old woman's voice. One person is answering for the entire crew. And
        now the announcer is on his guard.
  rc_personnel:
    name: Personnel hatch
    text: >-
      Behind the personnel hatch two papers are riding a belt towards the stamp. One has yellowed: an order discharging
      the whole crew, never processed. The other is fresh, in pencil, and mentions you. There is ink on the pad for one
      impression, valid on whatever it touches.
    moments:
      mesh_bill:
        text: You are docked for the mesh you bent at the tally board.
      inspectors:
        text: The launch has warned them you are inspectors. They are nervous.
    options:
      hold:
        label: Stay the stamp
        success:
          text: >-
            You hold the lever up until the order is beneath it. The thump springs the safe open. Inside are confiscated
            goods and the bonus fund.
        failure:
          text: The lever is rated for forty thousand impressions a shift and does not notice you.
      swap:
        label: Switch the papers
        success:
          text: Your hand makes it through the hatch and back. The very edge of your cuff is now official.
        failure:
          text: The shutter drops. Lunch.
      queue:
        label: Dispute the queue
        success:
          text: Documents are processed in order of receipt, you point out. The belt grudgingly reverses.
        failure:
          text: You are told that the order has lapsed, and shown the clause.
    passed:
      text: >-
        The order is stamped, and you take both sheets. The second reads: “Please take on somebody from the Hub in my
        place, list attached. My voice is going. Forgive me. Z. Lapteva.”
    failed:
      text: >-
        The stamp falls on the fresh sheet, and the speakers read it out: “Please take on somebody from the Hub in my
        place. My voice is going. Forgive me. Z. Lapteva.” Decision: granted.
  rc_hearing:
    name: Comrades' court
    text: >-
      A baize table, a carafe, a handbell. In the dock sits a telephone, off the hook. Timekeeper Zoya Lapteva is on
      trial.
    moments:
      double:
        text: Two people answered to Boyko today. Which is the fraud?
      call:
        text: Private calls on duty. The other party will rise.
      mesh_bill:
        text: You are docked for the mesh you bent at the tally board.
      inspectors:
        text: The launch has warned them you are inspectors. They are nervous.
    options:
      bail:
        label: Vouch for her
        success:
          text: You thump the table on behalf of the collective. The carafe nods.
        failure:
          text: You make a thin sort of collective.
      quorum:
        label: Dispute the quorum
        success:
          text: The hall is empty, you note. Either all abstain, or there is no court.
        failure:
          text: The register shows a full house.
      file:
        label: Steal the file
        success:
          text: No file, no case. The exhibits are still stapled to it.
        failure:
          text: The baize and carafe come with it.
    passed:
      text: >-
        Acquitted, fancy. And a reprimand for the announcer. You needn't have, my dears: it was I who put you on the
        list. My voice is running out.
    failed:
      text: >-
        Lapteva is reprimanded. Her request for relief is granted: she put you on the list herself, here is her pencil.
        You start on Monday.

rooms:
  rc_workwear:
    name: Workwear issue
    hint: A sewing machine rattles
    text: >-
      New quilted jackets lined with armour cloth are stacked on the counter. A sewing machine is finishing your name on
      the top one by itself. The register lies open beside it, with a pen on a string.
    options:
      sign:
        label: Sign for it
        success:
          text: They have everyone's size. In the pocket is the handkerchief you lost as a child.
      unpick:
        label: Unpick the name
        success:
          text: The thread comes out whole, and proves to be silver. The speakers falter for a second.
        failure:
          text: The machine sews faster than you unpick, and starts on your sleeve.
      shelves:
        label: Shift the racking
        success:
          text: Behind the racking the storeman kept what he had no intention of issuing. And what he meant to sell.
        failure:
          text: Down comes an avalanche of felt boots, all for the left foot.
  rc_rehearsal:
    name: Recording booth
    hint: Someone clears their throat
    text: >-
      The booth walls are covered in pencil: “Abashev, nasal”, “Boyko, hiccups after lunch”, “Remizov, DO NOT SKIP”. The
      floor is ankle-deep in lozenge wrappers. Above the desk a horn dozes with its bracket tucked under it.
    sense: One voice has soaked into the padding, in two hundred accents.
    options:
      rummage:
        label: Sift the wrappers
        success:
          text: Without a rustle you bring up an unopened tin from the bottom.
        failure:
          text: The rustle is deafening. The horn lifts its bell.
      notes:
        label: Learn the notes
        success:
          text: In five minutes you can do a passable Boyko. Now there is someone to pin your movements on.
        failure:
          text: You try it aloud, and the desk takes a sample of your voice.
      echo:
        label: Listen to the echo
        success:
          text: The echo always leaves the booth in the same direction. You note which.
        failure:
          text: For a minute afterwards you cannot remember which of the voices is yours.
  rc_latecomers:
    name: Latecomers' room
    hint: Pens scratching
    text: >-
      Empty overalls sit at school desks, writing notes to explain their lateness. A patrolman paces the rows with his
      back to you, a red armband sewn straight into his arm. The contents of their pockets are piled on his table. One
      desk is free.
    options:
      staff:
        label: Sit and own up
        success:
          text: >-
            “Forty years; overslept,” you write. Staff are let off the first time, and even given back someone else's
            things.
      crawl:
        label: Stay at his back
        success:
          text: You follow him down two rows, step for step, and rob the table in passing. The overalls do not tell.
        failure:
          text: The overalls in the front row put up a sleeve and point at you.
      inspect:
        label: Dress him down
        success:
          text: Only management ever shouted like that. He surrenders the pile and his cap, and sits down to write.
        failure:
          text: He hears you out. He has been shouted at by better.
    bypass:
      label: Barge through
  rc_own_cabin:
    name: Your cabin
    hint: Your name is on the door
    text: >-
      The slippers are your size and already worn down. Tea is cooling on the table, made the way you like it, and a
      photograph on the wall shows you, thirty years older, receiving a long-service award. The bed is turned down.
    options:
      nap:
        label: Lie down
        success:
          text: Whoever lies down, the hollow in the mattress is theirs exactly. You have never slept so well.
      wreck:
        label: Wreck the place
        success:
          text: The nameplate goes last. You breathe noticeably easier.
        failure:
          text: You cannot bring yourself to. You wash up your cup.
      stash:
        label: Guess your stash
        success:
          text: Where would you have hidden your pay for thirty years? That is where it is.
        failure:
          text: In later life, it seems, you will take to putting mousetraps in your hiding places.

enemies:
  rc_horn:
    name: Tannoy horn
    text: A grey tin horn scuttles across the ceiling on the stumps of its bracket, trailing a wire. It draws breath.
    moves:
      attention:
        name: Public address
        text: Scuttles off, clearing its throat
    slain: The horn drops off the ceiling in a last cough of static.
  rc_warden:
    name: Patrolman
    text: >-
      The whistle has grown into his lips, and he breathes in trills. WHY ARE YOU NOT AT YOUR POST? says the card he
      holds up in his free hand.
    moves:
      arrest:
        name: Hot pursuit
        text: Takes a run-up, whistle rising
      sign_here:
        name: Small print
        text: Flips the card to its small print
    slain: The patrolman's last breath is one long, questioning trill.
  rc_announcer:
    name: Announcer
    text: >-
      Vocal cords of magnetic tape, a ribcage of microphone stands, a tie. The station did not bother with a face:
      nobody sees it on the radio.
    moves:
      stand:
        name: Heavy emphasis
        text: Draws a steel rib and raises it
      all_posts:
        name: All stations
        text: Steps back, turning himself up
      request:
        name: By request
        text: Calls out in a voice from home
    slain: “And that concludes our…” says the Announcer, and the tape in his throat runs out.

features:
  rc_hail:
    name: Hail
    text: Its first hit of a fight adds 1 to the party's Service.
    triggers:
      hail:
        text: You mean to cry out, and what comes is “Here!”
  rc_knows_faces:
    name: Knows a face
    text: "Goes easy on staff: −1 die to attacks if the party's Service is 3 or more."
  rc_by_name:
    name: By name
    text: At the start of its turn it has a 50% chance to call a random hero, who has −2 dice to attacks next turn.
    triggers:
      call:
        text: The Announcer calls a name. Arms snap to sides of their own accord.

statuses:
  rc_attention:
    name: At attention
    text: −2 dice to attacks next turn.
  rc_quilted:
    name: Workwear
    text: +1 die to defence in the next six rooms.
  rc_muffled:
    name: Jammer
    text: +1 die to defence until the fight ends.
  rc_wary:
    name: On guard
    text: +1 die to defence until the fight ends.
  rc_unscrewed:
    name: Back panel off
    text: −2 dice to attacks until the fight ends.

items:
  rc_tally_disc:
    name: Tally disc
    text: >-
      Brass, with your number on it. Show it outside a fight: +2 dice to your next attack or check,
      and Service +1. Three times an expedition, while Service is under 6.
  rc_lozenges:
    name: Mint lozenges
    text: “For lecturers and vocalists.” They heal 2 wounds for you or a comrade and lift harmful statuses.
  rc_peaked_cap:
    name: Patrolman's cap
    text: >-
      Under this peak any bark sounds lawful. Once a fight, spend a turn demanding an enemy's papers: it misses two
      turns (a boss loses two attacks).

found: >-
  The loudspeaker wires creep in from every corridor and lead you like a handrail. The announcer grows quieter and
  nearer, until you can hear him swallow. Through a crack in the radio room's door, something round flares at every
  name.
finale:
  rc_booth:
    name: Zoya's cubbyhole
    text: >-
      Two hundred and twelve wires meet at one microphone. Before it, in felt boots and two cardigans, sits the
      timekeeper, Zoya Lapteva. For forty years she has answered for the crew, so that the station will not call them
      back. She has a week of voice left, which is why she put you on the list.
    moments:
      greeting:
        text: >-
          The announcer has the ball, next door. Take it and he'll stop. But the station will grow another, and the list
          will still be there.
      order:
        text: >-
          You lay the stamped order in front of her. She reads it twice, and looks for her glasses to read it a third
          time.
      sorry:
        text: Zoya, it was me who said all aboard. I'll take over. For good.
      thanks:
        text: Thanks for Boyko. He hiccups, and I haven't the breath.
      precedent:
        text: So Boyko is posted away. And that was allowed, all along?
      corner:
        text: Boyko stands at attention in the corner. Zoya avoids your eye.
    options:
      close:
        label: Close the register
        success:
          text: Against each name you write “departed”, with date and grounds. Zoya dictates from memory.
        failure:
          text: The register will not stand a blot. The names seep back.
      tape:
        label: Splice a tape loop
        success:
          text: >-
            From old recordings you splice a loop of two hundred and twelve answers. For the first time, Zoya takes off
            her headphones.
        failure:
          text: The tape crumbles to brown dust in your hands.
      ring:
        label: Close the ring
        success:
          text: >-
            You repeat your trick from choir practice and tape it: two hundred and twelve answers, going round. For the
            first time, Zoya takes off her headphones.
        failure:
          text: There were fewer speakers at choir practice. The ring howls and burns out.
      relieve:
        label: Leave Boyko here
        success:
          text: Go on, Zoya, your boat's in. You, take my pension. Tell the girl Grandad's at work.
    bypass:
      label: Go in to the Announcer
  rc_service_door:
    name: Staff entrance
    text: >-
      The studio has two doors: the main one, and a low one behind the announcer. Pinned to the low one is a
      forty-year-old chit: “Hum in lower back, send fitter.” A board creaks under you. He knows his people by their
      voices.
    moments:
      cuff:
        text: The stamp said FREE OF ALL DUTIES, and your cuff caught the first word. The station has to honour it.
      who:
        text: Who is that? Yershov, is it you?
    options:
      stammer:
        label: Answer with a stammer
        success:
          text: No need to finish, dear fellow, I know you. The panel has four screws.
        failure:
          text: Yershov does not stammer. New staff use the main door.
      lisp:
        label: Answer with a lisp
        success:
          text: Your diction has not improved, Yershov. Come in. The panel has four screws.
        failure:
          text: Yershov has all his teeth. New staff use the main door.
      grump:
        label: Snap at him
        success:
          text: You lout. How I have waited for you. The panel has four screws.
        failure:
          text: Yershov would never take that tone. New staff use the main door.
      soldier:
        label: Report like a soldier
        success:
          text: At ease, Yershov. Carry on. The panel has four screws.
        failure:
          text: Yershov never served. New staff use the main door.
    bypass:
      label: Use the main door
  rc_studio:
    name: Studio
    text: >-
      The sign over the door says QUIET, ON AIR. The Sphere hangs in the middle of the studio where the microphone
      should be, and every word leaves it in two hundred voices.
    moments:
      rises:
        text: The Announcer squares his papers and turns to the last page.
      rises_opened:
        text: You have three valves out of his back before he says, “You are not Yershov.”
      cards_spoilt:
        text: He is reading from the spoilt cards, and calls for people who do not exist.
      cards_punched:
        text: Your cards are punched and lie on top. He even knows what they called you at home.
      sample_spoilt:
        text: He checks you against the spoilt sample and loses his place.
      sample_barmaid:
        text: He consults your sample and sternly summons the barmaid.
      sample_taken:
        text: He has your sample, and gives orders in your voice.
      cord_torn:
        text: The cord he tore at choir practice snaps on the first word.
      cable_cut:
        text: He switches in the living quarters, and the cable you cut shorts inside his chest.
      notes_blocked:
        text: He plays the three notes that took Remizov from his table. In your headsets they are only a crackle.
      notes_heard:
        text: He plays the three notes from the boat bay. Your legs march you to him straight through the music stands.
      earplugs:
        text: Three notes sound. Boyko's earplugs have stood worse.
      catchy:
        text: The three notes from the tanker drag you over the music stands.
      zoya_helps:
        text: “Say again, you're breaking up,” says Zoya over the speakers. He has never been interrupted in his life.
      zoya_rested:
        text: Zoya saved up the minute you bellowed for her, and now tells him what she thinks.
      overheard:
        text: He has been expecting you since that telephone call, and has walled himself in with baffles.
      discharged:
        text: You read out the discharge order. The post of announcer is its final item.
      appointed:
        text: He congratulates you on your appointment. It is hard to raise a hand to your line manager.
      acquitted:
        text: The court's reprimand has put a crack in his bearing.
      sentenced:
        text: “The court is still in session,” he says, and you stiffen.
      informer:
        text: The horn that informed on you in the cabin corridor climbs out from behind the desk.
      choir_horn:
        text: The horn from choir practice catches up.

epilogues:
  rc_relief:
    name: The relief
    text: >-
      Zoya leaves with you and sleeps for four days. The Sphere puts Boyko's granddaughter through college; she does not
      thank you. The station grows a new announcer, and one old man answers to every name in the same voice. It will do.
      On Sundays the girl flies to the Hub, sits under the speaker and waits for the letter B.
  rc_established:
    name: On the staff
    text: >-
      You bring Zoya out to the Hub, where Boyko keeps calling to apologise, and sell the Sphere for so much that the
      buyer has to mortgage a moon. But service is service, and the station, declining your resignation, reopens the
      list in your care. Every eight hours, at the opera, on the yacht, in somebody else's bed, you fall silent and then
      answer for two hundred and twelve people in their own voices. Gulyaev's bass comes quite easily by now.
  rc_all_departed:
    name: All departed
    text: >-
      The crew is discharged in due form, and for once the speakers are silent. With the proceeds of the Sphere you
      hire, among other things, a restaurant, and gather everyone still living: sixty old people who had always assumed
      the timekeeper took another boat. Boyko counts them twice. Zoya knows each by voice, and herself says not one word
      all evening, with great enjoyment.
  rc_on_tape:
    name: Pre-recorded
    text: >-
      The station grows a new announcer, the tape answers him, and both sides are content. You have a country estate;
      Zoya has a cottage with a walled garden, where Boyko mends the gate and goes on apologising. Once a year you hire
      salvagers to change the loop, because tape sheds. Last time they reported that there was no need: it was as good
      as new, with a few more answers on the end.
  rc_absentees:
    name: Absent
    text: >-
      The Sphere makes you indecently rich. Zoya will not leave while the list is open. She lasts nine days. Then the
      news begins to carry items about old people who get up from the table, steal launches and head out past the last
      beacon. They go in alphabetical order. You do not open the letters from Boyko's granddaughter. You are at the very
      end of the list, and for now you have given orders to sell all your yachts.

retreat: >-
  The roll call finds you back in the Hub. The announcer reaches the last page, you clench your teeth, and deep in the
  station somebody answers for you. The voice is not much like yours yet.
wipe: >-
  Eight hours later the announcer reaches the last page, and you answer promptly and brightly from somewhere far inside.
  In the Hub, the barmaid puts your mug on the top shelf with the others.
