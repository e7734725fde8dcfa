name: Dry Run
about: The guard is on exercises and you are the thieves. Steal the Sphere while pretending to pretend.
intro: >-
  At the airlock stands a major in an umpire's white armband. “Thieves? At last.” Forty years ago the Verge's guard
  began an exercise, Theft of the Sphere, but the enemy never came and nobody sounded the stand-down. The station has
  since learnt the rule: whatever a sign says is so. You need only steal in earnest while pretending to pretend. The
  major hangs a board marked THIEF round your neck. It fits beautifully.
twist: >-
  Each fight won adds 1 to Suspicion: pretend thieves do not fight like that. At 4 the guard loads live rounds; at 6 it
  comes to get you. Below that, the Sphere can be had without a fight. Collect signs and save your health.

meters:
  dr_doubt:
    name: Suspicion
    text: From 4 the rounds are live; from 6 the Sphere means a fight.

triggers:
  dr_crowd:
    text: The major counts you and frowns. The exercise provides for two thieves at most.
  dr_spot_check:
    text: The guard sends out a patrol. This fight is on the timetable, and will not count against you.
  dr_live_rounds:
    text: Far ahead, someone is opening a tin of cartridges. It does not sound like plywood.

secrets:
  dr_last_page:
    name: The umpire's note
    text: >-
      In the major's hand: “The breach is real. Boat 9 has left without the guard. Six minutes of air. Have announced
      that it is a drill. The lads are not to be told.”

characters:
  dr_umpire:
    name: Major Kulkov
    text: Umpires the exercise and helps nobody. Obliged to answer questions.
    ask:
      vault:
        label: What guards the Sphere?
        answers:
          plain:
            text: >-
              A door, a corridor, a plinth and forty paces under fire. I can't say what is in the corridor. The sentries
              walk it every day, and you have eyes.
      signs:
        label: Can a sign be cheated?
        answers:
          plain:
            text: >-
              No. But it is enforced to the letter, and not a letter further. One man smoked for a year under NO
              SMOKING. Said he was smouldering.
      odds:
        label: How are we doing?
        answers:
          blown:
            text: They no longer believe you. There will be a fight, and a run after it. With wounds, I would go home.
          shaky:
            text: Too convincingly. The rounds will be live, so come to the Sphere in one piece.
          plain:
            text: Clumsy, amateurish, nothing like thieves. Keep it up.
      end:
        label: Why no stand-down?
        answers:
          known:
            text: >-
              So you've read it. I keep thinking I could have announced something else. About the boat. But an umpire
              can't write his own orders.
          plain:
            text: >-
              The syllabus is not complete. Besides, after a stand-down everything goes back to how it really is. Keep
              moving.
  dr_casualty:
    name: Zyuzin
    text: "The dead need no sleep, so he keeps watch: a rest heals 1 more wound. Useful on the way out, too."
    triggers:
      rest:
        text: You lie down, I'll stand. I've had my lie-down.
    ask:
      corridor:
        label: What's in the vault corridor?
        answers:
          water:
            text: Nobody briefs the dead. But yesterday they came out of there with a carp.
          gas:
            text: Nobody briefs the dead. But the cockroaches have moved out, those that could still walk.
          current:
            text: Nobody briefs the dead. But the cook takes his kettle in there, and there's no socket.
      death:
        label: How were you killed?
        answers:
          plain:
            text: >-
              There was a bang, my ears popped, down I went. Then the major comes running, white as a sheet, shouting
              it's a drill, it's all notional! Well, thank God, I thought.
      after:
        label: What will you do afterwards?
        answers:
          plain:
            text: Home to Kineshma. I've eleven days left to serve. Exercises don't count towards it.

