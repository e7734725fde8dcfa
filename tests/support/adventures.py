"""An adventure is put into an author's library here, without the seconds that its check takes."""

from tgbot.features.adventures.logic import releasing
from tgbot.features.adventures.logic.drafts import Drafts


def release(services, author, *chapters):
    """Replaces the author's adventure that has any of these chapters. Returns its id."""
    drafts, fields = (
        Drafts(services.store, author),
        [it.model_dump(mode="json", by_alias=True, exclude_defaults=True) for it in chapters],
    )
    if same := drafts.with_ids_of(fields):
        drafts.save(adventure := same[0].adventure_id, fields, is_file=True)
    else:
        adventure = drafts.create(fields, is_file=True)
    releasing.release(services, author, drafts.get(adventure))
    return adventure


def withdraw(services, author):
    """Removes the author's first adventure."""
    releasing.remove(services, author, services.store.contents.uploads(author)[0].adventure_id)
