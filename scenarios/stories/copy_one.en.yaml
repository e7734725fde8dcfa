campaign: A True Copy
name: Tracing
about: Someone is drawing the station in pencil, and the stoker knows the hand.
intro: >-
  Somebody brings a nut back from the Verge. An ordinary nut, but for a tiny pencil note on one face: “check this”. It
  goes round the Hub for laughs. Sychev the stoker, who has sat with his back to the airlock for forty years, reads
  those words for five minutes. Then he fetches ink and a ruling pen. “I’ll see you in,” he says. “Interesting
  handwriting.”
twist: >-
  Today the station is in pencil. Ink makes sketches real: spend it in rooms, or in a fight with the ruling pen. Each
  victory gives Ink +1.

meters:
  c1_ink:
    name: Ink
    text: Spend it to make sketches real.

secrets:
  c1_pet:
    name: Her pet name
    text: At home she was Sparrow. She looks round at that, whatever she has in her hands.

characters:
  c1_sychev:
    name: Sychev
    text: "He remembers the real station: +1 die to Mind checks."
    triggers:
      rest:
        text: Sleep, I’ll keep watch. I haven’t slept since, anyway. Since what? Since ages.
      won:
        text: That thing was never here. There was a rubber plant here.
    ask:
      hand:
        label: Whose handwriting is it?
        answers:
          named:
            text: Someone I knew. She had another name at home. Lean in, I won’t say it aloud.
          plain:
            text: A woman’s. Regulation slope, but a curl on the k. The trouble she got into for that curl… I expect.
      tracks:
        label: Can she see us?
        answers:
          drawer:
            text: After that drawer? I’ll say. She once didn’t speak for a month over a broken sharpener. To anyone.
          plain:
            text: >-
              As you see midges on a tablecloth. To be noticed, write something or leave a mark. Just don’t break her
              things.
      home:
        label: What was that reminder?
        answers:
          pot:
            text: About the millet. Once she’s drawing, you may as well throw the pan away.
          iron:
            text: About the collar. That sort has a scorch on every blouse, shaped like a boat.
          tap:
            text: About the bucket. The people downstairs slept under oilcloth, I should think.
  c1_mitya:
    name: Mitya
    text: "First to lend a shoulder: +1 die to Might checks."
    triggers:
      fight:
        text: Don’t be scared. I can’t be, myself. It wasn’t drawn in.
      rest:
        text: What’s tomorrow like? It just carries on, does it?
    ask:
      her:
        label: What do you recall of her?
        answers:
          lifted:
            text: When you lifted me I saw a word scratched on the ceiling. In my writing! Come here, I’ll whisper it.
          climbed:
            text: >-
              There was something up by the ceiling, something that mattered. I should have looked myself. Well,
              tomorrow.
          plain:
            text: >-
              Her hand. Warm, with a callus on the middle finger. If I could get up to my top shelf I’d remember more.
      rubbed:
        label: What’s being erased like?
        answers:
          late:
            text: >-
              She’ll start soon, I can tell by the light. The eraser’s only bad while she leans on it. If only
              something at home would call her away.
          plain:
            text: Like a foot going to sleep, but all over. She leaves the face till last, and she always says sorry.

