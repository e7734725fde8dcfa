name: Second shift
about: You are walking ahead of yourselves, by forty minutes.
intro: >-
  Just inside the airlock stands a factory turnstile that was not there before. It lets you through with two clicks.
  Chalked on the wall beyond: “Don't go left, we checked. Stay behind us and we'll split everything.” The chalk is fresh
  and still crumbling. The handwriting is yours, down to the uncrossed t's. On the radio, the Hub asks why you are
  calling in again: you reported forty minutes ago.
twist: >-
  Those ahead pay for your slips. A critical failure adds 1 Echo and +2 dice to your next attack or check. From 2 Echoes, heroes have +1 die to checks. At 4, all risk 3 wounds in the next room and Echoes drop to
  1. Any left fall due at the Sphere.

meters:
  ss_echo:
    name: Echoes
    text: From 2 they help checks; at 4 they wound.

triggers:
  echo:
    text: Somewhere ahead, your own voice cries out. Suddenly your hands know how it should have been done.
  collect:
    text: “These are yours,” says the threshold. Every knock you were spared arrives at once.

characters:
  ss_sixth:
    name: Sixth
    text: "She knows every footstep here: the party cannot be surprised. One critical failure leaves no Echo."
    triggers:
      cover:
        text: Book that one to me. I've had nobody ahead for years.
      childhood:
        text: I remember the sea. Never saw it, but I do. Ever get that? No? Go to sleep, then.
    ask:
      them:
        label: How are the first lot?
        answers:
          plain:
            text: Limping. But it wasn't the leg they cried about. Lean in, it's personal.
      third:
        label: Why did the third get out?
        answers:
          behind:
            text: If she'd looked back, as you did, two of us might have. I don't blame her. I wouldn't have either.
          trap:
            text: You saw the gangway. Like that. First and Second believed her.
          plain:
            text: First and Second were arguing over which was real. Third went to the door.
      hire:
        label: Why did they hire all that?
        answers:
          above:
            text: All for you. Nobody climbs a stepladder on that knee for fun.
          below:
            text: All for you. That rug's not for cosiness. They've something to cover.
          handle:
            text: All for you. They asked which hand you open doors with. As if they didn't know.
          air:
            text: All for you. They only took the one mask, for themselves.
  ss_first:
    name: Predecessor
    ask:
      hurt:
        label: Did it hurt much?
        answers:
          shoulder:
            text: The press did. But I would have put my shoulder under it too. In fact I did.
          parcel:
            text: It would have been all right with the pills. Did they help, at least?
          bandage:
            text: Bearable. Your bandage reached me; here it is. I missed you twice on account of it.
          plain:
            text: At first. Then I could tell from the bruises where you were. It was company.
      mum:
        label: What do we tell Mum?
        answers:
          plain:
            text: That you're wearing a hat. She'll work out the rest, and not say.

memories:
  ss_took_her:
    text: You took Sixth along.
  ss_fooled_her:
    text: You tricked Sixth out of a parcel.

secrets:
  ss_dog:
    name: The dog's name
    text: >-
      Sixth whispers that the first lot have forgotten their dog's name. You banged your head somewhere, and they lost
      it. It torments them. You still know: Button.