beats:
  dr_bridge:
    name: Bridge Blown
    text: >-
      In a perfectly level corridor, a board hangs from one nail: BRIDGE BLOWN. A bolt tossed ahead drops through the
      lino and, three seconds later, splashes. The board has been used before: other letters show through from the back.
    options:
      swim:
        label: Swim the floor
        success:
          text: You do the crawl across the lino. There is a strong current by the skirting.
        failure:
          text: Halfway over you remember that it is a floor, and start to drown.
      mend:
        label: Write in NOT
        success:
          text: You initial the correction. The bridge accepts it.
        failure:
          text: The correction is not initialled. The bridge lasts exactly halfway.
      rail:
        label: Cross the wreckage
        success:
          text: A blown bridge must have left its piers. You guess all six.
        failure:
          text: The fifth pier was wishful thinking.
      turn:
        label: Turn the board over
        words: turn, flip, reverse, rotate, back of board, back of sign, other side, look behind, read back
        success:
          text: The back says BUFFET. You walk through it and take a bun each.
    passed:
      text: "Bridge, satisfactory. Remember: you can't argue with a sign, but you can work with one."
    failed:
      text: Out you get. You swear like real thieves, and the guardroom heard. You'll resit this on the way out.
  dr_dog:
    name: Savage Dog
    text: >-
      A board lies chained across the passage, among gnawed bones: SAVAGE DOG. The second word is in oil paint; the
      first was added in chalk and is already flaking. The chain draws slowly taut.
    options:
      pin:
        label: Grab its scruff
        success:
          text: You hold the board aloft until it tucks one corner under.
        failure:
          text: That was not the end with the scruff.
      creep:
        label: Creep past
        success:
          text: You keep downwind. The board sighs and settles, letters down.
        failure:
          text: A bone cracks underfoot. Its favourite.
      feed:
        label: Write SAUSAGE
        success:
          text: You specify the grade and weight. The note goes down in two bites.
        failure:
          text: In your handwriting it comes out as tripe. The dog prefers the hand.
      wipe:
        label: Rub out SAVAGE
        words: >-
          erase, rub, wipe, wash, smudge, cross out, remove word, remove savage, remove chalk, scrub, scrape,
          scratch, brush, delete, good dog, friendly
        success:
          text: That leaves just a dog. It has waited forty years for this.
    passed:
      text: "Dog, satisfactory. Remember: you can't argue with a sign, but you can work with one."
    failed:
      text: You fought that dog in earnest, and the guardroom heard. And now it has your scent.
  dr_casing:
    name: Changing the Guard
    text: >-
      The old guard marches by, fresh from the Sphere: boys, with frost on their eyebrows. The corporal has the sentry
      roster. One look would do.
    sense: They are all thinking about supper. The same supper, for forty years.
    moments:
      water:
        text: Their boots squelch. The last man hops on one leg, head tilted, slapping his ear.
      gas:
        text: Their eyes are red. The last man carries a cage, with a canary in it, feet up.
      current:
        text: Their hair stands on end, crackling. The last man lights a cigarette from his finger.
    options:
      march:
        label: Fall in
        success:
          text: You stamp along at the corporal's shoulder, reading. You are held up as an example.
        failure:
          text: Yours is the only breath in the ranks that steams.
      lift:
        label: Lift the roster
        success:
          text: You slip him a scrap marked “roster” instead. He consults it and nods.
        failure:
          text: You brush his hand. Anyone would yelp at cold like that.
      count:
        label: Time their round
        success:
          text: Three hundred paces, about turn, a smoke. You no longer need their roster.
        failure:
          text: You count aloud. The corporal corrects you.
    passed:
      text: It seems that for four minutes in every hour nobody is watching the Sphere.
    failed:
      text: The corporal looks you over and adds one more post to the roster, right beside the plinth.
  dr_killed:
    name: Notionally Dead
    text: A lance corporal lies by the wall, tagged KILLED, rereading the regulations. You could do with an inside man.
    moments:
      hello:
        text: Fell in the first minute. I'd come along, only I'm not allowed to walk.
    options:
      carry:
        label: Shoulder him
        success:
          text: The regulations allow the dead to be carried. Zyuzin rides, and gives directions.
        failure:
          text: He has frozen to the deck. Only his belt comes away.
      tag:
        label: Doctor the tag
        success:
          text: Very small, in the same hand, you add “(walking)”. Zyuzin sits up and looks for his cap.
        failure:
          text: The blot looks rather like “very”. Zyuzin closes the book, and his eyes.
      ghost:
        label: List him as a ghost
        success:
          text: The regulations say nothing of ghosts, so they are not forbidden. Zyuzin tries a moan.
        failure:
          text: Zyuzin is offended. He is a materialist.
    passed:
      text: Go easy on our lot, though. They're good lads. Just cold.
    failed:
      text: >-
        You move on. Behind you, the dead man whispers into his radio that there is something odd about these thieves.
  dr_plan:
    name: The Enemy's Intention
    text: A model of the vault stands in a sand tray. You are represented by cigarette ends.
    moments:
      brief:
        text: >-
          There are three approved methods. A tunnel takes Control, or the sign HOLE. An inspection takes Mind, or
          GENERAL. A raid takes Might, or DYNAMITE. You steal your own props.
    options:
      dig:
        label: The tunnel
        success:
          text: On a space station. Bold. HOLE is kept behind the door with the draught.
      con:
        label: The inspection
        success:
          text: Cruel. GENERAL is kept where it smells of brandy.
      raid:
        label: The raid
        success:
          text: A classic. DYNAMITE is kept where they take your matches.
    bypass:
      label: Decide when you get there
      text: That is known as a raid without dynamite. So noted.
  dr_survey:
    name: Where to Dig
    text: >-
      Overhead is the floor of the vault. A metre out and you will come up in space; two, and it is the guardroom
      latrine. All the pipes here are labelled, and one says SCALDING.
    options:
      tap:
        label: Sound the ceiling
        success:
          text: In one spot it sounds as if someone were knocking back. You chalk a cross.
        failure:
          text: A voice above says, “Occupied.”
      pipes:
        label: Bend the pipes
        success:
          text: Behind them is the start of someone else's tunnel, and his savings. He was digging out.
        failure:
          text: It was that pipe.
    passed:
      text: You have your spot. It would help to have a Sphere to swap, and the classroom keeps one.
    failed:
      text: You will have to dig blind. Upstairs, someone drags something heavy over and sits down to wait.
  dr_telephone:
    name: A Call from HQ
    text: >-
      A surprise inspection must be announced in advance. On the wall is a log marked TELEPHONE. You pick up the twig.
      “Guardroom,” says the log. “Is that HQ? You haven't forgotten us?”
    options:
      kind:
        label: Say you remember
        success:
          text: You quote an order number and add that HQ is pleased with them. A nose is blown, at length.
        failure:
          text: You say “please”. HQ does not.
      roar:
        label: Bawl them out
        success:
          text: You hear them stand up. A minute later the message tube delivers a gift for the inspectors.
        failure:
          text: Your voice cracks on “court martial”.
    passed:
      text: You are expected. It would help to have a Sphere to swap, and the classroom keeps one.
    failed:
      text: “HQ hasn't rung in forty years,” the log says slowly, and hangs up.
  dr_gun:
    name: The Gun Post
    text: >-
      The approach to the vault is covered by a mop marked MACHINE GUN. The wall opposite is full of holes. There can be
      no raid while the mop is in action. Its crew are at lunch, for now.
    options:
      haul:
        label: Carry it off
        success:
          text: The mop weighs sixty-four kilos with its mounting. You hide it close to the vault.
        failure:
          text: You drop the mop and it fires a burst.
      strip:
        label: Remove the bolt
        success:
          text: The bolt turns out to be a tack. The crew kept their pay in the bucket marked AMMO.
        failure:
          text: Reassembled, it has one splinter left over and shoots better than ever.
    passed:
      text: The way is clear. It would help to have a Sphere to swap, and the classroom keeps one.
    failed:
      text: The crew come running, spoons in hand. By the time of your raid they will have a second mop.
  dr_guardroom:
    name: The Guardroom
    text: >-
      One wall is a hull breach, with stars in it. A string across it bears the sign NOTIONAL,
      which is the only reason you can breathe. On the very edge lies the logbook, where suspicions are entered.
      The major waits outside.
    options:
      hold:
        label: Hang on to a bunk
        success:
          text: The notion wears thin at the edge. You fly like a flag, but the logbook is in your teeth.
        failure:
          text: The bunk comes with you, and catches the string.
      hook:
        label: Snare it with a belt
        success:
          text: The buckle misses the string by a finger.
        failure:
          text: The buckle catches the string.
      calm:
        label: Touch up the sign
        success:
          text: You go over the letters and the draught dies. They were done in a hurry, with a finger.
        failure:
          text: Your hand slips, and now it says NOTIONAL?
    passed:
      text: You tear out the page about yourselves. Under it is the very first entry.
    failed:
      text: For one second the breach is real. The logbook leaves for the stars, and all over the station boys cry out.
  dr_berth:
    name: Berth Nine
    text: >-
      There is no boat. Thirty kitbags and an officer's map case are stacked neatly by the empty hatch, all frozen to
      the deck. The case holds blank passes, which would come in useful. The major takes a close interest in his
      stopwatch.
    options:
      rip:
        label: Wrench it free
        success:
          text: The case comes up with a piece of deck. You restack the bags as they were.
        failure:
          text: A kitbag bursts. Presents for somebody's mother roll across the berth.
      slide:
        label: Ease the papers out
        success:
          text: One sheet at a time, breathing on each.
        failure:
          text: The paper crumbles like wafer.
      thaw:
        label: Write SPRING
        success:
          text: The ceiling drips, and there is a smell of poplars. The major takes off his cap.
        failure:
          text: It is an early one, with hard frosts.
    passed:
      text: The passes will do. Something is written on the back of the last.
    failed:
      text: Leave that. Those are not props. I shall have to report that the enemy is going through personal effects.