beats:
  c1_dashes:
    name: Dotted line
    text: >-
      The floor goes on as a dotted line: a metre of steel, a metre of nothing. Below, it is all white. Down the middle
      runs a soft, smeary centre line.
    moments:
      s:
        text: Hidden outline. That’s the standard way to show it.
    options:
      jump:
        label: Jump
        success:
          text: The dashes shorten towards the end. Someone got tired.
      edge:
        label: Walk the axis
        success:
          text: The line is honestly ruled. From here on you leave black footprints.
    passed:
      text: >-
        This doesn’t grow, it’s drawn. By hand. See the stroke, always left to right? Everything tears across it.
    failed:
      text: Get up. That’s graphite, it won’t wash out. Someone draws this place by hand, and now you’re a smudge.
  c1_arrow:
    name: Dimension
    text: >-
      An arrow spans the lobby, marked 4200. The number is struck out and 900 written in, with a little room after it.
      The walls start to move, puckering the whole sheet.
    options:
      brace:
        label: Brace the walls
        success:
          text: The wall dents like cardboard.
      zero:
        label: Add a nought
        success:
          text: The walls roll back. A puzzled “?” appears.
    passed:
      text: >-
        See that? A living hand. The station is being drawn, now. Left to right, and it all tears across the stroke.
    failed:
      text: Through? You’re all over graphite. Someone is drawing this place, and now you’re a smudge.
  c1_lad:
    name: The electrician
    text: A young man sits on a stepladder, all in pencil, drawn to the last eyelash. His boots have been rubbed out.
    moments:
      pot:
        text: "Above him, among the dimensions, a reminder: “Millet on low, keep stirring.”"
      iron:
        text: "Above him, among the dimensions, a reminder: “Collar still to press, left it heating.”"
      tap:
        text: "Above him, among the dimensions, a reminder: “Bucket in the sink, left it filling.”"
      m:
        text: I’m Mitya. I’m drawn and erased daily. Ink me and I’ll stay.
      s:
        text: Don’t. He isn’t real. Ink him and you go on without me.
    options:
      ink:
        label: Ink him in
        success:
          text: It tickles. So I’m for keeps? Where’s your old man off to? He wouldn’t look at me.
      erase:
        label: Let him be erased
        success:
          text: The smile went last. He never smiled like that… All right. I’ll go the whole way.
    bypass:
      label: Look away
      text: When you turn back the ladder is empty. Sychev trails behind in silence.
  c1_bunk:
    name: Mitya’s cabin
    text: >-
      The cabin is drawn as it looks from the pillow: the higher things go, the smaller they get. A note lies on the
      top shelf.
    moments:
      m:
        text: I never got as far as that. I was always erased first.
    options:
      lift:
        label: Give him a leg up
        success:
          text: He weighs no more than a newspaper, but snags on everything.
      climb:
        label: Climb the shelves
        success:
          text: The shelves get smaller, and so do you.
    passed:
      text: >-
        “At the office, soup on the sill. Ada.” Ada! She does the drawing. She’s a tracer. I think I married her.
    failed:
      text: Smudged… That had her name. She does the drawing, the tracer. I married her and I don’t know her name.
  c1_bureau:
    name: Tracing office
    text: >-
      Eleven desks are barely sketched. The twelfth has every scratch, and is clearly treasured. It has a geranium and
      a locked drawer.
    moments:
      s:
        text: By the window, second row. So I’ve been told.
    options:
      pull:
        label: Wrench it out
        success:
          text: Inside are indoor shoes and a pass.
      key:
        label: Look for the key
        success:
          text: Sychev is carefully not looking at the geranium. There’s the key; in the drawer, a pass.
    passed:
      text: Ada. Tracer, second class. She does the drawing, who else. Never mind the surname, it’s a common one.
    failed:
      text: Gone, rubbed out. She hates prying. A tracer sat here; it’s her drawing. Her name? I’m out of practice.
  c1_ring:
    name: Tea ring
    text: >-
      A brown moat, perfectly round, cuts through three rooms at once. It steams, and smells of lemon tea. Your soles
      stick to the bank.
    moments:
      small:
        text: You shrank on Mitya’s shelves, and the moat looks like a strait.
    options:
      wade:
        label: Wade across
        success:
          text: Chest deep, hot, two sugars.
      dry:
        label: Find the gap
        success:
          text: A glass is always put down askew. The north is dry.
    passed:
      text: >-
        The tea is hot. So she is no recording and no ghost: five minutes ago she put the kettle on. You fill a flask.
    failed:
      text: >-
        The sodden floor tears and you go under. The tea is hot. Whoever she is, she is alive, and has just had the
        kettle on.
  c1_drop:
    name: The drop
    text: >-
      A drop the size of a tanker falls through the ceiling. A second is swelling above. A spare door leans on the
      wall, light enough to take along.
    sense: This is not grief, only eyes worn out by it.
    moments:
      small:
        text: You shrank on Mitya’s shelves. At least you are harder to hit.
    options:
      run:
        label: Dash through
        success:
          text: The second lands behind you. The spray is salt.
      door:
        label: Hold up a door
        success:
          text: The door holds, and what runs off it is salt. You keep the door.
    passed:
      text: >-
        The water is warm. High above, someone alive blows her nose and says, “Enough, now. To work.” You fill a flask.
    failed:
      text: Warm salt water buries you. Then a blotter comes down, and someone alive says, “Enough, now. To work.”
  c1_corner:
    name: Corner of the sheet
    text: >-
      The station ends in a ruled border. The title block says SHEET 14,610; the line under CERTIFIED A TRUE COPY is
      begging for a pen. A drawing pin your own height holds it all down, on a point that would easily bend.
    moments:
      crease:
        text: The crease from the wall you braced has run all the way here. The pin wobbles.
    options:
      pry:
        label: Heave the pin out
        success:
          text: The corner curls up. So does the point.
      turn:
        label: Twist the pin out
        success:
          text: The pin comes out without a sound.
      old:
        label: Find an old hole
        success:
          text: The hole has had forty years of wear. The pin lifts out.
      sticky:
        label: Stick to it
        success:
          text: The tea left you sugared to the chest. You need only hug the pin and sit down.
      sign:
        label: Sign the sheet
        words: sign, signature, certify, autograph, initials, write name, fill line
        success:
          text: A gasp overhead. She scrapes your name off, then yanks out the pin to see if the ink went through.
    passed:
      text: >-
        Under the sheet is another, and another: a station a day for forty years, none signed. You roll the pin along.
    failed:
      text: >-
        The pin rips the paper. Below lie more sheets: a station a day for forty years, none signed. The rip creeps
        after you.
  c1_margin:
    name: In the margin
    text: >-
      Words appear on the wall: “I see you walking. I am so tired. If I stop there is no station, and I have someone in
      here. Shall I go on drawing?” A space is left below. The pencil waits.
    moments:
      prints:
        text: "Below: “Are those your footprints, all the way from the centre line? Here’s some bread, wipe your feet.”"
      nought:
        text: "Below: “Was that your nought in the lobby? A good nought.” Your ink is topped up."
      drawer:
        text: "And, pressed hard: “There was no call to wrench my drawer.” Some ink is taken back."
    options:
      go_on:
        label: “Go on”
        success:
          text: “Yes. Of course. Sorry.” You hear a pencil being sharpened. She draws you a bonus.
      enough:
        label: “Enough”
        success:
          text: "A long blank. Then: “Nobody ever said that.” She sweeps the desk, and small change rains on you."
    bypass:
      label: Do not answer
      text: The question is neatly rubbed out.
  c1_rush:
    name: Second wind
    text: >-
      You said go on, and she is racing. Rooms pile on rooms; the lead ploughs the deck. One white patch is spared,
      numbered 40.
    options:
      follow:
        label: Chase the lead
        success:
          text: The floor arrives just as your foot does.
      guess:
        label: Guess the line
        success:
          text: Every line avoids the patch. You wait it out there.
      door:
        label: Set up your door
        success:
          text: You prop the spare door against the patch. The lead stops dead. The door is erased very fast.
      pet:
        label: Call her by her pet name
        success:
          text: >-
            “Sparrow!” The lead hangs still. You hear her look round, though nobody has been behind her for forty
            years.
    passed:
      text: >-
        The whole station is drawn around room forty, and it has no door. You tear some stiff paper from its edge for a
        shield.
    failed:
      text: >-
        The lead runs over you, and she starts tidying you away. You just see that room forty has no door. Rubber
        crumbs roll after you.
  c1_crumple:
    name: Crumpled
    text: >-
      She tries to give up, and crumples the sheet. The deck rears, and the warmth of a hand comes through the crease.
      Her fingers spare one white patch, numbered 40.
    options:
      hold:
        label: Hold the crease
        success:
          text: The fingers feel you and let go.
      spot:
        label: Reach the patch
        success:
          text: Here the paper does not bend.
      door:
        label: Set up your door
        success:
          text: You prop the spare door against the patch. The fingers jerk back as if from a stove.
      pet:
        label: Call her by her pet name
        success:
          text: “Sparrow!” The fingers open. You hear her look round, though nobody has been behind her for forty years.
    passed:
      text: >-
        A palm smooths the sheet. She cannot do it, because of room forty, which has no door. You take a scrap of paper
        for a shield.
    failed:
      text: >-
        You crumple with the corridor. Then the sheet is smoothed and cleaned: she cannot leave room forty. Rubber
        crumbs roll after you.

