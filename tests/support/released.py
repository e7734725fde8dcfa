"""What release 1 stored, opened by today's bot. The fixtures are never regenerated.

`database-1-in-play` is a database with the stand-in's chats of the same moment. Зоя is the GM of a group that plays her
upload, `scenario-format-1.yaml`. It is Вика's turn in a fight, with the study menu on the card, her request is
unanswered, and Борис's hero has 45 seconds left on a timer. The log holds an undo. The console, an /event picker and
Аня's sheet are open. Дина plays solo, with her sheet on the card.
"""

import gzip
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.world import world

FIXTURES = Path(__file__).parents[1] / "fixtures"
MOVES_IN_PLAY = 29


def unpack_database(folder):
    (folder / "silence.db").write_bytes(gzip.decompress((FIXTURES / "database-1-in-play.sqlite.gz").read_bytes()))


@asynccontextmanager
async def in_play(folder):
    unpack_database(folder)
    async with world(folder, chats=gzip.decompress((FIXTURES / "database-1-in-play.chats.gz").read_bytes())) as w:
        yield w
