"""Reads a scenario on standard input and writes the verdict, with faults in the language given as the argument."""

import os
import sys

import msgspec

if __name__ == "__main__":
    # On a small server the tables come first, also while the content loads.
    if hasattr(os, "nice"):
        os.nice(5)
    from tgbot.uploads.trial import check_upload

    sys.stdout.buffer.write(msgspec.json.encode(check_upload(sys.stdin.buffer.read(), sys.argv[1])))
