items:
  mess_cleaver:
    name: Galley cleaver
    text: The handle is branded “raw meat only”. +1 damage to flesh, −1 die against machines.
  bolt_cutters:
    name: Bolt cutters
    text: They bite through whatever is holding you. You leave melee without a roll, even entangled or surrounded.
  defib_paddles:
    name: Defibrillator
    text: Can also be used as intended. Once an expedition, heals 2 wounds for you or a comrade; takes a turn.
  pneumatic_pick:
    name: Jackhammer
    text: "Takes 2 dice from the enemy's defence. The tank hisses all night: resting is 10% riskier."
  beam_scalpel:
    name: Beam scalpel
    text: You only need to know where to cut. Hits on 4+ against an enemy you know anything about.
  nitrogen_lance:
    name: Nitrogen lance
    text: >-
      The pipe off a Dewar flask, cut on the slant. An enemy it wounds freezes brittle, and takes 1 more damage from
      everything until the fight ends.
  challenge_banner:
    name: Best shift banner
    text: Velvet, tassels, a steel spike. Enemies pick you first. A kill with it gives the party +1 die to attacks until the fight ends.
  disc_saw:
    name: Circular saw
    text: The guard was in the way. If an attack deals no wounds, you risk 2 from the kickback.
    triggers:
      kickback: {text: The disc snags and bucks.}
  great_tuning_fork:
    name: Great tuning fork
    text: Its note cracks whatever is not real. +2 damage to the otherworldly, and you take 1 less Psi damage.
  bladeless_knife:
    name: Bladeless knife
    text: The station copied the handle and the cuts but forgot the blade. If an attack deals no wounds, the enemy takes 1 anyway, with no defence roll.
    triggers:
      cut_anyway: {text: "The cut opens by itself, a little late."}
  mooring_harpoon:
    name: Mooring harpoon
    text: "Pins things to bulkheads: an enemy it wounds cannot change distance on its next turn."
  etching_sprayer:
    name: Garden sprayer
    text: Last filled in the etching shop. An enemy it wounds loses 2 defence dice until the fight ends.
  gallery_rifle:
    name: Gallery rifle
    text: The only one in the shooting gallery with straight sights. Aiming takes no turn.
  quarantine_flamer:
    name: Flamethrower
    text: >-
      Listed as “disinfectant”. Flesh it wounds catches fire and risks 1 wound a turn for two turns. You take 1 more
      fire damage.
  arc_thrower:
    name: Arc thrower
    text: "Built for lectures on electricity. After a wounding hit the arc jumps again: a 3-dice attack on a random enemy."
  presentation_pistol:
    name: Engraved pistol
    text: “For composure”, and a date that has not come yet. While it is equipped, you attack in melee with Control if that is higher than Might.
  quartz_projector:
    name: Quartz projector
    text: In its light everything has a shadow. You deal full damage to the invisible, and its shots at the otherworldly get +2 dice.
  meteor_rifle:
    name: Meteor rifle
    text: Unbolted from a hull turret. An aimed shot gets +3 damage; an unaimed one loses 1 die.
  hasty_revolver:
    name: Hasty revolver
    text: "Fires slightly before you decide to. At the start of a fight, ahead of any turn: a 4-dice attack on a random enemy."
    triggers:
      early_shot: {text: The revolver fires without waiting for you.}
  reactor_extinguisher:
    name: Cryo cannon
    text: >-
      Meant for putting out the reactor. The first enemy it wounds in a fight misses a turn (a boss loses an attack).
      You take 2 less fire damage.
  psi_lullaby:
    name: Lullaby
    text: You picked up the tune here and do not know the words. Once a fight, flesh it wounds nods off and misses a turn (a boss loses an attack).
  psi_wear:
    name: Wear and tear
    text: >-
      You remind the metal how old it is. A machine it wounds starts to rust and risks 2 wounds a turn until the fight
      ends.
  psi_heat_debt:
    name: Borrowed warmth
    text: You never give it back. Once a fight, you heal 1 wound on wounding an enemy. Machines have none to lend.
  psi_return_post:
    name: Return to sender
    text: Your pain goes back where it came from. An enemy that wounds you without felling you risks 2 wounds.
  psi_strike_out:
    name: Erratum
    text: You see where the station went wrong. An otherworldly enemy it wounds has a 50% chance to vanish, leaving no loot. Bosses are immune.
  psi_focal_point:
    name: Focal point
    text: For a moment you are a lens, and the Sphere shines through you. Once a fight, a kill with it raises the chance of the Sphere by 3%.
  lineman_rubbers:
    name: Electrician's suit
    text: Moulded rubber with a tester's stamp. You take 2 less shock damage and 1 more from fire.
  lead_apron:
    name: Lead apron
    text: Your head is quiet for the first time today. You take 1 less Psi damage, but have −1 die to Psi rolls.
  bite_suit:
    name: Dog handler's suit
    text: Both sleeves are chewed, one from the inside. Gives 2 more defence dice against flesh.
  guard_cuirass:
    name: Guard's cuirass
    text: Rated for a canteen riot. You take 1 less blade damage, and get 1 more defence die in the first round of a fight.
  live_mail:
    name: Live chain mail
    text: Knitted from a transformer cage. Whoever attacks you in melee gets a 2-dice shock attack in return.
  chief_lab_coat:
    name: Director's coat
    text: Machinery recognises the pass in its pocket and pulls its punches. You take 1 less damage from machines; +1 die to Mind checks.
  loader_frame:
    name: Loader frame
    text: "+1 die to all Might rolls. It has no reverse gear: leaving melee takes three successes."
  warm_suit:
    name: Warm spacesuit
    text: >-
      The lining is pink, and swallows now and then. You heal 1 wound after each victory. You take 1 more damage from
      acid and poison.
    triggers:
      lick: {text: The lining of the suit begins to move.}

statuses:
  frost_brittle: {name: Brittle, text: Takes 1 more damage from everything until the fight ends.}
  harpooned: {name: Harpooned, text: Cannot change distance next turn.}
  rusting_through: {name: Rusting, text: Risks 2 wounds a turn from rust until the fight ends.}
