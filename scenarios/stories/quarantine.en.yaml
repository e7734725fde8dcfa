name: Quarantine
about: A quarantine with nobody sick. What you catch here is health.
intro: >-
  Overnight the Verge's airlock has been taped up from inside with strips of paper, like a window for winter. A notice
  on the glass says: “Quarantine. No visitors. Artsybashev, Chief Physician.” Old hands remember the same notice forty
  years ago. A commission had every medical record read out by radio, found not one person ill, and ordered the station
  opened; Artsybashev switched the radio off. Yesterday a salvager slept inside and came back with a finger he had lost
  in his youth. He says that towards morning someone stood over him, taking his pulse. You cut the paper.
twist: >-
  You catch the Mending here: +1 for each fight won, −1 for each rest. From 2, heroes have +1 die to attacks, but a rest
  heals 1 wound fewer. From 4 they also have +1 die to Might checks, breaking away and fleeing, and a rest heals 2
  fewer.

meters:
  qr_mending:
    name: Mending
    text: You hit harder with it, and heal worse.

triggers:
  qr_vigil:
    text: >-
      Whenever you shut your eyes, quiet work begins under the skin. You sit with the light on and watch your hands
      until it stops.
  qr_first_signs:
    text: You spit a filling into your palm. The tooth is perfectly sound.
  qr_late_signs:
    text: The handrail crumples in your fist. There are no lines on your palm any more.

secrets:
  qr_dog:
    name: The dog
    text: >-
      You had a dog as a child. Yesterday you knew its name. Today the place is smooth, and does not hurt at all. You
      ought to tell a doctor.

characters:
  qr_stumpy:
    name: Stumpy
    text: "Watches you sleep: a rest heals 1 more wound."
    triggers:
      watch:
        text: Sleep, I'm watching. Lyonka slept with his mouth open too.
      finger:
        text: It gets in my way, this finger. Jams the trigger.
    ask:
      brother:
        label: What was Lyonka like?
        answers:
          after:
            text: >-
              Big ears. Whistled in his helmet and jammed the channel. Since Pakhomov I keep saying it over: ears,
              whistled. You learn it too, just in case.
          plain:
            text: Younger. He said “hold tight”, I said “don't teach me”. That was the whole conversation.
      looks:
        label: Have we changed?
        answers:
          far:
            text: I go by the jackets now. Take a rest while there's someone left to take it.
          some:
            text: You're looking well. I don't want to frighten you.
          plain:
            text: Like death warmed up. Keep it that way.
      doctor:
        label: Notice anything about the doctor?
        answers:
          mirror:
            text: Pakhomov's right. I've a polished flask, and the doctor put a towel over it.
          clock:
            text: Pakhomov's right. The doctor laid my alarm clock on its face.
          height:
            text: Pakhomov's right. The doctor's coat ends at his waist, and he says it shrank in the wash.
          plain:
            text: He doesn't blink. He cut himself on an ampoule, I glanced away, and the cut was gone. Stay close.
  qr_doctor:
    name: Artsybashev
    ask:
      eyes:
        label: When did you last sleep, doctor?
        answers:
          beaten:
            text: I dreamt that my leg had cleared up. I was pleased, old fool that I was.
          plain:
            text: A doctor does not sleep, he is on call. Get on with being ill.
      advice:
        label: What do you prescribe?
        answers:
          cough:
            text: Look after that cough from my round. Draughts, wet feet. A gift like that must not be cured.
          plain:
            text: Marry. Somebody with insomnia.
  qr_pakhomov:
    name: Pakhomov
    ask:
      complaints:
        label: Any complaints?
        answers:
          plain:
            text: I used to complain all day long. Good times. That's my old leg by the wall. It remembers.
memories:
  qr_stumpy_woken:
    text: You would not let Stumpy forget his brother.
  qr_stumpy_slept:
    text: You looked away and let Stumpy sleep.

