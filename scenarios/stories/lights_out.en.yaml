name: Last one out
about: >-
  A communal flat with the Sphere for a light bulb. Wander the rooms, listen to the tenants and collect signatures.
  Takes 10–15 minutes.
intro: >-
  On the night of the evacuation the tenants of Flat 8 carried their cases into the hall and fell to arguing: the last
  one out turns off the light and pays for the month. The boats did not wait. The bill now runs to forty years, and it
  would be sillier than ever to give in. The Hub took all this for a joke until a salvager put an eye to the keyhole.
  Their bulb went long ago. They have screwed in the Sphere.
twist: >-
  Go where you like in the flat. Ask, and look about you: the answer to one tenant's question lies behind another door,
  and you only get to answer once.

meters:
  lo_row:
    name: Uproar
    text: At 6 they move to evict you.
  lo_signed:
    name: Signatures
    text: With all three, the meeting will not argue.

secrets:
  lo_promise:
    name: The promise
    text: >-
      In indelible pencil: “Auntie Klava promised to leave the light on till I come back. But it's a secret. So did
      Uncle Chub. And Auntie Pasha. And Mr Stern. Also secret.”

characters:
  lo_klava:
    name: Klavdia Lvovna
    text: Follows you about in case anything goes missing. Knows what you still have to do.
    ask:
      todo:
        label: What is left to do?
        answers:
          bath:
            text: >-
              The bosun has not been canvassed. He is outside the bathroom. And if a tenant asks what you don't know, go
              away and look.
          pot:
            text: >-
              The kitchen: Pasha wants to know who is at her soup. You have seen the towels. I did not look.
          tune:
            text: That leaves Stern. His sheet music is behind the trunk in the dead end. We don't go there.
          extra:
            text: >-
              You may call the meeting. We shall be left in the dark, of course. And nobody has fetched the post from
              the back stairs in forty years. I merely mention it.
          ready:
            text: Go to the corridor and call the meeting. I wrote the agenda some time ago.
      marks:
        label: Whose height is that?
        answers:
          plain:
            text: >-
              Nyusya's. She was nobody's, so she was communal. They gave us one seat in the boat for the whole flat.
              Since then we mark her by calculation, two inches a year.
  lo_chub:
    name: Bosun Chub
    ask:
      coat:
        label: Whose coat is in the hall?
        answers:
          plain:
            text: >-
              Unclaimed. It gets down in the dark. Nyusya was scared till I told her it leaves polite people alone. If
              you meet it, say what one says on meeting.
      fuse:
        label: Is the Sphere live?
        answers:
          plain:
            text: >-
              I'll say. Three fuses, and you only want one. Get up in the loft in the dead end and see which wire is
              warm.
  lo_pasha:
    name: Auntie Pasha
    ask:
      bulb:
        label: What are you darning on?
        answers:
          plain:
            text: >-
              A light bulb. A good one, the last. Hands off. I had a darning mushroom till someone put it in the
              loft. Find it and I'll swap.
      soup:
        label: How is the soup?
        answers:
          plain:
            text: >-
              Flat. What it needs is in that little wooden box, but the box is Klava's. I'm not to touch it. There's no
              rule about guests.
  lo_stern:
    name: Stern
    ask:
      music:
        label: Where is her music?
        answers:
          plain:
            text: >-
              She hid it from me behind the trunk, in the dead end. And she pasted her own pictures over the
              titles.
      light:
        label: Why not put the light out?
        answers:
          plain:
            text: >-
              On principle. It was thirty-seven kopecks, but on principle. Would you mind not looking at me like that?

