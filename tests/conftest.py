import gc

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support.engine", "tests.support.engine_walk", "tests.support.engine_laws")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_collection_finish():
    # As in the bot: walking aiogram's models at every full collection takes a quarter of a second.
    gc.freeze()
    gc.set_threshold(20_000)
