complications:
  ceiling_panel:
    name: Потолочная панель
    text: Панель висела на одном винте тридцать лет и дождалась вас.
    effects: {harm: 2, kind: kinetic}
  stray_current:
    name: Пробой на корпус
    text: По настилу пробегает синяя искра. Ноги сводит у всех, кто на нём стоит.
    effects: {harm: 2, kind: shock, to: party}
  ceiling_drip:
    name: Капель
    text: На плечо падает тёплая капля. Ремни брони начинают дымиться.
    effects: [{harm: 1, kind: acid}, {status: eaten_straps}]
  gravity_hiccup:
    name: Сбой тяготения
    text: На секунду полом становится потолок. Потом станция спохватывается.
    when: {depth_at_least: 5}
    effects: [{harm: 2, kind: kinetic, to: party}, {boost: -1}]
  fan_blade:
    name: Лопасть
    text: В стене разгоняется и идёт вразнос вентилятор. Лопасть вылетает вместе с решёткой.
    when: {depth_at_least: 5}
    effects: {harm: 3, kind: blade, to: random_hero}
  scheduled_fumigation:
    name: Плановая обработка
    text: Динамик просит убрать продукты и вывести детей. Из форсунки вам в лицо бьёт средство от тараканов.
    effects: {status: poisoned}

  own_obituary:
    name: Траурная рамка
    text: На стене висит ваша фотография с чёрной лентой. Гвоздики под ней свежие.
    effects: {status: shaken}
  turned_ankle:
    name: Лишняя ступенька
    text: Только что её здесь не было. В лодыжке нехорошо щёлкает.
    effects: {status: limping}
  siren_test:
    name: Проверка сирены
    text: Ревун над самой головой исправен. Вы убеждаетесь в этом целую минуту.
    effects: {status: ringing_ears, to: party}
  marker_dye:
    name: Химловушка
    text: Под ногой лопается капсула от расхитителей. Краска малиновая, светится и пахнет на три отсека.
    effects: {status: dye_marked}
  mirrored_hands:
    name: Правка
    text: Вы моргаете, и часы оказываются на другой руке. Шрам тоже.
    effects: {status: wrong_handed}
  heating_off:
    name: Конец сезона
    text: По трансляции объявляют об окончании отопительного сезона. Иней ложится на стены раньше, чем диктор договорит.
    effects: {status: chilled_through, to: party}
  grit_in_action:
    name: Абразив
    text: Из вытяжки выдувает облако наждачной пыли. Она скрипит на зубах и во всём, чем вы собирались драться.
    effects: {status: weakened}

  split_sack:
    name: Шов разошёлся
    text: Мешок стал подозрительно лёгким. Мелочь уже провалилась сквозь решётку пола.
    when: {loot_at_least: 5}
    effects: {loot: -5}
  bad_copies:
    name: Недолговечные копии
    text: Часть добычи слиплась в серый тёплый ком. Станция сделала эти вещи только сегодня, и они не успели схватиться.
    when: {loot_at_least: 25}
    effects: {loot: -12}
  small_hand:
    name: Карманник
    text: Из отдушины высовывается рука в казённом рукаве, деловито проверяет ваш подсумок и убирается обратно.
    effects: {lose: consumable}
  crane_magnet:
    name: Электромагнит
    text: За стеной включается грузовой магнит. Всё, что плохо пристёгнуто, улетает в щель под потолком.
    when: {depth_at_least: 4}
    effects: {lose: gear}

  signs_swapped:
    name: Новые указатели
    text: Стрелки на стенах теперь показывают в другую сторону. Краска на них старая, облупленная.
    when: {depth_at_least: 5}
    effects: {sphere: -2}
  deck_inserted:
    name: Пристройка
    text: Впереди долго и тяжело грохочет. Между вами и сердцем станции стало на одну палубу больше.
    when: {depth_at_least: 8}
    effects: {sphere: -4}

  fire_shutter:
    name: Учебная тревога
    text: Позади падает аварийная заслонка. Динамик сообщает, что в норматив вы не уложились.
    when: {depth_at_least: 2}
    effects: {passage: block}
  door_painted_over:
    name: Косметический ремонт
    text: Вы оглядываетесь. На месте двери, в которую вы вошли, сохнет зелёная краска.
    when: {depth_at_least: 2}
    effects: [{passage: block}, {boost: -1}]
  frame_collapse:
    name: Усталость металла
    text: Шпангоут за спиной складывается пополам. Вдогонку вам летят заклёпки.
    when: {depth_at_least: 3}
    effects: [{passage: block}, {harm: 1, kind: kinetic, to: party}]
  compartment_shunted:
    name: Перецепка
    text: Отсек вздрагивает и едет, как вагон. Прежний коридор остаётся в стороне, зато везут вас вглубь.
    when: {depth_at_least: 5}
    effects: [{passage: block}, {sphere: 2}]

  paging_call:
    name: Объявление
    text: Трансляция называет номер вашего отсека и просит свободных сотрудников подойти. Один подходит.
    when: {depth_at_least: 2}
    effects: {ambush: open}
  extra_breath:
    name: Лишний вдох
    text: Вы задерживаете дыхание, чтобы прислушаться. За плечом дышать продолжают.
    when: {depth_at_least: 4}
    effects: {ambush: surprise}
  lift_arrives:
    name: Лифт
    text: В глухой стене звякает и загорается стрелка. Пока разъезжаются створки, вы успеваете найти укрытие.
    when: {depth_at_least: 2}
    effects: [{status: shielded, to: party}, {ambush: open}]
  lights_out:
    name: Отбой
    text: Лампы гаснут по расписанию. В темноте слышно, как заступает ночная смена.
    when: {depth_at_least: 3}
    effects: [{boost: -1, to: party}, {ambush: open}]
  dragged_sack:
    name: Чужой мешок
    text: Из люка к вашим ногам вываливается старательский мешок. Следом лезет то, из-за чего он остался без хозяина.
    when: {depth_at_least: 3}
    effects: [{salvage: 1}, {ambush: open}]

  fogged_visor:
    name: Конденсат
    text: Щиток шлема запотевает изнутри. На испарине проступает отпечаток ладони.
    effects: {boost: -2}
  morning_exercises:
    name: Зарядка по радио
    text: Под бодрое пианино тело само делает двадцать приседаний. Остановиться удаётся только на водных процедурах.
    effects: {boost: -1, to: party}
  voice_from_home:
    name: Междугородная
    text: В наушнике мамин голос спрашивает, когда вас ждать. На заднем плане вы сами отвечаете, что уже дома.
    effects: [{harm: 1, kind: psychic}, {boost: -1}]

  stray_injector:
    name: Диспансеризация
    text: Из стены выезжает шприц и без спроса делает вам укол. Боль уходит, а с ней и чувствительность в пальцах.
    when: {wounded: true}
    effects: [{heal: 2}, {status: shaken}]
  pneumatic_parcel:
    name: Пневмопочта
    text: Труба выплёвывает капсулу точно вам в затылок. Внутри посылка, на бланке пометка «срочно».
    effects: [{harm: 3, kind: kinetic}, {find: consumable}]
  sphere_glance:
    name: Встречный взгляд
    text: На миг переборки становятся прозрачными, и далеко впереди вы видите Сферу. Она вас тоже.
    when: {depth_at_least: 6}
    effects: [{harm: 2, kind: psychic, to: party}, {sphere: 3}]
  public_reprimand:
    name: Выговор
    text: По громкой связи вам объявляют выговор с занесением и удерживают штраф из добычи. Злость берёт страшная.
    when: {loot_at_least: 3}
    effects: [{loot: -3}, {status: enraged}]
  lost_hours:
    name: Пропавшие часы
    text: Стрелки прыгают на шесть часов вперёд. Вы, судя по всему, выспались, а во рту вкус чужих папирос.
    when: {depth_at_least: 5}
    effects: [{heal: 1, to: party}, {sphere: -3}]

