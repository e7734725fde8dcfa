callsigns:
  vega: Vega
  kim: Kim
  grach: Rook
  iskra: Spark
  chizh: Finch
  tundra: Tundra
  bolt: Bolt
  lira: Lyra
  sych: Owl
  yuna: Juno
  shplint: Cotter
  iney: Frost
  kama: Volga
  yorsh: Pike
  fara: Beacon
  pak: Park
  rys: Lynx
  kvarts: Quartz
  onega: Ladoga
  drozd: Thrush
  gaika: Rivet
  nord: North
  osa: Wasp
  mitsar: Mizar
  shtil: Lull
  iva: Willow
  bars: Sable
  tochka: Dot
  yakor: Anchor
  zola: Ash
  omul: Baikal
  rele: Relay
  buran: Squall
  mol: Moth
  tumak: Clout
  slyuda: Mica
  kedr: Cedar
  nerpa: Selkie
  pyzh: Slug
  taiga: Taiga

types:
  rigger:
    name: Rigger
    text: >-
      Twenty years on the docks: what won't lift will shift. Enemies pick the Rigger first. At half health or less, +1
      die to melee attacks.
    active:
      name: Knock down
      text: You close with an enemy and it misses a turn (a boss loses an attack). Once between rests.
  marksman:
    name: Marksman
    text: >-
      Left the convoy service with no pension and all the habits. Aims without spending a turn, and an aimed shot takes
      1 die from the enemy's defence.
    active:
      name: Snap shot
      text: An extra 4-dice shot, after which you leave melee without a roll. Once between rests.
  medic:
    name: Medic
    text: >-
      Nobody has seen the diploma, but there have been no complaints. Uses two consumables a turn, and after each victory
      heals 1 wound for whoever is worst off.
    active:
      name: First response
      text: Heals 3 wounds for you or a comrade, even a bleeding one, and lifts harmful statuses. Twice an expedition.
  fitter:
    name: Fitter
    text: >-
      Holds that everything comes apart once you find the catch. Studies enemies on 4+. Gets +1 die to attacks and
      defence against an enemy the party knows anything about.
    active:
      name: Find the fault
      text: You learn an enemy's features, and it loses 2 defence dice until the fight ends. Once a fight.
  pathfinder:
    name: Pathfinder
    text: >-
      Keeps no maps, since the station would only lie. The party is never taken by surprise, and resting is 10% safer.
      Fights in melee with Control if it is higher than Might.
    active:
      name: Pick your ground
      text: Until the end of your next turn, your attacks and defence succeed on 4+. Once between rests.
  listener:
    name: Listener
    text: >-
      A radio operator who took off the headphones one day and went on receiving. Deals full damage to the invisible.
      Hears a blow coming, and leaves melee without a roll.
    active:
      name: White noise
      text: On their next turn, all enemies hit only on sixes. Once a fight.
  test_subject:
    name: Test subject
    text: >-
      Signed the consent form unread, and has housed someone else's hunger ever since. Once a fight, heals 1 wound on
      killing an enemy with an attack.
    triggers:
      feed: {text: The hunger inside goes quiet for a while.}
    active:
      name: Outburst
      text: >-
        A 6-dice Psi attack on every enemy. Costs you 1 wound, with no defence roll. Once a fight, and only above
        half health.
  duplicate:
    name: Duplicate
    text: >-
      Walked out of the station without ever walking in. The heart is on the right. Once an expedition, heals 4 wounds
      on falling. Rejoins the fight as soon as revived.
    triggers:
      redraft: {text: "For a moment nobody is looking, and the station makes its corrections to the body."}
    active:
      name: Been here before
      text: A borrowed memory gives +3 dice to your next attack or check. Once between rests.

statuses:
  good_ground: {name: Good ground, text: "Until the end of the next turn, attacks and defence succeed on 4+."}