beats:
  qr_registry:
    name: Registry
    text: >-
      A registry counter blocks the passage. Behind it a drum of medical files turns, as high as the ceiling. A flash
      goes off, and a new folder with your picture on it rides up towards a tube marked CHIEF PHYSICIAN. Next to it
      rides a fat one: CELL SIX.
    options:
      stop:
        label: Jam the drum
        success:
          text: The drum stops dead and the files shower down on you. Yours lands on top.
        failure:
          text: The drum drags you half a turn and dumps you in a heap of other people's files.
      snatch:
        label: Catch the folder
        success:
          text: You pluck it from the very mouth of the tube, with a dozen of its neighbours.
        failure:
          text: You are left holding the file of somebody called Pakhomov.
      request:
        label: Order the archive
        success:
          text: >-
            Your request for thesis material brings down the whole index, a supplier's free sample and the same
            supplier's envelope.
        failure:
          text: Without an appointment slip you may look, but not take.
    passed:
      text: >-
        You tear up your own file. The rest say one word, day after day: “Healthy.” The ulcer case, the diabetic, the
        one-legged welder. The handwriting shakes more with every page, and the last “Healthy” has a black border.
    failed:
      text: >-
        The tube swallows your folder. Someone else's lies underfoot: “Healthy. Healthy. Deteriorating: perfectly
        healthy. Do not inform the family.” Far ahead, the clasp of a doctor's bag clicks.
  qr_teleprinter:
    name: Teleprinter
    text: >-
      The doctor switched off the radio but forgot the teleprinter. The commission has written for forty years; the tape
      is waist-deep. STATE NUMBER OF SICK, it taps. Your step wakes the incinerator, which starts reeling it all in.
    options:
      damper:
        label: Shut the furnace
        success:
          text: You hold the door with your back and read until your coat smokes.
        failure:
          text: The draught wins. It burns a year a second.
      tear:
        label: Snatch the start
        success:
          text: You pull the first yards out of the fire.
        failure:
          text: You save a Nurses' Day greeting.
      reply:
        label: Wire back
        success:
          text: SICK HAVE ARRIVED, you tap. Overjoyed, they repeat it all from the top and release the pharmacy fund.
        failure:
          text: NOT UNDERSTOOD SAY AH.
    passed:
      text: >-
        You hold Artsybashev's dismissal and his unsent reply: “No sick. I repeat, there are no sick left. They used to
        be ordinary people. Help.”
    failed:
      text: >-
        One scrap of reply survives: “All healthy, help.” The machine switches to the house line and sends the doctor
        your height, weight and past illnesses.
  qr_xray:
    name: Radiology
    text: >-
      Thirty films of the same chest hang on a dead viewer, one for each day. Its cable runs off towards the wards. The
      machine keeps firing by itself, sweeping its tube round the room, and the films are slowly fogging.
    sense: The man in the first film is afraid. By the thirtieth there is nobody left to be.
    options:
      screen:
        label: Haul the screen
        success:
          text: >-
            The lead screen grinds across the beam. Where it stood, the radiologist was hoarding silver from the films.
        failure:
          text: The screen will not budge. The tube has time to take you from three angles.
      viewer:
        label: Mend the viewer
        success:
          text: You switch the power from the tube to the viewer. The whole month lights up at once.
        failure:
          text: The viewer flares, and burns through the last fortnight.
      touch:
        label: Read by touch
        success:
          text: You run a finger along the films, and each change answers beneath your own ribs.
        failure:
          text: Your fingers go numb in the second week.
    passed:
      text: >-
        First an old fracture goes, then a shadow on the lung. After that there is nothing to correct, but the
        corrections continue: the ribs fuse into a shield, the heart moves down and right, under the liver. The station
        remakes people as it does its compartments. You note where the heart is.
    failed:
      text: >-
        The films go black. Only the captions can be read: “fracture gone”, “fourteen ribs”, “cannot find heart in usual
        place, patient cheerful”. The station remakes people as it does its compartments. Where it puts the heart, you
        do not learn.
  qr_casts:
    name: Plaster room
    text: >-
      Casts of faces line the shelves. The bottom row is ON ADMISSION: snub noses, scars, a smirk. ON DISCHARGE is up by
      the ceiling, turned to the wall. Plaster from a burst tank creeps over the floor, already setting.
    sense: The bottom row is homesick. The top is content.
    options:
      climb:
        label: Climb the shelves
        success:
          text: You step on a forehead, apologise, and reach the top.
        failure:
          text: The shelf tips the top row into the plaster.
      tank:
        label: Tip the tank over
        success:
          text: From the tank you can see the top row. Under it was a cache of dental gold.
        failure:
          text: It fells the shelves.
      moulds:
        label: Find the moulds
        success:
          text: The bottom row took two hundred moulds. The top row took one.
        failure:
          text: As you read the stock list, the plaster brings the shelves down.
    passed:
      text: >-
        On discharge they all have one handsome face. The station recasts people in a single mould, and it has a flaw: a
        seam behind the left ear. You note the spot.
    failed:
      text: >-
        You pick up shards of three different casts, and they fit exactly. The station recasts people in a single mould.
        Its forehead is two fingers thick.
  qr_skeleton:
    name: Teaching aid
    text: >-
      Nobody has looked at the skeleton in the nurses' classroom for forty years. It has grown cartilage and is doing
      chin-ups on its hook. It would make a fine night nurse: it never blinks. Seeing you, it starts to unscrew itself.
    options:
      pin:
        label: Pin it to a desk
        success:
          text: It gives in and is examined. Old habits.
        failure:
          text: It weighs nine kilos, all in splendid shape.
      nut:
        label: Tighten the nut
        success:
          text: You tighten faster than it loosens.
        failure:
          text: A left-hand thread. You helped.
      lesson:
        label: Begin a lesson
        success:
          text: At “take this down” it freezes and points out its parts. Also where the technician hid the spirit.
        failure:
          text: You confuse radius and ulna. It is offended.
      stare:
        label: Stare at it
        words: look, stare, watch, gaze, observe, examine
        success:
          text: >-
            Under your gaze it goes slack and remembers that it is a teaching aid.
    passed:
      text: >-
        The station remakes people like compartments, bones first. It has reinforced everything but the tailbone, which
        it did not understand and dared not touch.
    failed:
      text: >-
        The skeleton leaves by the vent, and your parting blow rings as if on a rail. So that is what the station does
        to bones. And it was not even alive.
  qr_volunteer:
    name: The volunteer
    text: Stumpy, the salvager who slept here, is plumping a pillow on a trolley. He has ten fingers.
    moments:
      plea:
        text: >-
          A rope took that finger. My brother Lyonka was on the end. A nap might heal that too. Look away, eh? It won't
          work if you watch.
      woken:
        text: You stopped me last time. It's no easier.
      slept:
        text: You let me last time. It grew back.
    options:
      wake:
        label: Take him with you
        success:
          text: You swine. Twenty years, every night… Fine. The pillow comes too.
      sleep:
        label: Look away
        success:
          text: Take my stash, I'll only forget where it is. Wake me in an hour.
    bypass:
      label: Send him home
      text: He throws his first-aid kit at you and stamps off. He will be back tomorrow, when you are not.
  qr_isolation:
    name: Isolation cell six
    text: >-
      Behind the glass a rosy giant is doing squats. The card reads “Pakhomov, welder, 58, one leg”. He has two. “Nine
      million and four,” he says. “My wife was meant to come. Or my sister. She's got a face.”
    moments:
      odd_mirror:
        text: 'Only the doctor comes. He''s gone odd: shaves by touch, and turns his head from puddles.'
      odd_clock:
        text: 'Only the doctor comes. He''s gone odd: something on his wrist was ticking, so he bandaged it.'
      odd_height:
        text: 'Only the doctor comes. He''s gone odd: bangs his head on every lintel and blames subsidence.'
      file:
        text: You caught his file at the registry, and know where to begin.
      mould:
        text: You saw his old nose among the moulds.
    options:
      parcel:
        label: Pass him his leg
        success:
          text: >-
            His old wooden leg barely fits through the tray. Pakhomov finds the tooth marks on its strap, and stops
            squatting.
        failure:
          text: The tray snaps shut and bites his old wooden leg in two. Pakhomov looks politely at the splinters.
      history:
        label: Take his history
        success:
          text: He has lost his wife's name but still knows what current welds titanium. You unwind him from there.
        failure:
          text: To every question he replies that he has no complaints.
      ache:
        label: Give back his ache
        success:
          text: >-
            You grope inside him for the leg that used to ache in bad weather. He gasps, and looks at you with
            gratitude.
        failure:
          text: Inside he is as smooth as a new saucepan. There is nothing to take hold of.
    passed:
      text: >-
        “It happens in your sleep, when nobody's looking,” says Pakhomov. “First it takes your aches, then your griefs,
        then the rest. Lyusya, that was her name.” He lifts the cell door off without effort and promises to catch you
        up.
    failed:
      text: >-
        “You should get some sleep,” Pakhomov calls after you. “It cures you in your sleep, when nobody's looking.
        Everything clears up. Everything.” Then he presses a button and reports sick people in the corridor.
  qr_round_ward:
    name: Round ward
    text: >-
      Forty beds stand in a ring, a mirror over each, all turned to a stool in the centre. In the beds lie old people,
      neatly tucked in and long dead. The duty log is on the stool. Lights-out is announced, and ether drifts from a
      pipe that runs on to the theatre.
    moments:
      dark:
        text: Your X-ray viewer has drained the lights here.
    options:
      breath:
        label: Hold your breath
        success:
          text: Twenty paces there, twenty back. Your sight is going, but you have the log.
        failure:
          text: Right beside the stool, you breathe in.
      valve:
        label: Shoot the valve
        success:
          text: >-
            You aim by way of two mirrors, and hit. Oxygen flows in place of the ether. The valve you knocked off turns
            out to be platinum.
        failure:
          text: One mirror fewer. The valve hisses on.
      mask:
        label: Make a filter
        success:
          text: Gauze, and forty packets of charcoal tablets from the bedside lockers. You can read at leisure.
        failure:
          text: The filter is excellent against dust.
    passed:
      text: >-
        Artsybashev found the treatment: watching. Every night he sat here and never took his eyes off forty sleepers.
        All of them died of old age, with their own ulcers and their own memories. The log shows that nobody ever
        relieved him. Under the stool is his flask of whatever kept him awake, and you take a sip.
    failed:
      text: >-
        The ether catches you at the door. Through your drowse you see someone in white sit down on the stool and stare,
        unblinking, at all the beds at once. While he watches, nothing stirs under your skin. That is how he saved
        these old people. You come round with weak knees and a needle mark.
  qr_trolley:
    name: An hour is up
    text: >-
      The trolley overtakes you with Stumpy asleep on it. His wrinkles are gone; now the nose is straightening. A note
      on the sheet: “Watch constantly. No other cure. Artsybashev.” In a moment he will be behind a screen.
    options:
      grab:
        label: Hold the trolley
        success:
          text: It drags you ten paces and gives up.
        failure:
          text: You are left holding the pillow.
      run:
        label: Run, unblinking
        success:
          text: You take the screen head first, eyes open.
        failure:
          text: In the doorway you glance at your feet.
      mirrors:
        label: Angle the mirrors
        success:
          text: "Now you can see behind the screen: him, and a shelf of oxygen and silver."
        failure:
          text: You get a fine view of yourself.
    passed:
      text: >-
        Were you in time? I think I'm me. I feel lovely… Have my black tea, I'm off home. There's a photo here, some lad
        with a rope. Is it yours?
    failed:
      text: >-
        For a second nobody sees him. A rosy stranger in Stumpy's jacket steps out, shakes your hand firmly and asks
        where one signs on as an orderly.
  qr_staff_room:
    name: Doctors' room
    text: >-
      A photograph of the chief physician hangs in the doctors' room: stooped, thick spectacles, a stick. The stick is
      here too; he could not bring himself to throw it out. The couch has one shallow dent. His locker is bound with
      bandage, and footsteps are coming, even and springy.
    options:
      lever:
        label: Use his stick
        success:
          text: "The stick and the door give way together. The footsteps pass by: he never looks in here."
        failure:
          text: Only the stick breaks. The whole department hears it.
      knots:
        label: Undo the knots
        success:
          text: Forty surgeon's knots, one for each year. The bottom one was tied by shaking hands.
        failure:
          text: The top knots were pulled so hard that the bandage has set like bone.
      log:
        label: Check his writing
        success:
          text: >-
            On one particular day the scrawl on his prescriptions turns to copperplate. That date opens the locker. The
            bottom shelf is crammed with patients' tokens of gratitude.
        failure:
          text: The chief physician's early handwriting defeats you.
    passed:
      text: >-
        In the locker are a pair of spectacles and a file in Artsybashev's name. It has one entry: “Lay down for eleven
        minutes. There was nobody to watch me.” The diagnosis is blank. You take both file and spectacles.
    failed:
      text: >-
        You leave a moment ahead of him, and look back. In the doorway stands a fine, upright man with no spectacles and
        no stick. He looks at the couch, at your footprints, at his photograph, and turns it to the wall. You have seen
        too much.
  qr_night_round:
    name: Night round
    text: >-
      Footsteps, even and springy. You barely make it under a hospital blanket. Somebody very tall bends over the bed.
    moments:
      tip:
        text: He's the one who took my pulse. Be ill, and mean it.
      told:
        text: Pakhomov reports sick people. Can it be? Come, make my night.
      smoke:
        text: You swallowed smoke at the teleprinter. There is a good cough in it.
      nut:
        text: A steel nut is left over from the skeleton. It would just fit an armpit.
    options:
      cough:
        label: Cough your worst
        success:
          text: Wet! With a wheeze! Once more, I beg you.
        failure:
          text: It rings out like a bugle.
      pulse:
        label: Fake your pulse
        success:
          text: You clamp a nut in your armpit. Your pulse limps nicely.
        failure:
          text: The nut in your armpit drops, and rolls.
      invent:
        label: Invent a disease
        success:
          text: Not in any textbook! You shall have extra rations and all that is in the safe.
        failure:
          text: Childbed fever? How curious.
    passed:
      text: >-
        He prescribes gentle handling. For comparison he puts the stethoscope to his own chest, then whips it away.
        “Faulty instrument,” he says, and goes.
    failed:
      text: Malingering. Forty years I wait for a case, and you joke. See me in theatre. Nil by mouth.

