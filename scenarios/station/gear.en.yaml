items:
  clockwork_canary:
    name: Clockwork canary
    text: Never stops singing unless there is a stranger near. The party is never taken by surprise.
  primus_stove:
    name: Primus stove
    text: "Everyone heals 1 more wound at a rest. Others like the smell of cooking too: resting is 10% riskier."
  slide_rule:
    name: Slide rule
    text: The one instrument here that tells the truth. +1 die to Mind checks and to studying an enemy.
  angler_vest:
    name: Angler's waistcoat
    text: Nineteen pockets, six light years from the nearest river. Two consumables a turn, and +1 die to initiative.
  accident_log:
    name: Accident book
    text: >-
      Your case is already written up. A critical failure gives you +2 dice to your next attack or check.
  thermal_goggles:
    name: Thermal goggles
    text: You deal full damage to the invisible and shoot at flesh with +1 die. Best not to count your companions through them.
  foil_antenna:
    name: Aerial headband
    text: "A coat hanger and some foil. +1 die to all Psi rolls. Reception goes both ways: you take 1 more Psi damage."
  contact_nippers:
    name: Scrapper's nippers
    text: Gold contacts practically drop into your palm. Once a fight, killing a machine with an attack earns 3 loot.
  cuff_injector:
    name: Injector cuff
    text: Takes your pulse and jabs without warning. Once a fight, heals 2 wounds when an enemy's hit leaves you standing at half health or less.
    triggers:
      dose: {text: The cuff tightens and clicks.}
  rescue_jack:
    name: Rescue jack
    text: Twenty tonnes of lift in a small case. Once an expedition, outside a fight, opens every blocked passage behind you.
  surgical_stapler:
    name: Stapler
    text: >-
      Surgical, though the staples are office issue. Twice an expedition, heals 2 wounds for you or a comrade. Takes a
      turn.
  crane_pendant:
    name: Emergency stop
    text: >-
      Every machine here remembers the red button. Once between rests, a machine misses two turns (a boss loses two
      attacks). Takes a turn.
  tripod_sentry:
    name: Tripod sentry
    text: Takes a turn to set up, once between rests. Until the fight ends, it opens each of your turns with a 4-dice attack on a random enemy.
  instant_camera:
    name: Instant camera
    text: >-
      The prints come out already captioned. You learn all about an enemy. Three times an expedition, in place of a
      consumable.
  field_generator:
    name: Field generator
    text: >-
      Once between rests, in place of a consumable: the party has +2 dice to defence until the fight ends. If bleeding,
      you can set it off: 10 dice at every enemy.
  glass_needle_compass:
    name: Glass compass
    text: >-
      The needle points to the Sphere, and hurts to look at. Twice an expedition, outside a fight: the chance of the
      Sphere rises by 5%, and you risk 2 wounds.
  brilliant_green:
    name: Green antiseptic
    text: Stings so much that it must be working. Heals 1 wound for you or a comrade and lifts harmful statuses.
  borscht_tubes:
    name: Borscht in tubes
    text: A whole carton, with a little tube of sour cream. Outside a fight, heals 2 wounds for everyone in the party.
  optics_spirit:
    name: Lens spirit
    text: >-
      You heal 2 wounds and get +1 die to attacks until this or the next fight ends. You also have −1 die to checks
      until a rest.
  wound_glue:
    name: Surgical glue
    text: >-
      Sets tougher than skin. Heals 2 wounds for you or a comrade and gives +2 dice to defence until this or the next
      fight ends.
  reveille_syrette:
    name: Reveille syringe
    text: Heals 4 wounds for you or a comrade. Until this or the next fight ends, that hero can act as soon as revived.
  own_blood_bag:
    name: Bag of your blood
    text: >-
      It has your name on it, though you never gave any. Heals 8 wounds for you or a comrade, who takes 1 more Psi
      damage until the expedition ends.
  solvent_bottle:
    name: Firebomb
    text: >-
      A bottle of thinners and a strip of pennant. A 4-dice fire attack, and the enemy burns, risking 1 wound a turn for
      two turns.
  silver_paint:
    name: Silver paint
    text: Enough for the room and everyone hiding in it. Until the fight ends, the party deals full damage to the invisible and shoots with +1 die.
  breach_foam:
    name: Breach foam
    text: "Plugs holes and mouths. An enemy misses a turn (a boss loses an attack) and is mired: it needs three successes to leave melee."
  diamond_paste:
    name: Diamond paste
    text: Apply to anything bound for the enemy. Until the fight ends, your attacks take 2 dice from its defence, and blades get +1 damage.
  pulse_capacitor:
    name: Capacitor
    text: >-
      Short it and throw. A machine risks 5 wounds, anything else 2. If bleeding, you can set it off: 6 dice at every
      enemy.
  shaving_mirror:
    name: Shaving mirror
    text: Copies do not bear comparison. An otherworldly enemy takes 3 wounds with no defence roll. The rest merely see themselves.
  cutting_cord:
    name: Cutting charge
    text: "Outside a fight, opens every blocked passage behind you. If bleeding, you can set it off: 12 dice at every enemy."
  day_off_voucher:
    name: Day-off voucher
    text: >-
      Tear off the stub and you remember a whole day of leisure. You or a comrade get back every use of your active and
      your gear.
  sealed_parcel:
    name: Registered parcel
    text: Unclaimed, and ticking. Open it outside a fight to find gear and a consumable, with a 40% chance of a complication.
  photo_fixer:
    name: Darkroom fixer
    text: Whatever it splashes becomes real for good. An enemy loses its invulnerability, and 2 defence dice until the fight ends.
  dismissal_order:
    name: Dismissal notice
    text: Signed and stamped; it only needs serving. An enemy leaves the fight, and leaves no loot. Bosses cannot be dismissed.
  helium_flask:
    name: Flask of helium
    text: Unscrew facing away from you. A 7-dice cold attack on every enemy, and they lose 1 attack die until the fight ends.

statuses:
  sentry_cover:
    name: Covering fire
    text: Until the fight ends, the sentry opens each of this hero's turns with a 4-dice attack on a random enemy.
  reveille: {name: Reveille, text: "Until this or the next fight ends, can act as soon as revived."}
  station_blood: {name: Local blood, text: Takes 1 more Psi damage until the expedition ends.}
  silvered_targets: {name: In plain sight, text: "Until the fight ends, full damage to the invisible and +1 die to ranged attacks."}
  diamond_edge:
    name: Honed
    text: Until the fight ends, attacks take 2 dice from the enemy's defence, and blades get +1 damage.
