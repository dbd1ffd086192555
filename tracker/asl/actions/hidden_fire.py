"""A hidden Gun that its fire reveals is put in the open in the same step as its shot (A12.34)."""

from collections.abc import Callable
from dataclasses import replace

from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.model.force import Piece
from tracker.asl.model.gun_tracks import CONCEALED
from tracker.core.command import Plan, Write, sight_after
from tracker.core.state import Sight


def out_of_hiding(gun: Piece, shot: Callable[[Sight], Plan]) -> Plan:
    """The step that places a hidden Gun under "?" and then makes its shot, which takes the "?" away again.

    Call it when the shot's ruling has `revealed` and the Gun is hidden. `shot` plans it afresh from a sight.
    """
    placing = [*RevealVehicles(vehicles=(gun.id,)).plan(gun.sight).writes, Write(gun.owner, CONCEALED.part, "yes")]
    plan = shot(sight_after(gun.sight, placing))
    label = f"{plan.label}\nIt was hidden until this shot (A12.34)."
    return replace(plan, label=label, writes=[*placing, *plan.writes])
