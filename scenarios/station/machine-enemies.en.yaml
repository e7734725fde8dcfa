enemies:
  floor_polisher:
    name: Floor polisher
    text: >-
      A squat machine the size of a bedside cabinet swivels on its brushes. Its rubber bumper wore down to the steel
      long ago. “Mind your feet,” it says, gathering speed.
    moves:
      deep_clean:
        name: Spring clean
        text: Reverses, revving its brushes
    slain: The polisher mops up its own oil and cuts out.

  wall_riveter:
    name: Riveter
    text: >-
      A jointed arm with an air hammer juts from the wall. Everything within its reach has been riveted down, and it has
      learnt to do the rest from a distance.
    moves:
      far_seam:
        name: Long seam
        text: Sights along the far wall
    slain: With its last rivet, the riveter fixes itself to the wall.

  seal_crimper:
    name: Seal crimper
    text: >-
      A pair of pliers on six wire legs, with a spool for a belly. It seals anything that opens, and has just noticed
      your mouth.
    slain: The crimper curls up its legs and clicks shut for good.

  claim_jumper:
    name: Claim jumper
    text: >-
      The kind of salvager who never goes deep, since it is easier to wait for those who have. His suit is pieced
      together from three others, with the name tapes still on.
    moves:
      surrender:
        name: Truce
        text: Surrenders, but with only one hand
    slain: The claim jumper dies under three names, none of them his.

  dock_loader:
    name: Dock loader
    text: >-
      Four tonnes of yellow iron lower their forks to the height of your knees. The front is one solid plate, but the
      rear cowling is tied on with wire and rattles on the turns.
    moves:
      reverse:
        name: Stand clear
        text: Beeps and reverses for a run-up
    slain: Its forks crash down, and the loader is now freight.

  arc_welder:
    name: Welder
    text: >-
      His mask is welded to his collarbones and the cable runs in under his ribs. It is a neat seam, his own work. “Mind
      your eyes,” he warns thickly, and strikes the arc.
    moves:
      tack:
        name: Tack weld
        text: Leans in with a white-hot rod
    slain: The arc dies, and something ticks as it cools in the welder's mask.

  rail_courier:
    name: Courier
    text: >-
      A mail carriage screams along the ceiling rail. Its deliveries are decades overdue, so it hands over the brass
      capsules at full speed.
    moves:
      express:
        name: Express
        text: Runs back to the end of the rail
    slain: The courier jumps the rail and is lost in the post.

  sump_diver:
    name: Diver
    text: >-
      They lowered him to clean the sump and forgot to haul him up. The rubber suit is as swollen as a hot-water bottle
      and glugs at every step. Green seeps from under the patches, and the deck hisses.
    moves:
      pressure:
        name: Overpressure
        text: Swells until the patches creak
    slain: The diver gives two tugs on his severed line and deflates.

  post_sentry:
    name: Sentry
    text: >-
      The greatcoat is cast in armour steel, all of a piece with the plinth. The bayonet is longer than the carbine and
      bright with use. Under the peak, in a finger-wide slit, a living eye blinks.
    moves:
      halt:
        name: Halt
        text: Levels the bayonet and waits
      second_shot:
        name: Final warning
        text: Fires high, then takes a long aim
    slain: The eye closes under the peak, and the sentry is only a statue.

  unfinished_fitter:
    name: Work in progress
    text: >-
      The frame of a fitter: rebar, a hard hat, half a face. You blink, and it has gloves. Scratches vanish from it as
      soon as it turns its other side to you.
    remedy:
      clue: >-
        The station mends whichever side nobody is watching. Stand a sheet of polished plating behind it, so that you
        can see its back too.
      label: Set up a mirror
      text: Now it is in view from every side. A half-made ear stays a loop of wire.
    moves:
      annexe:
        name: Extension
        text: Grows a sledgehammer in mid-swing
    slain: The work in progress folds into a heap of rebar, hard hat on top.

  record_breaker:
    name: Model worker
    text: >-
      They gave him another arm for every record he broke. He has seven, the Best Worker pennant on his chest, and a
      flywheel slowly winding up in his back.
    moves:
      shock_work:
        name: All hands
        text: Raises a whole brigade of fists
      rush_job:
        name: Overtime
        text: Winds the flywheel up to a howl
    slain: The model worker falls to pieces well ahead of schedule.

features:
  wax_trail:
    name: Floor wax
    text: >-
      Waxes the deck as the fight starts: for their first two turns, heroes have −1 die to melee attacks, breaking away
      and fleeing.
    triggers:
      wax:
        text: The deck gleams and slides away underfoot.

  crimps_seals:
    name: Under seal
    text: "When it wounds a hero it seals their weapon: −2 dice to attacks next turn."
    triggers:
      crimp:
        text: Click. A lead seal dangles from the weapon.

  cuts_losses:
    name: Saves his skin
    text: Whenever a hit leaves him at half health or less, he has a 50% chance of bolting, leaving no loot.
    triggers:
      bolt:
        text: “All right, all right, my mistake!” His boots fade beyond the bulkhead.

  arc_flash:
    name: Arc eye
    text: When his attack deals no wounds, the arc blinds the target, who hits only on sixes next turn. Once a fight.
    triggers:
      flash:
        text: The electrode strikes an inch from the visor. Purple blots swim over everything.

  beats_quota:
    name: Over quota
    text: Gains +1 die to attacks from the third round, and another from the fifth.
    triggers:
      spin_up:
        text: The flywheel is up to speed. There is no counting the arms now.

statuses:
  waxed_soles:
    name: Slippery
    text: −1 die to melee attacks, breaking away and fleeing for two turns.

  lead_seal:
    name: Sealed
    text: −2 dice to attacks next turn.

  riveted_plate:
    name: Extra plate
    text: +1 die to defence until a rest.

  trued_weapon:
    name: Fine-tuned
    text: Until the next fight ends, attacks take 2 dice from the enemy's defence.

  rad_dose:
    name: Irradiated
    text: Until the expedition ends, a rest heals 1 wound fewer.
