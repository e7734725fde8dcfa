"""A player's secrets are worded here, as alerts that only the tapper sees."""

from textwrap import wrap

from engine.view import SecretsView
from tgbot.telegram import text
from tgbot.ui.context import Context

_PAGE = text.TOAST_LIMIT - 30
"""The rest of an alert tells its number, and how to see the next."""


def word_secrets(ui: Context, secrets: SecretsView) -> list[str]:
    """What changes from room to room comes first."""
    found = [ui.plain("secret.sense", path=secrets.sense)] if secrets.sense else []
    doors = [(ui.words.of("rooms", room, "hint"), signs) for room, signs in secrets.doors.items()]
    found += [ui.plain("secret.door", hint=hint, signs=signs) for hint, signs in doors]
    found += [ui.plain("secret.sense", path=path) for path in secrets.told]
    found += [ui.plain("secret.pocket", points=secrets.pocket)] if secrets.pocket else []
    if secrets.contract:
        found.append(ui.plain("secret.contract", contract=secrets.contract))
        found.append(ui.plain("secret.terms", terms=secrets.terms, ward=secrets.ward, pay=secrets.contract.pay))
    return found


def alerts(ui: Context) -> list[str]:
    secrets = ui.view.secrets_of(ui.view.seat) if ui.view.seated else None
    told, pages = word_secrets(ui, secrets) if secrets else [], list[str]()
    if told and text.size(whole := "\n\n".join(told)) <= text.TOAST_LIMIT:
        return [whole]
    for part in (it for said in told for it in wrap(said, _PAGE)):
        if pages and text.size(f"{pages[-1]}\n\n{part}") <= _PAGE:
            pages[-1] += f"\n\n{part}"
        else:
            pages.append(part)
    if len(pages) < 2:
        return pages or [ui.plain("secret.none" if ui.view.seated else "refusal.not_seated")]
    return [ui.plain("secret.page", said=said, number=n, count=len(pages)) for n, said in enumerate(pages, 1)]
