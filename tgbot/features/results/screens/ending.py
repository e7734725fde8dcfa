"""An ending is put into the words of its picture and its caption here, as one player shares it."""

from typing import NamedTuple

from engine import events as ev
from engine.content.invented import INVENTED
from engine.view import Node
from tgbot.features.results import records
from tgbot.features.results.screens.stations import Withdraw, address
from tgbot.pictures.station.poster import MOST_HEROES, Poster, PosterHero
from tgbot.ui import summary
from tgbot.ui.context import Context
from tgbot.ui.elements import Rows, Screen
from tgbot.ui.wording import Wording

_CLOSING_TEXTS = ("epilogues", "retreat", "wipe")


class Shared(NamedTuple):
    poster: Poster
    caption: Screen


def shared(ui: Context, seq: int, deaths: list[ev.Died], adventure_link: str | None) -> Shared | None:
    """Returns None if the ending has been undone. The day's picture gives away no room and no Sphere's depth."""
    last, move = summary.ending(ui, seq), ui.records.move(seq)
    if not (move and last and last.place[0] == seq and isinstance(ended := last.event, ev.ExpeditionEnded)):
        return None
    words, daily = ui.words_for(last), ui.view.daily
    day = daily.day if daily and not daily.link else None
    link, rows = _link(ui, seq)
    whose = "nobody" if link is None else "day" if day else "friend" if daily else "group" if words.group else "own"
    if adventure_link:
        link, whose = adventure_link, "adventure"
    told = [it.path for it in move.events if isinstance(it, ev.Told) and it.path.split(".")[0] in _CLOSING_TEXTS]
    heroes = _heroes(words, ended, deaths, move.events)
    figures = {
        "rooms": None if day else len(ended.nodes) - 1,
        "story": ended.story and f"{sum(ended.story.values())}/{len(ended.story)}",
        "loot": ended.loot,
        "points": ended.score and ended.score.total,
    }
    own = next((it for it in reversed(deaths) if it.who.seat == ui.view.seat), None)
    # A GM's invention is that person's text, and stays at their table.
    place = own.place if own and not (day or INVENTED in (own.place or "")) else None
    is_told_out = ended.ending == "returned" and ended.epilogue
    poster = Poster(
        heading=words.plain("poster.heading", day=day, practice=day and daily and not daily.scored, e=ended),
        ending=ended.ending,
        outcome=words.plain(f"poster.outcome.{'ended' if is_told_out else ended.ending}"),
        story=words.plain("poster.story", e=ended),
        rooms=[] if day else [_mark(node) for node in ended.nodes[1:]],
        figures=[(str(it), words.plain(f"poster.figure.{key}", e=ended)) for key, it in figures.items() if it],
        text_heading=words.plain("poster.epilogue", e=ended),
        text=words.text(told[-1]) if told else words.plain(f"poster.text.{ended.ending}"),
        heroes_heading=words.plain("poster.crew") if any(it.contract for it in heroes) else "",
        heroes=heroes[:MOST_HEROES],
        more_heroes=words.plain("poster.more", count=len(heroes) - MOST_HEROES) if heroes[MOST_HEROES:] else "",
        epitaph=words.plain("poster.epitaph", name=_name(words, own.who), e=own, place=place) if own else "",
        last_words=words.plain("poster.last_words", said=records.last_words(ui, seq)),
        invitation=words.plain(f"poster.invitation.{whose}"),
        bot=f"@{ui.bot.server.username}",
    )
    return Shared(poster, Screen(words.html("results.caption", e=ended, it=poster, link=link), rows))


def _link(ui: Context, seq: int) -> tuple[str | None, Rows]:
    """Returns the picture's link and buttons. An attempt has no link of its own, and passes on the one to it."""
    if own := next((it for it in records.links(ui) if (it.table_id, it.seq) == (ui.chat.table_id, seq)), None):
        return address(ui, own.token), [[ui.button("withdraw", Withdraw(own.id))]]
    if visited := records.visited(ui):
        return address(ui, visited.link.token), []
    return ui.daily_link() if ui.view.daily and not ui.view.daily.link else None, []


def _name(words: Wording, who: ev.Who) -> str:
    """One player shares a group's picture, so it has nobody's given name."""
    return words.callsign(who) if words.group else words.name(who)


def _heroes(
    words: Wording, ended: ev.ExpeditionEnded, deaths: list[ev.Died], events: list[ev.Event]
) -> list[PosterHero]:
    """Lists the living, and then the dead from the last. A player's contract goes with their last hero."""
    contracts = {it.seat: it for shown in events if isinstance(shown, ev.SecretsShown) for it in shown.reckonings}
    cast = [(it, ended.types[it.uid], False) for it in ended.survivors]
    heroes = []
    for who, kind, is_dead in [*cast, *((it.who, it.type, True) for it in reversed(deaths))]:
        deal = contracts.pop(who.seat, None)
        contract = words.plain("poster.contract", key=deal.contract) if deal and deal.contract else ""
        heroes.append(
            PosterHero(_name(words, who), words.of("types", kind), is_dead, contract, bool(deal and deal.kept))
        )
    return heroes


def _mark(node: Node) -> str | None:
    marks = {"death": node.deaths, "sphere": node.sphere, "fight": node.fights, "rest": node.rested}
    return next((key for key, is_there in marks.items() if is_there), None)
