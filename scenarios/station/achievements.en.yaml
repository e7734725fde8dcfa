achievements:
  last_die:
    name: On a Prayer
    goal: Pass a check with a single die.
    text: One die, and it was shaking.
  incredible:
    name: Off the Record
    goal: Pass a check that needs three successes.
    text: Nobody would believe it anyway.
  second_try:
    name: Once More, Harder
    goal: Pass a check on a retry.
    text: The station gives in to pestering.
  own_idea:
    name: Suggestion Box
    goal: Do something your own way, and have it work.
    text: It is not in the manual. It will be.
  clean_sweep:
    name: Unanimous
    goal: Roll only successes in a check of four dice or more.
    text: None against, and no abstentions.
  expert_botch:
    name: Leading Expert
    goal: Roll no success in a check of six dice or more.
    text: It takes a master to fail like that.
  all_ones:
    name: Picket Fence
    goal: Roll only ones in a check of three dice or more.
    text: At least it is tidy.
  heard_out:
    name: We Had a Word
    goal: Pass a Psi check in the Sphere's chamber.
    text: You will not remember what about.
  heavy_blow:
    name: And Then Some
    goal: Deal six wounds with one attack.
    text: There was enough there for two.
  aimed_boss:
    name: On the Outbreath
    goal: Finish a boss with an aimed shot.
    text: There was never any hurry.
  point_blank:
    name: Not as Directed
    goal: Kill an enemy in melee with a ranged weapon.
    text: The warranty does not cover this.
  talked_down:
    name: Ghost in the Machine
    goal: Finish a mechanical boss with Psi.
    text: So there was someone in there to frighten.
  wholesale:
    name: Wholesale
    goal: Kill two with one blast.
    text: A committee will work out which was which.
  laid_hands:
    name: Materialist
    goal: Finish an otherworldly boss in melee.
    text: If you can hit it, it exists. Existed.
  wide_miss:
    name: Warning Shot
    goal: Miss with eight dice or more.
    text: You meant to do that.
  unscathed:
    name: Bit of a Draught
    goal: Take no wound from an attack of five successes.
    text: Something blew past. You fix your collar.
  hairs_breadth:
    name: Born Lucky
    goal: Stay up after a move that would have felled you from full health.
    text: That was the luck. It is gone now.
  met_the_rush:
    name: Oncoming Traffic
    goal: In the Sphere's chamber, meet an enemy's rush by taking aim.
    text: Somebody had to swerve.
  saw_through:
    name: Seen That One
    goal: See through an enemy's trick.
    text: You could see the wires from the front row.
  interrupted:
    name: Sorry to Interrupt
    goal: On your last heart, break an enemy that is gathering its strength.
    text: You could not afford to hear the end.
  whole_file:
    name: Personnel File
    goal: Study an enemy with three successes at once.
    text: You know more about it than it does.
  root_cause:
    name: Pull the Plug
    goal: Find what makes an enemy invulnerable, and undo it.
    text: Immortality was held on with tape.
  short_meeting:
    name: Brief Meeting
    goal: Beat three enemies in the first round.
    text: No further questions.
  last_heart:
    name: On Points
    goal: Win a fight for the Sphere on your last heart.
    text: The winner is whoever falls second.
  long_shift:
    name: No Lunch Break
    goal: Win a fight that lasts twelve rounds.
    text: By the end you were on nodding terms.
  last_standing:
    name: For the Whole Crew
    goal: In a party of three or more, win a fight as the only one standing.
    text: The others took part lying down.
  wrong_way:
    name: Retreating Forwards
    goal: Flee from a fight deeper into the station.
    text: The report will say breakthrough.
  just_looking:
    name: Just Looking
    goal: Flee from the Sphere's chamber.
    text: The Sphere will know your back anywhere.
  under_fire:
    name: Not Today
    goal: Revive a fallen ally in the middle of a fight.
    text: They owe you a drink for life.
  dead_air:
    name: Voice-Over
    goal: With your hero dead, help by radio in the Sphere's chamber.
    text: Death is no reason to stop giving advice.
  last_word:
    name: Is This the Time
    goal: Speak in character in a fight, on your last heart or down.
    text: The enemy politely heard you out.
  blaze:
    name: Slam the Door
    goal: Set off your explosives while bleeding out.
    text: There is no door left, either.
  induction:
    name: Safety Briefing
    goal: Die in the first three rooms.
    text: You never got to sign for it.
  arms_length:
    name: Within Reach
    goal: Die in the Sphere's chamber.
    text: The view from here is lovely, to be fair.
  left_behind:
    name: We Will Come Back for You
    goal: Be left on the station by your party.
    text: They did say that.
  quiet_corner:
    name: A Quiet Spot
    goal: Get ambushed at your first rest, in a room that was safe.
    text: Everyone round here knows it.
  predecessor:
    name: Familiar Boots
    goal: Find the remains of your own earlier hero.
    text: Your size, too.
  gravedigger:
    name: Effects of the Deceased
    goal: Find the remains of another player's hero.
    text: They would have understood. Probably.
  full_sack:
    name: A Bird in the Hand
    goal: Bring 150 loot home without the Sphere.
    text: Quite a large bird.
  empty_sack:
    name: Sightseeing
    goal: Explore four rooms and come home with an empty sack.
    text: But think of the memories.
  crawled_home:
    name: Under Your Own Steam
    goal: Reach the Hub on your last heart.
    text: The last few yards were mostly elbows.
  dug_out:
    name: Same Way Out
    goal: Get home through a blocked passage.
    text: Only on your stomach this time.
  tiptoe:
    name: On Tiptoe
    goal: Explore seven rooms without a fight, and survive.
    text: The station never knew you had called.
  off_the_map:
    name: Off the Chart
    goal: Reach the fifteenth room, and survive.
    text: The station had not thought any further.
  sphere:
    name: Indecently Rich
    goal: Carry the Sphere out.
    text: It is warm. Nobody mentioned that.
  no_breaks:
    name: No Tea Break
    goal: Take the Sphere after eight fights and no rest.
    text: You can sleep on your own island.
  top_marks:
    name: With Distinction
    goal: Take the Sphere with five story checks passed and none failed.
    text: The station hopes you will stay on to teach.
  in_spite:
    name: Lost the Plot
    goal: Take the Sphere with three story checks failed.
    text: You never did work out what was going on.
  second_visit:
    name: Us Again
    goal: Lose the Sphere, find it again, and take it.
    text: The second time it did not even look surprised.
  all_present:
    name: All Present
    goal: Take the Sphere with four or more, losing nobody.
    text: You counted twice. No extras, either.
  sole_heir:
    name: Divided by One
    goal: Be the only one of three or more to come out with the Sphere.
    text: The quietest share-out of your life.
  hazard_pay:
    name: Hazard Pay
    goal: Take the Sphere at hazard level five, in a ranked expedition.
    text: One pint of milk. Sign here.
  front_page:
    name: Morning Edition
    goal: Take the Sphere in a scored attempt at the station of the day.
    text: They spelt your name wrong, of course.
  enough:
    name: Not for Me
    goal: Retire with next to nothing.
    text: The soundest decision in the station's history.
  honest_money:
    name: The Hard Way
    goal: Retire with a huge fortune, and no Sphere.
    text: One bolt at a time, and no miracles.
  ceiling:
    name: The Ceiling
    goal: Raise an attribute to seven.
    text: Your instructor asks for an autograph.
  patron:
    name: Pay Me Friday
    goal: Give an ally twenty loot at once.
    text: You both know there is no Friday out here.
  good_price:
    name: The Dealer Blinked
    goal: Sell a find for nine points or more.
    text: For the first time in forty years.
  business_trip:
    name: On Secondment
    goal: Bring your solo hero to a group's table.
    text: There will be no expenses.
  next_of_kin:
    name: Next of Kin
    goal: Inherit something from a retired hero.
    text: It came with advice, which got lost.
