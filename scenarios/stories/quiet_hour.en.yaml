name: Quiet hour
about: They are asleep in the nursery. The whole station begs you to be quiet.
intro: >-
  Today the airlock opens without a sound: its hinges have been bandaged. Beyond it the carpet lies three deep, and two
  hundred pairs of shoes stand in rows. The last party brought out a watchman, and the Hub's doctor found no wound or
  sickness in him: he had sat very quietly until he died. A note is pinned to every door, the same words in many hands:
  “Someone is asleep in the nursery. Please don't wake her. Please.”
twist: >-
  A round with gunfire adds 1 Noise (Psi, melee and point-blank shots do not); a critical failure adds 2. A rest takes off 2. While
  Noise is below 3, heroes have +1 die to initiative. At 6, something comes to hush you in the next room: there is a
  fight, and Noise drops to 2.

meters:
  qh_noise:
    name: Noise
    text: The quieter, the better; at 6 they come for you.

triggers:
  settle:
    text: You sit without talking, and little by little the station stops listening.
  hush:
    text: Stockinged feet are coming quickly down the corridor. Very close by, someone says, “Shhh.”

characters:
  qh_lukich:
    name: Lukich
    text: "A cook. A rest heals everyone 1 more wound. Now and then he hiccups: Noise +1."
    triggers:
      hiccup:
        text: Hic. Sorry.
      supper:
        text: Eat up. Slurp, do. I have missed it so.
    ask:
      girl:
        label: What is the girl like?
        answers:
          awake:
            text: >-
              Obedient. That is the whole trouble. Any other would have bawled in five minutes, and we would all have
              lived.
          tights:
            text: See the tights on the pendulum? Hers. Same picture on everything she has, towel to locker.
          plain:
            text: The only one in the nursery. No letters yet; she knows her things by the pictures.
      against:
        label: Who voted against?
        answers:
          seen:
            text: Her in the pillows. Ran right past my pantry, in boots. And I said through the hatch, “Not so loud.”
          plain:
            text: A pilot. The mother. I was in favour, myself. From the pantry, by post.
      matron:
        label: How do we get past Matron?
        answers:
          plain:
            text: >-
              She'll open to family, once the hour is up and someone vouches. Failing that, there's a way. I'll have to
              whisper.
  qh_nanny:
    name: Matron
    ask:
      collect:
        label: May we collect the girl?
        answers:
          permit:
            text: With a permit, yes. But a stranger can bring paper. The locker first.
          early:
            text: I make it one minute to three. But I smack family more gently.
          vouched:
            text: The hour is nearly up, and you have someone to vouch for you. That leaves the locker.
          plain:
            text: The hour is nearly up, but nobody vouches for you. Still, I smack family more gently.
      sleep:
        label: Is she really asleep?
        answers:
          plain:
            text: Eyes shut, hands under cheek. The manual lists no other signs.

memories:
  qh_let_out:
    text: You let Lukich out of the pantry.
  qh_gave_word:
    text: You promised Lukich not to wake the girl.

secrets:
  qh_potty:
    name: The magic word
    text: >-
      Lukich whispers that at the word “potty” Matron must drop everything and fetch one. Say it from the changing room,
      in a small voice.

