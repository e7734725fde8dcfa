name: First night
about: The station has rehearsed a play with no ending for forty years. You are on the bill.
intro: >-
  Forty years ago the station club put on Say the Word, author unknown. The hero proposed, the heroine drew breath, the
  curtain fell, and in the interval came the evacuation. The station has rehearsed ever since, not knowing the end.
  Today's playbill has your names on it. “Where have you been?” yells a speaker. “Take the gun. It was on the wall in
  Act One.”
twist: >-
  Each room adds 1 Suspense. Firing the Gun spends it all and wounds every enemy: 2 wounds at Suspense 3, 4 at 6, 7 at
  9. From 6 a shot can settle some scenes too, but enemies are on edge: +1 die to their attacks. Fire now, or save it
  for the last act?

meters:
  fn_suspense:
    name: Suspense
    text: It loads the Gun, and from 6 it rouses enemies too.

triggers:
  fn_whisper:
    text: “It's going to go off,” whispers the wall. Everything up ahead resolves to hit you first.

types:
  fn_tragedian:
    name: Tragedian
    text: >-
      Has died on stage two hundred times, never quickly. Each attack that wounds the Tragedian gives +1 die to the next
      roll.
    active:
      name: Soliloquy
      text: All enemies miss a turn (a boss loses an attack). Once between rests, at half health or less.
  fn_comic:
    name: Comic
    text: >-
      Better at falling than standing. An enemy the Comic fails to wound loses 1 attack die for the fight, from
      laughing.
    active:
      name: Old gag
      text: The party heals 1 wound and gains +1 die to the next roll. Once between rests.
  fn_ingenue:
    name: Ingénue
    text: "Seventeen for thirty seasons, and hard to raise a hand to: +2 dice to defence in the first round of a fight."
    active:
      name: Swoon
      text: You drop out of melee without a roll and heal 2 wounds. Once between rests.
  fn_villain:
    name: Villain
    text: "Wouldn't hurt a fly, but has the face for it. Strikes on the sly: +1 damage in the first round of a fight."
    active:
      name: Poison ring
      text: Acid threatens an enemy with 2 wounds, and it loses 1 attack die for the fight. Once between rests.

secrets:
  fn_bows:
    name: The Director's weakness
    text: >-
      Nobody has ever given the Director flowers. At night he presents himself with a mop and bows. A bouquet would undo
      him.

characters:
  fn_director:
    name: Director
    ask:
      peace:
        label: Must anybody die?
        answers:
          late:
            text: >-
              Give me the original set and a third act, composed, mind, not just typed, and I shall go and sit out
              front. But you won't.
          plain:
            text: >-
              Not if we go on from where it broke off. But I have changed the set so often that I forget where that was.
      notes:
        label: How are we doing?
        answers:
          tree:
            text: The tree was better. One felt it had lived.
          dead:
            text: Convincing, lying down. Getting up was a mistake.
          plain:
            text: You walk like people. Who wants to see that?
  fn_zoya:
    name: Lida
    text: "The prompter. She knows the enemy's lines: +1 die to study and initiative."
    triggers:
      prompt:
        text: The book says “rises with dignity”. Go on.
      confide:
        text: The real me flew off. Married, I expect. I wonder who to.
    ask:
      act_two:
        label: How did Act Two end?
        answers:
          station:
            text: She opens her mouth, and the guard waves the train out. Curtain.
          pond:
            text: She opens her mouth, and they drift into the reeds. Curtain.
          rink:
            text: He goes down on one knee and glides, on it, into the wings. Curtain.
          roof:
            text: She opens her mouth, and the caretaker yells at them to come down. Curtain.
      author:
        label: Who do you think wrote it?
        answers:
          knows:
            text: >-
              No idea. But if whoever it is reaches the stage with so much as a line, I'll deliver it so that the
              Director sits down.
          plain:
            text: Someone whose lovers snuff the candle before they kiss, and then douse it with water.
      revolve:
        label: No harm done below stage?
        answers:
          held:
            text: Not to me. You bent the revolve, though. It has one turn left in it.
          plain:
            text: None. Nobody ever counted the teeth before. They just stuck an arm in.
  fn_lykov:
    name: Pyzhov
    text: "The fireman, with his blanket: fire and shock do 1 less damage."
    triggers:
      bandage:
        text: Let me bandage that. That I can finish.
    ask:
      gun:
        label: What is the gun for?
        answers:
          fired:
            text: For hanging there! And you go damaging property with it. I heard.
          plain:
            text: There was a stain on the wall. I never thought people would read into it.
      fear:
        label: What if she says no?
        answers:
          written:
            text: Then I hear her out. It says so in the script.
          eaten:
            text: Hic. That is, I am prepared. Hic.
          plain:
            text: There is an evacuation plan for that. It has, in fact, been carried out.
      years:
        label: Forty years, doing what?
        answers:
          plain:
            text: My rounds. Not one fire. Even a small one would have done, backdated.

