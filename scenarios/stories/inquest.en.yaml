name: Inquest
about: A murdered salvager wants his killer found. You will have to say the name.
intro: >-
  Lykov's party of four went after the Sphere and fell silent. On the third day Lykov walks into the Hub alone, sits at
  your table and orders nothing. He keeps his hat on. “I've been murdered,” he says. “From behind. There were four of
  us, and I rule myself out. Find who, and I'll show you the Sphere.” The medic feels for a pulse and confirms his
  standing.
twist: >-
  Any of them may be the killer, and you must give the name, with no roll. Each clue fits two of the three. The innocent
  do not lie. The right name and a strong case may spare you the last fight; a wrong name makes it worse.

secrets:
  iq_note:
    name: Lykov's note
    text: >-
      You come away with a note that Lykov never left on their table: “Going alone. Will send your share. Forgive me,
      you were a good party.” The bit about the share is crossed out. The rest is not.

characters:
  iq_lykov:
    name: Lykov
    text: 'The deceased. Never sleeps, so he keeps watch: 10% less chance of ambush at a rest.'
    triggers:
      watch:
        text: You sleep. I'll have my lie-down later.
      fight:
        text: I'll stand clear. I am evidence, after all.
      botch:
        text: There were dearer detectives. I economised.
    ask:
      night:
        label: What do you recall of that night?
        answers:
          owned:
            text: >-
              I remember the breaker. I did it properly: not a bulb or a motor till morning. I remember footsteps. I
              might have turned round, but I never did for my own people.
          plain:
            text: Dark as the inside of a boot. What I was doing there with my luggage is not material.
      health:
        label: How are you feeling?
        answers:
          tripped:
            text: The killer at least left my legs alone. I have entered your tackle as a separate count.
          roped:
            text: One leg is longer since your rope. No, leave it on, it holds me together.
          brushed:
            text: That scrubber you grabbed keeps following me. It thinks it missed a bit.
          plain:
            text: Stable.
      record:
        label: Read the record back
        answers:
          marta:
            text: Good thing you wrote it down. Marta, the iron; Foka, six flights; Yulik, a candle.
          foka:
            text: Good thing you wrote it down. Marta, the primus; Foka, the lift; Yulik, a candle.
          yulik:
            text: Good thing you wrote it down. Marta, the primus; Foka, six flights; Yulik, the corridor light.
      malice:
        label: How do we stop Malice?
        answers:
          wrong:
            text: With a crowbar, now.
          plain:
            text: >-
              It knows backs of heads. It has never tried a face. Give me a name and a thick file, and I might turn
              round. And no noise: it thrives on that.
  iq_marta:
    name: Marta
    ask:
      husband:
        label: What sort of husband was he?
        answers:
          ticket:
            text: You heard. A one-seater.
          plain:
            text: For twenty years I mostly saw the back of his head. I identified it at once.
  iq_foka:
    name: Foka
    ask:
      leg:
        label: What happened to your leg?
        answers:
          later:
            text: A hatch. He who shut it knows. And two of us limp, so don't lean on one clue.
          plain:
            text: Industrial. Lykov was in a great hurry at the time.
  iq_yulik:
    name: Yulik
    ask:
      lessons:
        label: What did Lykov teach you?
        answers:
          saved:
            text: To go in first. Nobody ever pulled me back by the collar before. May I write to Mum about you?
          plain:
            text: To go in first and count to ten aloud. If I get to ten, he comes in.