scenes:
  lo_landing:
    name: Flat 8
    text: >-
      Four bells and four nameplates, all painted over. Light pours under the door as if from a furnace. A wet rag is
      spread on the threshold, and someone at the spyhole is looking at your boots.
    moments:
      crowd:
        text: “And they've come in a mob,” someone hisses inside.
    options:
      plates:
        label: Read the plates
        success:
          text: "“Senior Tenant: one long ring.” It opens at once. She was standing behind it."
        failure:
          text: You make it “two short rings”. That is how the constable used to ring.
      bells:
        label: Press all four bells
        success:
          text: Four voices shout, “It's not for me!”
      feet:
        label: Wipe your feet
        words: wipe, clean, scrape, rag, mat, doormat, take off boots, take off shoes, remove boots, remove shoes
        success:
          text: >-
            The door opens unasked. You are silently handed a toffee as hard as a ball bearing, and a tin of condensed
            milk.
  lo_hall:
    name: The hall
    text: >-
      The Sphere hangs on a flex from a thirteen-foot ceiling. Below it are four suitcases and a huge black overcoat on
      a peg. Someone's height is notched up the doorpost. The last notch is above the door.
    moments:
      terms:
        text: >-
          I am the Senior Tenant; here is my stamp. The Sphere is common property: get the other three to sign this
          sheet, then we hold a meeting. And who might you be? It will all come out, mind.
    options:
      truth:
        label: We came for the Sphere
        success:
          text: “Looters.” I shall put that down.
      lie:
        label: We're from the electricity
        success:
          text: She turns pale and slips something into your pocket.
  lo_corridor:
    name: The corridor
    text: Tubs, skis, a bicycle with no wheels.
    moments:
      first:
        text: Three doors are open by exactly the width of an eye. The far end is lost among wardrobes.
      singing:
        text: Someone in the bathroom is singing a shanty.
      music:
        text: A piano is playing, and stumbling at the same place every time.
      left_bath:
        text: The bosun is still in the queue.
      left_pot:
        text: Auntie Pasha wants her thief.
      left_tune:
        text: Stern has yet to remember the piece.
      ready:
        text: That is everyone. If you have other business, finish it. After the meeting will be too late.
      wires:
        text: That is everyone. The Sphere is live; the wiring is in the dead end, up in the loft. Look before we meet.
      full:
        text: Every door opens at once. The tenants are bringing stools.
    options:
      bath:
        label: "To the bathroom: the bosun"
      kitchen:
        label: "To the kitchen: Pasha"
      stern:
        label: To Stern, the piano tuner
      nook:
        label: "Dead end: trunk, telephone"
      meeting:
        label: Call the meeting
  lo_court:
    name: The comrades' court
    text: Four tenants sit on four stools. For the first time in forty years they agree.
    moments:
      charge:
        text: "Item one: the outsiders. You may have a word. It is your last."
      bells:
        text: They bring up everything, starting with the four bells.
      box:
        text: The letter box is produced in evidence.
      again:
        text: You have had your last word.
    options:
      endure:
        label: Hear them out
        success:
          text: In the third hour Auntie Pasha says something about the bosun, and you are forgotten.
        failure:
          text: At “and in a spacesuit, too” you crack and answer back.
      shout:
        label: Shout them down
        success:
          text: A tub falls off the wall. They look at you with respect.
        failure:
          text: You are amateurs. They have had forty years of practice.
  lo_door:
    name: Resolved
    text: Unanimously. The bosun is already holding the door.
    moments:
      offer:
        text: Pity, though. They row like family. And there's the box room going spare.
    options:
      out:
        label: Leave without the Sphere
      lodge:
        label: Ask for the box room
  lo_recess:
    name: Adjourned
    text: >-
      The court moves on to the question of whose stool that is. You are let off with a caution, and there will not be
      another.
    options:
      up:
        label: Quietly climb back up
      back:
        label: Slip out to the corridor
  lo_queue:
    name: Outside the bathroom
    text: A bath rota hangs on the door. Chub has been next for forty years.
    moments:
      waits:
        text: An old man tattooed all over with anchors sits on a stepladder, holding a loofah.
      asks:
        text: >-
          Pasha put a duvet cover in to soak before the evacuation. It has settled in, and lets nobody past the basin.
          Clear the bath and I'll sign. Make a clean job of it and you can have the steps.
      washes:
        text: Come in, I'm behind the curtain.
    options:
      tub:
        label: Go into the bathroom
      towels:
        label: Look at the hooks again
    bypass:
      label: Back to the corridor
  lo_tub:
    name: The bathroom
    text: >-
      Something white with a floral pattern is slowly circling in hot grey water. It surfaces and breathes through its
      opening. The plug chain runs right underneath it.
    options:
      wring:
        label: Wring it out
        success:
          text: At the fifth twist it goes limp and becomes laundry.
        failure:
          text: It wrings you back, and slops over the side.
      plug:
        label: Fish for the plug
        success:
          text: The water drains. It thrashes in the shallows and dries.
        failure:
          text: You get a bite.
      tip:
        label: Tip the bath over
        success:
          text: Scalding water runs over your feet and under every door. The duvet cover swims off down the back stairs.
  lo_towels:
    name: Three hooks
    text: The steam clears, and there are the towels. Auntie Pasha does not trust hers here.
    moments:
      klava:
        text: >-
          One has an anchor on it, and one a treble clef. The third, with a round official stamp, is covered in blue
          fingermarks.
      chub:
        text: >-
          One has a round official stamp on it, and one a treble clef. The third, with an anchor, is covered in blue
          fingermarks.
      stern:
        text: >-
          One has an anchor on it, and one a round official stamp. The third, with a treble clef, is covered in blue
          fingermarks.
      signs:
        text: Give us that sheet while my hands are dry.
      steps:
        text: Take the steps as well. I've done my time.
    options:
      kitchen:
        label: "To the kitchen: Pasha"
    bypass:
      label: To the corridor
  lo_kitchen:
    name: The kitchen
    text: Four tables and one saucepan, padlocked.
    moments:
      first:
        text: >-
          Auntie Pasha is darning a sock over something made of glass. She tastes the soup and winces: it lacks
          something.
      asks:
        text: >-
          Every night someone has a bowlful out of it. Yesterday I put laundry blue on the lid. They'll have washed, but
          they dried their hands on something. Name them and I'll sign.
      waits:
        text: Well? Who's blue?
      soft:
        text: I might take that padlock off.
      post:
        text: You have the letter. Nyusya asks you to ring.
      sour:
        text: Coming in here, slandering people.
    options:
      accuse:
        label: Name the thief
      stairs:
        label: "Back stairs: the post"
      phone:
        label: To the phone, to ring Nyusya
      swap:
        label: Hand over the mushroom
        success:
          text: She shakes a light bulb out of the sock, breathes on it and rubs it on her apron.
      salt:
        label: Salt the soup
        words: salt, season, seasoning
        success:
          text: Auntie Pasha tastes it, says nothing for a long while, and fills you a bowl to the brim.
    bypass:
      label: To the corridor
  lo_accuse:
    name: Who has been at the soup
    text: Auntie Pasha takes a better grip on the ladle. She will not listen twice.
    moments:
      blind:
        text: Have you even seen the towels in the bathroom?
    options:
      klava:
        label: Klavdia Lvovna
        success:
          text: I wish it minuted that I did not eat it. Come with me.
        failure:
          text: Klavdia Lvovna produces her fingernails, a certificate and a counterclaim. There will be no signature.
      chub:
        label: Bosun Chub
        success:
          text: It's not for me, is it! Look behind the wardrobe.
        failure:
          text: The bosun is inspected. Everything blue on him has been there for years. There will be no signature.
      stern:
        label: Stern the tuner
        success:
          text: Cabbage gives me heartburn. It is not for me. I'll show you.
        failure:
          text: Stern silently holds up ten white fingers. There will be no signature.
      later:
        label: "Not sure yet: go and look"
  lo_plate:
    name: Behind the wardrobe
    text: >-
      A child's chair stands by the front door. On it is a bowl of soup, with a plate on top to keep it warm. The spoon
      is a small one.
    moments:
      signs:
        text: In case Nyusya comes in the night, is it… Fancy leaving it with no bread. Where do I sign?
    options:
      kitchen:
        label: Follow her to the kitchen
    bypass:
      label: To the corridor
  lo_stairs:
    name: The back stairs
    text: >-
      The stairs break off into stars. The letter box is one step past the door, and any tenant who took that step
      would have moved out. An envelope shows white through the holes.
    options:
      bend:
        label: Bend the flap
        success:
          text: Nyusya wants someone to ring. The writing is a grown-up's.
        failure:
          text: The flap clangs shut on a finger, and the whole flat hears. The envelope flutters off to the stars.
      fish:
        label: Try a hairpin
        success:
          text: Nyusya wants someone to ring. The writing is a grown-up's.
        failure:
          text: The envelope drifts off to the stars, and the hairpin after it. It was Klavdia Lvovna's hairpin.
      rip:
        label: Rip the box down
        success:
          text: The box comes away with some of the wall. It was a shared wall.
    bypass:
      label: Back to the kitchen
  lo_piano:
    name: Stern's room
    text: >-
      A grand piano fills the room, and its owner sleeps underneath. Two encyclopaedias lie on the stool so that someone
      can reach the keys.
    moments:
      asks:
        text: >-
          I set Nyusya a piece for Thursday, and I forget which. She will come, and I shan't know what to ask for.
          Remind me and I'll sign. But don't guess. Her sheet music is somewhere in the dead end.
      again:
        text: Did you find it? What was it for Thursday?
    options:
      marmot:
        label: “The Marmot”
        failure:
          text: >-
            He plays three bars and slams the lid: they finished the Marmot that winter. There will be no signature.
      doll:
        label: “The Sick Doll”
        failure:
          text: >-
            He plays three bars and slams the lid: it made her howl, he would never have set it. There will be no
            signature.
      march:
        label: “March of the Toy Soldiers”
        failure:
          text: "He plays three bars and slams the lid: marches were banned by a meeting. There will be no signature."
      later:
        label: Try the dead end first
  lo_duet:
    name: For Thursday
    text: >-
      He plays standing, so as not to disturb the stool. In the ninth bar he stumbles, goes back and stumbles again,
      with great precision.
    moments:
      signs:
        text: That is her mistake. I thought I had lost that too. Give me your sheet.
    bypass:
      label: Slip out to the corridor
  lo_nook:
    name: The dead end
    text: A trunk, a loft above it, a telephone on the wall.
    moments:
      first:
        text: >-
          Nobody has swept behind the trunk in forty years. The wallpaper is covered in numbers, and everyone they
          belonged to is dead.
      dug:
        text: You have the mushroom, and the cobwebs.
      number:
        text: Nyusya's number is in the letter.
    options:
      den:
        label: Look behind the trunk
      loft:
        label: Climb into the loft
      kitchen:
        label: Take Pasha her mushroom
      phone:
        label: Ring Nyusya
    bypass:
      label: To the corridor
  lo_den:
    name: Behind the trunk
    text: >-
      A blanket house, with a music case inside. The top sheet says “Thersday”, and a drawing is pasted over the title.
    moments:
      marmot:
        text: Someone fat and whiskered is sitting bolt upright beside a burrow.
      doll:
        text: Someone in a hair ribbon is lying in a shoebox, with a thermometer under one arm.
      march:
        text: Five people, all alike, are following a drum without bending their knees.
    options:
      lid:
        label: Lift the lid of the trunk
        success:
          text: There is writing inside. There is room for only one head.
      stern:
        label: To Stern, with the answer
    bypass:
      label: Crawl back out
  lo_loft:
    name: The loft
    text: >-
      Everything too good to throw out has hardened into strata. A darning mushroom juts from the lowest. Three wires
      run along the top.
    moments:
      plait:
        text: >-
          The lead-clad and the barbed are cold, but moths are basking on the braided one. It feeds the Sphere.
      lead:
        text: >-
          The braided and the barbed are cold, but moths are basking on the lead-clad one. It feeds the Sphere.
      barbed:
        text: >-
          The braided and the lead-clad are cold, but moths are basking on the barbed one. It feeds the Sphere.
    options:
      prop:
        label: Heave it all up
        success:
          text: Under the mushroom is somebody's nest egg.
        failure:
          text: It all settles again, on you. Somewhere deep down a dinner service breaks at length.
      ease:
        label: Free the mushroom
        success:
          text: The mushroom comes out like a cork. Somebody's nest egg rolls after it.
        failure:
          text: The mushroom sinks out of reach. A flatiron slides out instead, and you go down together.
      dump:
        label: Bring the lot down
        success:
          text: An avalanche. Every tenant spots something in it that they had always said was stolen.
  lo_phone:
    name: Long distance
    text: >-
      Four light years of ringing, then a distant “Hello?” She cannot hear you. The mouthpiece is clogged with dust as
      light as a dandelion clock.
    options:
      mend:
        label: Strip the receiver
        success:
          text: There is a screw left over, but it works.
        failure:
          text: While you are hunting for the spring, she hangs up. The exchange will not put you through again.
      yell:
        label: Bellow
        success:
          text: Now you can be heard there, and in every room here.
      blow:
        label: Blow into it
        words: blow, blew, puff, breathe
        success:
          text: “Stop blowing, I can hear you,” says the Earth.
  lo_voice:
    name: Anna Sergeyevna
    text: >-
      Nyusya is forty-seven, a dentist, five foot three. She says nothing for some time, at the long-distance rate.
      “They've still got it on? Tell them I got there. Tell them I'm not afraid of the dark now.” Klavdia Lvovna has her
      back to you and is reading the wallpaper.
    bypass:
      label: Hang up
  lo_meeting:
    name: The meeting
    text: The tenants sit under the Sphere, each on a suitcase. The motion is that you may have it.
    moments:
      lie:
        text: The first thing to come out is that you are not from the electricity.
      manners:
        text: It is minuted that you came in like decent people.
      wrung:
        text: The bosun is pink, and in favour of anything.
      flood:
        text: They keep their feet up, as the floor is still wet.
      pasha:
        text: Auntie Pasha is against, and has brought the ladle.
      stern:
        text: Stern is against, on principle.
      knows:
        text: They are shouting about thirty-seven kopecks, and each keeps glancing at the door.
    options:
      sheet:
        label: Show the three signatures
        success:
          text: Each had been counting on one of the others to refuse. Carried.
      message:
        label: Tell them she got there
        success:
          text: “Five foot three,” says Auntie Pasha. “They're not feeding her.” Four hands go up, absently.
      promise:
        label: Tell their secret
        success:
          text: “What, you promised her too?” say all four. Nobody mentions kopecks again. Carried.
        failure:
          text: All they gather is that you have been in the trunk. Carried on the chair's vote, in uproar.
      sit:
        label: Outsit them
        success:
          text: By morning the opposition is asleep, and counted as abstaining.
        failure:
          text: You drop off first, and snore. Carried on the chair's vote, over the shouting.
      force:
        label: Bang your fist
        success:
          text: Your fist lands on Auntie Pasha's suitcase, and her ladle on you. Carried.
  lo_climb:
    name: Thirteen feet
    text: >-
      You have permission, but nobody is obliged to give you a leg up. The tenants stand in a ring, each watching their
      own furniture.
    moments:
      steps:
        text: The bosun's steps will get you halfway.
      heap:
        text: The former contents of the loft roll about underfoot.
    options:
      stack:
        label: Shift a wardrobe
        success:
          text: The wardrobe moves for the first time since it moved in.
        failure:
          text: The wardrobe arrives face down. You have to stand another on top of it.
      notches:
        label: Up the notches
        success:
          text: Age ten, twenty-five, forty-seven. From there it is an arm's length.
        failure:
          text: At age thirty the doorpost comes off. You finish by way of the coat pegs.
      cases:
        label: Up their suitcases
        success:
          text: Something crunches in each. You are struck from below with a ski.
  lo_top:
    name: Under the ceiling
    text: >-
      From here you can see that there is no dust on the Sphere. Somebody wipes it every night. To judge by the marks on
      the whitewash, four somebodies.
    moments:
      full:
        text: Come down. Your conduct has become item two.
      dark:
        text: But how will she find the door? Merely a point of order.
      swap:
        text: Mind you don't sit on that bulb.
    options:
      take:
        label: Take hold of the Sphere
        success:
          text: Below you, the arguing stops. Someone's rainy-day money is tucked behind the ceiling rose.
      down:
        label: Come down and explain
    bypass:
      label: Leave it on, and go home

