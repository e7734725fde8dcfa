# Plain text. About 30 characters fit alone in a row, about 12 when three share it.
button:
  language: English
  back: Back
  to_game: To the game
  cancel: Cancel
  close: Close
  earlier: Previous
  later: Next
  more: Menu
  named: "{{ name }}"
  play: Play
  fresh: Open a new table
  open_private: Open a private chat
  add_to_group: Play with friends

  first_hero: Roll a hero
  new_hero: New hero
  join: Take a seat
  join_in: Join
  leave: Leave the game
  depart: Board the station
  wake: I'm here
  catch_up: Catch up
  come_back: Back to the table
  bring_home: Bring the party home
  skip: "{{ 'Close the vote' if vote else 'Wait no longer' }}"
  take_seat: Become the GM
  grant_seat: Allow
  refuse_seat: Refuse
  take_host: Become the host

  option: "{{ label }}{{ ' ' ~ chance|percent if chance is not none }}{{ ' · ' ~ won if won }}{{ ' / ' ~ lost if lost }}"
  noted: "{{ label }}{{ ' ' ~ chance|percent if chance is not none }} *"
  called: "{{ label }}, {{ called.attribute|word('attribute') }} {{ odds.success|percent }}"
  walk_on_rooms: Walk on
  walk_on_beats: Give up without a roll
  walk_on_choice: Stay out of it
  walk_on_scenes: Go on
  walk_on_finale: Go to the Sphere
  walk_on_obstacles: Walk on
  radio: Radio in +1$dice
  recruit: "New hero for $loot{{ price }}: {{ v.player(seat) }}"
  give_up: Give up
  door: "{{ hint }}{{ ' · ' ~ marks|join if marks }}"
  rest: Rest · {{ '+%d$health '|format(heals) if heals }}−$sphere, ambush {{ trip.rest_threat }}%
  return: Go home
  yes_turn_back: Yes, turn back
  yes_leave: Yes, leave
  yes_let_go: Yes, say goodbye
  yes_item: "{{ 'Yes, sell it' if price else 'Yes, throw it away' }}"
  dismiss_gm: The GM is gone
  answer: Answer
  trade: Hand an item over
  let_go: "Say goodbye"
  aye: For
  "no": Against
  close_vote: Close the vote
  vote_split: "{{ 'Option ' ~ number if number > 1 else 'By rooms' if by_part else 'Evenly' }}"
  other_split: Suggest another split
  shares: >-
    {% if kind == 'even' %}Evenly{% else %}{{ v.name(who) }}: {{ 'all' if kind == 'all' else '$loot ' ~ points }}{% endif %}

  attack: >-
    {{ 'Aimed' if aimed else {'melee': 'Hit', 'pointblank': 'Up close', 'ranged': 'Shoot', 'psi': 'Psi'}[mode] }} {{ odds.dice
    }}$dice{{ ' on 4+' if odds.threshold == 4 else ' on 6s' if odds.threshold == 6 }} · {{ subject }}
  break_and_shoot: >-
    Back off{{ ' ' ~ odds.success|percent if odds.success < 1 }} and {{ 'use Psi' if mode == 'psi' else 'shoot' }} {{ odds.dice
    }}$dice{{ ' on 4+' if odds.threshold == 4 else ' on 6s' if odds.threshold == 6 }}
  break_and_shoot_at: Back off{{ ' ' ~ odds.success|percent if odds.success < 1 }}, {{ 'Psi' if mode == 'psi' else 'fire' }} · {{ subject }}
  break_away: Break away {{ odds.success|percent }}
  close_in: Close in
  close_with: Close with {{ v.name(who) }}
  aim: Take aim
  study: Study
  study_trick: "{{ 'Help to see through' if short else 'See through ' ~ chance|percent }}"
  study_cause: Find out why · {{ chance|percent }}
  study_stat: "{{ enemy ~ ': ' if enemy }}{{ stat|word('stat') }}"
  remedy: "{{ label }} · {{ odds.success|percent }}"
  items: Item
  active: "Active: {{ name }}"
  use: >-
    {{ user ~ ': ' if user else 'Active: ' if is_active else 'Use ' if spelt_out }}{{ name }}{{ ' (' ~ target ~ ')' if target
    }}{{ ' and hit' if and_strike }}
  pick_target: "{{ v.say(item.name) }}…"
  on_target: "{{ v.name(who) }}"
  flee: Flee
  flee_back: Run back · {{ odds.success|percent }}
  flee_onward: Run deeper · {{ odds.success|percent }}
  manoeuvres: Move
  pass: Wait
  sacrifice: "{{ hero ~ ': ' if hero }}{{ item }} — set off"
  succumb: Go quietly

  hero: Hero
  journal: Journal
  map: Map
  chronicle: Chronicle
  rules: Rules
  bestiary: Bestiary
  hall: Hall of fame
  memorial: Memorial
  endings: Endings
  story: "{{ v.name(e.who) }}: {{ 'rewrite' if written else 'finish' }} the story"
  settings: Settings
  choice: "{{ '$chosen ' if on }}{{ name }}"
  help: Commands
  wish: Write in private
  ask_gm: Ask the GM
  scenarios: Choose a story
  scenario: "{{ v.scenario(key) }}"
  questions: "Ask{{ ' ' ~ v.of('characters', characters[0]) if characters|length == 1 }}"
  question: "{{ v.of('characters', it.character) ~ ': ' if is_named }}{{ v.text('characters.' ~ it.character ~ '.ask.' ~ it.question ~ '.label') }}"
  any_scenario: By lot
  mercy: "{{ '$chosen ' if on }}Mercy"
  abandon: Call off the expedition
  abandon_now: Yes, call it off
  forget: Delete my data
  forget_now: Yes, delete everything

  pack: Pack
  item: "{{ v.say(item.name) }}"
  equip: Equip
  equip_find: "{{ hero ~ ':' if hero else 'Change to' }} {{ v.say(item.name) }}{{ ' +' ~ item.bonus if item.bonus }}"
  hand_over: Hand to {{ v.name(who) }}
  sell: Sell · $loot {{ price }}
  sell_item: "{{ v.say(item.name) }}{{ ' (in use)' if worn }} · $loot {{ price }}"
  discard: Throw away
  order: Initiative{{ ' and order' if v.group }}
  initiative: "{{ attribute|word('attribute') }} {{ value }}"
  step_up: One place up the line
  shop: Spend loot
  buy: Equipment
  train: Attributes
  sales: Sell
  gift: Share
  retire: Retire
  retire_now: Yes, enough adventures
  roll_kit: "{{ kind|word('kind') }}"
  raise: "{{ attribute|word('attribute') }} {{ level }} for $loot{{ n }}"
  invest: "{{ attribute|word('attribute') }}: pay {{ n }}"
  in_parts: Pay a part
  pay: $loot {{ n }}
  give_points: "{{ v.name(who) }} {{ n }}"

  profile: Profile
  achievements: Achievements
  own_heroes: Heroes
  top: Ranking
  share_results: Show mine
  hide_results: Hide mine
  hide_everywhere: "{{ 'Return to the rankings' if hidden else 'Hide from all rankings' }}"
  digest: "{{ 'Stop the daily post' if on else 'Post results daily' }}"
  daily: Daily station
  daily_start: "{{ 'Drop it and start anew' if drops else 'Practise' if practice else 'Scored attempt' }}"
  daily_resume: "{{ 'Finish the earlier one' if earlier else 'Go on' }}"
  campaign: My game
  share: Share the result
  hazard: Hazard {{ level }}
  set_hazard: "{{ level or 'Normal' }}"
  travel: Visiting
  bring_hero: Bring to this table
  send_home: Send back to the solo game
  recall_hero: "Home: {{ it.name or v.callsign(it.hero.who) }}"
  swap_hero: "Play: {{ v.name(who) }}"
  guests: "{{ '$chosen ' if on }}Guests"
  call_me: Call me
  call_off: Do not call me
  wait_in_line: Join the line
  line_up: Queue
  last_words: Last words
  last_words_of: "{{ v.name(who) }}: last words"
  erase_last_words: Erase
  yes_ranking: Yes, hand it over
