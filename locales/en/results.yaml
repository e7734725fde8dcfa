# An ending's picture, and the link that deals a friend the same station.
results:
  caption: |-
    <b>“{{ v.scenario(e.scenario) }}” · {{ it.outcome }}</b>{% if link %}
    <a href="{{ link }}">{{ it.invitation }}</a>{% endif %}
  sharing: "A picture is on its way. Forward it to your friends.{{ ' You may have ' ~ most ~ ' links, so the oldest is withdrawn.' if replaced }}"
  withdrawn: "{{ 'The links are' if every else 'The link is' }} withdrawn. Pictures already sent stay in their chats."
  no_link: This link leads nowhere now. The station has rebuilt itself, but the airlock is open.
  entrance: |-
    <b>In their footsteps · “{{ v.say(it.story) }}”</b>{{ ' · hazard ' ~ e.hazard if e.hazard }}

    There are footprints in the dust by the airlock.{% if it.hero %} The log says <b>{{ it.hero }}</b>{{ ' and crew' if e.crew|length > 1 }}.{% endif %} They run through {{ (e.nodes|length - 1)|plural('room', 'rooms') }}
    {{- {'sphere': ', all the way to the Sphere', 'returned': ' and turn for home', 'wiped': ' and stop', 'abandoned': ' and peter out'}[e.ending] }}.
    {{- ' That made ' ~ e.score.total|plural('point', 'points') ~ '.' if e.score }}{{ ' Somewhere along the way lies a body.' if it.link.grave and e.layout.way }}

    {% if e.layout.way %}As far as the footprints go, you get the same story and the same rooms behind the same doors{{ ', and the Sphere is behind the same one' if e.layout.spheres }}
    {%- else %}You get the same story with the same answers{% endif %}. Your hero is new, and the dice and finds are your own.

    It is not ranked. Your own game and the station of the day stay as they are.{% if drops %}

    <b>You have not finished another friend's station.</b> That attempt will be lost.{% endif %}
  comparison: |-
    <b>In their footsteps</b>
    <pre>{{ ' ' * 8 }}{{ 'You'.ljust(9) }}{{ (theirs.hero or 'Friend')|truncate(12, True, '…', 0) if theirs }}
    Ending  {% for e in both %}{{ {'sphere': 'Sphere', 'returned': 'home', 'wiped': 'dead', 'abandoned': 'quit'}[e.ending].ljust(9) }}{% endfor %}
    Rooms   {% for e in both %}{{ '%-9d' % (e.nodes|length - 1) }}{% endfor %}
    Story   {% for e in both %}{{ ('%d of %d' % (e.story.values()|sum, e.story|length) if e.story else '—').ljust(9) }}{% endfor %}
    Loot    {% for e in both %}{{ '%-9d' % e.loot }}{% endfor %}
    Points  {% for e in both %}{{ '%-9s' % (e.score.total if e.score else '—') }}{% endfor %}</pre>
    {% set lead = both[0].score.total - both[1].score.total if theirs and both[0].score and both[1].score else none %}
    {%- if not theirs %}The link has been withdrawn, so there is nobody to compare with.{% elif lead is none %}That expedition ended with no score, so judge for yourself.
    {%- elif lead > 0 %}You are {{ lead|plural('point', 'points') }} ahead. Somebody ought to be told.
    {%- elif lead < 0 %}You are {{ (-lead)|plural('point', 'points') }} behind. The station will not tell.{% else %}A draw. The station is fond of copies.{% endif %}
  own_links: >-
    <b>Your links</b>{% if count %}: {{ count }} of {{ most }}. Each shows the expedition's result, your hero and their last words.
    To withdraw just one, use the button under its picture.{% else %}. There are none now.{% endif %}
  listed: <a href="{{ link }}">“{{ v.say(it.story) }}”</a> · {{ it.ended.ending|word('ending') }}

poster:
  heading: "{{ 'Station of the day · ' ~ day|day if day else 'Silence of deep space' }}{{ ' · practice' if practice }}{{ ' · hazard ' ~ e.hazard if e.hazard }}"
  outcome: {ended: The story is told, sphere: Sphere found, returned: Home alive, wiped: Nobody came back, abandoned: Called off}
  story: “{{ v.scenario(e.scenario) }}”
  epilogue: "{{ 'Ending: “' ~ v.of('epilogues', e.epilogue) ~ '”' if e.epilogue }}"
  figure:
    rooms: "{{ 'room' if e.nodes|length == 2 else 'rooms' }}"
    story: story
    loot: "{{ 'loot lost' if e.ending in ('wiped', 'abandoned') else 'loot' }}"
    points: "{{ 'point' if e.score.total == 1 else 'points' }}"
  crew: The crew and their secret contracts
  # These stand in where a story has no closing words of its own.
  text:
    sphere: The Sphere is lighter than the stories said. The station sees you to the airlock, and remembers your faces.
    returned: The airlock shuts behind you. You can hear the station moving its rooms about for your next visit.
    wiped: The radio hisses a little longer, and stops. In the Hub, your mugs are moved to the top shelf.
    abandoned: The torches go on burning where they were dropped. The station can wait.
  contract: “{{ v.of('contracts', key) }}”
  more: And {{ count }} more on the memorial wall.
  epitaph: "{{ name }}. Trip {{ e.trips }}{{ ', “' ~ v.text(place ~ '.name') ~ '”' if place }}: {{ e.cause|word('cause') }}."
  last_words: "{{ '“' ~ said ~ '”' if said }}"
  invitation:
    own: Try my station
    group: Try our station
    friend: Try the same station
    day: Try today's station
    nobody: The airlock is open
    adventure: Try this adventure

button:
  share_ending: Share
  follow: "{{ 'Continue' if resumes else 'Drop that and start this' if drops else 'Board the station' }}"
  follow_again: Try it again
  own_links: My links
  withdraw: Withdraw the link
  withdraw_all: Withdraw all

refusal:
  ending_undone: The GM has undone this ending, so there is nothing to share yet.
  not_in_crew: Only those who went on this expedition can share it.
  not_your_link: Only the person who shared a link can withdraw it.
