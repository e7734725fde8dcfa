"""What every kind of action must keep to."""

from msgspec import field

from engine import actions as act
from engine import codec
from engine import orders as gm


def test_a_new_field_changes_the_dice_only_when_it_is_used_and_a_rename_never():
    class Strike(act.HeroAction, frozen=True, tag="attack"):
        victim: int = field(name="target")
        mode: str
        reckless: bool = False

    assert Strike(1, 2, "melee").dice_key() == act.Attack(1, 2, "melee").dice_key()
    assert Strike(1, 2, "melee", reckless=True).dice_key() != Strike(1, 2, "melee").dice_key()


def test_every_action_belongs_to_a_family():
    """`BreakCamp` is only read from old logs."""
    families = act.PlayerAction | gm.AnyOrder | act.SystemAction
    assert [kind for kind in codec.ACTION_TYPES if not issubclass(kind, families)] == [act.BreakCamp]