beats:
  qh_table:
    name: Twelve at table
    text: >-
      Twelve dried-out people sit in a tearoom in their socks. Each has an unopened tin of stew and a tin opener. The
      one at the end has his palm on a notepad and his elbow against a stack of tin bowls that has been about to fall
      for forty years.
    sense: They are still trying not to breathe.
    options:
      slide:
        label: Ease the pad out
        success:
          text: The pad comes out a millimetre at a time. The bowls sway and stay put.
        failure:
          text: There prove to be nineteen bowls, and each rolls off on its own. The pad falls to dust.
      lift:
        label: Carry him aside
        success:
          text: >-
            You lift the deceased aside, chair, bowls and all, without a clink. The stew is still good. There is a whole
            case of it under the table.
        failure:
          text: The chair creaks. All twelve seem to wince, and you put it back.
      imprint:
        label: Read the cloth
        success:
          text: >-
            When the paper ran out they wrote on the tablecloth. You piece the conversation together, round the table.
        failure:
          text: They wrote with something soft so that it would not scratch, and it wore off long ago.
    passed:
      text: >-
        “The tins are loud to open.” “Better not, then.” Nobody made them: they took a vote and switched off first the
        radio, then the galley, then the fans. There is also a diagram of how to walk along the walls so that Matron
        does not hear.
    failed:
      text: >-
        What they wrote to each other is lost. But the doors are unlocked, there is food in plenty, and the result of a
        vote hangs over the table: “For silence 211, against 1.” They died by their own resolution.

  qh_rescuers:
    name: Earth calling
    text: >-
      The operator died hugging the teleprinter to stop it clacking. The keys are still trying to type through his ribs.
      The messages are on the roller, under him. Earth is still on the line, which shares a fuse box with the clocks.
    sense: He so wanted to answer yes.
    options:
      hug:
        label: Take over the hug
        success:
          text: It fights in your arms like a goose. You have to read upside down.
        failure:
          text: It breaks free and types forty years of calls on one line, right through the paper.
      fuse:
        label: Cut the power
        success:
          text: The keys drop. He slides into his chair like a man let off watch.
        failure:
          text: That was the bell's cut-out. The roller chews the paper, ringing.
      roller:
        label: Unscrew the roller
        success:
          text: You work between the ribs like a surgeon. The contacts are platinum.
        failure:
          text: The carriage shoots off down the corridor, messages and all.
    passed:
      text: >-
        “Sending rescue.” “Don't, docking is loud. Carried 211 to 1.” Below is the call sign of someone known as Matron.
    failed:
      text: >-
        One scrap survives: “…decline rescue. For silence 211, against 1.” Help was two days off. They asked it to keep
        the noise down.

  qh_recorder:
    name: Black box
    text: >-
      An orange box lies in an alcove, wrapped in blankets with a safe on top. A note on the blankets says, “If you
      don't believe it, listen. You'll know every voice. Earphone only.” The earphone has been torn off.
    sense: The box holds two hundred and twelve last breaths. The same people went on to have supper.
    options:
      safe:
        label: Lift the safe off
        success:
          text: You lower the safe to the carpet and listen with the box pressed to your temple.
        failure:
          text: The safe slides and cracks the box open. It has time to scream.
      splice:
        label: Put it on screen
        success:
          text: >-
            You run the record as text, with no sound. A deck plan is appended. You have no more need of the gilded
            heads, so you unscrew them.
        failure:
          text: You cross the outputs, and the tape wipes itself with a whoop of the siren.
      hear:
        label: Hear it unaided
        success:
          text: "You have no need of an earphone. A pity: an earphone can be taken out."
        failure:
          text: All two hundred and twelve speak at once, and you flinch away.
    passed:
      text: >-
        At 13:05 the hull split and everyone died but one girl in the nursery. At 13:20 they all turned up for work. The
        Sphere had been lent to her that day as a night light, and the crew drew their conclusion: she was dreaming
        them. It was Matron, a rescue robot, that saved the nursery, by plugging the breach with her back.
    failed:
      text: >-
        You do not get the recording. Beside the alcove hangs a list of those killed in an accident: the whole crew, and
        each has initialled it as read. Underneath: “The girl in the nursery is dreaming us. If she wakes, we're gone.”

  qh_cold_room:
    name: Identification
    text: >-
      The whole crew lies in the ice house, dead on one day. Each tag is signed: “Identified by self.” The accident
      report is frozen in under the director. The ice rings like a glass, and numbs fingers for hours.
    sense: These died at once. Those who laid them out were less lucky.
    options:
      thaw:
        label: Thaw it by hand
        success:
          text: You read through the hole. Your fingers will be back by tea.
        failure:
          text: The meltwater gets to the ink before you do.
      tags:
        label: Compare the tags
        success:
          text: Each has added where it caught him. Two hundred tags add up to the report.
        failure:
          text: "Nearly all of them wrote the same thing: “It can't be.”"
      heave:
        label: Lift the director
        success:
          text: He comes up in one slab. Under him are the report, a deck plan and the cash box.
        failure:
          text: A crack goes singing through the ice, and through the report.
    passed:
      text: >-
        All died but a girl in the nursery: Matron, a robot, shielded her and bent its right claw. Minutes later the
        dead turned up for work. The finding: “She is dreaming us. Do not wake.”
    failed:
      text: >-
        No report, only its finding, on the door: “Being dead yet up and about, we are deemed the nursery girl's dream.
        Do not wake her.”

  qh_pantry:
    name: Someone hiccups
    text: A padded pantry, bolted from outside. At the hatch, alive, is an old man in a cook's hat.
    moments:
      stranger:
        text: >-
          Locked up for hiccups, so I lived. Off to the nursery? Wake her and I'm gone. Swear you won't. Or take me
          along, to see who dreams me. Hic.
      friend:
        text: >-
          You let me out before! And here I am again. So it is a dream. Do we go again, or will you swear not to wake
          her? Hic.
      creditor:
        text: I know you. You swore not to wake her, and here I still am. Swear again? Or else take me along. Hic.
      stew:
        text: Stew from the tearoom? I'll open it. I've nothing to lose.
      bowls:
        text: Was that you with the bowls? Thank you. Good as a concert.
    options:
      release:
        label: Take him along
        success:
          text: I'll bring the ladle. Only let's call at the servery. Something there has bothered me for forty years.
      swear:
        label: Give your word
        success:
          text: Bless you. It's not much of a life, but I'd miss it. Have the spoons, they're silver. I've wrapped them.
    bypass:
      label: Promise nothing
      text: Honest, at least. Have a rusk. Suck it, don't crunch.

  qh_clock:
    name: Master clock
    text: >-
      Every dial on the station takes its time from here. The gears are packed with cotton wool, the weight hangs on a
      rusty ratchet, and the hands stand at 14:59. A timetable says “13:00–15:00, quiet hour. No cocoa for noisy
      people.”
    moments:
      mark_cherry:
        text: "The pendulum is tied back with a child's tights. Stitched on the knee: two red berries on one stalk."
      mark_toadstool:
        text: "The pendulum is tied back with a child's tights. Stitched on the knee: a red cap with white spots."
      mark_boat:
        text: "The pendulum is tied back with a child's tights. Stitched on the knee: a sail and three waves."
      mark_hedgehog:
        text: >-
          The pendulum is tied back with a child's tights. Stitched on the knee: someone prickly, carrying an apple.
      no_current:
        text: "The relay is barely warm: you cut its power at the teleprinter."
    options:
      wool:
        label: Pick out the wool
        success:
          text: >-
            You clean it tooth by tooth and pick the spare rubies out of the wool. The wool goes round your own buckles.
        failure:
          text: A wisp works its way further in, and the escapement seizes for good.
      relay:
        label: Bridge the relay
        success:
          text: There is no need to touch the pendulum. You wire the minute pulse to the nursery door.
        failure:
          text: The pulse goes the wrong way, and the clock loses another minute.
      weight:
        label: Wind the weight
        success:
          text: The weight goes up with a ratcheting heard all over the deck, and forces the gears through the wool.
        failure:
          text: The cable parts, and the weight leaves through several decks.
    passed:
      text: >-
        They stopped the clock a minute short of waking time, and told Matron, the nursery robot, to guard the quiet
        hour until it ended. You set the works: the last minute will run out when the nursery door opens.
    failed:
      text: >-
        The clock stands still. It was stopped a minute short of waking time so that the quiet hour would never end, and
        Matron, the robot told to guard it, is still on duty.

  qh_tape:
    name: Doctor's desk
    text: >-
      A cubbyhole is chest-deep in tape: the machine is still tracing the sleep that comes down a wire from the nursery.
      Out of the drift stick a carafe and the doctor's hand, with a note screwed into a ball. The paper has dried out
      and rattles like tin.
    sense: What comes down the wire from the nursery is boredom. Vast, patient boredom.
    moments:
      numb:
        text: Your fingers are still numb from the ice.
    options:
      read:
        label: Read the trace
        success:
          text: >-
            You check a metre of it, then a hundred. The doctor's bag turns up along the way. Under the bandages are the
            fees.
        failure:
          text: The spikes look like spikes. The tape tears, and the drift comes crashing down over the hand.
      unfold:
        label: Unfold the note
        success:
          text: You breathe on the ball until it softens, and smooth it out without a rustle.
        failure:
          text: The note cracks in your fingers like eggshell.
      touch:
        label: Hold the wire
        success:
          text: At the other end someone is counting sheep. She is up in the billions.
        failure:
          text: At the other end someone catches herself and starts to snore, diligently.
      damp:
        label: Wet the paper
        words: "wet, damp, dampen, moisten, soak, sprinkle, pour, water, carafe, splash"
        success:
          text: "The carafe is still full: swallowing was loud. Wet, the note opens as quietly as a pancake."
    passed:
      text: >-
        There is not one minute of sleep on the whole tape. The girl is lying with her eyes shut because she was told
        to, and nobody is dreaming anybody. The doctor saw it and passed a note along. No one would unfold it: it
        rustled.
    failed:
      text: >-
        Whatever the doctor found stays buried in paper. On the machine she got as far as painting, in iodine, “Just
        look, she isn't…” and the rest is taped over. Somebody in this story made a terrible mistake.

  qh_servery:
    name: Servery
    text: The nursery's dumbwaiter is stuck between decks. You can see a tray. A jug of oil stands by the cable.
    moments:
      why:
        text: >-
          After the accident I sent her up a pudding, for when she woke. And the lift started back. Who pressed the
          button? I'd have looked, but I got hiccups.
      numb:
        text: Your fingers are still numb from the ice.
    options:
      haul:
        label: Haul the cable
        success:
          text: Lukich pours cooking oil on the pulleys, and it arrives without a sound.
        failure:
          text: The cable parts. The tray flashes past, and you listen to it fall for some time.
      ladle:
        label: Use the ladle
        success:
          text: Lukich holds your belt and, for a whole minute, his hiccups.
        failure:
          text: Lukich hiccups at your elbow. The plate goes down the shaft.
      motor:
        label: Revive the motor
        success:
          text: The tray arrives, then everything Lukich hid in the shaft from the auditors.
        failure:
          text: The motor howls and smears the tray along the shaft.
    passed:
      text: >-
        She's picked out the raisins. Lined them up. Sleepers don't do that. She was awake! And we… Two hundred of us…
        I'll call her myself.
    failed:
      text: Never mind. It moved by itself, a short circuit. She's asleep, of course she is. Or what did they all… Hic.

  qh_mother:
    name: One against
    text: >-
      A wall of pillows closes a corridor painted with ducklings. A woman in a flying jacket juts from it to the
      shoulders, stopped in mid-stride and still leaning into it. Her outstretched hand grips a voice recorder. The
      pillows are slowly breathing.
    moments:
      heard:
        text: "You heard her on the black box: everyone screamed, and she called a name."
      tagged:
        text: You read her tag in the ice house. She had signed it with a child's name.
    options:
      dig:
        label: Dig her out
        success:
          text: The pillows cling, but you are stronger. Once freed, the hand opens by itself.
        failure:
          text: The wall sighs and draws her all the way in.
      fingers:
        label: Loosen her fingers
        success:
          text: >-
            You take the recorder without disturbing the wall. She had an alarm clock up her sleeve as well. And all the
            gold she had hoped to pay with.
        failure:
          text: The recorder slips and sinks into the down without a sound.
      stand:
        label: Squeeze in by her
        success:
          text: You endure a minute without air, in warmth and a smell of milk, and come out with the recorder.
        failure:
          text: It is so cosy in there that you only just get out.
      name:
        label: Recall the name
        success:
          text: “We have come for Tasya,” you say. The fingers open one by one.
        failure:
          text: “We have come for Tanya,” you say. Hand and recorder withdraw into the pillows.
    passed:
      text: >-
        This is the mother. She voted against, and knew she might not get through, so she recorded it beforehand: “Up
        you get, Tasya, sleepyhead. Teatime.” She did not care whether she was a dream or not.
    failed:
      text: >-
        The recorder stays in the pillows. The name on the jacket matches the one on a small locker nearby: the mother
        was on her way to wake her, and fell twenty paces short. Behind you the wall begins to follow.

  qh_tribunal:
    name: A court in socks
    text: >-
      They heard you at the clock. A table bars the way to the nursery, with three rows of the dead behind it. The
      chairman rings a clapperless bell and lifts a card: “The accused may speak. Silently.”
    sense: Each hopes his neighbour will change his mind first.
    options:
      mime:
        label: Mime your case
        success:
          text: You do the girl, the clock and forty years. Someone at the back covers his face.
        failure:
          text: On the word “child”, your knee cracks.
      quorum:
        label: Object to the bench
        success:
          text: You write, “Dreams have no vote.” The note goes round the bench twice.
        failure:
          text: Your objection is put to the vote. You know how they vote here.
      table:
        label: Raise the table
        success:
          text: >-
            You hold it over the tiles and make it plain you will let go. They hand over the exhibits: an alarm clock
            and loose change.
        failure:
          text: They get a pillow under it in time.
    passed:
      text: >-
        One hand goes up, then the rest. You are issued a permit to collect the child. The chairman breathes on the
        stamp and applies it like a poultice.
    failed:
      text: >-
        The sentence is unanimous: bed. You vault the table and run for the nursery. The court rises and shuffles after
        you in a body.

