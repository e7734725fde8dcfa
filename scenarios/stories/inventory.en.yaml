name: Stocktaking
about: A bookkeeping machine hunts one surplus item, and charges all you take to you.
intro: >-
  Aboard the Verge it has been the thirty-first of December for forty years. The accounting machine Saldo-4 cannot close
  its annual stocktaking: the books show four million, one hundred and six thousand and twelve items, and there is one
  more than that. Until the surplus is found, the year will not end and nothing may leave the station. Everyone in the
  Hub is sure that the extra item is the Sphere, and argues only about how to get it out. The sign on the airlock says
  CLOSED FOR STOCKTAKING. A form slides from the slot beneath: you are now personally liable for the contents. It is
  already signed.
twist: >-
  All you take is charged to you. Each new room you enter with 12 loot or more adds 1 Debt. At 5 it is collected:
  everyone risks 2 wounds and loses a consumable, and Debt falls to 2. Receipts pay it off. Debt of 3 or more makes the
  final talks harder.

meters:
  inv_debt:
    name: Debt
    text: The less, the better; at 5 it is collected.

triggers:
  inv_first_notice:
    text: An abacus clicks above the door. Your sack has been weighed in passing.
  inv_collection:
    text: Tongs slide out of the walls and collect in kind. You are left the counterfoil.

secrets:
  inv_blank:
    name: The director's approval
    text: >-
      In the coat's lining is a blank sheet. Across one corner: “No objection”, and the director's signature. It will
      take any request, once. The Hub would pay well for it.

characters:
  inv_lyonya:
    name: Lyonya
    text: "Knows every footstep: the party cannot be surprised. Fiddles the books at each rest: Debt −1."
    triggers:
      erase:
        text: I scraped a bit off with a razor. Self-taught.
      freeze:
        text: If asked, I'm furniture. Coats?
    ask:
      coats:
        label: Whose coats are those?
        answers:
          cold:
            text: I saw the owners in the store. Lying there in their jackets, and me with four coats. It's awkward.
          signed:
            text: Yours now, you signed. But the pockets were sealed on issue.
          plain:
            text: The left one's the director's. There's a paper in it. Leave me as I am and you can have a rummage.
      machine:
        label: What is Saldo like?
        answers:
          pity:
            text: >-
              It addresses envelopes at night. “To Tamara Ilyinichna”, and then nothing. I've heard the carriage
              waiting.
          plain:
            text: 'Strict. But it listens to paper: every chit is an argument. Just don''t turn up in debt.'
      tamara:
        label: Where was the bookkeeper off to?
        answers:
          sea:
            text: She never said. But at lunch she lay across two chairs and practised her stroke.
          dacha:
            text: She never said. But all December things were sprouting in cups on her radiator.
          north:
            text: She never said. But she took her lunch in the cold store. Getting used to it, she said.
          capital:
            text: 'She never said. But she practised on the conveyor: stand on the right, walk on the left.'
      record:
        label: What have they got on us?
        answers:
          weight:
            text: One platinum weight, from the weighing room. They'll ask about it at Accounts.
          deep:
            text: So much that in your place I'd stand in a corner and put my arms out.
          plain:
            text: Mostly me. Forty per cent depreciated.

memories:
  inv_signed_for:
    text: You signed for Lyonya.
  inv_reported:
    text: You turned Lyonya in.

