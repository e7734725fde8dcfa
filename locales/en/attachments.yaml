# The map and the chronicle, when they do not simply come as one picture or one file.
attachments:
  no_map: "{{ 'The bot may not send photos in this chat' if forbidden else 'The picture could not be sent' }}, so here is the map in words."
  no_chronicle: >-
    {% if forbidden %}The chronicle is a file, and the bot may not send files in this chat. An admin can allow
    it.{% else %}The chronicle's file could not be sent. Try again later: /chronicle{{ bot_here }}{% endif %}
  heading: <b>{{ title }}</b> · {{ subtitle }}
  room: >-
    {% if number is not none %}{{ number }}. {% endif %}{{ room.name }}
    {%- if parent is not none and parent != number - 1 %} (entered from {{ parent }}){% endif %}
    {%- if marks %} · {{ marks|join(', ') }}{% endif %}{% if room.doors %} · doors: {{ room.doors }}{% endif %}{{ ' · <b>you are here</b>'|safe if party }}
  map_in_private: The map will come to your private chat with the bot. To show it to everyone, send /map{{ bot_here }}.
  come_for_map: "{{ mention }}, your map is waiting in the private chat with the bot, which cannot write to you first."
  part: "Part {{ number }}{{ ', the last' if is_last else '. The story goes on in the next file' }}."
  next_parts: Send what follows
  no_picture: <i>There was a picture here, but Telegram would not take it. The bot may be forbidden to send photos.</i>
  every_die: >-
    ({% if attack %}Attack: {{ v.dice(attack.roll) }}{{ ', and ' ~ attack.bonus|signed if attack.bonus }}{% else %}Threat: {{ harm.potential }}{% endif %}
    {%- if harm %}{{ '; resistance ' ~ harm.soaked|signed if harm.soaked }}{{ '; defence: ' ~ v.dice(harm.defence) if harm.defence }}{% endif %}.)
