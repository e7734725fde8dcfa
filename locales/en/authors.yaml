# What authors of adventures read.
library:
  list: |-
    <b>Library</b>

    <b>Yours:</b> {{ own|join(', ') or 'none yet. Write an adventure right here, one message a scene, or send it as a file' }}.{% if received %}

    <b>By link:</b> {{ received|join(', ') }}.{% endif %}

    <b>The station's stories:</b> {{ bundled|join(', ') }}.
  about: |-
    <b>{{ v.say(name) }}</b>{{ ' · ' ~ chapters|plural('chapter', 'chapters') if chapters > 1 }}

    <i>{{ v.say(intro) }}</i>
  state: >-
    {% if not it.released %}This is a draft. A rehearsal changes nothing in your game; to play it in earnest, release it.
    {%- elif it.is_changed %}The draft has changes. Tables will see them once you tap “Release”.
    {%- elif not it.token %}You can play it alone, and at tables where you are the GM.{% endif %}
    {{ 'It is open to anyone who has the link.' if it.token else 'There is no link to it.' }}
  received: This adventure came by a link, and is now in your /library. Play it alone, or take it to a group, where the bot will run it.
  outdated: >-
    Since the game was updated, the station lacks something that this adventure names.
    {{ 'Tap “Release”, and the bot will show what to fix.' if is_own else 'Only its author can fix that.' }}
  unranks: >-
    {{ 'The draw may bring an adventure by a player, which' if drawn else 'An adventure by a player' }} is unranked. A hero who gains
    loot, an item or a hero Type in it leaves the rankings for good, and plays on as before.
  review:
    unwritten: "<b>Not written yet:</b> “{{ names|join('”, “') }}”{{ ' and ' ~ more ~ ' more' if more }}. It cannot be played until then."
    trapped: "<b>A dead end:</b> “{{ names|join('”, “') }}”{{ ' and ' ~ more ~ ' more' if more }}. No ending can be reached from there, so add an arrow to one."
    unused: "<b>Met nowhere:</b> “{{ names|join('”, “') }}”{{ ' and ' ~ more ~ ' more' if more }}. Put it in a scene with “Enemy: …”, “Item: …” or an arrow, or delete it."
    unreached: "No arrow leads to “{{ names|join('”, “') }}”{{ ' and ' ~ more ~ ' more' if more }}, so players will not see that."
  remove: >-
    {% if is_own %}Delete all of “{{ v.say(it.name) }}”{{ ', with every invention' if it.is_notebook }}? Only a file could bring it
    back{{ ', and its link will stop working' if it.token }}.{% else %}Take “{{ v.say(it.name) }}” out of your library? The same link brings it back.{% endif %}
  sharing: |-
    <b>{{ v.say(it.name) }}</b>
    {{ link }}

    Whoever opens the link can play alone or with their group, and the bot runs the game. {{ 'The link does not have your latest changes yet.' if it.is_changed else 'Changes that you release reach everyone between expeditions.' }}

    {% if people %}Players other than you: {{ people }}. Those who reached each ending:{% for name, count in endings %}
    {{ v.say(name) }} — {{ count }}{% endfor %}{% else %}Nobody has played yet. This page will show how many have, and which endings they reached.{% endif %}
  unshare: >-
    Withdraw the link to “{{ v.say(it.name) }}”? It will leave other people's libraries, and expeditions under way will finish.
    A new link will be a different one.
  pick_group: Which table is to play “{{ v.say(it.name) }}”? Its host, its GM or a chat admin chooses the story. No GM is needed, since the bot can run it.
  no_such_link: This link no longer works. The author has withdrawn it, or deleted the adventure.
  next: "Up next: “{{ v.say(name) }}”."
  rehearsed: |-
    <b>The rehearsal is over</b>
    That hero was for this run only. Your game, profile and rankings are as they were.
  file: Here is the whole adventure. Change it in a text editor and send it back with the same <code>id</code>. The pictures will stay.
  file_comment: |-
    Change this file and send it to the bot, which knows the adventure by its id.
    The text […] marks a scene that is not written yet. For help, see /library, "How to write".
  file_not_sent: The file could not be sent. Try again a little later.

