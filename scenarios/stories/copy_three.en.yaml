name: The original
about: The real Verge, one lit lamp, and a door that was never finished.
intro: >-
  Today Ada has drawn nothing. Beyond the airlock lies the Verge itself: small, black, frozen, with one lamp lit. Under
  it is the Sphere, a lens that makes drawings come true. On the night of the accident Ada told her husband Mitya to
  wait in room forty while she drew him a door. For forty years she has copied the station, and him, still young, not
  knowing he got out. He is Sychev the stoker, and he has brought a geranium. “It’s not for her,”
  he says.
twist: >-
  Ada follows you with one unbroken line. A passed check gives Line +1; a critical failure or a rest breaks it. At 2
  heroes have +1 die to defence, and at 4 also +1 to attacks.

meters:
  c3_line:
    name: Line
    text: The longer it is, the better you fight.

triggers:
  c3_slip:
    text: The pen slips.
  c3_lift:
    text: Ada lifts the pen and flexes her fingers.

secrets:
  c3_limp:
    name: The left foot
    text: >-
      “Your bald one scuffs his left foot. Mitya did that, and I have never drawn it. Don’t tell him. I’m
      afraid to ask.”

characters:
  c3_sychev:
    name: Sychev
    text: "He remembers the real station: +1 die to Mind checks."
    triggers:
      rest:
        text: “Hello, Ada.” No. “Ada, the thing is.” No… Go back to sleep.
      won:
        text: Is the geranium all right? Not that I care.
    ask:
      why:
        label: Why did you never go back?
        answers:
          slip:
            text: >-
              I thought I was a deserter. But they waited for me, it says so here. With this I could even relieve that
              one in forty. If you send me.
          lost:
            text: With what? No paper, no excuse. A geranium, that’s what.
          plain:
            text: The first year my hands were healing. The second I was choosing my words. By the third it was awkward.
      list:
        label: Is Mitya on her list?
        answers:
          torn:
            text: At the very end, I dare say. And you left the end in the ice. Think back to what I rambled about.
          ring:
            text: "Good job you got it out whole. Last line: “Give him back what he left on the basin.”"
          watch:
            text: >-
              Good job you got it out whole. Last line: “Give him back what he gambled. Let him know how long it’s
              been.”
          boots:
            text: "Good job you got it out whole. Last line: “Put something on his feet. He’ll catch cold.”"
  c3_mitya:
    name: Mitya
    text: "First to lend a shoulder: +1 die to Might checks."
    triggers:
      rest:
        text: Grandad, does getting old hurt? For long? Oh, well then.
    ask:
      real:
        label: How’s the real station?
        answers:
          carried:
            text: Hard to say, you’re carrying me backwards. It’s nice behind, though.
          plain:
            text: Poky. And there’s something behind every door, even with nobody looking. What a waste.
      after:
        label: What happens to you after?
        answers:
          chosen:
            text: You were right to pick Grandad. All I could tell her is what she thinks up herself.
          sent:
            text: >-
              I’ll go in and stand there. I’m good at that. But I can’t talk that one in forty round. He’s the same as
              me.
          plain:
            text: After is Grandad’s department. I asked him, and he says it’s nothing special.
  c3_ada:
    name: Ada
    ask:
      bald:
        label: Can you see who is with us?
        answers:
          near:
            text: This isn’t for everyone. Come close, just one of you.
      errors:
        label: Is there an error in everything?
        answers:
          plain:
            text: One in each thing, or it would come true. Even in… Yes. In each.