rooms:
  dr_signshop:
    name: The Sign Shop
    hint: Poster paint and scorching
    text: >-
      This is where signs are made. FIRE is drying in a bucket of water; DARK is hard to make out. MISSED hangs from the
      ceiling, where a fly has been trying to land on it for years. The artist once tried on PORTRAIT, and hangs here
      too.
    options:
      miss:
        label: Grab MISSED
        success:
          text: You snatch at the air to its left, and you have it.
        failure:
          text: Missed. You do kick over the bucket of FIRE.
      gold:
        label: Write GOLD
        success:
          text: You hallmark a brick, and it grows heavy. Just don't smudge it before the Hub.
        failure:
          text: It comes out as COLD.
  dr_kitchen:
    name: The Field Kitchen
    hint: Spoons clattering
    text: >-
      In the empty cauldron lies a sign, PORRIDGE, scraped thin at the edges. It is steaming. The cook says that the
      enemy is not on the ration strength, but then nobody has chopped the wood.
    options:
      chop:
        label: Chop the wood
        success:
          text: The cook adds WITH BUTTER for you. The guard likes this sort of thief.
        failure:
          text: The log is marked, in small print, “cast iron”.
      swipe:
        label: Swipe a ration
        success:
          text: Under the plywood corned beef is one real tin. They were saving it for the stand-down.
        failure:
          text: There is nothing notional about the ladle.
  dr_sappers:
    name: The Sappers' Store
    hint: A draught under the door
    text: >-
      Someone dropped the sign HOLE, and it now lies at the bottom of itself, about three metres down. Around it is
      everything that has fallen in since. The edges are crumbling.
    options:
      fish:
        label: Fish out HOLE
        success:
          text: The floor closes. Carry it with the letters facing away.
        failure:
          text: Now you are at the bottom too.
      climb:
        label: Climb down for loot
        success:
          text: Watches, lighters, a sapper's medal. You leave the sign, or the floor would close.
        failure:
          text: The sign does not say how deep.
  dr_suite:
    name: The Visitors' Suite
    hint: A smell of brandy
    text: >-
      The real general never came, so the sign GENERAL was hung on a hatstand. The hatstand has filled out and been
      decorated twice. It is resting now. You find that you can approach it only at a march.
    options:
      retire:
        label: Pension it off
        success:
          text: You speak of long service and a place in the country. The hatstand creaks, and lets the sign fall.
        failure:
          text: The hatstand says nothing until you are doing press-ups.
      toast:
        label: Drink with it
        success:
          text: You drink for both. Word reaches the guard of the company you keep.
        failure:
          text: The hatstand holds its drink better.
  dr_magazine:
    name: The Magazine
    hint: “Hand in all matches”
    text: >-
      On the rack is a single board, DYNAMITE, sweating with age. For safety it has been weighted down with another,
      QUARTER OF A TON. The storeman goes about in his socks.
    options:
      heave:
        label: Lift the top one
        success:
          text: Four millimetres of plywood, and your back cracks. The lower one is yours.
        failure:
          text: Corner first, on your foot.
      sign:
        label: Hand in matches
        success:
          text: >-
            Itemised and signed for. The storeman rings the guardroom: these thieves know the form, they must be ours.
        failure:
          text: You strike one to see where to sign.
  dr_classroom:
    name: The Classroom
    hint: A plywood radiance
    text: >-
      Here recruits are shown what they are guarding: a square board on a stool, marked SPHERE. Light bends round it
      slightly. The stool is alarmed, and the orderly is asleep under the sign AWAKE.
    options:
      steal:
        label: Lift it off
        success:
          text: It keeps trying to roll away. On a plinth it would pass for the real thing.
        failure:
          text: Without waking, the orderly takes down your description.
      exam:
        label: Sit the test
        success:
          text: "Question seven: The Habits of the Thief. You scrape a pass, which reassures everyone."
        failure:
          text: You answer brilliantly, with examples from life.
  dr_bushes:
    name: Bushes
    hint: Someone saying “rustle”
    text: >-
      Soldiers line the corridor holding signs that say BUSH. One has a nest in him; another's currants are ripe. The
      end one no longer remembers that this is an ambush, but the middle one's eyes are following you.
    options:
      berries:
        label: Pick the currants
        success:
          text: The bush giggles but bears it. The berries are warm.
        failure:
          text: That was a button.
      talk:
        label: Let something slip
        success:
          text: You complain loudly that this exercise has cost you your day off. The bushes murmur in sympathy.
        failure:
          text: For some reason you mention what Spheres fetch in the Hub.

