# Order in a group: where games go on, who may sit down, and who is barred.
seating:
  usual: свободны в Хабе, а в пути — с согласия игроков
  open: свободны для всех
  consent: только с согласия игроков
  locked: закрыты для новичков
seating_name: {usual: Как обычно, open: Всем, consent: С согласия, locked: Никому}
