# What authors of scenarios read.
uploads:
  list: |-
    <b>Your scenarios</b>: {{ count }} of {{ limit }}

    Take the template, change it in any text editor and send it back here as a file. The bot will check the scenario and estimate how hard it is. A revised file with the same <code>id</code> replaces the earlier one.

    You can play it alone, and at tables where you are the GM.
  one: |-
    <b>{{ v.say(upload.name) }}</b> · <code>{{ upload.scenario }}</code>

    {{ v.say(upload.intro) }}
  unranks: >-
    {{ 'The draw may bring an uploaded scenario, which' if drawn else 'An uploaded scenario' }} is unranked. A hero who gains
    loot, an item or a Type in it leaves the rankings for good.
  same_id: |-
    {% for id, old, new in clashes %}You already keep <b>“{{ old }}”</b> under the id <code>{{ id }}</code>, and this file holds {{ 'a largely different story of the same name' if old == new else '“' ~ new ~ '”' }}.
    {% endfor %}
    Replace it? The bot cannot give the earlier text back. To keep both stories, put another <code>id</code> in the new file and send it again.
  send_again: This question is out of date, and nothing was replaced. Send the file again.
  outdated: Since the game was updated, the station lacks something that this scenario names. Send the file again, and the bot will show what to fix.
  remove: Delete the scenario “{{ name }}”? The only way to get it back is to send the file again.
  template: >-
    The template is a finished story with notes. Open it in Notepad or another text editor, change it and send it back
    here as a file. If it will not open, rename it to scenario.txt.
  next: "Up next: “{{ v.scenario(key) }}”."
  checking: Reading the scenario and trying it out. This takes a few seconds.
  faults: "<b>The file was not accepted. The scenario has {{ count|plural('error', 'errors') }}.</b> Correct the file and send it again."
  warnings: "<b>{{ count|plural('warning', 'warnings') }}.</b> A warning is not an error, but check that this is what you meant."
  fault: |-
    <b>Line {{ line }}.</b> {{ message }}{% if source %}
    <code>{{ source }}</code>{% endif %}
  accepted: |-
    <b>“{{ names[0] }}”</b> has no errors, and {{ 'replaces the earlier version' if replaced else 'is saved' }}.
    {% for chapter in chapters %}
    {% if loop.length > 1 %}{{ loop.index }}. “{{ names[loop.index0] }}”. {% endif %}In trial games a lone hero {{ 'reaches an ending' if chapter.is_linked else 'brings the Sphere home' }} in {{ chapter.solo|percent }} of expeditions{% if chapter.party is not none %}, and a party of four in {{ chapter.party|percent }}{% endif %}.{% if chapter.rooms and not chapter.is_linked %} The Sphere is usually {{ chapter.rooms|plural('room', 'rooms') }} in.{% endif %}{% if loop.last %} This is a rough estimate.{% else %}{{ '\n' }}{% endif %}{% endfor %}
  stuck: The file was not accepted. A trial game of it could not finish. Look for enemies that can be neither beaten nor avoided.
  heavy: "The file was not accepted. The scenario is too heavy: its moves take so long to work out that other tables would have to wait. Remove some triggers and effects."
  too_big: The file is over 1 MB, and was not accepted. A scenario is a plain text file.
  not_yaml: The file was not accepted. A scenario is a text file ending in .yaml, .yml or .txt. There is a template in /scenarios.
  too_many: The file was not accepted. You already have {{ limit }} scenarios. Delete one in /scenarios, or send a file with an id that you have used.
  shelf_full: The file was not accepted. With it, your scenarios would take more than {{ kilobytes }} KB unfolded. Delete one in /scenarios, or shorten this one.
  busy: Your last file is still being checked. Wait for the answer, then send this one again.
  failed: The file could not be checked. Send it again a little later.
  given_up: The check of this file was cut short several times, so the bot has given it up. Shorten the scenario, or send it later.

button:
  uploads: Your scenarios
  template: Get the template
  try_upload: Play{{ ' · ' ~ title if title }}
  upload: "{{ name }}{{ ' (outdated)' if outdated }}"
  replace_upload: Yes, replace it
  keep_upload: Leave things as they are
  remove_upload: Delete
  remove_upload_now: Yes, delete it

# The author's commands in a terminal.
checker:
  verdict: >-
    {% if errors %}{{ errors|plural('error', 'errors') }}.{% else %}No errors. Scenarios: {{ counts.scenarios }},
    rooms: {{ counts.rooms }}, enemies: {{ counts.enemies }}, items: {{ counts['items'] }}.{% endif %}
  warning: "{{ file }}:{{ line }}: Warning. {{ message }}"
  warnings: "{{ warnings|plural('warning', 'warnings') }}."
  no_language: "The game has no language “{{ code }}”, so Russian is used instead. It has: {{ known }}."
  untranslated: The interface has no translation for {{ key }}.
  exists: "{{ file }} already exists, and was left as it is. Choose another name."
  written: "The scenario is written. To check it: silence check {{ file }}"
