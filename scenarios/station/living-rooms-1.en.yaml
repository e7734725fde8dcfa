rooms:
  club_cloakroom:
    name: Cloakroom
    hint: A smell of wet wool
    text: >-
      Two hundred winter coats hang in number order, though the station had no outdoors to wear them in. Snow is melting
      on the collars. On the counter, under a sign saying “No coats beyond this point”, lies a single tag: 201.
    options:
      pockets:
        label: Pick the pockets
        success:
          text: Mittens, sunflower seeds, mittens. In number 112, a watch, still going.
        failure:
          text: A sleeve settles gently on your wrist. You take your hand out.
      lining:
        label: Rip out a lining
        success:
          text: It was sewn to last, but the thread gives. Under a jacket the wadding will do for one good fight.
        failure:
          text: The rail comes down and the whole front row lands on you.
      tag:
        label: Take the tag
        success:
          text: One blink and the counter is bare. The back of the tag is stamped “Collect at the far cloakroom”.
      undress:
        label: Hand in your jacket
        words: >-
          undress, hand in, hang, hung, take off, remove coat, remove jacket, check coat, leave coat, give coat, my
          coat, my jacket, my suit, strip, hand over, remove suit, remove clothes, took off
        success:
          text: >-
            “Can't take it without a loop.” The jacket flies back with a loop sewn on and its holes patched. In their
            annoyance they have darned you too.

  canteen_two:
    name: Canteen No. 2
    hint: Hot cabbage soup
    text: >-
      Trays ride the serving belt: soup, rissole, stewed fruit. At the end they topple into the sink, and a minute later
      they come round again. Welded over the till: “Today is Thursday.” Chalked below: “Pies tomorrow.”
    options:
      pick:
        label: Find what's edible
        success:
          text: The rissole is cast in one piece with its plate, but the soup is real. There is enough to go round.
        failure:
          text: The stewed fruit looks faultless. You have nearly finished when a prune climbs out of the glass.
      till:
        label: Force the till
        success:
          text: The drawer shoots out, ringing. The coupons have rotted, but the change is pure nickel.
        failure:
          text: The till rings you up for damage to property.
      friday:
        label: Declare it Friday
        words: >-
          friday, tomorrow, change day, change sign, change thursday, change date, rewrite, correct sign, cross out,
          erase thursday, remove sign, tear sign, replace sign, next day
        success:
          text: >-
            The belt stops, and there is a long conference in the kitchen. Then out come the pies, kept on a low heat
            for thirty years.

  bread_store:
    name: Bread room
    hint: Squeaks and scuffling
    text: >-
      The loaves on the racks have been eaten hollow and the crusts put neatly back. A worn path runs to a hole under
      the slicing machine. A teaspoon is being carried along it.
    options:
      reach:
        label: Reach in the hole
        success:
          text: Your arm slides in just under the blade. The hoard is sorted by grade, and you take from the top shelf.
        failure:
          text: Your shoulder nudges the lever. The blade measures off a portion.
      shift:
        label: Shift the slicer
        success:
          text: "Under the base lies the main depot: spoons, gold teeth, medals."
        failure:
          text: The slicer stays put. Below, you can hear the stock being evacuated.

  club_foyer:
    name: Foyer
    hint: Fizzing, smashing glass
    text: >-
      Broken tumblers lie ankle deep, and the rubber plant has been shot down to a stick. Syrup coats the parquet and
      your soles cling: −1 die to breaking away and fleeing. At the far end a sign lights up: “Best served chilled”.
    options:
      cylinder:
        label: Free the cylinder
        success:
          text: Valve shut, cylinder sound and nearly full. It hiccups quietly in your sack.
        failure:
          text: The valve shears and the gas blasts your fingers.
      syrup:
        label: Tap the syrup
        success:
          text: You short the right contact and get a double shot of pear. The sugar makes your head ring.
        failure:
          text: The tap wheezes and delivers a candied cockroach.

  night_shift_dorm:
    name: Night shift dormitory
    hint: Snores and bedsprings
    text: >-
      Forty bunks are made and the forty-first is still warm. Its owner stands in the aisle, eyes shut, tightening a nut
      that is not there. The real one has rolled to your feet. On the locker an alarm clock is ticking up to seven.
    sense: He is dreaming of this same room with everyone alive. You are not in the dream yet.
    options:
      clock:
        label: Lift the clock
        success:
          text: Your finger stops the hammer with a second to spare. You tiptoe out, clock and all.
        failure:
          text: The clock goes off in your hands. There is a stir in the aisle.
      dream:
        label: Enter his dream
        success:
          text: He dreams you are his relief. He hands over, lists the trouble spots on his section, and goes to bed.
        failure:
          text: In the dream you are asked for a pass and thrown out.
      nut:
        label: Hand him the nut
        words: >-
          give, gave, hand nut, pass nut, offer, pick nut, put nut, place nut, slip nut, return nut, real nut, hold nut,
          roll nut, bring nut, take nut, grab nut
        success:
          text: >-
            For the first time the spanner bites. He tightens it till it squeaks, hands you what is in his pockets,
            mumbles a warning about the next section and goes to bed.
    bypass:
      label: Push through
      text: You brush his shoulder. The spanner comes up.

  shared_kitchen:
    name: Shared kitchen
    hint: A sour, yeasty smell
    text: >-
      Six hotplates, six light switches, one fridge with six padlocks. On the cupboard is a piece of a jar and a note:
      “Please feed me!” The kombucha that lived in it now fills the sink, curled round somebody's family silver.
    options:
      locks:
        label: Smash six padlocks
        success:
          text: Behind the sixth lock is a case of tinned beef marked “Not yours”. Enough to eat and to sell.
        failure:
          text: The door opens an inch and breathes thirty-year-old herring over you.
      sugar:
        label: Mix it a feed
        success:
          text: Tea, sugar, warm water. The thing leans towards the bowl and lets go of a ladle.
        failure:
          text: The jar marked “Sugar” is where somebody kept the soda.
      silver:
        label: Grab the silver
        success:
          text: You rake the forks out from under it. It flops out of the sink after them.

  deck_laundry:
    name: Laundry
    hint: Suds under the door
    text: >-
      All the machines are washing the same sheet: it leaves one drum, crosses the aisle and feeds into the next. Eight
      spans of wet linen bar the way, moving fast. Caustic steam rolls off them.
    options:
      cycle:
        label: Switch to drying
        success:
          text: The drums stop and the sheet sags. The filter holds everything ever left in a pocket.
        failure:
          text: That was the spin cycle.
      tear:
        label: Tear the sheet
        success:
          text: >-
            The sheet splits and its loose end lashes the door shut behind you. Still, that is ten metres of boiled
            bandage.
        failure:
          text: The sheet drags you to the nearest drum and introduces you to its door.
    bypass:
      label: Crawl under
      text: You crawl over the tiles. Something hot drips down your collar.

  red_corner:
    name: Recreation room
    hint: Fresh poster paint
    text: >-
      Old newspapers, dominoes, a challenge cup in a locked case. The hand-painted news-sheet on the wall is not yet
      dry. Under “They Let the Side Down” is a cartoon of people with sacks, wearing your kit. “Our Pride” is blank, and
      the brush is still in the jar.
    sense: Tomorrow's issue shows through the paint. The editors are ahead of schedule.
    options:
      read:
        label: Read the columns
        success:
          text: The readers' letters complain in detail about what has moved in round which corner. You take note.
        failure:
          text: Every line of the editorial leads back to its first paragraph. It takes you a while to notice.
      cup:
        label: Open the case
        success:
          text: The lock yields to a pin. The cup has a new holder.
        failure:
          text: The glass cracks. One figure in the cartoon has grown a donkey's ears.
      tomorrow:
        label: Read ahead
        success:
          text: The front page has a radiant globe and a deck number. You skip the obituaries.
        failure:
          text: Your eye slides to a notice with a black border.
      repaint:
        label: Paint yourself a hero
        words: >-
          paint, repaint, draw, drew, redraw, brush, pride, rewrite, swap headings, portrait, sketch, add ourselves, add
          myself
        success:
          text: >-
            You keep the sacks, and add a caption: “Top collectors of scrap metal”. The mention comes with a bonus.

  first_aid_post:
    name: First-aid post
    hint: Iodine and oilcloth
    text: >-
      An oilcloth couch, a height gauge, a cabinet sealed with wax. The automedic dozes in the corner, syringes
      drooping. The day book has thousands of complaints and one finding: “Malingering”. Whatever a patient says, the
      medic believes the opposite.
    options:
      complain:
        label: Describe symptoms
        success:
          text: You complain strictly by the textbook. The medic sighs and treats you.
        failure:
          text: You are referred back to work.
      seal:
        label: Lift the seal
        success:
          text: >-
            The wax lifts without a crack and the medic never stirs. Inside is everything that was saved on the
            malingerers.
        failure:
          text: The seal snaps. Without waking, the medic vaccinates you.
      healthy:
        label: Say you feel fine
        words: >-
          healthy, fine, am well, feel well, feel great, feel good, no complaints, not ill, not sick, nothing hurts,
          nothing wrong, fit, perfect, okay, ok, all right, alright, i'm well, i'm good, never better, don't need,
          malinger, opposite
        success:
          text: “Feigning health,” says the medic, alarmed. You are treated by force and given more to take away.

  deck_barber:
    name: Barber's
    hint: Scissors snipping
    text: >-
      Scissors on a jointed arm snip away above an empty chair. Grey locks fall to the floor, where they have drifted
      knee deep. The mirror is covered with a sheet and, to be sure, bound with wire.
    sense: The customer is in the mirror. He has long been meaning to say that it is short enough.
    options:
      sit:
        label: Sit for a haircut
        success:
          text: >-
            The blades whistle past your ears, but you keep still, and the chair does everyone in turn. With a
            regulation short back and sides you could pass for locals.
        failure:
          text: You sneeze at the worst possible moment.
      arm:
        label: Wrench the arm off
        success:
          text: The joint cracks. The scissors go on snipping in your sack.
        failure:
          text: The arm twists free and douses you in cologne.
      client:
        label: Let the man go
        success:
          text: “All done,” you say. Behind the sheet someone stands, and pays for all those years.
        failure:
          text: The sheet bulges towards you. The wire holds.

  post_office:
    name: Post office
    hint: Sealing wax and string
    text: >-
      Sacks of letters home are stacked to the ceiling; the last mail ship never came. A date stamp cancels one envelope
      over and over, next to a blank sheet and a pen on a string. Behind the grille sits a plywood parcel, cash on
      delivery.
    options:
      pay:
        label: Pay for the parcel
        success:
          text: The grille rises. Inside are woollen socks, and wrapped in the socks is the real present.
      stamps:
        label: Sort the stamps
        success:
          text: One set has the rocket printed upside down. Those sell by the sheet.
        failure:
          text: One letter slips from its envelope, and for some reason you read it to the end.
      letter:
        label: Write home
        words: write, wrote, send, post letter, mail letter, pen, compose, own letter, blank sheet
        success:
          text: >-
            “All well, eating properly, wearing my hat.” The stamp falls on a new envelope with relish, and you very
            nearly believe it yourself.

  shower_block:
    name: Showers
    hint: Steam and wet slapping
    text: >-
      Nobody ever turned off the hot water. The acoustics are operatic. You cannot see your hand in the steam: −1 die to
      ranged attacks. For years someone poured cold tea down the drain, and now the drain cover is lifting.
    options:
      mixer:
        label: Tame the mixer tap
        success:
          text: There is half a millimetre between scalding and ice, and you hit it. Everyone washes.
        failure:
          text: Scalding.
      pipes:
        label: Rip out the pipes
        success:
          text: Excellent copper. Water bursts from the wall and floods the corridor you came by.
        failure:
          text: The pipe bends, and howls through the whole deck.
      sing:
        label: Sing in the shower
        words: sing, sang, sung, song, aria, hum, belt out, tune, serenade, whistle, yodel, opera
        success:
          text: The tiles make a star of you. At the chorus, the empty cubicle next door takes the harmony.

  onion_gallery:
    name: Onion gallery
    hint: Green shoots in the door
    text: >-
      Hundreds of mayonnaise jars line the portholes, an onion in each, its roots scraping dry glass. With no sun
      outside, the shoots have turned inward, all the same way. One last grow lamp burns under the ceiling.
    options:
      bearing:
        label: Take a bearing
        success:
          text: >-
            The shoots lean a little differently at each end of the gallery. You draw two lines and mark where they
            cross. Where you drive in your marker, the gardener has buried his takings.
        failure:
          text: By your calculations, the onions are pointing at you.
      lamp:
        label: Unscrew the lamp
        success:
          text: The lamp is yours. The onions rustle in the dark and hold their course.
        failure:
          text: The sill goes from under you, along with fifty jars.
      eat:
        label: Eat your fill
        success:
          text: The first greens in six months. Your eyes stream, your strength returns; best breathe to one side.
      water:
        label: Water the onions
        words: water, pour, fill jars, refill, drink, flask, irrigate, moisten, wet, top up
        success:
          text: The jars drink noisily. The shoots spring a metre towards the Sphere, and you are allowed one for lunch.

  hostel_turnstile:
    name: Hostel lodge
    hint: “No visitors after 11”
    text: >-
      A full-height turnstile blocks the passage. The glass booth is empty except for two needles knitting a grey scarf,
      whose end disappears into a vent. “Who are you here to see?” asks the speaker, and sighs. “They all get visitors
      but me.”
    options:
      pose:
        label: Pose as a tenant
        success:
          text: You read a name off the debtors' board. You are shamed, but put on the list, guests and all.
        failure:
          text: “He's already in. Twice,” says the speaker.
      force:
        label: Force the bars
        success:
          text: The catch snaps. You keep the brass ratchet as a souvenir.
        failure:
          text: The turnstile gives, then swings back hard.
      visit:
        label: “We came to see you”
        words: >-
          you, see her, visit her, for her, keep company, concierge, porter, granny, sit with, chat, visit lady, visit
          woman, tea
        success:
          text: >-
            The needles drop a stitch. You are given tea and biscuits, wound in scarf, and let go only on a promise to
            call again.
    bypass:
      label: Climb over
      text: While you hang from the bars, a needle hooks your pouch. “You can collect it on your way out.”

  left_luggage:
    name: Left luggage
    hint: Rustling among suitcases
    text: >-
      The suitcases are packed for the flight home, strapped and labelled. Tunnels have been gnawed through the bottom
      row, and you are being watched from them. On top of the stack, under a net, stands a trunk marked “This way up”.
    sense: One suitcase is still waiting for its owner. The rest have understood.
    options:
      trunk:
        label: Haul the trunk off
        success:
          text: >-
            You take the trunk on your chest and ease it down. Its owner was going home with station property. Under
            that lies his own: silver, for twelve.
        failure:
          text: The stack collapses. The residents emerge from the ruins.
      locks:
        label: Guess a lock code
        success:
          text: A year of birth, like everybody's. Inside are a razor and best cufflinks.
        failure:
          text: The lock jams on three sixes.
      call:
        label: Call the suitcase
        success:
          text: A tartan case springs its own catches. You will do.
        failure:
          text: It learns from you what year it is. The grief takes you both.