memories:
  fn_answered:
    text: You let Lida answer Pyzhov.
  fn_informed:
    text: You gave Pyzhov away.

beats:
  fn_audition:
    name: The audition
    text: A stool, a spotlight. Someone stirs tea in the dark.
    moments:
      call:
        text: >-
          The first cast flew off. The station made copies, and they wore out. Now you. Surprise me, and choose with
          care: I typecast.
    options:
      roar:
        label: Bellow
        success:
          text: Plaster comes down. The teaspoon stops.
      fable:
        label: Recite a fable
        success:
          text: The fable escapes you, so you do the airlock drill. A nose is blown in the dark.
      tree:
        label: Be a tree
        success:
          text: A moth settles on you. You get an advance.
    passed:
      text: >-
        You'll do. We have no third act: the author was to slip it to us in the interval. No matter. There's a gun, so
        somebody dies.
    failed:
      text: >-
        Dreadful. You shall play the corpses. The author never sent Act Three, but there's a gun, so we'll need some.
  fn_script:
    name: The script
    text: >-
      The play is chained to a stand like a post office pen. Rebound yearly, it now weighs five stone. The last pages
      are gummed with greasepaint, and there is a faded stamp on the back cover.
    sense: Two acts were written breathless, by night. The third was only smoked over.
    options:
      peel:
        label: Part the pages
        success:
          text: They part with the sound of a kiss.
      flip:
        label: Heave it over
        success:
          text: The volume lands on its face and falls open. The stamp reads “Fire Brigade”.
    passed:
      text: >-
        You learn two acts on the spot. Then comes “Act Three. She:” and clean paper. The ending was never lost. It was
        never written.
    failed:
      text: Hands off the props! There is no Act Three, it never came. And the other two you can now make up as you go.
  fn_booth:
    name: The prompt box
    text: A plywood shell juts from the floor, boarded up. Spectacles glint in a gap.
    moments:
      station:
        text: "Someone inside is whispering the end of Act Two: “He (dropping his suitcase): Be my wife.”"
      pond:
        text: "Someone inside is whispering the end of Act Two: “He (dropping the oars): Be my wife.”"
      rink:
        text: "Someone inside is whispering the end of Act Two: “He (wobbling on his skates): Be my wife.”"
      roof:
        text: "Someone inside is whispering the end of Act Two: “He (clinging to the chimney): Be my wife.”"
      ask:
        text: I wouldn't prompt the Director's endings. Let me out?
      again:
        text: "Boarded up again. But I remember: you let me speak."
      offer:
        text: Leave her, and the lead is yours. With a sword.
    options:
      free:
        label: Let Lida out
        success:
          text: Thank you. Excuse the whisper. It's all I have left.
      lead:
        label: Take the lead
        success:
          text: “Exeunt, not looking back,” prompts the box. So you do.
  fn_understage:
    name: Below stage
    text: >-
      Lida leads you beneath the revolve. Her handbag is caught in the gears. The axle is thin, and someone is pacing
      overhead.
    moments:
      ask:
        text: My notebook's in it. Don't read it. Oh, go on, then.
    options:
      hold:
        label: Stall the revolve
        success:
          text: >-
            The axle bends. Overhead the Director falls over with a gazebo, and a page of his diary drifts down. You
            have the bag.
      time:
        label: Count the teeth
        success:
          text: The forty-first is missing. You reach in on time.
    passed:
      text: >-
        See the underlining? Her lines are all mine. Things I said in the canteen, in the lift. Someone listened for
        three years. And here's a plan of the trapdoors.
    failed:
      text: >-
        Minced. The plan of the trapdoors was in it. And a list of where the heroine uses my words. Everywhere. Someone
        was listening very hard.
  fn_duel:
    name: Ending no. 14,602
    text: Chalk outlines crowd the floor. Your partner, much darned, sadly lifts a foil.
    moments:
      order:
        text: >-
          Let's try this: she says no, and everyone gets stabbed. Lie down unasked and I list you as dead for the
          season. Go!
    options:
      fence:
        label: Fence
        success:
          text: You find an old hole. He drops, gratefully.
        failure:
          text: The foil is no prop.
      die:
        label: Die first
        success:
          text: You lie down in a spare outline. On reflection, he takes the next one. The dead are great gossips.
      oak:
        label: Be the tree again
        success:
          text: Your audition piece. The foil sticks in the bark, and your partner dies of vexation.
    passed:
      text: >-
        Your partner whispers from the floor: “It'll never work. It's no play, it's a letter to one of us. And the
        Director only ever lunges from the left.”
    failed:
      text: >-
        I don't believe it! It's like staging someone else's letter. Very well. On the night I shall demonstrate. On
        you.
  fn_panel:
    name: The alarm board
    text: >-
      Three hundred lamps, one to a room, behind a steel shutter whose cable runs off down the corridor. They would show
      where the disaster began. A red glow leaks from underneath.
    moments:
      stamp:
        text: The script bore the fire brigade's stamp. You will start with the fire circuits.
    options:
      force:
        label: Lift the shutter
        success:
          text: It goes up like a curtain.
      trace:
        label: Trace the wires
        success:
          text: Two hundred and ninety-nine are dead.
      shoot:
        label: Shoot the lock
        success:
          text: No more lock. “Was that all?” sighs someone.
    passed:
      text: >-
        One lamp is lit: “Club, fire post, manual”. No smoke, no breach. The station was abandoned because someone
        pressed a button in the interval.
    failed:
      text: >-
        The board shorts out and the siren wakes. What everyone fled from you do not learn. There is no soot anywhere,
        though.
  fn_boat:
    name: The spare boat
    text: >-
      Programmes litter the dock. Every boat has gone but one single-seater. Its hatch is shut, and on the seat lies a
      signed paper, the kind worth having on you.
    sense: Two hundred ran from here. One knew there was no need.
    moments:
      stamp:
        text: "The hatch has the same stamp as the script: “Fire Brigade”. Their things are made to open."
    options:
      pick:
        label: Slip the catch
        success:
          text: It smells of canvas and cologne. You pocket the paper.
      mirror:
        label: Read it reflected
        success:
          text: An official hand, legible even backwards.
      shoot:
        label: Shoot the glass
        success:
          text: The glass goes. There is thin applause.
    passed:
      text: >-
        “Statement. There was no fire. I raised the alarm for personal reasons, and do not feel able to travel with the
        others. Pyzhov, duty fireman.”
    failed:
      text: >-
        The boat takes fright and launches, paper and all, and a siren starts. One person stayed behind, and you do not
        know why.
  fn_post:
    name: The fire post
    text: >-
      You know where to go. Under a smashed alarm sits an old man in a helmet, alive, no copy. Seeing you, he sits
      harder on his sand bin.
    moments:
      zoya:
        text: Lida waits round the corner. Her hearing is superb.
      rung:
        text: All the while you traced the wires, his bell was ringing. He has strapped himself to the bin.
    options:
      shift:
        label: Lift him off
        success:
          text: The bin holds no sand, only drafts.
      cue:
        label: Misquote the play
        success:
          text: You mangle a line. He corrects you, then claps a hand to his mouth.
      paper:
        label: Produce his statement
        success:
          text: "He is helpless against the paper from the boat: he signed it. He stands and takes off his helmet."
    passed:
      text: >-
        I wrote it. For Lida, the prompter. I thought she'd read it and see. Then in the interval it hit me: she'd
        answer. So I pressed. Here, the key to the lights.
    failed:
      text: >-
        Get off! All right, I wrote it. For Lida, the prompter. I was scared she'd answer, so I pressed. Happy? And
        you're not having the key to the lights.
  fn_iron:
    name: The safety curtain
    text: >-
      An iron curtain is grinding down across the passage. Under it an old man in a helmet, alive, no copy, is gathering
      papers and will not budge.
    moments:
      zoya:
        text: Lida waits round the corner. Her hearing is superb.
      cable:
        text: The curtain shares a cable with the shutter you wrenched at, and is coming down twice as fast.
    options:
      prop:
        label: Shoulder it
        success:
          text: You hold it until he has the last one.
      snatch:
        label: Grab the papers
        success:
          text: He crawls out after them. Each says only “Act Three”.
      roar:
        label: Bellow “Fire!”
        success:
          text: "It is even louder than your audition. The old man shoots out from under, radiant: at last."
    passed:
      text: >-
        Pyzhov, fireman. And author. I wrote it for Lida, the prompter, then feared she'd answer and rang the alarm.
        Nothing was burning. I owe you a curtain: say who to drop it on.
    failed:
      text: >-
        Got out myself, thanks. Now it's jammed. I'm Pyzhov, the author. I wrote it for Lida, the prompter, feared she'd
        answer and rang the alarm. Nothing was burning.
  fn_plea:
    name: Author!
    text: Pyzhov the fireman catches you up with a first-aid kit. The tannoy offers forty years' takings for the author.
    moments:
      beg:
        text: Don't tell. Until she answers, she hasn't said no.
      sore:
        text: You sold me last time. Was it worth it?
      zoya:
        text: Lida hangs back, polishing her glasses.
      corpse:
        text: You have been listed as dead since the duel. Pyzhov resuscitates you over your protests.
    options:
      bring:
        label: Drag him on stage
        success:
          text: Only as far as the wings. To inspect them.
      report:
        label: Turn him in
        success:
          text: Two usherettes take him. He asks them to keep the aisle clear.
    bypass:
      label: Keep his secret
      text: Thank you. Write something yourselves. Only let her live.
  fn_draft:
    name: The blank page
    text: At the stage door Pyzhov clamps on to the frame.
    moments:
      balk:
        text: Not without a script. And I can't write her part. I've tried. She keeps saying yes.
      sore:
        text: He remembers how you went for his papers, and tightens his grip.
      trusting:
        text: But you put your shoulders under that curtain for him, and he will at least listen.
    options:
      edit:
        label: Suggest a line
        success:
          text: "You dictate: “He shuts up and listens.” Pyzhov stares at it."
      carry:
        label: Bring the frame
        success:
          text: He thinks better off the ground, and asks for a pencil.
    passed:
      text: Act Three runs to one line. Pyzhov sets his helmet straight.
    failed:
      text: Pyzhov eats the page. He comes along, with hiccups heard on every deck.
  fn_council:
    name: The committee
    text: >-
      Pyzhov is tied to a chair before a sheet of paper. Nine dummies are voting to end with the author shot. The same
      nine appointed the Director, and nobody counted heads.
    moments:
      floor:
        text: Our young talents have the floor. No objections, surely?
      deceased:
        text: The secretary notes that you died in the duel and attend as observers.
    options:
      quorum:
        label: Query the quorum
        success:
          text: Three have no heads. Even the Director cannot argue.
      hands:
        label: Lower their hands
        success:
          text: You slip behind the chairs. Five to four against.
    passed:
      text: >-
        The ending is not approved. The Director must go on without a resolution. Pyzhov is put in the front row, and
        will not look at you.
    failed:
      text: >-
        Carried! Keep the author in the front row until the bows. His accomplices can be shot in the course of the
        action.
  fn_forgery:
    name: The forgery
    text: >-
      Here is Pyzhov's typewriter, with its sticking v. You have kept the author hidden, so a manuscript had better turn
      up. Nonsense would distract the Director; a real ending he might even stage. His steps are in the passage.
    moments:
      greasepaint:
        text: Your fingers are still greasy from unsticking the script. Under them the paper ages forty years.
    options:
      compose:
        label: Make up an ending
        success:
          text: You have to do without “love”. It is all the better.
      type:
        label: Type anything
        success:
          text: You copy out the list of extinguishers, as dialogue.
    passed:
      text: Found?! My God, the subtext. Leave me, I shall learn it as we play.
    failed:
      text: The ink is wet. You bring me amateur work. Me! In an amateur theatre!

