rooms:
  glass_workshop:
    name: Glass shop
    hint: Heavy, ringing footsteps
    text: >-
      The shelves hold retorts and coils, then glass hands, then lungs, each better than the last. The burner roars. The
      finest piece sits with its back to you, just finishing its own ear.
    options:
      heart:
        label: Empty the kiln
        success:
          text: >-
            A glass heart was cooling in the kiln. It beats with a faint chime, and collectors will come to blows over
            it.
        failure:
          text: A glass heart bursts in the draught.
      glaze:
        label: Glaze your armour
        success:
          text: The recipe for his hide is chalked on the wall. The glaze goes on evenly and should last one fight.
        failure:
          text: The melt runs onto the floor and sets in the shape of an ear.

  first_department:
    name: Security office
    hint: “Destroy all incoming”
    text: >-
      On the steel door hangs a box marked “Name names”, with forms. Everything in the files is inked out except the
      prepositions. It did not stop at paper: the carafe is a black rectangle, and your hand passes through it. At the
      desk, a folder is opened at your photograph.
    sense: The deleted words are still there, rustling under the ink like cockroaches behind wallpaper.
    options:
      safe:
        label: Force the safe
        success:
          text: >-
            With the safe heaved round, its back proves to be classified and therefore absent. Confiscated property lies
            inside.
        failure:
          text: The safe will not budge for anyone with your clearance.
      under:
        label: Read under the ink
        success:
          text: >-
            One word was struck out more than any other, and one deck number. Less often, where the secret fund is kept.
        failure:
          text: The ink creeps onto your fingers.
      file:
        label: Doctor your file
        success:
          text: You razor out the section headed Injuries. Reports of your wounds can no longer be confirmed.
        failure:
          text: The blade goes through the page. You no longer remember your middle name.
      report:
        label: Inform on someone
        words: >-
          inform, denounce, denunciation, report, snitch, grass, name, form, write, accuse, complaint, complain, tip off
        success:
          text: >-
            You report the station for unauthorised alterations. The box pays out thirty coins, and the walls become
            extremely polite.

  wet_collection:
    name: Wet collection
    hint: Formalin and a wet trail
    text: >-
      Jars one to eight hold the same rabbit, as the station repeated it time after time. By the fourth it is hard to
      find the ears. The ninth jar is as big as a barrel, and its lid is on the floor.
    options:
      compare:
        label: Compare the copies
        success:
          text: The station makes the same mistake every time. Now you know where to hit its handiwork.
        failure:
          text: The seventh rabbit turns in its jar to give you a better view.
      eighth:
        label: Take jar eight
        success:
          text: The jar is heavy, and all the way its contents keep rolling towards your warmth.
        failure:
          text: The jar slips. The fumes turn everything dark.

  mirror_bench:
    name: Alignment hall
    hint: Someone knocks back
    text: >-
      A telescope mirror stands across the exit, four metres of flawless silver. Your reflection has already drawn its
      weapon, but holds it loosely: its hands must do as yours do. A tarpaulin is bunched at one end of the mount.
    sense: There is no glass in the mount. A draught is blowing from the other side.
    options:
      cover:
        label: Throw the tarp
        success:
          text: >-
            The tarp falls true. While something under it struggles and swears backwards, you unscrew the micrometers.
        failure:
          text: The reflection catches the tarp and steps over the rim.
      through:
        label: Step through
        success:
          text: >-
            You sidle past each other as if in a train corridor. Your heart now beats on the right, and you are holding
            something of his.
        failure:
          text: You meet forehead to forehead.
      surrender:
        label: Put your hands up
        words: >-
          hands up, raise hands, surrender, drop, put down, lay down, lower, disarm, holster, open hand, throw weapon,
          put away, give up, let go, arms up, raise arms, toss weapon, throw gun, unclench
        success:
          text: >-
            Your reflection raises its hands with loathing, and its weapon falls out on your side. You turn out an empty
            pocket. Its own was not empty.
    bypass:
      label: Walk straight on
      text: You take one step. The reflection takes two.

  slow_glass:
    name: Slow window
    hint: A patch of sun on the floor
    text: >-
      A slab stands in a clamp; light takes thirty years to cross it. Through it you see this same laboratory, lamps
      lit, where a woman in a white coat eats an apple, unlocks a cabinet and waves, on the off chance, at the future.
      Behind the slab there is dust, and the cabinet, locked.
    sense: Now and then the woman glances at exactly where you are standing.
    options:
      code:
        label: Watch her hands
        success:
          text: Three digits are plain and the apple hides the fourth. You get it from her elbow.
        failure:
          text: You muddle the code and the lock dies for good.
      chip:
        label: Chip off a corner
        success:
          text: The chip holds a lamp and half an apple, enough for another thirty years.
        failure:
          text: The slab cracks, and all its stored light comes out at once.
      wave:
        label: Wave back
        words: wave, greet, hello, hi, smile, blow kiss, salute, nod
        success:
          text: >-
            She cannot possibly see it, but she nods and tucks something behind the radiator. It is a second apple, in
            foil, perfectly fresh.

  station_planetarium:
    name: Planetarium
    hint: Stars through the keyhole
    text: >-
      The seats are tipped back, and a kindly taped voice names the constellations: the Pump Room, the Lesser Airlock,
      the Canteen. The stars stand in suspiciously straight rows. They crawl from place to place, and one is falling,
      slowly, to give you time.
    options:
      chart:
        label: Match your map
        success:
          text: It is a plan of the station. One star has not moved all through the show, and it is very near.
        failure:
          text: You hunt for a constellation you know until your neck seizes. The voice starts again from the top.
      ball:
        label: Take the star ball
        success:
          text: The sky slews and goes out. In the dark, the voice thanks you for coming.
        failure:
          text: The ball twists, and beyond the wall a corridor moves with a crash.
      doze:
        label: Doze off
        success:
          text: Nobody could stay awake through that voice. When you wake, all the constellations are new.
      wish:
        label: Make a wish
        words: wish, pray, want sphere, want home, ask star, desire
        success:
          text: >-
            “Your request has been received,” says the kindly voice, “and granted in part.” A parcel slides out from
            under the seat.

  standards_vault:
    name: Standards room
    hint: A door too small for itself
    text: >-
      The standard metre lies on velvet, and the station takes its measure from it. Earlier visitors tried sawing a
      piece off. There is a nick near one end, and the same nick on every girder, every desk and your boot.
    options:
      warm:
        label: Warm the bar
        success:
          text: >-
            The metre grows by a hair and a sigh runs through the station. Jammed doors ease, and somebody's nest egg
            drops from a crack.
        failure:
          text: The bar heats unevenly, and a wave goes through the floor.
      saw:
        label: Finish the cut
        success:
          text: >-
            You have three centimetres of platinum. There is a clang behind you as the hatch stops fitting its frame.
        failure:
          text: The saw sticks, and you feel it in your own shin.

  answer_machine:
    name: Mainframe hall
    hint: A printer chattering
    text: >-
      Tape cabinets recede into the dark. The machine has got so fast that it answers before it is asked. The printout
      reads “YES. ON THE LEFT. IT WILL COST YOU. LEAVE THAT BOARD ALONE.” Then, on a hopeful line of its own: “YOU'RE
      WELCOME.”
    options:
      ask:
        label: Fit the questions
        success:
          text: “Is anything lying in wait? Which side?” It tallies. The machine spools its tape contentedly.
        failure:
          text: The question does not fit the answer. Relays blow, one cabinet after another.
      time:
        label: Buy machine time
        success:
          text: You feed scrap into the slot. The Sphere's coordinates are already in the tray, gathering dust.
      board:
        label: Pull that board
        success:
          text: The board is thick with gold. The last scrap of paper says “NOW YOU'VE DONE IT”.
        failure:
          text: “I DID SAY” is printed one second before the spark.
      thanks:
        label: Say thank you
        words: thank, thx, cheers, grateful, gratitude, much obliged, appreciate, thankyou, ty, ta
        success:
          text: >-
            The reels stop dead. At last the conversation adds up. What it prints next is free, and all to the point.

  helium_cryostat:
    name: Cryostat
    hint: Frost creeping upwards
    text: >-
      Liquid helium has climbed out of its tank and runs up the walls in a thin film. A case is frozen into the sample
      vessel, and frozen to the case is a pale, tagged paw. The cold is numbing: −1 die to your enemies' attacks.
    sense: The paw's owner is awake. It just thinks one thought a year.
    options:
      thaw:
        label: Thaw the case
        success:
          text: The case thaws first. The paw is about ten seconds behind.
      wade:
        label: Wade to the coil
        success:
          text: >-
            The helium is up to your waist by the time the niobium wire is unwound. Afterwards you count your fingers.
        failure:
          text: The helium finds a gap in your suit that you knew nothing about.

  sleep_lab:
    name: Sleep laboratory
    hint: Slow, even breathing
    text: >-
      Six beds, an electrode cap on each pillow. The beds are empty, yet the pens trace deep sleep and the blankets rise
      and fall. The sleepers are long gone. The dream has carried on. One blanket has slipped off, and that bed's pen is
      shivering.
    sense: It is a dream of a night train. Something useful has been left on the compartment table.
    options:
      enter:
        label: Board the dream
        success:
          text: A jolt over the points wakes you. What was on the table has come with you.
        failure:
          text: Six passengers turn round. You are put off at full speed.
      tune:
        label: Tune the machine
        success:
          text: Eight hours of someone else's sleep go by in a minute. It beats morphine.
        failure:
          text: You get someone else's insomnia.
      tuck:
        label: Tuck it in
        words: >-
          tuck, cover, blanket back, pull blanket, pick blanket, put blanket, replace blanket, straighten, fix blanket,
          adjust blanket, warm, lift blanket, return blanket
        success:
          text: >-
            The pen settles, and writes “thanks” in the margin. You are spared a minute of the dream, the prophetic
            part.

  flat_herbarium:
    name: Herbarium
    hint: Dry rustling, mothballs
    text: >-
      The folders hold ferns and clover, then a pressed kettle, flat as a leaf. A chair. A bicycle, whose pump has
      somehow stayed round. All are stitched down and labelled in Latin. In the corner a screw press as tall as you
      eases itself open.
    options:
      soak:
        label: Soak a specimen
        success:
          text: You unpick the thread and float the sheet in water. The thing fills out with a soft crackle.
        failure:
          text: The specimen crumbles. Going by the label, it was a valuable one.
      press:
        label: Force the press
        success:
          text: A safe is drying under the bottom plate. You roll it up, contents and all.
        failure:
          text: The screw runs back with your arm still inside.
      inflate:
        label: Pump up the bike
        words: pump, inflate, blow up, reinflate, air, puff up
        success:
          text: >-
            First the tyres, then the frame, then the saddlebag, which is full. It carries you to the end of the
            corridor and quietly deflates.
        failure:
          text: The bicycle swells at one end only, and no longer matches its Latin.

  ballistic_range:
    name: Ballistics range
    hint: A whistle, over and over
    text: >-
      A long gallery, with KEEP DOWN chalked on the floor. Its two ends are joined to each other, and a bullet fired on
      the day of the accident is still in flight. Friction has made it glow, and it draws an orange thread through the
      air.
    options:
      plate:
        label: Hold up a plate
        success:
          text: >-
            The impact slides you down half the gallery. The bullet is at rest at last, and the gun can be unclamped in
            peace.
        failure:
          text: The plate was a target, and a plywood one.
      track:
        label: Learn its rhythm
        success:
          text: By the twentieth lap you can see the rifling marks. Everything else looks slow after that.
        failure:
          text: You lift your head half a second early.
    bypass:
      label: Run for it
      text: You run doubled over. The whistle catches up at the hatch.

  card_guessing:
    name: Guessing room
    hint: The slap of cards
    text: >-
      A screen divides the table; it only comes up to your shoulder. On the far side, cards are being dealt: circle,
      cross, waves, star. The record shows ten thousand guesses, every one wrong, which takes someone who knows the
      answers. A stake is pushed out under the screen.
    sense: Someone behind the screen is thinking about waves. Rather too hard.
    options:
      guess:
        label: Name the card
        success:
          text: The star. There is a sob of relief, and the whole pot slides over to you.
        failure:
          text: You name a card that is not in the pack. You are shown it.
      count:
        label: Count the cards
        success:
          text: You name the last card with no telepathy at all. The winnings come grudgingly.
        failure:
          text: The fortieth card comes off a pack of twenty-five.
      bet:
        label: Bet blind
        success:
          text: Your stake slides under the screen. A long shuffle follows.
      peek:
        label: Peek over
        words: >-
          peek, peep, peer, look over, look behind, look round, glance, cheat, tiptoe, stand up, lean over, over screen,
          behind screen, spy
        success:
          text: >-
            Twenty-five out of twenty-five. Behind the screen they are staggered; science had never thought of that
            method.
        failure:
          text: Someone is just peeking over at you. You bump foreheads.

  xray_room:
    name: X-ray room
    hint: "A lit sign: “Hold still”"
    text: >-
      This machine takes pictures of pain, and the pain goes with the picture. The cabinet is hung with other people's
      fractures, each stamped “return to owner” and dated. Cassettes glint behind the lead screen, where the air is
      violet.
    sense: The violet behind the screen is shifting from foot to foot.
    options:
      expose:
        label: Put off the pain
        success:
          text: One click and nothing hurts. Your film is stamped with today's date.
      cassettes:
        label: Sneak a cassette
        success:
          text: You feel for the cassettes with your face turned away. The blot notices only those who look at it.
        failure:
          text: You cannot help a sidelong glance.
      tube:
        label: Rip out the anode
        success:
          text: >-
            The anode is solid tungsten, big as a fist, and the radiographer kept something of his own behind the
            housing. The noise brings someone out from behind the screen.
        failure:
          text: The housing holds, and the capacitor is still charged.

  original_lab:
    name: Room 214
    hint: An ordinary wooden door
    text: >-
      This is the room the station copies all the rest from. The posters are spelt correctly, the chair has four legs,
      the dust lies where it should. On the desk are spectacles, a notebook and a round scorch, as from a hot pan.
    sense: This is where the Sphere woke. It still thinks of the room as home.
    options:
      notebook:
        label: Read the notebook
        success:
          text: >-
            “Left it on the desk, went for tea. Came back to two desks.” The next page says where it was taken. His
            bookmark is something you can use.
        failure:
          text: He wrote for himself, all arrows and abbreviations. The only legible part is “buy tea”.
      strip:
        label: Take the originals
        success:
          text: You take all that fits in the sack. In a hundred other rooms, spectacles vanish from the desks.
      sit:
        label: Just sit a while
        success:
          text: The sofa creaks like the one at home, and your head clears. You turn the light off as you go.