beats:
  ss_film:
    name: Gatekeeper's booth
    text: >-
      A monitor flickers in a booth, wired to the turnstile. The recorder has chewed today's tape and will not give it
      up. The desk wants a password, the same one as every machine here. Chalked on the screen: “Have a look, you'll
      laugh. Sorry, we mangled the tape.”
    options:
      wind:
        label: Wind the tape back
        success:
          text: A pencil lies ready, already chewed the way you chew them. The tape winds in flat.
        failure:
          text: The tape snaps just where it was spliced forty minutes ago.
      buffer:
        label: Call up the stills
        success:
          text: >-
            The desk keeps one frame for every click. You guess the password at once: it has only just been changed.
        failure:
          text: The password allowed three tries, and two were used up before you came.
      tear:
        label: Break it open
        success:
          text: With the lid off, the recorder runs. Behind it is a stash, just where you would have put one.
        failure:
          text: The case already has a dent the shape of your fist. Now it has two.
    passed:
      text: >-
        At 07:20 you come through the turnstile. At 08:00 you come through again, only this time the airlock has not
        opened first. A rule scrolls across the picture: no worker may be put out of action until the relief has signed
        for the shift. A stick of chalk has been left on the desk.
    failed:
      text: >-
        You never see the recording. The counter outside the booth reads “1st shift: in. 2nd shift: in”, with your pass
        number both times. You pick a dropped stick of chalk off the floor.

  ss_induction:
    name: Safety briefing
    text: >-
      The seats in the safety classroom are warm. A machine gives a leaflet for a right answer, but tells you, “Already
      issued.” Something handy glints in the slot. Chalked on a desk: “It's B. Or C. We got a shock both times.”
    options:
      resit:
        label: Resit the test
        success:
          text: That leaves A. How nice to learn from your mistakes without making them.
        failure:
          text: You think it is B as well.
      slot:
        label: Fish in the slot
        success:
          text: A paper clip, bent your way. They were a centimetre short; you are not. You pocket it.
        failure:
          text: Now the slot holds two identical paper clips.
      shake:
        label: Shake the machine
        success:
          text: They loosened it for you. Out come a leaflet and years of fines.
        failure:
          text: "The shutter comes down: that is twice today."
    passed:
      text: >-
        “To the relief. Your predecessor is you, forty minutes earlier. He cannot be put out of action until you sign
        the log.” You take a stick of chalk.
    failed:
      text: >-
        No leaflet. The register has your signature, still wet, under “1st shift”. “2nd shift” awaits the same one. You
        take a stick of chalk.

  ss_camp:
    name: Their camp
    text: >-
      Someone has been resting behind the pipes: the stove is warm, the tin opened your way. There are far too many
      bandages on the floor. A column of notes on the wall has been wiped with a sleeve, and a first-aid kit with a
      notebook is pinned under a fallen beam.
    sense: Your arm aches where you never broke it.
    options:
      lift:
        label: Lift the beam
        success:
          text: You can manage it. They no longer could.
        failure:
          text: The beam slips and drives the notebook into the deck. Someone up ahead grunts.
      restore:
        label: Restore the notes
        success:
          text: >-
            You know your own abbreviations even rubbed out. One entry you manage to dispute and strike off. Another
            says where they buried their haul.
        failure:
          text: People have always said your handwriting is dreadful.
      ache:
        label: Follow the ache
        success:
          text: For a minute you are up ahead, in the same body, only very tired.
        failure:
          text: They notice you from the other side, and slam shut.
    passed:
      text: >-
        It is a list of injuries, each marked “not ours”. You slip and they break: the station books all spoilage to the
        previous shift. The last line reads: “Left knee gone. Is it so hard to look where you're going?”
    failed:
      text: >-
        You have not read the notes, but there is one more by the door, in capitals: “EVERY TIME YOU GET LUCKY, THAT'S
        US.” There is no more talk on the walls of splitting anything.

  ss_plaster:
    name: The cast
    text: >-
      In a waste press lies a cast cut from your leg. Your leg is fine. The cast is written all over, as friends do in
      hospital, but all in one hand. The plate has started down, and would break anyone's collarbone.
    sense: You itch where a cast would not let you scratch.
    options:
      hold:
        label: Hold the press
        success:
          text: You take the weight on a shoulder and read. Oddly, it does not hurt at all.
        failure:
          text: It catches your finger. The swearing comes from far ahead.
      snatch:
        label: Snatch the cast
        success:
          text: "Just in time. You try it on, out of curiosity: a perfect fit."
        failure:
          text: You are left with the heel and one word, unprintable.
      reverse:
        label: Reverse the press
        success:
          text: It gives up the cast, and all they dumped when it got too heavy.
        failure:
          text: That was double speed.
    passed:
      text: >-
        “08:12, you jumped off a ladder. 08:31, you kicked a door.” You slip, they break: spoilage goes to the shift
        before. Last: “Left knee. Cast's coming off, can't walk in it.”
    failed:
      text: >-
        White crumbs trickle from the press. So that is where they get their chalk. On the wall: “You fall, we break.
        Forget about splitting anything.”

  ss_left_luggage:
    name: Left luggage
    text: A woman with a 6 on her jacket lives behind the counter. Before her is a parcel, tied with your knot.
    moments:
      hired_above:
        text: Under it is a hire slip in your writing, for a stepladder and an anvil.
      hired_below:
        text: Under it is a hire slip in your writing, for a hacksaw and a small rug.
      hired_handle:
        text: Under it is a hire slip in your writing, for a battery and rubber gloves.
      hired_air:
        text: Under it is a hire slip in your writing, for an unlabelled cylinder and a gas mask.
      stranger:
        text: >-
          There were six of me; the third went home. These are your first shift's pills and loot. First lot? Take them.
          Second? Then get me out of here.
      friend:
        text: >-
          You took one of me along before. I stayed; I always do. Are you the first lot, for the parcel? Or the second,
          and it's my turn?
      fooled:
        text: >-
          You weren't limping last time either, and you took the parcel. I still can't tell you apart. Well? First lot,
          take it. Second, get me out.
    options:
      invite:
        label: Take her along
        success:
          text: The parcel stays, they need it more. I'll hold you to this, mind. Come and see who started it all.
      pose:
        label: Say you're first
        success:
          text: That leg cleared up fast. Here you are. You promised to come back for me, so I'll wait.
    bypass:
      label: Leave a bandage
      text: Taking neither the parcel nor me? I'll pass it on. Nobody ever left them a thing.

  ss_advice:
    name: Friendly advice
    text: >-
      A gangway spans a shaft. Chalked on the rail: “Solid, go right ahead”, with a smiley face. You draw those when you
      are lying. On the far side lies a notice torn from the wall.
    options:
      think:
        label: Think like them
        success:
          text: You would saw through the third span and put the tripwire on the detour. So they have.
        failure:
          text: They allowed for your working it out. The gangway is sound; it is the detour that is sawn through.
      wire:
        label: Lift the tripwire
        success:
          text: It is your favourite knot, and comes undone with one pull. Their supplies and their haul are yours.
        failure:
          text: The knot is tied mirror-fashion. The gangway goes down the shaft and takes the notice with it.
      jump:
        label: Jump it
        success:
          text: They never expected anything so stupid of themselves.
        failure:
          text: >-
            You end up hanging from the edge, having swept the notice down the shaft. The edge has been thoughtfully
            greased.
    passed:
      text: >-
        The notice has one line: “One exit through the turnstile per pass.” You and they share a pass. They read this
        forty minutes ago, and now you know all their tricks, having no others yourself.
    failed:
      text: >-
        You cross a level down, the long way. There is chalk here too: “Nothing personal. They only let one shift out.”
        They knew you would come this way.

  ss_parley:
    name: Talking to yourself
    text: >-
      Both doors of an airlock slam, and a valve hisses. “There were painkillers in that parcel,” says the intercom, in
      your voice. “You have three minutes of air. We wonder what you'll say. There is one word you never could manage.
      We should know.”
    options:
      argue:
        label: Catch them out
        success:
          text: You ask who your suffocation will be booked to. The intercom coughs. The valve shuts.
        failure:
          text: They finish each of your arguments for you, with feeling.
      door:
        label: Force the door
        success:
          text: They set the bolt with their bad arm.
        failure:
          text: “We tried the shoulder first, too,” says the intercom.
      valve:
        label: Strip the valve
        success:
          text: Behind the valve is a recess, and in it their last stash. The intercom groans.
        failure:
          text: The screw rolls off to where your screws always go.
      sorry:
        label: Say sorry
        words: "sorry, apologise, apologize, apology, forgive, pardon"
        success:
          text: The intercom is silent for a long time. “We never checked that one,” it says, and the valve shuts.
    passed:
      text: >-
        “We share one pass, and one shift gets out,” they say, and leave the intercom on, as you always do. For a minute
        you listen to them plan an ambush.
    failed:
      text: >-
        The doors open once you are on the floor: they could not breathe either. “One pass, one shift gets out,” the
        intercom rasps. “We used to feel bad about that.”

  ss_logbook:
    name: Shift log
    text: >-
      The pneumatic post is humming in the foreman's booth, sharing a socket with the kettle. A canister holding the
      shift log has stuck in the clear tube: someone tried to send it well away from you. Each puff of air moves it on
      another inch.
    sense: The log holds forty years of one tiredness in many different hands.
    moments:
      clip:
        text: The paper clip from the briefing is bent just right.
    options:
      fish:
        label: Hook the canister
        success:
          text: A loop of wire catches the canister right at the bend.
        failure:
          text: You only nudge it free. It leaves with a whistle.
      crush:
        label: Crimp the tube
        success:
          text: The tube bursts and spits out the log, followed by somebody's pay packet.
        failure:
          text: The tube springs back, and the jolt sends the canister on its way.
      reverse:
        label: Reverse the air
        success:
          text: >-
            Of twelve unmarked taps you choose the right one. The log drops into the tray. After it comes everything
            that has stuck in the tube in forty years.
        failure:
          text: The system upgrades the item to express.
      password:
        label: Use the password
        success:
          text: The gatekeeper's password works here too. The log is returned to sender, which is you.
        failure:
          text: They remembered that you know it, and changed one digit.
      plug:
        label: Pull the plug
        words: "socket, plug, unplug, switch off, turn off, shut off, disconnect, cord, power"
        success:
          text: "The canister slides back into your hands. Chalked over the socket: “Oh, we are idiots.”"
    passed:
      text: >-
        The first entry is by the woman on duty at the Sphere: “Relief has not turned up. Cannot leave post. Send anyone
        at all.” Ever since, the station has sent a relief after everyone who comes in. The “accepted by” column is
        blank on every page. You take the log with you.
    failed:
      text: >-
        The log flies off towards the Sphere. Its first page is left in the tray: “Relief has not turned up. Send anyone
        at all.” Ever since, the station has sent a relief after everyone who comes in. You will have to sign for the
        shift on the spot.

  ss_latecomer:
    name: The missing relief
    text: >-
      A skeleton is caught in a cargo hatch, with a flask, a bunch of flowers and a shift acceptance form. The hatch
      pins a pocket with a small box in it.
    moments:
      tale:
        text: >-
          The woman on duty at the Sphere gave up on him and asked for anyone at all. So the station keeps sending. He
          only took a short cut. Get the form; I can't alone.
      clip:
        text: The paper clip from the briefing is bent just right.
    options:
      tweeze:
        label: Ease the form out
        success:
          text: Sixth holds his elbow as if he were alive. The form comes out whole.
        failure:
          text: The hatch finishes closing. Form and relief go down together.
      prise:
        label: Prise it open
        success:
          text: He gets through at last. A ring box rolls out of his pocket.
        failure:
          text: The hatch slips and shreds the form.
      override:
        label: Override the lock
        success:
          text: The hatch apologises for the delay. Down drop the form and a ring box.
        failure:
          text: The hatch takes him for freight and dispatches him.
      password:
        label: Use the password
        success:
          text: The gatekeeper's password works here too. The hatch releases exactly one elbow.
        failure:
          text: You swap two digits, and the hatch finishes what it began.
    passed:
      text: >-
        “Shift accepted”, and signed. He did it in advance, so as not to keep her. Hold on to it: until a shift is
        accepted, nothing can hurt whoever has the post.
    failed:
      text: >-
        Nine years I've been coming to look at him. Well. You'll have to sign the log at the post itself. Until you do,
        nothing can hurt whoever sits there.

  ss_behind:
    name: Footsteps behind
    text: >-
      You stop in a passage, and the footsteps do not. They are far behind, familiar, enviably fresh. Someone back there
      stumbles and your lip splits by itself. The wall beside you is blank; they will be here in forty minutes, if the
      pressure door lets them.
    sense: They still think you are going to split everything.
    options:
      map:
        label: Write the truth
        success:
          text: You find words you would believe yourself, and add the door code. The real one.
        failure:
          text: However you put it, it comes out as “we'll split everything”.
      prop:
        label: Prop the door
        success:
          text: >-
            You wedge the door open and leave some water beside it. Your lip eases: they have started taking care. By
            the doorpost lies a bundle: someone has done as much for you.
        failure:
          text: The door drops and locks. From the other side it will look deliberate.
      call:
        label: Call to yourself
        success:
          text: You think backwards, over your shoulder. The footsteps falter, then break into a run.
        failure:
          text: All that reaches them is your fear, and the thought of a single pass.
    passed:
      text: >-
        There is a third shift, and you are the first in forty years to help the one behind. From far off, your own
        signal comes tapping down a pipe: on our way.
    failed:
      text: >-
        There is a third shift. It now knows about you what you know about the first, and it will not be careful on your
        account.

  ss_example:
    name: A bad example
    text: >-
      One level down go your own torches, at a brisk pace: a third shift. It has read your tracks and learnt that force
      works here. Now it is taking a run at a door. From above, you can see there is no floor behind it.
    sense: Both your heels ache in advance.
    options:
      shout:
        label: Find the words
        success:
          text: “Stop” would never stop you. You shout your childhood nickname.
        failure:
          text: You shout, “Not that way!” You would have sped up too.
      throw:
        label: Throw a nut
        success:
          text: It hits the leader on the forehead. The lump is yours, but they stop.
        failure:
          text: They decide they are under fire, and run faster.
      plank:
        label: Drop a deck plate
        success:
          text: It lands behind the door just before they do. After some thought, they toss up half their haul.
        failure:
          text: The plate lands just after they do. On top.
    passed:
      text: >-
        The third shift looks into the shaft, then up at you. It goes on carefully, holding the rail. Nobody has ever
        taken such care of you.
    failed:
      text: >-
        A crash. The third shift gets up without a scratch and looks eagerly for another door. Your heels throb, and you
        begin to understand the first.

