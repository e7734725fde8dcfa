"""A GM's notebook is the adventure that keeps their inventions. It begins as this scenario."""

from typing import Any

from locales import languages, locale


def blank_notebook() -> dict[str, Any]:
    def said(key: str) -> dict[str, str]:
        return {code: locale(code).plain(key) for code in languages()}

    finale = {"name": said("stand_in.improvised_finale"), "text": said("stand_in.improvised_finale_text")}
    ending = {"name": said("stand_in.improvised_epilogue"), "text": said("stand_in.improvised_epilogue_text")}
    head = {"format": 1, "id": "notebook", "name": said("invent.notebook_name"), "intro": said("invent.notebook_intro")}
    return head | {"finale": {"sphere": finale}, "epilogues": {"home": ending}}