rooms:
  c1_buffet:
    name: Sketched buffet
    hint: A smell of pencil
    text: >-
      The barmaid is an oval with a cross for a face. “Rissoles in outline only,” she says. “You may bring your own
      ink.”
    options:
      ink:
        label: Ink in a dinner
        success:
          text: The rissole is black but juicy. She wraps you some bread.
      till:
        label: Go round the side
        success:
          text: From the side the till is flat, and the takings stick out.
        failure:
          text: “Cheek,” says the oval.
  c1_shavings:
    name: Shavings
    hint: A smell of cedar
    text: >-
      The hold is heaped with pencil shavings, each curl as big as a boat. A broken blade juts out. Beneath, something
      shifts on pointed feet.
    options:
      blade:
        label: Pull the blade
        success:
          text: Half the maker’s name is still legible.
        failure:
          text: The heap stands up.
      lead:
        label: Gather graphite
        success:
          text: Some to sell, some to stir into the bottle.
  c1_scale:
    name: Figure for scale
    hint: Someone sighs
    text: >-
      A little man stands by a pump, one arm raised. “I’m here to show how big the pump is,” he says. “Could you take
      over a minute?”
    options:
      stand:
        label: Stand in for him
        success:
          text: The minute lasts an hour. He comes back happy, with a present.
        failure:
          text: You are shorter. The pump grows, onto your foot.
      stool:
        label: Draw him a stool
        success:
          text: He sits. The pump shrinks to pocket size, and you take it.
  c1_section:
    name: Section A–A
    hint: A draught
    text: The cabins are sliced in two, kettles, safe and all. In half a tank swims half a fish, with no complaints.
    options:
      safe:
        label: Reach in the safe
        success:
          text: The Hub takes half notes at half rate.
        failure:
          text: The edge is very clean. You do not notice at once.
      other:
        label: Find section B–B
        success:
          text: The safe’s other half is one deck down, with all the valuables.
  c1_blot:
    name: The spill
    hint: A black squelch
    text: >-
      A bottle was knocked over here. On the shore of the black pond is written, “Oh, bother.” Out in the middle
      something blinks and tries to purr.
    sense: The blot wanted to be a cat.
    options:
      scoop:
        label: Scoop some up
        success:
          text: With the ink comes somebody’s cigarette case.
        failure:
          text: The pond has your sleeve.
      drag:
        label: Drag the bottom
        success:
          text: A work smock lies down there, tanned hard by the ink.
        failure:
          text: You have a bite.
      puss:
        label: Call “Puss, puss”
        words: puss, kitty, kitten, cat, stroke, pet, pat, scratch, miaow, meow
        success:
          text: >-
            Nobody has taken it for a cat before. It rubs against your legs until the bottle is full, then brings you a
            cigarette case like a mouse.
  c1_etc:
    name: And so on
    hint: Fading footsteps
    text: The sick bay has one finished bed. The second has a leg, and after that the air reads, “etc., 30 off”.
    options:
      bed:
        label: Ink in a medkit
        success:
          text: The bandages look funereal, but they hold.
      count:
        label: Search the “etc.”
        success:
          text: There is a nest egg in the twenty-sixth implied locker.
        failure:
          text: You sit down on an implied bed.
  c1_doodle:
    name: Doodles
    hint: Lime trees rustle
    text: >-
      Between reactor and stores is a summer cottage: porch, hammock, two bicycles. It is crossed out, but lightly. A
      French curve lies in the raspberries.
    moments:
      s:
        text: They never did buy it. Those people. Whoever they are.
      m:
        text: The one with the bent handlebars is mine!
    options:
      berries:
        label: Brave the canes
        success:
          text: The curve fits your hand and begs to be thrown.
        failure:
          text: The crossing-out has barbs.
      porch:
        label: Ink in the porch
        success:
          text: For a quarter of an hour it is July.
  c1_exploded:
    name: Exploded view
    hint: Nuts chiming
    text: A turbine hangs in the air in nine hundred parts, each on its own numbered thread. Item 612 is platinum.
    options:
      reach:
        label: Take item 612
        success:
          text: The other numbers politely move up one.
        failure:
          text: The turbine assembles. You are inside.
      spec:
        label: Read the labels
        success:
          text: One thread runs off through the wall, labelled “Sphere, 1 off”.