beats:
  iq_by_marta: &body
    name: The body
    text: 'Lykov lies down on a bench and takes off his hat. His neck will not turn: something is lodged there.'
    moments:
      again:
        text: You got it wrong last time, so I've been killed afresh.
      facts:
        text: >-
          Take this down. Killed Tuesday night. The whole deck had no power, from lights-out till morning: no lamps, no
          sockets, no motors. Now look. Warm your hands first.
    options:
      probe:
        label: Use tweezers
        success:
          text: Left. Deeper. That's it, it's itched for days.
        failure:
          text: That isn't evidence. That was mine.
      measure:
        label: Measure the wound
        success:
          text: Thirty-two millimetres. Something glints in it.
        failure:
          text: The body fidgets and gives advice.
      warm:
        label: Warm your hands
        words: warm, heat, rub hands, breathe, blow, thaw
        success:
          text: Well, now. Nobody did that when I was alive. I'll keep still.
    passed:
      text: A chip off a spanner, the one they all shared. Now you know the weapon and the swing.
    failed:
      text: “Something blunt,” you write. Lykov puts his hat on and says the same goes for the examiner.
  iq_by_foka: *body
  iq_by_yulik: *body
  iq_camp:
    name: Three at the hut
    text: >-
      Marta the blaster is left-handed, smokes, strides. Foka the cook is right-handed, smokes, limps. Young Yulik is
      left-handed, limps, hates smoke.
    moments:
      marta:
        text: Look who's back. I'm his widow, I'll have you know.
      foka:
        text: Do I cook for him, or what?
      yulik:
        text: Don't lock us in. One of us is… you know.
    options:
      along:
        label: Bring them along
        success:
          text: I'll bring the flask. You go first, we'll walk behind. We're used to it.
      lock:
        label: Lock them all in
        success:
          text: Two innocents and a killer, overnight. Clever. Take my TNT before I'm tempted.
    bypass:
      label: Leave it to them
      text: They trade looks and follow you, each trying to be last.
  iq_spot:
    name: The scene
    text: >-
      A dead end by the switch room. Lykov chalks round himself and offers to act it all out: the practice may come in
      useful. A scrubber is crawling this way, wiping out everything.
    sense: Whoever waited here left. What they intended left the other way.
    options:
      hold:
        label: Hold the scrubber
        success:
          text: The brushes howl in the air while Lykov combs the floor.
      stage:
        label: Re-enact it
        success:
          text: Very like! Only nastier. So they stood in that alcove.
    passed:
      text: The killer waited in the alcove and left something. You file it.
    failed:
      text: The scrubber passes. No chalk, no traces. Lykov smells of pine.
  iq_shaft:
    name: The dumping place
    text: The body went down this shaft. Something lies on the ledge it was pushed from. The ledge is a hand wide.
    moments:
      climb:
        text: 'Eleven floors. Took me a day to climb back. I can rope up, but my knots never come undone.'
    options:
      ledge:
        label: Walk the ledge
        success:
          text: You do not look down. Lykov does it for you.
      dangle:
        label: Lower Lykov
        success:
          text: Got it! Pull. Not that leg, it's coming loose.
    passed:
      text: Nobody has been here but the killer and the body. The body says this is not his.
    failed:
      text: The ledge falls, clue and all. Lykov counts off the floors from memory.
  iq_breakout:
    name: Breakout
    text: >-
      Your prisoners catch you up at a run. Behind them walks somebody with no face, carrying a spanner. The shutter
      overhead shares its cable with the lamps.
    moments:
      wall:
        text: It opened the wall! And gently, as if visiting family!
      measured:
        text: You measured the wound, so you know that spanner's reach.
    options:
      shutter:
        label: Drop the shutter
        success:
          text: You yank Yulik from under it by the collar.
      lock:
        label: Short the drive
        success:
          text: The shutter drops a step behind Foka.
    passed:
      text: >-
        Caught old Faceless by the arm. That's Malice: near the Sphere, what you intend walks off by itself. It belongs
        to one of these three. They'd better come along.
    failed:
      text: >-
        It sized you up and left. That's Malice: near the Sphere, what you intend walks off by itself. It belongs to one
        of these three. They'd better come along.
  iq_attempt:
    name: Second attempt
    text: >-
      There is one too many of you in the corridor. The extra walks behind Lykov, has no face, and is raising a spanner.
    moments:
      not_me:
        text: For the record, that's not me. I'm over here.
      measured:
        text: You measured the wound, so you know that spanner's reach.
    options:
      wrist:
        label: Catch its wrist
        success:
          text: The wrist is hot as a fever. It cracks.
      trip:
        label: Trip Lykov
        success:
          text: Lykov drops, and the full swing meets a pipe.
    passed:
      text: >-
        It ran off hurt. That's Malice: near the Sphere, what you intend walks off by itself. It belongs to one of these
        three.
    failed:
      text: >-
        The same spot! That's Malice: near the Sphere, what you intend walks off by itself. It belongs to one of these
        three. Now it has your measure too.
  iq_cache:
    name: The cache
    text: >-
      A rucksack was taken from the body. It hangs behind a vent grille, a wire running from strap to fuse. A slip of
      paper has caught on the wire.
    moments:
      shy:
        text: Must we? It's personal.
      dark:
        text: You shorted the lamps along with the shutter. This will be done by matchlight.
    options:
      wire:
        label: Unhook the wire
        success:
          text: All three advise differently. You do a fourth thing.
      back:
        label: Open the wall
        success:
          text: The cache is not mined from behind.
    passed:
      text: >-
        Inside: one ticket home, and a breaker handle. Lykov cut the power himself, to leave with the Sphere alone. And
        this was left by the killer.
    failed:
      text: >-
        Blown up, and good riddance. It held a ticket, for one. All right, I cut the power. I meant to take the Sphere
        alone. Is that cause for murder? Why so quiet?
  iq_boat:
    name: A boat for one
    text: >-
      At the escape hatch waits a one-seat boat, fuelled, a slip of paper under its pedal. Someone came after the murder
      and set it to jettison. The countdown is running.
    moments:
      shy:
        text: Never seen it. Come along.
      dark:
        text: You shorted the lamps along with the shutter. This will be done by matchlight.
    options:
      count:
        label: Stop the count
        success:
          text: The code is Lykov's birthday. Everyone looks at him.
      dive:
        label: Dive in and out
        success:
          text: You are in on five and out on one.
    passed:
      text: >-
        On the seat is Lykov's cushion. He cut the power himself, to leave with the Sphere alone. And this was left by
        the killer.
    failed:
      text: >-
        Gone. Mine, yes. And I cut the power: I meant to take the Sphere alone. Is that cause for murder? Why so quiet?
  iq_alibis:
    name: Questioning
    text: Who did what that night, after lights-out? Malice shuffles behind the wall, hoping for a racket.
    moments:
      marta_true:
        text: Couldn't sleep. Made tea on the primus and darned his socks, like a fool.
      marta_false:
        text: Couldn't sleep. Plugged in the iron and did his shirts, like a fool.
      foka_true:
        text: Went for barley. Six flights with a sack, on this leg.
      foka_false:
        text: Went for barley. Heavy sack; thank God for the lift.
      yulik_true:
        text: Wrote to Mum till the candle died. Said we're a happy team.
      yulik_false:
        text: Wrote to Mum under the corridor light. Said we're a happy team.
      polite:
        text: They all heard that wrist crack, and are keen to help.
    options:
      press:
        label: Thump the table
        success:
          text: All three repeat it word for word, and sign.
      record:
        label: Take it all down
        success:
          text: You read it back to them. They all sign.
    passed:
      text: Very neat. Now recall what I told you about the power.
    failed:
      text: A row breaks out over who owes whom for tinned beef. The record is torn up. You have what you remember.
  iq_verdict:
    name: Who?
    text: >-
      Marta lights up, match in her left hand. Foka limps over for a light. Yulik hobbles clear of the smoke and
      finishes his letter, left-handed.
    moments:
      glove:
        text: 'On file: a work glove, the left.'
      stub:
        text: 'On file: a cigarette stub.'
      print:
        text: 'On file: footprints, one foot dragged.'
      ask:
        text: The Sphere is near. Name one. Whoever lied about that night did it.
    options:
      marta:
        label: It was Marta
        success:
          text: I thought of it for twenty years, true. Lead on. The Sphere will show.
        failure:
          text: I thought of it for twenty years, true. So did half the Hub.
      foka:
        label: It was Foka
        success:
          text: A cook would use the soup. Well, tie me. The Sphere will show.
        failure:
          text: I would have used the soup. As a professional, I am hurt.
      yulik:
        label: It was Yulik
        success:
          text: Just don't write to Mum. Not till we reach the Sphere.
        failure:
          text: Me? All right. If you say so. How did I do it?
    bypass:
      label: Misadventure
      text: Fell on a spanner, then down a shaft. Well. Perhaps I deserve no better.
    passed:
      text: Behind the wall, somebody drops a spanner.
    failed:
      text: Behind the wall somebody laughs. It is not easy without a mouth.

