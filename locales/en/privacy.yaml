# Deleting one's data.
menu:
  forget: |-
    🗑 Delete your data? Your solo game, your profile and rankings, your scenarios and inventions, your name and everything you wrote or sent at any table will go, and you will leave your group games. What a group has seen of your scenarios stays in its history. This cannot be undone.

    If you have begun today's station, one nameless mark stays until midnight, so that there is only one scored attempt: a keyed hash of your id and the date.

message:
  forgotten: Your data is deleted. If you ever want to come back, send /start.
