"""An expedition is summed up here, for the message that ends it and for its chronicle."""

from engine import events as ev
from engine.view import Node, Roll, chance_of
from tgbot.pictures.station.chart import Chart, ChartRoom
from tgbot.tables.moves import Entry, Move
from tgbot.telegram import text
from tgbot.ui.context import Context
from tgbot.ui.turning_points import TurningPoints

_LEGEND = ("party", "door", "blocked", "rest", "fight", "death", "sphere")


RESCUES_TOLD, DEATHS_TOLD = 4, 12
"""A caption names this many rescues and deaths, and counts the rest."""


class Tally:
    """A tally gathers what the summary and the cast need, move by move, and keeps none of the moves."""

    def __init__(self) -> None:
        self.fights = 0
        self.heroes: set[ev.Who] = set()
        self.dead: list[ev.Who] = []
        self.rescues: dict[tuple[ev.Who, ev.Who], None] = {}
        """Each key is a saviour and the hero whom they saved."""
        self.let_bleed: dict[tuple[ev.Who, ev.Who], None] = {}
        """Each key is a hero who could have saved another, and that other, who has not come round since."""
        self.best: tuple[ev.Who, Roll, float] | None = None
        """This is the least likely of the heroes' rolls that had a success, with its chance."""
        self.achieved: list[ev.Achieved] = []
        """These were kept quiet in a fight."""
        self.turns = TurningPoints()

    def add(self, move: Move) -> None:
        for event in (it for it in move.events if it.audience == ev.EVERYONE):
            if isinstance(event, ev.HeroEvent) and event.who.seat:
                self.heroes.add(event.who)
            self.turns.add(event)
            match event:
                case ev.FightEnded():
                    self.fights += 1
                case ev.Died():
                    self.dead.append(event.who)
                case ev.LetBleed():
                    self.let_bleed[event.who, event.ally] = None
                case ev.Revived():
                    self.rescues |= {(event.by, event.who): None} if event.by else {}
                    self.let_bleed = {pair: None for pair in self.let_bleed if pair[1] != event.who}
                case ev.Achieved(told="in_summary"):
                    self.achieved.append(event)
                case ev.Checked() | ev.Attacked() | ev.Studied() | ev.BrokeAway() if event.who.seat:
                    chance = chance_of(len(event.roll.faces), event.roll.successes, event.roll.threshold)
                    if event.roll.successes and (self.best is None or chance < self.best[2]):
                        self.best = event.who, event.roll, chance


def ending(ui: Context, up_to: int = 0) -> Entry | None:
    """Returns the end of the expedition that action `up_to` belongs to or follows, if it was over by then."""
    move = ui.records.last_scene(up_to or ui.view.serial)
    return next((it for it in move.entries() if isinstance(it.event, ev.ExpeditionEnded)), None) if move else None


def _outcome(event: ev.Event) -> str:
    """Returns the key of the words for an expedition's end."""
    assert isinstance(event, ev.ExpeditionEnded)
    return "ended" if event.epilogue and event.ending == "returned" else event.ending


def chart(ui: Context, up_to: int = 0) -> Chart | None:
    last = ending(ui, up_to)
    ended = last.event if last and isinstance(last.event, ev.ExpeditionEnded) else None
    if (shown := ended or ui.view.trip) is None:
        return None
    words = ui.words_for(last) if last else ui.words

    def room(index: int, node: Node) -> ChartRoom:
        name = words.of("rooms", node.room) if node.room else words.plain("map.sphere_room" if index else "map.airlock")
        name = words.of("scenes", node.scene) if node.scene else name
        return ChartRoom(
            name, node.parent, len(node.doors), node.blocked, node.rested, node.fights, node.deaths, node.sphere
        )

    return Chart(
        words.scenario(shown.scenario),
        words.plain("map.subtitle", rooms=len(shown.nodes) - 1, loot=shown.loot, ending=ended and _outcome(ended)),
        [room(index, node) for index, node in enumerate(shown.nodes)],
        shown.at,
        {key: words.plain(f"map.legend.{key}") for key in _LEGEND},
    )


def summary(ui: Context, last: Entry, tally: Tally, *, whole: bool = False) -> str:
    """Tells the outcome, the luckiest roll, the turning point, who saved whom, who did not, and who died.
    Unless it is to be `whole`, it fits a caption."""

    lost = set(tally.dead)
    rescues = [(saviour, saved) for saviour, saved in tally.rescues if saved not in lost]
    told, named = (rescues, tally.dead) if whole else (rescues[:RESCUES_TOLD], tally.dead[:DEATHS_TOLD])
    said = ui.words_for(last).html(
        "summary",
        e=last.event,
        outcome=_outcome(last.event),
        fights=tally.fights,
        best=tally.best,
        turn=tally.turns.choose(is_won=_outcome(last.event) in ("sphere", "ended")),
        achieved=tally.achieved,
        rescues=told,
        more_rescues=len(rescues) - len(told),
        unsaved=[pair for pair in tally.let_bleed if pair[1] in lost][: None if whole else RESCUES_TOLD],
        dead=named,
        more_dead=len(tally.dead) - len(named),
    )
    return said if whole else text.fit(said, text.CAPTION_LIMIT)