items:
  pry_bar:
    name: Pry bar
    text: Fits most locks on the station. +1 die to Might checks.
  fire_axe:
    name: Fire axe
    text: Taken from a wall in the Hub, where a red outline and a threatening note remain.
  gas_cutter:
    name: Gas cutter
    text: >-
      Cuts bulkheads and whatever is behind them. Its first wounding hit of a fight sets the enemy alight, to risk 1
      wound a turn for two turns.
  sledgehammer:
    name: Sledgehammer
    text: Slow to make its point, but persuasive. Takes 1 die from the enemy's defence and 1 from your initiative.
  live_probe:
    name: Live probe
    text: Made for testing power mains. +1 damage to machines.
  boat_hook:
    name: Boat hook
    text: Two metres of pole between you and trouble. +1 die to defence while you are in melee.
  service_pistol:
    name: Service pistol
    text: Number filed off, holster worn soft. +2 dice to initiative and +1 to a shot in the first round.
  sawn_off:
    name: Sawn-off
    text: Improves on close acquaintance. Gives 2 more dice in melee.
  convoy_carbine:
    name: Convoy carbine
    text: The stock has seven notches, and one more crossed out.
  nail_gun:
    name: Nail gun
    text: The safety catch is taped down. A nail takes 2 dice from the enemy's defence.
  flare_pistol:
    name: Flare pistol
    text: "No help will come, but its first wounding hit of a fight blinds: for one turn the enemy hits only on sixes."
  survey_laser:
    name: Survey laser
    text: The power limiter has been unsoldered. An aimed shot gets 1 more die.
  psi_migraine:
    name: Migraine
    text: You have had headaches since childhood. It turns out they can be shared.
  psi_shove:
    name: Shove
    text: The air strikes like a door flung open. An enemy it wounds has a 30% chance of missing a turn (a boss loses an attack).
  psi_chill:
    name: Chill
    text: You remember an open airlock, and the enemy shivers. One it wounds loses 1 attack die until the fight ends.
  psi_interference:
    name: Interference
    text: Clocks drift and bulbs blow when you are about. Hits machines on 4+.
  psi_eavesdrop:
    name: Draught
    text: Blows through another's head and carries off whatever is loose. Wound an enemy and you learn all about it.
  psi_fever:
    name: Fever
    text: The worse you feel, the hotter the room gets. Gives 2 more dice at half health or less.
  quilted_jacket:
    name: Quilted jacket
    text: Also a mattress and a blanket. You take 1 less cold damage and heal 1 more wound at a rest.
  welder_overalls:
    name: Welder's overalls
    text: The canvas stands up by itself. You take 1 less fire and shock damage.
  hazmat_cape:
    name: Hazmat suit
    text: Smells of talc and evacuation drills. You take 2 less damage from acid and poison.
  watchman_vest:
    name: Watchman's vest
    text: One plate, in front, but a thick one. Gives 1 more defence die in a fight while you are not in melee.
  hard_hat:
    name: Hard hat and pads
    text: Just as on the safety poster. Gives 2 more defence dice outside a fight.
  hull_suit:
    name: Old spacesuit
    text: No longer holds air, still stops a blow. −1 die to initiative, breaking away and fleeing.
  belt_winch:
    name: Belt winch
    text: Hook behind you, thumb on the button. +2 dice to breaking away and fleeing.
  flaw_detector:
    name: Flaw detector
    text: Finds the cracks in anyone. +2 dice to studying an enemy.
  pocket_handbook:
    name: Salvager's primer
    text: >-
      It has one useful page. Once an expedition: +4 dice to your next attack or check. Takes a turn.
  oxygen_bottle:
    name: Oxygen bottle
    text: >-
      Once between rests, lifts a hero's harmful statuses; takes a turn. If bleeding, you can set it off: 8 dice at
      every enemy.
  watchmaker_kit:
    name: Watchmaker's kit
    text: Tweezers, a loupe and six screwdrivers in a suede roll. +1 die to Control checks.
  tin_tripwire:
    name: Tins on a string
    text: A security system nobody has hacked yet. Resting is 15% safer.
  field_dressing:
    name: Field dressing
    text: Tear along the thread; teeth will do. Heals 2 wounds for you or a comrade.
  cabin_first_aid:
    name: First-aid box
    text: What you need is always at the bottom. Heals 4 wounds for you or a comrade, but takes a turn in a fight.
  condensed_milk:
    name: Condensed milk
    text: Two holes in the lid and things look up. Outside a fight, heals 1 wound and gives +1 die to checks in the next three rooms.
  tnt_stick:
    name: Block of TNT
    text: >-
      Easily mistaken for soap. A 5-dice attack on every enemy. If bleeding, you can set it off: 8 dice at every enemy.
  smoke_pot:
    name: Smoke pot
    text: The smoke is orange and never washes out. The whole party leaves melee, and for one turn enemies hit only on sixes.
  black_tea:
    name: Stewed tea
    text: A whole packet boiled down to three mouthfuls. +3 dice to your next attack or check.
