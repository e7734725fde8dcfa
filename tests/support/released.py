"""What each format version stored, opened by today's bot. The fixtures are never regenerated.

`database-1-in-play` is a database with the stand-in's chats of the same moment. Зоя is the GM of a group that plays her
upload, `scenario-format-1.yaml`. It is Вика's turn in a fight, with the study menu on the card, her request is
unanswered, and Борис's hero has 45 seconds left on a timer. The log holds an undo. The console, an /event picker and
Аня's sheet are open. Дина plays solo, with her sheet on the card.

`database-2-in-play` (snapshot 2, rules 2) is the same game a few moves and 5 seconds later. Зоя has whispered to Вика,
and both have the prompt for the next line open. Егор has begun a solo trip, on the GM tests' small station.

`database-3-in-play` (snapshot 3, rules 3) is on that station. Глеб runs an expedition by hand, and the party fights his
enemy in his scene, which came with a picture. Аня's hero has a name and an invented gun.

`database-4-in-play` (snapshot 3, rules 4) is on the community tests' station. Аня has come home with 5 loot, shown her
results in the group, and brought her hero to Борис's table there. Вика is in her scored attempt at the station of the
day. Дина plays the first chapter of her uploaded campaign, and has just gained a companion.

`database-4-parties` (935525f) has Аня, Борис and Вика at four tables, one in each of `PARTIES`. At the first they fight
three rats, Борис's hero has had the round's first turn, and it is Вика's. At the others each hero has taken 3 wounds:
Борис has moved to rest; he has moved to go home, and Вика is against; the party is resting.

`database-5-mid-wait` (snapshot 4, rules 5) has no chats, and only the story `last_tram`. Аня, Борис and Вика are in a
fight, and one of them has picked a move. Аня's solo game stands in its first room.
"""

import gzip
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.world import GROUP, world

FIXTURES = Path(__file__).parents[1] / "fixtures"
MOVES_IN_PLAY = 29
PARTIES = FIGHTING, VOTING_TO_REST, VOTING_TO_RETURN, RESTING = range(GROUP, GROUP - 4, -1)


def _unpacked(version, name, part):
    return gzip.decompress((FIXTURES / f"database-{version}-{name}.{part}.gz").read_bytes())


def unpack_database(folder, version=1, name="in-play"):
    (folder / "silence.db").write_bytes(_unpacked(version, name, "sqlite"))


@asynccontextmanager
async def in_play(folder, version=1, name="in-play"):
    unpack_database(folder, version, name)
    async with world(folder, chats=_unpacked(version, name, "chats")) as w:
        yield w