beats:
  c3_gangway:
    name: The paper’s edge
    text: >-
      Mitya stands on the last scrap of yesterday’s sheet, just the size of two soles. Beyond is real steel, where he
      cannot tread.
    moments:
      m:
        text: She erased everything, and here I am. Your doing. Don’t leave me now.
    options:
      carry:
        label: Carry the scrap
        success:
          text: You move him like a pot plant.
      soles:
        label: Cut him insoles
        success:
          text: Now he always has paper underfoot.
    passed:
      text: I’m standing! On the real thing! Nothing’s got an outline. I shan’t forget this.
    failed:
      text: You’ve torn me a bit. Never mind, I’ll hug the wall. You’ll have to cover me in a fight, though.
  c3_imprint:
    name: The impression
    text: >-
      A figure is pressed into the frost: Mitya was drawn on this spot so often that it went through to the steel. The
      frost melts at a breath. Nearby is soot, greasy as carbon paper.
    moments:
      s:
        text: I told you to let him be erased. That was envy. Get him out.
    options:
      rub:
        label: Rub in soot
        success:
          text: He comes up like a coin under paper.
      peel:
        label: Peel him off
        success:
          text: He comes off the wall and sneezes.
    passed:
      text: A bit faint, but it’s me. Let’s go to her. If there’s trouble I’ll go first, I’m cheap.
    failed:
      text: You’ve smudged my arm. I’ll manage. You’ll have to cover me in a fight, though.
  c3_errata:
    name: List of errors
    text: >-
      A ledger is frozen into the ice. One line shows: “Tuesday. Make all the boots left-footed.” It is dated tomorrow.
      The last pages lie too deep to read.
    moments:
      ring:
        text: There was a basin here. I left my wedding band on it that night, and didn’t Ada scold.
      watch:
        text: We played dominoes here. The night before, I gambled the ticker off my wrist, and didn’t Ada scold.
      boots:
        text: This floor was always icy. I ran out in her slippers that night, and didn’t Ada scold.
    options:
      chip:
        label: Hack it out
        success:
          text: Forty years, and never the same one twice.
      read:
        label: Read through ice
        success:
          text: Extra doors, rats, a plywood reactor. All planned.
    passed:
      text: >-
        She never made a mistake in her life. It’s on purpose! A true sheet would have to be signed, and then it’s real
        for good. Take notes, we’ll need them.
    failed:
      text: >-
        Frostbite? Leave it, it’s plain enough. She errs on purpose. A true sheet would have to be signed, and then
        it’s real for good.
  c3_perfect:
    name: Sheet one
    text: >-
      The very first drawing is frozen to the ceiling, flawless to the rivet. Notes run down the margin. The last of
      them are stuck fast, and a tug would tear them off.
    moments:
      ring:
        text: There was a basin here. I left my wedding band on it that night, and didn’t Ada scold.
      watch:
        text: We played dominoes here. The night before, I gambled the ticker off my wrist, and didn’t Ada scold.
      boots:
        text: This floor was always icy. I ran out in her slippers that night, and didn’t Ada scold.
    options:
      steam:
        label: Breathe it free
        success:
          text: The sheet glides down into your hands.
      pile:
        label: Stack the lockers
        success:
          text: From the third locker you can reach. One corner stays on the ceiling.
    passed:
      text: >-
        “Spoil the stairs. Spoil the clock”… She got it right first time! One signature and it was real for good. And
        she sat down to
        spoil it. Bring the list.
    failed:
      text: >-
        Frostbite, and I can read it from here: “spoil”, “spoil”… She got it right first time. And she chose not to
        sign.
  c3_orders:
    name: As instructed
    text: >-
      The corridor is packed to the roof with broken pencils. A speaking tube wheezes behind them. Through the floor
      grating you see the dock, where you are bound.
    moments:
      a:
        text: You said go on, so I did, until my hand gave out. Come closer, I can’t shout.
    options:
      dig:
        label: Dig through
        success:
          text: Each is worn to a fingernail.
      pick:
        label: Pull the right one
        success:
          text: The heap rattles away through the grating.
    passed:
      text: >-
        I leave copies of the Sphere so that people will come. I keep hoping someone will open forty for me. Take my
        last whole
        pencil.
    failed:
      text: >-
        Hush, you’ll wake him! I leave copies of the Sphere so that people will come, and maybe open forty for me.
        There, he’s
        stirring.
  c3_dayoff:
    name: A day off
    text: >-
      A glass of tea is coming down the lift shaft on a thread, with a note in the holder. The thread is too short. The
      car is stuck below, and the dock is nine floors down on foot.
    moments:
      a:
        text: You wrote “enough”. I thought it over and took a day off. What does one do with them?
    options:
      lean:
        label: Lean out
        success:
          text: You do not spill a drop. The spoon is a pencil.
      cab:
        label: Haul the car up
        success:
          text: The roof is just high enough. The spoon is a pencil.
    passed:
      text: >-
        I leave copies of the Sphere so that people will come. I keep hoping someone will open forty for me. Keep the
        pencil.
    failed:
      text: >-
        Smashed! He’ll hear. I wrote that I leave copies of the Sphere so that people will come, and maybe open forty.
        There,
        he’s stirring.
  c3_purser:
    name: The log
    text: >-
      The dock machine is still alive. It knows when the boats left, but answers only to passengers, and announces each
      through a horn.
    moments:
      k:
        text: You kept that list. I’m a passenger all right. Show it.
      lift:
        text: The lift you hauled up spares you nine floors of stairs.
      pencils:
        text: The pencils you sent below are all here, rolling underfoot.
    options:
      form:
        label: File a request
        success:
          text: It warms up slowly, and prints.
      crank:
        label: Crank it by hand
        success:
          text: The tape comes out a letter at a time.
      carbon:
        label: Feed Mitya in
        success:
          text: The ribbon is dry, but Mitya, whom you rubbed with soot, does for carbon paper.
    passed:
      text: >-
        “Last boat held one minute by those aboard: waiting for the electrician.” They waited? Give me that slip. I
        won’t tear it.
    failed:
      text: Chewed it up, and gave you a shock. Never mind. I know what I am without a certificate.
  c3_boat:
    name: The empty berth
    text: >-
      At the last boat’s berth something is chalked under the ice. Overhead hangs the cable that feeds the only lamp.
    moments:
      b:
        text: You burnt that list, and thanks. It didn’t help. Maybe there’s something here.
      lift:
        text: The lift you hauled up spares you nine floors of stairs.
      pencils:
        text: The pencils you sent below are all here, rolling underfoot.
    options:
      scrape:
        label: Scrape the ice
        success:
          text: The chalk is intact, with a slip tucked beneath.
      melt:
        label: Thaw it by cable
        success:
          text: The ice runs. A slip is tucked behind a cleat.
      carbon:
        label: Press Mitya to it
        success:
          text: The soot you rubbed into him eats through the ice. Up come the letters, and a slip.
    passed:
      text: >-
        “Don’t leave without Sychev, he’s saving us all.” And a slip for my seat. I ran straight past it. I thought
        they greeted me out of pity.
    failed:
      text: It’s gone, and you’ve had a shock. Only my name’s left. I can imagine the rest.
  c3_door:
    name: Four lines
    text: >-
      Three sides of a door are ruled on the blank wall of room forty. The fourth has been begun thousands of times.
      Someone inside knocks, then pauses as if for a reply.
    moments:
      a:
        text: Please don’t stand there. Talk to me instead.
      flicker:
        text: And no more thawing with my cable. The lamp blinked and I slipped.
      horn:
        text: When you filed that request the horn said “Sychev”. Broken, I suppose.
    options:
      listen:
        label: Read the knocking
        success:
          text: It keeps time with her pulse.
      drill:
        label: Bore a spyhole
        success:
          text: The one inside is drawn.
      bend:
        label: Bend a corner up
        success:
          text: Graphite trickles out.
      under:
        label: Send Mitya under
        success:
          text: He skates under the wall on your insoles and straight back. “It’s me in there. Only even less real.”
      knock:
        label: Knock back
        words: knock, tap, rap, bang, respond, reply, answer
        success:
          text: You get an answer, and with every knock the pen jumps overhead.
    passed:
      text: >-
        There was an hour’s air. He promised to stay, and he does as he’s told. If I finish, he’s dead in there. While
        I draw, he’s waiting. The one knocking is my own fancy.
    failed:
      text: >-
        Get back! There was an hour’s air. He promised to stay, and he does as he’s told. If I finish, he’s dead in
        there. While I draw, he’s waiting. Hear how strong he’s grown?
  c3_who:
    name: Who goes in
    text: >-
      The lamp is ahead. Sychev has whispered all the way, and Ada, above, sees only a bald patch. One of the two will
      go in.
    moments:
      s:
        text: If I go, she learns I ran, and forty years wasted. If he goes, she thinks she saved me.
      m:
        text: But you’re real. You decide, we can’t.
      thaw:
        text: You peeled Mitya off frost and all, and now he drips.
      limp:
        text: Sychev scuffs his left foot. Above him the line thickens.
    options:
      old:
        label: Send Sychev
        success:
          text: She’ll kill me. Quite right too. Mitya, how do I look? Don’t answer.
      young:
        label: Send Mitya
        success:
          text: I’ll say I stood and waited. I really would have. Give me the geranium, Grandad.
    bypass:
      label: Leave it to them
      text: After a long silence Sychev hands Mitya the geranium.