rooms:
  iq_pickets:
    name: Constable's post
    hint: A typewriter taps
    text: >-
      A typewriter is declining to open a case: the victim is walking about. “And if I lie down?” asks Lykov. It pauses
      to think.
    options:
      argue:
        label: Appeal
        success:
          text: The case is opened. You are issued a lens.
      drawer:
        label: Force the drawer
        success:
          text: Handcuffs. The key was lost while the constable still lived.
        failure:
          text: The noise brings a pair who will swear to anything.
      lay:
        label: Lay Lykov down
        words: lie, lay, lying, laid, play dead, floor
        success:
          text: >-
            Lykov lies down and folds his hands. Relieved, the typewriter opens the case and issues a lens and a funeral
            grant.
  iq_bivouac:
    name: The first camp
    hint: A cold campfire
    text: >-
      Four beds, one set apart on three mattresses. “My back,” Lykov explains. “Nobody minded.” His mug has a skull
      scratched on it, in three hands.
    options:
      mattress:
        label: Feel the bedding
        success:
          text: That's the kitty. I was keeping it. From them.
      lie:
        label: Lie on all three
        success:
          text: It really is good for the back.
  iq_cordon:
    name: The cordon
    hint: A rope across
    text: >-
      A flagged rope bars the corridor. Beyond it a chalk outline peels off the floor. “Not mine,” says Lykov, hurt.
      “I'm slimmer.”
    options:
      case:
        label: Open the kit bag
        success:
          text: The examiner went to lunch forty years ago.
  iq_morgue:
    name: Mortuary
    hint: A whiff of formalin
    text: >-
      One drawer is out, its tag already written. Lykov tests the bottom with his palm. “Five minutes,” he begs. “Just
      for size.”
    options:
      drag:
        label: Drag Lykov out
        success:
          text: Thanks. I nearly stayed. Here, this was under the block.
        failure:
          text: The owner dislikes returns.
      stitch:
        label: Stitch yourselves
        success:
          text: 'A coarse seam: this thread never had complaints.'
  iq_exhibits:
    name: Exhibits store
    hint: Tags rustle
    text: >-
      The shelves hold the weapons of crimes nobody got round to. Each tag says who, and whom. Lykov finds himself
      eleven times and stops reading.
    options:
      candlestick:
        label: Take a candlestick
        success:
          text: “Clerk, on chief clerk, in the library.” It sits well in the hand.
        failure:
          text: Removal requires witnesses. Here they are.
      safe:
        label: Force open THEFTS
        success:
          text: It is the biggest cupboard.
  iq_lineup:
    name: Identity parade
    hint: A blinding lamp
    text: >-
      You stand at a wall marked with heights. Whispers behind black glass: “That one, I think.” “Make it turn round.”
      The exit is locked until they finish.
    options:
      blank:
        label: Look like nobody
        success:
          text: They pick Lykov, for something old. You are paid as extras.
        failure:
          text: “That's the one!” they say together.
      glass:
        label: Smash the glass
        success:
          text: Behind it, two warm chairs and a forgotten bag.
        failure:
          text: Now there is an offence as well.
    bypass:
      label: Fight your way out
  iq_wake:
    name: The wake
    hint: Smell of pancakes
    text: >-
      The table is laid for forty and nobody has come. Lykov stands before his portrait. “Say something,” he asks.
      “Something nice. It's customary.”
    options:
      speech:
        label: Think of something
        success:
          text: “He was never late.” “Until now,” says Lykov, and gives you his watch.
      eat:
        label: Eat in silence
        success:
          text: That will do. Have some more.
  iq_court:
    name: Comrades' court
    hint: A carafe rings
    text: >-
      A carafe raps its stopper for order. Lykov is charged with leaving his place of death without permission. You are
      the defence.
    options:
      bail:
        label: Vouch for him
        success:
          text: The accused promises it will not happen again. You get costs.
        failure:
          text: 'Sentence: to be opened. Counsel too.'
      carafe:
        label: Drain the carafe
        success:
          text: Excellent water. The court is adjourned.
        failure:
          text: The carafe sends for the bailiff.
    bypass:
      label: Storm out
  iq_last_words:
    name: Last words
    hint: Lykov's voice
    text: >-
      Lykov's last words still roam the pipes: “Oh, it's you. Hold the torch.” He listens, head down. “I never turned
      round. I didn't care who held it.”
    sense: The torch did get held. For about a minute.
    options:
      follow:
        label: Follow the echo
        success:
          text: Each lap it passes the Sphere and comes back brighter.
      valve:
        label: Shut the pipe off
        success:
          text: Put something else in the record. About science. This is for your trouble.