enemies:
  lo_duvet:
    name: Duvet Cover
    text: A double, with forget-me-nots. Whatever went in at the opening is still in the corners.
    moves:
      tuck:
        name: Tucking in
        text: Gapes wide
    slain: The duvet cover subsides and gives up eleven odd socks.
  lo_coat:
    name: Overcoat
    text: Heavy wool, padded. It is exactly what it looks like when you are seven.
    moves:
      button:
        name: Buttoning up
        text: Spreads its sleeves
    slain: The overcoat falls down, and is only an overcoat.

items:
  lo_steps:
    name: Stepladder
    text: Well sat on. +2 dice when you climb for the Sphere.
  lo_mushroom:
    name: Darning mushroom
    text: “Pasha's” is burnt into the stalk. She is in the kitchen.
  lo_bulb:
    name: Light bulb
    text: Twenty-five watts, and smells of sock. Same fitting as the Sphere.
  lo_letter:
    name: Letter from Earth
    text: >-
      “This is the last time I shall write. If anyone is there, ring. Nyusya.” A number follows. The telephone is in the
      dead end.
found: >-
  The Sphere is warm and hums very faintly. Close to, you can see the whole hall in it, upside down and forty years
  younger. In the doorway someone small keeps missing a sleeve.

finale:
  lo_fuses:
    name: The fuses
    text: >-
      The Sphere is live. Klavdia Lvovna opens the fuse box: three fuses, each with its own wire running off into the
      loft.
    moments:
      which:
        text: Which shall I pull? Not all three. Some of us have a refrigerator.
    options:
      plait:
        label: The braided wire
        success:
          text: The humming stops. The Sphere goes on shining, out of habit.
        failure:
          text: The refrigerator stops. The Sphere hums on. You are not allowed a second fuse.
      lead:
        label: The lead-clad wire
        success:
          text: The humming stops. The Sphere goes on shining, out of habit.
        failure:
          text: The wireless stops. The Sphere hums on. You are not allowed a second fuse.
      barbed:
        label: The barbed wire
        success:
          text: The humming stops. The Sphere goes on shining, out of habit.
        failure:
          text: Auntie Pasha's table is no longer electrified. The Sphere hums on. You are not allowed a second fuse.
    bypass:
      label: Unscrew it live
      text: Everyone's hair stands on end, including Klavdia Lvovna's.
  lo_dark:
    name: The dark
    text: >-
      The Sphere comes out of its socket and dies. Night falls in Flat 8. The coat peg creaks. Something large, smelling
      of mothballs, comes up close and waits, as grown-ups wait when a child has come in and not said anything.
    options:
      bulb:
        label: Screw in the bulb
        success:
          text: Yellow, dusty, ordinary light. The overcoat is on its peg, with one sleeve still swinging.
      greet:
        label: Say good evening
        words: >-
          hello, greet, greeting, hi, hey, hullo, good evening, good morning, good afternoon, good day, how do you do
        success:
          text: A heavy sleeve pats you on the head. The peg creaks again.
      still:
        label: Don't breathe
        success:
          text: It feels you over, takes you for a hatstand and moves off into the flat.
    bypass:
      label: Fight your way to the door