beats:
  inv_scales:
    name: Weigh-in
    text: >-
      The vestibule floor is a weighbridge. The station's book mass and actual mass differ by a hair. A display orders
      you onto the scales, adding: WEIGHTS ARE STATE PROPERTY. PACKAGING IS NOT COUNTED, AND IS BURNT. The
      reconciliation slip hangs from a slot on the far side.
    options:
      hang:
        label: Go hand over hand
        success:
          text: You cross by a ceiling pipe. The scales record a draught.
        failure:
          text: The pipe comes down. You are weighed together with it.
      weights:
        label: Swap the weights
        success:
          text: One step onto the platform, one weight off it. The last is platinum, and you forget to put it back.
        failure:
          text: A sixteen-kilo weight rolls the length of the room, and the needles dance.
      tare:
        label: Pass as packaging
        success:
          text: Packaging is deducted from the total. It is insulting, but officially you are not here.
        failure:
          text: Packaging, the display objects, does not talk.
    passed:
      text: >-
        You take the slip. The Sphere has nothing to do with it: it has long been on the books as “ball, used, 1”. The
        surplus weighs a hundred and forty grams, is not magnetic, and is half a degree warmer than the air.
    failed:
      text: >-
        You are weighed to the gram, weak points included. NOT THE SURPLUS, the display says, disappointed. SPHERE,
        ALIAS BALL, USED: ALSO NOT THE SURPLUS. WANTED: 140 GRAMS. You are billed for use of the scales.
  inv_lineup:
    name: Line-up
    text: >-
      Some soap, a tea glass and a rissole, still warm and smelling of garlic, stand against a height chart. “Come in,
      witnesses,” says the speaker. “Which is the surplus?” The door locks. The wanted notice lies behind bars, face
      down.
    sense: The rissole is ready to confess.
    options:
      alibi:
        label: Find them alibis
        success:
          text: All three are on an invoice of the 29th. As their counsel, you are given the notice.
        failure:
          text: The soap's story is two grams short. Questioning wore it down.
      peek:
        label: Fish for the sheet
        success:
          text: You lift the notice by sticking it to the suspect rissole.
        failure:
          text: You brush the tea glass. That counts as picking it out.
      bars:
        label: Bend the bars
        success:
          text: Some silver spoons are also behind bars. You stand bail for them.
        failure:
          text: The bars hold. You are asked to stand by the rissole.
      eat:
        label: Eat the rissole
        words: eat, ate, eaten, bite, swallow, devour, taste, gobble, scoff, chew
        success:
          text: 'A line-up of two is not valid. You are handed the notice: you spoilt it, you do the looking.'
    passed:
      text: >-
        WANTED: SURPLUS, 140 GRAMS, SOFT, WARM. DO NOT OFFER THE SPHERE, ALIAS BALL, USED. How does the machine know it
        is soft? You leave with a witness's pass.
    failed:
      text: >-
        “Wrong again. We want 140 grams, and it isn't the Sphere,” says the speaker, not at all put out. You are
        photographed, at your own expense.

  inv_hatstand:
    name: Hatstand
    text: "A youth stands in a corner, arms out, holding four coats. By him is a button: REPORT ERRORS. REWARD."
    moments:
      hello:
        text: >-
          Shh. I'm the trainee, they listed me as a hatstand. If it gets out I'll be frozen. Still, I'd be lying down.
      again:
        text: You had me out before! But it's the 31st again.
      grudge:
        text: Oh, you. What did the reward go on?
    options:
      sign:
        label: Sign for him
        success:
          text: HATSTAND, 1, ISSUED ON LOAN. It takes him until the next door to get his arms down.
      report:
        label: Press the button
        success:
          text: Fine. I could use the sleep. But they'll question me first, and I do remember things.
    bypass:
      label: Say nothing
      text: Thanks. I'll stand, I'm used to it. Try the left coat, he won't miss it.

  inv_pending:
    name: Pending enquiries
    text: >-
      The crew lie on the racks of a cold store, sorted by height, tagged and frosted. Nobody could leave without a
      clearance slip, and no slips are signed until the year is closed. On the top shelf the quartermaster has the
      official seal in his fist. A stacker is on its way to recount him.
    sense: They are all asleep, and all dreaming of the same queue.
    moments:
      lyonya:
        text: That one never signed off my placement.
      tare:
        text: You are listed as packaging, so the stacker looks straight through you.
      garlic:
        text: Your notice smells of rissole. The sleeping quartermaster weakens.
    options:
      fist:
        label: Open his fist
        success:
          text: He gives up the seal one finger at a time. You have never met such a grip on anyone awake.
        failure:
          text: He has kept hold of that seal in front of bigger people than you.
      ride:
        label: Ride the stacker
        success:
          text: >-
            You ride up on the forks and slip a nut into the fist in place of the seal. He does not mind: the nut is
            state property too.
        failure:
          text: The stacker politely puts you on a vacant shelf. It is a long climb down.
      dream:
        label: Enter his dream
        success:
          text: You appear to him as inspectors from head office. The fist opens by itself, and so does the other one.
        failure:
          text: In the dream, he is not seeing anyone today.
    passed:
      text: >-
        The seal is yours. The people are alive, and all tally with the list. One place is empty: “Tamara Ilyinichna,
        bookkeeper, retired 30 December.” On the thirtieth the books still balanced. The surplus appeared the night she
        left.
    failed:
      text: >-
        The stacker bears off the quartermaster, seal and all, and labels an empty shelf with your description. The next
        one is empty too: “Tamara Ilyinichna, bookkeeper, retired 30 December.” One day before the books went wrong.
  inv_statement:
    name: Face to face
    text: >-
      Beyond the cold store window the crew sleep on shelves. Lyonya, already frosty, dictates. The record creeps
      towards a mail tube.
    sense: He is not angry. Nobody listened before.
    moments:
      testifies:
        text: Yes, them. After the ball. They called the machine a fool. Didn't you? That's how I recall it.
      counsel:
        text: Since you got the rissole off, the recorder is wary of you.
    options:
      cross:
        label: Object
        success:
          text: Until the year ends he is a hatstand, and furniture cannot testify. Stung, he tells all.
        failure:
          text: It is recorded as intimidating the furniture.
      tube:
        label: Crimp the tube
        success:
          text: The tube chokes up the record. You tuck a coat round Lyonya, and he softens.
        failure:
          text: Off goes the record, with your glove as an exhibit.
      swap:
        label: Swap the tape
        success:
          text: The canteen menu goes upstairs. You get a second reward for the information.
        failure:
          text: The recorder notes that too.
    passed:
      text: >-
        All right, keep the record. On the 30th it all balanced. That night Tamara Ilyinichna, the bookkeeper, retired.
        She took a parcel in to the machine and left without it. Good night.
    failed:
      text: >-
        Got that? Shelve them next to me. As for the surplus, ask Tamara Ilyinichna, the bookkeeper. Oh, she retired.
        Next morning it wouldn't balance.

  inv_furnace:
    name: Surplus furnace
    text: >-
      A gallery runs above a furnace. Whatever the station duplicates overnight rides the belt: second kettles, third
      pianos, a sixteenth bust of the founder. A steam main leads to Accounts. Flames hide all but the end of the
      regulations: …ON ANY VIOLATION, TIGHTEN SECURITY THROUGHOUT.
    moments:
      tare:
        text: You are listed as packaging, and the belt keeps tugging at your leg.
    options:
      piano:
        label: Ram in a piano
        success:
          text: >-
            The piano jams in the firebox, and its strings snap one by one. You have the pick of the stalled belt. You
            use both hands.
        failure:
          text: The piano goes in whole. The furnace roars its thanks.
      bust:
        label: Throw the bust
        success:
          text: The founder hits the emergency lever squarely with his forehead.
        failure:
          text: The founder hits the lever marked BOOST.
      permit:
        label: Find a violation
        success:
          text: The extinguisher expired thirty-nine years ago. On being told, the furnace seals itself up.
        failure:
          text: All the furnace's papers are in order. It has burnt the others.
    passed:
      text: >-
        The fire sinks. SURPLUS TO BE BURNT WITHIN ONE HOUR OF DISCOVERY, says the door. The machine finds any copy by
        morning, so those hundred and forty grams must be one of a kind. The odd thing is that anything so thorough
        should need forty years.
    failed:
      text: >-
        The furnace booms behind you, sending steam to Accounts. “Surplus is burnt within one hour of discovery,” a
        speaker announces over each kettle. The machine finds copies in a night. For some reason, one single thing has
        taken it forty years.
  inv_fan:
    name: Fan room
    text: >-
      A fan three storeys high feeds the furnace where surplus is burnt. A split duct whistles towards Accounts. A
      repair request is pinned to the grille by the gale; to get it, stop the blades.
    sense: At the far end, someone no longer feels the cold.
    moments:
      lyonya:
        text: Hold on to me. I'm on your account.
    options:
      belt:
        label: Slip the belt
        success:
          text: The belt jumps off and leaves down the corridor.
        failure:
          text: It jumps to the small pulley. Now it is a hurricane.
      meter:
        label: Allege fraud
        success:
          text: It has blown more air than the station owns. The fan stops, pending enquiries.
        failure:
          text: It is the same air each time. You are shown the numbers.
      jam:
        label: Jam the shaft
        success:
          text: The bar bends, the shaft stops. Forty years of lost property drop off the grille.
        failure:
          text: The bar flies off to Accounts. A receipt comes back.
    passed:
      text: >-
        The furnace dies. “Draught. Please mend. Saldo-4”, twelve years running. The last entry dates from the night the
        surplus appeared: “Withdrawn. No longer needed.”
    failed:
      text: >-
        The request sails into the furnace. You glimpse “Draught. Saldo-4” and, in red, “No longer needed”. The gale
        sets drawers banging in Accounts.

  inv_tamara:
    name: Tamara's desk
    text: >-
      In a dead end stands a sealed desk from Accounts. On it are a violet, an abacus, and the last of a ball of grey
      wool, with a needle that begs to be pocketed. An alarm wire runs from the locked drawer.
    sense: Whoever sat here felt very sorry for someone.
    moments:
      list_sea:
        text: 'Her calendar, for the 30th: “Pay Zina her rouble. Buy sun hat, rubber cap, something for jellyfish.”'
      list_dacha:
        text: 'Her calendar, for the 30th: “Pay Zina her rouble. Buy galoshes, twine, something for slugs.”'
      list_north:
        text: 'Her calendar, for the 30th: “Pay Zina her rouble. Buy fur boots, goose fat, six months of candles.”'
      list_capital:
        text: 'Her calendar, for the 30th: “Pay Zina her rouble. Buy court shoes, opera glasses, a metro map.”'
      belt:
        text: The fan belt has crawled this far and gone to sleep on the wire, pinching it.
      sealed:
        text: You found a violation at the furnace, so the seal here has been doubled.
    options:
      needle:
        label: Try a needle
        success:
          text: The lock is used to it; she was always losing the key. You keep the needle.
        failure:
          text: The needle touches the wire, and a shredder starts up inside the drawer.
      abacus:
        label: Read the abacus
        success:
          text: The beads are set to a count of stitches. The same number opens the lock.
        failure:
          text: You move one bead, and the drawer takes it for fraud. There is a sound of tearing inside.
      wool:
        label: Hold the wool
        success:
          text: "Your fingers remember somebody else's evenings: knit one, purl one, key under the violet."
        failure:
          text: The wool tells strangers nothing. A strand snags the wire, and paper tears in the drawer.
    passed:
      text: >-
        In the drawer is a pattern, forty by sixty, with a slit for a cable. With it lies a card she forgot to enclose:
        “Saldo dear, you're always in the draught from that vent. It's made from my own shawl, so don't put it through
        the books. Happy New Year.”
    failed:
      text: >-
        A scrap of knitting pattern pokes from the desk: “…with a slit for the cable.” The band on the wool says a
        hundred and fifty grams; about ten are left. “Get away from her desk,” says the speaker. There is nothing
        official about the voice.
  inv_routes:
    name: Patrol desk
    text: >-
      The lights of the tally drones crawl over a glass plan of the station. Fourteen thousand rounds have worn it
      white, all but one small dark spot. Noticing your interest, the desk begins to lower a steel blind. Its motor is
      new, with the price still on.
    options:
      blind:
        label: Hold the blind
        success:
          text: The motor howls and burns out. An order is pinned beneath the spot.
        failure:
          text: The motor is stronger. You only just save your fingers.
      drone:
        label: Grab a work order
        success:
          text: You pluck a punched card from a passing drone. The ban is its very first line.
        failure:
          text: The drone dodges, and counts your fingers.
      audit:
        label: Pull the orders
        success:
          text: >-
            The one you want is filed between weight calibration and moth control. You remove your own debt file while
            you are there. Somebody else's deposit is pinned to it.
        failure:
          text: There are nine million orders, and exactly one is out on loan.
    passed:
      text: >-
        The dark spot is the top of the machine's own cabinet. “Not to be inspected, there being nothing whatever on it.
        Saldo-4.” The order is renewed every morning. It knows. You keep the document and send the drones to lunch.
    failed:
      text: >-
        The blind comes down. You just have time to see that the spot is in Accounts, and that the drones take pains to
        steer round it. One light leaves its route and falls in behind you.

  inv_moths:
    name: Mothball line
    text: >-
      A grey thread from Tamara Ilyinichna's desk has stuck to your sleeve, and the moths have followed it. All of them.
      Ahead is a rampart of mothballs, the last before Accounts. “Shut the door!” cries the speaker. “Please!”
    sense: Nobody is that frightened for mere stock.
    options:
      door:
        label: Heave it shut
        success:
          text: The door grinds home. A long, soft drumming starts outside.
        failure:
          text: It sticks an inch short. An inch is plenty.
      decoy:
        label: Lead them off
        success:
          text: You tie the thread to a mail capsule. The moths go to Personnel.
        failure:
          text: The thread clings, and the cloud crosses the line with you.
      register:
        label: Book them in
        success:
          text: You hand them in against your debt. A tagged moth cannot take off.
        failure:
          text: They breed faster than you count.
    passed:
      text: >-
        “Thank you,” says the speaker. Then: “There are no woollens in Accounts.” For forty years every mothball aboard
        has defended what is not there. Now the machine owes you.
    failed:
      text: >-
        The cloud pours into Accounts. You hear swatting, and counting aloud. One drone comes back to learn who left the
        door open.

  inv_phone:
    name: Internal call
    text: >-
      The doors lock and a telephone rings. “There was something for me in Tamara Ilyinichna's desk,” says the machine.
      “I left it shut for forty years so that there would be. What was it?” A tube spills scraps at your feet.
    sense: This is not an order. It is a plea.
    options:
      piece:
        label: Piece it together
        success:
          text: "You get a third of a card: “Saldo dear… draught”. You read it out."
        failure:
          text: You read out “put it through the books”. Then you find the scrap with “don't”.
      invent:
        label: Make it up
        success:
          text: >-
            “Wear it in good health,” you say. “She would put it differently,” says the machine, and asks to hear it
            again.
        failure:
          text: You begin with “Dear Madam”. She never wrote that.
      wire:
        label: Rip out the phone
        success:
          text: "Coins pour from the wall. The receiver adds: “Quite right. Don't say. Let it still be there.”"
        failure:
          text: It holds. The machine hears every word you use.
    passed:
      text: >-
        Relays click for a long time. “She left me something. That is, she did not. This call never took place.” The
        doors open. No bill comes for the call.
    failed:
      text: >-
        “I see,” says the machine, official again. “There was nothing. And I have nothing.” The doors open. A drone is
        waiting to escort you.

