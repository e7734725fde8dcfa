# The vocabulary is in engine/content/contracts.py. A text says who wants what; the bot adds the figures.
contracts:
  collector:
    name: Частное собрание
    text: Коллекционер берёт любую мелочь со станции, лишь бы её не было в общей описи.
    at_least: {pockets: 7}
  clean_hands:
    name: Чистые руки
    text: Скупщик ищет человека, который умеет брать. Попавшиеся ему не нужны.
    at_least: {pockets: 3}
    at_most: {caught: 1}
  nest_egg:
    name: На чёрный день
    text: Мать просила отложить что-нибудь и вернуться. Именно в таком порядке.
    fits_short: true
    at_least: {pockets: 2, alive: 1}
  scapegoat:
    name: Крайний
    text: На складе недостача, и завхозу нужен известный вор. Попадитесь на глазах у всех.
    at_least: {caught: 4}
  early_shift:
    name: К ужину
    text: Дома сказали, что ещё раз ждать не станут. Со Сферой или без, но не задерживайтесь.
    at_least: {home: 1}
    at_most: {depth: 11}
  advance:
    name: Задаток
    text: Вы уже продали свою долю Сферы и потратили задаток. Отступать некуда.
    fits_short: true
    at_least: {sphere: 1}
  surveyor:
    name: Погонный метр
    text: Картографам платят за длину, а не за смысл. Заведите отряд подальше.
    at_least: {depth: 12}
  no_sleep:
    name: Без перекуров
    text: Кислород отряду выписан на ваше имя, и оплата почасовая. Не давайте им рассиживаться.
    at_least: {depth: 10}
    at_most: {rests: 1}
  union:
    name: Охрана труда
    text: Профсоюз проверяет, соблюдают ли старатели перерывы. Проследите, чтобы соблюдали.
    at_least: {rests: 3}
  escort:
    name: Живой образец
    text: Институту нужен кто-нибудь из местных. Найдите спутника и не отпускайте до конца.
    needs: companion
    at_least: {companions: 1, depth: 11}
  quiet:
    name: Тихий час
    text: Страховая вернёт взнос, если шума будет немного. Обходите двери, за которыми дышат.
    at_most: {fights: 3}
  ammunition:
    name: Сбыт
    text: Оружейнику не хватает спроса. Он просит выбирать двери поинтереснее.
    at_least: {fights: 4}
  piecework:
    name: Сдельщина
    text: Санэпидстанция платит за хвосты. Чей был последний удар, того и хвост.
    at_least: {kills: 3}
  wager:
    name: Пари
    text: В баре вы поспорили, что уложите больше, чем один ваш товарищ. Он о споре не знает.
    fits_short: true
    more_than_ward: kills
  guardian:
    name: Присмотреть
    text: "Родня одного вашего товарища скинулась, чтобы он вернулся живым. Только ни слова: гордость."
    fits_short: true
    at_least: {ward_alive: 1}
  old_debt:
    name: Старый долг
    text: Один из отряда когда-то вынес вас на спине и забыл. Вы не забыли. Встаньте перед ним.
    at_least: {ward_covers: 3}
  poster:
    name: Для плаката
    text: Отделу агитации нужен герой, который заслоняет товарищей. Стрелять на плакате необязательно.
    at_least: {covers: 5}
  second_row:
    name: Второй ряд
    text: "Гадалка сказала: из вас двоих крови достанется одному. Пусть это будете не вы."
    fits_short: true
    less_than_ward: wounds
  sick_pay:
    name: Больничный
    text: Полис платит за каждую дырку в скафандре, а у вас за квартал ни одной. Подставляйтесь.
    at_least: {wounds: 16}
  reference:
    name: Характеристика
    text: Вас зовут в бригаду получше. Нужно, чтобы в отчёте почаще стояло ваше имя.
    at_least: {passes: 4}
  vacancy:
    name: Одна вакансия
    text: Место бригадира одно, а вас двое. Пусть у вас выйдет больше, чем у него.
    fits_short: true
    more_than_ward: passes
  informer:
    name: Всегда рядом
    text: Первому отделу интересно, как работают ваши товарищи. Держите им фонарь и запоминайте.
    at_least: {helps: 9}
  not_my_job:
    name: Не по окладу
    text: "Адвокат советует ничего не держать и не подавать: кто помогал, тот соучастник."
    fits_short: true
    at_least: {alive: 1}
    at_most: {helps: 1}
  dissent:
    name: Особое мнение
    text: Когда всё кончится плохо, комиссия спросит, кто был против. Будьте против.
    at_least: {outvoted: 7}
  majority:
    name: Как все
    text: Вам осталось одно взыскание до увольнения. Ни в чём не расходитесь с коллективом.
    at_least: {depth: 10}
    at_most: {outvoted: 1}
  sealed:
    name: Подписка
    text: Всё, что вам чудится, куплено Институтом вперёд. Товарищам знать необязательно.
    needs: psi
    at_least: {silences: 5}
  thesis:
    name: Диссертация
    text: Защита через месяц, а материала нет. Пока остальные стреляют, наблюдайте.
    at_least: {studies: 8}
  cartridges:
    name: Под отчёт
    text: Патроны вы продали ещё в Хабе, остались казённые. Деритесь руками и не объясняйте почему.
    at_least: {blows: 6}
    at_most: {shots: 2}
  hired_suit:
    name: Напрокат
    text: Скафандр взят напрокат, и за пятна берут отдельно. Не подходите к ним близко.
    at_least: {shots: 4}
    at_most: {blows: 3}
  sealed_kit:
    name: В упаковке
    text: Всё, что у вас в карманах, уже обещано покупателю. Он проверит пломбы.
    at_least: {depth: 10}
    at_most: {uses: 1}
  magpie:
    name: Сорока
    text: Один ваш товарищ вечно находит лучшее. В этот раз берите первым.
    fits_short: true
    more_than_ward: finds
  bad_ending:
    name: Плохой конец
    text: "Издателю нужна драма: удачные вылазки не продаются. Пусть хоть что-то пойдёт не так."
    fits_short: true
    at_least: {failed: 1}
  quota:
    name: План
    text: Вы пообещали управляющему полный мешок, причём за всех. Отряд пока не в курсе.
    at_least: {loot: 325}
  heckler:
    name: Срыв мероприятия
    text: "Инструктор платит за каждый сорванный приём: он пишет учебник, а сам туда не пойдёт."
    fits_short: true
    at_least: {foils: 2}
