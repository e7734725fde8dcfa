# Plain text. About 30 characters fit alone in a row, about 12 when three share it.
button:
  language: Русский
  back: Назад
  to_game: К игре
  cancel: Отмена
  close: Закрыть
  earlier: Раньше
  later: Дальше
  more: Меню
  named: "{{ name }}"
  play: Играть
  fresh: Открыть новый стол
  open_private: Открыть личный чат
  add_to_group: Играть с друзьями

  first_hero: Создать героя
  new_hero: Новый герой
  join: Сесть за стол
  join_in: Сесть
  leave: Выйти из игры
  depart: На станцию
  wake: Я здесь
  catch_up: Догнать отряд
  come_back: Вернуться за стол
  bring_home: Вернуть отряд в Хаб
  skip: "{{ 'Подвести итог' if vote else 'Больше не ждать' }}"
  take_seat: Стать мастером
  grant_seat: Пустить
  refuse_seat: Отказать
  take_host: Распоряжаться за столом

  option: "{{ label }}{{ ' ' ~ chance|percent if chance is not none }}{{ ' · ' ~ won if won }}{{ ' / ' ~ lost if lost }}"
  noted: "{{ label }}{{ ' ' ~ chance|percent if chance is not none }} *"
  called: "{{ label }}, {{ called.attribute|word('attribute') }} {{ odds.success|percent }}"
  walk_on_rooms: Идти дальше
  walk_on_beats: Сдаться без броска
  walk_on_choice: Не вмешиваться
  walk_on_scenes: Дальше
  walk_on_finale: Идти к Сфере
  walk_on_obstacles: Идти дальше
  radio: По рации +1$dice
  recruit: "Новый герой за $loot{{ price }}: {{ v.player(seat) }}"
  give_up: Отступиться
  door: "{{ hint }}{{ ' · ' ~ marks|join if marks }}"
  rest: Привал · {{ '+%d$health '|format(heals) if heals }}−$sphere, засада {{ trip.rest_threat }}%
  return: В Хаб
  yes_turn_back: Да, возвращаемся
  yes_leave: Да, выйти
  yes_let_go: Да, проститься
  yes_item: "{{ 'Да, продать' if price else 'Да, выбросить' }}"
  dismiss_gm: Мастер пропал
  answer: Ответить
  trade: Передать вещь
  let_go: "Проститься"
  aye: За
  "no": Против
  close_vote: Подвести итог
  vote_split: "{{ 'Вариант ' ~ number if number > 1 else 'По участию' if by_part else 'Поровну' }}"
  other_split: Предложить иначе
  shares: >-
    {% if kind == 'even' %}Поровну{% else %}{{ v.name(who) }}: {{ 'всё' if kind == 'all' else '$loot ' ~ points }}{% endif %}

  attack: >-
    {{ 'Прицельно' if aimed else {'melee': 'Удар', 'pointblank': 'В упор', 'ranged': 'Выстрел', 'psi': 'Пси'}[mode] }} {{
    odds.dice }}$dice{{ ' на 4+' if odds.threshold == 4 else ' на 6' if odds.threshold == 6 }} · {{ subject }}
  break_and_shoot: >-
    Отскок{{ ' ' ~ odds.success|percent if odds.success < 1 }} и {{ 'Пси' if mode == 'psi' else 'выстрел' }} {{ odds.dice
    }}$dice{{ ' на 4+' if odds.threshold == 4 else ' на 6' if odds.threshold == 6 }}
  break_and_shoot_at: Отскок{{ ' ' ~ odds.success|percent if odds.success < 1 }}, {{ 'Пси' if mode == 'psi' else 'огонь' }} · {{ subject }}
  break_away: Отскочить {{ odds.success|percent }}
  close_in: Подойти вплотную
  close_with: "Подойти: {{ v.name(who) }}"
  aim: Прицелиться
  study: Изучить
  study_trick: "{{ 'Помочь разгадать' if short else 'Разгадать ' ~ chance|percent }}"
  study_cause: Найти причину · {{ chance|percent }}
  study_stat: "{{ enemy ~ ': ' if enemy }}{{ stat|word('stat') }}"
  remedy: "{{ label }} · {{ odds.success|percent }}"
  items: Предмет
  active: "Актив: {{ name }}"
  use: >-
    {{ user ~ ': ' if user else 'Актив: ' if is_active else 'Применить: ' if spelt_out }}{{ name }}{{ ' (' ~ target ~ ')' if
    target }}{{ ' и удар' if and_strike }}
  pick_target: "{{ v.say(item.name) }}…"
  on_target: "{{ v.name(who) }}"
  flee: Бежать
  flee_back: Бежать назад · {{ odds.success|percent }}
  flee_onward: Бежать вглубь · {{ odds.success|percent }}
  manoeuvres: Манёвр
  pass: Выждать
  sacrifice: "{{ hero ~ ': ' if hero }}{{ item }} — подрыв"
  succumb: Уйти тихо

  hero: Герой
  journal: Журнал
  map: Карта
  chronicle: Хроника
  rules: Правила
  bestiary: Бестиарий
  hall: Зал славы
  memorial: Память
  endings: Финалы
  story: "{{ v.name(e.who) }}: {{ 'переписать' if written else 'дописать' }} историю"
  settings: Настройки
  choice: "{{ '$chosen ' if on }}{{ name }}"
  help: Команды
  wish: Написать в личке
  ask_gm: Сказать мастеру
  scenarios: Выбрать историю
  scenario: "{{ v.scenario(key) }}"
  questions: "Спросить{{ ': ' ~ v.of('characters', characters[0]) if characters|length == 1 }}"
  question: "{{ v.of('characters', it.character) ~ ': ' if is_named }}{{ v.text('characters.' ~ it.character ~ '.ask.' ~ it.question ~ '.label') }}"
  any_scenario: По жребию
  mercy: "{{ '$chosen ' if on }}Пощада"
  abandon: Прервать экспедицию
  abandon_now: Да, прервать
  forget: Удалить мои данные
  forget_now: Да, удалить всё

  pack: Вещи
  item: "{{ v.say(item.name) }}"
  equip: "{{ {'armour': 'Надеть', 'psi': 'Выбрать этот дар'}.get(kind, 'Взять в руки') }}"
  equip_find: "{{ hero ~ ':' if hero else 'Сменить на:' }} {{ v.say(item.name) }}{{ ' +' ~ item.bonus if item.bonus }}"
  hand_over: "Передать: {{ v.name(who) }}"
  sell: Продать · $loot {{ price }}
  sell_item: "{{ v.say(item.name) }}{{ ' (при вас)' if worn }} · $loot {{ price }}"
  discard: Выбросить
  order: Инициатива{{ ' и строй' if v.group }}
  initiative: "{{ attribute|word('attribute') }} {{ value }}"
  step_up: На шаг вперёд в строю
  shop: Потратить лут
  buy: Купить
  train: Атрибуты
  sales: Продать
  gift: Поделиться
  retire: На покой
  retire_now: Да, хватит приключений
  roll_kit: "{{ kind|word('kind') }}"
  raise: "{{ attribute|word('attribute') }} {{ level }} за $loot{{ n }}"
  invest: "{{ attribute|word('attribute') }}: внести {{ n }}"
  in_parts: Другая сумма
  pay: $loot {{ n }}
  give_points: "{{ v.name(who) }} {{ n }}"

  profile: Профиль
  achievements: Достижения
  own_heroes: Герои
  top: Рейтинг
  share_results: Показать мои
  hide_results: Скрыть мои
  hide_everywhere: "{{ 'Вернуться в рейтинги' if hidden else 'Скрыть из всех рейтингов' }}"
  digest: "{{ 'Не присылать итоги дня' if on else 'Присылать итоги дня' }}"
  daily: Станция дня
  daily_start: "{{ 'Бросить и начать новую' if drops else 'Тренировка' if practice else 'Зачётная попытка' }}"
  daily_resume: "{{ 'Закончить прежнюю' if earlier else 'Продолжить' }}"
  campaign: Моя игра
  share: Поделиться результатом
  hazard: Опасность {{ level }}
  set_hazard: "{{ level or 'Обычная' }}"
  travel: В гости
  bring_hero: Привести за этот стол
  send_home: Вернуть в одиночную игру
  recall_hero: "Домой: {{ it.name or v.callsign(it.hero.who) }}"
  swap_hero: "Играть: {{ v.name(who) }}"
  guests: "{{ '$chosen ' if on }}Гости"
  call_me: Позвать меня
  call_off: Не звать
  wait_in_line: В очередь
  line_up: Ждать
  last_words: Последние слова
  last_words_of: "{{ v.name(who) }}: последние слова"
  erase_last_words: Стереть
  yes_ranking: Да, передать
