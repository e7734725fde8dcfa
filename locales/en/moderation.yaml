# Order in a group: where games go on, who may sit down, and who is barred.
seating:
  usual: open in the Hub, and by the players' consent on the station
  open: open to all
  consent: by the players' consent only
  locked: closed to newcomers
seating_name: {usual: As usual, open: Anyone, consent: By consent, locked: Nobody}