rooms:
  qr_quartz:
    name: Sun-lamp room
    hint: Violet light, ozone
    text: >-
      The walls round the sun lamp are covered in eyes, hundreds of them, daubed in green antiseptic. Under their gaze
      the room has not changed in forty years; even the dust is real. A brush still stands in the bottle. The lamp burns
      without mercy. The duty nurse's cabinet is locked.
    options:
      bask:
        label: Bask in the lamp
        success:
          text: Your skin is on fire. But every graze on it is your own again.
      bulb:
        label: Unscrew the tube
        success:
          text: Nobody makes quartz like this any more. In the dark behind you, the room starts catching up.
        failure:
          text: The tube bursts in your fingers.
      cabinet:
        label: Guess the code
        success:
          text: The cabinet opens to 36.6, a normal temperature.
        failure:
          text: The lock asks to see your tongue, and does not like it.
      paint:
        label: Paint an eye on yourself
        words: paint, draw, drew, daub, brush, bottle, antiseptic
        success:
          text: >-
            The eye on your wrist comes out squinting but attentive. Things go quiet under the skin. You keep the rest
            of the bottle.
  qr_vivarium:
    name: Control group
    hint: An exercise wheel hums
    text: >-
      Every cage has been bent open from inside but one. In that one a white mouse the size of a piglet runs in a wheel,
      and the wheel powers a refrigerator full of ampoules. The mouse is not out of breath. According to the label, it
      was given nothing.
    sense: The mouse thinks of nothing. It used to think of cheese, and the thought was its own.
    options:
      fridge:
        label: Lift an ampoule
        success:
          text: You open the door so gently that the load on the wheel never changes.
        failure:
          text: The refrigerator light comes on. The mouse stops, and walks out through the bars.
      dynamo:
        label: Rip out the dynamo
        success:
          text: Bearings that survived this are beyond price. The mouse nips through your glove in farewell.
        failure:
          text: The dynamo stays put. The wheel leaves its axle, mouse and all.
  qr_parcels:
    name: Parcel hatch
    hint: A smell of oranges
    text: >-
      String bags of gifts for the patients hang along the wall. The station renews them every night, and the oranges
      have reached the size of watermelons. An orderly walks among them, taking one bite from each parcel and hanging it
      back up.
    options:
      orange:
        label: Eat
        success:
          text: No pips, and no taste. Your wounds draw shut as you chew.
      visitor:
        label: Pose as family
        success:
          text: The orderly says that your uncle has recovered, bares his head, and hands over the effects.
        failure:
          text: “Runs in the family, then,” says the orderly, and shakes out a sheet.
      notes:
        label: Find the real one
        success:
          text: One bag was packed by living hands. It holds rusks, a note saying “come home”, and savings in a sock.
        failure:
          text: Three hundred copies of the same worry fall on you together.
  qr_discarded:
    name: Cast-offs
    hint: Ticking, out of step
    text: >-
      Everything that came out of the convalescents was brought here: pins, shrapnel, glass eyes. The pacemakers hang on
      nails, still ticking. A heap of crutches props up the sagging ceiling, and titanium joints gleam beneath it.
    options:
      prop:
        label: Hold up the roof
        success:
          text: You take the ceiling on your shoulders and rake out the titanium with one foot.
        failure:
          text: The crutches skid apart. The way back is no longer in sight.
      cells:
        label: Salvage the cells
        success:
          text: Nail by nail, the ticking stops. There is charge enough for all your gear.
        failure:
          text: One pacemaker finds your pulse and sets about correcting it.
      rhythm:
        label: Compare the beats
        success:
          text: The nearer they hang to one wall, the faster they run. The source is that way.
        failure:
          text: Somewhere past fifty you lose count, and it takes a while to find your own pulse.

