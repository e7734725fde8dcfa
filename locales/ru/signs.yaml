# The one meaning of each sign in `locales/signs.py`, and the marks of what a choice can win and lose.
sign:
  health: здоровье
  loot: лут
  dice: кубики
  chosen: выбрано
  fight: бой
  toll: даром не пройти
  unknown: не разобрать
  item: вещь
  bonus: бонус
  sphere: Сфера
  behind: пройдено
  ahead: осталось
  check: сюжетная проверка
  passed: проверка удалась
  failed: проверка провалена

# A stake `it`, as a mark on a button and in words.
stake:
  marked: "{{ said }}{{ ' всем' if stake.everyone and v.group }}{{ '?' if not stake.sure }}"
  whole: "{{ 'может быть ' if not stake.sure }}{{ said }}{{ ' всем' if stake.everyone and v.group }}"
  mark:
    loot: $loot{{ it.amount }}
    item: $item
    heal: +{{ it.amount }}$health
    boon: $bonus
    nearer: +$sphere
    way: путь
    story: сюжет
    ally: спутник
    meter: "{{ v.of('meters', it.key) }}{{ it.amount|signed }}"
    fight: $fight
    wounds: −{{ it.amount }}$health
    ill: напасть
    price: −{{ it.amount }}$loot
    item_lost: −$item
    farther: −$sphere
    blocked: завал
    complication: усложнение
    rally: враг крепнет
    parting: разлука
  words:
    loot: $loot {{ it.amount }}
    item: вещь
    heal: +{{ it.amount }}$health
    boon: бонус
    nearer: Сфера ближе
    way: новый путь
    story: поворот сюжета
    ally: спутник
    meter: "{{ v.of('meters', it.key) }} {{ it.amount|signed }}"
    fight: бой
    wounds: до {{ it.amount|plural('раны', 'ран', 'ран') }}
    ill: напасть
    price: потеря $loot {{ it.amount }}
    item_lost: потеря вещи
    farther: Сфера дальше
    blocked: завал за спиной
    complication: усложнение
    rally: враг крепнет
    parting: разлука со спутником

door:
  unknown: $unknown
  fight: $fight{{ '?' if not sure }}
  toll: $toll{{ '?' if not sure }}
  loot: $loot
  heal: $health
  item: $item
  nearer: $sphere
  boon: $bonus