enemies:
  c1_compass:
    name: Compasses
    text: It plants one leg and swings the other. Whatever falls inside the circle, it keeps.
    moves:
      arc:
        name: Full circle
        text: Plants its point and swings a leg
    slain: The compasses slide into the splits.
  c1_blot:
    name: Blot
    text: The only thing here that nobody planned, and very proud of it.
    moves:
      spatter:
        name: Spatter
        text: Oozes back and swells
    slain: The blot dries in the shape of a cat.
  c1_hatching:
    name: Hatching
    text: A fence of strokes at forty-five degrees. It fills in anything it thinks solid.
    moves:
      cross:
        name: Cross-hatch
        text: Grows denser
    slain: The strokes drop like needles off a fir.
  c1_eraser:
    name: Eraser
    text: A grey boulder with an elephant on its side, worn round by fourteen thousand stations.
    moves:
      sweep:
        name: Clean sweep
        text: Rolls back to the border
      edge:
        name: With the corner
        text: Tips up on its edge
    slain: The eraser wears away to nothing. The elephant goes last.

statuses:
  c1_paper:
    name: Stiff paper
    text: +1 die to defence for this fight.
  c1_unhanded:
    name: Unattended
    text: "She has run off to see to the house, and nobody is pressing on it: −3 dice to attacks."

