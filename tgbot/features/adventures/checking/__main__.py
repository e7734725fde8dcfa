"""The checking process reads a scenario on standard input, and writes its verdict in the language given as argument."""

import sys

import msgspec

from tgbot.features.adventures.checking.trial import check_upload

if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(check_upload(sys.stdin.buffer.read(), sys.argv[1])))
