"""A child process starts here, so that it reports a failure in words that are safe to log. It loads no asyncio, which
would cost it 8 MB."""

import os
import runpy
import sys
from contextlib import redirect_stderr
from io import StringIO

from tgbot.runtime.logs import frames_and_kind


def _run_as_child(module: str) -> None:
    # On a small server the tables come first, also while the modules load.
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        # A library's warning may quote an author's text.
        with redirect_stderr(StringIO()):
            runpy.run_module(module, run_name="__main__")
    except (ImportError, OSError) as error:
        # The message of such an error names what the machine lacks.
        sys.exit(f"{frames_and_kind(error)}: {error}")
    except Exception as error:
        sys.exit(frames_and_kind(error))


if __name__ == "__main__":
    _run_as_child(sys.argv.pop(1))
