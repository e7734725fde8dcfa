damage_kinds:
  kinetic: impact
  blade: blade
  fire: fire
  shock: shock
  acid: acid
  cold: cold
  psychic: Psi

features:
  weak_spot: {name: Weak spot, text: It has no defence against an aimed shot.}
  invulnerable: {name: Invulnerable, text: Takes no wounds until the cause is removed.}
  invisible: {name: Invisible, text: Takes half damage. Its own melee attack leaves it in sight for a round.}
  acid_blood:
    name: Acid blood
    text: Whoever attacks it in melee risks 2 wounds.
    triggers:
      splash: {text: Caustic blood sprays back.}
  fast: {name: Fast, text: Attacks after every hero's turn.}
  finisher: {name: Finisher, text: Goes for the fallen first.}
  hunter: {name: Smells blood, text: Picks whoever is hurt worst.}
  stationary: {name: Rooted, text: Never moves from the spot.}

statuses:
  entangled: {name: Entangled, text: Breaking away takes two successes.}
  mired: {name: Mired, text: Breaking away takes three successes.}
  burning: {name: Burning, text: Risks 1 wound from fire on each of the next two turns.}
  blinded: {name: Blinded, text: "Next turn, attacks hit only on sixes."}
  weakened: {name: Weakened, text: −1 die to attacks until this or the next fight ends.}
  cracked: {name: Cracked, text: −2 dice to defence until this or the next fight ends.}
  shaken: {name: Shaken, text: −1 die to checks until a rest.}
  poisoned: {name: Poisoned, text: Risks 1 wound from poison in each of the next three rooms.}
  enraged: {name: Enraged, text: +1 die to attacks until this or the next fight ends.}
  shielded: {name: Shielded, text: +2 dice to defence until this or the next fight ends.}
  focused: {name: Focused, text: +1 die to checks in the next three rooms.}