enemies:
  qr_mouse:
    name: Healthy mouse
    text: Glossy coat, clear eyes, muscles rolling under the hide. You could plough with this mouse.
    moves:
      sprint:
        name: Fitness test
        text: Jogs back and crouches to sprint
    slain: The mouse dies in perfect health.
  qr_orderly:
    name: Orderly
    text: >-
      His coat has split down the back and healed into the skin. He comes at you with a wet sheet, murmuring kindly that
      it is time for a nice sleep.
    moves:
      wet_wrap:
        name: Wet pack
        text: Winds up with the wrung-out sheet
    slain: The orderly lies down and draws the sheet over his own face.
  qr_physician:
    name: Chief physician
    text: >-
      Two metres of faultless posture. He has no eyelids: they got in the way of his work, and the station obliged. Each
      finger is ground for a different operation.
    moves:
      resection:
        name: Resection
        text: Raises the finger he uses for bone
      jabs:
        name: Booster shots
        text: Steps back with a fan of syringes
      small_prick:
        name: Bedside manner
        text: Promises that this will not hurt
    slain: >-
      “Clamp,” says the chief physician; nobody passes one, and he slides down the table leg with his back quite
      straight.

features:
  qr_carrier:
    name: Carrier
    text: If it dies in melee, Mending rises by 1.
    triggers:
      burst:
        text: A splash lands on a graze, and the graze disappears.
  qr_tucks_in:
    name: Tucks you in
    text: "His first hit of a fight puts the hero to sleep: they miss a turn but heal 1 wound, and Mending rises by 1."
    triggers:
      nap:
        text: The sheet comes down over your face. For a few seconds nobody can see you.
  qr_unwatched:
    name: Unwatched
    text: >-
      From round two, heals 1 wound at the start of his turn unless someone is in melee with him, looking him in the
      face.
    triggers:
      mend:
        text: For an instant he slips out of sight, and comes back without a crease in his coat.