rooms:
  qh_felt_shop:
    name: Felt shop
    hint: A smell of wet felt
    text: >-
      Anything that might knock was brought here to be covered in felt: spoons, keys, dominoes. On the bench lies a
      half-sewn cosy for a human jaw. The tools that were too loud to use are locked in a steel cupboard.
    options:
      sew:
        label: Sew slippers
        success:
          text: They come out lopsided, but you can no longer hear your own steps.
        failure:
          text: The needle goes under a nail. The word you use carries a long way.
      cupboard:
        label: Force the cupboard
        success:
          text: The cupboard tolls like a bell. The tools inside have hardly been used.
        failure:
          text: The cupboard falls over, doors down.
      wrap:
        label: Pad your kit
        success:
          text: You wrap what you can and leave the worst rattler on the bench.

  qh_toys:
    name: Playroom
    hint: One small bell, jingling
    text: >-
      From door to door the floor is covered in toys: squeakers, tops, rubber hedgehogs. The station has been copying
      them for forty years and never tidied one away. In the middle, with its back to you, sways a roly-poly doll the
      size of a fridge. It is long past its bedtime.
    options:
      tiptoe:
        label: Go on tiptoe
        success:
          text: Twelve metres take a quarter of an hour, and everything around you has time to settle.
        failure:
          text: A hedgehog. The doll turns round.
      train:
        label: Run the toy train
        success:
          text: >-
            The train ploughs you a path and lures the doll into a cupboard. It was sitting on everything it had taken
            from the grown-ups.
        failure:
          text: The train has a whistle.
      lull:
        label: Sing it to sleep
        words: "lullaby, lull, sing, sang, hum, rock, tuck, bed, sleep, bedtime, song, sung, cradle"
        success:
          text: >-
            It cannot lie down, so it drops off standing. The toys creep into their boxes, leaving what the grown-ups
            lost.
    bypass:
      label: March through
      text: You cross at a run to squeaks, chimes and cries of “Ma-ma”, and slam the door behind you.

  qh_scream_room:
    name: Screaming room
    hint: A door a metre thick
    text: >-
      An anechoic chamber, lined with foam wedges. A rota on the door allows everyone three minutes a week. The screams
      never went anywhere; they are still in the foam, and the wedges are warm to the touch. The door has dropped and
      will not quite shut.
    sense: One of the screams has words in it. Someone was giving directions.
    options:
      scream:
        label: Shut it and scream
        success:
          text: You haul the door home and use every second of your three minutes. You have not felt so well in ages.
        failure:
          text: In the second minute the door drifts quietly open.
      sift:
        label: Sift the screams
        success:
          text: "A woman's voice, worn raw: third corridor, ducklings, turn right. She was learning the way by heart."
        failure:
          text: You squeeze the wrong wedge.
      mics:
        label: Strip the mics
        success:
          text: The measuring microphones are intact. The last one lets out a parting howl of feedback.
        failure:
          text: You press play.

  qh_sound_store:
    name: Store of loud things
    hint: "A sign: “No sneezing”"
    text: >-
      Everything that makes a sound was brought here: accordions, sirens, whistling kettles, the guards' guns. It all
      hangs on elastic, nothing touching anything else. The air is thick with forty years of dust, and your nose has
      begun to tickle.
    options:
      hold:
        label: Hold it and search
        success:
          text: Eyes streaming, you make it to the gun rack and back. The sneeze goes into your sleeve, outside.
        failure:
          text: You sneeze. An accordion answers, and then all the rest.
      armful:
        label: Grab an armful
        success:
          text: Silver trumpets, a ship's bell, somebody's saxophone. You leave like a marching band.
        failure:
          text: The elastic holds, and returns everything to its place by way of your head.
      decoy:
        label: Rig a decoy
        success:
          text: >-
            You post a siren down the rubbish chute to a distant deck. Soft footsteps recede after it, and you have time
            to pocket an alarm clock.
        failure:
          text: The siren goes off in your hands.