rooms:
  c3_real:
    name: Just a cupboard
    hint: No smell at all
    text: A mop, a bucket, two crates. You wait, but nothing else happens. After all the copies it is unnerving.
    options:
      crate:
        label: Open a crate
        success:
          text: "Soap. Real soap from the real Verge: the Hub will fight over it."
      top:
        label: Feel along the top
        success:
          text: Somebody hid a hot-water bottle here.
        failure:
          text: The bucket falls. It hurts in the ordinary way.
  c3_path:
    name: The footpath
    hint: A worn, shiny floor
    text: >-
      A path is worn through the soot, from the lamp to the tap and back. Forty years, one pair of slippers. Halfway
      stands a stool, a recent addition.
    options:
      tap:
        label: Mend the tap
        success:
          text: It’s stopped dripping! I thought that was my head. Take the shawl, it’s chilly.
        failure:
          text: The tap spits ice.
      tank:
        label: Move the tank up
        success:
          text: That saves her a hundred steps. There were coins under it.
  c3_tins:
    name: What she lived on
    hint: Tins clattering
    text: >-
      A hill of peach tins, all drawn. The early ones have a label and a maker; the late ones just say “food”.
      Something is rooting in it.
    options:
      early:
        label: Find an early one
        success:
          text: The first year. She still knew the taste.
        failure:
          text: Out crawls what she thought about over meals.
      late:
        label: Eat some “food”
        success:
          text: Nourishing. There is no more to say.
  c3_finds:
    name: Lost property
    hint: Labels rustling
    text: "Dead salvagers’ things are shelved and labelled: “redhead, sang”, “two, held hands”."
    moments:
      a:
        text: I draw the errors; they come alive by themselves. I know that is no excuse.
    options:
      names:
        label: Add their names
        success:
          text: Thank you. Take what you need, and tell the Hub.
      pack:
        label: Pack it for home
        success:
          text: It is a heavy bundle. The Hub pays for delivery.
        failure:
          text: The shelf comes down.
  c3_awake:
    name: Four in the morning
    hint: Tossing and turning
    text: >-
      This is where she tries to sleep. Over the camp bed is drawn what comes instead, with a note: “Mother used to
      sing.” There is something hard under the pillow.
    sense: It is four in the morning here, even at noon.
    options:
      pillow:
        label: Lift the pillow
        success:
          text: A T-square. She used it to fight them off.
        failure:
          text: The drawing opens its eyes.
      wash:
        label: Scrub the wall
        success:
          text: Under the grime is flowered paper, and a wall cupboard.
        failure:
          text: It comes off the wall by itself.
      sing:
        label: Sing a lullaby
        words: sing, sang, lullaby, song, hum, croon
        success:
          text: >-
            You only know the first verse. The drawing drops off before the end, and nobody needs the T-square now. The
            clock moves to a minute past four.
  c3_birthdays:
    name: Forty presents
    hint: A glint of ribbon
    text: >-
      The parcels stand in order: every year she drew him a present. First a motorbike, later fishing rods. For the
      last five years, a back support.
    moments:
      s:
        text: It is my back, as it happens.
    options:
      bike:
        label: Strip the bike
        success:
          text: She did not know what goes in an engine, and used watches and spoons.
      small:
        label: Untie a ribbon
        success:
          text: "Year twenty: a gun that never misses. So she was told."
  c3_hull:
    name: No wall here
    hint: Stars showing
    text: >-
      Half the station is simply gone. A washing line spans the gulf, hung with tracings. From the far side a voice
      says, “It’s your fault.”
    options:
      rope:
        label: Fetch the tracings
        success:
          text: Collectors would kill for genuine sheets.
        failure:
          text: The voice comes along the line.
      shout:
        label: Shout “It is not!”
        success:
          text: The voice falters. Ada silently draws you a bridge, with silver rails.
        failure:
          text: The voice turns on you.
  c3_geranium:
    name: The windowsill
    hint: Something green
    text: >-
      Under an emergency lamp stands a pot with a dry stick in it. The soil is damp. It is the one thing Ada never
      redrew.
    options:
      graft:
        label: Plant a cutting
        success:
          text: It came off this one. I took it out in my shirt. It’s as tall as me now.
      lamp:
        label: Turn up the lamp
        success:
          text: The lamp brightens, and shows where its wire leads.