statuses:
  qr_fused_ribs:
    name: Fused ribs
    text: +1 die to defence until the fight ends.
  qr_case_notes:
    name: Case notes
    text: His attacks take 1 die from the victim's defence.
  qr_sleepless:
    name: Sleepless
    text: +1 die to defence and initiative until this or the next fight ends.
  qr_blind_spot:
    name: Blind spot
    text: 'He will not look at you: +2 dice to attacks and defence and +1 damage until this or the next fight ends.'

items:
  qr_serum:
    name: Serum H
    text: H is for health. Heals 4 wounds for you or a comrade; Mending +2.
  qr_caffeine:
    name: Doctor's caffeine
    text: >-
      The dose is meant to last for years. Mending −1, and you have +1 die to defence and initiative until this or the
      next fight ends.

found: >-
  A knee you had long stopped noticing stops aching. An old scar slides off your finger. The nearer the white door, the
  less of your life is left on you, and the sign above it is lit: DO NOT ENTER. SPHERE IN PROGRESS.
finale:
  qr_anteroom:
    name: Scrub room
    text: >-
      Water runs beyond the door. The chief physician never blinks and sees everything, except what he does not want to
      see. Three pieces of hospital property stand by the wall on castors, and you can wheel one in ahead of you. Which
      will he look away from?
    options:
      mirror:
        label: The mirror
        success:
          text: >-
            A fine, upright stranger appears in the glass. “No visitors, please,” says the chief physician, and does not
            look that way again.
        failure:
          text: “Put it in the corner,” says the chief physician, looking straight at you. “And wipe your feet.”
      clock:
        label: The clock
        success:
          text: >-
            The clock is eleven minutes slow. “I only lay down for a moment,” says the chief physician, and does not
            look that way again.
        failure:
          text: “Put it in the corner,” says the chief physician, looking straight at you. “And wipe your feet.”
      height:
        label: The height gauge
        success:
          text: >-
            The bar, as last set, comes up to his chest. “I am five foot three,” says the chief physician, and does not
            look that way again.
        failure:
          text: “Put it in the corner,” says the chief physician, looking straight at you. “And wipe your feet.”
    bypass:
      label: Just walk in
      text: His gaze meets you before the door is open.
  qr_theatre:
    name: Operating theatre
    text: >-
      The Sphere is set in the operating lamp, and nothing beneath it has a flaw. “The disease is called mending,” says
      the chief physician, scrubbing his hands. “The station repairs a sleeper until he is healthy and somebody else.
      One cannot put that in the notes. Carry the ball out, and all mankind will get well. Quarantine lasts until the
      final case, and he is here somewhere: for forty years I have heard him doing the rounds.” He does not recognise
      his own footsteps.
    moments:
      gloves:
        text: He invites you to strip to the waist and lie down.
      no_notes:
        text: Your file is missing, and he cannot begin without it. He loses the first seconds looking for a form.
      has_notes:
        text: Your file lies open on the trolley, with a tick beside every old fracture.
      dismissed:
        text: You hand him his dismissal, and he reads it to the end.
      wired:
        text: The tape round his neck lists your every weak spot.
      seam:
        text: Behind his left ear is the seam from the casts.
      thick_skull:
        text: He has the plaster room's forehead, and bones to match.
      tailbone:
        text: He is built like the skeleton, so he guards his tailbone.
      rail_bones:
        text: His bones ring like the runaway skeleton's.
      heart_known:
        text: Low on the right, under the liver, his coat twitches steadily. You know what is there.
      heart_lost:
        text: The chest under the coat is as solid as a safe door, and there is no telling where to strike.
      pakhomov_comes:
        text: >-
          Pakhomov walks in through the wall with his cell door and hits the doctor with it. “For Lyusya,” he explains,
          and sits down to cry.
      pakhomov_leg:
        text: >-
          Pakhomov walks in through the wall and hits the doctor with the leg you passed him. “For Lyusya,” he explains.
      pakhomov_holds:
        text: >-
          Pakhomov embraces you tenderly from behind. Seams crack as you twist free; he apologises and goes back to his
          squats.
      awake:
        text: He turns on the anaesthetic. After a sip from his own flask, you do not so much as blink.
      oxygen:
        text: 'He turns on the ether, but you knocked that valve off: out comes oxygen.'
      drowsy:
        text: He counts to three. The injection from the round ward takes hold on “three”.
      black_tea:
        text: He turns on the gas. Stumpy's tea is stronger.
      new_orderly:
        text: A new orderly in Stumpy's jacket slips you a needle.
      gentle:
        text: He prescribed gentle handling, and follows his own orders.
      malingerers:
        text: Malingerers, he says, get no anaesthetic.
      spectacles:
        text: >-
          You hold out his spectacles. He puts them on from habit, can no longer see a thing, and will not take them
          off.
      witness:
        text: “You have been in the doctors' room,” he adds. “That is a complication. It will have to come out.”
  qr_discharge:
    name: The final case
    text: >-
      The chief physician sits against the table, takes his own pulse, and understands at last whose footsteps he has
      been hearing. He asks you to watch him while he sleeps. Not for long: without the ball he will not wake.
    moments:
      owns_up:
        text: I only lay down once, for eleven minutes. Colleagues, why did you not tell me?
      relief:
        text: Blink if you must, I'll cover. He did it for me.
      sitter:
        text: The skeleton you tamed comes in and sits down to watch.
      no_stick:
        text: He keeps groping for the stick you broke. It is hard to watch.
      practice:
        text: You learnt not to blink chasing that trolley.
    options:
      dog:
        label: Tell him about the dog
        success:
          text: >-
            “A complaint!” He props himself up and watches you for a minute, as he once watched a whole ward. The
            dog's name was Button.
      watch:
        label: Watch, unblinking
        success:
          text: >-
            You unscrew the Sphere from the lamp by feel, never looking away. Towards the end he develops a stoop, and
            starts to snore.
        failure:
          text: You blink. A very handsome stranger is lying on the floor.
    bypass:
      label: Take the Sphere and go
      text: You draw a sheet over him. For a long while, things go on improving beneath it.

