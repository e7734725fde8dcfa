"""Content by key. A key is the hash of the bundled content, then those of the scenarios added to it."""

from functools import lru_cache
from hashlib import sha256

import scenarios
from engine import api
from engine.content import Content, Scenario
from tgbot.limits import MAX_UPLOADS
from tgbot.storage import Store


def _digest(json: str) -> str:
    return sha256(json.encode()).hexdigest()[:16]


def parts(key: str) -> list[str]:
    return key.split("+")


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._current: dict[str, Content] = {}
        self.base_key = ""
        self._base = lru_cache(2)(self._read_base)
        self.scenario = lru_cache(32)(self._read_scenario)
        self.fits = lru_cache(4096)(self._fits)
        self.get = lru_cache(32)(self._compose)

    def install(self, content: Content) -> None:
        """From now on, tables in the Hub move to this content."""
        json = api.dump_content(content)
        self.base_key = _digest(json)
        self._store.contents.put(self.base_key, json)
        self._current = {self.base_key: content}
        self.fits.cache_clear()

    def key_for(self, author: int | None) -> str:
        uploads = self._store.contents.uploads(author) if author else []
        return "+".join([self.base_key, *(upload.hash for upload in uploads if self.fits(upload.hash))])

    def has_room_for(self, author: int, scenario_id: str) -> bool:
        return sum(upload.scenario != scenario_id for upload in self._store.contents.uploads(author)) < MAX_UPLOADS

    def add_upload(self, author: int, scenario: Scenario) -> None:
        """One with the same id is replaced."""
        json = api.dump_content(scenario)
        with self._store.atomic():
            self._store.contents.put(_digest(json), json)
            self._store.contents.save_upload(author, scenario.id, _digest(json))
            self._store.contents.drop_unused(self.base_key)

    def remove_uploads(self, author: int, upload_id: int | None = None) -> None:
        """With no `upload_id`, all of them, and the file that is being checked."""
        with self._store.atomic():
            if upload_id is None:
                self._store.upload_checks.remove(author)
            for upload in self._store.contents.uploads(author):
                if upload_id in (None, upload.id):
                    self._store.contents.remove_upload(upload)
            self._store.contents.drop_unused(self.base_key)

    def _json(self, digest: str) -> str:
        if (json := self._store.contents.get(digest)) is None:
            raise api.UndecodableError(f"content {digest} is missing")
        return json

    def _read_base(self, digest: str) -> Content:
        return api.load_content(Content, self._json(digest))

    def _read_scenario(self, digest: str) -> Scenario:
        return api.load_content(Scenario, self._json(digest))

    def _fits(self, digest: str) -> bool:
        """An upgrade may take from the station something that an upload names."""
        return scenarios.fits(self.scenario(digest), self.get(self.base_key).station)

    def _compose(self, key: str) -> Content:
        base, *added = parts(key)
        content = self._current.get(base) or self._base(base)
        for digest in added:
            content = content.with_scenario(self.scenario(digest))
        return content
