"""These screens show the GM's notebook, make an invention from a line or from the game's own pieces, and preview it."""

from dataclasses import replace
from functools import partial
from zlib import crc32

from engine import orders as gm
from engine.content.cast import Enemy, Item
from engine.content.invented import INVENTED
from engine.content.scenes import Room
from tgbot.features.gm.public import catalogue, previews, reminder
from tgbot.features.inventions import records
from tgbot.features.inventions.logic.invention import Noted, with_words
from tgbot.features.inventions.logic.pending_lines import PendingLine
from tgbot.features.inventions.logic.sources import Sources
from tgbot.features.inventions.screens.buttons import (
    CopyInvention,
    CopyPiece,
    DraftEvening,
    PlayInvention,
    StartInvention,
    TypedLine,
)
from tgbot.ui import routes
from tgbot.ui.context import Context
from tgbot.ui.elements import Button, Rows, Screen, first, grid, lines, nth, paragraphs
from tgbot.ui.registry import POST_LIMIT, Answer, Picture, picture_prompt, prompt, screen

REVISIONS = 10**6
"""A button has room for only so much of a revision."""


def sources(ui: Context) -> Sources:
    bare = Sources(ui.words.locale, ui.gm.station, ui.gm.pieces, (), ui.gm.tier, max(1, len(ui.view.heroes)))
    return replace(bare, notebook=[it._replace(invention=bare.fitted(it.invention)) for it in records.notebook(ui)])


def entry(ui: Context, entry_id: int) -> Noted:
    return first(it for it in sources(ui).notebook if it.id == entry_id)


def example(ui: Context, kind: str) -> str:
    return ui.html(f"invent.example.{kind}")


def piece_checksum(key: str) -> int:
    return crc32(key.encode())


@screen(routes.GmNotebook)
def notebook(ui: Context, route: routes.GmNotebook) -> Screen:
    own = records.notebook(ui)
    rows = [[ui.button(f"invent_{kind}", routes.GmInvent(n)) for n, kind in enumerate(routes.INVENTION_KINDS)]]
    rows += catalogue.listing(ui, own, partial(_entry_button, ui), routes.GmNotebook, route.page)
    rows += [[ui.button("draft_evening", DraftEvening())]] if ui.view.totals.started else []
    return Screen(ui.html("invent.notebook", count=len(own)), [*rows, ui.back(routes.Console())])


def _entry_button(ui: Context, it: Noted) -> Button:
    return ui.button("invention", routes.GmInvention(it.id), kind=it.invention.kind, name=it.invention.name)


@screen(routes.GmInvent)
def invent(ui: Context, route: routes.GmInvent) -> Screen:
    kind = nth(routes.INVENTION_KINDS, route.kind)
    ways = [
        ui.button("by_buttons", StartInvention(route.kind)),
        ui.button("models", routes.GmModels(route.kind)),
    ]
    about = paragraphs(ui.html(f"invent.ask.{kind}"), example(ui, kind), ui.html(f"invent.words.{kind}"), reminder(ui))
    return Screen(about, [ways, ui.back(routes.GmNotebook())])


@prompt(routes.GmInvent, limit=POST_LIMIT)
def read_new(ui: Context, route: routes.GmInvent, typed: str, picture: str = "") -> Answer:
    return TypedLine(PendingLine(nth(routes.INVENTION_KINDS, route.kind), typed, picture=picture))


@picture_prompt(routes.GmInvent)
def read_new_with_picture(ui: Context, route: routes.GmInvent, typed: str, sizes: list[Picture]) -> Answer:
    return read_new(ui, route, typed, sizes[0].file_id)


def _models(ui: Context, kind: int) -> list[catalogue.Listed]:
    return [it for it in catalogue.pieces(ui, nth(routes.INVENTION_KINDS, kind)) if not it.key.startswith(INVENTED)]


