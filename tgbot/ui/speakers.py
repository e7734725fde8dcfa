"""A narration such as «Рая: Не стреляйте!» is a character's line. This module tells one from prose with a colon."""

import re

from tgbot.ui.names import NAME_LIMIT
from tgbot.ui.tokens import keywords, tokens

_LINE = re.compile(r"(?P<name>[^\W\d_][\w'’.-]*(?: [\w'’.-]+){0,2}): +(?P<first>\S)")


def name_length(narration: str) -> int:
    """Returns the length of the speaker's name with its colon, or 0. A name is capitalised throughout, and so is the
    start of a speech, whereas prose goes on in lower case."""
    line = _LINE.match(narration)
    if not line or len(name := line["name"]) > NAME_LIMIT or line["first"].islower() or line["first"].isdigit():
        return 0
    is_name = not any(word[0].islower() for word in name.split()) and not keywords("heading").at(tokens(name), 0)
    return len(name) + 1 if is_name else 0
