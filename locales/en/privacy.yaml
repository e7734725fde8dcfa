# Deleting one's data.
menu:
  forget: |-
    Delete your data? Your solo game, your profile and rankings, links to your stations, your adventures and inventions, your name and everything you wrote or sent at any table will go, and you will leave your group games. This cannot be undone.

    The texts and pictures of your adventures are erased in every version and at every table; other people’s heroes keep the items and Types from them, nameless. If an expedition is out on one now, it is erased by itself when that ends. What stays is numbers, ids, and messages already sent to chats.

    If you have begun today's station, one nameless mark stays until midnight, so that there is only one scored attempt: a keyed hash of your id and the date. A like mark stays in any chat that has barred you.

message:
  forgotten: Your data is deleted. If you ever want to come back, send /start.

# In the place of the words of an erased scenario.
stand_in:
  scenario: A Nameless Story
  statuses: Nameless status
  name: Untitled