rooms:
  inv_tag_shop:
    name: Tag shop
    hint: A punch taps away
    text: >-
      Everything here has a tag: the lamp, the switch, each of the tags. The press keeps stamping smaller numbers and
      has moved on to poppy seeds from the canteen. Beside it are a crate of silver blanks and a pair of sealing pliers.
    options:
      pliers:
        label: Take the pliers
        success:
          text: The loan is processed instantly. They are due back yesterday.
      crate:
        label: Rip up the crate
        success:
          text: The blanks have no numbers yet, so technically you are carrying off nothing.
        failure:
          text: The crate tips over. The jingle brings something to count it.
      number:
        label: Tag yourself
        success:
          text: >-
            You are now listed as fire extinguishers. Nobody has a claim against a fire extinguisher, and it may go
            anywhere.
        failure:
          text: The number is taken, and its holder is in arrears.
  inv_party:
    name: New year table
    hint: A clock almost strikes
    text: >-
      A table is laid in the staff lounge, and the clock says one minute to midnight. The potato salad is fresh every
      morning, and its peas are numbered. Presents from the union lie under the tree. Nothing may be touched until the
      year is closed.
    sense: The breath drawn for a toast has hung over this table for forty years.
    options:
      feast:
        label: Have supper
        success:
          text: It is delicious. An abacus clicks at every swallow.
      present:
        label: Empty a present
        success:
          text: The box and its bow stay under the tree. It is the boxes they count.
        failure:
          text: A bauble falls and breaks into two hundred and fourteen stock items.
      toast:
        label: Finish the toast
        success:
          text: >-
            “…and may it all add up.” The glasses clink by themselves, and far beyond the wall the Sphere rings in
            answer.
        failure:
          text: It turns out to be the director's toast, forty minutes long, and you cannot stop.
  inv_write_off:
    name: Write-off board
    hint: Crockery, smashed in time
    text: >-
      Only broken goods can be written off, so the disposal unit breaks them. It takes an instrument from the trolley,
      hits it with a sledgehammer and ticks a box. Next up is a case of excellent lenses. There are blank lines left on
      the form.
    options:
      help:
        label: Lend a hand
        success:
          text: You beat the quota by half. The labour is set against what you owe.
        failure:
          text: You hit a broken oscilloscope and it starts working. That is sabotage.
      rescue:
        label: Lift the lenses
        success:
          text: The hammer hits thin air. The unit ticks its box and charges you the difference.
        failure:
          text: Your hand turns out to be the next item.
      shrinkage:
        label: Claim shrinkage
        success:
          text: According to the form, the lenses evaporated and mice ate your sack.
        failure:
          text: You sign in the wrong column, among the goods.
  inv_debt_pit:
    name: Debtors' pit
    hint: A draught pulls downward
    text: >-
      Having met the phrase “deep in debt” in its files, the station dug a pit. Its depth matches what you owe, and it
      is growing as you watch. Goods seized from earlier salvagers glint at the bottom. On the brink stands a lectern
      with promissory notes and a slot for payments.
    options:
      loan:
        label: Sign a note
        success:
          text: >-
            The money comes at once, with a free gift. The bottom rumbles away into the dark, and the desk measures your
            kidneys.
      settle:
        label: Settle up
        success:
          text: The bottom rises level with the floor. A strip of carpet runs across it towards Accounts.
      climb:
        label: Climb down
        success:
          text: >-
            At the bottom lies everything collected before you came. With a full sack, and a find in your teeth, you
            climb a little faster than the interest mounts.
        failure:
          text: You jump from the last rung just as a late fee is added.