editor:
  new: |-
    <b>A new adventure</b>
    What is it called? Send just the name, such as <code>The Night Bell</code>{% if has_others %}

    Or go on with one that you have begun.{% endif %}
  first_scene: The start
  first_ending: The end
  first_intro: The airlock opens at the third try. From here on, you are on your own.
  heading: >-
    <b>“{{ v.say(name) }}”</b>{{ ', chapter ' ~ number if number }}{% if scenes %} · {{ (scenes + endings)|plural('scene', 'scenes') }},
    including {{ endings|plural('ending', 'endings') }}{% endif %}
  ask:
    first: |-
      <b>Write the first scene</b> in one message: its name, its text, and where it leads.
      <pre>Dock
      A bell is tolling overhead.
      Raya: Do not go up there.
      Climb -&gt; Belfry
      Go down -&gt; Crypt</pre>
      A line with an arrow becomes a button, and the bot will ask for those scenes next. For a picture, send a photo with this text as its caption, or right after it.
    next: |-
      <b>Now write the scene “{{ v.say(name) }}”.</b> For example:
      <pre>{{ v.say(name) }}
      {{ example }}</pre>
      If the story ends there, begin with <code>Ending: {{ v.say(name) }}</code>
    ending: |-
      <b>{{ 'Now write the ending “' ~ v.say(name) ~ '”.' if name else 'Write the next scene, or an ending.' }}</b> For example:
      <pre>Ending: {{ v.say(name) if name else 'Silence' }}
      The bell is still. Nobody in the Hub will believe you.</pre>
    more: "You can send another scene, a photo for this one, or an opening: <code>Intro: The station has rung for three nights.</code>"
    in_file: New scenes of this story are added in its file. Here you can rewrite one that it has, by opening it in the list.
  example:
    enemy: |-
      Someone is swinging the rope.
      Enemy: Ringer, wounds 4
      Go on -> Roof
    check: |-
      Words are cut into the slab.
      Mind 1: Read them
      success: A code, loot 5 -> Safe
      failure: wounds 2 -> Corridor
    item: |-
      A key hangs on a nail.
      Item: Key
      Leave -> Corridor
  ready: <b>It can be played.</b> “Rehearse” takes you through the story, and leaves your own game alone.
  outline: |-
    <i>{{ v.say(intro)|truncate(300, True, '…', 0) }}</i>

    Play begins at the first scene of the list. Open any to change it, move it or play from it. You can also type <code>Name: …</code>, <code>Intro: …</code> or a new scene.
  unwritten: "<b>{{ v.say(name) }}</b> is not written yet.{% if users %} Arrows lead here from “{{ users|join('”, “') }}”.{% endif %}"
  story: |-
    <b>{{ v.say(scene.name) }}</b>{{ ' · with a picture' if scene.image }}
    <i>{{ v.say(scene.text)|truncate(300, True, '…', 0) }}</i>{% for it in scene.moments.values() if it.text %}
    {% if it.speaker %}<b>{{ v.of('characters', it.speaker) }}:</b> {% endif %}<i>{{ v.say(it.text)|truncate(120, True, '…', 0) }}</i>{% endfor %}
  rules: |-
    {% if on_entry %}On entry: {{ on_entry }}{% endif %}{% for it in enemies %}
    {{ v.say(it.name) }}: takes {{ it.wounds|plural('wound', 'wounds') }}{{ ' for each hero' if it.wounds_per_hero == it.wounds }}, melee {{ it.melee }}{{ ', ranged ' ~ it.ranged if it.ranged }}, defence {{ it.defence }}{% endfor %}{% if enemies and scene.options %}
    <b>Every button below comes only after the fight is won.</b> Fleeing needs no button of yours, and leads to the scene before.{% endif %}
  option: |-
    <b>[{{ v.say(option.label) }}]</b>
    {%- if option.when and option.when.has_item %} needs {{ v.of('items', option.when.has_item) }}{% elif option.when %} on a condition{% endif %}
    {%- if option.words %} hidden until someone types “{{ v.say(option.words)|truncate(80, True, '…', 0) }}”{% endif %}
    {%- if option.check %} {{ option.check.attribute|word('attribute') }} {{ option.check.needs }}{{ ('', '', ' (hard: a new hero passes one time in four, or less)', ' (all but impossible)')[option.check.needs] }}{% endif %}
    {%- for word, side in (('success', won), ('failure', lost)) if side.told.text or side.rules %}{{ '\n' ~ word ~ ':' if option.check }}
    {%- if side.told.text %} {{ v.of('characters', side.told.speaker) ~ ': ' if side.told.speaker }}<i>{{ v.say(side.told.text)|truncate(100, True, '…', 0) }}</i>{% endif %}{{ ' ' ~ side.rules if side.rules }}{% endfor %}
  onward: "{{ 'on to “' ~ v.text(path ~ '.name') ~ '”' ~ (' (next in the list)' if by_order else '') if path else 'on to the first ending' }}"
  stays: the scene goes on
  way_on: "{{ 'No buttons' if not has_options else 'The “Go on” button' if is_own else 'If every button closes' }}: {{ way }}."
  ending: |-
    <b>{{ v.say(ending.name) }}</b> · an ending{{ ' with a picture' if ending.image }}
    <i>{{ v.say(ending.text)|truncate(400, True, '…', 0) }}</i>
  hint: >-
    {% if kind == 'enemies' %}To change it, type <code>wounds 8, melee 5</code> or <code>description: …</code>
    {%- elif kind == 'items' %}To change it, type <code>melee +2</code> or <code>description: …</code>
    {%- else %}Send the whole new text{% if kind == 'scenes' %}, one more button (<code>Leave -&gt; Corridor</code>){% endif %} or <code>Name: …</code>{% endif %}
    A photo becomes its picture.
  rewrite: |-
    Copy this, change it and send it:
    <pre>{{ message }}</pre>{% if not is_whole %}
    A message cannot say all that this scene has, so conditions, translations and special effects would be lost. To keep them, edit the file.{% endif %}
  not_written: <b>Nothing was written.</b> Copy your message, change it and send it again.
  replaced: There was a scene of that name already, and it has been replaced. “Undo” brings it back.
  lost: "<b>Gone from the scene:</b> {% for it in labels %}[{{ v.say(it) }}] {% endfor %}A message replaces the whole scene, buttons and all. “Undo” brings it back."
  doubt: "“{{ words }}” stays text, and changes nothing in the game. Rules look like “Enemy: Ringer”, “loot 5” and “wounds 2”."

