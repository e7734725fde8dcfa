import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support.engine", "tests.support.engine_walk", "tests.support.engine_laws")

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
