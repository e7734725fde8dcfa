contracts:
  collector:
    name: A Private Collection
    text: A collector will take any trifle from the station, provided that it is not on the common list.
  clean_hands:
    name: Clean Hands
    text: The fence wants someone who knows how to help themselves. He has no use for people who get caught.
  nest_egg:
    name: For a Rainy Day
    text: Your mother asked you to put something by and come back. In that order.
  scapegoat:
    name: The Usual Suspect
    text: The stores are short, and the quartermaster needs a known thief. Get caught where everyone can see.
  early_shift:
    name: Home for Supper
    text: At home they say that they will not wait up again. Sphere or no Sphere, do not be long.
  advance:
    name: The Advance
    text: You have sold your share of the Sphere and spent the advance. There is no turning back.
  surveyor:
    name: By the Yard
    text: The surveyors pay for length and not for sense. Lead the party a long way in.
  no_sleep:
    name: No Tea Breaks
    text: The party's oxygen is signed out in your name, by the hour. Do not let them sit about.
  union:
    name: Working Conditions
    text: The union is checking whether salvagers take their breaks. See that they do.
  escort:
    name: A Live Specimen
    text: The Institute wants one of the locals. Find a companion, and keep them to the end.
  quiet:
    name: No Claims
    text: The insurers will refund your premium if there is little noise. Avoid doors with breathing behind them.
  ammunition:
    name: Creating Demand
    text: Trade is slow at the gunsmith's. He asks you to pick the livelier doors.
  piecework:
    name: Piecework
    text: Pest control pays by the tail. Whoever strikes last keeps the tail.
  wager:
    name: The Wager
    text: You bet the bar that you would bring down more than a certain comrade. They have not been told.
  guardian:
    name: Keep an Eye
    text: "A comrade's family has clubbed together to have them brought back alive. Not a word: they are proud."
  old_debt:
    name: An Old Debt
    text: One of the party once carried you out, and has forgotten. You have not. Stand in front of them.
  poster:
    name: For the Poster
    text: The propaganda office needs a hero who shields their comrades. Nobody on a poster has to shoot.
  second_row:
    name: The Second Row
    text: A fortune-teller said that of the two of you, one would bleed more. Let it not be you.
  sick_pay:
    name: Sick Pay
    text: Your policy pays for every hole in the suit, and you have not had one all quarter. Get in the way.
  reference:
    name: A Good Reference
    text: A better crew has asked about you. Your name must come up in the report, and often.
  vacancy:
    name: One Vacancy
    text: There is one foreman's job, and two of you. Pull off more than they do.
  informer:
    name: Always at Hand
    text: Security would like to know how your comrades work. Hold the torch for them, and remember.
  not_my_job:
    name: Not My Job
    text: Your lawyer advises against holding or passing anything. Whoever helps is an accomplice.
  dissent:
    name: A Dissenting Opinion
    text: When it all ends badly, the inquiry will ask who was against. Be against.
  majority:
    name: With the Majority
    text: You are one reprimand from dismissal. Differ from the collective in nothing.
  sealed:
    name: Under Seal
    text: The Institute has bought all your forebodings in advance. Your comrades need not know.
  thesis:
    name: The Thesis
    text: Your defence is in a month, and you have no data. While the others shoot, observe.
  cartridges:
    name: Accountable Stores
    text: You sold your cartridges in the Hub, and the rest belong to the state. Fight by hand, and do not say why.
  hired_suit:
    name: A Hired Suit
    text: The suit is hired, and stains are extra. Do not go near them.
  sealed_kit:
    name: Mint Condition
    text: All that is in your pockets is promised to a buyer. He will check the seals.
  magpie:
    name: The Magpie
    text: A certain comrade always finds the best things. This time get there first.
  bad_ending:
    name: An Unhappy Ending
    text: Your publisher wants drama, since smooth expeditions do not sell. Let something go wrong.
  quota:
    name: The Quota
    text: You promised the manager a full sack, on behalf of everyone. The party does not know yet.
  heckler:
    name: The Spoiler
    text: The instructor pays for every move that you foil. He is writing a manual, and is not going in there.