enemies:
  c3_whatif:
    name: What-if
    text: Small, grey, made of scribble. It starts every sentence and finishes none.
    moves:
      hint:
        name: Insinuation
        text: Looks over your shoulder
    slain: “What if…” it says. But no.
  c3_sleepless:
    name: The Wakeful
    text: A long thing in a nightdress. It sits on your chest and goes through the list.
    moves:
      list:
        name: From the start
        text: Counts on its fingers
    slain: It yawns for the first time, and cannot stop.
  c3_guilt:
    name: Blame
    text: It has Ada’s face and a telephone for a hand. “Stay where you are,” it repeats.
    moves:
      stay:
        name: Stay where you are
        text: Backs off to the end of its cord
    slain: The line goes dead.
  c3_obedient:
    name: The Obedient
    text: >-
      Her fear: the husband who stayed and suffocated, the valve grown into his hands.
    moves:
      wheel:
        name: The valve
        text: Raises the iron wheel
      air:
        name: The last hour
        text: Breathes in, and not out
      waited:
        name: I waited
        text: Smiles as Mitya does
    slain: “May I let go?” he asks. You nod. The room behind him is empty, the duct cover off.

statuses:
  c3_rime:
    name: Rime
    text: +1 die to defence for this fight.
  c3_doubted:
    name: Flawed
    text: "You found his error, and Ada believes in him less: −3 dice to attacks."