enemies:
  iq_outline:
    name: Chalk outline
    text: One line, nobody inside. It is looking for someone to outline.
    moves:
      trace:
        name: Tracing
        text: Opens into a loop
    slain: The line breaks and settles as dust.
  iq_witnesses:
    name: Pair of witnesses
    text: Man and wife in one dressing gown, fused from listening at one door.
    moves:
      swear:
        name: Testimony
        text: Tells you how it happened
    slain: “We saw nothing,” say the witnesses, and close all four eyes.
  iq_dissector:
    name: Dissector
    text: An oilcloth apron on six levers. It has entered the cause of death and need only bring you into line.
    moves:
      cut:
        name: Midline cut
        text: Draws a dotted line
    slain: The Dissector opens itself and finds nothing abnormal.
  iq_malice:
    name: Malice
    text: One minute of somebody's rage, stood on its feet by the Sphere. It knows how to do nothing else.
    moves:
      behind:
        name: From behind
        text: Slips behind with the spanner
      brood:
        name: Old scores
        text: Counts its grievances
      motive:
        name: Motive
        text: Whispers who cheated you
    slain: Malice drops the spanner and looks at its hands. The minute is finally over.

statuses:
  iq_named:
    name: Named
    text: −1 die to attacks and defence.
  iq_unpunished:
    name: Impunity
    text: +1 die to attacks.
  iq_braced:
    name: Known swing
    text: +1 defence die for the fight.
  iq_slippery:
    name: No evidence
    text: +1 defence die for the fight.