rooms:
  fn_stalls_door:
    name: Door to the stalls
    hint: Tickets being torn
    text: >-
      “No entry after the third bell,” says the usherette. You point out that it has not rung. “Then wait for it.” Above
      her is a dusty button; behind her skirt, a box of seized opera glasses.
    options:
      name_drop:
        label: Show the playbill
        success:
          text: “The cast! You might have said.” She trades you a pair for an autograph.
        failure:
          text: “You're younger on the playbill.”
      crawl:
        label: Creep past
        success:
          text: Forty years of small change lie behind the drape.
        failure:
          text: The torch finds you.
      bell:
        label: Ring the third bell
        words: bell, ring, rang, rung, buzzer, button, press, push
        success:
          text: >-
            The usherette pales: she is outside, and the bell has gone. While she refuses herself entry, you help
            yourself.
  fn_dressing_room:
    name: Dressing room
    hint: A smell of powder
    text: >-
      The make-up lady is hands and a voice; the station never noticed the rest. “Sit down, pet. Who did that face for
      you? Did it yourself? It shows.”
    options:
      sit:
        label: Hold still
        success:
          text: She paints over your cuts, and under the paint they are gone.
      gossip:
        label: Gossip
        success:
          text: “That fireman came to every rehearsal. On his days off!” She slips you a bottle.
  fn_wardrobe:
    name: Wardrobe
    hint: Reek of mothballs
    text: >-
      Tailcoats cut from dust covers, hoop skirts from aerials. High up hangs a suit of armour, with a note: “Borrowed
      from reactor casing. Back after the show. Petya.”
    options:
      armour:
        label: Lift it down
        success:
          text: Petya cut generously. It fits.
        failure:
          text: It comes down by itself.
      sequins:
        label: Unpick the sequins
        success:
          text: They were punched from platinum contacts.
  fn_stable:
    name: The loose box
    hint: Boots, stamping
    text: >-
      The horse in Act One was two plumbers. The front one made it to the boats. “Kolya?” says a voice in the hide.
      “Kolya, I can't see. Are we bowing?”
    options:
      front:
        label: Be Kolya
        success:
          text: You trot a lap and bow. The happy hind end gives you Kolya's share.
        failure:
          text: “You're not Kolya.”
      truth:
        label: Break the news
        success:
          text: He slowly straightens up and hands you a bouquet. It was for them both.
        failure:
          text: “Kolya would never.”
    bypass:
      label: Go round behind
      text: Never walk behind a horse. Even half of one.
  fn_thunder_loft:
    name: Sound effects
    hint: A storm indoors
    text: >-
      The effects man shakes tin and pours peas, soaked to the skin: he has got good over the years. “Take over,” he
      shouts, “while I dry off!” A small bolt strikes the corner.
    options:
      thunder:
        label: Do the thunder
        success:
          text: When he is back he cuts you a piece of it.
        failure:
          text: You are too convincing.
      hush:
        label: Stage a lull
        success:
          text: It goes ominously quiet. The whole station eyes your gun.
  fn_prop_supper:
    name: The Act Two supper
    hint: Wooden glasses clink
    text: >-
      For forty years the extras have eaten a papier-mâché goose, saying “rhubarb, rhubarb”. One pulls out a chair for
      you and, still smiling, slips in a “help”.
    sense: One gherkin here is real. They all know which.
    options:
      believe:
        label: Believe the goose
        success:
          text: By the third bite it has a taste. Apple stuffing.
      exit:
        label: Walk him out
        success:
          text: You lead him off as a drunk. Outside he gives you the spoons and is blissfully silent.
        failure:
          text: “Remain seated until the interval!”
  fn_flies:
    name: The flies
    hint: Ropes creaking
    text: >-
      A catwalk one hand wide. Over the drop hang spare skies and a moon plated in real silver. “Who's that walking on
      the night?” calls someone. “Get off, it's club property!”
    options:
      moon:
        label: Reach for the moon
        success:
          text: Its far side has a stock number.
        failure:
          text: You fall through the dawn.
      cloud:
        label: Lower a cloud
        success:
          text: You ride it down like gods, and sight the stage on the way.
      shoot:
        label: Shoot it down
        success:
          text: The moon lands at your feet, with a handful of stars.
  fn_gallery:
    name: The gallery
    hint: Ill-timed applause
    text: >-
      The station saw the audience from the stage, against the light: nothing but palms. They have waited forty years
      for someone to clap. “There they are!” squeals the back row.
    options:
      gather:
        label: Gather the flowers
        success:
          text: One bouquet is still fresh. The floor is thick with rings.
  fn_backcloth:
    name: River view
    hint: Wet paint, a breeze
    text: >-
      A backcloth with a river and birches. The painter kept working on the distance and now stands in it, match-high.
      “Come over!” he calls. “They're biting! Mind the wet bits!”
    sense: Behind the birches he has painted a house. And someone at the window.
    options:
      walk:
        label: Walk to the river
        success:
          text: Half an hour on the grass. The fish soup tastes of linseed, but it is hot.
        failure:
          text: A wet bit. Your leg has to be retouched.
      ask:
        label: Ask the way
        success:
          text: Your shout carries. He paints in a path to the stage.