enemies:
  inv_counter:
    name: Tally drone
    text: A flying box with one eye and a staple gun. It has counted your arms and means to put a tag on each.
    moves:
      tagging:
        name: Tagging
        text: Flits back and reloads its staples
    slain: The tally drone subtracts itself from the total and drops.
  inv_breaker:
    name: Disposal unit
    text: >-
      A tracked cabinet with a sledgehammer in one hand and a pencil in the other. You have already been certified
      unserviceable; it only remains to bring the facts into line.
    moves:
      wear:
        name: Beyond repair
        text: Stows the pencil, hefts the hammer
    slain: The disposal unit writes itself off and lets go of the pencil.
  inv_auditor:
    name: Auditor
    text: >-
      It assembles itself out of fireproof cabinets, drawer by drawer. For hands it has a hole punch and a guillotine,
      and abacus beads slide to and fro in its chest.
    moves:
      trim:
        name: Cutback
        text: Lifts the guillotine to the top
      hot_files:
        name: Burning issue
        text: Backs off, drawers full of fire
      padding:
        name: Cooked books
        text: Works the beads a bit too fast
    slain: The Auditor comes down cabinet by cabinet, and in the wreckage one last bead clicks over to record the loss.

features:
  inv_bills_staples:
    name: At your expense
    text: "Its first miss of a fight adds 1 to the party's Debt: staples cost money."
    triggers:
      bill:
        text: The staple goes into the wall. You are charged for it.
  inv_writes_off:
    name: Write-off
    text: Its first hit of a fight smashes one of the hero's consumables, but the party's Debt falls by 1.
    triggers:
      smash:
        text: The unit ticks a box.
  inv_penalty:
    name: Late fee
    text: >-
      While the party's Debt is 3 or more, it takes 1 die from its victim's defence. Each of its hits pays off 1 Debt.
    triggers:
      collect:
        text: “Received with thanks.”

