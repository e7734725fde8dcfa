# The report of `silence simulate`.
title: "{name} ({id}), runs: {runs}"
sphere: Took the Sphere
ended: Reached an epilogue
returned: Turned back
wiped: Wiped out
stuck: Stuck
share: "{share:4.0%}  (95% interval {low:.0%}–{high:.0%})"
finale_won: Finale won
of_finders: "{won} of the {found} that found the Sphere"
median_rooms: Rooms to the Sphere
median_taps: Taps a run
median_fight_rounds: Rounds a fight
median_finale_rounds: Rounds in the finale
median: "{value:g} (median)"
story_paths: Different story paths
haul: Haul
haul_value: "{value:.2f} a tap, in loot and finds brought out"
spheres_per_taps: Spheres per 1,000 taps
deaths: Deaths
deaths_value: "{count}, {share:.0%} of them in the first {rooms} rooms"
deadliest_rooms: Deadliest rooms
deadliest_enemies: Deadliest enemies
unreached: Never reached
station_unreached: "Never reached in the shared station: {paths}"
stuck_because: Stuck because
and_more: " and {count} more (see --json)"
none: none