statuses:
  eaten_straps:
    name: Прореха
    text: −1 кубик к защите до конца ближайшего боя.
    harmful: true
    passive: {dice: -1, when: {roll: defence}}
  limping:
    name: Хромота
    text: −1 кубик к отходу, бегству и проверкам Мощи до привала.
    lasts: rest
    harmful: true
    passive:
      - {dice: -1, when: {roll: escape}}
      - {dice: -1, when: {roll: check, attribute: might}}
  ringing_ears:
    name: Звон в ушах
    text: −2 кубика к инициативе и изучению до конца ближайшего боя.
    harmful: true
    passive: {dice: -2, when: {roll: [initiative, study]}}
  dye_marked:
    name: Метка
    text: В трёх следующих отсеках враги выбирают этого героя первым, а угроза после привала выше на 20%.
    lasts: room
    turns: 3
    harmful: true
    passive: [{rule: taunts}, {ambush: 20}]
  wrong_handed:
    name: Не та рука
    text: В двух следующих отсеках проверки Контроля удаются только на шестёрках.
    lasts: room
    turns: 2
    harmful: true
    passive: {threshold: 6, when: {roll: check, attribute: control}}
  chilled_through:
    name: Простуда
    text: Ближайший привал лечит на 1 рану меньше, а до него урон от холода больше на 1.
    lasts: rest
    harmful: true
    passive: [{rest: -1}, {soak: -1, when: {damage: cold}}]