enemies:
  fn_usherette:
    name: Usherette
    text: Plush as the seats, and stuffed with the same. She tears a stub off whatever goes by.
    moves:
      stub:
        name: Tickets, please
        text: Feels for your perforation
    slain: The usherette tips up like a seat.
  fn_horse:
    name: Half a Horse
    text: The back half, in work boots. It cannot see where it is going, but it knows the part.
    moves:
      gallop:
        name: Gallop
        text: Backs off, counting “and one, and two”
    slain: “Just having a lie-down, Kolya,” says the hide.
  fn_ovation:
    name: Ovation
    text: Four hundred palms in a flock. They adore you, and want you between them.
    moves:
      unison:
        name: Standing ovation
        text: Begins to clap in time
    slain: The last pair claps once more, and is embarrassed.
  fn_maestro:
    name: The Director
    text: "Scarf, megaphone, ten feet tall: he has stitched every rejected ending to himself. He rustles."
    moves:
      show:
        name: Like this!
        text: Demonstrates how to stab
      disbelief:
        name: Unconvincing!
        text: Backs off and lifts the megaphone
      pause:
        name: The pause
        text: Holds a pause, daring you to break it
    slain: The Director bursts into pages. “There,” whispers the megaphone. “That I believed.”

items:
  fn_gun:
    name: The Gun
    text: >-
      Plywood. Once a fight, as a free action, wounds all enemies past any defence: 2 at Suspense 3, 4 at 6, 7 at 9.
      Suspense drops to zero.
  fn_rapier:
    name: Leading man's sword
    text: Ground from an aerial, it strikes poses by itself. +1 die to initiative.
  fn_armour:
    name: Petya's armour
    text: Reactor steel, painted to look like cardboard. −1 die to break away and flee.
  fn_glasses:
    name: Opera glasses
    text: They show who is overacting. +1 die to study and to aimed shots.
  fn_cranberry:
    name: Stage blood
    text: "Pour it on and pass for dead: you leave melee. The rest, being cranberry, heals 2 wounds."
  fn_bouquet:
    name: Bouquet
    text: Whoever gets it has to bow. An enemy misses a turn (a boss loses an attack).
  fn_thunder:
    name: Piece of thunder
    text: Tin enough for one peal. A 5-dice shock attack on all enemies.

