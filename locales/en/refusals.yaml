# Why an action is refused, and what to do instead.
refusal:
  stale: This button is out of date. Use the latest card; /play{{ bot_here }} brings it back.
  storage: The bot could not record that move, so nothing has changed. Try again in a moment.
  not_now: "{{ 'The party is already on the station.' if table.trip else 'That cannot be done just now.' }} /play{{ bot_here }} brings back the card."
  too_soon: Give them time to think. You can skip a turn once the table has waited {{ table.skip_seconds|duration }} for it.
  no_quorum: The vote can be closed once more than half of the table has voted.
  gm_is_near: The bot can take over once the GM has been silent for {{ table.gm_silence_seconds|duration }}. A chat admin can take the seat at once with /gm{{ bot_here }}.
  too_many_wishes: The GM has yet to answer your earlier declarations. Wait for at least one answer.
  lagging: That move has been made. The card will catch up in a few seconds.
  done: The table is expecting you as it is.
  not_yours: "{{ 'It is up to ' ~ waiting ~ ' now. ' if waiting }}This button is not yours, but you can open your own hero at any time."
  radio: Only a player whose hero is dead can radio in, and only once a scene.
  not_your_find: That find is someone else's, and so is the choice.
  not_seated: "You are not at the table. To ask for a seat: /join{{ bot_here }}."
  asleep: The expedition is asleep, and nobody may risk its heroes without their players. The card says whom it waits for. Call them, or get in line with /next{{ bot_here }}.
  unattended: A hero would die of this, and none of the expedition's players is here. One of them must tap “I'm here” first.
  not_deserted: You can bring the party home once its players have been silent for {{ table.deserted_seconds|duration }}. The GM and chat admins need not wait.
  yours_to_play: This button is for those who have given up waiting. You are the one they wait for, and you can turn back the usual way.
  host_came_late: Until this expedition ends, the table is run by those who were on it before you.
  came_late: Only someone who set out, the GM or a chat admin can call off the expedition. You can propose turning back.
  nobody_here: None of the players is here, and their heroes do not set out without them. Ask them to tap “I'm here”.
  party_too_small: This story is for a larger party. Call more players to the table.
  no_share: The loot is split by those who were on the expedition. Wait for the result, and you are in the next one.
  seated: You are already at the table.
  full: All six seats are taken. Wait in line with /next{{ bot_here }}, or become the GM with /gm{{ bot_here }}.
  voted: Your vote is already counted.
  not_host: That is for {{ host or 'the host' }} to decide.
  not_admin: Only an admin of the chat can open a new table in place of a damaged one.
  admin_unknown: Telegram would not say whether you are an admin. Try again in a moment. If that fails, make the bot an admin of the chat.
  admin_unknown_asked: Telegram would not say whether you are an admin, so your request is on the card. If you are one, try again in a moment.
  not_in_chat: You are not in this table's group, so nothing was done. Join it and press any of the game's buttons there.
  not_gm: Only the GM can do that. If the seat is free, /gm{{ bot_here }} takes it.
  no_gm: There is no human GM at this table. Describe your idea in a room or a fight, and a roll will settle it.
  no_scene: “Pass” ends a scene, and there is none open, or a fight is on.
  no_enemy: Damage is for an enemy, and there is no fight. For the hero, say “wounds”.
  not_your_words: That declaration is someone else's, or already sent. Write yours in reply to the card.
  seat_taken: There is a GM already. The GM can hand the seat over, or a chat admin can take it.
  players_away: The players of the heroes at this table are away, so only a chat admin can let a GM in.
  needs_consent: Your request is already on the card. The host or an admin has to agree.
  paused: The game is paused until the GM resumes it.
  held: The GM has the floor. Play resumes at their word.
  gone: That is no longer in the game.
  no_expedition: That can be done only on the station, during an expedition.
  out_of_range: It goes no further that way.
  at_airlock: "The party is at the airlock: there is nothing to block."
  crowded: The table has yet to answer those who asked before you. Try again later.
  queue_full: The event queue is full. Clear it on the console, or wait.
  cannot_act: This hero is in no state for that.
  story_over: There are no story checks left.
  homeward: "The party is on its way back: no more rooms and no more story."
  bad_duration: A timer runs for anything from 5 seconds to 7 days.
  no_timer: This hero has no timer running.
  no_hero: That takes a hero at this table. You get one with /join{{ bot_here }}.
  no_dice: That attribute gives no dice. Add some, as in “Psi +2”.
  bad_pool: A roll has 1 to 20 dice.
  not_calm: End the fight first. Someone must be on their feet to take the Sphere.
  too_many_inventions: This expedition has no room for more inventions. The next one will.
  reserved: That seat is being kept for someone who waited in line. Join the line with /next{{ bot_here }}.
  in_line: No seat is free just now. You keep your place in line, and I will call you when one is.
  no_traveller: That hero is no longer there. Open the screen again.
  not_in_hub: Heroes arrive while the table is in the Hub. To take a guest off the station, leave the game and wait out any fight or split. If play has stood still for three days, you need not wait.
  solo_on_station: Your hero is on the station in your solo game. Bring them back to the Hub there first.
  no_guests: This table takes no guests. That can be changed in its settings.
  has_guest: Your hero is already a guest at this table.
  nothing_to_undo: There is nothing to undo.
  knocked: Your request is already on the card. One of the players has to agree.
  locked: This table takes no new players. You are welcome to watch.
  turned_away: You were turned away this time. You may ask again on the next expedition.