enemies:
  dr_sentry:
    name: Guardsman
    text: About nineteen, with frost on his lashes. His rifle is cut from a plank, but clearly labelled.
    moves:
      bang:
        name: Rat-a-tat
        text: Backs off and draws breath for a burst
      bayonet:
        name: Fix bayonets
        text: Raises the end of the plank marked “bayonet”
    slain: The guardsman takes a KILLED tag from his pocket and makes himself comfortable.
  dr_patrol:
    name: Patrolman
    text: Top of his class. He announces every move, then demonstrates it by numbers, and only then carries it out.
    moves:
      grenade:
        name: Grenade
        text: Runs back and starts labelling a potato
    slain: The patrolman lies down and goes over his mistakes aloud.

items:
  dr_hole:
    name: HOLE sign
    text: For the tunnel. Or toss it under an enemy, who leaves the fight and drops no loot.
  dr_general:
    name: GENERAL sign
    text: "For the inspection. Or show it in a fight: enemies stand to attention and miss a turn."
  dr_dynamite:
    name: DYNAMITE sign
    text: "For the raid. Or throw it in a fight: a 6-dice attack on every enemy."
  dr_missed:
    name: MISSED sign
    text: Worn on the back. +2 dice to defence outside a fight.
  dr_dummy:
    name: SPHERE sign
    text: Square, but it rolls. Good for swapping with the real one.