items:
  c3_bottle:
    name: Hot-water bottle
    text: A real one, patched. Heals 1 more wound at a rest.
  c3_shawl:
    name: Ada’s shawl
    text: Drawn stitch by stitch. Cold deals 1 less damage.
  c3_peaches:
    name: Early peaches
    text: Better than peaches are. Heal 3 wounds.
  c3_square:
    name: T-square
    text: Notched all over. +1 die against the otherworldly.
  c3_gun:
    name: Birthday gun
    text: The stock says “Mitya, 45”. +1 die to an aimed shot.

found: >-
  The frost on the walls begins to run. At the end of the corridor stands a drawing board, with a lamp above it, and
  under the lamp, on a wire bracket, a lens the size of an apple. For forty years people searched the copies for it. It
  is a little dusty.
finale:
  c3_check:
    name: Checking the copy
    text: >-
      Ada rules the fourth line. The door opens from within. There stands the Obedient, Mitya as she dreads finding
      him: blue, clutching the valve. His ring gleams, his watch ticks, his boots are laced to the top.
    moments:
      s:
        text: Me, that night. But she always puts in an error. You look, I can’t.
    options:
      ring:
        label: The ring is wrong
        success:
          text: It was left on the basin. I know. I put it on him so that it wouldn’t be him.
        failure:
          text: No. He never took it off.
      watch:
        label: The watch is wrong
        success:
          text: Lost at dominoes. I know. I put it on him so that it wouldn’t be him.
        failure:
          text: No. I wound it myself that evening.
      boots:
        label: The boots are wrong
        success:
          text: He ran off in my slippers. I know. I laced him up so that it wouldn’t be him.
        failure:
          text: No. He laced them even for an alarm.
  c3_handover:
    name: Relieved
    text: >-
      Caught in an error, the Obedient stands at a loss. You told Sychev to go, and he goes, unfolding the slip from
      the dock.
    moments:
      s:
        text: >-
          Read it. The boats are away, everyone’s safe. You stood well, better than I did. Give it here, I’m your
          relief.
    options:
      wheel:
        label: Help unbend his fingers
        success:
          text: >-
            There are ten, and each needs coaxing. The valve settles into Sychev’s old burns. The Obedient breathes
            out, and a handful of graphite is left in the doorway.
    bypass:
      label: Leave them to it
      text: >-
        They manage alone: they are the same hands, after all. The Obedient breathes out, and a handful of graphite is
        left in the doorway.
  c3_forty:
    name: Room forty
    text: Forty is open. No relief has come, so the Obedient walks out.
    moments:
      lad_won:
        text: Mitya steps in front of you.
      lad_lost:
        text: You shield the damaged Mitya.
      why_won:
        text: The list of errors shows his seam.
      why_lost:
        text: Your frostbitten fingers are stiff.
      bait_won:
        text: You strike him with Ada’s pencil.
      bait_lost:
        text: You woke him early.
      proof_won:
        text: Sychev shows him the slip.
      proof_lost:
        text: Your burn from the dock opens.
      door_won:
        text: You know he is only imagined.
      door_drilled:
        text: Your spyhole showed that he is flat.
      door_bent:
        text: "He is thin: he leaked where you bent the wall."
      door_lost:
        text: Her fear has made him strong.
  c3_lamp:
    name: Under the lamp
    text: >-
      A small old woman pushes aside the Sphere, the real one, clamped in a magnifier stand, and looks at the man who
      has come in.
    moments:
      confess:
        text: Ada, I didn’t stay. I left.
      joy:
        text: You didn’t listen… Oh, thank God. You fool. How bald you are.
      lie:
        text: Ada, I waited.
      knows:
        text: So I see, love. I always did make your lashes too long. But the geranium is real… Where from?
      limp:
        text: And still scuffing. I told them so.