items:
  c1_pen:
    name: Ruling pen
    text: "Once a fight, as a free action, ink your outline: Ink −1, +1 die to defence for the fight."
  c1_crumb:
    name: Ball of bread
    text: For cleaning drawings. Heals 2 wounds and clears harmful states.
  c1_razor:
    name: Razor shard
    text: "Scrapes off errors, paper and all: −1 die to the target’s defence."
  c1_smock:
    name: Tracer’s smock
    text: Stiff with ink. Acid deals 1 less damage.
  c1_curve:
    name: French curve
    text: "Comes in from behind and returns: −1 die to the target’s defence."

found: >-
  The corridor's lines meet in a point, as they were taught to. A compass is stuck in the point, and round it, in one
  sweep, runs the Sphere. Nothing else here casts a shadow.
finale:
  c1_shout:
    name: Something left on
    text: >-
      A hand with an eraser looms over the Sphere. Pleading is no use: at work she hears nothing but what she is afraid
      of forgetting. You have time for one shout.
    options:
      pot:
        label: “The porridge is burning!”
        success:
          text: “Oh!” A chair falls, a lid clatters. The dropped eraser rolls at you with no weight behind it.
        failure:
          text: “I’m not making porridge,” she mutters.
      iron:
        label: “You left the iron on!”
        success:
          text: >-
            “Oh!” A chair falls; there is a whiff of scorched cotton. The dropped eraser rolls at you with no weight
            behind it.
        failure:
          text: “The iron’s in the cupboard,” she mutters.
      tap:
        label: “The tap’s running!”
        success:
          text: “Oh!” A chair falls, slippers splash away. The dropped eraser rolls at you with no weight behind it.
        failure:
          text: “It always drips,” she mutters.
  c1_end:
    name: Close of work
    text: The Sphere is a drawn copy too. Time to erase.
    moments:
      hand_won:
        text: You strike across the stroke.
      hand_lost:
        text: The eraser smells your graphite.
      name_won:
        text: “Ada!” you shout. The eraser halts.
      name_lost:
        text: You have no name to call her by.
      alive_won:
        text: You empty the flask, and it skids.
      alive_lost:
        text: Still sodden, you tear easily.
      pin_won:
        text: It rolls onto your drawing pin.
      pin_bent:
        text: The pin you bent only scratches it.
      pin_lost:
        text: The rip catches up with you.
      forty_won:
        text: You raise your paper shield.
      forty_guessed:
        text: You guess the line again, shield ready.
      forty_lost:
        text: The rubber crumbs armour it.

epilogues:
  c1_airlock:
    name: To the threshold
    text: >-
      Mitya carries the Sphere to the airlock and stops: the paper ends there. “Do call,” he says. “I’ll be here
      tomorrow too.” The buyer misses the word “copy”. Sychev refuses a share, and asks only if the lad has a scar on
      his chin. His hand is covering his own.
  c1_touch:
    name: By touch
    text: >-
      The copy of the Sphere sells without haggling. Next morning there is writing in the airlock: “Who held the crease
      yesterday? Nobody has touched my hand in forty years.” Sychev reads it, goes off to his boiler, and comes back to
      ask if her fingers were cold. Told they were warm, he nods, and for once goes easy on the coal.
  c1_pencils:
    name: A parcel
    text: >-
      The copy fetches so much that the original hardly bears thinking about. Sychev spends his share on a box of the
      best pencils and leaves it inside the airlock. By morning it is gone. On the floor is written: “Thank you. How
      did you know I like them soft?”
  c1_next:
    name: Sheet 14,611
    text: >-
      You are rich, and next morning there is a new station with a new Sphere. Nobody in the Hub believes one tired
      woman draws it all. Sychev stays out of it. For the first time in forty years he sits facing the airlock.

memories:
  c1_inked:
    text: You inked Mitya in. He can never be erased.
  c1_erased:
    text: You heeded Sychev and let Mitya be erased.
  c1_go_on:
    text: You told the tracer to go on.
  c1_enough:
    text: "You wrote to the tracer: “Enough”."
retreat: Behind you the sheet is rubbed clean. Sychev washes the pen and leaves it handy for tomorrow.
wipe: "Someone blows the crumbs away. In the margin appears: “Sorry, I didn’t see you.”"