guide:
  scenes: |-
    <b>How to write: scenes</b>
    /adventure starts a draft. One message is one scene, and its first line is the name.
    <pre>Dock
    A bell is tolling overhead.
    Raya: Do not go up there.
    - Look round: Only crates.
    - Climb -&gt; Belfry</pre>
    “Name: Speech” is a character's line. A line with an arrow is a button, and an arrow alone is just “Go on”. It may lead back, or to a scene that is not there yet.

    An ending begins like this: <code>Ending: Silence</code>. For a picture, send a photo with the scene as its caption, or right after it. A scene with an earlier one's name replaces it.
  rules: |-
    <b>How to write: rules</b>
    Each takes a line of its own. Anything else stays text.
    <pre>Enemy: Ringer, wounds 4, melee 5
    Item: Key
    Unlock (needs Key) -&gt; Safe
    Knock -&gt; Safe
    Guess: knock, tap
    Mind 2: Read the words
    success: A code, loot 5 -&gt; Safe
    failure: wounds 2 -&gt; Corridor</pre>
    “Guess” hides the button above it until a player types one of those words. Hint at them in the text.

    A check tests Might, Control, Mind, Psi or Defence, and the number is the successes needed, usually one. There are also “heals 2 all”, “find” and “ambush”.

    A fight starts on entry, and the buttons come after it is won. A name is enough for an enemy. There are no rests, so heal the heroes yourself after a fight.
  sharing: |-
    <b>How to write: rehearsing and sharing</b>
    “Rehearse” gives you a hero for one run, from any scene or chapter. It leaves your own game alone.

    “Share” gives a link. People play by it alone or as a group, and the bot runs the game. Your changes reach them once you release them. You can withdraw the link, and without one nobody sees the adventure.

    <b>Limits.</b> You may have {{ adventures }} adventures with one link each, and keep {{ received }} of other people's. A chapter has up to 60 scenes, 12 endings and 8 speakers, and a scene 5 buttons and one picture. A name or a button takes 40 characters, and a paragraph 900. You can undo {{ undos }} changes in a row.
  files: |-
    <b>How to write: the file</b>
    “As a file” sends the adventure as YAML. Change it in any editor and send it back, and the bot will know it by its <code>id</code>. A file can do more: conditions, meters, companions, rooms of your own, translations, and campaigns of up to five chapters.

    The template is a finished story with every key explained. The bot tells of each error with its line and some advice. A file may be up to 1 MB, and a short scenario can be pasted as a message.

