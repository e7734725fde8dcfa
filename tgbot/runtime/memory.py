"""The collector and the allocator are tuned here for a process that runs for months."""

import ctypes
import gc
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 20_000
"""This many objects are made between collections. The default of 700 is less than one batch of updates makes."""
STARTING_OBJECTS = 500_000
"""Loading the content and the texts makes fewer than this."""
LARGE_BYTES = 2 << 20
SWITCH_SECONDS = 0.0005
"""While a thread words a chronicle, the event loop waits this long after each query and each socket call."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


@contextmanager
def importing() -> Iterator[None]:
    """Import large packages inside this block. Nearly all that they make is kept, so no collection need walk it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(STARTING_OBJECTS)
        gc.enable()


def tune() -> None:
    """Call this once the bot has started."""
    # The content lasts as long as the process, and walking it would stall every table for nothing.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    sys.setswitchinterval(SWITCH_SECONDS)
    if platform.libc_ver()[0] == "glibc":
        # Otherwise glibc raises these to fit the map's canvas, and never gives its 30 MB back: 13% of the process.
        for setting in (_M_MMAP_THRESHOLD, _M_TRIM_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, LARGE_BYTES)
        # Threads take turns anyway, and what one frees in an arena of its own is of no use to the others.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