enemies:
  qh_husher:
    name: Husher
    text: >-
      One of the crew, in socks and a monitor's armband. The finger has grown to the lips. The free hand holds a pillow,
      with the very best of intentions.
    moves:
      pillow:
        name: Night-night
        text: Plumps the pillow and leans in
    slain: The husher takes care to fall on the pillow.
  qh_roly_poly:
    name: Roly-poly
    text: Half a tonne of red celluloid with astonished eyes. A cast-iron weight rolls melodiously about inside.
    moves:
      rocking:
        name: Full peal
        text: Rocks ever wider, ever louder
      skittles:
        name: Skittles
        text: Rolls back and shifts its weight
    slain: The roly-poly tips over and, to its astonishment, stays there.
  qh_matron:
    name: Matron
    text: >-
      Three tonnes of rescue gear, sewn into quilts. The claws meant for cutting bulkheads wear mittens, joined by a
      length of elastic. She is humming.
    moves:
      pat_a_cake:
        name: Pat-a-cake
        text: Spreads her mittens for a clap
      goat:
        name: Billy goat
        text: Backs up, claws held like horns
      quiet_game:
        name: Sleeping lions
        text: Starts a game with secret rules
    slain: The Matron subsides, catching her own parts in her mittens so that none of them clatters near the cot.

