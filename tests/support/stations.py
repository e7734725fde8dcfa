"""The bundled content made harmless, for tests that play to an ending and must not wait for luck."""

from functools import cache

from tests.support.world import station_stories


def _tame(collection):
    feeble = {"wounds": 1, "wounds_per_hero": 0, "melee": 1, "ranged": 0, "defence": 0, "features": (), "remedy": None}
    return {"enemies": {key: it.model_copy(update=feeble | {"moves": {}}) for key, it in collection.enemies.items()}}


@cache
def gentle():
    """Every enemy falls to one wound, and the Sphere is in the fifth room."""
    content = station_stories()
    tuning = content.station.tuning.model_copy(update={"sphere_curve": (0, 0, 0, 0, 100)})
    station = content.station.model_copy(update=_tame(content.station) | {"tuning": tuning})
    stories = {key: story.model_copy(update=_tame(story)) for key, story in content.scenarios.items()}
    return content.model_copy(update={"station": station, "scenarios": stories})