rooms:
  ss_arrows:
    name: Chalked fork
    hint: A chalk arrow on the door
    text: >-
      The whole floor is chalked out: where to step, where to duck, which crate is empty. By the fuse box a sooty
      outline is captioned “Not like this”. The last crate says “This one's yours. Usual code.”
    options:
      usual:
        label: Recall the code
        success:
          text: You have three usual codes, and it is the embarrassing one. Inside is exactly half the haul.
        failure:
          text: The crate locks itself. Lower down on the lid it says “Really?”
      panel:
        label: Do it properly
        success:
          text: >-
            The soot shows where not to put your hand. You get what they could not. The haul behind the panel is
            untouched too.
        failure:
          text: You fit the outline perfectly.
      follow:
        label: Follow them
        success:
          text: Every arrow cost somebody some skin. Following them is easy and slightly shaming.

  ss_spoilage:
    name: Reject cage
    hint: Your own voice, whispering
    text: >-
      Stacked behind the mesh are the shifts the station got wrong: some faceless, some with an elbow to spare, one made
      entirely of sleeves. All wear your clothes, and the pockets have been faithfully copied. The top one is softly
      repeating what you said a minute ago.
    sense: They are in no pain. They are embarrassed.
    options:
      pockets:
        label: Try their pockets
        success:
          text: You know where you keep things. Some of them have even been copied in working order.
        failure:
          text: The top one finishes your sentence before you do, and sits up.
      release:
        label: Let them go
        success:
          text: You tell them it is a good likeness. The stack crumbles gratefully into chalk.
        failure:
          text: They hear what you really think.
      coat:
        label: Drag one out
        success:
          text: >-
            The one at the bottom got the jacket twice over, one inside the other. It has no use for it. There are two
            wallets in it, too.
        failure:
          text: The stack slides apart and hugs you with all its elbows.

  ss_dressing:
    name: Dressing station
    hint: A fresh smell of iodine
    text: >-
      The machine here heals nothing: it peels wounds off like plasters and sticks them on another shift. Its lever has
      two positions, “send” and “receive”. Chalked by the first: “Don't you dare!!” and below, more faintly, “Please”.
    options:
      send:
        label: Send your wounds
        success:
          text: The pain comes away with a small rip. A long way ahead, somebody sits down heavily.
      receive:
        label: Take yours back
        success:
          text: The machine returns your bruises one by one. “Thanks” appears on the wall, with an arrow.
      readdress:
        label: Readdress them
        success:
          text: You put down the dummy in the corner as recipient. Its arm falls off.
        failure:
          text: Addressee unknown; returned to sender.

  ss_window:
    name: Gallery opposite
    hint: A torch going out ahead
    text: >-
      Through the glass, across a workshop, you see their backs for the first time. They are limping. Without turning
      round, one of them throws a switch, and the belt under you starts towards a press. Their abandoned pack rides
      along with you; nobody is fit to carry it.
    options:
      jam:
        label: Jam the press
        success:
          text: The press chokes on a length of rail. A side pocket of the pack survives.
        failure:
          text: The rail comes back out, fast.
      snatch:
        label: Snatch the pack
        success:
          text: You dive through between strokes. The pack holds everything they got to first.
        failure:
          text: A strap catches in the belt and takes you with it.
      shortcut:
        label: Plot their route
        success:
          text: With that knee, you would make for the goods lift. You hop off the belt and cut the corner.
        failure:
          text: While you think, they slip away. The belt rolls on.
    bypass:
      label: Hit the stop button
      text: The belt halts. Someone comes at once to establish the cause of the stoppage.