features:
  qh_by_ear:
    name: Hunts by ear
    text: When shot at, it attacks with +2 dice on its next turn. It cannot hear Psi.
  qh_rebound:
    name: Bobs back up
    text: >-
      Wounded in melee, it has a 50% chance of rocking back: the attacker risks 2 wounds, and the chime adds 1 Noise.
    triggers:
      rock:
        text: The doll goes right down to the floor and comes back chiming.
  qh_lullaby:
    name: Hush-a-bye
    text: >-
      While Noise is below 4, every hero hears her song at the start of a round: −1 die to attacks that turn. This is
      the time to be loud.
    triggers:
      sing:
        text: “Down will come baby.” Your eyelids droop; if only you could drown her out.

statuses:
  qh_drowsy:
    name: Drowsy
    text: −1 die to attacks next turn.
  qh_heard:
    name: Has heard you
    text: +2 dice to attacks next turn.
  qh_quilted:
    name: Quilted
    text: +1 die to defence until the fight ends.
  qh_gentle:
    name: Only a smack
    text: −1 die to attacks until the fight ends.

items:
  qh_slippers:
    name: Felt slippers
    text: >-
      Worn over the boots. +1 die to breaking away and fleeing. Each check you pass has a 50% chance of lowering Noise
      by 1.
  qh_alarm_clock:
    name: Alarm clock
    text: >-
      Two bells, one hammer, one winding left. In a fight every enemy misses a turn (a boss loses an attack), heroes
      stop being Drowsy, and Noise rises by 3.