statuses:
  fn_in_part:
    name: In character
    text: +1 die to defence until the next fight ends.
  fn_exposed:
    name: Stage fright
    text: −1 die to defence until the next fight ends.

found: >-
  The corridor ends in a canvas with a corridor painted on it. Someone has bored a peephole, and like any beginner you
  put your eye to it. Rainbows are wandering over the ceiling of the house. No stage lamp gives light like that.
finale:
  fn_wings:
    name: The third bell
    text: A full house breathes beyond the curtain. The Sphere is its chandelier.
    moments:
      audition_passed:
        text: After that audition, nothing scares you.
      audition_failed:
        text: The audition has you down as corpses.
      script_passed:
        text: You read the script and know your part.
      script_failed:
        text: You never did read the script.
      understage_passed:
        text: Lida's notebook shows every trapdoor.
      understage_failed:
        text: No notebook, and trapdoors everywhere.
      duel_passed:
        text: From the left, your duelling partner said.
      duel_failed:
        text: The Director owes you a demonstration.
    options:
      pause:
        label: Make them wait
        success:
          text: You poke just the barrel through the curtain. The house groans.
      breathe:
        label: Catch your breath
        success:
          text: A stagehand gives you water and blesses you with a pencil.
      flowers:
        label: Get hold of a bouquet
        success:
          text: You know what the Director has waited forty years for. There are flowers in the fire bucket.
  fn_set:
    name: The scene change
    text: >-
      “Which set?” hisses the stagehand. “Act Three starts where Act Two left off, and even the Director has forgotten
      where that was.” There are four on the revolve.
    moments:
      bent:
        text: The axle you bent below stage is groaning already.
    options:
      station:
        label: The railway platform
        success:
          text: "The platform swings round. Someone out front gives a sob: the very one."
        failure:
          text: The platform swings round. The house checks its programmes and coughs.
      pond:
        label: The lake
        success:
          text: "The gauze lake swings round. A sigh runs through the house: the same duck, too."
        failure:
          text: The gauze lake swings round. “There was no duck,” says someone distinctly.
      rink:
        label: The ice rink
        success:
          text: The soaped lino swings round. The house knows it, and turns up its collars.
        failure:
          text: The soaped lino swings round. “It was summer,” the house mutters.
      roof:
        label: The rooftop
        success:
          text: The tin slope swings round, with its cat. The cat gets an ovation.
        failure:
          text: The tin slope swings round, with its cat. Nobody knows the cat.
  fn_believed:
    name: I believe it
    text: >-
      The curtain rises. The Director strides on to kill, sees the set and stops: he was young here, and had not yet
      directed anything.
    moments:
      line:
        text: Lida gives Pyzhov's one line. For the first time, the Director shuts up and listens.
      void:
        text: "You bring up the quorum: it follows that he was never appointed. “You mean I can go?” he says."
      ending:
        text: He reads out the ending you made up, and on this set every word falls into place.
      seat:
        text: I believe it. I don't know what one does now. Is there a seat on the aisle?
  fn_act_three:
    name: Act Three
    text: The curtain rises.
    moments:
      entrance:
        text: We'll do my ending. Everybody dies!
      known_set:
        text: He knows the set, and his early endings fall off him.
      panel_passed:
        text: He cries fire, but you saw the board.
      panel_failed:
        text: The board's siren spoils your entrance.
      boat_passed:
        text: He cries fire, but you read the note.
      boat_failed:
        text: The dock siren spoils your entrance.
      post_passed:
        text: Pyzhov's key turns the lights on him.
      post_failed:
        text: Without Pyzhov's key, the lights scorch you.
      iron_passed:
        text: Pyzhov drops the safety curtain on him.
      iron_failed:
        text: The jammed curtain comes down on you.
      draft_passed:
        text: Pyzhov's one line splits the Director's seams.
      draft_failed:
        text: Pyzhov's hiccups madden the Director.
      council_passed:
        text: With no committee behind him, he falters.
      council_failed:
        text: The whole committee is behind him.
      forgery_passed:
        text: He has one eye on your forgery.
      forgery_failed:
        text: He has not forgiven the forgery.
  fn_last_line:
    name: The last line
    text: >-
      The Sphere sinks to the footlights. Nobody stirs: the heroine was proposed to forty years ago, and someone has to
      say something.
    moments:
      unasked:
        text: I heard it all, you know. Had he come with us, I'd have answered. Well, back to my box.
      unheard:
        text: Her box is boarded up. I turn up for once, and there's nobody to ask.
      framed:
        text: Pyzhov still stands in the door frame you carried him in with, like his own portrait.
    options:
      answer:
        label: Let Lida speak
        success:
          text: Yes, Pyzhov. Yes, you idiot. It was yes in the interval.
      author:
        label: Call the author
        success:
          text: Comrades, there was no fire. Please return to your seats.
      own:
        label: Answer for her
        success:
          text: "“I'll think about it,” you say. The house gasps: so true to life."
    bypass:
      label: Drop the curtain
      text: You unhook the Sphere, pendants and all. The house goes dark.