enemies:
  ss_draft:
    name: Rough draft
    text: >-
      Your height, your walk, a face roughed in with two strokes. It sheds chalk and pays close attention to how you
      hold your weapon.
    moves:
      from_life:
        name: Life study
        text: Holds still, waiting to be shown
    slain: All that is left of the draft is a chalk outline, your size.
  ss_timekeeper:
    name: Timekeeper
    text: >-
      A punch clock on three office legs. Its records show that you have already been through here, so you must now be
      away from your post.
    moves:
      punch:
        name: Clocking in
        text: Looms with its punch gaping
      backdate:
        name: Backdating
        text: Slyly moves its own hands
    slain: The timekeeper clocks itself out and stops.
  ss_first_shift:
    name: Predecessor
    text: >-
      All that is left of the first shift has gone to make one person, bandaged up to the eyes. The eyes are yours.
      Fresh wounds close with the dry click of a card punch.
    remedy:
      clue: >-
        No wound counts against him until the shift is accepted. The log is on the console: sign it, and keep your hand
        steady.
      label: Sign for the shift
      text: >-
        The signatures under “handed over” and “accepted” match. For the first time, blood shows through the bandages.
    moves:
      old_habit:
        name: Old favourite
        text: Winds up a painfully familiar blow
      squint:
        name: Your squint
        text: Limps back and takes aim
      knows:
        name: Tried that
        text: Waits for a blow he knows by heart
    slain: The Predecessor lowers his weapon and checks the time, just as you do when a shift is finally over.

