"""Imported once by the process from which bots are forked: the slow part of a start that keeps no state."""

import scenarios
import tgbot.app
import tgbot.cli  # noqa: F401
from locales import languages, locale

scenarios.bundled()
for language in languages():
    locale(language).plain("toast.done")
