# Replies to commands, and toasts (plain text of at most 200 characters).
message:
  greeting: |-
    <b>Silence of deep space</b>
    A dead station, some dice and one Sphere between you. One to six players, a quarter of an hour or more, all with buttons.
  shortcut: Tap, and it opens for you alone.
  told: Passed on to the table.
  stray_gm: That was not sent anywhere. For the table to hear you, tap “Narrate” on the console first.
  anonymous: You are posting anonymously, so the bot cannot tell who you are. Tap the button and it will.
  come_private: "{{ mention }}, open a private chat with the bot: it cannot write to you first."
  whisper: |-
    <b>The GM whispers</b> · {{ title }}

    {{ text }}

    <i>Only {{ v.player(seat) }} will see a reply to this message.</i>
  confided: |-
    <b>{{ v.player(seat) }} whispers back</b> · {{ title }}

    {{ text }}

    <i>Only {{ v.player(seat) }} will see a reply to this message.</i>
  answer_sent: Your answer is on its way to the GM.
  not_sent: >-
    That was not sent anywhere. {{ 'Tap “Answer” under the note, and send it again.' if needs_reply
    else 'That message is not waiting for an answer. Open the screen you need, and send it again.' }}
  at_table: <i>At “{{ title }}”</i>
  moved_here: The {{ 'post under which' if post else 'topic where' }} this game was played has been deleted. The heroes and the expedition are safe, and move here.
  slow_down: Too many commands in a row, so this one was not carried out. Send it again in a few seconds.
  too_many_posts: "<b>This was not sent:</b> the chat cannot keep up with your posts. Send it again in half a minute."
  called: "{{ v.mentions(seats) }}, your move."
  also_called: "{{ mentions|join(', ') }}, this means you too."
  cast: "{% for who in heroes %}{{ v.name(who) }} — {{ v.player(who.seat) }}{{ ' · ' if not loop.last }}{% endfor %}"
  damaged: >-
    This table's save is damaged. The bot's owner keeps it and can bring it back. Meanwhile
    {{ 'an admin of the chat' if group else 'you' }} can open a new table here.
  only_group: This command is for groups. Add the bot to one and send /play{{ bot_in_group }}.
  do_usage: "Say what you do after the command, like this: /do{{ bot_here }} jam the door with a crowbar"
  bleed_usage: "Give a time from 5 seconds to 7 days: /bleed{{ bot_here }} 90s. These work too: 2 min, 1:30, 1h. You can name a hero or a player before the time."
  post: "{% if who %}<b>{{ v.name(who) }}</b>{% if v.group %} ({{ v.player(who.seat) }}){% endif %}: {{ v.free_text(text) }}{% elif v.free_text(text) %}{{ v.free_text(text, narrator='The GM:') }}{% else %}<b>The GM shows a picture.</b>{% endif %}"
  anonymous_words: You are writing anonymously, so the bot cannot tell who you are. Switch that off, or open the screen from “Menu”.
  roll_usage: |-
    That roll is unclear. After /roll{{ bot_here }} come, in this order:
    — the dice: <code>5</code>, <code>Mind</code>, <code>Mind +2</code>, or for a sum <code>2d6+3</code>, <code>d20</code>, <code>d66</code>;
    — a threshold from 2+ to 6+, if you count successes: <code>Mind 4+</code>;
    — a label, if you want one: <code>5 forcing the door</code>.
  stray_picture: This picture went nowhere. A portrait goes to “Hero”, then “Dossier”, and a GM's pictures to “Narrate”, “Whisper” or “Invent”.
  send_as_photo: That came as a file. Send the picture as a photo, compressed.
  cannot_pass_on: "<b>This was not sent:</b> the bot passes on only text{{ ' and photos' if photos }}."
  only_text: This takes text, not a picture.
  too_long: "Too long: {{ length }} characters, and the limit is {{ limit }}. Cut it down and send it again."
  chronicle: The chronicle of “{{ title }}”. The file opens in any browser.
  chronicle_file: chronicle

toast:
  done: Done.
  sending: On its way.
  slow_down: Too fast. Wait a few seconds, so as not to hold up the table.
  double_tap: That looked like a double tap. If you mean it, tap again.
  post_is_gone: The post under which this game was played is gone. Send /play{{ bot_here }} under another post, and the game moves there.
  no_trip: There has been no expedition yet. Board the station first.
  foreign: This button belongs to another table. /play{{ bot_here }} brings back your own card.
  game_is_over: That game is over. /play{{ bot_here }} brings back your card, and /daily{{ bot_here }} the station of the day.
  damaged: This table's save is damaged. Send /play{{ bot_here }} to open a new one.
  failure: Something broke, but the game is intact. Try another button, or /play{{ bot_here }}.
  chapter_closed: This chapter opens once you have reached the finale of the one before.
  removed: The adventure has left your library. Expeditions under way will finish.
  look_again: This button has been used or is out of date. Check, and tap again if you need to.
  seat_asked: Your request is on the table's card. The host or an admin has to agree.
  knocked: Your request is on the card. You will be seated as soon as a player agrees.

# What Telegram shows about the bot.
profile:
  description: >-
    A role-playing game played with buttons. A dead station, some dice, and a Sphere that will make you indecently rich
    if you know when to turn back. Play alone here, or add the bot to a group.
  short_description: A role-playing game of salvage runs on a dead station. Alone or with friends, all with buttons.
command:
  daily: The station of the day
  profile: Your heroes and achievements
  top: This chat's ranking
  play: Open a table or bring its card back
  join: Take a seat
  leave: Leave the game
  hero: Your hero and pack
  library: Stories and adventures
  adventure: Write an adventure of your own
  rules: Rules and signs
  settings: Language and settings
  help: What there is here
  do: Do it your own way
  say: Speak in character
  roll: Roll dice in the open
