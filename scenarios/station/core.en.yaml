damage_kinds:
  kinetic: impact
  blade: blade
  fire: fire
  shock: shock
  acid: acid
  cold: cold
  psychic: psi

features:
  weak_spot: {name: Weak spot, text: An aimed shot at it allows no defence.}
  invulnerable: {name: Invulnerable, text: Takes no wounds until the cause is removed.}
  invisible: {name: Invisible, text: Takes half damage. Its own melee attack leaves it in sight for a round.}
  acid_blood:
    name: Acid blood
    text: Whoever attacks it in melee risks two wounds.
    triggers:
      splash: {text: Caustic blood sprays back.}
  fast: {name: Fast, text: Attacks after every hero's turn.}
  finisher: {name: Finisher, text: Goes for the fallen first.}
  hunter: {name: Smells blood, text: Picks whoever is hurt worst.}
  stationary: {name: Rooted, text: Never leaves its place.}

statuses:
  entangled: {name: Entangled, text: Breaking away takes two successes.}
  mired: {name: Mired, text: Breaking away takes three successes.}
  burning: {name: Burning, text: The fire threatens a wound for two turns running.}
  blinded: {name: Blinded, text: "Next turn, attacks hit only on sixes."}
  weakened: {name: Weakened, text: −1 die to attacks until the end of this or the next fight.}
  cracked: {name: Cracked, text: −2 dice to defence until the end of this or the next fight.}
  shaken: {name: Shaken, text: −1 die to checks until a rest.}
  poisoned: {name: Poisoned, text: The poison threatens a wound in each of the next three rooms.}
  enraged: {name: Enraged, text: +1 die to attacks until the end of this or the next fight.}
  shielded: {name: Shielded, text: +2 dice to defence until the end of this or the next fight.}
  focused: {name: Focused, text: +1 die to checks in the next three rooms.}
