# The English twin of fields.ru.yaml, with the same keys. After a change, run `python -m scenarios.authoring`.
page:
  intro: |
    # Scenario reference

    [По-русски](scenario-reference.md)

    Every key of format 1 is here; the [guide](authors.en.md) is the place to start. `python -m scenarios.authoring` builds
    this page from the models and the descriptions in `scenarios/texts/fields.en.yaml`.

    - **Text** is a string, or translations: `{ru: Люк, en: Hatch}`.
    - An **id** has up to 40 letters, digits, `_` and `-`, in either case. Ready-made ids are [at the end](#what-the-station-has).
    - A **list** has up to 24 values: `[a, b]`. A single value needs no brackets.
    - **By id** means entries of the form `id: …`, each on its own line.
    - `yes` and `no` may stand for `true` and `false`.
  field_columns: [Key, Value, Default, Meaning]
  verb_columns: [Verb, Value, Takes `to`, What it does]
  word_columns: [Word, Meaning]
  required_unless: required if there is no `{key}`
  required: "**required**"
  "yes": "yes"

catalogue:
  intro: |
    # What the station has

    A scenario may name these ids without defining them. Their numbers and texts are in
    [`scenarios/station/`](../scenarios/station/), as are the ids of rooms for `lead`.
  columns: [id, Name]
  sections:
    damage_kinds: Kinds of damage
    types: Types of hero
    features: Enemy features
    statuses: Station statuses
    enemies: Station enemies
    items: Station items

kinds:
  text: text, up to {most} characters
  id: id
  picture: a photo's file_id
  number: "{least} to {most}"
  list: "list: {item}"
  table: "by id: {item}"
  limited_table: "by id, up to {most}: {item}"

models:
  Scenario:
    title: Scenario
    about: The top level of a file. Its rooms, enemies and items join the station's, and replace any with the same id.
  Beat:
    title: Scenario check
    about: A step of the story. One attempt decides it, or with `retry` its repeats, and going round it fails it. The story moves on either way.
  LinkedScene:
    title: Scene
    about: >-
      A step of a story that follows `goto` links, with no rooms or doors. The party can come back to a scene, but each of its
      effects works once an expedition.
  Stage:
    title: Finale stage
    about: Stages run in order once the Sphere is found. The party takes it after the last.
  Epilogue:
    title: Epilogue
    about: The first whose condition holds is told, and the last must have none. One that a `goto` names is told whatever its condition.
  Meter:
    title: Meter
    about: A mark that the players see on the card. Its id is the mark's name.
  Character:
    title: Character
    about: Speaks through `speaker`, and walks with the party between `join` and `leave`. A character has no wounds, and enemies leave them alone.
  Question:
    title: Question
    about: Asking a character takes no roll and no turn. An answer is given once, and the question returns when another answer fits.
  Secret:
    title: Secret
    about: The effect `secret` gives it, and the conditions `secret` and `knows` read it. Its player sees it under “Secret”, and the others when the expedition ends.
  Memory:
    title: Memory
    about: >-
      What a table keeps from an expedition that reached the finale, however that went. `remembers` reads it in later chapters,
      and in the next expedition of the same scenario.
  HeroType:
    title: Hero Type
    about: It goes to heroes on their first expedition, and stays with them afterwards.
  Active:
    title: Active
    about: The button of a hero's Type.
  Room:
    title: Room
    about: The text, the moments and the `enter` effects come first. If they start a fight, the options appear after it.
  Moment:
    title: Moment
    about: A paragraph with its own effects at the start of a scene.
  Option:
    title: Option
    about: A button in a scene.
  Check:
    title: Check
    about: The hero rolls as many dice as they have in the attribute. No successes at all is a critical failure, and brings a complication.
  Outcome:
    title: Outcome
    about: What to tell and what to do. The bot reports wounds, loot and finds by itself.
  Bypass:
    title: Bypass
    about: The way on that is always open.
  Enemy:
    title: Enemy
    about: The numbers are for a lone hero. A party meets more enemies.
  EnemyMove:
    title: Move
    about: >-
      A special attack that the enemy announces a turn ahead. Whoever answers it is unharmed, and hits that enemy on 4+ until
      its next turn. A move never fells an unwounded hero.
  Remedy:
    title: Remedy
    about: It lifts invulnerability. The clue and the button appear once the party has studied the enemy's features.
  Feature:
    title: Feature
    about: A trait of an enemy, hidden until studied. Its modifiers change only that enemy's rolls; to hinder the heroes, give them a status.
  Item:
    title: Item
    about: Weapons and armour work while equipped, and gear works from the pack. Two copies do not add up.
  Use:
    title: Use
    about: What an item's button does.
  Status:
    title: Status
    about: A visible, temporary trait of a hero or an enemy. Given twice, it does not add up.
  Complication:
    title: Complication
    about: One is drawn after a critical failure.
  Effect:
    title: Effect
    about: "Each effect has exactly one verb: `{heal: 2, to: party}`. The common keys come first here, and then the verbs."
  Condition:
    title: Condition
    about: It holds when all its keys do. The owner is whoever has the item, status or feature; in a scene, the acting hero.
  Modifier:
    title: Modifier
    about: It changes its owner's rolls. With no `roll` or `attribute` in its condition, `dice` and `threshold` apply to every roll, defence included.
  Trigger:
    title: Trigger
    about: Effects at a given point of play. A scene's or a scenario's trigger fires once for the whole party.
  Attribute: {title: Attribute, about: The values of `attribute`.}
  EnemyType: {title: Enemy type, about: The values of an enemy's `type`.}
  ItemKind: {title: Item kind, about: The values of an item's `kind`.}
  RollKind: {title: Roll, about: The values of `roll` in a condition.}
  Who: {title: Target, about: The values of `to`.}
  TriggerPoint: {title: Trigger point, about: The values of `at`.}
  Rule: {title: Rule, about: The values of `rule`.}
  MoveKind: {title: Move kind, about: The kind decides what answers a move.}

fields:
  Ability:
    passive: Modifiers that always apply.
    triggers: Effects that fire at given points of play.
  Collection:
    rooms: Your own rooms.
    enemies: Your own enemies.
    items: Your own items.
    features: Your own enemy features.
    statuses: Your own statuses.
    complications: Your own complications.
  Scenario:
    format: The version of the format.
    id: The scenario's lasting name. An upload with the same id replaces the earlier one.
    name: Its title.
    about: One sentence for the Hub's list of stories.
    intro: The opening, before the first room.
    campaign: The campaign's name, given in its first chapter. Chapters are never drawn by lot.
    after: The id of the previous chapter. This one opens when the table reaches that one's finale.
    sphere_curve: >-
      The chance of finding the Sphere in the first room, the second and so on, in place of the station's: `[0, 0, 0, 0, 30]`
      makes a short expedition. After that it grows as usual.
    types: Your own Types of hero. They are dealt before the station's.
    characters: Its characters.
    memories: What the table may remember. Each new finale replaces all that it remembered of this scenario.
    twist: The scenario's special rule in plain words, shown after the opening.
    meters: The marks that players can see.
    start: Effects at the start of the expedition.
    station_rooms: Whether the station's rooms are drawn too. With `false`, your last room is followed by the remaining story scenes and then the Sphere. It needs a room of yours with a `tier` above 0.
    facts: "What changes from one expedition to the next: `{password: [owl, pike, moth]}`. A value is drawn at departure, and the condition `facts` reads it."
    secrets: What a single hero may learn.
    party_at_least: How many players it needs. A smaller table neither draws it nor can choose it.
    beats: Its scenario checks.
    scenes: Scenes joined by links. A story that has them starts at the first, and has no rooms, doors or `beats`.
    found: How the party finds the Sphere, told before the finale.
    finale: The finale's stages. At least one must run whatever has happened. In a linked story the finale follows the last scene.
    epilogues: Endings for those who take the Sphere, or reach the end of a linked story.
    retreat: Told when the party gets back to the Hub without the Sphere.
    wipe: Told when nobody gets back.
    passive: Modifiers for the whole expedition.
    triggers: Triggers for the whole expedition.
  Scene:
    name: Its heading.
    text: What the heroes see.
    image: A picture before the text, shown once an expedition. A file_id works only in the bot that the photo was sent to.
    sense: A line that only a standing hero with Psi notices. In a party, their player decides whether to tell the others.
    moments: Paragraphs that are added if their condition holds.
    enter: Effects on entering.
    options: What the heroes can do.
    bypass: The price of walking past. Without this key the party just walks on.
    passive: Modifiers while the scene lasts.
    triggers: Triggers while the scene lasts.
  Room:
    hint: "The door's label: what can be heard or seen from outside."
    tier: "Where it is drawn: 1 near the airlock, 2 midway, 3 deep in, and 0 only through `lead`."
    safety: The risk of an ambush after a rest.
  Beat:
    depth: The number of the room that it follows.
    when: The check is put off until this holds.
    one_of: >-
      The party meets one of the scenes that share this name. One whose `when` holds goes before one that has none. Among
      equals it is drawn, if possible not the same as last time.
    choice: A choice with no roll, which is neither a pass nor a failure. It has no `check`, `passed` or `failed`.
    passed: The common outcome after any option succeeds.
    failed: The common outcome after a failure or a bypass.
  LinkedScene:
    goto: Where “Go on” leads, and any outcome with no link of its own. By default, to the next scene in the file.
    bypass: A way on that is always open, with its own label and price.
  Stage:
    when: The stage is skipped unless this holds.
  Epilogue:
    name: Its heading.
    when: When it fits.
    text: How it all ends.
    image: A picture before the text.
  Meter:
    name: Its label on the card.
    limit: Its highest value, shown as in 2/5. With 0 there is none.
    text: How it helps or harms, in a few words. Shown when it first moves, and beside the options that move it.
  Character:
    name: Their name.
    text: What their company gives, told when they join.
    passive: Modifiers while they are with the party.
    triggers: Triggers while they are with the party. A trigger's text is their speech.
    ask: What they can be asked while they are with the party, or speak in the scene.
  Question:
    label: "The button, as a hero would put it: “Who drove the tram?”"
    when: The question is not offered unless this holds.
    answers: The first whose condition holds is given. It needs no `speaker`.
  Secret:
    name: Its title, which everyone sees at the end.
    text: What the hero learns or gets.
    noticed: Whether the table sees who got it. Otherwise it knows only that someone did.
    pocket: The points that its keeper gets at the end of the expedition, if alive.
    when: The `pocket` is paid only if this holds at the end.
  Memory:
    text: One sentence, told at the end of the expedition and at the start of later chapters.
    when: Tested at the end of the expedition.
  HeroType:
    name: Its name.
    text: Who this is, and what their passive trait gives.
    attributes: Its attributes. One that is above zero gains 1 when the hero is made.
    wounds: How many wounds the hero can take.
    active: Its active ability.
  Active:
    name: The button's label.
    text: What it does.
  Outcome:
    goto: The scene or epilogue that this outcome leads to. Only in `scenes`.
  Paragraph:
    speaker: The character who says it. The text needs no quotation marks.
    text: What to tell.
    effects: What happens, in order.
  Moment:
    when: The moment is left out unless this holds.
  Bypass:
    label: The button's label. The bot adds the price.
  Option:
    label: The button's label. A phone fits about 18 characters with a check, and 28 without.
    when: There is no button unless this holds.
    check: The roll. Without one, or a `right_if`, the option always succeeds.
    success: The outcome of a success.
    failure: In a room, the outcome of a critical failure, before the complication. An enemy that it brings is met only once, so other options with that enemy close, and a bypass that threatened it becomes free. In a scenario check or a linked scene, the outcome of any failure.
    stay: The other options stay after a success. Not allowed in a scenario check.
    words: >-
      Hides the option until a player types one of these guesses. Part them with commas: `water, watering can, give a drink`.
      Regular forms of a word count, in any of the text's languages, and a guess of several words needs them all.
    right_if: >-
      Makes the option an answer, which succeeds only if this holds. Its button does not tell. The scene's other answers
      close after it.
    pick_hero: "A button for each standing hero: “Take the pulse: Vega”. The one whom the table picks is `self` in conditions and effects."
    goto: Where a success leads; the same as `goto` in `success`. Only in `scenes`.
  Check:
    attribute: What to roll.
    needs: "The successes needed: 1 is ordinary, 2 hard and 3 almost impossible."
    threshold: The lowest face that is a success.
    retry: Allows another try after too few successes, each harder than the last.
  Enemy:
    name: Its name.
    text: Told as it appears. It may hint, but gives no numbers.
    image: A picture for its first appearance in an expedition.
    type: What it is made of.
    damage: "Its kinds of damage: the first in melee, the last at range."
    wounds: How many wounds it can take.
    melee: Its attack dice in melee; with 0 it has no such attack.
    ranged: Its attack dice at range. It keeps to the distance at which it has more dice.
    initiative: Its place in the order of turns; higher goes earlier.
    defence: Its defence dice.
    features: Its features.
    remedy: How to lift its invulnerability. Every invulnerable enemy needs one.
    moves: Its special moves. Without any it announces plain attacks.
    slain: Told when it dies.
    salvage: Loot for beating the whole group, which grows with depth.
    tier: The depth at which it comes in a random ambush; with 0, only through `spawn`.
    boss: It comes alone, and strikes a party several times a turn.
    wounds_per_hero: Extra wounds for each hero after the first.
  EnemyMove:
    name: Its name.
    text: "What the enemy is seen to do, with no name and no target: “Raises the shears”."
    kind: What answers it.
    dice: Dice on top of the enemy's best attack.
    effects: What else happens if it goes unanswered, even with no wounds. By default it falls on the victim.
    chance: The chance that the enemy announces it when it can.
    when: When it is possible.
  Remedy:
    clue: The hint that studying gives.
    label: The button's label.
    attribute: What to roll. It cannot be Psi.
    successes: The successes needed. They add up over turns and heroes.
    text: Told when it works.
  Feature:
    name: Its name.
    text: The rule in plain words.
  Item:
    name: Its name.
    text: Its description and all its rules, except `bonus`, `damage` and `ranged_only`.
    image: A picture for the first time in an expedition that `give` hands it out.
    kind: What sort of item it is.
    bonus: The dice that a weapon or a psi gift adds to an attack, or armour to defence.
    damage: Its kind of damage.
    ranged_only: This ranged weapon is useless in melee.
    use: What its button does.
    explosive: The dice of its blast against all enemies, if a bleeding hero sets it off.
    price: What the Hub pays for a found one.
    tier: The depth at which it turns up in random finds; with 0, only through `give`.
  Use:
    target: "On whom: oneself, any hero (a fallen one too) or an enemy."
    where: "When it can be used: always, only in a fight, or only outside one."
    when: It cannot be used unless this holds.
    effects: What happens.
    charges: How many times it can be used. A consumable is gone after the first.
    per: "When its charges come back: each fight, rest or expedition."
    takes_turn: Whether it spends the turn. By default gear does, and a consumable does not.
  Status:
    name: Its name.
    text: The rule in plain words.
    lasts: "How long it holds: `turns` turns, to the end of the fight, the next `turns` rooms, until a rest, or the whole expedition."
    turns: The number of turns or rooms.
    harmful: "Whether `{cure: harmful}` removes it."
  Complication:
    name: Its name.
    text: What has gone wrong.
    when: It is not drawn unless this holds.
    effects: What happens.
  Condition:
    marks: "Each of these marks has reached its number: `{alarm: 2}`."
    passed: These scenario checks were passed. In a linked scene the last roll counts.
    failed: These scenario checks were failed. One that was never reached is neither passed nor failed.
    met: These story scenes are behind the party, however they went.
    took: "The last option tried in this story scene or finale stage, successfully or not, was one of these: `{cabin: [knock, wait]}`. In a linked scene any try in the expedition counts."
    remembers: The table remembers this from earlier chapters, or from its last expedition of this scenario.
    facts: "Each of these facts drew one of these values: `{password: owl}`."
    secret: Some living hero knows this secret.
    knows: The owner knows this secret.
    companion: This character is with the party.
    passed_at_least: At least so many scenario checks were passed.
    failed_at_least: At least so many were failed.
    depth_at_least: At least so many rooms were explored.
    party_at_least: The party has at least so many heroes.
    loot_at_least: The expedition has gathered at least so much loot.
    round_at_least: The fight is in this round or a later one.
    has_item: A standing hero has this item.
    has_type: A hero of this Type is standing.
    in_fight: Whether a fight is on.
    status: The owner has this status.
    wounded: Whether the owner has taken half their wounds or more.
    engaged: Whether the owner is in melee.
    roll: The present roll is one of these.
    attribute: One of these attributes is being rolled.
    damage: The damage dealt or taken is of one of these kinds.
    enemy_type: The enemy on the other side of the roll is of one of these types.
    aimed: Whether the shot is aimed.
    studied: Whether the party knows anything about this enemy.
    unless: This condition does not hold.
    any_of: At least one of these conditions holds.
  Modifier:
    when: When it applies.
    dice: Dice to add or take away.
    threshold: 4 makes a roll easier and 6 harder; together they cancel out.
    damage: Added to the damage of an attack that has a success.
    pierce: Dice taken from the target's defence.
    soak: How much less damage the owner takes. A negative number is a weakness.
    ambush: Added to the chance of an ambush after a rest, in percent.
    rest: How many more wounds the owner heals at a rest.
    rule: A special rule.
    side: "Only in a scene or a scenario: whether it applies to the heroes or the enemies."
  Trigger:
    at: When it fires.
    when: A further condition.
    chance: Its chance in percent.
    once: Only once a fight, or once an expedition.
    text: What to tell.
    effects: What happens.
  BaseEffect:
    when: The effect is skipped unless this holds.
    chance: Its chance in percent.
  Targeted:
    to: Whom it affects. By default that is the chosen target in an item's use, and `self` elsewhere.
  Harm: {harm: Threatens so many wounds; a defence roll may avert them., kind: The kind of damage.}
  Blast: {blast: Attacks with so many dice against each target's defence., kind: The kind of damage.}
  Wound: {wound: Deals wounds with no defence roll. Only in items.}
  Heal: {heal: "Heals wounds, and raises a fallen hero if that brings them under the limit."}
  AddStatus: {status: Applies a status.}
  Cure: {cure: "Removes this status, or with the word `harmful` all harmful ones."}
  Boost: {boost: "Adds dice to the next check, attack, study or escape."}
  Stun: {stun: Takes away so many turns of this fight. A boss loses one strike a turn instead.}
  Move: {move: "`away` takes the target out of melee, and `close` brings it into melee with the owner."}
  Reveal: {reveal: "The party learns an enemy's wounds, type, attack or features, or all of them."}
  Expose: {expose: Lifts an enemy's invulnerability for good.}
  Dismiss: {dismiss: "The enemy leaves the fight, and leaves no loot. An item cannot dismiss a boss."}
  Recharge: {recharge: Restores the charges of a hero's active and gear.}
  Give: {give: Gives this item.}
  Find: {find: Gives a random item of this kind that suits the depth.}
  Entrust: {secret: The hero learns this secret.}
  Lose: {lose: The hero loses a random item of this kind.}
  Take: {take: The party gives up one such item.}
  Loot: {loot: Adds or takes exactly so much common loot.}
  Salvage: {salvage: Gives loot that grows with depth.}
  Sphere: {sphere: Changes the chance of finding the Sphere by so many percentage points.}
  Mark:
    mark: Changes a mark, a number that is kept until the expedition ends and never falls below 0.
    by: By how much; 1 by default.
  Spawn:
    spawn: Starts a fight with this enemy, or adds it to the present one.
    count: How many come against a lone hero; one by default.
    scale: With `false`, exactly `count` come, with their usual wounds. Otherwise a party meets more, some of another kind, up to one more than there are heroes and six at most; beyond that their wounds grow. In the finale, and for enemies with `fast`, only wounds grow. Bosses and reinforcements are never scaled.
    surprise: With `true` they strike once before initiative.
    statuses: The statuses that they come with.
  Ambush: {ambush: Brings a random enemy that suits the depth; with `surprise` it strikes before initiative.}
  Complicate: {complication: Draws a complication.}
  Passage: {passage: "`block` shuts the passage behind the party, and `clear` opens all that are shut."}
  Join: {join: The character walks with the party until `leave` or the end of the expedition.}
  Leave: {leave: The character leaves the party.}
  Lead: {lead: "One of the next doors leads to this room, unless the party has been there."}

words:
  Attribute: {might: Might, control: Control, mind: Mind, psi: Psi, defence: Defence}
  EnemyType: {flesh: Flesh, machine: Machine, other: Otherworldly}
  MoveKind:
    swing: A swing at someone in melee. The answer is to break away.
    volley: The enemy steps back and strikes from afar. The answer is to close in.
    rush: The enemy backs off for a run-up. The answer is to take aim, and meet it with a shot.
    gather: The enemy gathers strength. The answer is two wounds for each of its targets, from anyone and anything.
    guard: The enemy waits for an attack, parries it and strikes back. The answer is to do something else.
    trick: A deceit or an illusion. The answer is to study the enemy, with a success for every two targets.
  ItemKind:
    melee: A melee weapon.
    ranged: A ranged weapon.
    psi: A psi gift.
    armour: Armour.
    gear: Gear.
    consumable: A consumable.
  RollKind:
    check: A check outside a fight.
    melee: An attack in melee.
    ranged: An attack at range.
    defence: Defence.
    initiative: Initiative.
    study: Studying an enemy.
    escape: Breaking away and fleeing.
  Who:
    self: The owner. In a scene, the acting hero, and on entering, the one in front; heroes take turns to go in front.
    target: An item's target, or the other side of a trigger.
    party: All standing heroes.
    random_hero: A random hero.
    other_hero: A random hero other than the owner. A lone hero is picked themselves.
    weakest_hero: The worst wounded hero.
    enemies: All enemies, even if the effect is an enemy's.
    random_enemy: A random enemy.
    engaged: All who are in melee with the owner.
  TriggerPoint:
    room_enter: The party has entered a room.
    rest: A rest.
    check_passed: A check has succeeded.
    check_botched: A critical failure.
    fight_start: A fight begins.
    round_start: A round begins.
    turn_start: The owner's turn begins.
    hit: The owner's attack has wounded; `target` is the victim.
    miss: The owner's attack has not wounded; `target` is whom it was aimed at.
    attacked: The owner was attacked, successfully or not; `target` is the attacker.
    hurt: An attack has wounded the owner, who still stands; `target` is the attacker.
    kill: The owner's attack has felled `target`.
    fall: The owner has fallen; `target` is whoever felled them, if anyone.
    fight_won: The fight is won.
  Rule:
    sees_invisible: The hero deals full damage to the invisible.
    free_aim: The hero aims without spending a turn.
    deft_melee: In melee the hero rolls Control, if it is higher than Might.
    second_wind: A rescued hero acts again in the same fight.
    extra_consumable: The hero may use two consumables a turn.
    taunts: Enemies pick this hero first.
    lookout: The party cannot be surprised.
    weak_spot: Once studied, the enemy has no defence against an aimed shot.
    invulnerable: The enemy takes no wounds until its `remedy` has worked.
    invisible: The enemy takes half damage, except for a round after its own melee attack.
    fast: The enemy attacks after every hero's turn.
    finisher: The enemy strikes the fallen first.
    hunts_wounded: The enemy picks the worst wounded hero.
    stationary: The enemy never changes distance by itself.
    free_break: Leaving melee takes no roll.
    entangled: Leaving melee takes two successes.
    mired: Leaving melee takes three successes.