epilogues:
  qr_clean_bill:
    name: A clean bill of health
    text: >-
      A chain of health resorts buys the Sphere, and you are indecently rich. You feel splendid. Your back has cleared
      up, and the nail-biting, and the ache for a certain person, whose picture you later found and puzzled over. You
      passed Stumpy in the street and did not know him. For the first year you kept a nurse to watch you at night. Then
      you let her go. After all, you have no complaints.
  qr_case_closed:
    name: Case closed
    text: >-
      Artsybashev dies in his sleep, lame and short-sighted. You close his file and lift the quarantine by the book. You
      sell the Sphere for an indecent sum, on one condition: two people must sit and watch it day and night. Stumpy
      signs on for nights. Artsybashev's disease enters the textbooks. You celebrate your first head cold with dinner
      out.
  qr_commission:
    name: The sick have arrived
    text: >-
      Your telegram brings the commission, which has sat on its suitcases for forty years. Again nobody is ill, so to
      justify the fare they admit you. You sell the Sphere from the ward, for a fortune. Every night a professor sits
      by your bed and watches. Nobody else ever left the Verge and failed so completely to get better.
  qr_chronic:
    name: Chronic case
    text: >-
      Stumpy spends his share of the Sphere on a tug and combs an old orbit for three years, until he finds a suit with
      a length of rope. You come to the funeral in your own yacht. “It never healed,” he says. “And I haven't forgiven
      you.” Then he pours, and talks about Lyonka until morning. He remembers everything.
  qr_outpatient:
    name: Outpatient
    text: >-
      The Sphere brings you a fortune, and Pakhomov goes to look for Lyusya. She is ninety-four and does not know him,
      but lets him in to fix the tap. He has lived there ever since. She sleeps badly and watches him all night from her
      armchair; he writes that he has got as far as remembering the wedding. You reread his letters more often than your
      bank statements, and sleep with the light on, facing a mirror.
  qr_lifted:
    name: Quarantine lifted
    text: >-
      The Sphere goes at auction to the capital, for enough to last you several lifetimes. A year later the first
      hospital there closes; in three years, the last. People stop buying medicine, vodka and poetry. The papers report
      unprecedented public health, ever more briefly and ever more alike. You purchase a remote asteroid and tape up the
      airlock with strips of paper.

retreat: >-
  The paper strips on the airlock have already been replaced. In the Hub, the first thing you do is count your scars.
  One is missing, and you cannot remember how you got it.
wipe: >-
  Your eyes close, and there is nobody to watch you. In the morning someone gets up off the floor, stretches, and does
  some exercises. A new entry appears in the file: “Healthy.”
