hazards:
  light_sleep:
    name: Light Sleeper
    text: Noise wakes the station. A critical failure may bring an enemy, and you are ambushed more often while resting.
    triggers:
      noise:
        text: Behind a bulkhead, something stops snoring.
  tally_keeper:
    name: Shrinkage
    text: The station keeps its books. After a victory it may write off somebody's consumable.
  overtime:
    name: Overtime
    text: Enemies are paid for every extra round. From the third they are enraged.
    triggers:
      whistle:
        text: A whistle blows. From here on it is double pay.
  sticky_floor:
    name: Sticky Floor
    text: The deck hates to let go. Heroes need two successes to break away, and defend with a die less in melee.
  last_watch:
    name: The Last Watch
    text: They know you here. Deep in, enemies strike from behind shields for two turns, and doors may grow shut behind you.

twists:
  weightless:
    name: Free Fall
    text: No gravity today. Everyone leaves melee without a roll, and every blow in it is a die weaker.
  payday:
    name: Payday
    text: Every enemy has its wages on it, and they are yours if you win. But they look harder for you when you rest.
  glass:
    name: Glass Day
    text: Everything is brittle today. Each hit threatens one more wound, to them and to you.
  sanitary:
    name: Health Inspection
    text: Resting is forbidden and work is good for you. A rest heals nothing, and each check you pass heals a wound.
  open_files:
    name: Open Day
    text: Every enemy wears a placard with its details. They have read your file too, and attack with one more die.
  on_credit:
    name: Sign Here
    text: You are issued two things at the airlock. Each critical failure costs you a piece of gear.
  shock_work:
    name: Record Shift
    text: The station loves a record. A kill adds two dice to your next roll, and a miss takes one away.

statuses:
  dug_in:
    name: Dug in
    text: +2 dice to defence and +1 to attacks for two turns.

items:
  heir_mug:
    name: Someone's mug
    text: The whole estate. Drink from it once for luck, and get +1 die to your next roll.
  heir_flask:
    name: Half a flask
    text: '"I am not allowed any more, and you will need it." Heals 1 wound.'
  heir_nut:
    name: Lucky wing nut
    text: Polished by another person's thumb. Once an expedition, +1 die to your next roll.
  heir_lining:
    name: Map on a coat lining
    text: The rooms have moved since, but the quiet corners are still quiet. Resting is 10% safer.
  heir_watch:
    name: Engraved watch
    text: It runs one second fast, and that second is enough. +2 dice to initiative and +1 to escape.
  heir_splinter:
    name: Crumb of the Sphere
    text: The buyer never noticed the chip. Once an expedition it shows how the dice will fall, for +3 to your next roll.
