# The one meaning of each sign in `locales/signs.py`, and the marks of what a choice can win and lose.
sign:
  health: health
  loot: loot
  dice: dice
  chosen: chosen
  fight: a fight
  toll: no free way past
  unknown: no telling
  item: an item
  bonus: a bonus
  sphere: the Sphere
  behind: behind you
  ahead: to go
  check: a story check
  passed: check passed
  failed: check failed

# A stake `it`, as a mark on a button and in words.
stake:
  marked: "{{ said }}{{ ' all' if stake.everyone and v.group }}{{ '?' if not stake.sure }}"
  whole: "{{ 'perhaps ' if not stake.sure }}{{ said }}{{ ' for all' if stake.everyone and v.group }}"
  mark:
    loot: $loot{{ it.amount }}
    item: $item
    heal: +{{ it.amount }}$health
    boon: $bonus
    nearer: +$sphere
    way: a way
    story: story
    ally: companion
    meter: "{{ v.of('meters', it.key) }}{{ it.amount|signed }}"
    fight: $fight
    wounds: −{{ it.amount }}$health
    ill: ailment
    price: −{{ it.amount }}$loot
    item_lost: −$item
    farther: −$sphere
    blocked: cave-in
    complication: complication
    rally: the enemy gains
    parting: parting
  words:
    loot: $loot {{ it.amount }}
    item: an item
    heal: +{{ it.amount }}$health
    boon: a bonus
    nearer: the Sphere comes nearer
    way: a new way
    story: a turn in the story
    ally: companion
    meter: "{{ v.of('meters', it.key) }} {{ it.amount|signed }}"
    fight: a fight
    wounds: up to {{ it.amount|plural('wound', 'wounds') }}
    ill: ailment
    price: $loot {{ it.amount }} lost
    item_lost: an item lost
    farther: the Sphere recedes
    blocked: the way back blocked
    complication: complication
    rally: the enemy gains
    parting: a companion leaves

door:
  unknown: $unknown
  fight: $fight{{ '?' if not sure }}
  toll: $toll{{ '?' if not sure }}
  loot: $loot
  heal: $health
  item: $item
  nearer: $sphere
  boon: $bonus