found: >-
  The vault. A steel door, the only thing here without a label. The major winds his stopwatch. “Door, corridor, plinth,
  getaway. The wounds are real and there are no rests. You may give up and go home at any point short of the white line,
  and no shame in it. Go.”

finale:
  dr_tunnel:
    name: The Tunnel
    text: You leave the door to the guard and go one deck down. Overhead is half a metre of armour.
    moments:
      cross:
        text: "Your cross is still there. The tapping paid off: it is hollow behind."
      started:
        text: Behind the pipes you bent, half the work is already done.
      blind:
        text: You never found the spot, and begin with the pipe marked SCALDING.
    options:
      hole:
        label: Apply the HOLE
        success:
          text: You nail it to the ceiling, and the hammer falls through upwards.
      marked:
        label: Cut at the spot
        success:
          text: A disc of armour settles on your hands as quietly as a pancake.
        failure:
          text: The cutter sneezes and goes out.
      guess:
        label: Cut blind
        success:
          text: You come up a metre from the sentry. He is watching the door, as trained.
    bypass:
      label: Bring the ceiling down
      text: It makes a roomy tunnel. You get everything that used to be in it.
  dr_inspection:
    name: The Inspection
    text: You turn your THIEF board to face your chest and kick the door. A spyhole opens.
    moments:
      loved:
        text: You told them they were remembered, and they have been baking ever since.
      feared:
        text: Since you bawled down the telephone they have painted even the frost.
      doubted:
        text: They did not believe the call. The spyhole fires first, then asks who is there.
    options:
      general:
        label: Put on GENERAL
        success:
          text: You develop a wheeze. They open the door, frame and all.
      expected:
        label: Take their report
        success:
          text: You find dust on an extinguisher. From there on they all but carry you.
        failure:
          text: They salute, and you wave.
      bluff:
        label: Bluff
        success:
          text: “Commendable vigilance,” you tell the smoking spyhole. The bolt slides back.
    bypass:
      label: Shove in past the rifle butts
      text: This is no way to treat inspectors. But you are in.
  dr_raid:
    name: The Raid
    text: It is twenty paces to the door, in the open. The major reminds you that raiders are required to cheer.
    moments:
      ours:
        text: The mop is where you hid it. When the sentries see who has it, they hit the deck.
      jammed:
        text: The mop only clicks. Its tack is in your pocket.
      two_mops:
        text: Both mops open fire.
    options:
      dynamite:
        label: Set the DYNAMITE
        success:
          text: "“Bang,” says the major. The door is blown away. The guard applauds: just like the manual."
      ram:
        label: Ram the door
        success:
          text: Nothing spoils your run-up. The steel is steel, but the hinges are painted on.
        failure:
          text: The door opens outwards.
      charge:
        label: Ram it under fire
        success:
          text: The cheer is heartfelt. You ride in on the door.
    bypass:
      label: Batter it until it gives
      text: The door gives on the ninth try. You are shot at throughout.
  dr_corridor:
    name: The Corridor
    text: >-
      The corridor is empty, and its sign faces the wall. The major hands you a board and chalk: protect yourselves. The
      sentries walk this way daily, and you saw how they came back.
    options:
      swim:
        label: BOAT
        success:
          text: "You bob gently. You row up to the sign and peep: FLOODED."
        failure:
          text: The boat sits on a dry floor. You have to get out.
      mask:
        label: GAS MASK
        success:
          text: There is a smell of rubber, and the world mists up. The sign says CHLORINE.
        failure:
          text: The world mists up, so you do not see what you are stepping into.
      rubber:
        label: INSULATOR
        success:
          text: The sparks step round you. The sign says 6,000 VOLTS.
        failure:
          text: No current can touch you now. There is none here.
    bypass:
      label: Go in without a sign
      text: The major puts the chalk away and stands well back.
  dr_wrong:
    name: What It Said
    text: By the third step you no longer need to read the sign. Thirty steps ahead; three behind.
    moments:
      water:
        text: FLOODED. The dry air pours down your throat, ice cold. So that is why their boots squelched.
      gas:
        text: CHLORINE. The spotless air eats at your eyes. So that is what happened to the canary.
      current:
        text: 6,000 VOLTS. The lino strikes upwards, right to your fillings. So that is why their hair stood on end.
    options:
      disbelieve:
        label: Refuse to believe
        success:
          text: It's plywood, you keep saying. It's only plywood. That lasts just to the end of the corridor.
    bypass:
      label: Bear all thirty steps
      text: The major strolls alongside, hands behind his back. Signs do not apply to umpires.
  dr_plinth:
    name: The Plinth
    text: >-
      On a barrack locker sits the Sphere, no bigger than a football. This is what makes the signs come true. There is
      one sign: HANDS OFF. Someone's charred gloves lie on the floor.
    moments:
      in_step:
        text: The sentry remembers you from the ranks, hands over his post and leaves.
      no_roster:
        text: "No sentry: this post is not on the scrap you slipped the corporal."
      on_time:
        text: Your timing is right. The guard is having its smoke, and you have four minutes.
      extra_post:
        text: The sentry who was added on your account fires, and runs off to report.
    options:
      swap:
        label: Swap in the board
        success:
          text: You nudge one Sphere into the sack with the other. HANDS OFF stays behind to guard the plywood one.
      tilt:
        label: Tip it into a sack
        success:
          text: You slide the folded newspaper from under one leg, and wait. The Sphere thinks it over and rolls.
        failure:
          text: It rolls wide of the sack, and without thinking you correct it. By hand.
      kick:
        label: Use your feet
        words: >-
          foot, feet, leg, kick, elbow, knee, teeth, head, boot, dribble, football, soccer, heel, toe, shoulder,
          chin, mouth, header, headbutt, no hands, without hands
        success:
          text: Instep, knee, sack. The major rereads the sign and shrugs.
    bypass:
      label: Use your hands and burn
      text: You toss it from palm to palm like a baked potato. The guard can tell real screams.
  dr_alarm:
    name: This Is Not a Drill
    text: >-
      “Sir,” says a voice in the dark. “Sir, they mean it.” The major says nothing. You can hear the duty watch taking
      its planks from the rack.
  dr_getaway:
    name: Forty Paces
    text: >-
      Past the white line the Sphere counts as stolen. It is forty paces off, and the guard lines both walls. Anyone
      barely standing had better put down the sack and go home.
    moments:
      swimmer:
        text: They throw BRIDGE BLOWN in your path, but you know this river.
      mended:
        text: They throw down the bridge sign without looking. You have already been at it.
      resit:
        text: "The promised resit: they throw BRIDGE BLOWN under your feet."
      friend:
        text: They loose the dog. It remembers a kindness, and gets under the riflemen's feet.
      stranger:
        text: They loose the dog. It let you by once and, ashamed, plays plywood.
      scent:
        text: They loose the dog. It remembers your scent.
      live:
        text: Live rounds, and plenty for all.
    options:
      dash:
        label: Run in zigzags
        success:
          text: The guard aims ahead of you, by the book. You do not run by the book.
      shield:
        label: Hide behind Zyuzin
        success:
          text: Zyuzin is still on your back. “It's me, you fools!” he yells. “I'm dead!” The firing slackens.
      haunt:
        label: Send Zyuzin first
        success:
          text: >-
            It pays to raise the dead. He advances on his comrades, arms wide, and some forget to aim.
    bypass:
      label: Straight through the fire
      text: Thirty-eight. Thirty-nine.
  dr_debrief:
    name: The Debrief
    text: >-
      The stopwatch clicks. The guard falls in at the line, and nobody's breath steams. “They died on the night of the
      accident,” the major says quietly. “I just had time to announce that it was notional. The winner writes the last
      sign.” He holds out the chalk.
    moments:
      asks:
        text: What's the whispering? Have we been marked down?
    options:
      boat:
        label: BOAT 9 HAS COME BACK
        success:
          text: The major reads it twice. A long way off, a docking clamp clangs.
      over:
        label: STAND DOWN
        success:
          text: “Thank you, everyone,” says the major. “Stand easy.”
      again:
        label: EXERCISE CONTINUES
        success:
          text: A groan runs down the ranks. The major closes his eyes in gratitude.
    bypass:
      label: Leave the chalk
      text: He goes on standing there with his hand out.

