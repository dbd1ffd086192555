"""Whether the parts of a game fit together."""

from tracker.asl import parts as asl
from tracker.asl.integrity import check_force
from tracker.coh import parts as coh
from tracker.core.state import EVERYTHING, TABLE, Game

_OWNERS = {"asl": asl.PARTS, "coh": coh.PARTS}


def check_game(game: Game) -> None:
    """Raise ValueError, saying where, if any viewer's sight of the game could not be played."""
    sides = game.seen_by(TABLE).ids("side")
    for audience, layer in game.layers.items():
        if audience not in (TABLE, *sides):
            raise ValueError(f"parts.{audience}: there is no such side")
        for owner in layer:
            if owner.partition(":")[0] not in _OWNERS[game.kind]:
                raise ValueError(f"{owner}: has no place in this kind of game")
    with_secrets = [audience for audience in game.layers if audience != TABLE]
    viewers = [TABLE, *with_secrets]
    if len(with_secrets) > 1:
        viewers.append(EVERYTHING)
    for viewer in viewers:
        if game.kind == "asl":
            check_force(game.seen_by(viewer))
        else:
            from tracker.coh.track import check_commanders

            check_commanders(game.seen_by(viewer))