epilogues:
  fn_yes:
    name: The word
    text: >-
      She says it at full voice, after forty years of whispering, and turns out to be a bass. Pyzhov stays: she is a
      copy, and cannot leave. With the Sphere sold, you trace the real Lida, a widow with three grandchildren, and tell
      her Act Three. “Quite right,” she says. “I'd have said the same.” She polishes her glasses for a long time.
  fn_bow:
    name: The author's bow
    text: >-
      He tells it all, in due form, with times. The house is silent, then rises. You bring out both the Sphere and
      Pyzhov, and pay his fine for a false alarm, at the old rate. He lives in your lodge now. He has the real Lida's
      address. The letter is done, all but the last page.
  fn_unfired:
    name: Against the rules
    text: >-
      Nobody dies in Act Three, and the gun goes back on its nail. Critics will call it a breakthrough. You sell the
      Sphere; the Director keeps his aisle seat and never misses a performance. They say he is a dreadful audience: he
      believes everything, and shouts “Behind you!”
  fn_by_the_rules:
    name: By the rules
    text: >-
      The gun hung there in the first act and went off in the last, and that is all the house remembers. The station
      decides the play was about a director, and strikes the set with relief. The Sphere makes you rich. You have few
      guests: hang so much as an umbrella on the wall, and they all watch it and wait.
  fn_own_words:
    name: Ad lib
    text: >-
      You take eleven curtain calls. You sell the Sphere, and the play, with your ending, runs in forty theatres;
      critics praise its ruthlessness. Once a year an unsigned card comes from the station, smelling of canvas: “Do you
      know if she's still thinking?”
  fn_interval:
    name: Interval
    text: >-
      The house takes it for another interval and sits on in the dark. The Sphere buys you a box in any theatre, but you
      always leave after the second act. Salvagers say that on the station you can sometimes hear two hundred people
      very quietly unwrapping a sweet.
retreat: >-
  “Fifteen minutes, everyone!” comes the shout behind you. On the playbill your names are already marked “indisposed”.
wipe: >-
  “There!” says the Director. “You can do it. Remember that feeling.” You are outlined in chalk. Again tomorrow at ten.