epilogues:
  dr_evacuated:
    name: Notionally Saved
    text: >-
      They collect their kitbags and step one by one through the empty hatch, ducking where the boat's lintel would be.
      The major goes last. You hold the Sphere at the berth until the engines fade, and only then take it away to sell.
      A year later a postcard reaches the Hub from Kineshma. Where the stamp should be, someone has written STAMP.
  dr_stand_down:
    name: Stand-Down
    text: >-
      Someone has time to say “at last” and stretch. Then plywood clatters down all over the station. You carry out
      thirty men and one major, light as kindling, and the first of the Sphere money goes on the funerals. On the
      exercise report you mark the guard “excellent”.
  dr_plywood:
    name: The Plywood Truth
    text: >-
      You expect it all to collapse without the Sphere, but there is a board on the plinth, and it is clearly labelled.
      The porridge steams; the guard lives. You sell the real one to an institute for a fortune. After three years of
      getting nothing out of it, the institute delicately asks whether you took the right one.
  dr_encore:
    name: Until Further Notice
    text: >-
      Without the Sphere the signs are fading, so once a month you leave the villa and fly out to the Verge with a tin
      of paint. The porridge is barely warm now, and the light shows through the men. You touch up NOTIONAL and steal
      something for them. Last time they nearly caught you, and were very happy.
  dr_sentence:
    name: Suspended Sentence
    text: >-
      The Sphere is sold, and there is money for everything. The major sends an extract from orders: you have been given
      ten years, notionally. You laugh, and buy a house by the sea. Only the THIEF board will not come off, and it is
      somehow always forty paces to the gate, and someone counts them aloud.
retreat: >-
  The major signs your THIEF board back in. “Theft prevented,” he announces over the speakers. “The exercise continues.”
  He seems glad.
wipe: >-
  The major stops his watch and ties on a tag: KILLED. After some thought he adds “notionally”. You are to lie there
  until the stand-down.
