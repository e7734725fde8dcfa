# The vocabulary is in engine/content/achievements.py. Ids are stored in people's profiles, so one is never reused.
achievements:
  last_die:
    name: На честном слове
    goal: Пройти проверку одним кубиком.
    text: Один кубик, и тот дрожал.
    deed: check
    all_of: [passed]
    at_most: {dice: 1}
  incredible:
    name: В отчёт не пойдёт
    goal: Пройти проверку, где нужно три успеха.
    text: Всё равно никто не поверит.
    deed: check
    all_of: [passed]
    at_least: {needs: 3}
  second_try:
    name: А если ещё раз
    goal: Пройти проверку с повторной попытки.
    text: Станция уступает не силе, а занудству.
    deed: check
    all_of: [passed, retry]
  own_idea:
    name: Рацпредложение
    goal: Сделать что-нибудь по-своему, и чтобы вышло.
    text: В инструкции такого нет. Теперь будет.
    deed: check
    all_of: [passed, improvised]
  clean_sweep:
    name: Единогласно
    goal: В проверке на четырёх кубиках или больше выбросить одни успехи.
    text: Против нет, воздержавшихся нет.
    deed: check
    all_of: [all_hit]
    at_least: {dice: 4}
  expert_botch:
    name: Ведущий специалист
    goal: Не выбросить в проверке ни одного успеха на шести кубиках или больше.
    text: Так провалиться может только мастер.
    secret: true
    deed: check
    at_least: {dice: 6}
    at_most: {successes: 0}
  all_ones:
    name: Частокол
    goal: Выбросить в проверке одни единицы на трёх кубиках или больше.
    text: Зато ровно.
    secret: true
    deed: check
    all_of: [all_ones]
    at_least: {dice: 3}
  heard_out:
    name: Поговорили
    goal: Пройти проверку Пси в зале Сферы.
    text: О чём — вы потом не вспомните.
    deed: check
    all_of: [passed, psi, finale]
  heavy_blow:
    name: С запасом
    goal: Нанести шесть ран одной атакой.
    text: Хватило бы на двоих.
    deed: attack
    at_least: {wounds: 6}
  aimed_boss:
    name: На выдохе
    goal: Добить босса прицельным выстрелом.
    text: Торопиться было некуда.
    deed: attack
    all_of: [aimed, boss]
    at_least: {kills: 1}
  point_blank:
    name: Не по назначению
    goal: Убить врага стрелковым оружием в ближнем бою.
    text: Гарантия на это не распространяется.
    deed: attack
    all_of: [pointblank]
    at_least: {kills: 1}
  talked_down:
    name: Призрак в машине
    goal: Добить механического босса силой Пси.
    text: Оказывается, там было кому испугаться.
    deed: attack
    all_of: [psi, machine, boss]
    at_least: {kills: 1}
  wholesale:
    name: Оптом
    goal: Убить двоих одним взрывом.
    text: Кто из них кто, разберёт комиссия.
    deed: attack
    all_of: [blast]
    at_least: {kills: 2}
  laid_hands:
    name: Материалист
    goal: Добить потустороннего босса в ближнем бою.
    text: Что можно ударить, то существует. Существовало.
    deed: attack
    all_of: [melee, other, boss]
    at_least: {kills: 1}
  wide_miss:
    name: Предупредительный
    goal: Промахнуться на восьми кубиках или больше.
    text: Так и было задумано.
    secret: true
    deed: attack
    at_least: {dice: 8}
    at_most: {successes: 0}
  unscathed:
    name: Сквозняк
    goal: Отбить атаку с пятью успехами, не получив ни раны.
    text: Что-то дунуло. Вы поправляете воротник.
    deed: defence
    at_least: {successes: 5}
    at_most: {wounds: 0}
  hairs_breadth:
    name: Рубашка
    goal: Устоять после приёма, который свалил бы вас с полного здоровья.
    text: В ней вы и родились. Больше её нет.
    secret: true
    deed: defence
    all_of: [spared]
  met_the_rush:
    name: Встречный
    goal: В зале Сферы встретить разбег врага, прицелившись.
    text: Кто-то должен был свернуть.
    deed: foil
    all_of: [rush, finale]
  saw_through:
    name: Знаем этот фокус
    goal: Разгадать уловку врага.
    text: Второе дно было видно из первого ряда.
    deed: foil
    all_of: [trick]
  interrupted:
    name: Перебью, извините
    goal: С последним сердцем сбить врага, который копит силу.
    text: Дослушивать было нельзя.
    deed: foil
    all_of: [gather]
    at_most: {health: 1}
  whole_file:
    name: Личное дело
    goal: Изучить врага с тремя успехами сразу.
    text: Вы знаете о нём больше, чем он сам.
    deed: study
    at_least: {successes: 3}
  root_cause:
    name: Выдернуть из розетки
    goal: Найти причину неуязвимости и устранить её.
    text: Бессмертие держалось на изоленте.
    deed: remedy
  short_meeting:
    name: Летучка
    goal: Победить троих за первый раунд.
    text: Все вопросы сняты.
    deed: victory
    at_least: {kills: 3}
    at_most: {rounds: 1}
  last_heart:
    name: По очкам
    goal: Выиграть бой за Сферу с последним сердцем.
    text: Победитель — тот, кто падает вторым.
    deed: victory
    all_of: [finale]
    at_most: {health: 1}
  long_shift:
    name: Без обеда
    goal: Выиграть бой, который длился двенадцать раундов.
    text: Под конец вы уже здоровались.
    deed: victory
    at_least: {rounds: 12}
  last_standing:
    name: За всю бригаду
    goal: В отряде от трёх героев выиграть бой, оставшись на ногах в одиночку.
    text: Остальные участвовали лёжа.
    deed: victory
    at_least: {party: 3}
    at_most: {standing: 1}
  wrong_way:
    name: Отступление вперёд
    goal: Сбежать из боя вглубь станции.
    text: В рапорте это будет «прорыв».
    deed: flight
    all_of: [onward]
  just_looking:
    name: Я только посмотреть
    goal: Сбежать из зала Сферы.
    text: Сфера запомнила вашу спину.
    secret: true
    deed: flight
    all_of: [finale]
  under_fire:
    name: Не сегодня
    goal: Поднять упавшего товарища посреди боя.
    text: С него теперь причитается.
    deed: rescue
    all_of: [fight]
  dead_air:
    name: Голос за кадром
    goal: После гибели героя подсказать по рации в зале Сферы.
    text: Смерть — не повод не лезть с советами.
    deed: radio
    all_of: [finale]
  last_word:
    name: Нашли время
    goal: Заговорить от лица героя в бою, с последним сердцем или лёжа.
    text: Враг из вежливости дослушал.
    secret: true
    deed: speech
    all_of: [fight]
    at_most: {health: 1}
  blaze:
    name: Хлопнуть дверью
    goal: Подорвать себя, истекая кровью.
    text: Двери, впрочем, тоже не осталось.
    deed: death
    all_of: [sacrifice]
  induction:
    name: Вводный инструктаж
    goal: Погибнуть в первых трёх отсеках.
    text: За него вы расписаться не успели.
    secret: true
    deed: death
    at_most: {depth: 3}
  arms_length:
    name: Рукой подать
    goal: Погибнуть в зале Сферы.
    text: Вид отсюда, надо признать, прекрасный.
    deed: death
    all_of: [finale]
  left_behind:
    name: Мы за тобой вернёмся
    goal: Остаться на станции, когда отряд ушёл.
    text: Они правда так сказали.
    secret: true
    deed: death
    all_of: [left]
  quiet_corner:
    name: Тихое место
    goal: На первом же привале попасть в засаду там, где было безопасно.
    text: Его тут все знают.
    secret: true
    deed: rest
    all_of: [disturbed, safe]
    at_most: {rests: 1}
  predecessor:
    name: Знакомые ботинки
    goal: Найти останки своего прежнего героя.
    text: И размер ваш.
    deed: remains
    all_of: [own]
  gravedigger:
    name: По описи
    goal: Найти останки героя другого игрока.
    text: Ему уже не нужно. Он бы понял. Наверное.
    deed: remains
    none_of: [own]
  full_sack:
    name: Синица в руках
    goal: Вернуться в Хаб со 150 очками лута, но без Сферы.
    text: Крупная такая синица.
    deed: ending
    all_of: [returned, survivor]
    at_least: {loot: 150}
  empty_sack:
    name: Экскурсия
    goal: Пройти четыре отсека и вернуться с пустым мешком.
    text: Зато сколько впечатлений.
    secret: true
    deed: ending
    all_of: [returned, survivor]
    at_least: {depth: 4}
    at_most: {loot: 0}
  crawled_home:
    name: Своим ходом
    goal: Вернуться в Хаб с последним сердцем.
    text: Последние метры — в основном локтями.
    deed: ending
    all_of: [returned, survivor]
    at_most: {health: 1}
  dug_out:
    name: Выход там же
    goal: Вернуться в Хаб через завал.
    text: Только теперь ползком.
    deed: ending
    all_of: [returned, survivor, blocked]
  tiptoe:
    name: На цыпочках
    goal: Пройти семь отсеков без единого боя и выжить.
    text: Станция так и не узнала, что вы заходили.
    deed: ending
    all_of: [survivor]
    at_least: {depth: 7}
    at_most: {fights: 0}
  off_the_map:
    name: За краем схемы
    goal: Дойти до пятнадцатого отсека и выжить.
    text: Дальше станция ещё не придумала.
    deed: ending
    all_of: [survivor]
    at_least: {depth: 15}
  sphere:
    name: До неприличия
    goal: Вынести Сферу.
    text: Она тёплая. Об этом никто не предупреждал.
    deed: ending
    all_of: [sphere, survivor]
  no_breaks:
    name: Без перекура
    goal: Вынести Сферу после восьми боёв, ни разу не устроив привала.
    text: Отоспитесь на собственном острове.
    deed: ending
    all_of: [sphere, survivor]
    at_least: {fights: 8}
    at_most: {rests: 0}
  top_marks:
    name: С отличием
    goal: Вынести Сферу, пройдя пять сюжетных проверок и не провалив ни одной.
    text: Станция просит остаться в аспирантуре.
    deed: ending
    all_of: [sphere]
    at_least: {passed: 5}
    at_most: {failed: 0}
  in_spite:
    name: Вопреки сюжету
    goal: Вынести Сферу, провалив три сюжетные проверки.
    text: Что там происходило, вы так и не поняли.
    deed: ending
    all_of: [sphere]
    at_least: {failed: 3}
  second_visit:
    name: Это опять мы
    goal: Потерять Сферу, найти её снова и вынести.
    text: Во второй раз она даже не удивилась.
    deed: ending
    all_of: [sphere]
    at_least: {spheres: 2}
  all_present:
    name: По списку все
    goal: Вынести Сферу вчетвером или больше, никого не потеряв.
    text: Пересчитали дважды. Лишних тоже нет.
    deed: ending
    all_of: [sphere]
    at_least: {survivors: 4}
    at_most: {deaths: 0}
  sole_heir:
    name: Делится на один
    goal: Из отряда от трёх героев вынести Сферу в одиночку.
    text: Самый тихий делёж в вашей жизни.
    secret: true
    deed: ending
    all_of: [sphere, survivor]
    at_least: {party: 3}
    at_most: {survivors: 1}
  hazard_pay:
    name: Молоко за вредность
    goal: Вынести Сферу на пятом уровне опасности, оставаясь в рейтинге.
    text: Пол-литра. Распишитесь.
    deed: ending
    all_of: [sphere, ranked]
    at_least: {hazard: 5}
  front_page:
    name: В утреннем выпуске
    goal: Вынести Сферу со станции дня в зачётной попытке.
    text: Фамилию, конечно, переврали.
    deed: ending
    all_of: [sphere, daily]
  enough:
    name: Не моё
    goal: Уйти на покой почти без гроша.
    text: Самое здравое решение за всю историю станции.
    secret: true
    deed: retirement
    at_most: {fortune: 0}
  honest_money:
    name: Нажито непосильно
    goal: Уйти на покой с огромным состоянием, так и не взяв Сферу.
    text: Гайка к гайке, без всяких чудес.
    deed: retirement
    at_least: {fortune: 4}
    at_most: {fortune: 4}
  ceiling:
    name: Потолок
    goal: Поднять атрибут до семи.
    text: Инструктор просит у вас автограф.
    deed: training
    at_least: {level: 7}
  patron:
    name: Отдашь с получки
    goal: Подарить товарищу двадцать очков лута разом.
    text: Вы оба знаете, что не отдаст.
    deed: gift
    at_least: {points: 20}
  good_price:
    name: Скупщик моргнул
    goal: Продать находку за девять очков или дороже.
    text: Впервые за сорок лет.
    deed: sale
    at_least: {points: 9}
  business_trip:
    name: Командировочный
    goal: Привести героя из одиночной игры за стол группы.
    text: Суточных не будет.
    deed: arrival
  next_of_kin:
    name: По наследству
    goal: Получить вещь от героя, ушедшего на покой.
    text: К ней прилагался совет, но он потерялся.
    deed: inheritance
