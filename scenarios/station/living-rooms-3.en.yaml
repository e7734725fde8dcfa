rooms:
  pig_unit:
    name: Pig unit
    hint: Grunts shake the floor
    text: >-
      The stalls, the troughs and the floor itself are covered in pink skin with sparse bristles. The weight-gain chart
      has gone through the ceiling and continues on the deck above. The far wall sighs, gets to its feet and is a pig.
    options:
      gut:
        label: Open her belly
        success:
          text: Buckles, torches, boot nails. One thing has not even had time to tarnish.
        failure:
          text: The knife sticks in the fat, and the carcass lets out its air all over you.
      feed:
        label: Find the additive
        success:
          text: You convert the dose from pig to human. Skin turns pink, toughens and puts out a little bristle.
        failure:
          text: The decimal point was in the wrong place.

  deck_grocery:
    name: Grocery
    hint: A queue, muttering
    text: >-
      The station knows this shop only from what people said of it: a kilometre of bare shelves, and three storeys under
      the counter. The empty scales read two hundred grams, and the wrapping paper is ready. You have come in at the
      head of the queue, and it has been noticed.
    options:
      under:
        label: Go under the till
        success:
          text: >-
            On the second floor down you find caviar and imported salami. They are marked “For friends”, and you feel
            friendly.
        failure:
          text: The staircase of tins rolls away underfoot.
      book:
        label: Write a complaint
        success:
          text: You cite the right clause. A hand comes out of the stockroom and presses a parcel on you to hush it up.
        failure:
          text: "A reply appears under your complaint: “I've only got one pair of hands.”"
      wrap:
        label: “I'll take it”
        words: wrap, paper, buy, bought, pack, two hundred, 200, take scales, i'll take, eat, weigh, take nothing
        success:
          text: Two hundred grams of nothing, sliced. It tastes the way sausage used to.

  wardens_office:
    name: Warden's office
    hint: A ring of keys jangling
    text: >-
      Keys cover the walls, floor and ceiling, and everything bears an inventory number, down to the specks of dust. The
      occupant carries his letter of appointment with him, and is nothing without it. A spare lies on the desk, stamped,
      with the name left blank.
    sense: You are listed here under soft furnishings, and are due to be written off.
    options:
      master:
        label: Find a master key
        success:
          text: It hangs at number nought. One turn in the air, and far behind you every lock clicks open.
        failure:
          text: The key fits your ribcage. You decide against turning it.
      store:
        label: Kick in the store
        success:
          text: >-
            Behind the door is everything ever confiscated from a tenant. The kettles alone fill two sacks. There is
            something more serious in there as well.
        failure:
          text: The blow brings the keys off the ceiling, teeth first.
      appoint:
        label: Appoint yourself
        words: appoint, name, fill, sign, write, wrote, become warden, promote, take letter, take spare
        success:
          text: >-
            The keys on the walls jingle to attention. Your first order writes off something valuable; your second
            accepts your resignation.

  clinic_corridor:
    name: Outpatients
    hint: Sighs along a wall
    text: >-
      The corridor is coiled like a snail, and the way out is at its centre, through the consulting room. The patients
      sit along the wall, joined at the shoulder, and terrified of catching anything else. The “Next” lamp comes on, and
      every head turns to you.
    options:
      ask:
        label: “Just a question”
        success:
          text: >-
            You say it with such force that the queue falters. The room is empty, and you can recharge in peace at the
            heat lamp's socket.
        failure:
          text: They have heard that one before.
      doctor:
        label: Pass for a doctor
        success:
          text: A brisk walk, eyes above their heads. Along the way a token of gratitude is slipped into your pocket.
        failure:
          text: Your handwriting is legible, and you are unmasked.
      wait:
        label: Wait your turn
        success:
          text: >-
            You wait your turn, keeping your shoulder clear of the next man's. The station has time to move a good deal
            around.
      cough:
        label: Have a coughing fit
        words: >-
          cough, sneeze, contagious, infectious, infection, flu, plague, pretend sick, pretend ill, fake illness,
          disease, virus, sniffle, measles, covid, rash
        success:
          text: >-
            The queue flattens itself to the wall as one. Inside you are treated at arm's length, and given extra so
            that you won't come back.
    bypass:
      label: Jump the queue
      text: The queue rises all at once, and the bench with it.

  wedding_hall:
    name: Banqueting hall
    hint: Wedding toasts
    text: >-
      The wedding was restored from a photograph: the guests are flat, grey on the back and waiting for a toast. The
      couple have puckered up, but dare not until told. The presents are piled in the overexposed corner, where
      something with three dimensions is chewing.
    sense: The bride blinked for the picture. She alone does not know what they have become.
    options:
      toast:
        label: Give the toast
        success:
          text: You wish the couple long life. The guests rustle, your glass is filled, and you are family now.
        failure:
          text: You wish them a well-rounded life. The guests turn edge-on and brush past you.
      bride:
        label: Comfort the bride
        success:
          text: You tell her it is all lovely and there is no need to open her eyes. She gives you her earrings.
        failure:
          text: She opens her eyes.
      gifts:
        label: Take the presents
        success:
          text: >-
            A dinner service, a rug, envelopes, and one useful thing, clearly from colleagues. Out of the glare walks
            the main course, which nobody got round to slaughtering.
      kiss:
        label: “You may kiss the bride”
        words: kiss, smooch, snog, gorko, clink, tap glass, tell couple, give command
        success:
          text: >-
            The couple close like the pages of an album. The guests count to thirty in a whisper, and you get a slice of
            flat cake with the lucky coin in it.

  far_cloakroom:
    name: Far cloakroom
    hint: Distant applause
    text: >-
      Here the station has mixed up what is handed in and what goes on to the hall. People hang from the numbered hooks,
      neatly, by their loops; the coats are at the concert, applauding as best they can with empty sleeves. A heavy
      bundle hangs on hook 201.
    options:
      tag:
        label: Present your tag
        success:
          text: You get back what you handed in. It has been copied at every rebuilding, and has mounted up.
      hook:
        label: Hook the bundle
        success:
          text: You draw the bundle out between them without setting anyone swinging.
        failure:
          text: A hook takes you by the scruff. You leave some skin on it getting down.
      coat:
        label: Catch a coat
        success:
          text: >-
            One steps out for a smoke and you get it in a headlock. It thrashes and goes limp; there is armour under the
            wool.
        failure:
          text: >-
            The coat puts you on, takes a turn round the foyer and shrugs you off. You are tight across the shoulders.
      clap:
        label: Join the applause
        words: clap, applaud, applause, ovation, bravo, encore, cheer
        success:
          text: >-
            Real hands! There is an encore, and a fur coat, much moved, brings you its brooch and its quilted lining.

  hanging_orchard:
    name: Apple orchard
    hint: A smell of autumn apples
    text: >-
      The trees grow from the ceiling, and no apple ever reaches the floor: gravity is still undiscovered here, for want
      of a learned head. Each has a bite out of it, the same bite. Up among the roots stands a ladder, upside down, with
      the gardener's basket.
    sense: The whole orchard is one second of somebody's August. It is still warm.
    options:
      climb:
        label: Climb the apples
        success:
          text: The windfalls hold like rungs. In the basket is a silver grafting knife.
        failure:
          text: One apple remembers that it was falling.
      second:
        label: Enter the second
        success:
          text: A veranda, wasps, someone being called in to lunch. You come back as rested as after a whole summer.
        failure:
          text: The second ends with you in it.
      bite:
        label: Finish an apple
        success:
          text: >-
            Whoever picks one up, the bite fits their teeth exactly. The body eases, and the longing for home is
            unbearable.
      newton:
        label: Sit under a tree
        words: newton, sit, sat, head, under apple, under tree, beneath, gravity, eureka, law attraction, stand under
        success:
          text: >-
            The first apple gets you on the crown, and the whole crop thuds down in relief. It is suddenly clear what
            attracts what, and where it is kept.

  crayon_nursery:
    name: Child's room
    hint: A door drawn in crayon
    text: >-
      All that survived of this cabin was a child's drawing, so the station built from that. The walls do not meet, a
      spiky sun shines from one corner, and Mummy has three fingers. Next to Daddy is a ball, scribbled over thickly in
      black. Underneath it says “IS IT PRITTY?”
    sense: The child saw the ball for real, and blacked it out to stop it looking.
    options:
      draw:
        label: Draw something in
        success:
          text: It comes out lopsided, with a blue outline. It peels off the wall and works.
        failure:
          text: Your hand shakes and makes a scribble. The scribble crawls off through the gap between the walls.
      ray:
        label: Snap off a sunbeam
        success:
          text: >-
            A metre of solid yellow light. It comes off on your hands and shines through the sack. What was hanging on
            it drops off the wall as well.
        failure:
          text: The sun stops smiling.
      black:
        label: See past the black
        success:
          text: >-
            The ball notices you. Now the back of your neck knows which way it lies. The black wax under your nails
            reflects no light at all, and someone will pay for that.
        failure:
          text: The child was right.
      praise:
        label: Praise the picture
        words: >-
          praise, yes, like it, love, lovely, beautiful, pretty, nice, well done, good, great, compliment, admire,
          wonderful, pritty, yeah, yep, of course, brilliant, amazing, gorgeous, masterpiece
        success:
          text: The sun draws in its spikes and shines. Daddy, on the wall, quietly points to where the ball was taken.

  personnel_dept:
    name: Personnel
    hint: Paper, softly breathing
    text: >-
      Staff are ripening on the shelves: first a form, then a photograph, then a vein starts to beat under the paper
      clip. The newest file is yours. It already has fingernails, and they are disgracefully long.
    options:
      amend:
        label: Amend your file
        success:
          text: >-
            Under Health you put “excellent” for everyone, and under Salary you add a nought. Bodies and cashier alike
            obey the document.
        failure:
          text: You make a blot, and feel it somewhere under your ribs.
      strip:
        label: Rob your own file
        success:
          text: It has already grown a copy of your purse, and hangs on with your own grip before letting go.
        failure:
          text: The file screams in your voice. An official comes to see about the noise.
      resign:
        label: Resign
        success:
          text: >-
            You give notice and settle up for your overalls. The file stops breathing, and for a while the station loses
            track of you.
      nails:
        label: Trim its nails
        words: >-
          trim, cut, clip nails, clip fingernails, clippers, manicure, scissors, pare, bite, file nails, snip, shorten
        success:
          text: >-
            The file holds still, its ribbons clenched. A new entry reads “Turnout exemplary”, with an allowance, and
            you and your kit begin to live up to it.
        failure:
          text: The file snatches its corner away. You have always hated it too.

  home_yard:
    name: Courtyard
    hint: A swing creaking
    text: >-
      The station never had such a place; it assembled this from what the crew dreamt. Blocks of flats, a poplar,
      evening, a welded seam across the sky. From every window someone is being called home, and one of the names is
      yours.
    sense: There are no rooms behind the windows. There is one long throat.
    options:
      swing:
        label: Work up the swing
        success:
          text: >-
            At the top of the arc you reach the sky and pull off a star. The creaking drowns the voices, and you leave.
        failure:
          text: The sky is closer than it looks.
      secret:
        label: Dig up a treasure
        success:
          text: >-
            Three paces from the poplar, under a bit of green glass. You buried it yourself, in another yard, though
            back then it was a sweet wrapper.
        failure:
          text: Under the sand is deck plate. You sit a long time holding the spade.
      answer:
        label: Beg for more time
        success:
          text: “Five more minutes!” The windows grumble, fall quiet and throw down some bread and sugar.
        failure:
          text: You come to inside the stairwell. The steps are wet and warm.
    bypass:
      label: Walk away
      text: The voice calls more and more faintly, then says, “Suit yourself.”

  nested_cabins:
    name: Cabin in a cabin
    hint: A door with a door in it
    text: >-
      In the middle of the cabin stands the same cabin, smaller, and in that another. The deeper they go, the smaller
      and denser things get: in the seventh, a thimble-sized mug has dented the table. When you peer in, a huge face
      blocks the light behind you, scowling just as you are.
    options:
      lift:
        label: Lift the tiny mug
        success:
          text: >-
            You roll it out with both hands. Fortunes are made of this stuff. Under it lies something left by the last
            person to try.
        failure:
          text: It slips and punches through seven floors. One of them is yours.
      reach:
        label: Rob cabin three
        success:
          text: You tease out a doll's clock, trying to ignore the enormous fingers going along your own shelf.
        failure:
          text: You knock a tiny figure by the door. You are instantly swept off your feet.
      crumb:
        label: Stock the tiny one
        success:
          text: >-
            You set your goods down in the smaller cabin. A hand sets the same goods down in yours, larger, right across
            the way you came in.
      smile:
        label: Smile
        words: smile, grin, beam, wink, laugh, stop scowling, stop frowning, cheer up, funny face, wave
        success:
          text: >-
            The smile travels both ways, to the smallest cabin and the largest. Nobody has ever been pleased to see you
            on such a scale.

  farewell_hall:
    name: Hall of farewell
    hint: A dead march, backwards
    text: >-
      The dead were sent into space from here, but the station copied the rite backwards. The lock takes in frosted
      capsules from the void, the wreaths freshen, the band sucks back its notes. Someone stirs in the nearest capsule.
      A word is called for, and “farewell” won't do.
    sense: They do not want to come back. It was quiet out there.
    options:
      reverse:
        label: Reverse the belt
        success:
          text: One by one the capsules leave for the stars. The medals on their cushions are left to you.
        failure:
          text: The belt speeds up and the first lid flies off.
      trumpet:
        label: Grab a trumpet
        success:
          text: The trumpet inhales and fastens on your sleeve, but silver is silver.
        failure:
          text: The trumpet takes its next breath from your lungs.
      lull:
        label: Lull the dead
        success:
          text: The capsules fall still. Before he drops off, one of them teaches you what he understood out there.
        failure:
          text: You very nearly drop off with them. There is frost on your lashes.
      greet:
        label: Say hello
        words: >-
          hello, hi, hey, greet, welcome, birthday, good morning, congratulate, hullo, lleweraf, good day, good evening,
          good afternoon, howdy
        success:
          text: >-
            The rite arrives at its beginning. The deceased gets up, hands you his grave goods and goes off to be ill,
            taking your aches with him.