items:
  iq_glove:
    name: 'Clue: a glove'
    text: 'From common stores, rusty from the spanner. A left: the hand the killer works with.'
  iq_stub:
    name: 'Clue: a stub'
    text: 'Smoked to the fingers, by an expert. Lykov never smoked: too dear.'
  iq_print:
    name: 'Clue: a footprint'
    text: A rag with prints of standard boots. One is sharp, the other was dragged.
  iq_soup:
    name: Foka's flask
    text: Soup from a suspect. Heals everyone 2 wounds.
  iq_lens:
    name: Official lens
    text: +1 die to Mind checks and to studying enemies.
  iq_cuffs:
    name: Handcuffs
    text: No key. An enemy misses two turns (a boss loses two attacks).
  iq_powder:
    name: Print powder
    text: 'Throw it at an enemy: you learn all about it, and it is blinded for a turn.'
  iq_candlestick:
    name: Candlestick
    text: A classic. +1 damage to a studied enemy.

found: >-
  Lykov stops at a bulkhead like any other and, for the first time, takes off his hat. “Here,” he says. A man is
  outlined in chalk on the floor, and the chalk hand is reaching for the Sphere. It fell about eight inches short.
finale:
  iq_confession:
    name: Confession
    text: Malice stands by the Sphere. You repeat the name, and a face rises on it. The right one.
    moments:
      marta:
        text: >-
          There was no iron. I was packing his rucksack and found a ticket home. One. Twenty years, Senya, and one
          ticket.
      foka:
        text: No lift. Lykov slipped off like that once before. The hatch shut on my leg, with my brother behind it.
      yulik:
        text: >-
          The light was off. For a year he sent me through doors first. I thought it was trust. Then he cut the power
          and walked.
    options:
      arrest:
        label: Hand them in
        success:
          text: By the book, then. I thought I'd be pleased. Here's your fee.
      pardon:
        label: Urge forgiveness
        success:
          text: Me, forgive?! …Oh, very well. No complaint. Someone patch up the detectives.
  iq_mistrial:
    name: Face to face
    text: Malice stands by the Sphere. You did not give the right name, so it puts its face on quite openly.
    moments:
      marta:
        text: Marta. Plugged in the iron, with no power… There she goes, for the door.
      foka:
        text: Foka. Took the lift, with no power… There he hobbles, for the door.
      yulik:
        text: Yulik. Under the light, with no power… There he hobbles, for the door.
    options:
      bag:
        label: Grab at their pack
        success:
          text: The killer slips the straps. You are left a pack of bandages.
        failure:
          text: The hatch slams.
      stand:
        label: Build a barricade
        success:
          text: Let them run. Something worse has stayed.
        failure:
          text: The crates are bolted down.
  iq_minute:
    name: That minute
    text: >-
      The case is so tight that Malice has nowhere to go but back, to the minute of the murder. Lykov stands with his
      back to it. “Oh, it's you,” he says. “Hold the torch.” The spanner rises. If he had only turned round.
    moments:
      neck:
        text: You got the chip out, so Lykov's neck turns now.
      fed:
        text: You thumped that table, and Malice throve on it.
    options:
      turn:
        label: Turn him by force
        success:
          text: Lykov creaks like a wardrobe, but round he comes.
        failure:
          text: 'Rigor or character: it is too late to tell.'
      call:
        label: Call out to him
        success:
          text: “Lykov, you've dropped a rouble!” He never moved so fast alive.
        failure:
          text: “Do not obstruct the inquiry,” he says over his shoulder.
      cue:
        label: As rehearsed
        success:
          text: >-
            You ran through this by the switch room. On the forty-first second you prompt: “He turns.” He takes the
            direction.
        failure:
          text: It went better in rehearsal.
      rope:
        label: Pull the rope
        success:
          text: He has had it on since the shaft. Lykov spins like a top.
        failure:
          text: The knot holds. Only the leg turns.
      note:
        label: Read out the note
        success:
          text: “Forgive me, you were a good party,” you read. “That's a draft!” cries Lykov, and turns to snatch it.
        failure:
          text: You slip and read the crossed-out part, about the share. Nobody believes that.
    bypass:
      label: Stand and fight
      text: You move the deceased aside.
  iq_torch:
    name: Face to face
    text: >-
      Lykov looks at that face as if for the first time. “What's the matter?” he says. “You don't look yourself.” Malice
      cannot do it from the front. It puts down the spanner and holds the torch while you work the Sphere loose. When
      you look up, the torch is standing on the floor.
  iq_reckoning:
    name: Malice
    text: It lifts the spanner.
    moments:
      named:
        text: Once named, it is smaller.
      unnamed:
        text: It has got away with it.
      examined:
        text: You know that swing from the wound.
      unexamined:
        text: So that is your “something blunt”.
      alcove:
        text: The alcove's clue burns it.
      scrubbed:
        text: The scrubber left it clean.
      ledge:
        text: The ledge's clue burns it.
      fallen:
        text: The shaft kept its secret.
      shuttered:
        text: The shutter bent its arm.
      chased:
        text: The chase gave it your measure.
      parried:
        text: Its arm aches from the second try.
      practised:
        text: It has practised on Lykov.
      cache:
        text: The rucksack stops it dead.
      burnt:
        text: The cache's soot stings your eyes.
      boat:
        text: The word “boat” stops it dead.
      flown:
        text: The boat's flare still dazzles you.
      signed:
        text: The signed record corners it.
      torn:
        text: The row at the questioning fed it.