epilogues:
  lo_visit:
    name: It's for me
    text: >-
      You sell the Sphere and buy one ticket from Earth. A middle-aged woman wipes her feet and presses every bell. Four
      voices shout, “It's for me!” They stand her against the doorpost, cut a notch five feet below the estimate,
      and quarrel over who underfed her. The soup is warm.
  lo_watts:
    name: Twenty-five watts
    text: >-
      The Sphere is sold, and there is still a strip of light under the door of Flat 8, only yellower. The tenants are
      dividing the bill and not speaking. Once a year you leave a new bulb on the rag. By morning
      it has gone, and a complaint has been lodged: too bright.
  lo_moved:
    name: She got there
    text: >-
      Suitcase catches click in the dark. “Well, if she got there, what are we sitting about for?” says the bosun. They
      go out past you four abreast, so that nobody is last, and on the landing there is no one. You pull the door to,
      with the Sphere under your arm. The bill for forty years comes to you.
  lo_burning:
    name: Leave it on
    text: >-
      You climb down and say that the thread has seized. All four warmly agree that it will be the thread. In the Hub
      you report an ordinary lampshade. On the way back across a dead station, it is very handy to have the light under
      that door to steer by.
  lo_evicted:
    name: Evicted
    text: >-
      You are put out on the landing, and the sheet is thrown after you. There is a silence, then a clink of glasses:
      nothing unites like an enemy. The peace lasts until Thursday. The Sphere burns on, and there is a fifth plate by
      the bells, with your description and the words DO NOT ADMIT.
  lo_lodgers:
    name: Five rings
    text: >-
      You are allotted the box room, one gas ring and Tuesdays in the bath. You may not touch the Sphere, but a fifth of
      it is now yours, as is a fifth of the bill. You commute to the Hub. One night, passing the switch, you catch
      yourself checking that nobody has turned it off.
  lo_unlit:
    name: Lights out
    text: >-
      You leave with the Sphere inside your jacket. In the dark behind you nobody is quarrelling. Then a match scrapes,
      and the voice of Klavdia Lvovna says, “By rota. Stern holds it until two, then I do.” You are rich. By your
      reckoning they have matches until Wednesday.
retreat: >-
  You leave without saying goodbye. “Light!” someone calls from the kitchen, out of habit, and then four voices at once:
  “Leave it!”
wipe: >-
  Your boots are put out in the corridor, between the skis and the bicycle. As you were the last to depart, the bill is
  made over to you.