features:
  ss_quick_study:
    name: Quick study
    text: "When wounded it copies the move: +2 dice to attacks on its next turn."
  ss_docked_pay:
    name: Docked pay
    text: "Each of its attacks that wounds takes 1 loot. One record dies with it: Echoes −1."
    triggers:
      erase:
        text: Cards fan out of the casing.
  ss_reckoning:
    name: Reckoning
    text: "At the start of each round, hands back one Echo, while any remain: every hero risks 2 wounds."
    triggers:
      repay:
        text: He unwinds one bandage. “Yours, I believe.”

statuses:
  ss_copied:
    name: Your move
    text: +2 dice to attacks next turn.
  ss_forewarned:
    name: Knows you
    text: +1 die to defence until the fight ends.
  ss_unshod:
    name: Boots off
    text: −3 dice to attacks until the fight ends.

items:
  ss_chalk:
    name: Stick of chalk
    text: >-
      Write a question on the wall and the answer is already under it. Gives +3 dice to your next attack or check, and Echoes +1. Twice an expedition, in place of a consumable, while Echoes are below 4.
  ss_twice_jacket:
    name: Twice-made jacket
    text: >-
      Two identical jackets in the same place. Once a fight, when an enemy's hit leaves you standing, you heal 1 wound:
      the other jacket takes it.

