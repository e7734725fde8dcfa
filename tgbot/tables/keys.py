"""A content key is the hash of the bundled content, and then a part for each upload, joined by plus signs.

A part is a hash, a dot and an adventure's id. The scenario then plays under an id that no other adventure's can have,
so what a table remembers of one never reaches another. A part with no dot plays under the id that its author wrote.
"""

from typing import NamedTuple
from zlib import crc32


class Part(NamedTuple):
    digest: str
    adventure_id: int = 0

    def __str__(self) -> str:
        return f"{self.digest}.{self.adventure_id}" if self.adventure_id else self.digest

    def id_in_play(self, scenario_id: str) -> str:
        return id_within(self.adventure_id, scenario_id) if self.adventure_id else scenario_id


def id_within(adventure_id: int, scenario_id: str) -> str:
    return f"adventure-{adventure_id}-{crc32(scenario_id.encode()):08x}"


def parts(key: str) -> list[Part]:
    return [Part(digest, int(tag or 0)) for digest, _, tag in (it.partition(".") for it in key.split("+"))]


def digests(key: str) -> list[str]:
    return [it.digest for it in parts(key)]


def joined(*pieces: Part | str) -> str:
    return "+".join(map(str, pieces))
