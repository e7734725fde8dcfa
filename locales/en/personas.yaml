persona:
  guest_died: >-
    Word from “{{ title }}”: <b>{{ v.name(who) }}</b> has died on the station, and will not be coming home.
  guest_lives: >-
    Word from “{{ title }}”: the GM has undone the death, and <b>{{ v.name(who) }}</b> is alive after all.
  dossier: |-
    <b>{{ v.name(who) }}</b>{% if name %}, callsign “{{ v.callsign(who) }}”{% endif %}
    {% if biography %}<i>{{ biography }}</i>{% else %}No biography yet.{% endif %}
    {{ 'The portrait is pasted in.' if portrait else 'No portrait.' }}
  ask:
    name: What is your hero called? Up to {{ limit }} characters. With no name they go by the callsign “{{ v.callsign(who) }}”.
    biography: "{{ v.name(who) }}: who are they, and what brings them to the station? Up to {{ limit }} characters."
    portrait: Send the portrait as a photo, up to {{ megabytes }} MB and {{ side }} pixels a side. It goes in the dossier.
  biography: <i>{{ biography }}</i>
  named: Callsign “{{ v.callsign(who) }}” is now <b>{{ v.name(who) }}</b>.
  blank_name: There is nothing to read in that name. It needs a letter at least.
  name_taken: Another hero at this table has that name.
  needs_photo: This takes a photo, not text.
  too_large: "That photo is too large: the limit is {{ megabytes }} MB and {{ side }} pixels a side."
  everyones: >-
    <b>Names and portraits.</b> {{ 'Nobody has given any yet.' if empty else 'Tap one to erase it. A name gives way to the callsign. A guest loses it at this table only.' }}
  listed: >-
    {{ number }}. <b>{{ name or 'no name' }}</b> ({{ v.player(seat) }}){{ ' · with a photo' if portrait }}{% if biography %} · <i>{{ biography|truncate(80, True, '…', 0) }}</i>{% endif %}
  card:
    heading: Salvager's personal file
    subtitle: "{{ v.of('types', hero.type) }}{% if named %} · “{{ v.callsign(hero.who) }}”{% endif %}{% if v.group %} · played by {{ v.player(hero.seat) }}{% endif %}"
    health: Health
    kit: Carries
    item: "{{ v.say(item.name) }}{{ ' +' ~ item.bonus if item.bonus }}{{ ' ×' ~ copies if copies > 1 }}"
    footer: Silence of deep space · {{ trips|plural('trip', 'trips') if trips else 'no trips yet' }}
    dead: File closed
    caption: <b>{{ v.name(who) }}</b>{% if v.group %} ({{ v.player(who.seat) }}){% endif %}

button:
  dossier: Dossier
  set_name: Name
  set_biography: Biography
  set_portrait: Portrait
  show_dossier: "{{ 'Show the table' if v.group else 'Show the dossier' }}"
  clear_own: "{{ {'name': 'Back to the callsign', 'biography': 'Erase the biography', 'portrait': 'Remove the portrait'}[part] }}"
  clear_part: "{{ number }}. Erase {{ {'name': 'name', 'biography': 'text', 'portrait': 'photo'}[part] }}"
  personas: Names and portraits
  speak: Speak
  dice: Dice
  dice_count: "{{ n }}"
