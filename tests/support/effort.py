"""The seeded walks are short, so that the suite stays quick. `TEST_EFFORT=5 make test` walks five times as far."""

import os


def scaled(count):
    return count * int(os.environ.get("TEST_EFFORT", "1"))
