"""What every kind of action must keep to."""

from pathlib import Path

from msgspec import field

from engine import actions as act
from engine import codec
from engine import orders as gm

RELEASED_KEYS = Path(__file__).parents[1] / "fixtures" / "dice-keys-1.txt"
"""Every action of release 1 but the undo, which rolls nothing: its JSON, and the text that keyed its dice."""


def test_every_released_action_keeps_its_dice():
    released = dict(line.split("\t") for line in RELEASED_KEYS.read_text("utf-8").splitlines())
    actions = {key: codec.load_action(json) for json, key in released.items()}
    assert len({type(action) for action in actions.values()}) == 75
    assert [key for key, action in actions.items() if action.dice_key() != key] == []


def test_a_new_field_changes_the_dice_only_when_it_is_used_and_a_rename_never():
    class Strike(act.HeroAction, frozen=True, tag="attack"):
        victim: int = field(name="target")
        mode: str
        reckless: bool = False

    assert Strike(1, 2, "melee").dice_key() == act.Attack(1, 2, "melee").dice_key()
    assert Strike(1, 2, "melee", reckless=True).dice_key() != Strike(1, 2, "melee").dice_key()


def test_every_action_belongs_to_a_family():
    families = act.PlayerAction | gm.AnyOrder | act.SystemAction
    assert [kind for kind in codec.ACTION_TYPES if not issubclass(kind, families)] == []