found: >-
  The carpets underfoot are seven deep by now. Coloured fish drift over the ceiling, as from a night light, except that
  they swim round the corner and come back. Nobody hid the Sphere. They just left it on for someone who is afraid of the
  dark.
finale:
  qh_door:
    name: Who are you here for?
    text: >-
      The nursery door is upholstered in blanket. Its speaking grille is three metres up, and behind it the humming
      stops.
    moments:
      asks:
        text: Children are released to family only. Family would know the picture on the child's locker.
    options:
      cherry:
        label: A cherry
        success:
          text: The cherry. She kept trying to pick it off and taste it. Wipe your feet.
        failure:
          text: Nobody has the cherry. For shame.
      toadstool:
        label: A toadstool
        success:
          text: The toadstool. She chose it for being poisonous. Wipe your feet.
        failure:
          text: The toadstool is where we keep the mop. For shame.
      boat:
        label: A boat
        success:
          text: The boat. She kept asking where its airlock was. Wipe your feet.
        failure:
          text: The boat has gone up to the big class. For shame.
      hedgehog:
        label: A hedgehog
        success:
          text: The hedgehog. She thinks it is a kind of satellite. Wipe your feet.
        failure:
          text: Nobody ever wants the hedgehog. For shame.
    bypass:
      label: Go in unasked

  qh_signing:
    name: Signing out
    text: >-
      Behind the door stand three tonnes of rescue gear, in quilts and mittens on elastic. Beyond are twenty little
      beds, and by the last the Sphere glows under a handkerchief. Matron opens an exercise book. “Who vouches for you?”
    options:
      voice:
        label: Play her message
        success:
          text: >-
            The first breath on the tape is enough. “Mummy is late,” she says, refunds forty years of fees and rolls out
            of your way.
      cook:
        label: Push Lukich forward
        success:
          text: >-
            “Kitchen,” says Lukich. “They are with me. Hic.” She knows that hiccup. She refunds forty years of uneaten
            teas and makes way.
      permit:
        label: Hand over the court's permit
        success:
          text: >-
            She reads it, following the lines with a mitten. Then she issues everything left in her keeping, item by
            item, and rolls aside.
    bypass:
      label: Shove past and fight
      text: “Nobody, then,” she whispers, and reverses into the dark of the dormitory.

  qh_cloakroom:
    name: Changing room
    text: >-
      Twenty little lockers; one is in use. A strip of rainbow light lies under the dormitory door. Behind it someone is
      humming a tune that loosens your knees: in silence you will fall asleep on your feet. A bugle hangs on the wall,
      above an urn labelled “cocoa”.
    moments:
      lukich:
        text: I made that cocoa. Oh, I'm so scared I'll… HIC.
      no_cocoa:
        text: The urn is padlocked. A note asks, “Who rattled that weight?”
      earplugs:
        text: You stop your ears with wool from the clock, and the song lets go.
    options:
      bugle:
        label: Sound the bugle
        success:
          text: >-
            The sound is atrocious. You have never been more awake. The bugle is silver, and you do not hang it back up.
        failure:
          text: The bugle is stuffed with cotton wool. You drop it on the tiles.
      cocoa:
        label: Open the urn
        success:
          text: >-
            The lid comes off without a sound. The cocoa is hot, with a skin on it; it has been kept ready all these
            years.
        failure:
          text: The urn topples and rolls the length of the lockers.
      potty:
        label: Ask for the potty
        success:
          text: >-
            The song breaks off. Something huge trundles to a corner, clanks enamel and returns. Matron now has one claw
            full.
    bypass:
      label: Enter the dormitory

  qh_dormitory:
    name: Dormitory
    text: >-
      Twenty little beds, nineteen of them made. The twentieth has the Sphere for a night light, with a handkerchief
      over it.
    moments:
      rises:
        text: >-
          What you took for a heap of laundry unfolds between you and the bed. “Visiting day is Saturday,” it whispers.
      rises_gently:
        text: >-
          A heap of laundry rises between you and the bed. “Family, and behaving like this,” it whispers, plumping its
          mittens.
      table_passed:
        text: You keep to the wall, as in the diagram from the tearoom, and she gropes for you in the wrong place.
      table_failed:
        text: The twelve in the tearoom knew where this floor creaks. You do not, and a mitten finds you at once.
      rescuers_passed:
        text: You whisper the call sign from the teleprinter, and she turns to listen.
      rescuers_failed:
        text: The radio operator knew how to hail her. You do not, and a mitten swings at the noise.
      recorder_passed:
        text: "The black box told the truth: there is a hole in her back with only a pillowcase over it."
      recorder_failed:
        text: >-
          The accident must have left its mark on her, but without the black box you will never find it under the
          blankets.
      cold_room_passed:
        text: "The ice house report was accurate: she cannot guard her right side."
      cold_room_failed:
        text: Only the report in the ice knows her weak spot.
      clock_passed:
        text: The hand above the door clicks to 15:00. Matron freezes between two orders.
      clock_failed:
        text: The clock says 14:59. She is within her rights and has no doubts at all.
      tape_passed:
        text: You have read the tape and know there is nobody to wake. You can hit as hard as you like.
      tape_failed:
        text: >-
          What if the crew were right, and you are being dreamt too? The doctor knew. You find yourself pulling your
          blows.
      servery_passed:
        text: Lukich has seen the raisins and is done with quiet. He lets fly with the ladle.
      servery_oil:
        text: Lukich tips the last of the servery's oil under her wheels.
      servery_failed:
        text: "Lukich never saw the tray, and drags at your arm: what if she's asleep?"
      mother_passed:
        text: You hold up the recorder. “Her mother has come for her.” One claw sinks to her side.
      mother_failed:
        text: The pillows from the corridor crawl in after you, deadening all sound and clinging to your legs.
      tribunal_passed:
        text: You present the court's permit, and it keeps one claw busy.
      tribunal_failed:
        text: The court catches up and silently takes you by the ankles.

  qh_cot:
    name: Twentieth bed
    text: >-
      The girl is about four. She lies on her right side, hands under her cheek, eyes screwed shut as no sleeper's ever
      are. She never dropped off for a minute. Those killed in the accident thought she was dreaming them, when the
      station had simply copied them; they could have sung and banged about and died of old age. She was told to lie
      still until called, and the Sphere has made the hour last. “I'm asleep,” she informs you in a whisper.
    moments:
      too_early:
        text: >-
          You call her. She opens one eye, looks at the stopped clock and shuts it again: there is a minute to go, and
          no stranger is going to trick her.
    options:
      call:
        label: Let Lukich call
        success:
          text: Well, if I go, think kindly of me. Little ones! Wash your hands!
      keep:
        label: Keep your word
        success:
          text: >-
            You promised the cook. “So you are,” you say, and swap your torch for the Sphere. Eyes shut, she gives you
            change in beads.
      wake:
        label: Say “Wake up”
        success:
          text: >-
            She checks the clock, sits up and hands you the night light herself. The rest of her treasures come out from
            under the pillow.
      elephants:
        label: Ask how many sheep
        success:
          text: >-
            “That was you in the wire!” Friends need no clock. She sits up, tells you the number and digs her treasures
            out from under the pillow.
    bypass:
      label: Take it in silence
      text: You lift the night light from the locker. The dormitory goes dark.

