"""What a file of the right shape can still get wrong."""

from collections.abc import Iterable

from scenarios.checks.graph import check_loops, check_unused
from scenarios.checks.pieces import check_pieces
from scenarios.checks.story import check_story
from scenarios.checks.subject import Subject


def check_meaning(subject: Subject, stories: Iterable[Subject] = ()) -> None:
    """Run it after `check_references`, whose findings spare it some repeats."""
    check_pieces(subject)
    check_story(subject)
    check_loops(subject)
    check_unused(subject, stories)
