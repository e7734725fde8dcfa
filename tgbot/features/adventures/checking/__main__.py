"""Reads a scenario on standard input and writes the verdict, with faults in the language given as the argument."""

import sys

import msgspec

from tgbot.features.adventures.checking.trial import check_upload

if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(check_upload(sys.stdin.buffer.read(), sys.argv[1])))
