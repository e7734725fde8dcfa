"""A table's members are all who have ever tapped at it. A large group has thousands, so nothing here scans them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from tgbot.storage.rows import Member

_BLANK_LETTERS = "\u115f\u1160"


def _letters(name: str) -> str:
    """Returns the letters of the name's first word. They are the same for names that look alike, numbered or not."""
    first_word = unicodedata.normalize("NFKC", name).casefold().partition(" ")[0]
    return "".join(letter for letter in first_word if letter.isalpha() and letter not in _BLANK_LETTERS)


class Members(Mapping[int, Member]):
    """The members are keyed by seat."""

    def __init__(self, members: Iterable[Member]) -> None:
        self._by_seat: dict[int, Member] = {}
        self._by_user: dict[int | None, Member] = {}
        self._by_letters: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for member in members:
            self.put(member)

    def __getitem__(self, seat: int) -> Member:
        return self._by_seat[seat]

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_seat)

    def __len__(self) -> int:
        return len(self._by_seat)

    def put(self, member: Member) -> None:
        if before := self._by_seat.get(member.seat):
            self._by_user.pop(before.user_id, None)
            del self._by_letters[_letters(before.name)][member.seat]
        self._by_seat[member.seat] = self._by_user[member.user_id] = member
        self._by_letters[_letters(member.name)][member.seat] = member.name

    def of_user(self, user_id: int) -> Member | None:
        return self._by_user.get(user_id)

    def namesakes(self, name: str) -> dict[int, str]:
        """Returns, by seat, every name that could be mistaken for this one."""
        return dict(self._by_letters.get(_letters(name), {}))
