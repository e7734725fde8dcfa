# The report of `silence simulate`.
title: "{name} ({id}), вылазок: {runs}"
sphere: Вынесли Сферу
ended: Дошли до эпилога
returned: Повернули назад
wiped: Погибли все
stuck: Застряли
share: "{share:4.0%}  (95-процентный интервал {low:.0%}–{high:.0%})"
finale_won: Прошли финал
of_finders: "{won} из {found} нашедших Сферу"
median_rooms: Отсеков до Сферы
median_taps: Нажатий за вылазку
median_fight_rounds: Раундов в бою
median_finale_rounds: Раундов в финале
median: "{value:g} (медиана)"
story_paths: Разных путей сюжета
haul: Добыча
haul_value: "{value:.2f} за нажатие, лутом и находками"
spheres_per_taps: Сфер на 1000 нажатий
deaths: Смертей
deaths_value: "{count}, из них {share:.0%} в отсеках 1–{rooms}"
deadliest_rooms: Где гибнут
deadliest_enemies: От кого гибнут
unreached: Не встретилось
station_unreached: "Не встретилось из общей станции: {paths}"
stuck_because: Почему застряли
and_more: " и ещё {count} (см. --json)"
none: нет
