complications:
  ceiling_panel:
    name: Ceiling panel
    text: It has hung by one screw for thirty years, waiting for you.
  stray_current:
    name: Earth fault
    text: A blue spark runs across the deck plates, cramping every leg that stands on them.
  ceiling_drip:
    name: Drip
    text: A warm drop lands on your shoulder. The straps of your armour begin to smoke.
  gravity_hiccup:
    name: Gravity fault
    text: For one second the ceiling is the floor. Then the station remembers itself.
  fan_blade:
    name: Fan blade
    text: A fan in the wall spins up and shakes itself apart. A blade comes out, bringing the grille with it.
  scheduled_fumigation:
    name: Routine fumigation
    text: A speaker asks you to cover food and remove children. A nozzle sprays cockroach killer in your face.
  own_obituary:
    name: In memoriam
    text: Your photograph hangs on the wall with a black ribbon. The carnations under it are fresh.
  turned_ankle:
    name: One step too many
    text: That stair was not there a moment ago. Your ankle gives a nasty click.
  siren_test:
    name: Siren test
    text: The klaxon just above your head is in working order. It takes a full minute to prove it.
  marker_dye:
    name: Dye trap
    text: An anti-pilfering capsule bursts underfoot. The dye is crimson, glows, and can be smelt three rooms away.
  mirrored_hands:
    name: Revision
    text: You blink, and your watch is on the other wrist. So is the scar.
  heating_off:
    name: Heating off
    text: The tannoy declares the heating season over. Frost is on the walls before the announcer has finished.
  grit_in_action:
    name: Grit
    text: A vent coughs out a cloud of emery dust. It grates in your teeth and in everything you meant to fight with.
  split_sack:
    name: Split seam
    text: The sack feels suspiciously light. The small stuff has already gone through the floor grating.
  bad_copies:
    name: Short-lived copies
    text: Part of the haul has slumped into a warm grey lump. The station only made those things today, and they had not set.
  small_hand:
    name: Pickpocket
    text: An arm in a regulation sleeve reaches out of a vent, goes briskly through your pouch and withdraws.
  crane_magnet:
    name: Electromagnet
    text: A cargo magnet switches on behind the wall. Anything not strapped down flies into a slot under the ceiling.
  signs_swapped:
    name: New signs
    text: The arrows on the walls now point the other way. Their paint is old and peeling.
  deck_inserted:
    name: Extension
    text: A long, heavy rumble comes from ahead. There is now one more deck between you and the heart of the station.
  fire_shutter:
    name: Fire drill
    text: An emergency shutter drops behind you. A speaker reports that you did not make the required time.
  door_painted_over:
    name: Redecoration
    text: You look back. Green paint is drying where the door you came in by used to be.
  frame_collapse:
    name: Metal fatigue
    text: A hull frame folds in half behind you, and sends its rivets after you.
  compartment_shunted:
    name: Shunting
    text: The room jolts and rolls off like a railway carriage. It leaves your corridor behind, but at least it is heading inwards.
  paging_call:
    name: Announcement
    text: The tannoy gives the number of your compartment and asks any free member of staff to attend. One does.
  extra_breath:
    name: One breath too many
    text: You hold your breath to listen. The breathing at your shoulder carries on.
  lift_arrives:
    name: Lift
    text: A blank wall chimes and an arrow lights up. You find cover while the doors are still sliding open.
  lights_out:
    name: Lights out
    text: The lamps go off on schedule. In the dark you hear the night shift coming on.
  dragged_sack:
    name: Someone's sack
    text: A salvager's sack tumbles out of a hatch at your feet. After it climbs the reason it has no owner.
  fogged_visor:
    name: Condensation
    text: Your visor mists up on the inside. A handprint appears in the mist.
  morning_exercises:
    name: Morning exercises
    text: A brisk piano strikes up, and your body does twenty squats without you. It stops only when the radio says to towel down.
  voice_from_home:
    name: Trunk call
    text: Your mother's voice in the earpiece asks when to expect you. In the background, you call out that you are home.
  stray_injector:
    name: Annual check-up
    text: A syringe slides out of the wall and injects you unasked. The pain goes, and so does the feeling in your fingers.
  pneumatic_parcel:
    name: Pneumatic post
    text: A tube spits a capsule squarely at the back of your head. The parcel inside is marked “urgent”.
  sphere_glance:
    name: Eye contact
    text: For an instant the bulkheads turn clear, and far ahead you see the Sphere. It sees you too.
  public_reprimand:
    name: Reprimand
    text: The tannoy issues you a formal reprimand and docks it from your haul. You are livid.
  lost_hours:
    name: Missing hours
    text: Your watch jumps six hours. You seem to have slept well, and your mouth tastes of someone else's cigarettes.

statuses:
  eaten_straps: {name: Torn armour, text: −1 die to defence until the next fight ends.}
  limping: {name: Limping, text: "−1 die to breaking away, fleeing and Might checks until a rest."}
  ringing_ears: {name: Ringing ears, text: −2 dice to initiative and study until the next fight ends.}
  dye_marked:
    name: Marked
    text: For the next three rooms enemies pick this hero first, and resting is 20% riskier.
  wrong_handed: {name: Wrong-handed, text: "For the next two rooms, Control checks succeed only on sixes."}
  chilled_through: {name: Chilled, text: "The next rest heals 1 wound fewer, and until then cold deals 1 more damage."}
