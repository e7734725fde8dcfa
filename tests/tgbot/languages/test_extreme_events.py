"""Every event in every one of its forms, with the largest values, is a line that Telegram takes."""

import itertools
import random
import typing

import msgspec
import pytest

from engine import events as ev
from engine.actions import Action
from engine.content.base import ATTRIBUTES, MAX_DICE, MAX_ENEMIES
from engine.dice import Roll
from engine.game import who
from engine.orders import MAX_KIT
from engine.state import Node, Score
from engine.terms import Remains, Ruling, Upshot
from tests.locales.sources import EVENT_TAGS
from tests.tgbot.languages.crowd import crowd
from tgbot.tables.moves import Move
from tgbot.ui import story, summary
from tgbot.ui.registry import TEXT_LIMIT

KINDS = [kind for kind in vars(ev).values() if isinstance(kind, type) and issubclass(kind, ev.Event)]
KINDS = [kind for kind in KINDS if kind.__struct_config__.tag in EVENT_TAGS]
FORMS_EACH = 60
ROLLS = [Roll(MAX_DICE, (6,) * MAX_DICE, 6), Roll(0, (3,) * MAX_DICE, 4), Roll(MAX_DICE)]
FREE_TEXT = 10**6


@pytest.fixture(params=[("ru", False), ("en", False), ("ru", True), ("en", True)], ids=str)
async def full(request, tmp_path):
    code, solo = request.param
    async with crowd(tmp_path, code, solo=solo) as made:
        made.w.services.store.history.save_text(made.table.id, FREE_TEXT, 1, "<&>" * (TEXT_LIMIT // 3))
        yield made


def set_out(full):
    return full.set_out(
        next(key for key, scenario in full.w.content.scenarios.items() if scenario.meters and scenario.memories)
    )


def samples(game, code):
    """Values by a field's name. Of each kind of piece, the one with the longest text."""

    def longest(kind, keep=lambda piece: True):
        pieces = {key: piece for key, piece in getattr(game.pieces, kind).items() if keep(piece)}
        return max(pieces, key=lambda key: len(pieces[key].text[code]))

    heroes, room, enemy = [*map(who, game.heroes)], longest("rooms"), longest("enemies", lambda piece: piece.remedy)
    fighters, name = [heroes[0], ev.Who(99, enemy, 0, MAX_ENEMIES)], [f"rooms.{room}.name"]
    labels = {"option": name[0], "door": name[0]}
    sides = [ev.Side(kind, (1,), labels.get(kind)) for kind in typing.get_args(typing.get_type_hints(ev.Side)["kind"])]
    contracts = game.content.station.contracts
    longest_contract = max(contracts, key=lambda key: len(contracts[key].text[code]))
    return {
        **dict.fromkeys(("who", "target", "other", "to", "giver"), fighters),
        **dict.fromkeys(("ally", "meant_for"), heroes[-1:]),
        "helpers": [(), tuple(heroes[:1]), tuple(heroes[:2])],
        "sides": [tuple(sides[n:] + sides[:n])[: len(heroes)] for n in range(len(sides))],
        "reckonings": [
            tuple(ev.Reckoning(seat, contract, kept, 100, 1000, ward=1) for seat in game.state.seats)
            for contract, kept in ((longest_contract, True), (longest_contract, False), (None, False))
        ],
        **dict.fromkeys(("name", "label"), name),
        **dict.fromkeys(("roll", "defence"), ROLLS),
        "path": [f"rooms.{room}.text"],
        "place": [MAX_DICE],
        "topic": ["dice"],
        "table": ["through", "botched_fight"],
        "ruling": [Ruling("mind", 3, 4, -MAX_DICE, *[Upshot(True, 99, 99, -999, 99, True, True)] * 2)],
        "complication": [longest("complications")],
        "item": [longest("items")],
        "status": [longest("statuses")],
        "type": [longest("types")],
        "enemy": [enemy],
        "meter": list(game.scenario.meters),
        "scenario": [game.scenario_id],
        "epilogue": list(game.scenario.epilogues),
        "seat": [1],
        "seats": [tuple(game.state.seats)],
        "text": [FREE_TEXT],
        "shares": [[(hero, 1000) for hero in heroes]],
        "survivors": [heroes],
        "move": list(game.pieces.enemies[enemy].moves)[:1],
        "nodes": [[Node(room)] * 200],
        "story": [dict.fromkeys(game.scenario.beats, True)],
        "fortune": range(6),
        "threshold": [4, 5, 6],
        "seconds": [5, 7 * 86400 - 1],
        "soaked": [-MAX_DICE, 0, MAX_DICE],
        "stats": [{}, dict.fromkeys((*ATTRIBUTES, "wounds"), 12)],
        "kit": [(), (longest("items"),) * MAX_KIT],
        "score": [Score(1000, 1000, 150, 2150)],
        "paths": [tuple(f"hazards.{key}" for key in game.pieces.hazards)],
        "remains": [Remains(1, heroes[0].key, longest("types"), longest("items"))],
        "achievement": [longest("achievements")],
        **dict.fromkeys(("speaker", "character"), tuple(game.scenario.characters)),
        "memories": [tuple((game.scenario_id, key) for key in game.scenario.memories)],
        "audience": [ev.EVERYONE],
    }


def values(annotation, named):
    if typing.get_origin(annotation) is typing.Literal:
        return list(typing.get_args(annotation))
    if type(None) in typing.get_args(annotation) or typing.get_origin(annotation) is typing.Union:
        return [value for member in typing.get_args(annotation) for value in values(member, named)]
    return {type(None): [None], bool: [False, True]}.get(annotation) or named or [0, 1000]


def can_happen(event):
    match event:
        case ev.Moved(closer=True, other=None) | ev.VoteOpened(motion="split"):
            return False
        case ev.Attacked(move=str()) | ev.MoveFoiled():
            return not event.who.seat
        case ev.SceneOpened(name=None):
            return event.kind in ("sphere", "retreat", "hub") or bool(event.kind == "ending" and event.ending)
    return not isinstance(event, ev.HeroRolled) or bool(event.who.seat)


def forms(kind, named):
    fields = msgspec.structs.fields(kind)
    named = named | {"by": named["survivors"]} if kind is ev.MoveFoiled else named
    combinations = itertools.product(*(values(field.type, named.get(field.name)) for field in fields))
    events = (kind(**{field.name: value for field, value in zip(fields, each, strict=True)}) for each in combinations)
    possible = list(filter(can_happen, events))
    return random.Random(0).sample(possible, min(FORMS_EACH, len(possible)))


@pytest.mark.slow
async def test_every_event_alone_and_all_of_them_in_one_story(full):
    game = set_out(full)
    named = samples(game, full.code)
    events = {kind: forms(kind, named) for kind in KINDS}
    assert len(events) == len(EVENT_TAGS) and all(events.values())
    ui, entries = full.ui(game), full.entries(game, itertools.chain(*events.values()))
    for line in {story.line(ui, entry) for entry in entries} - {""}:
        assert not full.accept(line).endswith("…"), line
    for page in story.paginate(ui, entries):
        full.accept(story.closed(ui, page))


@pytest.mark.slow
async def test_the_summary_of_a_massacre_fits_a_caption(full):
    game = set_out(full)
    named, heroes = samples(game, full.code), [*map(who, game.heroes)]
    events = [ev.Checked(heroes[0], None, "might", roll, 3) for roll in ROLLS[:2]]
    events += [ev.Revived(saved, saviour, stable=True) for saved in heroes for saviour in heroes]
    events += [ev.Died(hero, "bled", named["type"][0], 1, None) for hero in heroes] * 30
    tally = summary.Tally()
    tally.add(Move(1, 0, Action, events, "", None))
    for ended in forms(ev.ExpeditionEnded, named):
        caption = summary.summary(full.ui(game), full.entries(game, [ended])[0], tally)
        assert game.scenario.name[full.code] in full.accept(caption, caption=True)