epilogues:
  qh_cured:
    name: A sure cure
    text: >-
      She knows the cook, and sits straight up. Lukich stands with his eyes shut, waiting to stop existing. A minute
      passes. “I don't like raisins,” she says. He has never had such a fright, and only at the airlock does he notice
      that the hiccups are gone. His share of the Sphere buys the loudest canteen in the system. One table is always
      laid and never used. It seats two hundred.
  qh_word_kept:
    name: Word of honour
    text: >-
      On the way back you knock at the pantry. “Didn't wake her?” says Lukich. “I thought I felt alive.” You could
      explain, but then he would have sat there forty years for nothing. The Sphere makes you rich, and you are known
      for keeping your word. That torch had nine hours left in it. You try not to count.
  qh_twenty_steps:
    name: Twenty paces
    text: >-
      There is no need for the recorder. In the doorway stands a woman in a flying jacket, covered in down: you dug her
      out, and she has walked her last twenty paces. “Up you get, sleepyhead,” she says with what is left of her voice,
      and does up every button. She comes as far as the airlock, and can come no further. The Sphere makes you rich. On
      Saturdays you bring Tasya back, and they bang on the hatch to each other as loudly as they can.
  qh_signed_out:
    name: Collected
    text: >-
      Matron dresses her, puts a tick in the book and stands in the empty dormitory, not knowing what to do with her
      mittens. “Who's collecting her?” says the girl. Some of the Sphere money goes on widening the airlock. The Hub now
      has a nursery where nobody has ever grazed a knee. It has no quiet hour: at one o'clock, three tonnes of rescue
      gear pick up a tambourine.
  qh_teatime:
    name: Teatime
    text: >-
      You play the recorder, and she hears it out, swinging her legs. Nobody vanishes, not even Lukich. On the way to
      the airlock Tasya bangs a spoon on every pipe, and at the wall with the ducklings she stops and waves. The Sphere
      fetches enough for you, for her and for her grandchildren. Your enormous house is bedlam from morning to night,
      and the message about teatime is kept in the safe where the money used to be.
  qh_good_girl:
    name: A good girl
    text: >-
      “Where's Mummy?” she asks, and you have no message to give her. Lukich fails to vanish, and does not know where to
      look. You carry her to the airlock with a hand over her eyes, past all the people who tried so hard not to wake
      her. The Sphere pays for the best doctors and the best schools. She grows up obedient and very quiet. At sixteen
      she asks what they died of, and you say there was an accident.
  qh_night_light:
    name: A light left on
    text: >-
      There is a click behind you: Matron has lit her emergency lamp and put the handkerchief over it. She holds the
      door for you, so that it will not bang. The Sphere makes you rich. The book has you down as family, and once a
      year a radiogram comes from the station: “Child is well. Has been good. Kindly collect before closing.”
  qh_earth:
    name: An answer for Earth
    text: >-
      The teleprinter survived your embrace, and Earth is still on the line. On the way out you type the operator's
      three letters for him: “yes”. The rescuers come in two days, and dock with such a crash that the notes fall off
      every door. The girl is carried out in a blanket, asking if she may get up now. You read about it on your own
      yacht, and have slammed doors ever since.
  qh_asleep:
    name: At last
    text: >-
      It turns out the light was bothering her. Before you reach the door, the breathing in the bed has evened out: for
      the first time in forty years she is really asleep. You sell the Sphere and send the best rescuers money can hire,
      but the station has rebuilt itself and the nursery is gone. Lukich swears that being dreamt has got much nicer.
      And salvagers say that you meet sheep in the far compartments now, small ones, with polka dots.
  qh_one_minute:
    name: One more minute
    text: >-
      You leave on tiptoe, and a whisper follows you: “Am I being good?” The Sphere makes you indecently rich. You fit
      out six expeditions to fetch her, and none finds the nursery. Lukich is alive, and believes he has you to thank.
      The carpets in your house lie three deep and the staff go about in socks. Every day at one minute to three you
      break off in mid-word and watch the clock until the hand moves.

retreat: >-
  Someone in the Hub drops a mug, and you have shushed him before you can think. You talk in whispers for another two
  days. Beyond the airlock it is still one minute to three.
wipe: >-
  You are picked up, relieved of your boots and laid on your right side, hands under your cheek. The blanket is tucked
  in properly. By the airlock, the rows of shoes shuffle up to make room.