found: >-
  The chalk arrow on the wall splits, and both halves point at the same door. Light spills from under it, and in that
  light you have two shadows. The second is sitting on the floor, and has been for some time.
finale:
  ss_last_wall:
    name: Last wall
    text: >-
      The corridor outside the duty post is written over from floor to ceiling: advice, threats, sums, an address you
      know by heart. By the door the chalk ran out and they went on with a nail: “Come in. We can't do this any more.”
      There is a medicine cabinet covered in your fingerprints, and a board with the shift rota.
    moments:
      sixth:
        text: You'll be told something in there. Sit down for it.
      parcel:
        text: "Scratched below: “And we haven't forgotten the parcel.”"
      shoulder:
        text: "To one side, left-handed: “Special thanks for the press.”"
    options:
      own_up:
        label: Own your mistakes
        success:
          text: You find your blunders on the wall and write “ours” against each. The groaning behind the door stops.
        failure:
          text: What comes out is a statement to the effect that circumstances were to blame.
      cabinet:
        label: Force the cabinet
        success:
          text: They no longer had the strength for it. The medicines are untouched.
        failure:
          text: The door buckles and crushes everything behind it.
      dog:
        label: Write the dog's name
        success:
          text: >-
            “Button,” you write, and read it out. Behind the door a nose is blown at length. Part of the bill is
            forgiven.
    bypass:
      label: Go up to the door

  ss_threshold:
    name: Not locked
    text: >-
      The dark lobby outside the post has not a word on its walls. “Come in”, indeed. In their place you would leave one
      last trap here, made of whatever you had picked up on the way. Spring it from a distance, cry out, and they will
      believe you. You get one try.
    options:
      above:
        label: Poke above the door
        success:
          text: The anvil enters the deck where your head would have been. You cry out and drop your pack.
        failure:
          text: Only dust comes down. “Cold,” says someone inside, and disarms the trap out of pity.
      below:
        label: Toss a crate on the sill
        success:
          text: The crate goes down and takes the rug with it. You scream after it, fading gradually.
        failure:
          text: The floor holds. “What would we saw it with?” says someone inside, and dismantles the trap with a sigh.
      handle:
        label: Throw a chain at the handle
        success:
          text: The chain welds itself to the handle. You howl and rattle your teeth for as long as conscience allows.
        failure:
          text: >-
            The chain clinks and slides off. “It's open, you know,” says someone inside, and crossly takes the trap
            down.
      air:
        label: Hold your breath and stamp
        success:
          text: A hiss comes from under the door. You cough, slide down the wall and crawl round the corner to breathe.
        failure:
          text: The air is just air. “Do breathe, we are getting dizzy,” says someone inside, and puts the trap away.
    bypass:
      label: Knock
      text: Inside, someone sighs and unhooks something. They had not allowed for knocking.

  ss_post:
    name: Duty post
    text: >-
      A console, a chair, a green-shaded lamp. The Sphere sits on the console, there for the taking. But nobody leaves
      the post until the shift is handed over, and once it is, the station has no further reason to keep them alive.
    moments:
      rises:
        text: Someone gets up from the chair. “Forty minutes,” says your voice. “What kept you?”
      rises_unshod:
        text: Someone believed you, and has his boots off. “What a swine I am,” says your voice.
      film_passed:
        text: >-
          You remember the rule from the gatekeeper's booth, and everything else about him you have known since
          childhood.
      film_failed:
        text: He has seen the gatekeeper's tape and you have not. You will have to study the local rules as you go.
      induction_passed:
        text: The leaflet describes him down to the last habit.
      induction_failed:
        text: He had the briefing. You did not.
      camp_passed:
        text: You know about the left knee from the list of injuries, and keep to his left.
      camp_failed:
        text: “You didn't even read the list,” he says, and takes a better grip on his weapon.
      plaster_passed:
        text: You read the cast, and come at his bad knee.
      plaster_shoulder:
        text: He cannot lift the shoulder you put under the press.
      plaster_failed:
        text: “We wrote you a whole cast,” he says, and sees red.
      advice_passed:
        text: >-
          “Stand here,” says the floor, with a smiley face. After the gangway you stand next to it, and he wastes time
          tugging a useless cord.
      advice_failed:
        text: At the gangway he learnt that he can call your every step. He still can.
      parley_passed:
        text: You heard his plan on the intercom, and he lunges at nothing.
      parley_failed:
        text: He learnt in the airlock just how you struggle.
      logbook_passed:
        text: "You open the log you brought and sign: “Shift accepted.” The clicking stops. He is mortal now."
      logbook_failed:
        text: The shift log got here before you. It lies on the console behind him, unsigned.
      latecomer_passed:
        text: "You lay down the form from the hatch: shift accepted. He is mortal now."
      latecomer_failed:
        text: The hatch got the form, and the log lies behind him.
      behind_passed:
        text: >-
          The third shift is still a long way off, but it is bandaging its own sound limbs, and you are the one who
          mends.
      behind_running:
        text: The third shift is running to your call, and you get the spring in its step.
      behind_failed:
        text: Somewhere behind, the third shift falls down a staircase without a care. You are the one who feels it.
      example_passed:
        text: The third shift you saved takes a rest, and you feel the good of it.
      example_failed:
        text: The third shift breaks down another door, with your shoulder.

  ss_handover:
    name: Handover
    text: >-
      He sits down on the floor and lays out his pass. The card is worn, with a tea stain you remember. Your own is
      brand new, and the stain is printed on. Only the first shift came from the Hub. The station made you at the
      turnstile, as it has made a relief for everyone since a woman at this post waited in vain for hers.
    moments:
      wednesdays:
        text: Ring Mum on Wednesdays.
    options:
      give:
        label: Give Sixth the pass
        success:
          text: I knew what you were from the start. One gets by. Here, I've been saving for the fare nine years.
      close:
        label: Close the post
        success:
          text: >-
            You know enough of the local procedure to do it by the book. The lamp goes out. The console pays off both
            shifts.
      ring:
        label: Leave the ring on the desk
        success:
          text: >-
            You set the box from the hatch beside the lamp. “He was on his way,” you say. “He only took a short cut.” A
            drawer slides open: she had been saving for the wedding.
    bypass:
      label: Take Sphere and pass
      text: He shuts his eyes. The old pass is still warm. You head for the turnstile, taking care not to trip.

