"""The machine at a glance: every phase of a table, and where each can lead.

A phase is what the table waits for once an action has run its course (`flow.settle`). One action can pass through
several steps, so a transition joins two waits: a door can lead straight into a fight, or to the epilogue.
"""

from enum import StrEnum


class Phase(StrEnum):
    LOBBY = "lobby"  # heroes gather for the first expedition
    HUB = "hub"  # between expeditions: spend, sell, retire, set out
    ROOM = "room"  # a room's options are open
    CHECK = "check"  # a scenario check, a linked scene, or a check that the GM called
    DOORS = "doors"  # one more room, a rest, or home?
    COMBAT = "combat"
    RESCUE = "rescue"  # someone bleeds outside a fight
    RETURN = "return"  # a blocked passage on the way home
    FINALE = "finale"  # a stage of the Sphere's chamber
    SPLIT = "split"  # home, and voting on the loot
    EPILOGUE = "epilogue"  # the Sphere is taken, or nobody came back


# Wounds, an ambush or the GM can interrupt any phase in the station, and the host can abandon it.
_INTERRUPTIONS = {Phase.COMBAT, Phase.RESCUE, Phase.CHECK, Phase.EPILOGUE, Phase.HUB}
_ONWARD = {Phase.ROOM, Phase.DOORS, Phase.FINALE}
_HOMEWARD = {Phase.RETURN, Phase.SPLIT}
_ANYWHERE = _INTERRUPTIONS | _ONWARD | _HOMEWARD
# Only a door leads to the Sphere.
_SAME_ROOM = _ONWARD - {Phase.FINALE}

TRANSITIONS: dict[Phase, set[Phase]] = {
    Phase.LOBBY: (_INTERRUPTIONS - {Phase.HUB}) | _ONWARD,
    Phase.HUB: _INTERRUPTIONS | _ONWARD,
    Phase.ROOM: _INTERRUPTIONS | _SAME_ROOM | _HOMEWARD,
    Phase.DOORS: _ANYWHERE,
    Phase.FINALE: _INTERRUPTIONS | _HOMEWARD,
    Phase.RETURN: _INTERRUPTIONS | _HOMEWARD,
    # An interruption gives way to whatever it interrupted.
    Phase.CHECK: _ANYWHERE,
    Phase.COMBAT: _ANYWHERE,
    Phase.RESCUE: _ANYWHERE,
    Phase.SPLIT: {Phase.HUB},
    Phase.EPILOGUE: _INTERRUPTIONS | _ONWARD,
}

AT_HOME = {Phase.LOBBY, Phase.HUB, Phase.EPILOGUE}


def check_transition(before: Phase, after: Phase) -> None:
    if before != after and after not in TRANSITIONS[before]:
        raise AssertionError(f"no transition from {before} to {after}")