def _model_button(ui: Context, kind: int, it: catalogue.Listed) -> Button:
    return ui.button("named", CopyPiece(kind, piece_checksum(it.key)), name=ui.words.say(it.piece.name))


@screen(routes.GmModels)
def models(ui: Context, route: routes.GmModels) -> Screen:
    button, route_of = partial(_model_button, ui, route.kind), partial(routes.GmModels, route.kind)
    rows = catalogue.listing(ui, _models(ui, route.kind), button, route_of, route.page)
    return Screen(ui.html("invent.models"), [*rows, ui.back(routes.GmInvent(route.kind))])


@prompt(routes.GmModels)
def search_models(ui: Context, route: routes.GmModels, typed: str) -> Answer:
    button = partial(_model_button, ui, route.kind)
    return catalogue.search(ui, _models(ui, route.kind), button, typed, route, routes.GmInvent(route.kind))


def preview(ui: Context, noted: Noted) -> str:
    invention, piece = noted.invention, noted.invention.piece()
    as_if_played = ui.with_pieces(with_words(noted.pieces()))
    about = previews.piece(as_if_played, invention.kind, noted.key, piece, in_full=True)
    if isinstance(piece, Item):
        # The game shows an item's description and its rule as one text. Here they stand apart.
        is_mixed = not invention.rule and bool(piece.use or piece.passive or piece.triggers)
        story, rule = ("", invention.fields["text"]) if is_mixed else (invention.fields["text"], invention.rule)
        about = as_if_played.html("invent.item", key=noted.key, piece=piece, story=story, rule=rule)
    threat = ui.gm.threat(piece) if isinstance(piece, Enemy) else None
    danger = threat and ui.html("invent.threat", threat=threat)
    options = piece.options.values() if isinstance(piece, Room) else ()
    if hopeless := [it for it in options if it.check and ui.gm.is_hopeless(it.check)]:
        danger = ui.html("invent.hopeless", options=hopeless)
    return paragraphs(about, lines(danger, invention.picture and ui.html("invent.has_picture")))


def _play_buttons(ui: Context, noted: Noted, meant_for: int) -> Rows:
    play = partial(PlayInvention, noted.id, noted.revision % REVISIONS, ui.view.stamp(gm.Continue()))
    if noted.invention.kind == "items":
        heroes = [it for it in ui.view.in_room if it.uid == meant_for] or ui.view.in_room
        return grid((ui.button("give_to", play(hero.uid), "primary", who=hero.who) for hero in heroes), 3)
    key = "play_enemy" if noted.invention.kind == "enemies" else "play_scene"
    return [[ui.button(key, play(), "primary")]] if ui.view.trip else []


@screen(routes.GmInvention)
def invention(ui: Context, route: routes.GmInvention) -> Screen:
    noted = entry(ui, route.entry_id)
    play = _play_buttons(ui, noted, route.hero)
    edit = [ui.button("adjust", routes.GmAdjust(noted.id)), ui.button("copy", CopyInvention(noted.id))]
    hint = ui.html("invent.hint", kind=noted.invention.kind, later=not play)
    rows = [*play, edit, [ui.button("to_notebook", routes.GmNotebook()), ui.button("console", routes.Console())]]
    return Screen(paragraphs(preview(ui, noted), hint, reminder(ui)), rows)


@prompt(routes.GmInvention, routes.GmAdjust, limit=POST_LIMIT)
def read_change(ui: Context, route: routes.GmInvention | routes.GmAdjust, typed: str, picture: str = "") -> Answer:
    hero = route.hero if isinstance(route, routes.GmInvention) else 0
    return TypedLine(PendingLine(entry(ui, route.entry_id).invention.kind, typed, route.entry_id, hero, picture))


@picture_prompt(routes.GmInvention, routes.GmAdjust)
def read_picture(ui: Context, route: routes.GmInvention | routes.GmAdjust, typed: str, sizes: list[Picture]) -> Answer:
    return read_change(ui, route, typed, sizes[0].file_id)