epilogues:
  ss_one_shift:
    name: Post closed
    text: >-
      No post, no need for shifts. On the way to the airlock they catch you up and come into you as warmth comes into
      cold hands: the first, the third, all of them. The turnstile clicks once and never locks again, so Sixth walks out
      too. You remember writing on the walls and reading them, setting the trap and walking into it. The Sphere makes
      you indecently rich. The best doctors can find nothing wrong with your left knee, but it aches before rain, and
      you are glad.
  ss_he_came:
    name: The relief turns up
    text: >-
      A line writes itself in the log, in a woman's hand: “Forty years late. Forgiven. Send nobody else.” At the airlock
      there is no turnstile, only four holes in the floor, and Sixth walks back and forth over the spot for some time.
      The Sphere makes you rich. On Wednesdays you ring Mum. You are never late again, and you never take a short cut.
  ss_the_sea:
    name: On another's pass
    text: >-
      Sixth leaves on the real pass, you on the printed one, and the turnstile takes its time. On paper she is now you,
      and you are nobody, with a Sphere. No pass is left for the next shift. Sixth goes to the sea and writes that she
      remembered it better. On Wednesdays you take turns ringing Mum. Mum asks no questions, only sizes, and knits for
      everyone.
  ss_arrears:
    name: An open account
    text: >-
      You came to the Sphere in debt, and the station keeps the account open. There is more money than you can count;
      you spend it padding the house and rounding off its corners. It does no good. Once or twice a week, in an
      armchair, in the bath, asleep, you come up in a bruise. Somewhere on the Verge Sixth is still waiting, and another
      shift is not looking where it is going.
  ss_third_shift:
    name: Third shift
    text: >-
      You meet the third shift at the turnstile. There are two passes, the old and the new, and after some thought it
      honours both. The price of the Sphere is split down the middle, and half buys a modest planet. You settle in
      opposite hemispheres and send each other postcards there is no need to read. The postcards never mention Sixth,
      for whom there was no pass, or the man who stayed at the post.
  ss_replacement:
    name: Wednesdays
    text: >-
      The turnstile lets you out and locks; on the other side, the next shift goes on knocking for a long time. Sixth
      does not knock; she is used to it. You sell the Sphere and live someone else's life, lavishly and conscientiously.
      Nobody notices, except that the old dog will not come to your hand. On Wednesdays you ring Mum. One day she says,
      “You never used to call,” and the line is quiet for a long while.

retreat: >-
  The turnstile lets you out and locks. Fresh chalk on its post says: “Quite right. We would have too.” In the Hub they
  pour you a drink and keep half an eye on the airlock for another forty minutes.
wipe: >-
  Forty minutes later someone comes in, shines a torch and stands a long time without speaking. Then they take out some
  chalk, draw round you and write, in your hand: “Not like this.”