statuses:
  inv_under_steam:
    name: Under steam
    text: +1 die to defence and ranged attacks until the fight ends.
  inv_weighed:
    name: Itemised
    text: −1 die to defence until the fight ends.
  inv_sealed:
    name: Under seal
    text: −2 dice to attacks for the next two turns.

items:
  inv_receipts:
    name: Receipt book
    text: "Outside a fight, post 8 loot into the nearest slot: Debt −2. Three receipts, renewed after a rest."
  inv_sealer:
    name: Sealing pliers
    text: >-
      They will seal anything, jaws included. Once a fight, in place of a consumable: an enemy has −2 dice to attacks
      for two turns. Seals are not free: Debt +1.

found: >-
  The tags on the walls thin out and the numbers run down: nine, five, two. The last door says ACCOUNTS. A rainbow pours
  through the keyhole, and the rainbow has a tag as well: “No. 1. Ball, used.”
finale:
  inv_forwarding:
    name: Forwarding address
    text: >-
      An envelope slides under the door: “To Tamara Ilyinichna”, and a blank. “Unofficially,” the speaker says, low.
      “She never told me where she was going, and I cannot look at her desk. You were there. I am allowed one enquiry to
      the address bureau.”
    moments:
      weight:
        text: “Also, you have one of my weights.”
      motor:
        text: Pinned to the envelope is a bill for the blind's motor.
      honest:
        text: “And do not make it up, as you did on the telephone.”
    options:
      sea:
        label: To the seaside
        success:
          text: >-
            “Resided,” the machine reads out. “Thirty-one years. Fined for swimming past the buoys.” The door opens by
            itself. You will get a hearing now.
        failure:
          text: “Not known,” the machine reads out. The envelope creeps back in.
      dacha:
        label: To the country
        success:
          text: >-
            “Resided,” the machine reads out. “Thirty-one years. Commended for a marrow.” The door opens by itself. You
            will get a hearing now.
        failure:
          text: “Not known,” the machine reads out. The envelope creeps back in.
      north:
        label: To the Arctic
        success:
          text: >-
            “Resided,” the machine reads out. “Thirty-one years. Kept count of the reindeer. They balanced.” The door
            opens by itself. You will get a hearing now.
        failure:
          text: “Not known,” the machine reads out. The envelope creeps back in.
      capital:
        label: To the capital
        success:
          text: >-
            “Resided,” the machine reads out. “Thirty-one years. Upper circle, seat nine.” The door opens by itself. You
            will get a hearing now.
        failure:
          text: “Not known,” the machine reads out. The envelope creeps back in.
    bypass:
      label: Say nothing
      text: “Of course. It was unofficial.” The lock clicks.
  inv_accounts:
    name: General ledger
    text: >-
      Saldo-4 fills one wall of Accounts. The Sphere is holding down some invoices. On top of the machine, right under
      the vent, lies a grey knitted cover with a slit for the cable: a parting gift from Tamara Ilyinichna, the
      bookkeeper. That is the surplus. THERE IS NOTHING THERE, the machine types quickly. IF THERE WERE, IT WOULD HAVE
      TO BE BURNT. THE BALL WILL BE ISSUED WHEN THE YEAR IS CLOSED. HAVE YOU ANY PROPOSALS? In the corner, the Auditor
      is still in pieces.
    moments:
      slip:
        text: "You hold the reconciliation slip and appear in no ledger: a ready-made independent commission."
      witness:
        text: Your witness's pass lets you sign any document.
      seal:
        text: At the sight of the official seal, the machine starts calling you DEAR COLLEAGUES.
      head_office:
        text: The quartermaster has reported in his sleep that you are head office. You may shout.
      record:
        text: You hold Lyonya's record, and know of the parcel.
      still:
        text: "Fan and furnace are out: you can speak plainly."
      cold:
        text: The furnace is out, and for the first time in forty years the surplus can be mentioned safely.
      card:
        text: You hold the card up to the lens. The carriage does not move for a long time.
      needle:
        text: It reads the card and knows the needle. It would trust that one with a stitch.
      order:
        text: You lay down its own order. There is no point in further denial.
      owed:
        text: It owes you for the moths, and it hates a debt.
      vacancy:
        text: Your moths have eaten the staff list in Personnel. Anyone could be hired.
      call:
        text: It knows your voice from the call that never took place.
      debtor:
        text: On a separate line, the machine reminds you what you owe. It does not strengthen your case.
      quorum:
        text: "There are several of you, which is worse: the machine checks each statement against the others."
    options:
      gift:
        label: Declare it a gift
        success:
          text: >-
            Employees' personal effects are not stock. You take the machine onto the staff, backdated. EMPLOYEE, it
            types, and then again in red.
        failure:
          text: PROPERTY CANNOT OWN PROPERTY, the machine replies. It has checked.
      part:
        label: Stitch it on
        success:
          text: >-
            You sew the cover to the grille without dropping a stitch. Two items become one: “machine, accounting,
            insulated”.
        failure:
          text: A stitch runs. The machine screams with every bell it has.
      round:
        label: Order it rounded
        success:
          text: >-
            “Round it down! On my authority!” Your fist makes the Sphere jump. The machine has waited forty years for
            someone in charge to say that.
        failure:
          text: The machine asks to have that in writing.
      blank:
        label: Use the approval
        success:
          text: >-
            Under the director's “No objection” you write: “Let it stay warm.” The machine verifies the signature
            much faster than it should.
        failure:
          text: You cannot find the wording for what the director has no objection to. The sheet is returned.
    bypass:
      label: Just take it
      text: The invoices scatter. THEFT, the machine types, with obvious relief. It has a column for that.
  inv_audit:
    name: Audit
    text: The door of Accounts locks for a recount. It has been decided to write off the witnesses.
    moments:
      assembles:
        text: In the corner, the first drawer crashes open.
      tare:
        text: According to the weighing room you do not exist, and the Auditor aims accordingly.
      weighed:
        text: The weighing room has sent up a chart of your cuts and joints.
      immune:
        text: Hitting witnesses is not allowed, so it pulls its punches.
      mugshot:
        text: Your line-up photographs are marked with where to hit.
      stamped:
        text: You get the quartermaster's seal onto its shoulder. The arm cannot be unsealed without paperwork.
      shelf:
        text: "Your shelf in the store is waiting. Cold blasts from the vent: they are starting the freezing early."
      no_case:
        text: Without Lyonya's evidence, its blade is issued sealed.
      menu:
        text: It was sent your menu for evidence, and has brought the bread knife.
      sentenced:
        text: On Lyonya's evidence, your freezing starts at once.
      no_steam:
        text: With no steam from the furnace, its drawers will not quite shut.
      steam:
        text: The furnace is giving full pressure. Every one of its doors slams tight.
      no_draught:
        text: With the fan off it overheats and opens its doors.
      draught:
        text: "The fan has roused the furnace: it has steam to spare."
      hesitates:
        text: The machine is rereading the card, and forgets to issue the Auditor half its bolts.
      grudge:
        text: THESE ARE THE ONES WHO WENT NEAR HER DESK, the machine adds.
      lunch:
        text: It calls for the drones, and waits. The drones are at lunch.
      tail:
        text: The drone that followed you from the patrol desk loads its staple gun.
      repaid:
        text: FOR THE MOTHS, the machine types, and sits on the order.
      swatter:
        text: A drone staples the last moth and turns to you.
      engaged:
        text: It rings for orders. Since your call, the line is engaged.
      escort:
        text: The drone that escorted you loads its stapler.
      coats:
        text: I'll get a coat over its eye, you hit it! And I'm leaving with you.
  inv_midnight:
    name: Year end
    text: >-
      Four million, one hundred and six thousand and twelve. The machine counts once more, for pleasure. All over the
      station clocks strike midnight, and a long way off a cork pops. A docket slides from the tray: BALL, USED, 1.
      ISSUED. NO FURTHER CLAIMS.
    moments:
      new_year:
        text: Happy New Year! I'm off to thaw someone who can sign off my placement.
      nut:
        text: In the store the quartermaster wakes, breathes on the steel nut you left him and stamps a clearance slip.
      tucked:
        text: Lyonya, under the coat you gave him, thaws first and withdraws his evidence.
      piano:
        text: In the cold firebox your piano plays something festive on its last string.

