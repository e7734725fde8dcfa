name: Safety induction
about: The station admits no newcomer who has not signed the safety book.
intro: >-
  The Verge has been dead for forty years, but it knows a new face at once. A board glows beyond the airlock: 14,610
  DAYS WITHOUT AN ACCIDENT. Under it is an arrow: SPHERE, AFTER INDUCTION.

characters:
  in_sidorov:
    name: Sidorov
    text: Knows where not to stand. +1 die to defence.

rooms:
  in_office:
    name: Health and Safety
    hint: Posters rustle
    text: >-
      Every poster shows the same man, Sidorov, now under a load, now under a current. He has walked out of the last one
      and left a white outline. A cupboard in the corner holds the no-accident bonus.
    options:
      force:
        label: Wrench it open
        success:
          text: The bonus has gone unpaid for forty years. Consider it paid.
      pick:
        label: Slip the lock
        success:
          text: The lock is in good order and opens with relief. The bonus is in a hard hat.
      key:
        label: Look for the key
        success:
          text: It hangs under the notice DO NOT KEEP THE KEY HERE. The bonus is yours.
  in_crane:
    name: Mind the load
    hint: A cable creaks
    text: A piano hangs by one strand. Right beneath it, in a chalk circle, someone has left a wallet. It is all very clear.
    options:
      snatch:
        label: Snatch it
        success:
          text: The piano lands a second late, on a reproachful chord.
        failure:
          text: The piano was hoping you would.
      hook:
        label: Use a boathook
        success:
          text: Half the change rolls away, but it is all by the book.
  in_switchboard:
    name: Keep out
    hint: A fuse box hums
    text: The skull on the fuse box was drawn from life, and the model is lying beside it. Inside gleam finger-thick silver bars.
    options:
      rip:
        label: Rip out a bar
        success:
          text: The lights go out next door, and somebody says, “Typical.”
        failure:
          text: Now you see what the skull is grinning at.
      fuse:
        label: Pull the fuses
        success:
          text: The bars are welded in, but fuses fetch something too.
  in_first_aid:
    name: First aid
    hint: Breathing, to a count
    text: A training dummy has waited forty years on the couch for the kiss of life. It has decided that it is your turn.
    options:
      kit:
        label: Open the kit
        success:
          text: The bandages are for practice only, but wounds cannot read.
  in_fire_point:
    name: Fire point
    hint: A bucket clanks
    text: The hook, axe and bucket have been painted so often that they are one. It climbs off the wall to look for a fire.
    options:
      sand:
        label: Dig in the sand
        success:
          text: Like every sand box, it holds cigarette ends and somebody's savings.
  in_shower:
    name: Emergency shower
    hint: Water drips
    text: IF AFFECTED BY ANYTHING, PULL RING. The water runs warm and green, and something glints under the grating.
    options:
      wash:
        label: Pull the ring
        success:
          text: It stings as it did when you were small. Someone down the drain blows on the graze.
      grate:
        label: Lift the grating
        success:
          text: People took off their rings before work here, as instructed.
  in_store:
    name: Workwear
    hint: A smell of rubber
    text: Gloves are issued strictly in pairs, both left. Behind the rack is what the storeman was keeping for himself.
    options:
      reach:
        label: Reach for it
        success:
          text: The storeman knew what to keep.
      nap:
        label: Lie on the jackets
        success:
          text: They are warm, as if just taken off.

beats:
  in_test:
    name: Written test
    text: >-
      A turnstile bars the way with an exam. WHAT DO YOU DO IN AN ACCIDENT? There are three buttons, and each says
      PREVENT IT.
    options:
      worn:
        label: Find the worn one
        success:
          text: The middle one has seen most use. A pass.
      all:
        label: Press all three
        success:
          text: The turnstile has never had so full an answer.
      lean:
        label: Shoulder through
        success:
          text: The turnstile counts it as the practical.
    passed:
      text: You are issued a hard hat. Someone has written inside, “It comes from above.”
    failed:
      text: RESIT ON THE JOB, prints the turnstile, and lets you through with no hat.
  in_poster_man:
    name: The man from the poster
    text: Sidorov is hiding behind a pipe. He is flat, printed in three colours, and hurt in all of them.
    moments:
      plea:
        text: >-
          Why do you think nothing happens here? It all happens to me. Get me out. Or else pin me back up, there's a
          reward.
    options:
      take:
        label: Take him along
        success:
          text: Just don't fold me across the face.
      hang:
        label: Pin him back up
        success:
          text: He hands you the pins himself. The reward drops out of the wall.
    bypass:
      label: Fail to notice
      text: Sidorov gratefully turns edge-on.
  in_journal:
    name: The book
    text: >-
      The accident book hangs on a chain. Your name is already under CASUALTY, and the ink is creeping on towards CAUSE.
    options:
      tear:
        label: Tear out the page
        success:
          text: It is well stitched, but you are more stubborn.
      blot:
        label: Make a blot
        success:
          text: The ink reaches the blot and drowns.
      date:
        label: Change the date
        success:
          text: All this will now happen to you in two hundred years.
    passed:
      text: Somewhere ahead, something heavy misses its step.
    failed:
      text: The ink writes “own carelessness” and adds a full stop.

enemies:
  in_dummy:
    name: Dummy
    text: Rubber, open-mouthed. Presses on a chest thirty times running, no matter whose.
    slain: The dummy lets out all that was ever blown into it, and finds a pulse at last. Briefly.
  in_fire_kit:
    name: Fire kit
    text: Red, on three handles. Puts out anything warmer than the wall.
    slain: The kit falls apart. The bucket, being a cone, still cannot stand up.
  in_accident:
    name: Accident
    text: Made of a wet floor, an old stepladder and the words “it'll do”. Has been waiting to happen.
    moves:
      brick:
        name: Chain of events
        text: Backs off and sets the hoist swinging
    slain: The Accident slips on its own wet floor. Nobody is to blame.

found: >-
  The last poster is headed NEVER LOOK AT THE SPHERE WITHOUT GOGGLES. It is no picture but a window. Behind it, on a
  classroom stand, lies the thing itself, and your torch beam keeps a safe distance, as it should.
finale:
  in_practice:
    name: The practical
    text: The board above the stand flickers, and gets ready to show a nought.
    moments:
      helmet:
        text: The first brick goes to the hard hat.
      bareheaded:
        text: You have no hat, and it has noticed.
      unrecorded:
        text: With the entry in the book spoilt, the Accident is not quite itself.
      recorded:
        text: It is all in the book already, and has only to occur.

epilogues:
  in_rescued:
    name: Without incident
    text: >-
      The Sphere is sold. Sidorov hangs in your sitting room, in a hammock, with a lemonade: you hired a painter. And on
      the station, for the first time in forty years, things happen to just anybody. The next salvagers had better know.
  in_signed:
    name: Induction complete
    text: >-
      The Sphere is sold, you are rich, and you never again stand under anything heavier than a lampshade. A new poster
      comes by mail, of Sidorov under a Sphere. The caption reads, “That one was for training. The rest are deeper in.”
retreat: You sign to say that you have been informed. Behind you the board adds a day.
wipe: The board shows a nought. In the morning there is a new poster in the office, and it is a remarkable likeness.