epilogues:
  iq_turned_round:
    name: Attempted murder
    text: >-
      Since the victim turned round, the charge is reduced to attempt. No pulse results, but Lykov has no further
      grounds for lying down. You are rich, and he leads a party again, the same one. At every rustle he turns and asks
      if anyone is tired. At first it made them jump.
  iq_no_complaint:
    name: No complaint
    text: >-
      Lykov writes that he brought it on himself, cumulatively. For the first time ever he splits his share fairly,
      recounts it, and does not get up. All three attend the funeral. One wreath is much the largest.
  iq_case_closed:
    name: Case closed
    text: >-
      The Hub's court hears the victim out and gives the killer two years instead of ten. Lykov is outraged, but the
      case is closed, and he dies in mid-appeal. The Sphere is yours. He has docked your fee for travel.
  iq_wrong_name:
    name: The wrong name
    text: >-
      The killer makes the morning flight. The Hub remembers the name you gave better than the retraction, and no party
      will take that person now. You are rich, and send money. It comes back. Lykov brings it, having no rest anyway.
  iq_open_case:
    name: Open verdict
    text: >-
      On paper there was no murder, and so no cause to lie down. You buy a house with the Sphere, and Lykov moves into
      the cool end. He eats little. Each evening he lays a blank report form before you and takes off his hat.

memories:
  iq_blundered:
    text: Lykov's killer went unnamed.
retreat: Lykov sees you to the airlock. “Never mind,” he says. “I can wait. But do try before the warm weather.”
wipe: Lykov takes off his hat, puts it back on and walks to the Hub. He now needs detectives for more than one case.