epilogues:
  c3_relief:
    name: The relief
    text: >-
      Ada scolds all the way to the airlock, gripping Sychev’s sleeve. The Sphere goes to you; a chip of it, and her
      desk, to the Mitya you inked, who has nowhere to go and loves the place. The new man draws badly, but with ideas.
      On Sundays the old couple take him pencils, and tell the neighbours they have been to see their son.
  c3_no_errors:
    name: No errors found
    text: >-
      “I was told once that it was enough,” says Ada, and draws a last sheet: room forty empty, the door wide open, the
      valve on a nail. Sychev checks it with his finger and finds no errors. A TRUE COPY has two signatures. The Sphere
      is yours. They buy a cottage, and dig the handful of graphite in under the geranium.
  c3_shift_over:
    name: Shift’s end
    text: >-
      Sychev holds the valve one more minute, the tenth, for form’s sake. Then Ada says, “Let go,” and he does as he is
      told. Nothing happens. She gives you the Sphere: there is nobody left to dread, and a chip will do for cups and
      curtains. Room forty is the kitchen now. They have taken the door off its hinges.
  c3_signed:
    name: A true copy
    text: >-
      “I was told once that it was enough,” says Ada. She draws a last sheet without one error, room forty empty, and
      signs. The Sphere is yours. Old sheets will surface beyond the airlock for years, one a day, but not by her hand.
      They have bought a cottage. Ada sleeps fourteen hours, and Sychev sits by her and stays where he is.
  c3_together:
    name: Four hands
    text: >-
      Ada will not leave: she is used to going on. She gives you the Sphere; a chip will do for her. Sychev moves in
      with a camp bed. The station is still new every day, but now it is heated, and there are two hands in the
      margins. “There was a door here.” “There was not.” “Ada, I worked here.”
  c3_ink:
    name: Indelible
    text: >-
      Ada gives you the Sphere and stays with Mitya: ink does not rub out, and he will last her time. She is happy,
      nearly always. Once a week a parcel appears in the airlock: “For whoever grew the geranium. Tell him to keep his
      back warm.” Sychev wears all she sends. He never goes in again.
  c3_pencil:
    name: Pencil
    text: >-
      Mitya lasts until evening: she strokes his cheek too often. Then Ada gives you the Sphere, keeps a chip, and
      takes a clean sheet. Next morning the station has all its old errors and a new one: a straight corridor from the
      airlock to her lamp. On the wall is written, “I’m not angry.” Sychev has got halfway so far.
retreat: >-
  Sychev puts the geranium back in its jar. “Tomorrow,” he says. “She’s waited forty years.” He does not sound well.
wipe: "Ada lays your things on a shelf and thinks a long time over the label. She writes: “nearly got here”."