uploads:
  same_id: |-
    You already keep <b>“{{ old }}”</b> under the same <code>id</code>, and this file holds {{ 'fewer chapters' if is_shorter and old == new else 'a largely different story of the same name' if old == new else '“' ~ new ~ '”' }}.

    Replace all of the earlier adventure, or keep both?
  send_again: This question is out of date, and nothing was replaced. Send the file again.
  template: >-
    The template is a finished story with notes. Open it in Notepad or another text editor, change it and send it back
    here as a file. If it will not open, rename it to scenario.txt.
  checking: Reading the scenario and trying it out. This takes a few seconds.
  faults: "<b>{{ 'The file is now your draft, but is not released' if is_kept else 'The file was not accepted' }}. The scenario has {{ count|plural('error', 'errors') }}.</b> Correct the file and send it again."
  draft_faults: <b>It cannot be played yet.</b> Here is what stands in the way.
  draft_fault: <b>“{{ name }}”.</b> {{ message }}
  kept: The file is now your draft. It can be released once all its scenes are written.
  warnings: "<b>{{ count|plural('warning', 'warnings') }}.</b> A warning is not an error, but check that this is what you meant."
  fault: |-
    <b>Line {{ line }}.</b> {{ message }}{% if source %}
    <code>{{ source }}</code>{% endif %}
  accepted: |-
    <b>“{{ names[0] }}”</b> has no errors, and {{ 'replaces the earlier version' if replaced else 'is saved' }}.
    {% for chapter in chapters %}
    {% if loop.length > 1 %}{{ loop.index }}. “{{ names[loop.index0] }}”. {% endif %}In trial games a lone hero {{ 'reaches an ending' if chapter.is_linked else 'brings the Sphere home' }} in {{ chapter.solo|percent }} of expeditions{% if chapter.party is not none %}, and a party of four in {{ chapter.party|percent }}{% endif %}.{% if chapter.rooms and not chapter.is_linked %} The Sphere is usually {{ chapter.rooms|plural('room', 'rooms') }} in.{% endif %}{% if loop.last %} This is a rough estimate.{% else %}{{ '\n' }}{% endif %}{% endfor %}
  stuck: A trial game could not finish, so this cannot be played yet. Look for enemies that can be neither beaten nor avoided.
  heavy: "The scenario is too heavy: its moves take so long to work out that other tables would have to wait. Remove some triggers and effects."
  too_big: The file is over 1 MB, and was not accepted. A scenario is a plain text file.
  too_long_to_paste: This looks like a scenario, but Telegram cuts so long a text into parts. Save it as a .yaml or .txt file, and send that.
  not_yaml: The file was not accepted. A scenario is a text file ending in .yaml, .yml or .txt. There is a template in /library, under “How to write”.
  busy: Your last scenario is still being checked. Wait for the answer, then try again.
  failed: The scenario could not be checked. Try again a little later.
  given_up: The check was cut short several times, so the bot has given it up. Shorten the scenario, or try later.

toast:
  checking: Checking the story and trying it out. This takes a few seconds.
  unfinished: It cannot be played yet. What stands in the way is told above the list of scenes.
  undone: The last change is undone.
  unshared: The link is withdrawn. Expeditions under way will finish.
  share_first: With no link, an adventure plays only where you are the GM. Tap “Share”, or take the GM's seat.
  outdated: Since the game was updated, this adventure cannot be played until its author releases it again.
  adventure_later: That table is out on the station. The adventure can be chosen once the party is back in the Hub.

unreadable:
  no_text: There is no text of a scene here. Send the name and the text together, in one message.
  long_label: “{{ words }}” will not fit on a button. Keep to {{ limit }} characters, and move any text to the line above.
  unclear: "I do not understand “{{ words }}”. Write numbers as “wounds 8, melee 5”, and words after “name:” or “description:”."
  outcome_without_check: "“{{ words }}” has no check. Put one on the line above, such as “Mind 1: Read it”."
  not_linked: Only a story of linked scenes takes arrows and new scenes, and this one goes through the station's rooms. Add to it in its file.
  in_use: The scene “{{ words }}” needs this. Take it out of there first.
  too_many_adventures: You already have {{ limit }} adventures. Delete one in /library.
  library_full: With this one, your adventures would take more than {{ limit }} KB unfolded. Delete one in /library, or shorten this one.
  draft_full: The adventure would be over 1 MB. Take something out of it.

button:
  library: Library
  bundled_stories: The station's stories
  turn_page: More
  new_adventure: Write your own
  guide: How to write
  template: Get the template
  adventure: "{{ name }}{{ ' · by link' if not is_own and name|length < 18 }}"
  play_adventure: Play{{ ' · ' ~ title if title }}
  to_adventure: The adventure
  to_draft: To the draft
  to_group: To a group
  other_group: Pick a group in Telegram
  outline: All scenes
  write_on: Write on
  other_chapter: To chapter {{ number }}
  part: "{{ {'epilogues': 'Ending: ', 'enemies': 'Enemy: ', 'items': 'Item: '}.get(kind, '') if not (is_unwritten and kind == 'epilogues') }}{{ v.say(name)|truncate(22, True, '…', 0) }}{{ ' (empty)' if is_unwritten }}"
  rewrite: Edit
  rehearse: Rehearse
  rehearse_here: Play from here
  rehearse_again: Again
  release: Release
  release_changes: Release the changes
  share_adventure: Share
  send_link: Send it
  unshare_now: Yes, withdraw it
  fetch: As a file
  replace_upload: Yes, replace it
  keep_both: Keep both
  remove_adventure: Delete
  drop_adventure: Remove
  remove_adventure_now: Yes, delete it
  draft_undo: Undo
  draft_up: Up
  draft_down: Down
  draft_ending: This is an ending
  draft_picture: No picture
  draft_remove: Delete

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
