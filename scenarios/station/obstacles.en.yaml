obstacles:
  dropped_bulkhead:
    name: Lowered pressure door
    text: >-
      A pressure door bars the way. Its seal is twenty years old and its dust undisturbed, and your own footprints lead
      out from under it.
    options:
      crank:
        label: Turn the wheel
        success: {text: "The wheel gives a quarter-turn at a time. You crawl through the gap, pushing your packs ahead."}
        failure: {text: The wheel comes off in your hands.}
      drill_code:
        label: Give the all-clear
        success: {text: The code is pencilled on the lid of the panel. The door grinds up into the ceiling.}
        failure: {text: The panel thanks you for your vigilance and switches off.}
    bypass:
      label: Take the cable duct
      text: The duct is tight, and some of the cables are still live.
  ice_plug:
    name: Ice plug
    text: >-
      A main has burst and the corridor is frozen from floor to ceiling. Deep in the ice hangs a yellow sign: “Caution,
      wet floor”.
    options:
      hack:
        label: Hack a tunnel
        success: {text: Past the first metre the ice is rotten. You pass to the left of the sign.}
        failure: {text: The roof of the tunnel settles on your back.}
      heat:
        label: Start the heating
        success: {text: The radiators knock and grow warm. A shoulder-wide gap thaws along the wall.}
        failure: {text: Wrong valve. There is now more ice.}
    bypass:
      label: Try the cold store
      text: You walk between rows of empty hooks. The far ones are swinging.
  missing_floor:
    name: Corridor with no floor
    text: >-
      The station has rebuilt this corridor and forgotten the floor. Walls, lamps and skirting boards are all in place,
      with four decks of darkness between them. The carpet runner still stretches from door to door.
    options:
      skirting:
        label: Walk the skirting
        success: {text: "Thirty sidesteps, cheek to the wall. You rig a line from the far end."}
        failure: {text: The skirting was only glued on. You catch hold of the doorsill.}
      carpet:
        label: Trust the carpet
        success: {text: "You remind the corridor what it used to be. The carpet sags, but holds."}
        failure: {text: Doubt strikes at the first step. The carpet takes a long time to fall.}
    bypass:
      label: Jump for it
      text: The sacks go over first, then you. It is a hard landing, and things go on clinking far below.
  furniture_barricade:
    name: Barricade
    text: >-
      Bunks, safes and a piano are heaped to the ceiling. It was built in a hurry, not long ago, from the other side.
      Against you, by the look of it.
    options:
      push:
        label: Shove the piano
        success: {text: "The piano rolls out on one long chord. There is nobody behind it, only a warm cigarette end."}
        failure: {text: The piano wedges itself fast. It is load-bearing now.}
      unpick:
        label: Unstack the top
        success: {text: "You lift off chair after chair, dropping nothing, and squeeze over under the ceiling."}
        failure: {text: The top safe was staying up out of habit.}
    bypass:
      label: Take the side door
      text: The side door was left open on purpose.
  looped_corridor:
    name: Loop
    text: >-
      You pass the same fire extinguisher for the third time. The corridor is straight and has no turnings. Far ahead,
      figures are walking away from you, and you know those rucksacks.
    options:
      seam:
        label: Work out the join
        success: {text: "Frame 41 is followed by frame 17. Between them, if you stand sideways, is a door."}
        failure: {text: By your calculations you are already in the Hub.}
      blind_walk:
        label: Walk it blind
        success: {text: "With nobody looking, the station fixes its misprint. You leave the extinguisher behind."}
        failure: {text: You walk into someone's back. At the same instant someone walks into yours.}
    bypass:
      label: Outrun it
      text: On the twelfth lap you catch up with those ahead. The loop snaps inside your skull.
  steam_curtain:
    name: Curtain of steam
    text: >-
      Superheated steam roars across the passage from a sprung flange, choking off for two seconds in every thirty. It has
      stripped the far wall down to an older coat of paint, on which someone drew a door.
    options:
      clamp:
        label: Tighten the flange
        success: {text: "One bolt to each pause. At the sixth the roar thins to a whistle, at the eighth it stops."}
        failure: {text: A bolt strips its thread and buries itself in the ceiling. There are no more pauses.}
      shield:
        label: Hold up a hatch
        success: {text: You brace a hatch cover against the jet until the passage is behind you. Your gloves smoke.}
        failure: {text: The cover is torn from your hands.}
    bypass:
      label: Dash through
      text: This pause is shorter than the others.
  new_checkpoint:
    name: Gatehouse
    text: >-
      A gatehouse has grown across your path: a full-height turnstile, a booth, a glass of tea in its holder. The booth is
      empty. A speaker asks to see your permit for the removal of property.
    options:
      waybill:
        label: Fill in a waybill
        success: {text: "You declare yourself as returnable empties. A stamp thumps in the booth, and the turnstile clicks."}
        failure: {text: The speaker finds an erasure in column three and threatens to call the guard commander.}
      pawl:
        label: Lift the pawl
        success: {text: The turnstile spins free. The speaker promises to remember your faces.}
        failure: {text: The pawl drops into the works. The spoon stops clinking in the glass.}
    bypass:
      label: Submit to a search
      text: The tray slides into the booth and comes back lighter. You get no receipt.
  cable_thicket:
    name: Cable thicket
    text: >-
      The wiring has sprouted from the walls and woven the corridor shut. The young shoots have no insulation yet. Small,
      soft sockets are budding at their tips.
    options:
      uproot:
        label: Tear out the root
        success: {text: "The root comes out of the wall, junction box and all. The thicket wilts."}
        failure: {text: The root turns out to be live.}
      weave:
        label: Crawl underneath
        success: {text: There is a gap just above the floor. The sockets turn to follow you but cannot reach.}
        failure: {text: "You brush one thin wire, and the gap grows over as you watch."}
    bypass:
      label: Take the air duct
      text: The duct booms under your knees for the whole deck to hear, and nobody ever filed its seams.