epilogues:
  inv_instalments:
    name: Carried forward
    text: >-
      The year is closed, the crew thawed, the Sphere sold for a sum too long for the column. But your debt has been
      carried forward. The machine will not hear of early repayment: every month a bill for eleven kopecks reaches your
      villa, payable in person, at the window, beyond the last beacon. In the third year you notice that it has been
      writing its news on the back.
  inv_on_loan:
    name: On loan
    text: >-
      The year is closed, the crew thawed, the Sphere sold. But a closed year cannot be amended, so Lyonya is a hatstand
      for good, on loan to you. You pay for his studies and he rises to deputy minister. Every thirty-first of December
      a drone calls to check the stock. Lyonya dismisses his driver, stands in your hall and puts out his arms.
  inv_poste_restante:
    name: Poste restante
    text: >-
      The year is closed, the crew thawed, and you are rich. One favour is asked: take fourteen thousand envelopes to
      the address you found. Tamara Ilyinichna's granddaughter opens the top one. WARM. THANK YOU. SALDO-4. The rest are
      the same. She sits on the sacks a long while, then asks what size the machine takes.
  inv_balanced:
    name: In balance
    text: >-
      On the first of January the crew climb down from their shelves, finish the salad and draw forty years' pay at the
      holiday rate. The ministry is ruined. You are indecently rich, and the only people in history with a receipt for
      the Sphere. The machine stays on at its own request. The vent still blows, but the machine is warm.
  inv_wool:
    name: 140 grams
    text: >-
      Over the wreck of the Auditor the machine types: TAKE IT AWAY. PLEASE. NOT THE FURNACE. You carry out the Sphere
      wrapped in the cover, and the ball is written off as breakage. The year closes; the people thaw. Rich at last, you
      trace Tamara Ilyinichna's granddaughter, who puts the cover on her television. Once a year the station sends a
      query as to its condition. You reply in detail.
  inv_regrading:
    name: Offset
    text: >-
      You carry off the Sphere, leaving exactly four million, one hundred and six thousand and twelve items aboard. The
      machine thinks for a whole second and enters the cover as “ball, used”. You are indecently rich. On paper,
      however, the Sphere is still in Accounts, grey and hand-knitted, and what you sold is undeclared surplus. The
      buyer complains that someone keeps wheeling a furnace round his house.

retreat: >-
  On the way out you are counted and given a certificate stating that you are not surplus. The Hub hangs it over the
  bar: nobody here has ever had such a kind reference. On the station, the thirty-first dawns again.
wipe: >-
  You are booked in by weight and shelved in the cold store, pending enquiries. The machine counts everything again from
  the start. There is one item too many.
