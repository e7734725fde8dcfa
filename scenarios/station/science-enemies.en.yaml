enemies:
  maze_rat:
    name: Maze rat
    text: >-
      White, the size of a dachshund, with a number dabbed on its flank in magenta. It has run every maze here and
      learnt one thing: the food is at the end of the corridor. So are you.
    moves:
      timed_run:
        name: Timed run
        text: Trots back to the starting line
    slain: The maze rat paws at a lever that is not there, and lies still.

  auto_assistant:
    name: Sampling unit
    text: >-
      A cabinet on suction feet, topped with a carousel of pipettes. It declares you sample six and squirts reagent from
      across the room. For close work it has only a bottle brush.
    moves:
      titration:
        name: Titration
        text: Angles its pipettes for a long jet
    slain: “Inconclusive,” reports the sampling unit, and comes unstuck.

  film_fog:
    name: Afterimage
    text: >-
      A violet blot as tall as a man, the kind a welding arc leaves in your eyes. Look at it and it slides aside. Close
      your eyes and it is nearer.
    moves:
      double:
        name: Double vision
        text: Splits at the edge of sight
    slain: The afterimage yellows, shrinks and can at last be blinked away.

  short_lived:
    name: Mayfly
    text: >-
      A man in sleeve protectors gathers out of a blue glow and is already running at you. He sheds sparks, and there is
      less of him with every step. He is in a great hurry.
    moves:
      free_path:
        name: Last dash
        text: Spends himself on a run-up
    slain: The mayfly winks out, early even by his standards.

  glassblower:
    name: Glassblower
    text: >-
      He is his own handiwork, and it clearly took several goes: walls a hand thick, three elbows. An orange heat moves
      about inside. Behind one shoulder quivers a thin tail of glass that nobody snapped off.
    moves:
      bubble:
        name: Hot bubble
        text: Backs off, blowing a molten globe
    slain: One thin chime, and the whole glassblower bursts into powder.

  left_hander:
    name: Left-hander
    text: >-
      A salvager in a suit like yours, except that the lettering runs right to left. His skin has a sheen of
      quicksilver. Raise a gun and you see its muzzle in his chest.
    moves:
      mirror:
        name: After you
        text: Mirrors the stance and waits
    slain: The left-hander clutches his heart, on the right, and cracks across.

  redactor:
    name: Censor
    text: >-
      A grey suit, with a bar of black ink for a face. He keeps his distance and runs a pen down your file. A line is
      struck out, and you forget which side the safety catch is on.
    moves:
      blank_sheet:
        name: A formality
        text: Offers a blank sheet for signing
      blot:
        name: Ink blot
        text: Steps back and shakes out his pen
    slain: The bar of ink spreads until the censor is blacked out in full.

  specimen_nine:
    name: Specimen No. 9
    text: >-
      A pale bulk that the years have moulded to the shape of its jar. It crawls slowly, weeping formalin at the
      stitches. The tag on its paw reads “In life, fed on the bedridden”.
    moves:
      exhibit:
        name: On display
        text: Lies suspiciously still
    slain: Specimen No. 9 comes unstitched and dies for the second time.

  keynote_speaker:
    name: Keynote speaker
    text: >-
      A black-and-white professor three metres tall, streaked with running scratches. Film is rattling somewhere. He
      levels his pointer at you and moves on to his conclusions.
    remedy:
      clue: He is a projection. A dusty beam runs from his back to a projector that crawls about the ceiling.
      label: Jam the film
      text: The film stops. Stuck in a single frame, the speaker thickens and casts his first shadow.
    moves:
      back_rows:
        name: Back row
        text: Steps back to address the gallery
      in_closing:
        name: And finally
        text: Claims to be nearly finished
    slain: The speaker thanks you for listening and burns through like film.

  yesterday_man:
    name: Yesterday man
    text: >-
      A test pilot in a scorched suit walks towards you backwards. Smoke pours into the rips; shards leap from the floor
      to his visor. For him this fight is over, and he remembers where everyone fell.
    moves:
      been_there:
        name: Seen it
        text: Blocks a blow not yet struck
      recoil:
        name: Rebound
        text: Reels back from a charge to come
    slain: The yesterday man falls into a dent that already fits him.

  vanishing_point:
    name: Vanishing point
    text: >-
      A black pea hangs at eye level. Floor seams, pipes and ceiling edges all converge on it, though it is five paces
      off. Whatever comes near it becomes very distant and very small.
    moves:
      drawstring:
        name: Drawstring
        text: Slowly draws the room tight
      far_off:
        name: Middle distance
        text: Pretends to be a long way off
    slain: The vanishing point vanishes, to the relief of all parallel lines.

features:
  half_life:
    name: Half-life
    text: +1 die to attacks in the first round. Vanishes as the fourth round begins, leaving no loot.
    triggers:
      decay:
        text: The glow falls apart in mid-stride. The counter gives one more click.

  silvered:
    name: Silvered
    text: "Reflects ranged attacks: the attacker risks 2 wounds."
    triggers:
      reflect:
        text: The reflection fires back.

  strikes_out:
    name: Redaction
    text: "A hero it wounds is Redacted: −2 dice to attacks next turn."
    triggers:
      strike:
        text: The pen scratches. Your memory is a line shorter.

  runs_backwards:
    name: Rewind
    text: Once a fight, heals 2 wounds when a hit leaves him standing at half health or less.
    triggers:
      rewind:
        text: The last few seconds run backwards, and the hole closes.

  converging_lines:
    name: Perspective
    text: If nobody is in melee with it as a round begins, it drags every hero into melee, Entangled.
    triggers:
      pull:
        text: The floor narrows until every step leads towards it.

statuses:
  struck_out:
    name: Redacted
    text: −2 dice to attacks next turn.

  seen_ahead:
    name: Déjà vu
    text: +2 dice to initiative and +1 to defence until the next fight ends.

  lead_lined:
    name: Lead-lined
    text: +1 die to defence and −1 to Control checks until a rest.

  dark_adapted:
    name: Keen-eyed
    text: Until a rest, aiming takes no turn and invisible enemies take full damage.

  mirror_turned:
    name: Mirrored
    text: +1 die to Might rolls and −1 to Control rolls until a rest.

  shadow_sold:
    name: Shadowless
    text: Until the expedition ends, a rest heals 1 wound fewer.

  pain_deferred:
    name: Deferred pain
    text: As the next fight begins, you risk 3 wounds from the pain you put off.
    triggers:
      due:
        text: The pain you put off arrives on the dot.
