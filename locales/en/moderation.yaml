# Order in a group: where games go on, who may sit down, and who is barred.
seating:
  usual: open in the Hub, and by the players' consent on the station
  open: open to all
  consent: by the players' consent only
  locked: closed to newcomers
seating_name:
  usual: Usual seating
  open: Seats open
  consent: By consent
  locked: Seats locked
moderation:
  page: |-
    <b>Order in the chat</b>

    {% if seating %}<b>Seats</b> at this table are {{ seating|word('seating') }}.
    {% endif %}<b>Games go on</b> {{ 'anywhere' if rules.only_thread is none else 'only here' if is_here else 'only elsewhere' }}, and {{ 'only an admin' if rules.only_admins_open else 'anyone' }} may open a table.
    <b>Whoever is barred</b> cannot play, and the bot hides their name and words. Their hero is kept. What was already sent is yours to delete.{% if barred %} Barred so far: {{ barred }}.{% endif %}

    An admin decides for the whole chat, and a host or a GM for their own table. You can also reply to a message with /kick{{ bot_in_group }}.
  barred: "{{ name or 'That person' }} no longer plays {{ 'in this chat' if whole_chat else 'at this table' }}."
  let_back: "{{ name or 'That person' }} may play again."
  closed: >-
    The table is put away. Its heroes and expedition are safe, and its clocks have stopped. /play{{ bot_in_group }} brings it
    back.{{ ' For now anyone may do that; the button lets you keep it to admins.' if hints }}
  here: >-
    {% if on %}Games now go on only here, and the bot keeps silent {{ 'under other posts and in the group itself' if post else
    'in other topics and comments' }}.{% if closed %} Tables put away, with nothing lost: {{ closed }}.{% endif %} To undo this,
    send /here{{ bot_in_group }} again.{% else %}Games may go on anywhere again. /play{{ bot_in_group }} brings back a table
    that was put away.{% endif %}
button:
  moderation: Order in the chat
  kick: Bar {{ v.player(seat) }}
  unkick: Let {{ name }} back
  undo_kick: Undo
  keep_here: "{{ '$chosen ' if on }}Games only here"
  admins_open: "{{ '$chosen ' if on }}Only admins open tables"
  close_table: Put the table away
refusal:
  barred: You have been barred from this chat's games, or from this table. Your hero is safe, and your solo game is open as before.
  muted: You may not write in that group just now, so you cannot play there either.
  closed: This table has been put away, and nothing is lost. Send /play{{ bot_in_group }} where the game was to bring it back.
  no_table: There is no table here yet. Open one with /play{{ bot_here }}.
  elsewhere: An admin has kept this chat's games to one topic, and it is not this one.
  admins_open: In this chat only an admin may open a table.
  only_admin: That is up to an admin of the chat.
  only_in_charge: That is up to an admin of the chat, the GM or the host.
  not_for_spectators: Only the chat's players and admins can change that.
  cannot_kick: You cannot bar yourself or an admin of the chat.
  not_barred: That person is not barred here, or has already been let back.
  barred_already: That person is barred already.
